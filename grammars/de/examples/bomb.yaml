# Model-written. One sentence a line; {kind} stands for a mention.
ticking:
  offer: |
    {word}
    äh {word}
    ähm {word}
    öh {word}
    hm {word}
    oh {word}
    ah {word}
    ach {word}
    na {word}
    also {word}
    ja {word}
    okay {word}
    {word} {word}
    ein {word}
    eine {word}
    der {word}
    die {word}
    das {word}
    {word} vielleicht
    vielleicht {word}
    eventuell {word}
    {word} oder
    {word} oder so
    {word} oder nicht
    {word} ne
    {word} gell
    {word} wa
    {word} natürlich
    na klar {word}
    {word} halt
    {word} eben
    dann {word}
    dann halt {word}
    dann eben {word}
    und {word}
    noch {word}
    einfach {word}
    ich sag {word}
    ich sage {word}
    ich sag mal {word}
    ich sag einfach {word}
    dann sag ich {word}
    sagen wir {word}
    ich würde {word} sagen
    ich würd sagen {word}
    ich nehm {word}
    ich nehme mal {word}
    nehmen wir {word}
    ich hab {word}
    ich hätte {word}
    ich hätte noch {word}
    ich hab eins {word}
    ich hab's {word}
    ich weiß {word}
    ich weiß was {word}
    jetzt weiß ich's {word}
    ich glaub {word}
    ich denke {word}
    {word} glaub ich
    {word} würd ich sagen
    ich mein {word}
    ich meinte {word}
    ich versuch's mit {word}
    ich probier {word}
    probieren wir {word}
    ich tippe auf {word}
    ich biete {word}
    ich geh mit {word}
    ich werf {word} in den raum
    ich schlage {word} vor
    wie wär's mit {word}
    wie wäre es mit {word}
    was ist mit {word}
    wie sieht's mit {word} aus
    was hältst du von {word}
    geht {word}
    geht auch {word}
    gilt {word}
    zählt {word}
    passt {word}
    ginge {word}
    würde {word} gehen
    {word} geht das
    {word} zählt das
    {word} gilt das
    {word} müsste gehen
    {word} passt doch
    ist {word} okay
    ist {word} erlaubt
    ist es {word}
    darf ich {word} sagen
    kann man {word} nehmen
    nimmst du {word}
    lässt du {word} gelten
    keine ahnung {word}
    weiß nicht {word}
    was weiß ich {word}
    kein plan {word}
    puh {word}
    oh gott {word}
    mist äh {word}
    scheiße {word}
    verdammt {word}
    schnell {word}
    warte {word}
    moment {word}
    ach ja {word}
    ach so {word}
    genau {word}
    ha {word}
    easy {word}
    ganz klar {word}
    mein wort ist {word}
    meine antwort ist {word}
    die antwort lautet {word}
    mir fällt nur {word} ein
    da fällt mir {word} ein
    zum beispiel {word}
    so was wie {word}
    es gibt noch {word}
    da wäre {word}
    {word} hatten wir noch nicht
    {word} war noch nicht
    nein {word}
    nee warte {word}
    na gut dann {word}
    von mir aus {word}
    zur not {word}
    {word} bitte
    {word} und weiter
    {word} und weg damit
    i sog {word}
    i nimm {word}
    ick sach {word}
    ich säg {word}
    {word} hab ich gesagt
    wie heißt das {word}
    dings {word}
    ich logge {word} ein
    ich hoffe {word} zählt
    hoffentlich geht {word}
    ich riskier mal {word}
    ich wag mal {word}
    ich hau mal {word} raus
    ich bring {word}
    ich komm mit {word}
    ich antworte {word}
    ich entscheide mich für {word}
    ich bleib bei {word}
    ich nenne {word}
    ich setz auf {word}
    ich rette mich mit {word}
    ich kontere mit {word}
    ich leg {word} nach
    ich schieb {word} hinterher
    wir sagen {word}
    wir nehmen {word}
    wir hätten {word} anzubieten
    unser wort ist {word}
    bevor es knallt {word}
    auf die schnelle {word}
    spontan {word}
    aus dem bauch raus {word}
    auf gut glück {word}
    ins blaue geraten {word}
    klingt blöd aber {word}
    lacht nicht aber {word}
    ist vielleicht falsch aber {word}
    was besseres als {word} hab ich nicht
    außer {word} fällt mir nichts ein
    mir kommt gerade {word} in den sinn
    wenn's noch keiner hatte {word}
    falls das zählt {word}
    {word} hat noch keiner gesagt
    {word} ist doch eins
    {word} wäre eins
    {word} sollte passen
    {word} könnte klappen
    {word} dürfte stimmen
    da ist {word} doch richtig
    {word} da ist es drin
    {word} gehört dazu
    {word} du bist dran
    {word} nimm die bombe
    {word} puh gerade noch
    akzeptierst du {word}
    kann ich {word} bringen
    wäre {word} eine möglichkeit
    kommt {word} in frage
    geht {word} durch
    wie steht's mit {word}
    warum nicht {word}
    ach ich depp {word}
    jetzt hab ich eins nämlich {word}
    gott sei dank {word}
    ei {word}
    ha jo {word}
    wia wär's mit {word}
    na {word} wa
    dann nehm ich in gottes namen {word}
    sag ich doch {word}
  new_card: |
    neue karte
    andere karte
    nächste karte
    eine neue karte bitte
    gib uns eine andere
    eine andere bitte
    zieh eine neue
    zieh mal neu
    karte tauschen
    karte wechseln
    tausch die karte aus
    karte überspringen
    skip die karte
    weg mit der karte
    die karte ist doof
    blöde karte gib ne neue
    die karte ist mist
    zu schwer
    das ist zu schwer
    viel zu schwierig
    die ist unmöglich
    das schafft keiner
    das kann doch keiner
    dazu gibt es keine wörter
    da gibt's nichts mehr neue karte
    keinem fällt was ein andere karte
    damit können wir nichts anfangen
    die hatten wir schon
    die karte hatten wir schon
    die karte kam vorhin
    diese kategorie hatten wir eben
    die buchstaben waren schon dran
    schon wieder dieselbe karte
    nicht schon wieder die karte
    andere buchstaben
    neue buchstaben bitte
    gib uns andere buchstaben
    andere silbe
    neue silbe
    andere kategorie
    neue kategorie bitte
    anderes thema
    ein neues thema
    andere aufgabe
    neue aufgabe
    hast du was leichteres
    was einfacheres bitte
    gibt's keine leichtere
    eine leichtere karte
    zu schwer für die kinder
    die kategorie kennt keiner
    mit dem thema kennen wir uns nicht aus
    die kategorie ist blöd
    die buchstaben sind unmöglich
    können wir eine andere haben
    dürfen wir tauschen
    kriegen wir ne neue
    die wollen wir nicht
    nicht diese karte
    och nee eine andere
    boah zu krass neue karte
    a andere kartn
    des is z schwer
    e neui charte
    bitte andere karte geben
    leg die weg und nimm die nächste
    misch die wieder unter
    verwirf die karte
    die lassen wir aus
    neu ziehen
    wir hätten gern eine andere aufgabe
    die karte ist unspielbar
    da fällt doch keinem was ein gib eine andere
    mit den buchstaben gibt's kein einziges wort
    die kategorie ist schon abgegrast
    die karte ist ausgelutscht
    das thema ist ausgereizt nimm ein neues
    die ist sauschwer
    die karte ist bockschwer
    die nuss ist zu hart andere karte
    das ist eine zumutung neue karte
    die karte ist unlösbar
    die ist nicht machbar
    die karte taugt nichts
    die karte ist für die tonne
    die karte ist zum vergessen
    so eine bescheuerte kategorie weg damit
    davon hat hier keiner ahnung anderes thema
    die kinder kennen so was nicht nimm was anderes
    {player} kann mit der kategorie nichts anfangen
    genau die hatten wir letzte runde
    die silbe kommt mir bekannt vor die war schon
    das thema haben wir schon durch
    würdest du die karte austauschen
    tauschst du die bitte um
    kannst du eine neue aufdecken
    deck eine andere auf
    wechsel die kategorie
    wirf die karte ab
    sortier die karte aus
    ersetz die karte
    rück eine leichtere raus
    wir brauchen eine frische karte
    lass uns die karte auslassen
    die karte mögen wir nicht
    die möchte ich nicht spielen
    gib a andere her
    die isch z schwierig
    haste ne andere karte
    geht's auch eine nummer leichter
    zu knifflig bitte wechseln
    an der karte beißen wir uns die zähne aus
rulings:
  challenge: |
    einspruch
    ich erhebe einspruch
    protest
    veto
    anfechten
    ich fechte das an
    das zweifle ich an
    anzweifeln
    das zählt nicht
    zählt nicht
    das gilt nicht
    gilt nicht
    das gildet nicht
    ungültig
    das ist kein wort
    das wort gibt's nicht
    gibt's doch gar nicht
    das gibt es nicht als wort
    das ist erfunden
    das hast du dir ausgedacht
    frei erfunden
    fantasiewort
    das steht nicht im duden
    das steht in keinem wörterbuch
    das ist kein deutsch
    das ist englisch das zählt nicht
    hatten wir schon
    das wort hatten wir schon
    das war schon
    das wurde schon gesagt
    das hab ich vorhin gesagt
    das hat {player} schon gesagt
    doppelt
    das war doppelt
    das ist nur die mehrzahl
    ist doch dasselbe wort
    geschummelt
    {player} schummelt
    das ist beschiss
    betrug
    das ist gemogelt
    das passt nicht
    das passt nicht zur kategorie
    das hat mit dem thema nichts zu tun
    da sind die buchstaben nicht drin
    das schreibt man anders
    das steht aber am anfang
    das war am ende das darf nicht
    das kannst du nicht gelten lassen
    das darf nicht zählen
    das lässt du durchgehen
    wie kann das zählen
    das soll ein wort sein
    seit wann ist das ein wort
    nie im leben zählt das
    hey das war falsch
    moment das geht nicht
    streich das wort
    nimm das nicht an
    {word} zählt nicht
    {word} gilt nicht
    {word} ist kein wort
    {word} hatten wir schon
    {word} gibt's nicht
    {word} passt doch gar nicht
    {word} war schon dran
    einspruch gegen {word}
    des gilt ned
    des is koa wort
    das zellt nöd
    schiri das war nix
    videobeweis
    das akzeptier ich nicht
    ich beanstande das wort
    bombe zurück das war falsch
    das würde ich nicht gelten lassen
    das ist ungültig
    das ist nicht gültig
    das war nicht richtig
    das ist nicht korrekt was {player} gesagt hat
    das hättest du ablehnen müssen
    das hättest du nicht annehmen dürfen
    du kannst das doch nicht durchwinken
    damit kommt {player} nicht durch
    damit kommst du mir nicht davon
    das lassen wir nicht durchgehen
    wir fechten das wort an
    ich möchte das wort anfechten
    wir zweifeln das an
    ich bezweifle dass es das gibt
    ich glaub nicht dass das ein wort ist
    das hat sie sich aus den fingern gesogen
    das hat er sich zusammengereimt
    das ist eine wortschöpfung
    das ist doch kauderwelsch
    so redet kein mensch
    das ist geflunkert
    da wird getrickst
    das ist gepfuscht
    da ist was faul mit dem wort
    ich reklamiere
    ich leg beschwerde ein gegen das wort
    erkenn das wort ab
    das wort gehört gestrichen
    das kam vorhin schon mal vor
    das ist eine wiederholung
    das ist bloß die verkleinerung von vorhin
    {player} hat das nur nachgeplappert
    das hat in der kategorie nichts verloren
    das ist am thema vorbei
    die silbe kommt da gar nicht vor
    da fehlt ein buchstabe das zählt nicht
    das fängt doch damit an das ist verboten
    {word} ist ungültig
    {word} ist nicht erlaubt
    {word} würde ich nicht gelten lassen
    {word} hat {player} doch eben schon gesagt
    {word} ist frei erfunden
    {word} schreibt man ganz anders
    {word} gehört da nicht rein
    {word} kann unmöglich stimmen
    {word} darfst du nicht zählen
    seit wann gibt es {word}
    was soll {word} denn sein das gibt's nicht
    {word} hab ich noch nie gehört einspruch
    du lässt {word} ernsthaft durch
    ich fechte {word} an
    in {word} sind die buchstaben nicht drin
    {word} ist doch dasselbe wie vorhin
    des ko ned gelten
    dat jilt nich
    das isch bschisse
    sorry aber das wort war murks
    halt das war kein richtiges wort
    das können wir so nicht stehen lassen
  appeal: |
    das zählt
    das zählt doch
    das gilt
    das gilt doch
    das gilt wohl
    doch das zählt
    doch das geht
    doch das gibt's
    das gibt es wirklich
    das gibt's wohl
    klar gibt's das
    natürlich zählt das
    das muss zählen
    das muss gelten
    das sollte zählen
    das ist ein wort
    das ist ein echtes wort
    das ist sehr wohl ein wort
    das steht im duden
    schlag's nach das gibt es
    kannst du googeln das gibt's
    das war richtig
    das stimmt doch
    ich hatte recht
    mein wort war richtig
    das war korrekt
    das passt doch
    das passt sehr wohl
    das gehört zur kategorie
    die buchstaben sind doch drin
    das schreibt man aber so
    das steht doch in der mitte
    das war nicht am anfang
    das hatten wir noch nicht
    das hat noch keiner gesagt
    das war nicht doppelt
    das ist ein anderes wort
    das ist nicht falsch
    lass das gelten
    lass es zählen
    ach komm lass gelten
    nimm das an
    akzeptier das bitte
    gib mir das wort
    das kannst du nicht ablehnen
    zu unrecht abgelehnt
    die ablehnung ist falsch
    fehlentscheidung das war gültig
    berufung
    ich lege berufung ein
    ich geh in revision
    du kennst das wort nur nicht
    das sagt man bei uns so
    in österreich sagt man das
    das ist ein fachbegriff
    das kennt doch jeder
    hey das war gültig
    {player} hat recht das zählt
    das wort von {player} war okay
    gib's {player} das stimmt
    {word} zählt doch
    {word} gilt wohl
    {word} ist ein wort
    {word} gibt es wirklich
    {word} war richtig
    {word} muss zählen
    ich hab doch {word} gesagt das gilt
    natürlich passt {word}
    des gilt scho
    freilich gibt's des
    das zellt im fall
    ich bestehe auf meinem wort
    unfair das war richtig
    das ist nicht ungültig
    das war überhaupt nicht falsch
    das war nicht verkehrt
    das hättest du gelten lassen müssen
    das hättest du nicht ablehnen dürfen
    das würde ich gelten lassen
    wir lassen das gelten
    wir finden alle das zählt
    du tust {player} unrecht das stimmt
    sie hat doch recht mit dem wort
    er lag richtig lass es zählen
    da irrst du dich das gibt es
    du liegst falsch das wort existiert
    das existiert sehr wohl
    das ist ein gängiges wort
    das ist ganz geläufig
    das ist astreines deutsch
    das benutz ich jeden tag
    meine oma sagt das immer das gibt's
    das steht in jedem lexikon
    dein wörterbuch hat lücken das gilt
    das hab ich mir nicht ausgedacht
    das ist nicht erfunden
    das ist keine wiederholung
    das kam noch gar nicht vor
    die silbe steckt doch mittendrin
    das fällt eindeutig in die kategorie
    erkenn das bitte an
    kannst du das nachträglich anerkennen
    rechne mir das wort an
    wink das durch
    sei nicht so kleinlich das zählt
    überdenk das nochmal das stimmt
    ich wehr mich gegen die ablehnung
    nimm die ablehnung zurück
    wir überstimmen dich das gilt
    das war ein fehlurteil das wort passt
    {word} ist nicht falsch
    {word} ist gültig
    {word} ist völlig korrekt
    {word} steht so im duden
    {word} hatten wir noch gar nicht das zählt
    {word} gehört sehr wohl dazu
    {word} ist nicht erfunden
    {word} musst du gelten lassen
    lass {word} bitte durchgehen
    {word} hast du zu unrecht abgelehnt
    in {word} ist es doch drin
    {word} kennt doch jedes kind
    ich bestehe auf {word}
    {word} ist doch wohl erlaubt
    {player} hat {word} gesagt und das stimmt
    an {word} gibt's nichts auszusetzen
    des gibt's fei wirklich
    dat jibt et wohl
    das git's imfall
    hallo das war ein einwandfreies wort
    und ob das ein wort ist
  disown: |
    das war ich nicht
    war ich nicht
    ich war's nicht
    das hab ich nicht gesagt
    ich hab nichts gesagt
    ich hab gar nix gesagt
    ich hab den mund nicht aufgemacht
    das kam nicht von mir
    das war nicht mein wort
    das war nicht meine antwort
    das war jemand anders
    das hat wer anders gesagt
    das war {player}
    das hat {player} gesagt nicht ich
    das kam von {player}
    {player} hat reingerufen
    {player} hat vorgesagt
    da hat einer reingerufen
    das war ein zwischenruf
    nur reingequatscht
    {player} war nicht dran
    {player} war gar nicht an der reihe
    sie war nicht dran
    er war doch gar nicht dran
    das war der falsche spieler
    die falsche person hat geantwortet
    {player} hat noch nichts gesagt
    das war nicht {player}
    das war der fernseher
    das kam aus dem radio
    das kam aus der küche
    das war ein zuschauer
    das war keine antwort
    wir haben nur geredet
    ich hab noch gar nicht geantwortet
    hey das war nicht ich
    moment ich bin noch dran das war {player}
    des war i ned
    das bin nöd ich gsi
    {word} hab ich nicht gesagt
    {word} kam von {player}
    du hast den falschen gehört
    das hat {player} dazwischengerufen ich war still
    ich hab keinen mucks gemacht
    ich hab keinen ton gesagt
    von mir kam kein pieps
    ich hab noch überlegt das war wer anders
    das war nicht meine stimme
    du hast die stimmen verwechselt
    du verwechselst mich mit {player}
    das stammt nicht von mir
    das wort stammt von {player}
    leg mir nichts in den mund
    das geht nicht auf mein konto
    schieb mir das wort nicht unter
    mit dem wort hab ich nichts zu tun
    {player} hat dazwischengequatscht
    {player} hat reingeplappert
    {player} ist damit rausgeplatzt
    {player} hat sich vorgedrängelt
    {player} hat für mich geantwortet
    {player} quatscht rein obwohl ich dran bin
    {player} hat eingesagt
    {player} hat nur laut gedacht
    {player} hat die bombe gar nicht und hat geantwortet
    das wurde von der seite reingerufen
    jemand hat dazwischengefunkt
    das kam vom sofa
    das kam von nebenan
    das war das kind im hintergrund
    das war mein nachbar nicht ich
    das hat die oma gesagt die spielt nicht mit
    sie hat das gar nicht selbst gesagt
    er hat den mund gehalten das war ich
    ups das war ich ich bin gar nicht dran
    sorry ich hab reingerufen
    ich war nicht an der reihe das ist mir rausgerutscht
    die antwort kam vom falschen
    das war außer der reihe
    wir haben nichts gesagt das waren die anderen
    das war nicht unser team
    {word} hat jemand anders gerufen
    {word} war ein zwischenruf
    {word} hab nicht ich gesagt sondern {player}
    {word} war nicht von mir
    {word} hat {player} reingeworfen
    ich soll {word} gesagt haben nein
    i hob nix gsogt
    ick war det nich
    ich han nüt gseit
    des war dr {player}
    ich hab nur gehustet
    das war bloß gerede und nicht meine antwort
    ich bin unschuldig das kam von drüben
dispute:
  yes: |
    da kann man nicht meckern
    der einspruch ist quatsch das zählt
    durchwinken
    ja
    jo
    jap
    jawohl
    ja klar
    na klar
    klar
    sicher
    natürlich
    logisch
    freilich
    doch
    doch doch
    zählt
    das zählt
    ja zählt
    zählt schon
    zählt auf jeden fall
    klar zählt das
    gilt
    das gilt
    gilt schon
    ja das gilt
    gültig
    ist gültig
    passt
    passt schon
    das passt
    geht
    das geht
    geht klar
    geht durch
    geht in ordnung
    geht gerade noch
    okay
    ist okay
    ist in ordnung
    völlig in ordnung
    ist gut
    gutes wort
    richtig
    ist richtig
    stimmt
    korrekt
    einwandfrei
    sauber
    astrein
    legitim
    erlaubt
    ist erlaubt
    zulässig
    genehmigt
    akzeptiert
    angenommen
    lass gelten
    lass es zählen
    lassen wir gelten
    lassen wir durchgehen
    lass stehen
    kann man gelten lassen
    kann man machen
    kann bleiben
    das wort bleibt
    nehmen wir
    nehm ich
    geben wir
    gib's ihm
    gib's ihr
    gönn ihm
    sei's ihr gegönnt
    geschenkt
    meinetwegen
    von mir aus
    na gut
    ausnahmsweise
    ausnahmsweise ja
    ich drück ein auge zu
    wollen wir mal nicht so sein
    seien wir großzügig
    im zweifel für den angeklagten
    knapp aber ja
    grenzwertig aber okay
    komisch aber zählt
    nein das ist okay
    nee passt schon
    nein nein das zählt
    nee ist schon richtig
    nein lass stehen
    kein problem
    kein problem damit
    nichts dagegen
    keine einwände
    nichts auszusetzen
    spricht nichts dagegen
    warum nicht
    wieso sollte das nicht zählen
    ist nicht falsch
    nicht streichen
    das war nicht geschummelt
    das hatten wir noch nicht
    das gibt's
    das gibt es wirklich
    das ist ein wort
    ist ein ganz normales wort
    steht im duden
    kenn ich das wort
    hab ich schon gehört
    sagt man so
    ich denke schon
    ich glaub ja
    würd ich sagen ja
    find ich okay
    für mich zählt's
    wir sind dafür
    alle sagen ja
    daumen hoch
    safe
    auf jeden
    eh
    des gilt
    basst scho
    isch guet
    {word} zählt
    {word} ist okay
    ja {word} gibt's
    {word} geht klar
    lass {player} das wort
    das ist nicht ungültig
    das ist nicht verkehrt
    falsch ist es nicht
    ist ja nicht verboten
    das ist nicht erfunden
    würde ich gelten lassen
    würde ich durchgehen lassen
    würd ich nicht streichen
    kann man nicht ablehnen
    ich seh keinen grund es abzulehnen
    ich wüsste nicht was dagegen spricht
    da gibt's nichts zu beanstanden
    daran ist nicht zu rütteln
    ich hab damit kein problem
    stört mich nicht
    damit kann ich leben
    das ist vertretbar
    akzeptabel
    regelkonform
    tadellos
    lupenrein
    wasserdicht
    hieb und stichfest
    koscher
    das hat hand und fuß
    das lass ich mir gefallen
    wir erkennen das an
    ich wink das durch
    abgenickt
    gnade vor recht
    schwamm drüber zählt
    lassen wir fünfe gerade sein
    weil weihnachten ist
    weil du's bist ja
    sie ist noch klein lass es gelten
    das war kreativ das geb ich ihm
    {player} hat recht das gibt es
    {player} hat sich das verdient
    das benutzt meine oma auch
    hab's nachgeschlagen das existiert
    die buchstaben sind drin also ja
    gehört für mich in die kategorie
    gefällt mir nicht aber es stimmt
    ich sag's ungern aber es zählt
    leider ja
    nein nein lass es ruhig drin
    nee da ist nichts falsch dran
    einspruch abgewiesen das wort gilt
    {word} ist nicht falsch
    {word} ist gültig
    {word} würde ich gelten lassen
    {word} ist ein ganz normales wort
    {word} kenn ich das gibt es
    gegen {word} ist nichts zu sagen
    {word} kann stehen bleiben
    {word} gehört eindeutig dazu
    {word} hatte noch keiner
    {word} nehmen wir
    {word} steht im wörterbuch
    des ko ma lassen
    jo dat geiht
    das gaht scho
    jeht klar
    des isch recht
    haut hin
    kommt hin
  no: |
    der einspruch ist berechtigt
    das wäre den anderen gegenüber unfair
    das war wohl nix
    mumpitz
    das kauf ich ihm nicht ab
    nein
    nee
    nö
    ne
    naa
    nope
    nein danke
    niemals
    auf keinen fall
    nie im leben
    sicher nicht
    natürlich nicht
    ganz klar nein
    definitiv nicht
    eher nicht
    leider nein
    leider nicht
    sorry nein
    tut mir leid nein
    zählt nicht
    das zählt nicht
    nein zählt nicht
    zählt auf keinen fall
    gilt nicht
    das gilt nicht
    gildet nicht
    ungültig
    nicht gültig
    passt nicht
    das passt nicht
    geht nicht
    geht gar nicht
    geht nicht durch
    nicht okay
    nicht in ordnung
    falsch
    ist falsch
    stimmt nicht
    nicht richtig
    daneben
    nicht erlaubt
    unzulässig
    verboten
    abgelehnt
    durchgefallen
    gestrichen
    streichen
    streich das
    weg damit
    raus damit
    lass das nicht gelten
    lassen wir nicht durchgehen
    kann man nicht gelten lassen
    können wir nicht nehmen
    nehm ich nicht
    akzeptier ich nicht
    kommt nicht in frage
    vergiss es
    keine chance
    nix da
    von wegen
    netter versuch
    schön wär's
    träum weiter
    hättest du wohl gern
    beim besten willen nicht
    bei aller liebe nein
    knapp aber nein
    lustig aber nein
    zu weit hergeholt
    an den haaren herbeigezogen
    das geht zu weit
    ja nee
    ja nein
    ja nee das zählt nicht
    ja das ist quatsch
    ja das ist blödsinn
    ja das war geschummelt
    ja streich es
    ja das hatten wir schon
    okay nein
    klar nicht
    quatsch
    unsinn
    blödsinn
    schwachsinn
    so ein käse
    humbug
    schmarrn
    so a topfen
    tüdelkram
    bullshit
    das gibt's nicht
    gibt es nicht
    kein wort
    das ist kein wort
    das ist erfunden
    ausgedacht
    nie gehört
    das sagt kein mensch
    steht nicht im duden
    hatten wir schon
    war doppelt
    das ist gemogelt
    gehört nicht zur kategorie
    thema verfehlt
    ich glaub nicht
    ich denke nicht
    find ich nicht
    würd ich nicht zählen
    für mich nicht
    wir sind dagegen
    alle sagen nein
    daumen runter
    safe nicht
    des gilt ned
    zellt nöd
    {word} zählt nicht
    {word} ist kein wort
    {word} gibt's nicht
    nein {word} geht nicht
    {player} muss nochmal
    bombe zurück an {player}
    da bleib ich hart
    kein punkt
    das ist ungültig
    das ist nicht korrekt
    richtig ist das nicht
    würde ich nicht gelten lassen
    würde ich nicht durchgehen lassen
    würd ich streichen
    würde ich ablehnen
    kann ich nicht anerkennen
    erkennen wir nicht an
    das wink ich nicht durch
    da kann ich kein auge zudrücken
    so großzügig bin ich nicht
    damit kann ich nicht leben
    damit hab ich ein problem
    da hab ich was dagegen
    das ist nicht vertretbar
    inakzeptabel
    regelwidrig
    nicht koscher
    das ist nicht sauber
    das ist unfug
    kokolores
    pillepalle das zählt nicht
    firlefanz
    stuss
    quark
    kappes
    totaler murks
    so ein schmu
    das ist aus den fingern gesogen
    das ist zusammengeschustert
    das ist arg konstruiert
    das reicht mir nicht
    das überzeugt mich nicht
    haut nicht hin
    das fliegt raus
    aberkannt
    das kannst du knicken
    wo kämen wir da hin
    dann könnte ja jeder kommen
    regeln sind regeln also nein
    kreativ aber leider falsch
    ich mag dich {player} aber nein
    {player} hat sich das nur ausgedacht
    hab's nachgeschlagen das existiert nicht
    die buchstaben fehlen also nein
    ja gut das ist wirklich kein wort
    einspruch stattgegeben das wort ist weg
    {word} ist ungültig
    {word} ist nicht richtig
    {word} würde ich nicht gelten lassen
    {word} ist doch ausgedacht
    {word} hab ich mein lebtag nicht gehört
    {word} muss raus
    {word} gehört da nicht dazu
    {word} hatten wir vorhin
    {word} nehmen wir nicht
    {word} steht in keinem wörterbuch
    {word} kann man nicht zählen
    des is a kas
    dat geiht nich
    das gaht gar nöd
    jibt's nich
    des isch nix
correcting:
  held: |
    {player}
    {player} war's
    das war {player}
    {player} hatte sie
    {player} hatte die bombe
    {player} hat sie gehalten
    bei {player}
    die war bei {player}
    sie lag noch bei {player}
    bei {player} ist sie hochgegangen
    bei {player} hat's geknallt
    {player} war dran
    {player} war noch an der reihe
    {player} hat's erwischt
    {player} hat verloren
    die karte geht an {player}
    gib sie {player}
    eigentlich {player}
    äh {player} glaub ich
    nicht {player} sondern {player}
    ich also {player}
    {player} hatte sie in der hand
    eindeutig {player}
    {player} ist explodiert
    {player} hatte sie noch als es geknallt hat
    {player} ist sie nicht mehr losgeworden
    {player} hat sie nicht rechtzeitig abgegeben
    {player} war zu langsam
    {player} war noch am überlegen
    {player} ist nichts mehr eingefallen
    {player} hatte noch kein wort
    {player} saß noch drauf
    {player} ist drauf sitzen geblieben
    {player} hat sie abgekriegt
    {player} hat's zerrissen
    {player} hat's zerlegt
    {player} ist in die luft geflogen
    {player} ist hochgegangen
    {player} hat's getroffen
    {player} hat den schwarzen peter
    {player} hat die arschkarte
    {player} hat den kürzeren gezogen
    {player} muss dran glauben
    {player} kassiert die karte
    {player} muss sie nehmen
    {player} kriegt den strafpunkt
    {player} ist das opfer
    {player} ist der pechvogel
    {player} hielt sie
    {player} hält sie immer noch
    in {player}s hand
    in den händen von {player}
    die lag vor {player}
    die war schon bei {player} angekommen
    ich hatte sie schon an {player} weitergegeben
    ich hab sie noch zu {player} rübergereicht
    sie ist {player} um die ohren geflogen
    geplatzt ist sie bei {player}
    der knall kam bei {player}
    zuletzt war sie bei {player}
    das geht auf {player}
    schreib sie {player} an
    trag {player} ein
    das team von {player} hatte sie
    ich nicht das war {player}
    ich fürchte {player}
    ehrlich gesagt {player}
    wir sind uns einig es war {player}
    wenn mich nicht alles täuscht {player}
    leider {player}
    der {player} hot's ghabt
    d {player} hät si gha
    {player} war's jewesen
    na wer wohl {player}
    {player} gibt's zu
    es hat {player} erwischt
  new_card: |
    niemand
    keiner
    gar keiner
    niemand hatte sie
    keiner von uns
    bei niemandem
    runde streichen
    streich die runde
    die runde zählt nicht
    runde annullieren
    vergiss die runde
    ungültige runde
    wiederholen wir die runde
    mach die runde neu
    neue karte
    keiner kriegt die karte
    nicht werten bitte
    das weiß keiner mehr neue runde
    sie war genau dazwischen
    ach lass die runde weg
    neamd
    ohne wertung
    die hatte in dem moment keiner
    sie war gerade in der luft
    sie lag auf dem tisch
    das war mitten in der übergabe
    niemand hat sie gehalten
    keinen hat's erwischt
    keiner hat verloren
    niemand soll bestraft werden
    gib sie keinem
    die karte bekommt niemand
    das lässt sich nicht mehr klären streich's
    wir können uns nicht einigen also keiner
    das war zu knapp wir werten nicht
    das war chaos mach eine neue
    wir haben gar nicht gespielt
    wir waren alle abgelenkt die zählt nicht
    es hat geklingelt die runde gilt nicht
    die runde ist ungültig
    die runde war nicht gültig
    die würde ich nicht werten
    werte die runde nicht
    zähl die runde nicht mit
    nimm die runde aus der wertung
    lass die runde ausfallen
    lass die unter den tisch fallen
    kannst du die runde löschen
    annullier das
    erklär die runde für nichtig
    verwirf die runde
    schmeiß die runde weg
    die runde ist für die tonne
    die runde war murks
    das war nur eine proberunde
    das war ein fehlstart
    nullrunde
    unentschieden keiner kriegt sie
    schwamm drüber neue runde
    tun wir so als wär nichts gewesen
    wir spielen die runde nochmal
    lass uns die neu spielen
    fang die runde von vorn an
    wiederholungsrunde
    zieh einfach eine frische karte
    weder ich noch {player}
    von uns war's niemand
    kein mensch
    gar niemand
    koana
    niemert
    keener
    nümms
    keine strafe für irgendwen
absent:
  no: |
    nein
    nee
    der ist weg
    sie ist weg
    ist gegangen
    der ist nicht da
    sie ist nicht mehr hier
    {player} ist weg
    ist gerade draußen
    der ist auf dem klo
    sie telefoniert
    der schläft
    ist heimgegangen
    überspring ihn
    überspring sie
    lass ihn aus
    mach ohne sie weiter
    spielt nicht mehr
    ich bin raus
    nein ich setz aus
    ja der ist weg
    keiner da
    der is furt
  yes: |
    ja
    ja klar
    bin da
    ich bin noch da
    hier
    anwesend
    ja ich spiel noch
    bin noch dabei
    ich überleg nur
    ich denk noch nach
    sorry hab geträumt
    oh bin ich dran ja
    ich bin nicht weg
    nicht überspringen
    er ist da
    sie sitzt hier
    ja der spielt noch
    sie überlegt bloß
    {player} ist da
    ich lebe noch
    hatte nur den mund voll
    jo bin do
    natürlich spiel ich mit
house:
  only_letters: |
    ab jetzt nur noch buchstaben
    bitte nur buchstabenkarten
    können wir nur buchstaben spielen
    wir wollen nur noch buchstaben
    gib uns nur buchstabenkarten
    lass uns nur buchstaben nehmen
    ab sofort bloß buchstaben
    für den rest nur buchstabenkarten
    stell auf buchstaben um
    mach mal nur buchstaben
    ab jetzt bitte ausschließlich buchstabenkarten
    wechsel zu buchstaben
  only_categories: |
    ab jetzt nur noch kategorien
    bitte nur kategoriekarten
    können wir nur kategorien spielen
    wir wollen nur noch kategorien
    gib uns nur kategoriekarten
    lass uns nur kategorien nehmen
    ab sofort bloß kategorien
    für den rest nur kategoriekarten
    stell auf kategorien um
    mach mal nur kategorien
    ab jetzt bitte ausschließlich kategoriekarten
    wechsel zu kategorien
  both: |
    bitte wieder buchstaben und kategorien
    misch buchstaben und kategorien
    können wir wieder beide sorten haben
    beide kartenarten bitte
    zurück zu beiden sorten
    gib uns kategorien und buchstaben
    ab jetzt wieder gemischte karten
    wir wollen beide arten von karten
    wieder alle kartenarten
    sowohl kategorien als auch buchstaben
  shorter_fuse: |
    mach die zündschnur etwas kürzer
    kannst du die lunte kürzer machen
    die zündschnur bitte kürzer
    ab jetzt eine kürzere zündschnur
    wir wollen eine kürzere lunte
    gib uns eine kürzere zündschnur
    die lunte soll kürzer sein
    stell die zündschnur kürzer
    bitte eine kürzere lunte
    mach den timer der bombe kürzer
    verkürz mal die zündschnur
    die zündschnur ist zu lang
  longer_fuse: |
    mach die zündschnur etwas länger
    kannst du die lunte länger machen
    die zündschnur bitte länger
    ab jetzt eine längere zündschnur
    wir wollen eine längere lunte
    gib uns eine längere zündschnur
    die lunte soll länger sein
    stell die zündschnur länger
    bitte eine längere lunte
    mach den timer der bombe länger
    verlänger mal die zündschnur
    die zündschnur ist zu kurz
  normal_fuse: |
    zurück zur normalen zündschnur
    bitte die übliche lunte
    können wir wieder die normale zündschnur haben
    mach die zündschnur wieder normal
    setz die lunte zurück
    gib uns die gewohnte zündschnur
    stell die lunte auf normal
    wir wollen die normale lunte
    eine mittlere zündschnur bitte
    die zündschnur wieder wie vorher
