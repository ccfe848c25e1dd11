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
  no:
    - "[no] we know [the rules|it|how to play]"

lobby:
  house_rules:
    - "[what are the] house rules"
  secrets:
    - "[use|we'll use|with|we have] [the|our] {way}"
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
