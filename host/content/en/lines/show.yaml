# What screens show of the evening. None of it is said.
players: "{least}–{most} players"
tile:
  bomb: {line: Find a word before the bomb goes off., length: 10 minutes}
  party: {line: "Draw, explain and mime in teams.", length: 30–60 minutes}
  punk: {line: Match lonely hearts and face the Love Barometer., length: 20–40 minutes}
