# Model-labelled answer lists, commonest first. docs/architecture.md describes the fields.
- name: vehicle
  value: 3
  scope: kind
  also: [transport, transportation, means of transport, mode of transport, form of transport, way to travel]
  wordnet: [vehicle.n.01, public_transport.n.01]
  includes: [boat]
  answers: >-
    car, bus, train, truck, lorry, bicycle/bike, motorbike/motorcycle, plane/aeroplane/airplane, van, boat,
    tractor, taxi, helicopter, scooter, tram, ship, ambulance, fire engine, fire truck, police car, jeep, SUV,
    pickup, minivan, minibus, coach, limousine/limo, cab, moped, quad bike, ATV, go-kart, golf cart, buggy,
    camper van, caravan, motorhome, RV, trailer, convertible, sedan, saloon, hatchback, estate, station wagon,
    coupe, sports car, racing car, hearse, tank, bulldozer, digger, excavator, crane, forklift, steamroller,
    combine harvester, dump truck, tow truck, semi, tanker, snowplough/snowplow, snowmobile, subway,
    underground, tube, metro, monorail, locomotive, trolley, streetcar, cable car, funicular, jet, glider,
    airship, blimp, hot-air balloon, seaplane, rocket, spaceship, space shuttle, tricycle, unicycle, tandem,
    skateboard, Segway, hoverboard, roller skates, rickshaw, tuk-tuk, cart, wagon, carriage, chariot,
    stagecoach, sleigh, sledge/sled, wheelchair, pram, horse, automobile, Uber, school bus, double-decker,
    trolleybus, shuttle, bullet train, steam train, freight train, garbage truck, bin lorry, dustcart,
    monster truck, food truck, ice cream van, milk float, cement mixer, street sweeper, gritter,
    cherry picker, backhoe, JCB, ride-on mower, Zamboni, horsebox, armoured car/armored car, Humvee,
    Land Rover, four-by-four, people carrier, electric car, hybrid, roadster, hot rod, dune buggy, dirt bike,
    mountain bike, BMX, e-bike, e-scooter, Vespa, sidecar, mobility scooter, penny-farthing, pedicab,
    dog sled, chairlift, fighter jet, biplane, microlight, hang glider, Zeppelin, moon buggy

- name: boat
  value: 5
  scope: kind
  also: [ship, boat or ship]
  wordnet: [vessel.n.02]
  answers: >-
    yacht, canoe, ferry, kayak, sailboat/sailing boat, rowing boat/rowboat, speedboat, submarine, cruise ship,
    dinghy, raft, catamaran, barge, tugboat/tug, fishing boat, trawler, lifeboat, motorboat, houseboat,
    narrowboat, gondola, punt, pedalo, hovercraft, hydrofoil, jet ski, liner, tanker, cargo ship,
    container ship, freighter, battleship, warship, destroyer, frigate, cruiser, aircraft carrier, galleon,
    galley, longship, pirate ship, schooner, clipper, sloop, ketch, cutter, junk, dhow, steamboat/steamer,
    paddle steamer, icebreaker, pontoon, skiff, coracle, trimaran, ark, U-boat, rubber dinghy, canal boat,
    riverboat, paddle boat, powerboat, airboat, jet boat, longboat, Viking ship, tall ship, sailing ship,
    ocean liner, oil tanker, superyacht, cabin cruiser, water taxi, patrol boat, gunboat, corvette,
    minesweeper, landing craft, dredger, whaler, life raft, dragon boat, dugout, outrigger, sampan, brig,
    Titanic

- name: make of car
  value: 4
  scope: kind
  also: [car brand, car make, car, car manufacturer, brand of car]
  answers: >-
    Ford, Toyota, BMW, Mercedes/Mercedes-Benz, Audi, Volkswagen/VW, Honda, Ferrari, Porsche, Tesla, Nissan,
    Volvo, Fiat, Renault, Peugeot, Chevrolet/Chevy, Lamborghini, Jaguar, Mazda, Kia, Hyundai, Citroen, Skoda,
    Seat, Vauxhall, Opel, Mini, Jeep, Land Rover, Range Rover, Rolls-Royce, Bentley, Aston Martin, Lexus,
    Subaru, Suzuki, Mitsubishi, Dodge, Chrysler, Cadillac, Buick, Lincoln, GMC, Ram, Pontiac, Oldsmobile,
    Hummer, Acura, Infiniti, Genesis, Alfa Romeo, Maserati, Lancia, Bugatti, McLaren, Lotus, MG, Rover, Saab,
    Dacia, Smart, Lada, Trabant, Daihatsu, Isuzu, Daewoo, Polestar, Cupra, BYD, Rivian, Koenigsegg, Pagani,
    Maybach, Morgan, Austin, Triumph, DeLorean, Holden, Tata, Mustang, Corvette, Abarth, Alpine, Caterham,
    Daimler, Datsun, DS, Lucid, Mahindra, Mercury, Morris, Plymouth, Proton, Reliant, Saturn, Scion,
    SsangYong, Studebaker, TVR, Beetle, Golf, Prius, Fiesta, Civic, Corolla

- name: part of a car
  value: 4
  scope: kind
  also: [car part, in a car]
  parts: [car.n.01, motor_vehicle.n.01, wheeled_vehicle.n.01, internal-combustion_engine.n.01]
  answers: >-
    wheel, engine, steering wheel, door, tyre/tire, seat, brake, window, windscreen, windshield, boot, trunk,
    bonnet, hood, mirror, headlight, bumper, exhaust, clutch, gearbox, gear, gearstick, gear shift,
    accelerator, gas pedal, pedal, handbrake, seat belt, airbag, horn, indicator, blinker, turn signal, wiper,
    dashboard, speedometer, odometer, radio, satnav, heater, air conditioning, glovebox/glove compartment,
    cup holder, sun visor, headrest, armrest, roof, sunroof, roof rack, spoiler, fender, wing, grille, hubcap,
    rim, axle, chassis, suspension, shock absorber, spring, battery, alternator, starter, ignition, key,
    spark plug, piston, cylinder, valve, crankshaft, camshaft, carburettor/carburetor, radiator, fan belt,
    filter, fuel tank, gas tank, petrol tank, fuel pump, muffler, catalytic converter, transmission,
    differential, turbo, gasket, dipstick, number plate, licence plate/license plate, light, tail light,
    handle, lock, aerial, antenna, tow bar, mudguard, floor mat, motor, fuse, speaker, front seat, back seat,
    driver's seat, passenger seat, car seat, rear-view mirror, wing mirror, side mirror, windscreen wiper,
    windshield wiper, wiper blade, rear window, door handle, brake pedal, brake pad, brake disc, rotor,
    caliper, brake light, fog light, hazard lights, headlamp, reversing light, parking brake, emergency brake,
    throttle, gear lever, shifter, stick shift, steering column, power steering, fuel gauge, gauge,
    rev counter, tachometer, stereo, CD player, GPS, touchscreen, console, cigarette lighter, ashtray, vent,
    AC, cruise control, sensor, camera, alarm, central locking, carpet, upholstery, parcel shelf,
    spare tyre/spare tire, spare wheel, jack, alloy wheel, lug nut, wheel arch, bearing, mud flap, body,
    bodywork, frame, panel, paint, badge, tailgate, hatch, running board, tailpipe, exhaust pipe, silencer,
    manifold, drive shaft, flywheel, strut, timing belt, cambelt, fan, hose, water pump, oil, oil filter,
    air filter, oil pan, sump, coolant, thermostat, fuel injector, fuel cap, gas cap, starter motor,
    distributor, head gasket, engine block, supercharger, wiring

- name: building
  value: 4
  scope: kind
  also: [place in a town]
  wordnet: [building.n.01, housing.n.01, place_of_business.n.01]
  includes: [shop]
  answers: >-
    house, school, church, hospital, skyscraper, castle, library, hotel, office, museum, bank, factory, flat,
    apartment, bungalow, cottage, palace, mansion, villa, tower, cathedral, mosque, temple, synagogue, chapel,
    monastery, abbey, barn, shed, garage, stable, farmhouse, warehouse, shop, store, restaurant, cafe, pub,
    cinema, theatre/theater, opera house, gallery, stadium, arena, gym, station, airport, police station,
    fire station, post office, town hall, courthouse, prison, jail, embassy, parliament, university, college,
    clinic, lighthouse, windmill, mill, power station, observatory, greenhouse, hangar, fort, fortress,
    bunker, barracks, pyramid, pagoda, hut, cabin, shack, chalet, lodge, igloo, tent, tepee/teepee, yurt,
    treehouse, condo, duplex, townhouse, penthouse, manor, ranch, hostel, motel, inn, dormitory, tower block,
    casino, apartment block, block of flats, high-rise, terraced house, semi-detached, log cabin, beach hut,
    boathouse, outhouse, summer house, gazebo, pavilion, bandstand, silo, granary, brewery, distillery,
    refinery, workshop, laboratory, studio, city hall, capitol, community centre/community center,
    village hall, concert hall, leisure centre/leisure center, sports hall, swimming pool, ice rink,
    bowling alley, nightclub, bar, diner, aquarium, planetarium, nursery, kindergarten, care home,
    nursing home, hospice, orphanage, convent, basilica, shrine, gurdwara, vicarage, mausoleum, crematorium,
    chateau, citadel, clock tower, water tower, terminal, car park, guest house, White House,
    Empire State Building, Eiffel Tower, Taj Mahal, Buckingham Palace, Colosseum, Burj Khalifa

- name: shop
  value: 4
  scope: kind
  also: [store, on the high street]
  wordnet: [mercantile_establishment.n.01]
  includes: [chain store]
  answers: >-
    supermarket, bakery/baker, butcher, pharmacy, chemist, drugstore, bookshop/bookstore, clothes shop,
    shoe shop, florist, grocer/grocery store, greengrocer, fishmonger, newsagent, toy shop, pet shop,
    sweet shop, candy store, gift shop, hardware store, ironmonger, department store, convenience store,
    corner shop, off-licence, liquor store, deli/delicatessen, jeweller/jeweler, optician, hairdresser,
    barber, salon, boutique, charity shop, thrift store, antique shop, pawnshop, garden centre/garden center,
    furniture store, sports shop, music shop, record shop, phone shop, bike shop, electronics store,
    stationer, tobacconist, post office, travel agent, dry cleaner, launderette/laundromat, petrol station,
    gas station, coffee shop, chip shop, kiosk, market, mall, outlet, Tesco, Sainsbury's, Asda, Aldi, Lidl,
    Waitrose, Morrisons, Walmart, Target, Costco, IKEA, Boots, Primark, Zara, H&M, Argos, Harrods, Macy's,
    Walgreens, patisserie, cheese shop, wine shop, health food shop, farm shop, pound shop, dollar store,
    bike store, DIY store, art shop, card shop, souvenir shop, bookmaker, cobbler, tailor, haberdashery,
    nail bar, tattoo parlour, showroom, clothing store, shoe store, toy store, pet store, candy shop,
    game shop, computer shop, camera shop, craft store, fabric shop, bridal shop,
    jewellery shop/jewelry store, second-hand shop, general store, bodega, ice cream shop, cafe, vape shop,
    betting shop, car dealership, Co-op, Iceland, Marks and Spencer/M&S, John Lewis, Next, Superdrug, WHSmith,
    Waterstones, Poundland, B&Q, Currys, TK Maxx/TJ Maxx, Greggs, Kroger, Safeway, Whole Foods, Trader Joe's,
    CVS, Home Depot, Lowe's, Best Buy, Kohl's, Nordstrom, Gap, Old Navy, Sephora, 7-Eleven, Dollar Tree,
    Apple Store, Amazon

- name: brand
  value: 3
  scope: kind
  also: [brand name, company, famous brand]
  names: true
  includes: [make of car, airline, chain store]
  answers: >-
    Nike, Apple, Adidas, Coca-Cola/Coke, Samsung, Google, Amazon, Microsoft, McDonald's, Pepsi, Sony, Gucci,
    Puma, Lego, IKEA, Disney, Starbucks, Netflix, Facebook, Instagram, TikTok, YouTube, WhatsApp, Snapchat,
    Twitter, Spotify, Uber, Airbnb, eBay, PayPal, Visa, Mastercard, Intel, IBM, Dell, HP, Lenovo, Huawei,
    Nokia, LG, Panasonic, Philips, Bosch, Siemens, Dyson, Canon, Nikon, Kodak, Nintendo, PlayStation, Xbox,
    Reebok, Converse, Vans, Levi's, Zara, H&M, Gap, Uniqlo, Lacoste, Chanel, Dior, Prada, Versace, Armani,
    Burberry, Louis Vuitton, Hermes, Rolex, Swatch, Ray-Ban, Calvin Klein, Ralph Lauren, North Face, Nestle,
    Cadbury, Heinz, Kellogg's, Nutella, Oreo, Haribo, Pringles, Red Bull, Fanta, Heineken, Guinness,
    Burger King, KFC, Subway, Domino's, Nivea, Dove, L'Oreal, Colgate, Gillette, Pampers, Kleenex, Shell, BP,
    Boeing, FedEx, DHL, Walmart, Tesco, Aldi, Lidl, Barbie, Under Armour, New Balance, Asics, Fila, Umbro,
    Kappa, Champion, Skechers, Crocs, Ugg, Timberland, Dr Martens/Doc Martens, Clarks, Birkenstock, Jordan,
    Lululemon, Gymshark, Patagonia, Columbia, Canada Goose, Moncler, Barbour, Superdry, Supreme, Stone Island,
    Carhartt, Wrangler, Diesel, Guess, Tommy Hilfiger, Hugo Boss, Fred Perry, Ted Baker, Hollister,
    Abercrombie/Abercrombie and Fitch, American Eagle, Old Navy, Banana Republic, Forever 21,
    Urban Outfitters, Victoria's Secret, Primark, Next, Topshop, River Island, New Look, Mango, ASOS, Shein,
    Temu, Boohoo, Speedo, Quiksilver, Hanes, Fendi, Balenciaga, Givenchy, Valentino, Yves Saint Laurent/YSL,
    Dolce and Gabbana, Michael Kors, Coach, Kate Spade, Jimmy Choo, Louboutin, Tiffany, Cartier, Pandora,
    Swarovski, Omega, Casio, Seiko, Timex, Oakley, Samsonite, Target, Costco, Kroger, Walgreens, CVS, Macy's,
    Nordstrom, Sears, Kmart, Home Depot, Lowe's, Best Buy, Whole Foods, Trader Joe's, 7-Eleven, Sainsbury's,
    Asda, Morrisons, Waitrose, Co-op, Marks and Spencer/M&S, John Lewis, Harrods, Argos, Boots, Superdrug,
    Currys, B&Q, WHSmith, TK Maxx/TJ Maxx, Sports Direct, JD Sports, Foot Locker, Decathlon, Sephora, Etsy,
    Alibaba, Wendy's, Taco Bell, Pizza Hut, Papa John's, Chick-fil-A, Chipotle, Popeyes, Arby's, Five Guys,
    Dairy Queen, Dunkin'/Dunkin' Donuts, Krispy Kreme, Tim Hortons, Nando's, Greggs, Costa, Pret,
    Wetherspoons, Sprite, Dr Pepper, Mountain Dew, 7 Up, Gatorade, Lucozade, Ribena, Irn-Bru, Monster,
    Schweppes, Tropicana, Innocent, Evian, Perrier, Volvic, Nescafe, Nespresso, Folgers, Lipton, Tetley,
    Twinings, PG Tips, Yorkshire Tea, Budweiser, Bud Light, Coors, Corona, Carlsberg, Stella Artois, Smirnoff,
    Absolut, Bacardi, Jack Daniel's, Johnnie Walker, Baileys, Marlboro, Hershey's, Mars, Snickers, Twix,
    Kit Kat, M&M's, Reese's, Skittles, Lindt, Milka, Kinder, Ferrero, Toblerone, Galaxy, Wrigley's, Walkers,
    Lay's, Doritos, Cheetos, McVitie's, Nabisco, Ritz, Kraft, Campbell's, Quaker, General Mills, Cheerios,
    Weetabix, Hellmann's, Marmite, Knorr, Birds Eye, McCain, Hovis, Warburtons, Betty Crocker, Pillsbury,
    Oscar Mayer, Danone, Muller, Yoplait, Philadelphia, Lurpak, Ben and Jerry's, Haagen-Dazs, Magnum, Tabasco,
    Unilever, Procter and Gamble, Johnson and Johnson, Crest, Oral-B, Sensodyne, Listerine, Pantene,
    Head and Shoulders, Herbal Essences, Tresemme, Garnier, Olay, Neutrogena, Vaseline, Maybelline, Revlon,
    Rimmel, MAC, Clinique, Estee Lauder, Lancome, Avon, Fenty, Lush, Body Shop, Lynx, Axe, Old Spice, Tampax,
    Durex, Huggies, Andrex, Charmin, Bounty, Tide, Persil, Ariel, Fairy, Dettol, Clorox, Lysol, Febreze,
    Band-Aid, Tylenol, Advil, Nurofen, Pfizer, Bayer, Duracell, Energizer, Bic, Sharpie, Crayola, Post-it, 3M,
    Tupperware, Hallmark, Hoover, Whirlpool, Hotpoint, Miele, Electrolux, KitchenAid, Tefal, Ninja, Braun,
    General Electric/GE, Black and Decker, DeWalt, Makita, Caterpillar, John Deere, JCB, Toshiba, Hitachi,
    Sharp, JVC, Acer, Asus, Motorola, BlackBerry, Xiaomi, OnePlus, HTC, iPhone, Android, Bose, Beats, JBL,
    Sonos, Logitech, GoPro, Garmin, Fitbit, Polaroid, Fujifilm, Xerox, Epson, Nvidia, AMD, Cisco, Oracle,
    Adobe, Meta, Yahoo, LinkedIn, Pinterest, Reddit, Tinder, Zoom, Skype, OpenAI, SpaceX, Sega, Atari,
    Pokemon, Mattel, Hasbro, Fisher-Price, Nerf, Hot Wheels, Playmobil, Pixar, Marvel, Warner Brothers,
    Universal, Paramount, HBO, Hulu, BBC, ITV, CNN, ESPN, Sky, Virgin, Vodafone, O2, BT, Verizon, AT&T,
    T-Mobile, American Express/Amex, Barclays, HSBC, Lloyds, NatWest, Santander, Chase, Wells Fargo,
    Bank of America, Geico, UPS, Royal Mail, Lyft, Deliveroo, DoorDash, British Airways, Ryanair, easyJet,
    Emirates, Delta, Lufthansa, Airbus, Hilton, Marriott, Holiday Inn, Exxon, Esso, Texaco, Chevron, Michelin,
    Goodyear, Dunlop, Pirelli, Harley-Davidson, Yamaha, Kawasaki, Ducati, Vespa, Fender, Gibson, Wilson,
    Purina, Pedigree, Whiskas

- name: at the airport
  value: 4
  scope: open
  also: [on a plane]
  answers: >-
    plane/aeroplane/airplane, passport, luggage, suitcase, pilot, security, runway, gate, check-in, ticket,
    boarding pass, terminal, duty-free, customs, baggage, bag, hand luggage, flight attendant, stewardess,
    cabin crew, passenger, tourist, queue, line, trolley, carousel, conveyor belt, baggage claim,
    control tower, departures, arrivals, departure board, lounge, delay, flight, take-off, landing, scanner,
    X-ray, metal detector, sniffer dog, police, guard, visa, passport control, immigration, escalator,
    travelator, lift, elevator, shuttle, bus, taxi, train, car park, car hire, hotel, shop, restaurant, cafe,
    bar, coffee, toilets, seat, announcement, currency exchange, perfume, souvenir, magazine, neck pillow,
    hangar, helicopter, jet, fuel, radar, windsock, airline, cockpit, wing, seat belt, life jacket, tray,
    scales, newspaper, sandwich, water, phone, laptop, backpack, pushchair, wheelchair, porter, cleaner,
    mechanic, air traffic controller, ground crew, jet bridge, tarmac, apron, baggage cart, luggage tag,
    lost property, information desk, vending machine, cash machine, clock, screen, sign, camera, chapel,
    holiday, jet lag, captain, co-pilot, steward, air hostess, baggage handler, security guard,
    customs officer, border control, TSA, traveller/traveler, businessman, families, crying baby, taxi driver,
    check-in desk, kiosk, bag drop, carry-on, holdall, duffel bag, briefcase, handbag, lost luggage,
    excess baggage, body scanner, pat-down, liquids, plastic bag, ID, fingerprints, CCTV, barrier, turnstile,
    moving walkway, stairs, monorail, buggy, parking lot, rental car, drop-off, waiting area, smoking area,
    prayer room, restroom, charging point, Wi-Fi, water fountain, ATM, bureau de change, gift shop, bookshop,
    food court, fast food, Starbucks, McDonald's, WHSmith, Toblerone, chocolate, alcohol, cigarettes,
    sunglasses, snacks, beer, book, headphones, adapter, eye mask, earplugs, boarding, final call, layover,
    stopover, connection, transfer, cancellation, upgrade, first class, business class, economy, waiting,
    running, goodbyes, hugs, welcome sign, vacation, jumbo jet, private jet, cargo, engine, fuel truck,
    fire engine, taxiway, runway lights, window seat, aisle, overhead locker, sick bag, oxygen mask,
    emergency exit, turbulence, Boeing, Airbus, Ryanair, easyJet, British Airways, Delta, Emirates, aircraft,
    cases, people, crowds, staff, gate agent, ticket agent, ticket counter, ticket machine, security check,
    security line, checkpoint, X-ray machine, bins, drug dog, dogs, air marshal, passport photo, stamp,
    itinerary, departure lounge, arrivals hall, concourse, flight board, monitors, intercom, loudspeaker,
    chairs, benches, windows, luggage cart, luggage carousel, baggage reclaim, lost and found,
    moving sidewalk, tram, shuttle bus, Uber, parking, parking garage, bathroom, stores, newsstand,
    coffee shop, food, drinks, travel pillow, blanket, charger, money, travel, travelling/traveling, flying,
    trip, landing strip, tower, landing gear, propeller, tray table, armrest, overhead bin, drinks trolley,
    in-flight meal, in-flight movie, peanuts, pretzels, safety card, safety demonstration, life vest,
    autopilot, black box, stress, noise, Heathrow, Gatwick, JFK, LAX, United, American Airlines, Southwest,
    Lufthansa

- name: at the beach
  value: 3
  scope: open
  also: [at the seaside, by the sea]
  includes: [water sport]
  near: [mollusk.n.01, crustacean.n.01, seabird.n.01, boat.n.01, swimsuit.n.01]
  answers: >-
    sand, sea, waves, towel, shell/seashell, sun, sandcastle, bucket, spade, shovel, crab, seagull, umbrella,
    parasol, sunscreen, sun cream, ice cream, bikini, swimsuit, trunks, deckchair, sun lounger, lifeguard,
    surfboard, surfer, beach ball, ball, seaweed, water, ocean, tide, rocks, pebbles, rock pool, dunes, cliff,
    cave, pier, promenade, boardwalk, lighthouse, beach hut, boat, pedalo, jet ski, lilo, rubber ring,
    snorkel, goggles, flippers, wetsuit, flip-flops, sandals, sunglasses, hat, shorts, windbreak, tent,
    picnic, cooler, barbecue, bonfire, fish and chips, cocktail, bar, book, kite, Frisbee, volleyball, net,
    flag, buoy, starfish, jellyfish, fish, shark, dolphin, seal, turtle, coral, palm tree, coconut, driftwood,
    litter, footprints, donkey, dog, tourists, children, people, sunbathing, sunburn, tan, sunset, salt, wind,
    breeze, swimmer, swimming, paddling, sunbed, sunhat, beach bag, mat, armbands, inflatable, bodyboard,
    kayak, sailboat, yacht, ship, harbour, jetty, breakwater, shingle, shore, coast, bay, island, horizon,
    foam, mussel, oyster, lobster, shrimp, pelican, arcade, metal detector, lemonade, beer, sandwich,
    beach towel, beach chair, blanket, cabana, cool box, sunblock, suntan lotion, aftersun, swimming costume,
    bathing suit, board shorts, sarong, Speedos, rash vest, cap, Crocs, water shoes, bare feet, life jacket,
    lifebuoy, lifeguard tower, coastguard, lifeboat, rubber dinghy, float, boogie board, paddleboard, canoe,
    speedboat, banana boat, fishing boat, fishing rod, fisherman, anchor, shipwreck, treasure,
    message in a bottle, sea glass, fossils, stones, sandbar, reef, cove, lagoon, surf, spray, current,
    riptide, sea wall, groyne, sea air, sky, clouds, sunshine, heat, sunrise, hermit crab, clam, cockle,
    limpet, barnacle, conch, sand dollar, sea urchin, anemone, octopus, stingray, whale, sea lion, sandpiper,
    birds, sandflies, kelp, families, sunbather, vendor, digging, building sandcastles, burying dad, crabbing,
    beachcombing, skimming stones, splashing, walking, jogging, reading, napping, tanning, football, cricket,
    bat and ball, water pistol, mini golf, funfair, Punch and Judy, ice lolly, popsicle, ice cream van,
    stick of rock, candyfloss, cotton candy, chips, fries, hot dog, doughnuts/donuts, seafood, watermelon,
    soda, cold drinks, snacks, cafe, hotel, shower, changing room, toilets, postcard, souvenirs, hammock,
    speaker, camera, magazine, holiday, vacation, saltwater, seawater, high tide, low tide, tide pool,
    undertow, rip current, shoreline, coastline, sand dunes, beach grass, sea foam, sea breeze, hot sand,
    sunny, hot, summer, fun, relaxing, playing, kids, couples, crowds, beach umbrella, chair, lounge chair,
    beach mat, canopy, pail, bucket and spade, sand toys, toys, sand sculpture, floaties, pool noodle,
    inner tube, raft, skimboard, beach volleyball, volleyball net, paddle ball, soccer, swimwear, swim trunks,
    cover-up, straw hat, visor, tanning oil, lotion, tan lines, drinks, food, water bottle, ice, snow cone,
    margarita, pina colada, beach bar, tiki bar, snack bar, restaurant, beach house, resort, dock, marina,
    cruise ship, warning flag, whistle, trash, plastic, bottles, gulls, sea turtle, sand fleas, algae, urchin,
    sea snail, scallop, pearl, mermaid, music, radio, campfire, fireworks

- name: on a camping trip
  value: 4
  scope: open
  also: [camping, at a campsite]
  answers: >-
    tent, sleeping bag, campfire/fire, torch, flashlight, marshmallows, stove, backpack, rucksack, lantern,
    matches, lighter, firewood, pegs, mallet, poles, rope, groundsheet, tarp, air bed, mattress, mat, pillow,
    blanket, hammock, chair, table, cooler, cool box, kettle, pot, pan, mug, plate, cutlery, knife, penknife,
    axe, tin opener, flask, water, water bottle, food, beans, sausages, hot dogs, s'mores, beer, barbecue,
    gas, map, compass, binoculars, whistle, first aid kit, insect repellent, bug spray, sunscreen,
    toilet paper, towel, boots, wellies, raincoat, batteries, guitar, cards, ghost stories, caravan,
    camper van, canoe, fishing rod, hiking, mosquitoes, midges, ants, bear, owl, stars, rain, mud, forest,
    trees, lake, river, field, shower, scouts, camp bed, awning, guy rope, headlamp, lamp, candle, kindling,
    charcoal, grill, tongs, skewers, bowl, cup, coffee, tea, cocoa, snacks, soap, toothbrush, shovel, bucket,
    bin bags, camera, radio, book, hat, fleece, campsite, pitch, stakes, flysheet, hammer, air mattress, pump,
    sleeping pad, roll mat, cot, folding chair, picnic table, gazebo, windbreak, mosquito net, head torch,
    glow sticks, fairy lights, power bank, solar charger, generator, phone, GPS, walkie-talkie,
    Swiss Army knife, multitool, hatchet, saw, duct tape, string, clothes line, flint, firelighters, fire pit,
    logs, sticks, smoke, propane, frying pan, mess tin, spork, fork, spoon, can opener, bottle opener,
    Thermos, canteen, water filter, foil, washing-up bowl, ice, bacon, eggs, burgers, bread, sandwiches,
    noodles, soup, porridge, cereal, baked potatoes, canned food, trail mix, jerky, granola bars, crisps,
    chips, chocolate, graham crackers, hot chocolate, milk, wine, wet wipes, toothpaste, deodorant, plasters,
    Band-Aids, hand sanitiser/hand sanitizer, toilets, outhouse, clothes, socks, jacket, jumper, sweater,
    waterproofs, poncho, thermals, swimsuit, flip-flops, sunglasses, umbrella, RV, motorhome, trailer, cabin,
    yurt, car, bike, kayak, boat, fishing, swimming, walking, stargazing, singing, cooking, board games,
    Frisbee, family, friends, dog, ranger, bugs, spiders, ticks, flies, wasps, raccoon, deer, squirrel, snake,
    birds, woods, mountains, stream, trail, grass, moon, sunrise, tent pegs, tent poles, rain fly, canopy,
    inflatable mattress, camping chair, camping stove, gas stove, gas canister, fuel, lighter fluid,
    fire starter, paracord, pocket knife, ax, machete, flare, bear spray, mosquito repellent,
    citronella candle, sun cream, bandages, medicine, hiking boots, walking stick, hoodie, coat, shorts,
    underwear, pyjamas/pajamas, gloves, rain gear, swimming costume, shampoo, paper towels, paper plates,
    trash bags, utensils, dishes, skillet, Dutch oven, coffee pot, ice chest, drinks, soda, juice, fruit,
    nuts, hamburgers, baked beans, Spam, pancakes, fish, bait, tackle box, camper, truck, campground,
    wilderness, nature, outdoors, wildlife, animals, insects, wolf, fox, coyote, moose, skunk, poison ivy,
    rocks, dirt, leaves, fresh air, waterfall, sunset, stories, songs, games, roasting marshmallows, sleeping,
    hunting, canoeing, climbing, portaloo, park ranger, kids
