# What screens show of the evening. None of it is said.
players: "{least}–{most} players"
tile:
  bomb: {line: Find a word before the bomb goes off., length: 10 minutes}
  party: {line: "Draw, explain and mime in teams.", length: 30–60 minutes}
  punk: {line: Match lonely hearts and face the Love Barometer., length: 20–40 minutes}
rule: # by the field of HouseRules and its value
  referee: {strict: Strict referee, normal: Fair referee, generous: Generous referee}
  rounds: {1: 1 round, n: "{n} rounds"}
  lives: {none: No lives, 1: 1 life, n: "{n} lives"}
  only: {none: Letters and categories, letters: Letters only, categories: Categories only}
  fuse: {n: "{n} s fuse"}
  fuse_length: {short: Short fuse, normal: Usual fuse, long: Long fuse}
  any_voice: {true: Any voice counts}
  short: {true: Short game, false: Full game}
  goal: {n: "{n} spaces"}
  second_term: {true: Second term}
  guesses: {exact: Exact guesses, close: Close guesses}
  study: {n: "{n} s to study"}
  hourglass: {n: "{n} s hourglass"}
  any_couple: {true: Any couple}
  audience: {kids: For kids, family: For the family}
  level: {easy: Easy computer, adaptive: Computer keeps pace, hard: Expert computer}
more_time: "More time: {name}"
group: {game: This game, host: The host, evening: The evening}
tally: Tonight's wins
awards: Tonight's awards
award: {wins: Most wins, word: Longest word, escape: Narrowest escape, match: Best match}
pulse: Pulse {n}
