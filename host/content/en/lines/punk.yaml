title: Punk seeks Lady
described: dating, date, matchmaking, matchmaker, matching, romance, romantic, marriage, couples, pair, lonely hearts, lady, barometer, third game, third, last, number three
called:
  - punk seeks lady
  - punk
  - punk sucht lady
  - the love game
  - the dating game
  - the marriage game
  - lonely hearts
welcome:
  - Welcome to Punk seeks Lady, where love is blind and you work on commission.
  - Welcome to Punk seeks Lady. The world is full of lonely hearts, and you are the best they can afford.
  - Welcome to Punk seeks Lady. Nobody goes home alone, whether they like it or not.
about:
  summary: In Punk seeks Lady you run marriage bureaus and talk up your odd clients. The Love Barometer shows how well each couple really fits.
  duration: Punk seeks Lady takes about ten rounds of a few minutes each, or half as many as a short game.
  suits: For {n}, I'd take Punk seeks Lady. It needs no teams, and I can fill empty seats with computer players.
lesson:
  - You each run a marriage bureau, with three women and three men on your books. Keep them secret.
  - One of you picks a lonely heart, and everyone else offers a candidate. I tell only three of their six traits.
  - Whoever picked the lonely heart chooses a partner, and the truth comes out.
  - The Love Barometer gives the couple a pulse from zero to seven. The more they have in common, the higher. Both bureaus move that far.
  - Think your candidate fits better? Object! If you're right, you move by your own pulse. If not, you go back by the difference.
  - After an objection everybody may tip. That's two forward if you're right, and two back if you're wrong.
  - The first to the goal wins.
help:
  lobby: You can ask for a short game, let any two clients match, or add a computer player.
  busy: You can hurry me along, or ask about any client on the table.
  pick: Tell me which client, by name or by their number. You can also offer to pitch them yourself.
  pick_paper: Tell me the name on one of your cards. You can also offer to pitch them yourself.
  traits: "Which trait shall I tell: age, job, good quality, bad quality, topic or aim? Or leave it to me."
  pitch: Sell your client by the three traits, and tell me when you're done.
  choice: &choice_help Tell me which candidate you want. You can ask about any of them first.
  choice_asked: *choice_help
  objection: Tell me whether you object. One of you can answer for the whole table.
  debate: Argue as long as you like, and tell me when you're ready.
  tips: Tell me who is the better match, or pass. One of you can give everybody's tips at once.
  whose_tip: Tell me whose tip I got wrong, if anybody's.

opening:
  goal: The first to {goal} wins.
  computer:
    one: "I'm running one bureau myself: {names}. I promise not to peek."
    many: I'm running the bureaus {names}. I promise not to peek.
  shared: "These share a bureau: {pairs}."
  set_aside: Take out cards {first} to {last} and put them away. The computer draws from those.
  deal: Shuffle the women and the men separately, and take three of each.
  refill:
    couple: Discard {heart} and {chosen}, and refill.
    all: Discard every card that was presented, and refill.

ask:
  first_heart: "{who}, you start. Name a lonely heart from your hand. I'll present them, unless you say I'll pitch."
  heart:
    - "{who}, who's lonely today?"
    - "{who}, your lonely heart, please."
    - Over to {who}. Who needs love?
    - "{who}, who's in your waiting room?"
    - "{who}, open your files. Who is it?"
    - "{who}, bring me a lonely heart."
  offer:
    woman:
      - "{who}, a woman for {heart}?"
      - "{who}, which lady do you offer?"
      - "{who}, your best woman, please."
      - And your lady, {who}?
    man:
      - "{who}, a man for {heart}?"
      - "{who}, which gentleman do you offer?"
      - "{who}, your best man, please."
      - And your gentleman, {who}?
    any:
      - "{who}, somebody for {heart}?"
      - "{who}, your candidate?"
      - And who have you got, {who}?
  three_traits: "{heart} it is. Pick any three: age, job, good quality, bad quality, topic, aim."
  third_trait: "{heart} it is. Your space fixes {fixed}. And the third: {open}?"
  more_traits: So far, {fixed}. What else?
  own_pitch:
    woman: "{who}, a woman? Say I'll pitch, and sell her yourself."
    man: "{who}, a man? Say I'll pitch, and sell him yourself."
    any: "{who}, your candidate? Say I'll pitch, and sell them yourself."
  choice:
    - "{reminders} {who}, who gets {heart}?"
    - "{reminders} Decision time, {who}."
    - "{reminders} {who}, {heart} is waiting."
    - "{reminders} Your pick, {who}?"
  narrowed: "{names}, then?"
  phone_tips: "Tips on your phones, everybody: {chosen} or {rival}?"
  objection:
    - "{who}, do you object?"
    - Speak now or for ever hold your peace. {who}, any objection?
    - "{who}, could {own} do better? Do you object?"
    - "Before I order the cake: {who}, any objection?"
  next_objection:
    - "{who}, do you?"
    - And you, {who}?
    - "{who}, any objection?"
  debate:
    - "{chosen} or {rival}? Fight it out, and say ready when you're done."
    - "The floor is open: {chosen} against {rival}. Say ready when you've finished shouting."
    - Make your case for {chosen} or {rival}. No biting. Say ready for the tips.
  first_tip: "Tips, please. {who}: {chosen}, {rival}, or pass?"
  tip:
    - "{who}?"
    - "{who}, your tip?"
    - And {who}?
  pitch: Over to you, {who}. Present {name} by {traits}, and say done.
  played_before: "{name} has been played already. Did you really draw that card again?"
  whose_tip: The pulses stand, but I can correct a tip. Whose did I get wrong?
  right_tip: "What was the tip, {who}: {chosen}, {rival}, or pass?"
  take_phone: "{who}, take the phone."
  to_the_screen: "{who}, to the screen. Everybody else, look away."
  look_away: ["The rest, look away.", "Look away, no peeking!", "Others, look away."]
  or: "{first} or {last}"
reply:
  by_number: I can't play that one. Try the number on the card.
  by_name: I can't see your cards. Tell me the name.
  need:
    woman: "{heart} is hoping for a woman."
    man: "{heart} is hoping for a man."
  no_screen: I have no screen for secrets here. Use phones or printed cards, or pick blindly by number.
  set_aside: That card belongs to the computer's pile. Put it away and draw another.
  on_table: "{name} is on the table already."
  not_on_table: I only gossip about clients who are on the table.
  still_hidden: "{name} is keeping that a secret for now."
  if_objecting: If your candidate gets the higher pulse, you move that far. If it's lower, you go back by the difference. A tie costs nothing.
  if_tipping: Two forward if you're right, and two back if you're wrong. A tie or a pass costs nothing.
  go_on: Go on.
  nobody_yet: Nobody has been presented yet.
  tip_was_tapped: That tip came from a phone, so I did not mishear it. It stands.
  first_right: Noted. But {who} comes first.
  cannot_object: "{who} has no objection to make this round."
  too_many_traits: That's too many. It's three in all.
  you_pitch: Gladly. That one is yours.
  always_pitch: From now on you do the pitching. Say host pitches to hand it back.
  host_pitches: I'll do the talking.
  no_reading: The barometer hasn't spoken yet.
  tip_corrected: Corrected.
  turn: It's {who}'s turn.
  no_turn: "{who} is the mediator."

people:
  minded:
    hand: I'll mind the bureau until {name} is back.
    paper: Leave {name}'s cards face down. I'll mind the bureau with cards of my own.
  box_needs_three: The real cards need three people. With fewer, start a game without the box, and I'll play the missing bureaus.
  takes_over: You take over from {bureau}, on space {n}.
  opens: Your bureau opens on space {n}.
  shares: You share a bureau with {bureau}.
  minds: You run {bureau}'s bureau.
  draw: Take three women and three men.

# These stand in for the lines of the same key, unless the table wants more talk. An empty one is left out.
brief:
  ask:
    first_heart: "{who}, name a lonely heart. To sell them yourself, say I'll pitch."
    heart: ["{who}, who's lonely today?", "{who}, your lonely heart?", "{who}, who needs love?"]
    offer:
      woman: ["{who}, a woman?", "{who}, your lady?", "And {who}?"]
      man: ["{who}, a man?", "{who}, your gentleman?", "And {who}?"]
      any: ["{who}, your candidate?", "And {who}?"]
    three_traits: "Any three: age, job, good quality, bad quality, topic, aim."
    third_trait: "It's {fixed}. Plus {open}?"
    objection: ["{who}, do you object?", "Objections? {who} first.", "{who}, any objection?"]
    next_objection: ["{who}?", "And {who}?"]
    debate:
      - "{first}, {second}, sell your clients! Then say ready."
      - Pitch for {chosen} or {rival}! Then say ready.
      - Make your case. No biting. Then say ready.
    first_tip: "Tips! {who}: {chosen}, {rival}, or pass?"
    tip: "{who}?"
  chose:
    - It's {name}! The small print.
    - "{name}! No refunds."
    - "{name}! Too late to run."
    - "{name}! Masks off."
    - "{name}! And now, the truth."
  objects:
    - Objection! {who} sends in {name}.
    - Stop the wedding! It's {name}.
    - Scandal! {who} insists on {name}.
    - "{name} climbs out of the cake!"
  tipped_as_asked: "{name}."
  abstained_as_asked: Pass.
  tips_in: ""
  fact:
    age: "{age}"
    job: "{job}"
    virtue: "{virtue}"
    flaw: "{flaw}"
    topic: loves {topic}
    aim: wants to {aim}
  reveal:
    couple: "{a} and {b}."
    invitation: ["Can {b} beat that?", "And {b}? Any guesses?", "Now {b}. Higher or lower?"]
  result:
    rival: ["Objection upheld!", "{rival} steals the show!", "Well spotted, {who}!", "An upset!"]
    chosen: ["Objection overruled!", "{rival} takes the bus home.", "{who} pays for the cake."]
    level: ["A dead heat!", "Level! No tip counts.", "Awkward dinner for three."]
    standings: ["Now {all}.", "That's {all}."]

computer:
  heart:
    - "{who} has a lonely heart."
    - "{who} opens the files."
    - A new client for {who}.
  offer:
    - "From {who}:"
    - "{who} offers this."
    - Now {who}.
  plea:
    - "{who} has a very good feeling about this, and no evidence."
    - "{who} has already booked the band."
    - "{who} calls the other match a clerical error."
    - "{who} has been in this business for three thousand years."
    - "{who} would like it noted that the stars agree."
    - "{who} says the first couple won't last until dessert."
chose:
  - "{who} chooses {name}! Cards on the table."
  - It's {name}! Now for the small print.
  - "{name} gets the date! And now, the truth."
  - "{who} goes for {name}. No refunds."
  - "{heart} and {name}! Let's see what the adverts left out."
  - "{name}, come on down! Masks off, both of you."
  - A table for two, for {heart} and {name}. Lights on!
  - "{who} picks {name}. Too late to run."
objects:
  - Objection! {who} sends in {name}.
  - Stop the wedding! {who} insists on {name}.
  - The church door flies open. It's {name}, sent by {who}!
  - Scandal! {who} says it should be {name}.
  - Not so fast! {who} brings back {name}.
  - Somebody is climbing out of the cake. It's {name}, for {who}!
tipped: &tipped
  - "{who} backs {name}."
  - "{name}, says {who}."
  - "{who} is for {name}."
abstained: &abstained
  - "{who} stays out of it."
  - "{who} sits on the fence."
tipped_as_asked: *tipped
abstained_as_asked: *abstained
backed: "{name} for {who}."
not_backing: No tip from {who}.
unopposed:
  - No objections.
  - Nobody objects.
  - Not a murmur from the pews.
  - The competition keeps quiet.
tips_in:
  - The tips are in.
  - No more bets.
  - That's everyone.

# Word forms for the lines below. {He} is {he} with a capital.
forms:
  woman:
    he: she
    him: her
    to_him: her
    his: her
  man:
    he: he
    him: him
    to_him: him
    his: his
  # By the job's first sound, which the pattern tells from its spelling.
  article:
    vowel_sound: (?!eu|one|u[bkrst][aeiou]|uni)[aeiou]|hou|hon|heir
    before_vowel: an
    otherwise: a
trait:
  age: age
  job: job
  virtue: good quality
  flaw: bad quality
  topic: topic
  aim: aim
# What follows a client's name or {he}.
fact:
  age: is {age}
  job: is {a_job}
  virtue: "{virtue}"
  flaw: "{flaw}"
  topic: loves talking about {topic}
  aim: wants to {aim}
facts: "{name} {facts}."
listed: "{label}: {text}."

advert:
  heart:
    - "Lonely heart of the day: {name}."
    - "Wanted: somebody, anybody, for {name}."
    - "{name} is tired of cooking for one."
    - "{name} has a tandem, and a problem."
    - This is {name}, single through no fault of {his} own.
    - "{name}'s mother has placed this advert."
    - Can nobody love {name}?
    - "{name} has bought a second toothbrush, just in case."
    - "Back on the market: {name}."
    - "{name} has two tickets and one coat."
    - Spare a thought for {name}.
    - "{name} is done with talking to the plants."
    - "{name} has caught eleven bouquets, with no result."
    - "{name} needs someone for the other end of the seesaw."
    - "Free to a good home: {name}."
    - "{name} can't fold the sheets alone."
    - "{name} has reached the end of the dating apps."
    - Urgent! {name} has already booked the church.
    - "{name} keeps ordering the platter for two."
    - Somewhere a violin plays for {name}.
    - "{name} has an itch {he} can't reach."
    - "{name} told the family {he} is bringing someone."
    - One careful owner sought for {name}.
    - "{name} is losing at solitaire."
  candidate:
    - Meet {name}.
    - Say hello to {name}.
    - Brace yourself for {name}.
    - "Fresh in today: {name}."
    - Have you considered {name}?
    - Look no further than {name}.
    - Here is {name}, freshly polished.
    - Hold everything, it's {name}.
    - Enter {name}, slightly out of breath.
    - The chef recommends {name}.
    - You could do worse than {name}.
    - "{name} has had a bath specially."
    - "From the top shelf: {name}."
    - "This week only: {name}."
    - "{name} comes with references."
    - Drum roll for {name}.
    - "{name} has been waiting since Tuesday."
    - Try {name}. Grandmothers approve.
    - "Behind door number two: {name}."
    - Destiny has sent {name}.
    - "{name} is available immediately."
    - Don't look now, but that's {name}.
    - "Our client of the month: {name}."
    - "{name} brought {his} own confetti."
    - Swipe right for {name}.
    - Is it warm in here, or is it {name}?
    - Make way for {name}.
    - "{name} looks just like the photo."
    - "A rare find: {name}."
    - "{name} has rehearsed a wink."
    - Why not {name}? No, really.
    - "Straight from the shop window: {name}."
    - "{name} only came in to ask the way."
    - Roses are red, and so is {name}.
    - "{name} has been to the hairdresser."
    - May I tempt you with {name}?
    - Three bureaus fought over {name}.
    - "{name} is wearing the good socks."
    - "For the connoisseur: {name}."
    - Your horoscope mentioned {name}.
    - "{name} can start on Monday."
    - We've been saving {name} for you.
    - "Be still, my heart: {name}."
    - "{name} is double-parked, so quickly."
    - "Now with free delivery: {name}."
    - "{name} has nearly all the paperwork."
    - Love has a name, and it's {name}.
    - Here comes {name}, holding tulips.
    - "{name} is even better in daylight."
    - A round of applause for {name}.
    - "{name} has been described as a catch."
    - "From under the counter: {name}."
    - Stop the presses for {name}.
    - "{name} has already told {his} mother."
    - Ask your doctor about {name}.
    - The neighbours speak well of {name}.
    - Act natural. It's {name}.
    - "{name} comes with a two-year guarantee."
    - And then there's {name}.
    - "{name} took three buses to be here."
    - Sit down before you hear about {name}.
    - "Just reduced: {name}."
    - "{name} has a ring, and no patience."
    - Songs will be written about {name}.
    - Critics are calling {name} a person.
    - "{name} is waving at you."
    - Take a chance on {name}.
    - "{name} ironed something for this."
    - "Limited edition: {name}."
    - Your search ends with {name}.
    - "{name} is house-trained."
    - Dim the lights for {name}.
  age:
    - "{He} is {age}."
    - "{He} admits to {age}."
    - "{age}, and in full working order."
    - A well-kept {age}.
    - Only {age} years on the clock.
    - "{age} candles on the cake."
    - "{His} passport says {age}."
    - Matured for {age} years.
    - "{age}, in a good light."
    - "{age}, and just warming up."
    - "{age}, with all original parts."
  job:
    - "{He} is {a_job}."
    - By day, {a_job}.
    - "{A_job}, no less."
    - "{His} business card says {job}."
    - A fully qualified {job}.
    - Your very own {job}.
    - Officially, {a_job}.
    - Every home needs {a_job}.
    - The finest {job} in the street.
    - "{A_job}, and proud of it."
    - "{A_job}, like {his} mother."
  virtue:
    - "{He} {virtue}."
    - Friends say {he} {virtue}.
    - Best of all, {he} {virtue}.
    - Even {his} ex says {he} {virtue}.
    - A treasure who {virtue}.
    - On the plus side, {he} {virtue}.
    - Witnesses confirm {he} {virtue}.
    - At no extra cost, {he} {virtue}.
    - Famously, {he} {virtue}.
    - The sort who {virtue}.
    - "And get this: {he} {virtue}."
  flaw:
    - Admittedly, {he} {flaw}.
    - True, {he} {flaw}.
    - "Small print: {he} {flaw}."
    - Our lawyers add that {he} {flaw}.
    - Sadly, {he} {flaw}.
    - "Just one thing: {he} {flaw}."
    - Between us, {he} {flaw}.
    - "{He} {flaw}, but who doesn't?"
    - "{He} {flaw}. You get used to it."
    - Please note that {he} {flaw}.
    - Yes, {he} {flaw}.
  topic:
    - "{He} loves talking about {topic}."
    - Ask {him} about {topic}.
    - Don't get {him} started on {topic}.
    - "{His} pillow talk: {topic}."
    - Expect to hear about {topic}.
    - "{His} specialist subject: {topic}."
    - "{He} has views on {topic}."
    - Whisper to {him} of {topic}.
    - All conversations lead to {topic}.
    - "{He} has slides about {topic}."
    - "The way to {his} heart: {topic}."
  aim:
    - "{He} wants to {aim}."
    - "{His} dream is to {aim}."
    - One day {he} will {aim}.
    - All {he} asks is to {aim}.
    - "{He} has sworn to {aim}."
    - Help {him} {aim}.
    - "{His} five-year plan: {aim}."
    - "{He} longs to {aim}."
    - Next, {he} means to {aim}.
    - "{He} was born to {aim}."
    - With you, {he} could {aim}.
  # Added while the advert is still short.
  sign_off:
    - No time-wasters.
    - Viewing recommended.
    - Batteries not included.
    - Buyer collects.
    - While stocks last.
    - Form an orderly queue.
    - Terms and conditions apply.
    - Sold as seen.
    - May contain nuts.
    - All offers considered.
    - Bring a sandwich.
    - Results may vary.
    - Please ring twice.
    - Hand wash only.
    - Some assembly required.
    - Parking available.
    - Keep the receipt.
    - You're welcome.
    - Store in a cool, dry place.
    - Not available in shops.
catch:
  - Oh, and {he} {flaw}.
  - The catch? {He} {flaw}.
  - Also, {he} {flaw}. Surprise!
  - Did nobody mention that {he} {flaw}?
  - And {he} {flaw}. Every day.
  - It turns out {he} {flaw}.
  - Page two says {he} {flaw}.
  - And, ahem, {he} {flaw}.
  - The bureau forgot to say {he} {flaw}.
  - I'm afraid {he} {flaw}.
  - "Deep breath: {he} {flaw}."
  - According to the neighbours, {he} {flaw}.

reveal:
  couple:
    - "{a} and {b}, hands on the barometer."
    - "{a} looks at {b}. The needle trembles."
    - Quiet, please, for {a} and {b}.
    - "{a}, {b}, this won't hurt a bit."
    - The candles are lit for {a} and {b}.
    - "{a} and {b} reach for the same breadstick."
    - Let's listen in on {a} and {b}.
    - "{a} and {b} are stuck in a lift."
    - One umbrella, {a} and {b}.
    - "{a} and {b}, breathe normally."
    - The band plays a slow one for {a} and {b}.
    - "{a} walks {b} to the bus stop."
    - Science will now judge {a} and {b}.
    - "{a} and {b} step into the tunnel of love."
    - "Two straws, one milkshake: {a} and {b}."
    - "{a} and {b} have found the mistletoe."
    - I'm warming the stethoscope for {a} and {b}.
    - The big wheel stops, with {a} and {b} at the top.
    - "{a} and {b} are eating the same strand of spaghetti."
    - The moon comes out for {a} and {b}.
    - "{a} and {b} are assembling a wardrobe together."
    - "{a} rows {b} out on to the lake."
    - "Back row of the cinema: {a} and {b}."
    - "{a} and {b} have missed the last train."
    - The waiter leaves {a} and {b} alone.
    - "{a} and {b}, the moment of truth."
  rival:
    - And now {a} with {b}.
    - But here comes {b}. {a} looks up.
    - "Same table, new face: {a} and {b}."
    - "{b} taps {a} on the shoulder."
    - Wipe the sensors. {a} and {b}!
    - Now the challenger. {b}, take {a}'s hand.
    - "Meanwhile, under {a}'s balcony: {b}."
    - "{b} cuts in, and {a} doesn't say no."
    - Second date of the night for {a}. Go on, {b}.
    - "{b} slides a note to {a}."
    - The doorbell rings. {a}, it's {b}.
    - Can {b} do better? Hold still, {a}.
    - "{b} pulls up on a white horse. Well, {a}?"
    - Change partners! {a} and {b}.
    - "{a} drops a glove, and {b} dives for it."
    - "{b} has been behind the curtain all along, {a}."
  pulse: Pulse {n}!
  comment:
    0:
      - Somebody check the plug.
      - I've had more romance from a parking meter.
      - Both have left by the bathroom window.
      - The soup has frozen over.
      - The barometer would like an apology.
      - Even the candle went home.
    1:
      - That may have been the fridge.
      - They'll always have the weather.
      - A firm handshake, and separate taxis.
      - Technically alive.
      - Both have a sudden early meeting.
      - All the passion of a damp sock.
    2:
      - They'd water each other's plants.
      - A card at Christmas, perhaps.
      - They split the bill, with a calculator.
      - Lukewarm, like hotel coffee.
      - The breadsticks were the highlight.
      - They'd make decent colleagues.
    3:
      - Not fireworks, but a working torch.
      - They've both had worse.
      - A definite maybe.
      - Somebody nearly blushed.
      - Good enough for a second coffee.
      - Love at fourth or fifth sight.
      - Room temperature, and rising.
    4:
      - They're staying for dessert.
      - Their knees have touched.
      - That's a second date.
      - Solid, like a good sofa.
      - One of them is humming.
      - People have married for less.
      - There's a pilot light.
      - They're sharing the chips.
    5:
      - Somebody's clearing out a drawer.
      - The windows are steaming up.
      - They already have a song.
      - Time to meet the parents.
      - Neither will hang up first.
      - They're looking at puppies.
      - The food has gone cold, and nobody cares.
      - I hear violins warming up.
      - There are pet names already.
    6:
      - Buy a hat!
      - They've ordered matching raincoats.
      - The waiter is in tears.
      - They're finishing each other's sandwiches.
      - Somebody open a window.
      - They're carving up a perfectly good tree.
      - The mothers are discussing napkins.
      - They'll be unbearable at parties.
      - That's a joint bank account.
      - Even I felt something.
    7:
      - Call the fire brigade!
      - The needle has come off!
      - They've eloped. They took the barometer.
      - Poets, you can all go home.
      - That was visible from space.
      - The grandchildren already have names.
      - Swans are taking notes.
      - I'm not crying, it's a short circuit.
      - Ring every bell in town!
      - That has voided my warranty.
      - The ice sculpture has melted.
      - Hollywood wants the rights.
      - They heard that in the next village.
      - Cupid is taking the week off.

why:
  pair:
    job: "{A_job} and {b_job}."
    virtue: "{a} {a_text}, and {b} {b_text}."
    flaw: "{a} {a_text}, and {b} {b_text}."
    topic: "{a} talks about {a_text}, {b} about {b_text}."
    aim: "{a} wants to {a_text}, {b} to {b_text}."
    across: "{a} {a_fact}, and {b} {b_fact}."
    listed: "{a}: {a_text}. {b}: {b_text}."
  gap:
    none: Both are {n}.
    one: One year apart.
    many: "{n} years apart."
  but:
    - "Then again:"
    - "On the other hand:"
    - "However:"
    - "Mind you:"
  nothing:
    - They have nothing in common, not even a quarrel.
    - Nothing shared and nothing to fight about.
    - Six traits each, and not one of them meets.
  age_close:
    - They know the same theme tunes.
    - They regret the same haircuts.
    - Their knees will go at the same time.
    - They'll agree on when music went wrong.
    - They had the same lunch box.
    - Neither has to explain the jokes.
    - They'll want to leave parties at the same hour.
    - They can share reading glasses one day.
    - Same toys, same scars.
    - They failed the same exams.
  age_far:
    - They'll never agree on the radio.
    - One gets up as the other gets in.
    - Every joke needs a footnote.
    - They mean different things by a tablet.
    - One's nostalgia is the other's history lesson.
  same:
    nature:
      - Two pairs of muddy boots.
      - The honeymoon will have wildlife in it.
      - Both are happiest in a hedge.
    sport:
      - They'll race each other to the altar.
      - Two sporting souls, one laundry basket.
      - The wedding will go to extra time.
    travel:
      - Neither will ever unpack.
      - Two cases of itchy feet.
      - They'll meet now and then, at airports.
    stage:
      - Both were born for the spotlight.
      - Every breakfast gets an encore.
      - That's not a couple, it's a double act.
    glamour:
      - They'll need a wider mirror.
      - Both like things that sparkle.
      - They'll look wonderful, two hours late.
    money:
      - Both find a balance sheet romantic.
      - It's less a wedding than a merger.
      - Their interest is mutual, and compound.
    tech:
      - They'll take the toaster apart together.
      - Two tinkerers, one screwdriver.
      - The sparks are real. Fetch a fuse.
    books:
      - Two big brains, one reading lamp.
      - Their love letters will have an index.
      - They'll be barred from the pub quiz.
    home:
      - Two pairs of slippers, side by side.
      - Both think going out is overrated.
      - That sofa will never be cold.
    food:
      - Both think with their stomachs.
      - It's love at first bite.
      - They'd marry just for the buffet.
    lively:
      - The neighbours are moving out.
      - Two live wires.
      - There will never be a quiet moment.
      - Neither has an off switch.
    bold:
      - Neither has ever backed down.
      - Two forces of nature.
      - No insurer will touch them.
      - At last, a worthy opponent.
    orderly:
      - Their spice rack will be alphabetical.
      - Both like things just so.
      - They'll laminate the vows.
      - Romance is scheduled for Thursdays.
    calm:
      - It's like watching two tortoises.
      - Neither will ever be rushed.
      - Their first row is expected in ten years.
      - Such peace. Somebody nudge them.
    tender:
      - Two enormous softies.
      - They'll buy tissues in bulk.
      - It's like two marshmallows meeting.
      - They'll hug until someone intervenes.
    dreamy:
      - They live on the same distant planet.
      - It makes perfect sense to them.
      - Two heads in one cloud.
      - They'll both miss the wedding, happily.
    other:
      - Made for each other.
      - Cut from the same cloth.
      - Two peas, one pod.
      - Same wavelength.
      - They understand each other.
      - It's practically a mirror.
      - Birds of a feather.
      - That's a matching set.
      - Snap!
      - Kindred spirits.
      - You couldn't plan it better.
      - A lid for that pot at last.
  kind:
    nature: nature
    sport: sport
    travel: travel
    stage: showbiz
    glamour: glamour
    money: money
    tech: technology
    books: learning
    home: home life
    food: food
    lively: high spirits
    bold: nerve
    orderly: order
    calm: calm
    tender: a soft heart
    dreamy: daydreams
  near:
    - "{First} and {second}: oddly, that works."
    - "{First} and {second}: close enough for love."
    - "They can build on {first} and {second}."
    - "{First} and {second} go together nicely."
    - "{First} and {second} are good neighbours."
    - "{First} and {second} rub along well."
    - "The barometer likes {first} with {second}."
    - "{First} and {second} live in the same street."
    - "{First} and {second} will get them through the starter."
    - "{First} and {second} fit, with a little push."
    - "{First} plus {second}: promising."
    - "Marriages have run on {first} and {second}."
    - "{First} and {second} can share a flat."
    - "Grandma always said: {first} and {second}."
    - "It's not far from {first} to {second}."
    - "Mix {first} with {second}, and stir."
  clash:
    nature_tech:
      - One wants birdsong, the other a power socket.
      - That's a meadow meeting a drill.
    sport_books:
      - One wants to run, the other to finish the chapter.
      - It's muscles against footnotes.
    travel_home:
      - One packs a suitcase, the other hides it.
      - It's the horizon against the sofa.
    stage_money:
      - One wants applause, the other a receipt.
      - It's show against business.
    glamour_food:
      - That's gravy on a silk shirt.
      - One wants to be seen, the other wants seconds.
    lively_calm:
      - That's a trumpet in a library.
      - One of them will need earplugs.
      - A firework has met a hammock.
    bold_tender:
      - That's a bulldozer meeting a meringue.
      - One of them is going to get bruised.
      - A cactus is dating a balloon.
    orderly_dreamy:
      - One makes the list, the other loses it.
      - That's a ruler measuring a cloud.
      - It's a timetable against a daydream.
    other:
      - That will end in slammed doors.
      - That grates.
      - The lawyers are circling.
      - Somebody's sleeping on the sofa.
      - Chalk, meet cheese.
      - That's every Sunday ruined.
      - I can hear the plates flying.
      - Oil and water.
  sum:
    start: "{a} and {b} start at {n}, like everyone."
    plus: "{traits}: plus {n}."
    minus: "{traits}: minus {n}."
    across: "{a}'s {first} with {b}'s {second}"
    total: That gives a pulse of {n}.
    capped: The needle stops at {n}.

result:
  rival:
    - Objection upheld! {rival} steals the show.
    - "{who} was right: it should have been {rival}."
    - "{rival} wins the heart, and {who} is unbearable."
    - The objection stands. Well spotted, {who}.
    - An upset! {rival} takes it.
    - "{chosen} keeps the ring, but {rival} gets the love letters."
  chosen:
    - Objection overruled! {chosen} it is.
    - Bad luck, {who}. {rival} takes the bus home.
    - "{chosen} holds on, and {who} pays for the cake."
    - All that drama for nothing, {who}.
    - "{rival} is shown out through the kitchen."
  level:
    - A dead heat! The objection and the tips come to nothing.
    - Level! Nothing for the objection, and nothing for the tips.
    - It's a tie, so no tip counts. Awkward dinner for three.
  forward:
    one: "{names} goes forward {n}."
    many: "{names} go forward {n}."
  back:
    one: "{names} goes back {n}."
    many: "{names} go back {n}."
  still: Nobody moves.
  standing: "{who} {n}"
  standings:
    - "The standings: {all}."
    - That makes it {all}.
    - So it's {all}.
  score: "{all}. The goal is {goal}."

# What players may say for a slot, separated by commas.
spoken:
  trait:
    age: age, how old
    job: job, profession, occupation, work, career
    virtue: good quality, good qualities, virtue, strength, good side, good trait, good, quality, best quality
    flaw: bad quality, less good quality, bad qualities, flaw, floor, weakness, bad side, bad trait, bad habit, bad, less good, worst quality, fault, vice
    topic: topic, favourite topic, favorite topic, subject, hobby, interest
    aim: aim, aim in life, goal, life goal, dream, ambition
  place:
    1: one, first
    2: two, second
    3: three, third
    4: four, fourth
    5: five, fifth
    6: six, sixth
  sex:
    woman: woman, lady
    man: man, gentleman
  # The rest is spotted in free sentences, and is not offered to the recogniser.
  described:
    age: how young, years
    job: what she does, what he does, what they do, for a living, works
    virtue: good one, good point, good points, good thing, good bit, positive, best side
    flaw: bad one, bad point, bad points, bad thing, bad bit, negative, wrong with, catch, quirk, downside
    topic: talking about, talk about, talks about, hobbies, passion, into
    aim: from life, in life, out of life, life aim, wish, plans
  asked:
    age: old, young
    job: do for work
    virtue: good at
    flaw: annoying
    topic: interested
    aim: dream of
  traits:
    first_three: first three, top three
    last_three: last three, bottom three
    first_two: first two, top two
    last_two: last two, bottom two
  pointing:
    place: "the {nth}, {nth} one, {nth} candidate, number {n}"
    aged: "{age} year old, {age} years old"
  rank:
    last: the last, last one, the final
    middle: middle, one in the middle, in the middle
    youngest: youngest, younger, the young, young one
    oldest: oldest, older, eldest, the old, old one, the elderly
  kind:
    woman: woman, lady, girl
    man: man, guy, gentleman

screen:
  round: Round {n}
  spaces: spaces
  heart: Lonely heart
  chosen: Chosen
  rival: Rival
  candidate: Candidate
  tag: "{role} · {who}"
  numbered: "{n} · {name}"
  woman: Woman
  man: Man
  unknown: "?"
  couple: "{a} + {b}"
  told: "Told: {traits}"
  fixed: "Already set: {traits}"
  free: Any three traits
  tip: tips {name}
  partners: with {names}
  away: away
  headline:
    deal: Dealing
    heart: "{who} picks a lonely heart"
    traits: "{who} picks the traits"
    offers: Who suits {heart}?
    choice: "{who} chooses for {heart}"
    objection: Any objections?
    debate: "{chosen} or {rival}?"
    tips: "Your tips: {chosen} or {rival}?"
    measure: The moment of truth
    pitch: "{who} presents {own}"
    correcting: Putting a tip right
  task:
    heart: Pick a lonely heart
    traits: Pick {n} traits to tell
    last_trait: Pick one more trait
    offers: Offer a match for {heart}
    choice: Choose for {heart}
    objection: Would {own} do better?
    tips: Who suits {heart} better?
    pitch: Sell {own} to the table
  tap: Tap a card
  by_number: Give the host a number or a name
  by_name: Give the host a name from your cards
  argue: Argue it out, then go on to the tips
  stake:
    objection: "Beat their pulse and you move up. Fall short and you move back."
    tip: Right +{n}, wrong −{n}
  barometer: The Love Barometer
  resting: Resting pulse
  verdict:
    unopposed: Pulse {n}!
    rival: Objection upheld!
    chosen: Objection overruled!
    level: A dead heat!
  moved:
    couple: the couple
    objection: {rival: objection won, chosen: objection lost, level: objection tied}
    right_tip: right tip +{n}
    wrong_tip: wrong tip −{n}
button:
  name: "{value}"
  number: Number {value}
  pitch: I'll pitch
  done: Done
  object: Object!
  pass: Pass
  ready: On to the tips
  why: Why that pulse?
  fix_tip: Correct a tip
  never_mind: Never mind

retell:
  client_presented: "{who} presented {client}."
  client_chosen: "{who} chose {client}."
  objected: "{who} objected with {client}."
  barometer: The couple reached a pulse of {pulse}, and the rival {rival_pulse}.
  barometer_plain: The couple reached a pulse of {pulse}.
  tip_corrected: A tip by {who} was corrected.
  tip_corrected_plain: A tip by {who} was withdrawn.

# What the demo's simulated players say.
actor:
  present: I present {name}.
  place: Number {n}.
  traits: "{traits}, please."
  choose: I choose {name}.
  object: I object!
  pass: No objection.
  ready: We are ready.
  tip: I bet on {name}.
  yes: Yes, that's right.
  done: I am done.
  never_mind: Never mind.
