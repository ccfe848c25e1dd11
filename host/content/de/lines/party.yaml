title: Let's Party!
described: malen, malt, zeichnen, zeichnet, Pantomime, Scharade, Montagsmaler, vormachen, Teams, Mannschaften, Malspiel, Ratespiel, zweite, mittlere, Nummer zwei
called: [let's party, party, lets party, letz party, activity, das partyspiel, das teamspiel, das zweite]
welcome: [Let's Party! Legt Papier und einen Stift bereit.]
about:
  summary: Bei Let's Party ziehen Teams um die Wette, mit Zeichnen, Erklären und Pantomime. Dazwischen tickt die Wortbombe.
  duration: Let's Party dauert etwa eine Stunde, als kurzes Spiel eine halbe.
  suits: Für {n} empfehle ich Let's Party. Ihr seid genug für Teams, und alle kommen zu ihrem Auftritt.
lesson:
  - Die Teams sind reihum dran, und ich würfle. Jemand von euch bekommt einen geheimen Begriff zum Zeichnen, Erklären oder für Pantomime.
  - Das eigene Team rät laut. Höre ich den Begriff, bevor die Sanduhr abläuft, zieht ihr vor.
  - Ein roter Begriff ist eine offene Runde, da raten alle.
  - Jedes zweite Mal kommt die Bombe. Ein passendes Wort gibt sie weiter. Wer sie beim Knall hat, muss zwei Felder zurück.
  - Ab der gelben Linie bringt jeder Erfolg nur noch ein Feld. Wer zuerst im Ziel ist, gewinnt.
  - Solange die Sanduhr läuft, sprecht mich an. Spielleiter, erraten. Spielleiter, wir passen. Oder Spielleiter, Foul.
bomb_worth:
  none: "{spaces}"
  some: "{spaces}, für {teams} aber nur eins"
  all: ein Feld
rolls_bomb:
  - "{team} {team:würfelt|würfeln} die Bombe! Es geht um {value}."
  - Oh, oh. {team} {team:hat|haben} die Bombe gewürfelt, für {value}.
  - Bombenstimmung dank {team}. Es geht um {value}.
  - In Deckung! {team} {team:würfelt|würfeln} die Bombe, für {value}.
  - Der Würfel sagt Bombe. {team} {team:beginnt|beginnen}, es geht um {value}.
bang:
  - Das hat {team} zerlegt.
  - "{team} {team:geht|gehen} in Rauch auf."
  - Oje, {team}.
  - Einen Besen für {team}, bitte.
  - "{team} {team:konnte|konnten} sich nicht trennen."
  - Knusprig, {team}. Sehr knusprig.
turn:
  draw:
    - "{team} {team:ist|sind} dran. {name}, du zeichnest."
    - "{name} zeichnet für {team}."
    - Einen Stift für {name}, bitte. {team} {team:zeichnet|zeichnen}.
    - Große Kunst für {team}. {name}, du zeichnest.
  explain:
    - "{team} {team:ist|sind} dran. {name}, du erklärst."
    - "{name} erklärt für {team}."
    - "{name} ist {team} eine Erklärung schuldig."
    - Einmal räuspern, {name}. Du erklärst für {team}.
  mime:
    - "{team} {team:ist|sind} dran. {name}, du machst Pantomime."
    - "{name} macht Pantomime für {team}."
    - Aufstehen, {name}. Pantomime für {team}.
    - Vergiss deine Würde, {name}. Pantomime für {team}.
how:
  host: "Solange die Sanduhr läuft, sprecht mich erst an: Spielleiter, Pause."
  draw: Nicht sprechen, keine Gesten, keine Buchstaben oder Zahlen.
  explain: Sag weder den Begriff noch einen Teil davon.
  mime: Keine Geräusche und keine Gegenstände.
  open: Zeig die Karte niemandem.
  show_others: Zeig sie den anderen Teams, die passen auf.
open_round: [Eine offene Runde! Alle raten mit., Ein roter Begriff! In dieser offenen Runde raten alle.]
worth: ["Wert: {value}.", "Dieser Begriff bringt {value}."]
look:
  phone: ["Schau auf dein Handy.", "Dein Handy zeigt den Begriff."]
  shared: Nimm das gemeinsame Handy, {name}, und sag bereit.
  no_phone: "{name} hat kein Handy."
  screen: Dreht meinen Bildschirm zu {name} und sagt bereit.
  paper:
    first: Nimm Karte {card}, den ersten Begriff, und sag bereit.
    second: Nimm Karte {card}, den zweiten Begriff, und sag bereit.
study: [Schau genau hin., Überleg kurz.]
go:
  draw: ["{name}, zeichne!", "Ran an den Stift, {name}!"]
  explain: ["{name}, erkläre!", "Schieß los, {name}!"]
  mime: ["{name}, zeig es uns!", "Die Bühne gehört dir, {name}!"]
time_call: Noch {seconds} Sekunden!
ended:
  solved:
    - Ja! {Term}!
    - Das ist es! {Term}.
    - "{Term}! Sehr gut."
    - "{Term}! Wie seid ihr darauf gekommen?"
    - Volltreffer. {Term}.
    - "{Term}! Ein Meisterwerk."
  time_up:
    - "Die Zeit ist um! Gesucht war: {term}."
    - "Der Sand ist durch. Der Begriff war: {term}."
    - "Zu spät! Die Lösung: {term}. War doch klar."
    - "Schluss! Ob ihr es glaubt oder nicht, das war: {term}."
  passed: ["Gepasst. Gesucht war: {term}.", "Macht nichts. Der Begriff war: {term}."]
  foul: ["Foul! Kein Zug. Gesucht war: {term}.", "Das war ein Foul. Der Begriff war: {term}."]
no_guessing: Bei dieser Aufgabe rätst du nicht mit.
wrong_guess: [Leider nicht., Nein., Ratet weiter.]
which_team: [Welches Team hat es gesagt?, Wer war zuerst?]
correct: "{term}: Wurde das erraten? Sagt ja, nein oder neue Karte."
move:
  forward: ["{team} {team:rückt|rücken} vor auf Feld {to}.", "{team} {team:zieht|ziehen} auf Feld {to}.", "Das bringt {team} auf Feld {to}."]
  back: ["{team} {team:muss|müssen} zurück auf Feld {to}.", "{team} {team:fällt|fallen} auf Feld {to} zurück."]
  back_to_start: "{team} {team:steht|stehen} wieder am Start."
  stays: Die gelbe Linie hält {team} auf Feld {to}.
  stays_on_start: ["{team} {team:bleibt|bleiben} am Start.", "Zum Glück {team:hatte|hatten} {team} nichts zu verlieren."]
  yellow_line: "{team} {team:erreicht|erreichen} die gelbe Linie auf Feld {to}. Ab hier geht es Schritt für Schritt."
  finish: "{team} {team:ist|sind} im Ziel!"
score:
  on: "{team} {team:steht|stehen} auf Feld {to}."
  start: "{team} {team:steht|stehen} am Start."
  goal: Das Ziel ist Feld {goal}.
whose_turn: "{team} {team:ist|sind} dran, mit {name}."
to_do:
  draw: "{name}, sieh dir deinen geheimen Begriff an. Dann zeichnest du ihn, bis er erraten ist."
  explain: "{name}, sieh dir deinen geheimen Begriff an. Dann erklärst du ihn, bis er erraten ist."
  mime: "{name}, sieh dir deinen geheimen Begriff an. Dann spielst du ihn vor, bis er erraten ist."
seconds: {one: eine Sekunde, many: "{n} Sekunden"}
time:
  left: Ihr habt noch {seconds}.
  to_study: Du hast noch {seconds} Bedenkzeit.
  not_turned: Die Sanduhr läuft noch nicht. Ihr bekommt {seconds}.
no_hint: Ich schweige wie ein Grab. Das muss {name} allein schaffen.
why:
  bang: Wer die Bombe beim Knall hat, geht zwei Felder zurück. Das letzte andere Team mit einem gültigen Wort zieht vor.
  solved: Der Begriff wurde rechtzeitig erraten, also zieht das Team um seinen Wert vor. An der gelben Linie ist Halt, ab da geht es Feld für Feld.
  time_up: Die Sanduhr war durch, bevor ich den Begriff gehört habe. Habe ich ihn überhört, nehme ich das gern zurück.
  passed: Das Team hat gepasst, darum zieht niemand.
  foul: Es wurde ein Foul gemeldet, darum zieht niemand.
  open: In der offenen Runde bekommt das eigene Team fünf Felder, wenn es richtig rät. Ist ein anderes schneller, bekommt das drei, und das eigene zwei.
help:
  lobby: Ihr könnt ein kurzes Spiel wählen, den zweiten Begriff jeder Karte, ungefähres Raten, oder mehr Zeit. Ihr bestimmt auch die Teams, wer anfängt, und wo die Begriffe stehen.
  between: Sagt mir, wenn es weitergehen soll, oder wenn ich das zurücknehmen soll.
  study: Sag Bescheid, wenn du bereit bist. Du kannst auch eine neue Karte haben, oder sie auf Papier oder am Bildschirm ansehen.
  perform: Ratet laut. Sagt mir, wenn ich die Lösung überhört habe, wenn ihr aufgebt, oder wenn es ein Foul gab.
  claiming: Sagt mir, welches Team oder wer es zuerst gesagt hat.
  correcting: Sagt mir, ob es erraten wurde, oder verlangt eine neue Karte.
kind: {draw: Zeichnen, explain: Erklären, mime: Pantomime}
open_tag: Offene Runde
up_next: Gleich dran
does: {draw: "{name} zeichnet", explain: "{name} erklärt", mime: "{name} macht Pantomime"}
detail:
  fetching: Bereit für deinen Begriff?
  paper: Nimm Karte {card}
  study: Präg dir den Begriff ein
  table_fetching: Sag „bereit“, {name}
  table_paper: Karte {card}. Sag „bereit“, {name}
  table_study: "{team} {team:rät|raten} gleich"
  table: "{team} {team:rät|raten}"
  performer: Dein Team rät
  open: "Offene Runde: alle raten"
  will_guess: Gleich rätst du
  guesser: Du rätst
  watcher: "{team} {team:rät|raten}. Du achtest auf Fouls."
  claiming: Welches Team hat es gesagt?
  correcting: Wurde es erraten?
outcome: {solved: Erraten!, passed: Gepasst, foul: Foul!, time_up: Die Zeit ist um!}
button: {solved: Erraten, pass: Passen, foul: Foul, foul_note: "Hält die Uhr an, bis das Team zustimmt"}
actor:
  ready: Ich bin bereit.
  claim: Das war Team {name}.
  got_it: Spielleiter, wir haben es.
  guess: ["Ist es {term}?", "{term}!"]
set:
  any_voice: Jede Stimme zählt.
  own_voice: Es zählt nur die Stimme mit der Bombe.
  only_letters: Nur Buchstaben.
  only_categories: Nur Kategorien.
  both: Buchstaben und Kategorien.
  shorter_fuse: Eine kurze Zündschnur. Denkt schnell!
  normal_fuse: Die übliche Zündschnur.
  longer_fuse: Eine lange Zündschnur.
people:
  plays_for: "{name} spielt für {team}."
  moves: "{name} wechselt zu {team}."
  dissolved: "{team} {team:kann|können} mit einer Person nicht weiterspielen."
  no_performer: Der Begriff kommt also zurück in die Schachtel.
  term_seen: Neue Teams, also eine neue Karte.
