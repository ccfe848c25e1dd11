# Model-written. One sentence a line; {kind} stands for a mention.
ticking:
  offer: |
    i'll say {answer}
    i say {answer}
    i'd say {answer}
    let's say {answer}
    i'm saying {answer}
    i'm gonna say {answer}
    i'll go with {answer}
    i'm going with {answer}
    let's go with {answer}
    i'll go for {answer}
    i'll take {answer}
    i'll try {answer}
    let's try {answer}
    let me try {answer}
    try {answer}
    i'll have {answer}
    i'll do {answer}
    i pick {answer}
    i choose {answer}
    i'll use {answer}
    i'll offer {answer}
    i'll play {answer}
    i'll risk {answer}
    i'll chance {answer}
    i'll plump for {answer}
    i'll throw in {answer}
    i suggest {answer}
    i propose {answer}
    i submit {answer}
    is it {answer}
    is {answer} okay
    is {answer} alright
    is {answer} allowed
    is {answer} a word
    is {answer} one
    is {answer} valid
    is {answer} any good
    does {answer} work
    does {answer} count
    does {answer} fit
    would {answer} do
    would {answer} work
    will {answer} do
    will you take {answer}
    do you accept {answer}
    would you allow {answer}
    can i say {answer}
    can i have {answer}
    can i use {answer}
    could i do {answer}
    could it be {answer}
    may i say {answer}
    am i allowed {answer}
    has anyone said {answer}
    have we had {answer}
    did we have {answer} yet
    how about {answer}
    what about {answer}
    how's {answer}
    why not {answer}
    what if i say {answer}
    maybe {answer}
    perhaps {answer}
    possibly {answer}
    probably {answer}
    {answer} maybe
    {answer} perhaps
    {answer} i guess
    {answer} i think
    {answer} i suppose
    {answer} i reckon
    {answer} right
    {answer} no
    {answer} innit
    {answer} then
    {answer} of course
    {answer} obviously
    {answer} for example
    {answer} please
    {answer} or something
    {answer} does that count
    {answer} is that okay
    {answer} that works
    {answer} that's one
    {answer} will do
    {answer} should work
    {answer} fits
    {answer} has it
    {answer} is my answer
    {answer} final answer
    {answer} there you go
    {answer} phew
    {answer} your turn
    {answer} take it
    {answer} go go go
    i don't know {answer}
    dunno {answer}
    no idea {answer}
    not sure but {answer}
    i think {answer}
    i guess {answer}
    i reckon {answer}
    um {answer}
    uh uh {answer}
    er let me think {answer}
    hmm like {answer}
    oh {answer}
    oh i know {answer}
    ooh ooh {answer}
    ah got it {answer}
    i've got one {answer}
    i got {answer}
    i have {answer}
    here's one {answer}
    wait wait {answer}
    hang on {answer}
    easy {answer}
    that's easy {answer}
    okay {answer}
    well {answer}
    right then {answer}
    fine {answer}
    oh god um {answer}
    oh no oh no {answer}
    damn it {answer}
    my word is {answer}
    my answer is {answer}
    mine's {answer}
    the word is {answer}
    it's {answer}
    there's {answer}
    there's always {answer}
    another one is {answer}
    next one {answer}
    a {answer}
    the {answer}
    something like {answer}
    just {answer}
    put down {answer}
    give me {answer}
    make it {answer}
    gotta be {answer}
    all i can think of is {answer}
    the only one i know is {answer}
    nobody's said {answer} yet so {answer}
    no wait {answer}
    sorry i mean {answer}
    actually {answer}
    okay then {answer} instead
    if not that then {answer}
    i said {answer}
    {answer} {answer}
    {answer} i said {answer}
    for me {answer}
    this is probably wrong but {answer}
    i'm panicking so {answer}
    it's a long shot but {answer}
    don't laugh but {answer}
    you won't like it but {answer}
    first thing in my head is {answer}
    the best i can do is {answer}
    i can only come up with {answer}
    off the top of my head {answer}
    for want of anything better {answer}
    since she took mine {answer}
    he stole my word so {answer}
    before it blows {answer}
    quick before it goes off {answer}
    i was saving this one {answer}
    my kids would say {answer}
    i'm going to have to say {answer}
    i'll have to go with {answer}
    i guess i'll go {answer}
    i'd go with {answer}
    i'll settle for {answer}
    i'll gamble on {answer}
    i'll venture {answer}
    i'll hazard {answer}
    i'll stick with {answer}
    i'm locking in {answer}
    i nominate {answer}
    i raise you {answer}
    we say {answer}
    we'll go with {answer}
    we've got {answer}
    our word is {answer}
    our answer's {answer}
    let's have {answer}
    let's put {answer}
    chuck in {answer}
    stick down {answer}
    go with {answer}
    call it {answer}
    surely {answer}
    surely {answer} counts
    {answer} surely
    {answer} has to count
    {answer} must be one
    {answer} ought to work
    {answer} might do it
    {answer} could work
    {answer} would fit
    {answer} is one isn't it
    {answer} isn't taken is it
    {answer} hasn't been said
    we haven't had {answer} have we
    nobody's had {answer}
    isn't {answer} one
    wouldn't {answer} work
    doesn't {answer} fit
    can't i say {answer}
    couldn't it be {answer}
    is {answer} acceptable
    is {answer} still free
    does {answer} qualify
    do i get away with {answer}
    can i get away with {answer}
    can we go with {answer}
    will {answer} pass
    would you take {answer}
    any chance of {answer}
    what do you say to {answer}
    how does {answer} sound
    shall i say {answer}
    dare i say {answer}
    {answer} if that's allowed
    {answer} if nobody's had it
    {answer} i hope
    {answer} fingers crossed
    {answer} hopefully
    {answer} for the win
    {answer} and pass it on
    {answer} over to you
    {answer} thank god
    {answer} boom
    {answer} duh
    {answer} that's got it in
    {answer} you know the thing
    {answer} like the one in the kitchen
    oh of course {answer}
    aha {answer}
    yes got one {answer}
    just thought of {answer}
    it just came to me {answer}
    what's it called {answer}
    oh what's the word {answer}
    come on brain {answer}
    argh {answer}
    scratch that {answer}
    then i'll try {answer}
    second try {answer}
    alright smarty {answer}
    oh help, oh help, {answer}
    argh, {answer}
    aaah, {answer}, take it
    eek, {answer}
    yikes, um, {answer}
    crikey, {answer}
    blimey, er, {answer}
    jaysus, {answer}
    strewth, {answer}
    oh crumbs, {answer}
    oh sugar, {answer}
    oh fudge, fudge, {answer}
    shoot, uh, {answer}
    crap, crap, crap, {answer}
    shit, {answer}
    bloody hell, {answer}
    for god's sake, {answer}
    holy moly, {answer}
    oh my days, {answer}
    good grief, {answer}
    dear me, now, {answer}
    mamma mia, {answer}
    no no no no, {answer}
    not me again, {answer}
    why is it always me, {answer}
    me already, uh, {answer}
    is it me, oh, {answer}
    don't blow, don't blow, {answer}
    please don't explode, {answer}
    it's gonna go, it's gonna go, {answer}
    i'm going to die, {answer}
    my heart can't take this, {answer}
    i'm sweating, {answer}
    i hate this game, {answer}
    too much pressure, {answer}
    stop looking at me, {answer}
    shush, i'm thinking, {answer}
    don't rush me, {answer}
    brain, work, {answer}
    come on, brain, {answer}
    think, think, think, {answer}
    my mind's gone blank, oh, {answer}
    i've got nothing, wait, {answer}
    i can't think, i can't think, {answer}
    there aren't any left, oh, {answer}
    it's on the tip of my tongue, {answer}
    what's it called, {answer}
    whatsit, thingy, {answer}
    the thingamajig, the {answer}
    you know, that thing, {answer}
    what's the word, what's the word, {answer}
    how do you say, {answer}
    in english it is, i think, {answer}
    how is it called, ah, {answer}
    let's see now, {answer}
    let me see, let me see, {answer}
    now then, what else, {answer}
    what else is there, {answer}
    what haven't we had, {answer}
    what's left, um, {answer}
    hmm, hmm, hmm, {answer}
    erm, like, i dunno, {answer}
    sooo, {answer}
    right, right, right, {answer}
    ooh, i know, i know, {answer}
    aha, {answer}
    eureka, {answer}
    bingo, {answer}
    duh, {answer}
    of course, how silly, {answer}
    it's just come to me, {answer}
    hold on, it's coming, {answer}
    here it comes, {answer}
    wait for it, {answer}
    drum roll, {answer}
    get this, {answer}
    check it, {answer}
    watch and learn, {answer}
    stand back, {answer}
    prepare to be amazed, {answer}
    ladies and gentlemen, {answer}
    i give you {answer}
    behold, {answer}
    piece of cake, {answer}
    child's play, {answer}
    too easy, {answer}
    no sweat, {answer}
    not a problem, {answer}
    had this one ready, {answer}
    i've had {answer} up my sleeve
    i've been sitting on {answer}
    my secret weapon, {answer}
    the obvious one, {answer}
    good old {answer}
    the humble {answer}
    a classic, {answer}
    boring, but {answer}
    bit cheeky, but {answer}
    this is a stretch, {answer}
    shot in the dark, {answer}
    hail mary, {answer}
    here goes nothing, {answer}
    fingers crossed, {answer}
    worth a punt, {answer}
    sod it, {answer}
    screw it, {answer}
    whatever, {answer}
    last resort, {answer}
    scraping the barrel, {answer}
    don't judge me, {answer}
    forgive me, mother, {answer}
    hear me out, {answer}
    if memory serves, {answer}
    i do believe {answer} is one
    i should think {answer}
    might i put forward {answer}
    allow me, {answer}
    my contribution is {answer}
    my go, {answer}
    for my turn, {answer}
    i'm going to risk it with {answer}
    i'm banking on {answer}
    i'm rolling with {answer}
    i'll whack in {answer}
    i'll see your word and add {answer}
    put me down for {answer}
    gimme {answer}
    it'll have to be {answer}
    can't go wrong with {answer}
    nobody's had {answer}, have they
    we haven't done {answer}
    there's such a thing as {answer}
    you can get a {answer}
    my nan's got one, {answer}
    we had it for tea, {answer}
    i saw one yesterday, {answer}
    there's one right there, {answer}
    we did it at school, {answer}
    like on the telly, {answer}
    as in the song, {answer}
    speaking as a nurse, {answer}
    thanks for the idea, {answer}
    that reminds me, {answer}
    along the same lines, {answer}
    in that case, {answer}
    you nicked mine, so {answer}
    i was about to say that, ugh, {answer}
    plan b, {answer}
    second try, {answer}
    fine, be like that, {answer}
    not that, then {answer}
    no, hang on, better one, {answer}
    scratch that, {answer}
    are you deaf, {answer}
    i'm telling you, {answer}
    me, me, i know one, {answer}
    mummy, is {answer} one
    um, a big {answer}
    lowkey {answer}
    bro, {answer}
    literally {answer}
    yo, {answer}, let's go
    {answer}, boom
    {answer}, beat that
    {answer}, top that
    {answer}, eat that
    {answer}, in your face
    {answer}, suckers
    {answer}, mic drop
    {answer}, nailed it
    {answer}, get in
    {answer}, have some of that
    {answer}, thank you and good night
    {answer}, thank you very much
    {answer}, i thank you
    {answer}, ta da
    {answer}, voila
    {answer}, bosh
    {answer}, job done
    {answer}, sorted
    {answer}, easy peasy
    {answer}, i'm a genius
    {answer}, still got it
    {answer}, who's the daddy
    {answer}, didn't see that coming, did you
    {answer}, bet you didn't think of that
    {answer}, not just a pretty face
    {answer}, that's what a degree gets you
    {answer}, read it and weep
    {answer}, how do you like them apples
    {answer}, you beauty
    {answer}, ha ha ha
    {answer}, yes, yes, yes
    {answer}, woo
    {answer}, over to you
    {answer}, all yours
    {answer}, catch
    {answer}, your problem now
    {answer}, good luck, {player}
    {answer}, go, {player}, go
    {answer}, sorry, {player}
    {answer}, enjoy the bomb
    {answer}, get it away from me
    {answer}, get rid, get rid
    {answer}, quick, move it on
    {answer}, off you go
    {answer}, just in time
    {answer}, that was close
    {answer}, by the skin of my teeth
    {answer}, oh thank god
    {answer}, i can breathe again
    {answer}, saved
    {answer}, i'm safe
    {answer}, i hope
    {answer}, touch wood
    {answer}, please, please, please
    {answer}, come on, take it
    {answer}, don't you dare refuse it
    {answer}, if that's how you spell it
    {answer}, if i'm not mistaken
    {answer}, unless we've had it
    {answer}, or whatever it's called
    {answer}, or is that cheating
    {answer}, question mark
    {answer}, isn't it
    {answer}, eh
    {answer}, so it is
    {answer}, like
    {answer}, mate
    {answer}, dear
    {answer}, no cap
    {answer}, period
    {answer}, don't ask
    {answer}, no idea where that came from
    {answer}, that's all i've got
    {answer}, best i could do
    {answer}, i had one as a kid
    {answer}, we sell them at work
    {answer}, my favourite
    {answer}, like in the film
    {answer}, {answer}, {answer}
    {answer}, um, yeah, {answer}
    uh, {answer}, no, yes, {answer}
    oh god, oh god, {answer}, take it, take it
    er, er, {answer}, phew
    ooh, {answer}, that's a good one
    wait, {answer}, yeah, that's got it in
    well, a {answer}, i suppose
    ah, feck, {answer}, go on
    hmm, not that, not that, {answer}, there
    deep breath, {answer}, done
    help, um, {answer}, is that anything
    um, {answer}
    oh, {answer}
    uh, uh, {answer}
    i don't know, {answer}
    oh god, oh god, {answer}
    {answer}, take it
    {answer}, your turn
    {answer}, ha
    {answer}, easy
    {answer}, obviously
    {answer}, i think
    {answer}, i guess
    {answer}, maybe
    {answer}, surely
    got it, {answer}
    i've got one, {answer}
    ooh, i know, {answer}
    wait, wait, {answer}
    hang on, {answer}
    hold on, hold on, {answer}
    let me think, {answer}
    my mind's blank, oh, {answer}
    i can't think, {answer}
    help, um, {answer}
    no no no, {answer}
    oh no, me again, {answer}
    not me already, {answer}
    my go, right, {answer}
    okay, {answer}
    right, {answer}
    well, {answer}
    so, {answer}
    yeah, {answer}
    yes, {answer}
    ah, {answer}, of course
    erm, let's see, {answer}
    oh dear, {answer}
    goodness me, {answer}
    oh heavens, what's it called, {answer}
    {answer}, if that's allowed
    i would say {answer}
    i believe {answer} qualifies
    technically, {answer}
    how you say, {answer}
    in english it is {answer}
    i think it's called {answer}
    what's the word, {answer}
    that thing, you know, {answer}
    the whatsit, the {answer}
    like, {answer}
    literally just {answer}
    i dunno, {answer} or something
    {answer} or whatever
    {answer}, let's go
    {answer}, too easy
    {answer}, phew
    {answer}, go go go
    {answer}, quick, take it
    {answer}, have fun with that
    {answer}, all yours, {player}
    {answer}, there you go
    {answer}, pass it on
    {answer}, next
    {answer}, done
    {answer}, yes
    {answer}, please work
    {answer}, please please please
    {answer}, don't blow up
    {answer}, come on, come on
    {answer}, that's one, right
    {answer}, is that okay
    {answer}, has anyone said that
    has anybody had {answer}
    nobody's said {answer} yet
    we haven't had {answer}
    i've been saving this, {answer}
    you stole mine, okay, {answer}
    that was mine, ugh, {answer}
    {player} took mine, so {answer}
    damn it, {answer}
    oh bugger, {answer}
    shoot, um, {answer}
    crap, crap, {answer}
    aah, {answer}, {answer}
    {answer}, i said {answer}
    okay then, {answer}
    fine, {answer}
    alright, {answer} then
    then i'll take {answer}
    no, wait, {answer}
    no, i mean {answer}
    sorry, {answer}
    actually, {answer}
    not that, {answer}
    another one, um, {answer}
    let's go for {answer}
    i'm going to say {answer}
    i'll have {answer} please
    it's got to be {answer}
    what else, {answer}
    what's left, oh, {answer}
    is there anything left, {answer}
    first thing in my head, {answer}
    this is stupid, but {answer}
    long shot, {answer}
    wild guess, {answer}
    worth a try, {answer}
    don't laugh, {answer}
    here's a good one, {answer}
    watch this, {answer}
    simple, {answer}
    easy peasy, {answer}
    oh, that's easy, {answer}
    i know this, {answer}
    i know, i know, {answer}
    me, me, {answer}
    mummy, i've got one, {answer}
    we did this at school, {answer}
    {answer}, like in my book
    {answer}, we've got one at home
    {answer}, i saw one yesterday
    {answer}, as in the thing
    um, a {answer}
    stop ticking, {answer}
    shut up, i'm thinking, {answer}
    give me a second, {answer}
    quiet, everyone, {answer}
    it's going to blow, {answer}
    i'm dead, i'm dead, {answer}
    why is this so hard, {answer}
    i hate this, {answer}
    i've got nothing, oh wait, {answer}
    i give up, no, {answer}
    pressure, pressure, {answer}
    oh, for goodness sake, {answer}
    why didn't i think of it, {answer}
    oh, duh, {answer}
    hmm, {answer} perhaps
    {answer} should do it
    {answer}, final answer
    host, {answer}
    and i say {answer}
    last one i've got, {answer}
    {answer}, and i'm safe
    ooh, {answer}
    erm, {answer}
    um, um, {answer}
    oh, {answer}, obviously
    {answer}, i reckon
    {answer}, love
    {answer}, innit
    {answer}, i suppose
    {answer}, perhaps
    {answer}, or something
    {answer}, for want of anything better
    oh crikey, {answer}
    oh blimey, {answer}
    oh heck, {answer}
    oh lord, {answer}
    far out, um, {answer}
    ah feck, {answer}
    janey mac, {answer}
    mother of god, {answer}
    och, {answer}
    oh my giddy aunt, {answer}
    dear oh dear, {answer}
    flipping heck, {answer}
    me again, {answer}
    oh, it's my go, {answer}
    back to me, right, {answer}
    what, me, {answer}
    who, me, er, {answer}
    sorry, miles away, {answer}
    mouth full, sorry, {answer}
    hold my drink, {answer}
    let me see now, {answer}
    now then, {answer}
    well now, {answer}
    righto, {answer}
    okay, okay, {answer}
    so, um, {answer}
    think, think, {answer}
    hang on, hang on, {answer}
    wait, wait, i've got it, {answer}
    hold on, {answer}
    give us a sec, {answer}
    don't tell me, {answer}
    shut up, you lot, {answer}
    whatsit, you know, {answer}
    thingamajig, {answer}
    that yoke, {answer}
    the doodah, the {answer}
    oh, what's the word, {answer}
    what do you call it, a {answer}
    my mind's gone blank, {answer}
    i've got nothing, oh, {answer}
    dunno, {answer}
    haven't a clue, {answer}
    no idea, um, {answer}
    help, help, {answer}
    quick, quick, {answer}
    please don't go off, {answer}
    i'll go {answer}
    i'm going for {answer}
    could i say {answer}
    have we had {answer} yet
    well, there's {answer}
    you've got your {answer}
    it has to be {answer}
    lock in {answer}
    i shall say {answer}
    may i offer {answer}
    i think the word is {answer}
    maybe it's {answer}, yes
    ooh, ooh, i know one, {answer}
    easy, {answer}
    no bother, {answer}
    here's one, {answer}
    been saving this, {answer}
    bit of a long shot, {answer}
    this is rubbish, but {answer}
    sorry, nan, {answer}
    pardon my french, {answer}
    you nicked mine, um, {answer}
    that was mine, fine, {answer}
    all the good ones are gone, {answer}
    no, that's been said, {answer}
    no, not that, {answer}
    i mean {answer}
    sorry, i meant {answer}
    scrap that, {answer}
    all right then, {answer}
    fine, {answer}, then
    okay, try {answer}
    {answer}, there
    {answer}, have that
    {answer}, and i thank you
    {answer}, not bad for eighty
    {answer}, thank god
    {answer}, take it, take it
    {answer}, get it off me
    {answer}, your go, {player}
    {answer}, cop that, {player}
    {answer}, will that do
    {answer}, fingers crossed
    {answer}, like on the telly
    {answer}, we had one at home
    is it a {answer}
    is it the {answer}
    would it be {answer}
    is it maybe {answer}
    i'm thinking {answer}
    {answer} is my word
    {answer}, like the animal
    {answer}, you know, the thing
    {answer}, as in the film
    i've got {answer}
    must be {answer}
  new_card: |
    new card
    another card
    different card
    next card
    a new card please
    fresh card
    other card
    change the card
    swap the card
    switch cards
    replace this card
    skip this card
    skip this one
    draw another
    draw again
    redraw
    deal a new one
    give us another one
    give us a different one
    can we have another
    can we get a new one
    pick something else
    try a different card
    new letters
    different letters please
    other letters
    change the letters
    new category
    another category
    different topic
    change the category
    not this category
    not these letters
    not this card
    too hard
    that's too hard
    this one's too difficult
    way too tough
    this card is impossible
    oh that's impossible give us another
    nobody can do this one
    none of us knows any
    there are no words with that
    nothing fits those letters
    we don't know anything about that topic
    it's too hard for the kids
    an easier one please
    got anything easier
    give us something simpler
    we had this card
    we've had this one already
    we already did this category
    we just had those letters
    same card as before
    that card's a repeat
    not this one again
    we played that card last time
    this card is rubbish
    this category sucks
    what a stupid card change it
    we hate this card
    we don't like this one
    bin this card
    ditch this card
    scrap this card
    toss it and draw again
    get rid of this one
    veto this card
    reroll
    mulligan
    okay let's have a different task
    um can we change it
    please give other card
    this is too much difficult
    we're all stumped new one
    pass on this card
    we've been sat here and nobody has a word change it
    the kids don't know any of these can we swap
    i know nothing about this subject give us another
    i'm sure this came up earlier
    didn't we just do this one
    haven't we had these letters
    this is the same as two rounds ago
    we've done this topic to death
    she says it's too hard can we change
    they can't do this one give them another
    {player} has never heard of this category
    this isn't doable
    this card isn't fair
    it's not possible with those letters
    that's not an easy one can we switch
    i can't work with these letters
    we don't want this card
    i wouldn't keep this card
    let's not do this category
    who could think of anything for that new card
    are there even words with that
    is there an easier card
    could you pull a different one
    any chance of other letters
    do we have to do this one
    this one's brutal swap it
    that's a killer give us another
    what a stinker of a card
    this card's a dud
    horrible letters change them
    boring category next
    too obscure
    too tricky
    too niche for us
    way beyond us
    unplayable
    discard it
    chuck this card
    dump this one
    exchange the card
    trade it for another
    flip a new card
    turn over another
    pull another
    redeal
    fresh letters
    fresh topic
    another combination
    a simpler category
    okay some other prompt please
    this card's impossible
    this one's a stinker, swap it
    bin this category
    nothing fits these letters, change them
    give us different letters
    can we have another topic
    we had this card earlier, draw a fresh one
    none of us knows anything about this subject
    this topic's rubbish, next topic
    reroll the card
    mulligan on this card
    veto this category
    toss this card
    chuck this one and deal again
    flip the next card instead
    turn over a different one
    pull another from the pile
    burn this card
    not these letters, anything else
    we don't like this category
    we can't do this one, replace it
    there are no words with that, give us another
    who wrote this card, get a new one
    the kids don't know this topic, change it
    too hard, another
    way too obscure, try a different card
    that's a dud card
    this category's exhausted, fresh one
    hit us with a different prompt
    a kinder card, if you would
    may we exchange this card
    could we trade this for another task
    is there a less awful card
    any other topic than this
    i'm not doing football, change the category
    nope, different letters
    shuffle and draw again
    put that one to the bottom of the deck
    switch the syllable
    change the subject on the card
    give a other card
    this card is too heavy, a new one
    i don't like this one, i want another card
    this card is cooked, swap
    yeah nah, new letters
    deal us something doable
    we all pass on this card
    scrap the task, keep the game
    same game, different card
    let's have a replacement
    this card's a nightmare, fetch another
    we're all blank on this topic, swap it
    retire this card
    i don't fancy these letters, deal others
    next topic, this one's dire
    new card please
    can we have a different card
    this one's impossible, give us another
    nobody knows any, change it
    we had this card already
    give us another category
    throw this one away
    this card is too hard
    can we get an easier one
    not this one, draw again
    we don't understand this card, another please
    other card please
    let's have a fresh card, dear
    this category sucks, give us a new one
    pick another one
    there are no words for this, new card
    can you replace this card
    the kids can't do this one, swap it
    deal a different one
    we did this one last game, change it
    i request a replacement card
    get rid of these letters
    host, another card
    none of us can do this, try another
    can we change the letters
    a different topic please
    we all want a new card
    this one's no good, draw another
    dump it and give us a new one
    toss this category
    let's not do this card
    anything but this category
    we know nothing about that, new category
    discard this one
    switch the card out
    what a rubbish card, change it
    can we start with another card instead
    new card, please
    give us a different card
    this one's impossible, change it
    chuck this one, give us another
    can we swap the card
    nobody can do this one, new card
    we had this card earlier
    we've done this category already, another
    different letters, please
    give us some other letters
    another category, dear
    this card's rubbish, next card
    dud card, change it
    there's no words for that, give us another
    too hard, try another card
    the kids can't do this one, change it
    nan's never heard of these, new category
    deal us a fresh one
    draw another card
    pick a different one, mate
    can we skip this card
    let's pass on this card
    throw this one out
    not this one, something else on the card
    we're all stuck, change the card
    that's a stinker, swap it
    that's a shocker, give us a new one
    that card's brutal, another one
    ah here, give us a different card
    turn over the next card instead
    get rid of this category
    have you a better card
    we don't like this one, change it
    i want a different card
    please change to another card
    this card is too difficult for us
    redraw, please
    ditch these letters
    try us with another topic
    no, not this category, another
    yeah, nah, new card
    host, swap this card
rulings:
  challenge: |
    challenge
    i challenge
    i challenge that
    i challenge that word
    we challenge
    challenge please
    objection
    i object
    i protest
    i dispute that
    i contest that
    veto
    that doesn't count
    that shouldn't count
    that can't count
    no way that counts
    doesn't count
    that's not a word
    not a word
    that isn't a real word
    that's not even english
    no such word
    there's no such thing
    that word doesn't exist
    that's made up
    you made that up
    {player} made that up
    he just invented that
    that's gibberish
    that's not in the dictionary
    since when is that a word
    {word} isn't a word
    {word} doesn't count
    i challenge {word}
    {word} is not allowed
    we had that
    we had that already
    we've already had {word}
    that's been said
    already said
    somebody said that before
    i said that one earlier
    {player} already used that
    that's a repeat
    duplicate
    that's just the plural
    same word as before
    cheat
    cheating
    that's cheating
    hey {player} is cheating
    oi you can't have that
    you can't say that
    that's not allowed
    invalid
    illegal word
    that's against the rules
    that doesn't fit
    that doesn't fit the category
    that's got nothing to do with the topic
    it hasn't got the letters
    that's not how it's spelled
    the letters are at the start
    but it ends with it
    you shouldn't have accepted that
    don't accept that
    don't let him have that
    how did that get through
    you can't let that stand
    strike that word
    disallow it
    throw that word out
    i call bull
    i'm not having that
    oh come on that's not valid
    wait that's wrong
    send the bomb back that was no good
    ref that word's dodgy
    that's cap that's no word
    this word is not existing
    hang on i don't think that's a real word
    sorry but {word} isn't a thing
    i'm pretty sure we had {word} already
    {word} was said two turns ago
    {player} said {word} at the start
    she already had that one
    he's just repeating mine
    they used that earlier
    didn't we have that already
    hasn't {word} been said
    isn't that the same word
    is that even a word
    is {word} really allowed
    how is {word} a word
    how does {word} fit the category
    what's {word} got to do with it
    where are the letters in {word}
    {word} doesn't have those letters
    {word} isn't spelt like that
    {word} starts with it so it's out
    {word} is just the plural of mine
    {word} is made up
    {word} is nonsense
    {word} shouldn't have gone through
    {word} isn't valid
    it isn't valid
    that wasn't correct
    that's not legit
    that isn't acceptable
    that can't be right
    i wouldn't count it
    i wouldn't accept {word}
    we don't accept that
    we won't stand for {word}
    i don't buy {word}
    you're not seriously allowing that
    you can't give him {word}
    she shouldn't get away with that
    why did you let {word} through
    you let that pass but it's wrong
    i've never heard anyone say {word}
    i want that word checked
    i'd like to query that
    i question that word
    we're contesting {word}
    {player} wants to challenge
    {player}'s word was bogus
    flag that word
    i call shenanigans
    that's a stretch
    that's sus
    phoney word
    fake word
    that's a foreign word
    nice try that's not one
    revoke that word
    reject {word}
    give her the bomb back that's no word
    oh pull the other one that's invented
    var check on that word
    {word}'s a fruit
    a {word} is not a tool
    we've had {word} already
    {player} said {word} two goes ago
    that's just the plural of mine
    same word with an s on it
    {word} hasn't got those letters in it
    there's no r in {word}
    that's not how {word} is spelt
    it's at the beginning, that's not allowed
    {word} ends with it, though
    since when is {word} an animal
    in what world is {word} a sport
    how is {word} a drink
    {word} has nothing to do with winter
    you can't eat a {word}
    nobody keeps a {word} in the kitchen
    {word} isn't even round
    he made that up
    she's inventing words now
    {word} is gibberish
    {word} is french, not english
    find me {word} in a dictionary
    you can't have {word}
    you're never letting {word} through
    we're not accepting {word}
    don't let him get away with {word}
    ref, are you blind, that's no good
    var on {word}
    i call bull on that
    cap, that's not a thing
    pull the other one, {word} doesn't fit
    oi, that's cheating, it's off topic
    send the bomb back, that was rubbish
    {word}, my foot
    {word}, seriously, no way
    that's too much of a stretch
    i beg to differ about {word}
    i'm afraid {word} won't do, dear
    i'd like to query that answer
    that shouldn't have been accepted
    you were too soft on that one
    that's not fair, {word} isn't one
    {word} belongs not to the category
    {word} is a vegetable, actually
    technically a {word} is a mammal, so no
    that's only half a word
    flag on the play, bad word
    {word} is a place, not a food
    that went round once before
    hold on, {word} breaks the rule on the card
    that's baby talk, not a word
    {word} is two words stuck together by him
    you'd never see a {word} at the beach
    steward's enquiry on that answer
    hang on, {word} was already said
    no way is {word} allowed
    that's not a real word
    objection, that's a name
    {word} doesn't fit the category
    i said {word} earlier
    oh come on, {word} can't count
    you're not letting {word} through, are you
    i dispute {word}
    the letters are at the end in {word}
    it starts with the letters, that's not allowed
    {word} is a brand
    that's french, not english
    that's two words
    {word} is an abbreviation
    wait, that's wrong, it shouldn't have passed
    strike that last word
    excuse me, {word} is not a vegetable
    i don't think {word} is right, dear
    strictly speaking, {word} is not a bird
    cap, {word} is not a thing
    that's cheating, {word} isn't one
    nope, {word} is not a sport
    {word}, seriously, that's not valid
    how is {word} a drink, it isn't
    you don't find a {word} in a kitchen
    nobody wears a {word}
    {word} isn't a country
    that's not how you spell it, it doesn't fit
    {player} already used that one
    we've had {word} twice now
    that's basically the same as the last one
    give the bomb back to {player}, that was wrong
    {player} shouldn't get away with that
    i'd like to contest that answer
    can we vote on {word}, i don't buy it
    referee, that's not on
    host, {word} is wrong
    disallow that
    {word} is not in any dictionary
    yeah, no, {word} doesn't count
    okay, but {word} isn't actually one
    nice try, but that's no word
    sorry, i have to challenge {word}
    that's a stretch too far, it's out
    i call rubbish on {word}
    i object to {word}
    that has nothing to do with the category
    {word} is a place name
    that's slang, it shouldn't count
    {word} is way off
    that's not fair, {word} isn't a real one
    hey, that was my word, it's been used
    you let {word} through, that's wrong
    take {word} off, it's not valid
    {player} only said half a word
    that was just a noise, not a word
    you heard {word}, but that's not what {player} said
    there's no such thing as a {word}
    i've never heard of {word}, challenge
    whoa, whoa, {word} is not okay
    the last answer was invalid
    that one's dodgy, i'm challenging
    {word} breaks the rule
    surely {word} can't be right
    a {word} isn't cold
    that's a person, not a thing
    no, no, {word} is something else entirely
    i protest, {word} doesn't belong
    flag on the play, {word} is out
    {word} came up already this round
    i'm challenging {word}
    oi, that doesn't count
    you're not having that
    we're not having {word}
    that's never a word
    since when is {word} a word
    {word}, pull the other one
    come off it, {word}
    get away, {word} doesn't count
    ah here, {word} is no good
    ah, you can't allow that
    yeah, nah, {word} doesn't count
    not a word, mate
    she's just invented {word}
    that's not in any dictionary
    we've had {word}
    {word} has been said
    i said {word} two goes ago
    {player} already said {word}
    nan had that one already
    that's the same word with an s on
    {word} is a name
    {word} is a place, that's not allowed
    {word} is french
    {word} is two words
    {word} hasn't got those letters
    that's not how you spell {word}
    there's no e in {word}
    the letters are the wrong way round in {word}
    {word} has it at the start
    {word} ends with it, that's not allowed
    {word} isn't an animal
    a {word} is not a vegetable
    {word}'s a fruit, dear
    a {word} isn't furniture
    {word} is hardly a sport
    who takes a {word} to the beach
    you can't wear a {word}
    you can't drink {word}
    {word} has nothing to do with it
    that's a bit of a stretch, i object
    objection, {word}
    i object to that one
    i must contest that answer
    point of order, {word} is invalid
    strictly speaking, {word} doesn't qualify
    i'm sorry, but {word} won't do
    i don't think {word} should count
    that shouldn't have gone through
    don't give him that
    don't let her get away with {word}
    ref, that's not on
    umpire, that's no good
    var on {word}, please
    i want {word} checked
    can we vote on {word}, it's dodgy
    that's dodgy as, challenge
    i'm calling rubbish on {word}
    that's cheating, it's not a real word
    no fair, {word} isn't one
    strike {word}
    knock that one back
    give {player} the bomb back, that's no word
    hang on, {word} can't be right
    wait, wait, that's not valid
    whoa, back up, {word} is wrong
    nice try, but {word} doesn't fit
    yeah, sorry, that's been used
    good word, wrong category
    this word is not correct, i think
    {word} does not exist in english
    in all my years i've never heard {word}, challenge
    no way does {word} count
    host, i challenge that word
  appeal: |
    appeal
    i appeal
    i want to appeal
    we appeal
    appeal please
    i appeal that decision
    that counts
    that does count
    that should count
    it should have counted
    of course that counts
    that totally counts
    surely that counts
    oh come on that counts
    count it
    that has to count
    that's a word
    that is a word
    it's a real word
    it is so a word
    but that's a proper word
    that's a perfectly good word
    it does exist
    it's in the dictionary
    look it up it's real
    google it it's a thing
    everybody knows that word
    we say that all the time
    that's what we call it in ireland
    i didn't make it up
    it's not made up
    {word} is a word
    {word} counts
    {word} should count
    but {word} is right
    {word} is totally valid
    that's valid
    that was correct
    my word was fine
    i was right
    that was a good answer
    there's nothing wrong with that
    that's not wrong
    that's allowed
    that's legit
    it fits
    it does fit
    it fits the category
    that belongs in the category
    it has the letters
    the letters are in there
    but it's in the middle
    it's not at the start
    it isn't at the end
    nobody said that yet
    we haven't had that
    that's not a repeat
    it's a different word
    no one's used it
    you should accept that
    accept it
    allow it
    let it count
    let her have it
    give it to him
    give {player} that one
    {player}'s word was right
    you can't refuse that
    you were wrong to reject it
    don't reject that
    overrule that
    overturn it
    bad call ref that was good
    i was robbed that's a word
    hey that was right
    ask the table it counts
    please reconsider
    this word is existing
    hang on {word} is definitely a real word
    excuse me but {word} fits perfectly
    i use {word} every day at work
    my gran says {word} all the time
    {word} is in any dictionary
    {word} has the letters right in the middle
    {word} hasn't been said yet
    {word} isn't a repeat
    {word} isn't wrong
    {word} isn't made up
    {word} wasn't at the start
    {word} belongs in that category
    {word} should have been accepted
    {word} ought to pass
    {word} is perfectly legal
    you should've taken {word}
    you turned down {word} but it's real
    you just don't know the word {word}
    your dictionary's missing {word}
    how can you refuse {word} it's a word
    isn't {word} a word it is
    surely {word} is allowed
    that wasn't wrong
    it isn't invalid
    that's not incorrect
    it's not against the rules
    i didn't repeat anything
    we never had it before
    it doesn't break the rule
    i wouldn't refuse that
    i'd count that
    we'd all allow it
    we think it's fine
    we all agree it counts
    the table says it's good
    she was right you know
    he had a proper word there
    they deserve that one
    {player}'s answer was valid
    {player} should get that
    let {player} off it's a real thing
    you shouldn't have buzzed that
    that refusal was unfair
    you're wrong it fits
    you made a mistake it's correct
    i contest the refusal
    i demand a second opinion
    i'm appealing {word}
    {player} wants to appeal
    reinstate my word
    reverse the rejection
    override that it's fine
    take it it's genuine
    oh come off it that's a legit answer
    too harsh let it through
    it's slang but it's real
    it's a brand and brands count
    can't you just allow it
    what do you mean no it's a word
    that absolutely qualifies
    but {word} is an animal
    a {word} is so a tool
    {word} is totally a fruit
    there is an r in {word}
    spell it out, it's in there
    nobody has said {word} yet
    we haven't had that one
    it's not a repeat, it's a different word
    it isn't at the start, it's in the middle
    look it up, it exists
    it's in the oxford dictionary
    google it, it's real
    that's what we call it in scotland
    it's the american spelling, it's fine
    everyone knows {word} is a thing
    you can definitely eat {word}
    of course you find a {word} in a kitchen
    i'm a vet, {word} is a breed
    what do you mean no, that's right
    i was robbed, that's valid
    daylight robbery, {word} fits
    ref, that was in
    oh come off it, that's a good word
    you can't refuse {word}
    don't reject that, it's correct
    there's nothing wrong with {word}
    you're wrong to turn that down
    overrule that refusal
    i want a second opinion on my word
    put my word to the table
    let the others vote, i say it's good
    give it to him, it's close enough
    ah go on, allow it
    be fair, she's six, let it through
    we all accept {word}
    the table says it's fine
    take {word}, it's legit
    {word} should have passed
    i stand by {word}
    reconsider, {word} is perfectly valid
    too harsh, that fits
    you misheard, my word was right
    just because you don't know it doesn't make it wrong
    your dictionary's out of date
    that's not fair, mine was a real one
    with respect, {word} does qualify
    this word gives it really
    bro, {word} is literally a word
    fair go, that's a ripper of an answer, count it
    {player} was right, accept it
    my teacher says {word} is right
    {word} got me thirty points in scrabble
    they sell {word} in every supermarket
    you let hers through, so mine's good too
    don't buzz that, it's spot on
    oh come on, that's a word
    {word} is totally a word
    yes it is
    a {word} is definitely a tool
    that was right
    you should have taken that
    {word} does have the letters
    nobody said {word} before
    of course {word} fits
    let {player} have it
    give it to her, that was fine
    you misheard, i said a proper word
    i said it and you didn't hear me
    accept {word} please
    look it up, it's real
    {word} is perfectly good english, dear
    but this word exists
    i must insist that {word} is valid
    bro, {word} is literally a thing
    that's not fair, mine was right
    no, that's a real one
    no, no, {word} is correct
    no way, that has to count
    what do you mean no, it's fine
    you're wrong, {word} is okay
    overrule that, it's good
    we all think {word} counts
    we'll allow it
    allow {word}
    i use that word all the time
    we say {word} where i come from
    i've got a {word} in my kitchen
    you can eat {word}
    people do wear a {word}
    {word} is a sport, it's in the olympics
    technically {word} is a fruit, so it counts
    the letters are right there in the middle
    it doesn't start with them, so it's fine
    it's one word, not two
    it's not a name, it's a normal word
    {player} was right
    {player} got robbed, that counts
    i'd like to appeal that decision
    host, that was valid
    don't be so strict, {word} is fine
    be fair, that fits
    close enough, let it through
    she's only six, let her have {word}
    hey, {word} is a proper answer
    excuse me, {word} is a real thing
    i'm a nurse, {word} is a word
    you just don't know the word, it's real
    it's a kind of fish, it counts
    that's a different word from the earlier one
    please reconsider {word}
    that should have passed the bomb
    i answered, it should have moved on
    you missed my answer, it was good
    {player} did say one, you missed it
    wrong call, {word} is good
    rubbish, that's allowed
    sorry, but {word} absolutely counts
    wait, that one was correct
    hang on, {word} does fit
    how can {word} not count, it does
    {word} is spelled with those letters
    take it, it's a word
    mark that as right
    it so is a word
    i swear {word} exists
    even {player} agrees it counts
    put {word} through
    that refusal was a mistake
    any dictionary has {word}
    i want {word} to count
    it belongs in the category
    give me that one, it's legit
    oh, come on, that counts
    {word} is so a word
    of course {word} counts
    {word} is perfectly good
    you have to give me {word}
    give her that one
    let him have {word}
    ah, go on, allow it
    ah, that's a word, in fairness
    {word} is a real thing, mate
    fair go, {word} counts
    fair crack of the whip, that's a word
    come on, ref, that was good
    i'm appealing that
    i'd like to appeal {word}
    appeal, {word} is fine
    look it up, it's in the dictionary
    {word} is in the oxford
    {word} is allowed in scrabble
    i had {word} in the crossword yesterday
    we say {word} all the time
    everyone says {word} in ireland
    {word} is a word in australia
    it's a scottish word, it counts
    we said {word} when i was a girl
    it's old fashioned, but it's a word
    that's the british spelling, it's right
    {word} has got the letters in
    the letters are right there in {word}
    it's in the middle of {word}, that's allowed
    {word} doesn't start with it, it's fine
    {word} is an animal
    a {word} is a kind of bird
    {word} is definitely a vegetable
    a {word} is a tool, i've got one
    you do find a {word} in a kitchen
    you can eat {word}, i have
    {word} fits the category
    {word} is a sport, it's on the telly
    nobody's said {word} yet
    that wasn't a repeat
    we haven't had {word}
    it's a different word altogether
    i said {word}, you didn't hear me
    i did say one, you missed it
    she said {word} ages ago, count it
    he got it in before the bang
    i said it in time
    you misheard, my word was good
    it's my accent, the word's right
    the music drowned it, but i said a good one
    you're wrong, {word} is valid
    you've got that wrong, it counts
    that should have counted
    that should've been allowed
    you can't knock back {word}
    what do you mean no, it's a word
    don't be daft, {word} is fine
    rubbish, that's a proper word
    i was robbed, {word} counts
    that's harsh, let it stand
    we'll allow {word}
    we're giving it to her
    overruled, it counts
    accept {word}, please
    take {word}, it's right
    she's only six, let her have it
    be fair, nan's word was good
    no, no, that's a good one
    no, it does count
    sorry, but {word} is correct
    excuse me, {word} is a proper word
    i beg to differ, it's valid
    i think you'll find {word} exists
    i ask you to reconsider {word}
    but this word exists, i learned it
    my word is correct, please accept
    but {word} is one, my teacher said
    it literally is a word
    just because you don't know it, it still counts
    host, that one counts
  disown: |
    wasn't me
    that wasn't me
    it wasn't me
    not me
    i didn't say that
    i didn't say anything
    i never said that
    i never said a word
    i haven't answered yet
    i didn't even open my mouth
    that's not my word
    that wasn't my answer
    not my voice
    somebody else said that
    someone shouted it
    that was {player}
    {player} said that not me
    that was {player} not {player}
    {player} didn't say it
    that wasn't {player}
    it wasn't her turn
    it wasn't his go
    he's not holding the bomb
    she doesn't have the bomb
    out of turn
    {player} answered out of turn
    wrong person
    the wrong player said it
    that was a heckler
    just a heckle
    someone called it out
    that came from the audience
    that was the tv
    that was the radio
    oh that was the kid in the background
    hey {player} blurted it out
    somebody butted in
    you heard someone else
    i was only chatting that wasn't an answer
    i wasn't answering
    no that came from over there
    sorry i said that and it's not my turn
    oops i spoke for {player}
    wait i still have the bomb that wasn't mine
    that came from the kitchen not from me
    i was still thinking somebody else spoke
    i had my mouth full it can't have been me
    my brother yelled that to annoy me
    you took {player}'s word as mine
    you've credited me with someone else's word
    i didn't say {word}
    {word} wasn't my word
    {word} came from {player}
    it was {player} who said {word}
    {player} shouted {word} but it's my go
    she didn't say it he did
    he never spoke
    they called it out for her
    we didn't answer that was the other team
    that wasn't us
    none of our team said that
    {player} hasn't said anything yet
    {player} wasn't the one who answered
    it isn't {player}'s turn so that's not an answer
    she isn't even playing
    he's only watching and he said it
    that was a spectator
    a bystander said it
    the telly said that
    it was my phone talking
    that was background noise
    that was the parrot
    someone jumped in
    somebody chipped in
    someone cut in on my turn
    {player} jumped the queue
    {player} prompted that it wasn't her
    the holder didn't say it
    wrong speaker
    wrong voice
    not mine
    not guilty i said nothing
    i stayed silent
    i haven't had my go
    i didn't give an answer
    that wasn't meant as my answer
    i was talking to the dog
    i was asking for the crisps not answering
    i just coughed
    who said that it wasn't me
    did i say that no
    why did it pass i never spoke
    don't count that i didn't say it
    oh that was me but i haven't got the bomb
    my bad i blurted it on her turn
    we were just talking among ourselves
    you picked up the wrong person
    that's somebody else's answer
    i can't take credit for that
    that wasn't {player}, {player} shouted it
    i was just talking
    i was only thinking out loud
    i was muttering to myself
    that wasn't my go at it, i was chatting
    i was asking for the crisps, not answering
    i was speaking to {player}, that was no answer
    i was swearing, not answering
    that was a cough
    that was a sneeze, not a word
    i only went um
    i was repeating the category
    i was just reading the letters back
    i was quoting the last word
    i haven't given my word yet
    i'm still thinking, i said nothing
    my lips didn't move
    not a peep came out of me
    i've been silent the whole time
    i had my mouth full, it can't have been me
    don't pin that on me
    don't put words in my mouth
    don't credit me with that
    that didn't come from me
    that's not mine
    {word} wasn't mine
    i never said {word}
    {word} came from {player}, not the holder
    it was {player} who yelled {word}
    who said {word}, because i didn't
    whoever said that, it wasn't the one with the bomb
    wrong mouth, host
    you heard the wrong player
    you've mixed up our voices
    you picked up somebody else
    you caught the chat from the sofa
    that came from the kitchen
    that came from the other end of the table
    that was the telly
    that was the radio talking
    that was a song lyric from the speaker
    that was alexa
    that was the toddler babbling
    that was my wife on the phone
    heckle, not an answer
    peanut gallery, that one
    a spectator called it out
    someone who isn't playing said it
    somebody blurted it out of turn
    out of turn, that was
    {player} butted in
    {player} blurted it
    {player} jumped in with that
    {player} called it out for him
    {player} answered for her
    {player} was prompting, {player} hasn't spoken
    {player} whispered it and you took it
    {player} spoke out of turn
    {player} can't keep his mouth shut, that was his word
    {player} said it, and it's not her go
    that was {player}'s voice
    that's {player} you heard
    blame {player}, i said nothing
    it was {player} being a smart arse, not me
    {player} never opened her mouth
    {player} didn't answer, somebody else did
    {player} is still thinking, that was us
    {player} was only mumbling, that's not his answer
    the holder didn't say that
    the one with the bomb kept quiet
    she didn't say it, her brother did
    he hasn't answered, that was his dad
    it was her mum helping, not her
    sorry, that was me, and it's not my turn
    oops, i shouted that, it's {player}'s go
    my fault, i said it, not {player}
    ignore me, i haven't got the bomb
    that slipped out, i'm not the holder
    i called out by accident, it's still with {player}
    i was helping, that wasn't her own answer
    we were only discussing, nobody answered
    that was table talk
    that was just chit chat you picked up
    no one gave an answer
    nobody with a bomb said that
    give the bomb back, i didn't speak
    why did it pass, i haven't answered
    it moved on, but i never said a thing
    i'd love to claim it, but it wasn't me
    to be honest, that was {player}'s word and not mine
    nice word, but not from me
    wisnae me
    twasn't me at all
    wasn't me, mate, it was that galah
    bro, i didn't even talk
    i didn't say it, she did, she did
    that was not i
    this has said another person
    i have nothing said
    i'm afraid you've mistaken someone else for me
    that remark wasn't intended for you as an answer
    that was me sighing, not answering
    the word came from behind me
    i was ordering a drink, not playing a word
    that was the baby monitor
    my neighbour said it in my ear, i didn't
    i was only humming
    {player} coughed up that word, and he's not on
    you've credited the wrong speaker
    that was the commentator on the football
    somebody else said {word}
    {player} said that, not me
    that came from the sofa
    i was only thinking aloud
    {player} called it out, it's not her turn
    wrong person, i never spoke
    {word} came from {player}, who hasn't got the bomb
    it wasn't the one with the bomb who said it
    not my word
    i was talking to {player}, not answering
    that was my grandson, dear, not me
    it was not me who spoke
    that answer didn't come from the holder
    bro, that wasn't even me
    {player} blurted it out of turn
    you picked up someone else
    that was someone in the kitchen
    no, that was {player} helping
    don't count that as mine
    you heard the wrong person
    {player} whispered it, it wasn't my answer
    that was just chat, not an answer
    i've still got the bomb, that wasn't me
    host, somebody else shouted that
    the kids yelled that one
    she's not even playing, it was her who said it
    wasn't me, guv
    i was asking for a drink, not answering
    it's {player}'s go, but {player} said it
    that wasn't {player} speaking
    someone answered for me
    i said {word} by accident, it's not my turn
    sorry, that was me, not {player}
    wasn't me, mate
    i didn't say a word
    i never opened my mouth
    that was {player}, not me
    {player} said that, and it's not her go
    {player} called it out of turn
    someone else yelled that
    somebody in the kitchen said that
    that came from the sofa, not from {player}
    that was the song you heard
    that was the little one shouting
    that was nan helping, not my answer
    grandad blurted it out, it's not his turn
    {player} hasn't answered yet
    {player} never said {word}
    i didn't say {word}, he did
    {word} came from {player}, not the one with the bomb
    wrong person, that wasn't {player}
    that was just someone walking past
    she's not even playing, that wasn't my word
    i only coughed
    that wasn't meant as my go
    don't take that, it wasn't me
    it wasn't myself said that
    that was your man over there, not me
    you heard the wrong one of us
    another person said this, not i
    that utterance was not mine
    it wasn't me, it was my brother
    i haven't had my go, that was someone else
    no, no, {player} didn't say it
    host, that wasn't the holder
dispute:
  yes: |
    yes
    yeah
    yep
    yup
    aye
    sure
    okay
    alright
    oh yes
    yes it does
    it does
    it counts
    that counts
    yeah it counts
    counts
    count it
    let it count
    it should count
    of course
    of course it counts
    absolutely
    definitely
    certainly
    obviously
    totally
    for sure
    a hundred percent
    no doubt
    no question
    without a doubt
    fine
    it's fine
    that's fine
    fine by me
    no it's fine
    no no that's okay
    nah it's good
    no it counts
    no that's a real word
    no he's right
    nah let her have it
    no problem
    no problem with that
    no issue here
    no objection
    no complaints
    nothing wrong with it
    i don't see a problem
    i don't mind it
    can't argue with that
    can't fault it
    it's not wrong
    not bad i'll take it
    why not
    don't see why not
    why wouldn't it
    don't strike it
    don't take it away
    it's not a repeat
    we haven't had it
    nobody said it before
    it isn't made up
    valid
    it's valid
    legit
    that's legit
    allowed
    allow it
    i'll allow it
    accept it
    accepted
    i accept
    approved
    acceptable
    permitted
    good
    good word
    good enough
    good answer
    correct
    that's right
    it's a word
    that's a proper word
    it exists
    it's in the dictionary
    i've heard of it
    i use it all the time
    that's a thing
    it fits
    that works
    it passes
    it qualifies
    checks out
    it stands
    let it stand
    keep it
    leave it in
    let it go
    let it slide
    let it through
    wave it through
    give it to him
    give her the point
    let {player} have it
    we'll give you that
    {player} gets it
    go on then
    ah go on
    oh alright then
    i suppose so
    i guess it does
    i think so
    i'd say yes
    just about
    technically yes
    borderline but okay
    it's a stretch but fine
    just this once
    benefit of the doubt
    fair
    fair enough
    fair play
    that's grand
    she'll be right
    all good
    thumbs up
    it's a yes from me
    we all say yes
    sadly yes
    i hate to say it but it counts
    nah yeah
    um yeah i reckon
    {word} counts
    {word} is fine
    {word} is a word
    yes is good word
    yeah i've seen {word} written down
    {word} is a perfectly normal word
    {word} is in the dictionary i checked
    my mum says {word} so it's fine
    {word} fits the category if you ask me
    {word} has the letters so yes
    {word} isn't wrong
    {word} isn't a repeat
    {word} wasn't said before
    nothing wrong with {word}
    i'd count {word}
    i'd accept {word}
    we'll allow {word}
    let's give her {word}
    {word} works for me
    {word} is legit
    {word} is good
    {word} stays
    i can live with {word}
    it's not invalid
    it isn't incorrect
    that's not cheating
    it's not against the rules
    it doesn't break any rule
    it's not that far fetched
    it isn't unreasonable
    not a problem for me
    i wouldn't reject it
    i wouldn't strike it
    i wouldn't argue with it
    i wouldn't say no to it
    i won't fight it
    i can't object
    i can't deny it
    i don't disagree with it
    i've nothing against it
    we have no issue with it
    nobody's complaining
    no reason to refuse it
    no need to strike it
    don't be mean let it count
    don't throw it out
    no leave it it's good
    no she can keep it
    no honestly that's valid
    i'd count it
    i'd allow that
    i'd let it pass
    we accept it
    we'll take it
    we reckon it's good
    they all think it counts
    she's right it's a word
    he's got a point it fits
    {player} deserves it
    {player} can keep it
    she earned that one
    he's only little so yes
    i'm feeling generous
    it's christmas let him have it
    we allowed worse earlier
    it's cheeky but it counts
    it's a bit weak but okay
    annoyingly it's correct
    much as it pains me yes
    i looked it up and it's real
    google says it exists
    it's slang but everyone uses it
    why shouldn't it count
    how could it not
    what's wrong with it it's fine
    isn't it obvious of course it does
    i withdraw the challenge
    the challenge is silly it counts
    passable
    admissible
    permissible
    legal
    kosher
    genuine
    solid
    sound
    reasonable
    tolerable
    it scrapes through
    it'll do
    that flies
    it holds up
    good by me
    clever one yes
    granted
    in it goes
    play on it's good
    okay i'm convinced
    that's a real thing
    my mum has one
    it's got the letters
    the letters are all there
    it's a kind of fruit, so yes
    technically it is one
    strictly speaking, it's right
    botanically it qualifies
    i googled it and it exists
    wikipedia agrees
    just checked, it's legit
    it's slang, but it's a word
    it's old fashioned, but real
    it's a brand, and brands are allowed
    nobody had said it before
    it wasn't a repeat
    it's a different word from the earlier one
    it's spelt that way, yes
    they sell them in tesco
    you do find them on a farm
    i ate one last week
    it's common in australia
    {word} is a proper word
    {word} stands
    {word} fits perfectly well
    {word} is one, sure enough
    a {word} is definitely a tool
    i'd call {word} a sport
    can't fault {word}
    i can't argue with it
    i don't see a problem with it
    i've no quarrel with that word
    i'm not going to say no
    don't be mean, let it stay
    we can't really deny it
    no, it's good, it counts
    not pretty, but valid
    nobody minds it
    we'll allow it
    above board
    fair game
    fair play, it's good
    fair dinkum word
    solid answer
    it's grand
    that'll pass
    it passes muster
    it makes the cut
    by a whisker, yes
    borderline, but okay
    close enough
    near enough for me
    good enough for us
    let it ride
    give it to her
    give him that one
    let the kid have it
    she's only seven, so yes
    it's his birthday, count it
    be generous
    we'll be kind this once
    go on, we'll take it
    ah, let him off
    it made us laugh, so it stays
    points for creativity, yes
    clever, actually, yes
    annoyingly, it does
    sadly it's correct
    i hate to admit it, but it's right
    through gritted teeth, yes
    much as it pains me, it's good
    he's right, you know
    she's got a point, it fits
    {player} is right, it's a word
    i'm with {player}, it's valid
    i withdraw my challenge
    challenge dropped, it's fine
    the challenge is nonsense, it's a good word
    my mistake, it does fit
    i stand corrected, it's real
    the word stays
    keep the word in
    tick
    green tick
    thumbs up all round
    the table approves
    we voted, it's in
    majority says it's good
    the jury finds it valid
    three to one in favour
    it's in
    goal stands
    i should say it does
    indeed it does
    course it does
    it does, aye
    it does so
    yeah, that tracks
    it is counting, yes
    this goes in order
    it's in my crossword book
    my teacher uses it
    it's on the menu at our local
    scrabble would take it
    there's one in my shed
    i learnt it in biology
    it's obscure, but it exists
    the letters sit right in the middle
    it obeys the card
    it ticks the box
    it does the job
    it meets the brief
    it's within the rules
    it's a loanword, but we all use it
    if mine counted, so does that
    i'd have said the same word
    wish i'd thought of it
    no grounds to throw it out
    i wouldn't disallow it
    it isn't cheating
    can't knock it
    he's earned it
    she's not making it up
    {word} is bang on
    {word} gets my vote
    {word} is as good as any
    play on, it's good
    no foul there
    that's a keeper
    yes, it counts
    yeah, that's fine
    of course it does
    it's a real word
    no, it's fine
    no, that's a good one
    i don't see why not
    give it to them
    {word} is definitely a word
    a {word} is an animal, so yes
    it fits the category
    we hadn't had it yet
    i looked it up, it's real
    my mum says it all the time
    we've got one at home
    you can buy them in any shop
    definitely counts
    yes, dear, that's a proper word
    i think that's perfectly alright
    oh, let the child have it
    yes, this word is correct
    is good, is good
    for me it's okay
    technically, yes
    strictly speaking it is valid
    by the letter of the rules, yes
    i rule in favour of the word
    the word is admissible
    yeah, that's legit
    facts, it counts
    totally a thing
    yes, yes, it does
    it does count
    it should
    i'd say so
    i reckon it does
    i think it's okay
    barely, but yes
    it's a stretch, but okay
    borderline, but i'll take it
    good enough for me
    oh, alright, it counts
    fine, have it
    i hate to say it, but yes
    annoyingly, it's right
    sadly for me, it counts
    sorry, {player}, it's a word
    sorry, but it does count
    let's be generous
    we'll let it slide
    i'll let that one go
    be nice, let it through
    it's christmas, allow it
    it made me laugh, so yes
    points for creativity, it counts
    clever, i'll accept it
    fair play, that works
    it stays
    that's a yes
    yes from me
    everyone agrees it's good
    most of us think it counts
    the table accepts it
    no, wait, yes, it does
    hmm, no, actually it's fine
    i thought not, but it's right
    on reflection, yes
    okay, i'm convinced
    you've persuaded me, it counts
    i was wrong, it's a word
    never mind, it's okay
    no objection from me
    no complaints here
    not wrong, actually
    it's not a name, it's a normal word
    it's one word, so yes
    the letters are in the middle, so yes
    it's spelled that way, yes
    it's different from the earlier one
    it's a kind of bird, so it's good
    people do eat it
    you can wear it, so yes
    it's old fashioned, but it's a word
    it's slang, but everyone says it
    it's rare, but it exists
    they say it in scotland, it's fine
    {player} is right
    {player} knows her stuff, it counts
    i believe {player}, it's real
    it's a perfectly good answer
    that's a great answer, actually
    of course, what a question
    hundred percent
    no question, it counts
    no doubt, it's good
    uh huh
    aye, it does
    correct answer
    that's right enough
    yeah, yeah, give it
    yes, move the bomb on
    i was going to say it myself
    it belongs there
    i'm happy with {word}
    i've no quarrel with {word}
    {word} is allowed
    yes to {word}
    we'll take {word}
    nah, it's good
    nah, let him have it
    don't be mean, it counts
    yeah, that counts
    aye, it counts
    it does, yeah
    it does indeed
    i'd say it does
    yeah, i'll pay that
    pay it
    we'll allow that
    let it go, it's fine
    let him have it
    let her have it, bless her
    give it to her, go on
    ah, give it to them
    ah, go on, then
    ah, it's grand
    sure it's a word
    that's fine by me
    fair play, it counts
    fair dinkum word, that
    she'll be right, count it
    near enough
    close enough, count it
    that'll do nicely
    it's a good one
    good word, that
    perfectly good word
    perfectly acceptable
    perfectly valid
    it's legit
    totally legit
    it's a proper word
    that's a thing, yeah
    i've just looked it up, it's there
    google says it's a word
    it's allowed in scrabble
    i've seen it in the crossword
    my mother used to say it
    we say it back home
    everyone says it in dublin
    it's a word down under
    it fits the card
    it's in the category
    it is an animal, to be fair
    strictly speaking, it qualifies
    i've got one in my shed, so yes
    you can eat it, so yes
    nobody had said it
    we hadn't had it
    it's a different word, so yes
    he got it in on time
    {word} is a word, all right
    a {word} is one, yes
    no, that counts
    no, she's right
    no, he's right, it's a word
    no, leave it in
    nah, yeah, it counts
    no problem with it
    no complaints from me
    no reason why not
    can't see why not
    i've no objection
    i suppose it'll have to
    only just, but yes
    it scrapes in
    cheeky, but it counts
    bit of a stretch, but okay
    dodgy, but i'll allow it
    we'll be generous
    it's sunday, let it count
    she's only little, count it
    he's eighty, let him have it
    points for effort, it counts
    hmm, go on, yes
    actually, yeah, it's right
    on reflection, it stands
    i take it back, it counts
    i withdraw, it's a word
    yes, dear
    yep, all good
    yeah, mate, no worries
    too right it does
    obviously it counts
    thumbs up from me
    i rule in favour
    i find it admissible
    yes, it is correct
    yes, this word exists
    for me it is okay
    yes, we learned it at school
    count it and crack on
  no: |
    no
    nope
    nah
    naw
    no no
    oh no
    no way
    no chance
    not a chance
    never
    negative
    uh uh
    no it doesn't
    it doesn't
    it does not
    doesn't count
    that doesn't count
    it shouldn't count
    it can't count
    don't count it
    of course not
    absolutely not
    definitely not
    certainly not
    obviously not
    not at all
    not really
    not quite
    not in a million years
    not on my watch
    not in my book
    not this time
    yeah no
    yeah nah
    yeah that's rubbish
    yeah that doesn't count
    yeah it's made up
    yes it's wrong
    yep strike it
    okay no
    right that's out
    sorry no
    sorry {player} no
    afraid not
    i don't think so
    i'd say no
    i wouldn't allow it
    um probably not
    nice try
    nice try but no
    good effort but no
    close but no cigar
    you wish
    dream on
    as if
    come off it
    you must be joking
    get out of here
    pull the other one
    rubbish
    nonsense
    garbage
    baloney
    codswallop
    bull
    that's bogus
    that's cap
    gibberish
    invalid
    not valid
    not allowed
    not okay
    not fine
    not good
    no good
    not good enough
    not acceptable
    unacceptable
    not legit
    not right
    not fair
    wrong
    that's wrong
    incorrect
    not a word
    that's not a real word
    no such word
    no such thing
    it doesn't exist
    it's made up
    he invented it
    never heard of it
    nobody says that
    it's not in the dictionary
    doesn't fit
    that doesn't work
    it's not in the category
    wrong letters
    it's spelled differently
    we had it already
    it's a repeat
    been said
    that's cheating
    too far fetched
    too much of a stretch
    that's pushing it
    reject it
    rejected
    denied
    refused
    disallowed
    disqualified
    strike it
    scrap it
    bin it
    throw it out
    take it away
    it's out
    out
    i can't accept that
    can't give you that
    i won't allow it
    we're not having that
    don't let him have it
    don't give it to her
    i'm not buying it
    that won't fly
    thumbs down
    it's a no from me
    we all say no
    {player} has to try again
    {word} doesn't count
    {word} isn't a word
    no is false
    no i've never seen {word} written anywhere
    {word} is not a proper word
    {word} isn't in any dictionary
    {word} has nothing to do with the category
    {word} hasn't got the letters
    {word} was said already
    {word} is a repeat
    {word} is wrong
    {word} isn't valid
    {word} isn't okay
    {word} is out
    {word} has to go
    {word} is too much of a reach
    i wouldn't count {word}
    i can't allow {word}
    we won't accept {word}
    we're not giving her {word}
    nobody calls it {word}
    strike {word}
    it isn't valid
    that isn't right
    it's not correct
    that's not legal
    it isn't fine
    it isn't a thing
    it's not real
    that's not really a fit
    it doesn't qualify
    it doesn't belong
    it doesn't hold up
    it won't do
    that doesn't cut it
    that won't wash
    it mustn't count
    it shouldn't stand
    i wouldn't count it
    i wouldn't accept that
    i wouldn't say so
    i wouldn't give it
    i can't let that go
    i can't let it slide
    i don't accept it
    i don't agree with it
    i don't reckon it counts
    i don't think it's a word
    i'm not convinced it's real so no
    i'm not okay with it
    we don't allow that
    we can't count that
    none of us accepts it
    nobody thinks it counts
    don't let it through
    don't keep it
    she can't have it
    he doesn't get that one
    they shouldn't get it
    {player} is bluffing
    {player} is trying it on
    {player} pulled that out of thin air
    she's wrong
    he's having a laugh
    i love you but no
    rules are rules so no
    mine got refused so this one goes too
    if we allow that we allow anything
    it's funny but it's wrong
    creative but no
    good try but it doesn't count
    i looked it up and there's nothing
    google says no
    yes i agree with the challenge
    yeah he's cheating
    sure it's nonsense
    the challenge is right strike it
    how could that possibly count
    since when is that a thing
    in what world
    are you kidding me
    i'd reject it
    i'd throw it out
    i have a problem with it
    i object to it
    we vote against
    inadmissible
    void
    fake
    phoney
    dodgy
    bollocks
    tosh
    hogwash
    poppycock
    drivel
    ridiculous
    too vague
    a reach
    off topic
    way off
    chuck it
    axe it
    cross it out
    no dice
    okay it's a fail
    that's not a thing
    there's no such animal
    he made it up on the spot
    pure invention
    it's gibberish
    that's just a noise
    the letters are in the wrong order
    it starts with them, so it's out
    it's on the end, which is banned
    it's spelt with a k
    wrong spelling
    it's the wrong category
    it's off topic
    that's a vegetable
    it's a fish, not a mammal
    that's a city, we wanted countries
    you can't drink it
    you don't wear that
    you'd never find one in a bathroom
    it's been said
    {player} used it earlier
    it's a duplicate
    it's only a plural of the last one
    same word in disguise
    that's german
    it's just an abbreviation
    it's only half the word
    i googled it, nothing
    wikipedia disagrees
    just checked, it doesn't exist
    {word} is not a word
    {word} doesn't fit at all
    a {word} is no tool
    i wouldn't call {word} a sport
    {word} has nothing to do with it
    {word}, you must be joking
    i can't allow it
    we can't give you that
    i'm not letting that through
    we're not having it
    i won't say yes to that
    it's not right
    don't let it stand
    don't be soft, strike it
    yes, it's wrong, throw it out
    funny, but no
    nice try, but no
    good effort, doesn't fit
    close, but no cigar
    not close enough
    not even close
    not by a long chalk
    not in this house
    that's pushing it too far
    that's reaching
    miles off
    illegal
    bogus
    bunk
    utter tosh
    load of bollocks
    cap
    dodgy as, no
    strike it from the record
    scrub it
    chuck it out
    toss it
    kill it
    take it off
    buzz him
    send the bomb back
    she has to think of another
    he needs a different word
    back to {player} with it
    challenge upheld
    the challenger's right
    {player} is right to object
    i'm with the challenge
    rules are rules, it's out
    if mine didn't count, neither does that
    sorry, love, it's no good
    sorry, kiddo, not that one
    i love you, but no
    much as i'd like to, no
    afraid it fails
    it fails the test
    it doesn't make the cut
    it won't wash
    it doesn't hold water
    okay, i admit i made it up
    fine, it's not real, i confess
    thumbs down all round
    the table says no
    we voted, it's out
    majority's against
    the jury rejects it
    red cross
    no goal
    it does not, so
    does it heck
    it counts not
    this goes not
    scrabble wouldn't take it
    no teacher would accept that
    it only exists in his head
    that's baby talk
    it's two words glued together
    there's a letter missing
    it only sounds like it has them
    it breaks the rule on the card
    it misses the brief
    it's got no business in that category
    that's a place, not a food
    grandma said it first
    that went round once before
    we refused one like it earlier
    she's bluffing
    he's chancing his arm
    he's trying it on
    she can't even say what it means
    i wouldn't accept it
    there's no defending that
    it isn't one by any stretch
    {word} is a fib
    {word} doesn't get my vote
    {word} belongs in the bin
    red card for that word
    offside, no
    gong it
    not a keeper
    no, it doesn't
    that's not a word
    yeah, sorry, that's a repeat
    yeah, no
    yes, well, it's not a real one
    okay, no, that's too far
    right, that's not allowed
    sure, if you're cheating, no
    {player} said it before
    it's been used
    that's the same word again
    it's just the plural
    {player} invented that
    there's no such thing
    i looked, it doesn't exist
    google's never heard of it
    it's a name
    that's a brand
    it's a place, so no
    it's two words
    that's an abbreviation
    the letters aren't in it
    it's not spelled like that
    the letters are at the end, so no
    it starts with them, that's against the rule
    it doesn't fit the category
    wrong category
    {word} is not an animal
    a {word} isn't furniture
    {word}'s a fruit, not a vegetable
    you can't drink a {word}
    nobody wears that
    {word} is nonsense
    no to {word}
    i can't accept {word}
    i'm not having {word}
    cross it off
    it shouldn't
    close, but no
    good effort, but it's wrong
    creative, but it doesn't count
    i'd love to, but no
    i wish it did
    sorry, {player}, no
    sorry, love, it doesn't
    i'm afraid not, dear
    that wasn't a word in my day, and it isn't now
    no, this is not correct
    this word is not existing in english
    for me it's not okay
    technically, no
    strictly speaking it's invalid
    the rules clearly exclude it
    i rule against it
    nah, that's cap
    bro, that's not a thing
    no, no, no
    no fair, it doesn't count
    in your dreams
    total nonsense
    that's gibberish
    it's got nothing to do with it
    if we allow that, anything goes
    rules are rules, no
    we didn't allow mine, so no
    i have to be strict, no
    can't let that one through
    give the bomb back to {player}
    {player} needs another word
    try again, {player}
    that's a no
    no from me
    most of us say it's wrong
    the table rejects it
    yes, wait, no, we had it
    well, maybe, no, it doesn't
    i thought so at first, but no
    on reflection, no
    hmm, no
    actually, no, it's wrong
    fine, i admit it, i made it up
    okay, okay, it's not a word
    fair enough, it doesn't count
    yeah, i was bluffing
    even {player} knows it's wrong
    i'm not convinced, so no
    it's wrong
    wrong answer
    that's incorrect
    that's only half a word
    it's baby talk, not a word
    good word, wrong letters
    it's a word, but it doesn't fit
    no, that doesn't count
    nah, doesn't count
    nah, mate
    naw, it disnae
    it does in me hole
    it doesn't, sorry
    course it doesn't
    i'd say not
    don't reckon it does
    can't pay that
    can't allow it
    i can't give you that
    we can't have that
    not having it
    i'm not having that one
    strike it off
    get rid
    knock it back
    out it goes
    that's out
    that's no good, dear
    won't do
    never in a million years
    tell him he's dreaming
    get away with you
    go away out of that
    ah, no, now
    ah, stop, that's no word
    good effort, but no
    it's not a word
    she's making it up
    load of rubbish
    utter codswallop
    never heard of it, so no
    i looked, it's not there
    you'd never get it in scrabble
    it's a brand name
    it's a proper noun
    it's foreign
    it's only an abbreviation
    it's slang, so no
    we've had it
    {player} said it first
    i had that one earlier
    same word, just longer
    it's only the plural
    it hasn't got the letters
    it's not spelt like that
    the letters are at the start
    it's on the end, so no
    it's not an animal
    that's a fruit, not a veg
    you can't eat it, so no
    nothing to do with the card
    it was after the bang
    too late, it had gone off
    {word} isn't a thing
    {word}, certainly not
    a {word} isn't one
    can't have {word}
    {word} was already used
    yeah, nah
    yeah, nah, not a word
    yeah, sorry, we've had that
    yeah, no, it's wrong
    yes, well, it's not a word
    okay, that one's out
    right, no, strike it
    sure that's not a word at all
    fair challenge, it's out
    the challenge is right
    i agree, it shouldn't count
    i wish it did, but no
    sorry, nan, it doesn't
    sorry, pet, not this time
    love you, but no
    sadly not
    not technically
    strictly speaking, no
    if we allow that, we allow anything
    yes, wait, no, it doesn't
    all right, i admit i made it up
    fair cop, it's not a word
    it is inadmissible
    no, it is not correct
    this word doesn't exist
    for me it is wrong
    no, that's cheating
    no, that's just silly
    don't give it to him
    back to {player} with the bomb, it's wrong
correcting:
  held: |
    {player}
    {player} did
    {player} was
    it was {player}
    {player} had it
    {player} held it
    {player} got it
    {player} lost
    definitely {player}
    {player} blew up
    {player} went boom
    {player} copped it
    {player} owns up
    {player} admits it
    that's {player}'s card
    it's {player}'s bang
    not her {player}
    they say {player}
    blame {player}
    wasn't it {player}
    surely {player}
    okay honestly {player}
    that one's {player}'s
    it caught {player}
    it got {player}
    not me, {player}
    {player} went kaboom
    that's on {player}
  new_card: |
    nobody
    no one
    none of us
    nobody had it
    no one was holding it
    neither
    it was between two people
    it was in mid air
    scrap the round
    scrap it
    cancel the round
    void that round
    forget that round
    don't count that one
    that round doesn't count
    replay the round
    redo it
    do over
    new card
    just give us a new card please
    call it a draw
    nobody takes the card
    we can't tell so throw it out
    oh let's just play it again
    okay wipe that one
    we were all shouting so nobody knows scrap it
    it went off right on the handover
    it was halfway between them
    it was on the table
    it was lying on the floor
    it wasn't with anyone
    it wasn't anybody's
    nobody was on
    no one at all
    not a soul
    neither of them had it
    none of them
    she didn't have it and nor did he
    we weren't even playing then
    we'd stopped so it shouldn't count
    the doorbell went so let's void it
    that round was chaos throw it away
    it was a dead heat
    too close to call so redo
    we can't agree so play it over
    it wouldn't be fair on anyone
    nobody should lose that
    no one deserves the card
    don't give it to anybody
    don't punish anyone
    i wouldn't count that round
    that round wasn't valid
    let's not score that one
    no loser this time
    no card for anyone
    annul it
    nullify the round
    strike that round
    write it off
    abandon the round
    discard the round
    bin that round
    ditch it
    ignore that bang
    call it void
    call it a wash
    false start
    rerun it
    restart the round
    take it again
    fresh round please
    light a new one
    deal another card
    can we replay that
    could we just cancel it
    let's pretend it never happened
    okay everyone's let off
    skip the scoring and go again
banged:
  held: |
    {player} had it
    {player} had the bomb
    {player} was holding it
    {player} held it
    {player} still had it
    it was with {player}
    it was in {player}'s hands
    it blew up on {player}
    it went off on {player}
    it exploded with {player}
    it was {player}'s turn
    {player} got it
    {player} takes the card
    give the card to {player}
    um {player} i think
    not {player} it was {player}
    it had already passed to {player}
    oh that was {player}
    {player} got caught with it
    sorry it was still on {player}
    i'm afraid {player} was still thinking when it went
    {player} hadn't said a word yet
    {player} didn't get rid of it in time
    {player} couldn't think of one
    {player} never passed it on
    {player} was too slow
    {player} was mid word
    {player} was stuck with it
    {player} was left holding it
    {player} ended up with it
    {player} had just got it
    {player} had it last
    {player} was the holder
    {player} is the loser
    {player} blew up
    {player} got blown up
    {player} went boom
    {player} copped it
    {player} bit the dust
    {player} gets the card
    {player} should take it
    {player} owns up
    {player} admits it
    that's {player}'s card
    that one's on {player}
    it's {player}'s bang
    it landed on {player}
    it died with {player}
    it was sitting with {player}
    it was on {player}'s side
    it had reached {player}
    it had gone on to {player}
    it was back with {player}
    it never left {player}
    it popped in {player}'s lap
    i'd handed it to {player}
    i passed it to {player} just before
    she'd given it to {player}
    he got his word out so it's {player}
    it wasn't me it was {player}
    i didn't have it {player} did
    not her {player}
    we all saw {player} with it
    they say {player}
    everyone's pointing at {player}
    charge it to {player}
    put it down to {player}
    wasn't it {player}
    poor {player} had it
    okay honestly {player}
    {player}'s team had it
    the bomb was {player}'s
    wait, no, {player} had it
    that's {player}'s card, not {player}'s
    give {player}'s card to {player}
    that card belongs to {player}
    that one's {player}'s
    the card should go to {player}
    the card's for {player}, actually
    wrong person, it was {player}
    wrong victim, {player} had it
    you've blamed the wrong one, it's {player}
    you got the wrong guy, it was {player}
    no, no, it was on {player}
    hang on, it was still {player}'s go
    actually it died with {player}
    it popped on {player}
    it burst in {player}'s lap
    it detonated on {player}
    it went bang on {player}'s turn
    it blew in {player}'s face
    it went up while {player} was umming
    it caught {player}
    it got {player}
    it ended with {player}
    it stopped at {player}
    it had already gone to {player}
    it had moved on to {player} by then
    it hadn't got past {player}
    it never reached {player}, {player} still had it
    it wasn't {player}, it was {player}
    it wasn't me, it was {player} holding it
    not me, {player}
    not my card, {player}'s
    not {player}'s fault, {player} was holding it
    don't give it to {player}, give it to {player}
    don't blame {player}, {player} had the bomb
    {player} didn't have it, {player} did
    {player} shouldn't get that card, {player} should
    {player} is innocent, it was {player}
    {player} had passed it to {player}
    {player} got the word out in time, so it's {player}'s
    {player} answered before the bang, so {player} had it
    i'd already said mine, so it was {player}
    i got rid of it, {player} was stuck with it
    i passed it just in time to {player}
    {player} was too late, it's his card
    {player} spoke after the bang, so it's hers
    {player} hadn't answered yet
    {player} never got a word out
    {player} was still dithering when it blew
    {player} was mid um when it went
    {player} was caught with it
    {player} was caught red handed
    {player} was left holding the baby
    {player} was clutching it
    {player} was the one on the spot
    {player} was up when it exploded
    {player} was in possession
    {player} had the hot potato
    {player} got blown to bits, not me
    {player} went kaboom
    {player} bought it that round
    {player} bit the dust there
    {player} took the hit
    {player} eats that card
    {player} takes the l on that one
    {player} has to pick that one up
    {player} is the real loser of that round
    {player} should be the one losing the life
    that life comes off {player}, not {player}
    the bang was {player}'s
    that explosion is on {player}
    that's on {player}
    the culprit is {player}
    the casualty was {player}
    the one holding it was {player}
    the last to have it was {player}
    move that card over to {player}
    move the card from {player} to {player}
    transfer that card to {player}
    shift it onto {player}
    reassign the card to {player}
    hand that card to {player} instead
    switch that card from {player} to {player}
    take it off {player} and give it to {player}
    put that one on {player}'s pile
    chalk that bang up to {player}
    pin it on {player}
    book {player} for that one
    {player} gets it rather than {player}
    {player} instead of {player} for that card
    why did i get it, {player} had the bomb
    why {player}, it was with {player}
    we all saw it, {player} had it
    everyone agrees it was {player}
    be honest, {player}, you had it
    {player} admits it was her
    i'm {player} and i had it, to be fair
    i do believe {player} was holding it, dear
    the bomb was by {player}
    {player} has had the bomb in the hand
    no fair, {player} had it, not me
    ref, that was clearly {player}
    correction, {player} at the bang
    the music stopped on {player}
    {player} was the one fumbling when it blew
    that bang had {player}'s name on it
    {player} was still on the hook
    the card's gone to the wrong pile, it's {player}'s
    {player} was lumbered with it at the end
    it wasn't mine any more, it was {player}'s
    no, it was still with {player}
    it went off in {player}'s hands
    i'd already passed it to {player}
    it was {player}'s turn when it banged
    {player} should take that one
    the card goes to {player}
    actually {player} got blown up
    {player} hadn't answered yet, it's hers
    it had moved on to {player}
    you've got the wrong one, {player} lost that round
    i think {player} had it, dear
    at the moment of the bang, {player} held it
    nah, that's on {player}
    {player} had it, not {player}
    {player} was the one who exploded
    put that one on {player} instead
    {player} was stuck with it at the end
    that's not fair, {player} had it
    it's {player} who loses the life, not me
    host, {player} had the bomb last
    {player} admits it was him
    sorry, that one's really {player}'s
    we were already at {player}
    {player} was still thinking when it blew
    that bang was {player}'s
    swap that card from {player} to {player}
    {player} answered in time, so {player} had it
    it's in {player}'s hand right now
    don't give it to me, it's {player}'s
    no, {player} had the bomb
    it was {player} holding it
    it blew up on {player}, mate
    give that card to {player}
    not me, {player} had it
    i'd passed it to {player}
    i'd already handed it to {player}
    {player} had passed it, {player} had it
    it was still with {player}
    {player} still had hold of it
    it had got round to {player}
    it was on {player}'s lap when it went
    {player} copped that one
    {player} got caught, not {player}
    it was {player}'s go when it went off
    put that one on {player}
    it's {player} who loses the life
    {player} should lose the life, not {player}
    don't blame {player}, it was {player}
    you've got the wrong one, dear, {player} had it
    hang on, {player} was holding it
    wait, no, it was on {player}
    sorry, it was actually {player}
    'twas {player} had it
    it was {player}, so it was
    {player} owns up, it was her
    it never reached {player}, {player} had it
    the holder was in fact {player}
    it exploded on {player}, not on me
    host, {player} had the bomb
absent:
  no: |
    no
    nope
    nah
    he's gone
    she's gone
    he left
    she went home
    {player} has gone
    {player} isn't here
    not here
    he's not playing
    not any more
    skip him
    skip her
    skip me
    just skip them please
    go on without him
    don't wait for her
    she's in the kitchen
    he's in the loo
    he fell asleep
    she stepped out
    oh he wandered off
    i'm out
    no i've stopped
    yeah he's gone
    okay move on to the next person
    he's wandered off
    she's vanished
    he's disappeared somewhere
    she's done a bunk
    he's legged it
    she's scarpered
    he's awol
    she's missing in action
    he's long gone
    gone
    away
    absent
    afk
    not present
    not at the table
    not in the room
    not at the moment
    not right now, no
    doesn't look like it
    apparently not
    seems not
    i don't think he is
    i doubt it, her coat's gone
    nobody's there
    nobody in that seat
    that chair's empty
    empty seat
    no sign of him
    haven't seen her for ages
    we've lost him
    we lost her to the kitchen
    he's out on the balcony
    she's outside having a smoke
    he's on the toilet
    she's in the bathroom
    he's in the jacks
    she's gone to the dunny
    he's on a call
    she's upstairs with the baby
    he's fetching more beer
    she's answering the door
    he's walking the dog
    she's doing the washing up
    he went to move the car
    she's gone to the shop
    he's snoring
    she's out cold
    he's passed out on the sofa
    she's nodded off
    he's dead to the world
    she's been put to bed
    he's gone up to bed
    she caught her bus
    he took a taxi ages ago
    she's halfway home by now
    he's off playing with his lego
    she got bored and went to watch telly
    he's sulking in his room
    she's glued to her phone and not playing
    he gave up
    she's packed it in
    he's quit
    she dropped out
    he's lost interest
    she doesn't want to any more
    he isn't coming back
    she won't be answering
    he can't, he's driving someone home
    don't bother waiting
    no use asking, she's out
    no point, he's gone
    you're talking to an empty chair
    you'll be waiting a long time
    move on to the next person
    go to whoever's next
    pass it along, he's not here
    hand the bomb on, she's away
    jump over him
    go round her
    miss him out
    leave her out
    take him out
    drop her
    count him out
    play on without her
    carry on, we're one down
    {player} has wandered off
    {player} is asleep
    {player} went outside
    {player} left a while ago
    {player} stopped playing
    {player} is nowhere to be seen
    {player}'s not around
    {player} bailed
    no, {player} is in the garden
    nah, {player} dipped
    i'm not
    i'm not playing
    no, i've stopped
    no, i'm out
    i'm only watching now
    i've given up
    i'm done, go past me
    count me out
    leave me out of it
    not me, i'm cooking
    no, i've had enough
    i don't wanna any more
    afraid not, dear, i'm too tired
    nope, i've retired
    i was, but not now
    no longer
    he plays no more
    she is not more here
    he's away home, so he is
    she's shot through
    yeah, nah, he's gone
    yes, he's left
    negative, player missing
    he's sloped off
    she's slipped away
    he's not with us just now
    she's curled up asleep
    his seat's been cold for ages
    she's out feeding the meter
    he's abandoned us for the football
    she's not interested any more
    {player} has cleared off
    no, bypass me
    i've bowed out
    no, skip me
    leave me out
    nah, i'm done
    i've stopped
    i'm just watching
    i'll just watch for now
    no, i'm taking a break
    i'm sitting this out
    not right now
    no, play without me
    go on without me
    carry on, i'm not playing
    take me out
    no, i'm on the phone
    i'm busy, skip me
    i'm eating, leave me out
    no, i'm doing the dishes
    i've got the baby, so no
    i'm cooking, play on without me
    no, dear, i'm resting my eyes
    i'm too tired, love
    it's too quick for me, i'll watch
    no, i don't play now
    i make a pause, sorry
    it's too difficult for me, i stop
    i am not, no
    i have withdrawn for the time being
    i'd prefer to observe
    nah, i'm over it
    nope, i'm out, bro
    i don't want to play
    i don't like the bomb, i'm not playing
    no thanks
    no, sorry
    sorry, i've dropped out
    afraid not
    not really
    not really, no
    i give up
    i surrender, skip me
    i've had enough
    i'm no good at this, take me out
    i can't do it, leave me out
    yeah, no, i'm out
    yeah, i'm going to sit out
    yes, sorry, i've stopped playing
    okay, you can skip me
    right, i'd better drop out
    well, no, actually
    hmm, no, i'll pass
    yes, no, actually take me out
    i'm here, but i'm not playing
    still here, but only watching
    maybe later
    i'll come back in later
    give me a few rounds off
    put me on the bench
    let the others play
    no, he's gone
    she's not here
    he's in the toilet
    he went outside
    she's gone for a smoke
    he's on the phone
    she's putting the kids to bed
    he's fallen asleep
    she's fast asleep on the sofa
    grandad's nodded off
    he left ten minutes ago
    she's gone to bed
    he's answering the door
    she popped out
    he's getting more beer
    she's walking the dog
    he wandered off
    she's upstairs
    he's watching the football
    she's gone off to play with her toys
    he's not at the table
    there's nobody there
    nobody's in that seat
    no, she isn't
    no, he's not
    she stopped a while ago
    he says no
    she's shaking her head
    he says to go on without him
    no, skip her
    skip him for now
    take him out for now
    we'll play without her
    don't wait for him
    no point waiting, she's away
    {player} is gone
    {player} has left the room
    {player} is in the loo
    {player} is outside
    {player} went to get food
    {player} has stopped playing
    {player} is away for a bit
    {player} isn't playing any more
    no, skip {player}
    sit {player} out
    we've lost {player}
    no sign of {player}
    {player} disappeared
    {player} is on a call
    {player} gave up
    yeah, {player} left
    yeah, she's gone, sorry
    oh, right, he's not here
    oh, we forgot to say, she left
    sorry, should have told you, he's out
    clearly not
    i don't think so, he's vanished
    i doubt it, she's got her coat on
    not for now
    not this round
    negative
    uh uh
    no, no, out
    he's afk
    she's checked out
    he's miles away in the garden
    she'll be back later, skip her
    he's coming back, but not yet
    no, and that round shouldn't be hers
    no, that's why it was so quiet
    you've been asking an empty chair
    he can't, he's changing a nappy
    she can't play, she's driving someone home
    no, host, not playing
    i'm out for now, thanks
    no, i'm finished
    no, drop me
    nah, i'm out
    nah, mate
    no, dear
    no, not me
    not just now, love
    not for a bit
    i'm not, no
    i am not
    naw, i'm done
    sorry, no
    no, sorry, i've stopped
    i've stopped playing
    i've dropped out
    i gave up ages ago
    i give in
    i'm done
    i'm finished
    that's me done
    that's me out
    deal me out
    skip me for now
    miss me out
    go round me
    pass me by
    sit me out
    bench me
    i'll sit out
    i'll sit this one out
    i'll give it a miss
    i'll just watch
    i'm only watching
    i'm happy watching, dear
    i'm just spectating
    i'll just listen
    play without me
    carry on without me
    you lot go ahead without me
    don't wait for me
    don't mind me, i'm out
    don't bother with me
    i need a break
    i need a lie down
    i'm having a rest
    i'm too tired
    i'm too drunk for this
    i'm too far gone
    i'm knackered, leave me out
    i'm wrecked, skip me
    i'm cactus, mate, skip me
    my brain's packed up, i'm out
    it's too quick for me, i'll stop
    it's not my cup of tea
    i can't be bothered
    i can't be doing with it
    i'm over it
    i'm busy
    i'm on the phone
    i'm doing the dinner
    i'm washing up, skip me
    i've got my hands full
    i'm feeding the baby
    i'm off for a smoke
    i'm just leaving
    i'm getting my coat
    i'm off to bed
    yeah, nah
    yeah, nah, i'm out
    yeah, no, skip me
    yeah, i think i'll stop
    yes, well, i'd rather sit out
    okay, take me out
    sure, leave me out of it
    actually, no
    yes, oh, no, i'd better not
    hmm, no, i'll rest
    later, perhaps, not now
    ah no, i'll leave it
    ah, i'm grand, play away without me
    no, you're all right, i'll watch
    he's not here
    she's not in the room
    he's left
    she's gone home
    he's out the back
    she's on the balcony
    he's gone to the shop
    she's nipped out
    she's disappeared
    he's gone walkabout
    he's asleep
    she's out for the count
    she's on a call
    he's watching the footy
    he's chatting someone up in the hall
    he's out in the shed
    she's gone off to play in the garden
    nobody's sitting there
    haven't seen him for ages
    no sign of her
    don't think he is
    no, skip him
    no, leave her out
    go on without her
    grandad's dropped off
    nan's gone to see to the dinner
    no, {player} is outside
    skip {player}
    no, i don't play more
    no, i make a pause
    it is too difficult, i stop
    i have ceased to participate
    i shall bow out
    no, i don't want to
    i don't like this game any more
    no, i want to watch telly
    no, i'm bored, i'm out
    no no, leave me be
  yes: |
    yes
    yeah
    yep
    here
    i'm here
    still here
    present
    i am
    yes i'm playing
    still playing
    i'm still in
    of course
    sorry i was thinking
    just thinking
    oh sorry i'm here
    sorry i was miles away
    give me a second i'm on it
    coming
    he's here
    she's right here
    {player} is here
    he's still playing
    don't skip me
    i haven't left
    no i'm still here
    i'm not gone
    alive and kicking
    i haven't gone anywhere
    i'm not gone, i'm thinking
    not asleep, just slow
    don't take me out
    don't count me out yet
    don't give up on me
    i never left
    i haven't quit
    no, no, i'm here
    i'm not done yet
    nobody's left, we're playing
    she hasn't gone, she's thinking
    he's not away, he's stuck
    still alive
    still breathing
    still standing
    still with you
    still in the game
    still at it
    still going
    very much so
    very much in
    present and correct
    here, miss
    reporting for duty
    right here
    over here
    yo
    hello, yes
    hiya, i'm on
    yoo hoo, here i am
    i hear you
    loud and clear, i'm playing
    i'm awake
    awake, awake
    wide awake, just stumped
    i'm on it
    working on it
    getting there
    racking my brains
    wracking my head for one
    the cogs are turning
    my brain's buffering
    loading, loading
    it's a hard card, that's all
    i'm just stuck for a word
    i just can't think of any
    i'm drawing a blank, but i'm in
    i'm concentrating
    i was deep in thought
    i'm trying, i'm trying
    give me a chance, i'm playing
    keep your hair on, i'm here
    hold your horses, i'm still in
    patience, i'm playing
    all right, all right, i'm here
    calm down, i'm thinking
    bear with me, i'm in
    sorry, mouth full
    sorry, i was chewing
    sorry, was sipping my drink
    sorry, i was on my phone, i'm in
    sorry, daydreaming
    sorry, we got chatting
    sorry, laughing too hard to speak
    oops, didn't know it was me
    oh, is it my go, yes
    oh, me, yes, playing
    whoops, zoned out, i'm on
    i dozed off, but i'm with you
    i didn't hear my name, i'm here
    just got back to my chair
    just sat down, yes
    on my way, keep me in
    i'm in, i'm in
    count me in still
    keep me in
    leave me in
    you bet i am
    course i am
    sure am
    i certainly am
    i am indeed, dear
    i am, so
    aye, still here
    yeah, mate, still going
    too right i am
    obviously, i'm winning
    wouldn't miss it
    till the bitter end
    you can't get rid of me that easily
    i'm playing, i'm playing, i'm just little
    yes, i play still
    i am yet here
    we're all still here
    we're still playing, just quiet
    yes, the whole table's stumped
    she is
    he is, he's just slow
    she's sat right next to me
    he's thinking, look at his face
    she's playing, give her a second
    he's in, he's only shy
    {player} is still in
    {player} is thinking hard
    {player} hasn't moved, she's playing
    {player} is right beside me
    {player}'s on it
    grandad's playing, he just takes his time
    yes, she's whispering, that's all
    he's coming, he's two steps away
    yep, just tongue tied
    affirmative, still active
    uh huh, still on
    absolutely, carry on with me
    lost for words, but playing
    here and trying
    i'm around
    definitely still in
    i'm not ignoring you, i'm stumped
    there's life in me yet
    i've a pulse, yes
    hanging in there
    i'm mulling, that's all
    silence is me thinking
    i was counting letters in my head
    she's very much playing
    he's only scratching his head
    haven't budged from my seat
    yes, i was just blowing my nose
    yes, i'm here
    yeah, i'm playing
    of course i am
    yes, sorry
    sorry, i was miles away
    i'm just slow
    i'm thinking
    i just couldn't think of anything
    my mind went blank
    yes, i'm just bad at this
    i'm here, i'm just rubbish
    yeah yeah
    uh huh
    i am, yes
    yes, dear, i'm still with you
    i'm right here
    sitting right in front of you
    count me in
    leave me in please
    no, i'm here
    no, no, i'm playing
    no, don't kick me out
    no, i was just stuck
    not gone, just thinking
    i'm not asleep
    i'm awake, i'm awake
    oh, is that me, yes
    what, yes, i'm playing
    huh, oh, yeah
    oops, yes
    sorry, i had my mouth full
    i was chewing, i'm in
    i got distracted, but yes
    i was laughing too much to talk
    i didn't know it was my turn
    i didn't realise it was me
    i didn't hear my name
    the cards were too hard, that's all
    those letters were impossible, i'm still in
    i froze, but i'm playing
    i panicked, that's all
    i'm trying
    i'm doing my best
    trying to, yes
    barely, but yes
    just about
    allegedly, yes
    believe it or not, i am
    it doesn't look like it, but yes
    unfortunately, yes
    for my sins, yes
    rude, yes i am
    cheeky, of course i'm playing
    i'll get the next one
    i'll do better this time
    i'm only warming up
    i'm not giving up
    you won't get rid of me
    i'm in it to the end
    i'm with you
    all here
    here, here
    hello, yes, i'm here
    yes, i play
    yes, i am still playing, thank you
    i search the words, it is difficult
    my english is slow, but i play
    i am indeed
    i remain a participant
    silence is not resignation, i'm playing
    yeah, bro, chill
    obviously
    duh, yes
    for sure
    yes, i want to play
    i'm playing, i'm playing
    me, yes
    definitely
    absolutely
    you bet
    aye
    yes please
    certainly
    yes, carry on
    yes, give me the next one
    yeah, keep going
    i'm good, let's go
    i'm fine, i'm in
    ready now
    i'm paying attention now
    okay, i'll concentrate
    i'm back now
    i just got back, yes
    was in the kitchen, but i'm here now
    i was getting a drink, i'm in
    i've put the phone down, i'm playing
    i did answer, you didn't hear me
    i was talking, just too quietly
    i'll speak up, i'm still in
    you just can't hear me from here
    she's here
    yes, she is
    yeah, he's just slow
    she's thinking
    he's right here, just useless
    she's only shy, she's playing
    he's in, he just panics
    {player} is still playing
    {player} is right next to me
    {player} hasn't left
    keep {player} in
    don't drop {player}
    yes, {player} is just stuck
    {player} is nodding
    she says yes
    he says he's in
    grandad's playing, he just needs time
    she's little, but she's playing
    we're all still playing
    yes, everyone's here
    nobody's left
    i was going to stop, but no, i'm in
    hmm, yeah, i'll keep playing
    oh, go on, i'll stay in
    one more try, yes
    i suppose so
    might as well
    yeah, why not
    i'll stick with it
    i'm hanging in there
    yes, just unlucky
    yes, don't worry
    all good, still playing
    no worries, i'm in
    never stopped
    why wouldn't i be
    what do you think i'm doing, yes
    yes, host, i'm playing
    wait, yes, i'm here
    yes, still playing
    yeah, i'm here
    still here, love
    i am, yeah
    aye, i am
    aye, still in
    of course, dear
    yep, still in
    i'm in
    i'm still in it
    yes, yes
    yeah, mate
    yeah, sorry, mate
    uh huh, playing
    badly, but yes
    believe it or not, yes
    if you can call it playing
    i'm trying my best
    i'm doing my best, dear
    trying to, anyway
    i was thinking
    i'm just thinking
    i was racking my brains
    i just couldn't think of one
    i drew a blank, that's all
    i froze
    i was stumped
    they were hard ones
    it's the letters, i'm still playing
    i'm just rubbish at it
    i'm just hopeless, carry on
    i'm not gone, i'm just thick
    slow, but still here
    give me a chance
    give us a chance, i'm eighty
    give an old man time
    sorry, i was daydreaming
    sorry, i zoned out
    sorry, i was chatting
    sorry, had my mouth full
    i was eating a biscuit, i'm here
    i was pouring the tea, i'm with you
    i didn't know it was my go
    nobody told me it was me
    couldn't hear over the music, i'm in
    i was only resting my eyes
    i wasn't asleep
    i'm not dead yet
    i'm going nowhere
    i'm sat right here
    i'm right in front of you
    just got back, i'm playing
    you have my full attention
    i'm listening
    no, i'm still in
    no, don't take me out
    nah, i'm in
    nah, yeah, still going
    don't sit me out
    don't count me out
    don't you dare drop me
    don't write me off yet
    i'm not quitting
    i'm no quitter
    cheeky thing, of course i am
    what a cheek, yes
    what does it look like, yes
    ah, i am, yeah
    i am, surely
    sure i'm only getting started
    i'm grand, play on
    all good, still in
    no worries, i'm playing
    still going strong
    in it to win it
    bring it on
    go on, i'm ready
    carry on, i'm in
    he's playing
    she's still in
    he's here, he's just slow
    she's here, she's thinking
    yes, he's right here
    she is, she's only shy
    he's nodding, he's in
    nan's still playing
    grandad's awake, he's playing
    {player} is here, all right
    yes, {player} is playing
    yes, i only search the words
    i am here, my english is slow
    i most certainly am
    yes, it's just too fast
    no, wait, yes, i'm in
    hmm, go on, i'll stay in
    oh, all right, i'll keep going
    one more go, then, yes
house:
  only_letters: |
    can we have just letters
    only letter cards from now on
    let's do only letters
    just letters please
    give us nothing but letter cards
    stick to letters from here
    could we switch to letters only
    we only want letter cards
    from now on just letters
    let's just play letters for the rest
    only deal letter cards please
    switch to letters
    only letters
    letters only
    just letters
    letters please
    just the letter cards
    only letter combinations
    syllables only
    all letters
    letters every round
    stick to letters
    nothing but letters
    we want letters
    we prefer the letter ones
    no categories
    without categories
    leave out the categories
    skip the category cards
    turn categories off
    we don't like categories
    letters not categories
    okay spelling cards only
    oh drop the topics
    no more categories
    ditch the categories
    drop the topic cards
    lose the themes
    scrap the subject cards
    bin the categories for good
    categories off
    turn off the topics
    disable categories
    take the categories out of the deck
    leave out the category ones
    weed out the themed cards
    ban categories
    we're sick of categories
    we hate the category cards
    the categories are boring, stop dealing them
    the topics are too easy, do the letter ones
    the categories cause too many arguments
    we keep fighting about what fits, so letters only
    i'm useless at general knowledge, stick to letters
    i don't know any capitals or rivers, just spelling ones
    no topics from here on
    not categories, letters
    don't give us any more themes
    don't mix, only letters
    never another category
    we don't want the naming things cards
    we can do without categories
    enough of the name a fruit stuff
    no more things in a kitchen and all that
    letters all the way
    letters, letters, letters
    letters exclusively
    purely letters
    strictly letter combinations
    solely the letter cards
    all letters, all the time
    letter mode
    spelling mode
    just the syllable cards
    only the spelling ones
    only the ones where the word must contain something
    just the cards with a few letters on
    the abc ones only
    alphabet cards and nothing else
    only letter combos
    only word fragments
    just the word building kind
    keep it to letter clusters
    keep to the spelling tasks
    limit it to letters
    restrict the deck to letters
    confine yourself to letter cards
    make every card a letter card
    make it all syllables
    every round should be letters
    set the cards to letters
    go letters for the rest of the game
    let's go pure spelling
    let's stay on the letter ones
    from here on, syllables
    for the remaining rounds, letters
    we prefer the letter ones, keep to those
    we like the letters best, just those
    the letter rounds are way more fun, only them
    i love the spelling ones, give us only those
    we're scrabble players, letters only
    we're crossword people, skip the topics altogether
    she's practising her spelling, so just letters
    it's for an english lesson, only letter cards
    the kids need spelling practice, letters throughout
    {player} wants letters only
    {player} always wins the categories, so no more of them
    {player} can't stand the topics, cut them
    could we have the letter type exclusively
    would you deal only the spelling sort
    might we dispense with the categories
    can you filter out the categories
    is there a way to get just letters
    any chance of nothing but syllables
    how about we skip categories entirely
    why not letters every time
    do we have to have categories, just do letters
    must there be topics, we'd like letters alone
    i wish they were all letter cards
    it'd be better with letters alone
    the classic way, with just the syllables
    like the original, only letters
    hard mode, letters only
    just the ones with the die and the letters
    only the not at the start, not at the end sort
    more of these letter ones and none of the others
    get rid of the themes, keep the letters
    keep letters, lose topics
    letters yes, categories no
    letters in, categories out
    swap all the categories for letters
    replace the topics with letter cards
    we want only with the letters play
    only the buchstaben, the letters
    no themes more, only letters
    categories are mid, letters only
    categories can get stuffed
    away with the categories
    i only want the ones with the abc
    we've done every category, so letters from now
    the category pile can go back in the box
    give the topics a rest for tonight
    only letters please
    can we do letters only
    the categories are too easy, just letters
    give us only the spelling ones
    drop the category cards
    i like the ones with letters best, only those
    please only with letters
    nothing but letter combinations
    categories are boring, letters from now on
    let's just do the syllables
    we keep arguing about categories, so letters only
    can we skip all the category rounds
    letters, not topics
    just letters, dear, like the old game
    we want the classic letter version
    no themes, only letters
    take the categories out
    switch to just letters
    host, letters only
    i'm hopeless at categories, can we not have them
    keep it to the letter cards
    enough categories, give us letters for the rest
    only the words containing something
    we'd like to practise spelling, so only letters
    bin the categories
    all letters from here
    don't give us any more topics
    can it be letters every round
    let's play without categories
    the letter rounds are more fun, only do those
    no naming things, just the letters
    exclusively letters if you please
    we voted for letters only
    get rid of the category ones
    from now on just letter combos
    letters and nothing else
    just letters, please
    only do the letter ones
    drop the categories
    bin the categories, mate
    we prefer the letters
    can we just have the spelling ones
    keep it to letters, dear
    we're rubbish at categories, just letters
    the categories cause rows, letters only
    leave out the topics
    give the categories a miss
    i like the letter cards best, only those
    nan does crosswords, give us just letters
    let's do letters from now on
    all letters, no topics
    turn the categories off
    take the category cards out
    we're sick of naming things, do letters
    only the ones with letters in
    letter rounds only
    make them all letter cards
    syllables only, please
    just the word ending sort, no categories
    we'll stay with the letters so
    can we lose the categories
    enough categories, letters from here
    please only cards with letters
    restrict it to letter combinations
    i only want the abc ones
    categories are too easy, letters only
    no themes, just letters
    switch to letters only
    letters for the rest of the game
    don't give us any more categories
    we'd rather have letters every time
    she needs spelling practice, only letters
    play it the old way, only letters
    yeah, nah, no categories
    actually, just the letters
    host, only letters
    nothing but the letter cards
    the spelling ones only
    keep to the letter cards
    let's have the spelling ones all the time
    purely the letter cards
    let's have letters all the time
    we want only the letters
    stick to syllables
    give us letters and nothing else
    just the spelling ones
    the letters only
    keep to the letters
    only the letters
    give us the spelling ones and nothing else
    let's have the letters all the time
    stick with the letter cards
    we prefer the spelling ones
    can we just do the spelling ones
    can we just do syllables
    we want only syllables
    stick with the spelling ones
    we'd rather have syllables
    just syllables
    we prefer the letter cards
    purely the spelling ones
    purely the letters
    let's have the letter cards all the time
    we want only letters
    keep to syllables
    we'd rather have letters
    give us syllables and nothing else
    purely syllables
    we prefer syllables
    can we just do letters
    can we just do the letter cards
    keep to letters
    we'd rather have the letters
    can we just do the letters
    the letter cards only
    just the letters
    give us the letter cards and nothing else
    stick to the letters
    stick with letters
    we'd rather have the letter cards
    give us the letters and nothing else
    we prefer letters
    let's have syllables all the time
    keep to the spelling ones
    stick with the letters
    nothing but the letters
    nothing but syllables
    we'd rather have the spelling ones
    lose topics
    forget topics
    drop topics
    we don't want the topic ones
    we don't want the categories
    forget the topic ones
    lose categories
    we don't want the category cards
    we don't like topics
    no the category cards
    get rid of categories
    turn the category cards off
    lose the categories
    skip categories
    skip the categories
    anything but the category cards
    leave the categories out
    drop the topic ones
    we don't want categories
    anything but topics
    anything but the topic ones
    skip the topic ones
    lose the topic ones
    no more the category cards
    without the categories
    leave categories out
    no more the topic ones
    take categories out
    no more the categories
    no the categories
    take topics out
    forget categories
    get rid of topics
    we don't like the categories
    drop categories
    skip topics
    get rid of the categories
    without the category cards
    we don't like the category cards
    anything but the categories
    get rid of the category cards
    forget the categories
    leave the category cards out
    lose the category cards
    leave topics out
    take the topic ones out
    no topics
    anything but categories
    without the topic ones
    without topics
  only_categories: |
    can we have just categories
    only category cards from now on
    let's do only categories
    just categories please
    give us nothing but category cards
    stick to categories from here
    could we switch to categories only
    we only want category cards
    from now on just categories
    let's just play categories for the rest
    only deal category cards please
    switch to categories
    only categories
    categories only
    just categories
    categories please
    just the category cards
    only topics
    themes only
    all categories
    categories every round
    stick to categories
    nothing but categories
    we want categories
    we prefer the topic ones
    no letters
    without letters
    leave out the letters
    skip the letter cards
    turn letters off
    we don't like the letters
    categories not letters
    okay no spelling
    oh the kids can't spell so topics
    no more letters
    he can't spell yet
    she can't read yet
    the little one doesn't know her letters
    {player} hasn't learnt to spell
    {player} is dyslexic, so no letter cards
    i'm dyslexic, the letter ones aren't fair
    none of us can spell
    we're too drunk to spell
    spelling's not my strong suit, do topics
    english spelling is too hard for us, only themes
    we're not native speakers, so leave out the letters
    my son's only four, letters mean nothing to him
    he's not at school yet, so no spelling ones
    ditch the letters
    drop the syllable cards
    lose the spelling rounds
    scrap the letter combos
    bin the letter cards for good
    letters off
    turn off the spelling ones
    disable letter cards
    take the letters out of the deck
    leave out the alphabet ones
    weed out the syllables
    ban the letter rounds
    we're sick of letters
    we hate the spelling cards
    the letter ones do my head in, stop dealing them
    the syllables are too hard, do the topic ones
    this isn't a spelling bee, topics only
    it feels like school with the letters, cut them
    i can never hear the letters right, so just categories
    no spelling from here on
    not letters, categories
    don't give us any more syllables
    don't mix, only categories
    never another letter card
    we don't want the word must contain stuff
    we can do without the letters
    enough of the not at the beginning business
    categories all the way
    categories exclusively
    purely topics
    strictly themes
    solely the subject cards
    all categories, all the time
    category mode
    topic mode
    just the topic cards
    only the naming things ones
    only the ones like animals and fruit
    just the name a something cards
    only the list things kind
    subjects and nothing else
    only the general knowledge sort
    keep it to topics
    keep to the themed tasks
    limit it to categories
    restrict the deck to topics
    confine yourself to categories
    make every card a category
    make it all themes
    every round should be a topic
    set the cards to categories
    go categories for the rest of the game
    let's stay on the topic ones
    from here on, themes
    for the remaining rounds, categories
    we prefer the topics, keep to those
    we like the categories best, just those
    the category rounds are way funnier, only them
    i love the things in a fridge type, give us only those
    grandma does better with subjects, so just those
    {player} wants categories only
    {player} always wins the letters, so no more of them
    {player} can't stand the spelling ones, cut them
    could we have the topic type exclusively
    would you deal only the themed sort
    might we dispense with the letters
    can you filter out the letter cards
    is there a way to get just categories
    any chance of nothing but topics
    how about we skip letters entirely
    why not categories every time
    do we have to spell, just do topics
    must there be letters, we'd like themes alone
    i wish they were all categories
    it'd be better with topics alone
    more of these category ones and none of the others
    get rid of the syllables, keep the themes
    keep topics, lose letters
    categories yes, letters no
    categories in, letters out
    swap all the letter cards for categories
    replace the spelling with topics
    we want only with the themes play
    no letters more, only categories
    letters are mid, topics only
    the letter cards can get stuffed
    away with the spelling
    i can't do letters, i'm only five
    i want the animal kind, not the abc kind
    the letter pile can go back in the box
    give the syllables a rest for tonight
    spare us the spelling from now on
    anything that doesn't need spelling
    scattergories style only, just topics
    only categories please
    can we do topics only
    the letters are too hard, just categories
    leave out the letter cards
    she hasn't learned to read, so no letters
    we like naming things better, only those
    drop the spelling ones
    i'm dyslexic, can we skip the letter rounds
    please only themes, spelling is hard for me
    turn the letters off
    i can't hear the letters well, dear, just do topics
    make every round a category
    letters suck, categories only
    let's play without the letter cards
    no spelling please
    we're too drunk to spell, categories only
    take the letters out
    restrict it to categories
    switch to just categories
    host, categories only
    the little ones don't know their letters
    just the ones like animals and food
    enough letters, categories for the rest
    don't give us any more letter combinations
    can it be a category every time
    get rid of the letter ones
    from now on only subjects
    categories, not letters
    the category rounds are more fun, only do those
    no more of those syllables
    we voted for categories only
    bin the letter cards
    none of us can spell, so topics please
    all categories from here
    i hate the letter ones, leave them out
    exclusively categories please
    only the name a thing cards
    categories and nothing else
    just categories, please
    only do the topic ones
    drop the letters
    bin the letter cards, mate
    we prefer the categories
    she's not reading yet, so no letters
    none of us can spell, do categories
    i'm dyslexic, can we skip the letter ones
    grandad can't hear the letters, just topics
    keep it to categories, dear
    leave out the spelling ones
    give the letters a miss
    the letters are doing my head in, categories only
    let's do topics from now on
    all categories, no letters
    take the letter cards out
    category rounds only
    make them all categories
    we'll stay with the categories so
    can we lose the letters
    enough spelling, it's the weekend
    i don't like the letter ones, only the others
    letters are too hard, categories only
    no spelling, just subjects
    switch to categories only
    categories for the rest of the game
    don't give us any more letters
    we'd rather have topics every time
    the categories are more craic, only them
    subjects only, please
    yeah, nah, no letters
    actually, just the categories
    host, only categories
    can we just do topics
    we'd rather have categories
    nothing but the categories
    stick with the categories
    give us topics and nothing else
    the category cards only
    keep to categories
    purely categories
    stick to the topic ones
    we prefer categories
    keep to the category cards
    we'd rather have the category cards
    keep to the categories
    give us the category cards and nothing else
    stick to the category cards
    let's have the categories all the time
    give us the topic ones and nothing else
    we'd rather have topics
    keep to topics
    can we just do the topic ones
    we prefer topics
    can we just do the categories
    stick to the categories
    stick with topics
    only the categories
    just topics
    just the categories
    purely the topic ones
    we prefer the category cards
    can we just do categories
    we'd rather have the categories
    only the category cards
    we want only the category cards
    stick with the category cards
    we'd rather have the topic ones
    we want only categories
    we want only the topic ones
    stick to topics
    give us the categories and nothing else
    the topic ones only
    let's have the topic ones all the time
    stick with categories
    only the topic ones
    nothing but topics
    let's have topics all the time
    topics only
    keep to the topic ones
    can we just do the category cards
    purely the categories
    give us categories and nothing else
    stick with the topic ones
    no more syllables
    we don't want the letter cards
    take the spelling ones out
    anything but the letters
    forget the spelling ones
    forget letters
    leave syllables out
    no the letters
    get rid of syllables
    drop syllables
    skip the letters
    lose letters
    leave the letter cards out
    get rid of the letters
    without the letters
    take letters out
    no more the letter cards
    leave the spelling ones out
    we don't want the spelling ones
    forget the letter cards
    we don't like letters
    turn the letter cards off
    skip letters
    without syllables
    no the letter cards
    leave letters out
    skip the spelling ones
    lose the letters
    turn the spelling ones off
    we don't like syllables
    lose the letter cards
    no more the spelling ones
    anything but letters
    we don't want the letters
    anything but syllables
    take syllables out
    get rid of the spelling ones
    no more the letters
    drop letters
    we don't want syllables
    anything but the spelling ones
    no syllables
    lose syllables
    drop the letter cards
    anything but the letter cards
    get rid of the letter cards
    skip syllables
    we don't want letters
    we don't like the letter cards
    leave the letters out
    lose the spelling ones
    we don't like the spelling ones
  both: |
    letters and categories again
    mix letters and categories
    can we have both kinds again
    both kinds of card please
    go back to both kinds
    give us categories and letters
    let's mix the cards again
    we want both types of card
    all kinds of cards again
    categories as well as letters please
    both
    both please
    both kinds
    both types of card
    letters and categories
    categories and letters
    use both
    we want both
    a mix
    a mix of both
    mixed cards
    a bit of each
    some of each
    half and half
    alternate them
    all the cards
    every kind of card
    not only letters
    not just categories
    bring the categories back too
    okay letters as well
    oh put both back in
    mix them up again
    a bit of both
    both sorts
    both, alternating
    fifty fifty letters and topics
    a mixture of the two
    a mixed bag of cards
    mixed deck
    mixed mode
    the full deck
    the whole pack again
    use all the cards
    all card types on
    letters plus categories
    topics and syllables together
    spelling ones and themed ones
    themes as well as letters
    letters too, not just topics
    categories too, not just letters
    not only categories
    not just the one kind
    don't stick to one type
    don't leave either sort out
    don't limit the cards any more
    no restriction on card types
    no more letters only, mix it
    no more categories only, mix it
    we don't want to choose, give us both
    neither on its own, both together
    why not both
    can't we have the two kinds
    bring the letters back as well
    put the letter cards back in
    put the topics back in the deck
    add the syllables again
    add categories to the mix
    let the spelling ones back in
    allow the themes again alongside
    throw some letters in with these
    chuck a few categories in too
    sprinkle in some letter cards
    stir the topics back in
    shuffle the two piles together
    combine both decks
    merge the letter and topic cards
    blend the two kinds
    alternate between letters and categories
    take turns, one letters, one category
    switch back and forth between the kinds
    vary the type of card
    sometimes letters, sometimes topics
    one round spelling, one round themes
    either kind, at random
    random card types
    surprise us with either sort
    let chance pick letters or categories
    whichever comes, letters or topics
    keep us guessing with both types
    only letters is getting samey, mix in topics
    just categories is dull, add letters
    all topics gets repetitive, let's have both
    we miss the letter ones, have them as well
    we miss the categories, include them again
    i'd like some variety in the card types
    more variety, both kinds
    half of us like letters and half like topics
    {player} wants letters and {player} wants categories, so both
    let's compromise and have each
    to be fair to everyone, use the two sorts
    the little one's in bed, so letters can come back in
    he can spell after all, so both
    we've warmed up, add the letters too
    lift the letters only rule
    cancel the categories only thing
    remove the card filter
    unrestrict the deck
    back to the usual mix of cards
    the standard mix
    default card mix
    the normal assortment, letters and topics
    cards as they were, both types
    like at the start, with both kinds
    the regular deck with everything in
    could we have a selection of each
    would you deal from both piles
    may we have the two varieties
    is it possible to get letters and themes
    how about a combination
    any chance of both sorts
    i'd be happiest with a mixture
    best of both worlds
    the lot, letters and categories
    give us the works, both kinds
    all of the above, letters and topics
    we want the both
    letters and themes mixed, like before
    make it mixed through each other
    i want the abc ones and the animal ones
    pick and mix
    mix and match the cards
    both flavours
    two kinds are better than one
    open it up to both again
    re enable both card types
    spelling and subjects, the pair of them
    letters and categories please
    we want both kinds
    use both types of card
    bring back the categories too
    can we have a mix
    go back to both
    half letters, half categories
    all the card types please
    don't stick to just one kind
    alternate between letters and topics
    some of each, dear
    please both, letters and themes
    not only letters, categories as well
    not just categories, letters too
    shuffle both kinds together
    let's have the variety back
    put the letter cards back in with the rest
    put the categories back in the mix
    both is good
    we like both
    mixed cards please
    i'd like the two kinds combined
    stop doing only letters, mix it
    stop doing only categories, mix it
    host, both kinds of cards
    give us letters sometimes and categories sometimes
    either kind is fine, use them all
    the mixed deck please
    turn both back on
    let's do spelling and topics
    throw in some categories as well
    throw in some letter ones as well
    one kind gets boring, mix them
    categories plus letters
    no restriction on the card type
    back to the usual mix
    we'll take the two sorts
    can we have letters again alongside these
    switch between the two
    make it random, letters or categories
    every kind of card again
    both, please
    mix them up
    give us a mix
    mix it up again, mate
    let's have both kinds
    both sorts, dear
    a mixed bag, please
    put both back in
    use all the cards, letters and topics
    we want the two kinds
    the two of them, please
    alternate between them
    swap between letters and categories
    shuffle the two together
    not just letters, categories too
    not only categories, letters as well
    don't stick to one kind
    back to the mixture
    variety, please, both types
    we'll take either sort
    any kind of card is fine now
    chuck the letters back in with them
    a few letters, a few topics
    one of each in turn
    we miss the other kind, have both
    both types from now on
    stop limiting it, use both
    the whole lot, letters and categories
    please use the two types
    kindly include both varieties
    i want letters and the animal ones
    pick and mix, both kinds
    keep us guessing, letters or categories
    go back to having both
    no, not one or the other, both
    actually, do both
    host, both kinds of card
  shorter_fuse: |
    can we have a shorter fuse
    could you make the fuse a bit shorter
    shorter fuse please
    make the fuse shorter from now on
    we want a shorter fuse
    give us a shorter fuse next time
    let's have shorter fuses
    set the fuse shorter
    the fuse should be shorter
    make the bomb's timer shorter
    shorten the fuse
    the fuse is too long
    shorter fuse
    short fuse
    a shorter fuse please
    make the fuse shorter
    cut the fuse down
    quick fuse
    faster bomb
    quicker bombs
    make it explode sooner
    let it blow earlier
    make it go off faster
    less time on the bomb
    less time per bomb
    reduce the bomb time
    the bomb takes forever
    it ticks too long
    not such a long fuse
    we have too much time
    okay more pressure
    oh speed up the bomb
    make it blow sooner
    make it explode quicker
    have it go off earlier
    let it pop faster
    faster bangs
    snappier rounds
    quick fire bombs
    speed round fuses
    blitz mode
    lightning fuse
    hair trigger bomb
    tiny fuse
    stubby fuse
    the shortest fuse you've got
    minimum fuse
    trim the fuse
    snip a bit off the fuse
    halve the fuse
    chop the timer down
    shave some seconds off the bomb
    knock ten seconds off the fuse
    decrease the ticking time
    lower the bomb timer
    tighten the timer
    turn the fuse down
    fuse down
    less fuse
    less ticking before the bang
    less thinking time
    fewer seconds per bomb
    give us less time
    give us less breathing room
    put us under more pressure
    crank up the pressure with a quicker bomb
    more panic, less time
    we want more stress, speed the bomb up
    make the bomb meaner, sooner bangs
    make the bomb less patient
    burn the fuse faster
    a faster burning wick
    shorten the wick
    hurry the explosions along
    bring the bang forward
    the bomb takes ages to go off
    it ticks for an eternity
    this thing never explodes
    is this bomb a dud, make it quicker
    i could make a cup of tea before it blows
    we're falling asleep waiting for the bang
    we run out of words long before it blows
    it goes round five times before anything happens
    the rounds drag, the bomb's too slow
    there's far too much time
    we've got way too long each round
    it's too relaxed, cut the time
    it's too easy with this much time
    no tension with a fuse that long
    the fuse is too generous
    the fuse goes on and on
    that fuse is a mile long
    not so much time on the clock
    not longer, shorter, the fuse
    don't let it tick so long
    don't give us so many seconds
    we don't need that much time
    it shouldn't take so long to blow
    no more marathon bombs
    never mind mercy, blow it sooner
    we're pros now, tighten the fuse
    the kids are gone, so shorten the timer
    we're in a hurry, so quick fuses
    {player} has too much time to think, shorten it
    there's only two of us, so a briefer fuse
    could the bomb go off a little sooner
    would you make the ticking briefer
    can the explosions come faster
    might we have a brisker bomb
    is there a quicker setting for the bomb
    any way to speed up the fuse
    how about a really short timer
    why does it tick so long, cut it
    i wish it blew up sooner
    it'd be more exciting with less time
    even shorter than that, the fuse
    still too long, cut the fuse more
    a notch less on the fuse
    a wee bit less time on the bomb
    the bomb should make earlier boom
    make the time of the bomb more small
    it lasts too long until it explodes
    make it go bang quicker, it's boring
    i want it to go boom really soon
    bro, this bomb is so slow
    sweaty mode, short timer
    get the bomb to hurry up in future
    bomb's dragging its feet, mate, shorten it
    sudden death fuses
    rapid bombs from now on
    express fuse
    keep the bombs brief
    set the fuse to short
    put the bomb on the fast setting
    take some time off each bomb
    make the bomb go off sooner
    the bomb takes too long
    can we have a quicker bomb
    the rounds drag, shorten the fuse
    make it explode faster
    we've got too much time
    speed the bomb up
    it ticks forever, make it shorter
    give us less time to think
    please make the bomb time smaller
    turn up the pressure, quicker bangs
    i'd like the fuse reduced
    fast bombs please
    this is too relaxed, shorter timer
    we run out of words before it blows, shorten it
    trim the fuse a bit
    blow up earlier
    can the ticking be shorter
    make the fuse really short
    quick fire bombs from now on
    the fuse is way too long
    host, use the short fuse
    hard mode, less time
    knock some seconds off the fuse
    let's have it bang sooner, dear
    snappier bombs please
    it goes round too many times, shorter fuse
    halve the bomb time
    we want a faster fuse
    make it more frantic, less time
    the bomb is too slow
    shorten the time till the bang
    a tighter fuse please
    we're good at this, give us less time
    can it go boom quicker
    bring the fuse time down
    i'm bored waiting for the bang, make it sooner
    shorter fuse, please
    make it go off sooner
    make it blow quicker, mate
    it ticks for ages, shorten it
    we've got too long to think
    quicker bombs, please
    faster fuse
    make the rounds snappier
    the rounds drag, shorter fuse
    it's too easy, cut the time
    put the pressure on, shorter timer
    knock some time off the fuse
    a wee short fuse
    quickfire bombs
    we're running out of words before it goes off
    i could make tea in that time, shorten it
    have it bang earlier
    turn the bomb timer down
    shortest fuse you've got
    let's have a quick fuse
    tighten up the timer
    we want it more frantic, less time
    make the bomb more impatient
    please less seconds for the bomb
    kindly reduce the fuse length
    make it go boom sooner
    that fuse goes on forever
    not so long on the fuse, dear
    short bombs from now on
    no, shorter, the fuse
    actually, make the fuse short
    host, a shorter fuse
  longer_fuse: |
    can we have a longer fuse
    could you make the fuse a bit longer
    longer fuse please
    make the fuse longer from now on
    we want a longer fuse
    give us a longer fuse next time
    let's have longer fuses
    set the fuse longer
    the fuse should be longer
    make the bomb's timer longer
    lengthen the fuse
    the fuse is too short
    longer fuse
    long fuse
    a longer fuse please
    make the fuse longer
    extend the fuse
    slow fuse
    slower bomb
    make it explode later
    let it tick longer
    more time on the bomb
    give us more time
    we need more time to think
    increase the bomb time
    it blows up too quickly
    it goes off too soon
    not such a short fuse
    we never have enough time
    don't let it explode so fast
    okay less pressure
    oh slow the bomb down
    make it blow later
    make it explode less quickly
    have it go off later
    let it tick a while longer
    slower bombs
    lazier bangs
    gentler timer
    relaxed fuse
    leisurely bombs
    chill mode for the fuse
    slow burn
    great big fuse
    extra long wick
    the longest fuse you've got
    maximum fuse
    stretch the fuse
    prolong the ticking
    double the fuse
    pad the timer out
    add some seconds to the bomb
    put ten more seconds on the fuse
    raise the bomb timer
    loosen the timer
    turn the fuse up
    fuse up
    more fuse
    more ticking before the bang
    more thinking time
    more seconds per bomb
    give us more time each round
    give us some breathing room before it blows
    give us a chance to think before the bang
    take the pressure off with a slower bomb
    less panic, more time
    it's too stressful, slow the bomb down
    make the bomb kinder, later bangs
    make the bomb more patient
    burn the fuse slower
    a slower burning wick
    lengthen the wick
    delay the explosions
    push the bang back
    the bomb goes off too soon
    the bomb blows almost at once
    it barely ticks before it explodes
    this thing explodes in no time
    i've hardly opened my mouth and it's bang
    blink and it's blown up
    it never even gets round the table
    half of us don't get a go before it pops
    the rounds are over too quickly
    there's nowhere near enough time
    we've got too little time each round
    it's too frantic, add time
    it's too hard with so few seconds
    my heart can't take these quick bombs
    the fuse is too stingy
    the fuse is over in a flash
    that fuse is about an inch long
    not so little time on the clock
    not shorter, longer, the fuse
    don't let it blow so soon
    don't be so mean with the seconds
    we can't think that fast, give the bomb longer
    it shouldn't go off so quickly
    no more instant bombs
    have mercy, blow it later
    we're beginners, go easy with the fuse
    the kids need longer to think
    grandma needs more time with the bomb
    we've had a few drinks, so we need a slower bomb
    {player} never gets a word out in time, extend it
    there's ten of us, so the fuse needs to last
    we must translate in our heads, so more time
    could the bomb go off a little later
    would you let the ticking last
    can the explosions come less quickly
    might we have a more sedate bomb
    is there a slower setting for the bomb
    any way to slow down the fuse
    how about a really long timer
    why does it blow so fast, give it longer
    i wish it lasted longer
    it'd be more fun with more time
    even longer than that, the fuse
    still too short, add more fuse
    a notch more on the fuse
    a wee bit more time on the bomb
    the bomb should make later boom
    make the time of the bomb more big
    it explodes too early always
    it goes bang too fast and it's scary
    i want it to tick for ages and ages
    bro, this bomb is way too quick
    casual mode, long timer
    get the bomb to take its time
    fair go, give us longer on the bomb
    marathon fuses
    unhurried bombs from now on
    generous fuse
    let the bombs run on
    set the fuse to long
    put the bomb on the slow setting
    buy us some time on each bomb
    we'd like the bomb to hold off a good while longer
    the bomb goes off too quickly
    can we have a slower bomb
    it blows before i've had a go
    the kids need longer on the bomb
    it's too fast for me, dear, give us longer
    please more time before the explosion
    don't let it explode so soon
    let it tick for longer
    the rounds are over too fast
    slow the bomb down
    this is too stressful, more time please
    the fuse is way too short
    it never gets all the way round, make it longer
    stretch the fuse a bit
    can it go bang later
    host, use the long fuse
    i'd like the fuse lengthened
    easy mode, more time on the bomb
    double the bomb time
    there are lots of us, we need a longer fuse
    give grandma a chance, longer timer
    a more generous fuse please
    we barely get a word out before it blows
    make the bomb last longer
    bit more breathing room on the fuse
    delay the bang a bit each round
    we're slow tonight, longer fuse
    can the ticking go on longer
    that was far too quick, lengthen it
    let us have a really long fuse
    the bomb should wait longer
    turn the fuse time up
    we want longer before it explodes
    bro, that was like five seconds, make it longer
    longer fuse, please
    give us a bit longer on the bomb
    it blows too quickly, mate
    we barely get a go before it bangs
    it never gets round the table, make it longer
    nan needs more time to think
    the little ones need longer
    more thinking time, dear
    slower fuse
    stretch the fuse out
    lengthen the fuse a bit
    add some time to the fuse
    make the rounds last longer
    it's too stressful, give us longer
    my heart can't take it, longer fuse
    we've had a few, we need more time
    there's loads of us, make the fuse longer
    go easy, longer timer
    turn the bomb timer up
    longest fuse you've got
    a nice leisurely fuse
    have it bang later
    don't let it go off so fast
    be more generous with the fuse
    give us a fighting chance, more seconds
    please more seconds for the bomb
    kindly extend the fuse
    it goes boom too fast for me
    that fuse is over in a flash
    not so short on the fuse
    long bombs from now on
    no, longer, the fuse
    actually, make the fuse long
    host, a longer fuse
  normal_fuse: |
    back to the normal fuse
    the usual fuse please
    can we have the normal fuse again
    make the fuse normal again
    reset the fuse
    give us the standard fuse
    set the fuse back to normal
    we want the regular fuse
    a medium fuse please
    put the fuse back as it was
    default fuse
    standard timer
    ordinary fuse
    regular bomb time
    classic fuse
    the original fuse
    the everyday fuse
    the plain old fuse
    bog standard fuse
    vanilla timer
    stock fuse
    factory setting for the bomb
    average length fuse
    middling fuse
    moderate fuse
    medium timer
    mid length wick
    fuse to medium
    fuse to default
    fuse as usual
    timer back to standard
    bomb time back to normal
    normal ticking time
    normal speed bombs
    usual length again for the bomb
    the customary fuse
    the traditional timing
    the official fuse length
    the fuse the rulebook says
    by the book timing for the bomb
    the fuse it came with
    out of the box fuse
    the fuse we started with
    the timer we had at first
    the bomb like it was in the first game
    the way the fuse was before we fiddled
    the fuse how it used to be
    the old fuse back
    give us our old timer back
    restore the fuse
    restore the bomb's usual timing
    revert the fuse to standard
    return the timer to its default
    reset the bomb timer
    reset the ticking time
    normalise the fuse
    put the wick back to regular
    set the bomb to the middle setting
    switch the fuse to ordinary
    go back to the everyday bomb length
    bring back the regular timer
    take the fuse off short and back to normal
    take the fuse off long and back to normal
    cancel the short fuse
    cancel the long fuse
    forget the special fuse setting
    drop the fuse house rule
    clear the fuse setting
    turn off the quick bombs, back to usual
    turn off the slow bombs, back to usual
    enough of the speed round, regular fuse
    enough of the extra time, regular fuse
    neither short nor long
    not short, not long, just normal
    not too quick and not too slow for the bomb
    no special fuse
    no more messing with the fuse, standard
    don't shorten or lengthen it, keep it regular
    we don't need the long fuse now, normal will do
    we can't hack the short fuse, back to normal
    the short one wasn't a good idea, usual fuse
    nothing fancy, the ordinary timer
    somewhere in between for the fuse
    a happy medium on the timer
    middle of the road fuse
    halfway between short and long
    the goldilocks fuse
    split the difference on the fuse
    the fuse was fine originally, go back
    it was better before we changed the timer
    i preferred the original fuse
    the first fuse length was just right
    we overdid it, standard fuse again
    the experiment failed, normal bomb time
    the kids have gone, so the usual fuse again
    grandma's got the hang of it, regular timer now
    we've had our fun, put the fuse right again
    {player} wants the ordinary fuse back
    to keep it fair, use the standard fuse
    could the fuse go back to its usual length
    would you restore the ordinary timing
    can the bomb be regular again
    may we have the conventional fuse
    is it possible to reset the bomb's time
    how about the typical fuse
    any chance of the default timer
    why not just the normal length fuse
    i'd like the bomb at its natural pace
    let the bomb tick as it normally does
    let it burn for the usual time
    make the fuse like always
    the bomb time again how it is normal
    standard length of the fuse, like in the beginning
    make the bomb the normal way again
    i want the bomb like before, not fast, not slow
    just the regular bomb, bro
    fuse back to the usual, mate
    the ordinary fuse will do grand
    ten to sixty seconds, like normal
    baseline fuse
    normal fuse please
    put the fuse back to normal
    back to the usual bomb time
    regular fuse
    standard fuse length
    the default fuse was better
    medium fuse please
    make the bomb like it was at first
    the ordinary fuse will do, dear
    please the normal time for the bomb
    restore the original fuse length
    go back to the regular timer on the bomb
    enough of the short fuse, back to normal
    enough of the long fuse, back to normal
    set the fuse to normal
    the usual ticking time please
    let's have the standard bomb again
    host, normal fuse
    the fuse was fine before we changed it
    a middle length fuse
    use the official fuse time
    back to ten to sixty seconds
    default bomb timer
    average fuse please
    turn the short fuse off
    turn the long fuse off
    we'd like the everyday fuse again
    just the classic fuse
    bomb back to normal speed
    put the bomb time back how it came
    no special fuse, the normal one
    can we have the regular length again
    the fuse as in the rules please
    something in between for the fuse
    return the fuse to standard
    okay, that was too wild, normal fuse
    the kids have gone, so the usual fuse
    factory settings for the fuse
    let it tick the normal amount
    regular bombs again
    change the fuse back to the default
    a normal length bomb please
    we'll stick with the standard fuse
    normal fuse, please
    back to the usual fuse
    regular fuse, mate
    standard fuse
    ordinary fuse, dear
    the fuse as it was
    put the timer back how it was
    default fuse length
    medium fuse
    a middling fuse
    not long, not short, just normal
    somewhere in the middle for the fuse
    the bog standard fuse
    the original fuse was better
    go back to the first fuse length
    usual time on the bomb
    normal bomb time again
    make the bomb normal again
    enough of the long fuse, the usual please
    the kids have gone, normal fuse
    we've got the hang of it, regular fuse
    just the everyday fuse
    have the fuse the normal length
    the proper fuse, like in the rules
    average fuse will do
    a happy medium on the fuse
    the old fuse was grand, go back
    we liked the timer before
    stop messing with the fuse, make it standard
    classic fuse, please
    same fuse as at the start
    kindly restore the standard fuse
    make the ticking like it was before
    return the bomb to its usual length
    normal length rounds on the bomb again
    no, just the ordinary fuse
    actually, normal fuse is best
    host, the normal fuse
  more_time: |
    give {player} extra time
    give {player} a little more time to think
    give {player} more time to think
    give {player} a bit more time
    give {player} more time to answer
    could {player} get a few more seconds
    could {player} get more time
    can {player} get a few more seconds
    could {player} get a bit longer
    could {player} have extra time
    {player} should have extra seconds
    {player} should get longer
    {player} needs a head start
    {player} gets more time
    {player} needs more time
    a slower fuse for {player}
    easy mode for {player}
    more time for {player}
    a longer fuse for {player}
    extra time for {player}
    take it easy on {player}
    be easy with {player}
    go easy with {player}
    be easy on {player}
    go easy on {player}
    make it easier for {player}
    make it gentler for {player}
    make it a bit easier for {player}
    make it fairer for {player}
    make it slower for {player}
    {player} is only {number}, go easy on her
    {player} is only {number}, go easy on him
    {player} is only {number}, give her more time
    {player} is learning english, give her more time
    {player} is a child, slow it down for him
    {player} is just a kid, let him have longer
    {player} is learning english, give him more time
    slow the fuse down for {player}
    slow the fuse down on {player}'s turn
    slow the bomb down when {player} has it
    slow the clock down when {player} has it
    slow the clock down for {player}
    let {player} think for longer
    let {player} take his time
    let {player} have longer
    let {player} have more time
    {player} can't keep up, give him longer
    {player} can't keep up, give her more time
    {player} can't keep up, give him more time
    {player} can't keep up, give her longer
    it's too hard for {player}
    it's too quick for {player}
    it's too fast for {player}
    give {player} a fighting chance
    give {player} a chance
    give {player} double time
    give {player} longer
    give {player} twice as long
    give {player} and {player} extra time
    give {player} and {player} longer
    give {player} and {player} more time
    extra time for {player} and {player}
    more time for {player} and {player}
    {player} and {player} need longer
    {player} and {player} need more time
    i need a bit more time
    give me a few more seconds than the others
    can i have a few more seconds than the others
    could i get a few more seconds than the others
    i'd like a bit more time than the others
    help out {player} a bit with the time
    help {player} a bit with the time
    the bomb should tick slower for {player}
    the bomb should wait for {player}
    the bomb should be slower for {player}
    {player} hasn't got enough time
    {player} doesn't get enough time
    {player} never has enough time
    {player} keeps losing, give her more time
    {player} keeps losing, give him more time
    don't rush {player}
    cut {player} some slack
    be patient with {player}
    bonus seconds for {player}
    bonus time for {player}
    add some time for {player}
    add extra time for {player}
    give my son {player} more time
    give my daughter {player} more time
    give little {player} more time
    give our youngest {player} more time
    give grandma {player} more time
    only {player} gets more time
    only {player} gets longer
  same_time: |
    no more extra time
    no extra time for {player}
    no more extra time for {player}
    no more bonus time
    no more bonus time for anybody
    {player} does not need more time any more
    {player} doesn't need extra time any more
    {player} doesn't need the handicap any more
    {player} won't need the extra time now
    {player} does not need extra time any more
    take {player}'s handicap away
    take {player}'s extra time away
    take the handicap away
    take {player}'s bonus time away
    take the extra time away
    time {player} like the rest of us
    time {player} like everybody else
    treat {player} like the rest of us
    treat {player} like the others
    treat {player} like everybody else
    the same time for everybody
    equal time for everybody
    equal time for everyone again
    same time for everybody again
    same time for all again
    regular time for {player}
    the usual time for {player} again
    normal time for {player} again
    regular time for {player} again
    normal time for {player}
    stop giving extra time to {player}
    stop helping {player}
    stop going easy on {player}
    {player} should get the same time again
    {player} should get the same time as us
    {player} gets the same time
    {player} gets the normal time again
    {player} should get the same time
    don't give {player} extra time
    don't give {player} more time
    cancel the extra time for {player}
    turn off the handicap for {player}
    switch off the extra time for {player}
    switch off the handicap for {player}
    drop the extra time for {player}
    i don't need any extra time
    i don't want any extra time
    i don't want the extra time
    i don't need the extra time
    no special treatment for {player}
    no special treatment
    {player} is too good for the extra time
  easy_bots: |
    make the bot dumber
    make the computer less clever
    make the computer weaker
    make the bot worse
    make the computer easier
    this robot is way too good
    this robot is much too fast
    the computer is too fast
    the computer is way too clever
    the bot is too strong
    you're too good for me
    you're too hard to beat
    you're too good
    you're too hard to beat for me
    you're too clever
    go easier on me
    go easy on me
    be gentle on me
    take it easy on me
    an easier computer
    an easier bot please
    an easy bot
    a slower computer please
    a slower opponent
    switch the robot on easy
    put the robot to beginner
    switch the robot on beginner
    put the computer to low
    switch the computer to beginner
    beginner level
    easy level
    easy difficulty
    lowest difficulty
    beginner difficulty
    level easy
    difficulty easy
    lower the difficulty
    turn down the difficulty
    reduce the difficulty
    lower the level
    turn down the level
    let me win sometimes
    give me a chance to win
    let me win
    give me a chance to win for once
    let me win for once
    i never win against you
    i never beat the computer
    i can't beat the computer
    i can't win against the computer
    i can't win against you
    play less well
    play like a child
    play like a beginner
    play badly
    play worse
    the robot should play worse
    the computer should think longer
    {player} should play worse
    the robot should make more mistakes
    the computer should play worse
    i'm a beginner
    i keep losing, make it easier
    i keep losing, make the robot easier
    make it easier
    easier please
    {player} is too good, turn it down
    {player} is too strong, turn it down
    easy
  hard_bots: |
    make the computer smarter
    make the bot faster
    make the bot stronger
    make the computer tougher
    make yourself harder
    the bot is far too slow
    this robot is much too slow
    the robot is much too weak
    this robot is way too dumb
    the bot is far too easy
    you're too bad at this
    you're too weak
    you're too easy to beat
    don't hold back
    don't let me win
    don't go easy on me
    a stronger opponent
    a faster bot please
    a hard opponent please
    a tougher opponent please
    a faster computer
    switch the level to expert
    set the computer to maximum
    set the robot to expert
    switch the bot on expert
    put the level on hard
    hard mode
    highest mode
    hard difficulty
    highest difficulty
    expert mode
    difficulty expert
    difficulty hard
    level expert
    level hard
    increase the difficulty
    raise the difficulty
    raise the level
    turn up the level
    increase the level
    give me a real fight
    i want a real fight
    give me a proper fight
    i want a proper opponent
    i want a real opponent
    play properly
    play to win
    play like an expert
    play your best
    play better
    the computer should answer faster
    {player} should answer faster
    the robot should play better
    the computer should try harder
    the computer should play better
    i'm a pro
    i'm an expert
    this is too easy
    this is too easy, make it harder
    make it more difficult
    make it harder
    harder please
    show no mercy
    stop letting me win
    hard
  adaptive_bots: |
    adjust to our speed
    adjust to my level
    play at my pace
    match my pace
    play at my level
    the robot should keep my pace
    the computer should be as good as me
    the computer should keep my pace
    {player} should be as good as me
    the computer should adapt to me
    a medium computer
    a normal robot
    an average robot
    a medium opponent
    an adaptive robot
    put the computer back to adaptive
    put the computer to normal
    put the difficulty to medium
    set the level back to medium
    put the robot back to medium
    adaptive difficulty
    medium difficulty
    normal level
    normal difficulty
    adaptive level
    be as fast as i am
    be as good as me
    be as fast as me
    be as good as i am
    be about as quick as me
    make the robot my equal
    make the computer my equal
    make the robot normal again
    make the computer normal again
    make it an even match
  any_voice: |
    {player} is talking for {player} now
    {player} is saying the words for {player}
    {player} is saying the words for {player} now
    {player} is talking for {player} this round
    {player} is speaking for {player}
    {player} speaks instead of {player}
    {player} will answer instead of {player}
    {player} answers for {player}
    {player} will speak on behalf of {player}
    {player} will answer for {player}
    i'll be saying the words for the kids
    i am doing the talking for both of us
    i am doing the talking for {player}
    i am saying the words for everyone
    i'll be doing the talking for {player}
    let me speak for my son
    can i answer for everybody
    let me say the words for all of them
    can i say the words for my son
    can i answer for my son
    let {player} answer for {player}
    let {player} speak for {player}
    allow {player} speak for {player}
    allow {player} answer for {player}
    {player} has lost her voice, {player} answers for him
    {player} whispers, {player} answers for him
    {player} whispers, i'll answer for him
    {player} is on the phone, {player} answers for him
    {player} is shy, i'll answer for her
    every voice should count
    anyone's voice counts
    anybody's voice should count
    any voice is fine
    any voice should count
    don't go by who says it
    ignore the voices
    stop checking who says it
    stop checking the voices
    never mind our voices
    don't care who answers
    don't worry about who is speaking
    it doesn't matter who is speaking
    don't worry about who says it
    it doesn't matter who answers
    take a word from anybody
    accept answers from any voice
    take answers from any voice
    accept a word from any voice
    accept the word from anybody
    switch off the voice check
    switch off voice recognition
    turn off the voice check
    turn off voice recognition
    we answer for each other, take any voice
    we help each other, take any voice
    one person speaks for all
    one of us speaks for all
    one person answers for all
    one person speaks for everybody
    one of us answers for all
    our voices sound the same
    we all sound alike
    our voices sound alike
    we all sound the same
    you keep mixing up our voices
    i'm playing for everybody
    i'm playing both sides
    i'm playing all the players
    stop saying it's the wrong voice
    {player} is helping {player} with the answers
  own_voice: |
    only your own voice should count
    only the holder's voice counts
    only the holder's voice should count
    only the right voice counts
    only your own voice counts
    pay attention to the voices again
    check the voices
    go by the voices
    pay attention to our voices again
    check the voices again
    switch back on voice recognition
    switch on voice recognition
    switch on the voice check
    switch back on the voice check
    turn back on voice recognition
    everyone speaks for himself
    everyone answers for himself now
    everybody speaks for themselves again
    everybody speaks for himself now
    everybody speaks for themselves
    {player} answers for herself
    {player} speaks for himself
    {player} speaks for herself now
    {player} speaks for himself again
    {player} speaks for himself now
    nobody can answer for anyone else
    nobody may answer for anyone else
    nobody should answer for somebody else
    nobody may answer for somebody else
    nobody should answer for anyone else
    don't accept words from hecklers
    don't accept words from other people
    don't take words from hecklers
    don't take words from other people
    only the one with the bomb can answer
    only the one with the bomb may answer
    {player} isn't answering for {player} any more
