# Model-labelled lists for places, situations and properties that a user may ask for.
- name: in a garage
  value: 4
  scope: open
  dealt: false
  also: [garage item]
  includes: [tool]
  answers: >-
    car, bike/bicycle, motorbike, lawnmower, toolbox, tools, workbench, ladder, paint, oil, petrol/gas,
    tyre/tire, jack, shelf, box, freezer, hose, bucket, broom, battery, jump leads/jumper cables, antifreeze,
    pump, extension cord, rope, wood, nails, screws, junk, bin/trash can, scooter, skis, golf clubs,
    Christmas decorations, garage door, mechanic, engine, spare parts, rag, cobweb, spider, washing machine

- name: at the cinema
  value: 4
  scope: open
  dealt: false
  also: [at the movies, at the movie theater, in a movie theatre]
  answers: >-
    popcorn, film, movie, screen, ticket, seat, projector, trailer, adverts/ads, previews, drink, soda, Coke,
    sweets, candy, pick and mix, nachos, hot dog, ice cream, chocolate, slushie, straw, usher, audience,
    people, 3D glasses, speaker, sound, dark, curtain, aisle, row, poster, box office, queue/line,
    lobby/foyer, credits, cup holder, exit, toilets, date, actor, snacks, IMAX

- name: at the theatre
  value: 4
  scope: open
  dealt: false
  also: [at the theater, on stage]
  answers: >-
    stage, actor, actress, curtain, audience, seat, ticket, play, musical, costume, prop, scenery, set,
    spotlight, lights, orchestra, programme/program, interval/intermission, usher, balcony, stalls, box,
    box office, script, director, applause, backstage, wings, dressing room, make-up, microphone, dancer,
    singer, pantomime, opera, ballet, ice cream, bar

- name: at the station
  value: 4
  scope: open
  dealt: false
  also: [at the train station, at the railway station, on a train]
  answers: >-
    train, platform, ticket, track, rail, passenger, timetable, ticket machine, ticket office, barrier,
    turnstile, conductor, guard, driver, luggage, suitcase, bench, clock, departure board, announcement,
    waiting room, cafe, coffee, shop, kiosk, newspaper, escalator, lift/elevator, stairs, bridge, commuter,
    pigeon, signal, whistle, carriage, seat, taxi, bus, toilets, map, delay, vending machine, crowd, porter

- name: at Easter
  value: 4
  scope: open
  dealt: false
  also: [at Eastertime,
    Easter, on Easter Sunday, in an Easter basket]
  answers: >-
    egg, Easter egg, chocolate, bunny/Easter bunny, rabbit, chick, lamb, egg hunt, basket, hot cross bun,
    church, Jesus, cross, resurrection, crucifixion, Good Friday, Sunday, Lent, spring, daffodil, tulip,
    lily, flowers, bonnet, parade, jelly beans, candy, sweets, Peeps, Creme Egg, mini eggs, ham,
    roast dinner, simnel cake, family, holiday, dye, painted eggs, pastel colours/pastel colors, nest,
    duckling

- name: at Thanksgiving
  value: 4
  scope: open
  dealt: false
  also: [Thanksgiving]
  answers: >-
    turkey, stuffing, gravy, cranberry sauce/cranberries, pumpkin pie, mashed potatoes, sweet potato, yam,
    green beans, casserole, corn, cornbread, rolls, ham, pecan pie, apple pie, pie, pumpkin, family, friends,
    football, parade, Pilgrims, Mayflower, gratitude, grace, feast, dinner, food, leftovers, wishbone,
    cornucopia, harvest, November, fall, wine, nap

- name: on Valentine's Day
  value: 4
  scope: open
  dealt: false
  also: [Valentine's Day, something romantic, on a date]
  answers: >-
    rose, flowers, chocolate, card, heart, love, kiss, Cupid, date, dinner, candle, wine, champagne,
    teddy bear, present, gift, ring, proposal, jewellery/jewelry, perfume, poem, love letter, romance,
    couple, boyfriend, girlfriend, restaurant, bouquet, balloon, hug, red, pink, candy, strawberries, music,
    movie, sunset, holding hands

- name: on New Year's Eve
  value: 4
  scope: open
  dealt: false
  also: [New Year's Eve, New Year, at New Year]
  answers: >-
    fireworks, champagne, countdown, midnight, party, resolution, kiss, Auld Lang Syne, toast, clock,
    Big Ben, ball drop, Times Square, confetti, streamers, balloons, party hat, party popper, sparkler,
    music, dancing, friends, family, drinks, alcohol, Prosecco, hangover, calendar, bells, Hogmanay, food,
    celebration

- name: at the dentist
  value: 4
  scope: open
  dealt: false
  also: [at the dentist's, at the dental office]
  answers: >-
    tooth, drill, chair, filling, dentist, toothbrush, toothpaste, floss, mouthwash, mirror, X-ray, needle,
    injection, anaesthetic/anesthetic, braces, crown, cavity, root canal, extraction, hygienist, nurse,
    receptionist, waiting room, mask, gloves, light, bib, sink, suction, dentures, plaque, gums, pain,
    toothache, check-up, cleaning, polish, fluoride, sticker, magazine, appointment, retainer, implant

- name: at the hairdresser
  value: 4
  scope: open
  dealt: false
  also: [at the hairdresser's, at the barber, in a hair salon, at the salon]
  answers: >-
    scissors, comb, brush, hairdryer, mirror, shampoo, conditioner, chair, sink, towel, gown/cape, clippers,
    razor, hair, dye, bleach, foil, hairspray, gel, wax, mousse, straighteners, curling iron, curlers,
    rollers, clip, magazine, haircut, trim, perm, highlights, blow-dry, stylist, barber, appointment, gossip,
    coffee, broom, wig

- name: in the fridge
  value: 4
  scope: open
  dealt: false
  also: [in the refrigerator]
  includes: [dairy product, vegetable, meat]
  answers: >-
    milk, cheese, butter, egg, yoghurt/yogurt, juice, orange juice, ham, bacon, chicken, fish, leftovers,
    salad, fruit, vegetables, apple, grapes, strawberries, berries, lemon, orange, melon, ketchup,
    mayonnaise/mayo, mustard, jam, jelly, pickles, olives, hummus, salsa, sauce, dressing, margarine, tofu,
    beer, wine, water, soda, Coke, lemonade, cake, chocolate, pizza, soup, sandwich, food, drinks, shelf,
    drawer, light, ice

- name: in the freezer
  value: 4
  scope: open
  dealt: false
  also: [frozen food]
  answers: >-
    ice, ice cream, ice cube, peas, chips, fries, pizza, fish fingers/fish sticks, fish, chicken, meat,
    mince, burger, sausage, steak, nuggets, prawns/shrimp, vegetables, sweetcorn/corn, spinach, berries,
    fruit, bread, ice lolly/popsicle, sorbet, frozen yoghurt/frozen yogurt, ready meal, leftovers, soup, pie,
    pastry, waffles, hash browns, lasagne/lasagna, turkey, ice pack, frost, vodka

- name: in the desert
  value: 4
  scope: open
  dealt: false
  also: [in the Sahara]
  answers: >-
    sand, cactus, camel, dune/sand dune, oasis, sun, heat, snake, scorpion, lizard, rattlesnake, mirage,
    rock, palm tree, tumbleweed, vulture, coyote, meerkat, fennec fox, roadrunner, spider, tarantula, beetle,
    tortoise, jerboa, sandstorm, dust, wind, drought, thirst, nomad, Bedouin, tent, caravan, pyramid, bones,
    skull, canyon, jeep, oil, stars, hot, dry

- name: in the jungle
  value: 4
  scope: open
  dealt: false
  also: [in the rainforest]
  answers: >-
    tree, monkey, snake, tiger, parrot, vine, jaguar, gorilla, toucan, sloth, frog, spider, insect, ant,
    mosquito, butterfly, leopard, panther, elephant, orangutan, chimpanzee, crocodile, anaconda, python,
    piranha, lizard, bird, bat, tapir, leech, river, waterfall, rain, leaf, plant, fern, orchid, flower,
    palm, bamboo, banana, canopy, moss, mud, swamp, humidity, explorer, machete, tribe, Tarzan

- name: under the sea
  value: 4
  scope: open
  dealt: false
  also: [in the ocean, underwater, on the seabed]
  includes: [sea creature]
  answers: >-
    coral, reef, seaweed, kelp, sand, shell, rock, water, salt, shipwreck, treasure, submarine, diver,
    anchor, pearl, plankton, algae, sponge, bubble, current, wave, cave, trench, mermaid, plastic, net,
    cable, boat, ship, buoy, iceberg

- name: in a park
  value: 4
  scope: open
  dealt: false
  also: [at the playground, in the playground]
  answers: >-
    swing, slide, bench, tree, grass, pond, duck, dog, playground, seesaw, roundabout, merry-go-round,
    climbing frame, monkey bars, sandpit/sandbox, flowers, path, fountain, picnic, squirrel, pigeon, bird,
    swan, children, people, jogger, bike, scooter, ball, football, frisbee, kite, bin/trash can, ice cream,
    statue, bandstand, gate, fence, lake, bush, leaves, pram/stroller, tennis court, cafe, skate park

- name: at the zoo
  value: 4
  scope: open
  dealt: false
  also: [on safari]
  includes: [zoo animal]
  answers: >-
    animals, cage, enclosure, zookeeper/keeper, visitor, children, ticket, map, gift shop, cafe, ice cream,
    fence, sign, aquarium, aviary, reptile house, petting zoo, feeding time, vet, guide, camera, binoculars,
    pool, hay, tree

- name: at the swimming pool
  value: 4
  scope: open
  dealt: false
  also: [at the pool]
  answers: >-
    water, swimsuit/swimming costume, trunks, bikini, towel, goggles, lifeguard, diving board, slide,
    chlorine, float, armbands, swimming cap, lane, locker, changing room, shower, ladder, steps, deep end,
    shallow end, whistle, swimmer, children, noodle, rubber ring, inflatable, flip-flops, sun lounger, tiles,
    splash, hot tub/Jacuzzi, sauna, snorkel, flippers, ball, swimming, diving

- name: in a library
  value: 4
  scope: open
  dealt: false
  answers: >-
    book, shelf, bookshelf, librarian, library card, computer, desk, table, chair, magazine, newspaper,
    silence, quiet, student, reader, dictionary, encyclopedia, atlas, novel, map, catalogue/catalog, printer,
    photocopier, DVD, audiobook, bookmark, fine, stamp, trolley/cart, ladder, lamp, archive, reading,
    studying, fiction, children, paper, pen

- name: in a museum
  value: 4
  scope: open
  dealt: false
  also: [in an art gallery]
  answers: >-
    painting, statue, sculpture, exhibit, exhibition, dinosaur, skeleton, fossil, mummy, artefact/artifact,
    art, portrait, photograph, pottery, vase, coin, armour/armor, sword, weapon, jewellery/jewelry, bones,
    display case, glass, plaque, guide, audio guide, curator, security guard/guard, visitor, tourist, ticket,
    gift shop, cafe, map, rope, model, tapestry, history, frame, bench

- name: in a church
  value: 4
  scope: open
  dealt: false
  also: [in a cathedral]
  answers: >-
    altar, pew, cross, Bible, priest, vicar, pastor, minister, candle, organ, choir, hymn, hymn book,
    stained glass, window, bell, steeple, spire, font, pulpit, lectern, aisle, crucifix, statue,
    congregation, prayer, sermon, communion, wine, bread, chalice, holy water, incense, confessional,
    collection plate, flowers, wedding, funeral, baptism, crypt, nave, Jesus, God, angel, nun

- name: in a hotel
  value: 4
  scope: open
  dealt: false
  also: [in a hotel room]
  answers: >-
    bed, room, reception, receptionist, key, key card, lobby, lift/elevator, towel, pillow, sheets, minibar,
    room service, TV, shower, bath, bathroom, soap, shampoo, bathrobe, slippers, safe, kettle, hairdryer,
    phone, wardrobe, balcony, pool, gym, spa, bar, restaurant, breakfast, buffet, guest, porter, bellboy,
    concierge, maid, housekeeping, luggage, suitcase, suite, corridor, Wi-Fi, Bible

- name: in a pub
  value: 4
  scope: open
  dealt: false
  also: [in a bar, in a nightclub]
  includes: [alcoholic drink]
  answers: >-
    beer, pint, glass, bartender/barman/barmaid, landlord, bar, stool, table, chair, darts, dartboard,
    pool table, jukebox, crisps, peanuts, beer mat/coaster, tap, keg, barrel, bottle, ice, straw, music,
    quiz, karaoke, fruit machine/slot machine, TV, bouncer, DJ, dance floor, drunk, friends, people, food,
    menu, beer garden, fireplace, till, toilets, soft drink

- name: at a bank
  value: 4
  scope: open
  dealt: false
  answers: >-
    money, cash, coin, note, cashier, teller, ATM/cash machine, vault, safe, cheque/check, credit card,
    debit card, account, loan, mortgage, savings, interest, deposit, withdrawal, statement, overdraft,
    manager, banker, customer, queue/line, counter, pen, form, security guard, camera, alarm, gold, computer,
    PIN, robber

- name: in a courtroom
  value: 4
  scope: open
  dealt: false
  also: [in court, at a trial]
  answers: >-
    judge, jury, lawyer, barrister, solicitor, attorney, prosecutor, defendant, plaintiff, witness, gavel,
    wig, robe, dock, bench, witness stand, evidence, oath, Bible, verdict, sentence, bailiff, clerk, usher,
    stenographer, police, handcuffs, gallery, reporter, testimony, objection, appeal, victim, criminal,
    guilty, flag

- name: in prison
  value: 4
  scope: open
  dealt: false
  also: [in jail]
  answers: >-
    cell, bars, prisoner, inmate, guard, warden, handcuffs, key, lock, bunk bed, bed, toilet, uniform,
    jumpsuit, yard, wall, fence, barbed wire, watchtower, camera, canteen, tray, visitor,
    solitary confinement, cellmate, gang, criminal, sentence, parole, shower, gym, library, tattoo,
    contraband, escape, riot

- name: in a castle
  value: 4
  scope: open
  dealt: false
  also: [part of a castle, in a palace]
  answers: >-
    king, queen, knight, princess, prince, moat, drawbridge, tower, turret, dungeon, throne, crown,
    armour/armor, sword, shield, portcullis, battlements, wall, gate, keep, courtyard, great hall, chapel,
    tapestry, flag, cannon, guard, servant, jester, ghost, stone, staircase, fireplace, torch, candle,
    chandelier, banquet, well, stable, treasure, portrait

- name: on a pirate ship
  value: 4
  scope: open
  dealt: false
  also: [pirate]
  answers: >-
    pirate, captain, parrot, treasure, treasure chest, map, plank, cannon, sword, cutlass, flag, Jolly Roger,
    skull and crossbones, eye patch, hook, peg leg, rum, barrel, gold, sail, mast, anchor, rope, deck, wheel,
    crow's nest, telescope, compass, crew, sailor, hammock, cabin, galley, porthole, rigging, lifeboat,
    gunpowder, rat, cargo

- name: on a building site
  value: 4
  scope: open
  dealt: false
  also: [on a construction site]
  includes: [construction vehicle, building material, tool]
  answers: >-
    builder, worker, hard hat/helmet, scaffolding, brick, cement, concrete, ladder, wheelbarrow,
    skip/dumpster, sand, gravel, pipe, cable, beam, girder, plank, rubble, dust, mud, cone, fence, sign,
    hi-vis, boots, gloves, foreman, architect, plans/blueprint, portable toilet, generator, foundation, noise

- name: at a concert
  value: 4
  scope: open
  dealt: false
  also: [at a music festival, at a gig]
  includes: [musical instrument]
  answers: >-
    band, singer, stage, crowd, audience, fan, music, song, microphone, speaker, amplifier/amp, lights,
    ticket, wristband, security, merchandise/merch, T-shirt, beer, drinks, dancing, singing, mosh pit,
    encore, applause, DJ, roadie, screen, smoke, glow stick, phone, queue/line, barrier, seat, conductor,
    orchestra, tent, mud

- name: at a football match
  value: 4
  scope: open
  dealt: false
  also: [at a football game, at a soccer game, in a stadium, at a sporting event]
  answers: >-
    ball, player, referee, goal, fan, crowd, pitch, field, goalkeeper, net, whistle, scarf, flag, banner,
    seat, stand, ticket, scoreboard, coach, manager, team, mascot, cheerleader, linesman, red card,
    yellow card, penalty, corner, half-time, chant, cheering, pie, hot dog, beer, programme/program,
    floodlight, commentator, camera, steward, police, shirt/jersey, boots, grass, bench, trophy

- name: at a picnic
  value: 4
  scope: open
  dealt: false
  also: [in a picnic basket, in a lunchbox, packed lunch]
  includes: [fruit]
  answers: >-
    sandwich, blanket, basket, hamper, crisps/chips, cheese, bread, salad, potato salad, sausage roll,
    Scotch egg, pork pie, quiche, chicken, ham, boiled egg, wrap, crackers, dip, hummus, olives,
    carrot sticks, yoghurt/yogurt, cake, cookie, biscuit, chocolate, juice, lemonade, water, wine,
    flask/Thermos, cooler, plate, cup, napkin, cutlery, ants, wasp, grass, sun, frisbee

- name: at a barbecue
  value: 4
  scope: open
  dealt: false
  also: [at a BBQ, at a cookout, on the grill, barbecue food]
  answers: >-
    burger, sausage, hot dog, steak, chicken, ribs, kebab, skewer, corn on the cob/corn, wings, pork,
    brisket, chops, fish, prawns/shrimp, halloumi, peppers, onions, mushrooms, bun, salad, coleslaw,
    potato salad, beans, ketchup, mustard, barbecue sauce, cheese, beer, soda, grill, charcoal, gas, fire,
    smoke, tongs, spatula, apron, paper plate, friends, family, garden, sun, watermelon, marshmallow, meat

- name: in a suitcase
  value: 4
  scope: open
  dealt: false
  also: [something you pack, something you take on holiday, on holiday, on vacation]
  includes: [item of clothing, toiletry or cosmetic]
  answers: >-
    clothes, passport, toothbrush, sunscreen/sun cream, sunglasses, towel, swimsuit, book, camera, charger,
    adapter, phone, laptop, headphones, ticket, money, map, guidebook, medicine, wash bag, hairdryer,
    umbrella, snacks, souvenir, postcard, travel pillow, jewellery/jewelry

- name: in the attic
  value: 4
  scope: open
  dealt: false
  also: [in the loft, in the basement, in the cellar]
  answers: >-
    box, dust, cobweb, spider, mouse, rat, bat, Christmas decorations, Christmas tree, suitcase, trunk,
    old clothes, toys, photos, photo album, books, records, letters, furniture, antiques, painting, mirror,
    lamp, junk, insulation, beam, rafter, ladder, stairs, water tank, boiler, furnace, pipe, wine, tools,
    paint, washing machine, damp, mould/mold, ghost

- name: on a wall
  value: 4
  scope: open
  dealt: false
  also: [something you hang on a wall]
  answers: >-
    picture, painting, photo, poster, clock, mirror, shelf, calendar, wallpaper, paint, light switch,
    socket/outlet, light, TV, frame, hook, nail, map, tile, brick, plaster, graffiti, mural, tapestry,
    certificate, noticeboard, whiteboard, thermostat, radiator, window, cupboard, sign, flag, dartboard, ivy,
    crack, fly, spider

- name: at night
  value: 4
  scope: open
  dealt: false
  also: [at bedtime, in the dark]
  answers: >-
    moon, star, darkness/dark, sleep, dream, nightmare, bed, pyjamas/pajamas, pillow, blanket, duvet, owl,
    bat, fox, moth, firefly, cricket, streetlight, lamp, night light, torch/flashlight, candle, snoring,
    bedtime story, lullaby, teddy bear, midnight, silence, shadow, ghost, party, nightclub, fireworks,
    shooting star, insomnia, bath, brushing teeth

- name: on a rainy day
  value: 4
  scope: open
  dealt: false
  also: [in the rain, when it rains]
  answers: >-
    umbrella, puddle, raincoat, wellies/wellington boots, rain boots, cloud, rain, raindrop, rainbow,
    thunder, lightning, storm, mud, flood, drizzle, wind, hood, poncho, windscreen wipers/windshield wipers,
    gutter, drain, snail, slug, worm, wet, splash, board game, movie, book, puzzle, tea, hot chocolate,
    blanket

- name: something sweet
  value: 4
  scope: open
  dealt: false
  also: [something sugary,
    something that tastes sweet, sweet food, sugary food]
  includes: [dessert, sweet or chocolate, cake]
  answers: >-
    sugar, honey, chocolate, candy, cake, ice cream, syrup, maple syrup, jam, caramel, cookie, biscuit,
    doughnut/donut, fruit, strawberry, mango, pineapple, peach, grape, cherry, banana, apple, melon, date,
    raisin, icing/frosting, treacle, molasses, Nutella, marmalade, lemonade, soda, Coke, juice, milkshake,
    hot chocolate, sweetener, nectar

- name: something sour
  value: 4
  scope: open
  dealt: false
  also: [sour food, something acidic]
  answers: >-
    lemon, lime, vinegar, grapefruit, pickle, gherkin, sauerkraut, sour cream, yoghurt/yogurt, rhubarb,
    gooseberry, cranberry, green apple, cooking apple, sour cherry, tamarind, kimchi, buttermilk, sour milk,
    sourdough, sour sweets/sour candy, sherbet, lemon juice, lemonade, pickled onion, kombucha, kefir,
    citric acid, acid, redcurrant

- name: something salty
  value: 4
  scope: open
  dealt: false
  also: [salty food]
  answers: >-
    salt, crisps, chips, fries, pretzel, peanuts, nuts, popcorn, bacon, ham, salami, anchovy, olive,
    soy sauce, sea water/sea, ocean, tears, sweat, feta, halloumi, cheese, pickle, capers, crackers, jerky,
    Marmite, caviar, seaweed, stock cube, brine, pork scratchings, salted caramel, miso, sardine

- name: something spicy
  value: 4
  scope: open
  dealt: false
  also: [spicy food]
  answers: >-
    chilli/chili, curry, pepper, jalapeno, hot sauce, Tabasco, sriracha, wasabi, horseradish, mustard,
    ginger, cayenne, paprika, salsa, vindaloo, madras, habanero, Scotch bonnet, ghost pepper, kimchi,
    chorizo, pepperoni, buffalo wings/hot wings, jerk chicken, peri-peri, harissa, chipotle,
    chilli con carne, radish, taco

- name: something heavy
  value: 4
  scope: open
  dealt: false
  also: [heavy object, something hard to lift]
  answers: >-
    elephant, whale, car, truck, lorry, bus, train, ship, plane, tank, tractor, bulldozer, crane, piano,
    rock, boulder, stone, brick, concrete, anvil, anchor, weights, dumbbell, barbell, kettlebell, lead, iron,
    steel, gold, safe, fridge, washing machine, sofa, wardrobe, bed, table, furniture, suitcase, books,
    bowling ball, sledgehammer, cannonball, statue, log, tree, house, building, mountain, hippo, rhino, cow,
    horse, bear, engine, sumo wrestler

- name: something lightweight
  value: 4
  scope: open
  dealt: false
  also: [something light, something that weighs little]
  answers: >-
    feather, air, balloon, paper, leaf, bubble, cloud, cotton wool, cotton, tissue, dust, hair, snowflake,
    petal, foam, polystyrene/Styrofoam, sponge, straw, cork, silk, thread, ribbon, stamp, confetti,
    ping pong ball, shuttlecock, plastic bag, popcorn, marshmallow, candyfloss/cotton candy, helium,
    butterfly, ant, fly, pin, paper clip, cobweb

- name: something with buttons
  value: 4
  scope: open
  dealt: false
  also: [something that has buttons]
  answers: >-
    shirt, coat, jacket, cardigan, blouse, jeans, trousers, pants, dress, skirt, suit, blazer, waistcoat,
    pyjamas/pajamas, polo shirt, uniform, dungarees/overalls, remote control/remote, phone, keyboard,
    calculator, lift/elevator, controller, computer, laptop, mouse, microwave, oven, washing machine,
    dishwasher, radio, TV, camera, watch, alarm clock, doorbell, ATM/cash machine, vending machine,
    till/cash register, printer, blender, car, accordion, games console, duvet cover, snowman

- name: something with a handle
  value: 4
  scope: open
  dealt: false
  also: [something that has a handle]
  answers: >-
    door, mug, cup, jug, teapot, kettle, pan, saucepan, frying pan, pot, bucket, basket, bag, handbag,
    suitcase, briefcase, drawer, cupboard, window, fridge, oven, knife, fork, spoon, ladle, hammer, axe, saw,
    screwdriver, spade, shovel, rake, broom, mop, brush, toothbrush, umbrella, racket, bat, sword,
    watering can, wheelbarrow, trolley, iron, toilet, car

- name: something with holes
  value: 4
  scope: open
  dealt: false
  also: [something that has holes, something with a hole]
  answers: >-
    Swiss cheese/cheese, doughnut/donut, bagel, sieve, colander, strainer, grater, sponge, net, button, sock,
    shoe, belt, golf course, bowling ball, flute, recorder, needle, straw, ring, Polo, crumpet, pretzel,
    lace, shower head, watering can, salt shaker, socket, drain, pipe, nose, ear, CD, washer, nut, honeycomb,
    Crocs, jeans, fence, pool table, birdhouse

- name: something with stripes
  value: 4
  scope: open
  dealt: false
  also: [something striped, something stripy]
  answers: >-
    zebra, tiger, bee, wasp, skunk, badger, clownfish, chipmunk, tabby cat, snake, raccoon, okapi, flag,
    American flag, candy cane, barber's pole, zebra crossing/crosswalk, barcode, rainbow, shirt, tie, socks,
    scarf, jumper/sweater, pyjamas/pajamas, suit, referee, prison uniform, deckchair, awning, toothpaste,
    lighthouse, road, watermelon, humbug, wallpaper, beach towel

- name: something with spots
  value: 4
  scope: open
  dealt: false
  also: [something spotted, something spotty, something with dots]
  answers: >-
    leopard, cheetah, Dalmatian, ladybird/ladybug, giraffe, jaguar, hyena, cow, fawn, deer, frog, trout,
    butterfly, dog, dice, domino, toadstool, mushroom, polka dot dress, dress, tie, bikini, teenager, face,
    skin, chickenpox, measles, acne, freckles, banana, egg, Braille

- name: something with a screen
  value: 4
  scope: open
  dealt: false
  also: [something that has a screen]
  answers: >-
    phone, smartphone, TV/television, computer, laptop, tablet, iPad, iPhone, monitor, smartwatch, watch,
    Kindle, e-reader, camera, calculator, satnav/GPS, cinema, ATM/cash machine, games console, Game Boy,
    Nintendo Switch, car, microwave, printer, self-checkout, ticket machine, baby monitor, thermostat, iPod,
    arcade machine

- name: something with batteries
  value: 4
  scope: open
  dealt: false
  also: [something that uses batteries, something battery-powered]
  answers: >-
    remote control/remote, torch/flashlight, phone, laptop, tablet, watch, clock, alarm clock, toy, car,
    electric car, camera, smoke alarm/smoke detector, calculator, radio, electric toothbrush/toothbrush,
    shaver/razor, hearing aid, controller, mouse, keyboard, headphones, speaker, drill, drone, robot, scales,
    doorbell, walkie-talkie, car key, e-bike, scooter, pacemaker, bike light, thermometer, vape

- name: something that floats
  value: 4
  scope: open
  dealt: false
  also: [something that can float]
  includes: [boat]
  answers: >-
    boat, raft, wood, log, cork, duck, rubber duck, swan, ice, iceberg, balloon, bubble, cloud, feather,
    leaf, buoy, life jacket, lifebuoy, rubber ring, lilo, armbands, pool noodle, surfboard, beach ball, ball,
    bottle, plastic, foam, polystyrene, sponge, oil, apple, coconut, lily pad, seaweed, jellyfish, driftwood,
    pumice, astronaut, ghost, helium

- name: something that melts
  value: 4
  scope: open
  dealt: false
  also: [something that can melt]
  answers: >-
    ice, ice cream, snow, snowman, chocolate, butter, cheese, candle, wax, ice cube, ice lolly/popsicle,
    icicle, glacier, iceberg, snowflake, frost, hail, sugar, marshmallow, caramel, margarine, lard, sorbet,
    crayon, plastic, metal, gold, iron, lead, solder, glass, rubber, lipstick, rock, heart

- name: something that spins
  value: 4
  scope: open
  dealt: false
  also: [something that turns, something that rotates]
  answers: >-
    wheel, spinning top/top, fan, Earth, planet, washing machine, tumble dryer/dryer, propeller, windmill,
    wind turbine, carousel/merry-go-round, roundabout, Ferris wheel, record, CD, turntable, globe,
    fidget spinner, yo-yo, frisbee, coin, ball, roulette wheel, drill, blender, tornado, whirlpool,
    ballerina, dancer, ice skater, gear, cog, helicopter, revolving door, office chair, disco ball,
    hula hoop, spider, clock hands

- name: something fast
  value: 4
  scope: open
  dealt: false
  also: [something quick, something that goes fast]
  answers: >-
    cheetah, car, race car/racing car, sports car, Ferrari, rocket, jet, plane, train, bullet train, bullet,
    light, sound, lightning, motorbike/motorcycle, speedboat, jet ski, falcon, greyhound, horse, hare,
    rabbit, gazelle, ostrich, leopard, shark, sailfish, sprinter, runner, Usain Bolt, roller coaster, arrow,
    missile, comet, meteor, wind, internet, computer, Sonic, the Flash, time

- name: something slow
  value: 4
  scope: open
  dealt: false
  also: [something that moves slowly]
  answers: >-
    snail, tortoise, turtle, sloth, slug, worm, caterpillar, koala, manatee, starfish, loris, seahorse,
    glacier, traffic, traffic jam, queue, tractor, steamroller, milk float, barge, bus, treacle, molasses,
    honey, lava, dial-up, internet, post, walking, toddler, zombie, clock, time

- name: something tall
  value: 4
  scope: open
  dealt: false
  also: [something high]
  answers: >-
    giraffe, skyscraper, tree, mountain, tower, building, Eiffel Tower, Empire State Building, Burj Khalifa,
    Everest, crane, lighthouse, ladder, lamppost, flagpole, telegraph pole, pylon, mast, chimney, steeple,
    church, statue, wind turbine, redwood, palm tree, sunflower, bamboo, cliff, waterfall, wall, bridge,
    Ferris wheel, rocket, giant, basketball player, elephant, ostrich, stilts

- name: something tiny
  value: 4
  scope: open
  dealt: false
  also: [something small, something little]
  answers: >-
    ant, atom, flea, mouse, grain of sand/sand, grain of rice/rice, seed, pea, pin, needle, button, bead,
    crumb, dust, germ, bacteria, virus, cell, molecule, electron, insect, fly, gnat, mite, tick,
    ladybird/ladybug, tadpole, hummingbird, baby, coin, pebble, marble, pill, earring, paper clip, screw,
    stamp, microchip, pixel, dot, freckle, eyelash, raindrop, snowflake, glitter, sprinkles, thimble

- name: something huge
  value: 4
  scope: open
  dealt: false
  also: [something big, something large, something enormous]
  answers: >-
    elephant, whale, blue whale, mountain, ocean, sea, planet, Earth, sun, moon, Jupiter, star, galaxy,
    universe, sky, skyscraper, building, house, mansion, castle, palace, cathedral, stadium, pyramid, bridge,
    dam, ship, cruise ship, plane, jumbo jet, truck, bus, train, dinosaur, mammoth, giraffe, hippo, giant,
    tree, forest, desert, continent, city, volcano, iceberg, Grand Canyon

- name: something expensive
  value: 4
  scope: open
  dealt: false
  also: [luxury, luxury item, something valuable]
  includes: [gemstone]
  answers: >-
    diamond, gold, house, mansion, car, sports car, Ferrari, Lamborghini, Rolls-Royce, yacht,
    private jet/jet, helicopter, jewellery/jewelry, ring, necklace, watch, Rolex, designer clothes, handbag,
    fur coat, perfume, champagne, caviar, truffle, lobster, saffron, wine, painting, art, antique, piano,
    iPhone, phone, laptop, computer, holiday/vacation, cruise, wedding, university/college, rent, island,
    castle, racehorse, platinum

- name: something dangerous
  value: 4
  scope: open
  dealt: false
  also: [danger, hazard]
  includes: [weapon, natural disaster]
  answers: >-
    fire, knife, gun, shark, snake, lion, tiger, bear, crocodile, hippo, wolf, spider, scorpion, jellyfish,
    poison, acid, chemicals, electricity, lightning, radiation, gas, explosives, fireworks, drugs, smoking,
    alcohol, cliff, heights, ice, lava, quicksand, deep water, broken glass, chainsaw, car, traffic,
    motorbike, speeding, drink driving/drunk driving, skydiving, climbing, war, virus, asbestos

- name: something orange
  value: 4
  scope: open
  dealt: false
  answers: >-
    orange, carrot, pumpkin, tangerine, mandarin, clementine, satsuma, apricot, peach, mango, papaya,
    cantaloupe, sweet potato, butternut squash, pepper, marmalade, orange juice, Fanta, Cheetos, cheddar,
    baked beans, salmon, goldfish, clownfish, tiger, fox, orangutan, ginger cat, monarch butterfly,
    traffic cone, basketball, life jacket, sunset, sun, fire, flame, lava, marigold, autumn leaves, amber,
    rust, Garfield, Nemo

- name: something pink
  value: 4
  scope: open
  dealt: false
  answers: >-
    pig, piglet, flamingo, rose, bubblegum, candyfloss/cotton candy, Barbie, tongue, lips, gums, cheeks,
    lipstick, blush, nail polish, ham, salmon, prawn/shrimp, cherry blossom/blossom, carnation, peony, tulip,
    flower, grapefruit, watermelon, raspberry, strawberry milkshake, marshmallow, icing, eraser, highlighter,
    tutu, ballet shoes, Pink Panther, Peppa Pig, axolotl, worm, rose quartz, sunset

- name: something purple
  value: 4
  scope: open
  dealt: false
  also: [something violet]
  answers: >-
    grape, plum, aubergine/eggplant, lavender, violet, lilac, amethyst, blackberry, blueberry, blackcurrant,
    beetroot/beet, red cabbage, red onion, fig, passion fruit, orchid, iris, pansy, crocus, heather, thistle,
    wisteria, hyacinth, foxglove, flower, bruise, wine, grape juice, Ribena, Barney, Tinky Winky, Thanos,
    Cadbury wrapper, robe

- name: something brown
  value: 4
  scope: open
  dealt: false
  answers: >-
    chocolate, coffee, tea, wood, mud, dirt, soil, bear, tree trunk, bark, branch, twig, leaf, acorn, conker,
    chestnut, pine cone, nut, walnut, coconut, potato, bread, toast, gravy, steak, brownie, cookie, caramel,
    cinnamon, cola, beer, whisky, mushroom, leather, shoe, cardboard, paper bag, table, violin, hair, eyes,
    horse, dog, cow, deer, monkey, beaver, owl, sparrow, teddy bear, poo/poop, rust

- name: something grey
  value: 4
  scope: open
  dealt: false
  also: [something gray]
  answers: >-
    elephant, cloud, rock, stone, pebble, concrete, cement, pavement/sidewalk, road, slate, granite, steel,
    silver, lead, ash, smoke, fog, dust, sky, hair, beard, mouse, rat, squirrel, wolf, rhino, hippo, donkey,
    koala, dolphin, shark, whale, seal, pigeon, heron, cat, suit, battleship, moon, graphite, brain,
    gravestone

- name: something made of plastic
  value: 4
  scope: open
  dealt: false
  also: [something plastic]
  answers: >-
    bottle, bag, straw, cup, plate, fork, spoon, cutlery, container, Tupperware, lunchbox, toy, Lego, doll,
    Barbie, frisbee, ball, pen, ruler, toothbrush, comb, credit card, bucket, bin, chair, hanger, keyboard,
    mouse, remote control, phone case, CD, cling film/plastic wrap, bubble wrap, packaging, wrapper, lid,
    pipe, button, sunglasses, helmet, traffic cone, syringe, shower curtain

- name: something made of paper
  value: 4
  scope: open
  dealt: false
  also: [paper product, something made of cardboard]
  answers: >-
    book, newspaper, magazine, letter, envelope, card, postcard, notebook, diary, calendar, map, poster,
    leaflet/flyer, menu, ticket, receipt, money, banknote, stamp, tissue, toilet paper/toilet roll,
    paper towel/kitchen roll, napkin, bag, cup, plate, straw, box, carton, wrapping paper, wallpaper,
    origami, paper plane, confetti, playing cards, sticky note, label, certificate, photo, comic, lantern,
    coffee filter, tea bag

- name: something made of leather
  value: 4
  scope: open
  dealt: false
  also: [leather goods]
  answers: >-
    shoe, boot, belt, jacket, wallet, purse, handbag, bag, briefcase, satchel, suitcase, gloves,
    trousers/pants, skirt, coat, hat, sandal, sofa/couch, armchair, chair, car seat, saddle, bridle, reins,
    whip, collar, lead/leash, watch strap, football, baseball, baseball glove, cricket ball, book cover,
    holster, lederhosen, chaps

- name: something square
  value: 4
  scope: open
  dealt: false
  also: [something rectangular]
  answers: >-
    box, window, tile, dice, chessboard, Rubik's cube, picture frame, photo, table, book, door, TV, screen,
    phone, laptop, paper, envelope, stamp, sticky note, napkin, coaster, cushion, rug, mirror, brick, block,
    ice cube, sugar cube, slice of bread/bread, toast, waffle, cracker, brownie, chocolate bar, cheese slice,
    pizza box, credit card, flag, crossword, QR code, pixel, boxing ring, SpongeBob
