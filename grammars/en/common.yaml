always:
  pause:
    - pause [the game|the clock|it|for a (moment|second|minute)]
    - stop [the (clock|bomb|timer)]
    - time out
    - timeout
    - take a break
    - host (wait|hold on|hang on) [a (moment|second|minute)]
    - (hang on|hold on|wait) [a (moment|second|minute|sec)]
    - (one|just a) (moment|second|minute|sec)
  skip:
    - skip [it|that|this|ahead|the (rules|lesson)]
  resume:
    - (resume|unpause) [the game]
    - (carry on|play on|keep going|continue) [playing|the game]
    - we're back
  repeat:
    - repeat [that|it|the (task|question|letters|category)]
    - say (that|it) again
    - say again
    - what was the (task|question|category)
    - what (are|were) the letters [again]
    - (what's|what is) the (task|category) [again]
    - what did you say
    - pardon
  help:
    - help [me|us]
    - what can (i|we) say
    - what do (i|we) (do|say)
    - what are the commands
  score:
    - "[the] (score|scores|standings)"
    - (what's|what is|tell (me|us)) the score
    - what are the scores
    - (who's|who is) (winning|ahead|in the lead)
  turn:
    - (whose|who's) (turn|go) [is it]
    - (who's|who is) (up|next)
    - (who has|who's got) the bomb
  undo:
    - undo [that|it|the last (one|move|word)]
    - take (that|it) back
    - host go back
  louder:
    - "[a bit|speak] louder"
    - speak up
    - (volume|turn it) up
  quieter:
    - "[a bit|speak] (quieter|softer)"
    - (volume|turn it) down
    - "[you're] too loud"
  quit:
    - (quit|exit) [the game]
    - (end|stop) the game
    - stop playing
    - we quit
  rules:
    - "[explain|tell (me|us)|what are] the rules"
    - rules
    - how (do (we|you|i)|to) play
    - teach us
  next:
    - next [round|turn|one]
    - "[we're|we are|i'm|i am|all] ready"
    - (start|begin) [the game]
    - go [on|ahead]
    - roll [the (die|dice)]
  free_seats:
    - (free|release|reset) the (seats|phones)
  slower:
    - "[a bit|speak] slower"
  faster:
    - "[a bit|speak] faster"
  time_left:
    - how much time is left
  progress:
    - how many rounds are left
  why:
    - why was that
  hint:
    - give (me|us|{player}) a hint
  games:
    - (which|what) games are there
  describe:
    - describe {game}
  duration:
    - how long does it take
  recommend:
    - what do you recommend
  join:
    - add {person}
  leave:
    - remove {player}
    - "{player} (leaves|is leaving|has left)"
  sit_out:
    - "{player} sits out"
    - "skip {player}"
  returns:
    - "{player} is (back|still playing|still here)"
  rename:
    - "(call|rename) {player} [to] {person} [from now on]"
  rematch:
    - "[a] rematch"
  new_game:
    - "[a] (new|another|different) game"
    - play something else
  switch:
    - (switch|go back) to {game}
  winner:
    - who won
  tally:
    - (who's|who has) won the most
  talk_less:
    - talk less
  talk_more:
    - talk more
  kids:
    - (we've got|we have) (kids|children)
  family:
    - keep it clean
  adults:
    - adults only
  who_plays:
    - "(who's|who is) playing"
  alone:
    - "can i play alone"
    - "(it's|it is) (just|only) me"
    - "(just|only) me"
    - "(i'm|i am) (alone|on my own|by myself)"
  rejoin:
    - "add {player}"
  i_leave:
    - "i quit"
    - "i have to go"
    - "(i'm|i am) leaving"
  i_sit_out:
    - "skip me"
  i_return:
    - "(i'm|i am) back"
  call_me:
    - "call me {person}"
  change_players:
    - "change the (players|names)"

confirm:
  yes:
    - (yes|yeah|yep|yup|sure|correct|of course|definitely|absolutely) [it does|it is|we do|i do]
  no:
    - (no|nope|nah|no way|not really) [it doesn't|it isn't|we don't]

question:
  unsure:
    - "[i'm] not sure"
    - i don't know

paused:
  resume:
    - (play|light the bomb)

score:
  forward:
    - "[move {player}] forward {number}"
    - "give {player} a (card|life|point)"
  backward:
    - "[move {player}] back {number}"
    - "take (one|a card) off {player}"
  set_score:
    - "{player} should (be on|have) {number}"

filling:
  fill:
    - "[it's|team|only|just|i said] ({player}|{client}|{game}|{way}|{number}|{duration})"
    - "{names}"
    - "(i'm|i am|it's|my name is|her name is|his name is) {person}"
