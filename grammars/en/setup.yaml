asleep:
  wake:
    - "[hey|hello] party host [wake up|let's play|start a game]"

saved:
  yes:
    - "[yes] (resume|continue|carry on) [the game|it]"
  no:
    - "[no] [start] [a] new game"

game:
  game:
    - "[play|we'll (play|take)|how about|start] {game}"
  language:
    - "[speak|in|auf|switch to] {language} [bitte]"
  any:
    - you (pick|choose|decide)
    - surprise us
  take_up:
    - (carry on|resume|continue) [with] [the|our] [saved|unfinished|old] [game]
    - "(resume|continue|carry on with|go back to|back to) [the] {game}"
    - "[go] back to (the|our) [saved|unfinished|old|last|other] game"
  one:
    - "[only] one [player|person]"
  that_one:
    - "that one"

players:
  count:
    - "[we are|we're|there are|there's] {number} [of us|players|people|bureaus]"
  done:
    - "[no] (that's|that is) (all|it|everyone|everybody|all of us)"
    - "[no] (nobody|no one) else"
    - (no|nope|done|finished|we're done)
  more:
    - (yes|yeah|yep|one more)
  again:
    - (start|try) (again|over)
    - (that's|that is) wrong
    - wrong
  remove:
    - (remove|delete|not|without) {player}
    - "{player} (leaves|is leaving|has left|sits out)"
  same:
    - "[the] same [players|people|teams|again|as before]"
  list:
    - who (have you got|do you have) [so far]
  back:
    - "[go] back"
    - (another|a different) game
  names: ["{names}"]
  me:
    - "(me|myself)"

lesson:
  yes:
    - go on then
  no:
    - "[no] we know [the rules|it|how to play]"

lobby:
  house_rules:
    - "[what are the] house rules"
  starts:
    - "[team] {player} (starts|begins|goes first)"
  strict:
    - "[be|a] strict [referee]"
  normal:
    - "[a] normal referee"
  generous:
    - "[be|a] generous [referee]"
  next:
    - "[we're|we are] ready to (start|begin|play|go)"
  rounds:
    - "[play] {number} (round|rounds)"
  lives:
    - "[play with] {number} (life|lives) [each]"
  no_lives:
    - (no|without) lives
    - play for cards
  short:
    - "[play] [a|the] (short|quick) (game|board)"
    - "[play] [a|the] (short|quick|shorter) game"
    - "short"
    - "[play] to twenty five"
  long:
    - "[play] [a|the] (long|full|normal) (game|board)"
    - "[play] [a|the] (long|full|normal) game"
    - "[play] to forty"
  first_term:
    - "[use] [the] first (term|terms)"
  second_term:
    - "[use] [the] second (term|terms)"
  exact:
    - exact [guesses|words] [only]
  close:
    - close (guesses|is enough|enough) [count]
  hourglass:
    - "[hourglass|timer] {duration} [to (guess|perform)]"
  study:
    - "{duration} to (study|think|read)"
    - "study [time] {duration}"
  teams:
    - "[make|play in] {number} teams"
  shuffle:
    - (shuffle|mix|mix up) [the] teams
  any_couple:
    - "any (two|two clients|couple|couples) [can match|may match]"
    - "(anyone|anybody) (with|can match|can marry) (anyone|anybody)"
    - "[allow] same sex couples"
  add_bot: ["(add a|add another|another|one more) (computer|computer player|computer bureau|bot)"]

box:
  box:
    - we have the (real game|box)
  no_box:
    - use your cards

teams:
  same_teams:
    - "[the] same (teams|players)"
  swap:
    - "swap {player} and {player}"
  move_to_team:
    - "(put|move) {player} (on|to) [team] {player}"

over:
  game_alone: ["{game}"]
  rematch:
    - "[play|same] again"
    - (one|once) more
  new_game:
    - something else
  quit:
    - (goodbye|bye)

secrets:
  secrets:
    - "[use|we'll use|with|we have] [the|our] {way}"
    - "(show|put) [me|us] [it|them|the (term|cards|hands)|my (hand|cards)] on (the|your|my|our) {way}"
    - "(we|we've|we have) {way} (the cards|them) [out]"
  no_props:
    - "[we have|we've got] no phones and (nothing printed|no paper|no printer)"
  no_phones:
    - "[we have|we've got|there are] no (phones|mobiles)"
    - we (don't|do not) have [any] (phones|mobiles)
    - "[we play] without (phones|mobiles)"
  no_paper:
    - "we (haven't|have not) printed the cards"
    - nothing is printed
