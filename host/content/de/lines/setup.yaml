colours: [Rot, Blau, Grün, Gelb, Lila, Orange, Rosa, Silber, Gold, Türkis, Schwarz, Weiß]
examples: [zwei, drei, vier, fünf, sechs, sieben, acht, das sind alle]
language:
  en: [Englisch, English]
  de: [Deutsch]
way:
  phones: [Handys, Handy, Telefon, Smartphones]
  paper: [Papier, gedruckt, ausgedruckt, Papierkarten, Zettel, gedruckte Karten, gedruckten Karten]
  screen: [Bildschirm, Computer, Laptop]
asleep: Sagt „Hallo, Spielleiter“.
opening:
  hello:
    - Hallo, ich leite heute euren Spieleabend.
    - Schön, dass ihr da seid. Ich bin euer Spielleiter.
ask:
  again: ["Nochmal, oder etwas anderes?", "Revanche, oder ein anderes Spiel?"]
  saved: "Ein Spiel mit {names} ist noch offen: {title}. Wollt ihr es fortsetzen?"
  game: Was spielen wir? Tick Tack Bumm, Let's Party oder Punk sucht Lady?
  players: Wer spielt mit? Sagt mir eure Namen im Uhrzeigersinn. Oder einfach, wie viele ihr seid.
  teams: Wer spielt mit? Sagt mir eure Namen, ein Team nach dem anderen. Oder einfach, wie viele ihr seid.
  same: Oder sagt dieselben Spieler.
  more: Ich habe {names}. Noch jemand?
  speaker: Und wer ist „ich“? Sag mir deinen Namen.
  your_name: Wie heißt du?
  who_else: Wer noch?
  count: Wie viele seid ihr?
  lesson: Soll ich die Regeln erklären?
chosen: ["Also {title}.", "{title}. Gute Wahl."]
namesake: "{name} gibt es schon, also sage ich {called}."
renamed: Entschuldige, {name}.
spell_it: Wenn es noch nicht stimmt, buchstabiere es mir.
removed: Dann ohne {name}.
nobody_yet: Ich habe noch keine Namen.
other_count: Das passt nicht zu meinen Namen. Wenn ihr ohne Namen spielen wollt, sagt von vorn.
no_last_time: Vom letzten Mal habe ich keine Namen.
against: gegen
too_many_teams: Es gehen höchstens {most} Teams. Sagt von vorn, und nennt mir neue.
colours_are: Dann seid ihr im Uhrzeigersinn {names}.
wrong_count: Dieses Spiel geht mit {least} bis {most} Personen. Sagt mir Namen oder eine Zahl, oder sagt rückgängig.
team: "Team {team}: {names}."
too_few_for_teams: Jedes Team braucht mindestens zwei Leute.
table_full: Alle Plätze sind besetzt.
skippable: Sagt überspringen, wenn ihr genug gehört habt.
everybody_in: Alle sind da.
countdown: ["Es geht los in drei, zwei, eins.", "Wir starten in drei, zwei, eins."]
waiting: Ich warte. Sagt bereit, wenn ihr so weit seid.
cannot_seat: Dieses Spiel geht mit {least} bis {most} Personen, und ich habe {n}. Sagt mir, wer dazukommt oder geht, oder wechselt das Spiel.
nothing_saved: So ein Spiel ist nicht mehr offen.
team_named: Also Team {name}.
how:
  sides: Sagt mir, wer in einem Team ist, und gegen wen es spielt.
  swap: "Nennt zwei Leute aus verschiedenen Teams, etwa so: {first} und {second} tauschen."
  move: "Sagt mir, wer wohin geht, etwa so: {name} geht zu Team {team}."
lobby:
  phones: Scannt den Code mit euren Handys und wählt eure Namen. Ein gemeinsames Handy reicht auch.
  screen: Ohne Handys nehme ich meinen Bildschirm. Oder sagt Papier, wenn ihr die Karten gedruckt habt.
  no_screen: Hier habe ich keinen Bildschirm für Geheimes. Ihr braucht also Handys oder gedruckte Karten.
  ready: Sagt bereit, dann geht es los. Oder fragt nach den Hausregeln.
  reminder: ["Sagt bereit, wenn es losgehen soll.", "Keine Eile. Sagt bereit, oder Regeln für eine kurze Erklärung."]
secrets:
  phones: Also mit Handys.
  paper: Also mit gedruckten Karten.
  screen: Ich nehme meinen Bildschirm.
  impossible: Das geht hier nicht. Gedruckte Karten gehen immer.
set:
  short: Ein kurzes Spiel.
  long: Das ganze Spiel.
  any_couple: Alle dürfen mit allen verkuppelt werden.
  first_term: Wir nehmen den ersten Begriff.
  second_term: Wir nehmen den zweiten Begriff.
  exact: Es muss genau stimmen.
  close: Fast richtig reicht.
  strict: Ich werde streng sein.
  normal: Ich werde fair sein.
  generous: Ich drücke ein Auge zu.
  hourglass: Die Sanduhr läuft {n} Sekunden.
  study: "{n} Sekunden Bedenkzeit."
  rounds: {one: Eine Runde., many: "{n} Runden."}
  starts: "{name} fängt an."
  box: Her mit der Schachtel! Ihr habt die Karten, ich achte auf Zeit und Punkte.
  no_box: Wir nehmen meine Karten.
  bot: Ich übernehme noch ein Büro.
headline:
  saved: Fortsetzen?
  game: Welches Spiel?
  players: Wer spielt?
  lesson: Regeln?
  lobby: Bereit?
help:
  over: Sagt nochmal für eine Revanche, nennt ein anderes Spiel, oder sagt tschüss.
  asleep: Sagt hallo, Spielleiter.
  saved: Sagt ja zum Fortsetzen, oder nein für ein neues Spiel.
  game: Sagt Tick Tack Bumm, Let's Party oder Punk sucht Lady.
  players: Sagt eure Namen und dann „das sind alle“, oder sagt, wie viele ihr seid.
  lesson: Sagt ja für eine kurze Erklärung, oder nein zum Losspielen.
  lobby: Sagt bereit, dann geht es los.
button:
  same: Dieselben Spieler
  done: Das sind alle
  team: Zu Team {value}
  teams: "{value} Teams"
  language: {en: English, de: Deutsch}
