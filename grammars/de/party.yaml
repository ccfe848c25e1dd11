lobby:
  short:
    - "[ein] (kurzes|schnelles) spiel"
  long:
    - "[ein] (langes|ganzes|normales) spiel"
  first_term:
    - "[der] (erster|erste|ersten) (begriff|begriffe)"
  second_term:
    - "[der] (zweiter|zweite|zweiten) (begriff|begriffe)"
  exact:
    - "[nur] (genau raten|wörtlich|exakt)"
  close:
    - (ungefähr|fast richtig) (reicht|zählt)
  hourglass:
    - "[sanduhr] {seconds} sekunden [zum raten]"
  study:
    - "{seconds} sekunden (bedenkzeit|zum überlegen|zum lesen)"
    - bedenkzeit {seconds} sekunden
  teams:
    - "{teams} (teams|mannschaften)"
  shuffle:
    - "[die] (teams|mannschaften) (mischen|auslosen)"
  only_letters:
    - nur [noch] buchstaben
  only_categories:
    - nur [noch] kategorien
  both:
    - beides
    - "[wieder] buchstaben und kategorien"
  shorter_fuse:
    - "[eine] (kürzere|kurze) (zündschnur|lunte)"
    - mach die (zündschnur|lunte) kürzer
  normal_fuse:
    - "[eine|die] (normale|übliche) (zündschnur|lunte)"
  longer_fuse:
    - "[eine] (längere|lange) (zündschnur|lunte)"
    - mach die (zündschnur|lunte) länger

between:
  secrets:
    - (mit|nimm) [dem|den|die|das] {way}

study:
  secrets:
    - "[mit|nimm] [dem|den|die|das] {way}"
    - "[wir haben] (kein handy|keine handys|keine smartphones)"
    - "[wir spielen] ohne (handy|handys|smartphones)"
  new_card:
    - "[eine] (neue|andere) karte"
    - (neuer|anderer) begriff

perform:
  solved:
    - (erraten|gelöst|geschafft|richtig)
    - wir (haben's|haben es)
    - das (war's|ist es|war richtig|stimmt)
  pass:
    - "[wir] (passen|aufgeben)"
    - "[ich] passe"
    - wir geben auf
  foul:
    - "[das war ein] (foul|faul|regelverstoß)"
  new_card:
    - "[eine] (neue|andere) karte"
    - (neuer|anderer) begriff

claiming:
  credit:
    - "[das war] [team] {name} [war's|war es|war zuerst]"
    - "[team] {name} (hat's|hat es) (gesagt|erraten)"
  unnamed:
    - "[das waren] wir"
    - "[das war] ich"
  nobody:
    - (niemand|keiner)

correcting:
  solved:
    - ja
  pass:
    - (nein|nee)
    - nicht (erraten|gelöst)
