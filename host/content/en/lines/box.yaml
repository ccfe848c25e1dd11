welcome:
  bomb: Tick Tack Bumm, with your own cards! I tick and I referee, so pass your own bomb round switched off.
  party: Let's party, with your own box! I'm the hourglass, the bomb and the scorer. Leave your own bomb switched off.
  punk: Punk seeks Lady, with your own box! You do the matchmaking, and I'll do the books.
lesson:
  bomb:
    - Draw a card, roll the die, and read both out to me. Or tell me to just be the timer.
    - When I call your name, say a word that fits, and the bomb moves on. Each word counts once.
    - Whoever holds it at the bang loses the round.
    - If I get the card wrong, say no, or read it again.
  party:
    - Roll, take a card, and tell me what came up. Say draw, explain or mime, and what it's worth. Keep the term to yourself.
    - I turn the hourglass. When it's guessed, say host, got it.
    - For the bomb, read me the letters and their rule, or the category.
    - I keep the score. To put it right, say move, a team, and how far forward or back.
  punk:
    - Present your clients from your own cards, and tell me whose candidate is chosen.
    - I ask who objects, the bureau furthest behind first. After an objection everybody may tip.
    - Then read me the pulse from your barometer, and I tell you who moves where.
    - To put me right, say undo. Or say move, a name, and how far forward or back.
# Phrases that the recogniser expects. These are never said.
expected:
  bomb: [the letters are, the category is, at the beginning, at the end, not at the beginning, not at the end, anywhere, just be the timer]
  party: [draw for, mime for, explain for, open round, the letters are, the category is, at the beginning, at the end, not at the beginning, not at the end, anywhere]
ask:
  card: ["{name}, what's on the card?", "Read me the card, {name}.", "Your card, {name}. What does it say?"]
  bomb_card: [And what's on the card?, Now read me the card.]
  rule: "{letters}. And the die: where must the letters stand?"
  face: "Editions differ. In yours, what does {face} mean? At the beginning, at the end, not at the beginning, not at the end, or anywhere?"
  again: [Sorry. Read it to me again., My mistake. What's on the card?]
  roll:
    - "{team} {team:is|are} up. Roll, {name}, and tell me what you got."
    - "{name} rolls for {team}. What came up?"
    - Your roll, {name}. What is it for {team}?
  value: "{kind}. What's it worth, or is it an Open Round?"
  solved: Was it solved? Say yes, no, or new card.
face: {tick: tick, tick_tack: tick tack, bomb: the bomb}
read_back:
  anywhere: "{letters}. Anywhere in the word."
  not-start: "{letters}. Not at the beginning."
  not-end: "{letters}. Not at the end."
  start: "{letters}. At the beginning."
  end: "{letters}. At the end."
  bomb: The bomb, for {value}.
  draw: "{name} draws for {team}."
  explain: "{name} explains for {team}."
  mime: "{name} mimes for {team}."
timer:
  lit: ["I'll just tick. You first, {name}.", "No referee, only the fuse. Go, {name}!"]
  who_held: [Who was holding it?, And who had the bomb?]
  unfollowed: I'm only the timer, so you'll have to look.
  hourglass: [The sand is running. Go!, Hourglass turned. Go!]
  move_yourselves: Tell me if anybody moves forward, and how far.
ended:
  solved: [Well done!, Got it!, That's the one!]
  time_up: [Time's up!, Out of sand!]
  passed: [Passed., Never mind.]
  foul: Foul! No move.
why:
  time_up: The hourglass ran out before anybody told me it was solved. If it was, ask me to take that back.
help:
  bomb: Say the letters are, spell them, and give the die's rule. O as in orange works too. Or say the category is, and name it. Or say just be the timer.
  party: Say draw, explain or mime, and what it's worth, or open round. For the bomb, read me the letters or the category. You can also have me move a team, or just be the timer.
  rule: Tell me where the letters may stand, or what the die shows. That's tick, tick tack or the bomb.
  timer: I'm only the timer. Pass the bomb on yourselves, and call me host if you need me.
  study: Say ready, and I turn the hourglass. If I got the card wrong, tell me again.
  perform: I don't know the term. Say host, got it. Host, pass. Or host, foul.
  choice: Present your clients. Then tell me whose candidate {mediator} takes.
  objection: Say objection, or pass. Nobody objects passes for everyone.
  tips: Say {chosen}, {rival}, or pass. You can give several tips at once. Reading me the pulse ends the tipping.
  pulse: Read me the pulse from your barometer, from zero to seven.
  rival_pulse: Read me the rival's pulse, from zero to seven.
  over: The game is over. If I counted wrongly, say undo.
screen:
  card: What's on the card?
  bomb: Such as "the letters are A R T, not at the end", or "the category is cold drinks"
  party: Such as "draw for four", "mime, open round", or the bomb's card
  rule: What does the die show?
  timer: Tick, tack
  face: What does {face} mean in your edition?
button:
  timer: Bomb with no card
  hourglass: Just the hourglass
  wrong: Wrong card
  value: Worth {value}
punk:
  ask:
    choice:
      - "{mediator}, present a lonely heart. Then tell me whose candidate you take."
      - "{mediator} has the next lonely heart. Whose candidate will it be?"
      - Your lonely heart, {mediator}. Hear the offers, and tell me whose you take.
    objection: ["{name}, do you object?", "Any objection, {name}?"]
    tips: ["{name}, your tip?", "And you, {name}?"]
    pulse: ["{mediator} and {chosen}, to the barometer. What's the pulse?", "What's the pulse for {mediator} and {chosen}?"]
    rival_pulse: And with {rival}'s candidate?
  remind:
    choice: When you've chosen, {mediator}, tell me whose candidate it is.
    objection: "{name}, do you object, or pass?"
    tips: "{name}, when you're ready: {chosen}, {rival}, or pass?"
    pulse: I need the pulse for {mediator} and {chosen}.
    rival_pulse: I need the pulse with {rival}'s candidate.
  chosen: ["{chosen}'s candidate it is.", "A date with {chosen}'s candidate!"]
  objected: "{rival} objects! Fight it out, then tip: {chosen}, {rival}, or pass. {name} first."
  pulse: A pulse of {n}.
  rival_pulse: The rival gets {n}.
  back: "{name} drops to {to}."
  stakes: The couple's bureaus move by their pulse. An objector moves by a higher pulse, or back by the difference. A right tip is two forward, and a wrong one two back.
  screen:
    choice: Whose candidate does {mediator} take?
    objection: Any objection?
    tips: "{chosen} or {rival}?"
    pulse: The pulse of {mediator} and {chosen}
    rival_pulse: The pulse of {mediator} and {rival}
    over: The game is over
