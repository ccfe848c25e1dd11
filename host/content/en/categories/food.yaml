# Model-labelled answer lists, commonest first. docs/architecture.md describes the fields.
- name: food
  value: 3
  scope: kind
  also: [something to eat, something you can eat, something edible, thing you eat, foodstuff, ingredient,
    meal]
  wordnet: [food.n.02, foodstuff.n.02, nutriment.n.01]
  includes: [fruit, vegetable, meat, seafood, dish, dessert, sweet or chocolate, snack, cheese,
    something from the bakery, herb or spice, sauce or spread, nut or seed, pasta, breakfast food,
    dairy product]
  answers: >-
    pizza, pasta, bread, apple, rice, chicken, burger, cheese, steak, potato, salad, soup, egg, fish, banana,
    cake, chocolate, sandwich, fruit, vegetable/veg/veggie, meat, dessert, snack, seafood, grain, flour,
    sugar, salt, oil, olive oil, oats, wheat, barley, rye, quinoa, couscous, bulgur, millet, buckwheat,
    polenta, semolina, cornmeal, bran, tofu, tempeh, seitan, Quorn, soy/soya, seaweed, yeast, baking powder,
    baking soda, gelatine/gelatin, lard, dough, batter, breadcrumbs, croutons, stuffing, stock, broth, cocoa,
    leftovers, baby food, fast food, junk food, ready meal, takeaway, Chinese food, Mexican food, Indian food,
    Italian food, Thai food, protein

- name: fruit
  value: 3
  scope: kind
  wordnet: [edible_fruit.n.01]
  answers: >-
    apple, banana, orange, pear, grape, strawberry, pineapple, peach, mango, cherry, watermelon,
    kiwi/kiwi fruit, lemon, plum, raspberry, blueberry, melon, lime, grapefruit, blackberry, apricot,
    nectarine, tangerine, papaya, pomegranate, coconut, cantaloupe, honeydew, fig, date, clementine, mandarin,
    satsuma, cranberry, avocado, tomato, passion fruit, guava, lychee, dragon fruit, star fruit, persimmon,
    gooseberry, blackcurrant, redcurrant, currant, raisin, sultana, prune, kumquat, quince, rhubarb, plantain,
    jackfruit, durian, breadfruit, mangosteen, rambutan, longan, pomelo, blood orange, tangelo, ugli fruit,
    yuzu, citron, bergamot, key lime, elderberry, mulberry, boysenberry, loganberry, huckleberry, bilberry,
    lingonberry, cloudberry, goji berry, acai, berry, damson, greengage, sloe, mirabelle, pluot, crab apple,
    Granny Smith, Gala, Fuji, Braeburn, Golden Delicious, Red Delicious, Honeycrisp, Pink Lady, olive,
    physalis, prickly pear, pawpaw, tamarind, soursop, cherimoya, custard apple, loquat, feijoa, sharon fruit,
    muskmelon, galia, rosehip, medlar, citrus, pumpkin, cucumber, honeydew melon, navel orange,
    Seville orange, cooking apple, Bramley, Cox, McIntosh, Asian pear, nashi, marionberry, cape gooseberry,
    whitecurrant, sapodilla, ackee, tamarillo, kiwano, muscadine, calamansi

- name: vegetable
  value: 3
  scope: kind
  also: [veg, veggie]
  wordnet: [vegetable.n.01]
  answers: >-
    carrot, potato, broccoli, pea, onion, cabbage, lettuce, tomato, cucumber, spinach, cauliflower,
    corn/sweetcorn, pepper, bean, celery, green bean, courgette, zucchini, aubergine, eggplant, asparagus,
    Brussels sprout/sprout, leek, kale, beetroot/beet, radish, turnip, parsnip, sweet potato, pumpkin, squash,
    mushroom, garlic, artichoke, swede, rutabaga, yam, bell pepper, capsicum, chilli/chili/chile, jalapeno,
    habanero, poblano, serrano, avocado, spring onion, scallion, shallot, chive, okra, fennel, celeriac,
    kohlrabi, chard/Swiss chard, collard greens/collards, greens, mustard greens, bok choy/pak choi, rocket,
    arugula, watercress, cress, endive, chicory, radicchio, romaine, iceberg, butternut squash/butternut,
    acorn squash, spaghetti squash, marrow, gourd, runner bean, broad bean, string bean, lima bean,
    kidney bean, black bean, pinto bean, butter bean, fava bean, soybean, edamame, chickpea, garbanzo, lentil,
    legume, mangetout, snow pea, snap pea, black-eyed pea, bean sprout, alfalfa, bamboo shoot, water chestnut,
    corn on the cob, maize, cassava, yuca, taro, jicama, daikon, horseradish, ginger, rhubarb, olive, gherkin,
    pickle, savoy, broccolini, romanesco, salsify, samphire, tomatillo, plantain, parsley, cilantro, sorrel,
    seaweed, portobello, shiitake, salad, red pepper, green pepper, yellow pepper, sweet pepper, red onion,
    green onion, red cabbage, Chinese cabbage, napa cabbage, spring greens, turnip greens, baby corn,
    new potato, cherry tomato, French bean, sugar snap, haricot bean, navy bean, cannellini, split pea,
    Jerusalem artichoke, broccoli rabe, tenderstem, lotus root, heart of palm, chayote, lamb's lettuce,
    escarole

- name: meat
  value: 4
  scope: kind
  also: [something from the butcher, cut of meat]
  wordnet: [meat.n.01]
  answers: >-
    beef, chicken, pork, lamb, steak, bacon, ham, turkey, sausage, duck, veal, venison, mince, ground beef,
    salami, ribs, pork chop, lamb chop, chop, mutton, goat, rabbit, goose, pheasant, quail, partridge, pigeon,
    boar, bison, buffalo, elk, ostrich, kangaroo, horse, game, poultry, gammon, brisket, sirloin, ribeye,
    rump, fillet/filet, filet mignon, T-bone, tenderloin, loin, shank, cutlet, roast, roast beef, pulled pork,
    pork belly, spare ribs, oxtail, liver, kidney, heart, tongue, tripe, offal, drumstick, chicken wing/wings,
    chicken breast, thigh, burger, hamburger, meatball, meatloaf, hot dog, frankfurter, wiener,
    bratwurst/brat, kielbasa, chorizo, pepperoni, prosciutto, pancetta, pastrami, bologna/baloney, mortadella,
    corned beef, jerky, biltong, Spam, pate, black pudding, haggis, chipolata, lunch meat, deli meat,
    cold cuts, kebab, schnitzel, hare, grouse, guinea fowl, sweetbreads, giblets, gizzard, trotters, ham hock,
    flank, porterhouse, wagyu, patty, banger, rasher, liverwurst, salt beef, fish, red meat, white meat,
    ground turkey, ground pork, prime rib, short ribs, rack of lamb, leg of lamb, pork loin, pork shoulder,
    chuck, strip steak, skirt steak, topside, silverside, chicken leg, nuggets, Canadian bacon, Parma ham,
    serrano ham, andouille, saveloy, foie gras, deer, moose, alligator, crocodile, squirrel, frogs' legs, emu,
    reindeer, Cornish hen, capon, bone marrow

- name: seafood
  value: 5
  scope: kind
  also: [fish or seafood]
  wordnet: [seafood.n.01]
  narrower: [shellfish]
  answers: >-
    prawn, shrimp, lobster, crab, salmon, tuna, oyster, mussel, cod, clam, scallop, squid, calamari, octopus,
    fish, haddock, scampi, sardine, mackerel, herring, anchovy, trout, sea bass/bass, plaice, sole, halibut,
    swordfish, tilapia, catfish, snapper, flounder, monkfish, pollock, hake, eel, kipper, whitebait,
    crayfish/crawfish, langoustine, cockle, whelk, winkle, abalone, sea urchin, cuttlefish, caviar, roe,
    sushi, sashimi, ceviche, fish finger, fish stick, fishcake, crab cake, chowder, shellfish, mahi-mahi,
    perch, walleye, bream, turbot, king crab, snow crab, razor clam, conch, smoked salmon, lox, pilchard,
    sprat, whiting, skate, mullet, grouper, marlin, shark, pike, carp, John Dory, bouillabaisse, bisque,
    paella, fish and chips, seaweed, surimi, king prawn, tiger prawn, crab legs, crab stick, soft-shell crab,
    lobster tail, prawn cocktail, shrimp cocktail, fish pie, jellied eels, red snapper, lemon sole,
    Dover sole, coley, barramundi, sea cucumber, geoduck, periwinkle, krill

- name: dish
  value: 3
  scope: kind
  also: [something for dinner, main course, hot meal, something on a menu, dinner, lunch, takeaway]
  wordnet: [dish.n.02]
  near: [food.n.02]
  includes: [pasta]
  answers: >-
    pizza, curry, burger, hamburger, cheeseburger, steak, soup, salad, stew, fish and chips, roast, sushi,
    taco, burrito, sandwich, chips, fries/French fries, risotto, paella, stir-fry, omelette/omelet, casserole,
    chilli/chili, chilli con carne, shepherd's pie, cottage pie, pie, pot pie, pasty, quiche, hot dog,
    corn dog, kebab/kabob, doner, gyro, shawarma, falafel, wrap, sub, panini, toastie, grilled cheese, BLT,
    club sandwich, sloppy joe, Reuben, cheesesteak, peanut butter and jelly, fried chicken, roast chicken,
    chicken nuggets/nuggets, chicken wings, chicken tenders, ribs, barbecue/BBQ, meatballs, meatloaf,
    pot roast, bangers and mash, toad in the hole, Yorkshire pudding, beef Wellington, hotpot, sausage roll,
    Scotch egg, mashed potato/mash, baked potato, jacket potato, wedges, tater tots, onion rings,
    potato salad, coleslaw, Caesar salad, baked beans, beans on toast, refried beans, enchilada, fajita,
    quesadilla, nachos, tamale, tostada, chimichanga, empanada, tapas, gazpacho, calzone, bruschetta,
    minestrone, goulash, stroganoff, schnitzel, sauerkraut, fondue, raclette, ratatouille, coq au vin,
    cassoulet, gratin, souffle, frittata, moussaka, souvlaki, tagine, couscous, tabbouleh, shakshuka, borscht,
    pierogi, dumpling, dim sum, gyoza, potsticker, wonton, spring roll, egg roll, fried rice, rice, chow mein,
    lo mein, chop suey, sweet and sour, Peking duck, pad thai, pho, ramen, laksa, satay, teriyaki, tempura,
    katsu, miso soup, kimchi, bibimbap, poke, tikka masala, korma, vindaloo, biryani, balti, dal/dhal, samosa,
    bhaji, pakora, tandoori, gumbo, jambalaya, chowder, bisque, pilaf, fritter, croquette, escargot, chicken,
    fish, pork chops, lamb chops, roast beef, roast lamb, roast pork, roast turkey, turkey, ham, roast dinner,
    Sunday roast, roast potatoes, salmon, lobster, shrimp, prawns, scampi, calamari, mussels, fish pie,
    fish fingers, fishcakes, crab cakes, prawn cocktail, shrimp and grits, lobster roll, tuna bake, sausages,
    sausage and mash, steak and chips, egg and chips, steak and kidney pie, chicken pie, meat pie,
    pie and mash, liver and onions, gammon, bubble and squeak, cauliflower cheese, haggis, Irish stew,
    beef stew, beef bourguignon, ploughman's, Welsh rarebit, fry-up, full English, scrambled eggs,
    eggs Benedict, pancakes, crepes, chicken curry, butter chicken, chicken tikka, jalfrezi, madras,
    rogan josh, saag paneer, dosa, Thai green curry, tom yum, rendang, nasi goreng, banh mi, bulgogi, bao,
    orange chicken, kung pao chicken, General Tso's chicken, sashimi, chicken Kiev, chicken parmesan,
    cordon bleu, chicken and waffles, chicken and rice, jerk chicken, rice and beans, rice and peas,
    jollof rice, fufu, pulled pork, brisket, buffalo wings, biscuits and gravy, poutine, veggie burger,
    nut roast, stuffed peppers, spaghetti bolognese/spag bol, spaghetti and meatballs, arancini, osso buco,
    polenta, ceviche, arepa, pozole, huevos rancheros, bratwurst, currywurst, kofta, hummus, tomato soup,
    chicken soup, French onion soup, clam chowder, Greek salad, Cobb salad, garlic bread

- name: pasta
  value: 5
  scope: kind
  also: [pasta or noodle, pasta shape, noodle]
  wordnet: [pasta.n.02, pasta.n.01]
  answers: >-
    spaghetti, penne, macaroni, lasagne/lasagna, fusilli, ravioli, tagliatelle, linguine/linguini, tortellini,
    fettuccine, rigatoni, farfalle, bow ties, gnocchi, cannelloni, noodles, vermicelli, angel hair, orzo,
    shells, conchiglie, pappardelle, ziti, rotini, bucatini, orecchiette, capellini, manicotti, cavatappi,
    gemelli, tortelloni, ramen, udon, soba, spaetzle, carbonara, bolognese, alfredo, arrabbiata,
    mac and cheese, macaroni cheese/macaroni and cheese, spaghetti hoops, pasta bake, elbow macaroni/elbows,
    spirals, wagon wheels, alphabet pasta, ditalini, campanelle, casarecce, paccheri, radiatori, trofie,
    agnolotti, tagliolini, pastina, egg noodles, rice noodles, instant noodles, cacio e pepe, puttanesca

- name: dessert
  value: 3
  scope: kind
  also: [pudding, cake or dessert]
  wordnet: [dessert.n.01, cake.n.03, pastry.n.02]
  near: [sweet.n.03, edible_fruit.n.01]
  answers: >-
    ice cream, cake, cheesecake, apple pie, pie, brownie, trifle, tiramisu, chocolate cake, pudding, custard,
    jelly, Jell-O, mousse, crumble, cookie, biscuit, cupcake, sorbet, sundae, tart, fruit salad, creme brulee,
    pancake, crepe, waffle, doughnut/donut, muffin, eclair, profiterole, meringue, pavlova, Eton mess,
    panna cotta, flan, creme caramel, souffle, gelato, sherbet, frozen yoghurt/frozen yogurt, yoghurt/yogurt,
    banana split, parfait, baked Alaska, ice lolly, popsicle, rice pudding, bread pudding,
    sticky toffee pudding, Christmas pudding, spotted dick, roly-poly, treacle tart, Bakewell tart,
    banoffee pie, key lime pie, pumpkin pie, pecan pie, lemon meringue pie, mince pie, cobbler, strudel,
    baklava, cannoli, churro, macaron, macaroon, gateau, torte, Black Forest gateau, carrot cake, sponge,
    Victoria sponge, red velvet, fruitcake, pound cake, angel food cake, lemon drizzle, Battenberg,
    Swiss roll, Yule log, shortcake, shortbread, gingerbread, flapjack, blondie, fudge, chocolate, fondant,
    blancmange, tapioca, semolina, syllabub, fool, compote, mochi, halva, s'more, stollen, panettone,
    knickerbocker glory, affogato, strawberries and cream, milkshake, cheeseboard, apple crumble, apple crisp,
    rhubarb crumble, cherry pie, blueberry pie, peach cobbler, chocolate mousse, chocolate pudding, lava cake,
    fudge cake, ice cream cake, birthday cake, coffee cake, Bundt cake, tres leches, banana pudding,
    banana bread, bread and butter pudding, summer pudding, Arctic roll, Angel Delight, Viennetta, lemon tart,
    custard tart, tarte Tatin, cream puff, cinnamon roll, scone, pastry, mud pie, peach Melba, bananas Foster,
    gulab jamun, kulfi, fruit, strawberries, candy, sweets, truffle

- name: sweet or chocolate
  value: 4
  scope: kind
  also: [sweet, candy, confectionery]
  wordnet: [candy.n.01, chocolate.n.02]
  narrower: [chocolate bar, candy bar, chocolate]
  answers: >-
    chocolate, lollipop/lolly, toffee, fudge, gummy bear, jelly bean, Mars bar/Mars, Snickers, Twix, Kit Kat,
    Skittles, M&M's, Haribo, marshmallow, liquorice/licorice, caramel, mint, chewing gum/gum, bubblegum,
    candy, sweets, candyfloss, cotton candy, candy cane, candy corn, Smarties, Milky Way, Bounty, Maltesers,
    Dairy Milk, Cadbury, Galaxy, Crunchie, Flake, Aero, Wispa, Twirl, Yorkie, Toblerone, Lindt, Milka,
    Kinder egg/Kinder, Ferrero Rocher, Rolo, Hershey's, Reese's, Butterfinger, Three Musketeers, Twizzlers,
    Starburst, Jolly Rancher, Nerds, Sour Patch Kids, Tootsie Roll, Life Savers, Tic Tac, Mentos, Polo, Pez,
    Werther's, After Eight, Quality Street, wine gum, jelly baby, fruit pastille, gummy worm, gummies,
    gumdrop, gobstopper, jawbreaker, humbug, pear drop, sherbet, cola bottle, boiled sweet, bonbon, truffle,
    praline, nougat, marzipan, Turkish delight, butterscotch, taffy, brittle, honeycomb, rock, peppermint,
    Easter egg, Creme Egg, Love Hearts, popping candy, sucker, Milkybar, Double Decker, Curly Wurly, Freddo,
    Revels, Minstrels, Lion bar, Daim, Almond Joy, Baby Ruth, Milk Duds, Swedish Fish, Airheads, Chupa Chups,
    Refreshers, Parma Violets, flying saucer, aniseed ball, dark chocolate, milk chocolate, white chocolate,
    chocolate buttons, chocolate orange, Hershey's Kisses, peanut butter cup, Reese's Pieces, Kinder Bueno,
    Crunch, Mounds, PayDay, Heath bar, Whoppers, Junior Mints, Peppermint Pattie, Laffy Taffy, Mike and Ike,
    Hot Tamales, Warheads, Pop Rocks, Ring Pop, Red Vines, Dots, Peeps, Hubba Bubba, Boost, Picnic, Ripple,
    Toffee Crisp, Munchies, Celebrations, Roses, Heroes, Mini Eggs, Fruit Gums, Jelly Tots, Percy Pigs, Maoam,
    Drumstick, Dolly Mixture, Liquorice Allsorts, sherbet lemon, Godiva

- name: snack
  value: 4
  scope: kind
  also: [party food, junk food, nibbles]
  near: [food.n.02, nutriment.n.01]
  includes: [sweet or chocolate, nut or seed]
  answers: >-
    crisps, chips, potato chips, popcorn, nuts, pretzel, biscuit, cookie, cracker, apple, banana, fruit,
    nachos, tortilla chips, Doritos, Pringles, Cheetos, Fritos, Lay's, Walkers, Quavers, Wotsits, Hula Hoops,
    Monster Munch, Oreo, Ritz, Goldfish, Cheez-It, Pop-Tart, Twinkie, Jaffa Cake, digestive, Hobnob,
    graham cracker, saltine, wafer, granola bar, cereal bar, protein bar, flapjack, trail mix, Bombay mix,
    raisins, dried fruit, fruit snacks, rice cake, breadstick, cheese, cheese puffs, string cheese, olives,
    hummus, dip, salsa, guacamole, carrot sticks, celery, grapes, yoghurt/yogurt, sandwich, toast, muffin,
    doughnut/donut, cupcake, brownie, sausage roll, pork pie, pork scratchings, pork rinds, jerky, samosa,
    spring roll, poppadom, prawn cracker, canape, ice cream, mozzarella sticks, edamame, pickle, apple sauce,
    Takis, Funyuns, Ruffles, Tostitos, Sun Chips, Chex Mix, Wheat Thins, Triscuits, Twiglets, Mini Cheddars,
    Skips, corn chips, pita chips, animal crackers, cheese and crackers, peanut butter, Fruit Roll-Up,
    Rice Krispie treat, Slim Jim, Babybel, orange, berries, strawberries, carrots, cucumber, boiled egg,
    Scotch egg, cake, cereal, pizza rolls, fries, chicken wings, smoothie

- name: cheese
  value: 5
  scope: kind
  wordnet: [cheese.n.01]
  answers: >-
    Cheddar, Brie, mozzarella, Parmesan, Gouda, feta, Camembert, Swiss, Edam, Stilton, blue cheese,
    goat's cheese/goat cheese, cream cheese, cottage cheese, Gorgonzola, Roquefort, Emmental, Gruyere,
    halloumi, ricotta, mascarpone, provolone, Monterey Jack, pepper jack, Colby, American, Muenster, Havarti,
    Manchego, pecorino, Asiago, burrata, paneer, Red Leicester, Wensleydale, Double Gloucester, Cheshire,
    Lancashire, Caerphilly, Comte, Jarlsberg, Limburger, raclette, fontina, taleggio, Grana Padano, Romano,
    quark, queso, cotija, Babybel, Philadelphia, Boursin, Dairylea, Velveeta, Port Salut, Leerdammer,
    Danish blue, string cheese, cheese curds, mature Cheddar, sharp Cheddar, Parmigiano-Reggiano, chevre,
    Colby Jack, Dolcelatte, Reblochon, Epoisses, Appenzeller, Tilsit, Cambozola, Cornish Yarg,
    Stinking Bishop, Laughing Cow, Cathedral City, Cheez Whiz, nacho cheese, queso fresco, Oaxaca, scamorza,
    labneh, smoked cheese, processed cheese

- name: dairy product
  value: 5
  scope: kind
  also: [dairy, something made from milk]
  wordnet: [dairy_product.n.01]
  includes: [cheese]
  answers: >-
    milk, cheese, butter, yoghurt/yogurt, cream, ice cream, sour cream, whipped cream, clotted cream,
    creme fraiche, buttermilk, custard, milkshake, kefir, ghee, curd, whey, fromage frais, skyr, lassi,
    condensed milk, evaporated milk, half and half, gelato, eggnog, creamer, milk powder, double cream,
    single cream, heavy cream, Greek yoghurt/Greek yogurt, frozen yoghurt/frozen yogurt,
    skimmed milk/skim milk, whole milk, chocolate milk, goat's milk, milk chocolate, rice pudding, Yakult

- name: something from the bakery
  value: 4
  scope: kind
  also: [baked goods, bakery, in a bakery, something you bake]
  wordnet: [baked_goods.n.01]
  narrower: [bread, pastry]
  answers: >-
    bread, cake, croissant, roll, bun, baguette, doughnut/donut, muffin, bagel, cookie, biscuit, pie, scone,
    loaf, sourdough, pastry, Danish, cupcake, brownie, tart, pretzel, eclair, cinnamon roll, pain au chocolat,
    brioche, ciabatta, focaccia, rye bread/rye, wholemeal, whole wheat, white bread, granary, pumpernickel,
    soda bread, cornbread, banana bread, garlic bread, flatbread, pitta/pita, naan, chapati, roti, tortilla,
    challah, matzo, bap, bloomer, cob, crumpet, teacake, hot cross bun, Chelsea bun, iced bun, sausage roll,
    pasty, quiche, turnover, strudel, cream puff, custard slice, macaron, macaroon, meringue, shortbread,
    gingerbread, flapjack, cheesecake, gateau, sponge, fruitcake, stollen, panettone, madeleine, biscotti,
    cannoli, baklava, bear claw, cruller, breadstick, cracker, toast, sandwich, pizza, waffle, wedding cake,
    birthday cake, pork pie, mince pie, apple pie, custard tart, jam tart, Eccles cake, Bakewell tart,
    profiterole, palmier, mille-feuille, baba, babka, churro, English muffin, multigrain, pancake, wrap,
    brown bread, French bread, sliced bread, tiger bread, breadcrumbs, dough, dinner roll, hot dog bun,
    burger bun, carrot cake, chocolate cake, coffee cake, pound cake, fairy cake, cream cake, cake pop,
    Belgian bun, sticky bun, cream horn, vanilla slice, apple fritter, beignet, pain aux raisins,
    gingerbread man, pumpkin pie, steak bake, cheese straw, malt loaf, rock cake

- name: breakfast food
  value: 4
  scope: kind
  also: [breakfast, something for breakfast, at breakfast, on the breakfast table]
  near: [food.n.02, foodstuff.n.02, beverage.n.01]
  answers: >-
    cereal, toast, egg, bacon, pancake, porridge, oatmeal, sausage, croissant, waffle, muesli, granola,
    yoghurt/yogurt, coffee, tea, orange juice, juice, milk, bagel, muffin, fruit, banana, apple, grapefruit,
    berries, melon, scrambled eggs, fried egg, boiled egg, poached egg, omelette/omelet, eggs Benedict,
    French toast, hash browns, baked beans, beans, mushrooms, tomato, black pudding, fry-up, full English,
    kipper, smoked salmon, kedgeree, ham, cheese, bread, roll, butter, jam, marmalade, honey, Nutella,
    Marmite, peanut butter, syrup, cornflakes, Cheerios, Weetabix, Rice Krispies, Frosties, Frosted Flakes,
    Coco Pops, Froot Loops, Lucky Charms, Special K, Shreddies, bran flakes, oats, grits, biscuits and gravy,
    crumpet, crepe, doughnut/donut, pastry, Danish, scone, Pop-Tart, smoothie, avocado, avocado toast,
    breakfast burrito, hot chocolate, Shredded Wheat, Raisin Bran, Grape-Nuts, Ready Brek, Alpen, Crunchy Nut,
    cream of wheat, soldiers, bacon sandwich, home fries, frittata, quiche, shakshuka, brioche, baguette,
    cinnamon roll, pain au chocolat, cream cheese, prunes, sugar, cappuccino, eggs and bacon, sausage patty,
    breakfast sandwich, Egg McMuffin, English muffin, egg on toast, beans on toast, fried bread, eggy bread,
    corned beef hash, potatoes, huevos rancheros, congee, overnight oats, cereal bar, granola bar,
    protein shake, acai bowl, fruit salad, strawberries, blueberries, orange, apple juice, maple syrup, jelly,
    cottage cheese, Cap'n Crunch, Cinnamon Toast Crunch, Cocoa Puffs, Wheaties, Sugar Puffs, Eggo

- name: herb or spice
  value: 4
  scope: kind
  also: [seasoning, herbs and spices]
  wordnet: [herb.n.02, spice.n.02]
  near: [flavorer.n.01]
  narrower: [herb, spice]
  answers: >-
    pepper, salt, basil, parsley, cinnamon, oregano, thyme, rosemary, mint, paprika, cumin, ginger, sage,
    coriander, cilantro, nutmeg, chilli/chili, garlic, turmeric, dill, chives, cloves, bay leaf/bay,
    curry powder/curry, cayenne, cardamom, saffron, vanilla, tarragon, marjoram, fennel, anise/aniseed,
    star anise, allspice, mace, mustard, caraway, fenugreek, lemongrass, lavender, chervil, sorrel, lovage,
    savory, lemon balm, peppermint, spearmint, chamomile/camomile, juniper, sumac, za'atar, garam masala,
    five spice, mixed spice, chilli powder/chili powder, chilli flakes, garlic powder, onion powder,
    peppercorn, sesame, poppy seed, horseradish, wasabi, galangal, asafoetida, nigella, liquorice/licorice,
    borage, herbes de Provence, ras el hanout, chipotle, pimento, black pepper, white pepper,
    red pepper flakes, sea salt, garlic salt, celery salt, celery seed, smoked paprika, mustard seed,
    fennel seed, curry leaf, kaffir lime, Sichuan pepper, Italian seasoning, mixed herbs, Cajun seasoning,
    Old Bay, pumpkin spice, lemon pepper, MSG, tamarind, wild garlic, hyssop, shiso

- name: sauce or spread
  value: 4
  scope: kind
  also: [sauce, condiment]
  wordnet: [condiment.n.01, spread.n.05, conserve.n.01]
  narrower: [spread, dip, dressing]
  answers: >-
    ketchup/catsup, mayonnaise/mayo, mustard, jam, butter, peanut butter, gravy, soy sauce,
    barbecue sauce/BBQ sauce, tomato sauce, honey, Nutella, marmalade, jelly, margarine, Marmite, Vegemite,
    salsa, guacamole, hummus, pesto, hot sauce, Tabasco, sriracha, brown sauce, Worcestershire sauce, vinegar,
    vinaigrette, salad dressing/dressing, ranch, Thousand Island, salad cream, relish, chutney, pickle,
    piccalilli, tartare sauce/tartar sauce, mint sauce, apple sauce, cranberry sauce, horseradish, wasabi,
    aioli, hollandaise, bearnaise, bechamel, cheese sauce, marinara, alfredo, bolognese, teriyaki, hoisin,
    oyster sauce, fish sauce, sweet chilli, satay, tzatziki, tahini, raita, harissa, chimichurri, tapenade,
    peri-peri, sour cream, cream cheese, pate, lemon curd, maple syrup, golden syrup, syrup, treacle,
    molasses, custard, caramel, chocolate sauce, frosting, icing, balsamic, Caesar, French dressing,
    Italian dressing, honey mustard, Dijon, buffalo sauce, steak sauce, HP Sauce, peppercorn sauce,
    parsley sauce, bread sauce, white sauce, curry sauce, plum sauce, sweet and sour, mole, carbonara, ragu,
    baba ganoush, queso, almond butter, preserves, Biscoff, miso, gochujang, garlic sauce, garlic butter,
    garlic mayo, chilli sauce/chili sauce, pasta sauce, burger sauce, cocktail sauce, Marie Rose,
    blue cheese dressing, black bean sauce, peanut sauce, duck sauce, enchilada sauce, vodka sauce,
    pico de gallo, mango chutney, Branston pickle, olive oil, chocolate spread, cheese spread, apple butter,
    strawberry jam, butterscotch, toffee sauce, brandy butter, coulis, jus, remoulade, ponzu, sambal

- name: nut or seed
  value: 5
  scope: kind
  wordnet: [edible_nut.n.01, edible_seed.n.01]
  narrower: [nut, seed]
  answers: >-
    peanut, almond, walnut, cashew, hazelnut, pistachio, pecan, Brazil nut, macadamia, chestnut, coconut,
    pine nut, sunflower seed, pumpkin seed, sesame seed/sesame, poppy seed, chia/chia seed, flax/flaxseed,
    linseed, hemp seed, acorn, conker, beechnut, cobnut, filbert, hickory nut, monkey nut, groundnut,
    tiger nut, kola nut, nutmeg, caraway, mustard seed, quinoa, nuts, seeds

- name: pizza topping
  value: 4
  scope: kind
  also: [on a pizza, topping]
  wordnet: [vegetable.n.01, meat.n.01, cheese.n.01, seafood.n.01, herb.n.02]
  includes: [cheese]
  answers: >-
    cheese, pepperoni, mushroom, ham, pineapple, olive, onion, pepper, tomato, sausage, bacon, chicken,
    anchovy, salami, sweetcorn/corn, jalapeno, spinach, basil, tuna, garlic, beef, meatball, chorizo,
    prosciutto, Parma ham, pancetta, nduja, artichoke, rocket, arugula, capers, egg, chilli/chili, oregano,
    prawn, shrimp, salmon, mussels, clams, squid, seafood, aubergine, eggplant, courgette, zucchini, broccoli,
    asparagus, potato, avocado, fig, pear, pesto, tomato sauce, barbecue sauce, olive oil, honey, truffle,
    pine nuts, pulled pork, mince, steak, kebab, duck, green pepper, red pepper, bell pepper, banana pepper,
    red onion, black olives, sun-dried tomato, cherry tomato, ground beef, hamburger, Canadian bacon,
    Italian sausage, barbecue chicken, buffalo chicken, turkey, meat, vegetables, herbs, chilli flakes, ranch,
    hot sauce, sauce, kale, leek, pickles

- name: ice cream flavour
  value: 4
  scope: kind
  also: [ice cream flavor, ice cream, flavour, flavor]
  wordnet: [edible_fruit.n.01, edible_nut.n.01, sweet.n.03, dessert.n.01]
  answers: >-
    vanilla, chocolate, strawberry, mint, mint choc chip/mint chocolate chip, cookie dough, pistachio,
    caramel, salted caramel, coffee, raspberry, raspberry ripple, cookies and cream, rocky road,
    rum and raisin/rum raisin, banana, mango, lemon, coconut, hazelnut, cherry, toffee, fudge, butter pecan,
    butterscotch, Neapolitan, chocolate chip, stracciatella, bubblegum, peanut butter, honeycomb,
    tutti frutti, peach, blueberry, blackberry, blackcurrant, orange, lime, melon, pineapple, passion fruit,
    apple, almond, walnut, maple, praline, mocha, tiramisu, cheesecake, brownie, Oreo, Nutella,
    yoghurt/yogurt, green tea, matcha, cinnamon, ginger, honey, liquorice/licorice, lavender, clotted cream,
    dulce de leche, birthday cake, cotton candy, amaretto, peppermint, chocolate fudge, double chocolate,
    dark chocolate, white chocolate, French vanilla, vanilla bean, Moose Tracks, Cherry Garcia, Chunky Monkey,
    Phish Food, Superman, rainbow, sherbet, spumoni, black cherry, watermelon, pumpkin, eggnog, red velvet,
    cake batter, s'mores, marshmallow, Biscoff, Baileys, banoffee, hokey pokey, ube, red bean, black sesame

- name: drink
  value: 3
  scope: kind
  also: [beverage, something to drink, something you drink]
  wordnet: [beverage.n.01]
  includes: [cold drink, hot drink, alcoholic drink]
  answers: >-
    water, coffee, tea, beer, wine, milk, juice, cola, lemonade, alcohol

- name: cold drink
  value: 3
  scope: kind
  also: [chilled drink]
  wordnet: [soft_drink.n.01, fruit_juice.n.01, fruit_drink.n.01, beer.n.01, cocktail.n.01,
    drinking_water.n.01]
  includes: [alcoholic drink]
  except: [mulled wine, hot toddy, toddy, Irish coffee, grog, hot, warm, mulled, boiling]
  narrower: [soft drink, fizzy drink, soda, non-alcoholic drink]
  answers: >-
    cola, water, lemonade, Coke/Coca-Cola, Fanta, iced tea/ice tea, orange juice, juice, mineral water,
    iced coffee/ice coffee, milk, Sprite, Pepsi, beer, milkshake/shake, smoothie, apple juice, soda, pop,
    sparkling water, tap water, ice water, soda water, tonic/tonic water, seltzer, ginger ale, ginger beer,
    root beer, cream soda, Dr Pepper, 7 Up, Mountain Dew, Diet Coke, Coke Zero, Irn-Bru, Tango, Lilt, Vimto,
    Ribena, Lucozade, Orangina, Schweppes, Red Bull, Monster, energy drink, sports drink, soft drink,
    fizzy drink, Gatorade, Powerade, Kool-Aid, Snapple, Capri-Sun, Sunny D, Tropicana, Evian, Perrier,
    San Pellegrino, squash, cordial, orangeade, limeade, cherryade, bitter lemon, elderflower,
    dandelion and burdock, cranberry juice, grape juice, grapefruit juice, tomato juice, pineapple juice,
    mango juice, carrot juice, fruit punch, coconut water, chocolate milk, almond milk, oat milk,
    soy milk/soya milk, buttermilk, kefir, lassi, ayran, yoghurt drink/yogurt drink, Yakult, kombucha,
    bubble tea, boba, frappe, Frappuccino, iced latte, cold brew, slushie/slushy/slush, Slurpee, float,
    horchata, mocktail, Shirley Temple, protein shake, sweet tea, club soda, sarsaparilla, Diet Pepsi,
    Pepsi Max, Fresca, Sierra Mist, Mirinda, Sunkist, Crush, Tizer, Appletiser, J2O, Fruit Shoot, Robinsons,
    Oasis, Innocent, Minute Maid, Hi-C, Tang, Nestea, Lipton, Arizona, Vitaminwater, LaCroix, Volvic, Fiji,
    Dasani, Prime, Rockstar, Nesquik, Yoo-hoo, V8, Slush Puppie, Icee, Arnold Palmer, barley water,
    still water, spring water, pomegranate juice, prune juice, lime juice, peach juice, pear juice,
    coconut milk, rice milk, strawberry milk, malt, egg cream, agua fresca, kvass, iced mocha

- name: hot drink
  value: 5
  scope: kind
  also: [warm drink, coffee or tea]
  wordnet: [coffee.n.01, tea.n.01]
  except: [iced coffee, iced tea, iced, ice, cold, frozen]
  answers: >-
    coffee, tea, hot chocolate, cocoa, cappuccino, latte, espresso, mocha, americano, flat white, macchiato,
    cortado, ristretto, cafe au lait, decaf, green tea, black tea, herbal tea, Earl Grey, English breakfast,
    chai, matcha, peppermint tea, mint tea, chamomile/camomile, rooibos, oolong, Darjeeling, Assam,
    jasmine tea, ginger tea, fruit tea, mate, mulled wine, gluhwein, mulled cider, hot cider, hot toddy/toddy,
    grog, punch, Irish coffee, eggnog, hot milk, warm milk, hot water, hot lemon, Horlicks, Ovaltine, Bovril,
    Nescafe, broth, sake, wassail, black coffee, filter coffee, instant coffee, Turkish coffee, chai latte,
    matcha latte, pumpkin spice latte, caramel macchiato, long black, babyccino, lemon tea, white tea,
    milk tea, builder's tea, cuppa, honey and lemon, Lemsip, Milo, hot apple cider, hot buttered rum,
    golden milk, lapsang souchong

- name: alcoholic drink
  value: 3
  scope: kind
  also: [alcohol, booze, drink at a bar]
  wordnet: [alcohol.n.01]
  narrower: [liquor]
  answers: >-
    beer, wine, vodka, whisky/whiskey, gin, rum, cider, champagne, tequila, brandy, lager, ale, stout, bitter,
    porter, IPA, pilsner, shandy, Guinness, Heineken, Budweiser, Corona, Stella, Carlsberg, prosecco, cava,
    red wine, white wine, rose, Merlot, Chardonnay, Sauvignon blanc, Cabernet, Pinot grigio, Pinot noir,
    Riesling, Shiraz, Malbec, Rioja, Chianti, Bordeaux, port, sherry, vermouth, Madeira, sangria, mulled wine,
    mead, perry, sake, soju, bourbon, Scotch, cognac, schnapps, absinthe, ouzo, raki, grappa, sambuca, mezcal,
    moonshine, liqueur, Baileys, amaretto, Kahlua, Malibu, Cointreau, limoncello, Jagermeister, Campari,
    Aperol, Pimm's, Bacardi, Smirnoff, Jack Daniel's, cocktail, martini, margarita, mojito, gin and tonic,
    rum and Coke, pina colada, daiquiri, cosmopolitan, Bloody Mary, Manhattan, old fashioned, negroni, spritz,
    spritzer, mimosa, Buck's fizz, Bellini, caipirinha, mai tai, Moscow mule, White Russian, screwdriver,
    tequila sunrise, sex on the beach, Cuba libre, Long Island iced tea, whisky sour, Tom Collins, mint julep,
    punch, eggnog, hard seltzer, alcopop, shot, spirits, craft beer, pale ale, Bud Light, Coors, Miller,
    Carling, Foster's, Peroni, Strongbow, Magners, White Claw, WKD, Smirnoff Ice, wine cooler, sparkling wine,
    Moscato, Zinfandel, Jameson, Jim Beam, Johnnie Walker, Southern Comfort, Fireball, Captain Morgan,
    Absolut, Grey Goose, Hennessy, Patron, Tia Maria, Disaronno, triple sec, Grand Marnier, advocaat,
    sloe gin, Pernod, calvados, espresso martini, Jagerbomb, vodka and Coke, snakebite, hot toddy,
    Irish coffee

- name: supermarket item
  value: 3
  scope: kind
  also: [supermarket, in a supermarket, in the supermarket, something you buy at the supermarket, grocery,
    grocery item, grocery store item, on a shopping list]
  wordnet: [food.n.01, food.n.02, toiletry.n.01, cleansing_agent.n.01]
  near: [kitchen_utensil.n.01, tableware.n.01, medicine.n.02, paper.n.01]
  includes: [food, drink, toiletry or cosmetic, something for cleaning, kitchen utensil]
  answers: >-
    milk, bread, eggs, cheese, apples, butter, cereal, chicken, toilet paper, pasta, rice, bananas,
    kitchen roll, paper towels, napkins, tissues, foil, tin foil, aluminium foil/aluminum foil, cling film,
    plastic wrap, Saran wrap, baking paper, sandwich bags, Ziploc bags, bin bags, trash bags, garbage bags,
    bags, paper plates, plates, cups, straws, cutlery, utensils, toothpicks, Tupperware, pots, pans,
    batteries, light bulbs, candles, matches, lighter, charcoal, nappies, diapers, baby wipes, formula,
    cat food, dog food, pet food, cat litter, magazines, newspaper, books, greeting cards/cards, gift card,
    wrapping paper, balloons, stamps, pens, pencils, notebook, paper, tape, toys, flowers, plants, cigarettes,
    tobacco, lottery ticket, medicine, aspirin, paracetamol, ibuprofen, vitamins, plasters, Band-Aids,
    cough drops, condoms, socks, tights, clothes, ice, frozen food, canned food, tinned food, canned goods,
    tins, cans, produce, dairy, deli, spices, herbs, condiments, sauce, tea bags, coffee filters, sweetener,
    cake mix, sprinkles, toiletries, cleaning supplies, trolley, shopping cart/cart, basket, cling wrap,
    parchment paper, freezer bags, carrier bag, shopping bag, cleaning products, laundry pods, fly spray,
    firelighters, birthday candles, baby milk, bird seed, dog treats, cold medicine, cough syrup,
    pregnancy test, shoe polish, glue, envelopes, DVDs, frozen pizza, frozen peas, tinned tomatoes,
    canned tuna, stock cubes, gravy granules, cooking oil, bottled water, checkout, till, cashier,
    self-checkout, aisle, shelves, receipt
