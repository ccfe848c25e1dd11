# Model-written. One sentence a line; {kind} stands for a mention.
always:
  pause: |
    pause
    wait
    stop
    hold on
    hang on
    hold it
    freeze
    time out
    halt
    hold up
    whoa whoa whoa
    wait wait wait
    one sec
    just a moment
    half a mo
    two ticks
    just a jiffy
    hang about
    hang fire
    hold your horses
    hold the phone
    bear with us
    give us a minute
    gimme a second
    one moment please
    stop the clock
    freeze the timer
    pause the game
    hit pause
    press pause for me
    put it on hold
    can we take a break
    let's take five
    we need a breather
    time for a short interval
    intermission
    tea break
    bathroom break
    smoko
    pit stop
    oh somebody's at the door
    that's the doorbell hang on
    the pizza's here stop a second
    my phone's ringing hold on
    i have to take this call give me a minute
    the baby's woken up can we stop for a bit
    i need the loo can you wait
    wait i've spilled my drink
    hold everything the oven's beeping
    let me just let the dog out first
    we're not ready
    not so fast we're not ready yet
    don't start yet
    don't go on just yet
    don't carry on without us
    wait for {player}
    hold on till {player} gets back
    {player} needs a moment
    can you hold off for a bit
    suspend the game
    could we interrupt briefly
    please make a pause
    we make a little break now
    stop it for short time
    kindly wait
    stand by
    sit tight
    hang tight a sec
    wait up
    yo pause it
    okay stop for now
    be right back pause it
    back in a tick
    we'll be back in {number} minutes
    give us {number} minutes
    a {number} minute break please
    can we have a rest
    i need to catch my breath
    let's stretch our legs for a bit
    break time
    let's break for dinner
    food's ready we'll carry on afterwards
    park it there for a minute
    leave it there a moment we'll come back
    keep our place while we eat
    stop the countdown
    don't let the time run
    hold the fuse
    stop the hourglass a moment
    oh wait a minute
    hold on a wee second
    wait there now
    houl on a minute
    just a tick dear
    would you mind waiting a little
    may we have a moment
    could you give us some time to sort this out
    i'm calling a timeout
    time time time
    stop stop stop
    everything on hold please
    we have to stop briefly
    let's not quit just pause
    not ending it only a break
    hold it right there
    take a break
    pause pause
    pause it real quick
    um can you pause
    i said wait
    why is it still running we asked for a break
    let me grab my glasses first
    wait while i put the kettle on
    we're getting refills hold the game
    someone's knocking one second
    emergency stop the game a sec
    put the game on ice
    chill for a sec
    hold that thought
    a quick breather please
    we could do with a break
    shall we have a little rest
    how about a short recess
    stop a mo
    just wait
    hang on hang on
    sorry one minute
    not yet hold on
    need a sec
    let us have a quick huddle first
    hold it the cat's on the table
    wait a bit the smoke alarm is going off
    can everything stop while i find a cloth
    hang on my mum's calling
    give us a tick the delivery driver is outside
    we need to stop so i can check the oven
    could you hold while i tuck the kids in
    freeze it someone knocked the wine over
    i'm bursting can we have a loo break
    nobody's listening so best wait a while
    don't run the clock while she's gone
    would it be okay to stop for a smoke
    let's adjourn briefly
    half time
    comfort break
    snack break
    hold the line
    hold play
    stall for a bit
    put a pin in it
    cool your jets
    whoa there
    one tick
    just a second
    wait a sec
    give me a mo
    hold on a moment
    take ten everybody
    stop the bomb for a second
    halt the timer
    please stand still a minute we're sorting something
    can you wait until the kettle's boiled
    the toddler's crying i need a minute
    i've got a nosebleed stop a sec
    my charger's upstairs wait for me
    {player} is choking hold on
    {player} has gone to answer the door so wait
    she needs a minute can we hold
    they're still in the kitchen don't go on
    we aren't all here yet hold off
    i can't play right now give me a moment
    we can't carry on until this is mopped up
    let's not continue till the food's dished out
    it isn't a good moment can you wait
    i have to nip out hold the game
    lemme grab a drink real quick hold up
    need to pop to the toilet pause please
    is there a way to pause this
    can it be paused
    how do i pause
    mind if we stop for a bit
    any chance of a breather
    i think we should break here for pudding
    we ought to pause someone's on the phone
    sorry to interrupt but we need a second
    oh the neighbour's here one minute
    hang on the dog's got the cards
    stop everything i dropped my phone
    brb
    gotta take this hang on
    just let me finish this text first
    keep the clock stopped
    rest a while we'll tell you when
    we'll continue after coffee
    give the lad a minute he's got hiccups
    hold it a sec we're discussing something
    wait a moment we have to move the chairs
    okay everybody needs a short time out
    shelve it for a few minutes
    don't count down we're busy
    bear with me i'm looking for a pen
    can we just hang on till the ambulance has gone past
    i'll only be a second
    pause it i can't stop coughing
    hold the round
    let's have a lull
    wait please there's someone at the window
    one second the baby's crying
    hold on the food is here
    wait wait i spilled my drink
  repeat: |
    repeat
    what
    pardon
    sorry what
    huh
    eh
    come again
    say again
    say what
    you what
    what was that
    what did you say
    say that again
    repeat that please
    i beg your pardon
    pardon me
    excuse me what
    could you repeat the question
    what was the question
    ask me again
    run that by me again
    run that past us once more
    tell us again
    one more time i missed it
    i didn't catch that
    didn't get that
    we missed that
    i missed the beginning
    what was the last bit
    what was that last word
    sorry i wasn't listening
    i zoned out what was it
    we were all talking what did you say
    the dog barked over you say it again
    nobody was paying attention can you go over it again
    i didn't hear what you said
    i didn't understand that
    that went right over my head
    didn't quite get you
    wait what
    hang on what did it say
    what did it just say
    what did she say
    what's that dear
    how's that again
    once more please
    can i hear that again
    play that back
    replay that
    read it again
    read the card again
    read it out once more
    would you mind repeating yourself
    please to repeat
    can you say one more time
    again please i did not understand
    kindly repeat the same
    sorry come again
    what were you saying
    you were saying
    what did you ask
    what are the letters
    what were the letters again
    which letters
    letters please
    the letters again
    give me the letters
    remind me of the letters
    i forgot the letters
    oh what letters was it
    spell it again
    can you spell that
    spell out the letters for us
    what's the combination
    which syllable was it
    what's the category
    which category again
    category please
    i've forgotten the category
    what was the topic
    what's the theme
    remind us what we're naming
    what are we looking for
    what does it have to contain
    what has to be in the word
    what's on the card
    what did the card say
    what was the task
    what's the prompt
    can it be at the start
    may it be at the beginning
    is it allowed at the end
    can the word end with it
    can it start with those letters
    where do the letters have to go
    was it not at the end or not at the start
    is it anywhere
    does it have to be in the middle
    which position was it
    um where can't they be
    what did the die say
    is the front okay
    was that a b or a d
    did you say m or n
    sorry which ones
    say the last part again
    repeat the last sentence
    go over that again
    could you restate that
    i lost the thread what did you say
    it was too noisy just then what was it
    sorry missed it
    hm what
    whatcha say
    what now sorry i didn't hear
    okay say it once again
    i need to hear that a second time
    {player} didn't hear say it again
    repeat it for {player}
    {player} was coughing what was that
    i didn't follow can you repeat
    never heard that say it again
    didn't catch a word of that
    what was it again
    sorry
    beg pardon
    hit me with that again
    mind saying that over
    say it over
    just repeat it
    refresh my memory what's the card
    sorry the blender was on what did you say
    i was miles away could you say it again
    someone sneezed and we lost the end of that
    everyone was laughing so we need that again
    can you go back over what you just said
    would you read that a second time
    i only got half of that
    i only caught the first letter
    none of us heard the category
    we didn't get the letters
    she didn't catch it could you repeat
    he missed the question
    they weren't listening tell them again
    i wasn't concentrating what are we doing words with
    it's gone out of my head what was the category
    what sort of things are we listing
    what is it we have to name
    what's the subject again
    which letters do we need
    what letters am i working with
    hang on was it s t or s p
    is that p as in peter
    how's that spelt
    could you spell the letters out
    must the letters be inside the word
    is the end off limits
    are we allowed to begin with them
    can't it be at the front
    so it mustn't start with that
    does it matter where the letters are
    is it okay if it finishes with them
    what's the rule for this card
    what was the restriction
    reiterate
    say that one more time
    say it again for the people at the back
    sorry i blanked
    i spaced out
    come again love
    you said what now
    what'd you say
    what was that you said
    what was that about
    whassat
    sorry didn't hear
    how was that
    one more time for grandad
    can i get that again
    gimme that again
    lay that on me again
    rerun that sentence
    reread the card
    reread it please
    recite it again
    i couldn't make that out
    that came out garbled
    you cut out there
    you broke up say it again
    it didn't register what was it
    in one ear and out the other sorry
    i was chewing and missed it
    {player} talked over you what was it
    i was out of the room what's the card
    do you mind asking that again
    what did you just ask me
    what was it you wanted to know
    what were those last few words
    did anyone catch that say it again
    i'm not sure i heard right
    i don't remember the letters
    we can't remember what the topic is
    could i trouble you to repeat it
    okay from the start of that sentence
    tell me the category one more time
    what are we meant to be thinking of
    i didn't hear that
    i did not hear what you said
    we didn't hear the card
  resume: |
    resume
    continue
    carry on
    unpause
    go on
    keep going
    play on
    we're back
    okay we're back
    back again
    everyone's back now
    break's over
    end the pause
    stop pausing
    no more waiting
    you can carry on now
    let's continue
    resume the game please
    pick up where we left off
    where were we
    let's get back to it
    back to the game
    restart the clock
    start the timer again
    let the clock run
    unfreeze
    take it off hold
    game on
    time in
    on we go
    crack on
    press on
    proceed
    as you were
    right carry on then
    false alarm keep going
    sorry about that go on
    all sorted you can continue
    that's dealt with let's play on
    i'm off the phone now
    we've finished eating let's carry on
    we've had our break
    enough of a rest
    no need to wait any longer
    don't wait any more
    you can stop waiting
    we are ready to continue
    please go further
    we can play again now the break is finished
    hit play
    press play
    get it going again
    set it running again
    shall we carry on
    can we get back to playing
    let's keep playing
    we don't want to stop keep going
    i didn't ask for a pause
    why have you stopped
    who paused it carry on
    oh don't pause keep it running
    back in business
    back in action
    we're all sat down again
    and we're back
    wake up we're playing on
    continue from there
    let's pick it back up
    onwards
    okay unpause it
    thanks for waiting
    the interval's over
    get the fuse going again
    the cat's off the table so carry on
    it was only the postman we can go on
    right the baby's settled let's get back into it
    everyone has a drink now so continue
    we've mopped it up you can go on
    sorry for the hold up let's keep going
    {player} is off the phone so we can continue
    she's back from the loo carry on
    they've all sat down let's play on
    crisis over
    panic over carry on
    crisis averted
    drama's over keep going
    recommence
    reconvene
    let's get back at it
    back at it
    back to it
    jump back in
    get stuck back in
    roll on
    soldier on
    plough on
    push on
    keep it rolling
    unpause the game for us
    lift the pause
    cancel the pause
    come off pause
    start it back up
    get the clock ticking again
    relight the fuse
    can we pick up again now
    are we able to continue
    shall we get on
    i think we've rested long enough
    we don't need a break any more
    we're not on a break now
    it shouldn't be paused
    nobody wanted it stopped go on
    that wasn't meant as a pause
    you needn't wait for us any longer
    dinner's done so where had we got to
    take it from where you stopped
    go on with what you were saying
    half time's over
    okay second half
    we have returned
    thanks for your patience do go on
    let's not hang about any longer continue
    found my glasses let's carry on
  skip: |
    skip
    skip it
    skip this
    skip the explanation
    skip ahead
    skip the intro please
    we've heard enough
    enough already
    that's enough explaining
    stop explaining
    okay okay we get it
    yeah yeah we know
    we know all this
    heard it before
    cut it short
    cut to the chase
    get to the point
    spare us the details
    spare us the lecture
    no need to finish that
    you don't have to read it all
    fast forward
    jump to the end
    stop talking
    shut up
    oh be quiet
    hush now
    zip it
    put a sock in it
    blah blah blah skip
    too long skip
    wrap it up
    you can leave the rest out
    never mind the rest
    we get the idea
    we get the picture
    save the speech
    quit yapping
    alright that'll do we understand
    can we skip this bit
    don't go on about it
    enough waffle
    we've all heard this speech a dozen times
    you can stop there we know the rest
    no need to go through all of it
    this is dragging can you jump ahead
    i don't need the whole story
    we don't want the long version move along
    nobody's listening to this bit skip it
    {player} knows it so you can cut the explanation
    they've got the gist you can stop
    okay you've made your point
    message received
    say no more
    tl dr
    yada yada
    enough of the preamble
    cut the chatter
    cut the spiel
    lose the monologue
    drop the lecture
    give it a rest
    stop rambling
    stop droning on
    stop banging on
    quit wittering
    shush
    that's plenty thanks
    skip to the good part
    skip forward
    skip over that
    bypass this part
    do we have to listen to all this
    must you read the whole thing
    can we jump past the instructions
    is there a way to skip this
    don't finish the explanation
    we aren't beginners skip all that
    alright alright understood
    too much information get to the game
    you already told us this
    oh hush we know
  help: |
    help
    help me
    help please
    what can i say
    what can we ask you
    what do i do
    what do i do now
    what am i supposed to do
    what am i meant to say
    what are my options
    what are the commands
    list the voice commands
    which words do you understand
    how do i talk to you
    how do i use this thing
    i'm lost
    i'm confused what now
    we're stuck what do we do
    i don't know what to do
    no idea what you want from me
    what do you need from us
    what are you waiting for
    what happens now
    um now what
    so what should we be doing
    tell me what to do
    do i have to say something
    am i supposed to press something
    how do i answer
    what can you do
    i need assistance
    can you guide us
    walk me through this step
    what i must do now
    oh dear how do i work this
    what's expected of me
    what's the next step
    how do we go on from here
    what are we doing right now
    what do i say to continue
    we need some help here
    what choices do i have
    i haven't the faintest what you're after
    i just sat down what am i meant to be doing
    nothing's happening do we need to say something
    it's gone quiet what should we do
    what kind of answer do you want
    what sort of things can i tell you
    is there a list of things to say
    what's the magic word
    which phrases work
    how do i control you
    how do we operate this
    how do i make it go on
    what am i being asked to do
    what's my job here
    what's required of us
    what does {player} have to do now
    she doesn't know what to do
    he's not sure what to say to you
    they don't know how to answer
    we aren't sure what comes now
    i can't work out what to do
    i don't understand what you want
    i'm clueless here
    we're baffled what now
    i'm a bit at sea
    guide me
    assist us
    some guidance please
    instructions for this step
    what now
    now what
    so do i just say it out loud
    do we tap or talk
    should i be doing something
    are you waiting on something from me
    where do we go from here
    what are we allowed to ask
    sorry i'm new what do i say
    what's my move supposed to be
    can somebody tell me what to do here
  score: |
    score
    scores please
    what's the score
    who's winning
    who's in the lead
    who's ahead
    who's losing
    who is last
    who's on top
    standings
    read out the standings
    give us the leaderboard
    scoreboard
    how are we doing
    how am i doing
    am i winning
    are we behind
    where do we stand
    how many points have i got
    how many points does {player} have
    how many cards have i got
    who has the most cards
    who's got the fewest cards
    what space are we on
    where is everybody on the board
    where's {player} on the board
    is {player} still leading
    how far ahead is {player}
    okay score check
    give us an update on the points
    what's the damage
    what's the state of play
    tell us the rankings
    what place am i in
    is it close
    are we tied
    so who's in front
    how many lives have i got left
    i've lost track of the score
    who has more points
    run through the positions
    who's bringing up the rear
    i've been away who's ahead now
    before we go on tell us how everyone's doing
    i bet i'm last what are the points
    has anyone overtaken me
    have we caught up yet
    did that put us in front
    who's top of the table
    who's at the bottom
    who's trailing
    who's leading the pack
    who's got the wooden spoon
    who is doing worst
    who's doing best
    who's beating who
    what's the gap
    how big is their lead
    how far behind am i
    by how much are we losing
    are we level
    is it neck and neck
    we're not losing are we
    i'm not last am i
    isn't {player} in front
    how's {player} doing
    what's {player} on
    what are we on
    what's my total
    what are the totals
    current ranking
    league table
    points update
    how's it looking on the board
    where are the pawns
    which square is our piece on
    how many cards has she collected
    how many do they have
    can you read out everyone's points
    {player} wants to know the score
    how do things stand
    how many lives does everyone have
    how many lives are left
    how many lives has {player} got
    who has the most lives
  turn: |
    whose turn
    whose turn is it
    whose go is it
    whose go
    who's up
    who's up now
    who's next
    is it me
    is it my turn
    is it my go
    am i up
    am i next
    me now
    is that me
    is it us
    are we on
    who has the bomb
    who's got it now
    who's holding the bomb
    do i have the bomb
    have i still got it
    where's the bomb
    is it still me
    is it {player}'s turn
    is {player} up
    does {player} have the bomb
    wait whose move is it
    who's playing now
    which team is up
    who's performing
    who's drawing this time
    who's the mediator
    who are we waiting for
    who should answer
    who goes now
    who is on the turn
    sorry who's it on
    i've lost track of whose go it is
    who comes after me
    when is it my turn
    okay who's it with
    remind me who's on
    i wasn't watching who's meant to go
    sorry we got chatting whose turn was it
    it's not me is it
    isn't it {player} now
    it isn't my go is it
    am i the one who's on
    is that my cue
    are you waiting for me
    do you mean me
    is it down to me
    has it come round to me
    is it back to us
    has the bomb moved on
    did it pass to {player}
    who's got the thing
    who's stuck with the bomb
    who's in the hot seat
    who's at bat
    who's on deck
    who's due
    who's it
    who's supposed to be talking
    who's meant to be answering
    who has to mime
    who's acting this one
    who's explaining now
    who picks this round
    whose shot is it
    whose round is it
    which of us is on
    is it her go or his
    are they up or are we
    should i go or {player}
    do i go now
    does she go next
    remind us whose move it is
    can you tell me who's up
    nobody knows whose turn it is
    who follows {player}
    so who does it go to
  undo: |
    undo
    undo that
    undo the last move
    take that back
    take it back please
    i take that back
    go back one step
    back up a step
    reverse that
    revert it
    roll that back
    rewind
    cancel that
    cancel the last thing
    scratch that
    that was a mistake
    oops that was a mistake
    my mistake take it back
    i didn't mean that
    we didn't mean to do that
    that was an accident
    whoops wrong one
    that's not what i meant
    you got that wrong undo it
    put it back how it was
    can we take the last move back
    can i change my last move
    control z
    backsies
    erase the last move
    that shouldn't have happened
    no no go back
    you scored that wrong
    give those points back
    oh i messed up reverse it
    pretend that didn't happen
    one move back
    make it undone
    please correct the last step
    i misspoke undo
    disregard that last one
    restore the previous position
    i pressed the wrong thing can you put it back
    that went to the wrong team take it back
    we were only joking reverse that
    i spoke too soon can i take it back
    she didn't mean to say that go back
    he slipped up can you undo it
    they shouldn't have moved put them back
    {player} hit it by accident undo
    that wasn't supposed to happen
    you weren't meant to do that go back
    i shouldn't have said that can we rewind
    that last move was wrong
    the last bit was an error
    retract that
    i retract it
    withdraw that move
    annul the last move
    void the last action
    backtrack
    step back
    wind it back
    turn back time
    take backs
    unsay that
    delete the last entry
    strike the last move
    my bad undo
    my fault go back one
    fat fingers sorry revert
    can that be reversed
    is it too late to take that back
    is there an undo
    any way to go back a step
    let's go back to before that
    return to how it was a moment ago
    don't keep that last move
    we didn't want that put it back
    oh no wrong button
    i goofed roll it back
    you jumped the gun undo that
    no wait i meant {client}
    sorry i meant the other one
    no no i wanted {client}
    oops wrong one
    that's not the one i meant
  louder: |
    louder
    louder please
    speak up
    speak louder
    talk louder
    a bit louder
    much louder
    even louder
    volume up
    turn it up
    turn yourself up
    turn up the volume
    raise your voice
    raise the volume
    increase the volume
    more volume
    crank it up
    pump up the volume
    bump it up a notch
    whack the volume up
    boost the sound
    full volume
    max volume
    full blast please
    i can't hear you
    we can't hear you
    can't hear a thing
    we can barely hear you
    i can hardly hear it
    you're too quiet
    you're very faint
    it's too soft
    way too low
    the volume's too low
    not so quiet
    not so softly
    don't whisper
    stop whispering
    why are you whispering
    stop mumbling and speak up
    you're not loud enough
    that's still not loud enough
    oh do speak up dear
    grandma can't hear you
    {player} can't hear you
    i'm a bit deaf you'll have to speak up
    my hearing isn't what it was
    we can't hear you at the back
    it's noisy in here talk up
    you're being drowned out
    you'll have to shout
    could you project a bit more
    can you go any louder
    make it more loud
    please speak with more strong voice
    sound higher
    put the sound up
    up the volume a touch
    a wee bit louder
    okay now that's too quiet
    i'm straining to hear you
    you're barely audible
    hard to hear you over the music
    louder not quieter
    i wish you were louder
    give it some welly we can't hear
    use your outside voice
    nice and loud please
    your voice is too weak
    it doesn't carry to this end of the table
    um turn the speaker up
    amp it up
    the dishwasher's on so you'll need to speak up
    with all this racket we can't make you out
    i'm at the far end and i only get a murmur
    nan's hearing aid is flat so turn it up
    the kids are so noisy you need more volume
    she can't hear you from the sofa
    he says you're too quiet
    they can't hear over there
    none of us can hear you properly
    you aren't loud enough for this room
    it isn't nearly loud enough
    you're not very audible
    i wouldn't mind it a bit louder
    it wouldn't hurt to speak up
    you're awfully soft spoken
    you sound miles away
    you sound muffled and faint
    you're quiet as a mouse
    it's like listening to a whisper
    i have to lean in to hear
    i've got my ear on the speaker
    we're struggling to hear
    inaudible
    belt it out
    sing out
    shout it
    blast it
    jack up the volume
    ramp up the sound
    nudge the volume up
    notch it up
    up a couple of notches
    higher volume
    stronger voice
    amplify yourself
    more oomph in the voice
    is that as loud as you go
    does the volume go higher
    any chance of more sound
    could you raise it a smidge
    why are you so quiet
    you've gone really quiet
    you turned it down too far
    don't be so quiet
    don't talk so softly
    loud and clear please
    the rain's so heavy we need you louder
    turn it up to eleven
    can barely make you out
    okay a touch more volume
  quieter: |
    quieter
    quieter please
    softer
    speak softly
    talk more quietly
    a bit quieter
    much quieter
    even quieter
    volume down
    turn it down
    turn yourself down
    turn down the volume
    lower your voice
    lower the volume
    reduce the volume
    decrease the sound
    less volume
    less loud
    keep it down
    keep your voice down
    tone it down a bit
    take it down a notch
    dial the volume back
    bring the level down
    not so loud
    not that loud
    too loud
    you're too loud
    way too loud
    that's still too loud
    oh that's deafening
    you're blasting our ears off
    my ears hurt
    ow my ears
    you're hurting my ears
    stop shouting
    don't shout
    no need to yell
    why are you yelling
    you don't have to scream at us
    quit hollering
    we're not deaf
    inside voice please
    use your indoor voice
    can you whisper
    shh the baby's asleep
    you'll wake the kids
    the neighbours will complain about your volume
    people are sleeping go softer
    it's late so keep the noise down
    you're giving me a headache with that volume
    the speaker is blaring
    you're booming
    it's a bit on the loud side
    the volume's too high
    make it more quiet
    please speak not so strong
    sound lower
    put the sound down
    down a touch
    a wee bit softer
    okay now that's too loud
    quieter not louder
    don't be so noisy
    could you be a little gentler on the ears
    minimum volume
    half the volume would do
    ease off the volume
    pipe down a little
    i wish you weren't so loud
    um knock the volume down
    they can hear you next door
    the little one's just dropped off so go softly
    my husband's on a call next door keep it low
    i've got a migraine could you lower it
    you made the dog jump turn it down
    it's past midnight and the walls are thin
    we can't hear each other over you
    i can't hear myself think
    she says you're far too loud
    he's covering his ears
    they're trying to sleep upstairs
    {player} is sat right by the speaker and it's too loud
    you don't need to be that loud
    it doesn't have to be so loud
    we aren't hard of hearing
    i wouldn't mind it a bit softer
    there's no call to bellow
    stop bellowing
    stop blaring
    that's ear splitting
    you'll burst my eardrums
    you're like a foghorn
    what a din turn it down
    the whole street can hear you
    you'll wake the dead
    the glasses are rattling turn it down
    hushed tones please
    library voice
    murmur it
    soften your voice
    muffle it a bit
    drop the volume
    cut the volume by half
    nudge the volume down
    notch it down
    down a couple of notches
    lower volume
    a little lower
    less noise from you
    easy on the volume
    quieten down
    quiet down a bit
    does the volume go lower
    any chance of less sound
    why are you so loud
    you've gone really loud
    you turned it up too far
    don't talk so loudly
    that's a bit much volume wise
    could you bring it down a smidge
    okay low and gentle please
  slower: |
    slower
    slower please
    slow down
    slow it down
    speak slowly
    talk slower
    more slowly
    a bit slower
    much slower
    even slower
    not so fast
    not so quick
    don't talk so fast
    don't speak so quickly
    too fast
    you talk too fast
    you're going too quickly
    that's way too quick
    whoa slow down
    that's still too fast
    i can't keep up
    we can't keep up with you
    i can't follow at that speed
    you're rushing
    stop rushing
    don't rush your words
    no need to hurry when you speak
    take your time talking
    take it slow
    nice and slow please
    easy does it with the talking
    steady on you're gabbling
    stop gabbling
    you're rattling it off
    you're talking a mile a minute
    you talk nineteen to the dozen
    you sound like an auctioneer
    it's all a blur at that pace
    your words run together
    reduce the speed
    lower the speaking rate
    decrease your tempo
    speed down
    less fast
    less speed
    half speed
    drop the pace
    ease up on the pace
    dial back the speed
    put the brakes on a bit
    my english is not so good please slowly
    speak more slow
    slowly slowly
    please i am learner not so rapid
    grandad can't follow that fast
    it's too quick for the kids
    {player} needs you to talk slower
    oh you do speak quickly dear
    could you go at a gentler pace
    leave gaps between the words
    one word at a time please
    take a breath between sentences
    speak slowly and clearly
    can you enunciate and slow down
    okay now that's too fast
    slower not faster
    why are you talking so fast
    what's the rush speak calmly
    i wish you'd slow down
    a tad slower
    bro you're speed talking
    you're racing through it
    i'm still on the first sentence when you've finished
    english isn't my first language so go slowly
    it's late and my brain can't take that speed
    i'm trying to write it down so not so quickly
    she can't keep pace with you
    he's getting lost because you're so quick
    they can't follow when you race like that
    the children need it a lot slower
    you aren't speaking slowly enough
    it isn't slow enough yet
    you don't have to talk at that speed
    it's not a race slow down
    i wouldn't mind a slower pace
    you're going like the clappers
    you're like a machine gun
    you sound like a racing commentator
    you sound like a chipmunk on fast forward
    that's breakneck speed
    you're a motormouth
    you're babbling too quickly
    you're galloping
    you whizzed through that
    that flew by too quickly
    you're tripping over your words
    stop jabbering so fast
    decelerate
    ease off the gas
    shift down a gear
    rein in the speed
    pace yourself
    take it steady
    go steady with the words
    a more leisurely pace
    unhurried please
    space your words out
    draw it out a bit
    slow your roll
    slow your speech
    slower voice
    turn the speed down
    bring the tempo down
    do you have a slower setting
    is there a way to slow you down
    must you talk so quickly
    where's the fire speak slowly
    you sped up too much
    that's a bit rapid for me
    give us time to take it in
    okay gently does it slower
    could you read at half the pace
    talk more slowly
    say it more slowly
    could you read more slowly
  faster: |
    faster
    faster please
    speed up
    speed it up
    talk faster
    speak quicker
    more quickly
    quicker
    a bit faster
    much faster
    even faster
    not so slow
    not so slowly
    don't talk so slowly
    too slow
    you talk too slow
    you're so slow
    that's painfully slow
    that's still too slow
    you speak like a snail
    you sound like a sloth
    you're talking in slow motion
    stop dragging your words
    don't drag it out so
    you're drawling
    quit dawdling and talk quicker
    pick up the pace
    up the tempo
    increase the speed
    raise the speaking rate
    more speed
    double speed
    one and a half speed
    turn the speed up
    crank up the pace
    step on it with the talking
    put your foot down and speak faster
    can you talk any faster
    could you speak a little more briskly
    make it snappier
    a brisker pace please
    read it quicker
    say things faster
    hurry up with your talking
    speak more fast
    please more rapid
    you can go quicker we understand fine
    no need to speak so slowly
    we're not toddlers speed up
    i'm falling asleep you talk so slowly
    your sentences take forever
    it takes you ages to say anything
    why do you talk so slowly
    oh get a move on with the speaking
    okay now that's too slow
    faster not slower
    less slow
    a tad quicker
    a wee bit faster
    accelerate
    faster voice
    set your voice to fast
    your voice is sluggish
    bro talk faster
    i wish you'd speak quicker
    you're plodding
    shift up a gear
    rattle it off quicker
    speak at a livelier clip
    um speed up your speech
    the gaps between your words are too long
    chop chop talk quicker
    we'll be here till christmas at the rate you talk
    the taxi's coming so talk a bit quicker
    i can finish your sentences before you do
    we're all native speakers you can speed up
    she's nodding off because you're so slow
    he wants you to talk quicker
    they're getting bored with that pace
    {player} says you speak too slowly
    you aren't talking fast enough
    it isn't quick enough
    you're not exactly speedy are you
    you don't have to spell out every syllable so slowly
    i wouldn't mind a quicker pace
    it's like watching paint dry talk faster
    you're slow as molasses
    you talk like a tortoise
    that's a glacial pace
    you sound half asleep speed up
    you sound like your battery's dying
    you're crawling
    your speech really drags
    so ponderous
    stop dilly dallying with your words
    don't dawdle when you read
    spit the words out quicker
    zip through it
    whizz through it quicker
    rapid fire please
    speedier
    snappier
    brisker
    quicken your speech
    hasten your words
    hit the gas
    more tempo
    turbo voice
    double time
    twice as fast
    bump the speed up
    ramp up the tempo
    do you have a faster setting
    is that as fast as you go
    is there a way to speed you up
    must you talk so slowly
    you slowed down too much
    we can cope with more speed
    fewer gaps more speed
    okay look lively and talk quicker
    could you read at a higher speed
    get through your sentences sooner
    talk more quickly
    say it more quickly
    could you read more quickly
    go through it quickly
  quit: |
    quit
    exit
    goodbye
    bye
    bye bye
    good night
    night night
    cheerio
    see you next time
    see ya later
    farewell
    switch off
    turn off
    turn yourself off
    shut down
    power off
    power down please
    close the app
    exit the program
    log off
    sign off
    go to sleep
    quit the game
    end the game
    end the evening
    end the session
    stop playing
    we want to stop for good
    we're done for tonight
    we're finished for today
    that's it for tonight
    that's all for today thanks
    let's call it a night
    let's call it a day
    let's call it quits
    let's pack it in
    time to pack up
    let's wrap up for the evening
    let's knock it on the head
    we'll leave it there for tonight
    we've had enough for one night
    enough games for today
    no more games
    we don't want to play any more
    nobody wants to keep playing
    we're all going home
    we're off to bed
    it's bedtime we're stopping
    it's late let's finish
    party's over
    game night is over
    thanks for hosting goodbye
    thank you that will be all
    okay we're out of here
    peace out
    we're heading off now bye
    you can go now
    you're dismissed
    you can clock off
    shut it all down
    kill the game
    abort the game
    pull the plug
    not a pause we're stopping altogether
    stop completely
    we finish now for today
    please close the game
    make the end now
    how do i turn you off
    can we stop for the night
    oh we're too tired let's end it
    i think we're all played out
    until next time
    ta ra
    right that's us done
    save it and switch off
    i've got work in the morning so that's it for us
    the taxi's outside we have to finish
    everyone's yawning let's stop for the night
    the babysitter's leaving so we're done
    last train's soon we need to end it here
    thanks that was lovely but we're off
    it's been fun but we're going to bed
    they've all gone home you can switch off
    the kids are shattered we're finishing up
    we won't be playing any more tonight
    we're not coming back so shut down
    i don't want to carry on at all end it
    we aren't up for any more goodnight
    nobody's got the energy so close it down
    time to hit the hay
    time to hit the road
    we're turning in
    we're calling it
    we're wrapping up
    we're signing off
    we're logging off
    we're knackered let's end
    i'm wiped let's finish for good
    let's shut up shop
    let's draw a line under tonight
    that's a wrap
    that's all folks
    show's over
    game over switch off
    lights out
    over and out
    toodle oo
    ciao
    adios
    so long
    laters
    catch you later
    take care bye now
    sleep well
    terminate
    close down
    leave the app
    end everything
    abandon the whole evening
    can you shut yourself off
    could we finish here for today
    how do we exit
    we'd like to stop now and go home
    okay thanks for a great night
    same time next week bye
  rules: |
    rules
    the rules please
    explain the rules
    what are the rules
    tell us the rules
    read the rules again
    go over the rules
    remind me of the rules
    how do you play
    how do we play this
    how does this game work
    how does this work again
    explain the game
    teach us how to play
    instructions
    give us the instructions
    can we hear the rules once more
    i don't get this game
    i don't understand the rules
    i've forgotten how it goes
    what's the point of this game
    what's the aim of the game
    how do you win
    how does scoring work
    how do you get points
    what's allowed and what isn't
    what am i not allowed to do
    run us through the rules
    quick rules recap
    break the game down for us
    {player} doesn't know the rules
    explain it for {player}
    oh i've never played this how does it go
    how is it played
    please explain me the game
    we need a refresher on the rules
    what does the rulebook say
    so what's the idea here
    what happens when it explodes
    okay how's this one played
    talk us through how to play
    what's the objective
    my sister's just arrived and needs the rules
    we're arguing about how it works can you explain
    i thought i knew this game but i don't
    it's been years so how does it go
    none of us really understands the game
    she's never been told how to play
    he doesn't get how it works
    they need the game explained
    i'm not clear on the rules
    we aren't sure how you win
    i can't remember how the scoring goes
    what's the goal of all this
    what are we trying to achieve
    what's the premise
    how does a round work
    how does a turn go
    how do we move forward
    how does one lose
    what are the dos and don'ts
    what are the ground rules
    give us the basics
    give me the tutorial
    crash course please
    game manual
    how to play
    recap the rules
    summarise the rules
    lay out the rules
    spell out how it's played
    clarify the rules for us
    show us the ropes
    bring me up to speed on the rules
    fill me in on how this works
    could you take us through the game again
    would you explain it like i'm five
    can i get the instructions again
    what's the gist of this game
    how's it all work then
    okay rules one more time
    what are the mechanics
  next: |
    next
    next round
    next one
    next please
    next turn
    ready
    we're ready
    i'm ready
    all set
    good to go
    ready when you are
    ready to start
    start
    start the game
    start the round
    begin
    let's begin
    let's go
    let's start
    let's play
    let's do this
    let's roll
    let's get cracking
    let's get going
    let's get this show on the road
    go
    go go go
    go ahead and start
    off we go
    here we go
    away you go
    get on with it
    oh get on with it then
    move on
    moving on
    move it along
    on to the next
    bring on the next round
    bring it on
    hit it
    hit me
    fire away
    fire it up
    kick it off
    kick off
    light the bomb
    light it
    light the fuse
    roll the die
    deal the cards
    take it away
    ready steady go
    let her rip
    okay start us off
    we can start now
    you may begin
    commence
    everyone's ready
    we're all waiting start it
    what are we waiting for let's go
    no more chat let's start
    don't keep us waiting
    enough talk next round
    can we start
    shall we begin
    can we go to the next round
    time for the next one
    right next
    we are ready for beginning
    please make the start
    keep them coming
    born ready
    locked and loaded
    send it
    get the ball rolling
    alright next player
    launch it
    everyone's got a drink so let's get started
    we've stopped laughing you can do the next one
    i want my revenge give us the next round
    we haven't got all night so start it
    {player} is ready so off you go
    she's ready you can start
    they're all set light it up
    nobody needs more time go ahead
    we don't need to wait start
    i can't wait any longer let's begin
    let's not waste time next round
    no point hanging about let's go
    we're raring to go
    we're itching to start
    we're primed
    all systems go
    ready to rumble
    ready to rock
    rock and roll
    let's rock
    let's boogie
    let's get stuck in
    let's crack into it
    let's have it
    let's have the next
    let's get underway
    let the games begin
    showtime
    action
    chocks away
    lift off
    tally ho
    giddy up
    on your marks
    roll it
    spark it up
    ignite it
    set it ticking
    deal us in
    tee up the next one
    cue the next round
    serve up another round
    following round
    advance
    whenever you're ready
    can we get going
    could you kick things off
    are we starting or what
    isn't it time we began
    okay what's the next card
  free_seats: |
    free the seats
    free seats
    release the seats
    release the phones
    free up the phones
    reset the seats
    clear the seats please
    unlock the seats
    unlock my seat
    free my seat
    release {player}'s seat
    disconnect the phones
    disconnect all phones
    kick the phones off
    log the phones out
    sign everyone's phone out
    unpair the phones
    unlink our mobiles
    reset the phone connections
    forget the phones' seats
    let us pick our seats again
    let the phones choose again
    my seat is taken on the phone
    it says my seat's already taken
    somebody's phone has my seat
    oh i picked the wrong seat on my phone
    i tapped the wrong name on my phone
    my phone is logged in as {player}
    i can't get my seat back
    i'm locked out of my seat
    i've got a different phone free my place
    my phone died i need my seat on another one
    open up the seats
    make the seats available again
    vacate all the seats
    okay unassign the devices
    we need to reassign the phones
    can you release all the places
    wipe the seat claims
    our phones are on the wrong seats
    give the seats free
    i switched phones and it won't let me back in
    my browser crashed and now my seat's blocked
    it thinks i'm still connected on the old phone
    we all grabbed the wrong names can you reset them
    {player} took my seat on her phone by mistake
    she can't join because her seat is occupied
    he's stuck in someone else's seat
    they can't claim their seats
    my name's greyed out on the phone
    i can't select myself on my mobile
    the seat isn't free but it should be
    it says seat in use
    it won't let me take my place
    we swapped phones so clear who's who
    boot all the phones
    eject the phones
    drop the phone connections
    detach the devices
    deregister the handsets
    unbind the seats
    unclaim all seats
    unreserve the seats
    empty the seats
    liberate the seats
    unblock the seats
    let go of the seats
    log me out of my seat
    sign {player} out of the phone
    reopen seat selection
    reset the phone logins
    can you free up my spot
    could you unlock {player}'s place
    how do i get my seat on a new phone
    okay everyone's phone needs to rejoin
    don't keep the phones tied to seats
  time_left: |
    time left
    how long is left
    how much time is left
    how much time do we have
    how long have i got
    how long have we got left
    how many seconds
    how many seconds left
    seconds remaining
    remaining time please
    time check
    what's on the clock
    what's the timer at
    what does the timer say
    how's the time
    how are we doing for time
    is there still time
    do i still have time
    is time nearly up
    are we almost out of time
    are we running out of time
    is the time up yet
    how much longer on the timer
    how much sand is left
    how's the hourglass looking
    is the hourglass nearly empty
    how long is the fuse
    how much fuse is left
    when will it explode
    when does it go off
    is it about to blow
    how long till the bang
    oh how long until it blows up
    quick how long
    how long now
    tell me the time remaining
    how much time i have still
    have we got {number} seconds left
    um how long to go on the clock
    where's the countdown at
    how long before the buzzer
    much time left
    i can't see the timer how long have we got
    tell me how long so i know whether to panic
    have i got time for one more guess
    is there enough time to start the drawing again
    how long has she got
    how much time has he got left
    how long do they still have
    how many seconds does {player} have
    we're not out of time are we
    it isn't over yet is it how long
    haven't we run out yet
    there can't be long left can there
    it's not about to explode is it
    is it going to go off soon
    how near is the bang
    how close is it to blowing
    is the fuse nearly gone
    has the fuse got long
    how long till it detonates
    how long till boom
    how long will it keep ticking
    when's it going to pop
    has the sand run through
    is there any sand left
    how full is the hourglass
    what's left in the egg timer
    what's the clock say
    what's the clock showing
    clock check
    timer status
    countdown please
    seconds to go
    time remaining
    how long left
    how long to go
    how many secs
    how many more seconds
    what time is left
    what have we got on the clock
    are we short of time
    are we tight on time
    are we okay for time
    have we got ages or seconds
    is it nearly time
    are we down to the last ten seconds
    is there half a minute left
    how much of our minute is gone
    how much time have we used
    how long's it been ticking
    when's our time up
    when does the timer run out
    could you call out the time left
    give us a time update
    any time left
    oh god how long have i still got
  progress: |
    which round is this
    what round are we on
    what round is it
    how many rounds are left
    how many more rounds
    how many rounds to go
    rounds remaining
    how many rounds have we played
    how many have we done so far
    is this the last round
    is this the final one
    was that the last round
    is there another round after this
    are we nearly finished
    are we almost done with this game
    are we halfway yet
    how far along are we
    how far into the game are we
    how far to the finish
    how far is it to the goal
    how many spaces to the end
    how many squares are left
    how many more to win
    how close are we to the end
    is the end in sight
    how much of the game is left
    is there much more to go
    when does this game end
    when is this over
    progress
    progress report please
    round number
    are we in round {number}
    is this round {number}
    so how many bombs are left
    how many turns remain
    oh are we there yet
    how far to the yellow line
    okay where are we up to in the game
    how many rounds we must play still
    are we on the home stretch
    how much further
    i need to leave soon how many rounds are there still
    my lift's coming are we near the end
    we've been at it ages how much more is there
    i've lost count of the rounds
    we're not on the last round yet are we
    it isn't over yet is it how many more
    haven't we done about {number} rounds
    surely this is the final round
    is this the decider
    is this the penultimate round
    is it nearly the finale
    are we near the finish line
    how far off is the goal
    how far has {player} got to go to finish
    how many spaces does she need to win
    how many do they need to get home
    how many steps till the end
    what's the distance to the finish
    what stage are we at
    how far through are we
    how deep into the game are we
    are we past the middle
    have we only just begun
    which bomb is this
    what number round was that
    round what of what
    round count
    how many rounds in total
    how many cards are still to play
    how many goes are left
    how many more of these
    any rounds left
    is there a lot still to play
    could you tell us which round we're in
    okay how much game is remaining
  why: |
    why
    why not
    why is that
    how come
    how so
    why though
    but why
    what for
    why was that refused
    why didn't that count
    why doesn't it count
    why was my word rejected
    why won't you take it
    what was wrong with that
    what's wrong with my word
    what was the problem
    what's the reason
    give me a reason
    on what grounds
    explain that decision
    explain the result
    explain yourself
    justify that
    how did you work that out
    how do you figure
    how did that happen
    why did i lose
    why did i get the card
    why did we move back
    why did {player} get the points
    why only {number}
    how come they got {number}
    why such a low pulse
    why did they score so high
    what made them a good match
    why don't they match
    wait why
    huh how come it's wrong
    i don't understand why that was refused
    for which reason please
    what did i do wrong
    oh whyever not
    tell us why
    i thought that was a good word so why not
    that seems harsh what was the reason
    i don't see what was wrong with it explain
    hang on how does that not fit
    how is that wrong
    how is that a repeat
    in what way is that invalid
    what made you refuse it
    why did you turn that down
    why wasn't it accepted
    why isn't that allowed
    why can't i have that
    why didn't hers count
    why was his thrown out
    why didn't they get anything
    why has {player} gone backwards
    how did we end up back there
    how come i got the card
    where did those points come from
    where did that number come from
    what's the logic
    what's your reasoning
    what's the rationale
    what's that based on
    on what basis
    according to what
    because of what
    how d'you mean it doesn't fit
    what gives
    how can that be
    care to explain
    i'd like an explanation for that
    can you account for that score
    break down that pulse for us
    they seemed perfect why so low
    what did those two have in common
    what let that couple down
    how did the barometer get {number}
    why's that then
    okay but how come
  hint: |
    hint
    a hint please
    give me a hint
    give us a clue
    clue
    can i have a clue
    i need a hint
    any hints
    got any clues
    just a little hint
    a tiny clue please
    drop us a hint
    help me with a word
    help me think of one
    help me find a word
    give me an example
    what's an example
    can you suggest a word
    tell me a word that fits
    what would fit
    name one for me
    give me the first letter
    what could it start with
    give me a nudge
    nudge me in the right direction
    point me the right way
    throw me a bone
    i'm stuck give me something
    my mind's blank help me out
    oh i can't think of any give me a clue
    can i get a lifeline
    give me an idea
    i need some inspiration
    can you give me a pointer
    prompt me
    feed me a word
    give {player} a hint
    {player} could use a clue
    don't tell me the answer just a hint
    um a small help for the word
    one more clue
    can i buy a vowel
    i've been staring at this for ages give me a clue
    my brain's empty can you suggest something
    i can't come up with anything help me out
    we can't think of a single one any tips
    she's struggling give her a hint
    he needs a little nudge
    they're stuck can they have a clue
    go easy on the kid and give a hint
    i don't know any words for this help
    i wouldn't say no to a clue
    nothing's coming can you start me off
    get me started
    give me a leg up
    give me a steer
    give me a push
    give us a teaser
    jog my memory with a clue
    whisper me one
    slip me a word
    lend me a word
    toss me an idea
    drop a clue
    spare a hint
    hint hint please
    hint me
    clue me in
    phone a friend
    can i use a joker
    what would you say here
    what's a word i could use
    do you know one that fits
    have you got a word for me
    any ideas for a word
    how does one begin
    what does it rhyme with
    is there a hint
    are hints allowed i need one
    could you narrow it down
    a sample answer please
    oh help me out with this word
  games: |
    which games are there
    what games do you have
    what games have you got
    what can we play
    list the games
    games
    game list please
    name the games
    tell us the games
    what are the games
    which games do you know
    what games can you host
    what's on offer
    what's available
    what's on the menu
    what is there to play
    what else is there
    what else have you got
    what other games are there
    any other games
    do you have more games
    are those all the games
    how many games do you have
    what are the three games
    what were the games called again
    read out the games
    run through the games for us
    show me the games
    what's the selection
    what can we choose from
    which ones can we pick
    so what have you got
    okay what's in your collection
    what kind of games do you do
    which games exist
    what plays do you have
    what's in the cupboard
    give us the lineup
    remind me which games there are
    oh what sort of things can we play
    i'd like to know what games you offer
    what's your repertoire
    we've never used you before what can you play
    before we decide tell us what there is
    my friends want to know which games you've got
    she's asking what games there are
    they haven't heard the choices yet
    i don't know what games you have
    i can't remember what the games were
    we didn't hear the list of games
    isn't there anything else to play
    don't you have other games
    is that the only game
    is there more than one game
    what games come with this
    what games are installed
    which games are included
    which games do you support
    what games do you run
    what's in your library
    what's in the catalogue
    what's the range
    what's on tonight
    what titles are there
    what entertainment do you offer
    what have you got up your sleeve
    what do you have in store
    what party games are there
    reel off the games
    rattle off the games
    go through the game choices
    overview of the games
    all games
    available games
    could you list what we can play
    okay what are the alternatives
    which three can we pick from
  describe: |
    what is {game}
    what's {game}
    what's {game} about
    what's {game} like
    what's {game} all about
    tell me about {game}
    tell us more about {game}
    describe {game}
    describe {game} please
    explain {game}
    how does {game} work
    how do you play {game}
    how does {game} go
    what do you do in {game}
    what happens in {game}
    what kind of game is {game}
    what sort of thing is {game}
    what are the rules of {game}
    what's the idea of {game}
    what's the deal with {game}
    what does {game} involve
    what on earth is {game}
    never heard of {game} what is it
    i don't know {game} what's that
    {game} what's that
    {game} how does that work
    oh what's {game} again
    remind me what {game} is
    give us a rundown of {game}
    sum up {game} for us
    more info on {game}
    can you say a bit about {game}
    before we pick what's {game}
    don't start it just tell me about {game}
    is {game} hard
    is {game} any fun
    is {game} the one with drawing
    do you need teams for {game}
    what means {game}
    and what about {game} how is it played
    what's the difference between {game} and {game}
    um how do you win {game}
    i'm curious what {game} is
    my friend mentioned {game} what is it exactly
    {game} sounds odd what do you actually do
    i've never come across {game} can you explain
    we don't know {game} so tell us about it
    she wants to know what {game} is
    he's asking how {game} works
    they've not heard of {game} what's it like
    i'm not picking yet but what's {game}
    i can't remember what {game} was
    i don't get what {game} is about
    none of us has tried {game} how does it go
    what's the gist of {game}
    what's the premise of {game}
    what's the concept behind {game}
    what's the story with {game}
    what's the point of {game}
    what's the goal in {game}
    what's involved in {game}
    what would we be doing in {game}
    what do we need for {game}
    what should we expect from {game}
    what exactly is {game}
    what the heck is {game}
    what's this {game} thing
    what do you mean by {game}
    which one is {game}
    {game} meaning what
    {game} what's that about then
    {game} is that a word game
    is {game} a team game
    is {game} like charades
    is {game} complicated
    is {game} suitable for children
    is there acting in {game}
    do you have to draw in {game}
    does {game} need a board
    how many can play {game}
    how is {game} played
    how's {game} work
    how does one play {game}
    summarise {game}
    outline {game}
    give me an overview of {game}
    {game} in a nutshell please
    details about {game}
    information on {game}
    enlighten us about {game}
    fill me in on {game}
    walk us through {game} first
    could you describe {game} before we choose
    can you explain what happens in {game}
    sell {game} to us what's it about
    okay say more about {game}
    i'd like to hear about {game}
    what's so good about {game}
  duration: |
    how long does it take
    how long do the games take
    how long is a game
    how long does {game} take
    how long is {game}
    how long does {game} last
    how long will {game} go on for
    how long does a game usually run
    what's the playing time
    what's the running time of {game}
    game length
    duration please
    what's the duration of {game}
    how many minutes is {game}
    how much time do we need
    how much time does {game} need
    how much time should we allow
    is {game} long
    is {game} quick
    is it a long game
    does {game} take ages
    will it take long
    will this take all night
    does {game} take an hour
    is {game} over quickly
    can we finish {game} in {number} minutes
    have we got time for {game}
    would {game} fit in before dinner
    so how long are they each
    how long is each one
    roughly how long would we be playing
    okay how long are we talking for {game}
    {game} how long is that
    how long it takes to play
    how long goes {game}
    oh is {game} a lengthy one
    is {game} longer than {game}
    what's the time commitment
    tell me how long they last
    about how long for a whole game
    will we be done with {game} by ten
    dinner's at eight so how long does {game} go
    i've got a train to catch how long is a game
    the kids need bed soon is {game} a long one
    she's asking how long it lasts
    they want to know how long {game} takes
    {game} doesn't take hours does it
    it's not a long game is it
    {game} isn't too lengthy is it
    we won't be here all night with {game} will we
    i don't know how long these take
    how long should we plan for
    how long should we set aside for {game}
    how much of the evening does {game} eat up
    how many hours is {game}
    how time consuming is {game}
    how lengthy are they
    how quick is {game}
    how fast can you get through {game}
    how long from start to finish
    how long does one playthrough take
    what's the average length
    what's the typical playtime
    estimated time for {game}
    playtime of {game}
    length of {game}
    does {game} drag on
    is {game} a five minute thing
    is {game} a whole evening job
    could we squeeze {game} into half an hour
    can {game} be done before the taxi comes
    is {number} minutes enough for {game}
    when would we be finished with {game}
    what are we looking at time wise
    okay ballpark how long is {game}
    how long do they each run
  recommend: |
    what do you recommend
    recommend a game
    recommend something please
    any recommendations
    what do you suggest
    suggest a game
    any suggestions
    what would you advise
    which game suits us
    which one is best
    what's the best game for us
    what should we play
    which would you go for
    what's good
    what's good for {number} people
    which game works with {number} players
    there's {number} of us what do you recommend
    we are {number} what fits
    what can {number} people play
    best one for a big group
    what works for just the two of us
    what's good for kids
    which is best for families
    what's good for beginners
    which is the easiest
    which is the most fun
    which is quickest
    what's the shortest game
    which one's the fastest to play
    something quick
    something short and easy
    we want something that doesn't take long
    got anything quick
    we only have {number} minutes what can we play
    oh what fits in half an hour
    something for a long evening
    help us choose a game
    so what's a good one to start with
    which one do people like most
    what is your advice for us
    okay what would suit this crowd
    anything for a small group
    we've got grandparents and kids here what would work
    we've had a few drinks what's a good one for that
    it's a hen night which one would you suggest
    we hardly know each other what's a good icebreaker
    the pizza's due soon so what's quick
    we're tired what needs the least thinking
    there are only {number} of us which is best
    we're {number} adults what would be fun
    what's ideal for {number}
    what's playable with {number}
    which one can {number} of us do
    anything that suits {number} players
    what goes well with a crowd
    what's right for a couple
    what would teenagers enjoy
    which would my nan like
    what's suitable for little ones
    {player} is new what's a good starter
    she hates drawing what would you suggest
    they want a laugh which is funniest
    we don't know which to pick any advice
    we can't choose what would you recommend
    we haven't got long what's best
    nothing too long what have you got
    nothing complicated what do you advise
    which isn't too hard
    which one doesn't take ages
    which takes the least time
    which is over soonest
    what's the briefest
    what's the simplest
    what's the liveliest
    what's most popular
    what's the crowd pleaser
    what's your top tip
    what's your recommendation
    what's our best bet
    what's worth playing
    what would you play in our place
    if you were us which one
    which do you reckon we'd like
    where should we start
    steer us towards a good one
    point us to something fun
    advise us
    propose something for us
    need a suggestion
    a quick filler game
    something snappy
    something light before bed
    something speedy please
    is there a short one
    got a good warm up
    okay which is the better fit for us
    what can we squeeze into {number} minutes
  adults: |
    adult mode
    adults mode please
    adults only
    grown ups only
    adult version
    adult cards
    the grown up cards
    we're all adults
    we're all grown ups here
    only adults here
    everyone's over eighteen
    eighteen plus
    no kids
    no kids here
    no children
    there are no children playing
    no minors around
    the kids are in bed
    the kids have gone
    the children left so anything goes
    anything goes
    no holds barred
    no limits
    no filter
    turn the filter off
    uncensored
    don't censor anything
    no need to keep it clean
    it doesn't have to be family friendly
    turn off kids mode
    we're not children
    not the kiddie words
    swearing is fine
    rude words are allowed
    make it spicy
    make it naughty
    give us the dirty ones
    bring on the rude stuff
    x rated
    after dark mode
    okay gloves off
    oh we can handle the cheeky ones
    mature content is fine
  family: |
    family mode
    family mode please
    family friendly
    make it family friendly
    family version
    family setting
    family cards
    keep it clean
    keep it decent
    keep it polite
    keep it tame
    keep it wholesome
    keep it pg
    keep it appropriate
    keep it respectable
    clean version
    clean words only
    nothing rude
    nothing dirty
    nothing naughty
    nothing smutty
    nothing offensive
    nothing too spicy
    no swearing
    no swear words
    no cursing
    no bad language
    no rude cards
    no adult stuff
    no innuendo
    leave out the dirty ones
    filter the rude words
    turn the filter on
    turn off adult mode
    safe for work
    suitable for all ages
    for the whole family
    grandma's here so keep it clean
    oh behave my parents are playing
    we're in polite company
    okay back to the family level
    mixed ages tonight
    don't be crude
  join: |
    {person} is joining
    {person} joins
    {person} is joining us
    {person} wants to join
    {person} wants to play
    {person} wants in
    {person} would like to play too
    {person} is playing too
    {person} is playing now as well
    {person} is in
    {person} is here
    {person} just arrived
    {person} has arrived deal her in
    {person} has just turned up
    {person} just walked in and wants a go
    {person} showed up add him
    {person} finally made it
    oh {person}'s here can she play
    look who's here it's {person} add them
    add {person}
    add {person} please
    add {person} to the game
    add a player {person}
    add another player called {person}
    new player {person}
    we have a new player {person}
    we've got one more {person}
    one more player her name is {person}
    there's a latecomer {person}
    deal {person} in
    count {person} in
    cut {person} in
    let {person} in
    let {person} play
    let {person} have a go too
    bring {person} in
    put {person} in
    include {person}
    sign {person} up
    register {person}
    pop {person} on the list
    squeeze {person} in
    slot {person} in
    make room for {person}
    give {person} a seat
    a seat for {person} please
    can {person} join
    can {person} play with us
    could {person} jump in
    is there room for {person}
    is it too late for {person} to join
    {person} is hopping in
    {person} is getting in on this
    {person} fancies a game
    we've talked {person} into playing
    {person} is done watching and wants to play
    my friend {person} is joining in
    please welcome {person} to the game
    hi i'm {person} can i join
    i'm {person} deal me in
    it's {person} i'd like to play too
    {person} and {person} are joining
    add {person} and {person}
    {person} and {person} just got here
    {person} joins next to {player}
    put {person} next to {player}
    {person} is sitting beside {player}
    add {person} after {player}
    {person} goes after {player}
    {person} comes in before {player}
    seat {person} between {player} and {player}
    {person} is on {player}'s team
    put {person} on team {player}
    {person} plays with {player}
    {person} will join {player}'s side
    okay {person} is in from the next round
    {person} makes also with us
    we are one more now {person}
    um {person} would like to take part
    can you add {person}
    please add {person} and {person}
    {person} has only just arrived
    {person} just came in
  kids: |
    kids mode
    kid mode please
    children's mode
    child mode
    junior version
    kids are playing
    children are playing
    we have kids playing
    we've got little ones
    there are children at the table
    we're playing with kids
    the kids are joining in
    the grandkids are playing
    the wee ones are playing
    we've got young players
    make it easy for the kids
    make it easier for children
    make it child friendly
    make it kid friendly
    easy words for the little ones
    simple words please
    easy mode
    make it easy
    use the kids' cards
    children's cards
    cards for kids
    something a six year old can do
    my daughter is only {number}
    {player} is only {number} make it easier
    he's just a child go simple
    it's too hard for the children
    the kids don't know these words
    no difficult words there are kids
    primary school level
    set it for children
    switch to the kids version
    oh keep it simple for the youngsters
    okay kiddie level
    we are with small childs
    suitable for young kids
    i'm only seven make it easy
    not the grown up words the easy ones
  leave: |
    {player} is leaving
    {player} leaves
    {player} has to go
    {player} has to leave
    {player} has got to run
    {player} must go now
    {player} needs to head off
    {player} is heading home
    {player} is going home
    {player} went home
    {player} has gone home
    {player} has left
    {player} left the game
    {player} is gone for good
    {player} is off
    {player} is off home
    {player} is off to bed
    {player} is going to bed
    it's bedtime for {player}
    {player} has to catch a train
    {player}'s taxi is here
    {player}'s lift has arrived so she's out
    {player} is being picked up
    {player} got called in to work
    {player} is out
    {player} is out for good
    {player} is out for the night
    {player} is done for tonight
    {player} is done playing
    {player} has had enough
    {player} quits
    {player} is quitting
    {player} drops out
    {player} is pulling out
    {player} is bowing out
    {player} withdraws
    {player} retires
    {player} is calling it a night
    {player} is bailing
    {player} has to bounce
    {player} dipped
    {player} rage quit
    {player} is shooting off
    {player} is away home
    {player} isn't playing any more
    {player} doesn't want to play any more
    {player} won't be back
    {player} isn't coming back
    {player} is not just on a break he's gone
    remove {player}
    remove {player} from the game
    take {player} out
    take {player} off the list please
    drop {player}
    delete {player}
    kick {player} out
    count {player} out
    cross {player} off
    sign {player} out
    deal {player} out for good
    we've lost {player} for the evening
    carry on without {player}
    we'll finish without {player}
    we're one down {player} left
    say goodbye to {player} she's leaving
    bye {player} take him out of the game
    oh {player} has to dash
    okay {player} is finished for today
    sorry {player} needs to get going
    i'm {player} and i have to go
    this is {player} i'm leaving
    {player} and {player} are leaving
    {player} and {player} have to go home
    {player} stops to play now
    {player} isn't feeling well and is going home
    um can you take {player} out
    remove {player} please
  new_game: |
    new game
    a new game please
    another game
    a different game
    different game
    other game
    something else
    something different
    let's play something else
    let's do something different
    let's try another game
    let's try one of the others
    can we play something else
    can we change games
    could we try a different one
    change the game
    change game
    switch games
    swap games
    let's switch to another game
    pick another game
    choose a new game
    let us pick a different game
    we want a different game
    we'd like to play something new
    i want to play another game
    time for a different game
    time for a change
    we fancy a change
    how about a different game
    what about playing something else
    back to the menu
    main menu
    menu
    go to the menu
    take us to the start menu
    home screen
    back to the game list
    return to game selection
    back to choosing games
    exit to the menu
    leave this game and pick another
    quit this one and play another
    end this game and show us the others
    stop this one we want a different one
    drop this game
    ditch this game for another
    scrap this and pick something else
    abandon this one let's choose again
    bin this game
    enough of this game
    we've had enough of this one what else
    we're bored of this game
    we're sick of this one
    we're tired of this game let's change
    this game's boring give us another
    this one isn't for us
    we don't like this game
    this game is getting old
    this is lame next game
    next game
    on to the next game
    move on to a different game
    not this game any more
    no more of this one
    anything but this game
    we're not stopping just changing games
    we still want to play but not this
    okay let's mix it up with another game
    oh let's have a go at something else
    um is there another one we could do instead
    we make now other game
    please another play
    put a different game on
    i'd rather play something else
  rematch: |
    rematch
    rematch please
    we want a rematch
    i demand a rematch
    let's have a rematch
    give us a rematch
    time for a rematch
    how about a rematch
    revenge
    i want revenge
    give me a chance to get even
    return match
    play again
    let's play again
    let's play it again
    play this again
    can we play again
    can we go again
    let's go again
    same again
    same game again
    same game
    the same one again
    same game same players
    same thing once more
    that one again
    one more game
    one more game of this
    another game of the same
    another go at this
    let's have another go
    let's have another crack at it
    one more of these
    let's do it all again
    do it over
    run it back
    let's run that back
    replay
    replay the game
    restart
    restart the game
    restart this game please
    start over
    start the game over
    start again
    start this one afresh
    start from scratch
    begin again
    from the beginning
    from the top
    back to square one
    reset the game
    reset the scores and go again
    wipe the scores and restart
    everyone back to zero
    clean slate same game
    best of three
    double or nothing
    that was a warm up now for real
    that was just practice start over
    we messed up let's restart
    not a different game this one again
    don't change the game just restart it
    oh that was fun let's do it again
    okay once more from the start
    we play one more time the same
    i can't end on a loss again
    again but with {person}
    rematch but with {person}
    same again but {person} plays too
    play again and add {person}
    restart with {person} in
    one more game with {person} this time
    rematch without {player}
    um could we start this game anew
  rename: |
    call {player} {person}
    call {player} {person} from now on
    please call {player} {person}
    rename {player} to {person}
    rename {player} as {person}
    change {player} to {person}
    change {player}'s name to {person}
    {player} is now {person}
    {player} is now called {person}
    {player} is to be called {person}
    {player} wants to be called {person}
    {player} would like to be {person}
    {player} prefers {person}
    {player} goes by {person}
    {player} should be {person}
    {player} becomes {person}
    {player}'s name is {person}
    {player}'s real name is {person}
    {player} is actually {person}
    {player}'s new name is {person}
    {player}'s nickname is {person} use that
    make {player} {person}
    switch {player}'s name to {person}
    update {player} to {person}
    correct {player} to {person}
    put {person} instead of {player}
    say {person} instead of {player}
    refer to {player} as {person}
    address {player} as {person}
    list {player} as {person}
    it's {person} not {player}
    not {player} it's {person}
    my name is {person} not {player}
    i'm not {player} i'm {person}
    stop calling me {player} i'm {person}
    don't call her {player} call her {person}
    you keep saying {player} but it's {person}
    you've got {player}'s name wrong it's {person}
    oh nobody says {player} we say {person}
    okay {player} shall be known as {person}
    can you call me {person}
    just call me {person}
    change my name to {person}
  returns: |
    {player} is back
    {player}'s back
    {player} is back now
    {player} is back in
    {player} is back in the game
    {player} is back at the table
    {player} has returned
    {player} came back
    {player} just got back
    {player} is here again
    {player} is with us again
    {player} is playing again
    {player} is in again
    {player} rejoins
    {player} is rejoining
    {player} wants back in
    {player} is ready again
    {player} can play again
    {player} is available again
    {player} is off the phone
    {player} is back from the loo
    {player} has finished her break
    {player} is done sitting out
    {player} isn't away any more
    {player} didn't leave after all
    {player} woke up and wants to carry on
    bring {player} back
    bring {player} back in please
    put {player} back in
    deal {player} back in
    count {player} in again
    let {player} back in
    add {player} back
    stop skipping {player}
    don't skip {player} any more
    unpause {player}
    reactivate {player}
    welcome back {player}
    we've got {player} back
    oh look {player}'s back
    okay {player} takes over again
    it's {player} i'm back
    {player} and {player} are back
  sit_out: |
    {player} sits out
    {player} is sitting out
    {player} is sitting this one out
    {player} will sit out a round
    skip {player}
    skip {player} for now
    skip {player} for a bit please
    skip {player}'s turn
    pass over {player}
    miss {player} out this round
    leave {player} out for a while
    go past {player} until she's back
    play on without {player} for a minute
    don't wait for {player} just skip him
    {player} is taking a break
    {player} needs a breather skip her
    {player} is away for a bit
    {player} is away from the table
    {player} stepped out
    {player} has popped out
    {player} nipped to the loo
    {player} is in the bathroom
    {player} is on the phone skip him
    {player} has to take a call
    {player} went for a smoke
    {player} is getting drinks go round her
    {player} is putting the kids to bed
    {player} is checking on dinner
    {player} will be right back
    {player} will be back later
    {player} is back in {number} minutes
    {player} is afk
    {player} is out for a round
    {player} is only watching this round
    {player} isn't leaving just resting
    bench {player} for now
    put {player} on hold
    pause {player}
    mark {player} as away
    keep {player}'s seat warm
    okay {player} misses a turn
    oh {player} is busy for a moment
    let the computer cover for {player} a while
    {player} and {player} are sitting out
    {player} is off to the loo
    {player} has gone to the toilet
    {player} is just nipping to the bathroom
    {player} needs the restroom
    {player} went to get a drink
    {player} is going for a smoke
    {player} is off to answer the door
  switch: |
    switch to {game}
    change to {game}
    swap to {game}
    go to {game}
    move on to {game}
    jump to {game}
    over to {game}
    let's switch to {game}
    let's play {game}
    let's play {game} now
    let's play {game} instead
    let's do {game} next
    let's try {game}
    let's go back to {game}
    now {game}
    {game} now
    {game} instead
    {game} next please
    time for {game}
    start {game}
    load {game}
    put {game} on
    fire up {game}
    bring on {game}
    can we play {game}
    can we do {game} instead
    could we change over to {game}
    how about {game} now
    what about a round of {game}
    we want {game}
    we'd rather play {game}
    i'd prefer {game}
    we fancy {game} now
    the kids want to play {game}
    everyone wants {game} instead
    enough of this let's do {game}
    forget this play {game}
    stop this and start {game}
    ditch this for {game}
    this is boring give us {game}
    no more {game} let's play {game}
    okay on to {game}
    oh let's have a go at {game}
    we change now to {game}
  talk_less: |
    talk less
    talk less please
    less talk
    less talking
    less chat
    less chatter
    less commentary
    less narration
    fewer words
    fewer comments
    say less
    you talk too much
    you're too chatty
    you're so wordy
    you do go on
    you're a bit long winded
    oh you never stop talking
    don't talk so much
    don't be so chatty
    don't comment on everything
    no need to announce everything
    you don't have to explain every time
    no more jokes
    cut the commentary
    cut the chit chat
    drop the small talk
    lose the banter
    keep it brief
    keep your comments short
    be brief
    be more concise
    shorter announcements
    short sentences from now on
    just the essentials
    just the facts
    only say what's needed
    stick to the basics
    brief mode
    minimal talking
    less yapping
    okay tone down the narration
    too much blah blah
    please not so many words
    you talk way too much
    you do go on a bit
    too much talking from you
  talk_more: |
    talk more
    talk more please
    more talk
    more chat
    more commentary
    more narration
    more detail
    more details please
    say more
    say a bit more
    tell us more as we go
    be chatty
    be more talkative
    be chattier
    be more entertaining
    be more lively
    chatty mode
    full commentary
    commentary on
    turn the narration back on
    bring back the banter
    bring the jokes back
    more jokes
    give us the full announcements
    longer explanations
    explain more as we play
    describe what's happening
    narrate everything
    keep us posted on everything
    commentate for us
    you don't say much
    you're too brief
    you're a bit terse
    don't be so curt
    not so short with us
    no need to keep it brief
    don't hold back on the comments
    you can talk more again
    oh we miss your chatter
    we like it when you talk
    okay ham it up
    more personality
    use more words
  tally: |
    who has won the most
    who's won the most tonight
    who won most games
    who has the most wins
    most wins
    tally
    the tally please
    what's the tally
    tonight's tally
    overall score
    what's the overall score
    overall standings
    total for the evening
    the evening's results
    results of all the games
    who's winning overall
    who's ahead overall
    who's leading across all games
    who's best tonight
    who's the champion of the night
    who's the overall winner
    who's king of the evening
    who's tonight's mvp
    how many games have i won
    how many wins do i have
    how many has {player} won
    how many games has everyone won
    has {player} won anything tonight
    have i won any yet
    who hasn't won yet
    win count
    count up the wins
    add up all the games
    what's the running total
    grand total
    how's the night gone so far
    sum up the evening
    okay leaderboard for the whole night
    so where do we stand in games
    what's the series score
    give us the medal table
    oh who's lost the most today
  winner: |
    who won
    who won that
    who won the last game
    who won last time
    who won the previous one
    who won just now
    who won in the end
    who won {game}
    who was the winner
    who's the winner
    winner please
    name the winner
    announce the winner again
    tell us who won
    remind me who won
    i missed who won
    sorry who won
    so who actually won
    did i win
    did we win
    did {player} win
    was it {player} who won
    which team won
    who came first
    who finished first
    who came out on top
    who took that one
    who took the last game
    who beat who
    who lost the last game
    who came last in that one
    what was the result
    what was the final result
    how did the last game end
    how did that one finish
    what was the outcome
    last game's result
    who got the win
    okay who was the champion of that game
    who has won before this game
    oh was it a draw
    who was victorious
confirm:
  yes: |
    yes
    yeah
    yep
    yup
    yah
    aye
    yes please
    yes yes
    oh yes
    yeah sure
    sure
    sure thing
    okay
    ok then
    okey dokey
    alright
    all right then
    right
    righto
    correct
    that's correct
    that's right
    that's it
    exactly
    precisely
    indeed
    quite so
    absolutely
    definitely
    certainly
    of course
    naturally
    obviously
    totally
    for sure
    by all means
    affirmative
    confirmed
    i confirm
    roger that
    uh huh
    mhm
    you bet
    you betcha
    you got it
    bingo
    spot on
    bang on
    dead right
    too right
    true
    agreed
    i agree
    we agree
    fine
    fine by me
    that's fine
    good
    very well
    sounds good
    sounds great
    sounds like a plan
    works for me
    suits me
    perfect
    great
    lovely
    brilliant
    grand
    that's grand
    cool
    sweet
    sweet as
    deal
    bet
    hell yeah
    heck yes
    yass
    yessir
    yes ma'am
    do it
    please do
    go ahead
    go for it
    go on then
    ah go on
    let's do it
    make it so
    why not
    sure why not
    don't see why not
    i don't mind if you do
    no problem
    no worries go ahead
    no objections
    no doubt
    can't say no to that
    i wouldn't say no
    no yeah
    no yeah do it
    nah yeah
    i guess so
    i suppose so
    i think so
    i reckon so
    might as well
    if you would
    that would be nice
    i'd love that
    we'd like that
    gladly
    with pleasure
    a hundred percent
    without question
    i'm sure
    yes i'm certain
    we're positive
    that's what i said
    that's what we want
    you heard right
    i said yes
    that's a yes
    thumbs up
    green light
    i'm in
    i'm down
    we're up for it
    um yeah okay
    well yes
    it is
    we do
    we are
    yes is correct
    defo
    yes that's exactly what i meant
    yeah we talked it over and we want to
    sure it's getting late anyway
    go ahead nobody minds
    do it before i change my mind
    i think that's for the best
    that seems sensible
    that makes sense
    that's the idea
    that's the plan
    sounds about right
    you understood me
    you read my mind
    you're not wrong
    that isn't a bad idea
    not a bad shout
    good shout
    good call
    good thinking
    i wouldn't mind
    we don't mind at all
    i'm not against it
    nobody's against it
    i don't disagree
    can't hurt
    no reason not to
    nothing against that
    i've no problem with that
    no doubt about it
    no need to ask just do it
    don't hesitate
    why wouldn't we
    what are you waiting for do it
    do you even need to ask
    is the pope catholic
    i thought you'd never ask
    she says yes
    he's nodding
    they all want to
    {player} says go ahead
    everyone's in favour
    we're all for it
    we're on board
    i'm game
    we're keen
    we'd be delighted
    be my guest
    feel free
    knock yourself out
    go right ahead
    granted
    permission granted
    agreed then
    affirmed
    positive
    most certainly
    undoubtedly
    indubitably
    surely
    yup yup
    yeppers
    yea
    ya
    yeh
    aye aye
    alrighty
    rightio
    okie
    kay
    ten four
    amen
    damn straight
    hundred per cent
    for real
    super
    splendid
    excellent
    awesome
    ideal
    wonderful
    so be it
    if we must
    oh go on why not
    yes and be quick about it
    i really do mean it
    yes we're quite sure thank you
    i'd appreciate that
    that is true
    true enough
    that would be accurate
    you're right
    you are right there
    that's not untrue
    it isn't false
    can't deny it
    you're not mistaken
    i confirm it
    that's a fact
    i agree with that
    the answer is yes
    i'd have to say yes
    not wrong
    she's not wrong there
    that is not wrong at all
    that isn't incorrect
  no: |
    no
    nope
    nah
    naw
    nay
    no no
    no no no
    oh no
    no thanks
    no thank you
    no ta
    no way
    no chance
    not a chance
    never
    negative
    uh uh
    nuh uh
    not at all
    not really
    not now
    not yet
    not today
    not this time
    not quite
    not exactly
    absolutely not
    definitely not
    certainly not
    of course not
    obviously not
    surely not
    god no
    hell no
    heck no
    heavens no
    goodness no
    by no means
    under no circumstances
    out of the question
    no way jose
    not on your life
    not in a million years
    don't
    don't do that
    please don't
    don't you dare
    do not
    don't bother
    no need
    that's not necessary
    that won't be needed
    i'd rather not
    we'd rather not
    better not
    let's not
    best not
    i'd prefer not to
    i don't think so
    i don't want that
    we don't want to
    i don't reckon so
    i'm afraid not
    sadly not
    unfortunately no
    sorry no
    wrong
    that's wrong
    incorrect
    that's not right
    that's not correct
    that's not it
    false
    not true
    you misheard
    you got it wrong
    that's not what i said
    i never said that
    i didn't mean that
    nobody asked for that
    we weren't talking to you
    cancel
    cancel that
    forget it
    forget about it
    never mind
    leave it
    leave it as it is
    drop it
    scrap that
    i changed my mind
    on second thoughts no
    actually no
    um no
    well no
    yeah no
    yeah nah
    okay no
    hard pass
    i'll pass
    we'll pass on that
    no we're good
    nah you're alright
    ah no you're grand
    thanks but no thanks
    maybe another time
    some other time
    not for me
    not interested
    not keen
    i disagree
    i decline
    denied
    thumbs down
    that's a no
    it's a no from me
    i said no
    the answer is no
    bad idea
    as if
    nah bro
    nah mate
    it isn't
    we don't
    we're not
    no is not correct
    not okay
    the opposite
    anything but that
    count us out
    no i was talking to my sister
    nah we were only messing about
    no that's the last thing we want
    don't we're in the middle of something
    please no i'm finally winning
    no you've got the wrong end of the stick
    that isn't what we asked for
    that wasn't the idea
    that's not the plan
    that's not what we want
    you misunderstood
    you're mistaken
    you're way off
    that was a misunderstanding
    it was a slip of the tongue
    i was only kidding
    i wasn't serious
    ignore that
    disregard it
    abort
    belay that
    hold off on that
    i wouldn't
    i wouldn't do that
    i wouldn't like that
    we wouldn't want that
    we shouldn't
    you mustn't
    we won't
    i'm not in favour
    i'm not up for that
    we're not on board
    i'm not happy with that
    that isn't okay
    that's not fine
    that's not a good idea
    it doesn't sound good
    that doesn't work for me
    doesn't suit us
    i don't agree
    i can't agree to that
    i don't fancy it
    don't feel like it
    we're opposed
    everyone's against it
    nobody wants that
    she says no
    he's shaking his head
    they don't want to
    {player} would rather not
    why would we
    why on earth would i want that
    are you mad
    are you kidding no
    what no
    whoa no
    good lord no
    lord no
    nooo
    nope nope
    nopes
    no siree
    no sir
    negatory
    nix that
    no can do
    no dice
    no deal
    no go
    fat chance
    hardly
    far from it
    on the contrary
    not remotely
    not in the slightest
    not likely
    not happening
    never ever
    perish the thought
    declined
    i refuse
    terrible idea
    rather you didn't
    keep things as they are
    let it be
    there's no call for that
    sure as hell not
    yes i mean no
    okay actually don't
    that is untrue
    totally false
    definitely false
    that would be inaccurate
    you're wrong
    you are wrong there
    that's not true
    it isn't so
    for sure not
    certainly wrong
    i disagree with that
    i'd have to say no
    that's incorrect
    that's a lie
paused:
  resume: |
    let's go
    ready
    we're ready
    okay ready
    go
    start
    start again
    all set
    good to go
    okay go ahead
    right then
    here we go
    off we go
    let's play
    play
    i'm back
    i'm here
    we're all here
    {player} is back
    done
    finished
    all good now
    alright we're set
    hit it
    let's roll
    you can go now
    ready when you are
    fire away
    next
    right we've all got drinks
    the door's sorted
    that was the neighbour all done
    baby's asleep again
    okay phone call's over
    i'm back from the loo
    she's back now
    he's sat down again
    they're all here again
    everybody's seated
    we've got everyone
    full table again
    spill's cleaned up
    plates are cleared
    kettle's done we're good
    found it we can go
    all sorted
    coast is clear
    we're good now
    we're good to go again
    we're fine now
    i'm all yours
    we're listening
    you have our attention
    fed and watered
    refreshed and ready
    ready now
    ready for more
    ready to roll
    okay now
    now you can
    go ahead then
    away we go
    let's get going then
    let's crack on
    shall we
    can we go now
    fire it back up
    light it again
    action please
    wakey wakey
    wake up
    hello we're here again
    nobody's missing now
    we aren't busy any more
    i don't need any longer
    that didn't take long let's go
    sorry that took a while we're set
question:
  unsure: |
    i don't know
    don't know
    dunno
    i dunno
    no idea
    no clue
    not a clue
    haven't a clue
    haven't the foggiest
    i haven't the faintest
    not sure
    i'm not sure
    we're not sure
    not really sure
    i'm not certain
    unsure
    maybe
    perhaps
    possibly
    maybe maybe not
    could be
    might be
    yes and no
    it depends
    depends really
    hard to say
    tough call
    that's a tricky one
    good question
    who knows
    god knows
    beats me
    search me
    you've got me there
    your guess is as good as mine
    i can't decide
    we can't decide
    can't make up my mind
    we can't agree
    we're split
    i'm torn
    i'm on the fence
    i'm in two minds
    fifty fifty
    could go either way
    undecided
    i couldn't say
    i can't tell
    i wouldn't know
    how should i know
    don't ask me
    ask somebody else
    ask {player}
    ask the others
    let someone else decide
    i'll leave that to {player}
    not my call
    don't make me choose
    why are you asking me
    let me think
    um let me think about it
    i need to think
    still thinking
    we haven't decided
    hmm i wonder
    oh i really don't know
    well sort of
    kind of
    i have no opinion
    i am not knowing
    difficult to tell
    the jury's out
    no strong feelings either way
    honestly no idea
    i wasn't really listening so i couldn't tell you
    half of us want to and half don't
    i can see it both ways
    part of me says yes and part says no
    i keep going back and forth
    we're still arguing about it
    she isn't sure
    he can't decide
    they don't know either
    {player} hasn't made up her mind
    nobody here knows
    none of us is sure
    i'm not the one to ask
    i'm no expert ask someone else
    {player} would know better than me
    better check with {player}
    put it to the others
    what do the rest of you think
    what do you reckon
    should we i don't know
    do i have to decide
    can i think about it
    come back to me
    i'm not qualified to judge
    i don't want to be the one who decides
    i can't say either way
    i wouldn't like to say
    i'm not convinced either way
    i'm not saying yes or no
    neither yes nor no
    it's a toss up
    it's a coin flip
    it's a grey area
    debatable
    arguably
    uncertain
    unclear
    doubtful but who knows
    i'm conflicted
    i'm dithering
    i'm stumped
    mixed feelings
    meh
    ish
    mebbe
    idk
    no earthly idea
    goodness knows
    heaven knows
    anyone's guess
    haven't got a scooby
    not the slightest idea
    remains to be seen
    ooh that's a hard one
    your call not mine i've no clue
    i really do not know
    i do not know either
    honestly i don't know that one
    i don't know what to answer
    i don't know what to tell you
    i don't have a clue
    i do not have any idea
    i have no idea sorry
    i've no way of knowing
    i don't have an opinion
    i don't have the answer
    no answer from me yet
    i can't give an answer
    i can't say yes and i can't say no
    i cannot tell you
    i can't answer it
    i'm unable to say
    i am not certain
    i'm not confident either way
    i am not positive about it
    i don't know enough about it
    i lack the knowledge
    i haven't enough information
    i don't remember
    i can't recall
    maybe it is maybe it isn't
    maybe so
    it might or it might not
    could be true could be wrong
    either could be right
    it may be
    my answer is maybe
    it might be right it might be wrong
    might be yes might be no
