house:
  any_voice:
    - "(ignore|don't go by|stop checking) [our|the] voices"
    - "({player} is|i'm|i am) answering for ({player}|everybody|everyone)"
  more_time:
    - "give ({player}|me) (more|extra) time"
    - "(more|extra) time for {player}"
    - "{player} (needs|gets) more time"
  same_time:
    - "no [more] extra time [for {player}]"
  easy_bots:
    - "[an] (easy|easier) (computer|bot|robot|opponent)"
    - make the (computer|bot|robot) (easier|slower)
    - go easy on me
  adaptive_bots:
    - match (my|our) (pace|speed|level)
  hard_bots:
    - "[a] (hard|harder) (computer|bot|robot|opponent)"
    - make the (computer|bot|robot) (harder|faster)
  own_voice:
    - "(go by|check) [our|the] voices [again]"
  only_letters:
    - "[play] (only|just) letters"
    - letters only
  only_categories:
    - "[play] (only|just) categories"
    - categories only
  both:
    - "[both] letters and categories"
  shorter_fuse:
    - "[a] (shorter|short) fuse"
    - make the fuse shorter
  normal_fuse:
    - "[a|the] (normal|usual) fuse"
  longer_fuse:
    - "[a] (longer|long) fuse"
    - make the fuse longer

absent:
  yes:
    - "[yes] [i'm|he's|she's] still (here|playing)"
  no:
    - "[no] (he's|she's) (gone|not here)"

ticking:
  offer:
    - "(does|would) {answer} (count|work)"
    - "(is it|can i use|could i use) {answer}"
  new_card:
    - "[a] (new|another|different) (card|task|category)"

rulings:
  challenge:
    - "[i|we] challenge [that|it|that word|the word]"
    - objection
    - (that|it) (doesn't|does not) (count|fit)
    - (we|we've) [already] had that [one|word|already]
    - (that's|that is) not a [real] word
  appeal:
    - that (counts|does count|should count)
    - it (counts|does count)
    - (that's|that is|it's|it is) a [real] word
    - "[i|we] appeal"
  disown:
    - "[that|it] (wasn't|was not) (me|us)"
    - (i|we) didn't say (that|it)

dispute:
  yes:
    - "[yes] (it|that) (counts|does|is fine)"
    - "[yes] (allow|keep|accept) it"
    - (allowed|valid|fine|it's fine|that's fine)
    - (that's|it's) a [real] word
  no:
    - "[no] (it|that) (doesn't|does not) [count]"
    - "[no] strike it [out]"
    - (not allowed|invalid|doesn't count|i don't think so)
    - (that's|it's) not a [real] word
  upheld:
    - "[challenge|appeal] upheld"
  stands:
    - (it|the ruling) stands

correcting:
  held:
    - "[it was|team] {player} [had it|held it|did]"
  new_card:
    - (nobody|no one) [had it]
    - "[a] (new|another) card"

banged:
  held:
    - "{player} (had|held) it"

length:
  last_round:
    - "([let's] make this|this is) the (last|final) round"
