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
    {player} takes ages
    {player} takes forever
    {player} is taking so long
    {player} has had enough time
    {player} has had plenty of time
    {player} is so slow at this
    {player} is really fast at this
    {player} is really good at this
    i spent more time with {player} last year
    {player} always answers for me at the doctor's
    that was an easy one
    that's a hard one
    stupid robot
    come on robot
    the robot is so funny
    ha, take that, computer
    my laptop is so slow these days
    {player} has a lovely voice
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
  near_misses: |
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
    {player} is still in the taxi
    {player} has left her coat
    it's your turn {player}
    we had a short holiday
    {player} left the oven on last week
    {player} left school at sixteen
    {player} left a tip bigger than the bill
    {player} is left handed
    {player}, you left your umbrella in my car
    is there any cake left for {player}
    {player} never leaves the house without a hat
    leave {player} alone, she's doing her best
    leave some dip for {player}
    leave it, {player}, i'll wipe it later
    {player} is on maternity leave
    {player} is off gluten
    {player} is off to portugal in june
    {player} is a bit off colour lately
    {player} works from home on fridays
    {player} brews his own beer at home
    how are you getting home, {player}
    text me when you get home, {player}
    what time's your train tomorrow, {player}
    {player} used to drive a taxi
    {player} was sick in a cab once
    {player} goes to bed with socks on
    {player} bought a new bed
    {player} dropped out of law school
    {player} dropped a meatball
    {player} quit sugar in january
    {player}'s dad retired last spring
    {player} had a tooth removed
    take your shoes off, {player}
    {player} took me out for sushi
    {player} kicked me under the table
    {player} is out of my league
    {player} is way out of practice
    {player} came out to his parents last year
    don't go, {player}, have another drink
    you're not leaving before the cake, {player}
    i hope {player} stays the night
    {player} always sneaks off early at weddings
    {player} is done with dating apps
    {player} has had enough wine, i think
    {player} never says goodbye on the phone
    {player} sits by the window at work
    sit down, {player}, you're blocking the telly
    sit up straight, {player}
    we sat out on the terrace till two
    {player} skipped breakfast
    {player} skipped leg day
    {player} can skip with two ropes
    {player} broke his wrist skiing
    {player} needs a break from that job
    give {player} a break, he's trying
    {player} is redoing her bathroom
    {player}, the toilet's second on the left
    {player} smokes like a chimney
    {player} is always on that phone
    {player} can bench a hundred kilos
    {player} was away with the fairies in that meeting
    {player} lives miles away
    {player} makes a lovely cup of tea
    {player} has a gorgeous kitchen
    {player} misses her cat
    {player} takes forever in the shower
    {player} has done his back in
    {player} is back on the dating scene
    {player} got back from peru on monday
    {player} still hasn't paid me back
    scratch my back, {player}
    {player} sat at the back in every class
    {player} returned the dress
    {player} never returns my calls
    have you done your tax return, {player}
    {player} is back together with her ex
    i've got your back, {player}
    give me my lighter back, {player}
    {player} is late again, typical, with the rent
    {player} woke up with a traffic cone once
    {player}'s hair has grown back nicely
    welcome to my world, {player}
    {person} joined the navy
    {person} has joined a choir
    {person} plays the cello
    {person} plays rugby on saturdays
    {person} sends her love
    {person} can't make it tonight
    {person} said he might pop by next week
    {person} is stuck in traffic
    {person} just texted me a meme
    {person} just had a baby
    {person} is in hospital with her knee
    {person} is in marketing
    {person} wants to move to canada
    {person} wants a puppy for christmas
    {person} added me on instagram
    add {person} to the group chat
    did you invite {person} to the wedding
    {person} would be terrible at this
    i wish {person} could see this
    i sat next to {person} at the funeral
    {person} lives next door to {player}
    {person} and {person} are getting married
    {person}, {person} and {person} went to ibiza
    i bumped into {person} and {person} at the market
    {player} is going out with {person}
    {player} looks just like {person}
    {player} went to school with {person}
    {player} is {person}'s cousin
    {player} is taller than {person}
    {player} called {person} last night
    {player}, call {person} and ask about the tickets
    {player} fancies {person}
    {player} owes {person} twenty quid
    {player}, have you met {person}
    {player} named her goldfish {person}
    they're calling the baby {person}
    our dog's called {person}
    my dentist's name is {person}
    my first teacher was called {person}
    their kids are {person} and {person}
    the hamsters were {person}, {person} and {person}
    i nearly got christened {person}
    {person} is such a pretty name
    {person} changed her name after the divorce
    call me tomorrow
    call me when you land
    call me old fashioned, but i like letters in the post
    call me a cab for midnight, would you, {player}
    did you just call me stupid
    my boss called me at seven this morning
    what's the name of that actor
    the band changed its name twice
    that colour really suits you
    we can't agree on a colour for the hall
    red or white, {player}
    the blue one's my glass
    we're changing energy supplier
    the club sold half its players
    the manager changed three players at half time
    who's playing at glastonbury this year
    who's playing at wembley on saturday
    who plays the joker in the new one
    which team do you support, {player}
    who is that in the photo
    who's on the night shift this week
    who's coming to the barbecue
    who's that at the door
    who's your dentist
    {player} is a real team player
    i went to the cinema on my own
    i love living alone
    leave me alone, you
    he built that shed all by himself
    she travelled solo round asia
    that guitar solo goes on forever
    is it just me or is it cold in here
    am i the only one who likes anchovies
    i'm not alone in thinking that
    i played against him at school
    nobody else wanted the olives
    can i join you for lunch on tuesday
    we should join the library
    is there room for one more in the car
    one more sausage, anyone
    add a bit more salt
    somebody new started at work
    we've got new neighbours
    someone wants to buy our flat
    count me in for the ski trip
    i want in on that takeaway order
    i left my keys at the office
    i'm leaving my job in march
    i have to go to the dentist on monday
    i'm going home for christmas
    i'm off work next week
    i'm off dairy
    i quit the gym after a week
    i'm out of tonic
    i'm done with that series
    i went to bed at nine yesterday
    i missed the last train once and slept in the station
    i'll leave the washing up till morning
    i've got to go and see that film
    i'll sit on the floor, it's fine
    i'll skip dessert, thanks
    i always skip the adverts
    i need a holiday
    i sat out in the sun too long
    i'm taking a break from social media
    i'm back at work on monday
    i'm back on the coffee
    i came back with a terrible cold
    i'll get back to you about saturday
    i returned the library books
    i'm going back for seconds
    i can't wait for the weekend
    the wait at the doctor's was two hours
    hold on to the banister, mum
    hold this plate a second, {player}
    hang your coat on the hook
    stop kicking the table, {player}
    the bus stop's been moved
    it hasn't stopped raining all week
    there was a long pause and then she said yes
    you can freeze that soup
    wait till you taste the trifle
    we got a city break for ninety pounds
    what a carry on that was
    go on, {player}, have the last slice
    keep going, {player}, you're nearly there
    the roadworks continue until may
    where were we living then
    they're all back at school now
    you can say that again, sister
    what did your mum say about the tattoo
    i got three letters from the bank
    she writes lovely letters
    the letters on my keyboard have worn off
    he won in the under forties category
    that's a whole other topic
    can we not talk politics
    he can't spell his own street
    my spelling's got worse since autocorrect
    shut up, you didn't, really
    next door have got chickens
    who's next for a top up
    is the rice ready
    i'm not ready for winter
    let's go camping in august
    can you help me move on saturday, {player}
    i couldn't help laughing
    the helpline kept me on hold
    what should i wear tomorrow
    what do i do about my landlord
    my house, my rules
    nobody understands the offside rule
    {player} rules
    as a rule i don't drink gin
    what was the score in the cricket
    my credit score is shocking
    the film has a beautiful score
    arsenal are top of the league
    {player} has a point, you know
    don't point, it's rude
    good point, {player}
    {player} has {number} points on his licence
    i've got {number} points on my loyalty card
    {player} has {number} cats
    {player} is {number} next month
    {player} lives at number {number}
    {player} is on her third glass
    {player} is on level {number} of that phone game
    {player} should be on the stage
    {player} should be on commission
    {player} was {number} minutes late
    {player} ran {number} miles this morning
    {player} lost {number} pounds on that diet
    {player} lost her bank card
    {player} has lost the plot
    {player} needs to get a life
    {player} saved my life with that coffee
    {player} is the life and soul
    did you get {player} a birthday card
    we all signed a card for {person}
    give {player} a hug
    give {player} a napkin
    give {player} the corkscrew
    give {player} {number} of those dumplings
    give my love to {person}
    move up, {player}, i've no room
    budge back a bit, {player}
    {player} moved up north
    {player} moved back in with her parents
    {player} is looking forward to it
    forward me that email, {player}
    {player} plays centre forward
    {player} has had one too many
    take one, {player}, they're homemade
    take that hat off, {player}
    {player} has no shame really
    set the table, {player}
    set the oven to {number}
    put the heating on {number}
    is there a parking space for {player}
    do they take card
    whose turn is it to do the bins
    it's my turn to drive next week
    turn left after the church
    it turned out nice again
    you're up, {player}, come on
    go on, {player}, it's you
    you can't take back a haircut
    i'm taking those shoes back
    dating him was a mistake
    he reversed into a bollard
    turn the oven up a bit
    turn the radiator down, {player}
    their music was so loud last night
    that shirt's a bit loud
    it's a nice quiet street
    you're very quiet tonight, {player}
    say it louder, {player}, it didn't hear you
    keep your voice down, {player}, the baby
    i can't hear you, {player}, you're mumbling
    i'm on the second volume of the trilogy
    the wifi's so slow here
    it's faster by train
    eat slower, you'll choke
    he got done for speeding
    hurry up, {player}
    the week's gone so quickly
    the shop shuts at ten
    did you switch off the iron
    it was a good night, that
    we said our goodbyes at the airport
    the exit was blocked by a van
    they ended it after six years
    we got free seats at the theatre
    they've reset my password again
    my phone's on four percent
    can i borrow your charger
    i cracked my phone screen
    i'm getting a new mobile
    how long is left on the pizza
    how long does it take to get to leeds
    the flight takes {duration}
    we queued for {duration}
    the pasta needs {duration}
    what time is it in sydney
    there's not much time left before christmas
    how many sausages are left
    how far is it to the station
    we played a round of golf
    the builders are making progress
    i'm halfway through that book
    he went out in the last round of interviews
    why did they cancel that show
    why is the fridge humming
    why did you cut your hair, {player}
    how come you're not drinking
    that's why i don't fly
    i'm stuck on a crossword clue
    she keeps dropping hints about a ring
    the police haven't a clue
    did you watch the game on sunday
    the olympic games cost a fortune
    my son's always playing video games
    stop playing games with her feelings
    we played {game} at {person}'s once
    my sister got {game} for christmas
    {player} cried last time we played {game}
    we lost half the pieces of {game}
    my uncle used to cheat at {game}
    {game} was huge in the nineties
    what's your new job like
    what's that book about
    tell me about your trip, {player}
    describe him, is he tall
    which wine goes with fish
    the waiter recommended the lamb
    what would you suggest for a sore throat
    that jacket suits you
    the boxing rematch is in vegas
    revenge is a dish best served cold
    i'd go to greece again
    same again, barman
    not that story again
    have you tried restarting the router
    she had to start her thesis over
    they've got a new game on the xbox
    i fancy something different for dinner
    let's try another restaurant next time
    have you seen the new menu
    i switched to oat milk
    where's the light switch
    shall we swap seats, {player}
    i need to change my shirt
    who won the bake off
    who won the match last night
    who won the oscar that year
    {player} won a ham in a raffle
    i never win anything on the lottery
    this dip is a winner
    overall it was a decent hotel
    the receipts don't tally
    what's the total with the drinks
    brazil have won the most world cups
    my mother in law talks too much
    {player} never stops talking
    you should talk more about your feelings
    we need to talk less and eat more
    we don't talk much any more
    the commentary on the match was awful
    i had a nice chat with the postman
    keep it brief when you ring her
    he's a man of few words
    how are the kids
    the kids are at their dad's this weekend
    kids grow up so fast
    i loved that cartoon as a kid
    children eat free on sundays
    my daughter's {number} in may
    the recipe's really easy
    it runs in the family
    we got a family ticket
    i can never keep the car clean
    is this fork clean
    the dog's absolutely filthy
    put the dirty plates in the sink
    you've got a dirty mind, {player}
    this salsa's really spicy
    two adults and one child came to sixty pounds
    being an adult is exhausting
    she teaches adult education
    the fuse went in the hallway
    where's your fuse box
    my dad's got a short fuse
    the plug needs a new fuse
    this brownie is the bomb
    that sofa cost a bomb
    i got a bath bomb from secret santa
    my inbox has exploded
    the boiler's a ticking time bomb
    your hair's shorter, isn't it
    the days are getting longer
    these trousers are too long
    i wish the weekend were longer
    we took the short cut
    the trains are back to normal
    is that normal for a cat
    just a regular coffee for me
    i'd like mine medium rare
    i'll have both, ice cream and custard
    both my brothers are bald
    mix the flour and the butter
    they had a mixed reaction
    {player} held the baby all afternoon
    {player} had it last winter, the flu
    {player} had the fish
    {player} was holding hands with someone
    that's {player}'s beer, not {player}'s
    give {player}'s coat to {player}
    {player} blew up at the referee on sunday
    {player} held the door for me
    i didn't say you were fat
    i wasn't answering my emails all week
    {player} shouted at a pigeon
    who said romance is dead
    his family disowned him
    she's doing a plank challenge
    they lost the appeal against the fine
    calories don't count on birthdays
    we had that at our wedding, the same wine
    can i have a word with you later, {player}
    he never keeps his word
    what's the word for a baby swan
    my new bank card came today
    is your brother still playing in that band
    are you still living in bristol
    are you still seeing that vet
    the radio's still playing upstairs
    {player} is still eating
    {player} is still single
    {player} is here for the food
    {player} is in a good mood
    {player} is an absolute menace
    {player} is hilarious
    {player} is a nurse
    {player} is vegan now
    {player} is going grey
    {player} is going to regret that
    {player} is going for a promotion
    {player} has gone all shy
    {player} has got to try this cheese
    {player} has to get a new passport
    {player} must be freezing
    {player} wants more gravy
    {player} doesn't like mushrooms
    {player} won't tell me the secret
    {player} isn't usually this competitive
    {player} gets a bit sleepy after wine
    {player} gets a company car
    {player} loses everything, keys, gloves, the lot
    {player} goes running before work
    {player} takes sugar
    {player} makes me laugh
    {player} and {player} met at uni
    {player} and {player} are moving house
    {player} and {player} went home together that night
    {player} and {player} are whispering again
    {player} and {player} have the same jumper
    {player}, {player} and {player} did a half marathon
    {player} beat {player} at tennis
    {player} is sitting on my scarf
    {player} is standing on the cable
    {player}'s taxi driver was a poet
    {player}'s mum makes the best samosas
    {player}'s name was in the paper
    {player}'s phone keeps buzzing
    {player}'s car is in the garage again
    {player}'s team got relegated
    {player}'s face right now
    {player}'s turn of phrase kills me
    where did {player} get those boots
    when is {player}'s birthday
    has {player} told you about the goat
    does {player} still work at the bank
    did {player} bring the hummus
    why is {player} under the table
    remember when {player} fell in the canal
    last year {player} left before midnight
    if {player} leaves that job i'll be amazed
    i thought {player} had moved to spain
    ask {player} about the fridge
    tell {player} what you told me
    thanks for the lift, {player}
    happy birthday, {player}
    pass the nuts, {player}
    sorry, {player}, was that your foot
    nice one, {player}
    bad luck, {player}
    think, {player}, think
    don't tell him, {player}
    you're on fire, {player}
    you owe me a pint, {player}
    never change, {player}
    come back to ours on sunday, {player}
    get out, {player}, that's amazing
    stop making me laugh, {player}
    wait till you're my age, {player}
    explain that to your wife, {player}
    help me with this zip, {player}
    {player}, your lace is undone
    {player}, is this your scarf
    {player}, do you want a top up
    {player}, what's the wifi password
    {player}, how was the interview
    {player}, shut the window, would you
    {player}, tell the one about the ferry
    {player}, why are you like this
    {player} for president
    poor old {player}
    trust {player} to know that
    i blame {player} for this hangover
    i'm with {player} on the pineapple question
    i'm {player}'s plus one at the wedding
    i'm meeting {person} for coffee
    i'm {person}'s godmother
    this is {person}'s recipe
    my name's on the waiting list
    our names were spelt wrong on the invitation
    we're {number} for dinner on friday
    we're out of ice
    we're going away at easter
    we're done with the loft at last
    we're all getting old
    we want a bigger garden
    we had a long weekend in york
    we had a quick game of darts
    we lost track of time at the pub
    we left the tent in france
    we stopped for chips on the way
    we quit the allotment
    we took the kids to the zoo
    we need new cards for poker night
    they left without paying
    they've added another lane to the motorway
    they took two pounds off the price
    they put the rent up by {number}
    they moved the meeting forward
    they knocked {number} percent off
    they renamed the high street
    they're playing our song
    she's back in fashion
    she sat the exam twice
    she called it a day with the bakery
    he's leaving her for a yoga teacher
    he joined in with the karaoke
    he's gone vegetarian
    he plays by himself for hours, that child
    it's a long story
    it's your funeral
    it's too hard to park round here
    it's bedtime in australia
    it takes ages to dry
    the clocks go back on sunday
    the timer on the cooker is broken
    the host on that quiz show is so smug
    the referee was useless on saturday
    the points failed outside crewe
    the winner gets a caravan, apparently
    the rules of cricket baffle me
    the next train's at half past
    the start of the film was slow
    the volume of traffic is mad
    the leaves are turning already
    the lift's out of order
    the cat wants in
    the dog wants out
    the baby's back to sleep, bless her
    the pizza's on its way
    the landlord gave us a month's notice
    the scoreboard at the ground was broken
    oh, for crying out loud
    get in there
    what a save
    that was so close
    nooo, i had one ready
    oh, the humanity
    i'm shaking
    my palms are sweating
    i nearly dropped my wine
    every single time
    i'm cursed
    the universe hates me
    i knew that would happen
    called it
    serves you right
    karma, my friend
    ha, gutted for you
    sucks to be you
    yesss
    woo hoo
    hooray
    hip hip hooray
    bravo
    boo
    aww
    wow, just wow
    oh dear, oh dear
    oh, you absolute legend
    you jammy so and so
    you little beauty
    fair play to you
    good on ya
    attagirl
    that's my boy
    well played, sir
    take a bow
    we are the champions
    easy, easy, easy
    who are ya, who are ya
    come on, you reds
    dream team
    we're unstoppable
    we're getting slaughtered
    this is carnage
    this is chaos
    this is so stressful
    this is the best night ever
    i love you guys
    i can't stop laughing
    my cheeks hurt
    i'm dead
    i snorted
    stop it, i'll wet myself
    that's going on your gravestone
    i'm never living that down
    what was i thinking
    my brain just switched off
    i had it a second ago
    now i can think of hundreds
    they all come to you afterwards
    i'm usually good at this
    you've been practising
    she's a dark horse
    he's a walking dictionary
    look at that smug face
    don't get cocky
    pride comes before a fall
    it's only a game, love
    no hard feelings
    i'll remember this
    you're off my christmas list
    traitor
    how could you
    and i thought we were friends
    oh, the drama
    the tension is unbearable
    i can't watch
    here we go again, he's off on one
    that's so you
    slay
    sheesh
    big brain moment
    skill issue
    that's so random
    that's actually wild
    no way, that's mental
    ah, stop, that's gas
    deadly, so it is
    pure dead brilliant
    bonza
    holy cow
    oh my gosh
    good heavens
    well, i never
    goodness gracious me
    lord give me strength
    cheers, everyone
    here's to the cook
    to absent friends
    chin chin
    who wants another beer
    anyone for tea
    is there any more prosecco
    this wine's rather good
    that's a generous pour
    just a splash for me
    i'm driving, so lemonade
    i shouldn't, but go on
    i'm a bit tipsy
    the room's spinning slightly
    who made the guacamole
    is there garlic in this
    i could eat a horse
    mind the candle
    careful, it's hot
    you've got something in your teeth
    there's sauce on your sleeve
    use a coaster
    where do you keep the glasses
    have you got a bottle opener
    the bin's overflowing
    shall i open a window
    it's boiling in here
    my feet are freezing
    can someone dim the lamp
    i love this song
    who put this playlist on
    oh, this takes me back
    this sofa is so comfy
    i love what you've done with the place
    is that plant real
    where did you get that lamp
    the cat's staring at me
    who's a good boy, then
    don't feed him from the table
    somebody smells nice
    bless you
    excuse me, that was the fizz
    who farted
    smile, everybody
    let me get a photo
    send me that video
    don't you dare post that
    my eyes are shut in that one
    look at this meme
    did you see what she posted
    no spoilers, i'm two episodes behind
    have you seen the finale
    i read it on the internet
    my mum says hi
    how's work going
    same old, same old
    don't get me started on my boss
    any holiday plans
    you look really well
    have you lost weight
    it's been ages
    i haven't laughed like this in years
    time flies
    is it that late already
    i'm going to feel this tomorrow
    i've got glitter everywhere
    i think i sat on a grape
    whose shoes are these
    has anyone seen my glasses
    they're on your head
    my leg's gone to sleep
    shove over a bit
    is that thunder
    look at the moon
    the neighbours must love us
    that's what she said
    you had to be there
    long story short, it was a badger
    anyway, as i was telling her
    and then he just walked off
    so i said, suit yourself
    guess what happened on tuesday
    you'll never believe who i saw
    swear you won't tell
    spill the tea
    she did not
    oh, he would
    men, honestly
    kids these days
    in my day we had a hoop and a stick
    speak for yourself
    takes one to know one
    look who's talking
    says you
    as you do
    each to their own
    fair point
    tell me about it
    i know, right
    me neither
    good for you
    what a shame
    never mind, pet
    there, there
    chin up
    you'll get the next one
    you did your best
    deep breaths
    believe in yourself
    no pressure
    tick tock, tick tock
    ooh, he's sweating
    she's got that look
    the cheek of it
    language, there are ladies present
    mummy, he's poking me
    i want some juice
    can i have a biscuit
    are we having pudding
    look, my tooth is wobbly
    grandad's doing his funny voice
    elbows off the table
    eat your carrots
    this thing's cleverer than it looks
    it's got a nice voice, hasn't it
    how does it even hear us
    robots will take all our jobs
    my nephew would love one of these
    by a nose
    right at the death
    that's gotta hurt
    down in flames
    kaboom
    there goes my dignity
    i peaked too early
    i demand a biscuit
    glory at last
    put that on my cv
    the crowd goes wild
    thank you, i'm here all week
    i'd like to thank my parents
    what a time to be alive
    the meeting has been moved to thursday
    please find the report attached
    sales rose by {number} percent
    the budget was approved yesterday
    {person} will take the minutes
    let's review the quarterly figures
    the deadline is the end of march
    our supplier raised its prices
    the printer is jammed again
    i'll circulate the slides afterwards
    we need sign off from finance
    the client seemed pleased
    could everyone see my screen
    {person} is presenting after lunch
    the contract expires in {number} months
    that's outside the scope of this project
    we hired {number} engineers this year
    the invoice is overdue
    item four concerns the car park
    are there any other apologies
    the survey had {number} responses
    our website traffic has doubled
    {person} manages the northern region
    the warehouse closes at six
    staff training begins in autumn
    the audit found nothing serious
    shipping costs are included
    the server was down overnight
    the prototype needs more testing
    please submit your expenses by friday
    the committee meets twice a year
    profits fell in the second quarter
    i have a dentist appointment at three
    the office will be repainted
    {person} wrote the first draft
    the results are in table {number}
    turn to page {number}
    water boils at a hundred degrees
    the earth orbits the sun
    plants need light to grow
    a triangle has three sides
    the heart pumps blood around the body
    iron rusts in damp air
    sound travels slower than light
    whales are mammals
    the nile flows north
    mount everest is in the himalayas
    the romans built straight roads
    the war ended in the spring
    the treaty was signed in paris
    the population grew rapidly
    cells divide by mitosis
    energy cannot be created or destroyed
    the moon causes the tides
    bees pollinate many crops
    glaciers carve deep valleys
    the square root of nine is three
    multiply both sides by {number}
    the angle measures {number} degrees
    a verb describes an action
    adjectives come before the noun
    the poem has {number} stanzas
    the novel is set in russia
    the author grew up in poverty
    this chapter covers supply and demand
    inflation erodes savings
    parliament passes the laws
    the desert gets little rain
    volcanoes form at plate boundaries
    copper conducts electricity well
    the sample was heated gently
    the experiment was inconclusive
    fossils are found in sedimentary rock
    owls hunt at night
    penguins cannot fly
    the human body has many bones
    vitamin c is found in oranges
    the library opens at nine
    my sister lives in manchester
    the postman comes around eleven
    she drinks her coffee black
    he cycles to the office
    they own a small bakery
    the shop sells fresh bread
    my uncle repairs old clocks
    the children walk to school
    we usually eat at seven
    the garden needs watering
    the tap is dripping
    i bought some new curtains
    the washing is still damp
    our boiler was serviced in october
    the roof leaks a little
    the key is under the mat
    the bins go out on wednesday
    there's a letter on the table
    the fridge is nearly empty
    we need milk and eggs
    apples are cheap this week
    that costs {number} euros
    i'd like a kilo of tomatoes
    do you have this in a larger size
    the receipt is in the bag
    the market is busy on saturdays
    chop the onions finely
    simmer for {number} minutes
    preheat the oven first
    serve with crusty bread
    the dough should double in size
    season to taste
    this soup needs pepper
    rice is a staple in asia
    it will be cloudy tomorrow
    temperatures may reach {number} degrees
    snow is forecast for the hills
    the wind has dropped
    it was a mild winter
    the river burst its banks
    the sun sets early in december
    autumn is my favourite season
    the train leaves from platform {number}
    the bus was half empty
    our flight lands at noon
    the hotel overlooks the harbour
    the museum is closed on mondays
    go straight on at the lights
    the bridge is under repair
    petrol has gone up again
    the ferry crosses twice daily
    i've never been to norway
    the village has one pub
    passports must be shown at the gate
    the road narrows ahead
    my suitcase weighs {number} kilos
    the beach was deserted
    we rented a cottage in wales
    take one tablet after meals
    the nurse took my blood pressure
    he has a slight fever
    walking is good exercise
    she's allergic to peanuts
    the surgery is fully booked
    drink plenty of water
    my knee clicks on the stairs
    {person} teaches geography
    {person} was born in dublin
    {person} has two older brothers
    {person} speaks fluent italian
    {person} bought a secondhand van
    {person} is studying medicine
    {person} painted the fence green
    {person} collects stamps
    {person} works at the airport
    {person} forgot her lunch
    {person} grows his own potatoes
    {person} turned {number} in april
    i sent the parcel to {person}
    this book belongs to {person}
    have you heard from {person} lately
    {person} and {person} share an office
    doctor {person} will see you shortly
    the prize went to professor {person}
    dear {person}, thank you for your letter
    my grandmother knitted this scarf
    his father was a miner
    her cousin keeps horses
    the twins look nothing alike
    they married in a small chapel
    the baby has two teeth
    our cat sleeps all day
    the puppy chewed my slipper
    a fox got into the bins
    the swallows are nesting in the barn
    the roses bloomed early
    that oak is {number} years old
    the farmer harvested the wheat
    sheep graze on the hillside
    the orchestra tuned up
    she practises piano every morning
    the gallery shows modern art
    the film won several awards
    tickets go on sale tomorrow
    the choir rehearses on tuesdays
    i'm reading a book about whales
    the newspaper printed an apology
    the council plans a new cycle lane
    the minister declined to comment
    unemployment fell slightly
    police are appealing for witnesses
    the factory employs {number} people
    house prices have levelled off
    the election is in may
    the strike lasted {number} days
    interest rates remain unchanged
    the software needs an update
    save the file as a pdf
    the battery lasts all day
    my laptop is getting old
    the signal is weak here
    enter your postcode below
    the password must contain a digit
    the cable is too thick
    tighten the screws by hand
    the shelf is slightly crooked
    measure twice and cut once
    the paint takes a day to dry
    the ladder is in the shed
    wool shrinks in hot water
    this jacket is waterproof
    her dress was pale yellow
    the room measures {number} square metres
    there are {number} pupils in the class
    homework is due on monday
    the exam has three sections
    term ends in july
    the lecture was well attended
    she graduated with honours
    practice makes perfect
    honesty is the best policy
    every cloud has a silver lining
    nothing lasts forever
    opinions on this differ widely
    the evidence is rather thin
    several factors are involved
    this raises an interesting question
    the two methods give similar results
    further research is needed
    in conclusion, costs outweigh benefits
    the graph shows a steady decline
    the door was painted blue
    a man was selling balloons
    the street was strangely silent
    she folded the map carefully
    he looked out of the window
    somebody had lit a fire
    the clock struck midnight
    they walked along the canal
    the box was full of buttons
    it smelled of fresh paint
    good morning, how are you
    nice to meet you
    have a pleasant journey
    mind the gap
    keep off the grass
    thank you for your custom
    {player} left a ring on the coffee table
    {player} joined the wrong queue at the airport
    {player} is back to blonde
    {player} sat out in the rain for tickets
    {player} calls everybody darling
    {person} is thinking of joining the police
    i'm leaving the crusts
    my nickname at school was awful
    the dirty washing's piling up
    we won a weekend in blackpool
    she gave me a card with a llama on it
    the short one with the beard is my cousin
    what a belter
    you absolute muppet
    my ribs ache from giggling
    somebody fan me
    that was pure panic
    oh, you rotter
    more cheese, anybody
    what a racket we're making
    oh, that's tragic
    look at her victory dance
    i'll drink to that
    the kettle has a long cord
    granite is an igneous rock
    the agenda has {number} items
    {person} chaired the last session
    salmon swim upstream to spawn
    the tenants pay monthly
    bread goes stale quickly
    the lease runs until december
    {player} and {player} traded houses for the summer
    {player} sided with her mother in that row
    {player} plays for the village cricket team
    {player} wants to be a vet
    {player} belongs to a book club
    {player} and {player} are against the bypass
    {player} backed into a bollard
    {player} voted green last time
    {player} fancies the postman
    {player} reckons it'll thaw by friday
    {player} skipped breakfast again
    {player} won't touch mushrooms
    {player} and {player} aren't coming camping
    {player} opted out of the pension
    {player} can't see without her contacts
    {player} left her phone in a cab once
    {player} has a printing business
    {player} beat me to the bathroom
    {player} shouted at a seagull
    {player} is the youngest of five
    {client} could be my landlord
    {client} has my grandmother's name
    you dress like {client}, {player}
    i sat next to someone like {client} on a plane
    we left {game} out in the rain once
    who invented {game}, do you know, {player}
    my nan taught me {game} in a caravan
    the {language} word for it is much prettier
    the eggs want another {duration}
    the fireworks lasted {duration}
    my commute got longer by {duration}
    we've had {number} power cuts this year
    he ate {number} and then {number} more
    there are {number} hearts on her birthday card
    my fitbit says {number} thousand steps
    we shortened our trip because of the storm
    the long one is the bread knife
    the short one is her husband
    the ink on my tattoo has faded
    my landline only gets scam calls
    the blank wall needs a picture
    she threw in a free towel
    i waved at the wrong person in tesco
    my hairdresser retired without warning
    they wrapped up the filming in wales
    our choir is two tenors short
    the underdog won wimbledon that year
    some gatecrasher ate all our wedding cake
    he gave her a rose on their first date
    we did a pub quiz and came last
    the kids built a fort out of the box
    my deck chair collapsed
    i unplugged the toaster before we left
    she picked up knitting where her mum left off
    they bet me i couldn't eat the chilli
    {player} once threw {game} at her brother
    we squeezed {number} cousins into the caravan
    the till was short by a fiver
    these curtains are too long for the window
    how long does hummus keep
    the exact same thing is cheaper at aldi
    we traded the caravan for a tent
    {player} and {player} car share on tuesdays
    {player} is transferring to the leeds branch
    the drain's blocked again
    i'd never hire that roofer again
    {player} quit the allotment committee
    the taxi's never ready when you are
    my library card needs renewing
    the crossword got solved over breakfast
    pass me a napkin, love
    there's a foul smell in the garage
    he fouled the goalie on sunday
    {player} guessed my weight at the fair
    nobody warned me about the stairs
    {client} has the same job as my cousin
    our table at the wedding was number {number}
    my locker is number {number}
    the sales pitch for that timeshare was awful
    {player} objects to paying for parking
    the tip of my nose is frozen
    we tipped the movers a tenner
    who's the bloke with your sister
    oh my giddy aunt
    you lucky sausage
    eek
    wahey
    stone the crows
    holy guacamole
    saints preserve us
    up top, partner
    my palms are soaking
    take that, suckers
    typical, just typical
    curse my rotten luck
    this is one for the family album
    fizz or beer
    lob me a cold one
    are these vegan
    leave me a corner of that brownie
    i couldn't eat another crumb
    same time next month at ours, maybe
    stop swinging on your chair
    vintage {player}, that
    oh {player}, you poor lamb
    gah
    the network was slow all morning
    the projector needs a new bulb
    the lake is {number} metres deep
    the parcel weighs {number} kilos
    the lane bends past the mill
    did you save me any cake
    i saved forty quid on the flights
    we never finished that series
    finish your broccoli first
    she picked up the kids on her way
    i left off the onions for you
    carry the plates through, love
    he carries on like that every christmas
    my laptop lost the whole essay
    we're starting the kitchen from scratch
    wipe your feet when you come in
    the bins go out on tuesday
    i've got an unfinished jumper in the cupboard
    load the dishwasher, would you, {player}
    they resumed the cricket after the rain
    he's restoring an old motorbike
    we went back to the same hotel
    i'm halfway through that book you lent me
    {player} never finishes a sentence
    my son deleted my zelda save
    my cousin has {game} at her house
    {player} cried the last time we played {game}
    i first played {game} at university
    did you ever play {game} as a kid, {player}
    {game} was on offer in the toy shop
    my dad used to cheat at {game}
    we bought {game} for my nephew
    {player} is scarily good at {game}
    there was an article on {game} in the paper
    you pick the wine, {player}, i'm hopeless
    she chose the curtains, not me
    he surprised me with tickets
    any of those mugs will do, love
    let your sister choose the film
    i won it in a lucky dip
    i did {language} at school for five years
    {player} is dating a {language} teacher
    the menu was all in {language}
    how do you say cheers in {language}, {player}
    my {language} is shocking these days
    she swears in {language} when she's cross
    we watched it with {language} subtitles
    their baby already understands {language}
    that one's my glass
    that one has nuts in it
    is that the one you got in spain
    the waiter recommended the fish
    that sounds like the boiler
    sounds like you had a rough week
    he sold the van in the end
    the doctor suggested more walking
    this one's got a chip in the rim
    that's the one who lives above us
    {person} and {person} are getting divorced
    i bumped into {person} at the chemist
    {person} from accounts is retiring
    they're naming the baby {person}
    our plumber's called {person}
    {person} was asking after you
    {person} and {person} have bought a boat
    my first teacher was a mrs {person}
    is {person} still with that drummer
    {person} owes me twenty quid
    i always mix up {person} and her sister
    {person} posted the wedding photos
    i'm terrible with names at work
    what was the name of that actor
    {number} people called in sick today
    i booked the restaurant for {number}
    she's one of {number} children
    about {number} turned up to the funeral
    the lift only takes {number}
    we need {number} more forks
    i counted {number} magpies this morning
    that's all the milk we have
    that's everything out of the car
    is that all you're eating
    nobody else in my office recycles
    everyone's got that cough
    one more sausage, anybody
    there's more ice in the freezer
    there's another bottle under the stairs
    one more sleep till the holidays
    someone's missing a sock
    you forgot my birthday, {player}
    put eggs on the shopping list
    i've crossed bread off the list
    the waiting list is two years long
    the guest list keeps growing
    i had to start the knitting again
    the car wouldn't start again this morning
    {player} deleted all her socials
    {player} dropped a plate earlier
    {player} isn't a morning person
    {player} is not a dog person
    {player} is one of a kind
    {player} got kicked out of choir
    {player} took the day off
    {player} scratched the hire car
    {player} used to go out with {person}
    {player} was nearly christened {person}
    {player} works with {person} now
    the barista wrote {person} on my cup
    {player}, did {person} ring you back
    they spelled my surname wrong on the ticket
    we have the same dentist
    it's the same every monday
    i've got the same top in green
    the usual crowd was at the pub
    same old story with the trains
    who have you got for secret santa
    who's on the rota this weekend
    who did you get for maths this year
    my back's playing up
    go back for your umbrella, {player}
    we're going back to greece in june
    i got on the wrong bus
    she changed her mind about the sofa
    it's round the back, by the shed
    can you explain this bill to me, {player}
    he explained the offside rule for an hour
    my driving lesson got cancelled
    i know the way to the station
    she teaches year four
    i'm a beginner at yoga
    the flat pack came without instructions
    i've never been to portugal
    my french horn is a bit rusty
    we got a lecture from the landlord
    their house has a no shoes rule
    the settings on this oven baffle me
    i changed the ringtone settings
    what are the options for pudding
    house prices round here are mad
    you can adjust that chair, {player}
    {player} starts her new job on monday
    {player} starts snoring after two beers
    {player} was first in the queue
    {player} began piano at four
    {player} always goes first at the buffet
    {player} kicked off at the waiter
    {player} opened the crisps already
    term starts on the ninth
    my parents were really strict
    she's on a strict diet
    the referee on saturday was blind
    that was harsh, {player}
    this steak's a bit tough
    the traffic wardens here are ruthless
    his new boss is a stickler
    my blood pressure's normal again
    is it normal for a cat to do that
    medium rare for me usually
    i take a regular latte
    it was a fairly average film
    that's a generous slice
    your mum's always so generous
    go easy on the gin, {player}
    be gentle with the puppy
    be nice to your brother
    the judge let him off with a fine
    these trousers need more slack
    it's your round, {player}
    i bought {number} rounds last night
    he was knocked out after {number} rounds at wembley
    we did {number} laps of the park
    the postman does his rounds early
    {number} rounds of toast and he's still hungry
    she's had {number} rounds of interviews
    {player} lives near the station
    she lives at number {number}
    that cat's used up {number} lives
    lifeboats save hundreds of lives
    they lead such busy lives
    no one lives there any more
    we got knocked out of the cup
    i barely survived that meeting
    best holiday of our lives
    i'm hopeless at candy crush, always out of lives
    that dress is a knockout
    he's doing an elimination diet
    you look good with short hair
    we took a short cut through the woods
    i'll have a quick shower later
    just a quick word, {player}
    the days are getting shorter
    he's short for his age
    these sleeves need shortening
    it was a brief visit
    i was in such a rush this morning
    it's been a long week
    the queue was so long
    she's running a marathon in april
    that film dragged on for hours
    we took the long way home
    i had the full english
    we're building an extension
    long story, i'll tell you later
    the baby was up all night
    the first term at uni is the hardest
    she's in her second term at college
    the president won a second term
    it's on the top shelf
    try the bottom drawer
    i had the top bunk
    his first word was tractor
    the second one's always easier, with babies
    they live on the upper floor
    my lower back is killing me
    have you got the exact change
    those were his exact words
    he copied my essay word for word
    i don't know the exact date
    we live quite close to the sea
    close the window, {player}
    she's very close to her nan
    that was a close shave on the motorway
    it's roughly the size of a fridge
    the shop's near enough to walk
    the rice needs {duration}
    i was on hold for {duration}
    give the tea {duration} to brew
    the bus is due in {duration}
    he can hold his breath for {duration}
    i managed a plank for {duration}
    microwave it for {duration}
    we missed the train by {duration}
    the oven timer's got {duration} left
    i studied for {duration} and fell asleep
    she thought about it for {duration} and said yes
    it only took {duration} to sell out
    she's studying law in leeds
    we turned the study into a nursery
    there's sand all over the car
    i need time to think about the job offer
    there are {number} teams in our league
    my team at work is tiny
    the meeting's on teams
    which team does your dad support
    they split the class into {number} groups
    they split up last spring
    my playlist's on shuffle
    grandad shuffles about in his slippers
    mix the dressing in, {player}
    there's been a cabinet reshuffle
    i like my eggs scrambled
    they're such a sweet couple, your neighbours
    i'll be a couple of minutes
    we went to pride in brighton
    my uncle married his boyfriend in may
    any couple would argue in ikea
    we got a robot hoover
    i argued with a chat bot at the bank
    my computer's updating again
    half of twitter is bots
    ai is going to take my job
    we need a fourth for tennis on sunday
    my niece built a robot at school
    i read it in the paper
    we're low on toilet paper
    have you got any wrapping paper
    the printer at work hates me
    i printed the boarding passes
    i forgot to send her a card
    they don't take cards at the chippy
    whose phone is buzzing
    get off your phone, {player}
    i'm due a phone upgrade
    phone your mother, {player}
    have you got a charger for this
    kids are glued to {way} these days
    i spend all day staring at {way}
    we waste so much money on {way}
    the screen on my tablet cracked last year
    there's no signal at my parents' place
    i can't see the point of golf
    i can't see him lasting in that job
    you can't see the sea from our room
    where are my keys
    where's my drink gone
    i can't find my other earring
    nothing came in the post
    my mind went blank in the exam
    i haven't heard a word from her
    have you seen my glasses, {player}
    the parcel never arrived
    there's a box of chocolates somewhere
    we're still living out of boxes
    the cat's sitting in the box again
    we watched the whole box set
    is that real leather
    we bought a real tree this year
    the original film was better
    we own our flat now
    i put it on my own card
    use your own fork, {player}
    he referees under elevens at weekends
    they're sanding the deck tomorrow
    the cheese board's on the side
    there's no room in the lunch box
    swap seats with me, {player}, i'm in a draught
    i swapped shifts with {person}
    {player} and {player} swapped recipes
    {player} and {player} went on a french exchange
    {player} traded in her old car
    want to swap your crisps for my nuts
    {player} and {player} have the same birthday
    {player} and {player} are doing the washing up
    {player} and {player} shared a cab here
    i always confuse {player} and {player} on the phone
    {player} moved in with {player} last year
    {player} went to school with {player}
    {player} came with {player} in the van
    budge up, {player}, let {player} sit down
    pass the dip to {player}
    {player} has joined a gym
    {player} got transferred to head office
    {player} is cross with {player}
    {player} is staying at {player}'s tonight
    {player} borrowed {player}'s ladder
    their band was called the {person}
    we nearly called the dog {person}
    the pub's been renamed
    our wifi is named after the cat
    his five a side team is bottom of the league
    my brother has supported the same team all his life
    keep the receipt, {player}
    they stayed together for the kids
    leave the dishes as they are
    it's england against france on saturday
    the boys are at their dad's
    the girls have got swimming tomorrow
    kids go free with two adults
    i've nothing against vegans
    lean it against the wall
    {player} and {player} played squash against my brother
    men never ask for directions
    the grown ups are eating later
    whose side of the family is he on
    do you want any sides with that
    he's late again, typical
    i'd go to lisbon again
    the boxing rematch is in december
    the band did three encores
    have another biscuit, {player}
    they showed the replay five times
    i need a change of career
    i wanted something different for the hallway
    there's something else i meant to tell you
    he's got a new game for his xbox
    she looks different with a fringe
    let's try that new thai place sometime
    my sister quit her job
    the shop's closing down
    did you say good night to grandma
    i was in bed by nine yesterday
    we called it a day at lunchtime on friday
    have you packed for tomorrow
    i switched the heating off
    are you ready for christmas
    i got it in the sale
    i've memorised my pin at last
    i'm never ready on time
    i need a replacement passport
    never heard of that band
    i saw her at the market
    i got the job, by the way
    he cracked a rib skiing
    {player} nailed her interview
    my nan won at bingo
    did you get my text
    she guessed i was pregnant straight away
    {player} passed her driving test
    i've given up sugar
    my bus pass has expired
    hang the towel on the rail
    don't give up on the guitar, {player}
    her ex cheated on her
    i spoke to the vet today
    it's rude to point, darling
    dogs aren't allowed on that beach
    that was never a penalty last night
    {player} said it might snow
    {player} got it from a car boot sale
    {player} did the driving
    my credit card's maxed out
    it was me who left the gate open
    they invited us to the wedding
    no one uses cheques any more
    none of the shops were open
    the smoke alarm was a false alarm
    we got to the airport just in time
    it's too late for coffee
    {client} sounds like your uncle
    my neighbour is just like {client}
    i once dated someone like {client}
    imagine being stuck in a lift with {client}
    {client} is basically you, {player}
    i bet {client} still lives with mum, ha
    {client} would get on with my dad
    poor old {client}
    {client}, what a name
    i had a teacher who looked like {client}
    who would play {client} in a film
    you'd marry {client} yourself, {player}, admit it
    i'm seeing a client at nine tomorrow
    my client never pays on time
    it leaves from platform {number}
    we were in row {number} at the theatre
    i'm a size {number} in those
    my own {trait} is nobody's business
    never ask a lady her {trait}
    i lied about my {trait} on tinder
    {player} is touchy about {trait}
    the form asked for my {trait}
    stubbornness is a family trait
    we pitched the tent in the dark
    it's pitch black out there
    i've a presentation on thursday
    did you wrap her present
    i did the tiling myself
    we always do our own decorating
    you do the drying and i'll wash
    have you seen that advert with the meerkat
    you read too many thrillers
    the best man's speech went on forever
    is the chicken done
    i'm done with online dating
    have you finished with the ketchup
    the builders are finally finished
    i chose the wrong queue as usual
    they picked a lovely venue
    she turned down the promotion
    i'll eat anything but olives
    the doctor ruled out a fracture
    anyone but me would have complained
    not the good towels, {player}
    the neighbours objected to our extension
    what's that object on the roof
    there was a protest in town
    my mum's lasagne is way better
    mine's a pint, if you're going
    my phone's camera is better than yours
    these shoes are perfect for work
    her parents never approved of him
    i don't mind the cold
    {player} passes our house every morning
    {player} passed out on the night bus
    {player} is running a charity challenge
    {player} folds her socks
    nobody objected when i took friday off
    what happens if you microwave foil
    what if it rains on the day
    is it risky to reheat rice
    what's the penalty for late tax returns
    how much did the vet cost you
    did you watch the debate last night
    my parents are always arguing about the thermostat
    have you sent your postal vote
    i'm taking the old sofa to the tip
    thanks for the tip about the parking
    {player} tipped wine on the rug
    {player} never tips the driver
    {player} and {player} say hello
    {player} and {player} say the food there is great
    {player} bet on the grand national
    {player} and {player} don't drink
    {player} is abstaining for lent
    i bet it's cold outside
    my money's all in the house
    our rivals got the contract
    the first couple of days were sunny
    she was chosen for the netball squad
    the fence blew down again
    we all had the flu
    we all think you should ring her
    everybody else got a pay rise
    the rest of the pizza's in the oven
    the rest of my family's in cork
    you need a good rest
    the others are coming by train
    the same thing happened to my sister
    my sister says me too to everything
    i agree with your mum about the tattoo
    i had the same as you, the risotto
    i misheard the lyrics for years
    they got my order wrong
    he's coming to fix the tap
    what does your brother do these days
    how old is your nan now
    we interviewed six candidates today
    who's standing in the election
    the heating's on a timer
    my car's a ticking time bomb
    the fuse went in the kitchen
    light the candles, {player}
    that clock's five minutes fast
    i got a bath bomb for my birthday
    you've got your jumper on the wrong way
    sorry, wrong glass, that's yours
    the forecast was wrong again
    what's wrong with your knee
    my resting pulse is {number}, says my watch
    the nurse couldn't find my pulse
    the thermostat says {number}
    she got {number} out of ten for spelling
    grandad taps the barometer every morning
    they lost {number} to {number} at home
    the twins turn {number} in march
    lentils and pulses give me wind
    you absolute legend
    what a muppet
    i'm crying, that's so funny
    my ribs hurt
    i snorted wine out my nose
    unbelievable scenes
    oh the humanity
    what are you like
    i'm mortified
    kill me now
    that's tragic
    oof, brutal
    yeehaw
    boo, hiss
    aw, bless
    strewth
    jaysus tonight
    well i never
    blimey, {player}
    go on, my son
    fist bump
    take a bow, {player}
    look at his face
    she's gone bright red
    he's sweating buckets
    my heart's going like mad
    i nearly jumped out of my skin
    i'm on the edge of my seat
    we're a disgrace
    we're on fire tonight
    eat my dust
    read it and weep
    suck it up, buttercup
    nobody likes a show off
    sore loser alert
    you're going down, {player}
    dream on
    in your dreams, sunshine
    big words from a small man
    that's rich coming from you
    says the woman who burnt soup
    i raised you better than this
    i want a divorce, ha
    you're out of the will
    i'll remember this, {player}
    the betrayal
    why does this always happen to me
    brain freeze
    my brain has left the building
    i need more wine for this
    i blame the prosecco
    beginner's luck, that is
    you dark horse
    where did that come from
    genius, pure genius
    what was that supposed to be, a horse
    picasso would weep
    give that woman an oscar
    you missed your calling
    someone film this
    smile, everyone
    squeeze in for a photo
    send me that picture
    who wants a top up
    is there any tonic left
    put the kettle on, somebody
    milk and two sugars
    i could murder a kebab
    who ate all the pringles
    this dip is gorgeous
    what's in this punch
    careful, it's spicy
    watch your elbow
    whoops, there goes the salsa
    grab a cloth, quick
    it'll come out with salt
    has anyone seen the corkscrew
    the ice has melted
    these crisps are stale
    i shouldn't, but go on, a small piece
    cheers, everybody
    slainte
    down in one
    happy birthday, you old goat
    make a wish
    who made this playlist
    this takes me back
    dance with me, {player}
    shh, you'll wake the baby
    was that the doorbell
    that'll be the curry
    has anyone got cash for the driver
    where's your loo
    second door on the left
    the lock sticks a bit
    is it me or is it boiling in here
    chuck me that blanket
    you're sitting on my scarf
    this sofa swallows you
    whose socks are these
    the dog's got a sausage
    get down, you daft mutt
    who's a good boy
    the cat's judging us
    excuse me, hiccups
    went down the wrong pipe
    pat him on the back
    who did that, it stinks
    you've got spinach in your teeth
    love your earrings
    is that a new shirt
    you smell lovely
    you haven't aged a day
    i've missed you lot
    best night in ages
    group hug
    he's had a few
    she's a bit merry
    i'm not drunk, you're drunk
    drink some water, {player}
    i'll regret this tomorrow
    who's driving
    you can crash on the couch
    mum, he's poking me
    she started it
    sit on your bottom, please, darling
    can i have some juice
    i need a wee
    dad, you're so embarrassing
    ok boomer
    that's so cringe
    slay, queen
    lowkey obsessed
    no shot
    it's giving chaos
    bro really said that
    speak up, dear, i'm on my deaf side
    where did i put my teeth
    these young people
    ooh, me knees
    the craic is mighty
    you're some eejit
    you little ripper
    flat out like a lizard drinking
    y'all are too much
    bless your heart
    oh my gosh, you guys
    dude, seriously
    awesome sauce
    what a palaver
    bloody nora
    gordon bennett
    chuffed to bits
    absolutely gutted
    i'm gobsmacked
    cheeky beggar
    you're having a laugh
    pull the other one
    get away with you
    shut the front door
    you couldn't make it up
    trust {player}
    unlucky, mate
    it's only a bit of fun
    calm down, the pair of you
    play nicely
    language, there are children present
    get a room, you two
    stop flirting
    spill the gossip
    and then what did she say
    you're kidding me
    he did not
    anyway, where was i with my story
    remind me to tell you about tuesday
    oh, that reminds me of rome
    i don't get the joke
    that's a dad joke
    worst pun ever
    badum tss
    ha ha, very droll
    la la la
    dun dun dun
    we are the champions, my friends
    ole ole ole
    mamma mia
    oh la la
    ay ay ay
    hmm, interesting
    wowzers
    the river floods every spring
    the museum closes on mondays
    bees pollinate most fruit trees
    the moon controls the tides
    the bridge was built in stone
    penguins live in large colonies
    the capital lies on the coast
    glaciers carved these valleys
    the heart has four chambers
    sound travels faster in water
    the empire collapsed within decades
    volcanoes form along plate edges
    whales breathe through blowholes
    the desert cools quickly at night
    most owls hunt after dark
    the poem has no rhyme
    verbs change with the tense
    the author grew up in india
    wheat is harvested in late summer
    the population doubled in a century
    light bends through a prism
    cells divide to make new tissue
    the castle overlooks the harbour
    salt lowers the freezing point
    mars has two small moons
    the orchestra tuned their instruments
    ferns reproduce by spores
    oil floats on water
    the climate is mild and wet
    spiders have eight legs
    the painting hangs in madrid
    trade grew along the silk road
    gravity keeps planets in orbit
    the budget needs another review
    sales dipped in the third quarter
    the deadline has been extended
    let's take this offline
    the minutes were approved
    marketing wants a new logo
    we're hiring two engineers
    you're on mute, {person}
    the contract expires in july
    the audit found nothing unusual
    i'll circulate the agenda
    the warehouse is nearly full
    customer feedback has improved
    the board meets every quarter
    expenses must include receipts
    the prototype failed under load
    training is mandatory for staff
    the merger was announced yesterday
    shipping costs keep rising
    we missed the quarterly target
    the office reopens in january
    legal is checking the wording
    the survey closes on friday
    profits were higher than forecast
    her appraisal went rather well
    {person} will chair the meeting
    {person} is on annual leave
    {person} wrote the final chapter
    {person} teaches chemistry in york
    {person} walks to work
    {person} has a new bicycle
    {person} missed the morning train
    {person} grows tomatoes on the balcony
    {person} was born in canada
    {person} painted the garden gate
    {person} speaks three languages
    {person} is allergic to shellfish
    {person} signed the lease today
    {person} bakes bread on sundays
    {person} lost a glove
    {person} keeps bees
    {person} prefers tea to coffee
    {person} fixed the photocopier
    ask {person} about the invoices
    forward the email to {person}
    this parcel is for {person}
    professor {person} published the findings
    i had lunch with {person}
    the award went to {person}
    {person} lent {person} a novel
    we're visiting {person} in hospital
    the recipe needs {number} eggs
    the tower has {number} floors
    she swam {number} lengths
    the village has {number} pubs
    tickets cost {number} pounds
    he worked there {number} years
    the hotel is {number} miles away
    chapter {number} covers fractions
    we planted {number} apple trees
    room {number} is down the corridor
    prices rose by {number} percent
    gate {number} is now boarding
    i have {number} unread emails
    the ferry leaves at {number}
    the shelf holds {number} books
    divide the total by {number}
    the farm keeps {number} goats
    figure {number} shows the trend
    add {number} spoons of flour
    the lease runs {number} months
    they ordered {number} chairs
    the essay needs {number} sources
    i slept {number} hours
    junction {number} is closed
    the choir has {number} altos
    take {number} tablets daily
    the flat has {number} windows
    our boiler needs a service
    the lawn wants mowing
    i ironed all the shirts
    the fridge is making noises
    we repainted the spare room
    the gutter is full of leaves
    my tyre has a slow puncture
    the rent goes up in april
    the postman came early
    i defrosted the freezer
    the lightbulb in the hall blew
    she hung the mirror crooked
    the tap drips all night
    our street is being resurfaced
    the library book is overdue
    i renewed the car insurance
    the roses need pruning
    he sharpened the kitchen knives
    the attic smells of mothballs
    simmer until the sauce thickens
    knead the dough gently
    season with black pepper
    the soup tastes of celery
    ripe pears bruise easily
    butter burns at high heat
    store in a cool place
    the bakery sells rye loaves
    mangoes are cheap this week
    fog is expected by morning
    the wind dropped at dusk
    snow fell on the hills
    autumn came early this year
    thunder rolled across the bay
    the forecast promises sunshine
    the pond froze overnight
    clouds gathered in the west
    the evenings are drawing in
    a rainbow appeared over town
    the train was nearly empty
    the flight lands at noon
    roadworks delayed the coach
    the path follows the cliff
    passports must be valid
    parking is free on sundays
    the tram stops outside
    our luggage went to oslo
    the island has no cars
    a single to manchester
    the cabin sleeps a family
    cyclists must use lights
    the harbour was full of yachts
    my ankle is still swollen
    the dentist found a cavity
    drink plenty of fluids
    she wears contact lenses
    the pharmacy shuts at six
    his fever broke overnight
    stretch before you run
    the rash has cleared up
    vitamin d helps the bones
    i booked an eye test
    homework is due on wednesday
    the pupils wore blue blazers
    exams begin after easter
    she earned a scholarship
    the lecture hall was freezing
    underline the main clause
    show your working clearly
    the school trip was cancelled
    he reads before bed
    pencils are in the drawer
    the council approved the plans
    interest rates stayed flat
    the minister resigned on tuesday
    police closed the high street
    the strike enters its second week
    turnout was unusually low
    the factory employs local people
    a new clinic opens soon
    fuel prices fell slightly
    the trial lasted a month
    the novel ends at sea
    her voice filled the hall
    the gallery shows modern sculpture
    the sequel comes out in may
    he collects old stamps
    swallows nest in the barn
    the horse threw a shoe
    foxes raid our bins
    the tortoise sleeps all winter
    my aunt knits scarves
    their daughter moved abroad
    the twins share a bedroom
    grandfather was a miner
    we married in september
    the jacket is pure wool
    these boots let in water
    the zip has broken
    blue suits you
    the market sells second hand coats
    the password must contain a symbol
    the update takes a while
    back up your files regularly
    the battery charges overnight
    the results support the hypothesis
    further research is required
    the sample was contaminated
    the data vary by region
    both methods have drawbacks
    the keys are on the hook
    a stranger held the door
    the candle smelled of vanilla
    time flies in summer
    the stairs creak at night
    her handwriting is tiny
    the envelope was already open
    children grow up so fast
    the square was quiet at dawn
    who wants the last slice
    pass the crisps down this end
    is this my glass or yours
    budge up a bit, {player}
    these olives are lovely
    did you make this dip yourself
    there's more beer in the fridge
    i'm sitting on something
    whose coat is this
    the cat's on the table again
    can someone open a window
    my foot's gone to sleep
    have you had your hair cut
    where did you get that jumper
    how was the drive over
    we got stuck behind a tractor
    i shouldn't have had that second helping
    is there any ice left
    just a small one for me
    use a coaster, please
    you've got sauce on your chin
    who brought the brownies
    are there nuts in these
    i'm meant to be on a diet
    that chair wobbles, careful
    is it still raining out
    i love what you've done with this room
    anyone seen the bottle opener
    it was in the top drawer
    don't feed the dog cheese
    he's looking at you because you've got sausage
    mum, he's kicking me
    sit properly, sweetheart
    can i have more juice
    put your phone away, love
    i'm only texting dad
    what's the wifi password
    has anyone got a charger
    look at this photo from the wedding
    she's grown so much
    how's your knee these days
    i'm seeing the doctor on thursday
    we're thinking of getting a puppy
    the boiler packed up again
    did you ever sell that van
    that reminds me of our trip to wales
    we used to play cards every sunday
    your grandfather always cheated at dominoes
    we didn't have a telly till i was twelve
    in my country we have a similar game
    my cousin has the box version
    i had this as a kid
    remember when {player} flipped the monopoly board
    that was one time
    we don't talk about that christmas
    tell them about the ferry
    oh, not the ferry story
    i nearly wet myself
    happy birthday, by the way
    ow, that was my shin
    whose socks are those
    something smells like burning
    that's just the toaster
    there was this long pause and then she said yes
    he never pauses for breath
    my gym membership's been on pause since march
    we paused the film and never finished it
    i need a break from work, honestly
    did they break up in the end
    don't break that, it was my gran's
    we had a weekend break in york
    i can't wait for the holidays
    wait till you taste the cake
    we waited an hour for a table
    she works as a waitress now
    hold my drink, {player}
    hold the bowl with both hands
    i was on hold to the bank all morning
    hang your coat on the door
    hang on to your hat, {player}
    stop tickling me
    stop nicking my chips
    i can't stop eating these
    the bus stop's right outside
    it didn't stop raining all week
    {player}, stop showing off
    just a minute ago you said you were full
    give the tea a minute to brew
    he got a time out at nursery
    i've got to update my resume
    the trains resume on monday apparently
    she carries on like that all the time
    i only took a carry on bag
    if you continue down that road there's a pub
    go on, have another biscuit
    keep going with that diet, you look great
    my back is killing me
    we got back on tuesday
    put the lid back on
    it's at the back of the cupboard
    they're back together, did you hear
    onions always repeat on me
    it's all repeats on telly now
    he had to repeat a year
    don't repeat this, but she's pregnant
    i've had that song on repeat
    you can say that again, {player}
    never again, that tequila
    it's raining again
    what did your boss say then
    what did you say to the plumber
    sorry, {player}, what was your dog's name
    i got two letters from the council
    nobody writes letters any more
    pardon me, that was the fizzy water
    i skipped lunch for this
    we hired a skip for the garden
    she's learning to skip at school
    skip the diet for one night
    my heart skipped a beat
    next door have got builders in
    what are you doing next weekend
    come and sit next to me
    next time we'll do it at ours
    the next train's at quarter past
    it's your round next at the pub
    is the garlic bread ready yet
    it takes her an hour to get ready
    i'm not ready for monday
    these are ready salted
    help yourselves to salad
    can you help me with this jar, {player}
    i can't help laughing
    he's no help around the house
    do you need a hand in the kitchen
    thanks for helping with the move
    that wine isn't helping
    my house, my rules, shoes off
    {player} never reads the rules
    the parking rules round here are mad
    that cat rules this house
    explain to your mother where you were
    did anyone see the football score
    he scored twice on saturday
    my credit score is a disgrace
    the film had a lovely score
    i've a score to settle with you, {player}
    what's the point of tiny forks
    it's rude to point
    you've got a point there
    it's your turn to do the washing up
    turn left at the church
    the milk's turned
    it turned out to be a fox
    turn the oven off, would you, {player}
    we take turns with the school run
    whose turn was it to buy milk
    i need to undo my belt
    can you undo this knot for me
    your lace is undone
    i'm taking that dress back to the shop
    i take back what i said about your cooking
    we all make mistakes, look at my ex
    the neighbours were louder than us last week
    {player} gets louder with every glass
    you've got the loudest laugh
    he snores so loudly
    did he ever turn up
    she turned down the job
    it's much quieter since they moved
    we had a quiet one for new year
    keep it down, kids, the baby's asleep
    this shampoo gives great volume
    slow down on the wine, {player}
    i did it in the slow cooker
    the internet's so slow here
    grandad drives slower than i walk
    chew slowly, darling
    he got caught by a speed camera
    this year's gone so fast
    she's fast asleep upstairs
    you eat faster than the dog
    i quit smoking in january
    she quit her job, just like that
    quit poking me
    {player} is no quitter
    we never said goodbye properly
    it was a good night, that wedding
    what time did you go to bed
    i've finished the hummus, sorry
    are you done with that plate
    the chicken's nearly done
    that's the end of the peanuts
    i cried at the end of that film
    enough about me, how are you
    is there enough cake for everyone
    is this seat free
    we had great seats at the theatre
    the parking's free after six
    are you free on friday
    you're in my seat, cheeky
    i dropped my phone in the bath once
    is that the new phone
    my phone's always listening, i swear
    how long have you two been married
    how long does rice take
    there's not much wine left
    time flies, doesn't it
    what time's your flight
    we had a lovely time
    i never have time to read
    how much was that sofa
    she's making good progress on the piano
    we went round and round the car park
    come round for lunch sometime
    i got the first round in
    how many rounds of toast do you want
    there's no space in the freezer
    how far is it to your new place
    why did you shave your beard
    why is there a sock in the fruit bowl
    why do i always sit by the radiator
    that's why we moved
    god knows why she married him
    there's a hint of lemon in this
    he can't take a hint
    i've been dropping hints about a ring
    the crossword had a clue about that
    he hasn't got a clue about cars
    did you watch the game last night
    he plays video games till three
    the olympic games were on
    i'm game for a curry
    we've a cupboard full of board games
    she plays the cello, you know
    we saw a play in town
    i can't describe the smell
    tell me about your new job, {player}
    tell {player} about the goat
    what's your new flat like
    can you recommend a dentist
    i'd recommend the lamb there
    that colour suits you
    what should we order, chinese or indian
    leave the poor cat alone
    she made it all by herself
    he's lived alone since the spring
    who's playing at the festival this year
    who's that actor with the eyebrows
    what team do you support
    our team at work is tiny
    i've joined a choir
    you should join us in spain
    add a bit more tonic to mine
    it all adds up, doesn't it
    my parcel's just arrived
    i ran into {person} at the shops
    {person} couldn't make it tonight
    have you met {person}'s new boyfriend
    {person} is moving to canada
    i used to work with {person}
    did {person} ever pay you back
    we should invite {person} next time
    {person} just texted a picture of her cat
    leave some for the rest of us
    i left my umbrella on the bus
    she's on maternity leave
    the leaves are all over the drive
    {player} left the gate open again
    {player} went home for easter
    {player} has to go to leeds for work next month
    take the bins out tomorrow
    how do you remove red wine from a carpet
    we sat out in the garden till ten
    it's too cold to sit outside
    {player} has a lovely kitchen
    the toilet's second on the left
    {player} was back at work on monday
    {player} has a bad back
    i got a return ticket
    i have to return those library books
    they called the baby {person}
    i'm terrible with names
    what's the name of that restaurant
    call me when you get home
    call me old fashioned, but i like a teapot
    my mum nearly named me {person}
    {player} is a menace
    {player} is hilarious tonight
    {player} is such a sore loser
    {player} is secretly a genius
    blue was always my colour
    we painted the hall green
    i've changed my broadband
    has anyone got change for a tenner
    the boxing rematch is in june
    i'd go there again
    he's got a new game for his console
    let's talk about something else
    we switched energy suppliers
    the light switch is behind you
    i won a ham in a raffle once
    who won the baking show
    this cheesecake's a winner
    if i won the lottery i'd buy a boat
    overall it was a decent holiday
    i keep a tally of his lost gloves
    we should talk more often
    they hardly talk these days
    you talk in your sleep
    i'm trying to eat less meat
    tell me more about this neighbour
    the kids break up on friday
    kids these days have it easy
    are you kidding me, {player}
    the children made these biscuits
    we've got family coming at easter
    i spent all morning cleaning
    it was two adults and a child, forty quid
    don't be rude to your sister
    i'm looking forward to the summer
    forward me that email
    your top's on backwards
    did you send her a birthday card
    my card got declined at lunch
    cats have nine lives
    she lives in bristol now
    get a life, {player}
    story of my life
    take one, they're still warm
    give {player} the comfy chair
    move up, {player}, i'm falling off
    take your feet off {player}
    i've had one too many
    come on, {player}
    go, {player}, go
    tick tock, {player}
    you can do it, darling
    breathe, {player}, breathe
    he's panicking
    {player} is sweating
    it's going to blow
    it's coming round again
    oh no, it's coming my way
    don't you dare give it to me
    keep it over there
    take your time, {player}, no rush
    i've got a great one ready
    i've got three in my head
    nobody steal mine
    i know loads for this
    it's so easy when it's not your go
    how have you not got one
    there's one right in front of you
    you've got a degree in english
    you work in a kitchen, come on
    don't help him
    no whispering
    shh, let her think
    don't look at me, i'm not telling
    stop mouthing it to her
    my heart's pounding
    my hands are shaking
    i hate that ticking
    that sound will haunt my dreams
    the dog doesn't like the ticking
    is it getting faster or is it me
    any second now
    this one's going on forever
    i'm covering my ears
    ooh, that was close
    just in time
    lucky so and so
    saved by the bell
    good one
    oh, well done
    clever girl
    i'd never have thought of that
    i was going to say that
    you thief, {player}
    there goes my only idea
    great minds think alike
    he's stalling on purpose
    you're holding it to get me
    that's so sneaky
    she's like a walking dictionary
    did you swallow a thesaurus
    someone's been doing crosswords
    show off
    quick as a flash
    that was fast, {player}
    you're so slow, {player}
    faster, {player}, faster
    louder, {player}, it can't hear you
    speak up, grandad
    say it into the laptop, mum
    you don't have to shout at it, dad
    stop laughing and think
    stop making me laugh
    stop distracting her
    wait till it gets to you
    you're next, get ready
    i'm dreading my turn
    i'm glad it's not my turn
    nobody can help you now
    no hints, {player}
    i'm not giving you a clue
    you're on your own, mate
    time's running out, {player}
    the clock's ticking, old man
    don't just repeat mine
    think of your shopping list
    think, woman, think
    use your head
    he's got nothing
    the lights are on but nobody's home
    her brain's buffering
    we'll be here till christmas
    any day now, {player}
    boom
    ha, got you
    oh, bad luck
    unlucky, {player}
    rest in peace, {player}
    that made me jump
    i nearly spilled my drink
    my poor heart
    i screamed, didn't i
    the cat's left the room
    that bang gets me every time
    that's karma
    better you than me
    phew, not me
    i survived
    still in one piece
    you were so close
    one more second and you'd have had it
    i had one right after the bang
    now i can think of ten
    it always comes to you afterwards
    i forgot every word i know
    all i could think of was swear words
    i kept thinking of it in spanish
    why does it always get me
    this bomb has it in for me
    it's rigged, i tell you
    i blame the wine
    i blame {player}
    you took ages and then dumped it on me
    thanks a lot, {player}
    i'll get you for that
    you're sleeping on the sofa tonight
    i thought we were friends
    never mind, poppet
    it's only a game, sweetheart
    don't sulk
    there's always next round
    you'll get them next time
    another card for your collection
    you could build a house with those cards
    {player} collects cards like stamps
    at least you're good at something
    i'm going for the record
    i'm letting the children win
    i'm just lulling you all
    beginner's luck
    nan's destroying us
    beaten by a nine year old
    the student becomes the master
    i'm on fire tonight
    i'm so bad at this
    this is harder than it looks
    this is actually really fun
    i haven't laughed like this in ages
    i'm crying
    that was a good round
    what a round
    that round nearly killed me
    that was a nasty card
    i liked that category
    that category was made for you
    those letters were evil
    i never could spell
    spelling was my worst subject
    my english teacher would be ashamed
    i've got a short fuse before coffee
    dad's always had a short fuse
    we blew a fuse with the kettle
    the fuse box is under the stairs
    that car goes like a bomb
    his bedroom looks like a bomb hit it
    it cost a bomb
    the film bombed
    they found an old bomb near the station
    {word}, that's a good one
    {word}, of course, why didn't i think of that
    ha, {word}
    {word}, i love it
    trust you to say {word}
    only {player} would come up with {word}
    who thinks of {word} first
    of all things, {word}
    i haven't heard {word} in years
    {word} is such a funny word
    {word} is my new favourite word
    i had {word} lined up too
    you pinched {word} from me
    the way you screamed {word}
    she said {word} so politely
    he whispered {word} like a secret
    {word} was inspired
    {word} saved your skin
    we'll be quoting {word} all year
    i'm getting {word} on a t shirt
    {word} would be a good band name
    i'm calling my next cat {word}
    my gran had a {word}
    we saw a {word} on holiday
    i could do with a {word} right now
    that reminds me, i need to buy a {word}
    remember the {word} at your wedding
    {word} always makes me think of school
    there was a documentary about {word}
    how do you say {word} in polish
    in italian {word} sounds much nicer
    i learned {word} from a song
    i got {word} in scrabble once
    {word} was in the crossword today
    you say {word} funny
    what does that say about you, {word}
    now i can't stop thinking about {word}
    where did you learn {word}, young man
    {word}, says the vegetarian
    and the prize goes to {word}
    every vote counts, they say
    i'm not counting calories tonight
    she can count to a hundred now
    it's the thought that counts
    i've lost count of the biscuits
    you can count on {player} for a laugh
    parking there is a challenge
    i love a challenge
    he did that ice bucket challenge
    camping doesn't appeal to me
    they're doing an appeal for the church roof
    i appealed my parking ticket
    can i have a word later, {player}
    you took the words out of my mouth
    he never said a word all dinner
    mark my words
    my word, it's warm
    we had that wallpaper in our old house
    we had curry last night
    dogs aren't allowed on the sofa
    i'm not allowed coffee after six
    life's not fair, kiddo
    we went to the fair on sunday
    it wasn't me who finished the milk
    who made that smell, it wasn't me
    i didn't say you were old
    she never answers her phone
    somebody shouted at me in the car park
    who had the veggie pizza
    {player} had the remote last
    {player} had a cold all week
    {player} was holding the baby at the christening
    that's {player}'s beer, not yours
    give {player}'s plate to me
    she sounds like my satnav
    he sounds like a newsreader
    is that a real person talking
    how does it know who's speaking
    it's all on the laptop apparently
    it doesn't even need the internet
    isn't technology marvellous
    it's cleverer than our alexa
    it's a bit sassy
    it's got more patience than me
    the computer likes you best
    i think it fancies {player}
    it's stricter than my old headmistress
    did you hear how it said my name
    it made a joke, bless it
    the robots are coming for us
    be nice to it, it'll remember
    where did you find this thing
    my nephew set it up
    does it cost anything, {player}
    you'll have to send me the link
    we should bring this to the cottage
    the host at our hotel was lovely
    you're a wonderful host, {player}
    who's hosting christmas this year
    he'd make a good quiz show host
    it's asking you, {player}
    you answer it, you're closest
    go on, tell it
    it wants a yes or a no, mum
    don't look at me, it's your call
    what do you reckon, {player}
    what does everyone else think
    let {player} decide, she's the teacher
    you're the judge, {player}
    choose wisely
    remember who's driving you home
    remember who cooked your dinner
    i'll give you a fiver
    no bribing the judge
    the power's gone to his head
    she's enjoying this far too much
    the suspense is killing me
    drum roll please
    order in the court
    this is worse than the football replays
    it's like being in parliament
    friendships will end over this
    here come the lawyers
    you two argue like an old married couple
    is there a dictionary in this house
    it's propping up the bookshelf
    put google away, {player}
    every family has one pedant
    it's not the supreme court
    she said yes on the beach
    he never says no to pudding
    yes, {player}, i locked the car
    no, {player}, that's the salt
    yes please, with milk
    no sugar for me, thanks
    yeah, we went last summer
    no, she's the younger sister
    sure, take my charger
    of course you can stay over
    nope, never been to ireland
    okay, who ordered pineapple
    right, that's the cork broken
    absolutely gorgeous, that beach
    i'm not sure this is cheddar
    i don't know where i put my keys
    no idea what he does for a living
    i can't decide between the two sofas
    maybe we'll go camping
    are you sure you won't have some cake
    do you really want another baby
    are you still playing tennis
    is the radio still playing upstairs
    are you still at the same office
    i'm still hungry
    is your mum still in devon
    it thinks you've died, {player}
    even the computer's noticed
    it's checking for a pulse
    that's embarrassing, {player}
    ooh, called out
    wakey wakey, {player}
    earth to {player}
    somebody poke him
    it sounds so disappointed
    aw, it doesn't want us to go
    it's getting clingy
    it's like netflix asking if you're there
    whose car is blocking the drive
    did anyone book a cab for later
    you can have the spare room
    i'll just top everyone up
    who's for a cup of tea
    i'll put the kettle on
    is there decaf
    where do you keep the mugs
    the loo roll's run out
    the lock sticks, just push
    i'll grab a cloth
    it's only water, don't worry
    salt gets it out
    how much do i owe you for the pizza
    did you tip the driver
    they forgot the dips
    save a piece for {player}
    that's the good chocolate, go easy
    who double dipped
    i'll just stretch my legs
    ooh, my knees
    look at that moon
    the nights are drawing in
    is that your phone buzzing
    it's only my sister, she can wait
    hi mum, we're just playing a game
    i'll ring you back tomorrow
    okay, love you, bye
    come in, come in, shoes anywhere
    sorry we're late, the traffic was awful
    you shouldn't have, they're beautiful
    drive safely, {player}
    text me when you're in
    don't forget your dish
    lovely to see you
    get down, you silly dog
    sit, good boy
    drop it, drop it
    who's a good girl then
    back to bed, young lady
    have you brushed your teeth
    five more minutes and then it's bath time
    share with your brother
    say thank you to grandma
    we'll see, darling
    because i said so
    can i sit on your lap
    my tooth is wobbly
    look, i made a tower
    i'm not even tired, daddy
    that's so cringe, dad
    nobody says that any more
    i'm literally dead
    this is going on my story
    don't film me
    delete that, i look awful
    send it to the group
    {client} could be her grandad
    my uncle was called {client}
    {client} sounds like my ex
    i'd date {client}, to be honest
    {client} deserves better
    i still can't get over {client}
    you're basically {client}, {player}
    i went to school with someone like {client}
    {client} would hate this party
    we played {game} at new year
    {player} is unbeatable at {game}
    my sister's obsessed with {game}
    i dreamt about {game} last night
    {game} nearly ended our marriage
    i was hopeless at {game} last time
    your drawing last time was a disgrace
    i still say it was a horse
    that mime will stay with me forever
    i can't draw to save my life
    we make a good team, you and me
    high five
    good game, everyone
    well played, {player}
    speech, speech
    i'd like to thank my mother
    loser does the dishes
    winner gets the last brownie
    you'll never hear the end of this
    she'll be unbearable now
    i let you win
    it's the taking part that matters
    i was robbed, as usual
    do your victory dance
    please don't do the dance
    there were {number} of us in one tent
    she turns {number} in may
    it was {number} quid for a sandwich
    we live at number {number}
    i've had {number} of these already
    he's got {number} cousins
    it took {duration} to find a space
    give the pizza another {duration}
    i can hold my breath for {duration}
    the speech went on for {duration}
    i did {language} at school
    her {language} is really good
    the paper says it'll snow
    there's a smudge on the screen
    too much screen time, all of you
    i keep the photos in a shoe box
    both of them are teachers
    i like both, but the red's nicer
    you look better with it shorter
    it took longer than the flight
    is it normal for a cat to snore
    nothing about this family is normal
    back to normal on monday
    he's in a category of his own
    it's only a letter from the dentist
    i got a new card from the bank
    can we get a different takeaway next time
    swap you a green one for a red one
    this cheese is too hard
    that exam was impossible
    pass the salt, would you
    she passed her driving test
    i'll pass on the sprouts
    {player} always says one more and then falls asleep
    you said you were ready an hour ago
    the baby's due next month
    better luck next time, {player}
    what's next on your reading list
    i'll be ready for bed after this wine
    the bread's in the oven, just wait and see
    wait, is that a new tattoo
    hang on, are those my slippers
    hold on, you met the king
    hold still, there's a spider on you
    one second you're winning, then bang
    give me a break, {player}, i'm seventy
    the lunch break's only half an hour
    stop it, you're making me blush
    oh, stop, you didn't
    we stopped at a services on the way
    my watch has stopped
    he doesn't know when to stop
    she quit the gym after a week
    quit while you're ahead, my dad used to say
    they shut down the old cinema
    my laptop switches itself off
    it's the end of an era
    we called it a day after the second pub
    i was in bed by nine last night
    the party was over before we arrived
    you always leave one crisp in the bag
    i'm leaving the decorating till spring
    when do you leave for portugal
    i'm off on friday, thank god
    i'm done with dating apps
    i have to go to the dentist tomorrow
    i'm back at the gym, you know
    i'll sit on the floor, i don't mind
    i skipped school once and got caught
    he joined the navy at seventeen
    the table's got an extra leaf
    there's room for one more on the sofa
    one more potato, anyone
    we've got a new guy at work
    somebody new has moved in opposite
    my sister wants to learn the drums
    {player} wants to buy a boat
    {player} has gone vegan
    {player} is off sugar
    {player} just got a promotion
    {player} is in a band now
    {player} and {player} met at a bus stop
    {player} and {player} are as bad as each other
    {player} takes after her mother
    {player} owes me ten pounds
    {player} has three cats
    {player} lost a shoe at that festival
    {player} gets a bit competitive
    {player} loses everything, keys, wallet, the lot
    {player} moved up north for a while
    {player} is on his fourth beer
    {player} is called the professor at work
    i call him a lot of things
    what did you call me
    don't call your brother that
    our names were spelled wrong on the cake
    they've renamed the pub
    the street names are all birds round here
    is that your real hair colour
    i'm on my own in the office on fridays
    you're not alone, i'm confused too
    can i play with your hair, mummy
    go and play with your lego
    the kids are at their dad's this week
    we didn't have half this as children
    my kids would wipe the floor with us
    it's a family recipe
    keep your sleeves clean
    the adults are worse than the children
    act like a grown up, {player}
    language, {player}
    not in front of your grandmother
    she's heard worse
    i swear i put it down here
    you kiss your mother with that mouth
    he talks more than the computer
    less of the cheek, you
    you're all talk, {player}
    could you chew any louder
    try saying that faster
    my hearing aid's whistling
    it's nice and quiet round here
    things are slow at work
    the music next door is so loud
    they turned the heating up at last
    turn the lamp round, it's in my eyes
    can you dim the big light, {player}
    repeat after me, i am a bad loser
    history repeats itself
    i need a repeat prescription
    say cheese
    say hello to your mum from me
    what was that noise outside
    what was that film with the shark
    what were we talking about before dinner
    where were you on saturday
    where did we park
    i didn't catch the train in the end
    i missed you at yoga
    remind me to water the plants
    remind me never to team up with you
    what do we do about mum's birthday
    what can i say, i'm gifted
    what am i going to do with you
    i'm lost without my glasses
    god help us all
    he needs professional help
    a second helping, anyone
    how do you play the ukulele with those nails
    how does this corkscrew work
    {player} makes up his own rules
    you broke the five second rule
    the instructions were all in swedish
    she has piano lessons on tuesdays
    let that be a lesson to you
    who's keeping an eye on the oven
    who's driving tonight
    who's got my lighter
    who's next for the bathroom
    whose idea was this
    whose round is it at the quiz
    is it me or is it cold
    is it my imagination or is that picture wonky
    you're winning at life, {player}
    i'm losing my marbles
    i'm losing my voice
    the dog's lead is by the door
    we're miles behind on that series
    nil nil, it was dreadful
    i've got three points on my licence
    i save up the supermarket points
    brownie points for {player}
    ten out of ten for effort
    nul points for that outfit
    we're halfway through the kitchen
    i'm nearly finished with that book
    how many sleeps till christmas
    how many have you had, {player}
    how much longer is your course
    how long did the drive take
    how long has that been in the fridge
    there's one sausage left
    have you got the time, {player}
    i set a timer for the eggs
    seconds, anybody
    why are you like this
    why do i bother
    why not just buy a new one
    what's wrong with your hand
    there's a reason he's single
    give us a kiss
    give us a bite
    give me strength
    any tips for getting rid of moles
    that's a good example of your driving
    what else have you got in that bag
    what have you got on your sandwich
    what's on the menu tomorrow
    which one's the vegetarian one
    what are those, are they prawns
    what would you do with a million
    she suggested we get a cleaner
    you can't undo a haircut
    there's no going back now, {player}
    i wish i could take back that text
    they cancelled our flight
    i reversed into a bollard
    scratch my back, would you
    forget it, {player}, you're not having my chips
    never mind the crumbs
    oops, there goes the fork
    whoops, butterfingers
    i had to reset my password again
    the car seat's a nightmare to fit
    are there any seats left for the concert
    feel free to take some home
    phones down at the table, please
    my battery lasts two days
    we go to the same place every year
    same again, {player}, gin and tonic
    best of luck with the interview
    revenge is sweet
    once more and i'm telling mum
    they've started over with the extension
    let's try that new thai place
    i fancy something sweet
    time for a change of socks, i think
    switch places with me, there's a draught
    the game was rained off
    it's a mug's game
    you've given the game away
    two can play at that game
    that's a whole different ball game
    he's got his game face on
    she's the champion of falling asleep in films
    nobody wins an argument with nan
    i never win anything
    they won the cup in sixty six
    it came to sixty pounds in total
    that's the most i've eaten all year
    ooh, i say
    good grief
    oh my days
    blimey
    yikes
    ha ha ha
    yay
    uh oh
    dear oh dear
    honestly, you lot
    unbelievable
    classic
    typical
    that's priceless
    that's brilliant
    bless him
    here we go
    here comes trouble
    brace yourselves
    fingers crossed
    touch wood
    famous last words
    told you so
    you wish
    whatever you say, dear
    if you say so, {player}
    don't start, you two
    behave
    i heard that
    i saw that look
    what are you grinning at
    i've got the giggles
    i've got hiccups now
    drink it upside down
    i snorted, sorry
    it went down the wrong way
    are you alright there
    i need a lie down after that
    this is bad for my blood pressure
    this counts as exercise
    good for the brain, they say
    it keeps you young
    i do the puzzle every morning
    my memory's like a sieve
    baby brain, that's my excuse
    i've been up since five
    i'm better after two drinks
    i'm better on paper
    i'd be great at this in my own language
    your english is better than mine
    we have one long word for that
    how is it that english has no rules
    i only know food words
    everything i think of is cheese
    all my words are rude
    he only knows football things
    she reads a book a week
    you went to university for this
    all that money on your education
    this is why we can't have nice things
    sitting after {player} is a curse
    i always get stuck next to the clever one
    never sit beside a librarian
    you two are in cahoots
    i've got my eye on you
    he's got a list under the table
    she's been practising in the car
    i've got a strategy
    my strategy is panic
    i work best under pressure
    no you don't
    i'm saving my best for last
    the comeback starts here
    be afraid, be very afraid
    bring your a game, grandma
    may the best woman win
    no mercy
    be gentle with me
    go easy on your little brother
    she's doing ever so well
    he knows all the dinosaurs
    did you learn that at school
    she gets it from me
    he's been quiet, it's suspicious
    it's always the quiet ones
    how are you so calm
    nerves of steel, that one
    cool as a cucumber
    you threw it at me like a hot potato
    we used to play this with a real potato
    it's like pass the parcel with anxiety
    it's like musical chairs for nerds
    imagine this at the office party
    my boss would hate this
    we should do this every month
    i'm glad we didn't go out
    this beats the pub
    better than the telly, anyway
    what's everyone doing for new year
    have you booked anything for summer
    flights have gone right up
    we might just stay at home
    the tomatoes did well this year
    slugs ate all my lettuce
    the fence came down in that wind
    they've dug up the high street again
    the bakery's closed, did you know
    petrol's gone up again
    my rent's ridiculous
    we've had an offer accepted
    congratulations, that's wonderful
    when's the big day
    i've nothing to wear to it
    these were in the sale
    it's got pockets
    is that a new ring
    how's the little one sleeping
    she's teething, poor mite
    he starts big school in september
    how did the exams go
    don't ask him about the exams
    have you seen the new series
    no spoilers, i'm on episode three
    the book was better
    i fell asleep halfway through
    who sings this one
    this was our first dance
    i saw them live years ago
    you weren't even born
    that makes me feel ancient
    back in my day we had conkers
    we walked three miles to school
    there was one phone in the whole street
    your mother was a terror at your age
    did i ever tell you about the caravan
    only about a hundred times
    and then the wheel came off
    and there he was in his pyjamas
    so i said to her, i said
    anyway, long story short
    you're telling it wrong
    it was a tuesday, actually
    no, it was the year before
    that was in france, not belgium
    i must get that recipe
    it's mostly butter
    a moment on the lips
    these are dangerously good
    take them away from me
    who's hiding the popcorn
    i found a peanut in my pocket
    is this gluten free
    it's the cheap stuff, but it's alright
    this one's from the little shop on the corner
    i'll have a drop more
    i'm driving, just water
    say when
    that's plenty, ta
    watch the cable
    don't put your glass by the laptop
    move the flowers, i can't see {player}
    chuck us a cushion
    is there a blanket anywhere
    i've got pins and needles
    this stool's made for a child
    you've got the whole sofa
    the dog's taken my spot
    he thinks he's playing too
    even the goldfish knew that one
    was that thunder
    somebody's car alarm is going
    the dishwasher's beeping
    i'll do the plates in the morning
    leave them, honestly
    you're a guest, sit down
    has anyone seen my other earring
    they're on your head, mum
    it's behind you
    there it is, under the chair
    now what did i come in here for
    i must remember to post that
    milk, eggs, bin bags
    la la la, can't hear you
    dum de dum
    where's that draught coming from
    i knew i'd forgotten something
    oh, i've got a hole in my sock
    goodness, is that the price
    note to self, eat first
    i saved you a bit of cake
    did you save me a seat
    carry on like that and you'll spill it
    my carry on bag got lost in madrid
    we never finished that jigsaw either
    i still haven't finished that book you lent me
    was that the night the fuse box went
    it's got a better memory than i have
    fancy it remembering all that
    {player} sulked for a week after that one
    wasn't that when {player} knocked the lamp over
    i'm starting a new job on monday
    we had to start the kitchen from scratch
    there's fresh coffee in the pot
    is this bread fresh
    i deleted all my photos by accident
    my phone never saves anything
    go on with your story, what did she say
    continue, you were telling us about the dentist
    they've resumed the roadworks on our street
    i need to load the dishwasher later
    the old one had a much better handle
    is that a new jumper
    last time we were here it snowed
    where did we leave the corkscrew
    can you pick up that cushion
    who left the back door open
    we're saving up for a camper van
    the goalie saved two penalties
    hello, come in, shoes anywhere
    put your coat on the bed
    did you find somewhere to park
    the traffic was unbelievable
    sorry we're late, the sitter was late
    you've had your hair cut
    something smells wonderful
    where do you want these bottles
    is this thing listening to us
    it sounds like my sat nav
    where's the voice coming from
    does it need the internet
    my nephew set it all up
    it's very polite, isn't it
    i feel silly talking to a laptop
    you talk to it, it likes you
    shove up a bit
    is anyone sitting here
    that chair's a bit wobbly
    who wants red and who wants white
    the game went to extra time
    he's always on some game in his room
    my brother used to cheat at every game
    we had {game} at the caravan, do you remember
    my cousin is obsessed with {game}
    i saw {game} in a charity shop once
    didn't your mum throw out {game}
    they had {game} at the christmas do
    {player} thinks she invented {game}
    i dreamt about {game} after last time
    you choose the wine, i know nothing
    pick a biscuit, any biscuit
    any of those glasses will do
    i don't mind which pizza, you order
    surprise party for her sixtieth, don't tell
    that one on the left is the spicy dip
    that sounds like your car alarm
    that sounds just like my boss
    i did {language} at school and forgot it all
    her {language} is really good now
    my neighbour teaches {language}
    he swears in {language} when he loses
    how's your {language} course going
    we watched it in {language} with subtitles
    mind your language, there's children here
    we're going back to the same campsite
    i've taken up swimming again
    i need these trousers taken up
    it's an unfinished loft, basically
    film night would have been less work
    we used to play cards for matchsticks
    in my day we had a wireless and a dartboard
    nobody mention monopoly
    i'm only here for the food
    i warn you, i'm very competitive
    she says that every year
    the party next door went on till three
    that film was a total bomb
    my dad was a punk, believe it or not
    what time's your train
    have you eaten
    there's more chairs in the garage
    mind the cable
    can someone move the candles
    {player}, you're on my scarf
    {player}, how's your mother
    {player}, pass the olives
    {player} has brought enough crisps for an army
    have you two met before
    how do you know {player}
    what was the name of that restaurant
    they've named the baby after her gran
    i never liked my middle name
    his name's on the tip of my tongue
    the barista spelled my name wrong again
    there were three of us with that name in my class
    did you hear {person} got engaged
    {person} from work is leaving
    whatever happened to {person}
    {person} and {person} have bought a house
    i had a teacher called {person}
    we nearly called him {person}
    have you seen {person}'s new kitchen
    i've had {number} coffees today
    she's got {number} grandchildren now
    it's {number} degrees outside
    the bus was {number} minutes late
    that's all the hummus gone
    that's all he ever talks about
    is that everyone's drink
    everyone's got a cold at the moment
    nobody else wanted the job
    are the potatoes done
    one more sausage and i'll burst
    is there more ice
    there's another bottle in the fridge
    anyone else want tea
    anybody else cold
    have some more, there's loads
    it's on my shopping list
    he's on the waiting list for his knee
    my to do list is a mile long
    you've lost your glasses again
    take your feet off the table
    take the foil off first
    you can't remove red wine from that
    we've got the same socks on
    same thing happened to my sister
    it's the same recipe as last time
    my back's killing me
    put that back where you found it
    when did you get back from spain
    count the plates for me, love
    don't count on him turning up
    only one toilet, so form a queue
    there's only one samosa left
    the dog thinks he's playing too
    look at the cat in the lid
    {player} makes up rules when he's losing
    my house, my rules, use a coaster
    the rules at her school are ridiculous
    nobody can explain the offside rule
    explain to me why you bought a kayak
    i can't explain it, i just don't like celery
    she's got a driving lesson tomorrow
    that taught me a lesson about cheap tents
    piano lessons cost a fortune now
    i've never played golf in my life
    he played rugby for the county
    it's my first time trying sushi
    we know the people who lived here
    i know, i know, i should call her
    there's a skip outside their house
    no need to wash up, leave it
    my teacher had a voice just like that
    you'll pick it up, nan, don't worry
    sit by me and i'll help you
    don't listen to {player}, he'll confuse you
    it took me a year to understand bridge
    the instructions for that shelf were hopeless
    who starts a diet in december
    school starts again on tuesday
    the car wouldn't start this morning
    {player} always starts on the snacks first
    he started it
    first one to spill something washes up
    are you watching strictly this year
    the referee on saturday was a joke
    my uncle was a referee for years
    that's very generous of your boss
    go easy on the gin
    go easy with the chilli sauce
    is that noise from the boiler normal
    he's never been normal
    back to normal hours next week
    it's your round, by the way
    we went round to theirs on sunday
    i did a round of golf in the rain
    hand the nuts round
    she lives just round the corner
    he lives in leeds now
    that cat's used up most of its lives
    some people have no lives
    i'm a bit short this month
    these sleeves are too short
    long story short, we missed the ferry
    how long have you had the beard
    it's a long way to come for crisps
    second term fees are due already
    half term can't come soon enough
    she's got an hourglass figure in that photo
    we lost the egg timer years ago
    the pizza needs another {duration}
    i put it in the microwave for {duration}
    i only sat down for {duration}
    she's gone off to study medicine
    he should be studying tonight
    those were her exact words
    i've got the exact same mug
    close the curtains, would you
    we live quite close to the station
    that was close, nearly had the vase over
    guess who i saw today
    guess how much these shoes were
    i'm on teams calls all day
    my team lost again at the weekend
    our team at work is down to three
    he does a little shuffle when he dances
    the playlist's on shuffle
    i never could shuffle cards properly
    we met a nice couple on the cruise
    give it a couple of days
    we've got a robot hoover now
    the bank's chat bot is useless
    my computer at work is older than this
    robots will have all our jobs
    the settings on my oven are a mystery
    my options were soup or soup
    {player} is already plotting
    look at {player} limbering up
    {player} has his game face on
    i'm going to be hopeless at this
    you said that last time and won
    whose phone is that buzzing
    i dropped my phone in the bath
    she's never off her phone
    phone your sister tomorrow
    what's the wifi password here
    it's on the back of the router
    hold it further from the code
    your screen's filthy
    i cracked my screen again
    too much screen time, that's his trouble
    did you see it in the paper
    we're out of kitchen paper
    keep the wrapping paper, it's nice
    paper plates were a good idea
    printer ink costs more than champagne
    did you send auntie a card
    my card got declined at the garage
    i can't see why she stays with him
    i can't see the telly from my bed
    you can't see the sea from their flat
    where have my reading glasses gone
    can you keep a secret
    the secret is a bit of nutmeg
    stop looking over my shoulder
    no peeking, {player}
    who brought the box of chocolates
    there's a box of tissues behind you
    is that real cream
    are those flowers real
    i bought it in the sale
    that board is for the cheese
    the original film was much better
    i'm so bored of my commute
    swap seats with me, i'm in the draught
    i'll swap you a green one for a toffee
    i swapped my shift to be here
    can you switch the lamp on
    we switched energy companies
    they're moving to bristol in may
    move your elbow
    put the dip on the side
    i've nothing against her personally
    the girls had a sleepover
    the kids have been up since five
    grown ups get the comfy chairs
    our quiz team had a terrible name
    we came last at the pub quiz
    we're going to destroy you
    you lot are going down
    dream on, {player}
    don't let me down, partner
    married twenty years and he can't read my mind
    {player} and {player} are always whispering
    {player} and {player} went to school together
    {player} and {player} came by bike
    well played, everybody
    good game, {player}
    i can't believe we lost that
    we were robbed
    {player} will be unbearable now
    beginner's luck, that was
    i let you win, obviously
    my cheeks hurt from laughing
    that was closer than i expected
    somebody take a photo of the score
    i'm putting that in the group chat
    don't gloat, it's not attractive
    shake hands, you two
    never again am i sitting next to {player}
    say that again and you're walking home
    the boxing rematch is on pay per view
    another beer, anyone
    try something else from the cheese board
    he got a new game for his birthday
    she quit her job last month
    did you say goodnight to the kids
    the baby's finally gone to bed
    we called it a day after two hills
    say bye to your mum for me
    is there enough for seconds
    does the bus still stop outside
    i'll have to stop at the shop tomorrow
    ooh, look at her face
    that's not a happy face
    he's got a hard one, you can tell
    {player} has gone pale
    why are you laughing already
    don't say it out loud
    turn your phone away from us
    has anyone seen the pencil
    this pen's run out
    use the back of that envelope
    give him some room
    move the table so she can act
    stand where we can see you
    eyes shut, everyone
    you can do it, {player}
    come on, team, concentrate
    we need this one
    remember, i'm slow, keep it simple
    is the rice ready yet
    i'm never ready for mondays
    next door have got a puppy
    who's next for the loo
    go and let the dog out
    let's go to that new place sometime
    i need a new bank card
    i got a card from the dentist
    he's got a different car every year
    i read it on the train
    i've seen it twice, it's brilliant
    he failed art, you know
    she did drama at college
    this should be entertaining
    is it a horse
    is it some kind of bird
    a dog, a wolf, a fox
    a house, a shed, a castle
    swimming, diving, drowning
    something to do with cooking
    is it an animal
    is it a person
    is it a film
    two words
    first word
    sounds like
    bigger, smaller
    a man with a hat
    a woman on a bicycle
    umbrella, mushroom, jellyfish
    a ladder, a railway, a zip
    toothbrush
    a snowman
    washing machine
    fishing, you're fishing
    brushing a horse
    climbing a mountain
    a very angry chicken
    is that a leg or a tail
    what on earth is that
    that looks like a potato
    which way up is it
    draw something else
    stop pointing at the same bit
    tapping it doesn't help
    do the first bit again
    what's the round thing
    why has it got five legs
    that's a bit rude, {player}
    i can't look, it's too funny
    you're getting warmer
    nearly, keep going
    no, the other thing
    not that, think bigger
    sort of, but longer
    you use it in the kitchen
    it's what you wear in winter
    you find it at the seaside
    it's the opposite of that
    we had one on holiday
    your dad's got one in the shed
    it goes round and round
    you put it on toast
    think of weddings
    it's like a boat but smaller
    oh, what's it called
    it's on the tip of my tongue
    i know this, i know this
    hurry up, the sand's running out
    faster, draw faster
    don't give up, {player}
    don't you dare pass
    never give up, never surrender
    a mountain pass
    boarding pass
    is it a bus pass
    passing a ball
    pass the parcel
    passport
    a foul smell
    is it foul weather
    a football referee
    a red card
    birthday card
    a credit card
    solving a puzzle
    a detective solving a crime
    a new born baby
    new year's eve
    a stop sign
    an alarm clock
    a game show host
    giving up smoking
    cheating at cards
    have you got it in the fridge
    i got it at the market
    she got it from her mother
    they'll never get this
    they haven't got a clue, bless them
    i know what it is and it's not our turn
    shh, don't help them
    this is painful to watch
    somebody film this
    mind the lamp, {player}
    he's going to pull a muscle
    how was that a giraffe
    that's obviously the neck
    i was doing the ears
    why didn't you just draw a wheel
    i'd never have guessed that
    oh, now i see it
    that's going on the fridge
    picasso would be proud
    worst mime i've ever seen
    you deserve an oscar
    how did you get that from a circle
    you two are telepathic
    my ears are ringing from the shouting
    everyone yelled at once
    you screamed right in my ear
    the neighbours must think we're mad
    who ate the last spring roll
    who had the lemonade
    whose crisps are these
    {player} ate all the cashews
    {player} got a parking ticket today
    {player} said it would rain
    {player} was first in the buffet queue
    it was me who broke the gravy boat, years ago
    we did the lakes last summer
    that was us in the photo, believe it or not
    nobody told me it was fancy dress
    nobody makes trifle like gran
    no one's touched the salad
    none of us can sing
    give her some credit, she's only six
    my credit rating is shocking
    he's claiming it on expenses
    i guessed she was pregnant weeks ago
    did they ever solve that murder
    problem solved, i found the opener
    time passes so quickly
    i got the crossword out this morning
    that milk smells foul
    he was in a foul mood all day
    correct me if i'm wrong, but that's my drink
    it's only a game, calm down
    deep breaths, {player}
    we're catching up, you know
    they're miles ahead
    plenty of time to turn it round
    that yellow line is cursed
    i hate the drawing ones
    i'm much better at explaining
    my knees aren't made for miming
    i need a sit down after that
    is it hot in here
    open a window, somebody
    top me up while you're there
    careful, that plate's hot
    these nachos are addictive
    what's in this dip
    can i have the recipe
    it's only from the freezer
    i'm on the orange juice
    has anyone got change for the driver
    i'll send you the money later
    you've got something on your chin
    there's crumbs all down the sofa
    don't feed the dog crisps
    is he allowed on the furniture
    get a cloth, quick
    it's fine, it's an old carpet
    put salt on it
    excuse me, that was the fizzy water
    can i borrow a jumper
    what a bunch of weirdos i've been dealt
    where do they find these people
    my whole hand needs therapy
    i wouldn't date any of mine
    oh, this one's priceless
    wait till you meet this lot
    hold your cards up, i can see them
    stop reading my cards, {player}
    {player} is taking this very seriously
    {player} takes ages in restaurants too
    we're growing old here, {player}
    she's got that scheming look
    he's grinning, that's a bad sign
    i'd make a terrible matchmaker
    i introduced those two, you know
    my aunt ran a real marriage bureau
    my parents met through a lonely hearts ad
    this is tinder for pensioners
    it's like blind date on the telly
    how did you two meet again
    we met at a bus stop
    i had a hamster called {client}
    i went to school with a {client}
    {client} is such an old fashioned name
    you don't meet many called {client} these days
    {client} sounds like my dentist
    {client} reminds me of my ex
    {client} is basically {player}
    {player}, you're {client} in ten years
    i swear {client} lives on our street
    i picture {client} in a cardigan
    i bet {client} has a lot of cats
    {client} definitely still lives at home
    {client} has a shed, i guarantee it
    imagine {client} at christmas dinner
    oh, bless {client}
    good grief, {client}
    {client} is a legend
    who wrote {client}, that's genius
    {client} needs a hobby, not a date
    {client} needs a good haircut
    my mother would adore {client}
    {client} could be his mum
    {client} has been single for a reason
    somebody give {client} a hug
    i'd go for a pint with {client}
    {client} should have a tv show
    i can't stop laughing at {client}
    the way it pronounces {client}
    isn't there a song about {client}
    our plumber's called {client}
    we had {client} last week as well
    {client} turns up in every game
    i've got a client like that at work
    my client cancelled this morning
    i've a meeting with a client at nine
    take a napkin with that
    i'll take the bins out later
    i have to pick the kids up at eight
    stop picking at the icing
    they live at number {number}
    we got the number {number} bus
    i was number {number} in the queue
    she's a size {number} shoe
    he's turning {number} in march
    have you got her number
    it's a nice place they've got
    their place is tiny
    any news on the house
    any more of those little sausages
    whoever made this cake is a genius
    age is just a number
    you don't look your age
    at my age you stop counting
    how's the new job going
    it's a job to park round here
    good job you brought a coat
    my only hobby is sleeping
    he needs a cheaper hobby
    can we change the topic, i'm eating
    politics is a banned topic tonight
    your aim with that peanut was terrible
    my aim is to retire by sixty
    looks aren't everything
    nobody cares about {trait} in real life
    i married for {trait} and look at me
    {player} would lie about his {trait}
    my {trait} would scare anyone off
    imagine putting your {trait} in an advert
    she never asked about my {trait}
    the pitch was waterlogged on sunday
    we pitched the tent in a bog
    i've got a sales pitch on thursday
    she's got perfect pitch
    did you get her a present
    that was a present from my aunt
    i hate giving presentations
    who presents that baking show now
    have i introduced you to my sister
    i always mute the adverts
    that advert with the dog makes me cry
    i'll help myself, thanks
    we painted it ourselves
    we always do our own sandwiches
    the host is funnier than you, dad
    it's got some cheek, this computer
    did it really just say that
    who writes these jokes
    it should be on the radio
    it makes them all sound so tragic
    that's one way of putting it
    that's a polite word for unemployed
    ladies and gentlemen, feast your eyes
    he's tall, he's charming, he has his own teeth
    she's a woman of many talents
    this man owns his own ladder
    she loves long walks and short arguments
    he may not look like much
    she's been hurt before, so be gentle
    he's a bit shy at first
    and wait, it gets better
    did i mention the boat
    he's done a lot of travelling
    she's done with bad boys
    he finished top of his class
    she's ready to settle down
    he's ready for love at last
    all he wants is a quiet life
    that's not all, she also bakes
    and the next thing you should know
    at the end of the day he's loyal
    she's never finished a crossword
    he cooks, he cleans, he cries at films
    think of the holidays they'd have
    you won't find better at this price
    one careful previous owner
    a heart of gold under all that leather
    you should sell used cars, {player}
    you're making that up
    that's not on the card, is it
    laying it on a bit thick
    i'm almost tempted myself
    keep a straight face if you can
    do the accent again
    {player} missed his calling
    what a load of flannel
    ooh, the suspense
    decisions, decisions
    i wouldn't want to be in your shoes
    no pressure, {player}
    remember who drove you here
    remember who made your dinner
    i'll give you a chocolate if you're nice to me
    bribery is so undignified
    stop batting your eyelashes
    don't fall for it, {player}
    he's bluffing, look at his ears
    she always goes red when she fibs
    beggars can't be choosers
    you can't choose your family
    we still haven't chosen the tiles
    it took us a month to choose a sofa
    there's too much choice in supermarkets
    good choice of wine, by the way
    i chose the wrong shoes for today
    anyone but me can do the washing up
    i wouldn't rule out snow
    not the good glasses, use the others
    {client} and {client} should start a band
    {client} and {client} in one room, imagine
    {client} would eat {client} alive
    i wonder what {client} has for breakfast
    {client} is going to be heartbroken
    don't cry, {client}
    there's someone out there for {client}
    {client} is the same age as dad
    my first boyfriend was just like {client}
    {player} has a crush on {client}
    {player}, isn't {client} your type
    {player}'s face when {client} came up
    {player}'s dog is called {client}
    {player}'s car is blocking the drive
    {player}'s lasagne is famous
    is that {player}'s coat on the floor
    i'm drinking {player}'s by mistake
    opposites attract, they say
    love is blind, and deaf too
    there's a lid for every pot
    my gran married a man twice her age
    they said we'd never last
    i need a hat for the wedding
    their wedding had a chocolate fountain
    the best man's speech went on for an hour
    somebody really did object at my cousin's wedding
    money's no object for them
    what's that object on the shelf
    i love it when they shout objection in films
    she watches courtroom dramas all day
    would anyone object to some music
    does anyone mind if i take my shoes off
    there was a protest in town today
    i did a couch to five k challenge
    pass the crisps down
    could you pass me a coaster
    pass that to {player}, would you
    we passed your house on the way
    {player} passed out on the sofa last time
    {player} passes our door every morning
    {player} objects to pineapple on pizza
    my gym pass has expired
    these brownies are perfect
    your garden's looking lovely
    your curry is better than mine
    mine's the one with the lipstick on
    mine's a lager if you're going
    my oven's way better than the old one
    is the match on tomorrow
    has anyone got a match for the candle
    your socks don't match
    nobody ever replaces the loo roll
    nobody's perfect
    everyone's fine at home, thanks
    what happens if you microwave an egg
    what happened at the end of that series
    what did the new boiler cost
    he never thinks about the consequences
    i wouldn't risk that prawn
    we played risk until four in the morning
    ooh, it's kicking off
    fight, fight, fight
    here comes the drama
    get the popcorn
    this is better than the soaps
    {player} looks personally offended
    friendship over, apparently
    it's going to be a quiet drive home
    they have absolutely nothing to talk about
    but they both love the outdoors
    he'd bore her to tears
    she'd have him tidied up in a week
    twenty years is nothing at that age
    a vegan and a butcher, think about it
    who'd do the cooking
    where would they even live
    she wants children and he wants a motorbike
    you haven't heard his other qualities
    you're only saying that because it's yours
    that's not an argument, that's an insult
    let me finish my point
    i'm not done with you yet
    i haven't even started
    hear me out
    and another thing
    you've had your say, now listen
    oh, come off it
    what do you know about romance
    you took me to a car wash on our first date
    objectively, he's a catch
    with respect, that's nonsense
    i was on the debating team, you know
    did you see the debate on telly
    we're still debating whether to move
    dinner's nearly ready, by the way
    i've had enough cheese for a year
    they've finally finished the bypass
    you need to move on from him
    did you vote in the local elections
    how much did you tip the driver
    they expect a huge tip in america
    we took the old sofa to the tip
    his bedroom is a tip
    any tips for growing tomatoes
    here's a tip, never buy white carpet
    don't tip your chair back
    the asparagus tips are the best bit
    i bet it rains tomorrow
    i bet you forgot the bins
    grandad bet on the horses every saturday
    i lost a tenner on the grand national
    my money's all gone on the car
    i was backing out of the drive and hit it
    they're our local rivals
    sibling rivalry never ends
    he thinks he's the chosen one
    we all had the flu in february
    we all went to the same school
    everyone says the sequel is rubbish
    everybody else got a pudding
    {player} says the motorway's shut
    {player} and {player} say hello to your mum
    {player} thinks the moon landing was fake
    {player} isn't drinking this month
    {player} doesn't eat mushrooms
    the rest of them are coming on sunday
    i need a rest after this week
    give it a rest, {player}
    i'll have the same wine as before
    we've got the same birthday
    it's all the same stuff in different packets
    my sister said the same about her builder
    neither of my kids eats vegetables
    stop copying my homework, she said
    don't look at me, make your own mind up
    i'm not telling you what i think
    you're sweating, {player}
    you'll regret that
    brave, very brave
    drum roll, please
    come on, come on, come on
    get in
    ha, told you so
    oh, you're kidding me
    who'd have thought it
    true love at last
    that's brutal
    ouch, that's got to hurt
    back you go, {player}
    i should have trusted my gut
    i wish i'd kept my mouth shut
    why do i always listen to you
    that barometer has no soul
    grandpa used to tap the barometer every morning
    my pulse is racing
    my watch says my pulse is {number}
    lentils are pulses, aren't they
    we'd score about {number}, wouldn't we, love
    i'd give this wine a {number}
    it finished {number} {number} on saturday
    the kids are {number} and {number} now
    somewhere between {number} and {number} people came
    i need to fix the tap
    can you fix my zip
    they got my order wrong again
    i took the wrong exit
    you've got the wrong end of the stick
    what's wrong with the cat
    your jumper's on the wrong way round
    i misheard that song for years
    that's not what your mother told me
    autocorrect changed it to duck
    tell me about your holiday
    tell them about the goat, {player}
    how old is your youngest now
    remind me to take the chicken out
    remind me who's married to who in your family
    the candidates this year are all useless
    who's on the guest list
    what's on offer at the supermarket
    did you set the oven timer
    he's a real old timer
    that clock's ticking is so loud
    the dog had a tick last week
    i jump every time it goes bang
    our old bomb ran out of batteries
    these cards smell of the attic
    somebody's drawn on this one
    there's a raisin in the box
    the die's gone under the sofa
    roll it on the table, not the floor
    who's bent all the corners
    we use a button for the missing piece
    i always have the green pawn
    the lid's held on with tape
    this cost twelve marks back then
    the print on these is tiny
    hold it under the lamp
    i got a letter from the council
    my spelling has always been awful
    read me that text again, what did she say
    you're holding it upside down
    give the wheel a proper turn
    it's a bit stiff, don't force it
    line the cards up first, love
    save some room for pudding
    the vet saved his leg in the end
    they carried on dancing till dawn
    what a carry on that wedding was
    finish your peas first
    i'll finish the ironing tomorrow
    we left off the anchovies for you
    the series continues in the autumn
    i had to restart the router twice
    wipe your hands before you touch that
    he's thrown away my good scissors
    forget the diet, it's saturday
    we scrapped the old van
    the new neighbours seem nice
    i can't remember what i had for lunch
    you wore that shirt last time too
    was that before or after your operation
    it feels like only yesterday
    we really must do this more often
    when were we last all together
    yes, mum, i'll ring you back
    no, darling, not before dinner
    yes, you can have one more biscuit
    no, the bathroom's the second door
    yes, it's decaf
    no sugar for me, {player}
    yeah, we drove up on friday
    nope, never been to portugal
    okay, sweetheart, go and get teddy
    sure, borrow it as long as you like
    the kids play outside till it's dark
    she's in the school play
    play something decent on the speaker
    let's have a takeaway next time
    let's do brunch one sunday
    how about a walk in the morning
    we fancy greece this year
    i'm in the mood for something sweet
    put the kettle on, someone
    he's game for anything
    it's a game of two halves
    we had game pie at the pub
    {player} lost a tooth playing {game}
    the box of {game} is holding up my shelf
    my teacher let us play {game} on fridays
    there was a man on the radio talking about {game}
    {player} still talks about winning {game}
    we took your advice about the mattress
    whatever you cook is always nice
    it's up to the landlord, really
    some random bloke waved at me
    the one with the blue door is theirs
    that'll do for the gravy
    my gran only spoke {language} at home
    the satnav got stuck in {language}
    what's the word for hedgehog in {language}
    he proposed in terrible {language}
    do you still speak any {language}, {player}
    {person} rang while you were out
    {person} is having twins
    {person} did our bathroom
    is {person} still with that pilot
    you remember {person}, with the boat
    {person}, {person} and {person} were in my year
    her dog's called {person}, of all things
    my boss keeps calling me {person}
    i used to think {player} was called {person}
    {player} looks just like {person} off the telly
    {player} has grown so tall
    there's no stopping {player} near a buffet
    {player} has been here twice this week
    what a pretty name, where's it from
    is that with one l or two
    it's a family name, i think
    write your name on your cup
    they've changed the name of the pub
    the players all get paid too much
    we were {number} for christmas dinner
    the table only seats {number} really
    that's it, the dog's had the ham
    that's the lot from the allotment
    we're all getting older
    just us and the mosquitoes, it was
    the car park was completely full
    someone's missing a glove
    we forgot the pudding in the car
    hang on to your fork
    wait till you hear what she did
    one more week and i'm on holiday
    two more sleeps till my birthday
    i had to knit the whole sleeve over again
    clear a space for the pizza
    cross your legs, there's a queue
    delete that photo, i look awful
    the usual crowd were at the pub
    go back for your umbrella tomorrow
    we came back a different way
    as a rule i don't eat after eight
    the five second rule applies
    he explained the whole plot in the cinema
    teach me that card trick later
    can you show me how you fold those napkins
    we're beginners at salsa
    i'm a bit rusty on the guitar
    we figured it out from a video
    he never listens to instructions
    i've forgotten my pin again
    how does your air fryer work
    i haven't a clue what to get him
    we've been there loads of times
    it's easier than it sounds, honestly
    you'll love it, it's so silly
    pay attention, {player}, there'll be a test
    {player} will still ask afterwards
    the concert starts at half seven
    ladies first with the cake
    who went first at the dentist
    be gentle with the kitten
    don't be so hard on yourself
    he's so fussy about his eggs
    the judges were harsh on that singer
    i like mine medium rare
    standard class was packed
    we had {number} rounds of toast
    he lasted {number} rounds with the champion
    a cat has nine lives, they say
    lifeguards save lives every summer
    we got knocked out in the semi final
    i'm the last one standing at every party
    i'll just have a quick look at the oven
    she's had it cut really short
    my brother ran a marathon
    the full english was enormous
    i'm on the top bunk
    it's in the bottom drawer
    what's the technical term for that
    they're not on speaking terms
    the second one was a girl
    you need the exact change for the bus
    they're very close, those sisters
    the shop closes at ten
    near enough everyone was ill
    the lift was stuck for {duration}
    boil it for {duration}, no more
    i can plank for {duration}
    there's sand in everything since the beach
    a study says chocolate's good for you
    there are {number} teams in his league
    mix it with a bit of tonic
    i always mix up the twins
    we split the bill in the end
    the cabinet reshuffle was on the news
    my brother and his husband just got a dog
    add a bit of lemon to it
    he dances like a robot
    the computer ate my essay
    i hope it doesn't hold grudges
    do you think it gets bored of us
    phones were attached to the wall in my day
    i left my phone in a taxi once
    no phones at school now, apparently
    she's got a paper round
    rock, paper, scissors for the armchair
    they've put a big screen in the pub
    i got the holiday photos printed
    my hands are freezing
    give me a hand with these plates
    i can't see him agreeing to that
    nothing's showing at the cinema
    my mind's gone blank today
    take my word for it
    can i have a word later
    he played with the box more than the toy
    we've got our own chickens now
    bring your own towel, they said
    it's the real thing, from italy
    we did a house swap with a dutch family
    she traded her car in
    he's been transferred to the night shift
    {player} moved in with {player} last spring
    {player} works with {player} now
    {player} beat {player} at squash
    i'd put {player} on a diet
    the band was called something daft
    we call him the professor
    they call themselves foodies
    he's supported the same team all his life
    which side of the bed do you sleep on
    do you want a side of chips
    we should get matching shirts
    high five, partner
    team talk, everybody huddle
    i carried this whole team
    i blame the pencil
    three years running, that is
    where's my trophy
    there's no prize, {player}
    nobody likes a sore loser
    it's the taking part that counts
    you did really well, sweetheart
    i haven't laughed like that in ages
    the bit with the penguin finished me
    we're going to cornwall again
    play that song again, i love it
    it's a different world now
    i fancy a change of curtains
    the shop was shut when we got there
    did you turn the oven off
    that's enough sweets, young man
    it was a late night on thursday
    thanks for the lift, by the way
    are you leaving those crusts
    i haven't packed for tomorrow yet
    the party's on the twelfth
    roll your sleeves up, {player}
    stretch first, you're not twenty
    she's counting on her fingers
    what's he muttering about
    the clock on the cooker's wrong
    ready meals are so salty
    i've got an idea for her birthday
    it went in one ear and out the other
    a lighthouse, a rocket, a candle
    are you a tree
    are you milking something
    riding a camel
    ironing, vacuuming, mowing the lawn
    an astronaut on the moon
    spaghetti, worms, shoelaces
    is it something you eat
    is it alive
    do we own one
    king, queen, crown, princess
    a pirate ship
    changing a tyre
    changing a nappy
    a ticket inspector
    a traffic jam
    a time machine
    the finish line
    a skipping rope
    a card trick
    the next door neighbour
    a score board
    a pause button
    a help desk
    a quitter, a loser, a runner
    you blow into it
    they live in very cold places
    doctors use it to listen
    the second half is a colour
    say what you just said but shorter
    put the two together
    forget that bit, look at this
    it's not a banana, stop saying banana
    we already said dog
    is the arrow important
    are those waves or hair
    i thought you were having a fit
    in what world is that a bicycle
    you had one job, {player}
    i was about to say that
    i was thinking it, does that help
    the sheer panic in his eyes
    keep that drawing, i want to frame it
    us and them, it's always the same at christmas
    our side of the street gets the sun
    nobody move, i've dropped a contact lens
    {player} had it last winter, terrible cough
    {player} guessed my password once
    they got there just before the rain
    we didn't get the house in the end
    it never arrived, i got a refund
    i gave up on that series
    {client} sounds exhausting
    {client} would get on with your dad
    {client} probably irons socks
    do you reckon {client} snores
    i hope {client} finds happiness one day
    {client} is what happens if you don't do homework
    i'm dressing as {client} for halloween
    my driving instructor was the image of {client}
    there's a {client} in every office
    we had a lodger like {client}
    i keep calling {client} the wrong name
    i'd read a whole novel about {client}
    {client} would never survive our family
    {client} on a dance floor, can you picture it
    my nan would have chased {client} with a broom
    i feel quite protective of {client}
    they really stitched up {client} with that advert
    my lonely heart needs more wine
    they offered me a window seat
    i'll put the cheese on the table
    put your drink down before you laugh
    we bought a bureau at the auction
    he's a trained mediator, you know
    i'd never get picked in real life
    i was always picked last for football
    what would your advert say, {player}
    good sense of humour, own van
    i'd swipe left on my own husband
    my worst date brought his mother
    she met hers on the internet
    they've been engaged for eleven years
    he's already on his third wife
    i'd rather stay single
    is it too late to become a nun
    romance is dead
    and they say the young are picky
    my objection to camping is the camping
    the vicar forgot their names
    speak up, nan can't hear you
    no complaints about the hotel, mind
    the doctor says it's fine
    it stands out a mile, that hat
    let it go was on all through the car journey
    i'm sitting out in the garden tomorrow if it's nice
    i tipped the whole jar in by mistake
    the waiter didn't deserve a tip
    it's just the tip of the iceberg
    she's backing up her laptop
    he's always had a thing for underdogs
    the original recipe has raisins
    me too, i'm starving, {player}
    same here, ours leaks when it rains
    what do i owe you for the pizza
    what do you get a man who has everything
    how much did you lose on that diet
    this game knows too much about marriage
    {player} is creeping up on us
    how did {player} get so far ahead
    i've been on this space all night
    slow and steady wins the race
    my pawn's getting dizzy
    the computer's beating all of us
    even the robot has better taste than you
    that's more than we'd get, dear
    they'll be divorced by easter
    invite us to the wedding
    aw, that's actually quite sweet
    well, that was a waste of a good dentist
    i need a drink after that
    whose coat is this on the bed
    who's nicked my lighter
    the bottle opener's on the windowsill
    who put this song on
    oh, i love this one, it's a banger
    the next bus isn't till half past
    your flat's so much bigger than ours
    how much rent do you pay for this
    someone's been sick in the bath
    the loo door doesn't lock, by the way
    help yourself to the dips
    i'm never drinking tequila again
    did anyone bring a corkscrew
    we've run out of tonic
    there's more tinnies in the esky
    chuck us a cider, {player}
    who ordered the one with pineapple
    the delivery guy's lost again
    i'll send you a tenner for the pizza
    mind the candle with your sleeve
    that's my mug you're drinking out of
    i quit the gym in february
    she left him at the airport, apparently
    he's back with his ex, did you hear
    they're on a break, whatever that means
    did you score with that lad from work
    what was the score in the rugby
    arsenal were winning till the last minute
    the pies got flogged on friday
    mayo will never win it, god love them
    my landlord's put the rent up again
    the boiler's been broken since october
    upstairs are way louder than us
    it's quieter out on the balcony
    the tube's faster than a cab at this hour
    my wifi's slower than my nan
    i had to skip lunch today
    we found that sofa in a skip
    can you undo this knot for me, {player}
    i'm on repeat prescriptions now, how old am i
    i've had that album on repeat all week
    there was this really awkward pause
    i sent my resume to about forty places
    house rules, shoes off at the door
    turn left at the chippy and it's the blue door
    it's your turn to do the bins
    there's a hint of lime in this
    he can't take a hint, that one
    why did you cut your fringe
    {player}, you absolute legend
    {player}, you're such a melt
    {player} is half cut already
    {player} is absolutely locked
    look at the state of {player}
    {player} has gone bright red
    good on you, {player}
    fair play to you, {player}
    get in, {player}
    you jammy sod
    you eejit
    you great galah
    {player} thinks she's on mastermind
    {player} went to uni for this
    three degrees and he can't spell
    {player} always plays to win
    {player} flipped the monopoly board at christmas
    never play cards with {player}
    {player} takes this far too seriously
    {player} has been practising in the shower
    {player}, your fly's undone
    {player}, you've got hummus on your chin
    {player}, is that a new top
    {player}, your phone's buzzing
    {player}, budge up a bit
    {player}, you're sat on my scarf
    {player} owes me a pint
    {player} still owes me for the festival
    {player} is moving to melbourne in the spring
    {player} has joined a choir, can you believe it
    {player} left his keys in the door again
    {player} is back at college in september
    {player} never turns up on time
    {player} is louder than the speakers
    {player} and {player} came in the same shirt
    {player} and {player} used to go out
    {player} was named after a racehorse
    i sat next to {player} at the wedding
    i've known {player} since we were four
    trust {player} to think of that
    that's so typical of {player}
    don't encourage him
    don't mind her, she's always like this
    he's a dark horse, isn't he
    she's a gas woman
    you're a bad influence, you are
    it's got a posh voice, hasn't it
    it sounds like my satnav
    it sounds like the woman at the self checkout
    he's a cheeky so and so, this host
    it's definitely got it in for me
    it's got better manners than you
    is it listening to us all the time, do you think
    where did you get this thing, {player}
    my brother would love this
    does it run off your laptop
    i wonder who does the voice
    it's cleverer than my last boss
    it doesn't get my accent half the time
    alexa never understands me either
    they'll be taking our jobs next
    it said that with such attitude
    did you hear what it called me
    i like how it says my name
    it's quite funny for a computer
    this is actually a good game
    this is better than the pub quiz
    i haven't laughed this much in ages
    i'm sweating, why am i sweating
    this game ends friendships
    we played this at a hen do once
    we had the plastic one as kids
    ours had no batteries so dad did the ticking
    i'm usually good at word games
    i'm better at this sober
    i peak after two pints
    i'm more of a trivia person
    i got wordle in two this morning
    games night was a good shout
    we should do this more often
    we should get this for your mum
    it's all fun and games till someone cries
    it's only a game, {player}
    winning isn't everything, pet
    the winner does the washing up
    loser buys the chips
    i never win anything, not even raffles
    i won a ham once
    rules were never his strong point
    she makes up her own rules at home
    we're a very competitive family
    nobody tell my students about this
    what a way to spend a saturday
    who wants the last roast potato
    pass the gravy down, would you
    is there any more crackling
    the beef's a bit overdone, sorry
    these yorkshires have risen beautifully
    eat your carrots, then you can get down
    elbows off the table, young man
    there's trifle or there's crumble
    custard or cream, {player}
    just a sliver for me, dear
    i couldn't eat another thing
    i'll have to undo my belt
    sprouts always repeat on me
    who's for seconds
    leave room for the pavlova
    the lamingtons are from the school fete
    will you have a cup of tea, ah you will
    there's a bit of brack in the tin
    milk and two sugars, ta
    this tea's stewed
    use the good cups
    put a coaster under that
    mind, the plate's hot
    don't feed the dog at the table
    the cat's on the worktop again
    there's a terrible draught in here
    shall i put the big light on
    is the heating on, i'm roasting
    did you turn off the immersion
    it's coming on to rain
    there's a grand stretch in the evenings
    it's meant to hit forty on tuesday
    the garden could do with a drop
    your roses have done well this year
    the slugs had all my lettuces
    i must give that hedge a trim
    your grandad's been in the shed all morning
    where did i leave my glasses
    have you taken your tablets
    my hip's playing up again
    i'm seeing the consultant on thursday
    the doctor says i've to slow down
    i'm a bit slower on the stairs these days
    you've grown again, haven't you
    you're the image of your father
    come and sit on nana's knee
    how's school, are you behaving
    here's a pound, don't tell your mother
    in my day we made our own fun
    we had one telly and it took a minute to warm up
    we played whist every sunday after chapel
    your grandfather cheated at dominoes for fifty years
    i met your nan at a dance in ballarat
    we came over on the boat in sixty two
    ten pounds, the passage cost us
    we didn't have a phone till i was married
    you could leave your door open then
    a loaf was ninepence
    i left school at fourteen
    i joined the navy at seventeen
    he was called up in fifty one
    they called me ginger in the army
    her real name was margaret but she was always peg
    we were going to call you nigel
    all our names began with m
    my mother had nine kids and no washing machine
    we were five to a bed
    the nuns would have had a fit
    father murphy gave a very long sermon
    do you know who's dead
    you remember her, she had the post office
    it was a lovely funeral, all the same
    she's been on her own since he passed
    he lives alone with eleven budgies
    they've knocked down the old baths
    that was all fields once
    it's a coffee shop now, of course
    we used to go to skegness every year
    remember when the caravan rolled into the dam
    tell them about the goat, grandad
    oh, not the goat story again
    he tells it differently every time
    it was a wednesday, no, a thursday
    to cut a long story short, we missed the ferry
    and that's why we don't go to rhyl
    i've still got the photo somewhere
    look at the hair on you there
    that's your auntie on the left
    she won a beauty contest at butlins
    he had a trial for leeds, you know
    my father never said a word at dinner
    children were seen and not heard
    we kept hens all through the war
    i had a motorbike before your mother came along
    those were the days
    where does the time go
    it seems like only yesterday
    you young ones don't know you're born
    can i have a biscuit, nana
    i've got a wobbly tooth
    look, i can touch my nose with my tongue
    my teacher's having a baby
    i got a sticker for spelling
    i'm the fastest in my class
    we're doing the romans
    why is grandad's nose hairy
    why do dogs have wet noses
    when's my birthday
    can i sleep over at yours, nana
    i don't like the skin on it
    he's got more than me
    that's my seat, i was there first
    stop picking your nose
    leave your sister alone
    use your fork, please, darling
    say thank you to your gran
    what do we say when we burp
    have you washed your hands
    put your jumper back on
    have you done your homework for tomorrow
    no screens at the table
    take your earphones out when nan's talking
    you can have one, not a handful
    we'll see, ask your father
    i won't tell you again, young lady
    there'll be tears before bedtime
    she's overtired, that's all
    he was up at five, the little monkey
    kids are so expensive
    the kids have swimming on monday
    adults get the comfy chairs
    it's eight pounds for adults and kids go free
    the whole family's had that cough
    i can't keep that kitchen clean
    nobody says that any more, mum
    my phone's on two percent
    everyone else is allowed to go
    i need a lift on friday
    can i have a sip of your shandy
    i've got mocks next week
    it's not a phase, gran
    are you going out after this
    there's a lock-in at the crown
    the queue for that club is insane
    i've not brought my id
    whose round is it when we get there
    i got the last round in
    shall we split a cab
    it's surging, it's forty quid
    i'm gasping for a kebab
    is maccas still open
    i'd murder a spice bag
    we got chips on the way home and i dropped them
    i lost a shoe in the taxi
    i woke up in croydon
    i'm still hanging from thursday
    i'm doing dry january, starting monday
    it tastes like cough mixture
    who brought the goon
    this prosecco's warm
    is this anyone's drink
    that's the ashtray, don't drink that
    down it, down it
    to the happy couple
    happy birthday, you old git
    who's that bloke by the fridge
    i thought he came with you
    she's a friend of my flatmate's
    how do you two know each other
    what do you do for work, then
    i'm in between jobs at the minute
    my manager keeps booking meetings about meetings
    i've got a new starter on my team
    we lost three people last month
    i've got no leave left till april
    i'm back in the office on tuesdays
    i'm switching energy supplier
    we switched to oat milk
    have you watched the new series yet
    no spoilers, i'm only on episode two
    who won bake off in the end
    the ending was a total cop out
    i've deleted the apps again
    he said he was six foot
    she left me on read for a week
    he never called me back
    ring me when you get in
    text me your address
    there's a free seat by the radiator
    we got free seats at the cricket once
    save my seat on the train tomorrow
    grab a cushion and sit on the floor
    this chair's got a wonky leg
    shove over, you're hogging the sofa
    who's got a charger for an iphone
    what's the wifi password, {player}
    take a photo of us
    oh, delete that, i look awful
    do it again, i blinked
    put it in the group chat
    smile, nan
    the battery on this is shocking
    i've cracked my screen again
    what time's your train, {player}
    how long's the drive back to cork
    how long does the chicken need
    how long have you two been together
    how much time do you get off at christmas
    how many sleeps till the holidays
    how far along is she now
    who's playing at the g on saturday
    what games did you get for the xbox
    he's always on that new game of his
    the rematch is in vegas, apparently
    can you recommend a plumber, {player}
    describe him, was he tall
    what's your new place like
    tell us about your holiday, {player}
    what's the story with you and that nurse
    we should talk more, you and me
    he talks less since he retired
    she could talk for england
    you should join our five a side
    are you joining us for christmas
    leave the plates, i'll do them later
    i'm taking the jacket back, it's too small
    the returns policy is a joke
    i'm making progress with the spare room
    it doesn't tally with what she told me
    ah, stop, you're killing me
    get out, she never did
    shut up, that's amazing
    go away, really
    you're joking me
    would you credit it
    fancy that
    isn't that marvellous
    oh, bless
    ah, the poor pet
    that's gas
    that's deadly
    that's heaps good
    that's mint, that is
    how good's that
    i can't even
    i'm dying
    oh, my sides
    oops, sorry, was that your foot
    whoopsie daisy
    ow, that's my funny bone
    ugh, what's that smell
    that was the dog, honest
    phew, it's warm
    brr, my hands are like ice
    la la la, how does it go
    i've had that tune in my head all day
    this cork won't budge
    come on, you stupid jar
    there's always one left in the packet
    oh, look, a robin
    there's a huntsman on the ceiling
    someone's car alarm's going
    next door have got a new puppy
    next year we're going to portugal
    the dinner's nearly ready
    i was ready an hour before him
    wait till you hear this
    hold my hand, it's freezing
    the bus stop's moved again
    do you need a hand in there, mum
    can you help me shift this table later
    she's been a great help since the operation
    i can't help laughing at him
    it doesn't help that he snores
    the helpline kept me on hold an hour
    hang your coat on the banister
    hang on to the receipt
    we hung about for ages outside
    give me a break, you ate six
    i'll break that mug one day
    they carry on like an old married couple
    it only just fit as carry on
    he does go on about his bike
    she keeps going to that same hairdresser
    history repeats itself, doesn't it
    it's all repeats on the telly now
    i said pardon and he just walked off
    never again, not with ryanair
    she skipped a year at school
    we used to skip in the street with a washing line
    you're next for a wedding, {player}
    the next size up was too big
    ready salted or cheese and onion
    it's only a ready meal, don't get excited
    as a rule i don't eat pudding
    he's got an old score to settle
    my credit score's in the bin
    the milk's on the turn
    she had a funny turn in tesco
    it turned out nice after all
    what's done can't be undone
    actions speak louder than words
    it's a much quieter street than the last one
    the slow cooker's changed my life
    that clock's ten minutes fast
    he's fast asleep, look at him
    i'm trying to quit vaping
    he quit his job to make cheese
    we had a lovely time, left on the monday
    there's half a quiche left
    we went round and round the ring road
    pop round whenever you like
    i don't know why i bought it
    i haven't a clue what to get him for his birthday
    there's a crossword clue i can't get
    i'm game for a swim tomorrow
    this pie's a real winner
    i'm only two behind you, {player}
    {player} is running away with it
    look at {player} with no cards, so smug
    {player} is collecting cards like stamps
    you could play patience with that lot
    i've got enough cards to wallpaper the loo
    i'm going backwards here
    i'm last, as per usual
    at least i'm beating grandad
    nan's wiping the floor with us
    beaten by a seven year old
    it's neck and neck
    it's anyone's game
    i'm making a comeback, just watch
    enjoy it while it lasts
    it's all tactics, this
    nul points for the united kingdom
    i'm on my last life, pray for me
    cats have nine lives, i've got one
    life's too short for ironing
    you've got a point there, {player}
    what's your point, though
    he's got six points on his licence
    i've loads of points on my clubcard
    she got five hundred points in the leaving
    did you send {player} a birthday card
    give {player} a hug, she's losing
    give {player} a biscuit
    give {player} some room
    give {player} a top up
    take one and pass the box round
    move the lamp back a bit
    i'm looking forward to the cake
    your jumper's on backwards
    the clocks go forward next week
    {player} should be on countdown
    {player} is on nights this week
    {player} lost a stone, doesn't he look well
    there's no space in the fridge
    my card got declined in lidl
    it's back to square one with the builder
    it wants an answer, grandad
    you answer it, you're nearest
    don't all shout at once
    it's very polite, always checking
    it double checks more than my mother
    it sounds worried about us
    it thinks we're talking to it
    look what you've started, {player}
    who set it off this time
    that was you and your big mouth
    careful what you say round it
    it's like my bank, are you sure, are you sure
    it's waiting, look
    she said yes, they're getting married in june
    he never takes no for an answer
    i can't say no to cheesecake
    yes, mum, i've eaten
    yes, i got it in the sale
    yes, he's still with the council
    yeah, she's my cousin
    yeah, it's a bit spicy
    aye, it was bitter out this morning
    no, that's my glass, yours is the tall one
    no, the other cupboard
    no, we went to crete, not corfu
    no sugar for me, i'm sweet enough
    no wonder you're cold in that
    no one told me it was fancy dress
    nah, he's from perth originally
    sure look, the weather's been shocking
    sure, she's only twenty
    of course the train was cancelled
    okay, who's had my chips
    right, where's that tea towel
    all right, trouble, what are you after
    fine weather for ducks
    go ahead and eat, it's getting cold
    go on, have another scone
    please don't wipe that on the curtain
    don't touch the oven, it's hot
    leave it, rex, drop it
    cancel the milk while we're away
    they've confirmed the flights at last
    that's right, she married a dentist
    absolutely chucking it down out there
    definitely get the blue one
    i do like a nice bit of ham
    aw, it sounds sad that we might go
    it's clingier than my ex
    it doesn't want to be put back in the drawer
    poor thing, it's got nowhere else to be
    is that the time already
    what time do you call this
    are you driving or am i
    did we bring a coat for her
    whose shoes are these in the hall
    take some leftovers with you
    bring the tub back next time
    i'll wrap you up some cake
    give my love to your mother
    watch the step on your way out
    the outside light's gone again
    the last tram's usually packed
    you can crash on the sofa if you like
    there's a spare toothbrush somewhere
    who's helping me tidy in the morning
    look at the state of this carpet
    there goes the deposit
    {player} always says one more and stays till four
    {player} takes an hour to say goodbye
    {player} is yawning her head off
    you've set me off yawning now
    we'll stop for petrol on the way
    we're stopping at my sister's over easter
    has the rain stopped
    he never stops eating
    i can't stop thinking about that pie
    it's the end of the road, past the church
    the end of that film had me in bits
    i finished my book last night
    finish your drink, it cost a fortune
    quitters never win, my dad used to say
    she slept right through the night
    enough cheese for an army, there
    i never know what to wear to these things
    i'm not sure this ham's still in date
    i don't know where he gets it from
    i don't know how you drink that
    i've no idea where my keys went
    i can't decide between the green and the grey tiles
    dunno what he sees in her
    maybe it's in the car
    maybe we'll get a dog in the summer
    god knows what's under that sofa
    who knows what she paid for it
    we're in two minds about the extension
    it depends on the traffic at dartford
    i think it was nineteen seventy four
    let me think where i put the candles
    not sure i like this wine
    perhaps she's stuck at work
    hard to say how old he is with that beard
    i haven't the foggiest how the oven timer works
    {player} can never make his mind up
    {player} takes twenty minutes to pick a sandwich
    look at her face, she's really thinking
    you can hear the cogs turning
    it's not a trick question, {player}
    it's hardly life or death
    all eyes on you
    he looks like he's doing long division
    ask the audience
    she's doing her thinking face
    you'd never make a judge
    this is why we can never pick a restaurant
    it took us a year to choose a sofa
    he was like this at the altar
    don't let them bully you, nan
    stop whispering in her ear
    he's trying to bribe her with crisps
    i'll remember this at christmas
    choose wisely, my child
    the tension's unbearable
    who's for tea and who's for coffee
    is there a queue for the loo
    it's the second door on the left
    you have to jiggle the handle
    we're out of loo roll
    bring the crisps back with you
    grab me a beer while you're up
    has anyone got a filter
    it's baltic out on that balcony
    the kettle takes forever
    is that the pizza or the police
    tell him it's flat four
    say sorry to the neighbour from me
    put salt on it, it lifts the stain
    white wine gets out red, doesn't it
    where do you keep the dustpan
    mind the glass, you've no shoes on
    i'll wash if you dry
    where does this dish live
    the dishwasher's full
    shall i cut the cake now
    have we got any matches
    somebody get the lights
    i need to stretch my legs
    i'm back at the physio on wednesday
    we're just back from tenerife
    the back garden's a swamp
    put it back in the fridge
    they went back to galway in the end
    is she back from the hospital yet
    where were you on friday, {player}
    where were we living when she was born
    where did you get to on your walk
    are the potatoes ready, love
    the taxi app says nothing's nearby
    is the baby still down
    i'll just check on the oven
    carry this through for me
    carry on like that and you'll have no pudding
    continue straight past the servo
    they've resumed the roadworks on the bypass
    play resumes at eleven if it's dry at lord's
    i start the new job on the third
    let's go to the coast next weekend
    go and find your brother
    the kids are playing in the sprinkler
    it's nice and peaceful without the ticking
    it's just sitting there, waiting
    do you think it gets bored
    does it mind being paused, i wonder
    i wish i could pause my children
    i wish you had a mute button
    nobody touch the laptop
    don't put your drink next to the computer
    i'm using this time to think of words
    no looking things up in the break
    i saw you googling, {player}
    {player} is taking ages
    what's {player} doing in there
    has {player} fallen in
    {player} has got talking to someone
    someone go and fetch {player}
    we're still missing two
    they're still outside smoking
    nan's still in the kitchen
    he said two minutes ten minutes ago
    she'll be back when she's back
    while we're waiting, did i tell you about the van
    so anyway, how's your mum
    so what happened with the interview
    as i was saying, the roof needs doing
    go on, you were telling me about the wedding
    and then what did he say
    that reminds me, i've got your dish
    before i forget, are you free on the ninth
    did you ever hear back about the flat
    have you booked anywhere for the summer
    we're thinking of doing the camino
    flights to sydney are daylight robbery
    it's eleven hours ahead, so we ring on sundays
    she's got a lovely place near the beach
    he's doing his farm work for the visa
    they're expecting in march
    it's twins, apparently
    i've started running, don't laugh
    i've signed up for pottery
    is this homemade
    you must give me the recipe
    it's just a packet mix
    these are dangerously moreish
    who's eaten all the purple ones
    there's only bounties left
    it's a sewing tin, there's no biscuits in it
    dunk it quick or you'll lose it
    that's a proper cup of tea
    ah, that's better
    quick, quick, quick
    think, man, think
    spit it out, {player}
    say something, anything
    it's you, nan, it's you
    {player}, wake up, it's on you
    the clock's ticking, mate
    it's going to go off on you
    it's going to blow, i can feel it
    oh, i can't watch
    my heart's going like the clappers
    it's getting faster, isn't it
    it's like the crocodile in peter pan
    please not me, please not me
    don't you dare send it my way
    keep it over that side
    take your time, {player}, no rush at all
    she's doing it deliberately
    he's gone blank, look
    she's frozen
    rabbit in the headlights
    there's loads, {player}
    there's such an obvious one
    you're literally sitting on one
    you had one for breakfast
    look around the room, love
    i've got three lined up
    i've got a brilliant one for my go
    nobody take mine
    oh, you stole mine
    that was going to be mine
    now i've got to think of another
    no whispering, you two
    stop mouthing it at her
    no clues from the sofa
    shush, let her think
    give the child a chance
    you can do it, sweetheart
    sound it out, darling
    deep breaths, grandad
    nearly, keep thinking
    i know one, but i'm not telling
    ooh, good one
    where did you pull that from
    get you with your long words
    someone's swallowed a dictionary
    that was quick
    that was close
    just in the nick of time
    by the skin of your teeth
    phew, that's it away from me
    oh no, it's nearly back to me
    we're flying through these
    we're on a roll
    we're running dry here
    it's easy when it's not your go
    they all come to me afterwards
    my head's completely empty and it's not even my turn
    i'm glad i'm not next
    the dog's hiding from the ticking
    the cat's staring at it
    watch the glasses, you're flailing
    don't throw it, pass it
    you nearly had my eye out
    stop jiggling the table
    you're spilling it everywhere
    she's screaming already
    why are you standing up
    he's pacing now
    wash your mouth out
    where did she learn that
    he gets that from your side
    trust you to lower the tone
    i've got the giggles now
    i've got hiccups
    somebody pat him on the back
    i need a new card for the bus
    my new bank card still hasn't come
    she makes her own cards, you know
    i got a lovely card from your auntie
    that coat must have cost a bomb
    his bedroom looks like a bomb's hit it
    the old car still goes like a bomb
    i got a bath bomb in the secret santa
    did you answer your mother's text
    somebody answer that door
    {word}, of all things
    oh, {word}, of course, why didn't i think of that
    i was about to say {word} myself
    i had {word} ready and all
    only {player} would say {word}
    the way he shouted {word}
    she said {word} with such confidence
    say {word} again in that accent
    i haven't heard {word} in donkey's years
    we'll put {word} on your headstone
    that's you nicknamed {word} for life
    my nan had a {word} in the front room
    we had a {word} when we lived in hull
    i saw a {word} on holiday once
    i nearly bought a {word} last week
    they had a {word} in the middle aisle
    i could do with a {word}
    now i really fancy some {word}
    i'm allergic to {word}, funnily enough
    there was a programme about {word} the other night
    how do you say {word} in irish
    {word} came up in the pub quiz
    what made you think of {word}
    who taught you {word}, clever girl
    that's a big word for a little boy
    you learn something new every day
    every day's a school day
    good word, grandad
    she does the cryptic every morning, you know
    he reads the dictionary on the toilet
    i'm saving that for scrabble
    i'm stealing that for next time
    parking round here is a challenge
    i do like a challenge
    she did that ice bucket challenge
    we watch university challenge and get none
    i never saw the appeal of golf
    we gave to the lifeboat appeal
    he appealed his parking fine and won
    she can count to twenty in french
    i've lost count of the biscuits i've had
    don't count your chickens
    you can always count on {player}
    i'm counting the days till friday
    does wine count as one of your five a day
    i did ten thousand steps, if the shopping counts
    what's that object on your shelf
    her dad objected to the wedding
    it wasn't me that scratched the car
    that wasn't my idea, the wallpaper
    i never said i'd cook
    i didn't say a word to her about the party
    we had that for tea on tuesday
    we had that carpet for thirty years
    i've had that cold as well
    a word in your ear later, {player}
    he's a man of his word
    she always has to have the last word
    word gets around in a village
    the ref was a disgrace yesterday
    var has ruined football
    that was never lbw
    he was miles offside
    it's not fair, she's got the comfy chair
    the fair's coming to the common
    there's something wrong with the fridge
    we took the wrong exit at swindon
    you're not allowed to park there on sundays
    here we go, it's all kicking off
    ooh, handbags
    i'll get the popcorn
    order, order
    all rise for judge {player}
    the power's gone to her head
    look at him, he thinks he's a barrister
    this is like judge judy
    it's the scrabble incident all over again
    we didn't speak for a week after that
    uncle's still not over it
    now, now, no squabbling
    can we not have a row on a sunday
    keep your hair on
    don't get your knickers in a twist
    he's spat the dummy
    she's giving out now
    you two are as bad as each other
    look at {player} sweating
    {player} is doing the puppy eyes
    that's his guilty face
    she always goes pink when she's bluffing
    he's got a terrible poker face
    you'd argue with a signpost
    you should have been a solicitor
    he did one term of law and never lets us forget
    she was a teacher for forty years, mind
    once a headmistress, always a headmistress
    where's the big dictionary gone
    it's propping up the bed
    my phone's got no signal in here
    the print's too small for me
    whose side are you on, you're my wife
    i'll cut you out of the will
    et tu, {player}
    i'm staying well out of this
    i'm just here for the snacks
    this is the best bit of the game
    i love it when they argue
    people have got divorced over less
    we're grown adults shouting about vegetables
    i had jury duty last spring
    the jury took four days
    they're in a dispute over the fence
    did you vote in the end
    the vote's on thursday at the school
    the trains are on strike again
    he got a strike and fell down the lane
    let him have the last sausage
    give it to the dog, he'll eat anything
    let it stand for ten minutes before you carve
    throw it out, it's gone mouldy
    is a jaffa cake a biscuit, though
    it's scone, it rhymes with gone
    jam first, you heathen
    it's a potato cake, not a scallop
    it's a bap where i come from
    they call it a hot press over there
    thongs means something else here, mate
    americans spell everything wrong
    english is a daft language
    i before e, except when it isn't
    i was always hopeless at spelling
    autocorrect has ruined me
    oh, that made me jump
    jesus, mary and joseph
    i nearly had a heart attack
    i jump every single time
    there goes my drink
    that's woken grandad
    the dog's shot under the table
    ha ha, unlucky
    hard luck, pet
    bad luck, old bean
    sucked in
    rest in pieces
    he's been blown to smithereens
    a minute's silence for the fallen
    we hardly knew you
    oh, that's brutal
    gutted for you
    i had one on the tip of my tongue
    now i can think of loads
    typical, i've just thought of one
    it's always me, isn't it
    i knew it was about to go
    that was a narrow squeak
    i got rid of it just in time
    never mind, darling, it's only pretend
    don't cry, you did really well
    chin up, there's a good lad
    have a sweetie, you'll feel better
    your face when it went off
    i wish i'd filmed that
    she actually ducked
    {player} had the flu last week
    {player} had it coming, the smug git
    {player} had the salmon and i had the steak
    {player} had a mullet in year nine
    {player} held the baby at the christening
    {player} was holding court in the kitchen
    that's {player}'s glass, not yours
    that's {player}'s coat on the floor
    is that {player}'s car outside
    give {player}'s plate to me, i'll take it out
    it was {player} who introduced us
    it was {player}'s birthday on monday
    who had the remote last
    the milk's gone off
    my alarm went off at five
    ooh, it's noticed you, {player}
    you've been told off by a laptop
    busted
    that's so passive aggressive
    it's like netflix, judging you
    even the computer's worried about you
    it's taking the register now
    the shame of it
    my teacher used to ask me that
    are you still playing golf, {player}
    is he still playing for the under twelves
    she's still playing the fiddle on fridays
    that song's still playing in my head
    is that film still playing at the odeon
    are you still living in brixton
    is there still tea in the pot
    still or sparkling
    sit still while i do your plait
    it's still raining
    he's still got all his own teeth
    i'm still full from lunch
    i'm here till the fourteenth, then back to brisbane
    we've been here nine years in may
    here, have a napkin
    here's your tea, dad
    i'm in on wednesday for the gas man
    i'm out of clean socks
    she's gone blonde, have you seen
    he's gone vegan
    the lettuce has gone a bit sad
    my leg's asleep
    i was awake half the night
    he was absent more than he was at school
    absence makes the heart grow fonder
    stop playing with your food
    the printer's playing up
    the fuse has gone in the hall again
    where's the fuse box in this place
    it needs a thirteen amp fuse
    your father's got a very short fuse
    mum blew a fuse when she saw it
    we blew the fuses with the fairy lights
    i like your hair shorter
    it suits you longer
    she's only a bit shorter than me now
    the potatoes need a bit longer
    it took longer than we thought to get here
    i can't stay up like i used to any longer
    the trousers want taking up an inch
    long time no see
    it's a long way to go for a weekend
    the trains are back to normal on monday
    is it normal for a cat to eat olives
    nobody in this family is normal
    just normal tea, none of that herbal stuff
    my blood pressure's normal, the nurse said
    i'll have the usual, ta
    we both had the fish
    both of my knees are plastic
    cream and custard, i want both on mine
    they've both got their mother's nose
    i mixed my drinks, that was the mistake
    there's a bombay mix in the cupboard
    i kept all his letters in a shoebox
    we only get letters from the bank
    there's a letter from the school in her bag
    he's got letters after his name
    she can write all the letters of her name now
    she came second in her age category
    it was a category four cyclone
    we did a topic on volcanoes
    can we change the subject, i'm eating
    we had a lovely spell of weather
    she had a dizzy spell at bingo
    i need more time off work
    i've less time now i'm retired
    set the timer for the garlic bread
    i'm good at the food ones
    the letter ones always get me, funnily enough
    i always think of rude ones first
    that last one was a good laugh
    the book is on the table
    there is a lamp beside the bed
    our house has three bedrooms
    the kitchen is small but bright
    the windows are open
    my room is on the second floor
    there are two chairs in the garden
    the cat sleeps under the stairs
    we keep the towels in this cupboard
    the carpet is brown
    a mirror hangs in the hall
    the garage is behind the house
    they live in a flat near the river
    the roof is made of slate
    he is painting the fence
    she waters the plants every morning
    i make my bed before breakfast
    we clean the bathroom on saturdays
    the keys are in my pocket
    the clock is above the fireplace
    their sofa is very comfortable
    the washing machine is broken
    my neighbour has a red door
    the lift is out of order
    this building is a hundred years old
    my father is a bus driver
    her mother works in a bank
    i have two brothers and a sister
    his uncle lives in canada
    our grandparents have a farm
    my cousin is taller than me
    the baby has blue eyes
    her husband is a good cook
    they have been married for ten years
    my aunt wears glasses
    their daughter is learning to walk
    he looks like his grandfather
    my sister is afraid of spiders
    we visit our relatives in august
    his wife comes from spain
    she is an only child
    my nephew collects stamps
    the family eats together in the evening
    how many cousins do you have
    my best friend has curly hair
    the old man has a white beard
    she is kind and patient
    he was born in a small village
    my parents met at university
    i get up at seven o'clock
    she has a shower every morning
    he brushes his teeth twice a day
    we have lunch at noon
    they walk to work
    i usually read before bed
    she never drinks coffee
    he often misses the bus
    the shop opens at nine
    the bank closes at half past four
    today is wednesday
    tomorrow is the first of may
    there are twelve months in a year
    a week has seven days
    february is the shortest month
    it is a quarter to six
    my birthday is in november
    the meeting lasted two hours
    yesterday i stayed at home
    last night we watched a film
    next week she will fly to rome
    he always arrives early
    sometimes we eat in the garden
    what do you do at weekends
    when does the library open
    the sun is shining
    it often rains in april
    it snowed heavily last winter
    the sky is grey today
    a cold wind is blowing
    summer is my favourite season
    the leaves fall in autumn
    there was a storm during the night
    it will be cloudy in the north
    the roads are icy
    take an umbrella with you
    the temperature is below zero
    fog covers the valley
    we saw a rainbow over the hill
    spring comes late in the mountains
    the nights are warm in july
    the lake freezes in january
    what is the weather like in india
    the river flooded the fields
    it has not rained for weeks
    the moon is full tonight
    the stars are very bright
    the sun rises in the east
    lightning struck the old tree
    the air is fresh after the rain
    i would like a glass of water
    the soup is too salty
    she is peeling the potatoes
    we need eggs and flour
    bread is made from wheat
    lemons are sour
    he does not eat meat
    there is some cheese in the fridge
    how much sugar do you take
    the waiter brings the menu
    could we have the bill, please
    i have booked a table for two
    this restaurant serves fresh fish
    cut the onion into small pieces
    boil the rice for twelve minutes
    add a little salt and pepper
    bake the cake in a hot oven
    children need plenty of milk
    these apples are not ripe
    my favourite fruit is the peach
    they grow their own tomatoes
    the coffee smells wonderful
    we had chicken for dinner
    she bought a loaf of bread
    honey is sweeter than jam
    how much is this shirt
    these shoes are too tight
    i am looking for a winter coat
    do you have it in a larger size
    the changing rooms are over there
    she paid in cash
    here is your receipt
    the market is busy on fridays
    a kilo of oranges costs two pounds
    the supermarket sells almost everything
    he spent all his money
    this bag is cheaper than that one
    the bakery is opposite the chemist
    she is wearing a green dress
    he put on his gloves
    my socks are wet
    the jacket is made of leather
    that hat suits you
    i have lost a button
    wool keeps you warm
    they are saving for a new car
    the price includes delivery
    gold is more expensive than silver
    i left my wallet at home
    the customer is waiting at the counter
    the train leaves from platform four
    a return ticket to york, please
    the plane landed on time
    where is the nearest post office
    go straight on and cross the bridge
    take the second street on the right
    the museum is next to the park
    the station is ten minutes away
    we travelled by ferry
    my suitcase is very heavy
    show your passport at the desk
    the hotel has a swimming pool
    i would like a single room
    breakfast is served until ten
    they spent a week by the sea
    she sent me a postcard
    have you ever been to japan
    we got lost in the old town
    the bus stops outside the hospital
    he rides his bicycle to school
    the traffic is bad in the morning
    you must wear a seat belt
    the car needs new tyres
    this road leads to the castle
    the journey takes three hours
    tourists come from all over the world
    the guide speaks four languages
    we put up the tent near a stream
    the map is in the rucksack
    the beach was crowded
    the ship sails at dawn
    our flight was delayed
    the taxi driver was friendly
    a tunnel runs under the city
    the cathedral has two towers
    there is a fountain in the square
    the streets are narrow
    london is a large city
    canberra is the capital of australia
    ireland is an island
    the nile flows through egypt
    brazil is in south america
    the desert is hot and dry
    the mountain is covered with snow
    many people live near the coast
    the village has only one shop
    wales has many castles
    the pacific is the largest ocean
    switzerland has no coastline
    the border is closed in winter
    the teacher writes on the board
    the pupils are sitting at their desks
    open your books at page twelve
    she is studying chemistry
    he passed his driving test
    the lesson begins after lunch
    i have forgotten my pencil
    maths is his best subject
    the students wear a uniform
    we learn french at school
    her handwriting is very neat
    the exam was quite difficult
    they are writing an essay
    the library has thousands of books
    he borrowed my ruler
    the school year ends in july
    she wants to be a doctor
    my brother is an engineer
    nurses work long hours
    the farmer drives a tractor
    a pilot flies aeroplanes
    the postman delivers letters
    the mechanic repaired the brakes
    she works in an office
    he earns a good salary
    the factory makes furniture
    i have an interview on monday
    the manager is on holiday
    they employ fifty people
    she answered all the emails
    the printer has no paper
    he retired last year
    my colleague sits by the window
    the report is almost finished
    we signed the contract yesterday
    the company was founded in glasgow
    she applied for a new job
    the baker starts work at four
    firefighters are very brave
    the secretary took a message
    he is speaking on the telephone
    the computer is on the desk
    i have changed my password
    she saved the file
    the newspaper arrives at eight
    we listen to the radio in the car
    the programme is about whales
    he posted the parcel
    write your address on the envelope
    the dog is barking
    cows eat grass
    birds build nests in spring
    the horse jumped over the gate
    elephants have long trunks
    a spider has eight legs
    fish live in water
    the farmer keeps sheep and goats
    bees make honey
    kangaroos carry their young in a pouch
    the mouse ran into a hole
    the ducks are swimming on the pond
    a tortoise moves slowly
    a cheetah is faster than a lion
    bears sleep through the winter
    the rabbit has soft fur
    some snakes are dangerous
    the hen laid an egg
    oak trees grow very tall
    the roses are in bloom
    plants need light and water
    the forest is dark and quiet
    we picked berries in the wood
    i have a headache
    she has caught a cold
    he broke his arm
    the dentist looked at my teeth
    take this medicine after meals
    you should drink more water
    my throat is sore
    the patient is feeling better
    exercise is good for the heart
    she has a high temperature
    the ambulance came quickly
    he hurt his knee
    we have ten fingers
    smoking is bad for your health
    the doctor listened to his chest
    i slept badly last night
    she washed her hair
    his hands are dirty
    vegetables contain vitamins
    the hospital is on the hill
    the earth goes round the sun
    ice is lighter than water
    iron is a metal
    she plays the piano
    he is learning the guitar
    we go swimming on tuesdays
    they play tennis in the park
    my hobby is photography
    i enjoy walking in the country
    she sings in a choir
    he draws very well
    the concert starts at eight
    the film was rather long
    we have tickets for the theatre
    the novel has a happy ending
    she is knitting a scarf
    he goes fishing with his son
    a football team has eleven players
    the match ended in a draw
    she won a gold medal
    he runs five miles every day
    the children are flying a kite
    they built a sandcastle
    the boy kicked the ball
    the girl is riding a pony
    we danced all evening
    the band comes from liverpool
    the painting hangs in the gallery
    the actor forgot his lines
    this poem is very famous
    the audience clapped loudly
    i prefer jazz to rock
    can your brother ski
    she invited us to her wedding
    we decorate the tree in december
    he gave her some flowers
    the guests arrived at six
    they sang a traditional song
    the king lived in a palace
    the romans built many roads
    the war ended long ago
    the bridge was opened in nineteen thirty
    people once travelled by horse
    the fire destroyed the town
    the queen ruled for many years
    the coins were found in a field
    paper was invented in china
    the president gave a speech
    the police caught the thief
    someone has stolen my bicycle
    the judge entered the court
    the election is in the autumn
    the town has a new mayor
    if it rains, we will stay indoors
    if i were rich, i would buy a boat
    she has lived here since june
    i have never eaten oysters
    he had already gone when we arrived
    they were having dinner when the phone rang
    we used to live in the country
    i am going to paint the kitchen
    she said that she was tired
    he asked me where i lived
    the letter was written in pencil
    the windows are cleaned every month
    this is the man who sold us the car
    that is the house where i grew up
    although it was cold, they went out
    he stayed in bed because he was ill
    she is old enough to drive
    the box is too heavy to lift
    neither of my parents smokes
    both answers are in the back of the book
    you must not walk on the grass
    visitors should report to reception
    he might come by train
    she can speak a little italian
    we ought to write to them
    i wish i had a bigger garden
    he is interested in history
    she is good at chess
    they are proud of their son
    i am used to the noise
    the parcel has not arrived yet
    she has just washed the floor
    he will have finished by friday
    we have been waiting since noon
    it is easy to make an omelette
    there is nobody in the office
    everybody likes the new teacher
    somebody has left a scarf
    this pen is mine
    those boots are hers
    whose umbrella is that
    which dress did she buy
    where does your uncle work
    why is the baby crying
    how old is your dog
    how far is it to the airport
    who wrote this book
    what colour is your car
    does he like carrots
    did they enjoy the trip
    the woman is carrying a basket
    a man is standing at the corner
    the boys are climbing a tree
    two girls are sitting on a bench
    the driver is reading a map
    an old lady is feeding the pigeons
    the workers are digging a hole
    a boat is tied to the post
    the bottle is empty
    the glass is half full
    the knife is sharp
    the pillow is soft
    the water is deep here
    the rope is thick and strong
    this street is quieter than ours
    his voice is louder than mine
    the blue line is longer than the red one
    the slower train stops at every station
    she turned the key in the lock
    he turned off the tap
    the rain stopped in the afternoon
    the doctor repeated her advice
    the speaker paused and drank some water
    he helps his mother in the shop
    the next village is five miles away
    dinner will be ready soon
    every school has its own rules
    she got a high score in the test
    he never skips breakfast
    the child cannot undo his laces
    she left the office at five
    he returned the books to the library
    they joined a walking club
    we sat outside in the sun
    the old sailor lives alone
    she named her doll rosie
    the dog is called patch
    the winner received a silver cup
    the seats on the bus are hard
    the table is round
    he counted the coins carefully
    she wrote a card to her aunt
    the alphabet has twenty six letters
    adults pay the full fare
    the children are asleep upstairs
    she keeps her shoes clean
    the road continues to the coast
    he took a step backwards
    the soldiers marched forward
    the work is making good progress
    five and four make nine
    half of twenty is ten
    there are a hundred pence in a pound
    the room is four metres wide
    the parcel weighs two kilos
    she is thirty years old
    he lives at number sixteen
    about two thousand people work there
    the third house has a green gate
    a dozen eggs is enough for the cake
    he felt nervous before the exam
    she was surprised by the news
    they were tired after the walk
    i am pleased with my new shoes
    the little boy is shy
    she smiled at the baby
    he laughed at the clown
    we were sorry to miss the wedding
    my grandmother tells wonderful stories
    he apologised for being late
    she thanked the driver
    they shook hands
    he knocked on the door
    she opened the parcel carefully
    i dropped a plate
    he tied the boat to a tree
    she folded the sheets
    we moved the piano
    they planted a row of beans
    he lit a candle
    she poured the tea
    i hung the picture on the wall
    he swept the yard
    she sewed a patch on the sleeve
    we recycle glass and paper
    electric cars are becoming popular
    the wind turns the sails of the mill
    coal comes from under the ground
    cotton grows in warm countries
    the volcano is no longer active
    the tide is coming in
    smoke rose from the chimney
    the church bells ring on sunday
    the path follows the river
    the gate was locked
    the lights went out suddenly
    the grass is wet with dew
    the shadows grew long
    the harvest was good this year
    the fishermen came home at sunset
    who saved me a roast potato
    i saved you a seat, come here
    carry on like that and you'll go to your room
    did you ever finish that jigsaw
    we left off the sprouts this year
    she's been saving up for a van
    i never finished that series
    it remembers more than i do
    how does it know we played before
    was that the night the ceiling leaked
    last time {player} sulked for a week
    the keeper saved two penalties yesterday
    i only brought a carry on bag
    he started from scratch after the divorce
    i made the pastry from scratch
    is this a fresh bottle or the old one
    finish your carrots first
    who's been using my laptop
    it's got a memory like an elephant
    yes mum, i'll ring you tomorrow
    no, the blue mug's mine
    yes, two sugars please, {player}
    no thanks, i'm driving
    go on, have another slice
    nah, i had a kebab on the way
    aye, it was bucketing down
    yeah, she moved to perth
    no, he's her second husband
    oh yes, we had that wallpaper too
    the old one had a better handle
    are you going to continue with the pilates
    we picked up where we left off, after twenty years
    grandad's saved every newspaper since the war
    bin day's tuesday, isn't it
    scrape your plate before it goes in the sink
    who wiped the table with my scarf
    they scrapped the bus route
    i can't remember last sunday at all
    is that thing plugged in
    mind the cable, nan
    it sounds like the woman on the trains
    does it run on batteries
    is it listening to us now, that's creepy
    in my day we had a pack of cards
    did you see the game last night
    the game's on at four if anyone cares
    that pheasant was a bit gamey
    he's got no game whatsoever
    i'm game for a curry later
    we used to play rummy in the caravan
    monopoly ended my parents' marriage
    you pick the music, {player}
    any crisps left
    anything but that playlist
    choose a biscuit and put the lid back
    she picked the worst possible day to move
    that one's got a chip in it, use another
    that one there is my cousin
    this party's better than the last one
    the party next door has a smoke machine
    whose party is this actually
    i bombed my driving test twice
    that bath bomb turned me purple
    it cost a bomb, that kitchen
    your uncle was a punk, you know
    he had a green mohican at our wedding
    i did german at school and remember nothing
    her french is very good now
    my english teacher had a glass eye
    we had a lovely german couple next door
    do you speak any irish, {player}
    {player} always wants the loud one
    {player} only likes games she can win
    my brother had {game} when we were small
    we played {game} in a power cut once
    what do you fancy, {player}, red or white
    i'm easy, whatever's open
    surprise, i brought a pavlova
    take up knitting, it's very calming
    go back to sleep, grandad
    who's got the bottle opener
    budge up a bit
    shove the coats on the bed
    the buzzer's broken, they'll have to ring
    someone's at the door
    that'll be the pizza
    who ordered pineapple
    there's ice in the bath
    don't use that glass, it's got a candle in it
    the loo's second on the left
    the lock doesn't work, so sing
    how much rent do you pay
    the landlord's a nightmare
    we've had mould since october
    is that a real plant
    what's your name again, sorry
    have you met {player}
    {player} works with my sister
    {player} and {player} are late as usual
    i went to school with a {person}
    {person} from work is getting married
    did {person} ever text you back
    remember {person} from the chip shop
    poor {person} has had her hip done
    {person} and {person} have split up
    she's always calling me by the dog's name
    we had {number} for christmas dinner
    he's {number} next birthday
    the bus took {duration} to move an inch
    it needs another {duration} in the oven
    that's all the gravy there is
    that's the lot of the sausage rolls
    is that everyone's coats
    one more potato and i'll burst
    there's more trifle in the fridge
    any more for any more custard
    one more sleep till your birthday
    i've a list as long as my arm
    put bin bags on the shopping list
    she's on the waiting list for her knee
    take your feet off the sofa
    take that off the hob, would you
    remove your shoes, it's a new carpet
    same dress, different wedding
    it's the same every year with him
    he's done his back again
    back in a sec, need a wee
    start the dishwasher, somebody
    count the forks, we're one short
    who's playing centre half for them now
    nobody spells my name right at the coffee place
    it said your name like a disease
    ha, it thinks you're posh
    it can't cope with {player}'s accent
    you have to talk proper for it
    don't shout at it, dad
    you needn't lean in, it can hear you
    say hello to the computer, darling
    she's gone all shy
    sit up straight, you're sliding off
    do you want a cushion, nan
    is your hearing aid in
    he's turned it off on purpose
    i've got a driving lesson on monday
    how are the piano lessons going
    that'll teach you to wear white
    he never reads the instructions
    explain to your mother why you're late
    can somebody explain this stain
    i tried explaining offside to her
    rules are rules, no pudding till you've finished
    she rules that house with a rod of iron
    my flatmate has rules about the sponge
    you never listen anyway, {player}
    {player} will make up his own rules regardless
    shh, nan's trying to listen
    it does go on a bit, doesn't it
    lovely clear voice, though
    he'd make a good bingo caller
    i know, i know, i should ring her
    we know the people who bought it
    no need to bring anything next week
    yes please, just a small one
    go ahead and use the good towels
    i haven't a clue where i parked
    no idea, ask your father
    my dad was very strict about elbows
    the nuns were fierce strict
    she's on a strict diet till friday
    that's a generous helping
    he was always generous with the sherry
    very generous of you, with my wine
    is it normal for the fridge to do that
    just normal tea, none of that herbal
    go easy on the salt
    go easy, that's forty percent
    the referee was blind on saturday
    he never buys a round
    come round on thursday
    a round of toast would be nice
    the doctor does his rounds at ten
    she lives in ballarat now
    he lives on noodles
    that cat's used up all nine lives
    best day of our lives, that was
    you've had your hair cut short
    i'm a bit short till payday
    how long have you had that cough
    it's a long way to drive for a christening
    life's too short to peel grapes
    first term at uni nearly killed me
    she's in her second term now
    when does term finish, pet
    half term's come round quick
    the bus only takes exact change
    close the window, it's baltic
    we were very close as children
    that was close, nearly had the lamp over
    what time does the offy close
    she had an hourglass figure, your gran
    we had an egg timer shaped like a hen
    he's meant to be studying
    what are you studying, {player}
    grandad's hiding in the study
    what team do you go for
    our team got hammered
    i've a teams call at nine tomorrow
    she made the netball team
    put the playlist on shuffle
    shuffle along, make room for your aunt
    he can't shuffle cards to save his life
    a couple of beers and he's anyone's
    they're a funny couple, next door
    the robots will have all our jobs
    i was arguing with a bot at the bank
    my computer's been updating since friday
    don't start, {player}
    {player} started it
    who starts a barbecue in the rain
    the film starts at eight
    look at him stretching, it's not the olympics
    i'm warning you, i'm very competitive
    loser does the washing up
    i peaked at snakes and ladders
    has anyone seen my phone
    whose phone keeps buzzing
    put your phone away at the table
    she's never off that phone
    has anybody got a charger
    my phone's older than you are
    i dropped mine down the toilet at a festival
    is that the new one with three cameras
    pass me the paper, i want the crossword
    we're out of loo paper
    it was in the paper on friday
    he had a paper round at twelve
    paper plates, so no washing up
    there's a smear on your screen
    shut the screen door, the flies are getting in
    too much screen time, that child
    i need sunscreen just looking at that
    i can't see the telly with you there
    i can't see a thing when these steam up
    they're on your head, grandad
    did you send aunty a card
    my card got declined at the bar
    the secret is goose fat
    who left an empty box in the cupboard
    the cat prefers the box to the bed
    anything good on the box tonight
    it's not a real tan
    he bought it off a man in a pub
    wine from a box, very classy
    swap seats with me, i'm in a draught
    i'll swap you a strawberry one for a toffee
    i swapped shifts to be here
    they're moving to cork in the spring
    whose side are you on, mum
    it's on her father's side
    it's ireland against france next week
    the boys are out on the balcony
    the girls are doing shots in the kitchen
    the grown-ups are talking, sweetheart
    our quiz team came last again
    we're doomed with {player} on our side
    {player} and i share one brain cell
    married forty years and he can't read my mind
    you carried us last time
    team talk, everyone huddle
    we need a war cry
    don't fraternise with the enemy
    well played, everyone
    good game, good game
    i can't believe we lost to a six year old
    {player} is going to be unbearable now
    look at her smug face
    he's doing a lap of the coffee table
    don't cry, darling, it's only a game
    shake hands with your sister
    beginner's luck, that
    that's going in the family newsletter
    i've never won anything before
    my sides hurt from laughing
    i'm sweating, open a window
    he's quit his job, did you hear
    tell them again about the goat
    never again, i said, and here i am
    she's something else, your mother
    say goodnight to grandad, you're going up
    bye, {person}, safe home
    the night bus is an experience
    i'm done in after that walk
    are the spuds done
    is the kettle on
    who's for tea
    milk in first, you heathen
    there's a nice bit of fruit cake
    oh go on, a sliver
    the beef was lovely, mum
    who wants the wishbone
    these yorkshires have risen well
    are you ready for your exams
    dinner's nearly ready
    next door have got a hot tub
    next week we're at her mother's
    go and wash your hands
    look at his face, he's got a hard one
    she's gone white
    don't peek, {player}
    he's reading it like a gas bill
    hold it further away, nan
    oh, this should be good
    get your camera out
    somebody move the vase
    give her some room
    does this pen work
    use the back of the envelope
    i failed art, just so you know
    he was a tree in the nativity
    something to do with swimming
    he's digging, is he digging
    a man with a ladder
    it's a banana, it's a moon, it's a boat
    are you in pain or is that the clue
    is that a leg
    draw it bigger
    doing it harder doesn't help
    two words, is it
    sounds like what
    flying, bird, aeroplane
    brushing your teeth
    a kangaroo on a bike
    fishing, no, conducting
    a lighthouse, a candle
    snowman
    do something else, we don't get it
    oh, it's on the tip of my tongue
    the thing, the thingy, you know
    keep going, keep going
    warmer, warmer
    you'd find it in a shed
    it's what grandad does after lunch
    it's big and grey and lives in africa
    we went there on holiday
    the opposite of that
    longer than that
    think smaller
    hurry up, the sand's going
    come on, you lot, think
    that looks rude, {player}
    mind the light fitting
    he's going to do himself an injury
    i'm crying, i can't breathe
    how is that a giraffe
    that's the worst drawing i've ever seen
    why didn't you just do the ears
    i was obviously a penguin
    i'd never have got that in a million years
    pass us a tinny
    did she pass her test
    my bus pass has run out
    he passed out in the bath last time
    pass the parcel was brutal at her party
    i'm giving up chocolate for lent
    never give up, that's what grandad says
    this wine is foul
    foul weather we've been having
    he was in a foul mood all morning
    have you got it in a bigger size
    they never solved that murder
    problem solved, i found the corkscrew
    guess who i saw in town
    guess how much this cost
    who was it that rang earlier
    it was me that ate the last one, sorry
    nobody eats the coconut ones
    no one's touched my quiche
    my credit card's crying
    credit where it's due, that's good crackling
    that's us in the photo, in tenerife
    {player} has the reflexes of a sloth
    {player} just shouts every noun she knows
    you've got a very loud family
    you nearly took my ear off
    the neighbours must think we're being murdered
    turn the music down a notch, {player}
    oh, i love this one
    someone's been sick on the stairs
    who's smoking out the window
    mind the drinks
    oh no, all over the rug
    my dentist is the image of {client}
    i had an aunt just like {client}
    {client} needs a good wash, by the sound of it
    {player}, you'd go out with {client}
    i bet {client} irons his socks
    poor {client}, always the bridesmaid
    {client} has red flags all over
    i'm sure i've met {client} on an app
    {client} would eat him alive
    who comes up with people like {client}
    i feel a bit sorry for {client}
    {client} reminds me of our old postman
    we had a budgie like {client}
    {client} definitely owns a ferret
    you can just picture {client} in a cardigan
    {client} is a whole mood
    ha, {client}, what a legend
    {client} and {client} sound like a folk duo
    {client} wouldn't last a day in the outback
    there's a {client} in every village
    i sat next to {client} on a coach once, i swear
    does {client} remind you of anyone, dear
    {client} would get on with your father
    i'd love to see {client} dancing
    my mother would have had words with {client}
    {client} still lives with his mum, guaranteed
    god love {client}
    {client} is some character
    {client} has more of a social life than me
    nan's blushing about {client}
    grandad's jealous of {client}
    what a name for a grown man
    what's a punk, nanny
    what's a marriage bureau
    it's like tinder with paperwork
    we met at a dance in the parish hall
    your grandad wrote to me every week
    he proposed in a car park
    she turned me down twice
    we didn't have apps, we had the bus stop
    i've deleted all the dating apps
    my last date brought his mother
    he said he was six foot, he was not
    she ghosted me after the zoo
    i've a hand like a foot
    don't look at my cards, you
    stop leaning over, {player}
    my lot are all oddballs
    no wonder they're single
    hold your cards up, pet, we can all see
    i had a client shout at me on friday
    my clients never pay on time
    pick your coat up off the floor
    can you pick me up from the station
    stop picking at it
    what number bus goes past here
    i've lost her number
    we lived at number {number} for years
    is there any place to park round here
    take any mug you like
    how's the new job, {player}
    act your age
    at my age you don't buy green bananas
    he needs a hobby, he's under my feet
    she's got her father's nose
    his aim's terrible, ask the bathroom floor
    the pitch was waterlogged
    it was pitch black by four
    we pitched the tent on an ants' nest
    everyone pitch in with the dishes
    i've a pitch at work on monday
    did you get her a present yet
    he used to present the weather
    i hate that advert with the singing dog
    you should be in sales, {player}
    he could sell sand in the desert
    listen to her, she's loving this
    what accent is that meant to be
    she's a wonderful woman with her own teeth
    he's tall, he's solvent, he has a shed
    ladies, form an orderly queue
    this gentleman enjoys long walks to the fridge
    she may be eighty but she's got a motorbike
    he's a bit of a fixer upper
    you'll never be short of jam with this one
    behind that beard beats a heart of gold
    one careful owner, low mileage
    and wait till you hear about his hobbies
    she's shy at first but so are badgers
    you're making half of that up
    that's false advertising
    keep a straight face, go on
    well done, love, very good
    have you done your homework
    i like my steak well done
    what have you done to your thumb
    he's finished the whole bottle
    spoilt for choice with these puddings
    i didn't choose the curtains, they came with the flat
    take your time, nan, no rush
    ooh, the tension
    drum roll, somebody
    {player} is trying to bribe her with cake
    remember who gave you a lift
    i'm your favourite grandchild, remember
    she's enjoying the power
    it's like blind date, this
    he always picks his wife's
    don't pull faces, it's influencing
    anyone but me can do the bins
    the neighbours objected to the extension
    money's no object with him
    she watches too many courtroom dramas
    you'd make a good barrister, {player}
    {player} objects to everything, even breakfast
    dad objected to my first boyfriend
    my gravy's better than hers, don't tell her
    mine's a gin and tonic
    the book was way better than the film
    these roasties are perfect
    perfect weather for ducks
    who's got a match for the candles
    the match was rained off
    there'll be consequences if you wake the baby
    time passes so quickly at our age
    i've two free passes for the cinema
    ooh, fight, fight, fight
    this is how wars start
    but they both like cats, that's the point
    he's twice her age, be serious
    opposites attract, look at us
    she wants children and he wants a boat
    a vegan and a butcher, come off it
    you can't build a marriage on stamps
    they'd have nothing to talk about
    that's never stopped your grandparents
    you don't know the first thing about romance
    says the man who's been single since school
    let me finish, i'm not done
    hear me out, though
    that's not an argument, that's just noise
    think of the wedding photos
    he's got a steady job at least
    she'd have him trained in a month
    you're only saying that because he's yours
    love's got nothing to do with hobbies
    now, now, children
    did you watch the debate the other night
    no politics at the table
    your bedroom's a tip
    here's a tip, never lend him money
    i came last in the footy tipping
    she gave me a good tip for slugs
    it's tipping down out there
    i had a fiver on the grand national
    i bet it rains for the wedding
    you bet your life it was cold
    grandad lost his shirt on the dogs
    they've been rivals since the flower show
    have they chosen a name yet
    i need a rest after that lunch
    the rest of the cake's in the tin
    we all had the flu at new year
    everyone says that about dublin
    {player} says the trains are off
    {player} and {player} say the new cafe's good
    i've got the same top at home
    we're in the same boat, money wise
    he's coming to fix the boiler
    they sent the wrong size
    what's wrong with the dog
    we took a wrong turn at the roundabout
    i read it back and it made no sense
    what about your mum, how's she keeping
    none of the candidates came to our door
    my watch says my pulse is racing
    that barometer knows nothing about love
    ooh, get a room
    that's higher than me and your father
    i give it six months
    ouch, that's a cold fish
    there's hope for us all
    true love, that is
    i knew it, i knew it
    serves you right, {player}
    back you go, sunshine
    how am i still last
    even the robot's beating me
    the oven timer's going
    set a timer for the garlic bread, {player}
    that ticking goes right through me
    i nearly wet myself when it went off
    the dog's hiding under the table
    our old bomb ended up in the pond
    someone's drawn on the board
    we use a button for the yellow one
    i still think {word} was cheeky
    trust {player} to come up with {word}
    i haven't heard {word} since school
    all i could think of was {word}
    now i've got {word} stuck in my head
    who taught the child {word}
    we'll be laughing about {word} for years
    the way he screamed {word}
    {word} should be your nickname
    can i stay over at yours
    what time's the last tram
    i've work at seven, kill me
    i said i'd only have one
    have some water, mate
    you're a legend, you know that
    who invited him
    he's a friend of a friend
    she's in the kitchen crying about something
    are they together or what
    don't look now, but he's here
    i need some air
    is there a bottle shop still open
    we're out of mixers
    someone do a run to the corner shop
    get us some chewing gum while you're there
    whose vape is this
    i'm absolutely stuffed
    who's nicked my seat
    that's my drink you're holding
    sláinte
    happy birthday to you
    get in the photo
    delete that, i look like a thumb
    send it to the group chat
    what's the story with your man in the hat
    it was great craic altogether
    i'm wrecked, so i am
    she's giving out about the noise
    put the messages in the press
    will you have a cup, you will
    the immersion's been on all day
    ah stop, you're joking me
    isn't there a grand stretch in the evenings
    he's an awful eejit
    it's meant to hit forty tomorrow arvo
    chuck another snag on
    the esky's on the verandah
    there's a huntsman in the laundry
    i got swooped by a magpie again
    the mozzies are shocking tonight
    who's left their thongs in the doorway
    we stopped at the servo for a pie
    nanna made lamingtons
    he's chucking a sickie tomorrow
    i'm chuffed to bits for her
    it's proper nippy out
    the traffic on the ring road was murder
    the post office has shut, you know
    have you seen the price of butter
    your tomatoes are coming on
    the vicar's got a new bicycle
    my knee says rain
    haven't you grown
    you're the spit of your mother
    are you courting yet
    here's a pound, don't tell your mum
    can i get down now
    look, my tooth's wobbly
    nanny, why is your neck like that
    i'm not tired
    daddy said a bad word
    the baby's got hold of the remote
    who let the cat in
    he's snoring, bless him
    i was only resting my eyes
    bring my dish back this time
    we'll want to be off before it's dark
    text when you get in
    save some room for the crumble
    i saved her under the wrong name for a year
    the lifeguard saved him at bondi, he was mortified
    carry the plates out for your nan
    she can't carry a tune in a bucket
    i'll finish your wine if you don't want it
    the builders never finished the porch
    we began married life over a butcher's
    fresh air's what that boy needs
    there's fresh towels on the landing
    i lost all my photos when it crashed
    is that the laptop you got for college
    has it been on all week, think of the electric
    yes, they're real pearls
    no, that's salt, the sugar's in the other one
    yeah, i saw your story, looked amazing
    no way, she never said that
    of course you can borrow it
    absolutely freezing, that sea was
    sure, bring him along on friday
    not really, i only go for the sauna
    oh i do, i love a garden centre
    we did, we went in june
    he won't, he's too proud
    rather you than me, with that commute
    might as well open the other bottle
    don't bother with a coaster
    he's in the game shop every saturday
    two can play at that game, missus
    the game was up when she found the receipt
    what's your game, hiding the good crisps
    it went to extra time and penalties
    go and play in the garden till it's ready
    we saw a play about coal miners
    my stomach's playing up
    let's have a look at your ring
    let's do brunch some time
    i fancy the one in the green shirt
    we'll have the heating on in a minute
    put on a jumper if you're cold
    stick the telly on mute, dad
    {player} cried the last time we had {game} out
    my ex kept {game} and the air fryer
    {game} was all the rage at our school
    aunty once broke a tooth during {game}
    my niece is doing {language} at college
    he only knows swear words in {language}
    i had a pen pal who wrote in {language}
    that one's been on the shelf since easter
    that sounds like the ice cream van
    sounds like the washing's finished
    whatever happened to the fondue set
    whichever way you go there's roadworks
    some random bloke's asleep in your room
    it's up to her what she does with her hair
    what did the doctor recommend
    my name's on the milk for a reason
    we nearly called you {person}
    {person} was a very common name then
    there were three of them called {person} in my class
    is {person} still with the bank
    {person}, {person} and that lot went to ibiza
    i owe {person} twenty quid
    you'll never guess what {person} did
    we buried old {person} on tuesday
    {person} next door has a new hip
    {player}, your chips are going cold
    {player}, is that your jacket
    {player}, love, shut the door
    {player} has had a haircut, look
    {player} made the hummus
    {player} and {player} are wearing the same shirt
    {player} was such a fat baby
    {player} can't cook an egg
    {player} drove all the way from leeds
    {player} owes me a tenner
    oi, {player}, catch
    sit by me, {player}
    how's your mother, {player}
    you've sauce on your chin, {player}
    are you warm enough, {player}
    {player} is on the lemonade tonight
    i'm one of {number}, you know
    they've {number} grandchildren now
    it was {number} dollars for a coffee
    she's on the train at {number}
    only {number} people came to the meeting
    we walked {number} miles in the wrong direction
    i've been up {number} times in the night
    that's all i had in the house
    that's it, i'm buying a dishwasher
    nobody else in the office can work the copier
    everyone's getting married this year
    i want more gravy, daddy
    the more the merrier, i always say
    there's another bag of ice in the sink
    someone else can do the pans
    who else was at the funeral
    the guest list's up to two hundred
    i crossed her off my christmas list
    he's the same height as me now
    same time next week for the lift
    she's gone round the back for a smoke
    i want my tupperware back
    the names have worn off the photos
    he changed his name by deed poll
    it's not a cold, it's hay fever
    it's not purple, it's aubergine
    i said tuesday, not thursday
    he teaches geography in swindon
    the swimming lessons cost a fortune
    nan taught me to knit on that sofa
    i learnt to drive in a field
    we never had central heating
    i've never been to tasmania
    it's my first time in this part of town
    the instructions were all pictures
    i ruled the lines in with a biro
    tell us how you two met
    i've forgotten what i came in for
    we skipped breakfast for this
    there's a skip outside number nine
    she's got a new skipping rope
    bit harsh, he only forgot a birthday
    the lamb's a bit tough
    be gentle with the cat
    she's very fussy about her towels
    he's soft as butter with the grandkids
    medium rare for me, usually
    the buses are back to normal monday
    uncle used to umpire the under twelves
    we went round and round the one way system
    he went three rounds with a wasp
    they've lived there all their lives
    he knocked himself out on the cupboard
    i'm out of teabags
    those shorts are far too short
    a quick shower, he said, an hour ago
    the queue was that long
    so long as you're happy, dear
    i've been longing for a sit down
    i'm full, i couldn't
    the first pancake's always a dud
    give me a second, i'm chewing
    it's second hand, but you'd never know
    the top shelf's for the good glasses
    it's at the bottom of the garden
    long term, they want to go to canada
    exactly what i told the plumber
    near enough everyone had gone by ten
    we live quite close to the airport
    i had a close shave on the motorway
    i slept for {duration} on the train and missed my stop
    the sermon went on for {duration}
    boil them for {duration}, no more
    we're only {duration} from the beach
    she was {duration} late for her own party
    that clock's always been fast
    there's sand all through the car
    a new study says wine's good for you
    mix it with lemonade, it's fine
    don't mix your drinks
    i got the twins mixed up again
    we split the bill six ways
    he's split his trousers
    there's a couple of chairs in the shed
    the couple upstairs have a drum kit
    my cousin and her wife have got a puppy
    add a splash of water to it
    it all goes over my head, computers
    she's first in the queue every sale
    he kicked off in the taxi
    settings, then bluetooth, then the speaker, no, give it here
    my phone autocorrected it to duck
    the phone went at six this morning
    he phones every sunday on the dot
    mobiles weren't invented then
    my battery used to last a week
    she's put her whole life on that phone
    is that your ringtone, grandad
    keep the wrapping paper, i'll iron it
    the walls here are paper thin
    she's marking papers all weekend
    i cracked the screen on a night out
    they've a big screen at the pub
    i've got my screening on wednesday
    i love the print on that dress
    i never read the small print
    she read my tarot cards once
    he's a card, your uncle
    a wedding's on the cards, i reckon
    i can't see us getting a mortgage
    you can see the sea from their loo
    not a word to your father
    my word, that's a big marrow
    your hands are like ice
    give us a hand with this table
    it's in the box room with the decorations
    he boxed for the army
    they're coming on boxing day
    we bought our own place in the end
    use your own toothbrush
    is the ironing board still up
    we did a house swap with some danes
    switch the landing light off
    they changed the bins to fortnightly
    put the baby on my knee
    put the lid on the butter
    red goes with everything
    the blue one brings out your eyes
    she's gone over to oat milk
    what do you call that stuff on cakes
    we called our first car doris
    the band's called something unprintable
    i've nothing against cats
    it's me against the weeds at that allotment
    boys will be boys, she says
    the girls from work sent flowers
    he supports the same team as his dad
    we'd have won if you could draw
    you two never stop giggling
    winner gets the comfy chair
    frame the score and hang it in the loo
    not bad for a pensioner
    i'd like to thank my agent
    nobody likes a gloater
    he's gone off in a huff
    revenge is best served with custard
    that was a good laugh, though
    better than the telly, this
    could it do my tax return
    does it get tired of us, do you think
    the shop's stopped doing those biscuits
    it's the stop after the hospital
    the baby finally slept through the night
    call your sister, it's her anniversary
    we called it a day after six years, me and him
    have you packed for spain
    wrap up warm, it's bitter out
    wrap that ham in foil
    the end of that film made no sense
    is there enough milk for the morning
    she left without saying goodbye
    i hate getting ready in the dark
    we live on ready meals in the week
    are you all set for the move
    the jelly hasn't set
    here we go, he's on about the war
    off she goes, look at her
    he's got that look on him
    her lips are moving, bless her
    what's he smirking at
    oh no, he's taking his shoes off
    she's rolling up her sleeves
    i hope it's not another mime
    whatever it is, i'm saying badger
    watch him, not the crisps
    i've a new card coming from the bank
    have another sausage, they'll only go to waste
    try a different plug socket
    i had this one as a ringtone
    a chicken, a duck, a turkey
    is that meant to be me
    lawnmower, pram, trolley
    sleeping, dying, sunbathing
    a hat, a flying saucer
    milking a cow
    is it a place
    it's a sort of vehicle
    ice skating
    the eiffel tower
    a monkey, a gorilla, your father
    fire, smoke, volcano
    bungee jumping
    a pirate with a parrot
    toothache
    hoovering the stairs
    why is it wearing boots
    are those wings or ears
    that's just a circle, {player}
    what does the arrow mean
    we've said horse already
    he's nodding, so it's something like that
    do the first bit again, {player}
    we can't see through you, sit down
    you wear it when it's raining
    it's like a boat but under the water
    mum's got one in her handbag
    it goes round and you put clothes in it
    a person who fixes your teeth
    you blow them out on your birthday
    not that, the other kind
    nearly, what's the baby one called
    it lives in a shell
    you'd see it at a wedding
    how did you not know that
    i was flapping and everything
    you looked like you were being electrocuted
    i thought it was a sausage
    i've pulled something in my neck
    picasso's got nothing on you
    keep that drawing, it'll be worth money
    he passed us on the motorway doing ninety
    she passed away in the spring
    we drove over the pass in the snow
    they gave up the allotment
    i gave up my seat and she never thanked me
    he cheated on her with the yoga teacher
    it's my cheat day
    that was never a penalty, he dived
    you're not allowed dogs on that beach
    she's got it bad for the barman
    he got it stuck up his nose
    correct me if i'm wrong, weren't you blonde
    the answer's in tomorrow's paper
    i said it would rain, didn't i
    who got the wine, i'll pay them back
    who said romance was dead
    {player} got a parking ticket outside
    {player} said it was smart casual
    it was {player} who broke the hammock
    neither of them can drive
    none of this was here when i was a girl
    come over to ours for new year
    ours is the one with the red door
    what's the point of a decaf
    i've enough points for a free coffee
    i wouldn't leave {client} alone with the silver
    {client} has seen some things
    i bet {client} claps when the plane lands
    {client} should have a podcast
    {client} is you in thirty years, {player}
    my old boss was pure {client}
    {client} probably smells of mothballs
    do you think {client} has a caravan
    there's a fella like {client} at the bowls club
    {client} sounds exhausting to live next door to
    someone should check on {client}
    {client} is the name of my sourdough starter
    {client} would be first on the dance floor
    your aunt married a {client} type
    {client} cracks me up
    they don't make them like {client} any more
    {client} would never get past my dad
    i picture {client} with enormous eyebrows
    {client} is old enough to know better
    i went out with {client}, or as good as
    what would {client} order at the chippy
    {client} needs therapy, not a date
    {client} has definitely been on the news
    the way it said {client}, i'm dying
    {player} is doing {client}'s voice again
    {client} gives me the ick
    i hear {client} and i think of corduroy
    fancy {client} having a hobby like that
    is that even a real job
    who has that as a life goal
    i was married at nineteen, imagine
    he courted me on a tandem
    sixty years in march, we'll get a telegram
    the secret is separate duvets
    i was stood up at a bowling alley once
    my mum keeps setting me up with dentists
    we matched and he sent a picture of a fish
    speed dating was the longest night of my life
    she's seeing a man with a narrowboat
    they got engaged after three weeks
    the best man lost the rings
    kissing, yuck
    do they have to get married now, mummy
    lonely hearts was the best bit of the paper
    she had a good offer on the house
    they're on offer at the supermarket
    he never offers to pay
    she's putting in for a transfer
    pick a colour for the hall, i said, and he picked brown
    we went strawberry picking
    i chose the fish and regretted it
    decisions were never his strong suit
    you took longer choosing a kitchen
    i'd take the bus if i were you
    i'll have the leg if nobody wants it
    i'll go with you to the hospital, mum
    she's going with a lad from galway
    let me introduce you to my flatmate
    i'll do the drying if you wash
    i'll do it myself, you'll only drop it
    the sales pitch went on for an hour
    my presentation's not even started
    the adverts are louder than the programme
    he made a speech and everybody wept
    talk it up all you like, it's still a bedsit
    they've rung the bell for last orders by now
    we went on a protest in the seventies
    the council turned down our objection
    it's a challenge getting him into a tie
    he does everything better than me, apparently
    my car's older than yours
    my one's got a dent in it, that's how you tell
    they suit you, those glasses
    that tie doesn't go with that shirt
    i'm happy with the new mattress
    no complaints from downstairs yet
    let it go, it was years ago
    leave the dog be, he's sleeping
    fair enough, but i'm not paying for it
    speak now or lose the last samosa
    you can't just marry for a pension
    but she hates the countryside
    he snores, i can tell
    they'd argue about the thermostat
    he'd never remember her birthday
    what would they even do on a sunday
    at least he'd be out of the house
    she could do his accounts
    you said the opposite five minutes ago
    that's rich, coming from you
    i put it to you that you're drunk
    ladies and gentlemen of the jury
    don't bring my divorce into this
    we're arguing about imaginary people
    you always have to have the last word
    he'd argue with a signpost
    we're done with the kitchen, it's the bathroom next
    are you finished with that plate
    they tip twenty percent in america
    the tips were better than the wages
    i burnt the tip of my tongue
    asparagus tips, very posh
    i bet she's forgotten her keys
    my money's all gone on rent
    i backed into a bollard
    he won the sweep on the melbourne cup
    who did you vote for in eurovision
    she works for a rival firm now
    he abstains for all of january
    the rest of them are coming by train
    rest your leg on the pouffe
    we all got sunburnt on the first day
    all of us in one car, with the dog
    me too, i can't stand coriander
    i had the same thing with my shoulder
    {player} says there's a fox in the garden
    {player} reckons it'll snow
    {player} passed her theory test
    {player} won't eat mushrooms
    don't copy everything your brother does
    poker face, {player}
    you look far too confident
    hold my hand, nan
    oh, you jammy thing
    how does she do it every time
    at this rate i'll be back in the car park
    slow and steady, that's me
    they took my blood pressure twice
    the glass is dropping, there's a storm coming
    that's about the level of my love life
    colder than our bathroom
    somebody book the church
    well, that's computers for you
    i got the date wrong and turned up a day early
    it's been fixed three times and it still leaks
    my mistake, that's your glass
    what was that actor in
    who's that in the photo by the clock
    tell nan about your school trip
    what's her new fella like
    how old is your dog now
    the set list was all new stuff
    there's a letter for you on the side
    i found a tick on the dog
    the fuse has gone in the lamp
    he's got a short fuse, your grandad
    just the one, then i'm on water
    what was that bang upstairs
    it's only the pipes
    i'm getting a dead leg on this floor
    that candle's awfully near the curtain
    whose turn is it to buy washing up liquid
    someone's written on the fridge in eyeliner
    i think the dip's gone warm
    is there anything vegan in this house
    my ears are still ringing
    my sister works in a bank
    there is a lamp on the desk
    we live in a small village
    he walks to school every day
    the apples are in the bowl
    she has long brown hair
    the shop is next to the church
    they have two cats and a rabbit
    i usually get up at seven
    this soup is very hot
    our garden is not very big
    she is wearing a yellow coat
    i would like a cup of coffee
    how much are these oranges
    where is the nearest chemist
    he bought a new pair of shoes
    we went to the seaside last summer
    my brother is taller than me
    the river runs through the town
    she writes to her aunt every month
    i am learning to swim
    the baker makes bread at night
    his car is in the garage
    we have lunch at one o'clock
    the film was rather sad
    my bedroom has two windows
    they are building a new bridge
    she drinks tea without sugar
    the postman comes in the morning
    i have a sore throat
    turn left at the traffic lights
    he is afraid of spiders
    my grandmother grows roses
    the plane landed in sydney
    she forgot her umbrella
    the cat is under the chair
    he speaks to his neighbour over the fence
    i brush my teeth twice a day
    this bag is too heavy
    they got married in june
    the nurse works at night
    our teacher comes from wales
    the milk is in the fridge
    she can ride a horse
    i lost my gloves on the bus
    the mountains are covered with snow
    he is painting the kitchen
    what time does the bank close
    my uncle has a farm
    we are waiting for the ferry
    the water is too cold for swimming
    she put the flowers in a vase
    i was born in a big city
    the window is broken
    he reads the news at breakfast
    they sell fish at the harbour
    my favourite season is spring
    the baby is asleep upstairs
    there is no butter left in the dish
    she studies medicine in dublin
    the road is narrow and steep
    i have never seen a whale
    he washed the car yesterday
    the clock is on the wall
    we visited an old castle
    these socks are made of wool
    a return ticket to london, please
    the office is on the third floor
    i do my shopping on fridays
    he cut his finger with a knife
    my cousin lives abroad
    they travelled by coach
    the towels are in the cupboard
    she is looking for her keys
    it was foggy this morning
    i prefer rice to pasta
    the farmer is feeding the pigs
    he wears a suit to work
    we planted a tree in the garden
    the moon goes round the earth
    her husband is an engineer
    the bread smells good
    i am going to the dentist tomorrow
    the street lights come on at dusk
    they rent a flat near the park
    she made a chocolate cake
    the lake freezes in winter
    he never eats breakfast
    our dog likes long walks
    the pencil is on the floor
    i sent a parcel to my friend
    the waiter brought the soup
    we sat under a tall tree
    she has a piano in her living room
    the bus stop is across the road
    he collects old coins
    the wind blew his hat off
    my mother is making jam
    they arrived late in the evening
    this jacket does not fit me
    i keep my bicycle in the shed
    she teaches maths at a primary school
    he is good at chess
    we watched the sunset from the hill
    the kitchen smells of onions
    do you have a room for two nights
    they are picking blackberries
    the shirt needs ironing
    i drink a lot of water
    she opened the curtains
    the cinema is behind the station
    he fell off the ladder
    we had fish and chips for supper
    the meeting is on wednesday
    her eyes are green
    i borrowed a book about volcanoes
    the sheep are in the field
    he makes his bed every morning
    they moved house last year
    the coffee is too strong
    she runs in the park before work
    the roof needs mending
    i like listening to the radio
    we crossed the river by boat
    the supermarket sells cheap fruit
    his sister is a pilot
    the ice is melting
    she tied her shoelaces
    my feet are wet
    they stayed in a tent
    the concert begins at half past seven
    he is writing a letter to the council
    i have a reservation for tonight
    the forest is dark at night
    we share a bathroom
    she bought a kilo of tomatoes
    the mirror is above the sink
    he drives a white van
    the lesson was about ancient egypt
    i feel tired after work
    they are watching the tennis
    the door is made of oak
    our house has a red roof
    the ship sailed at dawn
    he put on his boots
    we eat a lot of vegetables
    the airport is far from the centre
    i cannot find my passport
    my nephew is four years old
    they cleaned the whole house
    he ordered a cheese sandwich
    is there a bank near here
    the stars are bright tonight
    i wash my hair on sundays
    she left her bag on the train
    we heard thunder in the distance
    his room is always untidy
    the ducks are swimming in the pond
    i need a stamp for this postcard
    she works from home on thursdays
    the pears are not ripe yet
    he climbed to the top of the tower
    they have been friends for years
    the carpet is soft and warm
    we took a lot of photographs
    my watch was a gift
    the fire engine is red
    she goes to bed early
    i met him at the university
    the cheese comes from france
    he is mowing the lawn
    they walked along the cliff
    the dress is in the wardrobe
    she paid for the meal
    our neighbours are very friendly
    i am allergic to nuts
    he hung the picture in the hall
    we are going camping in august
    the owl hunts at night
    her brother repairs bicycles
    the pavement is slippery
    i had a strange dream
    she is peeling potatoes
    the town hall is very old
    they grow rice in the valley
    he missed the last train
    my hands are dirty
    the spoons are in the top drawer
    we swim in the sea every summer
    she answered all her emails
    i take the tram to work
    he has a beard and a moustache
    the capital of scotland is edinburgh
    they invited us to dinner
    the pillow is too hard
    she waters the plants every evening
    snow is rare in this region
    i am saving money for a holiday
    he lit the fire
    the bridge was built a century ago
    we ordered two salads
    her flat is on the ground floor
    the goat ate the flowers
    i wear a hat in winter
    she has lived here since march
    the photocopier is by the door
    they are decorating the tree
    he plays the trumpet in a band
    the eggs are fresh from the farm
    my daughter wants to be a vet
    i do not eat meat
    the lion is a large cat
    he locked the front door
    they sat by the window
    she is older than her husband
    we keep hens in the yard
    the sofa is very comfortable
    i broke a plate this morning
    he works in a shoe shop
    kangaroos live in australia
    the path leads to the woods
    she bought some new curtains
    they are having a picnic
    my coat has deep pockets
    the chemist sells plasters
    he is looking at the map
    the tea has gone cold
    i visit my parents at the weekend
    she caught a cold last week
    the boats are in the bay
    they painted the fence green
    he sleeps with the window open
    the cake tastes of ginger
    we were at home all day
    her son is in the navy
    the bottle is half empty
    i posted the letter on monday
    she likes historical novels
    the streets are quiet on sundays
    he carried the suitcase upstairs
    they own a small restaurant
    the frog jumped into the water
    my desk is near the window
    we usually have cereal for breakfast
    she is waiting outside the theatre
    the weather was fine all week
    i bought this hat in italy
    he feeds the birds in winter
    the school has a large playground
    they flew to new zealand
    carrots grow under the ground
    she dried her hands on a towel
    we saw a rainbow over the hills
    his grandfather was a sailor
    i am making a salad
    the chimney is full of soot
    she drew a picture of her house
    they go skiing every february
    the bath is full of hot water
    he shaves every other day
    my neighbour has a noisy parrot
    the office closes at five
    we bought a second hand table
    she speaks softly to the horses
    the strawberries are sweet this year
    he threw the ball over the wall
    they are learning to cook
    wood floats on water
    she wore a silver necklace
    the queue was very long
    we walked home in the rain
    his trousers are too short
    i enjoy working in the garden
    she cycles to the station
    they sold their old car
    he was ill for a fortnight
    the bells ring at noon
    we stayed with friends in cork
    she sweeps the floor every day
    the peaches are very juicy
    i cannot reach the top shelf
    he is wearing odd socks
    the earth is round
    they met at a bus stop
    she keeps a diary
    the hospital is opposite the park
    we had a wonderful holiday
    his voice is very deep
    i put the rubbish out last night
    the candles are on the table
    she sewed a button on her coat
    they are listening to music
    the fox has a bushy tail
    my shoes are under the bed
    the shops are open until late
    we heard a noise in the attic
    she is a famous writer
    the soup needs more pepper
    i rang the doctor this morning
    he caught a big fish
    the clouds are moving quickly
    they live on the coast
    butter is made from cream
    she hung the washing on the line
    the stairs are very steep
    we booked a table for eight o'clock
    his wife is a lawyer
    i read in bed every night
    the tractor is in the barn
    she dropped her purse in the street
    they have a view of the sea
    the kettle is made of steel
    he goes to the gym after work
    my tooth hurts
    the garden is full of weeds
    we are painting the ceiling white
    she found a shell on the beach
    the coach was half an hour late
    i like the smell of fresh bread
    he opened a tin of beans
    the swans are on the canal
    they built a snowman
    july is a winter month in melbourne
    she lent me her dictionary
    the blanket is on the bed
    we climbed the hill before lunch
    his handwriting is very neat
    i am wearing my new boots
    the butcher is closed today
    she takes her dog to the beach
    they work in the same building
    the bicycle has a flat tyre
    he sliced the bread
    my parents are retired
    the night was cold and clear
    we bought tickets for the ballet
    she is cleaning the oven
    the post office is round the corner
    i spilt coffee on my shirt
    he grew up on an island
    the trees are losing their leaves
    they eat dinner in the kitchen
    gold is a precious metal
    she looked out of the window
    the gate was open
    we drove through a long tunnel
    his office has no windows
    i have a cousin in canada
    the lambs are born in spring
    she wrapped the present carefully
    they are swimming in the river
    the salt is next to the pepper
    he took off his wet coat
    my suitcase is brown
    we often have soup in winter
    she is brushing her hair
    the zoo has a baby giraffe
    i walked to the top of the street
    he pays the rent every month
    the grapes come from spain
    they waved from the boat
    a year has four seasons
    she filled the bucket with sand
    the cottage has a thatched roof
    we listened to the birds
    his jumper is dark blue
    i am looking for a new flat
    the onions made me cry
    she arrived by taxi
    they keep their boat on the lake
    the radio is in the kitchen
    he mended the broken chair
    my friend is a hairdresser
    the storm damaged the roof
    we ate ice cream on the pier
    she has a meeting this afternoon
    the plums fell from the tree
    i always carry an umbrella
    he is digging a hole
    they spent a week in the mountains
    camels can live in the desert
    the shelves are full of books
    we saw some deer in the park
    his bicycle was stolen
    i sleep eight hours a night
    the floor is made of stone
    she wants to travel round the world
    they are sitting on the grass
    the honey is in a glass jar
    he wrote his address on the envelope
    my room faces the garden
    the bakery smells wonderful
    we bought a map of the city
    she is feeding the baby
    the pool is deep at this end
    i had toast and marmalade
    he polished his shoes
    the fields are yellow in summer
    they came home at midnight
    glass breaks easily
    she works as a tour guide
    the ladder is against the wall
    we fed the ducks some bread
    his parents live in glasgow
    i opened a bank account
    the snail moves slowly
    she bought a ticket at the machine
    they are washing the dishes
    the air is clean in the country
    he has a cold shower every morning
    my glasses are in my bag
    the lorry is carrying bricks
    we picked mushrooms in the forest
    she sat down on the bench
    the wedding was in a small church
    i like my eggs boiled
    he is training for a marathon
    the curtains are blue and white
    they study together in the evening
    she signed the form
    the ferry crosses twice a day
    we have a new washing machine
    his dog barks at the postman
    i saw a good film last night
    the jam is made from plums
    she is taller than her mother
    they repaired the road in may
    the nights are long in december
    he put the milk in the fridge
    my aunt keeps bees
    the square has a fountain
    we had breakfast on the balcony
    she teaches her son to read
    the waves were very high
    i am meeting a friend for lunch
    he drew a circle on the board
    the tourists are taking pictures
    they bought a house with a garden
    what is the weather like in october
    how far is it to the coast
    whose bicycle is that outside
    does your brother live in london
    have you ever been to india
    what does your mother do
    which bus goes to the hospital
    may i try on this coat
    could you tell me the way to the station
    are these shoes made of leather
    when does the swimming pool open
    did you sleep well last night
    why is the sea salty
    how many rooms does the house have
    would you like some more potatoes
    where did you buy that scarf
    not {person}
    are we playing with kids?
    are there kids coming
    just checking
    just wondering
    just looking
    just asking
    that's better
    come on, start thinking
    it's quite a challenge
    that was a real challenge
    what a challenge
    pass me the salt
    hand me the remote
    pass the bottle over
    give me that glass
    chuck us a napkin
    come on, hurry up
    start talking
    no one had to know
    nobody needs to know
    start thinking
    come on, start talking
    keep thinking
    keep going, you can do it
    get thinking
    get a move on
    start guessing
    think harder
    try harder
    think faster
    come on, say something
    use your brain
    my mind has gone blank
    my brain has gone to sleep
    for heaven's sake
    oh for pity's sake
    worth a try
    worth a go
    it was worth a punt
    i'm sweating
    i hate this ticking
    shut up, let me think
    quiet, i'm thinking
    {player}'s back hurts
    {player}'s moaning again
    {player}'s cheating again
    {player}'s laughing again
    {player}'s sister is called {person}
    {player}'s dog is called {person}
    {client} could be his grandma
    {client} could be my dad
    {client} is my uncle's name
    {player}, pass the crisps
    {player}, pass the wine
    i was just going to say that one
    that was my word
    this game is so daft
    what a ridiculous game
    such a mean game
    i love this game
    this game is brilliant
    what a great game this has been
    this game is killing me
    who invented this game
    this game makes me sweat
    it's a funny old game
    what a strange little game
    this is such a stressful game
    i'm rubbish at this game
    this game is harder than it looks
    my nephew would love this game
    what a mess this is
    what a weird evening this is
    how embarrassing this is
    this game brings out the worst in you
    best game ever
    don't look at my cards
    stop peeking at my hand
    no looking at my phone
    hey, you can see my cards from there
    hide your cards, i can see them
    get your eyes off my screen
