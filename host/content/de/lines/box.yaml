welcome:
  bomb: Tick Tack Bumm, mit euren eigenen Karten! Ich ticke und entscheide, also reicht eure Bombe ausgeschaltet herum.
  party: Let's Party, mit eurem eigenen Spiel! Ich bin Sanduhr und Bombe, und ich zähle mit. Lasst eure Bombe ausgeschaltet.
  punk: Punk sucht Lady, mit eurem eigenen Spiel! Ihr verkuppelt, ich führe Buch.
lesson:
  bomb:
    - Zieht eine Karte, würfelt, und lest mir beides vor. Oder sagt, nur der Timer.
    - Wen ich aufrufe, der sagt ein passendes Wort, und die Bombe wandert weiter. Jedes Wort zählt einmal.
    - Wer sie beim Knall hat, verliert die Runde.
    - Verstehe ich die Karte falsch, sagt nein, oder lest sie noch einmal vor.
  party:
    - Würfelt, nehmt eine Karte, und sagt mir Zeichnen, Erklären oder Pantomime, und den Wert. Den Begriff behaltet ihr für euch.
    - Ich drehe die Sanduhr um. Ist er erraten, sagt Host, erraten.
    - Bei der Bombe lest ihr mir die Buchstaben und ihre Regel vor, oder die Kategorie.
    - Ich zähle mit. Zum Berichtigen nennt ein Team, und wie weit es vor oder zurück geht.
  punk:
    - Stellt eure Kundschaft von euren eigenen Karten vor, und sagt mir, wessen Vorschlag gewählt wird.
    - Ich frage nach Einsprüchen, das hinterste Büro zuerst. Nach einem Einspruch dürfen alle tippen.
    - Dann lest ihr mir den Puls vom Barometer vor, und ich sage, wer wohin zieht.
    - Zum Berichtigen sagt rückgängig. Oder nennt einen Namen, und wie weit es vor oder zurück geht.
# Phrases that the recogniser expects. These are never said.
expected:
  bomb: [die Buchstaben sind, die Kategorie ist, am Anfang, am Ende, nicht am Anfang, nicht am Ende, überall, nur der Timer]
  party: [Zeichnen für, Pantomime, Erklären für, offene Runde, die Buchstaben sind, die Kategorie ist, am Anfang, am Ende, nicht am Anfang, nicht am Ende, überall]
ask:
  card: ["{name}, was steht auf der Karte?", "Lies mir die Karte vor, {name}.", "Deine Karte, {name}. Was steht drauf?"]
  bomb_card: [Und was steht auf der Karte?, Jetzt noch die Karte.]
  rule: "{letters}. Und der Würfel: wo müssen die Buchstaben stehen?"
  face: "Die Ausgaben sind verschieden. Was bedeutet {face} bei euch? Am Anfang, am Ende, nicht am Anfang, nicht am Ende, oder überall?"
  again: ["Entschuldigung. Noch einmal, bitte.", Mein Fehler. Was steht auf der Karte?]
  roll:
    - "{team} {team:ist|sind} dran. Würfle, {name}, und sag mir, was du hast."
    - "{name} würfelt für {team}. Was ist es geworden?"
    - Dein Wurf, {name}. Was gibt es für {team}?
  value: "{kind}. Wie viel ist es wert, oder ist es eine offene Runde?"
  solved: Wurde es erraten? Sagt ja, nein, oder neue Karte.
face: {tick: Tick, tick_tack: Tick Tack, bomb: die Bombe}
read_back:
  anywhere: "{letters}. Egal wo im Wort."
  not-start: "{letters}. Nicht am Anfang."
  not-end: "{letters}. Nicht am Ende."
  start: "{letters}. Am Anfang."
  end: "{letters}. Am Ende."
  bomb: Die Bombe, für {value}.
  draw: "{name} zeichnet für {team}."
  explain: "{name} erklärt für {team}."
  mime: "{name} macht Pantomime für {team}."
timer:
  lit: ["Ich ticke nur. Du zuerst, {name}.", "Kein Schiedsrichter, nur die Lunte. Los, {name}!"]
  who_held: [Wer hatte sie in der Hand?, Und wer hatte die Bombe?]
  unfollowed: Ich bin nur der Timer, da müsst ihr selbst nachsehen.
  hourglass: [Der Sand läuft. Los!, Die Sanduhr ist umgedreht. Los!]
  move_yourselves: Sagt mir, ob jemand vorzieht, und wie weit.
ended:
  solved: [Gut gemacht!, Erraten!, Das ist es!]
  time_up: [Die Zeit ist um!, Der Sand ist durch!]
  passed: [Gepasst., Macht nichts.]
  foul: Foul! Niemand zieht.
why:
  time_up: Die Sanduhr war durch, bevor mir jemand eine Lösung gemeldet hat. Wenn es erraten war, lasst mich das zurücknehmen.
help:
  bomb: Sagt die Buchstaben sind, buchstabiert sie, und nennt die Regel vom Würfel. A wie Anton geht auch. Oder sagt die Kategorie ist, und nennt sie. Oder sagt nur der Timer.
  party: Sagt Zeichnen, Erklären oder Pantomime, und den Wert oder offene Runde. Bei der Bombe lest mir die Buchstaben oder die Kategorie vor. Ich kann auch ein Team versetzen, oder nur der Timer sein.
  rule: Sagt mir, wo die Buchstaben stehen dürfen, oder was der Würfel zeigt. Also Tick, Tick Tack oder die Bombe.
  timer: Ich bin nur der Timer. Gebt die Bombe selbst weiter, und ruft Host, wenn ihr mich braucht.
  study: Sagt bereit, und ich drehe die Sanduhr um. Habe ich die Karte falsch verstanden, sagt sie noch einmal.
  perform: Ich kenne den Begriff nicht. Sagt Host, erraten. Host, passen. Oder Host, Foul.
  choice: Stellt eure Kundschaft vor. Dann sagt mir, wessen Vorschlag {mediator} nimmt.
  objection: Sagt Einspruch, oder passe. Mit alle passen geht es gleich weiter.
  tips: Sagt {chosen}, {rival}, oder passe. Mehrere Tipps auf einmal gehen auch. Mit dem Puls endet das Tippen.
  pulse: Lest mir den Puls vom Barometer vor, von null bis sieben.
  rival_pulse: Lest mir den Puls der Konkurrenz vor, von null bis sieben.
  over: Das Spiel ist aus. Habe ich mich verzählt, sagt rückgängig.
screen:
  card: Was steht auf der Karte?
  bomb: Zum Beispiel „die Buchstaben sind A R T, nicht am Ende“ oder „die Kategorie ist kalte Getränke“
  party: Zum Beispiel „Zeichnen für vier“, „Pantomime, offene Runde“ oder die Karte für die Bombe
  rule: Was zeigt der Würfel?
  timer: Tick, tack
  face: Was bedeutet {face} in eurer Ausgabe?
button:
  timer: Bombe ohne Karte
  hourglass: Nur die Sanduhr
  wrong: Falsche Karte
  value: Wert {value}
punk:
  ask:
    choice:
      - "{mediator}, stell ein einsames Herz vor. Dann sag mir, wessen Vorschlag du nimmst."
      - "{mediator} hat das nächste einsame Herz. Wessen Vorschlag wird es?"
      - Dein einsames Herz, {mediator}. Hör dir die Vorschläge an, und sag mir, wessen du nimmst.
    objection: ["{name}, erhebst du Einspruch?", "Einspruch, {name}?"]
    tips: ["{name}, dein Tipp?", "Und du, {name}?"]
    pulse: ["{mediator} und {chosen}, ans Barometer. Wie hoch ist der Puls?", "Wie hoch ist der Puls bei {mediator} und {chosen}?"]
    rival_pulse: Und mit dem Vorschlag von {rival}?
  remind:
    choice: Wenn du gewählt hast, {mediator}, sag mir, wessen Vorschlag es ist.
    objection: "{name}, Einspruch, oder passt du?"
    tips: "{name}, wenn ihr so weit seid: {chosen}, {rival}, oder passe?"
    pulse: Ich brauche den Puls bei {mediator} und {chosen}.
    rival_pulse: Ich brauche den Puls mit dem Vorschlag von {rival}.
  chosen: ["Der Vorschlag von {chosen} also.", "Ein Rendezvous, dank {chosen}!"]
  objected: "Einspruch von {rival}! Streitet euch, dann tippt: {chosen}, {rival}, oder passe. {name} zuerst."
  pulse: Puls {n}.
  rival_pulse: Die Konkurrenz kommt auf {n}.
  back: "{name} fällt auf {to} zurück."
  stakes: Die Büros des Paares ziehen um den Puls vor. Wer Einspruch erhebt, zieht um einen höheren Puls vor, sonst um den Unterschied zurück. Ein richtiger Tipp bringt zwei Felder, ein falscher kostet zwei.
  screen:
    choice: Wessen Vorschlag nimmt {mediator}?
    objection: Einspruch?
    tips: "{chosen} oder {rival}?"
    pulse: Der Puls bei {mediator} und {chosen}
    rival_pulse: Der Puls bei {mediator} und {rival}
    over: Das Spiel ist aus
