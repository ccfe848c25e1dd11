# Model-labelled answers for benchmarks/categories.py.
associates:  # they go with the kind, and are not of it
  pet: cage, leash, collar, vet, kennel, bowl, litter, aquarium, fur, owner, bone, dog food, pet shop, paw, walk, hutch
  animal: zoo, fur, tail, farmer, jungle, cage, paw, vet, claw, barn, nest, safari, hunter, leather, teddy bear, hot dog, bird cage
  food: chef, plate, fork, kitchen, restaurant, oven, menu, waiter, recipe, hunger, fridge, napkin, diet, table, cookbook, frying pan
  fruit: tree, basket, orchard, juice, peel, seed, jam, smoothie, vitamin, pie, farmer, bowl, apple tree, core, blossom
  vegetable: garden, soil, farmer, soup, greenhouse, vegetarian, peeler, harvest, market, fork, allotment, compost, vitamin
  tool: carpenter, wood, garage, workshop, plumber, repair, shed, builder, sawdust, shelf, mechanic, rust, hardware store
  bird: nest, feather, wing, egg, beak, cage, worm, sky, tree, birdseed, bat, flock, song, binoculars, aviary
  fish: hook, net, water, boat, fisherman, scale, fin, aquarium, bait, river, chips, rod, gills, pond
  insect: hive, honey, sting, web, wing, antenna, swatter, repellent, bite, pollen, anthill, nest
  sport: ball, referee, stadium, goal, coach, trophy, team, whistle, medal, fan, athlete, racket, sweat, tennis ball
  country: flag, border, passport, president, Paris, Europe, anthem, map, capital, French, Africa, Texas
  musical instrument: conductor, orchestra, song, note, concert, musician, melody, band, stage, sheet music, pianist
  vehicle: road, driver, wheel, petrol, garage, traffic, engine, licence, ticket, station, bus stop, car park
  item of clothing: wardrobe, hanger, tailor, button, zip, fashion, laundry, iron, cotton, model, sewing machine
  piece of furniture: carpenter, wood, room, IKEA, screw, polish, house, wallpaper, showroom, removal van
  job: salary, office, interview, money, holiday, pension, desk, meeting, uniform, commute, contract
  flower: vase, petal, bee, garden, florist, stem, pollen, soil, thorn, bouquet, perfume, watering can
  tree: leaf, branch, forest, bark, root, squirrel, axe, trunk, acorn, lumberjack, nest, shade
  cold drink: glass, straw, fridge, bottle, ice cube, thirst, bar, can, hot chocolate, espresso, soup, coaster
  colour: paint, rainbow, crayon, brush, artist, palette, dye, canvas, pencil
  part of the body: doctor, glove, shoe, hospital, bandage, ring, glasses, tattoo, exercise, hat
  illness: doctor, hospital, medicine, nurse, bed, thermometer, pill, vaccine, ambulance, tissue
  star sign: horoscope, moon, astrologer, star, birthday, planet, Orion, zodiac
  dessert: spoon, bowl, baker, oven, menu, dentist, fork, waiter, calorie
  weapon: soldier, war, army, wound, target, holster, battle, shield, murder
open:  # answers that a table would allow, and clear misfits; the lists were not fitted to them
  in summer:
    fits: suntan, sun hat, flip-flops, ice cubes, sunstroke, cicadas, lido, bikini, sundress, cold beer, gazpacho, open-air cinema, raspberries, sailing, midges
    misfits: snowman, stapler, mittens, algebra, sledge, icicle, wardrobe, screwdriver, democracy, radiator
  in the bathroom:
    fits: shower cubicle, hand towel, toilet bowl, nail brush, bath oil, cotton swab, wash basin, medicine cabinet, hair tie, sponge, tampon, bath toy, grout, limescale, extractor fan
    misfits: elephant, tractor, lasagne, volcano, lawnmower, trombone, sofa, jealousy, saddle, oven
  on a farm:
    fits: plough, milking machine, cowshed, chicken feed, hayloft, turnips, sheep pen, pesticide, irrigation, granary, cornfield, slurry, dog kennel, barn owl, sunflowers
    misfits: submarine, skyscraper, dolphin, escalator, trombone, algebra, giraffe, astronaut, tuxedo, subway
  something hot:
    fits: frying pan, hot dog, espresso, molten metal, hotplate, flamethrower, habanero, steam room, wildfire, charcoal, incinerator, toast, sunbed, branding iron, lasagne
    misfits: snow, iceberg, penguin, ladder, pencil, igloo, carpet, Tuesday, giraffe, ice cream
  at school:
    fits: pencil sharpener, school nurse, hopscotch, abacus, syllabus, lunch break, lecture, semester, diploma, gymnasium, yearbook, curriculum, water fountain, coach, test tube
    misfits: volcano, tractor, whisky, submarine, giraffe, bathtub, cigar, yacht, crocodile, chainsaw
  something sharp:
    fits: carving knife, arrowhead, sabre, nettle, barb, pincers, hacksaw, thumbtack, spur, trident, pocket knife, cat's claw, paper cutter, hypodermic, bread knife
    misfits: pillow, ball, jelly, cloud, sponge, banana, towel, milk, sofa, balloon
