# Model-written. One sentence a line; {kind} stands for a mention.
secrets:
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
    wir spielen mit {way}
    karten auf {way}
    die geheimen karten über {way}
    zeig die begriffe auf {way}
    schick die karten auf {way}
    lieber mit {way}
    per {way} bitte
    wir haben {way}
    wir machen das mit {way}
    geht das mit {way}
    geheimnisse auf {way}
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
    die begriffe kommen über {way}
    verteil die geheimnisse per {way}
    schick die wörter an {way}
    die handkarten bitte via {way}
    zum spicken nehmen wir {way}
    wir behelfen uns mit {way}
    wir haben uns auf {way} geeinigt
    heute läuft alles über {way}
    mach's über {way}
    regel das mit {way}
    leg die karten auf {way}
    pack die begriffe auf {way}
    blende mein wort auf {way} ein
    verrat uns die wörter über {way}
    geheimes nur auf {way}
    ausgabe über {way}
    anzeige auf {way} umstellen
    übertragungsweg {way}
    {way} tut's
    {way} langt uns
    {way} ist am praktischsten
    {way} geht am schnellsten
    {way}, da kann keiner abgucken
    {way}, das haben wir eh schon parat
    {way}, das ist für opa am einfachsten
    {way}, wie beim letzten mal
    ganz klar {way}
    im zweifel {way}
    am bequemsten wär {way}
    ich schwör auf {way}
    ich bin ein fan von {way}
    die teenies bestehen auf {way}
    {player} hat {way} schon vorbereitet, nehmen wir das
    nichts kompliziertes, einfach {way}
    warum nicht {way}
    gegen {way} hat keiner was
    nicht anders als über {way}
    mit {way} kann nichts schiefgehen
    spricht was gegen {way}
    ginge es auch mit {way}
    kriegen wir die karten auf {way}
    lässt sich das über {way} machen
    wir würden {way} vorziehen
    übermitteln sie die begriffe bitte per {way}
    versuchen wir's mal mit {way}
    bleiben wir bei {way}
    nehm ma {way}
    mit {way}, gäll
    denn man över {way}
    wir benutzen {way} für geheime wort
    lass {way} nehmen, ist chilliger
    als spickzettel dient uns {way}
    steck uns die wörter über {way} zu
    unser kanal ist {way}
    das blatt kriegt jeder per {way}
    {way}, bitte
    am liebsten über {way}
    nimm {way}
    benutz {way}
    wechsel auf {way}
    die begriffe bitte über {way}
    die karten kriegen wir über {way}
    zeig uns die wörter über {way}
    die geheimen sachen über {way}
    wir haben {way} hier
    wir haben {way} schon bereit
    {way} ist am einfachsten
    {way} wär uns lieber
    {way} klingt gut
    alle wollen {way}
    dann halt {way}
    na, {way} natürlich
    äh, {way}, glaub ich
    nee, doch lieber {way}
    ja, mit {way}
    können wir {way} nehmen
    probieren wir's mit {way}
    wie letztes mal, {way}
    oma kommt mit {way} besser klar
    für die kinder lieber {way}
    ich bevorzuge {way}
    bitte wir benutzen {way}
    lass {way} nehmen
    mach einfach {way}
    heute mal {way}
    {way} reicht völlig
    {way}, ganz klar
    na, {way} halt
    {way}, wie letztes mal
    {way}, das kann auch die oma
    {way}, damit kommt opa klar
    die kinder wollen {way}
    ich will {way}, bitte, bitte
    die mehrheit ist für {way}
    die wörter per {way}
    die handkarten über {way}
    zeig uns das geheime über {way}
    für die karten nehmen wir {way}
    stell um auf {way}
    wechsel mal auf {way}
    ach, weißt du was, {way}
    safe {way}
    {way}, digga
    nehma {way}
    mir nemmet {way}
    {way}, wa
    denn man {way}
    mer mache dat mit {way}
    machen wir's mit {way}, gell
    wir bevorzugen {way}
    wenn es keine umstände macht, {way}
    bitte benutzen {way}
    {way} haben wir da, nehmen wir das
    bei dem gedränge hier am besten {way}
    zeig die karten auf dem {way} an
    zeig meine hand auf dem {way} bitte
    zeig ihn am {way}
    zeig das wort am {way} an
    zeig es am {way} bitte
    zeig ihn auf deinem {way} an
    zeig es am {way} an
    zeig's uns am {way}
    zeig's mir am {way}
    zeig's am {way}
    zeig's uns auf dem {way}
    zeig's auf dem {way}
    zeig's mir auf dem {way}
    können wir das wort am {way} sehen
    können wir meine hand am {way} zeigen
    kannst du die karten am {way} sehen
    kannst du es am {way} sehen
    kannst du die karten am {way} anzeigen
    kannst du das wort auf dem {way} sehen
    können wir das wort auf dem {way} sehen
    ich will den begriff auf dem {way} sehen
    ich will es auf dem {way} sehen
    ich möchte es auf dem {way} sehen
    ich möchte den begriff auf dem {way} sehen
    ich möchte den begriff am {way} sehen
    ich will meine karten auf dem {way} sehen
    ich will den begriff am {way} sehen
    zeig mir die karte auf dem {way}
    zeig uns meine kunden auf dem {way}
    zeig {player} die hand auf dem {way}
    zeig {player} meine kunden am {way}
    zeig mir die hand am {way}
    zeig uns die karte auf dem {way}
    zeig {player} die karte am {way}
    wechsel auf den {way}
    schalt um auf {way}
    schalt um auf den {way}
    stell um auf den {way}
    nimm doch den {way}
    nimm lieber den {way}
    nimm doch deinen {way}
    nimm lieber deinen {way}
    nimm einfach deinen {way}
    nimm einfach den {way}
    auf dem {way}, bitte
    am {way}
    am {way}, bitte
    auf dem {way}
    wir haben nur diesen {way}
    wir haben nur den {way}
    wir haben nur einen {way}
    mein akku ist leer, nimm den {way}
    mein akku ist leer, zeig es am {way}
    wir drehen den {way} herum
    wir reichen den {way} herum
  no_paper: |
    wir haben nichts ausgedruckt
    gedruckt hat hier keiner was
    ausdrucke gibt's keine
    wir besitzen keinen drucker
    wer hat denn heute noch einen drucker
    der drucker streikt
    der drucker hat den geist aufgegeben
    unser drucker ist hinüber
    die patrone ist leer
    die tinte ist alle
    der toner ist aus
    papierstau, da kam nichts raus
    das druckerpapier ist ausgegangen
    der drucker spuckt nur leere seiten aus
    der drucker steht im büro
    der copyshop hatte schon zu
    ich hab das drucken verschwitzt
    das ausdrucken hab ich verpennt
    zum drucken bin ich nicht gekommen
    drucken hab ich total verpeilt
    ich wusste nicht, dass man was drucken muss
    hätte man da was ausdrucken sollen
    ach, das musste man vorher drucken
    {player} sollte drucken und hat's vergessen
    {player} hat die ausdrucke daheim liegen lassen
    die blätter liegen noch auf meinem schreibtisch
    die bögen sind im anderen auto
    ich hab die zettel verschlampt
    die zettel sind verschwunden
    die kärtchen sind unauffindbar
    wir haben die karten verlegt
    die ausdrucke sind im altpapier gelandet
    mama hat die zettel weggeschmissen
    der hund hat die karten gefressen
    über die blätter ist rotwein gelaufen, die sind hin
    das baby hat die bögen zerrissen
    die zettel sind nass geworden und unbrauchbar
    welche zettel denn
    was für ausdrucke
    von welchen blättern redest du
    welches heft, wir haben keins
    woher sollen wir gedruckte karten haben
    wo sollen die kärtchen denn herkommen
    hier liegen keine karten
    auf dem tisch ist kein einziger zettel
    karten haben wir keine
    keine zettel
    nix gedruckt
    null ausdrucke
    ohne ausdruck
    zettel fehlen
    drucker kaputt
    uns fehlen die gedruckten karten
    es mangelt an ausdrucken
    mit zetteln können wir nicht dienen
    gedrucktes material liegt uns leider nicht vor
    wir verfügen über keine druckbögen
    die unterlagen wurden nicht ausgedruckt
    bedaure, die kartenbögen fehlen
    wir stehen ohne zettel da
    wir sind mit leeren händen gekommen, keine karten
    wir haben nichts vorbereitet, keine blätter, nichts
    wir sind ein papierloser haushalt
    wir sind im ferienhaus, hier kann man nicht drucken
    auf dem zeltplatz gibt's keinen drucker
    das war spontan, wir haben keine bögen
    ich hab nur die datei, aber nicht gedruckt
    das pdf hängt noch in der warteschlange
    die vorlage hab ich nie runtergeladen
    den druckauftrag hat's nie ausgeführt
    ich druck doch jetzt nicht noch was aus
    zum drucken ist es jetzt zu spät
    wir wollen nichts drucken
    ich verschwende dafür keine tinte
    keine lust auf ausdrucken und schnippeln
    geht's auch ohne ausdrucke
    kann man ohne gedruckte karten spielen
    was, wenn man keinen drucker hat
    brauchen wir die zettel unbedingt, wir haben nämlich keine
    muss das gedruckt sein, das haben wir nicht
    gibt's einen weg ohne zettelwirtschaft
    papier fällt flach
    papier scheidet aus
    das mit den zetteln wird nichts
    vergiss die ausdrucke, die gibt's nicht
    die druckvariante klappt bei uns nicht
    ich kann keine nummer nachschlagen, wir haben die liste nicht
    du sagst kartennummern, aber wir haben gar keine karten
    wir haben keinen stapel zum ziehen
    die begriffsliste haben wir nicht da
    mia ham nix ausdruckt
    koane zettl do
    da drucker is hi
    wir ham kane ausdrucke
    de zettln san daham
    mir händ nüt uusdruckt
    mir händ kei chärtli
    de drucker isch kaputt
    wi hebbt keen zedels
    zettel ham wa nich
    jedruckt is nüscht
    mir hend nix druckt
    wir nicht haben drucker
    ich habe nicht gemacht die print
    karten von papier wir haben keine
    papa hat vergessen, die karten zu drucken
    digga, niemand hat was geprintet
    ausdruck nicht vorhanden
    drucken war nicht drin
    die karten hat keiner mitgebracht
    wir haben keine karten
    die karten haben wir nicht gedruckt
    wir haben gar keinen drucker
    der drucker ist kaputt
    ich hab vergessen, die auszudrucken
    ach, man muss was ausdrucken, haben wir nicht
    welche karten denn, wir haben keine
    was für zettel, hier sind keine
    woher sollen wir die karten haben
    papier haben wir nicht
    papier geht nicht
    ohne papier, bitte
    bloß keine zettel
    nicht mit ausdrucken
    geht das auch ohne gedruckte karten
    muss man dafür drucken, das können wir nicht
    die ausdrucke liegen zu hause
    ich hab die karten im büro vergessen
    die zettel sind weg
    ich find die ausdrucke nicht
    die karten hat jemand weggeschmissen
    über die zettel ist bier gelaufen
    die bögen sind noch nicht ausgeschnitten
    kartennummer bringt nichts, wir haben keine karten
    du sagst nummern, aber wir haben nichts auf papier
    wir können nichts austeilen, wir haben nichts
    ja, nee, gedruckt haben wir nichts
    nein, karten gibt's hier keine
    tut mir leid, keine ausdrucke da
    hab keine karten am start
    wir haben nicht papierkarten
    ich habe kein drucker
    ein ausdruck liegt uns leider nicht vor
    mein enkel wollte die drucken, hat er aber nicht
    papierkarten fallen aus
    mit karten können wir nicht dienen
    wir haben nix ausgedruckt
    ausgedruckt hat hier keiner was
    welche wg hat denn einen drucker
    der drucker streikt mal wieder
    toner ist alle
    das druckerpapier ist aus
    ich wollte in der uni drucken, hab's vergessen
    oma hat doch keinen drucker
    so was wie einen drucker besitzen wir nicht
    papa hat das ausdrucken vergessen
    wir haben keine zettel
    was für karten, wir haben keine
    welche ausdrucke denn
    hätten wir was drucken sollen
    vom ausdrucken wusste ich nichts
    die karten liegen bei uns zu hause
    ich find die ausdrucke nicht mehr
    die karten sind im altpapier gelandet
    über die karten ist bier gelaufen, die sind hin
    der hund hat die karten zerkaut
    der kleine hat die karten zerschnippelt
    die bögen sind noch nicht gedruckt
    nix mit papier
    geht's auch ohne ausdrucken
    mir ham nix druckt
    mir hend koine karta
    karten ham wa nich
    mer han kein kaate
    zettel haben wir nich, nee
    wir haben's nicht ausgedruckt, leider
    gedruckte karten liegen uns nicht vor
    ich habe keine karte gedruckt, sorry
    wer druckt denn noch, digga, wir haben nix
    hier liegt kein einziges kärtchen
    papierkarten gibt's hier nicht
  no_phones: |
    wir haben keine handys dabei
    hier hat keiner ein smartphone
    ich besitze gar kein mobiltelefon
    handyfreier abend
    bei uns herrscht handyverbot
    am tisch sind telefone tabu
    die handys bleiben in der tasche
    die handys bleiben heute aus
    wir machen digital detox
    wir haben die telefone extra weggesperrt
    die dinger liegen alle im flur im korb
    der lehrer hat die handys eingesammelt
    mama hat uns die handys weggenommen
    meine bildschirmzeit am handy ist aufgebraucht
    ich darf noch kein handy haben
    die kinder haben keine eigenen geräte
    oma hat nur festnetz
    opa hat bloß ein tastenhandy
    mein alter knochen kann kein internet
    mit meinem klapphandy geht das nicht
    so ein wischding hab ich nicht
    wir sind zu alt für smartphones
    mit dem handykram kennen wir uns nicht aus
    alle akkus sind leer
    mein akku ist platt
    das handy ist tot
    mein telefon hat keinen saft mehr
    zwei prozent akku und kein ladekabel
    mein handy ist ins klo gefallen
    mein smartphone ist in reparatur
    mir wurde das handy geklaut
    ich hab mein telefon zu hause vergessen
    die handys liegen im auto
    {player} hat kein handy
    {player} hat das telefon nicht mit
    nicht jeder hier hat ein gerät
    die handys reichen nicht für alle
    wir haben nur ein einziges telefon für sechs leute
    die handys kommen nicht ins wlan
    hier gibt's kein wlan für die telefone
    wir sitzen im funkloch, handys bringen nichts
    keiner weiß das wlan passwort, also ohne handys
    auf dem diensthandy darf ich das nicht
    ohne handys
    ohne smartphone bitte
    keine telefone
    nix handy
    handy nein
    handylos
    bloß keine handys
    nicht übers handy
    nicht aufs telefon schicken
    alles, nur keine smartphones
    lass die handys aus dem spiel
    vergiss die telefone
    handys fallen flach
    smartphones scheiden aus
    das mit den handys wird nichts
    die handyvariante klappt bei uns nicht
    handymodus aus
    mobilgeräte nicht vorhanden
    schalt das mit den telefonen ab
    wir wollen nichts scannen
    den qr code kannst du dir sparen, wir haben nichts zum scannen
    womit soll ich das scannen, ich hab kein gerät
    welches handy denn
    was für ein smartphone, ich hab keins
    woher sollen die kleinen ein telefon haben
    geht's auch ohne handy
    kann man ohne telefone mitspielen
    was, wenn man kein smartphone hat
    braucht man dafür zwingend ein handy, wir haben keins
    muss das mit dem telefon sein
    gibt's einen weg ohne mobilgeräte
    ich will nicht, dass alle aufs handy starren
    sonst hängen wieder alle auf instagram, keine handys
    wir glotzen schon den ganzen tag aufs telefon, heute nicht
    ich hol jetzt nicht mein handy raus
    mein telefon geb ich dafür nicht her
    handys machen die stimmung kaputt
    ich hab die nase voll von handys
    wir verzichten auf die smartphones
    wir möchten die mobiltelefone außen vor lassen
    über ein solches gerät verfüge ich leider nicht
    bedaure, wir führen keine telefone mit
    mit handys können wir nicht dienen
    uns fehlen die smartphones
    wir stehen ohne telefone da
    wir sind am pool, da hat keiner ein handy
    im ferienlager sind handys verboten
    die telefone hängen alle am ladegerät im anderen zimmer
    mia ham koa handy
    i hob ka handy ned
    de handys bleibn weg
    mir händ kei natel
    ohni natel
    s natel isch dihei
    wi hebbt keen handy
    handy ham wa nich
    mir hend koi handy
    isch hab kei handy
    wir nicht haben telefon
    mein handy ist nicht mit mir
    telefon geht nicht, batterie fertig
    bro, mein phone ist leer
    kein iphone, kein android, gar nichts
    tablets oder handys gibt's hier nicht
    niemand hat sein gerät eingesteckt
    die telefone sind heute im flugmodus und bleiben es
    wir sind offline unterwegs, ohne handys
    wir haben keine handys
    keiner hat ein handy dabei
    ohne handys, bitte
    handys wollen wir nicht
    bloß nicht mit dem handy
    heute ist handyfreier abend
    am tisch gibt's keine handys
    wir haben die handys extra weggelegt
    ich hab kein smartphone
    ich hab nur ein tastentelefon
    so ein ding besitze ich nicht
    oma hat kein handy
    die kinder haben noch keine handys
    die kinder dürfen nicht ans handy
    nicht jeder hier hat eins
    mein akku ist leer, und die anderen haben keins
    alle akkus sind platt
    wir haben hier kein wlan
    die handys kommen nicht ins netz
    das mit dem handy klappt nicht
    der qr code geht bei keinem
    wir kriegen das nicht gescannt, lass das mit den handys
    handy ist uns zu umständlich
    mit dem telefon kenn ich mich nicht aus
    geht das auch ohne smartphone
    muss das übers handy sein, lieber nicht
    können wir die handys weglassen
    vergiss die handys
    handys fallen aus
    nicht per telefon
    alles, nur keine handys
    sonst hängen wieder alle am handy, also ohne
    ja, nee, handys haben wir nicht
    nein, keine telefone
    sorry, kein handy da
    handyverbot bei uns
    meine eltern haben mein handy einkassiert
    wir haben nicht telefon hier
    mobiltelefone stehen nicht zur verfügung
    wir möchten auf smartphones verzichten
    ich will da nichts scannen
    wir spielen lieber ohne die dinger in der hand
    handys gehen nicht
    handy fällt aus
    nix mit handy
    keiner hat sein handy da
    oma hat kein smartphone
    opa hat nur ein tastenhandy
    wir haben nur festnetz
    so ein wischding besitze ich nicht
    ich habe kein mobiltelefon
    ich krieg erst mit zwölf ein handy
    mama hat mein handy einkassiert
    am tisch ist handyverbot
    sonntags bleiben die handys aus
    die telefone bleiben in der tasche
    bitte nicht schon wieder aufs handy starren
    wir machen heute handyfrei
    die handys liegen alle im flur
    mein akku ist platt und ihrer auch
    die handys hängen alle am ladekabel
    mein handy macht die musik, das geht nicht
    das wg wlan ist tot, handys kannst du vergessen
    keiner weiß das wlan passwort, also keine handys
    mit dem scannen kommen wir nicht klar, ohne handy
    nicht jeder hat ein handy
    wir haben nicht genug handys
    muss das mit handy sein, wir haben keins
    kein bock auf handys
    mir ham koa handy
    mir hend koi handy dabei
    mer han kein handys
    wir haben kein natel dabei
    mit so einem klönkasten kann ich nicht, kein handy
    mobilgeräte stehen nicht zur verfügung
    ich habe nicht telefon hier
    mein handy liegt im auto
    lass die handys weg
    bloß keine telefone
  cannot_see: |
    ich seh mein wort nicht
    ich seh meine karten nicht
    bei mir steht nichts
    bei mir kommt nichts an
    bei mir ist alles leer
    da ist nur eine weiße seite
    mein display bleibt schwarz
    ich hab keinen begriff gekriegt
    mir wurde nichts angezeigt
    mir zeigt's nichts an
    es erscheint kein wort
    da taucht nichts auf
    der begriff fehlt bei mir
    meine hand wird nicht angezeigt
    meine klienten sind nirgends
    ich finde meine kandidaten nicht
    wo ist mein begriff
    wo steht denn mein wort
    wo sind meine karten hin
    wo soll das stehen
    wo muss ich hingucken, ich seh nix
    wo finde ich, was ich malen soll
    wie komm ich an meinen begriff
    woher soll ich wissen, was ich darstellen muss, hier steht nichts
    sollte da jetzt was stehen
    müsste ich schon was sehen
    hast du's schon geschickt, hier ist nichts
    ich warte immer noch auf mein wort
    es lädt und lädt
    da dreht sich nur ein kreis
    die seite hängt, kein begriff
    die anzeige ist eingefroren
    da steht nur verbindung getrennt
    ich krieg bloß eine fehlermeldung statt der karte
    ich seh nur den startbildschirm
    bei mir ist noch das alte wort drauf
    der begriff ist schon wieder verschwunden
    das wort war weg, bevor ich's lesen konnte
    meine karten sind plötzlich futsch
    die karte bleibt verdeckt
    ich tipp drauf, aber es deckt sich nicht auf
    die karte lässt sich nicht öffnen
    ich kann das nicht lesen
    ich kann's nicht entziffern
    ich erkenn da gar nichts
    das ist viel zu klein geschrieben
    die schrift ist winzig
    alles verschwommen
    ohne brille seh ich den begriff nicht
    meine augen machen das nicht mit
    das ist zu weit weg für mich
    von hier aus kann ich das wort nicht erkennen
    es spiegelt so, ich seh nichts
    die sonne blendet, ich erkenn die karte nicht
    zu dunkel, ich kann mein wort nicht lesen
    das wort ist abgeschnitten
    ich seh nur die hälfte vom begriff
    da liegt was über meinen karten, ich komm nicht ran
    unleserlich
    nichts zu sehen
    kein wort da
    leere anzeige
    seh nix
    begriff unsichtbar
    karten werden nicht geladen
    gähnende leere bei mir
    hier herrscht ebbe, keine karten
    fehlanzeige, kein begriff
    ich tappe im dunkeln, mir fehlt das wort
    ich guck in die röhre, da kommt nichts
    ich flieg hier blind
    alle haben ihre karten, nur ich nicht
    die anderen sehen was, ich nicht
    warum krieg ich nichts angezeigt
    wieso ist meine hand leer
    hast du mich beim austeilen vergessen
    mein blatt ist nie angekommen
    {player} sieht den begriff nicht
    bei {player} kommt nichts
    {player} hat keine karten auf dem display
    {player} kann das wort nicht erkennen
    oma findet ihr wort nicht
    verzeihung, ich kann meinen begriff nirgends entdecken
    leider wird mir keine karte dargestellt
    ich vermag das nicht zu lesen
    mir ist schleierhaft, wo mein wort sein soll
    ich such mich dumm und dämlich nach meinen karten
    ich starr hier auf ein leeres feld
    i siech nix
    i seh mei wort ned
    do steht nix bei mir
    wo san meine kartn
    ich gseh nüt
    ich gseh mis wort nöd
    bi mir chunnt nüt
    ik seh nix
    ick kann nüscht erkennen
    bei mir isch nix komma
    ich kann nicht sehen meine wort
    wo ist mein karte, ist nicht da
    mama, bei mir ist gar kein wort
    bro, mein screen ist leer
    das buggt, ich hab keine karten
    es laggt, der begriff kommt nicht
    zeig mir mein wort, da ist nämlich keins
    ich hab keinen zugriff auf meine karten
    ich komm nicht an mein blatt
    ich hab keine sicht auf den begriff
    immer noch nichts bei mir
    mein geheimwort ist so geheim, dass ich's selbst nicht seh
    ich seh meinen begriff nicht
    wo sind meine karten
    mein handy zeigt nichts
    mein display ist leer
    hier ist alles schwarz
    bei mir lädt es noch
    die seite hängt, ich seh nichts
    ich hab kein wort bekommen
    meine kunden sind nicht zu sehen
    da steht kein begriff
    auf dem bildschirm ist nichts
    ich kann das von hier nicht sehen
    ich kann das wort nicht erkennen
    wo soll ich denn gucken
    wo muss ich hinschauen für den begriff
    wie komm ich an mein wort
    woher weiß ich, was ich malen soll
    was soll ich vormachen, ich seh ja nichts
    das wort war weg, bevor ich's gesehen hab
    meine karten sind plötzlich weg
    bei mir steht nur warten
    es tut sich nichts auf meinem handy
    hallo, ich hab hier nichts
    moment, ich seh gar nichts
    halt, mir wird nichts angezeigt
    ja, schön, aber wo ist das wort
    nee, da kommt kein begriff
    bei {player} wird nichts angezeigt
    die anderen haben karten, ich nicht
    ich finde mein wort nicht
    ich kann nicht sehen meine karte
    kein wort auf mein telefon
    mir wurde kein begriff übermittelt
    kind, ich seh da überhaupt nichts drauf
    ey, bei mir is nix
    ich seh nix
    bei mir steht nix
    mein bildschirm ist leer
    hier ist alles weiß, kein begriff
    da dreht sich nur so ein kreis
    bei mir lädt das wort nicht
    wo steht denn mein begriff
    wo sind denn meine karten
    wo soll ich das wort sehen
    wo muss ich denn hingucken, da ist nichts
    ich hab kein wort gekriegt
    ich hab gar keine karten bekommen
    mir wird nichts angezeigt
    der begriff taucht nicht auf
    das wort ist schon wieder verschwunden
    meine hand ist nicht zu sehen
    alle haben karten, nur ich seh keine
    ich kann das nicht erkennen
    das ist zu klein, ich kann's nicht lesen
    ohne brille seh ich das wort nicht
    das spiegelt so, ich erkenn nichts
    von hier aus seh ich den bildschirm nicht
    oma sieht ihr wort nicht
    beim opa steht nichts drauf
    bei der kleinen kommt kein begriff
    i seh mei wort net
    ick seh nüscht
    isch seh nix auf dem ding
    ich seh da gar nix, nech
    bei mir hat's nichts auf dem bildschirm
    digga, mein screen ist leer
    bei mir buggt's, kein begriff
    hängt, ich seh die karten nicht
    mein begriff wird nicht dargestellt
    verzeihung, ich kann hier nichts sehen
    was soll ich malen, hier steht ja nichts
    ich find meine karten auf dem handy nicht
    da ist kein wort, nur mein name
  no_props: |
    wir haben keine handys und auch keine zettel
    keine smartphones und auch keine zettel
    keine smartphones und kein papier
    kein handy, kein papier
    wir haben kein handy und kein papier
    wir haben kein handy und nichts gedruckt
    es gibt keine handys und nichts ausgedruckt
    wir haben keine smartphones, kein papier
    kein handy und keine karten
    keine handys und kein papier
    wir haben nichts gedruckt und kein handy
    nichts ausgedruckt und kein handy
    wir haben keinen drucker und auch kein handy
    keine karten und keine handys
    nichts gedruckt und kein handy
    kein papier, kein handy
    keinen drucker, kein handy
    wir haben keinen drucker und keine handys
    wir haben kein papier, keine handys
    wir haben kein papier und keine handys
    weder handy noch karten
    weder handys noch gedruckte karten
    wir haben weder drucker noch handy
    weder drucker noch handy
    weder papier noch handys
    wir haben weder handys noch gedruckte karten
    wir haben weder papier noch handys
    weder handys noch papier
    wir haben weder handys noch papier
    wir haben weder handy noch karten
    die akkus sind leer und gedruckt haben wir nichts
    wir haben keine handys und gedruckt haben wir nichts
    keiner hat ein handy und gedruckt haben wir nichts
    wir haben keine handys und gedruckt ist auch nichts
    wir haben keine handys und wir haben nichts ausgedruckt
    die akkus sind leer und wir haben nichts ausgedruckt
    keiner hat ein handy und gedruckt ist auch nichts
    keiner hat ein handy und wir haben nichts ausgedruckt
    die akkus sind leer und gedruckt ist auch nichts
    ohne handy und karten
    ohne papier und handys
    ohne handys und ohne papier
    wir haben nichts davon
    wir haben keins von beiden
    wir haben beides nicht
    was, wenn wir keine handys und kein papier haben
    was, wenn wir keine handys und keinen drucker haben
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
    na logo, das wird ausgespielt
    halbe sachen gibt's bei uns nicht
    freilich, da sind wir doch stehen geblieben
    ich hab die ganze woche auf die fortsetzung gewartet
    tau die partie wieder auf
    weck das alte spiel auf
    reaktivieren
    wiederherstellen
    ja, fortfahren
    unbedingt, es stand doch so knapp
    ach, das gibt's noch, dann her damit
    oh super, ich dachte schon, das wär futsch
    jo, zocken wir zu ende
    safe weiterzocken
    klaro, savegame laden
    ab dem letzten speicherpunkt
    aber sicher, mir fehlten nur drei felder
    meinen sieg lass ich mir nicht nehmen, weiter
    so leicht kommt {player} mir nicht davon, das spielen wir aus
    ich bitte darum, wir waren ja mittendrin
    wenn sie so freundlich wären, ja
    sehr gern, fahren sie fort
    von mir aus, machen wir's halt fertig
    na gut, bringen wir's zum abschluss
    warum eigentlich nicht
    ich hab nix gegen weiterspielen
    wehe, du löschst das
    untersteh dich, das wegzuschmeißen
    nicht alles nochmal, das dauert ja ewig
    die ganze mühe soll nicht umsonst gewesen sein
    wär doch jammerschade um die punkte
    abgerechnet wird zum schluss, also weiter
    da steht noch eine entscheidung aus
    einen sieger brauchen wir schon noch
    jetzt kommt die zweite halbzeit
    teil zwei, bitte
    die pizza kam dazwischen, jetzt geht's weiter
    wir mussten nur die kinder ins bett bringen, ja
    jemand hat den stecker gezogen, mach da wieder an
    der laptop war bloß zugeklappt
    genau an dem punkt wieder rein
    stell die figuren dahin, wo sie waren
    alle punkte wie gehabt, und weiter
    mit dem zwischenstand von neulich
    spring dahin, wo schluss war
    tu so, als wär nichts gewesen, und mach weiter
    nahtlos weiter
    dranbleiben
    durchziehen
    ausspielen
    ja, aufheben und zu ende bringen
    jawoll, den rest auch noch
    die letzten runden schaffen wir noch
    es fehlte ja nicht mehr viel
    das kriegen wir heute noch durch
    eh klar, des mach ma fertig
    ja sowieso, weida geht's
    passt, tua weiter
    jo gern, mir spiled fertig
    ja, fahr wiiter
    jau, dat maakt wi klor
    na sichi
    ha freilich, des schpiela mr fertig
    nu klar, mach ma weider
    aber hallo, dat wird zu ende gespielt
    ja, wir wollen weiter machen mit alte spiel
    bitte spiel von gestern kontinuieren
    au ja, ich war grad am gewinnen
    jaaa, weiter, weiter
    mama hat gesagt, wir dürfen das noch fertig spielen
    das haben wir den enkeln versprochen, ja
    dafür sind wir extra wiedergekommen
    darauf hab ich gehofft
    das war der plan
    du hast es erfasst, genau das
    gute idee, dann sparen wir uns das einrichten
    ja, dann müssen wir die namen nicht neu sagen
    sitzen ja alle wieder da, also ja
    ist noch dieselbe runde, kann weitergehen
    ich hol den rückstand noch auf, lad es
    meine aufholjagd ist noch nicht vorbei
    aufgeben kommt nicht in frage
    das lassen wir nicht unvollendet
    so kann das nicht stehen bleiben, das wird entschieden
    angefangen ist angefangen
    aufgeschoben ist nicht aufgehoben
    wer a sagt, muss auch b sagen
    erst wird das alte erledigt
    zuerst das angebrochene
    die hängepartie, ja
    das pausierte
    jepp
    jupp, mach
    yes, laden
    selbstverständlich setzen wir fort
    definitiv das gesicherte
    ist genehmigt
    alle nicken, also weiter
    die mehrheit ist fürs fortsetzen
    {player} besteht drauf, dass wir's beenden
    {player} führt und will natürlich weitermachen
    ginge das, einfach dort einsteigen
    dürfen wir den alten stand haben
    hast du das echt noch, dann nehmen wir's
    es wäre schön, wenn wir das abschließen könnten
    ich würd schon gern sehen, wer das holt
    wozu neu anfangen, das läuft doch noch
    von null hab ich keinen bock, nimm das alte
    kram das wieder raus
    grab's aus
    drück wieder auf play
    lass weiterlaufen
    die punkte bleiben, wie sie sind
    ja, der stand gilt noch
    das zählt noch, weiter
    rette unsere partie
    ja, bevor wir vergessen, wie es stand
    eigentlich wollt ich neu, aber gut, mach weiter
    den krimi von gestern will ich aufgelöst haben
    schlag das buch beim lesezeichen auf
    ja, ab der unterbrechung
    endspurt, lad die partie
    den schluss holen wir jetzt nach
    ich hab extra nichts angerührt, mach weiter
    wir haben nur drauf gewartet, dass du fragst
    die pause war lang genug, wieder rein
    aus dem winterschlaf damit
    ja bitte, samt punktestand
    dem ende steht nichts im weg, weiter
    nichts lieber als das
    ja, das spielen wir noch zu ende
    klar, wir waren ja mittendrin
    unbedingt, ich lag vorne
    ja bitte, da machen wir weiter
    na logisch, wär doch schade drum
    genau da, wo wir aufgehört haben
    ach, das gibt's noch, ja gerne
    super, dass du das gespeichert hast, weiter
    ja, hol das mal wieder raus
    lad das ruhig
    bitte den alten spielstand laden
    jo, machen wir fertig
    was man anfängt, bringt man zu ende
    wir haben da noch eine rechnung offen
    ja, wir wollen wissen, wer gewinnt
    nee, nicht neu anfangen, weitermachen
    nein, nein, nicht löschen, wir spielen das weiter
    eigentlich wollten wir neu, aber gut, mach weiter
    ach komm, das ziehen wir noch durch
    sind ja nur noch ein paar runden, also ja
    ja, es sind alle wieder da
    deswegen sind wir ja hier
    ich bitte darum
    sehr gerne, wenn das noch geht
    jawohl, fortsetzen
    ja, der laptop war nur ausgegangen
    ja, wir haben bloß kurz gegessen
    klar, der akku war nur leer
    auf jeden, weiterzocken
    safe, das machen wir noch fertig
    ja mann, ich war am gewinnen
    au ja, das von gestern
    ja, bitte mit den alten punkten
    meine punkte will ich behalten
    ich geb doch meinen vorsprung nicht her
    bloß nicht wieder von vorne
    von vorne wäre doof, mach weiter
    da knüpfen wir an
    setz das bitte fort
    die partie wird fortgesetzt
    selbstverständlich spielen wir die partie aus
    ja, wir möchten das alte spiel weiter machen
    bitte weiter mit spiel von gestern
    ja, gleiche spiel, bitte weiter
    meinetwegen, dann halt das alte
    von mir aus, spielen wir's zu ende
    na gut, bringen wir's hinter uns
    spricht nichts dagegen
    hab nichts dagegen, mach weiter
    können wir gern machen
    klingt gut, weiter geht's
    ja, passt, nimm das gespeicherte
    das gespeicherte, bitte
    wir nehmen das angefangene
    lieber das alte zu ende
    erst mal das alte fertig spielen
    ja, danach können wir immer noch was anderes machen
    freilich, spielen wir weiter
    ja sicher doch
    aber hallo, das ist noch nicht entschieden
    und ob wir das wollen
    na und ob
    was für eine frage, natürlich
    ja, was denn sonst
    klaro, hau rein
    jep, weiter im text
    joa, können wir
    mhm, ja, mach das
    okay, dann da weiter
    ja, {player} will noch aufholen
    {player} führt, also ja, weiterspielen
    ja, sonst ist {player} beleidigt
    wir haben {player} versprochen, dass wir's fertig spielen
    ja, das war gerade so spannend
    es war doch so knapp, natürlich weiter
    ach stimmt, da war ja noch was, ja
    oh, hatte ich ganz vergessen, gerne
    ja, das ist unser spiel
    richtig, das wollen wir fortsetzen
    genau das wollten wir
    ja, wir sind dieselben leute
    gleiche besetzung, also weiter
    ja, stell alles wieder her
    bitte wiederherstellen
    mach einfach da weiter
    einfach weiterlaufen lassen
    tu so, als wär nichts gewesen, weiter
    ja, das war nur ein absturz
    ich hab aus versehen zugeklappt, bitte weiter
    ja, wir wollten gar nicht aufhören
    wir waren noch nicht fertig
    da fehlt doch noch der sieger
    das muss noch ausgespielt werden
    halbe sachen machen wir nicht, weiter
    aufgegeben wird nicht, wir spielen weiter
    ja, kindchen, spiel nur weiter
    das wäre sehr nett, ja
    ja, sei so lieb
    oh ja, bitte bitte
    ich will das alte weiterspielen
    wir wollen alle weitermachen
    einstimmig ja
    die mehrheit ist fürs weiterspielen
    alle nicken, also ja
    ich glaub schon, ja
    ich denke, wir spielen das weiter
    doch, doch, das machen wir noch
    nee, doch, lass weiterspielen
    hm, nein, oder doch, ja, weiter
    warte, ja, das nehmen wir
    ja, nee, klar, weitermachen
    nein, das passt schon, mach da weiter
    kein neues, das alte bitte
    neu brauchen wir nicht, lad das alte
    nicht wegwerfen, das brauchen wir noch
    ja, zurück ins spiel
    dann mal ran an den rest
    den rest schaffen wir auch noch
    auf zur zweiten halbzeit
    ja, die pause ist vorbei
    gut, dass du fragst, ja
    perfekt, dann müssen wir nichts neu eingeben
    ja, dann sparen wir uns die namen
    gute idee, machen wir
    sehr schön, dann weiter so
    ist recht, spielen wir's aus
    passt scho, weiter
    ja gern, wo waren wir
    ja, wer war denn dran
    klar, sag uns nur kurz den stand
    mit dem stand von vorhin, bitte
    ab der letzten runde, ja
    ja, nimm den letzten spielstand
    wir bleiben bei der alten partie
    das von letzter woche, genau
    ja, darauf freu ich mich seit gestern
    endlich, ja, weiter
    yes, weiter damit
    jaja, mach schon weiter
    ja doch, lad es
    definitiv weiterspielen
    auf alle fälle fortsetzen
    natürlich, ich will meinen sieg
    ich lieg zwar hinten, aber ja
    lust hab ich schon, ja
    wenn's noch da ist, dann gerne
    wenn das geht, sofort
    so machen wir's
    einverstanden, wir setzen fort
    abgemacht, das alte spiel
    ja, lass uns das abschließen
    das beenden wir jetzt ordentlich, also weiter
    schnell noch zu ende spielen, ja
    ja, lohnt sich noch
    wär blöd, das jetzt wegzuschmeißen
    ja, mach's wieder auf
    gerne doch, weiter geht die wilde fahrt
    ja, das ziehen wir jetzt noch durch
    na logo, ich lag doch vorne
    jo, mach da mal weiter
    ja freilich, das spielen wir fertig
    ha jo, des machet mer fertig
    na klar, wa
    sicher dat
    nu klar, machen wir weiter
    ei jo, mach weiter
    jau, hau rein
    ja eh, spielen wir's fertig
    ja gern, das machen wir noch fertig, gell
    au ja, das von vorhin
    ja bitte, die kinder fragen schon dauernd danach
    was man anfängt, bringt man auch zu ende
    wär doch schade um die schönen punkte
    opa will seinen vorsprung behalten
    wir waren doch nur kurz kuchen essen, weiter
    wir waren bloß beim späti, geht weiter
    dafür haben wir's doch gespeichert
    ach, das gibt's noch, ja dann gerne
    oh geil, das ist noch da, lad mal
    safe, weiterzocken
    ja mann, ich war kurz vorm ziel
    auf jeden, digga
    klaro, genau ab da
    nee, nicht löschen, wir spielen weiter
    nein, kein neues, das alte bitte
    nicht von vorne, bloß das nicht
    neu, ach quatsch, wir machen weiter
    nee, doch, lass das fertig spielen
    eigentlich nicht, aber gut, machen wir weiter
    ja, sind ja alle wieder am tisch
    ja, die gleiche truppe ist noch da
    da ist noch eine rechnung offen, also ja
    ich will wissen, wie das ausgeht
    wir brauchen noch einen sieger, also weiter
    es fehlen doch nur noch zwei runden, klar
    die paar felder schaffen wir auch noch
    sehr gern, junger mann
    ja, seien sie so gut
    wenn das noch geht, herzlich gern
    aber selbstverständlich setzen wir das fort
    jawohl, die partie wird fortgesetzt
    ja, bitte weitermachen mit alte spiel
    ja, wir wollen fertig machen diese
    hol den spielstand wieder raus
    kram das mal wieder vor
    lad den alten stand
    steig da wieder ein
    knüpf ruhig da an
    genau da, wo der akku leer war
    ja, ist uns vorhin abgestürzt
    ja, da hat nur einer den stecker gezogen
    ja, wir hatten nur aus versehen zugeklappt
    jaja, mach ruhig
    joa, können wir machen
    jupp, weiter im text
    jep, fortsetzen
    mhm, ja, bitte
    okay, dann spielen wir das halt zu ende
    meinetwegen, bringen wir's hinter uns
    von mir aus gern
    na gut, der oma zuliebe
    spricht nix dagegen
    passt, machen wir weiter
    passt scho, spiel ma weiter
    denn man tau
    denn mal weiter, nech
    mach hinne, wir spielen das weiter
    ja sichi
    aber hallo, und ob
    na und ob wir das wollen
    was denn sonst, natürlich
    blöde frage, klar doch
    unbedingt, ich führe zum ersten mal
    meinen vorsprung geb ich nicht her
    ich lass mir doch den sieg nicht nehmen
    ja, ich hol das noch auf
    die aufholjagd geht weiter
    ja, jetzt kommt die zweite halbzeit
    zweite hälfte, bitte
    weiter geht die wilde fahrt
    ja, gerade wo's spannend wurde
    bitte, bitte weiterspielen
    ja, ich war nämlich dran
    ja, oma hat's uns versprochen
    mama sagt, wir dürfen noch fertig spielen
    ja, das vom letzten sonntag
    ja, das von vor dem mittagessen
    das von gestern nacht, genau
    genau deswegen sitzen wir hier
    darauf warten wir schon die ganze woche
    gut, dass du's aufgehoben hast, ja
    schön, dass du dir das gemerkt hast, gerne
    ja, die punkte bleiben stehen
    alles so lassen und weiter
    die stände behalten wir natürlich
    wir bleiben bei der angefangenen partie
    das angefangene zuerst
    erst wird das alte fertig gespielt
    erst aufessen, dann nachtisch, also das alte weiter
    wir sind alle dafür
    die mehrheit will weitermachen
    alle nicken, also los
    die küche sagt ja
    hier schreien alle ja
    ja, hab ich gesagt
    ja doch, weitermachen
    ich sagte ja, ist nur laut hier
    doch, doch, das wollen wir
    ja, wegschmeißen wär ja blöd
    nochmal von null hat keiner bock, also weiter
    bevor wir alles neu eingeben, lieber das alte
    lohnt sich noch, mach weiter
    klingt gut, machen wir
    gute idee, das nehmen wir wieder auf
    das wär lieb
    das wär ein traum
    ja, wär leiwand
    ja, tipptopp, weiter so
    gerne doch, wir sind so weit
    immer her mit dem alten spiel
    zurück ins spiel mit uns
    einfach da weiter, als wär nix gewesen
    yes, weiter
    jawoll ja
    ja, komm, ist doch gleich rum
    ach komm, das machen wir noch eben zu ende
    dat spielen wir noch zu ende, woll
    dit machen wa noch fertig
    mir spielet weiter
    des pack ma no
    klar, aufgegeben wird nicht
    abgebrochen wird hier nix
    wir sind noch lange nicht fertig damit
    ja, die pizza ist alle, kann weitergehen
    ja, der kleine schläft jetzt, wir können weiter
    ja, opa ist vom mittagsschlaf zurück
    ja, die nachbarn sind wieder weg
    ja, sorry, wir mussten vorhin kurz unterbrechen
    kein problem, spielen wir weiter
    hab nichts dagegen
    ist mir recht
    soll uns recht sein
    ja, aber diesmal bis zum schluss
    na dann, auf zum endspurt
    ich denke schon, ja
    ich würd sagen, wir machen da weiter
    lass ma weiterspielen
    wo wir stehen geblieben sind, genau
    ja, nimm das gespeicherte
    den speicherstand, bitte
    gebongt, weiter
    abgemacht, wir setzen fort
    ja natürlich, mein lieber
    okay, aber nicht so lang
    ja, aber zackig
    gern, aber schnell
    ja, aber nur diesmal
    klar, aber schnell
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
    nö, das ist verjährt
    das ist längst gegessen
    der zug ist abgefahren
    schwamm drüber, wir starten frisch
    strich drunter
    neuer abend, neues glück
    die karten werden neu gemischt
    wir wollen ein unbeschriebenes blatt
    bloß nicht, da war ich letzter
    um himmels willen, das debakel will ich vergessen
    an die blamage will ich nicht erinnert werden
    nee, da hat {player} eh nur geschummelt
    das war sowieso schon entschieden, mach neu
    da ist die luft raus
    da kommen wir nicht mehr rein
    keine ahnung, was das war, weg
    welches alte spiel, das kennen wir gar nicht
    das müssen die kinder gewesen sein, hau's weg
    das ist noch von silvester, lösch ruhig
    die leute sind längst abgereist
    {player} fehlt heute, das hat keinen sinn
    ohne {player} können wir das nicht fortsetzen
    wir sind jetzt doppelt so viele, also frisch
    da waren wir alle betrunken, das zählt nicht
    war nur die proberunde
    das haben wir absichtlich abgebrochen
    das hatten wir aufgegeben
    entsorgen
    einstampfen
    plattmachen
    schreddern
    ab in den müll
    hau wech
    kannste knicken
    kannst du in die tonne kloppen
    begrab es
    lass es in frieden ruhen
    leg's zu den akten
    mott das ein
    annullier die partie
    erklär das für ungültig
    spielstand entfernen
    speicher leeren
    nein, neu beginnen
    ganz von anfang an
    alle wieder an den start
    jeder soll bei null stehen
    gleiche chancen für alle, also neu
    ein sauberer neuanfang wär mir lieber
    wir hätten gern eine nagelneue partie
    was frisches
    aufgewärmt schmeckt nur gulasch
    keine alten kamellen
    olle kamellen brauchen wir nicht
    wen juckt das noch
    da kräht kein hahn mehr nach
    dem weint keiner eine träne nach
    ich häng da nicht dran
    darauf verzichten wir
    nein danke, sehr aufmerksam
    das ist nicht nötig, wir beginnen neu
    bemühen sie sich nicht, das darf weg
    ach was, von vorn
    lass mal gut sein damit
    kein interesse an dem alten
    null bock auf das alte
    digga nein, neues game
    resette das
    na, des brauch ma nimma
    naa, hau's weg
    geh bitte, des is ewig her
    nei, mir fönd neu aa
    nei merci, chasch lösche
    nee, dat laat man
    noi, des ko weg
    nee, ick will neu anfangen
    nein, wir wollen machen neue spiel
    alte spiel nicht, bitte neu
    neiiin, nochmal ganz von vorne
    das ist gemein, da hatte papa schon so viel, ich will neu
    wozu denn, fangen wir doch neu an
    können wir nicht einfach frisch loslegen
    darf man das auch verfallen lassen, dann bitte
    geht auch ein neustart, das wär mir lieber
    ich wär fürs löschen
    die mehrheit will einen neubeginn
    {player} möchte lieber bei null loslegen
    überstimmt, wir starten neu
    der vorsprung ist eh uneinholbar, weg damit
    das zieht sich sonst nur, mach ein neues
    das war so zäh, nein
    die teams waren unfair, das lassen wir
    da war alles falsch eingestellt, nicht laden
    die namen waren alle verkehrt, schmeiß es raus
    ignorier das
    tu so, als hätte es das nie gegeben
    das hat nie stattgefunden
    was vorbei ist, ist vorbei
    wir schauen nach vorn, neue partie
    das kapitel ist abgeschlossen
    für uns ist das erledigt
    das bleibt halt unvollendet
    das muss keiner zu ende spielen
    ja, lösch es
    ja, nee, das nicht
    weiter auf keinen fall
    fortsetzung fällt aus
    ohne den alten stand
    die punkte dürfen ruhig verfallen
    mach platz für ein neues
    räum das alte ab
    heute geht's bei null los
    ich hätt gern weitergemacht, aber die anderen wollen neu
    das hat schon schimmel angesetzt
    das haltbarkeitsdatum ist abgelaufen, weg
    die leiche bleibt im keller
    wir fangen bei adam und eva an
    von der partie distanziere ich mich
    das war ein fehlstart, neu
    häng dich nicht an das alte
    keine altlasten
    spül's runter
    ausmisten, bitte
    das verbuchen wir als übung und starten neu
    einigen wir uns auf unentschieden und fangen frisch an
    nicht aufwärmen
    der stand ist hinfällig
    das holt keiner mehr hervor
    nee du, das ist geschichte
    wir setzen lieber ganz neu auf
    nee, wir fangen neu an
    nein danke, lieber ein frisches spiel
    das alte kannst du vergessen
    lösch das ruhig
    nein, heute sind andere leute da
    das waren gar nicht wir
    das ist von letzter woche, lass mal
    ach, das ist doch ewig her
    da weiß doch keiner mehr, worum es ging
    lieber von vorne
    alles auf null, bitte
    neues spiel, neues glück
    bloß nicht, da lag ich hinten
    auf keinen fall, das war eine katastrophe
    um gottes willen, nein
    nö, keine lust drauf
    nee, lass stecken
    nee, lass mal gut sein
    ja, nee, lieber neu
    ja, also, das wollen wir nicht mehr
    ja, schön, aber wir fangen neu an
    gut gemeint, aber nein
    nett, dass du fragst, aber wir starten neu
    okay, nein, mach ein neues
    ja, ach nein, doch lieber von vorn
    weiter, äh, nein, neu anfangen
    eigentlich gern, aber die hälfte fehlt
    geht nicht, {player} ist nicht da
    ohne {player} hat das keinen sinn
    nein, {player} hatte eh schon gewonnen
    das war sowieso entschieden, neu bitte
    nein, da haben wir bloß rumprobiert
    das war nur die proberunde, weg damit
    das haben die kinder angefangen, nein
    nein, das ist nicht unser spiel
    keine ahnung, von wem das ist, mach neu
    wir sind heute mehr, also neu
    wir sind jetzt eine ganz andere runde
    nein, die neuen sollen auch mitspielen
    das wäre unfair für die neuen
    heute wollen wir was anderes
    nein, zeig uns lieber die spiele
    nicht das schon wieder
    davon haben wir genug
    schwamm drüber, neues spiel
    ab in die tonne damit
    hau weg das ding
    verwerfen, bitte
    den spielstand bitte nicht laden
    ich möchte die partie nicht fortsetzen
    wir verzichten auf die fortsetzung
    nein, wir beginnen eine neue partie
    nein, wir wollen neue spiel machen
    nicht alte spiel, bitte neu
    bitte nicht weiter, von anfang
    ich will aber von vorne anfangen
    nein, nein, nein, ganz neu
    och nö, nicht das alte
    nee digga, mach neu
    kein bock, neues game
    nope, neustart
    auf gar keinen
    nee du, heute nicht
    ein andermal vielleicht
    das heben wir uns für später auf
    lass das liegen, wir machen ein neues
    jetzt nicht, danke
    muss nicht sein
    lieber nicht
    eher nicht, nein
    ich glaub nicht, dass das noch wer will
    das will hier keiner mehr
    alle schütteln den kopf
    wir sind alle für einen neuanfang
    die mehrheit will neu starten
    nein, mein lieber, wir fangen schön von vorne an
    ach nein, das lassen wir mal
    nein, das lohnt nicht mehr
    das bringt doch nichts mehr
    ich erinner mich gar nicht dran, also neu
    nein, da waren die namen falsch
    da stimmten die teams nicht, mach neu
    nein, da hatten wir uns verzählt
    da hat {player} geschummelt, das gilt nicht
    das zählt nicht, wir fangen noch mal an
    nein, jeder soll bei null starten
    gleiche chancen für alle, von vorn
    wir wollen einen sauberen start
    frisch anfangen, bitte
    einmal komplett neu
    fang einfach ganz normal von vorne an
    tu so, als gäb's das nicht
    ignorier das einfach
    vergiss den spielstand
    die alten punkte interessieren keinen
    nix da, neues spiel
    von wegen, wir starten neu
    kommt nicht in frage
    ganz bestimmt nicht
    sicher nicht, das war so zäh
    nee, das hat sich ewig gezogen
    nein, das hat keinen spaß gemacht
    wir haben das mit absicht abgebrochen
    wir haben nicht umsonst aufgehört, nein
    nein, da gab's nur streit
    besser nicht, sonst gibt's wieder tränen
    danke, nein
    nein, vielen dank auch
    nein, nicht nötig
    brauchst du nicht laden
    kannst du überschreiben
    spiel das nicht weiter
    nicht weitermachen, neu machen
    weiterspielen wollen wir das nicht
    kein altes, ein neues
    statt dem alten lieber ein neues
    was neues wär mir lieber
    wir suchen uns was neues aus
    wir möchten neu auswählen
    nein, frag uns lieber, was wir spielen wollen
    nein, zum hauptmenü
    klar, speichern ist nett, aber wir wollen neu
    schon gut, das kann weg
    passt schon, wir fangen neu an
    ist egal, das alte, mach ein neues
    hm, nee, ich glaub, lieber neu
    warte, nein, das nicht
    also ich bin für neu
    na, lieber ein neues
    nee nee, das war gestern
    neuer tag, neues spiel
    heute ist heute, wir fangen frisch an
    das ist verjährt
    das erklären wir für beendet
    das werten wir als unentschieden und fangen neu an
    ich geb das alte auf
    die partie ist gestorben
    die runde gibt's so nicht mehr
    die sind alle schon heimgefahren, nein
    nein, wir sind nur noch zu zweit
    dafür reicht die zeit nicht, nein
    nein, das war das falsche spiel
    das hab ich aus versehen gestartet, nein
    oh gott, das ist noch da, lösch das
    wie peinlich, nein, weg damit
    nein, erinner mich nicht daran
    niemals, da hab ich haushoch verloren
    negativ, neues spiel
    leider nein
    sorry, wir wollen neu starten
    tut mir leid, das alte mag keiner mehr
    nein, zurück auf los
    nee, das ist doch schnee von gestern
    nö, frisch anfangen
    naa, fang ma neu an
    noi, des lasset mer
    nee, lass ma stecken
    nä, dat is durch
    nee du, lieber von vorn
    ach wo, das alte brauchen wir nicht
    i wo, wir fangen neu an
    ach was, weg damit
    nein danke, heute sind andere leute da
    die hälfte von denen ist schon heim
    die von gestern sind gar nicht mehr da
    das war die andere wg, nicht wir
    das haben die enkel gespielt, wir wollen ein neues
    das ist gar nicht unser spiel
    da war oma noch nicht dabei, also neu
    wir sind jetzt viel mehr, mach neu
    da weiß doch keiner mehr, was los war
    daran erinnert sich hier kein mensch
    das ist ewig her, vergiss es
    da waren wir alle voll, lösch das
    auf keinen fall, ich lag ganz hinten
    um himmels willen, das gab nur tränen
    nee, da gab's nur streit
    lieber nicht, da hat opa geschummelt
    ja, nee, lass mal neu machen
    ja, also, eher nicht
    ja gut, aber wir wollen ein neues
    ja, ach nein, doch von vorne
    weiter, nee, warte, lieber neu
    klar, kannst du löschen
    ja, das kann weg
    okay, schmeiß das alte raus
    gerne ein ganz neues
    schon gut, das brauchen wir nicht mehr
    danke, aber nein
    nett gemeint, aber wir starten frisch
    lieb, dass du fragst, aber nein
    hau weg den kram
    fott damit
    weg mit dem alten zeug
    schmarrn, wir machen ein neues
    geh bitte, das alte doch nicht
    sicher nicht, wir beginnen neu
    nein, merci, lieber ein neues
    alle wieder auf start
    tabula rasa, bitte
    schwamm drüber, neu
    das thema ist gegessen
    der drops ist gelutscht
    das war eh schon entschieden
    da stand der sieger doch längst fest, neu
    das war nur zum ausprobieren
    war bloß die proberunde, kann weg
    das zählt nicht, da haben wir nur geübt
    kein bock mehr auf das alte
    null bock, mach was neues
    nee digga, neustart
    safe nicht
    nope, neue runde
    nie im leben
    nein, nein, nein, von vorne
    nein, ich will ein neues
    ich will aber von anfang an mitmachen
    das ist unfair, die haben ja schon punkte, neu
    alle sollen die gleiche chance haben, also neu
    nicht das doofe von vorhin
    das war langweilig, ein anderes
    die kinder möchten lieber neu anfangen
    oma möchte von anfang an dabei sein
    nein, das lassen wir mal schön bleiben
    nein, junger mann, wir beginnen von vorn
    das wird nicht nötig sein
    ich plädiere für einen neubeginn
    den spielstand bitte verwerfen
    nein, bitte neue spiel machen
    nicht alte, wir wollen neu
    nicht weiter, von anfang
    nicht fortsetzen, danke
    brauchst du nicht zu laden
    lass das ruhig liegen
    das lassen wir ruhen
    heute nicht
    ein andermal vielleicht, jetzt nicht
    das machen wir wann anders fertig
    das heben wir uns für nächsten sonntag auf
    jetzt erst mal was anderes
    uns ist nach was anderem
    wir wollten eigentlich was neues probieren
    zeig lieber, was du sonst noch hast
    lieber zur spielauswahl
    wir suchen uns ein anderes aus
    fangen wir doch einfach neu an
    lass uns sauber von vorn starten
    einmal komplett neu, bitte
    ganz von vorne, wenn's geht
    mach mal ne frische partie auf
    nicht unbedingt
    eher nein
    ach nö
    och nee, nicht das schon wieder
    nee, nee, lass gut sein
    nee, wa, machen wa neu
    lass man, wir fangen neu an
    nee, das lohnt nicht mehr
    das dauert zu lang, lieber was neues
    für die eine runde lohnt sich das nicht
    die teams stimmen gar nicht mehr, neu
    da stehen ja noch die falschen namen drin, nein
    ohne meine schwester können wir das nicht weiterspielen
    geht nicht, zwei davon schlafen schon
    die sind längst im club, mach neu
    der mitbewohner ist ausgezogen, das kann weg
    hier will keiner weitermachen
    die mehrheit ist für neu
    wir sind dagegen
    einstimmig nein
    nein, hab ich gesagt
    ich sagte nein, die musik ist so laut
    negativ
    abgelehnt
    keinesfalls
    wozu denn, wir fangen neu an
    wer will denn das noch, weg damit
    alte kamellen, mach neu
    aufgewärmt schmeckt nur gulasch, also neu
    die blamage möchte ich vergessen
    die punkte kannst du streichen
    überschreib das einfach
    wir geben das alte auf
    das brechen wir ab
    nein, da war der wurm drin
    nee, da ist alles schiefgelaufen
    nein, da hatten wir die regeln noch nicht kapiert
    sorry, aber wir wollen neu starten
    bitte nicht
    bitte ohne den alten stand
    neuer abend, neue partie
    nee, jetzt geht's erst richtig los, von null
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
    ich plädiere für {game}
    heute abend steht {game} auf dem programm
    wir sind wegen {game} hier
    {game}, was sonst
    {game}, da müssen wir nicht lang überlegen
    an {game} führt kein weg vorbei
    es geht nichts über {game}, mach an
    gegen {game} hätte ich nichts
    warum nicht {game}
    nichts anderes als {game}
    zu {game} sag ich nicht nein
    mich juckt's nach {game}
    ich wär heiß auf {game}
    gönn uns {game}
    hau {game} rein
    ballern wir {game}
    digga, {game}, safe
    servier uns {game}
    wir wagen uns an {game}
    stürzen wir uns auf {game}
    das geburtstagskind hat {game} bestellt
    oma hat sich {game} ausgesucht
    die nachbarn schwärmen von {game}, das testen wir
    ich hab allen {game} versprochen
    es läuft auf {game} hinaus
    drei zu eins für {game}
    {game} hat die abstimmung gewonnen
    bereiten sie bitte {game} vor
    wären sie so nett und starten {game}
    ließe sich {game} einrichten
    darf's {game} sein
    ich will, ich will, ich will {game}
    bitte bitte {game}
    geh, mach ma {game}
    mir hätted gern {game}
    denn man los mit {game}
    mir dädat gern {game} schpiela
    ich möchte spielen {game} mit freunde
    spiel auswählen, {game}
    {game} für uns {number}
    {number} mann, einmal {game}
    wir hocken hier zu {number} und hätten gern {game}
    richte {game} für {number} leute her
    {game}, und zwar mit {number} teilnehmern
    {number} gäste warten auf {game}
    ran an {game}
    bühne frei für {game}
    als erstes kommt {game} dran
    bis das essen fertig ist, {game}
    ich tendiere zu {game}
    mein favorit wäre {game}
    wir bleiben {game} treu
    vergiss {game}, wir machen {game}
    {game} kennen alle, das wird's
    {game} steht ganz oben auf meinem wunschzettel
    wir hätten lust auf {game}
    heute mal {game}
    {game}, bitte
    einmal {game}, bitte
    ich wär für {game}
    erst mal {game}, dann sehen wir weiter
    dürfen wir {game} spielen
    oma wünscht sich {game}
    die mehrheit sagt {game}
    wir haben uns auf {game} geeinigt
    es wird {game}
    na, {game} natürlich
    ganz klar {game}
    {game}, wie immer
    {game} klingt lustig, das nehmen wir
    {game} wollte ich schon immer mal spielen
    probieren wir doch {game}
    wir versuchen es mal mit {game}
    ich hätte gern {game}
    wir würden gern {game} spielen, wenn's recht ist
    wir möchten spielen {game}
    bitte machen {game}
    eine schnelle partie {game}
    äh, {game}, glaub ich
    hm, dann {game}
    na gut, dann eben {game}
    ach komm, {game}
    nee, doch lieber {game}
    nein, warte, wir nehmen {game}
    mir egal, ach nee, {game}
    ja, also, wir dachten an {game}
    meine stimme geht an {game}
    wenn ich aussuchen darf, {game}
    das geburtstagskind will {game}
    heute ist {game} dran
    zeit für {game}
    auf geht's mit {game}
    bau uns {game} auf
    {game}, das kennen alle
    {game}, das hatten wir lange nicht
    {game}, das war letztes mal so witzig
    wie hieß das, {game}, genau das
    spiel mit uns {game}
    wir wollen unbedingt {game}
    au ja, {game}
    sagen wir {game}
    dann machen wir halt {game}
    {game} für {number} leute
    {game}, wir sind {number}
    wir sind {number} und wollen {game} spielen
    {number} personen, {game}
    einmal {game} für {number}, bitte
    mach {game} für {number} personen
    wir spielen {game} mit {number} mann
    {game}, und zwar mit {number} leuten
    hier sitzen {number} leute, die {game} wollen
    wir wären {number} für {game}
    starte {game} mit {number} mitspielern
    lass uns {game} machen, sind {number} leute
    {game} bitte, {number} spieler
    wir sind heute {number}, also {game}
    {number} erwachsene, wir nehmen {game}
    {game}, insgesamt sind wir {number}
    bereite {game} für {number} vor
    wir {number} hätten gern {game}
    lass ma {game} zocken
    wir hätten bock auf {game}
    {game}, aber zackig
    na {game} natürlich
    schmeiß mal {game} an
    hau mal {game} rein
    mach uns mal {game} klar
    dann nehmen wir doch {game}
    die kinder wünschen sich {game}
    oma möchte gern {game} spielen
    opa besteht auf {game}
    die ganze küche will {game}
    alle brüllen {game}
    die mehrheit ist für {game}
    wir haben abgestimmt, {game}
    ich will {game}, bitte, bitte
    ich wär ja für {game}
    ich tät sagen, {game}
    mir spielet {game}
    wir spielen {game}, wa
    ick will {game}
    mer nemme {game}
    denn man {game}
    nu, dann {game}
    ei, mach halt {game}
    geh, spielen wir {game}
    wir würden gern {game} spielen, gell
    wir hätten gerne {game}, wenn es recht ist
    seien sie so nett und starten sie {game}
    unsere wahl fällt auf {game}
    bitte wir möchten spielen {game}
    ich möchte probieren {game}
    {game} klingt witzig, das machen wir
    {game} hört sich gut an
    {game}, das kann auch der kleine
    {game}, das kennen hier alle
    {game}, wie jeden sonntag
    {game}, wie auf der letzten party
    zum warmwerden {game}
    zum vorglühen erst mal {game}
    vor dem kaffee noch schnell {game}
    bis die pizza kommt, {game}
    fangen wir mit {game} an
    als erstes {game}
    ne partie {game} wär schön
    safe {game}
    digga, {game}
    äh, ja, {game} halt
    wie hieß das, ach ja, {game}
    nee, warte, doch {game}
    nein, lieber {game}
    von mir aus {game}
    probieren wir mal {game} aus
    {game} hatten wir lange nicht, das nehmen wir
    können wir {game} machen
    {game} hab ich gesagt
    starte {game} für uns
    leg los mit {game}
    {game} mit {number} leuten
    {game} für {number} personen, bitte
    wir sind {number} mann, mach {game}
    {number} leute, {game}
    {game}, mit oma sind wir {number}
    {game}, mit den kindern {number} spieler
    hier sitzen {number} leute für {game}
    mach {game} für {number}
    {game}, {number} machen mit
    mir san {number}, spiel ma {game}
    {game} bitte, {number} mitspieler
    lass {game} spielen, sind {number} leute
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
    schmeiß an, was dir in den sinn kommt
    nach deinem gusto
    ganz nach ihrem ermessen
    ich leg das in deine hände
    sprich ein machtwort
    leg du was fest
    du hast das letzte wort
    du bist der gastgeber, bestimm
    chefsache, mach du
    tob dich aus
    freie auswahl für dich
    nimm dein lieblingsspiel
    greif blind in die kiste
    augen zu und eins starten
    dreh am glücksrad
    knobel du das aus
    auf gut glück
    zufallsgenerator an
    soll das schicksal entscheiden
    wir kaufen die katze im sack
    wir essen, was auf den tisch kommt
    eins ist so gut wie das andere
    kommt aufs gleiche raus, nimm eins
    ist mir so was von wumpe
    juckt nicht, starte was
    schnurzegal
    mir gleich
    ghupft wia gsprunga
    is ma blunzn
    des is uns powidl
    isch mer wurscht, wähl du
    mok man, wat du wullt
    frag nicht uns, leg einfach eins auf
    ich will das nicht entscheiden müssen, mach du
    wir haben keine wünsche
    wir sind da nicht festgelegt
    nicht lang fragen, irgendeins anmachen
    wir diskutieren sonst bis morgen, also wähl
    hier will jeder was anderes, bestimm du's
    ich bin zu müde zum aussuchen, übernimm das
    du wirst schon das richtige nehmen
    wir sind mit jedem zufrieden
    wir sind für jeden spaß zu haben, such aus
    egal was, nur los
    was halt grad da ist
    das nächstbeste
    was oben auf dem stapel liegt
    wie es dir beliebt
    du sagst an, wir spielen
    du wählen für uns
    du darfst heute bestimmer sein
    mach uns eine überraschung draus
    whatever, mach eins an
    wir fügen uns deiner wahl
    du hast carte blanche
    such du was aus
    entscheide du, wir können uns nicht einigen
    ist uns völlig wurscht
    egal, irgendeins
    mach einfach irgendwas an
    du bist der spielleiter, bestimm du
    wir nehmen, was kommt
    uns ist jedes recht
    ganz wie du willst
    würfel eins aus
    los einfach eins aus
    starte, worauf du lust hast
    hauptsache, es geht los, nimm irgendeins
    mir schnuppe, such eins raus
    keine ahnung, mach du
    wir kennen eh keins, also wähl du
    wir vertrauen dir da
    du hast freie wahl
    freie hand für dich
    ein beliebiges, bitte
    zufälliges spiel
    random, einfach irgendwas
    juckt nicht, nimm eins
    such du nur aus, mein lieber
    du wählen, bitte, für uns egal
    nimm das erstbeste
    eins von den dreien, egal welches
    wir sind für alles offen, leg los
    bevor wir streiten, entscheid du
    das ist jacke wie hose, nimm eins
    nee, sag nichts, starte einfach eins
    ja, egal, du machst das schon
    was du willst, wir machen mit
    wir sind da nicht wählerisch
    deine entscheidung
    zieh einfach eins aus dem hut
    ist uns wurscht, such du aus
    mir wumpe, nimm irgendeins
    is mir schnuppe, welches
    ist uns latte, mach was an
    des is mir gleich, entscheide du
    dat is mir ejal
    mir doch egal, hauptsache spielen
    jacke wie hose, nimm eins
    gehupft wie gesprungen, wähl du
    überrasch uns mal
    du bist der chef, du bestimmst
    wir werden uns nicht einig, mach du
    bevor die kinder streiten, such du eins aus
    hier schreit jeder was anderes, entscheide du
    würfel einfach eins aus
    mach ene mene muh
    zufall, bitte
    einfach random
    irgendwas, digga
    hau irgendwas raus
    fang einfach mit irgendeinem an
    wir sind für alles zu haben
    das überlassen wir ganz ihnen
    suchen sie ruhig etwas aus
    wie du magst, mein lieber
    nimm, worauf du lust hast
    starte dein lieblingsspiel
    du darfst bestimmen
    der computer soll aussuchen
    egal welche spiel, du wählst
    keine ahnung, nimm du eins
    ich kenn die alle nicht, mach einfach eins
    wir vertrauen dir da blind
    such dir was aus, wir machen mit
    mach, wie du meinst
    völlig banane, welches
    ganz nach deinem gusto
    uns ist das einerlei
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
    könnten wir das ganze in {language} haben
    {language}, sonst versteht unser au pair nichts
    plauder {language}
    quatsch {language} mit uns
    laber mal {language}
    babbel {language}
    snack {language}
    chasch du {language} rede
    geh, red {language} mit uns
    beherrschst du {language}
    wie steht's mit deinem {language}
    zeig mal, wie gut dein {language} ist
    pack dein {language} aus
    ich hoffe, du kannst {language}
    heute ist {language} angesagt
    amtssprache ist heute {language}
    am tisch wird {language} gesprochen
    unsere gemeinsame sprache ist {language}
    wir verständigen uns hier auf {language}
    bei uns zu hause redet man {language}, mach das auch
    die kollegen aus dem ausland brauchen {language}
    {player} kommt nur auf {language} mit
    mein deutsch ist nicht gut, bitte {language}
    ich nicht verstehen, {language} bitte
    kein deutsch, {language}
    nicht in dieser sprache, nimm {language}
    ohne {language} ist mein freund aufgeschmissen
    spricht was gegen {language}
    sag das alles nicht so, sondern auf {language}
    wir lernen gerade {language}, also stell um
    die kinder sollen {language} hören
    als übung für die schule in {language}
    aus rücksicht auf den besuch {language}
    ich fühl mich in {language} wohler
    mir fallen die wörter auf {language} leichter ein
    wär's möglich, {language} einzustellen
    hätten sie das auch in {language}
    dürfte ich um {language} bitten
    sprachausgabe {language}
    menüsprache auf {language} setzen
    sprachwechsel, {language}
    {language} aktivieren
    lade die fassung in {language}
    die ausgabe auf {language}, bitte
    mach mal auf {language} weiter
    schwenk auf {language} um
    dreh auf {language}
    von jetzt an nur noch {language}
    den rest des abends {language}
    antworte in {language}
    fragen und karten in {language}
    dolmetsch uns das auf {language}
    wir bevorzugen {language}
    {language} wär für alle fairer
    probier's mit {language}
    auf {language}, bitte
    können wir auf {language} spielen
    sprich bitte {language}
    red mal {language} mit uns
    schalt um auf {language}
    wechsel die sprache zu {language}
    kannst du auch {language}
    gibt's dich auch auf {language}
    wir hätten das gern auf {language}
    heute spielen wir auf {language}
    unser besuch versteht nur {language}
    meine freundin kann nur {language}, stell bitte um
    wir haben gäste, also bitte {language}
    oma braucht das auf {language}
    {language} wäre für alle einfacher
    {language} ist besser für mich
    ich verstehe nicht gut, bitte {language}
    bitte sprechen {language}
    mach mal {language}
    weiter auf {language}
    nee, doch lieber {language}
    ja, aber auf {language}
    erst mal die sprache, {language} bitte
    wir wollen {language} üben
    die kinder sollen {language} lernen, also auf {language}
    die karten und ansagen bitte auf {language}
    ich möchte die sprache auf {language} ändern
    als spielsprache bitte {language}
    nimm die version auf {language}
    hier reden alle {language}
    falsche sprache, wir wollen {language}
    moderier das auf {language}
    würdest du bitte {language} sprechen
    lass auf {language} zocken
    probieren wir's mal auf {language}
    bleiben wir bei {language}
    in {language}, wenn's geht
    kannst du auf {language} umschalten
    mach mal auf {language}
    stell dich bitte auf {language}
    lieber {language}, wir haben erasmusleute da
    unsere mitbewohnerin versteht nur {language}
    der besuch kann nur {language}
    oma versteht {language} besser
    für den opa bitte auf {language}
    mein schwiegersohn spricht {language}, stell mal um
    die kinder sollen {language} üben, also auf {language}
    das au pair braucht {language}
    geht das ganze auch auf {language}
    sprechen sie bitte {language}
    könnten sie wohl {language} sprechen
    schnack mal {language}
    red {language}, bitte schön
    kannste ooch {language}
    switch mal auf {language}
    {language} wär besser für alle
    {language}, sonst kommt die hälfte nicht mit
    heute abend alles auf {language}
    die sprache auf {language}, bitte
    als sprache hätten wir gern {language}
    sprache wechseln, {language}
    bitte sprechen {language}, ist leichter für mich
    ich verstehe besser {language}
    wir spielen auf {language}
    erst mal auf {language} umstellen
    nee, warte, mach {language}
    doch lieber wieder {language}
    wir sind international, mach {language}
    hier reden alle {language}, du bitte auch
    die ansagen bitte auf {language}
    karten und alles auf {language}
    einmal die version auf {language}
    versuchen wir's mal auf {language}
    wär {language} möglich
    sei so gut und wechsel zu {language}
  that_one: |
    das nehmen wir
    das da
    ja, das
    dann das
    gekauft
    überzeugt
    überredet
    klingt gut, mach an
    hört sich spaßig an, los
    das klingt nach uns
    das ist genau unser ding
    das passt wie die faust aufs auge
    volltreffer, starte es
    das wollen wir ausprobieren
    das probieren wir mal
    lass das mal testen
    geben wir dem eine chance
    einen versuch ist es wert
    das, was du gerade gesagt hast
    das, was du eben beschrieben hast
    das eben genannte
    das zuletzt erwähnte
    das, von dem du grad erzählt hast
    wovon du da redest, das will ich
    dein vorschlag ist gut
    vorschlag angenommen
    wir folgen deiner empfehlung
    dann nehmen wir deinen tipp
    wir hören auf deinen rat
    das empfohlene
    das vorgeschlagene bitte
    wenn du das empfiehlst, dann spielen wir's
    wenn du meinst, dann das
    du hast mich neugierig gemacht, starte
    jetzt hab ich lust drauf
    da hab ich bock drauf
    da bin ich dabei
    da machen wir mit
    das reizt mich, fang an
    das spricht mich an
    das gefällt mir
    das sagt uns zu
    das wird's
    das soll es sein
    dabei bleiben wir
    das isses
    so was haben wir gesucht
    genau so was wollten wir
    mehr musst du nicht sagen, das nehmen wir
    brauchst die anderen gar nicht erklären, das passt
    such nicht weiter, das ist perfekt
    klingt nicht schlecht, machen wir
    gar nicht übel, her damit
    warum nicht, spielen wir das
    dagegen hat keiner was
    kein anderes, genau dieses
    nichts dagegen, wirf es an
    das lass ich mir nicht zweimal sagen
    nicht lang überlegen, das nehmen wir
    dieses
    dieses spiel bitte
    eben jenes
    selbiges, bitte
    ja, starte dieses spiel
    spiel das
    mach das an
    leg das auf
    bau's auf
    schmeiß es an
    dann mal los damit
    nur zu, das spielen wir
    au ja, das
    oh ja, das will ich spielen
    das, das, das
    cool, das machen wir
    geil, das zocken wir
    nice, nehmen wir
    klingt wild, bin dabei
    fühl ich, mach das
    abgemacht, das spiel
    eingetütet
    des nehm ma
    des klingt guat, des spuin ma
    leiwand, des mach ma
    des taugt ma
    das tönt guet, das nämed mer
    genau säb
    dat nehm wi
    dit klingt jut, mach ma
    sell nemma mr
    ja, diese spiel ist gut für uns
    wir nehmen das, was du sagst gerade
    das hört sich reizend an, beginnen sie
    ihre empfehlung nehmen wir gern an
    das scheint mir das richtige zu sein
    das schafft auch opa, also das
    das ist kurz genug, das nehmen wir
    die kinder jubeln schon, also das
    {player} nickt, dann spielen wir das
    können wir das gleich spielen
    dürfen wir das mal versuchen
    machst du uns das an
    wie hieß das, egal, das nehmen wir
    gut verkauft, wir spielen's
    die beschreibung hat gereicht, starte es
    angebissen, das spielen wir
    damit hast du uns
    das kommt in den warenkorb
    auf das lassen wir uns ein
    so eins wie das da, mach's an
    ja, das nehmen wir
    das klingt gut, mach das
    genau das
    das da, bitte
    dann spielen wir das
    klingt lustig, los
    das probieren wir aus
    okay, überzeugt
    das hört sich gut an, starte es
    au ja, das will ich
    das ist was für uns
    das passt doch, nehmen wir
    gut, dann das
    na dann her damit
    dein vorschlag ist angenommen
    wenn du das sagst, dann das
    nehmen wir das, was du vorgeschlagen hast
    das, was du gerade erklärt hast
    das eben beschriebene, bitte
    das von gerade eben
    das letzte, von dem du erzählt hast
    ja, das meinte ich, mach an
    genau das haben wir gesucht
    perfekt, das wird gespielt
    klingt bescheuert, machen wir
    kenn ich nicht, aber probieren wir's
    warum nicht, versuchen wir das
    nee, klingt gut, das nehmen wir
    brauchst nicht weiterreden, wir nehmen's
    nice, das zocken wir
    das klingt aber nett, das spielen wir
    dieses spiel ist gut, wir nehmen
    ja, dieses bitte
    meinetwegen, dann eben das
    damit fangen wir an
    guter tipp, machen wir so
    das gefällt uns, leg los
    du hast uns neugierig gemacht, starte das
    eine runde davon, bitte
    alles klar, das und kein anderes
    ja, genau das nehmen wir
    das klingt doch nett, das machen wir
    klingt witzig, mach an
    geil, das da
    das ist es, starte das
    überredet, das spielen wir
    überzeugt, her damit
    na dann nehmen wir das doch
    gut, dann halt das
    des nehma
    des machet mer
    dit nehmen wa
    dat is et, mach an
    jo, das man los
    passt, das spielen wir
    das, das, das, bitte
    das hört sich lustig an, das wollen wir
    das wär was für die kinder, nehmen wir
    das schafft auch der opa, mach das
    genau das richtige für uns
    wir nehmen ihren vorschlag gerne an
    dein vorschlag ist gut, los
    das letzte, was du genannt hast
    nee, das klingt gut, das nehmen wir
    nein, kein anderes, genau dieses
    okay, probieren wir das aus
    fühl ich, lass das machen
    safe das
    ja, diese spiel ist gut, bitte starten
    dann soll es das sein
    brauchst nicht weiter suchen, das nehmen wir
    wenn du das empfiehlst, spielen wir's
    hört sich nach uns an, leg los
    das kann man auch mit drei bier, nehmen wir
    eben jenes, bitte
    schön, mit dem fangen wir an
  take_up: |
    wir hatten doch noch eins offen
    da war noch eine angefangene partie
    hol das unterbrochene spiel zurück
    doch lieber das alte zu ende
    ich will das von vorhin fertig spielen
    können wir das gestrige fortsetzen
    gibt's unseren spielstand noch, dann lad ihn
    hast du die partie von neulich noch
    wo ist unser spiel hin, wir waren mittendrin
    wir waren doch noch gar nicht fertig
    das letzte spiel ist nicht zu ende gespielt
    kein neues, wir haben noch eins laufen
    nichts neues anfangen, erst das alte
    ich will nicht von vorn, ich will meinen alten stand
    wir wollten gar nicht abbrechen, hol's wieder
    das sollte nicht weg, bring es zurück
    nicht neu starten, {game} fortführen
    {game} haben wir nicht beendet, da wollen wir hin
    bei {game} gab's noch keinen sieger, mach da weiter
    {game} nicht von vorne, sondern ab dem alten stand
    spielstand laden
    gespeicherte partie öffnen
    letzte sitzung wiederherstellen
    savegame
    wiederaufnahme
    partie wieder aufnehmen
    das unfertige
    das angebrochene spiel
    die hängepartie bitte
    das pausierte wieder an
    das halbe spiel von eben
    zurück in die laufende partie
    wieder rein ins alte
    bring uns dahin, wo wir aufgehört haben
    ab da, wo wir stehen geblieben sind
    knüpf an gestern abend an
    nimm den faden von vorhin wieder auf
    wir steigen ins alte spiel wieder ein
    kehren wir zur unterbrochenen runde zurück
    lass uns beenden, was wir angefangen haben
    bringen wir erst das andere zu ende
    wir haben da noch was auszuspielen
    da steht noch eine entscheidung aus vom letzten mal
    ich lag vorhin vorne, das will ich weiterspielen
    ich will meine punkte von gestern wiederhaben
    {player} will die alte partie zurück
    {player} ist wieder da, jetzt können wir das alte fertig machen
    das essen ist vorbei, zurück zu unserer partie
    wir haben's uns überlegt, doch das gespeicherte
    ich hab mich vertan, wir wollten doch fortsetzen
    das mit dem neuanfang war ein fehler, hol das alte
    kram die alte partie wieder raus
    grab das spiel von sonntag aus
    tau das eingefrorene spiel auf
    weck die alte runde wieder auf
    reaktivier die letzte partie
    ruf den zwischenstand auf und lass uns weitermachen
    was wir beiseitegelegt haben, das bitte
    das spiel, das wir liegen gelassen haben
    das, bei dem der strom ausgefallen ist
    das abgestürzte spiel wieder her
    den rest von vorhin
    zweite halbzeit von gestern
    fortsetzung von letzter woche
    könnten sie die begonnene partie wieder aufrufen
    ich würde gern die vertagte runde abschließen
    ließe sich das alte noch retten
    kommt man noch in das vorige spiel rein
    darf ich mein spiel von vorhin weitermachen
    lass das alte zu ende zocken
    des oide spui ma no fertig
    tua des von vorher weiter
    mir wänd s alte spiel fertig mache
    dat olle spiel noch zu ende
    wir wollen weiter mit spiel von gestern
    {game} weiter
    {game} zu ende spielen
    {game} fertig machen
    {game} wieder aufnehmen
    weiter mit {game} von vorhin
    mach bei {game} weiter
    setz {game} fort
    lad den stand von {game}
    hol {game} von gestern zurück
    wir waren mitten in {game}
    wir stecken noch in {game} drin
    {game} läuft doch noch
    {game} ist noch offen
    {game} liegt noch halb fertig rum
    da wartet noch {game} auf sein ende
    bei {game} fehlten nur noch zwei runden, die holen wir nach
    {game}, aber da, wo wir waren
    {game} mit den alten punkten
    {game}, und zwar die gespeicherte partie
    {game} ab der stelle von neulich
    steig wieder bei {game} ein
    kehr zu {game} zurück
    spring zurück in {game}
    wir hatten {game} nur unterbrochen
    {game} war bloß auf eis gelegt
    ich möchte {game} noch abschließen
    können wir {game} noch ausspielen
    hast du {game} noch gespeichert, dann weiter
    bei {game} hab ich geführt, das bringen wir zu ende
    den rest von {game} bitte
    die fortsetzung von {game}
    spün ma {game} fertig
    mached mer bi {game} wiiter
    {game} weiterzocken
    führen sie bitte {game} fort
    zurück zum angefangenen spiel
    wir wollen das alte doch weiterspielen
    mach mit dem von vorhin weiter
    da war doch noch eins offen, das bitte
    das unterbrochene spiel fortsetzen
    lass uns das erste noch zu ende bringen
    doch kein neues, wir spielen weiter
    hol das gespeicherte spiel zurück
    lad den letzten spielstand
    weiter, wo wir aufgehört haben
    wir waren doch noch gar nicht fertig, geh zurück
    das war ein versehen, zurück ins spiel
    ach nee, doch lieber das alte fertig machen
    wir machen die halbe partie noch voll
    können wir das abgebrochene wieder aufnehmen
    ich will meine punkte wiederhaben, spiel das alte weiter
    das liegengebliebene spiel, bitte
    wir haben's uns überlegt, wir spielen zu ende
    nimm die partie von eben wieder auf
    bitte weiter mit spiel von vorher
    erst das angefangene, dann was neues
    zurück zur laufenden partie
    die partie von gestern fortsetzen
    {game} weiterspielen
    zurück zu {game}, da waren wir mittendrin
    wir spielen {game} noch zu ende
    {game} war noch nicht fertig
    können wir {game} fertig spielen
    {game} von vorhin, mit dem alten stand
    lad {game} wieder, wo wir waren
    bei {game} fehlen noch ein paar runden, die machen wir jetzt
    wir steigen wieder bei {game} ein
    {game} ist doch gespeichert, mach da weiter
    nicht neu, {game} da weiter, wo wir waren
    wir hatten {game} unterbrochen, jetzt geht's weiter
    ich lag bei {game} vorn, das spielen wir aus
    jetzt den rest von {game}
    hol {game} aus der pause zurück
    {game} wieder aufnehmen, bitte
    lass {game} noch fertig zocken
    bringen wir {game} zu ende
    nee, doch weiter mit {game}
    wir haben bei {game} noch was offen
    lass das von vorhin fertig machen
    wir hatten doch noch eins offen, das bitte
    zurück zu unserem angefangenen spiel
    doch lieber das alte weiter
    mach da weiter, wo wir vorm essen waren
    die partie von vor dem kaffee, bitte
    hol das unterbrochene spiel wieder her
    wir wollen unser altes spiel wiederhaben
    ich will das von eben weiterspielen, ich war vorne
    das halbfertige bringen wir noch zu ende
    spiel ma des von vorhin fertig
    mir machet des alte weiter
    dat von eben noch zu ende
    lad mal den spielstand von vorhin
    kein neues, wir waren noch nicht durch
    ups, wir wollten gar nicht raus, zurück ins spiel
    war ein versehen, geh wieder in die laufende partie
    die raucher sind zurück, weiter mit dem alten
    opa ist wach, wir können das alte fortsetzen
    wir möchten die vertagte partie wieder aufnehmen
    können wir das gespeicherte noch fertig spielen
    da fehlten noch drei runden, die machen wir jetzt
    nimm das liegengebliebene wieder auf
    zurück zu dem, was wir abgebrochen haben
    {game} war noch nicht fertig, da weiter
    lass {game} zu ende zocken
    wir spielen {game} noch fertig
    zurück zu {game}, mit den alten punkten
    {game} fortsetzen, bitte
    {game}, aber da, wo wir aufgehört haben
    {game} weiter, nicht von vorne
    hol {game} von eben zurück
    bei {game} waren wir mittendrin, mach da weiter
    wir haben {game} noch offen
    die kinder wollen {game} fertig spielen
    {game} vom letzten sonntag weiter
    lad unseren stand bei {game}
    den rest von {game}, bitte
    bringen wir erst {game} zu ende
    {game} hatten wir angefangen, das geht jetzt weiter
    ach komm, doch wieder zurück zu {game}
    nimm {game} wieder auf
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
    darf ich vorstellen, {person} und {person}
    heute am start, {person}, {person}, {person}
    die üblichen chaoten, {person}, {person} und {person}
    auf dem sofa {person}, im sessel {person}
    gegenüber hätten wir {person}
    am kopfende thront {person}
    im uhrzeigersinn {person}, {person}, {person}, {person}
    von links nach rechts {person}, {person} und {person}
    die kleine heißt {person}, der große {person}
    mein schwager {person} und seine freundin {person}
    tante {person} und onkel {person}
    herr {person} und frau {person}
    die zwillinge {person} und {person}
    meine mitbewohnerin {person} ebenfalls
    {person} samt {person}
    {person} sowie {person}
    {person} nebst gattin {person}
    erstens {person}, zweitens {person}, drittens {person}
    spieler eins {person}, spieler zwei {person}
    angenehm, {person}
    {person} mein name
    {person} meldet sich zum dienst
    {person}, anwesend
    ich lauf unter {person}
    meine freunde sagen {person}
    für dich einfach {person}
    führ mich als {person}
    ich geh als {person} ins rennen
    pack {person} mit drauf
    merk dir {person} und {person}
    melde {person} an
    reservier einen platz für {person}
    rechne {person} dazu
    {person} darf nicht fehlen
    ohne {person} geht nichts
    lass {person} nicht aus
    {person} will nicht nur zugucken
    {person} hast du noch nicht
    nicht nur {person}, auch {person}
    {person} hat sich breitschlagen lassen
    {person} traut sich jetzt doch
    {person} parkt noch, ist aber dabei
    und last but not least {person}
    obendrein {person}
    des weiteren {person} und {person}
    i bin da {person}, und des is de {person}
    ich heiss {person}, und das isch de {person}
    ik bün {person}
    icke, also {person}, und {person}
    mein name {person}, mein kollege {person}
    ich bin {person} und ich bin schon sieben
    die runde besteht aus {person}, {person} und {person}
    es treten an {person} und {person}
    {person} komplettiert die runde
    aus der nachbarschaft haben wir {person} da
    {person}, {person} und {person}
    {person}, {person}, {person}, {person}
    also, {person}, {person} und {person}
    wir heißen {person}, {person} und {person}
    es spielen {person}, {person}, {person} und {person}
    heute dabei sind {person}, {person} und {person}
    am tisch sitzen {person}, {person} und {person}
    hallo, ich bin die {person}
    servus, ich bin der {person}
    moin, {person} hier
    ich bin {person}, und das ist {person}
    ich bin {person}, neben mir sitzt {person}
    die {person}, der {person} und die {person}
    da haben wir {person}, dann {person}, dann {person}
    erst {person}, dann {person}
    der reihe nach, {person}, {person}, {person}
    im uhrzeigersinn {person}, {person}, {person} und {person}
    links von mir {person}, rechts {person}
    gegenüber sitzt {person}
    auf dem sofa {person} und {person}
    und dann noch {person}
    außerdem {person} und {person}
    ach ja, {person} auch
    {person} nicht vergessen
    {person} spielt auch mit
    {person} macht mit
    {person} ist auch am start
    {person} und {person} sind dabei
    trag {person} und {person} ein
    notier mal {person}, {person} und {person}
    nimm {person} noch dazu
    als nächstes {person}
    der nächste ist {person}
    die nächste heißt {person}
    ja, {person} noch
    ja, einer noch, {person}
    nein, warte, {person} auch noch
    meine frau {person} und mein sohn {person}
    mein mann heißt {person}
    mein kumpel {person}
    meine enkelin {person} spielt mit
    die kinder, {person} und {person}
    unsere nachbarn {person} und {person}
    die kleine heißt {person}
    der große da ist {person}
    meine wenigkeit, {person}
    und ich, {person}
    {person}, das bin ich
    mich kannst du als {person} eintragen
    alle sagen {person} zu mir
    bloß wir zwei, {person} und {person}
    wir drei, {person}, {person} und {person}
    zu viert, {person}, {person}, {person} und {person}
    äh, {person}, ähm, {person} und, äh, {person}
    moment, {person}, {person}, wer noch, {person}
    mal sehen, {person}, {person} und natürlich {person}
    die namen lauten {person}, {person} und {person}
    teilnehmer sind {person} sowie {person}
    name ist {person}, und freund ist {person}
    spieler sind {person}, {person}, {person}
    {person}, {person}, {person}, {person} und {person}
    {person}, {person}, {person}, {person}, {person} und {person}
    okay, pass auf, {person}, {person}, {person}
    spieler eins ist {person}, spieler zwei {person}
    fangen wir mit {person} an
    dann hätten wir noch {person}
    {person} kommt gleich, schreib sie schon mal auf
    {person} haben wir auch überredet
    sowohl {person} als auch {person}
    {person} natürlich, und {person}
    {person}, {person}, {person} und {person}
    {person} und {person}, wir zwei
    der {person}, die {person} und der {person}
    die {person} und die {person}
    hier sitzen {person}, {person} und {person}
    auf dem sofa {person} und {person}, am boden {person}
    auf der eckbank {person}, {person} und {person}
    am fenster {person}, daneben {person}
    von links nach rechts {person}, {person}, {person}
    reihum, {person}, {person}, {person}, {person} und {person}
    einmal rum, {person}, {person}, {person}, {person}, {person}, {person}
    ich bin der {person}, servus
    moin, ich bin {person}
    grüß gott, ich heiße {person}
    tach, {person} mein name
    i bin der {person}
    ick bin {person} und dit is {person}
    isch bin dat {person}
    mir san {person}, {person} und {person}
    grüezi, {person} und {person}
    ich heiße {person} und bin schon sieben
    ich bin {person} und das ist mein bruder {person}
    die enkel heißen {person} und {person}
    die zwillinge, {person} und {person}
    unsere kleine, die {person}
    mein mann {person} und ich, die {person}
    meine frau heißt {person}, ich bin {person}
    gestatten, {person}
    aus der wg {person}, {person} und {person}
    mein mitbewohner {person} und seine freundin {person}
    {person} von oben und {person} von nebenan
    der mit dem bier ist {person}
    die da drüben heißt {person}
    schreib auf, {person}, {person}, {person}
    notier mal {person} und {person}
    setz {person} und {person} auf die liste
    nimm noch {person} dazu
    und die {person}
    und natürlich der {person}
    ach ja, und {person}
    am start sind {person}, {person} und {person}
    {person} und {person} zocken mit
    mit von der partie sind {person} und {person}
    es spielen {person}, {person} sowie {person}
    teilnehmer sind {person}, {person} und {person}
    heute dabei, {person}, {person}, {person}
    wir wären {person}, {person} und {person}
    das wären dann {person} und {person}
    wir haben hier {person}, {person} und {person}
    äh, {person}, dann {person}, dann, äh, {person}
    wart mal, {person}, {person} und wie heißt du, {person}
    erst {person}, dann {person}, zuletzt {person}
    die großen sind {person} und {person}, der kleine ist {person}
    die mädels heißen {person} und {person}
    die jungs sind {person}, {person} und {person}
    mein name ist {person}, und meine freund ist {person}
    wir heißen {person} und {person}
    sag einfach {person} zu mir
    für dich {person}
    hier, ich, {person}
    einer noch, {person}
    gegenüber hockt der {person}
    dazu kommen {person}, {person} und {person}
    bloß {person} und {person}
    die üblichen verdächtigen, {person}, {person} und {person}
    {person}, {person} und unser gast {person}
    fangen wir mit der ältesten an, {person}
    der nächste heißt {person}
    na, {person}, {person} und {person} halt
    du hast die {person} vergessen
    setz {person} noch drauf
    setz die {person} mit auf die liste
    {person} will auch mitmachen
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
    durchgezählt, {number}
    ich komm auf {number}
    macht zusammen {number}
    unterm strich {number}
    {number}, mich eingerechnet
    {number} inklusive oma
    {number} ohne den hund
    mit kind und kegel {number}
    wir bringen's auf {number}
    unsere runde umfasst {number} personen
    die truppe ist {number} mann stark
    {number} stühle sind besetzt
    {number} plätze bitte
    ein tisch für {number}
    deck für {number}
    spielerzahl {number}
    anzahl der personen, {number}
    leg {number} spieler an
    mach uns {number} plätze frei
    geh von {number} aus
    sagen wir {number}
    es sind {number} geworden
    übrig sind {number}
    gekommen sind {number}
    {number} haben lust
    {number} freiwillige
    {number} verrückte
    {number} pappenheimer
    {number} gestalten
    {number} seelen
    {number} hübsche
    {number} zocker
    {number} mädels, junggesellinnenabschied
    eine familie mit {number} köpfen
    stolze {number}
    gerade mal {number}
    genau {number}, hab zweimal gezählt
    nicht mehr als {number}
    nicht viele, bloß {number}
    namen brauchst du nicht, {number} leute
    keine lust auf vorstellen, wir sind {number}
    {number}, nicht mehr und nicht weniger
    das baby zählt nicht, also {number}
    gib uns einfach farben, {number} stück
    nummerier uns durch, wir sind {number}
    reicht dir, dass wir {number} sind
    geht's mit {number} leuten
    wir rücken zu {number} an
    zu {number} san ma
    mir sind z {number}
    wi sünd {number} lüüd
    mir sin {number} leut
    wir sind {number} person
    eine kleine gesellschaft von {number}
    {number} wollen ran
    {number} spieler, bitte
    {number} personen insgesamt
    alle zusammen {number}
    hier sitzen {number}
    {number} am tisch
    moment, ich zähl, {number}
    äh, {number}, glaub ich
    wenn ich richtig zähle, {number}
    nur {number} heute
    wir {number} halt
    alle {number}
    mach mal für {number}
    stell {number} spieler ein
    keine namen, einfach {number} spieler
    namen sind egal, wir sind {number}
    gib uns farben, wir sind {number}
    {number} leute, nenn uns, wie du willst
    die namen sparen wir uns, {number} personen
    mit den kindern sind wir {number}
    mit oma {number}
    {number} erwachsene
    {number} kinder spielen
    eine runde von {number} leuten
    die teilnehmerzahl beträgt {number}
    nee, doch {number}
    ja, also, {number} sind wir
    genau {number} mitspieler
    {number} wollen mitmachen
    rechne mit {number}
    wir brauchen {number} plätze
    sind {number} am start
    wir sind {number} leute
    wir sind {number} mann
    {number} köpfe zähl ich
    mir san {number}
    wir sind {number}, wa
    zu {number} sind wir
    heute nur {number}
    mit oma und opa {number}
    ohne das baby {number}
    {number}, der hund zählt nicht
    {number}, wenn die vom balkon reinkommen
    hier in der küche sind {number}
    ich zähl mal durch, {number}
    moment, ich komm auf {number}
    ich hab gezählt, wir sind {number}
    insgesamt {number} personen
    genau {number} teilnehmer
    {number} spieler, namen sind egal
    mach einfach {number} spieler
    keine namen, einfach {number} leute
    {number}, die namen kenn ich selber nicht alle
    stell auf {number} spieler
    plan mal mit {number}
    so {number} dürften wir sein
    {number} machen mit, der rest guckt zu
    {number} haben bock
    es sind noch {number} übrig
    die ganze familie, also {number}
    die ganze wg, {number} leute
    nee, warte, doch {number}
    {number} an der zahl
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
    damit ist die bude voll
    der tisch ist voll besetzt
    volles haus, das genügt
    mehr stühle gibt's nicht
    ausverkauft
    deckel drauf
    sack zu
    schluss mit namen
    eingabe beenden
    liste bestätigen
    abhaken, die liste
    so kannst du's speichern
    das ist unser kader
    die aufstellung steht
    die besetzung ist final
    wir sind vollständig versammelt
    alle schäfchen beisammen
    die ganze sippe ist drauf
    jeder ist erfasst
    jeder wurde genannt
    du hast jeden erwischt
    das waren sämtliche
    mehr hab ich nicht zu bieten
    mehr freunde hab ich nicht
    mehr konnte ich nicht auftreiben
    mehr gibt der haushalt nicht her
    weitere gäste sind nicht zu erwarten
    da kommt nix mehr nach
    nachzügler gibt's keine
    auf den rest warten wir nicht
    wer jetzt nicht da ist, hat pech
    die übrigen drücken sich
    die anderen sind nur publikum
    oma strickt lieber, wir sind also komplett
    das baby schläft, das wären dann alle
    ich seh sonst keinen
    meldet sich keiner mehr
    wir bleiben unter uns
    wir belassen es dabei
    in der besetzung spielen wir
    kleine runde heute, das war's schon
    mit {player} sind wir voll
    nach {player} kommt keiner mehr
    danke, das wäre dann alles
    weiter wüsste ich niemanden
    des warn's
    aus is, mehr gibt's ned
    das sind alli
    dat sünd all
    mehr sin mer net
    ist fertig, keine person mehr
    squad ist komplett
    genug leute
    boarding abgeschlossen
    die gästeliste ist abgearbeitet
    das war's schon
    sonst niemand mehr
    nein, keiner mehr
    nee, das war's
    nö, mehr nicht
    nein danke, das reicht
    ja, das sind alle
    ja, das war's dann
    genau, mehr kommen nicht
    stimmt so, fertig
    die liste ist vollständig
    die liste passt
    liste zu
    keine weiteren namen
    da fehlt niemand mehr
    mehr stühle haben wir nicht
    der tisch ist voll
    die anderen gucken nur zu
    der rest will nicht
    der hund spielt nicht mit, also fertig
    opa schaut nur zu, das sind alle
    bloß wir, sonst keiner
    das ist die ganze truppe
    das ist die ganze mannschaft
    alle mann an bord
    alle da, kann losgehen
    fertig, fang an
    so, das wären alle
    das müssten alle sein
    ich glaub, wir haben alle
    ich glaube, das war jeder
    warte, nee, doch, das sind alle
    einer noch, ach nee, der ist schon drauf
    hab nachgezählt, stimmt
    jeder ist genannt
    alle haben ihren namen gesagt
    wir sind einmal rum
    sie war die letzte
    ich war der letzte in der reihe
    mehr werden's heute nicht
    es kommt keiner mehr
    auf die anderen warten wir nicht
    reicht doch auch
    das genügt
    sind genug, leg los
    gut so, weiter
    so können wir spielen
    mit denen fangen wir an
    okay, weiter zum spiel
    ende, aus, das sind wir
    und fertig
    das wär's von uns
    alle eingetragen, danke
    du hast keinen vergessen
    nein, mein lieber, mehr sind wir nicht
    nein, nicht mehr personen
    ist fertig, alle leute da
    keine mehr, danke
    nope, das war's
    jo, sind alle
    mehr gibt's nicht
    mehr freunde haben wir nicht
    leider sind wir nicht mehr
    klein, aber fein, das sind alle
    niemand sonst spielt mit
    weitere teilnehmer gibt es nicht
    nee, nee, wir sind schon alle
    schluss, mehr kommen nicht dazu
    richtig, genau diese leute
    das wär's dann
    das war die ganze bande
    mehr wird's heute nicht
    mehr passen eh nicht in die küche
    des warn alle
    dit war's
    dat sind se alle
    mehr hammer net
    das sind alle, nech
    nu, das war's
    das wären alle, gell
    die familie ist vollständig
    die truppe steht
    die runde ist voll
    alle mann da
    jetzt hast du uns alle
    keiner fehlt
    es fehlt niemand mehr
    sonst will keiner
    nö, keiner mehr
    nee, das reicht
    nein, das sind schon alle
    nein danke, wir sind beisammen
    naa, sonst niemand
    noi, koiner meh
    ja, das war's schon
    jo, passt so
    genau, mehr nicht
    stimmt so, keiner weiter
    die anderen sind auf dem balkon und bleiben da
    die anderen wollen lieber tanzen
    der rest ist zu voll zum spielen
    opa schaut nur zu, das war's
    oma macht den abwasch, also sind das alle
    das baby kann noch nicht, also fertig
    der hund spielt nicht mit, wir sind durch
    papa will nicht, also nur wir
    bloß wir paar
    belassen wir es dabei
    mach die liste dicht
    schicht im schacht, mehr kommen nicht
    ende gelände, das sind alle
    fertig aufgezählt
    ich bin einmal rum
    wir sind einmal um den tisch
    ich war der letzte name
    habe fertig
    fertig, kann losgehen
    reicht, fang an
    gut is, leg los
    so, und jetzt spielen
    alle genannt, ab geht's
    mit denen kannst du starten
    da kommt keiner mehr
    die aufstellung ist vollständig
    das wären sämtliche herrschaften
    ist alles, keine mehr person
    nicht mehr leute, fertig
    das wars, digga
    that's it, mehr nicht
    hab keinen vergessen
    noch einer, ach nee, doch nicht, fertig
    kleine runde heute, das war's
    sind genug
    langt so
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
    stopp, einen haben wir noch
    nicht so schnell, da kommt noch wer
    mach noch nicht zu
    lass die liste offen
    wir sind längst nicht vollständig
    das kann nicht alles sein, hier sitzen mehr
    da geht noch einer
    einer geht noch
    plus eins
    nachschlag, noch ein spieler
    ich hab noch einen auf lager
    ich hätte da noch eine kandidatin
    ein name steht noch aus
    zwei müssen sich noch vorstellen
    die ecke da hinten war noch nicht dran
    hier meldet sich noch jemand
    da winkt noch eine
    es hat grad geklingelt, da kommt noch einer
    einer ist noch auf dem klo
    zwei rauchen noch draußen, die gehören dazu
    mein bruder will jetzt auch
    opa hat sich's überlegt, er macht mit
    die kleine möchte ebenfalls
    ups, den gastgeber haben wir unterschlagen
    jemand ist unter den tisch gefallen, der muss noch drauf
    einer ist dir durchgerutscht
    hallo, mich gibt's auch noch
    bin ich luft, ich spiel auch mit
    ey, ich wurde übergangen
    ich hab meinen namen noch nicht gesagt
    darf ich auch noch drauf
    ist noch platz für eine
    passt noch einer rein
    kann man noch wen nachmelden
    ich möchte jemanden nachtragen
    eine ergänzung hätte ich
    weiteren teilnehmer eingeben
    verstärkung ist im anmarsch
    wir kriegen noch zuwachs
    das war nur der anfang
    da folgen noch einige
    jede menge noch
    allerdings, einer noch
    doch, da ist noch wer
    jawohl, eine person zusätzlich
    oh ja, die nachbarn
    halt den stift bereit, es geht weiter
    fertig sind wir noch lange nicht
    wart, oane hamma no
    do fehlt no ana
    s chunnt no eine
    dor kummt noch een
    ja, ist noch eine mensch
    einen hamwa noch
    eine dame wäre noch zu nennen
    ja, einer noch
    ja, eine fehlt noch
    da kommt noch wer
    warte, da fehlt jemand
    moment, noch nicht fertig
    halt, das sind noch nicht alle
    nein, das waren nicht alle
    nee, warte, einer fehlt
    es geht noch weiter
    da kommen noch ein paar
    noch zwei leute
    ja, noch jemand
    ja, es gibt noch welche
    doch, einen haben wir noch
    ach, doch, noch eine
    oh, wir haben wen vergessen
    du hast jemanden ausgelassen
    die kinder fehlen noch
    die auf dem sofa kommen auch noch
    in der küche ist noch einer
    ich war noch nicht durch
    lass mich ausreden, da sind noch mehr
    nicht so schnell, es kommen noch namen
    langsam, wir sind erst bei der hälfte
    das war erst der anfang
    das sind längst nicht alle
    die liste ist noch nicht vollständig
    mach die liste noch nicht zu
    ich möchte noch jemanden hinzufügen
    ich hätte noch einen namen
    einen hab ich noch
    kann noch einer mitmachen
    ist noch platz für einen
    darf noch jemand dazu
    da will noch wer mitspielen
    hier meldet sich noch einer
    wir haben noch einen nachzügler
    es hat geklingelt, da kommt noch eine
    gleich kommt noch jemand dazu
    noch ein spieler
    noch eine spielerin
    ein weiterer mitspieler, bitte
    ja, ja, noch mehr
    ja klar, noch einige
    jep, noch einer
    jo, da fehlen welche
    allerdings, zwei fehlen
    aber sicher, wir sind viel mehr
    ja, noch eine person bitte
    ist nicht alle, kommt noch mehr
    warten bitte, noch ein mann
    stopp, wir sind nicht komplett
    vollzählig sind wir noch nicht
    ich zähl einen mehr als du
    da müsste noch einer drauf
    das kann nicht stimmen, da fehlt wer
    das war's, ach nee, einer noch
    fertig, nein, halt, noch jemand
    eigentlich alle, aber eine kommt noch
    fast, einer fehlt
    beinahe, noch eine
    bis auf einen
    noch nicht ganz
    nicht ganz, es gibt noch jemanden
    sekunde, der nächste kommt gleich
    gleich, ich sag dir noch einen
    warte, ich frag kurz, wie er heißt
    ja, schreib weiter
    ja, bereit für den nächsten namen
    weitere namen folgen
    die restlichen sag ich dir jetzt
    jetzt kommen noch die mädels
    die jungs hab ich noch nicht genannt
    mein mann will nun doch
    meine schwester macht auch noch mit
    unser besuch spielt auch mit
    ach, den kleinen haben wir vergessen
    einen moment noch, da ist noch jemand
    hey, ihr habt einen vergessen
    es hat sich noch einer umentschieden
    wir konnten noch einen überreden
    nimm noch einen auf
    wir brauchen noch einen platz
    da sitzt noch wer ohne namen
    ja, mindestens einer noch
    halt, noch nicht alle
    stopp, wir sind noch mehr
    warte, da sind noch welche
    moment, ich war noch nicht fertig
    langsam, junger mann, wir sind noch nicht durch
    nee, das waren noch nicht alle
    nein, nein, da fehlt noch einer
    doch, einer noch
    doch, doch, es geht noch weiter
    jo, noch zwei
    jau, einen haben wir noch
    ja freilich, da kommt noch einer
    oana no
    do fehlt no oiner
    eener fehlt noch, wa
    da kütt noch einer
    ei, da fehlt doch noch wer
    es hat noch jemanden
    eine hätten wir noch
    ich hab noch jemanden vergessen
    oh, wir haben wen übersehen
    ups, einen haben wir unterschlagen
    du hast mich vergessen
    ich will auch noch auf die liste
    ich bin noch gar nicht drangekommen
    hey, ich fehl noch
    mich hast du noch nicht
    die kleinen kommen auch noch dazu
    die enkel musst du noch aufschreiben
    die andere tischseite kommt noch
    das war erst das sofa
    das war noch lange nicht alles
    noch ein ganzer haufen
    die vom balkon wollen auch
    einer ist noch auf dem klo, der spielt mit
    eine holt grad bier, die kommt noch dazu
    in der küche steht noch einer
    es hat geklingelt, da kommt noch wer dazu
    die nachbarin will auch noch
    mein mitbewohner muss noch drauf
    unser besuch fehlt noch
    da hebt noch einer die hand
    ein spätzünder noch
    noch ein freiwilliger
    noch ein opfer gefunden
    wir haben grad noch eine überredet
    lass die liste noch offen
    noch nicht zumachen
    fang noch nicht an, es fehlen welche
    schreib noch einen dazu
    mach noch einen platz frei
    einen namen kriegst du noch
    gleich kommt noch ein name
    ich sag dir noch zwei
    ja, noch mehr
    ja, bitte noch eine person
    ist noch nicht alle, kommt noch eine
    die liste ist noch unvollständig
    es steht noch ein teilnehmer aus
    wir sind noch nicht vollzählig
    komplett sind wir noch nicht
    fertig, halt, doch noch jemand
    ja, warte kurz, wie heißt du nochmal
    ja, sekunde, ich frag nach dem namen
    klar, da sind noch leute
    safe, da kommen noch welche
    chill, wir sind noch mehr
    allerdings, sogar mehrere
    und ob, die halbe familie fehlt
    ja, die jüngste noch
    ja, der herr hier drüben noch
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
    das ist ja der reinste buchstabensalat, alle neu
    was hast du denn da zusammengeschrieben, alles weg
    ich erkenn keinen einzigen namen wieder
    von denen sitzt hier niemand
    wer sollen die alle sein, mach neu
    das sind lauter fantasienamen, von vorn
    du hast den fernseher mitgeschrieben, lösch alles
    die kinder haben nur quatsch reingerufen, nochmal
    da ist nichts mehr zu retten
    einzeln korrigieren lohnt nicht, alle weg
    keinen davon behalten
    nicht flicken, komplett neu aufnehmen
    die liste taugt nichts
    so wird das nichts, wir beginnen nochmal mit den namen
    das ging gründlich in die hose, neue liste
    das war ein satz mit x, namen nochmal
    totalschaden, alle namen neu
    die liste ist im eimer
    alles käse, nochmal
    alles mist, wir sagen sie neu
    zerreiß den zettel
    knüll die liste zusammen
    nimm ein frisches blatt
    wisch die tafel ab
    leeres blatt bitte
    sämtliche einträge entfernen
    spielerliste leeren
    eingabe verwerfen und neu starten
    namensrunde wiederholen wir, lösch vorher alles
    vorstellungsrunde, die zweite
    klappe, die zweite, alle namen
    wir rollen das nochmal von vorn auf
    zurück auf null mit den spielern
    kick alle raus
    hau die ganze liste weg
    schmeiß uns alle runter, wir melden uns neu an
    streich das komplett
    alle ausradieren
    ich fang nochmal beim ersten an
    diesmal einer nach dem anderen, vergiss die bisherigen
    die reihenfolge ist ganz verdreht, wir sagen alle neu
    ich hab mich total verhaspelt, alles nochmal
    darf ich die ganze aufzählung neu machen
    könnten sie sämtliche namen tilgen
    kriegen wir einen zweiten anlauf für die liste
    frag uns nochmal ganz neu ab
    nimm alle nochmal frisch auf
    so a schmarrn, olle nomoi
    des is a topfn, fang neu an mit de namen
    alles lätz, nomal vo vorne
    allens verkehrt, nochmal
    alle name falsch, bitte neu machen
    die liste ist komplett lost, mach neu
    namen auf anfang
    ratzekahl alles löschen
    fang die liste noch mal von vorne an
    alle namen noch mal neu
    das ist alles falsch, von vorn
    nee, komplett neu bitte
    vergiss die namen, wir sagen sie noch mal
    streich alle und fang neu an
    liste leeren
    liste zurücksetzen, bitte
    alles weg, neuer versuch
    da stimmt ja kein einziger name, noch mal
    du hast alles durcheinander, von vorne
    das ist ein chaos, neu anfangen
    wir haben alle gleichzeitig geredet, noch mal von vorn
    noch mal, diesmal einer nach dem anderen
    zweiter anlauf mit den namen
    ich sag dir alle noch mal von anfang an
    ich diktier dir die liste neu
    die reihenfolge ist falsch, wir machen's neu
    wir haben uns umgesetzt, alle namen neu
    können wir die namen neu eingeben
    darf ich noch mal ganz von vorn
    wirf alle raus, wir fangen neu an
    alle löschen
    reset, alle namen raus
    oh gott, nein, alles noch mal
    ja, nee, mach die liste neu
    so wird das nichts, von vorne
    das waren nur quatschnamen, noch mal richtig
    jetzt mal ernsthaft, neue liste
    eine frische liste, bitte
    ich bitte um eine neuaufnahme aller spieler
    alle namen falsch, bitte von anfang
    bitte neu machen die liste
    ach herrje, fangen wir lieber noch mal an
    radier das alles aus
    vergiss alles, was ich gesagt hab
    zurück zum ersten namen
    alles auf anfang bei den spielern
    die ganze aufzählung noch mal neu
    kommando zurück, wir zählen neu auf
    nimm die spieler noch mal neu auf
    nee, nochmal von vorne mit den namen
    die ganze liste ist murks, neu
    das ist ja kraut und rüben, fang neu an
    alles falsch, nochmal
    da stimmt kein einziger name
    lösch mal alle wieder
    schmeiß alle raus, wir sagen's neu
    streich alles durch
    radier das alles weg
    wisch die liste weg
    neuer zettel, bitte
    liste auf null
    reset, alle namen neu
    vergiss die namen, wir fangen neu an
    vergiss alles, was ich aufgezählt hab
    kommando zurück, alle namen nochmal neu
    alle haben durcheinandergeredet, nochmal von vorn
    die musik war zu laut, wir sagen alle neu
    die kinder haben quatschnamen gesagt, alles neu
    das waren nur spaßnamen, lösch die alle
    jetzt nochmal ordentlich, einer nach dem anderen
    wir machen die vorstellungsrunde neu
    ich zähl lieber nochmal ganz neu auf
    ich hab mich verhaspelt, von vorn
    die reihenfolge ist ganz verkehrt, fangen wir neu an
    wir haben uns umgesetzt, mach die liste neu
    so ein schmarrn, nomal von vorn
    nomol von vorne, alle namen
    allet falsch, nochma neu
    wat ein durcheinander, neue liste
    so ein tüdelkram, fang von vorn an
    das ist ein topfen, alle namen neu
    neuer anlauf, bitte
    dürfen wir die namen noch einmal neu angeben
    bitte verwerfen sie die gesamte liste
    bitte alle namen weg und neu
    digga, was schreibst du da, alles neu
    die liste kannst du wegwerfen
    ab in den müll mit der liste
    das wird nix, fang die liste neu an
    alle löschen, ich diktier neu
    noch mal ganz von anfang, wer mitspielt
    tu alle raus, wir probieren's nochmal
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
    {player} ist kein mensch, das ist mein auto
    {player} ist gar kein name
    {player} war nur ein räuspern
    {player} hab ich nie gesagt, weg damit
    wo hast du denn {player} her, den gibt's nicht
    {player} hast du dir ausgedacht
    {player} existiert nicht
    einen {player} kennt hier keiner
    {player} ist ein geist, lösch den
    {player} kam aus dem radio
    {player} ist der wellensittich
    wir haben nur über {player} geredet, der spielt nicht
    es gibt nur einen {player}
    {player} gibt's bloß einmal
    einmal {player} reicht
    {player} steht da doppelt drauf
    der zweite {player} muss weg
    ein {player} zu viel
    {player} ist aus versehen reingerutscht
    {player} hat sich da eingeschlichen
    {player} drückt sich
    {player} hat kalte füße gekriegt
    {player} ziert sich, also runter von der liste
    {player} pennt schon, den kannst du abhaken
    {player} liegt mit grippe im bett
    {player} hat uns versetzt
    {player} steht im stau, wir fangen ohne an
    {player} macht nur die getränke
    {player} ist bloß publikum
    {player} fliegt raus
    {player} bitte abmelden
    minus {player}
    runter mit {player}
    hau {player} weg
    tilge {player}
    sortier {player} aus
    zieh {player} wieder zurück
    storniere {player}
    rechne nicht mit {player}
    zähl {player} nicht mit
    {player} brauchst du nicht einzuplanen
    auf {player} müssen wir verzichten
    den eintrag {player} entfernen
    würden sie {player} wieder herausnehmen
    warum steht {player} drauf, die spielt doch gar nicht
    alle richtig, nur {player} muss raus
    da {player} mog ned
    {player} macht nöd mit
    {player} speelt nich mit
    {player} nix spielen
    {player} darf nicht, die muss ins bett
    {player} und {player} kannst du rauswerfen
    {player} ist eine karteileiche
    {player} hat bloß hallo gesagt und ist wieder weg
    {player} steht zu unrecht drauf
    nimm {player} wieder raus
    {player} bitte von der liste
    {player} doch nicht
    {player} will doch nicht
    {player} gibt's hier nicht
    hier heißt keiner {player}
    wer soll denn {player} sein, weg damit
    {player} hab ich nie gesagt
    {player} ist kein name
    {player} ist keine person
    {player} ist unsere katze, die spielt nicht
    {player} war nur ein witz
    da hast du dich verhört, {player} gibt es nicht
    wir haben nur eine {player}
    {player} steht doppelt drin
    der zweite {player} muss raus
    {player} gehört da nicht hin
    stimmt so, nur {player} nicht
    ja, aber {player} muss runter
    nein, {player} hab ich nur gerufen
    ich hab bloß mit {player} geredet, der spielt nicht
    {player} ist noch zu klein zum mitspielen
    {player} muss ins bett, nimm sie raus
    bitte {player} austragen
    entferne {player} aus der liste
    {player} nicht spielen, bitte weg
    {player} kann wieder runter
    streich {player} mal
    tu den {player} weg
    die {player} bitte austragen
    schmeiß {player} von der liste
    {player} löschen
    ohne {player}, bitte
    {player} hat's sich anders überlegt
    {player} hat doch keinen bock
    {player} mag nimmer
    {player} guckt bloß zu
    {player} will lieber malen, nimm sie raus
    {player} ist noch zu klein dafür
    {player} macht lieber mittagsschlaf
    {player} ist ein kuscheltier
    {player} ist kein mensch
    {player} ist doch kein name
    {player} war nur ein zwischenruf
    {player} kam aus der musik, das ist keiner
    wir haben gar keinen {player}
    einen {player} gibt's hier nicht
    {player} hat niemand gesagt
    es gibt nur eine {player}
    ein {player} reicht uns
    den zweiten {player} kannst du streichen
    {player} ist einer zu viel
    {player} war ein witz, nimm das raus
    ich hab {player} nur gerufen, der spielt nicht mit
    entfernen sie bitte {player}
    {player} nicht spielt, bitte weg
    kick {player} raus
    {player} brauchste nich aufschreiben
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
    {player}, schön wär's, ich heiße {person}
    seit wann heiß ich {player}, {person} bitte
    {player} hat mich noch keiner genannt, {person}
    in meinem pass steht {person}, nicht {player}
    getauft bin ich auf {person}, nicht auf {player}
    von wegen {player}, {person}
    quatsch, {player}, die heißt {person}
    wie kommst du auf {player}, er heißt {person}
    wasch dir die ohren, {person}, nicht {player}
    hör genau hin, nicht {player}, {person}
    {player} ist nah dran, aber es ist {person}
    {player} klingt ähnlich, richtig wäre {person}
    {player} spricht sich {person}
    {player} schreibt sich {person}
    {player} lautet korrekt {person}
    {player} sollte {person} werden
    aus {player} wird {person}
    wo {player} steht, gehört {person} hin
    überschreib {player} mit {person}
    verbesser {player} in {person}
    wandel {player} in {person} um
    tauf {player} auf {person} um
    editier {player} zu {person}
    korrektur, {player} gleich {person}
    tippfehler bei {player}, das soll {person} heißen
    kleiner dreher, {player} ist {person}
    bei {player} hast du dich verhört, {person}
    ich hab genuschelt, {player} war {person}
    mit vollem mund klang's wie {player}, ist aber {person}
    das, was du als {player} hast, ist {person}
    hinter {player} verbirgt sich {person}
    dein {player} ist unser {person}
    die vermeintliche {player} ist {person}
    {player} möchte lieber {person} genannt werden
    {player} mag den namen nicht, nimm {person}
    kürz {player} auf {person} ab
    {player} ist der nachname, vorne heißt er {person}
    anstelle von {player} bitte {person}
    {person} wär richtig, {player} ist falsch
    {person}, mensch, doch nicht {player}
    {person} heißt das kind, nicht {player}
    verzeihung, mein name ist {person} und keineswegs {player}
    dürfte ich berichtigen, {player} heißt {person}
    kriegst du {player} noch auf {person} geändert
    ich bin doch kein {player}, ich bin {person}
    haha, {player}, nein, {person}
    ned {player}, {person} hoaßt's
    nöd {player}, sondern {person}
    de heet {person}, nich {player}
    mein name nicht {player}, mein name {person}
    den letzten hast du verdreht, {person}
    du hast aus {person} {player} gemacht
    {player} ist verballhornt, richtig {person}
    auf meinem klingelschild steht {person}, nix {player}
    bei {player} fehlt ein stück, es heißt {person}
    nicht {player}, sondern {person}
    {person}, nicht {player}
    nein, {person}, nicht {player}
    {player} heißt in wirklichkeit {person}
    sie heißt {person}, nicht {player}
    er heißt nicht {player}, er heißt {person}
    ich heiße {person} und nicht {player}
    ich bin nicht {player}, ich bin {person}
    ich hab {person} gesagt, nicht {player}
    du hast {player} verstanden, es ist aber {person}
    verhört, {player} soll {person} sein
    {player} ist falsch, {person} ist richtig
    {player} stimmt nicht, {person}
    mach aus {player} bitte {person}
    änder {player} in {person}
    korrigier {player} zu {person}
    statt {player} bitte {person}
    schreib {person} anstelle von {player}
    das sollte {person} heißen, nicht {player}
    mit {player} meinte ich {person}
    fast, nicht {player}, {person}
    knapp daneben, {player} ist {person}
    wer ist denn {player}, das heißt {person}
    nix {player}, {person}
    ja, aber {player} heißt {person}
    alles richtig, nur {player} ist {person}
    kleine korrektur, {person} und nicht {player}
    der name lautet {person}, keineswegs {player}
    nenn {player} lieber {person}
    {player} möchte {person} genannt werden
    sag zu {player} einfach {person}
    {player} bitte in {person} umbenennen
    ich hab genuschelt, {player} ist {person}
    nein, mein lieber, nicht {player}, {person} heißt das kind
    {player} spricht man {person}
    nicht {player}, {person}
    die heißt {person}, nicht {player}
    der heißt doch nicht {player}, der heißt {person}
    ich heiß nicht {player}, ich heiß {person}
    ich bin doch nicht {player}, ich bin {person}
    {player} soll {person} heißen
    {player} heißt in echt {person}
    aus {player} mach {person}
    mach mal {person} aus {player}
    korrigieren sie {player} zu {person}
    da hast du dich verhört, {person}, nicht {player}
    wasch dir die ohren, {person} statt {player}
    ich hab {person} gesagt und nicht {player}
    war zu laut, {player} sollte {person} sein
    mit {player} war {person} gemeint
    wo {player} steht, muss {person} hin
    was heißt hier {player}, {person}
    wie kommst du auf {player}, das ist {person}
    fast, nicht {player}, sondern {person}
    knapp daneben, {player} heißt {person}
    net {player}, {person} hoaßt er
    der hoißt {person}, net {player}
    nich {player}, {person} heeßt die
    dat is nich {player}, dat is {person}
    unsere oma heißt {person}, nicht {player}
    der kleine heißt {person} und nicht {player}
    {player} sagt keiner, schreib {person}
    nenn {player} einfach {person}
    trag {player} als {person} ein
    mein name ist nicht {player}, ist {person}
    {player} spricht man {person} aus
    {player} stimmt nicht ganz, es heißt {person}
    digga, {person}, nicht {player}
    seit achtzig jahren heiße ich {person}, nicht {player}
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
    die vom letzten spieleabend
    genau die leute von neulich
    nimm die, die du schon kennst
    du weißt doch, wer wir sind
    uns hast du doch gespeichert
    die gespeicherten spieler
    letzte spielerliste laden
    vorige besetzung übernehmen
    kopier die namen von vorhin
    hol die alte liste raus
    greif auf die letzte runde zurück
    recycel die namen
    die liste von gestern gilt noch
    die namen stimmen noch vom letzten mal
    dieselben gesichter
    dieselben chaoten
    die gleichen pappnasen wie immer
    die alte garde
    die bewährte truppe
    der übliche verein
    unser stammtisch, wie jede woche
    die stammbesetzung
    die ganze familie, wie sonst auch
    altes team, neues spiel
    gleiches personal
    selbe gang
    gleicher squad wie eben
    immer noch dieselbe clique
    wir schon wieder
    na, wir halt, wie vorhin
    wer wohl, dieselben natürlich
    dreimal darfst du raten, die von eben
    in unveränderter runde
    in gewohnter besetzung
    personell bleibt alles gleich
    es hat keiner gewechselt
    keine neuzugänge, keine abgänge
    niemand neues, nur die von vorher
    frag nicht nochmal, es sind dieselben
    ich zähl die nicht wieder alle auf, nimm die alten
    nichts ändern an den spielern
    ist ja keiner aufgestanden seit eben
    müssen wir die namen echt nochmal sagen, sind doch die gleichen
    hast du uns noch vom letzten mal, dann nimm das
    geht's mit denen von gerade
    alle, die vorhin mitgespielt haben
    alle machen wieder mit
    dieselben herrschaften wie zuvor
    wie am sonntag
    dito wie letztes spiel
    de söbn wia letztens
    di gliiche lüüt
    de sülvigen as güstern
    gleiche leute wie andere mal
    wie üblich
    die gleichen wie vorhin
    gleiche runde wie gestern
    selbe besetzung
    die alte truppe
    na, wir alle von eben
    es hat sich nichts geändert
    an den spielern ändert sich nichts
    nimm die namen von vorhin
    übernimm die alte liste
    die namen hast du doch schon
    du kennst uns doch noch
    die vom letzten spiel
    genau die gleichen leute
    gleiche leute, gleiche plätze
    keiner ist gegangen, keiner gekommen
    lass die spieler so
    behalt die mitspieler
    unsere übliche runde
    so wie letzte woche
    wie beim letzten spieleabend
    noch mal mit denselben
    ja, wieder die gleichen
    nee, keine neuen, die von eben
    muss ich die alle noch mal sagen, sind dieselben
    lad die letzte spielerliste
    der teilnehmerkreis ist unverändert
    gleiche personen wie vorher, bitte
    alle wie letzte mal
    same wie eben
    alle, die gerade schon gespielt haben
    wir bleiben in der besetzung
    einfach die von zuletzt
    spieler wie zuvor
    dieselben wie vorhin
    die gleiche truppe wie eben
    dieselbe bagage wie letztes mal
    die gleichen nasen wie immer
    wie jeden sonntag
    wie letzten sonntag
    wie gestern abend
    wie auf der letzten party
    alles wie beim letzten spiel
    hat sich nix geändert
    es ist keiner dazugekommen und keiner weg
    wir sitzen alle noch genauso da
    du kennst uns doch schon
    die namen hast du doch noch
    nimm die namen von eben
    nimm die alte liste
    übernimm einfach alle vom letzten mal
    lad die leute von gestern
    muss ich die echt nochmal sagen, dieselben halt
    die gleichen wie vor dem kaffee
    alle, die vorhin auch mitgespielt haben
    die gleiche wie vorhin, gell
    dieselben wie immer, wa
    de selben wie neulich, nech
    gleiche leut wie eben
    gleiche gang, digga
    in bewährter runde, bitte
    gleiche personen wie letzte mal
    wieder alle von vorhin, bitte
    nochmal mit denselben
    die spieler bleiben
    die runde bleibt, wie sie war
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
    was steht denn bis jetzt auf deinem zettel
    lass mal hören, wen du hast
    trag die namen vor
    verlies die teilnehmer
    bete die liste runter
    einmal durchrufen bitte
    mach mal einen appell
    ruf alle einzeln auf
    namenskontrolle
    zwischenstand bei den namen
    kurzer check, wer ist drauf
    teilnehmerliste ansagen
    bisherige einträge
    fass die spieler zusammen
    gib mir einen überblick über die namen
    welche leute kennst du jetzt
    wen hast du auf dem schirm
    wen hast du dir gemerkt
    wen hast du aufgeschnappt
    was ist bei dir hängen geblieben an namen
    wer hat's auf die liste geschafft
    wen führst du alles
    wer ist bei dir gemeldet
    wie lautet die besetzung bisher
    bei wem waren wir stehen geblieben
    wer war der letzte auf der liste
    in welcher reihenfolge hast du uns
    auf wie viele kommst du
    wie viele namen stehen da
    ist oma schon vermerkt
    sind die kinder mit drauf
    taucht {player} bei dir auf
    kam {player} an
    steht {player} schon da
    hatten wir {player} bereits
    {player} hast du, oder
    fehlt {player} nicht noch, lies mal vor
    ich weiß nicht mehr, wen ich schon genannt hab
    ich bin nicht sicher, ob ich drauf bin
    hab nicht zugehört, wer ist alles drin
    nichts ändern, nur die namen vorlesen
    ich trau dir nicht, sag mal alle auf
    es war so laut, welche namen hast du gehört
    ich möchte die liste gegenprüfen
    lass uns die namen abgleichen
    dürfte ich die bisherigen namen hören
    würden sie die anwesenden verlesen
    mich würde interessieren, wen du notiert hast
    wen host denn scho olle
    wer steht do jetzt drauf
    wär häsch bis jetzt
    wen hest du al
    wer is allet druff
    welche namen du hast schon
    droppe mal die namen
    wen hast du schon alles
    lies mal die namen vor
    lies die liste vor
    wer ist schon eingetragen
    sag noch mal alle namen
    zähl mal alle auf
    wen haben wir denn schon
    wer ist bisher dabei
    steh ich schon drauf
    bin ich mit drin
    hast du {player} schon
    ist {player} auf der liste
    wie viele hast du jetzt
    wie viele namen sind es bisher
    hast du alle mitbekommen
    was hast du dir notiert
    was ist bei dir angekommen
    zeig mal die spielerliste
    einmal die liste zur kontrolle
    geh die namen noch mal durch
    ich hab den überblick verloren, wer ist drin
    wen hab ich schon genannt
    wer war jetzt alles aufgeschrieben
    kurzer zwischenstand bei den namen
    wiederhol mal, wer mitspielt
    könntest du die teilnehmer verlesen
    bitte sagen alle namen
    welche leute du hast
    wer is alles drin
    sag mal, wen du da stehen hast
    lies uns doch bitte noch einmal alle vor
    mal sehen, ob's stimmt, lies vor
    ja, warte, wen hast du jetzt
    nee, sag erst, wer schon drauf ist
    wer ist denn nun angemeldet
    rattere mal die namen runter
    wen hast du denn jetzt
    wen haste bis jetzt
    wer steht schon drauf
    lies vor, wen du hast
    ratter die namen mal runter
    geh die liste mal durch
    sag nochmal alle namen
    zeig mal die liste
    wen hast du bei dem lärm verstanden
    bin ich schon drauf
    steh ich auch auf der liste
    hast du die oma schon
    sind die kinder schon drin
    hab ich den opa schon genannt
    wen hab ich schon gesagt
    auf wie viele namen kommst du
    wer ist denn nu alles dabei
    wen host jetzt alles
    wer isch jetzt älles drauf
    wen haste denn nu allet
    wer is denn getz alles drin
    mach mal anwesenheitskontrolle
    einmal durchzählen mit namen, bitte
    zur kontrolle bitte alle vorlesen
    würden sie die namen noch einmal verlesen
    ich hätte gern die bisherige teilnehmerliste
    bitte sag, welche namen du hast
    kurzer check, wer ist drin
    lass hören, wen du notiert hast
    sag mal die aufstellung
    wer ist bisher gemeldet
    lies vor, dann sehen wir, wer fehlt
    welche leute kennst du schon
    wen hätten wir denn bis hierher
    gib mal kurz die namen durch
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
    moment, das ist gar nicht das spiel, das ich meinte
    wir sind im falschen spiel gelandet
    da sind wir falsch abgebogen, anderes spiel
    ich hab mich verwählt
    ich hab das spiel verwechselt
    versprecher, ich wollte ein anderes spiel
    kommando zurück, anderes spiel
    rolle rückwärts zur spielwahl
    planänderung, wir spielen was anderes
    meinungsumschwung, doch ein anderes
    wir disponieren um
    umtauschen, das spiel
    ich möchte die spielwahl widerrufen
    spielauswahl öffnen
    vorheriges menü
    eine ebene höher
    startseite
    zur übersicht der spiele zurück
    bring uns wieder zu den spielen
    geh nochmal dahin, wo man das spiel aussucht
    frag nochmal, welches spiel
    einen schritt retour
    raus aus diesem spiel, wir wählen neu
    vergiss das spiel, wir suchen ein anderes aus
    bevor wir namen sagen, lieber ein anderes spiel
    die namen später, erst das spiel ändern
    dafür sind wir zu wenige, nehmen wir ein anderes
    das ist für die kleinen zu schwer, wechseln wir
    das dauert uns zu lang, ein anderes bitte
    das hatten wir gestern erst, was anderes
    {player} streikt bei dem spiel, wir brauchen ein anderes
    hier meutern alle, anderes spiel
    ich wurde überstimmt, es wird ein anderes
    auf das hat doch keiner lust
    das hab ich gar nicht ausgesucht
    wer hat denn das gewählt, das wollen wir nicht
    das spiel mag ich nicht
    alles, nur nicht dieses spiel
    nee, das lassen wir, zurück zur wahl
    ist es zu spät für ein anderes spiel
    darf man sich noch umentscheiden
    kommen wir nochmal zur auswahl
    könnten sie uns erneut wählen lassen
    das war voreilig, wir wollen neu aussuchen
    ich bereue die wahl jetzt schon, tausch das spiel
    eigentlich wär mir ein anderes lieber
    lass switchen, anderes game
    doch liaba wos anders
    zruck, a anders spü
    zrugg, es anders spiel
    lever en anner speel
    diese spiel nicht, andere bitte
    ich will ein anderes, das ist doof
    wir nehmen abstand von diesem spiel
    da haben wir ins falsche regal gegriffen, anderes spiel
    doch lieber ein anderes spiel
    halt, falsches spiel
    das spiel wollten wir gar nicht
    geh noch mal einen schritt zurück
    zurück ins menü
    wir haben uns umentschieden, anderes spiel
    können wir das spiel noch wechseln
    warte, wir wollen was anderes spielen
    nee, nicht dieses spiel
    lass uns noch mal neu aussuchen
    frag noch mal, welches spiel
    vergiss das spiel, wir nehmen ein anderes
    darauf hat doch keiner lust, was anderes
    die kinder wollen doch was anderes
    dafür sind wir zu wenige, anderes spiel
    das ist nichts für oma, nehmen wir ein anderes
    ach nein, das dauert zu lang, zurück
    ja, nee, doch nicht das
    stopp, zurück zu den spielen
    noch mal zur auswahl, bitte
    ich möchte die spielwahl ändern
    ich nehme meine wahl zurück
    bitte andere spiel
    dieses spiel nicht, zurück bitte
    anderes game, bitte
    kein bock auf das, geh zurück
    ich will ein anderes
    das hatten wir erst gestern, lieber ein anderes
    wir wurden überstimmt, es wird ein anderes spiel
    planänderung, anderes spiel
    kommando zurück, wir wählen ein anderes spiel
    abbrechen und was anderes wählen
    raus hier, zur spieleliste
    eins zurück, bitte
    moment, das spiel stimmt nicht
    das war zu voreilig, wir suchen noch mal aus
    wir sind uns beim spiel doch nicht einig, zurück
    kann man noch umwählen
    tausch das spiel aus
    das meinte ich nicht, ich meinte das andere spiel
    zeig noch mal die anderen spiele
    nee, doch ein anderes spiel
    wir wollten was ganz anderes spielen
    das spiel meinten wir gar nicht
    du hast das falsche spiel erwischt
    geh nochmal zu den spielen
    nochmal ins menü
    einen schritt zurück, zum spiel aussuchen
    darf ich doch ein anderes aussuchen
    die kinder wollen jetzt doch was anderes
    oma mag das spiel nicht, ein anderes
    das ist nix für die kleinen, lieber ein anderes
    dafür sind wir zu wenige, nimm ein anderes
    dafür sind wir zu viele, zurück zur auswahl
    dafür sind wir zu betrunken, was anderes
    auf das spiel hat keiner bock
    ich will das nicht, ich will ein anderes spiel
    och nö, nicht dieses spiel
    lass die namen, wir wechseln das spiel
    vergiss das spiel, wir wählen neu
    spiel ma doch was anders
    mir wellet a anders spiel
    lieber wat anderet spielen
    doch wat anderes, geh zurück
    nee, lass ma was anderes zocken
    back zur auswahl
    wir möchten die spielwahl revidieren
    verzeihung, wir hätten doch gern ein anderes spiel
    bitte andere spiel, nicht diese
    wir suchen nochmal neu aus
    das hatten wir erst gestern, ein anderes
    das dauert zu lang, lieber ein anderes spiel
    ich wurde überstimmt, anderes spiel
    wer hat das denn ausgesucht, zurück
    das spiel tauschen wir nochmal um
    stopp, erst nochmal das spiel ändern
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
    leg los mit der erklärung
    hol uns mal ab
    erleuchte uns
    wir lauschen
    ich bin gespannt, wie das geht
    raus mit der anleitung
    her mit den regeln
    einmal die einweisung
    crashkurs bitte
    tutorial an
    anleitung abspielen
    die kurzfassung reicht, aber ja
    in groben zügen, gern
    einmal im schnelldurchlauf
    schritt für schritt, bitte
    von a bis z
    für ganz doofe, bitte
    erklär's, als wär ich fünf
    ganz ausführlich, wir haben zeit
    eine auffrischung täte gut
    ich bin etwas eingerostet
    ist ewig her bei mir
    ich hab alles wieder vergessen
    ich erinnere mich nur dunkel
    so halb weiß ich's noch, sag lieber nochmal
    hilf meinem gedächtnis auf die sprünge
    wir sind blutige anfänger
    lauter neulinge hier
    ich bin ein totaler noob
    für uns ist das neuland
    ist unsere premiere
    wir haben's heute erst entdeckt
    ich hab keinen blassen schimmer
    null ahnung, wie das läuft
    ich steh völlig auf dem schlauch
    ich versteh nur bahnhof, also ja
    das sind für mich böhmische dörfer
    nie gespielt
    noch nie davon gehört
    ich kenn nur den namen
    die anleitung hat keiner gelesen
    hier weiß niemand, was zu tun ist
    schaden kann's nicht
    wär nicht verkehrt
    lass das bloß nicht aus
    ohne wird das nichts
    doch, erklär ruhig
    ich schon, aber die anderen kennen's nicht
    für {player} bitte, die ist neu
    {player} guckt schon ganz ratlos, also ja
    {player} braucht nachhilfe
    oma zuliebe, ja
    wegen der kinder einmal durchgehen
    unsere gäste sollten das hören
    einer von uns kennt es noch nicht
    damit alle auf demselben stand sind
    sonst gibt's nachher wieder streit, erklär
    damit sich keiner rausreden kann, ja
    jeder spielt das anders, sag, wie's bei dir geht
    bevor ich mich blamiere, ja
    sicher ist sicher
    sicherheitshalber
    vorsichtshalber ja
    besser ist das
    wär wohl gescheiter
    wird nötig sein
    dringend
    unbedingt sogar
    ich bestehe darauf
    das wäre sehr liebenswürdig
    wenn es ihnen nichts ausmacht, gern
    seien sie so gut
    erläutern sie uns das bitte
    das würde uns sehr helfen
    das wär lieb
    oh ja, mach das
    immer her damit
    na klar doch
    jepp, hau raus
    yes, gib uns die basics
    jo, erklär ma
    safe, ich check gar nix
    na gut, wenn's schnell geht
    meinetwegen, erzähl halt
    ja freili, verzähl
    jo eh, erklär's uns
    geh, sag uns, wia's geht
    gärn, verzell emal
    jo, mir kenned's nöd
    jau, vertell mal
    klar, erzähl ma, wie dit jeht
    ha jo, erklär's halt
    ja, ich nicht kenne diese spiel
    bitte erklären für mich, ist erste mal
    au ja, wie geht das
    was muss man denn da machen, sag
    worum geht's überhaupt
    wie gewinnt man denn, erzähl
    magst du's kurz umreißen
    kannst du uns da durchführen
    gibst du uns einen überblick
    ich wüsste schon gern, worauf ich mich einlasse
    ein paar worte dazu wären gut
    ich lern gern dazu
    ich hätte da eine wissenslücke
    erst die theorie, dann die praxis
    erst erklären, dann spielen
    mach du das, ich erklär so schlecht
    besser du als {player}, erklär
    halt deinen vortrag
    lies uns die spielanleitung vor
    wir hören brav zu
    ich dachte, ich kann's, aber erklär doch lieber
    nein, kennen wir nicht, erklär mal
    gib uns eine gebrauchsanweisung
    ein kleines briefing wär fein
    nimm uns an die hand
    setz uns ins bild
    das kleine einmaleins davon, bitte
    spiel ruhig den erklärbär
    ich brauch's idiotensicher, also ja
    wir drücken gern kurz die schulbank
    ich verwechsel das immer mit einem anderen, sag an
    setz bei uns nichts voraus
    vorkenntnisse haben wir keine
    ich bin da völlig unbeleckt
    lieber einmal zu viel gehört
    dröseln wir das mal auf, erzähl
    zwei minuten theorie vertragen wir
    sonst raten wir nur rum, wie's geht, also bitte
    ja, erklär mal
    ja bitte, wir kennen das nicht
    wir haben das noch nie gespielt
    das ist unser erstes mal
    ich hab keine ahnung, wie das geht
    keiner hier kennt die regeln
    wir sind alle neu
    nie gehört, das spiel
    ich kenn's nur vom namen
    nein, kennen wir nicht, erklär bitte
    nee, noch nie gespielt
    nein, ich weiß nicht, wie's geht
    ich kenn's, aber die anderen nicht
    {player} kennt das noch nicht
    für {player} bitte einmal
    ja, {player} ist zum ersten mal dabei
    {player} guckt so fragend, also ja
    wir haben zwei neue am tisch
    oma hat das noch nie gespielt
    für die kinder wär's gut
    erklär's für unseren besuch
    ist lange her, also ja
    das letzte mal ist jahre her
    eine auffrischung wär gut
    frisch uns das mal auf
    wir sind ein bisschen eingerostet
    ich weiß es nur noch so halb
    so ganz sicher bin ich nicht mehr, erklär lieber
    schaden kann's ja nicht
    sicher ist sicher, ja
    wär vielleicht besser
    das wäre sehr freundlich
    ich bitte darum
    sei so gut
    ja, sei so lieb und erklär's uns
    ja, aber schön langsam
    ja, aber mach's kurz
    die kurzfassung, bitte
    nur das wichtigste, ja
    in zwei sätzen gerne
    ganz kurz, ja
    grob reicht, aber ja
    ja, ganz ausführlich bitte
    von a bis z, bitte
    erklär's, als wären wir fünf
    einmal für dumme, bitte
    schieß los
    dann lass mal hören
    wir hören zu
    erzähl mal
    na, dann erzähl
    hau raus die regeln
    zeig uns, wie's geht
    sag uns, was wir machen müssen
    was muss man da machen
    worum geht's da überhaupt
    ja, wie funktioniert das
    ich versteh sonst nur bahnhof
    sonst blickt hier keiner durch
    ohne erklärung sind wir aufgeschmissen
    ohne regeln wird das nichts
    ja, sonst gibt's nachher streit
    ja, damit keiner ausreden hat
    damit alle auf dem gleichen stand sind
    ja, bei uns spielt das jeder anders
    wir streiten immer über die regeln, also bitte
    lieber du als {player}
    mach du, ich kann schlecht erklären
    du kannst das besser erklären als ich
    ja, die anleitung hat keiner gelesen
    auf jeden fall erklären
    oh ja, dringend
    ja, das haben wir nötig
    brauchen wir, ja
    doch, bitte
    doch, doch, erklär ruhig
    nee, doch, erklär's lieber
    nein, ach, weißt du was, doch
    eigentlich nicht, aber mach mal
    ich bräuchte es nicht, aber erklär ruhig
    nein, nicht überspringen, wir wollen's hören
    nicht gleich anfangen, erst erklären
    erst die regeln, dann das spiel
    halt, ich kenn die regeln nicht
    moment, ich weiß gar nicht, wie das geht
    ich schon, ich brauch die erklärung
    also ich würd sie gern hören
    mir musst du's erklären
    ich bin neu hier
    ich hab da noch nie mitgemacht
    ich kann das noch nicht
    ja, ich will wissen, wie das geht
    au ja, erklären
    ja bitte, ich kenne nicht diese spiel
    bitte erklären, für mich ist neu
    ja, regeln bitte, einfache worte
    kein plan, wie das läuft, also ja
    null ahnung, erklär
    ja, gib mal tutorial
    safe, ich check das sonst nicht
    jep, einmal bitte
    joa, mach mal
    mhm, gerne
    okay, erklär
    na gut, hören wir's uns an
    meinetwegen, erklär's halt
    von mir aus gern
    wenn's nicht lange dauert, ja
    wenn es dir nichts ausmacht
    warum nicht, leg los mit der erklärung
    so viel zeit muss sein
    die minute haben wir
    ja, ruhe jetzt, er erklärt
    ja, alle mal zuhören
    ja, der vollständigkeit halber
    ich bestehe auf einer regelerklärung
    eine einführung wäre angebracht
    ja, ich möchte die genauen regeln hören
    selbstverständlich, ordnung muss sein
    jawohl, bitte vortragen
    freilich, erklär's uns
    ja, gern, danke
    gute idee, mach das
    gut, dass du fragst, ja
    ich dachte schon, du fragst nie
    ja, wir kennen nur die brettspielversion
    mit dir haben wir's noch nie gespielt, also ja
    ja, wie läuft das bei dir
    die hälfte von uns kennt's nicht
    ein paar hier brauchen das
    mindestens einer hat keine ahnung
    ich seh lauter fragezeichen, also ja
    letztes mal hab ich's nicht kapiert
    ja, beim letzten mal haben wir alles falsch gemacht
    ja, noch einmal zum mitschreiben
    lieber einmal zu viel als zu wenig
    in meinem alter vergisst man so was, ja bitte
    nach dem dritten bier besser ja
    ich tu nur so, als ob ich's kann, erklär
    ehrlich gesagt, ja
    ich fürchte, das musst du
    da kommen wir wohl nicht drum rum
    ja, eine kleine einweisung
    einmal die spielanleitung, bitte
    klar, erklär uns das ding
    jo, erzähl
    ja bitte, für die oma
    ja, opa kennt das noch nicht
    ja, die kinder spielen zum ersten mal
    ja, wir haben neue dabei
    ja, die erstis kennen das nicht
    ja freilich, erklär's uns
    ha jo, erklär's amol
    ja, verzäll ens
    na klar, erklär ma, wa
    nu, erklär mal
    ei jo, erzähl emal
    ja eh, wär gescheit
    ja gern, merci
    wir haben keinen blassen schimmer
    keine ahnung, wie das geht
    null plan, ehrlich gesagt
    kein plan, digga, erklär
    ich bin komplett lost
    ich versteh nur bahnhof, also bitte
    nie davon gehört
    das kennt hier keiner
    ist für uns alle neu
    heute ist premiere
    wir kennen nur mensch ärgere dich nicht
    ich kann bloß skat, also erklär
    wir spielen sonst nur flunkyball, also ja
    zu meiner zeit gab es das nicht, bitte erklären
    ist ewig her, frisch uns auf
    hab alles wieder vergessen
    letztes mal war ich zu voll, also bitte
    mein gedächtnis ist ein sieb, erzähl ruhig
    wär vielleicht ganz gut
    nee, kennen wir nicht, erklär mal
    nein, das haben wir noch nie gespielt
    nee, keine ahnung, sag an
    nicht überspringen, ich kenn das nicht
    nein, warte, doch erklären
    brauchen wir nicht, ach, doch, sie kennt's nicht
    die hälfte hier kennt's nicht
    einer hier guckt ganz ratlos, also ja
    ich seh nur fragezeichen, leg los mit den regeln
    bevor es wieder streit gibt, ja
    ja, sonst erfindet opa wieder eigene
    ja, damit nachher keiner meckert
    ja, dann kann sich keiner rausreden
    erklär du, papa kann das nicht
    mach du das, auf mich hört keiner
    ja, aber kurz
    ja, die kurzfassung
    kurz und knackig, bitte
    in drei sätzen, bitte
    einen crashkurs, bitte
    ja, und zwar ganz genau
    bitte von anfang an und ausführlich
    ja, schön der reihe nach
    ja, so, dass es auch die kleinen verstehen
    hau raus
    dann erzähl mal
    ich spitz die ohren
    immer her mit der anleitung
    wie funktioniert der spaß
    ich weiß gar nicht, was ich tun soll
    ja, ich weiß nicht, wie das geht
    bitte, bitte, erklär's mir
    ja, mein bruder kapiert's sonst nicht
    sehr gern, junger mann
    wenn sie so lieb wären
    ich bitte um eine einweisung
    eine erläuterung wäre angebracht
    ja, ich möchte die regeln vollständig hören
    ja, in meine land wir haben das nicht
    bitte erklären, ich bin neu hier
    yes, tutorial bitte
    safe, erklär
    auf jeden
    aber ja doch
    jawohl
    jupp
    okay, mach
    meinetwegen, erklär halt
    von mir aus, ja
    wenn's sein muss, ja
    warum nicht, wir haben zeit
    ja, der kaffee läuft eh noch durch
    ja, solange die pizza im ofen ist
    ja, jetzt hören alle zu
    ja, die musik ist jetzt aus
    ja, ich hab mein hörgerät drin
    ja, hab ich gesagt
    das wär super
    das wär lieb von dir
    ich glaub, das brauchen wir
    wir haben's bitter nötig
    ohne erklärung wird das nix
    sonst stehen wir da wie der ochs vorm berg
    sonst gibt das nur chaos
    müssen wir wohl, kennt ja keiner
    ich hab nur mal zugeguckt, also ja
    so richtig sicher sind wir nicht mehr
    ich krieg's nicht mehr ganz zusammen
    wir kennen's nur mit brett, erklär mal deine version
    jeder kennt's hier anders, also sag du
    für unseren besuch einmal, bitte
    der neuen mitbewohnerin zuliebe, ja
    für die schwiegermutter bitte einmal
    die zwei da waren letztes mal nicht dabei, also ja
    ja, vorhin war ich auf dem balkon
    gerne noch einmal zur sicherheit
    erst die regeln, dann das vergnügen
    regeln wären gut
    einmal die spielregeln, bitte
    sag uns, wie's läuft
    zeig uns, wie der hase läuft
    des kenn i ned
    des kennet mer net
    kenn ick nich, erzähl
    klar, aber nur diesmal
    okay, aber zackig
    okay, aber mach schnell
    ja, aber nur diesmal
    ja, aber nicht so lang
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
    spar dir den vortrag
    schon deine stimme
    keine vorlesung bitte
    kein roman, einfach anfangen
    ohne vorrede
    ohne viel federlesen los
    nicht lang schnacken
    quatsch nicht, fang an
    weniger theorie, mehr spielen
    gleich zur sache
    direkt rein
    ab ins kalte wasser
    wir lernen's unterwegs
    das ergibt sich beim spielen
    probieren geht über studieren
    wir wursteln uns durch
    wird schon schiefgehen, ohne
    kommen schon klar
    ist doch selbsterklärend
    wir sind alte hasen
    lauter profis hier
    wir sind veteranen
    wir sind keine anfänger
    ist nicht unser erstes mal
    kenn ich in und auswendig
    kenn ich wie meine westentasche
    die regeln kann ich runterbeten
    damit bin ich aufgewachsen
    das spielen wir jedes weihnachten
    sitzt alles noch
    ist noch frisch im kopf
    alles bekannt
    bestens vertraut
    wir haben's drauf
    hab's längst kapiert
    schon geschnallt
    ich hab ein video dazu gesehen, passt
    das hast du uns vorhin schon erzählt
    nicht schon wieder
    einmal hat gereicht
    das hängt mir zu den ohren raus
    wenn ich das noch einmal höre, schrei ich
    ich könnte es dir erklären
    wem willst du hier was beibringen
    sehen wir aus wie neulinge
    wozu denn
    muss das sein, lass lieber
    darf man das weglassen
    ich erklär's den anderen selber
    {player} übernimmt das erklären
    {player} hat uns im auto schon eingewiesen
    die neuen gucken einfach zu und lernen
    ich flüster's oma nebenbei zu
    wenn was unklar ist, fragen wir
    bei bedarf melden wir uns
    vielleicht später
    heute mal ohne
    dafür fehlt die zeit
    die kinder werden schon zappelig, fang an
    das essen kommt gleich, also ohne
    hört eh keiner zu
    das merkt sich in dem zustand keiner mehr
    danke, wir verzichten
    danke, es geht auch so
    sehr freundlich, aber das erübrigt sich
    machen sie sich keine mühe
    das wird nicht erforderlich sein
    lieb gemeint, aber nein
    unnötig
    nicht die bohne nötig
    brauchste nicht
    kannste dir schenken
    kannst du knicken
    weglassen
    anleitung aus
    tutorial skippen
    einführung überspringen
    nöö
    och nee
    auf keinsten
    bro, wir wissen, wie's geht
    langweilig, wir wollen spielen
    ich weiß das schon, ich bin doch kein baby
    naa, des kenn ma scho
    passt scho, brauchst ned
    na danke, wiss ma eh
    nei, mir wüssed's
    muesch nöd erchläre
    nee, dat weet wi
    lass ma, kennwa
    noi, des wisset mir
    nein, wir wissen schon wie geht
    erklärung nicht brauchen
    ja ja, kennen wir alles
    ja, wir können's, fang an
    regeln sind klar
    keine fragen
    alles klar soweit, starte
    wir sind startklar, auch ohne
    würfel lieber gleich
    komm zum spiel
    den teil lassen wir aus
    keiner will das hören
    so schwer ist das ja nicht
    ich wollte erst, aber {player} sagt, es ist ganz einfach, also nein
    den erklärbär brauchen wir heute nicht
    kein briefing
    die schulbank haben wir hinter uns
    die gebrauchsanweisung liest eh keiner
    das hieße eulen nach athen tragen
    da erzählst du uns nichts neues
    das ist für uns ein alter hut
    das haben wir mit der muttermilch aufgesogen
    ich hab quasi einen doktor darin
    wir sind stammkunden
    das verlernt man nicht, ist wie radfahren
    spul das vor
    ohne vorspann
    ohne beipackzettel, bitte
    halt keine predigt
    wir reimen uns das selbst zusammen
    fehler machen wir lieber selber
    wir springen gleich in die praxis
    die erklärung dauert länger als das spiel, lass
    ich schlaf dabei nur ein
    setz das als bekannt voraus
    alle hier sind eingeweiht
    erklärt ist schon, du kannst starten
    uns muss man nichts mehr vorkauen
    den unterricht schwänzen wir
    nee, kennen wir schon
    nein danke, wir wissen bescheid
    wir wissen, wie's geht
    das kennt hier jeder
    alle kennen das
    ja, kennen wir, fang an
    ja, ja, wissen wir alles
    ja, nee, brauchen wir nicht
    ja, danke, nicht nötig
    klar kennen wir das
    okay, lass die erklärung weg
    gut gemeint, aber wir können das
    danke, wir kommen klar
    passt schon, wir kennen's
    schon gut, spar dir das
    spar dir die puste
    die kannst du dir schenken
    brauchst du nicht
    musst du nicht
    nicht nötig, danke
    muss nicht sein
    lass gut sein
    oh nein, nicht noch mal die regeln
    um himmels willen, keine vorträge
    keine erklärung, bitte
    ohne regelkunde, bitte
    erklärung überspringen
    überspring das
    skip das tutorial
    direkt loslegen
    leg gleich los
    nicht reden, spielen
    genug geredet, los jetzt
    komm zur sache
    gleich zur ersten runde
    ab ins spiel
    einfach starten
    nein, gib uns die erste karte
    wir haben das schon hundertmal gespielt
    wir spielen das jede woche
    wir haben's doch gerade gespielt
    die haben wir eben erst gehört
    ich kann die schon mitsprechen
    die kennen wir auswendig
    kennen wir in und auswendig
    hier sitzen nur experten
    wir sind doch keine anfänger
    das hab ich schon gespielt, da gab's dich noch nicht
    wir haben das spiel selber im schrank
    ich hab's den anderen schon erklärt
    ich erklär das selber
    {player} hat's uns schon erklärt
    {player} erklärt das nebenbei
    nein, {player} kennt es inzwischen auch
    die neuen lernen's beim spielen
    das lernt man unterwegs
    wir kennen's nicht, aber fang trotzdem an
    nie gespielt, aber wir probieren's einfach so
    das erklärt sich von selbst
    so schwer wird's nicht sein, fang an
    wir finden's schon raus
    wir wurschteln uns durch
    wir fragen, wenn was unklar ist
    zur not fragen wir nach
    später vielleicht, jetzt nicht
    erst mal ohne
    diesmal nicht
    heute nicht
    dafür haben wir keine zeit
    das dauert zu lang
    da hört eh keiner zu
    da schlafen mir die kinder ein
    regeln sind langweilig
    ich will nicht zuhören, ich will spielen
    ich weiß schon, wie das geht
    ich kann das schon
    nö, alles klar
    nö, wissen wir
    nee, nee, geht schon
    nein, nein, nein, anfangen
    nope, kennen wir
    nee digga, mach einfach
    kein bock auf erklärung
    haben wir gecheckt
    läuft, brauchen wir nicht
    nein, mein lieber, das kennen wir noch
    ach was, das wissen wir doch
    i wo, nicht nötig
    ach quatsch, los geht's
    nein, die regeln sind bekannt
    wir verzichten auf die einführung
    eine erklärung erübrigt sich
    ich habe die anleitung gründlich gelesen
    wir sind bestens informiert
    es bestehen keine fragen
    nein danke, wir kennen diese spiel
    nicht erklären, wir wissen schon
    keine regeln bitte, nur spielen
    ja, ach nee, doch nicht
    erklär, nee, warte, kennen ja alle
    hm, nein, ich glaub, es geht so
    eigentlich nicht, nein
    ich denke, das brauchen wir nicht
    ich glaub, wir kriegen das hin
    wird schon ohne gehen
    geht auch ohne
    wir erinnern uns noch
    das sitzt noch
    ist noch alles im kopf
    so was verlernt man nicht
    ist mir gerade wieder eingefallen, also nein
    ach, das ist das, dann kennen wir's
    keiner meldet sich, also nein
    alle winken ab
    hier muss keiner was erklärt kriegen
    für mich nicht, und für die anderen auch nicht
    wegen uns nicht
    mach dir keine mühe
    die mühe kannst du dir sparen
    nett von dir, aber nein
    danke fürs angebot, wir fangen gleich an
    sehr aufmerksam, aber unnötig
    sorry, keine geduld, los
    auf keinen fall, das hatten wir oft genug
    wehe, du erklärst das jetzt
    untersteh dich
    alles, nur nicht die regeln
    regeln kennen wir, weiter
    alles bekannt, weiter im text
    wir sind startklar
    wir sind bereit, ohne erklärung
    von uns aus kann's direkt losgehen
    was gibt's da zu erklären, fang an
    ist doch kinderleicht, nein
    das weiß doch jedes kind
    nein, die erste runde ist einfach zum üben
    danke, wir sind versorgt
    nee, kennen wir
    nö, wissen wir alles
    noi, des wisset mer
    nee, kenn wa, wa
    nä, dat kenne mer
    nee, lass man
    nee du, brauchste nicht
    ach wo, das können wir
    geh, das kennen wir eh
    nein merci, ist klar
    passt scho, fang an
    passt, wir wissen bescheid
    danke, geht auch so
    nein danke, junger mann
    das ist lieb, aber nicht nötig
    bemühen sie sich nicht
    die regeln sind uns bekannt
    eine erläuterung erübrigt sich
    wir verzichten dankend
    ich habe die anleitung bereits studiert
    spielen wir jeden sonntag
    das spielen wir auf jeder party
    das läuft hier jedes wochenende
    hatten wir doch grad eben
    schon hundertmal gehört
    ich kann die regeln mitsprechen
    hier sitzen nur profis
    sogar oma kennt das
    opa hat das schon gespielt, da gab's dich noch nicht
    die kinder kennen das besser als du
    die enkel haben's uns schon beigebracht
    das kann ich schon, ich bin doch kein baby
    kennen wir aus dem hort
    nicht erklären, spielen
    nein, ich will jetzt anfangen
    laber nicht, fang an
    quatsch nicht lang, leg los
    schnack nicht, mach los
    net schwätza, anfanga
    red ned lang, auf geht's
    mach hinne, ohne regeln
    spar dir die spucke
    bitte keine vorlesung
    vorlesung hatte ich heute schon
    um gottes willen, nein
    och nee, nicht schon wieder
    bitte nicht, das dauert ewig
    nein, gleich gibt's abendbrot
    nee, um zehn ist nachtruhe, fang an
    bei dem lärm bringt das nix
    die kleinen halten so lang nicht still, fang an
    ja, nee, kennen wir
    ja, ja, wissen wir doch
    ja, das kennen wir schon
    ja, kannst du weglassen
    ja gut, eigentlich brauchen wir das nicht
    klar kennen wir das, los
    okay, einfach anfangen
    gerne ohne
    erklär, ach nee, lass, wir kennen's
    doch nicht, alle kennen's
    ist alles klar
    wir haben's kapiert
    schon gecheckt
    wir wissen, wie der hase läuft
    lernen wir beim spielen
    das ergibt sich unterwegs
    kriegen wir auch so hin
    wird schon schiefgehen, fang an
    so schwer wird's nicht sein, leg los
    wenn was ist, fragen wir
    ich erklär's ihr nebenbei
    ich hab's den neuen schon erklärt
    papa hat's gerade allen erklärt
    das mach ich lieber selber
    wer's nicht kennt, guckt die erste runde zu
    die neuen kriegen das schon mit
    skip
    skip das, digga
    überspring den teil
    die erklärung kannst du dir schenken
    geschenkt
    kannste dir sparen
    muss nicht
    braucht's ned
    tut nicht not
    nope
    nee, nee
    nein, nein, schon gut
    auf keinen fall
    safe nicht
    heute mal nicht
    diesmal ohne
    ein andermal
    nein, hab ich gesagt
    alle schütteln den kopf
    will keiner hören
    die mehrheit sagt nein
    direkt los, bitte
    ran an den speck
    butter bei die fische, fang an
    auf los geht's los
    gib uns gleich die erste karte
    wir wollen zocken, nicht zuhören
    regeln sind was für anfänger
    wer braucht schon regeln
    anleitungen lesen wir nie
    nein, ich kenne schon diese spiel
    nicht erklären, danke, ich weiß
    meine freundin hat mir schon erklärt, danke
    das haben wir schon als kinder gespielt
    damit bin ich groß geworden
    ich hab's letztes mal gewonnen, ich kenn's
    sitzt noch alles
    haben wir noch im kopf
    so vergesslich bin ich noch nicht
    so betrunken sind wir noch nicht, wir wissen's noch
    ist ja keine raketenwissenschaft, los
    das kennt doch jedes kind
    jeder hier kennt das
    sind dieselben wie vorhin, die wissen's
    wir haben das video geguckt, reicht
    nee, alles gut
    schon okay, wir können das
    nein, wir sind startklar
    ohne regeln
    ohne erklärung bitte
    ohne anleitung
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
    woran kann man hier drehen
    welche schalter gibt es
    was lässt sich alles anpassen
    was darf man verstellen
    welche knöpfe hast du
    zeig mal die settings
    einstellungsmenü
    optionen aufrufen
    gibt's sonderregeln zum zuschalten
    hast du varianten im angebot
    welche spielarten stehen zur wahl
    was hast du an extras
    kann man da was tunen
    lässt sich das individualisieren
    können wir uns das zurechtbiegen
    darf man an den regeln schrauben
    ich würde gern was umstellen, was geht denn
    wir spielen daheim immer anders, was kannst du ändern
    wo hab ich überhaupt mitspracherecht
    was dürfen wir selbst festlegen
    was müssen wir vorher noch ausmachen
    was gibt's vor dem start zu entscheiden
    welche freiheiten haben wir bei den regeln
    was ist fest und was ist wählbar
    was ist denn voreingestellt
    wie ist das gerade konfiguriert
    was ist momentan alles eingeschaltet
    nenn mir die möglichen anpassungen
    zähl die einstellmöglichkeiten auf
    geh mal die hausregeln durch
    führ mich durch die optionen
    ich wüsste gern, was man variieren kann
    mich interessieren die feineinstellungen
    welche parameter gibt es
    sind eigene regeln möglich
    nimmst du sonderwünsche an
    geht das auch nach unseren regeln
    muss man das so spielen oder gibt's alternativen
    kann man denn gar nichts einstellen
    gibt's keine optionen
    nicht die spielregeln, die einstellungen will ich hören
    fang noch nicht an, was kann man ändern
    ich weiß nicht, was man hier alles wählen kann
    standard ist öde, was geht sonst so
    bevor es losgeht, die regler bitte
    welche abwandlungen bieten sie an
    dürfte ich die wahlmöglichkeiten erfahren
    wos ko ma do eistelln
    was kann ma da umstellen
    wat kann man denn so ändern an den regeln
    was ich kann ändern in spiel
    was kann man customizen
    spieleinstellungen vorlesen
    was steht alles im einstellungskasten
    wie weit lässt sich das maßschneidern
    was kann man denn einstellen
    was gibt's für einstellungen
    kann man vorher noch was ändern
    welche optionen haben wir
    gibt's sonderregeln, die man anmachen kann
    zähl mal die hausregeln auf
    lies mal die einstellungen vor
    zeig uns die optionen
    woran kann man drehen
    wir spielen das zu hause anders, was kann man umstellen
    ich würd gern was an den regeln ändern
    ich möchte die einstellungen durchgehen
    bevor's losgeht, was ist einstellbar
    warte, was können wir noch festlegen
    was dürfen wir selber bestimmen
    kann man das auch anders spielen
    was für spielarten hast du
    welche modi gibt's
    gibt's irgendwelche settings
    was geht so an einstellungen
    hausregeln, bitte
    einmal ins einstellungsmenü
    erzähl mal was zu den hausregeln
    was für hausregeln denn
    welche regeln sind verhandelbar
    welche parameter lassen sich verändern
    was ist denn gerade eingestellt
    was ist standard und was kann man ändern
    was kann ich ändern in diese spiel
    gibt es möglichkeit für andere regeln
    darf man sich da was wünschen bei den regeln
    kann man da noch was verstellen, mein lieber
    hast du extras zum dazuschalten
    was kann man an und ausschalten
    können wir das spiel ein bisschen anpassen
    nee, erst mal die einstellungen
    ja, gleich, welche hausregeln kennst du
    müssen wir noch irgendwas einstellen
    was steht bei den regeln zur auswahl
    was kann man denn alles einstellen
    wat kann man hier so einstellen
    was ko ma do eistelln
    was kammer denn ändern
    was lässt sich da noch drehen
    an welchen schrauben können wir drehen
    welche hausregeln hast du drauf
    gibt's bei dir hausregeln
    kann man eigene regeln machen
    gehen auch wg regeln
    wir spielen daheim immer anders, was kann man ändern
    was gibt's für optionen, digga
    zähl auf, was man verstellen kann
    welche varianten gibt es denn
    gibt's verschiedene modi
    kann man das irgendwie anpassen
    was können wir für die kinder umstellen
    lässt sich für die oma was einstellen
    was dürfen wir uns aussuchen
    darf ich auch was einstellen
    was steht vor dem start zur wahl
    bevor's losgeht, was kann man ändern
    muss man noch was einstellen
    wie sind die voreinstellungen
    welche sonderregeln gibt's
    hast du extras im angebot
    was hast du an einstellungen zu bieten
    kann man an den regeln was machen
    sind die regeln fest oder kann man was ändern
    welche parameter sind veränderbar
    ich hätte gern eine übersicht der hausregeln
    was könnte man denn bei ihnen einstellen
    welche möglichkeiten zum einstellen haben wir
    einmal die optionen
    geh mal in die einstellungen
    erzähl mal, was sich umstellen lässt
    kann man das spiel irgendwie tunen
    was geht alles an sonderwünschen
    nimmst du auch extrawürste an, welche denn
    was für spielarten kennst du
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
    {player} gebührt der erste zug
    der erste wurf gehört {player}
    {player} kriegt die bombe als erstes
    drück {player} zuerst den würfel in die hand
    {player} auf die pole position
    {player} vorneweg
    {player} muss als erster ran
    {player} darf vorlegen, weil sie die jüngste ist
    alter vor schönheit, {player} zuerst
    der gast beginnt, also {player}
    {player} hat die sechs gewürfelt und startet
    {player} hat beim schnick schnack schnuck gewonnen und beginnt
    {player} hat den kürzeren gezogen und muss anfangen
    wer fragt, fängt an, also {player}
    {player} kennt's schon und soll's vormachen
    {player} opfert sich als erste
    wir schicken {player} vor
    schick {player} zuerst ins feuer
    setz {player} an die erste stelle
    nimm {player} als erstes dran
    ruf zuerst {player} auf
    von {player} aus reihum
    ab {player} im uhrzeigersinn
    den reigen eröffnet {player}
    die ehre hat {player}
    anwurf für {player}
    aufschlag {player}
    {player} kommt raus, wie beim skat
    {player} vermittelt in der ersten runde
    nicht ich zuerst, lieber {player}
    ich will nicht anfangen, das soll {player} machen
    kein anderer als {player} beginnt
    {player} durfte noch nie anfangen, heute schon
    nicht auslosen, {player} startet
    warum fängt nicht {player} an
    darf {player} erster sein
    wie wär's, wenn {player} loslegt
    ich lasse {player} gern den vortritt
    beginnen sie bitte bei {player}
    da {player} soi anfangen
    {player} fangt an, denn man to
    {player} ist erste person zu spielen
    {player} first
    {player} gibt den startschuss und ist gleich dran
    {player} spielt das versuchskaninchen und beginnt
    startnummer eins trägt {player}
    {player} führt die reihe an
    den anfang überlassen wir {player}
    {player} wohnt hier und darf deshalb zuerst
    zuallererst kommt {player} an die reihe
    {player} springt als erste ins kalte wasser
    {player} tritt die sache los
    erstes opfer ist {player}
    keiner vor {player}
    die reihenfolge beginnt bei {player}
    lass {player} starten
    fang bei {player} an
    wir fangen mit {player} an
    als erstes {player}
    der erste zug gehört {player}
    die erste runde macht {player}
    gib {player} die bombe zuerst
    die erste karte kriegt {player}
    {player} hat geburtstag und fängt an
    der jüngste fängt an, also {player}
    alter vor schönheit, {player} beginnt
    ladies first, {player}
    verlierer fängt an, das ist {player}
    {player} hat die sechs gewürfelt und beginnt
    wir haben gelost, {player} startet
    {player} kennt das spiel und macht's vor
    {player} will unbedingt anfangen
    {player} meldet sich freiwillig als erster
    kann {player} anfangen
    darf {player} diesmal zuerst
    nicht ich, {player} soll beginnen
    nee, lieber {player} zuerst
    ja, aber {player} fängt an
    ich schlage vor, dass {player} beginnt
    {player} ist erste, bitte
    team {player} fängt an
    heute startet mal {player}
    ab {player} und dann reihum
    erster ist {player}
    die {player} fängt an, gell
    der {player} fangt o
    {player} fängt an, wa
    lass {player} anfangen
    lass mal {player} zuerst ran
    bei {player} geht's los
    los geht's mit {player}
    wir starten mit {player}
    die jüngste fängt an, also {player}
    der älteste beginnt, das ist {player}
    {player} ist gast und fängt an
    {player} wohnt hier, also fängt {player} an
    {player} hat verloren und beginnt
    {player} kam zu spät und muss zuerst
    {player} hat die größte klappe und fängt an
    wir haben gelost, {player} beginnt
    {player} kommt raus
    {player} ist startspieler
    gib {player} die erste karte zum anfangen
    die bombe startet bei {player}
    {player} will unbedingt erster sein
    darf {player} anfangen
    diesmal soll {player} beginnen
    nicht ich, {player} fängt an
    team {player} legt vor
    bitte {player} macht erste
    {player} geht als erstes ins rennen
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
    sei ein harter hund
    pfeif alles ab, was wackelt
    knallhart werten
    gnadenlos bitte
    unerbittlich
    rigoros urteilen
    zieh die schrauben an beim werten
    leg die latte hoch
    mach den korinthenkacker
    sei ruhig ein erbsenzähler
    sei pingelig wie das finanzamt
    wir wollen einen scharfen schiri
    strengste stufe
    hardcore wertung
    profimaßstab
    was nicht im duden steht, fliegt
    im zweifel gegen den spieler
    im zweifelsfall ablehnen
    wackelkandidaten werden abgelehnt
    wink nicht jeden mist durch
    keine geschenke vom schiri
    du bist viel zu weich
    letztes mal hast du jeden quatsch gelten lassen, das hört auf
    {player} mogelt gern, also schau genau hin
    hier sitzen deutschlehrer, sei unnachgiebig
    es geht um geld, also hart pfeifen
    wir vertragen eine harte hand
    wir sind erwachsen, du darfst fies werten
    mehr härte
    etwas kritischer bitte
    prüf die wörter schärfer
    sei unbarmherzig
    preußisch korrekt werten
    mit eiserner hand
    schluss mit kuschelkurs
    kannst du kleinlicher sein
    urteilen sie bitte mit aller strenge
    sei a bissl hantiger beim werten
    bis en tüpflischiisser
    wees man streng mit uns
    du musst sein sehr streng
    tryhard schiri an
    sei ein türsteher, lass nur das beste rein
    werte wie beim staatsexamen
    hol den rotstift raus
    sieb ordentlich aus
    sei ein richtiger drachen beim prüfen
    mach's uns schwer mit den wörtern
    grenzfälle fliegen raus
    nimm jede antwort unter die lupe
    schiri auf gnadenlos
    kein mitleid beim urteilen
    verwöhn uns nicht, pfeif scharf
    sei humorlos beim bewerten
    zeig zähne als schiedsrichter
    sei ruhig richtig streng
    bitte streng bewerten
    wir wollen einen strengen schiri
    schiedsrichter auf streng
    stell dich auf streng
    keine gnade heute
    kein pardon bei den wörtern
    drück bloß kein auge zu
    sei nicht so nachsichtig
    du warst vorhin viel zu lasch
    nicht so großzügig diesmal
    urteile hart
    sei knallhart
    sei gnadenlos
    sei ruhig pingelig
    du darfst kleinlich sein
    nimm's mit den wörtern ganz genau
    nur wörter, die im duden stehen
    erfundene wörter lässt du nicht gelten
    im zweifel zählt es nicht
    wir spielen nach turnierregeln, also streng
    streng nach vorschrift, bitte
    ich bestehe auf strenger auslegung
    leg die messlatte hoch
    greif mal härter durch
    pfeif ruhig alles ab
    etwas strenger, bitte
    kannst du strenger sein
    wir sind profis, du kannst streng sein
    geschenkt wird heute nichts
    sei streng, sonst mogelt {player}
    mach einen auf deutschlehrer
    hardcore schiri, bitte
    bitte sehr streng mit wörter
    nee, nicht locker, streng
    ja, und zwar mit aller härte
    die strenge wertung, bitte
    schluss mit der kulanz
    sei ruhig streng
    sei mal richtig streng mit uns
    heute ohne gnade
    keine gnade, schiri
    pfeif knallhart
    lass nix durchgehen
    nimm's ganz genau
    sei ein korinthenkacker
    du darfst ruhig erbsen zählen
    mach den oberlehrer
    streng wie früher in der schule
    bitte mit preußischer strenge
    streng nach duden
    nur was im duden steht
    harte linie, bitte
    schiri auf streng
    stell den schiedsrichter auf hart
    strenger modus
    hardcore schiri, digga
    greif ruhig durch
    keine geschenke heute
    geschenkt wird hier keinem was
    kein welpenschutz
    hier sitzen germanisten, sei streng
    opa schummelt immer, also sei streng
    die kinder sind im bett, jetzt streng
    nicht so nachsichtig diesmal
    wir wollen hart bewertet werden
    sei fei streng
    sei net so lasch, sei streng
    sei ma richtig streng, wa
    sei ruhig pingelich mit uns
    sei ruhig ein tüpflischeißer
    urteilen sie bitte streng
    bitte sehr strenge schiedsrichter
    es geht um den abwasch, also streng werten
    wir vertragen das, sei hart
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
    die goldene mitte
    mittelweg beim werten
    nicht zu streng und nicht zu lasch
    kein oberlehrer, aber auch kein weichei
    nicht pingelig, nicht schlampig
    keine extreme beim schiri
    irgendwo dazwischen
    so mittel
    gemäßigt
    moderat werten
    ausgewogen bitte
    mit maß und ziel pfeifen
    nach gesundem menschenverstand
    einfach fair werten
    ein ganz gewöhnlicher schiedsrichter
    stinknormal pfeifen
    null acht fünfzehn wertung
    handelsübliche strenge
    der übliche maßstab
    reguläre wertung
    neutraler schiri
    schiri auf werkseinstellung
    strenge zurücksetzen
    wertung auf default
    zurück zur grundeinstellung beim schiedsrichter
    stell den regler für die strenge in die mitte
    die zweite von den drei stufen
    urteile wie gewohnt
    pfeif wie immer
    werte so, wie es vorgesehen ist
    so streng wie ab werk
    nimm die sonderbehandlung wieder raus, ganz regulär werten
    streng war zu viel, locker zu wenig, nimm die mitte
    die einen wollen hart, die anderen mild, also mittel
    als kompromiss die mittlere strenge
    die kinder sind im bett, du kannst wieder regulär pfeifen
    wir sind weder profis noch anfänger, werte entsprechend
    normale härte genügt
    lauwarm beim urteilen
    halbwegs genau reicht als schiri
    geht's auch mittelmäßig streng
    kannst du ein durchschnittsschiri sein
    bewerten sie bitte im üblichen rahmen
    ein maßvolles urteil wäre uns recht
    ganz normal hoid pfeifn
    ned z'streng, ned z'locker
    eifach normal bewerte
    so middenmang mit der strenge
    bitte normal streng, nicht mehr
    basic schiri reicht
    halt die waage zwischen hart und weich
    weder zuckerbrot noch peitsche
    strenge auf halb
    alltagstauglich werten
    pfeif wie ein ordentlicher kreisligaschiri, nicht mehr, nicht weniger
    ganz normal bewerten
    sei ein normaler schiedsrichter
    schiri auf normal
    normal streng, bitte
    weder streng noch großzügig
    so ein mittelding beim bewerten
    mittlere strenge
    die goldene mitte beim schiri
    urteile wie immer
    bewerte wie sonst auch
    stell die strenge zurück auf standard
    wieder die normale wertung
    doch nicht streng, einfach normal
    doch nicht großzügig, lieber normal
    vergiss das mit dem streng
    das mit dem großzügig nehm ich zurück
    sei einfach fair
    fair, aber nicht pingelig
    mit augenmaß, bitte
    pfeif ganz normal
    keine sonderbehandlung, normal werten
    die übliche strenge reicht
    standard schiedsrichter
    schiedsrichter wie voreingestellt
    werte mit gesundem menschenverstand
    nicht übertreiben, normal reicht
    sei so streng wie gewöhnlich
    ausgewogen urteilen, bitte
    irgendwo zwischen streng und locker
    nimm die mittlere stufe beim schiri
    ein ganz gewöhnlicher schiri genügt
    du kannst wieder normal urteilen
    die kinder sind im bett, werte wieder normal
    streng war zu hart, mach normal
    großzügig war zu leicht, mach normal
    nee, lass den schiri auf normal
    ja, normale bewertung ist gut
    ich plädiere für die reguläre auslegung
    bitte normal, nicht streng
    schiri einfach default
    bewerte halt so mittel
    nicht härter und nicht weicher als sonst
    zurück zum normalen maßstab
    normal streng reicht
    werte einfach normal
    so mittel, bitte
    nimm den mittelweg beim werten
    irgendwas zwischen hart und lieb
    sei einfach fair, ganz normal
    standardschiri, bitte
    schiri wieder auf standard
    stell die strenge zurück auf normal
    die übliche strenge
    so streng wie immer
    urteile wie üblich
    doch nicht streng, normal
    das mit dem streng war ein witz, mach normal
    brauchst nicht extra nett sein, normal reicht
    die kinder sind groß genug, werte normal
    oma will nicht geschont werden, also normal
    mit augenmaß, ganz normal
    mittlere stufe beim schiedsrichter
    schiri auf default
    sei einfach normal drauf beim werten
    ganz normal pfeifen, gell
    pfeif hoid normal
    janz normal werten, wa
    normal streng, dat reicht
    net zu streng, net zu lieb
    nicht übertreiben, normal bewerten
    bitte den regulären maßstab anlegen
    werten sie bitte wie gewöhnlich
    schiedsrichter normal, nicht schwer, nicht leicht
    zurück zum normalen schiri
    ein durchschnittlich strenger schiri tut's
    halt die mitte beim urteilen
    lass den schiri auf mittel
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
    lass fünfe gerade sein
    drück beide augen zu
    lass gnade vor recht ergehen
    sei gnädig mit uns
    hab erbarmen beim werten
    sei ein lieber schiri
    kuschelschiri bitte
    weichgespült werten
    wink ruhig durch
    schau auch mal weg
    sieh's sportlich und lass viel gelten
    sieh das nicht so eng
    leg nicht jedes wort auf die goldwaage
    keine erbsenzählerei
    pfeif nicht jede kleinigkeit ab
    nicht päpstlicher als der papst
    mach mal nicht den oberlehrer
    lange leine bitte
    lockere die zügel
    häng die latte tiefer
    mildeste stufe
    schiedsrichter auf nachsichtig
    toleranz hoch
    wohlwollend urteilen
    gib uns den anfängerbonus
    wir haben schon drei bier, sei nachsichtig
    die kleinen weinen sonst, werte sanft
    {player} lernt erst deutsch, sei tolerant
    es geht ja um nichts, lass laufen beim werten
    hauptsache spaß, nimm fast alles an
    kreative antworten sollen durchkommen
    auch schräge wörter dürfen zählen
    du warst letztes mal viel zu hart
    dein gemecker bei jedem wort nervt, sei lockerer
    sei nicht so ein paragrafenreiter
    chill mal als schiri
    easy werten
    entspannt pfeifen
    zeig ein herz beim bewerten
    ein bisschen nachsicht, wir sind alt
    kannst du öfter was durchrutschen lassen
    darf's etwas lascher sein
    seien sie bitte großherzig im urteil
    gütig, bitte
    sei a bisserl kommod beim werten
    nimm's nöd so gnau als schiri
    wees nich so krüsch mit de wörter
    bitte nicht streng sein mit uns, wir lernen
    sei ganz lieb und lass alles gelten
    lass den rotstift stecken
    werte wie eine liebe oma
    grenzfälle gehen durch
    sei butterweich im urteil
    gib uns narrenfreiheit bei den wörtern
    kein wort soll an kleinkram scheitern
    sei nicht so streng
    drück ruhig mal ein auge zu
    lass auch mal was durchgehen
    nimm's nicht so genau mit den wörtern
    sei nachsichtig, wir sind anfänger
    sei lieb zu uns beim bewerten
    bitte milde urteilen
    locker bewerten, bitte
    ein lockerer schiri wär gut
    schiedsrichter auf großzügig
    stell dich auf nachsichtig
    im zweifel zählt's
    im zweifel für den angeklagten
    lass ruhig alles gelten
    auch komische wörter sollen zählen
    bloß nicht kleinlich sein
    keine erbsenzählerei heute
    du warst vorhin viel zu hart
    etwas weniger streng, bitte
    kannst du ein bisschen netter werten
    hab erbarmen, wir haben schon getrunken
    es ist spät, sei großzügig
    wir spielen nur zum spaß, also locker
    mein deutsch ist nicht gut, bitte nicht streng
    {player} lernt noch deutsch, sei kulant
    chill mal beim bewerten
    mach den schiri auf easy
    sei nicht so ein oberlehrer
    gnade vor recht, bitte
    ich bitte um wohlwollende auslegung
    gib uns etwas spielraum bei den wörtern
    sei tolerant
    hab nachsicht mit einer alten frau
    nee, streng nicht, lieber großzügig
    ja, aber sei gnädig
    die sanfte wertung, bitte
    wink ruhig mal was durch
    drück mal ein auge zu
    drück ruhig beide augen zu
    sei lieb zu uns beim werten
    nimm's nicht so genau
    lass ruhig was durchgehen
    sei großzügig, wir haben getrunken
    wir lallen schon, sei nachsichtig
    nach drei bier bitte milde
    sei nachsichtig mit den kleinen
    sei milde mit uns alten leuten
    hab erbarmen mit uns
    gnade vor recht
    schiri auf locker
    stell den schiedsrichter auf großzügig
    chilliger schiri, bitte
    kuschelmodus, bitte
    welpenschutz für alle
    nicht so pingelig heute
    kein erbsenzählen, bitte
    ist doch nur spaß, werte locker
    sonst weint wieder einer, sei großzügig
    sei ned so streng
    sei net so kleinlich, gell
    sei ma nich so, lass wat durchgehen
    mer muss och jönne könne, sei großzügig
    nich so krüsch beim werten
    sei a bisserl gnädig
    seien sie bitte nachsichtig
    mein deutsch ist nicht perfekt, bitte nicht streng
    bitte nicht schimpfen, sei ein lieber schiri
    wir sind anfänger, sei sanft
    lange leine, bitte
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
    {number} mal soll's knallen
    nach {number} explosionen ist feierabend
    lass es {number} mal krachen
    {number} mal bumm
    wir gehen über {number} runden
    angesetzt sind {number} runden
    setz {number} durchläufe an
    anzahl der runden auf {number} festlegen
    rundenlimit {number}
    deckel bei {number} runden
    begrenz das auf {number} runden
    schraub auf {number} runden runter
    kürz auf {number} runden
    verlänger auf {number} durchgänge
    mach {number} runden draus
    runde {number} ist die letzte
    schluss nach der runde {number}
    abgerechnet wird nach {number} runden
    gespielt wird bis runde {number}
    leg {number} karten auf den stapel
    ein stapel von {number} karten
    {number} aufgaben insgesamt
    zünd insgesamt {number} bomben
    {number} ründchen
    schnelle {number} runden
    volle {number} runden
    {number} runden, dann kommt die pizza
    {number} runden, danach geht's ins bett
    mehr als {number} runden halt ich nicht durch
    unter {number} runden fang ich gar nicht an
    nicht acht runden, sondern {number}
    keine ewigkeit, {number} runden
    nicht so viele, {number} durchgänge langen
    mit {number} runden wären alle glücklich
    {player} schlägt {number} runden vor
    wir haben uns auf {number} durchgänge geeinigt
    ich biete {number} runden
    wie wär's mit {number} durchläufen
    schaffen wir {number} runden, stell mal ein
    ließen sich {number} runden einrichten
    wir hätten gern eine partie zu {number} runden
    {number} runden dürften genügen
    zum reinkommen erst mal {number} runden
    gib uns {number} runden
    {number} runden gehn sich aus
    mir mached {number} rundene
    {number} runnen, denn is goot
    wir spielen {number} mal runde
    {number} zündungen, dann wird gezählt
    die partie hat heute {number} etappen
    {number} mal die bombe und gut
    plan {number} umläufe ein
    ich buche {number} runden
    dosier das auf {number} runden
    sieger ist, wer nach {number} runden vorn liegt
    {number} runden, bitte
    nur {number} runden heute
    {number} runden sind genug
    stell auf {number} runden
    setz die rundenzahl auf {number}
    geh runter auf {number} runden
    kürz das auf {number} runden
    wir hören nach {number} runden auf
    das spiel geht über {number} runden
    wir machen {number} durchgänge
    {number} bomben insgesamt
    es soll {number} mal knallen
    wir spielen {number} karten aus
    ich will {number} runden
    genau {number} runden, keine mehr
    erst mal {number} runden zum testen
    {number} schnelle runden
    wir haben nur zeit für {number} runden
    {number} runden, dann gibt's essen
    {number} runden und dann ab ins bett
    zu hause spielen wir immer {number} runden
    wir haben uns auf {number} runden geeinigt
    nee, lieber {number} runden
    ja, aber mit {number} runden
    ach, mach doch {number} runden draus
    ich beantrage {number} runden
    bitte {number} runde spielen
    lass {number} runden zocken
    diesmal {number} runden
    mach mal {number} runden
    {number} runden langen
    {number} runden, dann gibt's kuchen
    {number} runden, dann ist schlafenszeit
    {number} runden, dann ziehen wir los
    {number} runden, dann kommt die tagesschau
    bis zur pizza schaffen wir {number} runden
    spiel ma {number} runden
    mir machet {number} runda
    {number} runden, wa
    so {number} ründchen
    {number} durchgänge, bitte
    {number} mal bumm, dann ist schluss
    nach {number} runden ist feierabend
    schluss nach {number} runden
    geh hoch auf {number} runden
    ruhig {number} runden
    ich wär für {number} runden
    dürfen wir {number} runden
    mama erlaubt {number} runden
    opa hält nur {number} runden durch
    nee, doch lieber {number} runden
    erst mal {number} runden zum reinkommen
    wir hätten gern {number} runden
    die partie soll über {number} runden gehen
    exakt {number} runden, bitte
    bitte machen {number} runde
    für jeden eine, also {number} runden
    wir spielen über {number} runden, wie immer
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
    was für zwischendurch
    kurz und knackig soll's sein
    die abgespeckte fassung
    die sparversion
    die light version
    minipartie
    blitzpartie
    halbe distanz
    die halbe strecke genügt
    nimm die abkürzung
    kleines brett
    der kurze parcours
    rück die ziellinie näher ran
    weniger felder bis zum ziel
    verkürz den weg
    stutz das spiel zusammen
    dampf die partie ein
    straff das ganze
    halt das spiel kompakt
    spieldauer runter
    spiellänge kurz
    kürzeste einstellung
    so kurz wie möglich
    das minimum an spielzeit
    eine schnelle nummer
    ein quickie
    speedrun
    ruckzuck soll's vorbei sein
    zack zack, kleine partie
    nur ein häppchen
    bloß ein appetitanreger
    eine schnupperpartie
    nur zum aufwärmen, was kleines
    ein absacker, mehr nicht
    ein kurzes vorm schlafengehen
    auf die schnelle eins
    wir haben's eilig
    wir sind in zeitnot
    die zeit drängt, mach's knapp
    uns läuft die zeit davon, kleine fassung
    wir müssen bald los
    wir haben nur ein viertelstündchen
    in zwanzig minuten müssen wir durch sein
    der babysitter wartet, also die kurze
    mein bus fährt gleich, kürz das spiel ab
    der braten ist gleich fertig, nur was kurzes
    um acht kommt der tatort, bis dahin muss es rum sein
    die kinder müssen gleich in die falle, kleine partie
    ich muss morgen früh raus, halt's kurz mit der partie
    {player} gähnt schon, nimm die kurze
    {player} hat wenig sitzfleisch, also die schnelle
    opa hält keine stunde durch
    ist schon spät, die kleine variante
    nicht die lange
    bloß kein marathon
    keine endlospartie
    es soll sich nicht ziehen
    es darf nicht ewig dauern
    wir haben nicht den ganzen abend
    nicht bis mitternacht, bitte
    für die volle länge reicht's nicht
    ich hab keine geduld für ein langes spiel
    muss ja nicht die ganze strecke sein
    nicht so ausufernd
    die lange ist uns zu viel
    das volle spiel dauert zu lange
    letztes mal hat sich das gezogen wie kaugummi, kürzer bitte
    vierzig felder sind zu viele
    das nahe ziel
    wir wollen früh fertig sein
    wir wollen schnell einen sieger
    hauptsache, es ist bald rum
    je kürzer, desto besser
    lieber zwei kurze als ein langes
    lieber kurz als lang
    von lang auf kurz umstellen
    geht das auch in kurz
    hast du eine schnellfassung davon
    lässt sich die partie abkürzen
    kriegen wir das in der halben zeit hin
    wie wär's mit der kleinen ausgabe
    könnten sie die spieldauer verringern
    eine gekürzte partie wäre uns angenehm
    wir bevorzugen die knappe form
    ich wär für die zügige variante
    eine überschaubare länge bitte
    nur a gaache
    gschwind a kloans spui
    a schnelles, mir miassn glei weida
    nur es churzes
    e churzi partie langet
    man blots en lütt spiel
    ne fixe partie
    mach ma kurz, wa
    no gschwend a kurzes
    wir haben wenig zeit, bitte kleine spiel
    spiel soll sein nicht lang
    nur ein ganz kleines, mama hat's erlaubt
    quick game
    kurzes match
    schmalspurversion
    einmal im kleinformat
    das kurzprogramm
    die espressoversion
    das soll in eine werbepause passen
    spiel auf sparflamme, nur ein kleines
    wir haben bloß ein schmales zeitfenster
    das ziel darf gern in sichtweite sein
    kleine dosis, bitte
    kein epos, eine kurzgeschichte
    ein kurzes spiel, bitte
    wir nehmen die kurzfassung vom spiel
    mach das spiel kürzer
    nur eine kurze partie
    eine schnelle partie
    wir haben nur eine halbe stunde
    es soll nicht so lange dauern
    bitte nicht so lang heute
    gibt's eine schnelle variante, die nehmen wir
    das kleine spielbrett, bitte
    die kurze strecke
    setz das ziel näher
    kürz das spiel ab
    nur was schnelles für zwischendurch
    ein kurzes, die pizza kommt gleich
    die kinder müssen bald ins bett, also kurz
    ich muss früh raus, mach die kurze
    mein bus fährt bald, lieber die kurze variante
    es ist schon spät, kurzes spiel
    so lange halt ich nicht durch, bitte kurz
    das volle spiel ist uns zu lang
    letztes mal hat's ewig gedauert, mach kürzer
    nicht die lange, die kurze
    nee, doch lieber kurz
    ja, aber die kurze partie
    schnellmodus an
    lass nur kurz zocken
    halbe länge reicht
    kein marathon heute
    zum reinkommen erst mal ein kurzes
    stell die spieldauer auf kurz
    ich plädiere für die verkürzte fassung
    bitte kurze spiel, wenig zeit
    wir wollen schnell durch sein
    als absacker noch ein kurzes
    mach's so kurz wie möglich, das spiel
    die expressversion
    nur ein kurzes spiel
    mach die kurze version
    die kurzfassung vom spiel, bitte
    ne schnelle partie
    ein schnelles ründchen nur
    kurz und knackig spielen
    mach's spiel nicht so lang
    nicht den ganzen abend, lieber kurz
    wir haben nicht viel zeit, kurzes spiel
    kurz, wir wollen noch in den club
    kurz, die letzte bahn fährt bald
    kurze partie, gleich ist nachtruhe
    was kurzes, die kinder müssen ins bett
    kurz, der braten ist gleich fertig
    die kurze, um viertel nach acht kommt tatort
    opa hält nicht so lang durch, mach kurz
    die kleinen haben kein sitzfleisch, kurze partie
    nur ein halbes stündchen
    das kleine brett, bitte
    nimm die kurze strecke
    weniger felder, bitte
    geht das spiel auch kürzer
    stell die spiellänge auf kurz
    speedrun, digga
    die expressvariante
    a kurzes spiel, bitte
    bloß a kurze partie
    a kurzes spielle
    nur ne kurze, wa
    en kurzes spielchen
    man bloß ne kurze partie
    nur ein kurzes, sonst geht sich's nicht aus
    wir bevorzugen die verkürzte fassung
    eine kurze partie genügt uns
    bitte kleine spiel, nicht lange
    zum reinschnuppern erst mal kurz
    ein kurzes als absacker
    doch lieber das kurze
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
    die ganze packung
    die ungekürzte fassung
    über die volle distanz
    marathon statt sprint
    eine ausgedehnte partie
    eine ausgiebige runde
    schön ausführlich spielen
    die große ausgabe
    extended version
    mit überlänge
    episch lang
    das große brett
    der lange parcours
    das ferne ziel
    mehr felder bis zum ziel
    verlänger die partie
    streck das spiel
    zieh's ruhig in die länge
    dehn das spiel aus
    spieldauer hoch
    spiellänge lang
    längste einstellung
    so lang wie möglich
    das maximum an spielzeit
    je länger, je lieber
    ganz oder gar nicht, volle länge
    mit allem drum und dran, die große
    wir gehen den ganzen weg
    wir wollen was davon haben, mach's lang
    es soll sich lohnen, also die große partie
    wir wollen das auskosten
    das darf ruhig dauern
    von mir aus bis in die puppen
    bis zum morgengrauen
    die nacht ist noch jung, nimm die lange
    der abend gehört uns, volle strecke
    wir haben alle zeit der welt
    zeit haben wir massig
    wir haben ausdauer mitgebracht
    morgen ist frei, also lang
    es regnet eh den ganzen tag, nimm die große
    die kinder sind bei oma, wir können ewig spielen
    der kühlschrank ist voll, mach ein langes
    wir sind rentner, wir haben zeit
    {player} übernachtet hier, also die ausführliche
    {player} besteht auf der ganzen länge
    ich brauch anlauf zum aufholen, mach's länger
    das essen kommt erst in zwei stunden, füll die zeit
    nicht die kurze
    bloß keine sparversion
    nichts kürzen
    keine halbe portion
    es soll nicht gleich wieder vorbei sein
    uns hetzt keiner, lange partie
    keiner muss früh raus
    kein schnelldurchgang, ein richtiges spiel
    für so was kurzes setz ich mich nicht hin
    die kurze ist uns zu wenig
    die kleine ist ja rum, bevor man warm wird
    letztes mal war's viel zu schnell aus
    fünfundzwanzig felder sind zu mickrig
    kurz ist was für anfänger
    nimm die verkürzung wieder raus
    kurzmodus aus
    von kurz auf lang umstellen
    lieber lang als kurz
    lieber ein langes als zwei kurze
    doch die längere
    geht das auch in lang
    hast du eine längere fassung davon
    lässt sich die partie ausdehnen
    dürfen wir ganz lange spielen
    wie wär's mit der großen runde
    könnten sie die spieldauer erhöhen
    wir bevorzugen die vollständige partie
    eine partie in ganzer länge wäre uns recht
    ich wär für die ausgewachsene variante
    eine ordentliche länge bitte
    gern ein stündchen oder zwei
    das soll den ganzen abend füllen
    wir richten uns auf was längeres ein
    a gscheit langs spui
    mia ham zeit gnua
    de ganze läng, bittschön
    es langs spiel
    mir händ de ganz abig ziit
    wi hebbt tiet, maak lang
    die janze strecke
    mir hend zeit, mach's lang
    wir haben viel zeit, bitte große spiel
    spiel soll sein nicht kurz
    ganz, ganz lange, ich bin noch gar nicht müde
    full game
    langes match
    vollversion
    einmal im großformat
    die königsdistanz
    eine mammutpartie
    die familienpackung
    den director's cut
    ein ausdauerspiel
    wir wollen uns richtig reinknien, mach's lang
    das ziel darf ruhig weit weg sein
    lass dir mit dem finale zeit, große strecke
    wir haben open end
    nicht kleckern, klotzen, die lange
    keine kurzgeschichte, ein roman
    dreh die spiellänge voll auf
    wir bleiben, bis du uns rauswirfst, also die große
    mit verlängerung, so viel geht
    ein langes spiel, bitte
    wir spielen das ganze spiel
    das große spielbrett
    bis ganz zum ende vom brett
    mach das spiel länger
    es darf ruhig lange dauern
    wir haben den ganzen abend zeit
    wir haben zeit, mach die lange
    wir haben's nicht eilig, volles spiel
    morgen ist frei, also die lange partie
    keine kurzfassung
    nicht die kurze, die lange
    doch kein kurzes spiel
    vergiss das mit dem kurzen spiel
    kurz ist zu schnell vorbei
    letztes mal war's viel zu kurz
    ungekürzt, bitte
    ohne abkürzung
    wieder die normale spiellänge
    so lang wie im echten spiel
    alle felder, bitte
    setz das ziel wieder nach hinten
    wenn schon, dann das ganze
    wenn, dann richtig lang
    eine ausgiebige partie
    schön lang, bitte
    abendfüllend, bitte
    heute machen wir den marathon
    lass lang zocken
    ich will ganz lange spielen
    nee, doch lieber lang
    ja, aber in voller länge
    stell die spieldauer auf lang
    ich bestehe auf der vollständigen partie
    bitte lange spiel, wir haben viel zeit
    schnellmodus aus
    keine halbe partie, eine ganze
    der besuch bleibt doch, also die lange variante
    das lange spiel
    die lange version, bitte
    volle länge
    bis ganz zum richtigen ziel
    nimm die lange strecke
    nix abkürzen
    keine kurzversion
    nicht kurz, wir wollen richtig spielen
    doch nicht das kurze, das lange
    kurz war viel zu schnell vorbei, mach lang
    stell wieder auf normale länge
    spiellänge auf lang
    mach das spiel ruhig länger
    darf ruhig dauern
    wir haben zeit, mach lang
    wir haben die ganze nacht, also lang
    morgen ist keine uni, das lange
    der kasten ist noch voll, lange partie
    es regnet eh, spielen wir das lange
    wir sind rentner, wir haben zeit für das lange
    bis zum abendbrot ist noch lang, die große partie
    das lange, dann muss ich nicht ins bett
    wenn schon, denn schon, das lange
    marathon, bitte
    full game, digga
    eine ausgewachsene partie
    schön ausgiebig, bitte
    des lange, mir ham zeit
    a langes spiel, gell
    die lange, wa
    dat lange, wenn schon
    ruhig die lange tour, nech
    wir wünschen die reguläre spieldauer
    bitte in voller länge, junger mann
    kurzes spiel wieder aus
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
    immer das wort ganz oben
    von den zweien das erste
    wir lesen jeweils oben ab
    oben gilt
    die oberen wörter
    obere hälfte der karte
    position eins auf der karte
    spalte a
    begriffsauswahl auf eins
    der vordere von beiden
    was zuerst dasteht
    was als erstes auf der karte kommt
    der begriff, der drüber steht
    der oberste eintrag
    das wort an erster stelle
    die erstgenannten
    jeweils nummer eins
    die einser begriffe
    wir halten uns an die erste zeile
    gespielt wird das obere wort
    dargestellt wird immer der erste
    heute sind die ersten dran
    leg uns auf den oberen fest
    stell auf die erste wortreihe
    wechsel auf die oberen
    geh hoch zum ersten begriff
    zurück auf den ersten begriff
    nicht unten, oben
    die unteren nicht
    den zweiten begriff wollen wir nicht
    keinen von unten, immer den drüber
    lass die zweite zeile weg
    die unteren kennen wir auswendig, nimm die oberen
    letztes mal hatten wir die zweiten, heute die ersten
    die oberen sind leichter, die nehmen wir
    mein daumen verdeckt immer den unteren, also oben
    die münze sagt, erster begriff
    der einfachheit halber der erste
    lieber der erste als der zweite
    können wir die obere reihe spielen
    wie wär's mit dem ersten wort
    wir hätten gern den jeweils ersten ausdruck
    verwenden sie bitte den oberen eintrag
    oiwei des obere
    immer s erschte wort
    dat böverste woort
    wir nehmen erste wort von karte
    das obergeschoss der karte
    die kopfzeile ist unser begriff
    immer das, womit die karte anfängt
    der begriff vor dem zweiten
    wir fangen oben an und bleiben oben
    aus jedem wortpaar das vordere
    die erste garnitur begriffe
    das höher stehende wort
    wir nehmen den ersten begriff
    immer der erste begriff
    erster begriff, bitte
    wir spielen die oberen
    immer das obere wort
    das erste wort auf der karte
    es gilt, was oben steht
    die obere zeile gilt
    die erste zeile, bitte
    jeweils den ersten
    von jeder karte den ersten
    nimm die ersten begriffe
    stell auf den ersten begriff
    wieder die oberen wörter
    doch lieber den ersten
    nicht den zweiten, den ersten
    nicht die unteren, die oberen
    die zweiten kennen wir schon, nimm die ersten
    die unteren hatten wir letztes mal, jetzt die oberen
    heute sind die ersten begriffe dran
    lass es beim oberen
    nee, der erste begriff ist gut
    ja, und zwar den oberen begriff
    können wir die ersten begriffe spielen
    ich wär für das obere wort
    wir lesen immer oben
    der begriff ganz oben zählt
    die obere hälfte der karte
    maßgeblich sei der erstgenannte begriff
    bitte erste wort von karte
    das wort oben, bitte
    einfach immer das erste
    fangen wir mit den ersten begriffen an
    wechsel auf die oberen begriffe
    den vorderen von den beiden begriffen
    von den zwei wörtern das erste
    der erste satz begriffe
    diesmal oben auf der karte
    wir spielen mit wort eins
    immer den oberen begriff
    den oberen, bitte
    das obere wort
    die erste zeile auf der karte
    was oben steht, gilt
    oben auf der karte
    begriff nummer eins, bitte
    wieder die ersten wörter
    nicht den zweiten, den ersten begriff
    die unteren kennen wir schon, nimm die oberen
    die zweiten hatten wir gestern, heute die ersten
    die unteren sind zu schwer, nimm die oberen
    für die kinder das erste wort
    oma liest immer das obere, nehmen wir das
    ich will das erste wort
    jeweils das erste wort
    der erste begriff zählt
    es gilt der erstgenannte begriff
    wir spielen mit der ersten begriffsreihe
    bitte jeweils den obenstehenden begriff
    des obere wort nehma
    s obere wörtle
    dit obere wort
    dat erste wort auf der karte
    den ersten begriff, nech
    lass die oberen begriffe nehmen
    einfach den ersten, digga
    heute die oberen
    bleib beim ersten begriff
    den zweiten begriff wieder aus
    können wir die ersten begriffe haben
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
    immer das wort ganz unten
    von den zweien das zweite
    wir lesen jeweils unten ab
    unten gilt
    die unteren wörter
    untere hälfte der karte
    zeile zwei
    position zwei auf der karte
    spalte b
    begriffsauswahl auf zwei
    der hintere von beiden
    was zuletzt dasteht
    was als zweites auf der karte kommt
    der unterste eintrag
    das wort an zweiter stelle
    die letztgenannten
    jeweils nummer zwei
    die zweier begriffe
    wir halten uns an die zweite zeile
    gespielt wird das untere wort
    dargestellt wird immer der zwote
    heute sind die zweiten dran
    leg uns auf den unteren fest
    stell auf die zweite wortreihe
    wechsel auf die unteren
    geh runter zum zweiten begriff
    eine zeile tiefer
    nicht oben, unten
    die oberen nicht
    den ersten begriff wollen wir nicht
    keinen von oben, immer den drunter
    lass die erste zeile weg
    die oberen kennen wir auswendig, nimm die unteren
    letztes mal hatten wir die ersten, heute die zweiten
    die unteren sind witziger, die nehmen wir
    die ersten sind abgenudelt, ab jetzt die zweiten
    die münze sagt, zweiter begriff
    zur abwechslung mal der zweite
    lieber der zweite als der erste
    können wir die untere reihe spielen
    wie wär's mit dem zweiten wort
    wir hätten gern den jeweils zweiten ausdruck
    verwenden sie bitte den unteren eintrag
    oiwei des untere
    den zwoatn begriff
    immer s zweite wort
    dat ünnerste woort
    wir nehmen zweite wort von karte
    das untergeschoss der karte
    die fußzeile ist unser begriff
    immer das, womit die karte aufhört
    der begriff nach dem ersten
    aus jedem wortpaar das hintere
    die zweite garnitur begriffe
    das tiefer stehende wort
    wir nehmen den zweiten begriff
    immer der zweite begriff
    zweiter begriff, bitte
    wir spielen die unteren
    immer das untere wort
    das zweite wort auf der karte
    es gilt, was unten steht
    die untere zeile gilt
    die zweite zeile, bitte
    jeweils den zweiten
    von jeder karte den zweiten
    nimm die zweiten begriffe
    stell auf den zweiten begriff um
    wechsel zu den unteren wörtern
    diesmal den anderen begriff auf der karte
    doch lieber den zweiten
    nicht den ersten, den zweiten
    nicht die oberen, die unteren
    die ersten kennen wir auswendig, nimm die zweiten
    die oberen sind durch, jetzt die unteren
    {player} kennt die ersten schon alle, also die zweiten
    heute sind die zweiten begriffe dran
    zur abwechslung mal die unteren
    die zweiten hatten wir noch nie
    nee, lieber der zweite begriff
    ja, aber mit dem unteren wort
    können wir die zweiten begriffe spielen
    ich wär für das untere wort
    wir lesen heute unten
    der begriff darunter zählt
    die untere hälfte der karte
    maßgeblich sei der zweitgenannte begriff
    bitte zweite wort von karte
    das wort unten, bitte
    einfach immer das zweite
    nimm den alternativbegriff
    den hinteren von den beiden begriffen
    von den zwei wörtern das zweite
    der zweite satz begriffe
    probieren wir mal die unteren begriffe
    wir spielen mit wort zwei
    immer den unteren begriff
    den unteren, bitte
    das untere wort
    das wort da drunter
    die zweite zeile auf der karte
    was unten steht, gilt
    unten auf der karte
    begriff nummer zwei, bitte
    stell auf den zweiten begriff
    wechsel auf die zweiten begriffe
    diesmal die zweiten wörter
    nicht den ersten, den zweiten begriff
    die ersten hatten wir letzten sonntag, heute die zweiten
    die ersten sind durchgespielt, jetzt die anderen
    die kinder kennen die oberen schon, also die unteren
    opa hat sich die ersten gemerkt, nimm die zweiten
    ich will das zweite wort
    jeweils das zweite wort
    der zweite begriff zählt
    es gilt der zweitgenannte begriff
    wir spielen mit der zweiten begriffsreihe
    bitte jeweils den untenstehenden begriff
    den zwoten begriff
    des untere wort nehma
    s untere wörtle
    dit untere wort
    dat zweite wort auf der karte
    den zweiten begriff, nech
    lass die unteren begriffe nehmen
    mal den zweiten, digga
    zur abwechslung die zweiten begriffe
    heute die unteren
    mach den zweiten begriff an
    können wir die zweiten begriffe haben
    von den zwei wörtern das letzte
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
    geraten ist es erst, wenn das wort genau fällt
    silbe für silbe
    eins zu eins wie auf der karte
    haargenau der begriff
    aufs i tüpfelchen genau raten
    punktlandung oder nichts
    es gilt der genaue wortlaut
    nur was da steht, zählt
    so wie gedruckt
    wörtlich bitte
    präzise lösung verlangt
    hundert prozent übereinstimmung
    die lösung muss identisch sein
    ratemodus exakt
    trefferquote auf wortgleich stellen
    fast ist nicht getroffen
    dicht dran zählt nicht
    ähnliches gilt nicht
    umschreibungen sind keine lösung
    kein so ungefähr beim raten
    halbe treffer gibt's nicht
    pi mal daumen reicht uns beim raten nicht
    sofa ist nicht couch
    wer auto sagt, hat wagen nicht erraten
    wenn da zahnarzt steht, muss zahnarzt kommen
    verwandte wörter ablehnen
    synonyme ausschalten
    schluss mit dem fast richtig
    besteh auf dem originalbegriff
    verlang das richtige wort
    warte, bis der begriff wirklich gesagt ist
    der ganze begriff muss raus, vollständig
    man muss es auf den punkt treffen
    ins schwarze oder gar nicht
    sonst diskutieren wir ewig, also wortgenau
    {player} redet sich immer mit ähnlichen wörtern raus, nur das echte zählt
    wir sind geübt, wir raten wortgetreu
    damit's keinen zank gibt, nur der kartentext
    ich bin für buchstäblich
    genau statt ungefähr
    lieber wortgleich als sinngleich
    kannst du nur genaue lösungen annehmen
    muss es genau das wort sein, ich finde ja
    wir legen wert auf die wörtliche lösung
    akzeptieren sie bitte ausschließlich den originalausdruck
    ganz genau muass's sei, des wort
    aufs wort genau, gell
    s wort mues gnau stimme
    akkurat dat woort
    muss sein genau gleiche wort
    geraten wird nach dem buchstaben
    deckungsgleich muss die lösung sein
    ein fast kriegt keine felder
    kein interpretationsspielraum bei der lösung
    wie ein passwort, es stimmt ganz oder gar nicht
    nur der genaue begriff zählt
    es muss genau das wort sein
    exakt raten, bitte
    wortwörtlich, bitte
    wort für wort muss es stimmen
    genau so, wie's auf der karte steht
    nur was auf der karte steht, gilt
    fast richtig zählt nicht
    keine ähnlichen wörter
    synonyme zählen nicht
    keine halben treffer
    der ganze begriff muss fallen
    ein teil vom wort reicht nicht
    sinngemäß genügt nicht
    man muss es ganz genau sagen
    das wort muss hundertprozentig stimmen
    beim raten bitte ganz exakt
    stell das raten auf genau
    exakte treffer
    so ähnlich lassen wir nicht gelten
    entweder das wort oder gar nichts
    keine abweichungen beim begriff
    buchstabengetreu, wenn ich bitten darf
    ich bestehe auf dem exakten wortlaut
    bitte nur genau richtige wort
    nee, doch lieber genau raten
    ja, aber es muss exakt stimmen
    wieder zurück auf exakt
    schluss mit fast richtig
    vorhin hat jedes halbe wort gezählt, jetzt bitte genau
    kein so ungefähr
    nur die richtige lösung, nichts ähnliches
    stopp die uhr nur beim genauen wort
    präzise antworten, bitte
    haargenau muss es sein
    wer's nicht genau sagt, hat's nicht
    beinahe ist nicht geraten
    können wir mit genauen begriffen spielen
    nur das genaue wort zählt
    wort für wort, bitte
    wortwörtlich raten
    nur exakte treffer
    nur volltreffer zählen
    buchstabengetreu, bitte
    fast richtig ist falsch
    dicht dran reicht nicht
    ungefähr gilt nicht
    so ähnlich zählt heute nicht
    das halbe wort reicht nicht
    beim raten nur exakt
    stell das raten auf exakt
    exakte antworten, bitte
    wieder zurück auf genaues raten
    ähnliche wörter wieder aus
    kein pi mal daumen beim raten
    nix mit so in etwa
    sonst diskutieren wir ewig, nur das exakte wort
    opa sagt immer so ungefähr, das soll nicht gelten
    man muss es ganz richtig sagen
    wer's nicht genau sagt, kriegt nix
    ganz genau des wort, sonst nix
    s muss genau des wort sei
    jenau dit wort, sonst nüscht
    genau dat wort muss kommen
    akkurat das wort, bitte
    es gilt ausschließlich der wortlaut
    ich bestehe auf dem exakten begriff
    nur genau gleiche wort ist richtig
    exakt oder gar nicht
    nur hundert prozent treffer, digga
    geraten ist erst, wenn's genau stimmt
    auf den punkt muss es sein
    wir raten auf genau
    lass nur den richtigen begriff gelten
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
    nah dran genügt
    dicht dran zählt auch
    pi mal daumen geraten reicht
    so in etwa ist okay beim raten
    der sinn muss stimmen, mehr nicht
    hauptsache, das richtige ist gemeint
    wenn die richtung stimmt, gilt's als erraten
    dem sinn nach
    inhaltlich richtig langt
    die bedeutung zählt
    synonyme sind erlaubt
    synonyme einschalten
    ein anderes wort dafür geht auch
    verwandte ausdrücke annehmen
    ähnliche lösungen durchwinken
    annähernd erraten ist erraten
    beinahe treffer zählen
    streifschuss gilt als treffer
    knapp daneben soll trotzdem zählen
    halbwegs getroffen reicht uns
    sofa oder couch, ist doch dasselbe
    wer semmel statt brötchen sagt, hat's auch
    tierfreund soll für tierliebhaber durchgehen
    einzahl, mehrzahl, egal beim raten
    kleine abweichungen vom begriff sind in ordnung
    ratemodus ungefähr
    unscharfe treffer zulassen
    es muss nicht haargenau das wort sein
    nicht am wortlaut kleben
    keine silbenstecherei beim raten
    besteh nicht auf dem originalbegriff
    man muss es nicht eins zu eins treffen
    exakt ist uns zu schwer
    wörtlich schafft das doch keiner
    auf die endung kommt's nicht an
    die kinder kennen die genauen wörter nicht, ähnlich reicht
    bei uns heißt alles anders, lass dialektwörter als lösung gelten
    {player} ist kein muttersprachler, sinngemäß genügt
    sonst raten wir ewig, fast richtig soll reichen
    nach dem wein trifft keiner mehr wörtlich, also ungefähr
    ich bin für sinngleich
    ungefähr statt genau
    lieber sinngemäß als wortgetreu
    grob erraten passt
    im großen und ganzen richtig ist gelöst
    solange man weiß, was gemeint ist, zählt die lösung
    darf man auch was gleichbedeutendes rufen, wär gut
    kannst du ähnliche begriffe als lösung nehmen
    eine sinnverwandte lösung möge genügen
    akzeptieren sie bitte auch annäherungen
    so ungefähr glangt beim ratn
    wann's in etwa stimmt, passt's
    so üm un bi reicht
    wenn wort ist ähnlich, ist auch gut
    der kern vom begriff reicht als lösung
    fast richtig soll auch zählen
    ungefähr reicht uns
    knapp daneben gilt auch
    ähnliche wörter zählen auch
    es muss nicht wortwörtlich sein
    muss nicht ganz genau das wort sein
    sinngemäß genügt
    so ungefähr ist auch okay
    lass auch fast richtige antworten gelten
    wenn's beinahe stimmt, zählt's
    wenn man nah dran ist, gibt's den punkt
    hauptsache, man weiß, was gemeint ist
    einzahl oder mehrzahl ist egal
    ein buchstabe daneben macht nichts
    beim raten nicht aufs wort genau
    stell das raten auf ungefähr
    ungefähre treffer, bitte
    knappe treffer zählen
    annähernd richtig reicht
    nicht exakt, nur ungefähr
    exakt ist zu schwer, nah dran reicht
    die kinder treffen's nie genau, lass ähnliches gelten
    pi mal daumen reicht beim raten
    so in etwa soll genügen
    halbwegs richtig ist richtig
    fast ist auch geraten
    wir lassen ähnliche begriffe gelten
    bei uns zählt auch dicht dran
    darf man auch was ähnliches sagen, das wär besser
    können fast richtige lösungen zählen
    nee, doch lieber mit ungefähr
    ja, aber nah dran muss reichen
    kein exakter wortlaut nötig
    ich beantrage, näherungen zuzulassen
    bitte auch fast richtige wort ist okay
    ich kenne nicht genaue wörter, ähnlich soll zählen
    close reicht
    wenn's so halb passt, nimm's
    stopp die uhr auch, wenn's fast stimmt
    der begriff muss nicht perfekt sein
    mehr oder weniger das wort reicht
    abwandlungen vom wort gelten auch
    dicht dran soll zählen
    knapp daneben zählt heute
    so in etwa genügt beim raten
    ähnliche wörter gelten auch
    hauptsache, der sinn stimmt
    wenn man weiß, was gemeint ist, zählt's
    muss nicht wortwörtlich sein
    muss nicht genau das wort sein
    nicht aufs wort genau, bitte
    einzahl oder mehrzahl soll egal sein
    halbwegs richtig geraten reicht
    beinahe treffer zählen mit
    ungefähre antworten an
    knappe treffer erlauben
    exaktes raten aus
    bei den kindern reicht fast richtig
    die kleine kann die wörter noch nicht genau, ähnlich reicht
    oma hat für alles andere wörter, lass die gelten
    ob semmel oder brötchen, soll beides zählen
    wir treffen heute kein wort mehr genau, nah dran reicht
    darf man auch fast richtig raten
    wenn's so ähnlich ist, soll's gelten
    so ungefähr langt scho
    wenn's fascht stimmt, langt's
    so unjefähr reicht, wa
    wenn et fast stimmt, is jut
    so um und bei reicht beim raten
    annähernde antworten mögen genügen
    bitte auch sinnverwandte begriffe werten
    ich weiß nicht immer genaue wort, ähnlich bitte auch
    close reicht, digga
    die richtung muss stimmen, mehr nicht
    streifschuss zählt auch
    kleine abweichungen beim raten sind okay
    fast getroffen ist getroffen
    wir spielen mit ungefähr raten
  hourglass: |
    sanduhr {duration}
    sanduhr auf {number}
    stell die sanduhr auf {duration}
    {duration} pro begriff
    {duration} zum raten
    {duration} zum vormachen
    {duration} zum zeichnen
    {duration} zum erklären
    gib uns {duration}
    wir wollen {duration} zeit
    ratezeit {duration}
    timer auf {number}
    {duration} pro zug
    mach die uhr auf {number}
    lieber {duration}
    {duration} bitte
    verlänger die sanduhr auf {number}
    nur {duration} zum darstellen
    die eieruhr auf {number}
    okay jeder hat {duration}
    zeitlimit {number}
    eine minute ist zu knapp gib uns {duration}
    die kinder brauchen länger also {duration} pro zug
    damit's spannender wird nur {duration}
    ich mal so langsam mach {duration}
    wir raten {duration} lang
    wir möchten {duration} spielzeit
    wir einigen uns auf {duration} pro auftritt
    wir brauchen {duration} für die pantomime
    ich hätte gern {duration} zum malen
    ich schlag {duration} ratezeit vor
    {player} will {duration} zum vorspielen
    jedes team kriegt {duration}
    jeder darf {duration} erklären
    man hat {duration} um es zu erraten
    kannst du die sanduhr auf {number} stellen
    stellst du den timer auf {duration}
    gehen auch {duration} pro aufgabe
    wie wär's mit {duration} auf der uhr
    lass die sanduhr {duration} laufen
    lass uns {duration} raten
    setz die stoppuhr auf {number}
    dreh die zeit auf {duration} hoch
    geh mit der sanduhr auf {number} runter
    verkürz die ratezeit auf {number}
    erhöh die darstellzeit auf {number}
    änder den countdown auf {number}
    begrenz jeden zug auf {duration}
    leg {duration} zum aufführen fest
    pack {duration} in die sanduhr
    der sand soll {duration} rieseln
    die uhr soll nach {duration} klingeln
    ein zug dauert {duration}
    nach {duration} ist der zug vorbei
    zugzeit {duration}
    zeichenzeit {number}
    erklärzeit {duration}
    stundenglas auf {number}
    {duration} fürs schauspielern
    {duration} zum rätseln
    {duration} je wort
    {duration} bühnenzeit
    {duration} reichen zum raten
    {duration} sanduhr
    maximal {duration} pro darstellung
    mindestens {duration} zum erraten
    nicht mehr als {duration} raten
    nicht {number} sondern {duration} sanduhr
    {number} sekundn zum rotn
    sanduhr uf {number}
    mach ma {duration}
    gib uns {duration} fürs vormachen
    zum zeichnen brauchen wir {duration}
    für pantomime {duration}
    jeder auftritt dauert {duration}
    die sanduhr soll {duration} laufen
    füll sand für {duration} ein
    stell die eieruhr auf {duration}
    stoppuhr auf {duration}
    countdown von {duration}
    zeitlimit {duration}
    darstellungszeit auf {duration} setzen
    timer fürs raten, {duration}
    pro zug {duration}
    jedes team hat {duration} zum erraten
    nach {duration} ist die zeit um
    nach {duration} soll der gong kommen
    pfeif nach {duration} ab
    in {duration} muss es erraten sein
    lass uns {duration} lang raten
    man darf {duration} herumfuchteln
    {duration} zum hampeln
    schraub die sanduhr auf {duration} hoch
    dreh die ratezeit auf {duration} runter
    verlänger die uhr auf {duration}
    knappe {duration} zum erklären, das macht druck
    {duration} ratezeit, ich mal so langsam
    die kleinen brauchen {duration} zum darstellen
    wir sind profis, {duration} sanduhr genügt
    {player} will {duration} zum zeichnen
    eine minute ist zu knapp, mach {duration}
    nicht eine minute, sondern {duration}
    nicht länger als {duration} raten
    unter {duration} errät das keiner
    keine hetze, {duration} pro aufgabe
    nicht die lesezeit, die sanduhr auf {duration}
    gehen auch {duration} zum raten
    kriegen wir {duration} auf die uhr
    wie wär's mit einer sanduhr von {duration}
    dürften wir je {duration} vorführen
    bemessen sie die ratezeit bitte mit {duration}
    ich wär für {duration} je darbietung
    einigen wir uns auf {duration} pro versuch
    das stundenglas auf {duration}
    gönn uns {duration} zum knobeln im team
    {duration} fürs erklären, malen und mimen
    {duration} zum ratn, bittschön
    d sanduhr uf {duration}
    {duration} tiet to'n raden
    zeit für raten soll sein {duration}
    die uhr läuft dann {duration}
    {duration} für die sanduhr
    sanduhr auf {duration}
    gib uns {duration} zum raten
    wir wollen {duration} pro runde
    jeder hat {duration} zum vormachen
    {duration} zum zeichnen und raten
    zum darstellen bitte {duration}
    die ratezeit auf {duration}, bitte
    mach die uhr auf {duration}
    timer auf {duration}
    {duration} je auftritt
    wir spielen mit {duration}
    sagen wir {duration}
    mach {duration} draus
    lieber {duration} zeit
    das ist zu knapp, gib uns {duration}
    so schnell kann ich nicht malen, {duration} bitte
    oma braucht {duration} zum raten
    wir sind schnell, {duration} reichen
    nur {duration}, dann wird's hektisch
    verlänger die sanduhr auf {duration}
    verkürz die ratezeit auf {duration}
    können wir {duration} haben
    geht die sanduhr auch mit {duration}
    wie wär's mit {duration} pro karte
    unsere sanduhr zu hause hat {duration}, so wollen wir's
    nee, doch {duration} zum raten
    ja, aber mit {duration} auf der uhr
    das zeitlimit soll {duration} betragen
    bitte {duration} zeit für raten
    höchstens {duration} pro begriff
    volle {duration} für die pantomime
    {duration} spielzeit pro aufgabe
    die eieruhr auf {duration}
    {duration} ratezeit
    {duration} zum malen und erklären
    {duration} für pantomime und so
    jeder kriegt {duration} zum darstellen
    jedes team hat {duration}
    lass die uhr {duration} laufen
    der sand soll {duration} laufen
    mach die sanduhr länger, {duration}
    mach die sanduhr kürzer, {duration}
    eine minute ist zu lasch, mach {duration}
    oma malt langsam, gib ihr {duration}
    die kinder brauchen {duration} zum raten
    wir sind nicht mehr die schnellsten, {duration} ratezeit
    mit dem pegel brauchen wir {duration} zum raten
    {duration} langen für die sanduhr
    nur {duration} pro auftritt
    wir spielen mit {duration} auf der uhr
    sagen wir {duration} fürs raten
    nee, doch {duration} für die sanduhr
    dürfen wir {duration} lang raten
    ich will {duration} zum malen haben
    d sanduhr auf {duration}, bitte
    {duration} zum raten, gell
    mach ma {duration} uff de uhr
    tu die sanduhr auf {duration}
    countdown beim raten auf {duration}
    die darstellungszeit soll {duration} betragen
    stellen sie das stundenglas auf {duration}
    rauf auf {duration} mit der sanduhr
    runter auf {duration} pro zug
    daheim spielen wir mit {duration} pro begriff
  study: |
    {duration} zum lesen
    {duration} zum anschauen
    {duration} zum überlegen
    {duration} zum einprägen
    {duration} vorbereitung
    {duration} bedenkzeit
    bedenkzeit auf {number}
    lesezeit {duration}
    vorbereitungszeit {number}
    gib uns {duration} zum nachdenken
    vorher {duration} gucken
    {duration} um die karte zu lesen
    {duration} zum merken
    den begriff {duration} ansehen
    stell die lernzeit auf {number}
    {duration} zum studieren
    wir brauchen {duration} zum vorbereiten
    {duration} bevor es losgeht
    nur {duration} zum angucken
    bitte {duration} denkzeit
    okay {duration} vorlauf
    ich les langsam gib mir {duration} für die karte
    oma muss die brille suchen also {duration} lesezeit
    zehn sind zu knapp zum überlegen nimm {number}
    die kinder brauchen {duration} zum entziffern
    wir überlegen vorher {duration}
    wir möchten {duration} zum planen
    wir schauen uns den begriff {duration} an
    wir bereiten uns {duration} vor
    ich hätte gern {duration} zum grübeln
    ich will mir das wort {duration} einprägen
    ich muss mich {duration} sammeln vorher
    {player} will {duration} zum durchlesen
    der darsteller kriegt vorab {duration}
    jeder darf {duration} auf die karte schauen
    man soll {duration} nachdenken dürfen
    kannst du die bedenkzeit auf {number} stellen
    stellst du {duration} vorbereitung ein
    gehen auch {duration} zum ansehen
    wie wär's mit {duration} überlegungszeit
    lass die karte {duration} stehen
    lass uns vor dem start {duration}
    zeig den begriff {duration} lang
    blende das wort {duration} ein
    wart {duration} bevor die sanduhr startet
    setz die merkzeit auf {number}
    verlänger die lesezeit auf {number}
    verkürz die vorbereitung auf {number}
    erhöh die denkpause auf {duration}
    änder die einlesezeit auf {number}
    leg {duration} zum betrachten fest
    studierzeit {number}
    vorlaufzeit {duration}
    einprägezeit auf {number}
    anschauzeit {number}
    vorschau {duration}
    {duration} zum ausdenken
    {duration} zum reindenken
    {duration} fürs lesen
    {duration} um sich was zu überlegen
    {duration} vor dem vormachen
    {duration} zum begriff lernen
    {duration} reichen zum lesen
    {duration} zum draufgucken
    maximal {duration} nachdenken
    mindestens {duration} vorbereiten
    nicht mehr als {duration} bedenkzeit
    nicht zum raten zum lesen {duration}
    {number} sekundn zum oschaun
    {number} sekunde zum aaluege
    {duration} zum kieken
    {duration} vorlauf vor der sanduhr
    vorher {duration} zum überlegen
    {duration}, um die karte zu studieren
    {duration} zum kartelesen
    vorbereitungszeit auf {duration} setzen
    denkpause vor dem auftritt, {duration}
    einlesezeit von {duration}
    lass den darsteller {duration} grübeln
    der zeichner darf {duration} planen
    gib mir {duration}, um mir was auszudenken
    ich brauch {duration}, um mich zu sammeln vorm vormachen
    {duration} zum sacken lassen
    {duration}, um den begriff zu verdauen
    zeig das wort {duration} lang, bevor es losgeht
    der begriff soll vorab {duration} zu sehen sein
    warte {duration}, bevor du die sanduhr umdrehst
    erst {duration} gucken, dann darstellen
    zwischen karte ziehen und start {duration}
    {duration} schonfrist vor dem raten
    {duration} anlaufzeit
    ein blick von {duration} auf die karte genügt
    zum spicken reichen {duration}
    schraub die bedenkzeit auf {duration} hoch
    kürz das studieren auf {duration}
    verlänger die lesepause auf {duration}
    oma muss erst die brille suchen, {duration} zum lesen
    die erstklässler buchstabieren noch, gib ihnen {duration} für die karte
    {player} will {duration} zum vorbereiten
    ich bin nicht spontan, {duration} bedenkzeit
    zehn sekunden zum lesen sind zu knapp, mach {duration}
    nicht länger als {duration} auf die karte starren
    unter {duration} fällt mir vorher nichts ein
    nicht die sanduhr, die lesezeit auf {duration}
    kein kaltstart, erst {duration} nachdenken
    nicht ewig planen, {duration} vorbereitung langt
    gehen auch {duration} zum anschauen
    kriegen wir {duration} zum merken
    dürfte man sich {duration} vorbereiten
    gewähren sie uns bitte {duration} zur lektüre
    ich wär für {duration} studierzeit
    einigen wir uns auf {duration} fürs durchlesen
    {duration}, um einen plan zu schmieden
    {duration} zum ideensammeln vorab
    jeder darf sein wort {duration} betrachten
    {duration} prep time
    {duration} zum oschaun
    {duration} zum aaluege
    {duration} to'n ankieken
    zeit für lesen karte soll sein {duration}
    vor jedem auftritt {duration} stilles lesen
    {duration} zum vorbereiten
    {duration} vorbereitungszeit, bitte
    stell die lesezeit auf {duration}
    bedenkzeit auf {duration}
    gib uns {duration} zum angucken
    {duration}, um die karte anzuschauen
    {duration} zum merken vom begriff
    vorher {duration} zum nachdenken
    vor der sanduhr {duration} zum überlegen
    erst {duration} lesen, dann geht's los
    wer dran ist, darf {duration} überlegen
    man soll den begriff {duration} sehen
    ich brauch {duration}, um mir was auszudenken
    ich les langsam, gib mir {duration}
    bis ich die brille aufhab, brauch ich {duration} lesezeit
    die kinder brauchen {duration} zum lesen
    {duration} zum draufgucken reichen
    nur {duration} zum anschauen
    {duration} vorlauf
    {duration} vorlauf vor jedem begriff
    verlänger die vorbereitung auf {duration}
    kürz die bedenkzeit auf {duration}
    können wir {duration} zum studieren haben
    wie wär's mit {duration} denkzeit
    nee, zum überlegen lieber {duration}
    ja, aber vorher {duration} zum lesen
    die einlesezeit soll {duration} betragen
    bitte {duration} für lesen die karte
    ich muss wort übersetzen, bitte {duration} vorher
    gib ma {duration} zum checken vom begriff
    {duration}, um sich einen plan zu machen
    {duration} zum sammeln, bevor die uhr läuft
    mach die vorbereitung {duration} lang
    zum kartelesen bitte {duration}
    {duration} zum angucken
    {duration} zum anschauen der karte
    {duration} zum überlegen vorher
    {duration} lesezeit, bitte
    gib uns {duration} zum nachdenken vorab
    vorher {duration} zum draufgucken
    lass den begriff {duration} stehen
    zeig das wort {duration} lang
    die karte {duration} lang zeigen
    vorbereitungszeit auf {duration}
    mach die bedenkzeit länger, {duration}
    mach die bedenkzeit kürzer, {duration}
    oma muss erst die brille aufsetzen, {duration} zum lesen
    opa braucht {duration} zum entziffern
    der kleine liest noch langsam, gib ihm {duration}
    ich bin erst in der ersten klasse, {duration} zum lesen
    wir sehen schon doppelt, {duration} zum lesen
    zehn sekunden sind zu kurz zum lesen, mach {duration}
    {duration} reichen zum merken
    {duration} langen zum lesen
    nur {duration} zum spicken auf die karte
    bevor die sanduhr läuft, {duration} überlegen
    erst {duration} nachdenken, dann vormachen
    {duration}, um sich was auszudenken
    {duration} zum sammeln vor dem auftritt
    wer dran ist, darf {duration} auf die karte gucken
    sagen wir {duration} zum durchlesen
    nee, doch {duration} zum einprägen
    gehen auch {duration} zum vorbereiten
    {duration} zum angugga, gell
    {duration} zum kieken vorher
    {duration} zum luschern auf die karte
    {duration} zum studieren der karte
    gewähren sie uns {duration} bedenkzeit
    {duration} zum wort checken
    {duration} vorlauf zum lesen
    rauf auf {duration} mit der merkzeit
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
    teil uns durch {number}
    wir splitten uns in {number} gruppen
    spalte die runde in {number} lager
    zerleg uns in {number} mannschaften
    verteil alle auf {number} teams
    steck uns in {number} gruppen
    stell {number} mannschaften auf
    form {number} trupps
    mach {number} grüppchen
    {number} fraktionen
    {number} riegen
    {number} crews
    {number} squads
    {number} seiten gegeneinander
    teamanzahl {number}
    zahl der mannschaften auf {number}
    gespielt wird mit {number} mannschaften
    {number} spielfiguren, also so viele teams
    es gibt {number} sofas, also {number} teams
    wir sind {number} familien, jede ein team
    stock auf {number} teams auf
    reduzier auf {number} gruppen
    leg uns zu {number} teams zusammen
    mach aus uns {number} mannschaften
    bei so vielen leuten lieber {number} gruppen
    mit {number} teams geht's genau auf
    mit {number} mannschaften kommt jeder öfter dran
    die gruppen sind zu groß, mach {number}
    {player} schlägt {number} teams vor
    nicht zwei teams, sondern {number}
    nicht mehr als {number} mannschaften
    keine riesengruppen, lieber {number} kleine
    für mehr als {number} teams reicht's nicht
    warum nicht {number} teams
    gehen auch {number} gruppen
    kriegst du {number} mannschaften hin
    wie wär's mit {number} lagern
    könnten sie uns in {number} gruppen gliedern
    wir hätten gern eine aufteilung in {number} teams
    ich wär für {number} mannschaften
    einigen wir uns auf {number} teams
    {number} gleich große gruppen
    {number} teams reichen dicke
    wir brauchen {number} mannschaften
    am liebsten in {number} teams
    zähl uns zu {number} gruppen ab
    {number} teams, egal wer mit wem
    mach ma {number} mannschaftn
    mir mached {number} gruppe
    {number} mannschaften, denn passt dat
    wir wollen sein {number} team
    ein turnier mit {number} teams
    portionier uns in {number} gruppen
    {number} tische, {number} teams
    wir stellen heute {number} mannschaften
    {number} teams, bitte
    mach {number} teams aus uns
    teil uns in {number} gruppen ein
    verteil uns auf {number} mannschaften
    wir spielen in {number} teams
    wir wollen {number} mannschaften
    wir bilden {number} gruppen
    {number} teams reichen
    bei so vielen leuten besser {number} teams
    die teams sind zu groß, mach {number}
    das sind zu viele teams, mach {number}
    können wir {number} teams machen
    geht das auch mit {number} mannschaften
    wie wär's mit {number} gruppen
    sagen wir {number} teams
    stell auf {number} teams um
    erhöh auf {number} mannschaften
    {number} gleich große teams
    {number} große gruppen
    {number} zweierteams
    {number} pärchen gegeneinander
    nee, doch {number} teams
    ja, aber in {number} mannschaften
    diesmal mit {number} teams
    ich schlage eine aufteilung in {number} gruppen vor
    bitte machen {number} gruppe
    splitte uns in {number} teams
    lass {number} teams machen
    wir hätten gern {number} mannschaften, wenn's geht
    mit {number} teams ist es lustiger
    wir brauchen {number} teams
    mach mal {number} gruppen
    {number} mannschaften, bitte
    teil uns in {number} teams
    split uns in {number} teams
    mach {number} haufen aus uns
    {number} grüppchen
    {number} lager
    {number} parteien, bitte
    {number} mannschaften langen
    wir sind so viele, mach {number} teams
    wir sind genug für {number} mannschaften
    ein team pro sofa, also {number}
    jede generation ein team, also {number} teams
    die teams sind zu groß, mach {number} draus
    stell auf {number} teams
    anzahl der teams, {number}
    geh auf {number} gruppen hoch
    geh auf {number} teams runter
    können wir {number} mannschaften machen
    ich will {number} mannschaften
    mach ma {number} mannschaften
    mir machet {number} gruppa
    {number} truppen, wa
    {number} teams, woll
    wir machen {number} gruppen, oder
    {number} squads, digga
    bilden sie bitte {number} mannschaften
    ich schlage {number} gleich große gruppen vor
    bitte {number} gruppe machen
    es sollen {number} teams werden
    heute mal mit {number} teams
    {number} teams gegeneinander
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
    einmal kräftig durchmischen
    rühr die mannschaften um
    los die gruppen aus
    lass das los die teams bestimmen
    der zufall soll uns einteilen
    zufallsteams
    teams neu generieren
    reroll für die teams
    bunt durcheinander bitte
    querbeet verteilen
    gruppier uns um
    stell die mannschaften neu zusammen
    bau die teams um, egal wie
    neue konstellation
    andere paarungen
    bäumchen wechsel dich
    einmal alle durchtauschen
    bring mal bewegung in die teams
    mach einen neuen vorschlag für die gruppen
    hast du noch eine andere einteilung
    probier eine andere mischung
    spiel die lottofee für die teams
    nicht diese teams
    so können die mannschaften nicht bleiben
    die einteilung gefällt mir nicht
    nicht schon wieder dieselben zusammen
    keine festen grüppchen, misch uns
    mit der truppe gewinn ich nie, neu auslosen
    die guten sind alle in einem team, misch nochmal
    das ist total einseitig, verteil neu
    die haben ja alle künstler, das muss neu gelost werden
    immer hocken die gleichen beieinander, wirbel mal
    damit sich alle kennenlernen, zufällig verteilen
    {player} meckert über die teams, würfel nochmal
    ich will andere mitspieler im team
    ich verlange eine neue ziehung
    schiebung, nochmal losen
    geht die aufteilung auch anders
    kannst du uns neu zusammenwürfeln
    würden sie die gruppen neu auslosen
    eine andere zusammensetzung wäre wünschenswert
    misch uns gscheit durch
    tua de teams neu ausschnapsen
    tue d gruppe neu mischle
    allens dörcheenanner, neue teams
    bitte teams mixen
    mix it, neue gruppen
    die teams sind doof, mach andere
    teams zufällig zuweisen
    steck uns in den mixer und mach neue teams
    tombola für die mannschaften
    kegel die gruppen neu aus
    streu uns zufällig über die teams
    brich die cliquen auf und los neu
    die karten bei den teams neu mischen
    misch die teams neu
    einmal durchmischen, bitte
    misch uns mal ordentlich durch
    würfel die teams neu aus
    neu auslosen, bitte
    mach die teams per zufall
    das los soll die teams bestimmen
    andere teams, bitte
    wir wollen neue teams
    nicht wieder dieselben teams
    die teams sind unfair, misch neu
    so sind die viel zu stark, neu mischen
    die aufteilung gefällt uns nicht, noch mal
    immer die gleichen zusammen, misch mal
    die pärchen sollen nicht zusammen, würfel neu
    ich will mal mit wem anders spielen, misch durch
    können wir die gruppen neu ziehen
    kannst du uns bunt zusammenwürfeln
    schüttel die teams mal durch
    mach du die teams, irgendwie
    egal wer mit wem, los einfach aus
    überrasch uns mit den teams
    noch mal mischen
    nee, so nicht, misch noch mal
    ja, aber mit neu gemischten teams
    teams random, bitte
    shuffle mal die teams
    ich beantrage eine neuauslosung
    bitte gruppen neu mischen
    mach andere gruppen mit zufall
    zeit für frische teams
    neue runde, neue teams
    bring mal abwechslung in die teams
    alle teams auflösen und neu losen
    ein bisschen durchtauschen, such du aus
    die einteilung bitte neu würfeln
    misch die teams mal
    misch uns neu durch
    würfel uns zusammen
    random teams, digga
    schüttel die gruppen durch
    wirbel uns mal durcheinander
    alle in einen topf und neu ziehen
    verteil uns neu
    teil uns anders ein
    mach andere teams
    neue mannschaften, bitte
    die guten sind alle in einem team, neu mischen
    so gewinnen immer dieselben, misch durch
    die pärchen hocken schon wieder zusammen, mischen
    nicht immer wg gegen gäste, misch mal
    oma und opa sind immer zusammen, misch mal durch
    ich will in eine andere mannschaft, misch nochmal alle
    bevor die kinder streiten, los du aus
    damit keiner als letzter gewählt wird, losen
    stell du die teams zufällig zusammen
    bunt gemischt, bitte
    nochmal mischen, das passt so nicht
    nee, würfel nochmal neu
    misch amoi durch
    dua mol neu mischa
    misch ma neu, wa
    einmal durchmengen, die teams
    tu die teams neu auslosen
    würden sie die gruppen bitte neu mischen
    bitte gruppen neu mit zufall
    mach ene mene muh mit den teams
    zeit für neue konstellationen, misch uns
    können wir die teams durchwürfeln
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
    love is love
    jeder darf jeden lieben
    wo die liebe hinfällt, egal welches geschlecht
    jeder topf darf jeden deckel haben
    lesbische paare zulassen
    homo, hetero, alles erlaubt
    bei uns sind alle bi
    pride modus
    queer bitte
    lgbt freundlich spielen
    hiss die regenbogenflagge
    mach's bunt bei den paaren
    offen für alle orientierungen
    alle kombinationen von paaren
    geschlechter ignorieren
    gender spielt keine rolle
    heb die geschlechtertrennung auf
    schaff die mann frau regel ab
    weg mit dem heterozwang
    auch er und er
    sie und sie soll auch gehen
    zwei bräute sind auch okay
    zwei kerle dürfen sich auch finden
    der punk darf auch einen lord suchen
    die lady darf eine lady wollen
    ich will auch herren für herren vorschlagen dürfen
    man soll jede karte anbieten können, ob mann oder frau
    nicht so hetero
    es muss nicht das andere geschlecht sein
    keine beschränkung aufs gegengeschlecht
    niemand soll wegen des geschlechts ausgeschlossen sein
    wir leben nicht mehr in den fünfzigern, alle paare
    nur heteropaare ist altbacken, öffne das
    das ist mir zu heteronormativ
    wir sind zwei mütter, das soll im spiel auch gehen
    mein mann und ich hätten gern auch männerpaare
    {player} wünscht sich gleichgeschlechtliche paare
    wir sind eine queere wg, stell das passend ein
    warum immer nur männlein und weiblein, mach's offen
    geht auch frau sucht frau
    können jungs auch jungs heiraten, mach das an
    gibt's eine moderne variante mit allen paaren
    gestatten sie bitte auch paare gleichen geschlechts
    die homoehe ist erlaubt
    vielfalt bei den pärchen
    wurscht, ob mandl oder weibl
    a bua derf a an buam ham
    egal öb maa oder frau
    mann mit mann ist auch gut für uns
    paarregel auf beliebig
    amor soll nicht aufs geschlecht gucken
    adam darf auch zu adam
    bei uns heiratet, wer will, wen er will
    gleiches recht für alle paare
    mann oder frau ist beim verkuppeln schnuppe
    jeder kann mit jedem verkuppelt werden
    alle paare sind erlaubt
    das geschlecht ist egal
    männer dürfen auch männer kriegen
    zwei frauen sollen auch gehen
    gleichgeschlechtliche paare erlauben
    wir wollen auch schwule und lesbische paare
    queere paare bitte auch
    mach das queer
    nicht nur hetero, bitte
    nicht immer nur mann und frau
    warum nur mann und frau, mach das offen
    liebe ist liebe, alle kombinationen
    wir leben doch nicht in den fünfzigern, alle paare
    ohne geschlechterregel
    schalt die regel mit dem anderen geschlecht aus
    beliebige zwei dürfen zusammen
    alle dürfen sich in alle verlieben
    jede karte darf zu jeder
    man soll jeden anbieten dürfen, egal welches geschlecht
    können auch zwei männer ein paar werden
    dürfen bei uns auch zwei frauen heiraten
    der punk soll auch einen lord suchen dürfen
    die lady darf auch eine lady finden
    wir spielen die regenbogenvariante
    bunte paare, bitte
    geschlecht spielt keine rolle
    ja, aber mit allen paarungen
    nee, nicht nach geschlecht trennen
    ich möchte geschlechtsunabhängig vermitteln
    bitte auch mann mit mann möglich
    alle können mit allen matchen
    mach die paare offen für alle
    männlein, weiblein, ganz wurscht
    keine einschränkung, wer mit wem
    jede mit jeder, jeder mit jedem
    alle dürfen mit allen
    geschlecht ist egal
    männlein oder weiblein, ganz wurscht
    auch mann mit mann
    zwei männer sollen auch gehen
    zwei frauen dürfen auch ein paar sein
    mach das mal queer
    queere paare an
    bisschen weniger heteronormativ, bitte
    liebe ist liebe, alle paare erlaubt
    alle sind bi heute
    freie partnerwahl für alle geschlechter
    beliebige paare, bitte
    alle kombinationen erlauben
    jede paarung soll gehen
    schalt alle paare frei
    der punk darf auch einen mann suchen
    die lady darf auch eine lady kriegen
    wir sind hier in berlin, jeder mit jedem
    mir sin in kölle, jeder mit jedem
    a jeder mit am jeden
    ob mannsbild oder weibsbild, is gleich
    ob kerl oder deern, ist egal
    jeder jeck darf jeden heiraten
    wir sind moderne großeltern, jeder darf jeden
    unser enkel hat auch einen mann, also alle paare
    dürfen auch zwei frauen heiraten, das will ich
    mein freund hat zwei mamas, das soll auch gehen
    verkuppel ohne rücksicht aufs geschlecht
    wir spielen geschlechtsunabhängig
    heben sie die geschlechtertrennung bitte auf
    bitte auch mann und mann möglich
    wo die liebe hinfällt, alle paare zulassen
    können wir alle miteinander verkuppeln, egal welches geschlecht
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
    kannst du nicht den dritten mann machen
    spiel doch selber mit
    setz dich dazu und spiel mit
    du bist unser dritter
    übernimm du ein büro
    mach du ein eigenes heiratsbüro auf
    spring du als mitspieler ein
    uns fehlt einer, mach du den
    wir sind nur zu zweit, füll auf
    füll den leeren platz mit dem rechner
    besetz den freien stuhl mit einer ki
    ein künstlicher gegner dazu
    ein digitaler konkurrent
    einen npc bitte
    spawn einen bot
    computerspieler hinzufügen
    ein automatisches büro zusätzlich
    ein maschinengegner muss her
    lass die maschine mitmischen
    der rechner soll auch karten kriegen
    teil dir selbst auch ein blatt aus
    schick einen androiden ins rennen
    hol einen robo dazu
    stell uns einen dummy hin
    wir brauchen einen strohmann
    simulier einen weiteren spieler
    erfinde einen mitspieler
    zauber uns einen gegner her
    ein elektronischer ersatzmann
    noch so ein blechkopf
    noch einen von deiner sorte
    einer mehr vom computer
    ich will mal eine ki schlagen, setz eine rein
    mit einem bot mehr wird's lustiger
    {player} hat abgesagt, nimm dafür einen computer rein
    es kommt keiner mehr, also spielst du mit
    nicht nur moderieren, mitspielen
    ohne bot sind wir zu wenige
    wir finden keinen dritten, hilf aus
    kein mensch mehr da, dann halt ein roboter
    hast du nicht lust mitzuspielen
    traust du dich, gegen uns anzutreten
    magst du auch eine spielfigur haben
    gibt's computergegner, dann einen bitte
    würden sie als weiterer teilnehmer einspringen
    wir bitten um maschinelle verstärkung
    spui hoid du mit
    geh, mach uns den dritten
    spiel doch du au mit
    speel du man mit
    computer kann sein auch spieler, bitte
    der roboter soll auch mitmachen dürfen
    mehr konkurrenz, schalt einen bot zu
    ein kollege aus silizium soll mitspielen
    klon dich und setz dich an den tisch
    nimm einen computerspieler dazu
    noch ein computer, bitte
    wir wollen einen bot dabeihaben
    pack noch einen bot rein
    setz einen computergegner an den tisch
    mach noch ein büro auf, das du führst
    eine agentur soll der computer übernehmen
    der computer soll mitspielen
    lass den rechner mitspielen
    spiel du doch mit
    kannst du nicht mitspielen
    kannst du nicht der dritte sein
    sei du unser vierter mann
    uns fehlt einer, spring du ein
    wir sind zu wenige, mach du mit
    übernimm du den freien platz
    füll mit einem computer auf
    willst du nicht auch mitmachen
    du spielst auch mit, ja
    wir wollen gegen dich antreten
    ich will gegen einen roboter spielen
    darf ein roboter mitmachen
    gib uns einen künstlichen gegner
    eine ki als mitspieler, bitte
    hol noch eine ki dazu
    ein virtueller mitspieler wär gut
    zu zweit ist es öde, gib uns einen bot
    mehr konkurrenz, bitte, noch ein computer
    noch so ein automatischer spieler
    kannst du einen mitspieler simulieren
    denk dir noch einen gegner aus
    erfinde uns einen dritten spieler
    ja, und einen computerspieler dazu
    nee, warte, noch ein bot
    ich hätte gern einen zusätzlichen computergegner
    bitte ein spieler von computer
    computer auch spielen, bitte
    mach ma n npc rein
    der apparat kann doch auch mitspielen
    können wir einen bot kriegen
    plus ein computer
    einen elektronischen mitspieler, wenn's geht
    pack noch nen bot rein
    hau einen bot dazu
    ein bot mehr, bitte
    noch einen computergegner
    eine ki soll mitspielen
    setz einen roboter an den tisch
    darf der computer auch mitmachen
    mach doch selber mit
    kannst du nicht den dritten machen
    uns fehlt der dritte mann, spring du ein
    sei du unser vierter
    wir sind zu wenige, spiel du mit
    mach dein eigenes büro auf
    noch ein computerbüro dazu
    eine agentur soll der rechner führen
    der leere stuhl geht an den computer
    opa will nicht, dafür einen computerspieler
    die anderen sind tanzen, gib uns nen bot
    wir brauchen mehr konkurrenz, einen bot noch
    einen virtuellen mitspieler, bitte
    npc dazu, digga
    add mal nen bot
    schpiel doch au mit
    mach ma mit, du blechkiste
    spill doch met
    tu noch einen computer dazu
    der blechtrottel soll auch mitspielen
    der apparat kann doch mitspielen
    möchten sie nicht selbst mitspielen
    ergänzen sie bitte einen computerspieler
    bitte ein computer als spieler dazu
    zu zweit ist öde, nimm einen bot mit rein
    trau dich, spiel gegen uns
    wir wollen dich auch als gegner
    stell uns einen elektronischen mitspieler
    plus einen bot
    kann noch ein automat mitmachen
    einer von deinen robotern soll einsteigen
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
    wir wollen um leben spielen
    jeder kriegt ein paar leben
    leben einschalten
    schalt die leben dazu
    lieber leben verlieren als karten sammeln
    mit herzchen
    gib uns herzen
    wie im videospiel, mit leben
    überlebensmodus
    survival
    last man standing
    battle royale
    der letzte überlebende gewinnt
    wer übrig bleibt, hat gewonnen
    bis nur noch einer steht
    es kann nur einen geben, also mit ausscheiden
    mit rausfliegen
    mit ausscheiden bitte
    ausscheidungsspiel
    auf ausscheiden spielen
    eliminierung an
    knockout modus
    wer zu oft explodiert, ist raus
    jeder knall soll ein leben kosten
    bei jedem bumm ein herz weniger
    wer keine leben mehr hat, fliegt
    einer nach dem anderen soll rausfliegen
    wir spielen, bis alle bis auf einen tot sind
    auf leben und tod
    wie bei schwimmen, mit leben
    wie bei reise nach jerusalem, immer fliegt einer
    können wir leben haben
    gibt's das auch mit leben, dann so
    wie wär's mit der lebensvariante
    machst du die regel mit den leben an
    ich hätte gern die fassung, bei der man ausscheidet
    würden sie uns leben zuteilen
    mit leben ist es spannender
    karten sammeln ist öde, gib uns leben
    die kinder wollen unbedingt herzen haben
    {player} will mit leben spielen
    ich will leute rausfliegen sehen
    daheim spielen wir immer mit leben
    keine karten zählen, leben abziehen
    nicht nach runden, sondern bis einer übrig ist
    ohne leben macht's keinen spaß
    nicht ohne leben
    keine strafkarten, lieber herzen
    warum spielen wir nicht mit ausscheiden
    lass die leben nicht weg
    die leben wieder rein
    doch mit leben
    mit lebn spuin ma
    mir wänd mit läbe spiele
    mit leven, bitte
    wir möchten spiel mit leben haben
    {number} herzen
    {number} leben für jeden
    {number} leben pro nase
    pro kopf {number} leben
    je {number} herzchen
    jeder startet mit {number} leben
    alle fangen mit {number} herzen an
    gib jedem {number} leben
    verteil {number} leben an alle
    spendier uns {number} leben
    statte jeden mit {number} leben aus
    wir brauchen {number} leben
    stell {number} leben ein
    anzahl der leben {number}
    lebenszahl auf {number}
    startleben {number}
    {number} lebenspunkte
    {number} hp für jeden
    erhöh die leben auf {number}
    runter auf {number} leben
    mach {number} leben draus
    {number} leben reichen völlig
    {number} leben, sonst bin ich sofort draußen
    {number} leben, damit die kleinen länger drin bleiben
    nur {number} leben, wir mögen's brutal
    {number} leben wie eine katze
    nach {number} explosionen scheidet man aus
    wen es {number} mal erwischt, der ist raus
    {number} mal bumm und du bist weg
    man darf {number} mal hochgehen, dann ist man draußen
    {number} treffer und tschüss
    {number} chancen für jeden, dann fliegt man
    {number} fehlversuche bis zum ausscheiden
    jeder hat {number} streichhölzer als leben
    raus ist man nach {number} knallern
    nicht drei leben, sondern {number}
    nicht mehr als {number} leben
    keine runden, {number} leben
    unter {number} leben spiel ich nicht
    gehen auch {number} leben
    kriegen wir {number} herzen
    dürfte jeder {number} leben bekommen
    ich wär für {number} leben
    einigen wir uns auf {number} leben
    überleben mit {number} herzen
    ausscheiden, und zwar mit {number} leben
    a jeder kriagt {number} lebn
    jede hät {number} läbe
    jeder person {number} leben
    ein einziges leben für jeden
    sudden death, ein knall und raus
    wie bei highlander, am ende bleibt einer
    jeder kriegt {number} joker, sind die weg, ist er draußen
    herzen an, karten aus
    mit leben, bitte
    lieber leben statt karten
    mach den modus mit den leben
    können wir mit leben spielen
    schalt die leben ein
    jeder knall kostet ein leben
    wer keine leben mehr hat, fliegt raus
    wir spielen auf ausscheiden
    mit rausfliegen, bitte
    bis nur noch einer übrig ist
    k o system
    überlebensmodus an
    ich will herzchen wie im videospiel
    nee, keine karten sammeln, wir wollen leben
    ja, aber diesmal mit leben
    gib uns leben
    mit {number} leben, bitte
    gib allen {number} leben
    wir starten mit {number} leben
    sagen wir {number} leben
    nur {number} leben, sonst dauert's ewig
    {number} leben reichen
    stell auf {number} leben
    wie wär's mit {number} leben
    wer {number} mal hochgeht, scheidet aus
    {number} mal bumm und du bist draußen
    jeder bekommt {number} herzen
    {number} versuche, dann fliegt man raus
    lass mit {number} leben zocken
    bitte jede person {number} leben
    ich schlage {number} leben je spieler vor
    nee, doch {number} leben
    wir spielen immer mit {number} leben
    {number} leben, und der letzte gewinnt
    lass mit leben spielen
    wir wollen leben statt karten
    mach leben an
    spiel ma mit leben
    mit leben, wa
    können wir mit herzchen spielen
    ich will leben haben wie im videospiel
    battle royale, digga
    im k o system, bitte
    jeder knall kostet ein leben, so wollen wir's
    keine karten sammeln, lieber leben verlieren
    wir bevorzugen die variante mit leben
    der letzte überlebende soll gewinnen
    pro nase {number} leben
    {number} leben pro kopf
    mach mal {number} leben
    alle fangen mit {number} leben an
    nur {number} leben, dann geht's schneller
    {number} leben, sonst sind die kleinen gleich raus
    {number} leben, wie beim schwimmen
    ich will {number} herzen
    {number} herzchen für alle
    nach {number} mal bumm ist man raus
    jeder hat {number} leben, gell
    a jeder kriagt {number} leben
    bitte {number} leben für jede person
    wir hätten gern je {number} leben
    geht das auch mit {number} leben
  no_lives: |
    ohne leben
    keine leben
    leben aus
    leben abschalten
    lebensmodus deaktivieren
    mach die leben weg
    nimm die leben wieder raus
    streich das mit den leben
    vergiss die leben
    weg mit den herzen
    herzchen aus
    schaff die leben ab
    lass die leben weg
    die leben brauchen wir nicht
    wir verzichten auf leben
    doch nicht mit leben
    bitte nicht um leben spielen
    schluss mit dem überlebensmodus
    survival aus
    kein battle royale
    kein knockout
    eliminierung ausschalten
    ohne ausscheiden
    ohne rausfliegen
    keiner soll rausfliegen
    niemand scheidet aus
    hier stirbt heute keiner
    es soll keiner zugucken müssen
    alle bleiben bis zum schluss drin
    jeder spielt bis zum ende mit
    alle sollen durchgehend dabei sein
    man soll nach dem knall weiter mitmachen dürfen, immer
    ich will nicht ausscheiden können
    rausfliegen ist gemein
    ausscheiden ist doof
    das mit den leben nervt
    die lebensregel gefällt uns gar nicht
    leben sind blöd, mach's wie vorher
    ich flieg immer als erste raus, lass das mit den leben
    wer raus ist, langweilt sich nur, also ohne
    die kleine heult, wenn sie ausscheidet, stell das ab
    {player} mag nicht mit leben spielen
    {player} saß letztes mal nur daneben, bitte ohne ausscheiden
    mit leben gibt's nur tränen
    mit leben dauert mir das zu lang, nimm karten
    karten statt leben
    lieber karten sammeln
    wieder mit strafkarten
    zurück zum kartensammeln
    wer explodiert, kriegt einfach die karte
    der knall soll nur eine karte kosten
    wer die wenigsten karten hat, soll gewinnen
    am ende zählen wir die karten
    zähl karten, keine herzen
    minuspunkte statt ausscheiden
    auf punkte, nicht auf leben
    nach runden statt nach leben
    feste rundenzahl statt überleben
    die klassische wertung mit karten
    wie im original, mit karten statt herzen
    die herkömmliche zählweise, ohne leben
    tausch die leben gegen karten
    stell von leben auf karten um
    wechsel zurück zur kartenwertung
    kartenmodus
    strafkarten bitte
    geht das auch ohne leben
    kann man die leben ausmachen
    müssen die leben sein, lieber nicht
    lässt sich das ausscheiden abstellen
    wozu leben, karten tun's auch
    wer hat die leben angemacht, mach sie aus
    warum haben wir leben, die wollten wir nicht
    könnten sie die leben bitte entfernen
    wir würden das ausscheiden gern vermeiden
    mir wäre es ohne lebensabzug lieber
    ich halte nichts vom rauswerfen
    ich bin gegen leben
    die mehrheit will ohne herzen
    wir haben die leben abgewählt
    das mit den leben war eine schnapsidee
    ich nehm das mit den leben zurück
    die leben kannst du dir sparen
    die herzen kannst du behalten
    hör auf, leben zu zählen
    zieh keine leben ab
    pfeif auf die leben
    leben sind gestrichen
    genug von leben
    nie wieder mit leben
    heute mal friedlich, ohne rauswurf
    wir sind doch nicht bei den hungerspielen, keiner fliegt
    das ist kein videospiel, weg mit den leben
    leben sind cringe, mach aus
    ohne lebn, bittschön
    koane lebn
    ned mit ausscheiden
    lass ma des mit de leben
    ohni läbe
    niemer söll usegheie
    keen leven, blots koorten
    nüscht mit leben
    wir wollen nicht leben system
    bitte ohne die herz
    ich will nicht tot sein, ich will immer mitspielen
    option leben auf aus
    ausscheidungsregel aufheben
    den letzten überlebenden brauchen wir nicht, zähl normal
    bleiben wir bei den karten als strafe
    leben, nein danke
    keine leben, bitte
    doch lieber ohne leben
    schalt die leben aus
    mach das mit den leben wieder weg
    wir brauchen keine leben
    lieber wieder karten sammeln
    zurück zu den strafkarten
    wir zählen karten, keine leben
    ganz klassisch mit karten statt leben
    nach runden, nicht nach leben
    niemand soll ausscheiden
    ohne ausscheiden, bitte
    alle sollen bis zum schluss mitspielen
    ich will nicht rausfliegen können
    rausfliegen ist doof, mach das aus
    sonst sitzt einer nur rum, also ohne leben
    die kinder weinen, wenn sie ausscheiden, lieber ohne
    kein k o system
    kein überlebensmodus
    das mit den leben war nichts
    leben fand ich blöd
    nicht schon wieder mit leben
    diesmal nicht auf leben
    nee, doch keine leben
    ja, aber ohne die leben
    nimm die herzchen raus
    weg mit den leben
    die lebensregel bitte streichen
    ich möchte die variante ohne leben
    bitte nicht mit leben spielen
    nix leben, normale karten
    können wir die leben abschalten
    beim knall gibt's einfach eine karte, kein leben weg
    wir schaffen die leben wieder ab
    ich hab leben gesagt, das nehm ich zurück
    lass ohne leben zocken
    doch ohne leben, bitte
    mach die leben aus
    leben wieder raus
    lass das mit den leben
    keine leben, lieber karten
    wir sammeln lieber karten
    mit karten statt leben
    klassisch, ohne leben
    wie früher, mit karten sammeln
    ohne rausfliegen, sonst gibt's tränen
    die kleinen sollen drinbleiben, also keine leben
    sonst sitzt oma nur daneben, mach ohne leben
    wer rausfliegt, haut ab, also ohne leben
    leben sind doof
    leben ist blöd, mach karten
    kein bock auf leben, lieber punkte
    lebensmodus aus
    kein battle royale heute
    keine herzchen
    die herzen kannst du abschalten
    ohne leben, gell
    koane leben, liaba kartn
    ohne dit mit den leben
    dat mit de leben lassen wir
    nix mit leben
    leben brauchen wir nicht
    vergiss die leben wieder
    nee, doch nicht mit leben
    streich die leben
    lieber feste runden statt leben
    wir verzichten auf die leben
    bitte die variante ohne ausscheiden
    nicht mit leben spielen, bitte
    zähl karten, keine leben
    können wir die leben weglassen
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
    jetzt mal ein anderes
    tapetenwechsel
    themawechsel, anderes spiel
    programmwechsel
    kontrastprogramm bitte
    öfter mal was neues
    frischer wind muss her
    wir wechseln die disziplin
    nächste disziplin
    auf zum nächsten spiel, einem anderen
    ein anderes aus deiner sammlung
    hol was anderes aus dem schrank
    pack das weg und hol ein anderes
    räum ab, wir nehmen ein anderes
    leg eine andere platte auf
    schalt um auf ein anderes spiel
    bring uns zur spielauswahl
    zurück ins menü
    spielewahl öffnen
    spiel wechseln bitte
    anderes game
    switchen wir das spiel
    lass uns neu aussuchen
    wir wollen mal ein anderes testen
    probieren wir eins von den übrigen
    eins, das wir noch nicht hatten
    irgendwas, das wir heute noch nicht gespielt haben
    was ganz anderes
    alles außer dem hier
    nicht nochmal das
    keine revanche, lieber ein anderes spiel
    nicht dasselbe
    bloß nicht wieder dieses
    weiterspielen ja, aber nicht das
    aufhören nicht, aber wechseln
    wir sind noch nicht müde, nur das spiel sind wir leid
    das muss ich nicht nochmal haben, gib uns ein anderes
    kein zweites mal, was neues
    das ist nicht mein spiel, nehmen wir ein anderes
    ich kann das nicht mehr sehen, anderes her
    das hängt mir zum hals raus, wechseln wir
    davon hab ich genug, her mit einem anderen
    das ist ausgelutscht
    das ist durch, was neues
    das wird langsam eintönig, wechsel mal
    dreimal dasselbe reicht, jetzt was anderes
    das haben wir jetzt oft genug gespielt, nimm ein anderes
    mir ist nach abwechslung
    ich hätte lust auf was anderes
    ich brauch mal ein anderes spiel
    ich will eins, wo ich auch mal gewinne
    bei dem verlier ich immer, ein anderes
    {player} gewinnt das eh jedes mal, wechseln wir
    {player} wünscht sich ein anderes
    jetzt darf {player} ein anderes aussuchen
    die kinder wollen was neues ausprobieren
    der verlierer sucht das nächste spiel aus
    jetzt was ruhigeres
    jetzt was mit mehr action
    nun etwas ohne zeitdruck
    was leichteres zur abwechslung
    das war zu stressig, ein anderes bitte
    mein kopf raucht, nehmen wir ein anderes
    der abend ist jung, wir probieren noch ein anderes
    war nett, aber jetzt ein anderes
    schön war's, und nun was neues
    genug davon, nächstes spiel
    haken dran, anderes spiel
    können wir das spiel tauschen
    dürfen wir jetzt ein anderes
    geht auch mal was anderes
    wollen wir nicht mal wechseln
    wie wär's mit einem anderen
    machst du uns ein anderes auf
    lässt du uns neu wählen
    wir würden uns gern einem anderen spiel zuwenden
    ein spielwechsel wäre uns willkommen
    dürften wir um ein anderes spiel bitten
    wir möchten unseren horizont erweitern, ein anderes
    ich plädiere für einen wechsel
    die mehrheit will umsteigen
    wir steigen auf ein anderes um
    wir ziehen weiter zum nächsten spiel
    wechseln statt wiederholen
    lieber ein anderes als nochmal
    das zweite, was anderes
    wos anders jetzt
    spui ma wos anders
    a anders spü, bitte
    jetzt amoi ganz wos neichs
    es anders spiel
    mir wänd öppis neus
    mol wat anners
    ma wat anderet
    ebbes anders
    was anneres
    wir wollen probieren andere spiel
    diese ist fertig, jetzt andere bitte
    das ist langweilig, ich will ein anderes
    next game, aber ein anderes
    was frisches auf den tisch
    eine andere sorte spiel
    neue herausforderung, anderes spiel
    mal sehen, wie ihr euch in einem anderen spiel schlagt, wechsel
    ich will den rest deiner spiele auch mal spielen
    umschalten
    wechsel
    nächster programmpunkt, ein anderes spiel
    dem spiel geben wir frei, hol ein anderes
    zapp mal weiter zu einem anderen
    jetzt was anderes
    lass uns was anderes spielen
    ein anderes spiel, bitte
    zeit für ein anderes spiel
    jetzt probieren wir ein anderes
    davon haben wir genug, was anderes
    das reicht, nächstes spiel
    nicht noch mal das, ein anderes
    keine revanche, lieber was anderes
    zur abwechslung ein anderes
    wir brauchen abwechslung
    spielwechsel
    wir wechseln das spiel
    zurück zur auswahl
    wir suchen uns ein neues aus
    zeig uns die anderen spiele
    hast du noch was anderes, das nehmen wir
    jetzt eins, das wir noch nicht hatten
    eins von den anderen beiden
    ich will was spielen, wo ich auch mal gewinne
    bei dem verlier ich immer, was anderes
    die kinder wollen was anderes
    jetzt bitte was ruhigeres
    was anderes, ohne diese hektik
    das war nett, aber jetzt ein anderes
    ja, weiter, aber mit einem anderen spiel
    nee, nicht dasselbe, was neues
    nein, nicht aufhören, nur ein anderes spiel
    noch mal, ach nee, lieber was anderes
    wir spielen weiter, aber nicht das
    können wir ein anderes ausprobieren
    wie wär's mit was ganz anderem
    auf zum nächsten spiel
    das ist ausgelutscht, anderes
    lass was anderes zocken
    bitte jetzt andere spiel
    ich würde gern zu einem anderen spiel übergehen
    nun spielen wir mal etwas anderes, kinder
    pack das weg und hol ein anderes raus
    irgendwas anderes, egal was
    jetzt mal was anderes
    nächstes spiel, aber ein anderes
    zeit für abwechslung
    tapetenwechsel, anderes spiel
    davon hab ich genug, was anderes
    das reicht, jetzt ein neues spiel
    nicht nochmal das, ein anderes
    keine revanche, lieber was neues
    das ist durchgespielt, was anderes her
    ab zur spielauswahl
    jetzt darf oma ein anderes aussuchen
    der verlierer wählt das nächste spiel
    die kinder wollen was anderes spielen
    ich will jetzt ein anderes
    das war doof, ein anderes spiel
    irgendwas, wo ich auch mal gewinne, was anderes
    jetzt bitte ein ruhigeres spiel
    was anderes, das war mir zu hektisch
    was anderes, wo man weniger denken muss
    wir probieren noch ein anderes aus
    hol mal ein anderes spiel raus
    pack das weg und bring was neues
    wechsel mal das spiel
    jetzt spiel ma was anders
    jetzt ebbes anders
    ma wat anderet, wa
    jetz ens jet anderes
    nu mal was anderes, nech
    nu was andres spielen
    neues game, digga
    anderes game jetzt
    wir würden gern ein anderes spiel kennenlernen
    wenden wir uns einem anderen spiel zu
    ja, schön war's, jetzt was anderes
    nochmal, ach nee, lieber was anderes
    wir haben noch lust, aber auf was anderes
    nach dem kuchen ist ein anderes spiel dran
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
    ende im gelände
    für heute reicht's
    wir lassen's gut sein
    wir belassen es dabei
    wir packen's
    wir brechen auf
    wir machen uns auf die socken
    wir hauen ab
    wir gehen alle heim
    wir gehen schlafen
    ab in die heia
    ab ins bett mit uns
    das bett ruft
    uns fallen die augen zu
    wir sind platt
    wir sind durch für heute
    wir sind bedient
    die luft ist raus, ende
    ausgespielt
    man soll aufhören, wenn's am schönsten ist
    das war ein würdiger abschluss
    das war die letzte partie
    mit dem sieg tret ich ab, und die anderen auch
    die party ist vorbei
    die runde löst sich auf
    die gäste ziehen schon die jacken an
    das taxi steht unten, wir müssen
    die letzte bahn fährt gleich, das war's
    die kinder müssen ins bett, wir hören auf
    morgen klingelt der wecker, schluss
    die nachbarn klopfen schon, wir beenden das
    jetzt gibt's essen, spielen ist vorbei
    wir wollen jetzt nur noch quatschen, mach aus
    wir gucken jetzt einen film, danke
    {player} schnarcht schon, machen wir ende
    keins mehr
    nichts mehr, danke
    keine weitere runde
    nicht nochmal und auch nichts anderes
    weder revanche noch was neues
    wir mögen nicht mehr
    wir können nicht mehr
    keiner hat mehr lust
    heute nicht mehr
    nein danke, wir sind fertig
    mehr muss nicht sein
    revanche gibt's ein andermal
    nächste woche wieder
    wir vertagen uns
    morgen ist auch noch ein tag
    bis zum nächsten mal
    bis bald, war schön
    danke für den abend
    danke fürs moderieren, tschüssi
    mach's gut
    tschau mit au
    schlaf gut, computer
    du darfst dich ausruhen
    du bist entlassen
    schalt dich ab
    mach den laden dicht
    licht aus
    abmelden und schließen
    können wir es für heute beenden
    darf ich dich jetzt ausmachen
    wir bedanken uns und ziehen uns zurück
    ich erkläre den spieleabend für beendet
    servus, des war's
    baba und gute nacht
    gnua is
    aus is und gar is
    fertig luschtig
    mir mached fiirabig
    ade, mir ganget hoim
    tschüs denn, dat wars
    schluss für heute, wa
    tschö
    wir sind fertig mit spielen für heute nacht
    bitte ende, wir gehen zu hause
    gg, wir sind raus
    wir gehen off
    hau rein, bis dann
    over und aus
    ich mag nicht mehr spielen, keiner mag mehr
    wir ziehen den stecker für heute
    der vorhang fällt, danke
    wir stellen die stühle hoch
    letzte runde war schon, ende
    das sandmännchen war da
    unser akku ist leer, wir hören auf
    matratzenhorchdienst für alle
    wir rollen die bürgersteige hoch, gute nacht
    die vorstellung ist aus
    wir streichen für heute die segel
    wir treten den heimweg an
    wir räumen jetzt die küche auf, spielen ist durch
    der gastgeber gähnt, wir gehen besser
    leg dich schlafen, wir tun's auch
    dienstschluss für dich
    du kannst abspannen, wir sind fertig
    wir sind satt gespielt
    unser bedarf ist gedeckt
    das reicht für eine woche
    schönen abend noch, wir sind weg
    gehab dich wohl
    man sieht sich beim nächsten spieleabend
    bis die tage
    ich mach dich jetzt zu
    nichts geht mehr bei uns, ende
    der sieger gibt einen aus, wir ziehen in die kneipe
    das war's für heute
    schluss für heute
    wir machen schluss
    wir machen feierabend
    genug gespielt
    genug für heute, danke
    das reicht für heute abend
    uns reicht's
    das war das letzte spiel
    keine runde mehr
    kein spiel mehr, danke
    nee, nicht noch mal, wir hören auf
    ja, das war's dann
    ja, schön war's, tschüss
    gut, dann machen wir hier ende
    noch eine, ach nee, ist zu spät, schluss
    ich hör auf, solange ich vorne bin, mach aus
    das ist ein guter schlusspunkt
    dabei belassen wir's
    lassen wir's gut sein
    wir packen zusammen
    wir räumen jetzt auf
    wir gehen ins bett
    ab ins bett, wir hören auf
    die kinder müssen schlafen, ende
    es ist spät, wir machen aus
    wir sind alle müde, schluss
    uns fallen die augen zu, mach aus
    morgen klingelt der wecker, das war's
    wir müssen alle los
    die gäste gehen jetzt
    das taxi ist da, wir hören auf
    die letzte bahn fährt, wir müssen aufhören
    wir ziehen weiter in die kneipe, tschüss
    du kannst dich ausschalten
    mach dich aus
    fahr runter
    programm beenden
    bitte beenden
    beende den abend
    du hast jetzt frei
    du darfst schlafen gehen
    wir brauchen dich heute nicht mehr
    danke, das war's
    danke fürs moderieren, gute nacht
    danke für den schönen abend
    hat spaß gemacht, bis zum nächsten mal
    bis nächste woche dann
    bis bald, spielleiter
    tschüss, computer
    gute nacht, spielleiter
    auf wiedersehen
    mach's gut, wir sind weg
    ciao, wir sind raus
    tschö, das war's
    servus, wir packen's
    aus die maus
    ende gelände
    schicht im schacht
    klappe zu, affe tot
    zapfenstreich
    sense für heute
    die luft ist raus, wir hören auf
    kein bock mehr, mach aus
    wir sind platt, ende
    revanche gibt's ein andermal, für heute ist schluss
    morgen wieder, heute nicht mehr
    den rest heben wir uns fürs nächste mal auf
    weder noch, wir hören auf
    gar nichts mehr, danke
    mach die siegerehrung und dann schluss
    zeit, den abend zu beenden
    hiermit erkläre ich den spieleabend für beendet
    wir möchten nicht weiterspielen
    wir sind fertig mit spielen, danke schön
    heute nicht mehr spielen, bitte aus
    so, kinder, jetzt ist aber schluss
    das war reizend, aber nun ist genug
    game over für heute
    wir machen den laden dicht
    schluss, aus, ende
    für heute langt's
    jetzt is gut, wir hören auf
    ich hör als sieger auf, mach aus
    keine revanche, wir sind durch
    nee, nicht nochmal, schluss
    nein danke, das genügt uns
    ja, schön war's, mach aus
    nochmal, ach nee, ist zu spät, schluss
    keiner will mehr
    wir sind alle platt, ende
    uns fallen die augen zu, gute nacht
    morgen ist schule, schluss jetzt
    ab ins bett, das spiel ist aus
    sandmännchen kommt, wir machen aus
    oma und opa wollen heim, das war's
    wir müssen noch zwei stunden fahren, schluss
    das abendbrot steht auf dem tisch, wir hören auf
    gleich kommt tatort, mach aus
    wir brauchen den tisch, ende für heute
    opa ist eingenickt, wir machen schluss
    wir gehen jetzt spazieren, tschüss
    wir ziehen weiter in den club, ciao
    das taxi ist da, wir sind weg
    die letzte bahn fährt, wir hören auf
    die nachbarn haben geklopft, schluss
    die polizei war da, party vorbei
    das bier ist alle, feierabend
    wir wollen jetzt tanzen, mach dich aus
    wir brauchen den laptop für musik, beenden
    wir gehen alle döner holen, das war's
    die party löst sich auf, ende
    wir machen die biege
    wir machen uns vom acker
    pack ma's, servus
    pfiat di, des war's
    für heut langt's, ade
    adele, mir höret auf
    feierabend, wa
    dit war's, tschüssikowski
    tschö, mach et jot
    schluss für hück
    tschüss denn, bis annermal
    nu is daddeldu
    mach's gut, wir machen los
    ei gude, mir mache schluss
    baba, wir hören auf
    uf wiederluege, wir sind fertig
    ciao kakao
    hau rein, wir sind off
    mach aus, digga
    tschüss, computer, bis nächsten sonntag
    gute nacht, lieber spielleiter
    danke fürs spielen, tschüss
    danke dir, bis zum nächsten mal
    vielen dank, wir verabschieden uns
    auf wiedersehen, junger mann
    hiermit ist der spieleabend beendet
    bitte beenden sie das programm
    wir sind fertig für heute, danke schön
    bitte ausmachen, wir gehen nach hause
    fahr dich runter
    geh schlafen, wir auch
    siegerehrung und dann schluss
    das war die letzte partie heute
    kein spiel mehr heute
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
    ich fordere revanche
    zugabe, zugabe
    da capo
    gleich noch eins hinterher
    das gleiche in grün
    noch so eine partie
    noch ein durchgang
    neue runde, neues glück
    und wieder von vorn
    einer geht noch
    eins geht noch, oder
    aller guten dinge sind drei
    einmal ist keinmal
    auf einem bein kann man nicht stehen
    doppelt oder nichts
    das schreit nach wiederholung
    das kann so nicht stehen bleiben, nochmal
    so geh ich nicht ins bett, noch eine
    mit einer niederlage hör ich nicht auf
    wir sind noch nicht fertig miteinander
    nicht aufhören, weiter so eins
    kein anderes, dasselbe wieder
    nicht wechseln, das war gut
    ich hab noch nicht genug davon
    gegen noch eine hätte ich nichts
    warum nicht gleich nochmal
    das war nicht das letzte wort
    ich will rache
    jetzt wird zurückgeschlagen
    ich verlange genugtuung
    ich will meine ehre retten
    ich will eine zweite chance
    gib mir die chance auf ausgleich
    diesmal gewinn ich, starte
    jetzt mach ich ernst, neue partie
    das war nur zum aufwärmen, jetzt richtig
    jetzt hab ich's kapiert, nochmal
    jetzt bin ich erst warm
    reines anfängerglück, das wiederholen wir
    {player} muss den titel verteidigen
    {player} soll beweisen, dass das kein zufall war
    {player} hat noch nie gewonnen, also noch eine
    die verlierer wollen nochmal ran
    ich setz meinen titel aufs spiel, los
    ich schlag euch gern ein zweites mal
    wir brauchen ein entscheidungsspiel
    das macht süchtig, noch eins
    ich hab blut geleckt
    das war so lustig, gleich wieder
    mehr davon
    nachschlag bitte
    leg noch eine nach
    häng noch eine dran
    schieb noch eine partie hinterher
    misch neu und teil aus
    stell die figuren zurück auf start
    alles auf null und los
    zünd die nächste partie
    wirf's nochmal an
    starte das gleiche neu
    selbes spiel, selbe leute
    wiederholung
    partie wiederholen
    erneut spielen
    replay
    again
    noch ein match
    direkt requeue
    nochmal, nochmal, nochmal
    bitte, nur noch ein einziges mal
    dürfen wir noch eins vorm zähneputzen
    schaffen wir noch eine, klar
    hast du noch eine partie für uns
    spielen wir das gleich wieder
    wie wär's mit einer zweiten partie
    wir würden gern eine weitere partie anschließen
    gewähren sie uns eine revanche
    ich wäre einer wiederholung nicht abgeneigt
    das taxi kommt erst später, eine geht noch
    die flasche ist noch halb voll, also noch eine
    eine allerletzte
    die absackerpartie noch
    wir bleiben bei dem spiel
    alle wollen nochmal
    oans geht no
    pack ma's no amoi
    no a partie
    a retourpartie, bitte
    nomal eis
    mir mached grad nomol
    noch een, denn man to
    gleich nochma, wa
    no oimol
    nochemol
    wir wollen spielen wieder diese
    bitte ein mal mehr
    ja, gerne wieder
    na klar, noch eine
    und ob wir nochmal wollen
    runde zwei, gong
    die nächste geht an mich, misch schon mal
    wir gehen in die wiederauflage
    zweiter aufguss, bitte
    ich bestell das gleiche gleich nochmal
    das ergebnis gehört korrigiert, neue partie
    dreh die platte nochmal
    der pokal ist nur geliehen, weiter geht's mit einer neuen
    ich hab jetzt eine taktik, nochmal
    eine ehrenrunde mit demselben spiel
    dauerschleife, das gleiche wieder
    gleich noch mal
    noch eine partie, bitte
    ich will revanche
    das schreit nach revanche
    wir fordern ein rückspiel
    das lass ich nicht auf mir sitzen, noch mal
    das gleiche noch mal
    dasselbe spiel noch einmal
    noch so eins
    einmal geht noch
    auf ein neues
    neue runde, gleiche leute
    das war lustig, machen wir noch eins
    jetzt hab ich's verstanden, noch mal
    diesmal gewinn ich, starte noch mal
    {player} hatte nur glück, noch eine
    {player} soll den titel verteidigen
    wer zuerst zwei gewinnt, also weiter
    noch mal, noch mal, bitte bitte
    dürfen wir noch einmal
    können wir das gleich wiederholen
    eine letzte noch vorm schlafen
    na gut, eine noch
    ach komm, eine schaffen wir noch
    nee, nicht aufhören, noch mal
    nein, kein anderes, dasselbe
    ja, gleich die nächste partie
    misch neu, wir spielen noch mal
    wirf's noch mal an
    rematch, sofort
    lass noch eine zocken
    bitte noch einmal diese spiel
    ich bitte um eine weitere partie
    das war schön, das spielen wir gleich noch einmal
    wir haben noch nicht genug davon
    aller guten dinge sind drei, noch eins
    revanche, aber sofort
    ich fordere genugtuung
    das lass ich nicht auf mir sitzen, nochmal
    so geh ich nicht ins bett, nochmal
    bitte noch einmal, bitte, bitte
    noch eins, diesmal gewinn ich
    gleich noch mal dasselbe
    dasselbe in grün
    noch ne partie davon
    einer geht noch, einer geht noch rein
    rückspiel
    jetzt kommt die rückrunde
    best of three
    opa will revanche
    oma hat blut geleckt, noch eine
    die kinder wollen's nochmal spielen
    einmal noch, dann zähne putzen
    eine letzte, dann gehen wir los
    auf einem bein kann man nicht stehen, noch eine
    weil's so schön war, gleich nochmal
    nomol, bitte
    noch ens, dat selbe
    denn man noch mal
    noch eins, das war leiwand
    rematch, digga
    nochmal rein da
    direkt die nächste, gleiches spiel
    wir bitten um eine weitere partie
    dürften wir das noch einmal spielen
    bitte noch einmal gleiche spiel
    nee, nicht aufhören, nochmal
    alles auf anfang, gleiche leute
    der verlierer will noch eine chance
    schmeiß es nochmal an
    ja, das gleiche bitte wieder
    wir bleiben bei {game}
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
    wir haben das original daheim
    das brettspiel steht hier auf dem tisch
    die schachtel liegt schon offen da
    der karton steht vor uns
    wir haben die gekaufte ausgabe
    wir haben's im laden gekauft und nehmen die karten daraus
    das gab's zu weihnachten, wir wollen es einweihen
    ich hab das spiel auf dem flohmarkt ergattert, damit spielen wir
    {player} hat die box mitgebracht
    {player} hat das original dabei
    wir haben's aus der bücherei ausgeliehen
    ich hab die alte ausgabe vom dachboden geholt
    omas exemplar liegt hier
    das spiel steht bei uns im regal, ich hol's
    wir haben das richtige spiel zum anfassen
    wir haben die physische version
    wir haben das analoge spiel da
    wir haben's in echt
    wir haben ein eigenes exemplar
    das brett ist schon aufgebaut
    die figuren stehen schon auf dem spielplan
    der stapel ist gemischt und liegt bereit
    würfel, brett und karten sind vorhanden
    material haben wir selber
    karten haben wir eigene
    wir ziehen selbst vom stapel
    wir ziehen aus der packung
    wir würfeln selbst und lesen dir die karte vor
    wir sagen dir, was auf der karte steht
    die aufgaben kommen von unseren karten
    die karten stellen wir
    wir bringen die karten, du die bombe
    wir liefern die begriffe, du zählst
    du machst nur den schiri
    sei bloß schiedsrichter, den rest haben wir
    du sollst nur punkte zählen
    führ einfach buch, wir haben das material
    du bist nur der punktezettel
    schreib du nur mit, gespielt wird auf unserem brett
    du pfeifst, wir ziehen die karten
    begleite uns beim brettspiel
    assistier uns beim originalspiel
    wir brauchen dich nur als spielleiter für unsere schachtel
    unsere plastikbombe ist kaputt, die karten haben wir aber
    bei unserem spiel fehlt nur die sanduhr, die ersetzt du
    das barometer haben wir in echt hier
    wir messen mit unserem eigenen liebesbarometer
    mit schachtel
    mit dem original
    originalkarten
    echte karten
    eigenes material
    brettspielmodus
    schachtelmodus an
    begleitmodus fürs gekaufte spiel
    auf eigene karten umstellen, wir haben welche
    nimm unsere karten
    benutz unseren stapel
    lass uns die pappkarten nehmen
    wir spielen mit dem zeug aus der kiste
    wir wollen die verlagskarten verwenden
    wir bleiben bei den karten aus dem karton
    unsere karten statt deiner
    lieber das echte als deins
    deine karten brauchen wir nicht
    nicht deine, unsere
    du musst keine karten ziehen, das machen wir
    denk dir nichts aus, wir haben das spiel
    keine computerkarten, wir haben richtige
    nicht digital, wir haben das brett
    lass deinen stapel stecken
    behalt deine begriffe, wir haben die originalen
    ich hab das nicht umsonst gekauft, wir nehmen die box
    ohne unsere schachtel spielen wir nicht
    das soll nicht im schrank verstauben, wir spielen mit dem echten
    deine karten kennen wir schon, heute die gekauften
    dreißig euro hat das gekostet, jetzt wird's auch benutzt
    ich mag was in der hand haben, also das echte spiel
    die kinder wollen die richtigen figuren schieben
    können wir unser eigenes spiel benutzen
    geht das auch mit der gekauften box
    dürfen wir die karten aus der packung nehmen
    kannst du mit dem originalspiel umgehen, wir hätten es da
    machst du den schiedsrichter, wenn wir unser brett nehmen
    was, wenn wir das spiel selber haben
    wir sind im besitz des originals
    wir möchten unser eigenes exemplar verwenden
    würden sie lediglich die wertung übernehmen, das spiel liegt vor
    die handelsübliche ausgabe ist vorhanden
    ich hab die schachtel doch noch gefunden
    doch mit der box
    frisch ausgepackt, die folie ist grad ab
    wir haben die jubiläumsedition hier
    wir spielen mit der ausgabe aus den achtzigern
    mia ham des echte spui do
    mir ham de schachtl daham
    des originale liegt am tisch
    mir händ s richtige spiel da
    mir nämed eusi eigete charte
    wi hebbt dat echte speel
    wir ham dit orijinal hier
    mir hend d schachtel do
    wir haben gekauft diese spiel, mit karten
    ich habe echte spiel in karton
    wir haben das in real life
    wir haben das spiel ganz in echt, mit würfel und allem
    tischspiel vorhanden, nur moderation
    alles liegt da, wir brauchen nur einen unparteiischen
    gespielt wird aus der schachtel
    wir haben den ganzen kasten hier
    wir haben das original hier
    wir haben die schachtel da
    das spiel liegt hier auf dem tisch
    wir spielen mit unseren eigenen karten
    wir nehmen die karten aus der schachtel
    wir benutzen die originalkarten
    wir haben das spiel gekauft
    ich hab das brettspiel mitgebracht
    wir haben das zu weihnachten gekriegt und wollen damit spielen
    karten und würfel haben wir selber
    wir lesen dir die karten vor
    wir brauchen deine karten nicht, wir haben die echten
    du machst nur den schiedsrichter
    du sollst nur pfeifen und zählen
    zähl du nur die punkte, karten haben wir
    wir haben alles da, du führst nur buch
    mit der echten box, bitte
    mit dem richtigen spiel
    schachtelmodus, bitte
    stell auf das originalspiel um
    wir spielen mit dem karton
    wir wollen unser altes spiel vom dachboden benutzen
    ich hab noch die ausgabe von früher, die nehmen wir
    das hab ich vom flohmarkt, damit spielen wir
    unsere bombe ist kaputt, aber die karten haben wir
    die sanduhr fehlt, den rest vom spiel haben wir
    wir haben das echte liebesbarometer hier
    geht das auch mit den gekauften karten
    kannst du uns beim richtigen brettspiel begleiten
    nein, nicht deine karten, unsere aus der packung
    ja, aber mit dem echten brett
    nee, nichts drucken, wir haben das original
    wir besitzen die originalausgabe
    das spielmaterial stellen wir
    wir haben richtige spiel von laden
    wir haben box mit karten
    wir haben das ding in echt
    wir zocken mit den echten karten
    wir spielen analog, du passt nur auf
    die figuren stehen schon auf unserem brett
    wozu hab ich's gekauft, wir nehmen meine schachtel
    wir haben das echte spiel da
    wir haben die schachtel hier
    wir spielen mit dem original
    das brettspiel liegt auf dem tisch
    wir haben das brett schon aufgebaut
    wir ziehen unsere eigenen karten
    karten haben wir selber, mach du den schiri
    du zählst nur, die karten haben wir
    du machst nur uhr und punkte
    brauchst keine karten ziehen, wir haben die echten
    wir haben das gekaufte spiel
    wir haben das analog hier
    oma hat das spiel noch im schrank, das nehmen wir
    opa hat den karton vom dachboden geholt
    wir spielen mit unserem alten spiel von früher, mit brett
    das hab ich zu weihnachten gekriegt, wir nehmen meins
    ich hab das richtige spiel mitgebracht
    mein mitbewohner hat das original, damit spielen wir
    wir haben's vom flohmarkt, mit allen karten
    die box stand im wg regal, die nehmen wir
    haben wir aus der bücherei ausgeliehen, mit karten und würfel
    würfel, brett und karten sind da
    wir würfeln selber und lesen dir die karten vor
    wir sagen dir, was auf unserer karte steht
    mit echten karten, bitte
    mit dem richtigen spielbrett
    box modus an
    stell auf echtes spiel um
    mir ham des echte spiel dahoam
    mer han dat spiel im karton
    wir haben den kasten hier stehen, mit karten
    führen sie nur buch, das material haben wir
    wir haben richtige spiel mit karton
    wir haben das real life, digga
    können wir unsere gekauften karten benutzen
    geht das auch mit dem spiel aus dem laden
    sei nur schiedsrichter, wir haben alles da
    wir spielen aus der packung
    wir haben das originale {game}
    wir haben das echte {game} hier
    wir haben das originale {game} da
    wir haben unser eigenes {game}
    wir haben das echte {game}
    wir haben unser eigenes {game} hier
    wir haben unser eigenes {game} spiel
    wir haben die schachtel von {game}
    {game} mit unseren karten
    {game} mit dem echten spiel
    {game} mit der echten schachtel
    wir haben eine echte bombe
    wir haben unsere eigene bombe
    wir haben eine richtige bombe
    wir haben eine richtige spielzeugbombe
    wir haben unsere eigene tickende bombe
    wir haben eine echte spielzeugbombe
    wir haben die echte spielzeugbombe
    können wir die echte bombe benutzen
    können wir unsere bombe nehmen
    können wir unsere bombe benutzen
    können wir die echte bombe nehmen
    unsere bombe tickt selbst
    wir haben die bombe aus der schachtel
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
    wir haben das spiel gar nicht
    die schachtel haben wir nicht
    wir besitzen kein original
    gekauft haben wir das nie
    so eine box gibt's hier nicht
    welche schachtel denn
    was für ein brettspiel, wir haben nur dich
    ohne brett
    kein original da
    keine originalkarten
    deine karten
    dein stapel
    mit deinen begriffen
    die karten aus dem programm
    virtuelle karten
    rein digital
    komplett am computer
    brettspielmodus beenden
    auf interne karten umstellen
    zurück zu deinen karten
    doch lieber deine
    deine karten statt unserer
    lieber deins als das gekaufte
    nicht unsere, deine
    nicht aus der packung
    wir wollen nicht mit dem original spielen
    lass die box weg
    vergiss die schachtel
    die kiste bleibt im schrank
    wir packen den karton wieder ein
    das brett räumen wir weg, mach du alles
    zieh du die karten
    gib du die begriffe vor
    liefer du das material
    denk du dir die karten aus
    misch deinen eigenen stapel
    greif in deinen fundus
    nimm, was du gespeichert hast an karten
    benutz deinen eigenen vorrat
    bedien dich aus deiner sammlung
    du bringst die karten mit
    karten und würfel kommen von dir
    übernimm du würfel, brett und karten
    mach alles selbst, auch die karten
    du sollst nicht nur zählen, sondern auch die karten stellen
    sei mehr als der schiri, gib uns aufgaben
    wir haben kein material, das musst du stellen
    wir verlassen uns auf deinen kartensatz
    wir wollen dir nicht jede karte vorlesen
    selber ziehen ist uns zu mühsam, mach du
    das aufbauen sparen wir uns, nimm deins
    auf dem tisch ist kein platz fürs brett
    unsere karten kennen wir auswendig, nimm deine
    die gekauften sind durchgespielt, gib uns deine
    die originalkarten sind so altmodisch, lieber deine
    deine begriffe sind lustiger als die aus der box
    bei unserem spiel fehlt die hälfte, nimm deins
    unsere schachtel ist unvollständig
    das original hab ich verliehen
    die box hab ich längst verkauft
    das spiel ist beim umzug verloren gegangen
    ich find den karton nicht
    die schachtel liegt bei meinen eltern
    {player} hat das brettspiel zu hause vergessen
    {player} wollte die box mitbringen, hat aber nicht
    das paket mit dem spiel ist noch nicht angekommen
    das original ist vergriffen, wir haben keins
    in der packung war ein anderes spiel, also deine karten
    ich geh jetzt nicht in den keller, die schachtel suchen
    geht's auch ohne das gekaufte spiel
    hast du eigene karten, dann nimm die
    kannst du die karten stellen
    braucht man das original, wir haben's nämlich nicht
    muss man das spiel besitzen, wir tun's nicht
    können wir deine aufgaben haben
    wir sind leider nicht im besitz des spiels
    verwenden sie bitte ihre eigenen karten
    wir würden gern auf ihr material zurückgreifen
    ein exemplar liegt uns nicht vor
    mit der schachtel können wir nicht dienen
    das mit der box war ein missverständnis
    ich hab nie gesagt, dass wir das original haben
    das echte spiel lassen wir heute
    wir verzichten auf das brettspiel
    nix pappe, alles von dir
    mia ham koa schachtl
    nimm deine eigna kartn
    des echte hamma ned
    mir händ s spiel nöd
    nimm dini charte
    wi hebbt dat speel nich
    dit orijinal ham wa nich
    mir hend koi schachtel
    wir nicht haben gekauft diese spiel
    bitte du gibst karten, wir haben kein box
    wir haben das nicht in echt, nur dich
    nur die app version
    lass full digital machen
    die hauseigenen karten bitte
    die mitgelieferten aus der software
    spiel mit deinem deck
    der computer soll die karten aussuchen
    ab jetzt ziehst wieder du
    genug vorgelesen, nimm deinen stapel
    die box bleibt zu
    außer dir haben wir nichts da
    all inclusive von dir, samt karten
    pappe gibt's bei uns keine
    wir leihen uns deinen kartensatz
    unser regal ist leer, du musst liefern
    nimm deine eigenen karten
    wir spielen mit deinen karten
    doch lieber deine karten
    gib du die karten vor
    such du die karten aus
    die begriffe sollen von dir kommen
    zieh du wieder die karten
    du würfelst und ziehst wieder selber
    ohne die box, bitte
    wir haben die schachtel gar nicht
    das original haben wir nicht
    das echte spiel besitzen wir nicht
    die schachtel ist bei meiner schwester
    ich hab das spiel zu hause vergessen
    in unserer schachtel fehlt die hälfte, nimm deine
    wir packen die schachtel wieder weg
    das brett räumen wir ab, mach du alles
    schluss mit der box
    vergiss das echte spiel
    nicht mehr mit den originalkarten
    wieder mit dem eingebauten stapel
    benutz deinen eigenen kartensatz
    das vorlesen nervt, mach du die karten
    wir wollen nicht mehr selber ziehen
    du sollst nicht nur schiri sein, gib auch die karten
    übernimm du wieder das ganze spiel
    komplett digital, bitte
    alles vom computer, ohne brett
    geht das auch ohne das gekaufte spiel
    nein, wir haben keine box
    ja, nee, doch ohne das original
    da hast du dich verhört, wir haben kein echtes spiel
    wir haben nicht die box, du gibst karten
    bitte karten von dir
    ich möchte auf dein kartenmaterial zurückgreifen
    lass mit deinem deck zocken
    deine karten sind lustiger, nimm die
    nimm lieber deine karten
    die karten kommen von dir
    denk du dir die begriffe aus
    mach du alles, karten und würfel
    doch ohne die box
    ohne das brettspiel, bitte
    das original besitzen wir nicht
    die schachtel ist verschollen
    der karton liegt noch im keller, nimm deine
    das spiel hat der ex mitbewohner mitgenommen
    oma hat das spiel verschenkt, nimm deine karten
    in der schachtel fehlt die hälfte, mach du
    unsere karten kleben vom bier, nimm deine
    die kinder haben die karten verbummelt, nimm deine
    unsere karten kennen wir auswendig, gib uns deine
    kein platz fürs brett, mach du das
    wir packen die schachtel wieder ein
    das echte spiel bleibt im schrank
    keine lust aufzubauen, nimm deine
    vorlesen nervt, zieh du wieder
    box aus, bitte
    alles digital, digga
    nicht mit dem echten spiel
    vergiss das mit der schachtel
    nimm deine kartn, mir ham koane schachtel
    nemm deine eigene karta
    nimm ma deine, wa
    dat spiel ham wir nich, nimm deins
    lass man den karton, nimm deine karten
    wir verzichten auf das originalmaterial
    wir haben nicht die box, bitte deine karten
    hast du eigene karten, dann die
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
    pack {player} zu {player} ins team
    schieb {player} rüber zu {player}
    setz {player} in die gruppe von {player}
    schick {player} zu {player}
    verfrachte {player} zu {player}
    verleg {player} in die mannschaft von {player}
    versetz {player} nach {player}
    ordne {player} dem team von {player} zu
    teil {player} bei {player} ein
    trag {player} bei {player} ein
    schlag {player} dem team {player} zu
    weise {player} der gruppe {player} zu
    häng {player} an {player} dran
    gib {player} an {player} ab
    zieh {player} zu {player} rüber
    bring {player} bei {player} unter
    buch {player} auf team {player} um
    transferier {player} zu {player}
    {player} zu {player}
    {player} ins team {player}
    {player} ab zu {player}
    {player} wandert zu {player}
    {player} zieht um zu {player}
    {player} rutscht zu {player} rüber
    {player} läuft zu {player} über
    {player} desertiert zu {player}
    {player} heuert bei {player} an
    {player} unterschreibt bei {player}
    {player} schließt sich {player} an
    {player} gesellt sich zu {player}
    {player} stößt zum team von {player}
    {player} tritt {player} bei
    {player} verstärkt {player}
    {player} unterstützt ab jetzt {player}
    {player} hilft bei {player} aus
    {player} spielt bei {player} mit
    {player} rät bei {player} mit
    {player} kämpft auf der seite von {player}
    {player} zählt zu {player}
    {player} ist bei {player} besser aufgehoben
    {player} kommt mit {player} in eine gruppe
    {player} soll ins selbe team wie {player}
    {player} muss zu {player} in die mannschaft
    {player} möchte an die seite von {player}
    {player} wär gern bei {player}
    {player} will unbedingt mit {player} zusammen sein im team
    {player} bettelt, dass sie zu {player} darf
    {player} schlägt sich auf die seite von {player}
    {player} wird von {player} adoptiert
    {player} wird an {player} ausgeliehen
    {player} geht ablösefrei zu {player}
    wir treten {player} an {player} ab
    wir schenken {player} dem team {player}
    wir überlassen {player} der gruppe von {player}
    {player} soll nicht zu uns, sondern zu {player}
    {player} will nicht ohne {player}, steck sie dazu
    {player} nicht hier, bei {player}
    kein tausch, {player} geht einfach zu {player}
    nicht mischen, nur {player} zu {player} schieben
    {player} spielt nicht gegen {player}, sondern im selben team
    warum ist {player} nicht bei {player}, mach das
    {player} darf nicht von {player} getrennt werden
    {player} hat nichts dagegen, zu {player} zu gehen
    {player} macht nur mit, wenn er zu {player} kommt
    {player} ist falsch eingeteilt, die gehört zu {player}
    {player} sitzt eh neben {player}, also in das team
    {player} kann noch nicht lesen und geht zu {player}
    {player} weint sonst, lass sie zu {player}
    {player} braucht einen übersetzer, also zu {player}
    die sind einer zu wenig, {player} geht zu {player}
    zum ausgleich kommt {player} zu {player}
    wir sind zu viele, {player} wechselt ins team {player}
    frisch verliebt, {player} muss zu {player}
    kann {player} zu {player}
    darf {player} bei {player} mitmachen
    geht's, dass {player} zu {player} wechselt
    nimmst du {player} rüber zu {player}
    wie wär's mit {player} im team von {player}
    ist für {player} noch platz bei {player}
    würden sie {player} der mannschaft von {player} zuteilen
    ich sähe {player} gern in der gruppe von {player}
    es wäre nett, wenn {player} zu {player} könnte
    spieler {player} nach team {player} verschieben
    {player} umgruppieren zu {player}
    neues team für {player}, nämlich {player}
    da {player} geht zum {player} ummi
    tua {player} zur {player} dazua
    {player} kummt zu {player} eini
    {player} gaht zu {player} übere
    tue {player} is team vo {player}
    {player} geiht na {player} röver
    {player} jeht bei {player} rin
    {player} goht zu {player} nom
    {player} bitte in gruppe von {player} machen
    {player} will spielen zusammen mit {player} in ein team
    {player} soll zu {player}, das ist ihre beste freundin
    move {player} zu {player}
    {player} joint {player}
    {player} in den squad von {player}
    {player} kommt unter die fittiche von {player}
    {player} macht gemeinsame sache mit {player}, trag das um
    {player} und sonst keiner rüber zu {player}
    rüber mit {player} zu {player}
    ab mit {player} in die truppe von {player}
    {player} läuft heute für {player} auf
    {player} dockt bei {player} an
    {player} kriegt asyl bei {player}
    parke {player} im team von {player}
    {player} wird zu {player} abkommandiert
    {player} trägt ab jetzt das trikot von team {player}
    {player} ist bei {player}
    {player} ins team von {player}
    {player} in die mannschaft von {player}
    {player} in die gruppe zu {player}
    pack {player} zu {player}
    setz {player} ins team {player}
    nimm {player} mit zu {player} rein
    {player} möchte lieber zu {player}
    {player} will unbedingt mit {player} in ein team
    {player} soll mit {player} zusammen spielen
    {player} ist noch klein und bleibt bei {player}
    {player} sitzt eh da, also zu {player}
    die sind zu wenige, {player} geht zu {player}
    {player} ist falsch, der gehört zu team {player}
    nee, {player} lieber zu {player}
    ja, aber {player} kommt noch zu {player}
    mach {player} zu {player} rein
    {player} joint team {player}
    bitte {player} in gruppe {player}
    ordne {player} bitte dem team {player} zu
    {player} auf die seite von {player}
    {player} kommt zu team {player}
    pack {player} ins team {player}
    setz {player} zu {player}
    tu den {player} zu {player}
    nimm {player} mit in die gruppe von {player}
    {player} soll in die mannschaft von {player}
    {player} hilft bei {player} mit
    {player} ist ab jetzt bei {player}
    darf {player} zu {player}
    {player} weint sonst, tu sie zu {player}
    {player} sitzt auf dem schoß von {player}, also in das team
    {player} sitzt eh bei {player}, pack ihn da rein
    {player} ist falsch, die muss zu {player}
    {player} bitte zu den leuten von {player}
    wir geben {player} an {player} ab
    {player} darf bei {player} mitraten
    der {player} geht zum {player} nüber
    d {player} kommt zu {player}, gell
    {player} jeht bei {player} mit rin
    dat {player} kommt bei {player}
    {player} man rüber zu {player}
    ordnen sie {player} bitte {player} zu
    {player} wird der mannschaft {player} zugeteilt
    bitte {player} in gruppe von {player}
    {player} noch mit rein bei {player}
    kann {player} ins team von {player}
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
    wir heißen {person}
    wir sind ab jetzt team {person}
    wir sind die {person}
    nenn uns {person}
    sag {person} zu unserem team
    ruf uns als {person} auf
    führ uns als {person}
    trag unsere mannschaft als {person} ein
    wir treten als {person} an
    wir laufen unter {person}
    wir firmieren unter {person}
    wir starten unter dem namen {person}
    wir taufen uns {person}
    wir hören auf {person}
    man kennt uns als {person}
    unsere truppe heißt {person}
    unsere gruppe nennt sich {person}
    unser kampfname lautet {person}
    unser schlachtname ist {person}
    unser vereinsname, {person}
    auf unserem trikot steht {person}
    schreib {person} auf unsere fahne
    teamname {person}
    mannschaftsname {person}
    gruppenname auf {person} setzen
    als namen fürs team nehmen wir {person}
    wir haben uns auf den namen {person} geeinigt
    uns ist ein name eingefallen, {person}
    wir haben lange beraten, wir sind {person}
    die kinder wollen, dass wir {person} heißen
    wie beim kneipenquiz sind wir {person}
    dürfen wir {person} heißen
    können wir uns {person} nennen
    geht {person} als teamname
    wir möchten als {person} angesprochen werden
    wir wollen keine farbe sein, wir sind {person}
    nicht so ein langweiliger name, nenn uns {person}
    wir heißen nicht so, wir heißen {person}
    kein witz, unser team heißt {person}
    lach nicht, wir sind die {person}
    mia san de {person}
    mir heissed {person}
    wi heet {person}
    unser team hat name {person}
    unser clan heißt {person}
    gestatten, team {person}
    {person}, so heißt unsere mannschaft
    {person} soll unser team heißen
    nenn die gruppe {player} ab sofort {person}
    tauf die mannschaft von {player} {person}
    benenne team {player} um in {person}
    gib team {player} den namen {person}
    verpass der truppe von {player} den namen {person}
    mach aus team {player} die {person}
    team {player} wird zu {person}
    team {player} nennt sich {person}
    team {player} tritt als {person} an
    team {player} läuft unter {person}
    team {player} hört ab heute auf {person}
    team {player} alias {person}
    team {player}, künstlername {person}
    team {player} möchte {person} heißen
    team {player} hat sich {person} ausgedacht
    team {player} besteht auf dem namen {person}
    die gruppe um {player} heißt {person}
    die leute von {player} sind die {person}
    die mannschaft mit {player} nennt sich {person}
    {player} und co heißen {person}
    {player} und anhang sind die {person}
    das team, in dem {player} ist, soll {person} heißen
    die seite von {player} bekommt den namen {person}
    der name für team {player} ist {person}
    neuer name für die gruppe {player}, {person}
    teamname von {player} auf {person} ändern
    bezeichnung für team {player}, {person}
    ersetz den teamnamen {player} durch {person}
    schreib bei team {player} {person} hin
    auf der tafel soll statt team {player} {person} stehen
    sag statt team {player} lieber {person}
    sprich team {player} mit {person} an
    team {player} klingt nicht gut, nimm {person}
    keiner will team {player} heißen, mach {person} draus
    nicht mehr team {player}, ab jetzt {person}
    warum heißt team {player} nicht {person}, mach mal
    sag nie wieder team {player}, wir sind {person}
    team {player} ist öde, wir wollen {person} sein
    team {player} heißt {person}, weil wir alle aus dem dorf sind
    zu ehren der katze heißt team {player} {person}
    team {player} kommt vom kegeln und heißt {person}
    kann team {player} {person} heißen
    darf sich die gruppe {player} {person} nennen
    wie wär's mit {person} als name für team {player}
    würden sie team {player} als {person} führen
    hiermit taufe ich team {player} auf den namen {person}
    die mannschaft {player} möge {person} heißen
    {person} ist der neue name von team {player}
    {person} statt team {player}
    {person} passt besser zu team {player}, nenn sie so
    s team {player} hoaßt {person}
    d gruppe {player} heisst jetzt {person}
    die truppe {player} heeßt {person}
    team {player} soll haben name {person}
    rename team {player} zu {person}
    die gegner wollen {person} heißen
    das andere team nennt sich {person}
    wir gehen als {person} in die geschichte ein
    unser logo sagt {person}
    kündige uns künftig als {person} an
    team {player} trägt fortan den titel {person}
    etikett für team {player}, {person}
    unsere mannschaft heißt {person}
    wir sind team {person}
    nenn unser team {person}
    als teamnamen nehmen wir {person}
    wir wollen {person} heißen
    trag uns als {person} ein
    wir haben einen namen, {person}
    keine farbe, wir heißen {person}
    unsere gruppe hat name {person}
    ab heute sind wir die {person}
    nee, wir heißen doch lieber {person}
    {player} heißt jetzt {person}
    nenn {player} {person}
    nenn team {player} bitte {person}
    nenn {player} die {person}
    {player} nennt sich {person}
    {player} sind die {person}
    {player} soll {person} heißen
    {player} möchte team {person} sein
    benenn {player} in {person} um
    mach aus {player} die {person}
    statt {player} bitte {person} als teamname
    wir sind nicht {player}, wir sind die {person}
    {player} ist langweilig, wir heißen {person}
    das team von {player} heißt {person}
    gib {player} den namen {person}
    tauf {player} auf {person}
    der teamname für {player} lautet {person}
    sag zu team {player} ab jetzt {person}
    ja, und {player} heißt {person}
    änder den namen von team {player} zu {person}
    {player} tritt unter dem namen {person} an
    die da drüben, {player}, heißen {person}
    unser name ist {person}, schreib das auf
    die kinder wollen ihr team {person} nennen
    unsere truppe läuft unter {person}
    mir hoaßn {person}
    mir hoißet {person}
    wir heeßen {person}, wa
    unsere gruppe möchte {person} genannt werden
    unser squad heißt {person}
    nenn team {player} ab jetzt {person}
    aus {player} wird {person}
    wir taufen team {player} {person}
    nicht {player}, wir sind {person}
    {player} will {person} heißen
    die von {player} nennen sich {person}
    die mannschaft von {player} soll {person} heißen
    {player} tritt als {person} an
    {player} läuft heute unter {person}
    sag zu team {player} bitte {person}
    team {player} hoaßt {person}
    die gruppe {player} trägt fortan den namen {person}
    bitte neue name für {player}, {person}
    änder den teamnamen von {player} auf {person}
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
    die mannschaften bleiben
    gruppen wie beim letzten mal
    dieselbe aufteilung
    die gleiche einteilung wie eben
    gleiche aufstellung
    alte teams
    die bisherigen mannschaften
    die bewährten gruppen
    die üblichen teams
    unsere stammteams
    die gewohnten paarungen
    dieselben lager wie neulich
    dieselben seiten
    selbe konstellation
    gleiche formation wie zuletzt
    in alter besetzung gegeneinander
    teams beibehalten
    teams unverändert
    letzte teameinteilung laden
    vorige gruppen wiederherstellen
    behalt die mannschaften bei
    lass uns so zusammen wie vorhin
    hol die alten gruppen zurück
    stell die mannschaften von gestern wieder auf
    kopier die einteilung vom letzten spiel
    nimm die gespeicherten teams
    greif auf die alte aufteilung zurück
    teil uns ein wie letzte woche
    steck uns wieder so zusammen wie eben
    mach die gruppen genau wie vorher
    jeder bleibt in seinem team
    jeder geht zurück in seine alte mannschaft
    jeder behält seinen partner
    alle bleiben, wo sie waren
    wer vorhin zusammen war, bleibt zusammen
    wir bleiben zusammen
    wir halten an den teams fest
    wir bleiben unserer mannschaft treu
    wir spielen in denselben gruppen weiter
    wir treten wieder genauso an
    die fronten bleiben, wie sie sind
    die teams stehen doch schon vom letzten mal
    die einteilung von vorhin gilt weiter
    die teams kennst du noch
    du weißt ja noch, wer mit wem war
    an den gruppen ändert sich nichts
    nicht mischen
    nicht neu auslosen
    bloß nicht umverteilen
    rühr die mannschaften nicht an
    finger weg von den teams
    reiß uns nicht auseinander
    niemand wechselt
    kein tausch, alles wie zuvor
    ein siegerteam ändert man nicht
    ich geb mein team nicht her
    ich will keine anderen mitspieler als vorhin
    wir sind gerade so gut eingespielt, lass die teams
    die teams waren schön ausgeglichen, nochmal so
    das hat vorhin gut gepasst mit den gruppen
    wir sitzen schon so, also gleiche mannschaften
    dann muss sich keiner umsetzen, alte teams
    wir haben mit denen noch eine rechnung offen, gleiche teams
    fürs rückspiel dieselben mannschaften
    sonst zählt der vergleich nicht, also gleiche gruppen
    {player} will das alte team behalten
    {player} möchte wieder mit denselben spielen
    die kinder wollen ihre gruppen von gestern
    ich will wieder mit meinen leuten
    ich will mein team von eben zurück
    mir waren die alten teams lieber
    das mischen war ein fehler, zurück zu den vorigen teams
    wozu neu einteilen, war doch gut
    warum ändern, die teams passen doch
    können die teams so bleiben wie letztes mal
    hast du die alten mannschaften noch
    dürfen wir wieder zusammen wie vorhin
    geht's mit der aufteilung von sonntag
    kriegen wir dieselben gruppen nochmal
    belassen sie es bitte bei den bisherigen mannschaften
    wir würden die vorherige einteilung gern beibehalten
    die zusammensetzung möge bleiben
    ich plädiere für die alten teams
    einstimmig, die gruppen bleiben
    de gleichn mannschaftn wia vorher
    de teams lass ma so
    söbe partien wia letztens, gleiche leut beinand
    di gliiche gruppe wie vorhär
    d teams bliibed
    de sülvigen mannschaften
    teams wie jehabt
    d gruppa bleibat so
    bitte gleiche team wie vorher spiel
    wir wollen bleiben in selbe gruppe
    same teams
    gleiche squads wie eben
    nochmal die gleichen zusammen
    ich will wieder mit papa, alle so wie vorhin
    teamtechnisch alles beim alten
    bei den mannschaften dasselbe in grün
    eins zu eins die teams von vorhin
    identische gruppen
    wie immer aufgeteilt
    die traditionelle einteilung
    altbewährte mannschaften
    die teams der letzten partie
    die seilschaften bleiben bestehen
    frier die teams so ein, wie sie waren
    wiedervereinigung der alten teams
    die kader von vorhin, unverändert
    gleiche teams wie eben
    die teams bleiben, wie sie sind
    lass die teams so
    wir behalten die mannschaften
    die alten teams, bitte
    wieder die gleichen gruppen
    gleiche aufteilung wie vorhin
    dieselbe einteilung wie gestern
    nimm die teams vom letzten spiel
    übernimm die mannschaften
    an den teams ändert sich nichts
    bloß nicht neu mischen
    nicht mischen, wir bleiben zusammen
    wir sind gerade so gut eingespielt, lass uns zusammen
    ich will mein team behalten
    ich will wieder mit denselben spielen
    keiner wechselt
    wir spielen in der alten aufstellung
    die bewährten mannschaften
    die teams von vorhin waren gut
    stell die alten teams wieder her
    zurück zu den teams von eben
    nee, doch die alten teams
    ja, mit denselben mannschaften
    können wir die teams beibehalten
    wir wollen's denen mit dem gleichen team zeigen
    wir gegen die, genau wie eben
    die teams wie immer
    unsere üblichen mannschaften
    die mannschaftseinteilung bleibt unverändert
    bitte gleiche gruppe wie vorher
    selbe teams, safe
    teams so lassen
    wir haben uns schon so hingesetzt, teams wie vorhin
    wie beim letzten mal aufteilen
    die gleichen teams wie eben
    dieselben mannschaften wie vorhin
    teams bleiben
    lass die gruppen so
    an den teams wird nicht gerüttelt
    bloß nicht mischen, wir sind eingespielt
    uns trennt keiner, gleiche teams
    never change a winning team
    die alte aufstellung
    dieselbe aufteilung wie letzten sonntag
    die teams von der letzten party
    wie vor dem kaffee, die gleichen gruppen
    nimm die mannschaften vom letzten spiel
    übernimm die teams von gestern
    wieder so wie vorhin aufgeteilt
    ich will wieder in meine mannschaft von vorhin, alle wie vorher
    ich geb meine oma nicht her, gleiche teams
    wir sitzen schon so, lass die teams
    wir wollen's denen heimzahlen, selbe teams
    die gruppen haben gut gepasst, wieder so
    de gleichen mannschaften wia vorher
    d gruppa bleibet so
    selbe teams, wa
    de teams bleiben, woll
    die mannschaften lassen wir man so
    gleiche gruppen wie vorher, oder
    same teams, digga
    die mannschaften bleiben unverändert
    wir behalten die bisherige einteilung bei
    in bewährter aufstellung, bitte
    bitte gleiche gruppe wie letzte mal
    können wir die teams behalten
    teams wie immer
    mit denselben partnern wie eben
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
    {player} und {player} wechseln die teams
    {player} und {player} über kreuz
    {player} und {player} einmal umdrehen
    {player} und {player} switchen
    switch {player} mit {player}
    swap {player} und {player}
    platztausch {player} und {player}
    seitenwechsel für {player} und {player}
    rochade zwischen {player} und {player}
    spielertausch, {player} mit {player}
    tauschgeschäft, {player} für {player}
    {player} im tausch gegen {player}
    {player} im austausch für {player}
    wechsel {player} gegen {player} aus
    tausch {player} gegen {player} ein
    {player} rüber, {player} dafür her
    {player} hin, {player} her
    {player} zu uns, {player} zu denen
    {player} kommt her und {player} geht dafür
    {player} geht rüber, im gegenzug kommt {player}
    {player} dahin, wo {player} ist, und andersherum
    jeweils ins andere team, {player} und {player}
    steck {player} und {player} jeweils in die andere gruppe
    setz {player} an die stelle von {player}
    {player} an stelle von {player}
    {player} statt {player} in unser team
    für {player} nehmen wir {player}
    ihr kriegt {player}, wir kriegen {player}
    gebt uns {player}, ihr bekommt {player}
    wir bieten {player} für {player}
    wir rücken {player} raus, wenn wir {player} kriegen, abgemacht
    wir traden {player} gegen {player}
    transfer, {player} gegen {player} getauscht
    gefangenenaustausch, {player} für {player}
    {player} und {player} tauschen die trikots
    {player} und {player} tauschen die farben
    {player} und {player} tauschen die plätze
    {player} und {player} haben die stühle getauscht, übernimm das
    {player} und {player} haben sich auf einen tausch geeinigt
    {player} und {player} wollen die mannschaft tauschen
    {player} würde gern mit {player} tauschen
    {player} möchte den platz von {player} und gibt den eigenen her
    {player} bietet {player} einen tausch an, und der gilt
    {player} löst {player} ab und umgekehrt
    {player} und {player} sind vertauscht
    du hast {player} und {player} verwechselt
    {player} und {player} stehen verkehrt herum
    {player} und {player} gehören genau umgekehrt
    {player} und {player} sind beide im falschen team
    dreh das mit {player} und {player} um
    lass {player} und {player} rotieren
    lass {player} mit {player} die gruppe tauschen
    bitte {player} und {player} gegeneinander auswechseln
    mach einen wechsel zwischen {player} und {player}
    nur ein tausch, {player} und {player}
    fast gut, bloß {player} und {player} vertauschen
    alles bleibt, außer dass {player} und {player} tauschen
    nicht neu mischen, nur {player} und {player} tauschen
    nicht verschieben, tauschen, {player} mit {player}
    nicht {player} zu uns, sondern {player}, tausch die beiden
    wir wollen nicht {player}, wir wollen dafür {player}
    so geht's nicht, {player} muss mit {player} tauschen
    warum tauschen nicht {player} und {player}
    keiner hat was dagegen, wenn {player} und {player} tauschen
    {player} hat nichts gegen einen tausch mit {player}
    ohne tausch von {player} und {player} ist es unfair
    sonst nichts ändern, {player} für {player}
    ehepaare getrennt, also tausch {player} und {player}
    die geschwister zanken sonst, vertausch {player} mit {player}
    damit jedes team einen zeichner hat, {player} gegen {player} tauschen
    der fairness halber wechseln {player} und {player} die lager
    wegen der sitzordnung {player} und {player} umtauschen
    dann ist überall ein kind, wenn {player} und {player} tauschen
    die sind zu stark, wir tauschen {player} gegen {player}
    können {player} und {player} tauschen
    darf {player} mit {player} wechseln
    geht ein tausch zwischen {player} und {player}
    kriegst du {player} und {player} vertauscht
    wie wär's, wenn {player} und {player} die seiten wechseln
    was hältst du von {player} für {player}, mach das
    würden sie {player} und {player} austauschen
    ich schlage vor, {player} und {player} zu vertauschen
    es wäre besser, {player} und {player} wären umgekehrt verteilt
    ich bitte um einen wechsel von {player} mit {player}
    teamzugehörigkeit von {player} und {player} vertauschen
    position {player} mit position {player} tauschen
    {player} und {player} gegenseitig ersetzen
    {player} und {player} wechselseitig umsetzen
    tausch ma {player} und {player}
    da {player} tauscht mit da {player}
    geh, tua {player} und {player} austauschen
    {player} und {player} tuusched
    tuusch {player} mit {player}
    {player} un {player} tuuscht
    tausch ma {player} jegen {player}
    {player} ond {player} dauschad
    {player} und {player} machen wechsel von team
    bitte {player} geht da und {player} kommt hier
    {player} soll mit {player} tauschen, bitte bitte
    flip {player} und {player}
    {player} und {player}, bäumchen wechsel dich
    {player} raus aus unserem team, {player} rein
    einmal {player} gegen {player} umtauschen, kassenzettel hab ich
    {player} und {player} machen einen ringtausch zu zweit
    {player} und {player} geben sich die klinke in die hand, jeder ins andere team
    spiegel {player} und {player}
    eins zu eins, {player} für {player}
    {player} und {player} gehen jeweils zum gegner
    {player} erbt den platz von {player} und andersrum
    kreuzweise umsetzen, {player} und {player}
    tausch mal {player} mit {player}
    {player} und {player} bitte andersrum
    {player} und {player} genau umgekehrt
    ihr kriegt {player}, wir nehmen {player}
    {player} rüber, dafür {player} zu uns
    {player} kommt her, {player} geht rüber
    {player} geht dahin, wo {player} ist, und umgekehrt
    {player} nimmt den platz von {player} und andersrum
    darf {player} mit {player} tauschen
    {player} möchte mit {player} tauschen
    {player} will mit {player} das team wechseln
    lass {player} und {player} tauschen
    es wär fairer, wenn {player} und {player} tauschen
    {player} und {player} tauschen, dann passt's
    fast gut, nur {player} und {player} tauschen
    ja, aber {player} und {player} wechseln
    nee, dreh {player} und {player} um
    du hast {player} und {player} vertauscht
    {player} und {player} sind jeweils im falschen team
    ein tausch, {player} gegen {player}
    spielertausch, {player} und {player}
    transfer, {player} im tausch für {player}
    wir bieten {player} und wollen dafür {player}
    switch mal {player} und {player}
    bitte wechseln {player} mit {player}
    ich schlage vor, {player} und {player} auszutauschen
    {player} und {player} haben gerade getauscht
    setz {player} und {player} jeweils ins andere team
    damit das ehepaar getrennt ist, tausch {player} und {player}
    statt {player} nehmen wir {player}, die tauschen
    sei so lieb und tausch {player} mit {player}
    {player} und {player} einmal austauschen
    tausch mal {player} gegen {player}
    dreh {player} und {player} um
    vertausch {player} mit {player}
    {player} rüber, dafür {player} her
    wir nehmen {player}, ihr kriegt dafür {player}
    {player} für {player}, fairer tausch
    {player} geht für {player} rüber
    {player} soll den platz von {player} nehmen und umgekehrt
    transfer, {player} gegen {player}
    swap {player} mit {player}
    {player} und {player} haben die plätze getauscht
    {player} und {player} sind im falschen team, tauschen
    du hast {player} und {player} verwechselt, tausch die
    sonst ist es unfair, tausch {player} und {player}
    damit das pärchen getrennt ist, {player} mit {player} tauschen
    die geschwister zanken, tausch {player} gegen {player}
    die kleine will zur oma, tausch {player} und {player}
    tausch den {player} mit der {player}
    die {player} und der {player} tauschen, gell
    dua {player} und {player} tauscha
    {player} un {player} tuusche
    {player} und {player} man eben tauschen
    bitte tauschen sie {player} und {player}
    {player} und {player} mögen die mannschaften wechseln
    nee, lieber {player} und {player} tauschen
    nur {player} und {player} tauschen, der rest bleibt
    einmal {player} gegen {player} eintauschen
    rochade, {player} und {player}
    können {player} und {player} die teams tauschen
  sides: |
    {player} und {player} gegen {player} und {player}
    {player} mit {player} gegen {player} mit {player}
    {player}, {player} versus {player}, {player}
    {player} und {player} kontra {player} und {player}
    {player} plus {player} gegen {player} plus {player}
    {player}, {player} und {player} gegen {player}, {player} und {player}
    {player} und {player} gegen {player}, {player} und {player}
    {player} und {player} gegen den rest
    {player}, {player} und {player} gegen alle anderen
    {player} und {player} gegen den rest der welt
    {player} und ich gegen {player} und {player}
    ich mit {player}, {player} mit {player}
    wir zwei gegen {player} und {player}
    {player} und {player} fordern {player} und {player} heraus
    {player} und {player} nehmen es mit {player} und {player} auf
    {player} und {player} treten gegen {player} und {player} an
    {player} und {player} messen sich mit {player} und {player}
    {player} und {player} treffen auf {player} und {player}
    {player} und {player} machen {player} und {player} platt, so sind die teams
    {player} spielt mit {player}, und {player} mit {player}
    {player} und {player} sind ein team, {player} und {player} das andere
    {player} und {player} bilden ein paar, {player} und {player} das zweite
    {player} und {player} halten zusammen, die übrigen auch
    auf der einen seite {player} und {player}, auf der anderen {player} und {player}
    hier {player} und {player}, drüben {player} und {player}
    links {player} und {player}, rechts {player} und {player}
    in der einen ecke {player} und {player}, in der anderen {player} und {player}
    team eins {player} und {player}, team zwei {player} und {player}
    erste mannschaft {player}, {player}, zweite mannschaft {player}, {player}
    einmal {player} mit {player} und einmal {player} mit {player}
    {player} mit {player}, {player} mit {player}, {player} mit {player}
    {player} und {player} gegen {player} und {player} gegen {player} und {player}
    die teams sind {player} mit {player} sowie {player} mit {player}
    die paarung lautet {player} und {player} gegen {player} und {player}
    stell {player} und {player} gegen {player} und {player} auf
    lass {player} und {player} gegen {player} und {player} spielen
    mach ein team aus {player} und {player} und eins aus {player} und {player}
    pack {player} und {player} zusammen, und {player} und {player} zusammen
    gemischtes doppel, {player} und {player} gegen {player} und {player}
    wir haben schon gewählt, {player} und {player} gegen {player} und {player}
    so wie wir sitzen, {player} und {player} gegen {player} und {player}
    damit's fair ist, {player} und {player} gegen {player} und {player}
    nicht auslosen, {player} und {player} gegen {player} und {player}
    nein, nicht so, {player} mit {player} und {player} mit {player}
    kein zufall, {player} und {player} spielen gegen die anderen
    warum nicht {player} und {player} gegen {player} und {player}
    können {player} und {player} gegen {player} und {player} spielen
    wie wär's mit {player} und {player} gegen die übrigen
    wir dachten an {player} und {player} gegen {player} und {player}
    da {player} und i gegen {player} und {player}
    {player} und {player} gäge {player} und {player}
    {player} un {player} jejen {player} un {player}
    {player} zusammen {player}, andere team {player} zusammen {player}
    jungs gegen mädchen
    mädels gegen jungs
    männer gegen frauen
    damen gegen herren
    die kerle gegen die ladys
    weiber gegen kerle
    buam gegen madln
    manderl gegen weiberl
    buebe gäge meitli
    deerns gegen jungs
    girls versus boys
    nach geschlechtern getrennt
    kampf der geschlechter
    die frauen in ein team, die männer ins andere
    kinder gegen erwachsene
    kids versus eltern
    groß gegen klein
    alt gegen jung
    die kleinen fordern die großen heraus
    enkel gegen großeltern
    boomer gegen gen z
    generationenduell, die alten gegen die jugend
    rentner gegen berufstätige
    mütter gegen töchter
    väter und söhne gegen mütter und töchter
    wir kinder gegen mama und papa
    paar gegen paar
    jedes ehepaar ist ein team
    singles gegen verheiratete
    familie gegen familie
    meine verwandtschaft gegen deine
    brautseite gegen bräutigamseite
    gastgeber gegen gäste
    geschwister gegen angeheiratete
    lehrer gegen schüler
    chefs gegen azubis
    vertrieb gegen buchhaltung
    nord gegen süd
    bayern gegen preußen
    ossis gegen wessis
    stadt gegen land
    brillenträger gegen den rest
    biertrinker gegen weintrinker
    sofa gegen stühle
    linke tischseite gegen rechte
    fensterseite gegen türseite
    wir hier gegen die da drüben
    nicht gemischt, sondern frauen gegen männer
    keine zufallsteams, kinder gegen eltern
    nicht durcheinander, die großen gegen die kleinen
    nichts da, wir mädels spielen gegen die jungs
    misch uns nicht, wir spielen alt gegen jung
    die männer haben die große klappe, also männer gegen frauen
    dürfen wir kinder gegen die erwachsenen
    teilen sie uns bitte in damen und herren auf
    heute mal nachbarn gegen familie
    der klassiker, sie gegen ihn, alle frauen gegen alle männer
    {player} und {player} spielen gegen {player} und {player}
    {player} mit {player}, und {player} mit {player}
    {player} und {player} zusammen, {player} und {player} zusammen
    ein team {player} und {player}, das andere {player} und {player}
    {player}, {player} und {player} gegen die anderen
    {player} und {player} sind ein team, die übrigen das andere
    wir machen {player} und {player} gegen {player} und {player}
    ich würd sagen, {player} und {player} gegen {player} und {player}
    nee, lieber {player} und {player} gegen {player} und {player}
    {player} spielt mit {player}, {player} spielt mit {player}
    {player} plus {player} versus {player} plus {player}
    die teams sind {player} und {player} sowie {player} und {player}
    wir spielen frauen gegen männer
    die damen gegen die herren
    die kleinen gegen die großen
    eltern gegen kinder
    jung gegen alt
    gäste gegen gastgeber
    linke tischseite gegen die rechte
    unsere familie gegen eure
    die geschwister gegen die angeheirateten
    mach mal männer gegen frauen
    können wir kinder gegen eltern spielen
    ganz klassisch, jungs gegen mädels
    alle frauen in ein team, alle männer ins andere
    auf dem sofa {player} und {player}, dagegen {player} und {player}
    {player} und {player} nehmen's mit {player} und {player} auf
    der {player} mit der {player} gegen den {player} und die {player}
    {player} un {player} jegen {player} un {player}
    es spielen {player} und {player} gegen {player} und {player}
    {player} spielt mit {player}, {player} mit {player}
    die einen sind {player} und {player}, die anderen {player} und {player}
    jungs gegen mädels
    mädchen gegen jungen
    buben gegen mädchen, gell
    jungs gegen deerns
    wir kinder gegen die großen
    oma und opa gegen die enkel
    familie gegen angeheiratete
    wg gegen gäste
    bewohner gegen besuch
    unsere wg gegen die von oben
    erstis gegen langzeitstudenten
    raucher gegen nichtraucher
    sofa gegen fußboden
    pärchen gegen singles
    nord gegen süd spielen wir
