# Model-written. One sentence a line; {kind} stands for a mention.
score:
  backward: |
    {player} {number} zurück
    {player} {number} felder zurück
    {player} {number} rückwärts
    {player} {number} nach hinten
    {player} geht {number} zurück
    {player} muss {number} zurück
    {player} fällt {number} felder zurück
    {player} rutscht {number} nach hinten
    {player} verliert {number} punkte
    {player} verliert {number} felder
    {player} minus {number}
    {player} {number} retour
    {number} zurück für {player}
    {number} minuspunkte für {player}
    {number} schritte rückwärts für {player}
    setz {player} {number} zurück
    zieh {player} {number} punkte ab
    beweg {player} um {number} rückwärts
    nimm {player} {number} felder weg
    {number} abzug für {player}
    {number} straffelder für {player}
    okay schieb {player} {number} zurück
    nimm {player} eine karte weg
    nimm {player} einen punkt ab
    nimm {player} ein leben
    zieh {player} {number} ab
    zieh bei {player} einen punkt ab
    streich {player} eine karte
    streich bei {player} {number} punkte
    lösch bei {player} einen strich
    radier bei {player} einen punkt weg
    knöpf {player} einen punkt ab
    zwack {player} {number} ab
    klau {player} ein leben
    entzieh {player} einen punkt
    erkenn {player} einen punkt ab
    erlass {player} eine karte
    befrei {player} von einer karte
    subtrahier {number} bei {player}
    verringer {player} um {number}
    reduzier {player} um eins
    kürz {player} um {number} punkte
    senk den stand von {player} um {number}
    stuf {player} um eins runter
    buch bei {player} {number} ab
    schick {player} {number} felder zurück
    schieb {player} eins nach hinten
    rück {player} ein feld zurück
    setz {player} um {number} zurück
    zieh die figur von {player} {number} rückwärts
    wirf {player} {number} felder zurück
    hol {player} ein feld zurück
    {player} geht eins rückwärts
    {player} rutscht {number} felder ab
    {player} fällt um {number} zurück
    {player} verliert ein leben
    {player} büßt einen punkt ein
    {player} gibt eine karte ab
    {player} darf eine karte zurücklegen
    {player} wird eine karte los
    {player} muss ein herz hergeben
    {player} kriegt einen abgezogen
    {player} bekommt {number} minuspunkte
    das kostet {player} ein leben
    das kostet {player} {number} felder
    {player} hat eine karte zu viel
    {player} hat {number} punkte zu viel
    {player} hat ein leben zu viel
    bei {player} ist eine karte überzählig
    {player} steht {number} zu weit vorn
    {player} ist ein feld zu weit gezogen
    {player} müsste einen weniger haben
    {player} sollte {number} weniger haben
    du hast {player} einen punkt doppelt gezählt, einer weg
    du hast {player} {number} zu viel gegeben
    du warst bei {player} zu großzügig, eins runter
    du hast vergessen, {player} ein leben abzuziehen
    {player} hat den punkt nicht verdient, weg damit
    der eine punkt steht {player} nicht zu
    nicht dazu, bei {player} einen abziehen
    nicht vor, {player} muss {number} zurück
    nicht mehr, {player} braucht eine karte weniger
    {player} hätte nicht so weit ziehen dürfen, eins zurück
    eine von {player}s karten zählt nicht, nimm sie runter
    so viele hat {player} nicht, zieh eine ab
    {player} darf das extraleben nicht behalten
    das kommt {player} nicht ungestraft durch, ein feld zurück
    minus eins für {player}
    minus {number} bei {player}
    {player} eins runter
    punktabzug für {player}
    ein leben weniger für {player}
    eine karte weniger bei {player}
    {number} straffelder rückwärts für {player}
    {player} hat gespickt, ein punkt weg
    {player} hat vorgesagt und verliert ein leben
    fürs schummeln geht {player} {number} zurück
    wegen meckern ein punkt abzug für {player}
    {player} wurde gestört, nimm ihr eine karte ab
    aus mitleid darf {player} eine karte abwerfen
    wir haben beschlossen, {player} verliert {number}
    zur strafe {player} eins nach hinten
    nimm am {player} oan weg
    {player} muaß {number} zruck
    {player} ein feld retour
    ziag {player} an punkt ab
    nimm {player} en punkt ewäg
    {player} mues {number} fälder zrugg
    treck {player} een af
    {player} kricht eenen abjezogen
    bitte {player} ein punkt weniger machen
    von {player} weg {number}
    nerf {player} um einen punkt
    {player} ein leben down
    würden sie {player} einen punkt abziehen
    könnte man {player} eine karte erlassen
    darf {player} eine karte loswerden
    kannst du {player} um {number} nach unten korrigieren
    {player} und {player} verlieren je einen punkt
    eine karte runter vom stapel von {player}
    die figur von {player} gehört {number} weiter nach hinten
    puste bei {player} ein lebenslicht aus
    kassier von {player} einen punkt wieder ein
    {player} zahlt einen punkt strafe
    rechne bei {player} {number} runter
    {player} soll den geschenkten punkt zurückgeben
    ich bin {player} und hab einen zu viel, zieh ihn ab
    leg eine karte von {player} zurück in die schachtel
    zieh {player} einen punkt ab
    setz {player} {number} felder zurück
    minus {number} für {player}
    {number} punkte abzug für {player}
    streich bei {player} einen punkt
    {player} steht {number} felder zu weit vorne
    du hast {player} zu viel gegeben, eins weg
    {player} darf eine karte abgeben
    rück {player} eins nach hinten
    {player} hat geschummelt, {number} felder zurück
    bei {player} {number} runter
    bitte {player} weniger {number} punkte
    verringere den stand von {player} um {number}
    klau {player} mal einen punkt
    {player} geht {number} schritte rückwärts
    der punkt für {player} muss wieder weg
    {player} soll ein leben abgeben
    {player} hätte {number} weniger kriegen müssen
    zieh bei {player} {number} ab
    ein feld zurück für {player}
    die eine karte bei {player} kannst du löschen
    du hast {player} doppelt gezählt, einen runter
    zähl bei {player} eins runter
    {player} gibt {number} karten zurück
    schieb {player} {number} nach hinten
    nimm {player} {number} leben weg
    {player} ist ein feld zu weit gelaufen
    die figur von {player} {number} retour
    sei nett und nimm {player} eine karte ab
    spielleiter, {player} {number} rückwärts
    nee, nicht vor, {player} muss {number} zurück
    zur strafe ein punkt weniger für {player}
    {player} kriegt {number} abgezogen
    nimm {player} die karte wieder ab
    {player} hat {number} karten zu viel
    streich bei {player} eine karte
    eine karte weniger für {player}
    sei gnädig und nimm {player} {number} karten weg
    {player} minus eins
    {player} hat gespickt, {number} punkte abzug
    {player} hat bier verschüttet, ein punkt weniger
    {player} geht ein feld zurück
    {player} steht {number} felder zu weit vorn
    zur strafe {player} {number} zurück
    nimm {player} ein leben weg
    {player} hat vorgesagt, ein leben weniger
    {number} leben abziehen bei {player}
    nehmen sie dem kind eine karte ab, also {player}
    ziehen sie {player} bitte {number} punkte ab
    {player} hat gemogelt und muss zurück
    {player} soll einen punkt weniger haben
    nimm dem {player} oan weg
    dua bei {player} {number} weg
    tu {player} ma einen runter
    mach bei {player} ma {number} weniger
    {player} gehört eins abgezogen
    bitte den stand von {player} um {number} verringern
    bitte ein punkt weniger für {player}
    nee, nicht dazu, bei {player} eins weg
    spielleiter, {player} {number} felder zurück
  forward: |
    {player} {number} vor
    {player} {number} felder vor
    {player} {number} vorwärts
    {player} {number} nach vorne
    {player} geht {number} vor
    {player} rückt {number} vor
    {player} rückt {number} felder vor
    {player} zieht {number} weiter
    {player} darf {number} vor
    {player} kommt {number} felder weiter
    {player} kriegt {number} punkte
    {player} bekommt {number} felder
    {player} plus {number}
    {number} vor für {player}
    {number} punkte für {player}
    {number} schritte vorwärts für {player}
    setz {player} {number} vor
    zieh {player} {number} felder nach vorn
    beweg {player} um {number} vorwärts
    gib {player} {number} punkte
    schreib {player} {number} gut
    okay schieb {player} {number} weiter
    gib {player} eine karte
    gib {player} noch einen punkt
    gib {player} {number} punkte dazu
    gib {player} ein leben zurück
    schenk {player} ein leben
    spendier {player} einen punkt
    gönn {player} ein feld
    schreib {player} einen punkt gut
    rechne {player} {number} dazu
    addier {number} bei {player}
    zähl bei {player} eins drauf
    leg bei {player} eine karte drauf
    pack {player} noch {number} obendrauf
    schlag bei {player} {number} auf
    erhöh {player} um {number}
    stock {player} um ein leben auf
    füll bei {player} ein leben nach
    trag bei {player} einen punkt nach
    buch {player} {number} punkte aufs konto
    mach bei {player} einen strich mehr
    drück {player} eine karte aufs auge
    brumm {player} eine strafkarte auf
    verpass {player} eine extrakarte
    schieb {player} ein feld vor
    rück {player} {number} felder vor
    zieh {player} {number} nach vorne
    setz {player} eins weiter
    beweg {player} {number} richtung ziel
    lass {player} {number} vorrücken
    lass {player} ein feld aufrücken
    beförder {player} um {number} felder
    stups {player} eins nach vorn
    {player} geht {number} felder weiter
    {player} hüpft eins vor
    {player} klettert um {number}
    {player} kriegt noch einen
    {player} bekommt {number} extra
    {player} kriegt ein leben wieder
    {player} erhält einen bonuspunkt
    {player} kassiert noch eine karte obendrauf
    {player} nimmt eine karte zusätzlich
    {player} gewinnt ein leben dazu
    {player} verdient einen extrapunkt
    {player} hat sich {number} bonusfelder verdient
    {player} steht noch ein punkt zu
    {player} hat noch einen gut
    {player} fehlt ein punkt
    {player} fehlen {number} felder, trag die nach
    bei {player} fehlt eine karte
    {player} hat eine karte zu wenig
    {player} hat {number} punkte zu wenig
    {player} hat ein leben zu wenig
    {player} steht {number} zu weit hinten
    {player} müsste ein feld weiter sein
    {player} sollte {number} mehr haben
    du schuldest {player} einen punkt
    du hast {player} einen punkt unterschlagen
    du hast bei {player} eine karte vergessen
    du hast {player} ein leben zu viel abgezogen
    du hast {player} um {number} felder betrogen
    du hast den punkt von {player} nicht gezählt
    {player} hat die karte noch nicht bekommen, trag sie nach
    nicht abziehen, {player} kriegt einen dazu
    nicht zurück, {player} muss {number} vor
    {player} hätte kein leben verlieren dürfen, gib's wieder
    {player} ist nicht weit genug gezogen, noch {number}
    vergiss den extrapunkt für {player} nicht
    nicht weniger, {player} braucht eine karte mehr
    {player} hat nicht genug punkte, einer dazu
    {player} soll nicht leer ausgehen, ein punkt
    plus eins für {player}
    plus {number} für {player}
    {player} eins rauf
    {player} {number} hoch
    {player} vor
    punkt für {player}
    extraleben für {player}
    ein herz mehr für {player}
    strafkarte für {player}
    trostpunkt für {player}
    {number} felder vorsprung für {player} dazu
    für die zeichnung kriegt {player} einen sonderpunkt
    {player} hat geburtstag, ein feld geschenkt
    {player} hat geschummelt und nimmt eine karte extra
    weil {player} so klein ist, ein leben mehr
    wir sind uns einig, {player} rückt {number} auf
    als entschädigung {number} punkte für {player}
    beleb {player} mit einem leben wieder
    erstatte {player} den punkt
    gib am {player} no an punkt
    {player} kriagt oans dazua
    {player} derf {number} vire
    gib {player} no en punkt meh
    {player} chunnt {number} fälder füre
    giff {player} noch een
    {player} kricht noch eenen druff
    bitte {player} ein punkt mehr machen
    für {player} mehr {number}
    push {player} um {number}
    boost {player} ein feld
    würden sie {player} einen punkt hinzufügen
    könnte {player} ein leben zurückbekommen
    darf {player} ein feld vorziehen
    kannst du {player} um {number} nach oben korrigieren
    {player} und {player} kriegen je einen punkt
    eine karte mehr auf den stapel von {player}
    die figur von {player} gehört {number} weiter nach vorn
    gib {player} einen punkt
    {player} kriegt noch eine karte
    {player} bekommt ein leben zurück
    setz {player} {number} felder vor
    schreib {player} {number} punkte gut
    bei {player} fehlt ein punkt
    eine strafkarte für {player}
    rück {player} eins vor
    {player} hat sich einen extrapunkt verdient
    du hast {player} {number} felder unterschlagen
    {player} noch {number} dazu
    zieh die figur von {player} {number} weiter
    {player} steht {number} felder zu weit hinten
    bitte {player} mehr {number} punkte
    erhöhe den stand von {player} um {number}
    gönn {player} mal einen punkt
    {player} muss noch {number} nach vorne
    {number} bonuspunkte an {player}
    {player} soll ein leben mehr haben
    gib {player} das verlorene leben wieder
    {player} hätte {number} mehr kriegen müssen
    ein feld vorwärts für {player}
    {player} geht {number} schritte vor
    {player} hat geschummelt und kriegt eine karte extra
    gib {player} {number} felder vorsprung
    du hast vergessen, {player} den punkt zu geben
    zähl bei {player} eins hoch
    {player} bekommt {number} karten dazu
    {player} stehen noch {number} punkte zu
    schieb {player} ein stück vor, ein feld
    noch ein herzchen für {player}
    {number} leben extra für {player}
    trag {player} einen punkt nach
    {player} rückt um {number} auf
    spielleiter, {player} {number} vorwärts
    nee, nicht zurück, {player} muss {number} vor
    einen trostpunkt für {player}, bitte
    gib {player} noch eine karte dazu
    {player} kriegt eine strafkarte
    strafkarte für {player} wegen vorsagen
    {player} hat geschummelt, eine karte mehr
    {player} hat gegoogelt, gib ihm {number} karten
    drück {player} noch eine karte rein
    {player} bekommt {number} punkte dazu
    {player} plus eins
    ein extrapunkt für {player}
    {player} hat geburtstag und kriegt {number} punkte extra
    {player} fehlen noch {number} punkte, trag die nach
    schieb {player} eins weiter
    zieh {player} noch {number} felder vor
    setz {player} ein feld vor
    {player} kriegt das leben wieder
    {player} ist noch klein und bekommt {number} leben extra
    ein bonusleben für {player}
    geben sie {player} bitte einen punkt mehr
    seien sie so gut und rücken {player} {number} vor
    {player} soll {number} felder vorsprung kriegen
    {player} muss auch eine karte kriegen
    gib dem {player} no an punkt
    dua der {player} no {number} dazu
    tu {player} ma einen drauf
    pack bei {player} {number} drauf
    hau {player} noch {number} obendrauf
    bitte den stand von {player} um {number} erhöhen
    addiere {number} bei {player}
    bitte {number} punkte mehr für {player}
    nee, nicht abziehen, {player} kriegt eins dazu
    spielleiter, {player} {number} felder vor
  set_score: |
    setz {player} auf {number}
    stell {player} auf {number} punkte
    stell {player} auf feld {number}
    stell die leben von {player} auf {number}
    trag bei {player} {number} als stand ein
    schreib bei {player} {number} hin
    notier für {player} insgesamt {number}
    korrigier {player} auf {number}
    berichtige den stand von {player} auf {number}
    änder die punkte von {player} zu {number}
    überschreib den stand von {player} mit {number}
    aktualisier {player} auf {number}
    bring {player} auf {number}
    erhöh {player} auf {number}
    senk {player} auf {number}
    reduzier {player} auf {number} karten
    füll {player} auf {number} leben auf
    runde {player} auf {number} auf
    schieb {player} auf feld {number}
    zieh {player} vor bis auf die {number}
    setz {player} zurück auf feld {number}
    platzier {player} auf der {number}
    beam {player} auf feld {number}
    mach bei {player} {number} draus
    leg den stand von {player} auf {number} fest
    {player} gehört auf feld {number}
    {player} müsste auf {number} stehen
    {player} sollte bei {number} sein
    {player} hat eigentlich {number}
    {player} hat in wirklichkeit {number} karten
    {player} hat tatsächlich {number} leben
    {player} hat genau {number} punkte, trag das ein
    {player} hat insgesamt {number}, korrigier das
    {player} hat nur {number} karten, du liegst falsch
    {player} hat schon {number}, du hinkst hinterher
    {player} hat noch {number} leben, stell das richtig
    {player} steht richtig auf {number}
    {player} kommt auf {number} in summe
    {player} liegt korrekt bei {number}
    {player} ist längst auf feld {number}
    {player} soll mit {number} weiterspielen
    {player} startet ab jetzt bei {number}
    {player} landet auf {number}
    der richtige stand von {player} ist {number}
    der kontostand von {player} lautet {number}
    neuer stand für {player}, {number}
    richtig wäre {number} für {player}
    bei {player} muss {number} stehen
    bei {player} sind es {number}, du hast dich verzählt
    auf unserem zettel hat {player} {number}
    auf dem brett steht {player} auf {number}
    vor {player} liegen {number} karten, übernimm das
    ich hab nachgezählt, {player} hat {number}
    nach meiner rechnung steht {player} bei {number}
    wir haben mitgeschrieben, {player} ist bei {number}
    unterm strich hat {player} {number}, änder das
    {player} hat nicht {number}, sondern {number}
    {player} hat {number}, nicht {number}
    das stimmt nicht, {player} steht auf {number}
    nicht dazuzählen, {player} hat insgesamt {number}
    so viele sind's nicht, {player} hat {number}
    {player} hat gar keine karten
    {player} hat in wahrheit keinen einzigen punkt
    {player} dürfte überhaupt keine karte haben
    {player} hat kein leben mehr, trag das ein
    {player} hat nicht mehr und nicht weniger als {number}
    deine zahl passt nicht, {player} hat {number} leben
    {player} zurück auf start
    {player} muss zurück auf los
    schick {player} an den anfang
    stell {player} wieder aufs startfeld
    {player} fängt wieder bei null an
    setz {player} auf null
    null die punkte von {player}
    lösch alle punkte von {player}
    nimm {player} sämtliche karten weg
    leer das konto von {player}
    {player} verliert alles
    {player} ganz zurück zum start, wegen schummeln
    {player} auf {number}
    {player} gleich {number}
    stand {player} {number}
    {player} feld {number}
    punktestand {player} ist {number}
    {number} ist der richtige wert für {player}
    {number} karten sind es bei {player}
    auf {number} gehört {player}
    {player} hod {number}, ned mehr
    stell an {player} auf {number}
    {player} ghört auf {number}
    {player} hät im fall {number} pünkt
    tue {player} uf {number}
    {player} hett {number}, so is dat
    {player} hat {number}, wa, schreib dit hin
    {player} richtig ist {number} punkte
    bitte machen {player} total {number}
    score von {player} auf {number}
    reset {player} auf {number}
    würden sie {player} auf {number} setzen
    der stand von {player} müsste {number} betragen
    kannst du bei {player} {number} einstellen
    lässt sich {player} auf {number} korrigieren
    sagen wir, {player} hat {number}, und gut ist
    einigen wir uns auf {number} für {player}
    als ausgleich beginnt {player} auf feld {number}
    damit's fair ist, stell {player} auch auf {number}
    vor dem absturz hatte {player} {number}, stell das ein
    ich bin {player} und hab eigentlich {number}
    lass {player} genau {number} leben
    {player} soll am ende {number} karten haben
    {player} hat eigentlich {number} punkte
    {player} hat in wirklichkeit gar keine karte
    {player} hat {number} karten, nicht mehr und nicht weniger
    der richtige stand für {player} ist {number}
    {player} sollte noch {number} leben haben
    trag bei {player} {number} ein
    {player} gehört auf die {number}
    {player} steht bei uns auf dem brett auf {number}
    du hast dich verzählt, {player} hat {number}
    {player} ist auf {number}, änder das
    bitte {player} hat {number} punkte richtig
    der punktestand von {player} beträgt korrekt {number}
    pack {player} auf {number}
    nach meiner liste hat {player} {number}
    {player} hat insgesamt nur {number} karten
    {player} soll bei {number} anfangen
    zieh {player} vor bis feld {number}
    {player} muss zurück auf feld {number}
    {number} ist der richtige stand bei {player}
    nee, {player} steht auf {number}
    ja, fast, {player} hat aber {number}
    lösch alle karten von {player}
    {player} hat noch alle {number} leben
    die figur von {player} kommt auf {number}
    schreib für {player} genau {number} auf
    {player} war doch schon auf {number}
    änder die punkte von {player} auf {number}
    {player} liegt tatsächlich bei {number}
    schick {player} ganz an den anfang
    {player} hat null karten, trag das so ein
    spielleiter, stand von {player} auf {number}
    für {player} sind es zusammen {number}
    wir haben nachgezählt, {player} hat {number}
    lass {player} auf {number} starten
    {player} steht eigentlich auf {number}
    {player} hat eigentlich {number} karten
    {player} hat in wirklichkeit {number} punkte
    stell {player} auf {number}
    {player} kommt auf die {number}
    schieb {player} direkt auf die {number}
    änder den stand von {player} auf {number}
    stimmt nicht, {player} hat {number} karten
    nee, {player} ist bei {number}
    {player} hat nur {number} karten
    {player} hat doch schon {number} punkte
    ich hab mitgezählt, {player} hat {number}
    laut bierdeckel steht {player} bei {number}
    auf meinem zettel hat {player} {number}
    {player} hat noch {number} leben, stell das ein
    {player} soll {number} leben haben
    gib {player} insgesamt {number} leben
    {player} hat gar keine karte
    {player} hat eigentlich null karten
    {player} muss ganz an den anfang
    lass {player} bei {number} einsteigen
    sie irren sich, {player} hat {number} punkte
    setzen sie {player} bitte auf {number}
    der {player} hot {number}, ned mehr und ned weniger
    {player} isch auf {number}
    tu {player} ma auf {number}
    der korrekte stand von {player} beträgt {number}
    richtig wären {number} für {player}
    punkte von {player} sind {number}, bitte ändern
    sagen wir einfach, {player} steht auf {number}
    spielleiter, {player} auf {number} setzen
always:
  pause: |
    pause
    stopp
    halt
    moment
    warte
    wart mal
    wartet kurz
    sekunde
    augenblick
    momentchen
    auszeit
    time out
    anhalten
    pausieren
    unterbrechung
    halt stopp
    moment mal
    sekündchen
    einen moment bitte
    kurze pause
    mach mal pause
    halt die zeit an
    stopp die uhr
    halt das spiel an
    drück auf pause
    unterbrich kurz
    können wir kurz unterbrechen
    es hat geklingelt
    da ist jemand an der tür
    es läutet ich mach schnell auf
    es hat geschellt
    die pizza ist da halt an
    ich muss kurz aufs klo
    pinkelpause
    raucherpause
    pipipause
    wir brauchen eine verschnaufpause
    gib uns eine minute
    gib uns {number} minuten
    {number} minuten pause
    wir sind gleich wieder da
    bin gleich zurück warte so lange
    mein telefon klingelt warte
    da muss ich kurz rangehen
    das baby schreit wir müssen unterbrechen
    wart a bissl
    wart gschwind
    momenterl
    wart schnell
    einen kleinen moment geduld
    tööv mal eben
    noch nicht weitermachen
    nicht weiter
    wir sind noch nicht so weit
    ich bin noch nicht bereit
    noch nicht anfangen
    fang noch nicht an
    wart noch
    frier das spiel ein
    leg das kurz auf eis
    stell auf pause
    lass uns kurz durchatmen
    wir holen erst getränke
    erst mal kurz lüften dann weiter
    oh mist glas umgekippt stopp
    {player} ist noch auf dem klo warte
    warte auf {player}
    {player} braucht einen moment
    wir warten bis {player} wieder da ist
    halt die bombe an
    sanduhr anhalten
    stoppe den timer
    zeit stopp
    spielstopp
    klippo
    kurz break
    wir machen ein päuschen
    päusle
    ich bräuchte eine kleine unterbrechung
    würden sie bitte kurz warten
    bitte machen pause
    du warten bitte
    halt halt halt
    stopp stopp
    warte warte warte
    hey halt mal an
    wir müssen kurz was klären
    wir müssen uns eben besprechen warte
    essen ist fertig wir machen nachher weiter
    wir spielen gleich weiter
    nicht beenden nur pausieren
    nicht ausmachen nur kurz anhalten
    lass die zeit nicht weiterlaufen
    kannst du die uhr stoppen
    der hund muss raus kurze unterbrechung
    ich muss nach dem ofen sehen moment
    bleib kurz stehen
    halt inne
    gedulde dich kurz
    einen wimpernschlag noch
    ein minütchen
    kleinen augenblick noch
    zwei sekunden
    eine sekunde ja
    kaffeepause
    trinkpause
    halbzeitpause bitte
    wir legen eine pause ein
    ich beantrage eine auszeit
    zeit für ne pause
    wie wär's mit einer pause
    darf ich kurz unterbrechen
    ich brauch ne pause
    oma muss sich kurz ausruhen
    wir gehen schnell eine rauchen
    zigarettenpause
    ich muss ganz dringend warte
    spiel unterbrechen
    auf standby bitte
    kurz afk
    wait wait
    hold on
    stop mal eben
    nu warte doch
    jetzt wart halt
    einen schritt noch nicht wir sind beschäftigt
    hier ist grad chaos halt an
    der nachbar steht vor der tür augenblick
    jemand hat sich verschluckt stopp
    können wir später weitermachen
    alles anhalten
    brems ab wir brauchen kurz
    setz das spiel kurz aus
    stell die uhr kurz ab
    wir sind kurz weg
    stopp mal die katze ist auf dem tisch
    warte kurz mir brennt was an
    halt an die milch kocht über
    moment ich find meine brille nicht
    sekunde meine mutter ruft an
    wart mal ich muss das auto umparken
    der kleine ist wach geworden halt mal an
    unterbrich bitte ich hol einen lappen
    ich muss mal für kleine mädchen
    ich verschwinde kurz aufs örtchen wartet
    biopause
    boxenstopp
    kurz verschnaufen
    wir vertreten uns kurz die beine
    lass uns kurz frische luft schnappen
    halt die pferde an
    noch nicht loslegen ich schenk erst nach
    würdest du das kurz anhalten
    könntest du einen moment innehalten
    magst du kurz pausieren
    hältst du mal eben an
    es klopft ich geh gucken
    der lieferdienst steht unten warte
    {player} telefoniert gerade wir müssen warten
    {player} hat nasenbluten stopp
    ohne {player} können wir nicht weiter
    spiel bloß nicht weiter solange ich weg bin
    eine kleine rast wäre gut
    hab kurz geduld mit uns
    wir brauchen mal fünf minuten für uns
    ruh dich kurz aus wir kommen gleich
    lass das spiel kurz ruhen
    stell das mal auf halt
    wart amal
    momänt gschnäll
    wart ens
    warte ma kurz digga
    ich hol nur fix mein ladekabel
    nicht weiterzählen hier ist was runtergefallen
    der rauchmelder piept sofort anhalten
    gönn uns ein päuschen
    wir stoppen hier kurz und räumen ab
    die uhr bitte einfrieren
    gleich gleich wir sitzen noch nicht
    halt ich hab einen krampf
    ich muss austreten einen augenblick
    kurz mal stillstand bitte
    wir unterbrechen für den nachtisch
    nur ein klitzekleines momentchen
    können wir warten bis der kaffee durch ist
    sekunde das telefon klingelt
    sekunde ich muss kurz zum kind
    halt halt da kommt das essen
    warte warte ich hab was verschüttet
    moment es hat geklingelt
    stopp die katze ist auf dem tisch
    halt mal die luft an, mir ist das bier umgekippt
    pinkelpause für alle
    wir legen eine kleine verschnaufpause ein
    leg das spiel kurz auf eis
    alles stehen und liegen lassen, die pizza ist da
    noch nicht weitermachen, wir sind nicht so weit
    bloß nicht weiterzählen, hier brennt was an
    nicht beenden, bloß anhalten
    lass es nicht weiterlaufen, wir sind alle in der küche
    gönn uns fünf minuten
    könnten sie das spiel einen augenblick ruhen lassen
    wir müssten mal durchlüften, warte so lange
    halbzeit, wir holen uns was zu essen
    wart a bisserl
    momänt gschwind
    nu wart doch mal eben
    time out, time out
    drück auf pause, digga
    wir brauchen alle mal frische luft
    der nachbar steht vor der tür, geh auf standby
    hab einen moment geduld mit uns
    gedulde dich, wir räumen erst den tisch ab
    können wir hier einen break machen
    erst wird gegessen, danach geht's weiter
    halt die uhr an, ich krieg keine luft vor lachen
    rauchpause
    zigarettenpause, bis gleich
    wir melden uns gleich wieder, bleib so
    rühr dich nicht, bis wir wieder da sind
    spiel bitte warten machen
    kurze unterbrechung wegen kuchen
    wir sollten mal alle die beine vertreten
    stell das ticken ab, das telefon klingelt
    halt ein
    brr, stehen bleiben
    merk dir, wo wir sind, wir essen schnell
    eine kaffeepause täte uns allen gut
    so kann ich nicht spielen, halt an, bis der hund ruhig ist
    lass uns kurz durchschnaufen
    wir unterbrechen für eine werbepause
    nicht so hastig, wir müssen erst aufwischen
    ich beantrage eine sitzungsunterbrechung
    mach mer es päuseli
    jausenpause
    klipp klapp, spielstopp
    stopp stopp stopp, die kerze
    alle mal kurz innehalten, spiel anhalten
    warte, bis {player} wieder da ist
    ohne {player} machen wir nicht weiter, halt so lange an
    gib uns {duration} zum nachschenken
    {duration} pause
    chill mal kurz, wir müssen was besprechen
    wir stoßen erst an, so lange ruht das spiel
    wir fahren kurz rechts ran, spiel anhalten
    die milch kocht über, halt alles an
    wart mal eben, es hat geklingelt
    halt mal kurz das spiel an
    moment, wir sind noch nicht so weit
    stopp mal, hier ist was umgekippt
    wir machen mal fünf minuten pause
    raucherpause, bitte
    kurze auszeit, bitte
    drück mal auf pause
    sekunde, das telefon klingelt
    nicht weitermachen, die pizza ist da
    halt die uhr an
    wir müssten mal eben verschnaufen
    gib uns mal einen augenblick
    einen kleinen moment geduld, bitte
    warten sie bitte kurz
    ich beantrage eine unterbrechung
    halt, halt, halt, noch nicht
    mach mal kurz stopp
    wir essen erst mal, danach geht's weiter
    spielstopp, der hund hat die chips
    klippo, ich muss mal niesen
    stopp die zeit, das baby weint
    warte, bis alle wieder sitzen
    bitte machen pause, eine minute
    chill mal kurz, wir brauchen 'ne pause
    alles anhalten, bitte
    ich bräuchte mal ein päuschen
    momentchen, wir müssen was klären
    frier das spiel mal ein
    noch nicht loslegen, wir schenken gerade nach
    halbzeit, wir holen getränke
    kannst du kurz auf uns warten
    spielleiter, mal eben anhalten
    wir sind gleich wieder da, warte so lange
    nee, warte mal kurz
    ja, moment noch
    okay, stopp, kurze unterbrechung
    pausier das mal bitte
    augenblick, der nachbar steht vor der tür
    wir legen eine kaffeepause ein
    mal kurz time-out
    halt die bombe an, ich hab gekleckert
    nicht beenden, nur kurz anhalten
    wir gehen alle kurz auf den balkon
    lass die zeit mal nicht weiterlaufen
    bleib mal kurz stehen mit dem spiel
    wart amal gschwind
    moment mal eben, ja
    erst mal pause, wir müssen lüften
    hier geht's gerade nicht, halt mal an
    unterbrich bitte, ich such meine brille
    wir brauchen zwei minuten
    zehn minuten pause, dann weiter
    darf ich um eine kurze pause bitten
    stopp, keiner hört gerade zu
    warte, ich muss den ofen ausmachen
    mach mal halt, oma ruft an
    kurz auf eis legen, das ganze
    hab mal eben geduld mit uns
    zeit für eine kleine verschnaufpause
    weiter, ach nee, doch erst pause
    geh mal kurz auf standby
    wir räumen schnell ab, wart so lange
    bitte die runde kurz unterbrechen
    halt an, ich hab mich verschluckt
    kann man das hier anhalten
    ich glaub, eine pause täte allen gut
    einmal kurz innehalten, bitte
    stopp, stopp, wir müssen uns erst umsetzen
    warte noch mit der nächsten runde
    noch nicht anzünden, bitte
    ey, wart doch mal
    sekündchen noch
    der nachtisch kommt, wir pausieren
    wir setzen alle mal kurz ab, pause
    jetzt ist erst mal klopause
    halt ein, wir können nicht mehr vor lachen
    warte auf {player}, dauert nicht lang
    halt mal an, {player} muss kurz ans telefon
    bitte stoppen für einen moment
    das spiel muss kurz warten
    wir machen nachher weiter, jetzt kurz pause
    nicht loslegen, bis ich bescheid sage
    gönn uns mal 'ne minute
    brems mal, wir müssen kurz aufwischen
    tu mal kurz anhalten
    ganz kurz warten, bitte, danke
    wart mal, der pizzabote steht unten
    halt mal an, die nachbarn klopfen
    kurz pause, das bier ist alle
    stopp mal, mir ist das glas umgekippt
    moment, ich mach erst die musik aus
    mach mal kurz auf pause bitte
    wir gehen alle kurz eine rauchen
    raucherpause, halt das spiel an
    halt, halt, hier schwimmt alles
    sekunde, es hat geklingelt
    warte, wir müssen erst aufwischen
    jetzt wird erst mal kaffee getrunken, pause
    wir unterbrechen für den kuchen
    einen augenblick bitte, das telefon läutet
    warten sie bitte einen moment
    nun warten sie doch mal, junger mann
    halten sie bitte kurz die uhr an
    das essen steht auf dem tisch, wir spielen nachher weiter
    kleine verschnaufpause bitte
    spielstopp, ich muss mal
    klippo, kurz anhalten
    auszeit, auszeit
    time out, ganz kurz
    momenterl bitte
    jetzt machma erst amal brotzeit
    tu mal eben anhalten
    momentchen, wir sind gleich so weit
    nu warte doch mal kurz
    wart ma, wart ma, wart ma
    ey, stopp mal ganz kurz
    digga, mach mal pause
    kannst du das mal eben einfrieren
    lass mal fünf minuten pause machen
    gib uns zwei minuten
    wir brauchen mal ne kleine unterbrechung
    ich beantrage eine kurze unterbrechung
    bitte die zeit anhalten, wir klären hier was
    stopp die uhr, das baby ist wach
    halt mal, der hund muss raus
    nicht weitermachen, wir sind noch nicht so weit
    noch nicht, noch nicht, warte
    nee, warte, erst mal anhalten
    ja, gleich, mach erst mal pause
    doch lieber kurz pause
    klopause bitte
    wir machen mal eben eine trinkpause
    zeit für ein päuschen
    ein päuschen wär jetzt schön
    wir müssen mal lüften, halt so lange an
    alles stopp, die kerze ist umgefallen
    anhalten, die milch kocht über
    unterbrich mal, ich versteh hier gar nichts mehr
    warte, bis es hier ruhiger ist
    bitte warten, eine minute
    bitte machen kleine pause
    kannst du stoppen für einen moment
    wir wollen jetzt bisschen pause
    spielleiter, halt mal kurz an
    spielleiter, wir brauchen eine pause
    halt die bombe mal an
    mach das ticken kurz aus, wir brauchen einen moment
    einmal kurz unterbrechen bitte
    wir machen nach dem essen weiter
    wir sind gleich wieder da, warte auf uns
    hab mal kurz geduld mit uns
    gedulde dich einen moment
    warte, wir stoßen erst an
    stopp, es ist zwölf, wir müssen gratulieren
    halt an, wir machen schnell ein foto
    nicht aufhören, nur kurz anhalten
    nur pausieren, wir kommen wieder
    pausier das mal eben
    können wir kurz unterbrechen, da weint jemand
    halt stopp, ich hab was im auge
    oh gott, der ofen, mach pause
    wart schnell, es läutet an der tür
    könnten wir vielleicht ganz kurz anhalten
    kurzer break bitte
    erst mal durchatmen, halt an
    so, jetzt ist mal zehn minuten pause
    hältst du mal an, wir rücken den tisch
  resume: |
    weiter geht's
    weiterspielen
    fortsetzen
    fortfahren
    pause beenden
    pause vorbei
    pause ist um
    ende der pause
    genug pausiert
    schluss mit pause
    wir sind wieder da
    sind zurück
    alle wieder da
    wir sind wieder vollzählig
    es kann weitergehen
    du kannst weitermachen
    mach wieder weiter
    lass die zeit weiterlaufen
    uhr wieder an
    starte die uhr wieder
    lass die bombe weiterticken
    sanduhr weiterlaufen lassen
    spiel fortsetzen
    setz das spiel fort
    fahren sie bitte fort
    wo waren wir stehen geblieben
    mach da weiter wo wir waren
    zurück zum spiel
    wir spielen weiter
    okay wir können wieder
    so da sind wir wieder
    hat sich erledigt weiter
    falscher alarm spiel weiter
    war nur der postbote weiter geht's
    keine pause mehr
    wir brauchen keine pause
    nicht mehr warten
    du musst nicht länger warten
    hör auf zu pausieren
    pause aus
    pause aufheben
    nimm die pause raus
    drück auf play
    play
    entpausieren
    weiter im text
    weiter im programm
    machma weiter
    spielen wir weiter
    weida geht's
    wir wären wieder so weit
    alle sitzen wieder
    jetzt geht's wieder
    kann wieder losgehen
    aufwachen es geht weiter
    lass wieder laufen
    zeit läuft wieder
    wieder aufnehmen
    nehmen wir das spiel wieder auf
    unterbrechung beendet
    die auszeit ist zu ende
    danke fürs warten
    sorry jetzt können wir wieder
    also weiterzocken
    ich will weiterspielen
    können wir jetzt weiterspielen
    bitte wieder spielen
    genug ausgeruht
    getränke sind da wir machen weiter
    fertig mit essen es geht weiter
    ich wollte gar keine pause
    nicht anhalten weiterlaufen lassen
    so die katze ist unten es kann weitergehen
    das telefonat ist vorbei mach weiter
    der kleine schläft wieder wir spielen weiter
    alles aufgewischt lass weiterlaufen
    wir haben fertig geraucht weiter geht's
    nimm den faden wieder auf
    setzen wir fort
    führ das spiel fort
    wir steigen wieder ein
    wirf die uhr wieder an
    tau das spiel wieder auf
    schalt die pause ab
    beende die unterbrechung
    heb die pause auf
    raus aus der pause
    die pause war lang genug
    das päuschen ist rum
    wir sind frisch gestärkt und wollen weiter
    es hat sich geklärt du darfst fortfahren
    das warten hat ein ende
    brauchst nicht mehr anzuhalten
    warum steht das noch mach wieder an
    würdest du bitte wieder weitermachen
    lässt du die zeit wieder laufen
    wir möchten gern fortsetzen
    alle sind vom klo zurück
    die raucher sind wieder drin weiter
    entwarnung wir spielen weiter
    zurück ans eingemachte
    ran an den speck pause ist vorbei
    mir mached wiiter
    wigger jeht et
    tua weiter wir sind zruck
    nun geiht dat wieder
    lass es wieder ticken
    weiter wo wir unterbrochen haben
    genug verschnauft
    wir haben genug gewartet spiel weiter
    der besuch ist weg wir können wieder
    entschuldige die störung es geht weiter
    die unterbrechung ist hiermit aufgehoben
    genug gerastet, lass es wieder laufen
    drück wieder auf play
    nicht länger warten, wir spielen weiter
    du brauchst nicht mehr stillzuhalten
    ich hab nicht stopp gesagt, lass laufen
    nicht anhalten, weiterspielen
    wir wollten gar keine pause
    knüpf da an, wo wir aufgehört haben
    steig an derselben stelle wieder ein
    aufwachen, die pause ist rum
    zweite halbzeit, anpfiff
    frisch gestärkt geht's weiter
    die pizza ist verputzt, setz das spiel fort
    lass die uhr wieder laufen
    dürfte ich sie bitten fortzufahren
    fahr fort
    mach da weiter, wo du stehen geblieben bist
    spuin ma weida
    mached mer wiiter
    nu man wieder ran, pause ist um
    the show must go on
    ende der werbepause
    falscher alarm, spiel weiter
    der besuch ist weg, wir nehmen die partie wieder auf
    wiederanpfiff
    schluss mit ausruhen
    genug gequatscht, zurück zum spiel
    hol das spiel aus dem standby
    die raucher sind drin, kannst fortfahren
    wieso steht das noch, lass es wieder anlaufen
    bitte spiel wieder laufen machen
    wir haben uns erholt, pause beenden
    heb den spielstopp auf
    löse die handbremse, wir spielen wieder
    ich würde jetzt gern mit der partie fortfahren
    wir haben lang genug pausiert
    darf die zeit jetzt wieder laufen
    scherben sind weg, fortsetzung bitte
    fortsetzung folgt, und zwar jetzt
    setz die runde wieder in gang
    bring das ding wieder zum laufen
    klopause beendet
    alle satt, zurück ins spiel
    unpause
    wirf den motor wieder an
    das telefonat ist rum, wir können fortsetzen
    wir möchten die angehaltene runde zu ende spielen
    komm aus deinem nickerchen, es geht weiter
    sitzung wird fortgesetzt
    eiszeit vorbei, das spiel darf wieder laufen
    die rast hat lang genug gedauert
    setz die stehende uhr wieder in bewegung
    kannst die pausentaste loslassen
    spinn die partie weiter, wo sie abgerissen ist
    so, wir können weitermachen
    lass das spiel weiterlaufen
    die pause ist rum
    setz das spiel bitte fort
    mach da weiter, wo wir aufgehört haben
    wir sind wieder vollzählig, weiter geht's
    kannst die uhr wieder anmachen
    wir wären dann wieder so weit
    alles geklärt, spielen wir weiter
    hat sich erledigt, mach weiter
    war nur der postbote, weiter im text
    lass die bombe wieder ticken
    wir steigen alle wieder ein
    bitte wieder spielen jetzt
    okay, weiterzocken
    so, gläser sind voll, wir spielen weiter
    du darfst wieder
    wir möchten gern fortfahren
    schluss mit der pause
    nee, doch keine pause, lass laufen
    falscher alarm, weiterspielen
    die zeit kann wieder laufen
    auf zur zweiten halbzeit
    nimm das spiel wieder auf
    können wir jetzt endlich weiterspielen
    spielleiter, es kann weitergehen
    danke fürs warten, mach weiter
    alle sitzen wieder, leg wieder los
    ich wollte gar nicht anhalten, weiter
    pause aus, bitte
    wir haben aufgegessen, weiter geht's
    dann machen wir mal weiter, kinder
    weiter an derselben stelle
    wirf die kiste wieder an
    so, jetzt geht's wieder
    telefonat ist durch, wir können wieder
    wir haben uns beruhigt, mach ruhig weiter
    ich will weiterspielen, bitte bitte
    heb die unterbrechung auf
    spiel wieder freigeben
    musst nicht länger warten
    weiter mit der angefangenen runde
    entpausieren, bitte
    gut, dann setzen wir fort
    das baby schläft, wir spielen weiter
    so, frisch gestärkt zurück ans werk
    aufwachen, es geht weiter
    na dann, wieder ran an den speck
    die raucher sind drin, es kann weitergehen
    tisch ist trocken, weiter im programm
    starte die zeit wieder
    wir sind zurück, du kannst fortsetzen
    nicht von vorne, einfach weiterlaufen lassen
    warum steht das spiel, mach weiter
    keiner hat pause gesagt, lass weiterlaufen
    ja, sorry, jetzt können wir wieder
    lange genug gewartet, weiterspielen
    bring das spiel wieder in gang
    von mir aus kann's jetzt weitergehen
    die auszeit ist vorbei
    wir greifen wieder an
    mach das spiel wieder an
    knüpfen wir da an, wo wir waren
    ich bitte um fortsetzung
    so, wo waren wir, mach weiter
    alle wieder am tisch, fortsetzen
    genug gequatscht, zurück zur runde
    hopp, weiterspielen
    wir sind fertig mit pause
    darfst wieder loslegen
    lass uns die runde jetzt zu ende spielen
    nach der werbung geht's jetzt weiter
    okay, problem gelöst, weiter
    brille gefunden, wir können wieder
    beende die pause
    der besuch ist weg, machen wir weiter
    uhr wieder an, bitte
    es darf wieder gespielt werden
    so, jetzt aber wirklich weiter
    wir hören wieder zu, fahr fort
    dann spielen wir halt weiter
    und weiter geht die wilde fahrt
    so, pause vorbei
    pizza ist verteilt, wir spielen weiter
    die raucher sind zurück, mach weiter
    nachbarn sind beruhigt, kann weitergehen
    alles aufgewischt, weiter im spiel
    mach die pause wieder raus
    du kannst wieder anmachen
    der kuchen ist alle, wir spielen weiter
    sie dürfen jetzt fortfahren
    bitte setzen sie das spiel fort
    wir möchten gern weiterspielen
    nun kann es weitergehen
    so, kinder sitzen wieder, weiterspielen
    spielstopp ist vorbei
    ich will jetzt weiterspielen
    können wir endlich weiterspielen
    spiel wieder an
    packmas wieder
    auf gehts, weiterspielen
    so, jetzetle, weiter gehts
    denn man weiter mit dem spiel
    na denn, spielen wa weiter
    mach ma wieder an dat ding
    tun wir weiterspielen
    spiel ma weiter
    wir können wieder
    wir sind wieder am start
    okay, genug pausiert
    pause beenden bitte
    die unterbrechung ist beendet
    fortsetzen bitte
    zeit läuft wieder, bitte
    die bombe darf wieder ticken
    mach da weiter, wo wir waren
    einfach an der stelle weitermachen
    zurück ins spiel, los
    weiter im text, die pause ist rum
    fehlalarm, spiel weiter
    war nichts, lass weiterlaufen
    nee, keine pause, lass laufen
    wieso hältst du an, spiel weiter
    nicht anhalten, weiterlaufen lassen
    du musst nicht mehr warten
    danke fürs warten, weiter gehts
    sorry, hat gedauert, wir spielen weiter
    alle haben wieder was zu trinken, weiter
    gläser sind voll, setz fort
    das baby schläft, wir können weitermachen
    telefonat ist erledigt, bitte weiter
    der hund war draußen, wir machen weiter
    tisch ist abgeräumt, spielen wir weiter
    frisch gestärkt geht es weiter
    spielleiter, wir spielen weiter
    spielleiter, pause aus
    hallo, wir wollen weitermachen
    bitte wieder starten das spiel
    jetzt wir spielen weiter
    pause ist zu ende, bitte
    lass weiterzocken
    okay, wir zocken weiter
    mach mal wieder weiter jetzt
    kannst wieder laufen lassen
    dann wollen wir mal wieder
    es darf weitergespielt werden
    von uns aus gehts wieder
    sind wieder vollzählig, mach weiter
    genug gequatscht, wir spielen weiter
    so, wieder ran ans spiel
    die musik ist aus, jetzt geht es weiter
    foto ist gemacht, weiterspielen
    lass es wieder anlaufen
  skip: |
    überspringen
    überspring das
    skip
    skippen
    skip das mal
    das reicht
    reicht schon
    genug erklärt
    genug geredet
    wir haben genug gehört
    hör auf zu erklären
    erklärung abbrechen
    spar dir den rest
    den rest kennen wir
    ja ja wissen wir
    schon gut schon gut
    kürz das ab
    komm zum punkt
    vorspulen
    spul vor
    lass den teil weg
    brauchst nicht weiterreden
    nicht weiter erklären
    ist gut jetzt
    wir haben's kapiert
    okay schon verstanden danke
    bla bla überspringen
    halt die klappe
    sei still
    ruhe jetzt mit dem vortrag
    hör auf zu labern
    stopp die ansage
    intro überspringen
    das haben wir schon gehört
    erspar uns das
    es langt
    danke das genügt
    schluss mit der erklärung
    musst du nicht zu ende vorlesen
    das kannst du auslassen
    keine weiteren erklärungen
    genug gesabbelt
    du kannst aufhören wir kennen das alles
    erzähl keine romane
    komm zum ende
    fass dich kurz und spring weiter
    spring ans ende
    spring drüber
    lass das vorgeplänkel
    spar dir die spucke
    spar dir die predigt
    quassel uns nicht voll
    laber nicht wir wissen's
    du kaust uns ein ohr ab
    das hängt mir zum hals raus überspring's
    das hören wir jetzt zum dritten mal
    den teil kannst du überspringen
    können wir das abkürzen
    kann man das wegdrücken
    würg das mal ab
    brich die erklärung ab
    lass die einleitung aus
    schluss mit dem gelaber
    genug geschwafelt
    hör auf vorzulesen
    den rest lernen wir unterwegs
    danke mehr müssen wir nicht wissen
    der groschen ist gefallen hör auf
    ist angekommen du kannst aufhören zu reden
    haben wir längst geschnallt
    klappe zu jetzt
    halt den schnabel
    halt die gosch
    is scho recht hör auf
    mach's kurz wir wissen das
    das will keiner hören
    so genau wollten wir's gar nicht wissen
    nicht die ganze leier
    schenk dir den sermon
    geschenkt den rest kennen wir
    musst du das alles vorlesen
    ende des vortrags bitte
    jaja, geschenkt
    kennen wir auswendig
    das können wir schon mitsprechen
    du musst den satz nicht beenden
    nicht schon wieder die ganze einleitung
    den vortrag brauchen wir nicht
    lies das nicht alles vor
    das interessiert gerade keinen, spring vor
    schnitt, danke
    cut
    papperlapapp, zur sache
    ich unterbreche dich ungern, aber das wissen wir
    darf ich sie da unterbrechen, das ist bekannt
    jetzt mach mal einen punkt
    komm zu potte
    lange rede, kurzer sinn
    wir sind im bilde, danke
    alter, wir ham's gerafft
    ist gecheckt, hör auf
    pscht, reicht
    schweig
    ruhe im karton, wir kennen den text
    verschon uns mit dem rest
    hör mir auf mit der litanei
    kommt da noch viel, überspring's
    weg mit dem vorspann
    den abspann schenken wir uns
    klick das weg
    wisch die ansage weg
    drück mal auf vorlauf
    überblätter das
    das kleingedruckte kannst du weglassen
    hüpf über die erklärung
    wir spielen das jede woche, spar dir das
    du rennst offene türen ein, wissen wir alles
    das ist kalter kaffee, überspringen
    olle kamellen, lass stecken
    passt scho, mir wissen's eh
    hör uf schnurre, mir wüssed's
    nu is aber gut mit dem geschnacke
    quatsch keine opern, wir kennen das
    gähn, spul das vor
    ich schlaf gleich ein, brich den text ab
    stopp erklären, wir schon wissen
    die begrüßung kannst du dir sparen
    bis hierhin reicht uns das
    mehr brauchst du dazu nicht zu sagen
    den rest können wir uns denken
    wir haben das prinzip begriffen, danke
    erklärung zu ende, bitte
    wir glauben's dir ja, hör auf
    schon klar, schon klar, abkürzen
    genug der worte
    too much info, skip
    ende der durchsage, wir wissen bescheid
    überspring das bitte
    ja ja, wissen wir schon
    das kannst du dir sparen
    kürz das mal ab
    den teil kennen wir
    spul mal vor
    lass die erklärung weg
    das musst du nicht zu ende vorlesen
    geschenkt, haben wir verstanden
    danke, den rest kennen wir
    erspar uns die vorrede
    ist gut, wir haben's kapiert
    das hast du schon dreimal erzählt
    brich die ansage ab
    bla bla bla, überspringen
    nicht schon wieder die ganze erklärung
    den text brauchen wir nicht
    sie können das gern auslassen
    lass stecken, kennen wir
    spring ans ende der ansage
    schon klar, hör auf zu erklären
    das wollen wir jetzt nicht hören
    die einleitung kannst du weglassen
    komm zur sache
    bitte diesen teil nicht lesen
    ich unterbrech dich mal, das wissen wir
    laber nicht, kennen wir alles
    kannst aufhören mit vorlesen
    den vortrag schenken wir uns
    ja doch, ist angekommen
    das ist uns hinlänglich bekannt
    vorspulen, bitte
    mach den satz nicht fertig, passt schon
    weg mit der ansage
    langweilig, überspringen
    die regeln kennen wir, spar dir den rest
    okay, okay, reicht an erklärung
    das lassen wir aus
    red nicht weiter, wir wissen bescheid
    spielleiter, den rest überspringen
    ja ja, wissen wir, überspring das
    kannst du dir sparen, kennen wir
    komm mal zum ende
    skip, skip, skip
    einfach skippen bitte
    vorspulen bitte
    das brauchst du nicht vorlesen
    den teil kannst du weglassen
    lass die erklärung aus
    das haben wir schon dreimal gehört
    danke, das genügt, wir kennen das
    sie brauchen nicht weiter zu erklären
    das ist uns bekannt, überspringen sie das
    ist gut, ist gut, wir habens kapiert
    hamma verstanden, spar dirs
    passt scho, den rest kennen wir
    is jut jetzt, kennen wa
    ja doch, wir wissen es
    laber nicht, komm zur sache
    reicht, den rest wissen wir
    die einleitung brauchen wir nicht
    ohne vorrede bitte
    nicht nochmal die ganze leier
    nicht schon wieder der text
    das ist langweilig, überspring das
    musst du nicht zu ende sagen
    kannst hier abbrechen, ist klar
    geschenkt, kennen wir schon
    bitte diesen teil springen
    wir kennen schon, nicht erklären
    spielleiter, überspring das
    lass gut sein mit der erklärung
    mach hinne, den text kennen wir
    hüpf da mal drüber
  repeat: |
    was
    wie bitte
    bitte was
    hä
    häh was
    wie
    nochmal bitte
    wiederholen
    wiederhol das
    sag das nochmal
    sag's noch einmal
    kannst du das wiederholen
    könnten sie das wiederholen
    was hast du gesagt
    was hat er gesagt
    was hat sie gerade gesagt
    wie war das
    wie war das nochmal
    was war das eben
    ich hab's nicht verstanden
    hab ich nicht mitgekriegt
    das hab ich nicht mitbekommen
    ich hab nicht zugehört
    hab grad nicht aufgepasst
    das hab ich verpasst
    akustisch nicht verstanden
    das ist untergegangen
    die haben reingequatscht sag nochmal
    alle haben durcheinander geredet was war
    entschuldigung was
    sorry was
    pardon
    verzeihung wie meinen
    wat
    wos
    wos host gsagt
    wie meinst
    was meintest du
    hä was hesch gseit
    nomal bitte
    sag nochmals
    no amoi bitte
    welche buchstaben
    was waren die buchstaben
    wie waren die buchstaben nochmal
    sag die buchstaben
    buchstabier das mal
    kannst du's buchstabieren
    welche silbe
    wie heißt die silbe
    was war die silbe
    welche kategorie
    was war die kategorie
    wie lautet die kategorie
    welches thema hatten wir
    was ist das thema
    was war die aufgabe
    wie lautet die aufgabe
    aufgabe wiederholen
    lies die karte nochmal vor
    was steht auf der karte
    was stand da drauf
    lies nochmal vor
    was suchen wir
    was wird gesucht
    wonach suchen wir gerade
    darf es am anfang stehen
    darf das vorne sein
    darf es hinten stehen
    geht auch am ende
    vorne oder hinten
    wo müssen die buchstaben stehen
    wo darf es nicht stehen
    nicht am anfang oder nicht am ende
    ist die position egal
    darf es überall stehen
    darf das wort damit anfangen
    darf es damit aufhören
    muss es in der mitte sein
    was hat der würfel gesagt
    was wurde gewürfelt
    was war die frage
    wie war die frage
    frag nochmal
    stell die frage erneut
    wiederhole die frage bitte
    den letzten satz nochmal
    das letzte nochmal
    nur den schluss nochmal
    den anfang hab ich nicht gehört
    ich hab nur die hälfte verstanden
    ich hab die buchstaben vergessen
    hab die kategorie schon wieder vergessen
    mir ist die aufgabe entfallen
    äh welche buchstaben waren's
    was muss drin vorkommen
    was muss im wort sein
    mit was nochmal
    ein wort mit was
    war das m oder n
    mit d oder mit t
    hast du b oder p gesagt
    bitte noch einmal sagen
    ich nicht verstehen nochmal
    noch einmal zum mitschreiben
    nochmal für oma
    sag's nochmal für {player}
    {player} hat's nicht gehört
    {player} hat nicht zugehört wiederhol mal
    einmal wiederholen bitte
    wiederholung der ansage
    die ansage nochmal
    kannste nochmal sagen
    was sagtest du
    was sagten sie
    ich war abgelenkt was war
    ich war kurz draußen was hast du gesagt
    kam nicht an
    ist bei mir nicht angekommen
    nix verstanden
    kein wort mitgekriegt
    wie war das im mittelteil
    das hab ich überhört
    was soll das geheißen haben
    nochmal was
    was was
    repeat
    erneut vorlesen
    ich möchte das nochmal hören
    darf ich das noch einmal hören
    um welche buchstaben geht es
    oh was war gefragt
    sag nochmal der hund hat gebellt
    ich hab gerade gekaut was war das
    {player} hat gehustet kannst du's nochmal sagen
    wir haben so gelacht was hast du gesagt
    das ging im gelächter unter
    ich war mit den gedanken woanders nochmal bitte
    das ist an mir vorbeigerauscht
    zum einen ohr rein zum andern raus sag nochmal
    ich hab nur bahnhof verstanden
    du hast genuschelt was war das
    würdest du das bitte wiederholen
    wiederholst du das kurz
    magst du's nochmal vorlesen
    lies das bitte ein zweites mal
    spiel die ansage nochmal ab
    wie war gleich die kategorie
    um welchen oberbegriff geht's
    welche buchstabenkombination war das
    welche kombi haben wir
    was für buchstaben sollen da rein
    erinner mich kurz an die silbe
    ich weiß die aufgabe nicht mehr
    wir haben vergessen was gesucht ist
    keiner hat die karte mitbekommen
    sie hat die frage nicht gehört
    was hat der gerade erzählt
    was will er hat das wer verstanden
    dürfen die buchstaben auch ganz hinten sein
    war das jetzt nicht vorne oder nicht hinten
    ist der wortanfang erlaubt
    ist das wortende verboten
    darf mein wort darauf enden
    kann die silbe irgendwo stehen
    was war nochmal die bedingung
    wat haste jesagt
    wat hest du seggt
    hosch was gsagt
    chasch das nomol säge
    ha was war des
    wie belieben
    noch mal von vorn den satz
    mein hörgerät hat gepfiffen bitte nochmal
    das hab ich nicht ganz erfasst
    hab ich nicht gerafft sag nochmal
    was sollen wir gleich aufzählen
    zu welchem thema sollen wir was sagen
    buchstabiere die silbe bitte einzeln
    entschuldige ich hab gepennt was war
    was kam nach dem ersten satz
    was hast du zuletzt gefragt
    hä, was
    das ist im gelächter untergegangen
    ich hab nur bahnhof verstanden, sag's noch mal
    akustisch kam da nichts an
    da hat gerade einer gehustet, was kam da
    wie meinen
    was hast du da eben genuschelt
    ich war mit den gedanken woanders, wie hieß die aufgabe
    welche silbe suchen wir gleich
    buchstabier das doch noch einmal
    was war gleich das thema
    ich hab die kategorie schon wieder vergessen
    was stand auf der karte
    lies die karte ein zweites mal vor
    für opa bitte noch mal, der hat's nicht mitgekriegt
    wos host gsogt
    was häsch gseit
    wie bidde
    den anfang hab ich verpasst
    das ende war nicht zu hören
    {player} hat reingequatscht, was war die ansage
    kannst du die frage noch mal stellen
    war das m wie martha oder n wie nordpol
    hieß es nicht am anfang oder nicht am ende
    hast du fluss oder nuss gesagt
    spiel die letzte ansage noch mal ab
    ich nicht verstanden, bitte zweite mal sagen
    das ging bei mir zum einen ohr rein und zum andern raus
    hilf meinem gedächtnis auf die sprünge, welche buchstaben
    was sollen wir noch gleich aufzählen
    wonach wird gesucht
    um welche kategorie ging's
    der mixer lief, sag das bitte erneut
    verzeihung, wie lautete das
    ich hab gepennt, was war
    sag nomol
    keiner hat zugehört, sorry, noch mal den satz
    welche buchstaben müssen rein
    was hat der würfel gleich gezeigt
    erinner mich an die aufgabe
    dein letzter satz ist mir entgangen
    da war ein auto, ich hab kein wort gehört
    hab ich das richtig gehört, sag's lieber noch mal
    wiederhol dich ruhig
    was war dein letztes wort
    einmal die ansage in der wiederholung
    ich war kurz am handy, was sollen wir suchen
    wie hieß das hinten
    mein hörgerät hat gepfiffen, was sagten sie gerade
    was hat die kiste gesagt
    sag {player} noch mal die buchstaben
    die chipstüte hat geraschelt, was war das letzte
    ich hab nur die hälfte aufgeschnappt
    dasselbe noch mal für schwerhörige
    entschuldigung, wie war der mittelteil
    wie bitte, was war das
    sag das bitte noch einmal
    hab ich akustisch nicht verstanden
    welche buchstaben waren das
    wie war die kategorie noch gleich
    was hast du gerade gesagt
    hä, was sollen wir suchen
    noch mal bitte, es war zu laut hier
    ich hab nicht zugehört, was war's
    kannst du die aufgabe wiederholen
    lies die karte noch mal vor
    entschuldigung, das hab ich nicht mitbekommen
    würden sie das bitte wiederholen
    einmal noch für die schwerhörigen
    war das ein m oder ein n
    b wie berta oder p wie paula
    buchstabier das noch mal
    was war noch mal das thema
    wie lautete die frage
    den letzten satz noch mal, bitte
    sorry, ich war abgelenkt, noch mal
    bitte noch einmal sagen, ich nicht verstanden
    was, was, was war das
    digga, was hast du gesagt
    {player} hat reingequatscht, sag's noch mal
    was ist gerade gesucht
    welche kategorie haben wir
    nicht am anfang oder nicht am ende, was war's
    wo durften die buchstaben noch mal stehen
    das ende hab ich nicht gehört
    wiederhol das mal eben
    kam hier nicht an, bitte noch mal
    was war die ansage
    noch mal zum mitschreiben
    ich hab nur die hälfte gehört
    die chipstüte hat geraschelt, wie war das
    sag noch mal, was wir brauchen
    mit was sollte das wort sein
    was muss da drin vorkommen
    hilf mir kurz, welche buchstaben
    wie hieß die aufgabe
    was wolltest du von uns wissen
    oma hat's nicht gehört, sag's noch mal
    ich war kurz draußen, was hast du gesagt
    spielleiter, die buchstaben bitte noch mal
    dieselbe ansage noch einmal
    hast du tiere oder türen gesagt
    was hast gsagt
    wat war dat
    nee, hab ich nicht verstanden, wie war das
    ja, äh, was war die karte noch mal
    moment, welche buchstaben
    noch mal ansagen, bitte
    das ging an mir vorbei, wiederholst du's
    keiner hat's verstanden, noch mal
    ich hab's schon wieder vergessen, was suchen wir
    sag mir noch mal den oberbegriff
    was war das letzte, was du gesagt hast
    könnte ich das noch einmal hören
    spiel die ansage noch mal ab
    ich bitte um wiederholung
    pardon, wie war das
    worum ging's auf der karte
    welche drei buchstaben noch mal
    was für eine kombination war das
    mein hörgerät hat gepfiffen, noch mal bitte
    ich hab gerade gehustet, was kam da
    nenn die kategorie bitte erneut
    wonach war gefragt
    was sollte ich noch mal nennen
    alle haben geredet, sag's einfach noch mal
    das hab ich jetzt überhört
    wie war der satz eben
    tschuldigung, was
    erinner mich mal an die aufgabe
    was liegt gerade für eine karte
    sagst du das noch mal für {player}
    die buchstaben, wie waren die
    hab nix gehört, noch mal
    was kam nach dem a
    einmal die wiederholung, bitte
    was, hier ist es zu laut, nochmal bitte
    sag nochmal, die haben alle gegrölt
    hä, was hat er gesagt
    hab nix verstanden, sags nochmal
    das ging im lärm unter
    das ist gerade total untergegangen
    nochmal die buchstaben bitte
    wie hieß die aufgabe gleich
    was suchen wir nochmal
    war das ein b oder ein p
    hast du m oder n gesagt
    buchstabier das nochmal
    war das jetzt vorne oder hinten
    nicht am anfang oder nicht am ende, was hast du gesagt
    ich habe sie nicht verstanden
    das habe ich akustisch nicht mitbekommen
    noch einmal bitte, ich höre schwer
    sagen sie das doch bitte noch mal
    mein hörgerät hat gepfiffen, wie war das
    oma hats nicht gehört, sag es nochmal
    nochmal für opa bitte
    kannst du das nochmal sagen
    ich hab nicht aufgepasst, was kam da
    ich hab nicht zugehört, sorry, nochmal
    wos hast gsagt
    sags no amal
    geh, sag des noch einmal
    wat hast du gesagt
    wat, wie war det
    was hosch gsagt
    kannsch des nomal sage
    nu, wie war das gleich
    wiederhol mal
    wiederhol das letzte bitte
    den letzten satz noch einmal
    ich bitte um wiederholung der ansage
    die frage nochmal bitte
    was wolltest du gerade wissen
    was hast du uns gefragt
    den anfang hab ich verpasst, sag nochmal
    da hat jemand reingequatscht, nochmal
    der mixer lief, was hast du gesagt
    die kinder waren so laut, bitte noch mal
    es hat geklingelt, ich hab die karte verpasst
    mist, was war nochmal das thema
    welches thema haben wir
    um welche silbe gehts
    wie war die silbe
    was muss im wort vorkommen
    was sollte da drin sein
    sag die kategorie noch einmal an
    was für ne kategorie, hab nix gehört
    entschuldigung, können sie noch einmal sagen
    ich habe nicht verstanden, bitte wiederholen
    bitte sag noch ein mal das gleiche
    sorry, was
    hä, nochmal
    alter, was hat der gesagt, wiederhol mal
    bro, sag nochmal
    spielleiter, wiederhol das bitte
    spielleiter, wie war die aufgabe
    hier hinten kam nix an, sags nochmal
    jetzt sind alle still, sag es noch mal
    so, jetzt hören wir zu, wie war das
    ja, nee, hab ich nicht verstanden, nochmal
    was kam nach dem ersten buchstaben
    hab ich richtig gehört, sag das nochmal
    noch mal zum mitschreiben bitte
    wie lautete die vorgabe
    dasselbe bitte noch einmal ansagen
  help: |
    hilfe
    was kann ich sagen
    was muss ich jetzt machen
    was soll ich tun
    was soll ich sagen
    was willst du von mir
    was wird von mir erwartet
    welche befehle gibt es
    welche kommandos verstehst du
    was kannst du alles
    wie bedient man dich
    wie redet man mit dir
    ich kenn mich nicht aus
    ich blick nicht durch
    ich bin verwirrt was jetzt
    und was jetzt
    was nun
    was machen wir jetzt
    was passiert jetzt
    wie geht's jetzt weiter
    worauf wartest du
    muss ich jetzt was sagen
    muss ich irgendwas drücken
    was sind meine möglichkeiten
    was darf ich antworten
    ich weiß nicht was ich machen soll
    wir wissen nicht was zu tun ist
    hilf uns mal bei der bedienung
    ich check nicht was ich tun muss
    wat muss ich machen
    was muass i toa
    ich komm nicht draus
    was ist jetzt mein job
    sag mir was ich tun soll
    äh und nun
    zeig die sprachbefehle
    wie kann ich pausieren
    was sagt man wenn man fertig ist
    ich bin lost
    bitte um hilfe
    wir sind ratlos was kommt jetzt
    was ich muss machen
    ich sitz hier und weiß nicht was du von mir willst
    was erwartest du jetzt für eine antwort
    auf welche wörter hörst du
    mit welchen sätzen steuert man dich
    gibt's eine befehlsliste
    wie sag ich dir was ich will
    muss ich dich irgendwie ansprechen
    ich steh da wie der ochs vorm berg
    ich bin aufgeschmissen was tu ich jetzt
    wir hängen fest was müssen wir sagen
    wie kommen wir hier weiter
    was ist der nächste schritt
    was soll {player} jetzt machen
    sie weiß nicht was sie tun soll
    was ist gerade meine aufgabe hier
    soll ich jetzt reden oder warten
    was wird jetzt von uns verlangt
    führ mich mal durch
    nimm mich mal an die hand
    ich bin überfordert was muss ich tun
    hab keinen peil was jetzt kommt
    ich seh nicht durch was soll ich machen
    wat nu
    was mues ich mache
    und was tu ma jetzt
    bedienungshilfe
    welche antworten gehen jetzt
    was könnte ich denn jetzt zu dir sagen
    wie funktioniert die sprachsteuerung
    ich komm mit dir nicht zurecht hilf mal
    kann mir wer sagen was ich jetzt tun muss
    es passiert nichts müssen wir was machen
    wie geh ich jetzt vor
    was brauchst du von uns
    welche möglichkeiten haben wir gerade
    ich steh auf dem schlauch, was willst du hören
    welche zauberwörter kennst du
    gibt's für dich eine gebrauchsanweisung
    wie kriegt man dich dazu, was zu tun
    was darf man dich alles fragen
    worauf reagierst du überhaupt
    muss ich in ganzen sätzen mit dir sprechen
    reicht es, wenn ich einfach reinrede
    ich hab noch nie mit so einem gerät gesprochen, wie macht man das
    junger mann, was muss ich denn nun tun
    ich kapier nicht, was du jetzt von uns möchtest
    mir ist nicht klar, was ich sagen darf
    keiner weiß, wie man dich bedient
    ich find mich nicht zurecht
    wir kommen mit der steuerung nicht klar
    sos, was tun
    help
    hilfemenü
    zähl mal deine funktionen auf
    was hab ich für optionen
    nenn mir ein paar kommandos
    was lässt sich per stimme machen
    mit welchem wort halte ich dich an
    was ruft man, wenn man widersprechen will
    wie melde ich einen neuen spieler an
    wie stell ich deine lautstärke um
    was muss ich sagen, damit es losgeht
    wie kommt man hier wieder raus
    wartest du auf irgendwas von uns
    du bist so still, sollen wir was sagen
    sind wir jetzt am drücker oder du, was sollen wir tun
    hä, und was mach ich jetzt damit
    bro, was soll ich machen
    ich bin komplett planlos, was jetzt
    wos soi i jetzt sogn
    was chan i dir säge
    wat wullt du von mi
    ich neu, was kann sprechen mit dir
    lots mich mal durch die bedienung
    leite mich an
    ich bräuchte eine kleine orientierung, was gerade geht
    wir stecken fest, wie geht's hier raus
    was wäre jetzt die richtige eingabe
    welche anweisungen nimmst du entgegen
    was verstehst du denn so
    gibt's einen spickzettel mit befehlen
    ich hab den überblick verloren, was soll ich tun
    braucht es ein stichwort, damit du zuhörst
    muss man vorher deinen namen sagen
    wie funktionierst du
    womit kannst du uns behilflich sein
    soll ich ja sagen oder was
    wo muss ich reinsprechen
    technische hilfe, ich versteh das gerät nicht
    oma fragt, was sie jetzt zu dir sagen soll
    was kann ich jetzt sagen
    ich brauch mal hilfe mit der bedienung
    was verstehst du alles
    ich blick nicht durch, was jetzt
    was erwartest du gerade von uns
    wie geht's denn jetzt weiter
    hilf uns mal, wir hängen fest
    was sollen wir dir antworten
    wie rede ich mit dir
    was kannst du eigentlich alles
    ich bin lost, was soll ich tun
    junger mann, was muss ich jetzt tun
    muss ich irgendwo drücken
    gibt's eine liste mit kommandos
    zähl mal die befehle auf
    hilfe, ich kenn mich nicht aus
    bitte helfen, was ich muss sagen
    welche optionen haben wir gerade
    was geht an dieser stelle
    wir wissen nicht, was wir tun sollen
    wie funktioniert die steuerung
    was wird jetzt von mir verlangt
    und was macht man jetzt
    sag mir, was ich sagen kann
    ich komm mit dir nicht klar, hilfe
    hilfemenü, bitte
    zeig mal die hilfe
    was darf ich dich alles fragen
    was müssen wir sagen, damit es weitergeht
    welche antworten sind jetzt möglich
    sind wir jetzt gefragt, oder wie
    ich steh auf dem schlauch, was ist zu tun
    kannst du uns durch die bedienung führen
    was für sprachbefehle kennst du
    wie spricht man dich richtig an
    gibt es ein zauberwort für dich
    was willst du jetzt von mir hören
    spielleiter, hilf mal bei der bedienung
    wir sind ratlos, was kann man hier machen
    ich hab so ein gerät noch nie benutzt, hilfe
    soll ich einfach reinsprechen
    welche eingaben sind zulässig
    nennen sie mir bitte die verfügbaren befehle
    hä, und jetzt, was sollen wir machen
    was ist jetzt unser nächster schritt
    ich weiß nicht, wie man dich steuert
    was kann man dir so sagen
    erklär mal, wie man dich benutzt
    welche funktionen hast du
    was hab ich jetzt zur auswahl
    brauchst du was von uns
    wie sag ich dir, was ich will
    was mach ich denn nun
    hilfe bitte, ich bin neu hier
    mit welchen worten geht's hier weiter
    ich finde mich nicht zurecht
    was muss man hier eingeben
    tippen oder sprechen, wie geht das
    was sagt man an der stelle
    gib mir eine übersicht der kommandos
    kann ich ganz normal mit dir reden
    worauf reagierst du denn
    wir kommen mit der technik nicht weiter, hilf uns
    was tun wir jetzt am besten
    ich bin überfordert, was soll ich sagen
    kurze bedienungshilfe, bitte
    was sind die wichtigsten befehle
    was kann ich in der pause sagen
    welche kommandos gehen gerade
    wat muss ich denn jetzt machen
    was muss i jetzt tun
    nee, ich check's nicht, was soll ich sagen
    ja, und was machen wir jetzt damit
    sag uns bitte, was jetzt zu tun ist
    wie antworte ich dir
    muss ich vorher spielleiter sagen
    ich hab den faden verloren, was soll ich tun
    wobei kannst du mir helfen
    wie läuft das mit den sprachbefehlen
    was steht uns jetzt offen
    ich bräuchte etwas unterstützung mit dem programm
    einmal hilfe, bitte
    kannst du mir sagen, was hier möglich ist
    was soll ich denn jetzt sagen
    was willst du jetzt von uns
    was erwartest du gerade von mir
    hilfe, ich blick nicht durch
    ich check gar nix, was soll ich tun
    ich raff nicht, was ich sagen soll
    ich bin komplett lost, was jetzt
    bin grad erst gekommen, was sagt man dem ding
    worauf hörst du denn
    welche befehle kennst du
    was für kommandos gibts
    was kann man dir alles sagen
    was verstehst du denn überhaupt
    gibts ein hilfemenü
    hilfe bitte
    ich bräuchte mal hilfe mit der bedienung
    entschuldigung, wie geht das hier mit ihnen
    muss ich da irgendwo drücken
    soll ich da einfach reinsprechen
    muss ich jetzt etwas sagen
    ich kenne mich mit so etwas nicht aus, was mache ich
    was sagt man denn da jetzt
    helfen sie mir bitte, ich weiß nicht weiter mit dem gerät
    und was mach ich jetzt
    ich weiß nicht, was ich machen soll
    kannst du mir sagen, was ich tun muss
    was darf ich jetzt sagen
    was soll ich dem computer sagen
    wos muaß i jetzt macha
    i kenn mi ned aus, was soll i sagen
    ich kenn mich grad gar nicht aus
    was muss i jetzt do
    wat willste denn von mir
    und nu, was machen wir nu
    wie gehts denn jetzt weiter, was sollen wir tun
    wir hängen fest, was sollen wir sagen
    wir kommen hier nicht weiter, hilf mal
    was sind meine optionen
    welche möglichkeiten habe ich jetzt
    was steht gerade zur auswahl an befehlen
    welche eingaben sind jetzt zulässig
    welche antwort wird hier erwartet
    gibt es eine übersicht der sprachbefehle
    bitte die bedienhinweise
    wie lautet das kommando dafür
    was muss ich sagen, damit es weitergeht
    was muss man sagen, damit du anhältst
    wie kann man dich unterbrechen
    wie sag ich dir, dass was falsch war
    wie spreche ich dich an
    gibts ein zauberwort, damit du reagierst
    worauf wartest du gerade, was brauchst du
    sollen wir jetzt irgendwas tun
    müssen wir was bestätigen
    was ist jetzt der nächste schritt für uns
    ich brauche hilfe, was ich kann sagen
    bitte, was muss ich machen jetzt
    ich weiß nicht, wie funktioniert mit sprechen
    welche wörter du verstehst
    help, was geht hier
    digga, was muss ich machen
    kein plan, wie man dich steuert
    ey, wie steuert man das hier
    spielleiter, hilfe
    spielleiter, was können wir jetzt sagen
    spielleiter, hilf uns mal auf die sprünge mit den befehlen
    keiner weiß hier, was zu tun ist
    wir stehen alle auf dem schlauch, was sollen wir tun
    sag uns einfach, was wir machen sollen
    führ uns da mal durch
    was geht jetzt alles
    was kann ich an dieser stelle tun
    ich hab den faden verloren, was soll ich machen
    ja, schön, und was sag ich jetzt
    okay, und was ist jetzt mein job
    was hab ich jetzt zu tun
  score: |
    spielstand
    punktestand
    zwischenstand
    wie steht's
    wie steht es denn
    wer führt
    wer liegt vorne
    wer gewinnt gerade
    wer ist in führung
    wer ist letzter
    wer liegt hinten
    wie viele punkte hab ich
    wie viele punkte hat {player}
    wo steht {player}
    wo stehen wir
    auf welchem feld sind wir
    wie viele karten hab ich
    wer hat die meisten karten
    sag mal den stand
    lies die punkte vor
    rangliste
    tabelle bitte
    wer hat die nase vorn
    führen wir
    bin ich vorne
    liegen wir zurück
    wie groß ist der vorsprung
    wie weit ist {player} vor uns
    auf welchem platz bin ich
    wer verliert gerade
    wer ist schlusslicht
    wie ist der score
    wie schaut's punktemäßig aus
    gib uns das zwischenergebnis
    wie viele leben hab ich noch
    wer hat wie viel
    ist es gleichstand
    wer ist erster
    aktueller stand
    ich wüsste gern die platzierungen
    also wer ist am gewinnen
    wer hat die rote laterne
    sag mal wie's steht ich hab nicht mitgezählt
    ich will wissen ob wir noch vorne liegen
    wer hat gerade die oberhand
    wer liegt an der spitze
    wer ist spitzenreiter
    wer hinkt hinterher
    wer ist am weitesten
    wer hat am wenigsten kassiert
    wie viele karten hat {player} schon gesammelt
    wie viel rückstand haben wir
    hat {player} uns überholt
    haben wir aufgeholt
    liegen wir gleichauf
    ist es ein kopf an kopf rennen
    wie schlagen wir uns punktemäßig
    wie sieht das ranking aus
    lies das klassement vor
    wasserstandsmeldung bitte
    zieh mal zwischenbilanz
    wie viel hab ich auf dem konto
    wo stehen die figuren
    auf welchem feld steht {player} gerade
    bin ich immer noch letzte
    wer würde jetzt gewinnen
    wie viele zähler haben die anderen
    kannst du die punkte durchgeben
    gib mal den stand durch
    verrätst du uns die platzierung
    wia steht's
    wer isch vorne
    wer räumt gerade ab
    wer sahnt hier die meisten punkte ab
    wie ist die lage bei den punkten
    wie viel steht's inzwischen
    ich verlier doch nicht etwa oder wie steht's
    wie viele leben hat jeder
    wie viele leben sind noch übrig
    wie viele leben hat {player} noch
    wer trägt die rote laterne
    lieg ich hinten
    bin ich noch im rennen
    wie viel vorsprung hat {player}
    wie groß ist mein rückstand
    wie viele leben bleiben {player}
    auf welchem feld steht {player}
    wer hat die meisten karten kassiert
    wer hat noch keine einzige karte
    führen wir etwa nicht mehr
    ich weiß nicht mehr, wie es steht
    ich hab nicht mitgezählt, wer liegt vorn
    bin ich nicht mehr letzter
    hat {player} immer noch keine punkte
    wasserstandsmeldung
    kassensturz, wer hat wie viel
    einmal die tabelle
    scoreboard
    was zeigt die anzeigetafel
    lies den punktezettel vor
    gib mal die punkte durch
    wia steht's denn
    wo steiht dat
    wer ist grad am abkacken
    wer ist gerade am gewinnen
    wer würde siegen, wenn jetzt schluss wäre
    steht's unentschieden
    sind wir gleichauf
    ist es knapp
    wie schlimm sieht's für mich aus
    hab ich {player} schon überholt
    wer ist mir auf den fersen
    wer sitzt auf dem größten kartenstapel
    was hab ich auf dem konto
    welchen platz belege ich momentan
    dürfte ich den aktuellen punktestand erfahren
    wie viel punkte ich habe
    sag mal durch, wo alle stehen
    wo stehen unsere figuren
    hat {player} schon {number} karten
    stimmt es, dass ich {number} punkte hab
    {player} behauptet zu führen, stimmt das
    ich war draußen, bring mich beim spielstand auf den neuesten stand
    wie schlagen wir uns bisher in dieser partie
    wer hat nur noch ein leben
    zähl mal durch, wer wie viele karten hat
    wer thront gerade ganz oben
    wer krebst unten rum
    wie viele herzchen sind mir geblieben
    wie dick ist unser polster
    wie viel trennt mich von {player}
    wer ist momentan auf siegkurs
    wie sind die strafkarten verteilt
    wer schwebt in abstiegsgefahr
    wo rangiere ich gerade
    wie steht's denn
    sag mal den spielstand
    wer liegt gerade vorne
    zwischenstand, bitte
    wer führt im moment
    wer ist gerade letzter
    wo stehen wir auf dem brett
    lies mal die punkte vor
    bin ich noch in führung
    wie weit liegen wir zurück
    wer hat noch gar keine karte
    wie sieht's punktemäßig aus
    steht es unentschieden
    wie groß ist unser vorsprung
    ich hätte gern den aktuellen punktestand
    hab ich schon drei karten
    wie schlimm steht's um mich
    was sagt die tabelle gerade
    bitte sagen, wie viel punkte jeder
    was ist der score
    liegt {player} vor mir
    wie viele karten hat jeder
    einmal die rangliste, bitte
    wie viele leben hat {player} übrig
    zähl mal durch, wer wie viel hat
    wie ist der stand nach der runde
    wer verliert denn gerade
    kurzer blick auf die punkte
    spielleiter, wie viel steht es
    haben wir {player} schon eingeholt
    wer ist momentan zweiter
    ich hab nicht mitgezählt, wie steht's
    wie schlagen wir uns bisher
    wie stehts
    wie stehts denn gerade
    sag mal den zwischenstand
    zwischenstand bitte
    wer ist im moment letzter
    wie viele karten hat {player}
    wo steht {player} gerade
    liegt {player} noch vorn
    bin ich am gewinnen
    bin ich erster
    bin ich vor {player}
    verlier ich gerade
    wie schlimm siehts für mich aus
    wie ist denn der stand der dinge bei den punkten
    würden sie uns den spielstand nennen
    wie viele punkte habe ich denn beisammen
    wer hat denn die nase vorn
    wia stehts denn
    wer is vorn
    wie steht et denn
    wie schauts aus mit den punkten
    hau mal den punktestand raus
    gib mal die tabelle durch
    einmal die rangliste bitte
    was sagt der score
    wie groß ist der abstand zu {player}
    haben wir gleichstand
    wer kassiert hier am meisten
    ich hab nicht mitgezählt, wie steht es
    den aktuellen stand aller spieler bitte
    wie viel punkte hat jeder
    wer hat mehr, ich oder {player}
    wer ist jetzt der beste
    spielleiter, wie steht es
    sag an, wie es steht
    wie war der stand
    wie war noch mal der stand
    wie war der spielstand noch mal
  turn: |
    wer ist dran
    wer ist an der reihe
    bin ich dran
    bin ich
    sind wir dran
    ist {player} dran
    wer hat die bombe
    hab ich die bombe
    bei wem ist die bombe
    wer kommt jetzt
    wer kommt als nächstes dran
    wer muss
    muss ich
    wer muss jetzt
    wessen zug ist es
    ist das mein zug
    welches team ist dran
    wer ist am zug
    wer is n dran
    wer kimmt dro
    wer isch dra
    wen meinst du
    meinst du mich
    auf wen warten wir
    wer ist denn jetzt der nächste
    wer zeichnet
    wer muss erklären
    wer macht die pantomime
    wer vermittelt gerade
    wann bin ich dran
    komm ich jetzt
    äh ich oder {player}
    wer hält sie gerade
    liegt die bombe bei {player}
    bin ich schon wieder an der reihe
    wer darf
    sag mal wer dran ist
    ich weiß nicht wer dran ist
    wer kommt nach mir
    bin ich immer noch dran
    wer spielt jetzt
    welche mannschaft darf
    ich war kurz weg wer ist jetzt dran
    ich hab den faden verloren wer muss
    wer ist nach {player} an der reihe
    war ich schon oder komm ich noch
    bei wem sind wir gerade
    an wem ist es
    wer hat das wort
    wer ist am drücker
    wer ist am ball
    wen trifft's jetzt
    wer soll antworten
    wer muss ran
    wer muss nach vorne
    wer stellt diesmal dar
    wer von uns malt jetzt
    wer hält das ding gerade
    tickt die bei mir
    hat {player} die bombe noch
    ist die bombe schon weitergegangen
    sind die anderen dran oder wir
    bin ich etwa gemeint
    redest du mit mir oder mit {player}
    wer is an der reih
    wär chunnt dra
    wer is dranne
    wer war jetzt gleich dran
    kommt {player} jetzt dran
    ist nicht eigentlich {player} an der reihe
    ich bin doch nicht dran oder
    wessen runde ist das
    sag an wer als nächster muss
    wem gehört der zug
    wie ist die reihenfolge wer kommt
    wartest du auf mich
    welches büro ist gerade am zug
    wer hat gerade die bombe
    bei wem tickt's
    wessen zug ist das
    wer muss liefern
    muss ich etwa schon wieder
    bin ich nicht dran
    war {player} nicht an der reihe
    ich weiß nicht, wer dran ist
    keiner fühlt sich angesprochen, wer muss
    ist das nicht mein zug
    wen hast du aufgerufen
    liegt der ball bei uns
    sind wir oder die anderen
    ich oder {player}, wer muss
    wer ist danach fällig
    wann komm ich endlich dran
    an wen geht die bombe als nächstes
    wem muss ich sie weitergeben
    wer legt vor
    wer eröffnet diese runde
    wer muss zeichnen
    wer erklärt diesmal
    wer darf vormachen
    wer is'n dran
    wokeen is an de reeg
    wer jetzt spielen muss
    wir haben die reihenfolge verloren, wer ist es
    wo sind wir in der reihe
    sag den namen von dem, der muss
    ruf noch mal auf, wer dran ist
    ist {player} jetzt am zug
    bin ich sie schon los
    hab ich das ding etwa
    wer hält die heiße kartoffel
    wer pennt da gerade, wer ist dran
    alle gucken mich an, bin ich's
    wer hat die ehre
    wer ist das nächste opfer
    welche mannschaft ist am ball
    dürfte ich fragen, wer an der reihe ist
    wessen turn
    geht's bei {player} weiter
    wer steht gerade auf dem schlauch und müsste antworten
    wessen einsatz ist jetzt
    wer hat aufschlag
    wer hat den staffelstab
    in wessen händen liegt das ding gerade
    wer hält hier den verkehr auf, wer muss
    von wem willst du jetzt was hören
    gilt das mir oder {player}
    wer folgt auf mich
    wer sitzt auf dem heißen stuhl
    wem sei runde isch des
    wer muss als nächstes schwitzen
    hab ich meinen einsatz verpasst
    wer ist denn jetzt dran
    bei wem sind wir
    wer kommt als nächstes
    wer fängt diese runde an
    bin ich etwa schon wieder dran
    welches team ist am zug
    wer muss jetzt zeichnen
    ich oder {player}, wer ist dran
    wo ist die bombe gerade
    sind wir an der reihe
    wer darf jetzt
    sag mal, wer dran ist
    wir haben die reihenfolge verloren, wer muss
    wer ist jetzt drankommen
    muss ich oder muss {player}
    wer erklärt als nächster
    wer ist diesmal vermittler
    meinst du mich, bin ich jetzt
    liegt die bombe noch bei {player}
    wer wäre denn nun an der reihe
    darf ich jetzt, oder wer
    bei wem tickt's gerade
    wer kommt nach {player}
    wer macht den anfang
    bitte, wer muss jetzt sprechen
    bin ich schon durch oder noch dran
    spielleiter, wer ist am zug
    wer war jetzt noch mal dran
    wen trifft's als nächstes
    wer hat die bombe gerade
    bei wem tickt es
    wo ist die bombe jetzt
    wer muss was sagen
    auf wen wartest du
    bin ich an der reihe, junger mann
    wer kommt denn nun
    wann darf ich endlich
    darf ich jetzt
    wer is dro
    bin i dran
    wer is denn nu dranne
    wer is am dransten
    bin ick dran
    sind wir dran oder die anderen
    wer legt los
    meinst du mich, bin ich dran
    hab den überblick verloren, wer ist dran
    wer muss vormachen
    wer ist jetzt mit malen dran
    wer spielt jetzt, ich
    ist meine reihe jetzt
    ist immer noch {player} dran
    spielleiter, wer ist an der reihe
    sag mal an, wer dran ist
  undo: |
    rückgängig
    mach das rückgängig
    nimm das zurück
    zurücknehmen
    letzten zug zurück
    einen schritt zurück
    das war ein fehler
    das war ein versehen
    aus versehen
    das wollte ich nicht
    so war das nicht gemeint
    ich hab mich vertan
    ich hab mich versprochen
    undo
    kommando zurück
    streich den letzten zug
    lösch die letzte eingabe
    das hast du falsch eingetragen
    falsch gewertet nimm's zurück
    kann man das rückgängig machen
    dreh das zurück
    spul einen zug zurück
    ups zurück
    oh nein das war falsch bitte zurück
    stornieren
    widerrufen
    mach's wieder wie vorher
    stell den alten stand wieder her
    vergiss den letzten zug
    ich nehm's zurück
    das hätte nicht passieren sollen geh zurück
    retour bitte
    einen zug retour
    hab mich verdrückt
    hab mich verklickt
    korrigier den letzten zug
    die wertung stimmt nicht zurück damit
    mach das ungeschehen
    das war ein irrtum
    die punkte gingen an die falschen
    steuerung z
    letzte aktion annullieren
    das war blödsinn nimm den zug bitte zurück
    ich hab zu früh was gesagt mach's rückgängig
    das ist mir rausgerutscht nimm's zurück
    {player} hat sich vertan geh einen schritt zurück
    wir haben uns geirrt bitte zurücksetzen
    kannst du das letzte wieder rausnehmen
    würdest du den zug zurücknehmen
    roll das zurück
    setz den letzten zug zurück
    revidier das bitte
    ich widerrufe das
    ich zieh das zurück
    rolle rückwärts
    rückwärtsgang bitte
    radier das letzte aus
    tu so als wär das nicht passiert
    das sollte gar nicht eingetragen werden
    da hast du was falsches verbucht
    den punkt hättest du nicht geben dürfen nimm ihn zurück
    das war keine absicht
    war ein versprecher zurück
    ich bin aus versehen draufgekommen
    da ist was schiefgelaufen mach das wieder weg
    geh auf den stand von eben
    können wir einen zug zurückgehen
    lässt sich das noch zurückdrehen
    hoppla das war verkehrt zurück
    nimm des zruck
    mach's retour
    mein fehler bitte rückgängig
    das kind hat draufgedrückt mach's rückgängig
    bügel den letzten zug wieder aus
    die letzte wertung bitte aufheben
    ich hab mist gebaut nimm das zurück
    so sollte das nicht laufen einen zurück
    nein ich meinte {client}
    halt ich wollte doch den anderen
    nee ich wollte eigentlich {client}
    den hab ich nicht gemeint
    spul einen schritt zurück
    dreh den letzten zug zurück
    tu so, als wär das eben nicht passiert
    das wollte ich nicht, stell's wieder her
    das hättest du nicht eintragen sollen
    so war das nicht gemeint, zurück damit
    das sollte nicht gebucht werden
    nicht übernehmen, einen schritt retour
    storno
    stornier das letzte
    widerruf
    ich widerrufe meine letzte ansage
    annullier den letzten schritt
    rückwärtsgang, das war ein versehen
    hoppla, verklickt, zurück
    ich hab mich vertippt, nimm's wieder raus
    ich hab mich versprochen, mach das wieder weg
    streich den letzten eintrag
    stell den stand von eben wieder her
    bring alles auf den stand vor dem letzten zug
    mach's wieder so wie vor zehn sekunden
    geh dahin zurück, wo wir vor dem fehler waren
    du hast was falsches gemacht, nimm's zurück
    das war ein irrtum, bitte rückabwickeln
    tua des wieder zruck
    mach das rückgängig, gäll
    nimm dat ma wieder zurück
    bitte letzte aktion weg machen
    undo, undo
    kann man den letzten zug zurückholen
    würden sie den letzten vorgang aufheben
    vergiss, was du gerade eingetragen hast
    die katze ist übers handy gelaufen, mach das rückgängig
    {player} hat aus spaß gedrückt, nimm's zurück
    falscher knopf, zurück
    ups, zu früh gedrückt, einen zurück
    die letzte änderung verwerfen
    zeitmaschine, ein zug zurück
    das letzte bitte löschen, das war quatsch
    mach deinen fehler wieder weg
    heb die letzte wertung auf
    einen spielzug zurücksetzen
    halt, das war aus versehen, zurücknehmen
    setz das eben wieder zurück
    was du da grad gemacht hast, mach das wieder rückwärts
    zurück auf vorher
    tipp-ex über den letzten schritt
    ich bereue meinen letzten befehl, nimm ihn zurück
    das eben bitte ausbuchen
    kassier die letzte änderung wieder ein
    einmal die zurücktaste
    ich war zu voreilig, dreh's zurück
    lad den stand von vor dem zug
    der letzte klick war murks, weg damit
    mach den patzer von eben wieder gut, einen schritt zurück
    nimm das bitte zurück
    das war ein versehen, zurück
    einen schritt zurück, bitte
    so war das nicht gemeint, nimm's zurück
    die letzte entscheidung war falsch, zurücknehmen
    kannst du das ungeschehen machen
    ich hab mich vertan, mach's wieder wie vorher
    dreh das noch mal zurück
    letzten zug zurücknehmen
    ups, das wollte ich nicht
    ich nehme meine entscheidung zurück
    vergiss die letzte eingabe
    mach mal undo
    steuerung z, bitte
    das hast du falsch verbucht, nimm's zurück
    ich hab mich verklickt
    bitte die letzte aktion stornieren
    alles auf den stand von vorhin
    das hätte nicht passieren sollen, rückgängig
    können wir das zurückdrehen
    bitte zurück machen, war fehler
    nee, nee, nee, mach das wieder weg
    ja, sorry, mein fehler, nimm's zurück
    tu so, als wär das nicht passiert
    den letzten schritt bitte löschen
    das war zu voreilig, noch mal zurück
    das sollte keine ansage sein, mach's rückgängig
    hoppla, einmal retour
    geht das noch rückgängig zu machen
    zurück zu dem punkt davor
    hab mich versprochen, nimm den zug zurück
    heb die letzte entscheidung auf
    wir haben uns geirrt, eins zurück
    das zählt so nicht, mach den zug rückgängig
    spielleiter, das letzte zurücknehmen
    vorher war's richtig, stell's wieder so
    annullier den letzten zug
    oh nein, das war falsch, zurück bitte
    nee, das war falsch, zurücknehmen
    halt, das wollten wir nicht, mach rückgängig
    alles zurück, das war ein versehen
    einen schritt zurück bitte
    geh nochmal einen schritt zurück
    das letzte bitte zurücknehmen
    streich die letzte entscheidung
    oh, verklickt, rückgängig
    das war nur spaß, nimm das zurück
    das war nicht ernst gemeint, rückgängig
    du hast dich verhört, mach das rückgängig
    da hat einer reingerufen, nimm die aktion zurück
    das kind hat nur quatsch gemacht, bitte zurücknehmen
    ich habe mich vertan, nehmen sie das zurück
    könnten sie das wieder rückgängig machen
    das war ein irrtum, bitte zurück
    ich hab mich versprochen, zurück
    mach das wieder weg, was du grad gemacht hast
    mach es wieder wie vorher
    stell den zustand von eben wieder her
    ich möchte meine entscheidung zurückziehen
    den letzten zug bitte annullieren
    einmal stornieren bitte
    undo bitte
    retour, das war nix
    tu des wieder zruck
    nimm dat ma zurück
    dreh das wieder zurück
    spul den letzten zug zurück
    kann man das noch zurücknehmen
    lässt sich das rückgängig machen
    bitte zurück, war fehler
    ja, nee, doch nicht, nimms zurück
    spielleiter, letzten schritt zurück
    zurück auf den stand vor dem letzten zug
  louder: |
    lauter
    lauter bitte
    mach lauter
    sprich lauter
    red mal lauter
    etwas lauter
    viel lauter
    noch lauter
    ein bisschen lauter
    a bissl lauter
    einen tick lauter
    geht's lauter
    kannst du lauter reden
    könnten sie lauter sprechen
    du bist zu leise
    viel zu leise
    zu leise
    nicht so leise
    sei nicht so leise
    ich hör dich nicht
    wir hören dich kaum
    man hört dich schlecht
    ich kann dich nicht hören
    hier hinten kommt nichts an
    oma hört dich nicht
    ich bin schwerhörig dreh auf
    dreh auf
    dreh dich lauter
    dreh die lautstärke hoch
    lautstärke rauf
    lautstärke erhöhen
    mehr lautstärke
    volle lautstärke
    ton lauter
    ton hoch
    stell lauter
    hör auf zu flüstern
    flüster nicht so
    warum flüsterst du
    du bist kaum zu hören
    du gehst im lärm unter
    hier ist es laut du musst lauter sein
    sprich laut und deutlich
    mehr power in der stimme
    erheb deine stimme
    schrei ruhig
    brüll mal
    volume hoch
    lauter nicht leiser
    nicht leiser sondern lauter
    du bist nicht laut genug
    das ist nicht laut genug
    immer noch zu leise
    jetzt ist es zu leise
    ich hör fast nix
    i hör di ned
    chli lüter
    ein büschen lauter
    du piepst ja nur
    bitte mehr laut
    eine stufe lauter
    maximale lautstärke
    mach dich lauter
    wieso bist du so leise
    ey du bist voll leise
    die musik übertönt dich
    ich muss die ohren spitzen so leise bist du
    kräftiger sprechen
    du darfst gern lauter werden
    deine stimme ist zu schwach
    pegel rauf
    man versteht dich kaum so leise
    mach lauter die spülmaschine läuft
    sprich lauter opa hat sein hörgerät nicht drin
    bei dem krach hört dich keiner
    am anderen tischende hört man nichts von dir
    ich sitz weit weg dreh bitte auf
    würdest du die lautstärke anheben
    kannst du ein bisschen aufdrehen
    drehst du mal hoch
    schraub den ton hoch
    regel dich hoch
    gib mehr saft auf den lautsprecher
    mehr wumms bitte
    volle pulle aufdrehen
    auf anschlag bitte
    mehr dezibel
    du wisperst
    du säuselst so leise
    murmel nicht in deinen bart
    du bist leise wie ein mäuschen
    dein stimmchen geht unter
    du bist fast unhörbar
    man muss ja am lautsprecher kleben
    setz dich mal gegen den lärm durch
    {player} hört dich nicht richtig
    die hinten hören nichts
    leiser darfst du nicht sein eher lauter
    trau dich ruhig lauter
    red lauta
    schwätz lauter
    i ghör di fascht nöd
    snack mal luder
    ick hör nüscht
    der ton ist zu niedrig
    das dürfte deutlich lauter sein
    warum hört man dich so schlecht
    man hört dich kaum
    du flüsterst ja
    nicht so zaghaft, dreh auf
    nicht leiser, lauter
    gegen die musik kommst du nicht an
    opa ist schwerhörig, gib mehr ton
    pump die lautstärke hoch
    volle pulle, den ton
    aufdrehen
    brüll mal ein bisschen
    mehr saft auf die boxen
    gib dem lautsprecher zunder
    regler nach oben
    zwei stufen lauter
    bis zum anschlag aufdrehen
    sprich mit kräftiger stimme
    trau dich, lauter
    red, dass man dich auch auf dem sofa hört
    ich muss mein ohr an die box halten
    du bist ein leises mäuschen
    hör auf zu wispern
    bei dem geräuschpegel musst du zulegen
    der regen prasselt so, heb die lautstärke an
    könnten sie etwas vernehmlicher sprechen
    red a bisserl lauter, i hör nix
    chasch lüüter rede
    snack mal wat luder
    lauda
    ton ist zu klein, mach größer
    geht da noch was an lautstärke
    ist das schon deine volle lautstärke, da muss mehr
    eine spur lauter wär fein
    wir sind viele, du musst uns übertönen
    ich versteh dich kaum, so leise bist du
    wir müssen die ohren spitzen, mach lauter
    mehr wumms in die stimme
    ton rauf
    schraub den pegel hoch
    du musst nicht mehr flüstern, das baby ist wach
    jetzt ist es zu leise geworden
    etwas mehr lautstärke würde helfen
    du klingst wie aus dem nebenzimmer
    sprich für die letzte reihe
    mach krach, wir hören sonst nix
    {player} hört dich da drüben nicht
    lautstärke auf maximum
    stell dich lauter ein
    leg ein paar dezibel drauf
    dein stimmchen dringt nicht bis zu mir
    die dunstabzugshaube übertönt dich
    nimm ein megafon
    ich errate dich mehr, als ich dich höre
    kurbel den ton hoch
    lass die wände wackeln, mehr ton
    du säuselst, sprich kräftiger
    sprich mal lauter
    dreh mal auf
    ein bisschen mehr lautstärke, bitte
    mach dich mal lauter
    nicht so flüstern
    geht das auch lauter
    oma hört dich nicht, lauter
    lautstärke hoch
    ich bin schwerhörig, bitte lauter
    du gehst in der musik unter
    red mal ein bisschen kräftiger
    noch einen tick lauter
    volle lautstärke, bitte
    könnten sie etwas lauter sprechen
    mehr ton, bitte
    viel zu leise, ey
    bitte mehr laut sprechen
    gegen die spülmaschine kommst du nicht an
    stell den ton höher
    ich muss mich anstrengen, um dich zu hören
    gib mal mehr saft auf die box
    deine stimme ist so schwach, dreh hoch
    du darfst ruhig lauter sein
    am anderen tischende hört man dich nicht
    erhöhe die lautstärke
    a bissl lauter, bitte
    schrei ruhig, wir sind laut
    warum redest du so leise
    mach mal ordentlich laut
    kannst du den ton raufdrehen
    wir hören dich ganz schlecht
    etwas lauter wär super
    spielleiter, lauter reden
    leiser, äh, nein, lauter
    so leise versteht dich keiner
    pegel rauf, bitte
    ich hör nur ein wispern
    mach mal lauter
    lauter, man hört dich nicht
    du gehst hier total unter, lauter
    gegen die musik kommst du nicht an, dreh auf
    dreh dich mal lauter
    volle lautstärke bitte
    schrei ruhig, hier ist party
    du musst schon lauter reden
    hier hinten hört man nix von dir
    auf dem sofa kommt kaum was an, lauter bitte
    du bist viel zu leise
    warum flüsterst du so
    sprechen sie bitte lauter
    ein bisschen lauter, ich höre nicht mehr so gut
    opa hört dich nicht, red lauter
    für oma bitte etwas lauter
    das ist mir zu leise, junger mann
    ich hab mein hörgerät nicht drin, lauter bitte
    noch ein stück lauter
    einen tick lauter bitte
    a bisserl lauter bitte
    red lauter, i hör nix
    schwätz mal lauter
    mach ma lauter, ick hör nüscht
    büschen lauter bitte
    bitte die lautstärke erhöhen
    mehr volumen bitte
    deine stimme ist zu schwach, mehr laut
    ich kann dich kaum hören
    die spülmaschine ist lauter als du
    doch wieder lauter bitte
    spielleiter, sprich lauter
    etwas kräftiger sprechen bitte
  quieter: |
    leiser
    leiser bitte
    mach leiser
    sprich leiser
    red mal leiser
    etwas leiser
    viel leiser
    noch leiser
    ein bisschen leiser
    a bissl leiser
    einen tick leiser
    geht's leiser
    kannst du leiser reden
    könnten sie leiser sprechen
    du bist zu laut
    viel zu laut
    zu laut
    nicht so laut
    sei nicht so laut
    schrei nicht so
    brüll nicht so rum
    hör auf zu schreien
    warum schreist du so
    plärr ned so
    du weckst das baby
    die kinder schlafen sei leiser
    du weckst die nachbarn
    mir tun die ohren weh
    mir fallen die ohren ab
    wir sind nicht taub
    dreh runter
    dreh dich leiser
    dreh die lautstärke runter
    lautstärke runter
    lautstärke verringern
    weniger lautstärke
    zimmerlautstärke bitte
    ton leiser
    ton runter
    stell leiser
    flüster bitte
    dämpf deine stimme
    senk die stimme
    du dröhnst
    das ist ohrenbetäubend
    volume runter
    leiser nicht lauter
    nicht lauter sondern leiser
    du musst nicht so brüllen
    immer noch zu laut
    jetzt ist es zu laut
    chli liisliger
    ein büschen leiser
    bitte weniger laut
    eine stufe leiser
    halbe lautstärke
    mach dich leiser
    wieso bist du so laut
    boah bist du laut
    pegel runter
    reduzier die lautstärke
    mach nicht so einen krach
    weniger lärm bitte
    du darfst gern leiser werden
    deine stimme ist zu laut
    etwas dezenter bitte
    mir platzt das trommelfell
    es ist nachtruhe sprich gedämpft
    dich hört das ganze haus
    halb so laut reicht
    bölk nicht so
    pst nicht ganz so laut
    mach leiser nebenan schläft jemand
    dreh runter sonst kommt die polizei
    ich krieg kopfweh von deiner lautstärke
    der hund erschrickt so laut bist du
    mir klingeln die ohren
    ich krieg gleich einen hörsturz
    man versteht sein eigenes wort nicht so laut bist du
    würdest du die lautstärke senken
    kannst du etwas runterdrehen
    drehst du dich mal runter
    schraub den ton runter
    regel dich runter
    fahr die lautstärke zurück
    drossel die lautstärke
    weniger dezibel
    du schepperst ja schon so laut
    du trötest zu laut
    kreisch nicht so
    gröl hier nicht rum
    du bist kein marktschreier
    wir sind hier nicht im stadion
    wir sitzen direkt neben dir du musst nicht schreien
    {player} ist das zu laut
    die nachbarn klopfen schon mach leiser
    bloß nicht noch lauter
    etwas sanfter im ton
    schrei ned a so
    schwätz leiser
    nöd so luut
    mach ma leise ey
    der ton ist viel zu hoch eingestellt
    das dürfte ruhig leiser sein
    musst du uns so anbrüllen
    die lautstärke ist unerträglich
    nimm etwas lautstärke raus
    brüll uns nicht an
    nicht lauter, leiser
    wir sind doch nicht taub
    du musst nicht das ganze haus beschallen
    nicht in dieser lautstärke
    mein trommelfell
    es ist nach zehn, denk an die nachbarn
    du weckst das baby auf
    gleich kommt die polizei, dreh dich runter
    flüstern reicht völlig
    flüstermodus
    regler nach unten
    zwei stufen leiser
    halb so laut genügt
    nimm den pegel etwas zurück
    fahr den ton runter
    das dröhnt ja
    die box scheppert schon, weniger
    du plärrst
    a bisserl stader
    chli liisliger bitte
    nich so luut, min jung
    bölk nicht so rum
    bitte weniger laut machen
    ton ist zu groß
    ich krieg kopfweh von der lautstärke
    mein hörgerät übersteuert bei dir
    der hund erschrickt jedes mal, so laut bist du
    man versteht sein eigenes wort nicht, so laut bist du
    könnten sie ihre lautstärke etwas mäßigen
    etwas dezenter vom ton her
    sanfter, das tut in den ohren weh
    eine spur leiser wär angenehm
    alter, meine ohren bluten
    mach mal piano mit der lautstärke
    runterdrehen
    dich hört man bis auf die straße
    du übertönst alles
    jetzt ist es zu laut geworden
    {player} sitzt direkt an der box und wird taub
    schraub die lautstärke zurück
    es ist nachtruhe, mach dich leiser
    weniger krach aus dem lautsprecher
    stell dich leiser ein
    geht das auch gedämpfter
    ich hab einen kater, bitte ganz leise sprechen
    du bläst uns ja vom sofa
    die gläser klirren schon bei deiner lautstärke
    leg das megafon weg
    drossel den ton
    ich zuck jedes mal zusammen, so laut ist das
    bibliothekslautstärke bitte
    die von unten klopfen schon, ton runter
    krakeel nicht so
    deine stimme geht durch mark und bein, weniger laut
    nicht so laut, bitte
    mach mal leiser
    schrei doch nicht so
    dreh dich ein bisschen runter
    du weckst die kinder auf
    mir fallen gleich die ohren ab
    zimmerlautstärke, bitte
    geht's auch etwas leiser
    denk an die nachbarn, leiser
    du bist viel zu laut
    brüll uns nicht so an
    pst, das baby schläft, sprich leiser
    einen tick leiser noch
    könnten sie die stimme etwas senken
    das dröhnt ja, mach leiser
    es ist nach zehn, dreh runter
    stell den ton niedriger
    flüster mal lieber
    aua, meine ohren, leiser
    nimm mal etwas lautstärke raus
    a bissl leiser, bitte
    ich sitz direkt an der box, mach leiser
    etwas gedämpfter, bitte
    der hund erschrickt, nicht so laut
    man hört dich bis auf die straße
    sprich ruhig leiser, wir hören dich
    alter, ist das laut, runter damit
    ton ein stück runter
    mein hörgerät übersteuert, bitte leiser
    spielleiter, leiser reden
    lauter, quatsch, leiser mein ich
    so laut muss es nicht sein
    pegel runter, bitte
    leiser, die nachbarn
    es ist nach zehn, dreh dich runter
    nicht so laut, sonst kommt die polizei
    mein mitbewohner schläft, red leiser
    das baby schläft, bitte leiser
    opa macht mittagsschlaf, sprich leiser
    schrei doch nicht so, du kasten
    mir fallen die ohren ab, leiser
    das pfeift in meinem hörgerät, leiser bitte
    sprechen sie bitte etwas leiser
    nicht so laut, junger mann
    du tust mir in den ohren weh
    aua, zu laut
    dreh mal runter
    fahr mal die lautstärke runter
    bitte die lautstärke verringern
    noch ein bisschen leiser
    halb so laut reicht auch
    geht das auch leiser
    a bisserl leiser bitte
    ned so laut
    bölk nich so rum
    mach ma leiser, dat scheppert
    ein ticken leiser wär gut
    die box übersteuert, nimm was raus
    ich sitz direkt daneben, mach leiser
    ich hab kopfweh, bitte leiser
    kannst du flüstern
    etwas gedämpfter bitte
    deine stimme ist zu stark, leiser
    die musik ist aus, du kannst wieder leiser
    es ist mittagsruhe, leiser bitte
    spielleiter, nicht so laut
    dich hört man bis ins treppenhaus, leiser
  slower: |
    langsamer
    langsamer bitte
    sprich langsamer
    red mal langsamer
    etwas langsamer
    viel langsamer
    noch langsamer
    a bissl langsamer
    einen tick langsamer
    geht's langsamer
    kannst du langsamer reden
    könnten sie langsamer sprechen
    du redest zu schnell
    viel zu schnell
    zu schnell
    nicht so schnell
    sprich nicht so schnell
    das ging mir zu schnell
    ich komm nicht mit
    wir kommen nicht hinterher
    ich kann dir nicht folgen bei dem tempo
    du ratterst das so runter
    ratter nicht so
    hetz nicht so
    nicht so hastig
    nicht so hektisch reden
    tempo runter
    tempo raus
    nimm das tempo raus
    weniger tempo
    drossel dein tempo
    sprechtempo verringern
    geschwindigkeit runter
    schalt einen gang zurück
    lass dir zeit beim reden
    sprich in ruhe
    schön langsam sprechen
    langsam und deutlich
    gemächlicher bitte
    immer mit der ruhe beim vorlesen
    du sprichst wie ein maschinengewehr
    du redest wie ein auktionator
    du überschlägst dich
    hol mal luft beim reden
    oma kommt bei dem tempo nicht mit
    mein deutsch ist nicht gut bitte langsam
    ich lerne noch deutsch sprich langsam
    bitte mehr langsam
    ned so gschwind
    nöd so schnäll
    nicht so fix
    nich so flott
    sachte sachte
    langsamer nicht schneller
    nicht schneller sondern langsamer
    immer noch zu schnell
    jetzt ist es zu schnell
    warum redest du so schnell
    lies langsamer vor
    stell die stimme langsamer
    halb so schnell reicht
    du bist mir zu flink
    ned hudeln
    rede bedächtiger
    du rast ja
    wort für wort bitte
    eine stufe langsamer
    oh das ist zu rasant
    du musst nicht so rasen
    verlangsamen
    hey mach langsam
    sprich langsamer ich muss mitschreiben
    red langsamer die kinder kommen nicht mit
    {player} lernt erst deutsch bitte nicht so schnell
    so schnell kann kein mensch zuhören
    du redest wie ein wasserfall mach langsam
    du redest ohne punkt und komma
    du sprichst im affenzahn
    du galoppierst durch die sätze
    rassel das nicht so runter
    du haspelst das so weg
    hast du's eilig beim reden
    du bist doch nicht auf der flucht
    würdest du etwas gemütlicher sprechen
    kannst du das tempo drosseln
    brems dich beim sprechen
    tritt auf die bremse beim vorlesen
    fahr das sprechtempo runter
    nimm den fuß vom gas
    entschleunige mal
    mach mehr pausen zwischen den wörtern
    eins nach dem andern sprich langsam
    immer sutje reden
    red gmiatlicher
    schwätz ned so schnell
    chli langsamer bitte
    langsam mit den jungen pferden
    mir schwirrt der kopf bei deinem tempo
    wir sind nicht mehr die jüngsten sprich langsamer
    bloß nicht noch schneller
    deine ansagen sind zu gehetzt
    das klingt wie vorgespult
    ich versteh dich besser wenn du langsam sprichst
    musst du so hetzen
    dein tempo überfordert mich
    sie kann dir so schnell nicht folgen
    du ratterst das ja runter
    hetz nicht so durch die sätze
    nicht schneller, langsamer reden
    so schnell kann ich nicht zuhören
    ich komm beim zuhören nicht hinterher
    nicht so ein affentempo beim sprechen
    du redest wie ein maschinengewehr
    hol mal luft zwischen den wörtern
    gemach, gemach mit der sprache
    sachte, ein wort nach dem anderen
    sprich gemächlicher
    red bedächtiger
    schön langsam und deutlich
    sprechtempo runter
    halbe geschwindigkeit
    sprich in zeitlupe
    nimm tempo aus der stimme
    schalt beim reden einen gang zurück
    du überschlägst dich ja
    du verschluckst vor eile die silben
    du klingst wie ein auktionator
    bist du auf der flucht, red ruhiger
    das ist kein rap, sprich normal langsam
    ich lerne noch deutsch, bitte langsam
    zu schnell für mich, mein deutsch ist nicht so gut
    red ned so gschwind
    nur ned hudln beim reden
    nöd so schnäll rede
    immer sutje mit dem schnacken
    nu ma langsam mit die jungen pferde, red ruhiger
    könnten sie etwas getragener vortragen
    in meinem alter braucht man's langsamer gesprochen
    nach drei bier ist mir dein tempo zu hoch
    die kleinen können dir so fix nicht folgen
    deine sätze rauschen nur so vorbei
    entschleunige mal deine ansagen
    stimme verlangsamen
    zieh die wörter ruhig etwas länger
    mach pausen zwischen den wörtern
    sprich so, dass man mitschreiben könnte
    du sprichst zu flott
    slow down
    digga, du redest auf doppelter geschwindigkeit
    wer soll dir bei dem tempo folgen
    jetzt ist die stimme zu schnell geworden
    ein tick langsamer wär gut
    {player} versteht dich nur, wenn du langsam sprichst
    weniger hektisch vorlesen
    rassel das nicht so herunter
    deine stimme galoppiert
    in aller ruhe sprechen, wir haben zeit
    fuß vom gas beim reden
    du haspelst, sprich gemessener
    diktiertempo bitte
    bei dir fliegen die wörter nur so, mach ruhiger
    sprich bitte langsamer
    nicht so hastig sprechen
    da kommt ja keiner mit, langsamer
    nimm mal tempo aus der stimme
    ratter das nicht so runter
    red mal schön gemächlich
    mein deutsch ist nicht so gut, bitte langsam
    lass dir zeit beim sprechen
    etwas langsamer für die oma
    du überschlägst dich ja beim reden
    könnten sie bedächtiger sprechen
    bei dem tempo versteh ich nichts
    langsam und deutlich, bitte
    noch einen tick langsamer
    die kinder kommen nicht mit, red langsamer
    schalt beim reden einen gang runter
    nicht so schnell vorlesen
    das geht mir zu fix, sprich ruhiger
    bitte mehr langsam sprechen
    jetzt redest du zu flott
    nicht schneller, langsamer
    hetz doch nicht so durch den text
    wort für wort, bitte, nicht so schnell
    warum sprichst du so schnell
    ich kann so schnell nicht zuhören
    verringere die sprechgeschwindigkeit
    mach mal piano mit dem sprechtempo
    du klingst wie vorgespult
    a bissl langsamer reden
    gemach, gemach, nicht so schnell reden
    geht das auch in langsam
    ab jetzt bitte langsamer ansagen
    sprich so, dass man folgen kann
    wir sind müde, red langsamer
    spielleiter, langsamer sprechen
    drossel mal dein redetempo
    das ist kein rap, mach langsamer
    schneller, nee, langsamer bitte
    nicht so schnell reden
    langsamer bitte, ich komm nicht mit
    du redest wie ein wasserfall, mach langsamer
    hetz nicht so beim sprechen
    sprechen sie bitte langsamer
    schön langsam und deutlich bitte
    für uns alte bitte etwas langsamer
    oma kommt nicht mit, sprich langsamer
    die kleinen verstehen dich so schnell nicht
    du sprichst zu schnell für mich
    bitte langsam sprechen, ich lerne noch
    kannst du mehr langsam reden
    wir haben einen erasmus gast, red langsamer
    nach drei bier brauch ich das langsamer
    chill mal beim reden
    nimm mal tempo raus beim sprechen
    bitte die sprechgeschwindigkeit verringern
    einen gang runter mit der stimme
    schalt mal einen gang zurück
    a bisserl langsamer reden bitte
    ned hudeln beim reden
    schwätz langsamer
    immer sachte, nich so schnell reden
    nich so fix, sprich langsamer
    gemach, gemach, nicht so schnell
    lass dir zeit beim vorlesen
    lies das langsamer vor
    sag die buchstaben langsamer
    geht das auch gemütlicher gesprochen
    noch etwas langsamer
    ein klein wenig langsamer
    halb so schnell bitte
    das war jetzt zu flott gesprochen
    doch wieder langsamer
    spielleiter, sprich langsamer
    du bist doch kein auktionator, langsamer
  faster: |
    schneller sprechen
    schneller bitte
    sprich schneller
    red mal schneller
    etwas schneller
    viel schneller
    noch schneller
    a bissl schneller
    einen tick schneller reden
    geht's schneller
    kannst du schneller reden
    könnten sie schneller sprechen
    du redest zu langsam
    viel zu langsam
    zu langsam
    nicht so langsam
    sprich nicht so langsam
    du sprichst so lahm
    nicht so lahm reden
    ich schlaf ein bei deinem tempo
    du redest wie eine schnecke
    du klingst wie eine schlaftablette
    du sprichst in zeitlupe
    tempo rauf
    mehr tempo beim reden
    erhöh das tempo
    sprechtempo erhöhen
    geschwindigkeit hoch
    doppelte geschwindigkeit
    leg einen zahn zu beim sprechen
    schalt einen gang hoch
    gib gas beim vorlesen
    sprich zügiger
    flotter bitte
    red flotter
    etwas zackiger sprechen
    lies schneller vor
    stell die stimme schneller
    zieh die wörter nicht so
    dehn nicht jedes wort
    du leierst so langsam
    nicht so schleppend
    nicht so träge
    deine stimme ist zu langsam
    schneller nicht langsamer
    nicht langsamer sondern schneller
    immer noch zu langsam
    jetzt ist es zu langsam
    warum redest du so langsam
    bitte mehr schnell sprechen
    red gschwinder
    chli schnäller
    büschen fixer
    rascher sprechen
    eine stufe schneller
    du darfst ruhig schneller reden
    du musst nicht so langsam sprechen
    wir sind nicht begriffsstutzig red schneller
    beschleunige deine stimme
    mehr speed
    speed hoch
    anderthalbfache geschwindigkeit
    du brauchst ewig für einen satz
    boah redest du langsam
    dein sprechtempo ist einschläfernd
    nicht so gemächlich
    beeil dich mit dem reden
    quatsch schneller
    das geht auch flotter
    du bist nicht schnell genug
    schneller
    red schneller sonst sitzen wir morgen noch hier
    sprich zügiger wir sind keine kleinkinder
    dir kann man beim reden die schuhe besohlen
    du redest wie ein faultier
    du sprichst im schneckentempo
    deine ansagen ziehen sich wie kaugummi
    du klingst wie eine lahme ente
    du redest so tranig
    das ist mir zu behäbig gesprochen
    trödel nicht so beim vorlesen
    würdest du etwas rascher reden
    kannst du das sprechtempo anziehen
    zieh das tempo an
    drück auf die tube beim reden
    schalt den turbo ein beim sprechen
    mach dampf beim vorlesen
    sput dich mit den ansagen
    fahr die sprechgeschwindigkeit hoch
    sprich mal hurtig
    red a weng schneller
    schwätz schneller
    red ruhig im zeitraffer
    weniger pausen zwischen den wörtern
    bloß nicht noch langsamer
    wir verstehen dich auch wenn du schneller sprichst
    bis du fertig bist bin ich eingeschlafen red schneller
    musst du so gedehnt sprechen
    dein gerede ist zäh mach flotter
    ich hör podcasts auch doppelt so schnell leg zu
    {player} findet du sprichst zu langsam
    deine stimme könnte mehr schwung und tempo haben
    lies das zackig vor
    du darfst beim sprechen einen zacken zulegen
    warum sprichst du so schleppend
    ratter das ruhig schneller runter
    red nicht so lahm
    zieh die wörter nicht so in die länge
    nicht langsamer, schneller sprechen
    du musst nicht jede silbe einzeln betonen
    wir sind nicht schwer von begriff, red flotter
    du sprichst wie eine schlaftablette
    schneckentempo, deine stimme
    bis du einen satz fertig hast, bin ich in rente
    du redest in zeitlupe
    sprechtempo rauf
    stell dich auf anderthalbfach
    leg beim sprechen einen zahn zu
    drück beim reden auf die tube
    gib gas mit der stimme
    mehr tempo beim vorlesen
    flotter sprechen
    fixer reden
    hurtiger, wenn ich bitten darf, mit dem sprechen
    red a bisserl gschwinder
    chasch schnäller rede
    snack mal n beten fixer
    sprich mal dalli
    speed up
    turbo an beim reden
    du leierst so, mach zackiger
    deine ansagen ziehen sich wie kaugummi, sprich rascher
    könnten sie etwas rascher vortragen
    wir können dir locker folgen, du darfst schneller
    das sprechtempo ist einschläfernd
    du klingst wie ein faultier
    hast du valium genommen, red schneller
    trink mal nen kaffee und sprich flinker
    ein tick schneller wär gut
    jetzt ist die stimme zu langsam geworden
    deine sprechweise ist mir zu gemächlich
    stimme beschleunigen
    rassel es ruhig runter
    erhöh die sprechgeschwindigkeit
    schlaf beim reden nicht ein
    geht das vorlesen auch zügiger
    du bist ja langsamer als ein berner
    sprich in normalem tempo, das ist zu träge
    die kinder zappeln schon, red schneller
    zack zack mit den worten
    lies mit mehr schwung und tempo
    {player} gähnt schon, so langsam sprichst du
    deine stimme kriecht
    beeil dich beim sprechen
    mach der stimme beine
    wiedergabe schneller stellen
    du tröpfelst die wörter ja einzeln raus
    sprich wie ein sportreporter, so flott
    dein vortrag ist zäh wie sirup, mehr tempo
    trödel nicht zwischen den silben
    red im eiltempo
    du sprichst zu langsam
    ein bisschen flotter sprechen, bitte
    da schläft man ja ein, schneller
    mehr tempo in der stimme
    sprich ruhig zügiger
    leg beim reden einen zahn zu
    doppelte geschwindigkeit, bitte
    du redest wie eine schlaftablette
    sprechtempo hoch
    könnten sie etwas rascher sprechen
    nicht so lahm vorlesen
    geht das auch schneller gesprochen
    noch einen tick schneller
    du klingst wie in zeitlupe
    jetzt redest du zu gemächlich
    nicht langsamer, schneller
    wir kommen schon mit, red schneller
    warum sprichst du so langsam
    erhöhe die sprechgeschwindigkeit
    schalt beim reden einen gang hoch
    lies das mal fixer vor
    schneckentempo, sprich schneller
    a bissl schneller reden
    ab jetzt bitte flotter ansagen
    deine stimme schleppt so
    du darfst gern schneller reden
    nicht so gedehnt, bitte
    bis du einen satz fertig hast, schneller
    sprich mal mit mehr tempo
    gib gas beim sprechen
    wir sind keine erstklässler, red schneller
    das redetempo ist mir zu träge
    etwas zackiger ansagen
    spielleiter, schneller sprechen
    langsamer, ach quatsch, schneller
    speed die stimme mal hoch
    trödel nicht so beim reden
    eine stufe schneller, bitte
    so langsam musst du nicht sprechen
    sprich schneller, wir schlafen ein
    du redest so lahm
    warum redest du in zeitlupe
    das zieht sich, sprich flotter
    doppelte geschwindigkeit bitte
    wie bei sprachnachrichten, einfach schneller
    gib mal gas beim reden
    leg mal einen zahn zu beim sprechen
    bitte die sprechgeschwindigkeit erhöhen
    sie dürfen ruhig etwas zügiger sprechen
    wir sind alt, aber so langsam muss es nicht sein
    ein bisschen flotter, junger mann
    du sprichst wie eine schnecke
    du redest wie das faultier, schneller
    schneller reden, schneller
    a bisserl schneller reden
    schwätz a bissle schneller
    red ma n büschen fixer
    quatsch ma schneller
    nich so tranig, sprich schneller
    zack zack, schneller sprechen
    nicht so langsam reden
    zieh die wörter nicht so lang
    du kannst ruhig schneller vorlesen
    wir kommen gut mit, sprich schneller
    eine stufe schneller bitte
    doch wieder schneller sprechen
    ich verstehe gut, du kannst schneller
    bis du ausgeredet hast, ist mein bier warm, schneller
    digga, red schneller
    mehr speed beim reden
    spielleiter, sprich zügiger
    deine stimme ist mir zu träge
  quit: |
    beenden
    spiel beenden
    programm beenden
    ausschalten
    schalt dich aus
    schalt ab
    mach dich aus
    herunterfahren
    fahr runter
    tschüss
    tschüs bis zum nächsten mal
    auf wiedersehen
    auf wiederhören
    gute nacht
    ciao
    tschau mach's gut
    pfiat di
    baba
    adieu
    ade
    uf widerluege
    feierabend
    wir machen feierabend
    schluss für heute
    wir machen schluss
    das war's für heute
    genug für heute
    es reicht für heute
    wir hören auf
    lass uns aufhören
    wir wollen nicht mehr spielen
    wir spielen nicht weiter
    keine lust mehr wir hören auf
    wir haben keinen bock mehr
    wir gehen ins bett
    zeit fürs bett wir hören auf
    es ist spät wir beenden das
    wir gehen jetzt alle heim
    wir packen zusammen
    ende für heute
    ende gelände
    schicht im schacht
    aus die maus
    zapfenstreich
    der abend ist vorbei
    beende den spieleabend
    danke das war's tschüss
    danke für den schönen abend
    vielen dank und gute nacht
    du kannst dich abschalten
    wir brauchen dich heute nicht mehr
    du hast frei
    geh schlafen
    app schließen
    exit
    quit
    ganz aufhören
    keine pause wir hören ganz auf
    kein spiel mehr heute
    nichts mehr danke wir sind durch
    wir lassen es für heute gut sein
    lassen wir's für heute
    hören wir auf
    okay machen wir den laden dicht
    wir brechen ab und gehen
    bis morgen
    bis bald
    bye bye
    bitte alles ausmachen
    wir sind müde mach aus
    dreh dich ab
    wir möchten uns verabschieden
    also sense für heute
    wir hören auf ich muss morgen früh raus
    mach aus das taxi ist da
    die kinder müssen ins bett wir machen schluss
    uns fallen die augen zu das war's
    wir sind platt und hören auf
    die luft ist raus wir beenden den abend
    wir streichen die segel für heute
    wir brechen die zelte ab
    wir machen uns vom acker
    wir hauen uns aufs ohr
    ab in die heia mach aus
    wir machen die biege
    klappe zu affe tot
    ende im gelände für heute
    sendeschluss
    sperrstunde
    wir ziehen einen schlussstrich für heute
    zieh den stecker
    knips dich aus
    würdest du dich bitte ausschalten
    kannst du das programm schließen
    fährst du dich bitte runter
    du darfst jetzt feierabend machen
    tschüssi
    tschö mit ö
    tschüssikowski
    adele
    pfiat eich
    guats nächtle
    mir höred uf
    man sieht sich
    schlaf gut bis zum nächsten spieleabend
    war nett mit dir leb wohl
    heute spielen wir nichts mehr
    keiner mag mehr wir hören auf
    wir möchten nicht mehr weiterspielen mach aus
    die gäste gehen wir sind fertig für heute
    können wir für heute aufhören
    ich denke wir sollten schluss machen
    belassen wir es dabei gute nacht
    wir machen den laden dicht
    aus die maus für heute
    klappe zu, affe tot, wir hören auf
    feierabend für alle
    wir lösen die runde auf
    die party ist zu ende, fahr dich runter
    alle gehen heim, du kannst ausgehen
    wir gehen jetzt alle schlafen
    das war's für heute, danke dir
    danke für den schönen abend, mach aus
    gute nacht, spielleiter
    du darfst dich abschalten
    licht aus, wir sind fertig für heute
    wir streichen alle die segel
    lassen wir's für heute gut sein
    wir lassen den abend ohne spiel ausklingen
    keiner mag mehr, beende alles
    keine pause, ganz aufhören
    kein anderes spiel, einfach schluss
    wir spielen heute nichts mehr
    nicht noch eine runde, wir sind alle platt
    wir können alle nicht mehr, aus
    mir hörn auf für heit
    baba, des woa's für heut
    mir mached fertig für hüt
    tschüss zäme, abschalte
    dat wars, wi gaht na huus
    schluss, aus, ende
    bitte alles ausmachen, wir fertig
    ich erkläre den spieleabend für beendet
    wir möchten uns für heute von ihnen verabschieden
    die gäste sind weg, schalt ab
    wir ziehen weiter in den club, mach dich aus
    der wirt will zusperren, wir müssen alle aufhören
    morgen ist schule, schluss für alle
    wir brechen komplett ab
    hiermit ist die sitzung geschlossen
    wir sind durch mit spielen
    genug gezockt für heute
    du hast frei für den rest der nacht
    bis zum nächsten spieleabend
    mach die schotten dicht
    wir räumen jetzt auf, beende dich
    alle sind müde, wir machen ende
    hör ganz auf, wir wollen nur noch quatschen
    setz einen schlusspunkt unter den abend
    geh schlafen, computer
    der letzte macht das licht aus, wir sind fertig
    wir stellen die stühle hoch, beende alles
    der vorhang fällt für heute
    wir machen alle die biege, schalt dich aus
    dienstschluss für dich
    klapp den laden zu, wir gehen
    wir heben die tafel auf, kein spiel mehr
    wir machen schluss für heute
    das war's für heute abend
    wir hören jetzt auf
    feierabend, leute, mach aus
    beende das programm
    schalt dich ab
    wir haben genug gespielt für heute
    tschüss, bis zum nächsten mal
    wir gehen jetzt alle ins bett
    keiner hat mehr lust, mach aus
    lassen wir's gut sein für heute
    der spieleabend ist vorbei
    du kannst runterfahren
    ende gelände, wir hören auf
    aus die maus, schluss für heute
    danke, das reicht uns für heute
    wir möchten den abend beenden
    bitte alles ausmachen, wir sind fertig
    lass uns ganz aufhören
    es ist spät, wir brechen ab
    die gäste gehen, mach schluss
    unser taxi ist da, wir hören auf
    zapfenstreich, beenden bitte
    mach den laden dicht
    kein bock mehr, mach das ding aus
    wir sind durch für heute
    auf wiedersehen und danke fürs spielen
    servus, wir hören auf
    du hast jetzt feierabend
    speichern und beenden
    wir spielen morgen weiter, mach aus
    nicht pause, ganz aufhören
    kein neues spiel, wir machen schluss
    ja, war schön, aber jetzt ist schluss
    nee, das war's, wir sind alle müde
    noch eine, ach nee, wir hören auf
    wir müssen morgen früh raus, ende
    die kinder müssen ins bett, wir beenden das
    programm schließen, bitte
    machen wir einen deckel drauf
    hier ist jetzt sense für heute
    alle gehen heim, du kannst aus
    bitte beenden sie das spiel
    wir sind fertig mit spielen heute
    exit, wir sind raus
    ciao, das war's von uns
    genug für einen abend
    wir gucken jetzt lieber einen film, mach aus
    man soll aufhören, wenn's am schönsten ist, also schluss
    zeit zum aufhören
    ich glaub, wir sollten schluss machen
    beenden wir das ganze
    spielleiter, wir verabschieden uns
    schlaf gut, wir machen aus
    bis nächste woche, du kannst beenden
    das spiel bitte komplett beenden
    abbrechen und ausschalten
    wir ziehen weiter in die kneipe, tschüss
    die luft ist raus, hören wir auf
    für heute ist ende
    wir lassen's für heute
    heute wird nicht mehr gespielt
    danke für den abend, du darfst gehen
    geh schlafen, wir sind fertig
    ich würd sagen, das war's dann
    wir machen für heute zu
    schalten wir ab, es ist mitternacht
    die letzte bahn fährt, wir müssen alle los
    sitzung beenden
    wir hören hier auf und gehen heim
    mach's gut, wir sind weg
    jetzt ist wirklich schluss mit spielen
    wir vertagen uns auf ein andermal
    tschö, wir machen feierabend
    pfiat di, wir sind fertig
    fahr alles runter, wir räumen auf
    ende für alle, bitte
    kannst ausgehen, es spielt keiner mehr
    wir hören auf für heute
    so, feierabend, mach aus
    das wars für heute
    wir ziehen jetzt weiter in den club, mach aus
    das taxi ist da, wir hören alle auf
    wir müssen alle zur letzten bahn, beenden
    die party ist vorbei
    die nachbarn drehen durch, wir hören auf
    keiner hat mehr bock, mach aus
    wir sind alle zu betrunken, schluss
    wir wollen nur noch tanzen, beende das
    genug gespielt für heute
    lassen wir es gut sein für heute
    wir möchten jetzt aufhören
    vielen dank, wir sind für heute fertig
    auf wiedersehen, es war sehr nett
    sie können sich jetzt ausschalten
    schalten sie bitte ab
    die kinder müssen ins bett, wir hören auf
    morgen ist schule, schluss jetzt für alle
    gleich kommt der tatort, wir machen schluss
    wir fahren jetzt alle heim
    der spielenachmittag ist zu ende
    wir haben keine lust mehr
    tschüss, computer
    aus is für heut
    schluss is, mir hörn auf
    pfiat di, wir hören auf
    servus, das wars für heut
    baba, wir machen schluss
    ade, mir höret auf
    daddeldu für heute
    tschö, wir sind durch für heute
    nu is aber schluss für heute
    jut is, wir machen feierabend
    sense für heute
    wir machen dicht
    fahr dich runter
    beende das ganze
    bitte alles beenden
    spiel beenden und ausmachen
    ich erkläre den abend für beendet
    wir möchten den spieleabend beenden
    speicher ab, wir spielen nächsten sonntag weiter
    wir machen ein andermal weiter, tschüss
    den rest spielen wir morgen, mach aus
    nein, keine runde mehr, wir hören ganz auf
    doch kein spiel mehr, wir gehen schlafen
    wir brechen ab und gehen ins bett
    lass aufhören, ist spät
    lass mal schluss machen für heute
    wir sind raus, ciao
    ciao kakao, wir hören auf
    game over für heute
    wir sind alle müde, bitte ende
    wir wollen fertig machen für heute
    bitte ausmachen, wir gehen nach hause
    danke, heute nicht mehr spielen
    spielleiter, beenden
    spielleiter, du hast feierabend
    du darfst schlafen gehen, wir hören auf
    danke fürs moderieren, das wars
    bis zum nächsten mal, mach aus
    machs gut, wir sind fertig
    man soll aufhören, wenns am schönsten ist, beenden
    hier ist aufbruchstimmung, mach schluss
    mach die siegerehrung und dann aus
    wir kommen zum ende, schalt ab
    wir machen nicht weiter
    wir spielen nicht mehr weiter
    wir machen nicht mehr
  rules: |
    regeln
    die regeln bitte
    erklär die regeln
    erklär nochmal die regeln
    wie sind die regeln
    wie gehen die regeln
    wie geht das spiel
    wie spielt man das
    wie funktioniert das hier
    spielanleitung
    lies die anleitung vor
    spielregeln vorlesen
    ich kenn die regeln nicht
    ich hab die regeln vergessen
    ich versteh das spiel nicht
    ich kapier das spiel nicht
    worum geht's hier eigentlich
    was ist das ziel des spiels
    wie gewinnt man
    wie kriegt man punkte
    wie wird gewertet
    was ist erlaubt und was nicht
    was sagen die regeln
    erklär {player} mal das spiel
    {player} kennt die regeln nicht
    kannst du das spiel erklären
    kurze regelkunde bitte
    frisch uns die regeln auf
    wie läuft das ab
    wie ist der ablauf
    wie ging das nochmal mit den regeln
    regeln wiederholen
    wir brauchen eine erklärung
    ich raff die regeln nicht
    wie tut man das spielen
    würden sie die spielregeln erläutern
    fass die regeln zusammen
    was passiert wenn die bombe hochgeht
    was darf man beim zeichnen
    wie funktioniert die offene runde
    äh wie geht das überhaupt
    was ist der sinn von dem spiel
    ich spiel das zum ersten mal wie geht das
    {player} ist neu erklär bitte wie das läuft
    wir streiten gerade über die regeln lies sie vor
    ich hab das prinzip nicht begriffen
    ich steig durch das spiel nicht durch
    ich schnall das spiel nicht
    erklär's mir wie einem kind
    würdest du die regeln nochmal durchgehen
    geh die regeln bitte durch
    gehst du nochmal auf die regeln ein
    gib uns einen crashkurs
    verklicker uns das spiel
    dröselst du die regeln mal auf
    was steht im regelheft
    wie lautet das regelwerk
    was ist das spielprinzip
    worauf kommt es bei dem spiel an
    nach welchen regeln spielen wir
    wann hat man gewonnen
    wofür gibt's hier punkte
    was ist bei pantomime verboten
    darf man beim erklären geräusche machen
    sind eigennamen laut regeln erlaubt
    wie rückt man vor
    wia geht des gspui
    wie gaht das spiel
    wie jeht det spiel
    die regeln sind mir nicht klar
    sie hat das spiel noch nicht verstanden
    wir spielen glaub ich falsch wie geht's richtig
    ich brauch nachhilfe bei den regeln
    einmal die spielerklärung bitte
    wie war das mit der wertung gedacht
    bring mir die regeln bei
    kannst du die anleitung zusammenfassen
    darf man ein wort zweimal bringen
    zählen eigennamen
    sind markennamen erlaubt
    gilt die mehrzahl als neues wort
    darf man englische wörter nehmen
    was passiert, wenn die bombe bei mir hochgeht
    wie gewinnt man das hier eigentlich
    ist es gut oder schlecht, viele karten zu haben
    was heißt nicht am anfang
    darf die silbe auch hinten stehen, wie ist da die regel
    muss man die bombe wirklich weiterreichen
    kriegt man eine strafe für ein falsches wort
    was geschieht bei gleichstand
    darf man vorsagen
    kann man passen, wenn einem nichts einfällt
    sind zusammengesetzte wörter zulässig
    wie werden die punkte vergeben
    darf ich beim zeichnen buchstaben malen
    sind bei pantomime geräusche verboten
    wozu sind die leben da
    wann ist man ausgeschieden
    bis wann darf man einspruch einlegen
    geht es im uhrzeigersinn
    was ist das ziel der ganzen sache
    ich hab das spiel nicht begriffen
    {player} kennt die regeln noch nicht
    ich hab das noch nie gespielt, weih mich ein
    mir ist nicht klar, wie man hier punktet
    ist es nicht verboten, dasselbe wort zu wiederholen
    darf man keine namen sagen
    einmal die spielanleitung, bitte
    regelkunde
    regelfrage, zählen abkürzungen
    erklär's mir, als wär ich fünf
    frisch unser regelwissen auf
    was sagt das regelwerk dazu
    was ist erlaubt und was verboten
    wie läuft so eine runde ab
    wia geht des spui
    wie gaht das spiel da
    verklickern musst du mir das spiel schon noch
    verklar uns mal die regeln
    ich check das game null, erklär mal
    bitte erklären wie spielen
    könnten sie den spielablauf erläutern
    führ die neuen kurz ins spiel ein
    zählt ä als ae
    müssen es hauptwörter sein
    was bedeutet die gelbe linie
    wie viele felder muss man beim knall normalerweise zurück
    wer fängt laut regel nach dem knall an
    gelten dialektwörter
    was bringt mir ein einspruch
    worin besteht der sinn von diesem spiel
    sind tätigkeitswörter auch zugelassen
    erklär uns mal die regeln
    wie geht das spiel überhaupt
    darf man ein wort zweimal sagen
    zählen auch eigennamen
    was passiert, wenn die bombe hochgeht
    wie gewinnt man hier eigentlich
    sind zusammengesetzte wörter erlaubt
    ich hab die regeln nicht kapiert
    noch mal die spielregeln, bitte
    sind viele karten gut oder schlecht
    was passiert bei gleichstand
    müssen die buchstaben direkt hintereinander stehen
    wie funktioniert das mit dem einspruch
    wie wird hier gewertet
    lies mal die spielanleitung vor
    wie spielt man das, ich bin neu
    darf man beim zeichnen reden
    sind geräusche bei pantomime erlaubt
    was bedeutet offene runde
    wofür ist die gelbe linie
    wie funktioniert das liebesbarometer
    gehen auch verben
    sind abkürzungen zulässig
    wie ist das mit umlauten
    was passiert, wenn mir nichts einfällt
    kurze regelfrage, gelten markennamen
    erklären sie bitte den spielablauf
    bitte erklären, wie geht dieses spiel
    ich brauch eine auffrischung der regeln
    wann scheidet man aus
    was heißt das, nicht am anfang
    darf man die bombe einfach weitergeben
    wie war das noch mal mit den leben
    ist dialekt eigentlich erlaubt
    wir spielen das zum ersten mal, erklär mal
    erklär nochmal, wie das spiel geht
    kannst du den neuen kurz die regeln erklären
    einmal die regeln für die nachzügler
    worum gehts hier eigentlich bei dem spiel
    erklären sie mir bitte die spielregeln
    wie wird das denn gespielt
    oma kennt das spiel nicht, erklär mal
    lies mal die anleitung vor
    wie geht dat spiel denn
    darf man namen sagen
    zählen auch englische wörter
    gilt dialekt auch
    darf man die mehrzahl nehmen
    gehen zusammengesetzte wörter
    darf ein wort zweimal kommen
    müssen das hauptwörter sein
    sind tunwörter auch erlaubt
    was passiert, wenn mir nix einfällt
    kriegt man strafe für ein falsches wort
    sind karten gut oder schlecht
    wie gewinnt man denn
    muss man viele oder wenige karten haben
    was ist bei gleichstand
    in welche richtung geht die bombe rum
    müssen die buchstaben hintereinander stehen
    was heißt nicht am ende genau
    wie ist das mit umlauten geregelt
    was sagt das regelwerk zu abkürzungen
    wie funktioniert ein einspruch
    was ist das ziel von dem spiel
    wofür gibts denn punkte
    ich verstehe nicht die regeln, bitte erklären
    regeln bitte, ganz von vorn
    ich hab das prinzip nicht gerafft
    darf man beim malen reden
    wozu ist die gelbe linie da
    spielleiter, wie sind die regeln
  next: |
    weiter
    los
    los geht's
    start
    starten
    bereit
    wir sind bereit
    wir sind so weit
    kann losgehen
    fang an
    fangen wir an
    anfangen
    leg los
    schieß los
    hau rein
    auf geht's
    ab geht's
    ab die post
    nächste runde
    nächste runde bitte
    starte die runde
    auf zur nächsten runde
    nächster zug
    der nächste bitte
    next
    go
    let's go
    ready
    startklar
    alle startklar
    wir wären dann so weit
    von uns aus kann's losgehen
    mach weiter
    mach hinne wir wollen spielen
    jetzt fang endlich an
    nun mach schon die nächste
    zünd die bombe
    zünde an
    bombe an
    feuer frei
    würfel
    würfel für uns
    gemma
    pack ma's
    auf los geht's los
    denn man tau
    na dann mal los
    hopp starten
    legen wir los
    lass starten
    lass anfangen
    beginnen
    wir können beginnen
    beginnen sie bitte
    spiel starten
    her mit der nächsten runde
    wir warten nur auf dich
    worauf warten wir noch los
    okay weiter
    gut weiter
    und weiter
    also los
    alles klar kann starten
    bring die nächste aufgabe
    auf die plätze fertig los
    attacke
    lasset die spiele beginnen
    nicht lang schnacken anfangen
    genug gequatscht nächste runde
    keine fragen mehr fang an
    wir sind parat
    mir sind parat
    weiter zur nächsten
    abfahrt
    zieh durch
    alle haben was zu trinken fang an
    wir sitzen alle du kannst loslegen
    das ist geklärt nächste runde
    ich will mich rächen mach die nächste
    starte bevor {player} wieder wegläuft
    würdest du bitte anfangen
    legst du los
    fängst du jetzt an
    können wir loslegen
    geht's bald mal los
    wann geht's endlich weiter
    gib den startschuss
    pfeif an
    anpfiff
    lass krachen
    lass knacken
    lass jucken
    rock and roll
    film ab
    manege frei
    leinen los
    ran an die buletten
    auf in den kampf
    weiter im takt
    volle kraft voraus
    wir sind gewappnet
    wir scharren schon mit den hufen
    wir stehen in den startlöchern
    wir sind heiß fang an
    mach die bombe scharf
    steck die lunte an
    wirf die nächste runde an
    läute die nächste runde ein
    pack mer's
    auf gehd's buam
    mir chönd afange
    los jeht's
    du musst nicht warten starte ruhig
    es spricht nichts dagegen anzufangen
    her mit der nächsten
    zünd das ding an
    lunte an
    worauf warten wir, fang an
    nicht trödeln, nächste runde
    wir brauchen keine pause, hau die nächste raus
    lass uns nicht warten, starte die runde
    ich kann's nicht erwarten, leg los
    keine einwände, nächste
    von uns aus kann die nächste kommen
    ring frei zur nächsten runde
    nachschub
    immer her damit
    bring's hinter uns, zünd an
    auf die plätze, fertig, los
    und ab die post
    ab durch die mitte
    alle startbereit, du darfst zünden
    ich bin gerüstet
    wir sitzen in den startlöchern
    mir san gstellt
    gemma, nächste
    na mach schon, wir warten
    wären sie so gut, die nächste runde zu eröffnen
    du kannst würfeln
    deck die nächste aufgabe auf
    ich hab mich gesammelt, kann kommen
    konzentration, es kann starten
    abgehakt, was kommt als nächstes
    gut, haken dran und weiter
    die runde ist gegessen, auf zur folgenden
    {player} ist bereit, fang an
    meinetwegen darf's ticken
    gib das kommando
    bin heiß, starte
    wir fertig, du kannst beginnen
    hopp hopp, nächste aufgabe
    mach hinne, nächste bombe
    ich hab tief luft geholt, jetzt kann's losgehen
    alle haben ausgetrunken, nächste runde starten
    streichholz dran
    die nächste ladung, bitte
    wir haben die ärmel hochgekrempelt, fang an
    anstoß
    wir sind angeschnallt, starte
    servier die nächste aufgabe
    roll die nächste bombe rein
    ich hab die finger gelockert, kann losgehen
    eröffne das feuer
    zündung
    genug gejubelt, die nächste wartet
    ran an den speck
    nächste runde, bitte
    ab geht die post
    wir wären so weit
    hau raus
    fang ruhig an
    von uns aus kannst du
    worauf wartest du noch
    bin bereit, mach
    los geht's, alle sitzen
    weiter zum nächsten
    brauchst nicht zu warten
    okay, ready
    let's go, nächste
    bitte beginnen sie
    dann wollen wir mal
    jetzt mach schon, fang an
    gib gas, nächste runde
    und die nächste, bitte
    alles klar, starten
    ich bin so weit
    wir sind fertig, du kannst anfangen
    nächster durchgang
    es kann beginnen
    bitte jetzt starten, wir sind bereit
    mach hinne, wir wollen loslegen
    was kommt als nächstes, leg los
    gleich die nächste hinterher
    abgehakt, nächste runde
    gut, weiter im text
    hopp hopp, los jetzt
    alle bereit, gib das startsignal
    meinetwegen kann's losgehen
    nee, keine fragen mehr, fang an
    ja, passt, leg los
    ich hab's gelesen, kann losgehen
    wir sind in den startlöchern
    bereit, wenn du es bist
    nur zu, fang an
    auf in die nächste runde
    dann zeig mal, was du hast
    ohne countdown, einfach los
    wir müssen nicht warten, mach
    attacke, los
    spielleiter, wir sind startbereit
    geh zum nächsten schritt
    jetzt aber los
    ich will anfangen, los
    kommen wir zur nächsten runde
    mach die lunte an
    alle mann an bord, leinen los
    so, konzentration, es kann losgehen
    bin parat
    wir sind gespannt, leg los
    kannst direkt starten
    die nächste runde darf kommen
    nicht trödeln, nächste
    los, bevor ich's mir anders überlege
    na komm, starte schon
    dann bitte die nächste aufgabe
    bereiter werden wir nicht
    wir haben's, kannst loslegen
    einmal weiter, bitte
    und ab dafür
    gut, fangen wir an
    jo, kann starten
    von mir aus sofort
    grünes licht von uns
    warte, nee, doch, kann losgehen
    jetzt darfst du anfangen
    {player} ist bereit, leg los
    so, nächste runde
    hau die nächste raus
    von mir aus kanns losgehen
    hau rein, wir sind so weit
    auf gehts
    auf gehts, pack mas
    auf los gehts los
    ab dafür
    zünd die nächste bombe
    lass ticken
    worauf wartest du, fang an
    du brauchst nicht warten, mach
    nicht lang schnacken, nächste runde
    denn man los
    na los, mach hinne
    gemma, gemma
    geh ma, nächste
    auf, mach weiter
    hopp, nächste runde
    alla hopp, los gehts
    nu mach ma los
    mach ma die nächste
    sie können anfangen
    bitte, fangen sie an
    wir sind so weit, junger mann
    die nächste runde, bitte schön
    ich hab die brille auf, es kann losgehen
    alle sitzen, fang an
    alle hören zu, leg los
    ich bin bereit, ich bin bereit
    los, los, anfangen
    wann gehts endlich los, mach
    fang endlich an
    wir sind startklar
    sind ready, go
    lets go, nächste
    okay, go
    yalla, nächste runde
    gib ihm, nächste
    weiter, nächste
    und weiter gehts
    gut, weiter
    alles klar, weiter
    ja, haben wir, weiter
    egal, einfach weiter
    schwamm drüber, nächste runde
    neue runde, neues glück
    auf zur nächsten
    ab in die nächste runde
    gehen wir zum nächsten punkt
    wir können zum nächsten übergehen
    bitte ohne wartezeit weiter
    kein countdown, direkt los
    nee, passt, mach die nächste
    keine fragen mehr, fang an
    ausgetrunken, kann losgehen
    wir haben uns beruhigt, nächste runde
    wir sind fertig, du kannst starten
    bitte jetzt die nächste
    ich bin fertig für anfangen
    wir können beginnen jetzt
    spielleiter, nächste runde
    spielleiter, wir sind bereit
    runde starten bitte
    dann zeig mal, was als nächstes kommt
    los jetzt, bevor der kaffee kalt wird
    meinetwegen, fang an
  free_seats: |
    plätze freigeben
    gib die plätze frei
    sitze freigeben
    gib die handys frei
    handys abmelden
    meld alle handys ab
    handys trennen
    trenn die telefone
    alle handys rauswerfen
    handyplätze zurücksetzen
    setz die sitzplätze zurück
    mach die plätze wieder frei
    mein platz ist belegt gib ihn frei
    ich komm mit dem handy nicht auf meinen platz
    jemand hat meinen platz am handy genommen
    ich hab am handy den falschen namen gewählt
    mein handy hängt auf dem falschen platz
    lös die handys von den plätzen
    handyzuordnung löschen
    zuordnung der telefone aufheben
    wir wollen die handys neu verbinden
    handys neu zuordnen
    smartphones entkoppeln
    alle geräte abmelden
    log die handys aus
    entsperr die plätze
    mein sitz ist blockiert
    da steht platz schon vergeben
    ich hab ein anderes handy mach meinen platz frei
    bitte die sitze lösen
    natels abmelden
    kick mal die handys
    verbindungen zurücksetzen
    räum die plätze
    platzreservierung aufheben
    kannst du die sitze wieder öffnen
    wir haben die handys vertauscht setz das zurück
    gib den platz von {player} frei
    alle sollen ihren platz am handy neu wählen
    okay geräte trennen
    mein akku war leer und jetzt ist mein platz besetzt
    ich hab die seite neu geladen und komm nicht mehr rein
    {player} sitzt am handy auf meinem platz
    ich bin als {player} angemeldet mach die plätze frei
    mein name ist ausgegraut gib ihn frei
    ich kann meinen namen am handy nicht antippen
    würdest du die plätze freigeben
    gibst du bitte alle sitze frei
    kannst du die handys rausschmeißen
    schmeiß alle telefone raus
    kopple die smartphones ab
    klink die handys aus
    kapp die verbindung zu den handys
    lösch die handyanmeldungen
    alle handys sollen sich neu einloggen
    wir müssen uns neu anmelden mach die sitze leer
    heb die platzsperre auf
    schalt die plätze wieder frei
    die sitzbelegung bitte leeren
    vergiss welches handy wem gehört
    die handys sind durcheinander setz sie zurück
    ich will aufs tablet wechseln gib meinen sitz frei
    das alte handy blockiert meinen platz
    sie kommt nicht auf ihren platz gib ihn frei
    die plätze sollen nicht mehr belegt sein
    mach d plätz frei
    handy reset bitte
    geräte ausloggen
    alle sitze entsperren
    jeder soll sein handy neu koppeln
    schmeiß alle handys raus
    alle telefone abkoppeln
    trenn sämtliche geräte
    die handyplätze zurücksetzen
    mein name lässt sich nicht antippen, der ist belegt
    da steht, mein platz sei schon vergeben
    ich kann mich nicht neu einloggen, der sitz ist besetzt
    mein handy zeigt nicht mich, sondern {player}
    das ist nicht mein sitz auf dem display
    ich hab auf dem handy den falschen namen erwischt
    ich bin aus versehen als {player} eingeloggt
    {player} hat sich mit dem handy meinen platz geschnappt
    wir haben die handys vertauscht, ordne neu zu
    mein akku ist leer, ich brauch den platz auf einem anderen handy
    ich hab ein neues gerät, mach meinen sitz wieder frei
    mein altes telefon blockiert den platz
    der browser ist abgestürzt und jetzt ist mein name gesperrt
    alle smartphones ausloggen
    logg uns an den handys aus
    lass uns die plätze am handy neu wählen
    jeder soll sich am telefon neu anmelden
    vergiss, welches handy wem gehört
    heb die gerätebindung auf
    reset für die handys
    kick mal alle phones
    räum die sitze in der app
    die reservierungen der handys aufheben
    auf dem tablet ist alles besetzt, gib's frei
    ein geisterhandy sitzt auf meinem platz
    irgendein fremdes gerät belegt {player}
    ich will vom tablet aufs handy umziehen, gib den sitz her
    könnten sie die mobiltelefone neu zuweisen
    mach d plätz am natel frei
    tua de handys alle aussi
    bitte telefon platz frei machen
    die verbindungen zu den handys kappen
    ich seh die karten von {player} auf meinem handy, setz die sitze zurück
    bei mir ist jeder name grau
    die handys sind total durcheinander, alle abmelden
    entkoppel mein smartphone
    mein handy soll den platz wieder hergeben
    plätze wieder zur auswahl stellen
    wir scannen alle neu, leer vorher die sitze
    sitzsperre aufheben
    {player} kommt am handy nicht rein, weil der platz belegt ist
    zwei handys streiten sich um einen sitz, setz das zurück
    oma hat am telefon den verkehrten namen gedrückt
    mach alle namen wieder anklickbar
    lösch die angemeldeten geräte
    handys neu verteilen
    alle sitze auf unbelegt stellen
    wirf die telefone von ihren stühlen
    die seite lässt mich nicht an meinen namen, gib alle frei
    nach dem neuladen bin ich ausgesperrt, setz die sitze zurück
    jedes handy soll seinen platz vergessen
    setz die handys zurück
    mein akku ist leer, ich brauch meinen platz auf einem anderen handy
    alle handys bitte neu zuordnen
    lass uns die namen auf den handys neu wählen
    mein platz ist noch vom alten handy belegt
    die handys sind vertauscht, mach die plätze frei
    ich komm nicht auf meinen platz, der ist besetzt
    sitzplätze zurücksetzen, bitte
    lös die handys von den namen
    jeder soll sich am handy neu anmelden
    mein name ist am handy schon vergeben
    das handy von {player} ist tot, plätze freigeben
    wir wollen die telefone neu verteilen
    mach die handyplätze wieder auf
    schmeiß alle handys raus, wir verbinden neu
    die zuordnung der geräte stimmt nicht, zurücksetzen
    ich hab ein anderes handy, gib meinen platz frei
    reset für die plätze, bitte
    bitte plätze frei machen für telefon
    {player} hat am handy meinen namen erwischt, alles freigeben
    hebe die platzbelegung auf
    entsperr mal die plätze
    wir müssen die handys neu koppeln
    alle sollen ihren platz neu aussuchen können
    ich bin am handy als jemand anders drin, setz das zurück
    die smartphones bitte einmal abmelden
    platzwahl auf den handys noch mal öffnen
    mein handy ist abgestürzt und der platz blockiert
    lösch, welches handy zu wem gehört
    können wir uns an den handys neu einloggen
    räum die plätze auf den handys
    ich wechsle aufs tablet, mach die plätze frei
    alle plätze wieder zur auswahl stellen
    die handys hängen an den falschen leuten
    neues handy, ich muss meinen namen neu wählen
    gib die sitze wieder her
    spielleiter, handyplätze freigeben
    vergiss die verbundenen handys
    wir haben handys getauscht, bitte neu zuweisen
    da steht platz belegt, mach den mal frei
    würden sie die plätze bitte freigeben
    einmal alle geräte von den plätzen lösen
    handybelegung auf null, bitte
    alle plätze freigeben bitte
    schmeiß mal alle handys raus
    wir wollen die handys neu zuordnen
    lass uns die namen am handy neu wählen
    jeder soll seinen namen am handy neu aussuchen
    mein akku ist leer, gib meinen platz frei
    mein handy ist tot, ich muss mit einem anderen rein
    ich hab ein neues handy, mein name ist besetzt
    mein platz ist belegt, ich komm nicht rein
    da steht, mein name ist schon vergeben
    ich bin am handy als {player} drin, setz das zurück
    {player} hat meinen platz am handy genommen
    wir haben die handys vertauscht, mach die plätze frei
    alle haben den falschen namen angeklickt
    die handys sind total durcheinander, einmal neu
    oma hat auf den falschen namen gedrückt, gib die plätze frei
    ich habe mich am telefon falsch eingetragen, bitte freigeben
    könnten sie die telefone neu verteilen
    ich will jetzt papas handy nehmen, mach den platz frei
    ich wechsel aufs tablet, gib die sitze frei
    das handy ist ins bier gefallen, plätze freigeben
    das handy von {player} ist aus, mach den platz frei
    reset für die handys bitte
    resette mal die sitzplätze
    kick mal alle geräte
    alle geräte einmal ausloggen
    lösch die zuordnung der handys
    bitte die platzbelegung aufheben
    die sitzzuweisung bitte zurücksetzen
    mach die namen wieder wählbar
    ich kann meinen namen nicht anklicken, gib ihn frei
    mein altes handy blockiert den platz
    tu die plätz wieder freigeben
    mach ma die plätze frei für die handys
    mein telefon ist kaputt, ich brauche platz auf anderem
    wir müssen uns alle neu einloggen
    spielleiter, sitze freigeben
    handys nochmal von vorn verbinden lassen
  time_left: |
    wie viel zeit noch
    wie lange noch
    wie viel zeit haben wir noch
    wie viel zeit bleibt
    restzeit
    verbleibende zeit
    wie viele sekunden noch
    wie viele sekunden hab ich
    was sagt die uhr
    was sagt die sanduhr
    wie steht die sanduhr
    ist noch sand drin
    haben wir noch zeit
    hab ich noch zeit
    ist die zeit gleich um
    ist die zeit schon rum
    wann ist die zeit vorbei
    wann knallt's
    wann geht die bombe hoch
    wann explodiert sie
    wie lang tickt die noch
    wie lang ist die zündschnur noch
    brennt die lunte noch lange
    geht sie gleich hoch
    zeitansage
    sag mal die zeit an
    wie lang hab ich noch
    wie lang hamma noch
    wird's knapp mit der zeit
    läuft die zeit noch
    wie viel ist noch auf der uhr
    wie weit ist der timer
    wie viel zeit ist schon weg
    noch ne halbe minute oder wie viel
    bleiben uns noch {number} sekunden
    zeitcheck
    oh gott wie lange noch
    wie lange darf ich noch
    wie lange läuft die sanduhr noch
    reicht die zeit noch
    countdown bitte
    sag schnell wie viel zeit noch ist
    ich seh die sanduhr nicht wie lange noch
    lohnt sich das noch oder ist die zeit gleich weg
    wie viel sand ist noch oben
    ist die sanduhr bald durchgelaufen
    wann läuft die uhr ab
    läuft die zeit gleich ab
    ist die minute schon vorbei
    wie viel ist von der minute übrig
    wie viele sekunden bleiben {player}
    wie lange hat {player} noch
    wie lange haben die noch
    hat sie noch genug zeit
    bleibt uns noch ein bisschen zeit
    wie viel luft haben wir noch
    wie viel puffer hab ich
    wird die zeit schon eng
    rennt uns die zeit davon
    wie liegen wir in der zeit
    wo steht der countdown
    was zeigt die stoppuhr
    was macht die eieruhr
    wann klingelt der timer
    wann kommt der gong
    wann macht's bumm
    wann fliegt das ding in die luft
    platzt die gleich
    wie lange hält die bombe noch
    wie viel lunte ist übrig
    ist die zündschnur bald abgebrannt
    wie lange bis zum knall
    wie lang bis es kracht
    wann detoniert die
    kannst du die restzeit ansagen
    sagst du uns die sekunden
    gib mal die restsekunden durch
    verrat mir wie lang es noch tickt
    ich wüsste gern wie viel zeit bleibt
    wie viele sekunden sind schon verstrichen
    wie lange raten wir schon
    die zeit ist noch nicht um oder
    sind es noch mehr als {number} sekunden
    wia lang no
    wie lang no bis es chlöpft
    wie lang ham wa noch
    wie lang hemmer no
    wie viel time noch
    muss ich mich beeilen wie viel bleibt
    sind wir in den letzten sekunden
    wie lang kann ich noch überlegen
    wie lange darf {player} noch malen
    hab ich noch ein paar sekunden
    wie viele sekunden bleiben mir
    was sagt die stoppuhr
    was macht die sanduhr
    ist der sand bald durch
    wird's schon eng mit der zeit
    hab ich noch luft auf der uhr
    reicht die zeit noch für einen versuch
    haben wir noch eine minute
    sind noch {duration} übrig
    ist die halbe zeit schon rum
    wie viel zeit ist schon verstrichen
    ist die zeit nicht längst um
    ich seh die uhr nicht, wie viel noch
    haben wir keine zeit mehr
    ich weiß nicht, wie lang ich noch hab
    es bleibt nicht mehr viel zeit, oder
    geht die gleich hoch
    wie viel lunte ist noch übrig
    wie lange tickt die noch
    verrat uns, wann sie explodiert
    wie steht der timer
    sag die sekunden an
    wie lang darf ich noch zeichnen
    wie lange dürfen die noch raten
    wie lang hat {player} noch zeit
    muss ich mich beeilen, wie viel bleibt
    wann klingelt der wecker
    wia lang hob i no
    wie viel ziit bliibt no
    wo lang noch, segg mal
    wie viel zeit ich habe noch
    dürfte ich die verbleibende zeit erfahren
    ich hab jedes zeitgefühl verloren, wie viel noch
    gib mal die restlichen sekunden durch
    sind wir schon in den letzten zehn sekunden
    wie viel bedenkzeit bleibt
    wie lang läuft die uhr noch
    wann ist meine frist um
    wie knapp ist die zeit
    noch viel zeit
    zeit noch
    wie viele minuten stehen noch auf dem timer
    wie lang muss ich noch rumhampeln
    bleibt uns noch ein bisschen zeit zum raten
    guck mal auf die uhr, wie viel haben wir
    wie viel ist von meiner minute übrig
    wie viele körnchen rieseln noch
    wie viel gnadenfrist hab ich noch
    wo steht der sekundenzeiger
    ist die uhr schon im roten bereich
    wie lang noch bis zum abpfiff
    bleibt mir noch eine halbe minute
    wie viel puffer haben wir auf der uhr
    wann trötet's
    zähl mir die restzeit vor
    wie viele sekunden bleiben
    restzeit, bitte
    wie viel ist noch in der sanduhr
    wie lang ist die lunte noch
    knallt's gleich
    sag mal die verbleibende zeit
    haben wir noch eine halbe minute
    wie lange darf ich noch überlegen
    wird's schon knapp mit der zeit
    läuft die zeit noch lange
    wie lang hab ich noch zum zeichnen
    bleiben uns noch zehn sekunden
    wie viel steht noch auf der uhr
    zeitansage, bitte
    bitte, wie viel zeit ist noch
    wie lang noch, bis es knallt
    wann läuft die zeit ab
    wie viele sekunden hab ich übrig
    verrätst du, wie lange die bombe noch braucht
    ist noch viel zeit
    wie weit ist die sanduhr
    wie lange können wir noch raten
    was zeigt der timer
    wie viel zeit bleibt {player}
    dürfte ich die restliche zeit erfahren
    sind wir noch in der zeit
    wie lange läuft der countdown noch
    noch wie viele sekunden
    ist die minute bald rum
    spielleiter, wie viel zeit ist übrig
    wie viel luft haben wir noch auf der uhr
    wie lange darf ich mir den begriff noch ansehen
    dauert's noch bis zum knall
    sag schnell, wie lange noch
    wie sieht's zeitlich aus
    wie viel zeit ist noch
    wann knallt es
    wann geht das ding hoch
    explodiert die gleich
    wie viel sand ist noch drin
    wie viel ist noch auf dem timer
    sag mal die restzeit
    restzeit bitte
    bitte die verbleibende zeit ansagen
    wie viel zeit bleibt mir denn noch
    muss ich mich beeilen, wie lang noch
    junger mann, wie viel zeit haben wir noch
    wie lange brennt die lunte noch
    wie viel zündschnur ist übrig
    wie lang hemmer no zeit
    wie lange hab ick noch
    wie viel zeit ham wa noch
    sind es noch zehn sekunden
    haben wir noch ne halbe minute
    ist die minute schon rum
    wird es schon knapp mit der zeit
    wie stehts mit der zeit
    zeitcheck bitte
    gib mal die zeit durch
    wann macht es bumm
    sag mir, wann die platzt
    wie lang darf {player} noch
    wie viel zeit hat {player} noch
    noch wie viele sekunden bitte
    spielleiter, wie lang noch
    spielleiter, zeit
  progress: |
    welche runde ist das
    in welcher runde sind wir
    die wievielte runde ist das
    wie viele runden noch
    wie viele runden kommen noch
    wie viele runden haben wir schon
    wie viele runden spielen wir insgesamt
    ist das die letzte runde
    kommt noch eine runde
    war das die letzte
    sind wir bald durch
    ist das spiel bald zu ende
    wie weit sind wir
    wie weit ist es bis zum ziel
    wie viele felder noch
    wie viele felder fehlen uns
    wie weit hat {player} noch bis ins ziel
    wie viel fehlt noch zum sieg
    haben wir schon die hälfte
    ist schon halbzeit
    wann ist das spiel aus
    wie lange geht das spiel noch
    wie oft noch
    wie viele durchgänge fehlen
    welcher durchgang ist das
    sind wir in runde {number}
    noch {number} runden oder
    rundenstand
    sag mal die rundenzahl
    spielfortschritt
    wie viele bomben kommen noch
    ist ein ende in sicht
    sind wir schon im endspurt
    wie weit noch bis zur gelben linie
    wo ist das ziel
    wie viel haben wir noch vor uns
    okay wie viele noch
    geht das noch viele runden
    wie viele runden sind übrig
    wievielte runde hamma
    sind wir kurz vor schluss
    ich muss bald los wie viele runden sind's noch
    ich hab nicht mitgezählt welche runde haben wir
    wie viele runden stehen noch aus
    wie viele runden liegen hinter uns
    wie viel haben wir schon geschafft
    sind wir auf der zielgeraden
    sind wir über den berg mit den runden
    ist schon bergfest
    ist das schon das finale
    ist das die vorletzte runde
    nähern wir uns dem ende
    neigt sich das spiel dem ende zu
    stehen wir noch am anfang vom spiel
    wie weit ist die partie fortgeschritten
    wie viele schritte sind's bis ins ziel
    wie viele felder braucht {player} noch
    wie weit bin ich vom ziel weg
    wie viel strecke bleibt
    wie oft knallt's noch bis zum ende
    wie viele karten spielen wir noch
    bei welcher runde sind wir angelangt
    kannst du sagen wie weit wir sind
    zähl mal wie viele runden fehlen
    das war noch nicht die letzte oder
    kommt danach noch was
    wia vui runden no
    wie mängi runde no
    die wievielte ham wa
    wann ist die schlussrunde
    runde wie viel von wie viel
    haben wir's bald hinter uns
    wie viele umläufe bleiben
    ist das schon die letzte runde
    haben wir die hälfte geschafft
    wie weit sind wir im spiel
    wie viele durchgänge stehen noch aus
    wie viele karten liegen noch im stapel
    ist das ziel schon in sicht
    wie viele schritte braucht {player} noch
    kommt danach noch eine runde
    war das nicht schon die letzte
    sind wir immer noch nicht am ende
    ich weiß nicht, in welcher runde wir sind
    es sind nicht mehr viele runden, oder
    nimmt das gar kein ende, wie viele noch
    ist das jetzt das finale
    kommen noch {number} runden
    wie viele runden haben wir schon auf dem buckel
    wie viel vom spiel liegt noch vor uns
    wie viel prozent haben wir
    ich muss bald zum bus, wie viele runden sind's noch
    lohnt sich ein neues bier oder ist die partie gleich rum
    wie oft muss ich noch ran, bis es vorbei ist
    neigt sich die partie dem ende zu
    stehen wir noch am anfang
    wia vui rundn no
    wie mängi rundi no
    wo veel runden sünd dat noch
    wie viele runde noch bleiben
    fortschritt
    wie weit ist es noch bis zum zielfeld
    was fehlt noch bis zum schluss
    sind wir übern berg mit den runden
    zähl mal, wie viele runden übrig sind
    bei welchem durchgang stehen wir
    die wievielte bombe war das
    wie viele aufgaben kommen noch
    ist das die vorletzte
    dürfte ich wissen, wie weit die partie gediehen ist
    wann sind wir mit den runden fertig
    haben wir's bald
    wie viele kästchen noch bis zum ende
    ist {player} schon kurz vorm ziel
    ich hab beim rundenzählen den faden verloren
    wie viel ist schon gespielt
    wie viele etappen noch
    restliche runden
    geht das noch viele runden so
    die kinder müssen ins bett, wie viele runden fehlen
    sind wir im letzten drittel
    ist das schon der endspurt
    wie viele zündungen stehen uns noch bevor
    wie viele runden müssen wir noch überstehen
    liegt das gröbste an runden hinter uns
    wie viele hüpfer sind's noch bis ins ziel
    welche nummer hat diese runde
    ist land in sicht, wie viele runden noch
    wie weit ist es noch bis zum ziel
    wie viele runden haben wir schon gespielt
    wie viel fehlt {player} bis ins ziel
    wie viele karten kommen noch
    runde wie viel haben wir
    sind es noch viele runden
    wie viele schritte brauchen wir noch
    bitte, wie viel runden sind noch
    war das die vorletzte
    sind wir in runde fünf oder sechs
    was fehlt noch bis zum spielende
    wie viele runden bleiben mir zum aufholen
    nennen sie bitte die zahl der restlichen runden
    noch zwei runden, oder
    wie viele haben wir schon hinter uns
    wann kommt die letzte runde
    wie weit ist das spiel fortgeschritten
    wie viele felder sind's noch bis zum sieg
    wo stehen wir rundenmäßig
    wie oft müssen wir noch
    ist das ziel noch weit
    sind wir noch am anfang oder fast fertig
    spielleiter, wie viele runden sind übrig
    wie viele von den acht runden sind rum
    kommt jetzt schon das finale
    sag mal die rundenzahl durch
    wie viele felder muss {player} noch laufen
    wie oft knallt es noch
    wie viele karten sind noch im stapel
    sind wir bald fertig mit dem spiel
    wie weit sind wir denn im spiel
    wie viele felder fehlen uns noch
    meine bahn fährt bald, wie viele runden sinds noch
    die pizza kommt gleich, wie viele runden fehlen
    wie viele runden noch bis zum kaffee
    den wievielten durchgang haben wir
    sagen sie, geht das noch viele runden
    wie oft darf ich noch spielen, bis es aus ist
    wie viel runde sinds no
    wie viele runden ham wa noch vor uns
    sind wa bald am ende
    runde wie viel ist das
    runde wie viel von wie vielen
    bitte den rundenstand
    war das schon die vorletzte
    wie viel vom spiel ist noch übrig
    wie viele runden bleiben bitte
    welche nummer von runde ist jetzt
    wie viele runden muss ich noch überleben
    spielleiter, wie viele runden fehlen
  why: |
    warum
    wieso
    weshalb
    warum nicht
    wieso nicht
    warum das denn
    wieso das denn
    hä warum
    warum zählt das nicht
    wieso gilt das nicht
    warum wurde das abgelehnt
    was war daran falsch
    was stimmt damit nicht
    was passt dir daran nicht
    wo ist das problem
    was hast du dagegen
    begründung bitte
    begründe das
    nenn mir den grund
    aus welchem grund
    wie kommst du darauf
    wie kommt das zustande
    erklär mir das ergebnis
    warum dieses ergebnis
    warum nur {number} punkte
    wieso ist der puls so niedrig
    warum passen die nicht zusammen
    wieso passen die so gut
    warum muss ich zurück
    wieso krieg ich die karte
    warum hat {player} punkte bekommen
    woran lag's
    woran hat's gelegen
    wie hast du das berechnet
    ich versteh nicht warum
    ich will wissen wieso
    weswegen
    warum ned
    wieso nöd
    wie das
    was war der fehler
    warum geht {word} nicht
    ich versteh nicht was an meinem wort falsch war
    erklär mir mal warum du das nicht nimmst
    wieso lehnst du das ab
    weshalb hast du das abgewiesen
    warum ist das ungültig
    warum soll das nicht gehen
    was hat dich daran gestört
    was gibt's daran auszusetzen
    woran ist es gescheitert
    wo lag der haken
    was hab ich falsch gemacht
    was war denn verkehrt
    mit welcher begründung
    kannst du das begründen
    rechtfertige dich mal
    wie rechtfertigst du das
    auf welcher grundlage
    was ist die logik dahinter
    das kann ich nicht nachvollziehen erklär's
    das leuchtet mir nicht ein wieso
    wie kommt's
    rechne mir das mal vor
    wie setzt sich der puls zusammen
    was haben die beiden denn gemeinsam
    weshalb haben die so schlecht abgeschnitten
    warum ist {player} zurückgefallen
    wieso sind wir nicht vorgerückt
    warum hat sie verloren
    wofür gab's den abzug
    wieso dat denn
    warum denn des
    werum nöd
    was spricht gegen {word}
    wieso hast du {word} nicht genommen
    mich würde der grund interessieren
    was stimmt mit dem wort nicht
    wieso hab ich keinen punkt gekriegt
    ich versteh die entscheidung nicht
    das kann ich nicht nachvollziehen, erklär's
    was hat dir daran nicht gepasst
    wo lag der fehler
    was hab ich verbrochen
    womit hab ich die karte verdient
    wofür war der abzug
    rechtfertige dich
    erklär mal dein urteil
    urteilsbegründung
    was hast du dir dabei gedacht
    nach welcher regel war das jetzt
    worauf stützt du das
    was hast du an {word} auszusetzen
    weswegen ist {word} durchgefallen
    wie kommt's, dass {player} die karte kriegt
    warum musste {player} zurück
    wieso ausgerechnet ich
    wieso, weshalb, warum
    hä, wieso das denn
    warum'n das
    wiaso denn des
    werum zellt das nöd
    worüm dat denn
    why
    warum du sagst falsch
    dürfte ich den grund der ablehnung erfahren
    ich will nur verstehen, weshalb
    rein aus neugier, was war der haken
    was war das problem
    wo hakt's bei meinem wort
    lag es an der schreibweise
    war's doppelt oder warum
    was ist deine logik dahinter
    wie ist das zustande gekommen
    wie erklärst du das
    das musst du mir begründen
    klär mich auf, was da verkehrt war
    was gab den ausschlag
    wieso hast du so entschieden
    schiri, wofür war das
    inwiefern war das falsch
    {player} möchte wissen, weshalb das abgelehnt wurde
    wie bist du zu dem ergebnis gekommen
    was hat dich an dem wort gestört
    wo war da der wurm drin
    was hat dich zu dem urteil bewogen
    wofür werd ich hier bestraft
    leg mal deine gründe offen
    gegen was hab ich verstoßen
    was war an {word} so schlimm
    wodurch ist das ungültig geworden
    wie leitest du das her
    begründe das mal
    weshalb hast du das abgelehnt
    was stimmt mit {word} nicht
    warum gilt {word} nicht
    wieso hast du das gelten lassen
    erklär mir die entscheidung
    warum krieg ich die karte
    wieso muss {player} zurück
    hä, warum nicht
    was hat dir an dem wort nicht gepasst
    aus welchem grund ist das ungültig
    ich möchte den grund wissen
    warum ging {word} durch
    wo war der fehler
    bitte, warum ist das falsch
    wieso gab's dafür keinen punkt
    nach welcher regel hast du das entschieden
    warum hast du nein gesagt
    kannst du das urteil erläutern
    wie kommt diese wertung zustande
    was war das problem mit meinem wort
    warum denn bitte nicht
    ich versteh nicht, warum das nicht ging
    lag's an den buchstaben, oder warum
    warum nur zwei felder
    und der grund wäre
    weswegen wurde das nicht gewertet
    sag mir wenigstens, warum
    wieso ist das richtig
    wofür war jetzt die karte
    warum nimmst du das nicht
    spielleiter, begründung bitte
    was ist an {word} verkehrt
    warum soll das nicht passen
    ja, aber wieso eigentlich
    wieso zählt das nicht
    warum denn nicht
    wieso hast du {word} abgelehnt
    warum hast du {word} durchgelassen
    wieso hat das gezählt
    ich hätte gern den grund gewusst
    aus welchem grund wurde das abgelehnt
    erklär mir mal die entscheidung
    das musst du mir erklären
    wie kommen sie denn zu dem urteil
    weshalb denn, junger mann
    was habe ich denn verkehrt gemacht
    woran lag es
    woran hats gelegen
    was war das problem mit dem wort
    warum ist mein wort falsch
    warum hat {player} die karte bekommen
    warum müssen wir zurück
    wieso geht {player} vor
    ja warum jetzt des
    wieso nacha ned
    warum gilt des net
    warum denn ditte
    weswegen denn nicht
    hä, wieso, versteh ich nicht
    digga, warum
    warum ist nicht richtig
    kannst du sagen, warum nein
    ich will nur wissen, warum
    spielleiter, warum diese entscheidung
    wie kommt das ergebnis zustande
    was stimmt nicht mit {word}
    was ist falsch an {word}
    was hast du gegen das wort
  hint: |
    tipp bitte
    gib mir einen tipp
    gib mal nen tipp
    ich brauch einen tipp
    hast du einen tipp
    kleiner tipp
    hinweis
    ein hinweis bitte
    gib uns einen hinweis
    hilf mir mit einem wort
    hilf mir auf die sprünge
    sag mir ein wort
    verrat mir eins
    nenn ein beispiel
    hast du ein beispiel
    ein beispielwort bitte
    was würde denn passen
    was gäbe es denn da
    sag mal vor
    kannst du vorsagen
    ich brauch einen denkanstoß
    kleine hilfestellung
    gib mir einen anfangsbuchstaben
    womit könnte es anfangen
    joker
    ich nehm den joker
    darf ich einen joker haben
    mir fällt nichts ein hilf mir
    ich steh auf dem schlauch gib mir was
    ich häng fest hilf mal
    schubs mich in die richtige richtung
    einen wink bitte
    gib {player} einen tipp
    hilf dem kind mit einem wort
    krieg ich einen hinweis
    weißt du ein wort
    was würdest du sagen
    flüster mir was zu
    ich bräuchte eine eselsbrücke
    gib mir an zund
    starthilfe bitte
    mein kopf ist leer gib mir einen tipp
    ich hab ein brett vorm kopf hilf mir
    ich komm auf nichts hast du was für mich
    greif mir mal unter die arme
    gib mir einen schubs
    stups mich mal an
    bring mich auf eine idee
    bring mich auf die richtige spur
    wink mal mit dem zaunpfahl
    einen fingerzeig bitte
    gib mir einen anhaltspunkt
    kannst du mir soufflieren
    sag mir was ein
    kannst du mir einsagen
    darf ich spicken
    telefonjoker
    ich brauch inspiration
    rück mal ein wort raus
    spuck ein beispiel aus
    hättest du einen vorschlag für ein wort
    kennst du eins das passt
    fällt dir was ein
    umschreib mir eins
    verrätst du den ersten buchstaben
    in welche richtung soll ich denken
    {player} braucht einen hinweis
    hilf ihr mal mit einem wort aus
    die kleine kommt nicht drauf gib ihr einen tipp
    wir sind ideenlos hilf nach
    rette mich mit einem wort
    host an tipp
    hesch mer en tipp
    ohne tipp schaff ich's nicht
    nur ein winziger hinweis
    ich hab ein brett vorm kopf, hilf mir mit einem wort
    mir fällt nichts ein, sag mal eins vor
    ich komm nicht drauf, gib mir einen anstoß
    nicht die lösung, nur einen wink
    ohne hinweis schaff ich das nicht
    hast du nicht einen kleinen tipp
    wir kommen auf nichts, nenn ein beispiel
    denkanstoß bitte
    ein fingerzeig wär nett
    ich nehm den telefonjoker
    sag mir ein
    souffleur, bitte
    verrat mir den anfangsbuchstaben
    womit könnte so ein wort anfangen
    gib mir eine eselsbrücke
    inspirier mich
    wirf mir einen knochen hin
    rettungsring, ich brauch ein wort
    blackout, gib mir irgendeinen anhaltspunkt
    mein kopf ist leer, hast du was für mich
    was würdest du an meiner stelle sagen
    kennst du selber ein wort dazu
    was gäbe es denn da zum beispiel
    beispielwort
    mach mal eins vor
    lass einen hinweis springen
    rück einen tipp raus, sei kein frosch
    hilf dem kleinen mit einem wort
    {player} braucht einen tipp
    gib {player} eine kleine hilfestellung
    geh, sag ma an tipp
    gisch mer en hiiwiis
    hest du n tipp för mi
    bitte ein beispiel für wort
    hint
    droppe mal nen tipp
    hätten sie eine anregung für mich
    kannst du's ein bisschen eingrenzen
    leg mir eine fährte
    bring mich auf die spur
    ein klitzekleiner hinweis
    nur ein stichwort, dann hab ich's
    es liegt mir auf der zunge, hilf nach
    was hätte man da sagen können
    verrat uns eine mögliche lösung
    ich bin blank, spendier mir ein wort
    noch einen tipp, der erste hat nichts gebracht
    gib meinem hirn einen schubser
    lass mich in deine wortliste linsen
    steck mir heimlich ein wort zu
    zeig mir ein zipfelchen der lösung
    mit welchem laut geht eins los
    ein brotkrumen würde mir reichen als tipp
    ich sitz auf dem trockenen, reich mir ein beispiel
    zünd mir ein lichtlein an, nur ein tipp
    hast du einen hinweis für mich
    hilf mir mal auf die sprünge
    ein kleiner tipp, bitte
    nenn mal ein beispiel
    sag mir ein wort vor
    verrat mir den ersten buchstaben
    kann ich einen joker haben
    gib uns eine kleine starthilfe
    kennst du selber ein wort dafür
    ein winziger hinweis wär nett
    mir fällt nichts ein, hast du einen tipp
    schubs mich mal in die richtige richtung
    bitte ein beispiel für mich
    hätten sie einen anhaltspunkt
    gib mal 'nen hint
    einen wink mit dem zaunpfahl, bitte
    was wäre eine mögliche lösung
    kannst du ein bisschen was verraten
    gib dem kind mal einen hinweis
    hast du eine eselsbrücke
    sag mal eins, das gehen würde
    ich komm nicht drauf, hilf mir mit einem wort
    nur ein klitzekleiner tipp
    darf ich einen hinweis bekommen
    was würdest du denn sagen an meiner stelle
    ein beispielwort, bitte
    wir tappen im dunkeln, gib uns was
    rück mal einen tipp raus
    schlag mir ein wort vor
    gibt's hier auch tipps
    spielleiter, einen hinweis bitte
    lass mich nicht hängen, ein tipp
    kannst du mir was einsagen
    umschreib mir mal eine lösung
    was gäbe es denn zum beispiel
    ich bräuchte eine kleine anregung
    gib mal einen tipp
    hast du einen tipp für mich
    ich brauch nen tipp
    kleiner tipp bitte
    gib mir einen hinweis
    mir fällt nix ein, gib ein beispiel
    sag mal ein beispiel
    was wäre denn so ein wort
    was könnte man da sagen, hast du ein wort
    kannst du mir was vorsagen
    sag mir mal eins vor
    verrat mir ein wort
    verrat wenigstens den anfangsbuchstaben
    womit fängt es an
    gibts da überhaupt ein wort, nenn mal eins
    was hätte denn gepasst
    was wäre gegangen
    nenn mal eine lösung
    hätten sie einen kleinen hinweis für mich
    geben sie einer alten frau mal einen tipp
    einen denkanstoß bitte
    ich bräuchte eine kleine starthilfe
    gib dem kleinen mal einen tipp
    hilf {player} mal mit einem wort
    das ist zu schwer, krieg ich einen tipp
    bitte bitte ein tipp
    hast an tipp für mi
    gib mer mal en tipp
    haste ma n tipp
    kannst a bisserl einsagen
    telefonjoker bitte
    kann ich einen hinweis kaufen
    gib mal nen hint
    spoiler mal ein wort
    ich hab ein brett vorm kopf, gib mir nen tipp
    gib mir ne eselsbrücke
    ich kenne kein wort, kannst du tipp geben
    spielleiter, einen tipp bitte
    gib {player} einen hinweis
    gib {player} eine hilfe
    ein hinweis für {player}
    ein tipp für {player}
    {player} hängt, hilf ihr
    {player} kommt nicht weiter, hilf ihr
    {player} weiß nichts, hilf ihr
    {player} hängt, gib ihr einen tipp
    {player} weiß nichts, gib ihr einen tipp
    kann {player} einen hinweis haben
    kann {player} einen tipp haben
    darf {player} einen hinweis haben
    darf {player} einen tipp haben
    hilf {player} mit einem wort
    ich komme nicht weiter
    noch ein hinweis
    ein größerer hinweis
    mir fällt nichts ein, hilf mir
  games: |
    welche spiele gibt es
    was für spiele hast du
    welche spiele kennst du
    was kann man spielen
    was können wir spielen
    was steht zur auswahl
    was gibt's denn
    was hast du im angebot
    was hast du so da
    zähl die spiele auf
    nenn mal alle spiele
    spieleliste
    liste der spiele
    zeig die spiele
    welche spiele stehen zur wahl
    was gibt's noch für spiele
    hast du noch andere spiele
    gibt es mehr spiele
    wie viele spiele hast du
    wie heißen die spiele
    welche drei spiele waren das
    sag nochmal die spiele
    was kannst du für spiele
    was ist die auswahl
    zwischen welchen spielen können wir wählen
    was hast du auf lager
    was habt ihr für spiele
    welche spiele bieten sie an
    was für games gibt's
    wos gibt's für spiele
    was hat es für spiele
    ich kenn die spiele nicht welche sind es
    lies die auswahl vor
    was ist im programm
    übersicht der spiele bitte
    äh was gab's nochmal für spiele
    was kann man mit dir zocken
    welche spiele sind drauf
    sind das alle spiele
    stell uns die spiele vor
    wir sind neu hier was kann man bei dir spielen
    ich weiß gar nicht was es alles gibt
    sag erst mal welche spiele zur verfügung stehen
    was gibt dein spieleschrank her
    was hast du im repertoire
    was hast du in petto
    was führst du im sortiment
    was steht auf der speisekarte an spielen
    welche spiele hast du drauf
    welche spiele beherrschst du
    welche spiele kannst du leiten
    was moderierst du alles
    zeig mal den katalog
    liste die spiele auf
    kannst du die spiele aufzählen
    zählst du nochmal alle spiele auf
    rück mal mit den spielen raus
    woraus können wir aussuchen
    was käme an spielen in frage
    was gibt's außer {game}
    hast du nur {game} oder noch mehr
    wie hieß das dritte spiel
    {player} will wissen welche spiele es gibt
    ich hab die auswahl vergessen
    welche partyspiele sind installiert
    welche titel gibt es
    wat haste für spiele
    was hosch für spiele
    weli spiel git's
    was für spiele sind verfügbar
    hast du keine anderen spiele
    was wird hier so gespielt
    was hast du so auf lager
    zeig mal dein sortiment
    spielekatalog
    liste alle spiele auf
    zähl mal auf, was man bei dir spielen kann
    welche sind das
    und die heißen wie
    wie viele spiele hast du drauf
    was kann man mit dir so zocken
    welche games gibt's
    was ist alles installiert
    was ist im angebot
    was bietest du an
    was hast du sonst noch im köcher
    gibt's außer der bombe noch was
    ist das dein einziges spiel
    hast du nicht noch mehr spiele
    ich weiß gar nicht, was es für spiele gibt
    wir kennen deine spiele nicht
    gibt's keine weiteren spiele
    ich hab mir die spiele nicht gemerkt, welche waren's
    was für spiele beherrschst du
    welche titel führen sie
    dürfte ich ihre spielauswahl hören
    gib uns einen überblick über die spiele
    lies das spielemenü vor
    woraus können wir wählen
    zwischen welchen spielen haben wir die wahl
    welche alternativen gäbe es an spielen
    wos host denn für spiele
    was für spiel häsch
    wat för speele gifft dat
    welche spiele du hast
    was ist alles in der spielesammlung
    pack mal aus, was du an spielen hast
    sag erst mal, was es alles gibt
    bevor wir uns entscheiden, was gibt's denn
    {player} will wissen, welche spiele es gibt
    hast du auch kartenspiele
    gibt's bei dir auch ein quiz
    kannst du auch schach
    was waren noch mal die drei spiele
    nenn mir sämtliche spiele
    was steht heute auf dem spielplan zur wahl
    was für partyspiele sind dabei
    ratter mal die spiele runter
    was schlummert da noch an spielen
    womit kannst du uns unterhalten, welche spiele
    was hast du im bauchladen an spielen
    mach mal inventur, welche spiele sind da
    welche spiele hat man dir beigebracht
    was umfasst deine sammlung
    blätter uns mal dein spieleangebot vor
    was liegt bei dir alles im regal
    welche disziplinen stehen zur wahl
    welche spiele hast du
    was kann man bei dir spielen
    zähl mal die spiele auf
    was gibt's denn zur auswahl an spielen
    welche spiele gibt es noch
    nenn mir alle spiele
    was für spiele kennst du
    lies mal die spieleliste vor
    was steht denn so im spieleregal
    gibt's noch andere spiele
    was sind das für welche
    welche wären das denn
    was hast du sonst noch auf lager
    zeig mal deine spiele
    was können wir alles spielen
    bitte, welche spiele sind möglich
    welche spiele stehen zur verfügung
    was für games hast du
    sag noch mal die drei spiele
    hast du nur das eine spiel
    was gibt's außer der bombe
    was umfasst dein repertoire
    was bietest du für spiele an
    ich weiß gar nicht, welche spiele es gibt
    was steht heute auf der spielekarte
    welche partyspiele sind dabei
    was kann man hier zocken
    sag mal, was es für spiele gibt
    wie hießen die anderen spiele
    was hättest du denn für spiele da
    spielleiter, liste die spiele auf
    welche titel hast du
    was für spiele haben sie denn
    und was gibt es da so
    erst mal hören, welche spiele du hast
    was ist denn an spielen installiert
    was hast du so für spiele
    was gibts denn zu spielen
    was steht zur auswahl an spielen
    sag mal alle spiele
    lies die spieleliste vor
    welche gibts denn
    welche sind das denn
    was hast du noch für spiele drauf
    gibts noch andere spiele
    wie viele spiele kannst du
    wie hießen die drei spiele nochmal
    was haben sie denn für spiele da
    welche gesellschaftsspiele bieten sie an
    was hätten sie denn zur auswahl
    kannst du auch noch andere spiele
    was ist in deiner spielesammlung
    was gibt der spieleschrank her
    wos gibts für spiele
    wat haste denn für spiele
    wat gibbet zu spielen
    welche games hast du
    was für spiele sind installiert
    eine übersicht der spiele bitte
    nenne bitte sämtliche verfügbaren spiele
    welche spiele sind möglich
    was für spiele es gibt
    bitte sag die namen von spiele
    was gibts außer der bombe
    und sonst so, welche spiele noch
    hast du auch trinkspiele oder was hast du
    spielleiter, welche spiele gibt es
    was steht auf der spielekarte
  describe: |
    was ist {game}
    was ist denn {game}
    wie geht {game}
    wie funktioniert {game}
    wie spielt man {game}
    worum geht's bei {game}
    was macht man bei {game}
    was muss man bei {game} machen
    erklär mal {game}
    erklär uns {game} kurz
    beschreib {game}
    erzähl was über {game}
    erzähl mehr von {game}
    was ist {game} für ein spiel
    was soll {game} sein
    {game} was ist das
    {game} wie geht das
    {game} kenn ich nicht was ist das
    {game} sagt mir nichts
    nie gehört von {game} was macht man da
    was hat es mit {game} auf sich
    was verbirgt sich hinter {game}
    was kann ich mir unter {game} vorstellen
    wie läuft {game} ab
    was passiert bei {game}
    infos zu {game}
    mehr über {game} bitte
    ist {game} schwer
    ist {game} kompliziert
    muss man bei {game} zeichnen
    spielt man {game} in teams
    was braucht man für {game}
    wie sind die regeln von {game}
    noch nicht starten nur sagen was {game} ist
    bevor wir wählen was ist {game}
    ich will nur wissen wie {game} geht
    wat is {game}
    und {game} was ist das genau
    wie gewinnt man bei {game}
    was bedeutet {game}
    ist {game} was für kinder
    ich hab {game} noch nie gespielt worum geht's da
    {player} fragt was {game} ist
    sag mal kurz was man bei {game} tut
    kannst du {game} beschreiben
    beschreibst du uns {game}
    stell uns {game} mal vor
    würdest du {game} kurz vorstellen
    umreiß mal {game}
    fass {game} in einem satz zusammen
    erläutere {game}
    klär mich über {game} auf
    gib uns einen überblick über {game}
    kurzbeschreibung von {game}
    was steckt hinter {game}
    wovon handelt {game}
    worum dreht sich {game}
    was ist die idee bei {game}
    was ist das prinzip von {game}
    was ist das ziel bei {game}
    was ist der witz an {game}
    was erwartet uns bei {game}
    worauf lassen wir uns bei {game} ein
    was kommt bei {game} auf uns zu
    unter {game} kann ich mir nichts vorstellen
    {game} klingt komisch was soll das sein
    {game} hört sich spannend an wie läuft das
    ich wüsste gern mehr über {game}
    mich interessiert wie {game} funktioniert
    wir kennen {game} nicht erzähl mal
    was für eine art spiel ist {game}
    ist {game} ein ratespiel
    ist {game} so was wie scharade
    ist {game} das mit den buchstaben
    muss man bei {game} schauspielern
    muss man bei {game} viel wissen
    braucht man stifte für {game}
    spielt bei {game} jeder für sich
    wie viele leute braucht {game}
    was unterscheidet {game} von {game}
    wie muss ich mir {game} vorstellen
    was hat man bei {game} zu tun
    wie wird {game} gespielt
    wie ging {game} gleich wieder
    wos is {game}
    um was gaht's bi {game}
    wat is denn {game} für eins
    was isch {game}
    ich will {game} noch nicht nehmen nur verstehen
    nur aus neugier was ist {game}
    details zu {game} bitte
    was genau meinst du mit {game}
    worin besteht {game}
    was muss ich mir unter {game} vorstellen
    {game} kenn ich nicht, was ist das
    von {game} hab ich noch nie gehört
    ich weiß nicht mehr, was {game} war
    noch nicht starten, erst sagen, was {game} ist
    stell uns {game} kurz vor
    mach uns {game} schmackhaft
    ein paar worte zu {game}, bitte
    {game} in zwei sätzen
    kurzbeschreibung {game}
    lies den klappentext von {game} vor
    skizzier uns {game}
    was treibt man bei {game}
    muss man bei {game} malen
    muss man bei {game} viel reden
    ist {game} eher lustig oder eher zum grübeln
    ist {game} ein wortspiel
    braucht man für {game} irgendwelches material
    für wie viele leute ist {game}
    ab welchem alter ist {game}
    was ist der reiz von {game}
    was macht {game} aus
    was für eine sorte spiel ist {game}
    {game}, was soll das sein
    {game} klingt komisch, was ist das
    hä, was ist {game}
    wos is nochad {game}
    vertell mal wat över {game}
    was bedeutet {game}, ich kenne nicht
    was geht bei {game} so ab
    könnten sie uns {game} näherbringen
    {player} fragt, was {game} ist
    erzähl der oma, was {game} ist
    gib uns einen vorgeschmack auf {game}
    wie muss man sich {game} denken
    was ist bei {game} anders
    ist {game} das mit dem zeichnen
    spielt bei {game} jeder gegen jeden
    was ist die idee hinter {game}
    fass {game} mal zusammen
    bevor ich ja sage, was passiert bei {game}
    wie tickt {game} so
    was steckt in {game} drin
    gib mir den steckbrief von {game}
    mal uns ein bild von {game}
    wie würdest du {game} einem laien schildern
    was ist der clou bei {game}
    geht's bei {game} um schnelligkeit
    {game} ist mir kein begriff
    womit ist {game} vergleichbar
    mach mal werbung für {game}
    was wird einem bei {game} abverlangt
    wie kommt {game} zu dem namen, was macht man da
    einmal den trailer zu {game}
    erzähl mal was über {game}
    beschreib mal {game}
    {game}, was ist das denn
    wie ist {game} so
    sag mal kurz was zu {game}
    kannst du {game} kurz zusammenfassen
    ist {game} was mit wörtern
    ist {game} lustig
    gib mir eine kurzbeschreibung von {game}
    mehr infos zu {game}, bitte
    bitte, was bedeutet {game}
    hä, was soll {game} sein
    {game}, worum geht's da
    {game} klingt lustig, was ist das
    bevor wir wählen, was ist {game}
    noch nicht starten, nur {game} beschreiben
    erklär in zwei sätzen, was {game} ist
    wie läuft {game} so ungefähr ab
    könnten sie {game} kurz erläutern
    was ist das besondere an {game}
    welche art spiel ist {game}
    ist {game} so was wie activity
    ist {game} so ähnlich wie tabu
    was war noch mal {game}
    ich hab vergessen, was {game} ist
    oma will wissen, was {game} ist
    {player} kennt {game} nicht, beschreib's mal
    und {game}, was macht man da
    mach uns {game} mal schmackhaft
    was steht bei {game} auf der schachtel
    was kann {game}
    ist {game} eher ruhig oder hektisch
    ist {game} das mit der bombe
    ist {game} das mit dem verkuppeln
    umreiß mal kurz {game}
    {game} in kurzform, bitte
    was genau ist denn {game}
    was weißt du über {game}
    gib uns einen eindruck von {game}
    um was dreht sich {game}
    wat is denn {game}
    was isch des, {game}
    nur aus neugier, was ist {game}
    ich frag nur, wie ist {game}
    spielleiter, beschreibe {game}
    erzähl uns mehr von {game}
    was tut man denn in {game}
    ist {game} ein brettspiel
    hat {game} was mit pantomime zu tun
    ist {game} schwer zu lernen
    kurze frage, was ist {game} eigentlich
    {game}, nie gespielt, wie ist das
    was soll man sich bei {game} denn ausdenken
    ist {game} glück oder können
    sag mir grob, worum es in {game} geht
    ich kann mit {game} nichts anfangen, was ist das
    was heißt denn hier {game}
    okay, und was wäre {game}
    was bitte ist {game}
    was zur hölle ist {game}
    {game}, was ist das
    {game}, was soll das denn sein
    {game}, nie gehört, was ist das
    {game} sagt mir nix, erzähl mal
    {game} kenn ich nicht, worum gehts
    {game}, was macht man da
    {game}, wie läuft das so
    {game} klingt komisch, worum geht es da
    erzähl uns kurz, was {game} ist
    beschreib {game} in einem satz
    stell {game} mal kurz vor
    sag mal zwei sätze über {game}
    fass {game} kurz zusammen
    gib mal die kurzfassung, was {game} ist
    pitch uns mal {game}
    worum geht {game}
    was erwartet uns, wenn wir {game} nehmen
    was macht man, wenn man {game} spielt
    was passiert da, wenn wir {game} spielen
    worauf lassen wir uns ein, wenn wir {game} nehmen
    könnten sie mir sagen, was {game} ist
    würden sie {game} kurz beschreiben
    {game} gab es zu meiner zeit nicht, was ist das
    ist {game} ein brettspiel oder was
    ist {game} das mit dem malen
    ist {game} eher zum denken oder zum lachen
    in welche richtung geht {game}
    erzähl den kindern mal, was {game} ist
    {player} kennt {game} nicht, beschreib mal
    die neuen fragen, was {game} ist
    keiner hier kennt {game}, was ist das
    was heißt {game}, was macht man da
    du, was ist eigentlich {game}
    wos is denn {game}
    wos is des, {game}
    wat soll dat sein, {game}
    wat isn {game}
    was issn {game} für eins
    um was gehts denn bei {game}
    um was geht es sich bei {game}
    vertell mal, was {game} ist
    digga, was ist {game}
    was ist {game} für ein game
    kurze info über {game} bitte
    ich hätte gern näheres über {game} gewusst
    bitte eine kurzbeschreibung für {game}
    was genau versteht man unter {game}
    mehr infos über {game}
    ich kenne nicht {game}, was ist das
    was bedeutet {game} bitte
    bitte erzählen über {game}
    wie ist dieses spiel, {game}
    noch nicht starten, nur sagen, was {game} ist
    ich frag nur, was ist {game}
    und was ist {game}
    und {game}, worum gehts da
    was war {game} nochmal
    hilf mir kurz, was war {game} für ein spiel
    spielleiter, beschreib uns {game}
  duration: |
    wie lange dauert das
    wie lange dauert {game}
    wie lang geht {game}
    wie lange dauern die spiele
    wie lange dauert ein spiel
    wie lang geht eine partie
    spieldauer
    spieldauer von {game}
    wie viel zeit braucht man für {game}
    wie viel zeit müssen wir einplanen
    wie lange spielt man da
    dauert {game} lange
    dauert das lang
    geht {game} schnell
    ist {game} ein langes spiel
    ist {game} kurz
    wie viele minuten dauert {game}
    dauert {game} eine stunde
    schaffen wir {game} in {number} minuten
    reicht eine halbe stunde für {game}
    {game} wie lange dauert das
    und wie lang ist {game}
    wie lange sitzt man an {game}
    wie lang braucht man ungefähr
    mit wie viel zeit muss man rechnen
    wie lange geht so was normalerweise
    wie lang sind die einzelnen spiele
    sag mal wie lang die spiele gehen
    zieht sich {game}
    ist {game} abendfüllend
    wie zeitaufwendig ist {game}
    was ist die spielzeit
    wie lange brauchen wir dafür
    wie lang dauert's denn insgesamt
    sind wir mit {game} vor dem essen fertig
    wie lang geht das game
    wie viel zeit kostet {game}
    also wie lange dauert jedes
    dauert {game} länger als {game}
    wie lang tät {game} dauern
    ich muss um zehn los wie lang dauert {game}
    die pizza kommt bald wie lange geht {game}
    wie viel zeit nimmt {game} in anspruch
    wie viel zeit frisst {game}
    wie lange sind wir mit {game} beschäftigt
    wie lange hält uns {game} auf
    was muss man für {game} veranschlagen
    wie viel zeit geht für {game} drauf
    ist {game} ein zeitfresser
    ist {game} schnell gespielt
    ist {game} ruckzuck vorbei
    geht {game} ewig
    {game} dauert nicht lang oder
    kriegen wir {game} in einer stunde durch
    passt {game} noch vor mitternacht rein
    wann wären wir mit {game} fertig
    wie lange zieht sich eine partie
    was ist die durchschnittliche dauer
    wie lang ist die spieldauer im schnitt
    sag uns die dauer der spiele
    kannst du abschätzen wie lang {game} geht
    über den daumen wie lange dauert's
    reden wir von minuten oder stunden
    sitzen wir da den ganzen abend dran
    wie lange brauchen {number} leute für {game}
    wia lang dauert des
    wie lang gaht {game}
    wie lang duurt dat
    {player} fragt wie lange so ein spiel geht
    ist {game} langwierig
    mit welcher länge ist zu rechnen
    wie lange läuft so eine partie
    wie viel zeit muss man für {game} einplanen
    schaffen wir {game} vor dem essen
    kriegen wir {game} in {duration} durch
    reichen {duration} für {game}
    passt {game} noch rein, bis das taxi kommt
    sitzen wir bei {game} bis mitternacht
    dauert {game} nicht ewig
    {game} ist nicht so lang, oder
    ich hab nicht viel zeit, wie lang braucht {game}
    ich will nicht die ganze nacht spielen, wie lang geht eine partie
    keine ahnung, wie lang so ein spiel geht, sag mal
    spielzeit von {game}
    dauer einer partie
    was steht auf der schachtel, wie viele minuten
    womit muss man zeitlich rechnen
    wie viel zeit geht für eine partie drauf
    wie lange nimmt uns {game} in anspruch
    was veranschlagst du für {game}
    pi mal daumen, wie lang ist eine partie
    über den daumen, wie viele minuten für {game}
    ist das eine sache von minuten oder stunden
    ist {game} ein kurzes vergnügen
    ist {game} ein marathon
    wann wären wir mit {game} fertig, wenn wir jetzt anfangen
    wie lang braucht man zu viert für ein spiel
    wie lang geht {game} mit {number} leuten
    dauert {game} länger als {duration}
    wie lang spielt man da üblicherweise
    wie lang ist ein komplettes spiel
    was ist die übliche länge von {game}
    wia lang dauert {game} nochad
    wie lang gaht so es spiel
    wo lang duurt {game}
    wie viel zeit kostet ein spiel
    wie lange braucht spielen {game}
    dürfte ich nach der dauer von {game} fragen
    der auflauf braucht {duration}, reicht das für eine partie
    ist man mit {game} fix durch
    geht {game} in der mittagspause
    hält {game} lange auf
    wie lang hockt man an {game}
    ist eine stunde genug für {game}
    wie viele stunden sind das bei {game}
    {player} muss bald weg, wie lang wäre {game}
    sag mir die ungefähre spiellänge
    braucht {game} viel zeit
    wie lang geht so ein match im normalfall
    lohnt sich {game} zeitlich noch vor der tagesschau
    wie lange dauern die spiele jeweils
    geht bei {game} der ganze abend drauf
    ist {game} in einer bierlänge erledigt
    wie viel sitzfleisch braucht man für {game}
    ist {game} vor der letzten bahn vorbei
    welches zeitfenster braucht eine partie
    wie viel lebenszeit kostet mich {game}
    schaffen wir {game} in einer halben stunde
    wie lange spielt man da so
    was ist die spieldauer
    wie lang braucht eine partie
    geht das den ganzen abend
    mit wie vielen minuten müssen wir rechnen
    ist das ein langes spiel
    wie lange dauert das normalerweise
    reicht eine stunde für {game}
    kriegen wir eine partie vor dem essen hin
    wie lang ist {game} ungefähr
    wie lange dauert {game} zu viert
    wie lange dauert das mit {number} leuten
    bitte, wie viele minuten ist ein spiel
    wie hoch ist die durchschnittliche spielzeit
    ist man da in zwanzig minuten durch
    wie viel zeit kostet uns {game}
    {game}, wie lang dauert das
    braucht man dafür ewig
    wie lang geht so eine partie im schnitt
    passt {game} noch vor mitternacht
    ist {game} was für zwischendurch oder dauert das
    wie lange wären wir damit beschäftigt
    sag mal, wie lang {game} dauert
    wie lange dauert die kurze version
    dauert {game} länger als eine stunde
    wie lang geht ein komplettes spiel
    ich muss um zehn los, wie lange dauert so was
    ist das eher kurz oder lang
    wie lang dauert denn so ein spielchen
    spielleiter, wie lange geht eine partie
    was steht bei {game} als spielzeit
    sitzen wir da stunden dran
    wie lange braucht man von anfang bis ende
    wie viel zeit brauchen wir für ein ganzes spiel
    wie lang geht so eine partie
    wie lang geht {game} ungefähr
    dauert {game} lang
    wie lange spielt man daran
    wie lang braucht man dafür
    wie viel zeit muss man einplanen
    mit welcher spieldauer ist zu rechnen
    wie ist die durchschnittliche spielzeit
    spieldauer bitte
    schaffen wir das, bevor die pizza kommt
    wir wollen um zwölf los, wie lang dauert so ein spiel
    kriegen wir eine partie vor dem abendbrot hin
    sind wir damit bis zur tagesschau fertig
    der braten braucht noch zwanzig minuten, reicht das für ein spiel
    dauert das denn lange, so ein spiel
    wie lange sitzt man denn an so einer partie
    ist das abendfüllend
    geht das so ewig wie monopoly
    ist das was kurzes
    dauert das den ganzen nachmittag
    wia lang dauert so a spui
    wie lang goht des spiel
    wie lange dauert dat denn so
    wie lang jeht so n spiel
    zieht sich {game} sehr
    wie lang zockt man da so
    wie viele minuten dauert eine partie
    wie viele minuten braucht {game}
    reden wir von zehn minuten oder einer stunde
    wie lang dauert die kurze version
    welches spiel dauert wie lang
    wie lange geht das normalerweise
    wie viel zeit braucht ein spiel bitte
    wie lang ist {game} in minuten
    dauert das länger als eine folge sandmännchen
    so pi mal daumen, wie lang dauert eine partie
    spielleiter, wie lange dauert so ein spiel
    wie lang wären wir mit {game} beschäftigt
  recommend: |
    was empfiehlst du
    was kannst du empfehlen
    hast du eine empfehlung
    empfiehl uns was
    welches spiel passt zu uns
    was passt für {number} leute
    was geht zu {number}
    was spielt man am besten mit {number} personen
    wir sind {number} was passt da
    wir sind nur {number} was können wir spielen
    welches eignet sich für {number} spieler
    was geht zu zweit
    was ist gut zu dritt
    was passt für eine große gruppe
    welches ist am kürzesten
    was geht am schnellsten
    was schnelles
    irgendwas kurzes
    was kurzes für zwischendurch
    wir haben nur {number} minuten was geht da
    wir haben wenig zeit was passt
    welches ist das beste
    welches macht am meisten spaß
    was ist am lustigsten
    welches ist am einfachsten
    was eignet sich für anfänger
    welches spiel ist gut mit kindern
    was würdest du vorschlagen
    schlag mal was vor
    was rätst du uns
    wozu würden sie raten
    welches sollen wir nehmen
    womit fängt man am besten an
    was taugt für {number}
    ein vorschlag bitte
    was ist dein lieblingsspiel
    welches lohnt sich
    also was wäre gut für uns
    berat uns mal
    hast du was flottes
    was passt zum aufwärmen
    wir kennen keins davon wozu rätst du
    was würdest du an unserer stelle spielen
    welches legst du uns ans herz
    welches kannst du uns nahelegen
    hast du einen geheimtipp unter den spielen
    was ist dein favorit
    was ist der renner bei dir
    welches kommt am besten an
    was ist am beliebtesten
    welches spiel bringt stimmung
    wo lacht man am meisten
    was taugt als eisbrecher
    was bietet sich für uns an
    was wäre das richtige für {number} leute
    welches funktioniert auch mit {number}
    wir sind heute zu {number} was bietet sich an
    was lässt sich zu {number} gut spielen
    welches ist ideal für {number} personen
    was ist geeignet für eine kleine runde
    wir sind ein pärchen was passt da
    wir sind ein ganzer haufen was geht da
    was können oma und die enkel zusammen spielen
    was passt zu einem geburtstag
    was ist gut für leute die sich nicht kennen
    wir sind schon müde was ist nicht so anstrengend
    wir haben schon was getrunken was geht da noch
    welches kapiert man sofort
    welches braucht am wenigsten erklärung
    was ist einsteigerfreundlich
    das essen ist gleich fertig was geht fix
    wir wollen was das nicht lange dauert
    bloß nichts langes was hast du da
    was geht auf die schnelle
    irgendein quickie für zehn minuten
    hast du einen lückenfüller
    was knackiges bitte
    was wäre ein guter absacker
    welches ist am schnellsten vorbei
    welches kostet am wenigsten zeit
    kannst du uns was vorschlagen
    schlägst du uns eins vor
    wir bräuchten eine beratung
    gib uns einen rat welches spiel
    was meinst du welches passt
    ist {game} oder {game} besser für uns
    welches würdest du nicht missen wollen
    wos tatst empfehlen
    was empfiehlsch
    wat würdste nehmen
    was ist angesagt für {number}
    womit machen wir nichts falsch
    was empfiehlt sich für eine familie
    was passt zu uns
    was taugt für {number} leute
    wir sind zu fünft, was bietet sich an
    was geht gut zu zweit
    was eignet sich für eine große runde
    welches ist was für kinder
    womit kommen auch senioren klar
    was kann man mit oma und enkeln spielen
    was ist gut für anfänger
    was geht noch mit drei promille
    welches ist am lustigsten
    was ist dein geheimtipp
    was kommt meistens am besten an
    welches spiel ist der renner
    wir brauchen eine spielberatung
    hilf uns bei der spielwahl
    schlag uns was passendes vor
    spielvorschlag bitte
    wir können uns nicht einigen, wozu rätst du
    wir wissen nicht, welches spiel zu uns passt
    was ist nicht so kompliziert
    bei welchem muss man nicht malen
    was gibt's, wo man nicht viel denken muss
    wir kennen uns kaum, was bricht das eis
    was bringt stimmung in die bude
    was wäre gut zum aufwärmen
    was eignet sich als absacker
    wir haben nur {duration}, was lohnt sich da
    welches geht am schnellsten
    was wäre was für einen geburtstag
    was passt für einen junggesellenabschied
    was nimmt man für eine firmenfeier
    wir sind zwei pärchen, was wäre ideal
    {number} erwachsene und {number} kinder, was meinst du
    was ist für teenager cool
    welches spiel bockt am meisten
    wos dadst uns empfehlen
    was chasch empfehle
    wat passt för uns
    welche spiel ist gut für uns
    was können sie für eine ruhige runde empfehlen
    {game} oder {game}, was ist besser für uns
    welches liegt leuten, die wenig deutsch können
    was legst du uns ans herz
    mit welchem macht man nichts falsch
    was spielt sich gut zu dritt
    welches lohnt sich am meisten
    was ist das richtige für müde leute
    hast du einen rat, welches spiel
    wir mögen wortspiele, was wäre da das passende
    was funktioniert mit {number} personen am besten
    worauf würdest du bei unserer truppe setzen
    welches ist der sichere treffer für eine wg-party
    was verträgt eine runde morgenmuffel am besten
    welches spiel ist wie für uns gemacht
    was empfiehlst du uns
    was spielt man am besten mit {number} leuten
    wir sind {number}, was eignet sich da
    welches ist gut für kinder
    hast du einen spielvorschlag
    was ist das beste für anfänger
    welches spiel ist am lustigsten
    welches taugt für eine große runde
    wozu würdest du raten
    was kann oma gut mitspielen
    wir haben wenig zeit, was empfiehlst du
    was passt für {number} personen
    berat uns mal bei der spielauswahl
    welches spiel lohnt sich am meisten
    was ist dein favorit für heute
    was eignet sich für die ganze familie
    welches geht auch mit ein paar bier intus
    bitte, welches spiel ist gut für uns
    was können sie uns empfehlen
    welches game bockt am meisten
    was wäre was für einen kindergeburtstag
    schlag uns mal ein spiel vor
    welches macht zu dritt spaß
    was kommt auf partys am besten an
    gibt's was passendes für {number} erwachsene
    welches ist für achtjährige geeignet
    was ist gut zum warmwerden
    wir mögen wortspiele, welches passt da
    was nimmt man bei {number} spielern
    ich brauch eine empfehlung
    was ist besser für uns, {game} oder was anderes
    welches ist was für schüchterne
    was passt zu zwei pärchen
    welches geht ohne viel nachdenken
    spielleiter, empfiehl uns ein spiel
    was wäre denn das richtige für unsere runde
    welches würdest du teenagern empfehlen
    was spielen andere so zu sechst
    hast du einen tipp, welches spiel wir nehmen sollen
    was würdest du spielen
    schlag mal ein spiel vor
    wozu würden sie uns raten
    was ist gut für {number} leute
    wir sind {number}, was passt da
    welches spiel eignet sich für {number} personen
    was taugt für ne große runde
    was geht gut auf ner party
    was ist am lustigsten mit betrunkenen
    welches spiel geht auch bei lärm
    was eignet sich, wenn sich keiner kennt
    was empfiehlst du für kinder
    welches spiel ist was für die enkel
    was können oma und die kleinen zusammen spielen
    was passt für jung und alt
    welches ist für senioren geeignet
    was geht schon mit sechs jahren
    welches ist dein bestes spiel
    welches spiel kommt immer gut an
    was tätsch du empfehle
    wat kannste empfehlen
    wat is denn dat beste für uns
    was bockt am meisten
    welches game lohnt sich
    was ist zu zweit am besten
    was passt für zwischendurch
    welches ist gut, wenn man nicht viel deutsch kann
    welches spiel ist besser für uns
    wir können uns nicht einigen, was rätst du
    womit sollten wir anfangen, was meinst du
    was wäre für unsere gruppengröße ideal
    was nimmt man, wenn alle müde sind
    spielleiter, empfiehl uns was
    welches passt für {number} erwachsene und zwei kinder
  adults: |
    erwachsenenmodus
    erwachsenenmodus an
    stell auf erwachsene
    für erwachsene
    nur erwachsene
    nur erwachsene hier
    wir sind alle erwachsen
    wir sind alle volljährig
    alle über achtzehn
    ab achtzehn
    die version für erwachsene
    keine kinder
    keine kinder dabei
    hier sind keine kinder
    es spielen keine kinder mit
    die kinder sind im bett
    die kleinen schlafen jetzt alles erlaubt
    die kids sind weg
    wir sind unter uns
    kinderfreier abend
    kindermodus aus
    familienmodus aus
    keine kinderkarten mehr
    schluss mit dem kinderkram
    nicht mehr kindgerecht
    muss nicht jugendfrei sein
    muss nicht brav sein
    alles erlaubt
    alles ist erlaubt heute
    ohne tabus
    ohne filter
    filter aus
    unzensiert
    keine zensur
    darf ruhig versaut sein
    gern auch schmutzig
    es darf derb werden
    her mit den pikanten karten
    nimm kein blatt vor den mund
    wir vertragen was
    okay jetzt die harten sachen
    jetzt wird's schmutzig
    mach's dreckig
    mach's versaut
    gib uns den schweinkram
    her mit den sauereien
    hol die schmuddelkarten raus
    pack die ferkeleien aus
    öffne den giftschrank
    misch die scharfen karten rein
    nimm den stapel ab achtzehn
    bring würze rein, was anzügliches
    wir wollen's schlüpfrig
    wir mögen's derb
    wir stehen auf zweideutiges
    gern unter der gürtellinie
    je versauter, desto besser
    so richtig ordinär bitte
    schön frivol
    ein bisschen verrucht darf's sein
    etwas pikanter bitte
    mach's heißer
    sei unanständig
    sei mal ein bisschen unartig
    lass die sau raus
    zieh die samthandschuhe aus
    lass alle hemmungen fallen
    bring uns zum erröten
    wir wollen rot werden
    schockier uns ruhig
    das niveau darf in den keller
    senk das niveau, wir sind betrunken
    zoten erwünscht
    fluchen ist erlaubt
    sex, drugs and rock 'n' roll bitte
    karten mit erotik
    was mit sex
    schwarzer humor und schweinereien, bitte
    achtzehn plus
    fsk achtzehn
    nsfw
    spicy modus
    dirty version
    after dark
    spätprogramm
    mitternachtsedition
    rotlichtmodus
    erwachsenenkarten
    uncut bitte
    die ungeschnittene fassung
    die verschärfte variante
    jugendschutz aus
    kindersicherung raus
    schalt den anstandsfilter ab
    heb die zensur auf
    schalt die erwachsenensachen frei
    entsperr die schmutzigen karten
    stell von familie auf erwachsen
    nicht so brav
    nicht so prüde
    sei nicht so verklemmt
    wir sind keine kinder mehr
    wir sind hier nicht im kloster
    du musst uns nicht schonen, wir sind volljährig
    hier ist keiner minderjährig
    nichts ist uns peinlich
    kein blümchenkram mehr
    nicht jugendfrei bitte
    das ist doch kein kindergeburtstag, gib uns die harten
    keine rücksicht mehr, oma ist weg
    das ist uns zu zahm
    die karten sind viel zu harmlos
    das ist ja wie im kindergarten, wir wollen was für große
    die braven karten langweilen uns
    weg mit dem babykram, wir sind erwachsen
    die kleinen sind abgeholt, leg los mit dem derben
    der nachwuchs schläft, jetzt die andere sorte
    die eltern sind weg, mach's schmutzig
    die luft ist rein, jetzt ab achtzehn
    es ist nach mitternacht, jetzt darf's versaut sein
    wir sind alle über dreißig
    der jüngste hier ist vierzig
    lauter erwachsene am tisch
    reine erwachsenenrunde
    das ist ein junggesellinnenabschied, gib alles
    männerabend, also derb
    mädelsabend, wir wollen die frechen karten
    wir sind hart im nehmen
    wir sind einiges gewohnt, trau dich
    uns schockt so schnell nichts
    {player} will die versauten karten
    hast du auch was unanständiges, her damit
    gibt's das auch in schmutzig
    geht's auch etwas verdorbener
    kannst du auch dreckig, dann mach
    sie dürfen ruhig etwas gewagter werden
    wir hätten gern die delikateren begriffe
    gegen etwas frivoles hätten wir nichts
    derf ruhig gschert sei
    a bisserl wos ordinäres
    mia san olle erwachsen
    es dörf ruhig versaut sii
    nur erwachseni da
    nu man her mit den swienkraam
    mach ma wat versautet
    wir alle erwachsene, schmutzige wörter okay
    bitte karten für große leute, achtzehn jahre
    mach's richtig wild und sus
    zurück zu den erwachsenenkarten
    wieder die unanständigen bitte
    volle dröhnung, ohne jugendschutz
    wir sind unter erwachsenen
    her mit den versauten karten
    die kinder sind im bett, jetzt ab achtzehn
    stell auf erwachsenenmodus
    darf ruhig schmutzig werden
    mach den jugendschutz aus
    wir wollen die unanständigen begriffe
    alle hier sind volljährig
    nimm die erwachsenenkarten dazu
    jetzt bitte ohne filter
    das ist uns zu brav
    ein bisschen pikanter, bitte
    schluss mit jugendfrei
    gib uns die harten sachen ab achtzehn
    keine kinder mehr da, leg alles rein
    schimpfwörter sind ab jetzt erlaubt
    gern auch unter der gürtellinie
    wir vertragen auch derbes
    bitte karten für erwachsene
    wir wünschen die unzensierte fassung
    mach mal spicy
    hast du auch was versautes
    kindermodus aus, wir sind groß
    oma ist weg, jetzt darf's schweinisch werden
    das ist ein junggesellenabschied, also ab achtzehn
    den ganzen stapel, auch die schmuddeligen
    nur für erwachsene, bitte
    schalt die anzüglichen karten frei
    du musst dich nicht mehr benehmen
    jetzt kommt das spätprogramm für große
    ruhig zweideutig, wir sind alt genug
    weg mit den kinderkarten, wir sind erwachsen
    es darf ordinär werden
    wir wollen die nicht jugendfreie version
    mehr schweinkram, bitte
    zensur aus
    nimm kein blatt vor den mund, sind nur erwachsene da
    fsk achtzehn, bitte
    die schlüpfrigen dürfen wieder rein
    spielleiter, erwachsenenrunde einstellen
    nee, nicht familienfreundlich, das gegenteil
    ja, gib uns ruhig die dreckigen
    hier ist keiner unter dreißig, trau dich
    frivole karten sind ausdrücklich erwünscht
    hier sind nur erwachsene
    alle über achtzehn, hau raus
    mach die ab achtzehn karten rein
    nimm die versauten karten dazu
    wir wollen die dreckigen karten
    mach mal versauter
    das ist viel zu brav
    hast du nichts schmutzigeres
    jetzt darfs ruhig unter die gürtellinie
    nach mitternacht bitte unzensiert
    mach den filter raus
    die erwachsenenversion bitte
    fsk achtzehn bitte
    wir wollen die nsfw karten
    wir sind ne wg und kein kindergarten, alle karten rein
    schluss mit den kinderkarten
    die kinder sind im bett, jetzt die richtigen karten
    die enkel sind weg, jetzt darf es pikanter werden
    wir sind unter uns, es darf ruhig frivol sein
    ich bin achtzig, mich schockiert nichts, alle karten bitte
    oma verträgt das, nimm die für erwachsene
    meine eltern sind weg, jetzt die versauten
    sie brauchen kein blatt vor den mund zu nehmen
    es darf gern schlüpfrig werden
    jetzt derfs ruhig dreckert wern
    mir send älle erwachse, her mit de karte
    nu ma her mit dem schweinkram
    mach ma die ferkeligen karten
    ruhig ein bissl deftiger
    fluchen ist ab jetzt erlaubt
    muss nicht mehr jugendfrei sein
    das ganze deck, auch die schlimmen
    sämtliche anwesenden sind volljährig
    keine kinder hier, bitte karten für erwachsene
    wir wollen auch die schmutzige karten
    ohne tabus bitte
    spielleiter, nur für erwachsene
  family: |
    familienmodus
    familienmodus an
    stell auf familie
    familienfreundlich
    familienfreundlich bitte
    familientauglich
    die familienversion
    für die ganze familie
    wir spielen mit der familie
    wir sind eine familienrunde
    für jung und alt
    für alle altersgruppen
    jugendfrei
    jugendfrei bitte
    halt es jugendfrei
    bleib sauber
    bleib anständig
    halt's harmlos
    nur harmlose karten
    schön brav bleiben
    gesittet bitte
    stubenrein bitte
    nichts versautes
    nichts anzügliches
    nichts schlüpfriges
    nichts unanständiges
    nichts unter der gürtellinie
    keine schweinereien
    keine schimpfwörter
    keine kraftausdrücke
    keine schmutzigen witze
    kein sexkram
    nicht so derb
    nichts peinliches oma ist da
    oma hört zu also benimm dich
    die schwiegereltern sind da bleib brav
    lass die erwachsenensachen weg
    erwachsenenmodus aus
    filter an
    okay normal schwer aber sauber
    ohne zweideutigkeiten
    halt's bitte salonfähig
    bleib über der gürtellinie
    bleib im rahmen des anstands
    wahr den anstand
    benimm dich, wir haben besuch
    reiß dich zusammen, der pfarrer sitzt hier
    meine mutter sitzt daneben, also sauber bleiben
    der chef spielt mit, also bitte seriös
    das ist eine firmenfeier, halt es bürotauglich
    wir sind im gemeindehaus, also züchtig
    die tante ist etwas prüde, nimm rücksicht
    die teenager hören mit, bleib harmlos
    oma wird sonst rot
    opa kriegt sonst einen herzinfarkt, nimm die braven karten
    ich will mich vor meinen eltern nicht schämen
    keiner soll rot werden
    nichts ordinäres
    nichts obszönes bitte
    keine zoten
    keine ferkeleien
    keine sauereien mehr
    kein schmuddelkram
    nichts mit sex und drogen
    nicht so vulgär
    nicht babyleicht, nur anständig
    keine kinderkarten, aber auch nichts schmutziges
    das muss nicht so versaut sein
    bitte nicht ab achtzehn
    lass die schlüpfrigen karten im karton
    lass den schweinkram weg
    sortier die anzüglichen karten aus
    nimm die pikanten sachen raus
    filter das unanständige raus
    streich alles zweideutige
    verschon uns mit dem erotikzeug
    schluss mit den schmutzigen begriffen
    genug gesaut, wieder brav
    das wird mir zu schlüpfrig
    das ist mir zu derb, stell das um
    diese karten sind ja unanständig, bitte andere sorte
    pfui, ab jetzt sauber
    das geht zu weit, halt's zahm
    entschärf die karten
    fahr den schmutz runter
    wasch dir den mund mit seife, ab jetzt anständig
    achte auf deine wortwahl
    hüte deine zunge, hier ist familie
    jugendschutz an
    schmutzfilter einschalten
    zensur an
    familienfilter
    familienstufe
    familienedition
    familienabend, stell das ein
    die saubere fassung
    die zahme variante
    die entschärfte version
    die brave ausgabe
    clean bitte
    safe for work
    family friendly
    fsk zwölf
    ohne altersbeschränkung
    wie im vorabendprogramm
    sonntagnachmittagstauglich
    schwiegermuttertauglich bitte
    omatauglich
    artig bleiben
    sittsam bitte
    manierlich, wenn ich bitten darf
    nur unverfängliche begriffe
    nur unbedenkliche karten
    bloß harmloses zeug
    alles schön gesittet
    nimm karten, die man jedem zeigen kann
    nimm was, das man auch beim kaffeekränzchen sagen kann
    so, dass alle generationen mitspielen können
    hier sitzen drei generationen, halt's sauber
    wir sind eine gemischte runde von zwölf bis achtzig
    eltern und große kinder, normale saubere karten
    die ganze verwandtschaft ist da, also anständig
    es ist weihnachten, bleib fromm
    wir sind anständige leute
    wir mögen's lieber harmlos
    meine eltern sind gerade reingekommen, schnell auf harmlos
    zurück zu den familienkarten
    stell von erwachsen auf familie
    mach den ab-achtzehn-kram aus
    schalt das versaute ab
    kannst du's jugendfrei halten
    geht das auch ohne anzüglichkeiten
    gibt's eine anständige variante, nimm die
    ich bitte sie, auf derbheiten zu verzichten
    würden sie den guten ton wahren
    wir legen wert auf gepflegte begriffe
    bleib anständig, gell, d oma is do
    nix gschertes bittschön
    koane sauereien
    nüt gruusigs bitte
    blieb aaständig
    keen swienkraam
    nüscht versautet
    bitte keine schlechte wörter
    nur höfliche wörter, familie ist hier
    nix sus, meine mum hört zu
    halt's wholesome
    {player} ist das peinlich, nimm die harmlosen
    {player} ist erst vierzehn, also nichts versautes
    normale schwierigkeit, aber stubenrein
    für die ganze sippe geeignet bitte
    bitte jugendfrei
    halt es sauber
    nichts versautes, bitte
    oma sitzt mit am tisch, bleib anständig
    lass die schmuddelkarten weg
    stell auf familienmodus
    keine anzüglichen begriffe
    bitte nichts unter der gürtellinie
    die schwiegereltern sind da, also brav
    familienfreundlich, bitte
    keine schimpfwörter zulassen
    nimm die erwachsenenkarten raus
    ohne schweinkram
    das war zu derb, bitte harmloser
    wir sind hier unter kollegen, bitte gesittet
    nichts, wobei man rot wird
    bleib stubenrein
    keine karten ab achtzehn
    bitte keine schlimme wörter
    ich bitte um sittsame inhalte
    nichts perverses, meine eltern spielen mit
    normale karten, aber ohne sex
    lass die zweideutigen sprüche
    mach den jugendschutz an
    der pfarrer ist zu besuch, bitte anständig
    wir wollen es familientauglich
    nicht leichter, nur sauberer
    filter mal das unanständige raus
    so was ordinäres wollen wir nicht
    bitte nur harmlose begriffe
    das ist eine familienfeier, benimm dich
    kraftausdrücke sind ab jetzt verboten
    entschärf die karten ein bisschen
    nichts schlüpfriges, wenn's geht
    halt das niveau über der gürtellinie
    die teenager hören zu, bitte ohne schmutz
    wir bleiben heute salonfähig
    ohne die pikanten sachen
    spielleiter, nur anständige karten
    nee, lieber doch die brave version
    ja, aber bitte nichts obszönes
    mach's schwiegermuttertauglich
    die familienausgabe, bitte
    nichts versautes bitte
    keinen schweinkram bitte
    lass die versauten karten raus
    nimm die anzüglichen karten weg
    bitte anständig, oma sitzt dabei
    die schwiegereltern sind da, nichts peinliches
    meine eltern sind zu besuch, halt es sauber
    der vermieter spielt mit, bitte harmlos
    meine chefin ist hier, nichts schlüpfriges
    wir kennen uns kaum, lieber ohne die sexkarten
    das wird mir zu dreckig, mach harmloser
    bitte keine unanständigen sachen, junger mann
    solche ausdrücke möchte ich am tisch nicht hören, stellen sie das ab
    es ist sonntag, bitte gesittet
    nichts ordinäres bitte
    fluchen soll nicht gelten
    familienmodus bitte
    die familienversion bitte
    mach es familientauglich
    normal schwer, aber ohne schmuddelkram
    nicht die kinderkarten, nur nichts versautes
    schalt die erwachsenenkarten aus
    nix ab achtzehn
    nix gschlamperts bitte, bleib anständig
    nix unanständigs, gell
    keen schweinkram, ja
    lass ma den ferkelkram weg
    bitte stubenrein
    mach mal safe for work
    halt es clean
    bitte anstößige inhalte herausfiltern
    bitte keine schmutzige wörter
    ohne sex themen bitte, familie ist hier
    doch lieber die brave version
    spielleiter, bleib sauber
  join: |
    {person} spielt mit
    {person} spielt jetzt mit
    {person} macht mit
    {person} macht ab jetzt mit
    {person} will mitspielen
    {person} möchte auch mitmachen
    {person} will auch
    {person} steigt ein
    {person} steigt jetzt mit ein
    {person} kommt dazu
    {person} ist dazugekommen
    {person} ist gerade gekommen
    {person} ist eben angekommen und spielt mit
    {person} ist jetzt auch da
    {person} ist jetzt dabei
    {person} stößt zu uns
    {person} ist eingetroffen
    {person} ist doch noch aufgetaucht
    {person} hat's geschafft und will einsteigen
    {person} setzt sich dazu
    {person} zockt mit
    {person} hat auch bock
    nimm {person} dazu
    nimm {person} mit rein
    nimm {person} ins spiel auf
    füg {person} hinzu
    {person} hinzufügen
    trag {person} noch ein
    schreib {person} dazu
    meld {person} an
    lass {person} mitspielen
    hol {person} ins spiel
    gib {person} auch karten
    mach platz für {person}
    ein platz für {person} bitte
    zähl {person} mit
    plan {person} mit ein
    kann {person} noch einsteigen
    darf {person} mitmachen
    geht's dass {person} noch mitspielt
    wir haben einen neuen spieler {person}
    neue mitspielerin {person}
    wir haben zuwachs {person}
    verstärkung ist da {person}
    einer mehr {person}
    nachzügler {person} spielt mit
    plus {person}
    ab jetzt mit {person}
    hallo ich bin {person} und will mitspielen
    ich bin {person} darf ich mitmachen
    ich steig ein ich heiße {person}
    hier ist {person} ich bin neu
    {person} und {person} spielen mit
    {person} und {person} sind gerade gekommen
    nimm {person} und {person} dazu
    {person} sitzt neben {player}
    {person} spielt mit und sitzt neben {player}
    setz {person} neben {player}
    {person} kommt nach {player}
    {person} steigt nach {player} ein
    {person} vor {player} einfügen
    {person} sitzt zwischen {player} und {player}
    {person} kommt in {player}s team
    {person} spielt bei {player} mit
    {person} geht ins team von {player}
    steck {person} zu {player}
    {person} verstärkt {player}
    oh {person} ist da nimm sie dazu
    also {person} will jetzt doch
    der {person} spuit a mit
    d {person} macht au mit
    meine schwester {person} spielt auch mit
    {person} eröffnet ein eigenes büro
    {person} spielt auch mit
    {person} ist eben gekommen
    {person} ist reingeschneit und will ran
    {person} klinkt sich ein
    {person} mischt ab jetzt mit
    {person} ist mit von der partie
    {person} gesellt sich zu uns
    {person} schließt sich an
    {person} hängt sich mit rein
    {person} springt noch auf
    {person} wagt sich auch ran
    {person} traut sich jetzt doch
    {person} hat sich überreden lassen
    wir haben {person} breitgeschlagen mitzuspielen
    {person} hat lang genug zugeguckt und will jetzt selbst
    {person} hat blut geleckt und steigt ein
    {person} juckt's in den fingern, nimm sie auf
    {person} will sein glück versuchen
    {person} möchte es auch mal probieren
    {person} fordert uns heraus und spielt mit
    {person} gibt sich die ehre und spielt mit
    {person} ist endlich eingetrudelt, rein ins spiel
    {person} kommt frisch von der arbeit und macht mit
    {person} stand im stau, ist aber jetzt dabei
    besser spät als nie, {person} spielt mit
    die runde wächst um {person}
    erweiter die runde um {person}
    ergänz {person}
    setz {person} auf die liste
    pack {person} mit drauf
    schmeiß {person} mit rein
    tu {person} dazu
    bau {person} noch ein
    reih {person} ein
    schieb {person} noch dazwischen
    quetsch {person} noch rein
    registrier {person}
    leg einen spieler namens {person} an
    notier noch {person}
    adde {person}
    {person} joint
    {person} will joinen
    {person} ist am start, neu dabei
    neuzugang {person}
    frischfleisch, {person} spielt mit
    neu am tisch, {person}
    wir begrüßen {person} als neuen mitspieler
    darf ich vorstellen, {person}, spielt ab jetzt mit
    heiß {person} in der runde willkommen
    deck für {person} mit, die spielt auch
    teil {person} auch was aus
    reich die bombe künftig auch an {person}
    {person} soll auch drankommen
    {person} braucht noch einen platz im spiel
    ist noch ein plätzchen frei für {person}
    hast du noch luft für {person}
    passt {person} noch rein
    wäre es möglich, {person} nachzumelden
    würden sie {person} bitte aufnehmen
    spricht was dagegen, dass {person} einsteigt
    vergiss {person} nicht, die will auch
    {person} steht noch nicht auf deiner liste
    {person} will nicht bloß zuschauen
    lass {person} nicht außen vor
    {person} soll nicht nur danebensitzen
    du hast {person} noch gar nicht drin
    ohne {person} geht's nicht, trag ihn ein
    {person} geht nicht, {person} kommt dazu
    {person} war bisher nicht dabei, jetzt schon
    {person} fehlt noch in deiner aufstellung
    du hast {person} übersehen, der spielt auch
    mein freund {person} macht auch mit
    unsere nachbarin {person} steigt mit ein
    opa {person} will auch mal
    die kleine {person} darf jetzt auch mitspielen
    ich hab {person} mitgebracht, die spielt mit
    da ist noch jemand, {person} heißt er
    eine mehr, sie heißt {person}
    servus, i bin {person} und spui mit
    {person} tuat a mit
    {person} wott au mitspile
    {person} speelt ok mit
    {person} will ooch mitmachen
    {person} auch spielen möchte
    bitte machen {person} in spiel
    moin, {person} hier, ich würd gern einsteigen
    ich bin neu, {person} mein name, nimm mich auf
    {person} und {person} klinken sich ein
    zwei neue, {person} und {person}
    {person}, {person} und {person} stoßen dazu
    ergänze {person} sowie {person}
    die nachzügler {person} und {person} wollen rein
    {person} samt {person} bitte aufnehmen
    {person} steigt ein, und {person} gleich mit
    {person} hockt sich neben {player} und spielt mit
    {person} rutscht zwischen {player} und {player} rein
    reih {person} hinter {player} ein
    {person} ist neu und sitzt links von {player}
    rechts von {player} spielt jetzt noch {person}
    {person} kommt neu rein, direkt vor {player}
    platzier {person} gegenüber von {player}
    {person} unterstützt ab jetzt {player}
    {player} kriegt {person} als verstärkung
    {player} hat {person} mitgebracht, bitte eintragen
    {person} hilft bei {player} im team aus
    ab der nächsten runde auch {person}
    {person} ans ende der reihe, neu dabei
    wir sind jetzt {number}, {person} ist dazugestoßen
    außerdem spielt {person}
    {person} auch noch rein
    {person} eintragen
    rechne ab sofort auch mit {person}
    {person} spielt jetzt auch mit
    {person} ist gerade gekommen und will mitmachen
    trag mal {person} ein
    wir haben zuwachs, {person} ist da
    schreib {person} noch dazu
    kann {person} noch mitspielen
    {person} und {person} machen auch mit
    {person} kommt dazu, zwischen {player} und {player}
    neuer spieler, {person}
    eine neue mitspielerin, sie heißt {person}
    {person} hat jetzt doch lust
    du hast {person} vergessen
    {person} fehlt noch auf der liste
    füg bitte {person} hinzu
    {person} ist ab jetzt dabei
    mach mal platz für {person} in der runde
    meine schwester {person} will auch
    unser nachbar {person} spielt eine runde mit
    {person} möchte auch mal
    pack {person} mit ins spiel
    {person} kommt nach {player} dran, ist neu
    bitte {person} auch spielen lassen
    ich möchte {person} nachmelden
    adde mal {person}
    hallo, ich bin {person} und will mitspielen
    ich bin neu, {person}, nimm mich mit auf
    {person} stößt noch zu uns
    wir sind einer mehr, {person}
    {person}, {person} und {person} sind eben eingetroffen
    zähl {person} ab jetzt mit
    {person} verstärkt das team von {player}
    lass {person} mitmachen
    {person} hat genug zugeguckt und spielt mit
    nehmen sie bitte noch {person} auf
    {person} ist endlich da, rein damit
    {person} sitzt jetzt links von {player} und spielt mit
    wir konnten {person} überreden
    hol {person} mit ins boot
    nee, warte, {person} will auch noch rein
    {person} ist auch am start
    spielleiter, {person} kommt neu dazu
    als nachzügler haben wir noch {person}
    {person} ist grad gekommen und spielt mit
    {person} will auch mitmachen
    nimm {person} noch dazu
    pack {person} mit rein
    schreib {person} noch auf
    setz {person} mit auf die liste
    trag bitte {person} nach
    {person} ist jetzt auch am start
    wir haben {person} überredet mitzuspielen
    {person} von nebenan macht auch mit
    meine mitbewohnerin {person} spielt jetzt mit
    unser neuer mitbewohner {person} ist auch dabei
    {person} und {person} wollen einsteigen
    nimm {person} und {person} mit auf
    neu dabei sind {person}, {person} und {person}
    {person} spielt mit, neben {player}
    {person} quetscht sich neben {player} und macht mit
    setz {person} zwischen {player} und {player}
    {person} kommt nach {player} dazu
    {person} kommt neu ins team von {player}
    unsere enkelin {person} möchte mitspielen
    würden sie {person} noch aufnehmen
    tante {person} macht jetzt doch mit
    onkel {person} ist eingetroffen und spielt mit
    darf {person} auch mitspielen
    {person} soll auch mitmachen dürfen
    {person} fehlt noch in der runde
    der {person} spuit aa mit
    die {person} macht au mit
    tu die {person} noch dazu
    dat {person} spielt jetzt auch mit
    ich bin {person} und will mitspielen
    hi, {person} hier, ich steig ein
    wir kriegen verstärkung, {person} spielt mit
    einer mehr, und zwar {person}
    bitte {person} als weiteren spieler eintragen
    meine freundin {person} möchte auch spielen bitte
    hast du noch platz für {person}
    nee, warte, {person} will doch noch rein
    spielleiter, {person} kommt dazu
  kids: |
    kindermodus
    kindermodus an
    stell auf kinder
    für kinder bitte
    es spielen kinder mit
    hier spielen kinder
    wir spielen mit kindern
    wir haben kinder dabei mach's leicht
    die kleinen spielen mit
    die kids machen mit
    die enkel spielen mit
    meine tochter ist erst {number}
    der jüngste ist {number} jahre alt
    {player} ist erst {number} mach's einfach
    {player} ist noch ein kind
    wir sind kinder
    wir sind erst in der grundschule
    hier sind grundschüler
    das ist ein kindergeburtstag
    mach's kindgerecht
    mach es kinderleicht
    mach's leichter für die kinder
    einfache wörter für die kleinen
    leichte karten bitte
    nur leichte aufgaben
    kinderkarten
    nimm die kinderbegriffe
    die kinderversion
    juniorversion
    leichte stufe
    schwierigkeit auf leicht
    nicht so schwer die kinder verstehen das nicht
    die wörter sind zu schwer für kinder
    nimm rücksicht auf die kleinen
    was die kinder auch können
    für leseanfänger
    die zwerge wollen mitspielen
    die lütten spielen mit
    d kinder spuin mit
    oh es sind auch kleine dabei
    nicht für erwachsene für kinder
    hier sitzen lauter knirpse
    am tisch sind ein paar dreikäsehochs
    die rasselbande spielt mit
    die gören machen mit, also leicht
    die zwerge sind dran, nimm was einfaches
    der nachwuchs spielt mit
    wir haben grundschulkinder am tisch
    hier ist eine zweite klasse
    wir sind eine kindergartengruppe
    das ist für den hort
    wir spielen in der kita
    meine nichte ist sechs, stell dich drauf ein
    mein sohn geht in die erste klasse
    die zwillinge sind erst {number}
    die jüngste wird bald {number}
    {player} geht noch in den kindergarten
    {player} ist gerade eingeschult worden
    {player} ist doch noch klein, nimm leichte wörter
    ich bin erst sieben
    ich bin ein kind, mach's leichter
    ich bin noch klein und kenn die wörter nicht
    wir sind alle unter zehn
    die kinder sind zwischen {number} und {number}
    altersgruppe sechs bis neun
    ab sechs jahren bitte
    stell auf grundschulniveau
    stell die kinderstufe ein
    schalt auf junior
    juniormodus
    kids mode
    kinderedition
    kinderstapel
    babyleicht bitte, für die kleinen
    pipileichte karten
    kindgerechte begriffe
    kinderwörter bitte
    nimm den stapel für die kleinen
    misch nur kinderkarten rein
    hol die karten für kinder raus
    such wörter aus, die ein kind kennt
    bleib beim kinderwortschatz
    nimm sachen wie tiere und farben, es sind kinder da
    frag was, das erstklässler wissen
    pass die aufgaben an die kinder an
    schraub das niveau für die kleinen runter
    mach's so, dass die enkel mitkommen
    gib den kleinen eine chance
    sei lieb zu den kindern, leichte aufgaben
    denk dran, hier spielen achtjährige
    die kleinen sollen auch mal was wissen
    die kinder sind überfordert
    die kinder gucken nur ratlos, mach's einfacher
    die kleine weint schon, weil alles so schwer ist
    das ist alles zu hoch für die kids
    diese begriffe kennt doch kein kind
    keine fremdwörter, es spielen kinder
    nicht die schweren karten, wir haben kinder hier
    die kleinen kommen nicht mit, einfachere karten
    keine erwachsenenwörter, die sind erst sechs
    wir sind nicht erwachsen, wir sind kinder
    nicht nur jugendfrei, richtig leicht für kinder
    die kinder sind noch nicht im bett und spielen mit
    mach's nicht so knifflig, die sind noch klein
    überforder die kleinen nicht
    nichts kompliziertes, das ist ein kinderfest
    ab jetzt nur noch einfache karten
    generell leichtere begriffe bitte
    stell die leichteste stufe ein
    alles auf kinderleicht
    leichter modus für die minis
    hast du auch karten für kinder, nimm die
    gibt's eine kindereinstellung, mach die an
    kannst du auf kinder umstellen
    geht das auch für fünfjährige, stell das ein
    könnten sie auf die kinder rücksicht nehmen
    wir bitten um altersgerechte aufgaben für die enkel
    de kloana spuin mit, mach's leicht
    de gschroppn san dabei
    die buam und madln spielen mit
    d chind spiled mit
    öppis eifachs für d goofe
    de lütten sünd dorbi, mach dat einfach
    die pänz spielen mit
    die blagen wollen mitmachen, also leichte karten
    d kendr spielet mit
    kinder hier, bitte leichte wörter
    mein kind ist klein, einfach machen
    jetzt sind die kinder an der reihe, stell um
    die großen machen pause, jetzt spielen die kleinen
    kinderrunde
    kinderparty hier
    wir feiern den achten geburtstag
    heute ist enkeltag, also kinderkarten
    ich pass auf drei kinder auf und wir spielen
    ich bin lehrerin und spiel mit meiner dritten klasse
    ferienlager, lauter neunjährige
    mehr kinder als erwachsene hier
    mein kleiner bruder spielt mit, der ist {number}
    unsere jüngsten sitzen mit am tisch, mach's ihnen leicht
    vorschulkinder an bord
    sesamstraßenniveau bitte
    so einfach wie bei der sendung mit der maus
    nimm wörter aus dem bilderbuch
    aufgaben für abc-schützen
    die kurzen sind dabei, mach halblang mit der schwierigkeit
    zurück zu den kinderkarten
    mach den kindermodus wieder an
    von erwachsen auf kinder stellen
    einfache karten für junge spieler
    wir brauchen die version für die kleinen
    nimm bitte die kinderkarten
    wir haben kleine kinder am tisch
    leichte karten für die kleinen, bitte
    stell auf kindermodus
    die kleine ist erst sechs
    das ist zu schwer für die kinder
    wir spielen mit grundschülern
    hier ist kindergeburtstag
    bitte einfache wörter für die kids
    meine enkel spielen mit, mach's leichter
    gibt's eine kinderversion, dann die
    nur begriffe, die kinder kennen
    denk dran, hier sitzen achtjährige
    ich bin erst sieben, ich will leichte karten
    schalt auf junior um
    die zwerge machen mit, also einfach bitte
    bitte leicht, wir haben kinder hier
    bitte altersgerecht für erstklässler
    mach mal easy, mein kleiner bruder spielt mit
    die kinder verstehen die karten nicht
    ab jetzt die kinderausgabe
    wir sind zwei erwachsene und drei kinder, mach's leicht
    nimm rücksicht auf die kleinen mit den aufgaben
    {player} ist noch ein kind, nimm leichte karten
    die hälfte hier geht noch in die grundschule
    was für kinder, bitte, nicht so schwer
    kinderleichte aufgaben, bitte
    der nachwuchs spielt jetzt mit
    stell die schwierigkeit auf kinder
    wir brauchen den stapel für kinder
    heute spielen die kinder, stell das ein
    so schwere wörter kennt doch kein kind
    mach's so, dass die kurzen mitkommen
    karten ab sechs jahren, bitte
    die lütten sind dabei, mach's einfach
    zielgruppe kinder, bitte
    wir sind alles kinder hier
    unsere tochter will mitraten, bitte kinderkarten
    spielleiter, kinderrunde einstellen
    nee, nicht die normalen, die für kinder
    ja, und es sind kinder dabei
    einfache sachen wie tiere und farben, für die kinder
    wir spielen mit einer kindergruppe
    hier spielen kinder mit
    wir haben kinder am tisch
    die enkel spielen mit, bitte leichte karten
    bitte kinderkarten
    nimm die karten für kinder
    mach den kindermodus an
    stell auf kinder um
    die kinderversion bitte
    mach es kindgerecht
    mach es leichter für die kleinen
    die kleine ist erst sechs, nimm was leichtes
    unser jüngster geht in die erste klasse, einfache karten bitte
    die wörter kennen die kinder doch nicht
    haben sie auch leichtere aufgaben für die enkel
    nehmen sie bitte rücksicht, es spielen kleine kinder mit
    etwas für grundschüler bitte
    bitte auf grundschulniveau
    ich bin erst sieben, mach leichter
    ich will kinderfragen
    das ist zu schwer, ich bin doch noch ein kind
    wir sind kinder, gib uns leichte karten
    jetzt spielen nur die kinder
    jetzt kommt die kinderrunde
    meine nichte spielt mit, die ist acht
    mein kleiner bruder ist zu besuch, mach kinderkarten
    die kids machen mit, mach easy
    {player} ist erst fünf, bitte einfache karten
    de kinder spuin mit, mach leichter
    die kloine machet mit, nimm leichte karte
    die blagen spielen mit, mach ma einfach
    die pänz sind dabei, leichte karten bitte
    die gören machen mit, nimm wat leichtet
    die kleinen zwerge sollen auch eine chance haben, leichte karten
    gibts eine juniorausgabe, nimm die
    altersgerechte karten für achtjährige bitte
    zielgruppe kinder einstellen
    wir spielen mit kinder, bitte einfach
    meine tochter ist klein, leichte wörter bitte
    doch lieber die kinderkarten
    nimm den leichten stapel für die kinder
    heute ist kindergeburtstag, stell das ein
    spielleiter, wir haben kinder dabei
  leave: |
    {player} muss gehen
    {player} muss los
    {player} muss weg
    {player} muss leider heim
    {player} muss nach hause
    {player} geht
    {player} geht jetzt
    {player} geht heim
    {player} geht ins bett
    {player} geht schlafen
    {player} muss ins bett
    {player} ist gegangen
    {player} ist schon weg
    {player} ist nach hause gefahren
    {player} fährt jetzt
    {player} ist abgehauen
    {player} haut ab
    {player} macht sich auf den weg
    {player} macht sich vom acker
    {player} macht die biege
    {player} bricht auf
    {player} verabschiedet sich
    {player} verlässt uns
    {player} verlässt das spiel
    {player} steigt aus
    {player} hört auf
    {player} hört für heute auf
    {player} macht schluss für heute
    {player} macht feierabend
    {player} ist raus
    {player} ist ganz raus
    {player} ist endgültig raus
    {player} scheidet aus
    {player} spielt nicht mehr mit
    {player} macht nicht mehr mit
    {player} will nicht mehr
    {player} mag nicht mehr
    {player} hat keine lust mehr
    {player} hat keinen bock mehr
    {player} hat genug für heute
    {player} schmeißt hin
    {player} klinkt sich aus
    {player} kommt nicht wieder
    {player} kommt nicht mehr zurück
    {player} ist für den rest des abends weg
    {player} muss den letzten bus kriegen
    {player} muss zum zug
    {player}s taxi ist da
    {player} wird abgeholt
    {player} muss zur nachtschicht
    nimm {player} raus
    nimm {player} aus dem spiel
    streich {player}
    entferne {player}
    lösch {player} aus der runde
    meld {player} ab
    trag {player} aus
    wir spielen ohne {player} weiter
    ab jetzt ohne {player}
    mit {player} brauchst du nicht mehr rechnen
    {player} und {player} müssen gehen
    {player} und {player} fahren heim
    ich bin {player} und muss los
    hier {player} ich steig aus
    tschüss {player} nimm ihn raus
    oh {player} muss schon weg
    also {player} packt's jetzt
    {player} geht hoam
    {player} mues hei
    {player} ist nicht kurz weg sondern ganz
    keine pause {player} geht wirklich
    {player} ist durch für heute
    ohne {player}
    {player} macht die fliege
    {player} macht den abflug
    {player} macht einen abgang
    {player} verkrümelt sich nach hause
    {player} verdünnisiert sich für heute
    {player} zischt ab
    {player} düst heim
    {player} schwirrt ab
    {player} zieht leine
    {player} sucht das weite
    {player} streicht die segel
    {player} wirft das handtuch
    {player} gibt auf
    {player} kapituliert
    {player} dankt ab
    {player} quittiert den dienst
    {player} hängt das spiel an den nagel
    {player} tritt den heimweg an
    {player} empfiehlt sich
    {player} sagt gute nacht
    {player} haut sich aufs ohr, bis morgen
    {player} geht in die heia
    {player} verzieht sich in die falle
    für {player} ist schlafenszeit
    für {player} ist der abend gelaufen
    für {player} war's das
    für {player} ist hier endstation
    {player} hat einen polnischen gemacht
    {player} hat sich französisch verabschiedet
    {player} ist über alle berge
    {player} hat sich aus dem staub gemacht
    {player} sitzt schon im zug nach hause
    {player} ist längst daheim
    {player} hat die schnauze voll und geht
    {player} hat die nase voll vom spielen
    {player} ist beleidigt abgerauscht
    {player} hat geragequittet
    {player} ist geleavt
    {player} ist off für heute
    {player} ist hinüber, mit dem wird das heute nichts mehr
    {player} schnarcht, den kriegen wir heute nicht mehr wach
    {player} hat migräne und fährt heim
    {player} muss morgen um fünf raus und verabschiedet sich
    {player} muss den babysitter ablösen
    {player} erwischt sonst die letzte bahn nicht, nimm sie raus
    {player} zieht weiter auf die nächste party
    die eltern holen {player} jetzt ab
    das uber von {player} wartet unten, austragen bitte
    wir haben {player} für heute verloren
    wir müssen uns von {player} verabschieden
    wir sind einer weniger, {player} ist heim
    {player} sehen wir heute nicht wieder
    auf {player} brauchst du heute nicht mehr zu warten
    {player} kann nicht länger bleiben
    {player} setzt nicht aus, {player} geht ganz
    halt den platz von {player} nicht frei, der ist heim
    ruf {player} nie wieder auf
    {player} gehört nicht mehr zur runde
    {player} steht nicht mehr zur verfügung
    {player} bleibt nicht bis zum schluss, sondern geht jetzt
    plan {player} nicht mehr ein
    kick {player}
    wirf {player} aus der runde
    schmeiß {player} raus
    tilg {player} von der liste
    radier {player} aus der aufstellung
    {player} austragen
    {player} dauerhaft entfernen
    check {player} aus
    entlass {player} aus dem spiel
    verabschiede {player} aus der runde
    {player} kannst du abschreiben, die ist weg
    {player} kannst du vergessen, der ist heimgefahren
    den rest des abends bestreiten wir ohne {player}
    {player} fällt für den rest der partie aus
    {player} zieht sich für heute zurück
    {player} lässt sich entschuldigen und fährt heim
    würden sie {player} bitte endgültig abmelden
    {player} möchte ganz aussteigen
    {player} reist ab
    {player} geht ham
    {player} schleicht si hoam
    {player} reißt ab, baba
    {player} hot si vertschüsst
    {player} gaht hei go schlafe
    {player} isch ab, für hüt
    {player} geiht na huus
    {player} macht sich uff de socken
    {player} ganga hoim
    {player} gehen nach hause, fertig
    {player} nicht mehr spielen heute
    bitte löschen {player}, ist weg
    {player} und {player} machen sich auf die socken
    {player} und {player} teilen sich ein taxi und sind weg
    {player} fährt heim und nimmt {player} mit
    {player}, {player} und {player} brechen auf
    streich {player} und auch {player}
    für {player} und {player} ist feierabend
    sowohl {player} als auch {player} hören auf
    die zwei gehen, {player} und {player}
    sag {player} tschüss, die geht jetzt
    abgang {player}
    {player} endgültig weg
    {player} hat die jacke an und ist zur tür raus, das war's
    {player} will lieber den rest des abends fernsehen
    {player} räumt das feld
    {player} ist raus, ein für alle mal
    wir anderen bleiben, nur {player} geht
    {player} muss ins krankenhaus zum dienst, streichen
    {player} hat sich für heute abgemeldet und ist fort
    {player} geht nach hause
    {player} muss leider los
    {player} ist schon gegangen
    streich {player} von der liste
    {player} steigt ganz aus
    {player} und {player} fahren jetzt heim
    das taxi für {player} ist da
    {player} kommt nicht mehr wieder
    {player} verabschiedet sich für heute
    lösch {player} bitte
    {player} ist für heute raus
    {player} muss den letzten zug kriegen
    kick mal {player}
    {player} macht sich auf den heimweg
    bitte {player} weg, geht zu hause
    {player} nimmt nicht weiter teil
    entfernen sie bitte {player}
    {player} wird abgeholt und ist dann weg
    mit {player} brauchst du nicht mehr zu rechnen
    {player} hat frühschicht und geht
    {player} ist weg, und zwar endgültig
    keine pause, {player} geht ganz
    {player} und {player} kannst du rausnehmen
    {player} packt's für heute
    {player} guckt den rest des abends nur zu
    {player} hat sich schlafen gelegt, für heute war's das
    ja, schade, {player} muss gehen
    {player} will nicht mehr mitmachen
    spielleiter, {player} scheidet freiwillig aus
    {player} muss den babysitter ablösen und fährt
    ab jetzt ohne {player} und {player}
    {player} ist nach hause gegangen
    {player} ist abgehauen, nimm den raus
    {player} muss zur letzten bahn
    {player} ist schon im club, kannst du streichen
    {player} pennt, der kommt nicht mehr
    {player} hat morgen frühschicht und geht
    {player} hat keinen bock mehr und hört auf
    lösch {player}, die ist weg
    wir spielen ohne {player} zu ende
    {player} und {player} sind gegangen
    nimm {player} und {player} raus, das taxi ist da
    {player}, {player} und {player} hören auf
    für {player} ist jetzt schlafenszeit
    {player} möchte nicht mehr mitspielen
    {player} will vor der dunkelheit heimfahren
    bitte tragen sie {player} aus
    {player} muss zum zug und kommt nicht wieder
    der {player} geht hoam
    die {player} packts jetzt, die fährt heim
    {player} isch hoim gange
    {player} is nach hause hin
    {player} hat sich für heute ausgeklinkt
    {player} scheidet auf eigenen wunsch aus
    bitte {player} dauerhaft abmelden
    {player} geht nach hause, nicht mehr spielen
    nee, keine pause, {player} geht ganz
    auf {player} brauchst du nicht warten, der ist heim
    spielleiter, {player} verlässt uns
  new_game: |
    anderes spiel
    ein anderes spiel
    ein anderes spiel bitte
    was anderes
    lass uns was anderes spielen
    spielen wir was anderes
    wir wollen was anderes spielen
    können wir was anderes machen
    ich will ein anderes spiel
    lass was anderes zocken
    mach mal ein anderes spiel
    gib uns ein anderes spiel
    starte ein anderes
    neues spiel aussuchen
    wir suchen uns ein neues aus
    wir wählen neu
    spiel wechseln
    wechsel das spiel
    spielwechsel
    wir wechseln
    wir möchten das spiel tauschen
    lass uns umsteigen
    zurück zum menü
    zum hauptmenü
    menü
    ins menü bitte
    geh ins startmenü
    zurück zur auswahl
    zurück zur spielauswahl
    öffne die spielauswahl
    zur übersicht zurück
    raus aus diesem spiel und ein anderes
    brich das ab wir nehmen ein anderes
    schluss damit nächstes spiel
    nächstes spiel
    auf zum nächsten spiel
    zeit für ein anderes spiel
    zeit für was neues
    wir brauchen abwechslung
    mal was neues
    probieren wir was anderes
    wir testen mal ein anderes
    wie wär's mit was anderem
    genug von diesem spiel
    das spiel haben wir satt
    das spiel ist langweilig ein anderes
    das ist öde mach was anderes
    das spiel gefällt uns nicht
    das ist nichts für uns was anderes bitte
    auf das spiel haben wir keine lust mehr
    kein bock mehr auf das hier anderes game
    das hängt uns zum hals raus
    dieses spiel nicht mehr
    nicht nochmal das lieber was anderes
    nicht dasselbe ein anderes
    nicht aufhören nur das spiel wechseln
    wir wollen weiterspielen aber was anderes
    irgendwas anderes als das
    alles nur nicht das spiel
    leg das weg und hol ein anderes
    weg mit dem spiel her mit dem nächsten
    die kinder wollen was anderes
    {player} will was anderes spielen
    okay jetzt mal ein anderes
    ach komm wir machen was anderes
    spiel ma wos anders
    öppis anders spiele
    wat anneres bitte
    bitte andere spiel machen
    wir hätten gern ein anderes spiel
    tapetenwechsel anderes spiel
    dürfen wir ein anderes aussuchen
    das hier ist ausgelutscht, was anderes her
    das spiel hat sich abgenutzt
    das spiel ist durchgenudelt, nimm ein anderes
    wir haben uns daran sattgespielt
    von dem spiel hab ich die nase voll
    das spiel steht mir bis hier
    das spiel zündet bei uns nicht
    das spiel liegt uns nicht, wechseln wir
    das ist nicht unser spiel, such was anderes
    mit dem spiel werden wir nicht warm
    keine revanche, lieber was neues
    nicht schon wieder dasselbe spiel
    wir wollen noch nicht heim, aber was anderes spielen
    nicht ausmachen, nur umschalten auf was anderes
    das hier bitte nicht mehr, irgendein anderes
    keiner hat mehr spaß dran, wechsel das spiel
    ich kann dieses spiel nicht mehr sehen
    bloß nicht wieder das, hol was frisches
    programmwechsel
    szenenwechsel, anderes spiel
    themawechsel, wir spielen was anderes
    kontrastprogramm bitte
    nächster programmpunkt, anderes spiel
    und nun zu etwas völlig anderem
    andere disziplin
    anderes game
    next game
    was neues
    was frisches
    abwechslung
    zur spielauswahl
    zurück ins hauptmenü, wir wählen neu
    bring uns zum startbildschirm
    geh raus und lass uns neu wählen
    schließ das spiel und zeig die auswahl
    pack das ein und hol das nächste raus
    räum das ab, wir nehmen ein anderes
    stell das zurück ins regal
    ab in die schachtel damit, nächstes spiel
    hol was anderes aus dem schrank
    greif noch mal in die spielekiste
    leg eine andere platte auf
    schalt auf einen anderen sender
    zapp mal zu einem anderen spiel
    wir satteln um
    wir schwenken auf was anderes um
    lass uns umdisponieren, anderes spiel
    wir steigen auf ein anderes spiel um
    tausch das spiel aus
    wechsel mal durch, anderes spiel
    bring frischen wind rein, neues spiel aussuchen
    überrasch uns mit einem anderen spiel
    ich hätte lust auf was ganz anderes
    mir wäre nach einem anderen spiel
    ich bin neugierig auf die anderen spiele, lass uns eins nehmen
    wir wollen auch die übrigen mal ausprobieren
    jetzt ist mal ein anderes spiel an der reihe
    geben wir einem anderen spiel eine chance
    dreimal reicht, jetzt ein anderes
    das hatten wir jetzt oft genug, was anderes
    hier verlier ich nur, ich will ein anderes spiel
    {player} gewinnt das eh immer, nehmen wir ein anderes
    {player} langweilt sich, wechseln wir das spiel
    das ist zu hektisch für oma, lieber ein anderes spiel
    das ist zu anstrengend, spielen wir sonst was
    die luft ist raus, anderes spiel
    das spiel ist lame, mach ein anderes
    das game ist cringe, wechsel
    das bockt nicht, was anderes
    schnarch, nächstes spiel
    das spiel ist doof, ich will ein anderes
    des is fad, spü ma wos anders
    a anders spui, bittschön
    mach mer öppis anders
    es anders spiel bitte
    laat uns wat anners spelen
    lass ma wat andret spielen
    ebbes anders spiela
    dieses spiel fertig, andere bitte
    wir möchten wechseln zu andere spiel
    könnten wir zu einem anderen spiel übergehen
    wir würden uns gern einem anderen spiel zuwenden
    dürften wir um ein anderes spiel bitten
    wären sie so nett, das spiel zu wechseln
    ist ein spielwechsel drin
    können wir mittendrin das spiel tauschen
    wollen wir nicht mal was anderes anfangen
    lass das sein und fang ein anderes an
    wir brechen die partie ab und suchen was neues
    wir lassen das spiel liegen und nehmen ein anderes
    das war das falsche spiel, wir wollten ein anderes
    wir haben uns beim spiel vergriffen, neu wählen
    egal was, hauptsache ein anderes spiel
    jedes andere spiel wär mir lieber
    alles außer diesem spiel
    genug gebombt, jetzt was anderes
    genug gemalt, anderes spiel
    schluss mit {game}, irgendwas anderes
    kein {game} mehr, such was anderes
    weg von {game}, egal wohin
    {game} reicht jetzt, was anderes bitte
    wir haben {game} über
    gleiche leute, anderes spiel
    behalt die spieler, aber wechsel das spiel
    die mehrheit will ein anderes spiel
    wir haben abgestimmt, es gibt ein anderes spiel
    für den rest des abends was anderes
    nach dem essen jetzt mal ein neues spiel aussuchen
    eins haben wir noch nicht probiert, lass uns wechseln
    ich möchte ein anderes wählen
    wir wollen ein anderes spiel
    das spiel ist doof, ein anderes
    zeit für abwechslung
    können wir das spiel wechseln
    genug davon, was neues
    wir probieren mal ein anderes aus
    ab ins hauptmenü
    darauf haben wir keine lust mehr, was anderes
    nicht aufhören, nur ein anderes spiel
    ich will ein neues spiel aussuchen
    mal was ganz anderes jetzt
    das liegt uns nicht, wechseln wir
    bitte andere spiel
    ich schlage einen spielwechsel vor
    anderes game, bitte
    leg das weg, wir nehmen ein anderes
    das hatten wir jetzt oft genug, was neues
    bring uns zum menü
    keine revanche, lieber was anderes
    schluss mit der bombe, was anderes
    das ist mir zu hektisch, spielen wir was anderes
    nächstes spiel, aber ein anderes
    lass uns neu wählen, was wir spielen
    brich das ab und zeig die auswahl
    tapetenwechsel, anderes spiel
    die kinder wollen was anderes spielen
    ja, nett, aber jetzt mal ein anderes
    noch mal, nee, lieber ein anderes spiel
    wir haben das falsche spiel erwischt
    jetzt ist mal ein anderes spiel dran
    hol mal ein anderes aus dem schrank
    das wird langweilig, wechsel das spiel
    ich hätte lust auf was neues
    irgendein anderes, nur nicht das
    wir möchten ein neues spiel beginnen
    speicher das und lass uns was anderes machen
    spielleiter, spiel wechseln
    können wir nicht mal was anderes probieren
    raus aus dem spiel, wir suchen ein neues aus
    von dem spiel haben wir genug, gib uns ein anderes
    spiel ma was anders
    lass mal was anderes spielen
    anderes spiel bitte
    neues spiel
    wir wollen was anderes
    hast du nicht was anderes, das hier nervt
    das ist öde, mach ein anderes spiel
    das zündet hier nicht, anderes spiel
    dafür ist es zu laut, lass was anderes nehmen
    dafür sind wir zu betrunken, was anderes bitte
    kein bock mehr auf das, gib uns was neues
    lass das spiel wechseln
    zurück ins menü
    geh mal ins hauptmenü
    wir möchten ein anderes spiel aussuchen
    könnten wir einmal etwas anderes spielen
    das ist mir zu hektisch, nehmen wir ein anderes
    die kinder langweilen sich, ein anderes spiel bitte
    nun ist es genug davon, jetzt etwas anderes
    können wir jetzt was anderes spielen
    jetzt darf ich ein anderes spiel aussuchen
    spuin ma wos anders
    mach mer ebbes anders
    lass ma wat anderet spielen
    mach ma n anderes spiel an
    spielen wir halt was anderes
    nächstes game bitte, ein anderes
    irgendwas anderes, egal was
    alles, nur nicht mehr das hier
    nicht nochmal das, was neues
    keine revanche, lieber ein anderes spiel
    nicht aufhören, nur was anderes spielen
    ja, war nett, aber jetzt ein anderes
    leg das weg und hol ein anderes spiel
    ich beantrage einen spielwechsel
    bitte ein andere spiel
    wir möchten wechseln das spiel
    tapetenwechsel, neues spiel
    spielleiter, wir wollen ein anderes spiel
  rematch: |
    revanche
    ich will eine revanche
    wir fordern revanche
    revanche bitte
    rückspiel
    rückrunde
    rematch
    nochmal spielen
    nochmal das gleiche
    nochmal dasselbe spiel
    das gleiche spiel nochmal
    dasselbe nochmal
    das spielen wir nochmal
    lass uns nochmal spielen
    lass nochmal zocken
    spielen wir's noch einmal
    können wir nochmal spielen
    ich will nochmal spielen
    wir wollen das wieder spielen
    noch eine partie
    noch ne partie davon
    noch so ein spiel
    neue partie
    eine zweite partie
    neue partie gleiches spiel
    gleiches spiel gleiche leute
    neues spiel neues glück
    auf ein neues
    von vorne
    nochmal von vorn
    ganz von vorne
    fang von vorne an
    fangen wir neu an
    wir beginnen neu
    neustart
    neu starten
    starte das spiel neu
    spiel zurücksetzen
    setz alles auf null
    alles auf anfang
    alle zurück auf start
    punkte löschen und neu
    restart
    das ganze nochmal
    das ganze spiel wiederholen
    wiederholen wir die partie
    das war nur zum üben jetzt richtig
    das war die proberunde jetzt von vorn
    das schreit nach revanche
    gib uns eine zweite chance
    diesmal gewinne ich nochmal von vorn
    das war lustig gleich nochmal
    weil's so schön war nochmal
    zugabe
    kein anderes spiel dasselbe nochmal
    nicht wechseln nochmal das hier
    {player} will revanche
    okay noch ein match
    also zweiter anlauf
    no amoi des gleiche
    nomal s gliiche
    bitte wieder gleiche spiel
    nochmal aber mit {person}
    revanche aber mit {person}
    noch eine partie und {person} spielt mit
    von vorne diesmal mit {person}
    neustart mit {person} dazu
    das gleiche nochmal plus {person}
    nochmal aber ohne {player}
    gleich wieder von neuem
    brich ab und fang dasselbe neu an
    best of three
    das lass ich nicht auf mir sitzen, noch mal
    das kann ich so nicht stehen lassen, neue partie
    ich will vergeltung
    rache, sofort noch eine partie
    jetzt wird zurückgeschlagen, gleiches spiel
    ich verlange genugtuung
    doppelt oder nichts
    ich will meine ehre retten, noch mal
    ich will die scharte auswetzen
    das zahl ich euch heim, noch ein spiel
    {player} schuldet mir eine revanche
    {player} soll den titel verteidigen
    gib {player} die chance auf wiedergutmachung
    das war nur glück, wir wiederholen das
    anfängerglück, gleich noch eins
    jetzt hab ich's kapiert, noch mal von anfang an
    jetzt sind wir warm, noch eine partie
    einmal ist keinmal
    aller guten dinge sind drei, noch eine
    eine geht noch
    einen haben wir noch, dasselbe
    auf einem bein steht man nicht, noch eine partie
    noch mal, noch mal
    gleich noch mal
    mehr davon
    da capo
    encore
    replay
    again
    run it back
    gg, noch eins
    rückkampf
    retourmatch
    wiederholungsspiel
    entscheidungsspiel
    zweiter satz
    neuauflage bitte
    dasselbe in grün
    das gleiche wie eben
    wie gehabt, noch einmal
    selbes spiel, neuer versuch
    gleiche besetzung, frische partie
    alles wie gerade, nur von null
    misch neu, wir spielen's noch mal
    karten zurück und neu austeilen
    stell die figuren wieder auf, wir fangen neu an
    bau noch mal auf
    zähler auf null und ab dafür
    reinen tisch und noch mal
    wirf das gleiche spiel noch mal an
    lad die partie neu
    leg dieselbe platte noch mal auf
    häng noch eine partie dran
    schieb noch ein spiel hinterher
    wir legen noch eine partie nach
    nachschlag bitte, das gleiche spiel
    wir bleiben bei dem spiel und fangen neu an
    das macht süchtig, noch eins
    das hat spaß gemacht, das wollen wir wieder
    das war viel zu schnell vorbei, noch mal
    davon krieg ich nicht genug
    die kinder wollen's unbedingt noch mal
    für eine partie reicht die zeit noch, dieselbe
    zum abschluss noch mal das gleiche
    die partie war verkorkst, starten wir sie neu
    der anfang war chaos, beginn die partie frisch
    wir hören nicht auf, wir spielen's noch mal
    nichts neues, einfach dasselbe wieder
    ich geh nicht als verlierer heim, noch eine
    bloß kein anderes spiel, das hier noch mal
    wir haben noch nicht genug, wiederholung
    so hören wir nicht auf, revanche
    diesmal verlier ich nicht, starte neu
    warum nicht gleich noch eine partie
    ändere nichts, nur neu anfangen
    keine frage, wir spielen das noch mal
    no a partie
    spuin ma's glei no amoi
    geh, no ans
    nomal vo vorne
    mir wänd e revanche
    noch een mol dat sülve
    nochma, wa
    noh oimol des gleiche
    wir spielen wieder dieses spiel bitte
    noch ein mal gleiche
    dürften wir um eine weitere partie bitten
    gewähren sie uns eine revanche
    ich hätte nichts gegen eine zweite partie
    ließe sich das spiel wiederholen
    kriegen wir noch einen versuch mit dem spiel
    machst du uns noch so eine partie
    wie wär's mit einer rückrunde
    wer verliert, darf revanche fordern, also los
    wir spielen auf zwei gewinnsätze, also nächste partie
    best of five, nächstes match
    der verlierer fängt an, neue partie
    ich will's noch mal wissen
    jetzt erst recht, noch mal
    diesmal mit ernst, von anfang an
    zurück auf los, alle
    das ganze von vorn, maestro
    und weil's so lustig war, das ganze retour
    noch eine auflage von dem hier
    frische partie
    selbes game noch mal
    ich fordere euch alle noch mal heraus
    nächste partie, gleiche regeln
    dieselben teams, noch ein durchlauf
    wir möchten das eben gespielte wiederholen
    wir wollen eine revanche
    gleich noch eine partie
    dasselbe spiel noch mal
    noch mal von vorne, gleiche leute
    ich fordere revanche
    das lass ich nicht auf mir sitzen, noch eins
    rückspiel, bitte
    noch so eins
    das war lustig, das spielen wir noch mal
    neue partie, gleiche teams
    einmal geht noch
    zugabe, noch ein spiel davon
    starte das gleiche noch mal
    ich will noch mal spielen
    noch mal, noch mal, das war toll
    best of three, los
    diesmal gewinn ich, noch eine partie
    bitte gleiche spiel noch einmal
    ich bitte um eine weitere partie
    rematch, sofort
    alles auf null und noch mal
    das war nur zum aufwärmen, jetzt richtig
    wir hängen noch eine partie dran
    noch einen durchgang mit denselben regeln
    gib uns eine zweite chance, neue partie
    wir bleiben bei dem spiel, noch mal
    kein anderes, das gleiche noch mal
    nee, nicht aufhören, revanche
    spielen wir's gleich noch einmal
    fang das spiel neu an
    weil's so schön war, noch mal
    jetzt kommt die rückrunde
    selbe besetzung, selbes spiel
    neues spiel, neues glück, aber dasselbe
    eine partie schaffen wir noch
    noch ein match
    misch neu, wir spielen das noch mal
    das schreit nach einer revanche
    können wir das wiederholen, das ganze spiel
    spielleiter, noch eine partie davon
    aller guten dinge sind drei, noch eins
    jetzt hab ich's kapiert, noch mal von vorn
    dasselbe in grün, bitte
    ich will revanche
    ich fordere eine revanche
    das lass ich nicht auf mir sitzen, nochmal
    dasselbe nochmal von vorn
    nochmal spielen, nochmal spielen
    bitte bitte noch ein mal spielen
    ich will das nochmal spielen
    diesmal gewinn ich, neue partie
    das war nur zum warmwerden, jetzt nochmal richtig
    die proberunde ist rum, jetzt nochmal ernst
    rückrunde, gleiche leute
    lass direkt nochmal zocken
    eine partie geht noch
    einer geht noch, gleiches spiel
    noch ne partie, dann gehen wir
    weil es so schön war, gleich noch einmal
    das war nett, das spielen wir noch mal
    wir würden gern noch eine partie spielen
    opa verlangt revanche
    gib {player} noch eine chance, neue partie
    spuin ma no oans
    no amol des gleiche spiel
    nochma det janze
    komm, noch ne partie von dem selben
    zugabe, nochmal das spiel
    auf ein neues, gleiche besetzung
    alles auf null und nochmal
    starte das spiel nochmal neu
    gleiche teams, gleiches spiel, los
    eine weitere partie zu denselben bedingungen
    wir wollen spielen noch einmal das gleiche
    nein, nichts anderes, das hier nochmal
    doppelt oder nichts, nochmal
    jetzt hab ichs kapiert, spielen wir nochmal
    so kann ich nicht heimgehen, revanche
    spielleiter, noch eine partie
  rename: |
    nenn {player} {person}
    nenn {player} ab jetzt {person}
    nenn {player} bitte {person}
    nenn {player} lieber {person}
    sag {person} zu {player}
    sag zu {player} einfach {person}
    {player} heißt jetzt {person}
    {player} heißt ab sofort {person}
    {player} heißt eigentlich {person}
    {player} heißt in wirklichkeit {person}
    {player} soll {person} heißen
    {player} will {person} heißen
    {player} möchte {person} genannt werden
    {player} wird zu {person}
    {player} ist jetzt {person}
    {player} hört auf {person}
    {player} nennt sich {person}
    benenn {player} in {person} um
    {player} umbenennen in {person}
    tauf {player} in {person} um
    ändere {player} zu {person}
    änder den namen von {player} auf {person}
    mach aus {player} {person}
    ersetz den namen {player} durch {person}
    {player}s name ist {person}
    {player}s spitzname ist {person} nimm den
    neuer name für {player} {person}
    trag {player} als {person} ein
    führ {player} unter {person}
    schreib {person} statt {player}
    {person} statt {player} bitte
    ich heiße nicht {player} sondern {person}
    ich bin {person} nicht {player}
    nenn mich {person} statt {player}
    hör auf mich {player} zu nennen ich bin {person}
    sag nicht {player} sag {person}
    du sagst immer {player} sie heißt {person}
    der name {player} ist falsch richtig ist {person}
    kannst du {player} {person} nennen
    äh {player} heißt übrigens {person}
    alle nennen {player} nur {person}
    {player} ist {person}
    {player}, das ist {person}
    {player} bin ich, {person}
    hinter {player} steckt {person}
    {player} ist in wahrheit {person}
    {player} heißt mit richtigem namen {person}
    {player} heißt bürgerlich {person}
    im echten leben heißt {player} {person}
    im ausweis von {player} steht {person}, nimm das
    wer bei dir {player} ist, heißt {person}
    die, die du {player} nennst, ist {person}
    der, den du als {player} führst, heißt {person}
    mit {player} meinst du {person}, sag das auch so
    wenn du {player} meinst, sag {person}
    wo {player} steht, soll {person} hin
    anstelle von {player} sagst du {person}
    statt {player} künftig {person}
    aus {player} wird {person}
    von {player} auf {person} ändern
    {player} gleich {person}
    {player} alias {person}
    {player} läuft ab jetzt unter {person}
    {player} firmiert jetzt als {person}
    {player} tritt ab sofort als {person} an
    {player} trägt fortan den namen {person}
    {player} kriegt den namen {person}
    gib {player} den namen {person}
    verpass {player} den namen {person}
    ich taufe {player} auf den namen {person}
    wir haben {player} in {person} umgetauft
    sprich {player} mit {person} an
    red {player} als {person} an
    ruf {player} einfach {person}
    titulier {player} bitte als {person}
    speicher {player} als {person}
    merk dir {player} als {person}
    überschreib {player} mit {person}
    korrigier {player} zu {person}
    verbesser {player} in {person}
    berichtige den namen {player}, es muss {person} heißen
    schreib {player} auf {person} um
    beschrifte {player} mit {person}
    tausch den namen {player} gegen {person}
    kürz {player} zu {person} ab
    namensänderung, {player} heißt {person}
    kleine korrektur, {player} ist {person}
    du hast dich verhört, {player} heißt {person}
    {player} war ein hörfehler, gemeint war {person}
    {player} ist falsch geschrieben, das heißt {person}
    das spricht man {person}, nicht {player}
    nicht {player}, {person}
    nicht {player}, die heißt {person}
    der heißt doch nicht {player}, der heißt {person}
    hier gibt's keinen {player}, das ist {person}
    niemand sagt {player}, alle sagen {person}
    {player} mag den namen nicht und wäre lieber {person}
    nenn sie nicht dauernd {player}, sie ist {person}
    {player} stimmt nicht, {person} stimmt
    kein neuer spieler, {player} heißt nur {person}
    {player} ist doch kein name, sag {person}
    schluss mit {player}, der mann heißt {person}
    vergiss den namen {player}, ab jetzt {person}
    {player} hasst den vollen namen, nimm {person}
    {player} besteht auf {person}
    {player} wünscht sich {person} als namen
    {player} hätte gern den künstlernamen {person}
    {player} reagiert nur auf {person}
    {player} kennt man hier als {person}
    bei uns heißt {player} immer {person}
    zu {player} sagen wir {person}
    {player} hat die wette verloren und heißt jetzt {person}
    {player} hat geheiratet und heißt nun {person}
    damit wir's nicht verwechseln, {player} heißt {person}
    {player} hoaßt {person}
    zum {player} sagst {person}
    {player} heisst im fall {person}
    säg {player} doch {person}
    {player} heet {person}
    dat is nich {player}, dat is {person}
    {player} name ist {person}
    bitte {player} ändern, richtig {person}
    rename {player} zu {person}
    {player} aka {person}
    der nick von {player} ist {person}
    könnten sie {player} als {person} ansprechen
    wäre es möglich, {player} in {person} zu ändern
    darf {player} {person} heißen
    magst du zu {player} {person} sagen
    die farbe {player} gehört {person}, nimm den namen
    {player} wird von {person} gespielt, sag den namen
    auf dem platz {player} sitzt {person}, nenn sie so
    für {player} bitte {person} einsetzen
    bei {player} trägst du als namen {person} ein
    der vorname von {player} lautet {person}
    {player} ist unsere {person}
    {player} ist mein mann, der heißt {person}
    {player} ist die oma, sag {person} zu ihr
    ich bin {player}, heiße aber {person}
    du nennst mich {player}, dabei heiß ich {person}
    mach bei mir aus {player} bitte {person}
    das team {player} nennt sich jetzt {person}
    unsere mannschaft {player} soll {person} heißen
    {player} klingt doof, {person} ist besser
    {player} war nur ein scherz, der echte name ist {person}
    {person} ist der richtige name von {player}
    {person} soll da stehen, wo jetzt {player} steht
    {person} heißt sie, nicht {player}
    {player} schreibt sich {person}
    aktualisier den namen von {player} auf {person}
    {player} ab sofort {person}
    nicht {player}, sondern {person}
    mach aus {player} mal {person}
    änder {player} in {person}
    statt {player} bitte {person}
    du sagst immer {player}, richtig ist {person}
    {player} heißt ab jetzt {person}
    der name ist {person}, nicht {player}
    {player} ist in wirklichkeit {person}
    wir sagen zu {player} alle {person}
    {player} hört auf den namen {person}
    trag für {player} den namen {person} ein
    das hast du falsch verstanden, {player} heißt {person}
    {player}, das ist unsere {person}
    {player}, das ist der {person}
    bitte {player} hat name {person}
    die korrekte anrede für {player} ist {person}
    {player} hat den spitznamen {person}, nimm den
    tauf {player} auf {person} um
    sie heißt {person} und nicht {player}
    er heißt nicht {player}, er heißt {person}
    kannst du {player} als {person} ansprechen
    {player} mag lieber {person} heißen
    {person} heißt das kind, nicht {player}
    nee, nicht {player}, {person}
    ja, fast, {player} heißt {person}
    wo {player} steht, muss {person} hin
    {player} läuft ab sofort unter {person}
    das team {player} heißt jetzt {person}
    ruf {player} mit {person} auf
    spielleiter, {player} umbenennen in {person}
    {player} ist übrigens {person}
    mit {player} meinst du {person}, änder das mal
    {player} heißt {person}
    {player} heißt in echt {person}
    sag nicht {player}, sag {person}
    der heißt nicht {player}, der heißt {person}
    du hast dich verhört, {player} ist {person}
    das war zu laut hier, {player} soll {person} heißen
    {player} sagt keiner, alle sagen {person}
    in der wg heißt {player} nur {person}
    {player} will lieber {person} genannt werden
    {player} möchte jetzt {person} heißen
    unser enkel heißt {person}, nicht {player}
    sagen sie bitte {person} zu {player}
    das kind heißt doch {person} und nicht {player}
    {player} ist für die kinder {person}, nenn sie so
    der {player} hoißt {person}
    {player} heeßt {person}
    die farbe {player} ist {person}
    korrigier bitte {player} zu {person}
    der korrekte name von {player} lautet {person}
    {player} ist falsch, richtig ist {person}
    name von {player} ist {person} bitte
    wir taufen {player} um in {person}
    ja, fast, nicht {player}, {person}
    spielleiter, {player} heißt jetzt {person}
  returns: |
    {player} ist zurück
    {player} ist wieder da
    {player} ist wieder hier
    {player} ist wieder dabei
    {player} ist wieder drin
    {player} ist wieder im spiel
    {player} ist wieder am start
    {player} ist wieder an bord
    {player} sitzt wieder
    {player} sitzt wieder am tisch
    {player} spielt wieder mit
    {player} macht wieder mit
    {player} steigt wieder ein
    {player} will wieder mitspielen
    {player} kann wieder
    {player} ist zurückgekommen
    {player} ist wiedergekommen
    {player} ist wieder aufgetaucht
    {player} ist vom klo zurück
    {player} ist fertig mit telefonieren
    {player} hat aufgeraucht
    {player} ist wieder wach
    {player} setzt nicht mehr aus
    {player} hat genug ausgesetzt
    {player}s pause ist vorbei
    nimm {player} wieder rein
    nimm {player} wieder dazu
    hol {player} zurück
    lass {player} wieder mitmachen
    {player} nicht mehr überspringen
    zähl {player} wieder mit
    aktivier {player} wieder
    ab jetzt wieder mit {player}
    da ist {player} ja wieder
    ah da kommt {player} wieder
    willkommen zurück {player}
    hier {player} ich bin wieder da
    {player} meldet sich zurück
    {player} und {player} sind zurück
    {player} is wieder do
    {player} übernimmt wieder selbst
    {player} ist doch geblieben
    {player} weilt wieder unter uns
    {player} ist wieder unter den lebenden
    {player} ist von den toten auferstanden
    {player} ist wieder auf dem damm
    {player} ist wieder fit und will ran
    {player} hat sich erholt
    {player} hat sich wieder eingekriegt und spielt weiter
    {player} hat ausgeschmollt
    {player} hat ausgeschlafen und macht weiter
    {player} hat aufgelegt und kann weiterspielen
    {player} hat fertig gegessen und steigt wieder ein
    {player} hat das baby hingelegt und ist wieder frei
    {player} hat einen parkplatz gefunden und sitzt wieder hier
    {player} kommt gerade vom balkon zurück
    {player} ist aus der küche zurück
    {player} ist mit dem bier zurück
    {player} ist vom gassigehen wieder da
    {player} ist wieder reingekommen
    {player} hat den weg zurück gefunden
    {player} ist wieder eingetrudelt
    {player} hat wieder platz genommen
    {player} hockt wieder bei uns
    {player} beehrt uns wieder
    {player} gibt sich wieder die ehre
    {player} feiert ein comeback
    comeback von {player}
    der verlorene sohn {player} ist heimgekehrt
    wir haben {player} wieder
    guck mal, wer wieder da ist, {player}
    {player} mischt wieder mit
    {player} greift wieder an
    {player} greift wieder ins geschehen ein
    {player} klinkt sich wieder ein
    {player} ist wieder mit von der partie
    {player} ist wieder im rennen
    {player} ist wieder einsatzfähig
    {player} steht wieder zur verfügung
    {player} ist wieder ansprechbar
    {player} ist wieder verfügbar
    {player} hat wieder lust
    {player} hat es sich anders überlegt und spielt doch weiter
    {player} hat den bus verpasst und macht doch wieder mit
    das taxi kam nicht, {player} spielt doch weiter
    {player} ist umgekehrt und will wieder rein
    wechsel {player} wieder ein
    hol {player} von der bank
    schalt {player} wieder scharf
    reaktivier {player}
    tau {player} wieder auf
    setz {player} wieder auf aktiv
    reih {player} wieder ein
    pack {player} zurück ins spiel
    gib {player} den platz zurück
    gib {player} wieder die bombe, wenn sie dran ist
    ruf {player} ab jetzt wieder auf
    berücksichtige {player} wieder
    rechne wieder mit {player}
    beende die auszeit von {player}
    die pause von {player} ist rum
    {player} darf wieder drankommen
    {player} soll zurück in die runde
    du kannst {player} das büro zurückgeben
    {player} ist nicht mehr weg
    {player} pausiert nicht länger
    lass {player} nicht mehr aus
    du brauchst {player} nicht mehr zu vertreten
    {player} will nicht länger zugucken, sondern wieder ran
    {player} ist gar nicht gegangen, nimm ihn wieder rein
    {player} ist nicht mehr am telefon
    übergeh {player} nicht, die sitzt längst wieder hier
    keine auszeit mehr für {player}
    {player} fehlt nicht mehr
    vergiss {player} nicht, der ist zurück
    warum lässt du {player} aus, sie ist doch wieder da
    {player} is wieda do und spuit mit
    {player} is zruck vom häusl
    {player} isch wieder da
    {player} isch zrugg
    {player} is wedder dor
    {player} is wieda dabei, wa
    {player} ist retour
    {player} ist back
    {player} ist wieder online
    {player} ist respawnt
    {player} wieder hier, kann spielen
    {player} kommen zurück jetzt
    würden sie {player} wieder aufnehmen
    {player} möchte die partie wieder aufnehmen
    darf {player} wieder einsteigen
    kann {player} zurück ins team
    {player} und {player} haben aufgeraucht
    {player} und {player} sitzen wieder
    die raucher sind zurück, also {player} und {player}
    {player}, {player} und {player} wieder reinnehmen
    {player} ist wieder da und {player} auch
    beide wieder dabei, {player} und {player}
    {player} wieder rein
    {player} zurück im spiel
    wieder mit {player}
    {player} wieder aktiv
    ab dieser runde zählt {player} wieder
    {player} war nur kurz weg und ist jetzt bereit
    {player} geht's besser, sie macht weiter
    {player} hat die brille gefunden und kann wieder
    {player} ist frisch geduscht zurück
    das hat gedauert, aber {player} ist zurück
    {player} nimmt den alten platz wieder ein
    {player} meldet sich wieder zum dienst
    {player} ist wieder bei der sache
    rückkehr von {player}, bitte eintragen
    {player} hat fertig telefoniert
    {player} und {player} sind wieder drin
    du kannst {player} wieder drannehmen
    {player} ist wieder einsatzbereit
    {player} hat aufgeraucht und macht weiter
    die pause von {player} ist vorbei
    {player} kommt gerade wieder rein
    bitte {player} wieder spielen, ist da
    {player} nimmt wieder teil
    hol {player} von der ersatzbank
    {player} will jetzt wieder
    {player} ist wieder unter uns
    die kinder schlafen, {player} ist wieder dabei
    {player} hat's zurück geschafft
    {player} ist wieder wach und spielt weiter
    nee, {player} ist doch schon wieder da
    {player} hat lang genug ausgesetzt
    {player} darf wieder in die reihe
    stell {player} wieder auf anwesend
    spielleiter, {player} ist wieder am platz
    {player} war nur kurz weg und ist jetzt da
    {player} ist vom gassi zurück
    {player} ist vom rauchen zurück
    {player} ist wieder vom klo da
    {player} hat den späti überlebt und spielt wieder mit
    {player} lebt wieder, nimm ihn rein
    hol {player} zurück ins spiel
    {player} hat fertig telefoniert und ist wieder dabei
    {player} und {player} sind wieder da
    {player} und {player} sind vom balkon zurück
    {player} ist aufgewacht und spielt wieder mit
    der kaffee ist fertig, {player} macht wieder mit
    das baby schläft, {player} ist wieder dabei
    {player} möchte wieder mitspielen
    nehmen sie {player} bitte wieder dazu
    {player} darf wieder mitmachen
    {player} hat sich beruhigt und spielt wieder mit
    der {player} is wieder do
    die {player} is wieder retour
    {player} is wieder bei uns bei
    da isser wieder, {player} spielt weiter
    {player} ist doch nicht gegangen, wieder rein
    {player} hat die bahn verpasst und spielt wieder mit
    bitte {player} wieder aktivieren
    {player} ist zurückgekommen, kann spielen
    spielleiter, {player} ist wieder im spiel
  sit_out: |
    {player} setzt aus
    {player} setzt eine runde aus
    {player} setzt mal kurz aus
    lass {player} aussetzen
    {player} macht pause
    {player} pausiert
    {player} nimmt sich eine auszeit
    {player} ist kurz weg
    {player} ist kurz draußen
    {player} ist auf dem klo spielt ohne ihn
    {player} ist eine rauchen
    {player} telefoniert gerade überspring sie
    {player} holt getränke lass ihn aus
    {player} bringt die kinder ins bett
    {player} muss kurz in die küche
    {player} geht schnell mit dem hund
    {player} kommt gleich wieder
    {player} ist gleich zurück wir machen so lange weiter
    {player} ist für {number} minuten weg
    überspring {player}
    überspring {player} erst mal
    lass {player} aus
    lass {player} diese runde weg
    übergeh {player} vorerst
    {player} bitte überspringen
    skip {player}
    erst mal ohne {player}
    vorübergehend ohne {player}
    wir warten nicht auf {player}
    spiel ohne {player} bis sie wiederkommt
    {player} guckt diese runde nur zu
    {player} ruht sich kurz aus
    {player} steigt später wieder ein
    {player} geht nicht heim nur kurz raus
    halt den platz für {player} frei
    {player} auf die bank
    stell {player} auf abwesend
    {player} ist afk
    {player} und {player} setzen aus
    hier {player} ich setz kurz aus
    äh {player} kann gerade nicht
    {player} is gschwind weg
    {player} geht mal aufs klo
    {player} muss auf die toilette
    {player} ist kurz im bad
    {player} holt sich was zu trinken
    {player} geht an die tür
    {player} muss mal für kleine mädchen
    {player} muss mal wohin, lass ihn so lange aus
    {player} ist austreten
    {player} ist auf dem stillen örtchen
    {player} sitzt auf dem pott, wir machen derweil weiter
    {player} pudert sich die nase, überspringen
    {player} ist eine qualmen, spiel drumherum
    {player} dampft auf dem balkon, solange ohne sie
    {player} schnappt kurz frische luft
    {player} vertritt sich die beine und kommt dann wieder
    {player} hängt am telefon, lass ihn erst mal weg
    {player} muss da kurz rangehen
    {player} hat den chef in der leitung, kurz ohne sie
    {player} stillt gerade, eine weile ohne sie
    {player} wickelt schnell das baby
    {player} schaut nach dem kleinen und ist gleich zurück
    {player} guckt nach dem ofen, übergeh ihn
    {player} mixt cocktails und lässt eine runde aus
    {player} holt nachschub aus dem keller
    {player} flitzt zum späti, dauert nicht lang
    {player} parkt schnell um
    {player} nimmt die pizza entgegen, lass sie kurz aus
    {player} steht am grill und steigt nachher wieder ein
    {player} isst erst auf und setzt so lange aus
    {player} macht ein nickerchen, später wieder
    {player} legt sich zehn minuten hin
    {player} braucht eine verschnaufpause
    {player} muss kurz runterkommen
    {player} hat einen lachkrampf und setzt aus
    {player} ist schwindlig, eine runde schonen
    {player} hat nasenbluten, kurz ohne ihn
    {player} zieht sich schnell um
    {player} sucht die brille, überspring sie derweil
    {player} lässt diese runde sausen
    {player} schenkt sich diese runde
    {player} klinkt sich kurz aus
    {player} hält sich eine runde raus
    {player} ist vorübergehend verhindert
    {player} ist momentan unpässlich
    {player} ist zeitweise abwesend
    {player} ist mal eben um die ecke
    {player} verschwindet für ein weilchen
    {player} taucht gleich wieder auf, mach ohne
    {player} bleibt vorerst zuschauer
    park {player} mal
    leg {player} kurz auf eis
    schick {player} auf die ersatzbank
    wechsel {player} vorübergehend aus
    schalt {player} auf pause
    setz {player} auf inaktiv, bis ich's sage
    beurlaube {player} für eine runde
    gib {player} kurz frei
    gönn {player} eine auszeit
    verschon {player} eine weile
    spring über {player} drüber
    reich die bombe vorerst an {player} vorbei
    klammer {player} erst mal aus
    spar {player} diese runde aus
    mach einstweilen einen bogen um {player}
    vertritt {player}, bis sie zurück ist
    übernimm kurz für {player}
    reservier {player} den platz, er ist gleich wieder da
    nicht löschen, {player} ist nur kurz weg
    {player} hört nicht auf, {player} pausiert bloß
    ruf {player} vorerst nicht auf
    {player} spielt diese runde nicht mit
    {player} ist gerade nicht am platz
    gib {player} erst mal keine bombe
    {player} ist im moment nicht ansprechbar, später wieder
    keine pause für alle, nur {player} setzt aus
    {player} kann die nächsten {duration} nicht
    wart nicht auf {player}, die kommt nachher wieder
    {player} geht nicht ganz, nur zum auto
    {player} fehlt für {duration}
    {player} setzt {number} runden aus
    {duration} auszeit für {player}
    {player} bis auf weiteres auslassen
    {player} ist kurz aufs häusl
    {player} is schnell tschicken
    {player} muaß gschwind bieseln
    {player} isch schnäll ufs wc
    {player} macht es päuseli
    {player} is mal eben wech
    {player} is kurz uffm klo
    {player} kleine pause, dann wieder spielen
    {player} weg fünf minuten, wir weiter
    {player} ist brb
    {player} chillt eine runde
    {player} skippt die runde
    {player} lässt sich für einen augenblick entschuldigen
    würden sie {player} einstweilen übergehen
    können wir {player} kurz rausnehmen, bis der anruf vorbei ist
    darf {player} mal aussetzen
    {player} und {player} gehen eine rauchen, wir spielen weiter
    {player} und {player} decken schnell den tisch, lass sie aus
    {player} hilft {player} in der küche, beide kurz raus
    überspring vorerst {player} und {player}
    {player}, {player} und {player} pausieren
    die raucher {player} und {player} sind gleich wieder da
    päuschen für {player}
    {player} kurz raus
    {player} später wieder
    {player} bringt den müll runter, so lange ohne
    {player} bringt oma zum auto und kommt zurück
    {player} muss das handy laden gehen, eine runde ohne
    solange {player} duscht, spielen wir ohne
    bis {player} vom kiosk zurück ist, lass ihn weg
    {player} schmollt gerade, lass sie eine runde in ruhe
    {player} hat den mund voll und setzt einmal aus
    {player} ist fürs erste außer gefecht
    {player} ist auf dem klo
    {player} telefoniert gerade, lass die runde aus
    {player} holt nur getränke, wir spielen so lange weiter
    {player} ist kurz eine rauchen
    lass {player} diese runde aus
    {player} macht eine runde pause
    {player} kommt gleich wieder, solange ohne
    {player} guckt nach dem essen, bitte auslassen
    {player} und {player} sind kurz draußen
    {player} ist mal eben an der tür
    park {player} mal kurz
    {player} pausiert, wir machen weiter
    halt {player} den platz frei, kommt gleich
    {player} muss das auto umparken
    {player} ist kurz mit dem hund raus
    {player} schaut eine runde nur zu
    bitte {player} kurz nicht, ist in küche
    {player} ist für einige minuten verhindert
    {player} braucht mal eine auszeit
    nimm {player} kurz raus, aber nicht löschen
    {player} isst erst mal auf und steigt später wieder ein
    {player} ist im keller bier holen
    setz {player} auf die ersatzbank
    {player} muss mal für kleine königstiger
    geh an {player} vorbei, ist gerade nicht da
    {player} stillt gerade, bitte überspringen
    die nächsten zwei runden ohne {player}
    {player} ist gleich zurück, spiel einfach weiter
    {player} wickelt gerade das baby
    nee, {player} geht nicht heim, setzt nur aus
    {player} hat einen anruf, lass mal aus
    {player} macht kaffee und ist so lange raus
    {player} lässt eine runde sausen
    {player} holt die pizza von unten
    spielleiter, {player} bitte vorerst auslassen
    {player} sucht das ladekabel, erst mal ohne
    {player} steht auf dem balkon, überspring den mal
    {player} holt bier, lass den kurz aus
    {player} ist zum späti, kommt gleich wieder
    {player} steht in der kloschlange
    {player} ist kurz auf dem klo
    {player} macht gerade die tür auf, überspringen
    {player} redet kurz mit den nachbarn, setzt aus
    {player} telefoniert, mach so lange ohne
    {player} macht kurz pause
    {player} braucht frische luft, kommt aber wieder
    {player} ist kurz afk
    skip {player} erst mal
    überspring {player}, bis sie wieder da ist
    halt {player} den platz frei, der kommt gleich
    {player} und {player} setzen diese runde aus
    {player} kocht schnell kaffee, wir machen so lange ohne
    {player} schaut nach dem braten und setzt aus
    {player} schlägt noch die sahne, bitte auslassen
    {player} bringt die kleine ins bett und kommt dann wieder
    {player} geht kurz mit dem hund
    {player} macht ein nickerchen, erst mal überspringen
    {player} sucht die brille, eine runde ohne
    {player} muss mal pipi
    {player} muss erst hände waschen, lass ihn aus
    {player} möchte diese runde nur zuschauen
    bitte übergehen sie {player} vorerst
    der {player} is gschwind im keller
    {player} isch kurz naus
    die {player} is kurz am häusl
    {player} is ma eben vor de tür
    {player} ist eben umparken
    {player} pausiert vorübergehend
    setz {player} kurz auf die bank
    {player} kommt in fünf minuten wieder, so lange ohne
    {player} ist kurz weg, später wieder spielen
    {player} isst erst mal auf und setzt aus
    erst mal ohne {player}, nur für eine runde
    spielleiter, {player} setzt aus
  switch: |
    jetzt {game}
    und jetzt {game}
    ab jetzt {game}
    als nächstes {game}
    lass uns {game} spielen
    lass uns jetzt {game} spielen
    lass lieber {game} zocken
    spielen wir {game}
    wir spielen jetzt {game}
    wir wollen jetzt {game}
    wir wollen lieber {game}
    ich will jetzt {game} spielen
    wechsel zu {game}
    wechseln wir zu {game}
    schalt um auf {game}
    stell auf {game} um
    wir steigen auf {game} um
    geh zu {game}
    rüber zu {game}
    weiter mit {game}
    zurück zu {game}
    starte {game}
    mach {game} an
    mach mal {game}
    öffne {game}
    können wir {game} spielen
    können wir stattdessen {game} machen
    stattdessen {game}
    lieber {game}
    doch lieber {game}
    wie wär's jetzt mit {game}
    zeit für {game}
    jetzt ist {game} dran
    genug davon jetzt {game}
    brich ab und starte {game}
    schluss mit {game} jetzt {game}
    {game} statt {game}
    wir haben bock auf {game}
    probieren wir mal {game}
    zur abwechslung {game}
    okay eine runde {game}
    die kinder wollen jetzt {game}
    zum abschluss {game}
    her mit {game}
    hol {game} raus
    pack {game} aus
    bau {game} auf
    leg {game} auf
    wirf {game} an
    schmeiß {game} an
    fahr {game} hoch
    lad {game}
    ruf {game} auf
    bring uns zu {game}
    spring zu {game}
    ab zu {game}
    auf zu {game}
    nichts wie rüber zu {game}
    wir satteln auf {game} um
    wir schwenken zu {game}
    wir gehen zu {game} über
    wir ziehen um zu {game}
    umschalten auf {game}
    switch auf {game}
    tausch das hier gegen {game}
    ersetz das spiel durch {game}
    lass das und mach {game}
    vergiss das hier, wir spielen {game}
    pack das weg, jetzt kommt {game}
    räum ab und deck {game} auf
    beende die partie und öffne {game}
    nächster programmpunkt ist {game}
    als nächstes steht {game} an
    bühne frei für {game}
    vorhang auf für {game}
    höchste zeit für {game}
    jetzt schlägt die stunde von {game}
    der abend schreit nach {game}
    mir ist nach {game}
    ich hätte jetzt lust auf {game}
    ich bin heiß auf {game}
    ich wär jetzt für {game}
    ich plädiere für einen wechsel zu {game}
    ich wünsch mir jetzt {game}
    {game} wär mir jetzt lieber
    {game} macht mehr spaß, wechseln wir
    {game} war lustiger, gehen wir dahin zurück
    bei {game} hab ich bessere chancen, lass das spielen
    {player} will unbedingt {game}
    {player} hat geburtstag und wünscht sich {game}
    die mehrheit ist für {game}
    wir haben uns auf {game} geeinigt
    alle schreien nach {game}
    du hast uns {game} versprochen, also los
    wir wollten doch noch {game} spielen
    eigentlich wollten wir {game}, wechsel bitte
    falsches spiel, wir meinten {game}
    nicht das hier, sondern {game}
    keine revanche, lieber {game}
    nicht {game}, wir wollen {game}
    kein bock mehr hierauf, mach {game}
    wir hören nicht auf, wir wechseln zu {game}
    warum spielen wir nicht {game}
    wollen wir nicht lieber {game} machen
    {game} hatten wir heute noch nicht, starte das
    ich hätte nichts gegen {game} jetzt
    nicht lang fragen, {game} an
    das hier zündet nicht, versuchen wir {game}
    von {game} zu {game} wechseln
    {game} aus, {game} an
    genug {game}, her mit {game}
    lieber {game} als das hier
    jetzt mal {game} zum runterkommen
    zum wachwerden bitte {game}
    als absacker noch {game}
    zum krönenden abschluss {game}
    jetzt wo wir mehr sind, {game}
    die kinder sind im bett, jetzt geht {game} los
    wagen wir uns an {game}
    geben wir {game} eine chance
    testen wir doch {game}
    stürzen wir uns in {game}
    lass mal {game} anzocken
    gönn uns {game}
    lass {game} ballern
    spuin ma jetzt {game}
    geh, moch ma {game}
    mach mer jetzt {game}
    mir wänd lieber {game} spile
    laat uns {game} spelen
    nu ma {game}
    jetzt wir spielen {game} bitte
    bitte ändern spiel zu {game}
    würden sie bitte auf {game} umstellen
    wir möchten nun zu {game} übergehen
    dürften wir stattdessen {game} haben
    ließe sich jetzt {game} einrichten
    machst du uns {game}
    kriegen wir jetzt {game}
    geht jetzt auch {game}
    wie wäre ein wechsel zu {game}
    was haltet ihr von {game}, komm, starte das
    {game} starten
    {game} jetzt bitte
    {game}, aber dalli
    {game} als nächstes
    {game} soll es jetzt sein
    gleiche leute, aber {game}
    dieselbe runde spielt jetzt {game}
    nimm uns alle mit zu {game}
    moderier uns jetzt {game}
    planänderung, {game}
    ich will zu {game} rüber
    jetzt mal {game}
    mach mal {game} an
    können wir auf {game} umsteigen
    genug davon, jetzt {game}
    als nächstes bitte {game}
    starte stattdessen {game}
    wir probieren mal {game}
    brich ab, wir spielen {game}
    bitte jetzt spielen {game}
    wir möchten zu {game} übergehen
    bock auf {game}, mach an
    {game} macht mehr spaß, nehmen wir das
    hol mal {game} raus
    nee, nicht das, {game}
    keine revanche, wir nehmen {game}
    mit denselben leuten {game}, bitte
    wir haben uns umentschieden, {game}
    leg mal {game} auf
    eine partie {game} zum abschluss
    alle sind für {game}, also wechseln
    ich will jetzt endlich {game} spielen
    tausch das gegen {game}
    weiter geht's mit {game}
    lad mal {game}
    eigentlich wollten wir {game} spielen
    ja, gut, dann jetzt {game}
    {game}, und zwar sofort
    lassen wir das und machen {game}
    spielleiter, wir wechseln auf {game}
    {player} wünscht sich {game}, machen wir das
    dürfen wir jetzt {game} spielen
    lass jetzt {game} spielen
    lass mal lieber {game} machen
    und jetzt bitte {game}
    wir wechseln auf {game}
    hau {game} rein
    wir haben jetzt bock auf {game}
    alle wollen jetzt {game}
    die mehrheit ist für {game}, wechsel mal
    genug davon, jetzt kommt {game}
    brich ab und mach {game}
    das ist lahm, lieber {game}
    jetzt sind genug leute da, mach {game}
    zur abwechslung mal {game}
    wir möchten nun {game} spielen
    könnten wir zu {game} übergehen
    die enkel wünschen sich jetzt {game}
    nach dem kuchen ist jetzt {game} dran
    dann versuchen wir doch einmal {game}
    können wir bitte bitte {game} spielen
    du hast gesagt, danach kommt {game}, mach an
    {player} will {game}, also wechseln wir
    jetzt spuin ma {game}
    mach mer halt {game}
    lass ma rüber zu {game}
    tu ma {game} anmachen
    denn spielen wa jetzt {game}
    switch mal auf {game}
    lass {game} zocken
    zurück zu {game} bitte
    doch lieber wieder {game}
    nee, nicht nochmal, jetzt {game}
    ich schlage vor, wir wechseln zu {game}
    bitte ändern zu {game}
    wir wollen probieren {game} jetzt
    spielleiter, wir steigen um auf {game}
  talk_less: |
    red weniger
    rede nicht so viel
    sprich weniger
    weniger reden bitte
    du redest zu viel
    du laberst zu viel
    du quatschst zu viel
    du bist zu geschwätzig
    du bist eine quasselstrippe
    laber nicht so viel
    sabbel nicht so viel
    schwätz ned so viel
    weniger gelaber
    weniger blabla
    weniger text
    weniger kommentare
    keine kommentare mehr
    spar dir die sprüche
    lass die witze weg
    ohne das ganze drumherum
    fass dich kurz
    fass dich ab jetzt kürzer
    halt dich kurz
    kürzere ansagen
    kurz und knapp bitte
    in der kürze liegt die würze
    nur das nötigste
    sag nur das wichtigste
    nur die fakten
    nicht so ausführlich
    nicht so viel erzählen
    du musst nicht alles kommentieren
    erklär nicht immer alles
    deine ansagen sind zu lang
    dein gerede nervt
    weniger moderation
    halt dich mehr zurück
    sei etwas wortkarger
    knapper bitte
    ey keine romane
    weniger reden mehr spielen
    du quatschst viel zu viel
    du redest wie ein wasserfall, halt dich künftig kürzer
    du bist eine richtige labertasche
    was für eine plaudertasche, schalt mal runter
    du hörst dich wohl gern reden
    du hast ja sabbelwasser getrunken
    dein dauergequatsche nervt
    deine sprüche gehen mir auf den keks
    deine witze kannst du dir künftig sparen
    spar dir ab jetzt die kommentare
    verkneif dir die bemerkungen
    behalt deine meinung für dich
    gib nicht überall deinen senf dazu
    kommentier nicht jeden zug
    du musst nicht alles ausschmücken
    red nicht immer so viel
    nicht mehr reden, weniger
    nicht jedes mal so ausführlich
    wir brauchen keinen alleinunterhalter
    keine anekdoten mehr
    keine scherze zwischendurch
    nicht leiser, sondern weniger text
    laber uns nicht den ganzen abend zu
    ab jetzt nur das nötigste
    beschränk dich aufs wesentliche
    nur noch die fakten
    nur ansagen, sonst nichts
    sag bloß, wer dran ist, das genügt
    telegrammstil bitte
    reden ist silber, schweigen ist gold
    weniger ist mehr, auch bei dir
    kurz und knackig ab jetzt
    kurz und bündig, wenn's geht, immer
    halt deine ansagen knapp
    straff deine moderation
    dampf deine texte ein
    kürz deine ansagen generell
    halbier deinen text
    ein satz pro ansage reicht
    stichworte genügen uns
    sei sparsamer mit worten
    geiz mal mit worten
    sei einsilbiger
    sei norddeutsch knapp
    mach's sachlich und ohne schnickschnack
    lass das drumherum weg
    lass die floskeln
    schluss mit dem smalltalk
    moderation runterfahren
    kommentare aus
    sprüche abstellen
    kurzmodus
    knappe ansagen
    wortkarg schalten
    weniger show
    profimodus, wir kennen die ansagen
    wir kennen das spiel, du kannst dich ab jetzt kurz halten
    wir kommen ja kaum zu wort
    man kommt vor lauter ansagen nicht zum spielen
    dein redeanteil ist zu hoch
    du redest mehr als wir alle zusammen
    du bist schlimmer als meine schwiegermutter, red weniger
    du textest uns dauernd zu
    du schweifst ständig ab
    du holst immer so weit aus
    deine ansagen sind zu langatmig
    deine moderation ist zu geschwätzig
    das ist uns zu viel gerede
    musst du immer so viel erzählen
    musst du zu allem was sagen
    geht das auch mit weniger worten
    kannst du öfter mal den mund halten
    halt dich im hintergrund
    nimm dich etwas zurück
    wir wollen uns nebenbei unterhalten, sag nur das wichtigste
    meld dich nur, wenn's nötig ist
    sprich nur, wenn du gefragt wirst
    red ned so vui
    ratsch ned dauernd
    sudern und plaudern kannst dir sparen
    schwätz net so viel
    red nöd so vill
    nöd so vill schnurre
    sabbel nich so viel
    schnack nich so lang rum
    quatsch nich immer so ville
    du sprichst zu viel, bitte wenig
    bitte kurze sätze immer
    hör auf zu yappen
    bro, du laberst zu viel
    weniger talk, mehr game
    würden sie sich künftig kürzer fassen
    etwas mehr zurückhaltung stünde ihnen gut
    wir bevorzugen eine knappe moderation
    ich bitte um weniger ausschweifungen
    deine kalauer braucht keiner
    die witzchen sind auf dauer anstrengend
    {player} ist genervt von deinen sprüchen
    stell das geplapper ab
    dreh den redeschwall ab
    schraub die gesprächigkeit runter
    du darfst ruhig schweigsamer sein
    mach's künftig ohne vorrede
    die langen ansagen halten nur auf
    komm immer gleich zur sache
    spiel den schiri und nicht den entertainer
    du bist ein wandelndes hörbuch, sag künftig weniger
    dein mundwerk steht ja nie still
    rationier deine worte
    ab jetzt ohne girlanden, nur die ansage
    wir ersticken in deinen kommentaren
    red nicht so viel
    weniger gelaber, bitte
    lass die sprüche weg
    nur das nötigste ansagen
    kürzere ansagen, bitte
    spar dir in zukunft die kommentare
    weniger text, mehr spiel
    sei nicht so geschwätzig
    halt dich mit dem reden zurück
    bitte ohne die witze
    du kaust uns ein ohr ab
    mach's künftig kurz und knapp
    nicht immer so ausführlich
    nur die fakten, bitte
    bitte nicht so viel sprechen
    beschränken sie sich aufs wesentliche
    laber nicht immer so rum
    erzähl keine romane
    stell dich auf wortkarg
    weniger moderation reicht uns
    du redest wie ein wasserfall, weniger bitte
    ab jetzt nur noch stichworte
    das drumherum kannst du immer weglassen
    wir brauchen nicht so viele erklärungen
    nicht leiser, nur weniger reden
    geht das generell mit weniger worten
    du hörst dich wohl gern reden, kürzer bitte
    deine kommentare nerven, lass die
    halb so viel text wäre gut
    sag nur, wer dran ist, sonst nichts
    schalt den plaudermodus aus
    komm immer gleich zum punkt
    wir wollen uns auch unterhalten, red weniger
    spielleiter, weniger erzählen
    knapper moderieren, bitte
    ja, lustig, aber red mal weniger
    musst du immer so viel reden
    sei ein bisschen sparsamer mit worten
    weniger gelaber bitte
    quatsch nicht so viel dazwischen
    fass dich kürzer
    halt dich ab jetzt kurz
    nur das nötigste bitte
    spar dir ab jetzt die sprüche
    weniger moderation, mehr spiel
    hier hört eh keiner zu, mach kürzere ansagen
    kürzere ansagen bitte
    du textest uns voll zu
    bitte keine romane mehr
    sie reden ein bisschen viel, junger mann
    fassen sie sich bitte kürzer
    man kommt ja gar nicht zu wort bei ihnen
    die kinder werden zappelig, red weniger
    du redest immer so lange
    babbel net so viel
    schnack nich so viel
    quassel nich so ville
    nicht so viel schmäh, nur die ansagen
    weniger text, digga
    bitte auf das wesentliche beschränken
    die ausschmückungen sind entbehrlich
    ab jetzt im telegrammstil
    bitte weniger sprechen
    zu viele wörter, bitte kurz sagen
    ja, lustig, aber red weniger
    nur karte und name, sonst nix
    schraub das gerede runter
    ohne das ganze drumherum bitte
    spielleiter, weniger reden
  talk_more: |
    red mehr
    rede ruhig mehr
    sprich mehr
    mehr reden bitte
    erzähl mehr
    erzähl ruhig mehr dazu
    du redest zu wenig
    du sagst ja kaum was
    du bist so still
    du bist so wortkarg
    sei nicht so einsilbig
    sei gesprächiger
    mehr kommentare
    kommentier ruhig mehr
    kommentier wieder
    mehr sprüche bitte
    mach wieder deine witze
    wir vermissen deine sprüche
    mehr moderation
    moderier mal richtig
    mehr unterhaltung
    mach mehr stimmung
    ein bisschen mehr show
    ausführlicher bitte
    sei wieder ausführlich
    längere ansagen
    die vollen ansagen bitte
    nicht so knapp
    nicht so kurz angebunden
    deine ansagen sind zu kurz
    du musst dich nicht kurz fassen
    mehr details
    sag immer dazu was passiert
    erklär unterwegs mehr
    du darfst wieder plaudern
    quatsch ruhig
    schmück es mehr aus
    mehr text
    okay red wieder so viel wie vorher
    komm mal aus dir raus
    wir hören dir gern zu sag mehr
    hat's dir die sprache verschlagen, erzähl wieder was
    hast du deine zunge verschluckt
    man muss dir ja alles aus der nase ziehen
    du bist stumm wie ein fisch
    du bist so maulfaul geworden
    du bist arg zugeknöpft
    bist du beleidigt, du darfst wieder reden
    war nicht so gemeint, plauder wieder
    sei nicht so schüchtern, erzähl was dazu
    nicht weniger reden, mehr
    halt dich nicht so zurück
    geiz nicht mit worten
    spar nicht an sprüchen
    nicht nur die nackten fakten
    kein telegrammstil mehr
    du brauchst dir die witze nicht zu verkneifen
    nicht lauter, sondern ausführlicher
    sei nicht so trocken
    ohne deine sprüche ist es nicht dasselbe
    gib ruhig deinen senf dazu
    lass deinem mundwerk freien lauf
    red, wie dir der schnabel gewachsen ist
    plauder aus dem nähkästchen
    hau ruhig sprüche raus
    klopf ein paar sprüche
    reiß zwischendurch witze
    streu mal einen scherz ein
    zieh uns ruhig ein bisschen auf
    stichel ruhig
    feuer uns an
    heiz uns ein
    unterhalt uns
    bespaß uns ein bisschen
    mach den showmaster
    sei ein richtiger entertainer
    gib den gottschalk
    kommentier wie beim fußball
    wir wollen livekommentar
    begleite das spiel mit mehr worten
    erzähl, was gerade passiert, immer
    hol ruhig weiter aus
    geh mehr ins detail
    sprich in ganzen sätzen
    mach die ansagen wieder lang
    gib uns die langfassung ab jetzt
    das volle programm an moderation
    volle moderation
    plaudermodus an
    kommentare an
    sprüche wieder einschalten
    kurzmodus aus
    ausführliche ansagen
    mehr gequatsche
    mehr blabla
    mehr persönlichkeit
    mehr humor bitte
    mehr pep in den ansagen
    dreh die gesprächigkeit hoch
    fahr die moderation wieder hoch
    erhöh deinen redeanteil
    tau mal auf
    geh mehr aus dir heraus
    zeig, was du an sprüchen draufhast
    sei redseliger
    sei mitteilsamer
    sei ruhig geschwätzig
    du darfst ruhig labern
    du hast wieder redeerlaubnis
    der maulkorb ist ab
    dein schweigegelübde ist aufgehoben
    es ist so still ohne dein geplapper
    uns fehlen deine kommentare
    vorhin warst du unterhaltsamer
    die lange version hat uns besser gefallen
    du klingst wie ein anrufbeantworter, erzähl mehr
    das ist uns zu nüchtern moderiert
    deine ansagen sind zu dürftig
    das ist ein bisschen mager, was du sagst
    bei den knappen ansagen kommen die neuen kaum mit
    wir haben anfänger dabei, sag immer etwas mehr dazu
    die kinder lieben deine sprüche, mach mehr davon
    {player} findet dich lustig, red ruhig mehr
    oma mag es, wenn du erzählst
    wo sind deine witze geblieben
    warum so schweigsam, leg los mit den sprüchen
    kannst du ein bisschen mehr plaudern
    hast du auch mehr zu sagen als namen
    geht das auch etwas blumiger
    darf's ein bisschen mehr text sein
    red ruhig a bisserl mehr
    ratsch ruhig mit uns
    lass den schmäh rennen
    verzell chli meh
    dörfsch ruhig meh rede
    schnack ruhig n büschen mehr
    vertell mal mehr nebenbei
    schwätz ruhig meh
    bitte mehr sprechen, ist gut für mein deutsch
    du kannst sagen mehr dinge
    yap ruhig
    roaste uns ruhig zwischendurch
    mehr trash talk
    sie dürfen gern ausführlicher werden
    wir schätzen eine lebhafte moderation
    würden sie wieder etwas mehr kommentieren
    wir haben zeit, schmück ruhig aus
    bring mehr leben in deine ansagen
    misch dich öfter ein
    meld dich häufiger zu wort
    wir mögen dein geschwätz
    erzähl ruhig mehr
    du darfst gern mehr reden
    sei nicht so wortkarg
    ausführlichere ansagen, bitte
    kommentier ruhig ein bisschen
    mach wieder deine sprüche
    wir vermissen deine witze
    ein bisschen mehr moderation, bitte
    du bist so still, sag mehr
    gib uns ab jetzt mehr details
    nicht so knapp, bitte
    mehr unterhaltung von dir, bitte
    schmück das ruhig aus
    plauder ruhig ein bisschen
    erklär ab jetzt lieber etwas mehr
    das ist mir zu kurz angebunden
    lass dir nicht alles aus der nase ziehen
    bitte mehr sprechen, ist gut für mich
    laber ruhig mehr, ist lustig
    wir wollen die lange fassung hören
    schalt die kommentare wieder ein
    mach mal mehr show
    sei ruhig gesprächiger
    mehr text, bitte
    die kinder mögen's, wenn du mehr erzählst
    nicht lauter, sondern mehr erzählen
    red wieder so viel wie vorhin
    vorher war's lustiger, sag wieder mehr
    du darfst wieder quatschen
    sag immer dazu, was gerade passiert
    ein paar worte mehr dürfen es sein
    warum so einsilbig, erzähl mehr
    moderier mal richtig mit allem drum und dran
    wir haben zeit, red ruhig ausführlich
    stell dich auf gesprächig
    mehr kommentare wären schön
    nur stichworte sind uns zu wenig
    spielleiter, mehr erzählen
    halt dich nicht so zurück beim reden
    wir hören dir gern zu, sag mehr
    nee, doch nicht weniger, red mehr
    red ruhig mehr
    du darfst wieder mehr reden
    erzähl ruhig ein bisschen mehr
    warum so einsilbig, red mehr
    du bist so still geworden, sag mehr
    hau mehr sprüche raus
    wir vermissen deine kommentare
    kommentier ruhig mit
    mehr moderation bitte
    bring mal mehr stimmung rein mit deinen ansagen
    moderier mal wie im fernsehen
    ab jetzt bitte ausführliche ansagen
    in ganzen sätzen bitte
    sie dürfen ruhig etwas mehr erzählen
    plaudern sie ruhig ein wenig
    ich höre ihnen so gern zu, reden sie mehr
    das ist mir zu knapp, sagen sie mehr dazu
    für oma bitte immer alles ausführlich
    die kinder mögen deine sprüche, mehr davon
    sag mehr lustige sachen
    du sollst mehr reden
    derfst ruhig mehr reden
    schwätz ruhig a bissle mehr
    schnack ruhig mehr
    erzähl ma n bisken mehr
    a bisserl mehr schmäh bitte
    sei nicht so maulfaul
    war nicht so gemeint, red wieder normal viel
    die kurzfassung ist langweilig, wieder lang
    mehr text bitte
    gib uns das volle programm an kommentaren
    bitte künftig mit allen einzelheiten
    etwas mehr erläuterung wäre durchgehend wünschenswert
    du kannst mehr erzählen immer
    tob dich aus beim moderieren
    spielleiter, rede mehr
  tally: |
    wer hat heute am meisten gewonnen
    wer hat am häufigsten gewonnen
    wer hat am öftesten gewonnen
    wer hat die meisten siege
    wer hat die meisten spiele gewonnen
    wer führt insgesamt
    wer liegt über alle spiele vorn
    wer ist heute der beste
    wer ist gesamtsieger
    wer ist der champion des abends
    wer gewinnt den abend
    wer ist könig des abends
    wer ist tagessieger
    gesamtstand
    gesamtstand bitte
    gesamtwertung
    wie ist die gesamtwertung
    wie steht's insgesamt
    wie steht es nach spielen
    stand des abends
    bilanz des abends
    zieh mal bilanz
    abendwertung
    siegerliste
    bestenliste von heute
    ewige tabelle
    medaillenspiegel
    statistik für heute abend
    zähl die siege zusammen
    rechne alle spiele zusammen
    wie oft hab ich gewonnen
    wie oft hat {player} heute gewonnen
    wie viele siege hat {player}
    wie viele spiele haben wir gewonnen
    wer hat wie oft gewonnen
    wer hat heute noch nie gewonnen
    wer hat bisher am meisten abgeräumt
    alles in allem wer führt
    also wer war unterm strich am besten
    was sagt die strichliste
    wer hat über den ganzen abend die nase vorn
    wer dominiert den abend
    wer hat heute die meisten partien geholt
    wer ist seriensieger
    wer ist rekordsieger heute
    wer ist heute unschlagbar gewesen
    wer ist der star des abends nach siegen
    wer ist mvp des abends
    wer ist der goat heute
    wer kriegt den wanderpokal
    wem gehört die krone des abends
    wer holt die meisterschaft
    wer führt die gesamttabelle an
    wer trägt das gelbe trikot des abends
    wer liegt im turnier vorn
    wer ist alles zusammengenommen der beste
    wer war summa summarum am erfolgreichsten
    wer hat in summe am meisten gewonnen
    wer ist spielübergreifend vorne
    wer hat quer durch alle spiele gewonnen
    wer hat seit heute nachmittag am meisten gesiegt
    wer hat die beste bilanz
    wer hat die beste siegquote
    wer hat die meisten pokale gesammelt
    wer hat die meisten striche auf der siegerliste
    wer stand heute am häufigsten ganz oben
    wer ist der verlierer des ganzen abends
    wer hat heute am seltensten gewonnen
    wer ist heute leer ausgegangen
    wer hat noch keinen einzigen sieg
    hab ich heute überhaupt nichts gewonnen
    nicht dieses spiel, den ganzen abend, wer führt
    nicht die punkte, die siege will ich wissen
    ich weiß nicht mehr, wer wie viele partien hat
    wir haben die siege nicht mitgezählt, du schon
    hat {player} nicht schon drei partien gewonnen
    hat keiner mehr siege als ich
    nicht nur das letzte, alle spiele zusammen
    hat {player} heute noch kein spiel geholt
    wie viele partien gehen auf mein konto
    wie viele siege hab ich eingefahren
    wie viele spiele hat {player} heute geholt
    wie oft war {player} heute erster
    wie oft haben wir die anderen heute geschlagen
    hab ich öfter gewonnen als {player}
    wer hat mehr siege, {player} oder {player}
    führt {player} in der gesamtwertung
    liegt {player} über den abend vorn
    steht es nach partien unentschieden
    wie steht's nach siegen
    wie steht's in sätzen
    wie ist der stand über alle partien
    wie sieht meine abendbilanz aus
    wie hab ich heute insgesamt abgeschnitten
    wie sind die siege verteilt
    wie lautet das gesamtergebnis
    was ergibt die endabrechnung des abends
    was sagt die abendstatistik
    was steht im siegerbuch von heute
    gesamtklassement
    gesamtsieger bitte
    turnierstand
    tageswertung
    siegbilanz
    abendtabelle
    hall of fame von heute
    overall ranking
    all time heute
    die große abrechnung bitte
    addier mal alle siege
    summier die partien auf
    mach einen strich drunter, wer war heute der beste
    lies die siege pro person vor
    zähl auf, wer heute was gewonnen hat
    gib uns das ranking des abends
    kür den gesamtsieger
    krön den meister des abends
    mach die siegerehrung für den ganzen abend
    fass die ergebnisse aller spiele zusammen
    lass den abend revue passieren, wer hat wie oft gesiegt
    bevor wir gehen, wer war insgesamt vorn
    der gesamtsieger muss nicht spülen, wer ist es
    wir haben um den abend gewettet, wer hat mehr siege
    {player} prahlt, die meisten siege zu haben, stimmt das
    nach {number} spielen, wer führt da
    nach all den partien, wer ist der beste
    wenn man alles zusammenzählt, wer gewinnt
    im großen und ganzen, wer hat heute gewonnen
    aufs ganze gesehen, wer liegt vorn
    wer hod heit am meistn gwunna
    wer is heut insgesamt vorn, sag
    wer hät hüt am meischte gunne
    wer isch gsamtsieger
    wokeen hett vundaag an meisten wunnen
    wer hat'n heute am meisten jewonnen
    wer hat mehr mal gewonnen heute
    alle spiele zusammen, wer ist beste
    wer hat die meisten wins
    wie viele wins hab ich
    wer hat heute am härtesten abgeliefert, über alle spiele
    dürfte ich die gesamtbilanz erfahren
    würden sie die siege des abends verlesen
    wer darf sich spieler des abends nennen
    welches team hat heute öfter gesiegt
    welche mannschaft gewinnt den abend
    wer geht heute als großer gesamtgewinner heim
    wie viele partien haben wir gespielt und wer hat sie gewonnen
    wer hatte heute die längste siegesserie
    wo steh ich in der abendwertung
    bin ich insgesamt noch erster
    wer ist der sieger des abends
    wie viele spiele hab ich heute gewonnen
    sag mal die bilanz des abends
    wer hat über alle spiele die nase vorn
    gesamtstand, bitte
    zähl mal alle siege zusammen
    wer war heute insgesamt am besten
    hab ich heute überhaupt schon mal gewonnen
    wer hat noch kein spiel gewonnen
    wie sieht der medaillenspiegel aus
    wer ist champion des abends
    wie viele partien hat jeder geholt
    alles zusammengerechnet, wer liegt vorn
    wer hat unterm strich gewonnen
    bitte, wer hat gewonnen meiste spiele
    ich hätte gern die gesamtübersicht aller partien
    was sagt die ewige tabelle von heute
    wie steht es in spielen
    wer hat öfter gewonnen, ich oder {player}
    lies die siegerliste von heute vor
    wer räumt heute am meisten ab
    wie ist die abendwertung
    wer hat heute welche spiele gewonnen
    zieh mal bilanz über alle spiele
    wer gewinnt den ganzen abend
    was sagt die strichliste der siege
    nicht das eine spiel, wer führt insgesamt
    wie lief der abend für mich, wie viele siege
    wer kriegt heute den pokal
    spielleiter, die gesamtbilanz bitte
    wer hat bisher die meisten partien gewonnen
    wie viele spiele gingen an uns
    gib mal die statistik vom abend
    wer ist über den abend gesehen vorne
    wer hat insgesamt gewonnen
    wer führt über alle spiele
    wie ist der gesamtstand
    gesamtwertung bitte
    wie sieht die tagesbilanz aus
    wer ist heute tagessieger
    wie viele siege hat jeder
    wie oft hab ich heute gewonnen
    wie oft hat {player} schon gewonnen
    hab ich heute überhaupt mal gewonnen
    wer hat heute noch gar nicht gewonnen
    wie steht es nach siegen
    wie stehts in partien
    alle spiele zusammen, wer liegt vorn
    rechne mal alle spiele zusammen
    wer ist unterm strich der beste heute
    wer ist wg meister
    wer hat heute abgeräumt
    wer ist heute der mvp
    wer ist familienmeister heute
    wer war denn den ganzen nachmittag am besten
    würden sie die siege einmal zusammenzählen
    hab ich öfter gewonnen als papa
    wer hat am allermeisten gewonnen
    wer hot heit am öftesten gwunna
    wer hat heut am meischte gwonne
    wer hat denn heute allet jewonnen
    lies mal die ewige tabelle vor
    was sagt die strichliste für heute
    den medaillenspiegel bitte
    bitte die siegstatistik des heutigen tages
    wer führt in der abendwertung
    wer hat total am meisten gewonnen heute
    von alle spiele, wer ist beste
    der gesamtverlierer spült, wie ist die bilanz
    nicht das eine spiel, insgesamt, wer führt
    spielleiter, die bilanz von heute
  winner: |
    wer hat gewonnen
    wer hat denn gewonnen
    wer hat jetzt gewonnen
    wer hat eben gewonnen
    wer hat vorhin gewonnen
    wer hat das letzte spiel gewonnen
    wer hat die letzte partie gewonnen
    wer hat zuletzt gewonnen
    wer hat nochmal gewonnen
    wer war der sieger
    wer ist der gewinner
    wer war die siegerin
    wer hat gesiegt
    wer war erster
    wer ist erster geworden
    wer hat's geholt
    wer hat das rennen gemacht
    wer war am ende vorn
    welches team hat gewonnen
    an wen ging das letzte spiel
    wie ist es ausgegangen
    wie ging das letzte spiel aus
    wie war der endstand
    was war das endergebnis
    ergebnis vom letzten spiel
    hab ich gewonnen
    haben wir gewonnen
    hat {player} gewonnen
    war {player} der sieger
    wer hat {game} gewonnen
    wer hat vorhin bei {game} gesiegt
    sag nochmal den sieger
    nenn den gewinner
    verkünde den sieger
    ich hab verpasst wer gewonnen hat
    wer hat das letzte verloren
    wer hot gwunna
    wer hät gunne
    äh und gewonnen hat wer
    wem dürfen wir gratulieren
    wer hat den sieg davongetragen
    wer hat den pott geholt
    wer hat die partie für sich entschieden
    wer hat's gerissen
    wer hat's gemacht am ende
    wer hat triumphiert
    wer ging als sieger vom platz
    wer hatte zum schluss die nase vorn
    wer stand am ende oben
    wer steht auf dem treppchen ganz oben
    wer kriegt für die partie die goldmedaille
    wem gehört der sieg
    an wen geht der pokal für das spiel
    wem gebührt der lorbeer
    wer darf sich sieger nennen
    wer darf jetzt jubeln
    wen müssen wir feiern
    auf wen stoßen wir an, wer hat gesiegt
    wer kam als erstes ins ziel
    wer war zuerst über der ziellinie
    wer hat als letzter überlebt
    wer ist am ende übrig geblieben
    wer hatte am schluss die wenigsten karten
    wer hat das stechen gewonnen
    wer hat das finale geholt
    wer hat uns eben geschlagen
    gegen wen haben wir verloren
    wer hat uns gerade abgezogen
    wer hat die partie eben abgeräumt
    welche mannschaft hat's geschafft
    welche farbe hat gesiegt
    welches büro hat gewonnen
    ging das an uns
    ging die partie an {player}
    hat {player} das ding geholt
    ist {player} erster geworden
    hat {player} wirklich gesiegt
    war ich eben der sieger
    bin ich die gewinnerin
    hab ich das etwa gewonnen
    haben die mädels gewonnen
    war's {player} oder {player}, wer hat gesiegt
    {player} sagt, sie hätte gewonnen, stimmt das
    wir streiten, wer eben gewonnen hat
    gab's einen sieger
    ist es unentschieden ausgegangen
    wie endete die partie
    wie lautet das resultat
    was kam am ende raus
    wie ist das spiel eben gelaufen, wer war erster
    schlussstand vom letzten spiel
    endresultat
    sieger bitte
    gewinner
    siegerehrung für die partie
    and the winner is
    trommelwirbel, wer war's
    kür den sieger
    ruf den gewinner aus
    gib den sieger bekannt
    wiederhol, wer gewonnen hat
    verrat mir den gewinner von eben
    wie hieß der sieger gleich
    ich hab nicht mitgekriegt, wer gewonnen hat
    ich weiß nicht mehr, wer vorhin gesiegt hat
    hab ich nicht gewonnen
    hat nicht {player} das letzte geholt
    nicht insgesamt, wer hat dieses spiel gewonnen
    nicht der ganze abend, nur der sieger von eben
    den sieger hab ich nicht verstanden
    hat etwa keiner gewonnen
    haben wir doch nicht verloren
    ich war beim ende nicht da, wer war's
    der jubel war so laut, wer ist denn sieger
    ich war auf dem klo, wie ging's aus
    bin eingenickt, wer hat's gewonnen
    der verlierer zahlt, also wer hat eben gewonnen
    fürs protokoll, wer siegte in der letzten partie
    wer war bei {game} der sieger
    an wen ging {game}
    wie ist {game} ausgegangen
    wer hat {game} vorhin geholt
    wer lag bei {game} am ende vorn
    hat {player} bei {game} gesiegt
    wer war sieger in der vorigen partie
    wer gewann das spiel davor
    wer ist amtierender sieger der letzten partie
    wer hod'n jetzt gwunga
    wer hat's gwonnen, sag
    wer isch sieger worde
    wer hät das spiel gunne
    wokeen hett wunnen
    wer hat'n jewonnen
    wer hot gwonna
    wer ist gewinner von diese spiel
    wer hat gewinnt
    wer hat den win geholt
    wer hat gewonnen, digga
    wer hat die runde gerockt, also das spiel
    dürfte ich den sieger erfahren
    würden sie uns den ausgang der partie mitteilen
    wem darf man zum sieg gratulieren
    wer ist denn nun der glückliche gewinner
    und wer hat's jetzt
    wer wurde zweiter und wer erster
    wer hat platz eins gemacht
    wer war am ende der beste in dem spiel
    sag oma, wer gewonnen hat
    wer hat sich eben durchgesetzt
    wer behielt zum schluss die oberhand
    wer hat denn jetzt gewonnen
    wer ist der sieger
    wie ist das spiel ausgegangen
    wer hat die partie geholt
    sag noch mal, wer gewonnen hat
    wer war am ende vorne
    haben wir gewonnen oder die anderen
    welches team hat gesiegt
    und der gewinner ist
    ich war draußen, wer hat gewonnen
    war das unentschieden oder hat wer gewonnen
    bitte, wer ist gewinner
    wer ging als sieger hervor
    wer hat vorhin bei {game} gewonnen
    an wen ging das spiel
    wer hat's denn nun gemacht
    verkünde mal den sieger
    wer ist die siegerin
    wer stand zum schluss oben
    wer hat die letzte partie für sich entschieden
    hab ich etwa verloren, wer hat gewonnen
    wer war zuerst im ziel
    wie lautet das endergebnis
    wer hat gwonna
    wer hat das ding gewonnen
    ich hab den sieger nicht mitgekriegt
    wer war gerade der beste in dem spiel
    {player} oder {player}, wer hat gewonnen
    spielleiter, wer hat dieses spiel gewonnen
    wer darf sich jetzt sieger nennen
    also, wer hat's gewonnen
    nenn uns den gewinner der partie
    und, wer hat gewonnen
    wer hat das spiel eben gewonnen
    wer hat die letzte partie geholt
    wer ist denn nun sieger geworden
    wer wurde erster
    wie ging das spiel eben aus
    wie war das endergebnis
    sag nochmal den gewinner
    das ging im jubel unter, wer hat gewonnen
    ich war rauchen, wer hat gewonnen
    ich war in der küche, wie ist es ausgegangen
    hab ich etwa gewonnen
    haben wir gewonnen oder die
    hat echt {player} das ding geholt
    war {player} am ende vorn
    wer von uns beiden hat gewonnen
    wem darf man gratulieren
    wem dürfen wir denn gratulieren, junger mann
    wer hatte am schluss die nase vorn
    an wen ging die partie
    bin ich der gewinner
    hab ich opa besiegt
    wer hat jetzt gwonne
    wer hat denn nu jewonnen
    wer hat dat ding gewonnen
    wer hat das gerade gerockt
    gab es einen sieger
    bitte den sieger der letzten partie nennen
    fürs protokoll, wer hat gewonnen
    wer war sieger im letzten spiel
    wir streiten gerade, wer eben gewonnen hat
    verkünde nochmal den sieger
    spielleiter, wer hat gewonnen
  alone: |
    ich bin ganz allein hier
    ich bin heute solo
    außer mir ist keiner da
    hier sitz nur ich
    es gibt nur mich
    ich bin mutterseelenallein
    ich bin allein zu haus, was geht da
    was kann ich alleine spielen
    geht das auch ohne mitspieler
    kann man dich auch zu einem spielen
    gibt's einen einzelspielermodus
    singleplayer
    solomodus
    einzelspieler
    ein spieler, nur ich
    ich gegen dich
    du gegen mich, wie wär's
    spielst du mit mir, sonst ist niemand da
    magst du mein gegner sein
    ich fordere dich zum duell
    trittst du gegen mich an
    kann ich gegen den computer spielen
    mensch gegen maschine
    nur wir zwei, du und ich
    eins gegen eins mit dir
    traust du dich gegen mich
    ich will dich herausfordern
    ich hab niemanden zum spielen
    keiner will mit mir spielen
    meine freunde haben alle abgesagt
    ich wurde versetzt und sitz alleine da
    alle sind heim, nur ich bin übrig
    die anderen sind weg, geht's auch mit mir allein
    ich bin als einziger noch wach, spielst du mit mir
    die gäste kommen erst später, ich würd solang allein spielen
    ich möchte für mich üben
    kann ich alleine trainieren
    hast du was für eine person
    was gibt's für einzelgänger
    hast du so was wie patience, für mich allein
    ein spiel für einen einsamen abend
    ich bin strohwitwer, was spielt man da allein
    sturmfrei und keiner da, was kann ich zocken
    mir ist langweilig und ich bin allein
    leiste mir gesellschaft, ich hab keine mitspieler
    i bin alloa
    i bin ganz allanich
    ich bi elei dihei
    ik bün alleen
    ick bin janz alleene
    ich bin alleinig do
    nur eine person hier, ich
    ich allein, möglich spielen
    ich habe keine freunde hier, kann ich trotzdem
    braucht man zwingend andere leute
    muss man mindestens zu zweit sein, ich bin nämlich allein
    funktioniert {game} auch solo
    kann ich {game} allein spielen
    {game} gegen dich, geht das
    ich würd {game} gern ohne andere probieren
    wir sind nicht mehrere, ich bin allein
    kein wir, nur ich
    da kommt keiner mehr, ich bin der einzige
    ich hab keine gruppe
    es ist sonst keine menschenseele da
    weit und breit kein mitspieler
    mangels mitspielern müsstest du ran
    wären sie bereit, gegen mich allein anzutreten
    ich lebe allein, ist das trotzdem was für mich
    mein mann schläft schon, ich spiel allein
    mama hat keine zeit, spielst du mit mir
    papa ist arbeiten und ich bin alleine
    ich bin eine ein-mann-party
    one man show heute
    ich bin die ganze runde
    die runde besteht aus mir
    teilnehmerzahl eins
    bloß meine wenigkeit
    ich und sonst niemand
    nur ich und die katze
    ich bin auf mich gestellt
    ich spiel im alleingang
    lässt sich das auf eigene faust spielen
    ich mach's solo
    gib mir einen computergegner, ich bin allein
    stell mir einen bot hin, sonst ist keiner da
    kann ich gegen die ki zocken
    ich will sehen, ob ich dich schlagen kann
    wetten, ich besieg dich, nur wir beide
    sei du mein spielpartner
    hast du lust auf eine partie unter vier augen
    was mach ich, wenn ich keinen gegner hab
    was bleibt einem, wenn man alleine ist
    welches spiel geht ohne gegenüber
    geht irgendwas davon im alleinspiel
    ich lieg krank im bett und hab keinen zum spielen
    ich sitz allein im hotelzimmer
    heute ohne begleitung
    ich bin single heute abend, also ein spieler
    kann ich gegen mich selbst spielen
    ich will meinen eigenen rekord knacken, allein
    ich teste das erst mal für mich allein
    ich bin der einzige mensch im raum
    wir sind genau eine person
    zählst du als gegner, ich hab sonst keinen
    übernimmst du die gegenseite, ich bin solo
    alleine spielen
    solo bitte
    niemand sonst ist gekommen
    bleiben wohl nur du und ich
    ich bin allein, was kann ich spielen
    geht das auch alleine
    kann ich gegen dich spielen
    gibt es einen einzelspielermodus
    ich hab keine mitspieler
    spielst du mit mir, ich bin allein
    nur ich heute, geht da was
    welches spiel geht solo
    kann man gegen den computer spielen
    ich sitz hier ganz alleine
    alle haben abgesagt, kann ich trotzdem spielen
    nur du und ich, geht das
    ich würde gern allein ein bisschen üben
    braucht man unbedingt mitspieler
    bin solo hier, was geht
    ich bin nur eine person, ist möglich
    kann ich auch ohne andere spielen
    sei du doch mein gegner
    die anderen sind schon weg, was geht allein
    mir ist langweilig und keiner ist da
    gibt's singleplayer
    lässt sich eines der spiele allein bestreiten
    ich bin heute abend für mich, hast du was
    eins gegen eins, ich gegen dich
    keiner will mit mir spielen, spielst du
    was spielt man denn so alleine
    ich bin der einzige hier
    ich bin die einzige, geht das trotzdem
    kann ich mich allein beschäftigen mit dir
    meine gäste kommen erst später, geht was allein
    reicht ein spieler
    ich möchte allein spielen
    tritt doch mal gegen mich an
    ich wohne allein, ist da was für mich dabei
    funktioniert {game} auch allein
    kann ich {game} gegen dich spielen
    geht's auch, wenn man nur einer ist
    hier bin bloß ich
    spielleiter, hast du ein solospiel
    kannst du die anderen spieler ersetzen, ich bin allein
    mutterseelenallein hier, was nun
    ich will's mal alleine ausprobieren
    spielst du mit mir, sonst ist keiner da
    alle sind weg, geht auch was solo
    die anderen sind im club, ich bin allein hier
    die gäste sind noch nicht da, kann ich schon allein spielen
    meine mitbewohner pennen alle, was geht alleine
    bin der letzte hier, hast du was für einen
    nur noch du und ich, was spielen wir
    gibts einen einzelspielermodus
    hast du singleplayer
    kann man das solo zocken
    eins gegen eins, du gegen mich
    ich fordere dich heraus, nur wir zwei
    kann ich allein gegen bots spielen
    die großen reden nur, kann ich alleine spielen
    mama hat keine zeit, spiel du mit mir
    die kinder sind abgefahren, kann ich auch allein spielen
    ich bin ganz für mich, geht das trotzdem
    haben sie auch etwas für eine person
    würden sie mit mir spielen, ich bin allein
    gibt es so etwas wie patience, nur für mich
    ich sitze hier allein am tisch
    i bin alloa, geht des aa
    i bin ganz alloi, was gibts da
    ick bin alleene, wat jeht da
    bin allein zu haus, wat kann ich spielen
    außer mir ist niemand da
    es bin nur ich
    ich bin der einzige spieler
    braucht man zwingend mitspieler
    welches spiel funktioniert mit nur einer person
    ist eine partie ohne weitere teilnehmer möglich
    ich will allein ein bisschen üben
    kann ich erst mal für mich trainieren
    kann ich spielen ohne freunde
    heute ich bin allein, was geht
    wurde versetzt, hast du was für mich allein
    spielleiter, ich spiele allein
    bist du mein gegner, wenn sonst keiner da ist
    bloß ich heute
    bloß ich
    nur ich heute
    nur ich, sonst keiner
    nur ich allein
    ich bin allein
    ich bin allein heute
    ich bin alleine hier
    ich bin alleine heute
    ich bin die einzige hier
    das bin nur ich
    hier bin nur ich
    niemand außer mir
    keiner außer mir
    was funktioniert mit einem spieler
    welches spiel funktioniert allein
    was funktioniert alleine
    welches spiel geht für eine person
    welches spiel geht alleine
    was kann ich allein spielen
    ich möchte gegen den roboter spielen
    ich möchte gegen dich spielen
    ich möchte gegen den computer spielen
    ich will gegen den roboter spielen
    ich will gegen den computer spielen
    ich gegen den computer
    einzelspieler bitte
    ein spieler
    einzelspieler modus
    solo
    ich spiele allein
    ich spiele alleine
    ich spiel alleine
    ich spiel allein
  who_plays: |
    wer spielt alles mit
    wer ist alles dabei
    wen hast du auf der liste
    wen hast du eingetragen
    lies die namen vor
    teilnehmerliste
    spielerliste bitte
    aufstellung
    wie ist die aufstellung
    wer sitzt am tisch
    wer gehört zur runde
    wer ist mit von der partie
    wer mischt alles mit
    wer ist angemeldet
    zähl die mitspieler auf
    mach mal einen anwesenheitscheck
    geh die namen durch
    wie viele sind wir laut dir
    wie viele spieler hast du
    mit wie vielen rechnest du
    hast du uns alle
    hast du mich auf dem zettel
    steh ich auf der liste
    bin ich überhaupt eingetragen
    ist {player} eingetragen
    spielt {player} eigentlich mit
    hast du {player} drin
    ist {player} noch im spiel
    führst du {player} noch
    wer ist {player}
    wer von uns ist {player}
    wer soll {player} sein
    wen meinst du mit {player}
    wer verbirgt sich hinter {player}
    wer steckt hinter {player}
    bin ich {player}
    bin ich {player} oder {player}
    welche farbe bin ich
    welche farbe hat {player}
    wer hat welche farbe
    wer ist hier wer
    unter welchem namen lauf ich
    wie heiß ich bei dir
    wie nennst du uns
    welche namen hast du gespeichert
    wer ist in welchem team
    wie sind die teams eingeteilt
    wer spielt mit wem
    wer spielt gegen wen
    zu wem gehöre ich
    in welcher mannschaft bin ich
    wer ist mein partner
    wer sind meine teamkollegen
    wer sind unsere gegner
    mit wem ist {player} zusammen im team
    wo spielt {player} mit
    wer gehört zu {player}
    aus wem besteht {player}
    sind {player} und {player} in einem team
    sag die mannschaften an
    teamübersicht
    wie heißen die teams
    wie lautet die besetzung
    wer steht im kader
    wie ist die sitzordnung
    in welcher reihenfolge hast du uns
    wer setzt gerade aus
    wer ist gerade aktiv
    wer ist noch übrig von den mitspielern
    spielt ein computer mit
    welche spieler sind bots
    ich weiß nicht, in welchem team ich bin
    ich hab mir nicht gemerkt, wer welche farbe ist
    ich blick nicht durch, wer zu wem gehört
    ist {player} nicht bei uns im team
    hast du auch keinen vergessen, lies mal vor
    bin ich nicht mit {player} zusammen
    keine ahnung, wer {player} ist
    wer spielt gerade nicht mit
    fehlt jemand auf deiner liste
    hab vergessen, welche farbe ich war
    ich komm mit den farben durcheinander, wer ist was
    stell die spieler mal vor
    stell uns die teams vor
    ruf alle einmal auf
    namensappell
    wer spuit ois mit
    wer macht alles mit, säg emal
    wokeen speelt mit
    wer is'n allet dabei
    wer sind die spieler, bitte sagen
    welche personen spielen
    wer ist in meiner crew
    wer ist alles in der lobby
    wer zockt alles
    dürfte ich die namen der teilnehmer hören
    würden sie die gruppeneinteilung verlesen
    ich bin eben erst gekommen, wer spielt denn
    zur kontrolle, wen hast du alles
    nach dem ganzen hin und her, wer ist jetzt dabei
    oma möchte wissen, mit wem sie spielt
    auf wessen seite steh ich
    für wen spiel ich eigentlich
    wer bildet das andere team
    wie viele sind in jedem team
    wer tritt heute an
    wen kennst du von uns
    mit wem hab ich's hier zu tun, wer spielt
    welches büro gehört wem
    wer ist noch mal {player}, ich oder du
    lies mal die namen vor
    wen hast du alles auf der liste
    in welchem team bin ich
    mit wem spiele ich zusammen
    ist {player} dabei
    zähl mal die mitspieler auf
    wie sind die teams aufgeteilt
    wer von uns ist noch mal {player}
    wer macht gerade alles mit
    sag mal die aufstellung
    zu welcher mannschaft gehört {player}
    hast du {player} auf dem zettel
    wer sind meine gegner
    wer ist noch im spiel
    bitte, wer ist in meine gruppe
    nennen sie bitte alle teilnehmer
    wer ist mit {player} im team
    wer sitzt laut dir am tisch
    wie ist die sitzreihenfolge
    wer soll denn {player} sein
    spielt {player} noch mit
    wer ist alles angemeldet
    zu wievielt sind wir bei dir
    sag noch mal, wer zu wem gehört
    spielleiter, die spielerliste bitte
    bin ich bei {player} oder bei den anderen
    wer ist denn alles am start
    wen führst du als mitspieler
    ich hab vergessen, wer in meinem team ist
    zähl mal alle spieler auf
    wer ist denn eingetragen
    bin ich überhaupt drin
    ist {player} eigentlich dabei
    ist {player} angemeldet
    wer ist denn bitte {player}
    wer ist in meinem team
    mit wem spiel ich zusammen
    zu wem gehöre ich denn
    wer ist bei {player} im team
    gegen wen spielen wir
    wie sind die teams
    sag nochmal die aufstellung
    wie viele sind wir gerade
    hier kommen und gehen alle, wer spielt noch
    würden sie die teilnehmer einmal nennen
    haben sie alle enkel auf der liste
    wer macht älles mit
    wer is denn nu allet dabei
    wer zockt alles mit
    die teilnehmerliste bitte
    wer sitzt bei dir neben wem
    welche personen spielen jetzt
    wer ist mit mir in gruppe
    spielleiter, wer macht mit
  join_unnamed: |
    da will noch jemand mitspielen
    wir haben einen neuzugang
    es ist noch wer gekommen, der mitmachen will
    einer mehr
    plus eins
    noch ein spieler
    spieler hinzufügen
    neuen mitspieler anlegen
    wir werden mehr
    wir kriegen verstärkung
    die runde hat zuwachs bekommen
    ein nachzügler möchte einsteigen
    zwei nachzügler wollen rein
    hier sind noch {number} leute, die mitmachen wollen
    kann noch jemand einsteigen
    darf man mittendrin dazukommen, hier will einer
    ist noch ein platz frei
    hast du noch platz für eine person
    passt noch einer rein
    geht noch eine mehr
    kann ich mitspielen
    darf ich auch
    ich will auch mitmachen
    lasst mich auch mal mitspielen
    nimm mich mit auf
    trag mich auch ein
    ich bin neu hier und hätte lust
    ich bin gerade erst gekommen, kann ich noch rein
    ich hab bisher nur zugeguckt, jetzt will ich auch
    ich würde mich gern anschließen
    dürfte ich mich dazugesellen
    wäre für mich noch ein plätzchen in der runde
    ich steig neu ein
    kann ich joinen
    adde mich mal
    ich auch, ich auch, ich will mitspielen
    meine schwester will auch
    mein kumpel steigt mit ein
    meine freundin möchte mitmachen
    der nachbar spielt jetzt auch mit
    oma will es auch mal versuchen
    unser besuch möchte mitspielen
    mein kollege ist eingetroffen und will ran
    der kleine will unbedingt mitmachen
    meine eltern steigen noch ein
    der pizzabote will mitspielen, kein witz
    hier steht eine dame, die gern mitspielen würde
    ein herr möchte sich beteiligen
    wir haben noch einen freiwilligen
    es hat sich noch ein opfer gefunden
    frischfleisch für die runde
    ein neues gesicht am tisch, bitte aufnehmen
    ein überraschungsgast spielt mit
    da ist einer reingeschneit, der will auch
    eben kam noch ein pärchen, die wollen mitmachen
    die zuschauer wollen jetzt auch
    wir müssen noch wen eintragen
    ich möchte jemanden nachmelden
    nachmeldung
    mach noch einen platz auf
    stell noch einen stuhl ins spiel
    erweiter die runde um eine person
    stock die spielerzahl um eins auf
    wir brauchen einen zusätzlichen platz
    leg noch eine farbe an, wir sind einer mehr
    ein weiterer teilnehmer
    noch jemand dazu
    nimm noch wen auf
    schreib noch einen auf die liste
    wir sind ab jetzt eine mehr
    wir haben uns vermehrt
    wir sind inzwischen mehr leute als eingetragen
    einer fehlt noch auf deiner liste
    du hast einen von uns noch nicht
    ich steh noch nicht auf der liste
    mich hast du noch gar nicht eingetragen
    ich will nicht nur zugucken
    sie soll nicht danebensitzen, lass sie mitspielen
    es geht keiner, es kommt einer dazu
    ist es nicht zu spät zum einsteigen
    wir sind noch nicht vollzählig, da kommt noch einer ins spiel
    hier hat jemand noch keinen platz im spiel
    lass den neuen nicht warten, nimm ihn auf
    do mog no oana mitspuin
    derf i a mitdoa
    es wott no öpper mitmache
    dörf ich au mitspile
    dor will noch een mitspelen
    hier will noch eener mitmachen
    da möcht noch wer mittun
    noch eine person will spielen bitte
    mein freund auch spielen, geht
    neue leute sind gekommen für spiel
    jemand neues
    neuer spieler
    neue mitspielerin
    wir hätten da noch eine kandidatin
    ein quereinsteiger möchte rein
    kannst du noch zwei unterbringen
    verkraftest du noch einen mitspieler
    nimmst du noch anmeldungen an
    können wir spontan jemanden dazuholen
    wir holen noch wen mit ins boot
    noch einer will neben {player} einsteigen
    {player} hat jemanden mitgebracht, der mitspielt
    die freundin von {player} will auch mitmachen
    {player}s bruder steigt ein
    bei {player} soll noch jemand ins team, der ist neu
    es hat geklingelt, wir sind gleich ein spieler mehr
    hier scharrt noch einer mit den hufen und will rein
    hier will noch jemand mitspielen
    wir sind jetzt einer mehr
    es ist noch wer gekommen
    kann man noch einsteigen
    darf ich auch mitmachen
    neuen spieler hinzufügen
    wir haben einen nachzügler
    ist noch platz für eine person
    meine freundin möchte auch mitspielen
    da kommt noch einer dazu
    ich bin gerade erst gekommen, kann ich rein
    nimm noch jemanden auf
    wir haben besuch gekriegt, der will mitmachen
    zwei neue wollen einsteigen
    trag noch einen ein
    der nachbar will auch mal
    es fehlt noch jemand auf der liste
    kann noch wer mitten im spiel dazu
    ich will auch, ich will auch mitspielen
    bitte noch eine person dazu
    ich möchte einen teilnehmer nachmelden
    hier ist ein neuer am tisch
    noch ein mitspieler, bitte
    sie will jetzt doch mitmachen
    er hat nur zugeguckt und will jetzt rein
    mich hast du noch gar nicht drin
    geht noch ein spieler mehr
    wir müssen noch jemanden eintragen
    die runde wird größer, es kommt wer dazu
    hier sitzt jemand, der noch nicht mitspielt
    können spätkommer noch mitmachen
    habt ihr noch platz für mich im spiel
    unser gast würde gern mitspielen
    einen hätten wir noch
    ich bin neu hier und wär gern dabei
    da sind noch leute gekommen, die wollen auch
    spielleiter, wir haben eine neue mitspielerin
    kannst du noch wen reinnehmen
    die kleine möchte jetzt auch mitmachen
    wir haben jemanden vergessen einzutragen
    lässt du noch einen rein
    plus eins, bitte, hier kommt noch wer
    da ist noch einer gekommen, der mitmachen will
    kann man noch dazukommen
    ist noch ein platz frei im spiel
    kann ich noch mitmachen
    darf ich auch mitspielen
    ich will auch mitspielen
    ich bin neu, nimm mich mit rein
    bin grad gekommen, kann ich einsteigen
    lasst mich auch mitspielen, trag mich ein
    mich hast du noch nicht auf der liste
    die nachbarin will mitmachen
    der typ aus dem dritten stock spielt jetzt mit
    mein date möchte auch mitspielen
    mein mitbewohner will doch noch rein
    der pizzabote will ne runde mitspielen
    hier sind noch zwei, die mitmachen wollen
    es sind noch leute gekommen, nimm die dazu
    wir haben nachzügler, die wollen mitspielen
    unser besuch möchte auch mitspielen
    meine schwiegertochter macht jetzt auch mit
    können sie noch jemanden aufnehmen
    der kleine will jetzt auch mitmachen
    meine freundin soll auch mitspielen
    da mag no wer mitspuin
    do will no oiner mitmache
    da kommt noch wer bei
    füg mal noch einen spieler hinzu
    mach mal platz für einen mehr
    noch eine person eintragen bitte
    ich möchte einen weiteren teilnehmer anmelden
    geht ein späterer einstieg noch
    wir haben zuwachs in der runde
    eine person mehr will spielen
    mein kollege möchte auch, ist möglich
    kann noch wer joinen
    spielleiter, hier steigt noch jemand ein
    wir müssen noch wen dazunehmen
  i_leave: |
    ich muss los, spielt ohne mich weiter
    ich geh heim
    ich bin raus für heute
    ich steig aus
    ich hau ab
    ich mach die biege
    ich mach mich vom acker
    ich mach mich auf die socken
    ich mach den abflug
    ich verzieh mich nach hause
    ich verkrümel mich, gute nacht euch
    ich zieh von dannen
    ich düs dann mal heim
    ich pack's dann, macht ihr weiter
    ich brech auf
    ich tret den heimweg an
    ich empfehle mich
    ich darf mich verabschieden, spielen sie ruhig weiter
    ich zieh mich für heute zurück
    ich geh ins bett, ihr könnt weiterspielen
    ich hau mich aufs ohr, bis morgen
    ich geh pennen
    mein bett ruft, nimm mich raus
    mir fallen die augen zu, ich hör auf
    für mich ist schluss
    für mich war's das heute
    für mich ist feierabend
    das war meine letzte runde
    ich häng's an den nagel
    ich werf das handtuch
    ich streich die segel
    ich schmeiß hin
    ich geb auf und geh
    ich kündige
    ich dank ab, viel spaß noch
    ich hab genug, streich mich
    mir reicht's, ich bin weg
    ich hab die nase voll, spielt allein
    macht euren kram alleine, ich geh
    nimm mich aus dem spiel
    trag mich aus
    meld mich ab
    lösch mich aus der runde
    streich meinen namen
    entfern mich bitte ganz
    kick mich raus
    check mich aus
    mich kannst du von der liste nehmen
    mein platz wird frei, ich fahre
    mein taxi ist da
    mein zug fährt gleich, ich muss
    ich muss die letzte bahn erwischen
    meine mitfahrgelegenheit will los, ich bin raus
    ich werd abgeholt, tschüss
    mama sagt, ich muss jetzt heim
    ich muss ins bett, sagt papa
    der babysitter wartet, ich muss euch verlassen
    ich hab morgen frühschicht, ohne mich ab jetzt
    ich hab kopfweh und fahr nach hause
    ich bin zu betrunken, ich hör für heute auf
    ich hab noch einen weiten weg, ich verabschiede mich
    ich bin noch woanders eingeladen und zieh weiter
    ich komm nicht wieder
    ich spiel nicht mehr mit
    ich kann nicht länger bleiben
    rechnet nicht mehr mit mir
    wartet nicht auf mich, ich bin für heute weg
    keine pause, ich geh ganz
    nicht beenden, nur ich gehe
    ruf mich nicht mehr auf, ich fahr heim
    mich seht ihr heute nicht mehr
    ich mag nimmer, macht ohne mich fertig
    halt mir keinen platz frei, ich bin dann weg
    i geh hoam
    i pack's, pfiat eich, spuits weida
    i reiß ab, baba
    i hau mi über d häuser
    ich gang hei
    ich mues go, spiled ohni mich
    ik gah na huus
    ick mach ma vom acker
    i gang hoim, machet weiter
    ich gehen nach hause jetzt
    ich fertig, andere spielen weiter
    ich leave
    ich bin off, leute
    bin raus, peace
    ich geh offline für heute
    bin dann mal weg, endgültig
    ab jetzt ohne mich
    den rest ohne mich
    ich scheide aus
    ich verlasse die runde
    ich möchte ganz aussteigen
    würden sie mich bitte austragen
    darf ich aufhören, ihr könnt ja weitermachen
    kann ich raus, ohne dass das spiel endet
    ihr seid ab jetzt einer weniger, ich geh
    ich lass euch allein weiterzocken
    ich überlass euch das feld
    ich räum meinen platz für heute
    war schön mit euch, ich muss
    danke für den abend, ich steig hier aus
    hier trennen sich unsere wege, ich geh
    ich bin durch, ich fahr
    ich sag tschüss, ihr macht weiter
    meine wenigkeit geht nach hause
    zeit für mich zu gehen
    ich hol meine jacke und bin weg
    in meinem alter gehört man ins bett, ich hör auf
    ich muss jetzt nach hause
    spielt ohne mich weiter, ich geh heim
    ich steig ganz aus
    mein bus kommt, ich muss los
    ich geh ins bett, macht ihr ruhig weiter
    streich mich von der liste
    ich hör auf, die anderen spielen weiter
    ich verabschiede mich, viel spaß noch
    ich pack's dann mal
    ich hau ab, trag mich aus
    ich komm nicht wieder, lösch mich
    mein taxi wartet, ich bin weg
    ich muss morgen früh raus, ich geh
    ich mag nicht mehr mitspielen
    ich muss gehen zu hause jetzt
    ich möchte mich aus dem spiel zurückziehen
    ich werd abgeholt, tschüss ihr
    ab hier ohne mich
    ich bin zu müde, ich steig aus
    meld mich bitte ab
    ich fahr jetzt, ihr könnt weiterspielen
    ich guck den rest des abends nur noch zu
    ich geb auf und geh heim
    ich muss den letzten zug erwischen
    rechne nicht mehr mit mir
    ich klink mich für heute aus
    ich verlasse das spiel
    kinder, ich leg mich schlafen, spielt schön
    ich bin dann mal weg, und zwar ganz
    ja, war schön, aber ich muss los
    eine noch, nee, ich geh jetzt wirklich
    mich kannst du rausnehmen
    der babysitter wartet, ich muss heim
    ich leave, macht's gut
    spielleiter, ich gehe für heute
    ich räum meinen platz, ich fahr heim
    ich hau ab, spielt ohne mich weiter
    ich muss los, nimm mich raus
    ich muss die letzte bahn kriegen, streich mich
    mein uber ist da, ich bin weg
    ich geh heim, ihr könnt weiterspielen
    ich geh pennen, macht ohne mich
    ich hab morgen klausur, ich steig aus
    ich muss früh raus, ich hör auf
    ich zieh weiter, trag mich aus
    ich hab zu viel getrunken, ich bin ganz raus
    ich mach nen abflug
    ich mach die biege, tschüss
    ich bin dann mal weg, komm auch nicht wieder
    lösch mich aus dem spiel
    meld mich ab, ich geh
    für mich wars das
    für mich ist schluss, spielt ihr ruhig weiter
    ich verabschiede mich, spielt schön weiter
    ich ziehe mich für heute zurück
    streichen sie mich bitte, ich fahre heim
    kinder, ich gehe zu bett, macht ohne mich weiter
    ich muss zum zug, nehmen sie mich heraus
    das ist mir zu hektisch, ich höre auf
    ich mag nicht mehr mitspielen, nie wieder
    ich muss ins bett, hat mama gesagt
    ich werd abgeholt, ich muss aufhören
    i packs, spuits ohne mi weiter
    i gang jetzt hoim
    ick hau ab, nimm mir raus
    ich mach mich ab, ihr spielt weiter
    ich muss nach hause hin, bin raus
    ich geh schlafen, baba, spielts weiter
    ich leave, sorry
    ich scheide hiermit aus
    bitte mich dauerhaft abmelden
    ich muss gehen nach hause, ihr spielt weiter
    ich kann nicht mehr bleiben, bitte mich löschen
    nee, nicht aussetzen, ich geh ganz
    nur ich hör auf, die anderen bleiben
    spielleiter, ich steige aus
  i_sit_out: |
    ich setz mal aus
    ich setz eine runde aus
    ich lass diese runde sausen
    ich schenk mir die runde
    überspring mich mal
    lass mich kurz aus
    übergeh mich vorerst
    skip mich
    nimm mich kurz raus
    park mich mal
    stell mich auf abwesend
    setz mich auf die bank
    leg mich kurz auf eis
    reich die bombe vorerst an mir vorbei
    halt mir den platz frei
    übernimm kurz für mich
    vertritt mich, bis ich wieder da bin
    spielt kurz ohne mich
    macht ruhig weiter, ich komm gleich
    bin gleich wieder da, spielt weiter
    bin kurz weg
    bin kurz afk
    brb, lasst mich aus
    ich klink mich kurz aus
    ich halt mich eine runde raus
    ich guck diese runde nur zu
    ich bin vorerst zuschauer
    ich nehm mir eine auszeit
    ich brauch eine pause, ihr könnt weiter
    ich muss kurz verschnaufen, macht ohne mich
    ich muss mal, überspringt mich
    ich geh schnell aufs klo, spielt weiter
    ich muss für kleine königstiger, lass mich aus
    die natur ruft, eine runde ohne mich
    ich verschwinde kurz aufs örtchen
    ich geh mir die nase pudern, macht weiter
    ich geh eine rauchen, danach wieder
    ich bin auf eine kippe draußen
    ich schnapp kurz luft, lasst euch nicht stören
    ich muss da rangehen, spielt derweil
    mein chef ruft an, ich bin kurz raus
    ich muss schnell telefonieren, lass mich so lange weg
    ich schau nach dem baby, übergeh mich
    ich bring die kleine ins bett und komm dann wieder
    ich guck nach der lasagne, macht ihr mal
    ich hol bier aus dem keller, eine runde ohne mich
    ich spring schnell zum kiosk, überspring mich
    ich muss umparken, bin in {duration} zurück
    ich geh kurz mit dem hund, spielt so lange
    ich mach schnell kaffee und steig dann wieder ein
    ich ess erst auf, dann mach ich wieder mit
    ich leg mich ein viertelstündchen hin
    mir ist schwindlig, ich setz kurz aus
    ich hab schluckauf, lass mich eine runde aus
    ich muss meine tabletten nehmen, gleich wieder da
    ich such meine brille, macht derweil weiter
    ich zieh mir schnell was anderes an, ohne mich so lange
    ich geh nicht heim, nur kurz raus
    nicht löschen, ich komm wieder
    nicht anhalten, lass nur mich aus
    ruf mich vorerst nicht auf
    diese runde spiel ich nicht mit
    ich kann gerade nicht, später wieder
    wartet nicht auf mich, ich steig nachher wieder ein
    gib mir erst mal keine bombe
    ich hör nicht auf, ich pausier nur
    keine pause für alle, nur für mich
    die nächsten {duration} bin ich nicht da
    ich fehl für {number} runden
    ich pausiere {duration}
    i setz amoi aus
    i muaß gschwind aufs häusl, spuits weida
    i geh schnell tschicken, lass mi aus
    ich mach schnäll pause, mached wiiter
    ich mues gschwind use, chume grad wieder
    bin ma eben wech, macht weiter
    ick setz ma aus
    ik bün glieks wedder dor
    ich kleine pause, ihr spielen
    ich komme zurück in fünf minuten, ohne mich bitte
    ich chill eine runde
    ich skip die runde
    entschuldigen sie mich einen augenblick, spielen sie weiter
    würden sie mich einstweilen übergehen
    dürfte ich eine runde aussetzen
    kann ich kurz raus und später wieder rein
    ist es okay, wenn ich mal zugucke
    verschon mich eine weile
    gönn mir eine runde ruhe
    gib mir kurz frei
    einmal ohne mich
    ich später wieder
    päuschen für mich
    ich bin vorübergehend verhindert
    ich meld mich kurz ab
    ich tauch mal eben ab
    ich bin für ein weilchen außer gefecht
    ich steig bei der nächsten wieder ein
    bis ich zurück bin, lass mich weg
    solange ich koche, überspring mich
    ich hab die hände voll, lass mich diesmal aus
    ich muss erst den fleck rauswaschen, spielt mal
    ich geh an die tür, macht ohne mich weiter
    ich bring schnell oma zum auto, dann bin ich wieder dabei
    mein kopf raucht, ich lass eine aus
    ich muss hausaufgaben fertig machen, dann komm ich wieder
    ich bleib sitzen, mach aber kurz nicht mit
    ich ruh mich eine runde aus
    mich bitte zeitweise auslassen
    ich schalt mich kurz auf inaktiv
    ich setz mal eine runde aus
    überspring mich kurz
    lass mich diese runde aus
    ich bin gleich wieder da, macht ohne mich
    ich muss kurz telefonieren, nehmt mich so lange raus
    ich mach mal pause, ihr könnt weiter
    ich geh eine rauchen, überspringt mich
    ich hol getränke, wartet nicht auf mich
    ich guck eine runde nur zu
    halt mir den platz frei, ich komm gleich
    ich muss nach dem ofen sehen, lass mich aus
    ich bring schnell die kleine ins bett
    die nächste runde ohne mich
    ich ess erst auf und steig dann wieder ein
    ich brauch kurz frische luft, spielt ruhig
    nimm mich kurz raus, nicht löschen
    ich klink mich mal fünf minuten aus
    ich kurz nicht spielen, komme gleich
    ich möchte vorübergehend aussetzen
    ich muss das auto umparken, macht weiter
    ich geh kurz an die tür, lasst mich aus
    ich setz mich mal auf die ersatzbank
    ich muss mal pipi, spielt ohne mich
    mich bitte erst mal nicht drannehmen
    ich pausiere, die anderen nicht
    ich geh mit dem hund raus, bis gleich
    ich lass mal zwei runden aus
    keine pause für alle, nur ich setz aus
    ich bin für zehn minuten raus
    ich muss da rangehen, überspring mich
    ich koch schnell kaffee, spielt so lange
    ich geh nicht heim, ich setz nur aus
    ich verschwinde mal kurz, macht weiter
    ich hol mein ladekabel, nehmt den nächsten
    zähl mich kurz nicht mit
    ich komm später wieder dazu
    mein kopf raucht, ich setz kurz aus
    ich muss eben wickeln, geht ohne mich weiter
    spielleiter, lass mich vorerst aus
    diese runde schau ich mir von außen an
    ich bin mal eben in der küche, nicht warten
    ich setz kurz aus
    ich geh kurz eine rauchen, überspring mich
    bin kurz auf dem balkon, macht ohne mich
    ich hol mir ein bier, lass mich kurz aus
    ich muss aufs klo, spielt so lange weiter
    ich lauf schnell zum späti, halt mir den platz
    ich mach die tür auf, nimm mich kurz raus
    ich red kurz mit den nachbarn, überspring mich
    ich muss da rangehen, eine runde ohne mich
    ich brauch frische luft, komm gleich wieder
    skip mich mal kurz
    diese runde ohne mich
    ich ess erst meine pizza, überspring mich
    ich mach kurz pause, ihr könnt weiter
    nicht anhalten, nur ich bin kurz weg
    ich setze den kaffee auf, spielt so lange ohne mich
    ich muss nach dem kuchen sehen, übergehen sie mich
    ich ruhe mich eine runde aus
    ich muss meine tabletten nehmen, bin gleich zurück
    ich vertrete mir kurz die beine, macht weiter
    lassen sie mich bitte einmal aus
    ich bring die kleine ins bett und steig dann wieder ein
    ich geh schnell wickeln, lass mich aus
    ich muss mal pipi, aber ich spiel gleich wieder mit
    ich will kurz nicht mitmachen, nachher wieder
    i setz amal aus
    i muss gschwind naus, machet weiter
    bin glei wieder da, spuits derweil weiter
    ick bin ma kurz draußen, lass mir aus
    ich bin ma eben weg, macht ruhig weiter
    ich geh eben umparken, überspring mich
    ich pausiere vorübergehend
    setz mich kurz auf die ersatzbank
    fünf minuten ohne mich bitte
    ich gehe kurz toilette, ihr könnt spielen
    ich komme gleich zurück, bitte mich überspringen
    mich erst mal nicht drannehmen
    ich steig kurz aus und nachher wieder ein
    ich passe für ein, zwei runden
    spielleiter, ich setze aus
  i_return: |
    ich bin zurück, nimm mich wieder rein
    ich spiel wieder mit
    ich mach wieder mit
    ich steig wieder ein
    ich klink mich wieder ein
    ich misch wieder mit
    ich greif wieder an
    ich bin wieder dabei
    ich bin wieder im rennen
    ich bin wieder mit von der partie
    ich bin wieder an bord
    ich melde mich zurück
    melde mich zum dienst zurück
    da habt ihr mich wieder
    ihr habt mich wieder, zähl mich mit
    habt ihr mich vermisst, ich spiel wieder
    ich weile wieder unter euch
    ich bin von den toten auferstanden
    ich feier mein comeback
    hier kommt mein comeback
    zähl mich wieder mit
    rechne wieder mit mir
    hol mich von der bank
    wechsel mich wieder ein
    reih mich wieder ein
    schalt mich wieder aktiv
    reaktivier mich
    tau mich wieder auf
    pack mich zurück ins spiel
    setz mich wieder auf die liste
    trag mich wieder ein
    ruf mich ab jetzt wieder auf
    gib mir meinen platz zurück
    gib mir mein büro wieder
    ich übernehm wieder selbst
    danke fürs vertreten, ich mach wieder selber
    du darfst mir wieder die bombe geben
    meine pause ist rum
    meine auszeit ist beendet
    ich hab genug ausgesetzt
    genug zugeguckt, ich will wieder ran
    ich hab mich erholt und kann wieder
    mir geht's besser, ich mach weiter
    ich bin wieder fit
    ich hab ausgeschlafen und bin wieder dabei
    ich hab aufgelegt, nimm mich wieder dazu
    mein telefonat ist erledigt, ich spiel weiter mit
    ich hab aufgeraucht und steig ein
    ich bin vom klo zurück, zähl mich mit
    das baby schläft, ich kann wieder mitmachen
    der kuchen ist aus dem ofen, ich bin wieder frei
    ich hab fertig gegessen und will wieder
    auto steht, ich bin wieder dabei
    der hund war draußen, ich sitz wieder mit drin
    bier ist geholt, ich mach wieder mit
    ich hab meine brille, jetzt spiel ich wieder
    ich hab den bus verpasst und spiel doch weiter
    ich bleib doch noch, nimm mich wieder auf
    ich hab's mir überlegt, ich will zurück ins spiel
    mein taxi kommt erst später, ich steig noch mal ein
    überspring mich nicht mehr
    lass mich nicht länger aus
    ich setz nicht mehr aus
    ich bin nicht mehr weg
    ich bin gar nicht gegangen, hol mich zurück
    du musst mich nicht mehr vertreten
    ich will nicht länger pausieren
    vergiss mich nicht, ich bin zurück
    keine auszeit mehr für mich
    ich bin nicht neu, ich war nur kurz draußen
    hallo, du übergehst mich, ich bin längst wieder da
    ich sitz schon ewig wieder hier, nimm mich dran
    i bin wieda do, i spui mit
    i tua wieder mit
    bin zruck, nimm mi eini
    ich bi zrugg und mach wieder mit
    ich spil wieder mit, gäll
    ik bün wedder dorbi
    ick bin wieda mit bei
    ich wieder hier, ich spielen
    ich komme zurück in spiel
    bin back
    bin wieder online
    re, nimm mich rein
    ich bin respawnt
    bin nicht mehr afk
    darf ich wieder mitspielen
    kann ich wieder rein
    lasst ihr mich wieder mitmachen
    ist mein platz noch frei, ich wär wieder da
    würden sie mich wieder aufnehmen
    ich stünde wieder zur verfügung
    ich möchte wieder teilnehmen
    verzeihung für die abwesenheit, ich spiele wieder mit
    sorry, hat gedauert, ich bin wieder drin
    wieder mit mir
    mich wieder rein
    ich wieder dabei
    ab jetzt bin ich wieder aktiv
    ab der nächsten runde wieder mit mir
    ich nehm meinen platz wieder ein
    ich kehre zurück ins spiel
    ich bin wieder einsatzfähig
    ich hab wieder lust, lass mich rein
    ich hab ausgeschmollt und mach wieder mit
    ich bin wieder ansprechbar, bezieh mich ein
    zieht euch warm an, ich bin zurück
    mit mir ist wieder zu rechnen
    ich geh zurück in mein team
    beende meine pause, die anderen spielen ja schon
    ich bin wieder da
    nimm mich wieder rein
    so, da bin ich wieder
    bin zurück vom klo
    du kannst mich wieder drannehmen
    ich hab fertig telefoniert, bin wieder dabei
    melde mich zurück
    meine pause ist vorbei
    ich sitz wieder am tisch
    ich wär dann wieder einsatzbereit
    ab jetzt wieder mit mir
    ich will wieder mitmachen
    ich bin zurück, bitte wieder spielen
    ich nehme wieder teil
    die kleine schläft, ich bin wieder dabei
    hab aufgeraucht, ich mach wieder mit
    ich kann jetzt wieder
    ihr habt mich wieder
    bin wieder am start
    stell mich wieder auf anwesend
    darf ich wieder rein
    so, kaffee ist fertig, ich spiel weiter mit
    ich war nur kurz weg, jetzt bin ich da
    nee, ich setz nicht mehr aus
    hallo, ich bin zurück im spiel
    ich hab aufgegessen, nimm mich wieder dazu
    mit mir kannst du wieder rechnen
    die nächste runde bin ich wieder drin
    ich bin ausgeruht und mach wieder mit
    auto steht, ich bin wieder hier
    bin wieder auf meinem platz
    spielleiter, ich bin zurückgekommen
    lass mich wieder in die reihe
    sorry, hat gedauert, bin wieder da
    i bin wieder do
    bin wieder da
    so, ich bin zurück
    da bin ich wieder
    ich bin wieder am start
    fertig geraucht, ich spiel wieder mit
    hab mein bier, bin wieder drin
    zurück vom späti, zähl mich wieder mit
    das klo war ewig besetzt, jetzt bin ich wieder dabei
    hab aufgelegt, ich kann wieder
    mir gehts besser, ich mach wieder mit
    bahn verpasst, ich spiel doch wieder mit
    ich bleib doch, hol mich zurück ins spiel
    so, der kaffee läuft, ich bin wieder dabei
    ich sitze wieder, junger mann
    sie dürfen mich wieder aufrufen
    ich habe ausgeruht und spiele wieder mit
    ich wäre dann wieder mit von der partie
    mit mir könnt ihr wieder rechnen
    ich bin fertig mit pipi, ich spiel wieder mit
    ich will wieder mitspielen
    darf ich wieder mitmachen
    i mach wieder mit
    do bin i wieder, nimm mi wieder nei
    ick bin wieder da
    bin wieder an bord
    ich melde mich wieder spielbereit
    ich bin zurückgekommen, kann wieder spielen
    jetzt ich bin wieder hier
    hallo, ich bin wieder hier, nimm mich dazu
    genug zugeguckt, ich will wieder rein
    spielleiter, ich bin zurück
  call_me: |
    nenn mich {person}
    nenn mich einfach {person}
    nenn mich künftig {person}
    sag {person} zu mir
    sag ruhig {person} zu mir
    du darfst {person} zu mir sagen
    für dich immer noch {person}
    für dich bin ich {person}
    ich heiße übrigens {person}
    ich heiß eigentlich {person}
    ich heiße in echt {person}
    mein name ist {person}, merk dir das
    mein richtiger name lautet {person}
    mein vorname ist {person}
    mein spitzname ist {person}, nimm den
    mein künstlername ist {person}
    mein rufname ist {person}
    ich höre auf {person}
    ich hör nur auf den namen {person}
    man nennt mich {person}
    alle sagen {person} zu mir
    meine freunde nennen mich {person}
    daheim heiß ich {person}
    im verein bin ich {person}, nimm das
    man kennt mich als {person}
    ich lauf unter {person}
    führ mich als {person}
    speicher mich unter {person}
    merk dir mich als {person}
    sprich mich mit {person} an
    red mich mit {person} an
    ruf mich {person}
    tauf mich {person}
    benenn mich in {person} um
    änder meinen namen in {person}
    stell meinen namen auf {person}
    korrigier meinen namen zu {person}
    mach aus mir {person}
    gib mir den namen {person}
    schreib bei mir {person} hin
    bei mir soll {person} stehen
    auf meinem platz bitte den namen {person}
    ich will {person} heißen
    ich möchte {person} genannt werden
    ich wär lieber {person}
    ich hätte gern den namen {person}
    ich bevorzuge die anrede {person}
    mir wäre {person} als name lieber
    ab jetzt bin ich {person}
    ab sofort heiß ich {person}
    von nun an nennt ihr mich {person}
    heute abend bin ich {person}
    ich tret ab jetzt als {person} an
    ich nenn mich jetzt {person}
    ich hab einen neuen namen, {person}
    namenswechsel bei mir, {person}
    ich bin keine farbe, ich bin {person}
    ich heiß nicht so, ich heiß {person}
    das ist nicht mein name, ich bin {person}
    nenn mich nicht so, sag {person}
    sag nicht immer die farbe, ich heiße {person}
    so nennt mich kein mensch, sag {person}
    nicht so förmlich, einfach {person}
    meinen vollen namen mag ich nicht, sag {person}
    du sagst meinen namen nicht richtig, {person}
    ich bin nicht neu, ich heiß nur anders, {person}
    du hast meinen namen falsch verstanden, {person}
    du hast dich bei mir verhört, ich bin {person}
    du sprichst mich falsch aus, es heißt {person}
    ich hab auch einen namen, und zwar {person}
    zum letzten mal, ich heiße {person}
    wie oft noch, mein name ist {person}
    nur meine mutter nennt mich so, sag {person}
    das vorhin war ein scherz, ich heiße {person}
    in meinem pass steht {person}, nimm das
    ich schreib mich {person}
    kurz {person} reicht bei mir
    kürz mich zu {person} ab
    i hoaß {person}
    sagst einfach {person} zu mir
    i bin da {person}, nenn mi so
    ich heisse im fall {person}
    säg mer {person}
    min name isch {person}
    ik heet {person}
    ick heeße {person}
    segg man {person} to mi
    mein name {person}, bitte so sagen
    ich bin heißen {person}
    bitte rufen mich {person}
    call me {person}
    mein nick ist {person}
    mein gamertag ist {person}, nimm den
    nennen sie mich bitte {person}
    sie dürfen mich {person} nennen
    gestatten, {person}, so möchte ich angesprochen werden
    würden sie mich als {person} führen
    kannst du mich {person} nennen
    magst du {person} zu mir sagen
    darf ich {person} heißen
    könnte ich den namen {person} kriegen
    wie wär's, wenn du mich {person} nennst
    {person} ist mein name
    {person}, so heiß ich
    {person} bitte, wenn du mich meinst
    {person} heiß ich, nur dass du's weißt
    wenn ich dran bin, sag {person}
    wenn du mich aufrufst, dann als {person}
    ich bestehe auf der anrede {person}
    eure majestät reicht mir nicht, nenn mich {person}
    ich heiße eigentlich {person}
    sag einfach {person} zu mir
    mein name ist {person}, bitte ändern
    alle nennen mich {person}
    ab jetzt heiß ich {person}
    sprich mich bitte mit {person} an
    ich heiß {person}, merk dir das
    trag mich als {person} ein statt der farbe
    du sagst meinen namen falsch, ich heiße {person}
    ich will lieber {person} heißen
    {person} ist mein richtiger name
    bitte, mein name richtig ist {person}
    {person} reicht, so heiß ich
    ich bin übrigens die {person}
    ich bin übrigens der {person}
    ruf mich mit {person} auf
    meine freunde sagen {person}, mach du das auch
    nee, ich heiße {person}
    ja, fast, ich bin {person}
    so nennt mich nur meine mutter, sag {person}
    ich lauf ab sofort unter {person}
    ich wär gern {person}
    korrigier mich mal auf {person}
    {person}, so heiße ich, nicht anders
    lass die farbe weg, ich bin {person}
    mein neuer name ist {person}
    spielleiter, nenn mich ab jetzt {person}
    i heiß {person}
    führ mich bitte als {person}
    nenn mich bitte ab jetzt {person}
    sag doch einfach {person} zu mir
    du kannst {person} zu mir sagen
    ich heiß übrigens {person}
    mein name ist falsch, ich bin {person}
    du sagst meinen namen falsch, {person}
    ich hab auch einen namen, {person}
    in der wg bin ich {person}, nimm das
    mach aus meinem namen {person}
    trag mich als {person} ein statt so
    ich will lieber {person} sein
    ab jetzt heiße ich {person}
    sagen sie ruhig {person} zu mir
    ich heiße {person}, junger mann
    mein vorname ist {person}, wenn ich bitten darf
    ich möchte mit {person} angesprochen werden
    mein name lautet korrekt {person}
    i bin fei die {person}
    sagsch oifach {person} zu mir
    kannst ruhig {person} für mich sagen
    ich hör auf {person}
    benenn mich um in {person}
    mein name ist schwer, sag nur {person}
    bitte mich nennen {person}
    nee, nenn mich doch lieber {person}
    spielleiter, mein name ist {person}
  names_are: |
    wir heißen {person} und {person}
    wir heißen {person}, {person} und {person}
    wir heißen eigentlich {person}, {person}, {person} und {person}
    unsere namen sind {person}, {person} und {person}
    unsere echten namen lauten {person} und {person}
    unsere vornamen sind {person}, {person}, {person}
    die namen sind {person}, {person} und {person}
    die richtigen namen wären {person} und {person}
    hier die namen, {person}, {person}, {person}, {person}
    namen, {person}, {person}, {person}
    nenn uns {person} und {person}
    nenn uns lieber {person}, {person} und {person}
    sag {person} und {person} zu uns
    sprich uns mit {person}, {person} und {person} an
    ruf uns {person}, {person} und {person}
    führ uns als {person} und {person}
    speicher uns als {person}, {person} und {person}
    tauf uns {person}, {person} und {person}
    benenn uns um in {person} und {person}
    änder die namen auf {person}, {person} und {person}
    statt der farben bitte {person}, {person} und {person}
    anstelle der farben {person} und {person}
    ersetz die farben durch {person}, {person}, {person} und {person}
    tausch die farben gegen {person}, {person} und {person}
    mach aus den farben {person} und {person}
    vergiss die farben, wir sind {person}, {person} und {person}
    weg mit den farben, hier sitzen {person} und {person}
    schluss mit bunt, wir heißen {person}, {person} und {person}
    die farben heißen {person}, {person} und {person}
    hinter den farben stecken {person}, {person} und {person}
    wir sind keine farben, wir sind {person} und {person}
    nicht die farben, sondern {person}, {person} und {person}
    wir heißen nicht so, wir heißen {person} und {person}
    sag nicht spieler eins und zwei, sag {person} und {person}
    keine nummern, wir sind {person}, {person} und {person}
    die namen stimmen nicht, richtig sind {person}, {person}, {person}
    wir sind doch keine buntstifte, wir heißen {person} und {person}
    du kennst unsere namen noch nicht, {person}, {person} und {person}
    keiner ist neu, wir heißen bloß {person}, {person} und {person}
    wir haben uns noch nicht vorgestellt, {person} und {person}
    so heißt hier niemand, wir sind {person}, {person} und {person}
    wir haben auch namen, nämlich {person} und {person}
    der reihe nach heißen wir {person}, {person}, {person}
    reihum sind das {person}, {person}, {person} und {person}
    im uhrzeigersinn {person}, {person}, {person}, {person}, {person}
    von links nach rechts, {person}, {person} und {person}
    von mir aus gesehen heißen wir {person}, {person}, {person}
    in sitzreihenfolge {person}, {person}, {person} und {person}
    einmal rum, {person}, {person}, {person}, so heißen wir
    der erste heißt {person}, der zweite {person}
    die erste ist {person}, dann {person}, dann {person}
    zuerst {person}, daneben {person}, und hinten {person}, das sind die namen
    ich bin {person} und das ist {person}
    ich heiße {person} und sie heißt {person}
    ich bin {person}, er ist {person} und sie ist {person}
    ich heiße {person}, mein mann heißt {person}
    ich bin {person}, meine kinder heißen {person} und {person}
    mein name ist {person}, die anderen sind {person} und {person}
    neben mir sitzen {person} und {person}, und ich bin {person}
    darf ich vorstellen, wir sind {person}, {person} und {person}
    wir stellen uns mal vor, {person}, {person}, {person}
    kleine vorstellungsrunde, {person}, {person} und {person}
    gestatten, {person} und {person}
    damit du's weißt, wir sind {person}, {person} und {person}
    nur zur info, wir heißen {person} und {person}
    übrigens sind wir {person}, {person}, {person} und {person}
    zum mitschreiben, unsere namen, {person}, {person}, {person}
    merk dir unsere namen, {person} und {person}
    notier als namen {person}, {person} und {person}
    ich diktier dir die namen, {person}, {person}, {person}
    nimm als namen {person}, {person} und {person}
    verwende bitte die namen {person} und {person}
    auf den namensschildern steht {person}, {person} und {person}
    in wirklichkeit sind wir {person} und {person}
    im echten leben heißen wir {person}, {person} und {person}
    bürgerlich {person}, {person} und {person}
    getauft sind wir auf {person} und {person}
    wir hören auf {person}, {person} und {person}
    man nennt uns {person} und {person}
    man kennt uns als {person}, {person} und {person}
    unsere spitznamen sind {person}, {person} und {person}
    wir wollen {person} und {person} heißen
    wir möchten als {person}, {person} und {person} angesprochen werden
    ab jetzt sind wir {person}, {person} und {person}
    wir zwei heißen {person} und {person}
    wir drei sind {person}, {person} und {person}
    wir vier heißen {person}, {person}, {person} und {person}
    wir fünf sind {person}, {person}, {person}, {person} und {person}
    alle sechs namen, {person}, {person}, {person}, {person}, {person}, {person}
    mia hoaßn {person} und {person}
    mir san {person}, {person} und {person}
    mir heissed {person}, {person} und {person}
    üsi näme sind {person} und {person}
    wi heet {person} un {person}
    wir sind die {person}, der {person} und die {person}
    mir hoißet {person} ond {person}
    unsere name ist {person} und {person}
    namen von uns, {person}, {person}, bitte benutzen
    unsere nicks sind {person}, {person} und {person}
    die crew heißt {person}, {person} und {person}
    würden sie uns {person} und {person} nennen
    die herrschaften heißen {person}, {person} und {person}
    kannst du {person}, {person} und {person} sagen statt der farben
    geht auch {person} und {person} statt der farben
    {person}, {person} und {person}, so heißen wir
    {person} und {person} sind unsere namen
    {person}, {person}, {person}, das sind wir
    {person} und {person} wäre uns lieber als farben
    die farben merkt sich keiner, nimm {person}, {person} und {person}
    die kinder wollen ihre namen hören, {person} und {person}
    unsere namen sind {person} und {person}
    wir sind übrigens {person}, {person}, {person} und {person}
    die richtigen namen sind {person}, {person} und {person}
    im uhrzeigersinn sind das {person}, {person} und {person}
    wir haben auch namen, {person} und {person}
    keine farben, wir sind {person}, {person} und {person}
    sag lieber {person}, {person} und {person} zu uns
    eigentlich heißen wir {person} und {person}
    ich heiße {person}, neben mir sitzen {person} und {person}
    darf ich vorstellen, {person}, {person} und {person}
    hier die namen, {person}, {person}, {person}, {person}, {person}
    trag uns als {person} und {person} ein
    wir möchten {person} und {person} genannt werden
    von links nach rechts {person}, {person} und {person}
    unsere namen, bitte, {person}, {person}, {person}
    die teilnehmer heißen {person}, {person} und {person}
    merk dir mal, wir heißen {person} und {person}
    mach aus den farben {person}, {person} und {person}
    in echt heißen wir {person}, {person} und {person}
    wir zwei sind {person} und {person}
    wir drei heißen {person}, {person} und {person}
    wir vier sind {person}, {person}, {person} und {person}
    nimm unsere vornamen, {person}, {person} und {person}
    die kinder heißen {person} und {person}, ich bin {person}
    sprich uns mit {person} und {person} an
    vergiss rot und blau, wir sind {person} und {person}
    benenn uns um in {person}, {person} und {person}
    ab jetzt heißen wir {person}, {person} und {person}
    am tisch sitzen übrigens {person}, {person} und {person}
    jetzt mit namen, {person}, {person}, {person} und {person}
    also, das wären die {person}, der {person} und die {person}
    ich sag dir die namen, {person}, {person} und {person}
    schreib lieber {person}, {person} und {person} hin
    wir hören auf {person} und {person}
    spielleiter, wir heißen {person}, {person}, {person} und {person}
    nee, nicht die farben, {person} und {person}
    wir heißen übrigens {person} und {person}
    unsere echten namen sind {person} und {person}
    statt der farben nimm {person}, {person} und {person}
    vergiss die farben, wir sind {person}, {person}, {person}
    weg mit den farben, {person}, {person} und {person}
    ersetz die farben durch {person}, {person} und {person}
    nenn uns {person}, {person} und {person}
    nenn uns lieber {person} und {person}
    sag zu uns {person} und {person}
    der reihe nach heißen wir {person}, {person}, {person}, {person}
    im uhrzeigersinn heißen wir {person}, {person} und {person}
    von links nach rechts sind wir {person}, {person} und {person}
    einmal rum, wir heißen {person}, {person}, {person}, {person} und {person}
    hier die namen, {person}, {person} und {person}
    die richtigen namen wären {person}, {person} und {person}
    wir haben auch namen, {person}, {person} und {person}
    merk dir mal unsere namen, {person}, {person}, {person}
    ich bin {person}, und die anderen heißen {person} und {person}
    ich heiße {person} und mein mann heißt {person}
    ich bin {person}, das ist {person} und das ist {person}
    nennen sie uns bitte {person} und {person}
    wir haben ordentliche namen, nämlich {person}, {person} und {person}
    die kinder heißen {person} und {person}, und ich bin {person}
    wir heißen doch {person} und {person}
    mir hoaßn {person}, {person} und {person}
    mir hoißet {person} und {person}
    wir sind der {person}, die {person} und der {person}
    wir heeßen {person}, {person} und {person}
    also, wir heißen {person}, {person} und äh {person}
    die wg heißt {person}, {person}, {person} und {person}
    nimm unsere spitznamen, {person}, {person} und {person}
    trag als namen {person}, {person} und {person} ein
    die namen lauten in sitzreihenfolge {person}, {person}, {person}
    bitte die farben umbenennen in {person} und {person}
    namen von uns sind {person}, {person} und {person}
    nicht farbe bitte, wir sind {person} und {person}
    nur dass du es weißt, wir heißen {person} und {person}
    spielleiter, wir heißen {person}, {person} und {person}
  change_players: |
    wir wollen richtige namen
    echte namen bitte
    können wir unsere namen benutzen
    dürfen wir dir unsere namen sagen
    frag uns doch mal, wie wir heißen
    willst du gar nicht wissen, wie wir heißen
    wir würden uns gern vorstellen
    lass uns eine vorstellungsrunde machen
    lern mal unsere namen
    nenn uns beim namen
    sprich uns mit vornamen an
    wir haben auch namen, weißt du
    namen statt farben
    vornamen statt nummern
    schluss mit den farben
    weg mit den farbnamen
    hör auf, uns nach farben zu nennen
    die farben nerven, nimm namen
    die farben verwirren uns, lass uns namen eintragen
    das mit den farben ist so unpersönlich
    wir sind doch keine gummibärchen, wir haben namen
    wir sind menschen und keine spielfiguren, nimm unsere namen
    keine farben mehr
    wir wollen nicht nach farben heißen
    niemand kann sich die farben merken, nimm namen
    die namen stimmen alle nicht
    so heißen wir nicht, frag noch mal ab
    das sind nicht unsere namen
    die liste passt nicht mehr, mach sie neu
    nicht das spiel ändern, nur die spieler
    kein einziger name ist richtig
    die besetzung ist nicht mehr dieselbe, nimm neu auf
    mit diesen namen spielen wir nicht
    namen ändern
    namen neu
    namen eingeben
    spieler bearbeiten
    spieler ändern
    spieler neu festlegen
    neue spielerliste
    neue besetzung
    neue aufstellung eintragen
    öffne die spielerverwaltung
    zurück zur namenseingabe
    geh noch mal zu den namen
    frag die namen neu ab
    nimm die namen noch mal auf
    erfass uns neu
    trag uns alle neu ein
    schreib die teilnehmerliste neu
    lösch alle namen, wir sagen sie neu
    wirf die liste weg, wir diktieren neu
    setz die namen zurück
    überarbeite die spielerliste
    wir müssen die namen korrigieren
    wir wollen uns umbenennen
    wir möchten alle anders heißen
    wir wollen uns spitznamen geben
    wir hätten gern lustige namen
    zeit für neue namen
    lass uns alle umtaufen
    wir tauschen die komplette mannschaft aus
    jetzt spielen ganz andere leute
    hier sitzt inzwischen eine andere truppe
    schichtwechsel, neue leute eintragen
    die runde hat sich komplett geändert
    das sind noch die namen von gestern
    du hast noch die leute vom letzten mal drin
    die namen sind veraltet
    du hast alle namen verhunzt, noch mal
    bei den namen ist alles durcheinander
    die namensliste ist kraut und rüben, mach neu
    wir haben vorhin quatschnamen gesagt, wir wollen die echten
    wir hatten die namen übersprungen, holen wir das nach
    kann man die namen nachträglich eingeben
    lassen sich die spielernamen anpassen
    wo kann ich die namen ändern, mach das mal
    geht das auch mit unseren eigenen namen
    kannst du uns persönlich ansprechen
    könnten sie unsere namen aufnehmen
    wir würden gern namentlich geführt werden
    ich möchte die teilnehmer neu angeben
    die kinder wollen mit ihrem namen gerufen werden
    oma reagiert auf keine farbe, wir brauchen namen
    ich vergess dauernd meine farbe, lass uns namen nehmen
    mia woin unsere echten nam
    tua ma de namen neu eingeben
    mir wänd richtigi näme
    chömmer d näme ändere
    wi wüllt unse naams hebben
    mach ma die namen neu, wa
    bitte namen machen, nicht farbe
    wir wollen sagen unsere namen
    andere spieler einstellen
    lobby neu mit echten namen
    wir wollen eigene nicks
    edit bei den spielern
    namen her, farben weg
    personalisier das mal mit unseren namen
    gib uns unsere namen zurück
    ich will die ganze liste umschreiben
    wir ändern, wer mitspielt
    lass uns die mitspieler neu sortieren und benennen
    mach die anmeldung noch mal
    fang mit den namen von vorne an
    einmal alle namen austauschen
    jeder sagt dir jetzt seinen namen, okay
    hör zu, wir sagen dir gleich, wie wir heißen
    wir brauchen eine frische namensliste
    ich muss an die spielerliste ran
    wir wollen richtige namen statt farben
    können wir die namen ändern
    lass uns die namen neu eingeben
    die farben verwirren uns, nimm namen
    frag uns noch mal nach den namen
    wir möchten die spieler neu eintragen
    nenn uns doch beim namen
    keiner weiß, welche farbe er ist, bitte namen
    spielerliste bearbeiten
    mach die namensliste noch mal neu
    ich will keine farbe sein, wir wollen namen
    kann man hier eigene namen vergeben
    wir würden uns gern umbenennen
    weg mit den farben
    du hast die namen total durcheinander, noch mal
    neue namen für alle
    wir stellen uns noch mal richtig vor
    bitte mit name, nicht mit farbe
    ich bitte um neuaufnahme der namen
    die spieler müssen wir ändern
    wir haben eine andere besetzung, trag uns neu ein
    können wir die mitspieler neu festlegen
    wir hätten gern unsere vornamen
    hör auf mit rot und blau, wir haben namen
    geht das auch mit echten namen
    die liste ist falsch, machen wir sie neu
    noch mal von vorn mit den namen
    wir wollen andere namen
    das sind noch die namen von gestern, bitte neu
    lass uns spitznamen eintragen
    die namen bitte korrigieren
    wie ändere ich die spielernamen
    wir sind doch keine buntstifte, nimm unsere namen
    tausch die farben gegen namen
    jeder soll seinen namen neu sagen
    ich möchte die teilnehmerliste überarbeiten
    spielleiter, spieler ändern
    die farben kann sich keiner merken
    wir wollen doch lieber mit namen spielen
    es sitzen jetzt ganz andere leute hier, frag neu
    alle umbenennen, bitte
    können wir unsere echten namen nehmen
    das mit den farben nervt, nimm namen
    keiner merkt sich hier seine farbe, lass namen machen
    nach drei bier weiß keiner mehr seine farbe, namen bitte
    wir sind doch keine spielfiguren, wir haben namen
    lass die namen nochmal neu machen
    du hast alle namen falsch verstanden, nochmal
    die liste ist murks, wir sagen die namen neu
    da stehen nur quatschnamen, einmal neu bitte
    spielerliste neu
    mach die spielerliste nochmal von vorn
    wir wollen die spieler neu eingeben
    hier sitzen jetzt ganz andere leute, namen neu
    die besetzung hat komplett gewechselt, frag nochmal ab
    frag uns nochmal nach den namen
    frag nochmal, wer mitspielt
    wir stellen uns nochmal neu vor
    könnten sie uns mit namen ansprechen
    mit den farben komme ich durcheinander, bitte namen
    oma weiß nicht, welche farbe sie ist, nimm die vornamen
    die kinder möchten ihre eigenen namen hören
    wir wollen unsere richtigen namen haben
    dürfen wir uns andere namen geben
    mir wolln unsere echten namen
    machma die namen neu
    mach ma die namen neu, dat passt nich
    könn wa die namen nochmal ansagen
    namen statt farben bitte
    stell auf namen um
    spieler bearbeiten bitte
    die namen müssten sämtlich korrigiert werden
    können wir namen benutzen, nicht farben
    bitte alle namen noch einmal machen
    wir hätten doch lieber namen
    lass uns alle umbenennen
    wir wollen jetzt spitznamen eintragen
    spielleiter, wir ändern die namen
confirm:
  yes: |
    ja
    jo
    jau
    jap
    jep
    jup
    joa
    jawohl
    jawoll
    ja bitte
    ja gerne
    gern
    sehr gerne
    klar
    na klar
    ja klar
    klaro
    logo
    logisch
    sicher
    sicherlich
    aber sicher
    ja sicher
    natürlich
    selbstverständlich
    freilich
    ja freilich
    eh
    eh klar
    ja eh
    sowieso
    genau
    ja genau
    ganz genau
    richtig
    stimmt
    stimmt so
    das stimmt
    korrekt
    exakt
    so ist es
    okay
    ok
    okidoki
    ist okay
    in ordnung
    geht in ordnung
    geht klar
    alles klar
    passt
    passt scho
    passt so
    einverstanden
    abgemacht
    gebongt
    deal
    gut
    ist gut
    na gut
    also gut
    schön
    prima
    super
    perfekt
    top
    wunderbar
    auf jeden fall
    auf jeden
    auf alle fälle
    unbedingt
    absolut
    definitiv
    safe
    fix
    voll
    yes
    yeah
    yep
    mhm ja
    mach das
    mach ruhig
    mach mal
    tu das
    nur zu
    bitte ja
    ich bitte darum
    meinetwegen
    von mir aus
    wenn's sein muss
    warum nicht
    wieso eigentlich nicht
    spricht nichts dagegen
    nichts dagegen
    ich hab nichts dagegen
    kein problem
    da sag ich nicht nein
    klingt gut
    gute idee
    bin dafür
    wir sind dafür
    bin dabei
    das wollen wir
    ja wollen wir
    ich will
    so machen wir's
    machen wir
    bestätigt
    ich bestätige
    positiv
    ganz sicher
    ja wirklich
    ja ich bin sicher
    hundertprozentig
    ohne zweifel
    keine frage
    und ob
    aber hallo
    na und ob
    gewiss
    ich denke schon
    glaub schon
    ja doch
    doch
    isch guet
    jo gärn
    das wäre nett
    sag ich doch ja
    äh ja
    oh ja
    du hast es erfasst
    daumen hoch
    kannst du machen
    ja mach das bitte so
    ja genau das hab ich gemeint
    klar deswegen hab ich's ja gesagt
    ja wir sind uns alle einig
    das hast du richtig verstanden
    nicht verkehrt
    wäre nicht schlecht
    keine schlechte idee
    ich hätte nichts einzuwenden
    da hat keiner was dagegen
    ich bin nicht abgeneigt
    dem steht nichts im weg
    was denn sonst
    na was denkst du denn
    worauf du dich verlassen kannst
    darauf kannst du gift nehmen
    aber so was von
    aber immer
    immer doch
    klar wie kloßbrühe
    klärchen
    sichi
    auf jeden fall digga
    yo
    jawollo
    jepp mach
    roger
    topp die wette gilt
    mit vergnügen
    liebend gern
    herzlich gern
    sehr wohl
    durchaus
    in der tat
    zweifellos
    selbstredend
    so sei es
    das trifft zu
    ich stimme zu
    wir stimmen zu
    ich segne das ab
    grünes licht
    meinen segen hast du
    soll mir recht sein
    ist uns recht
    kommt mir gelegen
    das wäre in unserem sinne
    zieh's durch
    darfst du
    {player} nickt
    alle nicken
    sie sagt ja
    no na
    jo eh mach
    ha jo
    ei jo
    nu klar
    sichor
    jo dat passt
    na freili
    äuä scho
    ja ich hab's mir gut überlegt
    na schön bevor wir lange reden
    ja ich glaub das ist das beste
    wahr
    das ist wahr
    da hast du recht
    nicht falsch
    das ist nicht verkehrt
    kann ich nicht abstreiten
    angenommen
    genehmigt
    ich bin dafür
    die antwort ist ja
    ja, du hast richtig gehört
    ja, im ernst
    ja, voller ernst
    das ist mein ernst
    ich mein das genau so
    genau darum hab ich gebeten
    das war der plan
    so war's gedacht
    so hab ich mir das vorgestellt
    darauf wollte ich hinaus
    genau das ist die idee
    du sagst es
    du nimmst mir das wort aus dem mund
    den nagel auf den kopf getroffen
    volltreffer
    bingo
    treffer
    haargenau
    goldrichtig
    völlig richtig
    eben
    ebendas
    so schaut's aus
    so sieht's aus
    isso
    aber ja doch
    ja, ja und nochmals ja
    tausendmal ja
    ein klares ja
    ein dickes ja von mir
    einstimmig ja
    ja mit ausrufezeichen
    jaha
    jaja, mach nur
    jupp
    jepp, passt
    japp, genau so
    jawoll, chef
    aye aye
    zu befehl, ja
    oui
    si
    yessir
    of course
    sure
    okey dokey
    oki
    alles roger
    geht fit
    läuft
    gecheckt, mach
    safe, bruder
    fix, oida
    ehrenwort, ja
    auf jeden, mach
    hundert pro
    tausendprozentig
    todsicher
    so sicher wie das amen in der kirche
    ist der papst katholisch
    blöde frage, natürlich
    frag nicht, mach
    was fragst du noch, los
    versteht sich
    versteht sich von selbst
    allerdings
    gewiss doch
    aber gewiss, mein herr
    wenn sie so freundlich wären
    das wäre reizend
    ich wäre ihnen dankbar
    sei so gut
    sei so lieb
    tu mir den gefallen
    nichts lieber als das
    nur her damit
    immer zu
    dann mal zu
    führ das aus
    vollzieh es
    walte deines amtes
    tu, was du nicht lassen kannst
    du hast freie bahn
    du hast mein okay
    erlaubnis erteilt
    bewilligt
    unterschreib ich
    beschlossene sache
    dabei bleibt's
    ich steh dazu
    hand drauf
    schweren herzens ja
    muss wohl
    wird wohl das beste sein
    hilft ja nix, mach
    bleibt uns nichts anderes übrig
    ich sag nicht nein
    da kann ich nicht widersprechen
    kein zweifel
    ich wüsste nicht, was dagegen spricht
    du hast dich nicht verhört
    das war kein witz, mach
    nicht lang zögern, tu's
    ich hab's mir nicht anders überlegt
    stört mich nicht, mach ruhig
    jo freili
    ja sowieso, mach
    passt eh
    no na ned
    jo, gwiss
    jo sicher scho
    isch guet so
    miraa
    momoll
    ha freilich
    jo, mok dat
    jau, so mok wi dat
    na logen
    allemal
    nu freilich
    ja, ist richtig so bitte
    ja, es ist schon spät
    ja, {player} ist auch einverstanden
    ja, wir haben abgestimmt
    ja, und zwar sofort
    ja, ich nehm's auf meine kappe
    mach's amtlich
    ich geb dir brief und siegel drauf
    das kannst du so festhalten
    von meiner seite ein ja
    wir bitten sogar darum
    ja, mach das
    ja, bitte
    ja, genau so
    jo, passt
    jupp, mach
    klar doch
    sicher, mach ruhig
    ja freilich, mach nur
    genau das
    so war's gemeint
    das wollte ich
    das hab ich doch gesagt
    sag ich doch
    du hast richtig gehört
    richtig verstanden
    hast du gut erkannt
    wenn du so nett wärst
    das wäre lieb
    gerne
    ja, sehr gern
    na schön, mach
    okay, mach das so
    alles klar, mach
    wir sind einverstanden
    passt schon, mach
    mach einfach
    mach schon
    ja, verdammt
    ja, ja, ja
    ja, wirklich
    ja, ganz sicher
    ich bin mir sicher
    ja, safe, mach
    ja, mann
    yes, mach
    ich bestätige das
    hiermit genehmigt
    das ist zutreffend
    wir sind alle dafür
    die mehrheit sagt ja
    keine einwände
    wieso nicht, mach
    kein problem, mach das
    nee, passt schon, mach ruhig
    nein, nein, ist schon richtig so
    nee, wirklich, mach das
    nein, warte, doch, ja
    äh, ja
    hm, ja, doch
    ach, ja, komm
    doch, doch
    doch, mach das
    eigentlich schon, ja
    ich denke, ja
    ich glaub schon
    ist besser so
    muss wohl sein
    leider ja
    ja, hilft ja nichts
    wenn's sein muss, ja
    das klingt gut
    genau darum geht's
    deswegen sag ich's ja
    ja, wie oft denn noch
    hau rein
    sollst du, ja
    ja, das wollen wir
    ja, ich will
    ja, bitte machen
    ja, ist richtig, danke
    ja, mein lieber, mach das
    tun sie das bitte
    ja, danke der nachfrage
    au ja
    oh ja, bitte
    joa, mach mal
    jo, dat passt
    ja, scho
    na sicher doch
    wir haben's besprochen, ja
    {player} ist auch dafür, mach
    spielleiter, ja, bitte
    ja, mach
    ja, mach mal
    ja, mach das so
    ja, gerne
    ja, genau
    ja, genau das
    ja, richtig
    ja, klar
    ja, sicher
    ja, natürlich
    ja, hab ich doch gesagt
    ja, auch wenns hier laut ist, das stimmt
    jo, mach
    joa, mach ruhig
    jup, genau
    jap, so ist es
    jau, mach ma
    jawoll, so machen wir das
    jawohl, junger mann
    na logo
    hundertpro
    safe, mach
    ja, safe, digga
    ja fix, oida
    yes, genau so
    yep, mach
    okay, mach das
    ist recht
    ist mir recht
    das ist uns recht
    alle sind dafür
    hier nicken alle
    ist gebongt, mach
    passt scho, mach
    freili
    ja sowieso
    jo mei, dann mach
    des passt, machs
    ha jo, mach no
    isch recht
    ei jo, mach
    ei sicher
    alla gut
    nu, mach das
    na klaro, wa
    jenau
    is jut, mach det
    sicher dat
    ja sichi
    jo, dat mach ma
    mach dat
    denn man zu
    jo, so mok wi dat
    ja gärn
    wenn sie so nett wären
    seien sie so gut
    tun sie das
    ja, tun sie das bitte
    sehr gern
    ganz recht
    sie haben mich richtig verstanden
    ja, bitte bitte
    mama sagt ja
    oma sagt auch ja
    exakt das war gemeint
    genau das wollte ich
    darum hab ich ja gebeten
    deswegen sag ichs ja
    frag nicht, mach einfach
    was denn sonst, mach
    wie oft denn noch, ja
    nee, stimmt schon, mach
    nee, ist richtig so
    nein, nein, das passt, mach ruhig
    doch, mach
    doch, doch, das wollen wir
    äh, nee, doch, ja
    moment, ja, doch
    warum nicht, mach
    hab nichts dagegen
    na gut, dann ja
    wenns sein muss, ja
    ist wohl besser so
    ja, ist richtig, bitte machen
    zieh durch
    gern, aber nur diesmal
    ja, aber schnell
    gern, aber zackig
    klar, aber beeil dich
    okay, aber zackig
  no: |
    davon halte ich nichts
    nein
    nee
    ne
    nö
    nä
    naa
    nei
    nope
    no
    nein danke
    nee danke
    danke nein
    lieber nicht
    besser nicht
    bitte nicht
    bloß nicht
    ja nicht
    auf keinen fall
    auf gar keinen fall
    keinesfalls
    keineswegs
    niemals
    nie im leben
    im leben nicht
    sicher nicht
    ganz sicher nicht
    bestimmt nicht
    natürlich nicht
    definitiv nicht
    absolut nicht
    überhaupt nicht
    gar nicht
    eher nicht
    eigentlich nicht
    nicht wirklich
    doch nicht
    lieber doch nicht
    jetzt nicht
    noch nicht
    heute nicht
    diesmal nicht
    nicht nötig
    muss nicht sein
    kein bedarf
    brauchen wir nicht
    brauchst du nicht
    wollen wir nicht
    will ich nicht
    möchte ich nicht
    lass mal
    lass es
    lass das
    lass stecken
    lass gut sein
    lass es bleiben
    vergiss es
    mach das nicht
    tu's nicht
    nicht machen
    abbrechen
    falsch
    das ist falsch
    stimmt nicht
    das stimmt so nicht
    nicht richtig
    nicht korrekt
    nicht ganz
    passt nicht
    nicht okay
    nicht einverstanden
    bin dagegen
    wir sind dagegen
    abgelehnt
    negativ
    kommt nicht in frage
    kommt nicht in die tüte
    ausgeschlossen
    nix da
    nichts da
    von wegen
    quatsch
    so ein blödsinn
    ach was
    ach wo
    i wo
    um gottes willen nein
    um himmels willen
    oh nein
    äh nein
    ähm nee
    ja nee
    ja nein
    also nein
    nein nein
    nee nee nee
    och nö
    nee du
    nee lass
    keine lust
    kein bock
    null bock
    kein interesse
    schlechte idee
    keine gute idee
    ich glaube nicht
    ich denke nicht
    wohl kaum
    leider nein
    leider nicht
    das hab ich nicht gesagt
    das meinte ich nicht
    du hast dich verhört
    falsch verstanden
    war nur spaß
    war nicht ernst gemeint
    ich hab nicht mit dir geredet
    sicher ned
    na danke
    gwiss ned
    nöd
    lieber nöd
    safe nicht
    no way
    never
    mitnichten
    ich verzichte
    ein andermal
    daumen runter
    nein hab ich gesagt
    nein das war ein missverständnis
    nee das hab ich zu {player} gesagt
    nein lass alles wie es ist
    nein wir haben nur rumgealbert
    das wollte ich damit nicht sagen
    das hast du in den falschen hals gekriegt
    da liegst du daneben
    da bist du auf dem holzweg
    das ist unzutreffend
    das trifft nicht zu
    ich stimme nicht zu
    wir lehnen ab
    ich lehne dankend ab
    das würde ich nicht machen
    das wäre mir nicht recht
    das ist nicht in unserem sinne
    ich bin nicht dafür
    nicht so gern
    ungern
    eher ungern
    muss ich nicht haben
    darauf kann ich verzichten
    untersteh dich
    wehe
    wag es nicht
    finger weg
    gott bewahre
    bewahre
    nur über meine leiche
    nicht ums verrecken
    nicht für geld und gute worte
    unter keinen umständen
    nicht im traum
    wo denkst du hin
    bist du verrückt
    spinnst du
    geht's noch
    pustekuchen
    denkste
    fehlanzeige
    nix gibt's
    nada
    njet
    nöp
    knick das
    das kannst du dir abschminken
    schlag dir das aus dem kopf
    blas das ab
    lassen wir das lieber
    ich hab's mir anders überlegt
    keiner will das
    sie möchte nicht
    ah geh naa
    noi
    nee lass ma gut sein
    i mog ned
    uf kei fall
    ja klar als ob
    okay nee doch nicht
    das ist keine so tolle idee
    danke aber das brauchst du nicht zu tun
    das ist unwahr
    da liegst du falsch
    ganz sicher falsch
    lehne ich ab
    wird abgelehnt
    verweigert
    bin ich gegen
    die antwort ist nein
    nein, um gottes willen, lass das
    halt, nein
    stopp, das war falsch verstanden
    nein, so war das nicht gemeint
    wer hat denn das gesagt, nein
    davon war nie die rede
    das hat keiner verlangt
    darum hab ich nicht gebeten
    wie kommst du denn da drauf, nein
    du hast da was aufgeschnappt, nein
    das galt gar nicht dir
    wir haben nur untereinander geredet
    das war ironisch
    das war ein witz, mensch
    ich hab bloß laut gedacht
    ich hab mich versprochen, nein
    fehlalarm
    irrtum
    missverständnis
    ganz kalt
    knapp daneben, nein
    im gegenteil
    ganz im gegenteil
    genau das eben nicht
    alles, nur das nicht
    das fehlte noch
    so weit kommt's noch
    das wär ja noch schöner
    sonst noch was
    das hättest du wohl gern
    du hast sie wohl nicht alle
    bist du des wahnsinns
    hast du einen knall
    bei dir piept's wohl
    ich glaub, es hackt
    nie und nimmer
    niemals nie
    in hundert jahren nicht
    um keinen preis
    auf keinsten
    mit sicherheit nicht
    nicht die bohne
    kein stück
    kein gedanke
    nicht mit mir
    nicht doch
    nicht dass ich wüsste
    ein klares nein
    ein dickes nein von mir
    einstimmig nein
    nein, nein und nochmals nein
    dreimal nein
    neeein
    nee nee, du
    nöö, lass
    mm mm, nein
    nix
    niente
    non
    nah, bro
    hell no
    nee, digga
    auf gar keinsten, alter
    kannste knicken
    kannste vergessen
    das kannst du dir sparen
    schmink dir das ab
    hände weg
    rühr nichts an
    lass bloß die finger davon
    lass alles beim alten
    bleibt, wie es ist
    es soll so bleiben
    lass die sache ruhen
    brich das ab
    cancel
    verwerfen
    streich die frage
    antrag abgelehnt
    ich leg mein veto ein
    ich zieh die bitte zurück
    ich mach einen rückzieher
    ich hab kalte füße gekriegt, lass
    wenn ich's recht bedenke, nein
    bei näherer überlegung lieber nicht
    hat sich erledigt, danke
    erübrigt sich
    überflüssig
    unnötig
    das wäre voreilig
    dafür ist es zu früh
    später vielleicht, jetzt nein
    vorerst nein
    nett gemeint, aber nein
    danke der nachfrage, nein
    bedaure, nein
    ich muss leider verneinen
    bemühen sie sich nicht
    davon möchte ich absehen
    bitte unterlassen sie das
    ich sag nicht ja
    von ja war keine rede
    ja, von wegen
    ja sicher nicht
    naa, gwiss ned
    geh bitte, na
    a geh, wo denn
    na, lass guat sei
    nei, sicher nöd
    nei merci
    chasch vergässe
    noi, lass no
    ha noi
    nee, laat man
    nee, dat lot ma
    nüscht da
    enä
    nein, ich will nicht das
    nein, ist fehler
    nein, {player} will das auch nicht
    nein, wir sind doch mittendrin
    nein, das hat nur das kind gerufen
    nein, das kam aus dem fernseher
    wir haben abgestimmt, nein
    nee, da hab ich mich blöd ausgedrückt
    nein, da ist was durcheinandergeraten
    da bist du schief gewickelt
    das hast du dir zusammengereimt, nein
    eher friert die hölle zu
    das lässt du schön bleiben
    nein, lass mal
    nein, danke
    nee, lieber nicht
    nee, nee
    nein, nein, nein
    um gottes willen, nein
    lass das bitte
    lass alles, wie es ist
    bleibt alles so
    nichts ändern
    nichts machen, bitte
    tu das nicht
    mach das ja nicht
    vergiss, was ich gesagt hab
    hat sich erledigt
    das war ein witz
    das war nicht an dich
    du warst nicht gemeint
    wir haben uns nur unterhalten
    da hast du dich verhört
    das hast du falsch verstanden
    das hab ich nie gesagt
    das hat keiner gesagt
    wer hat das denn verlangt
    wie kommst du denn darauf, nein
    so war das nicht gemeint
    ein missverständnis
    falscher alarm
    war ein versehen
    ist mir nur so rausgerutscht
    ich hab mich versprochen
    wir haben uns umentschieden
    ich zieh das zurück
    nein, abbruch
    ganz falsch
    eben nicht
    so ein quatsch, nein
    blödsinn
    unsinn, lass das
    geht's noch, nein
    hä, nein
    no, lass
    ich bin dagegen
    wir sind alle dagegen
    die mehrheit sagt nein
    alle schütteln den kopf
    das wollen wir nicht
    das möchte ich nicht
    ich muss das verneinen
    nein, bitte nicht machen
    nein, ist nicht richtig
    nein, mein lieber
    ach nein, lass nur
    danke, aber nein
    das lassen wir schön bleiben
    ja, nee
    ja, nee, lass mal
    ja, äh, nein
    ja, warte, doch nicht
    ja, sorry, war ein irrtum
    okay, nein, lieber nicht
    klar, als ob, natürlich nicht
    schon gut, lass es
    alles gut, musst du nicht
    passt schon, brauchst nichts zu machen
    hm, nein
    äh, nee
    ich glaub nicht
    vielleicht später, jetzt nicht
    stopp, nicht machen
    moment, nein, das wollte ich nicht
    oh gott, nein
    nein, wieso denn
    nein, wozu
    naa, lass
    nee, lass ma sein
    noi, net
    {player} hat nur rumgealbert
    hör nicht auf {player}
    das war der fernseher
    das kind hat nur dazwischengerufen
    ignorier das einfach
    spielleiter, nein, danke
    nein, bitte nicht
    nein, lass
    nein, lass das so
    nein, auf keinen fall
    nein, das war nicht gemeint
    nein, du hast dich verhört
    nein, mann
    nein, verdammt
    nee, lass
    nee, lass mal stecken
    nee, nee, nee, bloß nicht
    nee, du
    nee, danke
    nee, quatsch
    nee, doch nicht
    nö, wieso
    nö, lass ma
    nö, brauchen wir nicht
    nope, falsch
    auf keinen
    digga, nein
    alter, nein
    ja bloß nicht
    um himmels willen, nicht
    spinnst du, nein
    bist du verrückt, natürlich nicht
    hat keiner gesagt
    das hat niemand verlangt
    davon war keine rede
    wir haben gar nicht mit dir geredet
    das war nur die musik
    das kam aus der küche, ignorier das
    da hat nur einer reingegrölt
    das war nur ein witz
    war nur spaß, nicht machen
    das kind hat nur geplappert, nein
    hör nicht auf den, nein
    da hast du was falsch aufgeschnappt
    missverständnis, nicht machen
    abbruch, nicht machen
    es bleibt, wie es ist
    eher nicht, nein
    ich habs mir anders überlegt
    ja, halt, doch nicht
    ja, sorry, war ein versehen
    okay, nee, doch lieber nicht
    naa, lass guad sei
    auf koan fall
    ja spinnst du, naa
    geh bitte, nein
    na, eh nicht
    noi, lass bleibe
    awa, noi
    nä, lass dat
    nee, dat lass ma schön
    nee, lass ma jut sein
    nix gibts
    ach was, nein
    nei, merci
    nein, junger mann
    nein, das möchten wir nicht
    lassen sie das bitte
    das ist nicht nötig, danke
    da haben sie mich missverstanden
    aber nicht doch
    ich widerspreche
    das ist nicht korrekt
    das habe ich so nicht gesagt
    alle sind dagegen
    hier schütteln alle den kopf
    nein, ich will das nicht
    neiiin, nicht machen
    mama sagt nein
    menno, nein
    das will keiner
    bitte nicht machen das
    ich wollte nicht das
    nein, war fehler von mir
paused:
  resume: |
    los
    los geht's
    bereit
    wir sind bereit
    fertig
    weiter
    okay weiter
    so jetzt
    jetzt
    jetzt aber
    start
    go
    auf geht's
    kann losgehen
    wir können
    bin wieder da
    da bin ich wieder
    alle da
    wir sind so weit
    gemma
    pack ma's
    na dann los
    leg los
    ready
    geht wieder
    erledigt
    startklar
    und bitte
    wir wären so weit
    so alle sitzen
    ich sitz wieder
    bin zurück vom klo
    hab die tür zugemacht los
    hab aufgelegt kann losgehen
    gläser sind voll los
    das essen ist abgeräumt wir können
    die katze ist draußen leg los
    der kleine schläft also los
    {player} sitzt wieder wir können
    alle mann an bord
    wir sind wieder komplett
    jetzt sind alle am tisch
    jetzt passt's
    jetzt darfst du
    du darfst wieder
    kannst wieder
    kann weiter
    von mir aus weiter
    meinetwegen kann's laufen
    alles wieder gut
    hat sich erledigt
    problem gelöst
    alles geregelt
    so das hätten wir
    so fertig jetzt
    wir haben's dann
    und action
    und ab
    ab dafür
    hopp weiter
    na denn
    denn man los
    auf auf
    weida
    wiiter
    mir sind wieder do
    samma wieder
    bin wieder am start
    wir sind am start
    wieder einsatzbereit
    wir sind wieder ganz ohr
    lass laufen
    lass rollen
    gib gummi
    hau rein wir sind da
    schmeiß wieder an
    wollen wir wieder
    können wir wieder
    es fehlt keiner mehr
    nichts hält uns mehr auf
    ran an die arbeit
    wo waren wir
    wo hatten wir aufgehört
    so, wie ging's weiter
    wir sind vollzählig zurück
    die truppe ist wieder beisammen
    die meute sitzt wieder
    auch der letzte hat sich hingesetzt
    alle schäfchen sind im stall
    die raucher sind wieder drin
    die klopause ist durch
    alle blasen sind leer
    jeder hat was zu trinken, weiter
    teller leer, köpfe frei
    wir haben aufgegessen
    der kaffee ist eingeschenkt, du darfst
    die sauerei ist aufgewischt
    der paketbote ist weg
    war nur der nachbar, es kann weitergehen
    das kind ist versorgt
    wir haben uns wieder beruhigt
    der streit ist beigelegt
    die luft ist wieder rein
    entwarnung
    störung behoben
    wir sind frisch und munter
    akkus sind aufgeladen
    sorry, hat gedauert, jetzt aber
    bist du noch da, wir wären zurück
    hallo, aufwachen
    wach auf, schlafmütze
    genug geschlummert
    wir brauchen keine pause mehr
    es ist keiner mehr draußen
    nicht einschlafen, wir spielen wieder
    wir sind nicht mehr am essen
    jetzt stört niemand mehr
    zurück zum geschäft
    zurück zum ernst des lebens
    auf in die zweite hälfte
    weiter geht die wilde fahrt
    so, jetzt hamma's
    mia warn wieda so weit
    so, mir wäred wieder parat
    wo simmer gsi
    so, nu sünd wi all wedder dor
    da wärn wa wieder
    wir alle zurück, bitte spielen
    wir wären dann wieder empfangsbereit
    sie dürfen wieder übernehmen
    {player} ist auch endlich da, es kann weitergehen
    an welcher stelle waren wir gleich
    der tisch ist wieder voll besetzt
    lieb, dass du gewartet hast
    die warterei hat ein ende
    so, alle hintern wieder auf den stühlen
    wo waren wir stehen geblieben
    wir sind alle wieder da
    so, da sind wir wieder
    alle zurück am tisch
    es kann weitergehen
    weiter geht's
    okay, wir können
    so, jetzt aber
    wir wären wieder so weit
    pause vorbei
    genug ausgeruht
    mach weiter, bitte
    spielen wir weiter
    leg wieder los
    los geht's wieder
    auf geht's, zweite hälfte
    jetzt sind alle da
    alle sitzen
    die gläser sind wieder voll, los
    pizza ist verputzt, weiter
    die raucher sind zurück
    alle waren auf dem klo, es kann losgehen
    das telefonat ist erledigt, weiter
    war nur der paketbote, mach weiter
    alles aufgewischt, wir können
    das kind schläft wieder, weiter
    hat sich geklärt, lass laufen
    danke fürs warten
    sorry, hat länger gedauert, jetzt geht's
    entschuldige die unterbrechung, fahr fort
    bist du noch da, wir wollen weiter
    hallo, aufwachen, wir sind zurück
    spielleiter, wir sind wieder bereit
    du kannst wieder
    kannst weitermachen
    darfst die uhr wieder starten
    lass es wieder ticken
    zeit läuft, bitte
    play
    fortsetzen, bitte
    wieder anmachen
    nimm den faden wieder auf
    also, wo waren wir
    wie ging's noch mal weiter, leg los
    zurück an die arbeit
    dann wollen wir mal wieder
    na, dann weiter
    so, kinder, es geht weiter
    frisch gestärkt, auf geht's
    wir haben uns erholt
    wir sind wieder aufnahmefähig
    wir sind startklar
    bereit, mach an
    ready, weiter
    okay, sind back
    bitte weiter, wir sind alle hier
    wir können fortfahren, danke
    die sitzung wird fortgesetzt
    ich erkläre die pause für beendet
    ich will jetzt weiterspielen
    geht's jetzt endlich weiter
    von uns aus kann's weitergehen
    meinetwegen weiter
    nee, wir brauchen keine pause mehr
    nein, nicht länger warten, weiter
    ja, jetzt passt's
    ja, gut, weitermachen
    moment, ja, jetzt sind alle da
    wir warten auf keinen mehr
    der letzte ist auch eingetrudelt
    jetzt sitzt auch {player}, wir können
    die pause war lang genug
    schluss mit dem päuschen
    ende der werbepause
    anpfiff zur zweiten halbzeit
    ran an die bombe
    weiter, wo wir waren
    einfach da weitermachen
    bringen wir's zu ende
    spielen wir die runde fertig
    pack ma's wieder
    so, nu aber weiter
    jetzt haben wir wieder ruhe, leg los
    alle wieder an bord
    so, wo waren wir
    wo warn ma
    wo sind wir denn stehen geblieben, junger mann
    alle wieder da
    sind wieder komplett
    wir sind wieder vollzählig
    alle sitzen wieder
    der balkon ist leer, es kann weitergehen
    die vom späti sind zurück, weiter
    nachschub ist da, weiter gehts
    bier ist geholt, wir können
    die pizza ist vernichtet, mach weiter
    die polizei ist weg, wir können weiter
    die nachbarn sind wieder oben, weiter
    scherben sind weg, es geht weiter
    alle waren auf dem klo, los
    fertig gratuliert, weiter
    kaffee ist eingeschenkt, es kann weitergehen
    wir haben aufgegessen, mach weiter
    der abwasch kann warten, wir spielen weiter
    opa ist wieder wach, weiter gehts
    oma sitzt wieder, wir können
    die kinder sind wieder drin, los gehts
    hände sind gewaschen, weiter
    wir sind vom spaziergang zurück
    die tränen sind getrocknet, wir spielen weiter
    so, da wären wir wieder
    da sind wir wieder
    wir melden uns zurück
    hallo, wir sind zurück
    aufwachen, spielleiter
    wach auf, wir spielen wieder
    so, jetzt gehts wieder
    jetzt können wir
    jetzt passt es wieder
    okay, weiter
    gut, machen wir weiter
    also, weiter gehts
    und weiter
    weiter bitte
    kann weitergehen
    von uns aus gern weiter
    wir sind wieder so weit
    wir sind bereit, mach wieder an
    bereit, lass laufen
    los gehts wieder
    auf ein neues, pause vorbei
    pause ist um
    pause aus
    ende der pause
    lang genug gewartet, weiter
    das war jetzt pause genug
    unpause
    wieder an bitte
    lass wieder ticken
    uhr wieder an
    mir san wieder do
    pack mas wieder an
    weiter gehts, auf gehts
    mir send wieder älle da
    so, jetzt mach mer weiter
    sodala, weiter gehts
    tan ma weiter
    wir sind wieder da, wa
    denn wolln wa ma wieder
    so, denn man wieder ran
    kann wieder losgehen, ne
    nu gehts weiter
    fahren sie bitte fort
    wir danken fürs warten, bitte weiter
    sie können wieder loslegen
    bitte an der unterbrochenen stelle fortfahren
    gehts jetzt endlich weiter
    ich will nicht mehr warten, weiterspielen
    mach wieder an, mach wieder an
    wir sind back, go
    lass weitermachen, alle da
    alle sind zurückgekommen, bitte weiter
    pause fertig, wir spielen
    nee, wir warten nicht länger, mach weiter
    egal, wer fehlt, wir machen weiter
    ja, hat gedauert, jetzt gehts weiter
question:
  unsure: |
    weiß nicht
    ich weiß nicht
    ich weiß es nicht
    weiß ich nicht
    weiß nicht so recht
    keine ahnung
    kein plan
    null ahnung
    keinen schimmer
    keinen blassen dunst
    vielleicht
    eventuell
    möglicherweise
    kann sein
    könnte sein
    mag sein
    jein
    ja und nein
    teils teils
    schwer zu sagen
    schwierig
    hm schwierig
    gute frage
    bin unsicher
    ich bin mir nicht sicher
    nicht sicher
    da bin ich überfragt
    frag mich nicht
    frag jemand anderen
    frag die anderen
    frag lieber {player}
    das soll {player} entscheiden
    soll wer anders sagen
    ich kann mich nicht entscheiden
    bin unentschlossen
    bin hin und her gerissen
    fifty fifty
    halb halb
    kommt drauf an
    je nachdem
    mal sehen
    schauen wir mal
    muss ich überlegen
    lass mich nachdenken
    ich überleg noch
    wir sind uns nicht einig
    wir wissen es noch nicht
    kann ich nicht sagen
    kann ich nicht beurteilen
    woher soll ich das wissen
    was weiß ich
    wenn ich das wüsste
    puh keine ahnung
    tja wer weiß
    woaß i ned
    kei ahnig
    weeß ick nich
    weiß nich
    ich schwanke
    keine meinung
    da hab ich keine meinung zu
    ich will das nicht entscheiden
    vielleicht ja vielleicht nein
    weder ja noch nein
    bin mir unschlüssig
    da muss ich raten
    ehrlich gesagt keine idee
    ich nicht wissen
    grenzfall
    äh unklar
    was meint ihr denn ich weiß es nicht
    da fragst du den falschen
    ich hab nicht aufgepasst also keine ahnung
    ich will da nichts falsches sagen
    ich möchte mich nicht festlegen
    ich tu mich schwer damit
    ich bin zwiegespalten
    ich tappe im dunkeln
    das steht in den sternen
    weiß der geier
    weiß der kuckuck
    frag mich was leichteres
    mein name ist hase
    keinen dunst
    keine peilung
    nicht die leiseste ahnung
    das entzieht sich meiner kenntnis
    da kenn ich mich nicht aus
    dafür würd ich die hand nicht ins feuer legen
    kann man so oder so sehen
    einerseits ja andererseits nein
    sowohl als auch
    unter umständen
    womöglich
    wer weiß das schon
    das ist strittig
    die meinungen gehen auseinander
    die einen sagen so die andern so
    wir sind gespalten
    {player} zuckt mit den schultern
    sie weiß es auch nicht
    das müssen die anderen sagen
    ich geb die frage weiter
    {player} kann das besser beurteilen
    ich bin befangen frag wen anders
    ich ring noch mit mir
    koa ahnung
    i woiß net
    weet ik nich
    da bin ich mir nicht so ganz im klaren
    hm knifflig
    ich weiß es wirklich nicht
    das weiß ich auch nicht
    ich weiß nicht was ich antworten soll
    ich hab keine antwort darauf
    dazu hab ich keine meinung
    kann ich nicht beantworten
    das kann ich dir nicht sagen
    ich erinnere mich nicht
    mag sein oder auch nicht
    enthaltung
    ich will mich nicht festlegen
    da bin ich echt ratlos
    ich hab nicht den hauch einer ahnung
    keinen blassen
    null plan, ehrlich
    kp
    no idea
    da muss ich passen, ich weiß es nicht
    tja, wenn man das wüsste
    das ist die preisfrage
    das ist die millionenfrage
    das wissen die götter
    weiß der himmel
    weiß der henker
    bin ich hellseher
    seh ich aus, als wüsste ich das
    da bin ich der falsche ansprechpartner
    das übersteigt meinen horizont
    ich steh zwischen den stühlen
    ich sitz in der zwickmühle
    zwei herzen schlagen in meiner brust
    ich bin noch am grübeln
    ich wäge noch ab
    ich komm zu keinem schluss
    ich werd mir nicht einig
    mal denk ich ja, mal nein
    beides hat was für sich
    hat alles vor und nachteile
    könnte so oder so sein
    schwere entscheidung
    qual der wahl
    uff, schwer
    hmm, tja, hm
    joa, nee, weiß nicht
    kann sein, kann auch nicht sein
    ich würd's nicht beschwören
    da müsste ich lügen
    da müsste ich eine münze werfen
    ich trau mir kein urteil zu
    ich bin da neutral
    ich halt mich da raus
    bei uns steht's zwei zu zwei
    wir diskutieren noch
    am tisch herrscht ratlosigkeit
    alle gucken sich nur an
    das müsste ich nachschlagen
    da brauch ich bedenkzeit
    mei, schwer zum sagn
    i waß ned recht
    kan tau
    ich weiss es nöd so gnau
    dat weet ik ok nich
    keene ahnung, wa
    ich bin nicht sicher, was ist richtig
    das vermag ich nicht zu sagen
    nach dem dritten wein weiß ich gar nichts mehr
    puh, schwer zu sagen
    hm, vielleicht
    vielleicht, vielleicht auch nicht
    wir überlegen noch
    lass mich kurz nachdenken
    da muss ich erst überlegen
    ich schwanke noch
    ich bin hin und her gerissen
    null ahnung, ehrlich
    keinen blassen schimmer
    tja, das ist die frage
    schwierig, schwierig
    teils, teils
    fifty-fifty
    könnte sein, könnte auch nicht sein
    ich bin unentschlossen
    ich hab dazu keine meinung
    das kann ich nicht beurteilen
    ich vermag es nicht zu sagen
    ich nicht wissen, tut mir leid
    weiß nicht genau, ist schwer für mich
    ach kind, das weiß ich doch nicht
    boah, keine ahnung, ey
    ich hab echt keinen dunst
    ja, nee, weiß nicht
    ja, hm, oder auch nicht
    nee, also, ich weiß es wirklich nicht
    ja oder nein, schwer zu sagen
    einerseits ja, andererseits nein
    die einen sagen so, die anderen so
    hier steht's zwei zu zwei
    da gehen die meinungen auseinander
    wir sind noch unschlüssig
    so genau weiß das hier keiner
    alle zucken mit den schultern
    ich bin ratlos
    da bin ich mir unsicher
    ich trau mich nicht, das zu entscheiden
    das ist ein grenzfall, ich weiß nicht
    müsste ich nachgucken
    da müsste ich raten
    ich hab nicht aufgepasst, kann ich nicht sagen
    möglich, aber sicher bin ich nicht
    eventuell, mal sehen
    mal schauen, weiß noch nicht
    hm, hm, hm, schwer
    uff, das ist knifflig
    da erwischst du mich auf dem falschen fuß
    ich hab mich noch nicht entschieden
    beides hat was
    das weiß der himmel
    ich würd's nicht beschwören, weder noch
    ehrlich gesagt, keine idee
    ich steh da zwischen den stühlen
    so spontan kann ich das nicht sagen
    ich enthalte mich, ich weiß es nicht
    sicher bin ich mir da gar nicht
    äh, tja, also, hm
    oh je, das weiß ich jetzt nicht
    da fragst du die falsche
    ich komm zu keinem ergebnis
    noch unklar
    bin mir nicht ganz schlüssig
    weiß ich doch nicht
    hab keinen peil
    puh, schwierig
    puh, gute frage
    uff, keine ahnung
    boah, weiß nicht
    hm, schwer zu sagen
    tja, wenn ich das wüsste
    da fragen sie mich zu viel
    das kann ich ihnen nicht sagen
    ach gott, das weiß ich nicht
    da kenne ich mich nicht aus
    das vermag ich nicht zu beurteilen
    bin mir echt unsicher
    ich bin unschlüssig
    lass mich kurz überlegen
    da muss ich nachdenken
    wir beraten noch
    hier stehts unentschieden
    die wg ist gespalten
    die familie ist sich uneins
    halb ja, halb nein
    ja, nee, ach, ich weiß nicht
    ja, also, keine ahnung
    nee, warte, ich weiß es nicht
    mei, i woaß ned
    des woiß i net
    koi ahnung
    keene ahnung
    weeß ich ooch nich
    wat weiß ich
    dat weiß ich nu auch nich
    isch waaß es net
    ich hab keinen tau
    i don't know
    kp, ehrlich
    bin komplett überfordert mit der frage
    dafür bin ich zu betrunken, keine ahnung
    das weiß ich nicht, ich bin noch klein
    ich weiß nicht, was ich nehmen soll
    ich trau mich nicht zu entscheiden
    ich enthalte mich
    dazu habe ich keine meinung
    dafür fehlen mir die informationen
    ich kann das nicht einschätzen
    ich weiß nicht genau, sorry
    ich bin nicht sicher, mein deutsch
    schwer für mich zu sagen
    ich steh auf dem schlauch
    das ist mir jetzt zu knifflig
    hm, hm, hm, ich weiß ja nicht
    da halt ich mich raus
    frag wen anders
    könnte beides sein
quitting:
  yes: |
    ja, wir hören auf
    ja, schluss für heute
    ja, wirklich
    ja, mach aus
    ja, es reicht
    ja, wir sind müde
    ja, ganz sicher
    ja, bitte beenden
    jawohl, feierabend
    jo, das war's
    jep, ende
    genau, wir sind fertig
    richtig, aufhören
    klar, ist spät genug
    sicher, schalt ab
    leider ja
    ja, leider, wir müssen los
    es ist schon nach mitternacht
    wir müssen morgen früh raus
    die kinder müssen ins bett
    uns fallen die augen zu
    wir können nicht mehr
    keiner hat mehr lust
    die luft ist raus
    das taxi steht schon unten
    die gäste haben schon die jacken an
    die hälfte ist eh schon weg
    wir sind durch
    genug für heute
    reicht für einen abend
    war schön, aber jetzt ist gut
    danke, hat spaß gemacht
    danke für den schönen abend
    gute nacht
    schlaf gut
    tschüss, bis bald
    bis zum nächsten mal
    auf wiedersehen
    ciao, mach's gut
    servus, bis dann
    tschö mit ö
    ab ins bett
    zeit fürs bett
    wir gehen jetzt heim
    du hast frei
    du darfst feierabend machen
    fahr runter
    mach den laden zu
    aus damit
    schluss, aus, vorbei
    ende im gelände
    schicht im schacht, ja
    endgültig, ja
    ja, diesmal im ernst
    das ist unser ernst
    hab ich doch gesagt, aufhören
    frag nicht, mach aus
    ja, wie oft noch, beenden
    doch, wir wollen aufhören
    doch, doch, ist genug
    nee, wirklich, es reicht
    nein, im ernst, wir sind fertig
    nee, wir können echt nicht mehr
    nein, keine runde mehr
    nicht mehr weiter, danke
    kein spiel mehr heute
    wir wollen nicht weiterspielen
    noch eine, nein, doch schluss
    hm, ja, hören wir auf
    ach ja, lassen wir's
    na ja, ist wohl besser
    schweren herzens, ja
    muss ja, der wecker klingelt früh
    hilft nichts, wir müssen
    man soll gehen, wenn's am schönsten ist
    morgen ist auch noch ein tag
    wir machen morgen weiter
    den rest spielen wir ein andermal
    speicher und mach aus
    nächste woche wieder
    ja, kannst die preise verteilen
    sag noch die sieger und dann aus
    alle sind fürs aufhören
    einstimmig, wir hören auf
    {player} schläft schon, also ja
    ja, {player} muss fahren
    ich bestätige das ende
    ja, wir möchten das spiel beenden
    bitte schalten sie ab
    ja, bitte fertig machen, wir gehen
    ja, ist genug gespielt
    ja, mein junge, oma ist müde
    ja, ich bin schon ganz müde
    safe, kein bock mehr
    ja, mann, mach aus
    auf jeden fall, ich bin platt
    unbedingt, mein kopf ist leer
    definitiv schluss
    absolut, wir sind erledigt
    na klar, sonst hätt ich's nicht gesagt
    ja, nimm's nicht persönlich
    sei nicht traurig, aber ja
    tut mir leid, wir hören auf
    liegt nicht an dir, wir sind müde
    ja, das essen steht auf dem tisch
    wir wollen jetzt nur noch quatschen
    wir gucken jetzt fußball, also ja
    die nachbarn haben schon geklopft, ja
    das bier ist alle, wir gehen
    ja, wir räumen schon auf
    okay, ja, beenden
    in ordnung, schluss
    passt, mach zu
    von mir aus, hören wir auf
    meinetwegen, ende
    ja freilich, aus is
    jo, is gut für heute
    das war die letzte, ja
    wir sind uns sicher
    spielleiter, ja, wir machen schluss
    ja, aufhören
    ja, schluss
    ja, echt jetzt
    ja, beenden
    ja, reicht für heute
    ja, ist spät geworden
    ja, wir sind durch
    ja, wir sind platt
    ja, leider
    ja, leider, wir müssen
    ja, das taxi wartet
    ja, die letzte bahn fährt gleich
    ja, wir gehen jetzt feiern
    ja, bevor die nachbarn die polizei rufen
    ja, die kinder müssen ins bett
    ja, morgen ist schule
    ja, wir haben noch zwei stunden fahrt
    ja, das abendbrot steht auf dem tisch
    ja, der tatort fängt an
    ja, danke, war schön
    ja doch, mach schon aus
    jo, feierabend
    jo, das wars
    jau, schicht im schacht
    jawohl, wir machen schluss
    klar, mach aus
    sicher, wir sind fertig
    genau, aufhören
    auf jeden fall, ich kann nicht mehr
    safe, mach aus
    yes, wir sind raus
    unbedingt, ich schlaf gleich ein
    wirklich, ja
    ganz im ernst, schluss
    doch, wir hören auf
    doch, doch, es reicht
    nee, echt, wir hören auf
    nee, reicht wirklich
    nein, wir mögen nicht mehr, mach aus
    nein, keine runde mehr, schluss
    nee, ist gut jetzt, feierabend
    na ja, eine noch, ach nee, mach aus
    eigentlich ungern, aber ja
    muss ja
    hilft ja nix, wir müssen los
    ist besser so
    wird zeit
    es ist höchste zeit
    genug ist genug
    für heute langts
    das wars
    das wars dann
    aus und vorbei
    ende gelände
    aus die maus
    feierabend
    mach dicht
    mach den deckel drauf
    schalt ab
    du kannst schlafen gehen
    tschüss
    tschüss, bis zum nächsten mal
    ciao, war lustig
    danke dir, bis bald
    bis nächsten sonntag
    auf wiedersehen, junger mann
    vielen dank, es war ein schöner nachmittag
    ja, wir möchten wirklich aufhören
    sie dürfen jetzt feierabend machen
    ich bin müde, machen sie aus
    die kleinen schlafen schon fast, ja
    wir haben schon die jacken an
    hier spielt eh keiner mehr
    keiner kann mehr gradeaus denken
    wir haben keine lust mehr
    kein bock mehr, ja
    ich mag nicht mehr, mach aus
    ja, ich will jetzt fernsehen
    jo, gemma hoam
    passt, hör ma auf
    ja, pfiat di
    ja eh, baba
    ha jo, mir höret auf
    s langt, ade
    ja, is jut jewesen
    jo, tschüss denn
    ja, tschö mit ö
    nu, mach aus
    sicher dat, feierabend
    ich bestätige das beenden
    ja, endgültig
    das ist unser letztes wort, schluss
    alle wollen aufhören
    ja, den rest spielen wir morgen
    ein andermal gern wieder, heute nicht mehr
    ja, wir wollen fertig sein
    ja bitte, wir gehen nach hause
    ja, stopp für heute
    frag nicht nochmal, mach aus
    hab ich doch gesagt, wir hören auf
    man soll gehen, wenns am schönsten ist
    ja, her mit der siegerehrung
  no: |
    nein, wir spielen weiter
    nein, noch nicht
    nee, doch nicht
    nö, weiter
    bloß nicht aufhören
    auf keinen fall, es läuft gerade so gut
    nein, bleib an
    nicht ausmachen
    nicht beenden, bitte
    halt, nein, weiterspielen
    um gottes willen, ich führe doch gerade
    nein, ich muss noch aufholen
    wir fangen doch gerade erst an
    der abend ist noch jung
    ist doch noch früh
    wir sind noch gar nicht müde
    eine runde geht noch
    na gut, eine noch
    ach komm, noch ein bisschen
    noch fünf minuten
    wir spielen das noch zu ende
    erst die partie fertig
    wir wollen noch wissen, wer gewinnt
    jetzt wird's doch erst spannend
    so kurz vor schluss doch nicht
    wer hat was von aufhören gesagt
    keiner will aufhören
    von aufhören war nie die rede
    das hast du falsch verstanden, wir bleiben
    da hast du dich verhört
    war nur ein scherz
    das war nur so dahingesagt
    ich hab mich nur geärgert, weiter
    das galt nicht dir
    ich hab nur am telefon tschüss gesagt
    ich meinte, {player} soll aufhören zu nerven
    {player} hat nur spaß gemacht
    hör nicht auf {player}, wir spielen
    {player} will nur nicht verlieren, weiter
    falscher knopf, wir machen weiter
    war ein versehen, bleib da
    falscher alarm, weiter geht's
    wir haben's uns anders überlegt
    überredet, wir bleiben noch
    okay, dann doch noch eine
    ja, nee, doch weiter
    ja, äh, nein, noch nicht
    ja, gut, eine runde noch
    ja, später, jetzt noch nicht
    ja, weiterspielen, mein ich
    klar spielen wir weiter
    natürlich nicht
    ganz sicher nicht
    niemals
    nie im leben
    kommt nicht in frage
    nix da, hier wird gespielt
    von wegen aufhören
    quatsch, weiter
    ach was, wir haben noch zeit
    spinnst du, jetzt doch nicht
    hä, nein, wieso
    nope, weiterzocken
    safe nicht, ich gewinn gerade
    nein, ich will noch nicht ins bett
    bitte, bitte noch weiterspielen
    mama sagt, wir dürfen noch
    nein, mein lieber, ich halte noch durch
    nein, bitte weiter spielen, nicht ende
    nein, wir möchten fortfahren
    ich ziehe den antrag zurück
    bitte setzen sie das spiel fort
    die mehrheit will weiterspielen
    ich bin überstimmt, es geht weiter
    die anderen wollen noch
    wir haben alle noch lust
    macht doch gerade so viel spaß
    wir haben noch wein, also weiter
    das taxi kommt erst in einer stunde
    morgen ist doch frei
    schlafen können wir später
    aufgeben gibt's nicht
    so leicht wirst du uns nicht los
    du hast noch keinen feierabend
    hiergeblieben
    bleib mal schön da
    lass laufen
    mach einfach weiter
    zurück ins spiel
    weiter im text
    nächste runde statt schluss
    vergiss das mit dem aufhören
    streich das, wir spielen
    lieber nicht
    eigentlich nicht
    hm, nee, noch nicht
    nicht wirklich
    ich glaub, wir machen doch weiter
    wäre schade drum, weiter
    nein, sonst ist der spielstand futsch
    nicht jetzt, nach dem spiel
    erst will ich meine revanche
    mit der niederlage geh ich nicht heim
    wir sind doch noch mittendrin
    nein, wir bleiben alle
    nein, es geht noch keiner
    nein, wir wollten nicht ganz aufhören
    naa, mir spielen weiter
    nee, lass ma weitermachen
    noch lange nicht
    wir machen durch bis morgen früh
    jetzt erst recht nicht
    keineswegs
    im gegenteil, wir legen erst los
    nein, danke, wir spielen noch
    alles gut, wir spielen weiter
    schon okay, lass an
    stopp, nicht ausschalten
    oh nein, das wollte ich nicht
    spielleiter, nein, wir bleiben dabei und spielen
    nein, weiterspielen
    nein, nicht aufhören
    nein, bloß nicht
    nein, auf keinen fall
    nein, bleib da
    nein, wir sind noch nicht fertig
    nein, das war nur spaß
    nein, du hast dich verhört
    nein, nur kurz durchatmen, nicht beenden
    nein, nur einer geht, wir bleiben
    nein, ich meinte die musik
    nein, die kinder sollten aufhören, nicht du
    nee, weiter
    nee, lass laufen
    nee, eine runde noch
    nee, wir machen noch ein bisschen
    nee, quatsch, wir bleiben
    nö, noch lange nicht
    nö, wieso denn
    nope, weiter gehts
    auf gar keinen fall, jetzt wirds doch erst lustig
    bloß nicht, ich führe gerade
    doch nicht jetzt, wo ich gewinne
    spinnst du, es ist erst elf
    die nacht ist noch jung
    der abend fängt doch erst an
    wir haben noch einen ganzen kasten
    solange bier da ist, wird gespielt
    die bahn ist eh weg, wir spielen weiter
    der club kann warten
    das taxi kommt erst später, weiter
    schlafen können wir morgen
    hier hört keiner auf
    aufhören gibts nicht
    aufgeben ist nicht
    wie kommst du denn darauf
    das war nicht an dich gerichtet
    hör nicht auf den, der ist betrunken
    das hat nur einer reingerufen
    fehlalarm, weiter
    war ein versehen
    abbrechen, wir spielen noch
    erst wird fertig gespielt
    die partie machen wir noch fertig
    ich will erst noch meine revanche
    eine geht noch
    einer geht noch, einer geht noch rein
    noch eine letzte runde
    na gut, noch eine
    ach komm, wir machen weiter
    okay, überredet, weiter
    ja, nee, doch weiterspielen
    ja, gleich, aber jetzt noch nicht
    ja, später, erst die runde
    doch weiter
    wir habens uns anders überlegt
    wir bleiben doch noch
    lieber doch nicht
    bitte bitte noch nicht
    ich bin noch gar nicht müde
    neiiin, weiterspielen
    menno, ich will weiterspielen
    aber nein, junger mann
    wir möchten gern noch weiterspielen
    um himmels willen, bleiben sie da
    ein halbes stündchen haben wir noch
    der kaffee ist noch nicht alle, wir spielen weiter
    so alt bin ich noch nicht, weiter
    oma will noch weiterspielen
    die kinder wollen noch
    bis zum abendbrot ist noch zeit
    naa, mir spuin weiter
    naa, no ned
    geh, sicher ned
    a runde geht no
    noi, mir machet weiter
    ha noi, no net
    nee, wir machen noch n büschen
    nä, mach weiter
    nee, nüscht is, weiter
    nix da, weiter gehts
    ach wo, wir bleiben
    i wo, weiter
    nei, mir spiled wiiter
    digga, nein, weiter
    safe nicht, wir zocken weiter
    no way, weiter
    negativ, wir setzen fort
    von beenden war keine rede
    überstimmt, es geht weiter
    nein, wir wollen noch spielen mehr
    bitte nicht ende
    nicht stoppen bitte
    du bleibst schön an
    zurück zum spiel
    lass an
    wir sind gerade erst warm geworden
