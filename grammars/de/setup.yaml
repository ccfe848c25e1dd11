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
    - "{name} (streichen|löschen|entfernen)"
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
  no:
    - "[nein] (kennen wir|wir kennen die regeln) [schon]"

lobby:
  house_rules:
    - "[welche] hausregeln [gibt es]"
  secrets:
    - "[mit|wir nehmen|nimm] [dem|den|die|das] {way}"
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
