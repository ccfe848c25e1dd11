title: Let's Party!
described: drawing, draw, acting, act, mime, miming, charades, pictionary, explain, team, teams, second game, second, middle, number two
called: [let's party, party, lets party, activity, the party game, the team game, the second one]
welcome: [Let's party! Have paper and a pen at hand.]
about:
  summary: In Let's Party, teams race along a board by drawing, explaining and miming, with a word bomb in between.
  duration: Let's Party takes about an hour, or half an hour as a short game.
  suits: For {n}, I'd take Let's Party. You have enough for teams, and everybody gets to perform.
lesson:
  - Teams take turns, and I roll the die. One of you gets a secret term to draw, explain or mime.
  - Your team shouts its guesses. If I hear the right one before the hourglass runs out, you move forward.
  - A red term is an Open Round, where everybody guesses.
  - Half the time it's the bomb instead. Say a word that fits to pass it on. Whoever holds it at the bang goes back two.
  - From the yellow line on, each win is worth one step. First to the finish wins.
  - While the hourglass runs, call me by name. Host, got it. Host, pass. Or host, foul.
bomb_worth:
  none: "{spaces}"
  some: "{spaces}, but only one for {teams}"
  all: one space
rolls_bomb:
  - "{team} {team:rolls|roll} the bomb! It's worth {value}."
  - Uh oh. {team} {team:has|have} rolled the bomb, for {value}.
  - Bomb time, thanks to {team}. It's worth {value}.
  - Take cover! {team} {team:rolls|roll} the bomb, for {value}.
  - The die says bomb. {team} {team:starts|start}, for {value}.
bang:
  - That's {team} in pieces.
  - "{team} {team:goes|go} up in smoke."
  - Oh dear, {team}.
  - Somebody fetch {team} a broom.
  - "{team} held on a little too long."
  - Crispy, {team}. Very crispy.
turn:
  draw:
    - "{team} {team:is|are} up. {name}, you're drawing."
    - "{name} draws for {team}."
    - Pen for {name}, please. {team} {team:is|are} drawing.
    - "The artist in residence for {team} is {name}. You're drawing."
  explain:
    - "{team} {team:is|are} up. {name}, you're explaining."
    - "{name} explains for {team}."
    - "{name} has some explaining to do for {team}."
    - Clear your throat, {name}. You explain for {team}.
  mime:
    - "{team} {team:is|are} up. {name}, you're miming."
    - "{name} mimes for {team}."
    - On your feet, {name}. You mime for {team}.
    - Dignity aside, {name}. You're miming for {team}.
how:
  draw: No talking, no gestures, no letters or numbers.
  explain: Don't say the term, or any part of it.
  mime: No sounds, and no props.
  host: "While the hourglass runs, call me first: host, pause."
  open: Show the card to nobody.
  show_others: Show it to the other teams, who referee.
open_round: [It's an Open Round! Everybody guesses., A red one! This is an Open Round for everybody.]
worth: ["It's worth {value}.", "This one is worth {value}."]
look:
  phone: ["Look at your phone.", "It's on your phone."]
  shared: Take the shared phone, {name}, and say ready.
  no_phone: "{name} has no phone."
  screen: Turn my screen to {name}, and say ready.
  paper:
    first: Take card {card}, first term, and say ready.
    second: Take card {card}, second term, and say ready.
study: [Take a good look., Have a think.]
go:
  draw: ["{name}, draw!", "Pen to paper, {name}!"]
  explain: ["{name}, explain!", "Talk, {name}!"]
  mime: ["{name}, mime!", "The stage is yours, {name}!"]
time_call: "{seconds} seconds!"
ended:
  solved:
    - Yes! {Term}!
    - That's it! {Term}.
    - "{Term}! Well done."
    - "{Term}! How did you get that?"
    - Spot on. {Term}.
    - "{Term}! A masterpiece."
  time_up:
    - Time's up! It was {term}.
    - Out of sand. The term was {term}.
    - Too late! It was {term}. Obviously.
    - Time! Believe it or not, that was {term}.
  passed: ["Passed. It was {term}.", "Never mind. The term was {term}."]
  foul: ["Foul! No move. It was {term}.", "That's a foul. The term was {term}."]
no_guessing: This task is not yours to guess.
wrong_guess: [Not that., No., Keep guessing.]
which_team: [Which team said it?, Who said it first?]
correct: "Was {term} solved? Say yes, no, or new card."
move:
  forward: ["{team} {team:moves|move} up {steps}, to {to}.", "{team} {team:goes|go} forward to {to}.", "That takes {team} to {to}."]
  back: ["{team} {team:goes|go} back to {to}.", "{team} {team:drops|drop} to {to}."]
  back_to_start: "{team} {team:is|are} back on the start."
  stays: The yellow line holds {team} on {to}.
  stays_on_start: ["{team} {team:stays|stay} on the start.", "Luckily, {team} had nothing to lose."]
  yellow_line: "{team} {team:reaches|reach} the yellow line, on {to}. From here it's one step at a time."
  finish: "{team} {team:reaches|reach} the finish!"
score:
  on: "{team} {team:is|are} on {to}."
  start: "{team} {team:is|are} on the start."
  goal: The finish is {goal}.
whose_turn: It's over to {team}, with {name}.
to_do:
  draw: "{name}, look at your secret term. Then draw it, so that it's guessed in time."
  explain: "{name}, look at your secret term. Then explain it, so that it's guessed in time."
  mime: "{name}, look at your secret term. Then act it out, so that it's guessed in time."
seconds: {one: one second, many: "{n} seconds"}
time:
  left: You have {seconds} left.
  to_study: You have {seconds} left to study.
  not_turned: The hourglass isn't running yet. You'll get {seconds}.
no_hint: My lips are sealed. It's all up to {name}.
why:
  bang: The team with the bomb at the bang goes back two, and the last other team with a good word moves forward.
  solved: The term was guessed in time, so the team moves by what it was worth. The yellow line stops a move, and from there it's single steps.
  time_up: The hourglass ran out before I heard the term. If I missed it, ask me to take that back.
  passed: The team gave up on the term, so nobody moved.
  foul: A foul was called, so nobody moved.
  open: In an Open Round, the performer's team gets five for guessing it. If another team is first, that one gets three, and the performer's two.
help:
  lobby: You can ask for a short game, each card's second term, close guesses, or more time to study or perform. You can also change the teams, who starts, and where the terms are shown.
  between: Tell me when to go on, or if I should take that back.
  study: Tell me when you're ready. You can also ask for a new card, or to see it on paper or the screen.
  perform: Shout your guesses. Tell me if I missed the right one, if you give up, or if there was a foul.
  claiming: Tell me which team, or which player, said it first.
  correcting: Tell me whether it was solved, or ask for a new card.
kind: {draw: Draw, explain: Explain, mime: Mime}
open_tag: Open Round
up_next: Up next
does: {draw: "{name} draws", explain: "{name} explains", mime: "{name} mimes"}
detail:
  fetching: Ready for your term?
  paper: Take card {card}
  study: Study the term
  table_fetching: Say "ready", {name}
  table_paper: Card {card}. Say "ready", {name}
  table_study: "{team} will guess"
  table: "{team} {team:guesses|guess}"
  performer: Your team guesses
  open: "Open Round: everybody guesses"
  will_guess: Get ready to guess
  guesser: You guess
  watcher: "{team} {team:guesses|guess}. You watch for fouls."
  claiming: Which team said it?
  correcting: Was it solved?
outcome: {solved: Solved!, passed: Passed, foul: Foul!, time_up: Time's up!}
button: {solved: Got it, pass: Pass, foul: Foul, foul_note: Stops the clock until they agree}
actor:
  ready: I'm ready.
  claim: It was team {name}.
  got_it: Host, we got it.
  guess: ["Is it {term}?", "{term}!"]
set:
  any_voice: Anybody's voice counts.
  own_voice: Only the holder's voice counts.
  only_letters: Letters only.
  only_categories: Categories only.
  both: Letters and categories.
  shorter_fuse: A short fuse. Think fast!
  normal_fuse: The usual fuse.
  longer_fuse: A long fuse.
people:
  plays_for: "{name} plays for {team}."
  moves: "{name} moves over to {team}."
  dissolved: "{team} can't go on with one player."
  no_performer: So that term goes back in the box.
  term_seen: New teams, so a new card.
