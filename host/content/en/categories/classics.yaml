# Model-labelled lists for the classic categories of word games.
- name: first name
  first_names: any
  value: 4
  printed: false
  scope: kind
  also: [given name, forename, Christian name, person's name]
  includes: [girl's name, boy's name]
  names: true
  answers: >-
    Alex, Sam, Charlie, Jordan, Taylor, Jamie, Morgan, Casey, Riley, Robin, Jesse, Quinn, Avery, Bailey,
    Blake, Cameron, Dakota, Drew, Frankie, Hayden, Jody/Jodie, Leslie/Lesley, Parker, Peyton, Reese, Rowan,
    Sage, Sydney, Skyler, Aaron, Abdul, Ahmed, Aisha, Ali, Amir, Anita, Antonio, Arjun, Astrid, Beatrice,
    Bianca, Boris, Brandon, Brenda, Caleb, Carlos, Carmen, Cody, Damian, Darren, Denise, Diego, Dominic,
    Edith, Elena, Elijah, Elliot, Enrique, Esther, Fatima, Felix, Fernando, Finn, Florence, Gabriel, Gavin,
    Gloria, Greta, Hans, Hassan, Hazel, Heidi, Hugo, Ibrahim, Igor, Imogen, Ingrid, Irene, Ivan, Jasper,
    Javier, Jose, Juan, Kai, Kayla, Kieran, Lars, Layla/Leila, Leon, Luca, Luis, Luna, Malcolm, Marco, Maya,
    Miguel, Mohammed/Muhammad, Nadia, Natasha, Niamh, Norman, Olga, Omar, Ophelia, Otto, Pablo, Pamela,
    Pedro, Pierre, Priya, Queenie, Quentin, Raj, Ravi, Rita, Rory, Rosa, Sasha, Seth, Siobhan, Stella, Tara,
    Theo, Toby, Trevor, Tyler, Uma, Ursula, Valerie, Vanessa, Vera, Victor, Vincent, Walter, Wayne, Willow,
    Xavier, Yasmin, Yusuf, Yvonne, Zach, Zara, Zelda

- name: surname
  value: 4
  printed: false
  scope: kind
  also: [last name, second name]
  names: true
  answers: >-
    Smith, Jones, Johnson, Williams, Brown, Taylor, Davies/Davis, Miller, Wilson, Anderson, Thomas, Jackson,
    White, Harris, Martin, Thompson/Thomson, Moore, Clark/Clarke, Lewis, Robinson, Walker, Young, Allen,
    King, Wright, Scott, Green, Baker, Adams, Nelson, Hill, Hall, Campbell, Mitchell, Roberts, Carter,
    Phillips, Evans, Turner, Parker, Collins, Edwards, Stewart, Morris, Murphy, Cook, Rogers, Morgan, Cooper,
    Peterson, Reed/Reid, Bailey, Bell, Kelly, Howard, Ward, Cox, Richardson, Wood, Watson, Brooks, Bennett,
    Gray/Grey, James, Hughes, Price, Sanders, Myers, Long, Ross, Foster, Powell, Jenkins, Perry, Russell,
    Sullivan, Fisher, Henderson, Coleman, Simmons, Patterson, Reynolds, Hamilton, Graham, Wallace, Cole,
    West, Owen, Marshall, Gibson, Ellis, Stevens, Murray, Ford, McDonald/MacDonald, Harrison, Kennedy, Wells,
    Webb, Simpson, Tucker, Porter, Hunter, Hunt, Shaw, Holmes, Palmer, Black, Mason, Knight, Stone, Fox,
    Mills, Grant, Ferguson, Dixon, Burns, Gordon, Armstrong, Chapman, Lloyd, Lee, Garcia, Rodriguez,
    Martinez, Hernandez, Lopez, Gonzalez, Perez, Sanchez, Ramirez, Torres, Diaz, Patel, Singh, Khan, Shah,
    Ali, Ahmed, Kumar, Nguyen, Kim, Chen, Wang, Wong, Chan, Zhang, Cohen, Schmidt, Rossi, O'Brien, O'Connor,
    O'Neill, Ryan, Walsh, Doyle, Quinn, Byrne, Abbott, Atkinson, Barnes, Butler, Carpenter, Dawson, Duncan,
    Elliott, Fletcher, Freeman, Gardner, Griffiths, Hayes, Ingram, Irwin, Jacobs, Lambert, Lane, Matthews,
    Newman, Newton, Nixon, Norris, Oliver, Olsen, Osborne, Pearson, Potter, Spencer, Underwood, Vaughan,
    Warren, Washington, Yates, Zimmerman

- name: famous person
  value: 4
  printed: false
  scope: kind
  also: [celebrity, celeb, famous people, star of stage and screen, public figure, someone famous]
  includes: [actor, author, composer, painter, politician, scientist, athlete, historical figure, comedian,
    film director]
  names: true
  answers: >-
    Taylor Swift, Beyonce, Elvis Presley/Elvis, Michael Jackson, Kim Kardashian, Oprah Winfrey/Oprah,
    Elon Musk, Madonna, Lady Gaga, Adele, Rihanna, Justin Bieber, Ed Sheeran, Harry Styles, Ariana Grande,
    Britney Spears, Kanye West, Eminem, Drake, Bill Gates, Steve Jobs, Mark Zuckerberg, Jeff Bezos,
    Walt Disney, Princess Diana, King Charles, Prince Harry, Prince William, Kate Middleton, Meghan Markle,
    the Pope, Dalai Lama, David Attenborough, Gordon Ramsay, Jamie Oliver, Simon Cowell, Ellen DeGeneres,
    Paris Hilton, Kylie Jenner, Kendall Jenner, Victoria Beckham, John Lennon, Paul McCartney, Ringo Starr,
    Mick Jagger, Freddie Mercury, David Bowie, Elton John, Bob Marley, Bob Dylan, Dolly Parton,
    Whitney Houston, Mariah Carey, Celine Dion, Cher, Shakira, Katy Perry, Miley Cyrus, Selena Gomez,
    Billie Eilish, Dua Lipa, Bruno Mars, Jennifer Lopez, Justin Timberlake, Jay-Z, Snoop Dogg, Nicki Minaj,
    Frank Sinatra, Johnny Cash, Stevie Wonder, Tina Turner, Amy Winehouse, Ozzy Osbourne, Kurt Cobain,
    Jimi Hendrix, Usher, Steven Spielberg, Alfred Hitchcock, Quentin Tarantino, George Lucas, Greta Thunberg,
    Malala, Michelle Obama, Richard Branson, Warren Buffett, Kate Moss, Naomi Campbell, Heidi Klum,
    Coco Chanel, Martha Stewart, Mary Berry, Nigella Lawson, Jeremy Clarkson, Graham Norton, James Corden,
    Jimmy Fallon, Jimmy Kimmel, David Letterman, Jerry Seinfeld, Ricky Gervais, Stephen Fry, Joe Rogan,
    MrBeast, Bear Grylls, Steve Irwin, Bob Ross, RuPaul, Houdini, Yoko Ono

- name: film
  value: 4
  printed: false
  scope: kind
  also: [movie, film title, movie title, motion picture]
  names: true
  titles: true
  answers: >-
    Titanic, Star Wars, Jaws, Avatar, Harry Potter, The Lion King, Frozen, Toy Story, Shrek, The Godfather,
    Jurassic Park, The Lord of the Rings, The Matrix, Forrest Gump, Finding Nemo, The Avengers, Batman,
    Spider-Man, Superman, Iron Man, Barbie, Oppenheimer, Inception, Interstellar, ET, Grease, Rocky, Alien,
    Home Alone, Back to the Future, Indiana Jones, The Wizard of Oz, Pulp Fiction, The Shawshank Redemption,
    The Dark Knight, Gladiator, Top Gun, The Terminator, Die Hard, Ghostbusters, Casablanca,
    Gone with the Wind, The Sound of Music, Mary Poppins, Dirty Dancing, Pretty Woman, Love Actually,
    Notting Hill, The Notebook, Mean Girls, Clueless, Legally Blonde, Mamma Mia, La La Land, Aladdin,
    Cinderella, Snow White, Bambi, Dumbo, Pinocchio, Peter Pan, The Jungle Book, The Little Mermaid,
    Beauty and the Beast, Mulan, Moana, Tangled, Encanto, Coco, Up, Cars, Brave, Ratatouille, WALL-E,
    Inside Out, The Incredibles, Monsters Inc, Despicable Me, Minions, Madagascar, Ice Age, Kung Fu Panda,
    How to Train Your Dragon, Zootopia, Paddington, Matilda, Elf, The Grinch, It's a Wonderful Life, Jumanji,
    Pirates of the Caribbean, The Hobbit, The Hunger Games, Twilight, Dune, Wicked, Joker, Deadpool,
    Black Panther, Thor, Wonder Woman, X-Men, Guardians of the Galaxy, Captain America, Transformers,
    Men in Black, Independence Day, Mission Impossible, James Bond, Skyfall, Goldfinger, Casino Royale,
    Fast and Furious, John Wick, Mad Max, Rambo, Predator, Blade Runner, Star Trek, The Empire Strikes Back,
    King Kong, Godzilla, Psycho, The Shining, Scream, Saw, It, Halloween, The Exorcist,
    A Nightmare on Elm Street, Get Out, The Silence of the Lambs, The Sixth Sense, Fight Club, Goodfellas,
    Scarface, Kill Bill, Taxi Driver, The Green Mile, Schindler's List, Saving Private Ryan, Braveheart,
    Dunkirk, Apocalypse Now, The Great Escape, Citizen Kane, Vertigo, Singin' in the Rain, West Side Story,
    The Breakfast Club, The Goonies, Gremlins, Beetlejuice, Groundhog Day, Mrs Doubtfire, The Princess Bride,
    The Karate Kid, The Truman Show, The Mask, Dumb and Dumber, The Hangover, Bridesmaids, Superbad,
    Anchorman, Zoolander, Hot Fuzz, Shaun of the Dead, Trainspotting, Life of Brian, Slumdog Millionaire,
    The Wolf of Wall Street, The Devil Wears Prada, The Greatest Showman, High School Musical, Pitch Perfect,
    Cast Away, Rain Man, Ghost, Speed, Taken, Gravity, Parasite, Spirited Away, Annie, Babe, Chicago, Fargo,
    Juno, Hook,
    When Harry Met Sally, Catch Me If You Can, 1917, Some Like It Hot, One Flew Over the Cuckoo's Nest,
    No Country for Old Men, Four Weddings and a Funeral, There Will Be Blood, 10 Things I Hate About You,
    Everything Everywhere All at Once, Once Upon a Time in Hollywood, Raiders of the Lost Ark,
    Night at the Museum, Me Before You, A Star Is Born, Dances with Wolves, Stand by Me, 12 Angry Men,
    The Good the Bad and the Ugly, Bend It Like Beckham, Who Framed Roger Rabbit, Honey I Shrunk the Kids,
    From Russia with Love

- name: TV show
  value: 4
  printed: false
  scope: kind
  also: [television show, TV programme, TV program, television programme, television program, TV series,
    television series, series, show]
  names: true
  titles: true
  narrower: [sitcom]
  answers: >-
    Friends, The Simpsons, Game of Thrones, Breaking Bad, The Office, Stranger Things, Doctor Who,
    EastEnders, Coronation Street, Seinfeld, The Big Bang Theory, Family Guy, South Park,
    SpongeBob SquarePants/SpongeBob, Grey's Anatomy, The Crown, Lost, The Sopranos, The Wire,
    The Walking Dead, Squid Game, Bridgerton, Downton Abbey, Sherlock, Peaky Blinders, Modern Family,
    How I Met Your Mother, Parks and Recreation, Brooklyn Nine-Nine, Cheers, Frasier, MASH, ER, House,
    Scrubs, Dexter, Suits, Succession, Mad Men, Better Call Saul, Ozark, Narcos, Black Mirror,
    The Mandalorian, The Last of Us, The Boys, The Bear, Ted Lasso, Wednesday, Yellowstone, Euphoria, Glee,
    Gossip Girl, Gilmore Girls, Sex and the City, Desperate Housewives, New Girl, Schitt's Creek,
    Arrested Development, Community, Buffy the Vampire Slayer/Buffy, The X-Files, Star Trek, Twin Peaks,
    Supernatural, The Vampire Diaries, Vikings, Outlander, Homeland, Prison Break, CSI, NCIS, Law and Order,
    Criminal Minds, Bones, Columbo, Dallas, Baywatch, The A-Team, Knight Rider, Happy Days, I Love Lucy,
    The Golden Girls, Full House, The Fresh Prince of Bel-Air/Fresh Prince, Two and a Half Men,
    Malcolm in the Middle, Young Sheldon, Only Fools and Horses, Fawlty Towers, Blackadder, Dad's Army,
    Mr Bean, Red Dwarf, Father Ted, The Inbetweeners, Gavin and Stacey, Peep Show, Fleabag, Derry Girls,
    Line of Duty, Luther, Killing Eve, Call the Midwife, Midsomer Murders, Casualty, Emmerdale, Hollyoaks,
    Neighbours, Home and Away, Top Gear, The Great British Bake Off/Bake Off, Strictly Come Dancing/Strictly,
    Dancing with the Stars, MasterChef, The X Factor, Britain's Got Talent, America's Got Talent,
    American Idol, The Voice, Big Brother, Love Island, Survivor, The Bachelor, The Apprentice, The Traitors,
    I'm a Celebrity, Dragons' Den, Shark Tank, Gogglebox, Taskmaster, QI, Jeopardy, Wheel of Fortune,
    Family Feud, The Price Is Right, Who Wants to Be a Millionaire, The Chase, Pointless, Countdown,
    University Challenge, Match of the Day, Saturday Night Live, The Tonight Show, the news,
    Antiques Roadshow, Planet Earth, Blue Peter, Sesame Street, The Muppet Show, Peppa Pig, Bluey,
    Paw Patrol, Teletubbies, Postman Pat, Scooby-Doo, Tom and Jerry, The Flintstones, Futurama,
    Rick and Morty, Rugrats, Pokemon, Hannah Montana,
    Orange Is the New Black, Have I Got News for You, Keeping Up Appearances

- name: band or singer
  value: 4
  printed: false
  scope: kind
  also: [musician, musical artist, recording artist, singer or band]
  names: true
  titles: true
  narrower: [band, singer, pop star, rock band, pop group, music group]
  includes: [female singer, rapper]
  answers: >-
    The Beatles, Queen, Taylor Swift, ABBA, The Rolling Stones, Elvis Presley/Elvis, Michael Jackson, Madonna,
    Beyonce, Adele, Ed Sheeran, Coldplay, Oasis, U2, One Direction, Lady Gaga, Rihanna, Eminem, Drake, Nirvana,
    Metallica, ACDC, Led Zeppelin, Pink Floyd, Fleetwood Mac, The Eagles, The Who, The Beach Boys, Bee Gees,
    The Doors, The Kinks, The Police, The Clash, The Cure, The Smiths, Sex Pistols, Ramones, Blondie, Genesis,
    Dire Straits, Duran Duran, Depeche Mode, Wham, Aerosmith, Bon Jovi, Guns N' Roses, Kiss, Journey, Van Halen,
    Iron Maiden, Black Sabbath, Deep Purple, Def Leppard, ZZ Top, REM, Radiohead, Blur, Pulp, Muse,
    Arctic Monkeys, The Killers, Kings of Leon, Foo Fighters, Green Day, Pearl Jam, Red Hot Chili Peppers,
    Linkin Park, Nickelback, Paramore, Fall Out Boy, My Chemical Romance, Imagine Dragons, Maroon 5, Gorillaz,
    Daft Punk, Spice Girls, Take That, Westlife, Backstreet Boys, NSYNC, Little Mix, Destiny's Child,
    Jonas Brothers, BTS, Blackpink, Black Eyed Peas, David Bowie/Bowie, Elton John, Prince, Freddie Mercury,
    John Lennon, Paul McCartney, Bob Dylan, Bob Marley, Bruce Springsteen, Billy Joel, Stevie Wonder,
    Frank Sinatra/Sinatra, Johnny Cash, Dolly Parton, Willie Nelson, Shania Twain, Aretha Franklin, Diana Ross,
    Tina Turner, Whitney Houston, Mariah Carey, Celine Dion, Cher, Britney Spears, Christina Aguilera,
    Kylie Minogue, Shakira, Pink, Katy Perry, Miley Cyrus, Ariana Grande, Billie Eilish, Dua Lipa,
    Olivia Rodrigo, Sabrina Carpenter, Selena Gomez, Lana Del Rey, Amy Winehouse, Alicia Keys, Avril Lavigne,
    Kate Bush, Sia, Lizzo, Lorde, Harry Styles, Justin Bieber, Justin Timberlake, Bruno Mars, The Weeknd,
    Sam Smith, Lewis Capaldi, Robbie Williams, George Michael, Phil Collins, Rod Stewart, Tom Jones, Sting,
    Eric Clapton, Jimi Hendrix, Lionel Richie, Marvin Gaye, Ray Charles, Louis Armstrong, Ella Fitzgerald,
    Nina Simone, Michael Buble, Usher, Kanye West, Jay-Z, Snoop Dogg, Tupac, Kendrick Lamar, Nicki Minaj,
    Cardi B, Post Malone, Stormzy, Bad Bunny, Pavarotti, Simon and Garfunkel, Florence and the Machine, 50 Cent,
    Mumford and Sons, Earth Wind and Fire, Hall and Oates, Rage Against the Machine, Queens of the Stone Age,
    Panic at the Disco, Kool and the Gang, Sonny and Cher, Tears for Fears, Years and Years, Blink 182, Dr Dre,
    The 1975, 5 Seconds of Summer, New Kids on the Block, Men at Work, System of a Down, Alice in Chains

- name: song
  value: 4
  printed: false
  scope: kind
  also: [song title, tune, hit song]
  names: true
  titles: true
  narrower: [pop song]
  answers: >-
    Bohemian Rhapsody, Happy Birthday, Yesterday, Hey Jude, Let It Be, Imagine, Thriller, Dancing Queen,
    Wonderwall, Hello, Shake It Off, Billie Jean, Beat It, Bad, Yellow Submarine, Here Comes the Sun, Help,
    All You Need Is Love, Come Together, Twist and Shout, We Will Rock You, We Are the Champions,
    Don't Stop Me Now, Another One Bites the Dust, Under Pressure, Mamma Mia, Waterloo, Stairway to Heaven,
    Hotel California, Smells Like Teen Spirit, Sweet Child o' Mine, Sweet Caroline, Sweet Home Alabama,
    Livin' on a Prayer, Don't Stop Believin', Highway to Hell, Back in Black, Eye of the Tiger,
    The Final Countdown, Africa, Take On Me, Never Gonna Give You Up, Purple Rain, Like a Prayer, Vogue,
    I Will Always Love You, I Wanna Dance with Somebody, I Will Survive, My Heart Will Go On,
    Girls Just Want to Have Fun, Stayin' Alive, YMCA, Macarena, Respect, My Girl, Stand by Me, Lean on Me,
    My Way, New York New York, Fly Me to the Moon, What a Wonderful World, Over the Rainbow, Hallelujah,
    Jailhouse Rock, Hound Dog, Can't Help Falling in Love, Ring of Fire, Jolene, Country Roads, American Pie,
    Piano Man, Rocket Man, Tiny Dancer, Your Song, Heroes, Space Oddity, Satisfaction, Paint It Black,
    Roxanne, Every Breath You Take, Born to Run, Three Little Birds, One Love, The Sound of Silence,
    Come On Eileen, Careless Whisper, Wannabe, Barbie Girl, Angels, Zombie, Creep, Mr Brightside,
    Seven Nation Army, Yellow, Fix You, Viva la Vida, Toxic, Baby One More Time, Umbrella, Diamonds, Halo,
    Single Ladies, Crazy in Love, Poker Face, Bad Romance, Shallow, Firework, Roar, Rolling in the Deep,
    Someone Like You, Shape of You, Perfect, Happy, Uptown Funk, Get Lucky, Call Me Maybe, Gangnam Style,
    Despacito, Baby, Sorry, Love Story, Blank Space, Bad Guy, Blinding Lights, Flowers, Wrecking Ball,
    Watermelon Sugar, Espresso, Old Town Road, Lose Yourself, Hey Ya, Valerie, Let It Go, Baby Shark,
    Amazing Grace, Auld Lang Syne, God Save the King, The Star-Spangled Banner,
    Born in the USA, Bridge over Troubled Water, Total Eclipse of the Heart, Walking on Sunshine,
    Summer of 69, Wish You Were Here, Smoke on the Water, Life on Mars, I Want to Break Free,
    Don't Look Back in Anger

- name: book
  value: 4
  printed: false
  scope: kind
  also: [book title, famous book]
  names: true
  titles: true
  narrower: [novel, novel title]
  answers: >-
    Harry Potter, the Bible, The Lord of the Rings, The Hobbit, Pride and Prejudice, To Kill a Mockingbird,
    1984/Nineteen Eighty-Four, The Great Gatsby, Animal Farm, Moby Dick, War and Peace, Jane Eyre,
    Wuthering Heights, Little Women, The Catcher in the Rye, Lord of the Flies, Of Mice and Men,
    The Hunger Games, Twilight, Alice in Wonderland, Oliver Twist, Great Expectations, A Christmas Carol,
    A Tale of Two Cities, David Copperfield, Emma, Sense and Sensibility, Persuasion, Dracula, Frankenstein,
    Treasure Island, Robinson Crusoe, Gulliver's Travels, Huckleberry Finn, Tom Sawyer, Don Quixote,
    Les Miserables, The Count of Monte Cristo, The Three Musketeers, Anna Karenina, Crime and Punishment,
    Ulysses, The Odyssey, The Iliad, Hamlet, Macbeth, Romeo and Juliet, Brave New World, Fahrenheit 451,
    Catch-22, The Grapes of Wrath, East of Eden, The Old Man and the Sea, The Scarlet Letter,
    Gone with the Wind, Rebecca, Lolita, The Bell Jar, Beloved, The Color Purple, On the Road,
    The Handmaid's Tale, The Kite Runner, The Book Thief, Life of Pi, The Alchemist, Atonement,
    Normal People, The Da Vinci Code, Gone Girl, The Girl on the Train, The Girl with the Dragon Tattoo,
    Fifty Shades of Grey, The Fault in Our Stars, Bridget Jones's Diary, It, The Shining, Carrie, Misery,
    Dune, A Game of Thrones, The Hitchhiker's Guide to the Galaxy, The War of the Worlds, The Time Machine,
    Sherlock Holmes, Murder on the Orient Express, And Then There Were None, The Chronicles of Narnia/Narnia,
    The Lion the Witch and the Wardrobe, Northern Lights, Percy Jackson, Divergent, Eragon, Matilda, The BFG,
    The Twits, The Witches, Charlie and the Chocolate Factory, James and the Giant Peach, Charlotte's Web,
    Winnie the Pooh, Peter Pan, Peter Rabbit, The Jungle Book, The Secret Garden, The Wind in the Willows,
    Watership Down, Black Beauty, Heidi, Anne of Green Gables, The Little Prince, The Gruffalo,
    The Very Hungry Caterpillar, The Cat in the Hat, Green Eggs and Ham, Where the Wild Things Are,
    Goodnight Moon, Diary of a Wimpy Kid, Goosebumps, The Famous Five, Holes, Wonder, The Giver,
    The Outsiders, The Diary of Anne Frank, Sapiens, Quran/Koran, Torah, dictionary, atlas, encyclopedia,
    Around the World in 80 Days, Catch 22

- name: video game
  value: 4
  printed: false
  scope: kind
  also: [computer game, console game]
  names: true
  titles: true
  narrower: [arcade game, mobile game]
  answers: >-
    Minecraft, Fortnite, Super Mario/Mario/Super Mario Bros, Mario Kart, Tetris, Pac-Man, Call of Duty,
    Grand Theft Auto/GTA, FIFA, Zelda/The Legend of Zelda, Pokemon, The Sims, Sonic/Sonic the Hedgehog, Halo,
    Roblox, Among Us, Animal Crossing, World of Warcraft, League of Legends, Counter-Strike, Overwatch,
    Valorant, Apex Legends, Rocket League, Candy Crush, Angry Birds, Space Invaders, Pong, Donkey Kong,
    Street Fighter, Mortal Kombat, Tekken, Super Smash Bros, Tomb Raider, Assassin's Creed,
    Red Dead Redemption, Skyrim, Fallout, The Witcher, Elden Ring, Dark Souls, Final Fantasy, Resident Evil,
    Silent Hill, The Last of Us, God of War, Uncharted, Doom, Quake, Half-Life, Portal, BioShock,
    Mass Effect, Destiny, Diablo, StarCraft, Dota, Battlefield, Far Cry, Hitman, Metal Gear Solid,
    Gears of War, Borderlands, Cyberpunk, Baldur's Gate, Need for Speed, Gran Turismo, Forza, Madden, NBA 2K,
    Football Manager, Wii Sports, Just Dance, Guitar Hero, Crash Bandicoot, Spyro, Rayman, Kirby, Metroid,
    Mega Man, Splatoon, Mario Party, Luigi's Mansion, Kingdom Hearts, Stardew Valley, Terraria, Undertale,
    Hollow Knight, Fall Guys, Five Nights at Freddy's, Civilization, Age of Empires, SimCity,
    RollerCoaster Tycoon, RuneScape, Club Penguin, Clash of Clans, Clash Royale, Subway Surfers, Temple Run,
    Flappy Bird, Fruit Ninja, Plants vs Zombies, Pokemon Go, Wordle, Snake, Minesweeper, Solitaire, Frogger,
    Asteroids, Galaga, Lemmings, Worms, Duck Hunt, GoldenEye, Prince of Persia, PUBG, Genshin Impact

- name: fictional character
  value: 4
  printed: false
  scope: kind
  also: [character]
  includes: [cartoon character or superhero, villain, video game character, Harry Potter character]
  names: true
  narrower: [film character, movie character, book character, literary character, TV character]
  answers: >-
    Harry Potter, Sherlock Holmes, James Bond, Darth Vader, Luke Skywalker, Yoda, Han Solo, Princess Leia,
    Chewbacca, Obi-Wan Kenobi, Gandalf, Frodo, Bilbo Baggins/Bilbo, Gollum, Aragorn, Legolas,
    Hermione Granger/Hermione, Ron Weasley, Dumbledore, Voldemort, Hagrid, Snape, Dobby, Draco Malfoy,
    Indiana Jones, Jack Sparrow, Katniss Everdeen/Katniss, Dracula, Frankenstein, Robin Hood, King Arthur,
    Merlin, Peter Pan, Captain Hook, Tinker Bell, Alice, Mad Hatter, Cheshire Cat, Cinderella, Snow White,
    Sleeping Beauty, Rapunzel, Little Red Riding Hood, Goldilocks, Pinocchio, Aladdin, Tarzan, Mowgli, Zorro,
    Mary Poppins, Willy Wonka, Matilda, Paddington, Winnie the Pooh, Peter Rabbit, the Gruffalo, the Grinch,
    Santa Claus/Santa, Scrooge, Oliver Twist, Fagin, Romeo, Juliet, Hamlet, Macbeth, Othello,
    Elizabeth Bennet, Mr Darcy, Jane Eyre, Heathcliff, Gatsby, Atticus Finch, Tom Sawyer, Huckleberry Finn,
    Captain Ahab, Long John Silver, Robinson Crusoe, Gulliver, Don Quixote, Quasimodo, Dorothy, Aslan,
    Pippi Longstocking, Percy Jackson, Poirot, Miss Marple, Doctor Watson, Nancy Drew, Doctor Who, Spock,
    Captain Kirk, Forrest Gump, Rocky, Rambo, the Terminator, Neo, John Wick, Marty McFly, ET, King Kong,
    Godzilla, Hannibal Lecter, Freddy Krueger, Pennywise, Bridget Jones, Mr Bean, Del Boy, Jon Snow,
    Daenerys, Walter White, Tony Soprano, Michael Scott, Sheldon Cooper, Rachel Green, Wednesday Addams,
    Kermit, Miss Piggy, Elmo, Big Bird, Barbie, Mario, Luigi, Link, Zelda, Lara Croft

- name: landmark
  value: 4
  printed: false
  scope: kind
  also: [famous landmark, monument, tourist attraction, famous place, sight]
  names: true
  titles: true
  narrower: [famous building, wonder of the world]
  answers: >-
    Eiffel Tower, Statue of Liberty, Big Ben, Great Wall of China/Great Wall, Taj Mahal,
    the Pyramids/Pyramids of Giza, Colosseum, Stonehenge, Leaning Tower of Pisa/Tower of Pisa,
    Golden Gate Bridge, Empire State Building, Mount Rushmore, Grand Canyon, Sydney Opera House,
    Buckingham Palace, Tower Bridge, Tower of London, London Eye, London Bridge, White House, Niagara Falls,
    Machu Picchu, Christ the Redeemer, Sphinx, Acropolis, Parthenon, Pantheon, Louvre, Notre Dame,
    Arc de Triomphe, Versailles, Sacre Coeur, Mont Saint-Michel, Sagrada Familia, Alhambra, Brandenburg Gate,
    Berlin Wall, Neuschwanstein, Cologne Cathedral, Kremlin, Red Square, St Basil's Cathedral, Vatican,
    St Peter's Basilica, Sistine Chapel, Trevi Fountain, Spanish Steps, Pompeii, Rialto Bridge, Hagia Sophia,
    Blue Mosque, Petra, Western Wall, Dome of the Rock, Kaaba, Burj Khalifa, Angkor Wat, Forbidden City,
    Terracotta Army, Petronas Towers, Tokyo Tower, Mount Fuji, Mount Everest/Everest, Kilimanjaro,
    Matterhorn, Table Mountain, Victoria Falls, Uluru/Ayers Rock, Great Barrier Reef, Sydney Harbour Bridge,
    Easter Island, Chichen Itza, Panama Canal, CN Tower, Space Needle, Hollywood Sign, Times Square,
    Central Park, Brooklyn Bridge, Chrysler Building, World Trade Center, Washington Monument,
    Lincoln Memorial, the Capitol, Pentagon, Liberty Bell, Gateway Arch, Hoover Dam, Alcatraz, the Alamo,
    Yellowstone, Yosemite, Old Faithful, Disneyland, Willis Tower/Sears Tower, Houses of Parliament,
    Westminster Abbey, St Paul's Cathedral, Trafalgar Square, Nelson's Column, Piccadilly Circus, the Shard,
    the Gherkin, Windsor Castle, Edinburgh Castle, Hadrian's Wall, Angel of the North, Blackpool Tower,
    White Cliffs of Dover, Giant's Causeway, Cliffs of Moher, Loch Ness, Wembley Stadium

- name: sports team
  value: 4
  printed: false
  scope: kind
  also: [team, sports club, professional sports team, sports franchise]
  names: true
  narrower: [football team, football club, soccer team]
  answers: >-
    Manchester United/Man United/Man U, Liverpool, Arsenal, Chelsea, Manchester City/Man City,
    Tottenham/Tottenham Hotspur/Spurs, Real Madrid, Barcelona, Los Angeles Lakers/Lakers,
    New York Yankees/Yankees, Dallas Cowboys/Cowboys, Chicago Bulls/Bulls, Boston Red Sox/Red Sox,
    New England Patriots/Patriots, Everton, Newcastle/Newcastle United, Aston Villa, West Ham,
    Leeds/Leeds United, Leicester/Leicester City, Nottingham Forest, Wolves, Brighton, Fulham,
    Crystal Palace, Brentford, Southampton, Sunderland, Burnley, Watford, Norwich, Ipswich,
    Sheffield Wednesday, Sheffield United, Queens Park Rangers/QPR, Millwall, Wrexham, Celtic, Rangers,
    Bayern Munich/Bayern, Borussia Dortmund/Dortmund, Juventus, AC Milan, Inter Milan, Roma, Napoli,
    Paris Saint-Germain/PSG, Atletico Madrid, Ajax, Benfica, Porto, Inter Miami, LA Galaxy,
    Green Bay Packers/Packers, Kansas City Chiefs/Chiefs, Philadelphia Eagles/Eagles,
    Pittsburgh Steelers/Steelers, San Francisco 49ers/49ers/Niners, Chicago Bears/Bears,
    New York Giants/Giants, New York Jets/Jets, Miami Dolphins/Dolphins, Denver Broncos/Broncos,
    Seattle Seahawks/Seahawks, Baltimore Ravens/Ravens, Buffalo Bills/Bills, Detroit Lions/Lions,
    Minnesota Vikings/Vikings, New Orleans Saints/Saints, Atlanta Falcons/Falcons, Raiders, Rams, Chargers,
    Bengals, Browns, Colts, Titans, Texans, Jaguars, Panthers, Buccaneers, Cardinals, Commanders,
    Boston Celtics, Golden State Warriors/Warriors, Miami Heat/Heat, New York Knicks/Knicks, Nets, Clippers,
    Mavericks, Rockets, Suns, Bucks, Nuggets, Cavaliers, Pistons, Raptors, Sixers, Utah Jazz, Orlando Magic,
    Los Angeles Dodgers/Dodgers, Chicago Cubs/Cubs, New York Mets/Mets, White Sox, Braves, Astros, Phillies,
    Orioles, Padres, Mariners, Blue Jays, Tigers, Toronto Maple Leafs/Maple Leafs, Canadiens, Bruins,
    Blackhawks, Red Wings, Penguins, Oilers, Flyers, Canucks, All Blacks, Springboks, Wallabies, Harlequins,
    Saracens, Harlem Globetrotters, Ferrari, McLaren

- name: app or website
  value: 4
  printed: false
  scope: kind
  also: [app, website, web site, phone app, mobile app, website or app]
  names: true
  narrower: [social media, social network, social media platform]
  answers: >-
    Google, Facebook, Instagram/Insta, YouTube, TikTok, WhatsApp, Twitter, X, Snapchat, Amazon, Netflix,
    Spotify, Wikipedia, Reddit, eBay, Pinterest, LinkedIn, Uber, Tinder, Gmail, Google Maps, Zoom, Messenger,
    Discord, Twitch, Telegram, Signal, Skype, FaceTime, Teams, Slack, Outlook, Hotmail, Yahoo, Bing,
    DuckDuckGo, Chrome, Safari, Firefox, ChatGPT, Tumblr, Threads, Bluesky, Myspace, BeReal, WeChat, Viber,
    Quora, Flickr, Vimeo, Nextdoor, Mumsnet, Bumble, Hinge, Grindr, Airbnb, Booking.com, Expedia,
    Tripadvisor, Skyscanner, Trainline, Waze, Lyft, Uber Eats, Deliveroo, Just Eat, DoorDash, Grubhub, Yelp,
    Etsy, Vinted, Depop, ASOS, Shein, Temu, AliExpress, Craigslist, Gumtree, Zillow, Rightmove, Indeed,
    PayPal, Venmo, Cash App, Revolut, Monzo, Disney Plus, Hulu, Prime Video, iPlayer, BBC, CNN, BuzzFeed,
    IMDb, ESPN, Apple Music, iTunes, SoundCloud, Pandora, Shazam, Audible, Kindle, Goodreads, Duolingo,
    Strava, Fitbit, MyFitnessPal, Headspace, Calm, Dropbox, Google Drive, Google Translate, iCloud, Canva,
    Photoshop, CapCut, Notion, GitHub, WordPress, Steam, Roblox, Candy Crush, Wordle, calculator, calendar,
    camera, clock, weather, maps, notes, photos, mail, messages

- name: nationality
  value: 4
  printed: false
  scope: kind
  also: [citizenship, demonym]
  answers: >-
    American, British, English, French, German, Spanish, Italian, Chinese, Japanese, Canadian, Mexican,
    Australian, Irish, Scottish, Welsh, Indian, Russian, Brazilian, Dutch, Swedish, Norwegian, Danish,
    Finnish, Icelandic, Polish, Greek, Turkish, Portuguese, Swiss, Austrian, Belgian, Czech,
    Slovak/Slovakian, Hungarian, Romanian, Bulgarian, Ukrainian, Belarusian, Lithuanian, Latvian, Estonian,
    Croatian, Serbian, Bosnian, Slovenian, Albanian, Macedonian, Montenegrin, Kosovan, Moldovan, Maltese,
    Cypriot, Luxembourger, Georgian, Armenian, Azerbaijani, Korean, South Korean, North Korean, Vietnamese,
    Thai, Filipino, Indonesian, Malaysian, Singaporean, Cambodian, Laotian, Burmese, Taiwanese, Mongolian,
    Pakistani, Bangladeshi, Sri Lankan, Nepalese/Nepali, Bhutanese, Afghan, Kazakh, Uzbek, Iranian, Iraqi,
    Israeli, Palestinian, Lebanese, Syrian, Jordanian, Saudi/Saudi Arabian, Emirati, Qatari, Kuwaiti, Omani,
    Yemeni, Bahraini, Egyptian, Moroccan, Algerian, Tunisian, Libyan, Sudanese, Ethiopian, Eritrean, Somali,
    Kenyan, Ugandan, Tanzanian, Rwandan, Nigerian, Ghanaian, Senegalese, Ivorian, Cameroonian, Congolese,
    Gambian, Liberian, Malian, Angolan, Zambian, Zimbabwean, Malawian, Namibian, Mozambican, South African,
    Argentinian/Argentine, Chilean, Peruvian, Colombian, Venezuelan, Ecuadorian, Bolivian, Uruguayan,
    Paraguayan, Cuban, Jamaican, Haitian, Dominican, Puerto Rican, Barbadian, Bahamian, Trinidadian,
    Guatemalan, Honduran, Salvadoran, Nicaraguan, Costa Rican, Panamanian, New Zealander/Kiwi, Fijian,
    Samoan, Tongan

- name: programming language
  value: 4
  scope: kind
  dealt: false
  names: true
  also: [coding language, computer language]
  answers: >-
    Python, Java, JavaScript, C, C plus plus, C sharp, TypeScript, Ruby, Rust, Go/Golang, PHP, Swift, Kotlin,
    Scala, Perl, Pascal, Delphi, Basic, Visual Basic, Fortran, Cobol, Lisp, Haskell, Prolog, SQL, HTML, R,
    Matlab, Julia, Lua, Dart, Elixir, Erlang, Clojure, Ada, Assembler/Assembly, Bash, PowerShell, Scratch,
    Objective C, Smalltalk, Scheme, Groovy, Zig, OCaml, Logo
