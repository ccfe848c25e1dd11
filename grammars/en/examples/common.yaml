# Model-written. One sentence a line; {kind} stands for a mention.
score:
  backward: |
    move {player} back {number}
    move {player} back {number} spaces
    {player} back {number}
    {player} goes back {number}
    {player} moves back {number}
    {player} goes backwards {number}
    {player} drops {number}
    {player} drops back {number}
    {player} falls back {number}
    {player} loses {number}
    {player} loses {number} points
    take {number} off {player}
    take {number} away from {player} please
    {number} back for {player}
    minus {number} for {player}
    {player} minus {number}
    subtract {number} from {player}
    deduct {number} from {player}
    dock {player} {number}
    put {player} back {number}
    send {player} back {number} squares
    knock {player} down {number}
    okay {number} steps backward for {player}
    oh a penalty of {number} for {player}
    take one off {player}
    take a card off {player}
    take a point away from {player}
    take a life from {player}
    {player} loses a life
    {player} loses a point
    {player} loses {number} spaces
    {player} has a card too many
    {player} has {number} points too many
    {player} has one life more than she should
    move {player} back
    move {player} down one
    knock {player} back a space
    knock {number} off {player}'s score
    knock a card off {player}
    drag {player} back {number}
    pull {player}'s piece back one
    slide {player} down {number}
    bump {player} down a spot
    shove {player} back a couple
    {player} retreats one square
    {player} drops {number} places on the board
    {player} slips back one
    dock {player} a point
    dock {player} a life for swearing
    deduct a card from {player}'s pile
    subtract one from {player}
    subtract {number} points from {player}
    minus one for {player}
    minus {number} {player}
    {player} down one
    one less for {player}
    {number} fewer for {player}
    one card fewer for {player}
    a point off {player}
    {number} points from {player}
    remove a card from {player}
    remove one of {player}'s lives
    strip {player} of a point
    shave {number} off {player}
    lop one off {player}'s total
    trim {player} by {number}
    reduce {player} by one
    lower {player}'s score by {number}
    decrease {player} by {number}
    cut {player}'s points by {number}
    penalise {player} {number} spaces
    fine {player} a point
    confiscate one of {player}'s points
    claw back {number} from {player}
    revoke {player}'s last point
    cancel one of {player}'s cards
    wipe a card off {player}
    rub out one of {player}'s points
    relieve {player} of a card
    let {player} off one card
    forgive {player} a card, he's only little
    {player} can put one card back
    {player} hands back a card
    {player} gets rid of a card
    {player} forfeits a life
    {player} gives up {number} points
    {player} sheds a card
    that costs {player} a life
    that'll cost {player} {number} spaces
    you gave {player} one too many
    you've overpaid {player} by {number}
    you counted {player}'s card twice, take one off
    you moved {player} too far by {number}
    {player} is {number} too far ahead
    {player} is a square further than she should be
    {player}'s score is too high by one
    {player} should have one fewer
    {player} should be {number} further back
    {player} ought to have a life less
    {player} didn't earn that point, take it away
    {player} shouldn't have that extra card
    {player} doesn't deserve those {number} spaces, off they come
    not forward, move {player} back {number}
    don't add one to {player}, take one off
    not more, {player} needs one less
    {player} peeked, so back {number}
    {player} was cheating, take a point
    {player} googled it, that's a life gone
    as a handicap, put {player} back {number}
    for that pun {player} drops a point
    could you take a card away from {player}
    would you put {player} back a space
    can {player} lose one of those cards
    how about {number} penalty points off {player}
    we've agreed {player} drops {number}
    make {player} one point less
    {player} must {number} fields backwards
    one heart off {player}
    nerf {player} by {number}
    yoink a point from {player}
    {player} backwards
    fewer points for {player}
    demote {player} a square
    peg {player} back {number}
    bring {player} down by {number}
    skim {number} off {player}
    {player} owes the bank a point
    knock {number} points off {player}
    take a card away from {player}
    {player} goes back a space
    {player} should have one less
    remove one of {player}'s cards
    put {player} back {number} squares
    you gave {player} too many, take one back
    {player} loses {number} for cheating
    let {player} off one card, dear
    please make {player} {number} less
    one life less for {player}
    subtract a point from {player}
    {player} didn't earn that point, take it off
    send {player} back {number} spaces
    reduce {player}'s score by {number}
    take {number} cards off {player}
    you counted {player} twice, take one away
    host, {player} back {number}
    strike a point from {player}
    pull {player} back a bit
    {player} can hand a card back
    that costs {player} {number} spaces
    lower {player} by one
    {player} moved too far, back one
    shave {number} off {player}'s score
    fewer cards for {player}, one fewer
    can you take a point away from {player}
    {player} retreats {number} spaces
    knock {number} off {player}
    {player} has one card too many
    dock {player} {number} for cheating
    you've given {player} {number} too many
    let {player} off a card
    take a life off {player}, mate
    drop {player} by {number}
    shift {player} back one
    subtract one from {player}, dear
    pull {player} back a bit, {number} spaces
    shave a point off {player}
    {player} forfeits a point
    strip {player} of {number} points
    scrub one of {player}'s cards
    {player} can give a card back
    {player} peeked, back {number}
    {player} has an extra life he shouldn't, remove it
    that's a point off {player}
    bump {player} down {number}
    please remove one point from {player}
    kindly reduce {player} by {number}
    {player} has to go backwards {number}
    be nice, take a card off {player}
    {player} drops a life for that
    we've agreed {player} loses {number}
    no, {player} goes back {number}
    actually, take that point off {player}
    host, one off {player}
    back {number}
    back by {number}
    {number} back
    and back {number}
    now back {number}
  forward: |
    move {player} forward {number}
    move {player} forward {number} spaces
    {player} forward {number}
    {player} goes forward {number}
    {player} moves {number}
    {player} moves up {number}
    {player} moves ahead {number}
    {player} advances {number}
    advance {player} by {number}
    {player} gets {number}
    {player} gets {number} points
    give {player} {number}
    give {player} {number} spaces please
    {number} for {player}
    {number} points to {player}
    {number} forward for {player}
    add {number} to {player}
    plus {number} for {player}
    {player} plus {number}
    {player} scored {number}
    put {player} up {number}
    bump {player} on {number} squares
    okay {number} steps ahead for {player}
    oh {player} earned {number}
    give {player} a card
    give {player} a point
    give {player} {number} points
    give {player} {number} more
    give {player} another card
    give {player} an extra life
    {player} gets a life back
    {player} gets a bonus point
    {player} gets {number} extra
    move {player} up {number}
    move {player} forward
    move {player} on one
    move {player} ahead {number} spaces
    advance {player} a square
    bump {player} up one
    bump {player} up by {number}
    nudge {player} along a space
    push {player} on {number} squares
    shift {player}'s piece {number} further
    slide {player} up a spot
    scoot {player} forward {number}
    {player} moves on {number} places
    {player} hops ahead one
    {player} climbs {number}
    add one to {player}
    add {number} to {player}'s score
    add a card to {player}'s pile
    add a life for {player}
    plus one for {player}
    plus {number} {player}
    {player} up one
    one more for {player}
    {number} more for {player}
    a point to {player}
    extra card for {player}
    award {player} {number} points
    award {player} a space for effort
    credit {player} with {number} more
    grant {player} another life
    gift {player} a life, she's only six
    hand {player} one more card
    deal {player} a penalty card
    slap an extra card on {player}
    stick another point on for {player}
    chalk one up for {player}
    chuck {player} a couple of points
    bung {player} an extra one
    toss {player} a life
    top {player} up by {number}
    boost {player} by {number}
    raise {player}'s score by one
    increase {player} by {number}
    up {player}'s total by {number}
    tack {number} onto {player}
    restore one of {player}'s lives
    refund {player} a life
    give {player} back the point you took
    give {player} her {number} spaces back
    {player} regains a life
    {player} earns another heart
    {player} gains {number}
    {player} picks up an extra card
    {player} deserves a point for that, add it
    {player} is owed {number} points
    you owe {player} a space
    you've short changed {player} by {number}
    you missed a point for {player}
    you forgot to move {player} on
    you didn't give {player} her points
    you haven't counted one of {player}'s cards
    {player} never got his {number} spaces
    {player} didn't deserve to lose that life, give it back
    {player} is a point short
    {player} is {number} short
    {player} is missing a card
    {player} has one too few
    {player} has a life too few
    {player} should have one more
    {player} should be {number} further on
    {player} ought to be a square ahead of that
    {player}'s score is too low by {number}
    {player} is {number} spaces too far back
    not back, move {player} forward {number}
    don't take one off {player}, add one
    not fewer, {player} needs one more
    {player} cheated, so he takes an extra card
    that drawing was so good, {player} gets {number} more
    it's her birthday, give {player} a free point
    as a handicap, {player} takes {number} extra cards
    let {player} have a head start of {number}
    have pity and give {player} another life
    could you put {player} forward a space
    would you add a point for {player}
    can {player} have a life back
    how about {number} bonus points for {player}
    we've agreed {player} gets {number} more spaces
    make {player} one more point
    {player} becomes {number} points more
    set {player} {number} fields forward
    one up for {player}
    level {player} up by one
    {player} forward
    more points for {player}
    put an extra {number} on {player}
    let {player} go on by {number}
    {player} has been diddled out of a point, add it
    add a point for {player}
    {player} should get {number} more
    put {player} forward {number} spaces
    one more card for {player}
    {player} deserves an extra point
    you forgot {player}'s point
    {player} goes ahead {number}
    {player} gets a penalty card for cheating
    let {player} have another life, dear
    please add {number} to {player}
    {player} has one card too few
    move {player} on a space
    {player} earned {number} more spaces
    award {player} a bonus point
    you owe {player} {number} points
    stick another card on {player}
    {player} moves forward one
    {player} needs {number} more on the score
    hand {player} {number} cards
    host, {player} forward {number}
    push {player} along {number} squares
    increase {player}'s score by {number}
    chuck {player} a point
    give {player} back the life she lost
    an extra {number} for {player}
    {player} takes an extra card
    nudge {player} ahead a bit
    {player} gains {number} lives
    can {player} have a point for that
    give {player} a head start of {number}
    you didn't count {player}'s card, add it
    you owe {player} a point
    bump {player} up {number}
    chuck {player} an extra point
    {player} is a card short
    {player} deserves a bonus point, give it
    one more for {player}, dear
    give {player} another life
    {player} goes on {number}
    nudge {player} along one
    shift {player} ahead by {number}
    {player} earned {number} more than that
    {player} takes a card for that
    penalty card for {player}
    pop one on {player}'s score
    let {player} have an extra life, she's little
    {player} needs {number} adding on
    you've done {player} out of {number} spaces
    throw {player} a point there
    tack {number} on for {player}
    please give to {player} one point more
    kindly credit {player} with {number}
    {player} should get an extra go up the board
    hand {player} a card
    {player} gains a space
    mark one up for {player}
    give {player} back the life he lost
    we've agreed {player} gets {number} extra
    no, {player} goes forward {number}
    actually, give {player} the point
    host, add one to {player}
  set_score: |
    {player} should be on {number}
    {player} should have {number} cards
    {player} should have {number} lives
    {player} ought to be at {number}
    {player} is meant to be on {number}
    {player} is supposed to have {number}
    {player} is really on {number}
    {player} actually has {number}
    {player} has {number} cards really
    {player} has no cards really
    {player} should have none
    {player} shouldn't have any cards at all
    {player} hasn't got a single card, fix that
    {player} is on nil, correct it
    set {player} to {number}
    set {player} to zero
    set {player}'s lives to {number}
    set {player}'s score at {number}
    put {player} on {number}
    put {player} on square {number}
    put {player} down for {number} points in total
    put {player} back to {number}
    put {player} up to {number}
    place {player}'s piece on {number}
    stick {player} on {number}
    plonk {player} on space {number}
    park {player}'s pawn at {number}
    move {player} to {number}
    move {player} to space {number}
    jump {player} to {number}
    teleport {player} to square {number}
    send {player} back to the start
    {player} goes back to the start
    back to the start with {player}
    {player} back to square one
    return {player} to the starting space
    reset {player} to nought
    reset {player}'s points
    zero {player}'s score
    wipe all of {player}'s cards
    clear {player}'s pile completely
    {player} starts from nothing again
    make {player}'s score {number}
    make it {number} for {player}
    make {player}'s total {number}
    change {player}'s score to {number}
    correct {player} to {number}
    adjust {player} to {number}
    amend {player}'s total to {number}
    update {player} to {number} points
    fix {player} at {number}
    overwrite {player}'s points with {number}
    bring {player} to {number}
    take {player} down to {number}
    bump {player} up to {number}
    drop {player} to {number} lives
    top {player} up to {number} lives
    round {player} off at {number}
    leave {player} with exactly {number}
    {player} ends up on {number}, write that
    {player} belongs on {number}
    {player}'s pawn belongs on space {number}
    {player}'s correct score is {number}
    {player}'s true total is {number}
    {player}'s count should read {number}
    the right number for {player} is {number}
    the board should show {player} on {number}
    on our board {player} is standing on {number}
    by my count {player} has {number}
    i make it {number} for {player}
    according to my notes {player} is on {number}
    we counted, {player} has {number} cards
    i've been keeping track and {player} has {number}
    you've miscounted, {player} has {number}
    your sums are off, {player} is at {number}
    wrong, {player} is on {number}
    no, {player} has {number} lives
    that's not right, {player} has {number} points
    {player} isn't on that, she's on {number}
    {player} doesn't have that many, he has {number}
    it's {number} for {player}, not what you said
    {player} has only got {number}, correct it
    {player} already has {number}, you're behind
    {player} still has {number} lives, put it right
    {player} was on {number} before the crash, restore that
    {player} had {number} when we stopped, set it so
    start {player} on {number}
    let {player} begin at {number}
    let's say {player} is on {number}
    call it {number} for {player}
    record {number} as {player}'s score
    log {player} at {number}
    enter {number} for {player}
    write {player} down as having {number}
    mark {player} at {number} cards
    {player} equals {number} points
    {player}, total {number}
    {player} to {number}
    score correction, {player} {number}
    could you put {player} on {number} exactly
    would you set {player}'s cards to {number}
    can {player} go to {number}
    shouldn't {player} be on {number}, change it
    we all agree {player} stands at {number}
    {player} stands on field {number} in truth
    {player} must have {number} points altogether
    give {player} {number} in all
    {player} has {number} in total, not more
    {player} is on {number}, ya numpty
    don't add anything, just make {player} {number}
    put {player} back to the start
    {player} has {number} cards, actually
    {player} is on space {number}
    no, {player} has {number}
    {player} ought to have {number} lives
    change {player}'s points to {number}
    {player}'s score is wrong, it's {number}
    reset {player} to zero
    {player} is meant to be at {number}
    move {player} to square {number}
    {player} has only got {number}, dear
    please write {number} for {player}
    {player} goes back to the beginning
    {player} should have {number} cards in total
    the right score for {player} is {number}
    {player} still has {number} lives
    wipe {player}'s score
    {player} was on {number}, put that back
    host, {player} is at {number}
    place {player} on space {number}
    {player}'s total should read {number}
    on our board {player} is on {number}
    {player} has exactly {number} points
    let's say {player} has {number}
    {player} is down to {number} lives, not what you said
    take {player} to {number}
    {player} should be on nothing
    clear all of {player}'s cards
    bring {player} up to {number}
    {player} needs to be on {number}
    {player} is on {number}, actually
    {player} has {number} cards, not that
    {player} should be on nought
    pop {player} on space {number}
    change {player} to {number} points
    i make it {number} for {player}, fix it
    i've written it down, {player} is on {number}
    {player} has only got {number}, put it right
    {player}'s total is {number}
    {player} goes back to square one
    you've got it wrong, {player} has {number}
    {player} was on {number}, put her there
    {player} should have {number} altogether
    leave {player} on {number} exactly
    {player} has {number} lives left, change it
    clear all {player}'s cards
    {player} is on zilch, fix that
    mark {player} down as {number}
    please put the score of {player} at {number}
    the correct figure for {player} is {number}
    our board has {player} on {number}
    bring {player} to {number}, dear
    {player} should read {number}
    make it {number} cards for {player}
    no, {player} is on {number}
    sorry, {player} should be {number} in total
    host, set {player} on {number}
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
    whoa nelly
    hold your fire, the curry's arrived
    can the game sit there while we do the cake
    nobody do anything, i've lost a contact lens
    put your feet up for a minute, host
    we're breaking for ice cream
    call a temporary truce
    stop the ticking, the landlord's downstairs
    i'd like a stoppage
    injury time out, grandad's got cramp
    houl yer horses a second
    hang five
    keep everything exactly as it is till we're back
    standby mode for a bit
    don't go anywhere, we're just fetching chairs
    we're all nipping onto the balcony, wait for us
    take a breather yourself, we need {duration}
    everyone's off to the buffet, so hold things
    a short ceasefire, the glass broke
    could the proceedings be suspended
    cut, cut, there's beer all over the table
    drinks break
    don't tick while we're singing happy birthday
    is it possible to make a small stop
    mummy says we have to stop until after tea
    let it idle while we order
    snooze for {duration}
    the candle's tipped over, freeze everything
    not now, we've got a situation
    just halt a wee minute till i find my inhaler
    we want to go and watch the fireworks, keep it waiting
    ref, time out
    i can't breathe for laughing, give us a moment
    bookmark it, the lasagne's ready
    hold off a tick, we're swapping chairs
    do nothing until i say
    stay put for a sec
    commercial break
    seventh inning stretch
    we've got to bring the washing in, hang on for us
    i wonder if we might rest the game briefly
    no more ticking until the dog's calmed down
    leg stretch, everybody, stop the game a mo
    bro, freeze it, my mom's at the door
    let's down tools for a cuppa
    wait a wee while, would you
    hit the brakes for a second
    can't play and carve the chicken, so hold it
    we all need some air first
    tools down for {duration}
    put us on hold while we pay the driver
    don't you carry on, we've a spillage
    a moment's grace, if you'd be so kind
    pausing, pausing
    could you twiddle your thumbs while we top up
    hang on, that's the doorbell
    can we hold it there a second
    wait, the pizza's here
    stop the clock, i've spilled my wine
    just a moment, dear, i need my glasses
    time out, time out
    hold everything, the baby's crying
    give us a couple of minutes
    could you put it on hold for us
    we're taking a quick break
    pause it, my mum's ringing
    one sec, the dog's got something
    let's have a breather
    wait wait wait, we're not ready
    please make a small pause
    freeze the game a minute
    bear with us, we're moving chairs
    toilet break, everyone
    can you wait while we get drinks
    stop for a bit, the food's ready
    we'll be back in {duration}
    pause for {duration} please
    don't start yet, we're still sorting ourselves out
    hold up, somebody's at the door
    i'd like to request a brief adjournment
    hit pause real quick
    whoa, hold on a minute
    we need a moment here
    let's stop for tea and carry on after
    hold that thought, the oven's beeping
    can the timer be stopped for a second
    wait for us, we're getting snacks
    half time, we all need a drink
    sorry, can we just stop a tick
    put the game on ice for a bit
    host, hang fire a moment
    we're all popping outside, wait for us
    pause, pause, i need a wee
    take five, everybody
    don't go on until we say
    just wait a little bit please
    gimme a second, hold the game
    can we have a short interval
    stop a moment, grandad's coughing
    hold the clock, there's beer everywhere
    yeah, hang on, not yet
    no, wait, we need a minute
    okay, quick pause
    let's break for pudding
    we have to interrupt for a moment
    could you be a love and wait a bit
    stand by, we've got a spillage
    keep our place, we won't be long
    we're not quitting, just having a rest
    wait until {player} gets off the phone
    hold the game till {player} is back
    nobody's listening, pause it a sec
    can you freeze it right there
    hang about, i've got to let the cat in
    smoke break, hold the game
    stop the timer while we sort this out
    a little break would be nice now
    two ticks, the kettle's boiled
    can we pause, i'm laughing too much
    wait a mo
    suspend play for a moment
    host, give us a minute to ourselves
    ooh, wait, my phone's going
    we'll pick this up after dinner, just pause
    hold it, hold it, someone's knocked the lamp over
    is it possible to pause this
    we need to stop for {duration}
    let us catch our breath first
    don't let the clock run, we're busy
    just sit tight for a minute
    pause the bomb, i need to sneeze
    one moment please, we have a problem here
    could we rest for a few minutes
    wait there, we're coming back
    time out, i need water
    can you hold off for a second
    stop, stop, just for a sec
    let's put it on pause and eat
    i'm calling a time out
    hang on while we clear the plates
    yo, pause that
    hold on, we have to put the little one to bed
    hang on a tick
    hold your horses a minute
    hang fire, someone's at the door
    pause it, the kettle's boiled
    give us two secs
    wait there, i've spilt my pint
    hold on, nan needs the loo
    can we stop for a cuppa
    pause for a sec, would you
    hold it there, love
    stop the clock, the pizza's here
    just a mo
    half a mo, dear
    hang about, that's the buzzer
    whoa, whoa, time out
    can you hold off for a minute
    we'll take a wee break
    hold on there now a second
    would you ever wait a minute
    ah, stall it there a sec
    smoko, back in five
    pause it while i turn the snags
    hold up, the neighbour's knocking
    stop a minute, i can smell burning
    freeze the game, please
    put it on hold while we dish up
    wait, i've got to baste the chicken
    we're stopping for pudding, won't be long
    quick loo break, everyone, pause it
    bear with us a moment
    bear with, bear with
    hold everything, the dog's got out
    one sec, we need a top up
    can we have five minutes
    tea break, please
    pause, grandad's hearing aid has gone
    wait while i find my specs
    hold the game, the phone's ringing
    stop the timer a second
    don't go on yet, we're not ready
    just hold on till we've sat down
    could we possibly have a short interval
    i propose a brief adjournment
    please wait, we need one moment
    wait wait wait, i need a wee
    oi, pause it
    mate, hang on a second
    can you just chill for a sec
    pause, pause, there's wine everywhere
    give us a minute to mop this up
    we need to stop for a bit, baby's crying
    hold on while we shift the sofa
    let's call half time
    half time, oranges all round
    park it for a minute
    hit pause, will you
    stick it on pause
    pop it on pause for us
    whack it on pause, mate
    could you wait till i've poured
    not so fast, we're having a break
    we're nipping out for a smoke, wait for us
    hold that thought, back in a jiffy
    two ticks, i'm getting the washing in
    wait a wee minute
    hang on, hang on, nobody's listening
    stop for now, we'll finish after lunch
    we'll come back to it after the crumble
    let's rest it for ten minutes
    no, wait, stop the clock
    yeah, actually, can we pause
    sorry, we'll have to break for a moment
    keep our place, we're getting seconds
    don't let the time run, i'm answering the door
    suspend play, please
    rain stops play for a minute
    just wait till this ambulance has gone past
    hold on till the smoke alarm stops
    can everything stop for one second
    give us a chance to get a drink in
    we want a little rest now
    stop the ticking a moment
    a quick pause while i take my tablets
    hold on a jiffy, pet
    wait up, we're sorting out chairs
    leave it a minute, we're doing the cake
    host, hang on, we'll be right back
    give us a tick
    give us a moment
    give us a mo
    two secs
    hang on, we're not ready
    hang on, we're still getting drinks
    hang on, people are still arriving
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
    you what, love
    i only got the tail end
    the crisps were crunching, what did you come out with
    whaddya say
    sorry, my ears were elsewhere
    one more go at that sentence
    could you give us that a second time, the door slammed
    what are we supposed to be naming again
    was that b for bravo
    the letters have flown out of my head
    grandma wants to hear it again
    i blinked and missed the category
    didnae catch that
    say that bit over, the kettle was roaring
    echo that for me
    which three letters did you read out
    what's our topic, i've gone blank on it
    animals, was it, or what did you say
    can you respell it
    tell me once more what you just announced
    i was sneezing through all of that
    wait, things in a what
    the end of that got swallowed
    pardon my ears, again
    i have not understood, one time more
    nobody took that in, go through it again
    huh, letters
    that flew right past me
    did you say front or end
    recap that last line
    would you ever say that again
    words with what in them
    what was the announcement
    {player} was cackling and drowned the question
    i'm sorry, could i have the wording again
    you said something, what was it
    the card, once again, for the slow ones
    come back with that again
    i've already forgotten what you asked
    it sounded like mumble mumble, try again
    remind me what's on this card
    give it to us again, we were toasting
    what did the machine just tell us
    i wasn't paying a blind bit of attention, what was it
    the same sentence again, if you would
    dude, what were those letters
    not a new card, just read this one again
    sorry, the what
    run the category past me again
    did it say s h or c h
    we lost you when the phone rang, what came after
    what's it we're after again
    hmm, say that over for me
    eh, what was thon
    can i get a repeat on that
    sorry, what was that
    say it again, i missed it
    i didn't catch a word of that
    could you repeat the category
    one more time please
    what did you just say
    we were all talking, say that again
    what's the category again
    sorry dear, i didn't hear you
    wait, what letters
    remind me what the card was
    can you read it out once more
    the dog barked, what did you say
    please say one more time
    tell us the task again
    which letters did you say
    was that at the beginning or the end
    i've forgotten the category already
    what are we naming again
    huh, say again
    nobody heard that
    would you mind repeating that
    give me those letters again
    i wasn't listening, what was it
    could we hear that again
    repeat the last thing
    sorry, i zoned out, what's the card
    spell those letters for me again
    read the card again please
    what did it say
    {player} was talking over you, say it again
    hang on, what was the topic
    can i get that one more time
    i missed the start of that
    we didn't get the end of that sentence
    go over that last line again
    what was it you asked
    excuse me, what
    kindly repeat what you said
    say the letters again
    sorry, things that are what
    what's on the card again
    i only heard half of that
    tell me again what we're looking for
    once more for grandma
    they were laughing, i couldn't hear it
    can you say it again, i was chewing
    repeat that for {player}
    host, what was that again
    what am i meant to be naming again
    i've lost the letters, what were they
    just say that last part again
    didn't get that, sorry
    what was the theme
    ask the question again please
    the crisps were too loud, say it again
    could you reread that
    what were you saying just now
    eh, what was that
    hit me with the category again
    i did not hear well, again please
    sorry, which category is it
    that went right past me, say it again
    what letters are we on
    remind us of the letters
    let me hear it a second time
    where did the letters have to go again
    can you replay what you said
    wait, say what
    we missed that completely
    same sentence again please
    i was in the kitchen, what's the card
    what did she say, i missed it
    sorry, a word with what in it
    say that name again
    mind saying that again
    the letters, what were the letters
    just remind me of the task
    it's gone out of my head, what was the card
    repeat please, it was noisy here
    beg your pardon
    pardon, dear
    say that again, love
    what was the category, sorry
    run that by us again
    give us that again
    give it to us one more time
    i missed that, the music's too loud
    sorry, someone was talking over you
    could you repeat that for nan
    grandad didn't hear, say it again
    what's that you said
    eh, what was it
    sorry, mate, missed that
    one more time for the people at the back
    read it out again
    read the card again, would you
    what are we meant to be naming
    what's the topic again
    was that a b or a p
    did you say at the end or not at the end
    spell those letters again
    can we have that last bit again
    i was miles away, say it again
    sorry, i wasn't listening
    the blender was on, what did you say
    the dog barked, we missed it
    would you say that again for me, pet
    what was that now
    what's that, sorry
    i didn't quite get that
    that went right past me, again please
    can you repeat, please, i didn't understand
    sorry, again the letters please
    tell me it again
    say it again, i didn't hear
    wait, what did you say
    huh, what letters
    hang on, what was the card
    no, sorry, didn't hear
    yeah, no, missed all of that
    repeat the last sentence, please
    kindly restate the category
    could i trouble you to say that again
    once more, please
    let's hear it again
    what was the first bit
    what was the end of that
    things you find where, sorry
    types of what, did you say
    what am i looking for again
    what's it got to have in it
    what were we doing, which letters
    we all talked through that, go again
    none of us caught that
    couldn't hear you over this lot
    you'll have to say that again
    you got drowned out, repeat it
    i had a mouthful of crisps, what was it
    my ears aren't what they were, once more
    call it out again there
    shout those letters out again
    chuck us the category again
    sorry, what
    what did you ask us
    ask that again, please
    i lost the start of that
    the same again, i didn't hear it
    just repeat what you said
    can i hear the letters once more
    i beg your pardon, which category
    what was that in aid of, say it again
    host, what did you say just then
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
    thaw it out
    stand down, it was nothing, continue
    normal service can resume
    the cake's eaten, so on with the game
    unstick yourself and carry on
    enough lounging, set it rolling again
    i said paws, not pause, keep going
    don't stop
    don't stop now, i'm on a roll
    no break needed after all
    take your foot off the brake
    ceasefire's over
    the smokers have all come in, get it moving again
    back to work, host
    get the ticking going again
    un freeze the thing
    play may continue
    let the game run on
    pick up the thread
    right, recess is finished
    would you be good enough to proceed from where we were
    we've dried the table, let it run
    carry on regardless
    keep her going there
    on with the show
    the show must go on
    come out of standby
    we never wanted a time out
    why's it frozen, let it run
    the neighbour's gone, so you may go on
    snap out of it and continue
    continue the interrupted round
    kick it back into gear
    we're done dawdling, unpause
    it can go further now
    let's take up the game again at the same spot
    no more holding, off you go again
    that's the interval done with
    you've waited long enough, crack on again
    release the clock
    restart from where it froze
    nobody needs a rest, play on
    back in the saddle, everyone
    right so, on we go again
    mummy says we can carry on now
    keep on trucking
    pizza's been dished out, roll it again
    can the fuse burn on now
    i'd like the pause taken off
    end of time out
    enough standing still
    we've all got our breath back, continue
    finish what you'd started before the doorbell
    switch it from pause to play
    reckon we can get stuck in again
    okay, unpause
    right, let's get back to it
    we're ready to play again, unpause it
    start the clock again
    let's pick up where we left off
    sorry about that, carry on
    take it off pause please
    all sorted, keep going
    we can continue now
    game on again
    get the timer running again
    okay, crisis over, continue
    host, we're back
    on with the game then
    let's carry on from where we stopped
    you can stop waiting now
    thanks for waiting, go on
    please continue the game from before
    unfreeze it
    right, drinks are topped up, carry on
    that was nobody, keep playing
    the pause is finished
    let's get it going again
    we've eaten, let's continue
    set it going again, dear
    i believe we may now resume
    okay, we're good again
    let the clock run again
    everyone's sat down again, continue
    false alarm, carry on
    enough of a rest, back to it
    press play again
    hit resume
    we'd like to go on with our game
    the baby's asleep, we can carry on
    no more break, we play
    okay, i'm off the phone, carry on
    pick it back up please
    shall we continue then
    start up again where we were
    right, second half
    it's all mopped up, you can continue
    wake up, we're playing again
    don't wait any longer, carry on
    i didn't mean pause, keep going
    no, don't pause, we're playing
    why have you stopped, carry on
    nobody asked for a break, continue
    go on from where you were
    we're done with our break
    let's crack on again
    get the bomb ticking again
    turn the game back on
    alright, back in business
    we have returned, please proceed
    can you unpause it now
    okay, interruption over
    you may continue
    back to where we were please
    let's keep this game going then
    carry on, we've got our snacks
    resume play
    we're all here again, off you go
    take us off hold
    good to go again
    let's finish this round now, unpause
    restart the timer from where it stopped
    yeah, you can keep going now
    come on, unpause already
    the interval is over
    that's dealt with, on we go
    continue please, the door's been answered
    we've had our tea, carry on
    okay, back to the action
    we want to keep playing now
    bring the game back
    let's get stuck back in
    host, pick it up from there
    we can go on, the dog's outside
    fine now, start it back up
    right, normal service resumes
    right, carry on
    crack on, then
    unpause it, mate
    off we go again
    we're back, on you go
    okay, start the clock again
    break's over, carry on
    righto, back to the game
    you can carry on now, dear
    tea's poured, do continue
    grand, away you go again
    sorted, keep going
    all mopped up, carry on
    false alarm, play on
    take it off pause
    let's get cracking again
    back to business
    smoko's over, let's go
    we've had our pudding, let's continue
    kindly resume the game
    please continue the playing
    can we play again now, we've finished our break
    right you are, on with the game
    get it going again, would you
    fire it back up
    start it up where it stopped
    that was only the postman, carry on
    door's sorted, resume
    sorry about that, do go on
    thanks for waiting, carry on
    no need to wait any more
    we're done faffing, continue
    enough of a rest, let's play on
    second half, let's go
    set the timer going again
    press play again, please
    okay, unfreeze
    back on, please
    game back on
    and we're back in business
    let's push on from there
    resume, resume, we're all sat down
    everyone's got a drink, keep going
    the baby's down, we can carry on
    i've found my glasses, carry on
    go on ahead now, we're back
    work away, we're finished the break
    sure we'll carry on so
    right so, back to it
    good to go again, mate
    we're right now, keep going
    she's all good, unpause
    no, i didn't mean pause, keep going
    nobody asked you to stop, carry on
    why have you stopped, keep going
    don't pause, we're playing
    never mind, just carry on
    forget the break, play on
    shall we resume
    might we continue now
    i think we can pick it up again
    let's finish what we started
    back to where we were, please
    carry on from before the doorbell
    okay, time back on
    oi, we're back, get going
    come on then, unpause
    can you unpause us
    let's have the rest of it, then
    continue from the same spot
    dishes are done, back to the game
    the neighbour's gone, crack on
    panic over, resume
    that's us back, keep her going
    we've all had a wee, play on
    ready to pick it back up
    start ticking again
    host, carry on where you stopped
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
    yes yes, spare us
    we could recite this by heart, move past it
    stop reading
    button it, we've got it
    haud yer wheesht
    zip through to the end of this speech
    can it, robot
    you can drop the rest of that sentence
    interrupting you there, we know
    all right, professor, that's sufficient
    no need for the sermon
    boring, jump it
    hop over this part
    leave the introduction out
    i'm going to stop you there, we've played before
    understood, understood, no need to finish
    save your breath
    okay boomer, we get it
    don't read out the remainder
    enough with the speech
    cut the intro
    abort the explanation
    that's old news, skip past
    pipe down, we've heard this one
    let's take the rest as read
    we'll figure it out as we go, stop the lecture
    you had us at hello, skip the rest
    life's too short for this explanation
    scrub forward
    land the plane
    etcetera, etcetera, we know
    can we not sit through this bit
    shut your gob a minute, we know it
    thank you, that will suffice
    end of speech, thanks
    kill the monologue
    is there a fast forward on this announcement
    we've had this spiel twice tonight, jump it
    stow it, we understand
    omit the remainder
    i'll explain it to them myself, you can stop
    break off there, it's all clear
    noted, no need to go on about it
    quit the tutorial
    oh belt up, we know how it goes
    we don't need telling again
    get past the blurb
    it is known to us, you must not finish
    this speech is endless, chop it
    yeah, got the memo
    stop mid sentence, i don't care
    just skip to where we play
    spare me the rest
    nobody needs this part
    cut yourself off there
    yeah yeah, we know all this
    you can skip this bit
    okay, that's enough explaining
    spare us the speech
    we've heard this already
    skip the intro
    alright, we get it
    stop talking, we know
    fast forward this part
    blah blah blah, skip it
    you told us this last time
    jump to the end of this
    thank you dear, we've got the idea
    can we skip the explanation
    enough, we understand
    shush now, we know how it goes
    don't read the rest
    leave out the rest of it
    we don't need to hear this
    okay okay, wrap it up
    you can stop there, we've got it
    skip ahead please
    oh, do get on with it
    save your breath, we've played before
    this part we know, please jump it
    boring, skip
    host, stop the lecture
    i'm going to stop you there
    yes yes, heard it
    can you not finish this speech
    skip past all that
    enough with the introduction
    forget the rest of the lesson
    we needn't sit through this again
    just drop this bit
    cut the monologue
    right, you've made your point
    stop reading, we're fine
    skip skip skip
    that'll do, we know the rest
    yeah yeah, we know
    skip all that
    get on with it
    we've heard this bit
    cut to the chase, mate
    all right, all right, we get it
    you can skip this part, dear
    enough waffle, skip it
    skip the spiel
    yes, yes, we know all this
    save your breath, we know
    fast forward this bit
    oh, do get to the point
    wrap it up, mate
    we don't need the intro
    never mind the explanation
    leave out the rest
    that'll do, we've got the idea
    okay, stop explaining
    cut it short, would you
    ah, we know, we know
    heard it, skip
    can we skip the talking bit
    we've got the gist
    don't bother with the rest
    please jump over this explanation
    you may omit the remainder
    skip to the good bit
    yep, got it, you can stop there
    stop there, we know how it goes
    miss this bit out
    give the lecture a miss
    not the whole speech again
    we could recite this, skip it
    just get to the game
    quit the intro
    host, skip this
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
    what words does this thing respond to
    i'm all at sixes and sevens, what do i do
    how does one address you
    is there a menu of commands
    talk me through what i can tell you
    sos, we don't know what you want
    what are you able to understand
    am i meant to shout something at this point
    i've no notion what i'm to do here
    which buttons or words do we need now
    what's the drill at this stage
    give me the cheat sheet of commands
    how do i get you to do things
    my grandson set this up and i can't work it
    what would you like us to say
    what can be said right now
    we're just staring at each other, what's expected
    do i speak to you or to the phone
    show me the ropes with these voice commands
    um, user manual
    what do people normally say at this point
    i don't get how to use you
    what orders do you take
    are there keywords
    is it waiting for me to do something
    how do we get it to move, what's the phrase
    so what do we do with ourselves now
    tech support
    need a hand working this gadget
    what are the possibilities at this moment
    i'm out of my depth, what should i be saying
    how am i to reply to that
    what features have you got
    can i just talk normally to you or what
    i'm stuck on what you need me to say
    list what you listen for
    what's the procedure now
    tell nana what she has to say to you
    do i need to say your name first
    we've no clue how to drive this thing
    what's open to us at this point
    which instructions can i give
    how does this contraption work
    dude, what do i even do right now
    what is it you're wanting from us
    i could use some orientation
    help, i'm not good with technology
    what answers are possible here
    give us our options
    lost the plot, what do we say
    how do i communicate with you
    explain me what i can speak
    what sort of requests do you handle
    where do i even start with you
    mayday, how do we work you
    what am i supposed to say now
    help, we're lost
    what can i say to you
    what do we do now
    i don't know how to work this thing
    what commands do you know
    are you waiting for us to say something
    what do you want from me
    we're a bit stuck, what now
    can you help us out here
    what happens now, do i say something
    i'm confused, what should i do
    tell me what i can say
    how does one operate this
    is there a list of commands
    i need some help please
    so what do i do, just talk
    do i have to press something
    what are we meant to be doing right now
    i've no idea what you're waiting for
    what sort of things can we ask you
    how do we get it to go on
    oh dear, what do i say to it
    host, help
    please, i don't understand what to do now
    what are the choices here
    give me the options
    what's expected of us at this point
    how do i answer you
    um, what now
    what should we tell you
    can somebody tell me what to say to this thing
    talk me through what i can do
    what are the voice commands
    i'm new to this, how do i use you
    what do i say to make it work
    help me, i don't know the commands
    what can be done at the moment
    do we just say it out loud
    how do i pause this if i need to
    what do i say if i want to challenge
    is there something i should be saying
    we don't know what comes next for us
    okay, and what am i meant to do
    how do we control you
    a bit of guidance please
    what's the magic word here
    i'm lost, what's happening
    could you tell us our options
    what else can i say
    how do i use this
    you've gone quiet, what do we do
    is it waiting for me, what do i say
    need a hand with the controls
    what do people normally say here
    list the things i can say
    sorry, what do you want us to do
    how should i phrase it
    what instructions do you take
    i don't get what i'm meant to tell you
    can we get some assistance
    so, like, what do i even say
    show me the help
    help menu
    tell us what's possible now
    do i need to say host first
    how do i get your attention
    what must i say now please
    we're clueless, help us
    what's the procedure at this point
    which commands work right now
    i'm not good with these gadgets, what do i do
    am i meant to do something
    what are you expecting to hear
    how do we tell you things
    what can i ask for
    point us in the right direction, what do we say
    nobody here knows what to do now
    what do we have to say to continue
    is there a help function
    help please, what are the options
    remind me what i can say to you
    help, i'm lost
    what are we supposed to do here
    i haven't a clue what to do
    how do i work this thing
    give us a hand here
    i'm a bit lost, love
    what do you want from us
    what are you waiting for us to say
    do i just talk to it
    what happens now, what do we do
    what sort of things do you understand
    which commands are there
    list the commands for us
    tell us what we can say
    what's the go here, what do i say
    what's the story, what do we do now
    what do we do at this point
    i don't know what you want me to say
    i'm all at sea, what do i do
    can you help us out
    a bit of help, please
    help us out, mate
    could you help an old lady out
    i'm no good with these gadgets, what do i say
    what can you do, then
    what else can i ask you
    what am i allowed to tell you
    what words do you listen for
    how do we get you to do things
    how do i tell you what i want
    what's the magic word to make you go
    are we meant to say something
    sorry, what's expected of me
    what should i be doing
    what am i doing now, exactly
    i've no notion what to say to you
    we're stuck, what can we do
    we don't know how to work you
    none of us knows what to do now
    please help, i don't know what to do
    what must i say now
    which possibilities do i have
    how can i use this
    i need assistance, please
    kindly outline the available options
    what instructions do you accept
    what do i say, i don't get it
    can you help me, i'm confused
    um, help
    help please, computer
    how do you even use this
    so what do i actually say
    wait, what are we meant to do now
    okay, i'm confused, what now
    right, how do i drive this
    where do we go from here, what are the choices
    what are the choices at the moment
    what can be done just now
    point us in the right direction
    give us the options
    run through the options, would you
    what can we ask for
    is there a help menu
    bring up the help
    i could do with some guidance
    i've only just sat down, what do i say
    do i shout or what
    do we say your name first
    what do i need to say to carry on
    how do i give you an order
    what are the voice controls
    tell grandad what he can say
    nan wants to know what to say to you
    i'm completely flummoxed, help
    i'm in a muddle, what do i do
    what's the drill here
    what do you need from me
    no, seriously, what can we say
    host, help us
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
    what's the scoreline
    who's getting thrashed
    am i getting hammered here
    how many have i racked up in this game
    is {player} miles ahead
    give us the bad news on the points
    who's sitting pretty
    how many cards am i lumbered with
    has {player} got any lives left
    who's propping up the table
    what's the pecking order at the moment
    who's nearest to being knocked out
    read us the card counts
    tot up this game for us
    i can't see the board, where's our piece
    are the girls beating the boys
    am i still in with a chance on points
    what number is {player} sitting on
    who's the front runner
    how's the race looking
    am i beating my sister
    who would win if we stopped now
    is anybody still on zero
    how badly are we doing
    what's between me and {player}
    stats for this game
    does {player} have more than me
    lives check
    who's got a clean sheet still
    call out the positions
    how stands the game
    how much points has everybody
    i haven't got {number} cards already, have i
    is {player} on {number}
    tell me i'm not bottom
    who's crushing it so far this game
    where does that leave us on points
    what's everybody sitting at
    quick rundown of the points
    who's in second
    are we pulling away from them
    who's lagging
    has the lead changed
    i'm not asking who won, who's ahead right now
    what's my card count
    how many hearts have i left
    what's our position on the track
    i fancy i'm leading, am i
    is it all square
    update grandma on the score
    who do i need to catch
    is {player} catching up
    mid game standings
    how's our side faring
    who's the one to beat right now
    how are we all doing
    give us the standings
    am i losing
    how many cards has {player} got
    who's last at the moment
    read out the points
    where does everybody stand
    how many lives do i have left
    is {player} still ahead
    can we have a score check
    who's got the most cards
    tell me the scores, dear
    what's the damage so far
    how's it looking, points wise
    scores on the doors please
    who has the fewest cards right now
    what is the current ranking
    am i beating {player}
    how many points has everyone
    let's hear the leaderboard
    who's bottom
    update us on the score
    how badly am i doing
    is anyone still on zero
    how much is {player} leading by
    what are we all on
    host, score please
    who's ahead in this game
    am i winning yet
    run through everyone's cards
    i've lost track of the points
    who's coming second
    how are we doing on points
    who's in front
    give us the scores
    scores on the doors, please
    how many has {player} got
    where do we all stand
    who's coming last
    am i still last
    how many lives have i left
    how's it looking, scorewise
    score check, mate
    who's top at the minute
    who's got the fewest
    how far behind are we
    tell us how everyone's doing
    could we have the scores, dear
    what's the ladder look like
    who's heading for the wooden spoon
    how many points have we, please
    what is the current score
    is anyone still on nought
    tot up the cards for us
    quick update on the scores
    who's in the lead now
    host, what are the scores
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
    who's the lucky victim now
    is the ball in my court
    who's got the hot potato
    whose crack is it
    am i on the spot
    who has the floor
    who's it landed on
    was that aimed at me, am i up
    who ought to be speaking
    which of us are you waiting on
    is it round to grandma yet
    who's in the firing line
    is the bomb with me or {player}
    who's batting
    did it skip to me already
    it's gone silent, who's supposed to go
    who kicks this round off
    who's the performer this time
    so is that {player} or me
    who's on the clock
    is it mine
    whose go did you say it is now
    who comes now
    who is at the row
    when do i get a go
    is it my turn yet, is it, is it
    who's after {player} in the order
    aren't i next
    has {player} been yet
    who's doing the honours
    who's carrying the bomb at the mo
    which side has the go
    who's meant to be drawing
    do we go or do they
    who's up to the plate
    where's the turn got to
    who's holding things up, whose go
    name the player who's on
    i'm not holding it, am i
    are we still on {player}
    who's mediating this one
    to whom does the turn fall
    who's got the mic
    yo, who's on
    whose turn are we on
    does it come to me after this
    who's the active player
    is it yer man's go or mine
    who does the next word have to come from
    i've been chatting, am i due
    which one of the twins is up
    tell us whose go, we're squabbling
    who's in the chair
    did the bomb leave me
    is it our shot
    who's got the bomb
    whose turn is it now
    wait, who's it on
    are we waiting for {player}
    is it {player} or me
    who are you waiting for
    who's holding it now
    am i on
    is it still my turn
    who has to answer
    i've lost track, whose turn
    has it moved on to {player}
    who's supposed to be going
    who starts this round
    is it my turn yet
    who must play now
    whose go did you say
    is the bomb with me
    who are we on
    who's performing now
    is it our turn
    tell us who's on
    who goes after {player}
    is that me now, dear
    where's the bomb got to
    who should be speaking
    hang on, is it on me
    who's it with
    did it pass or is it still me
    who's first this time
    host, whose turn
    is it back to me already
    which of us is it
    remind me who's going
    who's it on
    whose turn is it now, dear
    is it me or {player}
    who are we waiting on
    who's meant to be going
    is it {player}'s go
    who's on
    who's next to go
    who goes after me
    who comes after {player}
    is it round to me yet
    who has it at the minute
    have i got the bomb
    hang on, whose go
    i've lost track of whose turn it is
    remind us who's up
    who's supposed to be answering
    which team's go is it
    is it our go or theirs
    who's performing this time
    whose turn did you say
    it is my turn, or not
    to whom has the turn passed
    is it my turn yet, is it
    wait, is it on me
    does {player} still have it
    did it move on to {player}
    tell us whose go it is
    host, who's up now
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
    unwind that last step
    i want a mulligan on that move
    can we act like i never said that
    put things back the way they stood
    that last change was a blunder, remove it
    oopsie, reverse
    take back what you just did
    my elbow hit the button, revert
    you misheard and did something, go back
    nobody asked for that move, cancel it out
    rub that last one out
    ctrl zed
    one step backwards in the game
    reverse gear, that was wrong
    i regret that, can it be undone
    rescind the last action
    scrub the last thing you recorded
    the toddler pressed it, put it back
    whatever you just did, undo it
    the previous state, restore it
    don't save that, i got muddled
    hit the back button
    we'd like that last move struck off
    reset just the last step
    not the whole game, only take back the last move
    go back to just before i opened my mouth
    wrong, wrong, roll back
    i cocked that up, take it back
    unmake that move
    can you un do what you done
    overturn the last thing we entered
    that command was a slip, revert it
    wind the clock back one move
    do it backwards, the last one
    call that move back
    takesies backsies
    that was the telly talking, reverse what it did
    i beg you, undo
    revoke that
    leave it as it was two seconds ago
    undo twice
    another step back
    make the last thing not have happened
    i tapped too early, rewind it
    the last entry needs to come off
    i'd like to withdraw what i just told you
    stuffed that up, go back a move
    that change wasn't wanted, change it back
    back, back, one back
    nix the last move
    reel that back in
    i was being sarcastic, put it back
    return the game to the move before
    last action, delete
    can you reverse out of that
    no, go back one step
    oops, that was a mistake, reverse it
    cancel that last thing
    we didn't mean that
    can you put it back how it was
    rewind one move
    that wasn't meant to happen, undo
    forget what i just said
    please revert the last decision
    i said the wrong thing, take it back
    whoops, can we undo
    you misheard, undo it
    change it back
    reverse that ruling you just made
    i wasn't talking to you, undo that
    can i take my last move back
    oh dear, i didn't want that
    make it like before please
    ignore that last one, go back
    wrong, wrong, take it back
    that was an accident, cancel it
    go back to before that
    i'd like to retract that
    delete the last move
    undo what {player} just did
    {player} was joking, take that back
    no no, put it back
    is there a way to undo that
    one step backwards please
    my bad, undo
    unwind that last bit
    host, take back the last thing
    we pressed the wrong thing, go back
    that shouldn't have gone through, reverse it
    let's take that decision back
    cancel what you just did
    undo it one more time
    no, scrap that last bit
    go back a step
    rewind that, mate
    that was a mistake, undo it
    oops, put it back how it was
    we didn't mean that, take it back
    reverse that, please
    back up one
    can you undo what you just did
    whoops, wrong, go back
    ah no, undo, undo
    forget that last move
    wind it back one
    that shouldn't have happened, reverse it
    can we take the last one back
    un-do that, dear, it was an accident
    the little one said that, undo it
    strike that last decision
    please revert the previous action
    make it like before, please
    one step back, please
    no no, change it back
    we stuffed that up, go back one
    we made a hames of that, undo it
    i've mucked that up, can you undo
    put things back as they were
    wipe that last move
    do a takeback
    can i have a backsie
    hit undo for us
    yeah, no, undo that
    sorry, my fault, take it back
    that was a joke, undo it
    host, undo the last thing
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
    give it more lungs
    you're a wee bit faint, pet
    the band next door is winning, turn up
    more decibels
    i'm lip reading a speaker here, volume
    we're only getting a whisper down this end
    pump it
    could you bellow a little
    grandad says you're mumbling too softly
    the extractor fan is louder than you
    put some power behind that voice
    don't be shy, speak out
    sound up two steps
    raise it so the kitchen can hear
    your volume's pathetic
    bro, you're so quiet
    holler it
    i can't hear you over this lot
    make yourself heard
    a mouse would drown you out
    push the volume slider up
    turn the knob to the right, we can't hear
    speak from the diaphragm
    not softer, the other way
    it needs to be a good bit louder
    we've moved to the garden, so more volume
    volume plus
    give the speaker some juice
    you could stand to be louder
    my ears are old, dear, a little more sound
    the tone is too silent
    would you ever speak up
    your voice gets lost in this room
    as loud as you can manage
    double the volume
    is somebody sitting on the speaker, turn it up
    the baby's awake now, so you can be loud again
    no need to whisper any more
    hike the sound up
    lift your voice
    we have to hold our breath to hear you
    roar it out
    it's too hushed
    bit more grunt in the volume, mate
    talk so the back row gets it
    it's gone all tiny, make it big and loud
    audio's too low
    the music's staying on, so you'll have to beat it
    i want to hear you from the hallway
    yell
    stop being so faint
    wind the volume up
    one click louder
    hardly a peep reaches me, turn up
    can the sound be strengthened
    speak up a bit
    can you raise your voice, dear
    bit more volume
    grandad can't hear you from there
    i can barely hear you
    could you talk louder
    we can't hear you over the music
    turn yourself up a notch
    it's too soft at this end
    please make the sound bigger
    a touch louder
    you'll have to shout, it's noisy in here
    can this go any louder
    full volume please
    my hearing's not what it was, speak up
    still too quiet
    more sound please
    don't be shy, speak up
    the kids are drowning you out, turn it up
    we're straining to hear
    say things louder
    up a bit more, the volume
    {player} can't hear you, go louder
    not so quiet please
    way louder
    can you project a little
    talk so the back can hear
    host, louder
    it's hard to hear you from the sofa
    boost your voice a bit
    now you're too soft, back up a bit
    speak up, love
    turn it up a bit
    louder, mate
    bit more volume, please
    speak up, grandad's a bit deaf
    you're awfully quiet, dear
    don't mumble, speak up
    i can't hear you from the sofa
    you'll have to shout, it's a party
    up a notch, please
    a tad louder
    a good bit louder, please
    raise your voice a little
    louder for the people in the kitchen
    it's too soft, turn it up
    give it some welly, we can't hear
    project, darling, project
    full volume, please
    as loud as you go
    could you higher the volume
    please speak more loud
    would you increase the volume
    talk big, i can't hear
    louder again
    you're getting drowned out, turn it up
    nan can't hear, put the sound up
    bump the sound up
    belt it out a bit more
    my hearing aid's not picking you up
    no, up, louder
    host, speak up
    i can't hear a word
    i can't hear a thing you say
    we can't hear a word you say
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
    you're making my ears bleed
    indoor voice
    the neighbours are banging on the wall, turn down
    fewer decibels
    there's a baby asleep upstairs, go softly
    no need to bellow
    you're rattling the glasses
    sound down two steps
    my hearing aid's whistling, not so loud
    ow, my eardrums
    we're right here, you needn't yell
    volume minus
    drop your voice to a murmur
    could you whisper from here on
    it's past midnight, hush the speaker a bit
    not louder, the other way
    you're frightening the cat with that volume
    bro, why are you screaming
    that's deafening
    a gentler volume, if you would
    they can hear you in the next county
    knock the sound back a bit
    wind the volume down
    one click softer
    i've a splitting headache, go easy on the volume
    you're blaring
    muffle yourself a little
    the tone is too strong, make it smaller
    don't roar at us
    slide the volume lower
    we'll get a noise complaint at this rate
    the music's off now, so you can come down
    stop hollering
    it doesn't have to be that loud
    audio's too high
    i jump every time you speak, less sound
    too noisy, it hurts my ears
    dad's on a call next door, so keep the level low
    turn that racket down a bit
    take the edge off the volume
    sotto voce
    as quiet as you can go
    we're not deaf, you know
    dampen the sound
    the speaker's distorting, back it off
    easy on the ears, turn down
    would you ever lower it a bit
    night time volume
    i'm sat beside the speaker and it's brutal
    you'll wake the whole street
    my fillings are vibrating, turn down
    less welly on the volume
    the speaker needn't shake the table
    it's too loudy, it hurts
    bring yourself down to a hum
    turn it down a bit
    not so loud please
    shh, the baby's sleeping, softer please
    no need to shout
    you'll wake the neighbours
    can you speak more softly
    indoor voice please
    stop yelling at us
    please make less loud
    it's late, turn yourself down
    ow, way too loud
    could you whisper a bit
    softer, dear
    bring the sound down
    still too loud
    reduce the volume slightly
    tone the volume down
    the kids are in bed, keep it low
    can this go any quieter
    ease off on the volume
    less volume please
    you're making my hearing aid whistle
    put the sound down a bit
    host, quieter
    it's really loud right next to the speaker
    you're scaring the dog, turn it down
    speak in a lower voice please
    dial the sound back
    {player} is on the phone, go a bit quieter
    that's louder than we need
    much quieter please
    knock it down a couple of notches
    not so loud, dear
    shh, you'll wake the baby
    bit quieter, mate
    you're deafening us
    down a notch, please
    indoor voice, please
    the neighbours will complain, turn it down
    you're far too loud
    crikey, that's loud, turn it down
    jaysus, lower it a bit
    a wee bit quieter
    a touch softer, please
    softly, grandad's asleep
    take the volume down
    knock the sound down a bit
    stop shouting at us
    it's too loud for me
    keep it down, it's gone midnight
    half that volume would do
    you're blasting us out
    less loud, please
    please speak more quiet
    would you reduce the volume
    my head's splitting, quieter please
    quieter again
    drop the volume a tad
    you're frightening the cat, turn it down
    my flatmate's sleeping, bit softer
    no, down, quieter
    that's a bit much, lower the sound
    host, not so loud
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
    take a breath between words
    my english is not so good, speak more slow
    you're gabbling
    ease up on the pace of your talking
    one word at a time for me
    it all runs together when you speak
    not at a hundred miles an hour
    grandma can't keep up with your talking
    reduce the speech rate
    half speed on the voice
    don't rush your sentences
    you're rattling it off too quick
    talk like i'm five, nice and slow
    drag your words out a bit
    it's like listening to a racing commentator
    a more leisurely delivery
    steady on with the talking speed
    i've had wine, speak slowly for me
    we're learners, so go gently with the tempo
    voice speed down
    are you being paid by the word, slow up
    stop galloping through it
    not faster, the other way
    the children can't follow at that speed
    leave some gaps when you read
    no rush, take your time saying it
    you talk like a machine gun
    you're a blur, ease the pace
    lower the tempo of the voice
    could you enunciate at a calmer pace
    dictation speed
    you're tripping over your own words, slow up
    my brain lags behind your mouth
    bro's speedrunning the sentences, slow it
    say things more unhurriedly
    put the brakes on your tongue
    a notch slower with the speech
    where's the fire, talk slower
    you read the letters too rapidly
    it's too hasty, the way you speak
    pace yourself when you talk
    i can't process it that quick
    spell at a snail's pace from now on
    take it handy with the talking, you're flying
    less speedy speech
    don't race
    your delivery is too brisk
    dial the talking speed back
    speak as if we were foreigners, slowly
    you've been sped up too much
    slow mo voice
    whoa, motor mouth, slower
    you're going like the clappers, talk slower
    let each word land before the next
    i'm still on your first sentence, ease the pace
    slow down a bit
    you're talking too fast
    not so fast please
    can you speak more slowly
    i can't keep up with you
    take your time when you talk
    slower, dear, i'm eighty
    my english is not so good, slowly please
    whoa, that's way too quick
    a little slower
    talk slower for the kids
    you're rattling it off too quickly
    reduce your speaking speed
    it all runs together, slow down
    say things slowly
    grandma can't follow at that speed
    you sound like an auctioneer, slow down
    still too fast
    could you read a bit less quickly
    drop the speed of the voice
    slow your voice down
    steady on, you speak so quickly
    too quick for me
    can we have the voice slower
    you talk a mile a minute
    half speed please
    host, slower
    we've had a few drinks, talk slower
    stop racing through it
    {player} needs you to speak slower
    a more measured pace if you would
    bro, slow down
    you go too fast for us to understand
    take the tempo down
    don't talk so quick
    much slower please
    now that's too fast, back down a bit
    breathe between the words
    could you not hurry so when you speak
    slow down, love
    not so fast, i can't follow
    you're talking too quickly
    bit slower, mate
    steady on, speak slower
    take your time saying it
    slow it down for nan
    you're going a mile a minute
    you talk nineteen to the dozen, slow down
    speak more slowly, please
    could you talk a wee bit slower
    slower, we've all had a few
    ease up on the speed
    nice and slowly, please
    one word at a time, dear
    it's not the horse racing, talk slower
    drop the pace a bit
    take it down a gear
    half that speed, please
    please slowly, my english is not so good
    you speak too fast for me
    would you moderate your pace
    you're too quick, i'm only six
    whoa, slower
    slower again
    a touch slower
    it's all a blur, speak slower
    stop rattling it off so fast
    go easy, talk slower
    say things more slowly from now on
    put the brakes on that voice
    my old ears need it slower
    turn the talking speed down
    where's the fire, slow down
    less speed, please
    can you read them out slower
    no, slower, not faster
    host, slow down a bit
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
    spit it out quicker
    you talk like a sloth
    pick up the tempo of your speech
    double speed on the voice
    i'm ageing between your words
    chop chop with the talking
    stop drawling
    increase the speech rate
    voice speed up
    not slower, the other way
    you needn't spell it out so slowly
    it's like listening to treacle
    a brisker delivery
    talk at one and a half speed
    we're not toddlers, speak at a proper clip
    get a wriggle on with the talking
    you're dragging every syllable
    rattle it off
    put some pace in your voice
    are your batteries dying, speed up
    i could finish your sentences for you, quicker
    don't dawdle over the words
    you sound half asleep, talk faster
    step on the gas when you read
    snappier speech
    we can follow a much quicker voice
    shorter gaps between words
    your talking speed is glacial
    bro talks in slow motion
    more rapid speaking would be good
    a notch quicker with the speech
    read it like an auctioneer
    you've been slowed down too much
    less plodding
    get the words out quicker, we haven't got all night
    zoom through your lines
    the voice is sluggish
    speak more speedy
    hurry your speech along
    can the narrator talk any quicker
    i listen to podcasts at double, keep up
    stop talking like a tortoise
    giddy up with the reading
    a livelier pace when you speak
    you take an age to get a word out
    crank the talking speed
    it needn't be so ponderous, speak quicker
    the slow voice is putting grandad to sleep
    quick fire delivery
    shift up a gear with the talking
    up the words per minute
    would you ever talk a bit quicker
    not so slow with the sentences
    your speech is like a funeral march, speed it up
    don't linger on every word
    speed it up a bit
    you're speaking too slowly
    can you say things quicker
    pick up the pace with the talking
    a bit faster please
    you talk like a snail
    double speed please
    don't drag your words
    quicker, we're falling asleep
    speed up the voice
    you can go faster, we understand fine
    why do you talk so slow
    read it out quicker
    increase your speaking rate
    still too slow
    chop chop, speak faster
    not so slowly please
    put some speed in your voice
    can this talk any faster
    one and a half speed please
    you're drawling, hurry it up
    more tempo when you speak
    please speak more quick
    a touch quicker
    we're not toddlers, you can speak faster
    the voice is painfully slow
    host, faster
    say it all a bit more briskly
    talk at a quicker pace
    speak up to speed, that's too slow
    you needn't go so slowly, dear
    faster voice please
    every sentence takes forever, talk quicker
    rattle through it a bit faster
    now it's too slow, speed back up
    can you hurry your speech along
    you sound half asleep, speed up
    go quicker when you read
    bump the talking speed
    less slow please
    could you speak a bit more rapidly
    talk faster, mate
    you're talking so slowly
    bit quicker, please
    speak a bit quicker, dear
    can you talk at double speed
    put your voice on fast
    chop chop, talk quicker
    we're not thick, you can talk faster
    you're painfully slow
    say it quicker
    go up a gear
    faster voice, please
    rattle through it a bit more
    step on it, speak faster
    you're like a wet week, talk quicker
    please speak more fast
    would you increase your speaking rate
    faster again
    quicker than that
    one and a half speed, please
    turn the talking speed up
    i'll be ninety before you finish, speed up
    don't drawl so
    a brisker delivery, please
    read them out faster
    we can keep up, go quicker
    that's too slow now, speed back up
    snappier, please, talk faster
    crank the speed up
    can the voice go any quicker
    it's like slow motion, hurry the voice up
    spit it out faster
    no, faster, not slower
    host, talk quicker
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
    that's us done, shut up shop
    we're all turning in, switch off
    lights out, host, we're finished
    the party's over
    everybody's getting their coats, close it down
    thanks for hosting, you can clock off
    stick a fork in us, we're done
    we're all off to the pub, end it
    game night is officially closed
    no rematch, no other game, just stop for good
    not a break, we're finishing altogether
    time, ladies and gentlemen, we're closing
    draw the evening to a close
    let's all hit the hay
    you're dismissed for the night
    we'll love you and leave you, host
    roll the credits
    we've all got work in the morning, wind it up
    kill the whole thing
    that's all, folks
    the whole table's falling asleep, call it off
    none of us can go on, finish the evening
    shut it all down, the taxis are here
    we make an end for today
    put the games away, we're through
    that's a wrap for tonight
    we're stopping, the lot of us
    ta ra, host, until next week
    you can go to bed now, robot
    close up, everyone's going home
    stumps, everyone, we're done for the night
    adjourn until another day
    we all want out
    bring the curtain down
    enough fun for one evening, turn off
    the babysitter's waiting, so we're ending it for everybody
    i'm unplugging you, say goodnight
    let's jack it in
    we're packing it all away
    nobody's playing any further tonight
    end of play for today
    it's two in the morning, shut down
    we're heading to the club, so close the program
    cease all games
    gg everyone, host off
    home time for all of us
    we shan't be needing you any more tonight
    the bar's closing and so are we
    finito, switch yourself off
    let's throw in the towel for tonight, all of us
    don't start another, we're finished for good
    mum says we all have to stop now and go to bed
    we're blowing out the candles and going to bed, switch off
    the whole gang's calling it, shut down
    your shift's over, host, goodnight
    we're done for today
    that's enough for one evening
    goodbye, host
    shut it down
    we're all going to bed
    i think we'll stop there for tonight
    end the game, we're finished
    switch yourself off
    that's it, party's over
    good night, thanks for the games
    quit the game please
    we're all heading home now
    let's wrap it up for tonight
    we've had enough, thank you
    turn it off, we're watching a film
    everyone's tired, let's stop
    the taxi's here, we all have to go
    can we finish for the evening
    no more games tonight
    close the program
    thank you dear, that will be all
    we're out, bye
    stop the whole thing
    we want to end now
    it's past midnight, we're stopping
    game night's over
    i move that we adjourn for good
    pack it in, we're done
    please finish everything, we go home
    bye bye, computer
    that's all for tonight, folks
    we'll finish this another day
    save it and shut down
    we're through playing
    you can go to sleep now, we're done
    it's bedtime for everybody, stop the game
    nobody wants to play any more
    we're stopping here for good
    see you next time, host
    kill it, we're off to the pub
    time to call it a day
    we'd like to stop playing altogether
    okay, we're finished, thanks
    right, that's us done
    log off please
    we've all got work tomorrow, let's end it
    stop, and i don't mean pause
    let's leave it there for tonight
    the guests are leaving, shut down
    finish up, we're going out
    can you close everything down
    that was the last one, good night
    we're giving up for the night
    enough games, switch off
    sign off, host
    we quit
    let's put it away now
    we're all too tired to go on
    thanks for hosting, we're off
    how about we stop for tonight
    night night, game
    i think everybody's had enough now
    we're done here
    wind it up, it's late
    time we all went home
    terminate the game
    let's stop and do the awards
    no more, we're finished for the day
    we'll carry on next week, bye
    host, we're calling it
    turn the game off please
    that concludes our evening
    cheerio, we're packing up
    we're over it, shut it off
    bring the evening to a close
    we are all leaving now, goodbye
    can we just stop completely
    it's been fun, but we're stopping
    show's over, switch off
    you're off duty now, good night
    that's us done for the evening
    we're finished, switch off
    we'll call it a day there
    right, that's enough games for today
    shut it down, mate
    we're off to the pub, end the game
    taxi's here, we're all leaving
    turn yourself off, dear
    goodnight, host
    cheerio, we're finished
    that's your lot, we're stopping
    time to wrap up for the night
    party's over, shut down
    everyone's going home, end it
    we've all had enough
    let's pull the pin
    we're pulling up stumps
    hooroo, that's us for tonight
    we'll call it quits
    ah, we'll leave it at that so
    that's us away, goodnight
    sure we'll finish up now
    end the evening, please
    exit, please
    log off, we're done
    you can go to bed now, we've finished
    it's bedtime, we're stopping
    the kids need their bath, we're finishing
    we've a long drive, let's end it here
    nan's worn out, we'll stop for today
    it's getting dark, time we packed up
    we're all heading into town, bye
    the neighbours have complained, game over
    last train's soon, we're all done
    thanks very much, that's all for today
    thank you, dear, we've finished with you
    ta very much, you can switch off
    cheers, mate, we're done here
    see you next sunday, host
    night night, machine
    i think we're all gamed out
    let's pack up
    put it away, we're done
    can we just end this
    let's bin it and go out
    sack it off, we're all going
    let's give it away for tonight
    we give up, turn it off
    stop for good
    not a pause, we're finishing
    no, stop altogether
    yeah, we're done, close it
    actually, let's just finish for the night
    we want to finish now, please
    please end the playing for today
    i move that we conclude the evening
    kindly terminate the session
    that concludes proceedings
    game over, everybody, switch it off
    time, ladies and gentlemen, we're finished
    that'll do us for tonight
    that'll do for one day
    enough's enough, shut it off
    we're going to watch the telly instead, goodbye
    we're all falling asleep, end it
    nobody's playing any more, quit
    the whole lot of us are off
    let's draw a line under it for tonight
    finish up there, thanks
    we'll finish it another day, goodbye
    power down, please
    you're dismissed for the evening
    you can knock off now, mate
    clock off, host, we're done
    i want to quit the whole game
    host, goodbye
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
    can you say the same word twice
    do plurals count as new words
    are brand names allowed in this
    what happens if it explodes while i'm talking
    how does a person actually win this
    is it most cards or fewest that wins
    what's the object of the exercise
    run us through how it's played
    i've never played, teach me
    are we allowed to use names of people
    what's the penalty for a wrong word
    can you pass if you can't think of anything
    what if there's a tie at the end
    how does challenging work
    do foreign words count in this game
    is pointing permitted when you mime
    may you write letters when drawing
    what does the yellow line mean
    what's an open round
    how do the tips get scored
    who is allowed to object
    what do the cards you collect mean
    is it against the rules to help someone
    so what's the aim
    give the newcomer a crash course
    i don't get how this game works
    is slang legal in this game
    does the bomb go clockwise
    how are points earned
    what does the rulebook say about repeats
    can an answer be two words
    what happens when you run out of lives
    can you go back behind the start
    are noises forbidden in the miming
    am i right that the loser starts the next round
    how's the pulse worked out in general
    refresher on how to play
    what's the point of the barometer
    lay down the law for us, how's it played
    is there a limit on how often you can guess
    isn't there a rule about abbreviations
    grandad's forgotten how the game goes
    what's the deal with the die
    do you lose anything for a failed objection
    how it functions, this game
    what counts as a foul
    eli five this game
    we're arguing about the rules, can you go through them
    what's a mediator meant to do in this game
    are you not allowed to use part of the word
    in general, do swear words count as answers
    what decides who goes first
    teach us the basics
    does a made up compound count as a word here
    what's supposed to happen when two people finish together
    how do you play this again
    can you go over the rules
    explain it for {player} please
    are names allowed
    do plurals count
    what happens when the bomb goes off
    how do you win this
    i never understood the rules
    is it good or bad to have cards
    which way does the bomb go round
    teach us how it works
    do the letters have to be together
    are we allowed foreign words
    what happens if it's a tie
    do i lose anything for a wrong word
    can we have the lesson after all
    give us a quick rundown of the rules
    what's the point of the cards
    grandma needs the rules explained
    does the word have to start with the letters
    are brand names okay in this game
    how does the scoring work
    can i pass if i can't think of one
    what if i say it just as it explodes
    please explain me how this game goes
    what do the rules say about abbreviations
    who starts after a bang, what's the rule
    is slang allowed
    how do lives work
    are you allowed to help each other
    can you talk while you're miming
    read us the instructions
    remind us how it's played
    can it be two words
    what happens if nobody finds a word
    i'd like the exact rules please
    wait, so fewest cards wins, is that how it works
    walk us through the game
    do place names count in this
    how do you play this, then
    what are the rules again
    explain it for nan, would you
    what's the idea of the game
    are plurals allowed
    do names count in this
    are we allowed place names
    what happens when it goes off
    what happens if i can't think of one
    do you want cards or not want cards
    do the letters have to be in order
    can you have two words
    are brand names allowed
    is there a penalty for a wrong word
    what happens if it's a draw
    am i allowed to pass
    we've a new one here, explain the game
    i've never played, how does it go
    go over the rules once more
    remind us how it works
    i don't understand this game at all
    what's the rule about repeats
    does american spelling count
    can we use irish words
    please explain me the rules
    what do the rules say about hyphens
    how do you lose a life
    can you talk when you're miming
    what's the yellow line for
    host, read us the rules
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
    lay it on us
    light her up
    deal us the next one
    give us what's coming
    strike the match
    i was born ready
    on your marks, then
    another round, keep them coming
    don't keep us in suspense, start it
    no need to wait, we're all set for the next
    roll the next one out
    whenever you like, we're prepared
    let battle commence
    do your worst
    all aboard, set off
    serve up the following round
    we're waiting, get it started
    ready as we'll ever be
    go on, give us the next bomb
    advance to the following turn
    right, that one's settled, onto the next
    take it away, host
    tee up the next
    giddy up, next round
    nobody's got questions, begin
    i've cracked my knuckles, let's have it
    shall we have the next one, then
    lights, camera, action
    can it start now, i'm bored of waiting
    we are prepared, you can begin
    keep it moving, new round
    what are we waiting for, light it
    come at me
    pencils sharpened, off you go
    i'm not getting any younger, start the round
    let the next turn begin
    drinks are full, bring the next
    ignite
    time for the next round, i reckon
    cue the next one
    get her lit
    right you are, on to the following one
    enough gloating, next round
    open the floodgates, we're ready
    sound the starting gun
    drop the flag
    wind her up and let her go
    we've steeled ourselves, begin
    wheel on the next round
    get this party started
    no dilly dallying, next round
    throw us in at the deep end
    i've my thinking cap on, start
    don't make us beg, light the next one
    ding the bell for the next round
    okay, we're ready
    next one please
    go on then
    let's have the next card
    hit us with the next one
    right, moving on
    come on, next round
    we're ready, light it
    let's go, let's go
    no need to wait, go ahead
    i'm ready now
    you can start
    start the next round
    ready, steady, go
    what are we waiting for, go
    go for it
    we are prepared, please begin
    whenever you like, dear
    let's move along
    okay, light the fuse
    everybody's ready
    let's get the next one going
    onwards
    yep, good to go
    proceed to the next round
    we're waiting on you, go
    right, let's be having it
    roll on the next one
    get it started
    okay, hit it
    shall we move on
    deal the next one
    don't wait, just start
    ready here
    we've seen the result, move on
    straight into the next round please
    go ahead, we're listening
    come on then, start it
    next round, i want my revenge
    alright, let it rip
    on you go
    we're all ears, next one
    start the bomb
    okay, what's next
    time for the next round
    i think we're ready now
    ready as i'll ever be
    move it along please
    can we go to the next one
    host, next round
    yeah, go
    right, that's that, next
    let's not hang about, next one
    fine, i've got the card, next round
    get cracking
    all ready on this side
    give us the next round then
    okay, go go go
    let's see the next one
    begin whenever
    we're set, start her up
    go on, light it up
    and the next
    i'm sitting comfortably, begin
    let's press on
    next, next, next
    hurry up and start the round
    everyone's in, let's go
    okay, done, move on
    come on, we're ready already
    please go to the next step
    righto, away we go
    go on, then
    next one, please
    right, next round
    let's have the next one
    off you go, dear
    give us another, we're ready
    righto, next
    let's be having you
    light it up
    light the next one
    go for it, mate
    chuck us the next one
    next cab off the rank
    we're all ears, go on
    no need to wait, go
    don't wait for us, start the round
    moving swiftly on
    onwards and upwards
    what's next, then
    next, please, love
    we're set, start it
    you can start now
    start whenever you like
    let's kick off
    go ahead there now
    grand, next one so
    lash on the next one
    work away, we're ready
    right, i'm ready, go
    i've got my glasses on, off we go
    nan's ready, go ahead
    everyone's sitting comfortably, begin
    do proceed
    you may proceed to the next round
    we are ready, please begin
    please go to the next
    i'm ready, i'm ready, go
    go go go, next round
    can we do the next one now
    okay, shoot
    sweet, next
    cool, on we go
    lovely, next one
    drinks down, we're ready
    we're poised, go on
    all ready this end
    yep, set, go
    let's move it along
    shall we have the next
    on you go, pal
    straight into the next one
    don't hang about, next
    no, we're ready, go on
    actually, yeah, start it
    get the next round going
    let's see what's next
    another round, off you go
    do your worst, we're ready
    right, let's do this
    that's us ready now
    host, next one
    we're all set
    off we go then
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
    boot every phone off
    my mobile thinks i'm {player}, reset it
    the page says somebody's already sitting in my place
    let go of all the handsets
    wipe which phone belongs to whom
    we've swapped phones, so clear the places
    i closed the tab and now i can't claim my spot
    unhook the mobiles
    start the phone sign in from scratch
    {player} nicked my seat on her phone
    detach all devices
    everybody needs to scan in afresh
    my cell got kicked and my slot's still occupied
    release the lock on my name
    the tablet's hogging two seats
    can the phones be dealt out afresh
    drop all the phone logins
    i borrowed a phone and it won't let me be me
    don't remove any players, just reset the phones
    empty the seats on the devices
    my old session is blocking me
    flush the connections
    i see {player}'s screen instead of mine, free it up
    we need to re pair the phones
    the handys are on false places, make them free
    unclaim everything
    let {player} choose a seat on the phone again
    the phones are all muddled up, clear them
    sign my mobile out of that seat
    battery's flat, move my seat off that phone
    it says place occupied when i tap my name
    reopen the seat picker
    cut the phones loose
    throw all the smartphones out so we can log in properly
    nobody can get into their own seat on the phone
    unbind my device
    can i have my phone slot released
    grandma clicked on my name by accident, unlock it
    a ghost phone is holding my place
    seat reset
    i cleared my cookies and lost my seat
    make every name tappable again
    forget all the mobiles
    the ipad shouldn't be {player}, release it
    untie the phones from the names
    redo the phone seating
    let's reconnect everybody's phones from zero
    my phone won't accept me, says taken
    evict the phones
    log every device out
    i went incognito and now i'm shut out of my seat
    could the phone places be vacated
    we've each got the wrong person on our screens
    turf the phones out of their places
    my new mobile can't take over from the old one, release it
    free up the seats
    reset the phones
    my phone died, i need my seat on another one
    let everyone pick their names again on the phones
    clear the phone seats
    i picked the wrong name on my phone, reset them
    can you release the seats
    it says my seat is taken
    unlock the seats please
    we've got each other's names on our phones
    kick all the phones off and let us rejoin
    my battery's dead, free my seat
    i need to log in from a different phone
    the phones are all mixed up, reset them
    open up the seats again
    {player} has my seat on their phone
    let us choose our seats on the phones again
    wipe the phone assignments
    i can't get my name back on this phone
    disconnect the phones from the names
    redo the phone seats
    {player} needs to switch phones, free the seats
    my old phone is still holding my place
    please make the seats free
    sign all the phones out
    we want to swap phones around
    my name's greyed out on the new phone
    start the phone logins over
    unassign everybody's phone
    host, reset the seats
    someone's taken my name on their phone
    i've borrowed a phone, can you free my name
    forget which phone is whose
    the wrong phone is logged in as me
    let the phones pick again
    release all the names on the phones
    {player}'s phone is dead, open the seats
    can we reassign the phones
    vacate the seats please
    i'm on the tablet now and it won't let me sit
    my phone thinks i'm {player}, reset the seats
    empty all the seats on the phones
    we need to claim our seats again
    clear out the phone connections
    free up the seats, would you
    my phone's died, free the seats
    let us all pick our names again on the phones
    i'm on the wrong name on my phone, reset them
    someone's nicked my seat on the phone
    my name's taken on the phone, free it up
    release the seats, please
    kick all the phones off their seats
    log all the phones out
    we've got each other's phones, reset the seats
    i've swapped phones and can't get my seat
    my battery's flat, i need my seat on another phone
    it won't let me pick my name, free the seats
    nan's tapped the wrong name, reset the seats
    the phones are all muddled, start them again
    wipe the phone seats
    can we redo who's on which phone
    open the seats up again
    unassign the phones
    reset the seating on the mobiles
    the mobiles need to pick names again
    my mobile's carked it, free my seat
    my phone's banjaxed, release the seats
    i've borrowed a phone, let me take my seat
    it says my seat's in use, clear it
    {player}'s phone is logged in as me, reset it
    {player} needs their seat on a new phone
    get everyone to rejoin on their phones
    clear all the phone logins
    kindly vacate all the phone seats
    untie the names from the phones
    we need to reclaim our seats on the phones
    sign everybody's phone out
    the tablet's stuck on my name, free it
    fresh start for the phones, please
    drop all the phone connections so we can repick
    seats reset, please
    could you let go of the phone seats
    host, free all the seats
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
    how long before she blows
    are the seconds nearly gone
    what's remaining on the egg timer
    is the sand running low
    have we used up half our time
    how much breathing room have i got
    countdown status
    give me a time warning now
    am i about to be buzzed
    is there a minute still
    how near are we to the boom
    do i need to hurry or is there time
    how long till the clock runs out
    read out the timer
    what's left on the shot clock
    any seconds to spare
    we're not out of time, are we
    how many ticks to go
    is the fuse almost burnt down
    eta on the explosion
    how long does this turn still run
    can i squeeze in another drawing before the buzzer
    how's the clock looking, ref
    is it down to the last ten seconds
    how far has the hourglass run
    what have we got, {duration}
    more or less than {duration} left
    when's time up
    tell me the seconds
    is the bomb close to popping
    how much of my minute remains
    how long have they still got to guess
    hasn't their time run out yet
    how much longer can {player} keep miming
    is it going to go bang soon
    how many time is remaining
    are we into the dying seconds
    what does the stopwatch show
    loads of time or hardly any
    how long do i have to live with this bomb
    time remaining on this go
    how soon does the bell ring
    how much study time is left
    where are we on the timer
    is the clock about to beat us
    have i still a wee bit of time
    i daren't look, how many seconds
    what's the fuse down to
    how long until kaboom
    is our time nearly over
    how tight are we on time this turn
    call out what's on the countdown
    how long's left on this one, mate
    is the buzzer imminent
    how many grains are left in that hourglass
    how long have we got
    how many seconds to go
    is the time nearly up
    how long till it blows
    have i still got time
    time check please
    is it about to go off
    how long is left on the timer
    how long do i have
    is there much sand left
    how many seconds have i got
    when does it explode
    do we have long
    how much longer on this turn
    is there a minute left
    how close is the bang
    how much time remains please
    host, how long left
    seconds left
    is the hourglass almost empty
    have we got ten seconds at least
    am i nearly out of time
    what's the countdown on
    is there any time left
    give us the remaining seconds
    how long until time's up
    are we halfway through the time
    quick, how long
    how much longer will it tick
    where's the clock at
    precisely how many seconds remain
    is it going to blow soon
    how long have they got left
    how much time has {player} got
    have i time for another guess
    what time have we left, dear
    how much time's left
    how long's left on the clock
    is there much time left
    are we nearly out of time
    time check, please
    how's the time going
    how long till it goes off
    when's it going to explode
    how long have i got, dear
    much longer on the timer
    what's the timer say
    is the sand nearly out
    how much is left in the hourglass
    seconds remaining, please
    how long to go on this turn
    have we got ten seconds or what
    how long before the bang
    tell us the time remaining
    give us a time check, mate
    what's left on the timer
    how many seconds remain precisely
    am i running out of time
    have we ages yet
    is there long to go on the clock
    how close is it to going off
    are we under thirty seconds
    have we still a minute
    how long till the buzzer
    how long till the siren
    what have we got left, timewise
    wait, how much time
    how long do i get to finish this
    host, how long's left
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
    how deep into this game are we
    how many bangs until it's over
    are we past the midpoint
    what lap are we on
    how many fields to the goal
    is the finish line close
    have we many rounds still ahead of us
    how many cards are still to be played
    are we in the closing stages
    how far has {player} still to go to the finish
    this isn't the last one, is it
    how much game remains
    will this be over after the next bomb
    are we only at the beginning
    what fraction have we done
    how many goes before the end
    how many steps from home are we
    rounds played so far
    have we broken the back of it
    i'm wondering about ordering a cab, how many rounds remain
    are we into the endgame
    how many down, how many to go
    is it {number} more rounds
    is there a long way to go on the board
    how many rounds till bedtime, i mean till it ends
    nearly the end yet
    which number round did we just finish
    count off the remaining rounds
    do we get another round after this or is that it
    how close is this game to wrapping up
    how many spaces short of the goal are we
    where are we in the running order of rounds
    are we on the final stretch of the track
    what's left to play
    in which round we are
    have we hit round {number} yet
    how many more of these must i survive
    is the game almost through
    percent complete
    many more to go, is there
    are we down to the last couple of rounds
    how many rounds are behind us
    what distance is left to the finish
    tell me how far through we are
    will there be many more explosions
    last round or not
    is the grand finale coming up
    surely we're nearly at the end, how many left
    how many squares until somebody wins
    how many more bombs have we to get through
    are we two thirds through yet
    is the last round in sight
    what's the round counter say
    have we much of the board still to cover
    we're not still in the first half, are we
    how many spaces to the finish
    how many have we played so far
    is there much of this game left
    how many more bombs to go
    how far to the end
    is the game almost over
    how many rounds have we done
    how close are we to the finish
    is that the final one coming up
    how much of the game remains
    are there many rounds to go, dear
    how far has {player} got to go to the finish
    what number round is it
    how many squares till we win
    two more rounds, is it
    are we near the end
    where are we in the game
    how many rounds until it's over
    have we got another round after this
    please, how many rounds still
    host, how far along are we
    is it round {number} now
    are there {number} rounds left
    how many spaces do we still need
    how far is the yellow line
    how many goes before the game ends
    how many rounds remain exactly
    are we done soon or are there more rounds
    tell us which round we're in
    how many more rounds, dear
    how many rounds are left in this
    how far to the end of the board
    how many more do we need to win
    how far off the finish is {player}
    how many more bombs
    are we on the home straight
    much more to go, mate
    is it the final one
    how many goes till the end
    where are we up to in the game
    will this game be over soon
    are we nearly there yet
    how many rounds remain
    how many rounds are still missing
    how many squares left
    are we into the last few rounds
    is there many rounds left
    have we far to go
    how many more before we've a winner
    is it just one more round
    tell us how many rounds are left
    host, what round is it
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
    says who, and why
    what was the matter with {word}
    how come {word} got through
    why on earth was that allowed
    what's the logic there
    talk me through that ruling
    what made you turn it down
    account for that decision
    which rule did i break
    where did my word fall short
    why's the card mine
    i'm not arguing, i just want the reason
    care to explain that call
    how did you arrive at that pulse
    what's the thinking behind that
    why the buzzer
    and the reason being
    what did {player} do to deserve that
    why did {word} get thrown out
    how's that wrong, then
    what's your excuse for that verdict
    for what cause was it not taken
    i'd love to know why you said no
    show your working
    what disqualified it
    why did they go forward and not us
    rationale
    enlighten me, why was it refused
    what earned them those points
    how come i lost a life there
    whatever for
    but how come, though
    why would you accept that one
    what's your problem with {word}
    give us the grounds for it
    why did that couple flop
    what led to that result
    tell the child why it didn't count
    i can't see what was wrong, explain
    how did that come to be a miss
    why'd you ding me
    what's behind that call, ref
    where did those {number} points come from
    why ever did we go backwards
    break that verdict down for me
    what were you basing that on
    was it the spelling or what
    did you refuse it because it was a repeat
    i demand an explanation
    why so
    make that ruling make sense
    what for did i get the card
    how come hers was fine and mine wasn't
    what tipped it against me
    how do you square that ruling
    how come that was refused
    why did you reject it
    explain that ruling
    what's the reason for that
    why did {player} get the card
    why was {word} refused
    what's wrong with {word}
    why did you allow that
    why did i lose a life
    tell me why
    i'd like to know your reasoning
    why is it not good
    how come {player} got points for that
    what was the problem with my word
    why on earth not, dear
    can you justify that
    why did that one pass
    what made you say no
    why did you buzz me
    why that pulse
    host, why
    what rule did i break
    i don't understand why it was refused
    how come {word} was accepted
    why'd you turn that down
    what didn't you like about it
    why was that wrong
    for what reason was it rejected
    wait, why
    why do i get the card
    how did you decide that
    why did it go to {player}
    could you explain that decision
    why wouldn't you take it
    how so, what was the matter with it
    what was that refusal for
    how come you refused it
    why'd you knock that back
    why wasn't {word} allowed
    why did you allow {word}
    give us a reason
    why ever not, dear
    what was the matter with it
    why's that, then
    how do you work that out
    how'd you figure that
    why was mine no good
    why did {player} get that one
    why did we go backwards
    why did you say no
    what's the problem with my word
    justify that ruling, please
    which rule did that break
    for what reason was it refused
    why it is not correct
    but why, though
    why, what's wrong with it
    wait, why was that wrong
    sorry, why did that get through
    i don't see why, explain
    i'd love to know why
    care to explain that one
    what was that for
    and why would that be
    how is it you didn't take that
    was it the letters or was it a repeat
    why that verdict
    host, why not
    how come that's wrong
    how come that isn't allowed
    how come it doesn't count
    why doesn't that count
    what's wrong with that word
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
    toss me a crumb
    can i phone a friend, host
    a wee clue would be nice
    whisper me the start of one
    i'm drawing a blank, prod me
    what does one rhyme with
    steer me towards a word
    spoon feed me a bit
    any tips for a word here
    got a starter for me
    jog my brain with something
    can you give the little one a leg up
    i need a leg up on this card
    slip me a suggestion
    what sort of word might work
    just the first syllable
    cheat for me a little
    put me on the scent
    sample answer
    i've run dry, lend me one
    don't leave me hanging, clue me in
    can you narrow it down for me
    set me on the right track
    describe a word i could use
    give me a tip
    a little push, i'm stuck for words
    have mercy and give me a lead
    hint hint
    i'd kill for a clue right now
    what would you say in my shoes
    is there even a word for this, show me one
    help grandma find a word
    {player} is floundering, give him a nudge
    sneak me an idea
    i'm not giving up, i only want a clue
    i'll use my joker, give me a clue
    bail me out with a word
    how does one of them begin
    spark something for me
    can you give me a tipp
    gizza clue
    suggest something that fits these letters
    rescue me, i can't think of a single one
    tease me with a letter
    cue me
    let me have a teeny weeny clue
    what's a word we haven't used
    point me at an answer
    i'm brain dead, hint
    offer me a stepping stone
    help a girl out with a word
    any inkling you could share
    a riddle for one of the answers
    clue for the birthday boy
    show me the way to one word
    give us a hint
    i'm stuck, give me a nudge
    what would have worked
    give me an example word
    a little clue please
    what could we have said
    throw me a bone here
    tell me one that fits
    what's the first letter of one
    help me think of a word
    got any ideas for me
    name one yourself then
    is there even a word for that, give us one
    go on, just a tiny clue
    what would you have said
    can the little one have a hint
    please give a small tip
    start me off with something
    whisper me an answer
    host, hint please
    what's a possible answer
    point me towards a word
    show us an example
    we can't think of any, tell us one
    clue, clue, i need a clue
    are hints available, i'd like one
    drop a hint
    what word were you thinking of
    put us out of our misery, name one
    could you prompt me
    i've got nothing, give me a clue
    an example would help
    what sort of word would fit
    can i buy a clue
    suggest something, dear
    what answers were there
    just one hint, pretty please
    let's hear a word that works
    give me something to go on
    give us a hint, love
    any chance of a clue
    can i have a hint
    a little clue, please
    i need a clue
    throw us a bone
    chuck us a hint, mate
    what could i have said
    give us an example
    name one, then
    go on, you think of one
    tell us a word that fits
    what's one that would count
    start me off with one
    give us the first letter
    just a wee hint
    a tiny clue for the little one
    give nan a clue
    i'm stumped, any hints
    i'm drawing a blank, give me a clue
    got any tips for this card
    can i phone a friend, give us a hint
    is there even a word for that, name one
    what sort of word would do
    an example would be helpful
    please give me one example
    might i have a small clue
    can you whisper me one
    hint, please
    do we get hints
    what were the possible answers
    tell us one we missed
    put me out of my misery, give me one
    something to get me going, please
    ah go on, give us a clue
    no idea, give us a hint
    host, a clue please
    give {player} a clue
    give {player} a little hint
    give {player} a tip
    a hint for {player}
    a clue for {player}
    {player} is stuck
    {player} is stuck, help him
    could {player} have a clue
    can {player} have a hint
    could {player} get a clue
    could {player} get a hint
    can {player} get a clue
    help {player} find a word
    i'm stuck
    a bigger clue
    one more hint
    another clue
    another hint
    i can't think of one, help
    i can't think of anything, help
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
    what's in your repertoire
    read out the selection
    what have you got in the cupboard
    what are they
    which ones are there
    what's the line up of games
    how many games do you know
    run through the catalogue
    what can you host
    is the bomb the only game you do
    what titles are installed
    what's there to choose from
    show us your wares
    what are the three games called
    got any other games, what are they
    which plays do you offer
    what kinds of entertainment do you run
    name everything we could play
    what's in the library
    i don't know what games exist
    give us the full range
    what's on the games menu tonight
    do you have any drawing games
    is there a card game among them
    do you do quizzes
    what all can we play
    what games come with you
    rattle off the names
    don't start anything, just list them
    what else is in your collection
    which party games are available
    let's hear the choices of game
    what's in the box of tricks
    an overview of the games
    remind me which games there were
    tell nana what games there are
    enumerate the games
    what games you got, bro
    which games are you able to referee
    what's the assortment
    i'm curious what else you carry
    are there more games than this one
    what have ye got to play
    which games were those again
    is that all the games or are there others
    inventory of games
    what's playable
    what's the choice of games like
    what do you have besides {game}
    apart from this one, what games are there
    what are the others called
    go through what's available
    so what games live in there
    what's your stock of games
    which amusements are there to pick from
    what's there to play
    which games do you offer
    do you have any other games
    name the games please
    read out the list of games
    what have we got to choose from
    is this the only game you know
    show us the games
    what kinds of games do you do
    which plays are possible with you
    what's in your collection
    what games are on this thing
    got any more games
    what are the other ones called
    i'd like to hear the full selection
    host, which games
    what do you know how to play
    tell me all the games you have
    what's the lineup
    are there different games
    what could we play besides this
    which ones can we pick from
    what games do you have, dear
    give us the game list
    what were the games again
    so what's on offer
    what sort of games are we talking about
    is there anything apart from the bomb
    let's hear what games there are
    list the games for us
    run through the games, dear
    what are the games called
    what games do you know
    how many games have you got
    are there any other games
    is this the only game
    what other games do you do
    tell us what there is to play
    read out the games again
    what have we to choose from
    give us the list of games
    which games do you offer, please
    what games is there
    what are they, the games
    got any other games, mate
    what else is there to play
    what games can you run
    what games come with it
    what's in the games cupboard
    let's hear what games you have
    so what are the choices of game
    what kinds of games do you have
    enumerate the available games
    what games have you, love
    what were the other two games
    what games have you got for us today
    i forget what games there are
    go through them all, what can we play
    what are the choices
    what are the options again
    what are they again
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
    sell me {game}
    give us the elevator pitch for {game}
    never heard of {game}, what is it
    {game}, what's that when it's at home
    sum up {game} in a sentence
    what's the idea behind {game}
    is {game} a word game
    does {game} involve acting
    fill us in on {game}
    i'm curious about {game}
    a taste of what {game} is
    don't start it, just say what {game} is
    {game} means nothing to me
    what kind of beast is {game}
    give me the lowdown on {game}
    read the back of the box for {game}
    is {game} the one with the couples
    what goes on in {game}
    info on {game}
    introduce {game} to us
    what makes {game} fun
    what would we be letting ourselves in for with {game}
    grandma's asking what {game} is
    {game}, what is this for a game
    what's the craic with {game}
    what's the vibe of {game}
    is there drawing in {game}
    i don't know {game} at all
    brief us on {game}
    what type of game would you call {game}
    paint me a picture of {game}
    can i get a summary of {game}
    the blurb for {game}
    {game} in a nutshell
    and {game}, what's that one
    what does {game} consist of
    is {game} anything like charades
    before we choose, what's {game} involve
    what's the concept of {game}
    a few words about {game}
    what even is {game}
    how would you describe {game}
    preview {game} for me
    remind me which one {game} is
    is {game} played in teams
    {game}, how would you explain that to a stranger
    give us a trailer for {game}
    what's {game} in plain english
    is {game} more talking or more guessing
    i've only seen the name, what is {game}
    what's the theme of {game}
    what do players get up to in {game}
    characterise {game} for us
    so {game} is what, exactly
    what's special about {game}
    what is {game} about
    describe {game} for us
    i've never heard of {game}, what is it
    give us the gist of {game}
    can you sum up {game}
    {game}, what's that
    say a bit more about {game}
    sell me on {game}
    explain what {game} is
    what sort of thing is {game}, dear
    please, what means {game}
    i'd like a short description of {game}
    {game} sounds odd, what is it
    do you have to act in {game}
    give me a quick overview of {game}
    tell {player} what {game} is
    {player} doesn't know {game}, what's it about
    more about {game} please
    what's {game} in a nutshell
    before we pick, what's {game}
    don't start it, just tell us about {game}
    what is {game} exactly
    can i hear about {game}
    what type of game would {game} be
    so {game} is what, a quiz
    we don't know {game}, tell us about it
    what's {game} all about then
    give us a taste of what {game} is
    any info on {game}
    host, describe {game}
    wait, what's {game}
    what was {game} again
    is {game} a guessing game
    how does {game} go, roughly
    could you outline {game}
    tell us in two sentences what {game} is
    i want to know what {game} is
    is {game} the dating one
    does {game} have a board
    is there any drawing in {game}
    what's involved in playing {game}
    talk to me about {game}
    give me the short version of {game}
    {game}, is that a card game
    never played {game}, what's it like
    what makes {game} different
    can you say what {game} is for a game
    i can't remember which one {game} is
    is {game} a fast game or a thinking one
    let's hear a bit about {game} first
    enlighten me about {game}
    what's that one, {game}
    some details on {game} please
    what do people do when they play {game}
    how many people is {game} for
    paint us a picture of {game}
    what is this {game} you mentioned
    just briefly, what's {game}
    what's {game} when it's at home
    tell us about {game}
    what sort of game is {game}
    what's the go with {game}
    sum up {game}
    {game}, what's that one about
    and what might {game} be
    tell nan what {game} is
    grandad wants to know what {game} is
    a few words on {game}, please
    sell us {game}
    give us the blurb for {game}
    is {game} the one with the drawing
    do you have to spell in {game}
    is {game} a quiz or what
    which one is {game} again
    i forget, what's {game}
    i don't know {game}, what's it like
    we've not tried {game}, what is it
    just curious, what's {game}
    out of interest, what is {game}
    hang on, what's {game}
    wait, what even is {game}
    sorry, what's {game} exactly
    what in god's name is {game}
    what's this {game} business
    so {game}, what's the point of it
    what are we in for with {game}
    what kind of thing is {game}
    give us the lowdown on {game}
    more about {game}, please
    tell me more about {game}, dear
    a brief description of {game}, please
    what is the premise of {game}
    please, what is {game}
    can you explain what is {game}
    what kind of play is {game}
    what's {game}, is it fun
    is {game} scary, what is it
    what do you get to do in {game}
    {game} sounds good, what's it about
    you mentioned {game}, what's that
    that {game}, what is it
    what's different about {game}
    is {game} a noisy one
    what's {game} about, roughly
    quick summary of {game}
    none of us knows {game}, describe it
    what's involved in {game}, mate
    and {game}, what's that like
    what about {game}, what is it
    host, tell us about {game}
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
    is {game} a long one
    could we fit {game} in before dinner
    how many minutes should we budget for a game
    does {game} drag on for hours
    is it a quick game
    would {game} be over in {duration}
    typical length of a match
    are we talking minutes or hours for {game}
    how big a time commitment is {game}
    will {game} take all night
    roughly how long per game
    how much time does one need for {game}
    what does the box say for playing time
    how long would we be at it with {game}
    {game} doesn't take forever, does it
    is {duration} enough for a whole game
    how lengthy is {game}
    can {game} be done in a lunch break
    how long goes one game
    how long should i set aside
    give me a ballpark on the length of {game}
    how fast is a game of {game} over
    average game length
    if we start {game} now, when would we finish
    how long does each of them run
    would we be done with {game} by the last bus
    does a game go on long as a rule
    how time consuming is it
    what sort of length are these games
    the oven needs {duration}, does {game} fit in that
    {game}, short or long
    how long do people usually spend on {game}
    estimated duration
    is {game} a marathon
    what's a full game come to in minutes
    how long would {game} keep the kids busy
    how long does it last with {number} players
    would a game take us past midnight
    does {game} go quick
    what's the usual time for one of these
    tell me the length of {game}
    how long's a whole match, mate
    is {game} over in a flash
    i don't want a late one, how long does {game} run
    what time does {game} require
    how long are we signing up for
    is it a half hour kind of game
    how long would a complete play through be
    duration of {game}
    can you get through {game} in under an hour
    would {game} be finished before the roast is
    how long's a sitting of {game}
    is {game} a ten minute job
    what's the least time a game can take
    will we be here till dawn with {game}
    how long does a game take
    how many minutes is a game
    can we finish a game in {duration}
    how long does it usually last
    roughly how long will we be playing
    have we time for a game before dinner
    does {game} go on for ages
    how much time do we need for it
    is it over in half an hour
    how long is a whole game
    will we be done by bedtime if we start one
    how long should we allow
    does it take long, dear
    what's the average length of a game
    how much time takes one game
    are we talking minutes or hours
    how long would {game} last with {number} people
    is this a quick one
    would {game} fit into {duration}
    how long do these games run
    host, how long is a game
    what sort of time commitment is it
    does a game last more than an hour
    how long's the short version
    how long does each game go for
    i've only got {duration}, is that enough for a game
    how long is {game} normally
    will it take longer than {duration}
    give me an idea how long it lasts
    can you get through a game quickly
    what's the typical duration
    how long does it take with {number} of us
    does this drag on for hours
    how long till a game's finished, usually
    is there time for {game} before the taxi
    about how long is one match
    how long does it go for
    is it a quick one
    how long's a game, roughly
    how long does {game} go for
    will it take all afternoon
    can we fit a game in before dinner
    have we time for a game before the taxi
    will a game be done in {duration}
    does it take more than {duration}
    can you play {game} in {duration}
    is it one of those that goes on for hours
    it's not like monopoly, is it, how long
    how long would a whole game be
    how long start to finish
    how much time needs one game
    approximately how long does it last
    does it take ages
    does it drag on long
    would we get a game in before mass
    will a game finish before the roast's done
    how long's it usually last, dear
    is it half an hour or more
    how long with {number} players
    how long does the short version take
    ballpark, how long's a game
    what sort of time does it take
    how long would {game} take us
    would a game be over by bedtime
    how big a time commitment is it
    how long does one of these last
    how long is each game
    host, how long does a game last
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
    what would go down well with this crowd
    which one's best for {number} of us
    what's good for a bunch of drunks
    which would a seven year old enjoy
    what's your top pick
    point us to a good one for beginners
    which game works with only {number} people
    what suits a hen do
    we're {number} adults, what's the best fit
    which is the funniest one
    what would you play if you were us
    advise us on a game
    what's a good icebreaker
    which is easiest for grandparents
    what's your favourite of the games
    which one's worth playing
    we don't know each other well, what would suit
    what's best for a couple
    any that are good with a big group
    got a game tip for a rainy afternoon with kids
    which is the crowd pleaser
    what do most people go for
    we can't choose, what's your advice
    which is better for us, {game} or {game}
    what's ideal when we've only {duration}
    which game do you propose for {number} persons
    what would teenagers not hate
    steer us to the right game
    is there one that suits shy people
    what's the best for an office party
    which should we try first
    what fits a family of {number}
    we're tired, which one needs the least brain
    what's a good one to end the night on
    would {game} suit {number} of us
    which one do you rate
    what's the chef's special, game wise
    which game's right for people who can't draw
    what would be suitable for little ones
    your expert opinion on what we should play
    best game for a birthday
    what's good for an odd number of players
    which gets the most laughs
    we like word games, which is for us
    tip us a game
    what'd be a good shout for {number}
    what would you put in front of first timers
    which one plays well in a car
    not too complicated, what would you suggest
    match us with a game
    which one is the least competitive
    what do you reckon we'd like
    is there a good one for mixed ages
    which game would you vouch for
    what would liven up a dull dinner party
    what would you recommend
    which one's best for kids
    what should we play, any suggestions
    what's a good one to start with
    there are {number} of us, what works
    suggest a game for us
    which game is easiest for beginners
    what's best for a big group
    what's good for just two
    which would grandma enjoy
    got something for a mixed crowd
    what's your favourite for a party
    which one would you go for
    what works with a six year old
    we've had a few drinks, which game is best
    what do you advise for {number} persons
    any recommendation for a family
    which game is good for teenagers
    what's the best game you've got
    we want something quick, what do you suggest
    which is right for people who hate acting
    recommend us something
    which game fits {number} players
    what do most people like best
    what would suit a quiet evening
    which one is best with children and adults
    what game would you suggest, dear
    we're {number} adults, what's good
    which is the best for a small group
    host, what do you recommend
    what's a good game for couples
    any tips on which game to pick
    which game would work for us lot
    what's good if we've only got {duration}
    which one should we try first
    what's most suitable for a birthday
    is there one that's good for {number}
    what's the best pick for non native speakers
    which one's best for us
    what would suit {number} of us
    which game's best for kids
    what would the grandchildren like
    which one could nan manage
    what's best for a mixed bunch
    what's good for a big group
    what's best when everyone's had a few
    which is the best party one
    what do you reckon we should play
    what would you suggest, dear
    which is the easiest to pick up
    which is the best craic
    got anything for {number}
    there's {number} of us, what works
    we're {number}, what do you suggest
    what works with just two
    anything that suits all ages
    which one suits a seven year old
    what's your pick for a family
    what's the best for a noisy room
    which is a good quick one
    we want a laugh, which game
    what's a nice gentle one for a sunday
    which game is good for us, please
    which would you advise for {number} players
    what's best for couples
    what should {number} adults play
    what do people usually like best
    which one's best for teenagers
    what can old and young play together
    what's the right game for this lot
    which one would we enjoy
    what's worth playing with {number}
    host, what should we play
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
    get filthy
    bring the filth
    give us the smut
    we want the raunchy deck
    break out the naughty pack
    unlock the rude cards
    unleash the dirty ones
    open the top shelf
    spice it up
    turn up the heat on the cards
    make it saucy
    make it steamy
    make it racy
    make it inappropriate
    make us blush
    make it properly rude
    take it to the gutter
    let's lower the tone
    let's get dirty
    let's be bad, rude cards
    talk dirty to us
    go below the belt
    go full filth
    the ruder the better
    the dirtier the better
    as vulgar as you've got
    the most obscene ones you have
    explicit cards
    explicit content on
    nsfw mode
    not safe for work, that's what we want
    r rated
    triple x
    over eighteens deck
    twenty one and over
    late night edition
    post watershed version
    midnight deck
    hen party cards
    it's a stag do, act accordingly
    bachelorette mode
    it's a bucks night, give us the rough stuff
    sexy cards
    kinky ones
    bawdy ones, if you have them
    something a bit risque
    a touch of the blue stuff
    some innuendo wouldn't go amiss
    we'd enjoy something a little naughtier
    might we have the indecent ones
    could you be a bit more scandalous
    got anything dirtier
    haven't you got any rude ones
    where are the sex cards, put them in
    is there a dirty version, switch it on
    can we have swear words
    profanity welcome
    bad language is encouraged
    we can take it, be crude
    we're not easily offended
    nobody here is a prude
    there isn't a child in the house
    no little ears around now
    no need to behave any more
    don't keep it clean
    don't spare our blushes
    don't be so prim
    don't hold back on the dirt
    not the family deck, the other one
    not so wholesome, for heaven's sake
    enough of the clean stuff
    these cards are too tame
    this is too vanilla
    this is like sunday school, spice it up
    what are we, twelve, give us adult cards
    these are baby cards, we're grown ups
    we're all consenting adults
    we're all of age
    the youngest here is thirty
    everyone's old enough to drink
    we're pensioners, we've heard it all, bring the rude ones
    the little ones are asleep, so let rip with the rude cards
    my parents have left, bring out the filth
    granny's gone home, we can be rude now
    granny wants the dirty ones
    the boss left, so nsfw it is
    we've had enough wine for the naughty deck
    it's past ten, time for the grown up stuff
    kid gloves off
    take the child lock off
    parental controls off
    disable the censor
    lift the family filter
    family mode off
    remove the bleeps
    unfiltered cards
    uncut version
    mature deck
    cards for grown ups
    adult themes allowed
    put the spicy ones back in
    mix in the dirty cards
    add some sauce to the deck
    we want it freaky
    unhinged and dirty, go
    give us the bold ones, the filthy ones
    we are only adults, give the dirty cards
    the cards for over eighteen years
    full smut ahead
    give us the cards you'd hide from your mother
    adults only now
    the kids are in bed, bring out the rude ones
    give us the dirty cards
    can we have the naughty version
    eighteen plus please
    no need to keep it clean any more
    swearing's allowed now
    put the adult cards back in
    we want the filthy ones
    use the whole deck, rude ones too
    the children have gone, grown up cards please
    we are only adults, all cards are okay
    let's have something a bit saucy, dear
    uncensored please
    enough of the baby cards, we're adults
    go x rated
    take off the family setting
    bring on the smut
    it's a hen night, make it rude
    we can handle the dirty stuff
    set the audience to adults
    grandma's left, anything goes
    host, adult cards please
    stop censoring us
    turn kids mode off, it's just grown ups
    this is too tame, make it dirtier
    everyone here is over eighteen
    let's do the after dark version
    include the mature content
    we want the grown up deck
    no kids here, don't hold back
    allow the swear words
    get raunchy
    can we get the inappropriate ones
    time for the adult edition
    a bit of filth wouldn't hurt
    switch back to adults
    give us the cards you hide from children
    we don't mind rude, put it all in
    give us the rude ones
    the kids are in bed, bring out the dirty cards
    we're all grown-ups here
    put the naughty ones back in
    make it filthy
    let's have the smutty cards
    over eighteens version, please
    no kids here, anything goes
    nan's gone home, rude ones please
    we want the x rated deck
    spice it up a bit, adult cards
    you can swear now
    swearing's allowed
    this is too tame, give us the adult stuff
    after the watershed version
    bring on the mucky ones
    give us the bold ones
    let's have the saucy ones, dear
    i'm eighty, i've heard it all, adult cards
    full deck, rude bits and all
    uncensored, mate
    adult mode on
    take it off kids mode
    we're not children, give us the grown-up cards
    the little ones have left, go adult
    get the dirty deck out
    as rude as you like
    we can handle the filth
    nobody here's easily shocked, adult cards
    make it a bit more blue
    we want the cheeky adult ones
    please use the cards for adults
    kindly include the mature content
    not safe for work, please
    it's a hen do, we want the dirty ones
    no need to be polite, we're all over thirty
    switch off family mode
    actually, yeah, do the adult ones
    host, grown-ups only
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
    keep it above the belt
    keep it out of the gutter
    keep it classy
    keep it civilised
    keep it squeaky clean
    keep it g rated
    keep it vanilla
    keep it suitable for church
    keep things proper
    clean it up
    clean up your act
    wash your mouth out, clean cards only
    mind your language with the cards
    watch the smut
    cut the filth
    lose the lewd ones
    drop the raunchy cards
    take out the saucy stuff
    remove anything sexual
    strip out the explicit cards
    weed out the vulgar ones
    hide the adult cards
    lock the naughty deck away
    put the dirty deck back in the drawer
    switch off the spicy cards
    censor it
    censored version
    sanitise the cards
    safe mode
    parental filter on
    profanity filter on
    pre watershed material only
    daytime telly level
    sunday lunch version
    the all ages deck
    general audience
    universal rating
    good clean fun
    wholesome cards only
    innocent ones only
    tasteful cards, if you would
    decent cards from here
    the regular clean deck
    back to the ordinary cards, no rude ones
    tone down the raunch
    dial back the dirt
    less smut
    that's enough filth for one night
    that card was too rude, clean ones from now
    that was a bit much, keep it decent from here
    these are too racy for us
    these cards are making me blush, tame them
    it's getting too blue
    i'm mortified, my dad's here, clean cards
    my in laws are at the table, behave
    the vicar's just sat down, keep it seemly
    the boss is playing, so nothing risky
    it's a work do, keep it office safe
    hr is in the room, keep it appropriate
    nan doesn't need to hear that sort of thing
    we don't want to shock auntie
    spare my mother's blushes
    there are teenagers present, nothing explicit
    little ears are listening, so no rude ones
    it's a family gathering
    it's three generations here, keep it nice
    we're a respectable household
    this is a church group
    we're a bit prudish
    no sex stuff
    no filth
    no smut, thank you
    no dirty jokes
    no toilet humour
    no f words
    no drugs or sex on the cards
    nothing below the belt
    nothing x rated
    nothing risque
    nothing crude or lewd
    nothing embarrassing
    nothing i'd have to explain to my daughter
    nothing that would upset granny
    nothing you couldn't say at school
    not the adult deck
    not the dirty ones any more
    don't be vulgar
    don't get fresh with the cards
    don't give us anything obscene
    we don't want the rude cards
    i'd rather not have the naughty ones
    not baby easy, just clean
    normal difficulty but no rude stuff
    could we keep things polite
    would you leave out the indecent ones
    can you make it safe for my parents
    is there a clean setting, use it
    let's stay on the right side of decent
    let's be good tonight, clean cards
    please no unproper words
    ew, no gross cards, my mom's playing
    none of that carry on, keep it clean for mammy
    keep it nice for the rellies
    family deck
    clean cards
    pg thirteen at most
    make it fit for mixed company
    suitable for everybody from nine to ninety
    nothing that needs bleeping
    keep it fit for the school fete
    nothing rude please
    family friendly cards only
    grandma's here, so no dirty ones
    leave out the adult cards
    no swearing allowed
    can we keep it decent
    my in laws are playing, nothing naughty
    no smut please
    take out the sexy stuff
    we don't want anything vulgar, dear
    please no bad words in the game
    this is a work do, keep it appropriate
    turn off the adult content
    nothing embarrassing, my parents are here
    filter out the rude ones
    clean version please
    no more of those dirty cards
    normal cards, just nothing rude
    let's keep it wholesome
    i'd prefer nothing risque
    safe for work please
    the vicar's here, behave yourself
    make it suitable for the whole family
    cut the innuendo
    host, keep it family friendly
    that was too rude, clean ones from now on
    don't accept swear words
    keep things above the belt
    set the audience to family
    no naughty cards tonight
    can you tone down the filth
    teenagers and grandparents here, so keep it tasteful
    drop the eighteen plus stuff
    we'd like it without the crude bits
    no sex or swearing please
    put the profanity filter on
    nothing i'd blush at
    mind your language, it's a family evening
    only respectable cards please
    skip anything saucy from now on
    nothing rude, please
    keep it clean, nan's here
    family friendly, please
    nothing mucky
    no dirty ones, it's sunday
    leave out the rude cards
    my mother's listening, keep it decent
    nothing that'll make granny blush
    no swearing, please
    let's keep it respectable
    put it on family mode
    take the adult cards out
    none of the naughty stuff
    the vicar's here, nothing saucy
    the priest is in, keep it clean
    no filth, mate
    the in-laws are here, tone it down
    that was a bit blue, clean ones only
    we'll have none of that sort of card
    mind your language from now on
    safe for grandparents, please
    no sexy stuff, my dad's playing
    please, nothing embarrassing with my parents here
    please no vulgar words
    kindly omit anything indecent
    no rude words allowed
    make it fit for polite company
    we're in mixed company, keep it tasteful
    less of the crude ones
    clean version, dear
    turn the rude stuff off
    filter out the dodgy ones
    nothing too racy
    keep it suitable for the whole family
    no bold words now
    my boss is here, keep it safe for work
    actually, go back to the clean cards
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
    {person} has rocked up and wants in
    chuck {person} in
    bung {person} on the end
    {person} is jumping on board
    enrol {person}
    {person} is pulling up a chair to play
    we've roped {person} in
    {person} has caved and is playing
    {person} doesn't want to just watch
    don't leave {person} out, she's new and wants a go
    one more victim, {person}
    fresh meat, {person} is playing
    {person} is gatecrashing the game
    stick {person} down as well
    write {person} in
    {person} wants a piece of the action
    plus {person}
    {person} too, add him
    we've gained {person}
    {person} enters the game
    a new challenger, {person}
    my cousin {person} would love a turn, put her on
    could you find a spot for {person}
    have you space for wee {person}
    {person} is after arriving and wants to play
    {person}'s keen, chuck him a seat
    you're missing {person}, she's playing too
    you forgot {person}
    {person} isn't on your list yet
    {person} hasn't been added
    {person} needs a place in the game
    {person} has finished cooking and is joining
    the neighbour, {person}, is getting involved
    invite {person} into the game
    onboard {person}
    {person} is tagging along for this game
    {person} is throwing her hat in the ring
    tack {person} on
    append {person} to the players
    new entry, {person}
    {person} will be making up the numbers
    we've recruited {person}
    meet {person}, our newest player
    say hello to {person}, he's playing from now
    {person} is itching to have a go
    {person} has been begging to play
    mummy wants to play, she's called {person}
    better late than never, {person} is in
    {person} off the late train is joining
    {person} takes part from now on
    {person} comes also in the game
    let {person} in on the fun
    loop {person} in
    yo, {person} is pulling up, add them
    get {person} involved
    open a seat for {person}
    {person} would like to be dealt a hand
    set {person} up as a player
    make {person} a player
    i'd like to enter {person}
    {person} says he's in after all, first time tonight
    {person} won't take no for an answer, add her
    why isn't {person} in, put him in
    would it be a bother to include {person}
    we're expanding, {person} is with us
    {person} is coming off the sofa to play
    name's {person}, i'd like to get in on this
    {person} here, just arrived, count me in
    hello, i'm {person} and i'm new, may i play
    room for a little one, it's {person}
    {person} and {person} want in on it
    two more, {person} and {person}
    the twins {person} and {person} are playing as well
    stick in {person}, {person} and {person}
    {person} brought {person} and they both want to play
    reinforcements, {person} and {person}
    we've picked up {person} and {person}
    don't start without {person} and {person}, they're new
    {person} and her boyfriend {person} are getting in
    sign up {person} plus {person}
    {person}, {person} and {person} have landed and are playing
    wedge {person} in next to {player}
    {person} is squeezing in on {player}'s left
    {person} takes the chair to the right of {player}
    {person} slots in behind {player}
    insert {person} ahead of {player}
    new player {person}, following {player}
    {person} has plonked herself beside {player} and is playing
    park {person} between {player} and {player}
    {person} joins, sitting opposite {player}
    after {player} comes a new one, {person}
    next to {player} we now have {person}
    {player} has brought {person}, who wants to play
    {player}'s sister {person} is joining in
    give {player} a new teammate, {person}
    {person} is reinforcing {player}
    {person} signs for team {player}
    draft {person} onto {player}'s side
    {person} can go in with {player}
    extra player, name of {person}
    additional participant {person}
    there's a {person} here who wants to play
    someone called {person} wants a go
    our guest {person} will play along
    grandpa {person} has decided to try it
    {person} has never played but wants to, put her in
    you'd better add {person} before he sulks
    {person} is feeling left out, let's have him in
    welcome aboard, {person}, host, add her
    pencil {person} in as a player
    {person} wants to play too
    {person} has just turned up, deal her in
    put {person} in the game
    we've got one more, {person}
    {person} and {person} are playing as well
    add {person} next to {player}
    {person} has changed his mind and wants in
    can {person} have a go too
    my friend {person} would like to join
    new player, {person}
    {person} is here now, add him
    squeeze {person} in between {player} and {player}
    please include also {person}
    we forgot {person}
    stick {person} on the list
    {person} is sitting down after {player}
    hi, i'm {person}, can i join
    our neighbour {person} is going to play
    bring {person} into the game
    {person} finally made it, put her in
    add {person}, {person} and {person}
    is there space for {person}
    kindly register {person} as a player
    {person} will play from the next round
    little {person} wants to play with us
    throw {person} in as well
    {person} is joining, on {player}'s left
    you've missed out {person}
    host, {person} is playing too
    {person} and {person} just arrived and want to play
    we have a latecomer called {person}
    put {person} on {player}'s team
    another one for the game, her name's {person}
    {person} is done watching, he's playing now
    say hello to {person}, she's joining the game
    can we get {person} in on this
    {person}'s just turned up, add them
    {person} has rocked up and wants a go
    stick {person} in
    chuck {person} in as well
    bung {person} in next to {player}
    can {person} join us
    {person} is after arriving, put her in
    we've got {person} playing now too
    {person}, {person} and {person} all want to play
    put {person} between {player} and {player}
    {person} is sitting next to {player}, add him
    squeeze {person} in after {player}
    {person} would like to play, dear
    {person} from next door is joining in
    my flatmate {person} wants to play
    our {person} wants a turn too
    one more, her name's {person}
    this is {person}, he's playing too
    say hello to {person}, she's joining
    room for {person}, is there
    you've missed out {person}, add her
    {person} is keen, sign him up
    let {person} have a go as well
    please add {person} to the game
    kindly enter {person} as a player
    can my friend {person} play
    i'm {person}, can i join
    hiya, i'm {person}, deal me in
    {person} is in from the next round
    put {person} down too
    {person} will join, beside {player}
    get {person} in on this
    we've a latecomer, {person}
    host, add {person}
    {person}'s joining us
    {person} is joining in
    {person}'s playing too
    {person}'s in
    one more, his name's {person}
    one extra, she's called {person}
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
    the little ones are playing now
    we've got a six year old at the table
    there's a bunch of eight year olds here
    it's a children's birthday party
    it's mostly kiddies tonight
    my nephew's five and he's playing
    our youngest is {number}, go easy
    {player} is still in primary school
    {player} is just a kid, give easier cards
    {player} is only little
    the bairns are playing
    the weans want a go, make it simple
    we've got ankle biters playing
    the rugrats have taken over, easy cards
    the munchkins are in this one
    the tots need easier words
    it's for my class of second graders
    i'm a teacher and these are year threes
    kindergarten level
    preschool words
    elementary school vocabulary
    nursery level cards
    junior cards
    junior edition
    kiddo mode
    child setting
    under tens mode
    beginner cards for the children
    the easy deck
    use the children's deck
    bring out the kiddie pack
    switch on the child level
    drop it to a child's level
    pitch it at seven year olds
    aim it at youngsters
    tailor it to small children
    gear it towards the grandchildren
    dumb it down for the little guys
    simplify it for the young ones
    go gentle, they're only small
    keep the words short for the children
    stick to things kids know
    animals and colours and such, they're little
    words a first grader would know
    everyday words for young minds
    cards my granddaughter can manage
    something the small fry can handle
    give the children a fighting chance
    level the field for the kids
    the children are struggling with these cards
    these are way over the kids' heads
    my son's never heard of any of these, he's seven
    how's a five year old meant to know that, easier cards
    she's in tears, it's too difficult for her age
    the little one can't keep up, easier ones
    these cards are too grown up for them to understand
    that vocabulary's too advanced for children
    no hard words, we've little ones
    nothing tricky, they're in infant school
    not the difficult deck, the children's one
    don't use big words, kids are playing
    don't make it so hard for the small ones
    they aren't old enough for these cards, go easier
    it's not adults playing, it's children
    no grown ups here, just us kids
    we're kids
    we're only eight
    i'm six and a half, i want easy ones
    i'm little, can i have easy cards
    it's too hard, we're just children
    can we have the baby ones
    i don't know those big words, i'm seven
    do you have a setting for children, put it on
    could you adjust it for young players
    would you make it suitable for a four year old
    can it be easier, the grandchildren are here
    any easier cards for the juniors
    may we have the little ones' version
    how about easy ones while the kids are up
    until bedtime let's use the kids' cards
    the children have woken up and are playing, easy cards
    back to the children's level
    put kid mode back on
    we play with childrens, make easy
    here are small kids, simple cards
    for the kinder, easy words
    my pupils are playing, they're {number} years old
    ages five to nine here
    average age is about seven
    half the table is under ten
    it's a sleepover of nine year olds
    the cub scouts are playing
    i'm babysitting, so children's cards
    school kids' difficulty
    easy peasy cards for the children
    make it child's play
    softball questions for the kids
    training wheels on for the youngsters
    picture book words
    sesame street level
    young learners here
    the nippers are having a turn
    the young fellas are only six, make it handy for them
    we've littlies playing
    think of the children, easier words
    lower the difficulty, there are kids
    easier cards
    simple cards for small people
    kid level
    let the cards suit the children
    we've got kids playing
    easy cards for the children please
    can you make it child friendly and easy
    there's a six year old playing
    use the children's cards
    these are too hard for the little ones
    my grandchildren are playing, make it simple
    we play with small children
    give us the junior version
    she's only seven, easier cards please
    switch to the kids deck
    i'm only eight, can we have easy ones
    make it suitable for young children
    the kids are joining, so easy words
    simple words for the kiddies
    we need cards a child can do
    put it on the children's setting
    primary school level please
    half of us are under ten
    can we have the easy deck for the kids
    go easy, there are little ones playing
    kid level please
    the children don't know these words
    set the audience to kids
    host, children are playing
    something the five year old can manage
    make the questions for kids
    we have youngsters at the table, simple cards
    my son's six, can you make it easier
    do you have kids cards, use those
    easy mode for the little ones
    keep it simple for the children
    the players are mostly children
    let's do the kiddie version
    it's me and my two small ones playing
    cards for young players please
    the twins are five, pick easy things
    make it so the kids can keep up
    we want the children's edition
    this is for a class of eight year olds
    age appropriate for a seven year old please
    can i have the kid ones
    little ones are in, switch to easy cards
    there's little ones here
    the grandchildren are playing, make it easy
    easy cards for the kids, please
    put it on kids mode
    can we have the children's cards
    she's only six, give us easy ones
    the wee ones are joining in
    we've weans playing
    there's bairns at the table
    we've got a few ankle biters playing
    the littlies are playing, keep it simple
    there's smallies here, easy words
    make it suitable for a seven year old
    children's version, dear
    junior level, please
    these are too hard for the children
    use words the kids will know
    switch to the kiddie cards
    something the nippers can manage
    primary school level, please
    it's mostly children playing
    kid friendly cards, mate
    he's five, he needs easy ones
    go easy, there are children playing
    set it for youngsters
    can we have easy ones, i'm only eight
    i want the kids' cards
    please select the children's deck
    my niece is playing, she's little
    simple ones for the young ones
    make it easier for the grandkids
    do the children's questions
    we've a table full of kids
    kids are in, so easy cards
    give us the easy deck for the children
    pitch it at the kids
    the twins are seven, make it fair for them
    child mode on
    under tens playing here
    bring out the kids' pack
    the children don't know these words, easier please
    actually, do the kids' version
    host, we have children with us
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
    {player} is hitting the road
    {player} is making tracks
    {player} has done a runner
    {player} has legged it
    {player} is turning in for the night
    {player} is hitting the sack
    {player} has thrown in the towel
    {player} resigns
    {player} forfeits and is going
    {player} has jacked it in
    {player} is packing it in
    {player} has stormed off and isn't returning
    {player} did an irish goodbye
    {player} ghosted us, take him off
    {player} has peaced out
    {player} is outta here
    {player} has nicked off home
    {player} is shooting through
    {player} is away to his bed
    {player} has gone for the last bus
    the uber's outside for {player}, so she's finished
    {player}'s babysitter rang, she's going home
    {player} has an early flight and is saying goodnight
    {player}'s mum has come to fetch him
    {player} has passed out for the night
    {player} is too drunk to go on, remove him
    we've put {player} in a cab
    {player} is already on the motorway
    that was {player}'s last round
    that's the last we'll see of {player} tonight
    that's {player} finished for the evening
    no more {player} tonight
    strike {player} from the roster
    scratch {player}
    erase {player} from the players
    boot {player}
    axe {player}
    get rid of {player}
    chuck {player} out of the game
    unregister {player}
    scrub {player}'s name off
    write {player} off, she's gone home
    you can forget about {player} from here on
    give up {player}'s place for good
    {player} is no longer with us, she drove home
    {player} is no longer taking part
    {player} isn't popping out, she's going home
    don't keep a place for {player}, he's left
    don't expect {player} back
    {player} won't be playing again tonight
    {player} can't stay
    {player} can't carry on, he's got work at six
    {player} doesn't fancy it any more and is quitting
    {player} wants out
    {player} is tapping out for the night
    {player} is clocking off
    {player} is signing off
    {player} takes her leave
    {player} bids us farewell
    {player} is departing
    {player} has deserted us
    {player} has abandoned ship
    {player} is ditching us for another party
    {player} has hung up his boots
    {player} has got her coat on and is going, take her out
    wave {player} off, that's him out of the game
    we're losing {player}, his train's at ten
    we're minus {player} from now on
    it'll be without {player} for the rest of the night
    {player} is out permanently
    {player} exits the game
    {player} goes now to home
    {player} makes finish for today
    {player} must to sleep, he plays no more
    {player} has to go beddy byes now
    it's past {player}'s bedtime, so he's stopping
    {player} has a migraine and has gone to bed
    {player} has been summoned home
    {player} has called it quits
    {player} gives up altogether
    {player} is scarpering
    {player} has cleared off
    {player} buggered off home
    {player} split
    {player} logged off for the night
    could you kindly withdraw {player}, she's had to go
    why is {player} still listed, he went home ages ago
    stop calling on {player}, she's left the party
    {player} and {player} are sharing a cab home
    {player} and {player} have called it a night
    we've lost {player} and {player} to the last train
    take off {player} and {player}, they're gone
    both {player} and {player} are dropping out
    {player}, {player} and {player} are heading off
    {player} is driving {player} home and neither's coming back
    {player} is leaving and taking {player} with her
    cross out {player} as well as {player}
    {player} and {player} aren't staying
    bedtime for {player} and {player}, take them off
    the rest of us play on, but {player} is going
    one fewer, {player} has gone
    {player} out, for keeps
    end of the road for {player}, he's off
    {player} says goodnight and is out
    {player} has a long drive, so she's stopping here
    {player}'s night is over
    {player} has checked out and gone to the hotel
    release {player} from the game, he needs to get home
    {player} has retired to bed
    {player} is through with this and going
    take {player} out of the game
    {player}'s taxi is here, take her out
    we've lost {player} for the night
    carry on without {player}, he's gone home
    drop {player}, she's not coming back
    {player} quit
    {player} has had enough for tonight
    say bye to {player}, he's leaving the game
    {player} needs to catch the last train
    it's {player}'s bedtime, take him off
    {player} is not playing any longer
    you can delete {player}
    {player} is heading out now
    {player} has gone and won't be back
    {player} must go to home
    kick {player}, he left ages ago
    {player} is withdrawing from the game
    {player} bailed
    {player} has been picked up by her mum
    we're one down, {player} went home
    take {player} and {player} off the list
    {player} is done for the evening
    {player} has an early start, so he's off
    count {player} out from now on
    {player} is dropping out
    host, {player} has gone home
    {player} is retiring for the night
    {player} got called into work, remove him
    no more turns for {player}, she's left
    {player} is giving up for good
    {player} stormed off and isn't coming back
    {player} is saying goodbye
    {player}, {player} and {player} are all going home
    the rest of us play on, but {player} is leaving
    {player} won't be playing the rest of the night
    {player} is heading off
    {player} has shot through
    {player} has to catch the last bus
    {player}'s off to bed
    {player} has gone up for the night
    {player} has had enough, take him off
    drop {player}, she's left
    we've lost {player} for good
    {player} has bailed
    {player} has packed it in
    {player} and {player} have gone into town
    take out {player} and {player}, they've gone
    {player}, {player} and {player} are off home
    {player} is after leaving
    {player} has to hit the road
    {player} has work in the morning, he's going
    {player}'s lift has come
    say bye to {player}, she's leaving the game
    you can forget {player}, he's gone
    carry on without {player}, she's gone home
    {player} has retired for the evening
    {player} is done for the day
    {player} has piked, take him out
    count {player} out for the rest of the night
    remove {player}, please
    {player} must go home now
    {player} doesn't want to play ever again
    {player} slipped off without saying goodbye
    it's past {player}'s bedtime, take her out
    strike {player} off the list
    {player} is gone, like, properly gone
    host, {player} has left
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
    we've done this one to death
    this game's run its course, what's next, pick another
    i'm over this game
    this one's a dud, swap it
    this is mid, put on something else
    this game's pants, let's change
    i'm fed up with bombs, another game
    no more ticking, some other game
    enough words, let's do a different kind of game
    we need a change of scene, game wise
    variety, let's have another game
    let's ring the changes
    let's shake things up with a different one
    time to move on to some other game
    on to pastures new
    and now for something completely different
    give us something fresh to play
    something we haven't played yet
    let's sample one of the other games
    we'd like to explore the other games
    put this away and get another out
    pack this one up and fetch a different one
    shelve this game, we'll choose another
    chuck this and pick again
    can this one, we want another sort
    close this game and open the selection
    get us out of this and into another
    back out to the games
    take us to the game picker
    back to the lobby to choose something else
    bring up the chooser
    let us choose afresh
    we picked the wrong game
    this isn't the game we wanted
    wrong game, change it
    not this one, another
    not the same again, something new
    no rematch, a different game
    don't replay it, switch to something else
    don't shut down, we just want another game
    we're not going home, only changing game
    i don't want this game any more, i want a different one
    we can't face another of these, change the game
    never this one again, give us another
    any game except this
    whatever else you have, let's play that
    surely there's something better, let's change
    there must be a less stressful one, switch
    this is too hard for us, different game
    this one's too hectic for grandma, let's change game
    the kids are bored of it, new game
    {player} hates this one, let's play another
    {player} keeps winning, so change the game
    i'm rubbish at this, let's play something i'm good at
    this isn't our cup of tea, try another
    it's not landing, let's swap game
    we've gone off this one
    the novelty's worn off, other game
    i've had it up to here with this game, next
    this game can get in the bin, what else, switch
    yeah nah, different game
    would you ever put on a different game
    might we try our hand at another game
    would anyone mind a different game, no, then change it
    how about we give another one a spin
    shall we move to a different one
    can we have a go of a different game
    could you load something else
    is it possible to change over to another
    i vote for a different game
    the table votes to change games
    we're all in the mood for something else
    i feel like playing something different
    we're craving a new game
    i wish we were playing something else
    let's not do this one, let's do another
    change the channel
    change the record, new game
    flip to another game
    rotate to the next game
    swap this out
    trade this for another game
    replace the game
    game change
    game swap
    fresh game, not this one
    alternative game
    some other one
    we want to play other thing
    another sort of game, this we had already
    make a different game on
    this is boring, i want a new game
    mummy, tell it we want a different game
    that's enough of that one, let's see another
    one game of that is plenty, change
    we've played this three times, time for another kind
    been there, done that, new game
    let's end this one early and choose another
    abort this game, we'll pick a new one
    give up on this and start a different one
    bail on this and play something else
    let's retire this game for tonight and try another
    moving on from this game
    a quieter game would be nice now
    let's do one with less shouting
    we want one with teams instead
    switch it up
    mix things up, different game
    i'd like to see what the others are like, change game
    let's leave the bomb behind and play another
    can we try a different game
    new game please
    i'm bored of this one, change the game
    we want another kind of game
    something different now
    let's switch games
    enough of this one, let's pick another
    can we choose a different one
    time for a change of game
    this isn't for us, let's try another game
    take us to the game selection
    we like to play other game
    let's have a go at one of the others
    i fancy a different game, dear
    swap to some other game
    ditch this and play something new
    not this game any more, another
    let's mix it up with a different game
    can we change what we're playing
    i propose we play something different
    put this away and let us pick again
    we've done this one to death, something else
    any other game but this
    the kids want a different game
    let's move on to another game
    host, different game
    this game's lame, let's do another one
    we're not stopping, we just want another game
    start a different game
    can we pick a new game
    we chose the wrong game
    let's try one we haven't played
    change of game please
    leave this game and show us the others
    on to something new
    save this and let's play another
    no more bombs, something else
    how about a different game now
    give us a new game to play
    get us out of this one and into another
    we want to choose the game again
    i'm sick of this one, something else
    give us another game, a different one
    something different, please
    new game, mate
    this one's not for us, try another
    nan doesn't like this one, something else
    we've done this to death, what else
    bin this and pick another
    sack this off, different game
    can we swap games
    let's switch to another one
    shall we try another sort of game
    i'm bored of this, new game
    i'm over this one, let's change
    we've had enough of this one, not of playing
    let's pick a different one
    take us back to the games
    let us choose again
    another kind of game, please
    we want to play other game
    might we try an alternative game
    can we play a different thing now
    this is too hard, let's play something else
    let's mix it up with another game
    on to a different game
    we'll try something else so
    give this one a rest and do another
    scrap this game, we'll pick a new one
    not this again, something new
    let's see one of your other games
    a change is as good as a rest, new game
    ditch this one for something else
    yeah, no, different game
    actually, let's change game
    host, another game please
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
    encore
    again, again
    round two, same game
    best of five
    make it best out of three
    i want my title back
    i need to redeem myself, same game
    give me a shot at redemption
    i'm not going out like that, go again
    i refuse to end on that, replay it
    that was a fluke, let's see you do it twice
    bet you can't win it a second time
    we demand satisfaction, same game
    grudge match
    payback time, set it up again
    time for the return leg
    second leg
    let's have the decider
    we need a tie break game
    rack them up again
    set them up again
    reshuffle and deal the same game
    deal again, same lot
    spin it up again
    fire the same one up
    queue up the same game
    run it again
    reload this game
    reboot the match
    reset and go again
    fresh start, same game
    zero the scores and let's have another
    new match, same rules
    same crew, same game
    same procedure as before
    ditto, one more
    more of the same
    another helping of that
    i could play that all night, again
    that was a hoot, one more time through
    that was class, go again
    that was sick, run it again
    we're hooked, give us another game of it
    we've only just got the hang of it, let's replay
    now that we know how, let's do it for real
    that one didn't count, from the beginning
    call that a trial run and restart
    can we have a do over of the whole game
    whole game again
    take it from the very start
    let's begin this game anew
    scrap the scores and start this one again
    this game's a shambles, restart it
    we'd like to repeat the game
    we play the same once more
    i want revanche
    one more time the whole thing
    can we do that one again, pretty please
    again, i wasn't trying that time
    i want another turn at winning, same game
    shall we have another bash at it
    another crack of the whip
    let's give it another whirl
    once more unto the breach
    one for the road, same game
    one last game of this before bed
    just one more of the same and then we'll stop
    there's time for another of these
    who's up for another, we all are, same one
    losers want another chance
    {player} wants revenge
    {player} is demanding a rerun
    give {player} a chance to win it back
    we can't let {player} get away with that, again
    {player} has to defend the title, go again
    don't switch, we want this one again
    no new game, the same one
    nothing else, just this again
    we're not done with this game, another match
    don't put it away, we're going again
    not finished yet, i want another match
    why change a good thing, replay
    stick with this game and start afresh
    keep everything and restart
    keep the teams and go again
    would you be so kind as to set up the same again
    might we have a second game of that
    any chance of a rerun
    how about a repeat performance
    fancy doing it all over, host, we do
    let's settle this with another match
    winner stays on, again
    all or nothing, one more game
    i'll get you this time, restart it
    sequel
    take two
    lather, rinse, repeat the game
    back to the starting line, everybody, new match
    hit restart
    insert coin, go again
    gg, go next, same game
    run that one back for us
    we'll go again, so
    reckon we've another one of those in us
    let's have that game a second time
    the same, from nought
    i insist on a return game
    we owe them a beating, play it again
    let's even things up with one more
    i've a score to settle, same game again
    let's play that again
    same again please
    another game, same people
    i want my revenge, new match
    let's have another go at that
    same game, same teams
    shall we do it all again, dear
    start this game over
    that was fun, once more
    go on then, one more game
    let's do another one of those
    can we replay this game
    set it up again
    i'd like a return match
    we want to play the same one again
    restart with the same players
    give me a chance to win it back
    one more before bed
    host, play again
    let's go from the top, same game
    we're not leaving it there, again
    deal us another game
    i can't end on a loss, rematch
    fancy another, yes, let's go again
    do over, whole game
    a fresh game of this one please
    play it again with everything the same
    {player} wants a rematch
    now we know how it works, let's play again
    we'll have the same game again
    same again, please
    another game of that
    one more game, same teams
    again, again, play it again
    i want my revenge
    double or quits
    we'll have another of those
    same game, from the top
    give us another crack at it
    let's have another bash
    another go at that one, dear
    i'm not ending on a loss, play again
    that was grand, we'll go again
    start that one over
    can we do the same game again
    once more, same people
    let's have a return match
    i want a chance to win it back
    fresh game of the same
    one more for the road
    that was only a warm up, again
    let's have a decider
    we'd like to play it once again
    please, the same game one more time
    i request a replay
    i'll beat {player} this time, go again
    we can't let {player} have that, play again
    go on, one more game of it
    same as before, new scores
    restart this game
    now we know how, let's play it again
    that was a ripper, go again
    encore, same game
    no, not a different one, this again
    host, rematch please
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
    {player} is {person}
    {player}, that's {person}
    {player} equals {person}
    {player} is really {person}
    {player} is called {person}
    {player} answers to {person}
    {player} is known as {person} round here
    everyone knows {player} as {person}
    we all call {player} {person}, so should you
    the one you call {player} is {person}
    the person playing {player} is {person}
    whoever you've got as {player}, that's {person}
    {player} has a name, it's {person}
    {player} has a proper name, you know, {person}
    {player} isn't a colour, she's {person}
    he's not {player}, he's {person}
    she isn't called {player}, she's {person}
    there's no {player}, it's {person}
    it was never {player}, it's {person}
    you misheard, {player} is meant to be {person}
    you've mangled it, {player} should read {person}
    {player} is a typo for {person}
    {player} is pronounced {person}
    you're saying {player}, but it's said {person}
    where you have {player}, write {person}
    wherever it says {player}, make it {person}
    replace the name {player} with {person}
    swap the name {player} for {person}
    overwrite {player} with {person}
    relabel {player} as {person}
    rechristen {player} {person}
    dub {player} {person}
    i hereby name {player} {person}
    henceforth {player} is {person}
    from here on {player} goes under {person}
    {player} turns into {person}
    turn {player} into {person}
    amend {player} to {person}
    edit {player} to say {person}
    fix {player}'s name, it's {person}
    set {player}'s name as {person}
    put {player} down as {person}
    enter {player} under {person}
    save {player} as {person}
    announce {player} as {person}
    use {person} for {player}
    use {person} when you mean {player}
    {person} is the right name for {player}
    {person} is who {player} is
    {person}, that's what {player} is called
    it should be {person} rather than {player}
    {person} in place of {player}, same person
    drop the {player}, just say {person}
    scrap the name {player}, she's {person}
    enough with {player}, his name's {person}
    quit saying {player}, it's {person}
    never call him {player}, he likes {person}
    {player} hates that name, try {person}
    {player} would sooner be {person}
    {player} insists on {person}
    {player} is demanding to be called {person}
    {player} fancies being {person} tonight
    {player} wants the name {person}
    only her mother calls her {player}, it's {person}
    {player} is too formal, go with {person}
    shorten {player} to {person}
    {player} is {person} for short
    {player}'s full name is {person}, use it
    {player}'s stage name is {person}
    give {player} the name {person}
    give {player} a new name, {person}
    name {player} {person}
    let's call {player} {person}
    how about calling {player} {person}
    could {player} be {person} instead
    would you mind referring to {player} as {person}
    can {player} have {person} as a name
    {player} also known as {person}
    {player} alias {person}
    name change, {player} to {person}
    new name for {player}, {person}
    correction, {player} is spelt {person}
    {player} lost a bet and is now {person}
    {player} got married and is {person} these days
    {player} is my daughter, {person}
    {player} is grandad, but call him {person}
    that's {person} you're calling {player}
    {player} over there is {person}
    for your information, {player} is named {person}
    {player} calls himself {person}
    the name of {player} is in truth {person}
    {player} wants to be {person} like in the film
    bro, {player} is literally {person}
    yer one {player} is {person}
    team {player} is now {person}
    team {player} wants to go by {person}
    rebrand {player} as {person}
    our team's not {player}, it's {person}
    we're {player}, but we want to be {person}
    i'm {player}, but my name is {person}
    i'm down as {player}, make that {person}
    you've got me as {player} and i'm {person}
    {player} is me, and i'm {person}
    instead of {player} i'd like {person}
    there are two of them, so make {player} {person}
    to avoid confusion, {player} will be {person}
    no, not {player}, {person}, get the name right
    {player} ought to say {person}
    that {player} should've been {person}
    {player}'s passport says {person}, so use that
    not {player}, it's {person}
    {player} is actually called {person}
    you've got {player}, but it should be {person}
    it's {person}, not {player}
    can you say {person} instead of {player}
    everyone calls {player} {person}
    from now on {player} is {person}
    stop saying {player}, her name is {person}
    you misheard, {player} should be {person}
    {player} has the name {person}
    put {person} in place of the name {player}
    his name isn't {player}, it's {person}
    {player} would rather be {person}
    please correct {player} to {person}
    by the way, {player} is {person}
    {player} hates that name, use {person}
    there's no {player}, she's called {person}
    host, {player} is called {person}
    let's name {player} {person}
    {player} is our {person}, dear
    you keep saying {player}, he's {person}
    {player} shall be known as {person}
    fix the name, {player} is {person}
    when you say {player}, say {person}
    {player} is spelled wrong, it's {person}
    our team {player} is now called {person}
    just call {player} {person}, it's easier
    not {player}, love, it's {person}
    you've got {player}, but it's {person}
    you keep saying {player}, she's {person}
    stop saying {player}, say {person}
    {player} is {person} from now on
    {player} is our {person}
    nobody calls him {player}, it's {person}
    {player} is {person} to you
    can {player} be {person} instead
    {player} is short for {person}, use that
    you misheard, {player} is {person}
    fix {player}, it should say {person}
    instead of {player} put {person}
    just call {player} {person}, mate
    please change the name {player} in {person}
    kindly amend {player} to {person}
    for {player}, read {person}
    sorry, {player} is meant to be {person}
    it's pronounced {person}, not {player}
    host, {player} is {person}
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
    {player} has resurfaced
    {player} has reappeared
    {player} is back among us
    {player} is back in the land of the living
    {player} has risen from the dead, deal him in
    the prodigal {player} returns
    look what the cat dragged in, {player}'s back
    {player} has graced us with her presence again
    {player} is back on deck
    {player} is back in action
    {player} is back on board
    {player} is back in the saddle
    {player} has retaken his seat
    {player} has sat down again
    {player} is in her chair again
    {player} has finished his cigarette and is ready
    {player} has hung up and can play
    {player} got the baby down and is with us
    {player} has parked the car and is ready to go on
    {player} made it back with the beer
    {player} is out of the bathroom now
    {player} has come in from the garden
    {player} is done in the kitchen, include her again
    {player}'s nap is over
    {player}'s break is finished
    {player} has had her rest and wants to go on
    {player} has got his second wind
    {player} has recovered
    {player} feels better and is playing on
    {player} has sobered up enough to rejoin
    {player} missed the bus, so she's in again
    {player}'s taxi never came, put him back
    {player} changed her mind and is staying
    {player} is staying after all
    {player} turned round and came back
    unbench {player}
    take {player} off the bench
    sub {player} back on
    reinstate {player}
    restore {player}
    readmit {player}
    unfreeze {player}
    wake {player}'s seat up
    switch {player} on again
    set {player} to present
    mark {player} as here again
    slot {player} back into the order
    put {player} back in the rotation
    give {player} turns again
    {player} can have the bomb again
    you can call on {player} again
    you can stop going round {player}
    no need to miss {player} out now
    don't pass over {player}, he's right here again
    {player} isn't on a break any longer
    {player} is no longer sitting out
    {player} isn't gone, she's just come back in
    why are you still skipping {player}, she's back
    you keep jumping {player} but he's returned
    {player} would like her place back
    {player} reclaims his seat
    {player} wants her bureau back from the computer
    the bot can hand back to {player}
    {player} is taking the reins again
    {player} is hopping back in
    {player} is jumping in again
    {player} re enters
    {player} resumes
    {player} picks up where he left off
    {player} is done watching, she's in again
    {player} is through with the dishes and rejoining
    {player} has finished eating and can go again
    {player} is free again
    {player} is good to go again
    {player} is again there
    {player} plays again with
    {player} is come back from toilet
    {player} has done his wee and wants to play again
    {player}'s back, baby
    guess who's back, {player}
    {player} has respawned
    {player} is back online
    {player} is after coming back
    here's {player} again, count her
    here comes {player}, put him back in
    there's {player} now, back from the shop
    we found {player}, he's playing again
    we have {player} again
    {player} has rejoined the party
    {player} is reporting for duty again
    return of {player}
    {player} back in
    {player} on again
    comeback for {player}, deal her in again
    would you let {player} resume, she's finished her call
    {player} only went for a minute and is here now
    that was quick, {player} is back already
    at long last {player} has come back down
    {player} and {player} have come in from their smoke
    {player} and {player} are with us again
    unbench {player} and {player}
    both {player} and {player} want back in
    {player} and {player} got back with the pizza
    {player}, {player} and {player} have all returned
    put {player} and {player} in again
    {player} is finished with her time out
    {player} has served his time on the bench
    include {player} from the next round again
    {player} is once more at your disposal
    {player} is awake again and wants a turn
    you can stop skipping {player}
    {player} is off the phone now
    here's {player} again, count her in
    {player} is ready to rejoin
    {player} has finished his break
    {player} woke up and wants to play
    bring {player} back into the game
    include {player} again please
    {player} is here again now
    {player} is done in the kitchen, she's in again
    the wanderer returns, {player} is in again
    {player} isn't sitting out any more
    give {player} his turns again
    {player} is back with the drinks
    {player} didn't leave after all, put her back
    please reinstate {player}
    {player} has sat back down
    host, {player} is back in
    {player} is in from this round again
    don't skip {player}, he's here now
    {player} can play again now
    {player} got the kids to sleep and is back
    {player} is rejoining us
    welcome back {player}, she's playing again
    {player} is no longer away
    {player}'s break is over
    {player} made it back
    okay, {player} is available again
    the smokers are back, {player} and {player}
    {player}'s back from the loo
    {player} is back with us
    {player} has woken up, deal him back in
    here's {player} back again
    {player} has returned, dear
    the wanderer returns, {player} is back in
    {player} is ready to play again
    {player} is back with the tea
    {player} is back from the shop
    {player} has finished the dishes, she's in again
    you can include {player} again
    {player} and {player} have come in from the balcony
    bring {player} off the bench
    {player} has had her break
    {player} is sat down again
    {player} didn't go after all, put him back
    {player} missed the bus, she's playing again
    {player} has rejoined us
    {player} came back, he plays again
    {player}'s done with her smoke
    {player} is back in the room
    welcome back {player}, she's in
    don't miss {player} out any more
    {player} can have a go again now
    pop {player} back in the game
    chuck {player} back in
    {player} has got the baby down and is back
    {player} is with us from this round again
    no, {player} is back now
    host, {player} has come back
    here's {player}, count her in
    {player}'s finished her break
    {player} is done with his break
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
    {player} is spending a penny, go round her
    {player} has ducked out for a minute
    {player} is having a vape outside, play past him
    {player} is feeding the baby, so miss her for now
    {player} has to move the car, back shortly
    {player} is on a beer run
    {player} has gone to the dunny, skip him
    {player} is in the jacks, carry on round him
    {player} is powdering her nose
    {player} is walking the dog round the block
    {player} is on a work call for {duration}
    {player} needs some air and will rejoin
    {player} is lying down for a bit
    {player} is having a power nap, leave him out till he wakes
    {player} is making the tea, jump over her
    {player} is carving, so he'll miss a few
    {player} has his mouth full, bypass him this round
    {player} is changing a nappy
    {player} has run down to let someone in
    {player} is taking five
    {player} is having a time out
    {player} is on a breather
    {player} is giving this round a miss
    {player} passes on this round
    {player} will spectate for a while
    {player} just wants to watch for a bit
    {player} is on the sidelines for now
    sideline {player} temporarily
    park {player} for a few rounds
    rest {player} this round
    sub {player} off for a bit
    put {player} on the bench till she's eaten
    set {player} to away
    snooze {player}
    suspend {player} for the moment
    freeze {player}'s seat
    hold {player}'s place, he'll be a while
    save {player}'s spot and play on
    hop over {player} for the time being
    leapfrog {player} until further notice
    work around {player} for now
    excuse {player} for a round
    {player} is excused for {duration}
    let {player} off this one
    give {player} a round off
    don't give {player} the bomb for a while
    don't call on {player} till she's off the phone
    don't delete {player}, he's only popped to the shop
    {player} hasn't left, she's just upstairs, skip her
    {player} isn't quitting, only having a break
    {player} can't play for the next few minutes
    {player} isn't available just now
    {player} won't be long, go on without her meanwhile
    {player} is not in the room at the moment, pass him by
    no turns for {player} until the pasta's drained
    {player} is temporarily out
    {player} is indisposed
    {player} is otherwise engaged for a bit
    {player} is tied up with the oven
    {player} is out of action for a little while
    {player} has been called away briefly
    {player} has wandered off, skip him till he reappears
    {player} has slipped outside for a ciggie
    {player} is brb
    {player} is dipping for like five minutes
    {player} makes a short pause, we others play
    {player} is shortly away
    {player} needs a wee, we'll keep going
    {player} has to do a poo, miss him out
    {player} has to brush her teeth and then she's back
    {player} is on the naughty step for a round
    {player} has hiccups and needs a round off
    {player} is fetching ice, keep the game going
    {player} is charging her phone in the hall, leave her out for now
    {player} is reading a bedtime story, catch him later
    {player} will catch up with us later
    {player} will hop back in after dinner
    {player} is stepping away
    {player} steps aside for this one
    {player} is ducking this round
    {player} would like to rest her brain for a round
    {player} is flagging and wants a short rest from playing
    count {player} out for the next couple
    ignore {player} for a few turns
    omit {player} this time round
    we'll manage without {player} for ten minutes
    no need to pause, just go round {player}
    have the bot mind {player}'s bureau while she's out
    autopilot for {player} for a bit
    cover for {player}, he's at the door
    could {player} be left out until the cake's iced
    {player}'s boss is ringing, so she'll miss this one
    nature calls for {player}, skip him
    {player} and {player} have gone for a smoke
    {player} and {player} are doing the dishes, skip them for now
    bench {player} and {player} while they get the pizza
    {player} and {player} will miss a round
    go round {player} and {player}, they're on the balcony
    {player}, {player} and {player} are taking a break, the rest play
    {player} is helping {player} in the kitchen, both out for a bit
    {player} off for a bit
    {player} away
    {player} on a break
    time off for {player}, just this round
    {player} has nipped out to the garage
    {player} is gone for a sec, don't hold the game for her
    {player} is putting the bins out, he'll rejoin
    {player} is seeing {player} to the door and will be back, skip her
    mute {player}'s turns for a while
    {player} is taking a rain check on this round
    skip {player}, he's in the loo
    {player} has popped out for a smoke
    {player} is on the phone, skip her for now
    leave {player} out for a bit
    {player} is getting drinks, go on without him
    {player} will be back in a minute, skip him
    pass over {player} for now
    {player} needs a rest this round
    {player} has gone to answer the door
    keep {player}'s place, she's in the kitchen
    {player} is just watching this round
    bench {player} for a while
    {player} and {player} are outside for a bit
    {player} is away for {duration}
    miss {player} out until she's back
    {player} has nipped to the shop
    {player} makes a small break
    {player} is temporarily unavailable
    play round {player} for now
    {player} is checking on the oven, skip her
    {player} stepped out for a moment
    {player} is feeding the baby, leave her out for now
    don't give {player} the bomb, he's eating
    {player} has gone for a wee
    {player} wants to skip a round
    {player} is moving the car, back soon
    let {player} sit out a couple of rounds
    {player} isn't here right now, jump over him
    host, {player} is out for a bit
    {player} has nodded off, skip him for now
    {player} is walking the dog, she'll rejoin later
    {player} is busy at the moment, go past her
    don't remove {player}, just skip him
    {player} will miss this round
    {player} is making tea, carry on without her for now
    {player} is having a breather
    {player} has nipped to the loo
    {player} is putting the kettle on, skip her
    miss {player} out for a bit
    {player} is on the phone, go round him
    {player} is doing the gravy, leave her out a while
    {player} has ducked out for a sec
    {player} is on the barbie, skip his go
    {player} has gone to the offie, back soon
    {player} is doing a bottle-o run, keep his spot
    {player} is in the jacks, skip him
    {player} needs five minutes
    bench {player} for a round
    {player} is changing the baby, pass over her
    {player} will be back in a minute, play round him
    keep {player}'s place, she's getting the door
    {player} and {player} are out on the balcony, skip them
    {player} and {player} are washing up for a bit
    {player} is resting her eyes, skip her
    leave {player} out till he's back
    {player} is away for a wee minute
    {player} has gone to move the car
    {player} is letting the dog out, skip his turn
    {player} is eating, come back to her later
    don't wait for {player}, he's in the garden
    {player} has gone down for the pizza
    {player} is out for a couple of rounds
    {player} isn't leaving, just skip her for now
    {player} is temporarily indisposed
    jump over {player} for the moment
    {player} is finding a charger, skip him
    {player} is carving, he'll miss this one
    give {player} a rest this round
    {player} has stepped outside for some air
    {player} is having a lie down for ten minutes
    host, {player} sits out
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
    stick {game} on
    bung on {game}
    whack {game} on instead
    chuck on {game}, mate
    boot up {game}
    launch {game}
    open {game}
    queue up {game}
    cue {game}
    spin up {game}
    crack open {game}
    break out {game}
    get {game} out
    dig out {game}
    wheel out {game}
    set up {game} for us
    deal us into {game}
    take us to {game}
    flip over to {game}
    hop across to {game}
    shift to {game}
    pivot to {game}
    migrate us to {game}
    make it {game}
    make the next one {game}
    next up, {game}
    and now {game}
    onwards to {game}
    it's {game} time
    it's {game} o'clock
    {game}, let's go
    {game} for a change
    {game} is what we want now
    {game} would be more fun, change over
    {game} sounds better, do that
    {game} it is, switch
    {game} rather than this
    {game}, and ditch this one
    i vote {game}
    the majority wants {game}
    we've agreed on {game} next
    we're in the mood for {game}
    i feel like {game} now
    i'm dying to play {game}
    i've been waiting all night for {game}
    we're itching to try {game}
    i'm keen for {game}
    i'm down for {game} instead
    we're up for {game}
    i wish we were playing {game}
    i'd sooner play {game}
    we'd be happier with {game}
    grandma's asking for {game}
    {player} wants {game}, so let's
    it's {player}'s birthday and she picks {game}
    you promised us {game}
    we actually came for {game}
    we meant {game}, not this
    wrong game, we wanted {game}
    not this, {game}
    no rematch, give us {game}
    don't restart this, go to {game}
    we don't want the same again, we want {game}
    never mind this one, {game}
    why aren't we playing {game}, put it on
    why don't we do {game}
    can't we have {game} instead
    isn't it time for {game}
    not {game}, we want {game}
    swap {game} for {game}
    from {game} to {game}
    we're done with {game}, on to {game}
    scrap this, {game}
    bin this and run {game}
    abandon ship, we're playing {game}
    pack this in and start {game}
    close this and open {game}
    replace this with {game}
    trade this in for {game}
    cut this short and do {game}
    i'm losing, so let's play {game}
    this is too stressful, let's have {game}
    more people have come, so {game} would be better, switch
    the kids are in bed, time for {game}
    shall we give {game} a whirl
    let's have a bash at {game}
    let's have a crack at {game}
    let's give {game} a burl
    let's get stuck into {game}
    let's finish the night with {game}
    let's round off with {game}
    a quick game of {game} now
    a spot of {game}, i think
    might we move along to {game}
    would you kindly put on {game}
    any chance of {game} now
    could you host {game} for us instead
    may we have a turn at {game}
    i want {game}, i want {game}
    can we do {game} now, this one's boring
    yo, run {game}
    hit us with {game}
    gimme {game}
    we like to play now {game}
    make {game} on
    change the game on {game}
    select {game}
    go for {game} this time
    back to {game}, that was better
    enough warming up, the main event is {game}
    i want to play {game}
    change over to {game}
    how about {game} next
    enough of this, let's do {game}
    start {game} please
    let's give {game} a try
    can we move on to {game}
    shall we have a go at {game}, dear
    now we play {game}
    forget this, {game}
    load up {game}
    the kids want {game} now
    i vote we switch to {game}
    swap this for {game}
    could we change to {game}
    same people, but {game}
    stop this one and start {game}
    host, play {game}
    i suggest we proceed to {game}
    actually, make it {game}
    take us over to {game}
    a round of {game} now please
    {game} would be better, let's switch
    can we please please play {game}
    {player} wants to play {game}, let's do that
    drop this and do {game}
    on to {game}
    we'll try {game} for a change
    {game} instead please
    let's do {game} now
    can we play {game} instead
    stick {game} on, mate
    chuck on {game}
    let's have a go at {game}
    enough of this, {game} please
    how about {game} instead
    bin this, let's play {game}
    nan wants to play {game}
    {game} next, please
    let's try {game} for a change
    start {game} instead
    back to {game}, please
    could we go over to {game}, dear
    we'll have a lash at {game}
    sure we'll play {game} so
    everyone wants {game}
    forget this one, do {game}
    get {game} going
    now we want to play {game}
    i propose we change to {game}
    can we do {game} now, please please
    {game} would be better, switch
    no, not this, {game}
    host, change to {game}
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
    you're a right chatterbox
    you could talk the hind legs off a donkey
    you love the sound of your own voice
    you don't half go on
    you'd talk for england
    you're a bit of a windbag
    you're such a yapper
    stop yapping between rounds
    less lip, more game
    a little less conversation
    less waffle from now on
    less of the patter
    fewer quips
    fewer interruptions from you
    ease up on the commentary
    go easy on the remarks
    dial back the chatter
    rein in the banter
    trim your announcements
    pare it down in future
    cut down on the speeches
    cut the cackle for the rest of the night
    keep it snappy from here on
    keep it short and sweet
    keep your remarks to yourself
    keep the chat to a minimum
    bare minimum from you
    bare bones announcements
    headlines only
    bullet points, not essays
    telegram style
    one liners only
    just names and scores, nothing else
    only speak when you have to
    only talk when it matters
    speak when you're spoken to
    be a host of few words
    be the strong silent type
    be succinct
    be terse
    be less verbose
    be more economical with words
    brevity, if you please
    terse mode
    no frills mode
    expert mode, we don't need the explanations each time
    commentary off
    banter off
    turn the chattiness down
    verbosity low
    mute the jokes
    spare us the wisecracks in future
    we can do without the witty remarks
    we don't need a running commentary
    we don't need a speech after every round
    you needn't narrate everything
    no need to remind us of the rules every turn
    don't editorialise
    don't pad it out so much
    don't chat, just referee
    not so much talking
    no more little comments
    not quieter, just fewer words
    i didn't say talk more, i said less
    nobody asked for your opinion each round
    must you remark on every single thing
    do you have to say so much every time
    why do you talk so much
    could you be a tad less talkative
    might you shorten your remarks, dear
    would you mind saying less in general
    is there a setting where you talk less
    can we have the short version from now on
    we can't get a word in edgeways
    we spend more time listening than playing
    your announcements are too long
    your intros go on forever, shorten them all
    the commentary's getting on my nerves
    the jokes are wearing thin
    your banter is cringe, drop it
    the constant chat is exhausting
    it's all talk and no play with you
    you're slowing the game with all that chat
    you over explain
    you're too long winded for us
    you ramble every round
    you witter on so
    you're an awful blether
    you'd talk under wet cement, mate
    less of the guff
    give the gab a rest tonight
    too many words, always
    you speak too many
    make not so long sentences
    the robot talks too much, make it talk less
    we know the game now, so keep it lean
    we're old hands, cut the extras
    we want to chat ourselves, so stay in the background
    take a back seat with the talking
    stick to refereeing
    stick to business
    straight to the point from now on
    half the words would do
    less is more, host
    curb the chit chat
    lay off the comedy
    ration your words tonight
    skip the pleasantries from now on
    we'd like the abridged host
    don't give us a paragraph when a word will do
    keep it short from now on
    just the essentials please
    no more jokes, just the game
    can you be a bit briefer
    you don't have to comment on everything
    fewer words please
    stop waffling between rounds
    you do go on, dear, keep it brief
    less talking, more playing
    please not so much speaking
    tone down the narration
    quit yapping so much
    we don't need all the chit chat
    just give us the cards and the scores
    shorter announcements please
    can you drop the banter
    you're a bit of a chatterbox
    say only what's necessary
    minimal commentary
    spare us the little remarks in future
    don't explain everything every time
    keep the speeches down
    host, say less
    you're too wordy
    stick to the facts
    we could do with less of your talking
    make your bits shorter
    leave out the jokes from now on
    brief mode please
    not so many comments
    can you stop narrating everything
    trim the patter
    just referee, don't entertain
    we'd like a less talkative host
    go easy on the commentary
    short and sweet please
    dial back the talking
    less chat, please
    cut the waffle from now on
    less of the commentary
    you talk too much, mate
    stop rabbiting on so much
    less yakking, more playing
    drop the jokes
    just the essentials, dear
    we don't need the running commentary
    fewer words, please
    you're a terrible chatterbox, say less
    you'd talk the hind legs off a donkey
    less of the blather
    ease up on the banter
    tone down the chatter
    just give us the card and the score from now on
    no more little speeches
    be a bit less chatty
    can you not narrate everything
    stop wittering between rounds
    you go on a bit, trim it
    short version from here on
    minimal talking, please
    please speak not so much
    do be more concise
    you say too many things
    oh my god, talk less
    enough of the patter
    don't be such a windbag
    cut back on the talking
    less gab out of you
    quit the earbashing
    we can do without the quips
    get to the point quicker each time
    lose the small talk
    bare bones from now on
    you're lovely, but say less
    host, less talking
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
    cat got your tongue, say more
    you've gone all monosyllabic
    you're a bit tight lipped tonight
    you're not very forthcoming
    it's like getting blood from a stone, talk to us more
    you're awfully businesslike, loosen up
    you're so dry, give us some chat
    where's the banter gone
    what happened to your jokes
    we miss the wisecracks
    i liked you better chatty
    go back to being talkative
    you can be your old chatty self
    you're allowed to talk again
    we didn't mean it, chat away
    sorry we told you to hush, talk all you like
    feel free to ramble
    natter away
    yap more
    blether away, we like it
    give us the patter
    give us a bit of craic as we go
    give us the play by play
    give us colour commentary
    give us the works, all the remarks
    give us the long version from now on
    a running commentary would be lovely
    commentate like it's the cup final
    do the full game show host thing
    be a proper showman
    put on a bit of a show
    bring some razzle dazzle to your announcements
    hype us up between rounds
    roast us a bit as we play
    tease the losers more
    throw in some quips
    crack more jokes
    sprinkle in some remarks
    add some flavour to the announcements
    flesh out your comments
    elaborate more in general
    expand on things as we go
    go into more depth each round
    spell things out more for the beginners as we play
    talk us through every turn
    keep us in the loop more
    announce more
    tell us what's going on more often
    say the score and such more often
    fill the silences
    it's too silent between rounds, say something now and then
    the gaps are awkward, chat a bit
    a few more words wouldn't hurt
    a bit more conversation from you
    more chit chat
    more banter
    more sass
    more flair in what you say
    more quips, more stories
    more words, not fewer
    not louder, just more to say
    i didn't say talk less, i said more
    don't be so stingy with words
    don't be so clipped
    don't just bark names at us, talk properly
    don't hold your tongue
    don't cut your remarks short
    no need to be so sparing
    never mind brevity, go to town
    stop being so laconic
    stop the short mode
    brief mode off
    verbose mode
    banter on
    turn the chattiness up
    verbosity high
    unmute the jokes
    full sentences again
    be more sociable
    be more of a host
    be more expansive
    be as wordy as you like
    come out of your shell
    open up a bit, chat with us
    let your personality out
    join in the fun with some comments
    chip in more often
    pipe up more often
    have more to say for yourself
    could you be a tad more conversational
    would you mind telling us a little more as we go along
    is there a setting where you talk more
    can we have the fuller announcements
    why so few words tonight
    have you nothing more to say between rounds
    your announcements are too bare
    it's a bit dull without your comments
    the short calls are confusing, say more each time
    grandad can't see the screen, so describe more
    we've new players, so be more explanatory throughout
    the kids love it when you chat
    say more funny things
    talk lots, robot
    you speak too few
    make longer sentences, it's good for my english
    we enjoy your commentary, give us extra
    lay the commentary on thick
    you're a man of few words, change that
    keep the remarks coming
    have a yarn with us as we go
    you can be chattier
    give us more commentary
    don't be so brief
    tell us a bit more each time
    we miss your comments
    more banter please
    you're a bit curt, say more
    can you explain things more fully from now on
    full narration please
    we like it when you chat, dear
    please speak more, it is fun
    put some more personality in
    more detail when you announce things
    you've gone all serious, more jokes
    turn the commentary back on
    feel free to say more
    ham it up a bit
    use whole sentences please
    we want the full show
    host, say more
    don't hold back on the remarks
    a little more chat would be nice
    be a proper game show host
    you can go back to talking a lot
    more words please, that's too short
    liven it up with some comments
    describe what's happening more
    i'd prefer fuller announcements
    you're too terse
    keep us entertained between rounds
    let's have all the patter
    verbose mode please
    stop being so short with us
    we want to hear more from you
    you can do the funny bits again
    add some colour to the commentary
    elaborate a bit more as we go
    chat away, we don't mind
    say a bit more between the turns
    talk a bit more
    we miss the banter
    you've gone very quiet, say more
    don't be shy, chat away
    more detail, please
    tell us a bit more as we go
    full commentary, mate
    put some personality into it
    we like it when you natter
    let's have the long version from now on
    more of the patter, dear
    give us the full works
    use whole sentences, please
    nan likes the chat, do more of it
    explain things more as you go
    you can go back to talking lots
    a bit more craic out of you
    have a bit of a yarn with us
    narrate it properly
    don't hold back on the commentary
    cat got your tongue, talk more
    more jokes, please
    please speak more with us
    do feel free to elaborate more
    we want all the trimmings when you talk
    liven it up with some chat
    be more of a game show host
    you're too brief now
    stop being so terse
    flesh it out a bit from now on
    give us a running commentary
    we didn't mean it, chat all you like
    go on, be as wordy as you want
    a little more conversation, please
    host, talk more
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
    who's had the best night
    who's cleaned up tonight
    who's dominated the evening
    who's won more games, me or {player}
    who's got the most victories
    who has the most trophies
    who's top across everything
    who leads on games won
    who's the grand champion
    who's the ultimate winner of tonight
    who's the goat tonight
    who's queen of the night
    who's player of the evening
    who takes the whole evening
    who wins the night
    who won overall
    who won on aggregate
    who's ahead on aggregate
    who's best all round
    who comes out on top when you add it all up
    all games together, who's first
    all told, who's won most
    taking everything into account, who's the champion
    over the whole evening, who did best
    across the board tonight, who's leading
    counting every game, where do i stand
    in total, how many did i win
    altogether how many wins has {player}
    how many victories each
    how many games apiece
    how many has each team taken tonight
    what's the games count
    what's it in games, two one
    are we level on games
    is it one game all
    what's the head to head between {player} and {player} tonight
    what's my record tonight
    what's my win loss record
    what's {player}'s haul for the evening
    how many times has {player} won
    how often have i won today
    have i won a single game all night
    has everybody won at least once
    is there anyone without a win
    i haven't won anything all evening, have i
    {player} hasn't won them all, surely
    is {player} unbeaten tonight
    is {player} on a winning streak
    who's been the biggest loser of the night
    who's done worst over all the games
    not this game, the whole night, who's ahead
    not just the last one, all of them
    i don't mean points, i mean games won
    evening's leaderboard
    tonight's hall of fame
    the roll of honour
    the honours list for tonight
    championship table
    tournament standings
    season standings
    cumulative results
    combined results
    aggregate score
    overall ranking
    all time table for tonight
    wins per person
    win totals
    victory count
    trophy count
    tot up the night's wins
    tally up the evening
    add the games together
    reckon up who's won what
    give us the big picture, all games
    recap the night's winners
    run through who won each game
    list all of tonight's winners
    read out the evening's record
    a summary of the whole session
    end of night awards
    time for the prize giving, who's won most
    before we go, who won the evening
    we need an overall champion
    crown the champion of the whole night
    the overall loser does the dishes, who is it
    there's a bottle for the best of the night, who gets it
    settle it, who's won more tonight
    who gets bragging rights for the evening
    who's the family champion today
    who's been winning all night
    who keeps winning, count them up
    how's the series going
    where are we in the best of three
    how does the evening stand
    what's the state of the tournament
    how have i done since we started tonight
    how have the kids done against the adults overall
    how many games have we played and who took them
    who has in sum the most won
    total winner of the today evening
    who is the best from all games
    did i win the most, did i
    am i the overall champ
    who's got the most dubs
    who's top dog tonight
    who's best on ground for the night
    who's ahead in the grand scheme
    what does the ledger say for the evening
    the night's scorecard
    final reckoning for all the games
    what's the tally for the evening
    who's champion of the night
    how many wins have i got
    give us the overall standings
    who's ahead across all the games
    how many games has {player} won
    who's best over the whole evening
    what's the running total of wins
    who has the most victories
    have i won anything tonight
    what's the score in games
    who won most, all together
    read out tonight's wins
    who's top for the night
    how does the whole evening stand
    count up everyone's wins
    is {player} winning overall
    who hasn't won a game yet
    what's the grand total, dear
    all games included, who's leading
    how many have we each won so far
    tonight's leaderboard please
    who's the mvp tonight
    host, the evening's tally
    what's the aggregate result
    are we level on games won
    sum up the night's results
    who's been winning all evening
    how many wins each
    who takes the crown for tonight
    overall, who's the best
    give me the win count
    who's on top after all these games
    what's our record tonight
    how many times has {player} won this evening
    which team has won more games
    total wins please
    who leads the series
    results for the whole night please
    taking everything together, who won
    what's the tally for the night
    who's champion of the evening
    who's won most today
    how many have i won so far
    who's top across all the games
    tot up the whole afternoon
    what's it in games
    who's ahead on games won
    have i won anything all night
    has {player} won any yet
    read out the wins
    add up all the games for us
    who's best on aggregate
    who's the grand champion, dear
    all games together, who leads
    who's won the most since lunch
    who's been cleaning up tonight
    give us the league table for tonight
    what's the count of wins
    is {player} ahead for the evening
    who has the most victories today
    what are the cumulative results
    who won the most times
    counting everything, who's won
    tonight's totals, please
    who gets the trophy for the day
    who's king of the night so far
    sum up all our games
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
    who took it
    who clinched it
    who nicked it in the end
    who pipped who
    who ended up on top
    who got the gold
    who takes the crown for that game
    who lifted the trophy
    who bagged that one
    who walked away with it
    who ran away with that game
    who triumphed
    who prevailed
    who emerged victorious
    who's the victor
    who carried the day
    who came out ahead at the end
    who crossed the line first
    who reached the finish first
    who was last one standing
    who survived that game
    who had the fewest cards at the end
    who got the dub
    who took the w
    who smashed it, who won
    who gets the bragging rights for that one
    who do we congratulate
    who should i be clapping for
    who's the champ of that game
    whose game was that
    whose victory was it
    which of us won
    which side took it
    which team came first in the end
    was it us or them that won
    was it me
    did i win that one or not
    did our lot win
    did the girls win
    did the computer beat us
    did grandma really win
    so did {player} take it
    was {player} the winner
    {player} won, right
    {player} didn't win, did she
    don't tell me {player} won
    i didn't lose that, did i
    we didn't win, did we
    was it {player} or {player} who won
    did {player} beat {player} in the end
    did anybody win
    was there a winner
    did it end in a tie
    was it a dead heat
    how did it turn out
    how did the match end up
    how did it all finish
    what was the upshot of that game
    what was the final score
    final standings of that game
    full time result
    result
    the winner is
    and the winner was
    drum roll, who won
    declare the winner
    crown the winner
    reveal the champion of that game
    give us the verdict on who won
    say who won again
    read out the podium
    who was first and who was second
    who was runner up in that game
    who finished bottom in that one
    who was the loser
    who got the wooden spoon in the last game
    i was in the loo, who won
    i nodded off, who won it
    we were cheering too loud, who won
    i've forgotten who won the one before
    i didn't catch the winner
    settle an argument, who won that
    for the record, who won the last one
    i need the winner's name for the prize
    who gets the chocolate for winning
    who's buying, who lost that one
    who took {game}
    who came first in {game}
    who was the champion at {game}
    how did {game} end
    did i win {game} earlier
    remind us who got {game}
    who won the bomb game just then
    who won the game before dinner
    who won the first game
    not overall, just that last game, who won
    not the whole night, who won this one
    who has winned
    who is the gainer of this game
    who made the first place
    who winned, was it me
    am i the winner
    are we the champions
    who won it, so
    who got up in the end, mate
    to whom did the victory go
    pray tell, who won
    who actually ended up winning that mess
    so who had it in the end, the win
    who got the laurels in that one
    who won that one
    so who's the winner
    who came first in that game
    wait, who won the last game
    tell us the winner again
    did we win or lose
    i missed it, who won
    who was the winner, dear
    who is winner of this game
    who got first place
    did {player} win that
    who won the game we just played
    announce the winner
    was that a draw or did someone win
    who came out on top that time
    remind me who won the previous game
    so did we beat them
    who's the champion of that game
    host, who won
    who ended up winning
    did anybody win that
    name the victor
    who won the one before this
    was it me or {player} that won
    who actually won just now
    i was in the kitchen, who won
    which of us won that match
    and the winner is
    who beat who in that one
    say who won
    did our side take it
    who was best in the last game
    just to be clear, who won that
    who does that game go to
    did we win that
    who took that game
    who came out on top in that one
    who got that one, dear
    i missed the end, who won
    i was in the loo, who won it
    tell us who won again
    who was the winner just now
    was it a draw
    who pipped it
    who got up in that one, mate
    who took it out
    remind me who won that
    how did that game finish
    who won the one before
    who has won this game, please
    who was declared the victor
    did i win, did i, did i
    wait, who actually won
    so did {player} beat me
    who finished first there
    who won the bomb one earlier
    say who the winner was
    who was it won
    sorry, who did you say won
    host, who won that
  alone: |
    i'm on my own
    it's just me tonight
    what can i play by myself
    can i play against you
    is there a single player mode
    solo game
    nobody else is here
    there's no one to play with
    just you and me, host
    me versus the computer
    do you have anything for one person
    party of one
    i'm flying solo
    everyone's gone home and i still want to play
    can one person play this
    will you be my opponent
    i'm all by myself
    home alone, entertain me
    i haven't got anybody with me
    one player
    does it work without other people
    i'm billy no mates this evening
    fancy a game, just the two of us, you and me
    i challenge you, machine
    can i practise on my own
    my friends cancelled, so it's only me
    i'm on my tod
    on me own here, anything i can do
    is there a solitaire version
    could you play the other side, as i've no partner
    i am alone, is it possible
    let me take on the bot
    human against robot
    one on one with you
    i don't have any friends over
    no other players, only myself
    what's there for a lone player
    can i have a go without anyone else
    mummy's busy, will you play with me
    i live alone, dear, is there something for me
    i'm the only one here
    there's only one of me
    table for one
    singleplayer
    play with me, i've nobody else
    i want to beat you at your own game
    do i need other people for this
    i'm by my lonesome
    the house is empty, what can i play
    can the computer be my rival
    i'd like to train alone before the party
    i've been stood up, so it's a solo night
    is it any good with just one
    you against me, come on
    can you keep me company with a game
    versus cpu
    i'm playing alone
    nobody turned up
    the others are all asleep, can i play solo
    no guests tonight, just yours truly
    it's me, myself and i
    which of the games works single handed
    anything a person can do unaccompanied
    i'm one person only
    could i duel you
    don't wait for others, there aren't any
    there's not a soul here but me
    i'm stuck in a hotel room alone, got a game
    i'm it, i'm the whole party
    do you play as well, i need an opponent
    how about you and i have a match
    can i go up against the ai
    lone wolf mode
    i've no company
    is there a mode for loners
    i'd like a game for one
    what if i'm the only player
    can the bomb be played solo
    does {game} work with just me
    can i play {game} against you
    i want to try {game} on my own
    head to head with the host
    i bet i can beat you, let's play, just us
    it's only meself
    i'm on my pat malone tonight
    my wife's out, so it's just me playing
    the kids have flown the nest and it's only me here
    no team, no friends, just me
    can i be the sole contestant
    are you up for playing me
    give me something to do by myself
    i'm bored and there's nobody around
    is one player enough
    not a group, just one guy
    we're not a we, it's just me
    i've only got you to play with
    man versus machine
    could you stand in for the friends i haven't got
    i play with myself only, no other persons
    i'd like a private game, me alone
    practice mode for one
    i'm off sick and alone, what could i play
    you'll have to be my playmate, there's no one else
    only child here, can i play on my own
    i'm riding solo, what you got
    last one standing here, everybody else left, can i go on against you
    is there any point if it's only me
    i'm unaccompanied this evening
    set it up for a single person
    just the one of us
    i'm on my own, what can i play
    can i play by myself
    nobody else is here, can i still play
    have you got anything for one person
    i've got no one to play with
    will you play with me
    do any of these work solo
    i am alone, is it possible to play
    just me, myself and i
    can you be my opponent
    what's there for one player
    everyone's gone home, can i play alone
    is there a game for only me
    i'm all by myself, dear
    me against the computer, can we do that
    there's only one of me, what works
    my friends aren't here yet, can i play solo
    can one person play
    how about just you and me
    solo mode please
    i live alone, is there something i can play
    i want to play on my own
    no one wants to play with me
    is it playable with a single participant
    can i take you on one on one
    party of one here
    it's only me, any game for that
    could i have a go without anybody else
    what can i do if i'm the only player
    can i play versus bots by myself
    i'm flying solo tonight
    anything i can play without friends
    i'm home alone, what have you got
    do you do one player games
    would you give me a game, there's nobody else
    which game works for just one
    host, can i play you
    they all cancelled, so it's just me
    it's just me here
    i'm on my tod, what can i play
    is there a one player game
    i'm all on my lonesome
    it's only me, love
    everyone's gone home, can i still play
    nobody's turned up yet, anything for one
    i'm billy no mates tonight
    can i have a game with you
    fancy a game, just you and me
    is there a solo mode
    anything for one person
    i've nobody to play with
    they've all gone for a walk, what can i play alone
    i'm here by myself, dear
    it's just meself
    there's only myself here
    i'm on my pat malone
    can one person play any of these
    do i need other people or can i play alone
    can i take on the computer
    me versus you, is that possible
    would you be my opponent
    i am alone, which game is possible
    is solitary play supported
    no one wants to play with me, will you
    single player, please
    the others are asleep, it's only me
    my flatmates are out, what can i play
    i live alone, is there a game for me
    what works for a party of one
    i haven't got anyone else here
    could i play the machine
    can the two of us play, you and me
    what's there for somebody on their own
    it's me and the cat, what can i play
    only one player, me
    host, i'm by myself
    it's only me, nobody else
    it's only me playing
    it's just me
    it's only me tonight
    just me and you
    only me today
    just me and the computer
    only me and you
    only me and the computer
    there's just one of me
    there's just me
    there's only me
    no one except me
    nobody except me
    nobody but me
    no one but me
    i'm on my own here
    i'm on my own tonight
    i'm by myself tonight
    i'm all alone here
    i'm alone
    which game works for one player
    which game can be played on my own
    which game can be played for one player
    which game is alone
    which one works for one player
    what can i play on my own
    what can i play alone
    i want to play against the computer
    me against you
    let me play against the computer
    let me play against you
    i want to play against the robot
    one player game
    one player please
    one player mode
    i'll play by myself
    i'd like to play solo
    i'd like to play alone
    i'll play alone
    i want to play alone
  who_plays: |
    who's playing
    who all is in this game
    read out the players
    roll call
    who's on which team
    who is {player}
    which one of us is {player}
    who's on my team
    who am i with
    what are the teams again
    list everyone who's in
    who have you got down
    who's on your list
    name the contestants
    how many of us are playing
    how many players do you have
    am i in the game
    have you got me down as a player
    is {player} in this game
    is {player} still on the list
    which team is {player} on
    who's in team {player}
    who's {player} playing with
    who are my teammates
    who are we up against
    what's the line up of players
    give us the roster
    who's taking part
    call the register
    who's signed up
    what names do you have
    who's at the table according to you
    remind me who's with whom
    which colour am i
    who's supposed to be {player}
    who the heck is {player}
    {player}, who's that
    which side am i on
    whose team is grandma on
    who's partnered with {player}
    am i with {player} or {player}
    are {player} and {player} on the same side
    who are the participants
    who's sitting out at the moment
    who's active and who's away
    did you get everybody, read them back
    i'm not sure who's actually in
    i don't know which team i'm in
    i've forgotten who my partner is
    who makes up the other team
    tell us the sides
    team sheet
    cast list
    headcount
    who plays with
    who belongs to which group
    what's the seating order
    read the names in order
    go round the table and name us
    who do you think is here
    is anyone missing from your list
    you haven't forgotten me, have you, who's listed
    is the computer one of the players
    are any of the players bots
    who's in, then
    player list
    who's competing
    what's my team called
    what are the teams called
    who's running which bureau
    what did you put me down as
    what name am i under
    do you know who's playing
    how many teams have we got
    how are we split up
    who's in our squad
    who's on the opposing side
    say everyone's name
    introduce the players
    present the teams
    who's in the running tonight, list us
    i just came in, who's playing this
    can we hear who's enrolled
    who did we enter
    is {person} one of the players
    have you got a {person} on there
    did {player} get added
    who are the members of {player}
    who's {player} when they're at home
    is {player} me
    am i {player}
    is {player} a person or a team
    who got paired with who
    whose side is {player} on, anyway
    not the score, just who's in
    not whose turn, i mean who's playing at all
    run down the names for me
    attendance
    who's on the books
    who have we got playing
    let's hear the guest list
    who's left in the group now
    how many names are you holding
    which of yous is {player}, host, tell us
    who are my opponents
    who's with the kids' team
    who's in my gang
    tell grandad who he's teamed with
    who is everyone
    which persons are in the play
    who's in the game
    which team am i on
    is {player} still in
    am i in this game
    who's with {player}
    list everybody who's playing
    have you got {player} on the list
    what order are we in
    tell me the names you have
    who's on {player}
    remind us who's who
    is everyone included
    what team is {player} in
    who all is in
    who takes part please
    do a roll call
    did you get all our names
    how many players have you got
    who's meant to be {player}
    am i with {player} or against
    go through the teams for me
    who's still playing
    which side am i on, dear
    host, name the players
    is {player} playing or not
    who's partnered with whom
    who do you think is playing
    give us the team lineups
    am i on your list
    who's in the other team
    who have you got playing
    who's in this game
    what team am i on
    which side is {player} on
    who's {player}
    remind us of the teams
    give us the line-up
    who's on the list
    have you got me down
    is {player} playing
    have you got everyone
    what names have you got
    who's still in it
    who's sitting out
    who am i with, dear
    who am i up against
    who's my partner
    what colour am i
    what order are we sitting in
    who's in {player}
    tell us who's on each side
    name the teams for us
    who all is playing
    who've you got down, mate
    which persons are in the game
    list the participants, please
    am i with {player} or not
    are {player} and {player} on the same team
    i've forgotten whose side i'm on
    who's on the other team
    hang on, who's actually playing
    sorry, who is {player}
    host, who are the players
  join_unnamed: |
    somebody new wants in
    we've got a latecomer
    can another person join
    add a player
    one more wants to play
    room for one more
    can i join
    can i play too
    deal me in, i've just got here
    i've only been watching, but i want a go now
    new player
    extra player
    we have a newcomer
    my friend wants to play as well
    is it too late to join
    there's someone else who'd like a turn
    another one's just turned up, add them
    we're one more now
    plus one
    can you squeeze another in
    the neighbour wants to take part
    my mum wants to play
    a mate of mine's rocked up and wants in
    we need another seat in the game
    open up a spot
    make space for a new person
    how do i add somebody
    how does a new person get in
    can people join halfway through
    i'm not in the game yet, put me in
    you haven't got me, i'm new
    i'm not on the list and i'd like to be
    sign me up
    i want in
    let me in on this
    may i take part
    budge up, i'm playing too
    ooh, that looks fun, add me
    two more are joining
    a couple of others want to play
    some friends have arrived and want in
    we've got reinforcements to add
    more players
    the group's grown, add some people
    my husband's decided he'll play after all
    grandma would like to have a try too
    the pizza guy wants a round, add him
    there's a new face at the table
    someone's just walked in, can she play
    he wants to join
    she'd like to be included
    they want to play as well
    let him join in
    put her in too
    enter a new contestant
    register another participant
    a new challenger approaches
    fresh blood for the game
    we've roped in another one
    we've a straggler to add
    hang on, there's one more of us who needs adding
    you're one short, somebody new has come
    add another name
    i'd like to add someone
    could we bring in an additional person
    is there a free place for my colleague
    my little brother wants a go too
    can my dad play
    me too, me too, i want to play
    i wanna join, i wasn't here at the start
    any chance of getting in on the game
    mind if i jump in
    is there space for a late arrival
    got room for another body
    can we go up to one more player
    increase the players by one
    someone else is pulling up a chair
    our flatmate's home and fancies it
    another guest is taking part
    there comes one more person to play
    a further player is arrived
    we've gained a player
    don't start, we've someone new to put in
    nobody's leaving, someone's joining
    not a swap, an extra person
    her boyfriend's getting involved
    {player}'s friend wants to play too
    {player} brought somebody who wants in
    {player}'s brother is joining
    somebody new is sitting down next to {player}
    add a person after {player}
    a spectator wants to become a player
    we have a volunteer to add
    new kid wants in
    late entry
    walk in wants to play
    can you take on another
    hey, new guy's playing
    i've just come off shift, can i get in on it
    first time tonight for me, where do i sign
    would you have me as well
    is the game open to newcomers, because i'd like in
    we'll need an extra place, my aunt's playing
    stick another one on the list
    the babysitter would like to play
    could a fifth person hop in
    {number} more people want to join
    there's a few more of us now who want to play
    join
    add someone
    somebody else wants to play
    we've got a new player
    can we add another person
    one more is joining
    can i join in
    is there room for one more
    my sister wants to play too
    add a player please
    someone's just arrived and wants in
    can my friend play
    we have a latecomer
    another person is sitting down with us
    two more people want to play
    the neighbour would like a go
    we need an extra seat in the game
    how about adding someone
    a new person comes to play
    i've only been watching, can i play now
    there's one more of us now
    can somebody still hop in
    put another player in
    my boyfriend's here, can he join
    new guy wants in
    could you fit in an additional participant
    she wants to play as well
    let him join the game
    we'd like to add someone
    a couple of friends turned up, can they play
    i'm not on the list, add me
    host, new player
    got space for another
    my grandson would like to join in
    we forgot somebody, can we add them
    one extra coming in
    can i play too, please please
    there's a newcomer at the table
    make room, we've got another player
    can people join halfway, we've got one
    sign up one more
    someone new is playing from now
    another guest wants to take part
    we're one more than before
    someone else wants to play
    we've got one more
    room for a little one
    another one's just turned up
    can we add somebody
    add a player, please
    we've a latecomer
    my mate wants in
    can my girlfriend play too
    the neighbour wants a go
    a couple more have rocked up
    two more want to join
    can someone hop in halfway
    there's a new person here
    we need to put another one in
    stick another player in
    one extra, please
    can i get in on this
    mind if i join you
    budge up, i want to play too
    may i join the game, dear
    can i play, i haven't had a go
    my cousin's arrived and wants to play
    this fella wants to play as well
    your man here wants in
    this bloke wants a go, add him
    she wants to join, can you add her
    we have a new player
    one more person is coming to play
    we wish to add a participant
    how do we add someone
    new player coming in
    make space for another
    somebody's just walked in, deal them in
    the little one wants to join in
    can a few more jump in
    got a newbie for you
    i'm new, put me in
    host, we've another player
  i_leave: |
    i'm off home
    i'm leaving, you lot carry on
    i've got to go
    i have to head off now
    take me out of the game
    remove me
    count me out for the rest of the night
    i'm out for good
    i'm calling it a night, but keep playing
    my taxi's here, so that's me done
    my lift's outside, i'm away
    i need to catch the last train
    i'm going to bed, enjoy the rest
    i'm turning in, play on without me
    that's me, folks, i'm heading
    i'm hitting the road
    i must be making tracks
    i'd better be going
    time i was off
    i've got to dash, cross me off
    gotta bounce
    i'm dipping, y'all keep going
    peace out, i'm gone
    i'm outta here
    i'm gonna shoot through
    i'm away to my bed
    i'll love you and leave you, carry on without me
    i resign
    i withdraw from the game
    i'm dropping out
    i'm bowing out
    i forfeit, the rest can finish
    i'm retiring for the evening
    i personally am done for tonight
    i quit, but the others are staying
    don't end the game, it's only me who's going
    not a break, i'm actually going home
    i won't be coming back
    i'm not staying
    i can't stay any longer
    i'm not playing any more, they are
    i don't want to play any more, leave me out for good
    don't keep my seat, i'm off
    no more for me tonight
    don't wait up, i'm gone for the night
    delete me
    strike my name off
    scratch me from the list
    sign me out for the night
    drop me from the players
    kick me, i have to leave
    you can give my place away
    deal me out permanently
    write me off, i'm shattered and going home
    i've work at five, so i'm leaving you to it
    the babysitter needs to go, so i do too
    my mum's here to pick me up
    i have to go home for my bath now
    i've been called in to the hospital, i'm out
    i feel rough, i'm going home
    i'm too drunk, i'm going to crash for the night
    i'm past my bedtime, dears, you go on
    these old bones are off to bed
    this is where i get off
    this is goodbye from me
    that was my last round
    i've played my last
    my evening ends here
    it's been lovely, but i must leave
    thanks for having me, i'm heading out
    night all, i'm off, keep playing
    see you all next week, take me off
    i'm getting my coat
    i'm throwing in the towel, just me
    i'm tapping out for the night
    i'm packing it in, you finish it
    i'm hanging up my boots
    i'm jumping ship
    i'm bailing
    i've had my fill and i'm going
    i'm rage quitting, bye
    i go now to home
    i must unfortunately leave the game
    for me it is the end today
    i make finish, the others play further
    how do i leave the game
    can i drop out for good
    may i be excused for the rest of the evening
    would you take me off, i've a long drive
    is it okay if i head home and they continue
    you'll be one fewer, i'm leaving
    you're losing me, my bus is due
    you'll have to finish without me
    i'm abandoning you all, sorry
    i've another party to get to, so i'm out
    my ride's honking, i'm out
    i'm logging off, have fun
    i'm clocking out
    i need to scoot home
    i'll be on my way, then
    i'm just about to drive home, so unlist me
    i shan't be back
    me, i'm finished for the night
    i'm leaving
    i'm going home
    i want out of this game altogether
    let me out, i'm going
    my uber's two minutes away, take me out now
    i've a plane in the morning, so i'm saying goodnight
    i'm gone after this sentence, don't count on me again
    i have to go, play on without me
    my taxi's here, i'm out
    i'm going to bed, keep playing
    i don't want to play any more
    remove me please
    that's me done for tonight
    i've got to run, sorry
    i need to catch my train
    i'm heading off now
    i must go home now, the others continue
    cross me off, dear, i'm off to bed
    i hereby withdraw
    i gotta bounce
    my mum's here, i have to go
    i'm calling it a night, but you carry on
    delete me from the game
    i won't be playing any more tonight
    i've an early start, so i'm leaving
    this is where i bow out
    i'm leaving and not coming back
    i quit, the others are staying
    time for me to go
    i'm done, take my name off
    host, i'm leaving the game
    the babysitter's waiting, i have to leave
    i'm too tired, i'm going home
    i'm getting picked up now
    drop me from the list
    i can't stay, take me out
    bye everyone, i'm out of the game
    just me leaving, don't end it
    i'll say goodnight and leave you to it
    i've had enough, go on without me
    give up my seat, i'm going
    my lift's outside, i'm off
    i'm gonna head out
    i'm off, take me out
    i'm heading home
    i've got to shoot
    i'd better make tracks
    that's me done, you lot carry on
    my taxi's outside, count me out
    i'm calling it a night, play on without me
    i'm going to love you and leave you
    i've to get the last bus
    cross me off, i'm going
    take my name off, dear
    i'm going to head off, mate
    i'm shooting through
    i've got to choof off
    i'll head on so, take me out
    i'm off up the wooden hill
    i'm dropping out, i've work at six
    i don't want to play any more, they can
    i quit, the rest are staying
    remove me from the game
    i won't be back, so don't keep my place
    my lift's here, i'm gone
    i'm knackered, i'm off to bed
    i must be getting back, leave me out
    i have to go home now, sorry
    i wish to withdraw
    mum says i have to go to bed
    i'm gonna bounce
    i'm dipping, take me off
    deal me out for the night
    i've had my fill, i'm leaving
    time i wasn't here, take me out
    i need to relieve the babysitter, i'm off
    i'm leaving, but don't stop for me
    i'm done for today, just me
    i want to be home before dark, i'm out
    right, that's me away
    no, i really am going now
    sorry all, i've got to run
    host, i'm leaving
  i_sit_out: |
    skip me for a bit
    i'll sit this one out
    i'm sitting out a round
    leave me out this round
    go round me for now
    miss me out, i'm on the phone
    i'm nipping to the loo, keep playing
    i need the bathroom, don't wait for me
    i'm popping out for a smoke, carry on
    i'll be back in {duration}, play on
    back in a bit, go on without me
    i'm grabbing a drink, pass me by
    i have to check the oven, skip my go
    i'm putting the kids down, i'll rejoin after
    i've got to move my car, keep going meanwhile
    i'm taking a breather, you lot continue
    bench me
    put me on the bench for a while
    mark me as away
    set me to afk
    i'm afk for a few
    brb, don't pause
    hold my place, i'll be back
    save my seat and play on
    keep my spot, i'm just fetching a jumper
    i'll just watch this round
    i'll spectate for a bit
    i'm going to give this round a miss
    i'll pass on this round and come in later
    count me out for a couple of rounds
    deal me out of this one
    not me this round
    no turns for me for a while
    don't give me the bomb, i'm eating
    don't call on me till i've finished this text
    don't remove me, i'm only stepping out
    i'm not leaving, just having a rest
    i'm not going home, only to the kitchen, skip me
    i can't play for a few minutes, go ahead without me
    no need to stop, just jump over me
    i need a round off
    give me a round off, my head's spinning
    let me rest my brain while you play
    i'm stepping away for a moment, keep it running
    i'm ducking out briefly
    i'm out temporarily
    i'm off for five, carry on
    time out for me only
    pause just me
    snooze me
    park me for a bit
    sub me off for now
    hop over me until i'm back
    ignore me for a few turns
    excuse me for a round
    may i be excused for a little while
    could you leave me out while i take this call
    would you mind going past me for now
    can i sit out till the pizza comes
    is it alright if i skip a round
    i've to let the dog out, work around me
    the baby's crying, i'll be gone a while, you play
    my boss is calling, skip me
    i need some air, i'll catch up
    i'm going to lie down for ten minutes, don't stop for me
    i'm making the coffee, so miss my turn
    i'm on dish duty for a bit, leave me out
    i'm running to the shop, back soon, play without me
    nature calls, go round me
    i need a wee, you can play without me for a bit
    i have to do my teeth and then i'm coming back
    ducking to the dunny, carry on without me a sec
    i make a small pause, you play further
    i am shortly away, jump me over
    i come in five minutes again, play without me
    i'll rejoin later
    i'll hop back in afterwards
    i'll join you again after i've eaten
    catch me next round
    come back to me in a few rounds
    let the computer play for me for a while
    have the bot mind my bureau
    put me on autopilot
    cover for me, i'm at the door
    i'm resting this one
    i'm on a break, the rest aren't
    i'll take a back seat for a bit
    i'm on the sidelines for now
    i'll take a rain check on this round
    i'm tapping out for one round
    my hands are full, pass over me for now
    i've got hiccups, leave me out till they stop
    i'll rest my eyes for a round, dears
    just need to find my glasses, go on without me meanwhile
    i'm dipping for two minutes, keep going
    gotta charge my phone, skip me
    i'm busy for a sec, play round me
    i'm unavailable for the next round
    pretend i'm not here for a while
    act like my chair's empty for a bit
    i'm off to stir the sauce, don't hold the game
    i won't be long, play on
    me out, one round
    i'm sitting out
    skip my next few goes
    i'll be outside for a bit, keep my name in
    i'd like a short rest while the others go on
    i'm going to ring my mum, back after this round
    i'm having my pudding first, miss me this time
    i'm off to the bar for a minute, play past me
    i'm just nipping to the loo, play on
    i need a break, carry on without me for now
    i'll be right back, skip my turn
    i've got to take this call, skip me
    keep my place, i'm getting a drink
    count me out for a few minutes
    i'm popping out for a smoke, keep going
    pass over me until i'm back
    i'm going to check the oven, you carry on
    i make a little break, you play
    brb, skip me
    let me rest this round, dear
    i'm stepping out for a moment
    bench me for a round
    i'll be gone for {duration}, skip me
    i'm not leaving, just sitting out
    put me down as away
    i have to put the kids to bed, back later
    play a couple of rounds without me
    i shall abstain from this round
    i'll miss this one
    i need the toilet, don't wait for me
    i'm taking a breather, you go ahead
    i'll join in again later
    host, i'm sitting out
    give me a round off
    i'm out for this one only
    i'll get the door, skip me meanwhile
    jump over me, my hands are full
    i need some air, back in a bit
    i'm going to feed the baby, keep my seat
    no turns for me for a little while
    i'll skip a round or two
    can i sit out for a bit
    i've got to move the car, play on till i'm back
    leave me out while i make the tea
    i'm on a break, the rest keep playing
    i'll pass on this round and come back
    don't pause, just skip me
    i'm just nipping to the loo, skip me
    miss me out this round
    i'll put the kettle on, go round me
    play on, i'll be back in a tick
    i'm popping out for a smoke, keep my place
    leave me out for a minute, dear
    i'll just watch this one
    i need a breather, skip my go
    i'm checking the roast, don't wait for me
    back in five, play without me
    count me out for a round or two
    i'm ducking out for a sec
    i'll give this round a miss
    i'm going for a wee, don't stop
    bench me for now
    i'm getting a drink, pass over me
    i'll rest my eyes for a round
    i'm seeing to the baby, carry on without me for now
    hold my spot, i'm getting the door
    i'm off to the bottle-o, back soon
    i'm running to the shop, skip me till then
    i'm taking a wee break myself
    let me finish my pudding, skip me
    i'll join back in later
    i'm out for a bit
    put me on hold a while
    i need some air, go on without me
    i make a short break, you continue
    i don't want a go this time
    don't come to me for a few minutes
    i've got to move the car, skip my turn
    i'll be in the kitchen for a bit, skip me
    i'm turning the snags, miss me out
    jump me for now
    i'll take the dog out, keep my seat
    i'm just going to charge my phone, skip me
    i'll spectate for a while
    actually, skip me this time
  i_return: |
    i'm back
    i'm back in
    i'm here again
    deal me back in
    count me in again
    put me back in the game
    i've returned
    back from the loo, include me again
    i'm off the phone, i can play again
    i've finished my smoke, put me back
    the kids are asleep, i'm in again
    car's moved, i'm with you again
    i'm done in the kitchen, give me turns again
    i've had my rest and i want back in
    you can stop skipping me
    don't skip me any more
    don't go round me, i'm sitting here again
    i'm not away any more
    i'm no longer sitting out
    i'm not on a break now
    no need to miss me out now
    why are you still passing over me, i'm back
    you keep jumping me, but i've come back
    unbench me
    take me off the bench
    sub me back on
    reinstate me
    reactivate me
    unpause me
    mark me as here again
    set me back to active
    slot me back into the order
    put me back in the rotation
    i'd like my seat back
    i'm reclaiming my place
    i'll take my bureau back from the computer
    the bot can stop playing for me
    i'm taking over again
    i'm rejoining
    can i rejoin
    may i come back in
    could i get back into the game
    let me back in
    is my spot still there, i'm back
    i'm hopping back in
    i'm jumping in again
    i'm ready to play again after my break
    i'm available again
    i'm free again, deal me in
    i've resurfaced
    did you miss me, i'm back
    guess who's back, me
    i'm back, baby
    the legend has returned, that's me
    here i am again
    it's me, i'm back at the table
    i have respawned
    back online, count me
    no longer afk
    reporting back for duty
    i'm back on deck
    i'm back in the saddle
    i'm back in the land of the living
    that's me back
    that's me back now, so it is
    i'm only after coming back, put me in
    i am again here
    i play again with you
    i am returned from the toilet
    i did my wee, can i play again
    i've brushed my teeth and i'm allowed back
    i've had my forty winks, dears, i'll play again
    found my glasses, i'm in again
    i feel better now, i'll play again
    i've got my second wind, put me back on
    my hiccups are gone, i'm in again
    i've eaten, so i can take the bomb again
    i missed my bus, so i'm playing again
    my taxi cancelled, put me back
    i changed my mind, i'm staying
    i'm not leaving after all
    i didn't go in the end, add me back
    turns out i can stay, restore me
    i said goodbye, but i'm back
    i've watched enough, i want in again
    i'm done sitting out
    my break's over, i'm playing
    i've served my time on the bench
    sorry i was so long, i'm in again
    that took ages, but i'm back for the next round
    you can call on me again
    include me from now on again
    i'm good to go again, me
    me again, back in
    back, deal me in
    i'm in my chair again
    i've sat back down
    i got the beer and i'm back
    i'm back from the shop, where do i come in
    dog's walked, i'm rejoining
    call's done, i'm yours again
    i'm picking up where i left off
    i'll resume my place
    switch me back on
    wake my seat up
    i want to re enter
    i was out for a bit and now i'm not
    i only stepped out, and here i am
    i'm with you all again
    make room, i'm coming back in
    i'm back, deal me in
    put me back in
    okay, i'm playing again
    i've finished my call, i'm in
    i'm ready to rejoin
    back from the loo, include me
    i want back in
    let me back in the game
    i have returned
    i'm done with my break
    i am again here, i play
    give me my turns again
    i'm back in my seat, dear
    i'm not sitting out any more
    kids are asleep, i'm back in
    i'd like to resume my place
    i didn't leave after all, put me back
    can i come back in now
    i'm in again from this round
    right, i'm with you again
    don't skip me, i'm here now
    host, i'm back
    i've had my rest, i'll play
    missed my bus, so i'm back in
    back with the drinks, and i'm playing
    take me off away
    i can play again now
    guess who's back, put me in
    sorry about that, i'm back now
    i've sat out long enough
    bring me back in please
    i'm back at the table
    i've finished eating, i'm in again
    me again, i'm playing
    hopping back in
    include me again please
    okay, i came back
    i'll take my seat back now
    right, i'm back in
    put me back in, love
    i'm back from the loo
    i'm ready to play again
    i've had my rest, i'm in
    i'm off the phone, put me back
    tea's made, i'm playing again
    i'm awake, i'm awake, include me
    back on deck, mate
    i'm back in the game
    i'm back with the beers, let me in
    i'd like to rejoin, please
    i didn't go after all, put me back
    taxi cancelled, i'm back in
    i've finished my pudding, i'll play again
    i'll come off the bench now
    don't miss me out any more
    i'm with you again, dear
    here i am, back again
    i'm after coming back, put me in
    i came back, i play again
    please reinstate me
    i've been for my wee, i can play now
    baby's asleep, i'm back
    did you miss me, i'm back in
    i'm sat down again, include me
    chuck me back in
    pop me back in the order
    i'll take my place again
    my break's over
    sorry i was so long, i'm back
    no, don't skip me, i'm here now
  call_me: |
    call me {person}
    my name is {person}
    my name's {person}, by the way
    i'm called {person}
    i go by {person}
    i answer to {person}
    the name's {person}
    you can call me {person}
    you may address me as {person}
    refer to me as {person}
    i prefer {person}
    i'd rather be {person}
    i'd like to be known as {person}
    i want to be {person}
    i wanna be called {person}
    put me down as {person}
    list me as {person}
    write me as {person}
    save me as {person}
    rename me {person}
    rename me to {person}
    change me to {person}
    make me {person}
    make my name {person}
    set my name to {person}
    update my name, it's {person}
    fix my name, it should be {person}
    correct me to {person}
    switch my name over to {person}
    my name should say {person}
    you've got my name wrong, it's {person}
    that's not my name, i'm {person}
    that isn't what i'm called, it's {person}
    don't call me that, call me {person}
    i'm not a colour, i'm {person}
    i have a name, you know, it's {person}
    stop calling me a colour, i'm {person}
    nobody calls me that, it's {person}
    only my mother calls me that, say {person}
    i hate my full name, use {person}
    no need to be formal, i'm {person}
    you keep butchering my name, it's {person}
    you misheard me, my name is {person}
    my name's pronounced {person}
    i'm actually {person}
    i'm really called {person}
    my real name is {person}
    my proper name's {person}
    my nickname is {person}, use that
    my friends call me {person}
    everyone calls me {person}
    people know me as {person}
    they call me {person}
    i'm {person} to my mates
    it's {person} to you
    that's {person} to you, robot
    {person} is my name
    {person} is what i'm called
    {person} will do for me
    {person} is fine, that's what i go by
    {person}, that's me, use that name
    just {person} for me, no surname
    i'm {person} for short
    shorten mine to {person}
    use {person} for me
    say {person} when it's my turn
    when you mean me, say {person}
    announce me as {person}
    from now on i'm {person}
    henceforth i shall be {person}
    tonight i'm {person}
    for this game i'm going as {person}
    i hereby rename myself {person}
    i'm changing my name to {person}
    i've got a new name, {person}
    new name for me, {person}
    my stage name is {person}
    my gamer tag is {person}, use it
    my alias is {person}
    i'm rebranding as {person}
    give me the name {person}
    name me {person}
    can i be {person}
    can my name be {person}
    could i go under {person}
    would you call me {person} instead
    mind calling me {person}
    is it possible to have me as {person}
    how about calling me {person}
    why not call me {person}
    i'd be happier with {person} as my name
    i'd appreciate being called {person}
    do call me {person}, dear
    the grandchildren call me {person}, so you can too
    i'm a princess and my name is {person}
    i lost a bet, so i have to be {person}
    there's two of us with that name, so i'll be {person}
    to save confusion, make mine {person}
    myself {person}, kindly use this name
    i am named {person}
    i call myself {person}
    my good name is {person}
    say to me {person}
    me name's {person}
    i'm {person}, get it right
    for the last time, i'm {person}
    it's {person}, mate, that's my name
    label my seat {person}
    mine should be {person}
    let me be {person} from here
    my name is actually {person}
    please call me {person}, dear
    change my name to {person}
    it's {person}, you've got my name wrong
    i want to be called {person}
    just {person} is fine for me
    put me down as {person} instead
    can you call me {person} from now on
    my real name's {person}
    i am called {person}
    you keep getting it wrong, i'm {person}
    can i be {person} instead
    switch my name to {person}
    host, call me {person}
    for me, say {person}
    the name's {person}, actually
    i'd like my name to be {person}
    stop calling me that, i'm {person}
    correct my name to {person}
    my name should be {person}
    let me be {person} tonight
    i'm {person}, by the way
    my nickname's {person}, use that
    could you say {person} for me please
    fix my name, it's {person}
    just call me {person}, love
    my name's {person}, actually
    i'm {person}, not a colour
    you can call me {person}, dear
    my mates call me {person}
    the grandchildren call me {person}
    i'm known as {person}
    {person} will do fine for me
    {person}'s my name, use it
    would you ever call me {person}
    kindly address me as {person}
    please say {person} to me
    my correct name is {person}
    nobody uses my full name, i'm {person}
    i was christened {person}
    stick me down as {person}
    have me as {person}
    i'm {person}, by the way, not that
    say {person} when it's my go
    switch mine to {person}
    i'm only ever {person}
    no, no, my name is {person}
    sorry, it's {person}, my name
  names_are: |
    our names are {person}, {person} and {person}
    our names are {person} and {person}
    we're {person}, {person} and {person}
    we're called {person} and {person}
    we are {person}, {person}, {person} and {person}
    the names are {person}, {person}, {person}
    the real names are {person}, {person} and {person}
    our actual names are {person} and {person}
    our proper names would be {person}, {person} and {person}
    call us {person}, {person} and {person}
    call us {person} and {person} instead
    you can call us {person}, {person}, {person} and {person}
    we go by {person} and {person}
    we answer to {person}, {person} and {person}
    we're known as {person} and {person}
    address us as {person}, {person} and {person}
    refer to us as {person} and {person}
    put us down as {person}, {person} and {person}
    list us as {person}, {person}, {person}
    rename us {person}, {person} and {person}
    rename everyone, {person}, {person}, {person}, {person}
    change the names to {person}, {person} and {person}
    change the colours to {person} and {person}
    swap the colours for {person}, {person} and {person}
    replace the colours with {person}, {person}, {person} and {person}
    instead of colours, say {person}, {person} and {person}
    instead of red and blue, use {person} and {person}
    forget the colours, we're {person}, {person} and {person}
    ditch the colours, it's {person} and {person}
    no colours, we're {person}, {person} and {person}
    we're not colours, we're {person} and {person}
    we aren't crayons, we're {person}, {person} and {person}
    not red, blue and green but {person}, {person} and {person}
    don't use colours, use {person}, {person} and {person}
    stop with the colours, our names are {person} and {person}
    those aren't our names, we're {person}, {person} and {person}
    none of that's right, we're {person} and {person}
    we do have names, {person}, {person} and {person}
    we've got names, you know, {person} and {person}
    in order, we're {person}, {person}, {person} and {person}
    clockwise it's {person}, {person} and {person}
    going round the table, {person}, {person}, {person}, {person}
    from the left we're {person}, {person} and {person}
    left to right, {person}, {person}, {person}, {person} and {person}
    starting with me, the names go {person}, {person}, {person}
    in seating order, {person}, then {person}, then {person}
    first is {person}, second is {person}, third is {person}
    player one is {person} and player two is {person}
    the first one's called {person} and the other's {person}
    i'm {person} and this is {person}
    i'm {person}, she's {person} and he's {person}
    i'm {person}, that's {person}, and that's {person}
    my name's {person} and my wife is {person}
    me, i'm {person}, and my brother's {person}
    i am {person} and my friends are {person} and {person}
    let me introduce us, {person}, {person} and {person}
    allow me to introduce everyone, {person}, {person}, {person} and {person}
    introductions, {person}, {person}, {person}
    here are our names, {person}, {person} and {person}
    here's who we really are, {person} and {person}
    for the record, we're {person}, {person} and {person}
    so you know, the three of us are {person}, {person} and {person}
    the two of us are {person} and {person}
    the four of us are called {person}, {person}, {person} and {person}
    us lot are {person}, {person} and {person}
    the people here are named {person}, {person} and {person}
    the players are really {person} and {person}
    the colours stand for {person}, {person} and {person}
    those colours are {person}, {person} and {person} in real life
    behind the colours are {person} and {person}
    {person}, {person} and {person} are our names
    {person} and {person}, that's what we're called
    {person}, {person} and {person}, use those names
    {person}, {person}, {person} and {person}, that's us
    {person} and {person} would be nicer than colours
    {person}, {person} and {person} rather than the colours
    use {person}, {person} and {person} as the names
    make the names {person} and {person}
    make us {person}, {person} and {person}
    set the names to {person}, {person}, {person}
    update the names, {person}, {person} and {person}
    new names, {person}, {person} and {person}
    names, {person}, {person}, {person}, {person}
    real names, {person} and {person}
    take these names down, {person}, {person} and {person}
    write in our names, {person} and {person}
    fill in the names as {person}, {person} and {person}
    label the seats {person}, {person} and {person}
    the scoreboard should read {person}, {person} and {person}
    it should say {person} and {person} for the two of us
    could you call us {person}, {person} and {person}
    would you mind using our names, {person} and {person}
    can we be {person}, {person} and {person}
    how about calling us {person} and {person}
    we'd like to be {person}, {person} and {person}
    we'd prefer {person}, {person} and {person} as names
    from now on we're {person}, {person} and {person}
    tonight we're going as {person} and {person}
    we were christened {person}, {person} and {person}
    our parents named us {person} and {person}
    i keep forgetting my colour, so we're {person}, {person} and {person}
    it's easier with names, {person}, {person} and {person}
    we call ourselves {person} and {person}
    we are named {person}, {person}, {person}, {person}, {person} and {person}
    our good names are {person} and {person}
    the kids are called {person} and {person} and i'm {person}
    mummy's {person}, daddy's {person} and i'm {person}
    learn our names, {person}, {person} and {person}
    you're talking to {person}, {person} and {person}, so use that
    y'all can call us {person} and {person}
    we're {person} and {person}
    we're actually called {person}, {person} and {person}
    instead of colours, use {person}, {person} and {person}
    the names are {person}, {person}, {person} and {person}
    call us {person} and {person}
    we have names, {person}, {person} and {person}
    forget the colours, we're {person} and {person}
    going round the table it's {person}, {person} and {person}
    our real names are {person} and {person}
    in order, we're {person}, {person}, {person}
    i'm {person}, and that's {person} and {person}
    use our names, {person}, {person} and {person}
    we are called {person}, {person} and {person}
    name us {person}, {person} and {person}
    clockwise, {person}, {person}, {person} and {person}
    here are our names, {person}, {person}, {person}
    put us down as {person} and {person}
    the three of us are {person}, {person} and {person}
    the four of us are {person}, {person}, {person} and {person}
    for the record, we are {person} and {person}
    you can call us {person}, {person} and {person}
    it's {person}, {person} and {person}, not red, blue and green
    my name is {person} and my wife is {person}
    we'd like to be {person} and {person}
    host, our names are {person} and {person}
    from left to right we're {person}, {person} and {person}
    make it {person}, {person} and {person} instead of the colours
    proper names please, {person}, {person} and {person}
    the names should be {person} and {person}
    we go by {person}, {person} and {person}
    i'm {person}, she's {person}, he's {person}
    everyone's names, {person}, {person}, {person}, {person} and {person}
    actually we're {person}, {person} and {person}
    those colours are {person}, {person} and {person}
    we two are {person} and {person}, dear
    by the way, our names are {person} and {person}
    replace the colours with {person} and {person}
    we're actually {person}, {person} and {person}
    instead of colours use {person}, {person} and {person}
    going round, we're {person}, {person}, {person} and {person}
    we're called {person}, {person} and {person}, dear
    make the colours {person}, {person} and {person}
    change us to {person}, {person} and {person}
    the pair of us are {person} and {person}
    us four are {person}, {person}, {person} and {person}
    in order, the names are {person}, {person} and {person}
    proper names, {person}, {person} and {person}
    here's our names, {person}, {person}, {person}
    we're not colours, we're {person}, {person} and {person}
    use these names, {person}, {person} and {person}
    it's {person}, {person} and {person}, not red and blue and green
    from my left we're {person}, {person} and {person}
    round the table we're {person}, {person}, {person}, {person} and {person}
    our names is {person} and {person}
    the players are properly called {person} and {person}
    we'd rather be {person}, {person} and {person}
    stick our names in, {person}, {person} and {person}
    swap the colours for {person} and {person}
    myself, i'm {person}, and the others are {person} and {person}
    this lot are called {person}, {person} and {person}
    by the way, we're {person}, {person} and {person}
    should have said, our names are {person} and {person}
    no, we're {person}, {person} and {person}
    host, we are {person}, {person} and {person}
  change_players: |
    we want real names
    can we use our own names
    we don't want to be colours
    no more colours, use names
    stop calling us colours
    i don't like being a colour
    why are we colours, we have names
    we're people, not crayons
    drop the colours
    get rid of the colour names
    names instead of colours
    let us tell you our names
    ask us our names
    can we put our names in
    we'd like to enter our names
    you never asked what we're called
    don't you want to know our names
    learn our names
    take our names down
    let's do the names properly
    redo the names
    redo the players
    names again from the top
    start the player list over
    reset the player list
    wipe the names and ask again
    clear the roster, we'll give you a new one
    scrap the list of players
    the names are all wrong
    you've got everybody's name wrong
    none of those names is right
    these aren't our names
    that list is a mess, let's redo it
    you've mangled all our names
    can we fix the names
    i'd like to correct the names
    change the names
    change the players
    edit the players
    edit names
    rename everybody
    rename us all
    new names all round
    we all want different names
    we want to pick nicknames
    can we have silly names
    let us choose what we're called
    different people are playing now
    it's a whole new group
    we've got a completely different line up
    new crew, take the names again
    that's last week's lot, we're other people
    those are the old players, ask again
    set up the players afresh
    back to the name entry
    open the player setup
    player settings
    go to the bit where we say who's playing
    take the register again
    let's re enter everyone
    re register us
    do the introductions again
    let us introduce ourselves
    may we give you our proper names
    would it be possible to be addressed by name
    i'd much prefer christian names to colours
    first names would be friendlier
    it's so impersonal with colours, can we change that
    nobody remembers which colour they are, use names
    the colours are confusing us
    i keep forgetting my colour, can we do names
    this red and blue business is doing my head in
    enough of red, green and blue
    being called yellow is insulting, let's have names
    i'm colour blind, give us names
    bro, we have actual names
    can you not call us by colours
    i want my own name, not a colour
    we want to be us, not colours
    personalise the players
    swap the colours for names
    replace the placeholders with our names
    switch to real names
    name mode
    proper names
    how do we change the names
    how do i put in who we are
    is there a way to rename the players
    where do we type our names, or do we say them
    can the line up be redone
    the player list needs an overhaul
    let's sort out the names
    we need to update who's playing
    revise the cast
    i want to redo who's in
    we want to give the names new
    can we say you our names
    the names must be changed, all
    the kids want to hear their own names
    grandma doesn't know she's green, can we use names
    keep the game, but redo the names
    not a new game, just new names
    don't keep those names
    forget those names, we'll say them again
    we rushed the names, can we go through them again
    we skipped the names earlier and want them now
    time we told you who we are
    it'd be nicer if you knew our names
    use what we're actually called
    give us a chance to name ourselves
    can we use our real names
    let's redo the names
    i want to change the players
    the names are all wrong, start them again
    let us give you our names
    we'd like to enter the players again
    can we set up who's playing again
    nobody remembers their colour, use names
    change the player list
    we want proper names
    ask us our names again
    could we be called by name, dear
    reset the players
    we need to fix the names
    please, names and not colours
    these colours are confusing, can we do names
    let's start over with who's playing
    i'd like to amend the list of players
    you've got the wrong people, let's redo it
    can we rename everybody
    different people are playing now, take new names
    get rid of the colours
    take our names down properly
    we have names, you know
    host, change the names
    can we tell you who we are
    do the names from scratch
    we want to pick our own names
    switch from colours to names
    those are last week's players, let's change them
    let's do a new list of players
    i don't like being a colour, can we have names
    can you learn our names instead
    the whole lineup needs changing
    go back to asking who's playing
    we should have given names, can we still
    time to update the names
    let's all choose new names
    can we sort the player names out
    real names please
    ditch the colours, use names
    we've got names, you know
    i can't remember my colour, can we have names
    the colours are confusing nan, use names
    can we change the players
    the names are all wrong, start again
    you've made a hash of the names, redo them
    do the names again, please
    take our names again
    let's sort the names out
    wipe the names and ask us again
    can we re-enter everyone
    change all the names
    we'd like proper names, dear
    we never gave you our names
    names instead of colours, mate
    scrap the player list and redo it
    it's a different lot playing now, redo the players
    let's set up the players again
    can we edit the players
    we want to say our true names
    i don't want to be a colour, can we do names
    can we all have silly names instead
    half the names are wrong, go again
    you've stuffed up our names, let's redo them
    we'd sooner have our own names
    could you learn our names
    use first names, please
    enough of the red and blue, take our names
    back to the names bit
    reset the player names
    we want to rename everybody
    let's go round and give names
    actually, can we do names after all
    host, change the players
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
    i'm not saying no
    you won't hear me object
    no arguments here
    no complaints from us
    don't let me stop you
    i can't see any harm in it
    it's not a no, so do it
    we wouldn't have asked otherwise
    i didn't say it for fun, do it
    nothing would please me more
    couldn't agree more
    no question, go
    never been surer
    not half
    does a bear live in the woods
    is water wet
    do ducks swim
    well, duh
    what do you think, of course
    how many times, yes
    for the love of god, yes
    a thousand times yes
    yes with bells on
    big yes
    that's a big fat yes
    yes siree
    yes indeedy
    yessum
    yarp
    yuppers
    yeah man
    yeah, mate, go for your life
    yeah, no, definitely
    ya reckon, course
    oath
    bloody oath
    too easy
    no wuckas, do it
    she'll be right, go ahead
    och aye
    aye, go on yourself
    why aye
    ah sure, go on so
    grand so
    work away
    fire ahead
    to be sure
    i do, surely
    you're on
    darn tootin
    you better believe it
    sure as shooting
    yes, sir, that's the size of it
    abso bloody lutely
    deffo, yeah
    obvs
    totes
    fo sho
    facts
    word
    say less, do it
    on god, yes
    hundo p
    lock it in
    make it happen
    pull the trigger
    push the button
    get it done
    see to it
    execute
    proceed with it
    carry it out
    rubber stamp it
    authorised
    motion carried
    the ayes have it
    unanimously
    all in favour
    seconded
    you have my blessing
    you have our consent
    i give you permission
    consider it agreed
    sold
    done deal
    that's settled, then
    that's the ticket
    that's the one
    nail on the head
    got it in one
    just so
    quite right, dear
    i should think so
    i dare say, yes
    rather
    jolly good
    very much so
    if you'd be so kind
    that would be marvellous
    i'd be much obliged
    please and thank you
    yes, yes, yes, pretty please
    uh huh, i want to
    mummy says yes
    i'm afraid so
    sadly, yes
    regrettably we do
    reluctantly, yes
    if there's no other way, fine
    suppose we'd better
    may as well
    can't be helped, do it
    dead sure
    sure i'm sure
    dead serious
    i meant every word
    i stand by it
    final answer, yes
    yes, that is wished
    it's okay like this, make it
    yes, we've a train to catch
    yeah, he's already got his coat on
    go ahead, we've all had our say
    aye, it's about time
    i wouldn't have it any other way
    don't hang about, yes
    aye, right enough
    that's precisely the intention
    yes, and no regrets
    green for go
    yeah, go on
    yep, do it
    yes, that's what we want
    if you would, dear
    yeah, obviously
    mm hm, yes
    exactly that
    i think so, yes
    we all agree
    yes, i'm sure
    alright then
    okay, yes
    that would be lovely
    yes, confirmed
    do that
    yeah, i guess
    oh, go on then
    no, yeah, do it
    no, you're right, go ahead
    no problem, do it
    wait, yes
    hmm, yeah, okay
    actually yes
    on second thoughts, yes
    i wasn't sure, but yes
    sorry, yes
    yes, thank you
    yes yes yes
    yeah, cheers
    that's it exactly
    that is correct, yes
    yes, it is good
    yes, please make it
    is okay, do it
    yeah, duh
    hundred percent
    yes, we mean it
    i did say that, yes
    that's what i asked for
    good idea
    that works
    suits us
    i'm happy with that
    everyone's nodding
    we're agreed on that
    it's a yes
    that's a yes from us
    yes from me
    {player} says yes
    we all said yes
    yeah, that's best
    probably best, yes
    yeah, unfortunately
    it has to be done
    yes, get on with it
    just do it
    yes, stop asking
    i already said yes
    yes, host
    right you are
    you may
    yes, you should
    please, if you don't mind
    yes, right away
    do it now please
    that'd be great
    perfect, thanks
    great, yes
    lovely, do that
    yeah, that's fine
    okay, sure
    fair enough, yes
    alright, do it
    yeah, we're positive
    quite sure, thank you
    yes, really
    i do
    yes, we would
    let's do that
    yeah, let's
    yes, you've got that right
    yeah, exactly what i meant
    approved
    nobody minds, go ahead
    can't argue with that, yes
    well, yes
    ooh, yes please
    yeah yeah, go on
    it wasn't a joke, do it
    yes, on purpose
    we've talked it over, yes
    go right ahead, love
    yes please, love
    aye, go on then
    yeah, mate
    you've got it
    correct, dear
    quite right
    yes, indeed
    of course, pet
    if you wouldn't mind
    that'd be grand
    that'd be great, ta
    grand, yeah
    ah, go on
    go on, go on, go on
    ah yeah
    ah sure, why not
    do, please
    do, yeah
    it is, yeah
    we do indeed
    i did, yes
    that's what i meant
    nah, yeah
    nah, yeah, do it
    no, yeah, that's right
    no, that's fine, go ahead
    no worries, go ahead
    no objections here
    no, you heard right
    may as well, yeah
    suppose so
    i suppose we'd better
    reckon, yeah
    rightio, then
    okay, then
    all right, then
    fair enough, do that
    fine by us
    sweet, yeah
    beauty, do it
    oh, god, yes
    mm hmm, yes
    yeah yeah yeah
    yes, yes, get on with it
    yes, ta
    yes, thank you, dear
    yes, that's the idea
    yes, we're sure
    quite sure
    i confirm that
    that is correct
    precisely so
    very good, carry it out
    crack on and do it
    we're all agreed
    it's a yes from me
    that's a big yes
    nan says yes
    they all say yes
    yes, it is so, please
    yes, i want this
    okay, please make it
    yes, yes, yes, please
    um, yeah, okay
    hmm, go on, then
    no, wait, yes
    hang on, yes, do
    oh, all right, yes
    actually, yeah
    if you must
    needs must, go on
    it's for the best
    better had
    happy with that
    that'll do nicely
    yes, i said yes
    yeah, but just this once
    sure, but make it snappy
    okay, but make it snappy
    sure, but just this once
    yes, but be quick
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
    i'm not saying yes
    that's not a yes
    yes is the wrong answer
    i never agreed to that
    don't even think about it
    don't touch anything
    don't go through with it
    not if i can help it
    not for all the tea in china
    not on your nelly
    over my dead body
    when pigs fly
    in your dreams
    you're having a laugh
    are you out of your mind
    have you lost your marbles
    behave yourself, no
    get away with you
    get lost
    get out of here, no
    perish the idea
    heaven forbid
    god forbid
    good gracious, no
    crikey, no
    jaysus, no
    ah here, no
    i will in my eye
    away and boil your head
    och no
    dinnae
    nae chance
    nah, yeah, nah
    no fear
    pig's bum
    not bloody likely
    like hell
    hell to the no
    that's gonna be a no, dawg
    big no
    that's a big fat no
    a firm no
    a resounding no
    a thousand times no
    nope a dope
    nopity nope
    narp
    nah fam
    ew, no
    bruh, no
    miss me with that
    i'm good, thanks
    we're fine as we are
    we're all right, ta
    you're grand, leave it
    leave well alone
    leave things be
    hands off
    back off
    stand down
    call it off
    scrub that idea
    bin that
    strike that request
    request withdrawn
    i take it back, don't
    i've thought better of it
    we've had a change of heart
    second thoughts, keep it
    cold feet, don't
    false alarm
    crossed wires
    wrong end of the stick
    you're barking up the wrong tree
    you're hearing things
    where did you get that idea
    who said anything about that
    whatever gave you that notion
    that was the television
    that was meant for the dog
    i was talking to {player}, not you
    it was a figure of speech
    i was being sarcastic
    just banter, ignore it
    only pulling your leg
    vetoed
    overruled
    permission refused
    motion denied
    the noes have it
    we voted against
    i object to that
    i forbid it
    i must decline
    with respect, no
    kind of you, but no
    i think not, dear
    i should think not
    we shan't
    i'd sooner you didn't
    i'd hate that
    that would be a disaster
    that would ruin everything
    that's the opposite of what i want
    quite the reverse
    no no no, i don't wanna
    mummy says no
    stop, no, don't
    whoa, steady, no
    wait, no, abort
    it is not wished
    please not
    better is no
    by no chance
    no, we've barely started
    no, he's only gone to the loo
    nah, the night's still young
    god no, i'm about to win
    no, that came out wrong
    not just yet, thanks
    not tonight
    not in this lifetime
    i'd rather eat my hat
    put that idea away
    hold your fire, we don't want that
    no, and that's final
    nobody here said so
    i shouldn't think so
    red light
    you've jumped to conclusions
    no, don't
    no, leave it
    no, i didn't mean that
    certainly not, dear
    no, cancel that
    i wasn't talking to you
    we were just chatting
    no, that was a joke
    sorry, no
    oops, no
    wait, no
    actually, no
    on second thoughts, no
    yeah, no
    yeah, no, don't
    yeah, sorry, that's not what i meant
    okay, no, leave it
    yes, i mean no
    right, no, don't do it
    hmm, better not
    we'd rather you didn't
    not at the moment
    maybe later, not now
    there's no need for that
    that won't be necessary
    you've got it wrong
    no, that is not correct
    no, please, not this
    i don't want it
    we don't want that
    no, why would you
    what, no
    god, no
    heavens, no
    bro, no
    hands off, leave it
    don't change anything
    everything's fine as it is
    it's fine, leave it alone
    no, we're good
    we're alright, thanks
    no, it's okay, don't
    i've changed my mind
    i take it back
    no, my mistake
    that came out wrong, no
    i said it by accident
    that was the telly
    that was {player} messing about
    don't listen to {player}
    {player} says no
    we all say no
    it's a no
    that's a no from me
    no from all of us
    no, not at all
    i said nothing of the kind
    who said that, no
    where did you get that from
    no, host
    no, silly
    no, you daft thing
    no thank you, love
    thanks, but no
    nah, let's not bother
    no, hold off
    quite the contrary
    no, not that
    not what we're after
    no, i was asking something else
    i meant something else
    no, disregard it
    i do not confirm
    everyone's shaking their heads
    we never asked
    no, just carry on as before
    no, as you were
    no, keep it how it was
    for the last time, no
    still no
    no, really, don't
    honestly, no
    well, no
    oh no, don't do that
    ah, no, sorry
    nah, you're alright
    nah, we're fine
    no, false alarm
    that wasn't meant for you
    i was talking to {player}
    we talked it over, and no
    sure, no, wait, don't
    please no
    no thanks, love
    nah, mate
    no, ta
    leave it be
    no, you're all right
    nah, you're right, leave it
    ah no
    ah no, don't
    ah, god, no
    good lord, no
    goodness me, no
    oh no, dear
    not a bit of it
    no way, mate
    yeah, nah
    yeah, nah, leave it
    yeah, that's not what i said
    right, no, don't do that
    okay, no
    i think not
    don't reckon so
    i'd rather you didn't
    we'd sooner not
    not just yet
    not today, thanks
    forget i spoke
    cancel that, please
    ignore him, he's drunk
    take no notice of her
    he was only messing
    she was having you on
    i was only joking
    that was just banter
    nobody asked you
    i wasn't speaking to you, dear
    that was the song, not us
    you heard wrong
    you've got the wrong end of the stick
    that's not what i meant
    i said no such thing
    nobody said that
    not even close
    nothing of the sort
    quite the opposite
    that is not correct
    no, i don't want this
    no, please, it's a mistake
    no, no, stop, don't
    whoa, no
    oi, no
    um, no
    hmm, nah
    we do not
    it is not
    i did not
    we will in me eye
    indeed and we won't
    hard no
    nan says no
    yes, wait, no
    okay, actually, no
    hang on, no, don't
    i've changed my mind, don't
    we're good, thanks, leave it
    don't touch it
    thanks, but no thanks
    why would we want that
    no, i said no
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
    so, where had we got to
    we're all back
    bums are back on seats
    the gang's reassembled
    all present and correct
    glasses are full again
    bladders emptied, on we go
    the smokers have returned
    pudding's been demolished, let's play on
    rise and shine, host
    are you still there, we'd like to go on
    thanks for holding
    sorry to keep you
    we've reconvened
    that's the dishes done, now then
    the delivery man's been paid
    everyone's accounted for
    nobody's in the loo any more
    right, what were we in the middle of
    as we were saying
    back from the break
    the little one's finally down, so go
    snap to it, we've returned
    we're recharged
    the emergency's been dealt with
    yoo hoo, we're ready for you
    you can come out of hibernation
    tea's poured, away you go
    let's have the rest of it
    the mess is wiped up
    we're settled again
    part two
    okay, the fireworks are finished
    did you miss us
    the wait is over
    no one's holding us up now
    we're sat comfortably
    last one's just sat down
    we are again complete
    stretch is done, let's get stuck in
    now, where did we leave off
    resume positions, off we go
    that's better, i can play again now
    the call's finished, fire it up
    and action
    the dog's been walked, continue
    we've got our second wind
    hope you had a nice nap, we're on again
    don't need the break any longer
    full house again
    right so, we're grand now
    snacks secured, go
    all hands back on deck
    we've finished nattering
    ding ding, seconds out
    where were we
    okay, we're ready again
    right, carry on
    everyone's here now
    let's get going again
    sorry to keep you waiting
    we're back, did you miss us
    you can go on now
    that's the pizza sorted, let's play
    all done, continue
    okay, go
    unpause please
    right, where had we got to
    we've all got drinks now
    everybody's sitting down again
    break over, let's go
    back to it then
    off we go again
    let's keep playing
    start it up again
    host, wake up
    are you still there, we're ready
    thanks for waiting, dear
    we can continue to play now
    i think we may proceed
    aight, we're back
    okay, phone call's finished
    the baby's settled, let's go on
    the mess is cleaned up, go ahead
    that's everyone, go
    now then, let's continue
    shall we get back to it
    let's pick it up again
    start the clock
    and we're back
    right, game on
    go on then, we're listening
    we've had our break
    tea's poured, on we go
    everybody ready, yes, go
    full table again, carry on
    okay, as we were
    let's finish this thing
    we're done eating, let's play
    ready to roll again
    you can stop the pause
    enough chatting, back to the game
    come on, let's get on with it
    alright, hit play
    resume
    carry on from there
    it was only the neighbour, continue
    sorry, that took longer than we thought, go on
    we're set
    good, let's go on
    back in our seats
    take it from where we stopped
    let the game continue
    no more waiting, we're here
    no, we're fine now, go
    yeah, okay, keep going
    i've found my glasses, carry on
    the dog's been out, we can play
    the smokers are in, let's go
    right, what were we doing, let's play
    time to get back to work
    intermission's over
    let's get this show back on the road
    we're refuelled, continue
    okay, all clear
    panic over
    right, concentrate everyone, we're starting again
    go ahead and restart the timer
    on with the show
    we're all ears again
    okay, that's sorted
    let's go again from where we paused
    we've finished arguing, carry on
    hello again, we'd like to continue
    can we play now
    nobody's missing, let's start
    bring it back, we're ready
    right, where were we
    where had we got to
    everyone's back now
    that's everybody sat down
    we're all here again, dear
    okay, we're ready now
    ready again
    full house again, go on
    tea's made, off we go
    we've all got a cuppa now
    drinks are topped up, let's go
    pizza's eaten, let's play
    pudding's finished, carry on
    the dishes can wait, let's play on
    smokers are back in
    the loo queue's cleared, go on
    nan's back in her chair
    grandad's got his ears in, carry on
    the dog's back in, we can go on
    the neighbour's happy now, continue
    spill's dealt with, on we go
    crisis averted, carry on
    that's that sorted, go ahead
    sorry about the wait, we're ready
    thanks for holding on
    thanks for your patience, go on
    you still there, we're ready
    wakey wakey, we're back
    hello again, let's carry on
    oi, host, we're back
    rise and shine, game time
    right, let's crack on
    let's get on with it, then
    shall we, then
    back to the grind
    back in the saddle
    once more unto the breach
    let battle recommence
    seconds out
    game on
    and, action
    off we go, then
    on we go so
    right so, we'll go again from there
    grand, we're all set
    righto, good to go
    all good now, mate
    we're sweet, keep going
    go ahead, love
    get the clock going
    unpause
    unpause, please, we're here
    take us off hold
    end of break
    that's enough of a break
    break's done
    half time's over
    we've had our breather
    we're fed and watered
    refreshed and raring to go
    we're done chatting, go on
    no more interruptions, promise
    no, we don't need longer, go
    yeah, okay, carry on
    actually, let's keep playing
    i'm back from the toilet, go
    we can continue now, please
    the pause is finished
    play may now resume
    let us proceed from where we stopped
    pick it up from there
    same place, carry on
    now then, what were we doing
    so, back to the game
    let's finish this round off
    let's get this finished
    come on, let's get going again
    bums on seats, we're starting
    host, we're ready to go on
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
    ask me one on sport
    i'm in a right quandary
    pfft, who can say
    heads or tails, really
    i'm humming and hawing
    that's above my pay grade
    i dinnae ken
    buggered if i know
    haven't got the faintest notion
    i'm of two opinions
    you tell me
    shrug
    i'm wavering
    the table's divided
    we've got a hung jury
    it's six of one and half a dozen of the other
    i'm too drunk to decide
    ooh, now you're asking
    i'm hopeless at decisions
    couldn't tell you for the life of me
    i'm none the wiser
    there's a case for both
    my head says one thing and my gut another
    we're deadlocked
    it's too close to call
    i'm not leaning either way
    i have not a plan
    that's a head scratcher
    i'd only be guessing
    wish i knew
    lord only knows
    i'm at a loss
    don't look at me
    um, erm, well, hmm
    it's a mystery to me
    i dunno, ask my mum
    we haven't reached a verdict
    could be argued both ways
    stuffed if i know
    sure who knows
    i'm drawing a blank on that question
    no consensus here
    i can't commit
    that's a dilemma
    i'm sitting squarely in the middle
    i need to mull it over
    i wouldn't swear to either
    two say yes and two say no
    i'm lowkey not sure
    it's beyond me
    eeny meeny, oh i can't pick
    not sure what to make of that
    i really couldn't call it
    we're all just shrugging
    it's up in the air
    hmm, hard to say
    maybe, maybe not
    i really couldn't say
    ooh, that's a tough one
    i haven't a clue
    it could go either way
    i honestly don't know
    we're not sure yet
    um, i don't really know
    oh dear, i wouldn't know
    i don't know how to say, maybe
    we're split down the middle
    half of us say yes, half say no
    i'm undecided
    no clue, honestly
    pff, i couldn't tell you
    that's tricky
    i'm still thinking
    i can see both sides
    possibly, i'm not sure
    erm, well, hmm
    i've not got the foggiest
    i lack the information to say
    hard one, that
    i keep changing my mind
    we're still discussing it
    gosh, i don't know
    not a hundred percent sure
    i'm really not sure about that
    difficult, difficult
    i have no opinion yet
    ugh, i can't pick
    perhaps, i don't know
    kind of, but kind of not
    the jury's still out
    i'd have to think about it
    i wish i knew
    i've honestly no idea, love
    couldn't say either way
    i'm unsure
    we're a bit divided
    that's anyone's guess
    i'm drawing a blank on that
    i mean, maybe
    yeah, i don't know
    no, i really can't decide
    well, it's debatable
    hmm, let me see
    still making up our minds
    bro, i have no idea
    mm, tough call
    i go back and forth
    not got a clue, mate
    sorry, i just don't know
    i dunno, mate
    not a clue, love
    not a notion
    i haven't a baldy
    no idea, sorry
    not too sure, to be honest
    i'm really not certain
    couldn't tell you
    i couldn't say, dear
    tough one
    ooh, that's a tricky one
    can't decide
    i can't make my mind up
    it's fifty fifty
    six of one, half a dozen of the other
    well, it depends
    possibly, i don't know
    perhaps, i'm not sure
    let me have a think
    i'll have to think about that
    we're still deciding
    we haven't made our minds up
    don't look at me, i don't know
    why are you asking me, i've no idea
    i'm the wrong person to ask
    now you're asking
    there's a question
    good question, no idea
    blowed if i know
    wouldn't have a clue
    sure how would i know
    ah, i don't know now
    erm, not sure
    hmm, hard to tell
    i honestly can't tell
    i remain unconvinced either way
    i am not in a position to say
    i don't know it, sorry
    i am not so sure
    it's difficult to decide for me
    i don't know, i'm only little
    literally no idea
    like, i don't even know
    no, i really don't know
    yes, no, oh, i don't know
    i'm umming and ahing
    too close to call
    it's anyone's guess
    no idea at all
    can't remember
    i can't remember
    ask someone else
    i abstain
quitting:
  yes: |
    yes, we're done
    yeah, it's late
    yes, time for bed
    we really do
    yes, stop
    yep, that's it for tonight
    i'm afraid so, dear
    yes, good night
    we've had enough
    yeah, shut it down
    yes, everyone's going home
    the taxi's waiting, so yes
    sadly we have to
    yes, thanks for everything
    it's been lovely, but yes
    yeah, we're knackered
    yes, end it
    we're sure
    yes, really
    absolutely, we're finished
    yes, switch off
    bye bye
    goodbye, and thank you
    see you next time
    night night
    that's enough for today
    yeah, let's call it a night
    no more, we're done
    no, really, we're finished
    no, we've had enough, stop
    no one can keep their eyes open
    we can't go on, we're exhausted
    i can't play another round
    yes, we've got work in the morning
    the kids need their bed
    yes, quit
    please stop, yes
    yes, we want to finish now
    yes, we go to sleep
    yeah, we're out
    yup, pack it up
    correct, we wish to stop
    that is indeed our intention
    i said so, didn't i
    yes, don't make me say it again
    don't be sad, but yes
    sorry, host, we're off
    nothing personal, we're just tired
    go on, turn off
    do it, end the game
    yes, give us the awards
    yeah, wrap it up
    we'll carry on another day
    yes, save it for next time
    we'll finish it tomorrow
    yes, dinner's on the table
    the film's starting, so yes
    yeah, we're going to the pub
    people have their coats on
    half of us have left already
    it's way past bedtime
    all good things must end
    yes, while i'm still winning
    yes, put me out of my misery
    oh god, yes
    definitely, stop
    yeah, i think we're done here
    i think so, it's midnight
    hmm, yes, let's stop
    one more, no, actually, let's stop
    well, okay, yes, we'll stop
    wait, yeah, we're done
    we do want to stop
    stop, yes
    yes, for good
    yes, the whole thing
    over and out
    that's all, folks
    game over, yes
    party's over
    we're all agreed, it's over
    everyone says stop
    {player} is asleep, so yes
    yes, that was the last one
    enough is enough
    yep, home time
    time to go, yes
    yes, close it
    you can rest now
    off you go to sleep
    thank you, that'll be all
    cheers, we're finished
    yeah, good game, bye
    yes, it was fun though
    we'd love to stay, but we can't
    i wish we didn't, but yes
    no choice, the last bus is coming
    the neighbours complained, so yes
    of course, look at the time
    sure, end it
    okay, yes, finish
    uh huh, all done
    aye, that'll do
    quite sure, good night
    hundred percent, we're done
    yeah, i'm over it
    we don't want to play any more
    nobody wants to continue
    don't carry on, we're leaving
    no point going on, stop
    let's leave it there
    we're calling it quits
    yes, lights out
    yes, please end the evening
    confirmed, shut down
    until next week then
    yes, we mean it this time
    that's right, we're stopping
    yeah, kill it
    yes, love, we're all worn out
    yeah, that's us
    yes, really, dear
    aye, that's enough
    aye, we're away
    yep, shut it down
    yeah, call it a night
    yes, call it a day
    yeah, pack it in
    we do, yes
    we do, i'm afraid
    afraid so
    sadly, yes, it's late
    quite sure, thank you
    positive, turn it off
    dead sure, mate
    too right, we're stuffed
    we're wrecked, yeah
    we're shattered, let's stop
    i can't keep my eyes open
    the kids are asleep on their feet
    nan wants her bed
    grandad's already got his coat on
    the taxi's waiting
    the uber's outside
    we'll miss the last train otherwise
    the pub shuts soon, so yes
    we're all going out now
    everyone's leaving anyway
    there's nobody left to play
    we've work in the morning
    it's a school night
    dinner's on the table, so that's it
    we've a long drive ahead
    the neighbours have had enough
    we've had a good run
    that's plenty for one night
    that'll do us
    that's our lot
    all good things come to an end
    better quit while i'm ahead
    it was great craic, goodnight
    thanks for having us
    thanks, it was fun, bye
    cheers, mate, see you
    ta-ra
    cheerio, then
    goodnight, dear
    bye for now
    hooroo
    till next sunday
    safe home, everyone, we're done
    good luck now, bye bye bye
    nah, yeah, we're done
    no, we really are finished
    no more, thanks
    no more for tonight
    no, honestly, that's enough
    no, i mean it, stop
    we don't want to play on
    don't carry on, end it
    not another round, we're finished
    end it
    end it there
    finish up
    wrap it up
    close it down
    kill it
    pull the plug
    pull the pin
    knock it on the head
    put it to bed
    put us out of our misery
    lights out
    game over
    stop, please
    stop for good, yes
    quit, yes
    go ahead and quit
    you can switch off now
    have the night off
    yes, save it for another day
    we'll finish it next week
    we'll leave it there
    we'll leave it so
    i think we'd better
    i suppose we should
    probably for the best
    it's about time
    high time we did
    yes, we want to finish
    yes, please close the game
    i confirm, we are stopping
    yes, i'm tired now
    yeah, this is dead, stop
    yeah, we're over it
    obviously, that's why i said it
    i said stop, didn't i
    yes, for the second time
    one more, no, no, let's stop
    hmm, yeah, we'll stop
    oh, go on, yes, finish
    we're all agreed, stop
    yes, yes, goodbye
  no: |
    no, keep going
    no, we're still playing
    don't stop
    no, carry on
    of course not, we're having fun
    no way, i'm winning
    not yet
    one more round
    no, let's finish the game
    we want to keep playing
    nah, play on
    no, that was a joke
    i didn't mean quit
    you misheard, we're staying
    no, don't switch off
    who said anything about stopping
    nobody wants to stop
    no, the night is young
    it's only nine o'clock
    we're just getting started
    no, i need my revenge first
    not while i'm losing
    oh no, dear, we're enjoying it
    no, please, i don't want to go to bed
    five more minutes
    no, we continue
    we like to play more
    certainly not, the game is unfinished
    bro, no, keep it running
    yeah, no, keep playing
    yeah, actually, let's do one more
    okay, fine, we'll play a bit longer
    oh, go on then, one more round
    yes, wait, no, keep going
    alright, you've talked us into staying
    actually, let's carry on
    on second thoughts, we'll stay
    i've changed my mind, play on
    hmm, no, a bit longer
    sorry, no, wrong word
    i was talking to the dog
    i was telling {player} to stop
    that was {player}, ignore it
    {player} wants to stop, but we don't
    no, we're not all leaving
    no, i was saying bye on the phone
    cancel that, we're playing
    never mind, continue
    forget i said it
    back to the game
    let's get on with it
    no, stay on
    stay with us
    don't go
    don't you dare quit
    don't end it now
    no, not in the middle of a round
    we can't stop now
    we're nearly at the end, keep going
    let's at least finish this one
    there's still wine left, so no
    the taxi's not here yet, play on
    we've got time for more
    no, we're wide awake
    i'm not tired
    nope, not done
    we're not finished
    not just yet, thank you
    in a bit, not now
    later, not yet
    no, after this game
    absolutely not
    no no no, keep it going
    god, no, this is great
    what, no
    why would we stop
    stop, are you mad
    as if, we're playing
    never
    no chance, i'm catching up
    we're staying
    we're good to keep going
    it's fine, we'll keep playing
    sure we don't, carry on
    please continue
    keep the game open
    no, leave it running
    no, false alarm
    that was an accident
    oops, no, didn't mean to
    i only sighed, keep going
    i was just moaning, we're still in
    no, i'm only being dramatic
    no, we do not
    we really don't
    i don't want to stop
    the kids want to go on
    everyone wants to play on
    we voted to keep going
    {player} says one more, so no
    more, more
    no, give us the next card
    let's have a few more rounds
    we'll go on a little longer
    not on your life
    no thank you, we'll continue
    negative, proceed with the game
    no, the show must go on
    you're not getting rid of us that easily
    nice try, we're staying
    no, you're still on duty
    we'll tell you when we're done
    no, bedtime can wait
    nah, we've got all night
    not until somebody wins
    no, it's just getting good
    well, no, not really
    uh uh, keep playing
    no, don't close anything
    no, host, play on
    nah, mate, we're still going
    no, don't stop
    don't you dare stop
    god, no, we're loving it
    heavens, no, dear
    ah no, we'll play away
    ah no, not yet
    not just yet, love
    no chance, i'm winning
    not till i've beaten {player}
    no way, it's just getting good
    we've only just started
    we're just warming up
    the night is young
    it's only early
    it's not even ten
    there's plenty of time yet
    the taxi's not for an hour
    there's still wine left
    dinner's not ready yet, keep going
    one more game first
    just a few more
    let's finish this game first
    let's see it through
    we want to know who wins
    we're not done
    we're not finished with you yet
    we're going nowhere
    nobody's going home
    we're staying put
    we're here all night
    we'd like to go on, please
    let's keep at it
    crack on
    play on
    on with the game
    keep her lit
    keep it rolling
    stay on
    stay where you are
    don't switch off
    don't end it
    please don't quit
    yeah, nah, keep going
    yeah, no, we're still playing
    yes, we want to carry on, i mean
    okay, no, play on
    sure, we'll keep going a while
    all right, one more, then
    oh, go on, another round
    yes, wait, no, don't
    actually, no, let's stay
    on second thoughts, carry on
    i've changed my mind
    they've twisted my arm, play on
    i've been outvoted, keep going
    we've got a second wind
    i was only joking
    he was only messing
    she didn't mean it
    ignore him, he's a sore loser
    don't listen to her, we're playing
    that was the toddler
    that wasn't meant for you
    i was telling the dog to stop
    i meant stop the music
    i was saying goodbye to someone else
    only one of us is leaving
    i only meant a pause
    we just wanted a break, not to finish
    you misheard, carry on
    who said stop
    nobody said quit
    whatever gave you that idea
    stop, in the middle of a round, never
    of course not
    certainly not
    definitely not
    not at all
    not really, no
    we do not
    no, we don't
    nope
    no no no, go back
    whoa, no, cancel
    cancel that
    false alarm
    my mistake, keep going
    sorry, slip of the tongue
    never mind, play on
    no, i'm not tired
    no, i don't want to go to bed
    aw, no, more, more
    nan wants to play on
    the kids would riot, keep going
    no, we want to continue, please
    no, it is not finished for us
    on the contrary, we wish to continue
    no, thank you, we'll play on
