title: Punk sucht Lady
described: Dating, Datingspiel, Kuppelspiel, kuppeln, gekuppelt, verkuppeln, verkuppelt, Partnervermittlung, Partnersuche, Heiratsvermittlung, heiraten, Liebe, Liebesspiel, Pärchen, Paare, Lady, Barometer, dritte, letzte, Nummer drei
called:
  - Punk sucht Lady
  - Punk
  - Pank sucht Lady
  - das Liebesspiel
  - das Kuppelspiel
  - das Heiratsspiel
  - einsame Herzen
welcome:
  - Willkommen bei Punk sucht Lady. Liebe macht blind, und ihr kassiert die Provision.
  - Willkommen bei Punk sucht Lady. Die Welt ist voller einsamer Herzen, und mehr als euch können sie sich nicht leisten.
  - Willkommen bei Punk sucht Lady. Hier geht niemand allein nach Hause, ob er will oder nicht.
about:
  summary: Bei Punk sucht Lady führt ihr Heiratsbüros und preist eure schräge Kundschaft an. Das Liebesbarometer zeigt, wie gut ein Paar wirklich passt.
  duration: Punk sucht Lady dauert etwa zehn Runden von je ein paar Minuten, als kurzes Spiel halb so viele.
  suits: Bei eurer Anzahl empfehle ich Punk sucht Lady. Das braucht keine Teams, und freie Plätze kann ich mit Computerspielern füllen.
lesson:
  - Ihr führt Heiratsinstitute, jedes mit drei Frauen und drei Männern in der Kartei. Haltet sie geheim.
  - Wer dran ist, wählt ein einsames Herz, und alle anderen bieten jemanden an. Ich verrate nur drei der sechs Merkmale.
  - Wer das einsame Herz vermittelt, sucht aus. Dann kommt die Wahrheit auf den Tisch.
  - Das Liebesbarometer misst den Puls des Paares, von null bis sieben. Je mehr Gemeinsamkeiten, desto höher. So weit ziehen beide Institute vor.
  - Euer Angebot passt besser? Erhebt Einspruch! Habt ihr recht, zieht ihr um euren Puls vor. Sonst geht es um den Unterschied zurück.
  - Nach einem Einspruch dürfen alle tippen. Richtig heißt zwei vor, falsch heißt zwei zurück.
  - Wer zuerst im Ziel ist, gewinnt.
help:
  lobby: Ihr könnt ein kurzes Spiel wählen, jeden mit jedem verkuppeln oder noch einen Computer dazunehmen.
  busy: Ihr könnt mich antreiben oder nach allen fragen, die auf dem Tisch liegen.
  pick: Sag mir, wen du nimmst, mit Namen oder mit Nummer. Du darfst auch selbst vorstellen.
  pick_paper: Sag mir den Namen auf einer deiner Karten. Du darfst auch selbst vorstellen.
  traits: "Was soll ich verraten: Alter, Beruf, Stärke, Schwäche, Thema oder Ziel? Du kannst es auch mir überlassen."
  pitch: Stell deine Karte mit den drei Merkmalen vor und sag mir, wenn du fertig bist.
  choice: &choice_help Sag mir, wen du willst. Du kannst vorher nach allen fragen.
  choice_asked: *choice_help
  objection: Sag mir, ob du Einspruch erhebst. Einer kann auch für alle antworten.
  debate: Streitet, so lange ihr wollt, und sagt mir, wenn ihr fertig seid.
  tips: Sag mir, wer besser passt, oder passe. Einer kann auch alle Tipps auf einmal nennen.
  whose_tip: Sagt mir, wessen Tipp ich falsch verstanden habe, falls überhaupt.

opening:
  goal: Das Ziel ist Feld {goal}.
  computer:
    one: "Ein Institut führe ich selbst: {names}. Ich gucke auch nicht in eure Karten."
    many: Ich führe die Institute {names}. Ich gucke auch nicht in eure Karten.
  shared: "Ein Institut teilen sich: {pairs}."
  set_aside: Legt die Karten {first} bis {last} beiseite. Daraus zieht der Computer.
  deal: Mischt Frauen und Männer getrennt und nehmt euch je drei.
  refill:
    couple: Legt {heart} und {chosen} ab und zieht nach.
    all: Legt alle vorgestellten Karten ab und zieht nach.

ask:
  first_heart: "{who}, du beginnst. Nenne ein einsames Herz von deiner Hand. Ich mache die Werbung, außer du sagst: ich stelle vor."
  heart:
    - "{who}, wer ist heute einsam?"
    - "{who}, dein einsames Herz, bitte."
    - "{who} ist dran. Wer braucht Liebe?"
    - "{who}, wer sitzt in deinem Wartezimmer?"
    - "{who}, öffne die Kartei. Wer ist es?"
    - "{who}, wen bringen wir unter die Haube?"
  offer:
    woman:
      - "{who}, eine Frau für {heart}?"
      - "{who}, welche Dame bietest du an?"
      - "{who}, deine beste Kandidatin, bitte."
      - Und deine Dame, {who}?
    man:
      - "{who}, ein Mann für {heart}?"
      - "{who}, welchen Herrn bietest du an?"
      - "{who}, dein bester Kandidat, bitte."
      - Und dein Herr, {who}?
    any:
      - "{who}, jemand für {heart}?"
      - "{who}, dein Angebot?"
      - Und wen hast du, {who}?
  three_traits: "Also {heart}. Wähle drei: Alter, Beruf, Stärke, Schwäche, Thema, Ziel."
  third_trait: "Also {heart}. Dein Feld bestimmt {fixed}. Und dazu: {open}?"
  more_traits: Bisher {fixed}. Was noch?
  own_pitch:
    woman: "{who}, eine Frau? Wirb ruhig selbst: ich stelle vor."
    man: "{who}, ein Mann? Wirb ruhig selbst: ich stelle vor."
    any: "{who}, dein Angebot? Wirb ruhig selbst: ich stelle vor."
  choice:
    - "{reminders} {who}, wer bekommt {heart}?"
    - "{reminders} Jetzt gilt es, {who}."
    - "{reminders} {who}, {heart} wartet."
    - "{reminders} Deine Wahl, {who}?"
  narrowed: Also {names}?
  phone_tips: "Tippt alle am Handy: {chosen} oder {rival}?"
  objection:
    - "{who}, erhebst du Einspruch?"
    - Sprecht jetzt oder schweigt für immer. {who}, hast du Einwände?
    - "{who}, passt {own} besser? Erhebst du Einspruch?"
    - "Bevor ich die Torte bestelle: {who}, hast du Einwände?"
  next_objection:
    - "{who}, du vielleicht?"
    - Und du, {who}?
    - "{who}, hast du Einwände?"
  debate:
    - "{chosen} oder {rival}? Macht das unter euch aus und sagt dann fertig."
    - "Die Debatte ist eröffnet: {chosen} gegen {rival}. Sagt fertig, wenn ihr heiser seid."
    - Was spricht für {chosen}, was für {rival}? Nicht beißen. Mit fertig geht es zu den Tipps.
  first_tip: "Eure Tipps, bitte. {who}: {chosen}, {rival}, oder passt du?"
  tip:
    - "{who}?"
    - "{who}, dein Tipp?"
    - Und {who}?
  pitch: Deine Bühne, {who}. Stell {name} vor, mit {traits}, und sag dann fertig.
  played_before: "{name} war schon im Spiel. Hast du die Karte wirklich wieder gezogen?"
  whose_tip: Der Puls bleibt, aber einen Tipp kann ich ändern. Wessen Tipp war falsch?
  right_tip: "Was war dein Tipp, {who}: {chosen}, {rival}, oder passt du?"
  take_phone: "{who}, nimm das Handy."
  to_the_screen: "{who}, zum Bildschirm. Alle anderen schauen weg."
  look_away: ["Der Rest schaut weg.", "Wegschauen, nicht spicken!", "Die anderen schauen weg."]
  or: "{first} oder {last}"
reply:
  by_number: Das kann ich nicht ausspielen. Versuch es mit der Nummer auf der Karte.
  by_name: Ich sehe deine Karten nicht. Sag mir den Namen.
  need:
    woman: "{heart} hofft auf eine Frau."
    man: "{heart} hofft auf einen Mann."
  no_screen: Hier habe ich keinen Bildschirm für Geheimes. Nehmt Handys oder gedruckte Karten, oder wählt blind eine Nummer.
  set_aside: Diese Karte gehört zum Stapel des Computers. Leg sie weg und zieh eine neue.
  on_table: "{name} liegt schon auf dem Tisch."
  not_on_table: Ich tratsche nur über Leute, die auf dem Tisch liegen.
  still_hidden: Das behält {name} noch für sich.
  if_objecting: Hat dein Vorschlag den höheren Puls, ziehst du so weit vor. Ist er niedriger, gehst du um die Differenz zurück. Gleichstand kostet nichts.
  if_tipping: Richtig getippt heißt zwei vor, falsch zwei zurück. Gleichstand oder Passen kostet nichts.
  go_on: Nur zu.
  nobody_yet: Noch wurde niemand vorgestellt.
  tip_was_tapped: Der Tipp kam von einem Handy, da habe ich mich nicht verhört. Er bleibt.
  first_right: Ist notiert. Aber {who} hat Vorrang.
  cannot_object: "{who} kann in dieser Runde keinen Einspruch erheben."
  too_many_traits: "Das sind zu viele. Es sind insgesamt nur drei."
  you_pitch: Gern. Die Karte stellst du vor.
  always_pitch: Ab jetzt stellt ihr selbst vor. Mit stell du vor übernehme ich wieder.
  host_pitches: Ich übernehme das Reden.
  no_reading: Das Barometer hat noch nichts gemessen.
  tip_corrected: Ist geändert.
  turn: "{who} ist dran."
  no_turn: "{who} vermittelt."

people:
  minded:
    hand: Ich hüte das Institut, bis {name} zurück ist.
    paper: Lasst die Karten von {name} verdeckt liegen. Ich hüte das Institut mit eigenen.
  box_needs_three: Die echten Karten brauchen drei Leute. Startet sonst ein Spiel ohne Schachtel, dann führe ich die fehlenden Institute.
  takes_over: Du übernimmst von {bureau}, auf Feld {n}.
  opens: Dein Institut eröffnet auf Feld {n}.
  shares: Du teilst dir ein Institut mit {bureau}.
  minds: Du führst das Institut von {bureau}.
  draw: Nimm dir drei Frauen und drei Männer.

# These stand in for the lines of the same key, unless the table wants more talk. An empty one is left out.
brief:
  ask:
    first_heart: "{who}, nenne ein einsames Herz. Willst du selbst werben, sag: ich stelle vor."
    heart: ["{who}, wer ist einsam?", "{who}, dein einsames Herz?", "{who}, wer braucht Liebe?"]
    offer:
      woman: ["{who}, eine Frau?", "{who}, deine Dame?", "Und {who}?"]
      man: ["{who}, ein Mann?", "{who}, dein Herr?", "Und {who}?"]
      any: ["{who}, dein Angebot?", "Und {who}?"]
    three_traits: "Wähle drei: Alter, Beruf, Stärke, Schwäche, Thema, Ziel."
    third_trait: "Fest sind {fixed}. Dazu {open}?"
    objection: ["{who}, erhebst du Einspruch?", "Einwände? {who} zuerst.", "{who}, hast du Einwände?"]
    next_objection: ["{who}?", "Und {who}?"]
    debate:
      - "{first}, {second}, macht Werbung! Sagt dann fertig."
      - Werbt für {chosen} oder {rival}! Sagt dann fertig.
      - Eure Plädoyers. Nicht beißen. Sagt dann fertig.
    first_tip: "Tipps! {who}: {chosen}, {rival}, oder passen?"
    tip: "{who}?"
  chose:
    - "{name}! Nun zum Kleingedruckten."
    - "{name}! Umtausch ausgeschlossen."
    - "{name}! Weglaufen zwecklos."
    - "{name}! Masken runter."
    - "{name}! Und jetzt die Wahrheit."
  objects:
    - Einspruch! {who} schickt {name}.
    - Stoppt die Hochzeit! {name} kommt.
    - Skandal! {who} besteht auf {name}.
    - "{name} klettert aus der Torte!"
  tipped_as_asked: "{name}."
  abstained_as_asked: Kein Tipp.
  tips_in: ""
  fact:
    age: "{age}"
    job: "{job}"
    virtue: "{virtue}"
    flaw: "{flaw}"
    topic: liebt {topic}
    aim: will {aim}
  reveal:
    couple: "{a} und {b}."
    invitation: ["Schafft {b} mehr?", "Und {b}? Was meint ihr?", "Jetzt {b}. Mehr oder weniger?"]
  result:
    rival: ["Einspruch stattgegeben!", "{rival} stiehlt die Schau!", "Gut gesehen, {who}!", "Eine Sensation!"]
    chosen: ["Einspruch abgelehnt!", "{rival} nimmt den Nachtbus.", "{who} zahlt die Torte."]
    level: ["Gleichstand!", "Unentschieden! Kein Tipp zählt.", "Ein zähes Essen zu dritt."]
    standings: ["Stand: {all}.", "Jetzt: {all}."]

computer:
  heart:
    - "{who} hat ein einsames Herz."
    - "{who} öffnet die Kartei."
    - Kundschaft für {who}.
  offer:
    - "Von {who}:"
    - "{who} hat da jemanden."
    - Jetzt {who}.
  plea:
    - "{who} hat ein sehr gutes Gefühl und keinerlei Beweise."
    - "{who} hat die Kapelle schon gebucht."
    - "{who} hält das andere Paar für einen Tippfehler."
    - "{who} ist seit dreitausend Jahren im Geschäft."
    - "{who} gibt zu Protokoll, dass die Sterne zustimmen."
    - "{who} gibt dem ersten Paar Zeit bis zum Nachtisch."
chose:
  - "{who} wählt {name}! Karten auf den Tisch."
  - Es wird {name}! Nun zum Kleingedruckten.
  - "{name} bekommt das Rendezvous! Und jetzt die Wahrheit."
  - "{who} nimmt {name}. Umtausch ausgeschlossen."
  - "{heart} und {name}! Mal sehen, was nicht in der Anzeige stand."
  - "{name}, bitte nach vorn! Und jetzt die Masken runter."
  - Ein Tisch für {heart} und {name}. Licht an!
  - "{who} entscheidet sich für {name}. Zum Weglaufen ist es zu spät."
objects:
  - Einspruch! {who} schickt {name} ins Rennen.
  - Stoppt die Hochzeit! {who} besteht auf {name}.
  - Die Kirchentür fliegt auf. Es ist {name}, geschickt von {who}!
  - Skandal! {who} findet, es muss {name} sein.
  - Nicht so schnell! {who} holt {name} zurück.
  - Da klettert jemand aus der Torte. Es ist {name}, für {who}!
tipped: &tipped
  - "{who} setzt auf {name}."
  - "{name}, sagt {who}."
  - "{who} ist für {name}."
abstained: &abstained
  - "{who} hält sich raus."
  - "{who} enthält sich."
tipped_as_asked: *tipped
abstained_as_asked: *abstained
backed: "Für {name}: {who}."
not_backing: Kein Tipp von {who}.
unopposed:
  - Kein Einspruch.
  - Niemand hat Einwände.
  - Kein Mucks aus den Kirchenbänken.
  - Die Konkurrenz schweigt.
tips_in:
  - Alle Tipps sind da.
  - Nichts geht mehr.
  - Das waren alle.

# Word forms for the lines below. {He} is {he} with a capital. {him} is accusative and {to_him} dative;
# {his} goes before a masculine or neuter nominative, {his}e before a feminine one.
# {virtue_turned} and {flaw_turned} have the pronoun after the verb: "schnarcht er laut".
forms:
  woman:
    he: sie
    him: sie
    to_him: ihr
    his: ihr
  man:
    he: er
    him: ihn
    to_him: ihm
    his: sein
  # A job takes no article.
  article:
    vowel_sound: ""
    before_vowel: ""
    otherwise: ""
trait:
  age: Alter
  job: Beruf
  virtue: Stärke
  flaw: Schwäche
  topic: Thema
  aim: Ziel
# What follows a client's name or {he}.
fact:
  age: ist {age}
  job: ist {job}
  virtue: "{virtue}"
  flaw: "{flaw}"
  topic: redet gern über {topic}
  aim: will {aim}
facts: "{name} {facts}."
listed: "{label}: {text}."

advert:
  heart:
    - "Das einsame Herz des Tages: {name}."
    - "Gesucht: irgendjemand für {name}."
    - "{name} hat es satt, allein zu kochen."
    - "{name} hat ein Tandem und ein Problem."
    - Das ist {name}, unverschuldet ledig.
    - Diese Anzeige hat die Mutter von {name} aufgegeben.
    - Will denn niemand {name}?
    - "{name} hat schon die zweite Zahnbürste gekauft."
    - "Wieder auf dem Markt: {name}."
    - "{name} hat zwei Karten und nur einen Mantel."
    - Ein Herz für {name}, bitte.
    - "{name} ist mit den Zimmerpflanzen alles durchgegangen."
    - "{name} hat elf Brautsträuße gefangen, ohne Erfolg."
    - "{name} sitzt allein auf der Wippe."
    - "In gute Hände abzugeben: {name}."
    - "{name} kriegt die Laken allein nicht gefaltet."
    - "{name} hat alle Dating-Apps durchgespielt."
    - Eilt! {name} hat das Standesamt schon gebucht.
    - "{name} bestellt immer die Platte für zwei."
    - Irgendwo weint eine Geige für {name}.
    - "{name} kommt allein nicht an den Reißverschluss."
    - "{name} hat der Familie Begleitung versprochen."
    - Topf sucht Deckel. Der Topf heißt {name}.
    - "{name} hat ein Raclette mit acht Pfännchen."
  candidate:
    - Hier kommt {name}.
    - Sagt Hallo zu {name}.
    - "Haltet euch fest: {name}."
    - "Heute frisch eingetroffen: {name}."
    - Schon mal an {name} gedacht?
    - Wie wäre es mit {name}?
    - Hier ist {name}, frisch poliert.
    - Alles stehen lassen, da ist {name}.
    - Auftritt {name}, leicht außer Atem.
    - Die Küche empfiehlt {name}.
    - Es gibt Schlimmeres als {name}.
    - "{name} hat extra gebadet."
    - "Aus dem obersten Regal: {name}."
    - "Nur diese Woche: {name}."
    - "{name} hat Zeugnisse dabei."
    - Trommelwirbel für {name}.
    - "{name} wartet seit Dienstag."
    - Omas empfehlen {name}.
    - "Hinter Tor zwei: {name}."
    - Das Schicksal schickt {name}.
    - "{name} ist sofort lieferbar."
    - Nicht hingucken, da steht {name}.
    - "Unser Angebot des Monats: {name}."
    - "{name} bringt eigenes Konfetti mit."
    - Einmal nach rechts wischen für {name}.
    - Ist das die Heizung, oder ist das {name}?
    - Platz da für {name}.
    - "{name} sieht aus wie auf dem Foto."
    - "Ein seltener Fund: {name}."
    - "{name} hat Zwinkern geübt."
    - Warum nicht {name}? Im Ernst.
    - "Direkt aus dem Schaufenster: {name}."
    - "{name} wollte nur nach dem Weg fragen."
    - Rosen sind rot, {name} auch.
    - "{name} war extra beim Friseur."
    - Darf es etwas {name} sein?
    - Drei Institute stritten um {name}.
    - "{name} trägt die guten Socken."
    - "Für Kenner: {name}."
    - Im Horoskop stand was von {name}.
    - "{name} kann Montag anfangen."
    - "Extra zurückgelegt: {name}."
    - "Schweig still, mein Herz: {name}."
    - "{name} parkt in zweiter Reihe."
    - "Jetzt versandkostenfrei: {name}."
    - "{name} hat frisch TÜV."
    - "Die Liebe hat einen Namen: {name}."
    - Da kommt {name}, mit Tulpen.
    - "{name} ist bei Tageslicht noch besser."
    - Applaus für {name}.
    - "{name} gilt als gute Partie."
    - Unter dem Ladentisch hätten wir {name}.
    - "Eilmeldung: {name} ist frei."
    - "{name} hat es Mutti schon erzählt."
    - Fragt in der Apotheke nach {name}.
    - Die Nachbarn loben {name}.
    - Ganz natürlich bleiben. Es ist {name}.
    - "Mit zwei Jahren Garantie: {name}."
    - Und dann wäre da {name}.
    - "{name} ist dreimal umgestiegen."
    - Setzt euch lieber. Es geht um {name}.
    - "Soeben reduziert: {name}."
    - "{name} hat die Ringe schon dabei."
    - Man wird Lieder singen über {name}.
    - "Testurteil gut: {name}."
    - "{name} winkt schon."
    - Gebt {name} eine Chance.
    - "{name} hat dafür gebügelt."
    - "Streng limitiert: {name}."
    - Die Suche endet bei {name}.
    - "{name} ist scheckheftgepflegt."
    - "Licht aus, Spot an: {name}."
  age:
    - "{He} ist {age}."
    - "{He} gibt {age} Jahre zu."
    - "{age} und voll funktionsfähig."
    - Gut erhaltene {age}.
    - Erst {age} Jahre auf dem Tacho.
    - "{age} Kerzen auf der Torte."
    - Laut Ausweis {age}.
    - "{age} Jahre gereift."
    - Bei gutem Licht {age}.
    - "{age} und gerade warmgelaufen."
    - "{age}, alles Originalteile."
  job:
    - "{He} ist {job}."
    - Tagsüber {job}.
    - Immerhin {job}.
    - Auf der Visitenkarte steht {job}.
    - "{Job} mit Diplom."
    - "{Job} mit Leib und Seele."
    - Offiziell ist {he} {job}.
    - "{Job}, das braucht man immer."
    - "{Job} in dritter Generation."
    - "{Job} und stolz darauf."
    - Von Beruf {job}.
  virtue:
    - "{He} {virtue}."
    - Freunde sagen, {he} {virtue}.
    - "Das Beste: {He} {virtue}."
    - Laut {his}er Mutter {virtue_turned}.
    - "Ein Schatz: {He} {virtue}."
    - Zum Glück {virtue_turned}.
    - "Zeugen bestätigen: {He} {virtue}."
    - Ohne Aufpreis {virtue_turned}.
    - Bekanntlich {virtue_turned}.
    - Obendrein {virtue_turned}.
    - "Und jetzt kommt's: {He} {virtue}."
  flaw:
    - Zugegeben, {he} {flaw}.
    - Gut, {he} {flaw}.
    - "Im Kleingedruckten: {He} {flaw}."
    - "Unser Anwalt ergänzt: {He} {flaw}."
    - Leider {flaw_turned}.
    - "Nur eins: {He} {flaw}."
    - Unter uns, {he} {flaw}.
    - "{He} {flaw}, aber wer nicht?"
    - "{He} {flaw}. Man gewöhnt sich dran."
    - Allerdings {flaw_turned}.
    - Ja, {he} {flaw}.
  topic:
    - "{He} redet gern über {topic}."
    - "{He} brennt für {topic}."
    - Bringt {him} bloß nicht auf {topic}.
    - "{His} Bettgeflüster: {topic}."
    - Mit {to_him} geht es stets um {topic}.
    - "{His} Spezialgebiet: {topic}."
    - "{He} weiß alles über {topic}."
    - "{He} schwärmt für {topic}."
    - "{His} Herz schlägt für {topic}."
    - "{He} zeigt gern Dias über {topic}."
    - "{His}e große Leidenschaft: {topic}."
  aim:
    - "{He} will {aim}."
    - "{His} Traum: {aim}."
    - Eines Tages will {he} {aim}.
    - "{He} möchte doch nur {aim}."
    - "{His} Schwur: {aim}."
    - Wer hilft {to_him}? {He} will {aim}.
    - "{His} Fünfjahresplan: {aim}."
    - "{He} würde so gern {aim}."
    - Als Nächstes will {he} {aim}.
    - "{His}e Bestimmung: {aim}."
    - Mit dir könnte {he} {aim}.
  # Added while the advert is still short.
  sign_off:
    - Nur ernste Zuschriften.
    - Besichtigung empfohlen.
    - Batterien nicht enthalten.
    - Nur an Selbstabholer.
    - Solange der Vorrat reicht.
    - Bitte hinten anstellen.
    - Angaben ohne Gewähr.
    - Gekauft wie gesehen.
    - Kann Nüsse enthalten.
    - Preis Verhandlungssache.
    - Bitte Stullen mitbringen.
    - Abbildung ähnlich.
    - Bitte zweimal klingeln.
    - Nur Handwäsche.
    - Aufbau nicht inbegriffen.
    - Stellplatz vorhanden.
    - Kassenbon aufheben.
    - Gern geschehen.
    - Kühl und trocken lagern.
    - Nicht im Handel erhältlich.
catch:
  - Ach ja, und {he} {flaw}.
  - Der Haken? {He} {flaw}.
  - Außerdem {flaw_turned}. Überraschung!
  - Hat das keiner erwähnt? {He} {flaw}.
  - Und {he} {flaw}. Täglich.
  - Wie sich zeigt, {flaw_turned}.
  - "Auf Seite zwei steht: {He} {flaw}."
  - Und, nun ja, {he} {flaw}.
  - "Das Institut vergaß zu sagen: {He} {flaw}."
  - Dummerweise {flaw_turned}.
  - "Tief durchatmen: {He} {flaw}."
  - Den Nachbarn zufolge {flaw_turned}.

reveal:
  couple:
    - "{a} und {b}, Hände ans Barometer."
    - "{a} sieht {b} an. Die Nadel zittert."
    - Ruhe bitte für {a} und {b}.
    - "{a}, {b}, das tut gar nicht weh."
    - Die Kerzen brennen für {a} und {b}.
    - "{a} und {b} greifen nach derselben Brezel."
    - Horchen wir mal bei {a} und {b}.
    - "{a} und {b} stecken im Aufzug fest."
    - Ein Schirm, darunter {a} und {b}.
    - "{a} und {b}, ganz normal weiteratmen."
    - Die Kapelle spielt was Langsames für {a} und {b}.
    - "{a} bringt {b} zur Haltestelle."
    - Die Wissenschaft prüft nun {a} und {b}.
    - "{a} und {b} steigen in die Geisterbahn."
    - "Ein Eisbecher, zwei Löffel: {a} und {b}."
    - "{a} und {b} stehen unterm Mistelzweig."
    - Ich wärme das Stethoskop für {a} und {b}.
    - "Das Riesenrad hält. Ganz oben: {a} und {b}."
    - "{a} und {b} essen an derselben Nudel."
    - Der Mond geht auf über {a} und {b}.
    - "{a} und {b} bauen zusammen einen Schrank auf."
    - "{a} rudert {b} auf den See hinaus."
    - "Kino, letzte Reihe: {a} und {b}."
    - "{a} und {b} haben den letzten Zug verpasst."
    - Der Kellner lässt {a} und {b} allein.
    - "{a} und {b}, die Stunde der Wahrheit."
  rival:
    - Und nun {a} mit {b}.
    - Doch da kommt {b}. {a} blickt auf.
    - "Gleicher Tisch, neues Gesicht: {a} und {b}."
    - "{b} tippt {a} auf die Schulter."
    - Fühler abwischen. {a} und {b}!
    - Jetzt die Konkurrenz. {b}, nimm {a} bei der Hand.
    - "{a} tritt auf den Balkon. Unten steht {b}."
    - "{b} klatscht ab, und {a} sagt nicht nein."
    - Das zweite Rendezvous des Abends für {a}. Los, {b}.
    - "{b} schiebt {a} einen Zettel zu."
    - Es klingelt. {a}, es ist {b}.
    - Kann {b} es besser? Stillhalten, {a}.
    - "{b} reitet auf einem Schimmel vor. Na, {a}?"
    - Partnerwechsel! {a} und {b}.
    - "{a} verliert einen Handschuh, {b} hechtet hinterher."
    - "{b} stand die ganze Zeit hinterm Vorhang, {a}."
  pulse: Puls {n}!
  comment:
    0:
      - Steckt der Stecker?
      - Da ist jede Parkuhr romantischer.
      - Beide sind durchs Klofenster raus.
      - Die Suppe ist zugefroren.
      - Das Barometer erwartet eine Entschuldigung.
      - Sogar die Kerze ist gegangen.
    1:
      - Das war vielleicht nur der Kühlschrank.
      - Ihnen bleibt immer noch das Wetter.
      - Ein fester Händedruck und zwei Taxis.
      - Medizinisch gesehen leben sie.
      - Beide müssen morgen ganz früh raus.
      - Leidenschaftlich wie eine nasse Socke.
    2:
      - Sie würden füreinander Pakete annehmen.
      - Das reicht für eine Weihnachtskarte.
      - Sie zahlen getrennt, mit Taschenrechner.
      - Lauwarm wie Bahnhofskaffee.
      - Der Brotkorb war der Höhepunkt.
      - Man bleibt beim Sie.
    3:
      - Kein Feuerwerk, aber eine Taschenlampe.
      - Beide hatten schon Schlimmeres.
      - Ein entschiedenes Vielleicht.
      - Da wäre fast jemand rot geworden.
      - Das reicht für einen zweiten Kaffee.
      - Liebe auf den fünften Blick.
      - Kann man nicht meckern.
    4:
      - Sie bleiben zum Nachtisch.
      - Die Knie haben sich berührt.
      - Das gibt ein zweites Treffen.
      - Solide wie eine Schrankwand.
      - Da summt doch jemand.
      - Es wurde schon für weniger geheiratet.
      - Die Zündflamme brennt.
      - Sie teilen sich die Pommes.
    5:
      - Da räumt jemand eine Schublade frei.
      - Die Scheiben beschlagen.
      - Sie haben schon ein gemeinsames Lied.
      - Sonntag geht es zu den Eltern.
      - Keiner will zuerst auflegen.
      - Sie gucken schon nach Welpen.
      - Das Essen wird kalt, und keiner merkt es.
      - Die Geigen stimmen schon.
      - Es fiel das Wort Schnuckel.
    6:
      - Kauft schon mal Reis!
      - Sie haben die gleiche Regenjacke bestellt.
      - Der Kellner weint.
      - Das Klingelschild ist schon getöpfert.
      - Macht mal ein Fenster auf.
      - Da muss wieder ein Baum dran glauben.
      - Die Mütter besprechen die Servietten.
      - Die werden auf Partys unerträglich.
      - Das riecht nach gemeinsamem Konto.
      - Sogar ich habe etwas gespürt.
    7:
      - Ruft die Feuerwehr!
      - Die Nadel ist abgebrochen!
      - Sie sind durchgebrannt. Mit dem Barometer.
      - Dichter, ihr könnt alle heimgehen.
      - Das sah man aus dem Weltall.
      - Die Enkel haben schon Namen.
      - Die Schwäne schreiben mit.
      - Ich weine nicht, das ist ein Kurzschluss.
      - Läutet alle Glocken!
      - Damit ist meine Garantie erloschen.
      - Die Eisbombe ist geschmolzen.
      - Hollywood will die Rechte.
      - Das hat man im Nachbardorf gehört.
      - Amor nimmt sich die Woche frei.

why:
  pair:
    job: "{A_job} trifft {b_job}."
    virtue: "{a} {a_text}, und {b} {b_text}."
    flaw: "{a} {a_text}, und {b} {b_text}."
    topic: "{a} redet über {a_text}, {b} über {b_text}."
    aim: "{a} will {a_text}, {b} will {b_text}."
    across: "{a} {a_fact}, und {b} {b_fact}."
    listed: "{a}: {a_text}. {b}: {b_text}."
  gap:
    none: Beide sind {n}.
    one: Ein Jahr Unterschied.
    many: "{n} Jahre Unterschied."
  but:
    - "Andererseits:"
    - "Allerdings:"
    - "Aber:"
    - "Wobei:"
  nothing:
    - Sie haben nichts gemeinsam, nicht mal einen Streit.
    - Nichts verbindet, nichts stört.
    - Zwölf Merkmale, und alle gehen grußlos aneinander vorbei.
  age_close:
    - Sie kennen dieselben Titelmelodien.
    - Sie bereuen dieselben Frisuren.
    - Die Knie werden gleichzeitig knacken.
    - Sie sind sich einig, wann die Musik schlecht wurde.
    - Sie hatten denselben Schulranzen.
    - Keiner muss die Witze erklären.
    - Sie wollen zur selben Zeit nach Hause.
    - Da reicht mal eine Lesebrille für beide.
    - Gleiches Spielzeug, gleiche Narben.
    - Sie haben dieselben Prüfungen verhauen.
  age_far:
    - Beim Radiosender werden sie sich nie einig.
    - Die eine Hälfte steht auf, wenn die andere heimkommt.
    - Jeder Witz braucht eine Fußnote.
    - Unter einer Platte verstehen sie nicht dasselbe.
    - Was hier Jugend war, ist dort Geschichtsunterricht.
  same:
    nature:
      - Zwei Paar matschige Gummistiefel.
      - In den Flitterwochen kommen Tiere vor.
      - Beide sind im Grünen am glücklichsten.
    sport:
      - Das wird ein Wettlauf zum Altar.
      - Zwei Sportskanonen, ein Wäschekorb.
      - Die Hochzeit geht in die Verlängerung.
    travel:
      - Da packt nie jemand den Koffer aus.
      - Zwei schwere Fälle von Fernweh.
      - Man trifft sich dann am Flughafen.
    stage:
      - Beide brauchen das Rampenlicht.
      - Da gibt es schon beim Frühstück Zugaben.
      - Das ist kein Paar, das ist ein Duo.
    glamour:
      - Sie brauchen einen breiteren Spiegel.
      - Beide mögen es, wenn es glitzert.
      - Sie kommen zu spät, aber blendend.
    money:
      - Beide finden Kontoauszüge romantisch.
      - Das ist keine Hochzeit, das ist eine Fusion.
      - Sie lieben sich, auch steuerlich.
    tech:
      - Sie werden gemeinsam den Toaster zerlegen.
      - Zwei Tüftler, ein Schraubenzieher.
      - Da funkt es, bis die Sicherung fliegt.
    books:
      - Zwei kluge Köpfe, eine Leselampe.
      - Ihre Liebesbriefe haben ein Register.
      - Beim Kneipenquiz kriegen sie Hausverbot.
    home:
      - Zwei Paar Pantoffeln, Seite an Seite.
      - Beide halten Ausgehen für überschätzt.
      - Dieses Sofa wird nie kalt.
    food:
      - Diese Liebe geht durch beide Mägen.
      - Liebe auf den ersten Biss.
      - Die heiraten schon wegen des Buffets.
    lively:
      - Die Nachbarn ziehen schon aus.
      - Zwei Wirbelwinde.
      - Still wird es da nie.
      - Beide haben keinen Ausschalter.
    bold:
      - Da hat noch nie jemand nachgegeben.
      - Zwei Naturgewalten.
      - Das versichert ihnen keiner.
      - Endlich ein würdiger Gegner.
    orderly:
      - Die Gewürze stehen bald alphabetisch.
      - Bei beiden muss alles seine Ordnung haben.
      - Das Eheversprechen wird laminiert.
      - Romantik ist dann donnerstags.
    calm:
      - Wie zwei Schildkröten in der Sonne.
      - Hetzen lässt sich da niemand.
      - Der erste Streit wird in zehn Jahren erwartet.
      - Diese Ruhe. Stupst sie mal an.
    tender:
      - Zwei butterweiche Herzen.
      - Taschentücher kaufen sie palettenweise.
      - Da treffen sich zwei Schaumküsse.
      - Die kuscheln, bis jemand einschreitet.
    dreamy:
      - Sie wohnen auf demselben fernen Planeten.
      - Für die beiden ergibt das Sinn.
      - Zwei Köpfe in einer Wolke.
      - Sie werden beide die Hochzeit verpassen.
    other:
      - Wie füreinander gemacht.
      - Aus demselben Holz.
      - Topf und Deckel.
      - Gleiche Wellenlänge.
      - Die verstehen sich.
      - Fast ein Spiegelbild.
      - Gleich und gleich gesellt sich gern.
      - Die gibt es nur im Doppelpack.
      - Volltreffer!
      - Verwandte Seelen.
      - Besser kann man es nicht planen.
      - Das passt wie angegossen.
  kind:
    nature: Natur
    sport: Sport
    travel: Fernweh
    stage: Bühne
    glamour: Glamour
    money: Geld
    tech: Technik
    books: Bildung
    home: Häuslichkeit
    food: Essen
    lively: Schwung
    bold: Mumm
    orderly: Ordnung
    calm: Ruhe
    tender: Herzlichkeit
    dreamy: Fantasie
  near:
    - "{First} und {second}: komisch, aber das geht."
    - "{First} und {second}: Für die Liebe reicht das."
    - "Auf {first} und {second} kann man bauen."
    - "{First} und {second} vertragen sich gut."
    - "{First} und {second} sind gute Nachbarn."
    - "{First} und {second} ergänzen sich."
    - "Das Barometer mag {first} mit {second}."
    - "{First} und {second} wohnen in derselben Straße."
    - "Mit {first} und {second} kommen sie durch die Vorspeise."
    - "{First} und {second}: passt, wenn man etwas drückt."
    - "{First} plus {second}: Das macht Hoffnung."
    - "Mit {first} und {second} hielten schon ganze Ehen."
    - "{First} und {second} können zusammenziehen."
    - "Oma sagte immer: {first} und {second}."
    - "Von {first} zu {second} ist es nicht weit."
    - "Man nehme {first} und {second} und rühre um."
  clash:
    nature_tech:
      - Hier Vogelgezwitscher, dort Steckdose.
      - Da trifft Blumenwiese auf Bohrmaschine.
    sport_books:
      - Hier wird gerannt, dort umgeblättert.
      - Muskeln gegen Fußnoten.
    travel_home:
      - Hier wird der Koffer gepackt, dort versteckt.
      - Fernweh gegen Sofa.
    stage_money:
      - Hier zählt der Applaus, dort der Beleg.
      - Rampenlicht gegen Stromrechnung.
    glamour_food:
      - Das ist Bratensoße auf Seide.
      - Laufsteg gegen Nachschlag.
    lively_calm:
      - Das ist eine Trompete im Lesesaal.
      - Da braucht jemand Ohrstöpsel.
      - Knallfrosch trifft Hängematte.
    bold_tender:
      - Planierraupe trifft Windbeutel.
      - Das gibt blaue Flecken auf der Seele.
      - Da geht ein Kaktus mit einem Luftballon aus.
    orderly_dreamy:
      - Hier wird die Liste geschrieben, dort verloren.
      - Da misst ein Lineal eine Wolke.
      - Fahrplan gegen Tagtraum.
    other:
      - Da knallen bald die Türen.
      - Das knirscht.
      - Die Anwälte kreisen schon.
      - Da schläft jemand auf dem Sofa.
      - Wie Hering mit Schlagsahne.
      - Damit ist jeder Sonntag hin.
      - Ich höre schon die Teller fliegen.
      - Feuer und Wasser.
  sum:
    start: "{a} und {b} beginnen wie alle bei {n}."
    plus: "{traits}: plus {n}."
    minus: "{traits}: minus {n}."
    across: "{first} von {a} mit {second} von {b}"
    total: Das ergibt Puls {n}.
    capped: Die Nadel endet bei {n}.

result:
  rival:
    - Einspruch stattgegeben! {rival} stiehlt allen die Schau.
    - "{who} hatte recht: {rival} wäre es gewesen."
    - "{rival} erobert das Herz, und {who} wird unerträglich."
    - Der Einspruch sitzt. Gut gesehen, {who}.
    - Eine Sensation! {rival} macht das Rennen.
    - "{chosen} behält den Ring, aber {rival} kriegt die Liebesbriefe."
  chosen:
    - Einspruch abgelehnt! Es bleibt bei {chosen}.
    - Pech, {who}. {rival} nimmt den Nachtbus.
    - "{chosen} bleibt, und {who} zahlt die Torte."
    - Das ganze Theater umsonst, {who}.
    - "{rival} wird durch die Küche hinausbegleitet."
  level:
    - Gleichstand! Einspruch und Tipps verpuffen.
    - Unentschieden! Nichts für den Einspruch und nichts für die Tipps.
    - Gleichauf, also zählt kein Tipp. Das wird ein zähes Essen zu dritt.
  forward:
    one: "{names} zieht um {n} vor."
    many: "{names} ziehen um {n} vor."
  back:
    one: "{names} muss um {n} zurück."
    many: "{names} müssen um {n} zurück."
  still: Niemand zieht.
  standing: "{who} {n}"
  standings:
    - "Der Stand: {all}."
    - "Damit steht es: {all}."
    - "Das macht: {all}."
  score: "{all}. Das Ziel ist Feld {goal}."

# What players may say for a slot, separated by commas.
spoken:
  trait:
    age: Alter, wie alt
    job: Beruf, Job, Arbeit
    virtue: Stärke, Stärken, gute Eigenschaft, Tugend, gute Seite, Vorzug
    flaw: Schwäche, Schwächen, schlechte Eigenschaft, weniger gute Eigenschaft, Macke, Fehler, schlechte Seite, Laster
    topic: Thema, Lieblingsthema, Hobby, Interesse
    aim: Ziel, Lebensziel, Traum, Wunsch
  place:
    1: eins, erste, ersten, erster
    2: zwei, zwo, zweite, zweiten, zweiter
    3: drei, dritte, dritten, dritter
    4: vier, vierte, vierten, vierter
    5: fünf, fünfte, fünften, fünfter
    6: sechs, sechste, sechsten, sechster
  sex:
    woman: Frau, Dame
    man: Mann, Herr, Herrn
  # The rest is spotted in free sentences, and is not offered to the recogniser.
  described:
    age: wie jung, Jahre
    job: beruflich, arbeitet, was sie macht, was er macht
    virtue: das Gute, die gute, positive, positive Eigenschaft, guten Eigenschaft, guten Seite
    flaw: das Schlechte, die schlechte, negative, negative Eigenschaft, schlechten Eigenschaft, schlechten Seite, Haken, Marotte
    topic: redet, spricht, Gesprächsthema, interessiert, Leidenschaft
    aim: Lebenstraum, im Leben, vom Leben, erreichen, träumt
  asked:
    age: alt, jung
    job: beruflich
    virtue: gut
    flaw: schlecht, nervt
    topic: reden
    aim: träumt
  traits:
    first_three: ersten drei, oberen drei, drei ersten
    last_three: letzten drei, unteren drei, drei letzten
    first_two: ersten zwei, ersten beiden
    last_two: letzten zwei, letzten beiden
  pointing:
    place: "{nth}, {nth}n, Nummer {n}"
    aged: "{age}jährig, {age} jährig, {age} Jahre"
  rank:
    last: letzte, letzten
    middle: mittlere, mittleren, in der Mitte, aus der Mitte
    youngest: jüngste, jüngsten, jüngere, jüngeren, der junge, die junge, den jungen
    oldest: älteste, ältesten, ältere, älteren, der alte, die alte, den alten
  kind:
    woman: Frau, Dame
    man: Mann, Herr, Herrn, Typ, Typen

screen:
  round: Runde {n}
  spaces: Felder
  heart: Einsames Herz
  chosen: Gewählt
  rival: Einspruch
  candidate: Angebot
  tag: "{role} · {who}"
  numbered: "{n} · {name}"
  woman: Frau
  man: Mann
  unknown: "?"
  couple: "{a} + {b}"
  told: "Verraten: {traits}"
  fixed: "Schon fest: {traits}"
  free: Drei Merkmale nach Wahl
  tip: tippt auf {name}
  partners: mit {names}
  away: abwesend
  headline:
    deal: Es wird gegeben
    heart: "{who} wählt ein einsames Herz"
    traits: "{who} wählt die Merkmale"
    offers: Wer passt zu {heart}?
    choice: "{who} wählt für {heart}"
    objection: Einspruch?
    debate: "{chosen} oder {rival}?"
    tips: "Eure Tipps: {chosen} oder {rival}?"
    measure: Die Stunde der Wahrheit
    pitch: "{who} stellt {own} vor"
    correcting: Ein Tipp wird berichtigt
  task:
    heart: Wähle ein einsames Herz
    traits: Verrate {n} Merkmale
    last_trait: Verrate noch ein Merkmal
    offers: Biete jemanden für {heart} an
    choice: Wähle für {heart}
    objection: Passt {own} besser?
    tips: Wer passt besser zu {heart}?
    pitch: Mach Werbung für {own}
  tap: Tippe auf eine Karte
  by_number: Nenne die Nummer oder den Namen
  by_name: Nenne einen Namen von deinen Karten
  argue: Streitet euch, dann geht es zu den Tipps
  stake:
    objection: "Ist dein Puls höher, rückst du vor. Sonst geht es zurück."
    tip: Richtig +{n}, falsch −{n}
  barometer: Das Liebesbarometer
  resting: Ruhepuls
  verdict:
    unopposed: Puls {n}!
    rival: Einspruch stattgegeben!
    chosen: Einspruch abgelehnt!
    level: Gleichstand!
  moved:
    couple: das Paar
    objection: {rival: Einspruch gewonnen, chosen: Einspruch verloren, level: Einspruch unentschieden}
    right_tip: richtig getippt +{n}
    wrong_tip: falsch getippt −{n}
button:
  name: "{value}"
  number: Nummer {value}
  pitch: Ich stelle vor
  done: Fertig
  object: Einspruch!
  pass: Passen
  ready: Zu den Tipps
  why: Warum dieser Puls?
  fix_tip: Tipp ändern
  never_mind: Schon gut

retell:
  client_presented: "{who} stellte {client} vor."
  client_chosen: "{who} wählte {client}."
  objected: "{who} erhob Einspruch mit {client}."
  barometer: Das Paar kam auf Puls {pulse}, die Konkurrenz auf {rival_pulse}.
  barometer_plain: Das Paar kam auf Puls {pulse}.
  tip_corrected: Ein Tipp von {who} wurde geändert.
  tip_corrected_plain: Ein Tipp von {who} wurde zurückgenommen.

# What the demo's simulated players say.
actor:
  present: Ich nehme {name}.
  place: Nummer {n}.
  traits: "{traits}, bitte."
  choose: Ich nehme {name}.
  object: Ich erhebe Einspruch!
  pass: Kein Einspruch.
  ready: Wir sind fertig.
  tip: Ich tippe auf {name}.
  yes: Ja, genau.
  done: Ich bin fertig.
  never_mind: Schon gut.
