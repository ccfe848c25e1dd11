# Model-labelled answer lists, commonest first. docs/architecture.md describes the fields.
- name: part of the body
  value: 3
  scope: kind
  also: [body part, the body, human body, part of the human body]
  wordnet: [body_part.n.01]
  answers: >-
    arm, leg, head, hand, foot, eye, nose, ear, finger, toe, mouth, knee, elbow, heart, neck, shoulder,
    stomach, hair, back, chest, ankle, wrist, brain, lung, liver, kidney, tooth, tongue, lip, chin, cheek,
    face, thumb, hip, thigh, calf, shin, heel, skin, bone, muscle, forehead, eyebrow, eyelash, eyelid,
    nostril, jaw, throat, nail, fingernail, toenail, knuckle, palm, fist, forearm, armpit, waist, belly,
    tummy, belly button, navel, abdomen, torso, bottom, bum, butt, buttocks, breast, nipple, groin, penis,
    vagina, testicle, sole, instep, pinky, earlobe, temple, scalp, gums, palate, tonsils, Adam's apple, skull,
    spine, rib, pelvis, collarbone, shoulder blade, kneecap, femur, tibia, fibula, humerus, radius, ulna,
    sternum, vertebra, coccyx, skeleton, joint, tendon, ligament, cartilage, biceps, triceps, hamstring,
    quads, abs, vein, artery, aorta, blood, nerve, intestine, bowel, colon, gut, bladder, gallbladder,
    pancreas, spleen, appendix, oesophagus/esophagus, windpipe, larynx, diaphragm, thyroid, womb, uterus,
    ovary, prostate, retina, pupil, iris, cornea, eardrum, beard, moustache/mustache, eyeball, index finger,
    middle finger, ring finger, little finger, big toe, fingertip, cuticle, upper arm, lower back, limb,
    trunk, ribcage, backbone, tailbone, cheekbone, jawbone, clavicle, scapula, patella, Achilles tendon,
    glutes, pecs, deltoid, nape, molar, uvula, taste buds, sinus, vocal cords, trachea, spinal cord,
    cerebellum, bone marrow, capillary, gland, lymph node, pituitary, rectum, anus, cervix, genitals, organ,
    cell

- name: item of clothing
  value: 3
  scope: kind
  also: [clothes, clothing, piece of clothing, article of clothing, something you wear, garment]
  wordnet: [clothing.n.01]
  near: [jewelry.n.01]
  includes: [footwear, headwear]
  answers: >-
    shirt, trousers, pants, socks, dress, T-shirt, skirt, jacket, coat, jeans, jumper, sweater, shorts, hat,
    shoes, scarf, gloves, tie, blouse, hoodie, underwear, bra, suit, vest, cardigan, belt, leggings, tights,
    pyjamas/pajamas, sweatshirt, top, tank top, crop top, polo shirt, pullover, jersey, turtleneck, fleece,
    blazer, waistcoat, raincoat, anorak, parka, overcoat, trench coat, mac, windbreaker, cagoule, gilet,
    poncho, cape, cloak, shawl, mittens, bow tie, cravat, braces, suspenders, knickers, panties, boxers,
    briefs, underpants, thong, lingerie, camisole, slip, petticoat, corset, stockings, pantyhose, long johns,
    thermals, undershirt, nightie, nightgown, nightdress, dressing gown, bathrobe, robe, onesie, swimsuit,
    bathing suit, swimming costume, bikini, trunks, wetsuit, tracksuit, joggers, sweatpants, chinos, khakis,
    slacks, cords, capris, culottes, dungarees, overalls, jumpsuit, romper, leotard, tutu, miniskirt, gown,
    frock, tuxedo, uniform, apron, tunic, kilt, kimono, sari, sarong, kaftan, toga, lederhosen, dirndl, burka,
    costume, leg warmers, bib, sash, garter, puffer jacket, denim jacket, leather jacket, bomber jacket,
    dinner jacket, duffel coat, peacoat, fur coat, lab coat, tailcoat, body warmer, sweater vest, polo neck,
    tee, halter top, tube top, bodysuit, corset top, sports bra, Y-fronts, boxer shorts, bloomers, girdle,
    shapewear, cargo pants, yoga pants, jeggings, flares, bell-bottoms, Bermuda shorts, hot pants, jodhpurs,
    breeches, skort, sundress, wedding dress, ball gown, pinafore, smock, playsuit, catsuit, boiler suit,
    coveralls, scrubs, snowsuit, salopettes, waterproofs, Speedos, tankini, nightshirt, Babygro, bolero,
    shrug, stole, pashmina, snood, necktie, cummerbund, abaya, dashiki, kurta, cassock

- name: footwear
  value: 5
  scope: kind
  also: [shoe, something you wear on your feet]
  wordnet: [footwear.n.02, footwear.n.01]
  answers: >-
    boots, trainers, sneakers, sandals, slippers, high heels/heels, flip-flops, shoes, socks,
    wellies/wellingtons, loafers, stilettos, clogs, Crocs, pumps, flats, moccasins, brogues, Oxfords, wedges,
    platforms, mules, espadrilles, plimsolls, slides, sliders, running shoes, tennis shoes, ballet shoes,
    tap shoes, hiking boots, cowboy boots, ski boots, football boots, cleats, spikes, ice skates/skates,
    roller skates, Rollerblades, snowshoes, flippers, galoshes, waders, Uggs, Converse, Vans, Doc Martens,
    Birkenstocks, Nikes, high-tops, slip-ons, slingbacks, Mary Janes, bootees, stockings, ankle boots,
    Chelsea boots, knee-high boots, work boots, combat boots, rain boots, snow boots, riding boots,
    walking boots, gumboots, dress shoes, court shoes, kitten heels, ballet flats, pointe shoes, boat shoes,
    deck shoes, golf shoes, bowling shoes, water shoes, jelly shoes, thongs, runners, Jordans, Adidas,
    Timberlands, Skechers, Heelys

- name: headwear
  value: 5
  scope: kind
  also: [hat, something you wear on your head]
  wordnet: [headdress.n.01]
  answers: >-
    hat, cap, helmet, beanie, baseball cap, top hat, beret, crown, sombrero, bowler, fedora, cowboy hat,
    Stetson, tiara, turban, bonnet, hood, headband, bandana/bandanna, headscarf, hijab, veil, wig, toupee,
    balaclava, flat cap, trilby, Panama, boater, straw hat, sun hat, bucket hat, bobble hat, woolly hat,
    hard hat, fez, visor, earmuffs, headphones, fascinator, mortarboard, yarmulke, kippah, skullcap,
    mitre/miter, deerstalker, bearskin, tricorn, toque, hairnet, shower cap, swimming cap, nightcap,
    party hat, headdress, wreath, mask, snapback, trucker hat, newsboy cap, pork pie hat, pillbox, cloche,
    homburg, ushanka, tam o'shanter, chef's hat, witch's hat, Santa hat, pirate hat, sailor hat,
    graduation cap, dunce cap, crash helmet, bike helmet, pith helmet, durag, keffiyeh, head wrap, hairband,
    hair clip, flower crown, coronet

- name: jewellery or accessory
  value: 5
  scope: kind
  also: [jewellery, jewelry, accessory, piece of jewellery, piece of jewelry]
  wordnet: [jewelry.n.01]
  answers: >-
    ring, necklace, bracelet, earrings, watch, brooch, anklet, pendant, chain, bangle, locket, choker, tiara,
    crown, cufflinks, tie pin, tie clip, stud, hoop, piercing, nose ring, charm, amulet, medallion, beads,
    pearls, diamond, signet ring, cameo, badge, pin, handbag, purse, bag, clutch, wallet, belt, scarf, gloves,
    hat, tie, bow tie, sunglasses, glasses, monocle, hair clip, hairband, headband, scrunchie, barrette,
    ribbon, bow, umbrella, fan, cane, keyring, wristband, wedding ring, engagement ring, toe ring, belly ring,
    charm bracelet, friendship bracelet, armband, cuff, torque, crucifix, rosary, dog tags, lapel pin,
    pocket watch, smartwatch, diadem, hairpin, fascinator, corsage, bandana, shawl, pocket square, braces,
    suspenders, backpack, tote bag, bum bag, fanny pack

- name: job
  value: 3
  scope: kind
  also: [profession, occupation, career, trade]
  wordnet: [worker.n.01, professional.n.01, scientist.n.01, entertainer.n.01, artist.n.01, writer.n.01,
    engineer.n.01, businessperson.n.01, administrator.n.01, lawman.n.01]
  near: [expert.n.01, creator.n.02, leader.n.01, communicator.n.01, athlete.n.01, capitalist.n.02]
  answers: >-
    teacher, doctor, nurse, lawyer, police officer/policeman/policewoman, firefighter/fireman, chef, engineer,
    plumber, dentist, farmer, pilot, accountant, electrician, builder, carpenter, mechanic, baker, butcher,
    vet/veterinarian, waiter, waitress, actor, actress, singer, artist, writer, scientist, architect, driver,
    hairdresser, barber, soldier, judge, secretary, manager, cook, cleaner, cashier, shop assistant,
    salesman/salesperson, postman, mailman, journalist, reporter, photographer, musician, dancer, painter,
    author, editor, translator, librarian, professor, lecturer, tutor, principal, headteacher, surgeon,
    pharmacist, paramedic, midwife, therapist, psychologist, psychiatrist, physiotherapist, optician, carer,
    nanny, social worker, programmer, software developer/developer, designer, analyst, consultant, banker,
    broker, estate agent, realtor, solicitor, barrister, attorney, politician, president, mayor, diplomat,
    civil servant, clerk, receptionist, CEO, director, producer, presenter, DJ, comedian, model, influencer,
    YouTuber, athlete, footballer, coach, personal trainer, referee, lifeguard, astronaut, flight attendant,
    sailor, captain, fisherman, miner, lumberjack, gardener, florist, zookeeper, shepherd, beekeeper,
    bricklayer, roofer, plasterer, decorator, welder, blacksmith, locksmith, tailor, cobbler,
    jeweller/jeweler, potter, barista, bartender, janitor, caretaker, binman, courier, trucker,
    security guard, bouncer, detective, spy, priest, vicar, undertaker, surveyor, chemist, biologist,
    archaeologist, technician, beautician, tour guide, magician, clown, butler, maid, chauffeur,
    window cleaner, chimney sweep, dog walker, worker, assistant, officer, operator, agent, instructor,
    trainer, inspector, planner, guard, attendant, researcher, specialist, adviser/advisor, fitter, installer,
    trader, dealer, taxi driver, train driver, truck driver, delivery driver, postal worker,
    garbage collector, construction worker, factory worker, labourer/laborer, handyman, joiner, stonemason,
    glazier, scaffolder, landscaper, tree surgeon, park ranger, rancher, housekeeper, babysitter, childminder,
    teaching assistant, GP, paediatrician/pediatrician, anaesthetist/anesthetist, radiographer, optometrist,
    orthodontist, hygienist, chiropractor, dietitian, nutritionist, counsellor/counselor, masseur/masseuse,
    make-up artist, tattoo artist, stylist, seamstress, shopkeeper, greengrocer, fishmonger, caterer, brewer,
    sommelier, dishwasher, porter, concierge, travel agent, air traffic controller, conductor, prison officer,
    bodyguard, sheriff, paralegal, auditor, bookkeeper, bank teller, stockbroker, economist, recruiter,
    administrator, entrepreneur, businessman, businesswoman, auctioneer, data scientist, physicist,
    mathematician, astronomer, geologist, historian, meteorologist, weather forecaster, newsreader, cameraman,
    interpreter, publisher, poet, illustrator, animator, sculptor, composer, choreographer, curator, stuntman,
    jockey, dog groomer, pastor, rabbi, imam, prime minister, senator, cop, police, server, bus driver,
    lorry driver, cab driver, mail carrier, postwoman, milkman, paperboy, dustman, refuse collector,
    custodian, groundskeeper, sales assistant, sales rep, retail worker, shelf stacker, store manager,
    office worker, personal assistant/PA, typist, call centre worker/call center worker, customer service,
    telemarketer, marketer, marketing manager, project manager, product manager, HR manager, bank manager,
    executive, supervisor, foreman, business owner, contractor, landlord, financial adviser/financial advisor,
    investment banker, actuary, insurance agent, real estate agent, tax collector, software engineer,
    web developer, web designer, graphic designer, fashion designer, interior designer, game designer,
    IT technician, civil engineer, mechanical engineer, electrical engineer, machinist, repairman, tiler,
    exterminator, upholsterer, watchmaker, shoemaker, dressmaker, physician, cardiologist, dermatologist,
    neurologist, radiologist, gynaecologist/gynecologist, oncologist, pathologist, podiatrist,
    physical therapist, occupational therapist, speech therapist, massage therapist, caregiver, care worker,
    dental nurse, EMT, lab technician, coroner, mortician, funeral director, gravedigger, marine biologist,
    zoologist, botanist, anthropologist, statistician, philosopher, inventor, educator, headmaster,
    dinner lady, lollipop lady, crossing guard, driving instructor, yoga instructor, magistrate, prosecutor,
    notary, probation officer, traffic warden, private investigator, coastguard, marine, army officer,
    governor, MP, ambassador, minister, news anchor, broadcaster, TV presenter, novelist, screenwriter,
    copywriter, blogger, streamer, filmmaker, rapper, pianist, guitarist, drummer, songwriter, ballerina,
    acrobat, football player, basketball player, boxer, golfer, racing driver, umpire, stewardess,
    air hostess, doorman, valet, barman, barmaid, pastry chef, hairstylist, nail technician, cosmetologist,
    wedding planner, event planner, au pair, housewife, hunter, diver, forester, warehouse worker

- name: family member
  value: 5
  scope: kind
  also: [relative, member of the family, relation, family]
  wordnet: [relative.n.01]
  answers: >-
    mother, father, sister, brother, aunt, uncle, cousin, grandmother, grandfather, son, daughter, niece,
    nephew, mum/mom, dad, grandma, grandpa, granny, grandad/granddad, gran, nan, nana, mummy/mommy, daddy,
    mama, papa, auntie, wife, husband, spouse, partner, parent, child, baby, sibling, twin, grandson,
    granddaughter, grandchild, grandparent, great-grandmother, great-grandfather, great-aunt, great-uncle,
    stepmother, stepfather, stepsister, stepbrother, stepson, stepdaughter, half-brother, half-sister,
    mother-in-law, father-in-law, sister-in-law, brother-in-law, son-in-law, daughter-in-law, in-laws,
    godmother, godfather, godchild, second cousin, fiance/fiancee, ancestor, grandmom, grammy, nanny, nanna,
    gramps, grandpop, pop, pa, ma, mam, momma, aunty, sis, bro, big brother, little brother, big sister,
    little sister, older brother, younger brother, older sister, younger sister, twin brother, twin sister,
    triplet, kid, grandkid, stepmum/stepmom, stepdad, stepparent, stepchild, stepsibling, half-sibling,
    great-grandma, great-grandpa, great-grandparent, great-grandchild, great-grandson, great-granddaughter,
    great-great-grandmother, great-great-grandfather, great-niece, great-nephew, first cousin, third cousin,
    cousin once removed, godson, goddaughter, godparent, foster mother, foster father, foster parent,
    foster child, adopted child, guardian, hubby, ex-wife, ex-husband, descendant, abuela, abuelo, nonna, oma,
    opa

- name: feeling
  value: 4
  scope: kind
  also: [emotion, mood]
  wordnet: [feeling.n.01, emotional_state.n.01]
  answers: >-
    happy, sad, angry, love, fear, joy, happiness, sadness, anger, excited, excitement, scared, afraid,
    jealous, jealousy, surprise, surprised, disgust, disgusted, hate, anxious, anxiety, nervous, worried,
    worry, bored, boredom, tired, lonely, loneliness, proud, pride, shame, ashamed, guilt, guilty, envy,
    envious, hope, hopeful, calm, content, relaxed, relief, relieved, grief, sorrow, despair, depressed,
    depression, miserable, upset, hurt, pain, frustrated, frustration, annoyed, irritated, furious, rage, mad,
    grumpy, bitter, resentment, contempt, embarrassed, embarrassment, shy, confused, confusion, curious,
    amazed, awe, shock, shocked, horror, terror, terrified, frightened, panic, dread, stress, stressed,
    overwhelmed, disappointed, disappointment, regret, remorse, pity, sympathy, empathy, compassion,
    gratitude, grateful, glad, cheerful, delighted, ecstatic, elated, euphoria, bliss, pleasure, amused,
    confident, brave, passion, desire, lust, affection, trust, nostalgia, homesick, melancholy, gloomy,
    heartbroken, hungry, sleepy, exhausted, apathy, suspicious, joyful, joyous, jolly, merry, pleased,
    thrilled, overjoyed, euphoric, blissful, giddy, playful, silly, excitable, eager, enthusiastic,
    enthusiasm, energetic, motivated, inspired, determined, optimistic, optimism, pessimistic, satisfied,
    satisfaction, contentment, fulfilled, peaceful, peace, serene, serenity, calmness, comfortable, safe,
    secure, thankful, appreciated, loved, loving, in love, caring, affectionate, romantic, passionate,
    adoration, admiration, infatuation, attraction, fondness, tenderness, delight, elation, ecstasy, glee,
    amusement, wonder, amazement, astonished, stunned, startled, anticipation, interest, interested,
    curiosity, confidence, courage, smug, good, bad, fine, great, unhappy, unhappiness, down, low, blue, glum,
    sorry, sorrowful, tearful, devastated, distraught, distressed, distress, anguish, agony, misery,
    heartbreak, heartache, grieving, mourning, hopeless, hopelessness, helpless, desperate, desperation,
    empty, numb, lost, alone, isolated, rejected, betrayed, abandoned, worthless, insecure, insecurity,
    vulnerable, awkward, uncomfortable, uneasy, humiliated, humiliation, mortified, regretful, remorseful,
    fearful, fright, horrified, petrified, panicked, paranoid, tense, tension, nervousness, apprehensive,
    apprehension, restless, agitated, concerned, doubt, doubtful, uncertain, puzzled, bewildered, cross,
    livid, enraged, outraged, outrage, fury, wrath, annoyance, irritation, irritable, cranky, moody, sulky,
    fed up, exasperated, impatient, offended, resentful, bitterness, hatred, hateful, hostile, aggressive,
    spite, dislike, loathing, disdain, revulsion, dismay, indifferent, indifference, apathetic, nostalgic,
    sentimental, wistful, longing, yearning, emotional, sympathetic, shyness, timid, hysterical, weary,
    drained, tiredness, fatigue, exhaustion, lazy, sick, hunger, thirsty, hangry, schadenfreude

- name: illness
  value: 4
  scope: kind
  also: [disease, ailment, sickness, medical condition, illness or injury]
  wordnet: [ill_health.n.01, disorder.n.01, symptom.n.01, injury.n.01]
  answers: >-
    flu/influenza, cold, cancer, measles, chickenpox, Covid/coronavirus, diabetes, asthma, mumps, malaria,
    pneumonia, headache, migraine, fever, cough, sore throat, tonsillitis, bronchitis, arthritis, hay fever,
    allergy, eczema, acne, psoriasis, rash, shingles, herpes, AIDS, HIV, tuberculosis/TB, cholera, typhoid,
    plague, smallpox, polio, rabies, tetanus, Ebola, dengue, yellow fever, scarlet fever, rubella,
    whooping cough, diphtheria, meningitis, hepatitis, leprosy, scurvy, rickets, gout, leukaemia/leukemia,
    anaemia/anemia, stroke, heart attack, heart disease, angina, high blood pressure, dementia, Alzheimer's,
    Parkinson's, epilepsy, multiple sclerosis, lupus, Lyme disease, Crohn's, depression, anxiety,
    schizophrenia, anorexia, insomnia, diarrhoea/diarrhea, constipation, food poisoning, salmonella,
    norovirus, stomach ache, stomach bug, nausea, heartburn, ulcer, appendicitis, hernia, kidney stones,
    toothache, earache, backache, infection, sepsis, conjunctivitis, pink eye, strep throat, laryngitis,
    sinusitis, glandular fever, mono, syphilis, chlamydia, vertigo, concussion, sunstroke, frostbite,
    seasickness, hangover, osteoporosis, cataract, jaundice, common cold, man flu, swine flu, bird flu,
    stomach flu, gastroenteritis, virus, SARS, Zika, monkeypox/mpox, RSV, MRSA, E coli, listeria, botulism,
    anthrax, typhus, dysentery, Black Death, bubonic plague, German measles, croup, colic,
    hand foot and mouth, impetigo, ringworm, scabies, athlete's foot, thrush, cold sore, warts,
    gonorrhoea/gonorrhea, HPV, STD, UTI, cystitis, ear infection, chest infection, sinus infection,
    runny nose, vomiting, sickness, indigestion, acid reflux, IBS, colitis, coeliac disease/celiac disease,
    gallstones, haemorrhoids/hemorrhoids, piles, cirrhosis, liver disease, kidney disease, kidney failure,
    pancreatitis, heart failure, hypertension, aneurysm, blood clot, high cholesterol, obesity, COPD,
    emphysema, pleurisy, cystic fibrosis, sickle cell, haemophilia/hemophilia, lung cancer, breast cancer,
    skin cancer, prostate cancer, bowel cancer, melanoma, lymphoma, tumour/tumor, MS, ALS,
    motor neurone disease, Huntington's, muscular dystrophy, cerebral palsy, fibromyalgia, chronic fatigue,
    rheumatism, sciatica, scoliosis, endometriosis, glaucoma, tinnitus, gangrene, hypothermia, heatstroke,
    dehydration, motion sickness, morning sickness, mad cow disease, mental illness, bipolar, OCD, PTSD,
    bulimia, psychosis, addiction, alcoholism, narcolepsy, sleep apnoea/sleep apnea

- name: girl's name
  first_names: female
  value: 3
  scope: kind
  also: [woman's name, female name, women's names]
  names: true
  answers: >-
    Mary, Sarah/Sara, Emma, Anna, Emily, Jane, Lucy, Kate, Elizabeth, Sophie, Olivia, Jessica, Hannah, Laura,
    Amy, Alice, Charlotte, Rachel, Rebecca, Susan, Jennifer, Lisa, Julia, Julie, Claire/Clare, Chloe, Grace,
    Lily, Rose, Ella, Mia, Ava, Amelia, Isabella, Isabel, Sophia/Sofia, Abigail, Megan, Katie,
    Catherine/Katherine/Kathryn, Ann/Anne, Annie, Helen, Karen, Linda, Barbara, Margaret, Patricia, Nancy,
    Betty, Dorothy, Sandra, Donna, Carol, Caroline, Ruth, Sharon, Michelle, Melissa, Deborah, Debbie,
    Stephanie, Amanda, Angela, Ashley, Nicole, Natalie, Samantha, Victoria, Vicky, Lauren, Heather, Holly,
    Molly, Daisy, Poppy, Ruby, Ivy, Violet, Jasmine, Zoe, Eve, Eva, Evie, Freya, Isla, Fiona, Gemma, Joanna,
    Joan, Jill, Judy, Janet, Jenny, Maria, Martha, Nina, Nora, Paula, Penny, Phoebe, Sally, Tina, Tracy,
    Wendy, Diana, Christine, Cindy, Kelly, Kim, Leah, Naomi, Monica, Madison, Harper, Eleanor, Ellie, Erin,
    Bella, Beth, Becky, Clara, Florence, Georgia, Harriet, Matilda, Maya, Millie, Maggie, Alison, Andrea,
    Amber, Brenda, Gloria, Irene, Louise, Pamela, Teresa, Vanessa, Yvonne, Sue, Fatima, Aisha, Priya, Ingrid,
    Heidi, Greta, Olga, Carmen, Scarlett, Stella, Tiffany, Ursula, Valerie, Liz, Lizzie, Libby, Eliza,
    Abby/Abbie, Jess, Jessie, Jen, Jenna, Kathy/Cathy, Kathleen, Katrina, Caitlin/Kaitlyn, Meg, Peggy, Patty,
    Pam, Sandy, Mandy, Susie, Suzanne, Steph, Sam, Alex, Alexa, Alexis, Alexandra, Izzy, Isabelle, Lottie,
    Tilly, Rosie, Josie, Josephine, Gabby, Gabrielle, Gabriella, Maddie, Madeline/Madeleine, Jackie,
    Jacqueline, Trish, Tess, Tessa, Connie, Bonnie, Polly, Dolly, Kitty, Agnes, Audrey, Beatrice, Beryl,
    Beverly, Bridget, Cynthia, Daphne, Dawn, Denise, Diane, Doreen, Doris, Edith, Edna, Eileen, Elaine, Ellen,
    Elsie, Esther, Ethel, Evelyn, Frances, Gail, Gertrude, Gillian, Gladys, Gwen, Hazel, Hilary, Hilda, Iris,
    Janice, Jean, Joanne, Joy, Joyce, Judith, June, Lesley/Leslie, Lillian, Lois, Lorraine, Lynn/Lynne, Mabel,
    Marie, Marilyn, Marion, Marjorie, Maureen, Mavis, Mildred, Miriam, Norma, Olive, Pauline, Pearl, Phyllis,
    Rita, Roberta, Rosemary, Sheila, Shirley, Sylvia, Vera, Veronica, Virginia, Vivian, Winifred, Addison,
    Alicia, Allison, Alyssa, Annabel/Annabelle, April, Aria, Ariana, Aubrey, Aurora, Autumn, Avery, Bethany,
    Bianca, Brianna, Brittany/Britney, Brooke, Carla, Carly, Carrie, Cassie, Cassandra, Cecilia, Chelsea,
    Cheryl, Christina, Claudia, Courtney, Crystal, Danielle, Elena, Esme, Faith, Felicity, Francesca, Gina,
    Hailey/Hayley, Hope, Imogen, Jade, Jodie, Kayla, Kayleigh, Kerry, Kimberly, Kirsty, Kristen, Kylie, Lara,
    Layla/Leila, Lindsay/Lindsey, Lola, Luna, Lydia, Mackenzie, Maisie, Melanie, Mila, Miranda, Morgan, Nadia,
    Natasha, Nicola, Nikki, Paige, Penelope, Pippa, Quinn, Riley, Robyn, Sabrina, Sadie, Savannah, Selena,
    Serena, Shannon, Sienna, Skye, Sonia, Stacey/Stacy, Summer, Sydney, Tamara, Tammy, Tanya, Tara, Taylor,
    Whitney, Willow, Zara, Aoife, Niamh, Siobhan, Sinead, Saoirse, Ciara, Orla, Maeve, Cerys, Aaliyah, Keisha,
    Latoya, Tanisha, Tamika, Ebony, Imani, Jada, Destiny, Monique, Nia, Kiara, Shanice, Aretha, Beyonce,
    Rihanna, Ana, Rosa, Lucia, Camila/Camilla, Valentina, Valeria, Daniela, Adriana, Alejandra, Catalina,
    Guadalupe, Juanita, Dolores, Esperanza, Marisol, Ximena, Yolanda, Ines, Amara, Ngozi, Chioma, Adaeze,
    Abena, Ayana, Zuri, Thandi, Amina, Maryam/Mariam, Khadija, Zainab, Yasmin, Noor, Salma, Samira, Farah,
    Zahra, Amira, Huda, Anita, Anjali, Pooja, Deepa, Divya, Neha, Lakshmi, Sunita, Meera, Asha, Ananya,
    Indira, Simran, Mei, Ling, Xiu, Yuki, Sakura, Yoko, Keiko, Aiko, Hana, Linh, Min-ji, Svetlana, Tatiana,
    Anastasia, Astrid, Elsa, Amelie, Chantal

- name: boy's name
  first_names: male
  value: 3
  scope: kind
  also: [man's name, male name, men's names]
  names: true
  answers: >-
    John, James, David, Michael, Peter, Paul, Tom, Jack, Robert, William, George, Daniel, Mark, Matthew, Ben,
    Harry, Sam, Thomas, Richard, Andrew, Chris, Joe, Bob, Steve, Oliver, Charlie, Adam, Luke, Henry, Edward,
    Joseph, Charles, Christopher, Anthony, Tony, Steven/Stephen, Kevin, Brian, Jason, Ryan, Jacob, Jake,
    Joshua, Josh, Noah, Liam, Ethan, Mason, Logan, Lucas, Leo, Max, Oscar, Alfie, Archie, Arthur, Albert,
    Alan, Alex, Alexander, Benjamin, Bill, Billy, Bruce, Carl/Karl, Colin, Connor, Craig, Dan, Dave, Dennis,
    Derek, Donald, Douglas, Dylan, Eric, Frank, Fred, Gary, Gordon, Graham, Greg, Harold, Howard, Hugh, Ian,
    Isaac, Jeff/Geoff, Jeremy, Jerry, Jim, Jimmy, Jonathan, Justin, Keith, Ken, Kyle, Larry, Lee, Lewis,
    Louis, Martin, Matt, Mike, Nathan, Neil, Nicholas, Nick, Nigel, Owen, Patrick, Philip/Phillip, Phil,
    Ralph, Raymond, Roger, Ronald, Ron, Roy, Samuel, Scott, Sean/Shaun, Sebastian, Simon, Stanley, Stuart,
    Ted, Terry, Theo, Tim, Timothy, Toby, Trevor, Tyler, Victor, Vincent, Walter, Wayne, Will, Zach, Aaron,
    Adrian, Barry, Felix, Finn, Mohammed/Muhammad, Ali, Omar, Carlos, Juan, Ivan, Hans, Johnny, Jon, Jamie,
    Tommy, Bobby, Rob, Robbie, Rick, Ricky, Richie, Dick, Andy, Drew, Danny, Eddie, Ed, Teddy, Freddie,
    Frankie, Joey, Mick, Mickey, Pete, Ollie, Kenny, Ronnie, Reggie, Don, Doug, Ray, Stan, Sid, Bert, Ernie,
    Chuck, Hank, Gus, Nate, Abe, Abraham, Alfred, Arnold, Bernard, Cecil, Clarence, Clifford, Cliff, Clive,
    Clyde, Cyril, Dale, Earl, Edgar, Edmund, Edwin, Ernest, Eugene, Francis, Franklin, Frederick,
    Geoffrey/Jeffrey, Gerald, Gilbert, Glenn/Glen, Gregory, Harvey, Herbert, Homer, Horace, Kenneth,
    Lawrence/Laurence, Leonard, Leslie, Lloyd, Malcolm, Maurice, Melvin, Norman, Percy, Reginald, Rodney,
    Rupert, Russell, Sidney, Theodore, Vernon, Warren, Wilfred, Winston, Aidan/Aiden, Alistair/Alastair,
    Angus, Asher, Ashley, Austin, Blake, Brad, Bradley, Brandon, Brendan, Brett, Bryan, Caleb, Callum, Calvin,
    Cameron, Carter, Chad, Chase, Christian, Cody, Cole, Cooper, Corey, Curtis, Damian/Damien, Darren, Dean,
    Declan, Dominic, Duncan, Dustin, Eli, Elijah, Elliot, Elvis, Evan, Ewan, Ezra, Finley, Fraser, Gabriel,
    Gareth, Gavin, Grant, Grayson, Hamish, Harrison, Hudson, Hugo, Hunter, Isaiah, Jackson, Jared, Jasper,
    Jay, Jayden, Jesse, Joel, Jonah, Jordan, Jude, Julian, Kai, Kieran, Kurt, Lance, Landon, Leon, Levi, Luca,
    Marcus, Miles, Mitchell, Nathaniel, Nolan, Parker, Quentin, Randy, Reece/Rhys, Reuben, Robin, Rory, Ross,
    Seth, Shane, Shawn, Spencer, Todd, Travis, Tristan, Troy, Wesley, Wyatt, Xavier, Zachary, Zack, Seamus,
    Niall, Cillian, Jamal, Tyrone, DeShawn, Darnell, Darius, Malik, Andre, Dwayne, Jerome, Jermaine, Lamar,
    Leroy, Marvin, Terrell, Denzel, Kendrick, Kobe, LeBron, Jose, Luis, Miguel, Pedro, Pablo, Diego, Antonio,
    Jorge, Javier, Jesus, Manuel, Fernando, Francisco, Alejandro, Ricardo, Roberto, Eduardo, Rafael, Santiago,
    Mateo, Sergio, Enrique, Hector, Raul, Kwame, Kofi, Chinedu, Emeka, Tunde, Femi, Thabo, Sipho, Idris,
    Moses, Emmanuel, Ahmed/Ahmad, Mohamed, Abdul, Abdullah, Hassan, Hussein, Ibrahim, Yusuf, Khalid, Mustafa,
    Tariq, Amir, Karim/Kareem, Bilal, Hamza, Imran, Samir, Zayn, Raj, Ravi, Rahul, Rohan, Arjun, Amit, Sanjay,
    Vijay, Vikram, Deepak, Krishna, Sunil, Wei, Chen, Ming, Jin, Hiroshi, Kenji, Akira, Takeshi, Minh,
    Min-jun, Pierre, Jacques, Mario, Luigi, Marco, Giovanni, Lorenzo, Klaus, Otto, Stefan, Sven, Lars, Boris,
    Vladimir, Dmitri, Igor

- name: language
  value: 4
  scope: kind
  also: [foreign language]
  wordnet: [natural_language.n.01, artificial_language.n.01]
  answers: >-
    English, French, Spanish, German, Italian, Chinese, Japanese, Russian, Portuguese, Arabic, Mandarin,
    Dutch, Greek, Latin, Hindi, Korean, Polish, Swedish, Turkish, Welsh, Danish, Norwegian, Finnish,
    Icelandic, Irish, Gaelic, Scots, Cornish, Breton, Basque, Catalan, Galician, Flemish, Luxembourgish,
    Czech, Slovak, Hungarian, Romanian, Bulgarian, Serbian, Croatian, Bosnian, Slovenian, Macedonian,
    Albanian, Ukrainian, Belarusian, Lithuanian, Latvian, Estonian, Maltese, Hebrew, Yiddish, Persian, Farsi,
    Kurdish, Armenian, Georgian, Azerbaijani, Kazakh, Uzbek, Pashto, Urdu, Punjabi, Bengali, Gujarati,
    Marathi, Tamil, Telugu, Kannada, Malayalam, Sinhala, Nepali, Sanskrit, Tibetan, Mongolian, Cantonese,
    Thai, Vietnamese, Khmer, Lao, Burmese, Malay, Indonesian, Javanese, Tagalog, Filipino, Maori, Hawaiian,
    Samoan, Swahili, Zulu, Xhosa, Afrikaans, Yoruba, Igbo, Hausa, Amharic, Somali, Navajo, Cherokee, Quechua,
    Creole, Esperanto, Klingon, sign language, Swiss German, Scottish Gaelic, Manx, Frisian, Faroese, Sami,
    Romani, Sicilian, Ancient Greek, Old English, Aramaic, Dari, Tajik, Turkmen, Kyrgyz, Uyghur, Sindhi,
    Kashmiri, Hokkien, Hmong, Cebuano, Tongan, Fijian, Twi, Wolof, Shona, Lingala, Tigrinya, Berber, Malagasy,
    Inuktitut, Cree, Nahuatl, Guarani, Patois, ASL, BSL

- name: hobby
  value: 3
  scope: open
  also: [pastime, leisure activity, something you do for fun]
  near: [diversion.n.01, game.n.01, handicraft.n.02, art.n.02]
  includes: [sport]
  answers: >-
    reading, painting, knitting, gardening, cooking, fishing, drawing, baking, photography, dancing, singing,
    sewing, hiking, gaming, video games, writing, travelling/traveling, camping, walking, chess, collecting,
    stamp collecting, coin collecting, birdwatching, trainspotting, stargazing, astronomy, crochet,
    embroidery, cross-stitch, quilting, weaving, pottery, sculpture, woodwork, carpentry, carving, DIY,
    crafts, origami, calligraphy, scrapbooking, model making, model railways, Lego, puzzles, jigsaws,
    crosswords, sudoku, board games, cards, poker, bridge, bingo, quizzes, music, guitar, piano, drums, choir,
    karaoke, acting, theatre/theater, cinema, films, movies, watching TV, magic, juggling, shopping, blogging,
    coding, poetry, meditation, Pilates, gym, brewing, wine tasting, beekeeping, foraging, geocaching,
    metal detecting, genealogy, volunteering, cosplay, kite flying, flower arranging, colouring/coloring,
    ballet, art, languages, listening to music, playing an instrument, watching films, going to concerts,
    going to the gym, working out, exercise, fitness, sports, biking, Zumba, tai chi, salsa, ballroom dancing,
    line dancing, tap dancing, drama, improv, stand-up comedy, DJing, songwriting, violin, ukulele,
    journaling, creative writing, book club, podcasts, vlogging, streaming, social media, filmmaking,
    animation, anime, comics, sketching, doodling, watercolours/watercolors, paint by numbers,
    diamond painting, arts and crafts, ceramics, needlework, needlepoint, dressmaking, macrame, felting,
    beading, jewellery making/jewelry making, candle making, soap making, card making, cake decorating,
    barbecuing, eating out, winemaking, whittling, metalwork, leatherwork, upcycling, decorating,
    restoring cars, motorcycling, electronics, robotics, programming, computers, 3D printing, ham radio,
    flying drones, model trains, model planes, Warhammer, Dungeons and Dragons, role-playing, Minecraft,
    Pokemon, trading cards, card games, Scrabble, dominoes, mahjong, backgammon, word searches, trivia,
    escape rooms, antiques, thrifting, record collecting, fossil hunting, plane spotting, dog walking,
    keeping fish, houseplants, allotment, bonsai, rambling, backpacking, caravanning, boating, sightseeing,
    scouts, re-enactment, bell ringing, fantasy football, make-up, nail art, fashion, socialising/socializing,
    collecting stamps, collecting coins, collecting cards, card collecting, model building, woodworking,
    crafting, crocheting, needlecraft, tie-dye, sculpting, printmaking, digital art, graphic design,
    interior design, home improvement, tinkering, mechanics, cars, motorbikes, driving, off-roading, flying,
    bike riding, horseback riding, lifting weights, weight training, playing sports, playing football,
    playing games, playing cards, playing guitar, playing piano, playing music, making music, composing,
    rapping, band, concerts, computer games, online gaming, surfing the internet, YouTube, TikTok, Netflix,
    television/TV, watching movies, watching sport, books, audiobooks, writing stories, diary,
    learning languages, studying, history, museums, travel, exploring, road trips, birding, nature, pets,
    animals, horses, aquariums, plants, growing vegetables, home brewing, bread making, eating, drinking,
    partying, clubbing, going out, pub quiz, hanging out, sleeping, gambling, jigsaw puzzles, Rubik's cube,
    Wordle, magic tricks, tarot, astrology, taxidermy, lace making, glassblowing, stained glass, resin art,
    paintballing, airsoft, laser tag, LARP
