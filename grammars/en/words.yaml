# The small words that steer how a sentence is read. Lower case, without apostrophes.
host_names: host
negations: not no never dont doesnt didnt isnt wasnt arent cant cannot wont wouldnt shouldnt aint havent hasnt nah nope nobody nothing none hardly
denials: no nah nope
# Just before a name, these rule it out. `excluding_after` do so from just behind it. A hyphen joins two words.
excluding: neither nor anyone-but anybody-but anything-but not except than instead over forget without dont
excluding_after: ""
questioning: why
hedging: maybe perhaps possibly might probably
# Of two names with one of these between them, the second counts.
correcting: no nope sorry mean actually rather wait
# Between two commands in one breath.
joining: and then also plus
# After a yes, this leads to a wish that comes on top of it.
reserving: but
# These belong to a mention that they stand next to: "the old guy".
before_mention: the that this
after_mention: one guy man lady woman fella fellow bloke dude girl chap lad gentleman boy game thing year years old
numbers: {none: 0, a couple: 2, a dozen: 12, half a dozen: 6}
fractions: {half: 1/2, quarter: 1/4, three quarters: 3/4}
# Units of time, and the words that may stand between them and their numbers.
seconds: {second: 1, seconds: 1, sec: 1, secs: 1, minute: 60, minutes: 60, min: 60, mins: 60, hour: 3600, hours: 3600}
in_amounts: a an and of
rounds: round rounds
