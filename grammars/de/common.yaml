always:
  pause:
    - "[mach|mach mal|kurze|eine] pause [machen]"
    - (stopp|stop|anhalten|pausieren|auszeit)
    - (spiel|uhr|zeit) anhalten
    - (host|spielleiter) (moment|warte)
    - (moment|momentchen|augenblick|sekunde|warte|wartet|halt)
    - (warte|wartet|moment) (mal|kurz)
    - (einen moment|einen augenblick|eine sekunde)
  skip:
    - (überspringen|überspring|überspringe|skip) [das]
  resume:
    - (fortsetzen|weiterspielen|weitermachen|weiter spielen|weiter machen)
    - (mach|spiel) weiter
    - (weiter geht's|es geht weiter|wir können weitermachen)
    - wir sind wieder da
  repeat:
    - (wiederholen|wiederhole|wiederhol) [das|die aufgabe]
    - "[sag das] (noch mal|nochmal|noch einmal)"
    - (was|wie) (war|ist) die (aufgabe|frage|kategorie)
    - welche buchstaben [nochmal|noch mal]
    - wie bitte
  help:
    - hilfe
    - was (kann ich|können wir|kann man) sagen
    - was (soll ich|sollen wir) (tun|machen|sagen)
  score:
    - "[wie ist der] (spielstand|punktestand|zwischenstand)"
    - wie (steht's|steht es)
    - wer (führt|gewinnt|liegt vorn|liegt vorne)
  turn:
    - wer ist [jetzt] (dran|an der reihe)
    - wer hat die bombe
  undo:
    - "[mach das] rückgängig [machen]"
    - nimm das zurück
    - zurücknehmen
    - (host|spielleiter) zurück
  louder:
    - "[etwas|sprich|mach] lauter"
  quieter:
    - "[etwas|sprich|mach] leiser"
    - zu laut
  quit:
    - "[das] [spiel] (beenden|abbrechen)"
    - (aufhören|wir hören auf)
  rules:
    - "[erklär|erkläre|erklär uns|was sind|wie sind] die (regeln|spielregeln)"
    - (regeln|spielregeln) [erklären]
    - wie geht das spiel
  next:
    - weiter
    - (nächste runde|nächster zug|nächster|nächste)
    - "[wir sind|ich bin|alle] (bereit|fertig)"
    - (los|los geht's|start|starten|anfangen|würfeln)
  free_seats:
    - "[die] (plätze|handys) freigeben"
    - gib die plätze frei
  slower:
    - "[etwas|sprich] langsamer"
  faster:
    - "[etwas|sprich] schneller"
  time_left:
    - wie viel zeit bleibt [noch]
  progress:
    - wie viele runden noch
  why:
    - warum das denn
  hint:
    - gib (mir|uns|{player}) einen hinweis
  games:
    - welche spiele gibt es
  describe:
    - beschreibe {game}
  duration:
    - wie lange dauert das
  recommend:
    - was empfiehlst du
  join:
    - "{person} spielt mit"
  leave:
    - ohne {player}
    - "{player} (geht|hört auf)"
  sit_out:
    - "{player} setzt aus"
  returns:
    - "{player} ist wieder da"
    - "{player} spielt [doch] (noch|wieder) mit"
  rename:
    - "nenn {player} [ab jetzt] {person}"
  rematch:
    - "[eine] revanche"
  new_game:
    - "[ein] (neues|anderes) spiel"
    - "[et]was anderes spielen"
  switch:
    - (wechsle|zurück) (zu|zur|zum) {game}
  winner:
    - wer hat gewonnen
  tally:
    - wer hat am meisten gewonnen
  talk_less:
    - (rede|red|sprich) weniger
  talk_more:
    - (rede|red|sprich) mehr
  kids:
    - kinder spielen mit
  family:
    - familienfreundlich
  adults:
    - nur erwachsene
  who_plays:
    - "wer spielt mit"
  alone:
    - "kann ich allein spielen"
    - "nur ich"
    - "ich bin (allein|alleine)"
  rejoin:
    - "{player} spielt [wieder] mit"
  i_leave:
    - "ich (muss los|höre auf|gehe)"
  i_sit_out:
    - "ich setze aus"
  i_return:
    - "ich bin wieder da"
  call_me:
    - "nenn mich {person}"
  change_players:
    - "[die] (spieler|namen) ändern"

confirm:
  yes:
    - (ja|jawohl|jo|jep|klar|genau|richtig|natürlich|gern|gerne|auf jeden fall)
    - ja (klar|genau|gern|gerne)
  no:
    - (nein|nee|ne|nö|auf keinen fall|lieber nicht)

question:
  unsure:
    - "[ich] weiß nicht"
    - keine ahnung

paused:
  resume:
    - spielen

score:
  forward:
    - "[zieh] {player} {number} vor"
    - "gib {player} (eine karte|ein leben|einen punkt)"
  backward:
    - "[zieh] {player} {number} zurück"
    - "nimm {player} eine karte weg"
  set_score:
    - "{player} (muss|gehört) auf {number}"

filling:
  fill:
    - "[das ist|team|nur|der|die|den] ({player}|{client}|{game}|{way}|{number}|{duration})"
    - "{names}"
    - "(ich bin|ich heiße|sie heißt|er heißt) [der|die] {person}"
