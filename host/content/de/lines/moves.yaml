# What a command would do, for the host's question back and for a phone's request.
ask: Soll ich {what}?
dismissed: [Dann lasse ich es., Gut. Es bleibt dabei.]
missing:
  players: Wen meint ihr?
  people: Wie ist der Name? Buchstabiert ihn, wenn er selten ist.
  choices: Was davon?
  numbers: Wie viele?
  heads: Wie viele seid ihr?
  without: Wen?
  names: {people: "Den Namen habe ich nicht verstanden. Kannst du ihn buchstabieren?"}
  name_team: {players: "Welches Team?", people: "Wie soll das Team heißen?"}
secret: # in place of a question that would give a card away
  client: &which "Entschuldigung, welche Nummer ist das auf deiner Hand?"
  pitch_client: *which
called: {en: Englisch, de: Deutsch, age: das Alter, job: den Beruf, virtue: die gute Eigenschaft, flaw: die schlechte Eigenschaft, topic: das Thema, aim: das Ziel}
other: etwas am Spiel ändern
quit: für heute aufhören
resume: das Spiel fortsetzen
next: weitermachen
skip: das überspringen
undo: den letzten Zug zurücknehmen
free_seats: alle Plätze der Handys freigeben
kids: die Kinderkarten nehmen
family: die Karten für Erwachsene weglassen
adults: die Karten für Erwachsene dazunehmen
join: "{people} dazunehmen"
leave: "{players} aus dem Spiel nehmen"
remove: "{players} von der Liste nehmen"
sit_out: "{players} aussetzen lassen"
returns: "{players} wieder mitspielen lassen"
rename: "{players} ab jetzt {people} nennen"
names: "{people} eintragen"
names_are: euch der Reihe nach {people} nennen
change_players: die Namen neu aufnehmen
again: die Liste neu beginnen
rematch: dieses Spiel neu beginnen
new_game: zu einem anderen Spiel wechseln
back: zurück zur Auswahl der Spiele gehen
switch: zu {choices} wechseln
game: "{choices} beginnen"
that_one: dieses Spiel beginnen
take_up: das angefangene Spiel fortsetzen
any: für euch aussuchen
language: auf {choices} wechseln
count: mit {n} Leuten spielen
done: zum nächsten Schritt gehen
same: dasselbe nehmen wie vorher
forward: "{players} {n} mehr geben"
backward: "{players} {n} abziehen"
set_score: "{players} auf {n} setzen"
secrets: die Geheimnisse anders zeigen
starts: "{players} anfangen lassen"
teams: "{n} Teams bilden"
shuffle: die Teams mischen
swap: die Teams so ändern
move_to_team: die Teams für {players} ändern
name_team: "{players} {people} nennen"
same_teams: die letzten Teams nehmen
add_bot: einen Computerspieler dazunehmen
box: mit eurer echten Schachtel spielen
no_box: mit meinen eigenen Karten spielen
strict: streng sein
normal: wie üblich urteilen
generous: großzügig sein
rounds: "{n} Runden spielen"
lives: allen {n} Leben geben
no_lives: ohne Leben um Karten spielen
short: ein kurzes Spiel daraus machen
long: das ganze Spiel spielen
first_term: den ersten Begriff jeder Karte nehmen
second_term: den zweiten Begriff jeder Karte nehmen
exact: nur genaue Lösungen gelten lassen
close: auch ungefähre Lösungen gelten lassen
hourglass: die Sanduhr auf {n} Sekunden stellen
study: euch {n} Sekunden Bedenkzeit geben
any_couple: beliebige Paare erlauben
only_letters: nur Buchstaben nehmen
only_categories: nur Kategorien nehmen
both: Buchstaben und Kategorien nehmen
shorter_fuse: die Zündschnur kürzer machen
normal_fuse: die übliche Zündschnur nehmen
longer_fuse: die Zündschnur länger machen
new_card: diese Karte wegwerfen
challenge: über das letzte Wort abstimmen lassen
appeal: die Runde fragen, ob das Wort zählt
disown: das letzte Wort als Zwischenruf streichen
held: den Knall {players} anrechnen
no: die stille Person aussetzen lassen
solved: den Begriff als erraten zählen
pass: das als Passen werten
foul: ein Foul geben
credit: die Lösung {players} anrechnen
nobody: das als Nein von allen werten
timer: nur die Zeit nehmen
bomb_timer: die Bombe ohne Karte zünden
wrong: diese Karte weglegen
pulse: als Puls {n} notieren
client: "{choices} vorstellen"
pitch_client: dich {choices} vorstellen lassen
no_place: diese Karte spielen
trait: "{choices} verraten"
pitch: dir das Vorstellen überlassen
always_pitch: euch immer vorstellen lassen
host_pitches: wieder selbst vorstellen
choose: "{choices} wählen"
object: das als Einspruch werten
objects: einen Einspruch von {players} notieren
passes: notieren, dass {players} passt
tip: deinen Tipp auf {choices} setzen
tips_for: für {players} einen Tipp auf {choices} notieren
all_tip: für alle einen Tipp auf {choices} notieren
rest_pass: notieren, dass alle anderen passen
whose: den Tipp von {players} berichtigen
fix_tip: einen Tipp berichtigen
last_round: das zur letzten Runde machen
any_voice: jede Stimme gelten lassen
own_voice: auf eure Stimmen achten
easy_bots: den Computer schwächer spielen lassen
adaptive_bots: den Computer an euer Tempo anpassen
hard_bots: den Computer stärker spielen lassen
more_time: zusätzliche Zeit geben
same_time: die zusätzliche Zeit streichen
