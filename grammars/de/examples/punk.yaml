# Model-written. One sentence a line; {kind} stands for a mention.
pick:
  client: |
    {client}
    {client} bitte
    ich nehme {client}
    ich nehm mal {client}
    dann nehm ich {client}
    ich präsentiere {client}
    ich stelle {client} vor
    ich möchte {client} vorstellen
    darf ich vorstellen {client}
    ich schicke {client}
    ich schick {client} ins rennen
    ich spiele {client}
    ich spiel {client} aus
    ich lege {client}
    ich leg {client} hin
    ich wähle {client}
    ich biete {client}
    ich biete {client} an
    im angebot hab ich {client}
    ich hätte da {client}
    ich hab hier {client}
    ich hab {client} für dich
    ich bringe {client}
    ich setze auf {client}
    ich geh mit {client}
    ich versuch's mit {client}
    ich probier {client}
    probieren wir {client}
    ich schlage {client} vor
    ich nominiere {client}
    ich empfehle {client}
    ich vermittle {client}
    ich verkupple {client}
    ich entscheide mich für {client}
    meine wahl ist {client}
    mein kandidat ist {client}
    meine kandidatin ist {client}
    mein einsames herz ist {client}
    mein büro schickt {client}
    von mir kommt {client}
    für mich {client}
    bei mir ist es {client}
    {client} ist dran
    {client} soll ran
    {client} darf ran
    {client} tritt an
    {client} geht an den start
    {client} sucht die liebe
    {client} braucht jemanden
    {client} soll unter die haube
    {client} kriegt eine chance
    diesmal {client}
    heute {client}
    äh {client}
    also {client}
    okay dann {client}
    hm ich glaub {client}
    ich würde sagen {client}
    wohl {client}
    am ehesten {client}
    na gut {client}
    nimm {client}
    stell {client} vor
    zeig ihnen {client}
    mach {client}
    bühne frei für {client}
    hier kommt {client}
    wie wär's mit {client}
    nicht {client} sondern {client}
    doch lieber {client}
    i nimm {client}
    ich nimm {client}
    ich will {client} loswerden
    bleibt nur {client}
    meine hand ist mies also nehm ich {client}
    ich glaub mit {client} hab ich die besten chancen
    {client} sitzt schon ewig auf meiner hand raus damit
    ich bring {client} an den mann
    ich bring {client} ins spiel
    ich stell {client} auf
    ich führ {client} vor
    ich zück {client}
    ich zieh {client} aus dem ärmel
    ich werf {client} in den ring
    ich rück {client} raus
    ich lass {client} antreten
    ich melde {client} an
    wir schicken {client} vor
    wir bieten {client} auf
    unsere agentur präsentiert {client}
    würdest du {client} vorstellen
    kann ich {client} ausspielen
    {client} ist mein ass
    {client} muss herhalten
    {client} soll sein glück versuchen
    {client} hat lang genug gewartet und kommt jetzt dran
    dazu passt bei mir nur {client}
    vorhang auf für {client}
    i schick {client}
    mein kunde heißt {client}
    das ist {client}
    {client} braucht dringend jemanden
    wir suchen jemanden für {client}
  place: |
    {number}
    nummer {number}
    die {number}
    karte {number}
    karte nummer {number}
    meine karte {number}
    meine nummer {number}
    ich nehme die {number}
    ich nehm nummer {number}
    ich spiele karte {number}
    die {number} bitte
    position {number}
    platz {number}
    kandidat {number}
    kandidatin nummer {number}
    klient {number}
    äh die {number}
    dann die {number}
    stell nummer {number} vor
    ich schick die {number}
    die karte mit der {number}
    auf meinem zettel die {number}
    ich leg die {number}
    ich will den namen nicht sagen nimm die {number}
    nimm von meinen karten die {number}
    spiel bitte meine {number} aus
    ich spiel die {number} aus
    ich zieh die {number}
    ich zück nummer {number}
    ich wähle karte {number}
    ich entscheide mich für die {number}
    ich präsentiere nummer {number}
    ich stell die {number} vor
    ich schick nummer {number} ins rennen
    ich versuch's mit der {number}
    ich setz auf karte {number}
    ich biete die {number} an
    ich bring die {number}
    ich rück die {number} raus
    ich werf die {number} in den ring
    wir nehmen nummer {number}
    wir spielen unsere {number}
    {player} nimmt die {number}
    sie möchte karte {number}
    kannst du die {number} vorstellen
    würdest du nummer {number} nehmen
    wie wär's mit der {number}
    deck die {number} auf
    lies karte {number} vor
    die {number} soll ran
    die {number} ist dran
    die {number} passt am besten
    nummer {number} tritt an
    nummer {number} darf ihr glück versuchen
    auf dem handy die {number}
    in meiner liste nummer {number}
    die an stelle {number}
    der auf position {number}
    eintrag {number}
    zeile {number}
    handkarte {number}
    single nummer {number}
    bewerber {number}
    die dame mit der {number}
    der herr mit der nummer {number}
    die sind alle schlecht dann halt die {number}
    aus dem bauch raus die {number}
    diesmal die {number}
    doch lieber nummer {number}
    nicht die {number} sondern die {number}
    i nimm de {number}
    s nummero {number}
    meine wahl ist die {number}
  any: |
    egal
    mir egal
    such du aus
    such du jemanden aus
    wähl du
    wähl für mich
    entscheide du
    mach du das
    irgendwen
    irgendeinen
    nimm irgendeine
    zufall
    zieh blind eine karte
    überrasch mich
    ist wurscht
    wen du willst
    ich kann mich nicht entscheiden nimm du
    die sind alle gleich schlecht such aus
    nimm einfach den besten
    das überlass ich dir
    ach einfach irgendjemand
    random
    ich kann die karten nicht lesen such du einen aus
    ich hab keine ahnung wen entscheide du
    nimm mir die entscheidung ab
    triff du die wahl
    kannst du für mich aussuchen
    suchst du mir jemanden raus
    würdest du einen auswählen
    pick du einen raus
    greif einfach rein
    zieh irgendeinen
    los einen aus
    würfel einen aus
    lass das los entscheiden
    das schicksal soll entscheiden
    spiel du amor
    du hast freie hand
    ich lass dir die wahl
    ich vertrau dir da
    ich verlass mich auf dich
    ich leg's in deine hände
    du kennst dich besser aus wähl du
    du weißt schon wen
    nimm wen du für richtig hältst
    wer dir am besten gefällt
    den erstbesten
    die nächstbeste
    einen x beliebigen
    irgendwer halt
    egal wen
    ganz gleich wer
    ist mir schnuppe
    ist mir schnurz
    ist mir piepegal
    ist mir einerlei
    ist mir latte
    ist gehupft wie gesprungen
    einer ist wie der andere nimm irgendwen
    mir ist jeder recht
    ich hab keinen favoriten mach du
    ich will nicht wählen
    ich mag nicht selbst aussuchen
    bestimm du
    such für {player} jemanden aus
    sie will dass du aussuchst
    wir überlassen dir das
    automatisch bitte
    auf gut glück einen
    suach da oan aus
    isch mer glich
    such ma du aus
  pitch_client: |
    ich stelle {client} selbst vor
    {client} und ich stell selber vor
    ich nehme {client} und mach die werbung selbst
    {client} aber ich rede
    {client} das mach ich selber
    ich preise {client} selbst an
    ich mach werbung für {client}
    lass mich {client} anpreisen
    ich will {client} selber präsentieren
    {client} ich übernehme die vorstellung
    {client} und ich halte die rede
    ich pitche {client}
    {client} mit eigenem pitch
    {client} in meinen eigenen worten
    ich erzähl selbst von {client}
    {client} aber lass mich erzählen
    ich bewerbe {client} persönlich
    darf ich {client} selbst vorstellen
    {client} und du sagst nichts ich mach das
    okay {client} ich verkauf den selber
    für {client} rühr ich selbst die werbetrommel
    {client} stell i selber vor
    ich nehm {client} und sag selbst was dazu
    {client} bitte aber das reden übernehme ich
    {client} und die vorstellung mach ich
    {client} den stell ich selber vor
    {client} die preis ich persönlich an
    {client} und lass mich die werbung machen
    {client} aber du hältst dich raus ich erzähl
    {client} und nicht vorlesen ich mach das
    {client} ohne deine ansage ich rede selbst
    {client} und dann hab ich das wort
    {client} mit meiner eigenen rede
    {client} in eigenregie
    {client} auf meine art vorgestellt
    {client} und ich halt die laudatio
    {client} und ich mach den verkäufer
    {client} das übernehm ich lieber selbst
    {client} ich hab da einen eigenen text
    {client} aber ich will's selber sagen
    ich schick {client} und werbe selbst
    ich spiel {client} aus und präsentiere selber
    ich wähle {client} und trag selber vor
    ich leg {client} und mach die anmoderation
    ich bring {client} selbst an den mann
    ich mach euch {client} selbst schmackhaft
    ich schwärm euch selber von {client} vor
    ich sing selbst ein loblied auf {client}
    ich lob {client} selbst in den himmel
    ich leg mich persönlich für {client} ins zeug
    ich halte selbst ein plädoyer für {client}
    ich mach selber reklame für {client}
    ich vermarkte {client} eigenhändig
    ich beschreib {client} mit eigenen worten
    ich führ {client} selber ein
    ich möchte {client} gern selbst anpreisen
    ich würde {client} lieber selber vorstellen
    kann ich für {client} selbst werben
    darf ich selbst was zu {client} erzählen
    lass mich {client} selbst verkaufen
    überlass mir die vorstellung von {client}
    gib mir das mikro für {client}
    für {client} sprech ich selbst
    die werbung für {client} mach ich
    den pitch für {client} übernehm ich
    du musst {client} nicht vorstellen das mach ich
    keiner kann {client} so gut anpreisen wie ich lass mich
    wir stellen {client} selber vor
    wir nehmen {client} und reden selbst
    {player} will {client} selbst vorstellen
    {client} und des mach i selber
    {client} stell ich sälber vor
traits:
  trait: |
    {trait}
    {trait} und {trait}
    {trait} {trait} und {trait}
    {trait} {trait} {trait}
    {trait} bitte
    nimm {trait}
    nimm {trait} und {trait}
    sag {trait}
    sag {trait} {trait} und {trait}
    erzähl {trait}
    erzähl was über {trait} und {trait}
    verrate {trait}
    nenn {trait}
    lies {trait} vor
    ich nehme {trait}
    ich wähle {trait} {trait} und {trait}
    ich hätte gern {trait}
    und {trait}
    dann noch {trait}
    dazu {trait}
    als drittes {trait}
    äh {trait} und dann {trait}
    auf jeden fall {trait}
    {trait} wäre gut
    nicht {trait} sondern {trait}
    mach mal {trait} und {trait}
    erzähl ihnen {trait} das klingt am besten
    ich möchte dass du {trait} nennst
    verrat ruhig {trait}
    gib {trait} preis
    gib {trait} und {trait} bekannt
    deck {trait} auf
    deck {trait} {trait} und {trait} auf
    rück mit {trait} raus
    lies {trait} und {trait} vor
    kannst du {trait} vorlesen
    würdest du {trait} und {trait} sagen
    nennst du bitte {trait}
    erwähn {trait}
    betone {trait}
    heb {trait} hervor
    stell {trait} heraus
    zeig {trait} und {trait}
    sprich über {trait}
    fang mit {trait} an dann {trait}
    zuerst {trait} dann {trait} und zuletzt {trait}
    erstens {trait} zweitens {trait} drittens {trait}
    einmal {trait} einmal {trait}
    sowohl {trait} als auch {trait}
    {trait} sowie {trait}
    {trait} plus {trait}
    außerdem {trait}
    obendrein {trait}
    als letztes noch {trait}
    fehlt noch {trait}
    zusätzlich {trait} bitte
    ich entscheide mich für {trait}
    ich geh auf {trait} und {trait}
    ich setz auf {trait}
    ich würde {trait} nehmen
    wir nehmen {trait} und {trait}
    wir wollen {trait} hören
    {player} möchte {trait}
    meine drei sind {trait} {trait} und {trait}
    die anderen sollen {trait} erfahren
    {trait} dürfen alle wissen
    {trait} muss rein
    {trait} darf nicht fehlen
    {trait} ist am wichtigsten
    mit {trait} kann er punkten nimm das
    {trait} klingt lustig nimm das
    {trait} lieber nicht nimm {trait}
    lass {trait} weg und sag {trait}
    statt {trait} lieber {trait}
    i nimm {trait} und {trait}
    wie wär's mit {trait}
    fang mit {trait} an
    zuerst {trait}
    {trait} würde ich gern hören
  any: |
    egal
    such du aus
    wähl du
    entscheide du
    irgendwelche
    irgendwelche drei
    egal welche
    nimm irgendwas
    zufällig
    überrasch mich
    ist mir wurscht
    was du willst
    die besten
    nimm die die gut klingen
    mach du mal
    das überlass ich dir
    den rest suchst du aus
    mir ist alles recht
    keine ahnung nimm du
    was dir gefällt
    beliebig
    ach such dir was aus
    such dir drei aus
    pick dir drei raus
    greif dir irgendwelche raus
    wähl drei beliebige
    nimm die erstbesten
    los sie aus
    würfel die eigenschaften aus
    per zufall bitte
    nach lust und laune
    nach deinem geschmack
    ganz wie du meinst
    wie's dir passt
    du hast freie wahl
    du hast freie hand
    ich lass dich entscheiden
    ich vertrau deinem urteil
    ich verlass mich da auf dich
    nimm mir das ab
    kannst du die aussuchen
    suchst du welche raus
    würdest du das bestimmen
    triff du die auswahl
    stell du was zusammen
    erzähl was du für richtig hältst
    sag einfach irgendwas über ihn
    verrat was du magst
    nimm was am besten ankommt
    nimm das vorteilhafteste
    lass sie gut dastehen such du aus
    die sind alle peinlich such du aus
    ich kann mich nicht entscheiden mach du
    ich weiß nicht welche nimm du
    ich hab keine vorliebe
    ich will nicht wählen
    spielt keine rolle welche
    kommt nicht drauf an
    ist mir schnuppe welche
    ist mir gleich
    völlig schnurz
    piepegal
    ist jacke wie hose
    hauptsache drei
    die dritte darfst du wählen
    das letzte bestimmst du
    {player} ist es egal
    wir überlassen dir die auswahl
    automatisch
    suach da wos aus
    isch mer glich
    mach wat de willst
presenting:
  pitch: |
    ich mach das selbst
    mach ich selber
    ich stell selbst vor
    lass mich
    lass mich das machen
    ich will selber
    ich übernehme
    ich rede
    ich mach die werbung
    ich preise ihn selbst an
    ich stell sie selber vor
    darf ich selbst
    ich möchte das vortragen
    diesmal mach ich's
    in meinen worten
    ich pitche
    das kann ich besser
    überlass das mir
    sag nichts ich erzähl
    moment ich will selbst werben
    des mach i selber
    gib mir das wort
    lass mich ran ich kann das gut verkaufen
    ich hab mir schon was überlegt ich stell vor
    du liest das zu trocken ich mach's
    den kenn ich besser ich erzähl
    halt dich zurück ich rede
    spar dir die ansage ich übernehm das
    lies nicht vor ich mach das
    du musst nicht vorstellen das tu ich
    nicht du ich
    diesmal nehm ich das selbst in die hand
    das lass ich mir nicht nehmen
    das ist chefsache ich stell vor
    selbst ist die frau
    selbst ist der mann
    gib mir das mikro
    die bühne gehört mir
    jetzt kommt mein auftritt
    ich ergreife das wort
    ich halt die rede
    ich halt eine laudatio
    ich mach die anmoderation
    ich mach selber reklame
    ich rühr die werbetrommel
    ich mach ihn euch schmackhaft
    ich bring sie selbst an den mann
    ich lob ihn selber
    ich leg mich selbst ins zeug
    ich trag's frei vor
    ich improvisier was
    ich sag's mit eigenen worten
    ich beschreib sie selbst
    ich präsentier persönlich
    ich würde gern selber werben
    ich möchte ihn selbst anpreisen
    ich will's mal selbst probieren
    kann ich das übernehmen
    darf ich diesmal vorstellen
    lässt du mich erzählen
    hast du was dagegen wenn ich's mache
    für diese runde mach ich's selbst
    nur dieses mal ich
    ausnahmsweise red ich
    eigener pitch
    eigenwerbung bitte
    {player} will selbst vorstellen
    sie macht das selber
    lass {player} selbst erzählen
    i red selber
    ich mach's sälber
    det mach ick
  always_pitch: |
    wir machen das immer selbst
    ab jetzt stellen wir selber vor
    wir stellen immer selbst vor
    immer selber
    jeder stellt selbst vor
    jeder macht seine werbung selbst
    wir pitchen immer
    lass uns das jedes mal machen
    von nun an reden wir
    das übernehmen wir in allen runden
    du musst nie vorstellen
    stell niemanden mehr vor wir machen das
    wir preisen grundsätzlich selbst an
    fürs ganze spiel machen wir das
    künftig bitte immer wir
    frag nicht mehr wir machen's selbst
    die werbung ist ab sofort unsere sache
    wir wollen alle selber präsentieren
    okay dauerhaft selber vorstellen
    des mach ma immer selber
    ich will das jedes mal selbst machen
    wir stellen ab sofort alle selber vor
    wir werben jede runde selbst
    wir reden grundsätzlich selber
    wir machen das generell selbst
    wir übernehmen das dauerhaft
    wir preisen durchgehend selbst an
    wir präsentieren stets selbst
    wir machen's prinzipiell allein
    wir tragen immer frei vor
    bei uns stellt jeder selber vor
    bei uns ist es üblich dass man selbst wirbt
    das machen wir traditionell selbst
    das ist lustiger wenn wir's immer selbst machen
    selber vorstellen macht mehr spaß ab jetzt immer
    lass uns den ganzen abend selbst vorstellen
    lass das für den rest des spiels uns machen
    bis zum ende machen wir das selbst
    in zukunft reden wir
    zukünftig immer selbst
    fortan pitchen wir
    von jetzt an jeder für sich selbst
    ab hier übernehmen wir die werbung
    ein für alle mal wir stellen vor
    für alle runden selber
    jedes mal wir
    immer wir nie du
    nicht nur diesmal sondern immer
    merk dir dass wir selbst vorstellen
    stell fest ein dass wir selber reden
    mach selbst vorstellen zum standard
    schalt deine vorstellungen ganz ab
    lies die kandidaten nie mehr vor
    du brauchst keinen mehr anzupreisen
    du musst nicht jedes mal fragen wir machen's
    halt dich beim vorstellen künftig raus
    überlass uns das ab jetzt
    das vorstellen bleibt immer bei uns
    können wir das immer selbst machen
    dürfen wir jedes mal selber werben
    geht's dass jeder immer selbst redet
    alle wollen ihre leute selbst verkaufen
    jedes büro wirbt für sich selbst
    jeder preist seine eigenen an
    alle machen ihren pitch selber
    die reden halten immer wir
    ich stell meine immer selber vor
    ich möchte in jeder runde selbst reden
    mia mochn des oiwei selber
    mir mached das immer sälber
    det machen wa immer selba
  host_pitches: |
    mach du
    mach du das
    stell du vor
    stell du sie vor
    stell du ihn vor
    lies du vor
    übernimm du
    du bitte
    du darfst
    erzähl du
    du machst die werbung
    preis du ihn an
    das kannst du besser
    ich will nicht selbst
    ich mag nicht reden
    ich trau mich nicht mach du
    lieber du
    ab jetzt wieder du
    wir wollen nicht mehr selbst vorstellen
    das überlass ich dir
    machen sie das bitte
    okay du bist dran mit vorstellen
    mir fällt nichts ein stell du vor
    ich hab den mund voll mach du
    ich bin heiser übernimm du
    ich bin zu schüchtern red du
    ich bin kein verkäufer mach du das
    ich kann so was nicht erzähl du
    ich hab keine lust zu reden
    ich möchte nicht selber werben
    ich stell nicht selbst vor
    nicht ich du
    selber lieber nicht
    das ist mir peinlich lies du
    du hast die schönere stimme
    du machst das so schön
    du bist der profi
    dafür bist du doch da
    das ist dein job
    das ist dein part
    dein auftritt
    die bühne gehört dir
    du hast das wort
    ich geb das wort an dich ab
    ich lass dir den vortritt
    walte deines amtes
    nimm mir das ab
    sprich du für mich
    wirb du für sie
    rühr du die werbetrommel
    mach du die reklame
    halt du die rede
    trag du's vor
    präsentier du ihn
    moderier du sie an
    verkauf du ihn
    beschreib du sie
    lies einfach die karte vor
    sag du was dazu
    kannst du das übernehmen
    würdest du ihn vorstellen
    stellst du sie bitte vor
    magst du das machen
    der computer soll vorstellen
    {player} will dass du das machst
    sie mag nicht selbst mach du
    wir lassen dich vorstellen
    übernimm wieder das vorstellen
    das dauert bei uns zu lang mach du wieder
    mach's du
    verzell du
    mach du ma
pitch:
  done: |
    fertig
    ich bin fertig
    bin durch
    das war's
    das wär's
    das war's von mir
    das ist alles
    mehr hab ich nicht
    mehr gibt's nicht zu sagen
    mehr sag ich nicht
    ende
    ende der werbung
    ende der durchsage
    so viel dazu
    so weit von mir
    ich habe fertig
    ich habe gesprochen
    danke fürs zuhören
    vielen dank für die aufmerksamkeit
    okay der nächste
    du kannst weitermachen
    zurück ins studio
    punkt aus
    des war's
    genug geworben
    so das war meine rede
    damit bin ich am ende
    ich bin am ende meiner vorstellung
    damit schließe ich
    ich schließe mein plädoyer
    hiermit beende ich die werbung
    ich hab alles gesagt
    ich hab nichts mehr hinzuzufügen
    dem ist nichts hinzuzufügen
    mehr fällt mir nicht ein
    mehr müsst ihr nicht wissen
    mehr verrat ich nicht
    weiter hab ich nichts
    das muss reichen
    das sollte genügen
    das soll's gewesen sein
    dabei belass ich es
    ich lass es dabei
    ich hör jetzt auf
    ich mach hier schluss mit der rede
    ich mach mal einen punkt
    ich hab mein pulver verschossen
    ich hab ausgeredet
    genug geschwärmt
    genug der worte
    genug des lobes
    so viel zu meinem kandidaten
    so weit meine kandidatin
    und das war sie auch schon
    das war mein pitch
    pitch beendet
    vortrag zu ende
    werbeblock vorbei
    vorstellung abgeschlossen
    ende der fahnenstange
    basta
    fertig aus
    finito
    over and out
    mic drop
    ich gebe ab
    ich geb zurück an dich
    ich übergebe an den nächsten
    der nächste darf
    jetzt kannst du wieder
    {player} ist fertig mit der rede
    sie hat alles gesagt
    wir sind mit unserem durch
    i bin firti
    dat war't
    feddich
choice:
  choose: |
    {client}
    {client} bitte
    ich nehme {client}
    ich nehm mal {client}
    ich wähle {client}
    ich entscheide mich für {client}
    meine wahl fällt auf {client}
    es wird {client}
    es ist {client}
    {client} soll es sein
    {client} wird's
    {client} gewinnt
    {client} macht das rennen
    {client} kriegt den zuschlag
    {client} bekommt das date
    {client} kriegt die rose
    die rose geht an {client}
    das herzblatt ist {client}
    der glückliche ist {client}
    die glückliche ist {client}
    sie nimmt {client}
    er nimmt {client}
    sie soll {client} haben
    er kriegt {client}
    sie geht mit {client} aus
    ich verkupple sie mit {client}
    ich will {client}
    ich möchte {client}
    ich hätte gern {client}
    gib mir {client}
    her mit {client}
    ich geh mit {client}
    ich bin für {client}
    ich setz auf {client}
    ich versuch's mit {client}
    ich riskier's mit {client}
    ich bleib bei {client}
    ganz klar {client}
    eindeutig {client}
    natürlich {client}
    auf jeden fall {client}
    safe {client}
    dann wohl {client}
    na gut {client}
    äh {client}
    also ich sag {client}
    ich glaub ich nehm {client}
    schweren herzens {client}
    mein bauch sagt {client}
    mein herz schlägt für {client}
    {client} passt am besten den nehm ich
    {client} hat mich überzeugt
    {client} ist das kleinste übel
    am liebsten {client}
    nicht {client} sondern {client}
    nicht {client} {client}
    {client} auf keinen fall also {client}
    {client} nicht ich nehm {client}
    lieber {client} als {client}
    {client} statt {client}
    sorry {player} ich nehme {client}
    den von {player}
    die von {player}
    {player}s kandidat
    {player}s kandidatin
    ich nehm {player}s typen
    ich nehme die frau von {player}
    den kerl von {player} bitte
    {player}s vorschlag
    das angebot von {player}
    {player} kriegt den zuschlag
    i nimm {client}
    ich nimm dänk {client}
    {client} loggen wir ein
    nach langem überlegen nehm ich {client}
    die anderen sind zu alt also {client}
    ich nehm {client} weil die gut zusammenpassen
    {client} hat die gleichen hobbys deshalb {client}
    ich glaub mit {client} wird sie glücklich den nehm ich
    ich such mir {client} aus
    ich pick mir {client} raus
    ich schnapp mir {client}
    ich greif zu {client}
    ich leg mich auf {client} fest
    ich geb {client} eine chance
    ich geb {client} den vorzug
    ich zieh {client} vor
    ich favorisiere {client}
    wir entscheiden uns für {client}
    wir führen sie mit {client} zusammen
    sie heiratet {client}
    er soll {client} daten
    {client} darf sie zum altar führen
    {client} kriegt das jawort
    {client} hat das große los gezogen
    {client} ist der auserwählte
    die wahl ist auf {client} gefallen
    {client} scheidet aus ich nehm {client}
    {client} kriegt einen korb es wird {client}
    an {client} führt kein weg vorbei
    kann ich {client} haben
    ich nehm den den {player} vorgestellt hat
    {player} hat mich überzeugt ich nehm ihren
    dann soll's halt {client} sein
    jeden außer {client}
    alle nur nicht {client}
    nicht {client} sondern den anderen
    weder {client} noch {client}
    {client} ist langweilig also {client}
    {client} weil die sich ähnlich sind
    das geht an {player}
    den mit {client}
    die mit {client}
objection:
  object: |
    einspruch
    ja einspruch
    ich erhebe einspruch
    ich lege einspruch ein
    einspruch euer ehren
    ja
    ja klar
    ja ich
    oh ja
    und ob
    aber hallo
    auf jeden fall
    allerdings
    natürlich
    unbedingt
    ja tu ich
    ja hab ich
    veto
    ich leg mein veto ein
    protest
    ich protestiere
    widerspruch
    ich widerspreche
    ich hab was dagegen
    ich hab einen einwand
    ich bin dagegen
    nicht einverstanden
    so nicht
    nicht mit mir
    das lass ich nicht zu
    das lass ich nicht auf mir sitzen
    das kann ich nicht so stehen lassen
    da kann ich nicht schweigen
    da muss ich einschreiten
    ich geh dazwischen
    ich funk dazwischen
    ich grätsch rein
    ich halte dagegen
    ich fechte das an
    ich fordere heraus
    ich greif an
    ich riskier's
    ich wag es
    ich trau mich
    ich versuch's
    ich will's wissen
    meiner passt besser
    meine passt viel besser
    meiner ist der bessere
    mein kandidat ist besser
    meine kandidatin schlägt die locker
    ich hab den besseren
    ich hab was besseres
    das kann ich toppen
    meiner wäre der richtige
    sie gehört zu meinem
    {client} passt besser einspruch
    ich halte mit {client} dagegen
    ich schick meinen als rivalen
    ich stell einen rivalen
    stoppt die hochzeit
    halt diese ehe darf nicht sein
    die passen nie zusammen einspruch
    falsche wahl ich widerspreche
    nein meiner ist besser
    nee nee da geh ich gegen an
    moment mal einspruch
    doch ich schon
    i hob wos dagegen
    einsprache
    ich mache einsprache
    objection
    ich passe nicht ich widerspreche
    das wird nie was mit denen ich erhebe einspruch
    ich lieg eh hinten also einspruch
    ich hab nichts zu verlieren ich geh rein
    ich möchte einspruch einlegen
    wir legen widerspruch ein
    ich melde protest an
    ich stell mich quer
    ich leg mich quer
    ich mach denen einen strich durch die rechnung
    ich spann sie ihm aus
    ich schick meine dagegen ins rennen
    ich trete dagegen an
    ich lass es drauf ankommen
    ich geh aufs ganze
    ich zock mal einspruch
    das nehm ich nicht hin
    damit find ich mich nicht ab
    ich bin damit nicht zufrieden meiner ist besser
    ich verzichte nicht
    ich halt mich nicht raus
    meiner ist nicht schlechter sondern besser
    meine sticht die aus
    meiner steckt den in die tasche
    da hab ich ein wörtchen mitzureden
    da hat sie den falschen genommen meiner passt
    {client} ist um längen besser ich widerspreche
    darf ich einspruch erheben ich will nämlich
    do bin i dagegen
    nix da meiner gewinnt
    ja ich hab sehr wohl was einzuwenden
  pass: |
    nein
    nee
    nö
    nein danke
    ich nicht
    von mir nicht
    von mir aus nicht
    kein einspruch
    keinen einspruch
    nein kein einspruch
    ich erhebe keinen einspruch
    ich leg keinen einspruch ein
    kein einwand
    ich hab keine einwände
    kein widerspruch
    ich widerspreche nicht
    kein veto
    ich protestiere nicht
    ich hab nichts dagegen
    nichts dagegen
    passe
    ich passe
    ich verzichte
    ich halt mich raus
    ich bin raus
    ohne mich
    ich schweige
    ich sag nichts
    ich halt die füße still
    lieber nicht
    besser nicht
    diesmal nicht
    heute nicht
    nächstes mal vielleicht
    lass mal
    lass gut sein
    ich lass es
    zu riskant
    das ist mir zu heikel
    ich trau mich nicht
    das riskier ich nicht
    lohnt sich nicht
    keine chance mit meinem
    meiner ist schlechter
    meiner passt nicht besser
    meine passt gar nicht
    da kann ich nicht mithalten
    ich hab nichts besseres
    passt
    passt schon
    passt für mich
    ja passt so
    ja ist okay
    alles gut
    ist in ordnung
    einverstanden
    bin zufrieden
    kann so bleiben
    gute wahl
    die passen gut zusammen
    meinen segen haben sie
    sollen sie glücklich werden
    ich gönn's ihnen
    lass die beiden
    meinetwegen
    kein bedarf
    ach nö
    äh nein
    i ned
    basst scho
    ich nöd
    frag den nächsten
    meiner ist eine niete ich lass es
    ich lieg vorne da riskier ich nichts
    die sind wie füreinander gemacht kein einspruch
    dagegen komm ich nicht an
    da zieh ich den kürzeren also nein
    meine hat keine schnitte
    meiner kann dem nicht das wasser reichen
    ich hab nichts einzuwenden
    ich hab nichts auszusetzen
    ich möchte nicht widersprechen
    ich würde keinen einspruch einlegen
    mein büro verzichtet
    ich fechte das nicht an
    ich bin nicht dagegen
    ich stell mich nicht quer
    ich misch mich nicht ein
    ich funk nicht dazwischen
    ich steh dem glück nicht im weg
    ich halt den ball flach
    ich kneife
    ich zieh den schwanz ein
    ich geb klein bei
    ich nehm's hin
    damit kann ich leben
    das ist keine schlechte wahl lass so
    von mir aus können sie heiraten
    den einspruch spar ich mir
    das ist es mir nicht wert
    i hob nix dagegen
    ich wink's durch
  nobody: |
    niemand
    keiner
    keiner von uns
    niemand von uns
    niemand hat einspruch
    keiner erhebt einspruch
    keiner will
    niemand widerspricht
    keiner hat was dagegen
    wir haben nichts dagegen
    wir passen alle
    alle passen
    wir verzichten alle
    alle einverstanden
    wir sind alle zufrieden
    von uns kommt nichts
    keine einsprüche am tisch
    keiner traut sich
    brauchst die anderen nicht fragen keiner
    nee hier will keiner
    okay wir alle nicht
    neamd
    hier hat keiner was einzuwenden
    niemand möchte widersprechen
    keiner legt einspruch ein
    es erhebt niemand einspruch
    keiner ficht das an
    keiner stellt sich quer
    niemand funkt dazwischen
    keiner meldet sich
    es rührt sich niemand
    keiner muckt auf
    niemand will's riskieren
    keiner hat einen besseren
    da kommt von keinem was
    kein mensch widerspricht
    kein einziger einspruch
    weit und breit kein einspruch
    null einsprüche
    keine gegenstimmen
    einstimmig angenommen
    allgemeine zustimmung
    schweigen im walde keiner will
    alle schütteln den kopf
    alle winken ab
    alle halten die füße still
    alle kneifen
    alle sind dafür
    alle finden das paar gut
    jeder hier passt
    der ganze tisch verzichtet
    die ganze runde ist einverstanden
    wir widersprechen alle nicht
    wir legen alle keinen ein
    wir halten uns alle raus
    wir lassen es alle durchgehen
    wir geben alle unseren segen
    wir sind uns einig kein einspruch
    wir passen geschlossen
    ich sprech für alle kein einspruch
    weder ich noch die anderen
    ich nicht und sonst auch keiner
    die anderen auch alle nicht
    du musst nicht jeden fragen niemand will
    spar dir die runde wir passen alle
    die passen so gut da sagt keiner was
    unsere sind alle schlechter keiner will
    koana hot wos dagegen
    niemert hät öppis degäge
    keener von uns
    von uns aus niemand
  objects: |
    {player} erhebt einspruch
    {player} hat einspruch
    einspruch von {player}
    {player} legt einspruch ein
    {player} will einspruch erheben
    {player} widerspricht
    {player} protestiert
    {player} hat was dagegen
    {player} ist dagegen
    {player} legt veto ein
    {player} schon
    aber {player} will
    {player} sagt ja
    {player} sagt einspruch
    {player} hält dagegen
    {player} riskiert's
    {player} traut sich
    {player} geht dazwischen
    {player} hat einen besseren
    ich nicht aber {player}
    moment {player} möchte widersprechen
    {player} stellt einen rivalen
    {player} möchte einspruch einlegen
    {player} meldet einspruch an
    {player} meldet protest an
    {player} legt widerspruch ein
    {player} ficht das an
    {player} will das anfechten
    {player} hat einen einwand
    {player} hat was einzuwenden
    {player} stellt sich quer
    {player} funkt dazwischen
    {player} grätscht rein
    {player} schreitet ein
    {player} greift an
    {player} fordert sie heraus
    {player} tritt dagegen an
    {player} will's wissen
    {player} wagt es
    {player} geht aufs ganze
    {player} lässt es drauf ankommen
    {player} zockt und widerspricht
    {player} schickt einen gegenkandidaten
    {player} will die hochzeit verhindern
    {player} will sie ihm ausspannen
    {player} ist nicht einverstanden
    {player} nimmt das nicht hin
    {player} lässt das nicht so stehen
    {player} passt nicht sondern widerspricht
    {player} verzichtet nicht
    {player} meint ihrer passt besser
    {player} findet seine besser und erhebt einspruch
    {player} hat eben einspruch gerufen
    {player} hat veto gesagt
    {player} hebt die hand zum einspruch
    {player} meldet sich für einen einspruch
    {player} hat den mund voll will aber widersprechen
    {player} liegt hinten und erhebt einspruch
    du hast {player} überhört die hat einspruch
    hör mal {player} will dagegenhalten
    der einspruch kommt von {player}
    das veto ist von {player}
    trag einen einspruch für {player} ein
    ich soll für {player} einspruch erheben
    im namen von {player} einspruch
    widerspruch von {player}
    protest von {player}
    das büro von {player} widerspricht
    doch {player} will
    {player} hot wos dagegen
    {player} macht einsprache
    {player} is dajegen
  passes: |
    {player} passt
    {player} nicht
    {player} auch nicht
    {player} will nicht
    {player} verzichtet
    {player} hat keinen einspruch
    kein einspruch von {player}
    {player} erhebt keinen einspruch
    {player} widerspricht nicht
    {player} hat nichts dagegen
    {player} sagt nein
    {player} schüttelt den kopf
    {player} winkt ab
    {player} hält sich raus
    {player} ist einverstanden
    {player} traut sich nicht
    {player} lässt es
    von {player} kommt nichts
    für {player} passt es
    {player} ist zufrieden
    okay {player} bleibt still
    {player} riskiert's nicht
    {player} möchte nicht widersprechen
    {player} legt keinen einspruch ein
    {player} ficht das nicht an
    {player} hat keinen einwand
    {player} hat nichts einzuwenden
    {player} protestiert nicht
    {player} ist nicht dagegen
    {player} stellt sich nicht quer
    {player} mischt sich nicht ein
    {player} funkt nicht dazwischen
    {player} hält still
    {player} hält die füße still
    {player} hält den ball flach
    {player} kneift
    {player} macht einen rückzieher
    {player} gibt klein bei
    {player} lässt es bleiben
    {player} lässt's gut sein
    {player} lässt es durchgehen
    {player} winkt es durch
    {player} nimmt es hin
    {player} kann damit leben
    {player} findet das paar gut
    {player} gibt den segen
    {player} gönnt es ihnen
    {player} spart sich den einspruch
    {player} ist es zu riskant
    {player} wagt es nicht
    {player} mag nicht
    {player} hat keinen besseren
    {player} hat nur nieten und passt
    {player} hat schon nein gesagt
    {player} hat eben gepasst
    {player} hat abgewunken
    {player} zeigt daumen runter kein einspruch
    {player} hat den mund voll und passt
    {player} ist in der küche und verzichtet
    {player} lässt ausrichten kein einspruch
    ich soll sagen {player} passt
    {player} musst du nicht fragen die passt
    bei {player} ist es ein nein
    kein veto von {player}
    kein widerspruch bei {player}
    von {player} aus ist alles gut
    trag {player} als gepasst ein
    {player} und {player} passen beide
    {player} ebenfalls nicht
    {player} mog ned
    {player} wott nöd
    {player} will nich
  consequences: |
    was passiert wenn ich einspruch erhebe
    was passiert dann
    was passiert bei einem einspruch
    was riskiere ich
    was ist das risiko
    was kann ich verlieren
    was kann ich gewinnen
    was bringt mir das
    was hab ich davon
    was kostet ein einspruch
    kostet mich das was
    muss ich dann zurück
    verlier ich punkte wenn ich falsch liege
    was ist wenn meiner schlechter ist
    und wenn meiner besser ist
    was ist bei gleichstand
    was heißt einspruch
    wie funktioniert der einspruch
    lohnt sich ein einspruch
    welche folgen hat das
    äh gibt's eine strafe
    was steht auf dem spiel
    bevor ich was sage was kann mir da passieren
    ich würd ja gern aber was kostet es mich
    was droht mir bei einem einspruch
    womit muss ich rechnen
    worauf lass ich mich da ein
    was sind die konsequenzen
    welche auswirkungen hat ein einspruch
    was zieht das nach sich
    was springt für mich raus
    was hol ich da raus
    was ist für mich drin
    was krieg ich wenn ich recht habe
    wie weit darf ich vor wenn meiner gewinnt
    wie viele felder verlier ich
    wie weit fall ich zurück
    werd ich bestraft wenn ich falsch liege
    gibt das abzug
    gibt's dafür minuspunkte
    kann mir das schaden
    kann der schuss nach hinten losgehen
    kann ich mir damit ins knie schießen
    ist ein einspruch gefährlich
    ist das riskant
    ist widersprechen umsonst
    hat das nachteile
    wo ist der haken beim einspruch
    was wäre im schlimmsten fall
    was wäre im besten fall
    angenommen ich widerspreche was dann
    mal angenommen meine verliert
    was wäre wenn ich dagegenhalte
    was geschieht nach einem veto
    und wenn beide denselben puls haben
    was ist wenn ich keinen einlege
    verlier ich meine karte dabei
    wie wird ein einspruch gewertet
    wie läuft so ein einspruch ab
    wozu ist der einspruch gut
    warum sollte ich widersprechen
    zahlt sich das aus
    rentiert sich das
    erklär mir kurz was ein einspruch bewirkt
    kannst du mir das risiko erklären
    was passiert mit {player} wenn sie widerspricht
    was verlieren wir wenn wir uns irren
    {player} fragt was ein einspruch kostet
    wos passiert nachad
    was passiert wänn ich einsprache mach
    wat hab ick davon
debate:
  done: |
    fertig
    wir sind fertig
    genug diskutiert
    genug gestritten
    genug geredet
    ausdiskutiert
    wir haben ausdiskutiert
    ende der diskussion
    schluss mit der debatte
    debatte beendet
    diskussion vorbei
    es ist alles gesagt
    mehr gibt's nicht zu sagen
    keine argumente mehr
    keine weiteren fragen
    wir sind durch
    das reicht jetzt
    lass uns tippen
    tippen
    jetzt tippen
    wir wollen tippen
    wir können tippen
    bereit zum tippen
    zu den tipps
    her mit den tipps
    frag die tipps ab
    abstimmen
    lasst uns abstimmen
    zur abstimmung bitte
    kommen wir zur wahl
    wetten abgeben
    wir haben uns entschieden
    jeder hat seine meinung
    wir drehen uns im kreis lass tippen
    das führt zu nichts abstimmen
    okay weiter
    machen wir weiter
    wirf das barometer an
    soll das barometer entscheiden
    wir brauchen nicht diskutieren
    gnua gredt
    genug geschnackt
    wir werden uns eh nicht einig lass abstimmen
    bevor es streit gibt tippen wir
    jeder hat seinen senf dazugegeben
    die argumente sind ausgetauscht
    das thema ist durchgekaut
    wir haben uns ausgesprochen
    wir haben uns genug gefetzt
    genug gezankt
    genug palavert
    genug debattiert
    die plädoyers sind gehalten
    die beweisaufnahme ist geschlossen
    wir sind zu einem urteil gekommen
    die fronten sind klar frag uns
    butter bei die fische wir tippen
    nägel mit köpfen bitte abstimmen
    schreiten wir zur wahl
    sammel die stimmen ein
    kannst du die tipps einsammeln
    nimmst du jetzt die wetten an
    frag reihum ab
    wir möchten nicht länger diskutieren
    keiner hat mehr was zu sagen
    können wir endlich tippen
    stimm ma ab
tips:
  tip: |
    {client}
    {client} bitte
    ich tippe auf {client}
    ich tipp {client}
    mein tipp ist {client}
    tipp auf {client}
    ich setze auf {client}
    ich wette auf {client}
    mein geld auf {client}
    alles auf {client}
    ich bin für {client}
    ich stimme für {client}
    meine stimme geht an {client}
    eine stimme für {client}
    ich sag {client}
    ich sage mal {client}
    ich nehm {client}
    ich wähle {client}
    ich geh mit {client}
    ich halte zu {client}
    ich bleib bei {client}
    ich glaube {client}
    ich glaub an {client}
    ich denke {client}
    ich vermute {client}
    ich schätze {client}
    ich rate {client}
    ich würde sagen {client}
    ich tendiere zu {client}
    eher {client}
    wahrscheinlich {client}
    wohl {client}
    ganz klar {client}
    eindeutig {client}
    natürlich {client}
    safe {client}
    hundert pro {client}
    auf jeden fall {client}
    äh {client}
    also {client}
    na gut {client}
    auch {client}
    ich auch {client}
    für mich {client}
    {client} passt besser
    {client} ist besser
    {client} gewinnt
    {client} macht's
    {client} macht das rennen
    {client} hat den höheren puls
    {client} liegt vorn
    {client} ist die bessere partie
    {client} ist mein favorit
    team {client}
    mein bauchgefühl sagt {client}
    schreib {client} für mich auf
    trag mich bei {client} ein
    nicht {client} sondern {client}
    {client} nicht also {client}
    lieber {client} als {client}
    {client} schlägt {client}
    ich bin bei {player}
    ich halte zu {player}
    ich geh mit {player}
    ich setz auf {player}
    {player} hat recht
    ich vertraue {player}
    den von {player}
    die von {player}
    {player}s kandidat
    ich tippe auf {player}s kandidatin
    ich bin auf {player}s seite
    i sog {client}
    i tipp auf {client}
    ich tipp auf {client} weil das alter passt
    die hobbys sprechen für {client} also {client}
    auch wenn ihr lacht ich sag {client}
    ich verwette mein hemd auf {client}
    ich leg die hand für {client} ins feuer
    ich setz meine chips auf {client}
    ich leg mich auf {client} fest
    ich schlag mich auf die seite von {client}
    ich drück {client} die daumen und tipp so
    ich plädiere für {client}
    ich votiere für {client}
    ich rechne mit {client}
    meine prognose ist {client}
    mein kreuzchen kriegt {client}
    wir zwei setzen auf {client}
    für mich hat {client} die nase vorn
    {client} wird besser abschneiden
    {client} sticht {client} aus
    {client} hat keine chance ich tipp {client}
    {client} ist nicht schlecht den nehm ich
    notier {client} für mich
    ich schließ mich {player} an
    ich seh das wie {player}
    ich glaub {player} liegt richtig
    ich folge {player}
  chosen: |
    der gewählte
    die gewählte
    den gewählten
    der ausgewählte
    die auserwählte
    der zuerst gewählte
    die erste wahl
    ich bleib bei der ersten wahl
    das erste paar
    ich tippe aufs erste paar
    das ursprüngliche paar
    der ursprüngliche
    die ursprüngliche kandidatin
    das original
    ich bin fürs original
    der von anfang an
    den der ausgesucht wurde
    die die zuerst genommen wurde
    die wahl war richtig
    die wahl des vermittlers
    ich halte zum vermittler
    die vermittlerin hat recht
    ich vertraue der vermittlung
    nicht der rivale
    nicht die rivalin
    gegen den herausforderer
    gegen den einspruch
    der einspruch scheitert
    der einspruch ist quatsch
    der rivale verliert
    es bleibt beim alten
    das paar bleibt zusammen
    der titelverteidiger
    der bräutigam
    die braut
    okay der bisherige
    ich setz auf den erwählten
    das bestehende paar
    die erste entscheidung passt
    na das gewählte pärchen
    der den sie genommen hat
    ich glaub die erste wahl war schon richtig
    der vermittler hat ein gutes händchen ich bleib dabei
    die vermittlerin hat sich nicht geirrt
    die wahl war nicht falsch
    der einspruch wird nichts
    der einspruch geht nach hinten los
    der einspruch ist unberechtigt
    an den einspruch glaub ich nicht
    der rivale hat keine chance
    die rivalin zieht den kürzeren
    der herausforderer blitzt ab
    ich tipp gegen den rivalen
    ich halt am gewählten fest
    ich steh zum ersten paar
    ich setz auf das ausgesuchte paar
    der auserkorene gewinnt
    die erstgewählte macht's
    der platzhirsch
    die verlobte bleibt
    das ursprüngliche pärchen hat den höheren puls
    wir tippen auf die anfängliche wahl
    so wie's zuerst entschieden wurde
    der der die rose bekommen hat
    paar nummer eins
    i bleib beim gwählten
  rival: |
    der rivale
    die rivalin
    den rivalen
    rivale
    ich tippe auf den rivalen
    ich setz auf die rivalin
    der herausforderer
    die herausforderin
    ich bin für den herausforderer
    der konkurrent
    die konkurrentin
    der nebenbuhler
    die nebenbuhlerin
    der gegenkandidat
    die gegenkandidatin
    der neue
    die neue
    das zweite paar
    ich tippe aufs neue paar
    der vom einspruch
    die aus dem einspruch
    ich geh mit dem einspruch
    für den einspruch
    der einspruch hat recht
    der einspruch ist berechtigt
    der einspruch gewinnt
    nicht der gewählte
    nicht die erste wahl
    gegen das erste paar
    die erste wahl war falsch
    der vermittler liegt daneben
    der außenseiter
    der angreifer
    der dazwischengefunkt hat
    der der später kam
    okay der eindringling
    die alternative
    na der gegenvorschlag
    der rivale passt besser
    ich halte zur konkurrenz
    der störenfried
    ich glaub der einspruch kommt durch
    der einspruch war nicht falsch
    der einspruch wird sich lohnen
    ich unterstütze den einspruch
    ich schließ mich dem einspruch an
    die vermittlerin hat sich vergriffen ich nehm den rivalen
    die wahl war ein fehlgriff
    der gewählte hat keine chance
    die auserwählte zieht den kürzeren
    ans erste paar glaub ich nicht
    ich tipp gegen den gewählten
    der rivale spannt sie ihm aus
    die rivalin sticht sie aus
    der herausforderer macht das rennen
    der widersacher
    die gegenspielerin
    der kontrahent
    der nachrücker
    der underdog
    der verschmähte gewinnt
    die die abgelehnt wurde
    wir setzen auf die konkurrenz
    das neue pärchen hat den höheren puls
    paar nummer zwei
    i nimm den rivalen
  pass: |
    enthaltung
    ich enthalte mich
    enthalten
    ich enthalt mich lieber
    passe
    ich passe
    kein tipp
    ich tippe nicht
    ich tipp diesmal nicht
    ich geb keinen tipp ab
    ich wette nicht
    ich setze nichts
    ich setz auf keinen
    ohne mich
    ich halt mich raus
    ich bin raus beim tippen
    ich bleib neutral
    ich bin die schweiz
    keiner von beiden
    weder noch
    auf niemanden
    ich verzichte
    lieber nicht
    lass mich aus
    überspring mich
    zu riskant
    das ist mir zu knapp
    ich riskier nichts
    ich trau mich nicht
    ich will keine punkte verlieren
    ich sag nichts
    kein kommentar
    ich leg mich nicht fest
    keine stimme
    nein danke
    diesmal nicht
    äh ich lass es
    i sog nix
    stimmenthaltung
    ich guck nur zu
    ich geh auf nummer sicher und tippe nicht
    ich hab keine ahnung ich enthalt mich
    ich lieg vorne ich tipp lieber nicht
    das ist reine lotterie ohne mich
    ich möchte nicht wetten
    ich würde mich gern enthalten
    darf ich diesmal aussetzen ich will nicht tippen
    ich setz eine runde aus beim tippen
    ich spar mir den tipp
    ich behalt meine punkte
    ich lass die finger davon
    ich ergreif keine partei
    ich bleib unparteiisch
    ich misch mich da nicht ein
    ich stimm nicht mit ab
    ich geb meine stimme nicht ab
    ich zock nicht mit
    mich überzeugt keiner ich passe
    weder {client} noch {client}
    trag bei mir nichts ein
    wir zwei enthalten uns
    leerer stimmzettel
    ich kneif
    mir ist das zu heiß
    i enthoit mi
    da halt ick mir raus
  all_tip: |
    alle {client}
    alle für {client}
    alle auf {client}
    wir alle {client}
    wir tippen alle auf {client}
    wir sind alle für {client}
    alle sagen {client}
    wir sagen alle {client}
    wir nehmen alle {client}
    jeder tippt {client}
    jeder von uns sagt {client}
    alle setzen auf {client}
    wir wetten alle auf {client}
    einstimmig {client}
    einstimmig für {client}
    wir sind uns einig {client}
    der ganze tisch sagt {client}
    die ganze runde ist für {client}
    geschlossen für {client}
    allesamt {client}
    alle zusammen {client}
    {client} für alle
    {client} sagen wir alle
    {client} und zwar alle
    {client} von uns allen
    trag bei allen {client} ein
    schreib für jeden {client} auf
    brauchst nicht einzeln fragen alle {client}
    alle stimmen gehen an {client}
    wir glauben alle an {client}
    okay alle nehmen {client}
    ausnahmslos {client}
    hier ist jeder für {client}
    wir halten alle zu {client}
    alle tippen gleich {client}
    mia olle {client}
    mir alli {client}
    also wir gehen alle mit {client}
    alle miteinander auf {client}
    durch die bank {client}
    wir haben uns abgesprochen alle nehmen {client}
    wir haben uns auf {client} geeinigt
    das kannst du abkürzen jeder sagt {client}
    hier glaubt jeder an {client}
    keiner tippt anders alle {client}
    ohne gegenstimme {client}
    unisono {client}
    einhellig {client}
    wie aus einem mund {client}
    sämtliche tipps auf {client}
    alle büros setzen auf {client}
    die komplette runde nimmt {client}
    die ganze bande ist für {client}
    wir stehen alle hinter {client}
    wir stimmen geschlossen für {client}
    wir tippen gemeinsam {client}
    ich sprech für alle {client}
    im namen aller {client}
    ich und alle anderen auch {client}
    kannst du für alle {client} eintragen
    notier überall {client}
    reihum {client} bei jedem
    jeder einzelne wettet auf {client}
    olle mitanand {client}
    wa sind alle für {client}
  consequences: |
    was passiert wenn ich falsch tippe
    was ist wenn ich falsch liege
    und wenn ich daneben liege
    was passiert wenn ich richtig tippe
    was krieg ich für einen richtigen tipp
    was bringt der tipp
    was kostet ein falscher tipp
    was riskiere ich
    was ist das risiko
    kann ich was verlieren
    verlier ich dann punkte
    muss ich dann zurück
    wie viele felder geht's zurück
    wie viele felder gibt das
    wie viel kann ich gewinnen
    gibt's minuspunkte
    gibt es eine strafe
    was hab ich davon
    wozu tippen
    wie funktioniert das tippen
    wie wird der tipp gewertet
    was ist bei gleichstand
    und wenn beide gleich gut sind
    was passiert wenn ich mich enthalte
    kostet enthalten was
    muss ich tippen
    darf ich mich enthalten
    was steht auf dem spiel
    um wie viel geht's
    was ist der einsatz
    lohnt sich das tippen
    welche folgen hat das
    äh was passiert dann
    kann das nach hinten losgehen
    schadet mir ein falscher tipp
    was gibt's wenn ich recht hab
    erklär mal kurz die tippregel
    wos passiert wenn's ned stimmt
    zählt der tipp für die wertung
    was blüht mir wenn's schiefgeht
    bevor ich tippe was kann ich verlieren
    was droht mir bei einem fehltipp
    was ist wenn ich aufs falsche pferd setze
    und wenn ich mich vertippe
    was wenn ich mich irre
    angenommen mein tipp stimmt was dann
    was springt bei einem treffer raus
    wie weit darf ich vor wenn's stimmt
    wie weit fall ich zurück wenn nicht
    gibt's abzug für falsch
    wird ein falscher tipp bestraft
    ist tippen gefährlich
    ist das wetten umsonst
    hat das tippen nachteile
    was sind die konsequenzen vom tipp
    wie wirkt sich der tipp aus
    zahlt sich ein tipp aus
    ist enthalten sicherer
    ist tippen pflicht
    was verliert {player} wenn sie falsch liegt
    was kriegen wir wenn wir recht haben
    kannst du die quoten erklären
    wie hoch ist der gewinn
    was wäre im schlimmsten fall
    wat kost mich det
correction:
  fix_tip: |
    mein tipp war falsch eingetragen
    du hast meinen tipp falsch verstanden
    ich hab anders getippt
    das hab ich nicht getippt
    ich hatte auf {client} getippt
    ich hab {client} gesagt
    ich hab doch {client} gesagt nicht {client}
    mein tipp war {client}
    ich war für den anderen
    ich hab die andere genommen
    tipp korrigieren
    korrigier meinen tipp
    der tipp stimmt nicht
    du hast dich beim tipp verhört
    {player} hat anders getippt
    {player} hatte {client} gesagt
    {player}s tipp ist falsch notiert
    ich hab mich enthalten
    ich hab gar nicht getippt
    du hast die tipps vertauscht
    moment ich hatte richtig getippt
    hey ich war für den rivalen
    mein tipp fehlt
    moment ich hab doch auf {client} gesetzt
    warum geh ich zurück ich hatte {client}
    ich war doch für {client} nicht für {client}
    meine stimme war für {client}
    ich hab auf {client} gewettet
    ich hab klar und deutlich {client} gesagt
    ich hatte mich für {client} entschieden
    bei mir müsste {client} stehen
    du hast mich bei {client} eingetragen das stimmt nicht
    auf {client} hab ich nie getippt
    wir hatten {client} getippt
    {player} hat doch auf {client} gesetzt
    {player} war für {client} das hast du falsch
    bei {player} ist der tipp verkehrt
    {player} hat sich enthalten und nicht getippt
    sie hat den anderen genannt
    er hatte das gegenteil getippt
    ich hab genau andersrum getippt
    ich hab aufs andere paar gesetzt
    ich hatte den gewählten
    ich war für die rivalin das ist falsch notiert
    ich hatte gepasst warum verlier ich punkte
    ich wollte gar nicht wetten das hab ich gesagt
    mein tipp ist falsch angekommen
    mein tipp ist untergegangen
    mein tipp wurde nicht gezählt
    mein tipp ist verdreht worden
    das war nicht mein tipp
    so hab ich nicht gewettet
    du hast mich beim tippen missverstanden
    du hast meine wette falsch verbucht
    du hast meinen tipp überhört
    du hast meine stimme unterschlagen
    du hast mich und {player} beim tipp verwechselt
    du hast mir den falschen tipp untergeschoben
    da ist bei den tipps was durcheinander
    die tipps sind nicht richtig
    ein tipp ist falsch aufgeschrieben
    kannst du meinen tipp berichtigen
    würdest du den tipp von {player} ausbessern
    besser meinen tipp aus
    stell meinen tipp richtig
    änder meinen tipp du hast dich verhört
    trag meinen tipp nach
    ich reklamiere meinen tipp
    mein tipp war doch gar nicht falsch
    mir stehen zwei felder zu ich lag richtig
    i hob {client} gsogt
    ich han {client} tippt
    ick hatte anders jetippt
busy:
  about: |
    erzähl nochmal von {client}
    erzähl mir was über {client}
    wer ist {client}
    wer war nochmal {client}
    was war mit {client}
    wie war {client} nochmal
    beschreib {client}
    stell {client} nochmal vor
    lies {client} nochmal vor
    was wissen wir über {client}
    infos zu {client}
    mehr zu {client} bitte
    steckbrief von {client}
    die eigenschaften von {client}
    wiederhol mal {client}
    ich hab {client} vergessen was war da
    was ist {client} für einer
    wie alt ist {client}
    wie alt war {client} nochmal
    {client} ist wie alt
    was macht {client} beruflich
    was arbeitet {client}
    was ist {client} von beruf
    womit verdient {client} sein geld
    was schafft {client}
    was macht {client}
    worüber redet {client} gern
    wofür interessiert sich {client}
    was mag {client}
    was will {client} im leben
    wovon träumt {client}
    was ist gut an {client}
    was ist der haken bei {client}
    welche macke hat {client}
    was ist {trait} von {client}
    was war {trait} bei {client}
    sag nochmal {trait} von {client}
    {trait} von {client}
    und {trait} bei {client}
    welches {trait} hat {client}
    äh was hatte {client} als {trait}
    was hat {client} für {trait}
    hilf mir kurz wer war {client}
    {client} wer war das
    ich hab nicht aufgepasst wer ist {client}
    bevor ich wähle erzähl nochmal von {client}
    frisch mein gedächtnis zu {client} auf
    fass {client} kurz zusammen
    kannst du {client} nochmal beschreiben
    gehst du {client} nochmal durch
    was steht auf der karte von {client}
    was stand im profil von {client}
    wie tickt {client}
    was ist {client} für ein typ
    wie viele jahre hat {client} auf dem buckel
    welcher jahrgang ist {client}
    womit verdient {client} die brötchen
    als was arbeitet {client}
    welches hobby hatte {client}
    worauf steht {client}
    wofür brennt {client}
    was hat {client} im leben vor
    welche schwäche hat {client}
    was ist die schokoladenseite von {client}
    welche marotte hatte {client}
    mir ist {trait} von {client} entfallen
    verrätst du nochmal {trait} von {client}
    {player} will wissen was {client} beruflich macht
    wia oid is {client}
    was war {trait} von {player}s kandidatin
    wie war noch mal {client}s {trait}
  list: |
    wer steht zur auswahl
    wer steht zur wahl
    wer sind die kandidaten
    wer waren die kandidatinnen
    die kandidaten nochmal
    nenn nochmal alle kandidaten
    zähl die kandidaten auf
    zähl sie nochmal auf
    wen gibt es
    wen gab's nochmal
    wen haben wir
    wen hab ich zur auswahl
    wen kann ich nehmen
    zwischen wem muss ich wählen
    wer ist im rennen
    wer ist noch im angebot
    wer wurde vorgestellt
    wer hat sich beworben
    welche bewerber gibt's
    wie hießen die nochmal
    sag mal die namen der bewerber
    liste der kandidaten
    alle kandidaten bitte
    geh sie nochmal durch
    lies alle nochmal vor
    stell alle nochmal kurz vor
    überblick über die kandidaten
    ich hab vergessen wer dabei ist
    ich hab den überblick verloren wer war's alles
    wer liegt auf dem tisch
    wer tritt an
    wer gegen wen
    welche männer gibt es
    welche frauen stehen zur wahl
    wer waren die drei
    wer waren die beiden
    äh wer war alles da
    wen hamma zur auswahl
    welche singles sind dabei
    wer hat wen geschickt
    wer kommt in frage
    ich hab nicht zugehört wer steht alles zur wahl
    bevor ich entscheide nenn nochmal alle
    ich bring die durcheinander wer war dabei
    welche anwärter gibt es
    wer sind die verehrer
    wer buhlt um sie
    wer wirbt alles um ihn
    wer ist in der engeren wahl
    wer ist nominiert
    wer steht auf der kandidatenliste
    welche junggesellen haben wir
    welche damen waren das
    welche herren sind im spiel
    wen haben die anderen geschickt
    wen haben die büros angeboten
    aus wem darf ich aussuchen
    unter wem kann {player} wählen
    kannst du die bewerber aufzählen
    gehst du die kandidaten nochmal durch
    ratter nochmal alle runter
    fass das angebot zusammen
    wie sieht das teilnehmerfeld aus
    wer war außer {client} noch da
    wer sind gleich wieder die zwei
    wer isch alles im renne
    lies alle noch mal vor
    noch mal alle männer
    wie heißen die damen noch
