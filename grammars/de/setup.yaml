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

players:
  count:
    - "[wir sind] {count} [spieler|leute|personen|büros]"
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
    - (ohne|nicht|streiche|lösche) {name}
    - "{name} (streichen|löschen|entfernen|geht|hört auf|setzt aus)"
  same:
    - (dieselben|die gleichen) [spieler|leute|teams]
    - wie (eben|vorher|gehabt)
  list:
    - wen hast du [schon|bis jetzt]
  back:
    - zurück zur auswahl
    - "[ein] anderes spiel"
  # A name can be anything, so these two are read from the examples alone.
  names:
    - "{person}"
  rename:
    - ich sagte {person}

lesson:
  yes:
    - na dann leg los
  no:
    - "[nein] (kennen wir|wir kennen die regeln) [schon]"

lobby:
  house_rules:
    - "[welche] hausregeln [gibt es]"
  secrets:
    - "[mit|wir nehmen|nimm] [dem|den|die|das] {way}"
    - "[wir haben] (kein handy|keine handys|keine smartphones)"
    - "[wir spielen] ohne (handy|handys|smartphones)"
  starts:
    - "[team] {name} (beginnt|fängt an|startet)"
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

box:
  box:
    - wir haben (das echte spiel|die schachtel)
  no_box:
    - nimm deine karten

teams:
  same_teams:
    - (dieselben|die gleichen|gleiche) (teams|spieler)
  # These name two things, so they are read from the examples alone.
  swap:
    - tausche {pair}
  move_to_team:
    - verschiebe {pair}
  name_team:
    - nenne team {pair}

over:
  rematch:
    - (nochmal|noch mal|noch einmal)
  new_game:
    - (etwas|was) anderes
  quit:
    - tschüss
