# Model-written. One sentence a line; {kind} stands for a mention.
saved:
  yes: |
    ja weiterspielen
    mach da weiter
    fortsetzen
    das alte spiel
    das spielen wir zu ende
    ja das machen wir fertig
    lade den spielstand
    da wo wir aufgehört haben
    klar ich lag ja vorne
    weiter damit
    nicht löschen
    kein neues das alte
    wir wollen es beenden also weiter
    hol das gespeicherte
    die angefangene partie bitte
    gerne fortführen
    nicht neu anfangen
    ja das von gestern
    knüpfen wir da an
    wär schade drum mach weiter
    spielen wir's fertig
    okay behalten
    ja das war gerade so spannend
    wir waren fast fertig also weiter
    ich will meinen vorsprung behalten
    das bringen wir noch zu ende
    das ziehen wir jetzt durch
    was man anfängt macht man fertig
    wir nehmen die partie wieder auf
    nimm das wieder auf
    setz es fort
    führ es weiter
    wir steigen da wieder ein
    wir knüpfen dort an
    stell den spielstand wieder her
    ruf das alte spiel auf
    hol die partie zurück
    lad das bitte
    kannst du das wieder laden
    können wir da weitermachen
    machst du dort weiter
    wir möchten das fertig spielen
    wir würden gern fortsetzen
    {player} will das alte weiterspielen
    alle wollen es zu ende bringen
    da ist noch eine rechnung offen weiter
    ich will wissen wie's ausgeht
    das war nur unterbrochen
    der strom war weg wir machen weiter
    du bist abgestürzt mach da weiter
    wir waren nur kurz essen ja
    sind dieselben leute also weiter
    bloß nicht wegwerfen
    nicht verwerfen
    auf keinen fall löschen
    wir wollen nicht von vorn
    kein neustart
    nein nicht neu wir spielen das weiter
    neu anfangen wär blöd
    die punkte sollen nicht verfallen
    behalt den stand
    mit dem alten stand
    das unfertige bitte
    die laufende partie
    das von vorhin
    genau deshalb sind wir hier
    ja gern an der stelle weiter
    ab da wo wir waren
    spuin ma's fertig
    mir mached det wiiter
    klar det alte
    gut dass du's gespeichert hast weiter
  no: |
    neues spiel
    nein ein neues
    lieber neu
    von vorne
    fang neu an
    lösch das
    weg damit
    verwerfen
    vergiss das alte
    nicht fortsetzen
    nicht weiterspielen
    wir fangen frisch an
    nee das ist ewig her
    das waren andere leute
    wir sind heute eine andere runde
    das alte wollen wir nicht
    neustart bitte
    lieber was anderes
    kann weg
    alles auf null
    das brauchen wir nicht mehr
    ach nee neue partie
    nein da weiß keiner mehr wie's stand
    die hälfte von damals ist nicht da
    ich lag eh hinten mach neu
    das war nur ein test
    das war bloß zum ausprobieren lösch es
    das ist schnee von gestern
    das ist kalter kaffee
    das hat sich erledigt
    das ist abgehakt
    das interessiert keinen mehr
    daran erinnert sich niemand fang neu an
    das ist nicht unser spiel
    wir machen reinen tisch
    tabula rasa
    zurück auf los
    wir starten bei null
    wir beginnen von neuem
    wir fangen lieber von vorn an
    setz alles zurück
    schmeiß den spielstand weg
    wirf das weg
    ab in die tonne
    in den papierkorb damit
    verwirf die partie
    überschreib das ruhig
    kannst du löschen
    kannst du ein neues anfangen
    startest du bitte ein frisches
    leg ein neues an
    eine frische partie bitte
    wir möchten das nicht fortführen
    das spielen wir nicht zu ende
    da machen wir nicht weiter
    würde ich nicht fortsetzen
    nicht laden
    nicht das alte
    musst du nicht aufheben
    behalt es nicht
    lass das alte ruhen
    darauf haben wir keine lust mehr
    {player} will neu anfangen
    alle wollen von vorne
    heute sind neue dabei also neu
    das wär unfair für die neuen fang frisch an
    ja nee lieber ein neues
    fang ma nei o
    nomol vo vorne
    mach ma neu
    wir wollen heute was ganz anderes
game:
  game: |
    {game}
    {game} bitte
    wir spielen {game}
    wir nehmen {game}
    wir wollen {game} spielen
    lass uns {game} spielen
    lass {game} zocken
    spielen wir {game}
    ich will {game}
    ich möchte {game}
    wir hätten gern {game}
    ich bin für {game}
    alle sind für {game}
    starte {game}
    mach {game}
    mach mal {game} an
    öffne {game}
    einmal {game}
    dann {game}
    na dann eben {game}
    okay {game}
    {game} natürlich
    {game} klingt gut
    {game} hört sich lustig an
    {game} wär cool
    {game} wäre schön
    wie wär's mit {game}
    können wir {game} spielen
    dürfen wir {game}
    bock auf {game}
    wir haben lust auf {game}
    mir ist nach {game}
    heute {game}
    zuerst {game}
    wir fangen mit {game} an
    eine runde {game}
    eine partie {game}
    probieren wir {game}
    wir versuchen es mit {game}
    wir haben uns für {game} entschieden
    die wahl fällt auf {game}
    die mehrheit will {game}
    die kinder wollen {game}
    {player} will {game}
    her mit {game}
    auf jeden fall {game}
    am liebsten {game}
    ich stimme für {game}
    ich schlage {game} vor
    ich würde sagen {game}
    {game} und los
    {game} auf geht's
    {game} zu {number}
    {game} mit {number} spielern
    {game} für {number} personen
    {game} wir sind {number}
    wir sind {number} und wollen {game}
    {number} leute {game}
    zu {number} {game} bitte
    wir spielen zu {number} {game}
    spiel ma {game}
    mir nämed {game}
    i mog {game}
    wir spielen wollen {game}
    nicht {game} sondern {game}
    doch lieber {game}
    {game} wie immer
    ich wähle {game}
    gib uns {game}
    {game} soll es sein
    ich hab {game} gesagt
    {game} geht immer
    wir täten gern {game} spielen
    wir haben nicht viel zeit also {game}
    die kinder quengeln schon nach {game}
    {game} das hatten wir lange nicht
    ich hätte mal wieder lust auf {game}
    wir haben abgestimmt es wird {game}
    wir einigen uns auf {game}
    wirf {game} an
    schmeiß {game} an
    pack {game} aus
    hol {game} raus
    bau {game} auf
    fahr {game} hoch
    lad mal {game}
    würdest du {game} starten
    machst du uns {game} an
    wir steigen mit {game} ein
    zum aufwärmen {game}
    {game} reizt mich am meisten das nehmen wir
    {game} ist gesetzt
    nicht {game} wir wollen {game}
    {game} wär nicht schlecht
    {player} wünscht sich {game}
    lass {game} daddeln
    wir sind {number} leute und probieren {game} aus
  any: |
    egal
    ist uns egal
    mir egal
    ganz egal welches
    such du aus
    such dir eins aus
    entscheide du
    du entscheidest
    wähl du
    deine wahl
    du darfst aussuchen
    überrasch uns
    überraschung
    lass dich nicht bitten such was aus
    irgendeins
    irgendwas
    nimm irgendein spiel
    zufall
    ein zufälliges spiel
    lass den zufall entscheiden
    würfel es aus
    los eins aus
    random
    ist wurscht
    is mir wurst
    uns ist alles recht
    wir spielen alles
    wir nehmen was kommt
    was du willst
    wie du magst
    worauf du lust hast
    das überlassen wir dir
    wir können uns nicht einigen mach du
    keine präferenz
    hauptsache spielen
    mach einfach mal eins an
    ist gleich
    schnuppe
    jacke wie hose
    bestimmen sie bitte
    du bist der chef
    ach wir sind für alles offen
    wir kennen eh keins such du aus
    bevor wir streiten entscheide du
    nimm uns die entscheidung ab
    triff du die wahl
    suchst du eins für uns aus
    kannst du einfach eins bestimmen
    pick eins raus
    zieh eins aus dem hut
    wirf eine münze
    ene mene muh such aus
    das los soll entscheiden
    wir lassen uns überraschen
    wundertüte bitte
    du hast freie hand
    wir vertrauen dir
    wir richten uns nach dir
    wir sind nicht wählerisch
    wir sind da schmerzfrei
    wir sind flexibel
    wir machen alles mit
    wir haben keinen favoriten
    keiner hat einen wunsch
    {player} ist es auch egal
    uns ist es einerlei
    völlig schnurz
    piepegal
    ist uns latte
    gehupft wie gesprungen
    spielt keine rolle welches
    ein x beliebiges
    das erstbeste
    starte einfach irgendwas
    suach da oans aus
    isch eus glich
    mach wat de willst
  language: |
    {language}
    auf {language}
    {language} bitte
    auf {language} bitte
    sprich {language}
    red {language}
    rede mal {language} mit uns
    kannst du {language}
    sprichst du {language}
    sprechen sie {language}
    geht das auch auf {language}
    gibt's das auf {language}
    wechsel auf {language}
    wechsle zu {language}
    stell auf {language} um
    schalt auf {language}
    umschalten auf {language}
    sprache {language}
    sprache auf {language} ändern
    stell die sprache auf {language}
    wir wollen auf {language} spielen
    lass uns {language} sprechen
    lieber {language}
    lieber auf {language}
    können wir auf {language} weitermachen
    ab jetzt {language}
    alles auf {language}
    mach's auf {language}
    unser gast versteht nur {language}
    {player} spricht nur {language}
    wir haben besuch der {language} spricht
    ich verstehe {language} besser
    {language} wäre einfacher für uns
    in {language} bitte
    zurück auf {language}
    wieder {language}
    okay dann {language}
    die {language} version
    wir möchten {language} üben
    nicht {language} sondern {language}
    übersetz auf {language}
    meine schwiegermutter versteht nur {language}
    wir haben austauschschüler hier bitte {language}
    {player} tut sich mit deutsch schwer nimm {language}
    die hälfte von uns spricht {language}
    würdest du {language} mit uns reden
    stellst du bitte auf {language} um
    kannst du ins {language} wechseln
    switch auf {language}
    moderier auf {language}
    führ uns auf {language} durch den abend
    die ansagen bitte in {language}
    die karten sollen auf {language} sein
    unterhalten wir uns auf {language}
    {language} ist meine muttersprache nimm das
    {language} liegt uns mehr
    mit {language} kommen alle klar
    ich kann kein {language} sprich {language}
    red ma {language}
    schwätz {language}
    spracheinstellung {language}
players:
  names: |
    {person}
    {person} und {person}
    {person} {person} und {person}
    {person} {person} {person} und {person}
    {person} {person} {person} {person} {person}
    {person} {person}
    ich bin {person}
    ich heiße {person}
    mein name ist {person}
    hier ist {person}
    hallo ich bin {person}
    moin ich bin {person}
    servus i bin der {person}
    grüezi ich bin die {person}
    ich bin die {person}
    ich bin der {person}
    nenn mich {person}
    sag {person} zu mir
    man nennt mich {person}
    wir sind {person} und {person}
    wir heißen {person} {person} und {person}
    es spielen {person} und {person}
    mit dabei sind {person} {person} und {person}
    heute spielen {person} {person} und {person} mit
    am tisch sitzen {person} und {person}
    die spieler sind {person} {person} {person}
    unsere namen sind {person} und {person}
    also {person} {person} und {person}
    äh {person} und dann {person}
    und {person}
    und noch {person}
    dann noch {person}
    außerdem {person}
    {person} auch
    {person} noch
    {person} auch noch
    ach ja und {person}
    ja {person}
    ja noch {person}
    plus {person}
    dazu kommt {person}
    {person} spielt mit
    {person} macht auch mit
    {person} ist auch dabei
    {person} will auch
    {person} fehlt noch
    da fehlt {person}
    du hast {person} vergessen
    vergiss {person} nicht
    nicht zu vergessen {person}
    schreib {person} auf
    trag {person} ein
    notier {person} und {person}
    setz {person} auf die liste
    füg {person} hinzu
    nimm {person} dazu
    {person} und {person} gegen {person} und {person}
    {person} mit {person} und {person} mit {person}
    {person} gegen {person}
    ein team ist {person} und {person} das andere {person} und {person}
    {person} und {person} spielen zusammen
    ich bin {person} und das ist {person}
    neben mir sitzt {person}
    meine frau {person} und ich {person}
    mein sohn {person}
    unsere tochter {person}
    oma {person} und opa {person}
    die kinder {person} und {person}
    der {person} und die {person}
    {person} und meine wenigkeit {person}
    nur {person} und {person}
    wir hätten {person} {person} und {person}
    da wären {person} und {person}
    reihum {person} {person} {person}
    zuletzt {person}
    gestatten {person}
    {person} hier
    ich {person}
    wir sind {number} {person} {person} und {person}
    also ich wär die {person} und das ist mein mann {person}
    links von mir sitzt {person} und rechts {person}
    reihum sind das {person} {person} und {person}
    meine tochter {person} spielt auch mit
    {person} ist noch in der küche spielt aber mit
    da hinten hockt noch {person}
    {person} kommt gleich schreib sie schon mal auf
    notier bitte {person} und {person}
    nimm {person} mit auf
    kannst du {person} noch eintragen
    {person} mischt auch mit
    {person} ist mit von der partie
    {person} steigt mit ein
    {person} ist am start
    meine wenigkeit {person}
    alle nennen mich {person}
    ich hör auf den namen {person}
    {person} und {person} treten gegen {person} und {person} an
    unsere gäste heißen {person} und {person}
    i hoaß {person}
    ick bin {person}
    zu guter letzt {person}
    {person} hast du übersehen
    {person} und {person} gegen {person} und {person} gegen {person} und {person}
    ich und {person} gegen {person} und {person}
    ich {person} {person} und {person}
    es gibt noch einen {person}
    ich heiße auch {person}
    wir haben eine zweite {person}
  count: |
    {number}
    wir sind {number}
    zu {number}
    wir sind zu {number}
    wir spielen zu {number}
    {number} spieler
    {number} leute
    {number} personen
    {number} mitspieler
    {number} mann
    {number} stück
    {number} nasen
    {number} hanseln
    {number} leutchen
    {number} insgesamt
    insgesamt sind wir {number}
    heute sind wir {number}
    nur {number}
    bloß wir {number}
    wir {number}
    mit mir {number}
    ich und {number} andere
    ich und {number} freunde
    {number} erwachsene und {number} kinder
    {number} große und {number} kleine
    {number} frauen und {number} männer
    {number} jungs {number} mädels
    es spielen {number} mit
    {number} machen mit
    am tisch sitzen {number}
    ich zähle {number}
    äh {number} glaub ich
    also {number}
    mia san {number}
    mir sind {number}
    mach {number} spieler
    stell auf {number} personen
    für {number} bitte
    keine namen einfach {number} spieler
    eine gruppe von {number}
    wir wären {number}
    {number} teilnehmer
    wenn ich richtig zähle sind wir {number}
    einer hat abgesagt wir sind noch {number}
    mit den kindern kommen wir auf {number}
    alles in allem {number}
    summa summarum {number}
    wir sind {number} an der zahl
    {number} köpfe
    {number} figuren
    {number} kandidaten
    {number} mann hoch
    wir sitzen hier zu {number}
    wir treten zu {number} an
    rechne mit {number} leuten
    plan für {number}
    richte es für {number} ein
    die namen sind egal wir sind {number}
    {number} omas und {number} enkel
    meine frau ich und {number} gäste
    mir send {number}
    wa sind {number}
    wir sind {number} paare
  done: |
    das sind alle
    das war's
    das wär's
    das ist alles
    alle
    fertig
    sonst niemand
    sonst keiner
    niemand mehr
    keiner mehr
    niemand
    keiner
    nein
    nee
    nö das war's
    nein das sind alle
    nein danke
    nein sonst keiner
    mehr nicht
    mehr sind wir nicht
    mehr kommen nicht
    mehr werden's nicht
    wir sind komplett
    komplett
    vollzählig
    wir sind vollzählig
    alle da
    alle drin
    du hast alle
    jetzt hast du alle
    ja das sind alle
    ja das war's
    genau das sind wir
    nur wir
    nur wir beide
    bloß wir
    es fehlt keiner
    da fehlt niemand
    keinen vergessen
    die liste stimmt
    liste ist vollständig
    stimmt so
    passt so
    passt
    so ist gut
    das reicht
    reicht so
    dabei bleibt's
    so bleibt es
    ende der liste
    das war der letzte
    das war die letzte
    keine weiteren
    keine weiteren spieler
    weiter niemand
    kommt keiner mehr dazu
    der rest guckt nur zu
    die anderen wollen nicht
    der hund spielt nicht mit das war's
    okay wir können anfangen
    mit denen geht's los
    des san alle
    des war's scho
    das wär's gsi
    dat war's
    sonst neamd
    wir haben alle genannt
    ich glaub das sind alle
    müssten alle sein
    die runde steht
    alle an bord
    alles beisammen
    mehr passen nicht an den tisch
    der rest hat abgesagt das war's
    opa schaut nur zu also fertig
    wir erwarten niemanden mehr
    es stößt keiner mehr dazu
    sonst will keiner mitmachen
    du hast niemanden ausgelassen
    es fehlt nichts mehr
    die mannschaft ist komplett
    die truppe ist beisammen
    alle mann sind drauf
    damit hätten wir alle
    damit sind wir durch
    das ist die ganze bande
    das ist der harte kern mehr nicht
    mehr leute haben wir nicht
    schließ die liste
    mach die liste zu
    kannst du so übernehmen
    anmeldeschluss
    {player} war die letzte
    die liste ist nicht falsch lass so
    meh simmer nöd
    mehr san ma ned
    ja gut dann sind das wohl alle
  more: |
    ja
    ja noch jemand
    ja da kommt noch wer
    noch einer
    noch eine
    noch mehr
    es gibt noch mehr
    wir sind noch mehr
    da fehlt noch jemand
    einer fehlt
    es fehlen noch welche
    das sind noch nicht alle
    nicht alle
    noch nicht fertig
    ich bin noch nicht durch
    moment da kommen noch namen
    du hast jemanden vergessen
    und ich
    mich hast du vergessen
    ich auch noch
    ja ein paar noch
    wir sind nicht komplett
    die liste geht weiter
    ja klar noch zwei
    oh einen hab ich noch
    ich will auch mitspielen
    da wäre noch jemand
    noch nicht vollzählig
    ja es kommen weitere
    halt da ist noch wer
    wir sind mehr als das
    ja jemand fehlt
    die kinder noch
    ich fehle
    und was ist mit mir
    noch ein name
    weitere spieler hinzufügen
    jo oana no
    das war erst die hälfte
    ja schon noch
    warte wir sind noch nicht alle durch
    die andere tischseite fehlt noch
    da sitzen noch zwei auf dem sofa
    einer ist noch in der küche
    es stößt noch jemand dazu
    wir erwarten noch wen
    du hast welche ausgelassen
    du hast mich übersehen
    ich steh noch nicht drauf
    meine frau will auch noch
    die liste ist unvollständig
    schließ die liste noch nicht
    das war noch nicht der letzte
    nein das sind nicht alle
    ein nachzügler kommt noch
    kann ich noch jemanden nennen
    ich hätte noch ein paar namen
    lass noch platz für einen
    do kimmt no wer
    es fählt no öpper
    ich
    ich auch
    na ich
    ich bin auch dabei
  again: |
    alles falsch
    das ist alles falsch
    ganz falsch
    nochmal von vorn
    von vorne bitte
    fang die liste neu an
    liste löschen
    lösch alle namen
    alle namen weg
    neue liste
    namen zurücksetzen
    wir sagen die namen nochmal
    ich sag alle nochmal neu
    vergiss die namen
    vergiss alles
    streich alle
    kein name stimmt
    da stimmt gar nichts
    die namen sind alle verkehrt
    so heißt hier keiner
    das sind nicht wir
    du hast alles falsch verstanden
    völliger murks nochmal
    oh je alles neu
    mach die liste leer
    reset
    alles auf anfang
    nochmal ganz neu
    wir fangen mit den namen neu an
    das ist totales durcheinander von vorn
    schmeiß die liste weg
    alle raus und neu
    neu eingeben
    können wir die namen neu machen
    nee nee alles verkehrt
    zweiter versuch mit den namen
    alles löschen bitte
    komplett daneben fang neu an
    des is ois falsch
    kauderwelsch mach's nochmal
    das ist kraut und rüben fang nochmal an
    wir haben durcheinander geredet nochmal alle
    du hast nur unsinn aufgeschrieben lösch das
    da ist kein einziger richtig
    die liste ist für die tonne
    das ist ein heilloses durcheinander
    die ganze liste ist murks
    namenssalat bitte neu
    mach reinen tisch mit den namen
    radier alle aus
    wisch alle weg
    verwirf die liste
    setz die spieler zurück
    kannst du alle wieder löschen
    fängst du die liste bitte von vorn an
    wir diktieren dir alle neu
    wir stellen uns nochmal einzeln vor
    neuer anlauf mit den namen
    nomol alli näme
    allet falsch von vorn
  remove: |
    {player} spielt nicht mit
    {player} nicht
    ohne {player}
    {player} raus
    nimm {player} raus
    streich {player}
    lösch {player}
    entferne {player}
    {player} entfernen
    {player} weg
    {player} kann weg
    nimm {player} von der liste
    {player} macht nicht mit
    {player} will nicht
    {player} mag doch nicht
    {player} guckt nur zu
    {player} schaut bloß zu
    {player} ist nicht dabei
    {player} ist gar nicht da
    {player} kommt heute nicht
    {player} hat abgesagt
    {player} gibt es hier nicht
    es gibt keinen {player}
    wir haben keine {player}
    hier heißt niemand {player}
    {player} ist zu viel
    {player} ist doppelt
    du hast {player} zweimal
    {player} gehört nicht dazu
    {player} ist der hund
    {player} war ein versehen
    vergiss {player}
    lass {player} weg
    trag {player} wieder aus
    doch ohne {player}
    äh {player} bitte streichen
    {player} hat keine lust
    alle außer {player}
    {player} ist kein spieler
    schmeiß mal {player} raus
    {player} spuit ned mit
    {player} ist müde und macht doch nicht mit
    {player} muss kochen nimm sie raus
    {player} ist schon gegangen
    {player} ist abgesprungen
    {player} kneift
    {player} fällt aus
    {player} bleibt heute zuschauer
    {player} ist zu klein zum mitspielen
    {player} ist unsere katze
    {player} hat auf der liste nichts verloren
    kannst du {player} austragen
    streichst du {player} bitte
    radier {player} aus
    kick {player}
    wir spielen ohne {player}
    {player} möchte nicht teilnehmen
    tua {player} weg
    {player} und {player} spielen nicht mit
    {player} kannst du streichen
    {player} darfst du löschen
    nimm mal {player} raus
    streich mal {player}
  rename: |
    nein {person} nicht {player}
    {person} nicht {player}
    nicht {player} sondern {person}
    es heißt {person} nicht {player}
    ich heiße {person} nicht {player}
    ich bin nicht {player} ich bin {person}
    sie heißt {person} nicht {player}
    er heißt {person} und nicht {player}
    {player} heißt {person}
    {player} heißt eigentlich {person}
    {player} ist falsch es ist {person}
    {player} soll {person} sein
    {player} muss {person} heißen
    mach aus {player} {person}
    ändere {player} in {person}
    {player} zu {person} ändern
    ersetz {player} durch {person}
    korrigier {player} auf {person}
    statt {player} {person}
    {person} statt {player}
    schreib {person} anstatt {player}
    ich hab {person} gesagt nicht {player}
    ich sagte {person}
    ich meinte {person}
    nein ich heiße {person}
    nein es heißt {person}
    der name ist falsch {person}
    du hast dich verhört {person}
    falsch verstanden ich bin {person}
    mein name stimmt nicht ich heiße {person}
    richtig ist {person}
    das spricht man {person}
    fast es ist {person}
    nee nee {person}
    {player} stimmt nicht {person}
    wer ist {player} ich heiße {person}
    nix {player} {person}
    benenn {player} in {person} um
    äh {player} ist in wirklichkeit {person}
    der letzte name war {person}
    bitte {person} und nicht {player}
    du hast {player} verstanden ich heiße aber {person}
    {player} war ein hörfehler sie heißt {person}
    da steht {player} es muss {person} heißen
    einen {player} gibt's nicht der heißt {person}
    knapp daneben nicht {player} {person}
    besser {player} zu {person} aus
    berichtige {player} auf {person}
    tausch {player} gegen {person} aus
    kannst du {player} in {person} ändern
    schreibst du statt {player} bitte {person}
    mein mann heißt {person} und nicht {player}
    du sprichst mich falsch an ich bin {person}
    du hast meinen namen verhunzt {person}
    der name ist nicht richtig es ist {person}
    gemeint war {person}
    mit {player} ist {person} gemeint
    i hoaß {person} ned {player}
    ick heiße {person} nich {player}
    korrekt wäre {person}
  same: |
    dieselben
    die gleichen
    dieselben wie letztes mal
    die gleichen spieler
    gleiche spieler wie vorhin
    wie letztes mal
    wie vorher
    wie eben
    wie gehabt
    wie immer
    wie gestern
    wie beim letzten spiel
    gleiche runde
    selbe truppe
    gleiche besetzung
    die alte besetzung
    dieselbe mannschaft wie zuletzt
    die üblichen
    die üblichen verdächtigen
    alle von vorhin
    die von eben
    wieder wir
    immer noch wir
    wir sind noch dieselben
    hat sich nichts geändert
    unverändert
    nimm die alten namen
    übernimm die spieler
    behalt die namen
    die letzte liste bitte
    du kennst uns doch
    die namen hast du schon
    keine neuen alle wie zuvor
    okay gleiche leute
    dieselbe gruppe
    de gleichen wia vorher
    same wie vorhin
    lad die spieler vom letzten mal
    die stammrunde
    alles beim alten
    es ist keiner gegangen also dieselben
    niemand ist dazugekommen alles wie vorhin
    wir sitzen noch genauso da
    an der runde ändert sich nichts
    die besetzung bleibt
    selbe crew
    derselbe haufen
    die gleiche bande wie neulich
    die gleichen nasen
    identisch mit vorhin
    wie letzte woche
    die altbekannten
    nimm die von der letzten partie
    kannst du die alten spieler übernehmen
    übernimmst du die namen von eben
    wir müssen uns nicht neu vorstellen
    keine anderen als vorher
    never change a winning team
    di gliche wie vorhär
    die selben wie jestern
  list: |
    wen hast du
    wen hast du schon
    wen hast du bis jetzt
    wen hast du bisher notiert
    wer steht auf der liste
    wer ist schon drin
    wer ist eingetragen
    wer ist alles dabei
    wer spielt alles mit
    lies die namen vor
    lies mal die liste vor
    sag die namen nochmal
    zähl alle auf
    welche namen hast du
    welche namen hast du verstanden
    spielerliste
    zeig die spieler
    namen vorlesen
    hast du mich
    hast du mich schon
    bin ich drauf
    steh ich auf der liste
    hast du {player}
    ist {player} schon dabei
    hab ich {player} schon gesagt
    wie viele hast du
    wie viele sind wir bis jetzt
    wen haben wir denn
    wen hamma schon
    wer wurde schon genannt
    wiederhol die spieler
    geh die namen durch
    hast du alle
    was hast du aufgeschrieben
    wer ist angemeldet
    äh wen hattest du
    ich hab den überblick verloren wer ist drin
    nenn bitte die teilnehmer
    wie sieht die liste aus
    zur kontrolle alle namen
    ich weiß nicht ob du alle verstanden hast lies mal vor
    bevor wir anfangen wer steht drauf
    kannst du die namen vorlesen
    liest du die liste nochmal vor
    zählst du uns mal auf
    ratter die namen runter
    gib die teilnehmer durch
    wen hast du erfasst
    wen hast du mitbekommen
    welche namen sind angekommen
    wer ist registriert
    wie ist die aufstellung bisher
    hast du {player} mitgekriegt
    ist meine frau schon eingetragen
    mich hast du nicht vergessen oder
    sind wir alle drauf
    wie hast du mich aufgeschrieben
    anwesenheitsliste bitte
    wen host bis jetzt
    wen haste denn
  back: |
    zurück
    zurück zur auswahl
    zurück zur spielauswahl
    geh zurück
    doch ein anderes spiel
    lieber ein anderes spiel
    wir wollen doch was anderes
    falsches spiel
    das ist das falsche spiel
    das spiel wollten wir nicht
    nicht dieses spiel
    doch nicht das
    wir haben uns umentschieden
    wir haben's uns anders überlegt
    spiel wechseln
    können wir das spiel noch ändern
    anderes spiel wählen
    nochmal aussuchen
    lass uns neu wählen
    zum menü
    hauptmenü
    ich hab mich beim spiel vertan
    du hast das falsche spiel verstanden
    ach nee lieber was anderes
    halt anderes game
    das wollen wir doch nicht spielen
    wir nehmen doch ein anderes
    eins zurück bitte
    retour zur auswahl
    auswahl ändern
    kann man noch tauschen das spiel
    dafür sind wir zu wenige anderes spiel
    das dauert uns zu lang ein anderes
    doch kein bock auf das spiel
    bring uns zu den spielen zurück
    wir möchten umwählen
    oh das meinten wir gar nicht
    liaba a anders spiel
    erst nochmal das spiel aussuchen
    vergiss das spiel wir nehmen ein anderes
    {player} mag das spiel nicht nimm ein anderes
    das ist nichts für die kinder lieber ein anderes
    wir haben zu schnell gewählt
    wir haben uns verwählt
    das war die falsche wahl zurück
    wir schwenken um auf was anderes
    wir satteln um
    planänderung anderes spiel
    wir entscheiden uns um
    können wir uns nochmal umentscheiden
    gehst du bitte zur auswahl zurück
    spring zurück ins menü
    zurück zur übersicht
    brich das ab wir wollen ein anderes
    das würde ich doch nicht spielen wollen
    vor den namen noch das spiel ändern
    auf das haben wir doch keine lust
    die anderen wollen was anderes spielen
    doch es anders spiel
    lieba wat anderet
lesson:
  yes: |
    ja
    ja bitte
    ja gerne
    ja erklär
    erklär mal
    erklär's uns
    erklären bitte
    bitte erklären
    ja erklär die regeln
    erzähl
    erzähl mal wie's geht
    schieß los mit den regeln
    lass hören
    wir hören
    wir sind ganz ohr
    unbedingt
    besser wär's
    wäre gut
    wär nicht schlecht
    kann nicht schaden
    schadet nicht
    sicherheitshalber ja
    zur sicherheit
    lieber schon
    ja kurz
    ganz kurz bitte
    die kurzfassung
    nur das wichtigste
    einmal auffrischen
    eine auffrischung wäre nett
    ist lange her
    ist schon ewig her
    wir haben alles vergessen
    ich weiß nicht mehr wie's geht
    wir kennen das nicht
    kenn ich nicht
    kennen wir noch nicht
    noch nie gespielt
    ich hab das noch nie gespielt
    wir spielen zum ersten mal
    ist mein erstes mal
    wir sind neu
    wir sind anfänger
    blutige anfänger hier
    {player} kennt es nicht
    {player} hat das noch nie gespielt
    {player} ist neu
    für {player} bitte
    für die neuen ja
    einer kennt's noch nicht
    nicht alle kennen es
    keiner kennt die regeln
    niemand weiß wie das geht
    keine ahnung wie das geht
    wir haben keinen plan davon
    oma braucht die regeln
    ich schon aber die anderen nicht
    wie geht das denn
    bring's uns bei
    zeig uns wie's geht
    klär uns auf
    führ uns ein
    wir brauchen die regeln
    ohne erklärung geht's nicht
    nicht überspringen
    ich bitte um eine einführung
    jo erklär amoi
    des kenn ma ned
    nein wir kennen es nicht erklär
    ja das musst du wohl
    ich bin eingerostet
    okay einmal die anleitung
    ja bitte ich bin zum ersten mal dabei
    meine schwester hat das noch nie gesehen
    wir sind etwas eingerostet
    wir sind aus der übung erklär mal
    ich hab's nur noch dunkel in erinnerung
    ich kenn's nur vom hörensagen
    das ist neuland für uns
    wir haben frischlinge dabei
    wir sind nicht regelfest
    mir sind die regeln nicht geläufig
    {player} hat keinen schimmer davon
    sie weiß nicht wie man das spielt
    erklär lieber sonst gibt's streit
    geh sie einmal durch
    führst du uns kurz ein
    würdest du's erläutern
    weih uns ein
    mach uns schlau
    verklicker's uns
    einen crashkurs bitte
    das wäre hilfreich
    lass die erklärung nicht weg
    ohne sind wir aufgeschmissen
    verzell emol
  no: |
    nein
    nee
    nö
    nein danke
    nicht nötig
    nicht erklären
    brauchst nicht erklären
    musst du nicht erklären
    keine erklärung
    keine erklärung nötig
    keine regeln bitte
    ohne erklärung
    brauchen wir nicht
    kein bedarf
    kennen wir
    kennen wir schon
    kenn ich
    wir kennen das spiel
    wir kennen die regeln
    die regeln sind bekannt
    die regeln sind klar
    alle kennen es
    jeder weiß wie's geht
    wissen wir
    wir wissen bescheid
    wir wissen wie das geht
    schon oft gespielt
    hundertmal gespielt
    haben wir gestern erst gespielt
    wir spielen das ständig
    wir sind profis
    alte hasen hier
    wir können das auswendig
    das können wir im schlaf
    nicht unser erstes mal
    keiner ist neu
    niemand braucht das
    spar dir das
    kannst du dir sparen
    schenk dir die regeln
    lass die regeln weg
    überspringen
    skip die regeln
    lass mal
    lass stecken
    bloß nicht
    bitte nicht schon wieder
    einfach anfangen
    fang einfach an
    direkt los
    gleich starten
    leg los
    los geht's
    wir wollen sofort spielen
    nee lass spielen
    wir lernen's beim spielen
    das kriegen wir so hin
    wir kommen klar
    geht schon so
    passt schon
    danke geht ohne
    ich erklär's selber
    ich hab's schon erklärt
    {player} hat's uns erklärt
    wir haben die anleitung gelesen
    des kenn ma scho
    wiss ma eh
    kennen wir eh
    ja nee kennen wir
    ja ja wissen wir alles
    hast du vorhin schon erklärt
    verschon uns
    das ist überflüssig
    nein wir spielen das jeden sonntag
    wir haben das in und auswendig drauf
    das kennen wir wie unsere westentasche
    wir sind damit aufgewachsen
    das ist ein alter hut für uns
    wir sind regelfest
    wir sind im bilde
    wir sind bestens vertraut damit
    die regeln sitzen
    uns musst du nichts beibringen
    hier ist kein anfänger
    es ist niemandem unbekannt
    {player} kennt es inzwischen auch
    sie hat's schon mal gespielt also nein
    das ist selbsterklärend
    das erübrigt sich
    das wäre zeitverschwendung
    verschon uns damit
    die theorie lassen wir aus
    können wir das auslassen
    wir springen ins kalte wasser
    learning by doing
    wir fragen wenn was unklar ist
    bruched mer nöd
lobby:
  house_rules: |
    hausregeln
    die hausregeln bitte
    welche hausregeln gibt es
    was sind die hausregeln
    sag mal die hausregeln
    optionen
    welche optionen gibt's
    einstellungen
    zeig die einstellungen
    was kann man einstellen
    was können wir ändern
    was lässt sich anpassen
    gibt es varianten
    welche sonderregeln hast du
    kann man die regeln ändern
    wie ist es gerade eingestellt
    was ist voreingestellt
    wir wollen was umstellen
    lies die optionen vor
    gibt's andere spielmodi
    erst die hausregeln
    was meinst du mit hausregeln
    bevor wir starten was kann man alles einstellen
    wir spielen daheim immer anders was geht da
    ich würd gern erst die optionen hören
    {player} will die hausregeln wissen
    zähl die hausregeln auf
    liest du die hausregeln vor
    kannst du die einstellungen durchgehen
    geh mal die varianten durch
    erklär uns die hausregeln
    erzähl was zu den optionen
    nenn die wahlmöglichkeiten
    öffne die einstellungen
    ab ins optionsmenü
    settings
    konfiguration
    spieloptionen bitte
    regelvarianten
    zusatzregeln
    was gibt's für extras
    welche extraregeln kennst du
    welche spielarten gibt es
    welche modi hast du
    welche abwandlungen sind möglich
    was für stellschrauben gibt's
    an welchen schrauben kann man drehen
    woran kann man was drehen
    was ist alles einstellbar
    was ist verstellbar
    was darf man verändern
    was ließe sich umstellen
    was kann man konfigurieren
    lässt sich da was anpassen
    kann man das spiel abwandeln
    können wir eigene regeln festlegen
    dürfen wir an den regeln schrauben
    muss man so spielen oder gibt's alternativen
    geht das auch anders als standard
    gibt's keine hausregeln
    hast du sonderwünsche im angebot
    welche einstellungen gelten gerade
    welche hausregeln sind aktiv
    mit welchen einstellungen spielen wir
    was haben wir bisher eingestellt
    ich möchte die regeln anpassen
    wir würden gern was verändern was geht
    noch nicht starten erst die optionen
    hausregeln was ist das
    wos ko ma eistelln
    was cha mer iistelle
    wat kann man denn ändern
  secrets: |
    {way}
    mit {way}
    wir nehmen {way}
    wir spielen mit {way}
    wir benutzen {way}
    karten auf {way}
    die geheimen karten über {way}
    zeig die begriffe auf {way}
    schick die karten auf {way}
    lieber {way}
    lieber mit {way}
    per {way} bitte
    über {way}
    stell auf {way} um
    wir haben {way}
    wir machen das mit {way}
    geht das mit {way}
    können wir {way} verwenden
    geheimnisse auf {way}
    nicht {way} sondern {way}
    okay dann {way}
    wir lesen von {way} ab
    wir haben keine {way} also {way}
    keine {way} da zeig uns alles am {way}
    niemand hat ein {way} nimm {way}
    wir haben kein wlan also {way}
    nicht jeder hat ein gerät wir nehmen {way}
    oma kommt nur mit {way} klar
    damit keiner spickt lieber {way}
    die akkus sind leer nimm {way}
    wir sind altmodisch und nehmen {way}
    wir haben {way} schon bereitgelegt
    alle haben {way} dabei
    wir nutzen {way}
    wir verwenden heute {way}
    wir setzen auf {way}
    wir greifen zu {way}
    wir weichen auf {way} aus
    wir bleiben bei {way}
    wir entscheiden uns für {way}
    wir regeln das über {way}
    wir gucken die karten auf {way} an
    ich möchte meine karten auf {way}
    ich hätte die begriffe gern auf {way}
    ich bin für {way}
    {player} will lieber {way}
    die kinder wollen mit {way} spielen
    verteil die karten über {way}
    teil die begriffe per {way} aus
    gib die handkarten auf {way} aus
    blende die wörter auf {way} ein
    sende das geheime an {way}
    schalt auf {way} um
    richte {way} ein
    aktivier {way}
    kannst du die karten auf {way} zeigen
    stellst du bitte {way} ein
    würde es mit {way} gehen
    dürfen wir {way} benutzen
    lass uns {way} nehmen
    das geheime läuft über {way}
    verdeckte karten via {way}
    {way} ist am bequemsten
    {way} wär uns am liebsten
    {way} ist praktischer für uns
    {way} reicht uns
    {way} wäre nicht schlecht
    kein {way} wir nehmen {way}
    {way} klappt nicht also {way}
    statt {way} bitte {way}
    ohne {way} dafür mit {way}
    mia nehman {way}
    mir mached's mit {way}
    mach ma mit {way}
  starts: |
    {player} fängt an
    {player} beginnt
    {player} startet
    {player} zuerst
    {player} als erstes
    {player} darf anfangen
    {player} soll anfangen
    lass {player} beginnen
    fang mit {player} an
    wir starten bei {player}
    {player} macht den anfang
    {player} ist zuerst dran
    startspieler ist {player}
    {player} eröffnet
    {player} legt los
    {player} kriegt die bombe zuerst
    der erste zug geht an {player}
    {player} ist am jüngsten und fängt an
    {player} hat geburtstag und darf zuerst
    kann {player} bitte anfangen
    also {player} will beginnen
    {player} würfelt zuerst
    {player} hat letztes mal verloren und fängt an
    {player} ist zu gast und darf beginnen
    {player} ist die älteste also zuerst
    {player} hat beim schnick schnack schnuck gewonnen und startet
    {player} kennt das spiel und macht's vor also zuerst
    ladies first {player} beginnt
    {player} hat den vortritt
    wir lassen {player} den vortritt
    {player} geht voran
    {player} geht als erster ran
    {player} kommt als erste dran
    {player} macht den auftakt
    {player} macht den ersten zug
    {player} gibt den startschuss
    {player} hat anstoß
    {player} hat aufschlag
    {player} spielt aus
    {player} legt vor
    {player} steigt als erster ein
    {player} bricht das eis
    {player} muss als erstes ran
    {player} übernimmt den anfang
    {player} vermittelt zuerst
    {player} malt als erste
    {player} möchte anfangen
    {player} meldet sich freiwillig für den anfang
    {player} traut sich als erster
    anfangen tut {player}
    beginnen soll {player}
    den anfang macht {player}
    als erstes kommt {player}
    los geht's bei {player}
    es geht mit {player} los
    die erste runde gehört {player}
    das team von {player} fängt an
    gib {player} den ersten zug
    setz {player} an den anfang
    mach {player} zum startspieler
    lass {player} loslegen
    starte bei {player}
    darf {player} beginnen
    könnte {player} den anfang machen
    fängst du bitte bei {player} an
    wie wär's wenn {player} anfängt
    ich finde {player} sollte starten
    nicht ich {player} fängt an
    nicht {player} sondern {player} beginnt
    {player} fangt o
    {player} fangt aa
    {player} fängt ma an
  strict: |
    streng
    sei streng
    streng bitte
    strenger
    sei ruhig strenger
    strenger schiri
    strenge regeln
    stell auf streng
    knallhart
    keine gnade
    gnadenlos werten
    lass nichts durchgehen
    drück kein auge zu
    sei pingelig
    sei ruhig kleinlich
    hart pfeifen
    nicht so großzügig
    nicht so lasch
    du bist zu nachsichtig
    streng nach vorschrift
    okay profimodus
    null toleranz
    wir sind ehrgeizig also sei streng
    {player} schummelt immer also pfeif hart
    letztes mal ging zu viel durch sei strenger
    wir sind geübt du darfst hart sein
    wir wollen einen harten schiedsrichter
    wir möchten streng bewertet werden
    kannst du strenger urteilen
    würdest du härter durchgreifen
    greif hart durch
    zieh die zügel an
    zieh die schrauben an
    leg jedes wort auf die goldwaage
    schau uns genau auf die finger
    nimm uns hart ran
    fass uns nicht mit samthandschuhen an
    schenk uns nichts
    schon uns nicht
    kenn kein erbarmen
    kein pardon
    keine kulanz
    keine nachsicht
    keine ausnahmen beim werten
    kein kuschelkurs
    sei nicht so gutmütig
    sei nicht so weich
    sei nicht zu locker
    wink nicht alles durch
    du lässt zu viel gelten
    du bist viel zu lieb
    sei unerbittlich
    sei rigoros
    sei strikt
    sei penibel
    sei pedantisch
    sei ein erbsenzähler
    spiel den oberlehrer
    werte eisern
    urteile scharf
    im zweifel ablehnen
    mit harten bandagen
    hart aber gerecht
    turnierregeln
    hardcore schiri
    höchste strenge
    schiedsrichter auf hart
    verschärf die wertung
    strenge hochdrehen
    sei ruhig gscheit streng
    bis sträng
    sei ma knallhart
  normal: |
    normal
    ganz normal
    normal bitte
    normale strenge
    normaler schiri
    stell auf normal
    wieder normal werten
    mittel
    mittelstreng
    standard
    die standardeinstellung
    weder streng noch locker
    nicht zu streng nicht zu lasch
    so mittendrin
    der goldene mittelweg
    einfach fair
    ausgewogen werten
    wie üblich pfeifen
    mittlere stufe
    normale härte
    okay schiedsrichter auf normal
    zurück auf standard
    das war zu hart mach wieder normal
    das war zu lasch geh auf mittel
    wir sind gemischt also mittelstreng
    ein normaler schiedsrichter reicht uns
    wir möchten ganz normal bewertet werden
    kannst du wieder normal pfeifen
    stellst du die strenge auf mittel
    setz den schiri zurück auf standard
    nimm die mittlere einstellung
    nimm die goldene mitte
    such einen mittelweg
    finde ein mittelmaß
    irgendwas dazwischen
    zwischen streng und locker
    halb streng halb locker
    weder hart noch weich
    weder pingelig noch großzügig
    nicht zu hart und nicht zu weich
    nicht übertrieben streng aber auch nicht lasch
    übertreib's in keine richtung
    kein extrem beim werten
    mit augenmaß
    mit gesundem menschenverstand werten
    werte vernünftig
    urteile ausgeglichen
    pfeif neutral
    sei einfach gerecht
    sei moderat
    gemäßigt bitte
    maßvoll
    durchschnittlich streng
    mittelmäßig streng
    medium
    regulär werten
    gewöhnliche strenge
    die übliche härte
    handelsüblich
    stinknormal
    nullachtfünfzehn schiri
    wie ab werk
    grundeinstellung beim schiri
    werte wie sonst auch
    pfeif wie gewohnt
    lass die strenge wie vorgesehen
    normal streng genügt
    {player} will den normalen schiri
    alle sind für mittel
    ganz normal hoid
    so mittel halt
    janz normal
  generous: |
    großzügig
    sei großzügig
    großzügiger bitte
    locker
    sieh's locker
    sei nachsichtig
    sei gnädig
    sei kulant
    sei milde
    nicht so streng
    sei nicht so pingelig
    nicht so kleinlich
    du bist zu streng
    drück ein auge zu
    lass mehr durchgehen
    lass fünf gerade sein
    lockerer schiri
    stell auf großzügig
    im zweifel gelten lassen
    sei mal tolerant
    weniger hart werten
    sei lieb zu uns
    wir haben schon getrunken sei nachsichtig
    {player} lernt noch deutsch also sei kulant
    es soll spaß machen werte locker
    wir sind anfänger hab erbarmen
    letztes mal warst du zu hart
    du lehnst zu viel ab
    du bist viel zu penibel
    wir wollen einen netten schiedsrichter
    wir möchten milde bewertet werden
    kannst du etwas gnädiger sein
    würdest du beide augen zudrücken
    drückst du öfter ein auge zu
    lass gnade walten
    lass milde walten
    lass die kirche im dorf beim werten
    lass die zügel locker
    lass ruhig viel gelten
    wink ruhig mehr durch
    sieh's nicht so eng
    nimm's nicht so streng
    leg nicht alles auf die goldwaage
    sei kein erbsenzähler
    sei kein korinthenkacker
    sei kein spielverderber beim werten
    spiel nicht den oberlehrer
    sei nicht päpstlicher als der papst
    sei nicht so hart zu uns
    nicht so strikt
    bloß nicht streng
    fass uns mit samthandschuhen an
    geh sanft mit uns um
    schon uns ein bisschen
    gib uns welpenschutz
    sei wohlwollend
    sei gutmütig
    sei großherzig
    sei entspannt beim pfeifen
    sei chillig
    urteile freundlich
    werte lasch
    im zweifel für den spieler
    mehr spielraum bitte
    mehr toleranz
    kuschelmodus
    schiri auf sanft
    lockere die wertung
    strenge runterdrehen
    sei ned so hoaklig
    bis nöd so sträng
    mach ma locker
  rounds: |
    {number} runden
    {number} runden bitte
    wir spielen {number} runden
    nur {number} runden
    mach {number} runden
    stell {number} runden ein
    {number} durchgänge
    {number} bomben
    rundenzahl {number}
    runden auf {number}
    {number} runden reichen
    lieber {number} runden
    wir wollen {number} runden
    können wir {number} runden spielen
    sagen wir {number} runden
    nach {number} runden ist schluss
    bis runde {number}
    über {number} runden
    erhöh auf {number} runden
    verkürz auf {number} runden
    okay {number} mal
    höchstens {number} runden
    das essen kommt gleich also nur {number} runden
    wir sind viele mach {number} runden
    damit jeder drankommt {number} runden
    acht sind zu viel nimm {number} runden
    zum aufwärmen {number} runden
    wir haben zeit für {number} runden
    wir einigen uns auf {number} runden
    wir schaffen höchstens {number} durchgänge
    wir möchten {number} durchläufe
    wir zocken {number} runden
    ich hätte gern {number} runden
    ich schlag {number} runden vor
    ich bin für {number} durchgänge
    {player} will {number} runden
    die kinder wünschen sich {number} bomben
    kannst du {number} runden einstellen
    stellst du auf {number} runden um
    gehen auch {number} runden
    wie wär's mit {number} runden
    lass uns {number} runden machen
    lass es {number} mal knallen
    {number} mal soll's krachen
    {number} explosionen
    {number} karten spielen wir
    {number} umläufe
    {number} spielrunden insgesamt
    setz die runden auf {number}
    leg {number} runden fest
    plan {number} runden ein
    begrenz es auf {number} runden
    reduzier auf {number} durchgänge
    stock auf {number} runden auf
    geh auf {number} runden hoch
    geh auf {number} runden runter
    änder die rundenanzahl auf {number}
    hör nach {number} runden auf
    nach der runde {number} ist ende
    das spiel soll {number} runden gehen
    {number} runden genügen
    {number} runden wären ideal
    {number} runden sind nicht zu viel
    {number} runden müssen schon sein
    mindestens {number} runden
    maximal {number} durchgänge
    nicht mehr als {number} runden
    nicht {number} sondern {number} runden
    best of {number}
    mach ma {number} rundn
    {number} rundene
    {number} runden wa
  short: |
    kurz
    kurzes spiel
    ein kurzes spiel bitte
    die kurze version
    kurzversion
    die kurze variante
    kurze strecke
    schnelles spiel
    schnelle partie
    mach's kürzer
    nicht so lang
    kein langes spiel
    nicht die volle länge
    wir haben nicht viel zeit
    wir müssen bald los also kurz
    verkürz das spiel
    nur die halbe strecke
    das ziel näher
    stell auf kurz
    lieber verkürzt
    okay blitzpartie
    die kleine runde reicht
    die kinder müssen bald ins bett also kurz
    mein zug fährt bald mach die kurze
    wir sind schon müde nimm die kurzfassung
    das essen ist gleich fertig mach's knapp
    letztes mal hat's sich gezogen diesmal kürzer
    zum reinschnuppern eine kurze
    wir wollen nicht ewig spielen
    wir möchten früh fertig sein
    es soll nicht ausufern
    es darf nicht lange dauern
    das ganze ist uns zu lang
    die lange schaffen wir nicht
    die volle strecke ist zu viel
    bloß keinen marathon
    nichts abendfüllendes
    kannst du das spiel abkürzen
    kürzt du die strecke bitte
    geht das auch kürzer
    gibt's eine schnellversion dann die
    kürz die partie
    straff das spiel
    halbier die strecke
    zieh das ziel nach vorn
    setz das ziel früher
    weniger felder bitte
    nur bis zur hälfte
    stell die kurzpartie ein
    nimm die abgespeckte version
    die gekürzte fassung
    die kompakte variante
    die miniversion
    light version
    expressmodus
    sprint statt marathon
    kurzstrecke
    schnelldurchlauf
    kurz und knackig
    kurz und schmerzlos
    kurz und bündig
    eine flotte partie
    ein spiel auf die schnelle
    nur ein kleines spielchen
    {player} will die kurze
    alle sind für kurz
    kurz wäre nicht schlecht
    nicht lang sondern kurz
    uns drängt die zeit
    a kurze partie
    nur churz
    mach ma kurz
  long: |
    lang
    langes spiel
    ein langes spiel bitte
    die lange version
    die volle länge
    volles spiel
    das ganze spiel
    die komplette strecke
    die volle distanz
    normale länge
    mach's länger
    nicht so kurz
    kein kurzes spiel
    nicht die kurzversion
    wir haben viel zeit
    wir haben den ganzen abend
    ungekürzt
    das volle programm
    stell auf lang
    lieber ausführlich spielen
    okay die große partie
    bis ganz ans ende
    morgen ist frei also die lange
    wir haben nichts mehr vor mach lang
    der abend ist noch jung volle strecke
    die kurze war zu schnell vorbei
    das kurze ist uns zu wenig
    die kurzversion lohnt sich nicht
    wenn schon denn schon die lange
    keine halben sachen
    keine abkürzung
    kürz nichts ab
    nicht verkürzen
    bitte nicht abgespeckt
    wir haben's nicht eilig
    zeit spielt keine rolle
    wir haben zeit ohne ende
    wir haben sitzfleisch
    es darf ruhig dauern
    es soll länger gehen
    wir wollen ausgiebig spielen
    wir möchten das komplette spiel
    wir ziehen das ganz durch
    wir spielen über die ganze distanz
    kannst du das spiel verlängern
    stellst du die lange variante ein
    geht das auch länger
    verlänger die strecke
    schieb das ziel nach hinten
    setz das ziel wieder ans ende
    alle felder bitte
    das ganze brett
    von anfang bis ende
    in voller länge
    die originallänge
    die vollversion
    die langfassung
    die ausgedehnte variante
    die große runde
    langstrecke
    marathon bitte
    xxl partie
    extra lang
    abendfüllend bitte
    eine richtige ausgewachsene partie
    {player} will die lange
    alle sind für lang
    lang wäre nicht schlecht
    nicht kurz sondern lang
    a lange partie
    die ganz längi
    mach ma die lange
  first_term: |
    erster begriff
    den ersten begriff
    wir nehmen den ersten
    immer den ersten
    der erste bitte
    begriff eins
    begriff nummer eins
    den oberen begriff
    der obere
    die obere zeile
    das erste wort
    erstes wort auf der karte
    wir spielen mit dem ersten begriff
    stell auf den ersten
    die ersten begriffe
    nicht den zweiten den ersten
    zurück zum ersten begriff
    lieber den ersten
    okay jeweils das obere
    was oben steht
    der erste gilt
    die zweiten hatten wir letztes mal nimm die ersten
    die unteren kennen wir schon also oben
    wir sind neu wir fangen mit dem ersten begriff an
    die ersten sind leichter nimm die
    wir spielen heute die oberen
    wir benutzen jeweils den ersten
    wir bleiben beim ersten begriff
    wir einigen uns auf den oberen
    wir stellen immer das erste wort dar
    wir lesen die obere zeile
    wir möchten die erste spalte
    ich bin für den ersten begriff
    ich hätte gern das obere wort
    ich würde den ersten nehmen
    {player} will die ersten begriffe
    alle sind für oben
    kannst du den ersten begriff einstellen
    stellst du auf den oberen um
    nimmst du bitte immer das erste
    gehen auch die oberen
    wie wär's mit dem ersten begriff
    lass uns die ersten spielen
    wechsel auf begriff eins
    schalt auf die erste zeile
    verwende den vorderen begriff
    wähl den obersten aus
    zeig immer das obere
    gib uns die ersten wörter
    von jeder karte das erste
    von den beiden den ersten
    auf jeder karte oben
    es zählt der obere
    gespielt wird der erste
    der zuerst genannte begriff
    der begriff der oben steht
    das wort ganz oben
    die erste reihe
    zeile eins
    wort eins
    variante eins bei den begriffen
    begriff a
    der erste ausdruck
    ersterer
    oben statt unten
    nicht den unteren sondern den oberen
    den zweiten wollen wir nicht
    der erste wäre nicht schlecht
    den erschten begriff
    de erscht begriff
    nimm ma den oberen
  second_term: |
    zweiter begriff
    den zweiten begriff
    wir nehmen den zweiten
    immer den zweiten
    der zweite bitte
    begriff zwei
    begriff nummer zwei
    den unteren begriff
    der untere
    die untere zeile
    das zweite wort
    zweites wort auf der karte
    wir spielen mit dem zweiten begriff
    stell auf den zweiten
    die zweiten begriffe
    nicht den ersten den zweiten
    die ersten kennen wir schon nimm die anderen
    lieber den zweiten
    okay jeweils das untere
    was unten steht
    der zweite gilt
    die ersten hatten wir letztes mal nimm die zweiten
    die oberen kennen wir schon also unten
    zur abwechslung mal den zweiten begriff
    die zweiten sind lustiger nimm die
    wir spielen heute die unteren
    wir benutzen jeweils den zweiten
    wir bleiben beim zweiten begriff
    wir einigen uns auf den unteren
    wir stellen immer das zweite wort dar
    wir lesen die untere zeile
    wir möchten die zweite spalte
    ich bin für den zweiten begriff
    ich hätte gern das untere wort
    ich würde den zweiten nehmen
    {player} will die zweiten begriffe
    alle sind für unten
    kannst du den zweiten begriff einstellen
    stellst du auf den unteren um
    nimmst du bitte immer das zweite
    gehen auch die unteren
    wie wär's mit dem zweiten begriff
    lass uns die zweiten spielen
    wechsel auf begriff zwei
    schalt auf die zweite zeile
    verwende den hinteren begriff
    wähl den untersten aus
    zeig immer das untere
    gib uns die zweiten wörter
    von jeder karte das zweite
    von den beiden den zweiten
    auf jeder karte unten
    es zählt der untere
    gespielt wird der zweite
    der zuletzt genannte begriff
    der begriff der drunter steht
    das wort ganz unten
    die zweite reihe
    zeile zwo
    wort zwei
    variante zwei bei den begriffen
    begriff b
    der zweite ausdruck
    letzterer
    unten statt oben
    nicht den oberen sondern den unteren
    den ersten wollen wir nicht
    der zweite wäre nicht schlecht
    den zwoaten begriff
    de zweit begriff
    den zwoten
  exact: |
    exakt
    nur exakt
    wortwörtlich
    wort für wort
    es muss genau stimmen
    nur der genaue begriff
    genau das wort
    nur exakte antworten
    man muss es genau treffen
    ungefähr reicht nicht
    fast zählt nicht
    nah dran gilt nicht
    knapp daneben ist auch vorbei
    keine synonyme
    ähnliches zählt nicht
    so wie's auf der karte steht
    stell auf exakt
    bitte präzise raten
    nur volltreffer
    der wortlaut muss stimmen
    also haargenau
    sinngemäß ist zu wenig
    sonst gibt's streit also nur der genaue wortlaut
    wir sind profis bei uns muss es exakt sein
    letztes mal zählte jeder mist diesmal wörtlich
    wir raten auf den punkt
    wir wollen den begriff eins zu eins hören
    wir akzeptieren nur das originalwort
    wir lassen nichts ähnliches gelten
    ich bin für wörtlich
    ich würde ungefähres nicht gelten lassen
    {player} besteht auf dem genauen wort
    kannst du auf wortgenau stellen
    stellst du exaktes raten ein
    lass nur das richtige wort zählen
    nimm keine umschreibungen an
    erkenn nur den exakten begriff an
    verlang den genauen ausdruck
    die antwort muss hundertprozentig stimmen
    das wort muss komplett fallen
    der begriff muss vollständig genannt werden
    es muss identisch sein
    jede silbe muss stimmen
    man muss es punktgenau sagen
    geraten ist nur was wörtlich kommt
    buchstabengetreu
    wortgetreu
    wortgenau
    aufs wort genau
    aufs i tüpfelchen
    ganz oder gar nicht beim raten
    ohne abweichung
    keine annäherungen
    kein ungefähr
    nichts sinngemäßes
    kein pi mal daumen
    halb richtig ist falsch
    fast richtig ist nicht richtig
    dicht dran genügt nicht
    so ähnlich ist ungültig
    synonyme sind ungültig
    verwandte wörter gelten nicht
    die richtung allein reicht nicht
    tierfreund ist nicht tierliebhaber
    bedeutung allein genügt nicht
    genau wie gedruckt
    nicht ungefähr sondern exakt
    exakt wäre fairer
    nur was dasteht zählt
    ganz genau muass sei
    es mues gnau stimme
    janz jenau det wort
  close: |
    ungefähr reicht
    nah dran reicht
    nah dran zählt
    fast richtig gilt auch
    sinngemäß
    sinngemäß reicht
    ähnliche wörter zählen
    synonyme sind okay
    muss nicht exakt sein
    nicht wortwörtlich
    es muss nicht genau stimmen
    so in etwa genügt
    hauptsache der sinn stimmt
    knapp daneben zählt auch
    annähernd ist gut genug
    pi mal daumen
    stell auf ungefähr
    lass ähnliches gelten
    beim raten nicht so genau
    die richtung reicht
    okay fast zählt
    kleine abweichungen sind erlaubt
    die kinder raten mit also reicht ungefähr
    sonst errät keiner was lass ähnliches zu
    letztes mal war's zu genau diesmal sinngemäß
    wir nehmen's beim raten nicht wörtlich
    wir akzeptieren auch verwandte wörter
    wir lassen fast richtiges gelten
    wir bestehen nicht auf dem wortlaut
    ich bin für ungefähr
    ich würde synonyme gelten lassen
    {player} will dass nah dran zählt
    kannst du auf sinngemäß stellen
    stellst du ungefähres raten ein
    lass auch umschreibungen zählen
    nimm ähnliche antworten an
    erkenn gleichbedeutendes an
    verlang nicht das exakte wort
    die antwort muss nicht hundertprozentig stimmen
    es braucht nicht identisch zu sein
    nicht jede silbe muss passen
    der wortlaut ist egal
    auf die bedeutung kommt's an
    wenn das gleiche gemeint ist zählt's
    wenn man's erkennt reicht das
    der gedanke zählt beim raten
    dem sinn nach genügt
    grob richtig reicht
    halbwegs richtig langt
    einigermaßen genügt
    mehr oder weniger richtig ist okay
    dicht dran ist gut genug
    beinahe zählt auch
    so ähnlich ist gültig
    fast richtig ist nicht falsch
    synonyme sind nicht verboten
    andere worte dafür gehen auch
    mehrzahl oder einzahl ist egal
    tierfreund gilt für tierliebhaber
    circa reicht
    über den daumen gepeilt
    im großen und ganzen richtig genügt
    mit etwas spielraum beim raten
    keine wortklauberei
    keine haarspalterei beim begriff
    nicht buchstabengetreu
    nicht exakt sondern ungefähr
    ungefähr wäre entspannter
    näherungsweise
    so ungfähr glangt
    öppe richtig langet
    so in dem dreh reicht
  hourglass: |
    sanduhr {number} sekunden
    sanduhr auf {number}
    stell die sanduhr auf {number} sekunden
    {number} sekunden pro begriff
    {number} sekunden zum raten
    {number} sekunden zum vormachen
    {number} sekunden zum zeichnen
    {number} sekunden zum erklären
    gib uns {number} sekunden
    wir wollen {number} sekunden zeit
    ratezeit {number} sekunden
    timer auf {number}
    {number} sekunden pro zug
    {number} minuten pro begriff
    mach die uhr auf {number}
    lieber {number} sekunden
    {number} sekunden bitte
    verlänger die sanduhr auf {number}
    nur {number} sekunden zum darstellen
    die eieruhr auf {number}
    okay jeder hat {number} sekunden
    zeitlimit {number}
    eine minute ist zu knapp gib uns {number} sekunden
    die kinder brauchen länger also {number} sekunden pro zug
    damit's spannender wird nur {number} sekunden
    ich mal so langsam mach {number} sekunden
    wir raten {number} sekunden lang
    wir möchten {number} sekunden spielzeit
    wir einigen uns auf {number} sekunden pro auftritt
    wir brauchen {number} sekunden für die pantomime
    ich hätte gern {number} sekunden zum malen
    ich schlag {number} sekunden ratezeit vor
    {player} will {number} sekunden zum vorspielen
    jedes team kriegt {number} sekunden
    jeder darf {number} sekunden erklären
    man hat {number} sekunden um es zu erraten
    kannst du die sanduhr auf {number} stellen
    stellst du den timer auf {number} sekunden
    gehen auch {number} sekunden pro aufgabe
    wie wär's mit {number} sekunden auf der uhr
    lass die sanduhr {number} sekunden laufen
    lass uns {number} minuten raten
    setz die stoppuhr auf {number}
    dreh die zeit auf {number} sekunden hoch
    geh mit der sanduhr auf {number} runter
    verkürz die ratezeit auf {number}
    erhöh die darstellzeit auf {number}
    änder den countdown auf {number}
    begrenz jeden zug auf {number} sekunden
    leg {number} sekunden zum aufführen fest
    pack {number} sekunden in die sanduhr
    der sand soll {number} sekunden rieseln
    die uhr soll nach {number} sekunden klingeln
    ein zug dauert {number} sekunden
    nach {number} sekunden ist der zug vorbei
    zugzeit {number} sekunden
    zeichenzeit {number}
    erklärzeit {number} sekunden
    stundenglas auf {number}
    {number} sekunden fürs schauspielern
    {number} sekunden zum rätseln
    {number} sekunden je wort
    {number} sekunden bühnenzeit
    {number} sekunden reichen zum raten
    {number} minuten sanduhr
    maximal {number} sekunden pro darstellung
    mindestens {number} sekunden zum erraten
    nicht mehr als {number} sekunden raten
    nicht {number} sondern {number} sekunden sanduhr
    {number} sekundn zum rotn
    sanduhr uf {number}
    mach ma {number} sekunden
  study: |
    {number} sekunden zum lesen
    {number} sekunden zum anschauen
    {number} sekunden zum überlegen
    {number} sekunden zum einprägen
    {number} sekunden vorbereitung
    {number} sekunden bedenkzeit
    bedenkzeit auf {number}
    lesezeit {number} sekunden
    vorbereitungszeit {number}
    gib uns {number} sekunden zum nachdenken
    vorher {number} sekunden gucken
    {number} sekunden um die karte zu lesen
    {number} sekunden zum merken
    den begriff {number} sekunden ansehen
    stell die lernzeit auf {number}
    {number} sekunden zum studieren
    wir brauchen {number} sekunden zum vorbereiten
    {number} sekunden bevor es losgeht
    nur {number} sekunden zum angucken
    bitte {number} sekunden denkzeit
    okay {number} sekunden vorlauf
    ich les langsam gib mir {number} sekunden für die karte
    oma muss die brille suchen also {number} sekunden lesezeit
    zehn sind zu knapp zum überlegen nimm {number}
    die kinder brauchen {number} sekunden zum entziffern
    wir überlegen vorher {number} sekunden
    wir möchten {number} sekunden zum planen
    wir schauen uns den begriff {number} sekunden an
    wir bereiten uns {number} sekunden vor
    ich hätte gern {number} sekunden zum grübeln
    ich will mir das wort {number} sekunden einprägen
    ich muss mich {number} sekunden sammeln vorher
    {player} will {number} sekunden zum durchlesen
    der darsteller kriegt vorab {number} sekunden
    jeder darf {number} sekunden auf die karte schauen
    man soll {number} sekunden nachdenken dürfen
    kannst du die bedenkzeit auf {number} stellen
    stellst du {number} sekunden vorbereitung ein
    gehen auch {number} sekunden zum ansehen
    wie wär's mit {number} sekunden überlegungszeit
    lass die karte {number} sekunden stehen
    lass uns vor dem start {number} sekunden
    zeig den begriff {number} sekunden lang
    blende das wort {number} sekunden ein
    wart {number} sekunden bevor die sanduhr startet
    setz die merkzeit auf {number}
    verlänger die lesezeit auf {number}
    verkürz die vorbereitung auf {number}
    erhöh die denkpause auf {number} sekunden
    änder die einlesezeit auf {number}
    leg {number} sekunden zum betrachten fest
    studierzeit {number}
    vorlaufzeit {number} sekunden
    einprägezeit auf {number}
    anschauzeit {number}
    vorschau {number} sekunden
    {number} sekunden zum ausdenken
    {number} sekunden zum reindenken
    {number} sekunden fürs lesen
    {number} sekunden um sich was zu überlegen
    {number} sekunden vor dem vormachen
    {number} sekunden zum begriff lernen
    {number} sekunden reichen zum lesen
    {number} sekunden zum draufgucken
    maximal {number} sekunden nachdenken
    mindestens {number} sekunden vorbereiten
    nicht mehr als {number} sekunden bedenkzeit
    nicht zum raten zum lesen {number} sekunden
    {number} sekundn zum oschaun
    {number} sekunde zum aaluege
    {number} sekunden zum kieken
  teams: |
    {number} teams
    {number} teams bitte
    mach {number} teams
    wir wollen {number} teams
    {number} mannschaften
    {number} gruppen
    in {number} gruppen
    teil uns in {number} teams auf
    wir spielen in {number} mannschaften
    bilde {number} teams
    lieber {number} teams
    nur {number} teams
    gehen auch {number} teams
    wir sind {number} teams
    anzahl der teams {number}
    stell auf {number} gruppen
    {number} parteien
    verteil uns auf {number}
    okay {number} zweierteams
    {number} teams wären besser
    {number} paare gegeneinander
    wir sind so viele mach {number} teams
    damit's aufgeht {number} mannschaften
    der tisch ist lang also {number} gruppen
    jedes pärchen für sich also {number} teams
    wir teilen uns in {number} gruppen auf
    wir treten in {number} teams an
    wir bilden {number} lager
    wir einigen uns auf {number} mannschaften
    wir möchten {number} grüppchen
    wir kriegen {number} teams zusammen
    wir sind genug für {number} teams
    ich bin für {number} gruppen
    ich schlag {number} mannschaften vor
    ich hätte gern {number} teams
    {player} will {number} teams
    die kinder wollen {number} gruppen
    kannst du uns in {number} teams einteilen
    teilst du uns in {number} gruppen ein
    machst du {number} mannschaften draus
    geht's auch mit {number} gruppen
    wie wär's mit {number} teams
    lass uns {number} teams machen
    splitte uns in {number}
    steck uns in {number} mannschaften
    sortier uns in {number} gruppen
    stell {number} teams auf
    stell {number} mannschaften zusammen
    leg {number} teams an
    richte {number} gruppen ein
    erhöh auf {number} teams
    reduzier auf {number} mannschaften
    änder die teamzahl auf {number}
    fass uns zu {number} teams zusammen
    es sollen {number} teams sein
    es spielen {number} gruppen gegeneinander
    gruppenanzahl {number}
    {number} dreiergruppen
    {number} kleine teams
    {number} große mannschaften
    {number} truppen
    {number} seiten
    {number} teams genügen
    {number} gruppen wären fairer
    {number} teams sind nicht zu viel
    höchstens {number} mannschaften
    nicht mehr als {number} teams
    nicht {number} sondern {number} teams
    mach ma {number} gruppn
    {number} gruppe bitte
    {number} teams wa
  shuffle: |
    mischen
    teams mischen
    misch die teams
    misch mal neu
    neu mischen
    neue teams
    andere teams bitte
    teams auslosen
    los die mannschaften aus
    würfel die teams neu
    zufällige teams
    teil uns neu ein
    verteil uns anders
    die teams sind unfair
    die aufteilung gefällt uns nicht
    einmal durchmischen
    gruppen durchwürfeln
    nicht immer dieselben teams
    shuffle
    stell die teams neu zusammen
    okay mix uns durch
    nochmal losen
    die guten sind alle in einem team misch neu
    die pärchen sollen nicht zusammen spielen misch mal
    so haben wir keine chance teil neu ein
    die gewinnen immer mach andere teams
    ich will mal mit wem anders spielen los neu aus
    die teams sind unausgeglichen
    die mannschaften sind nicht fair
    die gruppen passen so nicht
    die einteilung ist blöd
    so wollen wir nicht zusammenspielen
    {player} ist mit den teams unzufrieden misch neu
    alle wollen neue gruppen
    wir möchten neu ausgelost werden
    wir mischen uns neu
    wir brauchen eine andere aufstellung
    kannst du die teams durchmischen
    mischst du uns nochmal durch
    würdest du neu auslosen
    teilst du uns anders auf
    geht auch eine andere verteilung
    wie wär's mit neuen mannschaften
    lass den zufall die teams bilden
    lass das los die gruppen bestimmen
    wirbel uns durcheinander
    schüttel die teams durch
    rühr die gruppen einmal um
    wirf alle in einen topf und zieh neu
    zieh die teams aus dem hut
    bau die teams um
    sortier uns um
    gruppier uns neu
    ordne uns neu zu
    verlos die plätze in den teams
    stell die mannschaften um
    bring abwechslung in die teams
    brich die teams auf
    tausch alle wild durch
    bunt gemischte teams bitte
    kreuz und quer mischen
    teams per zufall
    random teams
    neuauslosung
    neuverteilung
    frische teams
    andere konstellation
    neue paarungen für die teams
    nicht wieder männer gegen frauen misch
    misch uns amoi durch
    tue d teams mischle
    misch ma durch
  any_couple: |
    alle paare erlaubt
    jeder mit jedem
    jeder darf mit jedem
    auch gleichgeschlechtliche paare
    gleichgeschlechtlich auch
    auch mann und mann
    auch frau mit frau
    zwei männer gehen auch
    zwei frauen dürfen auch
    geschlecht egal
    das geschlecht soll keine rolle spielen
    nicht nur mann und frau
    nicht nur hetero
    schwule und lesbische paare auch
    queere paare bitte
    ehe für alle
    liebe ist liebe
    beliebige paare
    regenbogenmodus
    können auch männer männer daten
    okay alle kombinationen zulassen
    homo paare erlauben
    wir sind da offen jeder darf jeden lieben
    wir leben nicht in den fünfzigern alle paare bitte
    nur hetero ist uns zu altmodisch
    wir sind eine queere runde stell das ein
    {player} ist schwul und will auch männerpaare
    wir wollen auch frauen mit frauen verkuppeln
    wir möchten keine geschlechtertrennung
    wir spielen ohne geschlechterregel
    wir verkuppeln querbeet
    ich will auch zwei kerle zusammenbringen
    ich fände lesbische paare gut
    ich bin für bunte paare
    kannst du gleichgeschlechtliche zulassen
    lässt du auch zwei damen zu
    darf ein mann einen mann bekommen
    darf sie auch eine frau nehmen
    geht auch er mit ihm
    müssen es immer mann und frau sein bitte nicht
    wie wär's mit allen geschlechtern
    lass jeden zu jedem passen
    lass das geschlecht außen vor
    ignorier das geschlecht
    heb die geschlechtergrenze auf
    schalt queere paare frei
    schalt den pride modus ein
    erlaub alle konstellationen
    öffne die partnerwahl für alle
    misch männer und frauen beliebig
    mach's lgbt freundlich
    achte nicht auf männlein oder weiblein
    egal ob mann oder frau
    egal wer mit wem
    unabhängig vom geschlecht
    geschlechtsneutral verkuppeln
    alle dürfen alle daten
    jeder topf darf jeden deckel
    wo die liebe hinfällt alles erlaubt
    freie partnerwahl
    freie liebe
    alle sind bi
    frauenpaare auch
    männerpaare sind erlaubt
    homosexuelle paare sollen gehen
    schwule paare sind nicht verboten
    gleiches geschlecht ist okay
    nicht bloß klassische paare
    punk sucht punk soll auch gehen
    lady sucht lady auch
    a mo mit am mo geht a
    jede mit jedere
  add_bot: |
    noch ein bot
    bot hinzufügen
    füg einen bot hinzu
    ein computerspieler dazu
    noch einen computer
    computergegner bitte
    wir brauchen noch einen computerspieler
    lass den computer mitspielen
    nimm eine ki dazu
    ein roboter soll mitspielen
    noch ein computerbüro
    ein virtueller mitspieler
    füll mit einem bot auf
    einen bot mehr
    spiel du auch mit
    kannst du mitspielen
    wir sind zu wenige gib uns einen bot
    noch ein künstlicher gegner
    setz mal einen computer dazu
    plus ein bot
    ein npc dazu
    der rechner soll ein büro übernehmen
    wir sind nur zu zweit setz einen bot dazu
    uns fehlt der dritte mann nimm den computer
    einer hat abgesagt ersetz ihn durch eine ki
    mit mehr gegnern ist's lustiger noch ein bot
    wir hätten gern einen digitalen mitspieler
    wir möchten gegen den computer antreten
    wir nehmen noch einen roboter auf
    wir brauchen verstärkung vom computer
    wir vertragen noch einen bot
    ich will gegen eine maschine spielen
    ich bin für einen weiteren computergegner
    {player} will noch einen bot
    die kinder wollen einen roboter dabei
    kannst du einen bot hinzufügen
    fügst du noch eine ki hinzu
    holst du einen computerspieler dazu
    würdest du ein büro selbst führen
    darf der computer mitmachen
    geht noch ein bot
    hast du einen ersatzspieler aus dem rechner
    wie wär's mit einem automatischen gegner
    lass eine ki einsteigen
    lass noch einen bot antreten
    hol einen blechkameraden an den tisch
    pack einen bot dazu
    schalt einen computerspieler zu
    stell noch einen bot auf
    erstell einen künstlichen spieler
    simulier einen mitspieler
    erfinde noch einen gegner
    besetz den freien platz mit dem computer
    stock mit einer ki auf
    ergänz einen bot
    erhöh die zahl der bots
    mach ein zusätzliches computerbüro auf
    der pc soll auch mitspielen
    kollege computer soll einsteigen
    eine künstliche intelligenz dazu
    ein elektronischer gegner mehr
    ein automat als mitspieler
    ein dummy spieler dazu
    ein cpu gegner
    noch so ein computerheini
    zusätzlicher bot
    einen zweiten bot bitte
    ein bot reicht nicht noch einen
    ein bot mehr wäre nicht schlecht
    no an computer dazua
    no en bot
    mach ma noch nen bot rin
  both: |
    beides
    beides bitte
    gern beides
    wieder beides
    buchstaben und kategorien
    kategorien und buchstaben
    silben und themen
    sowohl buchstaben als auch kategorien
    gemischt
    bunt gemischt
    eine mischung aus beidem
    abwechselnd
    mal so mal so
    mal buchstaben mal kategorien
    beide kartenarten
    alle kartensorten
    von beidem etwas
    nicht nur buchstaben
    nicht nur kategorien
    nimm die kategorien wieder dazu
    okay die buchstaben auch wieder
    halb und halb
  lives: |
    mit leben
    mit leben bitte
    wir spielen mit leben
    {number} leben
    mit {number} leben
    jeder hat {number} leben
    jeder kriegt {number} leben
    gib uns {number} leben
    {number} leben pro person
    leben auf {number}
    nur {number} leben
    leben statt karten
    leben statt runden
    lebensmodus
    schalt leben ein
    mit ausscheiden
    bis nur einer übrig ist
    wer übrig bleibt gewinnt
    im k o system
    {number} herzen für jeden
    nach {number} explosionen ist man raus
    okay auf leben spielen
  longer_fuse: |
    längere zündschnur
    lange zündschnur
    lange lunte
    längere lunte bitte
    mach die zündschnur länger
    verlänger die lunte
    die zündschnur ist zu kurz
    die bombe geht zu schnell hoch
    es knallt zu früh
    die bombe soll später hochgehen
    lass sie länger ticken
    langsamere bombe
    mehr zeit bis zum knall
    mehr zeit für die bombe
    gib uns mehr zeit zum überlegen
    nicht so schnell explodieren
    nicht so eine kurze lunte
    weniger zeitdruck
    nicht so hektisch die bombe
    gemütliche bombe
    okay bombenzeit hoch
    wir kommen kaum dran bevor's knallt
  only_categories: |
    nur kategorien
    nur kategorien bitte
    bloß kategorien
    nur themen
    nur die kategoriekarten
    ausschließlich kategorien
    wir wollen nur kategorien
    nur mit themen spielen
    immer kategorien
    keine buchstaben
    ohne buchstaben
    lass die buchstaben weg
    buchstaben aus
    buchstaben mögen wir nicht
    keine silben
    kategorien statt buchstaben
    nicht buchstaben sondern kategorien
    lieber kategorien
    stell auf kategorien
    okay nur oberbegriffe
    die kleine kann noch nicht buchstabieren nimm themen
  only_letters: |
    nur buchstaben
    nur buchstaben bitte
    bloß buchstaben
    nur silben
    nur die buchstabenkarten
    ausschließlich buchstaben
    wir wollen nur buchstaben
    nur mit silben spielen
    immer buchstaben
    keine kategorien
    ohne kategorien
    lass die kategorien weg
    kategorien aus
    kategorien mögen wir nicht
    keine themen
    buchstaben statt kategorien
    nicht kategorien sondern buchstaben
    lieber buchstaben
    stell auf buchstaben
    okay nur buchstabenkombinationen
    die kategorien sind zu schwer nimm silben
  shorter_fuse: |
    kürzere zündschnur
    kurze zündschnur
    kurze lunte
    kürzere lunte bitte
    mach die zündschnur kürzer
    verkürz die lunte
    die zündschnur ist zu lang
    die bombe tickt zu lange
    die bombe braucht zu lang
    die bombe soll früher hochgehen
    lass sie schneller explodieren
    es soll eher knallen
    schnellere bombe
    weniger zeit bis zum knall
    weniger zeit für die bombe
    nicht so lange ticken
    nicht so eine lange lunte
    mehr zeitdruck
    mach's hektischer
    blitzbombe
    okay bombenzeit runter
    das dauert ewig bis es knallt
over:
  new_game: |
    was anderes
    etwas anderes
    lieber was anderes
    anderes
    ein anderes
    anderes spiel
    was neues
    mal was neues
    wechseln
    abwechslung bitte
    nicht nochmal was anderes
    nee was anderes
    jetzt ein anderes
    das nächste spiel
    zum menü
    zur auswahl
    das hatten wir jetzt genug ein anderes
    wos anders
    öppis anders
    okay probieren wir ein neues
    nicht das gleiche
    irgendwas anderes
  quit: |
    weder noch
    nichts mehr
    gar nichts mehr
    nein danke das war's
    das reicht
    reicht für heute
    genug
    wir sind fertig
    wir sind durch
    schluss
    ende
    aufhören
    wir hören auf
    feierabend
    keins von beidem
    das war das letzte
    wir sind müde
    ab ins bett
    gute nacht
    danke tschüss
    nee lass gut sein
    ein andermal wieder
    für heute nicht mehr
  rematch: |
    nochmal
    noch mal
    nochmal nochmal
    noch einmal
    noch eins
    noch eine
    noch eine runde
    eine geht noch
    einmal noch
    ja nochmal
    klar nochmal
    gleich nochmal
    unbedingt nochmal
    wieder
    dasselbe
    das gleiche
    revanche
    zugabe
    no amoi
    nomal
    eine letzte
    oh ja noch ne runde
    wir bleiben dabei
    weil's so schön war
box:
  box: |
    wir haben das spiel hier
    wir haben das echte spiel
    wir haben das original
    wir haben die schachtel
    wir haben den karton da
    wir spielen mit der box
    mit dem echten spiel
    wir nehmen unsere eigenen karten
    eigene karten
    mit unseren karten
    wir benutzen die echten karten
    wir haben selber karten
    wir ziehen die karten selbst
    wir brauchen deine karten nicht
    nicht deine karten unsere
    wir haben das brettspiel aufgebaut
    das brett liegt auf dem tisch
    wir spielen mit unserem brett und würfel
    wir besitzen das spiel
    schachtelmodus
    okay karten aus der packung
    wir haben's gekauft und nehmen das material
  no_box: |
    nimm deine karten
    mit deinen karten
    wir nehmen deine karten
    benutz deine eigenen karten
    deine karten bitte
    du ziehst die karten
    stell du die aufgaben
    ohne schachtel
    ohne box
    ohne das echte spiel
    wir haben das spiel nicht
    wir haben keine schachtel
    wir haben keine karten
    wir besitzen das original nicht
    nicht unsere karten deine
    doch nicht mit unseren karten
    wir packen die schachtel weg
    wir finden den karton nicht
    alles digital
    die eingebauten karten
    schachtelmodus aus
    okay mach du die karten
teams:
  move_to_team: |
    {player} geht zu {player}
    {player} geht zu team {player}
    {player} kommt zu {player}
    {player} kommt in team {player}
    {player} wechselt zu {player}
    {player} wechselt ins team {player}
    {player} spielt bei {player}
    {player} spielt für {player}
    {player} soll zu {player}
    {player} will zu {player}
    {player} möchte ins team von {player}
    {player} gehört zu {player}
    steck {player} zu {player}
    pack {player} in team {player}
    schieb {player} zu {player} rüber
    verschieb {player} nach {player}
    setz {player} in die mannschaft {player}
    tu {player} zu {player}
    {player} rüber zu {player}
    kann {player} zu team {player}
    okay team {player} kriegt {player}
    {player} lieber in {player}s gruppe
  name_team: |
    team {player} heißt {person}
    team {player} heißt jetzt {person}
    team {player} soll {person} heißen
    nenn team {player} {person}
    nenn die mannschaft {player} {person}
    benenn team {player} in {person} um
    tauf team {player} auf {person}
    aus team {player} wird {person}
    mach aus team {player} {person}
    ändere den teamnamen {player} in {person}
    teamname für {player} ist {person}
    {player}s team heißt {person}
    das team von {player} nennt sich {person}
    die gruppe {player} heißt {person}
    {player} will als team {person} heißen
    wir sind team {player} und heißen {person}
    wir sind nicht team {player} wir sind {person}
    unser team heißt {person}
    unser teamname ist {person}
    wir nennen uns {person}
    okay mannschaft {player} ist ab jetzt {person}
    {player} tritt als team {person} an
  same_teams: |
    gleiche teams
    die gleichen teams
    dieselben teams
    dieselben mannschaften
    teams wie letztes mal
    teams wie vorhin
    teams wie gehabt
    die alten teams
    die teams von eben
    die gruppen von gestern
    gleiche aufteilung
    dieselbe aufstellung wie zuletzt
    behalt die teams
    die teams bleiben
    lass die teams wie sie waren
    nicht neu mischen
    keine neuen teams
    wir bleiben in unseren gruppen
    übernimm die letzten teams
    wieder dieselben paare
    okay unsere üblichen teams
    stell die alten mannschaften wieder her
  swap: |
    {player} und {player} tauschen
    {player} tauscht mit {player}
    tausch {player} und {player}
    tausch {player} mit {player}
    tausch {player} gegen {player}
    vertausch {player} und {player}
    {player} und {player} tauschen die teams
    {player} und {player} wechseln die mannschaft
    {player} und {player} wechseln die seiten
    {player} und {player} sollen tauschen
    {player} will mit {player} tauschen
    kann {player} mit {player} tauschen
    {player} für {player}
    {player} gegen {player} austauschen
    {player} und {player} andersrum
    {player} und {player} tauschen plätze
    lass {player} und {player} die gruppen wechseln
    {player} nimmt den platz von {player} und umgekehrt
    wir geben {player} ab und kriegen {player}
    okay einmal {player} und {player} tauschen
    switch {player} und {player}
