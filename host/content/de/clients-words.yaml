labels:
  age: Alter
  job: Beruf
  virtue: Stärke
  flaw: Schwäche
  topic: Thema
  aim: Ziel

sexes:
  woman: frau f w weiblich dame female
  man: mann m männlich herr male

# Keywords that sort a user's traits for the barometer. The first is the kind's name.
# Those of four letters also match the start of a word, and longer ones any part of it.
worlds:
  nature: natur tier garten gärtner bauer bäuerin landwirt förster wald baum bäume pflanze blume florist vogel
    vögel hund katze pferd pony schaf schäfer ziege kühe hühner biene imker zoo fisch angeln wander zelten wetter
    umwelt klima biolog pilz
  sport: sport fußball handball tennis golf fitness marathon lauf jogg schwimm fahrrad radfahr yoga ski skifahr
    surf boxen boxer trainer olympia medaille basketball hockey dart kletter schiedsrichter bademeister
    weltmeister bundesliga turn kegeln
  travel: reisen reise segel matros seemann pilot flug fliegen ausland urlaub abenteuer welt insel kreuzfahrt schiff
    boot bahn lokführer fahrer taxi rucksack strand auswander astronaut mond mars kapitän steward wohnmobil
    camping sprachen mallorca
  stage: bühne musik rock jazz punk oper pop disco disko tanz tänzer sing sänger band gitarre klavier schlagzeug dj
    schauspiel theater komiker clown zirkus konzert festival party karaoke film kino zauber barkeeper schlager
    karneval feiern
  glamour: glamour mode model friseur frisör haare kosmetik schmink schuhe shopping stil stylist design schmuck
    diamant promi klatsch berühmt ruhm star adel luxus influenc parfüm tattoo fotograf kleid fernseh
  money: geld bank steuer buchhalt reich million milliard firma chef manager büro anwalt anwält richter versicher
    verkäufer makler aktie börse karriere schnäppchen lotto krypto bitcoin politik bürgermeister kanzler berater
    beamt sekretär rente polizist finanz
  tech: technik computer programm software informatik ingenieur mechani elektri klempner roboter auto motor maschine
    erfind gaming videospiel internet bauen tischler schreiner heimwerk werkzeug rakete drohne handy traktor
    architekt basteln handwerk
  books: bücher buch lesen bibliothek lehrer professor student wissenschaft geschichte philosoph dichter gedicht
    schreib roman autor journalist museum schach quiz rätsel mathe physik chemi forsch kunst künstler maler arzt
    ärztin nobelpreis studi doktor
  home: zuhause haus heim familie kind baby heirat hochzeit sofa strick nähen pfleger krankenschwester erzieher
    hebamme enkel nachbar putz schlaf gemütlich möbel post briefträger eigenheim
  food: essen koch köchin back bäcker kuchen torte pizza nudel käse wein bier brauer kaffee tee barista restaurant
    kellner metzger schokolade grill rezept café küche curry sushi brot kneipe wirt wurst konditor
tempers:
  lively: lebhaft lustig humor witz lach fröhlich laut rede quassel quatsch geschwätzig gesellig tratsch tanz sing
    feier unterbricht hektisch charmant flirt begeister optimist
  bold: kühn mutig tapfer selbstbewusst ehrlich direkt stur dickköpf herrisch leichtsinn ehrgeiz stark jähzorn
    streit eitel arrogant angeber stolz ungeduld frech schummel egoist sportlich rechthaber
  orderly: ordentlich sauber pünktlich zuverlässig organis pedant pingelig wählerisch geizig sparsam plan liste
    genau perfektion korrekt fleißig klug schlau intelligent besserwiss nörgel praktisch
  calm: ruhig geduld entspannt gelassen still faul schläft schnarch langsam zuhör schüchtern bescheiden langweilig
    friedlich schweig mürrisch bequem
  tender: herzlich zärtlich lieb warm fürsorg treu großzügig sanft romantisch hilfsbereit freundlich nett kuschel
    eifersücht anhänglich weint sensibel sentimental ängstlich einfühlsam
  dreamy: verträumt träum kreativ fantasie neugierig unordentlich chao spät vergess vergisst tollpatsch spontan
    zerstreut verliert unpünktlich unzuverlässig schlampig naiv unentschloss
