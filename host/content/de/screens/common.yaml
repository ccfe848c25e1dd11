# The screens' own labels. What the game says is in lines/.

# Old or interrupted browsers
sound_interrupted: Der Ton wurde unterbrochen, vielleicht durch einen Anruf. Tippe oben, um ihn wieder zu starten.
old_browser: Dieser Browser ist zu alt für das Spiel. Es braucht mindestens Chromium {chromium}, wie in Fernsehern von LG und Samsung seit 2020. Öffne den Link auf einem neueren Gerät oder schließ einen Laptop an den Fernseher an.

# Terminal
host: Spielleiter
heard: Gehört
phones: Handys
tv: Fernseher oder Tablet
microphone: Mikro
type_here: Sprich, oder tippe hier
ticking: Tick, tack
secret: "Geheim! Nur für:"
no_secrets_here: In reinem Text lässt sich nichts Geheimes zeigen. Nehmt Handys oder gedruckte Karten.
line_too_long: Eine Zeile mit mehr als {limit} Zeichen wurde übergangen.

# Pages
wrong_link: Dieser Link ist unvollständig oder von einem früheren Abend. Scanne den QR-Code auf dem Bildschirm.
who_are_you: Wer bist du?
your_name: Dein Name
join: Mitspielen
bad_name: "Ein Name braucht einen Buchstaben. Komma, Doppelpunkt und > gehen nicht."
name_taken: Den Namen hat schon ein anderes Handy. Häng einen Buchstaben an.
seat_locked: Dieses Handy hat etwas gesehen, das diese Person nicht wissen darf. Nimm deinen eigenen Platz, oder warte, bis es ausgespielt ist.
seat_asked: Es ist Geheimes im Spiel, darum fragt der Spielleiter den Tisch. Warte auf das Ja.
seat_refused: Der Tisch hat nicht zugestimmt. Wähle deinen Namen, um noch einmal zu fragen.
no_seat: In diesem Spiel ist gerade kein Platz für dich. Spiel beim nächsten mit.
other_name: Bitte wähle einen anderen Namen.
menu: Menü
close: Schließen
rule_chips: "Hausregeln: Antippen ändert sie"
subtitles: Untertitel
this_phone: Dieses Handy
read_card: Mehr über {name}
pick: "{name} wählen"
your_bomb: Du hast die Bombe!
hand_over: Gib das Handy an {name}
you_win: Gewonnen!
make_bomb: Dieses Handy zur Bombe machen
bomb_hint: Es tickt, spricht und hört zu, und wandert von Hand zu Hand.
use_microphone: Mein Mikrofon nutzen
start_sound: Ton starten
start_listening: Zuhören starten
listening: Dieses Handy hört zu
not_heard: Der Spielleiter hört dieses Handy nicht
stop: Stopp
sound_taken: Ein anderes Handy hat übernommen.
no_microphone: Der Browser gibt das Mikrofon nicht frei. Erlaube es in den Einstellungen der Seite und versuch es noch einmal.
warning_title: Dein Browser warnt dich einmal
warning_why: Das Mikrofon braucht eine verschlüsselte Seite. Der Spielleiter hat sein Zertifikat selbst erstellt, deshalb kennt es kein Browser. Der Ton bleibt in diesem Netz und wird nicht gespeichert.
warning_iphone: "iPhone: Tippe auf Details einblenden, dann auf öffne diese Website."
warning_android: "Android: Tippe auf Erweitert, dann auf Weiter."
warning_go: Weiter
mobile_data: Schalte unter Android die mobilen Daten aus, wenn dieses WLAN kein Internet hat.
shared_phone: Gemeinsames Handy
shared_hint: Ein Handy für alle. Gebt es immer an die Person weiter, die etwas Geheimes sehen soll.
taken: besetzt
seat_stuck: Dein Name ist von einem anderen Handy besetzt? Lass den Spielleiter die Plätze freigeben.
leave_seat: Platz verlassen
leave_sure: "{name} spielt nicht mehr mit"
release: "{name} spielt ohne dieses Handy weiter"
release_shared: Wirklich gehen?
only_you: Nur für dich
hold_to_reveal: Zum Aufdecken gedrückt halten
hide: Verdecken
reveal: Zeigen
answer: Antwort oder Befehl
send: Senden
reconnecting: Suche den Spielleiter …
host_gone: Der Spielleiter macht Feierabend. Danke fürs Mitspielen! Mit „party-host resume“ am Computer geht ein offenes Spiel weiter.
scan_to_join: Scannen und mitspielen
welcome: Los geht's!
scores: Spielstand
words: Bisherige Wörter
board: Spielplan
start: Start
goal: Ziel
your_turn: Du bist dran!
seconds_left: Noch {seconds} Sekunden
barometer: Liebesbarometer
measuring: Messung läuft …

# A team with one of these names gets a piece of that colour.
red: rot
blue: blau
green: grün
yellow: gelb
purple: lila
orange: orange
pink: rosa
turquoise: türkis
white: weiß
silver: silber
gold: gold
black: schwarz

# Printed cards
draw: Zeichnen
explain: Erklären
mime: Pantomime
bomb: Bombe
open_round: Offen
letters: Buchstaben
category: Kategorie
woman: Frau
man: Mann
party_cards: Karten für Let's Party!
punk_cards: Karten für Punk sucht Lady
sheet: Bogen {page} von {pages}. In Originalgröße drucken und zwischen den Marken schneiden.
