# Model-written. One sentence a line; {kind} stands for a mention.
talk:
  lookalikes: |
    hör auf zu lachen
    hör auf zu kippeln
    hör auf mich zu kitzeln
    hört auf zu streiten ihr zwei
    ich hab mit dem rauchen aufgehört
    es hat aufgehört zu regnen
    ich kann nicht aufhören zu essen
    man soll ja aufhören wenn's am schönsten ist sagt mein vater
    sie hat mit ihm schluss gemacht
    am schluss sterben alle in dem film
    ich hab mein studium beendet
    gestern hatte ich früh feierabend
    er hat nicht mal tschüss gesagt
    sag der oma gute nacht
    mach mal das licht aus
    schalt den ofen aus
    ist der herd ausgeschaltet
    mein laptop fährt nicht mehr runter
    das ende vom buch war blöd
    wir wollen doch noch nicht aufhören
    bloß nicht ausschalten
    ich will noch nicht ins bett
    die kinder sind schon schlafen gegangen
    der laden macht bald dicht
    ich hab keine lust auf montag
    warte nur bis du das siehst
    warte bis ich dir das erzähle
    na warte das kriegst du zurück
    ich hab ewig auf den bus gewartet
    ich warte noch auf mein paket
    das wartezimmer war voll
    ich kann's kaum erwarten
    da kannst du lange warten
    das war ein schöner moment
    im moment hab ich viel stress
    einen moment lang dachte ich das klappt
    in dem augenblick kam der chef rein
    in letzter sekunde hab ich den zug gekriegt
    in der pause war ich beim bäcker
    meine mittagspause ist viel zu kurz
    die machen gerade beziehungspause
    die bundesliga hat winterpause
    er redet ohne pause
    nicht auf pause drücken
    mach bloß keine pause
    du musst nicht anhalten
    wegen mir keine unterbrechung
    unterbrich mich nicht dauernd
    sie nimmt sich eine auszeit in indien
    halt mal mein bier
    halt das mal fest
    das ist halt so
    ich bin halt müde
    halt dich gerade
    der zug hält nicht überall
    die polizei hat uns angehalten
    wir hatten einen stopp in dubai
    er hat das stoppschild übersehen
    gestern hat's nachts geklingelt
    unsere klingel ist kaputt
    die tür klemmt ein bisschen
    das klo ist hinten links
    wer muss als nächstes aufs klo
    mach die musik leiser
    dreh mal die musik auf
    mach den fernseher leiser
    stell das radio lauter
    die nachbarn sind immer so laut
    das konzert war viel zu laut
    die spülmaschine ist schön leise
    lach nicht so laut
    schmatz nicht so laut
    kinder seid leiser
    ich hab nur laut gedacht
    laut wetterbericht soll's schneien
    da waren lauter verrückte
    vor lauter lachen krieg ich keine luft
    leise rieselt der schnee
    mein handy ist auf lautlos
    opa hört schlecht seit dem winter
    ich hör gern podcasts
    ich kann das lied nicht mehr hören
    dreh die heizung runter
    dreh die heizung hoch
    iss nicht so schnell
    trink mal langsamer
    er fährt immer zu schnell
    das internet ist so langsam
    langsam krieg ich hunger
    langsam wird's peinlich
    so langsam werd ich warm
    mit dem rad ist man schneller
    die zeit vergeht so schnell
    mein herz schlägt schneller
    hast du mal ein tempo
    hier ist tempo dreißig
    mal schneller du picasso
    denk schneller mensch
    meine chefin redet wahnsinnig schnell
    das ging aber schnell
    die regeln brauchen wir nicht nochmal
    regeln sind regeln
    ich regel das morgen
    in der regel steh ich früh auf
    bei uns gilt die regel schuhe aus
    der hält sich nie an regeln
    die anleitung vom schrank war auf chinesisch
    ich muss noch die steuererklärung machen
    das erklärt einiges
    erklär das mal deiner mutter
    du erklärst echt schlecht schatz
    er hat mir stundenlang abseits erklärt
    so funktioniert das leben eben
    der drucker funktioniert wieder
    ich muss die prüfung wiederholen
    er hat die achte klasse wiederholt
    im fernsehen laufen nur wiederholungen
    musst du nicht wiederholen
    das mach ich nie nochmal
    da fahren wir nochmal hin
    ich nehm nochmal vom salat
    nochmal gut gegangen
    verdammt nochmal
    was für ein tag
    was ein glück
    was du nicht sagst
    was hat deine mutter dazu gesagt
    was hat der arzt gesagt
    was gibt's morgen zu essen
    was soll's
    wie süß
    wie geil ist das denn
    wie war's im urlaub
    wie war dein tag
    ich versteh die jugend nicht
    die verstehen sich prima
    sie lernt gerade die buchstaben
    ich mag buchstabensuppe
    das ist eine kategorie für sich
    anderes thema habt ihr schon urlaub gebucht
    am anfang mochte ich ihn nicht
    am ende wird alles gut
    aller anfang ist schwer
    nächste woche hab ich frei
    nächstes mal bei uns
    die nächste runde bier geht auf mich
    an der nächsten ampel links
    rutsch mal ein stück weiter
    gib die chips weiter
    und so weiter und so fort
    erzähl weiter was hat sie dann gemacht
    das ist nicht weiter schlimm
    die wohnen jetzt weiter weg
    die fortsetzung war schlechter
    was ist denn mit dir los
    in der stadt war nichts los
    lass meinen arm los
    die schraube ist lose
    ich werd den husten nicht los
    wann fängt die schule wieder an
    fang nicht wieder damit an
    es fängt an zu schneien
    das auto startet nicht
    der flieger startet um sechs
    ich bin fix und fertig
    das macht mich fertig
    der kuchen ist gleich fertig
    das haus wird nie fertig
    dafür war ich nicht bereit
    ich hab bereitschaft am wochenende
    ich dreh morgens immer eine runde
    wir sind eine lustige runde
    der tisch ist rund
    ich hab das frühstück übersprungen
    sie hat eine klasse übersprungen
    das geld reicht hinten und vorne nicht
    reich mir mal das salz
    ich hab genug gegessen
    davon krieg ich nie genug
    ich will mein geld zurück
    ich ruf dich morgen zurück
    wir sind gestern aus spanien zurückgekommen
    lehn dich zurück
    stell das zurück in den kühlschrank
    die schuhe schick ich zurück
    die hochzeit war ein fehler
    jeder macht mal fehler
    ich hab aus versehen salz genommen
    das tattoo kann man nicht rückgängig machen
    lass das so nichts zurücknehmen
    hilfst du mir nachher beim abwasch
    danke für die hilfe beim umzug
    ich brauch keine hilfe
    da hilft nur noch schnaps
    dir ist nicht zu helfen
    ich muss den erste hilfe kurs machen
    bitte keine tipps ich schaff das
    der tipp mit dem restaurant war gut
    er tippt mit zwei fingern
    ich hab im lotto getippt
    das ist ein echter geheimtipp
    die polizei bittet um hinweise
    nicht vorsagen leute
    wie steht mir die frisur
    das kleid steht dir
    wo steht dein auto
    wer hat gestern beim fußball gewonnen
    bayern führt schon wieder
    wer führt den hund aus
    ich gewinn ja nie was
    er hat punkte in flensburg
    das ist ein guter punkt
    um punkt acht gibt's essen
    ich verlier ständig meine schlüssel
    hauptsache dabei gewinnen ist egal
    wer ist mit abwaschen dran
    du bist mit müll dran
    wer war am telefon dran
    da ist was wahres dran
    ich bin spät dran
    wir saßen in der ersten reihe
    wer hat mein glas
    wer hat den korkenzieher
    das essen war die bombe
    hier sieht's aus als hätte eine bombe eingeschlagen
    die torte ist eine kalorienbombe
    der tickt doch nicht richtig
    ich explodier gleich so voll bin ich
    wie lange seid ihr schon zusammen
    wie lange braucht die pizza noch
    wie lange fährt man nach hamburg
    wie lange bleibt ihr über die feiertage
    ich hab nie zeit für sport
    das waren noch zeiten
    die reparatur dauert ewig
    der film dauert drei stunden
    deine uhr geht vor
    wie weit ist es zum bahnhof
    warum ist die banane krumm
    warum guckst du so
    warum immer ich
    wieso hast du nicht angerufen
    warum ist das fenster offen
    wieso bin ich so schlecht
    ich weiß schon warum
    der zahnarzt ist zu empfehlen
    kannst du mir einen friseur empfehlen
    das spiel gestern war grottig
    die kinder spielen im garten
    er spielt seit jahren gitarre
    das spielt keine rolle
    spiel nicht mit dem essen
    ist der platz noch frei
    ich hab morgen frei
    mein handy ist fast leer
    leg doch mal das handy weg
    wo ist mein ladekabel fürs handy
    der bildschirm ist ganz staubig
    das klopapier ist alle
    ich hab eine neue karte von der bank
    kann man da mit karte zahlen
    wir haben karten fürs theater
    danke für die karte aus italien
    die speisekarte war riesig
    der koffer ist zu schwer
    das leben ist schwer
    mathe war mir immer zu schwer
    pizza hatten wir gestern schon
    corona hatten wir alle schon
    das gibt's doch nicht wie lustig
    der wille zählt
    er zählt jede kalorie
    auf dich kann man zählen
    das ticket gilt auch im bus
    mein pass ist nicht mehr gültig
    das angebot gilt bis freitag
    ich hab einspruch beim finanzamt eingelegt
    der anwalt geht in berufung
    da war ein protest vorm rathaus
    ich hab in der schule immer geschummelt
    ich geb dir mein wort
    mir fehlen die worte
    sie muss immer das letzte wort haben
    das mit dem fleck war ich nicht
    die hose passt nicht mehr
    das passt nicht in den kofferraum
    dienstag passt mir besser
    pass auf die kerze auf
    wer passt auf die kinder auf
    ich muss meinen pass verlängern
    ich bin heute so faul
    der apfel ist faul
    das war ein klarer elfmeter gestern
    ich muss noch ein paket aufgeben
    gib niemals auf
    wir geben doch nicht auf
    die hausaufgaben sind gemacht
    ich hab das sudoku gelöst
    die tapete löst sich
    rate mal wen ich getroffen hab
    ich hab's im rücken
    ich bin völlig geschafft
    das ist richtig lecker
    mit der uhr stimmt was nicht
    nein wirklich das hat sie gesagt
    nee echt jetzt
    ach nein wie niedlich
    ja ja die liebe
    das ist ja ein ding
    du bist ja verrückt
    sie hat ja gesagt beim antrag
    er kann nie nein sagen
    die suppe ist ganz okay
    der himmel ist heute so klar
    ist das regal auch sicher
    vielleicht fahren wir an die ostsee
    keine ahnung wo meine brille ist
    ich weiß nicht was ich anziehen soll
    mir ist egal was die nachbarn denken
    die überraschung ist gelungen
    so ein zufall
    mein lehrer war total streng
    der käse riecht streng
    das trinkgeld war großzügig
    das ist doch nicht normal
    der rock ist zu kurz
    das war ein langer tag
    misch mir mal eine schorle
    mein team im büro ist nett
    wir tauschen weihnachten keine geschenke
    ich muss die reifen wechseln
    ich hab die einkaufsliste vergessen
    ich kann mir keine namen merken
    wie heißt nochmal dein hund
    wir müssen die küche streichen
    ich hab alle fotos gelöscht
    die milch ist alle
    niemand mag rosenkohl
    keiner hat abgespült
    ich muss morgen früh raus
    der bus ist schon weg
    ich steig am markt aus
    der strom hat ausgesetzt
    mein heuschnupfen ist wieder da
    ich nehm noch ein stück
    ich wähle diesmal per brief
    ich kann mir das gut vorstellen
    sie hat uns ihren freund vorgestellt
    ich hab nichts gegen katzen
    mein auto ist besser als deins
    die kinder sind bei den großeltern
    der film ist nur für erwachsene
    die familie kommt am sonntag
    so ist das leben
    die schachtel ist im keller
    ich hab mein leben lang gearbeitet
    red nicht mit vollem mund
    wir reden viel zu wenig miteinander
    mein englisch ist eingerostet
    ich hatte {language} in der schule
    sie macht einen kurs in {language}
    der film lief auf {language}
    ich hab {way} im auto liegen lassen
    die kinder hängen nur an {way}
    {trait} ist doch nicht alles
    auf {trait} achtet doch keiner
    {trait} wird überschätzt
    {person} hat gestern angerufen
    {person} hat ein baby bekommen
    kennst du noch {person}
    schöne grüße von {person}
    {person} und {person} haben geheiratet
    ich hab {person} beim einkaufen getroffen
    {person} ist nach köln gezogen
    mein chef heißt auch {person}
    {person} kommt nächste woche zu besuch
    was macht eigentlich {person}
    {person} hat sich scheiden lassen
    die kerze ist ausgegangen
    ich hab die schnauze voll vom winter
    das war knapp
    gleich geschieht ein unglück
    die rivalen aus dortmund haben verloren
    mein puls ist auf hundertachtzig
    das barometer fällt es gibt regen
    ich muss mich vom kuchen enthalten
    da sind nüsse enthalten
    die werbung nervt total
    die diskussion hatten wir an ostern schon
    das ist nicht mein ziel im leben
    wir haben den termin verschoben
    der neue kollege fängt montag an
    ich hab den wecker auf sieben gestellt
    der würfel liegt unterm sofa
    schluss mit den süßigkeiten
    stopp nicht so viel einschenken
    danke das reicht an soße
    nochmal danke für die blumen
    bis morgen muss das referat stehen
    ich bin raus aus dem verein
    der hund will immer spielen
    erinnerst du dich an die letzte runde im kart
    in der großen pause gab's immer kakao
    wir haben auf der fahrt keine pause gemacht
    die werbepause dauert ja ewig
    mein chef macht nie pause
    wegen mir musst du nicht pausieren
    lass bloß die uhr laufen
    ich hab zwei stunden auf den handwerker gewartet
    warte ab bis du selber kinder hast
    wart nur bis papa das sieht
    auf den termin wartet man monate
    die warteschleife war die hölle
    der bus hat einfach nicht angehalten
    die polizei hat uns gestern angehalten
    er hat um ihre hand angehalten
    halt die schüssel gerade
    ich halt das nicht aus mit dir
    wir hatten einen zwischenstopp in dubai
    auf der autobahn war nur stop and go
    unterbrich mich nicht dauernd schatz
    im moment hab ich viel um die ohren
    ich war keine sekunde allein
    der wecker hat heute nicht geklingelt
    gestern stand ein vertreter vor der tür
    sie hat mit dem rauchen aufgehört
    es hört gar nicht auf zu schneien
    hör auf mit dem stuhl zu kippeln
    hör auf an den nägeln zu kauen
    die beiden haben schluss gemacht
    im schlussverkauf war alles weg
    sie hat ihr studium beendet
    am ende des monats bin ich pleite
    nach feierabend geh ich joggen
    das feierabendbier schmeckt am besten
    ich hab keine gute nacht gehabt
    sag der tante noch tschüss am telefon
    mach mal die kerze aus
    hast du das bügeleisen ausgeschaltet
    ich kann im urlaub nie abschalten
    erzähl weiter was hat sie dann gesagt
    reich die schüssel weiter
    das hotel lag weiter weg als gedacht
    so kann das mit dem job nicht weitergehen
    ich mach eine weiterbildung
    die fortsetzung war schlechter als teil eins
    die schraube ist los
    lass meinen ärmel los
    wir sind um fünf losgefahren
    mein auto startet bei kälte nicht
    die schule fängt montag wieder an
    fang nicht wieder mit politik an
    er ist nie bereit abzuwaschen
    ich hab am wochenende bereitschaft
    ich bin fix und fertig von der woche
    der auflauf ist gleich fertig
    die nächste tankstelle ist weit
    die nächste runde bier zahl ich
    ich dreh nachher eine runde mit dem hund
    er feiert einen runden geburtstag
    in unserer runde wird viel gelacht
    beim arzt war ich ewig nicht dran
    wer ist mit dem abwasch dran
    an dem gerücht ist was dran
    da ist noch das preisschild dran
    mein zug hatte verspätung
    hier ist ein zug im zimmer
    sie muss die klasse wiederholen
    das hotel würd ich nochmal buchen
    ich hol mir nochmal nachschlag
    was hat deine mutter dazu gemeint
    wie war's denn in italien
    wie war nochmal der name von deinem friseur
    ich versteh meinen steuerbescheid nicht
    ich hab den witz erst später verstanden
    die nachbarn sind nachts so laut
    du schmatzt ganz schön laut
    mein mann schnarcht immer lauter
    laut wetterbericht wird's kalt
    vor lauter stress hab ich's vergessen
    dreh den wasserhahn auf
    mach den fernseher drüben leiser
    das neue auto ist so leise
    ich hab da einen leisen verdacht
    opa fährt viel zu langsam
    mit dem rad bin ich schneller
    die kinder werden so schnell groß
    trink langsamer sonst wird dir schlecht
    mein rechner wird immer langsamer
    das jahr ging schnell rum
    hat jemand ein tempo für mich
    da gilt tempo dreißig
    ich regel das morgen mit der bank
    bei uns im büro gibt's komische regeln
    die anleitung vom regal war chinesisch
    erklär das mal deiner frau
    er hat ihr eine liebeserklärung gemacht
    brauchst du hilfe in der küche
    ich helf dir nachher beim abräumen
    die nachhilfe kostet ein vermögen
    danke für den tipp mit dem zahnarzt
    ich tipp nur schnell eine nachricht
    im lotto tipp ich immer dieselben zahlen
    das war ein tippfehler in der mail
    ich hab punkte in flensburg
    sammelst du treuepunkte
    das kleid mit den punkten ist hübsch
    punkt acht stand er da
    wie steht mir die farbe
    wie steht's um deinen umzug
    wer führt morgen den hund aus
    bayern führt schon wieder die tabelle an
    wir haben bei der tombola gewonnen
    ich hab meinen handschuh verloren
    gib mir meinen stift zurück
    wir sind sonntag zurückgekommen
    ich hab die schuhe zurückgeschickt
    lehn dich mal zurück
    das tattoo war ein fehler
    warum hast du nicht angerufen
    wieso ist die butter so hart
    weshalb seid ihr eigentlich umgezogen
    wie lange muss der braten noch
    wie lange bleibt ihr in berlin
    wie lang dauert der flug nach mallorca
    die zeit mit den kindern rast
    die restaurantempfehlung war super
    der kellner hat den fisch empfohlen
    kannst du einen klempner empfehlen
    beschreib mal den weg zu euch
    die karten fürs konzert sind da
    wir haben eine karte aus rom bekommen
    der koffer war viel zu schwer
    die prüfung war echt schwer
    die grippe hatten wir schon im herbst
    lasagne hatten wir schon am montag
    ich will die hose umtauschen
    tauschen wir die stühle
    mein ausweis ist nicht mehr gültig
    der gutschein gilt bis märz
    das ticket war ungültig
    die kleine zählt schon bis zwanzig
    ich zähl auf dich beim umzug
    passt dir donnerstag
    pass auf das glas auf
    ich pass morgen auf die enkel auf
    mein pass läuft ab
    gegen den strafzettel hab ich einspruch eingelegt
    die bauern protestieren wieder
    in mathe hab ich immer geschummelt
    das foul gestern war nie ein elfer
    ich war heute so faul
    sie gibt ihren laden auf
    die tapete hat sich gelöst
    du errätst nie wen ich getroffen hab
    wir haben den zug gerade noch geschafft
    ich war das nicht mit dem fleck
    das mit der delle war mein bruder
    niemand räumt hier die spülmaschine aus
    keiner mag rosenkohl
    der kuchen ist die bombe
    das kinderzimmer sieht aus wie nach einer bombe
    mein vater war sehr streng
    die portionen waren großzügig
    der zahn ist locker
    das ist doch nicht normal bei dem wetter
    die haare sind jetzt ganz kurz
    der winter war so lang
    misch mal den salat
    unser team auf der arbeit ist nett
    der saugroboter hängt wieder fest
    ich hab mein handy im auto gelassen
    der bildschirm hat einen sprung
    ist der platz neben dir frei
    die wahl im herbst wird knapp
    ich hab die falsche nummer gewählt
    stell dir vor sie ist schwanger
    morgen hab ich ein vorstellungsgespräch
    mein puls war beim arzt zu hoch
    der saft enthält viel zucker
    die überraschungsparty ist aufgeflogen
    so ein zufall dass ihr euch kennt
    ich überspring immer das frühstück
    ich hab genug gegessen danke schatz
    wir spielen samstag tennis
    das spiel gestern ging in die verlängerung
    nein wirklich hat er das gesagt
    ja sag mal wo kommst du denn her
    nee oder die sind getrennt
    okay und was hat er dann gemacht
    stimmt du warst ja krank
    genau so einen pulli such ich
    richtig kalt ist es geworden
    ich bin falsch abgebogen
    keine ahnung wo mein schal ist
    das sind alle meine cousins auf dem foto
    da fehlt noch salz
    ich lösch die fotos später
    wir streichen die küche gelb
    der flug wurde gestrichen
    wir haben dieselben schuhe
    keiner hat was von aufhören gesagt
    ich sag ja nicht dass er lauter soll
    vorhin hast du pause gerufen weißt du noch
    sie ruft immer einspruch wie im film
    mein sohn sagt zu allem nein
    die alexa versteht nie stopp
    der trainer schrie immer schneller schneller
    oma fragt immer wie bitte
    da sagt der zu mir das gilt nicht
    der schaffner meinte nächster halt kassel
    ich hab dem chef gesagt jetzt reicht's
    der hund hört nicht auf aus
    die ampel bleibt ewig rot stehen
    der film hatte ein offenes ende
    die staffel geht im mai weiter
    ich musste die serie anhalten
    spul das video mal zurück
    mach das lied nochmal an
    das lied überspring ich immer
    wer kommt als nächstes unter die haube
    wer hat eigentlich den oscar gewonnen
    was soll ich morgen anziehen
    was soll ich nur kochen
    was kann ich zur feier mitbringen
    welche spiele hat dein sohn auf der konsole
    wie viele runden bist du geschwommen
    wie weit ist es bis zu euch
    wie funktioniert deine kaffeemaschine
    wie alt ist deine oma jetzt
    was macht dein bruder beruflich
    was passiert wenn man das einfriert
    was kostet so ein lastenrad
    lohnt sich die bahncard
    ich hab mich für die blaue couch entschieden
    ich nehm noch ein stück kuchen
    ich nehme seit jahren die treppe
    ich setz mich mal ans fenster
    ich wette es regnet morgen
    ich bin für mehr radwege
    das mach ich selber mit den fliesen
    mach du mal die flasche auf
    such du den wein aus schatz
    entscheide du was wir bestellen mama
    das war's dann mit meiner diät
    wir sind wieder da hingefahren wie jedes jahr
    der kleine wollte nicht ins bett
    die uhr im flur geht nach
    die eieruhr hab ich von oma
    beim zahnarzt steht eine sanduhr
    mein rivale aus der schulzeit ist jetzt bürgermeister
    der kandidat bei jauch wusste nichts
    das erste kind schläft nie
    der zweite gang klemmt
    das wort zum sonntag guckt keiner
    er lässt mich nie zu wort kommen
    in der suppe sind buchstabennudeln
    das ist ein heikles thema bei uns
    der duden steht nur zur deko da
    die hausordnung hängt im treppenhaus
    die einstellung von dem kollegen nervt
    ich hab die schicht getauscht
    der schiri am samstag war blind
    ich hab den faden beim stricken verloren
    das gespräch wurde dauernd unterbrochen
    sie haben die suche abgebrochen
    mir ist ein nagel abgebrochen
    die bestellung lässt sich nicht stornieren
    er hat den antrag zurückgezogen
    mein urlaub wurde abgelehnt
    die kasse hat's nicht anerkannt
    der tüv hat ihn durchgewunken
    das paket hat der nachbar angenommen
    der hausmeister hat ein auge zugedrückt
    die ausrede hat er erfunden
    den laden gibt's nicht mehr
    gibt's das auch in grün
    das kenn ich von meiner mutter
    von der band hab ich nie gehört
    ich bin so weit mit dem buch
    auf geht's zum buffet hat er gerufen
    der korken hat geknallt
    die kosten sind explodiert
    ich brauch eine neue brille
    gib mir mal eine andere gabel
    das nächste mal kochen wir
    letzte runde hieß es in der kneipe
    die verlängerungsschnur ist zu kurz
    hinweis auf nüsse steht auf der packung
    der stand auf dem markt war zu
    ich hab den zählerstand abgelesen
    das ziel war ein campingplatz
    die felder sind alle überschwemmt
    der würfelzucker ist im schrank
    er gibt nie trinkgeld
    ich komm bei der mode nicht mehr mit
    ich hör in letzter zeit viel jazz
    auf dem ohr hör ich schlecht seit dem tauchen
    schrei deine schwester nicht an
    flüster mir mal das passwort
    sprich nicht mit vollem mund
    red nicht so über deine tante
    beeil dich mit dem salat
    lass dir zeit mit dem geld
    ruhe ist das was ich im urlaub will
    sei still sonst merkt sie was
    der motor stoppt an jeder ampel
    es gibt einen einstellungsstopp
    mein pausenbrot liegt noch im auto
    pausenlos klingelt das diensthandy
    die wartung der heizung ist fällig
    das haltbarkeitsdatum ist abgelaufen
    die haltestelle wurde verlegt
    der schlüssel steckt von innen
    schlussendlich blieben wir daheim
    die endreinigung kostet extra
    die startbahn war vereist
    er hat ein startup gegründet
    die anfängerkurse sind voll
    der rückweg war kürzer
    der wiederverkaufswert ist mies
    die spielstraße ist gesperrt
    sie ist regelrecht ausgeflippt
    der lautsprecher im bad ist kaputt
    der schnellkochtopf macht mir angst
    das gemüse muss langsam garen
    die hilfsbereitschaft war riesig
    der punktrichter beim eiskunstlauf war unfair
    ich fang im januar mit yoga an
    er hört nächstes jahr im verein auf
    wir machen die reise trotzdem
    ich geb morgen die bücher zurück
    sie stellt uns bald ihren freund vor
    der bäcker macht mittags zu
    das nehm ich dir nicht übel
    lass die jacke ruhig an
    ich bin raus aus der whatsapp gruppe
    ohne mich läuft im büro nichts
    alle sagen der film ist gut
    wir sind uns beim namen fürs baby einig
    die diskussion mit dem vermieter war sinnlos
    wir haben über die farbe abgestimmt
    das risiko bei aktien ist mir zu hoch
    die folgen von der serie sind so kurz
    der grund war ein rohrbruch
    das ergebnis vom bluttest kommt morgen
    ich hab's nicht so mit fisch
    sie hat's mit dem magen
    das ist es ja gerade was mich ärgert
    geht's deiner mutter besser
    doch doch das war in hamburg
    klar kannst du bei uns übernachten
    natürlich hat er wieder nichts gesagt
    auf keinen fall zieh ich aufs land
    moment das war doch dein ex oder
    halt so ein typ mit bart
    weiter hinten im kühlschrank
    nochmal zu deinem urlaub
    fertig studiert hat er nie
    los erzähl schon vom date
  players: |
    hör auf zu lachen {player}
    komm schon {player}
    los {player}
    mach schon {player}
    beeil dich {player}
    schneller {player}
    hopp hopp {player}
    auf geht's {player} du schaffst das
    denk nach {player}
    konzentrier dich {player}
    {player} sag irgendwas
    {player} nun sag schon
    {player} die uhr tickt
    {player} gleich knallt's
    keine panik {player}
    ganz ruhig {player}
    tief durchatmen {player}
    {player} wach auf
    {player} schläft gleich ein
    {player} träumt schon wieder
    {player} du bist dran mensch
    nicht trödeln {player}
    gib gas {player}
    {player} lässt sich zeit
    {player} schwitzt schon
    gut gemacht {player}
    super {player}
    bravo {player}
    stark {player}
    respekt {player}
    nicht schlecht {player}
    {player} du bist ein genie
    {player} ist der hammer
    {player} hat einen lauf
    {player} ist heute in form
    {player} weiß einfach alles
    woher kennst du so was {player}
    {player} du streber
    angeber {player}
    typisch {player}
    ach {player}
    mensch {player}
    oh mann {player}
    ey {player}
    {player} du nase
    {player} du vollpfosten
    {player} du bist unmöglich
    {player} spinnt
    {player} hat sie nicht alle
    schäm dich {player}
    armer {player}
    arme {player}
    pech gehabt {player}
    tja {player}
    kopf hoch {player}
    mach dir nichts draus {player}
    nicht weinen {player}
    {player} ist beleidigt
    {player} schmollt
    {player} kann nicht verlieren
    {player} nimmt das viel zu ernst
    {player} hat immer glück
    {player} wird ganz rot
    guck mal wie {player} guckt
    {player} lacht sich kaputt
    {player} kriegt sich nicht mehr ein
    {player} hat schluckauf
    gesundheit {player}
    prost {player}
    danke {player}
    sorry {player}
    entschuldige {player}
    bitte schön {player}
    alles gute {player}
    ich hab dich lieb {player}
    das zahl ich dir heim {player}
    dich krieg ich noch {player}
    na warte {player}
    {player} willst du noch ein bier
    {player} magst du wein
    {player} noch kaffee
    {player} gib mal die chips
    {player} reich mir die flasche
    {player} bring mir was mit
    {player} hol mal gläser
    {player} hat alles aufgegessen
    {player} hat den kuchen gebacken
    {player} hat gekleckert
    {player} hatte zu viel wein
    {player} trinkt nur wasser
    {player} isst kein fleisch
    {player} kocht am besten
    wer hat {player}s glas
    das ist {player}s jacke
    ist das {player}s handy
    {player}s hund ist so süß
    {player}s mutter hat angerufen
    das auto von {player} ist neu
    die wohnung von {player} ist riesig
    das rezept ist von {player}
    das hab ich von {player} gelernt
    {player}s gesicht ist unbezahlbar
    {player} dein handy blinkt
    {player} mach mal das fenster zu
    {player} rutsch mal
    {player} nimm die füße vom tisch
    {player} du sitzt auf meinem schal
    {player} lass die katze in ruhe
    {player} nicht spicken
    {player} guck weg
    {player} zeig mal her
    {player} mach ein foto
    {player} schick mir das bild
    {player} wo hast du den pulli her
    {player} warst du beim friseur
    {player} wie geht's deinem knie
    {player} wie war's in rom
    {player} was macht die arbeit
    {player} hast du das gesehen
    {player} kommst du am samstag
    {player} wann hast du geburtstag
    {player} fährst du morgen mit
    {player} weißt du noch damals
    {player} erzähl mal die geschichte
    {player} frierst du
    alles okay {player}
    was meinst du {player}
    was denkst du {player}
    oder {player}
    stimmt's {player}
    hab ich recht {player}
    {player} glaubst du das
    warum lachst du {player}
    was machst du denn da {player}
    was soll das werden {player}
    {player} kann nicht malen
    {player} malt wie ein kleinkind
    {player} sollte zum theater
    {player} fuchtelt nur rum
    {player} sieht aus wie ein pinguin
    {player} tanzt gleich
    {player} hat einen neuen job
    {player} hat gekündigt
    {player} hat mit dem joggen aufgehört
    {player} fängt im mai eine ausbildung an
    {player} spielt handball
    {player} spielt im orchester
    {player} zieht bald um
    {player} heiratet im sommer
    {player} war letzte woche krank
    {player} kommt immer zu spät
    {player} ging früher mit mir zur schule
    {player} und ich waren im kino
    {player} und {player} sind ein süßes paar
    {player} und {player} streiten schon wieder
    {player} ist größer als {player}
    {player} ist mein cousin
    {player} wohnt um die ecke
    ich war gestern bei {player}
    ich hab's {player} schon erzählt
    frag mal {player} nach dem rezept
    {player} schuldet mir noch geld
    {player} hat im lotto gewonnen
    {player} hat den schlüssel verloren
    {player} schnarcht
    {player} redet im schlaf
    {player} singt unter der dusche
    {player} red nicht dazwischen
    sei mal leise {player}
    {player} schrei nicht so
    {player} nuschel nicht so
    psst {player}
    klappe {player}
    lass {player} in ruhe
    lass {player} doch überlegen
    setz {player} nicht unter druck
    hetz {player} nicht
    {player} kann nichts dafür
    {player} ist schuld
    das sagt ausgerechnet {player}
    {player} wieder
    {player} übertreibt
    hört euch {player} an
    {player} hat humor
    der war gut {player}
    sehr witzig {player}
    {player} du bist gemein
    {player} du verräter
    {player} blufft doch
    {player} hat ein pokerface
    {player} grinst so verdächtig
    {player} führt was im schilde
    {player} kennt sich mit liebe aus
    {player} würde jeden nehmen
    der wär doch was für dich {player}
    klingt wie {player}s ex
    {player} du alter romantiker
    ich glaub an dich {player}
    zeig's ihnen {player}
    weiter so {player}
    high five {player}
    {player} du hast da was am kinn
    {player} seit wann trägst du brille
    {player} wie läuft's im neuen job
    {player} hast du abgenommen
    {player} wo habt ihr geparkt
    {player} kommst du silvester auch
    {player} magst du den rest
    {player} schenk mir mal nach
    {player} rück mal ein stück
    {player} dein schnürsenkel ist offen
    {player} leg das handy weg
    {player} kitzel mich nicht
    {player} jetzt guck nicht so
    {player} du bist ja knallrot
    {player} atme mal durch
    {player} streng deine grauen zellen an
    {player} du schaffst das schon
    {player} wir glauben an dich
    {player} du bist mein held
    {player} du alter fuchs
    {player} du schlitzohr
    {player} du pappnase
    {player} was hast du denn geraucht
    {player} das merk ich mir
    {player} du schläfst heute auf dem sofa
    {player} erzähl mal die geschichte mit dem zelt
    {player} grüß deine eltern
    {player} hast du noch meine bohrmaschine
    {player} wann ist dein geburtstag
    {player} wie geht's dem knie
    {player} fährst du oder ich
    {player} dein tee wird kalt
    {player} nicht mit den fingern
    {player} hör auf zu krümeln
    {player} warte ich geb dir eine serviette
    {player} iss langsamer
    {player} lach nicht so dreckig
    {player} du hast echt talent
    {player} hat sich ein wohnmobil gekauft
    {player} zieht im sommer nach leipzig
    {player} lernt jetzt gitarre
    {player} war früher klassensprecher
    {player} hat den kuchen selbst gebacken
    {player} hat angst vor spinnen
    {player} verträgt keine milch
    {player} läuft im mai marathon
    {player} hat einen neuen freund
    {player} ist befördert worden
    {player} hat die ganze nacht gelernt
    {player} singt im chor
    {player} malt wie picasso
    {player} ist ein wandelndes lexikon
    {player} steht der schweiß auf der stirn
    {player} hat wohl zu viel kaffee gehabt
    {player} grinst schon so verdächtig
    {player} tut nur so unschuldig
    {player} ist heute in hochform
    {player} hat mehr glück als verstand
    {player} hat tränen in den augen
    {player} hat schon einen sitzen
    {player} futtert alle nüsse weg
    {player} sucht seit stunden den flaschenöffner
    {player} hat die katze auf dem schoß
    {player} friert schon wieder
    {player} hat das auto zu schrott gefahren
    {player} war mit uns zelten
    {player} schuldet mir noch einen döner
    {player} und {player} kennen sich aus der uni
    {player} und {player} streiten wie ein altes ehepaar
    {player} und ich waren zusammen im kindergarten
    ich hab {player} gestern beim bäcker getroffen
    ich fahr nachher bei {player} mit
    ich hab {player} noch nie so still erlebt
    ich beneide {player} um den garten
    wir waren letztes jahr bei {player} eingeladen
    wir schenken {player} einen gutschein
    das hat mir {player} neulich erzählt
    das sieht {player} ähnlich
    das hätte ich {player} nicht zugetraut
    gib {player} mal ein kissen
    lass {player} doch in ruhe essen
    mach mal ein foto von {player}
    hast du {player}s neue frisur gesehen
    kennt ihr den bruder von {player}
    der hund von {player} haart so
    bei {player} gibt's immer gutes essen
    mit {player} wird's nie langweilig
    ohne {player} hätten wir uns verlaufen
    auf {player} ist verlass
    auf dich {player}
    gute besserung {player}
    herzlichen glückwunsch {player}
    hut ab {player}
    ach {player} du nun wieder
    mensch {player} wach auf
    na {player} auch schon da
    nimm's nicht so schwer {player}
    gut gebrüllt {player}
    stark gemacht {player}
    {player} fängt im april die ausbildung an
    {player} wartet noch auf sein paket
    {player} hat was gegen koriander
    {player} passt nicht mehr in den anzug
    {player} hat im lotto drei richtige
    {player} spielt seit jahren handball
    {player} hatte die masern
    {player} war schon mal in japan
    {player} hat den schlüssel verlegt
  clients: |
    {client} ist so langweilig
    oh je {client} tut mir leid
    ach je {client}
    {client} kann einem leidtun
    {client} klingt nett
    {client} klingt furchtbar
    {client} klingt anstrengend
    {client} klingt wie mein ex
    {client} klingt wie meine mutter
    {client} erinnert mich an meinen onkel
    {client} ist ja süß
    {client} ist ein schatz
    {client} ist ein albtraum
    {client} ist gruselig
    {client} ist ein spießer
    {client} ist ein angeber
    {client} ist eine schlaftablette
    {client} ist ein original
    {client} ist voll cringe
    {client} ist eine wandelnde red flag
    {client} ist viel zu alt
    {client} ist doch noch ein kind
    {client} ist bestimmt reich
    {client} ist sicher pleite
    {client} ist nie zu hause
    {client} ist mir unheimlich
    {client} ist irgendwie sympathisch
    {client} ist ein hoffnungsloser fall
    {client} ist verzweifelt
    {client} ist mit dem job verheiratet
    {client} hat einen knall
    {client} hat bestimmt mundgeruch
    {client} hat sicher zehn katzen
    {client} hat was zu verbergen
    {client} hat wenigstens humor
    {client} hat immerhin einen beruf
    {client} hat keine hobbys
    {client} hat was besseres verdient
    {client} hat bindungsangst
    {client} hat nur fußball im kopf
    {client} wohnt bestimmt noch bei mutti
    {client} schnarcht garantiert
    {client} redet nur über sich
    {client} riecht nach fisch
    {client} trägt socken in sandalen
    {client} kann nicht mal kochen
    {client} will doch nur ihr geld
    {client} will kinder und sie nicht
    {client} will die welt sehen
    {client} sucht eine putzfrau
    {client} bleibt ewig single
    {client} findet nie jemanden
    {client} stirbt einsam
    {client} braucht eine therapie
    {client} braucht eher einen hund
    {client} geht bestimmt fremd
    {client} lügt beim alter
    {client} kommt zum date zu spät
    {client} zahlt nie die rechnung
    {client} weint jetzt zu hause
    {client} würde mich wahnsinnig machen
    {client} würde schreiend weglaufen
    {client} könnte ihr vater sein
    {client} könnte seine oma sein
    {client} wäre ein guter nachbar
    {client} sieht bestimmt gut aus
    {client} liegt nur auf dem sofa
    {client} steht um fünf auf stell dir das vor
    {client} mag opern ausgerechnet
    {client} sammelt bestimmt briefmarken
    wer will denn schon {client}
    wer denkt sich jemanden wie {client} aus
    was findest du bloß an {client}
    was hast du gegen {client}
    was soll sie denn mit {client}
    worüber soll er mit {client} reden
    würdest du {client} daten
    würdest du {client} heiraten
    stell dir {client} beim tanzen vor
    stell dir {client} als schwiegersohn vor
    stell dir ein frühstück mit {client} vor
    ich kenne jemanden wie {client}
    mein chef ist genau wie {client}
    du bist wie {client}
    {player} ist ein bisschen wie {client}
    {player} steht heimlich auf {client}
    meine oma würde {client} lieben
    mit {client} hält es keiner aus
    mit {client} wird's nie langweilig
    mit {client} fährt keiner in den urlaub
    bei {client} schlaf ich ein
    bei {client} läuten alle alarmglocken
    über {client} muss ich immer noch lachen
    sei nicht so gemein zu {client}
    lass {client} in ruhe
    niemand versteht {client}
    ich hab mitleid mit {client}
    ich mach mir sorgen um {client}
    haha {client} der ärmste
    igitt {client} wie eklig
    {client} und romantik dass ich nicht lache
    {client} und {client} würden sich nur streiten
    {client} und {client} sind wie feuer und wasser
    {client} und {client} haben nichts gemeinsam
    {client} und {client} wären ein bild für die götter
    {client} ist genauso schlimm wie {client}
    {client} ist älter als {client}
    zwischen {client} und {client} liegen welten
    {client} hat zwar geld aber kein herz
    {client} ist nett aber halt öde
    einerseits ist {client} lustig andererseits faul
    {client} mag tiere das darf man nicht vergessen
    {client} ist doch ständig auf see
    {client} hat nachtschicht die sehen sich nie
    schade um {client}
    gute besserung an {client}
    {client} ist eh zu gut für diese welt
    {client} is a fader zipfel
    {client} ist ein döskopp
    {client} sollte ein buch schreiben
    bei dem namen {client} muss ich grinsen
    {client} hat den besten job der welt
    {client} wäre mir viel zu anstrengend
    {client} wohnt sicher noch bei mutti
    {client} trägt garantiert socken in sandalen
    {client} ist ein echter pantoffelheld
    {client} ist ein schürzenjäger
    {client} ist eine quasselstrippe
    {client} ist ein geizkragen
    {client} ist ein stubenhocker
    {client} ist bestimmt dreimal geschieden
    {client} hat nicht alle tassen im schrank
    {client} hat haare auf den zähnen
    {client} hat zwei linke hände
    {client} hat das herz am rechten fleck
    {client} hat wenigstens geld
    {client} sucht doch nur eine putzfrau
    {client} will nur ans erbe
    {client} lässt sich bestimmt aushalten
    {client} steht jeden tag um fünf auf
    {client} riecht bestimmt nach fisch
    {client} geht zum lachen in den keller
    {client} schläft beim date ein
    {client} bringt die mutter mit ins kino
    {client} tut mir irgendwie leid
    {client} klingt wie mein mathelehrer
    {client} könnte mein nachbar sein
    {client} sieht bestimmt aus wie {player}
    {client} und {player} wären ein lustiges paar
    {client} und {client} in einer wohnung oh je
    {client} und urlaub im zelt niemals
    {client} auf einem rockkonzert das will ich sehen
    {client} beim elternabend stell ich mir lustig vor
    mit {client} würd ich's keine woche aushalten
    mit {client} gibt's nur streit ums geld
    bei {client} müsste man immer aufräumen
    neben {client} wirkt jeder spannend
    vor {client} hätte ich angst
    über {client} könnt ich mich kaputtlachen
    mein ex war genau wie {client}
    meine tante ist original {client}
    so einen wie {client} hatte ich mal
    kein wunder dass {client} single ist
    der arme {client} kriegt nie eine ab
    ach {client} du armes würstchen
    oh gott {client} schon der name
    haha ausgerechnet {client}
    die schwiegermutter würde {client} hassen
    ob {client} wohl tanzen kann
    ich frag mich ob {client} je lacht
    hoffentlich schnarcht {client} nicht
    für {client} ist der zug abgefahren
    {client} hat torschlusspanik
    {client} ist halt speziell
    {client} ist auch nicht mehr taufrisch
    {client} hat bestimmt sieben katzen
    {client} verbringt jeden sonntag im baumarkt
    {client} müsste mal zum friseur
  words: |
    ich muss noch {word} abholen
    gib mir mal {word}
    reich mir bitte {word} rüber
    hol mal {word} aus der küche
    bring {word} mit
    stell {word} auf den tisch
    leg {word} wieder hin
    nimm {word} da weg
    räum mal {word} auf
    wirf {word} in den müll
    pack {word} in die tasche
    lass {word} stehen
    fass {word} nicht an
    pass auf {word} auf
    finger weg von {word}
    wo ist mein {word}
    wo hast du {word} hingelegt
    wo habt ihr {word} gekauft
    wem gehört das {word} hier
    wer hat {word} gegessen
    wer hat {word} umgeworfen
    hast du {word} gesehen
    hast du an {word} gedacht
    habt ihr noch {word} im haus
    möchte noch jemand {word}
    willst du ein stück {word}
    magst du eigentlich {word}
    brauchst du {word} noch
    kannst du mir {word} leihen
    was kostet bei euch {word}
    wann kommt endlich {word}
    komm schon {word} nachdenken
    los {word} dich mal
    jetzt {word} doch endlich
    hör auf zu {word}
    nicht {word} sondern überlegen
    du sollst nicht {word}
    ich muss morgen noch {word}
    wir gehen am sonntag {word}
    ich kann nicht so gut {word}
    wollen wir nachher {word}
    ich war gestern im {word}
    ich war noch nie in {word}
    wir waren letztes jahr in {word}
    wir fahren im sommer nach {word}
    ich komm gerade vom {word}
    morgen muss ich zum {word}
    sie arbeitet bei {word}
    er wohnt neben dem {word}
    wir treffen uns am {word}
    ich hab beim {word} geparkt
    ich hab gestern {word} gekauft
    ich hab mein {word} verloren
    ich hab {word} im auto vergessen
    ich hab {word} bestellt
    ich hab von {word} geträumt
    ich hab angst vor {word}
    ich hab seit tagen {word}
    ich hab {word} zum geburtstag gekriegt
    ich bin allergisch gegen {word}
    ich bin über {word} gestolpert
    ich bin heute so {word}
    ich bin kein fan von {word}
    ich hasse {word} seit der schule
    ich liebe dieses {word}
    ich vermisse mein altes {word}
    ich brauch dringend ein neues {word}
    ich spar gerade auf {word}
    ich ess nie {word}
    ich trink abends keinen {word}
    ich lese gerade was über {word}
    mein {word} ist kaputt
    mein {word} tut weh
    mein bruder sammelt {word}
    meine oma hatte auch ein {word}
    meine tochter will unbedingt {word}
    mein vater war früher {word}
    unser {word} ist undicht
    unser nachbar hat ein {word}
    dein {word} klingelt
    dein {word} ist runtergefallen
    dein {word} sieht toll aus
    euer {word} gefällt mir
    der {word} war total unfreundlich
    der {word} hat heute zu
    der {word} kommt am montag
    die {word} ist schon wieder leer
    die {word} steht im flur
    die {word} war ausverkauft
    das {word} schmeckt komisch
    das {word} liegt unterm tisch
    das {word} ist noch im ofen
    das {word} war im angebot
    {word} ist so teuer geworden
    {word} ist schlecht für die zähne
    {word} liegt noch im keller
    {word} hat mir nie geschmeckt
    {word} gab's bei uns jeden sonntag
    {word} läuft heute im fernsehen
    {word} macht mich müde
    {word} kann ich nicht ausstehen
    hier riecht's nach {word}
    hier ist es ganz schön {word}
    da klebt {word} an deinem ärmel
    du hast {word} im gesicht
    du sitzt auf meinem {word}
    du siehst aus wie ein {word}
    du bist so ein {word}
    du mit deinem {word} immer
    sei nicht so {word}
    mach nicht so ein {word}
    mach mal das {word} zu
    mach das {word} aus
    der hund hat {word} gefressen
    die katze liegt auf dem {word}
    die kinder sind beim {word}
    im kühlschrank steht noch {word}
    im garten wächst {word}
    auf der arbeit gab's {word}
    im radio kam was über {word}
    nach dem {word} war ich platt
    vor dem {word} müssen wir tanken
    ohne {word} geh ich nicht aus dem haus
    wegen {word} kam ich zu spät
    seit dem {word} redet er nicht mehr mit mir
    früher hatten wir kein {word}
    nächste woche ist {word}
    gestern gab es {word} mit kartoffeln
    das war vielleicht ein {word} gestern
    so ein {word} hatte ich auch mal
    was für ein {word} heute
    weißt du noch das mit dem {word}
    erzähl mal von deinem {word}
    wie war's beim {word}
    wie geht's deinem {word}
    wie läuft's mit dem {word}
    danke für das {word}
    sorry wegen dem {word}
    vorsicht das {word} ist heiß
    oh mein {word} ist nass
    {player} hat {word} mitgebracht
    {player} gib mir das {word}
    {player} war gestern beim {word}
    {player}s {word} ist neu
    auf {word} wär ich nie gekommen
    wie kommst du nur auf {word}
    haha du und dein {word}
    ich muss noch {word} anrufen
    wir sollten mal wieder {word} machen
    die haben {word} abgerissen
    ich hab {word} im auto liegen lassen
    ich muss morgen {word} zurückbringen
    ich hab neulich von {word} geträumt
    ich hab {word} im internet verkauft
    ich such seit tagen mein {word}
    ich hab mir am {word} den kopf gestoßen
    ich kann {word} nicht mehr sehen
    ich war als kind verrückt nach {word}
    ich hab eine doku über {word} geguckt
    wir haben {word} im keller stehen
    wir waren am wochenende beim {word}
    wir brauchen noch {word} für morgen
    wir haben uns wegen {word} gestritten
    wir sparen gerade auf {word}
    mein opa hatte früher {word}
    meine schwester arbeitet mit {word}
    mein sohn malt nur noch {word}
    mein chef redet dauernd von {word}
    unser {word} ist schon wieder kaputt
    die katze schläft auf dem {word}
    die nachbarn haben {word} im garten
    die kinder haben {word} versteckt
    sie hat {word} zum geburtstag bekommen
    er hat {word} im zug vergessen
    {player} sammelt seit jahren {word}
    {player} sitzt auf dem {word}
    stell {word} bitte in den kühlschrank
    räum mal {word} vom tisch
    schieb {word} ein stück rüber
    bring {word} mit wenn du aufstehst
    häng {word} an die garderobe
    pack {word} wieder ein
    lass {word} nicht fallen
    tritt nicht auf {word}
    was hat {word} gekostet
    wer hat {word} hier hingelegt
    seit wann habt ihr {word}
    ist {word} noch im ofen
    riecht das hier nach {word}
    schmeckt ein bisschen nach {word}
    {word} war heute im angebot
    {word} ist schon wieder ausverkauft
    {word} steht noch im treppenhaus
    {word} muss dringend in die wäsche
    {word} macht mich immer müde
    {word} gab's bei uns nur sonntags
    {word} kam gestern mit der post
    {word} liegt seit wochen rum
    im urlaub hatten wir jeden tag {word}
    hinter dem {word} ist eine steckdose
    nach dem {word} war mir schlecht
    vom {word} hab ich muskelkater
    auf dem flohmarkt gab's {word}
    in der zeitung stand was über {word}
    früher war {word} viel billiger
    hör auf mit dem {word} zu spielen
    jetzt denk nicht an {word} sondern mach hin
    du guckst wie ein {word}
    du mit deinem ewigen {word}
    morgen kommt einer wegen dem {word}
    da ist ein fleck auf dem {word}
    das erinnert mich an den {word} von damals
    beim umzug ist {word} verschwunden
    zum frühstück ess ich nie {word}
  games: |
    {game} haben wir früher oft gespielt
    {game} hatte ich als kind
    {game} liegt bei meinen eltern im keller
    ich hab {game} zu weihnachten bekommen
    meine schwester liebt {game}
    mein opa hasst {game}
    bei {game} verlier ich immer
    bei {game} hab ich mal geweint vor lachen
    bei {game} gab's letztes mal streit
    bei {game} krieg ich herzrasen
    in {game} bin ich eine niete
    {player} ist ein ass in {game}
    {player} schummelt sonst immer bei {game}
    weißt du noch {game} an silvester
    {game} war gestern echt lustig
    {game} war damals der renner
    {game} ist ein komischer name
    wer hat sich den namen {game} ausgedacht
    {game} gab's neulich im angebot
    ich hab {game} auf dem flohmarkt gesehen
    wir haben {game} verschenkt
    ich hab {game} verliehen
    von {game} fehlt uns ein teil
    ich hab von {game} geträumt
    nach {game} war ich heiser
    wegen {game} haben sich die nachbarn beschwert
    {game} spielen die in der schule auch
    meine kollegen kennen {game} gar nicht
    ich hab meiner mutter von {game} erzählt
    im urlaub lief jeden abend {game}
    {game} ist nichts für schwache nerven
    {game} ist älter als du
    {game} kam mal im fernsehen
    seit {game} redet er nicht mehr mit mir
    {game} erinnert mich an die wg
    unser hund bellt immer bei {game}
    das ist ja wie bei {game}
    mein leben ist wie {game}
    bei {game} haben wir uns kennengelernt
    ich hab mal bei {game} ein glas zerdeppert
    {game} hat damals zwanzig mark gekostet
    {game} lag bei oma immer im schrank
    bei unserem {game} fehlen die hälfte der teile
    {game} haben wir auf der klassenfahrt gespielt
    mein bruder hat bei {game} mal geweint
    wegen {game} gab's an ostern krach
    {game} schenk ich meiner nichte
    von {game} hab ich nachts geträumt
    meine eltern haben sich bei {game} kennengelernt
    {player} war bei {game} früher unschlagbar
    die schachtel von {game} ist ganz zerfleddert
    {game} kam damals in der werbung
    nach {game} brauchte ich einen schnaps
    im ferienhaus stand {game} rum
    der hund hat {game} angeknabbert
    bei {game} hat sich {player} mal den zeh gestoßen
    {game} kostet inzwischen ein vermögen
    silvester lief {game} bis drei uhr
    meine ex hat {game} mitgenommen
    über {game} stand mal was in der zeitung
  numbers: |
    ich bin {number} jahre alt
    sie wird morgen {number}
    mein opa ist schon {number}
    er sieht aus wie {number}
    mit {number} war ich auch so
    das hat {number} euro gekostet
    nur {number} euro stell dir vor
    du schuldest mir {number} euro
    die miete ist um {number} prozent gestiegen
    es ist schon {number} uhr
    um {number} muss ich aufstehen
    der zug geht um {number}
    wir waren bis {number} wach
    wir treffen uns gegen {number}
    halb {number} war's da
    draußen sind {number} grad
    der ofen muss auf {number} grad
    er hatte {number} fieber
    ich hab {number} stunden geschlafen
    wir standen {number} stunden im stau
    der bus hatte {number} minuten verspätung
    die nudeln brauchen {number} minuten
    das war vor {number} jahren
    wir sind seit {number} jahren verheiratet
    noch {number} tage bis zum urlaub
    in {number} wochen ziehen wir um
    das baby ist {number} monate alt
    ich hab {number} kilo zugenommen
    ich bin {number} kilometer gelaufen
    der ist {number} meter groß
    ich hab schuhgröße {number}
    ich hatte schon {number} bier
    ich hab {number} stück kuchen gegessen
    da sind {number} eier drin
    bring {number} gläser mit
    wir haben {number} pizzen bestellt
    es sind noch {number} kekse da
    {number} löffel zucker bitte
    {number} flaschen stehen im keller
    die haben {number} kinder
    sie hat {number} katzen
    ich hab {number} geschwister
    auf der hochzeit waren {number} leute
    in der klasse sind {number} schüler
    im büro waren heute nur {number}
    wir wohnen im haus nummer {number}
    nimm die linie {number}
    abfahrt auf gleis {number}
    das steht auf seite {number}
    zimmer {number} war das
    ich hab {number} neue nachrichten
    mein akku hat {number} prozent
    ich hab den film {number} mal gesehen
    ich hab's dir {number} mal gesagt
    staffel {number} ist die beste
    die haben {number} zu {number} verloren
    er hat {number} tore geschossen
    ich hatte eine {number} in mathe
    {number} von zehn für die zeichnung
    meine glückszahl ist die {number}
    das ding hat {number} beine
    sind das {number} finger
    es sind {number} wörter oder
    {number} mal {number} kann ich nicht im kopf
    ich bin {number} runden geschwommen
    der boxer hielt {number} runden durch
    ich kann {number} sekunden die luft anhalten
    in der liga sind {number} teams
    katzen haben {number} leben
    {player} ist erst {number}
    {player} hat {number} paar schuhe
    {player} kam {number} minuten zu spät
    ich wurde mit {number} geblitzt
    das auto hat {number} ps
    die wohnung hat {number} zimmer
    das hotel hatte {number} sterne
    ich arbeite {number} stunden die woche
    ich hab {number} anläufe gebraucht
    mit {number} jahren ist man doch nicht alt
    {number} jahre altersunterschied sind viel
    ich zähl bis {number} dann ist das glas leer
    die miete steigt um {number} euro
    ich stand {number} minuten im stau
    der kleine hat schon {number} zähne
    das rezept ist für {number} personen
    ich hab {number} mails im postfach
    wir wohnen im stock {number}
    der bus {number} fährt nicht mehr
    ich muss um {number} aufstehen
    sie hat {number} geschwister
    der baum ist {number} meter hoch
    ich war {number} wochen krank
    das hat {number} jahre garantie
    ich hab heute {number} schritte gemacht
    wir mussten auf gleis {number}
    er hat {number} bratwürste gegessen
    ich hab {number} mal angerufen
    das spiel gestern ging {number} zu {number} aus
    in {number} tagen ist heiligabend
    oma wird bald {number}
    es waren {number} kilometer bergauf
    die hose hat größe {number}
    ich hab noch {number} urlaubstage
    das paket wiegt {number} kilo
    wir hatten zimmer {number}
    in der klasse sind {number} kinder
    ich bin {number} runden um den see gelaufen
    der aufzug braucht {number} sekunden
    in der liga spielen {number} mannschaften
    ich hab {number} flaschen kalt gestellt
    der tee muss {number} minuten ziehen
    das auto hat {number} jahre auf dem buckel
    mit {number} bin ich ausgezogen
    er hat {number} punkte im abi gehabt
    die serie hat {number} folgen
    der wein hat {number} prozent
    ich schulde dir noch {number} euro
    wir haben {number} stühle zu wenig im büro
    die katze ist schon {number}
  assistant: |
    wann hat das hallenbad geöffnet
    wie wird das wetter morgen
    regnet es heute noch
    brauch ich einen schirm
    wie kalt ist es draußen
    wann geht die sonne unter
    gibt es schnee in den alpen
    wie ist der pollenflug
    wettervorhersage fürs wochenende
    wie ist mein kontostand
    überweise fünfzig euro an meine schwester
    sperr meine kreditkarte
    wann kommt mein gehalt
    zeig meine letzten umsätze
    wie hoch ist mein dispo
    ich hab meine pin vergessen
    bezahl die stromrechnung
    kündige meinen dauerauftrag
    wie steht der dax
    was kostet ein bitcoin
    wie ist der wechselkurs zum franken
    wo ist der nächste geldautomat
    wie hoch sind die zinsen
    setz milch auf die einkaufsliste
    streich butter von der einkaufsliste
    bestell waschmittel
    wo ist mein paket
    storniere meine bestellung
    kauf neue batterien
    was kostet ein staubsauger
    hat der supermarkt noch offen
    such mir günstige turnschuhe
    ich möchte etwas umtauschen
    bestell eine pizza salami
    reservier einen tisch beim italiener
    find ein café in der nähe
    wie hoch ist die zugspitze
    was ist die hauptstadt von peru
    wer hat faust geschrieben
    wann fiel die mauer
    wie viele einwohner hat wien
    wie tief ist der bodensee
    wie weit ist der mond entfernt
    wer ist bundeskanzler
    wer hat das telefon erfunden
    wie alt werden elefanten
    warum ist der himmel blau
    was ist ein schwarzes loch
    welches ist das größte land der welt
    wie viele knochen hat der mensch
    wer wurde zuletzt weltmeister
    wie hat schalke gespielt
    wann ist das nächste länderspiel
    was sind die lottozahlen
    was ist sieben mal acht
    wurzel aus hundert
    rechne meilen in kilometer um
    wie viel gramm sind ein pfund
    was heißt danke auf japanisch
    was bedeutet ambivalent
    stell den wecker auf halb sieben
    weck mich morgen früh
    lösch alle wecker
    erinner mich an den zahnarzt
    was steht morgen im kalender
    trag einen termin für dienstag ein
    verschieb mein meeting
    welcher tag ist heute
    wie spät ist es in tokio
    wann ist ostern
    wann sind sommerferien
    ruf mama an
    schreib eine nachricht an den vermieter
    lies meine mails vor
    hab ich verpasste anrufe
    hör die mailbox ab
    such mein telefon
    spiel musik von queen
    spiel meine playlist
    leg was von helene fischer auf
    wie heißt dieses lied
    mach das radio an
    starte netflix
    was läuft heute im kino
    wann kommt der tatort
    lies mir die nachrichten vor
    was gibt es neues in der politik
    spiel ein hörbuch
    mach regengeräusche an
    licht im wohnzimmer an
    dimm die lampe
    fahr die rollläden runter
    heizung auf zwanzig grad
    schließ die haustür ab
    öffne das garagentor
    starte den saugroboter
    ist die waschmaschine fertig
    schalt die kaffeemaschine ein
    aktivier die alarmanlage
    verbinde dich mit bluetooth
    wie lautet das wlan passwort
    navigier mich nach hause
    wie komm ich zum flughafen
    ist stau auf der autobahn
    wann fährt die nächste bahn
    ruf mir ein taxi
    buch einen flug nach lissabon
    such ein hotel in dresden
    brauch ich ein visum für kanada
    ist mein flug pünktlich
    wie viel gepäck darf ich mitnehmen
    wo kann ich günstig tanken
    wann muss das auto zum tüv
    welchen reifendruck brauch ich
    miete mir einen wagen
    wo ist ein parkhaus
    rezept für käsespätzle
    wie lange kocht ein ei
    wie viele kalorien hat eine banane
    womit kann ich sahne ersetzen
    welcher wein passt zu fisch
    wie lange hält sich hackfleisch
    was soll ich heute kochen
    wie krieg ich rotweinflecken raus
    wie oft gießt man orchideen
    was hilft gegen kopfschmerzen
    welche apotheke hat notdienst
    mach mir einen arzttermin
    wie viele schritte bin ich gelaufen
    starte mein training
    wie hab ich geschlafen
    was sagt mein horoskop
    erzähl ein märchen
    sing mir ein schlaflied
    schreib ein gedicht über den herbst
    wie macht der löwe
    wie viele urlaubstage hab ich noch
    beantrage urlaub für august
    wann ist die steuer fällig
    ich will meine versicherung wechseln
    wie beantrage ich einen reisepass
    wann wird der müll abgeholt
    ändere meine adresse
    wie viel datenvolumen hab ich noch
    installier das update
    mach eine notiz
    druck das dokument aus
    zeig mir fotos vom urlaub
    alexa mach das licht an
    hey siri ruf papa an
    wird es am wochenende glatt
    wann geht heute die sonne unter
    wie hoch ist der pollenflug
    wie warm ist das meer in kroatien
    überweise hundert euro an meine schwester
    wie hoch sind die bauzinsen
    was ist ein dollar wert
    richte einen dauerauftrag ein
    setz zahnpasta auf den zettel
    wo bleibt meine lieferung
    bestell katzenstreu nach
    such mir günstige winterreifen
    reservier einen tisch beim griechen
    ruf mir ein taxi zum bahnhof
    gibt es stau auf der a sieben
    wann fährt die letzte u bahn
    wo kann ich mein auto laden
    was hilft gegen sodbrennen
    wie lange kocht ein weiches ei
    such ein rezept für gulasch
    wie krieg ich rotwein aus dem teppich
    wer hat den faust geschrieben
    was ist die hauptstadt von kanada
    wer erfand das telefon
    was heißt gabel auf spanisch
    wurzel aus einundachtzig
    wann sind sommerferien in hessen
    trag den elternabend in den kalender ein
    was steht morgen an terminen an
    weck mich um viertel nach sechs
    ruf die werkstatt an
    schick mama ein foto
    stell das thermostat auf zwanzig
    schalt die lichterkette ein
    lass den staubsauger fahren
    spiel was von grönemeyer
    wie heißt dieser song
    lies die schlagzeilen vor
    wie sind die lottozahlen
    erzähl einen witz über beamte
    sing ein schlaflied
    wann wird der gelbe sack abgeholt
    kündige mein zeitungsabo
    ändere mein wlan passwort
    wo ist mein telefon
    wie beantrage ich elterngeld
    wann muss ich zum tüv
    dürfen hunde trauben fressen
    wie viel porto kostet ein brief
    was kostet diesel gerade
    mach eine notiz für morgen
    prüf meinen datenverbrauch
  meeting: |
    könnt ihr meinen bildschirm sehen
    du bist noch stummgeschaltet
    ich teile mal die folien
    kommen wir zum nächsten tagesordnungspunkt
    wer schreibt heute protokoll
    das nehmen wir offline
    die zahlen fürs dritte quartal
    das budget ist noch nicht freigegeben
    der kunde hat sich gemeldet
    die deadline ist ende märz
    ich schick euch nachher die mail
    das müssen wir mit dem vertrieb klären
    da bin ich ganz bei dir
    ich hab einen anschlusstermin
    lass uns einen folgetermin machen
    wie ist der stand beim projekt
    das ticket ist noch offen
    der server war gestern down
    wir brauchen mehr ressourcen
    die geschäftsführung will ergebnisse
    auf folie zwölf sieht man
    der umsatz ist leicht gestiegen
    das steht so im vertrag
    die rechtsabteilung prüft das
    ich nehm das mal mit
    frau schneider ist im urlaub
    die lieferung verzögert sich
    das angebot geht morgen raus
    wir sollten das priorisieren
    gibt es dazu rückmeldungen aus den abteilungen
    die zielgruppe ist eher jünger
    das design gefällt dem kunden nicht
    die kosten pro stück liegen bei
    im vergleich zum vorjahr
    der betriebsrat muss zustimmen
    die stelle ist ausgeschrieben
    ich bin donnerstag im homeoffice
    die verbindung ist schlecht bei dir im büro
    das sollten wir dokumentieren
    wir haben da synergien
    die fernbedienung soll gelb werden
    der prototyp ist aus plastik
    das marketing sieht das anders
    die schnittstelle ist noch nicht getestet
    aus meiner sicht gibt es zwei ansätze
    unterm strich rechnet sich das
    die excel tabelle liegt im ordner
    ich setz dich in kopie
    der workshop fällt aus
    das ist historisch gewachsen
    und dann hat er
    weil ich ja eigentlich
    also ich mein nur
    aber wenn man das
    und sie so
    und ich so hä
    oder so ähnlich
    irgendwie so halt
    mit dem dings da
    von der anderen seite
    die hatten doch damals
    ob das überhaupt
    dass die immer so
    als wir dann ankamen
    obwohl es ja
    na jedenfalls
    wie gesagt
    im grunde genommen
    das ist nämlich so
    hinten bei den
    auf dem weg zur
    hätte man ja auch
    wollte ich gerade
    sozusagen
    und zwar deswegen
    in der nähe von
    seit letztem
    gar nicht mal so
    der eine von den beiden
    nachdem sie das
    bevor ich's vergesse
    ach übrigens
    apropos
    es sei denn
    je nachdem ob er
    und außerdem hat
    die sache ist die
    wenn du mich fragst
    so ungefähr jedenfalls
    da drüben irgendwo
    ist ja auch
    hab ich mir gedacht
    kann man so oder so
    dann doch eher die
    ein bisschen wie bei
    wegen der sache mit
    untertitel im auftrag des zdf
    meine damen und herren
    und nun zum sport
    zu risiken und nebenwirkungen
    ne also das war so
    sind wir dann rüber zu
    ich schick nachher das protokoll rum
    das klären wir bilateral
    der kunde hat noch nicht unterschrieben
    das budget ist schon ausgeschöpft
    wir hängen dem zeitplan hinterher
    die folie ist noch von letzter woche
    der einkauf muss das freigeben
    ich hab gleich einen anschlusstermin
    wer übernimmt die urlaubsvertretung
    der server war heute früh weg
    das ticket liegt bei der technik
    der betriebsrat will mitreden
    die rechnung ging doppelt raus
    wir sollten die kollegen abholen
    die ausschreibung endet freitag
    das müssen wir priorisieren
    die inventur steht noch aus
    der lieferant hat die preise erhöht
    und dann meinte die doch glatt
    obwohl er eigentlich gar nicht
    also bei uns war das so dass
    na jedenfalls sind wir dann
    wobei man sagen muss
    das kommt davon wenn man
    ich wollte ja erst noch
    drüben neben der alten
    seitdem die da weg sind
    nicht dass ich wüsste dass der
    kurz bevor wir damals
    so ein großes rotes mit
    die mit den locken aus der
    hätte ich das vorher
    andererseits hat sie ja auch
    apropos weil du gerade
    und zack stand er im
    oder war das im jahr davor
    irgendwo hatte ich doch
    was ich noch erzählen wollte
  banter: |
    haha
    hahaha
    hihi
    ich kann nicht mehr vor lachen
    ich schmeiß mich weg
    zum schießen
    wie peinlich
    oh mein gott
    ach du meine güte
    ach du scheiße
    alter schwede
    krass
    digga was geht
    oida
    herrschaftszeiten
    jessas
    gopferdammi
    mist
    so ein pech
    verflixt
    autsch
    uff
    boah
    juhu
    wir sind die besten
    ihr habt keine chance
    ihr seid so gemein
    das macht voll spaß
    ich bin so schlecht
    meine nerven
    ich hab mich so erschrocken
    glück gehabt
    anfängerglück
    selber schuld
    das war ja klar
    unglaublich
    du spinnst doch
    na toll
    herrlich
    ich lach mich tot
    mir ist warm
    es zieht hier
    schön habt ihr's hier
    das war legendär
    ehrenmann
    mir kommen die tränen
    ich krieg die krise
    mein herz rast
    meine hände sind ganz feucht
    das ding macht mich fertig
    ich bin zu alt für so was
    mein hirn ist matsch
    da hast du schwein gehabt
    das war haarscharf
    wer zuletzt lacht
    hochmut kommt vor dem fall
    rache ist süß
    dabei sein ist alles
    pech im spiel glück in der liebe
    ihr werdet euch noch wundern
    wir machen euch platt
    zieht euch warm an
    große klappe nichts dahinter
    ein blindes huhn findet auch mal ein korn
    ich fress einen besen
    ach du grüne neune
    himmel arsch und zwirn
    verflixt und zugenäht
    das darf doch nicht wahr sein
    mich laust der affe
    ihr seid mir welche
    das kommt in die familienchronik
    hoffentlich filmt das keiner
    zu hause fällt mir das alles ein
    unter druck kann ich nicht denken
    gleich hab ich's gleich
    nun spuck's schon aus
    wird's bald mensch
    gib gummi junge
    schlaf nicht ein da drüben
    hopp jetzt du schnarchnase
  hurrying: |
    mach schon
    beeil dich
    komm komm komm
    schnell schnell
    sag doch was
    irgendein wort mensch
    tick tack tick tack
    gleich geht sie hoch
    die zeit läuft dir weg
    nun überleg doch
    das ist doch leicht
    streng dich an
    zack zack
    dalli dalli
    hau raus
    trödel nicht
    du schaffst das
    raus mit der sprache
    komm in die puschen
    ich wüsste ja eins
    wird's bald
    nicht einschlafen
  thinking: |
    äh
    ähm
    hm
    hm hm hm
    öh also
    puh
    tja
    mal überlegen
    was gibt's denn da noch
    es liegt mir auf der zunge
    mein kopf ist leer
    ich hab ein brett vorm kopf
    blackout
    wie heißt das ding noch
    gleich hab ich's
    oh gott oh gott
    denk denk denk
    ich hatte doch eben eins
    mist das wollte ich sagen
    da war doch was
    äh dings
    ach menno
    himmel wie hieß das
  snacks: |
    gibt's noch chips
    wer will noch bier
    noch jemand wein
    prost
    zum wohl
    guten appetit
    der dip ist lecker
    sind da nüsse drin
    ich hab hunger
    ich bin pappsatt
    wo ist der flaschenöffner
    schenk mir noch was ein
    ist das mein glas
    die salzstangen sind alle
    ich nehm ein radler
    für mich nur wasser
    hast du eine serviette
    wer hat die gummibärchen
    das letzte stück gehört mir
    mag wer einen tee
    die cola ist warm
    krümel nicht alles voll
    ist da knoblauch drin
    die brezeln sind noch warm
    wer will den letzten muffin
    der sekt ist lauwarm
    habt ihr auch alkoholfreies
    ich hätte gern einen espresso
    die soße ist höllisch scharf
    sind die gummibärchen vegan
    eiswürfel sind im gefrierfach
    das brot ist selbst gebacken
    ich platze gleich
    nur ein winziges schlückchen
    der rote korkt
    wo kommt das leergut hin
    die erdnüsse machen süchtig
    schneid mal den käse auf
    ich hab mir die zunge verbrannt
    zum wohl ihr lieben
    der nudelsalat ist ein gedicht
    mag jemand einen eierlikör
    die oliven haben kerne
    stell die cola nicht so an den rand
    ich brauch was salziges
    die pizza ist schon kalt
    nimm dir ruhig einen teller
    mit milch und ohne zucker
    wer hat die schokolade versteckt
    das tiramisu muss weg
    da schwimmt eine fliege drin
    radler oder weizen
  debate: |
    die passen doch nie zusammen
    gegensätze ziehen sich an
    gleich und gleich gesellt sich gern
    der altersunterschied ist riesig
    die haben doch dasselbe hobby
    das hält keine woche
    liebe kennt kein alter
    geld allein macht nicht glücklich
    die streiten nur ums geld
    er will reisen und sie einen garten
    beide mögen musik
    das wäre eine traumhochzeit
    worüber sollen die denn reden
    du hast keine ahnung von frauen
    das ist doch kein argument
    das sagst du nur wegen der punkte
    innere werte sind wichtiger
    bei meinen eltern hat's auch geklappt
    er ist treu und kann kochen
    sie ist klug und liebt das meer
    ein mann zum pferdestehlen
    die scheidung ist vorprogrammiert
    gegensätze ziehen sich doch an
    die würden sich nur anschweigen
    sie ist doch viel zu schlau für ihn
    er könnte ihr großvater sein
    beide lieben tiere das verbindet
    ein geizhals und eine shoppingqueen na danke
    das hält höchstens bis zur hochzeitsreise
    auf die inneren werte kommt's an
    meine eltern sind auch total verschieden
    zwei sturköpfe unter einem dach
    sie will kinder und er seine ruhe
    fernbeziehungen klappen selten
    er ist doch nie an land
    der beruf sagt gar nichts aus
    liebe geht durch den magen
    eifersucht macht alles kaputt
    die hätten hübsche kinder
    du hast doch keine ahnung von romantik
    das ist ein schwaches argument
    jetzt redest du ihn dir schön
    ordnung und chaos ergänzen sich
    wer soll denn da den haushalt machen
    auf jeden topf passt ein deckel
  guesses: |
    ein hund
    ist das ein haus
    sieht aus wie eine kartoffel
    irgendwas mit wasser
    ein tier
    ein vogel oder ein flugzeug
    schwimmen
    du kletterst
    fahrrad fahren
    zähne putzen
    ein baum mit hut
    ist das ein gesicht
    was soll das denn sein
    ich erkenn gar nichts
    mal größer
    ist es was zu essen
    erster teil vom wort
    so ähnlich wie ein besen
    sonne mond sterne
    schneemann
    feuerwehrauto
    regenschirm
    man braucht es in der küche
    das gegenteil von kalt
    da wohnt der könig drin
    wärmer wärmer
    andersrum
    ein elefant auf skiern
    ist das ein pferd oder eine kuh
    ein mann mit hut
    hat das räder
    irgendein werkzeug
    kann man das anziehen
    du bügelst
    du reitest auf irgendwas
    ein vogel im käfig
    leuchtturm
    staubsaugerbeutel
    kaffeemaschine
    schneeballschlacht
    hängematte
    feuerwehrleiter
    sind das ohren
    was mit weihnachten
    zwei wörter oder eins
    mal das mal größer
    zeig nochmal den ersten teil
    eine art kuchen
    du frierst
    angeln gehen
    ein berg mit fahne
    tanzen nein boxen
    fliegender teppich
    ein haus am see
    ist dir schlecht oder gehört das dazu
    lebt das im wasser
    so was wie ein zelt
  evening: |
    die bahn kam natürlich wieder nicht
    wir wollen das bad renovieren
    die kita hat schon wieder zu
    mein rücken bringt mich um
    die tomaten sind dieses jahr nichts geworden
    habt ihr schon urlaub gebucht
    wir waren wandern in südtirol
    das hotel hatte bettwanzen
    ich hab mir einen sonnenbrand geholt
    die fähre war total überfüllt
    meine schwiegermutter kommt über ostern
    der vermieter meldet eigenbedarf an
    die nebenkosten sind der wahnsinn
    wir kriegen endlich glasfaser
    der marder war wieder am auto
    mir haben sie das fahrrad geklaut
    ich bin durch die theorie gefallen
    die große macht jetzt abi
    der kleine hat läuse
    elternabend war eine katastrophe
    ich hab mich im fitnessstudio angemeldet
    seit januar ess ich keinen zucker
    mein arzt geht in rente
    die physio hilft tatsächlich
    ich schlaf zurzeit so schlecht
    habt ihr das finale gesehen
    der hsv steigt nie auf
    die neue staffel ist enttäuschend
    ich les gerade einen schwedenkrimi
    das konzert wurde verschoben
    die sängerin war erkältet
    kennt ihr das video mit dem papagei
    mein handy hat ein update gemacht
    ich fall auf jede werbung rein
    die heiraten jetzt doch im juni
    sie hat ihn auf einer app kennengelernt
    er wohnt wieder bei seinen eltern
    die haben zwillinge bekommen
    das bleibt aber unter uns
    man gönnt sich ja sonst nichts
    früher war mehr lametta
    die lampe ist neu oder
    wo habt ihr den teppich her
    es zieht an den füßen
    draußen schüttet es
    ist das ein gewitter
    der mond ist heute riesig
    mein bein ist eingeschlafen
    wessen socke ist das
    die katze will auf den schoß
    der hund bettelt schon wieder
    wer hat hier gepupst
    die kerze tropft
    der tisch wackelt
    ich hab einen ohrwurm
    ich hab morgen spätschicht
    meine kollegin hat gekündigt
    die kantine wird immer schlechter
    ich muss noch geschenke einpacken
    der baum nadelt schon
    wir haben einen igel im garten
    ich hab angefangen zu töpfern
    mein sauerteig ist gestorben
    die pilze haben wir selbst gesammelt
    das schwimmbad wird abgerissen
    beim italiener hat der besitzer gewechselt
    die baustelle ist da seit jahren
    parken kann man hier vergessen
    der bürgermeister war auch da
    alles wird teurer außer ausreden
    ich hab meinen lehrer wiedergetroffen
    wisst ihr noch die abifahrt
    damals hatten wir noch kassetten
    mein erstes auto war ein polo
    ich war als kind so pummelig
    opa erzählt immer vom bergwerk
    an karneval geh ich als pirat
    im stadion war bombenstimmung
    wir haben jetzt solar auf dem dach
    die waschmaschine frisst socken
    mei is des gmiatlich
    dat is ja man schietwetter
    ick gloob mein schwein pfeift
    heiligs blechle
    oida wie arg
    das isch ja de hammer
    nu gugge ma da
    alter wie wild
    ich feier das so
    wallah ich schwör
  people: |
    {person} kommt heute nicht
    {person} kann nicht
    {person} will nicht
    {person} spielt nicht mit
    wo ist {person}
    wo bleibt {person} denn
    hast du {person} gesehen
    kommt {person} später
    {person} setz dich
    {person} komm mal her
    {person} machst du die tür zu
    {person} willst du wein
    {person} lass das
    {person} leg das handy weg
    {person} rück mal ein stück
    {person} hol mir ein glas
    danke {person}
    sei still {person}
    setz dich neben {person}
    gib das mal {person}
    frag doch {person}
    {person} gewinnt immer
    {person} ist in der küche
    {person} verspätet sich
    hat {person} dir geschrieben
    {person} macht die beste lasagne
  talk: |
    das hat mir {person} aus dem büro erzählt
    kennst du {person}
    ich hab {person} beim einkaufen getroffen
    {person} heiratet bald
    {person} hat vorhin angerufen
    wie geht's eigentlich {person}
    das sagt {person} auch immer
    {person} würde das spiel lieben
    {person} konnte heute nicht
    meine cousine {person} wohnt da
    hast du das von {person} und {person} gehört
    wer ist {person}
    {person} spielt in der nationalmannschaft
    {person} hat morgen geburtstag
    grüß {person} von mir
    {person} und {player} waren zusammen in der schule
    {person} kommt nächste woche
    ist es {person}
    vielleicht {person}
    wie wär's mit {person}
    ich sag {person}
