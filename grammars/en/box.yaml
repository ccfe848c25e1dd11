# Cards, moves, tips and pulses are read by host/understanding/cards/. A slot that no scene fills, such as
# {card}, only opens its intent.
any: {} # its intents are in examples/box.yaml

card:
  card: ["{card}"]
  timer:
    - "[just] be the (timer|bomb|hourglass)"
    - "[just|only] [the] (timer|hourglass)"
    - (light|start) the (bomb|timer)
    - just the bomb
    - turn the hourglass

read_back:
  card: ["{card}"]
  wrong:
    - "[no] [that's|that is] wrong [card|letters|category]"
    - (no|nope)
    - "[no] (that's|that is) not (it|right|the card|what i said)"
    - the (letters are|card is|category is) wrong
    - you (misheard|got it wrong)

timer: {}

study:
  new_card: ["[a] (new|another|different) (card|term)"]

board:
  forward: ["move {move} forward"]
  backward: ["move {move} back"]

choice:
  choose: ["{bureau}", "i (choose|take) {bureau}"]

objection:
  pulse: ["{pulses}"]

tips:
  tips: ["{tips}"]
  pulse: ["{pulses}"]
  chosen: ["the (chosen one|first couple)"]
  rival: ["the (rival|second couple)"]
  none: ["[i] (pass|abstain)", "no tip"]

pulse:
  pulse: ["{pulse}", "the pulse is {pulse}"]
  tips: ["{tips}"]

over: {}
