# Model-labelled answer lists, commonest first. docs/architecture.md describes the fields.
- name: tool
  value: 3
  scope: kind
  also: [in a toolbox, carpenter's tool, DIY tool, in a workshop, hardware]
  wordnet: [tool.n.01, power_tool.n.01, machine_tool.n.01, measuring_stick.n.01]
  near: [implement.n.01, instrument.n.01, machine.n.01, fastener.n.02, holding_device.n.01]
  includes: [garden tool]
  narrower: [hand tool, power tool]
  answers: >-
    hammer, screwdriver, saw, drill, wrench, spanner, pliers, chisel, tape measure/measuring tape,
    level/spirit level, axe/ax, knife, file, nail, screw, mallet, sander, plane/planer, clamp, vice/vise,
    crowbar, pry bar, ruler, scissors, hacksaw, jigsaw, chainsaw, handsaw, circular saw, table saw, band saw,
    mitre saw/miter saw, coping saw, tile saw, sledgehammer/sledge, claw hammer, ball-peen hammer, jackhammer,
    Allen key, Allen wrench, hex key, socket, socket wrench, ratchet, monkey wrench, torque wrench,
    pipe wrench, crescent wrench, Phillips/Phillips head, flathead, needle-nose pliers, pincers, tongs,
    tweezers, wire cutters, wire strippers, bolt cutters, tin snips, crimper, Stanley knife, utility knife,
    box cutter, penknife, pocket knife, Swiss Army knife, multitool, razor, blade, scalpel, sandpaper,
    grinder, angle grinder, router, lathe, drill press, drill bit/bit, impact driver, Dremel, auger, awl,
    bradawl, punch, rasp, gouge, reamer, tap and die, scraper, putty knife, trowel, float, paintbrush/brush,
    roller, sprayer, nail gun, staple gun, stapler, glue gun, heat gun, caulking gun/caulk gun, riveter,
    soldering iron, welder, blowtorch, torch, flashlight, square, set square, T-square, protractor, compass,
    calipers/callipers, micrometer, gauge, yardstick, straightedge, plumb line/plumb bob, chalk line,
    stud finder, multimeter, voltmeter, scale, thermometer, pencil, pen, marker, bolt, nut, washer, rivet,
    staple, tack, glue, tape, duct tape, rope, chain, wire, ladder, stepladder, workbench, sawhorse, toolbox,
    tool belt, anvil, jack, tyre iron/tire iron, lever, pulley, wedge, winch, hoist, pump,
    air compressor/compressor, generator, pressure washer/power washer, cement mixer, plunger, broom, mop,
    vacuum, bucket, funnel, magnet, needle, hatchet, pickaxe/pickax/pick, machete, chopper, cutter, sharpener,
    whetstone, goggles, safety glasses, gloves, hard hat, calculator, computer, spatula, whisk, can opener,
    corkscrew, peeler, grater, spoon, magnifying glass, dolly, crane, bulldozer, nail set, nail puller,
    pipe cutter, tile cutter, glass cutter, side cutters, snips, Mole grips, Vise-Grips, channel locks,
    adjustable spanner, socket set, Torx, hammer drill, cordless drill, belt sander, orbital sander,
    reciprocating saw, Sawzall, scroll saw, fretsaw, tenon saw, bow saw, hole saw, keyhole saw, spokeshave,
    drawknife, adze, maul, log splitter, countersink, scriber, mitre box/miter box, laser level, wire brush,
    steel wool, palette knife, grease gun, oil can, lug wrench, jump leads, jumper cables, drain snake,
    Shop-Vac, Leatherman, cable tie, zip tie, WD-40, hole punch, squeegee, chain hoist, bellows

- name: garden tool
  value: 5
  scope: kind
  also: [gardening tool, in a garden shed]
  wordnet: [garden_tool.n.01]
  answers: >-
    spade, rake, shovel, hoe, trowel, fork, lawnmower/mower, shears, hose/hosepipe, watering can, wheelbarrow,
    secateurs, pruners, clippers, loppers, hedge trimmer/trimmer, strimmer, weed whacker, leaf blower,
    snowblower, pitchfork, sprinkler, scythe, sickle, axe/ax, saw, chainsaw, pickaxe, mattock, dibber, edger,
    cultivator, tiller, rotavator, aerator, weeder, spreader, sprayer, roller, shredder, wood chipper,
    post hole digger, plough/plow, tractor, broom, bucket, gloves, kneeler, sieve, twine, stake, ladder,
    knife, scissors, garden fork, hand fork, pruning shears, pruning saw, hedge clippers, edging shears,
    grass trimmer, weed eater, leaf rake, bulb planter, scarifier, rototiller, ride-on mower, pressure washer,
    nozzle, hose reel, machete, hatchet, trug, string, plant pot

- name: piece of furniture
  value: 4
  scope: kind
  also: [furniture, item of furniture]
  wordnet: [furniture.n.01]
  near: [furnishing.n.02]
  narrower: [something to sit on]
  answers: >-
    chair, table, sofa, bed, couch, desk, wardrobe, armchair, dresser, bookcase, cupboard, stool,
    coffee table, chest of drawers, cabinet, shelf, bookshelf, bench, nightstand, bedside table, lamp,
    ottoman, settee, recliner, sideboard, dining table, side table, end table, dressing table, vanity,
    loveseat, futon, sofa bed, bunk bed, cot, crib, cradle, daybed, four-poster, headboard, mattress, hammock,
    rocking chair/rocker, high chair, deckchair, office chair, bar stool, footstool, footrest, pouffe/pouf,
    beanbag, chaise longue/chaise lounge/chaise, divan, sectional, lounger, throne, pew, bureau, armoire,
    closet, chest, drawers, trunk, tallboy, commode, credenza, buffet, hutch, console, TV stand,
    entertainment centre/entertainment center, filing cabinet, display case, locker, coat rack, hat stand,
    shoe rack, wine rack, trolley, counter, island, workbench, mirror, rug, screen, seat, grandfather clock,
    piano, changing table, bedstead, camp bed, waterbed, bassinet, playpen, wing chair, swivel chair,
    chesterfield, writing desk, picnic table, pool table, lectern, magazine rack, umbrella stand, wall unit,
    shelving, toy box, dining chair, folding chair, lawn chair, easy chair, gaming chair, Adirondack chair,
    papasan, glider, corner sofa, sun lounger, porch swing, window seat, kitchen table, card table,
    folding table, trestle table, nest of tables, console table, double bed, single bed, Murphy bed,
    trundle bed, loft bed, china cabinet, drinks cabinet, Welsh dresser, TV unit, highboy, blanket box,
    plant stand, room divider, clothes rail, hassock, davenport, breakfast bar

- name: kitchen utensil
  value: 3
  scope: kind
  also: [utensil, kitchen tool, cooking utensil, kitchenware, kitchen equipment]
  wordnet: [kitchen_utensil.n.01, tableware.n.01, kitchen_appliance.n.01]
  narrower: [cutlery, crockery]
  answers: >-
    knife, fork, spoon, spatula, whisk, pan, pot, ladle, frying pan, saucepan, bowl, plate, grater, peeler,
    tongs, colander, sieve, strainer, rolling pin, wooden spoon, can opener, tin opener, bottle opener,
    corkscrew, chopping board, cutting board, measuring cup, measuring jug, scales, masher, garlic press,
    scissors, wok, skillet, griddle, casserole dish, Dutch oven, baking tray, baking sheet, cookie sheet,
    cake tin, roasting tin, muffin tin, ramekin, dish, tray, lid, cup, mug, glass, saucer, jug, pitcher,
    teapot, kettle, teaspoon, tablespoon, chopsticks, skewer, cleaver, bread knife, mandoline, slicer, zester,
    juicer, lemon squeezer, corer, pizza cutter, cookie cutter, ice cream scoop/scoop, fish slice, turner,
    skimmer, baster, pastry brush, piping bag, funnel, sifter, mortar, pestle, pestle and mortar, pepper mill,
    grinder, salt shaker, nutcracker, tenderiser/tenderizer, salad spinner, steamer, pressure cooker, blender,
    mixer, beater, food processor, toaster, timer, thermometer, oven glove, oven mitt, pot holder, trivet,
    cooling rack, egg cup, gravy boat, platter, cafetiere, spork, mincer, slotted spoon, serving spoon,
    soup spoon, dessert spoon, measuring spoons, paring knife, carving knife, chef's knife, butter knife,
    steak knife, palette knife, carving fork, knife sharpener, knife block, kitchen shears, mixing bowl,
    salad servers, cake slice, pie dish, loaf tin, stockpot, grill pan, egg slicer, egg separator, egg timer,
    melon baller, cherry pitter, potato ricer, meat mallet, dough scraper, pastry cutter,
    spiraliser/spiralizer, Microplane, tea strainer, pasta maker, waffle iron, slow cooker, rice cooker,
    air fryer, French press, butter dish, spoon rest, ice cube tray, Tupperware, Pyrex, blowtorch, flipper,
    chopper

- name: electrical appliance
  value: 3
  scope: kind
  also: [appliance, household appliance, something with a plug, electronic device, gadget, something electric,
    electronics]
  wordnet: [appliance.n.02, electronic_equipment.n.01, computer.n.01]
  near: [electrical_device.n.01, electronic_device.n.01, machine.n.01]
  answers: >-
    fridge, refrigerator, toaster, microwave, washing machine, kettle, oven, television/TV/telly, dishwasher,
    vacuum cleaner/vacuum, Hoover, blender, freezer, iron, hairdryer, dryer/tumble dryer, washer, cooker,
    stove, hob, coffee machine, coffee maker, mixer, food processor, air fryer, deep fryer, slow cooker,
    rice cooker, juicer, grill, waffle iron, sandwich maker, bread maker, extractor fan, garbage disposal,
    fan, heater, radiator, air conditioner, humidifier, dehumidifier, air purifier, boiler, water heater,
    electric blanket, lamp, light, radio, stereo, speaker, amplifier, headphones, earbuds, record player,
    CD player, DVD player, video recorder/VCR, projector, computer, laptop, tablet, iPad, phone, mobile phone,
    cell phone, smartphone, iPhone, iPod, Kindle, smartwatch, charger, printer, scanner, photocopier,
    shredder, monitor, keyboard, mouse, router, modem, camera, games console/console, PlayStation, Xbox,
    Nintendo, remote control, alarm clock, clock, calculator, satnav, GPS, electric toothbrush, shaver, razor,
    straighteners, curling iron, sewing machine, drill, lawnmower, Roomba, Alexa, doorbell, smoke alarm,
    baby monitor, thermostat, treadmill, drone, microphone, torch, flashlight, toaster oven, fridge-freezer,
    mini fridge, chest freezer, wine cooler, ice maker, range, hot plate, induction hob, cooker hood,
    Crock-Pot, Instant Pot, pressure cooker, steamer, griddle, George Foreman grill, panini press,
    toastie maker, waffle maker, popcorn maker, ice cream maker, soup maker, egg cooker, stand mixer,
    hand mixer, hand blender, electric whisk, smoothie maker, NutriBullet, Thermomix, KitchenAid,
    espresso machine, coffee grinder, Keurig, Nespresso, milk frother, SodaStream, can opener, electric knife,
    kitchen scales, water dispenser, trash compactor, clothes dryer, steam mop, carpet cleaner, robot vacuum,
    Dyson, trouser press, space heater, electric fire, ceiling fan, air conditioning, AC, furnace, heat pump,
    electric shower, blow dryer, hair straightener, flat iron, curling tongs, curlers, hair clippers, trimmer,
    epilator, massager, heating pad, night light, light bulb, telephone, answering machine, fax machine, PC,
    MacBook, e-reader, AirPods, headset, soundbar, hi-fi, boom box, turntable, MP3 player, Walkman,
    cassette player, Blu-ray player, set-top box, smart speaker, Wii, Nintendo Switch, Game Boy, controller,
    VR headset, webcam, camcorder, Fitbit, power bank, hard drive, walkie-talkie, electric guitar, sander,
    pressure washer, leaf blower, hedge trimmer

- name: in the kitchen
  value: 3
  scope: open
  also: [kitchen item]
  near: [food.n.01, food.n.02, utensil.n.01, home_appliance.n.01]
  includes: [kitchen utensil, food, something for cleaning]
  answers: >-
    fridge, oven, sink, microwave, stove, kettle, toaster, table, dishwasher, cupboard, refrigerator, freezer,
    cooker, hob, chair, stool, counter, worktop, island, cabinet, drawer, shelf, pantry, larder, tap, faucet,
    drain, bin, trash can, extractor fan, coffee machine, air fryer, washing machine, tea towel, dishcloth,
    towel, sponge, brush, washing-up liquid, soap, dish rack, kitchen roll, paper towel, napkin, tablecloth,
    apron, foil, cling film, Tupperware, jar, tin, bottle, bread bin, fruit bowl, spice rack, cookbook,
    recipe, magnet, clock, radio, light, window, tiles, floor, broom, mop, matches, chef, cook, food, bread,
    milk, eggs, flour, sugar, oil, rice, pasta, coffee, tea, fruit, vegetables, water, crumbs, steam,
    leftovers, dishes, range, stovetop, burner, range hood, cooker hood, countertop, work surface,
    breakfast bar, bar stool, kitchen table, high chair, draining board, drying rack, dishrag, dish towel,
    dishpan, washing-up bowl, garbage disposal, garbage can, rubbish bin, recycling bin, compost bin,
    bin bags, trash bags, coffee maker, coffee pot, espresso machine, coffee grinder, toaster oven, Crock-Pot,
    Instant Pot, deep fryer, bread maker, sandwich maker, ice maker, water filter, appliances, utensils,
    cutlery, silverware, crockery, pots and pans, wine glass, wine rack, cookie jar, biscuit tin, bread box,
    canister, containers, cans, plastic wrap, Saran wrap, tin foil, baking paper, parchment paper,
    Ziploc bags, placemat, coaster, pepper shaker, sugar bowl, spices, ice, wine, beer, soda, calendar,
    shopping list, smoke alarm, fire extinguisher, backsplash, door, rug, socket, dog bowl, cooking, baking,
    washing up, eating

- name: toiletry or cosmetic
  value: 4
  scope: kind
  also: [toiletry, cosmetic, beauty product, in a wash bag]
  wordnet: [toiletry.n.01]
  narrower: [make-up]
  answers: >-
    shampoo, soap, toothpaste, toothbrush, deodorant, lipstick, conditioner, shower gel, body wash, mascara,
    perfume, razor, moisturiser/moisturizer, lotion, foundation, eyeliner, eyeshadow, blusher/blush,
    concealer, powder, bronzer, highlighter, primer, lip gloss, lip balm, Chapstick, lip liner, nail polish,
    nail varnish, nail file, nail clippers, tweezers, comb, hairbrush/brush, hairspray, hair gel/gel, mousse,
    wax, hair dye, dry shampoo, shaving cream, shaving foam, aftershave, cologne, antiperspirant, mouthwash,
    dental floss/floss, face wash, cleanser, toner, serum, face mask, scrub, hand cream, cream, sunscreen,
    sun cream, fake tan, talc, Vaseline, bubble bath, bath bomb, bath salts, cotton wool, cotton buds, Q-tips,
    wipes, tissues, tampons, sanitary pads, hand sanitiser/hand sanitizer, make-up, make-up remover,
    false eyelashes, eyebrow pencil, glitter, flannel, loofah, sponge, toilet paper, rouge, setting spray,
    eyelash curler, body butter, body spray, exfoliator, beard oil, pomade, hair oil, curlers, cotton pads,
    emery board, denture cream, contact lens solution, baby oil, shaver, nail polish remover

- name: in the bathroom
  value: 3
  scope: open
  also: [bathroom item]
  near: [toiletry.n.01, plumbing_fixture.n.01, cleansing_agent.n.01, medicine.n.02]
  includes: [toiletry or cosmetic]
  answers: >-
    toilet, shower, sink, bath/bathtub/tub, towel, mirror, toothbrush, soap, toilet paper, toilet roll, loo,
    basin, tap, faucet, bidet, bath mat/mat, shower curtain, shower head, shower cap, plug, plughole, drain,
    tiles, cabinet, shelf, scales, hairdryer, straighteners, shaver, toilet brush, toilet seat, plunger, bin,
    laundry basket, bathrobe, dressing gown, slippers, washcloth, towel rail, radiator, fan, light, window,
    door, lock, rubber duck, water, steam, bubbles, foam, air freshener, bleach, medicine, pills, plasters,
    first aid kit, contact lenses, pumice stone, soap dish, candle, magazine, potty, urinal, cistern, jacuzzi,
    hook, cup, mould/mold, hair, spider, pipe, hand towel, bath towel, hand soap, hand wash,
    toothbrush holder, electric toothbrush, toilet roll holder, loo roll, toilet bowl, toilet lid, flush,
    toilet cleaner, medicine cabinet, vanity, counter, cupboard, drawer, rug, floor, wall, ceiling, grout,
    blinds, extractor fan, heater, towel rack, hamper, dirty clothes, trash can, wastebasket, washing machine,
    dryer, Kleenex, wet wipes, cotton balls, sanitary towels, pads, nappies/diapers, Band-Aids, aspirin,
    vitamins, thermometer, dentures, retainer, hair ties, bobby pins, curling iron, nail brush, back brush,
    soap dispenser, shower door, shower cubicle, shower screen, shower caddy, bath toys, toy boat, baby bath,
    step stool, grab rail, squeegee, mop, bucket, cleaning products, disinfectant, Domestos, Lysol,
    Toilet Duck, Colgate, Listerine, Dove, Gillette, Andrex, Charmin, hot water, condensation, limescale,
    germs, plant, potpourri, diffuser, radio, book, newspaper, light switch, pull cord, boiler, washing,
    showering, shaving, brushing your teeth, singing, wee/pee, poo/poop, commode, lavatory, WC, toilet tank,
    toilet tissue, toilet paper holder, washbasin, hot tub, bath plug, bath rug, bath sponge, bath oil,
    bath pillow, face cloth, body lotion, bar of soap, shower mat, shower rod, shower hose, curtain,
    mirror cabinet, make-up mirror, make-up bag, wash bag, toiletries, cosmetics, hair products, hair clips,
    hair straightener, flat iron, blow dryer, hair clippers, electric razor, razor blades, beard trimmer,
    scissors, toothpick, Waterpik, mouthguard, cotton swabs, panty liners, Epsom salts, rubbing alcohol,
    peroxide, bandages, medication, painkillers, weighing scales, garbage can, rubbish bin, basket, robe,
    clothes, underwear, vent, exhaust fan, hand dryer, paper towels, stall, cubicle, changing table,
    drain cleaner, Febreze, mildew, soap scum, litter box, bathing, flushing

- name: in the bedroom
  value: 4
  scope: open
  also: [bedroom item]
  near: [furniture.n.01, bedclothes.n.01, clothing.n.01]
  answers: >-
    bed, pillow, wardrobe, duvet, blanket, lamp, sheet, mattress, alarm clock, dresser, mirror, curtains,
    closet, bedside table, nightstand, chest of drawers, quilt, comforter, bedspread, pillowcase, cushion,
    headboard, bunk bed, cot, crib, desk, chair, stool, shelf, bookcase, book, diary, magazine, television/TV,
    computer, laptop, phone, charger, radio, clock, rug, carpet, blinds, window, door, light, night light,
    fan, radiator, poster, picture, photo, clothes, pyjamas/pajamas, nightie, dressing gown, slippers, socks,
    shoes, underwear, hanger, laundry basket, teddy bear, toys, doll, jewellery box/jewelry box, make-up,
    perfume, hairbrush, hairdryer, tissues, glasses, glass of water, hot-water bottle, eye mask, earplugs,
    candle, plant, dreamcatcher, suitcase, dressing table, throw, eiderdown, valance, bed frame, ottoman,
    beanbag, armchair, vanity, drawers, coat, dress, shirt, hamper, speaker, headphones, games console,
    guitar, piggy bank, trophy, wallpaper, socket, light switch, monster, dreams, double bed, single bed,
    king-size bed, duvet cover, fitted sheet, bedding, covers, bed linen, electric blanket, mattress topper,
    box spring, bedpost, canopy, mosquito net, futon, sofa, bench, rocking chair, cupboard, cabinet, trunk,
    toy box, storage box, shoe rack, clothes rail, bookshelf, bedside lamp, reading light, lampshade,
    lava lamp, fairy lights, ceiling fan, air conditioner, heater, humidifier, floor, wall, ceiling, drapes,
    shutters, painting, photo frame, calendar, noticeboard, ornament, vase, flowers, bin, trash can,
    remote control, tablet, iPad, Kindle, Alexa, stereo, PlayStation, Xbox, baby monitor, stuffed animal,
    cuddly toy, Lego, comics, homework, pen, notebook, backpack, handbag, wallet, keys, watch,
    jewellery/jewelry, necklace, earrings, comb, deodorant, moisturiser/moisturizer, lip balm, straighteners,
    medicine, towel, bathrobe, nightgown, T-shirt, trousers, pants, jeans, jumper, sweater, skirt, suit, tie,
    belt, bra, hat, dirty laundry, dust, mess, cat, dog, dog bed, baby, husband, wife, sleeping, snoring,
    reading, nap, nightmare, breakfast in bed, en suite, queen bed, twin bed, four-poster, waterbed, daybed,
    air mattress, bassinet, cradle, footboard, bed skirt, mattress protector, top sheet, throw pillow,
    body pillow, weighted blanket, sleeping bag, side table, end table, table, bureau, armoire, chest,
    walk-in closet, couch, recliner, desk chair, desk lamp, floor lamp, light bulb, chandelier, LED lights,
    clock radio, white noise machine, sleep mask, CPAP machine, mobile phone, cell phone, phone charger,
    remote, DVD player, record player, video games, outlet, plug, artwork, tapestry, decorations, medals,
    journal, Bible, safe, shoebox, purse, bag, boots, shorts, hoodie, jacket, scarf, robe, nightdress,
    lingerie, coat hanger, laundry, ironing board, lotion, cologne, brush, water bottle, mug, snacks,
    soft toy, plushie, partner, sleep, getting dressed, bedbugs

- name: something for cleaning
  value: 4
  scope: kind
  also: [cleaning product, cleaning supplies, cleaning item]
  wordnet: [cleansing_agent.n.01, cleaning_implement.n.01]
  answers: >-
    mop, broom, vacuum cleaner/vacuum, Hoover, sponge, bleach, soap, duster, cloth, brush, bucket, detergent,
    dustpan, polish, washing-up liquid, dish soap, washing powder, laundry detergent, fabric softener,
    disinfectant, wipes, rag, towel, paper towel, rubber gloves/gloves, scourer, scouring pad, steel wool,
    Brillo pad, squeegee, feather duster, toilet brush, cleaner, window cleaner, oven cleaner, spray,
    stain remover, descaler, degreaser, air freshener, dishwasher tablets, dryer sheets, vinegar, baking soda,
    ammonia, water, lint roller, chamois, pressure washer, steam cleaner, dishwasher, washing machine, hose,
    Dettol, Windex, Lysol, Clorox, Domestos, Fairy, Persil, Tide, Cif, Swiffer, Febreze, shampoo, toothbrush,
    dishcloth, microfibre cloth/microfiber cloth, scrubbing brush, dustpan and brush, Magic Eraser,
    toilet cleaner, glass cleaner, floor cleaner, carpet cleaner, drain cleaner, all-purpose cleaner,
    furniture polish, antibacterial spray, kitchen roll, lemon juice, borax, rubbing alcohol,
    hydrogen peroxide, sanitiser/sanitizer, Pledge, Mr Clean, Mr Muscle, Flash, Ajax, Comet, Pine-Sol, Dawn,
    OxiClean, Vanish, Cillit Bang, Scrub Daddy, Dyson, Roomba, plunger

- name: part of a house
  value: 3
  scope: kind
  also: [part of a building]
  wordnet: [room.n.01]
  parts: [building.n.01, house.n.01, dwelling.n.01, room.n.01, structure.n.01, wall.n.01, roof.n.01]
  answers: >-
    kitchen, roof, door, window, bedroom, bathroom, wall, living room, floor, ceiling, stairs/staircase,
    attic, basement, garage, chimney, hall/hallway, dining room, lounge, cellar, loft, porch, balcony, garden,
    yard, toilet, study, office, sitting room, den, nursery, playroom, guest room, spare room, utility room,
    laundry room, pantry, larder, closet, cloakroom, conservatory, sunroom, library, gym, en suite, landing,
    corridor, foyer, lobby, entrance, patio, terrace, veranda, deck, driveway, shed, fence, gate, foundation,
    gutter, drainpipe, eaves, gable, rafter, beam, joist, pillar, column, arch, brick, tile, shingle, siding,
    insulation, plaster, skylight, dormer, windowsill, shutter, doorstep, step, threshold, doorbell, doorknob,
    letterbox, banister, railing, fireplace, hearth, mantelpiece, skirting board, baseboard, floorboard,
    carpet, radiator, boiler, plumbing, pipe, wiring, socket, lift, elevator, room, front door, back door,
    master bedroom, family room, game room, mudroom, breakfast nook, powder room, restroom, parlour/parlor,
    entryway, vestibule, walk-in closet, airing cupboard, cupboard, storeroom, crawl space, wine cellar,
    upstairs, downstairs, backyard, front yard, carport, stoop, extension, annexe/annex, bay window,
    patio door, door frame, window frame, handrail, downspout, awning, facade, drywall, vent, furnace,
    light switch, sink, shower, bathtub, mailbox

- name: in the garden
  value: 3
  scope: open
  also: [in the yard, in the backyard]
  near: [vascular_plant.n.01, insect.n.01, passerine.n.01, vegetable.n.01]
  includes: [garden tool, flower, tree, insect]
  answers: >-
    grass, flower, tree, shed, lawn, bush, fence, pond, plant, hedge, bench, gnome, weed, soil, earth, dirt,
    mud, greenhouse, gate, path, patio, deck, wall, flowerbed, flowerpot/pot, compost, mulch, manure, seed,
    bulb, leaf, shrub, moss, ivy, fern, nettle, herb, vegetable, tomato, carrot, potato, lettuce, bean, pea,
    pumpkin, strawberry, rhubarb, swing, slide, trampoline, sandpit, sandbox, treehouse, paddling pool, pool,
    hot tub, barbecue, grill, fire pit, table, chair, deckchair, hammock, parasol, gazebo, pergola, trellis,
    fountain, statue, sundial, bird bath, bird feeder, birdhouse, nest, washing line, water butt, scarecrow,
    stone, rock, gravel, bird, robin, hedgehog, squirrel, mole, frog, fox, rabbit, cat, dog, gardener, ball,
    beehive, vegetable patch, veg, fruit, fruit tree, berries, raspberries, blackberries, blueberries,
    cucumber, courgette, zucchini, squash, peppers, onion, garlic, cabbage, radish, beetroot, spinach, kale,
    broccoli, corn, leeks, mint, basil, rosemary, parsley, thyme, chives, vine, bramble, roots, twigs,
    branches, seedlings, raised bed, border, rockery, planter, hanging basket, window box, cold frame,
    compost heap, compost bin, fertiliser/fertilizer, weedkiller, bark chips, paving, stepping stones,
    pebbles, decking, arch, arbour/arbor, summer house, playhouse, Wendy house, climbing frame, swing set,
    toys, football, goal, garden furniture, sun lounger, picnic table, umbrella, BBQ, solar lights,
    wind chimes, ornaments, water feature, goldfish, koi, bird table, clothesline, rain barrel, bins, kennel,
    doghouse, rabbit hutch, chickens, blackbird, sparrow, pigeon, magpie, hummingbird, toad, mouse, chipmunk,
    gopher, deer, snake, molehill, water, sunshine, weeding, planting, digging, mowing, watering

- name: container
  value: 4
  scope: kind
  also: [something you put things in]
  wordnet: [vessel.n.03, box.n.01, bag.n.01, bag.n.04, bag.n.06, basket.n.01, bin.n.01, case.n.05,
    receptacle.n.01]
  narrower: [something with a lid]
  answers: >-
    box, bottle, jar, bag, can, tin, bucket, basket, bowl, cup, barrel, crate, pot, tub, carton, bin, jug,
    mug, glass, vase, flask, Thermos, Tupperware, lunchbox, suitcase, briefcase, backpack, rucksack, handbag,
    purse, wallet, pouch, sack, envelope, packet, parcel, tube, tank, drum, keg, cask, vat, urn, chest, trunk,
    case, drawer, cupboard, locker, safe, hamper, cooler, canister, caddy, pail, pitcher, carafe, decanter,
    beaker, vial, test tube, kettle, teapot, saucepan, pan, dish, tray, basin, trough, bathtub, skip,
    dumpster, silo, jerrycan, watering can, piggy bank, pencil case, toolbox, matchbox, shoebox, coffin,
    pocket, folder, capsule, punnet, cauldron, canteen, sachet, cardboard box, plastic bag, paper bag,
    Ziploc bag, tote, duffel bag, water bottle, Mason jar, cookie jar, tin can, trash can, dustbin,
    storage bin, shipping container, flowerpot, jewellery box/jewelry box, pillbox, cool box, casket, cabinet,
    fridge, fish tank, pack, package, cartridge, tumbler, goblet, tankard, hip flask, ramekin, amphora

- name: stationery
  value: 4
  scope: kind
  also: [office supplies, in a pencil case, on a desk]
  wordnet: [writing_implement.n.01, writing_paper.n.01]
  narrower: [something to write with, writing implement]
  answers: >-
    pen, pencil, paper, ruler, rubber, eraser, stapler, notebook, scissors, paper clip, highlighter, marker,
    glue, sharpener, envelope, tape, Sellotape, Scotch tape, folder, binder, file, Post-it, sticky note,
    notepad, calculator, hole punch, staples, crayon, felt tip, biro, ballpoint, fountain pen, gel pen,
    Sharpie, quill, chalk, charcoal, pastel, paintbrush, ink, cartridge, toner, compass, protractor,
    set square, stencil, Tipp-Ex, Wite-Out, correction fluid, glue stick, Blu Tack, drawing pin, thumbtack,
    pin, rubber band, elastic band, bulldog clip, clipboard, diary, planner, calendar, journal, exercise book,
    sketchbook, index card, card, postcard, label, sticker, stamp, divider, bookmark, pencil case,
    letter opener, paperweight, laminator, shredder, whiteboard, typewriter, coloured pencil/colored pencil,
    mechanical pencil, pencil sharpener, whiteboard marker, dry-erase marker, permanent marker, fineliner,
    rollerball, ring binder, binder clip, staple remover, pushpin, tape dispenser, masking tape, washi tape,
    Pritt Stick, correction tape, graph paper, lined paper, printer paper, construction paper, tracing paper,
    writing paper, legal pad, flashcard, plastic wallet, address book, ink pad

- name: in an office
  value: 3
  scope: open
  also: [at work, in the office]
  near: [electronic_equipment.n.01, furniture.n.01, document.n.01]
  includes: [stationery]
  answers: >-
    desk, computer, chair, printer, phone/telephone, keyboard, mouse, monitor, screen, laptop,
    photocopier/copier, scanner, fax machine/fax, filing cabinet, lamp, coffee, coffee machine, mug, kettle,
    water cooler, fridge, microwave, vending machine, bin, wastebasket, plant, clock, window, blinds, door,
    carpet, shelf, drawer, table, cubicle, meeting room, meeting, reception, lift, elevator, projector,
    flip chart, noticeboard, headset, cable, server, router, mouse mat, in-tray, documents, report, invoice,
    memo, email, spreadsheet, contract, business card, badge, lanyard, briefcase, safe, boss, manager,
    secretary, receptionist, colleague, intern, worker, accountant, cleaner, air conditioning,
    fire extinguisher, deadline, gossip, swivel chair, standing desk, desk lamp, partition, cupboard,
    bookshelf, locker, coat rack, sofa, conference room, boardroom, break room, kitchen, canteen, toilets,
    lobby, stairs, corridor, car park, bulletin board, ink cartridge, webcam, speaker, headphones, charger,
    docking station, hard drive, USB stick, extension lead, socket, Wi-Fi, internet, password, mouse pad,
    tablet, intercom, paperwork, letters, mail, post, parcel, forms, books, manual, rota, timesheet, payslip,
    expenses, budget, salary, promotion, presentation, PowerPoint, Excel, Zoom, Teams, Slack, video call,
    phone call, interview, training, typing, filing, printing, overtime, lunch break, coffee break, stress,
    office party, co-worker, employee, staff, supervisor, CEO, director, assistant, clerk, temp, client,
    customer, HR, IT support, security guard, janitor, suit, tie, key card, nameplate, photo frame, poster,
    stress ball, tea, water bottle, biscuits, doughnuts/donuts, sandwich, snacks, lunchbox, trash can,
    recycling bin, fan, radiator, lights, fire alarm, first aid kit, tissues, PC, desktop, Mac, hard disk,
    software, wires, cords, power strip, modem, mobile phone, cell phone, landline, answering machine,
    switchboard, copy machine, Xerox, copy paper, printer paper, label maker, franking machine, guillotine,
    paper cutter, tape dispenser, pen holder, desk organiser/desk organizer, Rolodex, inbox, out-tray,
    pigeonhole, file cabinet, mailroom, supply closet, storeroom, front desk, waiting room, restroom,
    bathroom, conference table, office chair, couch, footrest, bookcase, coffee maker, coffee pot, coffee cup,
    cups, water dispenser, water, lunch, cake, candy, garbage can, wastepaper basket, pictures, certificate,
    diploma, award, chart, graph, agenda, minutes, schedule, notes, name tag, ID card, time clock, people,
    team, employer, executive, administrator, office manager, lawyer, work, job, project, conference call,
    appraisal, pay cheque/paycheck, money, office politics, small talk

- name: toy
  value: 3
  scope: kind
  also: [children's toy, something children play with]
  wordnet: [plaything.n.01]
  near: [game_equipment.n.01]
  answers: >-
    doll, ball, teddy bear/teddy, Lego, toy car/car, Barbie, puzzle, jigsaw, yo-yo, train set/train, blocks,
    kite, robot, action figure, Play-Doh, Slinky, Frisbee, spinning top/top, marbles, skipping rope,
    jump rope, hula hoop, rocking horse, doll's house/dollhouse, puppet, rattle, stuffed animal, cuddly toy,
    toy soldier, water pistol, water gun, Nerf gun/Nerf, Rubik's cube, Playmobil, Duplo, Meccano, Hot Wheels,
    Scalextric, Transformers, Action Man, GI Joe, Ken, My Little Pony, Furby, Tamagotchi, Beanie Baby,
    Mr Potato Head, Etch A Sketch, jack-in-the-box, kaleidoscope, fidget spinner, slime, Silly Putty,
    plasticine, bubbles, balloon, pogo stick, space hopper, scooter, tricycle, bike, skateboard,
    roller skates, trampoline, swing, slide, seesaw, boomerang, slingshot, catapult, drone,
    remote-control car, model plane, truck, tractor, boat, dinosaur, rubber duck, tea set, drum, xylophone,
    whistle, bucket and spade, crayons, board game, cards, dominoes, jacks, Game Boy, walkie-talkie, sword,
    hobby horse, pinwheel, diabolo, Beyblade, Pokemon cards, Sylvanian Families, Polly Pocket, abacus,
    shape sorter, plushie, Squishmallow, rag doll, baby doll, Bratz, Cabbage Patch Kid, Care Bear, troll,
    Buzz Lightyear, Woody, Power Rangers, Funko Pop, Labubu, LOL doll, Littlest Pet Shop, Hatchimal, Matchbox,
    Tonka, Brio, K'Nex, Lincoln Logs, Magna-Tiles, Mega Bloks, Stickle Bricks, Fisher-Price, Spirograph,
    Lite-Brite, View-Master, Easy-Bake Oven, Bop It, Simon, Pop It, fidget toy, kinetic sand, marble run,
    stacking rings, play kitchen, playhouse, Wendy house, sandpit, sandbox, ball pit, wagon, pedal car,
    Super Soaker, cap gun, lightsaber, magic wand, dressing-up clothes, whoopee cushion, music box,
    wind-up toy, Russian doll, paper plane, bouncy ball, Jenga, Nintendo, PlayStation, Xbox, video game,
    chemistry set, loom bands, toy train, toy truck, toy gun, toy boat, toy plane, toy phone, toy kitchen,
    fire truck, dump truck, digger, race car, race track, slot cars, RC car, airplane/aeroplane, helicopter,
    rocket, building blocks, wooden blocks, Tinkertoys, Erector set, soft toy, bear, figurine, army men,
    tin soldier, farm animals, Barbie house, American Girl doll, Monster High, Sindy, Tiny Tears, paper doll,
    doll's pram, hand puppet, marionette, Elmo, Tickle Me Elmo, Teddy Ruxpin, Build-A-Bear, Jellycat, Webkinz,
    Shopkins, Stretch Armstrong, He-Man, Ninja Turtles, Batman, Spider-Man, Thomas the Tank Engine, Bionicle,
    Bakugan, Pogs, trading cards, football, basketball, soccer ball, beach ball, bat, Koosh ball, paddle ball,
    Swingball, Skip-It, skates, Rollerblades, bicycle, Big Wheel, go-kart, sledge/sled, hoverboard,
    squirt gun, water balloon, bow and arrow, Magic 8 Ball, Speak and Spell, Magna Doodle, Aquabeads, Orbeez,
    squishy, stress ball, chalk, colouring book/coloring book, stickers, clay, magic set, doctor's kit,
    cash register, bath toy, teether, mobile, kazoo, Monopoly, Twister, Operation, Connect Four, Wii,
    Nintendo Switch, games console
