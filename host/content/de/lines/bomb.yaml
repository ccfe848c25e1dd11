title: Tick Tack Bumm!
described: Bombe, Bomben, Bombenspiel, Wortspiel, Wörterspiel, Wörter, Buchstaben, explodiert, Explosion, knallt, tickt, ticken, Bumm, erste, Nummer eins
called: [tick tack bumm, tick tack bum, tick tack boom, ticktack bumm, tick tack, die bombe, bombe, die wortbombe, das erste]
welcome: [Tick Tack Bumm!]
about:
  summary: Bei Tick Tack Bumm gebt ihr eine tickende Bombe weiter, indem ihr ein passendes Wort sagt. Beim Knall sollte man sie nicht haben.
  alone: Ganz allein? Dann tritt bei Tick Tack Bumm gegen meinen Roboter an. Wollen wir?
  duration: Tick Tack Bumm dauert keine zehn Minuten.
  suits: Für {n} empfehle ich Tick Tack Bumm. Das braucht keine Teams, und die Bombe kommt sofort zurück.
lesson:
  - Ich nenne euch Buchstaben oder eine Kategorie und zünde die Bombe.
  - Wen ich aufrufe, der sagt ein passendes Wort, und die Bombe wandert weiter. Jedes Wort zählt nur einmal.
  - Wer sie beim Knall hat, bekommt die Karte. Wer die wenigsten Karten hat, gewinnt.
  - "Lasse ich ein falsches Wort durch, sagt Einspruch. Lehne ich ein richtiges ab, sagt: das zählt."
task:
  anywhere:
    - Wörter mit {letters}. Egal, an welcher Stelle.
    - Die Buchstaben sind {letters}. Überall erlaubt.
    - Ich suche {letters}. Irgendwo im Wort.
  not-start:
    - Wörter mit {letters}. Aber nicht am Anfang.
    - Die Buchstaben sind {letters}. Nicht am Anfang.
    - Ich suche {letters}. Nur nicht am Anfang.
  not-end:
    - Wörter mit {letters}. Aber nicht am Ende.
    - Die Buchstaben sind {letters}. Nicht am Ende.
    - Ich suche {letters}. Nur nicht am Ende.
  start:
    - Wörter, die mit {letters} beginnen.
    - Die Buchstaben sind {letters}. Am Anfang.
  end:
    - Wörter, die auf {letters} enden.
    - Die Buchstaben sind {letters}. Am Ende.
  category:
    - "Kategorie: {name}."
    - "Eure Kategorie: {name}."
    - "Diesmal eine Kategorie: {name}."
starts:
  - "{name} hat die Bombe."
  - Bitte sehr, {name}.
  - Sie gehört dir, {name}.
  - Halt mal kurz, {name}.
  - Du zuerst, {name}.
  - Fang, {name}!
holds: ["{name} hat die Bombe.", "Die Bombe ist bei {name}."]
starts_next: "{name} beginnt die nächste Runde."
your_turn: "{name}!"
spelled: Geschrieben {letters}.
again: [Wie war das?, Was war das?]
refused:
  repeat: [Schon gesagt., Hatten wir schon.]
  struck: Das ist gestrichen.
  missing_letters: ["Kein {letters}."]
  at_start: ["Beginnt mit {letters}."]
  at_end: ["Endet auf {letters}."]
  not_at_start: ["Es muss mit {letters} beginnen."]
  not_at_end: ["Es muss auf {letters} enden."]
  only_the_letters: Ich brauche ein längeres Wort.
  not_a_word: [Das Wort kenne ich nicht.]
  not_in_category: [Passt nicht., Das nicht.]
  rude: Na, na. Ein anderes.
  other: Ein anderes.
no_answer: Ich brauche ein Wort zur Karte.
ask_table: "{name}, sprich für die Runde: Zählt {word}?"
stands: [Es bleibt dabei., Dann bleibt alles beim Alten.]
allowed: [Es zählt. Mein Fehler., "Überstimmt, und zu Recht. Es zählt."]
struck: [Das Wort ist gestrichen., Weg damit.]
heckled: [Gestrichen. Nicht reinrufen!, Gestrichen. Immer der Reihe nach!]
nothing_to_challenge: Es gibt kein Wort zu streichen.
nothing_to_appeal: Ich habe kein Wort verstanden. Sag es noch einmal.
was_typed: Das Wort wurde getippt, es war also kein Zwischenruf. Ihr könnt es noch anfechten.
waiting_for_phones: Scannt den Code und wählt eure Namen. Ich zünde die Bombe, wenn alle da sind, oder bei der ersten Antwort.
cannot_judge: Diese Kategorie kenne ich nicht, also nehme ich jedes Wort. Was nicht passt, fechtet ihr an.
too_narrow: Ich kenne nur den Oberbegriff dazu, also müsst ihr urteilen. Was nicht passt, fechtet ihr an.
must_guess: Für diese Kategorie habe ich keine Liste, also rate ich. Lehne ich ein gutes Wort ab, sagt, das zählt.
who_held: Wer hatte die Bombe beim Knall? Sagt einen Namen, oder neue Karte.
new_card: [Eine neue Karte., Weg mit dieser Karte.]
takes_card:
  - "{name} bekommt die Karte."
  - Oje, {name}. Das ist deine Karte.
  - "{name} ist voller Ruß und bekommt die Karte."
  - Augenbrauen wachsen nach, {name}. Eine Karte für dich.
  - Es lag dir auf der Zunge, {name}. Hier ist deine Karte.
  - Eine Schweigesekunde für {name}. Und eine Karte.
  - "{name}, du qualmst ein bisschen. Deine Karte."
  - Kann jemand {name} zusammenfegen? Die Karte liegt obendrauf.
  - Eine Karte für {name}, leicht angeröstet.
  - Gut gefangen, {name}. Leider war es eine Bombe.
is_out: ["{name} ist raus.", "Das war's für {name}."]
tie: "{names} liegen gleichauf und spielen allein weiter. Wen es erwischt, der ist raus."
last_round: [Letzte Runde!, Jetzt kommt die letzte Runde!]
score: "{names}: {cards}."
cards: {none: keine Karte, one: eine Karte, many: "{n} Karten"}
rounds_left: {one: Noch eine Runde., many: "Noch {n} Runden."}
secret_fuse: ["Das bleibt zwischen mir und der Bombe.", "Wenn ich das verrate, ist es keine Bombe mehr."]
no_hint: ["Keine Hinweise. Die Bombe hört mit.", "Ich kenne viele Wörter, und ich behalte sie alle."]
progress:
  round: Das ist Runde {n} von {of}.
  last: Das ist Runde {n} von {of}, die letzte.
  tie_break: Alle Runden sind gespielt. Das ist das Stechen.
why:
  refused:
    repeat: Das Wort kam in dieser Runde schon, und jedes zählt nur einmal.
    struck: Das Wort habt ihr in dieser Runde schon gestrichen.
    missing_letters: In dem Wort, das ich gehört habe, steckt kein {letters}.
    at_start: Das Wort beginnt mit {letters}, und das darf es diesmal nicht.
    at_end: Das Wort endet auf {letters}, und das darf es diesmal nicht.
    not_at_start: In dem Wort steckt {letters}, aber nicht am Anfang.
    not_at_end: In dem Wort steckt {letters}, aber nicht am Ende.
    only_the_letters: Die Buchstaben allein sind keine Antwort.
    not_a_word: Was ich gehört habe, steht nicht in meinem Wörterbuch.
    not_in_category: Soweit ich weiß, gehört das nicht in die Kategorie.
    rude: Das ist kein Wort für diese Runde.
    other: Was ich gehört habe, passt nicht zur Karte.
  may_appeal: Wenn es doch zählen soll, sagt es mir.
  other_voice: Das klang nicht nach {name}. Falls doch, sag es noch einmal.
  unjudged: Ich habe keine Antwort herausgehört. Versuch es noch einmal.
  accepted: Das letzte Wort passte zur Karte und war noch nicht dran.
  doubted: Das letzte Wort habe ich im Zweifel gelten lassen. Ihr könnt mich überstimmen.
  allowed: Ihr habt entschieden, dass das Wort zählt.
  struck: Ihr habt entschieden, dass das Wort nicht zählt. Darum ging die Bombe zurück.
  heckled: Das Wort war reingerufen. Darum ging die Bombe zurück.
  bang: Die Zündschnur war zu Ende, und wer die Bombe dann hat, verliert die Runde.
help:
  more_time: Sagt mir mit Namen, wer mehr Zeit bekommen soll.
  lobby: Ihr könnt Runden oder Leben wählen, nur Buchstaben oder nur Kategorien, und eine kürzere oder längere Zündschnur. Ihr bestimmt auch, wie streng ich bin und wer anfängt. Ein Kind kann mehr Zeit bekommen, und der Computer kann mitspielen.
  absent: Sagt mir, ob die Person noch mitspielt.
  ticking: Sagt ein passendes Wort. Wenn ich falsch entscheide, widersprecht mir. Ihr könnt auch einen Hinweis oder eine neue Karte verlangen.
  between: Sagt mir, wenn es weitergehen soll, oder wenn das letzte Wort nicht zählen darf.
  dispute: Sag mir, ob das Wort zählt.
  correcting: Sagt mir, wer die Bombe beim Knall hatte, oder verlangt eine neue Karte.
boom: Bumm!
caught: "Es hat {name} erwischt."
one_more_card: bekommt eine Karte
unit: wenige Karten gewinnen
round_of: Runde {n} von {of}
tie_break: Stechen
rule:
  anywhere: überall im Wort
  not-start: nicht am Anfang
  not-end: nicht am Ende
  start: am Anfang
  end: am Ende
  category: Kategorie
  who_held: Wer hatte die Bombe beim Knall?
  dispute: Zählt „{word}“?
button:
  challenge: Einspruch
  appeal: Das zählt
  disown: War ich nicht
  new_card: Neue Karte
  hint: Hinweis
set:
  bot: Ein Computerspieler mehr.
  easy_bots: Der Computer lässt es ruhig angehen.
  adaptive_bots: Der Computer passt sich dem Tempo an.
  hard_bots: Der Computer kennt keine Gnade.
  more_time: Mehr Zeit für {names}, und Hinweise, wenn es hakt.
  same_time: Die übliche Zeit für {names}.
  any_voice: Jede Stimme zählt.
  own_voice: Es zählt nur die Stimme mit der Bombe.
  lives: {one: Alle haben ein Leben., many: "Alle haben {n} Leben."}
  no_lives: Wir spielen um Karten.
  only_letters: Nur Buchstaben.
  only_categories: Nur Kategorien.
  both: Buchstaben und Kategorien.
  shorter_fuse: Eine kurze Zündschnur. Denkt schnell!
  normal_fuse: Die übliche Zündschnur.
  longer_fuse: Eine lange Zündschnur.
from_next_card: Ab der nächsten Karte.
no_such_cards: Solche Karten sind nicht im Stapel. Es bleibt, wie es ist.
too_few: Damit sind wir zu wenige, also entscheidet der Spielstand.
team:
  your_turn: "{name}, für {team}!"
  starts: ["{name} beginnt für {team}.", "{team} {team:hat|haben} die Bombe. Du zuerst, {name}.", "Fang, {name}! Für {team}."]
  holds: "{team} {team:hat|haben} die Bombe. {name}!"
examples:
  one: ["Gepasst hätte {first}.", "Ich dachte an {first}."]
  two: ["Gepasst hätte {first}, oder {second}.", "Ich dachte an {first}, oder {second}.", "Fürs nächste Mal: {first}, oder {second}."]
words_found: ["Diese Bombe hat {n} Wörter überstanden.", "{n} Wörter, und das letzte war {word}.", "Bis {word} lief alles so gut."]
absent:
  ask: "{name}, spielst du noch mit?"
  forgiven: Dieser Knall zählt nicht.
lives:
  each: {one: "Alle haben ein Leben. Wer übrig bleibt, gewinnt.", many: "Alle haben {n} Leben. Wer übrig bleibt, gewinnt."}
  count: {none: raus, one: ein Leben, many: "{n} Leben"}
  lost:
    - "{name} hat noch {lives}."
    - Oje, {name}. Du hast noch {lives}.
    - "{name} klettert aus dem Krater und hat noch {lives}."
    - Klopf dir den Ruß ab, {name}. Du hast noch {lives}.
    - "{name} ist leicht angeröstet und hat noch {lives}."
  progress: "{names} sind noch dabei. Wer übrig bleibt, gewinnt."
  title: Wer bleibt übrig?
  unit: Leben
  lesson:
    - Ich nenne euch Buchstaben oder eine Kategorie und zünde die Bombe.
    - Wen ich aufrufe, der sagt ein passendes Wort, und die Bombe wandert weiter. Jedes Wort zählt nur einmal.
    - Wer sie beim Knall hat, verliert ein Leben. Wer übrig bleibt, gewinnt.
    - "Lasse ich ein falsches Wort durch, sagt Einspruch. Lehne ich ein richtiges ab, sagt: das zählt."
other_voice: "Deine Stimme, {name}!"
hint:
  start: ["Meins beginnt mit {letters} und hat {n} Buchstaben.", "Versuch eins mit {letters} am Anfang. Es hat {n} Buchstaben."]
  word: ["Wie wäre es mit {word}?", "Psst. Versuch es mit {word}."]
  none: Mir fällt selbst nichts mehr ein.
# Nothing that the computer says while it thinks may sound like a command.
computer:
  intro: Es geht gegen {names}. Sag ein passendes Wort, und hab die Bombe beim Knall nicht in der Hand.
  mutter: ["Hmm.", "Oh, knifflig.", "Ich suche, ich suche.", "Irgendwo hab ich eins.", "Wird geladen."]
  blank: ["Oh nein. Alles wie gelöscht.", "Fehler. Wort nicht gefunden.", "Es liegt mir auf der Platine."]
  repeat: ["Vielleicht {word}? Mist, schon weg.", "Ganz leicht: {word}! Hoppla, schon vergeben."]
  stuck: ["Mir gehen die Wörter aus. Oje.", "Speicher leer. Das wird wehtun."]
  was_mine: Das Wort kam vom Computer. Ihr könnt es noch anfechten.
