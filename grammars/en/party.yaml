lobby:
  short:
    - "[play] [a|the] (short|quick) (game|board)"
  long:
    - "[play] [a|the] (long|full|normal) (game|board)"
  first_term:
    - "[use] [the] first (term|terms)"
  second_term:
    - "[use] [the] second (term|terms)"
  exact:
    - exact [guesses|words] [only]
  close:
    - close (guesses|is enough|enough) [count]
  hourglass:
    - "[hourglass|timer] {seconds} seconds [to (guess|perform)]"
  study:
    - "{seconds} seconds to (study|think|read)"
    - study [time] {seconds} seconds
  teams:
    - "[make|play in] {teams} teams"
  shuffle:
    - (shuffle|mix|mix up) [the] teams
  only_letters:
    - "[play] (only|just) letters"
    - letters only
  only_categories:
    - "[play] (only|just) categories"
    - categories only
  both:
    - both
    - "[both] letters and categories"
  shorter_fuse:
    - "[a] (shorter|short) fuse"
    - make the fuse shorter
  normal_fuse:
    - "[a|the] (normal|usual) fuse"
  longer_fuse:
    - "[a] (longer|long) fuse"
    - make the fuse longer

between:
  secrets:
    - use [the|our] {way}

study:
  secrets:
    - "[use] [the|our] {way}"
    - "[we have|we've got|there are] no (phones|mobiles)"
    - we (don't|do not) have [any] (phones|mobiles)
    - "[we play] without (phones|mobiles)"
  new_card:
    - "[a] (new|another|different) (card|term)"

perform:
  solved:
    - "[we|they|she|he|i] got it"
    - (we|they|she|he|i) (guessed|solved) it
    - "[it's|it was] solved"
    - (that's|that is|that was) (it|right|correct)
    - correct
  pass:
    - "[we|i] (pass|give up)"
  foul:
    - "[that's a|that was a] (foul|fowl)"
    - (he|she|they) said the word
  new_card:
    - "[a] (new|another|different) (card|term)"

claiming:
  credit:
    - "[it was|that was] [team] {name} [team] [did|said it|got it|guessed it|was first]"
  unnamed:
    - "[it was|that was] (us|me)"
    - (we|i) (did|said it|got it)
  nobody:
    - (nobody|no one) [did|said it|got it]

correcting:
  solved:
    - (yes|yeah) [it was]
  pass:
    - (no|nope) [it wasn't]
    - "[it was] not solved"
    - nobody got it
