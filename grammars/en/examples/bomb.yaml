# Model-written. One sentence a line; {kind} stands for a mention.
ticking:
  offer: |
    i'll say {word}
    i say {word}
    i'd say {word}
    let's say {word}
    i'm saying {word}
    i'm gonna say {word}
    i'll go with {word}
    i'm going with {word}
    let's go with {word}
    i'll go for {word}
    i'll take {word}
    i'll try {word}
    let's try {word}
    let me try {word}
    try {word}
    i'll have {word}
    i'll do {word}
    i pick {word}
    i choose {word}
    i'll use {word}
    i'll offer {word}
    i'll play {word}
    i'll risk {word}
    i'll chance {word}
    i'll plump for {word}
    i'll throw in {word}
    i suggest {word}
    i propose {word}
    i submit {word}
    is it {word}
    is {word} okay
    is {word} alright
    is {word} allowed
    is {word} a word
    is {word} one
    is {word} valid
    is {word} any good
    does {word} work
    does {word} count
    does {word} fit
    would {word} do
    would {word} work
    will {word} do
    will you take {word}
    do you accept {word}
    would you allow {word}
    can i say {word}
    can i have {word}
    can i use {word}
    could i do {word}
    could it be {word}
    may i say {word}
    am i allowed {word}
    has anyone said {word}
    have we had {word}
    did we have {word} yet
    how about {word}
    what about {word}
    how's {word}
    why not {word}
    what if i say {word}
    maybe {word}
    perhaps {word}
    possibly {word}
    probably {word}
    {word} maybe
    {word} perhaps
    {word} i guess
    {word} i think
    {word} i suppose
    {word} i reckon
    {word} right
    {word} no
    {word} innit
    {word} then
    {word} of course
    {word} obviously
    {word} for example
    {word} please
    {word} or something
    {word} does that count
    {word} is that okay
    {word} that works
    {word} that's one
    {word} will do
    {word} should work
    {word} fits
    {word} has it
    {word} is my answer
    {word} final answer
    {word} there you go
    {word} phew
    {word} your turn
    {word} take it
    {word} go go go
    i don't know {word}
    dunno {word}
    no idea {word}
    not sure but {word}
    i think {word}
    i guess {word}
    i reckon {word}
    um {word}
    uh uh {word}
    er let me think {word}
    hmm like {word}
    oh {word}
    oh i know {word}
    ooh ooh {word}
    ah got it {word}
    i've got one {word}
    i got {word}
    i have {word}
    here's one {word}
    wait wait {word}
    hang on {word}
    easy {word}
    that's easy {word}
    okay {word}
    well {word}
    right then {word}
    fine {word}
    oh god um {word}
    oh no oh no {word}
    damn it {word}
    my word is {word}
    my answer is {word}
    mine's {word}
    the word is {word}
    it's {word}
    there's {word}
    there's always {word}
    another one is {word}
    next one {word}
    a {word}
    the {word}
    something like {word}
    just {word}
    put down {word}
    give me {word}
    make it {word}
    gotta be {word}
    all i can think of is {word}
    the only one i know is {word}
    nobody's said {word} yet so {word}
    no wait {word}
    sorry i mean {word}
    actually {word}
    okay then {word} instead
    if not that then {word}
    i said {word}
    {word} {word}
    {word} i said {word}
    for me {word}
    this is probably wrong but {word}
    i'm panicking so {word}
    it's a long shot but {word}
    don't laugh but {word}
    you won't like it but {word}
    first thing in my head is {word}
    the best i can do is {word}
    i can only come up with {word}
    off the top of my head {word}
    for want of anything better {word}
    since she took mine {word}
    he stole my word so {word}
    before it blows {word}
    quick before it goes off {word}
    i was saving this one {word}
    my kids would say {word}
    i'm going to have to say {word}
    i'll have to go with {word}
    i guess i'll go {word}
    i'd go with {word}
    i'll settle for {word}
    i'll gamble on {word}
    i'll venture {word}
    i'll hazard {word}
    i'll stick with {word}
    i'm locking in {word}
    i nominate {word}
    i raise you {word}
    we say {word}
    we'll go with {word}
    we've got {word}
    our word is {word}
    our answer's {word}
    let's have {word}
    let's put {word}
    chuck in {word}
    stick down {word}
    go with {word}
    call it {word}
    surely {word}
    surely {word} counts
    {word} surely
    {word} has to count
    {word} must be one
    {word} ought to work
    {word} might do it
    {word} could work
    {word} would fit
    {word} is one isn't it
    {word} isn't taken is it
    {word} hasn't been said
    we haven't had {word} have we
    nobody's had {word}
    isn't {word} one
    wouldn't {word} work
    doesn't {word} fit
    can't i say {word}
    couldn't it be {word}
    is {word} acceptable
    is {word} still free
    does {word} qualify
    do i get away with {word}
    can i get away with {word}
    can we go with {word}
    will {word} pass
    would you take {word}
    any chance of {word}
    what do you say to {word}
    how does {word} sound
    shall i say {word}
    dare i say {word}
    {word} if that's allowed
    {word} if nobody's had it
    {word} i hope
    {word} fingers crossed
    {word} hopefully
    {word} for the win
    {word} and pass it on
    {word} over to you
    {word} thank god
    {word} boom
    {word} duh
    {word} that's got it in
    {word} you know the thing
    {word} like the one in the kitchen
    oh of course {word}
    aha {word}
    yes got one {word}
    just thought of {word}
    it just came to me {word}
    what's it called {word}
    oh what's the word {word}
    come on brain {word}
    argh {word}
    scratch that {word}
    then i'll try {word}
    second try {word}
    alright smarty {word}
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
correcting:
  held: |
    {player}
    {player} did
    {player} was
    it was {player}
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
    {player} lost
    {player} takes the card
    give the card to {player}
    um {player} i think
    definitely {player}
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
    blame {player}
    charge it to {player}
    put it down to {player}
    wasn't it {player}
    surely {player}
    poor {player} had it
    okay honestly {player}
    {player}'s team had it
    the bomb was {player}'s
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
