title: Tick Tack Bumm!
described: explodes, exploding, explosion, bang, boom, ticking, ticks, tick tock, hot potato, word game, words, letters, fuse, first game, first, number one
called: [tick tack bumm, tick tack boom, tick tock boom, tic tac boom, tick tack, tic tac, the bomb, bomb, the bomb game, the word bomb, the first one]
welcome: [Tick Tack Bumm!]
about:
  summary: In Tick Tack Bumm you pass a ticking bomb on by saying a word that fits. Don't be holding it at the bang.
  alone: On your own? Then take on my robot at Tick Tack Bumm. Shall we?
  duration: Tick Tack Bumm takes under ten minutes.
  suits: For {n}, I'd take Tick Tack Bumm. It needs no teams, and the bomb comes straight back.
lesson:
  - I give you some letters or a category, and light the bomb.
  - When I call your name, say a word that fits, and the bomb moves on. Each word counts once.
  - Whoever holds it at the bang takes the card. Fewest cards wins.
  - If I let a bad word through, say challenge. If I refuse a good one, say that counts.
task:
  anywhere:
    - Words with {letters}. Anywhere in the word.
    - The letters are {letters}. Anywhere you like.
    - I want {letters}. Anywhere in the word.
  not-start:
    - Words with {letters}. But not at the beginning.
    - The letters are {letters}. Not at the beginning.
    - I want {letters}. Just not at the beginning.
  not-end:
    - Words with {letters}. But not at the end.
    - The letters are {letters}. Not at the end.
    - I want {letters}. Just not at the end.
  start:
    - Words that begin with {letters}.
    - The letters are {letters}. At the beginning.
  end:
    - Words that end with {letters}.
    - The letters are {letters}. At the end.
  category:
    - "The category is: {name}."
    - "Your category: {name}."
    - "This time it's a category: {name}."
starts:
  - "{name} has the bomb."
  - Over to you, {name}.
  - It's all yours, {name}.
  - Hold this for me, {name}.
  - You first, {name}.
  - Catch, {name}!
holds: ["{name} has the bomb.", "The bomb is with {name}."]
starts_next: "{name} starts the next round."
your_turn: "{name}!"
spelled: Spelled {letters}.
again: [Again?, Once more?, Come again?]
refused:
  repeat: [Already said., We've had that.]
  struck: That was struck.
  missing_letters: ["No {letters}."]
  at_start: ["Starts with {letters}."]
  at_end: ["Ends with {letters}."]
  not_at_start: ["It must start with {letters}."]
  not_at_end: ["It must end with {letters}."]
  only_the_letters: I need a longer word.
  not_a_word: [I don't know that word.]
  not_in_category: [Doesn't fit., Not that.]
  rude: Keep it clean. Try another.
  other: Try another.
no_answer: I need a word for the card.
ask_table: "{name}, speak for the table: does {word} count?"
stands: [The ruling stands., Then it stays as it was.]
allowed: [It counts. My mistake., "Overruled, and rightly. It counts."]
struck: [The word is struck., Out it goes.]
heckled: [Struck. No heckling!, Struck. Wait your turn over there!]
nothing_to_challenge: There's no word to strike.
nothing_to_appeal: I didn't catch a word. Say it again.
was_typed: That word was typed, so it was no heckler. You can still challenge it.
waiting_for_phones: Scan the code and pick your names. I light the bomb when all are in, or at the first answer.
cannot_judge: I don't know this category, so I'll take any word. Challenge what doesn't fit.
too_narrow: I only know a wider category than this one, so you must judge. Challenge what doesn't fit.
must_guess: I have no list for this category, so I'm guessing. If I refuse a good word, say that counts.
who_held: Who had the bomb at the bang? Say a name, or new card.
new_card: [A new card., Away with that card.]
takes_card:
  - "{name} takes the card."
  - Oh dear, {name}. That's your card.
  - "{name} is covered in soot, and takes the card."
  - There go {name}'s eyebrows. One card.
  - It was on the tip of your tongue, {name}. Have a card.
  - A moment of silence for {name}, who takes the card.
  - "{name}, you're smoking slightly. Your card."
  - Somebody sweep up {name}. And hand over the card.
  - That's a card for {name}, lightly toasted.
  - Nicely caught, {name}. Sadly, it was a bomb.
is_out: ["{name} is out.", "And that's the end for {name}."]
tie: "{names} are tied, and play on alone. The next bang puts one out."
last_round: [Last round!, This is the final round!]
score: "{names}: {cards}."
cards: {none: no cards, one: one card, many: "{n} cards"}
rounds_left: {one: One round to go., many: "{n} rounds to go."}
secret_fuse: ["That's between me and the bomb.", "If I told you, it wouldn't be much of a bomb."]
no_hint: ["No hints. The bomb is listening.", "I know plenty of words, and I'm keeping them all."]
progress:
  round: This is round {n} of {of}.
  last: This is round {n} of {of}, the last one.
  tie_break: All rounds are played. This is the tie-break.
why:
  refused:
    repeat: That word has been said in this round, and each counts once.
    struck: The table struck that word earlier in this round.
    missing_letters: The word I heard has no {letters} in it.
    at_start: The word I heard starts with {letters}, and this time it mustn't.
    at_end: The word I heard ends with {letters}, and this time it mustn't.
    not_at_start: The word I heard has {letters} in it, but not at the beginning.
    not_at_end: The word I heard has {letters} in it, but not at the end.
    only_the_letters: The letters alone are no answer.
    not_a_word: What I heard isn't in my dictionary.
    not_in_category: As far as I know, that doesn't belong to the category.
    rude: That's no word for this company.
    other: What I heard doesn't fit the card.
  may_appeal: If you think it counts, tell me.
  other_voice: That didn't sound like {name}. If it was, say it again.
  unjudged: I couldn't make out an answer. Try it once more.
  accepted: The last word fitted the card, and nobody had said it yet.
  doubted: I gave the last word the benefit of the doubt. The table can overrule me.
  allowed: The table ruled that the word counts.
  struck: The table ruled that the word doesn't count, so the bomb went back.
  heckled: The word wasn't the holder's own, so the bomb went back.
  bang: The fuse ran out, and whoever holds the bomb then loses the round.
help:
  more_time: Tell me who should get more time, by name.
  lobby: You can choose rounds or lives, only letters or only categories, a shorter or longer fuse, how strict I am, and who starts. You can also give a child more time, or add a computer player.
  absent: Tell me whether they're still playing.
  ticking: Say a word that fits. If I judge one wrongly, tell me. You can also ask for a hint or a new card.
  between: Tell me when to go on, or if the last word shouldn't count.
  dispute: Tell me whether the word counts.
  correcting: Tell me who had the bomb at the bang, or ask for a new card.
boom: Boom!
caught: "It got {name}."
one_more_card: takes a card
unit: fewest cards win
round_of: Round {n} of {of}
tie_break: Tie-break
rule:
  anywhere: anywhere in the word
  not-start: not at the beginning
  not-end: not at the end
  start: at the beginning
  end: at the end
  category: category
  who_held: Who had the bomb at the bang?
  dispute: Does "{word}" count?
button:
  challenge: Challenge
  appeal: That counts
  disown: Wasn't me
  new_card: New card
  hint: Hint
set:
  bot: One more computer player.
  easy_bots: The computer will take it easy.
  adaptive_bots: The computer will match your pace.
  hard_bots: The computer will show no mercy.
  more_time: More time for {names}, and hints when stuck.
  same_time: The usual time for {names}.
  any_voice: Anybody's voice counts.
  own_voice: Only the holder's voice counts.
  lives: {one: One life each., many: "{n} lives each."}
  no_lives: We play for cards.
  only_letters: Letters only.
  only_categories: Categories only.
  both: Letters and categories.
  shorter_fuse: A short fuse. Think fast!
  normal_fuse: The usual fuse.
  longer_fuse: A long fuse.
from_next_card: From the next card on.
no_such_cards: This deck has none of those, so I'll keep what we have.
too_few: That leaves too few to play on, so the standings decide.
team:
  your_turn: "{name}, for {team}!"
  starts: ["{name} starts for {team}.", "{team} {team:has|have} the bomb. You first, {name}.", "Catch, {name}! For {team}."]
  holds: "{team} {team:has|have} the bomb. {name}!"
examples:
  one: ["You could have said {first}.", "I was thinking of {first}."]
  two: ["You could have said {first}, or {second}.", "I was thinking of {first}, or {second}.", "For next time: {first}, or {second}."]
words_found: ["That bomb survived {n} words.", "{n} words, and the last was {word}.", "It was all going so well, up to {word}."]
absent:
  ask: "{name}, are you still playing?"
  forgiven: That bang doesn't count.
lives:
  each: {one: One life each. The last one alive wins., many: "{n} lives each. The last one alive wins."}
  count: {none: out, one: one life, many: "{n} lives"}
  lost:
    - "{name} has {lives} left."
    - Oh dear, {name}. That leaves you {lives}.
    - "{name} crawls out of the crater with {lives}."
    - Dust yourself off, {name}. You still have {lives}.
    - "{name} is lightly toasted, and down to {lives}."
  progress: "{names} are still alive. We play until one is left."
  title: Last one alive
  unit: lives
  lesson:
    - I give you some letters or a category, and light the bomb.
    - When I call your name, say a word that fits, and the bomb moves on. Each word counts once.
    - Whoever holds it at the bang loses a life. The last one alive wins.
    - If I let a bad word through, say challenge. If I refuse a good one, say that counts.
other_voice: "Your voice, {name}!"
hint:
  start: ["Mine starts with {letters}, and has {n} letters.", "Try one that starts with {letters}. It has {n} letters."]
  word: ["How about {word}?", "Psst. Try {word}."]
  none: I'm out of ideas myself.
# Nothing that the computer says while it thinks may sound like a command.
computer:
  intro: You play against {names}. Say a word that fits, and don't be holding the bomb at the bang.
  mutter: ["Hmm.", "Ooh, tricky.", "Searching, searching.", "It's in here somewhere.", "Loading."]
  blank: ["Oh no. My mind's gone blank.", "Error. Word not found.", "It's on the tip of my circuits."]
  repeat: ["Is it {word}? Drat, that's gone.", "Easy: {word}! Oops, that's taken."]
  stuck: ["I'm all out of words. Uh-oh.", "Memory empty. This is going to hurt."]
  was_mine: That word was the computer's. You can still challenge it.
