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
  near_misses: |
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
    {player} sitzt noch im taxi fest
    {player} hat ihren mantel liegen lassen
    {player} geht jeden morgen joggen
    {player} geht mir heute auf den keks
    {player} geht in die vierte klasse
    {player} geht es richtig gut in dem neuen job
    {player} fährt nächste woche nach kroatien
    {player} fährt einen uralten golf
    {player} muss immer das letzte wort haben
    {player} muss morgen zum zahnarzt
    {player} ist letztes jahr aus der kirche ausgetreten
    {player} hat mit dem rauchen aufgehört
    {player} ist aus der wg ausgezogen
    {player} hat den verein verlassen
    {player} ist gestern erst um vier heim
    {player} haut immer so auf den putz
    {player} ist ganz aus dem häuschen
    {player} ist hin und weg von dem kuchen
    {player} hat den müll rausgebracht, brav
    {player} hat die küche gestrichen
    {player} hat meine nummer gelöscht
    {player} schläft am wochenende bis mittag
    {player} ist nie pünktlich
    {player}, wann musst du eigentlich los
    {player}, bleib doch noch ein bisschen
    {player}, soll ich dir später ein taxi rufen
    {player}, fährst du nachher über den bahnhof
    {player}, nimm die füße vom tisch
    {player}, nimm den teebeutel raus
    ohne {player} hätten wir das haus nie gefunden
    wisst ihr noch, wie {player} damals einfach abgehauen ist
    wer bringt {player} morgen zum flughafen
    der letzte bus fährt am sonntag früher
    das taxi hat vierzig euro gekostet
    ich bin gestern früh ins bett
    ich geh morgen zum friseur
    ich geh da nie wieder essen
    ich muss mal wieder zum sport
    ich muss dir nachher was erzählen
    ich steig immer am rathaus aus
    ich bin aus dem alter raus
    ich hab mich beim fitnessstudio abgemeldet
    ich hab letzten monat gekündigt
    ich hör abends gern podcasts
    ich bin weg vom zucker
    ich fahr im sommer heim zu meinen eltern
    ich pack das geschenk später ein
    ich geb dir das geld morgen
    mein zug hatte wieder verspätung
    mein bett ist viel zu weich
    der fleck geht nicht mehr raus
    die katze will raus
    der korken geht nicht raus
    wann habt ihr morgen feierabend
    {player} hat ein neues klo eingebaut
    {player} raucht nur auf partys
    {player} telefoniert täglich mit der mama
    {player} hat den schönsten balkon von uns
    {player} kocht das beste curry
    {player} macht gerade eine ausbildung
    {player} macht in der pause immer yoga
    {player} hat ein sabbatjahr beantragt
    {player} hat eine klasse übersprungen
    {player} arbeitet bei der bank
    {player} setzt sich immer auf meinen platz
    {player} sieht heute gut aus
    {player}, bringst du mir ein bier mit
    {player}, wo ist bei euch das klo
    {player}, dein handy klingelt
    {player}, hast du mal feuer
    der motor setzt manchmal aus
    mein herz hat kurz ausgesetzt
    ich hab an dem essen nichts auszusetzen
    ich setz mal wasser auf
    ich setz mich lieber ans fenster
    ich lass das frühstück meistens aus
    ich war vorhin kurz beim bäcker
    das klopapier ist fast alle
    im bad brennt noch licht
    wir hatten nur einen kurzen urlaub
    die beiden machen gerade eine beziehungspause
    der bus hält direkt vor der tür
    halt mal mein glas
    wir haben ewig auf den kellner gewartet
    warte, du hast da was am kinn
    der stopp in kassel war unnötig
    unterbrich deine schwester nicht dauernd
    das wetter soll so anhalten
    {player} ist seit montag aus dem urlaub zurück
    {player} ist wieder single
    {player} ist wieder mal am angeben
    {player} hat wieder zugenommen, sagt sie
    {player} spielt wieder tennis
    {player} will zurück nach hamburg ziehen
    {player} hat mir das buch nie zurückgegeben
    {player} ruft nie zurück
    {player}, lehn dich mal zurück
    {player}, rutsch mal ein stück vor
    {player}, geh mal einen schritt zurück, ich mach ein foto
    ich bin wieder bei meinem alten arzt
    ich hab wieder angefangen zu stricken
    ich war um sechs von der arbeit zurück
    ich will mein ladekabel zurück
    mein husten ist wieder da
    die schwalben sind wieder da
    das wlan geht wieder
    schlaghosen feiern ein comeback
    auf dem rückweg haben wir getankt
    stell die butter zurück in den kühlschrank
    die bestellung wurde storniert
    nimm das sofort zurück, du frechdachs
    {person} kommt heute leider nicht
    {person} hat abgesagt
    {person} lässt schön grüßen
    {person} spielt geige im orchester
    {person} spielt beim fc in der zweiten
    {person} macht jetzt was mit medien
    {person} macht beim marathon mit
    {person} steigt in die firma vom vater ein
    {person} ist gerade mutter geworden
    {person} wohnt neben {player}
    {person} saß in der schule neben mir
    {person} kommt aus dresden
    {person} und {person} haben sich getrennt
    {person} und {person} heiraten im mai
    {person}, {person} und {person} waren auch auf dem konzert
    {person} hätte das spiel geliebt
    {person} hat geschrieben, sie steht im stau
    {person} will ein pferd
    hast du {person} zum geburtstag eingeladen
    kennst du {person} noch von früher
    füg {person} mal zur whatsapp-gruppe hinzu
    ich hab {person} im supermarkt getroffen
    {player} ist mit {person} zusammen
    {player} ist die cousine von {person}
    {player} sieht aus wie {person}
    {player} klingt schon wie {person}
    {player} hat {person} in italien kennengelernt
    {player} nennt seinen hund {person}
    die tochter von {player} heißt {person}
    unsere katzen heißen {person} und {person}
    das baby soll {person} heißen
    meine eltern wollten mich erst {person} nennen
    {person} ist ein schöner name
    wie heißt noch mal der schauspieler
    wie heißt deine neue kollegin
    ich kann mir namen so schlecht merken
    sie hat nach der hochzeit den namen behalten
    die straße wurde umbenannt
    ruf mich morgen mal an
    nenn mich verrückt, aber ich mag rosenkohl
    nenn mir einen, der das freiwillig macht
    das nenn ich mal einen kuchen
    sag mal was zu meiner frisur
    die farbe steht dir
    welche farbe kriegt euer wohnzimmer
    rot ist meine lieblingsfarbe
    ich nehm den roten, der weiße ist mir zu süß
    die ampel war schon gelb
    er war gestern ziemlich blau
    die grünen gummibärchen mag keiner
    will noch jemand kuchen
    möchte noch wer einen kaffee
    da kommt noch sahne dazu
    ist auf dem sofa noch platz
    darf ich auch mal probieren
    kann ich bei euch mitfahren
    ich will auch so einen pulli
    wir haben einen neuen nachbarn
    die haben nachwuchs bekommen
    bayern hat einen neuen spieler gekauft
    mein knie macht nicht mehr mit
    hoffentlich spielt das wetter mit
    wer spielt in dem film mit
    wer spielt morgen gegen dortmund
    wer kommt alles zur hochzeit
    wer ist das auf dem foto
    wer war das an der tür
    in meinem team sind alle krank
    wir haben im büro eine neue sitzordnung
    ich wohne gern allein
    das hast du ganz allein gebacken
    lass die kleine das allein machen
    allein die miete kostet tausend euro
    das gitarrensolo ist der hammer
    ich hab nichts gegen dich
    mein computer spinnt seit tagen
    du bist dran, {player}
    {player}, du bist
    mach schon, {player}, du hast die bombe
    {player}, nicht träumen
    los, {player}, sag was
    gib weiter, {player}
    da ist was dran
    an dem hähnchen ist kaum was dran
    beim arzt kam ich ewig nicht dran
    die nächste runde geht auf mich
    wir drehen nachher eine runde um den block
    erzähl weiter, was hat er dann gesagt
    reich mal die chips weiter
    scroll mal weiter, da kommt das foto
    und dann sind wir einfach weitergefahren
    da war gestern richtig was los
    bist du bereit für die prüfung
    die nudeln sind fertig
    {player}, red doch nicht so laut
    {player}, du nuschelst
    kinder, seid mal leiser
    mach mal die musik leiser, {player}
    {player}, dreh das radio auf, das ist mein lied
    die nachbarn waren gestern so laut
    da waren lauter fremde leute
    laut wetterbericht bleibt's trocken
    die neue spülmaschine ist schön leise
    trink langsamer, du musst noch fahren
    so langsam krieg ich hunger
    schneller, {player}, schneller
    das internet ist hier so langsam
    {player} redet ohne punkt und komma
    {player}, du bist heute so still
    meine tante quatscht stundenlang am telefon
    wir müssen mal wieder mehr miteinander reden
    erzähl mal mehr von deinem urlaub, {player}
    spar dir deine kommentare, {player}
    die kommentare unter dem video sind der wahnsinn
    ich sollte weniger kaffee trinken
    der moderator gestern war furchtbar
    ich überspring bei serien immer das intro
    die werbung kann man da nicht wegklicken
    es reicht für alle, greift zu
    das ist eine abkürzung zum see
    er musste die achte klasse wiederholen
    was hast du gesagt, {player}, ich hab gekaut
    den film würd ich noch mal gucken
    da fahren wir bestimmt noch mal hin
    ich nehm noch mal vom salat
    den pulli hab ich noch mal in blau
    für die einladung revanchieren wir uns
    rache ist süß, mein lieber
    von vorne sieht das haus größer aus
    ich musste den router neu starten
    sie ist eine gute partie
    reden wir von was anderem, wie geht's deiner oma
    ich hätte gern was anderes zu trinken
    ich zieh morgen was anderes an
    das ist was ganz anderes, schatz
    ich hab den stromanbieter gewechselt
    wir müssen noch die reifen wechseln
    in mannheim mussten wir umsteigen
    das menü hatte fünf gänge
    {game} hatten wir früher auch zu hause
    {game} hab ich zu weihnachten gekriegt
    bei {game} hat sich mein bruder immer aufgeregt
    {game} liegt bei meinen eltern auf dem dachboden
    meine kollegin schwärmt von {game}
    an silvester haben wir bis drei {game} gespielt
    {player} ist bei {game} immer so ehrgeizig
    ich hab {game} mal verliehen und nie wiedergesehen
    von {game} fehlt uns der würfel
    welche spiele hast du auf der playstation, {player}
    die olympischen spiele waren in paris
    was gibt's zum nachtisch
    was habt ihr an getränken da
    kannst du mir einen zahnarzt empfehlen
    welchen wein würdest du zum fisch nehmen
    was passt denn zu der hose
    beschreib mal, wie er aussah
    worum geht's in dem buch
    wie geht das rezept
    wie geht's deinem rücken
    wie lange dauert der flug
    wie lang braucht die pizza noch
    wie lang hast du noch urlaub
    wie weit ist es bis zum bahnhof
    wie weit seid ihr mit dem umbau
    wie viele semester hast du noch
    wie viel akku hast du noch
    wie viel bier ist noch im kasten
    ich hab nächste woche kaum zeit
    die fahrt hat {duration} gedauert
    der teig muss {duration} ruhen
    ich stand {duration} an der kasse
    wer hat gestern die wahl gewonnen
    wer hat eigentlich den esc gewonnen
    mein onkel hat mal im lotto gewonnen
    {player} hat bei der tombola einen toaster gewonnen
    {player} gewinnt sowieso immer
    ich gewinn nie was
    diesmal gewinnen wir, pass auf
    schalke hat schon wieder verloren
    wie steht's beim fußball
    wie steht mir die brille
    der hsv führt zwei zu null
    insgesamt war der urlaub schön
    das war der beste abend seit langem
    die bilanz der firma sieht mies aus
    {player} hat {number} punkte in flensburg
    {player} hat {number} geschwister
    {player} wird im märz {number}
    {player} wohnt in hausnummer {number}
    {player} hat {number} kilo abgenommen
    {player} hat schon {number} stück kuchen verdrückt
    {player} schuldet mir noch {number} euro
    {player} hat ein bier zu viel
    {player} hat zwei karten fürs konzert
    {player} hat mir eine karte aus rom geschickt
    {player} hat ein aufregendes leben
    {player} hat da einen guten punkt
    {player} verliert ständig den schlüssel
    {player} kriegt eine gehaltserhöhung
    {player} kriegt gleich einen lachanfall
    {player} steht auf jazz
    {player} steht jeden tag um {number} auf
    {player} hat null ahnung von fußball
    gib {player} mal die fernbedienung
    gib {player} noch ein stück pizza
    gib {player} einen kuss von mir
    schenk {player} noch was ein
    nimm {player} mal die jacke ab
    nimm {player} die schokolade weg
    zieh {player} nicht immer so auf
    schieb {player} mal die schüssel rüber
    setz {player} auf die gästeliste
    stell den ofen auf {number} grad
    stell den wecker auf {number}
    wir treffen uns um punkt {number}
    draußen sind minus {number} grad
    die karte beim italiener ist neu
    ich brauch eine neue sim-karte
    meine bankkarte ist abgelaufen
    hast du die karte für oma unterschrieben
    katzen haben sieben leben
    hinterm haus ist ein großes feld
    der koffer ist viel zu schwer
    die klausur war unmöglich
    wieso ist der kühlschrank offen
    warum guckst du so, {player}
    aus welchem grund auch immer, er kam nicht
    danke für den tipp mit dem hotel
    mein tipp fürs finale ist spanien
    ich hab einen tipp für deine tomaten
    auf dem schild stand kein hinweis
    hilf mir mal mit dem deckel
    kann mir einer beim tragen helfen
    was soll ich morgen bloß anziehen
    was soll ich dazu sagen, so ist er halt
    was machen wir am wochenende
    in der regel ess ich abends nichts
    bei uns zu hause gab's strenge regeln
    das regeln wir morgen
    darf man hier auf dem balkon rauchen
    darf man da sonntags parken
    erklär mir mal einer die steuererklärung
    abseits hab ich nie verstanden
    mein handy hat hier keinen empfang
    wessen handy liegt da auf dem stuhl
    im zug waren alle plätze besetzt
    ist der stuhl noch frei
    ich hab mein passwort zurückgesetzt
    die sitze im kino waren bequem
    mach mal das licht im flur aus
    {player} hat mit ihrem freund schluss gemacht
    der schluss vom film war blöd
    ende des monats bin ich pleite
    der laden macht um acht dicht
    hör auf zu kitzeln
    hör auf, mit dem stuhl zu kippeln
    sag der oma gute nacht, mäuschen
    es hat endlich aufgehört zu regnen
    die kinder sind diese woche bei den großeltern
    wie alt sind eure kinder jetzt
    unsere kita hat schon wieder zu
    als kind hab ich spinat gehasst
    du benimmst dich wie ein kleinkind
    die kleine hat einen wackelzahn
    kinder, wie die zeit vergeht
    das rezept ist kinderleicht
    meine familie kommt aus schlesien
    wir haben ein familienticket gekauft
    die küche ist endlich sauber
    nimm dir ein sauberes glas
    das war ein anständiges trinkgeld
    der hund ist ganz brav
    deine schuhe sind total dreckig
    das schmutzige geschirr kommt in die maschine
    du hast eine versaute fantasie, {player}
    der regen hat uns den urlaub versaut
    erwachsene zahlen zwölf euro eintritt
    werd endlich erwachsen
    mit achtzehn hatte ich schon ein auto
    die soße ist ganz schön scharf
    der filter von der kaffeemaschine ist hin
    der kuchen ist eine kalorienbombe
    die party war bombe
    in köln haben sie wieder eine bombe entschärft
    bei dir sieht's aus, als hätte eine bombe eingeschlagen
    mein chef hat eine kurze zündschnur
    ich hab gleich lunte gerochen
    die uhr im flur tickt so laut
    ich platze gleich, so satt bin ich
    die preise sind explodiert
    bei denen hat's gestern richtig geknallt
    die tür knallt immer so
    du hast die haare kürzer, oder
    die hose müsste etwas länger sein
    die tage werden wieder länger
    wir wären gern länger geblieben
    der film hätte kürzer sein können
    die schnur vom toaster ist zu kurz
    ich nehm ganz normale milch
    das ist doch nicht normal, dieses wetter
    mein blutdruck ist wieder normal
    das zimmer war standard
    ketchup oder mayo, ich nehm beides
    wir waren beide erkältet
    ich hätte gern einen gemischten salat
    wer mischt mir ein radler
    die kleine kann schon alle buchstaben
    es gab buchstabensuppe
    setz dich auf deine vier buchstaben
    wie schreibt man deinen nachnamen
    er hat es mit keiner silbe erwähnt
    das hotel war eine andere kategorie
    was ist das thema deiner masterarbeit
    das ticket gilt nur bis mitternacht
    das angebot gilt nicht für getränke
    der gute wille zählt
    zähl mal die gabeln
    das gibt's doch nicht, schon wieder regen
    lasagne hatten wir erst gestern
    diese diskussion hatten wir schon, schatz
    der schlüssel passt nicht ins schloss
    das kleid passt noch
    du hast mein wort, ich komm vorbei
    der duden steht bei uns nur zur deko
    das mit der delle im auto war ich nicht
    wer hat gepupst, ich war's nicht
    das mit dem rotwein war {player}
    {player} hat gestern bei mir angerufen
    {player} hatte die grippe
    {player} hatte die idee mit dem ausflug
    {player} hatte zuletzt den flaschenöffner
    bei {player} war's an silvester so schön
    bei {player} ist die heizung kaputt
    das ist {player}s glas, nicht deins
    die jacke gehört {player}
    {player} hat die rede gehalten
    {player} hat's mit dem magen erwischt
    spielst du eigentlich noch klavier
    bist du noch bei siemens
    ist noch was von der bowle da
    wohnt ihr noch in der altstadt
    ich weiß nicht, wo mein schal ist
    keine ahnung, was der klempner kostet
    ich kann mich nie für eine eissorte entscheiden
    ja, mama, ich ruf dich morgen an
    nein, bello, runter vom sofa
    ja, das hab ich ihm auch gesagt
    nee, der wohnt jetzt in bremen
    genau, und dann kam die rechnung
    klar kannst du bei uns pennen
    nein danke, ich hab noch wein
    doch, die waren mal verheiratet
    {player} ist bei der feuerwehr eingetreten
    {player} will mal auswandern
    {player} hat den absprung nie geschafft
    {player} verabschiedet sich immer eine stunde lang
    {player} geht nie ohne schirm aus dem haus
    {player} kommt immer als letzter
    {player} hat das handtuch im bad vergessen
    {player} war früher segeln
    {player} und {player} fahren zusammen in urlaub
    {player} und {player} kennen sich aus dem studium
    {player} und {player} haben das gleiche hemd an
    {player} gegen {player}, das wird spannend
    {player} sitzt auf meiner jacke
    {player} ist eine wandelnde enzyklopädie
    {player} ist heute in topform
    {player} ist vegetarierin
    {player} ist schuld, wenn wir verlieren
    {player} heißt nicht umsonst der professor
    {player} hört nie zu
    {player} schummelt sogar beim memory mit den kindern
    {player} spielt mit den haaren, wenn sie nervös ist
    {player} macht mich wahnsinnig
    {player} braucht morgens drei kaffee
    {player}, willst du noch eis
    {player}, pass auf die kerze auf
    {player}, du hast da soße
    {player}, wie war dein vorstellungsgespräch
    danke fürs kochen, {player}
    ich hab von {player} geträumt
    ich bin mit {player} hergefahren
    neben {player} ist es immer lustig
    ich bin nächste woche nicht im büro
    ich bin gleich mit dem stricken fertig
    ich bin dabei, wenn ihr wandern geht
    ich bin neu in der stadt gewesen damals
    ich spiel dienstags volleyball
    ich mach bei dem trend nicht mit
    ich komm wieder nicht in meine jeans
    ich hab den faden verloren, was wollte ich erzählen
    ich heiße das nicht gut
    ich brauch dringend urlaub
    ich hab die pause durchgearbeitet
    ich rauche seit ostern nicht mehr
    ich guck lieber krimis
    ich hab keinen bock auf montag
    wir hören im auto immer hörbücher
    wir packen morgen die koffer
    wir ziehen im herbst um
    wir sind zu viert nach prag gefahren
    wir sind alle mit dem rad da
    wir wollen eine neue küche
    wir haben die namen für die tischkarten geschrieben
    wir waren nach {duration} wieder zu hause
    wo waren wir letztes jahr an pfingsten
    wo ist der flaschenöffner hin
    wo hast du geparkt
    der trainer hat ihn in der halbzeit ausgewechselt
    der schiri war eine katastrophe
    das rückspiel ist am mittwoch
    der saß die ganze saison auf der bank
    die mannschaft ist eine runde weiter
    in der verlängerung fiel das tor
    der sieger kriegt da eine million
    bei der quizshow hat einer den joker verschenkt
    die serie wird leider nicht fortgesetzt
    die band hat drei zugaben gespielt
    die neue staffel startet im april
    das video hängt, lad mal neu
    alexa, stell einen timer für die nudeln
    hey siri, wie wird das wetter
    mein navi redet zu viel
    der lehrer hat immer so schnell diktiert
    der pfarrer hat ewig gepredigt
    im wartezimmer wurde mein name falsch aufgerufen
    der kellner hat uns einfach übersprungen
    die sanduhr ist von meiner oma
    der würfel ist unters sofa gerollt
    die spielfiguren hat der hund zerkaut
    das brett hab ich selbst zugesägt
    die schachtel fällt schon auseinander
    bei monopoly gibt's immer streit
    beim skat hab ich nie glück
    früher haben wir jeden sonntag rommé gespielt
    die stimme klingt wie mein alter mathelehrer
    läuft das ding ohne internet
    woher hast du das programm, {player}
    ich finde die stimme ganz sympathisch
    der ist ja schlagfertiger als du
    meine mutter käme damit nie klar
    gleich geht sie hoch, ich spür's
    ich hasse dieses ticken
    hoffentlich kommt die nicht mehr zu mir
    denk nach, mensch
    nicht vorsagen, leute
    ich hätte noch so viele gewusst
    jetzt fallen mir lauter wörter ein
    das wollte ich gerade sagen, du dieb
    wie bist du denn darauf gekommen, {player}
    hinterher ist man immer schlauer
    du lässt dir aber zeit
    der hält sie absichtlich so lange
    mach's nicht so spannend, {player}
    du hast gut reden
    eine tomate ist mir vom teller gerollt
    der hammer liegt noch im auto
    die banane ist schon ganz braun
    mein bart juckt
    der garten macht viel arbeit
    ich hab mir einen neuen schlitten gekauft
    kalte cola wär jetzt was
    der apfel fällt nicht weit vom stamm
    das war knapp mit dem zug heute
    mein sternzeichen passt überhaupt nicht zu mir
    ich lösch mal die kerzen
    streich dir ruhig butter drauf
    trag mal die teller raus
    schreib mir deine adresse auf
    meld dich, wenn du daheim bist
    zieh die schuhe aus
    rück mal den tisch ein stück
    wirf mal ein kissen rüber
    hol mal die decke aus dem schlafzimmer
    schalt mal den backofen aus
    dreh mal die würstchen um
    lass den hund rein
    lass mich mal durch
    lass uns morgen telefonieren
    lass uns mal wieder essen gehen
    mach mal platz auf dem tisch
    mach die flasche wieder zu
    stell das bier kalt
    gib mir mal das salz
    nimm dir noch, es ist genug da
    zeig mal die fotos
    lies mal vor, was sie geschrieben hat
    prost, ihr lieben
    zum wohl allerseits
    auf das geburtstagskind
    hoch die tassen
    ex und hopp
    in die augen gucken beim anstoßen
    oans, zwoa, gsuffa
    proscht zäme
    nich lang schnacken, kopp in nacken
    einer geht noch, einer geht noch rein
    das ist aber ein guter tropfen
    der sekt ist warm
    gibt's noch eiswürfel
    der gin schmeckt nach tanne
    ich merk den wein schon
    wer hat die letzte olive gegessen
    die chips machen süchtig
    der dip ist göttlich
    das brot ist noch warm
    ich hab viel zu viel gegessen
    wer will die letzte frikadelle
    der käse stinkt herrlich
    mmh, lecker
    die bowle hat's in sich
    bestellen wir nachher döner
    ich könnte schon wieder essen
    finger weg von meinem teller
    du krümelst alles voll
    vorsicht, heiß
    ups, gekleckert
    habt ihr servietten
    da hilft nur salz auf dem fleck
    jaaa, geschafft
    hurra
    yippie
    wuhu
    jawoll, so sehen sieger aus
    olé, olé, olé
    oh, wie ist das schön
    schlag ein
    gib mir fünf
    wir sind die größten
    was für ein ding
    sauber gemacht
    stark, {player}
    bravo, oma
    hut ab
    respekt, alter
    chapeau
    nicht schlecht, herr specht
    du bist eine maschine
    du fuchs
    genial
    weltklasse
    erste sahne
    allererste klasse
    läuft bei dir
    sheesh
    krass, ey
    ich feier dich
    mega
    bärig
    leiwand
    huere guet
    dufte
    knorke
    spitze, mein schatz
    ich bin stolz auf dich
    auf geht's, {player}, kämpfen
    ich drück dir die daumen
    zeig's ihnen
    kopf hoch
    mach dir nichts draus
    wird schon wieder
    ach, du armes ding
    pech im spiel, glück in der liebe
    oh neiiin
    och menno
    so ein mist
    verdammte axt
    ach du liebe zeit
    ach du dickes ei
    himmel herrgott
    scheibenkleister
    ich fass es nicht
    ich werd verrückt
    ich krieg die motten
    mich trifft der schlag
    immer ich
    typisch
    war ja klar
    na prost mahlzeit
    schöne bescherung
    aua, mein knie
    oje
    igitt
    oha
    hoppala
    ach herrjemine
    sakra
    ja leck
    oida, na
    gopf
    ach du schiet
    ich bin so blöd
    ich versink im boden
    ich steh heute neben mir
    heute ist nicht mein tag
    ich hab so ein pech
    hab ich mich erschreckt
    ich hab ganz nasse hände
    ich lach mich schlapp
    ich hab tränen in den augen
    mir tut der bauch weh vor lachen
    ich mach mir gleich in die hose
    dein gesicht eben
    guck mal, wie rot er wird
    der war gut
    der war flach
    ein brüller
    du bist so ein clown
    angeber
    streber
    du glückspilz
    du alte petze
    schlechter verlierer
    heul doch
    na warte, freundchen
    das merk ich mir
    du schläfst heute auf der couch
    und so was nennt sich freund
    ich kenn diese leute nicht
    das bleibt unter uns
    hat das einer gefilmt
    das kommt in die gruppe
    bitte nicht posten
    alle mal lächeln
    ich hab die augen zu auf dem bild
    schick mir das nachher
    oh, das lied liebe ich
    wer hat die playlist gemacht
    dazu haben wir im abi getanzt
    atemlos durch die nacht
    happy birthday to you
    hoch soll sie leben
    du singst so schief
    tanzt nachher einer mit mir
    ist das sofa neu
    die lampe ist ja cool
    es zieht ein bisschen
    mir ist so warm
    ich hab eiskalte füße
    hier riecht's nach popcorn
    der stuhl wackelt
    gesundheit
    hatschi
    tschuldigung, das war die cola
    guck mal, die katze
    wer ist ein feiner junge
    draußen schneit's
    hat's gerade gedonnert
    schau mal, der mond
    ist das gemütlich
    lange nicht gesehen
    du hast dich gar nicht verändert
    schickes hemd
    wo hast du die ohrringe her
    warst du im urlaub, du bist so braun
    wie läuft's auf der arbeit
    was macht die liebe
    habt ihr gut hergefunden
    grüß deine eltern
    hast du das von den müllers gehört
    echt, seit wann das denn
    nicht dein ernst, die beiden
    ach was, erzähl
    sag bloß
    na so was
    wer hätte das gedacht
    da schau her
    soso
    aha, interessant
    ach, deshalb
    muss jeder selber wissen
    man wird nicht jünger
    wie damals im zeltlager
    das müssen wir öfter machen
    was kriegst du für die pizza
    ich schick's dir per paypal
    morgen hab ich einen kater
    zum glück ist samstag
    mama, der ärgert mich
    papa, guck mal
    ich hab durst
    darf ich noch ein eis
    das ist meins
    du bist doof
    schatz, hast du den schlüssel
    opa, dein tee wird kalt
    setz dich gerade hin
    nicht mit vollem mund
    wer hat denn hier gekrümelt
    ich liebe euch, leute
    ihr seid echt die besten
    komm, lass dich drücken
    was für ein chaos
    ihr seid alle verrückt
    hier geht's ja zu
    die stimmung ist super
    digga, was war das
    bro ist komplett verloren
    mei, is des schee
    des is a gaudi
    isch das luschtig
    wat hebbt wi lacht
    der zug fährt um {number} uhr ab
    die bibliothek ist montags geschlossen
    wasser kocht bei hundert grad
    die erde dreht sich um die sonne
    der rhein mündet in die nordsee
    wien liegt an der donau
    die schweiz hat vier landessprachen
    im herbst fallen die blätter
    bienen bestäuben die obstbäume
    wale sind säugetiere
    der igel hält winterschlaf
    pflanzen brauchen licht und wasser
    das herz pumpt blut durch den körper
    eisen rostet an feuchter luft
    licht ist schneller als schall
    ein dreieck hat drei seiten
    die wurzel aus neun ist drei
    {number} ist eine gerade zahl
    teilen sie das ergebnis durch {number}
    die mauer fiel im november
    die römer bauten viele straßen
    goethe lebte lange in weimar
    der roman spielt im mittelalter
    das gedicht hat vier strophen
    das verb steht an zweiter stelle
    schlagt das buch auf seite {number} auf
    die hausaufgabe steht an der tafel
    ergänzen sie die fehlenden artikel
    der kurs beginnt im september
    die prüfung besteht aus zwei teilen
    {person} lernt seit einem jahr spanisch
    {person} wohnt in einer kleinen wohnung
    {person} kauft brot und milch
    {person} schreibt einen brief
    {person} arbeitet als krankenpfleger
    {person} hat zwei brüder
    {person} fährt mit dem bus zur schule
    {person} trinkt morgens tee
    {person} ist {number} jahre alt
    {person} sammelt alte briefmarken
    {person} besucht am sonntag die tante
    {person} repariert das fahrrad
    {person} führt heute das protokoll
    {person} kümmert sich um die präsentation
    {person} ist bis freitag auf dienstreise
    {person} leitet die abteilung seit januar
    {person} hat den bericht schon verschickt
    bitte stimmen sie das mit {person} ab
    die unterlagen liegen bei {person}
    ich verbinde sie mit {person}
    die besprechung wurde auf dienstag verlegt
    das budget ist fast aufgebraucht
    der umsatz stieg um {number} prozent
    die lieferung verzögert sich leider
    der kunde wünscht ein angebot
    wir liegen gut im zeitplan
    die zahlen sprechen für sich
    das klären wir im kleinen kreis
    die folie zeigt den jahresverlauf
    können alle meinen bildschirm sehen
    dein mikrofon ist stumm
    die frist endet am monatsende
    der vertrag läuft zwei jahre
    die rechnung ist noch offen
    der drucker hat kein papier
    der server war nachts ausgefallen
    das update kommt nächste woche
    wir suchen eine neue buchhalterin
    die kantine bietet heute fisch an
    anbei finden sie die unterlagen
    mit freundlichen grüßen
    vielen dank für ihre aufmerksamkeit
    der vorstand tagt im juni
    die stelle ist befristet
    überstunden werden ausgeglichen
    der antrag wird derzeit geprüft
    bitte ziehen sie eine nummer
    das formular gibt es am schalter
    mein ausweis läuft bald ab
    die miete wird im voraus bezahlt
    die wohnung hat {number} quadratmeter
    der aufzug ist außer betrieb
    der hausmeister kommt am donnerstag
    die mülltonne wird morgen geleert
    das dach muss erneuert werden
    der wasserhahn tropft
    die fenster gehen nach süden
    im keller ist es feucht
    der schrank passt in die ecke
    die wäsche hängt im garten
    ich bügle nicht gern
    der rasen ist frisch gemäht
    die rosen blühen dieses jahr spät
    die äpfel sind noch sauer
    zwiebeln in feine würfel schneiden
    den teig dünn ausrollen
    mit salz und pfeffer abschmecken
    man braucht {number} eier
    die suppe köchelt auf kleiner flamme
    butter ist teurer geworden
    ein kilo kartoffeln, bitte
    der markt ist immer samstags
    das macht {number} euro
    haben sie das eine nummer größer
    der kassenbon liegt in der tüte
    die bäckerei öffnet um sechs
    das paket kam beschädigt an
    die post ist gleich um die ecke
    biegen sie an der kirche links ab
    die brücke ist gesperrt
    auf der autobahn staut es sich
    der tank ist halb voll
    das auto muss zum tüv
    die straßenbahn kommt alle zehn minuten
    der flug geht über frankfurt
    das gepäck wiegt {number} kilo
    wir haben ein doppelzimmer gebucht
    frühstück gibt es ab sieben
    der strand war menschenleer
    das museum zeigt moderne kunst
    die burg steht auf einem felsen
    der wanderweg führt durch den wald
    vom gipfel sieht man den see
    die fähre legt mittags ab
    morgen wird es wechselhaft
    im norden weht starker wind
    nachts droht bodenfrost
    der sommer war sehr trocken
    der nebel löst sich auf
    die sonne geht früh unter
    der fluss führt hochwasser
    ich habe seit tagen halsschmerzen
    die praxis ist im zweiten stock
    nehmen sie die tabletten nach dem essen
    das fieber ist gesunken
    bewegung tut dem rücken gut
    die wunde heilt gut
    sie trägt seit kurzem eine brille
    der termin ist um {number} uhr
    meine schwester studiert medizin
    sein vater war tischler
    unsere nachbarin hat hühner
    die großeltern wohnen auf dem land
    das kind malt ein haus
    der junge füttert die enten
    die frau liest zeitung
    der mann trägt einen grauen hut
    das mädchen übt flöte
    die schüler machen einen ausflug
    der bauer bringt das heu ein
    die kühe stehen auf der weide
    das pferd frisst hafer
    ein vogel sitzt auf dem zaun
    der fuchs jagt in der dämmerung
    die spinne webt ihr netz
    der tisch ist aus eiche
    die tasse hat einen sprung
    das buch liegt auf dem nachttisch
    die batterie ist leer
    das hemd ist aus baumwolle
    die stiefel sind wasserdicht
    der koffer steht im flur
    das bild hängt schief
    der bundestag berät über den haushalt
    die gemeinde baut eine turnhalle
    die zinsen bleiben unverändert
    die gewerkschaft fordert mehr lohn
    die polizei sucht zeugen
    verletzt wurde niemand
    die stadt hat {number} einwohner
    die wahlbeteiligung war hoch
    forscher entdeckten eine neue art
    die studie umfasst {number} teilnehmer
    die ursache ist noch unklar
    strom kommt zunehmend aus windkraft
    glas lässt sich gut recyceln
    die gletscher schmelzen seit jahrzehnten
    das konzert ist ausverkauft
    der chor probt mittwochs
    das theater wird saniert
    der film beruht auf tatsachen
    die ausstellung läuft bis oktober
    das schwimmbad öffnet im mai
    sie läuft jeden tag {number} kilometer
    der verein feiert sein jubiläum
    ostern fällt dieses jahr spät
    im dezember backen wir plätzchen
    heute ist der erste mai
    die woche hat sieben tage
    übung macht den meister
    morgenstund hat gold im mund
    viele köche verderben den brei
    lügen haben kurze beine
    stille wasser sind tief
    das hängt vom einzelfall ab
    darüber lässt sich streiten
    beide seiten zeigten sich zufrieden
    die lage hat sich beruhigt
    der unterschied ist gering
    das verfahren hat sich bewährt
    die nachfrage ist gestiegen
    die qualität überzeugt
    es fehlt an fachkräften
    die kosten trägt der vermieter
    die garantie gilt zwei jahre
    vor gebrauch gut schütteln
    kühl und trocken lagern
    bitte die tür geschlossen halten
    hunde sind an der leine zu führen
    der eingang befindet sich hinten
    die datei ist zu groß
    speichern sie das dokument regelmäßig
    das kabel gehört in die linke buchse
    die schraube sitzt locker
    die farbe muss über nacht trocknen
    das regal ist {number} zentimeter breit
    der lastwagen bringt sand
    die fabrik stellt reifen her
    der hafen liegt im osten
    kaffee wächst in den tropen
    die wüste ist nachts kalt
    japan besteht aus vielen inseln
    der vulkan ist seit langem erloschen
    der mars hat zwei monde
    salz löst sich in wasser
    die zelle teilt sich
    ich komme aus portugal
    ich wohne seit {number} jahren hier
    meine hobbys sind lesen und schwimmen
    am abend sehe ich fern
    wir essen um zwölf zu mittag
    er putzt sich die zähne
    sie wartet an der haltestelle
    ihr habt einen schönen garten
    woher kommen ihre eltern
    was sind sie von beruf
    wo ist die nächste apotheke
    wann öffnet die sparkasse
    was kostet eine briefmarke
    haben sie einen tisch am fenster
    ich hätte gern die tagessuppe
    könnte ich eine quittung bekommen
    der brief ging an die falsche adresse
    die zeitung kam heute nicht
    niemand kannte den weg
    das geschäft lohnt sich kaum
    sie hat die stelle bekommen
    er spart für ein motorrad
    die reise war anstrengend
    am ende der straße steht eine linde
    die glocken läuten zu mittag
    der schnee blieb lange liegen
    im dorf gibt es keinen laden
    das licht im turm brannte noch
    es war einmal ein armer müller
    {player} hat die fähre nach föhr verpasst
    {player} ist beim umzug die treppe runtergefallen
    {player} zieht beim kniffel immer alle ab
    {player} hat einen punkt auf der nase, ist das filzstift
    {player} kommt mit dem neuen chef gut klar
    {player} wollte früher immer {person} heißen
    {player} hat den kurs nach zwei wochen geschmissen
    {person} hat beim krippenspiel mitgemacht
    {person} ist bei uns im haus eingezogen
    die theaterpause reichte kaum für einen sekt
    der akkuschrauber macht nicht mehr lange
    mein sohn liest jetzt silbe für silbe
    die silvesterraketen hatten nasse zündschnüre
    der hausarzt hat mir längere spaziergänge verordnet
    meine waage zeigt {number} kilo zu viel
    im parkhaus war kein einziger platz frei
    beim bäcker hat sich einer vorgedrängelt
    unser pfarrer spricht so leise
    die durchsage am bahnsteig hat keiner verstanden
    meine nichte hat den vorlesewettbewerb gewonnen
    der tatort fängt immer von vorne an, wenn ich draufdrücke
    ich hab das abo pausiert
    ich bin aus dem chor ausgestiegen, schon vor jahren
    ich war als kind oft allein im wald
    wir haben den kater nach meinem opa benannt
    die schwiegereltern bleiben bis dienstag
    mit dem gutschein kriegt man {number} prozent abzug
    die treuepunkte verfallen im januar
    der handwerker kommt morgen zurück
    mein schwager erklärt einem alles dreimal
    der hund hat sich ein anderes körbchen ausgesucht
    im kino war der ton viel zu laut
    die ampel braucht hier ewig
    das puzzle hat tausend teile
    die hecke muss kürzer, sagt der nachbar
    ich hab die nummer unter pizza gespeichert
    hast du das dokument gespeichert, bevor er abgestürzt ist
    die serie wird im herbst fortgesetzt
    die fortsetzung war schlechter als der erste teil
    wir haben gestern die alte staffel zu ende geguckt
    mein sohn hat meinen spielstand auf der konsole gelöscht
    lösch bitte das foto von mir, {player}
    das alte sofa kommt auf den sperrmüll
    sie hat in hamburg ganz neu angefangen
    mach du mit dem salat weiter, ich schneid das brot
    wo waren wir bei deiner urlaubsgeschichte stehen geblieben
    die angebrochene flasche steht in der tür
    das puzzle liegt seit ostern halb fertig rum
    ich muss mein handy noch laden
    der pulli ist immer noch nicht fertig gestrickt
    er hat sein studium wieder aufgenommen
    das fußballspiel wurde wegen gewitter unterbrochen
    iss erst mal deinen teller zu ende
    ich hab noch eine rechnung vom zahnarzt offen
    die reste von gestern kann man aufwärmen
    {game} hatten meine eltern früher auch
    {game} hab ich mal meiner nichte geschenkt
    bei {game} hat sich onkel heinz mal den finger verstaucht
    {player} hat bei {game} damals tränen gelacht
    weißt du noch, {game} auf der skihütte
    {game} stand neulich in der zeitung
    meine kollegin hat {game} auf dem flohmarkt verkauft
    wer hat {game} eigentlich erfunden, weißt du das, {player}
    ich hab letzte nacht von {game} geträumt
    für {game} hab ich damals mein taschengeld gespart
    such du den wein aus, {player}
    mir ist egal, welche pizza ihr bestellt
    die farbe der küche hat meine frau ausgesucht
    das war reiner zufall, dass wir uns getroffen haben
    die überraschung für oma ist im keller
    nimm dir irgendein glas aus dem schrank
    entscheide du, schatz, ob wir laufen oder fahren
    ihm ist alles wurscht, seit er in rente ist
    den film hat mir ein kollege empfohlen
    der kellner hat uns den fisch empfohlen
    das klingt nach der waschmaschine
    das kleid da hätte ich auch genommen
    genau das hat mein chef auch gesagt
    dein vorschlag mit dem ferienhaus war gold wert
    die wohnung nehmen wir wahrscheinlich
    das rezept probier ich am sonntag aus
    {player} lernt seit januar {language}
    mein {language} ist völlig eingerostet
    was heißt gabel auf {language}
    die speisekarte war nur auf {language}
    ihr freund spricht fließend {language}
    wir gucken serien immer auf {language}
    in {language} hatte ich eine fünf
    {language} klingt so schön, wenn sie flucht
    der volkshochschulkurs für {language} ist ausgebucht
    {person} und {person} bauen jetzt ein haus
    kennst du {person} noch aus der schule
    unser neuer nachbar heißt {person}
    {person} hat mir das rezept gegeben
    ich war mit {person} im kino
    {person} schuldet mir noch zwanzig euro
    der hund von {person} ist ausgebüxt
    hieß dein ex nicht {person}
    {person} ist ein schöner name für eine katze
    auf der hochzeit saß ich zwischen {person} und {person}
    {person} arbeitet jetzt bei der stadt
    im büro sind wir nur noch {number}
    auf der beerdigung waren {number} leute
    das zelt ist für {number} personen
    ich hab im restaurant für {number} reserviert
    wir waren zu hause {number} geschwister
    in ihrer klasse sind {number} kinder
    das rezept reicht für {number}
    damals sind wir zu {number} im golf nach italien
    im wartezimmer saßen {number} vor mir
    der aufzug trägt höchstens {number} personen
    die chips sind alle
    sind das alle teller, die ihr habt
    mehr bier haben wir nicht im haus
    meine sammlung ist fast komplett
    die nudeln sind gleich fertig
    sonst hat sich niemand auf die anzeige gemeldet
    es fehlt noch eine gabel
    noch jemand kaffee
    will noch einer ein stück kuchen
    ich hab den schirm im zug vergessen
    da kommt noch ein paket heute
    schreib milch auf die einkaufsliste
    die gästeliste für die taufe wird immer länger
    streich die butter von der liste, schatz
    ich kann mir einfach keine namen merken
    der chor hat das lied dreimal von vorn gesungen
    bei der steuer hab ich alles falsch ausgefüllt
    wer steht denn bei euch im tor
    lies mal vor, was auf der packung steht, {player}
    {player} hat einen fleck auf dem hemd
    {player} ist heute mit dem rad da
    {player} trinkt nichts, sie fährt
    {player}, nimm mal die füße vom tisch
    {player}, bringst du den müll raus
    {player} hat die haare ab, habt ihr's gesehen
    {player} spielt seit jahren klarinette
    {player} spielt nicht mehr handball
    {player} gibt es nur mit kaffee
    {player} sieht alles doppelt nach dem schnaps
    {player} ist nach der oma benannt
    {player} hieß in der schule nur der professor
    bei starbucks schreiben sie meinen namen immer falsch
    sie hat nach der scheidung ihren namen geändert
    wir fahren jedes jahr ins gleiche hotel
    du hast dieselben schuhe wie ich
    der kuchen schmeckt wie letztes mal
    im zug saßen wieder die gleichen leute
    wann fahrt ihr zurück nach köln
    gib mir mein feuerzeug zurück
    wir sind in den falschen bus gestiegen
    er hat sich beim auto nochmal umentschieden
    erklär mir mal, warum du nie anrufst
    die anleitung vom regal war auf chinesisch
    mein fahrlehrer konnte gar nicht erklären
    die abseitsregel versteh ich bis heute nicht
    den weg kennen wir ja
    ich hab noch nie sushi gegessen
    die einweisung im fitnessstudio dauerte ewig
    bei uns in der wg gab's eine hausordnung
    die heizung lässt sich nicht richtig einstellen
    die firma stellt gerade niemanden ein
    ich find die einstellungen an dem fernseher nie
    beim neuwagen kostet jede option extra
    {player} fängt im mai eine neue stelle an
    {player} war als erste hier
    {player} fängt gleich an zu heulen vor lachen
    {player} hat mit dem rauchen angefangen
    {player} startet beim stadtlauf
    wer hat mit dem streit angefangen, du oder {player}
    {player} war zuerst am buffet
    die schule beginnt wieder am montag
    mein vater war furchtbar streng
    der käse riecht ganz schön streng
    der schiri gestern war eine katastrophe
    das brot ist steinhart
    unsere mathelehrerin kannte keine gnade
    sie hält streng diät
    das ist doch nicht normal, wie viel der isst
    ich nehm normale cola, keine light
    mein steak hätte ich gern medium gehabt
    der blutdruck ist wieder normal
    das war ein großzügiges trinkgeld
    der polizist hat ein auge zugedrückt
    die schraube ist locker
    der winter war ziemlich mild
    die versicherung war erstaunlich kulant
    ich bin heute {number} runden um den see gelaufen
    der boxer ging nach {number} runden zu boden
    ich dreh nachher noch eine runde mit dem hund
    wir sind {number} runden karussell gefahren
    ich hab {number} karten fürs konzert
    katzen haben angeblich sieben leben
    meine eltern leben auf dem land
    ohne kaffee kann ich nicht leben
    wir leben seit {number} jahren hier
    du hast mir das leben gerettet mit dem ladekabel
    bei mario hatte ich immer nur ein leben übrig
    sie hat mir {number} herzchen geschickt
    deutschland ist in der vorrunde ausgeschieden
    er ist von der schule geflogen
    die pflanze hat den urlaub nicht überlebt
    der hat ja gar kein leben mehr neben der arbeit
    der urlaub war viel zu kurz
    die hose ist mir zu kurz
    ich hab nur kurz die augen zugemacht
    kurze haare stehen dir
    wir haben die abkürzung durch den wald genommen
    trinkst du einen kurzen mit
    die nacht war kurz mit dem baby
    der pfarrer hat sich zum glück kurz gefasst
    morgens hab ich's immer eilig
    die schlange beim bäcker war so lang
    lange nicht gesehen, {player}
    die fahrt hat sich ewig gezogen
    mein schwager läuft marathon
    der film hatte überlänge
    wir haben den mietvertrag verlängert
    nimm das lange messer fürs brot
    als studenten hatten wir zeit ohne ende
    die gläser stehen im oberen fach
    die nachbarn von oben trampeln so
    wir wohnen im zweiten stock
    das bad ist unten links
    im stockbett schlaf ich lieber oben
    ihr erstes wort war auto
    die zweite strophe kann keiner
    nachhaltigkeit ist so ein modebegriff
    der erste pfannkuchen wird nie was
    unterschreib in der unteren zeile
    das hat er wortwörtlich so zu mir gesagt
    der zug war exakt pünktlich
    ich weiß nicht genau, wo das liegt
    das kostet ungefähr {number} euro
    wir wohnen ganz nah am bahnhof
    sinngemäß meinte sie, ich soll abnehmen
    beim kochen mach ich alles pi mal daumen
    die eier brauchen {duration}
    ich stand {duration} an der ampel
    die pizza muss noch {duration} im ofen bleiben
    der tee soll {duration} ziehen
    ich war {duration} in der warteschleife
    {player} kann {duration} die luft anhalten
    von hier sind's {duration} bis zur haltestelle
    in der sauna hängt auch so eine sanduhr
    die bahn hatte {duration} verspätung
    für den vertrag hatte ich kaum bedenkzeit
    sie studiert jetzt in leipzig
    abends les ich immer noch {duration} im bett
    die vorbereitung fürs fest hat tage gedauert
    unser team im büro ist echt nett
    wir haben morgen ein meeting über teams
    in der kita gibt es {number} gruppen
    misch mal den salat durch
    die playlist läuft auf shuffle
    ich trink nur radler, gemischt vertrag ich's besser
    die pokalauslosung ist am sonntag
    in meinem schrank ist alles durcheinander
    die zwei sind so ein süßes paar, deine nachbarn
    mein cousin heiratet im juni seinen freund
    ich brauch ein paar neue socken
    da war vorhin ein regenbogen überm haus
    wir waren letztes jahr auf dem csd
    unser saugroboter frisst socken
    bei der hotline antwortet nur ein bot
    mein computer macht schon wieder updates
    opa spielt schach gegen den rechner
    uns fehlt beim skat immer der dritte mann
    die ki schreibt jetzt seine hausaufgaben
    ich geb viel zu viel geld für {way} aus
    im büro reden alle nur noch über {way}
    da ist ein fettfleck auf {way}
    früher gab's so was wie {way} bei uns kaum
    kannst du ein geheimnis für dich behalten, {player}
    der drucker im büro macht so komische geräusche
    ich muss morgen die bordkarten ausdrucken
    auf dem klo ist kein papier mehr
    wir haben keine karten mehr fürs theater gekriegt
    an der tür hing ein zettel vom vermieter
    das ist aber ein altmodischer ausdruck
    tinte ist teurer als champagner
    das geschenkpapier heb ich auf
    wessen handy klingelt da
    ich krieg im märz ein neues handy
    leg doch mal das telefon weg, {player}
    hat jemand ein ladekabel für mich
    als kinder hatten wir ja auch keine handys
    der akku vom e bike hält ewig
    schick mir die fotos aufs handy, {player}
    ich seh dich kaum hinter der vase
    ich seh das anders als deine mutter
    wo ist meine brille schon wieder
    vom hotel aus sah man das meer nicht
    ich kann deine handschrift nicht lesen, oma
    ich find meine bankkarte nicht
    im nebel hat man nichts erkannt
    du fällst mir ständig ins wort
    die schachtel pralinen ist schon leer
    stell den karton in den flur
    die box ist per bluetooth verbunden
    das original hängt im louvre
    ist das echtes leder
    das brett fürs brot liegt in der spüle
    wir haben unsere eigenen handtücher mitgebracht
    nimm deine jacke vom stuhl
    wir zahlen mit karte
    im keller stehen noch {number} umzugskisten
    mein bruder pfeift in der kreisliga
    ich hab eine schachtel zigaretten im auto
    {player} und {player} haben rezepte getauscht
    {player} und {player} kennen sich vom studium
    {player} und {player} sehen sich so ähnlich
    {player} und {player} kommen immer zu spät
    {player} hat mit {player} die schicht getauscht
    {player} und {player} waren zusammen in portugal
    ich verwechsle am telefon immer {player} und {player}
    tauschst du dein gelbes gummibärchen gegen mein rotes
    die schuhe muss ich umtauschen
    wir haben den stromanbieter gewechselt
    mit dem möchte ich nicht tauschen
    {player} fährt nachher bei {player} mit
    {player} zieht im sommer zu {player} in die straße
    {player} war gestern bei {player} zum essen
    {player} geht mit {player} zum yoga
    {player}, reich {player} mal die soße rüber
    {player} hat {player} beim umzug geholfen
    {player} übernachtet heute bei {player}
    rutsch mal ein stück rüber, {player}
    der stürmer wechselt nach madrid
    unsere band hieß damals {person}
    ihr boot haben sie {person} getauft
    die familiengruppe im chat hat einen doofen namen
    wie heißt nochmal der verein von deinem sohn
    mein opa nannte sein auto {person}
    die mannschaft ist seit jahren dieselbe, kein wunder, dass sie absteigen
    in der abteilung bleibt alles beim alten
    am samstag spielt dortmund gegen schalke
    {player} hat beim tennis gegen {player} verloren
    ich bin gegen nüsse allergisch
    die jungs sind im garten, die mädchen oben
    kinder zahlen die hälfte, erwachsene voll
    frauen werden älter als männer
    {player} ist gegen die glastür gelaufen
    hast du was gegen kopfweh da
    das fest war was für jung und alt
    ich war nochmal beim arzt deswegen
    das rückspiel ist in mailand
    nimmst du noch eine portion, {player}
    nach kreta würd ich sofort wieder fliegen
    erzähl das mit dem elch nochmal, {player}
    ich zieh mir schnell was anderes an
    gibt's auch was anderes zu trinken
    beruflich will sie mal was neues machen
    mach mal andere musik an, {player}
    das ist ein ganz anderes thema
    in der kantine fehlt die abwechslung
    wann hast du morgen feierabend
    sie hat per sms schluss gemacht
    der regen hat aufgehört
    sag der tante noch gute nacht, mäuschen
    er ist gegangen, ohne tschüss zu sagen
    mach den ofen aus, bitte, {player}
    das ende vom buch war enttäuschend
    ich hab mit dem joggen aufgehört
    seid ihr bereit für den nachtisch
    der koffer ist gepackt und startklar
    wir müssen morgen um sechs los
    die bank schickt mir eine neue karte
    das lokal hat eine neue speisekarte
    von dem ort hab ich noch nie gehört
    das wort benutzt meine tochter ständig
    das problem mit der heizung ist gelöst
    ich hab schon ein ticket gelöst
    rat mal, wen ich getroffen hab
    die tablette löst sich nicht auf
    sie hat den führerschein geschafft
    die diät hab ich längst aufgegeben
    mein pass läuft im april ab
    das handtuch hängt hinter der tür
    gib nicht auf, {player}, du schaffst das
    sonntags bin ich richtig faul
    das war gestern ein klarer elfmeter nach dem foul
    in der abiprüfung haben wir alle geschummelt
    parken ist da verboten
    man zeigt nicht mit dem finger auf leute
    der kühlschrank macht geräusche
    {player} hat mir das mit der schwangerschaft verraten
    {player} war in der schule immer die schnellste
    wer hat hier gekrümelt
    wir waren im sommer an der ostsee
    unsere wohnung hat keinen balkon
    ich war gestern beim friseur
    bei der behörde geht niemand ans telefon
    keiner wollte den abwasch machen
    der rauchmelder hatte fehlalarm
    wir haben den zug in letzter sekunde gekriegt
    für die anmeldung war's leider zu spät
    {client} sieht aus wie unser postbote
    so jemanden wie {client} hatte ich mal als nachbarn
    {client} könnte dein bruder sein, {player}
    haha, {client}, ich schmeiß mich weg
    wer denkt sich so was wie {client} aus
    meine tante redet genau wie {client}
    {client} hätte meiner mutter einen herzinfarkt beschert
    mit {client} war ich gefühlt in der grundschule
    stell dir {client} beim elternabend vor
    {player} wird rot, wenn {client} erwähnt wird
    {player} macht {client} nach, guckt mal
    über {client} könnte man einen film drehen
    {client} klingt wie eine figur aus der lindenstraße
    unser hausmeister ist {client} in alt
    {player}, du ziehst dich an wie {client}
    wir wohnen in hausnummer {number}
    nimm die linie {number} bis zum markt
    beim asiaten bestell ich immer die {number}
    er hatte die rückennummer {number}
    wir saßen in reihe {number}
    im lebenslauf hat er bei {trait} gelogen
    über {trait} spricht man beim ersten date nicht
    auf tinder schummeln alle bei {trait}
    meine oma fragt jeden gleich nach {trait}
    {trait} wird im echten leben überschätzt
    im freundebuch musste man auch {trait} eintragen
    alter, ist das scharf
    geduld ist nicht meine stärke
    schokolade ist meine schwäche
    stell dir vor, die hat gekündigt
    ich muss dir mal meine schwester vorstellen
    das bad haben wir selbst gefliest
    die marmelade mach ich immer selber
    morgen muss ich vor dem vorstand präsentieren
    die vorstellung beginnt um acht
    mach du mal die tür auf, {player}
    die rede vom trauzeugen war endlos
    die werbung vor dem video nervt
    mehr hat der arzt nicht gesagt
    für den flur haben wir grün gewählt
    wen wählst du bei der kommunalwahl
    beim bachelor gab's gestern die letzte rose
    ich nehm den mit den streuseln
    bloß nicht den scharfen senf
    ich ess alles außer rosenkohl
    camping kommt für mich nicht in frage
    sie hat ihm beim abschlussball einen korb gegeben
    der antrag wurde abgelehnt
    der flug ist gestrichen
    gegen den steuerbescheid hab ich einspruch eingelegt
    widersprich deiner mutter nicht
    hat jemand was dagegen, wenn ich lüfte
    mein kartoffelsalat ist besser als der gekaufte
    mein mann hat beim hund sein veto eingelegt
    der deckel passt nicht auf die dose
    dienstag passt mir gut
    die vorhänge passen perfekt zum sofa
    pass auf, das glas
    {player} passt morgen auf die kinder auf
    {player} widerspricht dem chef ständig
    {player} und {player} passen nicht beide auf den hocker
    {player} hält sich aus politik raus
    was passiert, wenn man alufolie in die mikrowelle tut
    was kostet bei euch der kitaplatz
    lohnt sich so eine solaranlage
    das risiko mit aktien wär mir zu hoch
    das hatte für ihn keine konsequenzen
    wir haben bis nachts über politik diskutiert
    die debatte im bundestag war lahm
    ich tipp mit zwei fingern
    beim tippspiel in der firma bin ich letzter
    {player} tippt schon wieder unterm tisch nachrichten
    {player} und {player} spielen jede woche lotto
    setz dich doch, {player}
    {player} und {player} sagen, das restaurant sei teuer
    {player} sagt, die suppe ist kalt
    die soße enthält sahne
    im betriebsrat gab's drei enthaltungen
    der rest kommt in die tupperdose
    den rest zahl ich dir morgen
    die anderen kommen mit dem zug
    alle anderen läden hatten schon zu
    alle sagen, der neue bäcker sei besser
    die konkurrenz hat die preise gesenkt
    die beiden waren schon im kindergarten rivalen
    das erste paar schuhe hat gedrückt
    ich hab auch hunger
    ich war auch mal in rom
    mir ging's nach der impfung genauso
    wir haben das gleiche auto
    beim italiener nimmt er immer dasselbe wie ich
    ich schließ noch schnell das rad an
    da ist ein tippfehler in der einladung
    ich muss noch {number} aufsätze korrigieren
    die bestellung war falsch eingetragen
    erzähl mal von deinem neuen job, {player}
    wie alt ist eure kleine jetzt
    was macht dein mann eigentlich beruflich
    für die stelle gab's {number} bewerber
    beim eis stehen zwanzig sorten zur auswahl
    der timer am herd piept
    ich hab den wecker auf sechs gestellt
    die küchenuhr tickt so laut
    du tickst ja nicht richtig, {player}
    zünd mal die kerzen an
    in der innenstadt haben sie eine fliegerbombe gefunden
    der nachtisch ist eine kalorienbombe
    ich hatte einfach keine zeit zum einkaufen
    deine uhr geht falsch
    du hast den pulli verkehrt rum an
    er hat das mit der einladung falsch verstanden
    mit dem auto stimmt was nicht
    ich hab mich bei der durchsage verhört und stand am falschen gleis
    die kinder machen nur quatsch
    beim joggen hab ich einen puls von {number}
    die ärztin hat meinen puls gemessen
    opas barometer steht immer auf regen
    das thermometer zeigt {number} grad
    die waage sagt {number} kilo
    die kinder sind {number} und {number}
    ich krieg puls, wenn ich an die bahn denke
    {player}, du bist dran mit spülen
    {player}, welchen nimmst du, rot oder weiß
    {player}, jetzt entscheid dich doch mal
    überleg dir das gut, {player}
    guck mir nicht in die karten, {player}
    {player}, halt dein handy nicht so offen rum
    mal doch größer, {player}
    {player}, was soll denn das sein
    ist das ein pferd oder ein tisch
    ein tier, ein großes tier
    das sieht aus wie eine kartoffel mit beinen
    mach nochmal die bewegung, {player}
    zwei wörter, oder
    {player}, hast du einen stift, der schreibt
    ich brauch ein frisches blatt vom block
    die mine ist abgebrochen
    {player} malt wie ein dreijähriger
    {player} blufft doch nur
    {player} ist ein schlechter verlierer
    {player} gewinnt sogar beim mensch ärgere dich nicht
    {player}, wir sind ein super team
    wir zwei verstehen uns blind
    ihr habt euch doch früher auch immer gezofft
    {player} redet wie ein gebrauchtwagenhändler
    {player} sollte heiratsvermittler werden
    wie habt ihr euch eigentlich kennengelernt
    meine eltern haben sich über eine annonce gefunden
    gleich und gleich gesellt sich gern, sagt oma
    ich war früher auch punk
    der iro von damals war grün
    mein erstes date war eine katastrophe
    liebe auf den ersten blick gibt's nicht
    die scheidung hat ihn ein vermögen gekostet
    {player} ist seit {number} jahren verheiratet
    {player} sucht noch eine wohnung
    die nachbarin will mich dauernd verkuppeln
    ich hab das formular auf papier abgegeben
    der bildschirm im büro flimmert
    mein neffe druckt jetzt alles in drei d
    wir haben das klavier gebraucht gekauft
    das gab's letztes jahr zu weihnachten, die kaffeemaschine
    die würfel für die brühe sind im schrank
    die figur hat sie vom schwimmen
    ich muss den stapel wäsche noch bügeln
    unser vermieter ist ein erbsenzähler
    im verein zählt jede stimme
    ich leg mich beim urlaub ungern früh fest
    sie hat den chef um eine zweite chance gebeten
    er hat seinen titel in göttingen gemacht
    wir haben die betten getauscht, weil seins quietscht
    die zwillinge sind in verschiedenen gruppen
    mein team hat das projekt pünktlich abgegeben
    die teamleiterin heißt {person}
    {person} gegen {person} war das beste finale aller zeiten
    {person} spielt jetzt bei bremen
    {person} fehlt mir schon sehr
    {person} kommt erst an pfingsten zu besuch
    trag {person} mal in den geburtstagskalender ein, schatz
    ich hab {person} auf dem markt übersehen, peinlich
    es heißt ja, der sommer wird heiß
    es heißt der, nicht das joghurt, oder
    wir haben uns auf eine ferienwohnung geeinigt
    die mehrheit im haus will einen aufzug
    ich hab bock auf döner
    mir ist nach was süßem
    lass uns morgen schwimmen gehen
    wie wär's mit einem espresso, {player}
    können wir am freitag telefonieren
    die kinder wollen einen hamster
    oma hat sich einen schal gewünscht
    starte schon mal die spülmaschine, {player}
    schmeiß mal den grill an
    hol mal das eis aus der truhe
    pack die geschenke erst morgen aus
    bau doch das gästebett schon auf
    ich muss noch ein ersatzteil bestellen
    der klempner hat den hahn ausgetauscht
    dafür gibt's im deutschen kein wort
    das kreuzworträtsel hab ich fast raus
    bei wer wird millionär hätte ich das gewusst
    die lösung steht hinten im heft
    ich komm nicht auf den namen von dem schauspieler
    der groschen ist bei ihm spät gefallen, mit vierzig
    ich steh morgens immer auf dem schlauch
    die punkte in flensburg verfallen irgendwann
    hinter unserem haus sind nur felder
    unser ziel war eigentlich der gardasee
    die strecke über kassel ist kürzer
    die lange unterhose hab ich umsonst eingepackt
    die kurzfassung ist, sie sind wieder zusammen
    beim italiener gibt's auch halbe portionen
    am wochenende hatten wir volles programm
    der babysitter nimmt zwölf euro
    mein bus fährt sonntags nur stündlich
    die nacht über hat es geschneit
    er hat sich freiwillig zur feuerwehr gemeldet
    ladies night ist immer donnerstags
    die jüngste kommt jetzt in die schule
    das geburtstagskind von nebenan hat eine hüpfburg
    ich hab beim losen auf der kirmes einen teddy gewonnen
    zieh mal den hut ab
    der zufallsfund im keller war ein fotoalbum
    ich vertrau meinem navi nicht mehr
    ich hab kein händchen für pflanzen
    mein bauchgefühl sagt, der zug fällt aus
    wir drücken dir für die prüfung die daumen
    ich halte seit der kindheit zu gladbach
    der außenseiter hat wimbledon gewonnen
    die hochzeit von {person} ist geplatzt
    das brautpaar kam mit der kutsche
    der pfarrer hat ihnen den segen gegeben
    ich halt bei familienfeiern lieber den mund
    die schweiz ist mir zu teuer
    neutrale farben passen zu allem
    ich guck beim kochen gern zu
    mein kollege kneift immer, wenn's ans zahlen geht
    die hose kneift
    {player} winkt dir, guck mal
    {player} schüttelt den cocktail wie ein profi
    {player} nickt gleich ein
    {player} hat den mund voll torte
    {player} ruft morgen den vermieter an
    {player} lässt ausrichten, der kuchen war lecker
    {player} zeigt gerade urlaubsbilder
    {player} glaubt an horoskope
    {player} schwört auf ingwertee
    {player} und {player} glauben mir die geschichte nicht
    {player} und {player} nehmen ein taxi zum flughafen am montag
    {player} verzichtet in der fastenzeit auf zucker
    {player} riskiert beim parken immer ein knöllchen
    {player} hat einen besseren handyvertrag als ich
    {player} hat die nase voll vom pendeln
    der punkt ist doch, dass keiner zuhört
    das geht aufs gemeinsame konto
    ehrlich gesagt mag ich keinen sekt
    meine wahl wäre ja die nordsee gewesen
    ich hab nichts besseres zum anziehen gefunden
    die auswahl im supermarkt erschlägt mich
    wir haben den makler gewechselt
    das büro ist freitags leer
    meine klientin hat den termin abgesagt
    der kandidat von den grünen wohnt bei uns in der straße
    der vermittler wollte drei prozent
    das profilbild ist zehn jahre alt
    das mikro beim karaoke war kaputt
    ich hab vor referaten immer lampenfieber gehabt
    ende der woche soll's wärmer werden
    wir drehen uns mit dem umbau im kreis
    bei der eigentümerversammlung wird morgen abgestimmt
    ich hab meine stimme verloren nach dem konzert
    der einsatz der feuerwehr dauerte stunden
    wer hat die chips aufgemacht
    die quoten vom tatort waren mies
    das kleingedruckte liest doch keiner
    der haken im flur ist abgefallen
    ich hab die nadel im teppich verloren
    die anzeige in der zeitung war teuer
    buchstabier mal deinen nachnamen fürs paket
    in welche kategorie fällt eigentlich rhabarber, frag ich mich
    die karte aus mallorca kam erst nach euch an
    der sand ist immer noch im koffer
    die batterie von der fernbedienung ist leer
    auf uns
    auf den gastgeber
    ist das deins oder meins
    der korken ist abgebrochen
    das bier ist lauwarm
    schenk mir noch einen schluck ein
    der wein steigt mir zu kopf
    ich hab schon einen sitzen
    wer mixt mir einen gin tonic
    ist da alkohol drin
    der dip ist der hammer
    wer hat die guacamole gemacht
    nimm mir die erdnüsse weg
    ich kann nicht aufhören zu futtern
    hat jemand eine serviette
    oh nein, der teppich
    schnell, salz drauf
    hol mal einen lappen
    ist nichts passiert
    scherben bringen glück
    es riecht angebrannt
    die pizza ist da
    hat wer kleingeld für den boten
    ich überweis dir das
    wo ist hier das klo
    das licht im bad geht nicht
    es zieht
    mir ist total warm
    kann ich mir eine decke nehmen
    du sitzt auf meinem schal
    die katze ist auf dem tisch
    gib ihm nichts vom tisch
    ist das babyfon an
    ich glaub, es hat geklingelt
    das sind bestimmt die nachbarn
    oh, mein lieblingslied
    dazu haben wir früher getanzt
    von wem ist der song
    ich hab so einen ohrwurm
    sing bitte nicht mit
    schönes hemd übrigens
    ihr habt's echt gemütlich hier
    ist die lampe neu
    die aussicht ist ja irre
    mach mal ein foto von uns
    das postest du nicht
    olé, olé
    wahnsinn
    der hammer
    das gibt's doch gar nicht
    unglaublich, diese frau
    du bist ein genie
    respekt, mein lieber
    sauber gemacht, {player}
    uns hält keiner auf
    ihr könnt einpacken
    da guckt ihr, was
    wer kann, der kann
    gelernt ist gelernt
    was für eine legende
    oscarreif
    großes kino
    mir tut der bauch weh
    oh mann
    ach du schande
    herrje
    oje, oje
    auweia
    puh, das war knapp
    mein armes herz
    ich zitter richtig
    ich hab schweißnasse hände
    ich dreh durch
    das leben ist ungerecht
    es lag mir auf der zunge
    das hängt mir ewig nach
    dumm gelaufen
    ist doch nur ein spiel
    nimm's nicht so schwer
    schmoll nicht
    du alter angeber
    so ein glückspilz
    mehr glück als verstand
    freu dich nicht zu früh
    das zahl ich dir heim, freundchen
    ich kenn dich nicht mehr
    du bist enterbt
    hab dich trotzdem lieb
    komm her, lass dich drücken
    ihr seid die besten
    so gelacht hab ich lange nicht
    schön, dass ihr da seid
    wie geht's deiner mutter
    was macht das knie
    seid ihr gut durchgekommen
    wo habt ihr geparkt
    wie war's in kroatien
    arbeitest du noch im krankenhaus
    hast du das von {person} gehört
    echt jetzt
    ach komm
    im ernst
    nicht dein ernst
    das hätt ich ihr nie zugetraut
    lange geschichte
    erzähl ich dir nachher
    wo war ich, ach ja, der klempner
    und dann sagt der doch glatt zu mir
    jedenfalls standen wir da im regen
    kennt ihr den mit dem pinguin
    der witz hat so einen bart
    den hab ich nicht kapiert
    ich hab schluckauf
    entschuldigung, das war die cola
    ich hab mich verschluckt
    klopf mir mal auf den rücken
    aua, mein zeh
    du hast da was am kinn
    mama, er ärgert mich
    papa, krieg ich noch limo
    das ist mein kissen
    setz dich ordentlich hin
    nur noch ein keks, dann ist gut
    ja mei
    sakradi
    oida, i pack's ned
    ur leiwand
    bist du deppert
    jessas, maria und josef
    a so a gaudi
    gopfertori
    läck, isch das luschtig
    en guete mitenand
    dunnerlüttchen
    nich lang snacken, kopp in nacken
    wat mutt, dat mutt
    ach du meine fresse
    dit is ja knorke
    et kütt, wie et kütt
    ei verbibbsch
    ich sterbe
    so cringe
    voll wild
    ich feier dich so
    bruder, bitte
    diese kuchen ist sehr lecker
    in mein land wir trinken das warm
    zu meiner zeit gab's das nicht
    was die technik heute alles kann
    der redet ja wie ein mensch
    die stimme klingt wie mein navi
    äh, tja
    na ja
    huch
    hoppla
    ups, das war mein fuß
    lalala
    psst, das baby
    guck mal, es schneit
    der mond ist riesig heute
    ist das da draußen ein igel
    riecht ihr auch den grill
    wem gehört die blaue jacke
    ich hab noch tiramisu im kühlschrank
    das müssen wir öfter machen, so kochen
    die sitzung wurde auf donnerstag verschoben
    bitte beachten sie den anhang
    das protokoll schreibt heute {person}
    wir liegen hinter dem zeitplan
    das budget ist ausgeschöpft
    {person} leitet ab januar die abteilung
    der kunde wartet auf ein angebot
    ich schicke ihnen die unterlagen
    die folien sind im intranet
    der vertrag läuft {number} jahre
    die rechnung wurde bereits bezahlt
    {person} ist bis montag im urlaub
    die kantine schließt um zwei
    wir suchen eine werkstudentin
    das lager wird inventarisiert
    der bericht umfasst {number} seiten
    ihre bewerbung ist eingegangen
    die messe findet in hannover statt
    der betriebsrat tagt mittwochs
    das passwort läuft bald ab
    vielen dank für ihre nachricht
    die erde kreist um die sonne
    ein dreieck hat drei winkel
    pflanzen bilden sauerstoff
    der mond verursacht ebbe und flut
    die zugspitze liegt in bayern
    die schweiz hat {number} kantone
    goethe starb in weimar
    im mittelalter wütete die pest
    der buchdruck veränderte europa
    das parlament beschließt die gesetze
    die inflation sinkt langsam
    das verb steht am satzende
    nomen schreibt man groß
    die wurzel aus {number} ist gesucht
    multipliziere beide seiten mit {number}
    schlagt seite {number} auf
    zellen teilen sich ständig
    das skelett stützt den körper
    gletscher schmelzen immer schneller
    störche ziehen nach afrika
    der herbst kam früh
    am nachmittag ziehen wolken auf
    es hat wochenlang kaum geregnet
    der see ist zugefroren
    die kirschen blühen schon
    das laub liegt auf dem gehweg
    ich stehe um sieben auf
    sie fährt mit der straßenbahn
    wir frühstücken auf dem balkon
    {person} wohnt in einer kleinen stadt
    {person} kauft äpfel und birnen
    der lehrer öffnet das fenster
    die großmutter liest zeitung
    mein onkel ist tischler
    ihre schwester studiert medizin
    die familie wandert gern
    das zimmer ist hell und ruhig
    die miete beträgt {number} euro
    der schlüssel liegt unter der matte
    die treppe knarrt
    das dach muss gedeckt werden
    der keller ist feucht
    der handwerker kommt zwischen acht und zwölf
    die mülltonne wird dienstags geleert
    der rasen müsste gemäht werden
    die tomaten brauchen viel sonne
    die hecke ist zu hoch geworden
    im teich schwimmen goldfische
    die glühbirne ist durchgebrannt
    zwiebeln fein würfeln
    den teig über nacht ruhen lassen
    man nehme {number} eier
    die butter schaumig rühren
    den ofen rechtzeitig vorheizen
    linsen enthalten viel eiweiß
    spargel gibt es bis juni
    die milch ist sauer
    das brot kostet jetzt {number} euro
    ein pfund hackfleisch, gemischt
    darf es etwas mehr sein
    die kasse ist dort hinten
    der laden öffnet um neun
    der mantel ist reduziert
    pfandflaschen bitte am automaten abgeben
    der markt ist samstags
    ich suche die apotheke
    biegen sie an der kirche ab
    das rathaus liegt am fluss
    der tank ist fast leer
    die reifen sind abgefahren
    der anschluss wartet in fulda
    das gleis wurde geändert
    die fähre legt stündlich ab
    unser flug geht über zürich
    das gepäck kam einen tag später
    die unterkunft liegt am strand
    frühstück ist im preis enthalten
    das museum hat montags geschlossen
    die führung dauert eine stunde
    der turm hat {number} stufen
    die altstadt ist autofrei
    der wanderweg ist gut markiert
    die hütte liegt auf {number} metern
    ich habe seit tagen husten
    der arzt verschreibt eine salbe
    nehmen sie die tropfen abends
    {person} wurde am knie operiert
    bewegung stärkt den kreislauf
    die praxis ist heute unbesetzt
    der gips bleibt {number} wochen dran
    schlaf ist wichtig fürs gedächtnis
    das orchester probt im saal
    der roman spielt in lissabon
    die ausstellung zeigt frühe skizzen
    {person} singt im kirchenchor
    die kritiken waren gemischt
    der autor lebt zurückgezogen
    das gedicht reimt sich kaum
    die geige ist verstimmt
    der eintritt ist frei
    die regierung plant eine reform
    der bürgermeister eröffnete das freibad
    die gewerkschaft ruft zum streik auf
    verletzt wurde zum glück niemand
    der prozess beginnt im frühjahr
    die zinsen bleiben stabil
    die stadt pflanzt {number} bäume
    die bevölkerung wird älter
    strom wird wieder teurer
    der antrag muss unterschrieben werden
    bringen sie ihren ausweis mit
    die gebühr beträgt {number} euro
    der schalter ist nicht besetzt
    die steuererklärung ist abgegeben
    das konto ist überzogen
    der brief kam ungeöffnet zurück
    die versicherung zahlt den schaden
    der termin steht im kalender
    das formular gibt es online
    kühe stehen auf der weide
    der hahn kräht jeden morgen
    die ernte fiel mager aus
    der förster markiert die fichten
    füchse leben auch in städten
    das fohlen ist {number} tage alt
    die katze schläft auf der heizung
    eichhörnchen vergraben nüsse
    der bach führt hochwasser
    pilze wachsen im schatten
    kleider machen leute
    zeit heilt alle wunden
    ordnung ist das halbe leben
    {person} wird im august {number}
    wir gratulieren zur geburt
    die taufe ist im mai
    {person} hat die prüfung bestanden
    die ferien beginnen nächste woche
    der baum steht schon im wohnzimmer
    die einladung kam per post
    das geschenk ist noch unverpackt
    sie feiern goldene hochzeit
    das update dauert noch
    die tastatur klemmt
    der router steht im flur
    die kamera hat einen wackelkontakt
    die maschine läuft im schichtbetrieb
    der motor wird mit öl gekühlt
    das kabel ist {number} meter lang
    die schrauben liegen bei
    das gerät darf nicht nass werden
    das training fällt heute aus
    sie schwimmt jeden morgen
    der verein hat {number} mitglieder
    die halle wird renoviert
    {person} ist die strecke geradelt
    der trainer wurde entlassen
    das stadion war ausverkauft
    die piste ist vereist
    er hebt gewichte
    die saison endet im oktober
    darüber muss ich in ruhe nachdenken
    das hängt vom wetter ab
    daran hatte damals keiner gedacht
    die ursache ist unbekannt
    beides hat vor und nachteile
    so steht es im gesetz
    die studie wurde mehrfach zitiert
    das ergebnis überrascht die forscher
    wo kommt ihre familie her
    wann wurde die kirche gebaut
    wem gehört das grundstück
    wie weit ist es bis dresden
    hat die bibliothek heute offen
    fährt hier ein nachtbus
    kennen sie einen guten schuster
    ist dieser platz noch frei im abteil
    die läuferin hat kurz vorm ziel aufgegeben
    mein wettschein vom pferderennen hängt noch am kühlschrank
    im schaufenster stand genau so ein mantel
    die talkshow gestern war unerträglich
    der videobeweis macht den fußball kaputt
    wir haben am see den ganzen tag die segel geflickt
    beim stromausfall haben wir kerzen gesucht
    das lesezeichen ist aus dem buch gefallen
    ich hab den beipackzettel weggeworfen
    meine kollegin korrigiert alles mit rotstift
    der türsteher hat uns nicht reingelassen
    die familienpackung war im angebot
    {player} hat das trikot zu heiß gewaschen
    {player} parkt immer vor der garage von {player}
    {player} hat den ring im spülbecken verloren
    {player} investiert jetzt in gold
    {player} und {player} streichen am samstag die küche
    {player} hat den brautstrauß gefangen damals
    {player} bleibt nie lange sitzen beim essen
    {client} hat was von meinem fahrlehrer
    bei {client} muss ich an karneval denken
    die socken liegen in schublade {number}
    der espresso braucht nur {duration}
    mein wörterbuch für {language} fällt auseinander
    {game} lag bei uns jahrelang unterm bett
    das sandmännchen läuft immer noch im fernsehen
    die opposition will neuwahlen
    mein papagei kann den klingelton nachmachen
    beim zahnarzt wurde mein termin vertauscht
    in der tombola gab's einen toaster
    wer hat die gurken so dünn geschnitten
    der käseigel ist ja retro
    meine brause ist übergeschäumt
    die salzstangen sind lasch geworden
    da schwimmt eine fliege in meinem sekt
    ich krieg das glas nicht auf
    die kerze tropft aufs tischtuch
    hier liegt ein ohrring unterm sofa
    deine socken sind der knaller
    ich sitz auf einem legostein
    mein magen knurrt lauter als die musik
    ich hab zwiebelatem, sorry
    tschakka
    donnerwetter, {player}
    alle achtung, opa
    ich verneige mich
    du teufelskerl
    das rahm ich mir ein
    das erzähl ich noch meinen enkeln
    ich hab seitenstechen vom kichern
    meine wimperntusche läuft
    heiliger bimbam
    verflucht nochmal
    menno
    ich beiß gleich in die tischkante
    mir stehen die haare zu berge
    ich brauch einen schnaps auf den schreck
    mir ist das herz in die hose gerutscht
    schande über mein haupt
    mein ruf ist ruiniert
    wer den schaden hat, gell
    du grinst wie ein honigkuchenpferd
    ihr seid doch alle bekloppt
    die quartalszahlen liegen im postfach
    der kran steht seit wochen still
    {person} übersetzt technische handbücher
    die düne wandert jedes jahr
    das seminar hat {number} teilnehmende
    in der großen pause haben wir immer gummitwist gespielt
    mein chef macht nie pause
    der kühlschrank brummt ohne pause
    wir haben ewig auf den bus gewartet
    warte nur, {player}, dich krieg ich noch
    beim arzt musste ich zwei stunden warten
    halt mal mein bier
    halt mal kurz den teller, schatz
    das war so ein schöner moment
    im moment ist auf der arbeit viel los
    gib die schüssel mal weiter
    erzähl weiter, was hat sie dann gesagt
    wir wohnen jetzt ein stück weiter draußen
    die schule geht am montag weiter
    ich musste die achte klasse wiederholen
    im fernsehen laufen nur wiederholungen
    den urlaub müssen wir unbedingt wiederholen
    ich will noch mal nach portugal
    ich nehm mir noch mal vom salat
    meine nichte hat eine klasse übersprungen
    das frühstück lass ich meistens aus
    nächste woche hab ich frei
    die nächste runde bier geht auf mich
    beim nächsten mal treffen wir uns bei uns
    ich bin fix und fertig von der woche
    ist die lasagne schon fertig
    für kinder bin ich noch nicht bereit
    was ist denn mit dir los
    in der stadt war die hölle los
    brauchst du hilfe in der küche
    danke für deine hilfe beim umzug
    {player} ist echt nicht mehr zu helfen
    hilf mir mal mit dem korken
    in der regel bin ich um sechs zu hause
    das regeln wir nachher unter uns
    mein vater hat immer eigene regeln erfunden
    erklär mir mal einer die jugend
    ich muss noch die steuererklärung machen
    wie hat eigentlich dortmund gespielt
    bayern führt schon wieder zwei null
    ich hab einen punkt in flensburg
    das kleid mit den punkten steht dir
    wer ist morgen mit dem müll dran
    an dem knochen ist noch was dran
    da ist schon was wahres dran
    du bist dran mit abwaschen
    ich krieg noch zehn euro zurück von dir
    wir sind erst sonntag zurückgekommen
    die haben die hochzeit fast abgesagt
    stell die milch bitte zurück
    das sind lauter nette leute hier
    unsere nachbarn werden jedes jahr lauter
    {player} lacht lauter als alle anderen
    das neue auto ist viel leiser
    leise rieselt der schnee
    ich krieg langsam hunger
    so langsam wird's gemütlich
    mein internet wird immer langsamer
    mit dem rad bist du schneller
    iss nicht so schnell, du verschluckst dich
    die kinder werden so schnell groß
    die zwei haben schluss gemacht
    ich hab mit dem rauchen aufgehört
    das ende vom film war enttäuschend
    hör auf, mich zu kitzeln
    sie hat ihr studium endlich beendet
    ist der platz neben dir frei
    wir hatten super plätze im konzert
    habt ihr einen parkplatz gefunden
    hast du ein neues handy
    wie die zeit vergeht
    ich hab nie zeit zum lesen
    wie lange seid ihr jetzt verheiratet
    wie lange braucht der auflauf noch
    wie lange hast du hergebraucht
    ich dreh morgens immer eine runde um den see
    das ist eine nette runde heute
    warum hast du nicht angerufen
    warum steht der senf im bad
    wieso seid ihr eigentlich umgezogen
    kleiner tipp, nimm die soße dazu
    hast du einen tipp für einen guten zahnarzt
    mein lottotipp war wieder nichts
    wir haben den ganzen keller voller spiele
    das spiel gestern ging in die verlängerung
    mein sohn spielt jetzt handball
    sie spielt seit jahren cello
    kannst du mir einen friseur empfehlen
    das buch kann ich dir nur empfehlen
    der flug dauert elf stunden
    sie wohnt jetzt ganz allein in dem haus
    hast du den kuchen allein gebacken
    das schaff ich doch nie allein, die ganze pizza
    wer spielt noch mal die hauptrolle in dem film
    unser team im büro ist ganz neu
    wer ist eigentlich der typ auf dem foto
    nimmst du reis dazu
    kommt deine schwester mit zum see
    {player} kommt immer zu spät
    {player} geht jetzt zum yoga
    {player} fährt im sommer nach schweden
    {player} war letzte woche beim friseur
    {player} ist ganz schön braun geworden
    {player} hat den nudelsalat gemacht
    {player} ist wieder ganz der alte
    {player} heiratet im mai
    mein onkel hieß auch {person}
    {person} hat gestern angerufen
    schöne grüße von {person}
    {person} hat jetzt einen hund
    kennst du noch {person} aus der parallelklasse
    unsere katze heißt {person}
    {person} ist so ein schöner name
    ich hab {person} beim bäcker getroffen
    {person} und {person} bauen jetzt
    wie heißt noch mal dein kollege
    ich muss morgen zum zahnarzt
    ich geh dienstags immer schwimmen
    ich bin aus der hose rausgewachsen
    für das essen revanchier ich mich
    lass uns über was anderes reden
    hast du noch was anderes zu trinken
    meine tante hat mal im lotto gewonnen
    wer hat eigentlich den eurovision gewonnen
    insgesamt waren wir drei wochen weg
    meine schwiegermutter redet ohne punkt und komma
    ich sollte weniger zucker essen
    erzähl mal mehr von deinem neuen job
    wie geht's den kindern
    als kinder waren wir den ganzen tag draußen
    die kinder sind heute bei oma
    an weihnachten kommt die ganze familie
    ist das glas sauber
    {player} wird nie erwachsen
    erwachsene zahlen da zwölf euro
    deine schuhe sind ganz dreckig
    der redet wie mein alter mathelehrer
    läuft das wirklich ohne internet
    wo hast du das programm her
    der ist ja richtig höflich
    ich find den irgendwie süß
    ob der uns wohl mag
    was es heute alles gibt
    so was hätten wir früher gebraucht
    der hat mehr geduld als ich
    meine alexa ist nicht so witzig
    der spielleiter hat wohl einen clown gefrühstückt
    {game} hatten wir früher im ferienhaus
    bei {game} hat mein bruder immer geheult
    {game} lag mal bei uns unterm weihnachtsbaum
    ich hab {game} mal auf dem flohmarkt gesehen
    meine kollegin schwärmt immer von {game}
    reich mir mal die erdnüsse
    wer will noch ein radler
    gibt's noch was von dem dip
    wo ist der flaschenöffner
    ist da knoblauch drin
    der wein ist richtig gut
    ich nehm nur ein wasser, ich fahr noch
    die brezeln sind noch warm
    wer hat die ganzen roten gummibärchen gegessen
    das rezept musst du mir schicken
    ich platz gleich
    auf die gastgeber
    guten appetit
    rutsch mal ein stück
    mein bein ist eingeschlafen
    zieht's dir auch so
    schöne lampe habt ihr
    wie ist euer wlan-passwort
    hat jemand ein ladekabel
    vorsicht, die kerze
    nimm bitte einen untersetzer
    der hund darf keine schokolade
    guck mal, die katze liegt im karton
    draußen schüttet es
    morgen soll's dreißig grad geben
    die bahn hatte wieder verspätung
    die mieten sind der wahnsinn
    hast du die neue staffel schon gesehen
    nicht spoilern
    weißt du noch, damals am gardasee
    das war an silvester vor drei jahren
    lächeln, ich mach ein bild
    hübsche ohrringe
    ach, ist das schön mit euch
    gib {player} mal die chips
    {player} kriegt noch ein stück kuchen
    {player} bekommt ein bier, ich eine cola
    nimm {player} mal die schüssel ab
    nimm {player} die flasche weg
    {player} verliert ständig die schlüssel
    {player} verliert gleich die nerven
    {player} hat ein glas zu viel
    {player} hat ein schönes leben
    {player} hat noch karten fürs konzert
    {player} steht auf schlager
    {player} steht jeden tag um fünf auf
    {player} schuldet mir {number} euro
    {player} hat schon {number} stück pizza gegessen
    rück mal ein stück vor mit dem stuhl
    lehn dich zurück und genieß es
    setz dich doch aufs sofa
    zieh doch den pulli aus
    kann man da mit karte zahlen
    ich hab meine karte im automaten vergessen
    wir müssen oma noch eine karte schreiben
    so ist das leben
    das leben ist kein ponyhof
    du hast mir das leben gerettet mit dem kaffee
    der braten ist auf den punkt
    wir treffen uns punkt acht
    sammelst du auch diese treuepunkte
    hinter dem haus sind nur felder
    heute nacht sind minus {number} grad
    mein konto ist im minus
    die uhr geht {number} minuten vor
    vor {number} jahren war das noch anders
    ich hab {number} kilo abgenommen
    wir hatten einen holprigen start in den urlaub
    ich hab null appetit
    ich hol euch alle noch ein
    {player} zieht uns ganz schön ab
    wer zuletzt lacht, lacht am besten
    ich sammle karten wie andere briefmarken
    {player} hat ja bald ein ganzes skatblatt
    hochmut kommt vor dem fall
    ich lass euch nur gewinnen
    dabei sein ist alles
    das ist reines anfängerglück
    {player} hat heimlich geübt
    guck nicht so selbstzufrieden
    von hinten sieht man wenigstens alles
    ich roll das feld von hinten auf
    abgerechnet wird zum schluss
    der verlierer spült
    mir sind punkte ja völlig egal
    {player} nimmt das viel zu ernst
    bei monopoly bin ich auch immer pleite
    beim kniffel schreibt immer mama auf
    im kopfrechnen war ich nie gut
    eins muss man {player} lassen
    das gibt ärger zu hause
    du schläfst heute auf dem sofa
    ich hab einen lauf
    heute ist einfach nicht mein tag
    das wird noch richtig eng
    kopf hoch, {player}
    respekt, {player}, echt stark
    da ist aber jemand ehrgeizig
    ich gönn's dir ja
    meine ehre steht auf dem spiel
    wir sind ein traumteam
    ich war schon in der schule immer letzter
    einer muss ja verlieren
    du und dein dusel
    gewinnen liegt bei uns in der familie
    ich seh schon die schlagzeile
    morgen weiß das das ganze büro
    ich hab ja gesagt, dass es regnet
    das ist ja ein süßer hund
    du hast ja neue schuhe
    ja, mama, ich zieh eine jacke an
    ja, schatz, die servietten sind im schrank
    nein, schatz, das ist mein glas
    nein danke, {player}, ich bin satt
    ja gern, {player}, aber nur ein halbes glas
    nee, die sind vom aldi
    ja, die oliven sind mit kern
    nein, das klo ist die zweite tür links
    doch, wir waren schon mal in wien
    klar kannst du bei uns übernachten
    sicher ist sicher, ich nehm den schirm mit
    natürlich ist der kuchen selbst gemacht
    genau so einen pulli hatte ich auch
    das stimmt, der winter war mild
    sie hat beim antrag sofort ja gesagt
    ich kann einfach nicht nein sagen bei schokolade
    mein zweijähriger sagt zu allem nein
    aus, pfui, lass den schuh
    das hotel war ganz okay
    ist bei deiner mutter alles in ordnung
    die hose passt nicht mehr
    passt dir samstag
    mach mal bitte das fenster auf
    mach das licht im flur aus
    lass die teller ruhig stehen
    lass mich mal probieren
    ich hätte gern noch brot
    auf keinen fall zieh ich noch mal um
    der film lohnt sich auf jeden fall
    ich hab die mail noch nicht bestätigt
    das ist richtig lecker
    ich bin in den falschen zug gestiegen
    der himmel war ganz klar heute
    wirklich, die haben zwillinge
    der fragt ja nach wie mein computer
    der ist gründlicher als das finanzamt
    wie bei wer wird millionär
    jetzt gucken alle mich an
    der will's aber genau wissen
    das klingt wie beim standesamt
    meine frau fragt auch immer zweimal
    der nimmt alles wörtlich
    da muss man aufpassen, was man sagt
    der hat ohren wie ein luchs
    {player} guckt schon ganz erschrocken
    jetzt wird's amtlich
    keine ahnung, wo mein schlüssel ist
    ich weiß nicht, was ich morgen kochen soll
    weiß jemand, wann der bäcker aufmacht
    vielleicht fahren wir an die ostsee
    vielleicht liegt deine brille im auto
    ich bin nicht sicher, ob der herd aus ist
    wir können uns bei den fliesen nicht entscheiden
    schwer zu sagen, wie alt der hund ist
    wir überlegen, ein wohnmobil zu kaufen
    {player} kann sich nie entscheiden
    {player} braucht im restaurant auch immer ewig
    von autos hab ich keine ahnung
    ich hab noch keinen plan fürs wochenende
    frag mal deinen vater wegen der bohrmaschine
    das war die schwerste frage in der prüfung
    weiß oder rot, welchen wein magst du
    ich weiß noch, wie klein du warst
    man weiß ja nie bei dem wetter
    die entscheidung für das haus war goldrichtig
    ich bin waage, wir sind halt so
    wirf doch eine münze wegen der pizza
    mal sehen, was der tüv sagt
    du guckst wie ein fragezeichen
    da rauchen die köpfe
    jetzt hat's allen die sprache verschlagen
    demokratie ist anstrengend
    wie im bundestag hier
    wie bei uns in der eigentümerversammlung
    ich muss mir mal die nase putzen
    wessen handy vibriert da
    riecht das hier angebrannt
    das ist mein fuß, {player}
    wo ist denn hier das bad
    soll ich dir was aus der küche mitbringen
    wer kommt mit auf den balkon
    hast du mal feuer
    ich vertret mir mal die beine
    ist das bad besetzt
    das klopapier ist alle
    wo habt ihr die gläser
    das bier steht auf der terrasse
    wer hatte die mit salami
    hast du kleingeld für den pizzaboten
    stimmt so, schönen abend noch
    hallo mama, ich ruf dich morgen zurück
    du, wir haben gerade besuch
    wir sind gerade bei freunden, wir spielen was
    ich bring nur schnell den müll runter
    salz drauf, dann geht der fleck raus
    ist nicht schlimm, der teppich ist alt
    der tee muss noch ziehen
    milch und zucker
    hafermilch hab ich auch
    wie geht die kaffeemaschine an
    die spülmaschine läuft noch
    das wasser läuft nicht richtig ab
    der film geht nach der werbung weiter
    wie ging die geschichte mit deinem vermieter weiter
    mit dem umbau geht's einfach nicht weiter
    ich bin mit dem buch noch nicht weiter
    wo waren wir letztes jahr an ostern
    wo waren wir noch mal essen, beim griechen
    meine uhr ist stehen geblieben
    wir sind alle ein bisschen erkältet
    auf der hochzeit waren wirklich alle da
    meine eltern sind aus spanien zurück
    sobald es warm wird, grillen wir wieder
    wann geht bei euch die kita wieder los
    ich hab wieder mit dem joggen angefangen
    wir können euch nachher mitnehmen
    wir können ja mal zusammen wandern
    das eis ist noch nicht so weit
    der flieger startet um sieben
    die playlist ist von {player}
    {player} braucht wieder ewig im bad
    {player} quatscht sich draußen fest
    die pause tut richtig gut
    so eine pause ist auch mal schön
    in der mittagspause geh ich immer spazieren
    die bundesliga hat gerade winterpause
    endlich tickt mal nichts
    herrlich, diese ruhe
    mein puls kommt langsam runter
    ich hab das ticken noch im ohr
    der wartet ja ganz brav
    ob der jetzt zuhört
    ob dem langweilig wird
    nachher mach ich dich fertig
    ich leg mir schon mal wörter zurecht
    nicht heimlich googeln
    was macht eigentlich dein knie
    wie war's denn in kroatien
    arbeitest du noch bei der stadt
    habt ihr schon einen kitaplatz
    was wünscht sich die kleine zum geburtstag
    wie läuft's mit der doktorarbeit
    ist das da drüben ein echter ficus
    die tomaten sind aus dem garten
    wir haben jetzt eine wärmepumpe
    der handwerker kam natürlich nicht
    ich hab so einen muskelkater
    kannst du mir mal den rücken kratzen
    ich zieh mir schnell socken an
    schläft der kleine schon
    das babyfon hat geknackt
    es hat aufgehört zu regnen
    guckt mal, der mond
    das war mein sessel
    weggegangen, platz vergangen
    bring die salzstangen mit
    im gefrierfach sind noch eiswürfel
    wer will das letzte stück
    ich teil's mit dir
    lasst mir was vom tiramisu übrig
    ich zeig dir mal kurz das video
    das musst du dir angucken
    was hast du dafür bezahlt
    das war im angebot
    ich schick dir den link
    wir müssten uns viel öfter sehen
    mach schon, {player}
    beeil dich, die geht gleich hoch
    komm, das schaffst du
    denk nach, {player}
    nicht einschlafen da drüben
    lass dir ruhig zeit, {player}
    ganz ruhig, tief atmen
    keine panik, {player}
    tick tack, tick tack
    gleich knallt's
    gleich macht's bumm
    die geht bestimmt bei mir hoch
    bitte nicht zu mir
    bleib bloß weg mit dem ding
    behalt sie ruhig noch ein bisschen
    ich will die nicht haben
    oh nein, sie kommt näher
    gleich bin ich dran, oh gott
    ich geh schon mal in deckung
    ich halt mir die ohren zu
    ich kann gar nicht hingucken
    dieses ticken macht mich wahnsinnig
    mein herz rast
    ist das spannend
    das ist ja nervenaufreibend
    das ist nichts für meinen blutdruck
    ich bin zu alt für so einen stress
    mein kopf ist komplett leer
    ich hab ein brett vorm kopf
    äh, äh, äh
    ähm, also, ähm
    oh gott, oh gott, oh gott
    mist, mist, mist
    verflixt noch mal
    ach du meine güte
    das gibt's doch nicht, eben wusste ich's noch
    es liegt mir auf der zunge
    wie heißt denn das ding
    ich seh's genau vor mir
    gleich hab ich's
    ich kann plötzlich kein deutsch mehr
    auf polnisch wüsste ich zehn
    unter druck kann ich nicht denken
    hör auf, mich so anzustarren
    bring mich nicht zum lachen
    seid doch mal still, ich denke
    hetz mich nicht, {player}
    du machst mich nervös
    du hast mir mein wort geklaut
    das wollte ich gerade sagen
    mann, das war meins
    jetzt brauch ich ein neues
    ich hab schon drei auf vorrat
    ich wüsste eins
    ich weiß was, sag's aber nicht
    das ist doch so einfach
    da gibt's hunderte
    wenn man nicht dran ist, weiß man alles
    nicht vorsagen, oma
    psst, nichts verraten
    von mir kriegst du keine hilfe
    du hilfst mir ja auch nie
    da musst du allein durch
    guck nicht mich an
    {player} schwitzt schon
    {player} wird ganz rot
    guckt euch das gesicht an
    {player} lädt noch
    bei {player} rattert's
    {player} spielt auf zeit
    das machst du doch mit absicht
    und so was hat abitur
    und du willst lehrerin sein
    fünf jahre germanistik, und dann das
    du löst doch jeden tag kreuzworträtsel
    das kam ja wie aus der pistole
    gut gerettet
    oh, der war gut
    wo holst du das immer her
    du streberin
    puh, weg ist sie
    gerade noch mal gut gegangen
    das war haarscharf
    schwein gehabt
    die kommt ja schon wieder
    das geht ja wie am schnürchen
    jetzt wird's eng
    die tickt wie omas küchenuhr
    wie das krokodil bei peter pan
    roter draht oder blauer draht
    ich fühl mich wie james bond
    hoffentlich ruft keiner die polizei
    der hund versteckt sich schon
    wirf das handy nicht
    pass auf die gläser auf
    nicht so fuchteln
    mit vollem mund spricht man nicht
    ausgerechnet jetzt muss ich niesen
    die karte ist wie für dich gemacht
    die karte gefällt mir
    das ist genau meine kategorie
    oh, die buchstaben mag ich
    ich brauch eine neue brille
    ich hab eine neue karte von der bank gekriegt
    auf der karte vom italiener steht das auch
    die andere schüssel ist leer
    gib mir mal ein anderes glas
    das war eine ganz andere zeit
    die antwort kommt bestimmt heute nacht im bett
    ich sag dir, das wird knapp
    ich sag ja gar nichts
    ich sag nur, viel glück
    ich nehm noch ein paar flips
    ich hab's im rücken
    ich hab's gleich gewusst
    wie wär's mit einem schnaps danach
    vielleicht hilft ein schluck wein
    mein wortschatz ist im urlaub
    mir fehlen die worte
    ein mann, ein wort
    komm, komm, komm
    hopp, hopp, {player}
    zack, zack, leute
    du packst das, mäuschen
    wir glauben an dich
    {player}, {player}, {player}
    drei, zwei, eins
    platz doch endlich
    halt durch, kleine bombe
    aaah, ich dreh durch
    hilfe, ist das aufregend
    hahaha, ich kann nicht mehr
    ich hab seitenstechen vom lachen
    {word}, da wär ich nie drauf gekommen
    {word}, wie geil
    {word}, herrlich
    {word} ist ein schönes wort
    {word} hab ich ewig nicht gehört
    {word} wollte ich auch sagen
    {word} hatte ich mir zurechtgelegt
    {word}, typisch {player}
    wie kommst du denn auf {word}
    ausgerechnet {word}
    natürlich denkst du zuerst an {word}
    bei {word} muss ich an meinen opa denken
    bei {word} krieg ich hunger
    {word} klingt irgendwie lustig
    sag mal dreimal schnell {word}
    {word} wird mein wort des jahres
    {word} wär ein guter bandname
    ich nenn meinen hamster {word}
    {word} kam neulich im kreuzworträtsel
    {word} hab ich mal beim scrabble gelegt
    was heißt {word} eigentlich auf französisch
    {word} konnte ich als kind nicht aussprechen
    meine tochter sagt den ganzen tag {word}
    wie du {word} gebrüllt hast
    {word}, ich schmeiß mich weg
    {word}, ich lach mich tot
    {word}, das merk ich mir fürs nächste mal
    jetzt hab ich {word} als ohrwurm
    von {word} träum ich heute nacht
    über {word} gab's mal eine doku
    apropos {word}, da fällt mir eine geschichte ein
    {word} steht noch auf meinem einkaufszettel
    {word} kommt auf dein t-shirt
    {word}, sagt ausgerechnet {player}
    hihi, {player} hat {word} gesagt
    von dir hätte ich {word} nicht erwartet
    das mit {word} erzähl ich morgen im büro
    {word} lässt tief blicken
    erst schweigen und dann {word}
    {word}, und das um diese uhrzeit
    was zählt, ist die gesundheit
    ich zähl die tage bis zum urlaub
    der kleine zählt schon bis zwanzig
    auf dich kann man zählen
    der zähler im keller wurde abgelesen
    der gutschein gilt noch bis juni
    gilt das ticket auch im bus
    die einladung gilt natürlich für euch beide
    mein pass ist nicht mehr gültig
    die wette gilt, {player}
    ich hab einspruch beim finanzamt eingelegt
    in anwaltsserien rufen die ständig einspruch
    unser bauantrag wurde abgelehnt
    lehrerin ist ihre berufung
    die bauern protestieren schon wieder
    der umzug war eine echte challenge
    das wetter hatten wir letztes jahr auch
    den wein hatten wir schon mal
    raclette hatten wir schon lange nicht mehr
    ich seh schon doppelt
    ich nehm einen doppelten espresso
    mit meinem drucker stimmt was nicht
    die chemie stimmt bei den beiden
    du hast das falsche glas
    falscher hase war mein leibgericht
    den laden gibt's nicht mehr
    gibt's die eisdiele am markt noch
    davon hast du mir kein wort gesagt
    unser duden ist noch von neunzehnhundertachtzig
    im diktat hatte ich immer eine vier
    seit der rechtschreibreform bin ich verloren
    wer hat eigentlich den reißverschluss erfunden
    das mit der vase war ich nicht
    das war nicht ich, das war der hund, der so riecht
    die delle im auto ist nicht von mir
    die blumen sind nicht von mir, die sind von {player}
    ich hab gestern nicht geantwortet, mein akku war leer
    wer hat da eben gerülpst
    jemand hat im treppenhaus gerufen
    du hast recht, das bier ist warm
    {player} muss immer recht haben
    {player} hat schon in der schule abgeschrieben
    {player} ist ein wandelndes lexikon
    der ist strenger als meine deutschlehrerin
    der kennt ja wirklich viele wörter
    dem machst du nichts vor
    das war nie im leben abseits am samstag
    wieder was gelernt
    man lernt nie aus
    deutsche sprache, schwere sprache
    spielen bildet eben
    du und deine fremdwörter
    jetzt schmollt {player}
    nimm's sportlich
    ärger dich nicht, trink einen schluck
    du solltest dein gesicht sehen
    wir sind schon ein komischer haufen
    das niveau sinkt
    es sind kinder im haus, du ferkel
    da tun sich abgründe auf
    was du alles kennst
    woher weißt du so was
    ich guck halt viel sendung mit der maus
    jetzt tagt das hohe gericht
    ruhe im gerichtssaal
    wie bei richterin barbara salesch
    euer ehren, noch ein bier
    ich will meinen anwalt sprechen
    die geschworenen essen erst mal chips
    {player} genießt die macht
    {player} hätte jura studieren sollen
    überleg dir gut, wer dich heimfährt
    denk dran, wer gekocht hat
    ich geb dir ein bier aus, {player}
    bestechung läuft hier über schokolade
    guck mich nicht mit dem hundeblick an
    jetzt hängt unsere ehe am seidenen faden
    daran zerbrechen freundschaften
    ich enterbe dich
    das merk ich mir, freundchen
    wir sprechen uns noch
    rache ist süß
    in deiner haut möchte ich nicht stecken
    gut, dass ich nicht gefragt bin
    ich hol schon mal popcorn
    jetzt geht das wieder los mit euch beiden
    ihr seid wie ein altes ehepaar
    kinder, vertragt euch
    es ist doch nur ein spiel
    nicht am tisch streiten
    so eine aufregung wegen {word}
    dass wir mal über {word} diskutieren
    erwachsene menschen streiten über {word}
    der fall {word} geht in die geschichte ein
    {word} spaltet die familie
    über {word} reden wir noch an weihnachten
    {word} bringt uns noch vors verfassungsgericht
    wenn uns einer hört, wie wir über {word} reden
    beim scrabble flog bei uns mal das brett
    mein opa hat bei stadt, land, fluss immer gemogelt
    über nutella mit butter streiten wir auch immer
    heißt es der oder die nutella
    bei uns heißt das ja semmel
    das ist wie mit berliner und pfannkuchen
    das ist ja wie im kölner keller
    trommelwirbel
    die spannung steigt
    man könnte eine stecknadel fallen hören
    das ist ja besser als tatort
    wenigstens steht die bombe solange
    ich nutz die zeit zum trinken
    ja, die nüsse kannst du aufmachen
    nein, die serviette ist meine
    ja, {player}, du siehst gut aus
    nee, mir ist nicht kalt
    klar, nimm dir noch ein stück
    doch, der käse ist noch gut
    das geht in der waschmaschine wieder raus
    das passt farblich gut zum teppich
    geht das fenster auch auf kipp
    in der steuer zählt das als arbeitszimmer
    beim fasten zählt kaffee nicht
    kalorien zählen heute nicht
    meine stimme zählt zu hause eh nie
    hier gilt rechts vor links in der siedlung
    wir streichen am wochenende das wohnzimmer
    ich hab mir den daumen eingeklemmt
    drück mir die daumen für montag
    ich hab was im auge
    der richter von nebenan ist in rente
    mein schwager ist schöffe
    über geschmack lässt sich nicht streiten
    du bist so ein korinthenkacker
    einmal lehrer, immer lehrer
    jetzt kommt gleich ein vortrag
    {player} holt schon luft
    {player} macht es aber spannend
    sieh an, wie alle plötzlich wach sind
    so leidenschaftlich kenn ich dich gar nicht
    ich hab hier drin keinen empfang
    wo ist meine lesebrille
    wir brauchen eine perücke und einen hammer
    bumm
    kawumm
    peng, das war's
    hab ich mich erschrocken
    mir ist fast das glas runtergefallen
    ich zuck jedes mal zusammen
    jetzt ist auch opa wach
    die katze ist unters sofa geflüchtet
    was sollen bloß die nachbarn denken
    ruhe in frieden, {player}
    {player}, wir werden dich vermissen
    mein beileid, {player}
    eine schweigeminute für {player}
    armes häschen
    eine runde mitleid
    haha, geschieht dir recht
    das ist karma
    schadenfreude ist die schönste freude
    lach du nur
    warum immer ich, lieber gott
    das ding hasst mich
    ich zieh das unglück an
    so ein pech aber auch
    ich hatte es auf der zunge
    jetzt fallen mir natürlich zehn ein
    eine sekunde hat gefehlt
    ich hätte noch so ein gutes gehabt
    wie konnte ich das vergessen
    ich könnt mich in den hintern beißen
    danke auch, {player}
    du hast so lange getrödelt
    das zahl ich dir heim
    neben dir sitz ich nie wieder
    puh, knapp an mir vorbei
    ich lebe noch, juhu
    glück muss man haben
    das war eine gute runde
    was für ein krimi
    darauf einen schnaps
    hier, ein trostkeks
    nicht weinen, ist nur eine karte
    die karte steht dir gut
    die kannst du dir einrahmen
    {player} trägt's mit fassung
    {player} hatte gestern geburtstag
    {player} hatte mal lange haare
    {player} hatte die idee mit dem spieleabend
    {player} hatte die fernbedienung zuletzt
    {player} hatte den korkenzieher
    {player} hatte schon immer schwache nerven
    {player} hält seit einer stunde das leere glas
    {player} hält nichts von camping
    das ist das glas von {player}, nicht deins
    gib den teller mal an {player}
    die gabel ist für {player}
    silvester waren wir bei {player}
    bei {player} gibt's immer den besten kaffee
    mein schal liegt noch bei {player}
    {player} wurde neulich geblitzt
    die erkältung hat {player} voll erwischt
    {player} hat echt einen knall
    {player} ist im büro fast explodiert
    die stimmung ist bombe
    {player} sieht heute bombe aus
    morgen gibt's bombenwetter
    {player} macht im freibad die beste arschbombe
    das kinderzimmer sieht aus wie nach einer bombe
    die preise sind ja explodiert
    mir ist mal ein ei in der mikrowelle geplatzt
    die tür knallt bei durchzug immer
    der korken hat ordentlich geknallt
    wir haben theaterkarten für freitag
    meine oma konnte karten legen
    wer hatte das alkoholfreie
    wer hatte noch keinen nachtisch
    der knall klingt richtig echt
    es riecht fast nach schwarzpulver
    hab ich noch augenbrauen
    ich brauch erst mal einen schluck
    mir zittern die knie
    du hast gequiekt wie ein meerschweinchen
    das hätte man filmen müssen
    jetzt macht er sich schon sorgen
    wie fürsorglich von dem ding
    das ist ja wie bei netflix
    netflix fragt mich das auch immer
    autsch, das hat gesessen
    sogar der computer hat's gemerkt
    wie peinlich
    der ist ja frech
    jetzt wirst du schon vom laptop gemobbt
    das würde mir zu denken geben
    gleich ruft er den notarzt
    wie früher beim aufrufen in der schule
    das fragt mein chef in jeder videokonferenz
    das fragt meine frau mich auch immer
    der merkt aber auch alles
    der passt besser auf als wir
    erde an {player}
    huhu, {player}
    {player}, du bist gemeint
    {player}, der redet mit dir
    {player}, sag doch mal was
    stups mal {player} an
    leg doch mal das handy weg
    schluck erst mal runter
    willst du einen kaffee, {player}
    geht's dir gut, du bist so blass
    hast du schlecht geschlafen
    reden ist silber, schweigen ist gold
    so ruhig kenn ich dich gar nicht
    zu hause redest du mehr
    sonst kriegst du den mund nicht zu
    spielst du eigentlich noch tennis
    spielt dein sohn noch im verein
    ich spiel noch ab und zu gitarre
    wir spielen immer noch jeden monat lotto
    die band spielt noch bis oktober
    das spielt doch keine rolle
    ist noch kuchen da
    der fleck ist immer noch da
    die alte schule steht noch
    hast du bargeld dabei
    ich hab hausschuhe dabei
    bist du beim betriebsausflug dabei
    ich war damals beim mauerfall dabei
    hier ist dein löffel
    hier zieht's ein bisschen
    da liegt ein chip auf dem boden
    mein feuerzeug ist weg
    die schokolade ist schon weg
    der letzte schnee ist endlich weg
    wir waren übers wochenende weg
    der hund will raus
    ich muss noch die wäsche rausholen
    mein rasenmäher setzt dauernd aus
    unser baby schläft jetzt durch
    ich bin neulich im kino eingeschlafen
    mein opa schlief immer vor der tagesschau ein
    in der küche brennt noch licht
    auf dem balkon blühen die geranien
    auf dem klo hängt ein lustiger kalender
    ich hab meine abwesenheitsnotiz vergessen
    lebt eure schildkröte noch
    gehst du noch zum chor
    die heizung ist noch an
    der akku hält nicht mehr lange
    die flasche ist leer
    ich geb das paket morgen auf
    da wird aber jemand rot
    jetzt sind alle augen auf dir
    das wird dir ewig nachhängen
    der spruch kommt in die hochzeitsrede
    die kleine lernt gerade die ersten buchstaben
    es gab früher immer buchstabensuppe
    die buchstaben auf dem beipackzettel sind winzig
    meinen nachnamen muss ich immer buchstabieren
    russisch brot sind doch diese buchstabenkekse
    das isländische hat ganz komische buchstaben
    {player} ist bei buchstaben unschlagbar
    bei buchstaben seh ich immer alles vor mir
    in der grundschule haben wir silben geklatscht
    davon hat er keine silbe erwähnt
    das hotel war eher untere kategorie
    der wein ist eine ganz andere kategorie
    {player} ist eine kategorie für sich
    wir hatten karten in der besten kategorie
    wer denkt sich bloß diese kategorien aus
    die kategorie eben war lustig
    politik ist heute kein thema
    das ist ein heikles thema bei uns
    lass uns das thema wechseln, schatz
    was war dein thema in der abschlussarbeit
    ich trink nur noch entkoffeinierten
    ich ess nur die grünen
    wir haben nur noch stilles wasser
    es gibt keine servietten mehr
    ich kauf keine zeitung mehr
    ich nehm beides, kuchen und eis
    ihr beide seid unmöglich
    die kinder sind beide in der schule
    ketchup oder mayo, am liebsten beides
    eine gemischte tüte für eine mark
    ich hatte gemischte gefühle bei der wohnung
    misch mir mal eine schorle
    wir wechseln uns beim fahren ab
    mein chef hat eine ganz kurze zündschnur
    {player} hat morgens eine kurze lunte
    da hat sie sofort lunte gerochen
    an silvester war die zündschnur nass
    die sicherung ist gestern rausgeflogen
    hast du die haare kürzer
    die tage werden schon wieder kürzer
    der weg durch den park ist kürzer
    ich muss die hose kürzen lassen
    ich muss beruflich etwas kürzer treten
    da hab ich den kürzeren gezogen
    trinken wir einen kurzen
    die nacht war viel zu kurz
    im sommer ist es länger hell
    die nudeln brauchen noch etwas länger
    ich hab den vertrag verlängert
    hast du ein verlängerungskabel
    die schnur vom staubsauger ist zu kurz
    das war eine lange woche
    die schlange an der kasse war ewig lang
    ich hätte gern mehr zeit für den garten
    seit dem baby haben wir weniger zeit
    ihr seid doch alle nicht normal
    das ist bei {player} ganz normal
    normale cola oder light
    normalerweise lieg ich um die zeit im bett
    das ist bei uns im büro standard
    ich nehm die mittlere größe
    bei uns ist alles wie immer
    am anfang mochte ich keine oliven
    der docht von der kerze ist zu lang
    der kamin brennt schön
    du tickst doch nicht richtig
    so tickt {player} nun mal
    der wecker von meiner oma tickte auch so
    ich hab als kind knallfrösche geliebt
    lesen konnte ich schon mit fünf
    deine schrift kann keiner lesen
    ohne autokorrektur wär ich aufgeschmissen
    bei uns zu hause gab's strenge hausregeln
    beim mau-mau spielt jede familie anders
    zeitdruck hab ich auf der arbeit genug
    die eieruhr klingelt gleich
    man weiß nie, wann sie hochgeht, das ist ja der witz
    das spiel ist älter als du
    wann fährt eigentlich eure letzte bahn
    wie kommt ihr nachher heim
    sollen wir uns ein taxi teilen
    ihr könnt auch hier schlafen
    wie spät ist es überhaupt
    huch, ist ja schon dunkel
    gähnen ist ansteckend
    du hast ganz kleine augen
    wann klingelt dein wecker
    hast du morgen frühdienst
    ich hab letzte nacht kaum geschlafen
    die neue matratze ist ein traum
    wo hab ich meine jacke hingelegt
    wem gehört der schirm im flur
    nehmt ihr was vom salat mit
    die tupperdose krieg ich aber wieder
    soll ich beim abräumen helfen
    den abwasch mach ich morgen
    das pfand bring ich weg
    jetzt klingt er richtig traurig
    oh, der arme
    der hängt an uns
    der klammert wie mein ex
    wie beim abo kündigen
    der hat bestimmt verlustängste
    was macht der wohl nachts
    träumen computer eigentlich
    jetzt hab ich fast ein schlechtes gewissen
    mein vater will mit sechzig aufhören
    der regen will gar nicht aufhören
    ich kann nicht aufhören mit den erdnüssen
    hör auf zu kippeln
    hör auf, an der kerze zu pulen
    unser trainer hört zum saisonende auf
    die serie hat so blöd aufgehört
    zum schluss kommt noch sahne drüber
    im schlussverkauf war das halb so teuer
    wann ist morgen schulschluss
    ende des monats ziehen wir um
    am ende der straße ist ein neuer bäcker
    alles hat ein ende, nur die wurst hat zwei
    das ende vom lied war ein strafzettel
    mach mal den ofen aus
    ist die kaffeemaschine aus
    wir müssen noch einen termin ausmachen
    ich kann im urlaub schlecht abschalten
    an der ampel war ein stoppschild
    wir machen auf der fahrt einen stopp in kassel
    tschüss, mama, ich leg jetzt auf
    ich hab noch gar nicht tschüss zu den kollegen gesagt
    es gibt nichts besseres als ein feierabendbier
    reicht das brot für morgen
    hast du genug decken
    willst du wirklich noch ein stück
    wollt ihr wirklich nach kanada auswandern
    ich will wirklich mal wieder ins theater
    wir bleiben im sommer zu hause
    bleib sitzen, ich hol das
    der käse bleibt im kühlschrank
    meine tochter will weiter studieren
    die party ging damals bis um fünf
    früher haben wir durchgemacht
    wir werden alt, leute
    mit zwanzig sind wir um die zeit erst los
    {player} wird um zehn immer müde
    {player} findet nie ein ende
    {player} ist auf jeder feier als letztes da
    {player} kann einfach nicht verlieren
    ich hab lange nicht so gelacht
    mir tun die backen weh vom grinsen
    ich bin schon ganz heiser
    das essen war ein gedicht
    grüß deine eltern von mir
    schreib, wenn du angekommen bist
    hast du licht am fahrrad
    draußen ist es bestimmt glatt
    morgen gibt's erst mal rührei
    wer holt die brötchen
    mach mal die musik im wohnzimmer leiser, schatz
    {player}, schmatz nicht so laut
    {player}, iss langsamer
    {player}, trink schneller, ich will nachschenken
    mein opa dreht den fernseher immer lauter
    der kollege spricht so leise am telefon
    die spanier reden unglaublich schnell
    ich hör podcasts immer in doppelter geschwindigkeit
    auf der autobahn ging's nur langsam voran
    das konzert war viel zu laut
    wie war noch mal der name von dem restaurant
    was hat der arzt denn gesagt
    was hast du gesagt, {player}, mit oder ohne eis
    sag noch mal, wann ihr heiratet
    wie ging noch mal der witz mit dem pinguin
    ich hab dich vorhin am telefon kaum verstanden
    ich wiederhol mich, aber der dip ist toll
    die geschichte erzählst du jedes mal
    was soll ich dazu sagen
    was machen wir eigentlich an pfingsten
    wie funktioniert denn euer saugroboter
    die anleitung vom regal war auf schwedisch
    abseits hab ich nie kapiert
    darf man hier eigentlich parken
    darf ich mir noch eins nehmen
    darf der hund aufs sofa
    wie steht's mit eurem hausbau
    wie steht mir der pony
    wer hat die meisten chips gegessen
    wer liegt denn da vorne im flur, der kater
    bin ich mit einkaufen dran oder du
    ich hab die bestellung rückgängig gemacht
    das mit deiner frisur nehm ich zurück
    könnte man die zeit doch zurückdrehen
    aus versehen hab ich salz in den kaffee getan
    die überweisung ist noch nicht freigegeben
    im zug waren alle plätze reserviert
    ich musste mein handy komplett zurücksetzen
    wie viele tage sind's noch bis weihnachten
    wie viel urlaub hast du noch
    wie lange musst du noch bis zur rente
    wie weit seid ihr mit dem dach
    in welcher woche bist du jetzt
    wie viele folgen hast du noch
    die letzte runde beim marathon war die hölle
    warum ist die banane krumm
    warum grinst du so
    wieso hast du nur eine socke an
    ohne grund macht die das nicht
    danke für den hinweis mit dem parkverbot
    der tipp mit dem backpulver war super
    welche sorten eis habt ihr
    was gibt's denn zum nachtisch
    was läuft gerade im kino
    was ist eigentlich quinoa
    beschreib mal, wie die wohnung aussieht
    welcher wein passt zu fisch
    was schenkt man einem fünfjährigen
    wie lange dauert so eine ausbildung
    lass mich mal kurz allein mit dem kuchen
    ich fahr gern allein in urlaub
    wer kommt alles zur taufe
    wer ist bei euch im elternbeirat
    mein bruder steigt in die firma ein
    wir müssen in hannover aussteigen
    wir kriegen eine neue kollegin
    {person} fängt bei uns in der buchhaltung an
    {person} spielt jetzt in der zweiten mannschaft
    {person} ist nach leipzig gezogen
    {person} hat sich von {person} getrennt
    {person} wäre heute neunzig geworden
    {person} hätte an dem spiel spaß gehabt
    die zwillinge von nebenan heißen {person} und {person}
    {player} sieht aus wie {person} aus der serie
    {player} ist die beste
    {player} ist ein schatz
    {player} ist heute gut drauf
    {player} ist so ein morgenmuffel
    {player} ist vegetarier
    {player} hört nur noch hörbücher
    {player} setzt jetzt auf aktien
    {player} macht im herbst den führerschein
    {player} und {player} tuscheln schon wieder
    ohne {player} hätten wir nie hergefunden
    ohne kaffee geht bei mir nichts
    rot steht dir wirklich gut
    wir streichen die küche blau
    grün war schon immer meine lieblingsfarbe
    die farbe an der wand gefällt mir
    sie hat nach der hochzeit ihren namen behalten
    nenn mich altmodisch, aber ich schreib noch briefe
    ich bin halt ein gewohnheitstier
    ich bin gestern erst um zwei ins bett
    ich muss unbedingt mal wieder zum sport
    ich geh so ungern einkaufen
    ich komm auf dein angebot zurück
    ich bin wieder bei meinem alten gewicht
    ich hab mir ein neues spiel für die konsole gekauft
    der kleine hängt nur noch an der switch
    unsere mannschaft hat seit wochen nicht gewonnen
    ich hab bei der tombola einen toaster gewonnen
    du hast mein herz gewonnen
    der pokal im regal ist vom kegeln
    der pfarrer hat ewig geredet
    mein sohn erzählt nie was aus der schule
    wir telefonieren viel weniger als früher
    nimm dir ruhig mehr soße
    ihr seid schlimmer als kinder
    der kindergeburtstag hat mich geschafft
    wir haben jetzt eine familienkarte fürs freibad
    das bleibt aber in der familie
    du hast eine schmutzige fantasie
    mit achtzehn bin ich ausgezogen
    benimm dich, {player}
    ich hab mir die bluse versaut
    wollen wir im herbst mal in den harz
    hast du das mit der baustelle gehört
    der paketbote legt alles in die tonne
    meine zimmerpflanzen gehen alle ein
    ich hab den sauerteig von meiner nachbarin
    unser kater bringt jeden tag eine maus
    die mücken fressen mich auf
    kann mal einer die wespe rausbringen
    wer hat meinen hausschuh
    die chips sind ganz schön scharf
    oh, das lied mag ich
    dazu haben wir auf dem abiball getanzt
    mama, mir ist ein zahn locker
    papa, darf ich noch limo
    oma, erzähl mal von früher
    wir hatten ja damals nur drei programme
    bei uns gab's sonntags immer klöße
    bei uns in der türkei trinkt man dazu tee
    ich lerne jetzt dienstags deutsch im kurs
    in meiner heimat ist winter viel kälter
    das ist so cringe, papa
    digga, guck mal das meme
    ich schwör, der lehrer hasst mich
    voll lost, der typ
    ach, herrlich
    na, so was
    ach du grüne neune
    meine fresse
    ich glaub, mein schwein pfeift
    sachen gibt's
    ihr macht mich fertig
    guck mal, der hat sich das gemerkt
    der vergisst wohl gar nichts
    mein handy speichert nicht mal fotos
    wann war das denn, an ostern
    war das der abend mit dem raclette
    da hatte {player} noch lange haare
    letztes mal bist du auf dem sofa eingeschlafen
    weißt du noch, wie der rotwein umgekippt ist
    der fleck ist übrigens immer noch da
    habt ihr die serie eigentlich weitergeguckt
    die fortsetzung war viel schlechter als der erste teil
    ich hab deine nummer gar nicht gespeichert
    wir machen morgen im garten weiter
    mein altes fahrrad steht noch bei euch
    hast du eine neue brille
    die alte jacke stand dir besser
    ich musste heute den ganzen bericht von vorne schreiben
    mein chef hat aus versehen alles gelöscht
    lädt dein handy noch
    wo kann ich meinen mantel hinhängen
    soll ich die schuhe ausziehen
    wir standen eine stunde im stau
    ich hab ewig einen parkplatz gesucht
    schön habt ihr's hier
    habt ihr neu gestrichen
    das riecht aber lecker
    ich hab nudelsalat mitgebracht
    stell den sekt erst mal kalt
    ja, mama, wir sind gut angekommen
    nein, schatz, die anderen gläser
    ja, das regal ist neu
    nee, wir sind mit der bahn da
    wo kommt denn die stimme her
    ist das so was wie alexa
    hört der uns die ganze zeit zu
    der läuft ganz ohne internet, sagt {player}
    redet der immer so förmlich
    klingt ein bisschen wie mein navi
    stell den laptop nicht so nah an die kerze
    rutsch mal ein stück weiter
    mit dem rauchen hab ich letztes jahr aufgehört
    wir haben gestern endlich den keller fertig gemacht
    sie fängt im herbst neu in hamburg an
    ich hab das buch nie zu ende gelesen
    lange nicht gesehen, lass dich drücken
    du hast dich überhaupt nicht verändert
    wie geht's eigentlich deiner mutter
    die kinder sind aber groß geworden
    worauf hast du denn lust, {player}
    was meinst du, schatz
    frag mal oma, was sie möchte
    ihr könnt euch auch nie einigen
    das ist ja wie beim pizzabestellen
    beim filmaussuchen brauchen wir auch immer eine stunde
    ich nehm ein radler
    ich hätte lust auf was süßes
    such dir ein glas aus
    nimm dir irgendeinen stuhl
    rot oder weiß, was trinkst du
    mir egal, hauptsache kalt
    ich nehm das mit dem käse
    das da ist mein glas
    das klingt nach regen draußen
    die serie kann ich dir echt empfehlen
    meine schwester hatte {game} früher im kinderzimmer
    {game} lag bei uns jahrelang auf dem dachboden
    bei {game} hat mein onkel mal den tisch umgeworfen
    kennst du {game} noch von früher, {player}
    wer denkt sich so einen namen wie {game} aus
    {game} hab ich neulich im schaufenster gesehen
    mein kollege redet ständig von {game}
    ich hatte {language} in der schule, alles vergessen
    mein neffe studiert jetzt {language}
    im urlaub konnte keiner {language}
    den film haben wir auf {language} geguckt
    ihr {language} ist richtig gut geworden
    früher haben wir immer skat gespielt
    bei monopoly gab's jedes mal tote
    spielt dein sohn noch handball
    hast du gestern das spiel gesehen
    die bayern spielen erst am sonntag
    ich spiel seit januar wieder klavier
    wir hatten als kinder nur mensch ärgere dich nicht
    opa hat beim mau mau immer geschummelt
    die torte ist eine kalorienbombe
    auf der party letzte woche war nichts los
    mein bruder war mal punk, mit iro und allem
    überraschung, ich hab tiramisu gemacht
    entscheide du, ob wir scharf bestellen
    wir müssen nachher noch zurück nach köln
    ich hab drei bücher angefangen und keins fertig
    {player} ist sowieso ein schlechter verlierer
    ich bin eigentlich nur wegen des essens hier
    wer hat den flaschenöffner
    sind die chips mit paprika
    mach mal die musik im flur aus, {player}
    die katze sitzt auf meinem platz
    setz dich doch neben mich
    {player}, kommst du mal aus der küche
    {player}, leg doch mal das handy weg
    redet nicht alle durcheinander
    der versteht euch nicht, wenn alle schreien
    du musst deutlicher sprechen, opa
    wie der deinen namen ausspricht
    haha, das klang ja französisch
    so nennt dich sonst nur deine mutter
    wie heißt du eigentlich mit zweitem namen
    ich bin nach meiner uroma benannt
    ich sollte eigentlich ganz anders heißen
    in meiner klasse hießen drei so
    namen kann ich mir nie merken
    bei starbucks schreiben sie mich auch immer falsch
    hast du bei der hochzeit seinen namen angenommen
    wie heißt noch mal euer hund
    habt ihr schon einen namen fürs baby
    schöne grüße von {person} übrigens
    hast du mal wieder was von {person} gehört
    {person} ist jetzt nach leipzig gezogen
    {person} und {person} haben sich getrennt, wusstest du das
    ich hab {person} gestern beim bäcker getroffen
    {person} hat ein kind gekriegt
    das rezept ist von {person}
    mit {person} war ich damals in der tanzschule
    sind das alle gläser, die ihr habt
    die erdnüsse sind schon alle
    die kartoffeln sind gleich fertig
    willst du noch eins, {player}
    noch ein bier für mich, wenn du eh stehst
    da fehlt noch eine gabel
    wir brauchen noch einen stuhl aus dem schlafzimmer
    ist noch mehr von dem dip da
    milch steht schon auf der einkaufsliste
    auf der gästeliste standen hundert leute
    an weihnachten waren wir {number} am tisch
    ich hab {number} brötchen geholt
    der kleine wird im mai {number}
    wir haben ja dieselben socken an
    der gleiche wein wie letztes mal, oder
    nimm mal die tasche vom stuhl
    streich mir auch ein brot
    nimm die lasagne raus, sonst brennt sie an
    wann seid ihr aus dem urlaub zurückgekommen
    ihr zwei kennt euch noch gar nicht, oder
    woher kennt ihr euch eigentlich
    pass auf, der hocker wackelt
    psst, ich will das hören
    hör zu, {player}, nachher fragst du wieder
    du liest doch nie eine anleitung
    papa erklärt spiele immer eine stunde lang
    die anleitung vom schrank war auf schwedisch
    erklär mir lieber mal meine steuererklärung
    kannst du mir nachher das mit der app erklären
    abseits hab ich bis heute nicht verstanden
    die regeln beim cricket kapiert kein mensch
    bei uns im büro gibt's neue regeln fürs homeoffice
    in der regel bin ich um zehn im bett
    kennst du den schon, kommt ein mann zum arzt
    kennt ihr den neuen italiener am markt
    wir waren noch nie in portugal
    das ist mein erstes glas heute
    ich weiß, wie man hefeteig macht, danke
    du musst mir nicht erklären, wie man einparkt
    der klingt wie mein alter mathelehrer
    wie die sicherheitshinweise im flugzeug
    die notausgänge befinden sich vorne und hinten
    kommt das in der klausur dran
    schreibt hier etwa jemand mit
    {player} hört jetzt schon nicht mehr zu
    guck mal, wie konzentriert oma guckt
    raschel nicht so mit der tüte
    ich hol mir in der zeit was zu trinken
    ja bitte, mit eis und zitrone
    nein danke, ich muss noch fahren
    ja gern, aber nur ein halbes stück
    nee, keine oliven für mich
    danke, ich hab noch im glas
    brauchst du ein kissen
    brauchen wir noch servietten
    ich brauch morgen das auto
    der hat echt eine angenehme stimme
    geduldig ist er ja
    wer hat dem das sprechen beigebracht
    zu meiner zeit hat man dafür einen zettel gehabt
    mein fahrlehrer hat auch nie was erklärt
    ich hab heute acht stunden schulung gehabt
    mir raucht noch der kopf von der arbeit
    hast du das verstanden, mäuschen
    ich flüster dir dann, was du machen musst
    die stunde bei der physio hat gut getan
    gähn nicht so, das steckt an
    ist das fenster hinten noch offen
    unser mathelehrer war furchtbar streng
    meine eltern waren da nie so streng
    der käse riecht aber streng
    du bist viel zu streng mit dem hund
    das war aber großzügig eingeschenkt
    oma war zu weihnachten wieder sehr großzügig
    ist das normal, dass der kühlschrank so brummt
    ich trink normale cola, keine light
    der schiri am samstag war blind
    ich geh nachher noch eine runde mit dem hund
    ich bin heute {number} runden im park gelaufen
    eine katze hat sieben leben
    die leben jetzt auf dem land
    das hab ich im leben noch nicht gesehen
    ich war nur kurz beim friseur
    die nacht war kurz, der kleine zahnt
    das war ein langer tag
    das kabel ist nicht lang genug
    das ist schon mein zweites stück
    im ersten semester hab ich nur gefeiert
    der ist mir kein begriff
    die teller stehen im oberen fach
    genau das hab ich ihm auch gesagt
    das sind ungefähr zwei kilometer von hier
    wir wohnen ganz nah dran am see
    die pizza braucht noch {duration}
    ich hab {duration} auf den bus gewartet
    der tee muss {duration} ziehen
    ich kann {duration} die luft anhalten
    wir haben so eine sanduhr zum zähneputzen
    zum lesen komm ich gar nicht mehr
    wann fängt bei euch die schule wieder an
    {player} fängt nächsten monat einen neuen job an
    fang du nicht auch noch damit an
    misch dich da nicht ein, mama
    mein computer im büro ist so lahm
    unser saugroboter hat die socke gefressen
    bei der hotline hatte ich nur einen bot dran
    die nachbarn haben eine hausordnung wie im knast
    das ist alles eine frage der einstellung
    ich mach euch heute alle fertig
    zieht euch warm an
    wer verliert, spült ab
    ich hab extra geübt
    hat jeder was zu trinken
    wo liegt mein handy schon wieder
    hast du ein ladekabel für mich
    ist das ein neues handy
    dein display ist ja völlig gesprungen
    wie ist euer wlan passwort
    alles klein und zusammen
    mach mal dein handy lautlos
    meine mutter hat schon dreimal geschrieben
    guck mal, das foto von gestern
    süß, ist das dein hintergrundbild
    du musst die kamera da draufhalten, oma
    halt's ein bisschen weiter weg
    deine schrift ist ja riesig eingestellt
    ich hab noch zwölf prozent
    mein vertrag läuft im märz aus
    wir hatten früher ein telefon mit wählscheibe
    die jugend hängt nur noch am handy
    ich sitz den ganzen tag vorm bildschirm
    euer fernseher ist ja riesig geworden
    der bildschirm könnte mal geputzt werden
    das klopapier ist gleich alle
    gib mal das küchenpapier rüber
    morgen wird das altpapier abgeholt
    auf dem papier klang der job super
    druckerpatronen kosten mehr als der drucker
    ich muss noch die tickets ausdrucken
    wir haben keine karten mehr fürs konzert gekriegt
    ich hab mit karte bezahlt
    danke für die karte aus dem urlaub
    wer hat die denn so schief ausgeschnitten
    hast du die etwa laminiert
    nicht mit fettfingern an die karten
    guck mir nicht in die karten
    halt das höher, ich kann bei dir reingucken
    nicht spicken, {player}
    dreh dich mal weg
    ich seh dich gar nicht hinter den blumen
    im dunkeln seh ich beim fahren nichts mehr
    ich muss dringend zum optiker
    deine brille ist auf deinem kopf
    ich verrat dir nachher ein geheimnis
    das geheimnis ist ein schuss sahne
    kannst du das für dich behalten
    bei uns im dorf gibt's gar keinen empfang
    ich hab keine taschentücher mehr
    wir haben keine eiswürfel, tut mir leid
    schick mir das nachher mal
    aber nicht posten
    die schachtel pralinen ist für euch
    wer hat die letzte aus der schachtel genommen
    bring mir die tupperbox wieder mit
    der karton kann ins altpapier
    wir haben immer noch umzugskartons im flur
    ist die pflanze echt
    das original ist besser als das remake
    das rezept ist original aus neapel
    den kuchen hab ich nur gekauft
    auf dem flohmarkt kriegt man so was für zwei euro
    da klebt noch ein preis in mark drauf
    das riecht richtig nach keller
    guck dir mal die frisuren auf dem deckel an
    das ist ja älter als ich
    die grafik ist so was von achtziger
    der deckel hält nur noch mit tesa
    da liegt noch ein zettel mit punkten von damals
    das ist ja opas handschrift
    ich will die grüne figur, {player}
    du nimmst immer blau
    nimm dem baby die figur aus dem mund
    stell dein glas nicht aufs brett
    gib mal das brett mit dem käse
    wir haben einen ganzen schrank voller spiele
    die hälfte ist noch eingeschweißt
    beim puzzle fehlte am ende ein teil
    mein bruder hat damals alle karten angemalt
    die sammler zahlen da ein vermögen für
    wir haben jetzt eigene tomaten
    ich hab mein eigenes kissen dabei
    nimm deine eigenen pommes
    hast du eigentlich noch dein altes zimmer
    das gab's damals bei karstadt
    das hat mir meine patentante geschenkt
    ich heb ja alles auf
    wir müssen dringend mal ausmisten
    schieb mal die schüsseln zur seite
    der tisch ist einfach zu klein
    kann man den ausziehen
    wofür ist eigentlich das gummiband
    pack die tütchen nicht weg
    früher war die pappe noch dicker
    das waren noch zeiten
    ich werd ganz nostalgisch
    na toll, ich hab die ganzen nichtskönner
    mit dir hab ich noch nie gewonnen
    wir sind das dreamteam
    gib mir fünf, partner
    wir machen euch platt
    ihr habt keine chance
    die zwei verstehen sich blind, das wird hart
    kannst du wenigstens malen
    ich kann nur strichmännchen
    ich verlass mich auf dich
    blamier mich nicht
    im sport wurde ich immer als letzter gewählt
    beim völkerball stand ich nur rum
    mein team auf der arbeit ist super
    wir haben morgen um neun teammeeting
    unsere mannschaft ist abgestiegen
    dortmund gegen schalke war früher was
    am samstag spielen wir gegen den tabellenführer
    hast du was gegen kopfschmerzen
    wir kommen so gegen acht
    tauschst du dein rotes gummibärchen gegen mein grünes
    ich hab meine schicht getauscht
    den pulli muss ich umtauschen
    {player} hat den stromanbieter gewechselt
    {player} und {player} waren zusammen im kindergarten
    {player} und {player} fahren nächste woche nach rom
    {player} und {player} haben den gleichen pulli an
    {player} fährt nachher bei mir mit
    ich geh morgen mit {player} zum sport
    wir sind silvester bei {player}
    die jungs sind oben und zocken
    die mädels waren gestern im kino
    männer können eben nicht zuhören
    die kinder schlafen heute bei oma
    unsere band hieß damals rostige nägel
    wer hat eigentlich die whatsapp gruppe umbenannt
    rot steht dir richtig gut
    blau war schon immer meine lieblingsfarbe
    wir brauchen einen schlachtruf
    komm, wir machen eine taktikbesprechung
    wenn ich mir ans ohr fasse, heißt das tier
    heute abend sind wir keine eheleute
    dann schläfst du eben auf der couch
    verräter
    nimm dein glas mit rüber
    ist ja nur ein spiel, kinder
    gewonnen, gewonnen, gewonnen
    ich bin der größte
    wer ist hier der champion
    herzlichen glückwunsch, {player}
    gut gespielt, muss man dir lassen
    reines anfängerglück
    das war so knapp
    ich war so nah dran
    ich hab dich gewinnen lassen
    das sagst du jedes mal
    jetzt gibt {player} wieder wochenlang an
    guck, wie der grinst
    sei nicht traurig, spatz
    man muss auch verlieren können
    zweiter ist der erste verlierer
    immerhin nicht letzter
    ich hatte nur schlechte karten
    du hast doch heimlich geübt
    oma hat uns alle abgezogen
    ich hab bauchweh vom lachen
    mir laufen die tränen
    deine giraffe vergess ich nie
    das mit {word} war das beste
    wie bist du bloß auf {word} gekommen
    von {client} träum ich heute nacht
    der sieger gibt einen aus
    ein hoch auf {player}
    prost, auf die verlierer
    das kommt in den familienchat
    mach noch mal das gesicht von eben
    erzähl noch mal die geschichte mit dem zelt
    ich geh noch mal ans buffet
    noch eine runde schnaps, wer will
    gibt's noch was anderes als chips
    mal was anderes, wie war's beim arzt
    hast du das neue spiel für die switch schon
    die hat letzte woche mit ihm schluss gemacht
    hör auf zu schmollen
    ich hab genug gegessen für drei tage
    reicht das brot noch
    ich revanchier mich mit einem essen
    sag der oma am telefon gute nacht
    ich muss mir mal die beine vertreten
    lüftet mal einer
    mein puls ist immer noch auf hundertachtzig
    oh je, oh je
    das kann ja heiter werden
    warum krieg immer ich so was
    guck mal, wie {player} guckt
    der wird ja ganz rot
    sie lacht jetzt schon
    das gesicht sagt alles
    na, das scheint ja was tolles zu sein
    du schaffst das, {player}
    denk dran, groß malen
    mach's nicht wieder so kompliziert
    fang mit dem einfachen teil an, ja
    nicht gucken, ihr da
    augen zu, {player}
    ich guck ja gar nicht
    das spiegelt sich in deiner brille
    lies es bloß nicht laut
    lass dir zeit, schatz
    hetz sie doch nicht
    stör ihn nicht, er denkt
    man hört's richtig rattern
    wo ist der stift hin
    der kuli schreibt nicht
    nimm die rückseite vom blatt
    ich brauch mehr platz, rückt mal
    schieb den stuhl weg, sonst stolperst du
    stell dich da vor den schrank
    ich zieh lieber die strickjacke aus
    ich hatte in kunst eine vier
    ich war mal in der theater ag
    bist du bereit für die prüfung am montag
    das essen ist so weit, sagt papa
    im büro war heute die hölle los
    wir müssen morgen früh um sechs los
    ich hab das neulich irgendwo gelesen
    die haben jetzt eine andere speisekarte
    mein auto startet bei kälte nicht
    bist du mit der masterarbeit fertig
    sie studiert jetzt in münster
    der hat ewig studiert
    ich bin aufgeregter als bei der fahrprüfung
    meine hände sind ganz feucht
    wir brauchen die felder dringend
    jetzt hängt alles an dir
    kein druck, {player}
    ein hund
    eine katze, ein tiger, ein löwe
    ist das ein pferd
    ein haus mit garten
    baum, wald, förster
    irgendwas mit wasser
    schwimmen, tauchen, ertrinken
    ein vogel, ein flugzeug
    ist es ein tier
    kann man das essen
    ist das ein beruf
    zwei wörter, okay
    erster teil, zweiter teil
    was soll das denn sein
    sind das beine oder antennen
    das sieht aus wie eine kartoffel
    ist das oben oder unten
    du wedelst nur mit den armen
    mach mal was anderes, das hilft nicht
    mal doch mal größer
    nimm die hand weg, wir sehen nichts
    zeig das noch mal, {player}
    schneller, {player}, die zeit läuft
    weiter, weiter, mal weiter
    ja, so ähnlich, weiter
    nein, nein, größer
    wärmer, wärmer
    ganz kalt
    fast, anderes wort dafür
    die richtung stimmt
    ah, warte, dings, na
    das hat man in der küche
    das braucht man im winter
    da geht man hin, wenn man krank ist
    das gegenteil von hell
    das hatten wir im urlaub dabei
    dein vater hat so eins in der garage
    reisepass
    ein pass beim fußball
    faultier
    landkarte, fahrkarte, postkarte
    ein paket aufgeben
    stoppschild
    pausenbrot
    kreuzworträtsel lösen
    gib nicht auf, {player}
    nicht vorsagen, ihr seid nicht dran
    ich kann nicht mehr vor lachen
    wie hast du das denn erkannt
    darauf wär ich nie gekommen
    das sollte ein fahrrad sein
    das war doch eindeutig
    für mich sah das aus wie eine wurst
    ich hab die ganze zeit an was anderes gedacht
    schrei mir doch nicht so ins ohr
    die nachbarn denken, hier wird einer umgebracht
    ihr habt ja alle gleichzeitig gebrüllt
    wir bräuchten einen videobeweis
    ruf mal in köln an
    das ist ja wie beim fotofinish
    ihr könnt gedanken lesen, oder
    ihr seid zu lange verheiratet
    das bild häng ich an den kühlschrank
    signier das mal, das wird was wert
    picasso wäre stolz
    und der oscar geht an dich
    du solltest zum theater
    wer war das mit dem rotwein
    wer hat meine chips gegessen
    ich war das nicht mit dem fleck
    das war der hund, ehrlich
    wir waren letztes jahr an der ostsee
    wir waren zuerst beim griechen
    ich war zuerst im bad
    keiner hat den salat angerührt
    niemand hat mir gesagt, dass es regnet
    will keiner das letzte stück
    {player} hat gekleckert
    {player} hat den kuchen gebacken
    {player} war schon immer die lauteste
    {player} ist fast vom stuhl gefallen
    {player} hat ein gesicht gemacht, herrlich
    rat mal, wen ich gestern gesehen hab
    das errätst du nie, was die miete kostet
    du bringst es auf den punkt
    jetzt streitet euch doch nicht
    ihr seid schlimmer als die kinder
    ehrgeizig seid ihr ja gar nicht
    atme mal durch
    trink erst mal einen schluck
    hab ich dich getroffen, entschuldige
    die lampe lebt noch
    mir ist richtig warm geworden
    ich hab's auf video
    der arme computer kommt ja gar nicht mit
    bei dem lärm würd ich auch nichts verstehen
    der hat ohren wie opa
    irren ist wohl nicht nur menschlich
    sei ehrlich, {player}
    guck mir in die augen
    du wirst ja rot beim schwindeln
    ehrlich währt am längsten
    ich war gerade in der küche, was war denn
    was hab ich verpasst
    ich hab nur auf die zeichnung geguckt
    hast du das sudoku von heute gelöst
    die schraube hat sich gelöst
    hast du den zug noch geschafft
    ich hab's heute nicht zum einkaufen geschafft
    sie hat die prüfung nicht geschafft
    das kleid hat leider nicht gepasst
    du kommst ja immer zu spät
    das paket kam gerade noch rechtzeitig
    das war richtig lecker
    ist das der richtige schlüssel
    ich bin in den falschen bus gestiegen
    kann man die überweisung rückgängig machen
    ich muss heute noch klausuren korrigieren
    die autokorrektur macht mich wahnsinnig
    am ende gleicht sich alles aus
    wegen drei feldern so ein theater
    es geht ums prinzip
    das gibt noch ein nachspiel
    darüber reden wir zu hause
    du hättest anwalt werden sollen
    wie damals beim wembleytor
    gönn ihnen doch auch mal was
    die brauchen jeden punkt, die armen
    wir holen das wieder auf
    nächstes mal mal ich
    warum hast du denn nicht einfach gezeigt
    ich hab doch die ganze zeit gefuchtelt
    ach, das war ein rüssel
    und ich dachte, das ist ein schlauch
    jetzt, wo du's sagst, seh ich's auch
    gib mir mal ein frisches blatt
    wer will kaffee
    ist der mit koffein
    hafermilch steht in der tür
    was hab ich denn da für gestalten
    meine kartei ist ein gruselkabinett
    wer hat denn hier gemischt
    die sind ja alle schwer vermittelbar
    kein wunder, dass die single sind
    ich lach mich kaputt, wenn ihr wüsstet
    guck nicht auf meine hand
    hast du auch nur so spinner
    {player} grinst so, der hat was gutes
    {player} überlegt wie beim schach
    mach hin, {player}, wir werden nicht jünger
    drängel nicht, das ist eine lebensentscheidung
    mein onkel hieß auch {client}
    ich hatte mal eine lehrerin, die war wie {client}
    {client} erinnert mich an meinen vermieter
    {client} könnte bei uns im haus wohnen
    {client} sieht bestimmt aus wie {player}
    wer nennt sein kind denn {client}
    {client}, so heißt doch heute keiner mehr
    unser wellensittich hieß {client}
    {client} tut mir irgendwie leid
    {client} wohnt bestimmt noch bei mutti
    mit {client} würd ich gern mal ein bier trinken
    ich stell mir {client} mit schnurrbart vor
    {client} hat garantiert drei katzen
    ich nehm noch ein stück pizza
    ich nehm die letzte frikadelle
    nimm irgendeine tasse, die sind alle sauber
    ich leg mal die füße hoch
    leg das bitte wieder hin
    darf ich dir noch was anbieten
    die butter war im angebot
    ich hab beim chinesen immer die nummer {number}
    du musst die linie {number} nehmen
    ich hab schuhgröße {number}
    gibst du mir mal deine neue nummer
    das war vielleicht eine nummer gestern
    ich hatte heute einen ganz schlimmen kunden
    der kunde ist könig, sagt mein chef
    morgen muss ich wieder ins büro
    gibt's eigentlich noch echte heiratsvermittler
    meine tante hat ihren mann über eine annonce
    das ist ja tinder für rentner
    nach links wischen geht hier nicht
    bist du noch auf diesen apps
    ich wär ein super kuppler
    euch zwei hab ich schließlich auch verkuppelt
    wir haben uns ganz altmodisch in der disco kennengelernt
    einsame herzen, wie traurig das klingt
    such du schon mal den korkenzieher
    in deinem alter war ich schon verheiratet
    das alter sieht man dir nicht an
    alter schützt vor torheit nicht
    was machst du jetzt eigentlich beruflich
    den beruf könnte ich nie machen
    ich hab meinen beruf verfehlt
    als kind wollte ich tierärztin werden
    gibt's den beruf überhaupt noch
    davon kann man leben
    ich bräuchte auch mal ein hobby
    mein hobby ist schlafen
    sein neues hobby ist brotbacken
    das ist ein teures hobby
    bitte nicht wieder das thema
    lass uns das thema wechseln, mama
    mein ziel ist die rente
    unser reiseziel steht noch nicht fest
    aussehen ist nicht alles
    auf die inneren werte kommt es an
    humor ist mir am wichtigsten bei einem mann
    worauf achtest du denn zuerst
    bei mir waren's die augen
    was wären denn meine drei merkmale
    pünktlichkeit gehört nicht zu deinen eigenschaften
    das ist seine beste eigenschaft
    besondere merkmale, keine
    bei {trait} würde ich auch lügen
    über {trait} redet man doch nicht beim ersten date
    was stünde bei dir wohl unter {trait}
    bei {trait} musste ich so lachen
    {trait} war bei meinem ex auch das problem
    in meinem profil steht bei {trait} nichts
    das schlimmste verschweigt man natürlich
    das dicke ende kommt bestimmt noch
    da ist doch ein haken dran
    im internet machen sich alle jünger
    der hat sich zehn zentimeter dazugemogelt
    welches sternzeichen bist du noch mal
    typisch jungfrau
    du schnarchst, das hast du auch verschwiegen
    das hab ich erst nach der hochzeit erfahren
    gegensätze ziehen sich an
    gleich und gleich gesellt sich gern
    meine oma sagte immer, schönheit vergeht
    drei dinge braucht der mann
    ich sammel ja auch bierdeckel
    angeln ist doch kein sport
    mir ist egal, welche sorte, bring einfach eis
    wer schreibt denn solche texte
    das klingt wie beim teleshopping
    der könnte auch staubsauger verkaufen
    wie der das betont, herrlich
    der sagt das so ernst
    das ist ja wie bei herzblatt
    rudi carrell lässt grüßen
    fehlt nur noch der hubschrauber
    wie bei bauer sucht frau
    oh, là, là
    hört, hört
    na, das ist ja ein fang
    was für ein charmeur
    nein, wie süß
    ja, ja, das sagen sie alle
    wer's glaubt, wird selig
    das bist ja du, {player}
    das ist eins zu eins mein schwager
    so einen hatte ich mal
    genau so eine sitzt bei uns in der buchhaltung
    der wär doch was für dich, tante
    ich hab mich fast verschluckt
    stell dir das mal vor
    stell dir {client} in badehose vor
    das kann ich mir lebhaft vorstellen
    stell mal die flasche vor dich hin
    wann stellst du uns deine freundin vor
    ich hab am dienstag ein vorstellungsgespräch
    die vorstellung im zirkus war ausverkauft
    ich muss morgen die zahlen präsentieren
    ich hasse referate
    den dip hab ich selbst gemacht
    wir streichen immer selber
    das glaubst du doch selbst nicht
    hol's dir doch selber
    mach du mal die tür auf, es klingelt
    übernimmst du morgen den fahrdienst
    im fernsehen läuft nur noch werbung
    ich hab eine anzeige fürs sofa geschaltet
    opa liest immer zuerst die todesanzeigen
    liest du mir nachher noch was vor
    deine rede auf der hochzeit war legendär
    der trauzeuge hat vierzig minuten geredet
    {client} hätte ich gern als nachbarn
    {client} klingt nach ärger
    {client} ist bestimmt im kegelverein
    {client} trägt sicher socken in sandalen
    meine damen und herren, aufgepasst
    liebe leute, so was gibt's nur einmal
    er ist ein mann in den besten jahren
    sie ist eine frau mit herz und verstand
    er hat noch fast alle haare
    sie kocht wie eine göttin
    er ist treu, stubenrein und geimpft
    sie hat ein eigenes haus mit garten
    ein bisschen schüchtern, aber stille wasser sind tief
    er liebt lange spaziergänge am strand
    sie tanzt bis in den morgen
    er kann zuhören, meine damen
    wo findet man so was heute noch
    kaum gebraucht und scheckheftgepflegt
    er bringt jeden sonntag frische brötchen
    sie lacht sogar über schlechte witze
    er hat ein herz aus gold und einen wohnwagen
    mit ihr wird es nie langweilig
    gut, er ist nicht mehr der jüngste
    das alter ist doch nur eine zahl
    und jetzt kommt das beste
    und das ist noch nicht alles
    ich bin noch lange nicht fertig
    unterbrich mich nicht, {player}
    lacht nicht, das ist ernst
    wo war ich, ach ja, die hobbys
    er ist gerade mit dem studium fertig geworden
    sie ist fertig mit den männern, dachte sie
    sein haus ist fast fertig
    das war's dann mit dem alleinsein, sag ich euch
    am ende des tages zählt das herz
    er ist bereit für die große liebe
    sie will endlich weiter im leben
    er macht nie schluss, er bleibt
    sie sagt danke, wenn man ihr die tür aufhält
    mehr mann geht nicht
    er ist schon durch ganz asien geradelt
    sie sucht einen, der mit ihr pferde stiehlt
    {client} ist ein echter romantiker
    {client} hat so viel liebe zu geben
    {client} wartet seit jahren auf diesen moment
    {client} steht mit beiden beinen im leben
    {client} kann sogar bügeln
    wer {client} kennt, der weiß, was ich meine
    das steht doch gar nicht auf der karte
    jetzt trägst du aber dick auf
    du solltest autos verkaufen
    bravo, bravo
    kriegt man den auch mit garantie
    hat der auch einen bruder
    das ist ja pest oder cholera
    die qual der wahl
    ich möchte nicht in deiner haut stecken
    überleg's dir gut, {player}
    denk dran, wer dich heimfährt
    ich geb dir auch ein bier aus
    bestechung ist das
    hör nicht auf den
    lass dich nicht bequatschen
    der will doch nur die felder
    guck mich nicht so an
    mit dem hundeblick kriegst du mich nicht
    wen würdest du denn privat nehmen
    da bleibt man doch lieber single
    ich würd ins kloster gehen
    die arme, bei der auswahl
    da ist ja einer schlimmer als der andere
    ich hab leider heute kein foto für dich
    wo sind denn die rosen
    mach's nicht so spannend
    gleich kommt die werbepause
    {client} könnte ihr opa sein
    {client} könnte seine tochter sein
    {client} und {client} wären eine gute wg
    {client} hab ich mir größer vorgestellt
    {client} würde meiner mutter die haare zu berge stehen lassen
    {client} vergisst bestimmt jeden hochzeitstag
    ob {client} wohl schnarcht
    was {client} wohl zum date anzieht
    {client} hat bestimmt eine modelleisenbahn
    bei {client} muss ich immer an meinen zahnarzt denken
    {client} gab's doch letzte woche schon im tatort
    warst du eigentlich schon wählen
    die wahl am sonntag wird spannend
    ich hab mich für die blaue küche entschieden
    ich kann mich nie zwischen den eissorten entscheiden
    ich nehm lieber den zug
    nimm den von aldi, der schmeckt genauso
    ich nehm die tabletten immer abends
    bloß nicht den billigen wodka
    alles außer rosenkohl
    auf keinen fall fahr ich da mit dem auto hin
    der jüngste von uns geht jetzt in die schule
    die älteste macht gerade abi
    der kuchen von {player} ist ein gedicht
    ist das die jacke von {player}
    {player} hatte schon immer einen komischen geschmack
    dich hab ich ja auch genommen
    und, hast du's bereut
    liebe macht blind
    jetzt wird's spannend
    oh, oh, {player} guckt schon so
    {player} juckt es in den fingern
    na, {player}, traust du dich
    du bluffst doch nur
    pokerface kannst du nicht
    wehe, du sagst jetzt was
    denk an unsere freundschaft
    das ist ja wie in der kirche hier
    wie in diesen anwaltsserien
    ich wollte schon immer mal so einen hammer haben
    barbara salesch wäre stolz
    der einspruch gegen das knöllchen hat nichts gebracht
    mein vater war damals gegen unsere hochzeit
    hast du was dagegen, wenn ich das fenster aufmache
    hat jemand was dagegen, wenn ich die schuhe ausziehe
    dagegen hilft nur ingwertee
    ich bin mit dem knie dagegen gestoßen
    du musst mir auch immer widersprechen
    passt dir donnerstag
    passt der auflauf noch in den ofen
    die schuhe passen super zum kleid
    der wein passt gut zum käse
    in die hose pass ich nicht mehr rein
    pass auf dein glas auf
    wer passt heute auf eure kinder auf
    mein pass läuft im juni ab
    meiner schläft schon seit acht
    meine ist gerade in der pubertät
    mein kartoffelsalat ist besser als deiner
    früher war alles besser
    geht's deinem rücken besser
    ich hab noch ein paar brezeln
    niemand macht so gute klöße wie oma
    hat keiner die klingel gehört
    wann ist noch mal die hochzeit von deiner cousine
    ich hab damals den brautstrauß gefangen
    auf unserer hochzeit hat's geschüttet
    wer zahlt eigentlich die feier
    ich will die kinder von denen sehen
    stell dir die schwiegereltern vor
    ich streu dann blumen
    gibt's da wenigstens torte
    {client} im brautkleid, das wär ein bild
    {client} kommt bestimmt zu spät zum standesamt
    was wohl die mutter von {client} dazu sagt
    was passiert eigentlich, wenn man alufolie in die mikrowelle tut
    was kostet so eine hochzeit heutzutage
    jetzt hör mir mal zu
    lass mich doch mal ausreden
    das ist doch kein argument
    das meinst du nicht ernst
    du hast ja keine ahnung von frauen
    was verstehst du denn von liebe
    sagt der, der seit jahren single ist
    jetzt wird's persönlich
    worüber sollen die denn reden
    die haben doch das gleiche hobby
    ein gemeinsames hobby reicht aber nicht
    da liegen dreißig jahre dazwischen
    bei meinen eltern sind's auch fünfzehn
    er will kinder und sie will nach indien
    sie steht früh auf und er arbeitet nachts
    dann streiten sie wenigstens nicht
    der ist doch nie zu hause
    das ist ja gerade der vorteil
    die will doch nur sein geld
    welches geld denn
    einer muss ja kochen
    die zieht doch nie aufs land
    für die liebe macht man alles
    nach drei wochen fliegen die teller
    das sagst du nur, weil du vorne liegst
    du redest dir das schön
    wir kennen ja erst die hälfte von ihm
    wer weiß, was da noch kommt
    erstens stimmt das nicht, und zweitens
    ich sag nur, schwiegermutter
    hohes gericht, liebe geschworene
    ich rufe {player} in den zeugenstand
    beweisstück a, der beruf
    ich bin noch nicht fertig mit dir
    die macht ihn doch fix und fertig
    der ist doch gar nicht bereit für was festes
    so weit würde ich nicht gehen
    und wie soll das dann weitergehen
    denk doch mal einen schritt weiter
    der hat doch nie genug geld
    ihr reicht ein ruhiger abend
    am ende sitzt sie allein da
    mit dir kann man nicht diskutieren
    die diskussion hatten wir schon im auto
    {client} langweilt sich da doch zu tode
    {client} braucht jemanden zum reden
    {client} würde nie im zelt schlafen
    du kennst {client} doch gar nicht
    lass {client} aus dem spiel
    ich hol mir popcorn, das ist besser als kino
    danke für den tipp mit dem zahnarzt
    hast du einen tipp gegen blattläuse
    kleiner tipp, nimm die untersetzer
    das café ist ein echter geheimtipp
    machst du beim tippspiel im büro mit
    ich lieg beim bundesligatippen ganz hinten
    opa tippt seit vierzig jahren dieselben zahlen
    wem tippst du da die ganze zeit
    ich tipp nur schnell eine nachricht
    ich hab mich bei der pin vertippt
    tipp mich nicht immer an
    wetten, dass es morgen regnet
    wetten dass haben wir immer im bademantel geguckt
    du schuldest mir noch zehn euro von der wette
    ich setz mich mal auf den boden
    setz dich auf den sessel
    ich setz nachher noch nudeln auf
    wir waren in der schule rivalen
    die konkurrenz zahlt besser
    sie wurde zur elternsprecherin gewählt
    da sind nüsse enthalten
    den rest pack ich euch ein
    der rest vom braten ist im kühlschrank
    der rest passt nicht mehr in die spülmaschine
    wir haben alle hunger
    alle sagen, der film sei gut
    alle anderen dürfen länger aufbleiben
    die anderen kommen erst zum grillen
    ich will auch ein eis
    ich war auch mal in wien
    das gleiche hat mein arzt auch gesagt
    es ist jedes jahr dasselbe mit dem wetter
    {player} sagt, die suppe ist versalzen
    {player} und {player} sagen immer das gleiche
    {player} passt morgen auf den hund auf
    {player} liegt doch immer daneben
    du plapperst mir nur alles nach
    hab doch mal eine eigene meinung
    sag nicht vor, {player}
    nicht absprechen, ihr zwei
    was flüstert ihr da
    feigling
    mutig, mutig
    das wirst du bereuen
    fällst du mir jetzt in den rücken
    ich kann gar nicht hinsehen
    {client} weiß gar nicht, was hier los ist
    ich hab's doch gewusst
    hab ich's nicht gesagt
    hättest du mal auf mich gehört
    hätte, hätte, fahrradkette
    ach, hätte ich bloß den mund gehalten
    warum hör ich auch auf dich
    selber schuld
    das geschieht dir recht
    tja, verzockt
    ich und mein bauchgefühl
    ich hab einfach keine menschenkenntnis
    deswegen bin ich geschieden
    das hätte ich nie gedacht
    wer hätte das geahnt
    das gibt's doch nicht
    autsch, das tat weh
    da geht sie hin, meine führung
    jetzt bin ich wieder da, wo ich angefangen hab
    ich spiel heute im rückwärtsgang
    winke, winke, ich zieh vorbei
    {player} zieht uns allen davon
    {player} hat einen riecher für so was
    nachher will's wieder jeder gewusst haben
    jetzt tu nicht so, als hättest du's geahnt
    gesagt ist gesagt, mein freund
    netter versuch, {player}
    dein tipp mit dem hotel war gold wert
    der wetterbericht lag auch wieder falsch
    ich hab das datum falsch eingetragen
    ich hab dich vorhin falsch verstanden, schatz
    bei dem lied verhör ich mich immer
    ich hab doch gesagt, bring brot mit
    das hab ich nie über deine mutter gesagt
    korrigier mich, aber war das nicht in bremen
    du musst nicht immer alle verbessern
    wir haben den termin geändert
    ich hab unsere gläser vertauscht
    da war ein tippfehler in der einladung
    die liebe ist ein seltsames spiel
    versteh einer die frauen
    {client} hat mich schwer enttäuscht
    {client}, du alter schlawiner
    das hätte ich {client} nicht zugetraut
    armes ding, {client} bleibt allein
    {client} findet schon noch wen
    ich gönn's {client} von herzen
    die laden uns hoffentlich zur hochzeit ein
    darauf trinken wir
    ich brauch jetzt schokolade
    erzähl mal von deinem urlaub
    erzähl doch mal von deinem neuen freund
    wie alt ist deine kleine jetzt
    wie alt wird opa dieses jahr
    was macht dein bruder jetzt beruflich
    wer war noch mal die mit den locken auf deiner feier
    wie hieß noch mal der schauspieler
    wer ist das da auf dem foto
    was weißt du über die neuen nachbarn
    beschreib mal den weg dahin
    wer kommt alles zu deinem geburtstag
    was steht denn zum nachtisch zur auswahl
    welche teesorten habt ihr
    lies mal, was {player} geschrieben hat
    die kandidaten bei jauch werden auch immer jünger
    wir hatten zwanzig bewerber auf die stelle
    ich steh auf der warteliste für den kleingarten
    was liegt denn da unterm tisch
    wem gehört der schlüssel auf dem tisch
    mein gedächtnis ist ein sieb
    ich vergess sogar meine eigene nummer
    schreib's dir doch auf
    du hast ja eine richtige tabelle gemacht
    {player} führt heimlich buch
    ich hab mir nur den mit dem bart gemerkt
    der rechner überlegt wohl noch
    das computerbüro hat auch keinen geschmack
    jetzt verlieren wir schon gegen eine maschine
    der hat doch noch nie ein date gehabt
    die roboter übernehmen bald alles
    ob der heimlich in die karten guckt
    {client} hieß auch eine aus meinem chor
    {client} wär ein guter name für einen dackel
    über {client} müsste man einen film drehen
    {client} geht mir nicht aus dem kopf
    ich kannte mal einen, der war genau wie {client}
    meine nachbarin ist {client} wie aus dem gesicht geschnitten
    {client} würde hier gut in die runde passen
    ich geh mal schnell für kleine mädchen
    wo ist bei euch das bad
    zweite tür links
    bring auf dem rückweg wasser mit
    mein fuß ist eingeschlafen
    der hund muss gleich noch mal raus
    hat das babyfon gerade geknackt
    regnet das etwa
    hängt die wäsche noch draußen
    wer hat denn die heizung so hochgedreht
    wer zieht denn jetzt
    du musst erst würfeln, {player}
    nimm die oberste
    nicht von unten ziehen
    hast du auch ordentlich gemischt
    die kleben ja zusammen
    der würfel brennt, noch mal
    würfel nicht immer in die chips
    gib mal her, du hältst sie falsch rum
    lies du, ich hab die brille nicht
    das ist aber klein gedruckt
    wer hat die denn angeknabbert
    die ist ja ganz verknickt
    da ist ein kaffeerand drauf
    leg die alten auf einen extra stapel
    wo ist der ablagestapel
    oh nein, die ist gemein
    da fällt mir jetzt schon nichts ein
    ich leg mir schon mal was zurecht
    nicht vorher überlegen, das ist unfair
    hast du den timer für den ofen gestellt
    mein timer piept, die eier sind fertig
    die eieruhr ist von meiner oma
    eure wanduhr tickt aber laut
    die uhr in der küche geht vor
    ich hab nur keine zeit für sport
    die zeit vergeht so schnell
    das wetter war bombe
    das kinderzimmer sieht aus, als hätte eine bombe eingeschlagen
    bei unserer alten war die batterie ausgelaufen
    das ding hat mich als kind zu tode erschreckt
    mein cousin hat die mal aus dem fenster geworfen
    nicht werfen, nur weitergeben
    ich krieg schon vom ticken herzrasen
    ohne karte find ich da nie hin
    ich hab nur die karte dabei, kein bargeld
    einfach nur salz und pfeffer, mehr nicht
    ich will einfach nur mal ausschlafen
    schieb unsere figur mal mit
    welche waren wir noch, die gelben
    du stehst auf meinem feld
    wer ist denn ans brett gestoßen
    die stand doch eben noch da
    ärmel hoch, du räumst alles ab
    gib den würfel weiter
    ich würfel heute nur mist
    puste mal drauf, das bringt glück
    du nuschelst aber auch
    nimm mal den kaugummi raus
    mit deinem dialekt hat er's schwer
    der kann halt kein schwäbisch
    sprich mal hochdeutsch mit ihm
    du musst nicht so brüllen, er ist nicht taub
    geh mal näher ran
    wie beim buchstabieren am telefon
    was sagt man denn für ypsilon
    das funkalphabet hatte ich beim bund
    ich muss meinen nachnamen auch immer buchstabieren
    ich kaufe ein e
    wie beim glücksrad früher
    in rechtschreibung war ich eine niete
    mein diktat war immer ganz rot
    schreibt man das jetzt eigentlich zusammen
    seit der reform weiß das keiner mehr
    das ist wie stille post
    siri versteht mich auch nie
    mein auto ruft immer die falschen leute an
    du hast den pulli falsch rum an
    das ist der falsche deckel
    wir sind damals falsch abgebogen
    bei oma gab's sonntags falschen hasen
    du singst so falsch
    versteh mich nicht falsch, ich mag ihn
    mit dem wlan stimmt was nicht
    die rechnung im restaurant hat nicht gestimmt
    stimmt es, dass ihr umzieht
    nein, bello, runter da
    nein, du kriegst keine cola mehr
    nicht das glas, das ist meins
    nee, das war vor corona
    das hab ich nicht bestellt, das ist deins
    da fehlt salz
    auf der flasche steht was von zwölf prozent
    was steht denn auf deinem shirt
    die stimme hat was von der bahnansage
    heute in umgekehrter wagenreihung
    er gibt sich ja mühe
    sei nett zu ihm, der merkt sich das
    für einen computer gar nicht schlecht
    ich hab mir das schlimmer vorgestellt
    fühlt sich komisch an, mit einem laptop zu reden
    oma sagt immer bitte und danke zu ihm
    höflichkeit schadet nie
    der lüfter pustet ganz schön
    steckt das netzteil
    stolper nicht übers kabel
    wie rum hält man das ding
    du musst die karten da reinstecken
    andersrum, {player}
    das klemmt ein bisschen
    nicht mit gewalt
    lass mich mal gucken
    halt's mal ins licht
    zeig her, ich glaub dir nicht
    wie funktioniert das eigentlich ohne batterie
    das ist ja richtig ausgetüftelt
    so eins bräuchte man im echten leben
    halt das mal an uns zwei
    bei uns würde es explodieren
    trommelwirbel, bitte
    ich halt die spannung nicht aus
    fühl mal meinen puls
    meine uhr sagt, ich hab stress
    mein ruhepuls ist ganz niedrig
    beim joggen hab ich immer puls wie verrückt
    da krieg ich puls, wenn ich die bahn sehe
    der arzt hat meinen blutdruck gemessen
    opas barometer hängt noch im flur
    das barometer fällt, morgen gibt's regen
    draußen sind es {number} grad
    ich muss um {number} aufstehen
    wir sind seit {number} jahren verheiratet
    das hat nur {number} euro gekostet
    wir hatten zimmer {number}
    ich hab erst {number} gläser getrunken
    die haben {number} zu {number} verloren am samstag
    in {number} tagen hab ich urlaub
    sie hat {number} enkel
    die pizza schneid ich in {number} stücke
    da sprühen ja die funken
    da brennt die hütte
    da läuten die glocken
    da ist ja mehr leben auf dem friedhof
    kalt wie ein fisch
    ruft einen notarzt
    das war wohl nichts mit der großen liebe
    dann bleiben sie halt freunde
    liebe auf den ersten blick
    mir geht das herz auf
    muss liebe schön sein
    küssen, küssen, küssen
    iih, die knutschen
    {client} schwebt auf wolke sieben
    {client} braucht jetzt einen schnaps
    ein hoch auf {client}
    wem gehört das bier hier
    ist das mein becher oder deiner
    hat jemand einen flaschenöffner
    nimm das feuerzeug, das geht auch
    im kühlschrank ist nur noch senf
    das bier liegt in der badewanne
    wer hat den nudelsalat gemacht
    ist der hummus vegan
    die chips sind schon wieder alle
    gib mal die flips rüber
    wer will einen pfeffi
    ich misch mir noch nen aperol
    gibts noch eiswürfel
    der wein hat zwei euro gekostet
    das schmeckt wie nagellackentferner
    wer hat in die bowle gegriffen
    stell die flasche nicht auf den laptop
    vorsicht, der tisch wackelt
    das sofa haben wir vom sperrmüll
    setz dich doch auf den bierkasten
    du sitzt auf meiner jacke
    die jacken liegen alle auf meinem bett
    wo ist denn hier das klo
    zweite tür links, der riegel klemmt
    hat wer ein ladekabel
    woher kennst du die leute hier
    ich bin nur mit {player} mitgekommen
    was zahlt ihr hier eigentlich warm
    vierhundert für zwölf quadratmeter
    wir suchen ab märz einen zwischenmieter
    was studierst du nochmal
    frag bloß nicht nach der masterarbeit
    ich hab montag abgabe und sitz hier
    mein bafög ist immer noch nicht da
    wer hat denn schlager angemacht
    oh, das ist mein lied
    die playlist ist von {player}, das erklärt alles
    draußen raucht die halbe party
    die besten gespräche sind eh in der küche
    wer ist der typ mit dem hut
    der wohnt hier gar nicht
    ich glaub, da läuft was zwischen den beiden
    hast du meine sprachnachricht gehört
    morgen hab ich so einen kater
    trink mal ein wasser zwischendurch
    nicht lang schnacken, kopp in nacken
    ich hab seit mittag nix gegessen
    wer kommt nachher mit döner holen
    ich schick dir das geld per paypal
    das pfand bringt seit wochen keiner weg
    der boden klebt
    das war mal ein weißer teppich
    die kaution sehen wir nie wieder
    hast du den zettel im treppenhaus aufgehängt
    die nachbarin von unten ist eigentlich nett
    wer möchte noch ein stück streuselkuchen
    nimm doch sahne dazu
    kind, du isst ja gar nichts
    ich platze gleich, oma
    der ist mit äpfeln aus dem garten
    das rezept ist noch von meiner mutter
    ist das koffeinfreier
    nur ein halbes tässchen bitte
    reich mir mal die kondensmilch
    nicht mit den fingern in die torte
    pass auf die gute tischdecke auf
    das ist das gute geschirr
    ellenbogen vom tisch
    kippel nicht mit dem stuhl
    putz dir mal die nase
    hast du schon hausaufgaben gemacht
    du bist aber groß geworden
    wie läuft es denn in der schule
    mein zahn wackelt, guck mal
    darf ich noch eine limo
    ich mag keine rosinen
    der hat mich getreten
    die hat angefangen
    ich will auf opas schoß
    der hund liegt auf meinem fuß
    gib dem hund nichts vom tisch
    wo ist denn meine lesebrille
    auf deinem kopf, mutti
    es zieht, macht mal einer das fenster zu
    ist euch auch so warm
    wer mag ein eierlikörchen
    ich muss noch fahren
    auf der autobahn war wieder stau
    die rouladen waren ein gedicht
    ich pack euch nachher was ein
    die tupperdose will ich aber wiederhaben
    was macht denn dein knie
    am dienstag muss ich zum orthopäden
    die müllers haben jetzt ein wohnmobil
    weißt du, wer gestorben ist
    die tomaten sind dieses jahr nichts geworden
    es soll ja regen geben
    wo feiern wir eigentlich weihnachten
    hast du denn inzwischen einen freund
    oma, bitte
    früher hatten wir nur mensch ärgere dich nicht
    wir haben sonntags immer rommé gespielt
    dein opa hat schon damals gemogelt
    das war neunzehnhundertvierundsiebzig an der ostsee
    die geschichte kennen wir, papa
    magst no a stückerl
    mei, is des guad
    geh, hock di her
    wo isch denn mei tasch
    des isch aber lecker
    willste noch n käffchen
    dat is ja n ding
    ach, du kriegst die tür nicht zu
    moin, auch schon da
    ei gude, wie
    nu gucke mal da
    dit is ja ne wucht
    das ist ur leiwand
    hast a tschick für mi
    in meinem land wir essen das mit joghurt
    wie heißt das auf deutsch, dieses gebäck
    warum trinkt ihr wasser mit gas
    wo sitzt denn der mann, der da spricht
    das ist ein computer, oma
    geht das alles ins internet
    nee, das läuft ohne netz
    hat {player} das selbst programmiert
    der ist höflicher als mein mitbewohner
    ich mag den irgendwie
    der hat ja humor
    der ist ganz schön streng
    der kasten hat was gegen mich
    ob der auch sächsisch versteht
    mit deinem dialekt hat der keine chance
    so einen bräuchten wir für den putzplan
    wohnt der in dem laptop
    kann der roboter auch kuchen essen
    frag ihn nicht, sonst antwortet er noch
    ich hab in der pause immer nur mensa kaffee getrunken
    in der großen pause haben wir fangen gespielt
    mein pausenbrot liegt noch im ranzen
    der redet ohne pause, mein chef
    die bundesliga hat winterpause
    ich mach dieses jahr pause mit dem alkohol
    ich hab vierzig minuten auf den bus gewartet
    warte nur, bis du mal kinder hast
    auf den handwerker warten wir seit ostern
    halt mal kurz mein glas
    halt die tasse gerade, schatz
    das ist halt so
    der zug hält da gar nicht mehr
    wir haben in kassel einen stopp gemacht
    stopp, oma, das ist genug sahne
    das war so ein peinlicher moment
    im moment wohn ich noch bei meinen eltern
    rück mal weiter nach links
    und so weiter und so fort
    weiter hinten im schrank stehen noch gläser
    mit der hausarbeit bin ich keinen schritt weiter
    iss ruhig weiter
    so kann das mit dem abwasch nicht weitergehen
    das leben geht weiter, sag ich immer
    ich muss statistik wiederholen
    er hat die achte klasse wiederholt
    du wiederholst dich, schatz
    ich würde da sofort nochmal hinfahren
    nimm dir nochmal nach
    wie hieß nochmal deine ex
    was hast du gesagt, {player}, ich war am handy
    sag das nochmal und du schläfst auf dem balkon
    opa, erzähl nochmal das mit dem trabi
    das frühstück überspring ich immer
    sie hat eine klasse übersprungen
    skip mal das lied, {player}
    das nächste bier geht auf mich
    nächste woche fahr ich zu meinen eltern
    nächstes jahr wird opa achtzig
    die nächste haltestelle ist gleich um die ecke
    ich bin nicht bereit für montag
    bist du fertig mit dem teller
    wann geht dein praktikum los
    lass mein bein los
    hilf deiner schwester mal mit der jacke
    danke für die hilfe beim umzug
    da hilft nur noch schnaps
    ohne hilfe komm ich aus dem sessel nicht hoch
    dem ist nicht mehr zu helfen
    in der regel bin ich um elf im bett
    erste wg regel, nichts aus meinem fach
    bei oma gelten andere regeln
    papa liest nie die anleitung
    erklär mir mal, warum mein joghurt weg ist
    kannst du mir nachher das handy erklären
    wie stehts eigentlich bei dortmund
    wie stehts mit deiner bewerbung
    das kleid steht dir
    ich hab zwei punkte in flensburg
    mir fehlen noch zwölf credit points
    sammelst du treuepunkte
    das ist genau der punkt
    wir essen um punkt sechs
    wer ist eigentlich mit bad putzen dran
    du bist mit müll runterbringen dran
    da ist noch preisschild dran
    ich denk morgen dran
    an dem gerücht ist nix dran
    beim arzt kam ich erst nach zwei stunden dran
    wir saßen in der letzten reihe
    die bestellung hab ich rückgängig gemacht
    das tattoo kann man nicht rückgängig machen
    wann fahrt ihr zurück nach leipzig
    lehn dich zurück, mutti
    ich will meine zwanziger zurück
    {player}, mach die musik mal leiser
    kann einer die box in der küche lauter drehen
    kinder, nicht so laut
    schrei mir nicht ins ohr, {player}
    du musst bei opa ins linke ohr reden
    hier sind ja lauter fremde leute
    das sind lauter gute sachen
    unsere waschmaschine ist lauter als ein flugzeug
    sei leise, das baby schläft
    sie ist ganz leise reingeschlichen
    iss langsamer, keiner nimmt dir was weg
    trink mal langsamer, {player}
    langsam krieg ich hunger
    unser internet wird immer langsamer
    die zeit vergeht immer schneller
    dein vater fährt immer zu schnell
    die wachsen ja so schnell
    er hat per sms schluss gemacht
    die haben letzte woche schluss gemacht
    schluss mit dem gezanke, ihr zwei
    ich will mit dem rauchen aufhören
    hat der regen aufgehört
    am ende vom monat gibts nur nudeln
    das ende von der serie war so schlecht
    ich hab das studium nie beendet
    mach mal das große licht aus
    sag der tante schön tschüss
    das ist opas platz
    wir haben keinen platz mehr im kühlschrank
    morgen hab ich frei
    mein handy hat einen sprung
    hast du morgen zeit
    ach, wo ist die zeit geblieben
    zu meiner zeit gab es das nicht
    wie lange wohnst du schon hier
    wie lange braucht die pizza noch im ofen
    wie spät fährt die letzte bahn
    die uhr geht zehn minuten vor
    ich geh nachher noch eine runde um den block
    die nächste runde schnaps zahlst du
    ist doch eine nette runde heute
    wie weit ist es von hier zum bahnhof
    wie weit bist du mit der bachelorarbeit
    warum liegt da ein schuh im flur
    wieso ist die butter im gefrierfach
    oma, warum hast du so viele falten
    kleiner tipp, nimm nicht den roten wein
    opa tippt seit dreißig jahren dieselben zahlen
    danke für den hinweis, mama
    nimm dir ein beispiel an deiner schwester
    habt ihr gestern das spiel gesehen
    ich spiel seit drei jahren gitarre
    geht doch nachher draußen spielen
    welche spiele hast du auf der switch
    wir haben den ganzen schrank voller spiele
    bei monopoly gabs immer tränen
    {game} hab ich mal zu weihnachten gekriegt
    meine cousine ist süchtig nach {game}
    bei {game} hat sich onkel heinz mal furchtbar aufgeregt
    {game} haben wir an silvester bis vier gespielt
    beschreib mal, wie der aussah
    was ist denn das für ein dip
    was ist eigentlich aus deinem ex geworden
    die fahrt dauert drei stunden
    das dauert bei ihr immer im bad
    die serie kann ich echt empfehlen
    der arzt hat mir schwimmen empfohlen
    ich könnte nie allein wohnen
    hast du den ganz allein gebacken
    seit opa tot ist, ist tante inge viel allein
    lass deinen bruder mal allein
    wer spielt da eigentlich die hauptrolle
    wer war alles auf der hochzeit
    mein team auf arbeit ist super
    {person} kommt vielleicht später noch vorbei
    {person} hat abgesagt, migräne
    kennst du {person} aus dem seminar
    {person} hat jetzt ein baby
    {person} spielt jetzt handball
    mit {person} war ich in der grundschule
    kommst du morgen mit zum see
    da kommt noch zucker dazu
    {player} ist letztes jahr nach wien gegangen
    {player} zieht im sommer aus
    {player} war drei monate in portugal
    {player} ist wieder typisch
    {player} ist ganz der vater
    {player} ist heute in form
    {player} ist rot wie eine tomate
    {player} heißt nach der uroma
    {player} sollte eigentlich ein mädchen werden
    ich hab mal ein semester ausgesetzt
    du hast an allem was auszusetzen
    der schmerz im rücken ist wieder da
    ich muss morgen zum bürgeramt
    ich geh dienstags immer zum yoga
    ich bin raus aus dem alter
    ich bin erst seit gestern aus dem urlaub zurück
    ich war neulich kurz in hamburg
    mein erster freund hieß {person}
    wie soll das baby denn heißen
    nenn mich nicht immer mäuschen, mama
    das nennst du aufgeräumt
    blau steht dir gut
    die farbe an der wand war schon so
    ich hab was anderes bestellt
    gibts auch was anderes als bier
    ich brauch ein neues fahrrad
    ich wechsel den stromanbieter
    sie hat zu psychologie gewechselt
    wir müssen die windel wechseln
    ich hab noch nie was gewonnen
    oma hat mal einen toaster gewonnen
    insgesamt waren wir vierzig leute
    wer hat heute am meisten kuchen gegessen
    red nicht mit vollem mund
    du redest zu viel, wenn du trinkst, {player}
    opa hat noch nie viel geredet
    wir müssen mal wieder mehr reden, du und ich
    erzähl mal mehr von deinem date
    weniger zucker hätte auch gereicht
    die kinder haben nächste woche ferien
    als kind hab ich das gehasst
    wollt ihr eigentlich mal kinder
    meine familie ist genauso verrückt
    schön, wenn die ganze familie da ist
    die küche war noch nie so sauber
    dein pulli ist ganz dreckig
    erwachsen werden ist überbewertet
    die erwachsenen trinken kaffee, ihr kriegt kakao
    mit achtzehn hatte ich schon den führerschein
    hast du oma eine karte geschrieben
    ich hab noch zwei karten fürs konzert
    gib {player} mal ein stück kuchen
    gib {player} mal ein bier
    gib {player} einen kuss
    nimm {player} mal die flasche weg
    nimm {player} das messer ab
    {player} hat einen zu viel getrunken
    {player} hat drei kilo abgenommen
    {player} wird im mai {number}
    {player} steht auf techno
    {player} steht auf dem schlauch
    {player} wohnt in nummer {number}
    {player} kriegt gleich einen lachkrampf
    {player} kriegt nie genug
    {player} hat das leben nicht verstanden
    stell den stuhl mal zwei meter zurück
    rück mal vor, ich komm nicht durch
    hinterm haus waren früher nur felder
    ich hab null bock auf morgen
    wer hinten liegt, spült
    der verlierer trinkt einen kurzen
    wer gewinnt, kriegt das letzte stück
    ich hol dich noch ein, {player}
    dich krieg ich noch
    du sammelst die karten ja richtig
    bald hast du ein ganzes quartett
    ich lass die kinder absichtlich gewinnen
    das sagen verlierer immer
    mit deinen karten kannst du bald tapezieren
    ist doch nur ein spiel, mäuschen
    verlieren muss man auch lernen
    ich bin so schlecht in so was
    nüchtern wär ich unschlagbar
    oma zieht uns alle ab
    das kommt vom kreuzworträtseln
    anfängerglück
    respekt, {player}
    los, {player}, du schaffst das
    komm schon, {player}
    mach hin, {player}, ich will die nicht
    tick tack, {player}
    gleich knallts
    die geht gleich hoch, ich spürs
    bitte nicht bei mir
    bloß nicht zu mir
    behalt die mal schön
    mein puls ist auf hundertachtzig
    ich hab ganz schwitzige hände
    guck mal, wie {player} schwitzt
    das gesicht, herrlich
    da raucht der kopf
    man hört die zahnräder
    ich wüsste was
    ich hätte drei auf lager
    ich sag nix
    ich verrat es dir nicht
    das ist doch so leicht
    hoffentlich nimmt mir keiner meins weg
    jetzt hast du mir meins geklaut
    nicht vorsagen, mama
    lass ihn doch selber überlegen
    psst, sie denkt
    andersrum, zu deiner linken
    nicht in den kuchen fallen lassen
    du musst zum laptop sprechen, opa
    ganz ruhig, mein schatz
    atmen, {player}, atmen
    fünf jahre studium und dann das
    du bist doch deutschlehrerin
    jetzt wirds eng
    oh oh
    ach du schreck
    hui, das war knapp
    mir ist fast das glas aus der hand gefallen
    jetzt ist der hund unterm sofa
    davon wird ja das baby wach
    die nachbarn denken, hier ist krieg
    tschüss, {player}, war schön mit dir
    armer {player}
    das hast du verdient
    karma, mein freund
    haha, erwischt
    das war ja klar
    natürlich wieder bei mir
    die bombe liebt mich
    jetzt fallen mir zehn wörter ein
    hinterher weiß man immer was
    mein kopf war komplett leer
    nicht weinen, das war nur ein geräusch
    komm her, ich tröste dich
    trink erst mal einen auf den schreck
    der kuchen ist die bombe
    die stimmung ist ja bombe
    mein zimmer sieht aus, als hätte eine bombe eingeschlagen
    opa macht im freibad immer arschbombe
    früher gab es sonntags eisbombe
    der tickt doch nicht ganz richtig
    die küchenuhr tickt auch so laut
    die mieten explodieren ja überall
    mir ist mal ein ei in der mikrowelle explodiert
    du hast doch einen knall
    lass mal den korken knallen
    {word}, darauf wär ich nie gekommen
    {word}, sehr schön
    {word}, ich kann nicht mehr
    {word} wollte ich auch gerade sagen
    {word} war mein plan b
    {word} ist mein neues lieblingswort
    so nennen wir jetzt die wg gruppe, {word}
    bei {word} muss ich an den urlaub denken
    {word} hat meine oma auch immer gesagt
    woher kennt das kind {word}
    mama, was ist {word}
    {word} erklär ich dir, wenn du größer bist
    apropos {word}, da fällt mir was ein
    du denkst auch nur an {word}
    {word} sagt viel über dich aus
    das mit {word} kriegst du noch jahre zu hören
    {word} kommt ins zitatebuch
    wie heißt {word} auf spanisch
    wir hatten mal {word} im garten
    {word} gabs früher nur im westen
    {word} war neulich im angebot
    wie du {word} aussprichst, süß
    sie hat wirklich {word} gebrüllt
    der gedanke zählt
    zähl mal die teller durch
    die kleine zählt schon bis hundert
    kalorien zählen sonntags nicht
    radler zählt nicht als bier
    gilt dein semesterticket auch im regio
    der gutschein gilt nur bis freitag
    das gilt auch für dich, junge dame
    gegen den strafzettel hat er widerspruch eingelegt
    das mit dem fleck war ich nicht
    wer hat gepupst, ich wars nicht
    das mit der vase war die katze
    den topf hat {player} anbrennen lassen
    das thema hatten wir schon, mama
    windpocken hatten wir schon
    das gibts doch nicht, du auch hier
    gibts noch kaffee
    stimmt, das war in italien
    da hast du recht, die miete ist frech
    der duden steht bei uns unterm bein vom sofa
    ich geb dir mein wort
    ich hab kein wort von der vorlesung verstanden
    ihr zwei streitet wie ein altes ehepaar
    jetzt kommt wieder der jurist durch
    mit dir diskutier ich nicht
    das ist hier ja wie vor gericht
    jetzt geht das wieder los
    vertragt euch, es ist sonntag
    schiri, wir wissen, wo dein auto steht
    nimm das doch nicht so ernst
    du konntest noch nie verlieren
    gleich fliegt der kuchen
    jetzt hängt alles an dir, {player}
    überleg dir gut, bei wem du wohnst
    ich geb dir ein bier aus, wenn du nett bist
    denk an dein erbe
    die macht steigt ihr zu kopf
    {player} hatte früher lange haare
    {player} hatte die idee mit der party
    {player} hatte den schlüssel zuletzt
    wer hatte die fernbedienung
    die schere war bei {player} im zimmer
    halt du mal das baby
    schläfst du, opa
    {player} guckt schon ganz glasig
    lebst du noch da drüben
    stups ihn mal an
    bist du noch bei der sparkasse
    seid ihr noch zusammen
    ist noch jemand im bad
    bist du noch da, mama, die verbindung ist schlecht
    die ist mit den gedanken woanders
    der ist verliebt, der kann nicht denken
    sie lernt gerade die buchstaben
    als kind mochte ich buchstabensuppe
    ich kann die kleinen buchstaben nicht mehr lesen
    der typ ist kategorie schwiegersohn
    anderes thema, wie war dein urlaub
    ich nehm beides, kuchen und torte
    die sind beide ganz nett
    wir haben nur gemischten salat
    deine haare sind kürzer, oder
    bleibt doch noch ein bisschen länger
    die hose müsste länger sein
    das kabel ist zu kurz
    ganz normales leitungswasser bitte
    ja, mama, ich zieh nachher eine jacke an
    ja, gern, mit milch
    ja, die wohnt jetzt in bremen
    ja, ja, das sagst du immer
    ja, hallo, wir sind im dritten stock
    nein, danke, ich bin satt
    nein, du kriegst kein eis mehr
    nein, das ist mein glas
    nee, der ist mit ihrer schwester zusammen
    nee, ich trink heute nix
    doch, du hast das gesagt, an ostern
    klar kannst du hier pennen
    genau so einen hatte ich auch mal
    okay, ich schreib dir morgen
    na gut, ein kleines stück noch
    auf keinen fall fahr ich mit dem nachtbus
    natürlich ist das selbst gemacht
    sicher, dass das noch gut ist
    passt dir der pullover
    von mir aus kannst du den rest haben
    keine ahnung, wo der korkenzieher ist
    ich weiß nicht, was ich ihr schenken soll
    vielleicht fahren wir an die nordsee
    ich kann mich nicht entscheiden, käsekuchen oder bienenstich
    bin mir nicht sicher, ob ich den herd ausgemacht hab
    frag deinen vater
    sag du doch auch mal was
    der computer wartet, einer muss was sagen
    was meint ihr denn
    nicht alle durcheinander
    wer von euch hat das eben gerufen
    du immer mit deinen extrawünschen
    wer hat noch nicht, wer will nochmal, es gibt waffeln
    wo waren wir letztes jahr im urlaub
    wo war ich, ach ja, der vermieter
    sind alle satt geworden
    ich hol mal eben den zweiten kasten
    bring mir eins mit
    soll ich noch eine kanne aufsetzen
    ich dreh mir schnell eine
    vorm klo stehen fünf leute
    wer räumt die spülmaschine aus
    lass stehen, ich mach das nachher
    die küchenrolle steht hinter dir
    wer kriegt die mit ananas
    hat jemand kleingeld fürs trinkgeld
    ich streck mich mal
    ach, wie niedlich
    alle mal herschauen, lächeln
    das kommt aber nicht auf instagram
    schick das mal in die familiengruppe
    wann fährt euer zug
    ihr könnt gern hier übernachten
    fahrt vorsichtig nachher
    ruf an, wenn ihr angekommen seid
    in welchen club wollt ihr denn
    da kommen wir eh nicht rein
    teilen wir uns ein taxi
    ich hab morgen um acht vorlesung
    wer hilft morgen beim aufräumen
    wessen schuhe sind das
    wo ist mein zweiter handschuh
    hast du die schlüssel, schatz
    ich schmeiß mich weg
    ich brech ab
    ich kann nicht mehr, hör auf
    das ist so cringe
    wild
    ehrenfrau
    was war das denn
    donnerwetter
    ja, leck mich doch
    sachen gibts
    danke, gleichfalls
    tschuldigung, war das dein fuß
    mahlzeit
    wer hat meine hafermilch leer gemacht
    da stand mein name drauf
    der topf weicht seit dienstag ein
    im gemüsefach lebt irgendwas
    die pflanze hat auch schon bessere tage gesehen
    woher habt ihr das straßenschild
    die lichterkette ist von meiner vormieterin
    das war früher die abstellkammer
    altbau ist schön, bis der winter kommt
    die nebenkosten haben uns umgehauen
    der rundfunkbeitrag läuft über mich
    beim wg casting waren sechzig leute
    der letzte mitbewohner hat nachts schlagzeug geübt
    wir hatten mal eine maus im toaster
    wer hat die tür unten aufgelassen
    drück mal einer auf den summer
    die klingel ist kaputt, die sollen anrufen
    schuhe könnt ihr anlassen
    schön, dass du da bist
    dich hab ich ja ewig nicht gesehen
    alles gute nachträglich
    ich hab dir einen sekt mitgebracht
    stell es einfach irgendwo hin
    coole hose, ist die secondhand
    hast du dir den pony selbst geschnitten
    ich hab glitzer im bier
    ist das wodka oder wasser
    riech mal dran
    das zeug hat mein onkel selbst gebrannt
    ich trink nie wieder tequila
    das hast du letztes mal auch gesagt
    bier auf wein, das lass sein
    gibts auch was ohne alkohol
    mate steht auf dem fensterbrett
    wer hat chili in die guacamole gekippt
    sind da nüsse drin
    das baguette ist steinhart
    ich könnte jetzt pommes vertragen
    hat der späti noch auf
    mein fahrrad wurde schon wieder geklaut
    die bahn hatte neunzig minuten verspätung
    ich bin mit dem flixbus gekommen
    mein prof antwortet einfach nicht
    ich hab die klausur geschoben
    die bib war heute brechend voll
    ich jobbe jetzt im café
    irgendwas mit medien halt
    und was macht man dann damit
    taxi fahren, sagt mein vater
    er hat mich einfach geghostet
    zeig mal sein profil
    schreib ihm jetzt bloß nicht
    nimm ihr mal das handy ab
    die zwei stehen seit einer stunde im flur
    ich hab dich so lieb, weißt du das
    du bist betrunken, {player}
    ich bin überhaupt nicht betrunken
    wir sollten eine bar aufmachen
    lass im sommer alle zusammen wegfahren
    hast du schon tickets fürs festival
    unser zelt ist damals weggeschwommen
    nicht die gitarre, bitte
    wenn der wonderwall spielt, geh ich
    wer ist mit der box verbunden
    der bass geht durch den ganzen boden
    tanzt da jemand auf meinem schreibtisch
    in meinem bett liegt ein fremder
    wessen hund ist das eigentlich
    bitte nicht in die blumen aschen
    mach mal einer das fenster auf kipp
    es riecht irgendwie verbrannt
    das war nur der rauchmelder
    guck mal, ich hab dir ein bild gemalt
    das hängen wir an den kühlschrank
    ist das ein pferd oder ein hund
    ich hab jetzt das seepferdchen
    ich hab eine zwei in mathe
    dafür gibts was fürs sparschwein
    aber nicht der mama verraten
    ich wünsch mir ein kaninchen
    darf ich nachher ans tablet
    mir ist langweilig
    wann gibts abendbrot
    du hast doch gerade erst gegessen
    der hat ein größeres stück
    ich will den rosa becher
    mein kakao hat haut
    du hast einen sahnebart
    wie heißt das zauberwort
    was sagt man da
    komm unterm tisch raus
    zieh der katze nicht am schwanz
    nicht auf dem sofa hüpfen
    wo hast du deine hausschuhe
    du holst dir noch den tod ohne socken
    die strickjacke hab ich selbst gemacht
    da wächst du noch rein
    muss die hose solche löcher haben
    das trägt man jetzt so, oma
    opa, hattet ihr früher schon strom
    wir sind fünf kilometer zur schule gelaufen
    da kostete die kugel eis zehn pfennig
    das sind ja zwanzig mark
    wir hatten nur drei programme
    auf den wartburg haben wir zwölf jahre gewartet
    ich hab deine oma beim tanztee kennengelernt
    er ist mir dauernd auf die füße getreten
    das war ganz anders, herbert
    hol doch mal das fotoalbum
    das bist du in der badewanne
    die frisur war damals modern
    der pfarrer hat heute wieder lang gepredigt
    der bäcker im dorf macht auch zu
    die butter ist schon wieder teurer
    die hecke müsste mal geschnitten werden
    die schnecken haben den ganzen salat gefressen
    nehmt euch noch zucchini mit
    ich hab zwanzig gläser marmelade gekocht
    hast du schon winterreifen drauf
    was verbraucht der denn so
    der drucker geht wieder nicht
    ich hab das internet gelöscht, glaube ich
    kannst du nachher mal nach dem fernseher sehen
    hast du deine tabletten genommen
    der zucker ist nicht gut für dich
    in meinem alter ist das auch egal
    die hüfte macht sich wieder bemerkbar
    im herbst fahren wir zur kur
    keine politik am kaffeetisch
    fang jetzt nicht mit der heizung an
    isst du immer noch kein fleisch
    hühnchen ist doch kein fleisch
    da ist nur ein bisschen speck drin
    das heißt pfannkuchen, nicht berliner
    bei uns sagt man krapfen
    viertel vor oder dreiviertel, das lern ich nie
    es heißt das nutella
    servus beinand
    griaß di, setz di her
    host du mei brilln gsehn
    so a gaudi
    des is ja der wahnsinn
    a hoibe geht oiwei
    magsch no a viertele
    net gschimpft isch globt gnug
    des koscht ja a vermöge
    mir hen dahanna kehrwoch
    hör ma, is dat lecker
    komm ma bei die omma
    mach ma kein kokolores
    drink doch ene met
    wat is dat schön hier
    na, min deern
    dat is ja n schietwetter
    noch n lütten
    da kiekste, wa
    ick lach mir scheckig
    is ja jut, mutti
    noch ä schälchen heeßen
    mach keene fissematenten
    ebbelwoi hammer leider net
    hauptsach gudd gess
    geh, sei ned so fad
    das geht sich nie aus mit dem zug
    magst ein schlagobers dazu
    bei uns zu hause die partys fangen später an
    deutsche wörter sind so lang
    ich verstehe nur die hälfte, aber ist lustig
    meine oma macht auch so einen kuchen
    was bedeutet feierabendbier
    sag mal eichhörnchen
    dein deutsch ist doch super
    der computer hat mehr geduld als ich
    der braucht wenigstens keine pause
    der redet schneller als tante gisela
    der ist auch nicht lauter als du
    der kennt mehr wörter als wir alle
    der zählt wenigstens ehrlich
    der hat bestimmt den ganzen duden gefressen
    der muss morgen nicht früh raus
    der könnte glatt bei wetten dass anfangen
    kulenkampff war charmanter
    der klingt wie die ansage im zug
    meine alexa versteht mich nie
    wie der {player} ausspricht, herrlich
    ich hab mich gerade bei einem laptop bedankt
    oma siezt den computer
    man muss doch höflich bleiben
    ist das diese künstliche intelligenz
    irgendwann übernehmen die alles
    was kostet denn so was
    das wär was für unseren seniorenkreis
    das spiel macht ja süchtig
    das ist lustiger, als ich dachte
    das ist ja wie stadt land fluss
    bei activity hab ich mal eine lampe zerlegt
    als trinkspiel wär das tödlich
    das hält den kopf fit
    da lernen die kinder wenigstens was
    endlich guckt mal keiner aufs handy
    die regeln hat {player} doch noch nie gelesen
    bei uno erfindet papa auch immer regeln
    beim skat hat opa jeden punkt aufgeschrieben
    beim kniffel gewinnt immer mama
    die letzte runde doppelkopf ging bis drei
    im verein spielen wir jeden donnerstag
    mein neffe spielt nur noch am computer
    die spielen nächste woche gegen schalke
    das war ein klares foul gestern
    zur halbzeit stand es noch null null
    bayern führt schon wieder
    die steigen dieses jahr ab
    nach der werbepause schlaf ich immer ein
    ich mach in der mittagspause immer einen spaziergang
    im theater gabs in der pause sekt
    die serie hab ich auf pause, nicht spoilern
    wir mussten dreimal anhalten, weil ihr schlecht war
    die polizei hat mich mit dem rad angehalten
    das gute wetter soll anhalten
    unterbrich mich nicht dauernd, {player}
    entschuldige, ich hab dich unterbrochen
    wart ihr schon mal in kroatien
    da kannst du lange warten, freundchen
    ich bin auf der warteliste für den sportkurs
    nach dem bachelor mach ich direkt weiter
    die ziehen nachher noch weiter, glaub ich
    sag das bloß nicht weiter
    ich leite dir die mail weiter
    mach nur so weiter, dann gibts kein fernsehen
    ohne kaffee geht bei mir gar nichts los
    der knopf ist los
    ich werd den husten nicht los
    wie bitte, sie hat ihn geheiratet
    was, ihr habt ein haus gekauft
    hä, seit wann hast du einen hund
    ich sags dir nicht nochmal, füße runter
    muss ich alles dreimal sagen
    lies mir nachher was vor, oma
    kannst du mir nochmal die nummer schicken
    den film könnte ich immer wieder gucken
    ich hab den anfang von der geschichte verpasst
    spul bei der serie nicht immer vor
    komm zum punkt, onkel werner
    das geld kannst du dir sparen
    der nächste urlaub ist schon gebucht
    beim nächsten mal bring ich salat mit
    als nächstes streichen wir den flur
    die gästeliste war mal kürzer
    streich mir mal ein brot
    ich hab am wochenende bereitschaft
    die nachhilfe kostet dreißig euro
    ich muss noch den erste hilfe kurs machen
    wir haben jetzt eine haushaltshilfe
    was soll ich bloß anziehen morgen
    was mach ich nur mit dir
    was soll ich dazu noch sagen
    wie funktioniert eigentlich eure kaffeemaschine
    wie geht denn der dosenöffner
    wie geht es deiner mutter
    darf man hier drin rauchen
    darf ich aufstehen
    darf man den rand mitessen
    was passiert, wenn man das mischt
    wer führt denn jetzt den laden
    der kontostand macht mir angst
    wir müssen noch den zählerstand ablesen
    die tabelle hab ich in excel gemacht
    wer hat die meisten mückenstiche
    wie viele stücke hattest du schon
    wie viele leute habt ihr eingeladen
    jetzt bin ich mal dran mit dem sessel
    nächstes jahr seid ihr mit weihnachten dran
    an der kasse war ich ewig nicht an der reihe
    sie ist gerade am zug, also im ice
    ich nehm alles zurück, der salat ist super
    die hose schick ich zurück
    kriegt man da pfand zurück
    das war ein versehen mit der mail
    ups, das war dein glas
    ich hab mich in der tür geirrt
    sprich lauter mit oma, {player}
    die nachbarn sind viel lauter als wir
    je später der abend, desto lauter {player}
    opa hat den fernseher immer auf voller lautstärke
    du schnarchst lauter als der hund
    die neue spülmaschine ist viel leiser
    könnt ihr da hinten mal leiser knutschen
    mein laptop ist langsamer als opa
    fahr nachher bitte langsamer
    nun mal langsam mit dem likör
    kau schneller, du bist gleich
    so schnell war der kuchen noch nie weg
    der laden macht um acht schluss
    zum schluss kommt noch puderzucker drauf
    jetzt ist aber schluss mit süßigkeiten
    hört auf zu zanken
    sie hat mit dem klavier aufgehört
    papa hört nächstes jahr auf zu arbeiten
    mir reicht ein halbes stück
    reicht das brot für alle
    ich hab genug von der uni
    wer hat den ofen ausgemacht
    gute nacht, mäuschen, schlaf schön
    tschüss, komm gut heim, ich ruf dich an
    bei uns wird bald ein zimmer frei
    mach mal den tisch frei für die pizza
    ist das bad frei
    ich hab keinen kitaplatz gekriegt
    tauschen wir die plätze, ich seh nix
    mein akku hält keinen halben tag
    ich musste mein passwort zurücksetzen
    oma hat jetzt auch ein smartphone
    lass dir zeit mit dem zurückzahlen
    wie lange hast du noch urlaub
    wie lange bleibt ihr denn
    wie viele tage noch bis weihnachten
    noch dreimal schlafen
    wie viel ist noch im fass
    das ist ja ein runder geburtstag
    der hund braucht noch seine runde
    wir sind fast durch mit der renovierung
    mein ziel ist nur bestehen
    warum guckst du so
    warum hast du das nicht gleich erzählt
    wieso ziehst du denn nach bielefeld
    weshalb habt ihr euch getrennt
    darum
    der geheimtipp ist ein schuss rum
    ich tipp auf regen
    ich muss noch das protokoll tippen
    verrat mir mal dein rezept
    das verrat ich nicht, das ist eine überraschung
    was gibts denn zum abendessen
    was habt ihr noch so zu trinken
    was steht auf der speisekarte
    worum gehts in deiner hausarbeit
    erzähl mal was über deinen neuen
    wie ist der so
    was ist denn bitte ein influencer
    wie lang dauert so ein master
    wie lange dauert ein hefeteig
    welchen wein würdest du nehmen, papa
    was passt denn zu spargel
    kannst du mir ein buch empfehlen, {player}
    ich war allein im kino, war super
    das kann ich schon alleine, mama
    der kuchen isst sich nicht von allein
    wer wohnt hier eigentlich alles
    wer ist denn die blonde da
    {person} hat nach dir gefragt
    {person} wollte eigentlich kuchen mitbringen
    {person} ist jetzt mit {person} zusammen
    {person} und {person} heiraten im juni
    {person} ist in die firma eingestiegen
    von {person} hab ich ewig nichts gehört
    {person} steht noch im stau, schreibt sie
    nimm noch einen löffel dazu
    wir brauchen noch einen stuhl
    beim chor suchen sie noch leute
    ich mach beim flohmarkt mit
    {player} fährt morgen nach hause zu den eltern, glaub ich
    {player} geht nie vor vier ins bett
    {player} ist immer der letzte auf jeder party
    {player} war als kind genauso
    {player} raucht doch gar nicht mehr
    {player} kocht die beste lasagne
    {player} hat den führerschein bestanden
    {player} schuldet mir noch zehn euro
    {player} lacht wie eine ziege
    {player} hat schokolade am ohr
    {player} sieht müde aus
    {player} tut nur so harmlos
    {player} ist unsere geheimwaffe
    {player} hat wieder die haare schön
    neben {player} sitzt man gefährlich
    ohne {player} wär die wg verhungert
    ich bin so stolz auf dich, {player}
    {player}, du krümelst
    {player}, willst du noch was trinken
    {player}, sitz gerade
    {player}, du bist mein held
    {player}, wir müssen reden
    der fleck geht nie wieder raus
    bring mal den müll raus
    die sonne kommt wieder raus
    der strom war kurz weg
    mein schal ist weg
    ich geh kaputt
    ich geh stark auf die dreißig zu
    ich muss los werden, was mir gestern passiert ist
    ich bin wieder bei meinem alten friseur
    ich bin wieder im fitnessstudio angemeldet
    ich setz mich mal zu dir
    ich setz nachher nudeln auf
    wie heißt du nochmal, wir hatten uns vorhin gesehen
    ist das ein spitzname
    in meiner klasse hießen drei {person}
    wir wollten sie erst {person} nennen
    sie hat seinen namen angenommen
    opa nennt alle einfach spatz
    welche farbe hat euer neues auto
    der ist doch schon blau
    die bananen sind noch grün
    rache ist süß, {player}
    noch so ein spruch, kieferbruch
    das gleiche hab ich auch bestellt
    bei oma schmeckt das ganz anders
    ich hab einen neuen job
    das ist eine ganz andere geschichte
    kann mir jemand einen zwanziger wechseln
    schalt mal das handy auf lautlos, papa
    wer hat bei der wahl im ort gewonnen
    wir haben beim kneipenquiz mal gewonnen
    mit dir gewinnt man keinen blumentopf
    so sehen sieger aus
    der klügere gibt nach
    unterm strich war der urlaub zu teuer
    meine bilanz heute, drei stück torte
    mein nachbar redet ohne punkt und komma
    laber keinen quatsch, {player}
    quatsch nicht, iss
    du bist heute so still, was hast du
    mit dir red ich nicht mehr
    fass dich kurz am telefon, hieß es früher
    die kinder von heute können ja alles am handy
    die enkel halten mich jung
    ist das kinderpunsch
    ich nehm den kinderteller
    die prüfung war eigentlich leicht
    das liegt in der familie
    familie kann man sich nicht aussuchen
    das sagt man nicht, wo hast du das her
    nicht vor den kindern, klaus
    du hast eine dreckige fantasie
    oma kennt die schlimmsten witze
    benimm dich mal anständig
    zwei erwachsene, ein kind, das kostet vierzig euro
    der film war ab sechzehn
    die neue karte vom italiener ist teurer
    meine neue bankkarte ist noch nicht da
    opa fährt immer noch nach karte
    die tante legt sich jeden morgen die karten
    schick mal eine karte aus dem urlaub
    marienkäfer haben sieben punkte
    das kleid mit den punkten ist hübsch
    ein pluspunkt für die wohnung ist der balkon
    draußen sind minus drei grad
    stell den ofen auf zweihundert
    stell die heizung auf drei
    wir waren damals {number} in einem zimmer
    das ist jetzt {number} jahre her
    der bus {number} fährt direkt hin
    ich hab nur {number} stunden geschlafen
    die uhr wird nächste woche zurückgestellt
    so was hab ich im leben noch nicht gegessen
    zur strafe räumst du ab
    mir fällt sein name nicht ein
    wie heißt der schauspieler, der mit dem bart
    ich sag nur mallorca
    ich nehm noch ein radler
    ich glaub, es hat geklingelt, oder war das im lied
    wie wärs mit brunch morgen
    ich hätte gern das randstück
    gleich erwischt es dich
    du zitterst ja
    die kleine ist schneller als wir alle
    opa ist die ruhe selbst
    jetzt guckt sie an die decke
    da oben steht es auch nicht
    hör auf, grimassen zu schneiden
    bring sie nicht zum lachen
    das macht der mit absicht so langsam
    du willst doch nur, dass sie bei mir hochgeht
    wie kann man so fies sein
    na warte, das merk ich mir
    danke für nichts, {player}
    ich hab dich auch lieb
    gut gemacht, mein großer
    applaus für {player}
    jawoll, so geht das
    stark
    sauber
    oh nein, wie bitter
    das tut mir jetzt fast leid
    kopf hoch, wird schon
    nächstes mal klappts
    es trifft immer die besten
    das war filmreif
    hat das jemand aufgenommen
    mir klingeln die ohren
    jetzt bin ich wach
    ich brauch einen schnaps
    ich bin zu alt für so viel aufregung
    das war lustig, wie opa gezuckt hat
    {word}, da muss man erst mal drauf kommen
    {word}, und das am sonntag
    {word} aus deinem mund, dass ich das erlebe
    {word}, sagt der, der nie kocht
    {word}, du poet
    auf {word} trinken wir
    {word} hab ich im studium gebraucht
    {word} kam mal bei wer wird millionär
    {word} stand gestern im kreuzworträtsel
    {word} war das erste wort von unserer großen
    {word} klingt auf schwäbisch viel netter
    von {word} hab ich jetzt einen ohrwurm
    ich träum heute nacht von {word}
    weißt du noch, die sache mit {word}
    {word} müssen wir noch auf den einkaufszettel schreiben
    mit {word} kennt sich {player} aus
    {word} merk ich mir für scrabble
    ich dachte erst, du sagst was ganz anderes als {word}
    über {word} lachen wir morgen noch
    {word}, das wird unser wlan passwort
    {client} erinnert mich an unseren hausmeister
    so einen wie {client} hatte ich mal als date
    {client} würde hier gut in die wg passen
    oma schwärmt immer noch von {client}
    bei dir zählt doch nur das essen
    erzähl das mal deinem friseur
    das glaubt dir kein mensch mit dem elch
    das hat er sich bestimmt bei tiktok abgeguckt
    ist ja auch egal, wer den abwasch vergessen hat
    richtig gemütlich habt ihr es hier
    falsch geparkt hab ich, sonst nichts
    du hast die socken falsch rum an
    tomaten gehören nicht in den kühlschrank
    ein döner ist eine vollwertige mahlzeit
    ein balkon ist kein keller, {player}
    das ist doch kein wetter zum grillen
    das ist doch keine musik
    seit wann trinkst du kaffee
    im zweifel nehm ich immer käse
    ihr findet auch immer was zum streiten
    der herr professor weiß es wieder besser
    jetzt holt er gleich das lexikon
    klugscheißer mag keiner
    du hättest anwältin werden sollen
    dafür kriegst du keinen nachtisch
    ich kündige dir die freundschaft
    das gibt einen eintrag im putzplan
    ich halt mich da raus, ich ess kuchen
    gebt euch die hand
    frieden, ihr zwei
    wo steckt eigentlich die katze
    der kleine reibt sich schon die augen
    deck opa mal zu
    der kann überall schlafen
    mal ihm bloß nichts ins gesicht
    sie hatte nachtdienst, die arme
    ich bin heute auch nicht ganz da
    ich war in gedanken schon beim abendbrot
    kaffee, irgendwer
    ja, schatz, gleich
    ja, stell es in die spüle
    ja, genau, der mit der glatze
    ja, leider, das auto ist hin
    jo, ich bring dir eins mit
    nein, der kuchen ist für morgen
    nein, schatz, das ist omas tasse
    nee, das war zweitausendneunzehn
    nö, ich hab schon gegessen
    bloß nicht noch mehr sahne
    lieber nicht, ich vertrag keinen sekt
    doch, den kennst du, der war auf meinem geburtstag
    meinetwegen, aber nur ein keks
    einverstanden, du spülst, ich trockne ab
    bitte nicht an den vorhang schmieren
    danke, sehr lieb von dir
    weiß nicht, frag mal in der küche
    mal sehen, wie das wetter wird
    kommt drauf an, was der flug kostet
    schwer zu sagen, so um die fünfzig wird er sein
    die schnur vom rollo ist gerissen
    habt ihr noch wunderkerzen
    an silvester ist uns die rakete umgekippt
    mein arbeitsweg ist jetzt länger
    je länger der zieht, desto besser schmeckt er
    ich muss mal kürzertreten
    willst du einen kurzen
    normal bin ich um die zeit im bett
    normale cola oder zero
    ich hab nur noch kleingeld
    nur noch ein stück, dann ist die platte leer
    sein name hat vierzehn buchstaben
    wie buchstabiert man eigentlich deinen nachnamen
    sie klatscht in der schule immer die silben
    wir hatten ein hotel der untersten kategorie
    das thema ist bei uns tabu
    halb und halb, wie immer
    ich mag beide omas gleich gern
    wir wechseln uns mit dem kochen ab
    wer weiß, wie oft wir noch so zusammensitzen
    jetzt werd nicht sentimental
    beste party seit langem
    es wird ja schon hell
    es wird schon wieder so früh dunkel
    ach guck, der hat sich das gemerkt
    der merkt sich mehr als ich in der klausur
    wer hat denn gestern ohne mich gespielt
    habt ihr etwa bis vier uhr gezockt
    war das vor oder nach dem tequila
    hast du die hausarbeit wenigstens gespeichert
    mein laptop ist neulich mitten im referat abgestürzt
    gib die chips mal weiter
    und dann sind wir weiter nach rimini gefahren
    willst du eigentlich mit dem master weitermachen
    die serie muss ich auch noch weitergucken
    der alte kühlschrank war leiser
    das alte sofa steht jetzt im keller
    ist die bluse neu, mutti
    wir kriegen ab mai einen neuen mitbewohner
    den pulli musste ich von vorne stricken
    vom letzten mal steht noch pfand im flur
    letzten sonntag gab's rouladen
    woher weiß der kasten das noch
    oma, der computer kann sprechen
    wohnt da ein mann drin
    ist das diese alexa
    braucht das ding eigentlich internet
    wem gehört der laptop überhaupt
    stell dein bier nicht neben den rechner
    nicht mit den klebefingern an die tastatur
    der klingt wie die ansage im regionalzug
    der hat aber eine angenehme stimme
    früher hatten wir dafür einen würfelbecher
    {player} war gestern so schlecht, ey
    {player} redet seit einer woche von dem sieg
    {player}, weißt du noch, wie du geflucht hast
    ja, mama, ich hab mir die hände gewaschen
    nein, schatz, erst nach dem kuchen
    ja, die schuhe kannst du anlassen
    nee, das ist nicht meine jacke
    ja, das klo ist hinten links
    nein, der hund kriegt nichts vom tisch
    nö, ich bin mit dem rad da
    ja bitte, mit milch
    doch, den kennst du, der lange mit der mütze
    ja freilich ist der selber gebacken
    noi, des isch koi sahne, des isch quark
    lösch bitte das foto von mir
    ich muss mein handy gleich mal laden
    die wäsche ist übrigens fertig
    wo waren wir stehen geblieben, ach ja, dein chef
    den krimi hab ich nie zu ende gelesen
    iss erst mal zu ende
    der abwasch von gestern steht auch noch
    wer hat denn den stecker von der lichterkette gezogen
    setzt euch doch erst mal hin
    kommt ihr jetzt oder was
    kinder, an den tisch
    macht mal einer die tür zu, es zieht
    es hat geklingelt, geht mal einer
    das ist bestimmt die pizza
    wer hat mein feuerzeug
    hat jemand einen öffner
    der sekt steht in der badewanne
    das bier auf dem balkon ist kälter
    wessen hummus ist das
    wer ist diese woche mit dem bad dran
    der putzplan ist eher ein vorschlag
    wer will noch ein stück bienenstich
    nimm doch noch, du bist so dünn
    die sahne steht vor deiner nase
    das gute geschirr, pass auf
    ist der kaffee koffeinfrei
    opa, dein hörgerät pfeift
    wo hab ich denn meine brille
    auf deinem kopf, oma
    worauf habt ihr denn so lust
    was wollt ihr denn spielen, kinder
    {player}, sag du doch auch mal was
    {player}, kennst du {game}
    hast du {game} schon mal gespielt, oma
    {game} hatten wir früher im ferienlager
    bei {game} hat sich mein bruder mal den zeh gestoßen
    meine ex war süchtig nach {game}
    {game} gab's neulich beim discounter
    {player} verliert bei {game} immer
    wisst ihr noch, silvester mit {game}
    wer denkt sich solche namen für spiele aus
    das spiel ging zwei zu null aus
    wann spielt eigentlich schalke
    spielst du noch klarinette
    die kleine spielt so schön mit den klötzen
    geht doch nachher im garten spielen
    opa spielt dienstags immer skat
    bei monopoly flog mal der tisch um
    im flur spielen sie bierpong
    wer hat denn die playlist ausgesucht
    such dir ein stück aus, mein schatz
    such du mal das nächste lied aus
    mir egal, welche pizza, hauptsache käse
    nimm irgendeine tasse
    nimm das da, das ist sauber
    das klingt nach einem schlimmen date
    das nehmen wir nachher mit für die fahrt
    die party ist eine überraschung, verrat nichts
    ich hatte {language} nur bis zur zehnten
    mein {language} ist total eingerostet
    sie lernt jetzt {language} mit so einer app
    der kellner konnte kein wort {language}
    was heißt eigentlich prost auf {language}
    in {language} hat er eine zwei geschrieben
    red mal hochdeutsch, dich versteht keiner
    opa schnackt nur platt, wenn er sauer ist
    bei uns heißt das pfannkuchen, nicht berliner
    viertel drei, was soll das für eine uhrzeit sein
    das heißt die nutella
    wir wollten doch eigentlich nur vorglühen
    wann fährt die letzte bahn
    habt ihr den nachbarn bescheid gesagt
    ich hab einen zettel ins treppenhaus gehängt
    mach mal die box leiser, tim
    wer hat schon wieder schlager angemacht
    ich geh kurz eine rauchen, kommst du mit
    ist das bad endlich frei
    in der küche ist es immer am vollsten
    und woher kennst du die leute hier
    ich bin nur die begleitung
    im wievielten semester bist du jetzt
    was zahlt ihr hier warm
    für den preis kriegst du in münchen eine garage
    wie war die fahrt, viel stau
    auf der a sieben war wieder alles dicht
    bist du aber groß geworden
    was macht die schule
    oma, darf ich fernsehen
    mir ist langweilig, mama
    der hat mich gehauen
    nicht kippeln
    wie heißt du nochmal, sorry
    ich kann mir keine namen merken
    schöner name, woher kommt der
    {person} hat abgesagt, die ist krank
    {person} schreibt, er steht im stau
    habt ihr was von {person} gehört
    die {person} von nebenan hat eine neue hüfte
    der {person} ist ja auch schon zehn jahre tot
    das baby soll {person} heißen, stell dir vor
    ich sollte eigentlich {person} heißen, sagt mama
    in meiner klasse gibt's dreimal {person}
    mein hamster hieß {person}
    ist das der {person} aus deinem seminar
    {player}, setz dich neben mich
    {player}, nimm die füße vom sofa
    {player}, du hast da sahne am kinn
    {player} und {player}, hört auf zu kitzeln
    {player}, holst du noch einen stuhl
    hast du gehört, wie der {player} ausspricht
    der sagt deinen namen voll vornehm
    wir brauchen noch {number} gabeln
    ich hab {number} pizzen bestellt
    wir waren damals {number} kinder zu hause
    auf der hochzeit waren {number} leute
    zum casting kamen {number} bewerber für ein zimmer
    sie wird im märz {number}
    ich hab erst {number} bier
    die milch ist alle
    sind das alle gläser, die wir haben
    das war's dann mit meiner diät
    ich bin fix und fertig
    bist du fertig mit deinem teller
    mehr kuchen schaff ich nicht
    einen schnaps noch, opa
    will noch einer was vom späti
    da fehlt noch ein löffel
    dem stuhl fehlt eine schraube
    kommt dein freund auch noch vorbei
    schreib klopapier auf die liste
    die einkaufsliste hängt am kühlschrank
    stehen wir heute auf der gästeliste
    wir müssen den flur mal streichen
    nimm mal den auflauf raus
    bring mal einer den müll raus
    du hast ja dieselben socken wie ich
    immer dasselbe mit dir
    wann seid ihr aus dem urlaub zurück
    gib mir mein ladekabel zurück
    lies mir nachher was vor, opa
    rückt mal zusammen, dann passen alle hin
    ich sitz auf dem bierkasten, geht schon
    der sessel gehört opa
    ich will neben oma sitzen
    wer sitzt denn auf meiner jacke
    die katze liegt auf meinem platz
    kennst du das spiel, {player}
    hast du das schon mal gespielt, opa
    keine angst, oma, das ist ganz leicht
    ich helf dir dann, mein schatz
    {player} hört bei regeln eh nie zu
    {player} liest sogar die anleitung vom toaster
    papa erklärt immer eine stunde lang
    erklär mir mal, warum du ihm noch schreibst
    kannst du mir morgen statistik erklären
    der enkel hat mir whatsapp erklärt
    in dieser wg gibt's genau eine regel
    die anleitung von dem regal war ein witz
    die band kenn ich gar nicht
    kennen wir uns nicht von der erstifahrt
    die geschichte kennen wir schon, opa
    sushi hab ich noch nie gegessen
    ich weiß, wie die spülmaschine geht
    seid doch mal still dahinten
    der redet ja wie ein wasserfall
    holt der auch mal luft
    das ist ja wie in der vorlesung
    schreibt einer mit
    hast du das kapiert, {player}
    ich nick einfach mal
    was hat er gesagt, liebes
    opa ist schon weggenickt
    {player} guckt wie ein auto
    unsere lehrerin ist voll streng
    sei nicht so streng mit dem jungen
    der vermieter ist da echt pingelig
    das war aber großzügig von deiner tante
    schenk ruhig großzügig ein
    der prof hat ein auge zugedrückt
    sei lieb zu deiner schwester
    ist das normal, dass der ofen so qualmt
    du bist doch nicht normal
    wer will eine runde pfeffi
    nachher drehen wir eine runde um den see
    der hund muss noch seine runde
    ich bin früher {number} runden um den platz gelaufen
    das ist der beste kuchen meines lebens
    von bafög kann doch keiner leben
    die leben jetzt in leipzig
    ich muss mal kurz wohin
    wer will einen kurzen
    die haare sind aber kurz geworden
    lange nicht gesehen, alter
    die predigt war heute wieder lang
    das wird ein langer abend
    die schlange vorm klo ist ewig lang
    das ist erst mein erstes bier
    nimm das obere handtuch
    die teller stehen unten im schrank
    im ersten semester war ich noch motiviert
    das ist schon dein zweites stück
    der name ist mir kein begriff
    ganz genau, so war das
    so genau wollte ich's gar nicht wissen
    das sind ungefähr zehn minuten zu fuß
    wir wohnen ganz nah dran am bahnhof
    das war knapp mit der vase
    der zug hatte {duration} verspätung
    ich bin in {duration} wieder unten, sagt er
    opa macht nur {duration} die augen zu
    stell mal die eieruhr für die brötchen
    so eine sanduhr hab ich zum zähneputzen
    in der sauna hängt auch so eine
    ich müsste eigentlich lernen
    wann fängt dein praktikum an
    fang nicht wieder mit politik an
    er hat angefangen, mama
    es fängt an zu regnen
    {player} fängt gleich an zu heulen
    {player} fängt schon wieder vom ex an
    misch mir mal einen gin tonic
    wer hat denn diese bowle gemischt
    misch dich da nicht ein, mutter
    ich nehm ein gemischtes eis
    die beiden sind ein süßes paar, deine nachbarn
    ich brauch ein paar neue schuhe
    bei uns im dorf kennt jeder jeden
    unser saugroboter heißt günther
    bei der hotline geht nur noch ein bot ran
    der computer nimmt uns noch allen die arbeit weg
    der dritte mann, das war ein film
    stell mal die heizung höher
    wer hat den wecker auf sechs gestellt
    die hausordnung hängt unten im flur
    ich bin heute in topform
    ich mach euch alle platt
    verlierer macht den abwasch
    wer verliert, bringt das pfand weg
    es geht doch nur um den spaß
    {player} kann nicht verlieren
    lasst die kleine auch mal gewinnen
    wehe, du schummelst wieder
    ich hab noch nie geschummelt
    das steht hinten auf dem router
    hat wer ein ladekabel für mich
    ich hab nur noch zwölf prozent
    mein display ist schon wieder gesprungen
    leg doch mal das handy weg beim essen
    du musst wischen, nicht drücken
    halt die kamera einfach drauf, opa
    jetzt hab ich ein foto von meinem knie gemacht
    wer hat mir denn da geschrieben
    guck mal, das video ist so gut
    schick mir das mal
    mein handy ist mal ins klo gefallen
    wir hatten früher ein telefon für das ganze haus
    hast du noch papers
    altpapier ist am dienstag
    wer hat die karten so schief ausgeschnitten
    die hab ich heimlich im büro gedruckt
    druckerpatronen sind teurer als gold
    hast du die karten fürs konzert schon
    kann man beim späti mit karte zahlen
    der bildschirm ist ganz schön staubig
    du sitzt zu viel vorm bildschirm
    ich seh dich ja kaum noch, kind
    ich seh schwarz für morgen früh
    ich seh was, was du nicht siehst
    siehst du den typen da an der tür
    guck nicht auf mein handy, {player}
    halt deine karten höher, oma
    nicht spicken, du frechdachs
    gib mal die schachtel pralinen rüber
    ich hab noch eine schachtel kippen in der jacke
    die box hat ordentlich bass
    die umzugskartons stehen immer noch da
    das ist original aus den siebzigern
    hast du den kuchen gekauft oder gebacken
    das brett ist für den käse
    auf dem dachboden liegt noch die eisenbahn
    bei unserem puzzle fehlt ein teil
    nimm die figur aus dem mund
    nimm deine eigene gabel
    kauf dir mal eigene milch
    wollen wir die kuchenstücke tauschen
    tauschst du mit mir den putzdienst
    ich hab drei sticker zum tauschen
    ich muss noch die reifen wechseln
    kann einer die windel wechseln
    {player} hat schon wieder das fach gewechselt
    wir sind das beste team
    schlag ein, partner
    mit dir im team kann nix schiefgehen
    oh nein, ich hab {player} an der backe
    {player} und {player} verstehen sich blind
    {player} und {player} waren mal zusammen, wusstest du das
    unser team auf der arbeit ist ganz nett
    meine mannschaft steigt wohl ab
    ich hasse gruppenarbeit
    wer hat mich aus der gruppe geworfen
    morgen spielt bayern gegen dortmund
    die jungs sind noch beim späti
    die mädels kommen gegen elf
    die kinder kriegen apfelschorle
    die erwachsenen reden gerade, schatz
    unsere band hieß damals die nassen socken
    wie heißt nochmal der laden an der ecke
    was für ein bescheuerter teamname
    komm mal auf meinen schoß
    geh mal zu papa, der putzt dir die nase
    {player} geht morgen zu {player} zum lernen
    wer ist hier der boss
    glückwunsch, {player}
    gut gespielt, leute
    das war reines anfängerglück
    ich hab euch gewinnen lassen
    nicht weinen, ist doch nur ein spiel
    gib deiner schwester die hand
    das kommt in die familienchronik
    das häng ich an den kühlschrank
    mach mal ein siegerfoto
    {player} spült, so war's abgemacht
    knapper ging's nicht
    ich bin nass geschwitzt
    mir tut der bauch weh vom lachen
    das war doch geschoben
    wie kann man nur so viel dusel haben
    ich geh nochmal ans buffet
    sag das nochmal, du zwerg
    ich muss die klausur nochmal schreiben
    erzähl nochmal das mit dem elch, opa
    habt ihr auch was anderes als bier
    zieh dir mal was anderes an
    mal was anderes, wie geht's deiner mutter
    hör auf, mit dem essen zu spielen
    ist der herd aus
    tschüss, {person}, komm gut heim
    sag der tante schön auf wiedersehen
    gute nacht, mäuschen, papa bringt dich hoch
    das ende von dem film war blöd
    reicht der nudelsalat für alle
    danke, das reicht, nur ein halbes glas
    darauf einen eierlikör
    prost, ihr säcke
    zum wohl, ihr lieben
    {player} wird schon ganz rot
    guck mal, wie {player} grinst
    oh je, das wird was
    na, ist es schwer, {player}
    du schaffst das, mäuschen
    lass dir zeit, oma
    nicht laut vorlesen, opa
    augen zu, ihr anderen
    dreht euch mal um
    wer hat den stift
    nimm die rückseite vom pizzakarton
    nicht auf die tischdecke malen
    schieb mal den couchtisch weg
    pass auf die lampe auf
    stell dich dahin, wo dich alle sehen
    {player} war mal in der theater ag
    bist du bereit für die prüfung morgen
    das essen ist gleich so weit
    was ist denn da draußen los
    wir müssen morgen früh los
    was ist los mit dir
    der nächste bus kommt um zehn nach
    ich brauch eine neue bankkarte
    der italiener hat eine neue karte
    ich hab das buch nie gelesen
    ein hund, eine katze, ein pferd
    ist das ein tier
    ein haus, nee, eine kirche
    staubsauger, rasenmäher
    ein baum, ein brokkoli
    eine kartoffel mit beinen
    ein pinguin auf glatteis
    fahrrad, moped, trecker
    ein dino, ein dino
    ist das elsa
    feuerwehrmann
    kaffeemühle, fleischwolf
    wählscheibe, telefonzelle
    der papst beim skifahren
    {player} am montagmorgen
    unser vermieter
    sind das zwei wörter
    ist das der erste teil
    hat das was mit küche zu tun
    ist es größer als ein auto
    gibt's das bei uns im garten
    wo ist denn da oben und unten
    was soll der strich da
    das sieht unanständig aus
    kinder, guckt mal weg
    mach mal was anderes, nicht immer dasselbe
    mach nochmal das mit den armen
    zeig nochmal von vorne
    schneller, die zeit läuft
    weiter, weiter, du bist nah dran
    ratet doch mal, ihr pfeifen
    sagt doch irgendwas
    nicht alle auf einmal
    so ähnlich, nur kleiner
    ja, und weiter
    nein, andere richtung
    ich hab's gleich, warte
    wie heißt denn das ding noch
    na, das dings, das dingsbums
    bei uns daheim sagt man anders dazu
    ich kenn nur das englische wort
    aufgeben gilt nicht, mach weiter
    ich muss morgen noch ein paket aufgeben
    gib mal einen pass, opa, hat er gerufen
    mein pass ist abgelaufen
    die hose passt mir nicht mehr
    das war gestern ein klares foul an müller
    du bist einfach nur faul
    der apfel ist schon faul
    opa hat früher beim rommé immer gemogelt
    hast du das kreuzworträtsel gelöst
    ich hab noch keinen fahrschein gelöst
    rate mal, wen ich getroffen hab
    das ist richtig guter kaffee
    wir haben's ja, sagt mein vater immer
    geschafft, die flasche ist auf
    das braucht man morgens im bad
    das hat opa immer in der tasche
    da fährt man im winter hin
    das gegenteil von nass
    so was hatten wir im urlaub, weißt du noch
    das ist rund und man tritt dagegen
    das steht bei uns im flur und keiner benutzt es
    wie eine ziege, nur mit wolle
    filmt das bitte einer
    das kommt in die story
    oma macht den moonwalk
    opa, denk an deine bandscheibe
    der hund denkt, du willst spielen
    die nachbarn denken, wir schlachten wen
    das bild heb ich auf
    das sollte eine giraffe sein, im ernst
    da wär ich nie draufgekommen
    warum hast du nicht einfach ein dach gemalt
    das war doch sonnenklar
    ich hab mir einen wolf gefuchtelt
    ach so, jetzt seh ich's
    das hast du ganz toll gemacht, schatz
    oscarreif, {player}
    {word}, wie soll man das denn zeigen
    {word} hab ich seit der schule nicht gehört
    {word}, ich lach mich schlapp
    {word} wird unser neuer gruppenname
    wer hat das letzte bier genommen
    wer hat hier gekleckert
    wer von euch hat gepupst
    keiner will's gewesen sein
    niemand bringt hier je den müll runter
    {player} war's, der hat die milch leer gemacht
    {player} war zuerst im bad
    {player} war früher schneller als alle jungs
    schrei mir nicht so ins ohr
    ihr brüllt ja wie auf dem fischmarkt
    woher weißt du denn so was
    das kind ist schlauer als wir alle
    blindes huhn findet auch ein korn
    punkt zwölf gibt's bei oma mittag
    ich hab jetzt einen punkt in flensburg
    die sind uns schon ganz schön voraus
    das holen wir noch auf, leute
    jetzt bloß nicht nervös werden
    ist ja spannender als tatort
    ich hab ganz feuchte hände
    {client} klingt wie mein ex
    {client} klingt wie unsere vermieterin
    {client} erinnert mich an onkel herbert
    {client} ist eins zu eins {player}
    {client} ist doch du in zwanzig jahren
    {client} wär was für dich, {player}
    {player} ist in {client} verknallt
    {player} und {client} sitzen auf dem baum
    mein erster freund hieß wie {client}
    meine tanzstundendame hieß auch so
    so hieß mein mathelehrer
    so heißt doch heute keiner mehr
    die alten namen kommen ja alle wieder
    {client}, was für ein name
    {client}, ich kann nicht mehr
    {client}, ach du grüne neune
    {client}, ja leck mich fett
    {client}, heiligs blechle
    {client} bügelt bestimmt die unterhosen
    {client} würde nie den putzplan einhalten
    {client} käme bei uns nicht durchs wg casting
    {client} hab ich neulich auf tinder gesehen
    {client} saß gestern neben mir in der bahn
    {client} steht bestimmt gleich hier in der küche
    {client} hätte meinem vater nicht gefallen
    {client} sieht auf der karte aus wie der pfarrer
    so jemanden wie {client} hatten wir im kegelclub
    wir hatten einen nachbarn wie {client}
    mit {client} würd ich ein bier trinken
    stell dir {client} an weihnachten bei uns vor
    stell dir {client} im berghain vor
    wer denkt sich leute wie {client} aus
    gibt's {client} in echt, mama
    hat {client} auch ein pferd
    warum hat {client} denn keine freunde
    oma, was ist ein punk
    papa war auch mal punk
    mit den haaren wär ich enterbt worden
    was ist ein heiratsbüro
    das war das tinder von früher
    beim tanz in den mai war das
    opa hat mir drei jahre briefe geschrieben
    meine schwester hat ihren über eine annonce
    ich hab die apps alle gelöscht
    mein letztes date hat seine mutter mitgebracht
    der hat mich einfach geghostet
    und, hast du inzwischen eine freundin
    oma, bitte, nicht jetzt
    wann heiratet ihr zwei denn endlich
    ich heirate später mal mama
    küssen ist eklig
    auf jeden topf passt ein deckel, sagt man
    ich bin wohl ein wok
    liebe vergeht, hektar besteht
    das ist ja wie bauer sucht frau
    kennt ihr noch herzblatt mit rudi carrell
    ich hab nur nieten auf der hand
    wer hat denn diese karten gemischt
    zeig mal, wen hast du denn
    verrat's nicht, oma
    nun mach schon, {player}
    das dauert ja länger als eine echte hochzeit
    ich nehm noch ein stück käsekuchen
    ich nehm nachher den nachtbus
    nimm du das letzte stück
    nimmst du zucker
    ich hab mich für lehramt entschieden
    wen wählst du eigentlich im herbst
    über die wahl reden wir heute nicht
    wer die wahl hat, hat die qual
    hast du ihre nummer gekriegt
    wir wohnen in nummer {number}
    die linie {number} fährt nachts nicht
    ich hatte beim inder die {number}
    das ist eine nummer zu groß für dich
    bloß keine rosinen für mich
    alles außer koriander
    auf keinen fall fahr ich morgen umzug
    der jüngste kommt jetzt in die schule
    die älteste macht gerade abitur
    alter, ist das warm hier
    in deinem alter hatte ich schon zwei kinder
    was macht dein freund beruflich
    lern erst mal einen anständigen beruf
    ich brauch dringend ein hobby
    anderes thema, bitte, mama
    hast du schon ein thema für die bachelorarbeit
    mein ziel ist, morgen vor zwölf aufzustehen
    {trait} war mir bei männern immer egal
    bei opa hab ich nicht auf {trait} geachtet
    über {trait} lügen doch eh alle
    {trait} steht bei tinder auch immer drin
    das ist doch kein beruf
    das hobby hatte mein schwager auch
    stell die flasche nicht so an den rand
    darf ich vorstellen, das ist mein bruder
    wann stellst du uns deinen freund vor
    ich hab morgen ein vorstellungsgespräch
    ich muss montag präsentieren und hab nix
    das kann ich schon selber, mama
    mach du mal die flasche auf
    mach du das fenster zu, du sitzt näher
    im fernsehen kommt nur noch werbung
    der klingt wie teleshopping
    der könnte auch heizdecken verkaufen
    {player} lügt wie gedruckt
    {player}, du solltest makler werden
    du würdest auch deine oma verkaufen
    das steht da doch niemals
    glaub dem kein wort
    jetzt trägt sie aber dick auf
    sie kocht wie eine göttin, sag ich euch
    ein herz aus gold und eigene zähne
    treu wie ein dackel ist der
    sie hat sogar ein eigenes auto
    und tanzen kann der, meine damen
    er ist ein bisschen schüchtern, aber ganz lieb
    die ist ganz nett und mag tiere
    leute, der typ ist ein hauptgewinn
    und das beste kommt erst noch
    wartet, ich bin noch nicht fertig
    lasst mich doch mal ausreden
    außerdem hat er einen schrebergarten
    sie ist fertig mit dem studium und sucht was festes
    wo war ich, ach ja, seine hobbys
    der kaffee ist fertig
    die nudeln sind durch
    das war's wert, ehrlich
    die miete ist schon wieder hochgegangen
    ich hab gegen den bescheid einspruch eingelegt
    beim finanzamt hilft kein einspruch
    opa hat widerspruch bei der krankenkasse eingelegt
    hast du was dagegen, wenn ich mir ein bier nehme
    wir waren samstag auf dem protest
    das ist ja wie bei barbara salesch
    {player} guckt zu viele anwaltsserien
    man merkt, dass du jura studierst
    komm schon, sei kein frosch
    lass dich nicht bequatschen, oma
    hör nicht auf {player}
    überleg dir das gut, mein junge
    du hast doch eh nix auf der hand
    jetzt gibt's krieg
    uh, jetzt wird's persönlich
    das gibt ärger heute abend
    da schläft heute einer auf dem sofa
    mein handy macht viel bessere fotos
    der rote passt besser zum käse
    das kleid passt dir perfekt
    die schuhe passen nicht zur hose
    passt noch ein bier in den kühlschrank
    pass mal kurz auf den kleinen auf
    passt auf die stufe auf
    keiner hat mir gesagt, dass es ein motto gibt
    niemand mag deine playlist
    was passiert, wenn man mentos in cola wirft
    was ist denn mit deinem knie passiert
    was kostet bei euch ein döner
    was bringt ihr zum brunch mit
    lohnt sich das deutschlandticket für dich
    gegensätze ziehen sich doch an
    worüber sollen die denn beim frühstück reden
    der will kinder und sie will nach goa
    bei uns waren es auch zwölf jahre unterschied
    geld ist doch nicht alles
    von luft und liebe wird keiner satt
    die bringen sich nach einer woche um
    du hast doch keine ahnung von liebe
    jetzt hör mir doch mal zu
    ich bin noch lange nicht fertig mit dir
    darüber müssen wir noch reden
    eins muss ich noch sagen
    nein, eben nicht, das ist ja der punkt
    ja, aber denk doch mal an die schwiegermutter
    streitet euch nicht, kinder
    das ist ja schlimmer als wg plenum
    wir diskutieren seit wochen über die spülmaschine
    über das zähneputzen wird nicht diskutiert
    hast du genug gegessen
    haben wir genug eis
    was tippst du, {player}
    sag mir nicht, was du tippst
    du schreibst doch eh nur bei mir ab
    oma, auf wen setzt du denn
    hast du einen tipp gegen rotweinflecken
    kleiner tipp, salz drauf
    danke für den tipp mit dem friseur
    opa tippt seit vierzig jahren dieselben lottozahlen
    in der tipprunde im büro bin ich letzter
    oma tippt mit einem finger
    wem tippst du denn da die ganze zeit
    setz die mütze auf, wenn du rausgehst
    wetten, dass gleich der nachbar klingelt
    früher lief samstags wetten dass
    ich wette, die pizza ist kalt
    köln und düsseldorf sind halt rivalen
    opa hatte damals einen nebenbuhler
    sie wurde zur klassensprecherin gewählt
    ich muss auch mal
    ich will auch eine limo
    ich nehm das gleiche wie du, ein helles
    mir geht's genauso mit montagen
    den rest frier ich ein
    der rest vom kuchen ist für die nachbarin
    will einer den rest nudelsalat
    wir fahren alle zusammen nach holland
    alle sagen, ich seh aus wie mama
    die anderen sind schon vorgegangen
    {player} sagt, das bier ist warm
    {player} und {player} sagen, der club ist voll
    {player} und {player} passen kaum aufs sofa
    {player} hält sich beim putzen immer raus
    enthält das gluten
    daumen drücken, leute
    jetzt kommt's
    ja, spinn i denn
    leck mich am ärmel
    alter schwede
    dit jibt's ja nich
    wat ein driss
    mein lieber scholli
    da brat mir einer einen storch
    so ein schiet
    das ist ja der hammer
    voll cringe, ey
    wie wild ist das denn
    wär ich mal bei meinem bauchgefühl geblieben
    nie wieder hör ich auf dich
    ich hab mich so verzockt
    selber schuld, {player}
    tja, wo die liebe hinfällt
    die maschine versteht nichts von liebe
    da hab ich mit meinem toaster mehr chemie
    eiskalt, die beiden
    da knistert's aber
    ich will zur hochzeit eingeladen werden
    armes ding, wieder allein
    {client} weint jetzt bestimmt ins kissen
    {client} hat sich das anders vorgestellt
    wer hätte das von {client} gedacht
    ich krieg gleich puls
    der arzt sagt, mein puls ist wie bei einem jungen
    meine uhr misst auch den puls
    hast du heute schon blutdruck gemessen
    das barometer im flur steht auf regen
    draußen sind nur {number} grad
    es steht {number} zu {number} in dortmund, schreibt papa
    ich hab {number} stunden geschlafen
    noch {number} mal schlafen bis zum geburtstag
    wir müssen den termin noch korrigieren
    mama korrigiert noch klassenarbeiten
    ich hab mich nur vertippt in der nachricht
    da hab ich mich wohl im tag geirrt
    wir sind in den falschen zug gestiegen
    stimmt nicht, ich hab letzte woche geputzt
    das hab ich nie gesagt, mutter
    du hast mich falsch verstanden, ich mag ihn ja
    wer war nochmal der typ mit dem hut
    wie alt ist deine oma jetzt
    was macht eigentlich {person} inzwischen
    was gibt's denn alles für kuchen
    welche sorten habt ihr noch
    du bist mir ja ein kandidat
    die uhr im wohnzimmer tickt so laut
    das zimmer sieht aus wie nach einer bombe
    hast du den timer für die pommes gestellt
    bei dem knall fällt oma vom stuhl
    der hund hat sich unterm tisch verkrochen
    ich erschreck mich jedes mal
    die karten riechen nach keller
    da steht noch der preis in mark drauf
    die schrift wird auch immer kleiner
    er kann schon alle buchstaben
    wie schreibt man eigentlich rhythmus
    halt die karte mal ins licht
    wer hat denn da draufgekritzelt
    da klebt noch marmelade dran
    hol mal schnell einen lappen
    nicht auf den teppich
    macht nix, der ist eh vom sperrmüll
    wer hat die kippe in die pflanze gesteckt
    in meinem bett liegen dreißig jacken
    wer schläft denn da in der badewanne
    kennt irgendwer den typen am kühlschrank
    die von unten klopft schon mit dem besen
    lad sie doch einfach ein
    ist das vegan
    fisch isst du aber, oder
    ich hab dir extra was ohne fleisch gemacht
    hier, steck ein, sag's nicht der mama
    die tomaten sind dies jahr nichts geworden
    der rasen müsste auch mal wieder
    habt ihr schon winterreifen drauf
    morgen soll's ja schön werden
    bei dem wetter jagt man keinen hund raus
    wer fährt nachher eigentlich
    paypal mir das einfach
    ich bin pleite bis zum ersten
    hat einer kleingeld für den pizzaboten
    morgen trink ich nie wieder
    ich hab um acht seminar
    da geh ich eh nicht hin
    aua, das war mein fuß
    mama, ich muss pipi
    darf ich noch ein gummibärchen
    wann fahren wir nach hause
    guck mal, was ich gemalt hab
    das baby ist wach
    wo ist denn der schnuller
    die hat die augen vom vater
    das telefon klingelt, wer ruft denn sonntags an
    ich ruf dich später zurück, wir spielen gerade
    hallo, ja, dritter stock, bei müller klingeln
    nee, wir sind noch in der wg, kommt vorbei
    alexa, spiel was von abba
    siri, wecker auf neun
    sitz, bello, aus
    runter vom tisch, minka
    fein gemacht, braver hund
    magst no a bier
    host du mein janker gsehn
    des is fei a guada kuacha
    mogsch no a stückle
    wer hot denn kehrwoch
    des koscht ja a vermöga
    schwätz net so viel, iss
    haste ma ne kippe, keule
    dit is ma ooch schon passiert
    kiek ma, wer da kommt
    ick hol ma noch ne molle
    et hätt noch immer jot jejange
    hömma, tu mich ma die pommes
    komma bei die omma
    wat is dat denn für ne plörre
    moin, na, auch hier
    noch ne tasse tee, min deern
    das ist ja ein schietwetter
    nu, noch ein scheelchen heeßen
    die eierschecke ist von gestern
    geb mer mal de äppler
    magst noch einen verlängerten
    das sackerl steht im vorzimmer
    das war ur lustig gestern
    hat's noch kaffee
    in meine land wir essen viel später
    wie sagt man, das ding für flasche
    deutsche spiele haben so viele regeln
    was bedeutet feierabend genau
    streng genommen ist die erdbeere keine beere
    es heißt wegen des wetters
    größer als, nicht größer wie
    das einzige, nicht das einzigste
    die fortsetzung war schlechter als der erste film
    wir haben die fotos alle auf dem stick gespeichert
    auf dem speicher steht noch dein schaukelpferd
    mach ruhig weiter mit dem stricken, mutti
    die party geht nachher bei den nachbarn weiter
    nach der lehre hab ich nochmal ganz neu angefangen
    das alte brot ist für die enten
    schmeiß den joghurt weg, der lebt schon
    heb den kassenzettel auf
    wie ist der spielstand bei werder, weiß das einer
    ja, ich hab den kuchen aus dem auto geholt
    nein, du kriegst keine cola
    ja, gleich, ich trink noch aus
    nee, der wohnt hier gar nicht
    doch, ich hab dir zum geburtstag geschrieben
    jawohl, frau feldwebel, ich räum ja schon ab
    na klar darfst du bei oma schlafen
    auf keinen fall gehst du ohne jacke raus
    gerne, aber nur ein kleines stück
    lieber nicht, ich hatte schon drei
    von mir aus kannst du mein fahrrad nehmen
    meinetwegen, aber nur eine folge
    das war doch das spiel, wo {player} vom stuhl gefallen ist
    {game} hab ich meinem patenkind geschenkt
    in der kneipe haben sie neulich {game} gespielt
    {player}, magst du {game} eigentlich
    bei {game} hat oma mal tränen gelacht
    die kinder spielen nur noch minecraft
    wir haben früher auf der straße gummitwist gespielt
    die spielen morgen im vorprogramm
    spiel nicht mit dem wachs
    welches bier willst du, {player}
    such mal den flaschenöffner
    entscheide du, ob wir laufen oder taxi nehmen
    ist mir wurscht, wo ich schlafe
    das da ist meins, das mit dem lippenstift
    den film hat mir {player} empfohlen
    die oma von {player} konnte fließend {language}
    ich hab die serie auf {language} geguckt
    er flucht immer auf {language}
    da verschlägt's mir die sprache
    wie war der name von deinem hausarzt
    ich bin mit {person} zur schule gegangen
    {person} und {person} kriegen zwillinge
    bei {person} und {person} waren wir zur goldenen hochzeit
    {person} hat mir das zimmer vermittelt
    wusstest du, dass {person} nach wien zieht
    mit zweitem namen heißt opa {person}, kein witz
    {player} hieß in der schule nur der lange
    ich bin die mit dem nudelsalat
    ich bin der älteste von fünf brüdern
    ich bin so satt
    wir sind gestern erst aus dänemark gekommen
    wir sind {number} stunden gefahren
    im seminar sitzen nur noch {number} leute
    es sind noch {number} klöße da
    {number} euro für ein bier, spinnen die
    alle jahre wieder dieselbe tischdecke
    haben alle was zu trinken
    mehr soße ist in der küche
    ein löffel noch für die oma
    da kommt noch ein gewitter runter
    den namen an der klingel müssen wir noch ändern
    ich steh auf der warteliste fürs wohnheim
    hast du deine wunschliste schon geschrieben
    nimm den hund da weg
    {player} ist doch kein mensch vor dem ersten kaffee
    {player} hat die mütze vom letzten mal hier vergessen
    wie immer ist der senf alle
    stell die milch zurück
    die hausaufgaben erklär ich dir nachher
    das musst du mir mal in ruhe erklären, das mit der cloud
    in der regel steh ich um sechs auf
    das kenn ich, mein knie macht das auch
    brauchst du nicht abtrocknen, lass stehen
    nicht nötig, ich hab schon eine gabel
    schieß los, wie war das date
    die einführungswoche war nur saufen
    bei der oma durften wir immer alles
    meine fahrprüferin war gnadenlos
    sei nicht so kleinlich wegen der zwei euro
    bei normalem wetter sitzen wir im garten
    der boxkampf ging über {number} runden
    sie wird nächstes jahr rund, achtzig
    in dem handyspiel hab ich keine leben mehr
    opa hatte ein bewegtes leben
    die hose ist dir zu kurz, junge
    lange rede, kurzer sinn, er hat gekündigt
    ich war nur kurz beim bäcker
    im zweiten kommt heute das traumschiff
    das untere fach im kühlschrank ist meins
    oben schläft das baby
    du bist genau wie dein vater
    das rezept mach ich immer so ungefähr
    das ei war {duration} drin
    sie hat {duration} am stück geredet
    beim chef hab ich mir bedenkzeit erbeten
    wir haben {number} mannschaften im verein
    mach mal shuffle bei der playlist an
    {player} mischt die drinks viel zu stark
    mein onkel und sein mann kommen auch zum fest
    hast du die hausarbeit mit ki geschrieben
    ich hab einen roboter aus lego gebaut
    wer zuerst kommt, mahlt zuerst
    {player} hat mit yoga angefangen
    {player} startet im herbst beim marathon
    mein handy hat hier drin nie empfang
    ohne handy wär ich aufgeschmissen
    die zeitung les ich lieber auf papier
    der drucker in der bib frisst nur geld
    ich seh ohne brille besser als du
    ich kann kein blut sehen
    wo sind denn meine zigaretten
    wir haben die ganzen weihnachtskarten noch
    in der schachtel sind omas knöpfe
    das original ist besser als das cover
    der kasten bier steht im flur
    {player} und {player} haben die zimmer getauscht
    ich würd nicht mit dir tauschen wollen
    {player} zieht im sommer zu {player}
    bring das mal rüber zu opa
    ich hab gegen {player} im armdrücken verloren
    männer und frauen frieren halt verschieden
    unsere katze heißt frau schmidt
    wir nennen den vermieter nur den grafen
    das meeting ist morgen auf teams
    unsere truppe von damals trifft sich noch
    die revanche beim kicker kriegst du noch
    willst du nochmal nachschlag
    das lied lief doch schon mal
    ich hab einen neuen job, übrigens
    zum schluss gab's noch feuerwerk
    am ende des geldes ist so viel monat übrig
    der regen hört gar nicht auf
    wir sind gestern erst um fünf ins bett
    hast du opa schon gute nacht gesagt
    die haben den laden an der ecke zugemacht
    ich hab noch nie was gewonnen, nicht mal beim bingo
    ehrenrunde, ehrenrunde
    der pokal ist die leere sektflasche
    {player} gibt jetzt wochenlang damit an
    kopf hoch, großer
    bist du so weit, {player}, oder brauchst du noch
    {player} kaut schon am stift
    gleich macht sich {player} zum affen
    ich halt dein bier so lange
    wenn du's nicht lesen kannst, komm zu mir
    wir gucken auch nicht, versprochen
    ein vogel, ein flugzeug, superman
    eine wurst, eine gurke
    zähne putzen, geige spielen
    ist das ein hut oder ein berg
    leiter, treppe, rolltreppe
    ein schneemann mit bauchweh
    hat das räder
    lebt das noch
    du wedelst nur, ich versteh nix
    das haben wir doch schon gesagt, mal weiter
    nimm ein neues blatt
    fast, denk mal an weihnachten
    ich komm nicht drauf, sag du was, opa
    wir haben noch zeit, ganz ruhig
    das hätte sogar der hund erraten
    das war ja eher moderne kunst
    {word} hätte ich ganz anders gemalt
    {word} sagt bei uns kein mensch
    opa hat bei {word} was ganz anderes gedacht
    der knoten in der kette ist endlich gelöst
    ich hab den sport längst aufgegeben
    die lehrerin hat uns so viel aufgegeben
    beim fußball hat mich einer gefoult, guck, das knie
    wer war das mit dem glitzer im bad
    wir waren zuerst auf dem sofa
    keiner backt so wie oma
    niemand hat die absicht, heute aufzuräumen
    {player} hat's mit dem magen
    {player} hat's faustdick hinter den ohren
    {client} hat bestimmt einen thermomix
    {client} fährt sicher liegerad
    {client} klatscht garantiert bei der landung
    {client} sammelt bestimmt payback punkte
    {client} redet wie mein chef
    {client} heißt ja wie unser wellensittich
    {client} war doch sicher mal bei der bahn
    meine cousine hat so jemanden wie {client} geheiratet
    als {client} geh ich nächstes jahr zum karneval
    über {client} lach ich morgen noch
    mama, warum lachen alle über {client}
    {player}, du kennst doch so leute wie {client}
    wen würdest du denn in echt nehmen, {player}
    ich hätte damals auch den bäcker haben können
    oma hatte drei verehrer gleichzeitig
    einsam ist man auch mal in einer wg
    verkuppeln hat bei mir noch nie geklappt
    meine mutter will mich ständig verkuppeln
    du nimmst das viel zu ernst
    ich leg mich gleich ein stündchen hin
    ich schick dir morgen die bilder
    sie hat mir einen korb pflaumen gebracht
    die rosen müssen noch geschnitten werden
    unsere hochzeit war im gasthof zur post
    der standesbeamte hatte schluckauf
    ich stell mir den mit schnauzer vor
    die stellen im café gerade leute ein
    selber schuld, wenn du barfuß läufst
    der werbespruch geht mir nicht aus dem kopf
    an dir ist ein marktschreier verloren gegangen
    und kochen kann er übrigens auch noch
    sie ist pflegeleicht und stubenrein
    wer den nicht nimmt, ist selber schuld
    dazu komm ich gleich, geduld
    wann ist euer bad endlich fertig
    der macht mich fertig mit seinem schlagzeug
    gegen den strafzettel würd ich einspruch einlegen
    ich bin ja gegen das neue parkhaus
    meine mutter hat ihr veto gegen das tattoo eingelegt
    du musst auch immer dagegen sein, {player}
    warum bist du denn so auf krawall gebürstet
    mein zimmer ist besser geschnitten als deins
    früher war das brot besser
    das passt ja, ich wollte eh zum späti
    die jacke passt dem kleinen nächstes jahr
    wir sind über den pass nach italien
    was passiert eigentlich mit der kaution
    was kriegst du bei deinem nebenjob die stunde
    die haben doch überhaupt nichts gemeinsam, {player}
    du redest dir den doch nur schön
    woher willst du das wissen, du kennst die doch gar nicht
    hör mal, humor ist wichtiger als geld
    ich sag ja nur, denk an den altersunterschied
    lass oma auch mal zu wort kommen
    wir sind uns ja nicht mal beim pizzabelag einig
    tipp mal die adresse ein
    ich tipp auf regen morgen
    der geheimtipp ist der grieche am markt
    ich setz mich mal ans fenster
    opa hat mal auf ein pferd gesetzt
    um was haben wir damals gewettet
    flüstert ihr da etwa
    ihr sprecht euch doch ab
    lauft doch nicht alle der oma hinterher
    ich war auch mal in prag
    den pulli hab ich auch
    die reste gibt's morgen
    der rest der familie kommt zu pfingsten
    mir bleibt gleich das herz stehen
    da steppt ja der bär bei den beiden
    tote hose, wie in unserem dorf
    schon wieder rückwärts, ich werd verrückt
    ich fühl mal deinen puls, du simulant
    mein ruhepuls liegt bei {number}, sagt die uhr
    der timer am backofen spinnt
    ich hab eine zecke, nee, doch nur ein krümel
    mein wecker tickt so, ich kann nicht schlafen
    da war ein fehler in der nebenkostenabrechnung
    du hast dich verwählt, oma
    nicht {person}
    spielen wir eigentlich mit kindern
    kommen auch kinder
    mach hinne
    mach mal hinne
    nun mach schon
    fang an zu denken
    denk nach
    sag was anderes
    schnell, ein anderes wort
    das wollte ich auch sagen
    mist, das war meins
    ist doch kinderleicht
    das steht dir gut
    mein opa heißt auch {client}
    meine tante heißt {client}
    stell dir {client} mal in badehose vor
    hört auf zu flüstern
  player_banter: |
    {player} braucht ewig
    {player} braucht ja ewig
    {player} hatte genug zeit
    {player} hatte massig zeit
    {player} ist echt langsam
    {player} ist echt schnell
    {player} ist so langsam
    ich hätte gern mehr zeit für den garten
    das war leicht
    das ist schwer
    blöder roboter
    komm schon, roboter
    der roboter ist lustig
    ha, nimm das, computer
    mein laptop ist so lahm
    {player} hat eine schöne stimme
