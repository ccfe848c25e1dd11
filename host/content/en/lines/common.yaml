games: I host three games. Tick Tack Bumm is the quick word bomb. Let's Party is for teams who draw, explain and mime. And Punk seeks Lady is about matchmaking.
no_game: The game hasn't started yet.
game_is_over: The game is over.
welcome_back: "Welcome back to {title}"
paused:
  - Paused. Say resume when you're back.
  - Everything's on hold. Say resume to play on.
paused_notice: Paused. Say "resume".
paused_on_phone: Paused
waiting_paused: The game is paused. Tell me when you want to play on.
resuming: [On we go., Back to it., Here we go again.]
undone: [Taken back., That never happened., Undone.]
nothing_to_undo: There's nothing I can take back.
take_your_time: [Take your time., No hurry. Talk it over.]
yes_or_no: Is that a yes or a no?
quit_question: Do you really want to stop? Yes or no?
goodbye:
  - Thanks for playing. Goodbye!
  - That was fun. See you next time!
volume: [Like this?, How's this?]
slower: {done: "Of course. A little slower.", limit: That's as slow as I go.}
faster: {done: "Right. A little faster.", limit: That's as fast as I go.}
for_people: It's for {least} to {most} people.
recommend:
  quick: For something quick, take Tick Tack Bumm. It's over in under ten minutes.
  anybody: Tick Tack Bumm is the quickest way to warm up. With four or more, Let's Party gets everybody on their feet.
  too_many: That's quite a crowd! I can take {most} at most, in Let's Party.
  stems: # how the words begin that ask for a quick game, or name a time
    quick: quick short fast brief hurry rush
    time: minute hour
no_clock: No clock is running just now.
no_hint: No hints from me. I have to stay fair.
nothing_to_explain: I haven't ruled on anything yet.
was_undone: The table asked me to take the last move back.
spaces: {one: one space, many: "{n} spaces"}
way_to_go:
  leader: "{name} {team:leads|lead}, with {spaces} to go."
  leaders: "{name} share the lead, with {spaces} to go."
  level: Everybody is level, with {spaces} to go.
joined: ["{name} is in.", "Hello, {name}.", "{name} has a phone."]
joined_shared: The shared phone is in.
seats_freed: All seats are free. Pick your names again.
new_link: The phones' old address is taken by another program. Please scan the new code.
claim:
  own: A phone wants {name}'s seat, and would see a secret. {name}, is it yours?
  shared: A phone wants to be the shared one, and would see secrets. Do you all agree?
theirs_to_answer: "I asked {name}."
refused: The rules don't allow that just now.
wins:
  - "{name} {team:wins|win}! Take a bow."
  - And the winner is {name}!
  - Victory for {name}! Applause, please.
share_the_win: "{name} share the win!"
winner: Congratulations!
recovered: All is well again.
saved_note: The game is saved. `party-host resume` or `./run resume` carries on.
noted: Noted.
not_understood: I can't use that just now.
dropout:
  own: "{name}'s phone has dropped out. Speak to me instead."
  shared: The phone has dropped out. Speak to me instead.
consent:
  ask: "{name} wants me to {what}. {judge}, do you agree?"
  shared: Somebody at the shared phone
  refused: That is somebody else's to decide.
  withdraw: Never mind
  declined: Not agreed.
fault:
  phone: No phone is listening. Make one the bomb, and start its sound.
  microphone: I've lost the microphone, so the game is on hold. Please check its plug.
  loudspeaker: I've lost the loudspeaker, so the game is on hold. Please check its plug.
  muted: The microphone seems to be muted, so the game is on hold.
  denied: The microphone gives only silence. Allow your terminal to use it in System Settings, under Privacy and Security, Microphone. Then start me again.
  echo: I hear my own voice many seconds late, so the game is on hold. Please use a wired loudspeaker, or restart the computer's sound.
  voice: I've lost my voice. One moment.
  recogniser: My hearing is stuck. One moment.
  slept: The computer fell asleep, so the game is on hold.
help:
  always: Your own words will do. You can always ask for a break, the score or the rules, or have me take something back.
  addressed: While the hourglass runs, call me host first, so I know you mean me.
moved: ["{name} {team:is|are} on {to}.", "That puts {name} on {to}."]
too_far: The board has only {goal} spaces. Tell me the move again.
was_corrected: The table asked me to set the score right.
stuck:
  before: Sorry, I'm not following. Try a few plain words, or ask what the games are. Undo takes us back a step.
  in_game: Sorry, I'm not following. I can explain the rules, take the last move back, or start another game.
button:
  name: "{value}"
  pause: Pause
  resume: Resume
  repeat: Repeat
  skip: Skip
  undo: Undo
  score: Score
  tally: Tonight's wins
  rules: Rules
  quit: Quit
  yes: "Yes"
  no: "No"
  next: Next
  ready: Ready
  leave: Leave the game
  take_over: I'm {value}
retell:
  cards_changed: "The table sets the cards of {who} to {cards}."
  game_started: "Playing: {players}."
  moved: "{who} goes from {from} to {to}."
  player_joined: "{who} joins."
  player_left: "{who} leaves."
  player_left_for_now: "{who} sits out."
  player_renamed: "{who} is now called {to}."
  changed_team: "{who} now plays for {team}."
  team_dissolved: "Team {team} is dissolved."
  card_forgiven: "That bang does not count against {who}."
  undone: The table takes that back.
  game_over: "Won by {winners}."
  unfinished: The game is not finished.
  bomb_dealt: "{holder} gets the bomb: {task}."
  word_accepted: "- {who}: {word}"
  word_refused: "- {who}: {word} (refused)"
  word_struck: "- {word} is struck, and {who} has the bomb again."
  bomb_exploded: "Bang! {holder} was holding it."
  task_started: "{performer} performs for {team}."
  word_accepted_allowed: "- {who}: {word} (allowed by the table)"
  task_ended: "- Not solved: {term}."
  task_ended_solved: "- Solved: {term}."
  task_ended_foul: "- A foul: {term}."
actor:
  names: [Maya, Oscar, Lucy, Henry, Nora, Felix, Ruby, Daniel, Zoe, Victor, Alice, George]
  resume: Carry on playing.
