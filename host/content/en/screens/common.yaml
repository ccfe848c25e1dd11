# The screens' own labels. What the game says is in lines/.

# Old or interrupted browsers
sound_interrupted: The sound was interrupted, perhaps by a call. Tap above to start it again.
old_browser: This browser is too old for the game. It needs Chromium {chromium} or later, as in LG's and Samsung's TVs since 2020. Open the link on a newer device, or plug a laptop into the TV.

# Terminal
host: Host
heard: Heard
phones: Phones
tv: TV or tablet
microphone: Mic
type_here: Speak, or type here
ticking: Tick, tock
secret: "Secret! For these eyes only:"
no_secrets_here: A secret cannot be shown in plain lines. Use phones or printed cards.
line_too_long: A line of more than {limit} characters was ignored.

# Pages
wrong_link: This link is incomplete or from an earlier evening. Scan the QR code on the host's screen.
who_are_you: Who are you?
your_name: Your name
join: Join
bad_name: "A name needs a letter, and takes no comma, colon or >."
name_taken: Another phone has that name. Add an initial.
seat_locked: This phone has seen a secret that this player must not know. Take your own seat, or wait until that secret is out.
seat_asked: Secrets are in play, so the host is asking the table. Wait for its yes.
seat_refused: The table did not agree. Pick your name to ask again.
no_seat: This game has no seat for you just now. Join the next one.
other_name: Please pick another name.
menu: Menu
close: Close
rule_chips: "House rules: tap to change"
subtitles: Subtitles
this_phone: This phone
read_card: Read about {name}
pick: Pick {name}
your_bomb: You have the bomb!
hand_over: Hand the phone to {name}
you_win: You win!
make_bomb: Make this phone the bomb
bomb_hint: It ticks, talks and listens, and goes from hand to hand.
use_microphone: Use my microphone
start_sound: Start the sound
start_listening: Start listening
listening: This phone is listening
not_heard: The host cannot hear this phone
stop: Stop
sound_taken: Another phone has taken over.
no_microphone: The browser gave no microphone. Allow it in the site's settings, then try again.
warning_title: Your browser will warn you once
warning_why: The microphone needs an encrypted page. The host made its own certificate, which no browser knows. The sound stays on this network and is not stored.
warning_iphone: "iPhone: tap Show Details, then visit this website."
warning_android: "Android: tap Advanced, then Proceed."
warning_go: Go on
mobile_data: On Android, turn mobile data off if this Wi-Fi has no internet.
shared_phone: Shared phone
shared_hint: One phone for everybody. Hand it to whoever has a secret to see.
taken: taken
seat_stuck: Your name is on a lost phone? Ask the host to free the seats.
leave_seat: Leave seat
leave_sure: "{name} stops playing"
release: "{name} plays on, without this phone"
release_shared: Really leave?
only_you: For your eyes only
hold_to_reveal: Hold to reveal
hide: Hide
reveal: Show
answer: Answer or command
send: Send
reconnecting: Looking for the host…
host_gone: The host has stopped. Thanks for playing! "party-host resume" on the computer carries on an unfinished game.
scan_to_join: Scan to join
welcome: Let's play!
scores: Scores
words: Words so far
board: Board
start: Start
goal: Goal
your_turn: Your turn!
seconds_left: "{seconds} seconds left"
barometer: Love Barometer
measuring: Measuring…

# A team with one of these names gets a piece of that colour.
red: red
blue: blue
green: green
yellow: yellow
purple: purple
orange: orange
pink: pink
turquoise: turquoise
white: white
silver: silver
gold: gold
black: black

# Printed cards
draw: Draw
explain: Explain
mime: Mime
bomb: Bomb
open_round: Open
letters: Letters
category: Category
woman: Woman
man: Man
party_cards: Let's Party! cards
punk_cards: Punk seeks Lady cards
sheet: Sheet {page} of {pages}. Print at actual size and cut between the marks.
