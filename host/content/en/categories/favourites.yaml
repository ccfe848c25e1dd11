# Model-labelled lists for categories that people like to bring from other word games.
- name: actress
  value: 4
  scope: kind
  dealt: false
  also: [female actor, famous actress]
  names: true
  sex: female
  answers: >-
    Meryl Streep, Angelina Jolie, Jennifer Aniston, Julia Roberts, Sandra Bullock, Nicole Kidman, Kate Winslet,
    Emma Watson, Emma Stone, Jennifer Lawrence, Scarlett Johansson, Margot Robbie, Anne Hathaway,
    Natalie Portman, Zendaya, Judi Dench, Helen Mirren, Maggie Smith, Marilyn Monroe, Audrey Hepburn,
    Cate Blanchett, Reese Witherspoon, Charlize Theron, Viola Davis, Halle Berry, Cameron Diaz, Drew Barrymore,
    Glenn Close, Jamie Lee Curtis, Jodie Foster, Whoopi Goldberg, Keira Knightley, Emily Blunt, Emma Thompson,
    Olivia Colman, Florence Pugh, Amy Adams, Gal Gadot, Salma Hayek, Penelope Cruz, Uma Thurman,
    Gwyneth Paltrow, Michelle Yeoh, Sigourney Weaver, Winona Ryder, Blake Lively, Demi Moore, Jennifer Lopez,
    Lady Gaga, Selena Gomez, Cher, Julie Andrews, Elizabeth Taylor, Grace Kelly, Judy Garland, Betty White

- name: female singer
  value: 4
  scope: kind
  dealt: false
  also: [woman singer, female pop star, female vocalist, female musician]
  names: true
  sex: female
  answers: >-
    Taylor Swift, Madonna, Beyonce, Adele, Lady Gaga, Rihanna, Dolly Parton, Shania Twain, Aretha Franklin,
    Diana Ross, Tina Turner, Whitney Houston, Mariah Carey, Celine Dion, Cher, Britney Spears,
    Christina Aguilera, Kylie Minogue, Shakira, Pink, Katy Perry, Miley Cyrus, Ariana Grande, Billie Eilish,
    Dua Lipa, Olivia Rodrigo, Sabrina Carpenter, Selena Gomez, Lana Del Rey, Amy Winehouse, Alicia Keys,
    Avril Lavigne, Kate Bush, Sia, Lizzo, Lorde, Ella Fitzgerald, Nina Simone, Nicki Minaj, Cardi B,
    Jennifer Lopez, Janet Jackson, Barbra Streisand, Stevie Nicks, Janis Joplin, Joni Mitchell, Cyndi Lauper,
    Annie Lennox, Gwen Stefani, Kelly Clarkson, Carrie Underwood, Demi Lovato, Ellie Goulding, Doja Cat,
    Chappell Roan, Norah Jones, Billie Holiday, Bjork, Enya, Dido, Sade

- name: rapper
  value: 4
  scope: kind
  dealt: false
  also: [hip hop artist]
  names: true
  titles: true
  answers: >-
    Eminem, Drake, Kanye West, Jay-Z, Snoop Dogg, Tupac, Kendrick Lamar, Nicki Minaj, Cardi B, Post Malone,
    Stormzy, 50 Cent, Dr Dre, Notorious BIG/Biggie, Lil Wayne, Nas, Ice Cube, Travis Scott, J Cole,
    Missy Elliott, Megan Thee Stallion, Doja Cat, Ludacris, Nelly, Pitbull, Busta Rhymes, LL Cool J, Macklemore,
    MC Hammer, Skepta, Dizzee Rascal

- name: comedian
  value: 4
  scope: kind
  dealt: false
  also: [comic, stand-up comedian]
  names: true
  answers: >-
    Kevin Hart, Robin Williams, Eddie Murphy, Jerry Seinfeld, Ricky Gervais, Chris Rock, Dave Chappelle,
    Jim Carrey, Adam Sandler, Steve Martin, Will Ferrell, Tina Fey, Amy Poehler, Amy Schumer, Ali Wong,
    Ellen DeGeneres, Joan Rivers, Trevor Noah, John Mulaney, Bill Burr, George Carlin, Richard Pryor,
    Rowan Atkinson, John Cleese, Billy Connolly, Peter Kay, Michael McIntyre, Jimmy Carr, Sarah Millican,
    Dawn French, Charlie Chaplin

- name: film director
  value: 4
  scope: kind
  dealt: false
  also: [movie director, director]
  names: true
  answers: >-
    Steven Spielberg/Spielberg, Alfred Hitchcock/Hitchcock, Quentin Tarantino/Tarantino,
    Martin Scorsese/Scorsese, Christopher Nolan/Nolan, James Cameron, George Lucas, Stanley Kubrick/Kubrick,
    Tim Burton, Ridley Scott, Peter Jackson, Francis Ford Coppola/Coppola, Greta Gerwig, Wes Anderson,
    Spike Lee, Woody Allen, Clint Eastwood, David Lynch, David Fincher, Ang Lee, Kathryn Bigelow, Jane Campion,
    Guillermo del Toro, Hayao Miyazaki/Miyazaki, Akira Kurosawa/Kurosawa, Orson Welles

- name: video game character
  value: 4
  scope: kind
  dealt: false
  also: [game character, computer game character]
  names: true
  answers: >-
    Mario, Luigi, Sonic, Link, Zelda, Pac-Man, Pikachu, Lara Croft, Donkey Kong, Princess Peach/Peach, Bowser,
    Yoshi, Toad, Wario, Kirby, Master Chief, Kratos, Crash Bandicoot, Spyro, Steve, Creeper, Samus, Mega Man,
    Tails, Knuckles, Ryu, Chun-Li, Sub-Zero, Solid Snake, Nathan Drake, Geralt, Ezio, Cloud, Rayman, Tom Nook,
    Ganondorf

- name: Harry Potter character
  value: 4
  scope: kind
  dealt: false
  names: true
  answers: >-
    Harry Potter/Harry, Hermione Granger/Hermione, Ron Weasley/Ron, Dumbledore, Voldemort, Snape, Hagrid,
    Draco Malfoy/Draco/Malfoy, Dobby, Sirius Black/Sirius, McGonagall, Neville Longbottom/Neville,
    Luna Lovegood/Luna, Ginny, Fred, George, Percy, Molly, Arthur, Bellatrix, Lupin, Tonks, Moody, Umbridge,
    Cedric Diggory/Cedric, Cho Chang, Hedwig, Dudley, Petunia, Vernon, Filch, Lockhart, Moaning Myrtle,
    Viktor Krum, Fleur, Lily, James, Quirrell

- name: villain
  value: 4
  scope: kind
  dealt: false
  also: [baddie, bad guy, fictional villain, movie villain, supervillain]
  names: true
  answers: >-
    Joker, Darth Vader, Voldemort, Thanos, Loki, Cruella de Vil/Cruella, Captain Hook, Scar, Ursula, Maleficent,
    Jafar, Gaston, Hades, Sauron, Saruman, Gollum, Lex Luthor, Magneto, Green Goblin, Penguin, Riddler, Bane,
    Poison Ivy, Harley Quinn, Venom, Ultron, Hannibal Lecter, Freddy Krueger, Pennywise, Dracula, Moriarty,
    Goldfinger, Blofeld, Dr Evil, Palpatine, Bowser, Grinch, Wicked Witch, Evil Queen, Big Bad Wolf

- name: Pokemon
  value: 4
  scope: kind
  dealt: false
  names: true
  answers: >-
    Pikachu, Charizard, Charmander, Bulbasaur, Squirtle, Eevee, Snorlax, Jigglypuff, Mewtwo, Mew, Meowth,
    Psyduck, Gengar, Gyarados, Magikarp, Dragonite, Blastoise, Venusaur, Raichu, Onix, Lapras, Ditto, Vulpix,
    Ninetales, Arcanine, Abra, Alakazam, Machamp, Geodude, Pidgey, Rattata, Zubat, Caterpie, Butterfree, Oddish,
    Cubone, Togepi, Lucario, Greninja, Umbreon, Zapdos

- name: airline
  value: 4
  scope: kind
  dealt: false
  also: [airline company, air carrier]
  names: true
  titles: true
  answers: >-
    British Airways, American Airlines/American, Delta, United/United Airlines, Lufthansa, Ryanair, easyJet,
    Emirates, Southwest/Southwest Airlines, Qantas, Air France, KLM, Virgin Atlantic/Virgin, JetBlue, Spirit,
    Frontier, Alaska Airlines, Hawaiian Airlines, Allegiant, Air Canada, WestJet, Aer Lingus, Iberia, Vueling,
    Alitalia, Swiss, Austrian Airlines, Finnair, Icelandair, Norwegian, SAS, TAP, TUI, Jet2, Wizz Air,
    Eurowings, Aeroflot, Turkish Airlines, Qatar Airways, Etihad, El Al, Singapore Airlines, Cathay Pacific,
    Japan Airlines, Korean Air, Air China, Air India, IndiGo, AirAsia, Thai Airways, Air New Zealand, Jetstar,
    Aeromexico, Avianca, LATAM, Ethiopian Airlines, Pan Am

- name: car model
  value: 4
  scope: kind
  dealt: false
  also: [model of car]
  names: true
  answers: >-
    Mustang, Golf, Corolla, Civic, Beetle, Fiesta, Focus, Mini, Camry, Accord, Prius, Corvette, Camaro, Polo,
    Passat, Jetta, Tiguan, Astra, Corsa, Clio, Megane, Micra, Qashqai, Leaf, Altima, Yaris, Tacoma, Highlander,
    Land Cruiser, Wrangler, Cherokee, Explorer, Escort, Mondeo, Bronco, Ranger, Transit, Silverado, Impala,
    Malibu, Tahoe, Charger, Challenger, Viper, Outback, Forester, Impreza, Elantra, Sonata, Sportage, Octavia,
    Panda, Punto, Cayenne, Carrera, Defender, Range Rover, Model T, Model S, Cybertruck

- name: chain store
  value: 4
  scope: kind
  dealt: false
  also: [retailer, department store, retail chain]
  narrower: [supermarket chain, grocery chain]
  names: true
  titles: true
  answers: >-
    Walmart, Target, Tesco, Costco, IKEA, Aldi, Lidl, Sainsbury's, Asda, Morrisons, Waitrose, Marks and Spencer,
    Co-op, Iceland, Spar, Kroger, Safeway, Publix, Whole Foods, Trader Joe's, Woolworths, Coles, Carrefour,
    7-Eleven, Walgreens, CVS, Boots, Superdrug, Home Depot, Lowe's, Best Buy, Currys, Argos, Macy's, Nordstrom,
    Sears, Kohl's, Bloomingdale's, Harrods, Selfridges, John Lewis, Primark, Zara, H&M, Gap, Next, Old Navy,
    Uniqlo, Sephora, Staples, Dollar Tree, Poundland, Waterstones, Barnes and Noble, Foot Locker, Amazon, Apple

- name: TV channel
  value: 4
  scope: kind
  dealt: false
  also: [television channel, TV station, television station, TV network, television network]
  names: true
  titles: true
  answers: >-
    BBC, CNN, NBC, ABC, CBS, Fox, HBO, MTV, ESPN, ITV, Channel 4, Channel 5, Sky, Sky News, Sky Sports, PBS,
    CBC, TBS, TNT, TLC, AMC, HGTV, CNBC, Discovery/Discovery Channel, Disney Channel, History Channel,
    National Geographic, Nickelodeon, Cartoon Network, Comedy Central, Food Network, Animal Planet,
    Weather Channel, Hallmark, Lifetime, Bravo, Showtime, Dave, CBeebies, Eurosport, Al Jazeera, QVC

- name: costume
  value: 4
  scope: open
  dealt: false
  also: [Halloween costume, fancy dress, fancy dress costume, carnival costume, something to dress up as]
  names: true
  includes: [mythical creature, superhero, villain, fairy-tale character, cartoon character or superhero,
    fictional character, zoo animal, pet]
  answers: >-
    witch, ghost, vampire, pirate, zombie, skeleton, princess, clown, pumpkin, devil, mummy, werewolf, cat,
    cowboy, angel, fairy, superhero, nurse, doctor, police officer, firefighter, astronaut, soldier, sailor,
    pilot, chef, nun, priest, monk, knight, king, queen, ninja, Viking, gladiator, pharaoh, caveman, hippie,
    flapper, gangster, prisoner, cheerleader, ballerina, rock star, mad scientist, magician, jester, scarecrow,
    Grim Reaper, Frankenstein, robot, alien, dinosaur, spider, bee, butterfly, ladybird/ladybug, cow, chicken,
    banana, hot dog, Santa, Elvis, Barbie

- name: school supplies
  value: 4
  scope: kind
  dealt: false
  also: [school supply, school equipment, in a school bag, in a backpack]
  includes: [stationery]
  answers: >-
    pencil, pen, ruler, notebook, backpack, school bag, rucksack, satchel, lunch box, water bottle, textbook,
    book, workbook, dictionary, atlas, laptop, tablet, headphones, uniform, gym kit/PE kit, paint, apron,
    tissues, hand sanitiser/hand sanitizer, homework, timetable

- name: term of endearment
  value: 4
  scope: open
  dealt: false
  also: [pet name for a partner, affectionate nickname, word of endearment]
  answers: >-
    honey, darling, sweetheart, baby, babe, love, dear, sweetie, sweetie pie, sugar, angel, pumpkin, cupcake,
    muffin, cutie, cutie pie, honey bun, honeybunch, sweet pea, buttercup, sunshine, treasure, precious,
    princess, prince, beloved, dearest, my love, lover, lovely, gorgeous, handsome, beautiful, boo, bae,
    hon/hun, pet, petal, poppet, duck, doll, dumpling, peanut, cookie, bunny, kitten, teddy bear, snookums,
    pookie, hubby, wifey, champ, buddy, kiddo

- name: bad habit
  value: 4
  scope: open
  dealt: false
  also: [annoying habit]
  answers: >-
    smoking, drinking, nail biting/biting nails/biting your nails, swearing, lying, gambling,
    procrastinating/procrastination, nose picking/picking your nose, overeating, snacking, snoring,
    interrupting, gossiping, being late, lateness, oversleeping, overspending, littering, spitting, burping,
    farting, slurping, slouching, fidgeting, mumbling, nagging, complaining, bragging, cheating, stealing,
    speeding, vaping, drugs, junk food, hoarding, thumb sucking, teeth grinding, knuckle cracking, hair pulling,
    scratching, chewing gum, staying up late, skipping breakfast, scrolling, texting, laziness, worrying,
    yelling

- name: word for money
  value: 4
  scope: open
  dealt: false
  also: [slang for money, word associated with money, money term]
  includes: [currency, coin or money]
  answers: >-
    cash, dough, bucks, bread, moolah, dosh, quid, loot, lolly, brass, cheddar, greenbacks, grand, change,
    funds, capital, wealth, fortune, riches, savings, income, wage, salary, pay, profit, interest, loan, debt,
    credit, mortgage, tax, budget, bank, wallet, purse, price, fee, tip, rich, poor, spend, save, invest

- name: salad ingredient
  value: 4
  scope: kind
  dealt: false
  also: [in a salad, salad topping]
  includes: [vegetable, nut or seed, cheese, bean or pulse]
  answers: >-
    lettuce, tomato, cucumber, onion, croutons, dressing, olives, avocado, egg, chicken, tuna, ham, bacon,
    prawns, shrimp, salmon, anchovies, cheese, oil, olive oil, vinegar, vinaigrette, mayonnaise, ranch, lemon,
    salt, apple, pear, orange, grapes, strawberries, cranberries, raisins, pomegranate, pasta, rice, quinoa,
    couscous, tofu, capers, basil, parsley, mint, chives, dill

- name: in a medicine cabinet
  value: 4
  scope: open
  dealt: false
  also: [in a bathroom cabinet]
  includes: [medicine, toiletry or cosmetic]
  answers: >-
    aspirin, bandage, plaster, Band-Aid, pills, thermometer, cough syrup, tweezers, gauze, ointment, eye drops,
    vitamins, scissors, cotton wool, contact lenses, inhaler, syringe, prescription

- name: gift
  value: 4
  scope: open
  dealt: false
  also: [present, birthday present, birthday gift, Christmas present, Christmas gift, gift idea]
  includes: [toy, jewellery or accessory, item of clothing, electrical appliance]
  answers: >-
    flowers, chocolates, book, perfume, jewellery/jewelry, money, voucher, gift card, socks, wine, whisky,
    champagne, candle, mug, watch, toy, game, puzzle, tickets, photo, picture frame, painting, plant, vase,
    blanket, soap, bath bomb, aftershave, make-up, hamper, cake, sweets, candy, pen, diary, calendar, bike, car,
    puppy, kitten, holiday, trip, massage, subscription, record, guitar

- name: something people collect
  value: 4
  scope: open
  dealt: false
  also: [collectible, collectable, something you collect, collection]
  answers: >-
    stamps, coins, cards, comics, records, books, dolls, shells, rocks, stickers, postcards, autographs,
    antiques, art, paintings, badges, pins, buttons, bottles, bottle caps, cars, model trains, toys,
    teddy bears, action figures, figurines, Lego, marbles, magnets, key rings, mugs, spoons, plates, teapots,
    thimbles, snow globes, shoes, sneakers, handbags, hats, watches, jewellery/jewelry, crystals, fossils,
    butterflies, medals, maps, posters, wine, baseball cards, souvenirs

- name: something you throw away
  value: 4
  scope: open
  dealt: false
  also: [in the bin, in the trash, rubbish, trash, garbage]
  answers: >-
    wrapper, packaging, paper, tissue, leftovers, peel, banana peel, apple core, eggshell, bones, tea bag,
    coffee grounds, can, tin, bottle, jar, carton, box, cardboard, plastic bag, foil, cling film, cup, straw,
    napkin, paper towel, nappy/diaper, wipes, newspaper, junk mail, envelope, receipt, ticket, battery,
    light bulb, razor, toothbrush, floss, chewing gum, cigarette, ash, dust, weeds, sponge, socks, scraps,
    crumbs, broken glass

- name: cause of death
  value: 4
  scope: open
  dealt: false
  also: [way to die]
  includes: [illness, natural disaster]
  answers: >-
    old age, heart attack, cancer, stroke, accident, car crash, drowning, murder, poison, poisoning, choking,
    suffocation, starvation, thirst, fire, fall, gunshot, shooting, stabbing, strangling, hanging, beheading,
    electrocution, explosion, overdose, suicide, war, freezing, hypothermia, heatstroke, bleeding, lightning,
    snake bite, shark attack, plane crash

- name: constellation
  value: 4
  scope: kind
  dealt: false
  includes: [star sign]
  answers: >-
    Orion, Big Dipper, Little Dipper, Plough, Ursa Major, Ursa Minor, Great Bear, Cassiopeia, Andromeda,
    Pegasus, Perseus, Hercules, Draco, Cygnus, Lyra, Hydra, Phoenix, Centaurus, Canis Major, Southern Cross,
    Scorpius, Aquila

- name: award
  value: 4
  scope: kind
  dealt: false
  also: [prize]
  names: true
  titles: true
  answers: >-
    Oscar, Grammy, Emmy, Tony, Nobel Prize/Nobel, Golden Globe, BAFTA, Brit, Pulitzer, Booker, Turner Prize,
    Palme d'Or, Ballon d'Or, Heisman, Michelin star, Purple Heart, Victoria Cross, Medal of Honor, knighthood,
    gold medal, silver medal, bronze medal, medal, trophy, cup, ribbon, rosette, certificate, plaque,
    scholarship
