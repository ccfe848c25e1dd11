# Model-written. One sentence a line; {kind} stands for a mention.
study:
  next: |
    got it
    i've got it
    okay got it
    gotcha
    ready
    i'm ready
    ready to go
    all set
    good to go
    i've read it
    read it
    i've seen it
    seen it
    i've had a look
    memorised
    i know it
    i know what to do
    understood
    done
    done reading
    finished looking
    okay
    alright
    right let's go
    go
    start
    start the clock
    start the timer please
    turn the hourglass
    flip it
    let's do this
    here goes
    here goes nothing
    bring it on
    you can hide it now
    i don't need more time
    no need to wait
    oh easy let's go
    i can do that one
    pen's ready
    i have my word
    ready as i'll ever be
    i am prepared
    it's in my head
    okay i know how i'm going to do this
    i've got a plan start the time
    this'll be easy turn it over
    this is going to be awful but go
    no idea how but let's try
    i've read it twice i'm good
    i don't need to look any longer
    i won't forget it go
    i'm not going to get any readier
    no more studying
    she's ready
    he's seen it
    {player} has read it
    we've all had a look
    they've seen the term start
    term's memorised
    locked in
    noted
    clocked it
    sussed
    copy that
    roger
    i'm set
    i'm on it
    i'm in position
    marker in hand
    let me at it
    wish me luck
    watch this
    action
    showtime
    tip the sand
    time me
    count me in
    put it away i know it
    can i start now
    shall i begin
  new_card: |
    new card
    another card
    different card please
    new word
    another word
    a different term
    give me another
    give me something else
    can i have a new one
    can i swap it
    swap this one
    change the word
    redraw
    skip this word
    i don't know this word
    i don't know what that is
    i don't know what it means
    never heard of it
    what does that even mean
    no idea what this is
    i don't understand the term
    i don't get it give me another
    this word i don't know
    we've had it
    we had this one already
    we did this last time
    oh that's a repeat
    i've done this one before
    too hard
    that's impossible to draw
    i can't mime that
    i can't do this one
    no way i can explain that
    got anything easier
    not this one
    they saw my card
    {player} peeked at it
    my team has seen the word
    oops i said it out loud
    that's not suitable for kids
    um another one please
    i'm not doing that one
    i've honestly never seen this word in my life
    english isn't my language and i don't know this
    i'm only nine i don't know that one
    i'd have to google this
    is this even a word give me another
    what on earth is that can i swap
    this means nothing to me
    i'm not familiar with it
    doesn't ring a bell
    it's greek to me
    she doesn't know the word
    he can't read that one
    {player} needs a different term
    they'll never know this can i change
    we don't know that expression
    i drew this one last week
    this came up earlier
    haven't we done this
    it isn't new we had it
    that's not drawable
    it can't be mimed
    i wouldn't know where to begin swap it
    how would anyone act that out another please
    i'm not comfortable with this one
    not in front of my mother give me another
    too embarrassing
    too abstract
    too obscure
    this is a stinker
    she looked over my shoulder
    it flashed up where they could see
    exchange it
    trade this in
    discard this
    reroll the term
    fresh term
    deal me another
    is there a simpler one
    may i pick again
    okay anything but this
  secrets: |
    {way}
    {way} please
    use {way}
    on {way}
    show it on {way}
    show me on {way}
    put it on {way}
    send it to {way}
    give it to me on {way}
    i'll use {way}
    i'll read it from {way}
    i'll look at {way}
    i'll take {way}
    i want it on {way}
    i'd rather use {way}
    i prefer {way}
    can i see it on {way}
    can i get it on {way}
    could we use {way} instead
    switch to {way}
    change to {way}
    let's go with {way}
    let's do {way}
    we're using {way}
    we've got {way}
    we only have {way}
    via {way}
    by {way}
    {way} instead
    {way} is easier
    {way} works better
    not {way} use {way}
    {way} isn't working use {way}
    nothing's showing try {way}
    oh just use {way}
    okay {way} then
    display the term on {way}
    secrets on {way}
    move the cards to {way}
    bring it up on {way}
    um go back to {way}
    my battery's dead so {way}
    i left my glasses so {way} would be easier
    i can't read it here put it on {way}
    it hasn't come through so try {way}
    everyone can see that so use {way}
    there's no signal let's use {way}
    she needs it on {way}
    he'd like {way}
    they want to use {way}
    {player} hasn't got one so {way}
    we'd sooner have {way}
    i don't want {way} give me {way}
    i can't use {way} so {way} please
    {way} is no good go to {way}
    i wouldn't mind {way}
    is {way} possible
    can it go to {way}
    could you pop it on {way}
    any chance of {way}
    how about {way}
    why not {way}
    what about using {way}
    flash it on {way}
    ping it to {way}
    push it to {way}
    reveal it on {way}
    deliver it by {way}
    let me peek at {way}
    i'll check {way}
    i'll get my word from {way}
    swap over to {way}
    stick to {way}
    {way} suits me
    {way} for this one
    {way} from now on
    okay make it {way}
perform:
  solved: |
    solved
    solved it
    got it
    we got it
    they got it
    she got it
    he's got it
    {player} got it
    they've got it
    guessed
    guessed it
    it was guessed
    they guessed it
    {player} guessed right
    correct
    that's correct
    that's right
    right answer
    that's it
    that's the one
    that's the word
    yes that's it
    yes yes yes
    exactly
    bingo
    spot on
    bang on
    nailed it
    smashed it
    cracked it
    we cracked it
    they figured it out
    they worked it out
    we found it
    we have it
    we did it
    done
    success
    jackpot
    bullseye
    close enough
    that's close enough
    near enough
    good enough
    that counts
    count it
    count that please
    we'll accept that
    we'll give them that
    give it to them
    let them have it
    same thing
    that's basically it
    that means the same
    not exact but it counts
    no that's fine they got it
    she said it
    he just said it
    {player} said the word
    somebody said it
    they already said it
    you missed it they said it
    didn't you hear we got it
    it's been said
    stop the clock we got it
    point for us
    give us the points
    mark it correct
    mark it as solved
    okay that was right
    oh they have it
    we have a winner
    answered
    the guess was good
    it is guessed correct
    got there in the end
    just in time got it
    she shouted it ages ago
    he said it while you were talking
    they got it but you didn't notice
    {player} just said the exact thing
    my team has guessed it
    we've said it three times now
    that's what's on the card
    that's what i was drawing
    that's what i was miming
    yes that's the answer stop the time
    finally somebody got it
    took a while but they got there
    it's only the plural so it counts
    the words were swapped but that's it
    it's as good as right
    it's near as dammit
    that's not wrong count it
    it isn't far off we'll allow it
    we won't be picky they have it
    i wouldn't argue that's it
    we don't need more time it's guessed
    no need to go on she has it
    the other team accepts it
    we'd count that
    doesn't that count she said it
    did you get that it's right
    can you mark that as guessed
    score it
    award the points
    tick it off
    chalk it up
    move us forward we got it
    that's a hit
    that's a point
    that's a win
    hole in one
    eureka
    ding ding ding
    hooray that's it
    you've nailed it
    on the nose
    on the money
    dead on
    absolutely right
    aced it
    sussed it
    twigged it
    identified
    task complete
    mission accomplished
    well guessed
    {player} nailed it
    okay they've solved that
  pass: |
    pass
    we pass
    i pass
    give up
    we give up
    i give up
    okay we give up
    we give in
    we surrender
    we concede
    we forfeit
    white flag
    we throw in the towel
    we're beaten
    you've beaten us
    we're stumped
    no idea we're done
    we haven't a clue end it
    we can't get it
    we'll never get it
    they're never going to get it
    they won't guess it
    i can't do it
    i can't do this any more
    it's hopeless
    it's no use
    oh forget it
    no point going on
    this is going nowhere
    end the turn
    end our turn please
    finish the turn we don't know
    just tell us the answer
    tell them what it was
    reveal it
    put us out of our misery
    we'll take the zero
    no points for us
    not solved
    we didn't get it
    we don't got it
    let the next team go
    we stop trying
    i'm bailing on this one
    we could be here all night so we'll stop
    my drawing's awful let's just end it
    they haven't the faintest so i'm stopping
    i've run out of ways to show it
    i'm out of ideas end the turn
    we're out of guesses
    we've got nothing
    we're nowhere near just stop
    she's giving up
    he wants to pass
    they give up
    {player} gives up
    {player} has had enough of this one
    we're not going to get it
    i don't think we'll ever guess
    it isn't going to happen
    we can't solve it
    i won't keep trying
    let's not waste the rest of the time
    don't bother with the clock we're out
    i quit this turn
    we resign
    we admit defeat
    we yield
    we fold
    we tap out
    uncle
    i'm throwing in the sponge
    abandon this one
    call it off
    write this one off
    mark it as missed
    count it as a fail
    lost cause
    it's beyond us
    what was it then
    go on what's the answer
    can we just give up
    may we pass on this
    okay we're defeated
  foul: |
    foul
    that's a foul
    foul play
    i call foul
    we call a foul
    foul on {player}
    rule break
    broke the rules
    {player} broke a rule
    that's against the rules
    violation
    illegal
    not allowed
    that's not allowed
    cheating
    he's cheating
    hey {player} cheated
    she spoke
    he talked
    {player} is talking
    no talking that's a foul
    he made a noise
    she's making sounds
    sound effects aren't allowed
    she's mouthing the word
    he's whispering it
    he pointed at it
    she's pointing at things
    {player} used a prop
    he's using objects
    she wrote letters
    he wrote a number
    oi that's writing
    she's gesturing while drawing
    he said part of the word
    she used the word herself
    the explainer said the word
    that's a form of the word
    oops i said the word myself
    sorry i gave it away
    disqualify them
    penalty
    red card
    you can't do that
    you're not supposed to talk when you mime
    she's humming and that's not allowed
    he just barked like a dog
    they're whispering the answer
    {player} is spelling it in the air
    {player} just said half the term
    {player} used the actual word
    he said {word} and that's in the term
    she translated it into french
    there are letters in that drawing
    that's a digit on the paper
    he's labelled the picture
    she's written it down
    he picked up a spoon to show it
    she's holding up the cushion
    he's pointing to the lamp
    you can't use the furniture
    she's waving her hands and it's a drawing round
    he's lip syncing it
    she's signing the letters
    he showed them the card
    they peeked at the term
    i heard a sound from the mime
    we saw him point
    we all heard her say it
    we're calling that a foul
    i accidentally spoke
    i let the word slip
    i blew it i said part of it
    my bad i made a noise
    we broke the rule sorry
    that isn't legal
    that's not permitted
    that wasn't fair play
    that's not how you're allowed to do it
    he isn't miming he's talking
    she didn't stay silent
    you mustn't write
    no props
    no noises
    no words allowed he spoke
    isn't that cheating
    is he allowed to speak foul
    surely that's a foul
    infringement
    infraction
    breach of the rules
    forbidden word
    taboo
    yellow card
    blow the whistle
    ref she's cheating
    cheater
    busted he talked
    caught you speaking
    that turn should be disqualified
    oi that's out of order
  new_card: |
    new card
    another card
    different card
    new card please
    fresh card
    next card
    new word
    another word
    different term
    give me another one
    give us a new one
    can i have another
    can we swap the card
    swap it
    change the card
    change the word
    replace the term
    redraw
    draw a new one
    restart with a new card
    start over with another word
    we had this one
    we've had this card already
    this one's a repeat
    oh we did this before
    i don't know this word
    i don't know what it means
    never heard of this thing
    i misread the card give me a new one
    i got the wrong card
    they saw the card
    {player} saw the word
    the card was showing
    everybody can see the term
    someone leaked it new card
    this card is spoiled
    too hard give me another
    an easier one please
    not giving up just a different word
    um can i try a different one
    bin this card
    this card's no good
    i've just realised i don't know what this is swap it
    i've been acting the wrong word give me a fresh one
    i forgot my term can i get another
    the answer was on the screen so change it
    my team overheard the word
    she read it over my shoulder
    he knows this card from last time
    they've had this term before
    {player} needs a different card
    {player} doesn't understand the word
    didn't we do this one earlier
    this isn't a new one
    it's not a secret any more
    it isn't fair they saw it
    this can't be drawn give me another
    i can't act this can i swap
    we don't want to pass we want another card
    i wouldn't know this word swap please
    is there another term i could do
    could we restart with a different one
    any chance of a replacement
    the term's been spoiled
    the card's compromised
    duplicate card
    dud card
    exchange the term
    substitute the word
    trade it in
    discard and redraw
    deal again
    reroll it
    pull another card
    fresh word please
    something else to mime
    okay give her a new term
claiming:
  credit: |
    {player}
    {player} did
    it was {player}
    that was {player}
    {player} said it
    {player} got it
    {player} guessed it
    {player} had it first
    {player} was first
    {player} was quicker
    {player} shouted it
    team {player}
    {player}'s team
    it was {player}'s team
    point to {player}
    points for {player}
    give it to {player}
    credit {player}
    that goes to {player}
    um {player} i think
    definitely {player}
    not {player} it was {player}
    {player} by a whisker
    oh {player} beat us to it
    we did {player}
    me {player}
    i'm fairly sure {player} got there first
    {player} said it a split second earlier
    {player} yelled it before anyone
    {player} called it
    {player} blurted it out
    {player} came out with it
    {player} had the answer
    {player} nailed it
    {player} cracked it
    {player} solved it
    {player} was fastest
    {player} pipped us
    {player} edged it
    {player} beat me to it
    {player} got in first
    {player} wins that one
    {player} takes it
    {player} earned it
    {player} deserves the points
    {player} gets the credit
    {player}'s side
    {player}'s lot
    {player}'s guess
    {player} and co
    that's {player}'s point
    that one belongs to {player}
    that came from {player}
    the answer came from {player}
    the first was {player}
    i heard {player}
    we all heard {player} say it
    they say it was {player}
    she's on {player}'s team
    it wasn't us it was {player}
    we didn't but {player} did
    i hate to admit it but {player}
    annoyingly {player}
    to be fair it was {player}
    credit where it's due {player}
    award it to {player}
    score it for {player}
    chalk it up to {player}
    mark it for {player}
    put it down for {player}
    move {player} forward
    one for {player}
    hats off to {player}
    wasn't it {player}
    must have been {player}
    {player} by a nose
    {player} without a doubt
    us team {player}
    it was me {player}
    okay let {player} have it
    {player} of course
  unnamed: |
    us
    me
    we did
    i did
    it was us
    it was me
    that was me
    that was us
    our team
    my team
    ours
    we got it
    i got it
    i said it
    we said it first
    me me me
    over here
    this side
    them
    they did
    the other team
    she did
    oh it was him
    okay that's our point
    us obviously
    those two
    i said it before anyone else
    we shouted it ages ago
    i got there first
    we were quicker
    we beat them to it
    i called it
    i guessed it
    we guessed it
    we had it
    i had it first
    that was mine
    that's ours
    that one's ours
    that was my guess
    it came from our side
    it was our lot
    our side
    our guess
    our points
    this team
    this end of the table
    us over here
    us lot
    us two
    we three
    yours truly
    myself
    moi
    me obviously
    me of course
    i'm the one
    we're the ones
    right here
    give it to us
    points to me
    credit us
    it wasn't them it was us
    not them us
    didn't you hear me say it
    who do you think me
    my partner did
    my wife said it
    he did
    he got it
    she said it first
    they were faster
    that lot
    their team
    theirs
    the others
    the guys on the sofa
    her over there
    it wasn't us it was them
    okay fine they had it
  nobody: |
    nobody
    no one
    none
    none of us
    neither
    neither team
    no team
    nobody did
    nobody said it
    no one got it
    nobody guessed it
    it wasn't said
    it hasn't been guessed
    we haven't got it yet
    you misheard
    you heard wrong
    false alarm
    that wasn't a guess
    oh that was the tv
    not us and not them
    um no one actually
    wasn't any of us
    no points for anyone
    sorry nobody's got it
    nobody actually said the whole thing
    no one has come close yet
    we were just chatting it wasn't a guess
    that was the performer not a guesser
    it came from the radio
    someone in the kitchen said that
    you imagined it
    you're hearing things
    you must have misheard us
    you jumped the gun
    you stopped too early
    that was a false positive
    it only sounded like it
    we said something different
    that wasn't the term
    that's not the answer
    it isn't solved
    it's still unsolved
    we're still guessing
    they're still trying
    we didn't and they didn't
    i didn't hear anyone say it
    i don't think anybody did
    she didn't say it and nor did he
    they haven't guessed
    none of the teams
    none of them
    not one team
    not a single person
    not a soul
    not anyone
    no side
    neither side
    neither one
    nobody at all
    nobody yet
    no one here
    no one so far
    zero teams
    it wasn't anyone
    no team deserves it
    don't give it to anyone
    don't award anything
    nobody gets the points
    nobody should score
    who said anything nobody
    did anyone no
    nothing was said
    there was no right guess
    only half of it was said
    keep the clock going nobody has it
    okay none of the above
    mistake no one guessed
    we can't claim it and neither can they
correcting:
  solved: |
    yes
    yeah
    yep
    yes it was
    it was
    solved
    it was solved
    we got it
    they got it
    they did
    {player} got it
    it was guessed
    just in time
    right on the buzzer
    before the time ran out
    close enough
    it counts
    count it
    give them the points
    of course
    oh yes they said it
    no they did get it
    you just didn't hear it
    sure was
    correct
    okay mark it solved
    she said it just before the sand ran out
    he got it with a second to spare
    they shouted it but you missed it
    {player} said it clear as day
    we had it well in time
    i definitely said the word
    we all heard it
    even the other team agrees
    it was right you just misheard
    it was guessed fair and square
    they got there at the last moment
    in the nick of time
    by the skin of our teeth
    at the death yes
    it beat the buzzer
    it wasn't too late
    it wasn't wrong
    they didn't miss it
    we didn't fail
    no it was solved
    i wouldn't deny them that
    i can't say they didn't
    nobody disputes it
    it ought to score
    i'd count it
    we'll give it to them
    they deserve the points
    they earned it
    award it
    score it
    move them forward
    mark it right
    put it down as guessed
    change it to solved
    we solved it
    she cracked it
    he nailed it
    they managed it
    they pulled it off
    indeed it was
    certainly was
    yup it was
    near enough yes
    basically yes
    didn't you hear her say it
    how was it not of course it was
    okay yes they had it
    the answer was correct
  pass: |
    no
    nope
    nah
    no it wasn't
    it wasn't
    not solved
    unsolved
    it was not solved
    we didn't get it
    they didn't
    nobody got it
    no one guessed it
    they missed it
    too late
    it came after the buzzer
    time was up
    not even close
    not quite
    we failed
    we gave up
    no points
    don't count it
    yeah no
    sadly not
    oh that was the wrong word
    afraid not
    she only got it after the sand ran out
    he was a second too slow
    they never said the whole thing
    {player} only had half of it
    we were nowhere near
    i don't think anyone said it
    we ran out of time
    the clock beat us
    they were miles off
    it was a near miss
    close but not it
    nearly but no
    almost but not quite
    they guessed something else
    that was a different word
    you heard it but nobody said it
    the performer said it himself
    it wasn't guessed
    it wasn't right
    it wasn't in time
    it isn't solved
    they didn't manage
    we couldn't get it
    she never got there
    he didn't say it
    i wouldn't count it
    we can't claim that
    it shouldn't score
    they don't deserve it
    don't move them
    take the points off
    mark it wrong
    put it down as missed
    change it to unsolved
    failed
    a miss
    a fail
    a bust
    no luck
    no joy
    no such luck
    we blew it
    we flopped
    they bombed
    we drew a blank
    honestly no
    yes it was too late
    i wish but no
    solved are you joking
    okay we admit we didn't
