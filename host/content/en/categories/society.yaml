# Model-labelled answer lists, commonest first. docs/architecture.md describes the fields.
- name: crime
  value: 4
  scope: kind
  also: [offence, offense, something illegal]
  wordnet: [crime.n.01, homicide.n.01]
  answers: >-
    murder, theft, robbery, burglary, fraud, arson, assault, kidnapping, shoplifting, stealing, vandalism,
    speeding, drink-driving, drunk driving, DUI, manslaughter, homicide, killing, assassination, battery,
    mugging, pickpocketing, larceny, embezzlement, blackmail, extortion, bribery, corruption, forgery,
    counterfeiting, money laundering, tax evasion, insider trading, scam, hacking, cybercrime, piracy,
    smuggling, trafficking, drug dealing, drugs, possession, poaching, trespassing, breaking and entering,
    looting, rioting, hijacking, carjacking, joyriding, hit and run, jaywalking, littering, loitering,
    graffiti, stalking, harassment, abuse, rape, violence, neglect, torture, abduction, terrorism, treason,
    espionage, genocide, perjury, libel, slander, bigamy, conspiracy, racketeering, armed robbery,
    bank robbery, car theft, grand theft auto, identity theft, attempted murder, sexual assault,
    domestic violence, child abuse, animal cruelty, GBH, hate crime, human trafficking, slavery, stabbing,
    shooting, poisoning, war crime, tax fraud, phishing, plagiarism, copyright infringement, defamation,
    criminal damage, fly-tipping, dangerous driving, reckless driving, underage drinking, disorderly conduct,
    indecent exposure, prostitution, resisting arrest, contempt of court, obstruction of justice, bootlegging,
    sabotage, heist, felony, misdemeanour/misdemeanor

- name: religion
  value: 5
  scope: kind
  also: [faith]
  wordnet: [religion.n.01, religion.n.02, religious_person.n.01]
  answers: >-
    Christianity/Christian, Islam/Muslim, Judaism/Jewish, Hinduism/Hindu, Buddhism/Buddhist, Sikhism/Sikh,
    Catholicism/Catholic, Protestantism/Protestant, Orthodox, Anglican, Church of England, Baptist, Methodist,
    Lutheran, Presbyterian, Episcopalian, Pentecostal, Evangelical, Quaker, Amish, Mormonism/Mormon,
    Jehovah's Witness, Scientology, Sunni, Shia, Sufism, Taoism, Confucianism, Shinto, Jainism,
    Zoroastrianism, Baha'i, Rastafarianism, paganism/pagan, Wicca, voodoo, Zen, Satanism, atheism/atheist,
    agnostic, humanism, Roman Catholic, Greek Orthodox, Russian Orthodox, Coptic, Calvinism, Mennonite,
    Seventh-day Adventist, Unitarian, Latter-day Saints, Christian Science, Hare Krishna, Daoism, Druze,
    Druidism, shamanism, animism, Santeria, Spiritualism, agnosticism, Rastafari

- name: something to read
  value: 4
  scope: kind
  also: [reading material, something you read, publication]
  includes: [book]
  wordnet: [publication.n.01, print_media.n.01, literary_composition.n.01, document.n.01]
  answers: >-
    book, magazine, newspaper, novel, comic, letter, email, text, poem, article, menu, sign, map, journal,
    diary, textbook, dictionary, encyclopedia/encyclopaedia, Bible, biography, autobiography, memoir, story,
    fairy tale, play, script, essay, thesis, paper, report, review, blog, website, tweet, post, message, note,
    postcard, card, leaflet, pamphlet, brochure, flyer, poster, billboard, advert, catalogue/catalog, manual,
    instructions, recipe, cookbook, guidebook, atlas, label, receipt, bill, contract, timetable, subtitles,
    lyrics, sheet music, horoscope, newsletter, news, tabloid, periodical, e-book, Kindle, paperback, manga,
    graphic novel, fiction, non-fiction, poetry, thriller, Braille, short story, novella, comic book,
    comic strip, picture book, children's book, storybook, hardback, hardcover, audiobook, anthology, almanac,
    thesaurus, workbook, notebook, yearbook, phone book, handbook, guide, booklet, directory, index, glossary,
    chapter, page, paragraph, sentence, word, headline, caption, column, editorial, obituary, classifieds,
    gazette, broadsheet, zine, research paper, dissertation, document, memo, homework, speech, screenplay,
    transcript, text message, Facebook, Twitter, Reddit, Wikipedia, internet, social media, forum, comments,
    fan fiction, advertisement, notice, road sign, banner, cereal box, ingredients, directions,
    terms and conditions, shopping list, list, prescription, bank statement, will, ticket, programme/program,
    schedule, calendar, chart, TV guide, greeting card, love letter, invitation, telegram, mail, scroll,
    scripture, Quran/Koran, Torah, prayer book, hymn book, fable, myth, legend, sonnet, haiku, limerick,
    nursery rhyme, joke, literature, classic, mystery, romance, fantasy, science fiction/sci-fi, horror,
    crime, history, self-help, palm, tarot cards, lips, mind, Harry Potter, Lord of the Rings, Hobbit,
    Hunger Games, Twilight, Game of Thrones, Narnia, Percy Jackson, Diary of a Wimpy Kid, Goosebumps,
    Pride and Prejudice, Sense and Sensibility, Jane Eyre, Wuthering Heights, Little Women,
    Great Expectations, Oliver Twist, Christmas Carol, David Copperfield, Tale of Two Cities, Great Gatsby,
    To Kill a Mockingbird, Catcher in the Rye, Of Mice and Men, Grapes of Wrath, Nineteen Eighty-Four,
    Animal Farm, Brave New World, Lord of the Flies, Catch-22, Fahrenheit 451, Moby Dick, War and Peace,
    Anna Karenina, Crime and Punishment, Les Miserables, Don Quixote, Ulysses, Odyssey, Iliad, Hamlet,
    Macbeth, Romeo and Juliet, Dracula, Frankenstein, Sherlock Holmes, Treasure Island, Robinson Crusoe,
    Tom Sawyer, Huckleberry Finn, Alice in Wonderland, Peter Pan, Winnie the Pooh, Charlotte's Web, Matilda,
    Charlie and the Chocolate Factory, BFG, Gruffalo, Cat in the Hat, Green Eggs and Ham,
    Very Hungry Caterpillar, Little Prince, Secret Garden, Anne of Green Gables, Famous Five, Nancy Drew,
    Da Vinci Code, Fifty Shades of Grey, Gone Girl, Gone with the Wind, Handmaid's Tale, Dune, Alchemist,
    Kite Runner, Diary of Anne Frank, Guinness World Records, Shakespeare, Dickens/Charles Dickens,
    Jane Austen/Austen, JK Rowling/Rowling, Stephen King, Tolkien, Agatha Christie, Roald Dahl, Dr Seuss,
    Enid Blyton, George Orwell/Orwell, Hemingway, Mark Twain, Tolstoy, Steinbeck, Edgar Allan Poe,
    Oscar Wilde, Terry Pratchett, Dan Brown, John Grisham, James Patterson, Colleen Hoover, Times,
    New York Times, Guardian, Daily Mail, Telegraph, the Sun, Daily Mirror, Independent, Financial Times,
    Washington Post, Wall Street Journal, USA Today, Economist, New Yorker, Time magazine, Newsweek,
    National Geographic, Vogue, Cosmopolitan, Elle, GQ, Vanity Fair, People magazine, Hello magazine,
    Reader's Digest, Rolling Stone, Sports Illustrated, Forbes, Good Housekeeping, Radio Times, Private Eye,
    Beano, Tintin, Asterix, Marvel

- name: film or book genre
  value: 5
  scope: kind
  also: [genre, film genre, movie genre, book genre]
  answers: >-
    horror, comedy, romance, thriller, action, science fiction/sci-fi, fantasy, drama, crime, mystery,
    adventure, documentary, western, musical, animation, cartoon, anime, romcom, biography, autobiography,
    biopic, memoir, history, historical, war, detective, whodunnit, spy, noir, gangster, superhero, disaster,
    martial arts, slasher, gothic, dystopian, paranormal, suspense, tragedy, satire, parody, humour/humor,
    epic, family, children's, young adult, teen, fiction, non-fiction, poetry, classic, fairy tale,
    short story, graphic novel, comic, manga, self-help, travel, cookery, reference, erotica, silent, indie,
    romantic comedy, dark comedy, slapstick, spoof, mockumentary, psychological thriller, true crime,
    murder mystery, historical fiction, period drama, literary fiction, chick flick, chick lit, coming-of-age,
    supernatural, zombie, post-apocalyptic, cyberpunk, steampunk, magical realism, heist, sports, animated,
    kids, Bollywood, art house, melodrama, mythology, philosophy, educational

- name: personal quality
  value: 3
  scope: kind
  also: [personality trait, character trait, trait, word to describe a person]
  wordnet: [trait.n.01, morality.n.01]
  includes: [feeling]
  narrower: [virtue]
  answers: >-
    kind, funny, honest, friendly, shy, brave, lazy, generous, clever, loyal, patient, selfish, rude, caring,
    confident, smart, intelligent, creative, polite, helpful, stubborn, arrogant, mean, nice, loving, gentle,
    warm, thoughtful, considerate, compassionate, empathetic, reliable, trustworthy, responsible,
    hard-working, ambitious, determined, organised/organized, tidy, messy, punctual, modest, humble, wise,
    witty, charming, outgoing, sociable, quiet, loud, talkative, bossy, nosy, greedy, vain, cruel, nasty,
    spiteful, aggressive, dishonest, sneaky, manipulative, impatient, moody, careless, clumsy, forgetful,
    reckless, cowardly, stingy, boring, silly, stupid, ignorant, naive, sensitive, serious, strict, fair,
    tolerant, optimistic, pessimistic, cynical, sarcastic, adventurous, energetic, enthusiastic, independent,
    strong, introverted, extroverted, easy-going, kindness, honesty, loyalty, patience, courage, generosity,
    humour/humor, intelligence, integrity, wisdom, greed, laziness, arrogance, sweet, lovely, pleasant,
    likeable/likable, approachable, supportive, understanding, forgiving, selfless, giving, charitable,
    respectful, courteous, gracious, tactful, diplomatic, sincere, genuine, truthful, faithful, dependable,
    devoted, dedicated, diligent, conscientious, disciplined, driven, focused, persistent, resilient,
    tenacious, courageous, bold, daring, fearless, assertive, decisive, competitive, charismatic, bubbly,
    lively, fun, humorous, chatty, positive, open-minded, flexible, adaptable, laid-back, down-to-earth,
    sensible, practical, logical, rational, mature, careful, cautious, neat, efficient, resourceful,
    imaginative, artistic, talented, bright, knowledgeable, observant, spontaneous, quirky, eccentric,
    reserved, tough, weak, evil, unkind, unfriendly, cold, callous, heartless, inconsiderate, disrespectful,
    impolite, obnoxious, annoying, judgemental/judgmental, narrow-minded, intolerant,
    self-centred/self-centered, egotistical, narcissistic, conceited, cocky, boastful, snobbish, pompous,
    controlling, possessive, needy, deceitful, sly, cunning, two-faced, hypocritical, disloyal, unreliable,
    irresponsible, immature, childish, impulsive, indecisive, disorganised/disorganized, gullible, petty,
    vindictive, short-tempered, violent, negative, bravery, friendliness, politeness, respect, humility,
    modesty, sincerity, trustworthiness, reliability, responsibility, punctuality, creativity, ambition,
    determination, perseverance, resilience, discipline, self-control, leadership, charisma, charm, wit,
    sense of humour/sense of humor, strength, independence, tolerance, fairness, forgiveness, charity, faith,
    prudence, warmth, thoughtfulness, selfishness, rudeness, stubbornness, dishonesty, cruelty, vanity,
    cowardice, impatience, ignorance

- name: place to live
  value: 5
  scope: kind
  also: [dwelling, human dwelling, kind of house, home, accommodation]
  wordnet: [housing.n.01]
  answers: >-
    house, flat, apartment, bungalow, cottage, mansion, castle, tent, caravan, cabin, hut, igloo, palace,
    villa, condo/condominium, townhouse, terrace, semi, duplex, maisonette, studio, bedsit, loft, penthouse,
    farmhouse, farm, ranch, manor, chateau, chalet, lodge, shack, shanty, cave, tepee/teepee/tipi, wigwam,
    yurt, treehouse, houseboat, boat, trailer, mobile home, camper van, RV, dormitory/dorm, hostel, hotel,
    motel, barracks, monastery, convent, care home, shelter, lighthouse, skyscraper, home, city, town,
    village, semi-detached, detached house, terraced house, row house, council house, block of flats,
    tower block, high-rise, tenement, brownstone, log cabin, beach house, tiny house, mud hut, longhouse,
    hacienda, estate, stately home, fort, narrowboat, barge, yacht, van, motorhome, halls of residence,
    boarding house, nursing home, retirement home, orphanage, prison, commune, slum, basement, attic, suburb,
    countryside, island

- name: liquid
  value: 4
  scope: kind
  also: [something wet, something you can pour, fluid]
  wordnet: [liquid.n.01, liquid_body_substance.n.01]
  includes: [drink]
  answers: >-
    water, milk, oil, juice, blood, petrol, gasoline/gas, diesel, vinegar, soup, rain, sweat, tears, saliva,
    urine, ink, paint, bleach, shampoo, soap, detergent, perfume, mercury, lava, acid, honey, syrup, sauce,
    gravy, cream, broth, ketchup, glue, varnish, turpentine, acetone, ethanol, kerosene, antifreeze,
    brake fluid, mouthwash, lotion, medicine, sap, nectar, venom, brine, seawater, liquid nitrogen, olive oil,
    cooking oil, motor oil, crude oil, fuel, coolant, lighter fluid, paraffin, soy sauce, hot sauce,
    salad dressing, stock, custard, melted butter, molten metal, magma, conditioner, shower gel,
    washing-up liquid, dish soap, fabric softener, hand sanitiser/hand sanitizer, nail polish, cologne,
    cough syrup, eye drops, saline, ammonia, hydrogen peroxide, bromine, dye, paint thinner, spit, pee/wee,
    mucus, bile, plasma, dew

- name: fuel
  value: 5
  scope: kind
  also: [source of energy, energy source]
  wordnet: [fuel.n.01]
  answers: >-
    petrol, gasoline, gas, diesel, coal, oil, wood, electricity, solar, wind, nuclear, propane, butane,
    methane, kerosene, paraffin, charcoal, peat, coke, hydrogen, ethanol, alcohol, biofuel, biodiesel,
    biomass, natural gas, unleaded, petroleum, LPG, uranium, plutonium, hydro, water, steam, sun, tidal,
    geothermal, battery, logs, pellets, wax, food, jet fuel, rocket fuel, aviation fuel, heating oil,
    crude oil, vegetable oil, fossil fuel, firewood, kindling, anthracite, lignite, biogas, methanol,
    lighter fluid, hydroelectric, wave power, solar power, wind power, nuclear power, fusion, dung

- name: medicine
  value: 5
  scope: kind
  also: [drug, medication, in a first aid kit, in a pharmacy]
  wordnet: [drug.n.01, medicine.n.02]
  answers: >-
    aspirin, paracetamol, ibuprofen, penicillin, antibiotics, painkiller, cough syrup, morphine, codeine,
    insulin, Tylenol, Advil, Nurofen, Calpol, antihistamine, antacid, antidepressant, antiseptic,
    anaesthetic/anesthetic, steroid, statin, vaccine, vitamin, laxative, sedative, sleeping pill, pill,
    tablet, capsule, lozenge, ointment, cream, eye drops, nasal spray, inhaler, Prozac, Valium, Xanax, Viagra,
    Ritalin, Adderall, amoxicillin, warfarin, plaster, Band-Aid, bandage, gauze, caffeine, nicotine, alcohol,
    cannabis, marijuana, weed, cocaine, heroin, ecstasy, LSD, ketamine, opium, acetaminophen, naproxen, Aleve,
    Motrin, Benadryl, Claritin, Zyrtec, Piriton, Sudafed, NyQuil, Lemsip, Pepto-Bismol, Tums, Gaviscon,
    Rennie, Imodium, omeprazole, metformin, Ozempic, beta blocker, blood thinner, prednisone, Ventolin,
    EpiPen, adrenaline, sertraline, Zoloft, diazepam, lithium, melatonin, tramadol, oxycodone, Vicodin,
    fentanyl, methadone, chemotherapy, birth control, cough drops, decongestant, Vicks

- name: rank or title
  value: 5
  scope: kind
  also: [title, rank]
  wordnet: [military_officer.n.01, noncommissioned_officer.n.01, aristocrat.n.01, sovereign.n.01]
  narrower: [military rank, military title]
  answers: >-
    captain, general, sergeant, king, queen, major, lieutenant, colonel, private, corporal, admiral,
    commander, prince, princess, duke, duchess, lord, lady, sir, dame, earl, count, countess, baron, baroness,
    viscount, marquis, knight, emperor, empress, tsar, sultan, sheikh, pharaoh, chief, officer, cadet, ensign,
    midshipman, petty officer, commodore, brigadier, field marshal, marshal, lance corporal, specialist,
    airman, seaman, squadron leader, inspector, constable, superintendent, doctor, professor, president, Mr,
    Mrs, Miss, Ms, reverend, staff sergeant, sergeant major, master sergeant, warrant officer,
    second lieutenant, lieutenant colonel, major general, lieutenant general, brigadier general, rear admiral,
    vice admiral, wing commander, group captain, air marshal, commander-in-chief, gunner, trooper, recruit,
    detective, commissioner, archduke, marchioness, viscountess, kaiser, shah, emir, maharaja, madam, master,
    Your Majesty, Your Highness

- name: art or craft
  value: 5
  scope: kind
  also: [art form, craft, kind of art]
  wordnet: [art.n.01, art.n.02, handicraft.n.02]
  answers: >-
    painting, drawing, sculpture, music, dance, photography, pottery, poetry, theatre/theater, film,
    literature, writing, singing, acting, drama, opera, ballet, mime, architecture, design, fashion, ceramics,
    sketching, illustration, animation, printmaking, etching, engraving, calligraphy, collage, mosaic, mural,
    graffiti, watercolour/watercolor, portrait, landscape, still life, abstract, impressionism, cubism,
    surrealism, pop art, installation, knitting, sewing, crochet, embroidery, weaving, quilting, tapestry,
    macrame, origami, papier-mache, carving, woodwork, glassblowing, tattoo, oil painting, acrylic, pastel,
    charcoal, digital art, street art, modern art, performance art, graphic design, cartoon, realism,
    expressionism, art deco, art nouveau, Renaissance, baroque, pointillism, screen printing, linocut,
    lithography, stained glass, jewellery making/jewelry making, metalwork, basket weaving, cross-stitch,
    needlepoint, felting, beading, scrapbooking, decoupage, batik, tie-dye, candle making

- name: part of a computer
  value: 5
  scope: kind
  also: [computer part, computer hardware]
  parts: [computer.n.01, personal_computer.n.01]
  answers: >-
    keyboard, mouse, screen, monitor, hard drive, processor/CPU, memory, RAM, motherboard, graphics card/GPU,
    fan, battery, speaker, webcam, camera, microphone, printer, scanner, cable, charger, power supply, case,
    tower, chip, circuit board, heat sink, SSD, disk drive, floppy disk, USB port/USB, port, touchpad,
    trackpad, key, space bar, button, modem, router, sound card, software, operating system, hard disk,
    video card, network card, Wi-Fi card, CD drive, DVD drive, ROM, BIOS, cache, microchip, transistor,
    capacitor, cooler, power button, power cord, wires, plug, HDMI port, Ethernet port, headphone jack,
    USB stick, display, touchscreen, headphones, joystick, enter key, shift key

- name: in the mountains
  value: 4
  scope: open
  also: [on a mountain]
  includes: [winter sport]
  answers: >-
    snow, rock, peak, summit, goat, climber, hiker, valley, glacier, avalanche, cliff, cave, stream,
    waterfall, lake, forest, pine, meadow, edelweiss, heather, moss, eagle, marmot, ibex, chamois, sheep, cow,
    cowbell, bear, wolf, yak, llama, yeti, Saint Bernard, hut, cabin, chalet, tent, cable car, chairlift,
    ski lift, skier, slope, path, trail, pass, tunnel, ridge, gorge, boulder, scree, cairn, cross, flag, view,
    echo, clouds, fog, wind, ice, thin air, rope, ice axe, crampons, boots, rucksack, backpack, map, compass,
    guide, Sherpa, rescue, helicopter, yodelling/yodeling, hiking, climbing, mountaineer, walker, snowboarder,
    shepherd, ranger, tourist, monk, mountain goat, mountain lion, cougar, snow leopard, lynx, fox, deer, elk,
    moose, bighorn sheep, alpaca, donkey, mule, hare, pika, condor, vulture, hawk, falcon, raven, trout,
    Bigfoot, trees, fir, spruce, larch, wildflowers, gentian, grass, lichen, tree line, stones, crag, ledge,
    crevasse, canyon, ravine, plateau, foothills, hills, volcano, crater, river, spring, tarn, hot spring,
    dam, mine, landslide, rockfall, snowcap, blizzard, storm, lightning, mist, rain, cold, frost, fresh air,
    altitude, altitude sickness, sunrise, sunset, stars, scenery, silence, base camp, lodge, refuge, village,
    monastery, observatory, ski resort, piste, gondola, funicular, hairpin bend, rope bridge, signpost,
    viewpoint, skis, snowboard, sledge/sled, walking poles, harness, carabiner, helmet, oxygen tank, goggles,
    gloves, sleeping bag, flask, binoculars, campfire, camping, trekking, rock climbing, abseiling,
    rappelling, paragliding, mountain biking, picnic, fondue, hot chocolate, alphorn, Heidi, Everest, Alps,
    Rockies, Himalayas, Andes, Kilimanjaro, Matterhorn, Mont Blanc, Ben Nevis, Snowdon, mountaintop,
    mountain range, mountainside, rock face, cliff edge, precipice, outcrop, overhang, gully, glen, cavern,
    creek, brook, water, pine trees, evergreens, aspen, woods, bushes, shrubs, plants, flowers, berries,
    mushrooms, dirt, gravel, minerals, gold, animals, wildlife, birds, owl, golden eagle, grizzly, black bear,
    coyote, bobcat, puma, ram, squirrel, chipmunk, rabbit, snake, gorilla, nature, sky, sun, heights,
    elevation, steep, clean air, icicles, snowstorm, log cabin, campsite, campers, backpacker, hunter, hermit,
    mountain rescue, hiking boots, hiking trail, walking stick, pickaxe, winding road, switchback, ski slope,
    ski run, mountaineering, walking, backpacking, hunting, fishing, Switzerland, Nepal, Colorado,
    Appalachians, Pyrenees, Fuji, K2

- name: in a restaurant
  value: 4
  scope: open
  also: [at a restaurant, in a cafe, on the dinner table]
  includes: [food, drink, kitchen utensil]
  answers: >-
    waiter, menu, table, chef, food, chair, bill, check, plate, waitress, tip, napkin, tablecloth, candle,
    cutlery, glass, wine list, bar, bartender, sommelier, host, manager, cook, dishwasher, customer, guest,
    diner, booth, kitchen, oven, fridge, till, cash register, card machine, receipt, reservation, order,
    starter, appetiser/appetizer, main course, special, buffet, bread basket, toothpick, straw, coaster,
    ice bucket, high chair, flowers, music, toilets, cloakroom, terrace, apron, doggy bag, server, hostess,
    busboy, maitre d', head waiter, sous chef, barista, cashier, owner, staff, kitchen porter, people, family,
    couple, food critic, silverware, wine glass, water jug, carafe, bottle, salt and pepper, pepper shaker,
    condiments, sugar packets, serviette, placemat, centrepiece/centerpiece, vase, seat, stool, bench,
    counter, salad bar, patio, restroom, bathroom, waiting area, coat rack, lights, decorations, pictures,
    television/TV, piano, stove, grill, fryer, freezer, sink, coffee machine, soda fountain, ice, entree,
    side dish, sides, kids' menu, set menu, specials board, refill, breakfast, lunch, dinner, brunch, drinks,
    takeout, to-go box, service, service charge, gratuity, money, cash, credit card, notepad, uniform,
    chef's hat, crayons, eating, ordering, conversation, noise, Michelin star

- name: in the street
  value: 3
  scope: open
  also: [in a city, in town, on the road, on the street]
  includes: [shop, building]
  near: [motor_vehicle.n.01]
  answers: >-
    car, traffic light, people, bus, pavement, sidewalk, street light, lamp post, sign, bike, taxi, truck,
    lorry, van, tram, scooter, motorbike, traffic, traffic jam, pedestrian, cyclist, police, traffic warden,
    postman, busker, beggar, tourist, crowd, children, pram, dog, cat, pigeon, rat, tree, bench, bin, litter,
    rubbish, postbox, mailbox, phone box, bus stop, zebra crossing, crosswalk, kerb/curb, gutter, drain,
    manhole, pothole, puddle, cobbles, tarmac, asphalt, speed bump, speed camera, roundabout, junction,
    bridge, tunnel, subway, parking meter, car park, fire hydrant, bollard, cone, roadworks, scaffolding,
    billboard, poster, graffiti, fountain, statue, square, park, cash machine, ATM, food truck, noise, smog,
    road, lane, bike lane, bus lane, crossroads, intersection, corner, alley, driveway, traffic island,
    underpass, flyover, level crossing, road markings, yellow lines, stop sign, street name, stop light,
    barrier, railings, fence, wall, gate, hedge, grass verge, flower bed, hanging basket, leaves, weeds,
    trash can, garbage, wheelie bin, dumpster, skip, recycling bin, chewing gum, cigarette butts, dog poo,
    plastic bag, telegraph pole, power lines, CCTV, bus shelter, bike rack, taxi rank, parking space,
    parking lot, parking ticket, charging point, newsstand, market stall, hot dog stand, ice cream van,
    vending machine, shop window, awning, adverts, neon sign, mural, flag, clock, monument, playground,
    ambulance, fire engine, police car, bin lorry, garbage truck, street sweeper, cab, Uber, moped,
    skateboard, wheelchair, stroller, pushchair, shopping trolley, crane, digger, driver, jogger, shopper,
    commuter, neighbour/neighbor, dog walker, police officer, mailman, courier, delivery driver, builder,
    street vendor, street performer, homeless person, lollipop lady, fox, squirrel, seagull, birds, parade,
    protest, accident, rush hour, queue, siren, horn, fumes, pollution, rain, snow, Christmas lights,
    vehicles, bicycle, motorcycle, minibus, coach, SUV, fire truck, school bus, delivery van, mail truck,
    tow truck, parked cars, e-scooter, streetcar, trolley, train, subway station, bus station, street sign,
    road sign, speed limit sign, yield sign, give way sign, traffic signal, street lamp, traffic cone,
    crossing, pedestrian crossing, pelican crossing, footpath, path, median, central reservation, cat's eyes,
    lines, guardrail, overpass, highway, avenue, cul-de-sac, cobblestones, concrete, gravel, cracks, sewer,
    storm drain, manhole cover, telephone pole, utility pole, wires, phone booth, payphone, letterbox,
    garbage can, trash, broken glass, roadkill, homes, gardens, lawn, grass, bushes, flowers, plaza,
    construction, detour, policeman, cop, crossing guard, kids, runner, walker, skateboarder, stray cat,
    stray dog, crime, lights, nightlife, dirt

- name: in the living room
  value: 4
  scope: open
  also: [in the lounge]
  includes: [piece of furniture]
  answers: >-
    sofa, television/TV, armchair, coffee table, lamp, rug, carpet, cushion, fireplace, curtains,
    remote control/remote, bookshelf, books, magazines, newspaper, picture, painting, photo, frame, clock,
    plant, flowers, vase, candle, ornament, blanket, throw, blinds, window, door, wallpaper, radiator, light,
    chandelier, mantelpiece, stereo, speakers, radio, record player, DVDs, games console, laptop, phone,
    charger, socket, coaster, mug, snacks, toys, board games, guitar, fish tank, cat, dog, family,
    Christmas tree, slippers, TV remote, cable box, satellite box, DVD player, Blu-ray player, soundbar,
    surround sound, PlayStation, Xbox, Nintendo Switch, controller, video games, Netflix, Alexa, router,
    Wi-Fi, tablet, iPad, computer, telephone, headphones, projector, CDs, records, cables, extension lead,
    light switch, floor lamp, lampshade, ceiling fan, fan, air conditioner, heater, thermostat, smoke alarm,
    fire, wood burner, hearth, fireguard, poker, logs, chimney, floor, floorboards, wall, ceiling,
    skirting board, windowsill, patio doors, drapes, shutters, pillow, quilt, sheepskin, artwork, poster,
    photo album, figurine, sculpture, trophy, souvenirs, globe, candlestick, diffuser, potpourri, cactus,
    orchid, fruit bowl, tray, ashtray, tissues, basket, bin, wine glass, tea, coffee, popcorn, biscuits,
    crisps, TV dinner, crumbs, dust, vacuum cleaner, jigsaw, chess set, playing cards, Lego, knitting,
    reading glasses, keyboard, aquarium, birdcage, dog bed, cat tree, scratching post, guests, children,
    parents, grandma, watching TV, movie night, reading, napping, relaxing, chatting, family photos,
    picture frame, wall art, decorations, knick-knacks, houseplant, plant pot, throw pillow, afghan, doily,
    area rug, mat, table lamp, ceiling light, light bulb, fairy lights, mantel, electric fire, gas fire,
    firewood, wall clock, flat-screen, smart TV, Sky box, Roku, Apple TV, VCR, videos, movies, films, music,
    hi-fi, sound system, CD player, turntable, Wii, games, cards, puzzle, mobile phone, cell phone, landline,
    outlet, plug, wires, modem, vent, air freshener, incense, drinks, wine, beer, cup, glass, food, sweets,
    candy, shoes, pets, fish, people, kids, friends, visitors, hardwood floor, bay window, French doors,
    stairs, TV guide, coffee table book, decanter, bar cart, exercise bike, sitting, sleeping, gaming

- name: for a baby
  value: 4
  scope: open
  also: [baby item, in a nursery]
  includes: [toy]
  answers: >-
    nappy, diaper, bottle, dummy, pacifier, pram, stroller, pushchair, buggy, cot, crib, cradle, Moses basket,
    milk, formula, bib, rattle, blanket, teddy bear, high chair, car seat, baby food, puree, rusk, spoon,
    sippy cup, wipes, powder, cream, shampoo, bath, towel, changing table, changing mat, potty, onesie,
    Babygro, romper, bootees, mittens, bonnet, sling, carrier, playpen, bouncer, walker, mobile, night light,
    baby monitor, teething ring, steriliser/sterilizer, stair gate, lullaby, picture book, nanny, babysitter,
    mother, cuddle, sleep, breast milk, breast pump, bottle warmer, bottle brush, teat, nursing pillow,
    muslin, burp cloth, bowl, beaker, baby rice, porridge, mashed banana, apple sauce, yoghurt/yogurt,
    food pouch, teether, teething gel, Calpol, gripe water, thermometer, nasal aspirator, nappy cream,
    diaper cream, Sudocrem, Vaseline, talcum powder, baby oil, lotion, bubble bath, sponge, washcloth,
    cotton wool, hairbrush, nail clippers, bath seat, bath toys, nappy bag, diaper bag, changing bag,
    nappy bin, diaper pail, Pampers, Huggies, Johnson's, Gerber, sleepsuit, bodysuit, vest, pyjamas/pajamas,
    socks, booties, hat, cardigan, snowsuit, dungarees, clothes, shoes, swaddle, shawl, sleeping bag,
    comforter, mattress, sheets, bassinet, travel cot, carrycot, rocking chair, booster seat, play mat,
    baby gym, baby gate, socket covers, rain cover, stacking cups, board book, white noise machine,
    humidifier, nursery, nursery rhyme, bedtime story, peekaboo, nap, feeding, burping, rocking, bath time,
    tummy time, kisses, love, name, birth certificate, christening, baby shower, vaccinations, daycare,
    father, parents, grandparents, godparents, midwife, health visitor, paediatrician/pediatrician, binky,
    soother, baby bottle, baby formula, baby milk, baby wipes, wet wipes, baby powder, talc, baby lotion,
    baby shampoo, soap, baby bath, hooded towel, baby clothes, baby shoes, baby blanket, blankie,
    security blanket, lovey, quilt, pillow, bumper, cot mobile, baby carriage, baby carrier, baby swing,
    baby seat, baby walker, jumper, Jumperoo, rocker, Pack 'n Play, safety gate, monitor, lamp, dresser,
    changing pad, cloth nappy, cloth diaper, pull-ups, safety pin, rash cream, medicine, food, cereal, juice,
    water, finger food, plate, cup, breast, breastfeeding, weaning, teething, crying, crawling, changing,
    toys, soft toy, books, music, songs, mum/mom, dad, care, attention, hugs, warmth, nappy sacks,
    romper suit, headband, baby book, baby scales

- name: in spring
  value: 4
  scope: open
  also: [spring, springtime]
  includes: [flower]
  answers: >-
    flowers, lambs, Easter, daffodils, blossom, tulips, rain, showers, sunshine, buds, chicks, ducklings,
    bunny, rabbit, hare, Easter egg, eggs, chocolate, basket, bonnet, hot cross bun, birds, birdsong, nest,
    swallow, cuckoo, robin, bees, butterflies, ladybird/ladybug, caterpillar, frogspawn, tadpoles, calves,
    pollen, hay fever, allergies, grass, leaves, shoots, seeds, seedlings, bulbs, planting, gardening,
    lawnmower, thaw, mud, puddles, rainbow, umbrella, raincoat, wellies, breeze, kite, picnic, asparagus,
    rhubarb, spring cleaning, spring break, maypole, March, April, May, Mother's Day, Passover, love,
    Easter bunny, egg hunt, Easter Sunday, Good Friday, Palm Sunday, Lent, Pancake Day, St Patrick's Day,
    April Fools' Day, May Day, Earth Day, Memorial Day, Cinco de Mayo, Holi, bank holiday, equinox,
    clocks going forward, daylight saving, longer days, lighter evenings, warmer weather, sun, blue sky,
    clouds, wind, drizzle, thunderstorms, tornadoes, floods, melting snow, dew, fresh air, new life, growth,
    green, pastel colours/pastel colors, baby animals, piglets, foals, fawns, kittens, goslings, cygnets,
    fox cubs, lambing, hatching, nesting, migration, dawn chorus, blackbird, bluebird, blue tit, woodpecker,
    stork, frogs, toads, hedgehog, squirrel, bumblebee, insects, worms, snails, catkins, pussy willow, petals,
    sprouts, weeds, trees, meadow, garden, garden centre/garden center, greenhouse, compost, watering can,
    trowel, sowing, mowing the lawn, weeding, sneezing, antihistamines, walks, hiking, cycling, park,
    barbecue, baseball, cricket, marathon, Grand National, prom, exams, weddings, yard sale, decluttering,
    light jacket, cardigan, dress, rain boots, strawberries, radishes, peas, new potatoes, spring onions,
    wild garlic, salad, roast lamb, simnel cake, jelly beans, Peeps, Creme Egg, Mini Eggs, painting eggs,
    blooms, blooming, budding, new leaves, green grass, plants, wildflowers, pollination, April showers,
    rainy, sunny, warm, warmth, mild weather, storms, light, daylight, rebirth, renewal, birth, babies,
    baby birds, baby rabbits, bird eggs, bird's nest, chirping, mating, animals, deer, bear cubs,
    end of hibernation, ducks, geese, hummingbird, sparrow, bugs, ants, wasps, mosquitoes, soil,
    fertiliser/fertilizer, mulch, flower beds, vegetables, farming, ploughing/plowing, sprinkler, pruning,
    watery eyes, runny nose, tissues, cleaning, spring fever, spring training, softball, soccer, golf, tennis,
    fishing, camping, bike rides, playing outside, shorts, T-shirt, sandals, sunglasses, pastels,
    Easter basket, Easter bonnet, Easter Monday, Easter holidays, church, Jesus, cross, resurrection, candy,
    sweets, chocolate bunny, ham, Ramadan, Mardi Gras, graduation, tax day, March Madness, Kentucky Derby
