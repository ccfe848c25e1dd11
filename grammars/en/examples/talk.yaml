# Model-written. One sentence a line; {kind} stands for a mention.
talk:
  lookalikes: |
    stop laughing
    stop it you're killing me
    stop tickling me
    stop kicking the table
    stop looking at my phone
    stop eating all the crisps
    i can't stop giggling
    the bus stop is round the corner
    it never stops raining here
    we stopped at a lovely pub
    oh stop you're making me blush
    don't stop believing
    he talks non stop
    she stopped smoking in may
    wait till you see this
    wait till your father hears
    i can't wait for the holidays
    we waited an hour for a table
    the waiter was so rude
    just you wait i'll get you back
    it was worth the wait
    there's a waiting list for the allotment
    good things come to those who wait
    wait you two are dating
    hold my beer
    hold this for me
    hold the baby a second would you
    i was on hold with the bank all morning
    hang your coat over there
    we should hang out more
    hold on to your hat
    hang on to the receipt
    don't pause it
    no need to pause
    we don't need a break
    nobody asked for a pause
    there was this awkward pause
    he paused the film every five minutes
    give me a break you never did that
    don't break the glass
    they're on a break apparently
    my lunch break is too short
    did they break up
    spring break was wild
    my toes are going to freeze
    you can freeze the leftovers
    he got a time out at nursery
    i quit my job
    she quit the gym after a week
    quit poking me
    quit your whining
    don't quit now
    we're not quitting
    i'm no quitter
    nobody's going home yet
    don't switch it off
    take the second exit
    he left without saying goodbye
    say good night to your sister
    did you switch off the oven
    turn off the hall light
    the factory shut down last year
    i can never switch off after work
    the end of that film was awful
    we had a good night on friday
    my laptop keeps shutting down
    we don't need the rules again
    rules are rules
    my house my rules
    this song rules
    he never follows the rules
    the parking rules have changed
    i wouldn't rule it out
    as a rule i don't drink
    explain that to your mother
    i can't explain why i like it
    let me explain what happened at work
    the instructions for the wardrobe were useless
    that explains a lot
    you've got some explaining to do
    he's strict with his kids
    that's very generous of your aunt
    that's normal for him
    i'm on a strict diet
    turn the music down
    turn the telly up
    turn the heating up a bit
    turn the oven down
    can someone turn the radio off
    turn the lights down
    the neighbours are so loud
    that shirt is a bit loud
    i laughed out loud
    you chew so loudly
    it's quiet round here at night
    he's a quiet lad
    kids keep it down up there
    you lot are too noisy
    the concert was deafening
    my hair has no volume
    she turned down the job
    he didn't turn up
    actions speak louder than words
    i couldn't hear the film last night
    the new dishwasher is much quieter
    the wifi is so slow
    he drives too fast
    slow down on the wine
    the train is faster than the bus
    eat slower you'll choke
    my watch is five minutes fast
    i did it in the slow cooker
    time goes so fast
    she's fast asleep
    got a speeding ticket
    my heart's beating faster
    it was a slow day at the shop
    they grow up so quickly
    draw faster
    slow and steady wins the race
    who's next for the loo
    next week is mad
    next time we'll do it at ours
    the people next door have moved
    sit next to me
    what's next on the playlist
    next thing i knew he was gone
    the next train's at ten
    better luck next time
    is the food ready
    dinner's nearly ready
    i'm not ready for monday
    she takes ages getting ready
    the car wouldn't start
    don't start with me
    i start the new job in march
    let's go to spain this year
    let's go shopping tomorrow
    he started it
    school starts on tuesday
    ready meals are so salty
    go away you
    off you go to bed
    i skipped breakfast
    skip this song
    we hired a skip
    don't skip leg day
    she was skipping down the road
    i've had enough cake
    is there enough ice
    i don't get enough sleep
    history repeats itself
    don't repeat this to anyone
    it's all repeats on telly
    onions repeat on me
    you can say that again
    never again
    here we go again with his ex
    it's raining again
    nice to see you again
    what a day
    what a mess
    what a goal that was
    guess what
    what are you wearing
    what did the doctor say
    so what did she say then
    pardon my french
    sorry i stood on your foot
    any letters in the post
    help yourself
    help yourselves to salad
    can you help me move on saturday
    i can't help it
    that's not helping
    don't help him
    no hints
    don't give her a clue
    he can't take a hint
    there's a hint of lemon in it
    he's clueless about cars
    she helps out at the school
    thanks for your help earlier
    coffee helps
    no helping from the sofa
    what was the football score
    who's winning the cricket
    he scored in the last minute
    my credit score is terrible
    don't tell me the score i recorded it
    i don't want to know who's winning
    who won the election
    who won bake off
    you've got a point
    what's the point of decaf
    it's rude to point
    the dog's lead is by the door
    we won the pub quiz once
    winning isn't everything
    i'm going to win this
    she's a sore loser
    whose turn is it to wash up
    it's your turn to drive
    turn left at the church
    it turned out fine
    whose glass is this
    whose coat is that
    is it me or is it hot in here
    turn around
    he turns forty in june
    whose round is it at the bar
    i'll get the next round in
    come round on sunday
    a round of applause
    that film bombed
    i got a bath bomb
    it cost a bomb
    this dip is the bomb
    he's got a short fuse
    the fuse blew in the kitchen
    i can't undo this knot
    undo your top button
    take that jumper back to the shop
    my back is killing me
    i'll call you back
    we go way back
    back in my day
    it's at the back of the fridge
    that haircut was a mistake
    we all make mistakes
    put that back
    don't undo anything
    when do you go back to work
    i need to update my resume
    i only had a carry on bag
    they carry on like children
    to be continued
    keep going straight past the garage
    he does go on a bit
    why is the floor wet
    why did they split up
    why are you looking at me like that
    why do i even bother
    that's why i don't drive
    why is it always me
    how come you're so tanned
    how long have you lived here
    how long does the lasagne need
    how long is the flight
    how much cake is left
    is there any wine left
    long time no see
    i had the time of my life
    to cut a long story short
    i'm a bit short this month
    how far is the station
    we're making progress on the kitchen
    can you recommend a plumber
    i'd recommend the fish
    did you see the game last night
    he plays video games all day
    describe him was he tall
    pass the salt
    pass the crisps down
    she passed her driving test
    i nearly passed out
    i lost my bus pass
    don't give up
    never give up
    i gave up sugar
    what's that foul smell
    he's in a foul mood
    problem solved i bought a new one
    i got it on sale
    where did you get it
    i got a new card from the bank
    did you sign the birthday card
    i need a new phone
    have another one there's plenty
    this cheese is too hard
    we had this wine at christmas
    parking was a challenge
    i like a challenge
    camping doesn't appeal to me
    it's the thought that counts
    who's counting calories
    he cheated on her
    can i have a word later
    money's no object
    what's that shiny object
    did you leave a tip
    it's on the tip of my tongue
    his room is a tip
    i bet it rains
    don't tip your chair
    the pitch was waterlogged
    it's pitch black outside
    pick your socks up
    i'll pick you up at eight
    what a lovely present
    my client cancelled today
    they're our biggest rival
    that match was dull
    your socks don't match
    i joined a choir
    leave the door open
    leave me alone
    i'm on leave next week
    leave some for me
    shall we sit out on the patio
    we switched energy supplier
    swap seats with me
    the boxing rematch is in may
    the kids are at their gran's
    how's the family
    adults pay full price
    keep the carpet clean
    she lives in leeds
    cats have nine lives
    put it in the recycling box
    i'm looking forward to it
    your top is on backwards
    move your elbow
    my team got relegated
    same here
    same old same old
    what's her name again the actress
    i'm terrible with names
    it's on my shopping list
    is this seat free
    free delivery over twenty quid
    my phone's nearly dead
    the screen is cracked
    we're out of kitchen paper
    put it on shuffle
    we talk less since she moved
    we should talk more often
    that was close
    close the window
    that's exactly what i told her
    she's studying law
    first term at uni is hard
    are you done with that plate
    i like my steak well done
    nobody tells me anything
    everybody loves chips
    that's all i ate today
    no way really
    yes mum i'll ring you tomorrow
    no i had the soup
    yeah we went last summer
    oh no my sleeve's in the dip
    okay so anyway she rang me
    right so where was i with the story
    surprise party for dad
    my german teacher was scary
    full english for breakfast
    i did french at school
    remove your shoes
    the robot hoover got stuck
    i don't want a new game i like this
    it's not too loud it's fine
    the speed is fine as it is
    don't change anything
    i wasn't asking the machine
    last time it paused by itself
    you can ask it for the score you know
    if you say undo it goes back
    we can take a break later
    maybe we'll play something else another day
    she paused for ages before she said yes
    there was an awkward pause at dinner
    i had to wait three weeks for the plumber
    the waiting list is a year long
    i can't wait for the summer
    wait till your father gets home
    he waits tables at weekends
    they kept me on hold for an hour
    hold the ladder next time
    can you hold the baby
    hang on to your receipt
    hang your coat in the hall
    we froze the leftovers
    my laptop keeps freezing
    he took a career break
    don't break that glass
    the train didn't stop at our station
    stop picking at it
    my watch has stopped
    it's only carry on luggage
    she does go on a bit
    the roadworks continue till march
    we hired a skip for the garden
    he skips leg day
    onions always repeat on me
    she had to repeat a year
    never again am i drinking tequila
    help yourself to salad
    i can't help laughing
    he never helps with the dishes
    that was a big help on sunday
    my credit score is awful
    the film had a lovely score
    it's your turn to do the bins
    the milk has turned
    it turned out fine in the end
    turn the oven down a bit
    turn off the landing light
    i need to undo my belt
    i took the jumper back to the shop
    that takes me back
    we go back years
    the neighbours were so loud last night
    it's quieter in the countryside
    she's always been the quiet one
    the motorway was really slow
    my internet's slower than ever
    the train's faster than driving
    they grow up so fast
    he got a speeding ticket
    he never said goodbye to her
    my landlord has so many rules
    offside is a stupid rule
    that cat rules this house
    next door got a puppy
    we're going next week
    the rice is nearly ready
    she takes hours to get ready
    don't start on politics
    term starts on monday
    we had great seats at the theatre
    there's no time left for holidays this year
    how long have you two been married
    how long was your flight
    they're making progress on the kitchen
    it's your round at the pub
    why did you dye your hair
    why is the fridge open
    she hasn't a clue about money
    did you watch the game last night
    i'd recommend that dentist
    it's hard to describe the smell
    parking there is a challenge
    he lost his appeal against the fine
    i'm counting calories
    he cheated on his driving test
    i passed your house yesterday
    pass the gravy
    her uncle passed away
    i gave up sugar for lent
    the weather's been foul
    they never solved that murder
    my new bank card came
    we left a big tip
    take that junk to the tip
    the council objected to our extension
    money's no object for them
    nobody told me it was fancy dress
    nobody eats the green ones
    my dad was really strict
    that's a generous portion
    is that a normal mole
    it's a long drive to cornwall
    first term at uni was rough
    put your music on shuffle
    we're very close as a family
    i don't know the exact address
    same thing happened to my cousin
    it's not on the shopping list
    there's more in the freezer
    i'm no good with names
    that curry was the bomb
    a fuse blew in the garage
    the meeting was a ticking time bomb
    we need a new egg timer
    they're such a cute couple your parents
    my client cancelled this morning
    his rival got the promotion
    the doctor took my pulse
    i didn't vote last time
    i bet it snows
    you pick the kids up tomorrow
    she surprised us with a cake
    my german teacher was terrifying
    please don't skip anything i like this bit
    nobody asked it to be louder
    i wasn't going to challenge you
    we're not quitting don't worry
    no one needs to pause for me
    i don't want a hint
    don't tell me the score of the match
    it wasn't me who finished the milk
    that's not a word you use at work
    i can't hear the telly at my mum's
    he talks too fast on the phone
    whose coat is this
    who's driving home
    what did the vet say
    what did you say to your boss
    say that to her face
    i missed the bus again
    who's winning the election
    how much is left in the bottle
    give me a hand with these plates
    my mistake was buying a flat there
    we've had this sofa for years
    this bread is too hard
    i've never heard of that band
    it doesn't fit me any more
    those jeans fit you well
    that's against my diet
    enough about my divorce
    time out didn't work on our toddler
    let's go to spain next year
    move along the sofa a bit
    switch sides with the cushion
    the rules at her school are mad
    i'm finished with online dating
    one more sleep till the holiday
    we lost the house keys again
    i'm stuck on the crossword at home
    that's all she wrote in the text
    the kids are back at school
    it's a good match for your shoes
    have you got a match for the candle
    the bots buy all the tickets
    our team at work is tiny
    i need to study for monday
    my phone contract's nearly up
    the screen's got a crack
    we're out of paper towels
    i said no to the overtime
    she said yes in paris
    he explained the mortgage twice
    the instructions for the shelf were useless
    the doorbell camera is brilliant
    someone at the door sold us tea towels once
    hold on to that feeling
    the volume of emails is insane
    speak up for yourself at work
    slow cooker changed my life
    call it what you like it's still a shed
    right of way is confusing there
    fair play to her for running it
    i object to paying for water
    we all think you should ask him out
    that's it i'm moving to portugal
    the last round of layoffs was brutal
    start the dishwasher before bed
    i'm ready for retirement
    next time bring your sister
    stop the car i said and he didn't
    take it back to the library
    any news on the house
    anything for a quiet life
    whatever happened to your band
    the rain won't stop
    stop biting your nails
    we stopped for petrol
    a full stop goes there
    that was worth the wait
    the waiter was rude
    wait for it to cool
    hold my earrings
    this bag holds loads
    we hang out on sundays
    hang the towel up
    my brakes squeak
    the lease continues
    my stomach turned
    he turned up drunk
    turn the steak over
    the price went up
    my wifi is down
    she sings louder than me
    the office was quiet
    my clock runs fast
    business is slow
    he quit his course
    the exit was blocked
    i've got a ruler
    the next bus is late
    ready meals are salty
    the starter was cold
    that's a fresh start for her
    shipping was free
    my seat belt jammed
    she left on time
    he's left handed
    the moon's so round
    why is milk so dear
    my help is never wanted
    she repeats gossip
    the kids skip everywhere
    that bill can't be right
    my ticket wasn't valid
    dogs aren't allowed there
    he's wrong about tea
    the sofa didn't fit
    my key doesn't work
    spelling was my worst subject
    the letters came today
    my card got declined
    he swapped shifts
    we changed banks
    she joined a choir
    he removed the wallpaper
    i forgot her birthday
    we missed the sunset
    i lost my train pass
    the drain smells foul
    he nailed the shelf up
    i cracked a tooth
    we guessed the baby's weight
    the tip of my nose is cold
    she pitched to investors
    he chose the fish
    i picked some plums
    what a nice present
    the eggs are done
    that's enough gravy
    no sugar for me
    yes i got your postcard
    it's a close shave
    long hair suits you
    short sleeves in december
    we had a strict diet
    he's a team leader
    she shuffles in slippers
    a couple of them are burnt
    nobody rang back
    everyone's got flu
    the same bus came twice
    my back tooth aches
    score the pork first
    the winner got a ham
    i need a new duvet
    another parcel came
    the exam was too hard
    he gave up golf
    count the forks
    the shop's closed for good
    go back for your scarf
    good night's sleep at last
    the quiz rules were daft
  player_lookalikes: |
    stop laughing {player}
    stop it {player}
    {player} stop peeking
    {player} stop hogging the sofa
    wait till {player} hears about this
    {player} can't wait for christmas
    hold my drink {player}
    {player} quit smoking
    {player} quit the band
    don't give up {player}
    speak up {player}
    {player} you're so loud
    keep it down {player}
    {player} talks too fast
    slow down {player} you'll get hiccups
    faster {player}
    {player} is so slow
    {player} lives next door
    you're next for the dishes {player}
    {player} is never ready on time
    don't start {player}
    {player} started a new job
    help {player} with the plates
    don't help {player}
    no clues for {player}
    {player} never reads the rules
    {player} scored twice on sunday
    {player} turned thirty
    {player} has a bad back
    {player} left the lights on
    {player} left her scarf here last time
    {player} is leaving his job
    {player} joined a gym
    {player} is out of crisps
    {player} went back to college
    pass it to {player}
    {player} passed the exam
    why are you red {player}
    what did you say {player}
    say that to my face {player}
    {player} always repeats himself
    {player} skipped school
    shut up {player}
    {player} is in the lead role
    call {player} tomorrow
    move over {player}
    {player} is moving to bristol
    don't leave {player}
    {player} isn't going anywhere
    sit down {player}
    {player} picked the wine
    {player} got a new card for the library
    explain yourself {player}
    whose is this {player}
    {player} needs a holiday
    {player} stop feeding the dog
    {player} stop making that face
    wait for the pudding {player}
    {player} waited all day for a parcel
    hold still {player} there's a wasp
    {player} skipped school once
    {player} always repeats his stories
    {player} helped us move house
    {player} scored on saturday
    {player} turned forty in june
    {player} laughs so loudly
    {player} is very quiet tonight
    {player} drives too slowly
    {player} eats faster than anyone
    {player} quit facebook
    {player} never follows recipes or rules
    {player} lives next to the park
    {player} starts a new job soon
    {player} started it
    {player} passed her exams
    {player} pass the salt
    {player} objects to pineapple on pizza
    {player} tips really badly
    {player} gave up meat
    {player} has a foul mouth
    {player} got it from her mother
    {player} had it last winter that flu
    {player} was holding the baby all day
    {player} said it would rain
    {player} is back on the dating apps
    {player} left the window open
    {player} isn't playing football any more
    {player} loves a challenge
    {player} can't count
    {player} cheats at golf
    {player} pitched a tent upside down
    {player} went first class once
    {player} is done with his boss
    {player} why are you like this
    {player} what did you do to your hair
    {player} how long is your commute
    {player} whose jumper is that
    {player} picked a terrible film
    {player} doesn't mind spiders
    i'm with {player} on tuesday for lunch
    {player}'s guy fixed our boiler
    {player} hang on to the dog
    {player} take a break from your phone
    {player} you're too loud the baby's asleep
  player_banter: |
    come on {player}
    hurry up {player}
    go on {player}
    think {player} think
    you can do it {player}
    quick {player}
    any day now {player}
    we're waiting {player}
    wake up {player}
    focus {player}
    your go {player}
    it's you {player}
    {player} say something
    tick tock {player}
    no pressure {player}
    don't panic {player}
    breathe {player}
    nice one {player}
    well done {player}
    good job {player}
    brilliant {player}
    go {player} go
    that's my {player}
    bad luck {player}
    unlucky {player}
    poor {player}
    oh {player}
    oh {player} no
    really {player}
    seriously {player}
    classic {player}
    typical {player}
    trust {player} to think of that
    only {player} would say that
    {player} you legend
    {player} you muppet
    {player} you're a genius
    you eejit {player}
    good on ya {player}
    {player} is on fire
    {player} is sweating
    {player} is panicking
    look at {player}'s face
    {player} has gone bright red
    {player} is crying with laughter
    {player}'s had too much wine
    {player} is half asleep
    {player} is so competitive
    {player} hates losing
    {player} always wins these things
    {player} is rubbish at drawing
    {player} swallowed a dictionary
    {player} has been practising
    {player} is cooked
    {player} is going down
    i'm coming for you {player}
    i'll get you for that {player}
    thanks a lot {player}
    cheers {player}
    sorry {player}
    bless you {player}
    love you {player}
    i blame {player}
    it's all {player}'s fault
    don't listen to {player}
    ignore {player}
    don't look at me {player}
    {player} what is that supposed to be
    {player} what are you doing
    are you okay {player}
    {player} are you cold
    {player} do you want a beer
    more wine {player}
    tea or coffee {player}
    {player} can you get the napkins
    {player} grab me a fork
    {player} your phone's buzzing
    {player} you've got sauce on your chin
    {player} you're on my foot
    budge up {player}
    feet off the table {player}
    mind the candle {player}
    {player} put the cat down
    use a coaster {player}
    {player} made the brownies
    {player} brought the cheese
    did {player} cook this
    this is {player}'s recipe
    is that {player}'s glass
    that's {player}'s chair
    {player}'s mum rang
    i love {player}'s jumper
    {player}'s car is in the garage
    {player}'s dog is adorable
    we were at {player}'s on friday
    how's work {player}
    how was your trip {player}
    {player} how's your knee
    when's your birthday {player}
    where did you park {player}
    {player} did you get my text
    have you seen it {player}
    {player} tell them about the wedding
    remember when {player} fell in the lake
    {player} told me yesterday
    i saw {player} in town
    {player} and i went to school together
    {player} and {player} are getting a puppy
    {player} and {player} are whispering
    {player} and {player} always bicker
    {player} owes me a tenner
    {player} is driving tonight
    {player} doesn't eat meat
    {player} is allergic to nuts
    {player} used to live in canada
    {player} works nights
    {player} has a new boyfriend
    {player} got a haircut
    {player} snores
    {player} can't sing
    {player} would know
    {player} knows all about trains
    ask {player} about her holiday
    according to {player} it's going to snow
    that's what {player} said
    i'm with {player} on the pineapple thing
    {player} thinks he's funny
    {player} looks confused
    {player} is plotting something
    i don't trust {player}'s smile
    you're bluffing {player}
    behave {player}
    language {player}
    calm down {player}
    be nice {player}
    cheer up {player}
    happy birthday {player}
    here's to {player}
    smile {player}
    let me get a photo of {player}
    how do you do it {player}
    where do you get these words {player}
    {player} you should be on telly
    that's so you {player}
    {player} sounds like my dad
    what would {player} do
    good luck {player}
    you're dead {player}
    {player} is the tallest
    did you hear that {player}
    {player} has the giggles
    nearly {player}
    {player} you look like you've seen a ghost
    {player} you absolute legend
    how does {player} know these words
    {player} is taking this very seriously
    {player} is such a sore loser
    {player} always does this
    i'm never teaming up with {player} again
    {player} you're my hero
    hard lines {player}
    chin up {player}
    nice save {player}
    {player} you had one job
    {player} that's meant to be a horse
    {player} went to art school believe it or not
    {player}'s gone bright red
    {player} you owe me a drink
    {player} how's your mum doing
    {player} did you get my message
    {player} where did you park
    {player} are you warm enough
    {player} do you want the last one
    {player} your sleeve's in the dip
    {player} can you reach the napkins
    {player} tell them about the ferry
    {player} made this cake herself
    {player} brought the wine
    {player} is training for a marathon
    {player} got a new tattoo
    {player} and {player} met at a festival
    {player} and {player} are moving in together
    have you seen {player}'s kitchen
    i saw {player} at the market
    {player}'s dog ate a sock
    {player}'s sister is expecting
    {player}'s car failed its test
    {player} used to have a mullet
    {player} snores like a tractor
    {player} can't cook to save his life
    {player} knows everyone in town
    {player} thinks the moon landing was fake
    {player} is allergic to cats
    {player} promised to behave
    {player} looks great in green
    {player} reminds me of my uncle
    thanks for having us {player}
    mind the lamp {player}
    {player} sit properly
    {player} no phones at the table
    {player} wash your hands
    take a deep breath {player}
    dig deep {player}
    rack your brains {player}
    we believe in you {player}
    today would be nice {player}
    earth to {player}
    {player}'s brain has left the building
    {player}'s buffering
    even {player} knows one
    i taught {player} everything
    never trust {player}
    {player} has a terrible poker face
    {player} should be on a quiz show
    {player} would sell his own granny
    {player} is a hopeless romantic
    {player} would date anyone
    that's so {player}
    only {player} would think of that
    what are you drinking {player}
    were you at the concert {player}
    is that a new watch {player}
    when's your holiday {player}
    did you sleep at all {player}
    {player} was late as usual
    {player} burnt the garlic bread
    i borrowed {player}'s drill
    we stayed at {player}'s in august
    ask {player} about the goat sometime
    {player} doesn't even like coffee
    {player} wasn't always this grumpy
    {player} can't whistle
    {player} won't eat mushrooms
    {player} hasn't changed a bit
    {player} has hiccups
    {player} lost a shoe
    {player} is glowing
    {player} needs a haircut
    {player} bought a kayak
    {player} hates mornings
    {player} forgot the dessert
    {player} sings in the car
    {player} is moving to leeds
    {player} got promoted
    {player}'s cat is enormous
    {player}'s laugh is contagious
    {player} you're shameless
    {player} you're dribbling
    {player} you show off
    steady {player}
    {player} is it cold outside
    {player} have some cake
    {player} nice socks
    {player} how was work
    {player} who cut your fringe
    {player} can't swim
    {player} never texts back
    {player} fixed my laptop
    {player} walked into a door
    {player} is blushing
  debate: |
    {client} is so boring
    poor {client}
    oh poor old {client}
    {client} sounds awful
    {client} sounds like a nightmare
    {client} is a walking red flag
    {client} gives me the ick
    {client} is a bit creepy
    {client} seems sweet
    {client} is kind of cute
    bless {client}
    i feel sorry for {client}
    {client} deserves better
    {client} will die alone
    {client} needs therapy
    {client} needs a hobby
    {client} should get a dog instead
    {client} reminds me of my uncle
    {client} sounds like my ex
    {client} is basically {player}
    {player} is just like {client}
    {player} would date {client}
    {player} fancies {client}
    i know someone like {client}
    my neighbour is exactly like {client}
    i used to work with a {client}
    {client} is far too old for her
    {client} is too young for him
    {client} could be her grandad
    {client} would drive her mad
    {client} would bore him to tears
    {client} would never be home
    {client} would spend all his money
    {client} would eat him alive
    {client} can't even cook
    {client} never stops talking
    {client} only cares about work
    {client} is married to the job
    {client} probably lives with his mum
    {client} probably snores
    i bet {client} has ten cats
    {client} must be loaded
    {client} hasn't got a penny
    {client} is so full of himself
    {client} is lying about her age
    {client} is hiding something
    there's something off about {client}
    i don't trust {client}
    who would date {client}
    who'd marry {client}
    nobody wants {client}
    what does anyone see in {client}
    imagine living with {client}
    imagine {client} at a disco
    imagine {client} meeting the parents
    can you picture {client} on a motorbike
    dinner with {client} would be torture
    {client} and {client} would fight all day
    {client} and {client} have nothing in common
    {client} and {client} would be divorced in a month
    {client} and {client} what a pair
    think of the children {client} and {client} would have
    {client} hates the outdoors
    {client} loves gardening though
    but {client} is lazy
    but {client} wants to travel
    yeah but {client} is stingy
    at least {client} has a job
    at least {client} is honest
    to be fair {client} is tidy
    {client} has a nice name
    what a name {client}
    haha {client}
    oh no not {client} again
    {client} is a legend
    {client} is hilarious
    {client} is a character
    {client} is trouble
    {client} is a proper weirdo
    {client} has no rizz
    {client} is such a boomer
    {client} is a bit of a dark horse
    good luck to {client}
    run {client} run
    {client} dodged a bullet
    {client} will be heartbroken
    {client} got dumped
    {client} is crying in the corner
    {client} never had a chance
    {client} was robbed
    i can't believe you picked {client}
    why would you pick {client}
    you only like {client} for the money
    you're just saying that because {client} is yours
    stop defending {client}
    leave {client} alone
    don't be mean about {client}
    you've got {client} all wrong
    if i were {client} i'd emigrate
    if {client} was taller maybe
    on one hand {client} is funny on the other so messy
    {client} or {client} that's a hard one
    hmm {client} is kind but then {client} is rich
    neither {client} nor {client} is exactly a catch
    {client} and {client} are both terrible
    i keep mixing up {client} and {client}
    {client} again honestly
    {client} should be on a reality show
    {client} would get on with my nan
    my mother would love {client}
    i wouldn't lend {client} a fiver
    {client} smells of fish i reckon
    {client} works weekends
    {client} is having a midlife crisis
    {client} has been single for a reason
    {client} wears socks with sandals
    {client} thinks too much
    {client} just wants a quiet life
    someone give {client} a hug
    they'd have {client} doing the washing up
    she'd walk all over {client}
    we had {client} last game too
    opposites attract
    age is just a number
    they'd kill each other
    that marriage won't last
    love is blind
    they both like animals though
    she's out of his league
    he's punching above his weight
    what would they even talk about
    money isn't everything
    i hear wedding bells
    you can't build a life on golf
    that's a thirty year gap
    my parents had nothing in common either
    he wants kids and she wants a yacht
    being jealous is a dealbreaker
    the job doesn't matter that much
    hear me out
    think about it though
    you're missing my point
    that's a terrible argument
    she's warm she's funny and she bakes
    ladies this man owns a boat
    he has a heart of gold
    {client} would drive me up the wall
    {client} reminds me of my ex
    {client} sounds like my dentist
    {client} probably lives with his mother
    {client} definitely owns too many cats
    {client} would never do the washing up
    {client} is only after the money
    {client} has commitment issues
    {client} is a bit full of himself
    {client} is out of his league
    {client} could be her grandfather
    {client} wouldn't last a week on a farm
    {client} isn't exactly a catch
    {client} doesn't even like music
    {client} can't be trusted with a budget
    {client} has a heart of gold though
    {client} must be exhausting
    {client} would talk through the whole film
    {client} and {client} would kill each other
    {client} and {client} at a dinner party imagine
    imagine waking up next to {client}
    what would {client} even wear
    who hurt {client}
    who names a child like {client}
    why is {client} still single i wonder
    i went to school with someone like {client}
    i had a boss just like {client}
    my mum would adore {client}
    i'd have a pint with {client}
    i'd run a mile from {client}
    i worry about {client}
    justice for {client}
    oh {client} you old rogue
    you're so mean about {client}
    you only like {client} for the boat
    you can't seriously fancy {client}
    nobody ever thinks of {client}'s feelings
    {client}'s job sounds stressful
    {client}'s dream is a bit sad
    {client}'s hobby is so weird
    at least {client} has a pension
    to be fair {client} can cook
    but {client} hates the outdoors
    yes but {client} snores
    {client} wants kids and she doesn't
    {client} would get seasick
    {client} has been through a lot
    {client} is a walking disaster
    {client} belongs in a soap opera
    opposites do attract you know
    they'd have nothing to talk about
    she'd eat him alive
    he's far too tidy for her
    they'd be divorced by easter
    their kids would be so odd
    shared hobbies aren't everything
    my parents had nothing in common
    you can't build a marriage on golf
    think of the wedding speeches
    love works in mysterious ways
    she wants to travel and he wants a shed
    you're only saying that because he's yours
    {client} sounds smelly
    {client} needs a holiday
    {client} would hate my cooking
    {client} is such a snob
    {client} never reads
    {client} seems lonely
    {client} would forget her birthday
    {client} has awful taste
    {client} is a dreamer
    {client} scares me
  word_talk: |
    pass me the {word}
    come on {word} thinking
    i went to a {word} yesterday
    where did you put the {word}
    who moved my {word}
    have you seen my {word}
    is there any {word} left
    we've run out of {word}
    i need to buy a new {word}
    i bought a {word} last week
    my {word} is broken
    my {word} hurts
    i lost my {word} on the train
    i left the {word} in the car
    the {word} is in the kitchen
    the {word} is under the table
    there's a {word} in the garden
    there's {word} on your shirt
    you've got {word} in your hair
    mind the {word}
    watch out for the {word}
    careful with that {word}
    don't touch the {word}
    don't sit on the {word}
    get off the {word}
    put the {word} down
    put the {word} in the fridge
    take the {word} outside
    bring the {word} with you
    can you fetch the {word}
    could you open the {word}
    shut the {word} would you
    hand me that {word}
    move the {word} over
    who wants some {word}
    do you want more {word}
    anyone fancy a {word} later
    help yourself to {word}
    this {word} is delicious
    this {word} tastes funny
    that {word} smells off
    the {word} is burning
    the {word} has gone cold
    i love your {word}
    nice {word} where's it from
    what a lovely {word} you have
    i hate {word} in the morning
    i can't stand that {word}
    i'm allergic to {word}
    i'm scared of the {word}
    i'm sick of this {word}
    i've never been to {word}
    we're going to {word} in june
    we drove past a {word}
    we stayed near the {word}
    i grew up with a {word}
    we used to have a {word}
    my dad had a {word} like that
    my sister works at the {word}
    my mum collects {word}
    grandad fell over the {word}
    the dog ate the {word}
    the cat's on the {word} again
    the kids broke the {word}
    the baby wants her {word}
    the neighbours got a {word}
    he gave me a {word} for christmas
    she sold her {word} online
    they're building a {word} down the road
    he's obsessed with {word}
    she looks like a {word} in that hat
    you sound like a {word}
    you're such a {word}
    don't be a {word}
    stop being so {word}
    stop playing with the {word}
    he was so {word} about it
    it was really {word} last night
    the weather's been {word} all week
    i feel a bit {word} today
    that film was so {word}
    i had a dream about a {word}
    i saw a {word} on the way here
    i read a book about {word}
    there was a programme on {word}
    did you hear about the {word}
    remember that {word} we saw
    how much was the {word}
    how's your {word} doing
    when does the {word} open
    where's the nearest {word}
    why is the {word} wet
    whose {word} is this
    what happened to your {word}
    did you lock the {word}
    did you feed the {word}
    have you paid for the {word}
    the {word} costs a fortune
    the {word} was closed
    the {word} arrived late
    the {word} needs cleaning
    the {word} keeps making a noise
    our {word} is leaking
    somebody's coming to fix the {word}
    i have to return the {word}
    i forgot to bring the {word}
    i dropped the {word}
    i spilled {word} everywhere
    i tripped on a {word}
    i'm saving up for a {word}
    i ordered a {word} and it never came
    tomorrow i've got {word} at nine
    we had {word} for lunch
    i'm making {word} on sunday
    it goes well with {word}
    you can borrow my {word}
    thanks for the {word}
    sorry about the {word}
    hurry up and {word} something
    just {word} already will you
    you need to {word} harder
    don't {word} at me
    we should {word} more often
    i can't {word} under pressure
    let me {word} in peace
    i used to {word} every day
    they {word} all the time
    he can't {word} to save his life
    would you {word} over a bit
    i'll {word} you tomorrow
    {player} has a {word} at home
    {player} give me the {word}
    {player} spilled the {word}
    {player} is hogging the {word}
    {player} was at the {word} all day
    ask {player} about the {word}
    my brain is like {word} tonight
    this game is pure {word}
    oh for {word} sake
    holy {word} that was quick
    what the {word} is going on
    i was going to say {word} earlier
    damn you stole my {word}
    i should have said {word}
    last round i had {word} ready
    how did you think of {word}
    i can't believe she came up with {word}
    funny how {word} never came up
    that reminds me the {word} is due
    speaking of {word} how's your brother
    anyway the {word} was a disaster
    and then the {word} fell off
    so he walks in with a {word}
    it's next to the {word} on the shelf
    the {word} and the {word} are both in the loft
    i prefer the old {word} to be honest
    life's too short for {word}
    there's a sale on {word} this week
    my nan kept a {word} in the attic
    we saw a huge {word} on holiday
    there's a {word} stuck in the gutter
    the dog chewed up the {word}
    i tripped over the {word} this morning
    he spent his bonus on a {word}
    she's writing a book about {word}
    they sell {word} at the corner shop
    the kids made a {word} at school
    our {word} is leaking again
    your {word} is on the stairs
    his {word} got stolen
    her {word} is bigger than mine
    that {word} cost a fortune
    it smells of {word} in here
    you've got {word} on your chin
    mind the {word} behind you
    don't touch that {word}
    put the {word} in the sink
    take the {word} out of the oven
    bring the {word} when you come
    can you move the {word} a bit
    could someone shut the {word}
    who left the {word} outside
    whose {word} is this on the floor
    where do you keep the {word}
    when did you get that {word}
    why is there a {word} in the bath
    did you remember the {word}
    do you still have my {word}
    have you ever tried {word}
    are you allergic to {word}
    i can't stand {word}
    i'm not a fan of {word}
    i used to collect {word}
    i forgot to pack the {word}
    i ordered the {word} online
    i watched a documentary on {word}
    i read an article about {word}
    i nearly hit a {word} driving here
    we're getting the {word} fixed on monday
    we never use the {word}
    we sold the {word} last spring
    they've closed the {word} in town
    they're building a {word} near us
    he works in {word} now
    she studied {word} at college
    he's scared of the {word}
    she dressed up as a {word}
    {player} looks like a {word} in that hat
    {player} gave me a {word} for christmas
    {player} dropped the {word}
    my doctor told me to avoid {word}
    the price of {word} has gone mad
    the {word} was delayed again
    the {word} won't fit in the boot
    the {word} fell off the wall
    a {word} flew into the window
    some {word} would go well with this
    too much {word} gives me a headache
    no more {word} for you
    thanks for the lovely {word}
    sorry about your {word}
    what a gorgeous {word} you have
    get your feet off the {word}
    stop fiddling with the {word}
    hurry up you {word}
    you laugh like a {word}
    it's colder than a {word} out there
    that reminds me i must return the {word}
    last year we rented a {word}
    tomorrow i'm picking up the {word}
    back then nobody had a {word}
    apparently {word} is good for your skin
    my neighbour's {word} keeps me awake
    the wedding had a {word} and everything
    i spilled {word} on my best shirt
    someone's parked by the {word}
    i think the {word} is burning
    careful the {word} is hot
    leave some {word} for the others
    the baby loves her {word}
    grandad fell asleep in the {word}
    it's under the {word} i think
    we met outside the {word}
    the {word} was sold out
    my {word} is in the wash
    i hid the {word} upstairs
    we shared a {word} earlier
    she lent me her {word}
    he broke his {word} skiing
    the {word} smells of smoke
    i've gone off {word}
    they banned {word} at work
    wipe the {word} please
    is your {word} insured
    my uncle breeds {word}
    the {word} arrived damaged
    we passed a {word} on the way
    i painted the {word} blue
    our hotel had no {word}
    who ate my {word}
    lift the {word} carefully
    her {word} went missing
    i sat on the {word}
  game_talk: |
    we played {game} at christmas
    my sister has {game} at home
    i was terrible at {game}
    i always lose at {game}
    {player} is unbeatable at {game}
    {player} hates {game}
    remember when we played {game} on holiday
    last time {game} ended in a row
    {game} was hilarious last week
    {game} made grandma cry laughing
    {game} stresses me out
    {game} gives me palpitations
    {game} is such a silly name
    who came up with {game}
    {game} is from germany i think
    {game} came out years ago
    i saw {game} in a charity shop
    i bought {game} for my nephew
    we lost half the cards from {game}
    our copy of {game} is in the loft
    i had {game} as a kid
    my parents used to play {game}
    they play {game} at school
    i dreamt about {game}
    i told my colleagues about {game}
    there's a video of us playing {game}
    i'm still annoyed about {game}
    i won {game} once
    {player} cheated at {game} last year
    {game} nearly ended our marriage
    that was back when we did {game} every friday
    my cousin never liked {game}
    this reminds me of {game}
    you said that during {game} too
    my throat's sore from {game}
    the dog hides when we play {game}
    {game} was sold out everywhere
    i read a review of {game}
    somebody spilled wine on {game}
    we met over a game of {game}
    after {game} we all went to the pub
    my cousin broke a vase playing {game}
    we found {game} in a charity shop
    i dreamt about {game} last night
    {player} still sulks about {game}
    {game} nearly ended my marriage
    {game} was all we played in lockdown
    my parents had {game} in the eighties
    our copy of {game} is missing pieces
    i gave {game} to my niece
    they played {game} at the office party
    she beat everyone at {game} once
    he takes {game} far too seriously
    i've never won {game} in my life
    {game} always makes me hungry
    i saw {game} in a shop window
    my teacher used {game} in class
    that's how i felt after {game}
    you were funnier in {game}
    we were up till two with {game}
  number_talk: |
    i was up at {number} this morning
    i only slept {number} hours
    she's {number} next month
    he's {number} years old
    it cost {number} quid
    {number} dollars for a coffee
    i paid {number} euros
    it's {number} degrees outside
    we've been married {number} years
    i've had {number} beers
    that's your {number} slice
    i ate {number} of those
    there are {number} biscuits left
    we ordered {number} pizzas
    {number} sugars please love
    i need {number} more forks
    get {number} glasses
    we're {number} chairs short
    the train's at {number}
    the taxi's booked for {number}
    i start work at {number}
    it's nearly {number} o'clock
    half past {number} i think it was
    we live at number {number}
    take the number {number} bus
    platform {number}
    it's on channel {number}
    i'm on season {number}
    page {number} of the recipe
    i'm a size {number}
    i ran {number} miles
    it's {number} kilometres from here
    i did {number} steps today
    i lost {number} pounds
    bake it for {number} minutes
    gas mark {number}
    it serves {number}
    they have {number} kids
    she's got {number} cats
    he has {number} brothers
    {number} people came to the wedding
    there were {number} of us in one tent
    we had {number} teams at the work quiz
    he went {number} rounds with the champion
    they lost {number} nil
    it finished {number} to {number}
    i've told you {number} times
    that was {number} years ago
    back in {number}
    when i was {number}
    in {number} weeks we're off
    we stayed {number} nights
    room {number} on the left
    my battery's on {number} percent
    i've got {number} unread emails
    {number} missed calls from mum
    i'd give it {number} out of ten
    {number} stars on the reviews
    my lucky number is {number}
    i waited {number} minutes for the bus
    it took {number} hours to get here
    we were {number} minutes late
    rent went up by {number}
    he owes me {number}
    buy {number} get one free
    a pack of {number}
    she's in year {number}
    he's {number} foot tall
    the baby's {number} months
    i've seen it {number} times
    {player} had {number} helpings
    {player} is {number} on tuesday
    {player} was {number} minutes late as usual
    i can think of {number} now it's over
    i had {number} words ready
    you took about {number} years there
    it lasted {number} seconds and fell over
    {number} days till payday
    junction {number} was closed
    they're on floor {number}
    about {number} or {number} i forget
    {number} grams of butter
    the bus comes every {number} minutes
    we waited {number} hours at the airport
    she has {number} grandchildren
    he ran {number} miles on sunday
    they live at number {number}
    rent went up by {number} percent
    it serves {number} apparently
    there were {number} of us at the funeral
    we had {number} rounds of drinks
    {number} teams got relegated
    it took {number} seconds to sell out
    i've watched it {number} times
    only {number} days till payday
    the baby weighs {number} pounds
    i lost {number} kilos
    our flight's at gate {number}
    we're on the {number} o'clock train
    my steps say {number} thousand
    they won {number} nil
    i was {number} when we moved
    the hotel had {number} stars
    {number} people called in sick
    i need {number} eggs for tomorrow
    he owes me {number} bucks
    chapter {number} is where it gets good
    it was minus {number} last night
    she speaks {number} languages
    we booked for {number} nights
    the queue was {number} deep
    {number} sugars is disgusting
    he's been there {number} years
    my battery's at {number}
    they want {number} grand for it
    we planted {number} trees
  assistant: |
    what's the weather tomorrow
    will it rain this afternoon
    do i need an umbrella
    how hot is it in madrid
    what's the forecast for the weekend
    when is sunset
    what's the pollen count
    is it snowing in denver
    what time is it in tokyo
    what's today's date
    what day is easter
    set an alarm for seven
    wake me up at six thirty
    cancel my morning alarm
    set a pasta timer
    remind me to call the dentist
    remind me to take my pills
    what's on my calendar
    schedule lunch with my boss
    move my haircut to friday
    add milk to my shopping list
    what's on my to do list
    remove eggs from the grocery list
    order more dog food
    buy batteries
    where's my parcel
    track my order
    i want to return these shoes
    find me a cheap kettle
    is the supermarket open
    what's my account balance
    transfer fifty to savings
    pay the electricity bill
    when is my credit card due
    freeze my debit card
    i lost my bank card
    report a fraudulent charge
    what's my routing number
    raise my credit limit
    change my pin
    how much did i spend on petrol
    what's the interest rate
    how many reward points do i have
    why was my payment declined
    order new cheques
    what's the exchange rate for yen
    how are my shares doing
    when do i get paid
    how do i file my taxes
    what does my insurance cover
    how many vacation days do i have
    play some jazz
    play my workout playlist
    put on the beatles
    who sings this
    next song
    pause the podcast
    resume my audiobook
    find a comedy on netflix
    what's on tv tonight
    read me the news
    what are the headlines
    turn on the kitchen lights
    dim the bedroom lamp
    set the thermostat to twenty
    lock the front door
    open the garage
    start the vacuum
    is the washing machine finished
    call my mother
    text dad i'm running late
    read my messages
    send an email to the landlord
    find my phone
    connect to bluetooth
    what's the wifi password
    take a selfie
    open the camera
    navigate to the airport
    how's the traffic
    where's the nearest petrol station
    how far is it to dublin
    book me a cab
    when's the next bus to town
    book a flight to rome
    is my flight delayed
    find a hotel in paris
    do i need a visa for vietnam
    what's the baggage allowance
    rent a car for monday
    what plug do they use in italy
    reserve a table for four
    cancel my reservation
    find a sushi place nearby
    recommend a good restaurant
    order a curry
    how do i make pancakes
    give me a recipe for soup
    how long do you boil an egg
    what can i use instead of butter
    how many calories in a banana
    how long does chicken keep
    convert cups to grams
    how many ounces in a pound
    what's twelve times fourteen
    what's the square root of eighty one
    what's the capital of peru
    how tall is everest
    who invented the telephone
    who wrote moby dick
    when did the war end
    how far away is the moon
    why is the sky blue
    how many bones are in the body
    what's the population of india
    who's the president of france
    what do pandas eat
    how old is the universe
    what's the longest river
    who won the world cup
    when do the lakers play
    explain photosynthesis
    tell me about the romans
    how does a fridge work
    what are the rules of cricket
    define serendipity
    how do you say thanks in japanese
    translate this menu
    tell me a joke
    tell me a fun fact
    sing me a song
    read me a bedtime story
    what's my horoscope
    what's the meaning of life
    are you a real person
    who made you
    do you have pets
    where do you live
    will you marry me
    what's your favourite colour
    when should i change my oil
    check my tyre pressure
    how do i jump start a car
    how much fuel have i got
    how do i get a stain out
    how do i unblock a sink
    what are the symptoms of flu
    book a doctor's appointment
    log my run
    start a meditation
    help me write a cover letter
    reset my password
    update my address
    renew my passport
    what were the lottery numbers
    when are the bins collected
    add bin bags to my shopping list
    order more dishwasher tablets
    track my parcel
    freeze my credit card
    book a table for saturday
    find a pharmacy near me
    call me a cab
    how's the traffic to work
    when's the next train to leeds
    is my flight on time
    dim the living room lights
    start the robot vacuum
    who sings this song
    put on the news
    find me a comedy film
    text mum i'll be late
    call the dentist
    what's on my calendar tomorrow
    move my meeting to thursday
    convert miles to kilometres
    who painted the mona lisa
    when did the titanic sink
    give me a recipe for pancakes
    how long do i boil an egg
    what wine goes with fish
    sing happy birthday
    tell me a bedtime story
    will it be windy on sunday
    is there a frost tonight
    what time does the supermarket close
    renew my prescription
    when is my car due a service
    how much holiday have i got left
    find my keys
    cancel my gym membership
    report my card stolen
    when do the clocks change
    boil the kettle at six
    mute the television
    email my landlord
    find a plumber
    reorder cat food
    start a run
    log my weight
    show my photos
    what's the speed of light
    who wrote hamlet
    is the bank open
    how old is the pope
    book me a haircut
    close the blinds
    any deals on laptops
    what's my interest rate
    rent a car in lisbon
    how deep is the ocean
    spell necessary for my essay
    what's trending today
    is it going to hail
    check my lottery ticket
    when's high tide
  meeting: |
    can everyone see my slides
    you're on mute
    let's circle back on that
    let's take that offline
    next slide
    next item on the agenda
    who's taking the minutes
    i'll send round the notes
    the deadline is end of quarter
    we're over budget
    sales are up on last year
    any other business
    i have a hard stop at three
    let's wait for the others to dial in
    we need sign off from legal
    the client wants changes
    what's the status of the rollout
    i'll follow up by email
    can we push it to thursday
    that's out of scope
    we need more resources
    the prototype should be ready by spring
    from a marketing perspective
    the remote control needs fewer buttons
    the target group is younger
    production cost is the main issue
    if you look at this chart
    so to summarise the findings
    action points for next week
    i'll loop in finance
    the server went down overnight
    we're hiring two more people
    it depends on the supplier
    let's put a pin in it
    going forward we should align
    the user interface is confusing
    has anyone read the report
    the data doesn't support that
    we ran the experiment twice
    i'll share my screen
    the board meets in october
    do we have a quorum
    that's a question for hr
    the contract runs out soon
    our competitors already do it
    thanks everyone for joining the call
    the battery could go underneath
    maybe rubber or plastic for the case
    we agreed that last meeting
    it's in the shared folder
    and then she
    so i was like
    but the thing is
    i mean it's not as if
    because otherwise the
    if you think about
    which is sort of
    and he goes
    or something like that anyway
    at the end of the
    you know the one with the
    well it was more of a
    no but before that
    yeah so basically they
    on the other side of
    about the same as
    i thought it was going to
    it's just that when
    kind of in the
    with all the
    they were meant to
    not that it matters but
    as far as i
    and so on and so forth
    whereas the other
    that's the sort of
    over by the um
    didn't even
    for a while and then
    apparently her brother
    um so yeah the
    would have been
    in terms of the uh
    one of those things where
    like i was saying
    half of it was
    right next to where we
    used to be a
    until about
    so that they could
    and i said well
    there's a lot of
    it was either that or
    somewhere near the
    the the the thing
    of it really
    if it hadn't been for
    mind you they
    even though we
    which reminds me
    i'll share my screen in a second
    can we park that for the retro
    the numbers for march look soft
    let's align with marketing first
    who owns that action
    i'll ping you after the call
    the vendor hasn't replied
    we're blocked on procurement
    the release slipped a week
    could you put it in the chat
    hiring is frozen until april
    the audit is on the twelfth
    we should loop in finance
    per my last email
    the prototype needs a smaller battery
    the buttons should be rubber
    our target group is under forty
    the budget is twelve fifty a unit
    i think the logo should be yellow
    moving the launch would hurt us
    the survey came back mixed
    and then she just sort of
    so anyway the thing with the
    which is why i never
    but if you think about it the
    i mean it's not as though
    and he goes well actually
    at the end of the day it's
    over by the um the
    because otherwise they would have
    yeah so basically what happened was
    no but the funny part is
    not that it matters but her
    something about a boat i think
    or was it the tuesday
    like a kind of greyish
    with the little handles on
    ever since the operation
    according to the guy at the garage
  banter: |
    haha
    that's hilarious
    i'm crying
    i can't breathe
    oh my god
    oh my days
    good grief
    blimey
    crikey
    jeez
    wow
    oops
    ouch
    ugh
    argh
    phew
    yikes
    boom
    woohoo
    yay
    oh dear
    damn
    bruh
    you're joking
    are you serious
    unbelievable
    i knew it
    told you so
    so close
    what are the odds
    just my luck
    story of my life
    this is so much fun
    i love this game
    i'm so bad at this
    we're doomed
    we're smashing it
    in your face
    beginner's luck
    you jammy thing
    that made me jump
    that scared the life out of me
    my hands are shaking
    how embarrassing
    that's going in the group chat
    we'll never live this down
    you're all horrible
    i hate you all
    high five
    great minds
    it's only a game
    that voice is funny
    clever little gadget isn't it
    revenge will be sweet
    that was epic
    lol
    gutted
    my cheeks hurt from laughing
    i'm too old for this
    this is worse than an exam
    my heart is pounding
    that bang gets me every time
    i jumped out of my skin
    i used to be clever
    i blame the wine
    i've peaked
    you'll pay for that
    friendship over
    i'm disowning you all
    what a comeback
    that was painful to watch
    somebody should be filming this
    this is going in the group chat
    we should do this more often
    i haven't laughed like this in ages
    you lot are ridiculous
    losers do the washing up
    i have a degree you know
    picasso would be proud
    give that man an oscar
    the shame of it
    typical
    outrageous
    genius
    oof
    good lord
    holy moly
    for crying out loud
    that voice is quite posh
    technology these days
    it's cleverer than you
    my palms are sweaty
    i think i pulled something
  hurrying: |
    hurry up
    come on come on
    quick quick
    it's ticking
    it's going to blow
    say something
    anything just say anything
    spit it out
    get a move on you
    we haven't got all day mate
    chop chop
    think think
    clock's ticking
    you've got this
    there's loads of them
    it's so easy
    don't just sit there
    use your head
    stop stalling
    take it take it
    don't give it to me
    keep guessing
    keep drawing
    shout them out
    any time this year
    we're growing old here
    my tea's going cold waiting for you
    shift yourself
    get your skates on
    pull your finger out
    it's not rocket science
    a child could do it
    look around the room for ideas
    first thing in your head
    don't overthink it
    just blurt something
    you're doing it on purpose
    he's running down the clock
    draw faster you
    less shading more drawing
    use your arms
    try another angle
    you're nearly there
    i've got three in my head
  thinking: |
    um
    uh
    hmm
    er er
    let me see
    oh what's it called
    it's on the tip of my brain
    my mind's gone blank
    i had one a second ago
    oh you took mine
    i know this
    i know loads of these
    come on brain
    words words words
    oh no oh no
    nothing's coming
    thingy
    whatsit
    the thingamajig
    what's that thing
    no that doesn't work
    hmm let me have a think
    decisions decisions
    eeny meeny miny moe
    why can't i think
    i'm blanking
    ah it's gone
    tricky tricky
    it begins with something
    i had a really good one
    why is my head full of vegetables
    all i can think of is rude
    i knew this at school
    there must be hundreds
    oh that's been taken
    nope lost it
    it'll come to me
    focus focus
    how do i even draw that
    where do i begin
    this is harder than it looks
    if i play her then he'll
    my cards are tragic
    i'm weighing it up
    ooh tricky
    brain fog
    what was i about to say
    hmm hmm hmm
  snacks: |
    anyone want a drink
    who wants tea
    is there more beer
    top me up
    red or white
    just water for me
    where's the bottle opener
    these crisps are addictive
    who ate the last one
    i'm starving
    i'm stuffed
    shall we order pizza
    is this gluten free
    that's spicy
    try the hummus
    any more dip
    save me a slice
    milk no sugar
    cheers everyone
    bottoms up
    i shouldn't but go on just a sliver
    there's ice cream in the freezer
    did you make these yourself
    crumbs everywhere
    chuck us a tinny
    mum can i have juice
    the popcorn's gone
    it's freezing in here
    can i borrow a charger
    where's your bathroom
    who brought the brownies
    this cheese is incredible
    is there ice in the freezer
    i'll have a small one i'm driving
    shall i open another bottle
    have we got oat milk
    are there nuts in this
    the nachos have gone soggy
    you must give me the recipe
    who double dipped
    anyone for coffee
    decaf if you have it
    i'm doing dry january
    that's my glass
    the olives have stones
    there's trifle later
    i couldn't eat another thing
    can i pinch a chip
    it needs more salt
    this beer's warm
    leave the crusts
    the popcorn's burnt
    who wants the last samosa
    mine's a gin and tonic
    we should have ordered more rice
    is this homemade
    chuck us a tangerine
    i'll get some bowls
    the kettle's just boiled
  guesses: |
    is it a dog
    a house
    some kind of bird
    looks like a potato
    is that a hat
    a man on a horse
    swimming
    are you flying
    riding a bike
    washing machine
    fire engine
    tennis racket
    birthday cake
    snowman
    something to do with water
    is it an animal
    can you eat it
    two words
    first word
    second part
    sounds like
    bigger
    the opposite of cold
    a tree no a flower
    are those legs
    what's that blob
    which way up is it
    draw something else
    do the first bit again
    brushing your teeth
    climbing a ladder
    a monkey
    an angry chicken
    traffic light
    bus driver
    sun cream
    you use it in the kitchen
    it's a thing you wear
    you find it at the beach
    it's like a car but smaller
    people do it in winter
    warmer warmer
    you're on the right track
    moon rocket spaceship
    king queen crown
    i have no idea what you're doing
    a giraffe in a scarf
    is that a lighthouse
    you're brushing your teeth
    some sort of insect
    a fried egg
    traffic jam
    roller coaster
    is it a job
    is it something you wear
    do you find it in a kitchen
    is that the sun or a face
    a boat no a banana
    walking the dog
    scuba diver
    vacuum cleaner
    ice skating
    you're milking a cow
    stop sign
    waiting room
    speed bump
    time machine
    score board
    help desk
    loudspeaker
    skipping rope
    starting pistol
    mountain pass
    is it alive
    smaller than a car
    what's the arrow for
    are you in pain or is that the mime
    something with wheels
    thunder and lightning
    a wedding dress
    you use it when it rains
    it's big and grey and lives in africa
    you keep money in it
  life: |
    the boiler man never showed up
    we're thinking of redoing the bathroom
    our tomatoes did really well this year
    the slugs got all the lettuce
    she's teething so nobody sleeps
    he's got his first wobbly tooth
    parents evening was an eye opener
    the school trip costs a fortune
    my manager's leaving in june
    i've been on nights all week
    they restructured us again
    i'm working from home on friday
    my knee's been playing up
    the physio gave me exercises
    everyone at work has that cough
    i finally booked the optician
    we're driving down to france
    the hotel was nothing like the photos
    they lost our suitcase in rome
    i got sunburnt on the first day
    have you seen the new series
    no spoilers i'm two episodes behind
    the book was much better
    the ending made no sense
    tickets sold out in minutes
    the support act was better
    that referee was blind on saturday
    we'll never win the league
    i've taken up pottery
    she swims in the lake all winter
    he's building a model railway
    i'm knitting a blanket
    did you hear they split up
    she's seeing someone from the gym
    they eloped apparently
    he proposed at a petrol station
    the in laws are coming for easter
    my brother's moving to canada
    gran turns ninety in may
    we scattered his ashes by the sea
    house prices round here are silly
    the energy bill made me cry
    petrol's gone up again
    i found a tenner in my coat
    the cat brought in a frog
    the puppy failed obedience class
    there's a fox living under the shed
    is that a spider
    it's chucking it down outside
    it gets dark so early now
    is anyone else cold
    can i open a window
    have you got a charger
    i love what you've done with this room
    where did you get those earrings
    this chair wobbles
    my foot's gone to sleep
    that candle smells lovely
    who's that in the photo
    remember that awful campsite
    we were so young
    i still have your old cassette
    they've knocked down our school
    the potholes on our road are shocking
    i got a parking fine
    the bins weren't collected
    my phone updated and everything moved
    i deleted instagram
    look at this video of a goat
    octopuses have three hearts
    is a hot dog a sandwich
    i'd be useless in a zombie film
    if i won the lottery i'd vanish
    what are you doing for new year
    are you free on the ninth
    we must get a date in the diary
    i should text the babysitter
    my homework's not due till tuesday
    mum he's touching my stuff
    can i stay up late
    that teacher is so cringe
    in my day we made our own fun
    i never understood cricket
    the sermon went on forever
    politicians are all the same
    i've started learning the ukulele
    the barber took too much off
    these shoes were a bargain
    i shrank my favourite cardigan
    the lift's broken again
    my sourdough died
    we adopted a rabbit
    she dyed it purple
    he's gone vegan
    the attic's full of junk
    i've joined a book club
    my passport's expired
    the ferry was rough
    we saw dolphins
    the tent leaked
    it snowed in april
    my hay fever's awful
    i slept through my alarm
    the dentist found nothing
    he sprained his wrist
    she's due in autumn
    the twins are walking
    my niece plays cello
    his band split up
    the pub's changed hands
    that bakery is lovely
    the market was heaving
    i queued for an hour
    my tyre was flat
    the mechanic overcharged us
    cycling there is scary
    our street flooded
    the roof needs doing
    we painted it green
    the fence blew down
    my orchid flowered
    bees love that bush
    the hamster escaped
    he's shedding everywhere
    i owe the taxman
    payday can't come soon enough
    my boss wears crocs
    the printer hates me
    she got a scholarship
    he failed chemistry
    the reunion was odd
    we met at a wedding
    the best man fainted
    i wore the wrong shoes
    that podcast is addictive
    the sequel was dire
    i cried at the advert
    she's famous online
    my inbox is a swamp
    the museum was free
    venice smelled awful
    i'd love to see japan
    jet lag ruins me
    the sea was freezing
    he caught one tiny fish
    yoga nearly killed me
    i walked here
    we got lost twice
    my aunt keeps goats
    dad bought a drone
    mum's learning spanish
    grandpa hid the remote
    the tree's still up
    i hate wrapping gifts
    fireworks scare the dog
    my socks don't match
    this jumper itches
    your hair smells nice
    the radiator's gurgling
    that picture's crooked
    the bulb's flickering
    i've got pins and needles
    my contact lens moved
    i sneezed all morning
    he sleepwalks
    she talks to her plants
    i believe in ghosts
    pigeons are underrated
    my horoscope was grim
    we saw a shooting star
    the sunset was pink
    my cousin's a pilot
    their flat is tiny
    the landlord sold up
    we're between houses
    the movers broke a mirror
    i miss my old bike
    he collects stamps
    she runs at dawn
    my jeans ripped
    the soup boiled over
    i locked myself out
    the alarm went at four
    it was a bank holiday
    the library's moving
    our vicar surfs
    the zoo has a baby rhino
    he met the king once
    she won a raffle
  people: |
    {person} isn't coming
    {person} can't come tonight
    {person} is not playing
    {person} doesn't want to
    {person} won't be here
    where's {person}
    where is {person} anyway
    have you seen {person}
    is {person} coming later
    {person} rang yesterday
    {person} says hello
    {person} had a baby
    i saw {person} at the shops
    do you remember {person}
    {person} moved to leeds
    {person} and {person} got married
    {person} and {person} broke up
    how is {person} doing
    {person} sit down
    {person} come here
    {person} could you shut the door
    {person} do you want some wine
    {person} stop that
    {person} put your phone away
    {person} move over a bit
    {person} get me a glass
    thanks {person}
    shut up {person}
    good one {person}
    sit next to {person}
    give it to {person}
    ask {person}
    tell {person} to hurry up
    that's {person}'s chair
    {person}'s car broke down
    {person} always wins
    {person} was so funny last week
    {person} is in the kitchen
    {person} is running late
    did {person} text you
    {person} makes the best lasagne
    i told {person} about it
    where is {person}
    where has {person} gone
    who is {person}
    how old is {person}
    when is {person} arriving
  talk: |
    {person} from work told me that
    have you met {person}
    i saw {person} at the shops
    {person} is getting married
    {person} called earlier
    how is {person} doing
    that's what {person} always says
    {person} would love this game
    {person} couldn't come tonight
    my cousin {person} lives there
    did you hear about {person} and {person}
    who is {person}
    {person} plays for the national team
    what was {person}'s last film
    it's {person}'s birthday tomorrow
    say hi to {person} from me
    tell me about {person} {person}
    {person} and {player} went to school together
    {person} is coming next week
    is it {person}
    maybe {person}
    what about {person}
    how about {person}
    i'll say {person}
