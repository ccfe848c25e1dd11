# Model-written. One sentence a line; {kind} stands for a mention.
study:
  next: |
    hab's
    ich hab's
    hab ich
    gelesen
    hab's gelesen
    gesehen
    hab's gesehen
    gemerkt
    hab's mir gemerkt
    ist im kopf
    verstanden
    kapiert
    alles klar
    okay
    okay hab's
    gut
    passt
    bereit
    ich bin bereit
    bin so weit
    fertig
    fertig gelesen
    kann losgehen
    los
    los geht's
    start
    starte die zeit
    dreh die sanduhr um
    sanduhr an
    zeit ab
    ich weiß bescheid
    ich weiß wie ich's mache
    das krieg ich hin
    oh je na gut los
    easy los
    ich hab den stift kann losgehen
    brauch nicht länger
    ready
    i hob's
    bin parat
    von mir aus los
    kannst ausblenden
    ich hab's mir eingeprägt
    hab's verinnerlicht
    ist abgespeichert
    sitzt
    hab's intus
    hab's auf dem schirm
    hab's gecheckt
    geschnallt
    ich bin im bilde
    ich weiß was ich machen muss
    ich hab schon eine idee leg los
    ich hab einen plan starte
    das wird schwer aber fang an
    das ist ja einfach lass laufen
    ich hab genug gesehen
    ich hab's mir angeschaut
    hab's durchgelesen
    ich muss nicht mehr überlegen
    mehr zeit brauch ich nicht
    länger gucken hilft auch nicht los
    du kannst die uhr starten
    kannst die sanduhr umdrehen
    wirf den timer an
    lass den sand rieseln
    blend den begriff aus
    nimm die karte weg ich hab's
    ich steh schon vorne es kann losgehen
    papier liegt bereit los
    augen zu und durch
    wird schon schiefgehen los
    bringen wir's hinter uns
    {player} ist so weit
    sie hat's gelesen
    mein team ist bereit
    i bin so weit
    han's gläse
    hab ick
    bin startbereit
  new_card: |
    neue karte
    andere karte bitte
    anderer begriff
    neuer begriff
    ein anderes wort
    gib mir was anderes
    kenn ich nicht
    das wort kenn ich nicht
    den begriff kenne ich nicht
    nie gehört
    noch nie gehört das wort
    was soll das sein ich brauch ein anderes
    ich weiß nicht was das ist
    ich weiß nicht was das bedeutet
    das sagt mir nichts
    ich versteh das wort nicht
    keine ahnung was das heißt
    hatten wir schon
    den hatten wir schon
    das kam vorhin schon
    den begriff kennen schon alle
    die karte war schon
    zu schwer
    das ist viel zu schwierig
    das kann man nicht zeichnen
    das kann ich nicht darstellen
    unmöglich gib mir ein neues
    darf ich tauschen
    kann ich eine andere ziehen
    karte tauschen
    zieh mal neu
    was leichteres bitte
    mein team hat's gesehen
    {player} hat auf die karte geguckt
    oh ich hab's laut vorgelesen
    ich hab's aus versehen verraten
    das mach ich nicht neue karte
    des kenn i ned
    nächste karte
    den will ich nicht
    das wort ist mir zu peinlich
    das wort hab ich in meinem leben noch nicht gehört
    damit kann ich nichts anfangen
    das sind böhmische dörfer für mich
    der begriff ist mir fremd
    der ist mir nicht geläufig
    das wort ist mir unbekannt
    ich hab keinen schimmer was das sein soll
    ich bin kein muttersprachler das kenn ich nicht
    {player} kennt das wort nicht
    das kind versteht den begriff nicht
    wie soll man das denn malen gib was anderes
    das ist nicht darstellbar
    das ist zu abstrakt
    das krieg ich niemals hin neues wort
    das ist mir eine nummer zu groß
    das ist bockschwer tausch mal
    den hab ich vorhin selbst gemalt
    der war letzte runde dran
    den haben wir schon durch
    die haben mir über die schulter geschaut
    {player} hat gespickt ich brauch einen neuen
    mir ist das wort rausgerutscht
    würdest du den begriff austauschen
    tauschst du mir den um
    krieg ich einen ersatz
    rück ein anderes wort raus
    ich leg die karte zurück
    den möchte ich nicht vormachen
    vor den kindern mach ich das nicht anderes wort
    wos soll des sei gib a neue
    kenn ick nich
    das wort kenn i nöd
  secrets: |
    {way}
    auf {way}
    auf {way} bitte
    zeig's auf {way}
    zeig mir den begriff auf {way}
    schick's auf {way}
    schick mir das wort auf {way}
    ich nehm {way}
    ich nehme lieber {way}
    wir nehmen {way}
    wir benutzen {way}
    mit {way}
    über {way}
    per {way}
    lieber {way}
    dann eben {way}
    okay mit {way}
    stell auf {way} um
    wechsel zu {way}
    wir steigen auf {way} um
    kann ich's auf {way} sehen
    geht das auch mit {way}
    ich les es von {way} ab
    ich guck auf {way}
    ich schau auf {way} nach
    gib mir die karte über {way}
    den begriff bitte auf {way}
    mein akku ist leer nimm {way}
    ich seh nichts mach's auf {way}
    das klappt nicht wir nehmen {way}
    nicht {way} sondern {way}
    {way} geht nicht nimm {way}
    ab jetzt {way}
    machen wir's mit {way}
    ich hätte es gern auf {way}
    blende es auf {way} ein
    {way} ist einfacher
    können wir {way} verwenden
    pack's mal auf {way}
    ich hab hier {way}
    ich hab meine brille nicht zeig's auf {way}
    die anderen gucken mit nimm lieber {way}
    mein netz ist weg wir nehmen {way}
    bei mir kommt nichts an versuch {way}
    kannst du es auf {way} anzeigen
    würdest du es auf {way} einblenden
    schickst du's mir auf {way}
    sende den begriff an {way}
    leg das wort auf {way}
    wirf's auf {way}
    beam's auf {way}
    ich möchte es auf {way} nachlesen
    ich hol mir den begriff von {way}
    ich ruf das über {way} ab
    ich spick auf {way}
    {player} will es auf {way} sehen
    sie braucht es auf {way}
    wir weichen auf {way} aus
    wir greifen auf {way} zurück
    lass uns auf {way} umsteigen
    schalt bitte auf {way} um
    {way} wäre mir lieber
    {way} ist praktischer
    mit {way} komm ich besser klar
    auf {way} kann ich's besser lesen
    {way} funktioniert nicht mehr also {way}
    bloß nicht {way} nimm {way}
    zoag's ma auf {way}
    mach ma über {way}
    am besten via {way}
perform:
  solved: |
    gelöst
    erraten
    geraten
    geschafft
    richtig
    stimmt
    korrekt
    treffer
    volltreffer
    bingo
    genau
    genau das
    das ist es
    das war's
    das war richtig
    ja richtig
    wir haben's
    wir haben es erraten
    wir haben's raus
    wir haben's geschafft
    sie hat's
    er hat's
    sie haben's
    die haben's erraten
    {player} hat's
    {player} hat es erraten
    {player} hat's gesagt
    {player} lag richtig
    es wurde gesagt
    das wort ist gefallen
    der begriff wurde genannt
    ist erraten worden
    ist gelöst
    aufgabe erfüllt
    erledigt
    geknackt
    rausgekriegt
    herausgefunden
    punkt für uns
    gib uns die punkte
    gib ihnen den punkt
    das zählt
    das gilt
    lass gelten
    lassen wir gelten
    nah genug
    nah dran das reicht
    das reicht uns als lösung
    fast dasselbe zählt
    sinngemäß richtig
    gut genug
    passt
    passt schon zählt
    als richtig werten
    werte das als gelöst
    du hast's überhört das war richtig
    das haben wir doch schon gesagt
    hast du nicht gehört wir haben's
    stopp richtig
    halt die uhr an wir haben's
    okay erraten
    ja ja ja das ist es
    jawoll getroffen
    richtige antwort
    die lösung war dabei
    mia ham's
    derraten
    mir händs
    got it
    check
    hab's erraten
    das war nicht falsch das zählt
    {player} hat's gerade gerufen das stimmt
    sie ist draufgekommen
    er hat's rausbekommen
    die haben's rausgefunden
    wir sind drauf gekommen
    mein team hat's geknackt
    {player} hat ins schwarze getroffen
    den nagel auf den kopf getroffen
    der groschen ist gefallen
    das rätsel ist gelöst
    das war die lösung
    genau das stand auf der karte
    das ist der gesuchte begriff
    das hab ich gemeint
    endlich habt ihr's
    na also geht doch richtig
    das war goldrichtig
    haargenau
    hundert punkte
    der kandidat hat hundert punkte
    jackpot
    versenkt
    abgehakt
    hak das ab
    kannst du als erraten eintragen
    schreib uns die punkte gut
    zieh uns vor wir haben's
    wir dürfen vorrücken
    das erkennen wir an
    würde ich gelten lassen
    das ist nicht verkehrt das nehmen wir
    war nur die mehrzahl das zählt
    ist ein synonym das reicht
    nicht wörtlich aber richtig
    die gegner lassen es gelten
    du kannst stoppen es ist erraten
    es war zu laut aber {player} hatte es
    sie hot's
    dat isses
    das isch es
    hamwa
    mission erfüllt
  pass: |
    wir geben auf
    ich geb auf
    aufgeben
    aufgabe wir schaffen's nicht
    passe
    wir passen
    ich passe
    wir kapitulieren
    weiße fahne
    wir werfen das handtuch
    das wird nichts
    das wird nix mehr
    keine chance
    hat keinen sinn
    hat keinen zweck
    hoffnungslos
    aussichtslos
    wir kommen nicht drauf
    die kommen nie drauf
    das erraten die nie
    wir kriegen's nicht raus
    wir schaffen das nicht
    ich kann das nicht
    ich kann nicht mehr
    wir wissen es nicht
    nicht gelöst
    nicht erraten
    lös auf
    auflösen bitte
    sag die lösung
    verrat's uns
    brich den zug ab
    beende unseren zug
    lass gut sein
    okay wir lassen's
    vergiss es
    wir verzichten
    null punkte für uns
    erlös uns
    des wird nix
    wir sind raus
    die nächsten sollen
    die raten das in hundert jahren nicht
    ich weiß nicht mehr wie ich's noch zeigen soll wir geben auf
    ich bin mit meinem latein am ende
    wir werfen die flinte ins korn
    wir strecken die waffen
    wir geben uns geschlagen
    ich schmeiß hin
    ich steck auf
    wir wollen aufgeben
    dürfen wir aufgeben
    {player} gibt auf
    sie will nicht mehr
    wir müssen passen
    da ist hopfen und malz verloren
    das ist vergebene liebesmüh
    das bringt nichts mehr
    das ist zwecklos
    das ist nicht zu schaffen wir hören auf zu raten
    wir stehen komplett auf dem schlauch lös auf
    wir tappen im dunkeln sag's uns
    kannst du's auflösen
    mach dem elend ein ende
    hab erbarmen und beende das
    brich ab das errät keiner
    lass die zeit verfallen
    wir schenken den zug her
    wir lassen den begriff sausen
    wir verzichten auf die punkte
    wir kriegen das nicht gebacken
    wir packen's nicht
    das kannst du als ungelöst eintragen
    i gib auf
    mir gebed uf
    dat ward nix
    keinen bock mehr wir passen
  foul: |
    foul
    das war ein foul
    foul foul
    regelverstoß
    regelbruch
    gegen die regeln
    verboten
    das ist verboten
    nicht erlaubt
    das darf man nicht
    das darf er nicht
    geschummelt
    {player} schummelt
    {player} hat gemogelt
    betrug
    er hat geredet
    sie hat gesprochen
    {player} hat was gesagt bei pantomime
    er macht geräusche
    sie hat töne gemacht
    sie hat das wort gesagt
    er hat einen teil vom wort benutzt
    {player} hat den begriff verraten
    das wort kam in der erklärung vor
    er schreibt buchstaben
    sie hat zahlen gemalt
    {player} hat was hingeschrieben
    er zeigt auf sachen
    sie hat auf den tisch gezeigt
    er benutzt gegenstände
    sie gestikuliert beim zeichnen
    er formt das wort mit den lippen
    ups ich hab das wort gesagt
    mist ich hab mich verplappert
    rote karte
    disqualifiziert
    pfeif ab das war unerlaubt
    hey das ist beschiss
    verstoß von {player}
    des derf ma ned
    unzulässig
    tabu
    {player} redet obwohl es pantomime ist
    sie hat dabei gesummt
    er hat gebellt das darf er nicht
    {player} hat gepfiffen
    sie flüstert ihrem team was zu
    er brummt die ganze zeit
    {player} hat beim malen gequatscht
    da steht ein buchstabe auf dem blatt
    das ist eine ziffer das ist verboten
    sie schreibt das wort ja hin
    er malt buchstaben in die luft
    {player} fuchtelt beim zeichnen mit den händen
    sie deutet auf die lampe
    er hat aufs fenster gedeutet
    {player} nimmt requisiten
    hilfsmittel sind nicht erlaubt
    sie hat das glas in die hand genommen
    das halbe wort war in der erklärung
    er hat den wortstamm benutzt
    das war eine ableitung vom begriff
    {player} hat sich verquatscht
    sie hat's ausgeplaudert
    er hat's einfach auf englisch gesagt
    mir ist ein teil vom wort rausgerutscht
    ich hab aus versehen gesprochen
    ich zeig mich selbst an das war verboten
    {player} hat die karte hergezeigt
    das ist regelwidrig
    das ist nicht regelkonform
    das verstößt gegen die regeln
    {player} hat die regel gebrochen
    sie hält sich nicht an die regeln
    so darf man das nicht machen
    das ist nicht zulässig
    das war nicht sauber
    das ist unsportlich
    unfaire mittel
    die tricksen
    die bescheißen
    das ist pfusch
    das ist schmu
    schiebung
    erwischt das war gemogelt
    gelbe karte für {player}
    kannst du das abpfeifen
    ich melde einen verstoß
    wir reklamieren ein foul
    der zug ist ungültig er hat geredet
    darf die das die redet doch
    der bschummelt
    dä bschiisst
    dat is jemogelt
  new_card: |
    neue karte
    andere karte
    neuer begriff
    anderen begriff bitte
    ein anderes wort
    gib mir ein neues wort
    karte tauschen
    tausch den begriff
    zieh eine neue
    nächste karte
    können wir eine andere karte haben
    ich brauch einen anderen begriff
    hatten wir schon
    den begriff hatten wir schon
    das kam heute schon dran
    die karte ist doppelt
    das war in der letzten runde schon
    ich kenn das wort gar nicht
    ich weiß doch nicht was das ist
    ich hab den begriff falsch gelesen neue karte
    ich hab das falsche wort genommen
    ich hab den begriff vergessen gib einen neuen
    die haben die karte gesehen
    {player} hat den begriff gesehen
    mein team kennt die lösung schon
    die anderen haben's verraten neue karte
    der begriff war auf dem bildschirm zu sehen
    die karte ist verbrannt
    zu schwer gib was anderes
    das geht nicht darzustellen andere karte
    was leichteres bitte
    nochmal mit neuer karte
    neustart mit anderem wort
    ersatzkarte
    wechsel mal das wort
    darf ich neu ziehen
    nicht aufgeben nur tauschen
    a neue kartn
    oh falsche karte
    andere aufgabe
    die karte geht nicht
    ich merk gerade den hatten wir vorhin schon
    den hat {player} eben erst vorgemacht
    der begriff ist schon verbraucht
    das wort ist nicht mehr geheim
    alle konnten mitlesen gib einen neuen
    der zettel lag offen wir brauchen einen anderen
    die gegner haben's ausgeplaudert neuer begriff
    jemand hat gespoilert neue karte
    ich bin in der zeile verrutscht gib ein neues
    ich hab mich verlesen anderes wort
    mein handy zeigt nichts an neue karte
    ich versteh den begriff selber nicht
    {player} weiß nicht was das wort bedeutet
    der ist mir völlig unbekannt
    das lässt sich nicht malen tausch es
    das ist nicht darstellbar gib ersatz
    würdest du die karte austauschen
    tauschst du den bitte aus
    können wir den begriff wechseln
    darf sie einen anderen nehmen
    zieh uns eine frische
    rück einen neuen begriff raus
    ersetz das wort
    wir wollen nicht passen wir wollen ein anderes wort
    die karte ist unbrauchbar
    der ist zu heftig für das kind gib einen leichteren
    gib ma an andern begriff
    es anders wort bitte
    ne neue karte wär jut
    sortier den aus und gib einen neuen
claiming:
  credit: |
    {player}
    {player} war's
    das war {player}
    {player} hat's gesagt
    {player} hat's erraten
    {player} hatte es
    {player} war zuerst
    {player} war schneller
    {player} hat zuerst gerufen
    team {player}
    das team von {player}
    {player}s team
    die gruppe von {player}
    punkt für {player}
    die punkte gehen an {player}
    gib's {player}
    das kam von {player}
    wir also {player}
    äh {player} glaub ich
    eindeutig {player}
    nicht {player} sondern {player}
    {player} ganz knapp
    schreib's {player} gut
    {player} lag richtig
    {player} hat's als erste gerufen
    {player} war einen tick früher
    {player} war eine sekunde eher dran
    {player} hatte die nase vorn
    {player} ist zuerst draufgekommen
    {player} kam drauf
    {player} hat's rausgekriegt
    {player} hat's geknackt
    {player} hat's gelöst
    {player} hat's gewusst
    {player} hat's reingebrüllt
    {player} hat's vor allen anderen gesagt
    {player} hat's uns weggeschnappt
    {player} ist uns zuvorgekommen
    {player} war am schnellsten
    {player} war fixer
    {player} hat den treffer gelandet
    {player} hat ins schwarze getroffen
    {player} hat sich die punkte verdient
    {player} kriegt die punkte
    {player} darf vorrücken
    lass {player} vorziehen
    rechne es {player} an
    kannst du {player} gutschreiben
    trag's bei {player} ein
    das geht aufs konto von {player}
    die ehre gebührt {player}
    der punkt gehört {player}
    die lösung kam von {player}
    die richtige antwort hatte {player}
    erraten hat's {player}
    gesagt hat es {player}
    die mannschaft von {player}
    die truppe um {player}
    die leute von {player}
    jemand aus dem team von {player}
    die seite von {player}
    {player} und co
    ich hab's von {player} gehört
    ich geb's ungern zu aber {player}
    leider die anderen also {player}
    wir nicht das war {player}
    fairerweise {player}
    wenn ich richtig gehört hab {player}
    um haaresbreite {player}
    ohne zweifel {player}
    wir sind uns einig {player}
    des war da {player}
    {player} isch's gsi
    {player} war dat
    na wer schon {player}
    das müsste {player} gewesen sein
  unnamed: |
    wir
    ich
    wir waren's
    ich war's
    das war ich
    das waren wir
    wir natürlich
    na wir
    unser team
    meine mannschaft
    unsere gruppe
    hier
    hier wir
    ich ich ich
    ich hab's gesagt
    wir hatten's zuerst
    ich war schneller
    punkt für uns
    das kam von mir
    die da
    die anderen
    sie war's
    er da
    mia
    i war's
    das haben wir gerufen
    ich hab's als erste gesagt
    ich war eindeutig früher
    wir waren einen tick eher
    wir waren schneller als die
    ich bin draufgekommen
    wir sind zuerst draufgekommen
    ich hab's rausgekriegt
    wir haben's geknackt
    ich hab's gewusst
    ich hab's doch gebrüllt
    das war meine stimme
    das war meine antwort
    die lösung kam von uns
    das geht auf unser konto
    die punkte gehören uns
    der punkt gehört mir
    gib sie uns
    schreib's uns gut
    rechne es mir an
    wir dürfen vorrücken
    meine wenigkeit
    meiner einer
    ich höchstpersönlich
    ich selbst
    na ich halt
    wer wohl ich
    natürlich ich wer sonst
    unsere seite
    unsere truppe
    meine leute
    wir hier drüben
    wir vom sofa
    wir zwei
    wir mädels
    die jungs
    die da drüben
    das andere team
    die gegner leider
    nicht wir die anderen
    nicht die sondern wir
    mein mann war's
    meine partnerin hat's gesagt
    der neben mir
    einer von uns
    hier ich war das
    icke
    mia warn's
    mir sind's gsi
    des war i
    dat waren wir
    wir wer denn sonst
  nobody: |
    niemand
    keiner
    gar keiner
    keins
    kein team
    keiner von uns
    niemand hat's gesagt
    das hat keiner gesagt
    keiner hat's erraten
    wurde nicht erraten
    du hast dich verhört
    falscher alarm
    das war nicht die lösung
    das wort ist nicht gefallen
    noch niemand
    wir raten noch
    äh keiner
    von uns keiner
    neamd
    keine punkte für irgendwen
    das war der fernseher
    nee niemand
    das hat hier kein mensch gesagt
    keiner ist draufgekommen
    niemand hat's rausgekriegt
    es hat noch keiner gelöst
    das ist noch nicht erraten
    wir sind noch am rätseln
    wir suchen noch
    weder wir noch die anderen
    keins von beiden teams
    keine mannschaft
    keine der gruppen
    kein einziger
    nicht einer
    keine sau
    kein schwein
    keine menschenseele
    überhaupt niemand
    von uns war's niemand und von denen auch nicht
    da hast du was falsches aufgeschnappt
    das hast du dir eingebildet
    du hörst gespenster
    das war ein hörfehler
    das war ein missverständnis keiner hat's
    fehlalarm
    fehlanzeige
    das klang nur so ähnlich
    wir haben was ganz anderes gesagt
    es war nur die hälfte vom wort
    richtig lag keiner
    alle lagen daneben
    die lösung kam nicht vor
    den begriff hat niemand genannt
    das war nur ein zuschauer
    das war jemand der nicht mitspielt
    gib die punkte keinem
    niemand kriegt was
    schreib's niemandem gut
    da rückt keiner vor
    das hat sich keiner verdient
    alle gehen leer aus
    koana
    koaner hot's gsagt
    niemert
    keener
    nümms
    leider gar niemand
    ich fürchte keiner
    ehrlich gesagt niemand
    wieso das hat doch keiner gesagt
    nein es ist noch offen
correcting:
  solved: |
    ja
    ja gelöst
    war gelöst
    wurde erraten
    ja wir hatten's
    wir haben's erraten
    doch wir hatten es
    klar war richtig
    das war richtig
    {player} hat's gesagt
    {player} hatte es
    in letzter sekunde
    gerade noch rechtzeitig
    noch vor dem ende
    geschafft
    ja das zählt
    nah genug
    gib die punkte
    du hast es nur nicht gehört
    natürlich erraten
    jo hamma
    knapp aber ja
    ja {player} hat's kurz vor schluss gerufen
    doch das kam noch vor dem gong
    das war noch in der zeit
    die sanduhr lief noch als es kam
    auf den letzten drücker
    kurz vor knapp ja
    mit ach und krach geschafft
    mit hängen und würgen aber ja
    um haaresbreite noch erraten
    das war nicht zu spät
    das war nicht falsch
    es war nicht daneben
    wir haben nicht aufgegeben wir hatten's
    sie ist draufgekommen
    er hat's rausbekommen
    die haben's gewusst
    wir haben's geknackt
    mein team hat's herausgefunden
    der begriff ist gefallen
    das wort wurde genannt
    die lösung war längst da
    das haben wir dreimal gesagt
    es ging im lärm unter aber ja
    du hast es überhört
    alle haben's gehört es war richtig
    die gegner bestätigen das
    wir erkennen es an
    würde ich gelten lassen
    das lassen wir zählen
    das war gültig
    sinngemäß war's richtig
    nicht wörtlich aber es reicht
    trag's als gelöst ein
    kannst du als geschafft werten
    schreib die punkte gut
    lass sie vorrücken
    die punkte stehen uns zu
    das haben sie sich verdient
    aber sicher war das gelöst
    und ob das gelöst war
    na logo erraten
    jawohl geschafft
    eindeutig ja
    war ein treffer
    hat geklappt
    hat hingehauen
    freili hamma's ghabt
    mir händ's gha
    ham wa jeschafft
    nein nein das war schon richtig
    ja muss ich leider zugeben
  pass: |
    nein
    nee
    nicht gelöst
    war nicht gelöst
    nicht erraten
    wurde nicht erraten
    keiner hat's erraten
    wir hatten's nicht
    leider nicht
    nicht geschafft
    das war falsch
    zu spät
    erst nach der zeit
    die zeit war schon um
    knapp daneben
    nur die hälfte
    niemand kam drauf
    keine punkte
    wir haben aufgegeben
    du hast dich verhört das war's nicht
    ja nee war nix
    ungelöst
    nein da ist keiner draufgekommen
    das kam erst nach dem gong
    die sanduhr war schon durch
    eine sekunde zu spät
    das war nicht mehr in der zeit
    das war nicht rechtzeitig
    die zeit hat nicht gereicht
    uns ist die zeit davongelaufen
    das war nicht richtig
    das war nicht der begriff
    das war was ganz anderes
    wir lagen meilenweit daneben
    wir waren auf dem holzweg
    dicht dran aber nein
    fast aber eben nicht
    ein teil hat gefehlt
    nur das erste wort stimmte
    das wort ist nie gefallen
    gesagt hat's keiner
    sie hat's nicht rausbekommen
    er ist nicht draufgekommen
    die haben's nicht gewusst
    {player} hat's nicht geschafft
    wir haben's nicht geknackt
    wir haben's vergeigt
    wir haben's versemmelt
    haben wir verkackt
    wir sind gescheitert
    das ging in die hose
    das war ein reinfall
    satz mit x
    fehlanzeige
    hat nicht geklappt
    hat nicht hingehauen
    würde ich nicht gelten lassen
    das können wir nicht zählen
    das war ungültig
    erkennen wir nicht an
    trag's als nicht gelöst ein
    nimm die punkte wieder weg
    die bleiben stehen
    dafür gibt's nichts
    wir gehen leer aus
    ehrlich gesagt nein
    schön wär's gewesen
    ja schade war nicht gelöst
    naa hamma ned
    mir händ's nöd gha
    war nüscht
    erst als du's verraten hast
    wir hatten keinen schimmer
    das blieb ungelöst
