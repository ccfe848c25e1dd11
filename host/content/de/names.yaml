# The words around people's names. Lower case, without apostrophes.

capital_nouns: true  # whether a capital inside a sentence says little
# Called so, a relative is a player.
family: >
  mama mami mutti mutter mum mom papa papi paps vati vater dad oma omi omma opa opi oppa uroma uropa großmutter
  großvater grosi tante onkel nonna nonno
# These are part of the name that follows them.
titles: klein kleine kleiner große großer lange alte junge herr frau dr doktor big
# These end a double name more often than they begin the next player's.
second_names: lena marie maria sophie luise kathrin christin peter jürgen dieter heinz georg josef joachim luca jane
# Everyday words that are names where they stand in a list.
also_words: ernst rosa mark frank max kai jan till lasse august mai juli wolf can will may hope iris heide di cy
never: >
  servus moin grüezi hi tschüss prost team teams spieler host spielleiter party tick tack bumm moment kinder leute
  einer eben leider anders allen naja gell ey oida alter nen ne de dat des san montag dienstag mittwoch
  donnerstag freitag samstag sonntag deutsch englisch lol
# After these, any word is a name.
naming: name ist, namen sind, heiße, heisse, heißen, heißt, nenn mich, nennt mich, nennen mich
# After these, a seated player's name is a second person's.
introducing: ich bin, ich bin der, ich bin die, ich heiße
# Next to these, a name is likely.
before: bin ist sind der die den noch auch mit dann plus sondern nur also zu in
after: ist sind spielt spielen auch noch hier macht fehlt bitte nicht
against: gegen versus vs team
another: andere anderer anderen zweite zweiter zweiten weiterer weitere ein eine einen auch
possessives: mein meine meinen meiner unser unsere
fillers: der die den andere also dann noch plus und
speaker: ich mich
determiners: das dieses welches
that_is: also
# What a number may count besides single people, and how many people each is.
units: {paare: 2, pärchen: 2, teams: 0, runden: 0, minuten: 0, sekunden: 0, mal: 0, spiele: 0, leben: 0, jahre: 0}
