house:
  any_voice:
    - "(ignorier|ignoriere|achte nicht auf) [unsere|die] stimmen"
    - "({player} antwortet|ich antworte) für ({player}|alle)"
  more_time:
    - "gib ({player}|mir) mehr zeit"
    - "mehr zeit für {player}"
    - "{player} (braucht|bekommt) mehr zeit"
  same_time:
    - "keine extrazeit [mehr] [für {player}]"
  easy_bots:
    - "[ein] (leichter|leichterer) (computer|roboter|gegner)"
    - mach den (computer|roboter) (leichter|langsamer|schwächer)
  adaptive_bots:
    - pass dich (mir|uns|meinem tempo) an
  hard_bots:
    - "[ein] (schwerer|stärkerer) (computer|roboter|gegner)"
    - mach den (computer|roboter) (schwerer|schneller|stärker)
  own_voice:
    - "achte [wieder] auf [unsere|die] stimmen"
  only_letters:
    - nur [noch] buchstaben
  only_categories:
    - nur [noch] kategorien
  both:
    - "[wieder] buchstaben und kategorien"
  shorter_fuse:
    - "[eine] (kürzere|kurze) (zündschnur|lunte)"
    - mach die (zündschnur|lunte) kürzer
  normal_fuse:
    - "[eine|die] (normale|übliche) (zündschnur|lunte)"
  longer_fuse:
    - "[eine] (längere|lange) (zündschnur|lunte)"
    - mach die (zündschnur|lunte) länger

absent:
  yes:
    - "[ja] [ich] bin noch (da|dabei)"
  no:
    - "[nein] (er|sie) ist (weg|nicht da)"

ticking:
  offer:
    - "(zählt|gilt|geht) {answer}"
  new_card:
    - "[eine] (neue|andere) (karte|aufgabe|kategorie)"

rulings:
  challenge:
    - (einspruch|anzweifeln|protest)
    - "[das] (zählt|gilt) nicht"
    - das (ist kein wort|gibt's nicht|zweifle ich an)
    - "[das] hatten wir schon"
  appeal:
    - das (zählt|gilt) [aber]
    - das ist ein [richtiges] wort
    - das muss (zählen|gelten)
  disown:
    - "[das] war ich nicht"
    - "[das] waren wir nicht"
    - (ich war das|ich war's|wir waren das) nicht

dispute:
  yes:
    - "[ja] [das|es] (zählt|gilt)"
    - (gültig|gelten lassen|passt|ist okay|das geht)
  no:
    - "[nein] [das|es] (zählt|gilt) nicht"
    - (ungültig|abgelehnt|streichen|stimmt nicht|das ist kein wort)
  upheld:
    - "[einspruch] stattgegeben"
  stands:
    - einspruch abgelehnt
    - es bleibt dabei

correcting:
  held:
    - "[das war|team] {player} [hatte sie|war's]"
  new_card:
    - (niemand|keiner)
    - "[eine] (neue|andere) karte"

banged:
  held:
    - "{player} hatte (sie|die bombe)"

length:
  last_round:
    - "das (ist|wird) [jetzt] die letzte runde"
