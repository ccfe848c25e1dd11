# What screens show of the evening. None of it is said.
players: "{least}–{most} Personen"
tile:
  bomb: {line: "Finde ein Wort, bevor die Bombe platzt.", length: 10 Minuten}
  party: {line: "Zeichnen, erklären und darstellen, im Team.", length: 30–60 Minuten}
  punk: {line: Verkuppelt einsame Herzen vor dem Liebesbarometer., length: 20–40 Minuten}
