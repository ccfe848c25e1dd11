# Model-written. One sentence a line; {kind} stands for a mention.
secrets:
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
    we'll use {way}
    let's use {way}
    with {way}
    we want {way}
    we prefer {way}
    secret cards on {way}
    put the cards on {way}
    show the terms on {way}
    send the words to {way}
    can we play with {way}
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
    beam them to {way}
    smuggle the words to us by {way}
    our weapon of choice is {way}
    we'll consult {way}
    keep our secrets on {way}
    can't go wrong with {way}
    put our hands on {way}
    dish them out via {way}
    slip us the terms on {way}
    pass the secrets through {way}
    route everything to {way}
    stick it all on {way}
    chuck them on {way}
    whack the cards on {way}
    we'll peek at {way}
    we'll get ours from {way}
    we'll look them up on {way}
    we're going old school with {way}
    we're going high tech with {way}
    we're set up for {way}
    we came prepared with {way}
    we're relying on {way}
    we'll make do with {way}
    we'll manage with {way}
    flip it over to {way}
    secret mode {way}
    delivery by {way}
    hidden stuff goes on {way}
    {way} all the way
    {way} for the win
    {way}, hands down
    {way} gets my vote
    {way} suits us best
    {way} would be handiest
    {way} is less faff
    {way} is kinder on my eyes
    {way}, so the kids can join in
    {way}, that way nobody can peek
    {way} worked well last time
    {way} tonight, for a change
    i'm more comfortable with {way}
    my preference would be {way}, dear
    might we receive them by {way}
    any chance of doing it with {way}
    is {way} an option, we'd like that
    can't we just use {way}
    nothing fancy, just {way}
    don't overthink it, {way}
    no contest, {way}
    we make it with {way}
    for us better {way}
    please give the words over {way}
    {way} is grand
    reckon {way}
    everyone's agreed on {way}
    let's do it with {way}
    {way}, please
    {way} would be easiest
    put the words on {way}
    we'd rather have {way}
    can we use {way}
    go with {way}
    {way} is fine for us
    {way} works best here
    i think {way}
    erm, {way}, i suppose
    give us our cards on {way}
    hands on {way}, please
    send the secrets to {way}
    we've got {way} ready
    everyone prefers {way}
    grandma would like {way}
    {way} for me, dear, it's simpler
    we take {way}, please
    by {way}, if possible
    the terms should be delivered via {way}
    {way}, obviously
    just do {way}
    actually, make it {way}
    no, {way} instead
    let's try {way} this time
    {way} like last time
    stick with {way}
    we vote for {way}
    it'll have to be {way}
    from now on use {way}
    we play with {way} tonight
    {way} will do nicely
    deal through {way}
    could we get the words by {way}
    yeah, {way} sounds good
    we've settled on {way}
    {way}, please, dear
    do it with {way}
    let's go with {way}, mate
    {way} will do us grand
    can we switch to {way}
    i'd rather {way}
    give us the terms by {way}
    {way} for the secrets
    nan prefers {way}
    {way} this time
    show them on {way}
    oh, {way}, i should think
    we're playing off {way}
    send it by {way}
    ah we'll do {way}
    the hands can go on {way}
    everyone wants {way}
    make it {way}
    {way}, ta
    let's try {way} instead
    we always use {way}
    better use {way}
    via {way}, please
    go back to {way}
    we'd like to read them from {way}
    just use {way}
    deal them out on {way}
    the kids want {way}
    we choose {way}
    {way} works for us
    shall we say {way}
    display it on your {way} instead
    display my cards on this {way} please
    show the secrets on your {way} please
    display the cards on this {way}
    show it on your {way}
    show them on the {way}
    put our hands on the {way} please
    can you show the word on the {way}
    could you see my hand on the {way}
    can you see it on the {way}
    can you show the cards on the {way}
    can we put my hand on the {way}
    can you put the word on the {way}
    could you show the word on the {way}
    let me see my cards on the {way}
    let me see the term on the {way}
    let me see it on the {way}
    i want to see the term on the {way}
    let me see my hand on the {way}
    i want to see my cards on the {way}
    i'd like to see it on the {way}
    show {player} my clients on the {way}
    show me the card on the {way}
    show us the card on the {way}
    show us my clients on the {way}
    show us the hand on the {way}
    show {player} the hand on the {way}
    show me my clients on the {way}
    change to the {way} for the cards
    change to the {way}
    switch to the {way} for the cards
    switch to the {way}
    go over to the {way} for the hands
    go over to the {way}
    go over to the {way} for the cards
    use the {way} instead
    use your {way} instead
    just use the {way} instead
    use the {way} for the secrets
    just use your {way} for the secrets
    simply use the {way} for the secrets
    simply use the {way}
    on the {way} instead
    on the {way}
    on the {way}, please
    we only have this {way}
    we have only this {way}
    we have only a {way}
    we just have this {way}
    we only have the {way}
    we only have a {way}
    we just have the {way}
    all we have is the {way}
    all we have is this {way}
    my phone died, show it on the {way}
    my phone is dead, use the {way}
    my phone died, use the {way}
    my phone is dead, show it on the {way}
    we'll pass the {way} round
    we'll turn the {way} round
    bring it up on the {way}
  no_paper: |
    the handouts never materialised
    we never printed anything
    nothing's been printed
    we didn't print the sheets
    i forgot to print them
    nobody ran off the cards
    i meant to print them and didn't
    we never got round to printing
    we don't own a printer
    who has a printer these days
    no printer in this house
    the printer's broken
    the printer's jammed again
    the printer's on the blink
    our printer's carked it
    the printer is banjaxed
    we're out of ink
    the toner ran out
    the cartridge is dry
    we ran out of paper
    there isn't a sheet of paper in the house
    no printouts
    no hard copies
    no sheets here
    no booklet
    no paper
    zero printouts
    paperless, i'm afraid
    we're a paper free household
    we haven't got the cards
    we've no cards at all
    we've got nothing to read from
    we have nothing on paper
    there's no deck here
    i don't have any list
    we weren't given any sheets
    what printed cards
    what sheets, we have none
    which paper do you mean, there isn't any
    were we supposed to print something
    oh, you have to print stuff
    nobody told me about printing
    first i've heard of a printout
    where would we get printed cards from
    i left the printouts at home
    the sheets are still at the office
    the cards are in the other car
    i've mislaid the pages
    we lost the printed pack
    can't find the sheets anywhere
    the printouts have gone missing
    the dog ate the cards
    the toddler scribbled all over the sheets
    somebody spilled wine on the printouts
    the pages got soaked
    the sheets went in the recycling
    mum threw the cards out
    we used the printouts to light the fire
    they came out blank
    the print job failed
    the pdf is still on my laptop, unprinted
    i only downloaded it, it's not printed
    the copy shop was shut
    we're camping, nothing to print with
    we're in a holiday cottage without a printer
    we're at the pub, we brought no sheets
    paper's not an option
    paper won't work for us
    paper's out
    paper is a no go
    rule out paper
    forget paper, we haven't any
    scrap the paper idea
    anything but paper
    not on paper
    don't use the printed cards
    don't send us to the sheets, we have none
    stop reading card numbers, we've nothing to look them up in
    a card number's useless without the printout
    how can i look it up with no sheet
    can we play without printing
    is there a way that needs no printer
    do we really need the printouts, we've got none
    does it work if nothing's printed
    we'll have to manage without the sheets
    we'll do it minus the paper
    i'm not printing forty pages
    i refuse to waste paper on it
    save the trees, no printing
    couldn't be bothered to print
    too lazy to print, sorry
    didn't print jack
    ain't got no cards
    we've not a scrap printed
    devil a card we have
    i'm afraid we have no printed matter, dear
    my grandson was going to print them but he forgot
    regrettably the sheets never got made
    daddy didn't print it
    we have not printed out
    printer we don't have
    the papers are not existing
    i have no possibility to print
    the cards are missing us
    without papers please
    we lack the printed set
    we're short of the paper cards
    printer says no
    we came empty handed, no cards
    the cards haven't been printed or cut out
    we haven't printed anything
    we don't have the cards
    there's no printer here
    i never printed them
    we've got no paper cards
    the printer's out of ink
    our printer is broken
    what cards, we haven't got any
    nobody printed the cards
    we lost the printed cards
    we can't do paper
    paper's no good, we have none
    not paper, we've nothing printed
    were we meant to print something
    i didn't know we had to print
    there aren't any cards on the table
    we have nothing to deal
    no printouts, sorry
    we never cut the cards out
    can we play without printed cards
    is there a way without printing
    i don't own a printer, dear
    we have not the cards printed
    we are without paper cards
    no physical cards are available
    who even has a printer
    we don't have any card things
    oh, we didn't make the cards
    yeah, we've got no cards though
    sorry, nothing's been printed
    the cards got thrown out
    i can't find the printed deck
    we're on holiday, no printer
    you said a card number, but we have no cards
    we've no sheets to read from
    we didn't bring the cards
    printing isn't an option
    no, we haven't got them printed
    there's no printer here, dear
    we've no cards
    didn't print them, mate
    what cards, we don't have any
    nobody's got a printer in this flat
    we've nothing on paper
    paper's no good, we've none
    the printouts are at home
    ah we never printed those
    i've lost the printed ones
    no printed cards here
    the printer's carked it
    not paper, we haven't any
    the cards got soaked, we can't use them
    i never got round to printing
    we haven't got the sheets
    we have not the printed cards
    there aren't any cards to deal
    can't print, sorry
    we didn't know we needed cards
    no paper, i'm afraid
    our printer's on the blink
    i haven't a card to my name
    we've no printouts at all
    anything but paper, we have none
    the cards never got made
    paper's out, nothing's printed
    who has a printer these days, not us
    we left the cards at grandma's
    you're calling numbers but we've no cards
    none of it's printed
    we don't have a printed deck
    can't find the printed cards anywhere
    sorry, no cards on this table
    the printing didn't happen
    we've not cut any cards out, or printed them
  no_phones: |
    we're phone free tonight
    it's a no phone evening
    phones are banned at the table
    we've a no mobiles rule
    digital detox here
    we're unplugged this weekend
    all the phones are in a basket
    we locked our phones away
    our mobiles are upstairs
    we left our cells in the car
    the phones are in the lockers
    teacher took our phones
    mum confiscated my phone
    we're grounded, no phones
    the kids don't have mobiles
    the children are too young for phones
    i'm seven, i haven't got a phone
    grandma doesn't own a smartphone
    we're pensioners, we don't have those gadgets
    we've only a landline, dear
    mine's an old brick
    i've just got a flip phone
    none of us has a smartphone
    nobody brought a mobile
    not a phone between us
    there isn't a single handset here
    not everyone has a phone
    we haven't enough phones to go round
    we're short on phones
    only one of us has a mobile
    no devices
    no cellphones
    no handsets
    no smartphones here
    zero phones
    phoneless
    sans phones
    phones off
    phones are out
    phones are a no go
    mobiles aren't an option
    phones won't work for us
    anything but phones
    not on our phones
    not via mobile
    don't use the phones
    don't send anything to our mobiles
    don't make us scan anything
    we're not scanning a code
    skip the qr thing, we've no phones
    forget the phones
    ditch the mobiles
    scrap the phone idea
    leave phones out of it
    keep the mobiles out of this
    rule out phones
    all our batteries are dead
    everyone's phone is flat
    our phones have died
    we're out of charge and there's no charger
    my battery's gone and so is hers
    the phones are all charging in the kitchen
    my mobile's carked it
    my phone fell in the lake
    my phone's smashed, so that's out
    the phones can't get on the wifi, so do without
    there's no wifi for the mobiles here
    no signal, no phones
    none of the phones will connect, drop them
    what phones
    phones, we haven't any
    with what phone, exactly
    who said we had mobiles
    do we need phones, because we have none
    can it be done without a mobile
    is there a way that needs no smartphone
    does it work if nobody has a phone
    must we use our telephones
    we'd rather not get our phones out
    i don't want everyone staring at their mobiles
    if the phones come out, they'll all be on tiktok
    we stare at phones all day, not tonight
    the whole point was to get off our phones
    i refuse to use my phone for this
    i hate faffing with phones
    phones ruin the mood
    we'll manage without mobiles
    we'll do it minus the phones
    let's keep our phones in our pockets
    put the phones away, we're not using them
    i can't work those smartphone things
    i wouldn't know how to use a mobile
    we don't hold with mobile telephones
    ain't got no phone
    we've no mobiles on us at all
    divil a phone in the house
    we have no handy
    we are without telephone
    mobile phones we don't have
    the children have not a cellular
    please without smartphone
    my telephone is kaput
    no iphones, no androids, nothing
    we've no tablets or phones
    daddy says no phones
    it's the sabbath for our phones, they stay off
    work phones only, and we can't use them
    we lack the mobiles for that
    we came without our phones
    mobiles aren't allowed in here
    turn off phone mode
    we don't have phones
    no phones tonight
    nobody's got a phone on them
    we'd rather not use our phones
    the kids don't have phones
    grandma hasn't got a smartphone
    i don't own a mobile, dear
    my phone only makes calls
    we left our phones in the car
    it's a phone free evening
    can we play without phones
    is there a way with no mobiles
    we can't use phones here
    there's no wifi for the phones
    the phones won't connect, forget them
    we can't scan that, no phones
    not on phones, please
    let's leave the phones out of it
    put the phones away, we won't use them
    we have no smartphones
    we are without mobile phones
    mobile telephones are not available
    mum took my phone
    i'm not allowed a phone
    none of us brought one
    yeah, we haven't got phones though
    sorry, no mobiles here
    i don't want everyone staring at their phones
    skip the phone thing
    do we really need phones, we have none
    we're not doing the phone bit
    our phones are all charging upstairs
    no cell phones in this house
    we don't do smartphones
    forget the code, we've no phones
    no devices, please
    the phones are switched off and staying off
    there aren't any phones to use
    no, not with our mobiles
    we'll manage without phones
    we haven't got phones
    grandad doesn't own a mobile
    no phones at the table, house rule
    my battery's flat, so's everyone's
    we can't use phones, mate
    not phones, dear
    we've only got the landline
    ah none of us has a smartphone
    our phones won't connect
    let's do it without mobiles
    phones are all dead
    we're having a phone free day
    mine's an old brick, no phones
    i don't want everyone on their phones
    no mobiles, thanks
    can we avoid phones
    the phones are all on charge upstairs
    nan can't work a phone
    we don't do apps and phones
    phones are banned on sundays
    nobody's brought a phone
    we have no mobile telephones
    skip the phones
    can't scan that, we've no phones
    the phones aren't working here
    we'd rather keep the phones away
    there's not a phone between us
    mum's confiscated the phones
    forget the phone thing
    half of us have no phone
    we're not using our mobiles
    i haven't one of those clever phones
    the phones can't get on the network
    no phone, sorry
    we've put the phones in a drawer
    is there a way with no phones
    phones won't do, we haven't enough
    we can't be doing with phones
    don't send it to phones, we've none
  cannot_see: |
    i can't see my word
    where's my word
    where are my cards
    where's my hand gone
    where am i meant to look
    where does the term show up
    where do i find my clients
    how do i see what i've got
    how am i supposed to know my word
    what am i meant to be looking at
    am i supposed to see something
    should there be a word somewhere
    is it meant to be blank
    nothing's showing
    nothing came up
    nothing's come through
    nothing has arrived
    nothing popped up
    i've got nothing here
    i got nothin
    there's nothing on mine
    mine's blank
    mine's empty
    mine's just white
    mine has gone black
    my display is dark
    blank page
    empty screen
    no word here
    no term on my end
    no cards showing
    no sign of my hand
    not a sausage on mine
    i've got zilch
    nada on my phone
    i see bugger all
    can't see a thing
    can't see squat
    i don't see any term
    i don't have a word
    i never got my cards
    i haven't been sent anything
    you haven't shown me anything
    you didn't give me a term
    you skipped me, i've no cards
    everyone's got theirs but me
    the others have cards and mine's bare
    i'm still waiting for my word
    still no word
    my word hasn't appeared
    the term never turned up
    my cards won't load
    it's stuck loading
    it's just spinning
    the page is frozen, no term
    it still says waiting
    all i get is a logo
    it only shows the score, not my word
    there's an error where my cards should be
    my hand isn't displaying
    the card isn't visible
    the term is invisible
    my word vanished
    it disappeared before i read it
    it flashed up and went
    my clients have gone missing
    my cards went away
    i've lost the page with my hand
    it's too small to read
    the writing's tiny, i can't make it out
    it's all blurry
    i can't make out the term
    the word's cut off
    half my card is off the edge
    it's too dim to read
    there's glare, i can't read the word
    the telly's facing the wrong way, i can't see it
    i can't see the screen from here
    somebody's head is in the way of my word
    i can't find my term
    i've looked everywhere and there's no word
    i tapped it and nothing shows
    i keep refreshing and get no cards
    why is mine empty
    why can't i see my hand
    how come i've no term
    has my word been sent, it's not here
    did you send it, i see nothing
    hello, where's my card
    um, what word
    what cards, i see none
    i'm flying blind here
    how can i mime it if i can't see it
    i can't pick a client when none are showing
    {player} can't see her word
    {player}'s phone is blank
    {player} hasn't got any cards showing
    nothing's come up for {player}
    she says there's no term on hers
    his hand isn't coming up
    none of us can see our cards
    i'm afraid nothing has appeared, dear
    my little window is quite empty
    mummy, my word isn't there
    bruh, it's not loading
    i see not my word
    by me comes nothing
    the word is not appearing to me
    where stands my term
    on my phone is nothing
    nothing's showing on my phone
    my screen is blank
    i haven't got a term
    i didn't get my cards
    my hand isn't showing
    there's nothing on here
    it hasn't come through
    no word has appeared
    i don't see anything to draw
    what am i meant to mime, i see nothing
    where do i find the term
    where am i supposed to look
    my phone's not showing the card
    the word disappeared before i read it
    it's gone, i never saw it
    i can't see my clients
    my cards aren't there
    i've got an empty page
    it just says waiting
    it's still loading, no word
    the term isn't on the screen
    i can't find my word, dear
    i can't make out anything on this
    i see no word
    my cards are not coming
    the term has not been displayed to me
    mine's not loading
    i got nothing
    where is it, i don't see it
    hang on, i don't have the word
    wait, my hand's missing
    sorry, i can't see the card
    yeah, there's no term here
    you never sent me the word
    everyone's got cards but me
    how do i see my hand
    my phone went black, i can't see the term
    should there be a word here
    i'm looking, but there's no card
    the secret word isn't visible
    it won't show me my people
    nothing's come up, dear
    where's my card
    my screen's blank, mate
    i've got no word here
    it's not showing me anything
    where am i meant to be looking for the term
    i haven't been given a word
    ah it's not come through
    i can't see my hand
    no term on my phone
    what word, i don't see one
    it hasn't popped up
    i'm not getting my cards
    the word's not appearing
    i can't find my clients anywhere
    where does it show the word
    my word's vanished
    i don't see what i'm supposed to draw
    nothing's showing, love
    i've nothing to read
    it never showed me the term
    i see no card, please
    hello, where's my word
    my phone's not showing the cards
    i didn't get one
    i'm looking but there's no word
    my hand's empty on here
    i can't make out any word
    it's gone black, i can't see the term
    how do i see my cards
    mine hasn't loaded
    i can't see what i've got
    no word's turned up
    you haven't sent me anything
    i'm staring at an empty screen
    where's the thing i'm meant to act
    still no card showing
    my secret word isn't here
    i've got zilch on mine
    it doesn't show my people
  no_props: |
    there are no smartphones, no printer either
    there are no mobiles and no cards
    we have no smartphones, no printer
    we have no mobiles and no cards either
    we have no phones, no printouts
    there are no phones and no cards either
    no smartphones and no cards either
    there are no phones, no printer
    there are no smartphones, no cards either
    we've got nothing printed, no mobiles
    we've got no paper and no phones
    we've got no paper, no phones either
    we've got nothing printed and no mobiles
    we've got no paper and no phones either
    no cards, no mobiles either
    nothing printed and no mobiles
    nothing printed and no phones
    we have nothing printed and no phones either
    we haven't got phones or a printer
    we don't have phones or anything printed
    we don't have phones or cards
    we don't have mobiles or paper
    we haven't got any phones or anything printed
    we haven't got mobiles or a printer
    we haven't got any phones or cards
    we haven't got phones or anything printed
    we don't have phones or printed cards
    we haven't got paper or mobiles
    we don't have printed cards or phones
    we haven't got printed cards or mobiles
    we haven't got a printer or mobiles
    we don't have printed cards or mobiles
    we haven't got a printer or phones
    we don't have a printer or mobiles
    we don't have paper or phones
    we haven't got printed cards or phones
    we have neither phones nor printed cards
    we have neither phones nor paper
    neither phones nor paper
    we've got neither a printer nor phones
    we've got neither phones nor paper
    we've got neither phones nor printed cards
    we have neither paper nor phones
    neither paper nor phones
    neither a printer nor phones
    we didn't printed anything and nobody has phones
    we haven't printed anything and we don't have phones
    we haven't printed anything and nobody has phones
    we haven't print anything and have no phones
    we didn't printed anything and we don't have phones
    we didn't printed anything and have no phones
    we haven't print anything and we don't have phones
    we didn't print anything and nobody has phones
    we didn't print anything and we don't have phones
    nobody has a phone and we didn't print anything
    nobody has a phone and we haven't printed the cards
    our phones are dead and nothing is printed
    we don't have phones and we haven't printed the cards
    nobody has a phone and nothing is printed
    we don't have phones and nothing is printed
    our phones are dead and we haven't printed the cards
    our phones are dead and we didn't print anything
    we don't have phones and we didn't print anything
    without paper or phones
    without phones or paper
    without phones and without cards
    we have neither of those
    we have none of that
    we have neither
    what if we have no phones and no paper
    what if we have no phones and no printer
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
    aye, we'll see it through
    unfreeze it
    dust it off
    too right we will
    i was in the lead, so you bet
    we've got a score to settle
    restore our positions
    put everyone back where they stood
    it'd be a shame to waste all those points
    may as well polish it off
    we only stopped for dinner
    that's what we came back for
    don't you dare wipe it
    i'm not saying no
    we're not starting from zero
    i don't fancy losing my lead
    why wouldn't we
    can't leave it half done
    never leave a game unfinished
    don't delete anything, we want it
    i thought you'd never ask
    oh you remembered, lovely, we'll have that
    bring it back to life
    from the same spot, yeah
    onward from there
    roll on with it
    let's get it over the line
    it still needs a winner
    {player} wants revenge, so yes
    {player} was about to lose and i want to see that
    we promised the children we'd finish
    affirmative, load the save
    yes we like to continue the game of yesterday
    is good, we go on with it
    please to continue
    ah go on, so
    sure look, we might as well
    yeah nah yeah, keep it going
    heck yeah
    darn right
    you betcha
    for sure, dude
    bet, load it up
    obvs
    yuh
    yessir
    by all means
    that would be splendid, dear
    indeed we shall
    most certainly
    i should think so
    naturally
    i'd like that very much
    sounds like a plan
    we're up for that
    we're game
    count us in
    i suppose we ought to
    oh all right, if it's nearly over
    there were only two rounds to go, so let's
    same people are here, so it makes sense
    keep the scores as they were
    hang on to it, we're playing it
    open the save file
    grab the autosave
    fetch it back
    pull it up
    stick it back on
    fire the old one up
    straight back in
    dive back in
    back into the fray
    second half, here we come
    part two, let's go
    unpause that thing
    take it from there
    proceed from that point
    let's wrap that one up first
    unfinished business, definitely
    tie up the loose ends
    we'll play it out
    play the rest of it
    to the bitter end
    we'll soldier on
    plough on
    press on with that
    push on, i reckon
    stick with it
    we're sticking with last night's
    the old one's fine by us
    old game wins the vote
    everyone's nodding
    all in favour here
    that's a yes from the sofa
    thumbs up
    green light
    ten four
    yes yes yes, i was winning
    yay, it's still there, let's play it
    mummy says we can finish it
    can we really, oh good
    i was hoping you'd kept it
    thank goodness it's saved, off we go
    phew, i thought we'd lost it, yes
    the battery died halfway, so yes
    we got cut off, put us back in
    you crashed on us, of course we want it
    starting over would take ages, keep it
    i worked hard for those points, keep them
    i'd hate to begin all over
    rather that than a fresh one
    better than starting from scratch
    the saved one, not a new one
    as if nothing had happened
    just pretend we never left
    right where we broke off
    give us the rest of that match
    let's find out who wins it
    i want my comeback
    give me a chance to catch up, keep going
    yep, the board's still set up
    fair enough, reopen it
    grand, we'll finish it off
    go for your life, mate
    thaw it out and let's go
    reinstate the standings
    we've invested too much to abandon it
    salvage it, absolutely
    the cliffhanger's been killing me, go on
    don't let all that effort go to waste
    yes, let's get it finished
    oh good, you kept it
    yeah, we were nearly at the end
    please do, i was in the lead
    carry on from where we got to
    we might as well finish it
    go on then, load it up
    yes please, dear
    of course, we never found a winner
    yep, pick it back up
    i want to see how it ends
    no, don't wipe it, we'll carry on
    no need to start again, just continue
    we've got unfinished business
    absolutely, i'm owed a comeback
    sure, same scores as before
    it'd be a shame to waste it
    yeah, we only stopped for dinner
    the laptop died, so yes please
    bring it back
    oh brilliant, it saved, carry on
    we would like to continue, thank you
    yes, we continue the old game
    please to go on with it
    that is correct, resume it
    i should think so, after all that effort
    too right, i was winning
    obviously we're finishing it
    yeah, why not
    okay, the saved one
    keep going with that one
    back to where we were, please
    let's have the old one back
    a new one, no, actually, finish that one
    hmm, yeah, go on
    well, we're all still here, so yes
    aye, carry on
    sounds good, let's continue
    yes, yes, i want my points
    don't you dare delete it
    don't throw it away, we're finishing it
    we only had two rounds to go
    just pick up from there
    take it from where it stopped
    that would be lovely
    if you still have it, yes
    you remembered, great, let's go on
    yeah, it crashed halfway through
    definitely, it was really close
    we promised the kids we'd finish it
    i'm not giving up my lead
    no way are we starting over
    nah, keep it, we'll play on
    sorry, yes, we do want that
    oh, go on, let's polish it off
    let's settle it once and for all
    resume, please
    open the saved game
    yeah, load the save
    continue from last night
    we'll finish yesterday's first
    finish that one off and then we'll see
    one should finish what one starts
    by all means, carry on
    indeed we do
    yes, it was just getting good
    right where we left it, please
    yeah, do that
    mm hmm, carry on
    uh huh, that's our game
    that's ours, let's play on
    yep, same people, keep going
    everyone's back, so let's continue
    we hadn't finished, so yes
    i closed it by accident, bring it back
    somebody pulled the plug, please continue
    thank goodness, i thought we'd lost it
    phew, yes, put it back on
    yes, keep the scores
    leave everything as it was and go on
    let's play the rest of it
    we'd like to play it to the end
    can we finish it, please
    could you carry on with it
    i vote we finish it
    we all want to carry on
    the table says continue
    majority says yes
    fine, i'll lose properly then, carry on
    i was losing, but all right
    might as well, it won't take long
    i suppose we ought to finish
    go ahead and resume
    sure thing, pick it up
    you bet we do
    heck yes, i was about to win
    yeah, for sure
    totally, keep it going
    okay, okay, we'll finish it
    alright, on with it
    crack on with the old one
    let's get back into it
    straight back in, please
    put us back where we were
    we'll take up where we broke off
    yes, from the same spot
    i'd rather continue than start again
    better than starting from scratch, yes
    no point starting over, carry on
    no, no, we want the saved one
    not a new one, the old one
    the one we were playing, yes
    oh, i'd forgotten about that, yes, let's
    ooh, is it still there, yes please
    good idea, let's finish up
    that suits us fine
    yes, that's the plan
    exactly what i was going to ask
    you read my mind, continue
    we've been waiting all week to finish
    yeah, we had to put the baby down
    the break's over, let's go on
    yes, {player} wants to finish it
    carry on, {player} was about to lose
    {player} was ahead, so we'd better finish
    yes, i still have to catch {player}
    let's finish it, for {player}'s sake
    start fresh, oh wait, no, continue
    erm, yes, i think we will
    yes, if it's no trouble
    certainly, proceed with it
    affirmative
    yup, that one
    i want to keep playing that
    can we do the rest now
    it's not over till it's over, go on
    we've started, so we'll finish
    let the battle continue
    on we go then
    keep the old game
    use the one you saved
    stick with the saved one
    let's not lose all that progress
    we got so far, it'd be silly not to
    yes, nobody has won yet
    there's still a game to win, continue
    yeah, no, definitely carry on
    no question, we're finishing
    why wouldn't we, carry on
    i don't see why not
    no objections, pick it up
    we're happy to continue
    naturally we want to go on
    yes, and this time we finish it
    yeah, go on, we'll finish that
    oh yes please, dear
    aye, carry on with it
    ah go on so
    yeah, reckon we should finish it
    might as well see it through
    we will, yeah
    yes, we only stopped for lunch
    pick it up where we left it
    oh good, it's remembered, yes
    that'd be grand
    no, yeah, carry on
    yep, same one, ta
    we'd better finish what we started
    i'm not losing that lead, carry on
    yes, grandad's awake again now
    sure we may as well
    oh lovely, let's have that back
    defo, we were nearly done
    bloody oath
    yes, there wasn't much left of it
    course we want to carry on
    please do
    yeah, that's ours, keep it going
    don't wipe it, we're finishing it
    no need to start again, carry on
    i should think so, yes
    righto, back into it
    we've got unfinished business, so yes
    yes, the washing up's done now
    sound, stick it back on
    ah we'll finish it off
    from where we were, please
    yeah, the laptop just died, that's all
    absolutely, i want my revenge in that one
    by all means continue
    yes please, i was beating nanny
    oh do let's
    fire away, same game
    yeah, why not, it's half done
    keep the scores and carry on
    that's the one, yes
    yep, we just nipped out for chips
    we do indeed
    yeah mate, keep going
    let's polish that one off
    start a new, no, actually, carry on
    go ahead, we're all still here
    okey doke, on we go
    yes, i'd like to know who wins
    we can't leave it like that, continue
    of course, we were in the middle of it
    yeah, nobody's won it yet
    may as well, eh
    it's the same lot of us, so yes
    oh thank god it saved, yes
    yes, put us back as we were
    carry on, pet
    sweet, yeah, resume it
    that would be very nice, thank you
    ah sure why not
    yeah, only a couple of rounds to go
    we'll take up where we stopped
    yes, somebody kicked the plug out
    get it back up then
    no sense starting over
    i'm not doing all the names again, carry on
    yeah alright, the saved one
    we were enjoying that, yes
    yes, before anybody forgets the score
    spot on, continue
    yup, finish it
    oh go on, we've time before tea
    give us the old one back
    we would, please
    for sure, keep that one
    yeah, we promised the kids we'd finish
    yes yes, the one from earlier
    onwards with it
    no worries, we'll keep playing that
    good idea, carry on from there
    i think we will, yes
    yeah, it was just getting good
    ooh yes, it was neck and neck
    continue it, there's a good machine
    work away, we'll finish it
    yes, last sunday's game, that's right
    we're up for finishing it
    happy to carry on
    yeah, cheers, from there
    obviously, i'm three ahead
    it wants finishing, so yes
    yes, we shall continue, please
    i want to keep playing that one
    mum says we can finish it
    yeah, pick up from before
    aye, that'll do us
    beauty, let's finish her off
    let's have the rest of it
    go for it, same scores
    yes, as you were
    we haven't finished, so yes
    oh, is it still there, yes then
    right you are, carry on
    i'd say we will
    yes, we'd only paused for the pudding
    yeah, sorry, we got distracted, carry on
    no, keep it, we'll play on
    stick with the one we had
    hundred percent, resume
    that's what we're here for
    we'll have the saved one, thanks
    yes, i hate leaving things half done
    alright then, let's see it out
    yeah, the neighbour's gone, carry on
    certainly, do go on
    i would like to continue the old game
    ah yeah, keep her going
    yes, everybody wants to
    we've voted, we're carrying on
    best finish it, hadn't we
    yeah, bring it back
    mm, yes, i think so
    restore it, please
    yes, don't lose my points
    let's settle that one first
    finish that, then we'll see
    yep, we're back from the pub
    go on, it won't take long
    that one's still live, carry on
    yes, it was my go as well
    please, we worked hard for those points
    yeah, didn't mean to close it
    we never meant to stop, so yes
    keep on with it, love
    sounds good, pick it up
    why ever not
    ideal, yes, that one
    yes, we'll soldier on
    yeah, but be quick
    sure, but be quick
    yeah, but only briefly
    yes, but don't take long
    yes, but make it snappy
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
    chuck it out
    scrap that one
    trash the save
    nuke it
    let it die
    let it rest in peace
    that ship has sailed
    that's ancient history
    water under the bridge
    wipe the board
    blank page, i think
    back to square one for everybody
    everyone on zero
    from the top instead
    we'd sooner begin afresh
    i was losing, so absolutely not
    {player} was miles ahead, get rid of it
    {player} isn't here tonight, so we can't
    different crowd this evening
    that was the kids' game, ditch it
    that wasn't even us
    who even remembers that game
    it was weeks ago, let it go
    that was only a test run
    we were just trying you out, erase it
    don't bother loading it
    don't bring that back
    we're not going back to that
    i'm not saying yes to that mess
    not on your life
    not on your nelly
    not a chance
    not in a million years
    not tonight, thank you
    no way, jose
    hell no
    heck no
    god no
    yeah nah
    nah, stuff it
    naw
    nuh uh
    negative
    hard pass
    that's a no from all of us
    thumbs down
    you must be joking
    as if
    i think not
    i'd prefer we didn't
    thank you dear, but we'll start a fresh one
    kind of you to keep it, but no
    we shan't be needing it
    that won't be necessary
    ah no, leave it
    ah sure, forget about that one
    we'll give it a miss
    can't be bothered with it
    we've gone off it
    we've moved on
    it was dragging anyway
    we abandoned it on purpose
    there's a reason we stopped
    it ended in a row, best forgotten
    the scores were all wrong in it anyway
    somebody cheated in that one, void it
    call it a draw and begin anew
    write it off
    consider it finished
    it's dead, bury it
    throw it in the rubbish
    into the garbage with it
    you can overwrite it
    discard
    erase the progress
    drop the old match
    lose it
    toss it
    dump that
    kill the save
    reset the lot
    brand new one
    fresh game, fresh luck
    new night, new game
    a new one, not the saved one
    rather a fresh one than that
    we want to make a new beginning
    no, we begin from zero please
    the old game we don't want
    is not our game, delete
    we like more to start new
    i want a new one, that one's boring
    no, no, i was last
    it's unfair on the newcomers, so start clean
    we've two extra people now, better restart
    the teams have changed since then
    we've already packed that board away
    i've no idea where we'd got to, so restart
    starting over is easier
    let's all begin level
    give everyone an even start
    just show us the menu instead
    we fancy picking from scratch
    we came for something else
    we had another game in mind
    leave it unfinished
    it can stay unfinished forever
    some other time maybe
    maybe another day
    ugh, anything but that
    please don't make us finish that
    nobody wants to relive that
    the table votes against
    we'll do without it
    pretend it never happened
    let's draw a line under it
    cut our losses
    why would we, it was awful
    i concede that one, set up a new one
    it's gone stale, throw it out
    consign it to history
    mothball it, we want a clean start
    shred it
    tabula rasa
    purge that thing
    we've outgrown that match
    it's past its sell by date
    don't exhume it
    put it out of its misery
    we disown that game
    no, let's have a clean slate
    nah, start from scratch
    that was ages ago, forget it
    we're different people tonight
    no thanks, a fresh one
    yeah, no, start a new one
    yeah, let's just start over
    okay, get rid of it
    i was losing, so definitely not
    half of them have gone home
    that was the kids' game, not ours
    that isn't our game
    no, that was only a test
    we were just trying it out, delete it
    no thank you, dear, a new one
    we'd rather begin again
    from the beginning, please
    let's all start on zero
    wipe the scores
    no, we fancy something else
    not that one again
    oh god no
    nope, new game
    not tonight
    leave that, we'll start afresh
    don't bother with it
    no need, we'll set up another
    we don't want to continue
    no, we make a new game
    please begin from new
    i would prefer that we did not
    that game is dead and buried
    let it go, start again
    you can forget that one
    ditch the save
    no, it was dragging on
    we gave up on that for a reason
    we got bored of that one
    no, we've got more players now
    there's more of us today, so start over
    it wouldn't be fair on the new people
    no, {player} isn't here tonight
    we can't, {player} has gone home
    {player} was miles ahead, let's restart
    no, {player} cheated in that one
    not without {player}
    carry on, no, wait, start a new one
    yes, oh, actually no, a fresh game
    hmm, no, i don't think so
    erm, better not
    i'd sooner start again
    let's not
    no way
    absolutely not, i was last
    no chance, that was a disaster
    not a hope
    sorry, no, we want a new one
    thanks for saving it, but no
    kind of you, but we'll start over
    sure it's saved, but we don't want it
    right, forget all that
    fine to delete it
    go ahead and wipe it
    please just start a new game
    brand new game, please
    i want a new one
    i don't want the old one
    that one was boring
    nah, we're over it
    nah, that's ancient
    that's from last christmas, no
    no, that was last week's lot
    never mind the old game
    ignore the saved one
    skip that, start fresh
    no, let us pick a game
    we want to play a different one
    something new tonight, please
    let's call that one a draw and restart
    we'll count that one as finished
    that one's over as far as we're concerned
    no, it was as good as finished
    no, the names were all wrong
    we messed that one up, start again
    the scores were wrong anyway, so no
    no, we want different teams
    back to square one, please
    reset everything
    clear it and start over
    no, from the top
    fresh start for everybody
    let's turn over a new leaf
    i'd like a fair chance, so start again
    no, everyone should start level
    could we not
    do we have to, i'd rather restart
    i vote for a new game
    everyone's shaking their heads
    nobody wants to finish that
    none of us were playing that
    no idea whose that is, start fresh
    that must be somebody else's, no
    no, discard it
    don't resume, begin again
    do not carry on with it
    not the saved one, thanks
    no, leave it be
    maybe another time, new game now
    some other day, not now
    we'll pass on that
    i think we'll give that a miss
    not really, no
    not particularly
    no, ta
    nah, you're all right, we'll start again
    no, it's fine, we'll do a new one
    it's okay, we don't need it
    we can live without it
    there's no point finishing that
    it's not worth going back to
    we'd barely started, just begin again
    we only did one round, so restart
    i can't even remember the score, new game
    too long ago, start again
    that ended in a row, so no
    best left forgotten, that one
    let's pretend that never happened
    heavens, no, start anew
    goodness, no, that old thing
    i'd rather not relive it
    no, i want to be in it from the start
    grandma's joining, so we need a new one
    no, we've got guests this time
    start it all over again
    make a new game, please
    set up a fresh one
    we'll begin a proper one now
    that was just the practice, no
    yeah, sorry, we don't want that one
    well, no, not that game
    oh, no, no, something else
    no, don't continue
    no, erase it, please
    out with the old
    we're starting fresh, thanks
    nah, bin it
    no thank you, dear, a fresh one
    ah no, we'll start again
    yeah, nah
    yeah, no, that was last week's
    god no, i was losing
    clean slate, please
    no, half of them have gone home
    we won't, no
    nah mate, new game
    that was a different crowd, start over
    oh no, nobody remembers that
    from scratch, please
    no, get rid
    let's not, it was dragging
    i think we'll begin afresh
    no, grandma wasn't here for that one
    forget that, we want a new one
    ah leave it
    no, that was only a practice
    nope, wipe it
    no ta
    that's ancient, start a new one
    i'd rather we didn't
    no, the children were just mucking about
    carry on, no, actually, start fresh
    stuff that, new one
    no, everybody back to nought
    that's not even our game
    nah, can't be bothered with that one
    we'll have a new one, thanks
    no, we fancy something different
    not that old thing
    yeah, sorry, we'd rather start over
    heavens no, that was christmas
    no, let it go
    ditch it
    ah no, sure that's days old
    no fear, i was miles behind
    start us off new
    no, there's more of us now
    i don't want that one, it was boring
    nah, we gave up on that
    you can throw that away
    no, it wouldn't be fair on the new people
    we'll give that a miss
    fresh game, fresh scores
    no, somebody cheated in that one
    not today, thank you
    right, no, from the top
    nah, you're alright
    no, that one's dead and buried
    let's draw a line under that
    we'd sooner start again
    no, that's my flatmate's game
    delete it, please
    absolutely not, it was a shambles
    no, we've lost the thread of it
    better to begin again, i think
    no way, new one
    ah we won't bother
    no, i can't remember whose go it was
    thanks, but we'll start over
    nah, that was rubbish
    no, we were only testing it
    okay, no, don't load that
    leave that where it is, new game
    no, we called that one a draw
    not interested in the old one
    oh let's have a proper new one
    no, the cousins have left
    nah, flick it
    no, i think not
    we've moved on, mate
    no, we do not continue, we begin new
    sack that off
    no, the teams are all different today
    i want to start from the beginning
    that can go in the bin
    no, that was going nowhere
    never mind that one
    no love, we'll start a new one
    hard no
    please don't, i was on zero
    no, let's all start level
    nah, reset the lot
    good lord, no
    no, that was the one with the row
    sure nobody wants that, start again
    no, we got all the rules wrong in it
    anything but that game
    nope, back to square one
    we shan't, thank you
    no, just show us the games
    that's finished as far as we're concerned
    don't carry on, no
    no, we'd like to pick again
    nah, different night, different game
    well, no, grandad wants a new one
    give it the boot
    i'd say no, start fresh
    no, we were all drunk for that
    oh, is that still there, no, clear it
    no point, the winner's gone home
    no, too long ago
    we're starting over, cheers
    no, put that one away
    yeah, we don't want that
    not the saved one, a new one
    no, we've had enough of that one
    ah god no
    nah, i reckon we start again
    no, it's all new people
    no, that's not us
    skip the old one
    no, we haven't the heart to finish it
    i vote we start again
    nobody's keen on that, new game
    no, thanks all the same
    begin again, if you would
    nah, lose it
    no, the names were all wrong anyway
    it's had its day, start another
    no, don't bring that back
    we'll pass on that one
    no, that was yesterday's
    hmm, no, a new one's better
    no, the little ones want a fresh start
    drop it, we'll set up again
    no, consider it forfeited
    nah, it's stale now
    new everything, please
    no, we're not going back to that
    oh, don't make us finish that
    no, we'll do a whole new one
    rather not, thanks
    no, rub it all out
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
    i've been dying to try {game}
    {game} has my vote
    the kids are begging for {game}
    grandma fancies {game}
    chuck on {game}
    bung {game} on
    let's have a bash at {game}
    we'll take a crack at {game}
    a spot of {game} would be lovely
    might we trouble you for {game}
    rack up {game}
    queue up {game}
    {game}, hands down
    {game} or i'm going home
    {game} won the show of hands
    the coin says {game}
    majority wants {game}
    i'm craving {game}
    i'm itching for a go at {game}
    we're down for {game}
    {game} slaps, put that on
    gimme {game}
    we make {game} now
    for us {game}, we are {number} persons
    {game}, table of {number}
    set {game} up for {number} heads
    we're {number} tonight and it's {game}
    {game} with {number} players, the rest are watching
    i wouldn't say no to {game}
    you can't beat {game}, let's have it
    why don't we warm up with {game}
    nothing but {game} will do
    i don't care what they say, {game}
    haven't played {game} in ages, put it on
    we came round specially for {game}
    my sister raves about {game}, so that
    it's my birthday and i say {game}
    it's a {game} kind of night
    kick the evening off with {game}
    will we do {game}, so
    reckon we'll have a burl at {game}
    y'all get ready for {game}
    take us to {game}
    get {game} rolling
    our hearts are set on {game}
    we've settled on {game} at last
    {game} sounds like a laugh
    be a dear and run {game}
    we've a hankering for {game}
    serve us up some {game}
    wheel out {game}
    {game} is calling my name
    the consensus seems to be {game}
    treat us to {game}
    we fancy {game} tonight
    {game}, please, dear
    put {game} on
    we've decided on {game}
    everybody's voting for {game}
    can we do {game}
    i wanna play {game}
    how about we try {game}
    oh, it has to be {game}
    {game}, obviously
    {game} to start with
    load {game} for us
    set up {game}, would you
    we would like to play {game}, please
    we make {game}, please
    we are choosing {game}
    our choice is {game}
    i believe we've settled on {game}
    go on then, {game}
    erm, {game}, i suppose
    hmm, let's say {game}
    ooh, {game}, {game}
    yeah, {game} would be good
    no, wait, make it {game}
    actually, let's do {game}
    we came for {game}
    we've never done {game}, let's try it
    {game}, we loved that last time
    grandma would like {game}
    it's my birthday and i pick {game}
    {game} wins the vote
    looks like it's {game}
    a quick round of {game}
    one game of {game}, please
    shall we have {game}
    might we play {game}
    could you start {game}
    let's give {game} a whirl
    definitely {game}
    gotta be {game}
    we're doing {game}
    i'd quite like {game}
    {game}, if nobody minds
    {game} first, the others later
    let's get {game} going
    i'll go with {game}
    just {game}, thanks
    our usual, {game}
    i promised them {game}
    they're all shouting for {game}
    why don't we play {game}
    may as well do {game}
    all right, we agree, {game}
    hello, we'd like {game}
    {game} for {number} people
    {game}, there's {number} of us
    {game} with {number} players, please
    set up {game} for {number}
    let's do {game}, we've got {number} here
    {number} players, {game}
    can the {number} of us play {game}
    we are {number} persons for {game}
    {game}, and we'll be {number}
    a game of {game} for {number}, please
    there are {number} of us and we fancy {game}
    start {game} with {number} people
    {game}, just the {number} of us
    all {number} of us want {game}
    put on {game}, {number} playing
    {game} please, {number} at the table
    we'd like {game}, {number} players in all
    okay, {game}, with {number}
    we'll have {game}, please
    ah go on, {game}
    reckon we'll do {game}
    {game}, dear, if you would
    give us {game} there
    we fancy {game}
    nan's asking for {game}
    i think we'll try {game}
    {game} for {number} of us
    there's {number} of us and we want {game}
    we're all keen on {game}
    oh, {game}, definitely
    bung {game} on for us
    we'll give {game} a lash
    right, {game} it is
    can we do {game}, please please
    {game}, mate
    how about {game} then
    {game} to warm up
    sure we'll play {game}
    set us up with {game}
    let's give {game} a burl
    {game}, {number} players
    we'd like a game of {game}
    birthday girl wants {game}
    i'm in the mood for {game}
    we came round for {game}
    {game} before the pudding
    might we have {game}
    go with {game}
    {game}, cheers
    grandad's picked {game}
    we'll start off with {game}
    put on {game} for {number} people
    no contest, {game}
    yeah, nah, let's do {game}
    {game} sounds a laugh, we'll do that
    we want to play please {game}
    make it {game}
    i've been dying to play {game}
    {game} will do nicely
    we'll plump for {game}
    oh i don't know, {game}
    {game}, and there's {number} playing
    load up {game}, would you
    shall we say {game}
    we're doing {game}, apparently
    let's be having {game}
    a wee game of {game}
    could you run {game} for us
    {game} first, anyway
    we're after {game}
    whack {game} on
    {game}, same as every sunday
    most of us want {game}
    {number} for {game}, please
    up for {game}, all of us
    we'll chance {game}
    {game} would suit us grand
    okay, okay, {game}
    let's kick off with {game}
    we thought {game}
    {game}, if it's no trouble
    time for a bit of {game}
    we'll go {game}, thanks
    the {number} of us will play {game}
    has to be {game}, doesn't it
    let's do {game}, we're {person} and {person}
    {game}, we are {person}, {person} and {person}
    let's play {game}, it's {person} and {person}
    {game} with {person} and {person}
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
    pull one out of the hat
    flip a coin for us
    eeny meeny miny moe, you do it
    roll the dice on it
    host's call
    we're in your hands
    we'll play what we're given
    we'll eat whatever you're serving
    chef's special
    just stick something on
    chuck on any old thing
    throw one at us
    hit us with whatever
    anything's grand
    six of one, half a dozen of the other
    much of a muchness, you settle it
    we'll argue all night unless you pick
    break the tie for us
    you have the casting vote
    make the decision for us, dear
    i leave it to your good judgement
    we trust your taste
    start your own favourite
    put on whichever you enjoy hosting
    shuffle play
    blind pick
    be our guest and choose
    the ball's in your court
    no preference whatsoever
    we're not fussed
    don't ask us, just launch one
    doesn't matter, as long as it starts
    don't make me choose
    nobody here has an opinion
    for us it is equal
    you can to choose
    is no matter which game
    whatevs
    literally any of them
    too drunk to decide, you do it
    whatever floats your boat
    first one that comes to mind
    they all sound fun, so up to you
    pick for us and we won't complain
    stick a pin in the list
    tombola it
    play roulette with the games
    you be the dj
    captain's pick, and you're captain
    we abdicate, you rule
    we're indifferent, go ahead
    impress us with your choice
    whichever's top of the pile
    we won't veto anything you start
    take a stab in the dark for us
    outsourcing the decision to you
    oh, you pick one
    we don't mind which
    surprise us with something
    just put anything on
    you're the host, you decide
    we can't agree, so you choose
    any of them will do
    i'm easy, start whichever
    we're not fussy
    up to you, really
    you know best, dear
    choose for us, please
    we'll play whatever you pick
    go with your favourite
    honestly, anything
    literally any game
    don't care, just start one
    your call, host
    no preference here
    whichever comes first
    roll a die and start one
    they all sound good, you pick
    for us every game is okay
    you can select, please
    i delegate the choice to you
    we trust you, pick something
    just start something before we argue
    doesn't matter which one
    whatever, you say
    hit us with any of them
    random game, please
    put us out of our misery and choose
    anything's fine by us
    let the computer decide
    i'll let you do the choosing
    you pick, we're easy
    whatever you like, dear
    not fussed, you choose
    surprise us, go on
    ah, any of them will do
    we'll never agree, you decide
    just stick anything on
    up to you, mate
    pick one out of a hat
    whichever, honestly
    you're the host, you pick
    lucky dip, please
    chuck on whatever
    i'm not bothered, just start one
    choose for us, would you
    random one
    we'll play whatever you put on
    sure pick one yourself
    we're happy with anything
    toss a coin for us
    no preference at all
    you know best, you choose
    anything, before grandad nods off
    couldn't care less which, pick one
    just give us a game, any game
    let the computer pick
    whatever's going
    any's fine by us
    nobody can decide, so you do it
    makes no odds, you choose
    you do the choosing
    don't mind, whichever comes first
    make our minds up for us
    any of the three, really
    we'll take pot luck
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
    do you do {language}
    have you got {language} in there
    flip over to {language}
    put yourself in {language}
    host the evening in {language}
    run the whole thing in {language}
    we'd follow better in {language}
    granny only understands {language}
    our guests are more at home in {language}
    half the table speaks just {language}
    my husband is lost unless it's {language}
    it's {language} night
    let's brush up our {language}
    i need {language} for my exam, so talk that
    give us the {language} version
    is there a {language} edition we could use
    cards and voice in {language}
    {language} from here on
    stick to {language} tonight
    address us in {language}, if you would
    would you mind terribly using {language}
    translate it all into {language}
    language setting {language}
    change your tongue to {language}
    make it {language}, mate
    gimme {language}
    yo, go {language}
    is possible {language}
    please you speak {language} with us
    i understand only {language}
    sorry, we are talking {language} at home
    for me more easy {language}
    not this language, {language}
    i can't follow you, try {language}
    why aren't you speaking {language}
    don't you know any {language}
    we don't speak this, we speak {language}
    wrong language, we wanted {language}
    you were in {language} last time, go back to that
    {language} would be fairer on the exchange student
    we think faster in {language}
    i spell better in {language}, so let's use it
    everyone here grew up with {language}
    we're a {language} speaking household
    let's hear your {language}
    try us in {language}
    dare you to do it in {language}
    {language} for a change
    i'd feel more comfortable with {language}
    how do i get you into {language}
    the {language} voice
    dub yourself into {language}
    converse with us in {language}
    put your {language} hat on
    the in laws need it in {language}
    can we have it in {language}
    {language}, please
    could you talk {language} to us
    switch over to {language}
    we'd rather play in {language}
    grandma only understands {language}
    our guests speak {language}, use that
    let's do the whole thing in {language}
    in {language}, if you can
    please speak {language} with us
    {language} is easier for me
    we want the {language} version
    have you got this in {language}
    put it into {language}
    go into {language} mode
    talk {language} from now on
    the kids need it in {language}
    we're practising our {language}, so use that
    would you mind speaking {language}
    i'd prefer {language}, thank you
    {language} would be better for us
    can you host in {language}
    tonight we play in {language}
    first of all, change to {language}
    wait, make it {language}
    no, wrong language, {language} please
    back to {language}, please
    use {language} instead
    language, {language}
    let's try it in {language} for fun
    most of us speak {language}, so switch
    could the game be in {language}
    we need {language}
    do it in {language}, mate
    may we continue in {language}
    i understand better in {language}
    {language} words and {language} voice, please
    flip it to {language}
    can you do it in {language}
    {language}, please, for oma
    speak {language} to us
    switch over to {language}, would you
    we'll have it in {language}
    put it in {language}, mate
    could we play in {language} today
    do it in {language} for the craic
    go into {language}
    my gran only has {language}
    the exchange student would prefer {language}
    let's try it in {language}
    talk {language}, please
    {language} would be easier for us
    stick it on {language}
    everything in {language}, thanks
    i'd rather you spoke {language}
    we all speak {language} here, use that
    in {language}, if you'd be so kind
    can we have the questions in {language}
    set yourself to {language}
    wrong language, we want {language}
    host it in {language}
    the in-laws need it in {language}
    use {language} from now on
    please, better in {language}
    let's go {language} tonight
    the kids are learning {language}, so play in that
    swap to {language} for us
    make it {language}, ta
    we'd follow it better in {language}
    say it all in {language}
    plain {language}, please
    try {language} instead
    our language is {language}
  that_one: |
    that one
    that'll do nicely
    sold
    you've sold it to me
    you had me at hello, put it on
    sounds like a hoot
    sounds right up our street
    that's right up my alley
    that's our cup of tea
    just the ticket
    just what we're after
    exactly our kind of thing
    that fits the bill
    that ticks all the boxes
    perfect, set it up
    ooh, that sounds fun
    ooh yes, that
    i like the sound of that
    love it, let's do it
    go on, we'll try it
    give it a whirl then
    we'll give that a bash
    let's have a crack at it
    we'll give it a burl
    worth a shot
    i'm down for that
    i'm up for it
    count me in for that one
    we're convinced
    you've talked us into it
    you've twisted my arm
    say no more, start it
    stop, that's the one
    bingo, that's our game
    we have a winner, load it
    good shout
    good call, go with it
    great suggestion, we'll take it
    we'll follow your advice
    we'll take your word for it and play it
    as you suggest
    do as you said
    your recommendation it is
    the one you recommended
    the one you were just on about
    the one you just explained
    what you just said
    the last one you mentioned
    that thing you described
    this one
    this is it, we play this
    yes this game we want
    is good, we take it
    okay we make this one
    i like, start it please
    that, that, that
    i want that one, mummy, that one
    can we play that
    can we have a go of it
    could we try the one you told us about
    shall we go with that then
    why not, put it on
    can't say no to that
    that doesn't sound bad at all, let's try
    no need to hear the others, that one
    don't tell us any more, we'll have it
    i wouldn't mind that one
    not bad, we'll take it
    nobody's against it, so fire it up
    look no further
    can't argue with that, start it
    never tried it, but let's
    the kids would love that, start it up
    grandad could manage that, so that one
    that's short enough, we'll have it
    if it works for five, we'll take it
    it sounds daft, i'm in
    sounds chaotic, perfect
    that sounds mental, let's go
    sick, that one
    bet, run it
    lit, we're playing that
    sweet as, chuck it on
    ripper, that'll do
    grand, that one so
    deadly, stick it on
    smashing, we'll have that
    how delightful, let us play it
    that would suit us very well
    that seems a sensible choice
    i believe that's the one for us
    the very one
    that's the badger
    lock that in
    book it
    deal, we'll play it
    done deal, that game
    it's settled, that one
    then that's what we're playing
    that gets my vote
    everybody's nodding, go with it
    launch it
    open that one up
    select this game
    bring it on then
    let's see if it's as good as you say
    if you say it's good, we'll play it
    go with your suggestion
    the aforementioned, if you please
    yeah, that's the one i meant, start it
    we'll start with that and see
    that sounds fun, let's do it
    yeah, we'll have that
    go on then, that one
    sold, start it
    ooh, yes, that one
    let's try that then
    we'll take your suggestion
    good shout, put it on
    the one you just said
    the one you were describing
    okay, you've convinced us
    sounds perfect, set it up
    that's the one for us
    let's go with what you recommended
    fine, we'll play that
    i want that one
    yes, this game, please
    we take this one
    that sounds right up our street
    all right, let's give it a go
    that seems suitable, please start it
    cool, do that one
    sounds like a laugh, we're in
    you had me at the first sentence, start it
    why not, let's play it
    no, that sounds good, let's have it
    that's exactly what we want
    if you say so, we'll try it
    lovely, we'll play that, dear
    great, load it up
    that one's fine
    yep, that's the one i meant
    the one you mentioned just now
    what you said, let's play that
    we're happy with that one
    that works for us
    the kids like that idea, let's play it
    go with that
    okay, that game then
    good idea, we'll do that one
    sounds easy enough, let's play it
    yeah, that one'll do
    ooh, that sounds fun, let's play it
    go on, we'll try that
    sold, put it on
    we'll have that then
    sounds grand, we'll do that
    that'll do nicely, dear
    yeah, give that a go
    stick that one on
    righto, we'll take your advice
    that sounds like a laugh, go on
    let's go with your suggestion
    i like the sound of that one
    that, please
    sweet, that one
    we'll give it a whirl
    perfect, start that
    that's right up our street
    what you just described, that
    yes, the children would like that one
    fair enough, we'll play that
    okay, set that up
    good shout, let's do it
    ah that's the very one
    even grandad could manage that, put it on
    we'll have a crack at it
    that's the one i meant, play it
    lovely, we'll try it
    go with that, mate
    sounds mad, let's play it
    alright, you've convinced me
    that suits us down to the ground
    bingo, that one
    we'll take it
    if that's what you recommend, we'll play it
    yep, chuck that on
    this one is good, we play this
    that'll be the one
    can't argue with that, let's have it
    oh do let's play that
  take_up: |
    back to the one we didn't finish
    we've still got a game on the go, open it
    there's a half played game somewhere
    dig out the unfinished one
    where's the game we were in the middle of
    can we finish the earlier one
    let's finish what we began
    pick up the one we dropped
    reopen the match we left
    return us to the interrupted game
    restore the previous session
    load our save
    bring back the game from before dinner
    the one we broke off
    the one we parked
    the one you put on hold
    take the old game off the shelf
    unshelve the other match
    we left one hanging, let's settle it
    we have unfinished business
    that other game still needs a winner
    i was winning before, i want that game back
    give me my lead back, the old game
    actually we do want the saved one
    changed our minds, carry on with the old one
    i said no by accident, load the saved game
    oops, we didn't mean to leave that game
    we quit too early, take us back in
    is our old game still there, we'd like to finish it
    if you kept the scores, let's go on from there
    you saved it, didn't you, put it back on
    last night's game, from where we stopped
    yesterday's match, the rest of it
    play out the remaining rounds from earlier
    we only had two rounds left, let's do those
    the rest of the first game
    second half of the earlier one
    jump back into what we had going
    hop back in the old match
    get us back to where we were before we switched
    go on with the one from this afternoon
    not a new one, the one we'd started
    don't start fresh, we had one running
    we never finished the last one, let's
    we weren't done with the other game
    nothing new, just the rest of ours
    i don't want to begin again, i want the saved one
    no new game until the old one's finished
    can't we just complete the earlier match
    we want to end the game from before
    please the not finished game
    we continue the old party
    make again open the game of yesterday
    the half done one
    the paused game
    saved game
    old save
    the ongoing one
    our game in progress
    retrieve the stored game
    recover the crashed game
    resurrect the earlier match
    might we conclude the game we began before tea
    i should like to see the earlier one through
    ah we'll finish off the other yoke
    let's knock over the rest of that last game
    {player} is back, so we can finish the old one
    the baby's asleep, we can go on with the earlier game
    finish {game}
    let's finish off {game} from earlier
    pick {game} up where we stopped
    back into our {game} match
    reload {game}
    reopen {game} with the old scores
    restore {game}
    our saved round of {game}
    the unfinished {game}
    the rest of {game}
    we were halfway through {game}, take us there
    we left {game} hanging
    we still owe {game} an ending
    {game} from where we broke off
    {game}, same standings as before
    {game}, but the one we'd already started
    {game}, not from the beginning, from where we were
    don't restart {game}, continue it
    we never got to the end of {game}, let's now
    we haven't finished {game} yet
    can we get our {game} back
    is {game} still saved, then load it
    unpause {game}
    take {game} off hold
    return to {game}, i was ahead
    i want to see who wins that {game} we started
    let's play out {game}
    see {game} through to the end
    wrap up {game} first
    crack on with {game} from before
    press on with {game}
    get back to {game}, the pizza's eaten
    pull up last night's {game}
    fetch the {game} we abandoned
    revive {game}
    we go further with {game} from before
    keep going with {game} where it was
    complete {game}
    there were three cards to go in {game}, let's do them
    put the pieces back as they were in {game}
    drop us back into {game}
    {player} wants to finish {game}
    let's go back to the one we were playing
    can we finish the other game
    actually, carry on with the old one
    back to our unfinished game
    we never finished {game}, let's go back
    pick {game} up where we left it
    carry on with {game} from before
    let's finish {game} after all
    take us back to the game we stopped
    i've changed my mind, continue the last one
    we want our old game back
    bring back the one we put aside
    resume the earlier game
    return to {game}, same scores
    we were halfway through {game}, continue that
    no new game, just finish the old one
    forget the menu, go back to our game
    oops, we didn't mean to leave, go back
    can we still finish that game from earlier
    let's play the rest of {game}
    continue the saved one
    load the game we left
    i was winning {game}, let's finish it
    we should really finish what we started
    go on with the interrupted game
    please continue the game from before
    we go back to the not finished game
    i'd like to resume the adjourned game
    the half finished one, please
    get our game of {game} back
    is {game} still saved, let's carry on with it
    let's see {game} through to the end
    back to where we were in {game}
    on second thoughts, we'll keep playing the last one
    put the old game back on
    reopen the one from before dinner
    we've still got {game} to finish
    finish off the previous game
    let's get back to it where we stopped
    never mind, we'll carry on as we were
    take up {game} again from where it stopped
    there were two rounds left, let's finish them
    unpause the game we had going
    jump back into our last game
    the one we abandoned, let's finish that
    can we go back to the one we didn't finish
    let's finish {game} from earlier
    bring back the game from before lunch
    we never finished {game}, go back to it
    pick up the old one again
    actually, carry on with the last game
    get our half finished game back
    we'd like to finish the other one, dear
    resume {game}, mate
    let's see out the one we parked
    put the unfinished one back on
    ah we'll go back and finish {game}
    i was winning the other one, go back to it
    carry on with {game} where we stopped
    return to the saved game
    we left one hanging, let's finish it
    reopen the one from earlier
    changed our minds, continue the old game
    finish off {game} first
    that game we abandoned, bring it back
    load the one you saved
    can we pick {game} up again
    back to the game we were in the middle of
    let's do the rest of {game}
    we've still got one on the go, carry on with that
    take us back to our game
    continue from before the pizza came
    the one we stopped halfway, please
    get {game} back with the same scores
    we ought to finish the first one
    go back into the one we put aside
    i want to finish my game from before
    let's polish off that game of {game}
    carry on where we left off earlier
    dig out the saved one
    we weren't done with {game}, continue it
    no new one, just the one we had going
    keep going with the previous game
    we'll take up {game} where we left it
    the half played one, please
    let's have the end of that last game
    back to our unfinished business
    restore the game from this arvo
    finish the one nan was winning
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
    round the table it goes {person}, {person}, {person}, {person}
    from my left, {person}, {person} and then me, {person}
    yours truly, {person}
    {person} here, and my better half {person}
    you've got {person} on the sofa and {person} on the floor
    meet {person} and {person}
    allow me to introduce {person}
    may i present my grandchildren, {person} and {person}
    tonight's victims are {person}, {person} and {person}
    the lineup is {person}, {person}, {person}
    starring {person} and {person}
    in the red corner {person}, in the blue corner {person}
    pencil in {person}
    jot down {person} and {person}
    chuck {person} in as well
    whack down {person}, {person} and {person}
    enrol {person}
    register {person} plus {person}
    deal in {person} and {person}
    let's not miss {person}, she's in the loo
    it's not many, only {person} and {person}
    no surnames, just {person}, {person} and {person}
    i answer to {person}
    everybody knows me as {person}
    myself, {person}, and himself, {person}
    i am called {person} and my friend is called {person}
    my name {person}, my wife {person}
    we are {person} with {person}
    i'm {person} and i'm six
    me, {person}, and my big brother {person}
    auntie {person} and uncle {person}
    the twins, {person} and {person}
    our neighbour {person} is having a go
    {person} from work and her fella {person}
    ya boy {person}
    it's your girl {person}
    the lads are {person}, {person} and {person}
    player one {person}, player two {person}
    first {person}, after her {person}, finally {person}
    {person}, followed by {person}
    {person} comma {person} comma {person}
    next to me sits {person}
    over by the window that's {person}
    {person} too, once he's got his drink
    youngest to oldest, {person}, {person}, {person}, {person}, {person}
    there'd be {person}, and {person} of course
    {person} checking in
    signing on, {person} and {person}
    our contestants are {person} and {person}
    reserve a spot for {person}
    i was christened {person}
    our ringleader {person} and her sidekick {person}
    scribble down {person}
    bringing up the rear, {person}
    from next door we have {person}
    it's {person}, {person} and {person} tonight
    we've got {person} and {person}
    {person}, {person}, {person} and {person}
    so there's {person}, then {person}, then {person}
    hello, i'm {person}
    put down {person}
    write down {person} and {person}
    going round the table, {person}, {person}, {person}
    clockwise it's {person}, {person}, {person} and {person}
    from my left, {person}, {person} and {person}
    the players are {person}, {person} and {person}
    {person} is playing, and so is {person}
    {person} and {person} are in
    and {person} as well
    oh, and {person}
    plus {person} and {person}
    next is {person}
    after that comes {person}
    this one's {person}
    my husband {person} and my sister {person}
    my grandson {person} is playing
    our neighbours, {person} and {person}
    the kids, {person} and {person}
    little {person} wants to play too
    my name is {person} and my friend is {person}
    we are {person} and {person}
    here play {person}, {person} and {person}
    the participants are {person}, {person} and {person}
    in seating order, {person}, {person}, {person}, {person}
    erm, {person}, {person}, and, er, {person}
    let's see, {person}, {person} and {person}
    right, you've got {person}, {person} and {person}
    okay, so, {person} and {person}
    well, there's {person} for a start
    first {person}, second {person}, third {person}
    start with {person}
    last but not least, {person}
    me, {person}, and my mate {person}
    it's me, {person}
    i'll be {person}
    sign up {person} and {person}
    add {person} to the list
    stick {person} on there
    {person} too, please
    {person} wants in
    {person} says she'll play
    {person} is having a go as well
    we have {person}, {person}, {person}, {person} and {person}
    {person}, {person}, {person}, {person}, {person} and {person}
    the usual suspects, {person}, {person} and {person}
    say hello to {person} and {person}
    meet {person}, {person} and {person}
    may i introduce {person} and {person}
    on the sofa we've got {person} and {person}
    beside me is {person}, then {person}
    at the far end, {person}
    {person} with {person} and {person}
    it'll be {person} and {person} playing
    our names are {person}, {person} and {person}
    the names are {person} and {person}
    yes, {person} is playing too
    yeah, there's {person}
    one more, {person}
    two more, {person} and {person}
    no, wait, there's {person} too
    you're missing {person}
    we forgot {person}
    {person}, that's me
    i'm {person}, he's {person}, she's {person}
    {person} and her boyfriend {person}
    hi, {person} and {person} here
    please enter {person}
    only us two, {person} and {person}
    it's {person}, {person} and {person}
    we've got {person}, {person}, {person} and {person}
    there's {person} and there's {person}
    put down {person} and {person}
    {person}, {person}, and little {person}
    right, so, {person}, {person}, {person}
    myself, {person}, and {person}
    stick {person} down
    {person}'s playing, and so is {person}
    going round the table, {person}, {person}, {person}, {person}
    my name's {person}, dear
    chuck {person} on the list
    you've got {person}, {person} and {person} tonight
    on the sofa there's {person} and {person}
    and our {person}
    {person} wants in too
    that's {person}, that's {person}, and i'm {person}
    it'll be {person} and {person}, so
    {person}, then {person}, then {person}
    my husband {person} and my daughter {person}
    the grandchildren, {person} and {person}
    my flatmate {person}
    pop {person} down too
    hiya, i'm {person}
    g'day, it's {person} and {person}
    from the left, {person}, {person} and {person}
    erm, {person}, {person}, who else, {person}
    plus {person} from downstairs
    {person} will have a go
    write down {person}, please
    first {person}, and after him {person}
    we're {person}, {person} and {person}
    {person}, that's me, and {person}
    my mate {person} is playing
    and last of all {person}
    better add {person}
    there's also {person}
    here is {person} and also {person}
    so that's {person}, {person}, {person} and {person}
    {person} on the beanbag, {person} by the door
    your man there is {person}
    {person}, {person}, oh, and {person}
    i'm {person} and i'm seven
    we'll have {person} and {person} for starters
    {person}'s up for it
    in order, {person}, {person}, {person}
    name's {person}
    it's only {person}, {person} and {person} today
    the players are as follows, {person}, {person}, {person}
    throw in {person} too
    {person} is joining us
    then you've {person} and {person}
    youngest first, {person}, {person}, {person}
    {person} and {person} and {person} and {person}
    we've roped in {person}
    also {person}, she's just getting a drink
    let me see, {person}, {person} and dear {person}
    {person}, obviously, and {person}
    add {person}, {person} and {person}, ta
    one's {person} and the other's {person}
    this lot are {person}, {person} and {person}
    {person} reckons he's in
    have {person} down as well
    at this end, {person} and {person}
    that'd be {person} and {person}
    and not forgetting {person}
    yeah, {person} too
    no, there's {person} as well
    she's called {person}
    {person}, {person}, {person}, {person}, {person}, {person}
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
    {number} heads
    {number} bums on seats
    {number} bodies round the table
    {number} souls
    {number} in all, counting me
    {number} including the little one
    {number} if grandad stays awake
    {number} at the last count
    we're {number} strong
    we're a group of {number} tonight
    it adds up to {number}
    that'd be {number}, so
    {number} of us eejits
    {number} of us blokes
    just us {number}
    a cosy {number}
    only {number}, the others bailed
    we're down to {number} this week
    we're up to {number} now the neighbours came
    lay {number} places
    set out {number} seats
    make room for {number}
    give us {number} slots
    {number} victims for you
    {number} kiddies
    we play in {number}
    we are to {number}
    quantity {number}
    player count {number}
    no names, we're {number}
    don't bother with names, there's {number}
    never mind who, it's {number} people
    not many, {number}
    {number}, not counting the dog
    no more than {number} of us
    skip the introductions, {number} playing
    colours will do, we're {number}
    i see {number} hands up
    {number} takers
    i reckon {number}
    would you believe {number} of us
    the whole family, so {number}
    a {number} player game
    attendance is {number}
    turnout's {number} tonight
    a crew of {number}
    we muster {number}
    {number} mouths to feed
    {number} of us muppets
    {number} brave volunteers
    {number} competitors
    we're a household of {number}
    i've totted us up, {number}
    {number} chairs are taken
    book us in as {number}
    we're {number} tonight
    {number} players, please
    i count {number}
    let me count, {number}
    {number}, including me
    a table of {number}
    we've got {number} playing
    no names, just {number} players
    never mind names, we're {number}
    give us colours, there's {number} of us
    skip the names, {number} people
    it'll be {number}
    erm, {number}, i think
    {number} with grandma
    {number} if you count the little one
    all {number} of us
    only {number} today
    we're a group of {number}
    the number of players is {number}
    precisely {number} participants
    looks like {number} of us
    there are {number} here
    we'll be {number} this time
    put {number} players in
    {number} of us want to play
    me and the others, so {number}
    that makes {number} of us
    we have {number} people here, dear
    just do {number} players
    okay, so we're {number}
    {number} mates, that's us
    too many names, just say {number}
    we need {number} places
    {number} of us, dear
    {number}, counting nan
    {number} players, mate
    there'll be {number} playing
    about {number}, yeah, {number}
    we've {number} here
    never mind names, there's {number}
    put us down for {number}
    {number} round the table
    it's {number}, if grandad's playing, and he is
    reckon there's {number} of us
    a party of {number}
    {number} people, just give us colours
    {number} with the kids
    we're down to {number}
    there are {number} of us in here
    all {number} of us are playing
    that's {number} playing
    {number} of us squashed on the sofa
    hands up, right, {number}
    you've got {number} players
    {number} of us, no names needed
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
    all aboard
    all accounted for
    the gang's all here
    that's the lot of us
    there's your lineup
    doors are shut
    we've run out of people
    we're out of chairs anyway
    the sofa's full, so that's us
    the others just want to spectate
    only the cat's left
    unless the dog counts, we're finished
    that about covers it
    that wraps up the names
    that rounds us off
    roll call over
    you got every last one
    you've been right round the table
    she was the last
    i was the final one
    and there it ends
    that's us, so
    that's all she wrote
    that's all, folks
    that's the crew, let's roll
    only those
    those are the ones
    we'll leave it at that
    that's quite enough of us, dear
    no more takers
    no stragglers
    not another soul
    there isn't anybody left
    no one's missing
    don't wait for anyone
    you needn't add any more
    nah, we're sorted
    we are all
    more we are not
    is everybody, finish
    names are right, carry on
    spot on, that's everyone
    we're good to go with those
    the list's fine as it stands
    the roster's full
    seal the list
    registration is closed
    that completes the set
    that's the entire cast
    everybody's been ticked off
    the well's run dry, no more names
    that exhausts the company
    no vacancies left
    you've bagged us all
    no, that's all of us
    you've got us all
    yep, that's everyone
    yes, that's the whole gang
    no more, thanks
    that's it for players
    the list is complete
    nope, we're complete
    the rest are just watching
    grandad's only watching, so that's it
    the others don't want to play
    unless the dog counts, that's all
    no, the cat's not playing
    that's the full table
    everyone's been named
    you have everybody now
    enough players, let's go
    done with the names
    finished, move on
    okay, we're good
    no, we're good
    all set, carry on
    that's our lot, dear
    no, dear, nobody else
    i think that's everyone
    let me look, yes, that's all
    one more, no, actually that's it
    wait, no, you've got them all
    we are complete
    no more persons
    it is all
    there are no further players
    that concludes the list
    nah, that's it
    yeah, that's all of them
    not tonight, just these
    those are all the players
    and that's your lot
    we can start with those
    let's go with these people
    nobody else is coming
    we're not expecting anyone else
    the others cancelled, so that's it
    no, everybody's on there
    haven't missed anyone
    you didn't miss anybody
    i don't see anyone else
    no more chairs, so no
    no room for any more
    squad's complete
    we're all here and all named
    no, let's get started
    no, get on with it
    that was the last one
    he's the last of us
    no further names
    no one else wants to
    no takers, that's all
    right, that's the team
    good, that's all of us down
    perfect, that's everyone
    sorry, no, there's nobody else
    all done here
    just the ones you've got
    no, thank you, that is everyone
    that's everyone, dear
    no, that's your lot
    nobody else, ta
    we're all in now
    that's all of us, so
    you've got everybody
    no, grandad's only spectating
    that's the whole mob
    nope, no one else
    list's complete
    i think that's all of us
    no one else fancies it
    that's it, crack on
    we're grand, that's everyone
    the others are staying in the kitchen
    no, the baby's not playing
    there isn't anybody else
    and that's that
    you have us all
    all done with names
    that's the line-up
    no, we've run out of people
    only the dog left, so no
    that's as many as we've got
    everyone's down
    no other takers
    yeah, no, that's all
    finished, let's get going
    we're complete, thank you
    no love, that's all
    it's just the ones i said
    that's the full set
    we've no one else
    nah mate, we're sorted
    that's the family
    you've not missed anyone
    i believe that's everybody
    no, there's no more chairs
    that's your players
    we'll go with those
    done, that's the last name
    that's us sorted
    that's everybody who's sober enough
    no, mum's doing the gravy, so that's it
    right, that's the crew
    we're good with that lot
    anyone else, no, that's it
    no more coming
    that is all the people
    leave it at that
    those are all the names
    no, nobody else wants to
    that's it, the rest have gone out
    yes, that's the lot of us
    ah that's it now
    there's just us today
    enough, that's everyone
    no one left to add
    that makes all of us
    we'll stop there with the names
    sweet, that's everyone
    that's who's playing
    the whole table's in
    no, that's quite enough of us
    nope, all in
    that's it, thanks very much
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
    hang on, there's another
    hold your horses, one to come
    you've skipped somebody
    we've a straggler
    there's a latecomer
    plus one
    an extra one here
    room for a little one
    squeeze another in
    keep writing
    keep going, there's loads of us
    still a few to go
    we're only halfway round the table
    that's just this side of the room
    the other sofa hasn't been yet
    hey, i'm playing too
    oi, you forgot me
    me as well, me as well
    i haven't said mine
    you haven't got the children yet
    not quite everyone
    not so fast, there's others
    we're not done naming
    that isn't the whole gang
    don't close it yet
    no, there's more of us
    not yet, somebody's in the loo
    one's just parking the car
    my wife wants in as well
    granny's decided she'll play after all
    another has just walked in
    wait for the last one
    last one coming up
    i have another name for you
    got two more for you
    a handful more
    heaps more
    there is, actually
    there is indeed
    yes, somebody else
    afraid so, one further player
    there's himself as well
    it misses still one person
    we are more
    still one
    add another
    next name
    additional player
    the list's incomplete
    hold on, the shy one hasn't spoken
    you've overlooked a person
    there's one hiding behind the door
    reinforcements are coming
    leave a gap for another
    i've not been asked yet
    yes, there's one more
    wait, we're not done
    not yet, more to come
    you've missed somebody
    there's a couple more
    yeah, a few more
    one more to go
    no, that's not everyone
    no, wait, there's more of us
    we forgot someone
    oh, there's one other
    still two missing
    i haven't finished the list
    let me add another
    can i add one more
    we've got another player
    yes, somebody else too
    there's more
    don't start yet, there's another name
    hold on, someone's missing
    you haven't got everybody
    that's only half of us
    there's the other side of the table yet
    a few more names coming
    yes, dear, one more
    yes, we have more persons
    one person is still missing
    the list is not yet complete
    there remains one further player
    yep, another one
    yeah, hang on, i'll tell you
    yes, let me get his name
    yes, i'll give you her name
    one sec, there's another
    oops, left one out
    sorry, i skipped somebody
    that's all, oh no, one more
    done, no, wait, there's another
    actually, yes, one more
    we're one short on the list
    somebody else wants to play
    another one's just sat down
    we've got a latecomer to add
    room for one more
    put one more on
    add another player
    more people, yes
    three more, actually
    two more to add
    yes, a couple of others
    and there's still more
    i'm not finished yet
    not so fast, there are others
    slow down, we've more names
    there are others as well
    we're not all on there
    almost, one more
    nearly, there's one left
    just one last person
    one last name
    yes, there is
    indeed there is another
    oh yes, we've more
    yes, plenty more
    i've got more names for you
    next name coming up
    get ready for another name
    wait for the rest of us
    some of us haven't said our names
    a few haven't been counted
    you've left someone off
    someone isn't on the list yet
    we still need to add somebody
    i need to give you another name
    can we squeeze another in
    there's an extra one tonight
    yeah, we've got an extra
    uh huh, one more
    mm, yes, another
    of course there's more
    no, no, there are more players
    hold your horses, one more
    more to follow
    yes, don't close it yet
    hang on, there's one more
    yes, one more, dear
    wait, we've missed someone
    yeah, a couple more
    not done yet
    there's more of us
    hold your horses, there's another
    oh, we forgot somebody
    yep, another one coming
    you haven't got me yet
    i'm not on the list
    there is, yeah
    aye, one more
    a few more to go
    don't start, there's others
    we're not finished with names
    one more just walked in
    yes, there's two more in the kitchen
    still got a few
    somebody else wants a go
    yes, i've another name for you
    wait for it, one more
    there's another one here
    oh yes, there's a latecomer
    we've one more to add
    yeah, hang about, more names
    not quite all
    you've left someone out
    and there's more
    another player, please
    yes, a little one too
    ah wait, there's another fella
    we're one short on that list
    hold on, i haven't said everybody
    there's the other sofa still to do
    i've not finished, love
    plenty more yet
    one more, sorry
    yeah, this one's changed her mind, she's in
    that's it, no, wait, one more
    we still need to add someone
    yes, there are others
    nearly, just one more
    there's a straggler
    a couple of extras, yeah
    oi, you missed me
    yes, we have one person more
    i want to play too
    there's still this end of the table
    yep, more
    steady on, we've more people
    two more names coming
    yes indeed, one other
    somebody's been forgotten
    not so fast, there's another
    we've got another taker
    there's one hiding behind me
    yeah mate, there's more
    one last one
    yes, i was coming to the rest
    still going with the names
    oh, and another
    there's a few still to put down
    wait, someone's putting their hand up
    yes, let me give you the others
    we have another, so we do
    hang on a tick, one extra
    no no, there's more
    you'll need to add one
    yes, three more actually
    we haven't done the children yet
    another one's keen
    there's somebody else, what's your name again
    yeah, one on the way
    i've more for you
    a wee one more
    we're missing a name
    yes, not everyone's been said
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
    wipe those names
    scrub the lot
    bin the list
    tear it up and start afresh
    rub them all out
    clean sheet for the names
    take the names from the top
    let's redo the roll call
    go round the table once more, from nothing
    we'll give you them all afresh
    second attempt at the names
    take two
    do over
    mulligan on the names
    reset the roster
    blank the lineup
    delete everybody
    strike all of them
    scrap every name
    nuke the list
    you've butchered every one of them
    you mangled the lot
    that's a dog's breakfast, redo it
    what a shambles, begin anew
    you've made a right pig's ear of those
    those are all made up, have another go
    that was the telly you heard, wipe them
    we all talked at once, let's redo it
    we were messing about, real list this time
    the kids gave silly names, clear them
    none of those are us
    not one of those is right
    don't keep any of them
    that's not our list at all
    no, no, all wrong, from the beginning
    i don't recognise a single name
    who are these people, start fresh
    back to an empty list
    back to the first name
    rewind to before the names
    let me dictate them over
    we'll do it properly this time, one by one
    may we begin the names afresh
    best to start from scratch, dear
    it's beyond fixing, redo
    quicker to redo them all
    the order's all jumbled, let's re enter everyone
    all false, make new
    please again from zero the names
    everything is wrong, we say it new
    erase all
    flush them
    ah here, scrap that and we'll go again
    you stuffed it up, clear them out
    forget everyone i said
    let's do the names again
    start the list over
    scrap that, from the top
    no, they're all wrong, start again
    can we redo the list
    that's a mess, begin again
    delete everybody and start over
    let me say them all again
    i'll give you the names from the beginning
    take it from the first name
    you got every name wrong
    we all talked at once, start over
    wrong order, let's redo it
    fresh list, please
    throw that list away
    oh dear, we'd better start the names again
    please, all names new
    we begin the list again
    kindly erase the entire list
    nah, redo the whole thing
    bin the lot and we'll go again
    let's try that again, one at a time
    cross everyone off
    start from scratch with the names
    that's nothing like us, try again
    i've muddled it, can i start over
    go round the table again from the start
    ignore all that, new list
    we've swapped seats, do the list again
    take them all off and ask again
    ask us the names again
    no, no, no, all over again
    back to the first player, clear it
    i want to enter everybody afresh
    that list is rubbish, start again
    blank slate for the names
    cancel all of those
    oh, start the names again
    that's a mess, do the list over
    wipe them and we'll go again
    no, they're all wrong, from the top
    let's do the names again, one at a time
    clear the lot, dear
    you've made a hames of that, start again
    bin those names
    that's a dog's breakfast, start again
    none of those are right, again
    take it from the beginning
    let me give you them all again
    delete all of them
    ah here, we'll start the list again
    empty the list, mate
    have another go at the names
    i've muddled it, begin again
    scratch all that, new list
    they were giving silly names, start over
    we'll go round again from scratch
    take everybody off and start again
    list again from nothing, please
    you've butchered every name, restart
    chuck that list out
    let's try those names once more from the start
    cancel all the names
    no no no, start the list afresh
    we've stuffed it up, do it over
    redo who's playing
    ignore those, we'll say them properly
    all wrong, wipe it
    can i begin the names over
    tear that list up
    second attempt at the names, please
    get rid of them all and ask again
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
    rub {player} out
    strike {player} from the list
    scrub {player}
    bin {player}
    yeet {player}
    erase the name {player}
    knock {player} off the roster
    everyone except {player}
    the list's fine apart from {player}, who shouldn't be on it
    {player} is our cat, she can't play
    {player} is a baby, take him off
    {player} was me sneezing
    {player} was just the radio
    {player} is a word, not a name
    {player} isn't a human being
    {player} doesn't exist
    there's no such person as {player}
    nobody here is called {player}
    we haven't got a {player}
    where did you get {player} from
    you invented {player}
    you dreamt up {player}
    {player} is a ghost
    {player} is doubled up
    one {player} is enough
    there's just the one {player}
    the second {player} is a duplicate
    too many of {player}
    {player} has bailed
    {player} couldn't make it
    {player} cried off
    {player} would rather knit
    i was only calling {player} to the table, he's not in
    {player} was a joke, get rid
    leave {player} off
    kindly omit {player}
    {player} plays not with
    please put away {player}
    {player} has no business on that list
    take off {player} and {player}, they're spectators
    tippex out {player}
    evict {player} from the list
    expunge {player}
    put a line through {player}
    unregister {player}
    {player} is the parrot
    {player} is our smart speaker
    {player} is a figment of your imagination
    {player} snuck on by accident
    you've cloned {player}, one will do
    {player} is merely the audience
    {player} has got cold feet
    {player} shouldn't be on there at all
    there's no {player} here
    who's {player}, there's no such person
    {player} is not a person
    {player} is our cat, not a player
    there's only one {player}
    you put {player} down two times
    delete {player}, please
    drop {player} from that
    {player} doesn't want to after all
    {player} has changed her mind, take her off
    {player} says he's not playing
    without {player}, please
    not {player}, she's cooking
    no {player}, that was a mistake
    {player} wasn't a name
    you made {player} up
    i was only talking to {player}, he's not playing
    {player} is too little to play
    {player} isn't coming tonight
    all correct, but remove {player}
    please strike {player} from the list
    {player} does not play with us
    the second {player} doesn't exist
    that's one {player} too many
    rub out {player}, dear
    sorry, forget {player}
    {player} was just me coughing
    {player}'s not playing after all
    cross {player} out, dear
    who's {player}, get rid of that
    there's only the one {player}
    {player} isn't a person, mate
    {player}'s only watching
    knock {player} off the list
    {player} has chickened out
    nobody said {player}
    i didn't mean to say {player}
    {player} was a joke, delete it
    drop {player}, she's gone for a lie down
    no {player}, thanks
    {player}'s too little to play
    strike {player} off
    one {player} is quite enough, remove the other
    {player} says he'd rather not
    {player} isn't even here
    that was the telly, there's no {player}
    {player}'s piked, take him off
    rub out {player}
    we don't know any {player}
    {player} is the cat, not a player
    {player}'s doing the dishes instead
    the second {player} is a mistake
    get {player} off there
    everyone but {player}
    {player} doesn't want to be on the list
    i was only calling {player}, she's not playing
    where did you get {player} from, take it off
    scratch {player}, he's asleep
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
    {player} should read {person}
    {player} was supposed to be {person}
    for {player} read {person}
    fix {player}, it's {person}
    edit {player} into {person}
    where you wrote {player}, put {person}
    cross out {player} and write {person}
    you heard {player} but i said {person}
    you've put {player} for {person}
    close, but {player} is really {person}
    nearly, {person} rather than {player}
    {person} instead of {player}
    {player}, ha, she's called {person}
    who's {player}, my name's {person}
    do i look like a {player}, i'm {person}
    {player} indeed, it's {person}, young man
    {player} is pronounced {person}
    you say {player}, we say {person}
    it sounds like {player} but it's {person}
    there's no {player}, that's {person}
    he isn't {player}, he's {person}
    never been {player} in my life, it's {person}
    don't call her {player}, she's {person}
    stop saying {player}, it's {person}
    nobody calls him {player}, put {person}
    {player} hates that, use {person}
    shorten {player} to {person}
    {player}'s proper name is {person}
    you mangled it, {player} ought to be {person}
    clean your ears, {person}, not {player}
    it's my accent, {player} is {person}
    my mouth was full, {player} should be {person}
    i mumbled, by {player} i mean {person}
    {player} is false, right is {person}
    my name no {player}, my name {person}
    i am not named {player} but {person}
    that last one should be {person}
    the last name was actually {person}
    you misheard, {person}
    listen carefully, it's {person}, you got it wrong
    wrong name, try {person}
    correction, {person}
    almost, it's pronounced {person}
    no, silly, i'm {person}
    update {player} to say {person}
    {player} equals {person}
    bless you, dear, {player} is our {person}
    overwrite {player} with {person}
    respell {player} as {person}
    {player} is your garbled version of {person}
    that came out as {player}, i meant {person}
    {player} is {person} to her friends
    her passport says {person}, not {player}
    good try, but {player} is {person}
    autocorrect strikes again, {player} should say {person}
    it's {person}, not {player}
    not {player}, {person}
    i said {person}, not {player}
    you misheard, {player} is {person}
    her name's {person}, not {player}
    he's called {person}, not {player}
    my name is {person}, you said {player}
    i'm not {player}, i'm {person}
    close, but {player} is {person}
    nearly, it's {person} rather than {player}
    no, no, {person}, not {player}
    put {person} instead of {player}
    where you've got {player}, it's {person}
    that {player} is meant to be {person}
    by {player} i meant {person}
    correct {player} to {person}, please
    {player} is wrong, it's {person}
    there's no {player}, the name is {person}
    who's {player}, i said {person}
    ha, {player}, no, it's {person}
    you heard {player}, but it's {person}
    the right name for {player} is {person}
    sorry, not {player}, her name is {person}
    it's {person}, dear, not {player}
    please write {person} and not {player}
    {player} is false, correct is {person}
    strictly speaking {player} is {person}
    call {player} {person} instead
    can you fix {player}, it should say {person}
    you've got {player} down, but he's {person}
    all good except {player} is {person}
    one mistake, {player} should read {person}
    rename {player} as {person}
    oi, it's {person}, not {player}
    i mumbled, {player} was supposed to be {person}
    {player} hates that, put {person}
    no dear, not {player}, {person}
    i said {person}, you put {player}
    who's {player}, it's {person}
    not {player}, mate, {person}
    that {player} ought to say {person}
    you've got {player} but it's {person}
    {player}, ha, no, {person}
    fix {player}, he's {person}
    it's my accent, {person}, not {player}
    where you have {player}, put {person}
    he's never been called {player}, it's {person}
    {person}, for goodness sake, not {player}
    instead of {player} write {person}
    {player}'s real name is {person}
    you heard {player}, we said {person}
    it's pronounced {person}, not {player}
    put {player} down as {person}
    no, {player} is wrong, it's {person}
    that's {person} you've called {player}
    ah no, {person}, not {player}
    alter {player} to {person}
    my name is {person} and not {player}
    call {player} {person}, would you
    {player} wants to be {person}
    sorry, i mumbled, {player} is {person}
    replace the name {player} with {person}
    stop saying {player}, she's {person}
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
    the usual mob
    same old faces
    same old, same old
    same bunch of idiots
    same crew as yesterday
    identical lineup
    unchanged lineup
    as per last time
    as you were
    ditto last game
    it's just us lot again
    you know who we are
    you know us by now
    you've met us all before
    you've already got our names
    you had us a minute ago
    remember us from saturday, that lot
    everyone from the previous round
    last week's people
    reuse the names
    recycle the old list
    copy the players over
    carry the names across
    keep the roster
    bring back the last lineup
    stick with who you had
    roll over the same folks
    nobody's changed
    no one's come or gone
    nothing's different, same table
    we haven't moved from our seats
    don't make us say them all again
    no changes to the cast
    do we have to repeat them, it's the same lot
    still us
    still the four of us from before
    we're all still here
    the band's back together
    the family, as always
    our normal thursday group
    the customary company, dear
    same heads as the last day
    same peeps
    the same persons like before
    equal players as last time
    like always
    the names you've got saved
    previous participants
    the original cast
    the returning champions, all of us
    the same motley crew
    repeat customers, the lot of us
    clone the last list
    you've not seen the last of us, same names
    no substitutions since last game
    same lot as last time
    the same people as before
    use the names from last time
    you know us already
    same players, please
    keep the old list
    just like last game
    the same gang
    everyone from before
    we're the same group
    no changes since last time
    same faces as always
    all the same people, dear
    we are the same persons like before
    the line up is unchanged
    identical to the previous game
    whoever played last time
    reuse the last players
    load the previous names
    copy the list from before
    the ones you had earlier
    we told you last game, same people
    nobody left and nobody came
    same as last week, please
    stick with the same players
    it's the same bunch
    exactly who played just now
    take the names you saved
    don't make us say them again, same people
    our usual names
    the same family as ever
    everybody's staying in
    bring back the last line up
    same table as earlier
    yeah, just the same ones again
    same as before, dear
    it's the same crowd
    just us again
    same mob
    keep the names from last game
    same as last sunday
    you know who we are, same people
    the same bunch
    use the old list
    same crew, mate
    everyone who played the last one
    no change in players
    the usual lot
    ah, the same ones again
    we're all still here, same names
    exactly as last time
    same players, ta
    whoever played earlier
    it's still us
    the same family as always
    copy them from the last game
    same line-up
    us lot again
    like before, the same persons
    you've already got our names from before
    same gang as earlier
    carry the names over
    all the same people are in
    just reuse the last ones
    nobody's left, nobody's come, same again
    keep us as we were
    the ones from a minute ago
    previous players, please
    same heads as before
    identical to last time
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
    take attendance for us
    read out the roster
    run through the lineup
    rattle them off
    give us the rundown
    say them back to me
    play the names back
    what's on your sheet
    what have you written down
    who's on your clipboard
    who made the list
    which of us have you caught
    what names did you pick up
    what did you make of that lot
    whom have you noted, dear
    would you kindly read the names over
    am i on there
    did you catch mine
    have i been counted
    did i already say grandma
    is {player} down
    have you got {player} on there
    did {player} make it on
    is anybody missing from your list
    who haven't i said, read what you have
    i can't remember who i've told you
    i don't know who you heard
    didn't catch the names, who's there
    i'm not sure you got everyone, read them
    haven't you got me yet
    i've lost count, who's entered
    how many names is that now
    what's the headcount at your end
    where are we up to with the names
    let me check the names
    let's double check who's down
    i want to hear if you got them right
    prove you were listening, name us
    go on, name us all
    tell me who you think is here
    current lineup
    names so far
    which persons you have
    say me the names
    who is already inside the list
    who've ya got
    it was noisy, so tell us who you took down
    recite the cast
    do a sound off of who you've got
    read the team sheet
    who's on the books
    who've you enrolled
    give me a readback of the people
    let's audit those names
    what does your guest list say
    can you tell me who you've got
    which names did you catch
    go through the names for me
    did you get everyone
    have you got me down
    say all the players
    run through who's playing
    read them out, dear
    what names do you have
    how many have you got now
    who's down already
    remind me who i've said
    i've lost track, who's in
    who have we named
    list everybody, please
    show me the players
    can we check the names
    let me hear them once more
    please tell the names you have
    which persons are in the list
    kindly read back the participants
    wait, who've you got
    what order have you got us in
    did i already say everyone
    tell us who's signed up
    just check, who's on it
    name everyone you've written down
    who did you put down
    what have you got for names
    read out the line up
    is everybody on there, read it out
    who's entered at the moment
    how does the list stand
    who've you got so far
    read them back, dear
    who's down
    run through the names for us
    who's on the list now
    what names have you got
    give us the roll call
    did you get everybody, read it out
    who have we said already
    how many have you got down
    tell us who you have
    go through them for me
    what's the list looking like
    which of us have you got
    read out the players, mate
    say all the names back
    just check the names for us
    recap who's playing
    did you catch all those, who've you got
    who have you there now
    rattle off the names
    can i hear who's in
    is my name down yet
    list them, please
    remind me who we've done
    what did you write down
    name everyone you've got
    let me hear them so i can check
    who are the players so far
    give us a rundown of the names
    which names did you understand
    who's in at the minute
    tell me the line-up
    would you read the list aloud
    count us off
    so who does that make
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
    you've opened the wrong game
    this isn't the game we asked for
    that's not the one i meant
    we didn't want this game
    i don't fancy this one after all
    not this, show us the others
    never mind the names, change the game
    hold the names, we're rethinking the game
    scrap this choice
    we've had a change of heart about the game
    we've gone off this one already
    cold feet, let's pick again
    can we unpick that game
    let us choose over
    take us to the menu
    game selection
    previous screen
    one step backwards
    back up a step
    reverse, wrong game
    rewind to the game question
    ask us which game again
    return to the choice of games
    out of this one
    exit to the game list
    get me out of this game and into another
    we're too few for this, let's pick another
    there's too many of us for this one, change it
    this one takes too long, something else
    grandma vetoed this game
    i've been outvoted, different game
    they're all moaning, swap the game
    turns out nobody likes this one
    oops, i said the wrong title
    you misheard the game
    i spoke too soon about the game
    might we reconsider the game
    i'd sooner play one of the others
    could we browse the shelf again
    let's look at the other games first
    try another title
    nah, this game's lame, go back
    ew, not this game
    ah no, a different one altogether
    wrong one, mate, back we go
    we want other game
    please return, false game
    i like to change the play
    abort, other game
    bail on this one and pick afresh
    we came through the wrong door, other game
    buyer's remorse, let's choose again
    retreat to the game shelf
    i take back my choice of game
    this game was a misclick
    wait, wrong game
    go back, we want another game
    can we pick a different game
    back to the games, please
    actually, not this game
    we've changed our minds about the game
    that's not the game we wanted
    take us back to the menu
    let's choose the game again
    oops, i picked the wrong one
    hang on, we'd rather play something else
    no, we didn't mean this game
    one step back, please
    previous question, the game one
    can i change the game first
    before the names, let's switch games
    forget this one, show the games
    i didn't ask for this game
    the kids want a different game now
    we're too few for this, another game
    let's not play this one after all
    return to the game selection
    please, another game
    we want to change the game, is possible
    nah, different game
    back out of this
    cancel this game and let us choose
    oh dear, i meant the other game
    rewind to picking the game
    hold on, we haven't agreed on the game
    they've outvoted me, different game
    second thoughts, something else
    main menu, please
    could we see the other games again
    go back a step
    this isn't the one, go back
    scrap this game, we'll pick another
    sorry, can we choose again, wrong game
    not this, one of the others
    let's swap to another game first
    i'd like to reconsider our choice of game
    back to the start, we want a different one
    hang on, wrong game
    actually, can we pick a different game
    go back to the games
    no, we didn't want this one
    back a step, dear
    not this game, sorry
    ah wait, we'll play something else
    let's choose again
    you've put the wrong game on
    back to the choice of games
    nan doesn't like this one, go back
    can we swap games first
    that's not the game i said
    other game, mate
    reverse, we want another game
    before the names, change the game
    on second thoughts, a different one
    i picked the wrong one
    let's see the other games again
    they don't want this game after all
    rewind to which game
    we meant the other game
    sorry, another game, please
    scrap this game, let us choose
    go back one
    can we un-pick that game
    not enough of us for this, pick another
    return to the start menu
    whoops, not that game
    we'd rather a different game, actually
    never mind who's playing, change the game
    previous question, please
    this one's too hard for the kids, go back
    yeah, nah, different game
    let's have a rethink on the game
    get us back to the game list
    forget this one, we'll choose another
    we chose wrong, please go back
    hold on, there's a mutiny, other game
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
    initiate us into the mysteries
    coach us
    tutor us a bit
    give us the primer
    an overview would be lovely
    sketch it out for us
    outline how it works
    take us by the hand
    baby steps, yes
    we're clueless, so talk
    demystify it for us
    my memory's like a sieve, so yes
    we're foggy on the scoring
    do the safety briefing
    orientation, please
    give us the one oh one
    we shouldn't start blind
    my mother in law hasn't a clue, so go on
    school us
    talk us through the basics
    give us the gist
    run it by us
    clue us in
    put us in the picture
    crash course, please
    a refresher wouldn't hurt
    a quick recap would be handy
    jog our memories
    it's been donkey's years
    i last played at christmas, so remind me
    i've forgotten every bit of it
    my mind's a blank
    we're total noobs
    rookies here
    first timers, all of us
    complete novices, i'm afraid
    we're green as grass
    it's my first go
    we only got it today
    {player} has never seen this game
    {player} is new, so you'd better
    for {player}'s benefit, yes
    my boyfriend needs it
    the little ones need telling
    our guests are in the dark
    one of us is a beginner
    haven't the foggiest how it works
    not a notion how to play
    no idea what we're doing
    we don't know the first thing about it
    don't leave anything out
    i wouldn't say no
    can't hurt
    we can't play without knowing how
    nobody read the leaflet
    no, we've never played, so do
    i'm not sure i remember, so go ahead
    i think you'd better
    you'll have to
    you might as well
    best had
    that'd be grand
    that'd be ace
    that would be most kind
    if you wouldn't mind, dear
    if it's no trouble
    we'd be much obliged
    by all means
    be my guest
    do tell
    pray tell
    fire away
    shoot
    hit me
    spill
    we're listening
    the floor is yours
    take it away, professor
    lesson time
    tutorial on
    rules first
    instructions, yes
    the whole lot, from the beginning
    every detail
    nice and simple, for the kids
    like i'm five
    the idiot's guide
    dumb it down for us
    in a nutshell, yes
    just the essentials
    briefly, then
    keep it snappy, but yes
    thirty second version
    yes, or there'll be arguments later
    yes, so nobody can cheat
    everyone plays it differently, so let's hear yours
    just so we're on the same page
    i want to hear how you tell it
    wait, how do you play
    what do we have to do
    how's it go, then
    so what's the idea
    i was about to ask
    thought you'd never offer
    oh god, yes
    desperately
    we need all the help we can get
    i'm lost already, so yes
    we'd be hopeless otherwise
    too right
    you bet
    aye, go ahead
    ah do, yeah
    yeah, reckon you should
    yes sir
    uh huh, tell us
    defo
    affirmative
    yes, explain us please
    we know not this game
    for me is first time
    please say how it functions
    i am new in this, tell me
    i don't know how, i'm only little
    yes, tell me, tell me
    hush everyone, yes, we want the rules
    some of us weren't listening last time, so yes
    we got it all wrong last week, so please do
    guide us
    once through would be good
    yes, we're all new to this
    we've never played it before
    first time for all of us
    please do, i haven't a clue
    go on, tell us how it works
    i think you'd better, dear
    a quick run through would help
    just the basics, please
    yes, but keep it short
    no idea how it goes, so yes
    no, we've never played, tell us
    no one here knows the rules
    i've forgotten how it works
    it's been years, remind us
    we could use a refresher
    a reminder wouldn't hurt
    yeah, we've got a newbie
    grandma hasn't played before
    the kids don't know it yet
    yes, for {player}'s benefit
    {player} needs to hear them
    i know it, but {player} doesn't
    explain it for {player}, please
    most of us know, but go on
    half of us are beginners
    some of us haven't played
    walk us through it, please
    go for it, explain
    hit us with the rules
    yeah, how do you play
    how does it work, then
    i don't know how to play
    i don't get this game yet
    i'm completely lost, so yes
    explain it like i'm five
    yes please, nice and slowly
    that would be very kind
    that would be helpful, thanks
    if you wouldn't mind
    would you, please
    yes, please explain us the game
    we don't know this game
    it is my first time
    i need the explanation, please
    i should like to hear the rules in full
    yes, so there are no arguments later
    best we all hear the same rules
    for the avoidance of doubt, yes
    certainly, go ahead
    by all means explain
    yeah, i guess we need that
    yeah, go on then
    sure, quickly
    okay, give us the gist
    yep, rules please
    mm, probably a good idea
    might be wise
    better safe than sorry, explain
    can't hurt to hear them
    may as well hear it
    why not, we've got time
    no, wait, actually, yes, explain
    skip it, oh, hang on, she's new, explain
    nah, actually, go on, i've forgotten
    i thought i knew, but tell us anyway
    sorry, yes, we need them
    no harm in a recap
    not a clue, mate, go ahead
    never even heard of it
    nobody read the instructions
    we lost the rule book, so yes
    i only watched last time
    i was drunk last time, so yes
    my memory's terrible, please do
    i vaguely remember, but go over it
    give us the short version
    the quick lesson, please
    yes, the lesson
    we'll take the tutorial
    tutorial, yeah
    run the intro for us
    start with the rules
    rules first, please
    tell us everything
    from the beginning, please, we're new
    assume we know nothing
    treat us as beginners
    total beginners here
    we're clueless
    absolutely, we need it
    definitely explain
    oh yes, please
    of course, how else would we know
    obviously, we've never seen it
    yes, otherwise it'll be chaos
    please, or dad will make them up
    you explain it better than i would
    saves me explaining, go ahead
    yes, you do it, i'm bad at explaining
    tell me, tell me
    i want to know how to play
    can you teach me
    could you go over them once
    one time through, please
    a little explanation would be nice
    we'd appreciate that
    good idea, go through them
    yes, we have guests who don't know it
    there's a new face, so yes
    i'm the only one who's played, so explain
    they're all looking blank, so yes
    i see some confused faces, go on
    hands are going up, yes please
    the vote says explain
    all right, let's have the rules
    fine, explain away
    okay, we're listening
    quiet everyone, yes, explain
    yes, while i get the drinks
    we know the board game, but not your version
    we played it differently, so tell us yours
    i'd like to check how you score it, yes
    don't skip it, we need it
    no, don't skip, tell us
    we can't play without knowing the rules
    we won't manage without
    i wouldn't say no to a recap
    i wouldn't mind hearing them
    aye, go on, explain it
    yes, i always mix this one up
    lay it out for us
    break it down for us
    yes please, dear, we're new to it
    go on, talk us through it
    haven't a clue how it works
    aye, you'd better
    yeah, give us the gist
    we've never played this
    nan's not played before
    i've no idea what i'm doing
    run us through it, mate
    yes, nice and slowly
    a quick refresher would be good
    it's been ages, remind us
    you'd best, there's a few newbies
    oh yes, i've forgotten it all
    please, we're clueless
    no, we don't know them, explain
    no idea how to play, so yes
    fire away with the rules
    yeah, for the new people
    that would be a help
    i think you'd better had
    tell us how it goes
    go ahead, we're listening
    yes, grandad needs telling
    we haven't a notion
    wouldn't hurt
    let's hear them then
    teach us, oh wise one
    yes, keep it short though
    half of us don't know it
    i'd appreciate that
    how do you play it, then
    we could do with that
    please do, i'm lost already
    go on so
    yep, spell it out for us
    explain it like we're five
    yes, or there'll be arguments
    better safe than sorry, yes
    i know it but they don't, so go on
    nah, actually, yeah, explain it
    oh, would you, that's kind
    yes, i don't know this game
    give us the rundown
    yeah, the quick version
    we lost the instructions years ago, so yes
    not played it since the eighties, go on
    absolutely, from the beginning
    yes, for the children's sake
    may as well hear them
    i'm all ears
    sure, explain away
    we'll need that, yeah
    it's all new to me
    go for it, everybody shush
    yes, my memory's like a sieve
    rules would be handy
    you'll have to, we're hopeless
    that'd be great, cheers
    yeah, we only got it today
    i haven't the foggiest, so yes
    oh, i think so, don't you
    too right, never seen it before
    yes, we are beginners
    yeah, somebody here's never played
    no harm in hearing them
    we would like the lesson
    yes, i want to learn it
    definitely, we're total novices
    ah you'd better, we've a blow-in
    okay, give us the spiel
    i can't explain it, you do it
    yes, save me the bother of explaining
    a little reminder, please
    crack on with the rules then
    yeah, what's the idea of it
    none of us knows it
    i should hope so, i've never played
    yes, and speak up for gran
    please, we got it all wrong last time
    alright, let's have the lesson
    yep, rules first
    good idea, tell us
    no, never played, go ahead
    it wouldn't go amiss
    yes love, go through them
    i only know the board version, so yes
    yeah, i've only ever watched
    righto, explain
    we're not sure how it works, so please
    that's probably wise
    yes, tell mummy how to play
    give it to us in plain english
    course, how else would we know
    yeah, go on, for a laugh
    we've two who are new, so yes
    i could use a recap
    mm, yes, better
    you might as well while we top up
    yes, i like to know the rules properly
    hit us with them
    yeah, sorry, we've forgotten
    we don't remember a thing
    it's my first go, so yes
    take us through it step by step
    yes, once through, please
    ah yeah, a quick run through
    i'm a complete beginner
    please explain, thank you very much
    the visitors won't know it, go on
    yeah mate, no clue
    one of us needs it, so yes
    yes, what are we meant to do
    let's be told, then
    we'd be lost without them
    oh do, i never remember
    yes, it's been a year
    i'd like to hear them, actually
    we thought we knew, but go on
    yes, the whole thing
    sounds complicated, so yes
    yep, school us
    read us the rules then
    grand, tell us
    we do need them, yes
    not a baldy, explain it
    i've not got a scooby, go on
    yes, before we make fools of ourselves
    yeah, but quickly
    yes, but make it snappy
    sure, but just this once
    yeah, but be quick
    yeah, but don't take long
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
    hold the commentary, we're fluent in this
    we could teach you a thing or two
    the briefing can go
    omit the preamble
    we've had the induction already
    we're black belts at this
    we're grandmasters
    we've got a phd in it
    it's second nature
    it's muscle memory by now
    we could play blindfolded
    we've worn the cards out, we know it
    you'd be preaching to the choir
    don't teach your granny to suck eggs
    no hand holding
    no training wheels
    no homework, just play
    cut the waffle
    dispense with the formalities
    waive the explanation
    keep the manual shut
    we'll busk it
    we'll play it by ear
    we'll bluff our way through
    it's child's play, leave it
    we're well versed
    we're fully briefed
    too long, didn't ask
    i'd sooner lose than listen
    we did our revision on the way here
    spare us the lecture
    save it
    no sermon, thanks
    cut to the chase
    just deal
    get cracking instead
    less talk, more play
    skip the blurb
    skip the spiel
    bypass all that
    tutorial off
    fast forward past it
    seasoned players here
    experts, the lot of us
    we know it inside out
    we know it backwards
    i could recite them in my sleep
    i practically wrote them
    i was playing this before you were built
    we grew up on it
    we play every sunday
    this ain't our first rodeo
    been there, done that
    heard it all before
    you told us ten minutes ago
    you went through them yesterday
    it's still fresh
    it's all coming back to me, no need
    i've read the leaflet
    we watched a video already
    i've briefed everyone
    {player} already explained it
    {player} will teach the new ones
    i'll tell them myself
    we'll fill her in as we play
    he'll pick it up
    we'll suss it out
    learning by doing
    throw us in the deep end
    trial and error suits us
    we'll ask if we get stuck
    we'll shout if we need you
    it's hardly rocket science
    rules are for losers
    who needs rules
    boring, skip
    snore
    ugh, not again
    oh please don't
    don't trouble yourself, dear
    there's no call for that
    we don't need teaching
    i'm not saying yes to a lecture
    not for us
    not unless you want us asleep
    no time, the taxi's at ten
    nobody would listen anyway
    the kids won't sit through it
    we've only half an hour, so leave it
    yes, we know them, so skip it
    yeah, no, we're fine
    yeah nah, she'll be right
    you're all right, thanks
    ah no, we're sound
    we're golden
    we're sorted
    we're all set without
    we're covered
    we're clued up
    all clear already
    we get it
    we can manage
    i think we'll cope
    we'll survive
    thanks but no thanks
    kind offer, but we're familiar
    most thoughtful, but unnecessary
    i'll decline
    we'll pass on that
    hard no
    negative
    naw, dude
    nuh uh
    heavens, no
    lord, no
    perish the thought
    absolutely no need
    give it a miss
    another time
    maybe later, play first
    we know already how it goes
    is not needed, we have played
    the rules are known to us
    without explanation, please
    no explain, only play
    i know how, i'm a big girl
    we did it at school, i know it
    even grandma knows this one
    everybody here has played
    do we look like amateurs
    do you think we've forgotten, we haven't
    no, we know how it goes
    we know the rules, thanks
    skip the lesson
    just start the game
    let's just play
    we'll pick it up as we go
    yeah, we know it already
    yes, yes, we know, get on with it
    okay, skip that bit
    sure we know it, just start
    we're good, thanks
    we're all right, ta
    nah, you're fine
    no thank you, dear, we remember
    we played it only yesterday
    we literally just played it
    we heard them last time
    not again, please
    no lecture, please
    oh god, no, just go
    we're experts at this
    we're practically professionals
    i know them by heart
    we grew up on this game
    we play it every christmas
    we've had the box for years
    everyone here has played
    we all know what we're doing
    i've already explained it to them
    i'll tell them as we go
    {player} knows it and will help us
    no, even {player} knows this one
    {player} taught us earlier
    no, {player} can learn on the way
    we read the instructions already
    i have studied the rules, thank you
    that will not be necessary
    we are sufficiently familiar with them
    an explanation is not required
    no, we know already this game
    it is not needed, thank you
    no explaining, we can begin
    the rules are clear for us
    nah, boring
    nope, skip
    rules are for losers, let's go
    how hard can it be, just start
    it's easy, we don't need it
    i already know how
    i don't want the rules, i want to play
    can we just start
    can we skip that
    straight to the game, please
    crack on
    let's get going instead
    no time for that
    we haven't got long, so skip it
    it's late, just start
    yes, oh, wait, no, we've all played
    explain, actually no, don't
    go on, no, never mind, we know it
    hmm, no, i think we remember
    erm, no, we should be okay
    i think we'll manage
    it'll come back to us
    maybe later if we're confused
    not now, thanks
    not this time
    no, it's fine
    it's okay, we've got it
    all good, no rules needed
    we've got the hang of it
    we get the idea
    we remember from last week
    it's still fresh in our minds
    thanks, but no
    kind of you to offer, but no
    thanks all the same
    sorry, no, we just want to play
    no offence, but skip it
    i'll pass on the lesson
    we'll give that a miss
    leave the rules out
    no tutorial
    skip the intro
    without the explanation, please
    forget the rules, start
    no instructions, thanks
    absolutely not, we know it
    definitely not needed
    certainly not, i taught them this game
    of course not, we're regulars
    no way, it takes too long
    negative, start the game
    no, no, no, just begin
    not really, no
    don't think so
    i doubt we need it
    everyone's shaking their head, so no
    nobody wants the rules
    we voted, no lesson
    that's a no
    right, we all know it, go
    fine without, thanks
    ready to play as we are
    we're ready, just deal
    bring on the first round
    give us the first card already
    less talking, more playing
    enough chat, let's start
    you needn't explain
    there's nothing you need to tell us
    no questions here
    it's all clear already
    we've done this one before
    this is our third game, so no
    we know it better than you do
    i practically invented this game
    trust me, we know
    please, we're veterans
    no, we watched the others play
    we saw a video, we're fine
    no, it's self explanatory
    we'll learn from our mistakes
    first round can be practice, just go
    no, let's be surprised
    nah, we know it
    no thank you, dear, we've played before
    ah no, we're grand
    yeah, nah, we're right
    we play it every sunday
    skip the lecture
    no need, mate
    just get on with it
    no, i've already told them
    nah, she'll be right
    no, we'll wing it
    heard them a hundred times
    no ta, straight in
    yeah, we know how it works
    yes, we all know it, no need
    we could recite them
    no, grandad's explained it at length
    you're alright, thanks
    no, it's not rocket science
    no, we had them ten minutes ago
    god no, not again
    i think we can manage without
    nope, all experts here
    we'll work it out
    no, i'll explain it to nan myself
    rules are for wimps
    not necessary, thank you
    no, we remember
    we're sorted, cheers
    no, the kids know it backwards
    ah sure we know it well
    go on, no, actually, skip it
    nobody's new, so no
    no, there isn't time before dinner
    we've played it to death
    no lesson, thanks
    we'll learn the hard way
    no, i read the box
    crack on, we know what we're doing
    no, we've got the hang of it
    i was brought up on this game
    we're fine without
    no, nobody would listen anyway
    no worries, we've played heaps
    straight to it, please
    no, start the thing
    we did all that last time
    i know how to play already
    thanks, but we're good
    no, they can learn by watching
    give the rules a miss
    we won't need them
    no, we're well used to it
    oh, we know all that
    nah, you can skip that bit
    no, it'll come back to us
    enough chat, let's go
    no, we only just played it
    no love, we're all right
    not for us, thanks
    no, it's dead simple
    i'd rather just start
    no explanation required
    we're veterans, mate
    no, we were playing this before you were made
    okay, no, we've got it
    leave the rules
    no, everyone's clued up
    we know, we know
    ah stop, we know them
    nah, just chuck us in
    no, in at the deep end
    you needn't trouble yourself
    no, we practically invented it
    we don't want the tutorial
    no thanks, my granddaughter's shown me
    absolutely not, start
    no, the taxi's in half an hour
    all good, we know it
    we can do without, i think
    no, we looked it up
    let's not, it takes ages
    no, it's our third go tonight
    i've briefed everybody
    yeah, no, just start
    no, we're quite familiar with it
    we've all had a go before
    no, on with the show
    nah, we'll suss it out
    don't explain, just deal
    no, we understand it fine
    pass on the rules
    that won't be needed
    no, it's the same people as before
    we've got the idea
    no, get cracking
    it's fine, we know the game
    i shouldn't think so, we all know it
    no, we had it at christmas
    nope, ready to play
    we're past the lesson stage
    no, you told us already
    skip all that
    no, trial and error will do
    who needs rules, start
    nah, it's self explanatory
    no, i'm sure we'll cope
    no, keep them to yourself
    ah there's no call for that
    no, thank you kindly
    we've no beginners
    let's dive straight in
    no, the little one knows it better than us
    not bothered about the rules
    nah, we'll be sweet
    no, just the game
    i think we all remember, thanks
    no, i've got the leaflet here
    sorry, no, we're itching to start
    no, we don't need teaching
    right, no, off we go
    no, it's fresh in our minds
    no rules talk, please
    you can save that for another day
    no, we've done our homework
    hardly, we play it weekly
    nah, heard it
    no, we know what's what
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
    what levers can we pull
    give us a tour of the settings
    what's in the control panel
    what knobs are there to twiddle
    anything we can fiddle with
    what's customisable
    can this be configured
    open the preferences
    settings menu
    what variants do you offer
    are there other ways to play it
    any special modes
    what's negotiable
    which rules can be bent
    how flexible are the rules
    what are we allowed to change
    what have we got a say in
    is anything up to us
    what choices do we get before we begin
    run through the setup for me
    talk me through the toggles
    read out the current configuration
    how's it set at the moment
    what's switched on right now
    what did we have it set to
    i'd like to personalise it
    we want to make it our own, what's possible
    we play it differently at home, what can you do
    can we mod it
    any mods
    got any twists we can add
    what optional extras are there
    how can we spice it up
    what could we do to make it suit the kids
    show me the dials
    let's have a look under the bonnet
    give us the menu of tweaks
    what are the parameters
    might one adjust anything, dear
    tell me what alterations you permit
    any wee changes we can make
    what can we muck about with
    which things i can regulate
    what is possible to set
    exist some options
    i don't know what can be changed
    isn't there a settings list
    can't we customise anything
    don't start yet, what are the variations
    i'm not sure what's on offer setting wise
    is it all fixed or can we change stuff
    before we kick off, what's tunable
    remind me which table rules exist
    what sort of custom rules do you take
    advanced setup
    are there any settings
    what are the options here
    which house rules have you got
    can we tweak anything first
    what's adjustable
    tell us what we can set
    is there anything to customise
    what variations are there
    list the settings, please
    run through the options
    what else can be changed before we start
    can we play it our own way
    what choices do we have for the rules
    any special rules we can turn on
    got any other modes
    show me the settings
    open the options
    i'd like to see what's configurable
    which parameters may be altered
    what is possible to adjust
    which settings exist, please
    can one change the rules a bit, dear
    we usually have our own rules, what can you do
    what can we fiddle with
    is there a settings menu
    before we begin, what can be set
    hang on, what options are there
    are there different ways to play it
    what extras can we switch on
    can the rules be bent at all
    how can we mix it up
    what are the optional rules
    read out the house rules
    tell me about the variants
    anything we should set up first
    what can i ask you to change
    which rules are up to us
    how much can we customise
    let's look at the house rules
    i want to change some settings
    wait, can we adjust things
    what can we change, then
    are there any settings, dear
    what house rules have you got
    can we fiddle with the rules at all
    what are our options before we start
    anything we can tweak
    run us through the settings
    what's adjustable, mate
    what can be set
    is there anything to choose first
    tell us what we can alter
    can we play it our own way, what's allowed
    what knobs can we twiddle
    give us the options
    are there any variations
    what sort of things can you change
    list the house rules for us
    how can we customise it
    what's on the settings menu
    any extras we can switch on
    which rules are optional
    have we any say in the setup
    what else can we set up
    i'd like to hear the options, please
    what settings are there to pick from
    can you tell me what's configurable
    what could we do differently
    let's hear the house rules
    which bits can we adjust
    is it all fixed or can we change things
    what choices do we get
    any special rules we can add
    what variants do you know
    read out the settings
    which options exist, please
    can the rules be bent, and which
    before we kick off, what can we set
    what modes has it got
    show us the house rules
    what's there in the way of options
    anything worth changing before we go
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
    {player} tees off
    {player} fires the first shot
    {player} heads the batting order
    {player} is our opening act
    {player} takes the plunge first
    {player} won rock paper scissors and begins
    {player} is up first
    {player} to get the ball rolling
    {player} can break the ice
    {player} does the honours
    {player} serves
    {player} gets pole position
    put {player} at the front of the queue
    top of the order is {player}
    first dibs to {player}
    {player} called dibs on starting
    {player} bagsied first go
    {player} rolled highest, so she opens
    {player} drew the short straw and has to begin
    youngest first, that's {player}
    ladies first, so {player}
    age before beauty, {player} leads
    birthday boy first, {player}
    guests first, so over to {player} to open
    {player} lost last time and gets to lead
    hand the bomb to {player} to begin with
    the opening move belongs to {player}
    opening turn, {player}
    starting player {player}
    set {player} as the starter
    go round from {player}
    clockwise from {player}
    we'll kick things off with {player}
    throw {player} in first
    {player} can be the guinea pig and go first
    {player} volunteers to open
    {player} is dying to go before everyone
    {player} should show us how, so him first
    would you let {player} commence
    i nominate {player} to lead the way
    how about {player} gets us going
    can {player} be first, pretty please
    {player} first, the rest of us after
    {player} before anyone else
    not me first, {player}
    don't start with me, start with {player}
    i don't want to open, let {player}
    {player} never gets to begin, so let her
    why not have {player} lead
    nobody goes before {player}
    {player} makes the beginning
    first plays {player}
    {player} is the first who plays
    team {player} takes the kickoff
    {player} can kick off
    we'll begin with {player}
    first go to {player}
    give {player} the first turn
    youngest starts, that's {player}
    oldest first, so {player}
    it's {player}'s birthday, so she starts
    {player} lost last time, so he begins
    ladies first, {player}
    can {player} start, please
    could we have {player} first
    make {player} the starting player
    {player} has the honour of starting
    hand the bomb to {player} first
    {player} takes the first round
    the first one is {player}
    please begin by {player}
    play shall commence with {player}
    nah, {player} first
    no, let {player} go first instead
    actually, {player} starts
    {player} knows the game, so start there
    {player} can start and show us how
    guests first, so {player}
    {player} volunteered to start
    i nominate {player} to go first
    it's {player}'s turn to start this time
    we said {player} would begin
    let little {player} have the first go
    from {player} onwards, please
    {player} to start
    first up, {player}
    we agreed {player} begins
    {player} starts, she's the youngest
    age before beauty, {player} first
    {player}'s up first
    give {player} first go
    {player} bags first turn
    start with {player}, mate
    {player} should lead off
    it's {player}'s birthday, so he starts
    {player} to open
    first go goes to {player}
    {player} lost last time so {player} starts
    can {player} be first, please
    {player} will get us going
    put {player} in first
    let's have {player} start us off
    {player} opens the batting
    make {player} go first
    i think {player} ought to begin
    {player} first, then round the table
    {player} wants to start
    begin at {player}
    {player} gets the first turn
    ah let {player} start
    {player} can do the honours and go first
    we're starting from {player}
    {player} has volunteered to go first
    have {player} take the first one
    {player}'s going first, no arguments
    the starting player is {player}
    {player} called first go
    {player} can set the ball rolling
    oldest starts, that's {player}
    send {player} in first
    {player} begins, dear
    change it so {player} starts
    {player} never gets to start, let her
    first cab off the rank is {player}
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
    give no quarter
    judge like a drill sergeant
    be a tyrant about the words
    hanging judge, please
    police every syllable
    scrutinise our answers
    stringent rulings
    boot camp refereeing
    don't mollycoddle us
    no freebies from the ref
    be stingy with what you accept
    i want a referee with teeth
    show no pity
    be ruthless
    be brutal with us
    play hardball
    crack the whip
    lay down the law
    throw the book at us
    rule with an iron fist
    run a tight ship
    come down hard on dodgy words
    clamp down on nonsense answers
    tighten up the judging
    toughen up, ref
    raise the bar for answers
    be as fussy as you like
    nitpick everything
    full pedant mode
    hardcore judging
    tournament standard refereeing
    draconian, please
    judge like a headmistress
    be the bad cop
    be a mean judge
    savage ref
    harsh is how we like it
    we want a rigorous umpire
    if in doubt, throw it out
    borderline words get rejected
    none of your leniency
    nothing iffy gets through
    you're too much of a pushover
    you were far too lax before
    {player} always cheats, so watch us like a hawk
    there's money on this, so judge hard
    we're all english teachers, be demanding
    we can take it, be tough
    hold us to a high standard
    kindly be exacting in your rulings
    please judge very hard
    the referee must be severe with us
    give us a hard time over every word
    crank the strictness right up
    be really strict with us
    no mercy tonight
    judge us harshly
    we want a tough referee
    play it by the book
    strict referee, please
    be picky about the words
    no dodgy words allowed
    be as hard as you like
    crack down on silly answers
    only proper words count tonight
    make the ref tougher
    set the referee to strict
    we can take it, be harsh
    zero tolerance, please
    i insist on rigorous judging
    please apply the rules to the letter
    you must be severe with us
    please judge more hard
    go full strict mode
    be brutal
    be mean about the answers
    you were too soft last time
    you let too much through before
    stop being so lenient
    no favours for anyone
    we're serious players, judge accordingly
    if in doubt, refuse it
    don't accept any rubbish
    be firm with them, dear
    this lot cheat, so be strict
    can you be stricter this game
    a bit tougher on the answers
    no wiggle room on words
    we want hard judging
    ref like a headmaster
    come down hard on made up words
    be strict with us
    be a proper stickler
    ref it hard
    by the book, please
    be as harsh as you like
    strict judging, dear
    don't go easy on this lot
    be ruthless, mate
    be really picky
    play it strictly
    crack the whip a bit
    they're all cheats, so be strict
    put the referee on strict
    be a right headmistress about it
    don't let them get away with anything
    hard marking, please
    be fussy about the answers
    no soft calls
    i want it judged properly strictly
    take no prisoners with the rulings
    keep us on a tight rein
    stricter than last time
    you were too soft before, toughen up
    set the ref to harsh
    be merciless with the words
    give us the mean referee
    no leeway for anybody
    please judge severely
    hold us to the letter
    be firm with them
    don't take any nonsense answers
    umpire it like a test match, strict
    we like it strict in this house
    clamp down on iffy answers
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
    lukewarm on the strictness
    intermediate judging
    be a level headed ref
    neither saint nor dragon, just average
    middle of the road judging
    happy medium for the ref
    bog standard referee
    plain vanilla judging
    ordinary refereeing will do
    run of the mill ref
    an average judge
    moderately strict
    balanced rulings
    even handed, that's all
    just be reasonable about words
    use common sense when you judge
    judge it down the middle
    split the difference on strictness
    meet in the middle with the ref
    the middle setting
    mid level judging
    goldilocks referee
    neither harsh nor soft
    not too strict, not too kind
    no extremes with the judging
    don't be a tyrant or a pushover
    nothing special from the ref
    not so picky, just the standard
    not that lenient, only regular
    factory setting for the referee
    reset the judge
    put the strictness back how it was
    referee as it comes
    ref it like always
    your everyday level of fussiness
    your customary judgement, dear
    conventional rulings
    typical umpiring
    standard issue ref
    neutral judge
    stock referee
    dial the ref back to the centre
    strict was too much and generous was silly, go between
    we've tried both ends, give us the middle
    mixed ages here, so medium judging
    half want tough and half want easy, so average
    a sensible amount of strictness
    fair dinkum judging, nothing fancy
    judge like any ordinary person would
    call it as you usually do
    business as usual for the referee
    please judge in the normal way
    middle hard referee
    so so strict
    regular ref's grand
    just judge normally
    normal referee is fine
    back to the usual judging
    neither strict nor soft
    somewhere in the middle for the referee
    standard refereeing, please
    the default referee
    be fair, not harsh, not soft
    put the referee back to normal
    ordinary judging will do
    regular ref, please
    judge like you usually do
    not too strict, not too easy
    no special leniency, just normal
    forget strict, go normal
    forget generous, just the regular way
    just be a normal referee
    average strictness is okay
    keep the judging standard
    the everyday level of strictness
    be reasonable, the usual level
    a happy medium with the words, dear
    the referee normal, please
    apply the customary standard
    mid strictness, i guess
    normal mode for the ref
    take strict off again
    turn generous off again
    actually, normal judging after all
    no, leave the referee as standard
    the middle setting for the judge
    an even handed ref, nothing extreme
    go back to how you normally judge
    usual strictness, thanks
    we don't need it strict or easy
    moderate judging, please
    set strictness to normal
    plain old normal referee
    judge the words the standard way
    halfway between strict and generous
    just referee it normally
    ordinary judging is fine
    middle of the road, please
    not too strict, not too soft
    standard ref, mate
    back to the normal referee
    the usual strictness
    bog standard judging
    just be fair, nothing special
    somewhere in between, dear
    regular refereeing
    put the judging back to default
    neither harsh nor generous
    medium strict
    judge it the way you normally do
    a happy medium on the rulings
    normal referee will do us
    no need to be strict, just normal
    stop being generous, just be normal
    average sort of referee
    keep the ref on normal
    plain ordinary rulings
    the middle setting for the referee
    be reasonable, the standard way
    firm but fair, the normal one
    everyday judging, ta
    normal strictness is grand
    go back to how you usually judge
    we'll have the regular umpire
    don't be soft or hard, just normal
    set the judging to medium
    halfway between strict and easy
    referee as standard, please
    run of the mill refereeing
    take it off strict, normal's fine
    just your ordinary self as ref
    the default referee, thanks
    normal level of fussiness
    balanced judging, please
    judge us like anybody else
    i'd like the referee normal again
    moderate on the rulings
    common or garden referee
    mark it the usual way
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
    mollycoddle us
    judge like a doting grandma
    be big hearted about our words
    rubber stamp whatever we say
    err on the side of kindness
    give us plenty of rope
    don't be a dragon about it
    no red pen tonight
    give us a bit of leeway
    look the other way on dodgy words
    wave things through
    if in doubt, allow it
    let us get away with stuff
    bend the rules for us
    loosen up, ref
    lighten up on the judging
    ease off on the rulings
    chill referee
    laid back judging
    relaxed rulings
    easygoing umpire
    be a pushover
    be the good cop
    be a sweetheart about our answers
    have a heart
    have pity on us
    show some mercy
    kid gloves, please
    be indulgent with the grandchildren
    be tolerant, english is our second language
    we've had a few, so judge kindly
    it's only for fun, so allow most things
    we're hopeless, lower the bar
    the little one cries if you refuse her words
    accept anything halfway sensible
    iffy answers are welcome
    anything goes with the words
    a liberal referee
    permissive mode
    friendly ref
    don't be so picky
    no need to be harsh
    not so strict this time
    no splitting hairs
    don't come down on us too hard
    you were too mean last game
    stop being such a pedant
    less fussy, if you can
    turn the strictness right down
    go handy on us
    give us a fair go and let the odd one through
    be sound about it, ref
    please judge not so hard
    close one eye for us
    be nice to us, mister referee
    be kind with the answers
    don't be too fussy
    let things slide a bit
    be lenient, please
    a relaxed referee, please
    be gentle, we're beginners
    we've had a few, so be forgiving
    don't be so strict this time
    you were too harsh before
    loosen up on the judging
    set the referee to generous
    easy ref, please
    be nice about the words
    let the borderline words through
    accept more or less anything
    no nitpicking tonight
    we're only playing for fun, be soft
    be charitable with our answers
    i'd ask for some latitude in the judging
    please be not so strict
    my english is not perfect, be tolerant
    chill with the judging
    be a chill ref
    don't be mean about my words
    be patient with an old lady's answers
    make the judging easier
    softer referee
    a bit more forgiving, please
    allow the silly answers too
    be big hearted about it
    relax the rules on words
    take it easy with the refusals
    don't reject so much
    can you be more generous
    friendly judging, please
    we want an easygoing judge
    wave most things through
    be kind, we've had a few
    be lenient, dear
    let the near misses through
    be a soft referee
    ah be nice to us now
    easy marking, please
    be generous with the answers
    gentle judging for nan's sake
    relax the refereeing a bit
    let most things count
    be forgiving, mate
    we're rubbish, so be generous
    loosen up on the rulings
    give us a fair bit of leeway
    no nitpicking
    put the ref on easy
    have a heart with the judging
    don't be so harsh this time
    we want the friendly referee
    be easy-going about the words
    allow the dodgy ones
    take pity on us
    a nice relaxed ref, please
    wave the borderline ones through
    be a bit more lax
    it's sunday, be merciful
    ease off on the strictness
    go gently with the rulings
    chill out with the judging
    don't be mean about the answers
    soft touch, please
    be as generous as you can
    make allowances for us
    no need to be picky
    judge us kindly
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
    ration us to {number} rounds
    schedule {number} rounds
    {number} detonations
    we'll survive about {number} rounds of this
    draw the line at {number} bombs
    pencil in {number} rounds
    call it {number} rounds
    limit us to {number} bangs
    {number} explosions and that's the game
    {number} booms
    blow us up {number} times
    light it {number} times in all
    {number} fuses' worth
    deal out {number} cards in total
    a stack of {number} cards
    count off {number} cards for the pile
    we'll go {number} rounds
    we're good for {number} rounds
    we've time for {number} rounds before dinner
    bedtime's soon, so {number} rounds tops
    squeeze in {number} rounds
    stretch it to {number} rounds
    bump the rounds up to {number}
    knock it down to {number} rounds
    trim it to {number} bombs
    number of rounds, {number}
    round limit {number}
    last round is number {number}
    finish at round {number}
    wrap up once we've had {number}
    call time after {number} explosions
    game over after {number} bangs
    a {number} round match
    a {number} rounder
    {number} goes round
    {number} times round
    {number} hands should do
    {number} legs
    {number} rounds ought to settle it
    {number} rounds, winner takes all
    would {number} rounds be agreeable
    i vote for {number} rounds
    gimme {number} rounds
    we normally do {number} at home, rounds i mean
    not eight rounds, {number}
    don't go past {number} rounds
    we won't last beyond {number} bombs
    no fewer than {number} rounds
    why not {number} rounds
    we make {number} rounds
    please {number} times the bomb
    the game shall have {number} rounds
    at least {number} rounds, so everybody gets a go
    {number} rounds'll do us grand
    chuck us {number} rounds
    let's play {number} rounds
    just {number} rounds tonight
    only {number} rounds, please
    i'd say {number} rounds
    we want {number} bombs
    {number} bangs and then it's over
    play {number} cards in total
    a game of {number} rounds
    best of {number} rounds
    put it up to {number} rounds
    cut it down to {number} rounds
    no, {number} rounds instead
    actually, {number} rounds
    erm, {number} rounds, i think
    {number} rounds and then bed
    {number} rounds before the pizza comes
    we make {number} rounds, please
    the game shall last {number} rounds
    exactly {number} rounds, please
    like, {number} rounds
    i want {number} rounds
    {number} rounds is enough for me, dear
    let it run for {number} rounds
    we agreed on {number} rounds
    everyone's happy with {number} rounds
    {number} quick rounds
    a full {number} rounds
    could we have {number} rounds this time
    do {number} rounds, then count up
    we'll do {number} rounds
    make it {number} rounds, dear
    just {number} rounds before tea
    let's go {number} rounds
    {number} rounds, mate
    can we have {number} rounds
    set it to {number} rounds
    i reckon {number} rounds
    give us {number} rounds
    {number} rounds should do it
    play {number} bombs
    bump it up to {number} rounds
    cut it to {number} rounds
    ah, {number} rounds will do us
    we want {number} rounds this time
    {number} rounds, then the pub
    let's have {number} bangs in all
    keep it to {number} rounds
    {number} rounds would be lovely
    change the rounds to {number}
    grandad can manage {number} rounds
    make the game last {number} rounds
    {number} rounds all up
    we've agreed on {number} rounds
    i'd like exactly {number} rounds
    over {number} rounds, please
    try {number} rounds
    it'll be {number} rounds, so
    could you do {number} rounds instead
    the full {number} rounds
    {number} rounds, winner gets the last beer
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
    the highlights version
    a whistle stop game
    a snack sized one
    the kiddie portion of the board
    truncate the track
    a hop, skip and a jump to the finish
    nothing that eats the whole evening
    make it snappy
    the express version
    speed round version
    sprint distance
    a mini game
    bite size
    the pocket edition
    the condensed one
    the cut down version
    the lite version
    half the board
    half a game will do
    the wee one
    just a wee game
    a little one
    a teeny tiny game
    a cheeky quick one
    a swift one
    a fast match
    a brisk game, dear
    a modest length will suffice
    something we can finish quickly
    in and out
    quick and dirty
    wham bam, done
    over in a jiffy, ideally
    let's get it over with fast
    wrap it up early
    bring the finish line closer
    move the goal nearer
    fewer squares to the end
    shrink the board
    trim the track
    chop it in half
    cut the length down
    shave some off the game
    reduce the playing time
    smaller board
    the little track
    lower the target
    minimum length
    shortest you've got
    as brief as possible
    the quickest setting
    game length short
    we're pushed for time
    we're in a rush
    we're on the clock tonight
    we're tight on time, so trim it
    time's short, so the game should be too
    dinner's nearly ready, so a fast one
    the pizza's on its way, keep it small
    the taxi comes soon, make it quick
    it's a school night, so the brief one
    it's nearly bedtime, just a little game
    the babysitter leaves at ten, speed version
    i've a train to catch, keep it tight
    early start tomorrow, so a small one
    the kids lose interest fast, cut it down
    grandad's flagging, let's do the half
    we're knackered, quick one
    i'm wrecked, keep it small
    only a taster
    just a warm up length
    a trial size game to see if we like it
    one for the road, a fast one
    squeeze a quick one in before we eat
    something to fill twenty minutes
    we've only got a quarter of an hour
    last time it went on forever, cut it
    the full thing takes ages
    the whole board is too much
    forty spaces is too far
    it drags at full length
    not the long one
    not the marathon
    no epics tonight
    nothing too drawn out
    don't drag it out
    don't keep us here all night
    we haven't got all evening
    we haven't much time
    i can't face a full game
    we won't last the whole distance
    i don't want it to take ages
    let's not go the whole hog
    no time for the big board
    can it be over sooner
    is there a faster version, we'll have that
    could you make it end earlier
    any chance of a briefer game
    short rather than long
    speedrun
    turbo game
    lightning edition
    rapid game
    compact version
    we have only few time
    please the small game
    make it not so long
    a fast party please
    the game must be soon finished
    little game, then sleep
    a short game, please
    we haven't got long
    keep the game short
    just a quickie
    we've only got half an hour
    something quick before dinner
    it's nearly bedtime, so a short one
    can we do a shorter game
    cut the game down a bit
    use the small board
    bring the finish closer
    don't let it go on all night
    we don't want a marathon
    not the full length, please
    half a game is enough
    a speedy game
    quick mode
    the taxi's coming soon, keep it brief
    i'm tired, let's make it short
    a little game only, dear
    i can't sit for long, short game
    we have not much time, short please
    please a small game
    the abridged game, if you would
    i'd prefer the reduced length
    short one, yeah
    let's do a mini game
    i want it to finish sooner
    shorten it, please
    fewer spaces to the finish
    a shorter track
    last time took forever, make it shorter
    no, the quick version instead
    actually, short is better
    set the length to short
    we need to be done soon
    one fast game and then home
    time's tight, so the short game
    let's not make it a long one
    wrap it up early tonight, short game
    a brief one to try it out
    go for the shorter race
    make it a short game, dear
    keep it brief, the roast's nearly done
    the short version, mate
    a wee quick game
    don't let it drag on
    quickie before the taxi
    shorten it a bit
    we've only half an hour
    a short one, it's nearly bedtime
    nothing too long
    can we do the quick game
    cut the game down
    express version, please
    ah just a short one
    make it finish sooner
    we don't want to be here all night
    a half length game
    keep it snappy, short game
    grandad won't last a long one
    the speedy version
    we've a train to catch, so short
    let's not do the full length
    mini game, please
    i'd prefer a shorter game
    pick the shortest one
    one fast game before we head out
    trim the board
    not the marathon, the short one
    set it to short
    a little game only, please
    wrap it up early, short version
    quick game's a good game
    the abridged one
    can it be over by tea time, make it short
    short course, thanks
    we only want a taster
    make it a quick match
    knock a bit off the length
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
    we've the stamina for the grand tour
    the saga
    the box set version
    war and peace length
    the deluxe length
    king size game
    the jumbo board
    all the trimmings, full track
    the five course version
    an odyssey, please
    ultramarathon
    prolong it as much as you can
    let it run its full course
    put the goal on the horizon
    we want to savour it, so the big one
    we've cleared our diaries for this
    we're here till sunrise anyway
    don't skimp on the spaces
    not the baby version
    a sprint won't satisfy us
    the whole enchilada
    full fat version
    full size
    the big one
    go big
    supersize it
    the epic
    an epic session
    the extended edition
    director's cut
    the complete game
    every last square
    all the way to forty
    right to the far end
    the long haul
    we're in it for the long haul
    the scenic route
    the long way round
    a proper length game
    a decent long one
    a good meaty game
    a nice lengthy one
    something substantial
    a leisurely full game, dear
    a real session
    an all nighter
    endurance mode
    test match length
    make an evening of it
    spin it out
    draw it out a bit
    extend the track
    more spaces
    more squares to the finish
    bigger board
    push the finish line back
    raise the target
    maximum length
    longest you've got
    as long as it goes
    game length long
    max it out
    double the distance
    we've bags of time
    we've heaps of time, so the big board
    time's no object
    the night is young
    we've hours to kill
    it's pouring outside, so make it last
    the kids are in bed, we can do the whole thing
    it's the holidays, go for the full track
    we've just opened another bottle, so a big one
    we're settled in, give us the lot
    tomorrow's a day off, so full length
    i need room for a comeback, make it longer
    the last one was over too soon
    that ended before it got going, longer this time
    the quick one's over in a blink
    twenty five spaces is too few
    half a game is pointless
    the small board is for wimps
    we want our money's worth
    if we're doing it, we're doing all of it
    not the quickie
    none of that express nonsense
    nothing abridged
    don't trim anything
    don't rush us to the finish
    there's no rush tonight
    nobody has to leave early, so the whole course
    i don't want it to end quickly
    we haven't anywhere to be
    can it go on for longer
    is there a bigger version, we'll have that
    could you make the game last a while
    any chance of the lengthier one
    long rather than short
    forget the short game, do it all
    switch off the quick version
    back to the full board
    put the length back up
    the regular full distance
    the original length
    i wanna play for ages and ages
    a really really big game
    keep us busy till midnight
    we have much time
    please the big game
    make it more long
    the complete way until the goal
    we like to play long time
    grand long game, so
    let's play the full game
    the long version, please
    make it a long one
    full length this time
    use the whole board
    all the way to the proper finish
    we're in no hurry, long game
    a proper full game
    we want a marathon
    can we make the game longer
    turn the short game off
    forget short, play the whole thing
    back to the normal length
    regular length, please
    don't cut it short
    no shortcuts, the full track
    last one was over too fast, go longer
    there's plenty of time, play it all
    nobody's got work tomorrow, long game
    let's go the distance
    a nice long game, dear
    we have much time, the long game please
    please the big version
    the unabridged game, if you please
    standard distance, not the reduced one
    long one, yeah
    i want it to last ages
    stretch the game out
    more spaces to the finish
    put the finish back where it belongs
    actually, let's do the long one
    no, full size game
    set the length to long
    we'd like a longer game tonight
    give us the full experience
    the evening's young, full game
    settle in, we're doing the long version
    play it right to the end of the board
    the short one's too short
    an extended game, please
    let's have the full game
    we've got all afternoon
    full length, dear
    the whole board, mate
    we're in no rush, long game
    give us the proper length
    ah we'll do the full thing
    we've all night, make it long
    a good long game
    play right to the far end
    it was over too quick last time, longer
    let's do a marathon
    use the big board
    nobody's going anywhere, full game
    a longer game this time
    unabridged, please
    we want our money's worth, long one
    set it to long
    back to the full distance
    it's raining anyway, make it long
    no shortcuts, the entire game
    i'd like the complete game
    put the finish back where it was
    we've time for the long one
    all the spaces, please
    the full length one will do us
    let's settle in for a long one
    an epic, please
    lengthen the game
    the big version
    we can stay up late, long game
    a proper full match
    long as you like, the full one
    do the whole course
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
    the headline word
    the term at the head of the card
    the northern word on the card
    top bunk of the two words
    the upper deck of terms
    numero uno on each card
    upper word
    the upper of the two
    top row every time
    the topmost term
    uppermost entry
    whatever's printed on top
    the higher one on the card
    go by the upper line
    stick to the top entries
    we'll act out the top ones
    take the top half of the card
    line one
    row one
    option a on the cards
    the a terms
    column one
    slot one on each card
    the former of the two terms
    the leading term
    the opening word on each card
    the initial term
    the primary word
    the one you read first
    the earlier of the pair
    first of the pair
    always the first listed
    firsts
    tops
    tops, not bottoms
    not the second term, the first
    don't use the lower one
    no bottom words tonight
    we don't want the second ones
    never the one underneath
    we've done all the bottom ones, so go top
    we know the second terms by heart, use the others
    last week was seconds, so firsts tonight
    heads, so it's the upper term
    the top ones look easier, use those
    flip over to the upper words
    back to term one
    set the cards to the first line
    i vote top word
    might we use the uppermost, dear
    give us the upstairs word
    we take the word which is up
    please the above term
    always number one from the card
    first word's grand
    the top word on each card
    we'll play the first words
    first term, please
    go with the upper one
    take the first one on the card
    back to the first terms
    stick to the top line
    the first word, not the second
    let's do the top ones tonight
    always the first entry
    word one on every card
    set it to first term
    we want the first set of words
    the upper term counts
    read from the top of the card
    first line of the cards
    switch back to the first word
    we've done the second ones, use the first
    top terms this time
    play whichever is printed first
    the one at the top, dear
    please the first word of the card
    we take the term above
    the first listed term shall apply
    top one, yeah
    i want the first words
    can we use the first terms
    actually, first term after all
    no, the top term
    forget the second term
    turn second term off
    the usual first term
    keep to the first word on the card
    first of the two terms
    of the two, use the top
    let's start with the first terms
    only the first term on each
    change to the upper words
    go for the first option on the cards
    we haven't had the first words yet
    the first column of terms
    cards on the first term, please
    top word on the card
    we'll do the first ones, dear
    go with the first word
    first term, mate
    the upper one on each card
    stick to term one
    play the first of the two
    not the second, the first term
    take the top line
    first words this game
    we want the first set of terms
    number one on the card
    the first term will do
    switch to the first word
    let's have the top ones
    always the first term, please
    ah the first one on the card
    give us the first word each time
    top term, ta
    use whichever's printed first
    the first entry on the cards
    i'd rather the first terms
    go back to the top word
    term number one, please
    keep to the first line
    do the firsts
    we play with the first term
    first word of the pair
    the one at the top, not the bottom
    make it the first term
    only the first terms today
    use the word that comes first
    change over to the first terms
    we'll take the upper term
    first on each card, thanks
    let's use line one
    pick the first term every time
    the top words are the ones we want
    put it on first term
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
    the term at the foot of the card
    the southern word on the card
    bottom bunk of the two words
    the runner up word on each card
    lower word
    the lower of the two
    bottom row every time
    the bottommost term
    the entry underneath
    whatever's printed beneath
    the one further down the card
    the one under it
    go by the lower line
    stick to the bottom entries
    we'll act out the bottom ones
    take the lower half of the card
    line two
    row two
    option b on the cards
    the b terms
    column two
    slot two on each card
    the latter of the two terms
    the alternate term
    the last word on each card
    the b side
    the secondary word
    whichever term comes second
    the one you read last
    the later of the pair
    second of the pair
    always the second listed
    the second ones
    bottoms
    bottoms, not tops
    not the first term, the second
    don't use the upper one
    no top words tonight
    we don't want the first ones
    never the one on top
    we've done all the top ones, so go bottom
    we know the first terms by heart, use the others
    last week was firsts, so seconds tonight
    tails, so it's the lower term
    the bottom ones look funnier, use those
    flip over to the lower words
    move on to term two
    set the cards to the second line
    i vote bottom word
    might we use the lowermost, dear
    give us the downstairs word
    we take the word which is down
    please the under term
    always number two from the card
    second word's grand
    the bottom word on each card
    we'll play the second words
    second term, please
    go with the lower one
    take the second one on the card
    we know all the first terms by now
    we've used up the top words
    the second word, not the first
    not the top term, the other one
    let's do the bottom ones tonight
    always the second entry
    word two on every card
    set it to second term
    we want the second set of words
    the lower term counts
    read from the bottom of the card
    second line of the cards
    switch to the other word on the cards
    we did the first ones last time, use the second
    bottom terms this time
    play whichever is printed second
    the one underneath, dear
    please the second word of the card
    we take the term below
    the second listed term shall apply
    bottom one, yeah
    i want the second words
    can we use the second terms
    actually, second term is better
    no, the lower term
    skip the first term and use the next one down
    turn second term on
    the alternative term on each card
    keep to the second word on the card
    second of the two terms
    of the two, use the bottom
    let's try the second terms for a change
    only the second term on each
    change to the lower words
    go for the second option on the cards
    we haven't had the second words yet
    the second column of terms
    cards on the second term, please
    bottom word on the card
    we've done all the first ones, use the second
    go with the second word, dear
    second term, mate
    the lower one on each card
    switch to term two
    play the second of the two
    not the first, the second term
    take the bottom line
    second words this game
    we know the top ones by heart, do the others
    number two on the card
    let's have the second terms for a change
    the other word on the card
    flip to the second terms
    always the second term, please
    ah the second one on the card
    give us the second word each time
    bottom term, ta
    use the one printed underneath
    the second entry on the cards
    i'd rather the second terms
    term number two, please
    keep to the second line
    we play with the second term
    second word of the pair
    the one at the bottom, not the top
    make it the second term
    lower half of the card
    only the second terms today
    use the word that comes second
    change over to the second terms
    we'll take the lower term
    second on each card, thanks
    let's use line two
    pick the second term every time
    the bottom words are fresh, use them
    put it on second term
    the kids have memorised the first, go second
    try the alternative term
    can we do the ones below
    second lot of words, please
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
    carbon copy of the card or nothing
    guesses must be flawless
    chapter and verse, please, for guesses
    down to the last syllable
    lookalike words don't score
    no thesaurus answers
    don't reward almost
    spot on or nothing
    bang on or no points
    dead on only
    it has to match the card
    say what's on the card or it's wrong
    guesses must be identical
    only the printed wording
    the very words, please
    literal answers only
    the actual term and only that
    a hundred percent match
    perfect matches only
    you have to nail it
    guessers need to hit it on the nose
    insist on the real phrase
    demand the full term
    the whole term, every syllable
    require precision
    precise guessing
    pinpoint guesses
    be picky about the wording
    wording matters
    synonyms are out
    ban synonyms
    paraphrasing is cheating
    a miss is as good as a mile
    close but no cigar, that's the rule
    almost is still wrong
    animal friend is wrong if it says animal lover
    no ballpark answers
    no points for roughly
    don't give it for the gist
    near enough isn't good enough
    sort of right shouldn't score
    none of that same meaning business
    nothing approximate
    we argued all night last time, so word perfect only
    {player} always claims he was close, so make it verbatim
    we're good at this, make us say it properly
    to keep it fair, only what's written
    turn off fuzzy guessing
    switch guesses to precise
    one must say it just as printed, dear
    it must be the same word exactly
    only the correct word is valid
    the guess must be one to one
    right on the money or it's a miss
    has to be the proper words, like
    guesses have to be exact
    only the exact word counts
    it must be word for word
    they have to say it precisely
    exact guesses, please
    the whole term or nothing
    nearly doesn't count
    no points for almost
    it has to be what's on the card
    no synonyms for the guesses
    spot on or it doesn't count
    guesses must be bang on
    we want the precise term
    exactly as printed
    make them get it exactly right
    turn off close guesses
    back to exact guessing
    set guesses to exact
    no half right guesses
    roughly right is wrong
    a guess has to match perfectly
    only perfect guesses
    the very word, dear, nothing else
    the guess must be exactly same
    only the correct word, not similar
    i insist on the term verbatim
    approximations shall not be accepted
    exact only, no kinda
    you have to say the real word
    can we require the exact term
    actually, make the guesses exact
    no, don't allow close ones
    none of this close enough business
    we're not counting near guesses
    letter perfect guesses
    they need to nail the word
    insist on the full term
    no credit for being in the ballpark
    guess it properly or not at all
    the literal term, please
    only stop the clock for the exact word
    exact match for guesses
    word for word, please
    it has to be spot on
    no near enoughs
    exact words only, dear
    they must say precisely what's on the card
    bang on or nothing
    only the exact term
    no points for nearly
    make them get it dead right
    exact guesses, mate
    don't accept anything similar
    it's the word on the card or it's wrong
    we want precise guesses
    nearly isn't good enough
    set the guessing to exact
    the whole term, exactly
    has to match the card
    ah no, exact answers only
    to the letter with the guesses
    a guess must be the very word
    don't give it for something like it
    verbatim, please
    only count a perfect guess
    the actual word, not thereabouts
    no ballpark guesses
    we play exact in this family
    they've got to nail it
    insist on the exact wording
    it must be one hundred percent the term
    similar words shouldn't score
    get it exactly or no points
    only dead on guesses
    just what's written, nothing else counts
    i want it exact
    require the precise term
    almost is a miss
    right word or no cigar
    keep the guesses exact
    no sort of, it has to be the term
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
    thesaurus answers are welcome
    the spirit of the term is enough
    right neighbourhood, right answer
    a rough equivalent scores
    don't hold us to the printed words
    near enough is good enough
    in the ballpark counts
    roughly right will do
    thereabouts is okay
    more or less is enough
    approximate guesses
    loose guessing
    fuzzy matching on
    allow other wordings
    any phrasing with that meaning
    same idea, same points
    the meaning is what matters
    it's the thought that counts with guesses
    go by the sense of it
    the general idea should score
    if they get the drift, give it
    along the right lines is plenty
    warm enough wins
    almost should count
    give it for near misses
    sofa for couch is fine
    animal friend can pass for animal lover
    equivalent words are allowed
    let us paraphrase
    be flexible on the wording
    some wiggle room on guesses
    relax the wording rule
    a word off is still good
    kinda right counts
    close enough for jazz
    good enough is good enough for guesses
    ish is fine
    it needn't be word for word
    doesn't have to be spot on
    don't insist on the precise phrase
    don't quibble over wording
    no need for a perfect match
    we're not fussy about the exact words
    never mind the precise term, the gist will do
    the kids won't know the proper terms, so take similar ones
    we're foreigners, so accept other words for it
    we're too tipsy for word perfect
    americans call things differently, so allow synonyms
    word for word was torture last time
    turn off exact guessing
    something to that effect should suffice, dear
    similar is also okay
    when it means the same it is valid
    circa the word is enough
    there or thereabouts is grand
    close guesses should count
    let near misses count
    accept guesses that are nearly right
    almost right is fine
    roughly the right word will do
    no need for word for word
    count it if they're close
    similar words are okay for guesses
    give it to us if we're nearly there
    close enough counts tonight
    set guesses to close
    turn on close guessing
    switch off exact guesses
    we don't need perfect guesses
    more or less the term is fine
    a guess can be a little off
    let approximate guesses through
    take a guess that's almost it
    plural or singular, close is fine
    if they've basically got it, count it
    nearly the word will do, dear
    a similar guess is also okay
    the guess must not be perfect, close is enough
    reasonable approximations should be accepted
    kinda right should count
    can it count if i almost say it
    can we allow near guesses
    actually, close guesses are better
    no, not exact, close
    the kids won't get the exact word, allow close
    exact is too hard, let close ones count
    be flexible on the wording of guesses
    loose guessing, please
    don't make us say it precisely
    a near hit is a hit
    we count close ones in this house
    stop the clock for a close guess too
    thereabouts is good enough for a guess
    slightly wrong guesses are fine
    close matches for the terms
    close counts, dear
    give it if they're nearly there
    roughly right is fine
    accept near misses on the guesses
    close enough will do, mate
    don't need the exact word
    ballpark guesses count
    let almost right guesses through
    if it's more or less the term, give it
    set the guessing to close
    thereabouts is grand
    we'll take approximate guesses
    a plural or whatever should still count as guessed
    guesses don't have to be perfect
    turn on close guesses
    give the kids it if they're close
    as long as the guess is near
    not exact, just close
    count a guess that's nearly it
    similar words can score
    if they've basically got it, that's a point
    no need to be spot on with guesses
    close guesses are allowed in this house
    nearly should count as guessed
    go with close enough
    a near guess is a good guess
    something like it will do
    we play near enough
    let the guesses be a bit off
    approximately the word is okay
    switch from exact to close
    award it for a close one
    there or thereabouts counts
    pretty much right is right
    slightly wrong wording is fine
    i'd allow close answers for the terms
    make the guessing less exact
    take anything close to the term
    if it's in the neighbourhood, count it
    close guessing, ta
  hourglass: |
    hourglass {number}
    hourglass {duration}
    set the hourglass to {number}
    {duration}
    {duration} to perform
    {duration} per turn
    {duration} a go
    {duration} to guess
    {duration} for drawing
    give us {duration}
    timer {duration} please
    set the timer to {number}
    make the timer {duration}
    make turns {duration}
    put {duration} on the clock
    time limit {number}
    we need {duration} to act it out
    can we have {duration} for miming
    okay sand timer {number}
    change the egg timer to {number}
    performing time {number}
    oh raise the clock to {number}
    a minute's too short give us {duration}
    we draw slowly so {duration} a turn
    the kids need {duration} to act
    make it harder with {duration} on the timer
    she wants {duration} to explain
    they'd like {duration} for guessing
    {player} says {duration} each
    we don't need a minute {duration} will do
    no more than {duration} a turn
    it isn't long enough make the hourglass {number}
    i wouldn't go above {duration} to perform
    {duration} on the hourglass
    {duration} of sand
    {duration} turns
    {duration} timer
    {duration} for each performance
    {duration} to act
    {duration} to mime
    {duration} per term
    {duration} guessing time
    {duration} to draw
    turn length {number}
    countdown of {number}
    drawing time {number}
    acting time {duration}
    sandglass {number}
    extend the timer to {number}
    shorten the hourglass to {number}
    cut the clock to {number}
    bump the timer up to {number}
    let the sand run {duration}
    each performer gets {duration}
    allow {duration} a task
    can the hourglass be {number}
    could we get {duration} to guess
    okay clock at {number}
    {duration} a turn
    {duration} per go
    {duration} on the clock
    put {duration} on the timer
    give performers {duration}
    each team gets {duration} to guess
    guessing time {duration}
    {duration} for the acting
    {duration} to mime it
    {duration} to get it across
    {duration} to draw and guess
    allow {duration} for each charade
    turns should last {duration}
    cap each performance at {duration}
    time limit {duration}
    a {duration} limit on guessing
    countdown of {duration}
    count down from {duration}
    egg timer at {duration}
    sand timer, {duration}
    {duration} worth of sand
    the glass should run {duration}
    stopwatch to {duration}
    shot clock {duration}
    buzz us after {duration}
    sound the buzzer at {duration}
    cut us off after {duration}
    time's up after {duration}, okay
    stretch the turns to {duration}
    bump the timer up to {duration}
    knock the clock down to {duration}
    trim the guessing to {duration}
    {duration} on stage each
    {duration} in the hot seat
    i draw slowly, so make it {duration}
    the kids need {duration} to guess
    we're quick, {duration} a go is plenty
    a minute's too tight, try {duration}
    pile on the pressure, {duration} a turn
    grandma would like {duration} for her turn
    not a minute, {duration} per turn
    no more than {duration} to perform
    don't stop us before {duration}
    we can't guess in under {duration}
    don't let a turn run past {duration}
    why not {duration} on the sand
    could we have {duration} to explain
    would {duration} per performance be possible
    i reckon {duration} a pop
    gimme {duration} to act
    the sand clock {duration} please
    time for making pantomime {duration}
    we want {duration} for to guess
    performing window of {duration}
    our timer at home runs {duration}, match that
    give us {duration} per turn
    make the hourglass {duration}
    {duration} on the timer
    set the clock to {duration}
    we want {duration} to guess
    let's have {duration} to act it out
    {duration} to draw, please
    can we get {duration} a go
    each turn should last {duration}
    the sand timer should be {duration}
    put {duration} on the egg timer
    change the guessing time to {duration}
    time limit of {duration}
    turns of {duration}, please
    {duration} is enough for guessing
    we need {duration} for miming
    only {duration} to perform
    cut the timer down to {duration}
    let the hourglass run {duration}
    how about {duration} per term
    allow {duration} for each word
    every team gets {duration}
    {duration} each go, dear
    i'm slow at drawing, give us {duration}
    the time for guessing, {duration} please
    we want to have {duration} for explaining
    the performance period shall be {duration}
    timer, {duration}
    like, {duration} a turn
    i want {duration} to do mine
    actually, {duration} on the hourglass
    no, make the turns {duration}
    our hourglass at home is {duration}
    we usually play {duration} a turn
    countdown of {duration} for each term
    stop us after {duration}
    buzz after {duration}
    {duration} to get the answer
    a {duration} hourglass
    use a {duration} timer
    could the guessing last {duration}
    give us {duration} to perform
    {duration} on the hourglass, dear
    we need {duration} for drawing
    set the egg timer to {duration}
    {duration} per turn, mate
    let's have {duration} to guess
    each go should be {duration}
    can we have {duration} each turn
    the sand should run {duration}
    allow {duration} for guessing
    ah give us {duration} a turn
    change the hourglass to {duration}
    nan needs {duration} to draw
    only {duration} to act it out
    cut the timer to {duration}
    bump the clock up to {duration}
    we usually give {duration} per term
    {duration} for miming
    make each performance {duration}
    i reckon {duration} on the timer
    {duration} of guessing time
    the hourglass wants to be {duration}
    let the clock run for {duration}
    performers get {duration}
    {duration} to explain it
    could the timer be {duration}
    we'll do {duration} a card
    performing time, {duration}
    stick {duration} on the timer
    {duration} before the buzzer
    extend the turn to {duration}
    give every team {duration} to guess
    {duration} is enough to draw anything, set that
    countdown of {duration} for each go
    please make the sand clock {duration}
    we want {duration} up there
    keep each turn to {duration}
  study: |
    study {number}
    study time {number}
    {duration} to study
    {duration} to study the term
    {duration} to read the card
    {duration} to look at it
    {duration} to think
    {duration} to prepare
    {duration} prep
    thinking time {duration}
    reading time {number} please
    set the study time to {number}
    preparation time {duration}
    give us {duration} to memorise it
    let us look for {duration}
    we need {duration} before we start performing
    {duration} to get ready
    okay {duration} to plan
    can we have {duration} to learn the word
    make the peek {duration}
    only {duration} for studying
    oh change prep to {number}
    i read slowly so give me {duration} to study
    the kids need {duration} to read the word
    i need my glasses so {duration} to look
    she wants {duration} to think first
    they'd like {duration} of prep
    {player} needs {duration} with the card
    we don't need long {duration} to study
    no more than {duration} to read it
    it isn't enough make study time {number}
    i wouldn't give more than {duration} thinking time
    {duration} beforehand
    {duration} before the hourglass
    {duration} to plan the drawing
    {duration} to take it in
    {duration} to check the term
    {duration} to view the card
    {duration} to ponder
    {duration} head start to think
    {duration} of planning
    {duration} preview
    {duration} look
    memorising time {number}
    planning time {number}
    viewing time {duration}
    study period {number}
    prep timer {number}
    extend the studying to {number}
    shorten reading time to {number}
    cut the thinking time to {number}
    show the term for {duration}
    let the performer think for {duration}
    allow {duration} to prepare
    can study time be {number}
    could we get {duration} to read
    okay studying at {number}
    {duration} to look at the word
    {duration} to memorise it
    {duration} to mull it over
    {duration} to gather my thoughts
    {duration} to get my head round the term
    {duration} to come up with a plan
    {duration} to work out how to mime it
    {duration} to psych ourselves up
    {duration} to digest the card
    {duration} to ponder beforehand
    reading time of {duration}
    prep clock {duration}
    a {duration} peek
    a {duration} look at the term first
    a {duration} breather before performing
    a {duration} head start to think
    {duration} of lead in before the sand
    {duration} warm up with the card
    {duration} of brainstorming before we act
    preview lasts {duration}
    show the word for {duration}
    leave the term up for {duration}
    let us stare at the card for {duration}
    wait {duration} before turning the glass
    hold the timer for {duration} while we read
    give the actor {duration} to get ready
    allow {duration} for swotting
    {duration} of cramming
    stretch the prep to {duration}
    cut the thinking down to {duration}
    bump reading up to {duration}
    i'm a slow reader, so {duration} with the card
    the little ones need {duration} to sound out the word
    i have to find my glasses, make the look {duration}
    we improvise, so {duration} of prep is plenty
    ten seconds is too little to plan, make it {duration}
    no more than {duration} to prepare
    don't start the sand until we've had {duration}
    i can't plan in less than {duration}
    not ten seconds to think, {duration}
    don't rush the reading, give it {duration}
    why not {duration} to learn the word
    could one have {duration} to reflect first, dear
    how about {duration} of rehearsal
    gimme {duration} to suss out the card
    {duration} for a wee think
    {duration} for a squiz at the card
    for looking the word {duration}
    time for preparation {duration} please
    we need {duration} to understand the term before
    memorising period, {duration}
    a glance of {duration} is enough
    give us {duration} to study
    we need {duration} to think first
    make the thinking time {duration}
    {duration} to prepare, please
    set study time to {duration}
    let the performer look for {duration}
    allow {duration} before the timer starts
    {duration} of prep
    can we have {duration} to get ready
    the reading time should be {duration}
    keep the word up for {duration}
    i need {duration} to plan my mime
    only {duration} to peek at the card
    {duration} is enough to read it
    cut the study time to {duration}
    put the preparation up to {duration}
    wait {duration} before the hourglass
    a {duration} head start for thinking
    how about {duration} to think it over
    {duration} to work out what to draw
    i need {duration} to find my glasses and read it
    give me {duration} with the card, dear
    for reading the word, {duration} please
    we want {duration} for preparing
    the study period shall be {duration}
    study time, {duration}
    like, {duration} to look at it
    i read slowly, i need {duration}
    actually, {duration} for studying
    no, make the prep {duration}
    let us think for {duration} beforehand
    {duration} to come up with an idea
    each performer gets {duration} to prepare
    before performing, {duration} to think
    change the look time to {duration}
    {duration} to take the term in
    leave {duration} for reading
    planning time of {duration}
    could we study the card for {duration}
    a {duration} think before each turn
    give us {duration} to read the card
    {duration} to think first
    study time of {duration}, dear
    we need {duration} to prepare
    let's have {duration} thinking time
    {duration} to find my glasses and read it
    make the study time {duration}
    {duration} before the timer starts, mate
    allow {duration} for reading
    {duration} to have a think
    set the prep to {duration}
    only {duration} to peek at it
    can we get {duration} to plan
    ah give us {duration} to study it
    {duration} of looking time
    {duration} to get our heads round it
    cut the studying to {duration}
    reading time should be {duration}
    {duration} to work out what to do
    i want {duration} with the card beforehand
    {duration} to memorise the term
    preparation, {duration}
    put the thinking time up to {duration}
    give grandad {duration} to take it in
    {duration} to get ready each time
    study for {duration}
    we'd like {duration} to mull it over
    {duration} head start to read
    change the look at the card to {duration}
    {duration} planning before each go
    let us see the term for {duration} first
    {duration} is plenty for studying
    wait {duration} while we read it
    please {duration} for understanding the word
    a {duration} think before performing
    make it {duration} to swot up
    {duration} to suss out the word
    could we study for {duration}
    {duration} to read, please
    leave {duration} for thinking beforehand
    prep time {duration}, ta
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
    slice us into {number} teams
    {number} factions
    {number} clans, please
    split us {number} ways
    carve us into {number}
    chop the group into {number} teams
    sort us into {number} sides
    put us in {number} camps
    form {number} crews
    {number} gangs
    {number} tribes
    {number} bunches
    pair us off into {number} teams
    {number} couples, so that many teams
    a {number} way contest
    a {number} team match
    a {number} horse race
    {number} pieces on the board
    we'll field {number} sides
    we'd like to be {number} groups
    arrange us in {number} parties, dear
    deal us out into {number} teams
    spread us over {number} teams
    divvy us up into {number}
    partition the table into {number}
    number of teams, {number}
    set teams to {number}
    drop down to {number} sides
    merge us into {number} teams
    expand to {number} groups
    add a team so there's {number}
    one team fewer, so {number}
    there's enough of us for {number} teams
    we've {number} sofas, so a team on each
    {number} families here, one team each
    these teams are huge, make it {number}
    smaller groups, {number} of them
    bigger teams, only {number}
    less waiting with {number} teams, do that
    it divides evenly with {number} teams
    not two teams, {number}
    no more than {number} sides
    don't make so many, {number} teams is enough
    can't we be {number} teams
    why not {number} groups
    we don't need more than {number} teams
    is {number} teams doable
    shall we go {number} sides
    i reckon {number} mobs
    let's run {number} squads
    we make {number} groups
    please to divide in {number} teams
    we play in {number} equipes
    {number} teams would be gas
    i vote for a {number} way split
    {number} teams, please
    we'll play in {number} groups
    divide us into {number}
    we want {number} teams tonight
    better with {number} teams
    how about {number} groups
    break us up into {number}
    just {number} teams
    only {number} teams, that's simpler
    change it to {number} teams
    {number} teams would be fairer
    {number} teams of two
    {number} pairs
    we'd like to be {number} teams, dear
    we make {number} groups, please
    please build {number} teams
    the number of teams should be {number}
    kindly form {number} equal teams
    {number} squads
    do {number} teams
    i want there to be {number} teams
    actually, {number} teams
    no, {number} teams instead
    erm, {number} teams, i reckon
    we usually have {number} teams
    share us out over {number} teams
    spread us across {number} sides
    {number} small teams
    {number} big teams
    could you arrange {number} teams
    let's try it with {number} teams
    we've agreed on {number} teams
    play it as {number} teams
    carve the table into {number} teams
    we'll have {number} teams, dear
    make {number} sides
    divide us in {number}
    let's do {number} teams, mate
    there's enough for {number} teams
    put us in {number} groups
    {number} teams would work better
    can we be {number} teams
    go with {number} teams
    ah make it {number} teams
    we want {number} lots
    i reckon {number} teams
    {number} teams, one per sofa
    could you do {number} teams instead
    we'll play as {number} teams
    carve us into {number} teams
    set up {number} teams for us
    let's try it with {number} sides
    we need {number} teams
    {number} teams is fairer
    make us into {number} groups, please
    drop down to {number} teams
    it'll be {number} teams, so
    deal us into {number} teams
    give us {number} teams
    {number} teams and no more
    we'd like to be in {number} teams
    arrange {number} sides
    have {number} teams this time
    group us as {number} teams
    {number} teams, ta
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
    tumble dry the teams
    scatter us differently
    break up the dream team
    this draw is rigged, do another
    scramble the sides
    shake the teams up
    give the teams a stir
    toss us all in the blender
    throw the names in a hat
    draw lots for teams
    redraw the sides
    redeal the players
    reroll teams
    random sides
    let chance pick the teams
    leave the teams to luck
    lottery for partners
    mix and match us
    remix the groups
    switch everybody around
    move everyone about
    musical chairs with the teams
    juggle us around
    new partners all round
    different teams this time
    another combination
    try another split
    have another go at dividing us
    pick the sides afresh
    break up these teams
    rejig the lineups
    even the teams out
    these teams are lopsided
    the sides are totally unfair
    that team's stacked, redo it
    all the clever ones are together
    they'll slaughter us like this, mix it
    i always get stuck with my husband, mix us
    we've had these teams all night, change them
    i'm sick of my teammates
    i want different people
    not the same sides again
    don't keep us like this
    i don't like my team
    nobody's happy with this split
    can't we have other partners
    these groups won't work, try again
    could you muddle us about a bit, dear
    would you reallocate everybody
    shake it up, random teams
    give the sides a good rattle
    make the teams new by chance
    please mix the persons
    other groups please
    surprise us with new teams
    mix the teams up
    shuffle us around
    random teams, please
    draw new teams
    these teams aren't fair, mix them
    can we have different teams
    reshuffle the sides
    jumble everybody up
    pick the teams at random
    pull the teams out of a hat
    scramble the teams
    give us new partners
    let's change the teams round
    do the teams again
    redo the teams randomly
    all the good ones are together, shuffle
    we always have these teams, mix it up
    split the couples up at random
    deal us into new teams
    you pick new teams for us
    try another combination of teams
    roll the teams again
    randomise us
    i don't like my team, mix them again
    give the teams a good stir, dear
    please mix the groups
    make the teams new, by chance
    teams should be allocated by lot
    that's so stacked, shuffle
    another shuffle, please
    mix us once more
    no, not those teams, try again
    actually, let's have random sides
    let chance decide the teams
    fresh teams this time
    those sides are lopsided, redraw them
    could you mix up who's with who
    muddle us up a bit
    time for a team reshuffle
    surprise us with the teams
    shuffle us, dear
    these teams aren't fair, redo them
    jumble us about
    draw the teams out of a hat
    give us different teams
    shake the teams up, mate
    all the clever ones are together, mix it
    pick new teams at random
    ah mix us up a bit
    we want new teams
    deal the teams again
    stir us round
    that's stacked, shuffle them
    randomise it
    i'm sick of my team, mix them up
    have another go at the teams
    change everybody round
    new partners all round, you pick
    muddle the teams
    let's have a lucky dip for teams
    swap us all about
    can you mix who's with who
    throw the names in the air and see
    fresh teams, please
    they always win together, shuffle
    make the teams by chance, please
    give the teams a good shuffle
    not these teams, do them again
    sort us differently
    break these teams up and redraw
    switch the teams around at random
    another draw, please
    let fate pick the teams
    do a random split
    the sides are lopsided, mix again
    shuffle everyone
    time we had different teammates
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
    adam and steve should be allowed
    let cupid be gender neutral
    no closets in this game
    let the ladies woo each other
    husbands for the husbands too
    sapphic matches, yes
    sex shouldn't come into who gets matched
    unlock the queer pairings
    rainbow rules
    pride edition
    make it gay
    lesbian matches allowed
    let the boys date boys
    let women marry women
    two grooms should be fine
    two brides are welcome
    men with men is okay by us
    girls can go with girls
    everyone's bi tonight
    make all the clients pansexual
    take gender out of it
    regardless of sex
    turn off the opposite sex rule
    drop the man and woman thing
    scrap the straight only rule
    lift the gender restriction
    open the dating pool to all
    free love
    marriage equality, please
    equal marriage
    inclusive matchmaking
    modern couples
    all orientations
    all combinations allowed
    every pairing is fair game
    anybody can fall for anybody
    let them love who they like
    match people, whatever they are
    let me offer a man for a man
    can a lady be matched with a lady, we'd like that
    why only straight couples
    it's a bit heteronormative, fix that
    boy meets girl is so old fashioned, open it up
    half this table is gay, so let the clients be
    our son has a husband, so allow that here too
    it needn't be a man and a woman
    not only hetero pairs
    don't restrict who dates whom
    we don't care what sex they are
    don't make them all straight
    gentlemen may court gentlemen, dear
    blokes with blokes, sheilas with sheilas, all good
    also man with man please
    homosexual pairs shall be possible
    mixed or same sex, either way
    let anyone match with anyone
    any two can be a couple
    allow same sex couples
    men can date men too
    women with women should be allowed
    gender shouldn't matter
    don't limit it to man and woman
    can we have gay couples
    love is love, allow all pairs
    open it up to all couples
    everybody can date everybody
    no restrictions on who pairs up
    turn on any couple
    mixed or same sex, all fine
    let us offer clients of either sex
    drop the opposite sex rule
    it's not the fifties, any couple
    why only straight couples, allow all
    make the matching inclusive
    let the boys marry boys
    two ladies can be a couple too
    two men should be able to match
    ignore gender when matching
    anyone can fall for anyone
    let them love whoever they like, dear
    man with man is also okay
    all combinations of couples, please
    matches should be permitted regardless of sex
    queer couples on, please
    make everyone bi
    can girls pick girls
    we'd like all kinds of couples
    actually, allow any two people
    no, not only men with women
    let's play the modern way, any pair
    any card can be offered to any client
    rainbow rules, any couple
    same sex matches count too
    don't make it boy girl only
    free choice of partner, any gender
    we want every pairing possible
    could any two clients get together
    switch off the man and woman thing
    all genders can match
    same sex couples too, please
    love is love, allow everyone
    men with men is fine, dear
    let the ladies date ladies
    don't restrict it by gender
    any pairing goes, mate
    gay couples allowed
    two blokes should be able to match
    ah let them marry who they like
    never mind the sexes
    make it inclusive, any couple
    not just boy girl
    anybody can fancy anybody
    allow all combinations
    it's not the fifties, let anyone pair up
    gender shouldn't matter for matches
    can two women be a couple, allow that
    we want queer matches as well
    everyone's on the market for everyone
    let us offer men or women
    mixed or same sex, whichever
    all couples welcome
    no rule about man and wife
    match regardless of sex
    let a fella go with a fella
    any client with any client
    make everybody bi
    we'd like the modern version, any two
    please allow also two men together
    equal marriage, please
    don't make it straight only
    any two people can fall in love, set that
    take off the gender restriction
    girls can marry girls too
    let any two hearts match
    free for all on who dates whom
    pair them however we like
    include same sex matches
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
    conjure up a computer rival
    draft in a silicon player
    don't just host, get in the game
    you play too
    join in yourself
    deal yourself in
    take a seat with us, host
    pull up a chair and play
    grab a hand and compete
    why don't you play as well
    won't you make up the numbers
    can't you be our fourth
    we haven't enough people, so you play
    we're one short, fill in
    we need a third, and you're it
    there's only two of us, could you run a bureau
    be our extra player
    stand in as a player
    take the empty seat
    fill the gap with a machine
    fill the spare chair with the computer
    pad it out with a bot
    top us up with an ai
    stick an ai in
    chuck in a robot
    bung in a cpu
    cpu opponent
    plus one npc
    give us a droid to beat
    a virtual rival
    a digital opponent
    a dummy player
    a ghost player run by you
    an automatic bureau
    an electronic matchmaker to compete with
    a pretend person to play against
    i want a robot to play with us
    let the machine have a hand
    let the computer compete
    bring in some artificial competition
    humans versus machine, add one
    another ai, the more the merrier
    a second robot
    it's no fun with so few, add a computer
    our friend cancelled, so put a bot in her place
    we'd like to see if we can beat you, so join
    fancy playing yourself
    are you up for playing a seat
    would you care to join us as a player, dear
    could the gadget take a turn as well
    you make the third man
    please one player from computer
    can you also play with
    rope in a bot
    get an android on the table
    can you play too
    can't you be the third player
    we need one more, you play
    put a bot in
    throw in a robot
    let the computer have a bureau
    one more bot, please
    add another computer bureau
    fill the empty seat with a bot
    we're a player short, add a computer
    why don't you join in
    you can be a player as well
    make up the numbers for us
    will you take a hand, dear
    play along with us, host
    i want to play against a robot too
    can we have an ai player
    stick a cpu in
    add an npc
    we'd like an extra artificial opponent
    please one computer player more
    can the machine also play
    include a simulated bureau
    let's have a bot for more competition
    it's more fun with an extra computer player
    there's only two of us, so you join
    be our fourth
    take a seat yourself
    run a bureau of your own
    bring in a virtual player
    could you add an automatic player
    actually, add one bot
    yeah, and a computer one too
    another robot rival, please
    we want a machine to beat
    give us somebody electronic to play against
    get a bot to join
    have the laptop play as well
    a pretend player, please
    one extra seat for the computer
    top us up with a bot
    let a computer take the spare place
    can you play as well, dear
    chuck in a bot
    we're one short, you make up the numbers
    give us a robot to play against
    stick a computer bureau in
    you be the third
    we'd like a computer opponent
    add a bot, mate
    fill the empty seat with the computer
    ah sure you play too
    one more player, a pretend one
    can we have a robot playing
    put in an artificial player
    another bot, please
    make up a player for us
    we need an extra, can you do it
    throw in a dummy player
    have the computer run a bureau
    i want to beat a robot, add one
    give us some computer competition
    pop a virtual player in
    you can be our fourth
    an extra computer one, please
    would you take a seat yourself
    let's have an ai in the game
    bring in a bot
    add one of your own players
    there's only two of us, so play with us
    please add one automatic player
    get a robot in
    can the laptop be a player
    we'll have a computer rival too
    sit in with us, host
    one more computer bureau
    invent an opponent for us
    add a fake player
    play a hand yourself
    could you supply another player
    round us out with a computer
    switch on a bot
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
    arcade rules, with lives
    make it a fight for survival
    gladiator style, last one breathing wins
    issue us {number} lives
    a ration of {number} lives
    {number} spare lives each
    we get {number} lives before we're goners
    give everyone lives
    let's do the lives version
    lives mode
    switch lives on
    enable lives
    elimination
    elimination rules
    make it a knockout game
    play it knockout style
    last man standing
    last woman standing takes it
    battle royale
    sole survivor wins
    fight to the death
    play until only one is left
    keep going till there's one survivor
    people should get knocked out
    i want people to drop out when they blow up
    blow up too often and you're out
    each bang costs a life
    lose a life when it explodes
    count lives rather than cards
    swap the cards for lives
    can we have hearts like in a video game
    give us hearts
    health bars
    hit points instead of cards
    strikes and you're out
    we always play with lives at home
    it's more exciting when you can die
    the kids love being knocked out, so lives
    higher stakes, put lives in
    how about the survival variant
    might we try the version with lives
    is there a way to play with lives, do that
    lives would be class
    lives, defo
    bring the lives back
    we want that everybody has lives
    we play with the lifes
    who explodes loses one life, like this please
    not cards, lives
    don't count cards, count lives
    no fixed rounds, just eliminate people
    why aren't we using lives
    can't we play till everyone's dead but one
    i don't like collecting cards, give us lives
    it's no fun unless people get eliminated
    whittle us down one by one
    pick us off until there's a champion
    hunger games rules
    score it by lives
    {number} lives apiece
    {number} lives a head
    {number} lives per player
    {number} lives all round
    everybody gets {number} lives
    start us on {number} lives
    we each begin with {number} lives
    hand out {number} lives
    dish out {number} hearts
    {number} hearts each
    {number} bangs and you're gone
    {number} explosions and you're dead
    you're eliminated after {number} booms
    blow up {number} times and you're toast
    out after {number} hits
    knocked out on {number} losses
    {number} chances each
    give us {number} chances before we're out
    {number} hit points
    life count {number}
    lives, {number} of them
    put the lives up to {number}
    drop the lives to {number}
    cut it to {number} lives, it's late
    make it {number} lives so the kids last longer
    {number} lives, like a cat
    just {number} life, sudden death
    a single life each
    one bang and you're out
    survival with {number} lives
    knockout, {number} lives
    last one standing, {number} lives to start
    elimination with {number} each
    shall we say {number} lives
    would {number} lives be all right, dear
    i reckon {number} lives
    gimme {number} lives
    chuck us {number} lives each
    {number} lives should be plenty
    we'll need {number} lives, we're terrible
    no more than {number} lives
    not rounds, {number} lives
    don't be stingy, {number} lives
    why not {number} lives
    each person has {number} lifes
    for everyone {number} lives please
    allow {number} deaths each
    you can die {number} times
    {number} lives and then you fetch the drinks
    top everyone up to {number} lives for the start
    we agreed on {number} lives
    can we have lives instead of cards
    give everyone {number} lives
    we want {number} lives
    make it {number} lives apiece
    last one standing wins
    let's do knockout
    play it as elimination
    survival mode, please
    use lives this time
    lose a life at every bang
    you're out after {number} bangs
    {number} explosions and you're gone
    we each get {number} lives
    just {number} lives, to keep it tense
    how about {number} lives
    everybody has {number} hearts
    i want lives like in a video game
    can we do the version with lives
    we always play with {number} lives
    last man standing, {number} lives
    knock people out as we go
    no cards, lives
    lives rather than rounds
    we play with lives, please
    each person {number} lives, please
    each player shall have {number} lives
    battle royale style
    {number} lives, let's go
    give us {number} lives each, dear
    actually, make that {number} lives
    only {number} lives per person
    lives would be more exciting
    let's have people drop out when they blow up
    turn on the lives rule
    count lives, not cards
    {number} chances each before you're out
    could we try it with lives
    give us {number} lives each
    do it with lives, not cards
    we want the knockout version
    {number} lives and you're out
    everybody gets {number} lives, dear
    put lives on, mate
    lose a life when it blows, that way
    we'll have {number} lives
    lives instead of rounds
    make it survival
    {number} lives per person
    switch to lives
    ah give us {number} lives
    use the lives rule
    let's knock people out as we go
    set the lives to {number}
    we always play with lives
    just {number} lives each, keep it tense
    lives mode, please
    play till there's one left alive
    could we do {number} lives
    each bang costs a life, let's do that
    i reckon {number} lives is fair
    turn lives on
    we'd prefer it with lives
    let's do the one where you get knocked out
    go with lives this time
    every player has {number} lives, please
    the kids like it with lives
    up the lives to {number}
    play for lives
    {number} lives should be enough
  no_lives: |
    keep the grim reaper out of it, just cards
    no lives
    lives off
    without lives
    turn the lives off
    switch off survival mode
    disable lives
    drop the lives
    ditch the lives
    scrap the lives thing
    bin the lives
    lose the hearts
    get rid of the hearts
    forget about lives
    cancel the lives rule
    take lives out of it
    remove the life counter
    do away with lives
    abolish elimination
    enough of the lives
    we're done with knockout
    we've gone off lives
    lives are rubbish
    lives suck
    lives are lame, go back
    i hate playing with lives
    lives were a bad idea
    the lives version dragged, change it back
    changed my mind about lives
    on second thoughts, leave out the lives
    skip the lives this time
    we can do without the hearts
    give the lives a miss
    stuff the lives
    never mind the lives
    no elimination
    no knockouts
    no dying
    no sudden death
    no survival stuff
    no last man standing
    no strikes
    nobody gets knocked out
    nobody should have to drop out
    no one dies tonight
    don't eliminate anybody
    don't kick people out when it blows
    don't count lives
    don't give us lives
    we don't want lives
    i'd rather not have lives
    let's not do the knockout thing
    not lives, cards
    not the survival one
    i don't want to be out and just watch
    i don't like it when i die
    can't we all stay in
    everyone stays in till the end
    keep everybody in the game
    all of us play every round
    let everyone play to the finish
    being knocked out is boring
    sitting out after you die is no fun
    the little one cries when she's eliminated, turn that off
    grandad's always out first, so stop the knockouts
    it's mean to throw people out
    elimination is too harsh for the kids
    i spent last game dead on the sofa, never again
    cards instead of lives
    cards rather than hearts
    swap the lives for cards
    back to collecting cards
    go back to counting cards
    count cards like before
    score by cards
    fewest cards wins, like normal
    the loser just takes the card
    whoever blows up keeps the card and plays on
    penalty cards, the old way
    classic scoring
    traditional card scoring
    ordinary scoring, with the cards
    the original way, where you pick up cards
    fixed rounds instead of lives
    play by rounds rather than survival
    just rounds and cards
    put it back to card mode
    revert to cards for scoring
    undo the lives setting
    untick lives
    lives, no thanks
    who turned lives on, turn them off
    why have we got lives, take them away
    do we have to have lives
    must people be eliminated
    could we dispense with the lives, dear
    i should prefer that nobody be put out
    might we leave the lives aside
    ah, leave off the lives
    nix the lives
    kill the lives mode
    zero elimination
    make us all immortal
    a bang shouldn't cost a life
    stop taking lives off people
    we play without the lifes
    please no life system
    lives we don't need
    make away the lives
    better with cards, not with hearts
    no lives this time
    let's play without lives
    forget the lives
    we don't want anyone knocked out
    no elimination, please
    keep everyone in till the end
    scrap the lives rule
    just count the cards
    the ordinary way, with cards, not lives
    drop the lives thing
    no knockout tonight
    i don't like being out, no lives
    the kids cry when they're out, so no lives
    it's boring once you're out, use cards
    take the lives away again
    actually, let's not do lives
    on second thoughts, no lives
    we'd rather score with cards
    play rounds, not lives
    classic scoring, no lives
    without the lives, please
    we want not to play with lives
    please disable the lives
    revert to penalty cards
    nah, ditch the lives
    no survival mode
    get rid of lives
    i don't want to lose lives
    never mind the lives, dear
    cancel the lives
    everyone plays the whole game, no knockouts
    the loser just takes a card
    let's go back to cards for scoring
    we don't need lives
    switch from lives to cards
    leave out the lives
    skip the lives, regular scoring
    let's not do lives
    back to cards, please
    play it with cards, not lives
    forget the lives, mate
    no elimination, dear
    keep everybody in till the end
    scrap the lives
    the little ones cry if they're out, no lives
    just count cards
    ditch the lives thing
    without lives, thanks
    nobody goes out, all right
    ordinary rounds instead of lives
    i don't like playing with lives
    take the lives away, we'll do cards
    fewest cards wins, not lives
    ah never mind the lives
    we'd rather collect cards
    get rid of the lives rule
    it's boring being out, so no lives
    not survival, the card way
    do the version with no lives
    we'll skip the lives
    let's go back to penalty cards
    no last man standing stuff
    drop the lives, it's too cruel
    i want everyone to stay in
    can we not have lives
    stop using lives
    score by cards again
    please, without the lives
    nah, no lives
    we've gone off the lives idea
    don't put people out of the game
    leave lives out of it
    no losing lives, just cards
    cards are better than lives, use those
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
    a different flavour now
    let's hop to another ride
    turn the page, another game
    change of game
    change of scenery
    change of pace, please
    change the record
    change the channel
    let's switch it up
    mix it up with a different game
    shake things up, other game
    ring the changes
    on to the next game
    move on to another
    next title
    fresh game, different kind
    try one of the others
    try something we haven't played
    what else have you got, we'll play that
    show us something new
    give us a different challenge
    bring out another box
    pull another off the shelf
    game picker
    open the game list, we're choosing
    let us pick a different one
    we'll choose afresh
    swap games
    switch titles
    rotate to another game
    and now for something completely different
    variety is the spice of life
    we fancy some variety
    we'd like to sample the others
    i'm curious about the other games, let's try one
    we've had our fill of this one, what's next
    we've done that to death, pick another
    that one's worn thin, let's change
    this game's getting old, switch
    bored of this, new one
    sick of this game, give us another
    i'm over this one, something fresh
    enough of that, but we'll keep playing something
    had enough of bombs, another sort
    my nerves need a calmer game
    something quieter now
    something livelier next
    something with less thinking
    something sillier
    something the kids can do too
    something i might actually win
    a game {player} is bad at
    {player} always wins this, so change game
    i'm rubbish at this one, let's play another kind
    twice is plenty, let's see a different one
    it's my turn to choose, and i want a different game
    loser picks the next game, and it's another one
    we promised the kids a different game next
    put that one away and get another out
    shelve this and start a different one
    retire this one for tonight, on to another
    park that, try another
    anything but that again
    any other game
    literally any different one
    not that again
    not this one, another
    not the same game
    no rematch, a different game
    no more of this, what else can we play
    we don't want a repeat, we want a change
    i can't face that again, pick another
    let's not replay it, let's switch
    don't restart it, we're changing games
    we're not finished, but we're finished with this one
    don't switch off, we want another kind of game
    haven't you got anything else
    isn't it time for a different one
    can't we try another sort
    could we have a go at one of the others
    might we try a different amusement, dear
    i should like a change, if nobody minds
    how about a totally different one
    shall we see what else is in the cupboard
    is there another we could try
    what about the other ones
    one of your other games
    a different one altogether
    ah, we'll try something else, so
    chuck on a different one
    give us a burl at something else
    new vibe, new game
    this one's mid, switch
    next game, different one
    other game
    elsewhere, game wise
    i wanna play a different thing
    no, a nother game, a different one
    we want to change the game
    now other play please
    we try a other one
    please some different game now
    this we had, now something other
    let's branch out
    broaden our horizons
    let's explore the rest
    time to move along to a new one
    on to pastures new
    a palate cleanser, some other game
    we'll keep the players but change the game
    same people, different game
    let's try something else
    a different game now
    what else have you got, let's switch
    time for a change of game
    enough of that one, another game
    can we pick another game
    something different, please
    not that again, something new
    let's play one of the others
    we fancy a change
    i'm bored of this one, switch
    show us the other games
    let's see what else there is
    we'll try another one now
    change the game
    new game, a different one
    let's move on to another game
    that was good, but something else now
    no rematch, different game
    yeah, but not the same one
    one more, but a different game
    again, no, actually, something else
    let's play something i can win
    something calmer now, dear
    something with less shouting next
    we want to try other game
    please another kind of game
    i propose we change games
    nah, switch it up
    i want a different one
    can we do a game we haven't played
    let the loser choose a new game
    let us choose again from the list
    take us to the game selection
    we're done with this one, what's next
    put a different one on
    mix it up with another game
    let's give the other games a go
    how about a different sort of game
    we've had our fill of that, pick another
    anything but that one again
    next game, something fresh
    let's play something else
    what else have you got, put the menu up
    a different one now, dear
    try another game, mate
    ah we'll do a different one
    something new, please
    i'm sick of this one, let's switch
    give us one of the others
    can we have a different game
    not that again, something else
    let's try one we haven't played
    we fancy something different
    another sort of game, please
    something nan can win this time
    let's pick a new one
    we've done that to death, new game
    switch it up
    a quieter game next
    move on to another one
    take us to the games
    i want to play a different one now
    we'll have a go at another game
    how about a change
    pick again from the list
    we would like now another game
    let's mix it up with a new game
    that's enough of that, what's the next game
    something with less shouting, please
    different game, same people
    give one of the other games a go
    let us choose another
    put something else on
    new game, ta
    i'm no good at that, let's do another
    time to try the others
    bring up the choices again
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
    lights out, that's our evening
    let's draw the evening to a close
    roll the credits
    we're hanging up our boots for tonight
    call it a day
    that's us done
    that's all for tonight
    that'll do for one evening
    that's enough excitement for me and everyone
    we'll leave it there
    we'll stop while we're ahead
    we'll end on a high
    good note to finish on
    that was the last one
    that was the grand finale
    show's over
    party's over
    game night is over
    curtains
    closing time
    last orders have been and gone
    shut up shop
    pack it in
    pack it all up
    pack up, we're off
    wrap it up for tonight
    wind it down
    knock it on the head
    pull the plug
    power down
    shut yourself off
    switch off now
    log off
    sign off
    exit
    close the app
    end session
    go to sleep, host
    you can clock off
    take the rest of the night off
    you're dismissed
    stand down
    your work here is done
    thanks for hosting, good night
    thank you, that was lovely, goodbye
    cheers, see you next time
    ta ra
    cheerio
    toodle pip
    night night
    nighty night, robot
    sweet dreams
    so long
    farewell
    see ya
    catch you later
    hooroo
    peace out
    we out
    laters
    adios
    until next week
    same time next friday, bye now
    bedtime
    time for bed, all of us
    we're hitting the hay
    we're turning in
    we're off to the pub now
    we're all heading home
    everybody's getting their coats
    the taxis are outside, so that's it
    dinner's on the table, we're finished
    it's past midnight, we're stopping
    the kids are asleep on the floor, we're done
    work tomorrow, so that's the lot
    the neighbours are complaining, we'd better finish
    we're going to watch a film instead
    we'll just chat from here on
    we're shattered
    we're all knackered, enough
    we're wrecked, good luck
    we're gamed out
    we're played out
    we've had our fill of games
    our brains are fried, the end
    stick a fork in us
    i think we've all had sufficient, dear
    we shall retire for the evening
    no more games
    no rematch, no nothing
    not another, we're off
    none of the above
    neither, thanks, we're going to bed
    nothing further
    we don't want to play any more
    we can't manage another
    don't start anything else
    don't set up another, we're leaving
    nobody's up for more
    not tonight, we're spent
    we won't be needing you again this evening
    there's no energy left in this room
    we make finish for today
    for today is enough
    we go now to sleep
    finish, thank you
    we stop here the evening
    over and out
    quitting time
    let's adjourn
    that's it for tonight
    we're done, thanks
    goodnight, host
    that's enough for one evening
    we'll stop there
    pack it up
    shut it down
    switch yourself off
    you can turn off now
    thanks, that was fun, bye
    bye bye
    see you next time
    until next week, host
    we're off home
    everyone's leaving now
    the taxi's here, we're done
    it's late, we should stop
    i've got work in the morning, let's finish
    the kids need to go to bed, that's all
    dinner's ready, so we're finished
    we're all too tired for another
    no rematch, we're finished
    no thanks, we've had enough
    yeah, i think we're done
    okay, that'll do for today
    one more, no, actually, let's stop
    let's quit while i'm ahead
    we'll end on that
    good place to stop
    that's a wrap
    game night's over
    let's wrap things up
    time to wind down, close it
    let's knock it on the head
    we'll call it a day
    i think we'll leave it there, dear
    thank you for a lovely evening, goodbye
    that's quite enough excitement for tonight
    off to bed with us all
    we finish for today
    we don't play more, thank you
    please make an end now
    it is enough, good night
    i move that we adjourn
    that concludes the evening
    please terminate the session
    close the program
    exit, please
    we're out, bye
    peace out, host
    later, host
    gg, we're done
    nah, we're good for tonight
    night night, computer
    i don't want to play any more games
    mum says we have to stop now
    no more, we're shattered
    we're all played out
    we're going to watch a film now, bye
    we're heading to the pub, goodbye
    last train's soon, we have to stop
    end the evening
    finish up, please
    stop for tonight
    we won't play another
    nothing else, thanks
    that was our final game
    you can have the rest of the night off
    you're dismissed, thank you
    thanks for hosting, we're finished
    cheers, that's us done
    ta ra, that's all
    give us the awards and say goodnight
    let's do the goodbyes
    we'll play again another day
    save the rest for next time, bye
    some other night, we're stopping now
    sorry, we've got to go
    right, home time
    lights out, everyone's done
    we've had our fun, turn it off
    all done for today
    we'll call it a night
    that'll do for today, dear
    we're finished, cheers
    time to pack up
    no more, we're off to the pub
    ah we'll leave it there
    that's enough games
    we're knackered, that's it
    taxi's here, we're done
    the kids need their beds, so that's all
    let's call it a day
    cheerio, thanks for having us
    we're stopping now
    shut it down, mate
    that's all for this sunday
    no more games tonight
    we'll quit while we're ahead
    thanks, that was lovely, goodbye
    we're heading out now, bye
    end it there
    i think we've all had enough
    time to wrap up
    hooroo, we're done
    we'll knock it on the head
    grandad wants to get home, so we'll finish
    close it all down
    ta-ra, that's us
    no rematch, we're going to bed
    the neighbours are complaining, we'll stop for good
    you can go to sleep now
    we're calling it
    see you next week, host
    home time, turn it off
    enough for one evening
    we'll pack it in
    give us the awards and we'll go
    no thanks, we're done for the night
    that's it, everybody's leaving
    let's stop there for today
    we're going to watch telly instead, bye
    bye bye, computer
    we have finished, thank you for the games
    i'm putting the laptop away now
    we'll love you and leave you
    stumps, that's the end
    no more, my head's gone
    we're through for tonight
    sign off, thanks
    that's our lot for today
    last bus is soon, we're finishing
    all done, thank you very much
    we won't play any more
    good luck, we're away
    that'll do us, thanks a million
    time we were making tracks, goodbye
    nobody wants another, we're done
    let's finish on that
    we'll stop and have our tea, that's it for games
    log off, mate
    thanks for hosting, we're off
    it's a school night, that's the end
    no, that's plenty, goodbye
    leave it at that for tonight
    we're hitting the town, shut down
    it's late, let's finish
    we've had our fill
    quit the whole thing
    righto, that's us finished
    we'll say goodnight
    done and dusted, switch off
    till next time, bye
    you can clock off now
    no more, thank you, we're clearing the table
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
    we want a rerun
    same battlefield, second war
    i'm owed a shot at redemption
    reload and let's go once more
    round two
    best of five, then
    double or nothing
    double or quits
    i demand a rematch
    i want revenge
    i demand satisfaction
    we want a return match
    give us a chance to get even
    let me win my honour back
    {player} has to defend that title
    {player} got lucky, go again
    that was a fluke, replay
    that was just the warm up
    that was practice, now for real
    now i understand it, let's have another
    i was only getting going
    i'll beat you all this time, start it
    this time i'm winning
    rack them up
    set them up again
    deal us another
    reset the board and go
    line the pieces up again
    wind it up again
    light another one
    spin it up once more
    fire it up again
    hit replay
    restart it
    do over
    back to the start, same game
    same again, barman
    another helping
    seconds, please
    more of that
    more more more
    keep them coming
    one for the road
    one last go before bed
    just one more, mum said we can
    there's time for a second one
    we've time to squeeze in another
    a decider
    we need a tiebreaker game
    it's one all, so play the decider
    second leg
    the sequel
    take two
    once more with feeling
    once more unto the breach
    here we go again, start it
    let's have another crack
    give it another whirl
    another bash at it
    have another burl
    we'll go again, so
    ah go on, one more
    i could play this all night, next match
    we're hooked, again
    this is addictive, another
    that was a blast, repeat it
    too good to stop, go again
    that was over too fast, another
    same game, same people
    same setup, fresh scores
    zero the scores and off we go
    stay on this game
    stick with this one
    we're staying with it for another
    can we have another turn at it
    shall we do that once more
    might we have another game of that, dear
    i should enjoy a second go
    fancy another, we do
    who's for another, all of us, start it
    again, again, pretty please
    requeue
    gg, go next, same game
    we're not stopping now
    we're not done with this game
    don't pack it away, we're going again
    don't change the game
    not a different one, this again
    i'm not ending on a loss
    i can't go to bed a loser, again
    we can't leave it like that
    no way that's the last one
    i wouldn't say no to another
    why not one more
    nobody's leaving until i win one
    no need for a new game, repeat this
    revanche
    we want a revanche
    one more time the same
    we play it a second time
    please again this game
    still one round more
    another party of this
    the losers want another shot
    give the others a chance to win one
    let's see if {player} can do it twice
    lightning won't strike twice, replay it
    you know the drill, again
    rinse and repeat
    back to back, let's go
    one more of those
    same again, please
    we want revenge
    another round of that
    again, again
    can we play it again
    that was fun, once more
    i can't end on a loss, again
    reset the scores and go again
    one more and then bed
    go on, just one more
    we've time for another go
    that was only the warm up, again
    now i get it, let's replay
    i'll win this time, start it again
    {player} got lucky, play it again
    we can't let {player} have that, rematch
    shall we have another, dear
    we play one more time, please
    the same game another time
    i request a return match
    rematch, right now
    i want another turn at this game
    no, we're not stopping, again
    yeah, same one again
    actually, let's do that one over
    start it up again
    round two, let's go
    rack them up again
    let's have a decider
    everyone's up for another
    keep them coming, same game
    replay, please
    do it all again
    hit restart
    we demand a rematch
    one more of those, dear
    run it back, mate
    ah we'll have another
    i want my revenge
    let's have another crack at it
    that was a fluke, play it again
    another game of the same
    we've time for one more of that
    can we play it again, please
    set it up again
    i'm not finishing on a loss, again
    give us a chance to win it back
    once more from the top
    oh let's do that one again
    we were only warming up, again
    reset and go again
    another go, now i understand it
    return match, please
    deal again
    one more before the kids go up, same game
    we'll have a decider
    yeah, nah, we're playing that again
    replay
    that was great craic, same again
    start it over, i'll win this time
    nan wants another go at it
    have another one of them
    please, the same game one more time
    i need a second go at that
    keep it on, we're going again
    let's see them do it twice
    straight into another of the same
    we can't leave it there, rematch
    fancy another, yes, same one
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
    we've splashed out on the real set
    your deck can stay home, ours is here
    we bought the actual game
    we've got the shop version
    i have the boxed set right here
    the real thing's on the table
    we own a copy
    we've our own set
    got it for christmas, we'll use that
    i picked it up at a charity shop, let's use it
    we dug the old game out of the attic
    we borrowed the game from next door
    {player} brought the board game along
    the board's already laid out
    the pieces are all set up
    i've just shuffled the real deck
    we've unboxed it
    we have the cardboard version
    we've the tabletop edition
    the retail edition is here
    we have the official cards
    we've got the genuine article
    we have the proper cards
    we've got the nineties original
    this is the store bought one we're playing
    physical cards
    real deck
    tabletop mode
    companion mode
    our deck
    analogue cards, digital referee
    we'll draw from our own pile
    we'll deal the cards ourselves
    we'll turn over real cards
    we'll roll our own die
    we'll move the pawns by hand
    we'll supply the cards
    we provide the cards, you provide the ticking
    cards are on us, you do the scoring
    we bring the deck, you bring the whistle
    we'll call out what we draw
    we'll tell you what's on each card
    i'll read the cards aloud for you
    you just keep score
    you only referee
    just be the umpire, we have the rest
    be our scorekeeper, we've got the game
    all we need is a judge, we've got cards
    you do the maths, we've got the board
    just adjudicate, the game's in front of us
    assist with our board game
    play along with our set
    host our copy of it
    work with the cards that came in the box
    use the deck from the package
    go by the published cards
    stick to the manufacturer's cards
    switch to the boxed game
    don't deal, we've got a deck
    not your cards, ours
    no need to make up cards, we own it
    don't invent any, we'll draw real ones
    keep your cards, we have the originals
    we won't be using your deck
    no virtual cards, we've real ones
    you needn't supply anything but the scoring
    we're not playing your version, we have the bought one
    our bomb's battery is dead but we have the cards
    the plastic bomb broke, the rest of the set is here
    we lost the hourglass, but we've got the board and cards
    i paid thirty quid for this box, so we're using it
    it's been on the shelf for years, time we used it
    the kids like holding the real cards
    we prefer the feel of actual cards
    grandma likes moving the little pieces, so the real board
    i like the original cards better and i have them
    we've got the real love barometer
    we have the gadget and the client cards
    the barometer's here, we'll read you the pulses
    can we use the set we own
    could you referee while we play the real one
    is it okay if we play from the box
    do you work with the physical game, we have it
    what if we've got the actual cards, can we use those
    mind if we use our copy
    we possess the game itself, dear
    we've had this set since the children were small
    i have the very game in the cupboard, we'll use it
    we've the box here, so we have
    got the real deal right here, mate
    we have it irl
    we got the legit cards
    daddy has the real one, we're using that
    we have the original play at home
    we have buyed the game
    we play with the true cards
    the carton is here with all cards
    we use the material from the box
    cards we have ourselves
    you make only the points, we have the game
    found the box after all, let's use it
    turns out we do own it
    the lid's off and the deck's out
    there's a real stack in the middle of the table
    we're playing off the actual board
    hard copy of the game here, just keep tally
    bring your own cards, that's us
    it's the piatnik one, we've got it here
    we have pass the bomb itself, with its cards
    we've got the activity box open
    we've got the actual game here
    we have the real box
    we're using our own cards
    we own the board game
    we'll play with the original set
    just keep score, we have the cards
    you only need to referee
    we've got the board set up already
    the box is on the table
    we bought the game, so we'll use that
    let's use the proper cards from the box
    i brought my copy along
    we'll draw from our own deck
    we've got the die and the board
    no need for your cards, we have the game
    don't deal, we've got the real thing
    we'll read the cards out, you judge
    you do the timing, we've the box
    play along with our boxed game
    box mode, please
    switch to the real game
    we found the old game in the loft
    i've had this box since the eighties, let's use it
    we got it for christmas, we'll use its cards
    we have the original at home here
    we play with the bought game
    we possess the published edition
    we've got it irl
    i want to use the real cards
    actually, we have the box
    no, we'll use the cards that came with it
    our bomb's broken, but we have the cards
    we've the shop version, just be the scorer
    can you host for our real set
    can we use our own board and pieces
    we're playing the tabletop one
    the real cards are already shuffled
    we've unpacked the game, you just keep track
    be the referee for our copy
    we have all the bits from the box
    use our deck, not yours
    the cardboard version's right here
    we'd like to play from the box
    we have the real box, dear
    you just keep score, we've got the set
    we own the board game, mate
    the proper game's on the table
    we dug the box out of the loft
    we're playing with the real thing
    ah we have the game itself
    just referee, we've got the cards
    we bought it, so we'll use that
    we've the board and all set up
    use our box
    nan's got the original
    we got the real one for christmas
    we'll read the cards, you do the judging
    we've our own deck and dice
    playing from the box today
    i've brought the shop version
    no need for your cards, we have the box
    we've got the physical game
    found it in the op shop, we'll use its cards
    let's use the real board
    you're only umpire, we have the pieces
    we have the bought game at home here
    we'd like to play with our old set
    the cards are ours, you do the timing and score
    we've got the boxed edition
    it's the genuine game we're using
    we'll draw from the real pack
    we have the cardboard one out
    our own copy's right here
    switch to the real box
    i got it at a car boot, we'll play with that
    we'll move real pieces, you keep track
    we want to use grandad's set
    just be scorer for our board game
    we're using the cards that came with it
    the box is open, we'll go from that
    real cards tonight
    we've the original nineties box
    we have all the bits, just run it for us
    go along with our real game
    we've got the proper cards from the shop
    we have the real {game} box
    we're playing with the real {game}
    we own the original {game} game
    we own our own {game} game
    we've got the actual {game} game
    we're playing with our own {game}
    we own the original {game} box
    we've got the {game} box
    we have the {game} box
    {game} with our box
    {game} with our own cards
    {game} with the real box
    we have a real ticking bomb
    we've got the real toy bomb
    we want to use a real toy bomb
    we've got our own toy bomb
    can we use a real toy bomb
    we've got our own ticking bomb
    we want to use the real toy bomb
    our bomb ticks by itself
    we have the bomb from the box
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
    cards are your department
    furnish the cards yourself
    we're empty handed, so it's your deck
    our copy's gathering dust in another house
    deal from your deck
    your deck, please
    your cards are fine
    we'll take your cards
    we'll go with the built in ones
    built in deck
    virtual cards
    digital deck
    all digital
    host's cards
    leave box mode
    turn off the real game thing
    you provide everything
    you run the whole show, cards too
    do the cards yourself
    come up with the cards for us
    make up your own tasks
    think of the words yourself
    pick the cards for us
    draw for us from your pile
    you roll and you draw
    give us your material
    let's see what cards you've got
    we'd like your homemade ones
    use what's in your memory
    use the ones you came with
    back to your deck
    switch to the computer's cards
    we never bought it
    we don't own a copy
    we haven't got the real thing
    we've no set of our own
    there's no board here
    no physical game
    no real deck
    not the boxed one
    not our cards, yours
    don't wait for us to read cards, use yours
    don't ask us for the card, pick one
    we aren't using the bought game
    nobody brought the game
    i can't find the box
    ain't got the box
    what box
    box, we have none
    who said we had the game
    i was wrong, we don't have it
    i thought we owned it but we don't
    the box is at my mum's
    we lent our copy to someone
    we gave the set to charity
    i sold it years ago
    the box got lost in the move
    it's somewhere in the loft, so use yours
    the box is empty
    half our cards are missing, so use yours
    the dog chewed our deck, you'll have to deal
    our set's in german, give us yours
    our cards are falling apart, take over
    we know all our cards by heart, give us fresh ones of yours
    we've been through our whole deck, yours now
    ours are too dated, let's try yours
    reading them out is a faff, you do the cards
    i'm tired of reading cards to you
    there's no room for the board on this table
    we're in the car, so nothing physical
    we're packing the box away
    put the box back, we'll use the host's
    we've cleared the board off, you take over
    ditch the box
    scrap the real cards
    bin the board game idea
    skip the physical stuff
    never mind our set
    stuff the box
    enough of the cardboard
    boxless
    minus the box
    we'll manage without the set
    can we play without owning it
    do we need the actual game, we haven't got it
    does it work with just you
    have you got cards of your own, use those
    could you provide the cards, dear
    i'm afraid we don't possess the game
    we shall rely on your cards
    we've only got you
    it's just us and the speaker
    all we have is you, so deal
    be more than the referee, do the cards too
    don't just keep score, give us the tasks
    we want the full service, cards included
    your cards are funnier anyway
    i like yours better than the shop ones
    the app's cards, obviously
    just use your stuff, bro
    we've no box at all, at all
    chuck us your own cards, mate
    we have not the original game
    take the cards from you
    please with your cards
    the carton we don't have
    you give the cards, we only play
    we didn't buy this game
    your own set will do nicely
    generate the cards
    no box tonight
    let's play without the box
    put the box away, you deal
    turn box mode off
    back to your cards
    we'll use your deck instead
    you pick the cards for us
    we don't own the game
    i left the box at home
    half the pieces are missing, use yours
    we know all our cards, give us yours
    our cards are worn out, use your own
    forget the real game
    not the boxed one, your version
    we want the built in cards
    you do everything, cards and all
    you roll and you deal
    we've no board or die, you do it
    we can't find the box
    i gave the game away, dear, use yours
    please take the cards from the computer
    we do not possess the published edition
    just go digital
    i want your cards, not ours
    actually, skip the box
    no, we're not using the real set
    sorry, there's no box here
    yeah, we don't have the actual game
    we've packed the box up again
    stop using our cards
    switch to your own words
    the virtual cards are fine
    can you provide the cards
    could we play with your deck after all
    we're tired of reading cards out, you do it
    leave the board game on the shelf
    no physical game, just you
    we'll do it without the bought one
    your cards are better, use those
    we haven't got the box
    no box, dear
    we don't own the real game, mate
    ah we've put the box away
    go back to your cards
    you do the cards this time
    we're not using the board game
    turn off box mode
    we know all ours by heart, use yours
    play without the real set
    just the built in cards
    no real cards, you deal
    let's not bother with the box
    you pick the cards, not us
    we don't have the physical one
    ditch the real game, do it all yourself
    we lent the box to somebody
    use the computer's cards
    there's no board here, you run it
    we'd rather have your questions than the box's
    no, we've no set of our own
    skip the box, mate
    i'm fed up reading cards, use your own
    we have not the real game
    do it all virtually
    the box has gone back in the cupboard
    not from the box this time
    your cards are fine, we've no set
    we'll go with the ones you've got
    leave the real game out of it
    the box went to the charity shop
    without the box, thanks
    take over the cards again
    we've no shop game, only you
    deal from your own pack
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
    {player} emigrates to {player}'s team
    {player} has been poached by {player}
    {player} gets adopted by team {player}
    stick {player} with {player}
    chuck {player} in with {player}
    bung {player} on {player}'s side
    pop {player} in beside {player}
    shift {player} across to {player}
    shunt {player} over to {player}'s lot
    slide {player} into {player}'s group
    bump {player} over to team {player}
    reassign {player} to {player}'s team
    relocate {player} to {player}'s side
    assign {player} to team {player}
    allocate {player} to {player}
    attach {player} to {player}'s crew
    add {player} to {player}'s squad
    draft {player} onto team {player}
    sign {player} for {player}'s side
    loan {player} to {player}
    lend {player} to team {player}
    donate {player} to {player}'s team
    hand {player} over to {player}
    ship {player} off to {player}
    pack {player} off to {player}'s gang
    drag {player} into {player}'s team
    throw {player} onto {player}'s side
    place {player} alongside {player}
    pair {player} up with {player}
    team {player} up with {player}
    partner {player} with {player}
    group {player} with {player}
    count {player} as one of {player}'s
    make {player} part of {player}'s team
    make {player} a teammate of {player}
    {player} goes with {player}
    {player} plays on {player}'s side
    {player} belongs with {player}
    {player} sides with {player}
    {player} defects to {player}
    {player} is jumping ship to {player}
    {player} crosses over to {player}'s camp
    {player} hops across to {player}
    {player} tags along with {player}
    {player} teams up with {player}
    {player} joins forces with {player}
    {player} buddies up with {player}
    {player} is switching to {player}'s side
    {player} is with {player} now
    {player} is one of {player}'s lot
    {player} will help out {player}'s team
    {player} can reinforce team {player}
    {player} to {player}'s team
    {player} into team {player}
    {player} over to {player}
    {player} wants to be with {player}
    {player} is begging to be on {player}'s team
    {player} would rather play alongside {player}
    {player} fancies {player}'s side
    {player} insists on being with {player}
    {player} has her heart set on {player}'s team
    {player} wants in on {player}'s squad
    {player} ought to be in {player}'s group
    {player} was meant to be with {player}
    {player} is on the wrong team, she's with {player}
    {player} is sitting by {player}, so put him on that side
    {player} is only four, she needs to be with {player}
    {player} is shy, let him go with {player}
    {player} needs a translator, so put her with {player}
    they're a man short, send {player} to {player}
    we've one too many, {player} can go to {player}
    to balance it, shift {player} to team {player}
    it's their anniversary, let {player} be with {player}
    can {player} go on {player}'s team
    could {player} come across to {player}
    may {player} play together with {player}
    is it all right if {player} goes in with {player}
    how about {player} on {player}'s side
    what if {player} went to team {player}
    would you be so good as to seat {player} with {player}'s team
    any room for {player} in {player}'s team
    let {player} muck in with {player}
    have {player} play under {player}
    get {player} onto {player}'s bench
    i'd like {player} in with {player}
    take {player} out of there and give her to {player}
    pull {player} across to team {player}
    {player} won't play unless she's with {player}
    {player} doesn't like his team, move him to {player}
    don't separate {player} from {player}
    don't leave {player} there, put her with {player}
    why isn't {player} with {player}, put him there
    can't {player} be on {player}'s side
    no swap, just {player} over to {player}
    {player} isn't with us, she's with {player}
    shouldn't {player} be in team {player}
    nobody comes back, {player} simply joins {player}
    {player} goes in the team from {player}
    {player} makes team with {player}
    please put {player} to the group of {player}
    {player} shall play by {player}
    {player} wants be together with {player}
    whack {player} in {player}'s mob
    fire {player} in with {player} there
    {player} is rolling with {player}
    yo, {player} is on {player}'s squad
    i'm {player} and i want to be with {player}
    {player} here, put me on {player}'s team
    new signing, {player} for team {player}'s ranks
    {player} changes allegiance to {player}
    put {player} on {player}
    move {player} over to {player}
    {player} wants to be on {player}'s team
    {player} joins {player}
    stick {player} in with {player}
    let {player} play with {player}
    can {player} go on {player}'s side
    {player} belongs in {player}
    send {player} across to {player}
    shift {player} to {player}
    transfer {player} to team {player}
    add {player} to {player}'s team
    {player} is on {player}'s team
    {player} is with {player} tonight
    have {player} join team {player}
    place {player} in the {player} team
    {player} moves to {player}
    {player} would rather be with {player}
    {player} is sitting by {player}, so same team
    little {player} needs to be with {player}
    pop {player} in with {player}, dear
    {player} comes in the group of {player}
    please put {player} to team {player}
    reassign {player} to {player}
    chuck {player} on {player}
    i want {player} on {player}'s team
    actually, {player} goes with {player}
    no, {player} is meant to be on {player}
    one change, {player} into {player}
    {player} can help out team {player}
    {player} switches to {player}'s side
    {player} is defecting to {player}
    bring {player} over to {player}
    could you move {player} onto {player}
    make {player} part of {player}
    count {player} with {player}
    pair {player} with {player}
    {player} had better go to {player}
    get {player} onto {player}'s side
    {player} to team {player}, please
    let's have {player} in {player}'s group
    move {player} over to {player}, dear
    chuck {player} on {player}'s side
    {player} should join {player}
    {player} is playing for {player}
    ah put {player} in with {player}
    {player} belongs on {player}
    pop {player} on {player}'s team
    let {player} be with {player}
    {player} needs to be with {player}, she can't read yet
    {player}'s defecting to {player}
    have {player} on {player}'s side
    bung {player} in {player}
    {player} is joining {player}'s lot
    i want {player} on team {player}
    move {player} into {player}'s group
    give {player} to {player}, they're one short
    {player} can help out {player}'s team
    place {player} with {player}, please
    {player} over to {player}, mate
    {player} ought to be in {player}
    switch {player} to {player}'s team
    {player} is on {player} now
    could {player} move to {player}
    add {player} to {player}'s side
    {player} will play alongside {player}
    get {player} onto {player}
    put {player} on the same team as {player}
    {player} crosses over to {player}
    {player} must go to the team of {player}
    we'll have {player} in {player}
    budge {player} over to {player}
    let's move {player} in with {player}
    {player} says he's with {player}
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
    our banner reads {person}
    we march under the name {person}
    engrave {person} as the name of team {player}
    we are team {person}
    we go by the {person}
    we'll be known as the {person}
    we shall be the mighty {person}
    we call ourselves the {person}
    we've named ourselves {person}
    we've come up with a name, {person}
    we've settled on the {person} as our name
    we're playing as the {person}
    we're competing under the name {person}
    put us down as the {person}
    enter our side as {person}
    register our team as {person}
    list our lot as the {person}
    announce us as the {person}
    refer to our team as {person}
    address us as the {person}
    christen us the {person}
    dub us the {person}
    brand us {person}
    name our squad {person}
    label our group {person}
    our side's called {person}
    our crew is the {person}
    our gang's name is {person}
    our pub quiz name is {person}, use that
    this side of the table is the {person}
    the sofa team is {person}
    us lot are the {person}
    say hello to the {person}, that's our team
    make way for team {person}, that's us
    from now on our team is {person}
    henceforth we are the {person}
    team name {person}
    new team name, {person}
    squad name {person}
    change our team's name to {person}
    we're rebranding as {person}
    can our team be the {person}
    could we go under {person}
    may we be styled the {person}, dear
    how about {person} for our team name
    the kids want our team called {person}
    we voted, and our name's {person}
    we always play as the {person}
    after our street, we're the {person}
    i wanna be team {person}
    we don't want a colour, we're the {person}
    we're not a colour, we're team {person}
    don't give us a boring name, we're the {person}
    no, our team's name is {person}
    why can't we be the {person}
    our group has the name {person}
    we name us the {person}
    the name of our equipe is {person}
    retitle {player} as the {person}
    relabel team {player} {person}
    rebrand {player} as {person}
    christen team {player} the {person}
    dub {player}'s side the {person}
    name {player}'s team {person}
    give {player}'s team the name {person}
    put {player}'s lot down as the {person}
    write {person} for team {player}'s name
    team {player} becomes the {person}
    team {player} goes by {person}
    team {player} answers to {person}
    team {player} shall henceforth be {person}
    team {player} is to be known as the {person}
    team {player} has picked the name {person}
    team {player} wants to be the {person}
    team {player} would like the title {person}
    team {player} plays as {person}
    team {player}, also known as the {person}
    team {player}, alias {person}
    team {player} equals the {person}
    {player}'s side are the {person}
    {player}'s crew call themselves {person}
    {player}'s squad is named {person}
    {player}'s gang have chosen {person} as a name
    {player}'s mob are the {person}
    {player} and company are the {person}
    {player} and friends go by the {person}
    the team with {player} in it is the {person}
    whoever's with {player} is called the {person}
    the name for {player}'s team is {person}
    new name for team {player}, {person}
    on the scoreboard, show team {player} as {person}
    instead of team {player}, say the {person}
    scrap the name {player}, that team's the {person}
    {player} is a dull team name, make it {person}
    they keep losing, so call team {player} the {person}
    they're all nurses, so team {player} is the {person}
    could team {player} be titled {person}
    would you call {player}'s side the {person}
    let {player}'s team be the {person}
    we're not team {player}, we're the {person}
    don't say team {player}, say the {person}
    stop calling us team {player}, it's the {person}
    nobody wants to be team {player}, we're {person}
    team {player} isn't our name, {person} is
    can't team {player} be the {person}
    team {player} is named now {person}
    the group of {player} calls itself {person}
    the other team are the {person}
    call that lot the {person}
    our opponents want to be known as {person}
    call {player} {person}
    {player} want to be called {person}
    we're {person}
    we want to be {person}
    call us {person}
    name our team {person}
    we'll go by {person}
    put us down as {person}
    {player}'s team is {person}
    {player}'s lot are {person}
    change {player} to {person}
    instead of {player}, we're {person}
    we're not {player}, we're {person}
    {player} is boring, call us {person}
    the {player} team will be {person}
    give {player} the name {person}
    from now on team {player} is {person}
    they want to be {person}
    the other team is called {person}
    that side's name is {person}
    we've picked a name, {person}
    we've decided on {person} for our team
    can we be called {person}
    can our team be {person}
    we shall be {person}, dear
    please name team {player} {person}
    {player} shall henceforth be known as {person}
    team name, {person}
    i want our team to be {person}
    actually, call our side {person}
    no, our team's {person}
    make {player} {person}
    let's name {player} {person}
    say hello to team {person}
    this side of the table is {person}
    we call ourselves {person}
    {player} are playing as {person}
    set {player}'s team name to {person}
    our team's called {person}
    {player} want to be {person}
    name our team {person}, dear
    we'd like to be known as {person}
    team name is {person}
    put us down as {person}, mate
    {player} are now {person}
    we're calling ourselves {person}
    ah call us {person}
    rename {player} as {person}
    this side is {person}
    the kids want their team called {person}
    {player} shall be {person}
    we go by {person}
    make {player}'s team name {person}
    our lot are {person}
    {player} is a boring name, make it {person}
    we've decided on {person} for our name
    from now on {player} are {person}
    christen us {person}
    {player} would like to be called {person}
    the name of our group is {person}
    let's name this team {person}
    same name as at the pub quiz, {person}
    {player}'s new name is {person}
    we'll be {person}, thanks
    call their team {person}
    {player} have picked the name {person}
    stick {person} as our team name
    our side's name is {person}
    title for {player}, {person}
    can you call this team {person}
    name {player} {person}, please
    we're playing as {person}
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
    old alliances stand
    we're loyal to our sides
    carbon copy of the last teams
    no transfers this time
    keep the sides as they were
    keep our partners
    hold the lineups
    stick with the old sides
    stick to the previous groups
    we'll stay as we were
    we're staying in our teams
    we stay together
    leave the teams alone
    leave the sides be
    leave us in our groups
    teams as before
    teams unchanged
    teams stay put
    sides as per last game
    identical teams
    identical lineups to last time
    the very same sides
    same split
    same pairs
    same squads
    same groupings as earlier
    same matchup
    same old sides
    same formation
    same two gangs
    same allies, same enemies
    last week's sides
    yesterday's groups
    the teams from earlier
    the previous pairing
    the established teams
    the traditional sides
    our regular partnerships
    our customary pairs, dear
    the teams we always have
    how we were split before
    divide us like last time
    group us the way you did earlier
    put us back in our old teams
    restore the earlier sides
    bring back the old lineups
    reuse the teams
    recycle the groups
    carry the teams over
    copy the sides from the last game
    roll the teams forward
    load the saved teams
    repeat the teams
    lock the teams as they were
    freeze the lineups
    preserve the sides
    retain the present teams
    you remember the teams, use those
    you've got our teams already
    everyone knows their team from before
    we've already got teams from the last one
    i want my old team
    i want the same people as before
    give me my teammates back
    i'm sticking with my partner
    i like my team, keep it
    we're a good team, keep us together
    our side's on a roll, leave it
    we want revenge with the same lineup
    it's only a proper rematch with those sides
    they were nicely balanced, so keep them
    we're already sitting in our teams
    we've bonded now, leave us together
    we've got team names and everything, keep them
    the kids want the teams they had
    it worked well last time, so those teams
    never change a winning team
    if it ain't broke, don't fix the teams
    don't shuffle
    don't split us up
    don't touch the teams
    don't break up the band
    don't you dare separate us
    no reshuffle
    no changes to the sides
    no swapping, as we were
    no need to redraw
    nobody changes sides
    nobody's moving teams
    we don't want different partners
    not new teams, the old ones
    let's not mess with the groups
    can't we keep the sides we had
    why change the teams
    do we have to change teams, we'd rather keep them
    can we stay in these teams
    could we remain as we were grouped
    is it okay to hang on to our teams
    may we keep our partners from before
    teams were grand as they were
    same mobs as before, mate
    run it with the same squads
    ditto on the teams
    status quo for the sides
    the equal teams like before
    we rest in the same groups
    let the teams how they are
    teams like the last time please
    the groups stay so
    again the same partners
    leave the teams as they were
    we'll stay in our teams
    same sides again
    teams like last time
    use the old teams
    stick with the same partners
    i want to keep my team
    no shuffling, same teams
    we're staying together, same teams
    the teams from the last game
    our usual teams
    same line ups, please
    the teams were fine, keep them
    go back to the previous teams
    put the teams back how they were
    restore last game's teams
    everyone stays on their side
    nobody switches teams
    we want revenge with the same teams
    same partners as earlier, dear
    the same groups like before
    teams stay same, please
    retain the existing teams
    the team composition is unchanged
    i want the same team again
    actually, keep the old sides
    no, the teams we had before
    yeah, same teams is fine
    as we were, team wise
    we're already sitting in our teams from before
    let's not mess with the teams
    can we have last week's teams
    could we keep the same pairs
    same split as last time
    identical teams, please
    we'll play in the teams we had
    no need for new teams
    keep the teams, dear
    leave the sides as they were
    same sides, mate
    we'll stick with our teams
    teams as last time
    ah keep the same teams
    no swapping, same teams
    same partners again
    we're staying as we are, team wise
    use the teams from the last game
    never change a winning team, keep them
    keep us in the same groups
    as we were for teams
    same teams as last sunday
    hang on to those teams
    no need to shuffle, same sides
    we'll keep our partners
    stay in the same teams
    old teams, ta
    same line-ups
    everybody stays with their team
    we like these teams, leave them
    repeat the teams from earlier
    don't mix us, same as before
    the same groups like before, please
    let's keep who's with who
    we want another go with the same sides
    same split as last game
    stick with the previous teams
    i'm staying with nanny, same teams
    no transfers, same teams
    keep both sides the same
    the teams stand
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
    barter {player} for {player}
    {player} and {player} do si do to the other teams
    {player} and {player} pass each other on the way across
    tit for tat, {player} for {player}
    flip {player} and {player}
    switch {player} and {player} round
    swap {player} and {player} over
    change {player} and {player} around
    interchange {player} and {player}
    transpose {player} and {player}
    reverse {player} and {player}
    cross {player} and {player} over
    rotate {player} and {player}
    {player} for {player}
    {player} for {player}, straight trade
    {player} in exchange for {player}
    {player} in return for {player}
    {player} and {player} switch jerseys
    {player} and {player} swap shirts
    {player} and {player} exchange teams
    {player} and {player} do a swapsie
    {player} and {player} the other way round
    {player} and {player} vice versa
    {player} and {player} are trading
    {player} and {player} have changed chairs, so change their teams
    {player} and {player} have agreed to trade
    {player} and {player} would like each other's spot
    {player} and {player} each go to the other's team
    {player} and {player} should be in each other's teams
    {player} and {player} are the wrong way round
    you've got {player} and {player} back to front
    you mixed up {player} and {player}, flip them
    {player} trades with {player}
    {player} switches with {player}
    {player} changes places with {player}
    {player} is swapping seats with {player}
    {player} takes {player}'s spot and the other way round
    {player} goes where {player} is, and vice versa
    {player} comes here and {player} goes there
    {player} over to us, {player} over to them
    {player} out, {player} in, and the reverse for them
    we'll give you {player} for {player}
    we'll take {player} and they can have {player}
    they get {player}, we get {player}
    give us {player} and take {player}
    we offer {player} in trade for {player}
    i'll trade you {player} for {player}
    we want {player} instead of {player}
    can we have {player} in place of {player}
    put {player} where {player} is and back again
    sub {player} for {player}
    substitute {player} with {player} from the other team
    replace {player} with {player} and send him across
    do a switcheroo with {player} and {player}
    swapsies, {player} and {player}
    player trade, {player} and {player}
    transfer deal, {player} for {player}
    prisoner exchange, {player} for {player}
    one for one, {player} and {player}
    a straight switch between {player} and {player}
    make a trade between {player} and {player}
    just one change, {player} and {player} flip
    the teams are fine once {player} and {player} trade
    it'd be fairer with {player} and {player} reversed
    to even it up, exchange {player} with {player}
    {player} is too good, trade her for {player}
    {player} wants to be with his mum, so switch him with {player}
    married couples apart, so flip {player} and {player}
    we need someone who can draw, {player} for {player}
    the twins are fighting, exchange {player} and {player}
    one child each side, so {player} changes with {player}
    {player} has been sulking, let her trade with {player}
    how about {player} and {player} changing over
    what if {player} and {player} traded
    could {player} possibly change with {player}
    would you mind exchanging {player} and {player}, dear
    might {player} and {player} take one another's places
    is it too late to flip {player} and {player}
    any chance of trading {player} for {player}
    mind switching {player} with {player}
    let {player} and {player} change ends
    have {player} and {player} cross over
    get {player} to trade with {player}
    {player} wants to switch with {player}
    {player} fancies swapping with {player}
    {player} is happy to change with {player}
    {player} wanna trade with {player}
    why don't {player} and {player} trade
    can't {player} change places with {player}
    don't reshuffle, only exchange {player} and {player}
    no new teams, just {player} for {player}
    not {player} on our side, we'll trade him for {player}
    we don't want {player}, give us {player} for her
    {player} wouldn't mind switching with {player}
    shouldn't {player} and {player} be the other way about
    nobody else moves, only {player} and {player} trade
    don't leave it like that, flip {player} and {player}
    change {player} against {player}
    {player} and {player} make a change of team
    please to exchange {player} with {player}
    {player} changes the place with {player}
    invert {player} and {player}
    chuck {player} over there and bring {player} back
    flick {player} and {player} around
    swop {player} and {player} about
    ah, switch {player} and {player} there, would you
    yo, trade {player} and {player}
    i'm {player} and i'm trading with {player}
    {player} here, i'll change sides with {player}
    deal's done, {player} goes over and {player} comes back
    {player} and {player} should change teams
    let {player} and {player} swap
    exchange {player} for {player}
    put {player} where {player} is and the other way round
    can {player} swap with {player}
    {player} takes {player}'s place and vice versa
    {player} changes sides with {player}
    swap over {player} and {player}
    switch {player} and {player} around
    do a swap, {player} and {player}
    straight swap, {player} for {player}
    it's fairer if {player} and {player} swap
    to even it out, switch {player} with {player}
    {player} and {player} have swapped
    {player} and {player} are switching sides
    could {player} and {player} change over, dear
    please change {player} against {player}
    {player} and {player} change the teams
    kindly interchange {player} and {player}
    just swap {player} and {player}
    i want {player} and {player} to swap
    actually, swap {player} and {player}
    no, switch {player} with {player}
    nearly right, but swap {player} and {player}
    one change, {player} swaps with {player}
    {player} goes over and {player} comes here
    we get {player}, they get {player}, swap them
    you've got {player} and {player} the wrong way round
    how about {player} and {player} trading
    let's have {player} and {player} change places
    make {player} and {player} switch teams
    {player} will trade with {player}
    swap {player} out for {player}
    okay, {player} and {player} swap sides
    {player} and {player} change places
    switch {player} with {player}, dear
    can {player} and {player} swap teams
    flip {player} and {player}, mate
    ah swap {player} for {player} there
    {player} and {player} should switch sides
    straight swap, {player} and {player}
    let {player} trade with {player}
    change {player} and {player} over
    {player} takes {player}'s spot and vice versa
    swap round {player} and {player}
    it'd be fairer with {player} and {player} swapped
    {player} for {player}, fair trade
    {player} and {player} are trading places
    could you switch {player} and {player} about
    do a swap between {player} and {player}
    {player} goes over, {player} comes here
    we'll take {player}, they can have {player}
    turn {player} and {player} the other way round
    {player} and {player} have agreed to swap
    make {player} and {player} switch
    {player} is switching with {player}
    i'd swap {player} with {player}
    send {player} over in exchange for {player}
    {player} and {player} are on the wrong teams, swap them
    just switch {player} and {player} and we're good
    let's have {player} and {player} swap over
    {player} would like {player}'s place, swap them
    get {player} and {player} to change teams
    one change, swap {player} and {player}
    switch over {player} and {player}, ta
    {player} and {player}, swap
  sides: |
    {player} and {player} versus {player} and {player}
    {player} and {player} take on {player} and {player}
    {player} and {player} face {player} and {player}
    {player} and {player} play {player} and {player}
    {player} and {player} up against {player} and {player}
    {player} and {player} challenge {player} and {player}
    {player} and {player} will thrash {player} and {player}, those are the teams
    {player} and {player} v {player} and {player}
    {player} with {player}, {player} with {player}
    {player} plus {player} against {player} plus {player}
    {player}, {player} versus {player}, {player}
    {player}, {player} and {player} against {player}, {player} and {player}
    {player}, {player} and {player} take on {player} and {player}
    {player} and {player} against {player}, {player} and {player}
    {player} and {player}, {player} and {player}, {player} and {player}, three pairs
    {player} and {player} versus {player} and {player} versus {player} and {player}
    {player} and {player} on one side, {player} and {player} on the other
    {player} and {player} are one team, {player} and {player} the other
    {player} and {player} together, and {player} and {player} together
    {player} partners {player}, and {player} partners {player}
    {player} goes with {player}, leaving {player} and {player}
    {player} has {player}, and {player} has {player}
    {player} picks {player}, so {player} gets {player}
    team one is {player} and {player}, team two is {player} and {player}
    first team {player} and {player}, second team {player} and {player}
    over here {player} and {player}, over there {player} and {player}
    in this corner {player} and {player}, in that corner {player} and {player}
    the teams are {player} and {player}, then {player} and {player}
    it's {player} and {player} facing {player} and {player}
    pit {player} and {player} against {player} and {player}
    match {player} and {player} up against {player} and {player}
    pair {player} with {player} and {player} with {player}
    line up {player} and {player} opposite {player} and {player}
    make it {player} and {player} battling {player} and {player}
    split it {player} and {player}, {player} and {player}
    we've picked already, {player} and {player} against {player} and {player}
    grudge match, {player} and {player} versus {player} and {player}
    how about {player} and {player} taking on {player} and {player}
    could {player} and {player} oppose {player} and {player}, dear
    it's fairest with {player} and {player} against {player} and {player}
    the way we're sitting, {player} and {player} play {player} and {player}
    {player} and {player} contra {player} and {player}
    {player} and {player} play together against {player} with {player}
    don't shuffle, it's {player} and {player} versus {player} and {player}
    not random, {player} with {player} and {player} with {player}
    no, we want {player} and {player} facing {player} and {player}
    why not {player} and {player} against {player} and {player}
    can't it be {player} and {player} versus {player} and {player}
    {player} and {player} against the rest
    {player} and {player} versus everybody else
    {player} and {player} against the world
    {player}, {player} and {player} take on the others
    {player} and {player} will play all comers
    everyone else against {player} and {player}
    {player} and {player} are a team and the leftovers are the other
    me and {player} against {player} and {player}
    {player} and i will take on {player} and {player}
    me and {player} versus those two
    us two against {player} and {player}
    boys versus girls
    girls against the boys
    men against women
    ladies versus gentlemen
    lads against lasses
    guys versus gals
    blokes against sheilas
    husbands against wives
    mums versus dads
    battle of the sexes
    split us by gender
    women on one team, men on the other
    all the girls together and all the boys together
    kids against adults
    children take on the parents
    grown ups versus little ones
    young against old
    oldies versus youngsters
    teens against the boomers
    grandparents against grandchildren
    divide us by generation
    the cousins against the aunts and uncles
    brothers versus sisters
    couple against couple
    each couple is a team
    marrieds versus singles
    hosts against guests
    our family against theirs
    the in laws against us
    bride's side versus groom's side
    upstairs flat against downstairs
    students versus teachers
    sales against engineering
    north versus south
    brits against americans
    drinkers versus drivers
    sofa against chairs
    this side of the table against that side
    left half versus right half
    us against them, as we're sitting
    glasses against no glasses
    let's do chicks versus dudes
    can we do kids against the grown ups
    we want to beat the parents, so us against them
    the women want to take the men on
    it's always boys against girls in this house
    not mixed, men versus women
    no random teams, old against young
    don't mix the families, one against the other
    the men play against the womans
    childs against parents please
    {player} and {player} against {player} and {player}
    it's {player} with {player}, and {player} with {player}
    one team is {player} and {player}, the other {player} and {player}
    let's do {player} and {player} v {player} and {player}
    {player}, {player} and {player} against the others
    {player} goes with {player}, and {player} goes with {player}
    {player} and {player} together, {player} and {player} together
    we want {player} and {player} facing {player} and {player}
    make it {player} and {player} against {player}, {player} and {player}
    no, {player} and {player} against {player} and {player}
    three pairs, {player} and {player}, {player} and {player}, {player} and {player}
    {player} and {player} will challenge {player} and {player}
    how about {player} with {player} against {player} with {player}
    {player} and {player} are a team, so are {player} and {player}
    boys against girls
    girls versus boys, please
    let's do men against women
    ladies against gentlemen
    lads versus lasses
    kids versus grown ups
    children against the parents
    adults against the kids
    the oldies take on the youngsters
    couples against couples
    hosts versus guests
    can we play girls against boys
    we make women against men
    it's {player} and {player} versus {player} and {player}
    oldies against the young ones
    {player} with {player}, and {player} with {player}
    kids versus grown-ups, dear
    {player} and {player} will take on {player} and {player}
    blokes versus the girls
    one team's {player} and {player}, the other's {player} and {player}
    this sofa against that sofa
    flatmates versus guests
    men against women, mate
    parents against the kids
    we'll have {player} and {player} against the rest
    {player} pairs with {player}, {player} pairs with {player}
    the irish against the english
    aussies versus poms
    {player} and {player} together, then {player} and {player}
    make it {player} and {player} facing {player} and {player}
    little ones against big ones
    the teams are {player} and {player}, and {player} and {player}
    {player} plus {player} versus {player} plus {player}
    girls v boys, obviously
    {player} and {player} are up against {player} and {player}
    our family against the in-laws
    let's do {player} and {player} against {player} and {player}
    mums against dads
    this end of the table against that end
    young versus old
    {player} and {player} against everybody else
    put {player} and {player} against {player} and {player}
    upstairs flat against downstairs flat
    {player} goes with {player} against {player} and {player}
    fellas on one team, girls on the other
    {player} and {player}, versus {player} and {player}, versus {player} and {player}
    children on one side, adults on the other
