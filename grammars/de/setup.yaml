asleep:
  wake:
    - "[hey|hallo] (party host|partyhost|party horst) [aufwachen|lass uns spielen]"
    - (hey|hallo) spielleiter

saved:
  yes:
    - "[ja] (fortsetzen|weiterspielen|weitermachen)"
  no:
    - "[nein] [ein] neues spiel"

game:
  game:
    - "[wir (spielen|nehmen)|spiel|starte] {game} [spielen]"
  language:
    - "[sprich|auf|in|speak] {language} [please]"
  any:
    - such du aus
    - überrasch uns
  take_up:
    - "[das] [gespeicherte|offene|alte] [spiel] (fortsetzen|weiterspielen)"
    - "{game} (fortsetzen|weiterspielen)"
    - zurück zu {game}
    - zurück zum [gespeicherten|offenen|alten|letzten] spiel
  one:
    - "[nur] (eins|einer|eine person|ein spieler)"
  that_one:
    - "das nehmen wir"

players:
  count:
    - "[wir sind] {number} [spieler|leute|personen|büros]"
  done:
    - "[nein] das (war's|wars|sind alle|waren alle|ist alles)"
    - "[nein] (sonst niemand|keiner mehr|niemand mehr)"
    - (nein|nee|nö|fertig)
  more:
    - (ja|noch jemand)
  again:
    - "[noch mal|nochmal] von (vorn|vorne)"
    - "[das ist] falsch"
  remove:
    - (ohne|nicht|streiche|lösche) {player}
    - "{player} (streichen|löschen|entfernen|geht|hört auf|setzt aus)"
  same:
    - (dieselben|die gleichen) [spieler|leute|teams]
    - wie (eben|vorher|gehabt)
  list:
    - wen hast du [schon|bis jetzt]
  back:
    - zurück zur auswahl
    - "[ein] anderes spiel"
  names: ["{names}"]
  me:
    - "ich"

lesson:
  yes:
    - na dann leg los
  no:
    - "[nein] (kennen wir|wir kennen die regeln) [schon]"

lobby:
  house_rules:
    - "[welche] hausregeln [gibt es]"
  starts:
    - "[team] {player} (beginnt|fängt an|startet)"
  strict:
    - "[sei] streng"
    - strenger schiedsrichter
  normal:
    - normaler schiedsrichter
  generous:
    - "[sei] großzügig"
    - großzügiger schiedsrichter
  next:
    - "[wir sind] (startklar|bereit zum (start|spielen))"
    - wir können (anfangen|loslegen)
  rounds:
    - "[wir spielen] {number} (runde|runden)"
  lives:
    - "[mit] {number} leben"
  no_lives:
    - (ohne|keine) leben
    - wir spielen um karten
  short:
    - "[ein] (kurzes|schnelles) spiel"
    - "[ein] (kurzes|schnelles) Spiel"
    - "kurz"
    - "bis fünfundzwanzig"
  long:
    - "[ein] (langes|ganzes|normales) spiel"
    - "[ein] (langes|ganzes|normales) Spiel"
    - "bis vierzig"
  first_term:
    - "[der] (erster|erste|ersten) (begriff|begriffe)"
  second_term:
    - "[der] (zweiter|zweite|zweiten) (begriff|begriffe)"
  exact:
    - "[nur] (genau raten|wörtlich|exakt)"
  close:
    - (ungefähr|fast richtig) (reicht|zählt)
  hourglass:
    - "[sanduhr] [auf] {duration} [zum raten]"
  study:
    - "{duration} (bedenkzeit|zum überlegen|zum lesen)"
    - "bedenkzeit {duration}"
  teams:
    - "{number} (teams|mannschaften)"
  shuffle:
    - "[die] (teams|mannschaften) (mischen|auslosen)"
  any_couple: ["(jeder mit jedem|alle mit allen|Ehe für alle)", "(alle|beliebige|gleichgeschlechtliche) Paare"]
  add_bot: ["noch (ein|einen) (Computer|Computerspieler|Bot)", "[ein|einen] Computer dazu"]

box:
  box:
    - wir haben (das echte spiel|die schachtel)
  no_box:
    - nimm deine karten

teams:
  same_teams:
    - (dieselben|die gleichen|gleiche) (teams|spieler)
  swap:
    - "tausche {player} und {player}"
  move_to_team:
    - "{player} (zu|nach) [team] {player}"

over:
  game_alone: ["{game}"]
  rematch:
    - (nochmal|noch mal|noch einmal)
  new_game:
    - (etwas|was) anderes
  quit:
    - tschüss

secrets:
  secrets:
    - "[mit|wir nehmen|nimm] [dem|den|die|das] {way}"
    - "(zeig|zeig's) [mir|uns] [es|ihn|sie|den begriff|die karten|meine karten] (auf dem|am) {way}"
  no_props:
    - "[wir haben] keine handys und (nichts gedruckt|nichts ausgedruckt|kein papier)"
  no_phones:
    - "[wir haben] (kein handy|keine handys|keine smartphones)"
    - "[wir spielen] ohne (handy|handys|smartphones)"
  no_paper:
    - "wir haben keine karten gedruckt"
