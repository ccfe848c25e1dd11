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

players:
  count:
    - "[we are|we're|there are|there's] {count} [of us|players|people|bureaus]"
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
    - (remove|delete|not|without) {name}
    - "{name} (leaves|is leaving|has left|sits out)"
  same:
    - "[the] same [players|people|teams|again|as before]"
  list:
    - who (have you got|do you have) [so far]
  back:
    - "[go] back"
    - (another|a different) game
  # A name can be anything, so these two are read from the examples alone.
  names:
    - "{person}"
  rename:
    - i said {person}

lesson:
  yes:
    - go on then
  no:
    - "[no] we know [the rules|it|how to play]"

lobby:
  house_rules:
    - "[what are the] house rules"
  secrets:
    - "[use|we'll use|with|we have] [the|our] {way}"
    - "[we have|we've got|there are] no (phones|mobiles)"
    - we (don't|do not) have [any] (phones|mobiles)
    - "[we play] without (phones|mobiles)"
  starts:
    - "[team] {name} (starts|begins|goes first)"
  strict:
    - "[be|a] strict [referee]"
  normal:
    - "[a] normal referee"
  generous:
    - "[be|a] generous [referee]"
  next:
    - "[we're|we are] ready to (start|begin|play|go)"

box:
  box:
    - we have the (real game|box)
  no_box:
    - use your cards

teams:
  same_teams:
    - "[the] same (teams|players)"
  # These name two things, so they are read from the examples alone.
  swap:
    - swap {pair}
  move_to_team:
    - move {pair}
  name_team:
    - call team {pair}

over:
  rematch:
    - "[play|same] again"
    - (one|once) more
  new_game:
    - something else
  quit:
    - (goodbye|bye)
