# Cards, moves, tips and pulses are read by host/understanding/cards/. A slot that no scene fills, such as
# {card}, only opens its intent.
any: {} # its intents are in examples/box.yaml

card:
  card: ["{card}"]
  timer:
    - sei [einfach|nur] (der timer|die bombe|die sanduhr|die uhr)
    - "[nur] [der|den|die] (timer|sanduhr)"
    - (zünd|zünde|starte) (die bombe|den timer)
    - nur die bombe
    - dreh die sanduhr um

read_back:
  card: ["{card}"]
  wrong:
    - "[nein] [das ist] falsch [verstanden]"
    - (nein|nee)
    - "[nein] [das] stimmt nicht"
    - falsche (karte|buchstaben|kategorie)
    - die (buchstaben sind|karte ist|kategorie ist) falsch
    - du hast dich verhört

timer: {}

study:
  new_card: ["[eine] (neue|andere) karte", "(neuer|anderer) begriff"]

board:
  forward: ["zieh {move} vor"]
  backward: ["zieh {move} zurück"]

choice:
  choose: ["{bureau}", "ich (nehme|wähle) {bureau}"]

objection:
  pulse: ["{pulses}"]

tips:
  tips: ["{tips}"]
  pulse: ["{pulses}"]
  chosen: ["[auf] das erste paar"]
  rival: ["[auf] (den rivalen|die rivalin|das zweite paar)"]
  none: ["[ich] passe", "enthaltung", "kein tipp"]

pulse:
  pulse: ["{pulse}", "der puls ist {pulse}"]
  tips: ["{tips}"]

over: {}
