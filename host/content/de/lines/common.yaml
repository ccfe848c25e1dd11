games: Ich leite drei Spiele. Tick Tack Bumm ist die schnelle Wortbombe. Bei Let's Party zeichnen, erklären und mimen Teams. Und bei Punk sucht Lady wird verkuppelt.
no_game: Das Spiel hat noch nicht begonnen.
game_is_over: Das Spiel ist vorbei.
welcome_back: "Willkommen zurück bei {title}"
paused:
  - Pause. Sagt weiter, wenn ihr so weit seid.
  - Alles steht still. Sagt weiter, dann geht es los.
paused_notice: Pause. Sagt „weiter“.
paused_on_phone: Pause
waiting_paused: Das Spiel ist angehalten. Sagt Bescheid, wenn es weitergehen soll.
resuming: [Auf geht's., Da sind wir wieder., Zurück ins Spiel.]
undone: [Zurückgenommen., Das ist nie passiert., Schon vergessen.]
nothing_to_undo: Da kann ich nichts zurücknehmen.
take_your_time: [Lasst euch Zeit., Keine Eile. Beratet euch ruhig.]
yes_or_no: Ist das ein Ja oder ein Nein?
quit_question: Wollt ihr wirklich aufhören? Ja oder nein?
goodbye:
  - Danke fürs Mitspielen. Tschüss!
  - Das hat Spaß gemacht. Bis zum nächsten Mal!
volume: [So?, Besser so?]
slower: {done: "Gern. Etwas langsamer.", limit: Langsamer kann ich nicht.}
faster: {done: "Gut. Etwas schneller.", limit: Schneller kann ich nicht.}
for_people: Es ist für {least} bis {most} Leute.
recommend:
  quick: Wenn es schnell gehen soll, nehmt Tick Tack Bumm. Das dauert keine zehn Minuten.
  anybody: Zum Aufwärmen geht Tick Tack Bumm am schnellsten. Ab vier Leuten bringt Let's Party alle in Bewegung.
  too_many: Das ist ja ein ganzer Saal! Ich schaffe höchstens {most}, bei Let's Party.
  stems: # how the words begin that ask for a quick game, or name a time
    quick: schnell kurze kürze flott fix eilig zwischendurch
    time: minute stunde viertelstunde
no_clock: Gerade läuft keine Uhr.
no_hint: Von mir gibt es keine Hinweise. Ich muss fair bleiben.
nothing_to_explain: Ich habe noch nichts entschieden.
was_undone: Ihr habt mich gebeten, den letzten Zug zurückzunehmen.
spaces: {one: ein Feld, many: "{n} Felder"}
way_to_go:
  leader: "{name} {team:führt|führen}. Noch {spaces} bis zum Ziel."
  leaders: "{name} führen gemeinsam. Noch {spaces} bis zum Ziel."
  level: Alle liegen gleichauf. Noch {spaces} bis zum Ziel.
joined: ["{name} ist dabei.", "Hallo, {name}.", "{name} hat ein Handy."]
joined_shared: Das gemeinsame Handy ist dabei.
seats_freed: Alle Plätze sind frei. Wählt eure Namen neu.
new_link: Die alte Adresse für die Handys ist von einem anderen Programm belegt. Bitte scannt den neuen Code.
claim:
  own: Ein Handy möchte den Platz von {name} und würde Geheimes sehen. {name}, ist es deins?
  shared: Ein Handy möchte das gemeinsame werden und würde Geheimes sehen. Einverstanden?
theirs_to_answer: "Ich habe {name} gefragt."
refused: Das lassen die Regeln gerade nicht zu.
wins:
  - "{name} {team:gewinnt|gewinnen}! Bitte verbeugen."
  - Und gewonnen {team:hat|haben} {name}!
  - Der Sieg geht an {name}! Applaus, bitte.
share_the_win: "{name} teilen sich den Sieg!"
winner: Herzlichen Glückwunsch!
recovered: Alles wieder in Ordnung.
saved_note: Das Spiel ist gespeichert. Mit `party-host resume` oder `./run resume` geht es weiter.
noted: Notiert.
not_understood: Damit kann ich gerade nichts anfangen.
dropout:
  own: Das Handy von {name} ist weg. Sprich stattdessen zu mir.
  shared: Das Handy ist weg. Sprecht stattdessen zu mir.
consent:
  ask: "{name} fragt: Soll ich {what}? {judge}, einverstanden?"
  shared: Jemand am gemeinsamen Handy
  refused: Das entscheidet jemand anderes.
  withdraw: Doch nicht
  declined: Abgelehnt.
fault:
  phone: Kein Handy hört zu. Macht eines zur Bombe und startet dort den Ton.
  microphone: Das Mikrofon ist weg, deshalb halte ich das Spiel an. Bitte prüft den Stecker.
  loudspeaker: Der Lautsprecher ist weg, deshalb halte ich das Spiel an. Bitte prüft den Stecker.
  muted: Das Mikrofon scheint stumm geschaltet zu sein, deshalb halte ich das Spiel an.
  denied: Vom Mikrofon kommt nur Stille. Erlaubt dem Terminal den Zugriff in den Systemeinstellungen, unter Datenschutz und Sicherheit, Mikrofon. Startet mich dann neu.
  echo: Ich höre mich selbst viele Sekunden verspätet, deshalb halte ich das Spiel an. Bitte nehmt einen Lautsprecher mit Kabel, oder startet den Ton des Computers neu.
  voice: Mir ist die Stimme weggeblieben. Einen Moment.
  recogniser: Mein Gehör klemmt. Einen Moment.
  slept: Der Computer ist eingeschlafen, deshalb halte ich das Spiel an.
help:
  always: Redet einfach, wie ihr wollt. Ihr könnt jederzeit eine Pause machen, nach dem Spielstand oder den Regeln fragen, oder etwas zurücknehmen.
  addressed: Solange die Sanduhr läuft, sprecht mich mit Spielleiter an. Dann weiß ich, dass ich gemeint bin.
moved: ["{name} {team:steht|stehen} auf {to}.", "Damit steht {name} auf {to}."]
too_far: Das Brett hat nur {goal} Felder. Sagt mir den Zug noch einmal.
was_corrected: Ihr habt mich gebeten, den Spielstand zu berichtigen.
stuck:
  before: Da komme ich nicht mit. Versucht es mit wenigen Worten, oder fragt, welche Spiele es gibt. Mit rückgängig geht es einen Schritt zurück.
  in_game: Da komme ich nicht mit. Ich kann die Regeln erklären, den letzten Zug zurücknehmen, oder ein anderes Spiel beginnen.
button:
  name: "{value}"
  pause: Pause
  resume: Weiter
  repeat: Wiederholen
  skip: Überspringen
  undo: Rückgängig
  score: Spielstand
  tally: Siege des Abends
  rules: Regeln
  quit: Beenden
  yes: Ja
  no: Nein
  next: Weiter
  ready: Bereit
  leave: Aussteigen
  take_over: Ich bin {value}
retell:
  cards_changed: "Die Runde setzt die Karten von {who} auf {cards}."
  game_started: "Es spielen: {players}."
  moved: "{who} zieht von {from} auf {to}."
  player_joined: "{who} kommt dazu."
  player_left: "{who} geht."
  player_left_for_now: "{who} setzt aus."
  player_renamed: "{who} heißt jetzt {to}."
  changed_team: "{who} spielt jetzt für {team}."
  team_dissolved: "Team {team} wird aufgelöst."
  card_forgiven: "Dieser Knall zählt nicht für {who}."
  undone: Die Runde nimmt das zurück.
  game_over: "Der Sieg geht an {winners}."
  unfinished: Das Spiel ist noch nicht zu Ende.
  bomb_dealt: "{holder} bekommt die Bombe: {task}."
  word_accepted: "- {who}: {word}"
  word_refused: "- {who}: {word} (abgelehnt)"
  word_struck: "- {word} wird gestrichen, {who} hat die Bombe wieder."
  bomb_exploded: "Bumm! {holder} hatte sie in der Hand."
  task_started: "{performer} tritt für {team} an."
  word_accepted_allowed: "- {who}: {word} (von der Runde zugelassen)"
  task_ended: "- Nicht erraten: {term}."
  task_ended_solved: "- Erraten: {term}."
  task_ended_foul: "- Ein Foul: {term}."
actor:
  names: [Maja, Oskar, Luise, Henrik, Nora, Felix, Greta, Daniel, Sofie, Viktor, Anna, Georg]
  resume: Wir sind wieder da.
