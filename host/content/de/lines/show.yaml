# What screens show of the evening. None of it is said.
players: "{least}–{most} Personen"
tile:
  bomb: {line: "Finde ein Wort, bevor die Bombe platzt.", length: 10 Minuten}
  party: {line: "Zeichnen, erklären und darstellen, im Team.", length: 30–60 Minuten}
  punk: {line: Verkuppelt einsame Herzen vor dem Liebesbarometer., length: 20–40 Minuten}
rule: # by the field of HouseRules and its value
  referee: {strict: Streng, normal: Fair, generous: Großzügig}
  rounds: {1: 1 Runde, n: "{n} Runden"}
  lives: {none: Ohne Leben, 1: 1 Leben, n: "{n} Leben"}
  only: {none: Buchstaben und Kategorien, letters: Nur Buchstaben, categories: Nur Kategorien}
  fuse: {n: "{n} s Zündschnur"}
  fuse_length: {short: Kurze Schnur, normal: Übliche Schnur, long: Lange Schnur}
  any_voice: {true: Jede Stimme zählt}
  short: {true: Kurzes Spiel, false: Ganzes Spiel}
  goal: {n: "{n} Felder"}
  second_term: {true: Zweiter Begriff}
  guesses: {exact: Genau raten, close: Fast reicht}
  study: {n: "{n} s Bedenkzeit"}
  hourglass: {n: "{n} s Sanduhr"}
  any_couple: {true: Alle mit allen}
  audience: {kids: Für Kinder, family: Für die Familie}
  level: {easy: Leichter Computer, adaptive: Computer passt sich an, hard: Starker Computer}
more_time: "Mehr Zeit: {name}"
group: {game: Dieses Spiel, host: Der Spielleiter, evening: Der Abend}
tally: Die Siege des Abends
awards: Die Preise des Abends
award: {wins: Die meisten Siege, word: Das längste Wort, escape: Die knappste Rettung, match: Das schönste Paar}
pulse: Puls {n}
