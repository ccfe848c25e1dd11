# Abstract kinds and names that a card may ask for; the answer lists are model-labelled.

- name: Verwandter
  value: 4
  scope: kind
  dealt: false
  also: [Verwandte, Verwandtschaft, Familienmitglied, Familienangehöriger, Verwandtschaftsgrad,
    Verwandtschaftsbezeichnung, Familie, in der Familie]
  answers: >-
    Mutter, Vater, Tante, Onkel, Bruder, Schwester, Oma, Opa, Cousin/Vetter, Cousine/Kusine/Base, Nichte,
    Neffe, Sohn, Tochter, Großmutter, Großvater, Enkel/Enkelin/Enkelkind, Mama/Mutti/Mami, Papa/Vati/Papi,
    Schwager, Schwägerin, Schwiegermutter, Schwiegervater, Schwiegersohn, Schwiegertochter, Schwiegereltern,
    Eltern, Großeltern, Geschwister, Kind, Uroma/Urgroßmutter, Uropa/Urgroßvater, Urgroßeltern, Urenkel,
    Großtante, Großonkel, Großcousin, Großcousine, Großnichte, Großneffe, Stiefmutter, Stiefvater,
    Stiefbruder, Stiefschwester, Stiefsohn, Stieftochter, Stiefkind, Halbbruder, Halbschwester,
    Ehemann/Mann/Gatte, Ehefrau/Frau/Gattin, Pate/Patenonkel/Götti, Patin/Patentante/Gotte, Patenkind,
    Zwilling, Omi, Opi, Schwippschwager, Adoptivkind, Vorfahr/Ahne

- name: Jahreszeit
  value: 4
  scope: closed
  dealt: false
  also: [Jahreszeiten]
  answers: >-
    Frühling/Frühjahr/Lenz, Sommer, Herbst, Winter, Vorfrühling, Frühsommer, Hochsommer, Spätsommer,
    Altweibersommer, Frühherbst, Spätherbst, Spätwinter, Regenzeit, Trockenzeit

- name: Wochentag
  value: 4
  scope: closed
  dealt: false
  also: [Wochentage, Tag der Woche]
  answers: >-
    Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag/Sonnabend, Sonntag

- name: Kontinent
  value: 4
  scope: closed
  dealt: false
  also: [Kontinente, Erdteil]
  answers: >-
    Europa, Asien, Afrika, Amerika, Australien, Nordamerika, Südamerika, Antarktis/Antarktika, Ozeanien,
    Eurasien

- name: Himmelsrichtung
  value: 4
  scope: closed
  dealt: false
  also: [Himmelsrichtungen, Windrichtung]
  answers: >-
    Norden/Nord, Süden/Süd, Osten/Ost, Westen/West, Nordosten/Nordost, Nordwesten/Nordwest, Südosten/Südost,
    Südwesten/Südwest, Nordnordost, Ostnordost, Ostsüdost, Südsüdost, Südsüdwest, Westsüdwest, Westnordwest,
    Nordnordwest

- name: Zahl
  value: 4
  scope: kind
  dealt: false
  also: [Zahlen, Zahlwort, Nummer]
  answers: >-
    eins, zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, elf, zwölf, dreizehn, vierzehn, fünfzehn,
    sechzehn, siebzehn, achtzehn, neunzehn, zwanzig, einundzwanzig, zweiundzwanzig, dreiundzwanzig,
    vierundzwanzig, fünfundzwanzig, sechsundzwanzig, siebenundzwanzig, achtundzwanzig, neunundzwanzig,
    dreißig, einunddreißig, zweiunddreißig, dreiunddreißig, vierunddreißig, fünfunddreißig, sechsunddreißig,
    siebenunddreißig, achtunddreißig, neununddreißig, vierzig, einundvierzig, zweiundvierzig, dreiundvierzig,
    vierundvierzig, fünfundvierzig, sechsundvierzig, siebenundvierzig, achtundvierzig, neunundvierzig,
    fünfzig, einundfünfzig, zweiundfünfzig, dreiundfünfzig, vierundfünfzig, fünfundfünfzig, sechsundfünfzig,
    siebenundfünfzig, achtundfünfzig, neunundfünfzig, sechzig, einundsechzig, zweiundsechzig, dreiundsechzig,
    vierundsechzig, fünfundsechzig, sechsundsechzig, siebenundsechzig, achtundsechzig, neunundsechzig,
    siebzig, einundsiebzig, zweiundsiebzig, dreiundsiebzig, vierundsiebzig, fünfundsiebzig, sechsundsiebzig,
    siebenundsiebzig, achtundsiebzig, neunundsiebzig, achtzig, einundachtzig, zweiundachtzig, dreiundachtzig,
    vierundachtzig, fünfundachtzig, sechsundachtzig, siebenundachtzig, achtundachtzig, neunundachtzig,
    neunzig, einundneunzig, zweiundneunzig, dreiundneunzig, vierundneunzig, fünfundneunzig, sechsundneunzig,
    siebenundneunzig, achtundneunzig, neunundneunzig, hundert/einhundert, null, zweihundert, dreihundert,
    vierhundert, fünfhundert, sechshundert, siebenhundert, achthundert, neunhundert, tausend/eintausend,
    zweitausend, zehntausend, hunderttausend, Million, Milliarde, Billion, Billiarde, Trillion, Dutzend, Pi

- name: Primzahl
  value: 4
  scope: kind
  dealt: false
  also: [Primzahlen]
  answers: >-
    zwei, drei, fünf, sieben, elf, dreizehn, siebzehn, neunzehn, dreiundzwanzig, neunundzwanzig,
    einunddreißig, siebenunddreißig, einundvierzig, dreiundvierzig, siebenundvierzig, dreiundfünfzig,
    neunundfünfzig, einundsechzig, siebenundsechzig, einundsiebzig, dreiundsiebzig, neunundsiebzig,
    dreiundachtzig, neunundachtzig, siebenundneunzig, hunderteins/einhunderteins, hundertdrei/einhundertdrei,
    hundertsieben/einhundertsieben, hundertneun/einhundertneun, hundertdreizehn/einhundertdreizehn,
    hundertsiebenundzwanzig/einhundertsiebenundzwanzig, hunderteinunddreißig/einhunderteinunddreißig,
    hundertsiebenunddreißig/einhundertsiebenunddreißig, hundertneununddreißig/einhundertneununddreißig,
    hundertneunundvierzig/einhundertneunundvierzig, hunderteinundfünfzig/einhunderteinundfünfzig,
    hundertsiebenundfünfzig/einhundertsiebenundfünfzig, hundertdreiundsechzig/einhundertdreiundsechzig,
    hundertsiebenundsechzig/einhundertsiebenundsechzig, hundertdreiundsiebzig/einhundertdreiundsiebzig,
    hundertneunundsiebzig/einhundertneunundsiebzig, hunderteinundachtzig/einhunderteinundachtzig,
    hunderteinundneunzig/einhunderteinundneunzig, hundertdreiundneunzig/einhundertdreiundneunzig,
    hundertsiebenundneunzig/einhundertsiebenundneunzig, hundertneunundneunzig/einhundertneunundneunzig

- name: Zeiteinheit
  value: 4
  scope: kind
  dealt: false
  also: [Zeiteinheiten, Zeitmaß, Zeitspanne, Zeitraum, Einheit der Zeit]
  answers: >-
    Sekunde, Minute, Stunde, Tag, Woche, Monat, Jahr, Jahrzehnt, Jahrhundert, Jahrtausend, Millisekunde,
    Mikrosekunde, Nanosekunde, Pikosekunde, Zehntelsekunde, Hundertstelsekunde, Tausendstelsekunde,
    Viertelstunde, halbe Stunde, Dreiviertelstunde, Quartal/Vierteljahr, Halbjahr, Semester, Trimester,
    Dekade, Millennium, Schaltjahr, Jahrmillion, Epoche, Ära, Äon, Zeitalter, Generation, Augenblick, Moment,
    Nacht, Wochenende, Saison, Ewigkeit

- name: Längenmaß
  value: 4
  scope: kind
  dealt: false
  also: [Längenmaße, Längeneinheit, Entfernungseinheit, Entfernungsmaß, Distanzeinheit]
  answers: >-
    Meter, Kilometer, Zentimeter, Millimeter, Dezimeter, Meile, Zoll/Inch, Fuß, Yard, Elle, Mikrometer,
    Nanometer, Pikometer, Seemeile, Lichtjahr, Lichtsekunde, Parsec, astronomische Einheit, Schritt, Spanne,
    Klafter, Faden, Rute, Handbreit, Ångström

- name: Währung
  value: 4
  scope: kind
  dealt: false
  also: [Währungen, Geldeinheit, Währungseinheit, Geldwährung]
  answers: >-
    Euro, Dollar, Pfund, Franken/Schweizer Franken, Yen, Mark/D-Mark/Deutsche Mark, Krone, Rubel, Lira/Lire,
    Peso, Schilling, Franc, Złoty/Zloty, Yuan/Renminbi, Rupie, Forint, Dinar, Peseta/Pesete, Gulden, Drachme,
    Cent, Pfennig, Rappen, Groschen, Penny/Pence, Taler, Bitcoin, Ethereum, US-Dollar, Real, Rand, Won, Baht,
    Dirham, Schekel, Kuna, Lew, Leu, Lek, Escudo, Hrywnja, Rial, Dong, Ringgit, Rupiah, Naira, Bolívar, Sol,
    Reichsmark, Dukaten, Kreuzer, Heller, Sesterz, Kopeke

- name: geometrische Form
  value: 4
  scope: kind
  dealt: false
  also: [Form, Formen, geometrische Formen, geometrische Figur, Geometrie]
  narrower: [geometrischer Körper]
  answers: >-
    Kreis, Dreieck, Quadrat, Rechteck, Viereck, Würfel, Kugel, Raute/Rhombus, Trapez, Parallelogramm,
    Zylinder, Kegel, Pyramide, Quader, Oval, Ellipse, Fünfeck/Pentagon, Sechseck/Hexagon, Siebeneck,
    Achteck/Oktagon, Neuneck, Zehneck, Zwölfeck, Vieleck/Polygon, Prisma, Stern, Herz, Linie, Gerade,
    Strecke, Punkt, Halbkreis, Halbkugel, Drachen/Drachenviereck, Tetraeder, Oktaeder, Dodekaeder, Ikosaeder,
    Polyeder, Kubus, Ring, Torus, Spirale, Kreuz, Parabel, Hyperbel, Kegelstumpf, Karo

- name: Filmgenre
  value: 4
  scope: kind
  dealt: false
  also: [Filmgenres, Filmart, Filmgattung, Genre]
  answers: >-
    Komödie/Comedy, Action/Actionfilm, Horror/Horrorfilm, Thriller, Drama, Krimi, Liebesfilm/Romanze,
    Science-Fiction/Sci-Fi, Fantasy, Western, Dokumentation/Doku/Dokumentarfilm,
    Zeichentrick/Zeichentrickfilm/Trickfilm, Animation/Animationsfilm, Abenteuer/Abenteuerfilm, Kinderfilm,
    Familienfilm, Märchen/Märchenfilm, Musical, Kriegsfilm, Historienfilm, Heimatfilm, Stummfilm, Kurzfilm,
    Anime, Mystery, Psychothriller, Tragödie, Romantik, Romcom, Katastrophenfilm, Biografie/Biopic,
    Roadmovie, Satire, Parodie, Erotik, Gruselfilm, Splatter, Agentenfilm, Gangsterfilm, Tanzfilm, Tierfilm,
    Weihnachtsfilm, Superheldenfilm, Film noir, Melodram, Bollywood

- name: Buchgenre
  value: 4
  scope: kind
  dealt: false
  also: [Literaturgattung, Literaturgenre, Buchart]
  answers: >-
    Roman, Krimi, Thriller, Fantasy, Sachbuch, Biografie/Biographie, Märchen, Gedicht, Liebesroman,
    Science-Fiction, Kinderbuch, Jugendbuch, Bilderbuch, Kochbuch, Fachbuch, Ratgeber, Reiseführer, Comic,
    Manga, Kurzgeschichte, Novelle, Erzählung, Drama, Lyrik, Epik, Prosa, Ballade, Fabel, Sage, Legende,
    Epos, Essay, Satire, Komödie, Tragödie, Horror, Abenteuerroman, Autobiografie, Memoiren, Belletristik,
    Theaterstück

- name: Wissenschaft
  value: 4
  scope: kind
  dealt: false
  also: [Wissenschaften, Forschungsgebiet, Wissenschaftsgebiet, Fachgebiet]
  narrower: [Naturwissenschaft]
  answers: >-
    Biologie, Physik, Chemie, Mathematik/Mathe, Psychologie, Medizin, Soziologie, Philosophie, Geologie,
    Astronomie, Informatik, Geografie/Geographie, Geschichte, Archäologie, Pädagogik, Theologie,
    Jura/Rechtswissenschaft, Wirtschaftswissenschaft/Ökonomie, Politikwissenschaft/Politologie,
    Linguistik/Sprachwissenschaft, Germanistik, Literaturwissenschaft, Naturwissenschaft,
    Geisteswissenschaft, Sozialwissenschaft, Zoologie, Botanik, Ökologie, Genetik, Biochemie, Meteorologie,
    Pharmazie, Anatomie, Physiologie, Neurologie, Neurowissenschaft, Anthropologie, Ethnologie,
    Paläontologie, Mineralogie, Ozeanografie, Virologie, Statistik, Mechanik, Optik, Ingenieurwissenschaft,
    Ägyptologie, Ornithologie, Kriminologie, Logik

- name: Studienfach
  value: 4
  scope: kind
  dealt: false
  includes: [Wissenschaft]
  also: [Studienfächer, Studiengang, Studium, Studienrichtung]
  answers: >-
    Medizin, Jura/Jus, BWL/Betriebswirtschaft/Betriebswirtschaftslehre, Psychologie, Informatik,
    Maschinenbau, Lehramt, Architektur, VWL/Volkswirtschaft/Volkswirtschaftslehre, Elektrotechnik,
    Bauingenieurwesen, Wirtschaftsingenieurwesen, Wirtschaft, Soziale Arbeit, Zahnmedizin, Tiermedizin,
    Anglistik, Romanistik, Slawistik, Sinologie, Japanologie, Amerikanistik, Kunst, Kunstgeschichte, Musik,
    Sport, Politik, Deutsch, Englisch, Französisch, Latein, Design, Journalismus/Journalistik, Publizistik,
    Medienwissenschaft, Kommunikationswissenschaft, Erziehungswissenschaft, Marketing, Management,
    Mechatronik, Agrarwissenschaft, Forstwirtschaft, Ernährungswissenschaft/Ökotrophologie, Tourismus,
    Logistik, Schauspiel, Verfahrenstechnik, Biotechnologie

- name: Religion
  value: 4
  scope: kind
  dealt: false
  also: [Religionen, Glaubensrichtung, Konfession, Glaubensgemeinschaft]
  narrower: [Weltreligion]
  answers: >-
    Christentum/Christ/christlich, Islam/Muslim/Moslem/muslimisch, Judentum/Jude/jüdisch,
    Buddhismus/Buddhist/buddhistisch, Hinduismus/Hindu/hinduistisch, katholisch/Katholizismus/Katholik,
    evangelisch, Protestantismus/Protestant/protestantisch, orthodox, Zeugen Jehovas, Mormonen,
    Taoismus/Daoismus, Konfuzianismus, Shintoismus/Shinto, Sikhismus/Sikh, Sunniten, Schiiten, Aleviten,
    Jesiden, Bahai, Baptisten, Methodisten, Anglikaner/anglikanisch, Lutheraner, reformiert, Calvinismus,
    neuapostolisch, Freikirche, Amische, Quäker, Kopten, Adventisten, Jainismus, Zoroastrismus, Voodoo, Zen,
    Schamanismus, Naturreligion, Heidentum, Rastafari, Scientology, Atheismus

- name: Feiertag
  value: 4
  scope: kind
  dealt: false
  also: [Feiertage, Festtag, Fest, Fest oder Feiertag]
  answers: >-
    Weihnachten, Ostern, Pfingsten, Neujahr, Silvester, Karfreitag, Christi Himmelfahrt/Himmelfahrt/Auffahrt,
    Tag der Deutschen Einheit, Tag der Arbeit/erster Mai/Maifeiertag, Fronleichnam, Allerheiligen,
    Heiligabend/Heiliger Abend, Ostermontag, Ostersonntag, Pfingstmontag, Pfingstsonntag,
    Heilige Drei Könige/Dreikönigstag, Reformationstag, Buß- und Bettag, Mariä Himmelfahrt, Mariä Empfängnis,
    Nikolaus, Muttertag, Vatertag, Valentinstag, Halloween, Karneval/Fasching/Fastnacht/Fasnacht,
    Rosenmontag, Aschermittwoch, Gründonnerstag, Palmsonntag, Erntedank/Erntedankfest,
    Sankt Martin/Martinstag, Advent, Totensonntag, Volkstrauertag, Allerseelen, Nationalfeiertag,
    Bundesfeier, Stefanitag/Stephanstag, Frauentag, Kindertag, Thanksgiving, Zuckerfest, Opferfest, Ramadan,
    Chanukka, Pessach, Jom Kippur, Diwali, Unabhängigkeitstag, Geburtstag, Namenstag, Mittsommer

- name: Verbrechen
  value: 4
  scope: kind
  dealt: false
  also: [Straftat, Straftaten, Delikt, Vergehen, Verbrechen oder Straftat]
  answers: >-
    Mord, Diebstahl, Raub, Betrug, Einbruch, Totschlag, Vergewaltigung, Körperverletzung, Erpressung,
    Entführung/Kidnapping, Überfall, Bankraub/Banküberfall, Brandstiftung, Steuerhinterziehung,
    Drogenhandel/Dealen, Sachbeschädigung, Vandalismus, Fälschung, Urkundenfälschung, Unterschlagung,
    Untreue/Veruntreuung, Bestechung, Korruption, Geldwäsche, Hehlerei, Schmuggel, Fahrerflucht, Geiselnahme,
    Missbrauch, Misshandlung, Nötigung, Bedrohung, Beleidigung, Verleumdung, Stalking, Belästigung, Meineid,
    Hausfriedensbruch, Freiheitsberaubung, Menschenhandel, Waffenhandel, Terrorismus/Terror, Anschlag,
    Attentat, Amoklauf, Völkermord, Folter, Spionage, Hochverrat, Sabotage, Wilderei, Tierquälerei,
    Piraterie, Schwarzfahren, Schwarzarbeit, Volksverhetzung, Hacking, Raubkopie, Zuhälterei, Tötung/töten,
    stehlen/klauen

- name: Naturkatastrophe
  value: 4
  scope: kind
  dealt: false
  also: [Naturkatastrophen, Katastrophe, Naturgewalt]
  answers: >-
    Erdbeben, Tsunami, Überschwemmung/Überflutung, Vulkanausbruch, Tornado, Hurrikan, Lawine, Hochwasser,
    Flut, Waldbrand, Dürre, Orkan, Sturm, Taifun, Wirbelsturm, Erdrutsch, Sturmflut, Zyklon, Flutwelle,
    Seebeben, Schneesturm/Blizzard, Sandsturm, Hagel, Unwetter, Gewitter, Blitzschlag, Starkregen,
    Hitzewelle, Kältewelle, Buschfeuer/Buschbrand, Feuer/Brand, Mure/Murgang, Schlammlawine,
    Bergsturz/Felssturz, Steinschlag, Meteoriteneinschlag, Heuschreckenplage, Seuche/Epidemie/Pandemie,
    Sintflut, Windhose, Monsun, Eisregen

- name: Landschaftsform
  value: 4
  scope: kind
  dealt: false
  also: [Landschaft, Landschaftsformen, Geländeform, natürliche Erdformation, Erdformation, Landform]
  answers: >-
    Berg, Tal, Hügel, Gebirge, Wüste, Wald, See, Fluss, Meer, Ebene, Küste, Insel, Schlucht, Steppe, Wiese,
    Heide, Moor, Sumpf, Vulkan, Höhle, Klippe, Fels/Felsen, Strand, Düne, Gletscher, Canyon, Savanne, Tundra,
    Taiga, Dschungel/Urwald, Regenwald, Prärie, Flachland, Tiefland, Hochland, Plateau/Hochebene, Halbinsel,
    Bucht, Fjord, Delta, Lagune, Oase, Krater, Watt, Marsch, Aue, Alm, Feld, Bach, Ozean, Wasserfall, Klamm,
    Gipfel, Hang, Grat, Senke, Becken, Graben, Riff, Atoll, Kap, Karst, Moräne, Geysir

- name: Mannschaftssport
  value: 4
  scope: kind
  dealt: false
  also: [Mannschaftssportart, Teamsport, Teamsportart, Mannschaftsspiel]
  answers: >-
    Fußball, Handball, Basketball, Volleyball, Eishockey, Hockey/Feldhockey, Football/American Football,
    Rugby, Baseball, Wasserball, Beachvolleyball, Cricket/Kricket, Polo, Lacrosse, Softball, Völkerball,
    Brennball, Faustball, Futsal, Floorball/Unihockey, Rudern, Staffellauf/Staffel, Curling, Tauziehen,
    Synchronschwimmen, Cheerleading, Bobfahren/Bob, Ultimate Frisbee, Korbball, Radball, Rollhockey,
    Dodgeball, Drachenboot, Paintball, Formationstanz, Hornussen

- name: Dienstgrad oder Titel
  value: 4
  scope: kind
  dealt: false
  includes: [Adelstitel]
  also: [Dienstgrad, Titel, Rang]
  narrower: [militärischer Rang, militärischer Dienstgrad, militärischer Titel]
  answers: >-
    General, Major, Leutnant, Offizier, Oberst, Hauptmann, Feldwebel, Gefreiter, Doktor, Professor, Admiral,
    Kapitän, Unteroffizier, Oberleutnant, Oberstleutnant, Obergefreiter, Hauptgefreiter, Oberfeldwebel,
    Hauptfeldwebel, Stabsfeldwebel, Soldat, Rekrut, Fähnrich, Kadett, Korporal, Sergeant, Colonel, Captain,
    Kommandant, Kommandeur, Marschall, Feldmarschall, Brigadier, Matrose, Maat, Bootsmann, Wachtmeister,
    Kommissar, Inspektor, Stabsarzt, Bachelor, Master, Magister, Diplomingenieur, Meister, Hofrat, Direktor

- name: Adelstitel
  value: 4
  scope: kind
  dealt: false
  also: [Adel, Adliger, Herrschertitel, Herrscher]
  answers: >-
    König/Königin, Kaiser/Kaiserin, Prinz/Prinzessin, Graf/Gräfin, Herzog/Herzogin, Fürst/Fürstin,
    Baron/Baronin/Baroness, Freiherr/Freifrau, Ritter, Lord, Lady, Sir, Earl, Duke, Zar, Sultan, Scheich,
    Emir, Kalif, Schah, Pharao, Maharadscha, Khan, Kurfürst, Erzherzog, Großherzog, Markgraf, Landgraf,
    Kronprinz, Marquis, Komtess, Junker, Edler

- name: politisches Amt
  value: 4
  scope: kind
  dealt: false
  also: [Amt, politische Ämter, gewähltes Amt, Staatsamt, öffentliches Amt]
  answers: >-
    Bundeskanzler/Kanzler, Präsident, Bundespräsident, Bürgermeister, Minister, Abgeordneter,
    Ministerpräsident, Senator, Landrat, Stadtrat, Gemeinderat, Bundesrat, Nationalrat, Ständerat,
    Landeshauptmann, Außenminister, Innenminister, Finanzminister, Verteidigungsminister, Vizekanzler,
    Vizepräsident, Premierminister, Staatssekretär, Gouverneur, Oberbürgermeister, Botschafter, Konsul,
    Parteivorsitzender, Fraktionsvorsitzender, Generalsekretär, Bundestagspräsident, Regierungsrat,
    Ortsvorsteher, EU-Kommissar

- name: Handwerksberuf
  value: 4
  scope: kind
  dealt: false
  also: [Handwerk, Handwerker, Handwerksberufe, handwerklicher Beruf]
  answers: >-
    Tischler/Schreiner, Maurer, Maler, Elektriker, Klempner/Spengler, Dachdecker, Bäcker,
    Zimmermann/Zimmerer, Metzger/Fleischer/Fleischhauer, Friseur/Frisör/Coiffeur, Schlosser, Schmied,
    Installateur, Fliesenleger, Schneider, Schuster/Schuhmacher, Mechaniker, Mechatroniker, Glaser, Konditor,
    Lackierer, Schornsteinfeger/Kaminkehrer/Rauchfangkehrer, Goldschmied, Uhrmacher, Steinmetz, Töpfer,
    Schweißer, Heizungsbauer, Gerüstbauer, Metallbauer, Straßenbauer, Trockenbauer, Stuckateur/Gipser,
    Tapezierer, Raumausstatter, Polsterer, Sattler, Drechsler, Dreher, Optiker, Zahntechniker, Buchbinder,
    Drucker, Brauer, Müller, Weber, Gerber, Korbflechter, Glasbläser, Geigenbauer, Ofenbauer, Parkettleger,
    Hufschmied, Kürschner

- name: Nationalität
  value: 4
  scope: kind
  dealt: false
  also: [Nationalitäten, Staatsangehörigkeit, Staatsbürgerschaft]
  answers: >-
    Deutscher/deutsch, Franzose/Französin/französisch, Italiener/italienisch, Spanier/spanisch,
    Engländer/englisch, Amerikaner/amerikanisch, Österreicher/österreichisch, Schweizer/schweizerisch,
    Türke/türkisch, Pole/polnisch, Russe/russisch, Chinese/chinesisch, Japaner/japanisch, Grieche/griechisch,
    Niederländer/Holländer/niederländisch/holländisch, Belgier/belgisch, Däne/dänisch, Schwede/schwedisch,
    Norweger/norwegisch, Finne/finnisch, Brite/britisch, Ire/irisch, Schotte/schottisch,
    Portugiese/portugiesisch, Tscheche/tschechisch, Slowake/slowakisch, Slowene/slowenisch, Ungar/ungarisch,
    Kroate/kroatisch, Serbe/serbisch, Bosnier/bosnisch, Albaner/albanisch, Rumäne/rumänisch,
    Bulgare/bulgarisch, Ukrainer/ukrainisch, Luxemburger/luxemburgisch, Isländer/isländisch, Este/estnisch,
    Lette/lettisch, Litauer/litauisch, Kanadier/kanadisch, Mexikaner/mexikanisch, Brasilianer/brasilianisch,
    Argentinier/argentinisch, Chilene/chilenisch, Peruaner/peruanisch, Kolumbianer/kolumbianisch,
    Kubaner/kubanisch, Australier/australisch, Neuseeländer/neuseeländisch, Inder/indisch,
    Pakistaner/pakistanisch, Koreaner/koreanisch, Vietnamese/vietnamesisch, Thailänder/thailändisch,
    Syrer/syrisch, Iraner/iranisch, Iraker/irakisch, Afghane/afghanisch, Israeli/israelisch,
    Ägypter/ägyptisch, Marokkaner/marokkanisch, Tunesier/tunesisch, Nigerianer/nigerianisch,
    Kenianer/kenianisch, Südafrikaner/südafrikanisch

- name: Superheld
  value: 4
  scope: kind
  dealt: false
  names: true
  also: [Superhelden, Comicheld]
  narrower: [Superheldin]
  answers: >-
    Superman, Batman, Spider-Man, Iron Man, Hulk, Wonder Woman, Thor, Captain America, Flash, Aquaman,
    Wolverine, Black Widow, Black Panther, Deadpool, Catwoman, Robin, Green Lantern, Ant-Man, Doctor Strange,
    Captain Marvel, Hawkeye, Supergirl, Batgirl, Green Arrow, Daredevil, Storm, Cyclops, Professor X,
    Scarlet Witch, Vision, Falcon, Wasp, Groot, Star-Lord, Shazam, Cyborg, Nightwing, Silver Surfer,
    Elastigirl, Mr. Incredible, Ladybug, He-Man, Hellboy, X-Men, Avengers, Power Rangers, Ninja Turtles,
    Venom, Phantomias

- name: Gott
  value: 4
  scope: kind
  dealt: false
  names: true
  also: [Götter, Gottheit, Gott oder Göttin]
  narrower: [Göttin, griechischer Gott, römischer Gott]
  answers: >-
    Zeus, Poseidon, Thor, Odin/Wotan, Hades, Aphrodite, Athene/Athena, Apollo/Apollon, Hera, Hermes, Ares,
    Artemis, Dionysos, Demeter, Hephaistos, Hestia, Eros, Nike, Helios, Kronos, Gaia, Pan, Persephone,
    Jupiter, Mars, Venus, Neptun, Merkur, Saturn, Pluto, Uranus, Juno, Minerva, Diana, Amor, Bacchus,
    Fortuna, Janus, Ceres, Vesta, Loki, Freya/Freyja, Frigg, Baldur, Tyr, Heimdall, Ra/Re, Isis, Osiris,
    Anubis, Horus, Seth, Amun, Bastet, Allah, Jahwe/Jehova, Shiva, Vishnu, Brahma, Ganesha, Krishna, Kali,
    Manitu, Quetzalcoatl

- name: Komponist
  value: 4
  scope: kind
  dealt: false
  names: true
  also: [Komponisten, klassischer Komponist]
  answers: >-
    Wolfgang Amadeus Mozart/Mozart, Ludwig van Beethoven/Beethoven, Johann Sebastian Bach/Bach,
    Richard Wagner/Wagner, Joseph Haydn/Haydn, Franz Schubert/Schubert, Frédéric Chopin/Chopin,
    Antonio Vivaldi/Vivaldi, Johannes Brahms/Brahms, Georg Friedrich Händel/Händel,
    Peter Tschaikowski/Tschaikowski, Giuseppe Verdi/Verdi, Johann Strauss/Strauss/Strauß,
    Robert Schumann/Schumann, Clara Schumann, Franz Liszt/Liszt, Felix Mendelssohn/Mendelssohn,
    Gustav Mahler/Mahler, Giacomo Puccini/Puccini, Antonín Dvořák/Dvořák, Claude Debussy/Debussy,
    Maurice Ravel/Ravel, Edvard Grieg/Grieg, Anton Bruckner/Bruckner, Gioachino Rossini/Rossini,
    Georges Bizet/Bizet, Bedřich Smetana/Smetana, Carl Orff/Orff, Igor Strawinsky/Strawinsky,
    Sergei Rachmaninow/Rachmaninow, Sergei Prokofjew/Prokofjew, Dmitri Schostakowitsch/Schostakowitsch,
    Jacques Offenbach/Offenbach, Georg Philipp Telemann/Telemann, Arnold Schönberg/Schönberg,
    Béla Bartók/Bartók, Jean Sibelius/Sibelius, George Gershwin/Gershwin, Leonard Bernstein/Bernstein,
    Franz Lehár/Lehár, Niccolò Paganini/Paganini, Richard Strauss, Hans Zimmer, John Williams,
    Ennio Morricone/Morricone, Andrew Lloyd Webber

- name: Maler
  value: 4
  scope: kind
  dealt: false
  names: true
  also: [berühmter Maler, Künstler, Kunstmaler, Maler oder Künstler]
  answers: >-
    Pablo Picasso/Picasso, Vincent van Gogh/van Gogh, Claude Monet/Monet,
    Leonardo da Vinci/da Vinci/Leonardo, Rembrandt, Salvador Dalí/Dalí, Albrecht Dürer/Dürer, Michelangelo,
    Gustav Klimt/Klimt, Peter Paul Rubens/Rubens, Wassily Kandinsky/Kandinsky, Andy Warhol/Warhol,
    Frida Kahlo/Kahlo, Edvard Munch/Munch, Paul Klee/Klee, Marc Chagall/Chagall, Caspar David Friedrich,
    Franz Marc, August Macke/Macke, Henri Matisse/Matisse, Auguste Renoir/Renoir, Édouard Manet/Manet,
    Paul Cézanne/Cézanne, Paul Gauguin/Gauguin, Edgar Degas/Degas, Joan Miró/Miró,
    Friedensreich Hundertwasser/Hundertwasser, Egon Schiele/Schiele, Emil Nolde/Nolde, Raffael, Tizian,
    Sandro Botticelli/Botticelli, Caravaggio, Jan Vermeer/Vermeer, Francisco de Goya/Goya,
    René Magritte/Magritte, Piet Mondrian/Mondrian, Jackson Pollock/Pollock, Gerhard Richter, Banksy,
    Bob Ross, Otto Dix, Carl Spitzweg/Spitzweg, Lucas Cranach/Cranach, Hieronymus Bosch,
    Pieter Bruegel/Bruegel, William Turner/Turner, Oskar Kokoschka/Kokoschka, Joseph Beuys/Beuys,
    Käthe Kollwitz/Kollwitz, Max Liebermann/Liebermann, Ferdinand Hodler/Hodler

- name: Schriftsteller
  value: 4
  scope: kind
  dealt: false
  names: true
  also: [Autor, Autoren, Autor oder Dichter]
  narrower: [Dichter, Schriftstellerin]
  answers: >-
    Johann Wolfgang von Goethe/Goethe, Friedrich Schiller/Schiller, William Shakespeare/Shakespeare,
    Franz Kafka/Kafka, Thomas Mann, Hermann Hesse/Hesse, Bertolt Brecht/Brecht, Erich Kästner/Kästner,
    Astrid Lindgren/Lindgren, J. K. Rowling/Rowling, Stephen King, Tolkien, Agatha Christie/Christie,
    Heinrich Heine/Heine, Theodor Fontane/Fontane, Günter Grass/Grass, Heinrich Böll/Böll, Lessing, Karl May,
    Michael Ende, Brüder Grimm/Gebrüder Grimm/Grimm, Wilhelm Busch, Otfried Preußler/Preußler,
    Cornelia Funke, Sebastian Fitzek/Fitzek, Rainer Maria Rilke/Rilke, Heinrich von Kleist/Kleist,
    Georg Büchner/Büchner, Theodor Storm, Stefan Zweig, Max Frisch, Friedrich Dürrenmatt/Dürrenmatt,
    Elfriede Jelinek/Jelinek, Peter Handke/Handke, Ingeborg Bachmann/Bachmann, Juli Zeh,
    Daniel Kehlmann/Kehlmann, Patrick Süskind/Süskind, Ernest Hemingway/Hemingway, Mark Twain/Twain,
    Charles Dickens/Dickens, Jane Austen/Austen, George Orwell/Orwell, Oscar Wilde/Wilde,
    Edgar Allan Poe/Poe, Jules Verne/Verne, Leo Tolstoi/Tolstoi, Fjodor Dostojewski/Dostojewski,
    Hans Christian Andersen/Andersen, Dan Brown, Ken Follett/Follett, John Grisham/Grisham,
    Enid Blyton/Blyton, Rosamunde Pilcher/Pilcher, Umberto Eco, Homer, Dante, Eichendorff

- name: Schauspieler
  value: 4
  scope: kind
  dealt: false
  names: true
  also: [Filmstar, Schauspieler oder Schauspielerin, Hollywoodstar]
  includes: [Schauspielerin]
  answers: >-
    Brad Pitt, Tom Hanks, Leonardo DiCaprio/DiCaprio, Johnny Depp, Til Schweiger, Tom Cruise, Angelina Jolie,
    George Clooney/Clooney, Julia Roberts, Will Smith, Matthias Schweighöfer/Schweighöfer, Elyas M'Barek,
    Arnold Schwarzenegger/Schwarzenegger, Robert De Niro, Al Pacino, Morgan Freeman, Denzel Washington,
    Harrison Ford, Bruce Willis, Sylvester Stallone/Stallone, Keanu Reeves, Dwayne Johnson, Ryan Gosling,
    Ryan Reynolds, Matt Damon, Hugh Grant, Jim Carrey, Adam Sandler, Eddie Murphy, Jackie Chan, Daniel Craig,
    Daniel Radcliffe, Sean Connery, Clint Eastwood, Orlando Bloom, Vin Diesel, Charlie Chaplin/Chaplin,
    Bud Spencer, Terence Hill, Christoph Waltz, Daniel Brühl, Moritz Bleibtreu, Heinz Rühmann, Götz George,
    Mario Adorf, Bruno Ganz, Jürgen Vogel

- name: Politiker
  value: 4
  scope: kind
  dealt: false
  names: true
  also: [Staatsmann, Politiker oder Politikerin]
  narrower: [Politikerin, Staatsoberhaupt]
  answers: >-
    Angela Merkel/Merkel, Olaf Scholz/Scholz, Donald Trump/Trump, Barack Obama/Obama, Friedrich Merz/Merz,
    Helmut Kohl/Kohl, Wladimir Putin/Putin, Joe Biden/Biden, Gerhard Schröder/Schröder,
    Konrad Adenauer/Adenauer, Willy Brandt/Brandt, Helmut Schmidt/Schmidt, Markus Söder/Söder,
    Robert Habeck/Habeck, Annalena Baerbock/Baerbock, Christian Lindner/Lindner,
    Frank-Walter Steinmeier/Steinmeier, Ursula von der Leyen/von der Leyen, Karl Lauterbach/Lauterbach,
    Gregor Gysi/Gysi, Sahra Wagenknecht/Wagenknecht, Alice Weidel/Weidel, Boris Pistorius/Pistorius,
    Jens Spahn/Spahn, Horst Seehofer/Seehofer, Wolfgang Schäuble/Schäuble, Hans-Dietrich Genscher/Genscher,
    Joschka Fischer, Cem Özdemir/Özdemir, Joachim Gauck/Gauck, Ludwig Erhard/Erhard, Erich Honecker/Honecker,
    Otto von Bismarck/Bismarck, Emmanuel Macron/Macron, Recep Tayyip Erdoğan/Erdoğan,
    Wolodymyr Selenskyj/Selenskyj, Viktor Orbán/Orbán, Giorgia Meloni/Meloni, Silvio Berlusconi/Berlusconi,
    Boris Johnson, Winston Churchill/Churchill, Margaret Thatcher/Thatcher, John F. Kennedy/Kennedy,
    Bill Clinton/Clinton, Hillary Clinton, George Bush/Bush, Abraham Lincoln/Lincoln, Ronald Reagan/Reagan,
    Kamala Harris, Nelson Mandela/Mandela, Mahatma Gandhi/Gandhi, Michail Gorbatschow/Gorbatschow,
    Xi Jinping, Sebastian Kurz, Bruno Kreisky/Kreisky, Alexander Van der Bellen/Van der Bellen,
    Alain Berset/Berset

- name: Sportler
  value: 4
  scope: kind
  dealt: false
  names: true
  includes: [Fußballspieler]
  also: [berühmter Sportler, Sportstar, Athlet]
  narrower: [Sportlerin]
  answers: >-
    Michael Schumacher/Schumacher, Boris Becker, Steffi Graf, Roger Federer/Federer, Dirk Nowitzki/Nowitzki,
    Usain Bolt, Michael Jordan, Muhammad Ali, Sebastian Vettel/Vettel, Lewis Hamilton/Hamilton,
    Max Verstappen/Verstappen, Niki Lauda/Lauda, Rafael Nadal/Nadal, Novak Djokovic/Djokovic,
    Alexander Zverev/Zverev, Serena Williams, Angelique Kerber/Kerber, Tiger Woods, Michael Phelps/Phelps,
    LeBron James, Kobe Bryant, Mike Tyson, Wladimir Klitschko/Klitschko, Henry Maske, Max Schmeling,
    Jan Ullrich, Lance Armstrong, Timo Boll, Magdalena Neuner, Katarina Witt, Franziska van Almsick,
    Fabian Hambüchen/Hambüchen, Sven Hannawald/Hannawald, Felix Neureuther/Neureuther,
    Marcel Hirscher/Hirscher, Hermann Maier, Lindsey Vonn, Mikaela Shiffrin/Shiffrin,
    Marco Odermatt/Odermatt, Simone Biles, Tom Brady, Leon Draisaitl/Draisaitl, Malaika Mihambo

- name: Fußballspieler
  value: 4
  scope: kind
  dealt: false
  names: true
  also: [Fußballer, Fußballstar, Fußballprofi]
  answers: >-
    Lionel Messi/Messi, Cristiano Ronaldo/Ronaldo, Thomas Müller/Müller, Manuel Neuer/Neuer,
    Franz Beckenbauer/Beckenbauer, Pelé, Diego Maradona/Maradona, Neymar, Kylian Mbappé/Mbappé,
    Erling Haaland/Haaland, Robert Lewandowski/Lewandowski, Toni Kroos/Kroos,
    Bastian Schweinsteiger/Schweinsteiger, Lukas Podolski/Podolski, Miroslav Klose/Klose, Philipp Lahm/Lahm,
    Oliver Kahn/Kahn, Lothar Matthäus/Matthäus, Michael Ballack/Ballack, Mario Götze/Götze, Marco Reus/Reus,
    Mats Hummels/Hummels, Mesut Özil/Özil, Joshua Kimmich/Kimmich, Jamal Musiala/Musiala,
    Florian Wirtz/Wirtz, Kai Havertz/Havertz, Leroy Sané/Sané, Ilkay Gündogan/Gündogan, Gerd Müller,
    Uwe Seeler, Rudi Völler/Völler, Jürgen Klinsmann/Klinsmann, David Beckham/Beckham,
    Zinédine Zidane/Zidane, Zlatan Ibrahimović/Ibrahimović, Harry Kane/Kane, Mohamed Salah/Salah,
    Luka Modrić/Modrić, Arjen Robben/Robben, Franck Ribéry/Ribéry, Ronaldinho, David Alaba/Alaba,
    Granit Xhaka/Xhaka, Xherdan Shaqiri/Shaqiri, Alexandra Popp

- name: App oder Webseite
  value: 4
  scope: kind
  dealt: false
  names: true
  also: [App, Apps, Webseite, Website, Internetseite]
  narrower: [soziales Netzwerk, Social Media]
  answers: >-
    WhatsApp, Instagram/Insta, Google, YouTube, Facebook, TikTok, Amazon, Netflix, Spotify, Snapchat,
    Wikipedia, Twitter/X, eBay, Google Maps/Maps, Pinterest, Telegram, Signal, Tinder, PayPal, Reddit,
    Twitch, Discord, LinkedIn, Xing, Zoom, Skype, Teams, Outlook, Gmail, GMX, Yahoo, Bing, ChatGPT, Zalando,
    Otto, Kleinanzeigen, Willhaben, Vinted, Etsy, Temu, Airbnb, Booking, Uber, Lieferando, DB Navigator,
    Duolingo, Shazam, Chefkoch, Komoot, Strava, Disney Plus, Prime Video, Dropbox, Firefox, Chrome, Safari,
    BeReal, Threema, Check24, Idealo, Tagesschau, Candy Crush, Wetter-App

- name: Lied
  value: 4
  scope: kind
  dealt: false
  names: true
  titles: true
  also: [Lieder, Song, Songtitel, Liedtitel, Musiktitel, Hit]
  narrower: [Kinderlied]
  includes: [Weihnachtslied]
  answers: >-
    Alle meine Entchen, Atemlos/Atemlos durch die Nacht, Happy Birthday, Stille Nacht, O Tannenbaum,
    Hänschen klein, 99 Luftballons/Neunundneunzig Luftballons, Last Christmas, Jingle Bells, Yesterday,
    Bohemian Rhapsody, Imagine, Let It Be, Hey Jude, Thriller, Billie Jean, Dancing Queen, Mamma Mia,
    Waterloo, We Will Rock You, We Are the Champions, Highway to Hell, Wonderwall, Shape of You, Hello,
    Halleluja/Hallelujah, Despacito, Macarena, Umbrella, Country Roads, Wind of Change, Über den Wolken,
    Griechischer Wein, Tage wie diese, Ein Stern, Männer, Major Tom, Skandal im Sperrbezirk,
    Verdammt ich lieb dich, Marmor Stein und Eisen bricht, Cordula Grün, Rock Me Amadeus, Schifoan,
    Westerland, Bruder Jakob, Backe backe Kuchen, Der Mond ist aufgegangen, Alle Vögel sind schon da,
    Fuchs du hast die Gans gestohlen, Hoppe hoppe Reiter, Schlaf Kindlein schlaf, La-Le-Lu,
    Die Gedanken sind frei, O du fröhliche, Kling Glöckchen, Leise rieselt der Schnee, Ihr Kinderlein kommet,
    In der Weihnachtsbäckerei, Schneeflöckchen Weißröckchen, Ode an die Freude, Nationalhymne

- name: Hausarbeit
  value: 4
  scope: open
  dealt: false
  also: [Hausarbeiten, Arbeit im Haushalt, Tätigkeit im Haushalt, Haushaltstätigkeit, Haushaltsaufgabe]
  answers: >-
    putzen, staubsaugen/saugen, kochen, bügeln, waschen/Wäsche waschen, abwaschen/Abwasch,
    spülen/Geschirr spülen, aufräumen, wischen/Boden wischen, Staub wischen/abstauben, Fenster putzen,
    fegen/kehren, einkaufen, Müll rausbringen, abtrocknen, Wäsche aufhängen,
    Wäsche zusammenlegen/Wäsche falten, Betten machen, Bett beziehen, Tisch decken, abräumen/Tisch abräumen,
    Spülmaschine ausräumen, Spülmaschine einräumen, Bad putzen, Klo putzen, Blumen gießen/gießen,
    Rasen mähen, backen, nähen, flicken, stopfen, schrubben, polieren, lüften, ausmisten, entkalken, abtauen,
    Schuhe putzen, Schnee schippen, Laub rechen, Unkraut jäten, Müll trennen, Teppich klopfen, bohnern,
    reparieren, sortieren, Frühjahrsputz, Gartenarbeit, Wäsche, sauber machen

- name: Kosename
  value: 4
  scope: open
  dealt: false
  also: [Kosenamen, Kosewort, Spitzname]
  answers: >-
    Schatz, Schatzi, Maus, Mausi, Hase, Hasi, Liebling, Bärchen, Bär, Engel, Engelchen, Spatz, Spatzi/Spatzl,
    Süße/Süßer, Baby/Babe, Schnucki/Schnuckel, Schätzchen, Häschen, Mäuschen, Darling, Honey, Sonnenschein,
    Prinzessin, Prinz, Herz/Herzchen/Herzerl, Herzblatt, Liebes, Liebste/Liebster, Knuddelbär, Kuschelbär,
    Tiger, Kätzchen, Kleine/Kleiner, Dickerchen, Purzel, Krümel, Sternchen, Perle, Goldstück, Zuckerschnute,
    Schnecke, Schnuffel, Schnuckiputz, Hasenpups, Mausebär, Püppchen, Täubchen, Biene, Käfer, Muckel, Moppel,
    Sweetheart, Augenstern

- name: Geräusch
  value: 4
  scope: open
  dealt: false
  includes: [Tierlaut]
  also: [Geräusche, Laut oder Geräusch, Klang]
  answers: >-
    Knall/knallen, klopfen, rauschen, quietschen, knarren/knarzen, pfeifen/Pfiff, klingeln, summen, brummen,
    rascheln, knistern, zischen, klappern, klirren, klatschen, hupen, Donner/donnern, schnarchen, husten,
    niesen, lachen, schreien/Schrei, flüstern, piepen/piepsen, ticken, tropfen, plätschern, knacken, krachen,
    poltern, rattern, scheppern, dröhnen, surren, rasseln, knirschen, kratzen, schmatzen, schlürfen, rülpsen,
    pupsen/furzen, stöhnen, seufzen, weinen, kreischen, klicken, läuten, prasseln, blubbern, gluckern,
    hämmern, trommeln, Sirene, Echo, Peng, Bumm, Platsch

- name: Tierlaut
  value: 4
  scope: kind
  dealt: false
  also: [Tierlaute, Tiergeräusch, Tierstimme]
  answers: >-
    bellen, miauen, muhen, wiehern, grunzen, krähen, gackern, quaken, zwitschern, brüllen, blöken/mähen,
    meckern, schnurren, fauchen, knurren, heulen, jaulen, winseln, kläffen, piepen/piepsen, summen, brummen,
    zirpen, zischen, schnattern, gurren, krächzen, quieken, röhren, trompeten, schnauben, fiepen, Wau/Wuff,
    Miau, Muh, Mäh, Kikeriki, Quak, Oink, Iah

- name: Frisur
  value: 4
  scope: kind
  dealt: false
  also: [Frisuren, Haarschnitt, Haarfrisur]
  answers: >-
    Pferdeschwanz, Zopf, Dutt, Bob, Pony, Glatze, Locken, Irokese/Irokesenschnitt/Iro, Vokuhila, Afro,
    Dauerwelle, Undercut, Kurzhaarschnitt, Scheitel, Seitenscheitel, Mittelscheitel, Dreadlocks/Dreads,
    Rastazöpfe/Rastas, Hochsteckfrisur, Flechtfrisur, Bauernzopf, französischer Zopf, Pagenkopf/Pagenschnitt,
    Bubikopf, Stufenschnitt, Igel, Bürstenschnitt, Topfschnitt, Pilzkopf, Tolle, Sidecut, Pixie, Cornrows,
    Knoten, Haarkranz, Affenschaukeln, Rattenschwänze, Wellen, Strähnchen, Fassonschnitt, Buzzcut, Fade,
    Tonsur, Mähne, Banane

- name: Wortart
  value: 4
  scope: kind
  dealt: false
  also: [Wortarten, Redeteil]
  answers: >-
    Nomen/Substantiv/Hauptwort/Namenwort, Verb/Zeitwort/Tunwort/Tätigkeitswort,
    Adjektiv/Eigenschaftswort/Wiewort, Adverb/Umstandswort, Artikel/Begleiter, Pronomen/Fürwort,
    Präposition/Verhältniswort, Konjunktion/Bindewort, Numerale/Zahlwort, Interjektion/Ausrufewort, Partikel,
    Partizip, Hilfsverb, Modalverb, Personalpronomen, Possessivpronomen, Relativpronomen, Fragewort,
    Eigenname, Subjunktion

- name: Satzzeichen
  value: 4
  scope: kind
  dealt: false
  also: [Interpunktionszeichen, Sonderzeichen]
  answers: >-
    Punkt, Komma/Beistrich, Fragezeichen, Ausrufezeichen/Rufzeichen, Doppelpunkt, Semikolon/Strichpunkt,
    Bindestrich, Gedankenstrich, Anführungszeichen/Gänsefüßchen, Klammer, Apostroph, Schrägstrich/Slash,
    Auslassungspunkte, Unterstrich, Sternchen, Raute/Hashtag, Paragraf, Prozentzeichen, Klammeraffe,
    Trennstrich

- name: Geistlicher
  value: 4
  scope: kind
  dealt: false
  also: [Geistliche, kirchliches Amt, Kirchenamt, religiöses Amt, geistlicher Würdenträger]
  answers: >-
    Pfarrer, Priester, Papst, Bischof, Pastor, Kardinal, Mönch, Nonne, Imam, Rabbiner/Rabbi, Diakon, Kaplan,
    Vikar, Abt/Äbtissin, Erzbischof, Pater, Dekan, Propst, Prälat, Prior, Patriarch, Pope, Prediger,
    Missionar, Seelsorger, Superintendent, Dalai Lama, Mullah, Ajatollah, Mufti, Guru, Schamane, Druide

- name: Partei
  value: 4
  scope: kind
  dealt: false
  names: true
  also: [Parteien, politische Partei]
  answers: >-
    SPD, CDU, Grüne/Die Grünen, FDP, CSU, AfD, Linke/Die Linke, BSW, Freie Wähler, Piraten/Piratenpartei,
    Volt, Die Partei, Tierschutzpartei, ÖDP, SSW, Union, ÖVP, SPÖ, FPÖ, NEOS, KPÖ, SVP, SP, Die Mitte,
    Grünliberale, Demokraten, Republikaner, Labour, Tories, SED, PDS

- name: Staatsform
  value: 4
  scope: kind
  dealt: false
  also: [Staatsformen, Regierungsform, Herrschaftsform, politisches System]
  answers: >-
    Demokratie, Monarchie, Diktatur, Republik, Anarchie, Aristokratie, Oligarchie, Autokratie,
    Theokratie/Gottesstaat, Kommunismus, Sozialismus, Faschismus, Absolutismus, Königreich, Kaiserreich,
    Fürstentum, Bundesrepublik, Volksrepublik, Bundesstaat, Föderation, Tyrannei, Militärdiktatur,
    Feudalismus, Plutokratie, Technokratie, Sultanat, Emirat, Kalifat

- name: Epoche
  value: 4
  scope: kind
  dealt: false
  also: [Epochen, Zeitalter, Kunstepoche, Kunststil, Kunstrichtung]
  narrower: [Baustil]
  answers: >-
    Mittelalter, Steinzeit, Antike, Renaissance, Barock, Romantik, Gotik, Romanik, Klassik, Aufklärung,
    Moderne, Neuzeit, Bronzezeit, Eisenzeit, Eiszeit, Rokoko, Klassizismus, Jugendstil, Biedermeier,
    Impressionismus, Expressionismus, Surrealismus, Kubismus, Realismus, Naturalismus, Dadaismus, Pop-Art,
    Bauhaus, Art déco, Postmoderne, Sturm und Drang, Industrialisierung, Gründerzeit, Kaiserzeit, Römerzeit,
    Reformation, Nachkriegszeit, Jura, Kreidezeit, Trias

- name: Sternbild
  value: 4
  scope: kind
  dealt: false
  includes: [Sternzeichen]
  also: [Sternbilder]
  answers: >-
    Großer Wagen, Kleiner Wagen, Orion, Großer Bär, Kleiner Bär, Kassiopeia, Andromeda, Pegasus, Schwan,
    Adler, Leier, Drache, Herkules, Perseus, Kreuz des Südens, Großer Hund, Kleiner Hund, Fuhrmann,
    Bärenhüter, Schlangenträger, Zentaur, Delfin, Walfisch, Kepheus

- name: Erfinder oder Forscher
  value: 4
  scope: kind
  dealt: false
  names: true
  also: [Wissenschaftler, Forscher, berühmter Wissenschaftler]
  narrower: [Erfinder, Entdecker]
  answers: >-
    Albert Einstein/Einstein, Isaac Newton/Newton, Thomas Edison/Edison, Marie Curie/Curie,
    Charles Darwin/Darwin, Galileo Galilei/Galileo/Galilei, Nikola Tesla/Tesla, Stephen Hawking/Hawking,
    Leonardo da Vinci/da Vinci, Johannes Gutenberg/Gutenberg, Christoph Kolumbus/Kolumbus,
    Alexander von Humboldt/Humboldt, Max Planck/Planck, Nikolaus Kopernikus/Kopernikus,
    Johannes Kepler/Kepler, Sigmund Freud/Freud, Robert Koch, Wilhelm Conrad Röntgen/Röntgen, Carl Benz/Benz,
    Rudolf Diesel/Diesel, Alfred Nobel/Nobel, James Watt/Watt, Graham Bell/Bell, Konrad Zuse/Zuse,
    Louis Pasteur/Pasteur, Alexander Fleming/Fleming, Gregor Mendel/Mendel, Carl Friedrich Gauß/Gauß,
    Werner Heisenberg/Heisenberg, Robert Oppenheimer/Oppenheimer, Niels Bohr/Bohr, Otto Hahn,
    Lise Meitner/Meitner, Alan Turing/Turing, Archimedes, Pythagoras, Marco Polo,
    Ferdinand Magellan/Magellan, James Cook, Roald Amundsen/Amundsen, Jane Goodall

- name: Gruß
  value: 4
  scope: kind
  dealt: false
  also: [Begrüßung, Grußformel, Grußwort, Begrüßung oder Abschied]
  answers: >-
    Hallo, Guten Tag, Guten Morgen, Guten Abend, Hi, Hey, Servus, Moin, Grüß Gott, Grüezi, Tschüss/Tschüs,
    Auf Wiedersehen, Ciao/Tschau, Gute Nacht, Mahlzeit, Grüß dich, Willkommen, Bis bald, Bis später, Ade,
    Adieu, Baba, Pfiat di, Salü/Sali, Hoi, Ahoi, Glück auf, Hello, Bye, Bonjour, Hola, Aloha, Schalom, Salam,
    Namaste, Lebewohl, Huhu

- name: Trennungsgrund
  value: 4
  scope: open
  dealt: false
  also: [Scheidungsgrund, Trennungsgründe, Grund für eine Trennung]
  answers: >-
    Fremdgehen, Untreue, Affäre, Seitensprung, Betrug, Lügen, Eifersucht, Streit, Langeweile, Geld, Schulden,
    Alkohol, Drogen, Gewalt, Schnarchen, Schwiegermutter, Kinderwunsch, Fernbeziehung, Umzug, Arbeit,
    Karriere, Egoismus, Faulheit, Geiz, Unordnung, Mundgeruch, Misstrauen, Spielsucht, Auseinanderleben,
    Ehebruch, Respektlosigkeit, Desinteresse, Nörgeln, Rauchen, Zeitmangel, Midlife-Crisis

- name: Kündigungsgrund
  value: 4
  scope: open
  dealt: false
  also: [Entlassungsgrund, Kündigungsgründe, Grund für eine Kündigung]
  answers: >-
    Diebstahl, Verspätung/Unpünktlichkeit/Zuspätkommen, Faulheit, Mobbing, Alkohol, Drogen, Betrug,
    Beleidigung, Belästigung, Arbeitsverweigerung, Blaumachen/Schwänzen, Krankheit, Insolvenz/Pleite,
    Stellenabbau, Umzug, Gehalt, Chef, Stress, Burnout, Überstunden, Langeweile, Streit, Gewalt, Lügen,
    Unfähigkeit/Inkompetenz, Unzuverlässigkeit, Verschlafen, Spionage, Bestechung, Unterschlagung,
    Eigenbedarf, neuer Job, Lottogewinn
