# Model-written. One sentence a line; {kind} stands for a mention.
pick:
  client: |
    {client}
    {client} please
    i present {client}
    i'm presenting {client}
    i'll present {client}
    i'd like to present {client}
    may i present {client}
    let me introduce {client}
    introducing {client}
    meet {client}
    say hello to {client}
    here's {client}
    here comes {client}
    this is {client}
    i'll take {client}
    i take {client}
    i pick {client}
    i choose {client}
    i select {client}
    i'll go with {client}
    going with {client}
    i'll go for {client}
    let's go with {client}
    let's do {client}
    let's try {client}
    let's have {client}
    i'll play {client}
    i'm playing {client}
    play {client}
    i'll use {client}
    i'll put up {client}
    i put forward {client}
    i'll put {client} on the table
    i'll lay down {client}
    i'm sending in {client}
    send out {client}
    bring out {client}
    wheel out {client}
    i nominate {client}
    i offer {client}
    i propose {client}
    i suggest {client}
    i'm entering {client}
    i'll field {client}
    my client is {client}
    my candidate is {client}
    my lonely heart is {client}
    my pick is {client}
    mine is {client}
    from me it's {client}
    for me {client}
    my bureau offers {client}
    it's {client}
    it'll be {client}
    it has to be {client}
    gotta be {client}
    {client} it is
    {client} this time
    {client} i guess
    {client} is up
    {client} is looking for love
    {client} needs a date
    time for {client} to find someone
    let's find someone for {client}
    give {client} a chance
    {client} gets a go
    i want {client}
    i'd like {client}
    i've got {client} for you
    i have just the one {client}
    how about {client}
    um maybe {client}
    okay {client} then
    oh definitely {client}
    i reckon {client}
    not {client} i'll take {client}
    no wait {client}
    i want to get rid of {client} so that one
    you can announce {client}
    tell them about {client}
    i've been holding {client} for ages so out she goes
    nobody will want {client} but let's try
    {client} has waited long enough i present him
    my hand's terrible so {client}
    i think {client} has the best chance so that one
    this is a gamble but {client}
    don't laugh i'm presenting {client}
    i don't have anything better than {client}
    i wouldn't normally but {client}
    can't go wrong with {client}
    we present {client}
    we'll put forward {client}
    our client is {client}
    our bureau sends {client}
    she's playing {client}
    he picks {client}
    i'll lead with {client}
    i'll throw in {client}
    i'll serve up {client}
    i'll trot out {client}
    i'll roll with {client}
    i'll chance {client}
    i'll risk {client}
    i'll opt for {client}
    i'll bring {client}
    i'm fielding {client}
    i'm submitting {client}
    i'm offering up {client}
    i'm unveiling {client}
    i give you {client}
    behold {client}
    please welcome {client}
    step forward {client}
    put your hands together for {client}
    up next is {client}
    {client} is my pick
    {client} is my entry
    {client} steps up
    {client} is on the market
    {client} deserves a shot at love
    {client} wants to meet someone
    can i play {client}
    could i put up {client}
    shall we try {client}
    let's marry off {client}
    okay it's {client}'s lucky day
    meet {client} everyone
    my client is called {client}
    let's get {client} married
    we need somebody for {client}
    i'm holding {client}
  place: |
    {number}
    number {number}
    card {number}
    card number {number}
    my card {number}
    my number {number}
    number {number} please
    i'll take number {number}
    i present number {number}
    i pick card {number}
    play card {number}
    let's go with {number}
    i choose {number}
    position {number}
    slot {number}
    client number {number}
    the one in place {number}
    the one marked {number}
    it's number {number}
    um number {number} i think
    okay card {number} from my hand
    give them number {number}
    option {number}
    not {number} number {number}
    i can't say the name so number {number}
    i don't want to read it out card {number}
    they're all awful but number {number}
    this is risky but card {number}
    not that one i meant {number}
    i wouldn't know so let's say {number}
    we'll take card {number}
    our number {number}
    she wants number {number}
    he's playing card {number}
    {player} picks number {number}
    {number} on my list
    {number} on my phone
    {number} on the sheet
    {number} in my hand
    {number} from the top
    {number} from the left
    the card numbered {number}
    the one at {number}
    the person in slot {number}
    entry {number}
    item {number}
    line {number}
    row {number}
    spot {number}
    choice {number}
    candidate {number}
    profile {number}
    lucky number {number}
    door number {number}
    go with {number}
    go for card {number}
    put up number {number}
    lay down card {number}
    send in number {number}
    use my {number}
    i'm presenting card {number}
    i'll try {number}
    i'll opt for number {number}
    make it {number}
    it'll be {number}
    number {number} is my pick
    can i play number {number}
    how about card {number}
    okay {number} then
  any: |
    you pick
    you choose
    you decide
    pick for me
    choose one for me please
    any
    anyone
    any of them
    any card
    whoever
    whichever
    whatever
    i don't mind
    i don't care
    doesn't matter
    random
    a random one
    surprise me
    up to you
    your call
    oh i can't decide you do it
    just take one
    they're all bad just pick
    play my best one
    okay dealer's choice
    i can't find my glasses so you pick
    my phone's died just play one for me
    i haven't looked so choose anyone
    they're all the same to me
    i don't like any so whichever
    i can't make up my mind pick one
    i wouldn't know who you choose
    don't ask me just take a card
    i'm not fussed
    i'm not bothered who
    i'm easy
    no favourite
    it makes no difference
    we don't mind who
    she says you can pick
    he doesn't care which
    choose on her behalf
    decide for me
    do the choosing
    you know best
    i trust you
    i leave it with you
    take your pick
    whoever you like
    whoever fits best
    whoever's on top
    anybody will do
    any old client
    one at random
    luck of the draw
    pot luck
    pull one blind
    let fate decide
    auto pick
    autopilot
    roll the dice for me
    can you choose one
    would you pick for me
    why don't you decide
    okay just somebody
  pitch_client: |
    i'll pitch {client}
    i'll pitch {client} myself
    let me pitch {client}
    {client} and i'll pitch
    {client} and i'll do the talking
    {client} but let me introduce them myself
    i'll present {client} myself
    i'll advertise {client}
    i want to advertise {client} myself
    let me sell {client}
    i'll sell you {client} in my own words
    {client} and i'll do the sales talk
    {client} i'll describe her myself
    {client} i'll tell them about him myself
    i take {client} and i'll make the speech
    {client} but don't read it out i will
    okay {client} my own pitch
    i'll do the intro for {client}
    i'll talk up {client}
    let me hype up {client}
    {client} and leave the talking to me
    oh i'll speak for {client} personally
    i'd like to plug {client} myself please
    i've got a great speech for {client} so let me
    you won't do {client} justice i'll present her
    {client} needs a proper sales job so i'll do it
    {client} and don't you read it i'm pitching
    {client} but i don't want you to introduce him
    i wouldn't trust you with {client} i'll pitch
    we'll pitch {client} ourselves
    we take {client} and do our own advert
    she'll pitch {client} herself
    he wants to advertise {client} himself
    {client} and i'll do the honours
    {client} and the floor is mine
    {client} with my own spiel
    {client} in my own words
    {client} and i'll take the mic
    {client} and i'll make the case
    {client} and i'll do the patter
    {client} pitched by me
    {client} introduced by yours truly
    {client} but stay quiet i'll tell them
    i'll promote {client} myself
    i'll market {client}
    i'll big up {client}
    i'll champion {client} myself
    i'll sing {client}'s praises
    i'll give the speech for {client}
    i'll do a commercial for {client}
    i'll play wingman for {client} myself
    my pitch is for {client}
    hear my pitch for {client}
    let me tell them about {client} myself
    allow me to sell {client}
    can i pitch {client}
    may i advertise {client} myself
    could i do the talking for {client}
    okay {client} and i'll explain why
traits:
  trait: |
    {trait}
    {trait} and {trait}
    {trait} {trait} and {trait}
    {trait} {trait} {trait}
    {trait} please
    the {trait}
    the {trait} and the {trait}
    tell {trait}
    tell them {trait}
    tell them the {trait} and {trait}
    say {trait} {trait} and {trait}
    give them {trait}
    read out {trait} and {trait}
    reveal {trait}
    mention the {trait}
    share {trait} and {trait}
    let's do {trait}
    go with {trait}
    i'll take {trait} {trait} and {trait}
    i choose {trait}
    i pick {trait} and {trait}
    her {trait}
    his {trait} and his {trait}
    um {trait} i think
    okay {trait} plus {trait}
    and {trait} as the third
    not {trait} but {trait}
    how about {trait}
    let's hear the {trait}
    the {trait} is the funniest so tell that
    {trait} because the rest is embarrassing
    they'll love the {trait}
    they should know about the {trait}
    i think the {trait} will help
    keep quiet about the {trait} and tell the {trait}
    don't say the {trait} say the {trait}
    anything but {trait} so {trait} and {trait}
    i wouldn't mind {trait}
    we'll have {trait} and {trait}
    we want {trait} {trait} and {trait}
    she picks {trait}
    he'd like the {trait} told
    {player} says {trait}
    lead with {trait}
    start with {trait} then {trait}
    finish with {trait}
    throw in {trait}
    add the {trait}
    include {trait}
    disclose the {trait}
    announce {trait} and {trait}
    show them {trait}
    give away the {trait}
    spill the {trait}
    let them know the {trait}
    highlight her {trait}
    focus on his {trait}
    play up the {trait}
    i'll go for {trait}
    i opt for {trait} and {trait}
    make it {trait}
    my third is {trait}
    the last one's {trait}
    {trait} for the free one
    {trait} as well as {trait}
    {trait} along with {trait} and {trait}
    {trait} obviously
    {trait} is a must
    {trait} would be good
    can you tell the {trait}
    could we do {trait} and {trait}
    what about {trait}
    okay {trait} then {trait} and lastly {trait}
    start with {trait}
    {trait} to begin with
    i'd like to hear {trait}
  any: |
    you pick
    you choose
    you decide
    pick for me
    any
    any three
    any of them
    any will do
    whichever
    whatever you like
    i don't mind
    i don't care
    doesn't matter which
    random
    three at random
    surprise us
    up to you
    your choice please
    the best ones
    whatever sounds best
    oh just tell them something
    okay choose the rest yourself
    no preference
    i'll leave it to you
    they're all dreadful so you choose
    i can't see the card just pick three
    i haven't read it you decide
    i can't decide which
    i wouldn't know which to tell
    don't ask me pick some
    i'm not fussed which
    i'm not bothered
    we don't mind which ones
    she says you pick
    he doesn't care
    it makes no odds
    all the same to me
    no favourites
    i'm easy
    you know best
    i trust your judgement
    use your discretion
    take your pick
    pot luck
    leave it to chance
    randomise them
    any old three
    any trait
    any one for the third
    whichever flatter her
    whatever makes him look good
    whatever comes first
    the juiciest ones
    the most useful ones
    say what you like
    tell what you want
    fill in the rest
    decide for me
    can you choose them
    would you pick the traits
    why don't you decide
    okay anything goes
presenting:
  pitch: |
    i'll pitch
    let me pitch
    i'll do it myself
    i'll pitch this one
    i want to pitch
    my own pitch
    let me do the talking
    i'll advertise my client myself
    i'll introduce her myself
    i'll present him myself
    let me sell this one
    i'll describe them
    can i do it
    may i say it myself please
    i've got this one
    leave it to me
    in my own words
    don't read it i'll do it
    not you me
    oh let me
    okay i'll make the speech
    i'll take it from here
    give me the floor
    i'll hype him up myself
    i've prepared a little speech so let me
    you make her sound dull i'll do it
    i work in sales leave this to me
    hush i want to sell him myself
    nobody knows my client like i do let me talk
    i don't need you to read it
    i don't want you presenting this one
    don't introduce her i will
    i wouldn't mind pitching this
    she wants to pitch
    he'll do this one himself
    {player} is going to advertise her own
    we'll pitch this one
    i'll do the honours
    i'll take the mic
    hand me the mic
    the floor's mine
    allow me
    stand back i've got this
    step aside i'll present
    i'll handle this one
    i'll do the spiel
    i'll do the advert
    i'll do the sales patter
    i'll make the case
    i'll promote him
    i'll big her up
    i'll talk him up
    i'll sing her praises
    i'll speak for my client
    i'll improvise it
    i'll freestyle this
    my turn to sell
    time for my pitch
    just this once i'll do it
    can i pitch
    could i introduce him
    mind if i present her
    may i have the floor
    okay i'll tell them myself
  always_pitch: |
    we always pitch
    we always do that ourselves
    we'll always pitch ourselves
    we'll do all the pitches
    let us pitch every time
    from now on we pitch
    from now on we'll do the talking
    everyone pitches their own
    everybody presents their own client
    we each advertise our own
    players pitch
    always let us do it
    we'll introduce them ourselves every round
    never read them out for us
    you don't need to present any more
    leave all the pitching to us
    we prefer doing the intros ourselves
    okay own pitches for the whole game
    make self pitching the default
    i'll always do my own
    oh we like selling them ourselves
    we'll handle the presenting from here on please
    it's funnier when we do it so always let us
    at our house everyone sells their own
    we're all actors we'll pitch every round
    that was fun let's always do it ourselves
    they all want to pitch their own from now on
    she says we should always present
    we don't ever need you to introduce them
    don't present for us again
    don't ask each time we always pitch
    we never want them read out
    stop presenting them for good
    i wouldn't have you read any we'll do them all
    every pitch is ours
    all intros by the players
    each bureau does its own advertising
    each of us speaks for their client
    everyone does their own speech
    we pitch as a rule
    we pitch by default
    we'll advertise throughout
    we'll sell them all night
    we do the talking for the rest of the game
    we'll take over presenting permanently
    own pitches every time
    player pitches always
    self pitch mode
    do it yourself pitching from here
    going forward we introduce them
    in future let us advertise
    henceforth we present
    make it a rule that we pitch
    keep it so we always pitch
    can we always do it ourselves
    could everyone pitch their own each round
    okay we'll do that every turn
  host_pitches: |
    you do it
    you pitch
    you present
    you present them
    you tell them
    you do the talking
    you introduce her
    you advertise him
    read it out
    read them out for us please
    do it for me
    pitch for me
    can you do the pitch
    i'd rather you did it
    i don't want to pitch
    we don't want to do it ourselves
    no more pitching ourselves
    you take over
    from now on you present
    go back to you doing it
    you're better at it
    oh i'm too shy you do it
    okay over to you
    i'll leave the intro to you
    my mouth's full so you present him
    i've lost my voice you do it
    i'm rubbish at selling you go ahead
    our pitches take too long you read them
    i can't think what to say you tell them
    she doesn't want to pitch
    he'd rather you read it
    they want you to present
    {player} is too shy so you introduce her
    i'm not pitching
    i won't do the speech
    we aren't pitching any more
    don't make me present
    i wouldn't know how you do it
    we're tired of pitching
    we've run out of jokes take over
    be my spokesman
    speak for me
    do the honours
    do the intro
    do the advert for me
    handle it for me
    sell her for me
    announce him
    describe her for us
    just read the traits
    just read the card out
    you have the floor
    the mic's yours
    all yours
    that's your job
    you say it
    you go ahead and present
    let the computer pitch
    automatic pitches
    can you introduce them
    would you present mine
    could you take this one
    okay you advertise
pitch:
  done: |
    done
    i'm done
    finished
    i've finished
    that's it
    that's all
    that's my pitch
    end of pitch
    pitch over
    that's all i've got
    that's all from me
    nothing more to add
    enough said
    i rest my case
    the end
    thank you
    thanks for listening
    and that's my client
    so that's her
    that's him in a nutshell
    over to you
    back to you
    okay next
    mic drop
    need i say more
    i'm through
    well that's about it
    and that's why you should pick her
    so what more could you want
    i could go on but i'll stop there
    i've run out of nice things to say
    that's the best i can do for him
    i've said my piece
    i've made my case
    i've nothing else
    i don't have any more
    i won't say any more
    i can't add anything
    there isn't more to tell
    no more from me
    no further comments
    she's finished
    he's done talking
    {player} has finished the pitch
    we're done pitching
    we've said our bit
    that concludes my presentation
    here ends the advert
    end of speech
    end of story
    speech over
    sales talk over
    pitch complete
    all done
    and scene
    ta da
    voila
    there you have it
    there you go
    that's a wrap
    that about sums her up
    that covers it
    that's me done
    that's my lot
    full stop
    i'll leave it at that
    i'll shut up now
    i yield the floor
    thank you for your attention
    take it or leave it
    who's next to present
    okay i'm finished selling
choice:
  choose: |
    {client}
    {client} please
    i choose {client}
    i pick {client}
    i'll take {client}
    i take {client}
    i select {client}
    i'll have {client}
    i want {client}
    i'd like {client}
    i prefer {client}
    i'll go with {client}
    i'm going for {client}
    let's go with {client}
    let's try {client}
    i'll plump for {client}
    i'll settle for {client}
    i opt for {client}
    i've decided on {client}
    my choice is {client}
    my pick is {client}
    the winner is {client}
    the lucky one is {client}
    it's {client}
    it's going to be {client}
    it has to be {client}
    it can only be {client}
    gotta be {client}
    {client} it is
    {client} wins
    {client} gets the date
    {client} gets the rose
    {client} is the one
    {client} for sure
    {client} hands down
    {client} no question
    {client} obviously
    {client} i suppose
    {client} sounds best
    {client} is the best fit so that one
    give me {client}
    give her {client}
    she'll take {client}
    he's going out with {client}
    match her with {client}
    pair him up with {client}
    set them up with {client}
    send {client} on the date
    congratulations {client}
    come on down {client}
    my heart says {client}
    swipe right on {client}
    lock in {client}
    final answer {client}
    um {client} i think
    oh go on then {client}
    okay {client}
    well i reckon {client}
    i fancy {client}
    why not {client}
    {player}'s
    {player}'s guy
    {player}'s girl
    {player}'s one
    {player}'s candidate
    i'll take {player}'s client
    the one from {player}
    the one {player} presented
    i'll go with {player}'s lady
    {player}'s fella please
    not {client} {client}
    not {client} but {client}
    definitely not {client} i'll take {client}
    {client} rather than {client}
    {client} over {client}
    sorry {player} i'm taking {client}
    {client} is nice but i choose {client}
    no wait make it {client}
    i am choosing {client}
    they both love the sea so i'll take {client}
    it's close but i'm going with {client}
    the others are too old so {client}
    she needs someone calm so {client} gets it
    i'll probably regret this but {client}
    against my better judgement {client}
    after much thought it's {client}
    i can't resist {client}
    i can't say no to {client}
    i wouldn't pick {client} so {client}
    i don't want {client} give me {client}
    {client} isn't right so it's {client}
    {client} is out which leaves {client}
    anyone but {client} so {client}
    by elimination {client}
    we choose {client}
    we're going with {client}
    she picks {client}
    he'd want {client} so that's my choice
    my client will have {client}
    i'm setting her up with {client}
    i'm pairing him with {client}
    i'm giving {client} the nod
    i'm sold on {client}
    i'll gamble on {client}
    i'll take a chance on {client}
    i'll stick with {client}
    hook her up with {client}
    marry him to {client}
    book a table for her and {client}
    the date goes to {client}
    the honour goes to {client}
    {client} takes it
    {client} gets my vote
    {client} has won me over
    {client} is the lucky winner
    {client} is mister right
    {client} is my final choice
    can i have {client}
    shall we say {client}
    {player} convinced me i'll take hers
    {player}'s pitch wins
    i'll have {player}'s bloke
    {player}'s woman gets it
    whoever {player} put up
    the one belonging to {player}
    okay cupid says {client}
    anyone but {client}
    anybody except {client}
    not {client} the other one
    neither {client} nor {client}
    {client} is dull so i'll take {client}
    {client} because they're so alike
    {client} they'd get on
    it goes to {player}
    the man from {client}
    the one with {client}
    the one who likes {client}
objection:
  object: |
    i object
    objection
    object
    yes
    yeah
    yep
    yes i do
    i do
    oh yes
    yes i object
    we object
    i'm objecting
    i'd like to object
    i have an objection
    i raise an objection
    objection your honour
    i must protest
    i protest
    i challenge
    i challenge that
    i contest it
    i dispute that
    i oppose
    veto
    i disagree
    i'm against it
    absolutely
    definitely
    of course i do
    you bet i do
    too right i do
    damn right
    hell yes
    i certainly do
    mine's better
    mine is the better match
    mine fits better
    my one suits her much more
    my guy is way better
    my girl would be perfect for him
    my client beats that
    i've got a better one
    i have someone better
    i can do better than that
    i can beat that
    i can top that
    she should have picked mine
    he'd be happier with mine
    wrong choice mine's the one
    no way mine is better
    no no she belongs with mine
    {client} is the better match
    i object with {client}
    i'm putting {client} up against them
    i'll put mine up
    i'm sending in my rival
    here comes the rival
    i'll fight for it
    i'll take them on
    i'll risk it
    i'll chance it
    i'll give it a shot
    go on then i'll object
    okay i'll have a go
    um yes i think i will
    i can't let that stand
    i won't accept that
    i'm not having that
    i'm not passing
    not so fast
    over my dead body
    stop the wedding
    i will not hold my peace
    nothing to lose so yes
    how could i not object
    i make objection
    sorry but i have to object
    they've nothing in common so i object
    she'd be bored stiff with him mine's better
    i'm last anyway so i'll object
    mine's the same age and loves dogs so yes
    that couple won't last i'm challenging
    you picked wrong and i'll prove it
    i hate to be difficult but i object
    i'm afraid i must
    i most certainly do
    you're darn right i object
    obviously i do
    sure do
    aye i do
    strongly
    i don't agree with that match
    i'm not happy with that
    i'm not okay with this couple
    it isn't fine by me
    that's not the best match
    i can't accept that pairing
    i can't stay quiet
    i won't let it go
    i won't pass
    i wouldn't let that stand
    don't measure yet i object
    no i want to object
    mine isn't worse it's better
    mine would score higher
    mine's a far closer fit
    mine wipes the floor with him
    mine's her soulmate
    {client} would suit her better so i object
    {client} deserves a shot i'm objecting
    we protest
    we're challenging that
    our bureau objects
    my client demands a chance
    i lodge a complaint
    i file an objection
    i'm contesting this
    i'm stepping in
    i'm butting in with mine
    i'm crashing this wedding
    i throw my hat in the ring
    i beg to differ
    i'm calling that out
    can i object
    may i put mine up
    let's see how mine does against that
    count me in for an objection
    okay game on i challenge
  pass: |
    no
    nope
    nah
    pass
    i pass
    i'll pass
    no thanks
    no i don't
    i don't
    i don't object
    i do not object
    i won't object
    i'm not objecting
    no objection
    no objection from me
    no objections your honour
    i have no objection
    not from me
    not me
    not this time
    not this round
    not today
    not really
    i'm good
    i'm fine
    i'm okay
    all good
    i'm happy
    i'm happy with that
    fine by me
    that's fine
    no it's fine
    yeah no
    yeah that's fine
    yeah nah i'm good
    okay by me
    works for me
    grand so
    no worries
    no problem
    no complaints
    nothing from me
    nothing against it
    i've nothing to say
    i don't mind
    i agree
    i accept
    good choice
    fair enough
    can't argue with that
    they're a good match
    they suit each other
    let them be
    let them have it
    let it stand
    leave it
    i'll let it go
    they have my blessing
    good luck to them
    i'll hold my peace
    i'll stay out of it
    i'll keep quiet
    i'll sit tight
    count me out
    i fold
    too risky
    not worth the risk
    i won't risk it
    i don't dare
    better not
    i'd rather not
    mine's no better
    mine is worse
    mine wouldn't stand a chance
    oh i can't beat that
    my guy's hopeless so no
    um i don't think so
    why would i object
    i was going to but no
    skip me
    they're perfect together so no
    mine's twice her age so i'll leave it
    i'm in the lead i'm not risking anything
    i lost last time i tried so no
    mine has nothing in common with her
    i'd only go backwards
    i'm tempted but no
    i'd love to but mine's useless
    i would have picked the same
    that's not a bad match
    that isn't wrong
    it's not worth it
    i wouldn't object
    i wouldn't dream of it
    i wouldn't win
    i can't compete
    i can't top that
    i can't complain
    i don't disagree
    i don't have anyone better
    i haven't got a case
    i'm not against it
    i'm not going to challenge
    i'm not brave enough
    i won't interfere
    i won't stand in their way
    i shan't
    mine isn't better
    mine doesn't fit
    {client} is the right choice so i pass
    {client} can have her
    no protest
    no contest
    no quarrel with that
    no challenge here
    no argument from me
    our bureau passes
    i concede
    i'll stand down
    i'll back off
    i'll bow out
    i'll save mine for later
    i'm content
    i approve
    go ahead without me
    let love win
    may they be happy
    yes they're fine together
    okay ask the next person
  nobody: |
    nobody
    no one
    nobody objects
    no one objects
    none of us
    none of us objects
    nobody does
    no one's objecting
    no objections from anyone
    no objections here from any of us
    we all pass
    everyone passes
    all pass
    we're all fine
    we're all good
    we all agree
    everybody's happy
    we don't object
    neither of us
    no takers
    nobody wants to
    nobody dares
    not one of us
    okay no one has anything
    don't ask round we all pass
    oh we're all happy just measure them
    they're made for each other so nobody's objecting
    we've all got rubbish so no one will
    everyone's shaking their head
    it's silence all round
    we talked and none of us wants to
    you can skip asking we're all fine
    don't bother asking each of us nobody does
    i don't think anyone objects
    i can't see anybody objecting
    there aren't any objections
    there isn't a single objection
    we aren't objecting any of us
    we wouldn't dare none of us
    none of us has better
    none of us minds
    none of them objects
    neither of them wants to
    nobody's against it
    nobody minds
    nobody's challenging
    nobody has a better one
    nobody's brave enough
    no one disagrees
    no one protests
    no one here will risk it
    not a soul
    not a peep from anyone
    no challengers
    no rivals
    no complaints from the table
    zero objections
    unopposed
    uncontested
    unanimous no
    it's a no from all of us
    passes all round
    we both pass
    they all pass
    the whole table passes
    everyone's okay with it
    everybody agrees
    everyone approves
    all in favour of the couple
    we all give our blessing
    we're all staying out
    we'll all let it stand
    anyone no nobody
    does anybody no
    straight to the barometer no one objects
    okay the rest of us pass too
  objects: |
    {player} objects
    {player} is objecting
    {player} wants to object
    {player} does
    {player} would like to object
    {player} has an objection
    objection from {player}
    {player} says yes
    {player} said objection
    {player} protests
    {player} challenges
    {player} disagrees
    {player} is against it
    {player} thinks hers is better
    {player} says his is the better match
    {player} has a better one
    {player} will risk it
    {player} is going for it
    oh {player} objects
    i think {player} wants to
    not me but {player} does
    okay put {player} down as objecting
    {player} isn't passing
    {player} has a hand up
    {player} has her mouth full but she objects
    {player} is too shy to say it but he wants to object
    {player} is nodding so that's an objection
    {player} just shouted objection
    {player} is waving his card
    {player} looks furious and objects
    {player} reckons she can beat it
    {player} insists his fits better
    {player} isn't happy and objects
    {player} doesn't agree
    {player} doesn't accept the match
    {player} won't let it stand
    {player} won't pass
    {player} can't let that go
    {player} is not having it
    {player} contests it
    {player} disputes it
    {player} opposes
    {player} vetoes
    {player} is challenging
    {player} is protesting
    {player} is stepping in
    {player} is putting hers up
    {player} is sending a rival
    {player} raises an objection
    {player} lodges one
    {player} wants a shot
    {player} will take them on
    {player} dares
    {player}'s bureau objects
    there's an objection from {player}
    that's a yes from {player}
    the objector is {player}
    it's {player} who objects
    i pass but {player} objects
    we don't but {player} does
    on behalf of {player} objection
    speaking for {player} she objects
    didn't you hear {player} object
    can {player} object
    let {player} challenge
    okay mark {player} as the challenger
  passes: |
    {player} passes
    {player} is passing
    {player} doesn't
    {player} doesn't object
    {player} does not object
    {player} won't object
    {player} isn't objecting
    {player} has no objection
    no objection from {player}
    nothing from {player}
    not {player}
    {player} says no
    {player} said pass
    {player} is fine
    {player} is good
    {player} is happy with it
    {player} agrees
    {player} doesn't want to
    {player} is staying out of it
    {player} won't risk it
    {player} is shaking her head
    okay that's a no from {player}
    oh {player} lets it go
    {player} folds
    {player} is in the kitchen and says no
    {player} has her mouth full but she passes
    {player} just waved it off
    {player} shrugged so that's a pass
    {player} gave a thumbs up to the couple
    {player} likes the couple
    {player} has nothing better
    {player} hasn't got a case
    {player} can't beat it
    {player} wouldn't dare
    {player} wouldn't object
    {player} isn't bothered
    {player} isn't challenging
    {player} isn't against it
    {player} doesn't mind
    {player} doesn't disagree
    {player} won't contest it
    {player} would rather not
    {player} declines
    {player} abstains
    {player} accepts
    {player} approves
    {player} backs off
    {player} stands down
    {player} bows out
    {player} chickened out
    {player} is okay with it
    {player} is content
    {player} is keeping quiet
    {player} is playing safe
    {player} gives her blessing
    {player}'s bureau passes
    no protest from {player}
    no challenge from {player}
    it's a pass for {player}
    pass on behalf of {player}
    speaking for {player} he's fine
    don't wait for {player} she passes
    didn't you hear {player} pass
    you can move on from {player}
    okay mark {player} as passing
  consequences: |
    what happens if i object
    what if i object
    what happens then
    what does objecting do
    what does objecting mean
    what's an objection
    how does objecting work
    what's the risk
    is it risky
    what do i risk
    what's at stake
    what can i lose
    what do i get if i'm right
    what if i'm wrong
    what if mine is worse
    do i lose points
    would i move back
    does it cost anything
    is there a penalty
    what's in it for me
    um what's the catch
    what are the consequences
    why would one object
    wait what if it's a tie
    explain objections please
    before i decide what could it cost me
    i'm tempted but what's the downside
    i've never objected how does it go
    i don't know what objecting does
    i'm not sure what i'd be risking
    i don't understand objections
    it can't hurt me can it
    i won't lose anything will i
    don't i go back if it fails
    what happens to her if she objects
    what does he get if he's right
    what do they lose if it goes wrong
    what would {player} risk
    what happens to us if we object
    what if we both object
    what if my rival loses
    what if mine scores higher
    what if the pulses are equal
    what if it backfires
    what if i don't object
    suppose i object what then
    say i challenge what happens
    and if i do
    how far would i drop
    how many spaces could i lose
    how much could i gain
    how is an objection scored
    how bad can it get
    what's the worst case
    what's the upside
    what's the reward for objecting
    what's the price of a failed objection
    what's the punishment
    what's the gamble
    what are the pros and cons
    what are the stakes here
    what's the benefit
    what's the point of objecting
    what do i stand to win
    is objecting free
    is it dangerous to object
    is it worth objecting
    will i be penalised
    can i go backwards
    does the couple still get points
    do i lose my card
    remind me how objections work
    tell me the risks first
    okay talk me through what an objection does
debate:
  done: |
    done
    we're done
    we're done arguing
    finished
    we've finished debating
    enough
    that's enough
    enough arguing
    enough talk
    okay enough discussion
    we've argued enough
    we've talked it through
    we've said it all
    everything's been said
    nothing more to say
    no more arguments
    debate over
    end the debate
    end of discussion
    close the debate please
    case closed
    let's tip
    time to tip
    we're ready to tip
    on to the tips
    take our tips
    ask for the tips
    let's vote
    put it to a vote
    can we vote now
    let's bet
    place your bets
    we've made up our minds
    we've decided
    we know what we think
    ready
    move on
    let's get on with it
    let's settle it
    let's find out
    bring on the barometer
    oh we're going round in circles let's tip
    right wrap it up
    we'll never agree so let's just vote
    nobody's going to change their mind so let's tip
    this could go on all night take the votes
    before someone gets hurt let's vote
    we've heard both sides
    both have made their case
    she's finished arguing
    they've run out of arguments
    {player} has nothing left to say let's tip
    i've heard enough to decide
    we don't need to discuss any more
    we aren't getting anywhere let's bet
    there's nothing left to debate
    i can't listen to any more let's tip
    let's not argue further
    no further discussion
    no more bickering
    stop the debate
    that's plenty of squabbling
    we've thrashed it out
    we've hashed it out
    we've done it to death
    we've exhausted the topic
    agree to disagree and vote
    the defence rests
    the jury's ready
    verdict time
    voting time
    betting time
    decision time
    moment of truth
    show of hands
    open the betting
    collect the tips
    start the tipping
    go round for tips
    call the vote
    discussion closed
    arguments finished
    can we tip now
    shall we get to the tips
    okay money where your mouth is let's tip
tips:
  tip: |
    {client}
    {client} please
    i tip {client}
    i tip on {client}
    my tip is {client}
    i'm tipping {client}
    i say {client}
    i'd say {client}
    i think {client}
    i reckon {client}
    i guess {client}
    i believe it's {client}
    i bet on {client}
    i'm betting on {client}
    my bet's {client}
    my money's on {client}
    put my money on {client}
    all in on {client}
    i'll wager on {client}
    i'll have a punt on {client}
    i back {client}
    i'm backing {client}
    i vote {client}
    my vote goes to {client}
    one vote for {client}
    put me down for {client}
    i'll go with {client}
    i'm going for {client}
    i pick {client}
    i choose {client}
    i'll take {client}
    i'm with {client}
    i side with {client}
    i support {client}
    i'm rooting for {client}
    team {client}
    {client} for me
    {client} for the win
    {client} all the way
    {client} by a mile
    {client} hands down
    {client} no contest
    {client} easily
    {client} obviously
    {client} is better
    {client} is the better match
    {client} fits better
    {client} suits her more
    {client} will win
    {client} will score higher
    {client} gets the higher pulse
    {client} has the edge
    it's {client}
    has to be {client}
    got to be {client}
    my gut says {client}
    i'm leaning towards {client}
    i'm sticking with {client}
    still {client}
    um probably {client}
    oh definitely {client}
    okay {client} then
    well {client} i suppose
    not {client} {client}
    {client} not {client}
    {client} over {client}
    {client} beats {client}
    {client} has no chance so {client}
    i'm with {player}
    i side with {player}
    i agree with {player}
    {player} is right
    i'm backing {player}
    i trust {player}
    {player}'s
    {player}'s one
    {player}'s guy
    {player}'s candidate
    my money's on {player}'s girl
    sorry {player} i say {client}
    for me is better {client}
    they both like sailing so i'm tipping {client}
    the age gap's too big so {client} for me
    i hate to say it but {client} will win
    it's close but my tip goes to {client}
    {player} convinced me so {client}
    opposites attract so i say {client}
    i've changed my mind it's {client}
    i may regret it but {client}
    i can't see {client} winning so {client}
    i don't believe in {client} i tip {client}
    i wouldn't bet against {client}
    {client} isn't the one it's {client}
    {client} can't lose
    {client} won't beat {client}
    we tip {client}
    our bet is {client}
    our bureau backs {client}
    i predict {client}
    i favour {client}
    i fancy {client} to win
    i'm siding with {client}
    i'm gambling on {client}
    i'm banking on {client}
    i'm counting on {client}
    i'll stake it on {client}
    i'll have a flutter on {client}
    my chips are on {client}
    my hunch is {client}
    my instinct says {client}
    smart money's on {client}
    {client} takes it
    {client} edges it
    {client} is the stronger match
    {client} is more compatible
    {client} is her soulmate
    {client} has more in common with him
    {client} comes out on top
    {client} without a doubt
    {client} by a nose
    mark me down for {client}
    can i put mine on {client}
    isn't it obviously {client}
    {player} has it right
    i'm on {player}'s side
    i believe {player}
    {player}'s client wins this
    i'll follow {player}
    okay lock me in for {client}
  chosen: |
    the chosen one
    the one that was chosen
    the one chosen first
    the first choice
    the original
    the original choice
    the original couple
    the first couple
    the first pair
    the first match
    the one she picked
    the one he chose
    the mediator's pick
    i'm with the mediator
    the mediator got it right
    i'll stick with the original
    stay with the first pick
    keep the couple as it is
    the existing couple
    the current match
    the initial pick
    not the rival
    not the challenger
    against the objection
    the objection is wrong
    the objector will lose
    the rival has no chance
    i back the chosen candidate
    my money's on the first couple
    i tip the chosen one
    okay the original one please
    um the one already picked
    the first decision was right
    the defender
    the incumbent
    the one who got the date
    status quo
    oh the original pairing for sure
    i don't believe in the objection
    couple number one
    the one from before the objection
    she picked well the first time so i'll stay with that
    the objection's just sour grapes first couple
    i think the original match holds
    the first couple has more in common
    the chosen one will score higher
    the pair that was picked
    the one already on the date
    the one originally selected
    the selected candidate
    the preferred one
    the mediator's choice wins
    the matchmaker was right
    the matchmaker's couple
    the earlier one
    the former
    the reigning champion
    the title holder
    the fiance not the rival
    first come first served
    original is best
    i don't rate the rival
    i wouldn't back the challenger
    the rival isn't better
    the challenger won't win
    the newcomer can't beat that
    the first pick wasn't wrong
    the objection won't hold
    objection overruled
    the objection fails
    don't break them up
    no need to swap partners
    we back the first pair
    we're staying with the chosen one
    i'm loyal to the first choice
    i'll defend the original
    can i tip the first couple
    okay stick not twist
  rival: |
    the rival
    rival
    the rival please
    the challenger
    the contender
    the objector
    the objector's
    the objector's one
    the objector's candidate
    the one from the objection
    the new one
    the newcomer
    the new guy
    the new girl
    the second couple
    the second pair
    the second match
    couple number two
    the alternative
    the other candidate
    the underdog
    the intruder
    the gatecrasher
    i'm with the objector
    i back the objection
    the objection is right
    objection sustained
    the objector has a point
    i tip the rival
    my money's on the challenger
    i bet on the rival
    the rival fits better
    the challenger will win
    not the chosen one
    not the original
    the first choice was wrong
    the mediator picked badly
    okay team rival
    um the one who came in after
    oh the challenger for sure
    the one that wasn't picked
    i'd switch to the rival
    she chose badly so i'm going with the rival
    the objection convinced me
    i think the challenger pips it
    the second couple has more in common
    the rival will score higher
    the one the objector put up
    the one brought in afterwards
    the late entry
    the latecomer
    the outsider
    the dark horse
    the usurper
    the homewrecker
    the opponent
    the competitor
    the replacement
    the counter proposal
    the latter
    the second suitor
    the other woman
    the other man
    i don't rate the first choice
    i wouldn't back the original
    the chosen one isn't better
    the first couple won't win
    the original can't beat that
    the objector isn't wrong
    the objection will succeed
    objection upheld
    the objector wins this
    i smell an upset
    swap them i say
    we back the challenger
    we're siding with the objection
    i'm switching to the newcomer
    can i tip the rival
    okay go challenger
  pass: |
    pass
    i pass
    i'll pass
    abstain
    i abstain
    i'm abstaining
    abstention
    no tip
    no tip from me
    no bet
    no vote
    i'm not tipping
    i won't bet
    i don't want to tip
    i'd rather not say
    i'd rather not guess
    not this time
    not me
    skip me
    leave me out
    count me out
    i'm out
    i'll sit this one out
    i'm staying out of it
    i'll stay neutral
    i'm switzerland
    neither
    neither of them
    none
    nobody
    no comment
    too risky
    too close to call so i pass
    i won't risk it
    i'll play it safe
    i'm keeping my points
    i can't afford to lose any
    i'll stay on the fence
    oh no idea i'll skip
    um no thanks
    okay nothing from me
    i fold
    i hold back my vote
    i'm nearly at the goal so i won't gamble
    i got burnt last time so no tip
    they're both my friends so i abstain
    i wasn't listening so leave me out
    it's a coin toss i'm not betting
    i can't call it so i'll pass
    i wouldn't bet on either
    i don't fancy either
    i don't gamble
    i'm not voting
    i'm not taking sides
    i'm not getting involved
    i won't pick one
    i shan't tip
    don't put me down for anyone
    we abstain
    we're sitting this out
    our bureau won't tip
    she passes
    he's not betting
    no wager
    no stake
    no prediction
    no opinion
    no guess from me
    blank vote
    neutral
    i refrain
    i opt out
    i'll bow out
    i'll give it a miss
    i'll just watch
    i'll keep my powder dry
    i'm chickening out
    keeping my money in my pocket
    can i abstain
    may i skip the tip
    okay go to the next person
  all_tip: |
    we all tip {client}
    we all say {client}
    we all think {client}
    we all pick {client}
    we all vote {client}
    we all go with {client}
    we all bet on {client}
    we're all for {client}
    we're all on {client}
    we're all backing {client}
    we all agree on {client}
    we all reckon {client}
    we're all team {client}
    all of us {client}
    all of us say {client}
    all {client}
    all for {client}
    all tips on {client}
    all votes go to {client}
    everyone says {client}
    everyone tips {client}
    everybody's on {client}
    everybody thinks it's {client}
    everyone's going for {client}
    {client} for everyone
    {client} for all of us
    {client} from everybody
    {client} all round
    {client} across the board
    unanimous {client}
    it's unanimous for {client}
    {client} unanimously
    the whole table says {client}
    the lot of us are backing {client}
    put us all down for {client}
    put everyone on {client} please
    each of us picks {client}
    we both say {client}
    okay same for everybody {client}
    no need to ask round we all want {client}
    oh we're agreed it's {client}
    nobody's against {client} we all tip that
    we've talked it over and everyone's on {client}
    for once we agree it's {client}
    to save time all of us take {client}
    don't ask one by one it's {client} for everybody
    none of us believes in {client} we all say {client}
    nobody's tipping {client} we're all on {client}
    there isn't anyone who doesn't say {client}
    no one disagrees {client} from all
    they all tip {client}
    they're all going for {client}
    everyone here backs {client}
    everybody votes {client}
    everybody's money is on {client}
    every bureau tips {client}
    every single one of us says {client}
    all three of us {client}
    all {number} of us bet on {client}
    all hands up for {client}
    all bets on {client}
    the entire table picks {client}
    the whole room is for {client}
    the whole family says {client}
    the group goes with {client}
    the consensus is {client}
    collectively {client}
    a clean sweep for {client}
    with one voice {client}
    we're united on {client}
    we're of one mind {client}
    we're unanimous it's {client}
    {client} for the lot of us
    {client} is everyone's tip
    {client} gets every vote
    mark everybody for {client}
    same tip for all {client}
    can you put us all on {client}
    okay we all fancy {client}
  consequences: |
    what happens if i tip wrong
    what if i'm wrong
    what if i'm right
    what if i guess wrong
    what do i get if i'm right
    what do i win
    what can i lose
    what do i stand to lose
    what's at stake
    what are the stakes
    what's the risk
    is it risky
    is there a penalty
    what's the penalty for a wrong tip
    do i lose points
    do i go backwards
    how far back do i go
    how many spaces do i get
    how much is a tip worth
    how many points for a right tip
    what's the reward
    what's the payoff
    what does a tip do
    what does tipping mean
    how does tipping work
    how do the bets work
    explain the tips please
    what's a tip
    why should i tip
    what's in it for me
    does it cost anything
    do i have to tip
    am i allowed to abstain
    what happens if i don't tip
    what if it's a tie
    what if they're equal
    um what are the consequences
    wait can this hurt me
    so what happens with a bad bet
    okay what's the downside
    what comes when my tip is false
    can i tip on my own client
    before i tip what can it cost me
    i'm near the goal could a tip set me back
    i've not tipped before how does it go
    i don't get what tipping does
    i'm not sure what i'm risking
    i won't lose anything will i
    it can't hurt can it
    don't i go back for a wrong one
    what happens to her if she's wrong
    what does he get for a right tip
    what do they lose
    what would {player} win
    what if we all tip the same
    what if my pick loses
    what if it backfires
    suppose i back the wrong one
    and if i get it right
    how are tips scored
    how many squares is it worth
    how much could i gain
    how bad is a wrong guess
    what's the worst case
    what's the upside
    what's the prize
    what's the punishment
    what's riding on it
    what are the odds paying
    what's the point of betting
    is tipping free
    is it worth tipping
    is tipping compulsory
    will i be penalised
    does abstaining cost me
    remind me what tips do
    okay tell me the stakes first
correction:
  fix_tip: |
    you misheard my tip
    my tip was wrong
    you got my tip wrong
    that wasn't my tip
    that's not what i tipped
    i didn't tip that
    i tipped the other one
    i said {client}
    i tipped {client}
    i said {client} not {client}
    no my tip was {client}
    i never bet on {client}
    but i voted for {client}
    hey i was on the rival
    i abstained
    i didn't tip at all
    {player} tipped {client}
    {player} said the other one
    you got {player}'s tip wrong
    fix my tip
    correct my tip please
    you mixed up our tips
    wait you put me down for the wrong one
    a tip was misheard
    oh you recorded my vote wrong
    why did i go back i said {client}
    hang on i clearly said {client} and you moved me back
    i was right so why did i lose i tipped {client}
    you've got me on the wrong side
    you put me on {client} but i said {client}
    you took my tip the wrong way round
    you swapped my tip with {player}'s
    you logged the wrong bet
    you noted it wrong for me
    you misunderstood my vote
    that isn't who i backed
    that's not my bet
    my tip isn't right
    i didn't say {client}
    i didn't vote for the rival
    i wouldn't have tipped {client}
    i never backed the first couple
    i wasn't on {client}
    i went for {client} actually
    i had {client}
    i backed {client} remember
    my money was on {client}
    my vote was for the chosen one
    i passed but you counted a tip
    you didn't count my tip
    my tip's missing
    we both said {client}
    we tipped the other way
    she said {client} not {client}
    he didn't tip that
    they voted for {client}
    {player} was on {client}
    {player} never tipped
    {player}'s tip was misheard
    {player}'s bet is recorded wrong
    everyone heard me say {client}
    didn't i say {client}
    the tips are wrong
    amend my tip
    can you correct my bet
    could you fix {player}'s vote
    oh there's a mistake in the tips
busy:
  about: |
    tell me about {client}
    tell us about {client} again
    who is {client}
    who's {client} again
    who was {client}
    what about {client} again
    remind me about {client}
    describe {client}
    describe {client} please
    what's {client} like
    what do we know about {client}
    more on {client}
    details on {client}
    {client}'s profile
    read {client}'s card again
    repeat {client}
    go over {client} once more
    i forgot who {client} is
    sorry which one was {client}
    what did you say about {client}
    how old is {client}
    how old was {client} again
    what age is {client}
    what does {client} do
    what does {client} do for a living
    where does {client} work
    what's {client}'s job
    what's {client}'s {trait}
    what was the {trait} of {client}
    tell me {client}'s {trait}
    {client}'s {trait} again
    and the {trait} for {client}
    what is {client} into
    what does {client} like talking about
    what does {client} want in life
    what's {client}'s dream
    what's good about {client}
    what's {client}'s flaw
    what's wrong with {client}
    um what was {client}'s bad habit
    okay give me the lowdown on {client}
    tell me about {player}'s candidate
    who's the lonely heart again
    how old was she
    what was his {trait}
    can i hear {client}'s traits
    i was getting a drink what was {client} like
    i keep mixing them up who's {client}
    before i choose tell me about {client}
    i didn't catch {client}'s details
    i don't remember anything about {client}
    we can't recall {client}'s {trait}
    she wants to hear {client} again
    they missed the bit about {client}
    {player} is asking what {client} does
    wasn't {client} the one with the boat
    isn't {client} quite old how old
    is {client} young
    how many years has {client} got
    what's {client}'s profession
    what's {client}'s occupation
    what line of work is {client} in
    what are {client}'s hobbies
    what are {client}'s interests
    what's {client} passionate about
    what's {client}'s ambition
    what's {client}'s goal
    what's {client} hoping for
    what's {client}'s best feature
    what's {client}'s strength
    what's {client}'s weakness
    what's {client}'s vice
    what's the catch with {client}
    what's {client}'s deal
    what's {client}'s story
    recap {client}
    {client}'s stats please
    {client}'s bio
    fill me in on {client}
    refresh my memory on {client}
    could you reread {client}
    what was {player}'s one like
    do we know {client}'s {trait}
    okay once more the {trait} of {client}
    what was the {trait} of {player}'s one
    what was {client}'s {trait} again
  list: |
    who are the candidates
    who are the candidates again
    list the candidates
    candidates please
    name the candidates
    repeat the candidates
    read them all again
    run through them again
    go through everyone once more
    recap the candidates
    give me a recap of who's there
    who's on offer
    who's available
    who's in the running
    who's on the table
    who's up for it again
    who can i choose from
    who can i pick
    who have we got
    who is there
    who was presented
    who's been put forward
    who are the suitors
    who are the contenders
    which men are there
    which ladies are there
    who are the bachelors
    what are their names
    say the names again
    what were my choices
    remind me who they all are
    i've forgotten who's who
    oh i've lost track of the candidates
    who presented whom
    who did everyone play
    um who else was there
    who were the others
    okay let's hear the lineup
    between whom do i choose
    sum them all up for me
    tell me all of them again
    who's competing
    i was in the loo who's been presented
    there were so many who are they all
    before i choose go through them again
    i can't remember any of them
    i don't recall who's on offer
    we didn't catch all the candidates
    she needs to hear them all again
    he's forgotten the choices
    they want the list of suitors
    {player} missed the candidates
    weren't there three who were they
    who's in the mix
    who's in contention
    who's in the race
    who's on the shortlist
    who's up for grabs
    who's applying
    who's after her
    who wants to date him
    who are the hopefuls
    who are the admirers
    who are the singles
    who are the options
    who's been offered so far
    what's the field
    what's the selection of dates
    which clients are out
    which ones are in play
    reel off the candidates
    roll call of the suitors
    overview of the candidates
    all the contestants again
    could you name them all
    can i hear everyone once more
    okay line them up again
    read all the men again
    read all the women again
    say all three again
