# The words around people's names. Lower case, without apostrophes.

capital_nouns: false  # whether a capital inside a sentence says little
# Called so, a relative is a player.
family: >
  mum mummy mom mommy mam mammy mama mamma ma mother dad daddy papa pa pop pops father grandma grandpa granny gran
  grandad granddad gramps grandmother grandfather nan nana nanna nanny nonna nonno oma opa abuela abuelo aunt auntie
  aunty uncle
# These are part of the name that follows them.
titles: big little young old tall wee baby mr mrs ms miss dr doctor captain sir cousin
# These end a double name more often than they begin the next player's.
second_names: jane ann anne marie lou louise jo lee lynn beth sue ellen rose mae may grace kate paul pierre luc ray
# Everyday words that are names where they stand in a list.
also_words: >
  will may hope mark bill rose june april august summer dawn joy grace faith pat rob sue max jack frank nick rich
  art ray guy miles penny chase hunter grant drew sky river autumn holly ivy lily daisy amber pearl ruby chuck don
  bob al ed jo di cy van dean earl gene cliff rod sandy ginger olive robin matt
never: >
  hiya howdy gday yo cheers ta ok bye goodbye team teams player players host party tick tack bumm boom else add
  lot true little young man people kids monday tuesday wednesday thursday friday saturday sunday christmas english
  german lol
# After these, any word is a name.
naming: name is, names, names are, call me, calls me, called, go by, down as
# After these, a seated player's name is a second person's.
introducing: im, i am, my name is, my names, im also called
# Next to these, a name is likely.
before: im am its is are were add forgot missed plus also with got have thats theres me about said to be not
after: is are too here as wants speaking please not should isnt
against: against versus vs v team
another: another other second also
possessives: my our her his
fillers: the other another also plus then oh and
speaker: me myself i
determiners: which that this the
that_is: aka
# What a number may count besides single people, and how many people each is.
units: {couples: 2, pairs: 2, teams: 0, rounds: 0, minutes: 0, seconds: 0, times: 0, games: 0, lives: 0, years: 0}
