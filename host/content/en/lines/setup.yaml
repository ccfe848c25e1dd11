colours: [Red, Blue, Green, Yellow, Purple, Orange, Pink, Silver, Gold, Turquoise, Black, White]
examples: [two, three, four, five, six, seven, eight, nine, that's all]
language:
  en: [English]
  de: [German, Deutsch, Doitsch, Doych]
way:
  phones: [phones, phone, mobiles, smartphones]
  paper: [paper, paper cards, printed cards, printouts, printed, print]
  screen: [screen, your screen, display, monitor, computer, laptop]
asleep: Say "Hey, party host".
opening:
  hello:
    - Hello, I'm your party host.
    - Good to see you all. I'm your party host.
ask:
  again: ["Again, or something else?", "A rematch, or another game?"]
  saved: "There's an unfinished game with {names}: {title}. Shall we carry on with it?"
  game: What shall we play? Tick Tack Bumm, Let's Party, or Punk seeks Lady?
  players: Who's playing? Tell me your names, going clockwise. Or just say how many you are.
  teams: Who's playing? Tell me your names, one team after the other. Or just say how many you are.
  same: Or say same players.
  more: I have {names}. Anyone else?
  speaker: And who is "me"? Tell me your name.
  your_name: What's your name?
  who_else: Who else?
  count: How many are you?
  lesson: Shall I explain the rules?
chosen: ["{title} it is.", "{title}. Good choice."]
namesake: That's one more {name}, so I'll say {called}.
renamed: Sorry, {name}.
spell_it: If it's still wrong, spell it for me.
removed: Without {name}, then.
nobody_yet: I have no names yet.
other_count: That's not the number of names I have. To play without names, say start again.
no_last_time: I don't have any players from last time.
against: against
too_many_teams: I can take up to {most} teams. Say start again, and tell me new ones.
colours_are: Then, going clockwise, you are {names}.
wrong_count: This game takes {least} to {most} players. Give me names or a number, or say undo.
team: "Team {team}: {names}."
too_few_for_teams: Each team needs at least two players.
table_full: Every seat is taken.
skippable: Say skip when you've heard enough.
everybody_in: Everybody's in.
countdown: ["We start in three, two, one.", "Here we go in three, two, one."]
waiting: I'll wait. Say ready when you are.
cannot_seat: This game takes {least} to {most} players, and I have {n}. Tell me who joins or leaves, or switch to another game.
nothing_saved: I have no such game to carry on with.
team_named: Team {name} it is.
how:
  sides: Tell me who is in one team, against who is in the other.
  swap: "Name two people from different teams, as in: swap {first} and {second}."
  move: "Tell me who goes where, as in: move {name} to team {team}."
lobby:
  phones: Scan the code with your phones and pick your names. One shared phone will do.
  screen: Without phones, I'll use my own screen. Or say paper, if you've printed the cards.
  no_screen: I have no screen for secrets here, so you need phones or printed cards.
  ready: Say ready to start, or ask for the house rules.
  reminder: [Say ready when you want to start., "No hurry. Say ready to start, or rules for a short lesson."]
secrets:
  phones: Phones it is.
  paper: Printed cards it is.
  screen: I'll use my own screen.
  impossible: That won't work here. Printed cards always do.
set:
  short: A short game.
  long: The full game.
  any_couple: Any two clients can be matched.
  first_term: We use the first term.
  second_term: We use the second term.
  exact: Guesses must be exact.
  close: Close guesses count.
  strict: I'll be strict.
  normal: I'll be fair.
  generous: I'll be generous.
  hourglass: The hourglass runs for {n} seconds.
  study: "{n} seconds to study."
  rounds: {one: One round., many: "{n} rounds."}
  starts: "{name} starts."
  box: Get the box out! You bring the cards, and I keep the time and the score.
  no_box: We'll use my cards.
  bot: I'll play one more bureau.
headline:
  saved: Carry on?
  game: Which game?
  players: Who plays?
  lesson: Rules?
  lobby: Ready?
help:
  over: Say again for a rematch, name another game, or say goodbye.
  asleep: Say hey, party host.
  saved: Say yes to carry on, or no for a new game.
  game: Say Tick Tack Bumm, Let's Party, or Punk seeks Lady.
  players: Say your names and then "that's all", or say how many you are.
  lesson: Say yes for a short lesson, or no to play.
  lobby: Say ready to start.
button:
  same: Same players
  done: That's everyone
  team: Join team {value}
  teams: "{value} teams"
  language: {en: English, de: Deutsch}
