# Model-written. One sentence a line; {kind} stands for a mention.
saved:
  yes: |
    yes
    yes please
    yeah carry on
    carry on with it
    continue
    continue the old one
    resume it
    let's finish it
    pick up where we left off
    load the saved game
    sure keep going
    go back to that one
    we want to finish that game
    okay bring it back
    restore it
    the old one
    don't throw it away
    no need to start over
    not a new one carry on
    yep i was winning
    oh good you saved it
    from where we stopped
    let's see it through
    keep it
    of course
    may as well play it out
    we were so close to the end let's finish
    i want to see who wins that one
    we only stopped for dinner so go on with it
    the battery died so yes carry on
    {player} was ahead and wants to continue
    she'd like to finish it
    they want the old game back
    we weren't done with it
    we haven't finished so yes
    i wouldn't mind finishing
    it'd be a shame to lose it
    don't delete it
    don't wipe our scores
    let's not start again
    we don't want a new one
    no don't restart
    no reason to bin it
    unfinished business
    reload it
    reopen it
    recover the game
    retrieve it
    revive it
    pick it up
    take it up again
    get back into it
    jump back in
    crack on with it
    complete it
    finish what we started
    the saved one
    the previous game
    last night's game
    that one yes
    same game same scores
    can we still continue it
    is it still there great
    aye go on
    we shall
    okay let's wrap that one up
  no: |
    no
    no thanks
    nah
    new game
    a new one please
    start fresh
    start over
    start from scratch
    forget it
    forget that game
    scrap it
    delete it
    bin it
    throw it away
    ditch the old one
    don't continue
    we don't want to carry on
    let's play something new
    oh that was ages ago leave it
    clean slate
    different people tonight
    not that one
    no need to finish it
    okay begin again
    yeah no new game
    discard that
    half of those people have gone home so no
    i was losing so let's start a new one
    nobody remembers where we were
    that was the kids' game get rid of it
    that was only a test
    it isn't ours
    we're not the same group
    she wants a fresh game
    they'd rather begin again
    {player} wants to start anew
    i don't care about that one
    we don't need it any more
    i wouldn't bother with it
    it's not worth finishing
    let's not go back to it
    don't load it
    don't resume
    don't keep it
    no point carrying on
    we're done with that one
    we're over it
    abandon it
    erase it
    wipe it
    trash it
    chuck it
    dump it
    clear it
    overwrite it
    reset
    from zero
    brand new game
    a fresh one
    blank slate
    can we start a new one instead
    could you get rid of it
    rather not
    yes delete it
    okay new one then
game:
  game: |
    {game}
    {game} please
    let's play {game}
    we'll play {game}
    we want {game}
    i want to play {game}
    we'd like {game}
    we'll take {game}
    we'll go with {game}
    let's do {game}
    let's go for {game}
    let's try {game}
    let's have a go at {game}
    give us {game}
    give {game} a whirl
    start {game}
    launch {game}
    open {game}
    load up {game}
    fire up {game}
    put on {game}
    set up {game}
    bring on {game}
    how about {game}
    what about {game}
    can we play {game}
    could we have {game}
    shall we do {game}
    why not {game}
    i vote {game}
    my vote's for {game}
    we pick {game}
    we choose {game}
    we've settled on {game}
    it's got to be {game}
    {game} obviously
    {game} it is
    {game} sounds fun
    {game} sounds good to us
    oh {game} definitely
    i fancy {game}
    we're in the mood for {game}
    i feel like {game}
    we're up for {game}
    keen for {game}
    i'm down for {game}
    the kids want {game}
    everybody wants {game}
    a round of {game}
    a quick game of {game}
    time for {game}
    okay {game} then
    um {game} i think
    {game} first
    we'll kick off with {game}
    {game} again
    i wanna do {game}
    we would like to make {game}
    i'd love a game of {game}
    i reckon {game}
    not {game} but {game}
    no the other one {game}
    we know {game} let's do that
    never tried {game} so let's play it
    {game} for {number}
    {game} with {number} players
    {game} for {number} people please
    we're {number} and we want {game}
    there are {number} of us let's play {game}
    {number} players {game}
    start {game} for the {number} of us
    {game} and there's {number} of us
    let's play {game} with {number} teams
    go on then {game}
    run {game}
    we've only got a bit of time so {game}
    it's {player}'s birthday and she wants {game}
    we loved {game} last time so that one
    everyone's shouting for {game}
    the vote went to {game}
    we've agreed on {game}
    they're all asking for {game}
    he's dying to play {game}
    she's picked {game}
    {player} fancies {game}
    i've been looking forward to {game} all week
    i wouldn't mind {game}
    can't go wrong with {game}
    nothing beats {game} let's play it
    we don't want {game} we want {game}
    no need to explain just start {game}
    let's warm up with {game}
    let's get stuck into {game}
    let's have a crack at {game}
    let's give {game} a shot
    let's bash out {game}
    crack open {game}
    break out {game}
    boot up {game}
    cue up {game}
    stick {game} on
    hit us with {game}
    deal us in for {game}
    host {game} for us
    we're going with {game}
    we're feeling {game}
    we opt for {game}
    tonight it's {game}
    {game} gets my vote
    {game} would be lovely
    {game} all the way
    {game} for starters
    may we try {game}
    any chance of {game}
    is it okay if we play {game}
    {number} of us for {game}
    {game} with the {number} of us please
    we've got {number} people and we'd like {game}
  any: |
    you pick
    you choose
    you decide
    your choice
    your call
    up to you
    it's up to you
    surprise us
    surprise me
    anything
    any
    any of them
    any game will do
    anything's fine
    whatever
    whatever you like
    whichever
    whichever you want
    we don't mind
    i don't care
    we're easy
    not fussed
    not bothered
    no preference
    doesn't matter
    it's all the same to us
    dealer's choice
    random
    pick one at random
    lucky dip
    roll a die for it
    flip a coin
    just pick one
    oh just start something
    choose for us please
    we can't decide you do it
    we'll leave it to you
    we trust you
    play your favourite
    okay hit us with anything
    we're up for anything
    for us is equal
    don't ask us just choose
    we'll be arguing all night so you choose
    we don't know any of them so just pick
    i've made enough decisions today you do it
    they all sound fun go with any
    we like them all
    nobody here minds
    she doesn't care which
    they're happy with anything
    {player} says you should pick
    i'm not picky
    we're not choosy
    we aren't fussy
    i wouldn't mind any of them
    it makes no difference
    makes no odds
    i couldn't care less which
    don't make us choose
    we have no favourite
    you're the boss
    you're the host you decide
    host's choice
    chef's choice
    take your pick
    have it your way
    as you wish
    go with your gut
    make the decision for us
    leave it to chance
    let fate decide
    luck of the draw
    pot luck
    spin the wheel
    draw one from a hat
    randomise it
    wild card
    mystery game
    any old game
    either one
    whatever's first
    whatever you fancy
    whatever comes
    can you pick one
    why don't you decide
    okay we're in your hands
    we're open to anything
  language: |
    {language}
    {language} please
    in {language}
    speak {language}
    switch to {language}
    change to {language}
    change the language to {language}
    set language {language}
    can you speak {language}
    do you speak {language}
    do you know {language}
    talk to us in {language}
    let's play in {language}
    can we do this in {language}
    we'd prefer {language}
    we'd rather have {language}
    {language} would be better
    {language} is easier for us
    we speak {language}
    we only understand {language}
    grandma only speaks {language}
    our guests need {language}
    use {language}
    go over to {language}
    back to {language}
    carry on in {language}
    continue in {language} please
    from now on {language}
    okay {language} from here
    put it in {language}
    is there a {language} version
    {language} version
    {language} mode
    have you got it in {language}
    not {language} but {language}
    my {language} is better
    oh could you do {language} instead
    run the evening in {language}
    say everything in {language}
    is possible in {language}
    we want to practise our {language}
    flip to {language}
    my parents are visiting and they need {language}
    half the table doesn't follow so {language} please
    the kids are learning {language} so use that
    she only understands {language}
    he'd be happier in {language}
    they're more comfortable with {language}
    {player} is a native {language} speaker can you switch
    i don't understand you speak {language}
    we aren't good at {language} try {language}
    don't speak {language} speak {language}
    i wouldn't mind {language}
    {language} is our mother tongue
    {language} is my first language
    we're an {language} speaking group
    translate to {language}
    translate everything into {language}
    swap to {language}
    move to {language}
    revert to {language}
    turn on {language}
    select {language}
    language {language}
    set it to {language}
    make it {language}
    answer in {language}
    host in {language}
    read the cards in {language}
    give us the {language} edition
    can we have {language}
    could you talk {language}
    any chance of {language}
    how about {language}
    is {language} available
    does this come in {language}
    how do i get {language}
    okay let's try {language} tonight
players:
  names: |
    {person}
    {person} and {person}
    {person} {person} and {person}
    {person} {person} {person} {person}
    {person} {person} {person} and {person}
    {person} {person} {person} {person} {person} and {person}
    i'm {person}
    i am {person}
    it's {person}
    my name is {person}
    my name's {person}
    the name's {person}
    call me {person}
    they call me {person}
    you can call me {person}
    i go by {person}
    {person} here
    this is {person}
    hi i'm {person}
    hello it's {person} and {person}
    we're {person} and {person}
    we are {person} {person} and {person}
    our names are {person} and {person}
    me and {person}
    {person} and me
    myself {person} and {person}
    i'm {person} and this is {person}
    i'm {person} and that's {person} and {person}
    there's {person} and {person}
    we've got {person} {person} and {person}
    we have {person}
    so we have {person} and {person} tonight
    the players are {person} {person} and {person}
    playing today are {person} and {person}
    it'll be {person} and {person}
    just {person} and {person}
    only me {person}
    {person} is playing
    {person} and {person} are playing
    {person} is playing too
    {person} as well
    {person} too
    also {person}
    and {person}
    oh and {person}
    plus {person}
    then there's {person}
    add {person}
    add {person} please
    put {person} down
    put me down as {person}
    write down {person}
    stick {person} on the list
    sign up {person}
    count {person} in
    include {person}
    you forgot {person}
    you missed {person}
    you left out {person}
    don't forget {person}
    what about {person}
    {person} is missing
    {person} wants to play
    {person} isn't on the list yet
    yes {person}
    yeah one more {person}
    last one is {person}
    and finally {person}
    my wife {person}
    my friend {person} and her brother {person}
    our kids {person} and {person}
    grandma {person}
    next to me is {person}
    going round the table {person} {person} {person}
    {person} against {person}
    {person} versus {person}
    {person} and {person} against {person} and {person}
    {person} with {person} and {person} with {person}
    first team {person} and {person} second team {person} and {person}
    {person} and {person} are one team
    um {person} {person} and uh {person}
    myself {person}
    i am called {person}
    {number} of us {person} {person} and {person}
    we've got {person} on the sofa and {person} by the window
    i'm {person} and i'm going to win
    {person} here and my husband {person} is getting drinks
    it's me {person} with my flatmates {person} and {person}
    tonight it's {person} {person} and little {person}
    the birthday girl {person} and her mates {person} and {person}
    from left to right {person} {person} and {person}
    clockwise it goes {person} {person} {person} and {person}
    my son {person} would like a go
    my colleague {person} is joining
    her name is {person}
    his name is {person}
    she's {person} and he's {person}
    they're called {person} and {person}
    the tall one is {person}
    that's {person} over there
    this here is {person}
    meet {person}
    people call me {person}
    everyone knows me as {person}
    {person} speaking
    {person} reporting for duty
    {person} is up for it
    {person} makes three
    {person} is also here
    {person} will play after all
    {person} says she's playing
    {person} hasn't been added
    you haven't got {person}
    you didn't say {person}
    you skipped {person}
    we can't leave out {person}
    let's not forget {person}
    can {person} play too
    could you add {person} and {person}
    pop {person} on there
    jot down {person}
    chuck {person} in
    enter {person}
    last but not least {person}
    as well as {person}
    along with {person}
    uncle {person} and auntie {person}
    {person} and {person} take on {person} and {person}
    {person} is paired with {person}
    okay so {person} then {person} then {person}
    {person} and {person} against {person} and {person} against {person} and {person}
    me and {person} against {person} and {person}
    it's me {person} {person} and {person}
    {person} and me versus {person} and {person}
    there's another {person}
    i'm {person} too
    i'm also called {person}
    we have a second {person}
    that's spelled {person}
    it's just {person}
  count: |
    {number}
    {number} players
    {number} people
    {number} of us
    we're {number}
    we are {number}
    we are {number} persons
    there are {number} of us
    there's {number} of us
    just {number}
    only {number}
    just the {number} of us
    {number} in total
    {number} altogether
    {number} all up
    {number} including me
    {number} counting me
    me and {number} others
    me plus {number} friends
    {number} adults and {number} kids
    {number} grown ups and {number} children
    {number} boys and {number} girls
    {number} couples
    {number} teams
    {number} teams of {number}
    a group of {number}
    party of {number}
    table for {number}
    we'll be {number}
    it's {number} tonight
    {number} are playing
    we've got {number} players
    make it {number} players
    set it up for {number}
    um {number} i think
    let me count {number}
    okay {number} please
    about {number}
    no names just {number} players
    never mind names we're {number}
    i count {number} heads
    actually we're {number}
    {number} player game
    one cancelled so we're down to {number}
    with the neighbours that makes {number}
    there'll be {number} once she sits down
    if grandma plays we're {number}
    counting the kids it's {number}
    not counting the baby {number}
    we aren't {number} we're {number}
    i can't be bothered with names we're {number}
    don't worry about names there's {number}
    {number} of us round the table
    {number} are in
    {number} want to play
    {number} contestants
    {number} participants
    {number} bodies
    {number} folks
    {number} mates
    {number} guys
    {number} ladies and {number} gents
    {number} parents and {number} teenagers
    {number} pairs
    {number} all told
    {number} in all
    a total of {number}
    a grand total of {number}
    a family of {number}
    a gang of {number}
    headcount is {number}
    we number {number}
    we come to {number}
    i make it {number}
    looks like {number}
    should be {number}
    there are {number} playing tonight
    my wife and i plus {number}
    can you do {number} players
    could we have seats for {number}
    deal for {number}
    okay put down {number} people
    we're {number} couples
    {number} of us in all
    {number} sadly
  done: |
    done
    that's all
    that's it
    that's everyone
    that's everybody
    that's all of us
    that's the lot
    that's us
    that's your lot
    that's the whole gang
    that's the crew
    that's the full list
    no
    nope
    nah
    no that's it
    no that's everyone thanks
    nobody else
    no one else
    no more
    no more players
    no others
    nobody
    there isn't anyone else
    there's no one left
    nobody's missing
    you haven't missed anyone
    you didn't forget anybody
    just us
    only us
    just those
    just the ones you said
    it's only us tonight
    we're complete
    we are complete now
    list complete
    all here
    we're all here
    all present
    all present and correct
    everyone's accounted for
    everybody's in
    you've got everyone
    you got us all
    you have them all
    full house
    the table's full
    finished
    we're finished with names
    end of list
    close the list
    enough players
    that'll do
    that will be all
    that should be it
    i think that's all
    um no i don't think so
    okay that's everyone
    yes that's all
    yeah that's everybody
    yep you've got it
    correct that's us
    perfect let's start
    we can start
    let's go
    ready
    we're good
    all good
    all set
    good to go
    sorted
    move on
    not that i know of
    no one else is coming
    the rest are only watching
    oh no more thank you
    those are all
    the others couldn't make it so that's all
    my husband's only watching so that's everyone
    unless the dog counts that's it
    you've named everyone at the table
    everyone who wants to play is on there
    the rest have gone to bed
    they're not playing so we're complete
    she was the last one
    he's the last
    {player} was the last
    i can't see anyone else
    i don't think we've missed anyone
    we aren't expecting anybody
    we haven't got any more
    there aren't any others
    nobody else wants to
    no one's been left out
    not a soul more
    none left
    no further players
    no more names
    nothing to add
    don't add anyone
    no need for more
    we're all in
    we're all on there
    we're full
    we're at capacity
    that's the whole family
    that's the entire group
    that's the squad
    that's the team
    that's the bunch
    that's the line up
    that's about it
    that covers it
    that completes it
    that does it
    that's plenty
    the list is right
    the list looks good
    you've got the lot
    lock it in
    roster's complete
    just the people you mentioned
    isn't that enough
    can we start with those
    okay on with the game
    yes nobody's missing
    no you have us all
  more: |
    yes
    yeah
    yep
    yes there's more
    there are more
    more
    one more
    a few more
    a couple more
    yes one more person
    there's another one
    another player
    somebody else too
    we're not done
    not finished yet
    that's not everyone
    that's not all
    no that's not all of us
    wait there's more
    hang on one more
    you're missing someone
    someone's missing
    you forgot somebody
    you forgot me
    what about me
    me too
    and me
    i'm playing as well
    oh i'm not on the list
    we've got others
    more to come
    still some left
    add another please
    i want to add a player
    i haven't finished
    don't start yet there are others
    keep the list open
    there's still one to go
    yes a few of us haven't said
    okay next name
    plenty more
    not everybody has said their name
    we have still more people
    hold on my brother hasn't said his name
    there's two more in the kitchen
    a couple of others are just sitting down
    you've only got half of us
    we're more than that
    there's more of us than that
    that isn't the whole group
    that's not the full list
    the list isn't complete
    we aren't all on there
    we haven't all spoken
    i don't think that's everybody
    i wasn't counted
    you didn't get me
    you left me out
    you skipped someone
    you're one short
    she wants to play too
    he's in as well
    they're playing too
    my wife's not on it
    the kids want in
    don't forget the children
    don't close the list
    let's not start without the others
    can i join
    can we add somebody
    is there room for another
    a few extra
    several more
    loads more
    another two
    one extra
    additional players
    somebody's been missed
    yes indeed there is
    yup a latecomer
    aye one other
    okay there's still people
    me
    just me
    me as well
    yes and me
    i'm in too
  again: |
    start again
    start over
    start the list again
    do the names again
    redo the names
    redo the list
    reset the list
    reset the players
    clear the list
    clear all the names
    wipe the list
    erase them all
    delete everyone
    remove all of them
    scrap the list
    scrap that and start over
    forget those names
    forget all that
    that's all wrong
    all wrong
    no no that's completely wrong
    those names are wrong
    none of those are right
    you got everyone wrong
    you've mangled all our names
    that's a mess begin again
    oh what a muddle try again
    from the top
    from scratch please
    from the beginning
    let's try that again
    let us say them again
    we'll give you the names once more
    new list
    fresh list
    empty the list
    bin the lot
    okay take two
    nobody here is called any of that
    everything is false again please
    can we reenter the names
    you butchered every name
    we were all talking at once so start the names over
    you picked up the telly so wipe that list
    that's total gibberish do it again
    not one of those is us
    you haven't got a single name right
    those aren't our names
    that isn't us at all
    i don't recognise any of those
    who are these people start over
    they're all muddled
    it's all jumbled up
    you made a hash of that
    you've garbled the lot
    that list is nonsense
    that's a complete shambles
    we messed it up let's redo it
    the kids gave silly names clear them
    she wants to redo the list
    don't keep any of those
    i wouldn't keep that list
    chuck the whole list
    ditch all the names
    trash the list
    dump them all
    take everybody off
    cross them all out
    blank the list
    begin the names afresh
    restart the roll call
    one more try with the names
    can we do the names over
    could you forget everyone
    okay we'll go round again one by one
  remove: |
    remove {player}
    delete {player}
    drop {player}
    take {player} off
    take {player} off the list
    take {player} out
    cross {player} off
    cross out {player}
    scratch {player}
    strike {player}
    get rid of {player}
    kick {player}
    lose {player}
    leave {player} out
    count {player} out
    forget {player}
    without {player}
    not {player}
    no {player}
    minus {player}
    {player} isn't playing
    {player} is not playing
    {player} doesn't want to play
    {player} won't be joining
    {player} is only watching
    {player} is just spectating
    {player} is out
    {player} has dropped out
    {player} changed her mind
    {player} isn't here
    {player} went home
    {player} can't make it
    there's no {player}
    there is nobody called {player}
    we don't have a {player}
    who's {player} we have no {player}
    {player} is the dog
    oh {player} isn't a player
    you've got {player} twice
    {player} shouldn't be on there
    please erase {player}
    actually {player} is sitting this out
    i never said {player}
    {player} has to drive home so take her off
    {player} is cooking and won't play
    {player} fell asleep so leave him out
    {player} is too young for this
    {player} is the cat not a player
    {player} is just keeping score
    {player} would rather watch
    {player} doesn't fancy it
    {player} can't be bothered
    {player} isn't coming
    {player} isn't joining in
    {player} isn't one of us
    {player} never turned up
    {player} cancelled
    {player} bailed
    {player} backed out
    {player} pulled out
    {player} opted out
    {player} chickened out
    {player} was a mistake
    {player} was only a joke
    we don't need {player}
    we're playing without {player}
    i didn't mean to add {player}
    i don't know any {player}
    don't include {player}
    don't count {player}
    she says to take {player} off
    exclude {player}
    omit {player}
    axe {player}
    ditch {player}
    cut {player}
    boot {player}
    unlist {player}
    withdraw {player}
    wipe {player} from the list
    can you take {player} away
    why is {player} on there remove him
    okay everyone but {player}
    we'll play without {player}
    do it without {player}
    {player} and {player} aren't playing
    take {player} and {player} off
    you can take {player} out
    {player} can go
  rename: |
    it's {person} not {player}
    no it's {person} not {player}
    not {player} {person}
    not {player} but {person}
    {person} not {player}
    my name is {person} not {player}
    i'm {person} not {player}
    i said {person} not {player}
    i'm not {player} i'm {person}
    it isn't {player} it's {person}
    {player} should be {person}
    {player} is actually {person}
    {player} is really called {person}
    {player} is wrong it's {person}
    change {player} to {person}
    rename {player} to {person}
    correct {player} to {person}
    replace {player} with {person}
    make {player} {person}
    fix {player} it should say {person}
    swap the name {player} for {person}
    instead of {player} put {person}
    {person} instead of {player} please
    you misheard it's {person}
    you heard {player} but it's {person}
    you got my name wrong it's {person}
    you got her name wrong she's {person}
    his name's {person} not {player}
    she's called {person} not {player}
    that's {person} actually
    no no i said {person}
    it's pronounced {person}
    it's spelled {person}
    the last one should be {person}
    the first name is {person} not {player}
    oh by {player} i meant {person}
    {player} goes by {person}
    {player} prefers {person}
    call {player} {person}
    who's {player} i said {person}
    close but it's {person}
    sorry the right name is {person}
    there's no {player} it's {person}
    nearly but my name's actually {person}
    everyone gets it wrong it's {person}
    you've put {player} but she's called {person}
    you wrote {player} and it ought to be {person}
    i've never been called {player} it's {person}
    nobody calls him {player} he's {person}
    she isn't {player} she's {person}
    he's not {player} his name is {person}
    they said {person} and you heard {player}
    we said {person} not {player}
    i didn't say {player} i said {person}
    don't call me {player} call me {person}
    {player} is a typo for {person}
    {player} is meant to be {person}
    {player} is supposed to be {person}
    {player} was misheard it's {person}
    {player} is short for {person} use that
    {player} hates that name use {person}
    that {player} is really {person}
    the one you call {player} is {person}
    where you have {player} put {person}
    amend {player} to {person}
    edit {player} to {person}
    alter {player} into {person}
    turn {player} into {person}
    switch {player} to {person}
    can you change {player} to {person}
    could you list {player} as {person}
    it's {person} with an h
    it's said {person}
    wrong name it's {person}
    almost it's {person}
    okay small fix {person} rather than {player}
  same: |
    same players
    same as last time
    same as before
    same people
    same again
    same lot
    same crew
    same gang as always
    same group
    same names
    same lineup
    same as yesterday
    same as last week
    the same
    the same ones please
    just the same as the last game
    the usual
    the usual suspects
    the usual crowd
    the regulars
    us again
    it's us again
    oh it's just us lot again
    you know us
    you already know who we are
    you've got our names already
    use the last list
    use the old names
    reuse the players
    keep the players
    keep the same names
    load the previous players
    everyone from last time
    whoever played last
    like last time
    like before
    as before
    no changes
    nothing's changed
    nobody new
    okay still the same people
    we're the ones from earlier
    identical to last game
    nobody's come or gone since last time
    it's exactly who played on friday
    we're the same bunch as before
    we haven't changed
    the group hasn't changed
    it isn't anyone new
    no new faces
    no different from last time
    don't make us say the names again
    we don't need to tell you it's the same
    i'm not going through the names again same people
    you remember us
    don't you remember us
    you had us yesterday
    she says it's the same players
    they all played last time
    same faces
    same table
    same family
    same squad
    same folks as earlier
    ditto
    as usual
    as always
    the usual bunch
    the old gang
    our regular group
    the previous lot
    last game's players
    copy the last lineup
    carry over the names
    bring back the old list
    stick with the same people
    go with who you had
    can you use the ones from before
    could we keep last night's names
    okay unchanged
  list: |
    who have you got
    who have you got so far
    who do you have
    who's on the list
    who's in
    who's in so far
    who's playing
    who's signed up
    who did you get
    who did you hear
    read the list
    read the names back
    read them out please
    list the players
    list them
    name the players
    say the names again
    repeat the names
    tell me who you have
    which names do you have
    what names did you catch
    run through the names
    go over the list
    give us a roll call
    roll call
    recap the players
    let's hear the list
    show the players
    did you get me
    have you got me
    am i on the list
    am i in
    did you get {player}
    is {player} on there
    have you got everyone
    how many have you got
    how many players so far
    okay who's down
    um who did we say already
    who is registered
    can i check the names
    so what's the lineup
    we were all shouting so who did you catch
    i've lost track of who we've said
    before we go on read us the names
    i'm not sure you got everybody who's there
    i don't know if i'm on it
    you haven't missed me have you
    didn't you get {player}
    isn't {player} on it yet
    did {player} make the list
    has she been added
    is he on there
    are they all down
    are we all on it
    {player} wants to know if she's in
    who's been entered
    who's been added
    who did you write down
    who have you noted
    who's on the roster
    who's seated
    who's taking part
    who do you think is playing
    what names are down
    what have you got so far
    what does the list look like
    how many names is that
    what's the headcount
    call the register
    reel off the names
    read back what you have
    confirm the players for us
    could you go through who's in
    may i hear the names
    okay tell us who's there so far
  back: |
    back
    go back
    back to the games
    back to the menu
    main menu
    take us back
    previous step
    wrong game
    oh that's the wrong game
    not this game
    we picked the wrong one
    we didn't want this one
    that's not the game we meant
    another game
    a different game
    different game please
    we want another game after all
    actually let's play something else
    change the game
    change game
    switch games
    can we swap the game
    can we pick again
    let us choose again
    we changed our minds
    we've had second thoughts about this game
    on second thoughts another one
    let's not play this
    we don't fancy this one after all
    i'd rather play a different one
    cancel this game
    forget this game
    scrap this one and show the others
    return to game selection
    get us out of this one
    wait not that game
    okay something else instead
    nobody wants this game
    we like better other game
    is it too late to change games
    you chose the wrong game
    back out
    we're too few for this so let's pick another
    that one takes too long can we change
    the kids won't manage this let's choose again
    i said the wrong game sorry
    i meant the other game
    you misheard which game
    this isn't the one we wanted
    we didn't ask for this game
    we aren't playing this one
    i don't want this game any more
    i wouldn't play this after all
    she wants a different game
    he hates this one let's switch
    they've changed their minds about the game
    {player} would prefer another game
    we've gone off this one
    we'd sooner play something else
    let's rethink the game
    let's reconsider
    pick a different one
    reselect the game
    undo the game choice
    leave this game
    abandon this and go to the menu
    return to the start screen
    show the games again
    one screen back
    before the names can we change game
    could we go back and choose
    how do we get back to the games
    okay not this after all
lesson:
  yes: |
    yes
    yeah
    yep
    yes please
    sure
    okay
    please
    please do
    go on
    go on then
    go ahead
    aye
    of course
    definitely
    absolutely
    explain
    explain it
    please explain
    yes explain the rules
    tell us
    tell us how it works
    teach us
    walk us through it
    talk us through it
    run through them
    fill us in
    enlighten us
    let's hear them
    lay it on us
    rules please
    we need the rules
    we'd better hear them
    you'd better
    better had
    i think you should
    that would help
    that'd be great
    good idea
    might as well
    why not
    couldn't hurt
    wouldn't say no
    just briefly
    a quick rundown
    the short version please
    just the basics
    a refresher would be nice
    remind us
    we've forgotten
    i can't remember how it goes
    it's been ages
    we're a bit rusty
    we've never played
    never played it
    i've not played this before
    it's our first time
    we're new to this
    we're total beginners
    {player} has never played
    {player} doesn't know it
    one of us is new
    we have a newbie
    not everyone knows it
    some of us don't know them
    nobody knows the rules
    we don't know it
    no idea how to play
    i haven't a clue how it works
    no we don't know them
    don't skip them
    don't start without explaining
    oh yes for grandma's sake
    how does it work
    how do you play
    um what do we have to do
    i know it but the others don't
    yes we are not knowing this game
    my sister's never seen it so yes please
    i played once but i was drunk so go on
    we only read the box so please explain
    half of us are new
    she's a first timer
    he hasn't got a clue
    they've never heard of it
    {player} needs it explained
    {player} could do with a reminder
    the kids don't know how
    i'm not familiar with it
    we aren't sure of the rules
    i don't really remember
    we don't all know it
    i'm no expert so yes
    i wouldn't mind a recap
    it wouldn't hurt
    we can't play without them
    we'd be lost otherwise
    no idea so tell us
    no one's played before
    don't assume we know
    let's not skip that
    i'm hazy on the details
    i'm a novice
    we're rookies
    show us the ropes
    bring us up to speed
    educate us
    brief us
    break it down
    spell it out
    give us the lowdown
    give us the tutorial
    crash course please
    refresh our memories
    we're all ears
    if you don't mind
    if you'd be so kind
    would you
    could you please
    can you keep it short but yes
    probably wise
    better safe than sorry
    that'd be handy
    yup we need that
    okay what's it about
    just so nobody argues later yes
    go through it once
  no: |
    no
    nope
    nah
    no thanks
    no thank you
    no need
    no need to explain
    not necessary
    not needed
    don't bother
    don't explain
    please don't
    we know
    we know it
    we know the rules
    we know how to play
    we all know it
    everyone knows them
    we know the drill
    we know what we're doing
    we know it by heart
    know it inside out
    yeah we know it
    yes we know the rules already
    yeah no we're fine
    we've played before
    we've played it loads
    played it a hundred times
    we just played it
    we play every week
    we're pros
    we're experts
    we're old hands
    not our first rodeo
    nobody's new
    no beginners here
    we remember
    we haven't forgotten
    heard them already
    you told us before
    oh not again
    skip
    skip it
    skip the rules
    skip the tutorial
    spare us
    save your breath
    leave it out
    no rules
    no explanation
    without the rules please
    we don't need them
    we don't need a lesson
    we can do without
    just start
    just play
    let's just go
    start the game
    straight in
    dive right in
    get on with it
    cut to the game
    we're good
    we're fine
    we're all set
    you're grand
    nah you're alright
    we've got this
    it's okay we get it
    all clear
    we'll figure it out
    we'll learn as we go
    we'll wing it
    i'll explain it myself
    i already told them how
    {player} explained it already
    maybe later
    rules are boring
    we played it all last weekend so no
    i explained it in the car
    we own the board game
    we grew up with this
    we read them already
    she knows it
    he's played before
    they all know how
    {player} taught us
    {player} knows and will tell us
    nobody needs them
    no one here is new
    none of us needs a lesson
    we aren't beginners
    it's not our first time
    i don't need it explained
    we don't want the lecture
    i wouldn't bother
    you needn't
    you don't have to
    it isn't necessary
    there's no point
    don't waste time on that
    we haven't got time for rules
    we're familiar with it
    we're veterans
    we're regulars
    we're seasoned players
    we're up to speed
    we know the ropes
    we know the score with this one
    like the back of my hand
    could play it in my sleep
    been there done that
    we'll manage
    we'll muddle through
    we'll pick it up
    how hard can it be
    it's self explanatory
    forget the rules
    ditch the intro
    bypass that
    straight to the game
    jump right in
    can we just get going
    thanks but we're okay
    yes we've all played
    okay no lesson
lobby:
  house_rules: |
    house rules
    the house rules please
    what are the house rules
    tell us the house rules
    read the house rules
    which house rules are there
    options
    what options are there
    what are the settings
    settings
    show the settings
    what can we change
    what can be adjusted
    can we customise it
    any variants
    are there other modes
    what can we tweak
    list the options
    okay what's it set to
    how is it set up at the moment
    i'd like to change some settings
    um what variations do you have
    let's hear the options
    can we change the rules
    before we start what can we set differently
    we play it differently at home what can be changed
    i'd like to see what's adjustable
    my brother wants to fiddle with the settings
    she's asking about the house rules
    they want to hear the options
    {player} wants to know what we can change
    we're not ready tell us the house rules first
    i don't know what the options are
    we haven't heard the house rules
    don't start yet what are the settings
    aren't there any options
    isn't there a way to customise
    do we have to play the standard way
    are there house rules
    do you do house rules
    what house rules can we have
    what do you mean by house rules
    go through the house rules
    list house rules
    explain the house rules
    ask for the house rules
    home rules
    custom rules
    special rules
    optional rules
    extra rules
    table rules
    alternative rules
    rule variations
    game options
    game settings
    preferences
    configuration
    setup menu
    open the settings
    what's configurable
    what can we modify
    what can we alter
    what can be switched on or off
    what modes are there
    which rules are flexible
    what are the defaults
    what are the current settings
    which settings are on
    can we bend the rules a bit
    can we personalise it
    could we adjust a few things
    how do we change the setup
    any twists we can add
    what knobs can we turn
    okay options please
  secrets: |
    {way}
    {way} please
    use {way}
    we'll use {way}
    we're using {way}
    let's use {way}
    with {way}
    on {way}
    we want {way}
    we prefer {way}
    secrets on {way}
    secret cards on {way}
    put the cards on {way}
    show the terms on {way}
    send the words to {way}
    switch to {way}
    can we play with {way}
    we've got {way}
    okay {way} for the secrets
    {way} would be easier
    not {way} but {way}
    let's do it by {way}
    we'll read them off {way}
    oh go with {way} instead
    everyone's got one so let's use {way}
    the wifi's bad so we'll use {way}
    grandma can't manage that so {way}
    the kids peek so {way} is safer
    we've set up {way} already
    we brought {way}
    she'd prefer {way}
    he wants {way}
    they're all on {way}
    {player} suggests {way}
    we don't have {way} so {way}
    no {way} here just show us on {way}
    we can't use {way} let's take {way}
    don't use {way} use {way}
    {way} won't work so {way}
    i wouldn't mind {way}
    i'd sooner have {way}
    {way} suits us
    {way} is best
    {way} is simplest
    {way} will do
    {way} for the hidden cards
    {way} for our hands
    {way} mode
    {way} only
    {way} tonight
    {way} it is
    through {way}
    deal the cards to {way}
    deliver the terms by {way}
    display secrets on {way}
    keep the secret words on {way}
    we'll look at {way}
    we'll get our cards from {way}
    we're going with {way}
    let's stick to {way}
    change over to {way}
    set it to {way}
    opt for {way}
    can we have the cards on {way}
    could you use {way}
    is {way} possible
    how about {way}
    what about using {way}
    okay make it {way}
  starts: |
    {player} starts
    {player} goes first
    {player} begins
    {player} first
    {player} is first
    let {player} start
    let {player} go first
    start with {player}
    begin with {player} please
    {player} can start
    {player} should begin
    {player} wants to go first
    {player} kicks off
    {player} leads off
    {player} will open
    first up is {player}
    first turn to {player}
    give {player} the first go
    {player} gets the bomb first
    okay {player} is up first
    can {player} start
    the youngest starts that's {player}
    it's {player}'s birthday so she starts
    we'd like {player} to lead
    {player} lost last time so she starts
    {player} is the guest so he goes first
    {player} is the oldest and should begin
    {player} won the toss
    {player} rolled highest so {player} starts
    {player} volunteers to go first
    {player} has the honour
    {player} opens
    {player} leads
    {player} is our starter
    {player} is starting player
    {player} takes the first turn
    {player} has first go
    {player} bats first
    {player} serves first
    {player} gets us going
    {player} sets us off
    {player} breaks the ice
    {player} would like to begin
    {player} never gets to start so let her
    {player}'s team begins
    ladies first so {player}
    age before beauty {player} first
    we want {player} to start
    we've agreed {player} begins
    they say {player} should open
    i don't want to start let {player}
    not me first {player}
    don't start with me start with {player}
    {player} shouldn't start {player} should
    i wouldn't mind {player} going first
    kick off with {player}
    open with {player}
    lead with {player}
    put {player} first
    make {player} the first player
    hand it to {player} first
    the first round is {player}'s
    it starts at {player}
    first to play is {player}
    could {player} have the first turn
    may {player} begin
    how about {player} first
    why doesn't {player} start
    okay we go from {player}
  strict: |
    strict
    be strict
    strict referee
    strict mode please
    be tough
    be harsh
    be hard on us
    be picky
    stricter
    judge strictly
    no mercy
    show no mercy
    don't go easy on us
    don't be lenient
    don't let anything slide
    not so generous
    by the book
    zero tolerance
    okay hardcore judging
    make the referee tougher
    you're too soft
    we want a ruthless ref
    crack down on dodgy words
    no benefit of the doubt
    we're all competitive so judge us hard
    {player} always cheats so be strict
    last time you let everything through be tougher
    she wants a strict judge
    they want it tough
    we can take it be brutal
    we don't want any favours
    we don't need you to be nice
    i wouldn't be lenient with this lot
    you aren't strict enough
    you're not tough enough
    don't be soft
    don't be so forgiving
    don't cut us any slack
    don't let us get away with anything
    no leniency
    no leeway
    no wiggle room
    no freebies
    no excuses
    be severe
    be stern
    be rigorous
    be pedantic
    be fussy
    be merciless
    be unforgiving
    be a stickler
    be mean about it
    be firm
    tighten up
    toughen up
    clamp down
    come down hard on us
    gloves off
    take no prisoners
    iron fist
    tournament judging
    hard referee
    harsh judge
    maximum strictness
    letter of the law
    only proper words get through
    refuse anything doubtful
    can you be stricter
    could the ref be harder
    okay set the referee to strict
  normal: |
    normal
    normal referee
    normal strictness
    standard
    standard judging please
    regular
    regular mode
    default referee
    medium
    middle setting
    somewhere in between
    neither strict nor generous
    not too strict not too soft
    just be fair
    be reasonable
    judge normally
    back to normal
    okay the usual strictness
    average is fine
    balanced refereeing
    moderate
    ordinary judging
    middle of the road
    strict was too much so go back to normal
    generous was silly let's have the standard
    we're an average bunch so judge normally
    she wants the regular referee
    they'd like it normal
    {player} says standard is fine
    we don't need strict or lenient
    don't be harsh but don't be a pushover
    not too hard and not too easy
    neither tough nor soft
    nothing extreme
    no special treatment either way
    i wouldn't go strict just normal
    it needn't be generous normal will do
    firm but fair
    fair and square judging
    even handed
    sensible judging
    common sense refereeing
    happy medium
    middle ground
    halfway between
    in the middle
    the middle one
    mid level
    intermediate
    medium strictness
    neutral referee
    typical judging
    conventional
    the default
    default strictness
    factory setting for the ref
    the standard level
    the usual way of judging
    plain normal
    bog standard
    reset the referee
    referee as usual
    judge as you normally do
    keep the ref regular
    can we have the normal judge
    could you be moderately strict
    okay set the referee to normal
  generous: |
    generous
    be generous
    generous referee
    lenient
    be lenient please
    go easy on us
    be kind
    be nice to us
    be gentle
    be forgiving
    relaxed judging
    don't be strict
    not so strict
    less strict
    don't be picky
    don't be too harsh
    cut us some slack
    let things slide
    give us the benefit of the doubt
    turn a blind eye now and then
    okay chill referee
    you're too tough
    loosen up
    easy going ref
    have mercy on us
    we've had some wine so go easy
    the kids are playing so be forgiving
    english isn't our first language so be lenient
    it's just for fun don't be fussy
    she wants a kinder referee
    they'd like it relaxed
    {player} is new so be soft on us
    you aren't lenient enough
    you're too harsh
    you were too picky last time
    we don't want a strict judge
    i wouldn't be too hard on us
    no need to be pedantic
    don't nitpick
    don't split hairs
    don't be a stickler
    don't be so tough
    don't be mean
    be tolerant
    be merciful
    be charitable
    be lax
    be flexible
    be easygoing
    be laid back
    be a softie
    lighten up
    ease up on the judging
    take it easy on us
    give us some leeway
    allow some wiggle room
    let us off lightly
    let most things through
    wave the doubtful ones through
    when in doubt allow it
    look the other way
    kid gloves please
    soft referee
    friendly judge
    casual judging
    mild refereeing
    can you be more forgiving
    could the ref be nicer
    okay set the referee to generous
  rounds: |
    {number} rounds
    {number} rounds please
    play {number} rounds
    let's do {number} rounds
    make it {number} rounds
    only {number} rounds
    just {number} rounds
    we want {number} rounds
    set the rounds to {number}
    change it to {number} rounds
    rounds {number}
    number of rounds {number}
    can we do {number} rounds
    how about {number} rounds
    {number} rounds is enough
    stop after {number} rounds
    best of {number}
    {number} bombs
    let's go for {number} bombs
    okay {number} cards in total
    we've time for {number} rounds
    not {number} rounds but {number}
    up it to {number} rounds
    oh cut it to {number} rounds
    dinner's soon so just {number} rounds
    we've got ages so make it {number} rounds
    the kids can manage {number} rounds
    she wants {number} rounds
    they voted for {number} rounds
    {player} says {number} rounds
    we usually play {number} rounds
    we don't want {number} rounds make it {number}
    no more than {number} rounds
    at least {number} rounds
    i wouldn't do more than {number} rounds
    {number} rounds is plenty
    {number} rounds will do
    {number} rounds should be enough
    {number} rounds tops
    {number} rounds then bed
    {number} rounds altogether
    {number} explosions
    {number} bangs
    {number} goes of the bomb
    {number} cards and we're done
    a {number} round game
    a match of {number} rounds
    limit it to {number} rounds
    cap it at {number} rounds
    reduce to {number} rounds
    extend to {number} rounds
    bump the rounds to {number}
    drop the rounds to {number}
    end after {number} bombs
    finish after round {number}
    play until round {number}
    go for {number} rounds
    put us down for {number} rounds
    round count {number}
    could we play {number} rounds
    is {number} rounds possible
    shall we say {number} rounds
    what about {number} bombs
    okay {number} rounds it is
  short: |
    short
    short game
    a short game please
    the short version
    make it short
    keep it short
    keep it brief
    quick game
    just a quick one
    a quickie
    shorter game
    shorten it
    the short track
    short board
    express version
    mini game
    half a game
    not the full game
    not too long
    we haven't got much time
    we don't have all night
    okay the fast version
    let's not play the long one
    oh bring the goal closer
    the taxi's at ten so keep it short
    it's a school night so the quick version
    we're tired let's do the shorter one
    dinner's nearly ready so a brief game
    the kids won't last a full game
    she has to leave soon so short
    they want the quick one
    {player} prefers it short
    we don't want a long game
    we can't do the whole board
    i wouldn't go for the full length
    don't make it long
    let's not drag it out
    no marathon please
    nothing lengthy
    the long one's too much
    we're pressed for time
    we're in a hurry
    time's tight
    short and sweet
    abridged
    condensed version
    cut down version
    compact game
    reduced length
    half length
    half the track
    speed game
    sprint
    blitz game
    lightning version
    the little one
    bite size game
    fewer spaces
    nearer finish line
    trim it down
    cut the game short
    make it a quick one
    can we play a shorter game
    is there a brief version let's do that
    could it end sooner
    okay set it to short
  long: |
    long
    long game
    full game
    a full game please
    the full version
    full length
    the whole thing
    the whole board
    the long track
    make it long
    make the game longer
    complete game
    the proper length
    go the distance
    all the way
    the full monty
    extended version
    marathon
    not the short one
    don't shorten it
    no shortcuts
    we've got all night
    okay we have plenty of time
    oh let's do the big one
    nobody has work tomorrow so the full game
    the short one was over too soon
    we've got the whole evening so go long
    it's raining anyway let's play it all
    she wants the full length
    they voted for the long one
    {player} prefers the complete version
    we don't want the short game
    we're not in a hurry
    we aren't pressed for time
    i wouldn't shorten it
    don't cut it down
    don't make it quick
    no half measures
    no rush tonight
    short isn't enough
    the entire board
    the entire track
    start to finish
    right to the end
    full distance
    full size game
    regular length
    standard length
    unabridged
    uncut
    the whole hog
    the whole nine yards
    the whole shebang
    the works
    an epic one
    a lengthy game
    a nice long one
    the longer version
    in for the long haul
    lengthen it
    stretch it out
    make it last
    put the goal further away
    can we play the full thing
    could we have a longer game
    okay set it to long
  first_term: |
    first term
    the first term
    first term please
    use the first term
    first word
    the first word on each card
    first one on the card
    top term
    the top one
    the upper word
    top line
    term one
    term number one
    we'll play the first terms
    take the first of the two
    always the first
    go with the top words
    switch to the first term
    okay first terms
    not the second term the first
    can we have the upper term
    stick with word one
    we did the second ones last time so first
    the top words are easier let's use those
    she wants the first term
    they prefer the upper one
    {player} says take the first word
    we always play the top term
    we haven't done the first terms yet
    we don't want the second term
    don't use the bottom word
    not the lower one the upper
    i wouldn't mind the first terms
    the first of each pair
    the first entry
    the first item on the card
    the first phrase
    the first expression
    the first line
    the first row
    the first column
    the upper line
    the top row
    the topmost word
    the word on top
    the one above
    the former term
    term a
    word number one
    primary term
    first set of words
    top half of the card
    whichever term comes first
    read from the top
    play the upper terms
    stick to the first words
    set terms to first
    back to the first term
    can we use the top word
    could we do term one
    how about the first words
    okay uppers tonight
  second_term: |
    second term
    the second term
    second term please
    use the second term
    second word
    the second word on each card
    second one on the card
    bottom term
    the bottom one
    the lower word
    bottom line of the card
    term two
    term number two
    we'll play the second terms
    take the second of the two
    always the second
    go with the bottom words
    switch to the second term
    okay second terms
    not the first term the second
    we know all the first ones use the others
    can we have the lower term
    we did the first ones last time so second
    the top words are used up take the bottom
    she wants the second term
    they prefer the lower one
    {player} says take the second word
    we always play the bottom term
    we haven't done the second terms yet
    we don't want the first term
    don't use the top word
    not the upper one the lower
    i wouldn't mind the second terms
    the second of each pair
    the second entry
    the second item on the card
    the second phrase
    the second expression
    the second line
    the second row
    the second column
    the lower line
    the bottom row
    the word underneath
    the one below
    the latter term
    term b
    word number two
    alternate term
    the other term on the card
    second set of words
    bottom half of the card
    the last term on each card
    read from the bottom
    play the lower terms
    stick to the second words
    set terms to second
    can we use the bottom word
    could we do term two
    how about the second words
    okay lowers tonight
  exact: |
    exact
    exact guesses
    exact words only
    exact answers please
    it has to be exact
    guesses must be exact
    word for word
    verbatim
    the precise term
    only the exact term counts
    must be spot on
    exactly as on the card
    letter perfect
    no synonyms
    close doesn't count
    close isn't good enough
    no near misses
    nearly is not enough
    don't accept similar words
    okay precise guesses
    no approximations
    we want literal answers
    you have to say it exactly
    we always argue so make it exact
    {player} gets away with murder so exact words
    if it's not the word on the card it's wrong
    she wants exact guesses
    they insist on the precise wording
    we play it word perfect
    we don't accept close ones
    i wouldn't count near misses
    almost isn't good enough
    similar shouldn't count
    roughly won't do
    synonyms aren't allowed
    close guesses don't count
    don't allow paraphrases
    don't take anything approximate
    no paraphrasing
    no half answers
    no close enough
    no fuzzy matching
    nothing but the real term
    to the letter
    precisely as written
    as printed
    literally the term
    the very word
    identical wording
    perfect match only
    accurate guesses only
    dead on or nothing
    bang on only
    every word must be right
    they must say the whole term
    the guess has to match exactly
    require the exact phrase
    insist on precision
    can we make guesses exact
    could you only take the precise word
    okay set guesses to exact
  close: |
    close counts
    close guesses count
    close is fine
    close enough is good enough
    near enough
    near enough is okay
    allow close guesses
    accept similar words
    synonyms are fine
    synonyms count please
    roughly right is enough
    approximate answers
    almost counts
    near misses count
    it doesn't have to be exact
    not word for word
    no need to be precise
    the gist is enough
    same meaning is okay
    okay loose guessing
    ballpark is fine
    more or less right will do
    don't insist on the exact term
    the kids are guessing so close should count
    we're not native speakers so near enough please
    if they get the idea that's fine
    if it means the same let it count
    she wants close guesses allowed
    they'd like some leeway on the wording
    {player} says similar is okay
    we don't need the exact word
    it needn't be perfect
    guesses don't have to match exactly
    i wouldn't insist on the wording
    exact isn't necessary
    exact is too hard
    don't be fussy about the wording
    no need for word perfect
    not verbatim
    nearly right is right
    almost is good enough
    thereabouts is fine
    in the right area counts
    along the right lines is enough
    paraphrases are okay
    equivalents count
    variations are allowed
    similar terms are fine
    rough guesses count
    fuzzy matching
    flexible wording
    approximately is okay
    near as dammit counts
    accept near guesses
    take anything close
    let close ones through
    count the near ones
    can close answers count
    could you allow synonyms
    okay set guesses to close
  hourglass: |
    hourglass {number}
    hourglass {number} seconds
    set the hourglass to {number}
    {number} seconds
    {number} seconds to perform
    {number} seconds per turn
    {number} seconds a go
    {number} seconds to guess
    {number} seconds for drawing
    give us {number} seconds
    timer {number} seconds please
    set the timer to {number}
    make the timer {number} seconds
    make turns {number} seconds
    {number} minutes per turn
    put {number} seconds on the clock
    time limit {number}
    we need {number} seconds to act it out
    can we have {number} seconds for miming
    okay sand timer {number}
    change the egg timer to {number}
    performing time {number}
    oh raise the clock to {number}
    a minute's too short give us {number} seconds
    we draw slowly so {number} seconds a turn
    the kids need {number} seconds to act
    make it harder with {number} seconds on the timer
    she wants {number} seconds to explain
    they'd like {number} seconds for guessing
    {player} says {number} seconds each
    we don't need a minute {number} seconds will do
    no more than {number} seconds a turn
    it isn't long enough make the hourglass {number}
    i wouldn't go above {number} seconds to perform
    {number} seconds on the hourglass
    {number} seconds of sand
    {number} second turns
    {number} second timer
    {number} seconds for each performance
    {number} seconds to act
    {number} seconds to mime
    {number} seconds per term
    {number} seconds guessing time
    {number} minutes to draw
    turn length {number}
    countdown of {number}
    drawing time {number}
    acting time {number} seconds
    sandglass {number}
    extend the timer to {number}
    shorten the hourglass to {number}
    cut the clock to {number}
    bump the timer up to {number}
    let the sand run {number} seconds
    each performer gets {number} seconds
    allow {number} seconds a task
    can the hourglass be {number}
    could we get {number} seconds to guess
    okay clock at {number}
  study: |
    study {number}
    study time {number}
    {number} seconds to study
    {number} seconds to study the term
    {number} seconds to read the card
    {number} seconds to look at it
    {number} seconds to think
    {number} seconds to prepare
    {number} seconds prep
    thinking time {number} seconds
    reading time {number} please
    set the study time to {number}
    preparation time {number} seconds
    give us {number} seconds to memorise it
    let us look for {number} seconds
    we need {number} seconds before we start performing
    {number} seconds to get ready
    okay {number} seconds to plan
    can we have {number} seconds to learn the word
    make the peek {number} seconds
    only {number} seconds for studying
    oh change prep to {number}
    i read slowly so give me {number} seconds to study
    the kids need {number} seconds to read the word
    i need my glasses so {number} seconds to look
    she wants {number} seconds to think first
    they'd like {number} seconds of prep
    {player} needs {number} seconds with the card
    we don't need long {number} seconds to study
    no more than {number} seconds to read it
    it isn't enough make study time {number}
    i wouldn't give more than {number} seconds thinking time
    {number} seconds beforehand
    {number} seconds before the hourglass
    {number} seconds to plan the drawing
    {number} seconds to take it in
    {number} seconds to check the term
    {number} seconds to view the card
    {number} seconds to ponder
    {number} seconds head start to think
    {number} seconds of planning
    {number} second preview
    {number} second look
    memorising time {number}
    planning time {number}
    viewing time {number} seconds
    study period {number}
    prep timer {number}
    extend the studying to {number}
    shorten reading time to {number}
    cut the thinking time to {number}
    show the term for {number} seconds
    let the performer think for {number} seconds
    allow {number} seconds to prepare
    can study time be {number}
    could we get {number} seconds to read
    okay studying at {number}
  teams: |
    {number} teams
    {number} teams please
    make {number} teams
    make it {number} teams
    we want {number} teams
    let's have {number} teams
    split us into {number}
    split us into {number} teams
    divide us into {number} groups
    {number} groups
    {number} sides
    play in {number} teams
    we'll be {number} teams
    put us in {number} teams
    can we do {number} teams
    how about {number} teams
    only {number} teams
    okay {number} squads
    number of teams {number}
    change to {number} teams
    {number} teams of {number}
    not {number} teams but {number}
    oh {number} teams would be better
    there's loads of us so {number} teams
    we're {number} couples so {number} teams
    it's fairer with {number} teams
    she wants {number} teams
    they'd rather have {number} groups
    {player} suggests {number} teams
    we usually play in {number} sides
    we don't want {number} teams make it {number}
    no more than {number} teams
    we aren't enough for that so {number} teams
    i wouldn't do more than {number} groups
    {number} teams is plenty
    {number} teams works best
    {number} crews
    {number} camps
    {number} pairs as teams
    {number} equal teams
    {number} lots of players
    a {number} team game
    a {number} way split
    split {number} ways
    break us into {number}
    break up into {number} groups
    sort us into {number} teams
    form {number} teams
    create {number} teams
    arrange us in {number} sides
    carve us into {number} groups
    group us in {number} teams
    go down to {number} teams
    go up to {number} teams
    team count {number}
    could we be {number} teams
    is {number} teams possible
    shall we say {number} teams
    okay {number} teams it is
  shuffle: |
    shuffle
    shuffle the teams
    reshuffle
    mix the teams
    mix us up
    mix it up please
    remix the teams
    random teams
    randomise the teams
    new teams
    different teams
    other teams please
    redo the teams
    draw the teams again
    scramble us
    jumble us up
    shake up the teams
    rearrange the teams
    these teams are unfair
    oh we don't like these teams
    not these teams
    split up the couples
    okay draw lots for teams
    reroll the teams
    they've got all the good drawers mix it again
    i'm always with my husband change the teams
    all the kids are on one side redo it
    those two together always win split them up
    it's lopsided reshuffle
    the teams are stacked
    the sides aren't even
    these teams aren't fair
    that's not balanced try again
    i don't want this team
    we don't want the same partners
    i wouldn't keep these teams
    don't leave the teams like that
    she wants different teammates
    they want a new draw
    {player} asks for a reshuffle
    rejig the teams
    rebalance the sides
    reassign everyone
    redistribute us
    regroup us
    repick the teams
    redeal the teams
    switch the teams around
    swap everyone around
    stir us up
    muddle us up
    mix and match
    new partners
    fresh teams
    random partners
    names out of a hat
    pick teams at random
    another draw please
    give it a shuffle
    can you mix us differently
    could we get other teams
    okay shake things up
  any_couple: |
    any couple
    any couples please
    allow any couple
    same sex couples
    same sex couples too
    allow same sex matches
    gay couples too
    include gay and lesbian couples
    queer couples welcome
    anyone can date anyone
    anybody with anybody
    any two clients
    men with men and women with women too
    can two men be matched
    can two women be a couple
    gender doesn't matter
    ignore gender
    not just men and women
    not only straight couples
    love is love
    okay make it inclusive
    rainbow mode
    all pairings allowed
    oh open it to all genders
    we're a queer household so let anyone match
    my wife and i would like two women to be possible
    it's the twenty first century let everyone date
    why only men with women open it up
    she wants same sex couples on
    they'd like gay matches allowed
    {player} asks for lesbian couples too
    we don't care about gender
    we don't want it straight only
    it shouldn't have to be a man and a woman
    it needn't be opposite sexes
    i wouldn't limit it by sex
    don't restrict the couples
    don't make it hetero only
    no gender rules
    no limits on who dates who
    regardless of gender
    gender blind matching
    gender neutral pairs
    lgbt friendly
    lgbtq mode
    pride mode
    everyone's bi
    make them all pansexual
    boys with boys is fine
    girls can date girls
    guys can match guys
    him and him or her and her
    any combination of clients
    any pairing goes
    whoever with whoever
    mix the two decks for matching
    marriage equality please
    enable same gender couples
    turn on gay dating
    can a man be matched with a man
    could we allow all couples
    okay every kind of couple
  add_bot: |
    add a bot
    add a computer player
    one more bot
    another bot please
    another computer player
    add a robot
    add an ai
    add a cpu player
    throw in a bot
    give us a computer opponent
    we want to play against the computer
    let the computer play too
    can you play as well
    you take a seat too
    fill a seat with a bot
    we need an extra computer bureau
    a virtual player please
    more bots
    okay put in a dummy player
    we're one short add a computer
    bring in a machine player
    oh stick another robot in
    there's only two of us so add a computer
    {player} cancelled so put a bot in her place
    it's more fun with another robot
    she wants a computer rival
    they'd like one more bot
    we haven't got enough people add an ai
    we aren't enough so fill up with a bot
    one bot isn't enough
    i wouldn't mind another computer player
    we don't have a third so you play
    an extra bot
    a second bot
    an additional computer bureau
    an artificial player
    an automated opponent
    a simulated player
    a pretend player
    a ghost player
    an npc please
    plus one computer
    computer player too
    deal the computer in
    seat a robot
    chuck in an ai opponent
    include a bot
    spawn a bot
    invite a robot
    let a machine run a bureau
    make up the numbers with a bot
    top us up with a computer
    give the empty chair to the computer
    can we have a bot
    could a computer join
    is there an ai we can play against
    okay one more robot
  both: |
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
    mix letters and categories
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
  lives: |
    lives
    with lives
    play with lives
    let's play with lives
    lives mode please
    use lives
    turn on lives
    can we have lives
    lives instead of cards
    lives not rounds
    {number} lives
    {number} lives each
    give us {number} lives
    everyone gets {number} lives
    start with {number} lives
    make it {number} lives
    set lives to {number}
    only {number} lives
    okay {number} hearts each
    last one standing
    last one alive wins
    elimination mode
    knockout
    survival mode
    {number} strikes and you're out
    oh lose a life at each bang
  longer_fuse: |
    longer fuse
    long fuse
    a longer fuse please
    lengthen the fuse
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
    the fuse is too short
    it blows up too quickly
    it goes off too soon
    not such a short fuse
    we never have enough time
    don't let it explode so fast
    okay less pressure
    oh slow the bomb down
  only_categories: |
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
  only_letters: |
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
  shorter_fuse: |
    shorter fuse
    short fuse
    a shorter fuse please
    shorten the fuse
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
    the fuse is too long
    the bomb takes forever
    it ticks too long
    not such a long fuse
    we have too much time
    okay more pressure
    oh speed up the bomb
over:
  new_game: |
    something else
    something else please
    something different
    something new
    else
    different
    a different one
    different game
    another game
    a new game
    other one
    one of the others
    let's change
    let's switch
    time for a change
    not again something else
    not this one again
    no more of that one
    enough of that what else
    let's try the next game
    menu
    back to the menu
    okay let's see the others
    oh anything but that
    we'd like to pick another
  quit: |
    neither
    no more
    nothing else
    nothing thanks
    that's it
    that's enough
    that's all
    we're done
    we're finished
    enough for today
    that'll do for tonight
    let's stop
    we'll stop here
    stop
    quit
    goodbye
    good night
    bye
    thanks that was fun bye
    time for bed
    we're going home
    let's call it a night
    oh no we're exhausted
    okay switch off
    not again we're done
    quit while i'm ahead
  rematch: |
    again
    again again
    yes again
    again please
    one more
    one more time
    once more
    another
    another one
    another round
    one more round
    go again
    same again
    the same
    same one
    encore
    rematch
    play again
    let's go again
    run it back
    oh go on one more
    just one last one
    okay another go
    we're not done yet again
    revenge
    best of three
    that was fun do it again
    again but with {person}
box:
  box: |
    we have the box
    we've got the real game
    we own the game
    we have the board game here
    we have the physical version
    we've got the original
    we'll use our own cards
    use our cards
    our own cards please
    we have our own deck
    real cards
    we're playing with the real box
    with the box
    box mode
    we brought the actual game
    the board's set up on the table
    we'll draw the cards ourselves
    we'll read the cards to you
    we don't need your cards
    not your cards ours
    okay we use our own board and die
    oh we found the box
  no_box: |
    no box
    without the box
    we don't have the box
    we haven't got the real game
    we don't own it
    we have no cards
    use your cards
    your cards please
    use your own cards
    the built in cards
    digital cards
    virtual board
    you deal
    you draw the cards
    you supply the cards
    you do everything
    not our cards yours
    forget the box
    box mode off
    we put the box away
    oh we can't find the box
    okay go back to your deck
    we left the game at home
teams:
  move_to_team: |
    move {player} to {player}
    move {player} to team {player}
    move {player} over to {player}'s team
    put {player} in team {player}
    put {player} on {player}'s team
    put {player} with {player}
    {player} goes to team {player}
    {player} goes to {player}
    {player} joins team {player}
    {player} plays for {player}
    {player} plays with {player}
    {player} is on team {player}
    {player} should be with {player}
    {player} belongs in team {player}
    {player} switches to team {player}
    {player} wants to be on {player}'s side
    shift {player} to {player} please
    send {player} over to {player}
    transfer {player} to {player}
    can {player} go with {player}
    okay stick {player} in {player}'s group
    oh move {player} to the other team
  name_team: |
    call team {player} {person}
    team {player} is called {person}
    team {player} is now {person}
    team {player} is to be called {person}
    name team {player} {person}
    rename team {player} to {person}
    change team {player}'s name to {person}
    team {player} wants to be {person}
    team {player} will be the {person}
    {player}'s team is called {person}
    call {player}'s team {person}
    {player}'s side goes by {person}
    our team is called {person}
    our team name is {person}
    call our team {person} please
    we're team {person}
    we're the {person}
    we want to be called the {person}
    name us the {person}
    the other team is the {person}
    okay team name for {player} is {person}
    oh make team {player} the {person}
  same_teams: |
    same teams
    same teams please
    same teams as last time
    same teams as before
    same teams again
    the teams from last time
    last game's teams
    the old teams
    the usual teams
    previous teams
    keep the teams
    keep the same sides
    teams stay the same
    teams as they were
    same partners
    same pairs as earlier
    don't change the teams
    don't mix us up
    no new teams
    no need to shuffle
    okay stick with our teams
    oh split us like last week
  swap: |
    swap {player} and {player}
    swap {player} with {player}
    swap {player} for {player}
    switch {player} and {player}
    switch {player} with {player} please
    exchange {player} and {player}
    trade {player} for {player}
    {player} and {player} swap
    {player} and {player} switch
    {player} and {player} change teams
    {player} and {player} swap teams
    {player} and {player} trade places
    {player} and {player} change sides
    {player} swaps with {player}
    {player} changes with {player}
    {player} takes {player}'s place
    let {player} and {player} switch
    can {player} and {player} swap
    {player} wants to swap with {player}
    put {player} and {player} the other way round
    okay flip {player} and {player}
    oh we'll give you {player} for {player}
