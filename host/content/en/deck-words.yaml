# What users may write in their own decks. Case, accents, spaces and punctuation do not matter,
# and the words of every language are understood in any deck.
columns:
  kind: [kind, type, card type, activity, mode]
  text: [text, term, terms, word, words, phrase, card, task, card text, front, guess word, target, target word, keyword]
  note: [note, notes, taboo, taboo word, taboo words, taboos, forbidden, forbidden word, forbidden words, banned, banned words,
    definition, meaning, back, hint, clue]
  value: [value, points, difficulty, score]
  open: [open, open round, red]
  answers: [answers, answer, examples]
  name: [name, first name]
  sex: [sex, gender]
  age: [age]
  job: [job, occupation, profession]
  virtue: [virtue, good quality]
  flaw: [flaw, less good quality, bad quality]
  topic: [topic, favourite topic, favorite topic]
  aim: [aim, aim in life, goal]
kinds:
  draw: [draw, drawing, sketch]
  explain: [explain, explaining, describe]
  mime: [mime, miming, pantomime, charades]
  letters: [letters, letter, letter combination]
  category: [category, categories]
  client: [client, clients]
values:
  "3": [easy, "", "-", –, —, ☐]
  "4": [medium, normal, moderate]
  "5": [hard, difficult]
open:
  "1": ["yes", "y", "x", "true", "open", "red", ✓, ✔, ☑, ✅, ✗, ✘, ×, ☒]
  "0": ["no", "n", "false", "closed", "black", "", "-", –, —, ☐]
