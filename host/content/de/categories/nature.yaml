# Bomb categories; the answer lists are model-labelled.

- name: Blume
  value: 4
  scope: kind
  also: [Blumen, Blumenart, Blumensorte]
  answers: >-
    Rose, Tulpe, Sonnenblume, Gänseblümchen, Nelke, Lilie, Narzisse/Osterglocke, Veilchen, Orchidee,
    Löwenzahn/Pusteblume, Margerite, Krokus, Schneeglöckchen, Maiglöckchen, Vergissmeinnicht,
    Mohn/Mohnblume/Klatschmohn, Kornblume, Stiefmütterchen, Geranie, Hyazinthe, Dahlie, Aster, Gerbera,
    Chrysantheme, Primel, Lavendel, Hortensie, Pfingstrose, Edelweiß, Enzian, Seerose, Butterblume,
    Glockenblume, Schlüsselblume, Ringelblume, Gladiole, Iris/Schwertlilie, Flieder, Jasmin, Hibiskus,
    Kamille, Klee, Distel, Anemone, Buschwindröschen, Amaryllis, Alpenveilchen, Usambaraveilchen,
    Hornveilchen, Alpenrose, Christrose, Heckenrose, Stockrose, Begonie, Petunie, Fuchsie, Freesie, Ranunkel,
    Calla, Lotus/Lotusblume, Magnolie, Kamelie, Azalee, Rhododendron, Oleander, Weihnachtsstern, Fingerhut,
    Eisenhut, Rittersporn, Lupine, Löwenmäulchen, Akelei, Phlox, Malve, Wicke, Clematis, Kapuzinerkresse,
    Studentenblume/Tagetes, Zinnie, Strohblume, Sonnenhut, Schleierkraut, Erika/Heidekraut,
    Fleißiges Lieschen, Tränendes Herz, Männertreu, Märzenbecher, Winterling, Leberblümchen, Herbstzeitlose,
    Hahnenfuß, Sumpfdotterblume, Schafgarbe, Arnika, Wegwarte, Königskerze, Nachtkerze, Goldrute, Frauenschuh,
    Kaiserkrone, Passionsblume, Strelitzie, Flamingoblume, Mimose, Wiesenschaumkraut, Küchenschelle, Wildrose,
    Kletterrose, Taglilie, Feuerlilie, Traubenhyazinthe, Blaustern, Schachbrettblume, Bartnelke, Levkoje,
    Goldlack, Kosmee/Schmuckkörbchen, Verbene, Lobelie, Pelargonie, Gardenie, Kalanchoe, Protea, Lisianthus,
    Anthurie, Bougainvillea, Frangipani, Engelstrompete, Trollblume, Storchschnabel, Ehrenpreis,
    Johanniskraut, Huflattich, Scharbockskraut, Taubnessel, Knabenkraut, Silberdistel, Flockenblume, Skabiose,
    Astilbe, Mädchenauge, Mittagsblume, Jungfer im Grünen, Immergrün, Zierlauch, Aurikel, Gänseblume,
    Maßliebchen, Winde, Seidelbast

- name: Baum
  value: 4
  scope: kind
  also: [Bäume, Baumart, Baumarten]
  answers: >-
    Eiche, Buche, Tanne/Tannenbaum, Birke, Fichte, Ahorn, Kiefer/Föhre, Linde, Kastanie, Apfelbaum,
    Kirschbaum, Weide, Palme, Esche, Erle, Pappel, Lärche, Ulme, Birnbaum, Pflaumenbaum/Zwetschgenbaum,
    Walnussbaum/Nussbaum/Walnuss, Trauerweide, Eibe, Platane, Espe/Zitterpappel, Eberesche/Vogelbeere,
    Hainbuche/Weißbuche, Rotbuche, Blutbuche, Robinie, Akazie, Zeder, Zypresse, Pinie, Mammutbaum/Sequoia,
    Olivenbaum/Ölbaum, Zitronenbaum, Orangenbaum, Mandarinenbaum, Feigenbaum, Mandelbaum, Pfirsichbaum,
    Aprikosenbaum/Marillenbaum, Quittenbaum, Mirabellenbaum, Maulbeerbaum, Mangobaum, Avocadobaum, Kakaobaum,
    Granatapfelbaum, Haselnuss/Hasel, Holunder, Wacholder, Weißdorn, Rotdorn, Magnolie, Ginkgo, Eukalyptus,
    Affenbrotbaum/Baobab, Gummibaum, Kautschukbaum, Drachenbaum, Lebensbaum/Thuja, Buchsbaum, Lorbeerbaum,
    Mahagoni, Teak, Ebenholz, Palisander, Sandelholz, Mangrove, Kokospalme, Dattelpalme, Ölpalme, Douglasie,
    Nordmanntanne, Weißtanne, Blautanne, Blaufichte, Zirbe/Arve, Latschenkiefer, Schwarzkiefer, Bergahorn,
    Spitzahorn, Feldahorn, Korkeiche, Stieleiche, Roteiche, Steineiche, Rosskastanie,
    Esskastanie/Edelkastanie, Silberweide, Salweide, Silberpappel, Winterlinde, Sommerlinde, Elsbeere,
    Speierling, Trompetenbaum, Tulpenbaum, Götterbaum, Essigbaum, Stechpalme, Bonsai, Nadelbaum, Laubbaum,
    Obstbaum, Apfel, Birne, Kirsche, Pflaume, Olive, Feige, Mandel, Quitte, Vogelkirsche, Traubenkirsche,
    Zierkirsche, Wildapfel, Mispel, Mehlbeere, Traubeneiche, Sumpfeiche, Schwarzerle, Grauerle, Schwarzpappel,
    Moorbirke, Korbweide, Bergulme, Feldulme, Waldkiefer, Edeltanne, Rottanne, Hemlocktanne, Sumpfzypresse,
    Araukarie, Redwood, Hickory, Amberbaum, Blauglockenbaum, Judasbaum, Jacaranda, Tamariske, Goldregen,
    Flieder, Faulbaum, Johannisbrotbaum, Teebaum, Zimtbaum, Balsa, Zuckerahorn, Konifere,
    Weihnachtsbaum/Christbaum

- name: Pflanze
  value: 3
  scope: kind
  includes: [Blume, Baum]
  also: [Pflanzen, Gewächs]
  answers: >-
    Baum, Blume, Gras, Kaktus, Farn, Moos, Efeu, Brennnessel, Bambus, Busch/Strauch, Schilf, Alge, Rose,
    Tulpe, Sonnenblume, Gänseblümchen, Nelke, Lilie, Narzisse/Osterglocke, Veilchen, Orchidee,
    Löwenzahn/Pusteblume, Margerite, Krokus, Schneeglöckchen, Maiglöckchen, Vergissmeinnicht,
    Mohn/Mohnblume/Klatschmohn, Kornblume, Stiefmütterchen, Geranie, Hyazinthe, Dahlie, Aster, Gerbera,
    Chrysantheme, Primel, Lavendel, Hortensie, Pfingstrose, Edelweiß, Enzian, Seerose, Butterblume,
    Glockenblume, Schlüsselblume, Ringelblume, Gladiole, Iris/Schwertlilie, Flieder, Jasmin, Hibiskus,
    Kamille, Klee, Distel, Anemone, Buschwindröschen, Amaryllis, Alpenveilchen, Usambaraveilchen,
    Hornveilchen, Alpenrose, Christrose, Heckenrose, Stockrose, Begonie, Petunie, Fuchsie, Freesie, Ranunkel,
    Calla, Lotus/Lotusblume, Magnolie, Kamelie, Azalee, Rhododendron, Oleander, Weihnachtsstern, Fingerhut,
    Eisenhut, Rittersporn, Lupine, Löwenmäulchen, Akelei, Phlox, Malve, Wicke, Clematis, Kapuzinerkresse,
    Studentenblume/Tagetes, Zinnie, Strohblume, Sonnenhut, Schleierkraut, Erika/Heidekraut,
    Fleißiges Lieschen, Tränendes Herz, Männertreu, Märzenbecher, Winterling, Leberblümchen, Herbstzeitlose,
    Hahnenfuß, Sumpfdotterblume, Schafgarbe, Arnika, Wegwarte, Königskerze, Nachtkerze, Goldrute, Frauenschuh,
    Kaiserkrone, Passionsblume, Strelitzie, Flamingoblume, Mimose, Wiesenschaumkraut, Küchenschelle, Eiche,
    Buche, Tanne/Tannenbaum, Birke, Fichte, Ahorn, Kiefer/Föhre, Linde, Kastanie, Apfelbaum, Kirschbaum,
    Weide, Palme, Esche, Erle, Pappel, Lärche, Ulme, Birnbaum, Pflaumenbaum/Zwetschgenbaum,
    Walnussbaum/Nussbaum/Walnuss, Trauerweide, Eibe, Platane, Espe/Zitterpappel, Eberesche/Vogelbeere,
    Hainbuche/Weißbuche, Rotbuche, Blutbuche, Robinie, Akazie, Zeder, Zypresse, Pinie, Mammutbaum/Sequoia,
    Olivenbaum/Ölbaum, Zitronenbaum, Orangenbaum, Mandarinenbaum, Feigenbaum, Mandelbaum, Pfirsichbaum,
    Aprikosenbaum/Marillenbaum, Quittenbaum, Mirabellenbaum, Maulbeerbaum, Mangobaum, Avocadobaum, Kakaobaum,
    Granatapfelbaum, Haselnuss/Hasel, Holunder, Wacholder, Weißdorn, Rotdorn, Ginkgo, Eukalyptus,
    Affenbrotbaum/Baobab, Gummibaum, Kautschukbaum, Drachenbaum, Lebensbaum/Thuja, Buchsbaum, Lorbeerbaum,
    Mahagoni, Teak, Ebenholz, Palisander, Sandelholz, Mangrove, Kokospalme, Dattelpalme, Ölpalme, Douglasie,
    Nordmanntanne, Weißtanne, Blautanne, Blaufichte, Zirbe/Arve, Latschenkiefer, Schwarzkiefer, Bergahorn,
    Spitzahorn, Feldahorn, Korkeiche, Stieleiche, Roteiche, Steineiche, Rosskastanie,
    Esskastanie/Edelkastanie, Silberweide, Salweide, Silberpappel, Winterlinde, Sommerlinde, Elsbeere,
    Speierling, Trompetenbaum, Tulpenbaum, Götterbaum, Essigbaum, Stechpalme, Bonsai, Nadelbaum, Laubbaum,
    Obstbaum, Weizen, Roggen, Gerste, Hafer, Dinkel, Mais, Reis, Raps, Hopfen, Flachs, Baumwolle, Zuckerrohr,
    Weinrebe, Kartoffel, Tomate, Gurke, Kürbis, Bohne, Erbse, Salat, Erdbeere, Himbeere, Brombeere, Rhabarber,
    Basilikum, Petersilie, Minze, Salbei, Thymian, Rosmarin, Schnittlauch, Bärlauch, Aloe vera, Agave,
    Monstera, Yucca, Ficus, Grünlilie, Bogenhanf, Efeutute, Venusfliegenfalle, Sonnentau, Mistel, Ginster,
    Forsythie, Schachtelhalm, Spitzwegerich, Giersch, Klette, Liane, Seegras, Unkraut, Kraut, Getreide,
    Staude, Hecke, Sukkulente, Zimmerpflanze, fleischfressende Pflanze, Hanf/Cannabis, Tabak, Kaffee, Tee,
    Kakao, Soja, Hirse, Buchweizen, Luzerne, Zuckerrübe, Wein, Paprika, Chili, Zucchini, Aubergine,
    Karotte/Möhre, Zwiebel, Knoblauch, Lauch, Kohl, Spinat, Spargel, Radieschen, Melone, Banane, Ananas,
    Avocado, Heidelbeere, Johannisbeere, Stachelbeere, Dill, Oregano, Majoran, Koriander, Kresse, Melisse,
    Pfefferminze, Lorbeer, Fenchel, Ingwer, Baldrian, Waldmeister, Sauerampfer, Beifuß, Wermut, Wegerich,
    Quecke, Bärenklau, Tollkirsche, Schierling, Stechapfel, Springkraut, Hagebutte, Sanddorn, Schlehe,
    Liguster, Kirschlorbeer, Hartriegel, Schneeball, Berberitze, Blauregen/Glyzinie, Geißblatt, Wilder Wein,
    Pampasgras, Binse, Rohrkolben, Papyrus, Wasserlinse, Seetang, Philodendron, Einblatt, Geldbaum,
    Elefantenfuß, Glücksfeder, Birkenfeige, Calathea, Pilea, Bromelie, Hauswurz, Fetthenne, Kannenpflanze

- name: im Wald
  value: 3
  scope: open
  includes: [Baum, Insekt]
  also: [Wald]
  answers: >-
    Baum, Reh, Fuchs, Pilz/Schwammerl, Moos, Hirsch, Wildschwein, Eichhörnchen, Blatt, Ast, Tanne, Eiche,
    Buche, Fichte, Kiefer, Birke, Ahorn, Lärche, Förster, Jäger, Hochsitz/Hochstand, Vogel, Specht, Eule, Uhu,
    Kuckuck, Eichelhäher, Hase, Dachs, Igel, Wolf, Luchs, Bär, Marder, Maus, Waschbär, Ameise, Ameisenhaufen,
    Käfer, Borkenkäfer, Zecke, Mücke, Spinne, Schnecke, Wurm, Blindschleiche, Zweig, Laub, Nadel, Wurzel,
    Rinde, Harz, Baumstamm, Baumstumpf, Baumkrone, Holz, Stock, Tannenzapfen/Zapfen, Eichel, Kastanie,
    Buchecker, Nuss, Farn, Efeu, Busch, Gestrüpp, Unterholz, Dickicht, Brennnessel, Bärlauch, Waldmeister,
    Beere, Heidelbeere/Blaubeere, Brombeere, Himbeere, Fliegenpilz, Steinpilz, Pfifferling/Eierschwammerl,
    Lichtung, Bach, Quelle, Tümpel, Stein, Felsen, Höhle, Erde, Matsch, Weg, Trampelpfad, Wegweiser, Bank,
    Hütte, Futterkrippe, Nest, Fuchsbau, Spinnennetz, Spur/Fährte, Geweih, Wanderer, Jogger, Holzfäller,
    Motorsäge, Holzstapel, Schatten, Stille, Räuber, Hexenhaus, Rotkäppchen, Tier, Rehkitz, Rehbock,
    Frischling, Wildkatze, Kaninchen, Siebenschläfer, Haselmaus, Wiesel, Iltis, Biber, Elch, Fledermaus,
    Waldkauz/Kauz, Habicht, Bussard, Amsel, Meise, Fink, Rotkehlchen, Zaunkönig, Kleiber, Drossel, Rabe,
    Auerhahn, Fasan, Frosch, Kröte, Feuersalamander, Eidechse, Schlange, Kreuzotter, Assel, Tausendfüßler,
    Strauch, Blume, Gras, Flechte, Klee, Buschwindröschen, Maiglöckchen, Fingerhut, Heidekraut, Mistel, Dorn,
    Klette, Hagebutte, Walderdbeere, Preiselbeere, Marone, Morchel, Parasol, Knollenblätterpilz, Baumpilz,
    Wipfel, Totholz, Reisig, Brennholz, Setzling, Schonung, Waldrand, Schneise, Forstweg, Wanderweg, Graben,
    Teich, See, Moor, Wasserfall, Pfütze, Brücke, Schranke, Forsthaus, Rastplatz, Grillplatz, Baumhaus,
    Kletterpark, Trimm-dich-Pfad, Vitaparcours, Waldkindergarten, Ruine, Dachsbau, Suhle, Wildkamera, Feder,
    Spaziergänger, Pilzsammler, Waldarbeiter, Pfadfinder, Reiter, Mountainbiker, Hund, Axt, Harvester, Gewehr,
    Nebel, Tau, frische Luft, Vogelgezwitscher, Echo, Waldbrand, Müll, Hexe, Zwerg, Fee, Hänsel und Gretel,
    Robin Hood, wandern, spazieren, jagen, Pflanze, Insekt, Natur, Wild, Stamm, Stumpf, Tannennadel, Boden,
    Waldboden, Pfad, Fluss, Hügel, Bau, Vogelnest, Hirschkuh, Wildsau, Keiler, Maulwurf, Krähe, Elster, Taube,
    Falke, Regenwurm, Sauerklee, Champignon, Jägerstand, Waldhütte, Schild, Zaun, Lagerfeuer, Zelt, Picknick,
    Säge, Radfahrer, Ruhe, Luft, Sauerstoff, Dunkelheit, Sonnenstrahl, grün, joggen, Pilze sammeln

- name: im Garten
  value: 3
  scope: open
  includes: [Blume, Baum, Insekt]
  also: [Garten]
  answers: >-
    Blume, Baum, Rasen, Gras, Beet, Hecke, Zaun, Gartenzwerg, Rasenmäher, Gießkanne, Schaukel, Teich, Grill,
    Busch/Strauch, Rose, Tulpe, Sonnenblume, Gänseblümchen, Löwenzahn, Lavendel, Flieder, Efeu, Unkraut, Moos,
    Apfelbaum, Kirschbaum, Erdbeere, Himbeere, Johannisbeere, Tomate, Gurke, Salat, Karotte/Möhre, Kartoffel,
    Kürbis, Zucchini, Bohne, Radieschen, Rhabarber, Kräuter, Gemüse, Obst, Hochbeet, Gewächshaus, Kompost,
    Erde, Dünger, Samen, Rindenmulch, Kies, Stein, Laub, Spaten, Schaufel, Harke/Rechen, Hacke, Schubkarre,
    Gartenschlauch/Schlauch, Gartenschere, Heckenschere, Rasensprenger, Mähroboter, Regentonne, Eimer, Leiter,
    Blumentopf, Gartenhaus, Laube, Schuppen, Pavillon, Terrasse, Gartentor, Weg, Bank, Tisch, Stuhl,
    Liegestuhl, Sonnenschirm, Hängematte, Hollywoodschaukel, Sandkasten, Rutsche, Trampolin, Baumhaus,
    Planschbecken, Pool, Brunnen, Feuerschale, Wäschespinne, Vogelhaus, Vogeltränke, Insektenhotel, Vogel,
    Amsel, Igel, Maulwurf, Regenwurm, Schnecke, Biene, Hummel, Schmetterling, Ameise, Frosch, Katze, Gärtner,
    Pflanze, Wiese, Blatt, Ast, Wurzel, Brombeere, Stachelbeere, Zwiebel, Paprika, Erbse, Kohlrabi, Kohl,
    Schnittlauch, Petersilie, Minze, Basilikum, Brennnessel, Farn, Blumenbeet, Gemüsebeet, Kübel, Rankgitter,
    Gartenmöbel, Liege, Markise, Feuerstelle, Lampe, Lichterkette, Springbrunnen, Wasser, Wäscheleine, Mauer,
    Ball, Zelt, Handschuh, Gummistiefel, Axt, Vertikutierer, Laubbläser, Nistkasten, Maulwurfshügel, Hund,
    Eichhörnchen, Maus, Spinne, Wurm, Meise, Spatz, Goldfisch, Huhn, Sonne, Nachbar, gießen, mähen, jäten,
    pflanzen, ernten, grillen, umgraben

- name: am Strand
  value: 3
  scope: open
  also: [Strand, am Meer]
  answers: >-
    Sand, Meer, Muschel, Welle, Sonne, Handtuch, Sonnenschirm, Strandkorb, Sandburg, Möwe, Wasser,
    Sonnencreme, Badehose, Bikini, Badeanzug, Liegestuhl/Liege, Palme, Eis, Qualle, Krebs, Krabbe, Seestern,
    Seeigel, Fisch, Alge, Seetang, Stein, Kiesel, Bernstein, Treibholz, Düne, Deich, Klippe, Felsen, Bucht,
    Ebbe, Flut, Watt, Wattwurm, Brandung, Gischt, Wind, Salz, Horizont, Sonnenuntergang, Leuchtturm, Steg,
    Seebrücke, Promenade, Boje, Boot, Schiff, Segelboot, Tretboot, Schlauchboot, Jetski, Surfbrett, Surfer,
    Luftmatratze, Schwimmring, Schwimmflügel, Schnorchel, Taucherbrille, Flosse, Wasserball, Ball, Volleyball,
    Frisbee, Drachen, Eimer, Schaufel, Förmchen, Sieb, Kescher, Sonnenbrille, Sonnenhut, Flipflops, Sandale,
    Strandtasche, Strandmuschel, Windschutz, Decke, Kühlbox, Picknick, Buch, Strandbar, Cocktail, Kokosnuss,
    Pommes, Fischbrötchen, Kiosk, Eisverkäufer, Rettungsschwimmer, Rettungsring, Flagge, Dusche, Umkleide,
    Urlauber/Tourist, Kind, Hund, Sonnenbrand, Fußspur, Flaschenpost, Lagerfeuer, Robbe, Kurtaxe, baden,
    schwimmen, Ozean, Küste, Ufer, Insel, Lagune, Sandbank, Riff, Koralle, Priel, Buhne, Mole, Pier, Hafen,
    Strandhafer, Seegras, Strandgut, Hühnergott, Schneckenhaus, Strömung, Schaum, Meeresrauschen, Brise,
    Hitze, Schatten, Himmel, Wolke, Sonnenaufgang, Seehund, Delfin, Hai, Schildkröte, Einsiedlerkrebs,
    Garnele, Sandfloh, Pelikan, Austernfischer, Badetuch, Strandmatte, Hängematte, Sonnensegel, Sonnenöl,
    Sonnenmilch, Sonnenstich, Bräune, Badeshorts, Badeschuh, Badelatschen, Strandkleid, Pareo, Strohhut,
    Kappe, Neoprenanzug, Schwimmbrille, Schwimmweste, Schwimmnudel, Gummitier, Wasserpistole, Sandspielzeug,
    Gießkanne, Beachball, Beachvolleyball, Federball, Boccia, Kitesurfer, Stand-up-Paddling, Kajak,
    Bananenboot, Motorboot, Jacht/Yacht, Fischkutter, Fähre, Wasserski, Anker, Fischernetz, Fischer, Angler,
    Taucher, Badegast, Familie, Jogger, Bademeister, DLRG, Wachturm, Strandverkäufer, Metalldetektor, FKK,
    Hotel, Strandhaus, Strandparty, Urlaub, Wattwanderung, Spaziergang, Melone, Limonade, Bier, Sangria,
    Zeitschrift, Musikbox, Müll, Ostsee, Nordsee, tauchen, surfen, buddeln, planschen, barfuß, Menschen,
    Leute, See, Salzwasser, Sandkorn, Sandstrand, Kies, Gezeiten, Wärme, Strandtuch, Strandliege, Strandball,
    Schirm, Zelt, Hut, Cap, Badesachen, Badetasche, Schlappen, Schippe, Burg, Spielzeug, Schwimmreifen,
    Paddel, Segel, Schwimmer, Strandwache, Eiscreme, Getränk, Cola, Wassermelone, Imbiss, Bar, Restaurant,
    Musik, Ferien, Sommer, Erholung, sonnen, schnorcheln, spazieren, lesen, entspannen

- name: in den Bergen
  value: 4
  scope: open
  also: [Berge, Gebirge, im Gebirge, in den Alpen]
  answers: >-
    Gipfel, Schnee, Felsen, Hütte, Alm/Alp, Gipfelkreuz, Wanderer, Bergsteiger, Seilbahn, Gletscher, Tal, Kuh,
    Gämse/Gams, Steinbock, Murmeltier, Adler, Edelweiß, Enzian, Lawine, Ski, Piste, Sessellift, Skilift,
    Gondel, Zahnradbahn, Bergsee, Bach, Wasserfall, Quelle, Schlucht, Klamm, Höhle, Abgrund, Hang, Grat, Pass,
    Steilwand, Geröll, Stein, Steinschlag, Gletscherspalte, Eis, Nebel, Wolke, Gewitter, Föhn, Wind, Echo,
    Aussicht, Panorama, Alpenglühen, Sonnenaufgang, dünne Luft, Baumgrenze, Wald, Tanne, Latschenkiefer,
    Zirbe, Wiese, Alpenrose, Ziege, Schaf, Dohle, Bartgeier, Hirsch, Bär, Bernhardiner, Kuhglocke, Senner,
    Hirte, Bergführer, Bergwacht, Hubschrauber, Wanderweg, Klettersteig, Wegweiser, Serpentine, Tunnel,
    Hängebrücke, Staudamm, Bergdorf, Kapelle, Rucksack, Wanderschuh, Wanderstock, Wanderkarte, Kompass,
    Fernglas, Seil, Karabiner, Helm, Eispickel, Steigeisen, Schlitten, Snowboard, Mountainbike, Gleitschirm,
    Brotzeit/Jause, Bergkäse, Kaiserschmarrn, Alphorn, Lederhose, Heidi, Yeti, Zugspitze, Matterhorn, jodeln,
    klettern, wandern, Berg, Gebirge, Dolomiten, Himalaja, Mount Everest, Montblanc, Großglockner, Watzmann,
    Eiger, Brocken, Tirol, Allgäu, Schweiz, Österreich, Hügel, Vulkan, Kamm, Sattel, Joch, Plateau,
    Felsspalte, Überhang, Moräne, Firn, Schneefeld, Mure, Erdrutsch, Stausee, Wildbach, Höhe, Höhenmeter,
    Höhenangst, Höhenkrankheit, Kälte, Sonne, Sturm, Wetterumschwung, Sonnenuntergang, Lärche, Fichte, Moos,
    Flechte, Arnika, Silberdistel, Heidelbeere, Steinadler, Schneehase, Schneehuhn, Alpensalamander,
    Kreuzotter, Luchs, Wolf, Reh, Haflinger, Yak, Lama, Skifahrer, Skilehrer, Kletterer, Hüttenwirt,
    Bergbauer, Sherpa, Tourist, Lawinenhund, Reinhold Messner, Almöhi, Almhütte, Chalet, Matratzenlager,
    Biwak, Zelt, Basislager, Gipfelbuch, Steinmännchen, Aussichtsplattform, Bergstation, Talstation,
    Schlepplift, Skigebiet, Loipe, Rodelbahn, Bergwerk, Bergkristall, Almabtrieb, Après-Ski, Alpenverein,
    Seilschaft, Aufstieg, Abstieg, Skitour, Klettergurt, Schneeschuh, Schneekette, Sonnencreme, Sonnenbrille,
    Regenjacke, Trinkflasche, Blase, Muskelkater, Dirndl, Germknödel, Käsespätzle, Speck, Almdudler, Obstler,
    Skifahren, rodeln, Alpen, Anden, Rocky Mountains, Harz, Kilimandscharo, Südtirol, Bayern, Spitze, Klippe,
    Abhang, Steigung, Gestein, Fluss, See, Baum, Blume, Gras, Kräuter, Weide, Natur, Ruhe, frische Luft,
    Himmel, Ausblick, Weg, Pfad, Lift, Bergbahn, Berghütte, Skihütte, Kreuz, Dorf, Bergrettung, Bergziege,
    Geier, Fuchs, Bergschuh, Stock, Karte, Proviant, Käse, Milch, Wanderung, Urlaub, bergsteigen, snowboarden

- name: im Weltall
  value: 4
  scope: open
  also: [Weltall, Weltraum, im Weltraum, Universum]
  answers: >-
    Stern, Planet, Mond, Sonne, Erde, Mars, Jupiter, Saturn, Venus, Merkur, Uranus, Neptun, Pluto, Rakete,
    Astronaut, Satellit, Komet, Asteroid, Meteorit, Meteor, Sternschnuppe, Milchstraße, Galaxie,
    Schwarzes Loch, Raumschiff, Raumstation/ISS, Ufo/fliegende Untertasse, Außerirdischer/Alien, Marsmännchen,
    Schwerelosigkeit, Schwerkraft, Vakuum, Dunkelheit, Kälte, Stille, Licht, Lichtjahr, Strahlung, Urknall,
    Supernova, Nebel, Sternenstaub, Sonnensystem, Umlaufbahn/Orbit, Krater, Mondgestein, Saturnring,
    Zwergplanet, Exoplanet, Gasriese, Roter Riese, Weißer Zwerg, Neutronenstern, Pulsar, Quasar, Doppelstern,
    Sternhaufen, Wurmloch, Dunkle Materie, Antimaterie, Sonnenwind, Sonnenfleck, Sonnenfinsternis,
    Mondfinsternis, Atmosphäre, Asteroidengürtel, Sternbild, Großer Wagen, Kleiner Wagen, Großer Bär, Orion,
    Kassiopeia, Andromeda, Polarstern, Sirius, Alpha Centauri, Plejaden, Titan, Ganymed, Ceres,
    Halleyscher Komet, Raumanzug, Helm, Sauerstoffflasche, Raumkapsel, Raumsonde/Sonde,
    Spaceshuttle/Raumfähre, Mondfähre, Mondauto, Rover, Teleskop, Hubble, Voyager, Sputnik, Apollo, Kosmonaut,
    Weltraumschrott, Solarzelle, Roboter, Wasserstoff, Helium, Eis, Enterprise, Todesstern, Universum, Kosmos,
    Himmelskörper, Vollmond, Halbmond, Sonnensturm, Sonneneruption, Korona, Kometenschweif, Meteorschauer,
    Perseiden, Sternenhimmel, Fixstern, Abendstern, Morgenstern, Roter Zwerg, Brauner Zwerg, Spiralgalaxie,
    Magellansche Wolke, Kuipergürtel, Oortsche Wolke, Ereignishorizont, Dunkle Energie, Raumzeit, Gravitation,
    Lichtgeschwindigkeit, Magnetfeld, Polarlicht, Unendlichkeit, Leere, Nichts, Staub, Gas, Gestein, Plasma,
    Materie, Atom, Europa, Io, Kallisto, Phobos, Deimos, Triton, Charon, Eris, Wega, Beteigeuze,
    Proxima Centauri, Sternzeichen, Kleiner Bär, Kreuz des Südens, Pegasus, Raumfahrer, Raumfahrt,
    Weltraumtourist, Mondlandung, Weltraumspaziergang, Mondbasis, Flagge, Fußabdruck, Triebwerk, Treibstoff,
    Hitzeschild, Luftschleuse, Antenne, Sonnensegel, Funk, Astronautennahrung, NASA, ESA, SpaceX, Starlink,
    Sojus, Ariane, Mir, James Webb, Curiosity, Neil Armstrong, Juri Gagarin, Alexander Gerst, Laika,
    Mann im Mond, E.T., Alf, Mr. Spock, Captain Kirk, Klingone, Darth Vader, Yoda, Jedi, Star Wars, Star Trek,
    Millennium Falke, Lichtschwert, Laser, Major Tom, der kleine Prinz, schweben, Himmel, Galaxis, Raum,
    Sonnenlicht, Ring, Meteoroid, Gesteinsbrocken, Sternwarte, Fernrohr, Shuttle, Kapsel, Marsrover,
    Weltraumstation, Weltraummüll, Schrott, Sauerstoff, Anziehungskraft, Energie, Hitze, Weite, Zeit,
    Hintergrundstrahlung, Andromedanebel, Orionnebel, Nordstern, Neumond, Zentralgestirn, Paralleluniversum,
    Raumfahrtmission, Astronomie, dunkel, schwarz, kalt, unendlich, schwerelos

- name: rund ums Wetter
  value: 4
  scope: open
  also: [Wetter, Wetterwort, im Wetterbericht]
  answers: >-
    Regen, Sonne, Schnee, Wind, Wolke, Gewitter, Hagel, Nebel, Sturm, Blitz, Donner, Hitze, Kälte, Frost,
    Regenbogen, Sonnenschein, Orkan, Tornado, Hurrikan, Taifun, Wirbelsturm, Windhose, Böe/Bö, Brise, Flaute,
    Windstille, Föhn, Bise, Monsun, Passat, Schauer, Nieselregen, Platzregen, Starkregen, Dauerregen,
    Landregen, Wolkenbruch, Eisregen, Schneeregen, Graupel, Schneesturm, Schneeflocke, Neuschnee, Glatteis,
    Glätte, Eis, Raureif/Reif, Tau, Tauwetter, Bodenfrost, Dunst, Smog, Hochnebel, Sandsturm, Unwetter,
    Wetterleuchten, Hochwasser, Sturmflut, Überschwemmung, Dürre, Trockenheit, Hitzewelle, Schwüle,
    Tropennacht, Hoch, Tief, Kaltfront, Warmfront, Luftdruck, Luftfeuchtigkeit, Temperatur, Grad,
    Niederschlag, Windstärke, Bewölkung, Schäfchenwolke, Regentropfen, Pfütze, Himmel, Abendrot, Klima,
    Aprilwetter, Sauwetter, Kaiserwetter, Schmuddelwetter, Eisheilige, Altweibersommer, Bauernregel,
    Vorhersage, Wetterbericht, Wetterkarte, Wetterfrosch, Wetterhahn, Meteorologe, Thermometer, Barometer,
    Regenschirm, sonnig, bewölkt, heiter, regnerisch, windig, stürmisch, neblig, schwül, heiß, warm, kalt,
    mild, trocken, nass, Wärme, Feuchtigkeit, Sonnenstrahl, blauer Himmel, Morgenrot, Sonnenaufgang,
    Sonnenuntergang, Sprühregen, Sommerregen, Regenguss, Regenzeit, Trockenzeit, Schneefall, Schneegestöber,
    Schneewehe, Pulverschnee, Schneematsch/Matsch, Schneeschmelze, Blizzard, Blitzeis, Eiszapfen, Hagelkorn,
    Lawine, Bodennebel, Kugelblitz, Zyklon, Sturmtief, Azorenhoch, Jetstream, Golfstrom, El Niño, Mistral,
    Bora, Schirokko, Ostwind, Westwind, Nordwind, Gegenwind, Windrichtung, Lüftchen, Thermik, Inversion,
    Saharastaub, Gewitterwolke, Regenwolke, Schleierwolke, Quellwolke, Kumulus, Zirrus, Wetterumschwung,
    Kälteeinbruch, Kältewelle, Wintereinbruch, Minusgrade, Gefrierpunkt, Taupunkt, Celsius, Hektopascal,
    Isobare, UV-Index, Ozon, Pollenflug, Sichtweite, Klimawandel, Jahreszeit, Frühling, Sommer, Herbst,
    Winter, Hundstage, Schafskälte, Siebenschläfer, Hundewetter, Mistwetter, Schietwetter, Badewetter,
    Affenhitze, hitzefrei, Unwetterwarnung, Wetterdienst, Wetterstation, Wetterballon, Wetter-App, Regenradar,
    Satellit, Hygrometer, Regenmesser, Windsack, Blitzableiter, Regenjacke, Gummistiefel, Petrus, Frau Holle,
    wolkig, bedeckt, trüb, klar, wechselhaft, diesig, feucht, kühl, frostig, eisig, glatt, regnen, schneien,
    nieseln, Luft, Wasser, Tropfen, Nässe, Schatten, Niesel, Regenschauer, Hagelschauer, Graupelschauer,
    Gewitterfront, Windstoß, Sturmböe, Südwind, Windgeschwindigkeit, Hochdruck, Tiefdruck, Flut, Plusgrade,
    Sonnenstunde, Wettervorhersage, Prognose, Schirm, Sonnenbrand, Sonnencreme, schön, schlecht, grau,
    wolkenlos, gewittrig, verschneit, drückend, frisch, eiskalt, hageln, donnern, blitzen, stürmen, tauen,
    frieren
