# Model-labelled lists for abstract kinds and names that a user may ask for.
- name: season
  value: 4
  scope: closed
  dealt: false
  also: [season of the year, time of year]
  answers: >-
    summer, winter, spring, autumn, fall, rainy season, dry season, wet season, monsoon, summertime,
    wintertime, springtime

- name: prime number
  value: 4
  scope: kind
  dealt: false
  also: [prime]
  answers: >-
    two, three, five, seven, eleven, thirteen, seventeen, nineteen, twenty-three, twenty-nine, thirty-one,
    thirty-seven, forty-one, forty-three, forty-seven, fifty-three, fifty-nine, sixty-one, sixty-seven,
    seventy-one, seventy-three, seventy-nine, eighty-three, eighty-nine, ninety-seven,
    one hundred and one/101, one hundred and three/103, one hundred and seven/107, one hundred and nine/109,
    one hundred and thirteen/113, one hundred and twenty-seven/127, one hundred and thirty-one/131,
    one hundred and thirty-seven/137, one hundred and thirty-nine/139, one hundred and forty-nine/149,
    one hundred and fifty-one/151, one hundred and fifty-seven/157, one hundred and sixty-three/163,
    one hundred and sixty-seven/167, one hundred and seventy-three/173, one hundred and seventy-nine/179,
    one hundred and eighty-one/181, one hundred and ninety-one/191, one hundred and ninety-three/193,
    one hundred and ninety-seven/197, one hundred and ninety-nine/199

- name: number
  value: 4
  scope: kind
  dealt: false
  also: [numeral, whole number, integer]
  answers: >-
    one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen,
    sixteen, seventeen, eighteen, nineteen, twenty, twenty-one, twenty-two, twenty-three, twenty-four,
    twenty-five, twenty-six, twenty-seven, twenty-eight, twenty-nine, thirty, thirty-one, thirty-two,
    thirty-three, thirty-four, thirty-five, thirty-six, thirty-seven, thirty-eight, thirty-nine, forty,
    forty-one, forty-two, forty-three, forty-four, forty-five, forty-six, forty-seven, forty-eight,
    forty-nine, fifty, fifty-one, fifty-two, fifty-three, fifty-four, fifty-five, fifty-six, fifty-seven,
    fifty-eight, fifty-nine, sixty, sixty-one, sixty-two, sixty-three, sixty-four, sixty-five, sixty-six,
    sixty-seven, sixty-eight, sixty-nine, seventy, seventy-one, seventy-two, seventy-three, seventy-four,
    seventy-five, seventy-six, seventy-seven, seventy-eight, seventy-nine, eighty, eighty-one, eighty-two,
    eighty-three, eighty-four, eighty-five, eighty-six, eighty-seven, eighty-eight, eighty-nine, ninety,
    ninety-one, ninety-two, ninety-three, ninety-four, ninety-five, ninety-six, ninety-seven, ninety-eight,
    ninety-nine, one hundred, zero, hundred, thousand/one thousand, million/one million, billion, trillion,
    dozen, pi, googol

- name: even number
  value: 4
  scope: kind
  dealt: false
  answers: >-
    two, four, six, eight, ten, twelve, fourteen, sixteen, eighteen, twenty, twenty-two, twenty-four,
    twenty-six, twenty-eight, thirty, thirty-two, thirty-four, thirty-six, thirty-eight, forty, forty-two,
    forty-four, forty-six, forty-eight, fifty, fifty-two, fifty-four, fifty-six, fifty-eight, sixty,
    sixty-two, sixty-four, sixty-six, sixty-eight, seventy, seventy-two, seventy-four, seventy-six,
    seventy-eight, eighty, eighty-two, eighty-four, eighty-six, eighty-eight, ninety, ninety-two,
    ninety-four, ninety-six, ninety-eight, one hundred, zero, hundred, thousand/1000, million

- name: odd number
  value: 4
  scope: kind
  dealt: false
  answers: >-
    one, three, five, seven, nine, eleven, thirteen, fifteen, seventeen, nineteen, twenty-one, twenty-three,
    twenty-five, twenty-seven, twenty-nine, thirty-one, thirty-three, thirty-five, thirty-seven, thirty-nine,
    forty-one, forty-three, forty-five, forty-seven, forty-nine, fifty-one, fifty-three, fifty-five,
    fifty-seven, fifty-nine, sixty-one, sixty-three, sixty-five, sixty-seven, sixty-nine, seventy-one,
    seventy-three, seventy-five, seventy-seven, seventy-nine, eighty-one, eighty-three, eighty-five,
    eighty-seven, eighty-nine, ninety-one, ninety-three, ninety-five, ninety-seven, ninety-nine,
    one hundred and one/101

- name: fraction
  value: 4
  scope: kind
  dealt: false
  answers: >-
    half/one half, quarter/one quarter, third/one third, three quarters, two thirds, fifth/one fifth,
    eighth/one eighth, tenth/one tenth, sixth/one sixth, seventh/one seventh, ninth/one ninth,
    fourth/one fourth, three fourths, two quarters, two fifths, three fifths, four fifths, five sixths,
    two sevenths, three eighths, five eighths, seven eighths, two ninths, three tenths, nine tenths,
    eleventh/one eleventh, twelfth/one twelfth, sixteenth/one sixteenth, twentieth/one twentieth,
    hundredth/one hundredth, thousandth/one thousandth, millionth

- name: two-dimensional shape
  value: 4
  scope: kind
  dealt: false
  also: [2D shape, flat shape, plane figure]
  answers: >-
    circle, square, triangle, rectangle, oval, pentagon, hexagon, octagon, diamond, rhombus, star, heart,
    parallelogram, trapezium, trapezoid, heptagon, nonagon, decagon, dodecagon, kite, ellipse, semicircle,
    crescent, oblong, quadrilateral, polygon, cross, arrow

- name: three-dimensional shape
  value: 4
  scope: kind
  dealt: false
  also: [3D shape, solid shape, geometric solid]
  answers: >-
    cube, sphere, pyramid, cone, cylinder, cuboid, prism, triangular prism, rectangular prism,
    hexagonal prism, tetrahedron, octahedron, dodecahedron, icosahedron, hemisphere, torus, ellipsoid, ovoid,
    polyhedron, helix, dome, ball, box

- name: mathematical term
  value: 4
  scope: kind
  dealt: false
  also: [maths term, math term]
  narrower: [mathematical operation, branch of mathematics]
  answers: >-
    addition/add, subtraction/subtract, multiplication/multiply, division/divide, plus, minus, times, equals,
    sum, fraction, decimal, percentage, algebra, geometry, calculus, trigonometry, arithmetic, statistics,
    probability, equation, square root, power, angle, area, volume, radius, diameter, circumference, pi, mean,
    median, mode, average, ratio, integer, prime, factor, function, graph, integral, derivative, sine, cosine,
    tangent, logarithm, vector, matrix, hypotenuse, percent, trig

- name: positive emotion
  value: 4
  scope: kind
  dealt: false
  also: [positive feeling, good feeling, pleasant emotion]
  answers: >-
    happiness/happy, joy/joyful, love/loved, excitement/excited, contentment/content, pride/proud,
    gratitude/grateful, hope/hopeful, calm, peace/peaceful, relief/relieved, delight/delighted,
    elation/elated, ecstasy/ecstatic, euphoria/euphoric, bliss, pleasure/pleased, satisfaction/satisfied,
    amusement/amused, cheerfulness/cheerful, glad, glee, awe, wonder, surprise/surprised,
    optimism/optimistic, confidence/confident, enthusiasm/enthusiastic, affection, admiration, compassion,
    empathy, kindness, serenity, relaxed, inspired, thrilled, thankful, passion, trust, curiosity, interest,
    comfort

- name: negative emotion
  value: 4
  scope: kind
  dealt: false
  also: [negative feeling, bad feeling, unpleasant emotion]
  answers: >-
    sadness/sad, anger/angry, fear/afraid, jealousy/jealous, hate/hatred, anxiety/anxious, disgust/disgusted,
    guilt/guilty, shame/ashamed, envy/envious, frustration/frustrated, depression/depressed, grief,
    loneliness/lonely, worry/worried, stress/stressed, disappointment/disappointed,
    embarrassment/embarrassed, boredom/bored, rage, fury/furious, annoyance/annoyed, irritation/irritated,
    despair, misery/miserable, sorrow, regret, remorse, resentment, bitterness/bitter, contempt, dread,
    panic, terror, scared, upset, hurt, nervous, unhappy, mad, hopeless, grumpy, confusion/confused

- name: good personal quality
  value: 4
  scope: kind
  dealt: false
  also: [positive personal quality,
    good quality, positive trait, positive quality, positive personality trait, good character trait]
  answers: >-
    kindness/kind, honesty/honest, generosity/generous, loyalty/loyal, patience/patient, friendly, caring,
    funny, humour/humor, intelligence/intelligent, bravery/brave, courage, confidence/confident,
    compassion/compassionate, empathy/empathetic, helpful, reliable, trustworthy, hard-working, thoughtful,
    considerate, loving, polite, respectful, humility/humble, modest, cheerful, happy, optimistic, creative,
    clever, smart, wisdom/wise, fair, gentle, calm, determined, ambitious, resilient, integrity, sincere,
    understanding, tolerant, open-minded, outgoing, charming, selfless, responsible, punctual, nice

- name: bad personal quality
  value: 4
  scope: kind
  dealt: false
  also: [negative personal quality,
    bad quality, negative trait, negative quality, negative personality trait, character flaw, vice]
  answers: >-
    selfishness/selfish, laziness/lazy, greed/greedy, rudeness/rude, arrogance/arrogant,
    dishonesty/dishonest, jealousy/jealous, mean, cruelty/cruel, impatience/impatient, stubborn, vanity/vain,
    anger/angry, aggressive, lying/liar, unkind, nasty, spiteful, manipulative, narcissistic, ignorant,
    unreliable, disloyal, cowardly, bossy, moody, grumpy, pessimistic, judgemental/judgmental, envy/envious,
    pride, stingy, careless, intolerant, controlling, deceitful, hypocritical, inconsiderate, boring,
    annoying, bad-tempered, petty, violent

- name: symptom
  value: 4
  scope: kind
  dealt: false
  also: [symptom of illness, medical symptom, sign of illness]
  answers: >-
    cough, fever, headache, sneezing/sneeze, runny nose, sore throat, nausea, vomiting, pain, rash, fatigue,
    tiredness, dizziness/dizzy, diarrhoea/diarrhea, temperature, high temperature, chills, shivering,
    sweating, ache, stomach ache, cramp, swelling, itching/itch, bleeding, congestion, blocked nose,
    shortness of breath, wheezing, chest pain, weakness, numbness, fainting, sickness, constipation,
    bloating, insomnia, weight loss, loss of appetite, blurred vision, palpitations, spots, lump, confusion,
    earache, bruising, phlegm

- name: mental illness
  value: 4
  scope: kind
  dealt: false
  also: [mental disorder, mental health condition, psychological disorder, psychiatric disorder]
  answers: >-
    depression, anxiety, schizophrenia, bipolar/bipolar disorder, OCD/obsessive-compulsive disorder,
    PTSD/post-traumatic stress disorder, anorexia, bulimia, eating disorder, psychosis, personality disorder,
    borderline personality disorder/BPD, ADHD, dementia, Alzheimer's, paranoia, phobia, agoraphobia,
    panic disorder, social anxiety, addiction, alcoholism, mania, manic depression,
    dissociative identity disorder, multiple personality disorder, body dysmorphia,
    postnatal depression/postpartum depression, seasonal affective disorder, insomnia, hoarding, kleptomania,
    hypochondria, psychopathy

- name: infectious disease
  value: 4
  scope: kind
  dealt: false
  also: [contagious disease, infection, communicable disease]
  narrower: [virus]
  answers: >-
    flu/influenza, cold/common cold, Covid/coronavirus, measles, chickenpox, mumps, rubella, malaria,
    tuberculosis/TB, HIV, AIDS, Ebola, cholera, typhoid, plague, smallpox, polio, hepatitis, meningitis,
    pneumonia, rabies, tetanus, whooping cough, diphtheria, scarlet fever, yellow fever, dengue, Zika, SARS,
    norovirus, herpes, chlamydia, syphilis, gonorrhoea/gonorrhea, leprosy, shingles, strep throat,
    glandular fever/mono, MRSA, salmonella, Lyme disease, bird flu, swine flu, mpox/monkeypox, impetigo,
    conjunctivitis, ringworm

- name: violent crime
  value: 4
  scope: kind
  dealt: false
  also: [violent offence, violent offense]
  answers: >-
    murder, assault, rape, manslaughter, robbery, armed robbery, kidnapping, mugging, battery, homicide,
    stabbing, shooting, domestic violence, abuse, child abuse, sexual assault, GBH/grievous bodily harm, ABH,
    attempted murder, arson, terrorism, torture, carjacking, hijacking, genocide, assassination, bombing,
    strangling, beating, abduction, rioting, affray, massacre, hate crime, hostage taking

- name: nonviolent crime
  value: 4
  scope: kind
  dealt: false
  also: [nonviolent offence, nonviolent offense]
  narrower: [white-collar crime, petty crime]
  answers: >-
    theft, fraud, shoplifting, stealing, tax evasion, embezzlement, burglary, forgery, money laundering,
    speeding, vandalism, trespassing, bribery, blackmail, identity theft, drug dealing, drug possession,
    pickpocketing, littering, jaywalking, perjury, counterfeiting, hacking, cybercrime, piracy,
    insider trading, smuggling, graffiti, drink driving/drunk driving, loitering, fly-tipping, scam, larceny,
    corruption, libel, fare dodging, illegal parking

- name: academic subject
  value: 4
  scope: kind
  dealt: false
  also: [academic discipline, degree subject, college major, academic field]
  includes: [school subject, science]
  answers: >-
    maths/mathematics, English, history, psychology, philosophy, sociology, economics, law, medicine,
    engineering, politics, political science, anthropology, archaeology, linguistics, literature, theology,
    classics, architecture, business, accounting, finance, marketing, nursing, education, journalism,
    criminology, computer science, statistics, art history, media studies, international relations,
    dentistry, pharmacy

- name: political system
  value: 4
  scope: kind
  dealt: false
  also: [form of government, system of government, government, political ideology, ideology]
  answers: >-
    democracy, communism, monarchy, dictatorship, socialism, republic, capitalism, fascism,
    anarchy/anarchism, oligarchy, theocracy, autocracy, totalitarianism, authoritarianism, aristocracy,
    feudalism, federalism, liberalism, conservatism, Marxism, libertarianism, nationalism,
    constitutional monarchy, parliamentary, presidential, empire, tyranny, plutocracy, meritocracy,
    technocracy, junta, social democracy

- name: social gathering
  value: 4
  scope: kind
  dealt: false
  also: [social event, get-together, gathering, social occasion]
  answers: >-
    party, wedding, birthday party/birthday, dinner party, barbecue/BBQ, picnic, funeral, wake, reunion,
    meeting, concert, festival, dance, ball, prom, disco, rave, dinner, lunch, brunch, banquet, reception,
    baby shower, christening, graduation, anniversary, housewarming, hen party/bachelorette party,
    stag do/bachelor party, sleepover, book club, coffee morning, tea party, potluck, gala, conference,
    pub quiz, night out, fair, fete, parade, church, game night

- name: social relationship
  value: 4
  scope: kind
  dealt: false
  also: [relationship, personal relationship]
  includes: [family member]
  answers: >-
    friend/friendship, best friend, boyfriend, girlfriend, partner, husband, wife, spouse, marriage,
    colleague, coworker, neighbour/neighbor, acquaintance, classmate, roommate, flatmate, housemate,
    teammate, boss, employee, employer, teacher, student, mentor, lover, fiance/fiancee, ex, enemy, rival,
    family, couple, companion, pen pal, peer, client, romantic, platonic, professional, dating

- name: healthcare profession
  value: 4
  scope: kind
  dealt: false
  also: [medical profession, healthcare worker, medical job, health professional]
  narrower: [doctor, medical specialist]
  answers: >-
    doctor, nurse, surgeon, dentist, paramedic, midwife, pharmacist, physiotherapist/physio,
    physical therapist, GP, physician, psychiatrist, psychologist, therapist, optician, optometrist,
    radiographer, radiologist, anaesthetist/anesthesiologist, paediatrician/pediatrician, cardiologist,
    dermatologist, neurologist, oncologist, gynaecologist/gynecologist, obstetrician, pathologist, dietitian,
    nutritionist, occupational therapist, speech therapist, chiropractor, osteopath, podiatrist, audiologist,
    orthodontist, hygienist, carer, healthcare assistant, health visitor, counsellor/counselor, consultant,
    phlebotomist, vet

- name: legal profession
  value: 4
  scope: kind
  dealt: false
  also: [legal job, job in law, legal occupation]
  answers: >-
    lawyer, judge, solicitor, barrister, attorney, paralegal, magistrate, prosecutor, clerk, legal secretary,
    notary, bailiff, advocate, counsel, district attorney, defence lawyer/defense attorney, public defender,
    attorney general, coroner, conveyancer, mediator, arbitrator, court reporter, stenographer, usher,
    justice, King's Counsel/KC, legal adviser, police officer, probation officer

- name: artistic profession
  value: 4
  scope: kind
  dealt: false
  also: [creative profession, creative job, job in the arts]
  answers: >-
    painter, artist, sculptor, musician, actor/actress, singer, dancer, writer, author, poet, photographer,
    designer, graphic designer, fashion designer, interior designer, illustrator, animator, architect,
    composer, director, filmmaker, potter, choreographer, playwright, novelist, screenwriter, songwriter,
    cartoonist, tattoo artist, make-up artist, conductor, comedian, jeweller/jeweler, florist, printmaker,
    glassblower, curator, art teacher

- name: manual trade
  value: 4
  scope: kind
  dealt: false
  also: [tradesman, skilled trade, manual job, tradesperson, building trade]
  answers: >-
    plumber, electrician, carpenter, builder, bricklayer, painter, decorator, plasterer, roofer, mechanic,
    welder, joiner, tiler, glazier, locksmith, blacksmith, stonemason/mason, scaffolder, gardener,
    landscaper, labourer/laborer, handyman, fitter, machinist, cabinetmaker, cobbler, tailor, upholsterer,
    miner, construction worker

- name: royal title
  value: 4
  scope: kind
  dealt: false
  also: [member of royalty,
    royalty, noble title, title of nobility, aristocrat, nobility]
  answers: >-
    king, queen, prince, princess, duke, duchess, earl, count, countess, baron, baroness, lord, lady,
    emperor, empress, viscount, marquess/marquis, marchioness, knight, sir, dame, tsar/czar, sultan, pharaoh,
    kaiser, emir, shah, sheikh, maharaja, archduke, monarch, regent, consort, crown prince, queen mother,
    Majesty, Highness

- name: actor
  value: 4
  scope: kind
  dealt: false
  also: [film star, movie star, actor or actress, famous actor]
  names: true
  includes: [actress]
  answers: >-
    Tom Hanks, Brad Pitt, Tom Cruise, Leonardo DiCaprio, Johnny Depp, Meryl Streep, Angelina Jolie,
    Jennifer Aniston, Will Smith, Denzel Washington, Morgan Freeman, Robert De Niro, Al Pacino, George Clooney,
    Matt Damon, Ben Affleck, Harrison Ford, Ryan Reynolds, Ryan Gosling, Keanu Reeves, Dwayne Johnson/The Rock,
    Robert Downey Jr, Chris Hemsworth, Hugh Jackman, Hugh Grant, Tom Holland, Tom Hardy, Daniel Craig,
    Daniel Radcliffe, Benedict Cumberbatch, Idris Elba, Anthony Hopkins, Michael Caine, Sean Connery,
    Samuel L Jackson, Jack Nicholson, Clint Eastwood, Arnold Schwarzenegger, Sylvester Stallone, Bruce Willis,
    Nicolas Cage, Jim Carrey, Adam Sandler, Eddie Murphy, Robin Williams, Jackie Chan, Charlie Chaplin,
    Marlon Brando, John Wayne

- name: author
  value: 4
  scope: kind
  dealt: false
  also: [writer, famous author, famous writer]
  names: true
  narrower: [novelist, poet]
  answers: >-
    Shakespeare/William Shakespeare, JK Rowling/Rowling, Charles Dickens/Dickens, Stephen King,
    Jane Austen/Austen, Roald Dahl/Dahl, Tolkien/JRR Tolkien, Agatha Christie, George Orwell/Orwell,
    Mark Twain/Twain, Ernest Hemingway/Hemingway, Dr Seuss, CS Lewis, Enid Blyton, Charlotte Bronte/Bronte,
    Emily Bronte, Oscar Wilde, Virginia Woolf, Leo Tolstoy/Tolstoy, Dostoevsky, Scott Fitzgerald/Fitzgerald,
    John Steinbeck/Steinbeck, Harper Lee, Edgar Allan Poe/Poe, Lewis Carroll, Mary Shelley,
    Arthur Conan Doyle, Thomas Hardy, James Joyce, Kafka, Victor Hugo, Jules Verne, HG Wells, Dan Brown,
    John Grisham, James Patterson, Terry Pratchett, Neil Gaiman, George RR Martin, Margaret Atwood,
    Toni Morrison, Maya Angelou, Beatrix Potter, Julia Donaldson, Ian Fleming, Homer, Dante, Chaucer, Goethe,
    Wordsworth, Keats, Byron, Robert Burns, Robert Frost, Emily Dickinson, Sylvia Plath

- name: composer
  value: 4
  scope: kind
  dealt: false
  also: [classical composer, famous composer]
  names: true
  answers: >-
    Mozart, Beethoven, Bach, Chopin, Tchaikovsky, Vivaldi, Handel, Brahms, Wagner, Schubert, Haydn, Debussy,
    Verdi, Puccini, Strauss, Liszt, Mendelssohn, Schumann, Rachmaninoff/Rachmaninov, Stravinsky, Mahler,
    Elgar, Holst, Grieg, Dvorak, Ravel, Rossini, Bizet, Sibelius, Prokofiev, Shostakovich, Purcell, Britten,
    Vaughan Williams, Gershwin, Bernstein, Copland, Satie, Pachelbel, John Williams, Hans Zimmer,
    Andrew Lloyd Webber, Ennio Morricone, Philip Glass

- name: painter
  value: 4
  scope: kind
  dealt: false
  also: [artist, famous artist, famous painter]
  names: true
  answers: >-
    Picasso/Pablo Picasso, Van Gogh/Vincent van Gogh, Leonardo da Vinci/da Vinci/Leonardo,
    Monet/Claude Monet, Michelangelo, Rembrandt, Dali/Salvador Dali, Andy Warhol/Warhol, Banksy,
    Frida Kahlo/Kahlo, Matisse, Renoir, Manet, Cezanne, Degas, Gauguin, Raphael, Botticelli, Caravaggio,
    Titian, Vermeer, Rubens, Turner, Constable, Hockney, Lowry, Jackson Pollock/Pollock, Klimt, Munch,
    Kandinsky, Mondrian, Magritte, Miro, Goya, Velazquez, Rothko, Hopper, Georgia O'Keeffe, Basquiat,
    Chagall, Hokusai, Bob Ross

- name: politician
  value: 4
  scope: kind
  dealt: false
  also: [world leader, political leader, famous politician]
  includes: [US president, British prime minister]
  names: true
  answers: >-
    Hillary Clinton, Kamala Harris, Bernie Sanders, Nancy Pelosi, Al Gore, Mike Pence, JD Vance, Mitt Romney,
    John McCain, Nigel Farage/Farage, Jeremy Corbyn/Corbyn, Nicola Sturgeon, Sadiq Khan,
    Angela Merkel/Merkel, Vladimir Putin/Putin, Emmanuel Macron/Macron, Justin Trudeau/Trudeau, Zelensky,
    Xi Jinping, Kim Jong Un, Narendra Modi/Modi, Netanyahu, Erdogan, Jacinda Ardern, Nelson Mandela/Mandela,
    Gandhi, Stalin, Lenin, Hitler, Mussolini, Mao, Fidel Castro/Castro, Gorbachev, de Gaulle, Berlusconi

- name: US president
  value: 4
  scope: kind
  dealt: false
  also: [president, American president, president of the United States]
  names: true
  answers: >-
    George Washington/Washington, Abraham Lincoln/Lincoln, Barack Obama/Obama, Donald Trump/Trump,
    Joe Biden/Biden, John F Kennedy/Kennedy/JFK, George Bush/Bush, Bill Clinton/Clinton,
    Ronald Reagan/Reagan, Richard Nixon/Nixon, Franklin Roosevelt/Roosevelt/FDR,
    Theodore Roosevelt/Teddy Roosevelt, Thomas Jefferson/Jefferson, Jimmy Carter/Carter, John Adams/Adams,
    John Quincy Adams, Eisenhower, Truman, Lyndon Johnson/Johnson, Gerald Ford/Ford, Woodrow Wilson/Wilson,
    Andrew Jackson/Jackson, Madison, Monroe, Grant, Hoover, Taft, Coolidge, Harding, McKinley, Cleveland,
    Garfield, Harrison, Hayes, Arthur, Buchanan, Pierce, Fillmore, Taylor, Polk, Tyler, Van Buren

- name: British prime minister
  value: 4
  scope: kind
  dealt: false
  also: [prime minister, UK prime minister]
  names: true
  answers: >-
    Winston Churchill/Churchill, Margaret Thatcher/Thatcher, Tony Blair/Blair, Boris Johnson,
    David Cameron/Cameron, Theresa May, Rishi Sunak/Sunak, Keir Starmer/Starmer, Liz Truss/Truss,
    Gordon Brown, John Major, Harold Wilson, Edward Heath, Callaghan, Attlee, Macmillan, Anthony Eden,
    Chamberlain, Baldwin, Lloyd George, Asquith, Disraeli, Gladstone, Robert Peel, William Pitt, Walpole

- name: scientist
  value: 4
  scope: kind
  dealt: false
  also: [famous scientist, scientist or inventor]
  names: true
  narrower: [inventor]
  answers: >-
    Albert Einstein/Einstein, Isaac Newton/Newton, Charles Darwin/Darwin, Marie Curie/Curie,
    Stephen Hawking/Hawking, Galileo, Nikola Tesla/Tesla, Thomas Edison/Edison, Alexander Graham Bell,
    Louis Pasteur/Pasteur, Alexander Fleming, Faraday, Copernicus, Kepler, Archimedes, Mendel, Mendeleev,
    Niels Bohr/Bohr, Oppenheimer, Alan Turing/Turing, Ada Lovelace, Rosalind Franklin, Crick, Rutherford,
    Feynman, Schrodinger, Heisenberg, Max Planck, Carl Sagan, Jane Goodall, Brian Cox, Neil deGrasse Tyson,
    Freud, James Watt, Wright brothers, Gutenberg, Alfred Nobel, Tim Berners-Lee

- name: athlete
  value: 4
  scope: kind
  dealt: false
  also: [sportsperson, sports star, famous athlete, sports personality]
  names: true
  narrower: [sportsman]
  answers: >-
    Usain Bolt, Michael Jordan, Lionel Messi/Messi, Cristiano Ronaldo/Ronaldo, David Beckham/Beckham,
    Serena Williams, Venus Williams, Tiger Woods, Muhammad Ali, LeBron James/LeBron, Kobe Bryant/Kobe,
    Stephen Curry/Steph Curry, Shaquille O'Neal/Shaq, Roger Federer/Federer, Rafael Nadal/Nadal,
    Novak Djokovic/Djokovic, Andy Murray, Michael Phelps, Simone Biles, Tom Brady, Patrick Mahomes,
    Babe Ruth, Wayne Gretzky, Pele, Maradona, Neymar, Mbappe, Haaland, Harry Kane, Wayne Rooney, Mo Salah,
    Zidane, Lewis Hamilton, Max Verstappen, Michael Schumacher, Mo Farah, Jessica Ennis, Jesse Owens,
    Mike Tyson, Tyson Fury, Conor McGregor, Rory McIlroy, Tom Daley, Tony Hawk, Sachin Tendulkar

- name: historical figure
  value: 4
  scope: kind
  dealt: false
  also: [historical person, person from history, figure from history]
  names: true
  answers: >-
    Napoleon, Julius Caesar/Caesar, Cleopatra, Henry the Eighth/Henry VIII, Queen Victoria, Queen Elizabeth,
    Winston Churchill/Churchill, Abraham Lincoln/Lincoln, George Washington, Martin Luther King, Gandhi,
    Nelson Mandela, Hitler, Stalin, Joan of Arc, Alexander the Great, Genghis Khan,
    Christopher Columbus/Columbus, Shakespeare, Einstein, Leonardo da Vinci, Jesus, Buddha, Confucius,
    Socrates, Plato, Aristotle, Tutankhamun, Nero, Charlemagne, William the Conqueror, Anne Boleyn,
    Marie Antoinette, Catherine the Great, Boudicca, Attila the Hun, Marco Polo, Captain Cook, Guy Fawkes,
    Oliver Cromwell, Martin Luther, Karl Marx, Benjamin Franklin, Florence Nightingale, Rosa Parks,
    Harriet Tubman, Malcolm X, Anne Frank, Mother Teresa, Amelia Earhart, Neil Armstrong, Che Guevara

- name: Greek god
  value: 4
  scope: kind
  dealt: false
  also: [Greek god or goddess, Greek deity, Olympian god]
  narrower: [Greek goddess]
  answers: >-
    Zeus, Poseidon, Hades, Athena, Aphrodite, Apollo, Hera, Hermes, Ares, Artemis, Dionysus, Demeter,
    Hephaestus, Hestia, Persephone, Eros, Nike, Pan, Cronus/Kronos, Gaia, Uranus, Rhea, Atlas, Prometheus,
    Helios, Selene, Hecate, Nemesis, Nyx, Iris, Morpheus, Hypnos, Thanatos, Triton, Eos, Heracles

- name: god or goddess
  value: 4
  scope: kind
  dealt: false
  also: [god, deity, mythological god]
  includes: [Greek god]
  names: true
  narrower: [goddess]
  answers: >-
    Thor, Odin, Loki, Freya, Frigg, Baldur, Tyr, Jupiter, Mars, Venus, Neptune, Mercury, Pluto, Saturn, Juno,
    Minerva, Diana, Cupid, Bacchus, Vulcan, Janus, Ra, Anubis, Osiris, Isis, Horus, Set, Thoth, Bastet,
    Shiva, Vishnu, Brahma, Krishna, Ganesh, Kali, Lakshmi, Quetzalcoatl

- name: biblical figure
  value: 4
  scope: kind
  dealt: false
  also: [Bible character, biblical character, person in the Bible]
  names: true
  answers: >-
    Jesus, Moses, Noah, Adam, Eve, Mary, Joseph, Abraham, David, Goliath, Peter, Paul, John, Matthew, Mark,
    Luke, Judas, Cain, Abel, Isaac, Jacob, Sarah, Solomon, Samson, Delilah, Jonah, Job, Daniel, Ruth, Esther,
    Elijah, Isaiah, Joshua, Aaron, Lazarus, Herod, Pontius Pilate, John the Baptist, Mary Magdalene, Gabriel,
    Thomas, God, Satan

- name: sea or ocean
  value: 4
  scope: kind
  dealt: false
  also: [ocean or sea]
  narrower: [sea, ocean]
  answers: >-
    Pacific/Pacific Ocean, Atlantic/Atlantic Ocean, Indian/Indian Ocean, Arctic/Arctic Ocean,
    Southern/Southern Ocean, Antarctic/Antarctic Ocean, Mediterranean/Mediterranean Sea, North Sea, Red Sea,
    Black Sea, Dead Sea, Caribbean/Caribbean Sea, Baltic/Baltic Sea, Caspian/Caspian Sea, Irish Sea,
    Adriatic/Adriatic Sea, Aegean/Aegean Sea, Arabian Sea, South China Sea, East China Sea, Sea of Japan,
    Yellow Sea, Coral Sea, Tasman Sea, Bering Sea, Barents Sea, Ionian Sea, Celtic Sea, Norwegian Sea,
    Sargasso Sea, Aral Sea, Sea of Galilee, White Sea, English Channel, Gulf of Mexico, Persian Gulf

- name: lake
  value: 4
  scope: kind
  dealt: false
  also: [famous lake]
  names: true
  narrower: [loch]
  answers: >-
    Lake Superior/Superior, Lake Michigan/Michigan, Lake Erie/Erie, Lake Ontario/Ontario, Lake Huron/Huron,
    Lake Victoria/Victoria, Loch Ness, Loch Lomond, Windermere/Lake Windermere, Lake Geneva/Geneva,
    Lake Como/Como, Lake Garda/Garda, Lake Tahoe/Tahoe, Lake Baikal/Baikal, Lake Titicaca/Titicaca,
    Great Salt Lake, Lake Tanganyika/Tanganyika, Lake Malawi, Lake Chad, Lake Constance, Lake Maggiore,
    Lake Lucerne, Lake Bled, Lake Balaton, Lake Louise, Lake Placid, Lake Mead, Lake Champlain, Crater Lake,
    Coniston, Ullswater, Derwentwater, Lough Neagh, Caspian Sea, Dead Sea

- name: university
  value: 4
  scope: kind
  dealt: false
  also: [college, famous university, college or university]
  names: true
  titles: true
  answers: >-
    Oxford, Cambridge, Harvard, Yale, Princeton, Stanford, MIT, Columbia, Cornell, Brown, Dartmouth, Penn,
    Penn State, Berkeley, UCLA, USC, NYU, Caltech, Duke, Georgetown, Johns Hopkins, Northwestern, Notre Dame,
    Michigan, Ohio State, Chicago, Vanderbilt, Purdue, Imperial, UCL, LSE, King's College, Durham, Edinburgh,
    St Andrews, Glasgow, Manchester, Bristol, Leeds, Warwick, Exeter, Bath, York, Birmingham, Nottingham,
    Sheffield, Liverpool, Newcastle, Cardiff, Lancaster, Loughborough, Open University, Trinity College,
    Sorbonne, Heidelberg, McGill, Toronto

- name: phobia
  value: 4
  scope: open
  dealt: false
  also: [fear, something people are afraid of, common fear]
  answers: >-
    arachnophobia, claustrophobia, agoraphobia, acrophobia, hydrophobia, aquaphobia, social phobia,
    trypophobia, coulrophobia, emetophobia, nyctophobia, ophidiophobia, aerophobia, thalassophobia,
    germophobia, cynophobia, glossophobia, spiders, heights, snakes, the dark, flying, clowns, needles,
    water, death, dogs, blood, crowds, small spaces, enclosed spaces, open spaces, public speaking, germs,
    dentist, rats, mice, insects, bees, wasps, birds, sharks, thunder, fire, drowning, ghosts, failure,
    being alone

- name: chore
  value: 4
  scope: kind
  dealt: false
  also: [household chore, housework, household task, job around the house]
  answers: >-
    washing up, dishes/doing the dishes/washing dishes, laundry, vacuuming/vacuum, hoovering, ironing,
    dusting, mopping, sweeping, cleaning, cooking, washing, tidying/tidying up, making the bed,
    taking out the trash/trash, taking out the bins/bins, mowing the lawn/mowing, gardening, weeding,
    shopping, grocery shopping, polishing, scrubbing, folding clothes/folding, cleaning the bathroom,
    cleaning the toilet, cleaning windows, washing the car, walking the dog, feeding the pets,
    watering plants, changing the sheets, emptying the dishwasher, loading the dishwasher, setting the table,
    recycling, raking leaves, drying up, wiping, hanging out the washing

- name: punctuation mark
  value: 4
  scope: kind
  dealt: false
  also: [punctuation]
  answers: >-
    comma, full stop, period, question mark, exclamation mark/exclamation point, colon, semicolon,
    apostrophe, hyphen, dash, quotation mark/quote, speech mark, inverted comma, bracket, parenthesis,
    square bracket, brace, ellipsis, slash, backslash, asterisk, ampersand, underscore, em dash, en dash,
    bullet point

- name: unit of weight
  value: 4
  scope: kind
  dealt: false
  also: [unit of mass, measure of weight]
  answers: >-
    gram/gramme, kilogram/kilo, pound, ounce, stone, ton, tonne, milligram, microgram, nanogram, metric ton,
    hundredweight, carat, grain, dram, troy ounce, newton, kiloton, megaton, slug

- name: taste
  value: 4
  scope: kind
  dealt: false
  also: [word for a taste, word to describe food]
  answers: >-
    sweet, sour, salty, bitter, umami, savoury/savory, spicy, hot, bland, tangy, tart, sharp, acidic, fruity,
    nutty, smoky, creamy, rich, mild, minty, peppery, sugary, zesty, earthy, metallic, delicious, tasty,
    disgusting

- name: way of moving
  value: 4
  scope: kind
  dealt: false
  also: [way to move, verb of motion, movement, way of walking]
  answers: >-
    walk/walking, run/running, jump/jumping, skip/skipping, hop/hopping, crawl/crawling, swim/swimming,
    fly/flying, jog/jogging, sprint/sprinting, dance/dancing, climb/climbing, roll/rolling, slide/sliding,
    march/marching, stroll, tiptoe, leap, gallop, trot, limp, shuffle, stagger, stride, strut, creep,
    slither, waddle, glide, dive, spin, skate, cycle/cycling, drive/driving

- name: means of communication
  value: 4
  scope: kind
  dealt: false
  also: [way to communicate, form of communication, communication]
  answers: >-
    phone/telephone, email, text/texting, letter, talking, speech, writing, phone call/call, video call,
    sign language, social media, post/mail, postcard, telegram, fax, radio, television/TV, newspaper,
    internet, Morse code, body language, gesture, smoke signal, semaphore, walkie-talkie, pager,
    carrier pigeon, Braille, voicemail, message, note, WhatsApp, Zoom, shouting, whispering

- name: musical
  value: 4
  scope: kind
  dealt: false
  also: [stage musical, Broadway musical, Broadway show, West End show]
  names: true
  titles: true
  answers: >-
    Les Miserables, The Phantom of the Opera, Cats, Hamilton, Wicked, The Lion King, Mamma Mia, Grease,
    Chicago, Annie, Oliver, West Side Story, The Sound of Music, Mary Poppins, Matilda, Rent, Hairspray,
    Cabaret, Evita, Oklahoma, My Fair Lady, Fiddler on the Roof, Guys and Dolls, Jesus Christ Superstar,
    Joseph, Miss Saigon, Billy Elliot, The Book of Mormon, Six, Hair, Sweeney Todd, Little Shop of Horrors,
    The Rocky Horror Show, Singin' in the Rain, South Pacific, Moulin Rouge, Starlight Express,
    Dear Evan Hansen

- name: nursery rhyme
  value: 4
  scope: kind
  dealt: false
  also: [children's song]
  names: true
  titles: true
  answers: >-
    Twinkle Twinkle Little Star/Twinkle Twinkle, Humpty Dumpty, Baa Baa Black Sheep, Jack and Jill,
    Mary Had a Little Lamb, Incy Wincy Spider/Itsy Bitsy Spider, Old MacDonald, Hickory Dickory Dock,
    Row Row Row Your Boat, The Wheels on the Bus, Three Blind Mice, Little Bo Peep, Little Miss Muffet,
    London Bridge, Hey Diddle Diddle, Ring a Ring o' Roses/Ring Around the Rosie, Rock-a-bye Baby,
    Pat-a-Cake, This Little Piggy, The Grand Old Duke of York, I'm a Little Teapot, Pop Goes the Weasel,
    Hot Cross Buns, Yankee Doodle, Frere Jacques, Five Little Ducks, Old King Cole

- name: Christmas song
  value: 4
  scope: kind
  dealt: false
  also: [Christmas carol, carol, holiday song, Xmas song]
  names: true
  titles: true
  answers: >-
    Jingle Bells, Silent Night, Last Christmas, All I Want for Christmas Is You/All I Want for Christmas,
    White Christmas, Rudolph the Red-Nosed Reindeer/Rudolph, Frosty the Snowman, Away in a Manger,
    Deck the Halls, We Wish You a Merry Christmas, The Twelve Days of Christmas, O Come All Ye Faithful,
    Hark the Herald Angels Sing, Joy to the World, O Holy Night, The First Noel, We Three Kings,
    Good King Wenceslas, O Little Town of Bethlehem, Little Drummer Boy, Let It Snow, Winter Wonderland,
    Jingle Bell Rock, Santa Baby, Santa Claus Is Coming to Town, Fairytale of New York, Feliz Navidad,
    Rockin' Around the Christmas Tree

- name: newspaper or magazine
  value: 4
  scope: kind
  dealt: false
  names: true
  narrower: [newspaper, magazine]
  answers: >-
    The Times, The Guardian, The Sun, Daily Mail, The Telegraph, Daily Mirror/Mirror, Daily Express,
    The Independent, The Observer, Financial Times, Metro, Evening Standard, New York Times, Washington Post,
    Wall Street Journal, USA Today, New York Post, Los Angeles Times, Chicago Tribune, Boston Globe, Vogue,
    Cosmopolitan, National Geographic, People, Elle, GQ, Vanity Fair, The Economist, The New Yorker, Forbes,
    Rolling Stone, Sports Illustrated, Reader's Digest, Good Housekeeping, Hello, Radio Times, Private Eye,
    Newsweek, Wired

- name: clothing brand
  value: 4
  scope: kind
  dealt: false
  also: [fashion brand, fashion label, designer brand]
  names: true
  narrower: [fashion designer]
  answers: >-
    Nike, Adidas, Gucci, Zara, H&M, Levi's, Puma, Chanel, Prada, Louis Vuitton, Versace, Armani, Dior,
    Burberry, Ralph Lauren, Calvin Klein, Tommy Hilfiger, Hugo Boss, Lacoste, Gap, Primark, Next, Uniqlo,
    Reebok, Converse, Vans, New Balance, Under Armour, The North Face, Patagonia, Lululemon, Superdry,
    Hollister, Abercrombie, Old Navy, Mango, Diesel, Balenciaga, Hermes, Fendi, Dolce and Gabbana, Supreme
