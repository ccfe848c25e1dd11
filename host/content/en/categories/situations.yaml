# Model-labelled answer lists, commonest first. docs/architecture.md describes the fields.
- name: in winter
  value: 3
  scope: open
  also: [winter, wintertime]
  except: [summer]
  includes: [winter sport, at Christmas, hot drink]
  answers: >-
    snow, ice, snowman, cold, Christmas, scarf, gloves, frost, skiing, sledge/sled, coat, hat, snowball,
    snowflake, icicle, mittens, boots, hot chocolate, fire, fireplace, blizzard, snowstorm, sleet, hail,
    slush, black ice, fog, rain, wind, storm, avalanche, snowdrift, igloo, snow angel, snowball fight,
    snow day, snowplough/snowplow, shovel, salt, grit, ice scraper, antifreeze, snow chains, winter tyres,
    skis, ice skates, ice rink, snowboard, toboggan, ski lift, chalet, jumper, sweater, fleece, parka,
    thermals, long johns, earmuffs, beanie, woolly hat, socks, slippers, wool, blanket, duvet,
    hot-water bottle, heating, heater, radiator, stove, firewood, logs, coal, sauna, soup, stew, porridge,
    flu, cough, runny nose, sneezing, shivering, frostbite, chilblains, lip balm, freezing, frozen, chilly,
    dark, darkness, long nights, hibernation, bare trees, evergreen, snowdrop, robin, penguin, polar bear,
    husky, bird feeder, December, January, February, New Year, Hanukkah, Valentine's Day, solstice,
    northern lights, Jack Frost, fondue, holidays, hypothermia, balaclava, snowsuit, snowshoes, hand warmer,
    duffel coat, cardigan, tights, snowfall, snowmobile, snowblower, gritter, de-icer, frozen pond,
    condensation, breath, draught, chill, wind chill, goosebumps, sniffles, tissues, cough drops, casserole,
    roast, tangerines, candles, cabin, mountains, walrus, snowy owl, puffer jacket, ski jacket, fur coat,
    overcoat, turtleneck, hoodie, layers, bobble hat, snood, leg warmers, Ugg boots, wellies, snow boots,
    flannel, dressing gown, onesie, electric blanket, quilt, central heating, furnace, boiler, thermostat,
    heating bill, wood burner, burst pipes, power cut, umbrella, puddles, mud, floods, clouds,
    grey skies/gray skies, flurries, whiteout, freezing rain, ice storm, cold snap, below zero, icy roads,
    slipping, skidding, shovelling/shoveling, building a snowman, snow fort, ice sculpture, sleigh ride,
    ski trip, ski resort, goggles, apres-ski, Winter Olympics, Super Bowl, Six Nations, school closures,
    short days, staying in, cuddling, cosy/cozy, hot bath, hot tub, knitting, sore throat, fever, flu jab,
    flu shot, cough syrup, Lemsip, Vicks, chapped lips, dry skin, ChapStick, red nose, rosy cheeks,
    chattering teeth, winter blues, chilli/chili, dumplings, pie, crumble, oatmeal, marshmallows, oranges,
    comfort food, migration, Arctic fox, moose, seal, pine tree, New Year's Eve, resolutions, fireworks,
    January sales, Groundhog Day, Burns Night, Chinese New Year, Kwanzaa, Elsa, Olaf, snow shovel, snow tires,
    frozen lake, frozen pipes, jacket, warm clothes, winter coat, earflaps, muffler, snow pants, ski pants,
    ski mask, heated seats, space heater, chimney smoke, hot food, roast chestnuts, illness, sickness,
    numb fingers, cold hands, cold feet, dark mornings, early sunset, gloomy, wet, windy, icy, snowy, white,
    bleak, nippy, slippery, Christmas break, winter break, school holidays, Presidents' Day, ski holiday,
    snowbank, ice hole, polar vortex, nor'easter, hoarfrost, road salt, car accidents, delays,
    seasonal depression, snuggling, sleeping in, cardinal, log cabin, Lapland

- name: in summer
  value: 3
  scope: open
  also: [summer, summertime]
  except: [winter, snow]
  includes: [at the beach]
  answers: >-
    sun, beach, ice cream, holiday, vacation, heat, swimming, barbecue, sunshine, shorts, sunglasses, pool,
    swimming pool, paddling pool, picnic, camping, tent, festival, fair, heatwave, thunderstorm, drought, hot,
    warm, sweat, shade, fan, air conditioning, ice, ice lolly, popsicle, lemonade, iced tea, beer,
    beer garden, Pimm's, watermelon, melon, strawberries, cherries, peaches, berries, salad, flowers,
    sunflower, roses, grass, hay, hay fever, lawnmower, sprinkler, hose, garden, hammock, bees, wasps,
    mosquitoes, flies, butterflies, fireflies, crickets, swallows, T-shirt, dress, skirt, straw hat,
    water fight, water pistol, water park, lake, park, tennis, cricket, baseball, Wimbledon, hiking, cycling,
    road trip, travel, hotel, suitcase, postcard, summer camp, fireworks, wedding, June, July, August,
    blue sky, long days, freckles, school holidays, summer job, summer school, day trip, staycation, cruise,
    flight, airport, passport, resort, caravan, camper van, campfire, s'mores, cookout, grill, burgers,
    corn on the cob, ribs, potato salad, coleslaw, tomatoes, cucumber, raspberries, blueberries, nectarines,
    plums, mango, pineapple, fruit picking, sorbet, gelato, slushie, smoothie, milkshake, snow cone,
    iced coffee, cider, sangria, Aperol spritz, mojito, ice cream truck, lemonade stand, patio, deck, balcony,
    terrace, eating outside, garden party, pool party, fete, carnival, parade, concert, Glastonbury,
    Fourth of July, Independence Day, midsummer, solstice, theme park, zoo, lido, water slide, water balloons,
    water gun, Slip 'N Slide, trampoline, golf, badminton, croquet, rounders, softball, Olympics,
    Tour de France, sports day, gardening, mowing the lawn, boating, convertible, tank top, vest, crop top,
    sundress, linen, tan lines, aloe vera, bug spray, insect bites, ants, midges, cicadas, dragonflies,
    grasshoppers, daisies, lavender, poppies, pollen, humidity, lightning, heatstroke, wildfires,
    hosepipe ban, light evenings, relaxing, hot weather, sunny, humid, no school, summer break, fun, parties,
    BBQ, drinks, cold beer, fruit, outdoors, going abroad, Spain, lake house, cottage, river, green grass,
    trees, leaves, bugs, insects, gnats, lightning bugs, ladybird/ladybug, sweating, thirst, dehydration,
    sunstroke, late nights, sleeping in, warm nights, music festival, county fair, outdoor cinema, drive-in,
    baseball cap, summer dress, short sleeves, bare legs, pool float, pool noodle, splash pad, kiddie pool,
    diving board, ice cubes, strawberries and cream, rose wine, Labor Day, Memorial Day, summer romance,
    garden furniture, bike ride, rollerblading

- name: in autumn
  value: 4
  scope: open
  also: [autumn, fall, in fall]
  includes: [at Halloween]
  answers: >-
    leaves, pumpkin, Halloween, rain, wind, conkers, acorns, chestnuts, harvest, apples, fog, mist, mushrooms,
    Thanksgiving, bonfire, Bonfire Night, fireworks, rake, leaf blower, squirrel, hedgehog, pine cone,
    blackberries, pears, plums, grapes, nuts, corn, squash, cider, soup, stew, apple pie, pumpkin spice,
    cinnamon, turkey, tea, hot chocolate, scarf, jumper, sweater, coat, raincoat, boots, wellies, umbrella,
    puddles, mud, storm, frost, clouds, cold, chilly, kite, lantern, scarecrow, hay, hayride, school,
    football, migration, geese, orange, brown, red, gold, yellow, trees, maple, September, October, November,
    Oktoberfest, blanket, dew, falling leaves, leaf pile, foliage, bare branches, raking, oak, sycamore seeds,
    toadstools, berries, rosehips, sloes, elderberries, cranberries, figs, quince, hazelnuts, walnuts, pecans,
    gourds, butternut squash, sweet potato, parsnips, beetroot, pumpkin soup, pumpkin spice latte, pecan pie,
    apple crumble, apple picking, orchard, casserole, chilli/chili, porridge, stuffing, gravy, marshmallows,
    s'mores, nutmeg, maple syrup, jam, chutney, cocoa, hay bale, tractor, combine harvester,
    ploughing/plowing, harvest festival, harvest moon, cornucopia, foraging, hunting, walks, hiking,
    planting bulbs, chrysanthemums, sunflowers, deer, chipmunk, starlings, hibernation, drizzle, gales,
    breeze, floods, hurricanes, grey skies/gray skies, damp, dark evenings, shorter days, clocks going back,
    equinox, Indian summer, cardigan, hoodie, jacket, flannel, gloves, beanie, tights, socks, slippers,
    fireplace, firewood, heating, cosy/cozy, flu, back to school, new term, half-term, homecoming, tailgating,
    rugby, World Series, Guy Fawkes, sparklers, Diwali, Remembrance Day, Veterans Day, Labor Day,
    Black Friday, Day of the Dead, colourful leaves/colorful leaves, crunchy leaves,
    changing colours/changing colors, dead leaves, bare trees, leaf peeping, jumping in leaves, crisp air,
    cool weather, sweater weather, windy, rainy, wet, foggy, dark nights, long nights, daylight saving,
    apple cider, cider doughnuts/cider donuts, pumpkin bread, cranberry sauce, mashed potatoes, yams,
    cornstalks, crops, grape harvest, horse chestnut, beechnuts, fungi, kite flying, campfire,
    scented candles, coffee, chai, mulled wine, rain boots, woolly hat, fleece, long sleeves, plaid, corduroy,
    runny nose, flu jab, flu shot, college, freshers' week, soccer, state fair, Columbus Day, election,
    poppies, Rosh Hashanah, Yom Kippur, All Saints' Day, birds flying south, amber, russet

- name: at Christmas
  value: 3
  scope: open
  also: [Christmas, Xmas]
  answers: >-
    tree/Christmas tree, presents, Santa/Santa Claus, Father Christmas, turkey, reindeer, snow, gifts,
    stocking, tinsel, lights, fairy lights, baubles, ornaments, decorations, star, angel, elf, sleigh,
    Rudolph, carols, mistletoe, holly, ivy, wreath, garland, candle, bells, Jingle Bells, crackers, cards,
    wrapping paper, ribbon, bow, toys, chimney, fireplace, coal, sack, snowman, snow globe, candy cane,
    gingerbread, cookies, mince pie, Christmas pudding/pudding, cake, Yule log, stollen, panettone, chocolate,
    sprouts, stuffing, gravy, cranberry sauce, roast potatoes, pigs in blankets, ham, goose, dinner,
    chestnuts, nuts, nutcracker, satsuma, cinnamon, mulled wine, eggnog, sherry, champagne, Advent calendar,
    Advent, nativity, Jesus, Mary, Joseph, manger, crib, shepherds, wise men, donkey, church, midnight mass,
    choir, family, party, paper hat, jumper, pantomime, market, shopping, Scrooge, Grinch, North Pole,
    poinsettia, robin, King's speech, Boxing Day, Christmas Eve, Christmas Day, December, winter, holidays,
    Mrs Claus, Saint Nicholas, Santa hat, Santa's grotto, workshop, North Star, Bethlehem, stable, gold,
    frankincense, myrrh, Elf on the Shelf, Secret Santa, wish list, letter to Santa, naughty list, gift tag,
    gift card, Sellotape, socks, pyjamas/pajamas, sweater, scarf, paper chains, pine cone, pine needles, fir,
    glitter, snowflake, icicles, frost, sledge/sled, ice skating, snowball, log fire, Frosty, Dasher, Dancer,
    Prancer, Vixen, Comet, Cupid, Donner, Blitzen, Krampus, Tiny Tim, partridge in a pear tree, Silent Night,
    carol singers, music, Mariah Carey, Wham, Michael Buble, films, movies, Home Alone, Love Actually,
    Die Hard, Polar Express, TV specials, adverts, board games, charades, bad jokes, office party, relatives,
    grandparents, children, friends, visitors, arguments, nap, travelling/traveling, charity, joy, peace,
    love, roast beef, nut roast, parsnips, carrots, red cabbage, mashed potatoes, bread sauce,
    Yorkshire pudding, smoked salmon, leftovers, cheese board, trifle, fruitcake, marzipan, brandy butter,
    shortbread, gingerbread house, chocolate coins, selection box, Quality Street, Celebrations,
    chocolate orange, clementines, dates, hot chocolate, milk and cookies, Baileys, port, Buck's fizz, punch,
    baking, Christingle, candy, sweets, food, drink, wine, beer, alcohol, feast, Christmas dinner,
    Christmas cake, Christmas lights, Christmas cards, Christmas songs, songs, singing, carolling/caroling,
    giving, unwrapping, wrapping, decorating, eating, drinking, cooking, celebration, traditions, happiness,
    cheer, goodwill, excitement, stress, money, sales, time off, cold, red, green, baby Jesus, three kings,
    nativity play, prayer, mass, sleigh bells, tree topper, tree skirt, Christmas jumper, ugly sweater,
    stocking filler, stocking stuffer, White Christmas, Last Christmas, Christmas Carol, Queen's speech,
    Lapland, Kris Kringle, Noel, Yule, roast dinner, potatoes, vegetables, duck, pie, biscuits, cocoa,
    peppermint, oranges, figgy pudding, games, television/TV, Jack Frost, Hallmark movies, penguin, polar bear

- name: at Halloween
  value: 4
  scope: open
  also: [Halloween, something scary, something spooky]
  includes: [mythical creature]
  answers: >-
    pumpkin, ghost, witch, costume, sweets, candy, trick or treat, skeleton, vampire, bat, spider, zombie,
    cobweb, spiderweb, black cat/cat, jack-o'-lantern, lantern, candle, mask, make-up, face paint, wig, cape,
    fangs, blood, skull, bones, broom/broomstick, cauldron, potion, spell, hat, haunted house, graveyard,
    cemetery, grave, tombstone, coffin, Grim Reaper, death, clown, scarecrow, owl, crow, rat, snake, wolf,
    shark, full moon/moon, night, darkness, dark, fog, thunder, scream, fright, nightmare, horror film,
    apple bobbing, toffee apple, candy corn, chocolate, party, decorations, prank, October, orange, heights,
    slime, eyeball, pumpkin carving, pumpkin pie, pumpkin patch, pumpkin seeds, turnip, caramel apple,
    candy apple, apples, lollipops, gummy worms, Haribo, Reese's, Snickers, Skittles, popcorn, cupcakes,
    cookies, punch, cider, treats, tricks, bucket, goody bag, doorbell, knocking on doors, children,
    neighbours/neighbors, dressing up, fancy dress, fake blood, fake teeth, bandages, sheet, horns, pitchfork,
    wand, cloak, scythe, axe/ax, chainsaw, knife, chains, glow stick, torch, flashlight, smoke machine,
    dry ice, bonfire, eggs, toilet paper, warlock, spirit, phantom, headless horseman, alien, pirate,
    princess, superhero, mad scientist, creepy doll, Michael Myers, Freddy Krueger, Jason, Chucky, Pennywise,
    Ghostface, Beetlejuice, Casper, Addams Family, Wednesday, Jack Skellington, Ghostbusters, Hocus Pocus,
    Thriller, Monster Mash, scary movie, ghost story, ghost train, Ouija board, seance, curse, magic,
    crystal ball, gravestone, crypt, dungeon, corpse, brains, raven, toad, worms, maggots, tarantula, howling,
    cackle, boo, jump scare, fear, shadows, midnight, lightning, mist, autumn, fall, leaves, corn maze, black,
    purple, scary, spooky, creepy, horror, horror movie, trick-or-treating, trick-or-treaters, scaring people,
    haunting, haunted hayride, haunted maze, bobbing for apples, carving, costume party, costume contest,
    witch's hat, witchcraft, black magic, evil, Satan, hell, undead, Frankenstein's monster, Wolfman,
    killer clown, serial killer, murderer, Scream mask, Saw, Exorcist, Nightmare Before Christmas, Coraline,
    Scooby-Doo, Slender Man, Annabelle, web, fake spiders, severed hand, guts, gore, scars, wounds, claws,
    teeth, headstone, RIP, tomb, mausoleum, abandoned house, creaking door, storm, cockroach, bugs,
    candy bars, Kit Kat, M&M's, toffee, pillowcase, egging, mischief, kids, Day of the Dead, All Hallows' Eve,
    Samhain, Salem, gourds

- name: at a party
  value: 3
  scope: open
  also: [at a birthday party, birthday, party]
  includes: [alcoholic drink]
  near: [beverage.n.01, nutriment.n.01]
  answers: >-
    balloons, cake, music, presents, drinks, dancing, friends, candles, games, food, guests, host, DJ, band,
    party hat/hat, streamers, confetti, banner, bunting, decorations, invitation, card, gifts, wrapping paper,
    party bag, party popper, pinata, clown, magician, bouncy castle, face paint, costume, fancy dress, snacks,
    crisps, chips, dip, nuts, pizza, sandwiches, sausage rolls, buffet, sweets, candy, cupcakes, jelly,
    ice cream, cola, lemonade, juice, ice, cups, glasses, plates, napkins, straws, bottle, keg, bar, toast,
    speech, singing, karaoke, playlist, speakers, disco ball, lights, dance floor, fireworks, sparklers,
    glitter, photos, camera, selfie, laughter, fun, noise, people, surprise, pass the parcel, musical chairs,
    beer pong, gatecrasher, neighbours/neighbors, hangover, birthday cake, birthday boy, birthday girl,
    Happy Birthday, making a wish, family, parents, grandparents, children, strangers, bouncer, bartender,
    waiter, caterer, photographer, entertainer, singer, photo booth, microphone, smoke machine, strobe,
    fairy lights, glow sticks, bubbles, party blower, Silly String, balloon animals, helium, ribbon,
    goody bag, party favours/party favors, prizes, mask, wig, dress, suit, high heels, make-up, tiara, theme,
    tablecloth, table, chairs, paper plates, plastic cups, cutlery, cooler, ice bucket, bottle opener,
    corkscrew, marquee, barbecue, burgers, hot dogs, chicken wings, nachos, salsa, guacamole, hummus, popcorn,
    pretzels, olives, cheese, crackers, canapes, finger food, cocktail sausages, quiche, salad, fruit,
    cookies, biscuits, brownies, doughnuts/donuts, chocolate, chocolate fountain, trifle, soda, soft drinks,
    water, mocktails, Pringles, Doritos, charades, Twister, limbo, conga, Macarena, musical statues,
    pin the tail on the donkey, hide and seek, treasure hunt, truth or dare, spin the bottle, board games,
    quiz, ball pit, pool, chatting, small talk, gossip, jokes, flirting, hugs, kissing, cheering, countdown,
    eating, drinking, mess, sleepover, taxi, alcohol, booze, drunk people, drinking games, shot glasses,
    red cups, Solo cups, punch bowl, fizzy drinks, pop, Coke, squash, mixers, appetisers/appetizers, nibbles,
    treats, desserts, icing, frosting, sprinkles, cake pops, marshmallows, peanuts, cheese and pineapple,
    veggie tray, sliders, tacos, kids, teenagers, adults, crowd, couples, dancers, girls, boys, talking,
    laughing, socialising/socializing, mingling, celebrating, celebration, songs, loud music, stereo,
    sound system, disco, lasers, noisemakers, party games, card games, flip cup, sleeping lions,
    musical bumps, bounce house, outfits, party dress, birthday card, gift bag, thank-you cards, RSVP,
    guest list, smoking, cigarettes, police, cleaning up

- name: at a wedding
  value: 4
  scope: open
  also: [wedding]
  includes: [family member]
  answers: >-
    bride, groom, cake, ring, dress, flowers, bouquet, bridesmaid, best man, vows, veil, church, guests,
    champagne, confetti, speech, priest, vicar, minister, registrar, maid of honour/maid of honor,
    flower girl, page boy, ring bearer, usher, groomsman, witness, photographer, photos, band, DJ, music,
    organ, choir, hymn, bells, first dance, dancing, kiss, tears, love, aisle, altar, arch, ceremony,
    reception, marquee, buffet, dinner, food, wine, bar, toast, waiter, tables, seating plan,
    centrepiece/centerpiece, candles, balloons, favours/favors, gifts, presents, invitation, guest book, suit,
    tuxedo, tie, top hat, hat, tiara, garter, train, heels, buttonhole, corsage, rice, doves, limousine/limo,
    carriage, car, honeymoon, certificate, family, friends, fireworks, wedding dress, wedding cake, newlyweds,
    couple, father of the bride, mother of the bride, plus-one, children, officiant, celebrant, rabbi, imam,
    pastor, wedding planner, videographer, florist, caterer, bartender, chauffeur, toastmaster, singer,
    organist, string quartet, harp, bagpipes, chapel, registry office, town hall, temple, synagogue, venue,
    hotel, castle, barn, pews, chairs, I do, readings, prayer, blessing, Bible, poem, order of service,
    signing the register, marriage, licence/license, wedding march, Here Comes the Bride, bouquet toss,
    cutting the cake, cake topper, dance floor, disco, ceilidh, conga, Macarena, microphone, photo booth,
    camera, top table, place cards, menu, tablecloth, napkins, glasses, decorations, fairy lights, ribbons,
    petals, roses, bubbles, sparklers, canapes, prosecco, beer, cocktails, open bar, chicken, salmon, dessert,
    cupcakes, chocolate fountain, sugared almonds, wedding breakfast, bow tie, waistcoat, cravat, cufflinks,
    kilt, morning suit, boutonniere, fascinator, gown, lace, pearls, jewellery/jewelry, make-up, hairdo,
    henna, sari, something blue, something borrowed, horseshoe, Rolls-Royce, tin cans, cards, gift list,
    tissues, crying, laughter, hugs, jokes, applause, nerves, cold feet, happiness, romance, drunk uncle,
    bridal party, wedding party, matron of honour/matron of honor, wedding ring, engagement ring,
    wedding band, ring pillow, white dress, bridal gown, tux, shoes, outfits, pocket square, flower crown,
    flower arrangements, gazebo, garden, beach, ballroom, hall, tent, mosque, chuppah, breaking the glass,
    unity candle, walking down the aisle, giving away, exchanging rings, promises, commitment, celebration,
    party, joy, smiles, singing, songs, eating, drinking, drinks, alcohol, meal, catering, sweets, candy,
    hors d'oeuvres, cocktail hour, rehearsal dinner, receiving line, garter toss, father-daughter dance,
    slow dance, best man's speech, pictures, photo album, RSVP, save the date, registry, money, people,
    relatives, wedding crasher, musicians, pianist, violinist, just married sign, horse and carriage

- name: at school
  value: 3
  scope: open
  also: [in a classroom, in a school, school]
  includes: [stationery, school subject]
  answers: >-
    teacher, desk, pupil, student, book, blackboard, chalkboard, whiteboard, chair, classroom, homework,
    playground, exam, test, lesson, bell, uniform, textbook, locker, backpack, school bag, satchel, lunchbox,
    lunch, canteen, cafeteria, dinner lady, headteacher, headmaster, principal, caretaker, janitor, nurse,
    librarian, library, gym, hall, corridor, lab, office, staffroom, toilets, field, assembly, break, recess,
    detention, register, timetable, grades, marks, report, essay, project, quiz, worksheet, dictionary, atlas,
    map, globe, clock, computer, laptop, projector, microscope, Bunsen burner, paint, poster, table, bin,
    school bus, school trip, sports day, prom, graduation, friends, children, classmates, bully, prefect, tie,
    blazer, teaching assistant, substitute teacher, supply teacher, deputy head, vice principal, headmistress,
    counsellor/counselor, coach, secretary, cleaner, cook, lunch lady, lollipop lady, crossing guard, parents,
    head boy, head girl, class clown, teacher's pet, cheerleader, class pet, mascot, workbook, flashcards,
    yearbook, report card, certificate, diploma, gold star, trophy, hall pass, permission slip, smartboard,
    tablet, iPad, printer, photocopier, noticeboard, bookshelf, cubby, coat hook, cloakroom, door, window,
    flag, alphabet, times tables, abacus, test tube, beaker, goggles, skeleton, periodic table, recorder,
    piano, stage, auditorium, hallway, changing room, locker room, sports hall, car park, gate,
    water fountain, fire alarm, fire drill, PE kit, gym bag, whistle, ball, football, basketball, dodgeball,
    skipping rope, hopscotch, tag, swings, slide, climbing frame, monkey bars, packed lunch, school dinner,
    tray, milk, apple, sandwich, water bottle, tuck shop, class, learning, studying, revision, sums,
    presentation, experiment, assignment, coursework, GCSEs, A levels, SATs, cheating, passing notes, rules,
    roll call, schedule, term, semester, playtime, field trip, school play, clubs, science fair, spelling bee,
    parents' evening, show and tell, nits, kids, boys, girls, staff, tutor, professor, dean, custodian,
    bus driver, hall monitor, school nurse, nerd, jock, bullying, fights, friendship, crush, education,
    knowledge, teaching, lectures, subjects, notes, questions, answers, pop quiz, finals, results, attendance,
    suspension, expulsion, punishment, dress code, period, free period, study hall, homeroom, form room,
    lunchtime, break time, lunch money, food, snacks, lunchroom, dining hall, science lab, computer lab,
    art room, music room, gymnasium, playing field, track, bleachers, schoolyard, bathroom, restroom,
    trash can, bulletin board, overhead projector, Chromebook, television/TV, intercom, bag, rucksack,
    book bag, lunch bag, pep rally, school dance, picture day, PTA, student council, after-school club

- name: in a hospital
  value: 4
  scope: open
  also: [at the doctor's, hospital, medical equipment]
  includes: [illness]
  near: [health_professional.n.01, medical_instrument.n.01, medicine.n.02, medical_procedure.n.01]
  answers: >-
    doctor, nurse, bed, patient, surgeon, medicine, ambulance, needle, syringe, stethoscope, X-ray, bandage,
    wheelchair, operation, surgery, ward, operating theatre, emergency room, A&E, intensive care,
    waiting room, reception, pharmacy, lab, morgue, maternity ward, baby, midwife, paramedic, porter,
    anaesthetist/anesthetist, cleaner, visitor, flowers, grapes, stretcher, gurney, trolley, crutches, cast,
    plaster, sling, splint, stitches, gauze, drip, IV, catheter, oxygen, ventilator, monitor, defibrillator,
    incubator, scanner, MRI, ultrasound, thermometer, scalpel, forceps, bedpan, gown, scrubs, mask, gloves,
    white coat, pills, tablets, drugs, painkillers, antibiotics, morphine, anaesthetic/anesthetic, injection,
    vaccine, blood, blood test, prescription, chart, clipboard, curtain, corridor, lift, elevator,
    disinfectant, hand sanitiser, germs, cafeteria, vending machine, pager, consultant, therapist,
    physiotherapy, radiology, chemotherapy, dialysis, transfusion, transplant, scan, diagnosis, treatment,
    therapy, birth, death, pain, injury, wound, tube, swab, sample, microscope, scales, sheets, pillow,
    blanket, tray, call button, walking frame, chapel, car park, helicopter, receptionist, pharmacist,
    radiographer, radiologist, paediatrician/pediatrician, cardiologist, oncologist, neurologist,
    obstetrician, psychiatrist, physiotherapist, dietitian, specialist, matron, orderly, intern,
    medical student, carer, chaplain, volunteer, security guard, janitor, relatives, newborn, pregnant woman,
    ER, ICU, casualty, operating room, operating table, delivery room, recovery room, outpatients, clinic,
    triage, nurses' station, mortuary, gift shop, canteen, toilets, helipad, parking lot, CT scan, ECG,
    heart monitor, blood pressure cuff, life support, oxygen mask, oxygen tank, nebuliser/nebulizer, inhaler,
    pacemaker, cannula, feeding tube, blood bag, saline, test tube, urine sample, sharps bin,
    tongue depressor, tweezers, scissors, clamp, tourniquet, dressing, Band-Aid, cotton wool, neck brace,
    walker, Zimmer frame, walking stick, hoist, commode, sick bowl, wristband, apron, hairnet, uniform, Crocs,
    slippers, pyjamas/pajamas, paracetamol, aspirin, ibuprofen, penicillin, insulin, antiseptic, epidural,
    gas and air, appointment, check-up, biopsy, endoscopy, radiotherapy, caesarean/cesarean, labour/labor,
    CPR, amputation, rehab, emergency, accident, broken bone, coma, test results, medical records,
    visiting hours, waiting list, discharge, insurance, bill, NHS, get well card, balloons, hospital food,
    jelly, tea, chair, television/TV, computer, magazines, siren, beeping, sick people, sickness, illness,
    disease, medication, meds, staff, physician, GP, junior doctor, technician, healthcare assistant,
    phlebotomist, dermatologist, gynaecologist/gynecologist, social worker, family, hospital bed,
    hospital gown, rooms, hallway, children's ward, nursery, theatre/theater, emergency department,
    cardiology, oncology, paediatrics/pediatrics, orthopaedics/orthopedics, laboratory, blood bank, machines,
    equipment, X-ray machine, CAT scan, EKG, EEG, respirator, pulse oximeter, otoscope, reflex hammer,
    speculum, suction, sutures, staples, tape, cotton balls, alcohol wipes, brace, cane, prosthetic, shot,
    jab, anaesthesia/anesthesia, sedative, blood pressure, pulse, temperature, organs, dead body, recovery,
    healing, care, admission, rounds, surgery table, food, soap, sink, vomit, crying

- name: on a farm
  value: 3
  scope: open
  also: [farm]
  includes: [farm animal, garden tool]
  near: [vegetable.n.01, cereal.n.01, farm_machine.n.01, farm_building.n.01]
  answers: >-
    tractor, cow, barn, farmer, hay, field, pig, sheep, fence, gate, stable, straw, hay bale, haystack, crops,
    wheat, corn, barley, oats, potatoes, vegetables, grain, seeds, grass, meadow, pasture, paddock, orchard,
    apples, pond, well, mud, manure, dung, fertiliser/fertilizer, silo, silage, farmhouse, farmyard, shed,
    pigsty/sty, pen, coop, henhouse, dairy, milk, eggs, cheese, wool, trough, feed, combine harvester,
    harvest, baler, trailer, cart, truck, quad bike, Land Rover, scarecrow, windmill, weathervane, beehive,
    hedge, ditch, barbed wire, saddle, horseshoe, wellies, boots, overalls, shepherd, farmhand, vet, fox, rat,
    crow, flies, animals, farmer's wife, rancher, cowboy, milkmaid, stable hand, fruit picker, shearer,
    farrier, barn owl, worms, livestock, herd, flock, cowshed, milking parlour/milking parlor,
    milking machine, milk churn, chicken coop, kennel, hayloft, granary, grain bin, greenhouse, polytunnel,
    water tower, water tank, pump, wind turbine, solar panels, farm shop, electric fence, cattle grid, stile,
    stone wall, dirt track, corral, stream, trees, land, soil, dirt, furrow, compost, slurry, cowpat,
    pesticide, irrigation, harrow, seed drill, muck spreader, thresher, forklift, digger, pickup, wagon,
    horsebox, diesel, rope, sack, crate, pail, salt lick, cowbell, ear tag, crook, harness, lasso, shotgun,
    dungarees, straw hat, flat cap, maize, rye, rice, soybeans, rapeseed, sunflowers, cotton, sugar beet,
    alfalfa, clover, hops, carrots, cabbages, turnips, onions, pumpkins, beans, peas, lettuce, tomatoes,
    strawberries, fruit, vineyard, butter, cream, honey, meat, feathers, milking, ploughing/plowing, planting,
    sowing, shearing, lambing, feeding the animals, mucking out, collecting eggs, grazing, hayride,
    early mornings, Old MacDonald, machinery, equipment, tools, combine, harvester, planter, seeder, hay rack,
    hay wagon, ATV, pickup truck, barnyard, pigpen, chicken run, sheepfold, stall, manger, water trough,
    chicken feed, animal feed, slop, fodder, corn crib, cornfield, wheat field, acres, farmland, ranch,
    countryside, country, house, outhouse, workers, labourer/laborer, dairy cow, poultry, barn cat,
    border collie, birds, insects, plants, flowers, weeds, fruit trees, berries, pears, squash, watermelon,
    peanuts, tobacco, sugar cane, sorghum, produce, food, beef, pork, bacon, water, poo/poop, smell,
    fresh air, farming, harvesting, herding, branding, slaughter, chores, hard work, milking stool,
    butter churn, cowboy hat, cowboy boots

- name: in the forest
  value: 4
  scope: open
  also: [in the woods, forest]
  includes: [tree, insect]
  near: [passerine.n.01, fungus.n.01, rodent.n.01]
  answers: >-
    tree, leaves, deer, mushroom, squirrel, fox, owl, bird, moss, bear, wolf, fern, branch, twig, stick, log,
    stump, trunk, bark, root, acorn, pine cone, needles, nuts, berries, blackberries, brambles, bush, nettles,
    ivy, bracken, bluebells, flowers, grass, toadstool, fungus, lichen, sap, undergrowth, canopy, clearing,
    path, trail, stream, river, pond, lake, waterfall, rock, stone, cave, mud, soil, shade, nest, den, burrow,
    anthill, badger, rabbit, hare, hedgehog, boar, moose, elk, lynx, raccoon, skunk, chipmunk, beaver, mouse,
    bat, snake, frog, toad, woodpecker, cuckoo, hawk, pheasant, hunter, ranger, lumberjack, hiker, cabin,
    treehouse, tent, campfire, animals, plants, shrubs, saplings, vines, thorns, thicket, glade, grove,
    fallen tree, hollow tree, firewood, timber, resin, conkers, seeds, blueberries, raspberries,
    wild strawberries, wild garlic, truffles, wildflowers, foxgloves, primroses, snowdrops, heather,
    honeysuckle, mistletoe, poison ivy, dirt, boulder, puddle, creek, brook, spring, swamp, bog, hill, bridge,
    signpost, bench, picnic, campsite, hut, cottage, hide, lookout tower, rope swing, zip line, footprints,
    tracks, droppings, feathers, antlers, cobweb, beehive, trap, axe/ax, chainsaw, stag, fawn, coyote, bobcat,
    cougar, mountain lion, porcupine, possum, weasel, stoat, pine marten, otter, mole, vole, shrew, dormouse,
    lizard, salamander, newt, turtle, robin, blackbird, jay, crow, raven, eagle, buzzard, pigeon, wren,
    nightingale, wild turkey, wildlife, birdsong, fresh air, silence, shadows, darkness, mist, rain, dew,
    wildfire, camper, forester, woodcutter, birdwatcher, dog walker, scouts, walking, hiking, camping,
    hunting, foraging, mountain biking, orienteering, climbing trees, getting lost, fairy, elf, witch,
    Bigfoot, Robin Hood, Red Riding Hood, Hansel and Gretel, Bambi, Gruffalo, nature, woods, greenery,
    foliage, vegetation, weeds, pine needles, dead leaves, leaf litter, treetops, wild animals, bird's nest,
    eggs, spiderweb, rabbit hole, fox hole, beaver dam, grizzly, black bear, brown bear, wild boar, wildcat,
    reindeer, caribou, doe, rat, groundhog, opossum, wolverine, adder, monkey, gorilla, tiger, jaguar, parrot,
    sloth, cardinal, blue jay, sparrow, thrush, grouse, poison oak, clover, fruit, honey, water, pebbles,
    mountains, valley, ravine, ditch, marsh, footpath, sunlight, fog, wind, oxygen, fire, forest fire,
    logging, logger, park ranger, log cabin, deer stand, people, litter, peace, quiet

- name: at the circus or fair
  value: 4
  scope: open
  also: [at the circus, circus, at the fair, at a funfair, at an amusement park]
  answers: >-
    clown, acrobat, elephant, lion, tent, big top, trapeze, juggler, ringmaster, tightrope, popcorn,
    candyfloss, cotton candy, magician, lion tamer, strongman, fire-eater, sword swallower, knife thrower,
    contortionist, human cannonball, cannon, bearded lady, fortune teller, mime, dancer, unicycle, stilts,
    hoop, trampoline, net, ring, whip, sawdust, horse, pony, tiger, monkey, seal, bear, dog, camel, cage,
    caravan, audience, applause, ticket, band, music, drum roll, spotlight, lights, costume, red nose,
    top hat, custard pie, balloons, roller coaster, Ferris wheel, big wheel, carousel, merry-go-round,
    dodgems, bumper cars, ghost train, helter-skelter, waltzer, teacups, log flume, hall of mirrors, funhouse,
    ride, swings, slide, stall, coconut shy, shooting gallery, hook-a-duck, prize, teddy bear, goldfish,
    hot dog, toffee apple, ice cream, doughnuts/donuts, peanuts, queue, animals, trainer, performer, gymnast,
    ventriloquist, puppet, tumbler, escape artist, fire, ring of fire, clown car, face paint, wig, leotard,
    sequins, confetti, arcade, raffle, tombola, bouncy castle, burger, slushie, crowd, children,
    trapeze artist, tightrope walker, high wire, aerial silks, plate spinner, snake charmer, fire breather,
    daredevil, stuntman, showgirl, bareback rider, illusionist, jester, mascot, juggling, juggling balls,
    clubs, diabolo, hula hoop, human pyramid, somersault, backflip, handstand, magic tricks, balloon animals,
    clown shoes, squirting flower, bucket of water, wall of death, motorbike, sea lion, zebra, llama, poodle,
    parrot, snake, flea circus, petting zoo, pony rides, parade, show, sideshow, interval, seats,
    programme/program, poster, ticket booth, tokens, wristband, megaphone, flags, bunting, glitter,
    glow sticks, fireworks, organ, laughter, screaming, cheering, families, line, haunted house, maze,
    drop tower, pirate ship, swing boats, chairoplanes, Tilt-A-Whirl, tunnel of love, water ride, go-karts,
    miniature train, bucking bronco, bungee, simulator, ring toss, hoopla, darts, tin can alley, whack-a-mole,
    dunk tank, test your strength, lucky dip, claw machine, slot machine, games, stuffed animal, souvenirs,
    photo booth, crystal ball, corn dog, funnel cake, churros, pretzel, candy apple, snow cone, fries, chips,
    nachos, crepes, waffles, fudge, sweets, candy, lollipop, lemonade, soda, food truck, Dumbo,
    Cirque du Soleil, dancing bear, elephant ride, tamer, animal trainer, ringleader, carny, entertainer,
    acrobatics, aerialist, flying trapeze, safety net, tricks, stunts, acts, magic, flaming hoop, balls,
    torches, swords, knives, rope, pedestal, bicycle, tiny car, motorcycle, make-up, big shoes, freak show,
    hypnotist, palm reader, kids, people, spectators, bleachers, stands, arena, stage, fun, noise, excitement,
    food, drinks, snacks, ice lolly, pizza, caramel apple, kettle corn, fried dough, turkey leg, beer,
    concession stand, vendors, booth, midway, carnival games, duck pond, balloon darts, water slide,
    bumper boats, Gravitron, Zipper, bounce house, livestock, pig race, rodeo, tractor pull, pie contest,
    blue ribbon, money, Ringling Brothers, Barnum and Bailey

- name: in a handbag or pocket
  value: 4
  scope: open
  also: [in a handbag, in a purse, in your pocket, in a bag]
  includes: [toiletry or cosmetic]
  answers: >-
    keys, phone, wallet, purse, money, lipstick, tissues, coins, cash, change, pen, mirror, chewing gum/gum,
    mints, sweets, candy, snack, chocolate, credit card, cards, ID, driving licence/driver's license,
    passport, ticket, bus pass, receipt, shopping list, note, coupon, business card, photo, stamps, diary,
    notebook, pencil, book, glasses, sunglasses, headphones, earbuds, charger, power bank, USB stick,
    umbrella, gloves, scarf, handkerchief/hanky, hair tie, hair clip, safety pin, paper clip, button,
    plasters, painkillers, pills, medicine, inhaler, lighter, matches, cigarettes, vape, penknife, torch,
    water bottle, keyring, watch, earrings, fluff, lint, crumbs, car keys, house keys, key fob, key card,
    debit card, bank card, loyalty card, gift card, library card, Oyster card, train ticket, parking ticket,
    lottery ticket, banknotes, dollar bill, voucher, chequebook/checkbook, card holder, coin purse,
    trolley token, iPhone, AirPods, earphones, cable, tablet, iPad, Kindle, laptop, camera, calculator,
    batteries, flashlight, planner, address book, letter, envelope, bills, map, leaflet, magazine, newspaper,
    crossword, sticky notes, marker, crayons, work pass, lanyard, reading glasses, glasses case,
    contact lenses, wet wipes, Kleenex, napkin, compact, make-up bag, Band-Aids, paracetamol, aspirin,
    ibuprofen, vitamins, cough drops, eye drops, EpiPen, scrunchie, bobby pins, headband, rubber band,
    sewing kit, scissors, string, tape measure, toothpick, bottle opener, Swiss Army knife, pepper spray,
    whistle, personal alarm, Tic Tacs, Polos, lollipop, cereal bar, granola bar, crisps, biscuits, nuts,
    apple, banana, sandwich, tea bag, sugar packet, wrappers, rubbish, carrier bag, dog treats, poo bags,
    nappy/diaper, dummy, pacifier, toy, marble, conker, pebble, lucky charm, ring, necklace, hat, fan,
    spare tights, hole, hands, mobile phone, cell phone, smartphone, phone charger, phone case, iPod,
    keychain, bike key, loose change, pennies, quarters, dollars, money clip, cheque/check, ID card,
    student ID, insurance card, membership card, travel card, MetroCard, bus ticket, ticket stub, paper,
    notepad, to-do list, calendar, pictures, eraser, pocket knife, knife, multitool, pocket watch,
    pocket mirror, hand mirror, hairband, hairpin, hair bobble, barrette, bracelet, jewellery/jewelry, pads,
    sanitary towel, panty liner, condom, birth control, Tylenol, Advil, antacids, medication,
    sanitiser/sanitizer, breath mints, lozenges, chocolate bar, food, drink, water, e-cigarette, tobacco,
    rolling papers, shopping bag, trash, sweet wrapper, rosary, badge, sand, stones, dice
