# Model-written. One sentence a line; {kind} stands for a mention.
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
