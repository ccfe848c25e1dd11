# Model-written. One sentence a line; {kind} stands for a mention.
any:
  backward: |
    move {player} back {number}
    move {player} back {number} spaces
    {player} back {number}
    {player} goes back {number}
    {player} moves back {number}
    {player} goes backwards {number}
    {player} drops {number}
    {player} drops back {number}
    {player} falls back {number}
    {player} loses {number}
    {player} loses {number} points
    take {number} off {player}
    take {number} away from {player} please
    {number} back for {player}
    minus {number} for {player}
    {player} minus {number}
    subtract {number} from {player}
    deduct {number} from {player}
    dock {player} {number}
    put {player} back {number}
    send {player} back {number} squares
    knock {player} down {number}
    okay {number} steps backward for {player}
    oh a penalty of {number} for {player}
  forward: |
    move {player} forward {number}
    move {player} forward {number} spaces
    {player} forward {number}
    {player} goes forward {number}
    {player} moves {number}
    {player} moves up {number}
    {player} moves ahead {number}
    {player} advances {number}
    advance {player} by {number}
    {player} gets {number}
    {player} gets {number} points
    give {player} {number}
    give {player} {number} spaces please
    {number} for {player}
    {number} points to {player}
    {number} forward for {player}
    add {number} to {player}
    plus {number} for {player}
    {player} plus {number}
    {player} scored {number}
    put {player} up {number}
    bump {player} on {number} squares
    okay {number} steps ahead for {player}
    oh {player} earned {number}
  timer: |
    timer
    just the timer
    timer only
    just be the timer
    only do the timing
    just time us
    time us please
    start the timer
    run the clock
    start the countdown
    just light the bomb
    light the bomb
    light it without a card
    just the bomb
    bomb only
    just tick
    start ticking
    turn the hourglass
    flip the sand timer
    just the hourglass
    no card just the timer
    never mind the card start the clock
    we'll judge it ourselves just keep time
    okay give us a fuse
    oh we only need the clock
