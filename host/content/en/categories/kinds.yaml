# Model-labelled lists for concrete kinds that a user may ask for.
- name: team sport
  value: 4
  scope: kind
  dealt: false
  also: [team game]
  answers: >-
    football, soccer, basketball, baseball, rugby, hockey, cricket, volleyball, netball, ice hockey,
    field hockey, American football, handball, lacrosse, softball, water polo, polo, rounders, rowing,
    dodgeball, curling, relay, ultimate frisbee, beach volleyball, rugby league, rugby union,
    Gaelic football, hurling, Aussie rules, futsal, kickball, cheerleading, tug of war, bobsleigh/bobsled,
    synchronised swimming/synchronized swimming, doubles tennis

- name: racket sport
  value: 4
  scope: kind
  dealt: false
  also: [racquet sport, racket game]
  answers: >-
    tennis, badminton, squash, table tennis, ping pong, racquetball/racketball, pickleball, padel,
    paddle tennis, real tennis, lawn tennis, beach tennis, soft tennis, platform tennis, paddleball, rackets,
    racketlon, speedminton, swingball, pelota, lacrosse

- name: ball game
  value: 4
  scope: kind
  dealt: false
  also: [ball sport, sport played with a ball]
  answers: >-
    football, soccer, basketball, tennis, baseball, cricket, rugby, golf, volleyball, netball, hockey,
    handball, softball, squash, table tennis/ping pong, bowling, bowls, snooker, pool, billiards, dodgeball,
    rounders, lacrosse, polo, water polo, croquet, American football, pickleball, padel, kickball, catch,
    boules, bocce, racquetball

- name: athletics event
  value: 4
  scope: kind
  dealt: false
  also: [athletics, track and field, track and field event, athletic event]
  answers: >-
    sprint, hundred metres/hundred meters, marathon, long jump, high jump, triple jump, pole vault, hurdles,
    relay, javelin, discus, shot put, hammer/hammer throw, steeplechase, decathlon, heptathlon, pentathlon,
    race walking, running, cross country, mile, half marathon

- name: extreme sport
  value: 4
  scope: kind
  dealt: false
  also: [adventure sport, dangerous sport]
  answers: >-
    skydiving, bungee jumping, base jumping, rock climbing, snowboarding, skateboarding, surfing,
    paragliding, hang gliding, mountain biking, BMX, motocross, parkour, white water rafting, kitesurfing,
    windsurfing, cliff diving, cave diving, scuba diving, free diving, ice climbing, mountaineering,
    abseiling, wingsuit flying, wakeboarding, ski jumping, skiing, parachuting, caving

- name: exercise
  value: 4
  scope: kind
  dealt: false
  also: [physical exercise, workout, form of exercise]
  answers: >-
    running, walking, jogging, swimming, cycling, push-up, press-up, sit-up, squat, lunge, plank, pull-up,
    chin-up, burpee, crunch, jumping jack, star jump, yoga, Pilates, aerobics, weightlifting, deadlift,
    bench press, bicep curl, leg press, stretching, skipping, rowing, dancing, spinning, Zumba, cardio,
    boxing, hiking, CrossFit, circuit training, dip, sprinting

- name: gym equipment
  value: 4
  scope: kind
  dealt: false
  also: [exercise equipment,
    fitness equipment, exercise machine, gym machine]
  answers: >-
    treadmill, dumbbell, weights, barbell, kettlebell, exercise bike/bike, rowing machine/rower,
    cross trainer, elliptical, bench, bench press, mat, yoga mat, medicine ball, exercise ball,
    resistance band, skipping rope/jump rope, pull-up bar, squat rack, leg press, Smith machine,
    cable machine, stair climber/StairMaster, punching bag/punchbag, foam roller, step, weight plate,
    lat pulldown, chest press, battle rope, spin bike, trampoline, rings, parallel bars, balance beam,
    pommel horse

- name: string instrument
  value: 4
  scope: kind
  dealt: false
  also: [stringed instrument, instrument with strings]
  answers: >-
    violin, guitar, cello, viola, double bass, harp, banjo, ukulele, bass, bass guitar, mandolin, fiddle,
    piano, lute, sitar, lyre, electric guitar, acoustic guitar, zither, harpsichord, dulcimer, balalaika,
    bouzouki, oud, koto, erhu, shamisen, viol, hurdy-gurdy, steel guitar

- name: wind instrument
  value: 4
  scope: kind
  dealt: false
  also: [instrument you blow]
  includes: [brass instrument]
  narrower: [woodwind, woodwind instrument]
  answers: >-
    flute, clarinet, oboe, saxophone/sax, bassoon, recorder, piccolo, harmonica/mouth organ, bagpipes,
    panpipes, tin whistle, penny whistle, whistle, cor anglais/English horn, didgeridoo, ocarina, fife,
    bass clarinet, contrabassoon, kazoo, melodica, organ, accordion

- name: brass instrument
  value: 4
  scope: kind
  dealt: false
  also: [in a brass band]
  answers: >-
    trumpet, trombone, tuba, French horn, horn, cornet, bugle, euphonium, sousaphone, flugelhorn, baritone,
    tenor horn, bass trombone, mellophone, piccolo trumpet, post horn, hunting horn, sackbut, helicon,
    Wagner tuba

- name: percussion instrument
  value: 4
  scope: kind
  dealt: false
  also: [percussion]
  narrower: [drum]
  answers: >-
    drum, drum kit, cymbal, triangle, tambourine, xylophone, glockenspiel, maracas, bongo, snare drum/snare,
    bass drum, timpani, kettledrum, gong, cowbell, castanets, marimba, conga, bell, chimes, wood block,
    steel drum, vibraphone, hi-hat, tom-tom, djembe, tabla, cajon, claves, shaker, piano

- name: aircraft
  value: 4
  scope: kind
  dealt: false
  also: [flying vehicle, air transport, flying machine]
  narrower: [plane, airplane, aeroplane]
  answers: >-
    plane, aeroplane/airplane, helicopter/chopper, jet, glider, hot air balloon/balloon, airship, blimp,
    Zeppelin, drone, fighter jet/fighter, bomber, jumbo jet, private jet, airliner, biplane, seaplane,
    cargo plane, passenger plane, light aircraft, microlight, hang glider, Boeing, Airbus, Concorde,
    Spitfire, Hurricane, Lancaster, Cessna, Harrier, Chinook, Apache, stealth bomber, turboprop, autogyro,
    crop duster, rocket, space shuttle

- name: four-wheeled vehicle
  value: 4
  scope: kind
  dealt: false
  also: [vehicle with four wheels, road vehicle, motor vehicle]
  answers: >-
    car, truck, van, bus, lorry, jeep, SUV, taxi/cab, pickup/pickup truck, minivan, minibus, tractor,
    quad bike/quad, ATV, go-kart, golf cart/golf buggy, ambulance, police car, fire engine/fire truck,
    limousine/limo, camper van, motorhome, RV, coach, sedan/saloon, hatchback, estate car/station wagon,
    convertible, sports car, racing car/race car, hearse, wagon, carriage, buggy, forklift, Land Rover,
    monster truck

- name: construction vehicle
  value: 4
  scope: kind
  dealt: false
  also: [heavy machinery, construction equipment, construction machine]
  answers: >-
    digger, bulldozer, crane, excavator, dump truck/dumper, cement mixer/concrete mixer, forklift,
    steamroller/roller, backhoe, JCB, loader, grader, cherry picker, tractor, truck, lorry, tipper,
    pile driver, paver, skid steer, telehandler, flatbed, scissor lift

- name: root vegetable
  value: 4
  scope: kind
  dealt: false
  also: [root veg, vegetable that grows underground, tuber]
  answers: >-
    carrot, potato, parsnip, turnip, beetroot/beet, swede, rutabaga, radish, sweet potato, yam, celeriac,
    onion, garlic, ginger, cassava, horseradish, daikon, taro, Jerusalem artichoke, turmeric, shallot,
    jicama, salsify, sugar beet, kohlrabi, yuca

- name: green vegetable
  value: 4
  scope: kind
  dealt: false
  also: [greens, green veg]
  narrower: [leafy vegetable, leafy green]
  answers: >-
    broccoli, spinach, cabbage, lettuce, kale, pea, green bean, Brussels sprout/sprout, cucumber, celery,
    asparagus, courgette/zucchini, leek, green pepper, runner bean, broad bean, bean, rocket/arugula,
    watercress, chard, bok choy/pak choi, collard greens, spring onion/scallion, artichoke, okra, mangetout,
    snow pea, sugar snap, edamame, cress, romaine, endive, marrow

- name: bean or pulse
  value: 4
  scope: kind
  dealt: false
  also: [pulse, legume]
  narrower: [bean]
  answers: >-
    baked bean, kidney bean, black bean, lentil, chickpea/garbanzo, pea, green bean, broad bean/fava bean,
    runner bean, butter bean, lima bean, pinto bean, soybean/soya bean, haricot, navy bean, cannellini,
    borlotti, mung bean, black-eyed pea, split pea, edamame, adzuki, string bean, French bean, peanut

- name: tropical fruit
  value: 4
  scope: kind
  dealt: false
  also: [exotic fruit]
  answers: >-
    mango, pineapple, banana, papaya, coconut, passion fruit, guava, kiwi, lychee, dragon fruit, star fruit,
    jackfruit, durian, pomegranate, melon, watermelon, plantain, avocado, rambutan, mangosteen, breadfruit,
    tamarind, persimmon, acai, soursop, pawpaw, date, lime, pomelo, kumquat

- name: soup
  value: 4
  scope: kind
  dealt: false
  also: [soup or stew, broth]
  answers: >-
    tomato, chicken, chicken noodle, vegetable, mushroom, minestrone, French onion, onion, leek and potato,
    lentil, pea, pea and ham, split pea, oxtail, pumpkin, butternut squash, carrot and coriander, broccoli,
    potato, clam chowder, chowder, bisque, lobster bisque, gazpacho, miso, ramen, pho, borscht, broth,
    Scotch broth, consomme, wonton, hot and sour, egg drop, mulligatawny, goulash, gumbo, stew, noodle, beef,
    fish, bean, tom yum, bouillabaisse, cream of mushroom, cream of tomato

- name: sandwich filling
  value: 4
  scope: open
  dealt: false
  also: [sandwich, in a sandwich, on a sandwich]
  includes: [cheese]
  answers: >-
    ham, cheese, tuna, egg, chicken, bacon, turkey, beef, roast beef, BLT, peanut butter, jam, jelly,
    lettuce, tomato, cucumber, mayonnaise/mayo, butter, mustard, pickle, salami, sausage, salmon, prawn,
    egg mayonnaise, egg salad, cress, salad, onion, avocado, hummus, pastrami, corned beef, pulled pork,
    meatball, steak, Nutella, Marmite, honey, banana, coleslaw, ketchup, chutney, bologna, club,
    grilled cheese, Reuben, fish finger, falafel, crisps, bread

- name: fast food
  value: 4
  scope: kind
  dealt: false
  also: [takeout, takeaway food, street food]
  answers: >-
    burger, hamburger, cheeseburger, fries/French fries, chips, pizza, hot dog, chicken nugget/nugget,
    fried chicken, kebab, fish and chips, taco, burrito, sandwich, wrap, sub, onion ring, chicken wing,
    milkshake, doughnut/donut, nachos, noodles, curry, Chinese, falafel, corn dog, hash brown, sausage roll,
    Big Mac, Whopper, Happy Meal, McDonald's, KFC, Burger King, Subway, Taco Bell, Wendy's, Domino's

- name: restaurant chain
  value: 4
  scope: kind
  dealt: false
  also: [fast food restaurant, fast food chain, restaurant]
  names: true
  answers: >-
    McDonald's, Burger King, KFC, Subway, Pizza Hut, Domino's, Taco Bell, Wendy's, Starbucks, Nando's,
    Five Guys, Chipotle, Chick-fil-A, Popeyes, Arby's, Dunkin', Dairy Queen, In-N-Out, Papa John's,
    Olive Garden, Applebee's, Denny's, IHOP, Chili's, Red Lobster, Panda Express, Panera, Sonic, TGI Fridays,
    Hard Rock Cafe, Greggs, Costa, Pret, Wagamama, Pizza Express, Wetherspoons, Harvester, Zizzi, Tim Hortons

- name: biscuit or cookie
  value: 4
  scope: kind
  dealt: false
  also: [biscuit, cookie]
  answers: >-
    chocolate chip, digestive, Oreo, shortbread, custard cream, bourbon, Hobnob, rich tea, ginger nut,
    ginger snap, gingerbread, Jammie Dodger, Jaffa Cake, wafer, oatmeal, oatmeal raisin, sugar cookie,
    peanut butter, snickerdoodle, macaroon, macaron, biscotti, fortune cookie, malted milk, Garibaldi,
    fig roll, Biscoff, Penguin, graham cracker, cracker, ladyfinger, Florentine, Thin Mint

- name: pie
  value: 4
  scope: kind
  dealt: false
  also: [pie or tart, tart]
  answers: >-
    apple, cherry, pumpkin, pecan, lemon meringue, key lime, blueberry, banoffee, mince, steak,
    steak and kidney, steak and ale, chicken, chicken and mushroom, pork, shepherd's, cottage, fish, meat,
    pot pie, rhubarb, peach, custard, banana cream, sweet potato, strawberry, blackberry, chocolate,
    cheese and onion, treacle tart, Bakewell tart, jam tart, quiche

- name: breakfast cereal
  value: 4
  scope: kind
  dealt: false
  also: [cereal brand]
  answers: >-
    cornflakes, Cheerios, Weetabix, Rice Krispies, Coco Pops, Frosties, Frosted Flakes, Special K, muesli,
    granola, porridge, oatmeal, Shreddies, Shredded Wheat, bran flakes, All-Bran, Raisin Bran, Crunchy Nut,
    Froot Loops, Lucky Charms, Cap'n Crunch, Cinnamon Toast Crunch, Cocoa Puffs, Sugar Puffs, Apple Jacks,
    Trix, Chex, Wheaties, Golden Grahams, Alpen, Ready Brek

- name: grain
  value: 4
  scope: kind
  dealt: false
  also: [cereal, cereal grain, cereal crop]
  answers: >-
    wheat, rice, barley, oat, rye, corn, maize, quinoa, millet, spelt, buckwheat, sorghum, bulgur, couscous,
    farro, amaranth, teff, semolina, durum, bran, brown rice, wild rice, basmati, freekeh, triticale

- name: crop
  value: 4
  scope: kind
  dealt: false
  also: [farm crop, something farmers grow]
  includes: [grain]
  answers: >-
    wheat, corn, potato, soybean/soy, cotton, sugar cane, sugar beet, rapeseed/canola, tobacco, coffee, tea,
    cocoa, bean, pea, carrot, cabbage, onion, turnip, tomato, lettuce, sunflower, hay, alfalfa, flax, hemp,
    hops, grape, apple, orange, banana, strawberry, peanut, olive, pumpkin

- name: cuisine
  value: 4
  scope: kind
  dealt: false
  also: [world cuisine, national cuisine, style of cooking]
  answers: >-
    Italian, Chinese, Indian, Mexican, Thai, Japanese, French, Greek, Spanish, American, British, Korean,
    Vietnamese, Turkish, Lebanese, Moroccan, Caribbean, Jamaican, Mediterranean, Middle Eastern, Ethiopian,
    German, Polish, Portuguese, Brazilian, Peruvian, Malaysian, Indonesian, Persian, Cajun, Tex-Mex,
    soul food, Asian, fusion, vegan, vegetarian

- name: cooking method
  value: 4
  scope: kind
  dealt: false
  also: [way to cook, cooking technique, cooking verb, method of cooking]
  answers: >-
    boil/boiling, fry/frying, bake/baking, roast/roasting, grill/grilling, steam/steaming, poach/poaching,
    saute/sauteing, stir-fry, deep-fry, air-fry, pan-fry, barbecue, broil/broiling, simmer/simmering,
    stew/stewing, braise/braising, microwave, toast/toasting, smoke/smoking, sear/searing, blanch/blanching,
    slow cook, pressure cook, sous vide, scramble, flambe, griddle

- name: spirit
  value: 4
  scope: kind
  dealt: false
  also: [hard liquor, spirit or liqueur, liqueur, distilled drink]
  answers: >-
    vodka, gin, whisky/whiskey, rum, brandy, tequila, bourbon, Scotch, cognac, schnapps, absinthe, sambuca,
    ouzo, mezcal, grappa, rye, moonshine, amaretto, Baileys, Jagermeister, Cointreau, triple sec, Kahlua,
    Malibu, limoncello, Bacardi, Smirnoff, Jack Daniel's, Southern Comfort, Campari, Armagnac, calvados,
    soju, raki, aquavit, pisco

- name: wine
  value: 4
  scope: kind
  dealt: false
  narrower: [grape variety]
  answers: >-
    red, white, rose, Champagne, Prosecco, Merlot, Chardonnay, Sauvignon Blanc, Cabernet Sauvignon/Cabernet,
    Pinot Noir, Pinot Grigio, Shiraz/Syrah, Malbec, Rioja, Riesling, Zinfandel, Chianti, Bordeaux, Burgundy,
    Beaujolais, Chablis, Cava, Moscato, port, sherry, Madeira, Marsala, sparkling, dessert wine, mulled wine,
    claret, Tempranillo, Grenache, Chenin Blanc, Sancerre, Barolo, Lambrusco, vermouth

- name: beer
  value: 4
  scope: kind
  dealt: false
  narrower: [beer brand, brand of beer]
  answers: >-
    lager, ale, stout, bitter, IPA, pale ale, pilsner, porter, wheat beer, craft beer, mild, brown ale, sour,
    shandy, draught/draft, light beer, Guinness, Budweiser, Bud Light, Heineken, Corona,
    Stella Artois/Stella, Carlsberg, Carling, Foster's, Peroni, Coors, Miller, Beck's, Amstel, San Miguel,
    Modelo, Blue Moon, BrewDog, Asahi, Kronenbourg

- name: coffee drink
  value: 4
  scope: kind
  dealt: false
  also: [coffee]
  answers: >-
    espresso, latte, cappuccino, Americano, mocha, flat white, macchiato, cortado, iced coffee, cold brew,
    black, white, filter, instant, decaf, Irish coffee, Turkish coffee, frappe, Frappuccino, cafe au lait,
    ristretto, affogato, double espresso, drip, long black

- name: tea
  value: 4
  scope: kind
  dealt: false
  narrower: [herbal tea]
  answers: >-
    green, black, Earl Grey, English breakfast, chamomile/camomile, peppermint, mint, herbal, chai, jasmine,
    oolong, Darjeeling, Assam, Ceylon, rooibos, matcha, white, iced, lemon, ginger, fruit, bubble tea,
    lapsang souchong, hibiscus, sweet tea, Yorkshire Tea, PG Tips, Lipton

- name: bag
  value: 4
  scope: kind
  dealt: false
  also: [bag or luggage, luggage, baggage]
  answers: >-
    handbag, backpack, rucksack, suitcase, purse, tote/tote bag, shopping bag, carrier bag, plastic bag,
    paper bag, briefcase, satchel, clutch, duffel bag/duffel, holdall, school bag, gym bag, shoulder bag,
    messenger bag, bum bag, fanny pack, laptop bag, bin bag, trash bag, sleeping bag, tea bag, sack, pouch,
    wash bag, make-up bag, beach bag, nappy bag/diaper bag, carry-on, trunk, knapsack, pannier, golf bag,
    sandwich bag

- name: coin or money
  value: 4
  scope: kind
  dealt: false
  also: [coin or note, form of money, denomination, way to pay]
  includes: [currency]
  narrower: [coin]
  answers: >-
    penny/pence, cent, dime, nickel, quarter, dollar, pound, euro, half dollar, silver dollar, fifty pence,
    twenty pence, ten pence, five pence, two pence, shilling, sixpence, farthing, halfpenny, crown, guinea,
    sovereign, florin, doubloon, coin, note, banknote, bill, cash, change, fiver, tenner, quid, buck,
    cheque/check, credit card, debit card, Bitcoin, gold, silver

- name: coat or jacket
  value: 4
  scope: kind
  dealt: false
  also: [coat, jacket, outerwear]
  answers: >-
    raincoat, parka, anorak, blazer, trench coat, overcoat, duffel coat, fur coat, leather jacket,
    denim jacket, bomber jacket, puffer/puffer jacket, fleece, windbreaker, cagoule, mac, pea coat, gilet,
    ski jacket, dinner jacket, tuxedo, sports jacket, winter coat, lab coat, cape, cloak, poncho, waistcoat,
    hoodie

- name: underwear
  value: 4
  scope: kind
  dealt: false
  also: [undergarment, lingerie, underclothes]
  answers: >-
    bra, pants, knickers, panties, boxers/boxer shorts, briefs, underpants, thong, vest, undershirt, socks,
    tights, stockings, pantyhose, slip, camisole, corset, long johns, thermals, Y-fronts, trunks, G-string,
    sports bra, petticoat, girdle, garter, suspenders, bloomers, jockstrap

- name: hairstyle
  value: 4
  scope: kind
  dealt: false
  also: [haircut, hairdo]
  answers: >-
    ponytail, bob, bun, plait, braid, pigtails, mullet, Afro, Mohawk/Mohican, buzz cut, crew cut, perm,
    fringe, bangs, dreadlocks, cornrows, pixie cut, fade, undercut, quiff, beehive, bowl cut,
    French plait/French braid, topknot, updo, comb-over, short back and sides, layers, curls, bunches,
    pompadour, chignon, flat top, shaved

- name: big cat
  value: 4
  scope: kind
  dealt: false
  also: [wild cat, feline]
  answers: >-
    lion, tiger, leopard, cheetah, jaguar, panther, puma, cougar, mountain lion, lynx, snow leopard, bobcat,
    ocelot, caracal, serval, wildcat, black panther, clouded leopard, lioness, Bengal tiger, Siberian tiger,
    white tiger, liger, sabre-toothed tiger/saber-toothed tiger

- name: cat breed
  value: 4
  scope: kind
  dealt: false
  also: [breed of cat, cat]
  answers: >-
    Siamese, Persian, Maine Coon, tabby, Bengal, Ragdoll, Sphynx, British Shorthair, American Shorthair,
    Burmese, Manx, Russian Blue, Scottish Fold, Abyssinian, Birman, Himalayan, Norwegian Forest, Siberian,
    Devon Rex, Cornish Rex, Savannah, Munchkin, Angora, calico, tortoiseshell, ginger, moggy

- name: primate
  value: 4
  scope: kind
  dealt: false
  also: [monkey or ape]
  narrower: [monkey, ape]
  answers: >-
    monkey, gorilla, chimpanzee/chimp, orangutan, baboon, ape, human, lemur, gibbon, bonobo, macaque,
    marmoset, capuchin, spider monkey, howler monkey, squirrel monkey, mandrill, tamarin, bush baby, loris,
    tarsier, aye-aye, colobus, proboscis monkey, rhesus monkey, vervet, langur

- name: marine mammal
  value: 4
  scope: kind
  dealt: false
  also: [sea mammal]
  narrower: [whale or dolphin]
  answers: >-
    whale, dolphin, seal, sea lion, walrus, orca/killer whale, porpoise, manatee, otter, sea otter, narwhal,
    beluga, blue whale, humpback, sperm whale, minke, grey whale/gray whale, fin whale, pilot whale, dugong,
    elephant seal, leopard seal, polar bear, bottlenose dolphin

- name: Australian animal
  value: 4
  scope: kind
  dealt: false
  also: [animal from Australia]
  answers: >-
    kangaroo, koala, wombat, wallaby, platypus, emu, dingo, echidna, Tasmanian devil, possum, quokka,
    kookaburra, crocodile, cockatoo, cassowary, bandicoot, bilby, sugar glider, quoll, budgie, galah,
    redback, funnel-web spider, taipan, box jellyfish, goanna, shark, snake, spider

- name: polar animal
  value: 4
  scope: kind
  dealt: false
  narrower: [Arctic animal, Antarctic animal]
  answers: >-
    polar bear, penguin, seal, walrus, Arctic fox, reindeer, caribou, Arctic hare, snowy owl, narwhal,
    beluga, orca/killer whale, whale, musk ox, puffin, wolf, husky, lemming, moose, wolverine, ermine,
    ptarmigan, Arctic tern, albatross, krill, leopard seal, sea lion

- name: nocturnal animal
  value: 4
  scope: kind
  dealt: false
  also: [night animal, animal that comes out at night]
  answers: >-
    owl, bat, fox, badger, hedgehog, raccoon, moth, mouse, rat, hamster, possum/opossum, skunk, wolf, cat,
    leopard, coyote, hyena, aardvark, armadillo, porcupine, bush baby, aye-aye, kiwi, nightjar, firefly,
    cricket, cockroach, scorpion, gecko, toad, frog, beaver, dormouse, wombat, slug

- name: baby animal
  value: 4
  scope: kind
  dealt: false
  also: [young animal]
  answers: >-
    puppy/pup, kitten, calf, lamb, foal, chick, cub, piglet, duckling, kid, joey, fawn, gosling, cygnet,
    tadpole, caterpillar, bunny, kit, colt, filly, owlet, eaglet, leveret, fry, larva, hatchling, fledgling,
    nestling, maggot, grub

- name: seabird
  value: 4
  scope: kind
  dealt: false
  also: [bird of the coast,
    coastal bird, shorebird, marine bird, ocean bird]
  answers: >-
    seagull/gull, albatross, puffin, pelican, penguin, cormorant, gannet, tern, petrel, guillemot, razorbill,
    kittiwake, fulmar, shearwater, skua, booby, frigatebird, shag, auk, herring gull, oystercatcher,
    sandpiper, plover, curlew, sea eagle, osprey, eider

- name: songbird
  value: 4
  scope: kind
  dealt: false
  also: [garden bird, small bird]
  answers: >-
    robin, blackbird, sparrow, blue tit, great tit, tit, thrush, wren, finch, goldfinch, chaffinch,
    bullfinch, greenfinch, nightingale, lark, skylark, starling, canary, cardinal, blue jay, jay, bluebird,
    chickadee, mockingbird, warbler, oriole, swallow, magpie, dunnock, nuthatch, wagtail, bunting, linnet

- name: freshwater fish
  value: 4
  scope: kind
  dealt: false
  also: [river fish, pond fish]
  answers: >-
    trout, salmon, carp, pike, perch, catfish, bass, goldfish, koi, roach, bream, tench, eel, minnow,
    stickleback, sturgeon, tilapia, piranha, guppy, tetra, chub, barbel, rudd, grayling, walleye, bluegill,
    crappie, sunfish, gudgeon, zander

- name: animal sound
  value: 4
  scope: kind
  dealt: false
  also: [animal noise, sound an animal makes]
  answers: >-
    moo, bark, woof, meow/miaow, oink, baa, quack, neigh, roar, hiss, purr, growl, howl, cluck, tweet, chirp,
    squeak, croak, ribbit, buzz, hoot, bleat, bray, grunt, squawk, honk, gobble, coo, caw, crow,
    cock-a-doodle-doo, trumpet, whinny, snort, squeal, yap, screech

- name: part of an animal
  value: 4
  scope: kind
  dealt: false
  also: [animal body part, animal part]
  answers: >-
    tail, paw, claw, wing, beak, fur, feather, horn, hoof, fin, scale, whisker, snout, trunk, tusk, antler,
    mane, shell, gill, tentacle, fang, talon, udder, hump, pouch, flipper, antenna, muzzle, hide, sting, leg,
    ear, eye, nose, tooth, head, tongue

- name: animal home
  value: 4
  scope: kind
  dealt: false
  also: [animal dwelling, place where animals live]
  answers: >-
    nest, den, burrow, hive, kennel, stable, cave, web, sty, barn, coop, hutch, cage, warren, sett, lodge,
    lair, hole, shell, aquarium, tank, pond, anthill, drey, eyrie, pen, roost, doghouse, birdhouse, aviary,
    mound, tree, reef

- name: weed
  value: 4
  scope: kind
  dealt: false
  also: [garden weed]
  answers: >-
    dandelion, nettle/stinging nettle, thistle, clover, bindweed, dock, daisy, buttercup, bramble, ivy,
    poison ivy, crabgrass, couch grass, chickweed, ragwort, ragweed, knotweed/Japanese knotweed,
    ground elder, groundsel, plantain, horsetail, hogweed, milkweed, duckweed, moss, goosegrass, purslane,
    burdock, kudzu, tumbleweed, bracken

- name: evergreen tree
  value: 4
  scope: kind
  dealt: false
  also: [evergreen]
  narrower: [conifer]
  answers: >-
    pine, fir, spruce, cedar, yew, cypress, juniper, redwood, sequoia, holly, hemlock, Douglas fir,
    Scots pine, Norway spruce, monkey puzzle, leylandii, eucalyptus, laurel, olive, palm, box, Christmas tree

- name: firearm
  value: 4
  scope: kind
  dealt: false
  also: [gun]
  answers: >-
    pistol, rifle, shotgun, revolver, machine gun, handgun, musket, sniper rifle, assault rifle,
    submachine gun, AK-47, Uzi, Glock, Colt, Magnum, Beretta, Luger, Winchester, Tommy gun, carbine,
    air rifle, blunderbuss, flintlock, cannon, bazooka, derringer

- name: seat
  value: 4
  scope: kind
  dealt: false
  also: [chair, seating]
  answers: >-
    chair, armchair, sofa, couch, stool, bench, rocking chair, recliner, deckchair, high chair, office chair,
    dining chair, bar stool, beanbag, throne, settee, love seat, pew, wheelchair, folding chair,
    swivel chair, sun lounger, ottoman, pouffe, chaise longue, futon, car seat, saddle, swing

- name: bedding
  value: 4
  scope: kind
  dealt: false
  also: [bed linen, bedclothes]
  answers: >-
    pillow, duvet, blanket, sheet, quilt, comforter, pillowcase, mattress, duvet cover, bedspread, throw,
    fitted sheet, cushion, eiderdown, mattress topper, mattress protector, electric blanket, bolster,
    valance, sleeping bag

- name: fastener
  value: 4
  scope: kind
  dealt: false
  also: [fastening, something that holds things together]
  answers: >-
    button, zip/zipper, Velcro, nail, screw, bolt, nut, staple, paper clip, clip, pin, safety pin, buckle,
    clasp, hook, rivet, lace, press stud, snap, popper, toggle, glue, tape, string, rope, cable tie/zip tie,
    rubber band, clamp, latch, peg, tack, strap, magnet

- name: measuring instrument
  value: 4
  scope: kind
  dealt: false
  also: [measuring device, measuring tool, something you measure with]
  answers: >-
    ruler, tape measure, scales, thermometer, protractor, measuring jug, measuring cup, measuring spoon,
    clock, stopwatch, watch, barometer, speedometer, odometer, compass, spirit level, calipers, micrometer,
    yardstick, gauge, meter, voltmeter, ammeter, altimeter, anemometer, rain gauge, seismograph,
    Geiger counter, pedometer, hourglass, sundial, timer

- name: laboratory equipment
  value: 4
  scope: kind
  dealt: false
  also: [lab equipment, scientific instrument, in a laboratory, in a lab]
  answers: >-
    test tube, beaker, Bunsen burner, microscope, flask, pipette, Petri dish, goggles, lab coat, gloves,
    thermometer, scales, balance, funnel, burette, centrifuge, measuring cylinder/graduated cylinder, tripod,
    tongs, clamp, slide, gauze, crucible, fume hood, filter paper, litmus paper, mortar and pestle, syringe,
    forceps, incubator, chemicals

- name: art supplies
  value: 4
  scope: kind
  dealt: false
  also: [art material, art equipment, craft supplies]
  answers: >-
    paint, paintbrush/brush, pencil, canvas, easel, paper, crayon, palette, charcoal, pastel,
    watercolour/watercolor, oil paint, acrylic, ink, pen, marker, felt tip, chalk, clay, glue, scissors,
    glitter, sketchbook, eraser/rubber, coloured pencil/colored pencil, card, stencil, sponge, ruler, tape,
    beads, felt, yarn

- name: camping equipment
  value: 4
  scope: kind
  dealt: false
  also: [camping kit,
    camping gear,
    hiking equipment, hiking gear, outdoor gear]
  answers: >-
    tent, sleeping bag, torch/flashlight, stove, backpack/rucksack, lantern, sleeping mat,
    air bed/air mattress, camp bed, tent peg, tent pole, mallet, groundsheet, tarp, rope, compass, map,
    knife, penknife, matches, lighter, cooler/cool box, camping chair, water bottle, flask, kettle, pan,
    first aid kit, insect repellent/bug spray, boots, waterproofs, hammock, axe, head torch/headlamp,
    walking pole, binoculars

- name: part of a bicycle
  value: 4
  scope: kind
  dealt: false
  also: [bike part, part of a bike, bicycle part]
  answers: >-
    wheel, pedal, handlebar, saddle, seat, chain, brake, gear, tyre/tire, spoke, frame, bell, light, basket,
    fork, mudguard/fender, inner tube, reflector, kickstand, crank, derailleur, rim, hub, crossbar, valve,
    grip, sprocket, rack, suspension

- name: part of a book
  value: 4
  scope: kind
  dealt: false
  also: [book part]
  answers: >-
    page, cover, chapter, spine, title, index, contents/table of contents, blurb, preface, foreword,
    introduction, prologue, epilogue, glossary, appendix, bibliography, dedication, acknowledgements,
    footnote, paragraph, sentence, word, illustration, binding, dust jacket, margin, title page, ending

- name: children's game
  value: 4
  scope: kind
  dealt: false
  also: [playground game, childhood game, outdoor game]
  answers: >-
    tag, hide and seek, hopscotch, Simon says, musical chairs, duck duck goose, leapfrog, skipping/jump rope,
    marbles, catch, I spy, pass the parcel, musical statues, British bulldog, red rover, stuck in the mud,
    capture the flag, dodgeball, four square, kickball, conkers, jacks, sardines, blind man's buff,
    piggy in the middle, rock paper scissors, tug of war, cops and robbers, peekaboo,
    noughts and crosses/tic-tac-toe, hangman

- name: material
  value: 3
  scope: kind
  dealt: false
  includes: [building material, fabric, metal]
  answers: >-
    wood, plastic, paper, cardboard, glass, rubber, leather, porcelain, ceramic, cork, wax, silicone, carbon fibre
