# Model-labelled lists for categories that a user may ask for, but that are too narrow to be dealt.
- name: snake
  value: 5
  scope: kind
  dealt: false
  wordnet: [snake.n.01]
  answers: >-
    cobra, python, rattlesnake/rattler, boa/boa constrictor, anaconda, viper, adder, mamba/black mamba,
    grass snake, garter snake/garter, corn snake, king snake, coral snake, sea snake, water snake, rat snake,
    milk snake, copperhead, cottonmouth, water moccasin, diamondback, sidewinder, asp, taipan, krait,
    boomslang, hognose, racer

- name: amphibian
  value: 5
  scope: kind
  dealt: false
  wordnet: [amphibian.n.03]
  answers: >-
    frog, toad, newt, salamander, axolotl, tadpole, bullfrog, tree frog, natterjack, mudpuppy, caecilian, olm

- name: rodent
  value: 5
  scope: kind
  dealt: false
  wordnet: [rodent.n.01]
  answers: >-
    rat, mouse, hamster, squirrel, guinea pig, gerbil, beaver, chipmunk, chinchilla, capybara, porcupine,
    vole, dormouse, lemming, gopher, groundhog, marmot, prairie dog, muskrat, degu, mole rat, coypu, jerboa

- name: bird of prey
  value: 5
  scope: kind
  dealt: false
  also: [raptor]
  wordnet: [bird_of_prey.n.01]
  answers: >-
    eagle, hawk, falcon, owl, vulture, buzzard, kestrel, kite, osprey, condor, harrier, sparrowhawk, goshawk,
    peregrine, merlin, hobby, secretary bird

- name: water bird
  value: 5
  scope: kind
  dealt: false
  also: [waterfowl]
  wordnet: [aquatic_bird.n.01]
  answers: >-
    duck, swan, goose, seagull/gull, heron, pelican, penguin, flamingo, puffin, albatross, cormorant,
    kingfisher, moorhen, coot, mallard, crane, stork, egret, grebe, loon, tern, gannet, sandpiper

- name: berry
  value: 5
  scope: kind
  dealt: false
  wordnet: [berry.n.01]
  answers: >-
    strawberry, raspberry, blueberry, blackberry, cranberry, gooseberry, blackcurrant, redcurrant, currant,
    elderberry, mulberry, boysenberry, loganberry, huckleberry, bilberry, lingonberry, cloudberry, goji, acai,
    juniper, sloe, holly, grape

- name: citrus fruit
  value: 5
  scope: kind
  dealt: false
  also: [citrus]
  wordnet: [citrus.n.01]
  answers: >-
    orange, lemon, lime, grapefruit, tangerine, mandarin, clementine, satsuma, pomelo, kumquat, yuzu,
    bergamot, citron, tangelo

- name: mushroom
  value: 5
  scope: kind
  dealt: false
  also: [fungus]
  wordnet: [fungus.n.01]
  answers: >-
    button, portobello, shiitake, porcini, chanterelle, oyster, chestnut, morel, truffle, cep, cremini, enoki,
    field mushroom, puffball, toadstool, fly agaric, death cap, ink cap, bolete, lion's mane, magic mushroom

- name: cake
  value: 5
  scope: kind
  dealt: false
  wordnet: [cake.n.03]
  answers: >-
    chocolate, cheesecake, carrot, sponge, Victoria sponge, birthday cake, wedding cake, Christmas cake,
    cupcake, fairy cake, fruitcake, red velvet, lemon drizzle, lemon, vanilla, coffee, walnut, ginger, banana,
    apple, strawberry, coconut, marble, pound cake, angel food, devil's food, Bundt, Black Forest, gateau,
    torte, Sachertorte, Battenberg, Madeira, Swiss roll, Yule log, upside-down cake, brownie, muffin, pancake,
    teacake, Eccles cake, rock cake, Jaffa Cake, lamington, panettone, stollen, tiramisu

- name: cocktail
  value: 5
  scope: kind
  dealt: false
  also: [mixed drink]
  wordnet: [mixed_drink.n.01]
  answers: >-
    mojito, margarita, martini, pina colada, cosmopolitan, daiquiri, Bloody Mary, Manhattan, old fashioned,
    negroni, gin and tonic, spritz, mimosa, Bellini, caipirinha, mai tai, Moscow mule, White Russian,
    Black Russian, screwdriver, tequila sunrise, sex on the beach, Cuba libre, Long Island iced tea,
    whisky sour, pisco sour, Tom Collins, mint julep, gimlet, sidecar, Singapore sling, zombie, hurricane,
    paloma, dark and stormy, sangria, punch, Pimm's, kir royale, Buck's fizz, snowball

- name: organ of the body
  value: 5
  scope: kind
  dealt: false
  also: [organ, internal organ]
  wordnet: [organ.n.01, gland.n.01]
  answers: >-
    heart, lung, liver, kidney, brain, stomach, skin, pancreas, spleen, intestine, bowel, colon, bladder,
    gallbladder, appendix, eye, ear, nose, tongue, thyroid, tonsils, uterus, womb, ovary, testicle, prostate,
    oesophagus/esophagus

- name: bone
  value: 5
  scope: kind
  dealt: false
  wordnet: [bone.n.01]
  answers: >-
    skull, femur, rib, spine, tibia, fibula, humerus, radius, ulna, pelvis, hip, collarbone, clavicle,
    shoulder blade, scapula, kneecap, patella, sternum, vertebra, coccyx, sacrum, jaw, mandible, cranium,
    shin, metatarsal, metacarpal, phalanges, carpal, tarsal, stapes, funny bone, wishbone

- name: part of the face
  value: 5
  scope: kind
  dealt: false
  also: [facial feature]
  parts: [face.n.01]
  answers: >-
    nose, eye, mouth, lip, cheek, chin, ear, eyebrow, forehead, eyelash, eyelid, nostril, jaw, tooth, tongue,
    temple, cheekbone, dimple, freckle, wrinkle, mole, beard, moustache/mustache, skin, pupil, iris, brow

- name: injury
  value: 5
  scope: kind
  dealt: false
  wordnet: [injury.n.01]
  answers: >-
    cut, bruise, broken bone, broken leg, broken arm, fracture, break, sprain, strain, burn, scald, graze,
    scratch, scrape, gash, wound, blister, concussion, dislocation, whiplash, black eye, nosebleed, bite,
    sting, splinter, bump, pulled muscle, torn ligament, twisted ankle, stubbed toe, slipped disc,
    tennis elbow, frostbite, sunburn, stab wound, gunshot

- name: room
  value: 5
  scope: kind
  dealt: false
  also: [room in a house]
  wordnet: [room.n.01]
  answers: >-
    kitchen, bedroom, bathroom, living room, dining room, lounge, sitting room, hall/hallway, study, office,
    attic, loft, basement, cellar, garage, toilet, en suite, utility room, laundry, pantry, larder, nursery,
    playroom, guest room, conservatory, den, library, gym, closet, cloakroom, porch, landing, foyer,
    parlour/parlor, studio, workshop

- name: science
  value: 5
  scope: kind
  dealt: false
  also: [branch of science]
  wordnet: [science.n.01]
  answers: >-
    biology, chemistry, physics, astronomy, geology, psychology, zoology, botany, ecology, genetics, anatomy,
    physiology, medicine, neuroscience, biochemistry, microbiology, astrophysics, meteorology, oceanography,
    palaeontology/paleontology, archaeology, anthropology, sociology, economics, geography,
    maths/math/mathematics, computer science, engineering, forensics, pharmacology

- name: rock or mineral
  value: 5
  scope: kind
  dealt: false
  also: [rock, stone, mineral]
  wordnet: [rock.n.02, mineral.n.01]
  includes: [gemstone]
  answers: >-
    granite, marble, limestone, sandstone, slate, basalt, chalk, flint, quartz, pumice, shale, coal, gneiss,
    schist, gypsum, talc, mica, feldspar, graphite, pyrite, calcite, salt, clay, lava, igneous, sedimentary,
    metamorphic, pebble, boulder, gravel

- name: natural disaster
  value: 5
  scope: kind
  dealt: false
  also: [disaster]
  wordnet: [calamity.n.01, geological_phenomenon.n.01, storm.n.01]
  answers: >-
    earthquake, flood, tsunami, hurricane, tornado, volcano, eruption, wildfire, fire, avalanche, landslide,
    mudslide, drought, famine, typhoon, cyclone, blizzard, storm, sandstorm, hailstorm, heatwave, monsoon,
    tidal wave, sinkhole, lightning, meteor, plague, pandemic

- name: body of water
  value: 5
  scope: kind
  dealt: false
  wordnet: [body_of_water.n.01]
  answers: >-
    lake, river, sea, ocean, pond, stream, puddle, pool, creek, brook, canal, bay, gulf, lagoon, loch,
    reservoir, fjord, estuary, strait, channel, harbour/harbor, cove, waterfall, spring, marsh, swamp, moat,
    oasis, Atlantic, Pacific, Mediterranean

- name: mountain
  value: 5
  scope: kind
  dealt: false
  wordnet: [mountain_peak.n.01, range.n.04, volcano.n.02, mountain.n.01]
  narrower: [mountain range]
  answers: >-
    Everest/Mount Everest, Kilimanjaro, K2, Mont Blanc, Matterhorn, Fuji, Ben Nevis, Snowdon, Scafell Pike,
    Denali, McKinley, Rainier, Rushmore, St Helens, Whitney, Aconcagua, Elbrus, Olympus, Etna, Vesuvius,
    Eiger, Zugspitze, Annapurna, Ararat, Sinai, Table Mountain, Alps, Himalayas, Andes, Rockies, Pyrenees,
    Appalachians, Urals, Dolomites, Atlas

- name: unit of time
  value: 5
  scope: kind
  dealt: false
  also: [period of time]
  wordnet: [time_unit.n.01, time_period.n.01]
  answers: >-
    second, minute, hour, day, week, month, year, decade, century, millennium, fortnight, millisecond,
    microsecond, nanosecond, quarter, season, semester, term, era, epoch, eon/aeon, age, moment

- name: unit of distance
  value: 5
  scope: kind
  dealt: false
  also: [unit of length]
  wordnet: [linear_unit.n.01]
  answers: >-
    mile, metre/meter, kilometre/kilometer, inch, foot, yard, centimetre/centimeter, millimetre/millimeter,
    decimetre/decimeter, micrometre/micrometer, nanometre/nanometer, light year, parsec, furlong, league,
    fathom, cubit, nautical mile

- name: martial art
  value: 5
  scope: kind
  dealt: false
  also: [combat sport]
  wordnet: [martial_art.n.01]
  answers: >-
    karate, judo, kung fu, taekwondo, jiu-jitsu/jujitsu, aikido, boxing, kickboxing, Muay Thai, tai chi,
    wrestling, sumo, kendo, capoeira, Krav Maga, MMA, fencing, ninjutsu, hapkido, wing chun

- name: superhero
  value: 5
  scope: kind
  dealt: false
  names: true
  answers: >-
    Superman, Batman, Spider-Man, Wonder Woman, Iron Man, Hulk, Thor, Captain America, Flash, Aquaman,
    Green Lantern, Green Arrow, Robin, Catwoman, Batgirl, Supergirl, Wolverine, Storm, Cyclops, Deadpool,
    Black Panther, Black Widow, Hawkeye, Ant-Man, Wasp, Doctor Strange, Captain Marvel, Scarlet Witch, Vision,
    Falcon, Daredevil, Groot, Star-Lord, Shazam, Cyborg, Human Torch, Thing, Silver Surfer, He-Man,
    Mr Incredible, Elastigirl

- name: member of the clergy
  value: 5
  scope: kind
  dealt: false
  also: [clergy, religious leader]
  wordnet: [spiritual_leader.n.01, religious.n.01]
  answers: >-
    priest, bishop, pope, vicar, minister, pastor, rabbi, imam, cardinal, archbishop, deacon, nun, monk,
    reverend, father, preacher, chaplain, curate, rector, dean, canon, abbot, friar, brother, sister, lama,
    guru, ayatollah

- name: political office
  value: 5
  scope: kind
  dealt: false
  also: [elective office, politician's job]
  wordnet: [legislator.n.01, head_of_state.n.01]
  answers: >-
    president, prime minister, mayor, senator, governor, vice president, MP, congressman, congresswoman,
    representative, councillor/councilor, chancellor, minister, secretary, treasurer, speaker, sheriff, judge,
    alderman, chairman, ambassador, attorney general

- name: part of speech
  value: 5
  scope: closed
  dealt: false
  also: [word class]
  answers: >-
    noun, verb, adjective, adverb, pronoun, preposition, conjunction, interjection, article, determiner,
    participle, numeral, particle, proper noun, gerund

- name: Greek letter
  value: 5
  scope: closed
  dealt: false
  also: [letter of the Greek alphabet]
  answers: >-
    alpha, beta, gamma, delta, omega, pi, sigma, epsilon, zeta, eta, theta, iota, kappa, lambda, mu, nu, xi,
    omicron, rho, tau, upsilon, phi, chi, psi

- name: part of a tree or plant
  value: 5
  scope: kind
  dealt: false
  also: [part of a tree, part of a plant]
  wordnet: [plant_part.n.01]
  narrower: [part of a flower]
  answers: >-
    leaf, root, branch, trunk, stem, bark, flower, petal, twig, seed, fruit, bud, blossom, stalk, thorn, sap,
    bough, limb, crown, canopy, stump, wood, needle, cone, nut, berry, bulb, shoot, pollen, stamen, stigma,
    sepal, nectar, ring

- name: part of a boat
  value: 5
  scope: kind
  dealt: false
  also: [part of a ship]
  parts: [ship.n.01, vessel.n.02, boat.n.01, sailing_vessel.n.01]
  answers: >-
    sail, mast, deck, hull, anchor, rudder, bow, stern, keel, cabin, engine, propeller, oar, helm, wheel,
    tiller, bridge, galley, hold, porthole, port, starboard, boom, rigging, rope, funnel, crow's nest,
    gangway, plank, lifeboat, figurehead, flag, railing, seat

- name: place of worship
  value: 5
  scope: kind
  dealt: false
  also: [religious building]
  wordnet: [place_of_worship.n.01, religious_residence.n.01]
  answers: >-
    church, mosque, temple, synagogue, cathedral, chapel, monastery, abbey, convent, shrine, gurdwara,
    basilica, minster, pagoda, priory, tabernacle
