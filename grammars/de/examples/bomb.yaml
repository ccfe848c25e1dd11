# Model-written. One sentence a line; {kind} stands for a mention.
ticking:
  offer: |
    {answer}
    äh {answer}
    ähm {answer}
    öh {answer}
    hm {answer}
    oh {answer}
    ah {answer}
    ach {answer}
    na {answer}
    also {answer}
    ja {answer}
    okay {answer}
    {answer} {answer}
    ein {answer}
    eine {answer}
    der {answer}
    die {answer}
    das {answer}
    {answer} vielleicht
    vielleicht {answer}
    eventuell {answer}
    {answer} oder
    {answer} oder so
    {answer} oder nicht
    {answer} ne
    {answer} gell
    {answer} wa
    {answer} natürlich
    na klar {answer}
    {answer} halt
    {answer} eben
    dann {answer}
    dann halt {answer}
    dann eben {answer}
    und {answer}
    noch {answer}
    einfach {answer}
    ich sag {answer}
    ich sage {answer}
    ich sag mal {answer}
    ich sag einfach {answer}
    dann sag ich {answer}
    sagen wir {answer}
    ich würde {answer} sagen
    ich würd sagen {answer}
    ich nehm {answer}
    ich nehme mal {answer}
    nehmen wir {answer}
    ich hab {answer}
    ich hätte {answer}
    ich hätte noch {answer}
    ich hab eins {answer}
    ich hab's {answer}
    ich weiß {answer}
    ich weiß was {answer}
    jetzt weiß ich's {answer}
    ich glaub {answer}
    ich denke {answer}
    {answer} glaub ich
    {answer} würd ich sagen
    ich mein {answer}
    ich meinte {answer}
    ich versuch's mit {answer}
    ich probier {answer}
    probieren wir {answer}
    ich tippe auf {answer}
    ich biete {answer}
    ich geh mit {answer}
    ich werf {answer} in den raum
    ich schlage {answer} vor
    wie wär's mit {answer}
    wie wäre es mit {answer}
    was ist mit {answer}
    wie sieht's mit {answer} aus
    was hältst du von {answer}
    geht {answer}
    geht auch {answer}
    gilt {answer}
    zählt {answer}
    passt {answer}
    ginge {answer}
    würde {answer} gehen
    {answer} geht das
    {answer} zählt das
    {answer} gilt das
    {answer} müsste gehen
    {answer} passt doch
    ist {answer} okay
    ist {answer} erlaubt
    ist es {answer}
    darf ich {answer} sagen
    kann man {answer} nehmen
    nimmst du {answer}
    lässt du {answer} gelten
    keine ahnung {answer}
    weiß nicht {answer}
    was weiß ich {answer}
    kein plan {answer}
    puh {answer}
    oh gott {answer}
    mist äh {answer}
    scheiße {answer}
    verdammt {answer}
    schnell {answer}
    warte {answer}
    moment {answer}
    ach ja {answer}
    ach so {answer}
    genau {answer}
    ha {answer}
    easy {answer}
    ganz klar {answer}
    mein wort ist {answer}
    meine antwort ist {answer}
    die antwort lautet {answer}
    mir fällt nur {answer} ein
    da fällt mir {answer} ein
    zum beispiel {answer}
    so was wie {answer}
    es gibt noch {answer}
    da wäre {answer}
    {answer} hatten wir noch nicht
    {answer} war noch nicht
    nein {answer}
    nee warte {answer}
    na gut dann {answer}
    von mir aus {answer}
    zur not {answer}
    {answer} bitte
    {answer} und weiter
    {answer} und weg damit
    i sog {answer}
    i nimm {answer}
    ick sach {answer}
    ich säg {answer}
    {answer} hab ich gesagt
    wie heißt das {answer}
    dings {answer}
    ich logge {answer} ein
    ich hoffe {answer} zählt
    hoffentlich geht {answer}
    ich riskier mal {answer}
    ich wag mal {answer}
    ich hau mal {answer} raus
    ich bring {answer}
    ich komm mit {answer}
    ich antworte {answer}
    ich entscheide mich für {answer}
    ich bleib bei {answer}
    ich nenne {answer}
    ich setz auf {answer}
    ich rette mich mit {answer}
    ich kontere mit {answer}
    ich leg {answer} nach
    ich schieb {answer} hinterher
    wir sagen {answer}
    wir nehmen {answer}
    wir hätten {answer} anzubieten
    unser wort ist {answer}
    bevor es knallt {answer}
    auf die schnelle {answer}
    spontan {answer}
    aus dem bauch raus {answer}
    auf gut glück {answer}
    ins blaue geraten {answer}
    klingt blöd aber {answer}
    lacht nicht aber {answer}
    ist vielleicht falsch aber {answer}
    was besseres als {answer} hab ich nicht
    außer {answer} fällt mir nichts ein
    mir kommt gerade {answer} in den sinn
    wenn's noch keiner hatte {answer}
    falls das zählt {answer}
    {answer} hat noch keiner gesagt
    {answer} ist doch eins
    {answer} wäre eins
    {answer} sollte passen
    {answer} könnte klappen
    {answer} dürfte stimmen
    da ist {answer} doch richtig
    {answer} da ist es drin
    {answer} gehört dazu
    {answer} du bist dran
    {answer} nimm die bombe
    {answer} puh gerade noch
    akzeptierst du {answer}
    kann ich {answer} bringen
    wäre {answer} eine möglichkeit
    kommt {answer} in frage
    geht {answer} durch
    wie steht's mit {answer}
    warum nicht {answer}
    ach ich depp {answer}
    jetzt hab ich eins nämlich {answer}
    gott sei dank {answer}
    ei {answer}
    ha jo {answer}
    wia wär's mit {answer}
    na {answer} wa
    dann nehm ich in gottes namen {answer}
    sag ich doch {answer}
    oh nein, oh nein, oh nein, {answer}
    hilfe, hilfe, {answer}
    ah, die tickt schon so schnell, {answer}
    gleich knallt's, {answer}
    nicht bei mir, nicht bei mir, {answer}
    bitte nicht jetzt, {answer}
    ich will nicht sterben, {answer}
    mein herz, {answer}
    ich krieg die krise, {answer}
    ich dreh durch, äh, {answer}
    panik, {answer}
    oh mann, dieser druck, {answer}
    ach du schande, {answer}
    ach du grüne neune, {answer}
    himmel, arsch und zwirn, {answer}
    herrje, {answer}
    herrschaftszeiten, {answer}
    zefix, {answer}
    jessas, {answer}
    gopferdammi, {answer}
    heilandsack, {answer}
    heidenei, {answer}
    oida, {answer}
    alter schwede, {answer}
    fuck, fuck, {answer}
    shit, ähm, {answer}
    kacke, was denn, {answer}
    menno, {answer}
    auweia, {answer}
    huch, ich, {answer}
    was, ich schon wieder, {answer}
    bin ich, oh, {answer}
    schon wieder bei mir, na gut, {answer}
    oh, ich bin ja dran, {answer}
    jaja, ich mach ja schon, {answer}
    hetzt mich nicht, {answer}
    drängel nicht so, {answer}
    seid mal still, {answer}
    ruhe, ich denke, {answer}
    nicht vorsagen, {answer}
    guckt mich nicht so an, {answer}
    hört auf zu lachen, {answer}
    lass mich, ich hab's gleich, {answer}
    gleich, gleich, gleich, {answer}
    sekunde, sekunde, {answer}
    denk, denk, denk, {answer}
    komm schon, hirn, {answer}
    mein kopf ist leer, ah, {answer}
    totaler blackout, ach, {answer}
    ich hatte doch eben eins, {answer}
    es liegt mir auf der zunge, {answer}
    wie hieß das noch gleich, {answer}
    wie nennt man das ding, {answer}
    na, das teil da, {answer}
    dingsbums, na, {answer}
    das dingens, {answer}, genau
    hier, na, sag schon, {answer}
    was gibt's denn da noch, {answer}
    was bleibt denn noch übrig, {answer}
    mal überlegen, {answer}
    lass mal sehen, {answer}
    tja, was nehm ich, {answer}
    hmm, hmm, hmm, {answer}
    öhm, tja, pff, {answer}
    mir fällt nichts ein, doch, {answer}
    ich weiß keins, oh, {answer}
    ich hab nix, halt, {answer}
    alles schon weg, außer {answer}
    das wollte ich auch sagen, dann eben {answer}
    du hast mir meins geklaut, also {answer}
    {player} hat meins genommen, dann {answer}
    mist, meins ist weg, {answer}
    plan b, {answer}
    zweiter versuch, {answer}
    neuer anlauf, {answer}
    dann was anderes, {answer}
    wenn das nicht geht, dann {answer}
    na schön, stattdessen {answer}
    nee, quatsch, {answer}
    blödsinn, ich meine {answer}
    korrigiere, {answer}
    oder besser {answer}
    beziehungsweise {answer}
    ach, natürlich, {answer}
    ah, geistesblitz, {answer}
    heureka, {answer}
    jetzt fällt der groschen, {answer}
    da war doch was, {answer}
    wieso komm ich da jetzt erst drauf, {answer}
    liegt doch auf der hand, {answer}
    logisch, {answer}
    der klassiker, {answer}
    ganz billig, {answer}
    kinderspiel, {answer}
    nichts leichter als das, {answer}
    pipifax, {answer}
    locker, {answer}
    darauf hab ich gewartet, {answer}
    das hab ich mir aufgehoben, {answer}
    mein ass im ärmel, {answer}
    jetzt kommt mein joker, {answer}
    passt auf, {answer}
    haltet euch fest, {answer}
    achtung, jetzt kommt's, {answer}
    hört und staunt, {answer}
    trommelwirbel, {answer}
    tadaa, {answer}
    voilà, {answer}
    zack, {answer}
    bäm, {answer}
    meine damen und herren, {answer}
    ich präsentiere, {answer}
    für die kenner, {answer}
    jetzt wird's gebildet, {answer}
    {answer}, nimm das
    {answer}, friss das
    {answer}, da guckst du
    {answer}, da staunt ihr
    {answer}, mach das mal nach
    {answer}, überbiete das
    {answer}, top das erst mal
    {answer}, wer kann, der kann
    {answer}, gelernt ist gelernt
    {answer}, ich bin ein genie
    {answer}, bin ich gut oder was
    {answer}, applaus bitte
    {answer}, danke, danke
    {answer}, mic drop
    {answer}, boom, baby
    {answer}, ätsch
    {answer}, ätschibätsch
    {answer}, haha
    {answer}, so
    {answer}, basta
    {answer}, fertig, aus
    {answer}, bitte schön
    {answer}, und tschüss
    {answer}, viel spaß damit
    {answer}, dein problem
    {answer}, jetzt schwitz du mal
    {answer}, ab zu dir
    {answer}, hier, fang
    {answer}, nimm, nimm, nimm
    {answer}, schnell weg damit
    {answer}, bloß weg
    {answer}, der nächste
    {answer}, jetzt du, {player}
    {answer}, viel glück, {player}
    {answer}, sorry, {player}
    {answer}, tut mir leid, schatz
    {answer}, uff
    {answer}, gerettet
    {answer}, das war knapp
    {answer}, in letzter sekunde
    {answer}, schwein gehabt
    {answer}, ich lebe noch
    {answer}, mir zittern die hände
    {answer}, was besseres kommt nicht
    {answer}, mehr hab ich nicht
    {answer}, ist mir egal
    {answer}, fragt nicht
    {answer}, keine ahnung, wo das herkam
    {answer}, wehe, das zählt nicht
    {answer}, bitte, bitte, bitte
    {answer}, toi, toi, toi
    {answer}, hoff ich mal
    {answer}, schätz ich
    {answer}, wenn ich mich nicht irre
    {answer}, oder wie das heißt
    {answer}, ohne gewähr
    {answer}, sag ich jetzt einfach mal
    {answer}, was denn sonst
    {answer}, ist doch klar
    {answer}, zum beispiel
    {answer}, meinetwegen
    {answer}, {answer}, {answer}
    {answer}, ja, {answer}
    {answer}, hörst du, {answer}
    hallo, ich sagte {answer}
    noch mal deutlich, {answer}
    zum mitschreiben, {answer}
    {answer}, mit doppel s
    {answer}, hinten mit t
    {answer}, in einem wort
    {answer}, das hab ich zu hause
    {answer}, hatte ich heute zum frühstück
    {answer}, steht bei uns in der garage
    {answer}, kam gestern im fernsehen
    {answer}, kenn ich aus dem kreuzworträtsel
    {answer}, hatten wir in bio
    {answer}, wie bei oma
    mein vater hat so was, {answer}
    das hab ich neulich gekauft, {answer}
    im urlaub gab's das, {answer}
    steht doch da im regal, {answer}
    ich guck mich mal um, ah, {answer}
    was oma immer kocht, {answer}
    dieses lange ding im garten, {answer}
    das mit den streifen, {answer}
    als handwerker sag ich {answer}
    ich als lehrerin sage {answer}
    zu meiner zeit hieß das {answer}
    bei uns daheim sagt man {answer}
    mit den buchstaben, äh, {answer}
    nicht am anfang, also, {answer}
    irgendwas mit hinten dran, {answer}
    was rundes, was rundes, {answer}
    ein tier, ein tier, {answer}
    noch ein getränk, hm, {answer}
    dann werf ich {answer} ins rennen
    ich zücke {answer}
    ich zaubere {answer} aus dem hut
    ich greif zu {answer}
    ich steuere {answer} bei
    ich servier euch {answer}
    ich spiel {answer} aus
    ich probier mein glück mit {answer}
    ich schieß mal ins blaue, {answer}
    ich behaupte mal {answer}
    ich pokere, {answer}
    ich geh auf nummer sicher, {answer}
    mein beitrag lautet {answer}
    mein angebot, {answer}
    von mir gibt's {answer}
    von uns kommt {answer}
    notlösung, {answer}
    aus purer verzweiflung {answer}
    augen zu und durch, {answer}
    wird schon schiefgehen, {answer}
    ist gewagt, aber {answer}
    peinlich, aber {answer}
    kinder, weghören, {answer}
    wenn sie gestatten, {answer}
    ich erlaube mir {answer}
    dürfte ich {answer} anbieten
    ja mei, {answer} halt
    nachad sog i {answer}
    dann nehm ma halt {answer}, gell
    jo, ähm, {answer}, oder
    denn säg ich halt {answer}
    denn segg ik mal {answer}
    na, {answer}, ne wahr
    {answer}, woll
    ei, {answer}, gelle
    nu, {answer}, nor
    wie sagt man auf deutsch, {answer}
    ich denke, wort ist {answer}
    digga, safe {answer}
    ich schwör, {answer}
    ich weiß eins, ich weiß eins, {answer}
    mama, ich hab eins, {answer}
    äh, {answer}
    ähm, ähm, {answer}
    öh, {answer} vielleicht
    hm, {answer}
    also, {answer}
    na, {answer}
    ja, {answer}
    okay, {answer}
    gut, dann {answer}
    ach, {answer}
    ach ja, {answer}
    ah, {answer}, natürlich
    oh, {answer}
    ha, {answer}
    ich nehm mal {answer}
    ich hab was, {answer}
    ich hab's, {answer}
    jetzt hab ich's, {answer}
    ich weiß was, {answer}
    ich weiß, ich weiß, {answer}
    ich probier's mit {answer}
    ich versuch mal {answer}
    ich werf mal {answer} in den raum
    meine antwort lautet {answer}
    von mir kommt {answer}
    da gibt's doch {answer}
    da wäre noch {answer}
    es gibt ja noch {answer}
    bleibt noch {answer}
    keine ahnung, {answer}
    weiß nicht, {answer}
    was weiß ich, {answer}
    kein plan, {answer} oder so
    puh, {answer}
    uff, äh, {answer}
    boah, schwer, {answer}
    oh gott, oh gott, {answer}
    oh nein, ich, äh, {answer}
    hilfe, äh, {answer}
    mist, mist, {answer}
    scheiße, äh, {answer}
    verdammt, {answer}
    ach du liebe zeit, {answer}
    himmel, äh, {answer}
    menno, äh, {answer}
    alter, äh, {answer}
    digga, {answer}
    schnell, schnell, {answer}
    nicht jetzt platzen, {answer}
    bitte nicht bei mir, {answer}
    panik, panik, {answer}
    warte, warte, {answer}
    moment, {answer}
    sekunde, äh, {answer}
    gleich, gleich, {answer}
    lass mich überlegen, {answer}
    mal sehen, {answer}
    komm schon, gehirn, {answer}
    wie heißt das noch, {answer}
    na, dings, {answer}
    hier, dingsbums, {answer}
    wie sagt man, {answer}
    auf deutsch ist das {answer}
    ich glaube, heißt {answer}
    mein wort, bitte, {answer}
    was gibt's denn noch, {answer}
    was hatten wir noch nicht, {answer}
    ach, ich bin dran, {answer}
    ich schon wieder, {answer}
    bin ich, okay, {answer}
    her damit, {answer}
    gib her, {answer}
    nee, warte, {answer}
    nein, anders, {answer}
    quatsch, ich mein {answer}
    halt, besser, {answer}
    na gut, dann nehm ich {answer}
    und wie ist es mit {answer}
    okay, okay, dann {answer}
    ich kann nicht mehr, {answer}
    alles schon weg, äh, {answer}
    das wollte ich sagen, egal, {answer}
    du hast mein wort geklaut, dann {answer}
    hör auf zu lachen, {answer}
    ganz einfach, {answer}
    ist doch klar, {answer}
    na logisch, {answer}
    easy, {answer}
    pass auf, {answer}
    lacht nicht, {answer}
    klingt blöd, aber {answer}
    auf gut glück, {answer}
    in gottes namen, {answer}
    ich riskier's, {answer}
    natürlich {answer}
    {answer}, ha
    {answer}, bitte sehr, der nächste
    {answer}, zack
    {answer}, bäm
    {answer}, und weg damit
    {answer}, nimm sie
    {answer}, hier, schnell
    {answer}, du bist
    {answer}, viel spaß, {player}
    {answer}, weiter
    {answer}, puh
    {answer}, gerade noch
    {answer}, gott sei dank
    {answer}, geschafft
    {answer}, das soll mir mal einer nachmachen
    {answer}, wie gut bin ich denn
    {answer}, zu einfach
    {answer}, was sonst
    {answer}, ist doch logisch
    {answer}, das hatte ich mir aufgehoben
    {answer}, oder
    {answer}, glaub ich
    {answer}, würd ich sagen
    {answer}, hoffentlich
    {answer}, wenn's recht ist
    {answer}, falls das noch keiner hatte
    {answer}, was besseres hab ich nicht
    {answer}, mehr weiß ich nicht
    {answer}, keine ahnung
    {answer} zum beispiel
    {answer} hätte ich noch
    {answer} fällt mir ein
    {answer} nehm ich
    {answer} sag ich jetzt mal
    {answer}, wie bei uns zu hause
    {answer}, hab ich gestern erst gesehen
    {answer}, das hatten wir in der schule
    {answer}, gell
    {answer}, ne
    ja mei, {answer}
    ich nenne den begriff {answer}
    also, früher sagte man {answer}
    mama, ich weiß eins, {answer}
    oh, oh, ich hab eins, {answer}
    na, {answer} natürlich
    ach so, {answer}
    ah, ich habs, {answer}
    oh, oh, {answer}
    oh gott, {answer}
    mist, äh, {answer}
    fuck, {answer}
    kacke, warte, {answer}
    boah, {answer}
    uff, {answer}
    alter, {answer}
    ey, {answer}
    bro, {answer}, easy
    sekunde, {answer}
    ich habs gleich, {answer}
    wie heißt das, {answer}
    wie heißt das ding, {answer}, genau
    dings, äh, {answer}
    na, dingsbums, {answer}
    hier, äh, {answer}
    sag schon, {answer}
    komm, komm, komm, {answer}
    denk nach, denk nach, {answer}
    was gibts noch, {answer}
    was nehm ich, {answer}
    mir fällt nix ein, doch, {answer}
    kein plan, {answer}
    weiß nicht, {answer} oder so
    egal, {answer}
    scheiß drauf, {answer}
    na gut, dann {answer}
    okay, dann {answer}
    gut, anderes wort, {answer}
    nicht, dann {answer}
    hatten wir schon, okay, {answer}
    nein, quatsch, {answer}
    nee, anders, {answer}
    ich meinte natürlich {answer}
    ich probiers mit {answer}
    ich hätte noch {answer} im angebot
    wie wärs mit {answer}
    bin ich dran, {answer}
    was, ich, {answer}
    huch, ich bin ja dran, {answer}
    oh, sorry, {answer}
    mund voll, moment, {answer}
    halt mal mein bier, {answer}
    seid mal leise, {answer}
    ruhe jetzt, {answer}
    lasst mich denken, {answer}
    ich weiß selber was, {answer}
    {answer}, zack, weiter
    {answer}, nimm
    {answer}, nimm das ding
    {answer}, schnell, nimm sie
    {answer}, jetzt du
    {answer}, easy
    {answer}, locker
    {answer}, da guckt ihr
    {answer}, da staunt ihr, was
    {answer}, studium lohnt sich
    {answer}, hoffe ich
    {answer} oder so ähnlich
    {answer}, bitte nicht explodieren
    {answer}, sorry, was besseres hab ich nicht
    {answer}, lacht nicht
    {answer}, prost
    {answer}, {answer}
    {answer}, {answer}, {answer}, schnell
    nochmal lauter, {answer}
    hallo, {answer}
    ach du meine güte, {answer}
    du lieber himmel, {answer}
    nun, da sage ich {answer}
    da hätte ich {answer}
    dann nehme ich eben {answer}
    lasst mich überlegen, {answer}
    immer mit der ruhe, {answer}
    nicht so hastig, kinder, {answer}
    wie sagt man gleich, {answer}
    das kenne ich aus dem kreuzworträtsel, {answer}
    {answer}, junger mann
    {answer}, wenn es recht ist
    {answer}, so, mein schatz, jetzt du
    {answer}, die oma kann es noch
    oh, ich, ich, {answer}
    mama, ich habs, {answer}
    {answer}, ganz allein gewusst
    i sag {answer}
    nacha halt {answer}
    geh bitte, {answer}
    ha, {answer} halt
    i nemm {answer}
    ei, {answer}
    nu, {answer}
    ei verbibbsch, {answer}
    {answer}, wa
    ich sach ma {answer}
    tja, denn {answer}, ne
    {answer}, oder, gäll
    streng genommen {answer}
    der vollständigkeit halber {answer}
    ich kenne nur {answer}
    mir fällt {answer} ein
    {answer} ist mein wort
    ich versuch {answer}
    ich probier mal {answer}
    {answer}, wie das tier
    {answer}, ihr wisst schon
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
    bei der karte raucht uns nur der kopf, tausch sie
    die karte ist eine sackgasse
    mit der karte kommt keiner vom fleck
    die silbe ist ein albtraum, gib eine andere
    wer denkt sich so eine karte aus, weg damit
    die kategorie ist leergefegt
    zu dem thema ist alles gesagt, neues bitte
    der brunnen ist trocken, neue aufgabe
    wir sind alle blank, andere karte
    dazu weiß hier niemand was
    die buchstaben geben nichts her
    mit dieser silbe geht gar nichts
    das thema liegt uns nicht, nimm ein anderes
    die karte nicht, die nächste
    kein anderes spiel, nur eine andere karte
    keinen tipp, gleich eine neue karte
    von automarken hat keiner ahnung, anderes thema
    die karte ist unfair für die kleinen, tausch mal
    die aufgabe ist was für professoren, andere her
    die karte kannst du behalten
    die karte kannst du dir an den hut stecken
    ab in den müll mit der karte
    schieb die unter den stapel
    schredder die karte
    verbrenn die karte und zieh neu
    blätter eine weiter
    dreh die nächste um
    greif noch mal in den stapel
    würfel neue buchstaben aus
    spuck eine andere silbe aus
    lass eine andere kategorie springen
    kartentausch
    ersatzkarte
    umtausch bitte
    reroll
    frische buchstaben
    wir verweigern diese karte
    wir streiken bei der kategorie
    gnade, eine andere karte
    déjà vu, die karte war heute schon da
    die kam doch erst vor zwei runden
    die karte ist lahm, gib eine spannendere
    die kategorie ist uns peinlich, nimm eine andere
    hätten sie wohl eine andere aufgabe für uns
    ließe sich diese karte umtauschen
    de kartn is a schmarrn, gib a neiche
    des is a topfen, andere karte
    die charte isch en seich, e anderi
    giff uns mal ne anner kort
    die karte is ja unter aller kanone, neue
    diese karte zu schwierig, wechseln bitte
    die karte ist lost, next
    was soll man denn damit anfangen, zieh neu
    die ist gemein, ich will eine andere
    alle wollen eine andere silbe
    gib uns eine andere karte
    neue karte, bitte
    die karte ist zu schwer, eine andere
    andere buchstaben, bitte
    können wir eine andere kategorie haben
    dazu gibt's keine wörter, neue karte
    die hatten wir schon, zieh eine neue
    die karte ist doof, nächste
    damit kann keiner was anfangen, gib was anderes
    zieh noch mal neu
    bitte eine andere aufgabe
    hast du keine bessere karte
    die kategorie kennt hier keiner, wechsel mal
    schmeiß die weg und nimm die nächste
    diese karte überspringen wir
    andere silbe, bitte
    bitte neue karte, diese ist zu schwierig
    ich beantrage eine ersatzkarte
    die karte ist müll, neue
    ich will eine andere karte
    das ist nichts für uns, neues thema
    die buchstaben sind unmöglich, tauschen
    leg die unter den stapel
    nimm die nächste vom stapel
    die karte werten wir nicht, neue bitte
    dazu fällt keinem was ein, andere karte
    gib mal andere buchstaben her
    kartenwechsel, bitte
    nee, die nicht, eine andere
    ja, toll, geht auch eine andere karte
    die ist unfair, zieh neu
    die karte ist ausgelutscht, gib eine frische
    können wir die austauschen
    was anderes als diese kategorie, bitte
    die kombination geht gar nicht, neue
    einmal neu ziehen, bitte
    mit automarken kenn ich mich nicht aus, andere karte
    spielleiter, eine andere karte
    probier's mit einer anderen karte
    diese aufgabe lassen wir, gib die nächste
    hätten sie eine leichtere karte
    neue buchstaben, die hier taugen nichts
    neue karte bitte
    gib mal ne andere karte
    andere karte, die ist mist
    die karte ist unmöglich, nimm ne neue
    dazu fällt keinem was ein, neue karte
    da gibts doch nix, andere karte
    die hatten wir vorhin schon, neue karte
    die karte kam heute schon dran
    zieh mal ne neue
    zieh nochmal
    schmeiß die karte weg
    die karte kannst du knicken
    können wir die karte tauschen
    andere buchstaben bitte
    mit den buchstaben geht gar nix, neue
    andere kategorie bitte
    die kategorie ist blöd, mach ne andere
    ein anderes thema bitte
    neue aufgabe bitte
    die karte überspringen wir
    nüchtern wär die schon schwer, neue karte
    hätten sie eine andere karte für uns
    damit kann ich nichts anfangen, bitte eine andere
    von so etwas verstehe ich nichts, ein anderes thema
    das kennen die kinder nicht, nimm eine andere karte
    die ist zu schwer, ich will eine andere
    ich mag die karte nicht
    die karte ist doof, neue
    gib a andere kartn her
    a neue karte bitte, die is a schmarrn
    nemm a andre karte
    mach ma ne andere karte
    jib ma ne neue karte
    tu ma ne andere raus
    diese karte ist unspielbar, bitte ersetzen
    ich verstehe diese karte nicht, bitte andere
    bitte wechseln die karte
    nee, die nicht, die nächste karte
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
    {word} ist doch ein obst
    {word} ist ein gemüse, keine frucht
    {word} ist doch kein werkzeug
    ein {word} ist kein tier
    eine {word} ist doch nicht rund
    {word} kann man nicht trinken
    {word} hat mit winter nichts am hut
    {word} liegt gar nicht in europa
    {word} ist eine stadt und kein land
    seit wann kann {word} fliegen
    wer hat denn {word} in der küche
    in welcher welt ist {word} ein beruf
    wenn {word} ein sport ist, bin ich der papst
    {word} schreibt man mit v
    {word} hat hinten ein d
    bei {word} steht's ganz vorne
    {word} endet doch darauf
    wo ist denn bei {word} das r
    {word} kam schon von mir
    {word} war gleich das erste wort der runde
    {word} zum zweiten mal, netter versuch
    {word} ist bloß der plural von eben
    {word}, echt jetzt, das nimmst du
    {word}, dass ich nicht lache
    {word} ist an den haaren herbeigezogen
    {word} findest du in keinem duden
    {word} ist holländisch
    zeig mir mal ein {word}, das gibt's nirgends
    das ist doch eine pflanze
    das isst man doch, das ist kein getränk
    das war nur ein halbes wort
    das ist zusammengebastelt
    da hat einer einfach zwei wörter aneinandergeklebt
    das ist aufgewärmt, das war schon
    hatten wir, hatten wir
    abgeschrieben, das war meins
    schiebung
    foul, das wort ist quatsch
    schiri, hast du tomaten auf den ohren, das war falsch
    da hast du dich übers ohr hauen lassen
    du lässt dir auch alles andrehen
    {player} hat dir einen bären aufgebunden
    {player} mogelt sich mit einem fantasiewort durch
    nix da, {player}, such dir ein echtes wort
    das ist mir zu weit hergeholt
    da muss ich leider widersprechen, das passt nicht
    ich melde zweifel an dem wort an
    das wort gehört überprüft
    so ein schmarrn, des is doch koa viech
    des hamma scho ghabt
    das hämmer scho gha
    dat is doch tüdelkram, dat wort
    cap, das wort existiert nicht
    das wort ist nicht richtig deutsch, glaube ich
    das gildet nicht, das hat mama schon gesagt
    einspruch, das gilt nicht
    das zählt doch nicht
    das lass ich nicht gelten
    {word} ist doch kein wort
    {word} gibt's gar nicht
    das hatten wir doch eben
    {word} kam schon zweimal
    {word} ist kein tier
    {word} ist obst, kein gemüse
    {word} ist eine stadt, kein land
    seit wann ist {word} ein beruf
    {word} kann man doch nicht essen
    {word} passt nicht zur kategorie
    was hat {word} mit dem thema zu tun
    da sind die buchstaben gar nicht drin
    {word} schreibt man mit h, das passt nicht
    das steht am anfang, das darf nicht
    bei {word} steht's doch am ende
    die buchstaben sind in der falschen reihenfolge
    {word} ist ein name
    {word} ist eine marke, das geht nicht
    {word} ist englisch
    das ist nur eine abkürzung
    das ist bloß die mehrzahl von eben
    das ist dasselbe wort mit chen hinten dran
    das wort hat {player} gerade erfunden
    {word} steht in keinem duden
    das ist dialekt, das gilt nicht
    halt, das war falsch
    moment mal, {word} geht nicht
    stopp, das darf nicht durchgehen
    das kannst du doch nicht gelten lassen
    ich erhebe einspruch gegen {word}
    ich zweifle das wort an
    protest, das ist ungültig
    veto gegen {word}
    streich {word} wieder
    {word} muss raus
    darüber stimmen wir ab, das war nichts
    videobeweis, das war kein richtiges wort
    schiri, das zählt nicht
    hey, das ist geschummelt, das gibt's nicht
    nee, nee, nee, {word} nicht
    ja, nee, {word} ist quatsch
    ja, klar, als ob {word} zählt
    netter versuch, aber das gilt nicht
    sorry, aber {word} ist falsch
    bei aller liebe, {word} geht nicht
    also bitte, {word} ist doch keine antwort
    nie im leben ist {word} richtig
    {word}, im ernst, das zählt nicht
    digga, {word} ist safe kein wort
    das ist doch kein deutsch, kind
    entschuldigung, ich glaube, {word} ist nicht richtig
    streng genommen ist {word} keine pflanze
    {word} erfüllt die vorgabe nicht
    das sind zwei wörter
    {player} hat was ganz anderes gesagt, das war falsch
    du hast dich verhört, das war kein gültiges wort
    gib {player} die bombe zurück, das war falsch
    {player} muss noch mal, das gilt nicht
    das ist zu weit hergeholt
    so kann man ja alles zusammensetzen, ungültig
    das letzte wort war nicht in ordnung
    gegen das letzte wort hab ich was
    mit {word} bin ich nicht einverstanden
    {word} akzeptier ich nicht
    das war mein wort von vorhin
    {word} war doch gleich das erste
    wiederholung, {word} war schon
    {word} findet man nicht in der küche
    {word} hat doch keine räder
    {word} ist keine sportart
    des gilt fei net
    dat zählt nich
    gut, aber {word} stimmt trotzdem nicht
    spielleiter, ich beanstande {word}
    {word} dürfte eigentlich nicht zählen
    einspruch, euer ehren
    ich leg veto ein
    halt, das zählt nicht
    stopp, das gilt nicht
    moment mal, {word} zählt nicht
    ey, {word} gilt nicht
    nee, nee, nee, {word} geht nicht
    das kannst du nicht durchgehen lassen
    das lässt du gelten, im ernst
    {word}, dein ernst, niemals
    das wort gibts gar nicht
    {word} gibts nicht
    das hat er sich gerade ausgedacht
    das hat sie erfunden
    zeig mir {word} mal im duden
    das hatten wir schon
    {word} war schon
    {word} hab ich doch eben gesagt
    doppelt, das war doppelt
    das ist nur die mehrzahl von eben
    das ist dasselbe wort in grün
    {word} ist eine marke, das gilt nicht
    das ist doch kein deutsch
    {word} ist nur eine abkürzung
    bei {word} steht das am anfang, das darf nicht
    das steht doch am ende, das ist verboten
    {word} ist doch kein tier
    {word} ist kein gemüse
    seit wann ist {word} ein getränk
    {word} ist doch keine stadt
    {word} hat in der küche nichts verloren
    {word} passt überhaupt nicht zur kategorie
    thema verfehlt
    das ist viel zu weit hergeholt
    das fechte ich an
    ich zweifle {word} an
    ich verlange den videobeweis für {word}
    schiri, das war kein gültiges wort
    streich {word}
    das wort muss gestrichen werden
    {player} hat geschummelt, das ist kein wort
    also, das kann man nicht gelten lassen
    junger mann, {word} ist kein ordentliches wort
    das habe ich in achtzig jahren nicht gehört, das gilt nicht
    da muss ich widersprechen, {word} passt nicht
    das gilt nicht, das gilt nicht
    unfair, {word} ist falsch
    papa schummelt, {word} gibts gar nicht
    das hab ich zuerst gesagt
    {word}, so a schmarrn, des zählt ned
    geh bitte, {word} is doch ka wort
    {word} isch koi wort
    {word} is doch tüddelkram, dat gilt nich
    det jilt nich
    {word} ist doch kokolores
    cap, {word} gibts nicht
    digga, {word} zählt safe nicht
    {word} ist streng genommen keine frucht
    botanisch gesehen ist {word} falsch
    ich erhebe einwand gegen das letzte wort
    ich glaube, {word} ist nicht richtig
    dieses wort war schon vorher
    ja, schön, aber {word} zählt nicht
    sorry, aber das war ne wiederholung
    netter versuch, aber {word} gilt nicht
    spielleiter, das letzte wort stimmt nicht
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
    {word} ist sehr wohl ein tier
    aber {word} ist doch ein werkzeug
    ein {word} ist doch rund
    {word} kann man doch trinken
    botanisch ist {word} eine frucht
    {word} gehört eindeutig zum winter
    {word} hat jeder in der küche
    {word} ist ein anerkannter beruf
    {word} ist sogar olympisch
    ich hab selber ein {word} daheim
    {word} kriegst du in jedem baumarkt
    frag jeden koch, {word} gibt es
    bei {word} steht's doch mittendrin
    {word} schreibt man mit h, also passt es
    buchstabier mal {word}, da ist es drin
    {word} hat vorher niemand gesagt
    {word} ist was ganz anderes als das von vorhin
    {word} ist nicht ausgedacht
    {word} steht bei wikipedia
    {word} ist bairisch, das gibt's
    wie, du kennst {word} nicht, das ist völlig normal
    wenn das andere galt, gilt {word} auch
    hallo, {word}, das ist doch perfekt
    an {word} ist nichts auszusetzen
    das lernt man in der grundschule, das stimmt
    ich bin biologin, das ist ein vogel
    das hab ich gerade gegoogelt, gibt's
    das wächst bei mir im garten
    das kann man aber essen
    die neue rechtschreibung erlaubt das
    das ist ein zusammengesetztes wort, also neu
    doch, doch, doch, das ist eins
    und ob das passt
    das war einwandfrei
    das war lupenrein, lass es gelten
    da hast du eine bildungslücke
    dein wortschatz ist zu klein, das wort stimmt
    du hast mich falsch verstanden, mein wort passt
    ich werd hier um ein gutes wort betrogen
    frechheit, das war tadellos
    schiri, das war regulär
    sei kein erbsenzähler, nimm's
    drück ein auge zu, das passt schon
    hab ein herz, das kind hat recht
    der ganze tisch findet das wort in ordnung
    {player} hat nichts falsch gemacht, das gilt
    {player} wurde zu unrecht abgeschmettert
    ich bitte um nachprüfung, das wort ist korrekt
    ich beantrage, das wort zuzulassen
    geh, des passt doch eh
    des sagt ma bei uns ollaweil
    momoll, das git's
    dat gifft dat wohl
    no cap, das ist ein echtes wort
    aber ich habe gelernt dieses wort im kurs
    doch, das gilt
    {word} ist ein richtiges wort
    natürlich gibt's {word}
    {word} steht im duden
    das musst du gelten lassen
    ach komm, das war richtig
    hey, das stimmt doch
    {word} passt doch perfekt
    {word} ist doch ein werkzeug
    klar ist {word} ein beruf
    {word} kann man essen, ehrlich
    {word} gehört eindeutig dazu
    das ist gar nicht am anfang, das geht
    {word} schreibt man genau so
    das hatten wir noch gar nicht
    {word} hat noch keiner gesagt
    das war in der letzten runde, nicht in dieser
    das ist ein anderes wort als vorhin
    das ist kein name, das ist ein normales wort
    {word} ist längst eingedeutscht
    bei uns sagt man das so
    in österreich ist {word} ganz normal
    das ist ein fachbegriff, den gibt's
    ich bin ärztin, {word} gibt es
    das kennt doch jedes kind
    nur weil du's nicht kennst, ist es nicht falsch
    schlag's nach, das stimmt
    ich hab's gegoogelt, das gibt's
    du hast mich falsch verstanden, das war richtig
    ich hab doch {word} gesagt
    ich hab längst geantwortet
    du hast mein wort überhört
    {player} hat was richtiges gesagt
    {player} hat recht, das zählt
    das wort von {player} war gut
    wir haben's alle gehört, das gilt
    wir lassen das durchgehen
    wir finden alle, das passt
    der tisch sagt, {word} zählt
    gib {player} das wort
    nimm {word} an
    werte das bitte als richtig
    sei nicht so pingelig, das passt
    drück ein auge zu, das geht
    für ein kind ist das richtig, lass gelten
    das war zu unrecht abgelehnt
    fehlentscheidung, das wort stimmt
    ich bitte, {word} anzuerkennen
    einspruch, mein wort war richtig
    nein, nein, das ist korrekt
    nee, das gibt's echt
    nein, du irrst dich, {word} geht
    ja, doch, {word} ist gültig
    wie, falsch, das stimmt hundertpro
    hallo, {word} ist ja wohl richtig
    digga, {word} zählt safe
    das gildet wohl
    das stimmt aber, das hatten wir in der schule
    das wort gab's schon zu meiner zeit
    bitte, {word} ist richtig, ich habe gelernt
    {word} erfüllt sämtliche bedingungen
    botanisch gesehen ist {word} eine beere, also richtig
    an {word} ist nichts falsch
    da gibt's nichts abzulehnen
    das hätte zählen müssen
    {word} sollte gelten
    gib die bombe weiter, das war richtig
    ich bin nicht mehr dran, mein wort stimmte
    das kam noch vor dem knall
    ich hab's rechtzeitig gesagt
    das war nur genuschelt, aber richtig
    merk dir {word}, das ist richtig
    dein wörterbuch hat lücken, das gibt's
    {word} hab ich selber im schrank, das gibt's
    freilich gilt des
    dat zählt wohl
    moment, das war doch gültig
    stopp, {word} war in ordnung
    spielleiter, {word} bitte zählen
    ich bleib dabei, {word} passt
    doch, das zählt
    doch, das gibts
    natürlich zählt {word}
    klar gilt {word}
    ey, {word} zählt ja wohl
    komm schon, das muss zählen
    ach komm, lass das gelten
    lass {word} gelten
    das war doch richtig
    {word} stimmt doch
    hallo, {word} ist ein ganz normales wort
    {word} ist sehr wohl ein wort
    {word} steht im duden, guck nach
    google doch, {word} gibts
    ich habs gegoogelt, das gibts
    das sagt doch jeder
    nur weil du es nicht kennst, ist es nicht falsch
    du kennst das wort bloß nicht
    {word} ist doch ein tier
    {word} ist sehr wohl ein gemüse
    {word} ist ein beruf, mein onkel macht das
    {word} haben wir selber in der küche
    {word} ist ein fluss, ich komm da her
    das passt doch zur kategorie
    das steht doch in der mitte, das ist erlaubt
    das ist gar nicht am ende, das gilt
    {word} war noch nicht
    das war letzte runde, nicht diese
    ich hab {word} gesagt, du hast es überhört
    das hast du bei dem lärm nicht gehört, das war richtig
    du hast mich falsch verstanden, mein wort stimmt
    alle haben es gehört, das zählt
    {player} hat recht, das gilt
    gib {player} das wort, das war okay
    der ganze tisch sagt, das zählt
    wir sind uns einig, {word} gilt
    fehlentscheidung, das wort war gut
    schiri, das war gültig
    ich geh in berufung
    das lehnst du ab, das ist doch korrekt
    du kannst {word} doch nicht ablehnen
    sei nicht so pingelig, das zählt
    drück mal ein auge zu
    junger mann, {word} ist ein gutes deutsches wort
    das haben wir früher immer gesagt, das gibt es
    ich war vierzig jahre lehrerin, das stimmt
    das steht in jedem kreuzworträtsel
    lassen sie das dem kind doch gelten
    oma hat es richtig gesagt, nur leise
    die kleine meint das richtige, das zählt
    das gibts wohl
    doch, das gildet
    aber {word} stimmt, das hatten wir in der schule
    menno, das war richtig
    bei uns sagt man {word}
    in bayern heißt das so, das gilt
    im norden sagt das jeder
    des zählt fei scho
    des gibts doch, {word}
    sicher zählt dat
    det jibt et, det zählt
    {word} ist ein fachbegriff, ich studier das
    {word} ist nach neuer rechtschreibung korrekt
    ich bitte, die ablehnung zu überdenken
    mein wort ist richtig, nur mein akzent
    ich habe gelernt {word} im kurs, das existiert
    nein, nein, das ist richtig so
    nee, das passt schon, zähl das
    von wegen falsch, {word} gilt
    spielleiter, das wort war gültig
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
    das war nicht {player}, das hat {player} gerufen
    {player} hat geschwiegen, das war {player}
    {player} hat's gebrüllt, dabei ist {player} dran
    das kam von {player}, aber {player} hat die bombe
    nicht {player} hat geantwortet, sondern die oma
    {player} hat keine silbe gesagt
    {player} überlegt doch noch, das war wer anders
    {player} hat den mund voll, die kann's nicht gewesen sein
    {player} ist gar nicht im zimmer, das war jemand anders
    {player} hat nur genickt, gesprochen hat ein anderer
    {player} konnte die klappe nicht halten
    {player} hat wieder reingegrätscht
    {player} hat dazwischengeblökt
    {player} hat reingekräht
    {player} hat's rausposaunt, ohne dran zu sein
    {player} hat souffliert, und du hast's genommen
    {player} hat's nur zugeflüstert
    {player} hat sich eingemischt
    {player} ist vorgeprescht
    {player} ist mir ins wort gefallen, das war nicht meins
    {player} hat meine stimme nachgemacht
    {player} spielt den bauchredner
    {player} hat aus der zweiten reihe gerufen
    {player} war noch lange nicht dran
    das wort gehört {player}, ich hab noch keins
    du hast {player} gehört und mich weitergeschaltet
    du hast mir das wort von {player} angerechnet
    ich hab nicht geantwortet
    das sollte keine antwort sein
    ich hab nur laut überlegt
    ich hab bloß vor mich hin gemurmelt
    ich hab nur geflucht
    ich hab lediglich geniest
    ich hab doch nur gelacht
    ich hab nur die aufgabe wiederholt
    ich hab nur was gefragt, das war keine lösung
    ich hab mit meiner frau geredet
    ich hab mit dem hund gesprochen
    ich war am telefon, das galt nicht dem spiel
    ich wollte nur die chips haben
    das war eine bestellung und keine antwort
    das war privat, kein spielwort
    das war nur eine bemerkung am rande
    das war tischgespräch
    das war nur geplänkel nebenbei
    ich hab mich noch gar nicht geäußert
    meine lippen haben sich nicht bewegt
    ich war mucksmäuschenstill
    ich hab gerade getrunken, wie soll ich da reden
    ich sitz hier stumm und du gibst weiter
    ich hab die bombe noch, geredet hat ein anderer
    gib mir die bombe zurück, ich hab nichts gesagt
    ehrlich gesagt kam das nicht von mir
    ich will mich nicht mit fremden federn schmücken
    schön wär's, aber das war nicht ich
    die lorbeeren gehören wem anders, ich war still
    klingt das etwa nach meiner stimme
    das war eine männerstimme, ich bin eine frau
    falsche stimme
    falscher sprecher
    fremde antwort
    zwischenrufer
    reingerufen
    war vorgesagt
    nicht meins
    nicht von mir
    das kam aus dem publikum
    das kam von den billigen plätzen
    das kam von der gegenseite
    das hat das andere team gerufen
    das rief einer vom balkon
    das kam vom nachbartisch
    das war der kellner
    das war die alexa
    das war eine sprachnachricht
    das war der liedtext im hintergrund
    das war der papagei
    das hat das baby gebrabbelt
    das war mein kleiner bruder, der spielt nicht mit
    da hat ein kiebitz geplappert
    irgendwer hat dazwischengejohlt
    da hast du was vom nebengespräch aufgeschnappt
    du hörst gespenster, hier hat keiner geantwortet
    es hat überhaupt niemand was gesagt
    mein fehler, ich hab gerufen, obwohl {player} dran ist
    entschuldigung, das ist mir entfahren, ich hab die bombe gar nicht
    ich war zu voreilig, ich bin erst als nächster dran
    das war ich, aber ich bin nicht am zug
    ich wollte nur helfen, das war nicht {player}
    ignorier mich, ich bin nur zuschauer, das war nicht die antwort
    {word} kam von hinten
    {word} war {player}, ich hab noch nichts
    {word} hat mir jemand zugerufen, gesagt hab ich's nicht
    {word} war nicht als antwort gemeint
    {word} hab ich zu {player} gesagt, nicht zu dir
    {word} stammt aus dem fernseher
    {word} ist nicht auf meinem mist gewachsen
    wer hat {word} gesagt, ich jedenfalls nicht
    mit {word} hab ich nur meinen nachbarn gemeint
    des hob ned i gsogt
    des woa da {player}, ned i
    i hob nur laut denkt
    das han nöd ich gseit
    das isch öpper anders gsi
    dat weer ik nich
    ick hab jar nüscht jesacht
    nicht ich gesprochen, andere person
    bro, ich hab nicht mal geredet
    verzeihung, diese äußerung stammte nicht von mir
    da liegt eine verwechslung vor, ich habe geschwiegen
    das hab ich gar nicht gesagt
    das hat {player} reingerufen
    das war nicht {player}, das war {player}
    {player} hat vorgesagt, ich war still
    da hat jemand dazwischengerufen
    ich hab nur laut gedacht
    ich hab mit {player} geredet, nicht geantwortet
    {word} kam von {player}, nicht von mir
    {word} hab nicht ich gesagt
    das war der fernseher, nicht ich
    das kam von der falschen person
    {player} hat gar nichts gesagt
    {player} war doch gar nicht dran
    falsche stimme, ich bin noch dran
    ich hab den mund gar nicht aufgemacht
    das hat einer von hinten gerufen
    das war das kind, nicht {player}
    bitte, das war andere person, nicht ich
    die äußerung stammt nicht von mir
    war nicht ich, digga
    das hat mir nur jemand zugeflüstert, ich hab's nicht gesagt
    ich hab nur geflucht, das war keine antwort
    ich hab nach den chips gefragt, nicht geantwortet
    nee, das war mein nachbar
    ja, gutes wort, war aber nicht von mir
    das wort gehört nicht mir
    da hat wer anders geantwortet
    nicht ich, {player} war das
    ein zuschauer hat {word} gesagt
    das war nur reingequatscht, {player} überlegt noch
    rechne mir das nicht an, ich war's nicht
    ich hab die bombe noch, das war jemand anders
    das war bloß gerede am tisch, keine antwort
    spielleiter, das war nicht {player}
    oma hat's gesagt, nicht ich
    ich hab noch gar nichts gesagt
    das war gar keine antwort
    ich hab nicht geantwortet, ich hab nur geflucht
    ich hab mit {player} geredet, das war keine antwort
    ich wollte nur ein bier, das war nicht mein wort
    das hat jemand reingerufen
    da hat einer reingebrüllt
    das kam vom balkon
    das war einer, der gar nicht mitspielt
    das war das lied, nicht ich
    {player} hat das reingerufen, nicht {player}
    {player} hat das gesagt, dabei bin ich dran
    {player} war gar nicht dran und hat gerufen
    das war vorgesagt, {player} hat selbst nix gesagt
    falsche person, das war ein zwischenruf
    das war mein enkel, nicht ich
    da hat mein mann dazwischengeredet
    ich habe doch noch gar nicht geantwortet, junger mann
    das hat oma gesagt, aber ich bin dran
    mama hat vorgesagt, das war nicht ich
    ich wollte selber, das hat papa gesagt
    des hab i net gsagt
    dat war ich nich
    det war ick nich, det war {player}
    digga, das war nicht ich
    diese äußerung stammt nicht von mir
    das war nicht ich, war andere person
    ja, gutes wort, aber nicht von mir
    nee, nee, das war nur ein zuschauer
    spielleiter, das hat der falsche gesagt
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
    ja, das kann man gelten lassen
    ja, das ist ein tier
    ja, kenn ich
    ja, hab ich schon mal gehört
    ja, steht so im duden
    ja, gerade noch
    ja, ausnahmsweise
    ja, zähneknirschend
    leider ja, das stimmt
    ich geb's ungern zu, aber es passt
    muss man wohl zählen
    da hat {player} leider recht
    {player} liegt richtig
    punkt für {player}, das wort ist gut
    das sei {player} gegönnt
    ich bin auf {player}s seite, das wort gilt
    freispruch
    wir drücken ein auge zu
    wir wollen mal nicht so sein
    weil du's bist, gilt
    für ein kind ist das super, zählt
    kreativ, das nehmen wir
    originell genug, durch damit
    grenzwertig, aber okay
    mit viel gutem willen ja
    im weitesten sinne schon
    streng genommen stimmt's
    technisch gesehen richtig
    botanisch korrekt
    das gibt's tatsächlich
    das existiert
    hab's nachgeschlagen, stimmt
    google sagt ja
    der duden kennt's
    das sagt man so
    das sagt meine oma auch
    in bayern ist das ein ganz normales wort
    das ist ein fachwort, das gibt's
    so eins hab ich im keller
    das kann man kaufen
    das kann man essen, also passt's
    das ist doch eindeutig rund
    das gehört zum winter dazu
    ist ja ein werkzeug
    die silbe ist drin
    steht schön in der mitte
    schreibt man wirklich so
    das war vorher noch nicht dran
    das hatte noch keiner
    ist ein eigenes wort
    namen sind ja erlaubt
    {word} ist ein gemüse, passt
    {word} ist definitiv ein beruf
    {word} gibt's wirklich
    {word} ist sauber
    {word} lass ich durch
    {word} darf bleiben
    {word} passt wie die faust aufs auge
    an {word} gibt's nichts zu meckern
    {word} ist nicht verkehrt
    klar ist {word} eins
    anerkannt
    abgesegnet
    durchgewunken
    haken dran
    das tor zählt
    daumen nach oben
    grüne karte fürs wort
    lass drin
    schreib's gut
    werte es
    nimm's an
    kann man bringen
    kann man so sagen
    geht in ordnung, das wort
    der tisch sagt ja
    alle nicken, zählt
    die mehrheit lässt es gelten
    drei zu eins dafür
    die jury ist einverstanden
    ich seh da kein problem
    ich find nichts falsches dran
    warum sollte das nicht zählen
    das kann man nicht ablehnen
    das ist nicht erfunden, das gibt's
    nicht kleinlich sein, gilt
    ich sag nicht nein dazu
    kein grund zum streichen
    nee, das passt schon
    nein, nein, das wort ist in ordnung
    doch, das ist eins
    doch, sicher zählt's
    jo, des lass ma gelten
    passt scho, des gibt's
    eh, des zählt
    freili gilt des
    jo, das zellt
    momoll, das gaht
    dat lot wi gellen
    jau, dat geiht
    dit jeht klar
    ha jo, des gildet
    ja, wort ist gut
    ist richtig, ich kenne das
    valid
    legit
    safe zählt das
    das dürfen sie getrost werten
    ich halte das für korrekt
    meines erachtens gültig
    da ist nichts dran auszusetzen, gilt
    hat hand und fuß
    hält jeder prüfung stand
    das schlucken wir
    das kaufen wir {player} ab
    wäre kleinkariert, das abzulehnen
    ich hätte dasselbe gesagt, also ja
    passt haarscharf in die kategorie
    das wort hat bestanden
    kriegt von mir den stempel
    ist selten, aber echt
    altmodisch, aber richtig
    klingt komisch, ist aber so
    das stand sogar mal in der zeitung
    ein hauch geschummelt, aber meinetwegen
    {word} erfüllt die aufgabe
    {word} hat meinen segen
    {word} ist ein volltreffer
    {word} steht auf jeder speisekarte, zählt
    ja, das zählt
    ja, gilt
    ja, klar
    ja, passt
    jo, geht durch
    jep, zählt
    jawohl, gültig
    natürlich gilt das
    sicher zählt {word}
    auf jeden fall
    eindeutig ja
    selbstverständlich
    aber sicher doch
    absolut
    definitiv gültig
    ohne frage
    gar keine frage, das zählt
    stimmt so
    völlig korrekt
    sauberes wort
    gutes wort, zählt
    {word} geht
    {word} ist in ordnung
    {word} lass ich gelten
    {word} kann bleiben
    {word} gibt es
    {word} steht im duden
    {word} kenn ich auch
    {word} passt zur kategorie
    {word} ist wirklich ein tier
    {word} ist schon ein werkzeug
    {word} gehört dazu
    an {word} ist nichts auszusetzen
    das gibt's wirklich
    das wort existiert
    hab ich schon oft gehört
    sagt man bei uns auch
    meine oma hat das immer gesagt
    das benutz ich jeden tag
    das kennt doch jeder
    hab nachgeguckt, stimmt
    google sagt, das gibt's
    steht so im wörterbuch
    die buchstaben sind drin
    steht in der mitte, also ja
    ist richtig geschrieben
    war noch nicht dran
    hat vorher keiner gesagt
    ist keine wiederholung
    das kam noch rechtzeitig
    ich hab's deutlich gehört, war richtig
    lass es durchgehen
    lass es stehen
    lassen wir mal gelten
    können wir gelten lassen
    kann man durchgehen lassen
    winken wir durch
    ich bin dafür
    wir sind alle dafür
    die mehrheit sagt, es zählt
    drei zu eins für ja
    meinetwegen, zählt
    na gut, ausnahmsweise
    na schön, diesmal noch
    gerade noch so
    knapp, aber ja
    grenzwertig, aber gilt
    mit viel gutem willen, ja
    mit zwei zugedrückten augen
    für die kreativität gibt's ein ja
    ist so lustig, das muss zählen
    ist doch noch ein kind, lass gelten
    weil heute geburtstag ist, ja
    schenken wir's {player}
    gönn ich {player}
    {player} hat recht mit dem wort
    das wort von {player} stimmt
    ich sag's ungern, aber es zählt
    leider richtig
    ärgerlich, aber gültig
    muss ich wohl gelten lassen
    da kann man nichts sagen
    dagegen ist nichts einzuwenden
    nichts dran falsch
    ist nicht verboten
    warum denn nicht
    nein, nein, das ist richtig
    nee, ist okay, lass gelten
    nein, das gibt's wirklich
    nee, das hatten wir noch nicht
    nein, warte, doch, das zählt
    erst dachte ich nein, aber es stimmt
    doch, das gilt
    doch, doch, das geht
    doch, kann man sagen
    hm, ja, doch
    äh, ja, würd ich sagen
    ich glaub, das geht
    eher ja
    im weitesten sinne ja
    streng genommen stimmt es
    formal ist das korrekt
    nach den regeln ist es zulässig
    ich erkläre das wort für gültig
    ja, ist gute wort
    ja, ich kenne das, ist richtig
    ja, das gildet
    ja, das darf man
    ja, mann, ist legit
    voll okay
    aber ja, kindchen, das gibt es
    freilich gilt's
    jo, dat geht
    passt scho
    eh, klar zählt das
    und ob das zählt
    hundertprozentig richtig
    ja, hätte ich auch gesagt
    wenn das andere zählt, dann das auch
    hört auf zu streiten, es zählt
    ja, gib die bombe weiter
    spielleiter, das wort ist gültig
    ja, zählt
    ja, das gilt
    ja, klar zählt das
    ja, natürlich
    ja, sicher
    ja, ist okay
    ja, lass gelten
    ja, das gibts
    ja, das ist ein wort
    ja, knapp, aber ja
    ja, leider, das stimmt
    ja, auch wenns mich ärgert
    jo, zählt
    joa, kann man gelten lassen
    jep, gültig
    jau, dat zählt
    jawohl, das gilt
    zählt auf jeden
    zählt safe
    eindeutig gültig
    na klar doch
    definitiv
    hundertpro
    aber sicher
    selbstverständlich zählt das
    natürlich gilt {word}
    {word} ist völlig in ordnung
    {word} ist korrekt
    {word} kenn ich, das gibts
    {word} passt zur karte
    {word} ist doch ein tier, also ja
    {word} kann man essen, also gilt es
    kann man so stehen lassen
    lass durchgehen
    wink es durch
    ist gekauft
    alle nicken
    die wg sagt ja
    der familienrat sagt ja
    habs gegoogelt, gibts wirklich
    wikipedia kennt es
    das ist ein ganz normales wort
    das sagt man bei uns auch
    das hab ich schon oft gehört
    das benutze ich jeden tag
    das war noch nicht dran
    steht in der mitte, also passt es
    das gehört zur kategorie
    da gibts nix zu meckern
    daran ist nichts auszusetzen
    was soll daran falsch sein
    nee, ist richtig
    nein, nein, das ist in ordnung
    nee, lass mal, das zählt
    nein, das war nicht doppelt
    doch, das zählt
    doch, doch, das gibts
    hm, nee, doch, zählt
    na gut, zählt
    na schön, meinetwegen
    weil du geburtstag hast, ja
    das war so kreativ, das zählt
    allein für den lacher, ja
    gönn ich ihm
    gönnen wir ihr
    {player} hat recht, das wort gibt es
    gib es {player}
    das wort ist gut, weiter
    aber ja, junger mann
    das will ich meinen
    das ist ein gutes altes wort
    das hat meine mutter schon gesagt
    das lassen wir dem kind gelten
    für sechs jahre ist das prima
    das hat sie fein gemacht, das zählt
    bei oma zählt das
    ja, das kenn ich aus der schule
    ja, opa hat recht
    das stimmt wirklich
    ja freilich
    des passt scho
    des lass ma gelten
    ja eh, des zählt
    eh klar gilt das
    ha jo, des gilt
    des ka mer gelte lasse
    ei jo, des zählt
    nu klar zählt das
    klar, det jilt
    sicher dat
    dat geht in ordnung
    jo, kannst so lassen
    ja, das gaht
    safe, digga
    ist legit
    ist valide
    yes, zählt
    nach den regeln zulässig
    fachlich einwandfrei
    als schiedsrichter sage ich, gültig
    ich entscheide für das wort
    ja, ist richtige wort
    ich denke, ist korrekt
    sogar ich kenne dieses wort
    ich würd sagen, ja
    ich finde schon
    ich glaub schon, ja
    da hab ich nichts dagegen
    wieso nicht
    ja, warum auch nicht
    würde ich sagen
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
    nein, das ist kein tier
    nein, nie gehört
    nein, das steht nirgends
    nein, beim besten willen nicht
    nein, sonst zählt ja alles
    tut mir leid, {player}, das reicht nicht
    netter versuch, aber nein
    hätte {player} wohl gern
    {player} blufft
    {player} hat sich das ausgedacht
    da hat {player} pech gehabt
    so gern ich dich hab, das gilt nicht
    auch mit beiden augen zu nicht
    da hört die großzügigkeit auf
    irgendwo ist schluss
    keine gnade
    schuldig, weg damit
    wo kämen wir denn da hin
    das wär unfair den anderen gegenüber
    bei mir hat so was auch nicht gezählt
    arg konstruiert
    reine fantasie
    das ist ein kunstwort
    das ist gebrabbel
    das ist denglisch
    das ist französisch
    google findet nichts
    der duden schweigt dazu
    hab nachgeguckt, gibt's nicht
    das ist ein obst
    das ist doch ein möbelstück
    das ist eher ein gewürz
    das ist eckig
    das trinkt man heiß, also nein
    das gehört in den sommer
    das ist eine stadt, gesucht war ein fluss
    falsche kategorie
    ganz andere baustelle
    die silbe fehlt
    da ist ein buchstabe dazwischen
    das schreibt sich mit k
    das steht ganz vorn, und das ist verboten
    die buchstaben sind verdreht
    das war schon dran
    das kam doppelt
    das hab ich selbst vorhin gebracht
    ist nur die mehrzahl
    dasselbe wort in grün
    das sind zwei wörter
    {word} ist ein fisch und kein vogel
    {word} ist doch kein beruf
    {word} kann man nicht essen
    {word} hatten wir längst
    {word} ist quatsch mit soße
    {word} ist humbug
    {word} fliegt raus
    {word} lass ich nicht durch
    {word} hat da nichts zu suchen
    {word} schreibt man anders
    {word} kauf ich dir nicht ab
    {word}, im leben nicht
    was soll {word} überhaupt sein
    seit wann ist {word} ein getränk
    ungültig, ganz klar
    abgeschmettert
    disqualifiziert
    abseits
    kein tor
    rote karte fürs wort
    daumen nach unten
    mööp
    setzen, sechs
    null punkte
    streich's
    schmeiß es raus
    weg mit dem wort
    in die tonne damit
    nicht werten
    nicht durchlassen
    bombe zurück
    {player} muss ein neues suchen
    da muss was besseres her
    das kann ich nicht vertreten
    das geht nicht durch
    das haut nicht hin
    kann man nicht bringen
    der tisch sagt nein
    alle schütteln den kopf
    die mehrheit ist dagegen
    drei zu eins dagegen
    die jury lehnt ab
    ich sag nicht ja dazu
    ja, nee, das ist nix
    ja, lustig, aber falsch
    klingt gut, stimmt aber nicht
    knapp vorbei ist auch daneben
    fast, aber eben nur fast
    naa, des gilt nia
    so a schmarrn
    a bledsinn is des
    nei, das zellt nöd
    das isch chabis
    nee, dat tellt nich
    dumm tüch
    dit is doch mumpitz
    noi, des goht net
    nein, wort ist falsch
    das nicht existiert
    cap
    fake
    safe kein wort
    das dürfen sie nicht werten
    ich halte das für unzutreffend
    meines erachtens ungültig
    bedaure, das genügt nicht
    das ist gemogelt, so was nehmen wir nicht
    das ist mir zu windig
    das hält keiner prüfung stand
    hat weder hand noch fuß
    das schlucken wir nicht
    da lachen ja die hühner
    das ist wortsalat
    da sträubt sich mir alles
    das kannst du deiner oma erzählen
    passt vorne und hinten nicht
    meilenweit an der aufgabe vorbei
    dafür gibt's keinen stempel
    das wort hat nicht bestanden
    {word} ist eine mogelpackung
    {word} erfüllt die aufgabe nicht
    nein, das zählt nicht
    nein, gilt nicht
    nee, geht nicht
    nope, raus damit
    ganz sicher nicht
    eindeutig nein
    leider falsch
    tut mir leid, nein
    sorry, zählt nicht
    streich es
    raus mit dem wort
    ich bin dagegen
    wir sind alle dagegen
    die mehrheit sagt nein
    drei zu eins für nein
    {word} geht gar nicht
    {word} gibt es nicht
    {word} ist erfunden
    {word} hatten wir schon
    {word} ist ein name
    {word} ist eine marke
    {word} ist englisch
    {word} ist kein tier
    {word} ist doch kein gemüse
    {word} ist was ganz anderes
    {word} passt nicht dazu
    {word} sagt kein mensch
    {word} kannst du streichen
    das ist ausgedacht
    das ist ein fantasiewort
    nie gehört, das gibt's nicht
    das ist kein deutsch
    das ist nur dialekt
    das ist eine abkürzung
    das war nur ein halbes wort
    das war doppelt
    das kam schon
    das hab ich vorhin gesagt
    das hatte {player} schon
    ist dasselbe wie eben
    da fehlt ein buchstabe
    die buchstaben sind nicht drin
    steht am anfang, also nein
    steht am ende, darf nicht
    falsche reihenfolge
    hat damit nichts zu tun
    das gehört da nicht rein
    das kam nach dem knall
    das war zu spät
    das war vorgesagt
    das ist geschummelt
    kreativ, aber falsch
    lustig, aber nein
    knapp daneben
    fast, aber nein
    das reicht nicht
    so großzügig sind wir nicht
    da könnte ja jeder kommen
    dann zählt ja bald alles
    regeln sind regeln, nein
    diesmal nicht
    nicht mit mir
    so ein quatsch
    völliger unsinn
    träum weiter, {player}
    sorry, {player}, das war nichts
    {player} muss sich was neues überlegen
    {player} soll ein anderes sagen
    das wort von {player} ist falsch
    ich hab dich lieb, aber nein
    bei aller freundschaft, nein
    ich würd gern, aber es stimmt nicht
    kann ich nicht gelten lassen
    können wir nicht durchgehen lassen
    das nehmen wir nicht
    ja, nee
    ja, nee, das zählt nicht
    ja, sorry, das war doppelt
    ja, das hatten wir leider schon
    ja, das ist falsch
    ja, streich das
    klar ist das erfunden
    genau, das gilt nicht
    stimmt, das gibt's nicht
    okay, das war wirklich nichts
    gut, ich geb's zu, war ausgedacht
    ja, warte, nein, doch nicht
    erst dachte ich ja, aber nein
    hm, nee
    äh, nein, würd ich sagen
    ich denke, nein
    nicht wirklich
    eigentlich nicht
    streng genommen nicht
    das ist regelwidrig
    das ist nicht zulässig
    ich erkläre das wort für ungültig
    fachlich ist das schlicht falsch
    nein, ist nicht richtige wort
    nein, ich glaube, das gibt nicht
    nein, das gildet nicht
    das darf man nicht
    als ob, digga
    nee, das ist fake
    nein, kindchen, so ein wort gibt es nicht
    naa, des gilt ned
    nee, dat is nix
    im leben nicht
    nicht mal mit zugedrückten augen
    bei mir hat das auch nicht gezählt, also nein
    hört auf zu streiten, es zählt nicht
    spielleiter, das wort ist ungültig
    nein, zählt nicht
    nein, das gilt nicht
    nein, auf keinen fall
    nein, das gibts nicht
    nein, das ist falsch
    nein, das hatten wir schon
    nein, das passt nicht
    nein, tut mir leid
    nein, streich das
    nee, zählt nicht
    nee, echt nicht
    nee, sorry
    nee, das ist quatsch
    nee, das geht zu weit
    nee, komm, das ist nix
    nö, gilt nicht
    nope, ungültig
    eindeutig ungültig
    auf gar keinen fall
    auf keinsten
    kommt nicht in die tüte
    ich würd sagen, nein
    ich finde nicht
    die wg sagt nein
    der familienrat lehnt ab
    {word} gilt nicht
    {word} gibts nicht
    {word} war schon
    {word} ist obst und kein gemüse
    {word} hat damit nix zu tun
    {word} lass ich nicht gelten
    was soll {word} denn sein, nein
    das ist frei erfunden
    das hat er sich ausgedacht
    das war nur gelalle
    nie gehört, also nein
    google findet nix
    habs nachgeschaut, gibts nicht
    das kam vorhin schon
    das hat {player} schon gesagt
    das schreibt man anders
    die buchstaben fehlen
    das steht hinten, das darf nicht
    viel zu weit hergeholt
    schöner versuch, aber nein
    lustig, aber zählt nicht
    ja, schön wärs
    ja, genau, und ich bin der papst, nein
    okay, ich gebs zu, das war falsch
    stimmt, das gibts gar nicht
    klar ist das falsch
    doch nicht, das war schon
    erst wollte ich ja sagen, aber nein
    dann würde ja alles zählen
    diesmal drücken wir kein auge zu
    bei aller liebe, nein
    sorry, {player}, das zählt nicht
    {player} muss nochmal ran
    da muss ein anderes wort her
    nein, junger mann, das gilt nicht
    das kann man nicht gelten lassen
    das ist doch kein deutsch
    so etwas gibt es nicht
    tut mir leid, mein schatz, das ist verkehrt
    auch für opa gibts keine ausnahme
    das gildet nicht
    nein, das ist geschummelt
    falsch, falsch, falsch
    das ist ein quatschwort
    mein wort hat auch nicht gezählt, also nein
    des is koa wort
    geh bitte, sicher ned
    des is a blödsinn
    noi, des zählt net
    ha noi, des gibts net
    des is dumm gebabbel, nein
    nä, dat zählt nich
    dat is tüddelkram
    dat is kappes
    nee, det jilt nich
    quatsch mit soße
    nei, das gaht nöd
    cap, zählt nicht
    digga, nein
    no way
    formal unzulässig
    das verstößt gegen die vorgabe
    sachlich falsch
    als schiedsrichter sage ich, ungültig
    ich entscheide gegen das wort
    nein, ist nicht richtig
    ich denke, dieses wort existiert nicht
    das war schon gesagt vorher
    kann ich nicht durchwinken
correcting:
  held: |
    {player}
    {player} war's
    das war {player}
    {player} hatte sie
    bei {player}
    {player} war dran
    {player} hat's erwischt
    {player} hat verloren
    gib sie {player}
    eigentlich {player}
    ich also {player}
    eindeutig {player}
    {player} ist explodiert
    {player} hat's zerrissen
    {player} hat's zerlegt
    {player} ist hochgegangen
    {player} hat's getroffen
    {player} hielt sie
    in {player}s hand
    trag {player} ein
    ich fürchte {player}
    ehrlich gesagt {player}
    leider {player}
    {player} war's jewesen
    {player} gibt's zu
    {player} wurde gesprengt
    umbuchen auf {player}
    karte zu {player}
    bombe bei {player}
    nein, {player}
    doch {player}
    eher {player}
    bei {player} war's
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
banged:
  held: |
    {player} hatte sie
    {player} hatte die bombe
    {player} hat sie gehalten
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
    äh {player} glaub ich
    nicht {player} sondern {player}
    ich also {player}
    {player} hatte sie in der hand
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
    der {player} hot's ghabt
    d {player} hät si gha
    {player} war's jewesen
    na wer wohl {player}
    {player} gibt's zu
    es hat {player} erwischt
    halt, nein, {player} hatte sie
    moment, die war noch bei {player}
    stopp, falsche person, {player} war's
    du hast den falschen erwischt, es war {player}
    da hast du dich vertan, {player} hielt das ding
    irrtum, die bombe lag bei {player}
    das ist {player}s karte, nicht {player}s
    die karte gehört {player} und nicht {player}
    gib {player}s karte an {player}
    die karte von {player} muss zu {player}
    schieb die karte von {player} zu {player} rüber
    buch die karte auf {player} um
    übertrag den knall auf {player}
    nimm sie {player} weg und gib sie {player}
    {player} statt {player} kriegt die karte
    nicht ich, {player} hatte sie
    nicht mir, die karte geht an {player}
    wieso ich, die war doch bei {player}
    ich war sie längst los, {player} hatte sie
    ich hatte mein wort schon gesagt, also {player}
    mein wort kam vor dem knall, {player} war dran
    {player} hatte schon geantwortet, also trifft's {player}
    {player} ist unschuldig, {player} war's
    {player} kann nichts dafür, die lag bei {player}
    {player} hatte sie nicht mehr, sondern {player}
    die war noch nicht bei mir, {player} hatte sie noch
    {player} hat nicht rechtzeitig geantwortet und kriegt sie
    {player} kam nicht mehr zu wort, da ist sie geplatzt
    {player} hat's nicht mehr geschafft
    die hat {player} nie abgegeben
    das wort von {player} kam erst nach dem knall
    {player} war eine sekunde zu spät
    {player} hat noch gestottert, als es krachte
    {player} war mitten im äh
    {player} hat noch nach luft geschnappt, da ging sie hoch
    {player} hat sie bis zuletzt umklammert
    {player} hatte die finger dran
    {player} hatte das ding auf dem schoß
    {player} hatte die heiße kartoffel
    {player} hatte das ei in der hand
    {player} war der letzte mit der bombe
    {player} war am zug, als es rumste
    {player} hat den knall abbekommen
    {player} hat die volle ladung gekriegt
    {player} wurde gesprengt
    {player} ist der gelackmeierte
    {player} ist die dumme diesmal
    {player} hat das nachsehen
    {player} muss die kröte schlucken
    {player} muss die suppe auslöffeln
    {player} hat die runde vergeigt
    {player} hat's verbockt, die karte dahin
    {player} raucht noch vom knall
    detoniert ist sie bei {player}
    gerumst hat's bei {player}
    gekracht hat es drüben bei {player}
    das ding ging bei {player} los
    die lunte war bei {player} zu ende
    beim bumm war {player} an der reihe
    zum zeitpunkt der explosion hatte {player} sie
    der knall geht auf die kappe von {player}
    der treffer gehört {player}
    das leben muss {player} verlieren, nicht ich
    den knall musst du {player} anrechnen
    kreid das {player} an
    die karte steht {player} zu
    die karte wandert zu {player}
    diese karte hat sich {player} verdient
    die muss auf den stapel von {player}
    leg sie stattdessen zu {player}
    reich die karte an {player} weiter
    falscher empfänger, die ist für {player}
    richtig wäre {player} gewesen
    korrektur, {player} hatte die bombe
    umbuchen auf {player}
    karte zu {player}
    bombe bei {player}
    einer weiter, bei {player}
    einer davor, nämlich {player}
    du warst einen zu weit, {player} hatte sie
    du hinkst hinterher, sie war schon bei {player}
    wir haben's alle gesehen, {player} hatte sie
    der ganze tisch zeigt auf {player}
    ich schwöre, es war {player}
    zeugen sagen, {player} hielt sie
    der videobeweis sagt {player}
    gib's zu, {player}, du hattest sie
    fairerweise war ich's, {player}
    ich nehm sie auf mich, ich bin {player}
    lass das kind, die karte nimmt {player}
    sorry, {player}, aber die war bei dir
    naa, da {player} hod's ghabt
    beim {player} hod's tuscht
    bei {player} hat's gscheppert
    de {player} hät si no gha
    bi {player} hät's gchlöpft
    {player} harr de bomb
    dit war bei {player}
    bombe war in hand von {player}
    karte ist für {player}, nicht für mich
    {player} wurde gebombt, bro
    {player} hat den l kassiert
    verzeihung, die bombe befand sich bei {player}
    die karte gebührt wohl eher {player}
    würden sie die karte {player} zuschreiben
    müsste die nicht an {player} gehen
    war die nicht bei {player}
    nee, die war bei {player}
    moment, {player} hatte sie noch
    die ist bei {player} hochgegangen
    die karte gehört {player}
    das ist die karte von {player}, nicht von {player}
    gib die karte von {player} an {player}
    nicht {player}, {player} hatte sie
    {player} hielt sie beim knall
    es hat {player} erwischt, nicht mich
    die lag schon bei {player}
    {player} war noch dran, als es knallte
    falsche person, das war {player}
    die karte muss zu {player}
    {player} hat die runde verloren, nicht {player}
    schreib die karte lieber {player} auf
    eigentlich ist {player} explodiert
    {player} hatte sie zuletzt in der hand
    stopp, geknallt hat's bei {player}
    du hast dich vertan, {player} hatte das ding
    {player} war sie noch nicht losgeworden
    die bombe war längst bei {player}
    nicht meine karte, die von {player}
    bitte, bombe war bei {player}
    zum zeitpunkt der explosion hielt {player} die bombe
    digga, {player} hatte die, nicht ich
    {player} hat sie gehabt, ich hab's genau gesehen
    das leben muss {player} verlieren, nicht {player}
    die geht an {player} statt an {player}
    ja, nee, das war schon {player}
    {player} ist unschuldig, {player} hatte sie
    wir waren schon eins weiter, bei {player}
    wir waren erst bei {player}
    in wahrheit hat's {player} getroffen
    der knall geht auf das konto von {player}
    {player} gibt's zu, die bombe war dort
    schieb die karte rüber zu {player}
    bei {player} war's
    die hat doch {player} auf dem schoß gehabt
    spielleiter, {player} war am zug beim knall
    diese karte kriegt {player} und nicht ich
    korrektur, verlierer der runde ist {player}
    nee, {player} hatte sie
    moment, die war bei {player}
    halt, die bombe war noch bei {player}
    die war schon bei {player}
    bei {player} hat es geknallt
    geknallt hats bei {player}, nicht bei mir
    {player} hatte das ding in der hand
    {player} war dran, als es knallte
    {player} war noch dran
    ich hatte schon an {player} abgegeben
    ich hab sie rechtzeitig {player} gegeben
    die lag längst bei {player} auf dem schoß
    nicht {player}, {player} hatte die bombe
    gib die karte {player} statt {player}
    falsche person, {player} kriegt die karte
    {player} ist in die luft geflogen, nicht {player}
    die runde hat {player} verloren
    das leben muss {player} abgeben, nicht {player}
    sie irren sich, {player} hielt die bombe
    das kind kann nichts dafür, {player} hatte sie
    ehrlich gesagt war sie bei {player}
    das war gar nicht ich, {player} hatte sie
    {player} muss die karte kriegen, nicht ich
    der {player} hats ghabt
    bei der {player} hats gscheppert
    die isch beim {player} hochgange
    {player} hatte dat ding
    det war bei {player}, wo et jeknallt hat
    digga, {player} hatte die
    zum zeitpunkt der explosion war {player} am zug
    bombe war bei {player}, nicht bei mir
    alle haben gesehen, dass {player} sie hatte
    ja, nee, die hatte {player}
    bei dem lärm hast du was verpasst, {player} hatte sie
    spielleiter, die bombe lag bei {player}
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
    nein, ich bin raus
    nein, ich hör auf
    nein, ich mag nicht mehr
    nein, lass mich weg
    nee, keine lust mehr
    nö, macht ohne mich
    nein danke, mir reicht's
    nicht mehr
    schon lange nicht mehr
    eigentlich nicht mehr
    ich spiel nicht mehr
    ich kann nicht mehr
    ich mach nicht weiter
    rechne nicht mit mir
    frag mich nicht mehr, ich bin raus
    ich hab aufgegeben
    ich bin ausgestiegen
    ich hab mich ausgeklinkt
    ich hab abgeschaltet, nimm mich raus
    ich passe für den rest
    ich guck nur noch zu
    ich bin nur noch zuschauer
    ich bin zu müde
    ich bin fix und alle
    ich bin zu blau dafür
    ich hab die lust verloren
    mir ist das zu stressig, ohne mich
    ich koch gerade, lass mich raus
    ich telefoniere, spielt ohne mich
    ich bin am gehen
    ich hab schon die schuhe an
    streich mich
    nimm mich ruhig raus
    kannst mich austragen
    überspring mich ab jetzt
    ohne mich
    bin raus
    raus
    das war's für mich
    ich werf das handtuch, danke
    ja, nee, ich hör auf
    nein, die ist weg
    nein, er ist gegangen
    nee, die ist heim
    der ist längst zu hause
    die ist schon vor zehn minuten los
    er hat sich verdrückt
    sie hat sich davongeschlichen
    der hat sich verkrümelt
    der ist über alle berge
    die hat einen polnischen gemacht
    der sitzt im taxi
    sie wurde abgeholt
    er ist ins bett
    die schläft
    der pennt auf dem sofa
    der schnarcht schon
    sie ist eingenickt, lass sie
    der ist im land der träume
    der liegt unterm tisch
    die ist ausgeknockt
    er ist auf dem klo
    die ist draußen rauchen
    der steht auf dem balkon
    sie telefoniert im flur
    er ist in der küche verschwunden
    die bringt das kind ins bett
    der ist mit dem hund raus
    sie ist verschollen
    keine spur von ihm
    der stuhl ist leer
    da sitzt keiner
    der platz ist verwaist
    da antwortet keiner mehr
    die hört dich nicht, die ist weg
    der kommt nicht wieder
    sie spielt nicht mehr mit
    er hat keinen bock mehr
    die hat hingeschmissen
    der ist beleidigt abgezogen
    sie schüttelt den kopf
    er winkt ab
    der hängt nur noch am handy, nimm ihn raus
    den gibt's hier gar nicht
    die hat nie mitgespielt
    nimm sie raus
    streich ihn
    lass sie aus
    überspring den
    wir machen ohne ihn weiter
    vergiss ihn
    schreib sie ab
    {player} ist heimgegangen
    {player} schläft tief und fest
    {player} hat aufgehört
    {player} ist nicht mehr da
    {player} ist gerade nicht im raum
    {player} hat sich abgeseilt
    {player} kannst du rausnehmen
    auf {player} brauchst du nicht zu warten
    weiter ohne {player}
    abwesend
    fehlt
    ausgeflogen
    weg vom fenster
    negativ, ist gegangen
    naa, der is hoam
    na, i mog nimma
    de is scho furt
    der hat si gschlichen
    nei, de isch hei
    nei, ich mag nüme
    nee, de is wech
    nee, ik heff keen lust mehr
    der is abjehauen
    noi, der isch fort
    nein, er nicht hier
    ich nicht mehr spielen, danke
    der ist afk
    die ist off
    hat geleavt
    nope, bin out
    bedaure, die dame ist bereits gegangen
    der herr hat sich zurückgezogen
    nein, ich möchte mich zurückziehen
    leider nein, er musste los
    sieht nicht so aus
    wohl eher nicht, der ist seit einer weile weg
    von dem hörst du heute nichts mehr
    {player} hat längst das weite gesucht
    nee, gerade nicht
    nein, ich setz aus
    nö, keine lust mehr
    nein, spielt ohne mich
    nee, lass mich mal aus
    nein, überspring mich
    im moment nicht
    gerade eher nicht
    eigentlich nicht
    nicht wirklich
    leider nein
    nein, danke
    nee, du
    nope, bin raus
    ich mach mal pause
    ich brauch eine auszeit
    ich hör lieber nur zu
    ich schau mir das von außen an
    kannst mich rausnehmen
    lass mich erst mal weg
    macht ohne mich weiter
    wartet nicht auf mich
    zähl mich nicht mehr mit
    ich klink mich aus
    ich steig aus
    ich geb auf
    ich kapituliere
    ich mag nicht mehr
    mir reicht's erst mal
    das ist nichts für mich
    das ist mir zu schnell, ich setz aus
    mir fällt eh nichts ein, lass mich aus
    mein kopf ist leer, ich bin raus
    ich telefonier gerade
    ich ess gerade, später wieder
    ich hab das baby auf dem arm, geht nicht
    ich steh in der küche, spielt ihr
    bin beschäftigt, ohne mich
    ich muss kurz weg
    ich bin schon halb aus der tür
    ich wollte eh gerade gehen
    ich spiel schon lange nicht mehr mit
    ich hab doch gesagt, ich setz aus
    ich hab gar nicht mitgespielt
    später vielleicht wieder
    nachher wieder, jetzt nicht
    diese runde nicht
    ja, nee, ich bin raus
    ja, sorry, ich setz lieber aus
    ja, also, eigentlich nicht mehr
    ja, nimm mich mal raus
    okay, ich geb's zu, ich spiel nicht mehr
    doch, ach nee, lass mich aus
    hm, nee, lieber nicht
    ach, spielt ihr mal, kinder
    nein, mein junge, ich ruh mich aus
    ich will nicht mehr, das ist doof
    kein bock mehr, digga
    bin afk
    nein, ich nicht spielen jetzt
    nein, ist zu schwer, ich nur schaue
    ich nehme vorerst nicht mehr teil
    ich möchte mich zurückziehen
    naa, i mag nimmer
    nee, ik bin raus
    nein, {player} ist weg
    {player} ist nicht da
    {player} ist auf dem klo
    {player} ist in der küche
    {player} ist draußen rauchen
    {player} telefoniert
    {player} ist eingeschlafen
    {player} pennt auf dem sofa
    {player} ist schon heim
    {player} ist vorhin gegangen
    {player} holt gerade bier
    {player} bringt die kinder ins bett
    {player} ist mit dem hund raus
    {player} ist an der tür
    {player} spielt nicht mehr
    {player} hat keine lust mehr
    {player} schüttelt den kopf
    {player} winkt ab
    {player} sagt nein
    {player} guckt nur noch aufs handy, lass aus
    {player} ist gar nicht im raum
    {player} ist seit zehn minuten verschwunden
    nimm {player} erst mal raus
    überspring {player} einfach
    lass {player} aussetzen
    mach ohne {player} weiter
    von {player} kommt nichts mehr
    ja, {player} ist leider weg
    ja, stimmt, {player} fehlt
    ach so, nee, {player} ist draußen
    oh, haben wir vergessen, {player} ist weg
    die ist weg
    der ist gerade rausgegangen
    die ist kurz nach oben
    er ist nicht am tisch
    sie ist nicht hier
    er schläft
    sie schläft schon
    er ist auf dem balkon
    sie ist im bad
    der hat sich verdrückt
    die hat sich verabschiedet
    er ist zigaretten holen
    sie macht gerade kaffee
    nein, er setzt aus
    nein, sie macht pause
    er will nicht mehr
    sie mag nicht mehr mitmachen
    der kommt so schnell nicht wieder
    die kommt erst später zurück
    der kleine ist spielen gegangen
    die kleine ist schon im bett
    opa ist eingenickt
    oma hat sich hingelegt
    da ist niemand mehr
    da kannst du lange warten
    da antwortet keiner, ist weg
    nicht da
    gerade nicht im zimmer
    schon längst weg
    über alle berge
    offensichtlich nicht
    anscheinend nicht
    ich glaub nicht, ist rausgegangen
    wohl kaum, die jacke ist weg
    nein, deshalb kam ja nichts
    nee, darum war's so still
    nein, spiel die runde ohne noch mal
    nein, die bombe lag vor einem leeren stuhl
    nein, nimm den nächsten
    einfach auslassen
    bitte überspringen
    erst mal rausnehmen
    setzt aus
    macht gerade pause
    ist für heute durch
    nein, schon seit zwei runden nicht
    nein, wir sind einer weniger
    spielleiter, nein, spielt nicht mehr mit
    nein, ich spiel nicht mehr
    nein, nimm mich raus
    nein, macht ohne mich
    nein, ich guck nur zu
    nein, gerade nicht
    nein, ich telefoniere
    nein, ich ess gerade
    nee, bin raus
    nee, lass mal
    nee, lass mich aus
    nee, überspring mich
    nee, keinen bock mehr
    nee, ich bin zu voll
    nee, ich unterhalt mich grad
    nee, ich geh eine rauchen
    nee, ich mach jetzt musik
    nee, schon lange nicht mehr
    nee, nicht wirklich
    nö
    nö, ich schau lieber zu
    nö, spielt mal ohne mich
    ich bin erst mal raus
    ich setz aus
    ich setz lieber aus
    ich mach pause
    ich brauch ne pause
    ich passe
    ich hab aufgehört
    ich hab doch gesagt, ich spiel nicht mit
    ich hab nie mitgespielt
    ich sitz hier nur
    ich bin nur zuschauer
    macht mal ohne mich weiter
    lass mich raus
    streich mich erst mal
    überspring mich einfach
    mich brauchst du nicht mehr fragen
    gerade nicht
    eher nicht
    lieber nicht
    ja, sorry, ich hör auf
    okay, erwischt, ich spiel nicht mehr
    doch nicht, ich setz aus
    mir ist schlecht, ich setz aus
    mein kopf macht nicht mehr mit, ich bin raus
    ich bin zu müde dafür
    ich muss mich um die gäste kümmern
    ich steh in der küche, macht ohne mich
    der ist gar nicht da
    die ist nicht mehr hier
    da sitzt keiner mehr
    der ist rauchen
    die steht auf dem balkon
    die ist bier holen
    der ist zum späti
    die ist schon heim
    der ist vor zehn minuten gegangen
    die telefoniert im flur
    der pennt
    die ist auf dem sofa eingeschlafen
    der knutscht in der küche
    die tanzt nebenan
    den haben wir verloren
    auf die brauchst du nicht warten
    nein, der spielt nicht mehr
    nee, die hat aufgehört
    nimm ihn raus
    mach ohne ihn weiter
    {player} ist gar nicht im zimmer
    {player} schläft
    {player} ist draußen
    nein, {player} spielt nicht mehr
    nee, {player} ist in der küche
    {player} hat sich verdrückt
    nimm {player} ruhig raus
    opa schnarcht schon
    oma ist in der küche
    oma macht den abwasch
    papa guckt fußball
    mama bringt das baby ins bett
    die kinder sind im garten
    sie ist mit dem hund draußen
    er hat sich hingelegt
    nein, junger mann, ich schaue nur zu
    nein danke, das ist mir zu schnell
    ich lasse die jugend spielen
    spielt ihr mal, ich ruhe mich aus
    lassen sie mich bitte aus
    ich möchte nicht mehr, danke
    das ist nichts mehr für mich
    ich stricke lieber
    nein, das ist doof
    ich will nicht mehr
    ich spiel nicht mehr mit, ihr seid gemein
    ich geh lieber lego bauen
    nein, ich hab angst vor dem knall
    naa
    naa, i mog nimma
    naa, der is ned do
    i setz aus
    i bin draußen, spuits ohne mi
    na, nimmer
    noi, i mach nemme mit
    nä, ich bin raus
    nee, ick nich mehr
    nee, der is wech
    nee, die is längst los
    nee, lass ma jut sein
    nei, ich nüme
    negativ
    ich nehme nicht mehr teil
    ich ziehe mich aus der runde zurück
    die person ist abwesend
    nein, ich spiele nicht, ist zu schwer
    ich nur schaue jetzt
    er ist nicht hier mehr
    nein, bitte ohne mich
    digga, der ist längst weg
    die ist afk
    safe nicht, bin raus
    no, ich bin durch
    fehlanzeige, der ist weg
    sieht nicht so aus, die ist gegangen
    der hat sich verabschiedet
    von dem kommt nichts mehr
    die hat keine lust mehr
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
    ja, ich spiel noch
    ja, bin noch dabei
    ja, ich bin hier
    ja, sorry
    ja doch, ich überleg nur
    ja, mir fällt bloß nichts ein
    ja, ich bin nur schlecht
    ja, ich hab nur gepennt
    ja, war kurz abgelenkt
    ja, ich hatte den mund voll
    klar spiel ich mit
    natürlich, was denkst du denn
    aber sicher doch
    und wie
    na logo
    selbstverständlich bin ich dabei
    immer noch
    nach wie vor
    weiterhin dabei
    voll dabei
    mit leib und seele
    bis zum bitteren ende
    hier, hier
    zur stelle
    an bord
    am start
    präsent
    melde mich
    hallo, hier bin ich
    ich sitz doch hier
    ich sitz direkt vor dir
    ich bin die ganze zeit da
    noch atme ich
    ich bin wach
    bin wieder wach, weiter
    hellwach
    körperlich anwesend, ja
    totgesagte leben länger
    unkraut vergeht nicht
    so schnell wirst du mich nicht los
    ich geb nicht auf
    ich geh nirgendwohin
    nimm mich nicht raus
    bloß nicht streichen
    wehe, du wirfst mich raus
    ich hab nicht aufgehört
    ich schlaf nicht, ich denke
    ich hab nicht gemerkt, dass ich dran war
    ich hab dich nicht gehört, ich spiel mit
    nein, nein, ich bin noch da
    doch, doch, ich spiel
    wieso sollte ich nicht
    aufgeben ist keine option
    lass mich drin
    behalt mich im spiel
    zähl weiter auf mich
    mit mir kannst du rechnen
    ich bleib
    ich bleib am ball
    ich halt durch
    ich mach weiter
    ich kämpfe weiter
    ich will noch
    ich hab noch lust
    gib mir noch eine chance
    nächstes mal sag ich was, versprochen
    ab jetzt pass ich auf
    ich streng mich jetzt an
    ich war nur in gedanken
    ich hab nur geträumt
    hatte bloß einen hänger
    ich stand auf dem schlauch, bin aber dabei
    die karte war einfach zu schwer, ich spiel noch
    ich musste so lachen, bin noch dabei
    ich war am handy, sorry, bin da
    ich hab nur was getrunken
    war kurz am kühlschrank, bin zurück
    ich komm ja schon
    bin schon wieder am platz
    ich red wohl zu leise, ich bin da
    ich hab doch geantwortet, du hörst mich nur nicht
    ich bin halt langsam, aber dabei
    eine alte frau ist kein d-zug, ich spiele noch
    ja, sie spielt noch
    ja, er ist da
    die sitzt hier und grübelt
    der denkt nur lange nach
    sie ist nur schüchtern
    er ist bloß eine lahme ente, aber dabei
    sie nickt
    er winkt, er ist dabei
    lass ihn drin
    die macht schon noch mit
    {player} spielt noch
    {player} ist hier
    {player} sitzt neben mir und macht mit
    {player} hat nur geschlafen, ist jetzt wach
    {player} ist nicht gegangen
    {player} bleibt im spiel
    {player} braucht nur etwas länger
    wir sind alle noch da
    wir spielen noch
    jo, i bin no do
    freili spui i no
    i bin eh da
    no na, sicher spiel i
    jo, ich bi no debii
    momoll, ich spile no
    jau, bün noch dor
    klaro, ick bin noch da
    ha jo, i ben no dabei
    ja, ich spiele, nur deutsch ist schwer
    ich hier, ich spiele
    yes, bin on
    safe, bin noch drin
    war nur kurz afk, bin da
    jep, läuft
    jawohl, ich nehme weiterhin teil
    gewiss, verzeihen sie die verzögerung
    sehr gern sogar
    ja, ich will noch mitspielen, bitte
    muss ja
    sieht so aus
    mehr schlecht als recht, aber ja
    ich versuch's zumindest
    hier drüben, ich mach mit
    vollzählig und spielwillig
    mich gibt's noch
    ich hab mich nicht verdrückt
    ja, auch wenn's nicht so aussieht
    ja, ich bin noch da
    ja, klar
    ja, bin dabei
    jawohl, anwesend
    hier bin ich
    bin doch da
    natürlich spiel ich noch
    na klar, was denkst du denn
    sicher doch
    aber ja
    auf jeden fall
    selbstverständlich
    logisch
    jo
    jep, noch dabei
    jaja, bin da
    ja doch
    doch, doch
    doch, ich spiel mit
    klar, mir fällt nur nichts ein
    ja, ich hab nur überlegt
    ich denk nur nach
    ich hatte bloß einen blackout
    mir ist nur nichts eingefallen
    ich stand nur auf dem schlauch
    ich hatte ein brett vorm kopf
    die karte war einfach zu schwer
    die buchstaben waren nur gemein
    ich bin nur schlecht, nicht weg
    ich bin nur langsam
    ich bin halt nicht so schnell
    ich brauch nur etwas länger
    ich komm schon noch rein
    ich werd gerade erst warm
    ich versuch's ja
    ich geb mir mühe
    so schnell geb ich nicht auf
    mich wirst du nicht los
    noch lebe ich
    bin wach, bin wach
    ich schlaf nicht
    ja, sorry, war abgelenkt
    sorry, hab aufs handy geguckt, bin dabei
    entschuldigung, ich hab geträumt, ich spiel mit
    oh, war ich dran, ja, ich spiele
    ups, nicht aufgepasst, bin da
    ich hatte den mund voll
    ich hab nur gerade gekaut
    ich musste so lachen, bin dabei
    ich hab gehustet, ich spiel noch
    war kurz weg, bin wieder da
    bin gerade zurückgekommen
    jetzt bin ich da
    jetzt konzentrier ich mich
    nächste runde sag ich was
    gleich zeig ich's euch
    ich hab doch was gesagt, du hörst mich nicht
    ich rede die ganze zeit
    ich war wohl zu leise
    ich sitz nur weit weg vom mikro
    hörst du mich, ich bin hier
    hallo, ich spiele noch
    nicht rausschmeißen
    bitte nicht überspringen
    ich will nicht aussetzen
    ich bleib dabei
    ich bleib im spiel
    zähl mich weiter mit
    rechne weiter mit mir
    nee, alles gut, ich spiel mit
    nein, ich bin nicht weg
    nee, ich hab nur gegrübelt
    nein, nicht rausnehmen
    nee, nee, ich mach schon mit
    eigentlich nicht, ach doch, ich spiel
    äh, ja, klar
    hm, ja, schon
    ja, leider, auch wenn's nicht so aussieht
    sieht nicht so aus, aber ja
    ja, wenn man das spielen nennen kann
    noch ja
    gerade noch so
    ja, eine runde geht noch
    immer noch am start
    safe, bin da
    ja, mann, chill
    ja, hetz mich nicht
    frechheit, natürlich spiel ich
    was soll die frage, klar
    wieso, ich bin doch hier
    und ob ich noch spiele
    aber hallo
    ja, junger mann, ich bin noch dabei
    in meinem alter dauert's halt, ich spiele
    ja, ich will noch mitspielen
    ich weiß nur keine wörter
    ja, ich bin hier, ich suche wort
    ich nehme weiterhin teil
    ich bin durchaus noch anwesend
    mein schweigen war kein rücktritt
    freilich, bin scho da
    jo, bin noch bei
    ja, {player} spielt noch
    {player} sitzt direkt neben mir
    {player} überlegt nur
    {player} ist noch dabei, nur sprachlos
    {player} fällt bloß nichts ein
    {player} nickt
    {player} sagt ja
    {player} hat nur den mund voll
    {player} ist nur schüchtern
    lass {player} drin
    klar spielt {player} noch mit
    nee, {player} ist schon noch da
    sie spielt noch
    er spielt noch
    sie ist hier, sie denkt nur nach
    er ist da, er hat nur gepennt
    die ist noch dabei
    der macht noch mit
    ja, sie redet nur sehr leise
    er braucht nur ein bisschen
    sie will weiterspielen
    er kommt gerade rein, er spielt
    ja, wir spielen alle noch
    alle noch da
    wir sind noch dabei
    hier fehlt keiner
    keiner ist gegangen
    ja, mach einfach weiter
    ja, gib mir ruhig die karte
    die karte nehm ich, ich spiel weiter
    war einfach pech, ich bleib drin
    ich hab nur einen hänger
    das war taktik, ich bin dabei
    keine sorge, ich bin da
    alles in ordnung, ich spiele
    danke der nachfrage, ja
    ja, ich bin nicht eingeschlafen
    melde mich anwesend
    wie du hörst, ja
    spielleiter, ich bin noch im spiel
    ja, immer noch
    ja, bin da
    ja, ich spiel noch mit
    ja, sicher
    ja, natürlich
    ja, ja, bin dabei
    ja, hier
    ja, mann, mir fällt nur nix ein
    ja, leider erfolglos
    ja, sorry, war am handy
    ja, ich hab nur gerade getrunken
    ja, ich hab dich nicht gehört
    ja, es ist nur so laut hier
    ja, ich denk nur langsam
    ja, lass mich drin
    ja, ich will mitspielen
    jo, bin da
    jo, noch dabei
    jep, anwesend
    jup, ich spiel
    jau, bin noch bei
    jawohl, zur stelle
    hier, hier, ich bin hier
    hier hinten auf dem sofa
    bin noch da
    ich bin dabei
    bin noch im rennen
    bin noch am start
    noch an bord
    klar spiel ich noch
    na klar
    logisch spiel ich mit
    auf jeden
    safe
    yes, bin drin
    sicher, was denkst du denn
    natürlich, was für eine frage
    ich hab nur nachgedacht
    ich überlege doch nur
    mir ist bloß nichts eingefallen
    mir fiel einfach kein wort ein
    ich hatte einen blackout
    hatte nur ein brett vorm kopf
    die buchstaben waren fies, ich spiel noch
    ich bin nur langsam, nicht weg
    ich bin betrunken, aber dabei
    mein hirn lädt noch, aber ja
    ich musste nur so lachen
    ich hab mich verschluckt, geht wieder
    ich hab gequatscht, jetzt pass ich auf
    ich wusste nicht, dass ich dran bin
    oh, war ich dran, ja, bin dabei
    huch, ja, bin da
    ups, ja
    ach so, ja, klar
    ich hab doch was gesagt, du hörst mich nur nicht
    ich red die ganze zeit, die musik ist zu laut
    du hast mich überhört, ich spiel mit
    ich war nur zu leise
    ich komm näher ran, ich spiel noch
    war nur kurz am kühlschrank, bin wieder da
    bin schon zurück
    komme schon, ich spiel mit
    nicht rausnehmen
    nimm mich bloß nicht raus
    schmeiß mich nicht raus
    nee, nee, ich spiel schon noch
    nee, alles gut, bin dabei
    doch, klar, bin hier
    jetzt erst recht
    nächste runde sag ich was, versprochen
    ich bleib drin
    ja, junger mann, ich bin noch da
    aber gewiss spiele ich noch
    ich bin nicht mehr die schnellste, aber ich spiele mit
    in meinem alter dauert das eben, ja
    ich habe nur die augen ausgeruht
    ich hatte das hörgerät aus, jetzt geht es
    ich habe nur kaffee eingeschenkt, ich bin dabei
    nur geduld, ich spiele schon noch
    freilich spiele ich mit
    ja, ich weiß nur kein wort
    ich will aber noch mitspielen
    ich hab mich nur nicht getraut
    ich bin doch hier, du dummer computer
    ja, mama hilft mir jetzt
    ja, er ist noch dabei
    die spielt noch, die ist nur schüchtern
    der sitzt hier und grübelt
    er ist da, er kaut nur
    oma spielt noch, sie überlegt nur
    opa ist wach, er spielt mit
    der kleine spielt noch, er braucht nur länger
    {player} ist noch dabei
    {player} sitzt hier und spielt mit
    {player} ist da, nur ein bisschen langsam
    ja freili
    i bin scho no do
    i spui no mit
    ja eh
    eh, bin eh da
    ha jo, i bin no dabei
    i mach no mit
    ei jo, isch bin doch da
    nu klar, bin da
    na klar, ick bin noch da
    ick spiel noch, keene sorge
    sicher dat
    jo, bün noch dor
    ja, ich bi no da
    mein schweigen war kein ausstieg
    ich bin nach wie vor im spiel
    ich bin hier, ich suche nur wort
    ja, ich möchte bleiben in spiel
    digga, ich bin doch da
    chill, ich spiel noch
    war kurz lost, bin dabei
    war kurz afk, bin wieder da
    ich versuchs zumindest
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
    nur noch silben
    ausschließlich buchstabenkarten
    bloß die buchstaben bitte
    buchstaben pur
    silben only
    reine buchstabenrunde
    reines silbenspiel
    buchstabenmodus
    silbenmodus an
    schalt auf silben um
    bleib bei den buchstaben
    beschränk dich auf silben
    gib uns immer buchstaben
    ab jetzt jede runde buchstaben
    von nun an lauter silben
    durchgehend buchstabenaufgaben
    den rest des spiels mit silben
    das ganze spiel mit buchstaben
    zieh nur vom buchstabenstapel
    nimm einzig die silbenkarten
    lass allein die buchstaben drin
    wir spielen's mit buchstabenkombinationen und sonst nichts
    nur die karten, wo was im wort vorkommen muss
    nur die aufgaben mit vorne und hinten
    immer die mit dem würfel und den buchstaben
    nur wortteile
    nur wortschnipsel bitte
    wir wollen nur wörter mit buchstaben drin suchen
    klassisch, nur mit silben
    keine kategorien mehr
    keine themen mehr bitte
    nie wieder kategorien
    ohne oberbegriffe
    nicht die themen, nur die silben
    nicht gemischt, nur buchstaben
    nicht beides, bloß silben
    wir wollen keine themenkarten
    kategorien brauchen wir nicht
    frag uns nicht mehr nach tieren und städten, nur buchstaben
    kategorien mag hier keiner
    kategorien abschalten
    themen deaktivieren
    weg mit den kategorien
    schluss mit den themen
    lass die sachgebiete draußen
    sortier die themenkarten aus
    schmeiß alle kategorien raus
    streich die rubriken
    verbann die kategorien aus dem stapel
    verschon uns mit kategorien
    spar dir die themenkarten
    pack die kategorien zurück in die schachtel
    wir verzichten auf die kategorien
    alles außer kategorien
    hör auf mit diesen aufzählaufgaben
    die kategorien sind zu leicht, nur noch buchstaben
    kategorien sind was für babys, gib uns silben
    bei den kategorien gibt's nur streit, lass sie weg
    über themen diskutieren wir ewig, nimm nur buchstaben
    buchstaben sind eindeutiger, bleib dabei
    die silben machen viel mehr spaß, nur die
    wir sind scrabblespieler, nur buchstaben
    hier sitzen deutschlehrer, also reine silben
    die kinder sollen rechtschreibung üben, nur buchstaben
    wir wollen buchstabieren trainieren, lass die themen
    allgemeinwissen haben wir keins, nimm nur silben
    {player} weiß bei themen alles, also nur buchstaben
    {player} wünscht sich nur silben
    wir haben die kategorien satt
    die themenkarten hängen uns zum hals raus
    kategorien nerven, stell sie ab
    ich hasse die kategorien, raus damit
    buchstaben ja, kategorien nein
    silben statt themen, für immer
    lieber immer buchstaben als kategorien
    tausch alle kategorien gegen buchstaben
    ersetz die themen durch silben
    hundert prozent buchstaben
    null kategorien
    geht's auch ganz ohne themen
    kann man die kategorien ausstellen
    kriegen wir ausschließlich silben
    lässt sich das auf buchstaben begrenzen
    müssen die kategorien sein, wir wollen nur silben
    würden sie uns nur buchstabenaufgaben stellen
    wir bevorzugen durchweg die silbenkarten
    bitte sehen sie von kategorien ab
    nur buchstabn, bittschön
    koane kategorien mehr
    lass de themen weg, nur silben
    nume buechstabe
    kei kategorie meh
    bloots bookstaven
    nur noch buchstaben, wa
    bloß no silba
    bitte nur karte mit buchstaben
    kategorie nein, buchstabe ja
    letters only
    kategorien sind lame, nur silben
    kick die kategorien
    hausregel, es gibt nur buchstaben
    bei uns spielt man das nur mit silben
    wir haben uns auf reine buchstaben geeinigt
    nichts als buchstaben
    abc-karten und sonst keine
    nur buchstaben, bitte
    ab jetzt nur noch buchstabenkarten
    wir wollen nur die silben
    die kategorien sind doof, nur buchstaben
    nur die mit den buchstaben
    buchstaben machen mehr spaß, nur die
    bitte ausschließlich buchstabenkombinationen
    schalt die kategorien ab
    ohne die themenkarten
    wir spielen nur mit silben
    bei kategorien streiten wir nur, lass die
    nimm die oberbegriffe raus
    immer buchstaben, bitte
    bitte nur buchstabe, keine thema
    nur letters, keine kategorien
    kategorien sind zu leicht, weg damit
    ich will nur buchstabenrunden
    können wir nur silbenkarten kriegen
    von jetzt an keine themen mehr
    stell auf nur buchstaben
    sortier die kategorien aus
    die buchstaben reichen uns
    wir mögen die kategorien nicht
    verschon uns mit den kategorien
    nur wörter mit bestimmten buchstaben suchen
    den rest des spiels nur buchstaben
    nee, nicht kategorien, nur silben
    kategorien, ach nein, lieber nur buchstaben
    ja, und bitte nur die buchstabenkarten
    die klassische variante, nur mit silben
    die kinder sollen buchstaben üben, nur die bitte
    schluss mit tieren und berufen, nur buchstaben
    gib uns nichts als buchstaben
    wir verzichten auf kategorien
    reine buchstabenrunde, bitte
    keine wissensfragen, nur buchstaben
    spielleiter, nur noch silben
    {player} ist bei kategorien zu gut, nur buchstaben
    die themen kannst du dir sparen
    mach alles mit buchstaben
    nur noch buchstaben bitte
    ab jetzt nur buchstabenkarten
    wir wollen nur die mit den buchstaben
    mach nur silben
    nur die silbenkarten
    gib uns nur noch buchstaben
    buchstaben only
    schmeiß die kategorien raus
    ohne kategorien bitte
    die kategorien nerven, nur buchstaben
    bei kategorien gibts nur streit, lass die weg
    wir diskutieren zu viel, nur noch buchstaben
    die themenkarten sind zu leicht, raus damit
    keine themen mehr, nur silben
    wir sind germanisten, nur buchstaben
    wie im original, nur buchstaben
    bitte ausschließlich buchstaben
    wir möchten nur mit buchstaben spielen
    die themen sind mir zu modern, lieber nur buchstaben
    buchstaben liegen mir mehr, bleiben wir dabei
    ich kann schon lesen, ich will nur buchstaben
    ich mag die kategorien nicht, mach die weg
    immer buchstaben, nie kategorien
    bloß no buchstaben
    nur no buchstabe, koine kategorie
    de kategorien lass ma weg
    lass ma die kategorien stecken
    tu ma nur buchstaben
    doch lieber nur buchstaben
    ja, kategorien reichen jetzt, nur noch buchstaben
    bitte auf buchstabenkombinationen beschränken
    bitte nur karten mit buchstaben
    den rest des spiels nur silben
    spielleiter, nur buchstabenkarten
    wir wollen nur silben
    nichts außer die buchstaben
    nur die buchstaben
    nur die silben
    wir bleiben bei silben
    die buchstabenkarten und sonst nichts
    ausschließlich die buchstaben
    gib uns nur silben
    buchstaben und sonst nichts
    wir spielen rein mit die buchstaben
    heute nur die silben
    heute nur buchstaben
    rein mit die silben
    immer die silben
    ausschließlich die silben
    ausschließlich silben
    bloß die buchstaben
    nur noch die buchstabenkarten
    rein mit die buchstaben
    lieber die buchstabenkarten
    rein mit silben
    gib uns nur die buchstabenkarten
    wir wollen nur die buchstaben
    gib uns nur die buchstaben
    lieber silben
    gib uns nur die silben
    nichts außer die buchstabenkarten
    die buchstaben und sonst nichts
    lieber die silben
    immer silben
    wir bleiben bei buchstaben
    heute nur die buchstaben
    nur noch buchstaben
    wir spielen rein mit die silben
    heute nur silben
    silben und sonst nichts
    rein mit buchstaben
    wir bleiben bei die buchstabenkarten
    immer die buchstaben
    wir bleiben bei die silben
    gib uns nur buchstaben
    heute nur die buchstabenkarten
    bloß die buchstabenkarten
    rein mit die buchstabenkarten
    nichts außer silben
    nur noch die buchstaben
    nichts außer buchstaben
    bloß silben
    wir wollen nur die buchstabenkarten
    nur noch die silben
    wir spielen rein mit buchstaben
    weg mit die kategorien
    streich themen
    nimm oberbegriffe raus
    keine themen mehr
    alles außer oberbegriffe
    bitte nicht themen
    keine oberbegriffe mehr
    weg mit die kategoriekarten
    streich die kategoriekarten
    bitte nicht die kategorien
    keine oberbegriffe
    bloß keine die kategoriekarten
    bloß keine kategorien
    wir wollen die kategoriekarten nicht
    themen aus
    keine die kategorien mehr
    keine die kategoriekarten
    wir wollen oberbegriffe nicht
    wir wollen kategorien nicht
    keine die kategorien
    weg mit kategorien
    nimm die kategorien raus
    ohne themen
    weg mit themen
    die kategorien weglassen
    bitte nicht kategorien
    themen mögen wir nicht
    kategorien weglassen
    alles außer die kategoriekarten
    alles außer themen
    themen weglassen
    lass themen weg
    bloß keine oberbegriffe
    bitte nicht oberbegriffe
    nimm die kategoriekarten raus
    streich kategorien
    die kategoriekarten mögen wir nicht
    bitte nicht die kategoriekarten
    ohne die kategoriekarten
    streich die kategorien
    alles außer die kategorien
    die kategoriekarten weglassen
    ohne die kategorien
    nimm themen raus
    bloß keine themen
    oberbegriffe aus
    die kategorien aus
    lass die kategoriekarten weg
    oberbegriffe weglassen
    bloß keine die kategorien
    lass oberbegriffe weg
    oberbegriffe mögen wir nicht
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
    nur noch themen
    ausschließlich themenkarten
    bloß die kategorien bitte
    kategorien pur
    themen only
    reine kategorienrunde
    kategorienmodus
    themenmodus an
    schalt auf themen um
    bleib bei den kategorien
    beschränk dich auf oberbegriffe
    gib uns immer ein thema
    ab jetzt jede runde eine kategorie
    von nun an lauter sachgebiete
    durchgehend themenaufgaben
    den rest des spiels mit kategorien
    zieh nur vom themenstapel
    nimm einzig die rubriken
    lass allein die kategorien drin
    nur so sachen wie tiere oder getränke
    nur die karten, wo man dinge aufzählt
    immer was zum aufzählen
    nur wortfelder bitte
    so wie bei stadt land fluss die rubriken, nur die
    keine buchstaben mehr
    keine silben mehr bitte
    nie wieder buchstaben
    ohne das silbenzeug
    nicht die silben, nur die themen
    nicht gemischt, nur kategorien
    nicht beides, bloß themen
    wir wollen keine buchstabenkarten
    nichts, wo man buchstabieren muss
    er kann noch nicht schreiben
    sie kann noch nicht lesen, lass die buchstaben weg
    {player} kann noch nicht buchstabieren
    {player} kennt das alphabet noch nicht
    die kleine lernt erst nächstes jahr lesen
    mein sohn hat noch keine buchstaben gelernt
    ich kann doch noch gar nicht schreiben
    ich bin legastheniker, bitte nur themen
    {player} hat eine rechtschreibschwäche, lass die silben
    mit rechtschreibung stehen wir auf kriegsfuß, nur kategorien
    deutsche schreibung ist zu schwer für mich, nur themen
    unsere gäste wissen nicht, wie man das schreibt, nimm kategorien
    zum buchstabieren sind wir zu betrunken
    nach dem wein geht nur noch kategorie
    oma hört die buchstaben so schlecht, nimm nur themen
    silben abschalten
    buchstabenkarten deaktivieren
    weg mit den silben
    schluss mit den buchstaben
    lass die wortschnipsel draußen
    sortier die silbenkarten aus
    schmeiß alle buchstaben raus
    streich die buchstabenaufgaben
    verbann die silben aus dem stapel
    verschon uns mit buchstaben
    spar dir den buchstabensalat
    pack die silben zurück in die schachtel
    wir verzichten auf die buchstaben
    alles außer buchstaben
    hör auf mit diesem vorne-hinten-kram
    die silben sind immer zu schwer, nur noch themen
    das ist ja wie diktat, lass die buchstaben ganz
    wir sind hier nicht im deutschunterricht, nur kategorien
    bei den buchstaben streiten wir nur über die schreibung, weg damit
    die themen sind viel lustiger, nur die
    {player} gewinnt bei silben immer, also nur kategorien
    {player} wünscht sich nur themen
    wir haben die buchstaben satt
    die silben hängen uns zum hals raus
    buchstaben nerven, stell sie ab
    ich hasse die buchstabenkarten, raus damit
    kategorien ja, buchstaben nein
    themen statt silben, für immer
    lieber immer kategorien als buchstaben
    tausch alle buchstaben gegen kategorien
    ersetz die silben durch themen
    hundert prozent kategorien
    null buchstaben
    geht's auch ganz ohne silben
    kann man die buchstaben ausstellen
    kriegen wir ausschließlich themen
    lässt sich das auf kategorien begrenzen
    müssen die buchstaben sein, wir wollen nur themen
    würden sie uns nur themenaufgaben stellen
    wir bevorzugen durchweg die kategorien
    bitte sehen sie von buchstabenrätseln ab
    nur kategorien, bittschön
    koane buchstabn mehr
    der bua ko no ned schreibn
    nume kategorie
    kei buechstabe meh
    de lütte kann noch nich lesen
    bloß no thema
    bitte nur karte mit thema
    buchstabe nein, kategorie ja
    categories only
    silben sind lame, nur themen
    kick die buchstaben
    hausregel, es gibt nur kategorien
    bei uns spielt man das nur mit themen
    wir haben uns auf reine kategorien geeinigt
    nichts als kategorien
    nur kategorien, bitte
    ab jetzt nur noch themen
    lass die silben weg
    er kann noch nicht buchstabieren
    sie kann noch nicht lesen, also ohne buchstaben
    die buchstaben sind zu schwer, nur kategorien
    wir wollen nur die oberbegriffe
    kategorien machen mehr spaß, nur die
    bitte ausschließlich kategorien
    schalt die buchstabenkarten ab
    ohne die silbenkarten
    rechtschreibung ist nicht unser ding, nur themen
    nimm die buchstaben raus
    immer kategorien, bitte
    bitte nur thema, buchstaben sind schwer für mich
    kein bock auf buchstaben
    nur so was wie tiere oder berufe
    ich will nur kategorierunden
    können wir nur themenkarten kriegen
    von jetzt an keine silben mehr
    stell auf nur kategorien
    sortier die buchstaben aus
    die kategorien reichen uns
    wir mögen die buchstaben nicht
    verschon uns mit den silben
    {player} kann noch nicht schreiben, nur kategorien
    den rest des spiels nur kategorien
    nicht gemischt, nur themen
    nee, nicht buchstaben, nur kategorien
    buchstaben, ach nein, lieber nur kategorien
    ja, und bitte nur die themenkarten
    ich bin legastheniker, bitte ohne buchstaben
    die kleine kennt das alphabet noch nicht
    nach drei bier buchstabiert hier keiner mehr, nur themen
    gib uns nichts als kategorien
    reine themenrunde, bitte
    die buchstaben versteht man so schlecht, lass die weg
    spielleiter, nur noch kategorien
    nichts mehr zum buchstabieren, bitte
    die silben kannst du dir sparen
    mach alles mit kategorien
    nur noch kategorien bitte
    ab jetzt nur themen
    nur die themenkarten
    wir wollen nur so was wie tiere und essen
    gib uns nur noch oberbegriffe
    kategorien only
    schmeiß die silben raus
    ohne buchstabenkarten bitte
    die silben sind zu schwer, nur kategorien
    hier kann keiner mehr buchstabieren, nur themen
    für buchstaben sind wir zu betrunken
    bei dem lärm versteht man die buchstaben nicht, nur kategorien
    ich hab legasthenie, bitte ohne buchstaben
    rechtschreibung ist nicht unser ding, nur kategorien
    kategorien sind lustiger, nur die
    der kleine kann noch nicht schreiben
    sie kann noch nicht lesen, also nur kategorien
    die kommt erst nächstes jahr in die schule, keine buchstaben
    ich kann die buchstaben noch nicht
    ich will nur die mit den tieren und so
    wir möchten nur nach sachgebieten spielen
    die buchstaben höre ich so schlecht, lieber nur themen
    verschonen sie uns mit den buchstaben
    bloß no kategorien
    koane buchstaben mehr
    nur no kategorie, die buchstabe send z schwer
    keene buchstaben mehr, ja
    lass ma die buchstaben stecken
    tu ma nur kategorien
    doch lieber nur themen
    ja, buchstaben reichen jetzt, nur noch kategorien
    bitte auf kategoriekarten beschränken
    deutsch schreiben ist schwer für mich, nur kategorien bitte
    nie wieder silben
    den rest des spiels nur themen
    spielleiter, nur kategoriekarten
    gib uns nur die kategoriekarten
    oberbegriffe und sonst nichts
    ausschließlich die kategorien
    immer die kategoriekarten
    heute nur oberbegriffe
    gib uns nur themen
    bloß die kategorien
    wir bleiben bei oberbegriffe
    die kategoriekarten und sonst nichts
    ausschließlich themen
    gib uns nur die kategorien
    wir wollen nur themen
    gib uns nur oberbegriffe
    nichts außer die kategoriekarten
    rein mit kategorien
    nichts außer die kategorien
    heute nur kategorien
    wir spielen rein mit themen
    wir spielen rein mit die kategoriekarten
    wir spielen rein mit kategorien
    nur noch die kategoriekarten
    lieber die kategorien
    heute nur die kategoriekarten
    nur oberbegriffe
    nur die kategorien
    immer themen
    rein mit die kategoriekarten
    lieber themen
    wir bleiben bei die kategoriekarten
    wir bleiben bei kategorien
    rein mit themen
    rein mit die kategorien
    wir wollen nur die kategoriekarten
    wir spielen rein mit die kategorien
    nichts außer themen
    immer oberbegriffe
    bloß die kategoriekarten
    wir spielen rein mit oberbegriffe
    kategorien und sonst nichts
    heute nur themen
    nichts außer oberbegriffe
    ausschließlich oberbegriffe
    nichts außer kategorien
    nur noch die kategorien
    themen und sonst nichts
    ausschließlich die kategoriekarten
    wir bleiben bei die kategorien
    bloß themen
    rein mit oberbegriffe
    wir bleiben bei themen
    lieber oberbegriffe
    wir wollen nur oberbegriffe
    silben mögen wir nicht
    streich die silben
    alles außer die buchstabenkarten
    nimm die silben raus
    die silben aus
    wir wollen die silben nicht
    ohne silben
    weg mit buchstaben
    streich silben
    bitte nicht die buchstaben
    buchstaben weglassen
    die silben weglassen
    wir wollen silben nicht
    bloß keine die silben
    bloß keine buchstaben
    weg mit die buchstaben
    keine die buchstaben
    keine die silben mehr
    bitte nicht die buchstabenkarten
    die buchstaben mögen wir nicht
    wir wollen die buchstabenkarten nicht
    streich die buchstabenkarten
    ohne die buchstaben
    die buchstaben aus
    nimm buchstaben raus
    ohne die silben
    bloß keine silben
    wir wollen buchstaben nicht
    alles außer die buchstaben
    die buchstabenkarten aus
    alles außer die silben
    bloß keine die buchstabenkarten
    weg mit silben
    keine die buchstaben mehr
    nimm silben raus
    keine silben mehr
    bitte nicht die silben
    ohne die buchstabenkarten
    bloß keine die buchstaben
    weg mit die silben
    lass buchstaben weg
    bitte nicht silben
    die buchstabenkarten weglassen
    silben aus
    die silben mögen wir nicht
    nimm die buchstabenkarten raus
    die buchstaben weglassen
    alles außer silben
    keine die silben
    wir wollen die buchstaben nicht
    bitte nicht buchstaben
    keine die buchstabenkarten
    streich die buchstaben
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
    beides bitte wieder
    beide sorten
    silben und themen gemischt
    themen plus buchstaben
    sowohl silben als auch kategorien
    kategorien wie auch buchstaben
    querbeet
    kunterbunt durcheinander
    mischmasch bitte
    gemischte platte
    gemischtes doppel, silben und themen
    von allem etwas
    von beidem was
    halb buchstaben, halb kategorien
    halbe-halbe bei den karten
    fifty-fifty silben und themen
    mal so, mal so
    mal silben, mal themen
    mal das eine, mal das andere
    abwechselnd buchstaben und kategorien
    immer im wechsel
    wechsel zwischen beiden ab
    misch die beiden stapel
    misch wieder alles zusammen
    wirf beide sorten in einen topf
    kipp silben und themen zusammen
    kombinier beide arten
    nimm den ganzen stapel
    spiel mit allen karten
    alle aufgabenarten an
    schalt beide sorten frei
    stell auf gemischt
    mischmodus
    mix
    mach einen mix aus beidem
    das volle sortiment an karten
    das komplette kartenset
    die ganze palette
    lass den zufall entscheiden, ob silbe oder thema
    überrasch uns mal mit dem einen, mal mit dem andern
    nimm die buchstaben wieder mit rein
    hol die themen zurück in den stapel
    hol die silben zurück dazu
    misch die buchstaben wieder unter
    streu auch wieder kategorien ein
    die themen dürfen wieder mitspielen
    die silben dürfen auch wieder vorkommen
    zu den buchstaben bitte auch themen
    zusätzlich zu den kategorien wieder silben
    auch wieder buchstaben
    auch mal kategorien zwischendurch
    nicht immer dieselbe sorte
    nicht entweder oder, beides
    keine sorte weglassen
    lass nichts aus, silben und themen
    wir wollen auf keins von beiden verzichten
    keine einschränkung mehr bei den kartenarten
    wir können uns nicht entscheiden, also beide sorten
    nicht so einseitig, misch die aufgaben
    warum nicht beides
    heb die beschränkung auf eine sorte auf
    schluss mit nur buchstaben, wieder alles
    schluss mit nur themen, wieder gemischt
    immer nur silben ist öde, misch
    dauernd kategorien wird langweilig, nimm beides
    mehr abwechslung bei den aufgabenarten
    die mischung macht's
    gemischt war's lustiger
    vorhin mit beidem war's besser
    zurück zur normalen mischung
    kartenarten wieder wie am anfang
    der kleine ist im bett, die buchstaben können wieder dazu
    jetzt können alle lesen, nimm die silben mit rein
    {player} will silben, {player} will themen, also beides
    damit jeder was davon hat, beide arten
    als kompromiss beides
    uns fehlen die kategorien, tu sie wieder dazu
    wir vermissen die buchstaben, misch sie rein
    wir mögen beide sorten
    uns ist beides recht, misch ruhig
    geht auch beides zusammen
    kann man die sorten mischen
    kriegen wir wieder silben und themen
    dürfen es beide kartentypen sein
    würden sie beide aufgabenarten verwenden
    wir wünschen eine ausgewogene mischung
    ois mitanand
    beides, bittschön, buchstabn und themen
    an gmischten satz, silben und themen
    beides zäme
    vo beidem öppis
    allens dörchenanner
    beedet, wa
    von ällem ebbes
    bitte zwei sorten, buchstabe und kategorie
    alle typen von karte
    mixed bitte
    beides rein, digga
    hausregel weg, alle karten zählen wieder
    eine runde silben, eine runde themen
    beide stapel benutzen
    leg die zwei stapel wieder aufeinander
    wieder beides, bitte
    misch die karten wieder, beide sorten
    mal buchstaben, mal kategorien
    wir wollen beide arten
    nimm die buchstaben wieder dazu
    die kategorien dürfen wieder rein
    gemischt ist besser
    abwechselnd silben und themen
    nicht nur buchstaben, auch kategorien
    nicht nur kategorien, auch buchstaben
    alle kartenarten, bitte
    bunt gemischt, bitte
    immer nur themen ist öde, nimm beides
    immer nur silben nervt, misch mal
    heb die beschränkung auf eine kartenart auf
    bitte beide, buchstabe und thema
    mach wieder den mix
    ich will beides haben
    stell auf beide kartentypen
    lass keine sorte weg
    beide stapel zusammen
    wir nehmen silben und themen
    kannst wieder beides bringen
    die mischung macht's, also beides
    zurück zu gemischten karten
    ruhig auch wieder buchstaben zwischendurch
    ruhig ab und zu auch eine kategorie
    nee, doch lieber beides
    nur buchstaben, ach was, nimm beides
    ja, beide sorten wie am anfang
    die kleinen sind weg, buchstaben können wieder dazu
    gib uns das volle programm, silben und kategorien
    mal so, mal so, bitte
    wir können uns nicht einigen, also beides
    kategorien plus buchstaben
    schalt beide arten ein
    spielleiter, wieder gemischte karten
    querbeet, themen und buchstaben
    beides durcheinander macht am meisten spaß
    keine sorte ausschließen, wir spielen mit beiden
    mach wieder beides
    kategorien und buchstaben gemischt
    silben und themen, beides
    misch wieder durch
    wieder gemischt bitte
    immer abwechselnd buchstaben und themen
    wechsel ruhig ab
    nimm beide sorten
    alle kartensorten wieder rein
    die silben dürfen wieder mit rein
    auch wieder themen dazwischen
    nicht immer nur kategorien, auch mal buchstaben
    nur eine sorte ist öde, misch mal
    wir wollen den mix
    die einen wollen buchstaben, die anderen themen, also beides
    der kleine ist im bett, buchstaben können wieder dazu
    wir hätten gern von beidem etwas
    bringen sie ruhig beides
    für jeden etwas, buchstaben und themen
    ich will beides
    ich will buchstaben und tiere und alles
    mach ma wieder beids
    ois gmischt, buchstaben und kategorien
    boides bitte
    beedet, buchstaben und kategorien
    tu ma wieder beides rein
    gemischte tüte, buchstaben und kategorien
    bitte die beschränkung auf eine kartenart aufheben
    bitte beide typen von karten
    doch lieber wieder gemischt
    nee, nicht nur das eine, beides
    spielleiter, beide kartensorten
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
    kürzere zündschnur
    kurze zündschnur
    kurze lunte
    kürzere lunte bitte
    mach die zündschnur kürzer
    verkürz die lunte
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
    kürzere lunte
    lunte kürzen
    stutz die lunte
    kapp die zündschnur ein stück
    schneid was von der lunte ab
    halbier die zündschnur
    verkürz die brenndauer
    knapps was von der bombenzeit ab
    dreh den bombentimer runter
    stell den zünder knapper
    stell die bombe auf kurz
    weniger zeit pro bombe
    weniger bedenkzeit
    weniger sekunden bis zum knall
    knappere zeit bitte
    lass sie früher hochgehen
    lass es eher knallen
    die soll schneller explodieren
    die bombe darf ruhig früher platzen
    lass die lunte schneller abbrennen
    mach die bombe schneller
    mach die bombe ungeduldiger
    mach sie giftiger, kürzere zeit
    turbobombe
    expresszünder
    blitzrunden bitte
    speedmodus für die bombe
    kurzzünder
    minilunte
    mehr stress bitte, kürzer ticken
    setz uns mehr unter druck
    wir wollen richtig schwitzen, kürzere zeit
    mehr nervenkitzel, früher knallen
    zieh die daumenschrauben an bei der zeit
    verschärf das zeitlimit
    die tickt ja ewig
    die bombe braucht viel zu lang
    die lunte ist zu lang
    die zündschnur ist ja kilometerlang
    bis die hochgeht, bin ich eingeschlafen
    da kann man ja kaffee kochen, bis es knallt
    uns gehen die wörter aus, bevor sie platzt
    die bombe geht dreimal rum, das ist zu viel
    wir haben viel zu viel zeit
    das ist zu gemütlich, die muss eher hoch
    das ticken zieht sich
    die bombe ist eine schnecke
    die hat ja eine engelsgeduld, kürz das
    so wird's nie spannend, kürzere lunte
    nicht so lange ticken lassen
    nicht länger, kürzer die lunte
    gib uns nicht so viel zeit
    wir brauchen keine so lange zündschnur
    lass uns nicht ewig auf den knall warten
    die bombe ist nicht schnell genug
    keine schonfrist mehr, früher knallen
    die lunte ist immer noch nicht kurz genug
    nicht schneller reden, schneller explodieren
    so viel bedenkzeit braucht kein mensch
    wir sind profis, gib uns weniger zeit
    wir sind warmgespielt, verkürz die zeit
    die kinder sind weg, jetzt mit kurzer lunte
    {player} überlegt zu gemütlich, mach die zeit knapper
    {player} will eine schnellere bombe
    wir müssen bald los, lass die bomben schneller platzen
    noch kürzer die schnur
    einen tick früher knallen lassen
    deutlich weniger zündzeit
    so kurz wie möglich, die lunte
    zündzeit aufs minimum
    die kürzeste einstellung für die bombe
    ein paar sekunden weniger pro runde
    nimm {duration} von der lunte weg
    runter mit der brennzeit
    lunte runter
    zeit verknappen
    bombe beschleunigen
    geht die bombe auch flotter
    kann die früher losgehen
    hast du auch eine kürzere schnur
    lässt sich die zeit bis zum knall verringern
    warum dauert das so lang bis zum bumm, mach kürzer
    würden sie die zündschnur etwas einkürzen
    wir wünschen eine knappere frist
    eine zügigere explosion wäre uns recht
    mach d zündschnur kürzer, gell
    de soi früher tuschn
    des dauert z lang, bis kracht
    chürzeri zündschnur
    si söll früener chlöpfe
    mok de lunt körter
    lass dit ding früher knallen
    die bomb soll bälder losganga
    bitte bombe mehr schnell
    zeit von bombe kleiner machen
    short fuse
    hardcore timer bitte
    die bombe ist zu chillig, mach kürzer
    ich will, dass es ganz schnell bumm macht
    mach ratzfatz bumm
    kurz und schmerzlos, die lunte
    zack und bumm, so soll's sein
    spar an der zündschnur
    wir wollen kaum zeit zum denken haben
    lass uns weniger luft bis zum knall
    mach die lunte kürzer
    kürzere zündschnur, bitte
    das dauert zu lange bis zum knall
    weniger zeit pro runde
    lass es schneller knallen
    die tickt ja ewig, mach kürzer
    wir wollen mehr druck, kurze lunte
    gib uns weniger zeit
    die runden ziehen sich, kürzere bombe
    schneid ein stück von der zündschnur ab
    blitzrunden, bitte
    die bombe ist zu gemütlich
    uns gehen die wörter aus, bevor es knallt, mach kürzer
    verkürze die zündzeit
    bitte bombe mehr schnell explodieren
    ich bitte um eine knappere brenndauer
    die bombe ist zu lahm, mach die schneller
    sie soll eher bumm machen
    halb so lange ticken reicht
    kurze lunte für profis
    mach's hektischer mit der bombe
    dreh die bombenzeit runter
    wir haben zu viel zeit zum überlegen
    die zündschnur ist viel zu lang
    ab jetzt kurze zündung
    kann die bombe schneller platzen
    noch kürzer, die lunte
    nee, nicht länger, kürzer ticken
    längere lunte, quatsch, kürzere
    ja, und die zündschnur bitte kurz
    mehr nervenkitzel, weniger sekunden
    stell den zünder knapper ein
    da schläft man ja ein, bis die hochgeht
    die kurze zündschnur, bitte
    nimm ein paar sekunden von der bombe weg
    schnellere bomben, bitte
    lass sie nicht so lang brennen
    die zeit bis zur explosion verkürzen
    spielleiter, lunte auf kurz
    die geht dreimal rum, das ist zu lang
    wir wollen kurze, knackige runden
    kurze lunte bitte
    lass die schneller explodieren
    lass es früher knallen
    die tickt viel zu lang
    das dauert ewig bis zum knall
    die bombe ist zu lahm
    wir haben viel zu viel zeit, kürzer
    weniger bedenkzeit bitte
    mach mehr druck, kürzere bombe
    wir wollen mehr stress, kurze zündschnur
    da kann ich ja nebenbei bier holen, kürzere lunte
    blitzbombe bitte
    turbomodus für die bombe
    kurzer timer bitte
    halbier die zündzeit
    schneid ein stück von der lunte ab
    die zündschnur darf ruhig kürzer sein
    könnten sie die bombe etwas knapper einstellen
    so viel zeit brauchen wir nicht, junger mann
    die kinder langweilen sich, lass es eher knallen
    es soll schneller bumm machen
    ich will, dass die schneller platzt
    mach de zündschnur kürzer, des dauert
    lass früher scheppern
    die bomb dauert z lang
    mach ma die lunte kürzer, dat zieht sich
    det tickt mir zu lange
    kürzer ticken lassen
    bitte die brenndauer verkürzen
    bitte bombe mit weniger zeit
    die bombe ist zu langsam, mach kurz
    doch lieber die kurze zündschnur
    nee, nicht länger, kürzer die lunte
    noch kürzer die zündschnur
    spielleiter, kurze zündschnur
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
    längere zündschnur
    lange zündschnur
    lange lunte
    längere lunte bitte
    mach die zündschnur länger
    verlänger die lunte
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
    längere lunte
    lunte verlängern
    streck die zündschnur
    knote noch ein stück lunte dran
    häng ein paar sekunden an die bombe
    verdoppel die zündschnur
    verlänger die brenndauer
    leg bei der bombenzeit was drauf
    dreh den bombentimer hoch
    stell den zünder großzügiger
    stell die bombe auf lang
    mehr zeit pro bombe
    mehr bedenkzeit
    mehr sekunden bis zum knall
    mehr zeit zum überlegen bitte
    lass sie später hochgehen
    lass es später knallen
    die soll langsamer explodieren
    zöger den knall hinaus
    lass die lunte langsamer abbrennen
    mach die bombe langsamer
    mach die bombe geduldiger
    seniorenlunte bitte
    schneckenzünder
    langzünder
    xxl-zündschnur
    weniger stress bitte, länger ticken
    nimm den druck aus der bombe
    gönn uns mehr luft bis zum knall
    gib uns eine längere galgenfrist
    lass uns mehr spielraum bei der zeit
    mach's entspannter mit der zeit
    locker das zeitlimit
    die geht ja sofort hoch
    die bombe platzt viel zu früh
    die lunte ist zu kurz
    die zündschnur ist ja ein stummel
    kaum hat man sie, knallt's schon
    ich hab kaum luft geholt, da war's schon bumm
    die kommt ja kaum einmal rum
    die hälfte von uns kommt nie dran, so schnell knallt's
    wir haben viel zu wenig zeit
    das ist zu hektisch, die muss später hoch
    das ist die reinste hetze mit der bombe
    ich krieg noch einen herzkasper, gib mehr zeit
    die bombe ist zu ungeduldig
    so schnell kann doch keiner denken
    nicht so früh knallen lassen
    nicht kürzer, länger die lunte
    gib uns nicht so wenig zeit
    die zeit reicht hinten und vorne nicht
    lass sie nicht gleich explodieren
    die zündschnur ist nicht lang genug
    man kommt gar nicht zum nachdenken
    hetz uns nicht so mit der bombe
    nicht langsamer reden, langsamer explodieren
    wir sind nicht mehr die jüngsten, längere lunte
    wir sind anfänger, gib uns mehr zeit
    die kinder brauchen länger zum überlegen
    oma braucht etwas mehr zeit pro bombe
    {player} lernt noch deutsch, lass sie länger ticken
    {player} will eine langsamere bombe
    wir sind zwölf leute, da muss die lunte länger sein
    nach dem schnaps denken wir langsamer, mehr zeit
    noch länger die schnur
    einen tick später knallen lassen
    deutlich mehr zündzeit
    so lang wie möglich, die lunte
    zündzeit aufs maximum
    die längste einstellung für die bombe
    ein paar sekunden mehr pro runde
    gib {duration} auf die lunte drauf
    rauf mit der brennzeit
    lunte rauf
    zeit ausdehnen
    bombe bremsen
    geht die bombe auch gemächlicher
    kann die später losgehen
    hast du auch eine längere schnur
    lässt sich die zeit bis zum knall erhöhen
    muss die immer so schnell platzen
    würden sie die zündschnur etwas verlängern
    wir bitten um eine großzügigere frist
    etwas mehr muße vor der explosion wäre schön
    mach d zündschnur länger, gell
    de tuscht vui z fruah
    lass uns a bisserl mehr zeit
    längeri zündschnur
    si chlöpft vill z früe
    mok de lunt länger
    dit knallt ja viel zu fix
    die bomb soll später losganga
    bitte bombe mehr langsam
    zeit von bombe größer machen
    long fuse
    chilliger timer bitte
    die bombe stresst, mach länger
    das macht immer so schnell bumm, ich will mehr zeit
    hab erbarmen und lass sie länger brennen
    sei spendabel mit der zündschnur
    geiz nicht so mit den sekunden
    wir wollen in ruhe überlegen können, bevor's knallt
    schieb die explosion nach hinten
    die runden sind vorbei, bevor sie anfangen, längere lunte
    lass das ding eine weile schmoren
    mach die lunte länger
    längere zündschnur, bitte
    die bombe geht zu früh hoch
    gib uns mehr zeit
    das knallt viel zu schnell
    mehr zeit pro runde
    wir kommen gar nicht zum überlegen
    die kinder brauchen mehr zeit
    ich bin nicht mehr die jüngste, längere lunte bitte
    die kommt ja nicht mal einmal rum
    die zündschnur ist viel zu kurz
    weniger stress, lass sie länger brennen
    verlängere die zündzeit
    bitte mehr zeit, ich muss wörter suchen
    ich bitte um eine großzügigere brenndauer
    chill mal mit der bombe, mehr zeit
    sie soll nicht so schnell bumm machen
    doppelt so lange ticken, bitte
    lange lunte für anfänger
    mach's gemütlicher mit der bombe
    dreh die bombenzeit hoch
    wir sind so viele, da braucht's eine längere lunte
    nicht so früh explodieren lassen
    ab jetzt lange zündung
    kann die bombe später platzen
    noch länger, die lunte
    nee, nicht kürzer, länger ticken
    kürzere lunte, quatsch, längere
    ja, und die zündschnur bitte lang
    ein paar sekunden mehr wären nett
    stell den zünder großzügiger ein
    kaum angefangen, schon knallt's, mach länger
    die lange zündschnur, bitte
    pack was auf die bombenzeit drauf
    langsamere bomben, bitte
    lass uns mehr luft bis zum knall
    die zeit bis zur explosion verlängern
    spielleiter, lunte auf lang
    die runden sind zu schnell vorbei
    wir brauchen mehr bedenkzeit
    knote noch ein stück zündschnur dran
    jeder soll mal drankommen, lass länger laufen
    lange lunte bitte
    lass die nicht so schnell explodieren
    das knallt viel zu früh
    die geht ja sofort hoch, mach länger
    mehr bedenkzeit bitte
    wir sind so viele, die bombe kommt gar nicht rum
    ich komm nie dran, bevor es knallt, mach länger
    wir sind nicht mehr nüchtern, gib uns länger
    das ist zu stressig, längere lunte
    mach die bombe gemütlicher
    langer timer bitte
    verdoppel die zündzeit
    häng noch ein stück lunte dran
    wir alten brauchen mehr zeit zum überlegen
    könnten sie die bombe etwas länger laufen lassen
    so schnell kann ich nicht denken, mehr zeit bitte
    das hält mein herz nicht aus, längere zündschnur
    gib oma ein bisschen mehr zeit
    die kinder brauchen länger, stell mehr zeit ein
    die soll nicht so schnell bumm machen
    ich brauch viel mehr zeit, mach die bombe länger
    de zündschnur is z kurz
    gib uns a bissle meh zeit
    mach ma die lunte länger, dat is zu knapp
    det knallt zu früh, mach länger
    büschen mehr zeit bis zum knall
    die zeit ist viel zu kurz
    bitte die brenndauer verlängern
    ich muss übersetzen im kopf, bitte mehr zeit
    bitte bombe mit mehr zeit
    doch lieber die lange zündschnur
    nee, nicht kürzer, länger die lunte
    noch länger die zündschnur
    die längste lunte, die du hast
    spielleiter, lange zündschnur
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
    normale lunte
    normale zündschnur bitte
    standardlunte
    standardzünder
    lunte auf standard
    zündschnur auf normal
    bombenzeit normal
    reguläre brenndauer
    übliche zündzeit
    gewohnte lunte
    klassische zündschnur
    originallunte
    mittlere lunte
    mittellange zündschnur
    die bombe auf mittel
    lunte medium
    durchschnittliche bombenzeit
    default timer
    lunte zurücksetzen
    zünder resetten
    bombentimer auf werkseinstellung
    zündschnur auf die voreinstellung
    grundeinstellung für die bombe
    stell die lunte zurück
    stell die bombenzeit wieder auf anfang
    dreh den zünder auf den ausgangswert
    bring die zündschnur auf normalmaß
    normalisier die bombenzeit
    mach die lunte wieder wie immer
    mach die bombe wieder wie am anfang
    lass sie wieder ticken wie gewohnt
    lass sie wieder zur üblichen zeit knallen
    gib uns die alte zündschnur wieder
    hol die ursprüngliche lunte zurück
    zurück zur gewöhnlichen bombe
    zurück zum normalen bombentempo
    die zeit wieder so, wie sie war, bevor wir dran gedreht haben
    lunte wie im original
    zündschnur wie in der anleitung
    bombenzeit laut regelheft
    so lang, wie es die regeln vorsehen
    die offizielle brenndauer
    zündzeit nach vorschrift
    lunte wie ab werk
    die zündschnur von der stange
    die nullachtfünfzehn-lunte
    stinknormale bombe bitte
    ganz gewöhnliche zündzeit
    wieder zehn bis sechzig sekunden wie sonst
    weder kurz noch lang
    nicht kurz, nicht lang, normal
    keine kurze lunte mehr, die normale
    keine lange lunte mehr, die übliche
    nicht mehr verkürzt, sondern regulär
    nicht mehr verlängert, sondern standard
    keine sonderzeit mehr für die bombe
    keine extrawurst bei der zündschnur
    wir brauchen die extrazeit nicht mehr, wieder normal
    wir hätten die lunte nicht ändern sollen, stell sie zurück
    nicht übertreiben, einfach die normale zeit
    ohne hausregel bei der lunte
    schluss mit der blitzbombe, wieder normal
    schluss mit der schneckenlunte, wieder standard
    turbo aus, normale zeit
    genug gehetzt, zurück zur standardlunte
    genug gebummelt, zurück zur regulären zeit
    heb die verkürzung der lunte auf
    heb die verlängerung der lunte auf
    vergiss die sache mit der kurzen schnur, wie vorher
    das experiment mit der lunte ist beendet, normal bitte
    kurz war zu hart, lang zu öde, nimm die mitte
    die goldene mitte bei der zündschnur
    irgendwas zwischen kurzer und langer lunte
    ein mittelding bei der bombenzeit
    die ursprüngliche länge war am besten
    am anfang war die zeit genau richtig, so wieder
    die normale lunte hat uns besser gefallen
    die kinder sind im bett, die lunte kann wieder normal
    oma ist weg, wieder reguläre zeit
    wir haben genug geübt, jetzt mit der richtigen zündzeit
    fürs finale die standardzeit
    {player} will die normale zündschnur zurück
    damit's fair ist, wieder die übliche bombenzeit
    geht die lunte auch wieder normal
    kannst du die zündzeit zurückstellen
    kriegen wir die gewohnte bombe wieder
    wie wär's wieder mit der standardlänge
    lässt sich der zünder auf normal drehen
    würden sie die übliche brenndauer wiederherstellen
    wir möchten zur regulären zündschnur zurückkehren
    die herkömmliche frist genügt uns
    d zündschnur wieder normal, gell
    mach's wieder wia ollawei mit da lunte
    de bombn wieder wie ghabt
    wieder di normali zündschnur
    d bombe wieder wie susch
    de lunt wedder as jümmers
    die lunte wieda janz normal
    zündschnur wieder wie emmer
    bitte bombe normale zeit
    zeit von bombe wie erste mal
    normal fuse
    vanilla timer bitte
    bombe wieder auf basic
    die bombe soll wieder so sein wie sonst
    lunte auf neutral
    zünder in mittelstellung
    normalbetrieb für die bombe
    alles wie gehabt bei der zündschnur
    die zündschnur in ihrer alten länge
    wieder die normale lunte
    zündschnur auf standard
    stell die bombe wieder normal ein
    die übliche länge, bitte
    lunte wie am anfang
    zurück zur normalen zeit
    weder kurz noch lang, einfach normal
    mittlere zündschnur, bitte
    setz die bombenzeit zurück
    die normale länge war besser
    lass sie wieder ganz normal ticken
    die kurze lunte war zu hart, wieder normal
    die lange ist öde, nimm die normale
    reguläre zündzeit, bitte
    bitte bombe wieder normal lang
    die voreingestellte brenndauer, bitte
    lunte auf default
    die bombe soll wieder wie immer sein
    nimm die mittlere einstellung für die bombe
    so lang wie im originalspiel
    standardbombe, bitte
    keine extrazeit mehr, normale lunte
    schluss mit den blitzrunden, normale zeit
    die gewohnte zündschnur, bitte
    wieder zehn bis sechzig sekunden
    mach die lunte mittellang
    zünder auf werkseinstellung
    ganz gewöhnliche lunte reicht
    die zeit wieder so, wie sie ursprünglich war
    nee, doch die normale zündschnur
    kurz, ach nein, lass die lunte normal
    ja, und die bombe bitte in normaler länge
    die goldene mitte bei der lunte
    nicht mehr verkürzt, einfach regulär
    nicht mehr verlängert, einfach standard
    die kinder sind weg, wieder normale bombenzeit
    wir spielen mit der üblichen zündung
    timer der bombe auf normal
    die klassische länge für die zündschnur
    lass die sonderregel mit der lunte weg
    normal lange runden, bitte
    spielleiter, lunte auf normal
    die bombe wieder im normalen tempo
    zurück auf die standardlänge
    so ticken wie in der ersten runde, ganz normal
    normale zündschnur
    wieder die normale zündschnur
    mach die lunte wieder normal
    bombe auf standard
    standardzeit für die bombe
    zündschnur zurück auf normal
    setz die zündschnur zurück
    die bombenzeit wieder wie am anfang
    die lunte wie in der ersten runde
    die ursprüngliche zündschnur bitte
    die alte zündschnur war besser
    mittlere zündschnur
    mittellange lunte bitte
    weder kurz noch lang, einfach mittel
    so ein mittelding bei der zündschnur
    die goldene mitte bei der bombenzeit
    ganz normal ticken lassen
    lass sie wieder normal lang ticken
    die kurze ist zu krass, wieder normal
    die lange ist zu öde, wieder normal
    schluss mit turbo, normale bombe
    die kinder sind weg, die zündschnur kann wieder normal
    wir brauchen die extrazeit nicht mehr, normal bitte
    stellen sie bitte die übliche zeit ein
    die gewöhnliche zündschnur genügt uns
    so wie es sich gehört, normale länge
    mach die bombe wieder wie immer
    ich will die normale bombe wieder
    wieder de normale zündschnur
    mach die bomb wieder normal
    ganz normale lunte, passt scho
    mach ma wieder normal mit die lunte
    die bombe wieder wie jehabt
    default zündschnur
    bitte die reguläre brenndauer
    zurück zur voreingestellten zündzeit
    wieder zehn bis sechzig sekunden wie normal
    bitte normale zeit für bombe
    doch lieber die normale länge
    nee, lass die lunte normal
    die zündschnur wie in der anleitung
    spielleiter, zündschnur normal
  more_time: |
    gebt {player} ein bisschen mehr zeit bitte
    lass {player} viel mehr zeit zum überlegen
    gib {player} viel mehr zeit bitte
    lass {player} mehr zeit zum überlegen
    gebt {player} extra zeit zum antworten
    kann {player} mehr zeit haben
    darf {player} mehr zeit haben
    darf {player} extrazeit bekommen
    kann {player} extrazeit bekommen
    darf {player} ein paar sekunden mehr haben
    {player} verdient einen vorsprung
    {player} kriegt extrazeit
    {player} bekommt einen zeitbonus
    {player} braucht extrazeit
    {player} verdient mehr zeit
    {player} soll länger zeit bekommen
    {player} soll länger zeit haben
    {player} soll länger zeit kriegen
    {player} soll einen bonus kriegen
    {player} soll einen bonus bekommen
    eine längere lunte für {player}
    ein paar sekunden extra für {player}
    extrazeit für {player}
    mehr zeit für {player}
    zeitbonus für {player}
    sei sanft mit {player}
    sei gnädig mit {player}
    sei nachsichtig mit {player}
    sei geduldig mit {player}
    mach es für {player} langsamer
    mach es {player} leichter
    mach es {player} langsamer
    mach es für {player} einfacher
    mach es für {player} leichter
    mach's {player} einfacher
    mach's {player} leichter
    {player} ist erst {number}, gib ihr mehr zeit
    {player} ist erst {number}, lass ihm zeit
    {player} ist erst {number}, gib ihm mehr zeit
    {player} ist der jüngste, lass sie länger überlegen
    {player} ist die jüngste, lass ihn länger überlegen
    {player} ist noch klein, lass sie länger überlegen
    {player} ist die jüngste, gib ihr mehr zeit
    lass die bombe für {player} langsamer ticken
    lass die bombe bei {player} langsamer ticken
    lass {player} länger überlegen
    lass {player} zeit
    lass {player} länger nachdenken
    {player} kommt nicht mit, gib ihm mehr zeit
    {player} kommt nicht mit, gib ihr mehr zeit
    es geht zu schnell für {player}
    das ist zu schnell für {player}
    gib {player} einen vorsprung
    gib {player} doppelt so viel zeit
    gib {player} länger
    gib {player} eine chance
    gib {player} und {player} mehr zeit
    extrazeit für {player} und {player}
    mehr zeit für {player} und {player}
    {player} und {player} brauchen mehr zeit
    ich hätte gern mehr zeit als die anderen
    ich brauche mehr zeit
    ich brauche extrazeit bitte
    gib mir etwas mehr zeit
    ich will ein paar sekunden mehr bitte
    kann ich mehr zeit haben
    kann ich mehr zeit kriegen
    die bombe soll bei {player} warten
    die bombe soll bei {player} länger halten
    die bombe soll bei {player} langsamer sein
    {player} hat zu wenig zeit
    {player} hat nie genug zeit
    {player} verliert dauernd, gib ihm mehr zeit
    {player} verliert dauernd, gib ihr mehr zeit
    hetz {player} nicht so
    welpenschutz für {player}
    gib meiner tochter {player} mehr zeit
    gib der kleinen {player} mehr zeit
    gib oma {player} mehr zeit
    gib meinem sohn {player} mehr zeit
    gib dem kleinen {player} mehr zeit
    nur {player} kriegt länger
    nur {player} kriegt mehr zeit
    für {player} bitte langsamer
    für {player} bitte mehr zeit
  same_time: |
    keine zusätzliche zeit
    keine bonuszeit für {player}
    keine zusätzliche zeit mehr für {player}
    keine bonuszeit mehr für {player}
    keine extrazeit mehr für {player}
    {player} braucht die extrazeit nicht
    {player} braucht die zusätzliche zeit nicht mehr
    {player} braucht die zusätzliche zeit nicht
    {player} braucht den bonus nicht mehr
    {player} braucht den bonus nicht
    {player} braucht keine extrazeit
    {player} braucht nicht mehr zeit
    nimm {player} den bonus weg
    nimm {player} den vorsprung wieder weg
    nimm {player} den vorsprung weg
    nimm {player} die extrazeit wieder weg
    nimm {player} den bonus wieder weg
    behandle {player} wie uns
    behandle {player} wie alle anderen
    behandle {player} wie die anderen
    gleiche zeit für alle
    dieselbe zeit für alle
    gleich viel zeit für alle
    die übliche zeit für {player}
    wieder normale zeit für {player}
    normale zeit für {player}
    hör auf, {player} zu schonen
    hör auf, {player} zu helfen
    {player} kriegt wieder normale zeit
    {player} kriegt die gleiche zeit
    {player} bekommt die gleiche zeit
    {player} bekommt wieder normale zeit
    gib {player} nicht mehr zeit
    gib {player} keine extrazeit
    stell die extrazeit ab
    stell den zeitbonus ab
    mach den zeitbonus aus
    schalt die extrazeit ab
    schalt den zeitbonus ab
    ich brauche keine extrazeit
    ich will keine extrazeit
    keine sonderbehandlung für {player}
    keine sonderbehandlung
    schluss mit dem welpenschutz
    schluss mit der extrazeit
  easy_bots: |
    mach den bot leichter
    mach den roboter dümmer
    mach den computer langsamer
    mach den roboter schlechter
    mach den computer einfacher
    der roboter ist viel zu gut
    mein gegner ist viel zu gut
    mein gegner ist viel zu schlau
    der bot ist viel zu schwer
    mein gegner ist echt zu schwer
    du bist zu schlau
    du bist zu stark für mich
    du bist zu schlau für mich
    du bist zu gut für mich
    du bist viel zu stark
    sei gnädig mit mir
    hab erbarmen mit mir
    sei sanft mit mir
    einen einfacheren gegner bitte
    ein schwächerer gegner bitte
    ein langsamerer gegner
    ein leichter computer
    ein schwächerer computer
    setz den roboter auf einfach
    stell den computer auf einfach
    setz die schwierigkeit auf einfach
    stell den computer auf leicht
    setz die stufe auf einfach
    leichte stufe
    leichteste stufe
    niedrigste stufe
    schwierigkeit einfach
    level einfach
    stufe einfach
    stufe leicht
    level leicht
    schwierigkeit runter
    stufe runter
    stufe senken
    schwierigkeit senken
    lass mich auch mal gewinnen
    lass mich mal gewinnen
    gegen den computer hab ich keine chance
    gegen den roboter gewinne ich nie
    gegen dich hab ich keine chance
    gegen den roboter hab ich keine chance
    gegen dich gewinne ich nie
    spiel schlechter
    spiel wie ein anfänger
    spiel schwächer
    {player} soll schlechter spielen
    der roboter soll länger überlegen
    {player} soll länger überlegen
    der roboter soll schlechter spielen
    der computer soll mehr fehler machen
    ich bin anfänger
    ich verliere dauernd, mach's leichter
    mach es leichter
    leichter bitte
    leicht
  hard_bots: |
    mach den gegner schlauer
    mach den bot schwieriger
    mach den roboter schwieriger
    mach den computer schwieriger
    mach {player} besser
    der bot ist echt zu dumm
    mein gegner ist zu schwach
    der roboter ist echt zu dumm
    der bot ist viel zu schlecht
    der computer ist viel zu langsam
    du bist zu schwach
    du bist viel zu schwach
    du bist zu leicht zu schlagen
    du bist viel zu leicht zu schlagen
    schon mich nicht gewinnen
    lass mich nicht gewinnen
    lass mich nicht
    schon mich nicht
    einen starken gegner
    einen starken roboter bitte
    einen besseren gegner
    einen besseren gegner bitte
    ein schwerer gegner bitte
    setz den roboter auf schwer
    setz die schwierigkeit auf schwer
    setz den computer auf schwer
    setz die schwierigkeit auf profi
    setz die stufe auf experte
    schwerste stufe
    höchste stufe
    schwere stufe
    level schwer
    stufe schwer
    level profi
    stufe profi
    schwierigkeit profi
    stufe hoch
    stufe erhöhen
    schwierigkeit hoch
    schwierigkeit erhöhen
    profimodus
    expertenmodus
    ich will eine echte herausforderung
    ich will einen richtigen gegner
    spiel stärker
    spiel wie ein profi
    spiel besser
    der computer soll besser spielen
    {player} soll sich anstrengen
    der roboter soll sich anstrengen
    der computer soll sich anstrengen
    der computer soll schneller antworten
    ich bin profi
    ich bin experte
    das ist zu einfach, mach's schwerer
    das ist zu einfach
    das ist zu leicht, mach's schwerer
    das ist zu leicht
    mach es schwieriger
    mach es schwerer
    schwerer bitte
    keine gnade
    streng dich an
    schwer
  adaptive_bots: |
    pass dich meinem niveau an
    pass dich meinem tempo an
    pass dich unserem tempo an
    pass dich uns an
    pass dich mir an
    {player} soll in meinem tempo spielen
    der roboter soll in meinem tempo spielen
    {player} soll sich anpassen
    der roboter soll so gut sein wie ich
    der computer soll in meinem tempo spielen
    ein normaler gegner
    ein normaler computer
    ein ebenbürtiger computer
    einen gleich starken gegner
    ein mittlerer roboter
    stell den roboter auf mittel
    stell die stufe auf automatisch
    stell die stufe auf normal
    stell den roboter auf automatisch
    stell die stufe auf mittel
    normale stufe
    mittlere schwierigkeit
    automatische stufe
    automatische schwierigkeit
    mittlere stufe
    spiel so gut wie ich
    spiel so schnell wie ich
    spiel auf meinem niveau
    spiel in meinem tempo
    mach den computer wieder normal
    mach den roboter wieder normal
  any_voice: |
    {player} spricht jetzt für {player}
    {player} spricht anstelle von {player}
    {player} antwortet anstelle von {player}
    {player} sagt die wörter für {player}
    {player} sagt die wörter jetzt für {player}
    {player} soll für {player} sprechen
    {player} darf für {player} antworten
    {player} wird für {player} antworten
    {player} darf für {player} sprechen
    {player} wird für {player} sprechen
    ich rede für uns alle mit
    ich rede für den ganzen tisch mit
    ich rede für uns beide mit
    ich sage die wörter für den ganzen tisch mit
    ich spreche für uns alle mit
    kann ich für alle sprechen
    kann ich für {player} sprechen
    kann ich für die kleine sprechen
    darf ich für alle sprechen
    darf ich für die kleine antworten
    lass {player} für {player} sprechen
    lass {player} für {player} antworten
    {player} ist heiser, ich sage die wörter
    {player} ist schüchtern, ich antworte für ihn
    {player} ist schüchtern, ich sage die wörter
    {player} ist schüchtern, {player} spricht für ihn
    jede stimme gilt
    jede stimme zählt
    jede stimme soll zählen
    vergiss die stimmen
    vergiss unsere stimmen
    ignorier unsere stimmen
    achte nicht auf die stimmen
    ignorier die stimmen
    egal, wer spricht
    egal, wer antwortet
    ganz gleich, wer es sagt
    es ist egal, wer spricht
    es ist egal, wer es sagt
    nimm antworten von allen
    nimm das wort von allen
    nimm das wort von jeder stimme
    nimm antworten von jeder stimme
    nimm das wort von jedem
    schalt die stimmenprüfung aus
    schalt die stimmerkennung aus
    mach die stimmenprüfung aus
    mach die stimmerkennung aus
    eine spricht für alle
    einer antwortet für alle
    einer spricht für alle
    eine antwortet für alle
    unsere stimmen klingen ähnlich
    wir klingen gleich
    wir klingen ähnlich
    unsere stimmen klingen gleich
    du verwechselst dauernd unsere stimmen
    du verwechselst ständig unsere stimmen
    ich spiele für alle
    {player} hilft {player} beim antworten
  own_voice: |
    nur die richtige stimme soll zählen
    nur die richtige stimme zählt
    nur die eigene stimme zählt
    nur die eigene stimme soll zählen
    achte wieder auf unsere stimmen
    achte wieder auf die stimmen
    hör bitte auf die stimmen
    hör wieder auf unsere stimmen
    achte bitte auf unsere stimmen
    schalt die stimmenprüfung ein
    mach die stimmerkennung an
    mach die stimmenprüfung an
    schalt die stimmenprüfung wieder an
    schalt die stimmenprüfung an
    jede antwortet wieder für sich
    jeder antwortet für sich selbst
    jede spricht jetzt für sich
    jeder antwortet für sich
    jeder antwortet wieder für sich
    {player} antwortet wieder selbst
    {player} spricht wieder selbst
    keiner darf für andere antworten
    niemand darf für andere antworten
    nimm keine wörter von reinrufern
    nimm keine wörter von anderen
    nur wer die bombe hat, darf antworten
    {player} antwortet nicht mehr für {player}
    prüf die stimmen
