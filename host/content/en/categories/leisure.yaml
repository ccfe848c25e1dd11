# Model-labelled answer lists, commonest first. docs/architecture.md describes the fields.
- name: sport
  value: 3
  scope: kind
  wordnet: [sport.n.01, athletic_game.n.01, martial_art.n.01]
  includes: [winter sport, water sport]
  narrower: [Olympic sport]
  answers: >-
    football, soccer, tennis, basketball, rugby, cricket, golf, baseball, swimming, hockey, volleyball,
    running, boxing, badminton, cycling, athletics, gymnastics, table tennis, ping-pong, squash, netball,
    handball, softball, lacrosse, American football, field hockey, rounders, wrestling, judo, karate,
    taekwondo, kung fu, jiu-jitsu, aikido, kickboxing, MMA, martial arts, sumo, fencing, archery, shooting,
    darts, snooker, pool, billiards, bowling, bowls, boules, petanque, croquet, polo, horse riding/riding,
    horse racing, show jumping, dressage, equestrian, rodeo, racing, motor racing, Formula One, NASCAR,
    rallying, karting, motocross, BMX, mountain biking, skateboarding, roller skating, roller derby, climbing,
    rock climbing, bouldering, mountaineering, hiking, orienteering, jogging, marathon, sprinting, hurdles,
    relay, cross-country, track, track and field, high jump, long jump, triple jump, pole vault, javelin,
    discus, shot put, hammer throw, triathlon, decathlon, heptathlon, pentathlon, weightlifting, powerlifting,
    bodybuilding, CrossFit, aerobics, yoga, trampolining, cheerleading, dancing, parkour, dodgeball, kickball,
    ultimate, Frisbee, disc golf, pickleball, padel, racquetball, futsal, hurling, Gaelic football,
    Aussie rules, kabaddi, skydiving, paragliding, hang gliding, hunting, paintball, tug of war, chess,
    esports, beach volleyball, rugby league, rugby union, touch rugby, flag football, five-a-side, T-ball,
    mini golf, crazy golf, tenpin bowling, skittles, bocce, cornhole, horseshoes, foosball, table football,
    air hockey, roller hockey, floorball, korfball, shinty, camogie, pelota, sepak takraw, Muay Thai, kendo,
    capoeira, arm wrestling, jousting, clay pigeon shooting, skeet, eventing, greyhound racing, drag racing,
    speedway, MotoGP, IndyCar, cyclocross, steeplechase, race walking, trail running, Ironman, rollerblading,
    acrobatics, breakdancing, Pilates, abseiling, caving, bungee jumping, base jumping, gliding, axe throwing,
    caber toss

- name: winter sport
  value: 5
  scope: kind
  wordnet: [skiing.n.01]
  answers: >-
    skiing, snowboarding, ice skating/skating, ice hockey/hockey, bobsleigh/bobsled, curling, luge, skeleton,
    sledging/sledding, tobogganing, figure skating, speed skating, ski jumping, biathlon,
    cross-country skiing/cross-country, slalom, downhill, moguls, freestyle, ice dancing, ice climbing,
    snowshoeing, snowmobiling, dog sledding, ice fishing, Nordic combined, half-pipe, short track, bandy,
    super-G, tubing, alpine skiing, Nordic skiing, giant slalom, telemark, ski cross, snowboard cross,
    slopestyle, big air, aerials, heli-skiing, ski touring, snow tubing, sledge hockey, ringette, broomball,
    skijoring, snowkiting

- name: water sport
  value: 5
  scope: kind
  wordnet: [water_sport.n.01]
  answers: >-
    swimming, surfing, sailing, diving, rowing, water polo, canoeing, kayaking, water skiing, windsurfing,
    scuba diving/scuba, snorkelling/snorkeling, kitesurfing, wakeboarding, paddleboarding, jet skiing,
    rafting, fishing, angling, bodyboarding, parasailing, yachting, powerboating,
    synchronised swimming/synchronized swimming, freediving, canyoning, dragon boating, aqua aerobics,
    punting, tubing, spearfishing, white-water rafting, kiteboarding, high diving, cliff diving,
    artistic swimming, open-water swimming, wild swimming, bodysurfing, boogie boarding, skimboarding,
    kneeboarding, wakesurfing, sculling, boating, canoe polo, underwater hockey, wing foiling, flyboarding,
    coasteering

- name: sports equipment
  value: 4
  scope: kind
  also: [in a gym, sports gear]
  wordnet: [sports_equipment.n.01, ball.n.01, sports_implement.n.01]
  answers: >-
    ball, bat, racket/racquet, net, helmet, football, basketball, goal, gloves, golf club/club,
    hockey stick/stick, skis, skates, puck, shuttlecock, hoop, weights, dumbbell, barbell, kettlebell,
    treadmill, rowing machine, exercise bike, cross trainer, bench, mat, skipping rope, jump rope, punchbag,
    trampoline, beam, vault, rings, parallel bars, pommel horse, hurdle, javelin, discus, shot, pole, baton,
    bow, arrow, target, dart, dartboard, cue, paddle, oar, surfboard, snowboard, skateboard, bike, saddle,
    goggles, flippers, snorkel, wetsuit, swimsuit, trainers, boots, cleats, shin pads, knee pads, pads,
    gumshield, mouthguard, mitt, jersey, whistle, stopwatch, cone, tee, putter, wicket, stumps, base, Frisbee,
    foil, rope, harness, fishing rod, water bottle, resistance band, sledge/sled, pins, mallet, balance beam,
    starting blocks, goalpost, backboard, medicine ball, exercise ball, foam roller, pull-up bar, elliptical,
    ski poles, swimming cap, kickboard, canoe, kayak, bridle, crop, jockstrap, sweatband, towel, scoreboard,
    flag, soccer ball, tennis ball, golf ball, baseball, softball, volleyball, rugby ball, cricket ball,
    bowling ball, netball, ping-pong ball, hockey puck, baseball bat, cricket bat, tennis racket,
    badminton racket, squash racket, lacrosse stick, pool cue, birdie, baseball glove, boxing gloves,
    goalie gloves, golf bag, driver, wedge, iron, basketball hoop, bails, shin guards, shoulder pads,
    elbow pads, wrist guards, chest protector, face mask, mask, headgear, scrum cap, cup, box, shoes,
    sneakers, running shoes, football boots, spikes, studs, shorts, socks, uniform, kit, leotard, headband,
    wristband, bib, gym bag, ice skates, roller skates, Rollerblades, bicycle, bobsleigh/bobsled,
    punching bag, speed bag, yoga mat, crash mat, weight bench, squat rack, leg press, Smith machine,
    weight plates, ankle weights, stair climber, stepper, spin bike, battle ropes, ab roller, hula hoop,
    uneven bars, high bar, springboard, diving board, shot put, hammer, epee, quiver, fins, life jacket,
    paddleboard, carabiner, chalk, pump, corner flag, table tennis table

- name: musical instrument
  value: 3
  scope: kind
  also: [instrument]
  wordnet: [musical_instrument.n.01]
  narrower: [in an orchestra]
  answers: >-
    piano, guitar, violin, drums, flute, trumpet, saxophone/sax, cello, clarinet, trombone, harp, oboe, tuba,
    viola, bass, double bass, recorder, keyboard, organ, banjo, ukulele, harmonica, accordion, xylophone,
    triangle, tambourine, bassoon, French horn/horn, bagpipes, piccolo, cymbals, mandolin, fiddle, lute, lyre,
    sitar, zither, dulcimer, balalaika, bouzouki, harpsichord, clavichord, synthesiser/synthesizer/synth,
    cornet, bugle, euphonium, sousaphone, flugelhorn, cor anglais, didgeridoo, alphorn, pan pipes, ocarina,
    tin whistle/whistle, fife, kazoo, melodica, concertina, harmonium, glockenspiel, marimba, vibraphone,
    timpani, kettledrum, snare drum, bongos, congas, djembe, tabla, cajon, steel drum, gong, bells, chimes,
    cowbell, maracas, castanets, shaker, woodblock, washboard, spoons, kalimba, theremin, hurdy-gurdy,
    vuvuzela, voice, electric guitar, acoustic guitar, grand piano, drum kit, bass drum, tom-tom, hi-hat,
    bodhran, claves, guiro, handpan, tubular bells, celesta, spinet, viol, koto, erhu, oud, shakuhachi,
    mouth organ, Jew's harp, keytar, drum machine, bass guitar, steel guitar, pedal steel, Dobro, autoharp,
    upright bass, contrabass, pipe organ, Hammond organ, electric piano, pianola, Moog, Mellotron, Stylophone,
    sampler, turntables, alto sax, tenor sax, bass clarinet, contrabassoon, English horn, baritone,
    tenor horn, mellophone, sackbut, penny whistle, slide whistle, pan flute, uilleann pipes, shofar, conch,
    squeezebox, jaw harp, steelpan, taiko, timbales, darbuka, handbells, sleigh bells, rainstick, cabasa,
    singing bowl, thumb piano, mbira, kora, shamisen, guzheng, pipa, charango, gamelan, musical saw,
    Boomwhackers

- name: kind of music
  value: 4
  scope: kind
  also: [music, music genre, genre of music, style of music]
  wordnet: [music_genre.n.01]
  answers: >-
    rock, pop, jazz, classical, hip-hop, rap, country, blues, reggae, metal, heavy metal, punk, folk, soul,
    techno, disco, funk, R&B, rhythm and blues, opera, house, dance, electronic, EDM, indie, alternative,
    grunge, gospel, rock and roll/rock 'n' roll, swing, ska, dubstep, drum and bass, trance, garage, grime,
    drill, trap, jungle, ambient, lo-fi, emo, goth, hardcore, new wave, synthpop, Britpop, K-pop, Motown,
    bluegrass, rockabilly, ragtime, bebop, big band, baroque, choral, chamber music, orchestral, a cappella,
    acoustic, instrumental, musical, soundtrack, ballad, lullaby, hymn, carol, sea shanty, Latin, salsa,
    samba, tango, flamenco, bossa nova, reggaeton, calypso, dancehall, dub, Afrobeat, polka, waltz, march,
    world music, easy listening, prog, psychedelic, thrash, electro, bhangra, death metal, hard rock,
    soft rock, glam, new age, chill-out, electronica, industrial, shoegaze, J-pop, doo-wop, barbershop,
    skiffle, zydeco, mariachi, fado, klezmer, Celtic, Christian, symphony, classic rock, punk rock, pop punk,
    indie rock, alt rock, folk rock, progressive rock, post-punk, black metal, nu metal, metalcore, screamo,
    country and western, Americana, smooth jazz, Dixieland, neo-soul, gangsta rap, deep house, acid house,
    rave, Eurodance, synthwave, trip-hop, Afrobeats, amapiano, soca, cumbia, merengue, bachata, Bollywood,
    show tunes, oldies, worship, Gregorian chant, Christmas music

- name: dance
  value: 5
  scope: kind
  wordnet: [dancing.n.01]
  answers: >-
    waltz, tango, salsa, ballet, tap, foxtrot, cha-cha, samba, rumba, jive, hip-hop, breakdance/breakdancing,
    ballroom, quickstep, flamenco, swing, disco, jazz, modern, contemporary, line dance, square dance,
    barn dance, belly dance, folk dance, street dance, pole dance, Irish dance, morris dance, Charleston,
    polka, twist, Macarena, conga, cancan, mambo, merengue, bachata, paso doble, bolero, lambada, limbo, hula,
    haka, jig, reel, ceilidh, Highland fling, minuet, mazurka, jitterbug, Lindy hop, boogie, rock and roll,
    two-step, moonwalk, robot, floss, twerk, hokey cokey/hokey pokey, Zumba, Bollywood, shuffle, YMCA,
    Viennese waltz, Argentine tango, American smooth, lyrical, interpretive dance, slow dance, country dance,
    clog dance, Riverdance, maypole, popping, locking, krumping, voguing, dab, worm, running man, Dougie,
    Electric Slide, Cha Cha Slide, Cupid Shuffle, chicken dance, Gangnam Style, Time Warp, hustle, bhangra,
    kathak, kizomba, tarantella, hora, burlesque

- name: board or card game
  value: 4
  scope: kind
  also: [game]
  wordnet: [board_game.n.01, card_game.n.01, parlor_game.n.01, child's_game.n.01]
  narrower: [board game, card game, party game]
  answers: >-
    Monopoly, chess, Scrabble, poker, Cluedo/Clue, Uno, Risk, draughts, checkers, snakes and ladders,
    Chutes and Ladders, ludo, backgammon, Trivial Pursuit, Catan/Settlers of Catan, Pictionary, bridge,
    solitaire, patience, snap, rummy, gin rummy, blackjack, pontoon, twenty-one, hearts, spades, whist,
    cribbage, canasta, euchre, skat, Go Fish, old maid, crazy eights, war, cheat, happy families, Top Trumps,
    baccarat, Texas hold 'em, dominoes, mahjong, go, Othello, Connect Four, Battleship, Guess Who, Operation,
    Mouse Trap, Jenga, Twister, Yahtzee, Boggle, Taboo, Cranium, Articulate, charades, bingo,
    Game of Life/Life, Sorry, Trouble, Candy Land, Mastermind, Stratego, Carcassonne, Ticket to Ride,
    Pandemic, Codenames, Dixit, Azul, Wingspan, Rummikub, Dobble, Cards Against Humanity, Exploding Kittens,
    Dungeons and Dragons, Magic, Pokemon, Chinese checkers, mancala, Parcheesi, memory, tiddlywinks, Kerplunk,
    Buckaroo, Hungry Hippos, noughts and crosses, tic-tac-toe, hangman, Werewolf, Phase 10, Skip-Bo, pinochle,
    spoons, slapjack, Bananagrams, Balderdash, Scattergories, Apples to Apples, Dominion, Seven Wonders,
    Splendor, Blokus, Diplomacy, Warhammer, nine men's morris, shogi, Frustration, Hungry Hungry Hippos,
    Perfection, Sequence, Pay Day, Hedbanz, Pie Face, Scene It, Outburst, Catchphrase, Upwords, Qwirkle,
    Reversi, Axis and Allies, Munchkin, Gloomhaven, Terraforming Mars, Sushi Go, Coup, Mafia,
    Magic the Gathering, Yu-Gi-Oh, FreeCell, spider solitaire, president, speed, sevens, brag, Monopoly Deal,
    What Do You Meme, liar's dice, Farkle

- name: fairy-tale character
  value: 4
  scope: kind
  also: [in a fairy tale, fairy tale, storybook character]
  includes: [mythical creature]
  answers: >-
    Cinderella, Snow White, Little Red Riding Hood/Red Riding Hood, Sleeping Beauty, Rapunzel, Hansel, Gretel,
    Hansel and Gretel, Goldilocks, Pinocchio, Rumpelstiltskin, Peter Pan, Jack, Aladdin, Little Mermaid,
    Puss in Boots, Beauty, Beast, Belle, Ariel, Big Bad Wolf/wolf, prince, princess, king, queen, witch,
    fairy godmother, stepmother, ugly sisters, stepsister, Prince Charming, Frog Prince/frog, seven dwarfs,
    three little pigs, three bears, Thumbelina, Tom Thumb, Ugly Duckling, Gingerbread Man, Pied Piper,
    Snow Queen, Evil Queen, Tinker Bell, Captain Hook, Wendy, Alice, Mad Hatter, Cheshire Cat, Ali Baba,
    Sinbad, Bluebeard, Geppetto, Humpty Dumpty, Mother Goose, Robin Hood, Shrek, Elsa, knight, huntsman,
    woodcutter, grandmother, emperor, miller, tailor, shoemaker, Billy Goats Gruff, Little Match Girl, Dopey,
    Grumpy, Maleficent, Aurora, Jasmine, Tiana, Anna, Gaston, Ursula, wicked witch, wicked stepmother,
    Jack and the Beanstalk, Beauty and the Beast, Princess and the Pea, Papa Bear, Mama Bear, Baby Bear,
    Sleepy, Sneezy, Bashful, Happy, Doc, Jiminy Cricket, Blue Fairy, Queen of Hearts, White Rabbit, Dorothy,
    Tin Man, Merlin, Rose Red, Baba Yaga, Chicken Little, Little Red Hen, golden goose, magic mirror,
    Dick Whittington, Nutcracker, Sandman

- name: mythical creature
  value: 4
  scope: kind
  also: [monster, supernatural being, fantasy creature, magical creature, imaginary creature]
  wordnet: [imaginary_being.n.01, spirit.n.04]
  answers: >-
    dragon, unicorn, mermaid, vampire, werewolf, phoenix, fairy, troll, elf, goblin, giant, dwarf, centaur,
    griffin, ghost, zombie, witch, wizard, ogre, Pegasus, Minotaur, Cyclops, Medusa, gorgon, hydra, sphinx,
    kraken, yeti, Bigfoot, Sasquatch, Loch Ness monster/Nessie, leprechaun, pixie, gnome, genie, imp, sprite,
    nymph, dryad, satyr, faun, siren, harpy, chimera, Cerberus, basilisk, manticore, hippogriff, wyvern,
    banshee, kelpie, selkie, orc, hobbit, gremlin, golem, ghoul, demon, devil, angel, mummy, Dracula,
    Frankenstein, Godzilla, King Kong, bogeyman, poltergeist, gargoyle, sea serpent, leviathan, chupacabra,
    wendigo, Valkyrie, merman, tooth fairy, Easter Bunny, abominable snowman, monster, alien, sea monster,
    Mothman, Jersey Devil, jackalope, thunderbird, roc, cockatrice, hippocampus, hellhound, Titan, djinn,
    changeling, shapeshifter, warlock, wraith, succubus, kitsune, kappa, bunyip, Cthulhu, Krampus,
    Grim Reaper, Santa, Sandman, dementor, ent, Fenrir, Scylla

- name: cartoon character or superhero
  value: 3
  scope: kind
  also: [cartoon character, comic character, cartoon]
  wordnet: [fictional_character.n.01]
  names: true
  narrower: [Disney character]
  answers: >-
    Mickey Mouse/Mickey, Superman, Batman, Spider-Man, Donald Duck, Bugs Bunny, Homer Simpson/Homer,
    SpongeBob, Tom, Jerry, Tom and Jerry, Scooby-Doo, Wonder Woman, Iron Man, Hulk, Thor, Captain America,
    Minnie Mouse/Minnie, Goofy, Pluto, Daffy Duck, Tweety, Sylvester, Road Runner, Wile E Coyote, Porky Pig,
    Bart Simpson/Bart, Lisa, Marge, Popeye, Snoopy, Charlie Brown, Garfield, Winnie the Pooh/Pooh, Tigger,
    Eeyore, Piglet, Fred Flintstone, Yogi Bear, Pink Panther, Shaggy, Peppa Pig, Bluey, Dora, Pikachu, Ash,
    Goku, Naruto, Sonic, Mario, Shrek, Donkey, Simba, Nemo, Dory, Woody, Buzz Lightyear, Elsa, Anna, Olaf,
    Moana, Mulan, Ariel, Belle, Aladdin, Cinderella, Snow White, Bambi, Dumbo, Baloo, Mowgli, Tarzan, Stitch,
    Peter Pan, Pinocchio, Minions, Smurf, Tintin, Asterix, Obelix, Wallace, Gromit, Peter Griffin, Stewie,
    Cartman, Rick, Morty, Patrick, Betty Boop, Hello Kitty, Paddington, Flash, Aquaman, Green Lantern, Robin,
    Catwoman, Batgirl, Supergirl, Joker, Wolverine, Storm, Deadpool, Black Panther, Black Widow, Hawkeye,
    Ant-Man, Doctor Strange, Captain Marvel, Daredevil, Groot, Loki, He-Man, Ninja Turtles, Mr Incredible,
    Daisy Duck, Scrooge McDuck, Chip and Dale, Elmer Fudd, Taz/Tasmanian Devil, Yosemite Sam, Foghorn Leghorn,
    Speedy Gonzales, Marvin the Martian, Woody Woodpecker, Felix the Cat, Top Cat, Barney Rubble,
    George Jetson, Velma, Olive Oyl, Casper, Squidward, Mr Krabs, Maggie Simpson, Mr Burns, Ned Flanders,
    Bender, Kenny, Phineas, Ferb, Johnny Bravo, Dexter, Powerpuff Girls, Kim Possible, Ben 10, Arthur,
    Tommy Pickles, Inspector Gadget, Danger Mouse, Postman Pat, Fireman Sam, Bob the Builder,
    Thomas the Tank Engine, Pingu, Paw Patrol, Dennis the Menace, Mufasa, Scar, Timon, Pumbaa, Jasmine, Genie,
    Rapunzel, Pocahontas, Tinker Bell, Hercules, Lilo, Lightning McQueen, Mike Wazowski, WALL-E, Gru,
    Optimus Prime, Sailor Moon, Luffy, Harley Quinn, Venom, Thanos, Green Arrow, Scarlet Witch, Elastigirl

- name: school subject
  value: 4
  scope: kind
  also: [subject, subject at school, field of study, university subject]
  wordnet: [discipline.n.01]
  answers: >-
    maths/math/mathematics, English, history, science, geography, biology, chemistry, physics, art, music,
    PE/physical education, French, German, Spanish, Latin, Greek, Italian, Chinese, drama, computing,
    computer science, IT, ICT, religious education/RE, religion, religious studies, economics, business,
    business studies, psychology, sociology, philosophy, politics, law, literature, languages, social studies,
    civics, citizenship, government, algebra, geometry, calculus, trigonometry, statistics, arithmetic,
    reading, writing, spelling, grammar, gym, sport, games, swimming, dance, health, home economics, cooking,
    food technology, woodwork, metalwork, shop, design, technology, textiles, graphics, photography,
    media studies, film studies, classics, ethics, astronomy, geology, ecology, botany, zoology, anatomy,
    medicine, engineering, architecture, accounting, anthropology, archaeology, linguistics, journalism, band,
    choir, Japanese, Russian, Welsh, PSHE, sex education, electronics, robotics, programming, coding,
    marketing, finance, nursing, theology, criminology, debate, speech, handwriting, phonics,
    English literature, English language, language arts, creative writing, modern languages, foreign language,
    Mandarin, Arabic, Irish, world history, American history, art history, earth science,
    environmental science, social science, political science, pre-calculus, further maths,
    design and technology/DT, woodshop, home ec, food tech, theatre/theater, performing arts, orchestra,
    sports science, biochemistry, humanities, general studies, driver's ed, typing, literacy, numeracy,
    dentistry, pharmacy, education, agriculture

- name: holiday or celebration
  value: 5
  scope: kind
  also: [holiday, celebration, festival, special occasion]
  wordnet: [holiday.n.02, celebration.n.01, religious_holiday.n.01]
  answers: >-
    Christmas, Easter, birthday, Halloween, New Year/New Year's Day, New Year's Eve, Thanksgiving, wedding,
    Valentine's Day, anniversary, Hanukkah, Diwali, Eid, Ramadan, Passover, Yom Kippur, Rosh Hashanah, Purim,
    Holi, Chinese New Year, Kwanzaa, Mother's Day, Father's Day, Boxing Day, Christmas Eve, Good Friday,
    Pancake Day, Mardi Gras, carnival, St Patrick's Day, Independence Day, Fourth of July, Bonfire Night,
    Guy Fawkes, May Day, Labor Day/Labour Day, Memorial Day, Veterans Day, Remembrance Day, Juneteenth,
    April Fools' Day, Hogmanay, Burns Night, Oktoberfest, Midsummer, harvest festival, Advent, Lent,
    Pentecost, Epiphany, bank holiday, graduation, christening, baptism, confirmation, bar mitzvah,
    engagement, baby shower, housewarming, retirement, stag do, hen do, bachelor party, prom, jubilee,
    coronation, Day of the Dead, Cinco de Mayo, Christmas Day, Easter Sunday, Easter Monday, Palm Sunday,
    Ash Wednesday, Shrove Tuesday, All Saints' Day, Martin Luther King Day, Presidents' Day, Columbus Day,
    Groundhog Day, Earth Day, Flag Day, Canada Day, Australia Day, Anzac Day, Bastille Day, St George's Day,
    St Andrew's Day, St David's Day, Lunar New Year, Nowruz, Vaisakhi, Sukkot, solstice, Pride, bat mitzvah,
    first communion, quinceanera, sweet sixteen, bridal shower, bachelorette party, gender reveal, homecoming,
    reunion

- name: weapon
  value: 4
  scope: kind
  wordnet: [weapon.n.01, weaponry.n.01, explosive_device.n.01]
  answers: >-
    gun, sword, knife, bomb, rifle, pistol, bow, arrow, bow and arrow, spear, axe/ax, dagger, grenade, cannon,
    shotgun, machine gun, crossbow, club, mace, missile, revolver, handgun, musket, bazooka, rocket,
    rocket launcher, torpedo, mine, mortar, tank, nuke, atom bomb, dynamite, flamethrower, AK-47, Uzi,
    sniper rifle, bullet, bayonet, machete, katana, sabre/saber, cutlass, rapier, scimitar, lance, pike,
    halberd, javelin, trident, harpoon, tomahawk, hammer, flail, whip, baton, truncheon, bat, stick, staff,
    rock, sling, slingshot, catapult, trebuchet, boomerang, blowpipe, nunchucks, throwing star,
    brass knuckles, knuckleduster, Taser, pepper spray, tear gas, poison, laser, lightsaber, fist, rope,
    candlestick, broadsword, longbow, battleaxe, switchblade, flick knife, stiletto, cudgel, cosh,
    morning star, battering ram, blunderbuss, carbine, howitzer, artillery, landmine, napalm,
    Molotov cocktail, depth charge, drone, stun gun, air rifle, dart, crowbar, chainsaw, shiv, assault rifle,
    submachine gun, Gatling gun, minigun, Tommy gun, Glock, Colt, Kalashnikov, M16, AR-15, BB gun, flintlock,
    firearm, RPG, grenade launcher, shell, cannonball, nuclear bomb, hydrogen bomb, TNT, explosives,
    smoke bomb, nerve gas, mustard gas, claymore, longsword, samurai sword, epee, foil, dirk, kukri,
    bowie knife, cleaver, razor, scythe, sickle, pitchfork, war hammer, quarterstaff, nightstick,
    baseball bat, shuriken, sai, blowgun, bolas, ballista, garrotte/garrote, lead pipe, brick, frying pan,
    ray gun, phaser, blaster
