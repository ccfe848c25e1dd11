# What a command would do, for the host's question back and for a phone's request.
ask: Shall I {what}?
dismissed: [Then I'll leave it., All right. No change.]
missing:
  players: Who do you mean?
  people: What's the name? Spell it if it's a rare one.
  choices: Which one?
  numbers: How many?
  heads: How many are you?
  without: Which one?
  names: {people: "I didn't catch that name. Could you spell it for me?"}
  name_team: {players: "Which team?", people: "What shall the team be called?"}
secret: # in place of a question that would give a card away
  client: &which "Sorry, which number is that in your hand?"
  pitch_client: *which
called: {en: English, de: German, age: the age, job: the job, virtue: the good quality, flaw: the bad quality, topic: the topic, aim: the aim}
other: change the game
quit: stop for today
resume: carry on with the game
next: go on
skip: skip this
undo: take the last move back
free_seats: free all the phones' seats
kids: use the children's cards
family: leave out the cards for grown-ups
adults: put in the cards for grown-ups
join: add {people}
leave: take {players} out of the game
remove: take {players} off the list
sit_out: let {players} sit out
returns: bring {players} back in
rename: call {players} {people} from now on
names: put down {people}
names_are: call you {people}, in that order
change_players: take the names again
again: start the list again
rematch: start this game again
new_game: put this game aside for another
back: go back to the choice of game
switch: switch to {choices}
game: start {choices}
that_one: start that game
take_up: carry on with the unfinished game
any: choose for you
language: switch to {choices}
count: count on {n} players
done: go on to the next step
same: take the same as before
forward: give {players} {n} more
backward: take {n} off {players}
set_score: put {players} on {n}
secrets: show the secrets another way
starts: let {players} start
teams: make {n} teams
shuffle: shuffle the teams
swap: change the teams like that
move_to_team: change teams for {players}
name_team: call {players} {people}
same_teams: keep the last teams
add_bot: add a computer player
box: play with your real box
no_box: play with my own cards
strict: be strict
normal: referee as usual
generous: be generous
rounds: make it {n} rounds
lives: give everybody {n} lives
no_lives: play for cards, without lives
short: make it a short game
long: make it the full game
first_term: use each card's first term
second_term: use each card's second term
exact: take only exact guesses
close: let close guesses count
hourglass: give you {n} seconds to perform
study: give you {n} seconds to study
any_couple: let any two clients match
only_letters: deal only letters
only_categories: deal only categories
both: deal letters and categories
shorter_fuse: make the fuse shorter
normal_fuse: use the usual fuse
longer_fuse: make the fuse longer
new_card: throw this card away
challenge: put the last word to the table
appeal: ask the table whether that word counts
disown: strike the last word as somebody else's
held: count the bang against {players}
no: let the silent player sit out
solved: count the term as solved
pass: take that as a pass
foul: call a foul
credit: count the guess for {players}
nobody: take that as a no from everybody
timer: just keep the time
bomb_timer: light the bomb with no card
wrong: put this card away
pulse: note the pulse as {n}
client: present {choices}
pitch_client: let you present {choices}
no_place: play that card
trait: tell {choices}
pitch: leave the pitch to you
always_pitch: leave all the pitching to you
host_pitches: do the pitching again
choose: choose {choices}
object: take that as an objection
objects: note an objection from {players}
passes: note a pass from {players}
tip: put your tip on {choices}
tips_for: put {players} down for {choices}
all_tip: put everybody down for {choices}
rest_pass: note a pass from everybody else
whose: correct the tip of {players}
fix_tip: correct a tip
last_round: make this the last round
any_voice: let any voice count
own_voice: go by your voices
easy_bots: make the computer play gently
adaptive_bots: let the computer match your pace
hard_bots: make the computer play hard
more_time: allow extra time
same_time: take the extra time away
