# Model-labelled answer lists, commonest first. docs/architecture.md describes the fields.
- name: something round
  value: 3
  scope: open
  also: [something circular, something spherical, round object]
  near: [ball.n.01, round_shape.n.01, disk.n.02, wheel.n.01, coin.n.01, edible_fruit.n.01,
    celestial_body.n.01]
  includes: [planet]
  except: [square, triangular, rectangular, oblong, cube]
  answers: >-
    ball, wheel, orange, plate, coin, sun, moon, circle, ring, clock, pizza, globe, apple, button, marble,
    balloon, tyre/tire, football, basketball, tennis ball, golf ball, baseball, bowling ball, snowball,
    cannonball, meatball, eyeball, disco ball, crystal ball, planet, world, sphere, orb, disc/disk, CD, DVD,
    record, Frisbee, hoop, hula hoop, doughnut/donut, bagel, cookie, biscuit, pancake, cake, pie, tart,
    tortilla, burger, bun, roll, cheese, egg, yolk, pea, tomato, onion, cabbage, sprout, potato, pumpkin,
    melon, watermelon, grape, cherry, peach, plum, grapefruit, blueberry, coconut, lollipop, gobstopper,
    Malteser, Smarties, Polo, pill, pearl, bead, bubble, bauble, pom-pom, head, face, eye, pupil, belly, bowl,
    saucer, cup, mug, glass, lid, bottle cap, coaster, pan, pot, bucket, barrel, tin, can, jar, table, stool,
    mirror, lens, watch, dial, compass, knob, doorknob, steering wheel, cog, gear, washer, pipe, tube, hole,
    manhole, porthole, tunnel, well, dome, roundabout, carousel, Ferris wheel, dartboard, target, puck, yo-yo,
    drum, tambourine, cymbal, gong, medal, badge, penny, bracelet, bangle, earring, necklace, crown, halo,
    wreath, lifebuoy, trampoline, light bulb, dot, full stop, zero, letter O, pebble, crater, nest, hubcap,
    millstone, discus, ping-pong ball, beach ball, ball bearing, ball of wool, lime, lemon, tangerine,
    apricot, radish, beetroot, lettuce, mushroom, lentil, peppercorn, hazelnut, muffin, cupcake, crumpet,
    Oreo, Cheerio, onion ring, pepperoni, Scotch egg, scoop, sequin, token, poker chip, hockey puck, shield,
    sombrero, beret, sunflower, tree trunk, raindrop, igloo, arena, pond, fan, lampshade, cushion, rug,
    toilet roll, tape, reel, pulley, keyring, smiley, soccer ball, cricket ball, snooker ball, pool ball,
    bouncy ball, netball, softball, stress ball, exercise ball, wrecking ball, cotton ball, mothball, gumball,
    basketball hoop, bullseye, roulette wheel, hamster wheel, wagon wheel, inner tube, rubber ring,
    paddling pool, hot tub, fishbowl, snow globe, satellite dish, circular saw, frying pan, wok, colander,
    sieve, tray, cake tin, tub, bottle, vase, flowerpot, candle, bath bomb, plughole, drain, toilet seat,
    smoke alarm, doorbell, speaker, vinyl, contact lens, monocle, magnifying glass, hair tie, scrunchie,
    rubber band, collar, quarter, dime, nickel, pound coin, euro, counter, checkers, tiddlywink, bingo ball,
    umbrella, road sign, traffic light, crop circle, pie chart, polka dot, period, cylinder, log, hay bale,
    boulder, hailstone, ripple, whirlpool, conker, acorn, walnut, chickpea, cranberry, gooseberry, nectarine,
    clementine, satsuma, pomegranate, passion fruit, lychee, cantaloupe, turnip, cauliflower, olive, waffle,
    pitta/pita, poppadom, quiche, cheesecake, scone, macaron, profiterole, dumpling, falafel, sushi roll,
    truffle, Ferrero Rocher, M&M's, Skittles, Life Savers, Babybel, Jaffa Cake, Yorkshire pudding, iris,
    bald head, belly button, pufferfish, Pac-Man, Death Star, London Eye, volleyball, dodgeball,
    billiard ball, cue ball, eight ball, medicine ball, pinball, paintball, gym ball, dough ball, cheese ball,
    rice ball, cake pop, doughnut hole/donut hole, jawbreaker, bonbon, mint, chocolate coin, cracker,
    rice cake, English muffin, bread roll, cinnamon roll, hamburger, patty, cheese wheel, berry, fruit, kiwi,
    honeydew, mandarin, blackcurrant, cucumber slice, wedding ring, hoop earring, clock face, watch face,
    wall clock, bicycle wheel, manhole cover, hat, helmet, cotton reel, spool, ball of yarn, rubber ball,
    ornament, paper plate, dish, basket, pie tin, pool, fountain, circus ring, rock, stone, dreamcatcher, nut,
    coil, loop, oval, orbit, atom, full moon, emoji, Poke Ball, nostril, roll of tape, wheel of fortune

- name: something red
  value: 3
  scope: open
  answers: >-
    blood, tomato, strawberry, rose, apple, cherry, fire engine, fire truck, ketchup, lipstick, heart,
    raspberry, stop sign, ruby, postbox, phone box, London bus/bus, ladybird/ladybug, poppy, pepper,
    chilli/chili, wine, lobster, crab, brick, fire, flame, ember, lava, Ferrari, Santa, Rudolph's nose,
    clown's nose, traffic light, brake light, fire extinguisher, fire hydrant, radish, beetroot, cranberry,
    redcurrant, pomegranate, watermelon, rhubarb, jam, paprika, salsa, meat, steak, salami, pepperoni,
    kidney bean, lips, tongue, cheeks, sunburn, rash, hair, nail polish, Mars, sunset, rust, robin, cardinal,
    fox, squirrel, tulip, geranium, poinsettia, holly berry, maple leaf, toadstool, red carpet, red card,
    Red Cross, flag, barn, cricket ball, Coke can, Elmo, Spider-Man, devil, garnet, balloon, car, dress, pen,
    red pepper, chorizo, ham, mince, tomato soup, Tabasco, cherryade, Campari, red cabbage, red onion, grape,
    plum, rosehip, carnation, autumn leaves, red panda, red ant, macaw, scab, blush, dragon, Red Riding Hood,
    Lightning McQueen, Netflix logo, dynamite, sealing wax, Santa's hat, Santa's suit, stop light,
    double-decker bus, sports car, tractor, wagon, fire alarm, warning sign, panic button, laser pointer,
    flare, Swiss Army knife, boxing gloves, snooker ball, poker chip, ace of hearts, Valentine's card,
    Christmas stocking, candy cane, ribbon, crayon, ink, paint, shirt, shoes, ruby slippers, scarf, cape, fez,
    Superman's cape, Mario's hat, Liverpool shirt, Manchester United shirt, Arsenal shirt, Mountie, Beefeater,
    Canadian flag, Chinese flag, Chinese lantern, Golden Gate Bridge, roof tiles, clay,
    theatre curtain/theater curtain, Coca-Cola, YouTube logo, Target logo, KitKat wrapper, Babybel, Solo cup,
    Lego brick, Clifford, Mr Krabs, Sebastian, Iron Man, Deadpool, the Flash, Po, Angry Bird, Knuckles,
    Rudolph, nose, gums, mouth, bloodshot eyes, pimple, cut, nosebleed, angry face, blood cell, blusher,
    berries, goji berry, lingonberry, blood orange, nectarine, lychee, bell pepper, cayenne, saffron,
    pasta sauce, tomato juice, cranberry juice, hot sauce, sriracha, Bloody Mary, sangria, port, beef, bacon,
    tuna, crayfish, snapper, jelly, Jell-O, red velvet cake, toffee apple, candy apple, Twizzlers, lollipop,
    parrot, rooster's comb, coral, amaryllis, hibiscus, dahlia, red wine, red rose, red apple, red light,
    red meat, red hair, redhead, ginger hair, red flag, red dress, red velvet, red squirrel, red lentils,
    red grapes, cherry tomato, chilli powder/chili powder, tomato sauce, marinara, strawberry jam, cherry pie,
    fruit punch, Kool-Aid, liquorice/licorice, Red Vines, Swedish Fish, Skittles, gummy bear, candy, sweets,
    cinnamon candy, beet, raw meat, liver, muscle, wound, spot, eyes, rouge, lip gloss, nail varnish, flower,
    leaves, hummingbird feeder, ant, mailbox, pillar box, telephone box, fire bell, exit sign, tail light,
    siren, emergency button, marker, heart emoji, love heart, Valentine, bow, hat, coat, high heels, jumper,
    sweater, clown wig, carpet, Satan, Hellboy, Ariel's hair, Mario, Red Power Ranger, red dwarf, sun, anger

- name: something green
  value: 3
  scope: open
  near: [vascular_plant.n.01]
  includes: [tree]
  answers: >-
    grass, leaf, tree, frog, cucumber, pea, broccoli, lettuce, apple, lime, spinach, emerald, cabbage,
    avocado, kiwi, celery, kale, bean, sprout, asparagus, courgette, zucchini, leek, artichoke, pepper,
    jalapeno, olive, pickle, gherkin, grape, pear, melon, gooseberry, pistachio, mint, basil, parsley, herbs,
    pesto, guacamole, wasabi, matcha, green tea, salad, plant, moss, fern, ivy, cactus, clover, shamrock,
    nettle, weed, bush, hedge, lawn, field, meadow, forest, jungle, seaweed, algae, mould/mold, slime, snot,
    crocodile, alligator, lizard, iguana, snake, turtle, toad, grasshopper, caterpillar, mantis, parrot,
    dragon, alien, Shrek, Hulk, Kermit, Yoda, Grinch, leprechaun, jade, dollar, money, traffic light,
    snooker table, golf course, football pitch, bottle, tractor, army uniform, Statue of Liberty, eyes, envy,
    green beans, runner beans, broad beans, mushy peas, edamame, mangetout, okra, rocket, arugula, watercress,
    cress, chard, pak choi/bok choy, collard greens, spring onion, scallion, chives, coriander, cilantro,
    dill, rosemary, thyme, sage, capers, marrow, watermelon, honeydew, Granny Smith, unripe banana,
    vegetables, smoothie, mint ice cream, pea soup, key lime pie, jelly, absinthe, Sprite bottle,
    Mountain Dew, Heineken, wine bottle, stem, vine, shrub, seedling, reeds, lily pad, aloe vera,
    pine needles, mistletoe, wreath, four-leaf clover, park, garden, hills, rainforest, AstroTurf, pond,
    swamp, gecko, chameleon, tortoise, dinosaur, budgie, parakeet, mallard, greenfly, beetle, praying mantis,
    Luigi, Yoshi, Ninja Turtles, Oscar the Grouch, Mike Wazowski, Green Lantern, Green Goblin,
    Jolly Green Giant, Peter Pan, Robin Hood, Tinker Bell, Wicked Witch, Frankenstein, Gumby, Dipsy, Creeper,
    goblin, ogre, elf, zombie, Martian, kryptonite, peridot, malachite, northern lights, camouflage, tank,
    toy soldier, pool table, exit sign, recycling bin, hose, watering can, wellies, scrubs, John Deere,
    Starbucks logo, Spotify logo, Ireland, Brazilian flag, bogey/booger, tennis ball, highlighter, crayon,
    paint, shirt, car, pine tree, green apple, green pepper, green onion, green light, green eyes,
    bell pepper, Brussels sprouts, greens, iceberg lettuce, sugar snap peas, cabbage leaf, relish,
    salsa verde, mint sauce, mint leaf, limeade, green juice, Jell-O, gummy bear, Skittles, M&M's, candy,
    sweets, unripe tomato, plantain, greengage, chilli/chili, houseplant, stalk, foliage, bamboo shoot,
    succulent, turf, sod, pasture, woods, countryside, putting green, tennis court, football field, cash,
    banknote, dollar bill, go light, street sign, chalkboard, marker, pen, dress, hat, Christmas wreath,
    garland, St Patrick's Day, phlegm, mucus, pond scum, toxic waste, tree frog, bullfrog, cricket, katydid,
    inchworm, peacock feather, witch, monster, Bulbasaur, Baby Yoda, Fiona, Gamora, Riddler, Poison Ivy,
    Slimer, Xbox logo, WhatsApp logo, Android logo, 7 Up can

- name: something yellow
  value: 4
  scope: open
  answers: >-
    banana, sun, lemon, sunflower, cheese, butter, corn/sweetcorn, egg yolk/yolk, daffodil, chick, canary,
    duckling, rubber duck, bee, wasp, mustard, custard, honey, gold, taxi, school bus, buttercup, dandelion,
    primrose, tulip, marigold, rapeseed, pollen, pineapple, mango, melon, grapefruit, pepper, squash, pasta,
    chips, fries, omelette, margarine, lemonade, beer, saffron, turmeric, curry, sand, straw, hay, wheat,
    star, moon, flame, sulphur/sulfur, amber, topaz, tennis ball, highlighter, Post-it, pencil, sponge,
    SpongeBob, Pikachu, Minion, Simpsons, Big Bird, Tweety, Pac-Man, smiley, emoji, submarine, raincoat,
    high-vis vest, hard hat, digger, yellow card, Yellow Pages, traffic light, blonde hair, lion, giraffe,
    urine, banana peel, plantain, quince, star fruit, lemon curd, popcorn, polenta, scrambled egg, olive oil,
    champagne, forsythia, gorse, mimosa, goldfinch, budgie, hornet, autumn leaves, sunshine, lightning,
    lemon sherbet, Winnie the Pooh, Homer, Lego figure, road markings, life jacket, teeth, corn on the cob,
    cornflakes, crisps, nachos, tortilla chips, taco shell, macaroni cheese/mac and cheese, noodles,
    spaghetti, Cheddar, egg, pancake, waffle, sponge cake, Twinkie, cornbread, custard cream,
    vanilla ice cream, lemon sorbet, lemon meringue pie, lemon drizzle cake, banana milkshake,
    pineapple juice, apple juice, limoncello, lager, cider, white wine, golden syrup, sunflower oil, ghee,
    hollandaise, piccalilli, dal, potato, swede, honeydew, apple, pear, rose, crocus, pansy, cowslip,
    goldenrod, laburnum, middle of a daisy, bumblebee, yellow jacket, butterfly, parrot, Labrador,
    golden retriever, cheetah, duck's beak, cat's eyes, beeswax, honeycomb, earwax, wee/pee, jaundice,
    New York cab, bulldozer, JCB, crane, dump truck, car, number plate, wet floor sign, warning sign,
    police tape, double yellow lines, rubber gloves, duster, wellies, dress, shirt, ribbon, balloon, crayon,
    paint, sticky note, legal pad, light bulb, candle, fire, desert, beach, yellow brick road,
    Tour de France jersey, Brazil shirt, McDonald's arches, Snapchat logo, IKEA logo, Bart Simpson,
    Lisa Simpson, Marge Simpson, Woodstock, Laa-Laa, Pudsey, C-3PO, Belle's dress, Flounder, Mr Happy,
    yellow pepper, bell pepper, banana pepper, corn chips, French fries, potato chips, cheese sauce,
    American cheese, Swiss cheese, pudding, banana pudding, lemon bar, lemon tart, lemon peel, lemon drop,
    Starburst, Skittles, M&M's, jelly bean, candy, sweets, Peeps, Gatorade, Mountain Dew, Mello Yello,
    cooking oil, cornmeal, yellow rice, chicken soup, peach, papaya, Golden Delicious, flower, daisy, lily,
    black-eyed Susan, leaves, duck, baby chicken, finch, bird, snake, fish, tang, cab, bus, Lamborghini,
    yield sign, caution tape, caution sign, amber light, fire hydrant, hazard sign, safety vest, rain boots,
    hat, jumper, sweater, socks, marker, ruler, tape measure, softball, yellow belt, smiley face, gold medal,
    sunlight, sunrise, pus, bruise, bile, Simpsons characters, Maggie Simpson, Wolverine's suit, Pluto

- name: something white
  value: 4
  scope: open
  answers: >-
    snow, milk, paper, cloud, teeth, sugar, salt, flour, rice, egg, polar bear, swan, sheep, wedding dress,
    ghost, chalk, cotton, cotton wool, wool, dove, seagull, goose, rabbit, mouse, lamb, snowman, snowflake,
    ice, frost, igloo, fog, steam, foam, moon, star, pearl, ivory, bone, skeleton, marble, porcelain, plate,
    cream, yoghurt/yogurt, mayonnaise, mozzarella, feta, tofu, bread, marshmallow, meringue, icing,
    vanilla ice cream, coconut, cauliflower, garlic, onion, mushroom, popcorn, daisy, lily, snowdrop, sheet,
    pillow, towel, tissue, toilet paper, napkin, tablecloth, envelope, shirt, lab coat, veil, bandage,
    toothpaste, soap, pill, candle, golf ball, piano keys, fridge, toilet, sink, bath, wall, ceiling,
    whiteboard, White House, sail, flag, feather, angel, unicorn, Santa's beard, milk bottle, sour cream,
    egg white, lard, cottage cheese, white chocolate, parsnip, turnip, rose, edelweiss, stork, Arctic fox,
    beluga, Olaf, ping-pong ball, cue ball, chef's hat, ambulance, hair, eyeball, bedding, duvet, mattress,
    curtains, door, picket fence, radiator, tiles, washing machine, dishwasher, freezer, microwave, bathtub,
    mug, bowl, light switch, socket, light bulb, charger, AirPods, iPhone, printer, van, car, plane, yacht,
    limousine, road markings, goalposts, baseball, volleyball, shuttlecock, dice, chess piece, T-shirt, socks,
    trainers, sneakers, vest, underwear, bathrobe, apron, gloves, handkerchief, lace, karate suit,
    cricket whites, spacesuit, nappy/diaper, plaster cast, gauze, cotton bud, kitchen roll, paper towel,
    receipt, canvas, paint, glue, Tipp-Ex, Wite-Out, polystyrene, Styrofoam, talcum powder, baby powder,
    washing powder, shaving cream, sunscreen, lotion, dental floss, aspirin, dandruff, skull, tusk,
    whipped cream, cream cheese, Brie, goat's cheese, ranch dressing, tartare sauce, icing sugar,
    powdered sugar, baking soda, cornflour/cornstarch, mashed potato, wedding cake, pavlova, mints, Tic Tac,
    Milkybar, cod, chicken breast, wine, snowball, iceberg, hail, North Pole, cliffs of Dover, Taj Mahal,
    daisy petals, jasmine, orchid, magnolia, lily of the valley, snowy owl, duck, cat, poodle, horse, goat,
    seal pup, maggot, Snoopy, Casper, Baymax, Hello Kitty, Moomin, stormtrooper, Michelin Man, yeti, mummy,
    white bread, white rice, white wine, white shirt, white rabbit, white tiger, eggshell, sugar cube,
    sea salt, cheese, buttermilk, coconut milk, milkshake, ice cream, frosting, vanilla, Oreo filling,
    white sauce, alfredo sauce, daikon, haricot beans, pasta, noodles, tortilla, fish, dress, blouse,
    trousers, pants, shoes, bra, hat, coat, nurse's uniform, doctor's coat, bride, sailor suit, toga,
    paper plate, cup, tooth, fingernails, beard, grey hair/gray hair, smoke, mist, light, sand, shell,
    seashell, cotton ball, Q-tip, Kleenex, tampon, deodorant, conditioner, correction fluid, eraser,
    index card, page, blanket, sofa, cupboard, fence, house, stove, basin, blinds, plaster, football,
    soccer ball, snow leopard, pelican, egret, cockatoo, chicken, flower, tulip, carnation, dandelion clock

- name: something hot
  value: 4
  scope: open
  also: [something warm, something that burns]
  includes: [hot drink]
  answers: >-
    fire, sun, oven, stove, lava, volcano, soup, chilli/chili, iron, radiator, sauna, desert, kettle, steam,
    boiling water, flame, candle, match, lighter, bonfire, campfire, fireplace, barbecue, grill, toaster,
    microwave, hob, pan, oil, wax, coal, embers, ash, furnace, kiln, forge, blowtorch, soldering iron, heater,
    boiler, engine, exhaust, light bulb, hairdryer, straighteners, curling iron, hot-water bottle,
    electric blanket, bath, shower, hot tub, hot spring, geyser, magma, lightning, star, Venus, summer,
    heatwave, Sahara, equator, sand, tarmac, greenhouse, fever, sunburn, curry, vindaloo, pepper, jalapeno,
    Tabasco, wasabi, mustard, stew, porridge, pizza, toast, chips, baked potato, fondue, fireworks, sparkler,
    rocket, dragon, hell, hot sauce, hot dog, hot pot, hot plate, hot wings, hot air, hot-air balloon,
    frying pan, saucepan, wok, baking tray, griddle, deep fryer, air fryer, slow cooker, pressure cooker,
    waffle iron, sandwich press, cooker, burner, Aga, teapot, coffee pot, flask, tumble dryer, dishwasher,
    hot tap, pipes, heat lamp, heating pad, hand warmer, wood burner, fire pit, chimney, charcoal, cinders,
    spark, smoke, wildfire, forest fire, explosion, flamethrower, Bunsen burner, torch, flare, glue gun,
    heat gun, welding, molten metal, molten glass, branding iron, poker, incinerator, nuclear reactor, laser,
    cigarette, laptop, car seat, car in summer, pavement, sidewalk, asphalt, tin roof, beach, sunshine,
    sunbed, tanning bed, steam room, jacuzzi, hot yoga, hot stones, weather, July, August, midday, tropics,
    jungle, Africa, Egypt, Dubai, India, Australia, Spain, Mexico, Texas, Arizona, Florida, Death Valley,
    Mercury, Earth's core, meteor, burn, hot flush/hot flash, breath, habanero, ghost pepper, Carolina Reaper,
    Scotch bonnet, cayenne, sriracha, salsa, peri-peri, horseradish, ginger, kimchi, chilli con carne, gravy,
    noodles, ramen, pasta, lasagne/lasagna, casserole, roast dinner, pie, steak, burger, fries, fajitas,
    pancakes, fresh bread, melted cheese, custard, oatmeal, caramel, heat, hot food, hot weather, hot oil,
    hot coals, hot pepper, chilli pepper/chili pepper, spicy food, spices, buffalo wings, Takis, Hot Cheetos,
    cinnamon, chicken, rice, bacon, sausages, food, dinner, apple pie, stovetop, range, skillet, pot,
    toaster oven, coffee maker, rice cooker, steamer, smoker, pizza oven, tandoor, brazier, camping stove,
    space heater, water heater, fan heater, dryer, blow dryer, flat iron, curling tongs, hot rollers, lamp,
    stage lights, computer, car engine, motor, brakes, leather seats, concrete, attic, kitchen, summer day,
    sunlight, Hawaii, Caribbean, Las Vegas, Outback, body, sweat, inferno, fireball, bomb, incense

- name: something cold
  value: 4
  scope: open
  also: [something frozen]
  answers: >-
    ice, snow, ice cream, fridge, refrigerator, freezer, winter, ice cube, iceberg, icicle, glacier,
    Antarctica, Arctic, North Pole, South Pole, Siberia, Alaska, Greenland, Iceland, Everest, tundra, igloo,
    snowman, snowball, snowflake, frost, hail, sleet, slush, blizzard, avalanche, wind, draught/draft, rain,
    fog, night, January, sea, lake, river, water, shower, ice bath, ice rink, ice pack, cooler,
    air conditioning, cellar, cave, morgue, space, Pluto, Neptune, comet, liquid nitrogen, dry ice, metal,
    marble, tiles, stone, ice lolly, popsicle, sorbet, gelato, slushie, milkshake, smoothie, iced tea,
    iced coffee, lemonade, cola, beer, milk, yoghurt/yogurt, salad, gazpacho, frozen peas, feet, hands,
    dog's nose, penguin, polar bear, ice sculpture, ice cap, permafrost, frozen lake, ski slope, mountain,
    Canada, Russia, Norway, Lapland, December, February, breeze, fan, plunge pool, fish, frozen yoghurt,
    cucumber, ice water, champagne, cold cuts, corpse, toilet seat, shoulder, snowstorm, snowdrift, black ice,
    ice floe, ice age, ice hotel, ice bucket, ice tray, ice machine, ice cream van, crushed ice, cool box,
    cold shower, cold tap, cold air, cold sweat, wind chill, frostbite, hypothermia, weather, winter morning,
    November, Christmas, ocean, North Sea, Atlantic, swimming pool, pond, stream, waterfall, well, Finland,
    Sweden, Scotland, Scandinavia, Alps, Himalayas, Mars, Uranus, moon, basement, garage, dungeon, church,
    shade, floor, concrete, steel, window, glass, stethoscope, doctor's hands, fingers, toes, nose, ears,
    wet clothes, other side of the pillow, snow cone, shaved ice, sundae, sherbet, granita, choc ice, ice pop,
    Magnum, Cornetto, Ben and Jerry's, Slurpee, Slush Puppie, Frappuccino, cold brew, soda, Coke, juice,
    orange juice, white wine, cider, cocktail, vodka, frozen food, frozen pizza, leftovers, sushi, coleslaw,
    potato salad, sandwich, cereal, jelly, cheesecake, butter, cheese, watermelon, mint, menthol, snake,
    reptile, frog, seal, walrus, yeti, vampire, Elsa, Olaf, Jack Frost, Mr Freeze, skiing, heart, stare,
    revenge, cold water, cold drink, cold weather, air, fresh air, air conditioner, AC, icebox, deep freeze,
    walk-in freezer, meat locker, wine cellar, ice chest, ice block, ice chips, ice sheet, ice storm,
    freezing rain, hailstone, snowfall, snow day, wintertime, polar vortex, Arctic Ocean, Antarctic,
    Mount Everest, mountaintop, Minnesota, Chicago, Moscow, Yukon, Switzerland, outer space, deep sea, pool,
    ice skating, ice hockey, snowboarding, ice cream cone, ice cream sandwich, ice cream cake, Frosty, Icee,
    iced latte, frappe, bubble tea, Pepsi, Sprite, margarita, wine, drink, frozen vegetables, frozen fruit,
    frozen meat, fish fingers, TV dinner, Jell-O, pudding, pasta salad, cold pizza, lettuce, cold compress,
    bathroom floor, bed sheets, dead body, shivers, chills, lizard

- name: something that flies
  value: 3
  scope: open
  also: [something with wings, in the sky, something that can fly]
  near: [aircraft.n.01, insect.n.01, bird.n.01]
  includes: [bird]
  except: [penguin, ostrich, emu, kiwi, cassowary, rhea, dodo, kakapo]
  answers: >-
    bird, plane/aeroplane/airplane, helicopter, bee, butterfly, kite, bat, fly, rocket, balloon, drone, wasp,
    mosquito, moth, dragonfly, ladybird/ladybug, beetle, hornet, firefly, gnat, midge, locust, insect, jet,
    glider, hang glider, paraglider, parachute, hot-air balloon, airship, blimp, Zeppelin, Concorde, seaplane,
    spaceship, space shuttle, satellite, UFO, flying saucer, missile, bullet, arrow, dart, javelin, Frisbee,
    boomerang, ball, shuttlecock, paper plane, flag, cloud, leaf, feather, bubble, spark, firework, comet,
    meteor, pilot, astronaut, Superman, Iron Man, Peter Pan, Tinker Bell, Dumbo, Mary Poppins, angel, fairy,
    witch, broomstick, magic carpet, dragon, Pegasus, phoenix, griffin, ghost, Santa's sleigh, reindeer,
    pterodactyl, flying fish, flying squirrel, jetpack, time, jumbo jet, fighter jet, private jet, biplane,
    bomber, airliner, Boeing, Airbus, Spitfire, Red Arrows, Air Force One, air ambulance, chopper, microlight,
    gyrocopter, model plane, weather balloon, sky lantern, wingsuit, skydiver, flight attendant, cabin crew,
    passenger, trapeze artist, human cannonball, cannonball, spear, discus, golf ball, football, baseball,
    tennis ball, snowball, cork, confetti, dust, pollen, dandelion seed, ash, smoke, plastic bag,
    shooting star, asteroid, bumblebee, housefly, fruit fly, horsefly, bluebottle, mayfly, damselfly,
    crane fly, daddy longlegs, flying ant, grasshopper, cicada, cockroach, June bug, lightning bug, bug,
    fruit bat, flying fox, sugar glider, superhero, Supergirl, Wonder Woman, Thor, Captain Marvel, Batman,
    Buzz Lightyear, Harry Potter, golden snitch, Hedwig, hippogriff, wizard, vampire, genie, Cupid, cherub,
    tooth fairy, pixie, Santa, Rudolph, Icarus, Toothless, Woodstock, Tweety, Charizard, flying monkey,
    flying car, Chitty Chitty Bang Bang, Millennium Falcon, X-wing, Starship Enterprise, Tardis, hoverboard,
    alien, aircraft, spacecraft, rocket ship, air balloon, paper airplane/paper aeroplane, toy plane,
    remote-control plane, cargo plane, warplane, stealth bomber, crop duster, Cessna, Learjet, Chinook,
    Apache, Black Hawk, sailplane, dirigible, quadcopter, space station, torpedo bomber, grenade,
    cricket ball, soccer ball, volleyball, basketball, rugby ball, honeybee, yellow jacket, queen bee,
    lacewing, hoverfly, sandfly, termite, stink bug, praying mantis, cricket, monarch butterfly, vampire bat,
    pterosaur, Pteranodon, flying pig, flying carpet, flying broom, gargoyle, harpy, wyvern, demon, Hermes,
    Aladdin, Shazam, Green Lantern, Powerpuff Girls, Astro Boy, Falkor, Smaug, Buckbeak, TIE fighter

- name: something with wheels
  value: 4
  scope: open
  also: [something that rolls]
  near: [wheeled_vehicle.n.01]
  answers: >-
    car, bicycle/bike, bus, truck, lorry, train, skateboard, scooter, motorbike/motorcycle, van, tractor,
    roller skates, Rollerblades, wheelchair, wheelbarrow, pram, pushchair, stroller, buggy, trolley,
    shopping cart, cart, suitcase, office chair, tricycle, unicycle, tandem, moped, quad bike, go-kart,
    golf cart, taxi, limousine, jeep, coach, tram, ambulance, fire engine, police car, caravan, camper van,
    trailer, wagon, carriage, chariot, rickshaw, plane/aeroplane/airplane, forklift, digger, crane,
    steamroller, combine harvester, tank, cannon, lawnmower, vacuum cleaner, wheelie bin, dumpster,
    hospital bed, stretcher, walker, Segway, hoverboard, roller coaster, toy car, piano, barbecue, dolly,
    clock, watermill, hamster cage, Mars rover, pizza cutter, mountain bike, BMX, penny-farthing, minibus,
    pickup, hearse, milk float, ice cream van, bulldozer, snowplough, locomotive, subway, stagecoach,
    mobility scooter, baby walker, luggage, serving trolley, hand truck, golf bag, rollator, cement mixer,
    Heelys, Batmobile, space shuttle, sports car, racing car, SUV, convertible, minivan, motorhome, RV,
    school bus, fire truck, garbage truck, bin lorry, dump truck, tow truck, monster truck, food truck,
    tanker, cab, tuk-tuk, dune buggy, ATV, dirt bike, e-bike, e-scooter, Vespa, sidecar, balance bike,
    exercise bike, stabilisers, training wheels, longboard, inline skates, roller skis, soapbox, pedal car,
    bumper car, remote-control car, Hot Wheels, train set, toy truck, pull toy, doll's pram, shopping trolley,
    tea trolley, luggage cart, hot dog cart, handcart, mine cart, horsebox, float, streetcar, monorail,
    steam engine, helicopter, jet, excavator, cherry picker, street sweeper, Zamboni, pallet jack,
    ride-on mower, hose reel, pressure washer, generator, mop bucket, Hoover, Roomba, trash can, gurney,
    drip stand, swivel chair, clothes rail, filing cabinet, whiteboard, toolbox, cooler, bed, sliding door,
    catapult, gearbox, pulley, Ferrari, Porsche, Tesla, Ford, Toyota, BMW, Mini, Land Rover, Harley-Davidson,
    Lightning McQueen, Thomas the Tank Engine, R2-D2, robot, moon buggy, automobile, vehicle, race car, semi,
    eighteen-wheeler, pickup truck, station wagon, sedan, hatchback, camper, double-decker, trolleybus,
    cable car, freight train, tube train, four-wheeler, snowblower, tiller, backhoe, loader, road roller,
    hay wagon, covered wagon, horse and cart, ox cart, gun carriage, Humvee, armoured car/armored car,
    delivery van, mail truck, ice cream truck, big wheel, trike, kick scooter, electric bike, roller boots,
    skates, baby carriage, perambulator, grocery cart, book cart, food cart, rolling bag, rolling backpack,
    desk chair, computer chair, gaming chair, TV stand, grill, garbage can, bin, vacuum, toy train,
    Matchbox car, Lego car, Power Wheels, go-cart, Formula One car

- name: something sharp
  value: 4
  scope: open
  also: [something pointy, something that cuts, something spiky]
  near: [edge_tool.n.01, cutting_implement.n.01, sword.n.01]
  answers: >-
    knife, needle, scissors, razor, sword, pin, glass, axe/ax, blade, thorn, nail, saw, dagger, scalpel,
    spear, arrow, dart, tack, drawing pin, thumbtack, safety pin, staple, screw, drill, chisel, awl, shears,
    secateurs, scythe, sickle, machete, cleaver, hatchet, chainsaw, box cutter, guillotine, bayonet, harpoon,
    fish hook/hook, spike, barbed wire, fork, pitchfork, skewer, toothpick, corkscrew, grater, peeler,
    tin lid, ice pick, icicle, ice skate, pencil, compass, syringe, splinter, shard, flint, rock, coral,
    diamond, paper, tooth, fang, claw, talon, beak, horn, tusk, antler, sting, quill, fingernail, cactus,
    thistle, holly, bramble, hedgehog, porcupine, sea urchin, stiletto, corner, edge, lemon, vinegar, Cheddar,
    tongue, wit, mind, pain, broken glass, razor blade, penknife, Stanley knife, lancet, lance, katana,
    rapier, throwing star, pickaxe, knitting needle, hatpin, cocktail stick, tweezers, nail clippers,
    can opener, pencil sharpener, mandoline, lawnmower, propeller, shark's tooth, swordfish, rose,
    pine needle, stalactite, steeple, pyramid, kitchen knife, bread knife, steak knife, carving knife,
    pocket knife, Swiss Army knife, craft knife, X-Acto knife, pizza cutter, paper cutter, glass cutter,
    wire cutters, blender blade, food processor, meat slicer, zester, apple corer, tin can, hacksaw,
    circular saw, jigsaw, drill bit, screwdriver, plane, hedge trimmer, clippers, loppers, rake, hoe, spade,
    plough/plow, tent peg, stake, ice axe, crampons, cleats, spurs, razor wire, spiked fence, bear trap,
    sabre/saber, cutlass, scimitar, samurai sword, Excalibur, switchblade, tomahawk, trident, javelin, pike,
    arrowhead, pushpin, paper clip, badge, brooch, earring, hairpin, seam ripper, letter opener, pen nib,
    injection, EpiPen, tattoo needle, acupuncture needle, dentist's drill, broken bottle, broken mirror,
    broken plate, sheet metal, shrapnel, slate, obsidian, crystal, gravel, seashell, oyster shell, barnacle,
    fish bone, Lego, toenail, pincers, stinger, spine, prickle, unicorn horn, Wolverine's claws,
    Captain Hook's hook, piranha, stingray, pufferfish, echidna, nettle, gorse, briar, hawthorn, pineapple,
    conker shell, stalagmite, spire, mountain peak, triangle, lime, grapefruit, gooseberry, rhubarb, bend,
    suit, eyesight, musical note, point, pen, pencil point, pencil lead, sewing needle, hypodermic needle,
    nail file, shaver, straight razor, cut-throat razor, butcher knife, paring knife, chef's knife,
    hunting knife, utility knife, bowie knife, meat cleaver, cheese grater, potato peeler, slicer, chopper,
    garden shears, pruners, pliers, bolt cutters, tin snips, table saw, handsaw, saw blade, auger, broadsword,
    battleaxe, halberd, shuriken, ninja star, shiv, mace, crossbow bolt, barb, wire, metal, steel, can lid,
    tin, paper cut, stick, twig, branch, stone, shell, ice, cat's claws, shark, bee sting, wasp, scorpion,
    burr, rose bush, cone, star, high heels, elbow, cheese, turn, note

- name: something soft
  value: 4
  scope: open
  also: [something fluffy]
  includes: [fabric]
  answers: >-
    pillow, blanket, cushion, teddy bear, fur, feather, cotton wool, marshmallow, cloud, sponge, cat, kitten,
    puppy, dog, rabbit, bunny, hamster, chinchilla, chick, duckling, lamb, sheep, bed, mattress, duvet, quilt,
    sofa, couch, beanbag, armchair, carpet, rug, towel, tissue, toilet paper, jumper, sweater, scarf, socks,
    slippers, pyjamas/pajamas, dressing gown, hoodie, mittens, pom-pom, yarn, cuddly toy, skin, hair, lips,
    cheek, baby, belly, snow, sand, mud, clay, moss, grass, petal, down, fluff, foam, bubbles, dough,
    Play-Doh, bread, cake, butter, cream, ice cream, jelly, mousse, custard, mashed potato, Brie, tofu,
    banana, peach, avocado, candyfloss, cotton candy, whisper, music, stuffed animal, plushie, Squishmallow,
    Beanie Baby, stress ball, slime, plasticine, putty, memory foam, sheets, comforter, throw, sleeping bag,
    bath mat, sheepskin, dog bed, hammock, bathrobe, onesie, T-shirt, sweatpants, cardigan, gloves,
    woolly hat, earmuffs, fur coat, feather boa, feather duster, Ugg boots, ribbon, nappy/diaper, baby wipes,
    washcloth, cotton ball, powder puff, make-up brush, paintbrush, stuffing, lint, bubble wrap,
    bouncy castle, crash mat, shaving foam, lotion, wax, baby's bottom, earlobe, hands, beard, guinea pig,
    mouse, ferret, squirrel, llama, koala, panda, otter, mole, poodle, horse's nose, dog's ears, paws, tail,
    bumblebee, caterpillar, jellyfish, slug, worm, dandelion, pussy willow, soil, compost, powder, flour,
    whipped cream, cream cheese, mozzarella, yoghurt/yogurt, pudding, Jell-O, icing, frosting, fudge,
    gummy bear, muffin, cupcake, brownie, doughnut/donut, pancake, bun, brioche, souffle, scrambled eggs,
    porridge, noodles, rice, baby food, mango, raspberry, voice, lullaby, breeze, kiss, hug, candlelight,
    pillowcase, bedding, bed sheets, fleece blanket, baby blanket, mattress topper, pillow pet, soft toy,
    plush toy, doll, Kleenex, paper towel, napkin, cloth, clothes, shirt, sweatshirt, robe, fuzzy socks, hat,
    beanie, blanket fort, chair, recliner, seat, pouffe/pouf, padding, yoga mat, foam ball, sponge ball,
    Nerf ball, balloon, eraser, rubber, baby skin, baby hair, face, tummy, bottom, fat, cat fur, dog fur,
    animal fur, rabbit's ears, bear, fox, mink, gerbil, penguin chick, Pomeranian, rose petal, flower, leaves,
    hay, dust, ash, cream cake, sponge cake, angel food cake, cheesecake, soft cheese, cheese, margarine,
    peanut butter, jam, gum, chewing gum, cookie dough, roll, croissant, pasta, mochi, meringue, tomato, plum,
    kiwi, light, heart

- name: something that makes a noise
  value: 3
  scope: open
  also: [something loud, something noisy]
  near: [animal.n.01, motor_vehicle.n.01, home_appliance.n.01, noisemaker.n.01, power_tool.n.01, sound.n.04]
  includes: [musical instrument]
  answers: >-
    alarm, siren, bell, dog, baby, car, thunder, phone, radio, television/TV, alarm clock, clock, doorbell,
    horn, fireworks, gun, bomb, explosion, cannon, engine, motorbike, truck, train, plane, jet, helicopter,
    rocket, ambulance, traffic, drill, jackhammer, hammer, chainsaw, lawnmower, leaf blower, vacuum cleaner,
    washing machine, hairdryer, blender, kettle, microwave, fan, printer, speaker, megaphone, microphone,
    stereo, buzzer, rattle, smoke alarm, foghorn, door, floorboard, footsteps, keys, zip, balloon, popcorn,
    crowd, children, neighbours/neighbors, concert, band, choir, party, stadium, scream, shout, laughter,
    applause, snoring, sneeze, cough, burp, fart, cat, cow, lion, wolf, bird, rooster, parrot, owl, duck,
    frog, cricket, bee, mosquito, wind, rain, storm, waves, waterfall, volcano, car alarm, fire alarm,
    burglar alarm, car horn, air horn, police car, fire engine, ice cream van, bus, lorry, tractor, digger,
    tank, ship, speedboat, drone, brakes, exhaust, roadworks, building site, factory, saw, sander, generator,
    pneumatic drill, dishwasher, tumble dryer, fridge, toaster, coffee machine, food processor, Hoover,
    air conditioner, boiler, toilet, shower, dripping tap, pots and pans, cutlery, timer, cuckoo clock,
    church bells, wind chimes, bicycle bell, computer, typewriter, shredder, headphones, amplifier, Alexa,
    walkie-talkie, ringtone, video game, music, music box, squeaky toy, whoopee cushion, party popper,
    party blower, Christmas cracker, bubble wrap, Velcro, crisp packet, coins, high heels, breaking glass,
    knocking, clapping, talking, singing, crying, cheering, hiccups, yawn, chewing, stomach, heartbeat,
    people, teacher, toddler, singer, orchestra, nightclub, playground, football match, pig, sheep, goat,
    horse, donkey, chicken, goose, turkey, seagull, crow, woodpecker, monkey, elephant, tiger, bear, hyena,
    mouse, rattlesnake, whale, dolphin, fly, wasp, cicada, hail, river, earthquake, avalanche, tornado, fire,
    echo, mobile phone, cell phone, telephone, motorcycle, airplane/aeroplane, fire truck, race car, boat,
    subway, train whistle, gunshot, rifle, firecracker, dynamite, grenade, loudspeaker, boom box, subwoofer,
    record player, CD player, iPod, laptop, camera, watch, metronome, school bell, smoke detector, beeper,
    pager, toy, machine, motor, power tools, vacuum, dryer, mixer, garbage disposal, washer, pressure washer,
    strimmer, weed whacker, snowblower, construction, door slam, gate, hinge, stairs, bed springs, zipper,
    paper, leaves, water, ocean, fountain, stream, mouth, human, kids, yelling, screaming, shouting,
    whispering, humming, whistling, barking, meow, roar, breathing, puppy, kitten, animal, hen, pigeon, snake,
    seal, cinema, movie, festival, rock band, DJ, club, bar, airport, parade

- name: something that gives light
  value: 4
  scope: open
  also: [source of light, something that shines, something bright, light source]
  near: [source_of_illumination.n.01]
  answers: >-
    sun, lamp, torch, flashlight, candle, light bulb/bulb, fire, moon, star, lantern, lighthouse, headlight,
    street light, street lamp, traffic light, spotlight, floodlight, searchlight, chandelier, night light,
    fairy lights, lava lamp, neon sign/neon, LED, laser, strobe, flash, flare, beacon, match, lighter, flame,
    spark, ember, bonfire, campfire, fireplace, fireworks, sparkler, glow stick, lightning, firefly,
    glow-worm, jellyfish, anglerfish, northern lights, comet, meteor, lava, phone, screen, television/TV,
    computer, tablet, projector, fridge, disco ball, jack-o'-lantern, Christmas tree, lightsaber, window,
    skylight, halo, oil lamp, tea light, headlamp, desk lamp, bedside lamp, strip light, fluorescent tube,
    halogen, brake light, indicator, bike light, siren, exit sign, billboard, monitor, laptop, watch,
    alarm clock, microwave, oven, welding torch, blowtorch, gas lamp, candelabra, menorah, sunbed, sunrise,
    galaxy, supernova, plankton, glow-in-the-dark sticker, Rudolph's nose, ceiling light, floor lamp,
    table lamp, reading light, wall light, porch light, security light, solar light, garden lights,
    Christmas lights, string lights, LED strip, ring light, stage lights, disco lights, runway lights,
    tail light, fog light, hazard lights, dashboard, police lights, warning light, pilot light, lamp post,
    head torch, penlight, miner's helmet, laser pointer, camera flash, UV light, black light, heat lamp,
    grow light, salt lamp, paraffin lamp, kerosene lamp, paper lantern, sky lantern, tiki torch,
    Olympic torch, birthday candle, sconce, light box, plasma ball, fibre optics/fiber optics, iPad, iPhone,
    Kindle, smartwatch, games console, cinema screen, scoreboard, vending machine, slot machine, jukebox,
    photocopier, scanner, sat nav, light-up shoes, glow-in-the-dark stars, luminous paint, gas stove,
    Bunsen burner, furnace, fire pit, wildfire, hot coals, explosion, volcano, rocket, shooting star,
    North Star, Milky Way, aurora, daylight, sunshine, moonlight, sunset, dawn, lightning bug,
    bioluminescence, lanternfish, glowing algae, phosphorus, magic wand, Tinker Bell, ET's finger, Bat-Signal,
    Times Square, light, sunlight, starlight, candlelight, firelight, daytime, sky, light fitting,
    light fixture, overhead light, pendant light, downlight, fluorescent light, neon light, LED light,
    halogen bulb, wall lamp, reading lamp, book light, clip light, work light, emergency light, car lights,
    high beams, turn signal, bicycle lamp, stop light, stadium lights, strobe light, phone screen,
    phone torch, mobile phone, cell phone, smartphone, camera, digital clock, e-reader, refrigerator,
    aquarium, stove, gas fire, burning wood, flaming torch, storm lantern, hurricane lamp, camping lantern,
    wick, taper, firecracker, Roman candle, fireball, electricity, glow paint, glow necklace, Lite-Brite,
    Venus

- name: something made of wood
  value: 4
  scope: open
  also: [something wooden]
  near: [furniture.n.01, tree.n.01, stringed_instrument.n.01]
  answers: >-
    table, chair, door, desk, pencil, floor, bed, shelf, fence, bench, wardrobe, cupboard, cabinet, bookcase,
    dresser, drawer, stool, chest, stairs, banister, beam, plank, deck, gate, shed, cabin, house, barn,
    treehouse, birdhouse, kennel, bridge, pier, boat, canoe, raft, oar, paddle, mast, cart, sledge/sled,
    ladder, barrel, crate, box, pallet, coffin, frame, window frame, spoon, bowl, chopping board, rolling pin,
    chopsticks, toothpick, match, peg, coat hanger, broom, handle, mallet, ruler, easel, guitar, violin,
    cello, piano, recorder, clarinet, xylophone, drumstick, bat, cue, hockey stick, skateboard, bow, arrow,
    boomerang, chessboard, chess piece, blocks, rocking horse, puppet, Pinocchio, clogs, walking stick, pipe,
    wand, cuckoo clock, totem pole, telegraph pole, signpost, log, stick, branch, tree, paper, cardboard,
    coffee table, dining table, picnic table, bedside table, nightstand, rocking chair, deckchair, high chair,
    sideboard, bookshelf, headboard, bunk bed, cot, crib, cradle, pew, pulpit, furniture, floorboards,
    parquet, skirting board, baseboard, door frame, windowsill, shutters, mantelpiece, rafters, roof, porch,
    gazebo, pergola, trellis, post, stile, hut, log cabin, sauna, chicken coop, rabbit hutch, beehive,
    bird table, swing, seesaw, boardwalk, jetty, railway sleeper, stage, ship, Noah's ark, Trojan horse,
    wagon wheel, catapult, cutting board, spatula, salad bowl, tray, coaster, pepper mill, knife block,
    bread bin, wine rack, spice rack, skewer, lolly stick, popsicle stick, clothespin, picture frame,
    jewellery box/jewelry box, toy box, doll's house/dollhouse, toy train, Jenga, dominoes, jigsaw,
    spinning top, yo-yo, abacus, Russian doll, nutcracker, beads, carving, statue, mask, cross, gavel,
    paintbrush, hairbrush, comb, cane, crutches, doorstop, mousetrap, workbench, cricket bat, baseball bat,
    stumps, tennis racket, golf tee, bowling pin, skis, surfboard, spear, shield, ukulele, banjo, harp, oboe,
    double bass, maracas, grandfather clock, firewood, plywood, sawdust, cork, peg leg, wooden spoon,
    wooden floor, hardwood floor, decking, kitchen cabinet, counter, worktop, butcher block, bed frame,
    bedpost, chest of drawers, armoire, hutch, bureau, end table, side table, TV stand, bar stool, park bench,
    sofa frame, coat rack, hat stand, shoe rack, lectern, podium, pool table, railing, handrail,
    panelling/paneling, trim, wall, window, blinds, board, lumber, timber, two-by-four, dowel, stake, pole,
    fence post, sign, dock, outhouse, doghouse, playhouse, swing set, rowing boat, rowboat, sailboat, wagon,
    carriage, wheel, wheelbarrow, casket, basket, toy, building blocks, Lincoln Logs, puzzle, marionette,
    figurine, axe handle, hammer, rake, broomstick, matchstick, hanger, knitting needles, spool, pool cue,
    racket, club, staff, slingshot, drum, flute, bassoon, viola, mandolin, clock, book, mulch, wood chips,
    kindling

- name: something made of metal
  value: 4
  scope: open
  also: [something metal, something metallic, something shiny]
  near: [hand_tool.n.01, motor_vehicle.n.01, cooking_utensil.n.01, weapon.n.01, fastener.n.02, brass.n.02,
    home_appliance.n.01]
  answers: >-
    key, coin, knife, fork, spoon, car, nail, screw, can, tin, pan, pot, ring, sword, bolt, nut, chain, wire,
    pipe, hammer, spanner, wrench, saw, axe/ax, screwdriver, pliers, spade, anvil, scissors, needle, pin,
    paper clip, staple, zip/zipper, buckle, lock, padlock, hinge, handle, doorknob, hook, spring, magnet, tap,
    faucet, sink, radiator, kettle, toaster, oven, fridge, washing machine, foil, grater, whisk, tray, bucket,
    bin, gate, fence, railing, ladder, scaffolding, girder, bridge, Eiffel Tower, crane, pylon, lamp post,
    rails, train, bike, plane, ship, submarine, tank, rocket, engine, robot, anchor, gun, bullet, cannon,
    armour/armor, shield, helmet, handcuffs, cage, safe, locker, filing cabinet, bell, trumpet, trombone,
    saxophone, flute, cymbal, triangle, whistle, medal, trophy, crown, necklace, bracelet, earring, watch,
    braces, razor, horseshoe, dumbbell, statue, shopping trolley, cutlery, frying pan, saucepan, wok,
    baking tray, cake tin, colander, sieve, ladle, tongs, peeler, tin opener, can opener, bottle opener,
    corkscrew, bottle cap, skewer, flask, teapot, microwave, stove, dishwasher, barbecue, iron, ironing board,
    boiler, shower head, coat hanger, bed frame, chair, table, lamp, candlestick, letterbox, mailbox,
    door knocker, garage door, roof, gutter, manhole cover, road sign, flagpole, goalpost, slide,
    climbing frame, roller coaster, escalator, lift, elevator, shipping container, barbed wire, shovel, rake,
    wheelbarrow, watering can, crowbar, chisel, drill, toolbox, washer, rivet, cog, ball bearing, stapler,
    drawing pin, thumbtack, safety pin, thimble, tweezers, nail clippers, hair clip, keyring, dog tag, badge,
    brooch, cufflinks, piercing, glasses frame, filling, hip replacement, scalpel, crutches, wheelchair, bus,
    truck, van, motorbike, scooter, tractor, helicopter, exhaust, hubcap, propeller, dagger, spear, grenade,
    chain mail, prison bars, weights, golf club, ice skates, fish hook, tuba, French horn, harmonica, gong,
    guitar string, Slinky, battery, laptop, aerial, antenna, gold bar, Statue of Liberty, Tin Man, Iron Man,
    money, penny, jewellery/jewelry, wedding ring, silverware, utensils, tools, pots and pans, tin can,
    soda can, aluminium foil/aluminum foil, refrigerator, freezer, dryer, grill, skillet, spatula, bowl,
    water bottle, lunchbox, trash can, door, door handle, window frame, pole, beam, rod, bar, rebar, handrail,
    stairs, fire escape, fire hydrant, fire extinguisher, street light, stop sign, tower, skyscraper,
    railway track, train tracks, bicycle, motorcycle, airplane/aeroplane, boat, lorry, car door, bumper,
    wheel, rim, axle, gear, number plate, license plate, shopping cart, machine, computer, phone, clock, pen,
    ruler, desk, bench, shelf, swing set, monkey bars, barbell, baseball bat, blade, rifle, pistol,
    belt buckle, button, bobby pin, tack, glasses, drum, barrel, steel, iron bar, gold, silver, copper,
    aluminium/aluminum, brass, bronze

- name: something sticky
  value: 5
  scope: open
  answers: >-
    glue, honey, tape, chewing gum/gum, syrup, jam, toffee, caramel, treacle, molasses, marmalade, jelly,
    peanut butter, Nutella, marshmallow, lollipop, sweets, candy, candyfloss, cotton candy, fudge, icing,
    sugar, chocolate, dough, rice, bun, dates, juice, soda, ice cream, barbecue sauce, sticker, stamp, label,
    envelope, Post-it, plaster, Band-Aid, Sellotape, duct tape, superglue, Blu Tack, Velcro, putty, paste,
    paint, varnish, wax, tar, resin, sap, slime, mud, clay, cobweb, spiderweb, flypaper, burr, lip gloss,
    hair gel, hairspray, sweat, snot, slug, snail, frog's tongue, gecko, fingers, lint roller, sticky note,
    masking tape, gaffer tape, glue stick, wallpaper, bandage, decal, name tag, false eyelashes, suction cup,
    bubblegum, toffee apple, nougat, Turkish delight, baklava, flapjack, doughnut, condensed milk, chutney,
    ketchup, porridge, mango, spilt beer, dance floor, plasticine, Play-Doh, grease, blood, honeycomb,
    maple syrup, golden syrup, corn syrup, agave, butterscotch, taffy, gummy bears, jelly beans, wine gums,
    Haribo, Starburst, hard candy, boiled sweets, candy cane, stick of rock, liquorice/licorice,
    caramel apple, caramel corn, sticky toffee pudding, cinnamon roll, iced bun, Danish pastry, brownie,
    malt loaf, Rice Krispie treat, s'mores, frosting, glaze, cake batter, cookie dough, marzipan, fondant,
    mochi, sushi rice, risotto, oatmeal, melted cheese, ribs, chicken wings, sweet and sour sauce,
    hoisin sauce, Marmite, lemon curd, raisins, figs, prunes, ice lolly, popsicle, lemonade, cola,
    cough syrup, Scotch tape, packing tape, double-sided tape, electrical tape, Pritt Stick, PVA,
    Gorilla Glue, hot glue, epoxy, adhesive, sealant, caulk, grout, wet cement, contact paper, bumper sticker,
    price tag, nicotine patch, temporary tattoo, wax strip, nail polish, hair wax, sunscreen, Vaseline,
    toothpaste, earwax, bogey/booger, mucus, saliva, goo, gunk, Silly Putty, pine cone, pollen, nectar,
    goosegrass, sundew, tree frog, octopus, limpet, toddler, hands, cinema floor, pub table, humid weather,
    situation, sticky tape, sticky tack, sticky bun, sticky rice, packing label, Post-it note, Elmer's glue,
    wood glue, Krazy Glue, rubber cement, glue trap, fly trap, tree sap, pine sap, tar paper, asphalt, cement,
    wet paint, candle wax, gel, ooze, sludge, gloop, jelly sweets, gummies, gumdrop, sucker, Jolly Rancher,
    Laffy Taffy, Tootsie Roll, Fruit Roll-Up, toffee sauce, chocolate sauce, melted chocolate,
    melted ice cream, marshmallow fluff, meringue, pancakes, honey bun, pecan pie, treacle tart, preserves,
    orange juice, peach, pineapple, watermelon, okra, pasta, batter, teriyaki sauce, Coke, spill,
    children's hands, lipstick, mousse, fake nails, eyelash glue, denture glue, phlegm, spit, snail trail,
    tentacles, Spider-Man, leech, magnet

- name: something blue
  value: 4
  scope: open
  answers: >-
    sky, sea, ocean, water, jeans, blueberry, eyes, sapphire, Smurf, whale, bluebell, bluebird, blue jay,
    blue tit, kingfisher, peacock, parrot, butterfly, dolphin, shark, lake, river, swimming pool, ice,
    glacier, Earth, Neptune, Uranus, cornflower, forget-me-not, hydrangea, iris, hyacinth, violet, denim, ink,
    pen, paint, vein, bruise, flame, police light, police uniform, flag, turquoise, lapis lazuli, topaz,
    cobalt, cheese, curacao, slushie, mouthwash, Cookie Monster, Sonic, Dory, Stitch, Genie, Bluey, Avatar,
    Tardis, Thomas the Tank Engine, Facebook, robin's egg, car, shirt, moon, blue whale, blue cheese,
    blue tang, bluebottle, blue suede shoes, blueprint, blue ribbon, blue raspberry, Blu Tack, Bluetooth logo,
    waves, lagoon, pond, iceberg, globe, budgie, macaw, heron, dragonfly, poison dart frog, crab, jellyfish,
    mussel, booby's feet, duck egg, delphinium, lobelia, morning glory, periwinkle, gentian, pansy,
    bluebonnet, sloe, juniper berry, damson, Stilton, M&M's, Smarties, bubblegum ice cream, Gatorade,
    Powerade, WKD, Pepsi can, Bombay Sapphire, Oreo packet, Nivea tin, toothpaste, window cleaner, Windex,
    antifreeze, toilet cleaner, aquamarine, indigo, navy, Hope Diamond, denim jacket, dungarees, overalls,
    scrubs, face mask, surgical gloves, sailor's uniform, school uniform, suit, tie, dress, socks, hat,
    baby boy's clothes, Chelsea shirt, Manchester City shirt, Scottish flag, EU flag, Greek flag,
    motorway sign, disabled badge, recycling bin, US mailbox, tarp, IKEA bag, Tiffany box, passport, crayon,
    balloon, snooker chalk, Twitter bird, Ford logo, cold lips, Smurfette, Papa Smurf, Grover, Gonzo, Eeyore,
    Sulley, Squirtle, Doraemon, Mega Man, Mystique, Megamind, Igglepiggle, Mr Bump, Sadness,
    Marge Simpson's hair, Superman's suit, Captain America, Cinderella's dress, Elsa's dress, Blue Man Group,
    blue jeans, blue eyes, blue sky, blueberry pie, blue moon, blue flame, blue light, bird, fish, betta,
    starfish, lobster, flower, blue rose, lupin, bluegrass, Pacific, Atlantic, pool, rain, raindrop, tears,
    planet, sapphire ring, opal, marker, highlighter, coloured pencil/colored pencil, folder, T-shirt, jumper,
    sweater, hoodie, coat, jacket, shoes, trousers, pants, shorts, scarf, blanket, towel, baby blanket,
    ribbon, garter, police car, siren, police officer, mailbox, road sign, hospital sign, American flag,
    French flag, Union Jack, Viagra, slushy, Slurpee, Icee, Jolly Rancher, candy, sweets, cotton candy,
    Jell-O, popsicle, Blue Lagoon, Listerine, Dawn, Facebook logo, Walmart logo, Skype logo, NHS logo,
    Blue's Clues, Blue Peter, Na'vi, Dr Manhattan, Nightcrawler, Beast, Road Runner, Huckleberry Hound,
    Donald Duck's shirt, Blue Power Ranger

- name: something black
  value: 4
  scope: open
  answers: >-
    night, coal, cat, crow, raven, blackbird, panther, bat, spider, ant, beetle, fly, gorilla, bear, horse,
    sheep, ink, oil, tar, tarmac, soot, charcoal, smoke, shadow, darkness, space, black hole, tyre/tire,
    blackboard, piano, piano keys, record, television/TV, phone, remote control, keyboard, camera, taxi,
    hearse, limousine, suit, tuxedo, top hat, bow tie, dress, shoes, boots, leather jacket, belt, umbrella,
    sunglasses, bin bag, hair, pupil, mascara, eyeliner, coffee, cola, Guinness, liquorice/licorice, olive,
    pepper, blackberry, blackcurrant, caviar, black pudding, soy sauce, Marmite, burnt toast, ebony, onyx,
    obsidian, jet, puck, eight ball, pirate flag, cauldron, Batman, Darth Vader, ninja, night sky, midnight,
    storm cloud, cave, silhouette, road, asphalt, chimney, graphite, gunpowder, lava rock, soil, mould/mold,
    Labrador, Rottweiler, jaguar, chimpanzee, bull, skunk, mole, rat, orca, killer whale, penguin, swan, rook,
    jackdaw, cormorant, black widow, scorpion, mamba, slug, leech, tadpole, mussel, dog's nose, zebra stripes,
    eyelashes, eyebrows, beard, black eye, blackhead, tattoo, nail polish, jeans, trousers, leggings, tights,
    socks, T-shirt, hoodie, coat, gloves, tie, bowler hat, witch's hat, graduation gown, nun's habit, cloak,
    wetsuit, eye patch, handbag, wallet, briefcase, suitcase, shoe polish, laptop, computer mouse, monitor,
    headphones, speaker, microphone, cable, Xbox, vinyl, cassette, car, steering wheel, gun, cannonball, bomb,
    frying pan, stove, barbecue, trash bag, pen, Sharpie, paint, crayon, barcode, chalkboard, domino,
    chess piece, ace of spades, bowling ball, clarinet, espresso, tea, stout, Oreo, dark chocolate, treacle,
    molasses, balsamic vinegar, black beans, poppy seeds, raisins, prunes, truffle, squid ink, Vegemite,
    Grim Reaper, Catwoman, Zorro, Venom, Toothless, Daffy Duck, Mickey Mouse's ears, goth, black cat,
    black bear, black panther, black sheep, black coffee, black pepper, black tea, black olives, black belt,
    black box, black ice, black cab, black tie, little black dress, dog, cow, crow's feather, magpie, vulture,
    starling, snake, cricket, cockroach, seal, whale, cave mouth, dark, nighttime, outer space, universe,
    void, shade, ash, dirt, crude oil, petroleum, rubber, carbon, cast iron, iron, lead, rock, pavement,
    blacktop, wheel, marker, printer ink, text, computer, screen, iPhone, PlayStation, controller, remote,
    charger, watch, purse, bag, backpack, hat, cap, shirt, jacket, skirt, pants, jumper, sweater, high heels,
    leather, glasses, mask, cape, veil, funeral clothes, coffin, sofa, chair, oven, pot, comb,
    moustache/mustache, lipstick, Coke, Pepsi, seaweed, black rice, aubergine, eggplant, ace of clubs,
    hockey puck, Maleficent

- name: something made of glass
  value: 5
  scope: open
  also: [something transparent, something fragile, something that breaks]
  answers: >-
    window, bottle, mirror, glass, jar, vase, glasses, wine glass, light bulb, marble, windscreen, windshield,
    lens, magnifying glass, screen, phone, television/TV, aquarium, fish tank, fishbowl, greenhouse,
    conservatory, skylight, door, table, shelf, shower screen, display case, bowl, plate, cup, jug, tumbler,
    decanter, carafe, teapot, ashtray, chandelier, lamp, lantern, bauble, ornament, figurine, bead,
    snow globe, paperweight, crystal ball, hourglass, prism, test tube, beaker, flask, vial, thermometer,
    telescope, microscope, binoculars, monocle, watch face, stained glass, Cinderella's slipper, glass eye,
    skyscraper, wine bottle, beer bottle, milk bottle, perfume bottle, medicine bottle, Coke bottle, jam jar,
    Mason jar, cookie jar, bell jar, pint glass, shot glass, champagne flute, martini glass, brandy glass,
    goblet, tankard, mug, pitcher, punch bowl, fruit bowl, mixing bowl, casserole dish, Pyrex, measuring jug,
    saucepan lid, chopping board, cake stand, butter dish, salt shaker, lemon squeezer, coffee pot, cafetiere,
    French press, blender jug, straw, coaster, oven door, microwave plate, hob, coffee table, cabinet,
    patio door, revolving door, shower door, shop window, windowpane, double glazing, sunroof, porthole,
    rear-view mirror, headlight, ceiling, roof, lift, elevator, partition, tiles, mosaic, picture frame,
    candle holder, lampshade, lava lamp, neon sign, fluorescent tube, sunglasses, spectacles, camera lens,
    screen protector, tablet, monitor, solar panel, fibre optics/fiber optics, egg timer, barometer,
    Petri dish, pipette, microscope slide, syringe, terrarium, sculpture, trophy, crystal, suncatcher,
    wind chime, jewellery/jewelry, ship in a bottle, disco ball, sea glass, shard, Louvre pyramid,
    drinking glass, glassware, water glass, beer glass, beer mug, whisky glass, highball, stein, teacup, dish,
    baking dish, pie dish, serving dish, platter, sugar bowl, candy dish, lid, container, water bottle,
    baby bottle, soda bottle, pickle jar, candle jar, candlestick, oil lamp, light, lighthouse lens, bulb,
    eyeglasses, reading glasses, goggles, looking glass, hand mirror, wing mirror, car window, sliding door,
    French doors, storm door, shower, wall, floor, building, shopfront, display cabinet, china cabinet,
    tabletop, desk, counter, stovetop, scales, TV screen, computer screen, phone screen, iPhone, iPad, clock,
    watch, camera, kaleidoscope, periscope, dropper, measuring cup, graduated cylinder, pipe, bong,
    Christmas ornament, statue, chess set, necklace, earrings, glass slipper, fibreglass/fiberglass, the Shard

- name: something that smells
  value: 4
  scope: open
  also: [something smelly, something that stinks]
  includes: [breakfast food, something from the bakery, hot drink, flower, herb or spice]
  answers: >-
    socks, cheese, fish, skunk, perfume, fart, rubbish, garbage, trash, bin, feet, armpit, sweat, breath,
    poo/poop, manure, dung, nappy, diaper, toilet, sewer, drain, vomit, rotten egg, egg, garlic, onion,
    cabbage, sprouts, durian, vinegar, sour milk, curry, bacon, coffee, bread, cake, popcorn, barbecue, lemon,
    orange, beer, smoke, cigarette, cigar, bonfire, incense, candle, petrol, gasoline, gas, exhaust, tar,
    paint, glue, bleach, chlorine, ammonia, sulphur/sulfur, nail polish, soap, shampoo, deodorant, aftershave,
    air freshener, mothballs, leather, shoes, trainers, laundry, locker room, wet dog, dog, pig, goat, farm,
    compost, mould/mold, swamp, seaweed, cut grass, hay, rain, pine, nose, trash can, dumpster, landfill,
    bin lorry, sewage, portaloo, litter box, cat food, dog food, dog poo, urine, wee/pee,
    body odour/body odor, BO, burp, morning breath, gym bag, gym kit, sneakers, slippers, wet towel, teenager,
    baby, ashtray, tobacco, burnt toast, burning rubber, matches, fireworks, campfire, diesel, oil, paraffin,
    turpentine, varnish, marker pen, disinfectant, vapour rub/vapor rub, Vicks, hospital, swimming pool,
    new car, old books, fresh laundry, fabric softener, washing powder, Febreze, cologne, hairspray, lotion,
    sunscreen, shower gel, bath bomb, toothpaste, mouthwash, talcum powder, essential oil, potpourri,
    eucalyptus, sandalwood, Christmas tree, sawdust, sea, low tide, pond, damp, blue cheese, Stilton,
    Camembert, Parmesan, tuna, kippers, sardines, prawns, rotten meat, broccoli, cauliflower, kimchi,
    sauerkraut, pickles, Marmite, fish and chips, fried chicken, pizza, roast dinner, sausages, cookies,
    apple pie, chocolate, tea, wine, whisky/whiskey, banana, strawberry, coconut, truffle, bakery, stable,
    horse, cow, ferret, fox, camel, zoo, stink bug, stink bomb, flower, food, cooking, baking, fresh bread,
    spices, herbs, smelly feet, dirty socks, dirty clothes, dirty nappy, dirty diaper, bad breath, dog breath,
    underwear, body, person, gym, changing room, bathroom, porta potty, outhouse, septic tank, faeces/feces,
    sick, puke, rotten food, rotten fish, rotten fruit, spoiled milk, dead animal, dead body, roadkill,
    mildew, fertiliser/fertilizer, pigsty, barn, cat, cat litter, cat pee, sheep, seafood, shrimp, liver,
    steak, meat, chicken, burger, fries, soup, toast, doughnuts/donuts, brownies, hot chocolate, caramel,
    peach, apple, pineapple, lime, grapefruit, fruit, Limburger, fish sauce, alcohol, weed, marijuana, fire,
    wood, grass, earth, ocean, forest, fresh air, fumes, pollution, chemicals, acetone, nail polish remover,
    Sharpie, rubber, detergent, cleaning products, body spray, scented candle, diffuser, baby powder,
    smelling salts

- name: something that comes in pairs
  value: 5
  scope: open
  includes: [footwear]
  answers: >-
    shoes, socks, gloves, eyes, ears, earrings, twins, hands, feet, arms, legs, knees, elbows, thumbs,
    shoulders, lips, cheeks, eyebrows, nostrils, lungs, kidneys, wings, horns, antlers, tusks, mittens,
    trousers, pants, jeans, shorts, tights, pyjamas/pajamas, glasses, sunglasses, goggles, contact lenses,
    binoculars, headphones, earbuds, earplugs, speakers, scissors, pliers, tweezers, tongs, chopsticks,
    knitting needles, drumsticks, cymbals, maracas, skis, oars, crutches, stilts, pedals, dumbbells, dice,
    cufflinks, shoelaces, handcuffs, bookends, curtains, headlights, wipers, salt and pepper, couple, parents,
    lovebirds, brackets, chromosomes, Twix, eyelids, eyeballs, earlobes, tonsils, wrists, ankles, hips,
    thighs, calves, shins, big toes, buttocks, collarbones, shoulder blades, biceps, ovaries, dimples,
    pigtails, sideburns, fangs, claws, pincers, antennae, fins, gills, underpants, knickers, boxers, briefs,
    panties, leggings, sweatpants, dungarees, overalls, swimming trunks, braces, suspenders, sleeves, cuffs,
    leg warmers, insoles, spurs, earmuffs, false eyelashes, spectacles, AirPods, hearing aids, walkie-talkies,
    batteries, jump leads, jumper cables, shears, secateurs, clippers, compasses, forceps, salad servers,
    knife and fork, oven gloves, rubber gloves, boxing gloves, shin pads, knee pads, elbow pads, armbands,
    ski poles, paddles, goalposts, stirrups, reins, pom-poms, castanets, bongos, nunchucks, bike wheels,
    wing mirrors, number plates, rails, taps, pillows, pillowcases, bedside tables, candlesticks, shutters,
    double doors, wedding rings, quotation marks, parentheses, socks and shoes, bride and groom,
    husband and wife, dance partners, doubles players, swans, turtle doves, animals on the ark, cherries,
    magnetic poles, Adam and Eve, Tom and Jerry, Batman and Robin, eyelashes, breasts, testicles, nipples,
    palms, fists, forearms, kneecaps, armpits, temples, eardrums, vocal cords, jaws, dentures, hooves, paws,
    underwear, slacks, khakis, chinos, joggers, trunks, long johns, pantyhose, laces, gardening gloves,
    oven mitts, gauntlets, shoulder pads, wristbands, studs, hoops, contacts, eyeglasses, reading glasses,
    earphones, ear defenders, nail clippers, wire cutters, nutcrackers, water skis, bicycle pedals,
    handlebars, tail lights, indicators, windscreen wipers, windshield wipers, salt and pepper shakers,
    washer and dryer, cup and saucer, lock and key, bow and arrow, mum and dad/mom and dad, married couple,
    partners, lovers, best friends, duo, duet, twin beds, bunk beds, drapes, aces, shoe trees, speech marks,
    genes, Pop-Tarts, Reese's cups, Bert and Ernie, Romeo and Juliet, Mario and Luigi, Ant and Dec,
    yin and yang
