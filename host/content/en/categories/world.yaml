# Model-labelled answer lists, commonest first. docs/architecture.md describes the fields.
- name: country
  value: 3
  scope: closed
  also: [nation, country of the world]
  includes: [country in Europe, country in Africa, country in Asia, country in the Americas]
  answers: >-
    France, Germany, Spain, England, Italy, China, Canada, Australia, Japan, Brazil, Mexico, India,
    New Zealand, Fiji, Papua New Guinea, Samoa, Tonga, Vanuatu, Solomon Islands, Kiribati, Tuvalu, Nauru,
    Palau, Micronesia, Marshall Islands

- name: country in Europe
  value: 4
  scope: closed
  also: [European country]
  answers: >-
    France, Germany, Spain, Italy, England, Portugal, Poland, Belgium, Netherlands/Holland, Sweden, Norway,
    Denmark, Finland, Greece, Switzerland, Austria, Ireland/Eire/Republic of Ireland, Scotland, Wales,
    Northern Ireland, United Kingdom/UK/Britain/Great Britain, Iceland, Russia, Ukraine, Hungary,
    Czech Republic/Czechia, Slovakia, Slovenia, Croatia, Serbia, Romania, Bulgaria, Turkey/Turkiye,
    Luxembourg, Estonia, Latvia, Lithuania, Belarus, Moldova, Albania, Bosnia/Bosnia and Herzegovina,
    Montenegro, North Macedonia/Macedonia, Kosovo, Malta, Cyprus, Monaco, Andorra, Liechtenstein, San Marino,
    Vatican/Vatican City, Georgia, Armenia, Azerbaijan

- name: country in Africa
  value: 5
  scope: closed
  also: [African country]
  answers: >-
    Egypt, South Africa, Kenya, Nigeria, Morocco, Ghana, Ethiopia, Tanzania, Uganda, Zimbabwe, Algeria,
    Tunisia, Libya, Sudan, Somalia, Madagascar, Congo/Democratic Republic of the Congo/DRC,
    Republic of the Congo, Zambia, Botswana, Namibia, Angola, Mozambique, Rwanda, Cameroon, Senegal, Chad,
    Mali, Niger, Ivory Coast/Cote d'Ivoire, Malawi, Sierra Leone, Liberia, Gambia, Togo, Benin, Burkina Faso,
    Burundi, Gabon, Guinea, Guinea-Bissau, Equatorial Guinea, Eritrea, Djibouti, South Sudan,
    Central African Republic, Mauritania, Mauritius, Seychelles, Comoros, Cape Verde/Cabo Verde, Lesotho,
    Eswatini/Swaziland, Sao Tome and Principe/Sao Tome

- name: country in Asia
  value: 4
  scope: closed
  also: [Asian country]
  answers: >-
    China, Japan, India, Thailand, Vietnam, South Korea/Korea, North Korea, Indonesia, Malaysia, Singapore,
    Philippines, Pakistan, Bangladesh, Nepal, Sri Lanka, Cambodia, Laos, Myanmar/Burma, Mongolia, Taiwan,
    Afghanistan, Iran, Iraq, Israel, Palestine, Saudi Arabia, Turkey/Turkiye, Russia, Syria, Jordan, Lebanon,
    Yemen, Oman, Qatar, Kuwait, Bahrain, United Arab Emirates/UAE/Emirates, Kazakhstan, Uzbekistan,
    Turkmenistan, Tajikistan, Kyrgyzstan, Bhutan, Maldives, Brunei, East Timor/Timor-Leste, Georgia, Armenia,
    Azerbaijan, Cyprus

- name: country in the Americas
  value: 5
  scope: closed
  answers: >-
    United States/USA/US/America/United States of America, Canada, Mexico, Brazil, Argentina, Chile, Peru,
    Colombia, Cuba, Jamaica, Venezuela, Ecuador, Bolivia, Uruguay, Paraguay, Panama, Costa Rica, Guatemala,
    Honduras, Nicaragua, El Salvador, Belize, Haiti, Dominican Republic, Bahamas, Barbados,
    Trinidad and Tobago/Trinidad, Guyana, Suriname, Grenada, Dominica, Saint Lucia/St Lucia,
    Antigua and Barbuda/Antigua, Saint Kitts and Nevis/Saint Kitts/St Kitts,
    Saint Vincent and the Grenadines/Saint Vincent/St Vincent, Greenland, Puerto Rico

- name: capital city
  value: 4
  scope: closed
  also: [capital]
  answers: >-
    London, Paris, Berlin, Madrid, Rome, Washington/Washington DC, Tokyo, Beijing/Peking, Moscow, Dublin,
    Lisbon, Amsterdam, Brussels, Vienna, Athens, Oslo, Stockholm, Copenhagen, Helsinki, Warsaw, Prague,
    Budapest, Cairo, Canberra, Ottawa, Edinburgh, Cardiff, Belfast, Bern, Reykjavik, Kyiv/Kiev, Minsk, Riga,
    Vilnius, Tallinn, Bratislava, Ljubljana, Zagreb, Belgrade, Sarajevo, Podgorica, Pristina, Skopje, Tirana,
    Sofia, Bucharest, Chisinau, Valletta, Nicosia, Luxembourg, Monaco, Vaduz, Andorra la Vella, San Marino,
    Vatican City, Ankara, Tbilisi, Yerevan, Baku, New Delhi/Delhi, Bangkok, Seoul, Pyongyang, Hanoi, Jakarta,
    Manila, Kuala Lumpur, Singapore, Taipei, Islamabad, Kabul, Dhaka, Kathmandu, Thimphu, Colombo, Male,
    Naypyidaw, Phnom Penh, Vientiane, Dili, Bandar Seri Begawan, Ulaanbaatar, Astana, Tashkent, Bishkek,
    Dushanbe, Ashgabat, Tehran, Baghdad, Damascus, Beirut, Amman, Jerusalem, Riyadh, Doha, Abu Dhabi, Muscat,
    Manama, Kuwait City, Sanaa, Wellington, Suva, Apia, Port Moresby, Port Vila, Honiara, Nuku'alofa, Tarawa,
    Funafuti, Majuro, Palikir, Ngerulmud, Yaren, Mexico City, Havana, Kingston, Nassau, Bridgetown,
    Port-au-Prince, Santo Domingo, Port of Spain, Castries, Roseau, Basseterre, Kingstown, St John's,
    St George's, Belmopan, Guatemala City, San Salvador, Tegucigalpa, Managua, San Jose, Panama City,
    Brasilia, Buenos Aires, Santiago, Lima, Bogota, Caracas, Quito, La Paz, Sucre, Montevideo, Asuncion,
    Georgetown, Paramaribo, Nairobi, Pretoria, Cape Town, Bloemfontein, Abuja, Accra, Addis Ababa, Rabat,
    Algiers, Tunis, Tripoli, Khartoum, Juba, Kampala, Kigali, Dodoma, Harare, Lusaka, Luanda, Maputo,
    Windhoek, Gaborone, Dakar, Kinshasa, Brazzaville, Mogadishu, Antananarivo, Asmara, Djibouti, Bamako,
    Niamey, N'Djamena, Ouagadougou, Nouakchott, Banjul, Bissau, Conakry, Freetown, Monrovia, Yamoussoukro,
    Lome, Porto-Novo, Yaounde, Bangui, Libreville, Malabo, Sao Tome, Gitega, Lilongwe, Maseru, Mbabane,
    Moroni, Port Louis, Victoria, Praia

- name: city
  value: 3
  scope: kind
  also: [town, town or city, big city]
  wordnet: [municipality.n.01]
  names: true
  includes: [capital city, US city, European city, Asian city, African city, South American city, Canadian city,
    Australian city]
  answers: >-
    London, New York/New York City, Paris, Los Angeles/LA, Chicago, Manchester, Sydney, Barcelona,
    San Francisco, Boston, Miami, Liverpool, Birmingham, Glasgow, Auckland, Christchurch, Queenstown, Dunedin,
    Cancun, Acapulco, Tijuana, Guadalajara, Monterrey, Oaxaca, Puebla, San Juan, Montego Bay

- name: US state
  value: 4
  scope: closed
  also: [American state, state, state of the USA]
  answers: >-
    California, Texas, Florida, New York, Alaska, Hawaii, Washington, Ohio, Nevada, Arizona, Alabama,
    Colorado, Georgia, Utah, Oregon, Michigan, Illinois, Virginia, Maine, Montana, Kansas, Kentucky,
    Tennessee, Mississippi, Missouri, Louisiana, Minnesota, Wisconsin, Iowa, Idaho, Indiana, Oklahoma,
    Nebraska, Arkansas, Wyoming, Vermont, Massachusetts, Pennsylvania, Maryland, Delaware, Connecticut,
    New Jersey, New Mexico, New Hampshire, North Carolina, South Carolina, North Dakota, South Dakota,
    West Virginia, Rhode Island

- name: river
  value: 5
  scope: kind
  wordnet: [river.n.01]
  includes: [European river, US river]
  answers: >-
    Nile, Amazon, Thames, Mississippi, Danube, Rhine, Seine, Ganges, Yangtze, Volga, Severn, Congo, Missouri,
    Colorado, Hudson, Rio Grande, Ohio, Columbia, Potomac, Delaware, Tennessee, Yukon, St Lawrence, Mackenzie,
    Niagara, Orinoco, Parana, Trent, Mersey, Tyne, Tees, Avon, Clyde, Tay, Forth, Tweed, Humber, Ouse, Wye,
    Dee, Cam, Shannon, Liffey, Loire, Rhone, Garonne, Dordogne, Elbe, Oder, Main, Moselle, Weser, Spree,
    Neckar, Isar, Inn, Po, Tiber, Arno, Ebro, Tagus, Douro, Vistula, Dnieper, Don, Ural, Ob, Lena, Amur,
    Yellow River, Mekong, Indus, Brahmaputra, Irrawaddy, Tigris, Euphrates, Jordan, Niger, Zambezi, Limpopo,
    Murray, Darling, Snake River, Red River, Arkansas, Illinois, Sacramento, Susquehanna, Allegheny, Charles,
    Platte, Fraser, Ottawa, River Plate, Magdalena, Wear, Aire, Derwent, Ribble, Medway, Exe, Tamar, Spey,
    Taff, Boyne, Meuse, Somme, Marne, Vltava, Rubicon, Yenisei, Yamuna, Kwai, Orange River, Volta, Waikato

- name: island
  value: 5
  scope: kind
  wordnet: [island.n.01]
  answers: >-
    Hawaii, Iceland, Ireland, Madagascar, Cuba, Jamaica, Sicily, Greenland, Majorca/Mallorca, Ibiza, Crete,
    Cyprus, Malta, Bali, Tenerife, Great Britain/Britain, Isle of Wight, Isle of Man, Skye, Jersey, Guernsey,
    Anglesey, Orkney, Shetland, Mull, Arran, Sardinia, Corsica, Capri, Elba, Menorca, Lanzarote, Gran Canaria,
    Fuerteventura, Canary Islands/Canaries, Madeira, Azores, Rhodes, Corfu, Kos, Santorini, Mykonos, Sylt,
    Faroe Islands, Sri Lanka, Maldives, Mauritius, Seychelles, Zanzibar, Java, Sumatra, Borneo, New Guinea,
    Taiwan, Japan, Honshu, Hokkaido, Okinawa, Singapore, Phuket, Philippines, Australia, Tasmania,
    New Zealand, Fiji, Tahiti, Bora Bora, Samoa, Tonga, Guam, Maui, Oahu, Easter Island, Galapagos, Falklands,
    Barbados, Bahamas, Bermuda, Aruba, Trinidad, Tobago, Antigua, St Lucia, Grenada, Puerto Rico, Hispaniola,
    Manhattan, Long Island, Alcatraz, Nantucket, Newfoundland, Vancouver Island, Isle of Skye,
    Isles of Scilly, Hebrides, Lewis, Islay, Iona, Lundy, Sark, Channel Islands, Lindisfarne, Zante,
    Kefalonia, Lesbos, Naxos, Gozo, Svalbard, Cape Verde, St Helena, Reunion, Lombok, Koh Samui, Luzon, Jeju,
    Hong Kong, Cook Islands, Christmas Island, Kauai, Cayman Islands, Virgin Islands, Martinique, Curacao,
    St Kitts, Turks and Caicos, Key West, Martha's Vineyard, Staten Island, Ellis Island, Catalina,
    Prince Edward Island, Baffin Island

- name: landscape feature
  value: 4
  scope: kind
  also: [landform, geographical feature, natural earth formation]
  wordnet: [geological_formation.n.01, body_of_water.n.01]
  answers: >-
    mountain, river, hill, lake, valley, forest, sea, ocean, desert, beach, island, cliff, volcano, waterfall,
    canyon, cave, glacier, stream, pond, field, meadow, wood, jungle, rainforest, plain, plateau, prairie,
    savannah/savanna, steppe, tundra, moor, heath, marsh, swamp, bog, fen, wetland, dune, oasis, coast, shore,
    bay, cove, gulf, lagoon, fjord, estuary, delta, strait, channel, canal, creek, brook, spring, geyser,
    rapids, reservoir, loch, pool, puddle, peninsula, cape, headland, reef, atoll, archipelago, gorge, ravine,
    gully, ridge, peak, summit, slope, pass, crater, mesa, butte, rock, boulder, crag, iceberg, glen, dale,
    grove, clearing, basin, sinkhole, mound, mountain range, foothills, highlands, lowlands, grassland,
    woodland, moorland, floodplain, sand dune, sandbar, salt flat, mudflat, coral reef, coastline, riverbank,
    tributary, inlet, isthmus, spit, sea stack, arch, bluff, escarpment, cavern, grotto, crevasse, chasm,
    trench, fault, caldera, hot spring, ice cap, moraine, knoll, tor, bayou, oxbow lake, badlands

- name: weather
  value: 4
  scope: kind
  also: [kind of weather, weather condition, weather phenomenon, in the weather forecast]
  wordnet: [atmospheric_phenomenon.n.01]
  answers: >-
    rain, snow, sun, sunshine, wind, fog, hail, storm, thunder, lightning, cloud, sunny, rainy, cloudy, windy,
    sleet, drizzle, frost, mist, hurricane, tornado, blizzard, thunderstorm, hot, cold, warm, cool, mild,
    chilly, freezing, humid, muggy, dry, wet, damp, overcast, clear, fair, foggy, misty, snowy, stormy, icy,
    frosty, breezy, blustery, shower, downpour, cloudburst, monsoon, typhoon, cyclone, twister, gale, gust,
    breeze, squall, whirlwind, sandstorm, dust storm, snowstorm, flurry, whiteout, ice, black ice, slush,
    thaw, dew, haze, smog, rainbow, heat, heatwave, cold snap, drought, flood, humidity, high pressure,
    low pressure, cold front, precipitation, tsunami, avalanche, earthquake, sunny spells, sunlight, blue sky,
    clear skies, partly cloudy, bright, dull, grey/gray, gloomy, hazy, showery, drizzly, raining, snowing,
    hailing, pouring, spitting, sprinkle, heavy rain, light rain, torrential rain, deluge, rainstorm,
    rainfall, snowfall, freezing rain, acid rain, ice storm, hailstorm, hailstones, windstorm, tropical storm,
    lightning storm, thundery, thunderclap, storm surge, flash flood, flooding, waterspout, dust devil,
    nor'easter, polar vortex, El Nino, jet stream, warm front, wind chill, gusty, gale force, calm, still,
    balmy, fine, sweltering, scorching, boiling, sultry, sticky, arid, tropical, temperate, nippy, crisp,
    brisk, bitter, frigid, wintry, below zero, hoarfrost, freezing fog, snowdrift, temperature, changeable

- name: flower
  value: 4
  scope: kind
  wordnet: [flower.n.01, bulbous_plant.n.01, wildflower.n.01]
  near: [herb.n.01, shrub.n.01]
  answers: >-
    rose, tulip, daisy, sunflower, lily, daffodil, orchid, carnation, poppy, violet, dandelion, pansy,
    lavender, iris, bluebell, buttercup, peony, marigold, chrysanthemum/mum, geranium, hyacinth, crocus,
    snowdrop, primrose, dahlia, hydrangea, lilac, jasmine, petunia, begonia, forget-me-not, foxglove, lotus,
    water lily, lily of the valley, hibiscus, magnolia, azalea, rhododendron, camellia, gardenia, freesia,
    gladiolus, gerbera, aster, zinnia, cosmos, snapdragon, sweet pea, cornflower, honeysuckle, wisteria,
    clematis, fuchsia, heather, clover, thistle, cowslip, anemone, narcissus, amaryllis, poinsettia, cyclamen,
    lupin/lupine, delphinium, larkspur, hollyhock, nasturtium, phlox, wallflower, sweet william,
    morning glory, baby's breath, black-eyed Susan, goldenrod, columbine, periwinkle, impatiens, busy Lizzie,
    lobelia, verbena, viola, allium, edelweiss, gentian, chamomile/camomile, bougainvillea, oleander, mimosa,
    protea, bird of paradise, cherry blossom, blossom, forsythia, hellebore, ranunculus, yarrow,
    passion flower, bleeding heart, calla lily, tiger lily, daylily, peace lily, African violet,
    sweet alyssum, agapanthus, alstroemeria, anthurium, aquilegia, astilbe, bluebonnet, buddleia, calendula,
    campanula, candytuft, canna, celandine, coneflower, echinacea, coreopsis, crocosmia, dianthus, pink,
    frangipani, plumeria, gypsophila, harebell, heliotrope, jonquil, lantana, lisianthus, love-in-a-mist,
    mallow, meadowsweet, cow parsley, Queen Anne's lace, primula, red hot poker, salvia, scabious, stock,
    trillium, tuberose, gorse, apple blossom, orange blossom, rafflesia

- name: tree
  value: 4
  scope: kind
  also: [wood, kind of wood]
  wordnet: [tree.n.01]
  answers: >-
    oak, pine, maple, birch, willow, palm, elm, ash, beech, apple tree/apple, fir, spruce, cedar, chestnut,
    sycamore, redwood, cherry, poplar, yew, holly, eucalyptus, walnut, hazel, lime, linden, alder, aspen,
    larch, rowan, hawthorn, blackthorn, elder, hornbeam, plane, cypress, juniper, sequoia, hemlock, hickory,
    pecan, dogwood, cottonwood, magnolia, laburnum, laurel, acacia, baobab, banyan, mangrove, mahogany, teak,
    ebony, rosewood, sandalwood, balsa, bamboo, cork, rubber tree, gum tree, ginkgo, jacaranda, monkey puzzle,
    Joshua tree, bonsai, Christmas tree, conifer, evergreen, weeping willow, silver birch, horse chestnut,
    Douglas fir, pear, plum, peach, apricot, orange, lemon, olive, fig, almond, coconut, banana, mango,
    date palm, mulberry, crab apple, sassafras, buckeye, locust, mesquite, tamarind, neem, kapok, kauri,
    oleander, myrtle, bay, box, wattle, catalpa, tupelo, sweetgum, redbud, tulip tree, damson, quince,
    avocado, cacao, pomegranate, Scots pine, ponderosa, bristlecone, blue spruce, balsam, tamarack, leylandii,
    arborvitae, copper beech, red oak, live oak, holm oak, Japanese maple, acer, sugar maple, mountain ash,
    whitebeam, pussy willow, cherry blossom, crepe myrtle, sumac, ironwood, paulownia, flame tree,
    dragon tree, ficus, camphor, cinnamon, nutmeg, carob, cashew, pistachio, macadamia, Brazil nut,
    grapefruit, tangerine, nectarine, persimmon, papaya, pawpaw, guava, lychee, breadfruit, jackfruit,
    palmetto

- name: plant
  value: 3
  scope: kind
  also: [something that grows]
  wordnet: [plant.n.02]
  includes: [flower, tree]
  narrower: [houseplant]
  answers: >-
    cactus, fern, grass, ivy, tree, flower, moss, bush, shrub, weed, nettle, aloe vera/aloe, succulent,
    spider plant, monstera, cheese plant, snake plant, pothos, ficus, yucca, agave, Venus flytrap, vine, reed,
    bulrush, bracken, bramble, gorse, mistletoe, seaweed, algae, hosta, wheat, corn, barley, rice, cotton,
    tobacco, hemp, sugar cane, tomato, potato, bean, strawberry, basil, mint, rosemary, thyme, sage, parsley,
    rubber plant, money tree, jade plant, fiddle-leaf fig, philodendron, calathea, dracaena, aspidistra,
    air plant, string of pearls, pitcher plant, poison ivy, pampas grass, privet, hedge, herb, kelp, lily pad,
    papyrus, tumbleweed, dock, ragwort, knotweed, nightshade, cannabis, tea, coffee, grapevine, oats, flax,
    carrot, lettuce, cucumber, pumpkin, pea, pepper, rhubarb, raspberry, blackberry, oregano, coriander,
    chives, dill

- name: in space
  value: 4
  scope: open
  also: [in outer space, in the night sky, astronomy, in the universe]
  near: [celestial_body.n.01, constellation.n.02, spacecraft.n.01]
  includes: [planet, star sign]
  answers: >-
    star, moon, sun, planet, comet, asteroid, galaxy, black hole, meteor, meteorite, satellite, rocket,
    astronaut, cosmonaut, Milky Way, space station, ISS, spaceship, space shuttle, probe, rover, telescope,
    Hubble, Voyager, Sputnik, Apollo, alien, UFO, nebula, supernova, constellation, solar system,
    shooting star, dwarf planet, red giant, white dwarf, neutron star, pulsar, quasar, wormhole, dark matter,
    dust, gas, ice, rock, debris, space junk, vacuum, gravity, orbit, radiation, light, darkness, crater,
    rings, eclipse, spacesuit, Orion, Big Dipper, Plough, North Star, Polaris, Sirius, Andromeda,
    Alpha Centauri, Titan, Europa, Io, Ganymede, Ceres, Halley's comet, exoplanet, gas giant, asteroid belt,
    Kuiper belt, Oort cloud, meteoroid, meteor shower, star cluster, binary star, brown dwarf, red dwarf,
    supergiant, protostar, magnetar, universe, cosmos, Big Bang, dark energy, antimatter, event horizon,
    cosmic rays, gamma rays, radio waves, solar wind, solar flare, sunspot, aurora, magnetic field,
    atmosphere, hydrogen, helium, plasma, atoms, stardust, light year, zero gravity, weightlessness, silence,
    cold, emptiness, nothing, void, full moon, crescent moon, moon rock, Saturn's rings, Great Red Spot,
    Olympus Mons, Phobos, Deimos, Callisto, Enceladus, Triton, Charon, Eris, Betelgeuse, Vega, Rigel,
    Proxima Centauri, Pleiades, Orion's Belt, Little Dipper, Great Bear, Ursa Major, Cassiopeia,
    Southern Cross, spacecraft, capsule, lunar module, lander, moon buggy, booster, airlock, solar panels,
    robot, helmet, oxygen tank, space food, spacewalk, moon landing, flag, footprints, NASA, SpaceX, Starlink,
    Soyuz, Mir, Skylab, James Webb, Curiosity, Perseverance, Cassini, Tesla Roadster, Neil Armstrong,
    Buzz Aldrin, Yuri Gagarin, Tim Peake, Laika, Martian, extraterrestrial, ET, flying saucer, Death Star,
    Millennium Falcon, Starship Enterprise, Tardis, Buzz Lightyear, outer space, space, rocket ship,
    space probe, space telescope, space rock, space dust, space debris, International Space Station,
    Mars rover, moonlight, starlight, sunlight, heat, energy, matter, time, spacetime, solar eclipse,
    lunar eclipse, new moon, northern lights, Earth's orbit, planetoid, nova, hypernova, red supergiant,
    blue giant, yellow dwarf, globular cluster, spiral galaxy, supercluster, singularity, white hole,
    gas cloud, dust cloud, gravitational waves, X-rays, ultraviolet, particles, photons, neutrinos, infinity,
    blackness, no air, floating, Ursa Minor, Draco, Pegasus, Dog Star, Arcturus, Antares, Crab Nebula,
    Magellanic Clouds, Makemake, Haumea, Vesta, Hale-Bopp, Apollo 11, Artemis, Challenger, Discovery, Pioneer,
    New Horizons, GPS satellite, Star Wars, Star Trek, little green men

- name: planet
  value: 5
  scope: closed
  dealt: false
  also: [planet of the solar system]
  answers: >-
    Mars, Earth, Venus, Jupiter, Saturn, Mercury, Neptune, Uranus, Pluto

- name: star sign
  value: 5
  scope: closed
  also: [zodiac sign, sign of the zodiac, zodiac, horoscope sign, astrological sign]
  answers: >-
    Leo/lion, Aries/ram, Taurus/bull, Gemini/twins, Cancer/crab, Virgo/virgin/maiden, Libra/scales,
    Scorpio/scorpion/Scorpius, Sagittarius/archer, Capricorn/goat, Aquarius/water bearer/water carrier,
    Pisces/fish

- name: month
  value: 5
  scope: closed
  dealt: false
  also: [month of the year]
  answers: >-
    January, February, March, April, May, June, July, August, September, October, November, December

- name: day of the week
  value: 5
  scope: closed
  dealt: false
  also: [weekday, day]
  answers: >-
    Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday

- name: continent
  value: 5
  scope: closed
  dealt: false
  answers: >-
    Europe, Asia, Africa, North America, South America, Australia, Antarctica, Oceania, America

- name: colour
  value: 3
  scope: kind
  also: [color, shade]
  wordnet: [color.n.01]
  answers: >-
    red, blue, green, yellow, orange, purple, pink, black, white, brown, grey/gray, violet, indigo, turquoise,
    gold, silver, beige, maroon, navy, teal, magenta, cyan, lilac, lavender, mauve, crimson, scarlet,
    burgundy, cream, ivory, tan, khaki, olive, lime, mint, emerald, jade, aqua, aquamarine, azure, cobalt,
    sapphire, cerulean, ultramarine, periwinkle, sky blue, royal blue, baby blue, coral, salmon, peach,
    apricot, rose, fuchsia, cerise, ruby, cherry, vermilion, plum, aubergine, amber, mustard, lemon,
    ochre/ocher, bronze, copper, rust, terracotta, sienna, umber, sepia, chestnut, chocolate, mahogany,
    auburn, hazel, taupe, fawn, sand, charcoal, slate, ebony, magnolia, chartreuse, sage, forest green, puce,
    blonde, ginger, off-white, neon, amethyst, apple green, bottle green, moss, pistachio, seafoam, petrol,
    denim, midnight blue, hot pink, blush, wine, claret, brick, tangerine, saffron, primrose, caramel, coffee,
    camel, nude, ecru, pearl, platinum, light blue, dark blue, navy blue, powder blue, electric blue,
    cornflower blue, light green, dark green, lime green, mint green, olive green, sea green, hunter green,
    baby pink, light pink, dark red, blood red, burnt orange, rose gold, mulberry, raspberry, eggplant,
    orchid, carmine, oxblood, russet, champagne, eggshell, buff, mocha, honey, canary, gunmetal, jet black,
    viridian

- name: chemical element
  value: 4
  scope: closed
  also: [element, element of the periodic table]
  answers: >-
    oxygen, hydrogen, carbon, helium, nitrogen, gold, iron, silver, sodium, copper, calcium, potassium,
    lithium, neon, zinc, lead, chlorine, magnesium, aluminium/aluminum, sulphur/sulfur, uranium, mercury, tin,
    nickel, platinum, titanium, silicon, phosphorus, argon, boron, fluorine, iodine, beryllium, scandium,
    vanadium, chromium, manganese, cobalt, gallium, germanium, arsenic, selenium, bromine, krypton, rubidium,
    strontium, yttrium, zirconium, niobium, molybdenum, technetium, ruthenium, rhodium, palladium, cadmium,
    indium, antimony, tellurium, xenon, caesium/cesium, barium, lanthanum, cerium, praseodymium, neodymium,
    promethium, samarium, europium, gadolinium, terbium, dysprosium, holmium, erbium, thulium, ytterbium,
    lutetium, hafnium, tantalum, tungsten, rhenium, osmium, iridium, thallium, bismuth, polonium, astatine,
    radon, francium, radium, actinium, thorium, protactinium, neptunium, plutonium, americium, curium,
    berkelium, californium, einsteinium, fermium, mendelevium, nobelium, lawrencium, rutherfordium, dubnium,
    seaborgium, bohrium, hassium, meitnerium, darmstadtium, roentgenium, copernicium, nihonium, flerovium,
    moscovium, livermorium, tennessine, oganesson

- name: metal
  value: 5
  scope: kind
  wordnet: [metallic_element.n.01, alloy.n.01]
  answers: >-
    gold, silver, iron, copper, steel, aluminium/aluminum, bronze, brass, tin, lead, zinc, platinum, titanium,
    nickel, mercury, chrome, chromium, cobalt, tungsten, magnesium, lithium, sodium, potassium, calcium,
    uranium, plutonium, pewter, stainless steel, cast iron, palladium, rhodium, iridium, osmium, manganese,
    cadmium, bismuth, gallium, vanadium, molybdenum, beryllium, barium, gunmetal, solder, alloy, wrought iron,
    white gold, rose gold, sterling silver, carbon steel, galvanised steel/galvanized steel, caesium/cesium,
    rubidium, francium, strontium, radium, thorium, zirconium, indium, tantalum, niobium, scandium, neodymium,
    ruthenium, thallium

- name: gemstone
  value: 5
  scope: kind
  also: [gem, precious stone, jewel]
  wordnet: [gem.n.02, jewel.n.01]
  near: [mineral.n.01, rock.n.02]
  answers: >-
    diamond, ruby, emerald, sapphire, amethyst, opal, pearl, topaz, jade, garnet, quartz, turquoise, amber,
    onyx, aquamarine, agate, jet, lapis lazuli/lapis, moonstone, peridot, citrine, tourmaline, tanzanite,
    zircon, cubic zirconia, beryl, jasper, obsidian, malachite, tiger's eye, carnelian, bloodstone,
    alexandrite, spinel, coral, crystal, rose quartz, rhinestone, hematite, labradorite, morganite

- name: fabric
  value: 5
  scope: kind
  also: [cloth, textile, kind of cloth]
  wordnet: [fabric.n.01]
  answers: >-
    cotton, silk, wool, denim, linen, polyester, velvet, leather, nylon, satin, lace, cashmere, suede,
    corduroy, tweed, fleece, felt, flannel, Lycra, spandex, elastane, rayon, viscose, acrylic, chiffon,
    canvas, muslin, tulle, taffeta, organza, crepe, jersey, mohair, angora, merino, alpaca, fur, hemp,
    hessian, burlap, jute, gingham, tartan, plaid, calico, chintz, damask, brocade, velour, chenille, terry,
    gauze, mesh, twill, poplin, seersucker, gabardine, microfibre/microfiber, Gore-Tex, neoprene, latex,
    Kevlar, chambray, cheesecloth, crushed velvet, faux fur, faux leather, pleather, sheepskin, lambswool,
    towelling/toweling, flannelette, moleskin, georgette, voile, net, lame, sateen, bamboo, modal, acetate,
    vinyl, oilcloth, khaki, houndstooth

- name: building material
  value: 5
  scope: kind
  also: [something to build with]
  wordnet: [building_material.n.01, wood.n.01]
  includes: [metal]
  answers: >-
    brick, wood, concrete, cement, stone, steel, glass, plastic, sand, timber, lumber, plaster, mortar,
    marble, granite, slate, tile, clay, gravel, limestone, sandstone, flint, rock, plywood, chipboard, MDF,
    plasterboard, drywall, breeze block, cinder block, rebar, girder, beam, plank, log, bamboo, straw, thatch,
    mud, adobe, asphalt, tar, tarmac, shingle, insulation, fibreglass/fiberglass, foam, rubber, vinyl, PVC,
    cork, grout, stucco, paint, glue, nails, screws, metal, ceramic, cardboard, paper, ice

- name: shape
  value: 5
  scope: kind
  also: [geometric shape]
  wordnet: [plane_figure.n.01, polyhedron.n.01, round_shape.n.01]
  answers: >-
    circle, square, triangle, rectangle, oval, hexagon, pentagon, octagon, star, diamond, heart, cube, sphere,
    cylinder, cone, pyramid, rhombus, trapezium, trapezoid, parallelogram, kite, oblong, ellipse, crescent,
    semicircle, cross, arrow, spiral, helix, ring, torus, prism, cuboid, heptagon, nonagon, decagon,
    dodecagon, polygon, quadrilateral, tetrahedron, octahedron, dodecahedron, icosahedron, hemisphere, arc,
    line, zigzag, teardrop, wedge, disc, pentagram

- name: unit of measurement
  value: 4
  scope: kind
  also: [unit, measurement, unit of measure]
  wordnet: [unit_of_measurement.n.01, time_unit.n.01]
  answers: >-
    metre/meter, inch, mile, kilogram/kilo, gram, litre/liter, foot, centimetre/centimeter,
    kilometre/kilometer, millimetre/millimeter, yard, pound, ounce, stone, ton/tonne, pint, gallon, quart,
    cup, teaspoon, tablespoon, millilitre/milliliter, milligram, second, minute, hour, day, week, fortnight,
    month, year, decade, century, millennium, millisecond, nanosecond, degree, Celsius, Fahrenheit, kelvin,
    acre, hectare, furlong, fathom, league, knot, light year, parsec, micron, nanometre/nanometer, volt, watt,
    amp/ampere, ohm, joule, calorie, newton, pascal, bar, hertz, decibel, horsepower, kilowatt, byte, bit,
    megabyte, gigabyte, carat, mole, lumen, candela, tesla, radian, barrel, bushel, dozen, fluid ounce,
    centilitre/centiliter, decilitre/deciliter, microgram, micrometre/micrometer, decimetre/decimeter,
    square metre/square meter, square foot, cubic metre/cubic meter, nautical mile, miles per hour,
    kilometres per hour/kilometers per hour, centigrade, kilojoule, kilowatt-hour, megawatt, PSI, atmosphere,
    coulomb, farad, lux, kilobyte, terabyte, pixel, angstrom, cubit, hand, pinch, peck, gill, hundredweight

- name: currency
  value: 5
  scope: kind
  also: [money]
  wordnet: [monetary_unit.n.01, coin.n.01]
  answers: >-
    dollar, euro, pound, yen, peso, rupee, franc, yuan, rouble/ruble, krona, krone, lira, won, rand, real,
    dinar, dirham, riyal, shekel, baht, dong, zloty, forint, koruna, leu, lev, hryvnia, ringgit, rupiah,
    naira, shilling, sterling, renminbi, mark/Deutschmark, drachma, peseta, guilder, escudo, sol, bolivar,
    taka, cedi, cent, penny, dime, nickel, quarter, Bitcoin, Ethereum, US dollar, Canadian dollar,
    Australian dollar, pound sterling, Swiss franc, pence, quid, buck, rial, kwacha, birr, kip, kyat, tenge,
    lari, lek, kuna, quetzal, colon, guarani, schilling, ducat, doubloon, florin, guinea, farthing, Dogecoin,
    crypto
