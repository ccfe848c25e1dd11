# Bomb categories; the answer lists are model-labelled.

- name: etwas Rundes
  value: 3
  scope: open
  except: [Viereck, Dreieck, Rechteck, Quadrat, eckig, viereckig]
  also: [rund, Rundes, runde Dinge, something round]
  answers: >-
    Ball, Kreis, Kugel, Rad, Sonne, Mond, Erde, Teller, Münze, Ring, Reifen, Pizza, Uhr, Apfel, Orange, Knopf,
    Murmel, Fußball, Tennisball, Basketball, Handball, Volleyball, Golfball, Tischtennisball, Wasserball,
    Flummi, Bowlingkugel, Billardkugel, Kanonenkugel, Christbaumkugel, Discokugel, Glaskugel, Eiskugel,
    Schneeball, Globus, Planet, Vollmond, Luftballon, Seifenblase, Perle, Wollknäuel, Melone, Tomate, Kirsche,
    Erbse, Weintraube, Blaubeere, Pfirsich, Mandarine, Kürbis, Zwiebel, Kohlkopf, Radieschen, Kokosnuss,
    Kartoffel, Linse, Ei, Eigelb, Knödel/Kloß, Frikadelle, Torte, Kuchen, Pfannkuchen, Donut, Bagel,
    Berliner/Krapfen, Keks, Brötchen, Käselaib, Wurstscheibe, Lutscher, Mozartkugel, Smarties, Tablette, Topf,
    Pfanne, Deckel, Schüssel, Tasse, Untertasse, Herdplatte, Bierdeckel, Kronkorken, Dose, Tisch, CD,
    Schallplatte, Frisbee, Diskus, Puck, Hula-Hoop, Dartscheibe, Zielscheibe, Scheibe, Medaille, Lenkrad,
    Zahnrad, Riesenrad, Hamsterrad, Karussell, Kreisverkehr, Kreisel, Jo-Jo, Gullydeckel, Verkehrsschild,
    Bullauge, Rettungsring, Armreif, Kranz, Trommel, Gong, Lupe, Kompass, Rohr, Loch, Punkt, Null, Kopf, Auge,
    Pupille, Bauch, Smiley, Konfetti, Manege, Eurostück, Cent, Baseball, Medizinball, Gymnastikball, Softball,
    Boulekugel, Schneekugel, Lottokugel, Erdkugel, Mars, Jupiter, Saturn, Grapefruit, Aprikose/Marille,
    Mirabelle, Johannisbeere/Ribisel, Stachelbeere, Granatapfel, Litschi, Haselnuss, Walnuss, Kastanie,
    Rosenkohl, Kohlrabi, Kopfsalat, Rote Bete, Kichererbse, Pfefferkorn, Burger/Hamburger, Tortilla,
    Fladenbrot, Crêpe, Palatschinke, Semmel, Muffin, Macaron, Oreo, Praline, Rumkugel, Raffaello, Rocher,
    Babybel, Camembert, Mozzarella, Falafel, Zwiebelring, Oblate, Lakritzschnecke, Eimer, Fass, Tonne, Glas,
    Becher, Sieb, Springform, Untersetzer, Klopapierrolle, Wattepad, Stöpsel, Knopfzelle, Unterlegscheibe,
    Sägeblatt, DVD, Zifferblatt, Button, Pokerchip, Roulette, Glücksrad, Trampolin, Schwimmring,
    Planschbecken, Basketballkorb, Mittelkreis, Radkappe, Felge, Mühlstein, Kuppel, Säule, Baumstamm, Nest,
    Pusteblume, Lampion, Bommel, Haargummi, Heiligenschein, Gesicht, Bauchnabel, Po, Iris, Kontaktlinse,
    Kugelfisch, Tamburin, Erdball, Weltkugel, Ehering, Autoreifen, Wanduhr, Armbanduhr, Spiegel, Brille,
    Brillenglas, Lampe, Glühbirne, Ballon, Blase, Wassermelone, Traube, Beere, Pflaume, Limette, Nuss,
    Apfelsine, Clementine, Käse, Bonbon, Kaugummi, Pille, Plätzchen, Klops, Schale, Flaschendeckel, Rolle,
    Walze, Zylinder, Ohrring, Armband, Diskokugel, Tunnel, Brunnen, Pool, O, Oval

- name: etwas Rotes
  value: 3
  scope: open
  also: [rot, Rotes]
  answers: >-
    Tomate, Erdbeere, Blut, Rose, Kirsche, Feuerwehrauto, Herz, Apfel, Ketchup, Paprika, Himbeere,
    Johannisbeere, Preiselbeere, Cranberry, Granatapfel, Wassermelone, Blutorange, Hagebutte, Vogelbeere,
    Radieschen, Rote Bete, Rotkohl, Rhabarber, Chili, Kidneybohne, Tomatensoße, Tomatensuppe, Tomatenmark,
    Tabasco, Marmelade, rote Grütze, Rotwein, Glühwein, Kirschsaft, Früchtetee, Campari, Fleisch, Steak,
    Salami, Gummibärchen, Liebesapfel, Babybel, Coladose, Mohn/Mohnblume, Tulpe, Nelke, Geranie,
    Weihnachtsstern, Fliegenpilz, Herbstlaub, Marienkäfer, Hummer, Krebs, Fuchs, Eichhörnchen, Rotkehlchen,
    Hahnenkamm, Koralle, Feuerwanze, Storchenschnabel, Lippe, Zunge, Wange, Haar, Sonnenbrand, Pickel,
    Mückenstich, Lippenstift, Nagellack, Rouge, Clownsnase, Rubin, Feuer, Glut, Lava, Abendrot,
    Sonnenuntergang, Mars, Rost, Ziegel, Dach, Ampel, Stoppschild, Bremslicht, Rücklicht, Warndreieck,
    Feuerlöscher, Feuermelder, Hydrant, Notbremse, Ferrari, Londoner Bus, Telefonzelle, Bobbycar, Rote Karte,
    Rotes Kreuz, roter Teppich, Theatervorhang, Rotstift, Siegelwachs, Boxhandschuh, Taschenmesser,
    Schweizer Flagge, Weihnachtsmann, Nikolausmütze, Rotkäppchen, Teufel, Spider-Man, Feuerwehr, Wein,
    Traube/Weintraube, Paradeiser, Ribisel, Peperoni, rote Zwiebel, rote Linse, Nektarine, Grapefruit,
    Erdbeereis, Erdbeerkuchen, Himbeersirup, Tomatensaft, Traubensaft, Hagebuttentee, Sangria, Aperol,
    Bloody Mary, Kinderpunsch, Wackelpudding/Götterspeise, Lutscher/Lolli, Bonbon, Bolognese, Ajvar,
    Sambal Oelek, Paprikapulver, Safran, Chorizo, Schinken, Hackfleisch, Borschtsch, Amaryllis, Hibiskus,
    Dahlie, Gerbera, Ahornblatt, Blutbuche, Papagei, Ara, Goldfisch, Krabbe, Seestern, Waldameise,
    Roter Panda, Mund, Nase, Zahnfleisch, Wunde, Ausschlag, Knutschfleck, Blutkörperchen, Flamme, Morgenrot,
    Blutmond, Magma, Granat, Backstein, Tennisplatz, Tartanbahn, Rotlicht, Laserpointer, Ampelmännchen,
    Verbotsschild, Alarmknopf, Grablicht, Kerze, Christbaumkugel, Nikolaus, Rudolphs Nase, Pumuckls Haare,
    Elmo, Lightning McQueen, Mr. Krabs, Marios Mütze, Supermans Umhang, Bayerntrikot, Sparkassenlogo,
    Coca-Cola, KitKat, Regionalbahn, Golden Gate Bridge, türkische Flagge, chinesische Flagge, Karo,
    roter Faden, Tinte, Legostein, Luftballon, Zehneuroschein, Ampellicht, Feuerwehrwagen, Auto, Kleid, Blume,
    Klatschmohn, Beere, Sauerkirsche, Chilischote, Erdbeermarmelade, Pflaume, Rotkraut, Rote Beete, Wurst,
    Blutwurst, Kardinal, Rotfuchs, Ziegelstein, Dachziegel, Warnschild, Warnlicht, Notschalter, Liebe,
    Valentinsherz, Schleife, Stierkampftuch, Muskel, Blutstropfen, Herbstblatt, Sonne, Kupfer, Erdbeersaft,
    SPD, Vodafone, Netflix, YouTube

- name: etwas Grünes
  value: 3
  scope: open
  includes: [Baum]
  also: [grün, Grünes]
  answers: >-
    Gras, Frosch, Blatt, Gurke, Baum, Salat, Wiese, Rasen, Spinat, Brokkoli, Erbse, Apfel, Kiwi, Krokodil,
    Kaktus, Moos, Klee/Kleeblatt, Tanne, Wald, Dschungel, Busch, Hecke, Pflanze, Palme, Farn, Efeu, Bambus,
    Schilf, Alge, Brennnessel, Unkraut, Stängel, Tannennadel, Mistel, Aloe vera, Zucchini, Bohne, Paprika,
    Grünkohl, Rosenkohl, Wirsing, Kohlrabi, Lauch, Spargel, Sellerie, Artischocke, Rucola, Feldsalat, Avocado,
    Olive, Limette, Birne, Weintraube, Stachelbeere, Wassermelone, Pistazie, Kürbiskern, Petersilie,
    Schnittlauch, Basilikum, Minze, Dill, Kresse, Bärlauch, Waldmeister, Pesto, Guacamole, Wasabi, Matcha,
    grüner Tee, grüne Soße, Wackelpudding, Gummibärchen, Smoothie, Grashüpfer/Heuschrecke, Raupe, Eidechse,
    Schlange, Schildkröte, Chamäleon, Leguan, Papagei, Wellensittich, Blattlaus, Gottesanbeterin, Drache,
    Dinosaurier, Smaragd, Jade, Grünspan, Ampel, Notausgangsschild, Tafel, Billardtisch, Fußballfeld,
    Golfplatz, Traktor, Gießkanne, Flasche, Biotonne, Jägerhut, Hunderteuroschein, Adventskranz, Polarlicht,
    Freiheitsstatue, Schleim, Auge, Marsmännchen, Hulk, Shrek, Kermit, Yoda, Grinch, Tabaluga, Kohl,
    Spitzkohl, Kopfsalat, Eisbergsalat, Endivie, Mangold, Pak Choi, Romanesco, Fenchel, Frühlingszwiebel,
    Porree, Essiggurke/Gewürzgurke, Zuckerschote, Edamame, Fisole, Vogerlsalat/Nüsslisalat, Peperoni,
    Jalapeño, Kaper, Kräuter, Rosmarin, Thymian, Salbei, Oregano, Koriander, Lorbeer, Melisse, Pfefferminze,
    Sauerampfer, Granny Smith, unreife Banane, Melone, Pistazieneis, Götterspeise, Erbsensuppe, Kernöl,
    Olivenöl, Absinth, Pfefferminzlikör, Spritedose, Strauch, Laub, Grashalm, Knospe, Ranke, Liane, Seetang,
    Seerosenblatt, Wasserlinse, Hopfen, Urwald, Regenwald, Park, Garten, Alm, Kunstrasen,
    Weihnachtsbaum/Christbaum, Ostergras, Laubfrosch, Kröte, Alligator, Gecko, Mamba, Grünspecht, Grünfink,
    Stinkwanze, Heupferd, Schimmel, Popel, Chlorophyll, Malachit, Weinflasche, Altglas, Ampelmännchen,
    Grüner Punkt, Tarnanzug, Panzer, OP-Kittel, Werdertrikot, Flixbus, Starbuckslogo, WhatsApp, Luigi, Yoshi,
    Peter Pan, Robin Hood, Kobold, Ninja Turtles, Creeper, Raupe Nimmersatt, Grisu, Urmel, Traube, Limone,
    Chinakohl, Weißkohl, Kraut, Gemüse, Salatgurke, Chili, Tee, Stiel, Zweig, Feld, Natur, Gebüsch,
    Zimmerpflanze, Seegras, Hanf/Cannabis, Echse, Käfer, Alien, Monster, Ampellicht, Notausgang, Schultafel,
    Dollar, Geldschein, Gummistiefel, Polizeiuniform, Bierflasche, Sprite, Spotify, die Grünen, Hoffnung,
    Galle

- name: etwas Gelbes
  value: 4
  scope: open
  also: [gelb, Gelbes]
  answers: >-
    Sonne, Banane, Zitrone, Sonnenblume, Käse, Küken, Mais, Eigelb/Dotter, Löwenzahn, Briefkasten, Postauto,
    Quietscheente, Raps, Butter, Honig, Senf, Ananas, Paprika, Birne, Apfel, Quitte, Mirabelle, Mango,
    Honigmelone, Grapefruit, Sternfrucht, Kartoffel, Pommes, Chips, Nudel, Spätzle, Rührei, Omelett, Polenta,
    Cornflakes, Margarine, Öl, Curry, Kurkuma, Safranreis, Vanillepudding, Vanillesoße, Vanilleeis,
    Sauce hollandaise, Zitronenkuchen, Gummibärchen, Limonade, Fanta, Orangensaft, Apfelsaft, Kamillentee,
    Bier, Eierlikör, Pfifferling, Narzisse/Osterglocke, Tulpe, Rose, Butterblume, Schlüsselblume, Forsythie,
    Ginster, Goldregen, Blütenstaub/Pollen, Herbstlaub, Stroh, Weizen, Sand, Wüste, Biene, Wespe,
    Kanarienvogel, Zitronenfalter, Löwe, Giraffe, Bienenwachs, Gold, Bernstein, Schwefel, Mond, Stern, Blitz,
    Flamme, Ampel, Ortsschild, Taxi, Schulbus, Bagger, Kran, Bauhelm, Warnweste, Regenjacke/Friesennerz,
    Gummistiefel, Gelbe Karte, Gelber Sack, Gelbe Tonne, Gelbes Trikot, Tennisball, Textmarker,
    Haftnotiz/Post-it, Reclamheft, Schwamm, Smiley, Minion, SpongeBob, Pikachu, Simpsons, Pac-Man, Biene Maja,
    Post, Postkasten, Telefonzelle, ADAC, DHL, Ente, Entenküken, Hummel, Hornisse, Wellensittich, Pirol,
    Goldammer, Gepard, Leopard, Golden Retriever, Entenschnabel, Butterkeks, Gouda, Emmentaler, Parmesan,
    Raclette, Käsefondue, Käsekuchen, Pfannkuchen, Waffel, Kaiserschmarrn, Kartoffelbrei, Kartoffelsalat,
    Rösti, Spaghetti, Couscous, Hirse, Nachos, Popcorn, Maiskolben, Mayonnaise, Remoulade, Currysoße,
    Hühnerbrühe, Pudding, Zitroneneis, Zitronenbonbon, Pfirsich, Aprikose/Marille, Nektarine, Maracuja,
    Pomelo, Physalis, Ingwer, Wachsbohne, Ananassaft, Multivitaminsaft, Apfelschorle, Almdudler, Weißwein,
    Sekt, Radler, Limoncello, Krokus, Primel, Ringelblume, Stiefmütterchen, Mimose, Arnika, Sumpfdotterblume,
    Ranunkel, Kornfeld, Heu, Messing, Goldmedaille, Urin/Pipi, blonde Haare, Zahn, Ohrenschmalz, Glühbirne,
    Kerze, Sonnenstrahl, Vorfahrtsschild, Umleitungsschild, Wegweiser, Gelbe Seiten, Duden, Langenscheidt,
    Uhu, Legomännchen, Dortmundtrikot/BVB-Trikot, Blindenbinde, Emoji, Tweety, Bibo, Homer Simpson,
    Bart Simpson, Winnie Puuh, Tigerente, Marsupilami, Woodstock, Blume, Blüte, Gummiente/Badeente, Melone,
    Zucchini, Kürbis, Safran, Vanille, Bananenschale, Zitronenlimonade, Spiegelei, Eis, Sonnenblumenöl,
    Rapsfeld, Getreide, Strand, Licht, Lampe, Feuer, Postbote, Postbus, Regenmantel, Sicherheitsweste,
    Warnschild, Klebezettel, Buntstift, Goldbarren, Eiter, Zitrin, Blatt, Bienenwabe, FDP,
    Borussia Dortmund/BVB, McDonald's

- name: etwas Weißes
  value: 3
  scope: open
  also: [weiß, Weißes]
  answers: >-
    Schnee, Milch, Wolke, Papier, Zucker, Salz, Mehl, Zahn, Eisbär, Schwan, Brautkleid, Schaf, Ei, Eiweiß,
    Sahne, Quark, Joghurt, Frischkäse, Mozzarella, Feta, Mayonnaise, Reis, Puderzucker, Zuckerwatte,
    Zuckerguss, Baiser, Marshmallow, Popcorn, Kokosraspel, weiße Schokolade, Weißbrot, Weißwurst, Tofu,
    Blumenkohl, Spargel, Rettich, Knoblauch, Champignon, Kaugummi, Schneemann, Schneeball, Schneeflocke, Iglu,
    Eisberg, Gletscher, Hagel, Raureif, Nebel, Dampf, Schaum, Gischt, Mond, Taube, Möwe, Gans, Storch,
    Schimmel, Schneehase, Schneeeule, Polarfuchs, Maus, Einhorn, Feder, Wolle, Watte, Baumwolle,
    Schneeglöckchen, Maiglöckchen, Gänseblümchen, Margerite, Lilie, Edelweiß, Pusteblume, Birke, Perle,
    Elfenbein, Knochen, Marmor, Kreide, Gips, Kalk, Porzellan, Teller, Styropor, Kerze, Wand, Leinwand,
    Bettlaken, Tischdecke, Gardine, Serviette, Taschentuch, Klopapier, Verband, Tablette, Zahnpasta, Creme,
    Waschbecken, Badewanne, Toilette, Kühlschrank, Hemd, Arztkittel, Kochmütze, Schleier, Segel,
    Zebrastreifen, Golfball, Klaviertaste, Tipp-Ex, Gespenst, Engel, Bart, Schlagobers/Obers, Rahm, Topfen,
    Schmand, Crème fraîche, Buttermilch, Kefir, Ayran, Skyr, Mascarpone, Ricotta, Hüttenkäse, Camembert,
    Ziegenkäse, Zaziki/Tzatziki, Milchreis, Grießbrei, Milchschaum, Eischnee, Kokosmilch, Kokosnuss,
    Raffaello, Tic Tac, Pfefferminzbonbon, Traubenzucker, Würfelzucker, Backpulver, Stärke, Zitroneneis,
    Toastbrot, Oblate, Zwiebel, Meerrettich/Kren, Kohlrabi, Weißkohl, weiße Bohne, Eis, Lawine, Skipiste,
    Bierschaum, Rasierschaum, Seife, Waschpulver, Puder, Sonnencreme, Wattestäbchen, Windel, Küchenrolle,
    Handtuch, Kissen, Bettwäsche, Bademantel, Unterhemd, T-Shirt, Bluse, Tennissocke, Turnschuh, Judoanzug,
    Taufkleid, Kommunionkleid, Briefumschlag, Kassenbon, Whiteboard, Zimmerdecke, Raufasertapete, Fliese,
    Heizkörper, Waschmaschine, Steckdose, Tasse, Deckweiß, Tischtennisball, AirPods, Mittellinie, weiße Fahne,
    Weißes Haus, Taj Mahal, Ziege, Lamm, Huhn, Kaninchen, Hermelin, Beluga, Kakadu, Lipizzaner, Made, Rose,
    Orchidee, Seerose, Kamille, Jasmin, Skelett, Augapfel, Haar, Olaf, Mumie, Michelinmännchen, Blatt,
    Blatt Papier, Hochzeitskleid, Kittel, Laken, Socke, Unterhose, Toilettenpapier, Schlagsahne, Vanilleeis,
    Kokos, Eierschale, Zuckerwürfel, Geist, Schäfchenwolke, Friedenstaube, Hase, Katze, Pferd, Schneefuchs,
    Weißer Hai, Tulpe, Nelke, Licht, Farbe, Tapete, Tür, Klo, Pille, Kleber, Zigarette, Rauch, Sand,
    Wattebausch

- name: etwas Weiches
  value: 4
  scope: open
  also: [weich, Weiches, etwas Flauschiges]
  answers: >-
    Kissen/Polster, Watte, Decke, Fell, Kuscheltier, Teddy/Teddybär, Bett, Sofa/Couch, Wolle, Feder, Schwamm,
    Matratze, Katze, Wolke, Samt, Seide, Plüsch, Fleece, Kaschmir, Filz, Frottee, Flanell, Baumwolle,
    Wildleder, Pelz, Daune, Flaum, Schaumstoff, Gummi, Sessel, Sitzsack, Teppich, Badematte, Turnmatte,
    Luftmatratze, Wasserbett, Hüpfburg, Schlafsack, Handtuch, Waschlappen, Bademantel, Schlafanzug, Pullover,
    Jogginghose, Schal, Mütze, Bommel, Socke, Handschuh, Hausschuh, Taschentuch, Klopapier, Windel, Pinsel,
    Puderquaste, Staubwedel, Hund, Welpe, Kaninchen, Hase, Küken, Lamm, Schaf, Alpaka, Hamster,
    Meerschweinchen, Chinchilla, Qualle, Schnecke, Haar, Haut, Babypopo, Bauch, Wange, Lippe, Ohrläppchen,
    Moos, Gras, Heu, Sand, Schnee, Matsch/Schlamm, Lehm, Blütenblatt, Weidenkätzchen, Knete, Schleim, Wachs,
    Schaum, Creme, Butter, Teig, Pudding, Wackelpudding, Sahne, Quark, Brei, Kartoffelbrei, Marshmallow,
    Zuckerwatte, Schokokuss, Gummibärchen, Kaugummi, Softeis, Toastbrot, Biskuit, Dampfnudel, Camembert,
    Mozzarella, Banane, Avocado, Pfirsich, Stofftier, Plüschtier, Puppe, Schnuffeltuch, Kuscheldecke,
    Bettdecke/Duvet, Federbett, Kopfkissen, Nackenrolle, Bettwäsche, Bettlaken, Lammfell, Flokati, Hängematte,
    Hundekorb, Yogamatte, Weichbodenmatte, Trampolin, Bällebad, Airbag, Softball, Stressball, Luftballon,
    Schwimmnudel, Stoff, Tuch, Lappen, Satin, Cord, Angora, Mohair, Merino, Mikrofaser, Leder, Silikon,
    Moosgummi, Hoodie, Strickjacke, Daunenjacke, Strampler, Strumpfhose, Pantoffel, Ohrenschützer, Federboa,
    Wattepad, Ohrstöpsel, Schwammtuch, Radiergummi, Baby, Babyhaut, Po, Zunge, Speckrolle, Locke, Pfote,
    Kätzchen, Maus, Eichhörnchen, Bär, Panda, Koala, Pudel, Lama, Entenküken, Raupe, Regenwurm, Tintenfisch,
    Pferdemaul, Rasen, Wiese, Laub, Erde, Waldboden, Pusteblume, Pulverschnee, Ton, Brot, Brötchen, Kuchen,
    Muffin, Donut, Berliner/Krapfen, Pfannkuchen, Brioche, Germknödel, Knödel/Kloß, Nudel, Rührei, Tofu,
    Joghurt, Frischkäse, Brie, Margarine, Nutella, Marzipan, Nougat, Mousse, Tiramisu, Apfelmus, Mäusespeck,
    Mango, Himbeere, Leberwurst, Kuschelkissen, Wolldecke, Polstermöbel, Bettbezug, Kuschelsocke,
    Wollpullover, Kleidung, T-Shirt, Kunstfell, Katzenfell, Vlies, Velours, Nicki, Wattebausch, Knetmasse,
    Gel, Rasierschaum, Wasser, Moor, Blume, Busen, Brust, Fett, Bart, Weichkäse, Schlagsahne, Eis, Püree,
    Götterspeise, Grießbrei, Ei, Schaumkuss, Kiwi, Tomate, Tempo

- name: etwas Spitzes oder Scharfes
  value: 4
  scope: open
  also: [etwas Spitzes, etwas Scharfes, spitz, scharf]
  answers: >-
    Messer, Nadel, Schere, Nagel, Bleistift, Pfeil, Schwert, Gabel, Dorn, Stachel, Kaktus, Igel, Spritze,
    Chili, Rasierklinge, Scherbe, Axt, Beil, Säge, Sense, Sichel, Dolch, Degen, Säbel, Speer, Lanze, Harpune,
    Dreizack, Machete, Skalpell, Klinge, Taschenmesser, Teppichmesser, Brieföffner, Rasierer, Hobel, Reibe,
    Sparschäler, Pizzaschneider, Dosendeckel, Korkenzieher, Spieß, Zahnstocher, Stecknadel, Nähnadel,
    Stricknadel, Sicherheitsnadel, Reißzwecke, Heftklammer, Schraube, Bohrer, Meißel, Ahle, Zirkel, Füller,
    Buntstift, Pinzette, Nagelfeile, Angelhaken, Dartpfeil, Mistgabel, Spitzhacke, Eispickel, Steigeisen,
    Skistock, Kufe, Hering, Stacheldraht, Splitter, Papierkante, Ecke, Zacke, Stöckelabsatz, Zahn,
    Haifischzahn, Stoßzahn, Kralle, Fingernagel, Schnabel, Horn, Geweih, Gräte, Stachelschwein, Seeigel,
    Distel, Rose, Tannennadel, Eiszapfen, Gipfel, Kirchturm, Pyramide, Schultüte, Hexenhut, Ellenbogen, Nase,
    Pfeffer, Peperoni, Jalapeño, Senf, Meerrettich/Kren, Wasabi, Tabasco, Sambal Oelek, Curry, Ingwer,
    Zwiebel, Knoblauch, Rettich, Brotmesser, Küchenmesser, Steakmesser, Cutter, Rasiermesser, Hackbeil,
    Katana, Florett, Bajonett, Wurfstern, Guillotine, Pike, Hellebarde, Sporn, Morgenstern, Kettensäge,
    Kreissäge, Sägeblatt, Heckenschere, Gartenschere, Nagelschere, Nagelknipser, Seitenschneider, Kneifzange,
    Schraubenzieher, Stemmeisen, Spaten, Hacke, Harke/Rechen, Heugabel, Rasenmäher, Häcksler, Aktenvernichter,
    Mixer, Brotschneidemaschine, Raspel, Dosenöffner, Spitzer, Tacker, Pinnnadel, Haarnadel, Häkelnadel,
    Kanüle, Spindel, Brosche, Ohrstecker, Anstecknadel, Haken, Draht, Pflock, Zaunspitze, Nagelbrett, Spikes,
    Schlittschuh, Regenschirm, Antenne, Uhrzeiger, Geodreieck, Dreieck, Kegel, Stern, Zipfelmütze, Partyhut,
    Eiffelturm, Obelisk, Matterhorn, Bergspitze, Fels, Stalaktit, Feuerstein, Glas, Blechkante, Muschel,
    Eckzahn, Vampirzahn, Giftzahn, Klaue, Hauer, Einhorn, Nashorn, Schwertfisch, Skorpion, Bienenstachel,
    Wespe, Brombeerstrauch, Stechpalme, Kastanienschale, Kinn, Habanero, Cayennepfeffer, Harissa, Sriracha,
    Chili con Carne, Currywurst, Salsa, Kimchi, Radieschen, Paprika, Gulasch, Schnaps, Fisherman's Friend,
    Mundwasser, Stift, Kugelschreiber, Spitze, Kante, Glasscherbe, Glassplitter, Holzsplitter, Pfeilspitze,
    Reißnagel, Injektionsnadel, Fleischermesser, Klappmesser, Schneide, Waffe, Rosendorn, Reißzahn, Hai,
    Biene, Stein, Berg, Turm, Dach, Stock, Zaun, Papier, High Heels, Chilischote, Chilisoße, Pfefferoni,
    Peperoncini, Pfefferspray, Zunge

- name: etwas, das Lärm macht
  value: 4
  scope: open
  includes: [Musikinstrument]
  also: [etwas Lautes, laut, Lärm, Krach]
  answers: >-
    Presslufthammer, Flugzeug, Sirene, Wecker, Staubsauger, Rasenmäher, Bohrmaschine, Hupe, Donner, Baby,
    Hund, Schlagzeug, Motorrad, Auto, Lastwagen/Lkw, Traktor, Zug, Straßenbahn, Hubschrauber, Düsenjäger,
    Rakete, Rennwagen, Moped, Motorboot, Müllabfuhr, Feuerwehr, Krankenwagen, Martinshorn, Nebelhorn, Motor,
    Auspuff, Bremse, Verkehr, Autobahn, Baustelle, Bagger, Kreissäge, Kettensäge/Motorsäge, Hammer, Flex,
    Laubbläser, Häcksler, Kompressor, Hochdruckreiniger, Fabrik, Föhn, Mixer, Kaffeemühle, Waschmaschine,
    Wasserkessel, Klingel, Telefon, Handy, Rauchmelder, Alarmanlage, Fernseher, Radio, Lautsprecher, Megafon,
    Musik, Konzert, Disco, Party, Band, Orchester, Blaskapelle, Trommel, Pauke, Becken, Trompete, Posaune,
    Tuba, Dudelsack, E-Gitarre, Gong, Glocke, Trillerpfeife, Tröte, Vuvuzela, Rassel, Feuerwerk, Böller,
    Kanone, Schuss, Explosion, Bombe, Peitsche, Sektkorken, Tür, Gewitter, Sturm, Hagel, Wasserfall, Brandung,
    Lawine, Vulkan, Löwe, Elefant, Hahn, Esel, Papagei, Brüllaffe, Frosch, Specht, Kind, Nachbar, Schulhof,
    Stadion, Fan, Applaus, Schrei, Schnarchen, Niesen, Bohrer, Schlagbohrer, Säge, Schleifmaschine,
    Akkuschrauber, Rüttelplatte, Betonmischer, Abrissbirne, Heckenschere, Rasentrimmer, Schneefräse,
    Generator, Mähdrescher, Kehrmaschine, Bus, U-Bahn, Güterzug, Dampflok, Schiff, Panzer, Quad, Gokart, Mofa,
    Jetski, Formel 1, Polizei, Turbine, Propeller, Flughafen, Bahnhof, Stau, Trockner, Spülmaschine,
    Kaffeemaschine, Thermomix, Pürierstab, Dunstabzugshaube, Ventilator, Nähmaschine, Drucker, Klospülung,
    Geschirr, Topfdeckel, Glascontainer, Kuckucksuhr, Eieruhr, Kirchenglocke, Schulklingel, Fahrradklingel,
    Feueralarm, Stereoanlage, Box, Verstärker, Subwoofer, Mikrofon, Sänger, Chor, Heavy Metal, Techno,
    Festival, Kino, Kneipe, Bierzelt, Kirmes, Karneval/Fasching, Guggenmusik, Silvester, Polterabend, Demo,
    Kindergarten, Schulklasse, Spielplatz, Freibad, Marktschreier, Streit, Lachen, Weinen, Husten, Rülpsen,
    Pups/Furz, Klatschen, Jubel, Gebell, Katze, Kuh, Schwein, Gans, Möwe, Krähe, Wolf, Affe, Grille, Zikade,
    Pistole, Gewehr, Dynamit, platzender Luftballon, Ratsche, Erdbeben, Wind, Regen, Maschine, Baumaschine,
    Baulärm, Motorsense, Düsenjet, Jet, Eisenbahn, Laster, Sportwagen, Müllauto, Feuerwehrauto, Polizeiauto,
    Alarm, Feuermelder, Türklingel, Klingelton, Spielzeug, Computer, Klimaanlage, Lüfter, Wasserkocher,
    Mensch, Menschenmenge, Geschrei, Gespräch, Schule, Fußballspiel, Rockkonzert, Club, Knall, Vogel, Schaf,
    schreien, brüllen, bellen, hämmern, bohren, singen

- name: etwas, das fliegt
  value: 3
  scope: open
  includes: [Vogel]
  except: [Pinguin, Strauß, Emu, Kiwi, Nandu]
  also: [etwas Fliegendes, fliegt, kann fliegen, in der Luft]
  answers: >-
    Vogel, Flugzeug, Hubschrauber/Helikopter, Biene, Fliege, Schmetterling, Rakete, Drachen, Ballon,
    Heißluftballon, Luftballon, Fledermaus, Drohne, Zeppelin/Luftschiff, Ufo, Adler, Mücke, Wespe, Hummel,
    Hornisse, Libelle, Motte, Käfer, Marienkäfer, Maikäfer, Glühwürmchen, Heuschrecke, Taube, Möwe, Eule, Uhu,
    Storch, Schwalbe, Spatz, Amsel, Meise, Rabe, Krähe, Elster, Specht, Falke, Bussard, Geier, Papagei,
    Wellensittich, Kolibri, Ente, Gans, Schwan, Kranich, Flamingo, Pelikan, Albatros, Flughund, Flugsaurier,
    Fliegender Fisch, Segelflugzeug, Düsenjet/Jet, Doppeldecker, Wasserflugzeug, Modellflugzeug,
    Papierflieger, Gleitschirm, Fallschirm, Raumschiff, Satellit, Pilot, Astronaut, Skispringer, Ball,
    Fußball, Federball, Golfball, Schneeball, Frisbee, Bumerang, Pfeil, Speer, Diskus, Stein, Kanonenkugel,
    Sektkorken, Seifenblase, Konfetti, Feder, Blatt, Pollen, Pusteblume, Staub, Funke, Schneeflocke, Wolke,
    Komet, Meteorit, Sternschnuppe, Engel, Fee, Elfe, Hexe, Hexenbesen/Besen, Teppich, Gespenst, Vampir,
    Pegasus, Phönix, Superman, Peter Pan, Karlsson, Dumbo, Mary Poppins, Zeit, Flieger, Jumbo, Airbus, Boeing,
    Concorde, Kampfjet, Eurofighter, Privatjet, Propellermaschine, Frachtflugzeug, Löschflugzeug,
    Ultraleichtflugzeug, Rettungshubschrauber, Flugtaxi, Tragschrauber, Drachenflieger, Paragleiter,
    Fallschirmspringer, Wingsuit, Jetpack, Wetterballon, Himmelslaterne, Spaceshuttle, Raumsonde,
    Raumstation/ISS, fliegende Untertasse, Stewardess/Flugbegleiter, Passagier, Feuerwerk, Silvesterrakete,
    Insekt, Moskito, Gelse, Schnake, Bremse, Fruchtfliege, Eintagsfliege, Florfliege, Nachtfalter,
    Zitronenfalter, Junikäfer, Hirschkäfer, Flugameise, Zikade, Wanze, Flughörnchen, Tennisball, Volleyball,
    Basketball, Handball, Baseball, Tischtennisball, Puck, Dartpfeil, Kugel, Geschoss, Wasserbombe, Kamelle,
    Brautstrauß, Hut, Plastiktüte, Laub, Ahornsamen, Samen, Spore, Asche, Rauch, Sand, Asteroid, Drache,
    Einhorn, Greif, Amor, Christkind, Weihnachtsmann, Rentierschlitten, Zahnfee, Tinkerbell, Batman, Iron Man,
    Supergirl, Harry Potter, Schnatz, Bibi Blocksberg, Biene Maja, Nils Holgersson, Fuchur, Ohnezahn,
    Tabaluga, Ikarus, Aladdin, Sandmännchen, Millennium Falke, Enterprise, Segelflieger, Passagierflugzeug,
    Düsenflieger, Düsenjäger, Paraglider, Hängegleiter, Quadrocopter, Raumfähre, Lenkdrachen, Papierflugzeug,
    Stechmücke, Stubenfliege, Falter, Grashüpfer, Flugdrache, Pterodaktylus, fliegender Teppich, Superheld,
    Geist, Rentier, Patrone, Bombe, Granate, Meteor, Diskusscheibe, Wurfstern, Blütenstaub, Löwenzahnsamen,
    Schnee, Papier, Tüte

- name: etwas Heißes
  value: 4
  scope: open
  also: [heiß, Heißes]
  answers: >-
    Feuer, Sonne, Herd, Ofen, Kaffee, Tee, Suppe, Lava, Vulkan, Sauna, Wüste, Bügeleisen, Kerze, Grill,
    Herdplatte, Backofen, Kamin, Kachelofen, Heizung, Heizstrahler, Heizdecke, Wärmflasche, Körnerkissen,
    Flamme, Glut, Kohle, Asche, Funke, Lagerfeuer, Fackel, Streichholz, Feuerzeug, Wunderkerze, Feuerwerk,
    Waldbrand, Blitz, Magma, Geysir, Thermalquelle, Erdkern, Stern, Venus, Sommer, Sahara, Tropen, Sand,
    Asphalt, Blechdach, Dampf, kochendes Wasser, Dusche, Badewasser, Whirlpool, Dampfbad, Aufguss, Solarium,
    Fieber, Stirn, Sonnenbrand, Föhn, Glätteisen, Lockenstab, Glühbirne, Scheinwerfer, Wachs, Heißkleber,
    Lötkolben, Schweißgerät, Bunsenbrenner, Hochofen, Schmiede, Teer, Motor, Auspuff, Bremsscheibe, Triebwerk,
    Dampflok, Topf, Pfanne, Backblech, Wok, Toaster, Waffeleisen, Wasserkocher, Teekessel, Tauchsieder,
    Fritteuse, Fett, Öl, Kakao, Milch, Espresso, Glühwein, Punsch, Grog, Brühe, Eintopf, Auflauf, Pizza,
    Pommes, Kartoffel, Würstchen, Marone, Bratapfel, Fondue, Raclette, Drachenatem, Hölle, Wasser, Badewanne,
    Therme, heiße Quelle, Heizkörper, Heizlüfter, Heizkissen, Heizpilz, Boiler, Durchlauferhitzer, Radiator,
    Rotlichtlampe, Infrarotkabine, Wärmepflaster, Taschenwärmer, Sitzheizung, Fango, heißer Stein, Mikrowelle,
    Kaffeemaschine, Espressokocher, Samowar, Teekanne, Thermoskanne, Kochtopf, Schnellkochtopf, Bräter,
    Auflaufform, Ceranfeld, Gasherd, Campingkocher, Heißluftfritteuse, Sandwichmaker, Pizzaofen, Grillrost,
    Grillkohle, Feuerschale, Osterfeuer, Brand, Teelicht, Zigarette, Zigarettenanzünder, Gasbrenner,
    Flammenwerfer, Heißluftpistole, Brenneisen, Brennofen, glühendes Eisen, flüssiges Glas, Laser, Lampe,
    Dampfreiniger, Heißmangel, Kühler, Rakete, Explosion, Hitze, Hitzewelle, Mittagssonne, Hochsommer,
    Äquator, Afrika, Death Valley, Merkur, Auto im Sommer, Gewächshaus, Dachboden, Cappuccino,
    Latte macchiato, heiße Schokolade, heiße Zitrone, Jagertee, Feuerzangenbowle, Glühmost, Ovomaltine, Soße,
    Gulasch, Lasagne, Nudeln, Gratin, Braten, Steak, Bratwurst, Schnitzel, Brathähnchen, Leberkäse, Hotdog,
    Toast, Ofenkartoffel, Waffel, Pfannkuchen, Apfeltasche, Apfelstrudel, heiße Himbeeren, Karamell,
    Grießbrei, Fegefeuer, Kochplatte, Kaminfeuer, Kerzenflamme, Holzkohle, Schmelzofen, Wasserdampf, Kessel,
    Kochwasser, Nudelwasser, Frittierfett, Tasse, Essen, Getränk, Käse, Reis, Brot, Chili, Strand, Wüstensand,
    Sonnenstrahl, Sonnenbank, Sommertag, Luft, Bad, Haartrockner, Heizofen, Brenner, Lötzinn, Eisen, Metall,
    Plasma, Laptop

- name: etwas aus Holz
  value: 3
  scope: open
  also: [aus Holz, Hölzernes]
  answers: >-
    Tisch, Stuhl, Schrank, Bett, Tür, Brett, Baum, Bank, Regal, Zaun, Bleistift, Kochlöffel, Streichholz,
    Kommode, Hocker, Truhe, Schreibtisch, Schaukelstuhl, Wiege, Lattenrost, Schublade, Bilderrahmen,
    Fensterrahmen, Fensterladen, Parkett, Diele, Treppe, Geländer, Balken, Dachstuhl, Schindel, Latte,
    Pfosten, Leiter, Haus, Hütte, Blockhaus, Baumhaus, Gartenhaus, Scheune, Hundehütte, Vogelhaus, Hochsitz,
    Sauna, Steg, Brücke, Boot, Floß, Kanu, Ruder, Paddel, Mast, Kutsche, Wagenrad, Bollerwagen, Schlitten,
    Fass, Kiste, Palette, Sarg, Krippe, Ast, Stock, Stamm, Scheit, Span, Spazierstock, Besenstiel,
    Schneidebrett, Nudelholz, Zahnstocher, Essstäbchen, Eisstiel, Schaschlikspieß, Pfeffermühle,
    Wäscheklammer, Kleiderbügel, Mausefalle, Zollstock, Lineal, Buntstift, Staffelei, Papier, Gitarre, Geige,
    Cello, Klavier, Blockflöte, Xylofon, Alphorn, Trommelstock, Taktstock, Bauklotz, Schaukelpferd, Kreisel,
    Schachbrett, Schachfigur, Mikado, Marionette, Pinocchio, Nussknacker, Räuchermännchen, Kuckucksuhr,
    Holzschuh, Holzbein, Pfeife, Bogen, Pfeil, Bumerang, Baseballschläger, Kegel, Sprossenwand, Wippe, Möbel,
    Kleiderschrank, Nachttisch, Esstisch, Couchtisch, Eckbank, Bierbank, Hochbett, Hochstuhl, Laufstall,
    Sideboard, Vitrine, Garderobe, Theke, Pult, Werkbank, Liegestuhl, Strandkorb, Billy, Fußboden, Laminat,
    Fußleiste, Vertäfelung, Fenster, Tor, Terrasse, Balkon, Carport, Schuppen, Stall, Chalet, Fachwerk,
    Pergola, Hochbeet, Sandkasten, Schaukel, Klettergerüst, Nistkasten, Bienenstock, Insektenhotel, Wegweiser,
    Maibaum, Marterpfahl, Kreuz, Windmühle, Mühlrad, Bahnschwelle, Schiff, Arche, Planke, Steuerrad,
    Trojanisches Pferd, Ski, Rodel, Skateboard, Laufrad, Stelzen, Schwebebalken, Barren, Queue,
    Tischtennisschläger, Hockeyschläger, Speer, Keule, Armbrust, Zauberstab, Löffel, Pfannenwender,
    Salatschüssel, Brettchen, Tablett, Brotkasten, Messerblock, Zahnbürste, Bürste, Kamm, Pinsel, Besen,
    Rechen, Hammerstiel, Hobel, Dübel, Keil, Spanplatte, Sägemehl, Brennholz, Zweig, Wurzel, Schatulle,
    Standuhr, Spinnrad, Webstuhl, Puppenhaus, Holzeisenbahn, Jenga, Würfel, Spielfigur, Matroschka,
    Steckenpferd, Schwibbogen, Weihnachtspyramide, Maske, Kontrabass, Harfe, Ukulele, Klarinette, Zither,
    Kastagnetten, Boden, Holzboden, Decke, Wand, Dach, Rahmen, Bücherregal, Gartenbank, Parkbank, Gartenzaun,
    Pfahl, Stab, Stiel, Griff, Baumstamm, Rinde, Klotz, Sperrholz, Karton, Pappe, Buch, Stift, Schüssel,
    Schale, Gabel, Stäbchen, Korb, Schachtel, Spielzeug, Figur, Skulptur, Flöte, Instrument, Schläger,
    Ruderboot, Wagen, Rad, Perle, Kugel, Clogs, Galgen

- name: etwas aus Metall
  value: 3
  scope: open
  also: [aus Metall, aus Eisen]
  answers: >-
    Schlüssel, Messer, Gabel, Löffel, Nagel, Schraube, Münze, Auto, Topf, Pfanne, Ring, Kette, Dose, Schere,
    Hammer, Zange, Säge, Axt, Feile, Bohrer, Schraubenschlüssel, Schraubenzieher, Mutter, Haken, Draht, Blech,
    Rohr, Stange, Gitter, Feder, Zahnrad, Magnet, Amboss, Hufeisen, Schaufel, Spaten, Sense, Schubkarre,
    Leiter, Gerüst, Zaun, Tor, Geländer, Dachrinne, Türklinke, Scharnier, Schloss, Tresor, Briefkasten,
    Heizkörper, Wasserhahn, Spüle, Backblech, Grill, Kessel, Sieb, Reibe, Schneebesen, Korkenzieher,
    Dosenöffner, Kronkorken, Alufolie, Nadel, Büroklammer, Reißzwecke, Reißverschluss, Gürtelschnalle,
    Fingerhut, Pinzette, Rasierklinge, Zahnspange, Brillengestell, Ohrring, Armband, Uhr, Krone, Medaille,
    Pokal, Goldbarren, Glocke, Trompete, Posaune, Tuba, Saxofon, Triangel, Gong, Schwert, Rüstung, Helm,
    Kanone, Handschelle, Fahrrad, Motorrad, Motor, Felge, Auspuff, Zug, Schiene, Flugzeug, Schiff, Anker,
    Kran, Container, Einkaufswagen, Gullydeckel, Verkehrsschild, Leitplanke, Laterne, Strommast, Brücke,
    Eiffelturm, Roboter, Hantel, Besteck, Geld, Blechdose, Deckel, Wok, Backform, Suppenkelle, Sparschäler,
    Flaschenöffner, Thermoskanne, Milchkanne, Gießkanne, Eimer, Mülltonne, Herd, Ofen, Toaster, Kühlschrank,
    Waschmaschine, Bügeleisen, Badewanne, Duschkopf, Kerzenständer, Kleiderbügel, Wäscheständer, Spind,
    Bettgestell, Garagentor, Wellblech, Blitzableiter, Antenne, Satellitenschüssel, Fahnenmast, Wetterhahn,
    Stacheldraht, Maschendraht, Käfig, Riegel, Vorhängeschloss, Niete, Bolzen, Unterlegscheibe, Kugellager,
    Inbusschlüssel, Meißel, Brecheisen, Schraubstock, Werkzeug, Werkzeugkasten, Harke/Rechen, Mistgabel,
    Pflug, Stahlträger, Heftklammer, Tacker, Locher, Zirkel, Spitzer, Stricknadel, Sicherheitsnadel,
    Haarspange, Nagelknipser, Knopf, Schmuck, Piercing, Brosche, Goldzahn, Skalpell, Orden, Statue,
    Zinnsoldat, Pistole, Gewehr, Patrone, Dolch, Säbel, Schild, Kettenhemd, Panzer, Bus, Lastwagen/Lkw,
    Traktor, Bagger, Straßenbahn, Lokomotive, Hubschrauber, Rakete, U-Boot, Roller, Speiche, Klingel,
    Nummernschild, Hydrant, Feuerlöscher, Gasflasche, Aufzug, Rolltreppe, Rutsche, Reck, Kufe, Golfschläger,
    Karabiner, Hering, Querflöte, Horn, Becken, Mundharmonika, Saite, Eisen, Stahl, Gold, Silber, Kupfer,
    Aluminium, Kochtopf, Konserve, Getränkedose, Schüssel, Halskette, Armreif, Armbanduhr, Brille, Schnalle,
    Türgriff, Griff, Tür, Stuhl, Tisch, Regal, Lampe, Heizung, Kabel, Klammer, Kugel, Kugelschreiber, Lineal,
    Waffe, Klinge, Beil, Maschine, Laptop, Batterie, Gleis, Mast, Pfosten, Tonne, Fass, Flöte, Prothese

- name: etwas, das stinkt
  value: 5
  scope: open
  also: [etwas Stinkendes, stinkt, Gestank]
  answers: >-
    Käse, Socke, Müll/Abfall, Stinktier, Fisch, Pups/Furz, Mist, Gülle/Jauche, Windel, Knoblauch, Zwiebel,
    Schweiß, Fuß/Käsefuß, faules Ei, Klo/Toilette, Abgas, Misthaufen, Kuhfladen, Hundehaufen, Pferdeapfel,
    Katzenklo, Plumpsklo, Dixiklo, Urin, Kot, Erbrochenes, Mundgeruch, Atem, Achsel, Rülpser, Schuh,
    Turnschuh, Gummistiefel, Sporttasche, Trikot, Umkleide, Schmutzwäsche, Spüllappen, Mülltonne, Biotonne,
    Müllauto, Müllkippe, Kompost, Abfluss, Gully, Kanalisation, Kläranlage, Abwasser, Sumpf, Tümpel, Schlick,
    Alge, Schimmel, Moder, Keller, Aas, Schwein, Schweinestall, Kuhstall, Ziegenbock, nasser Hund, Iltis,
    Frettchen, Wanze, Raubtierhaus, Hamsterkäfig, Hundefutter, Katzenfutter, Limburger, Harzer, Gorgonzola,
    Tilsiter, Raclette, Kohl, Rosenkohl, Sauerkraut, saure Milch, ranzige Butter, altes Fett, Gammelfleisch,
    Fischsoße, Surströmming, Durian, Essig, Angebranntes, Rauch/Qualm, Zigarette, Zigarre, Aschenbecher,
    Auspuff, Benzin, Diesel, Heizöl, Teer, Gummi, Gas, Schwefel, Ammoniak, Chlor, Farbe, Lack, Klebstoff,
    Nagellackentferner, Mottenkugel, Stinkbombe, Stinkmorchel, Parfüm, Eigenlob, Kacke/Kacka, Durchfall,
    Kotze, Katzenpipi, Vogelkot, Hühnermist, Dünger, Silage, Stall, Hühnerstall, Pferdestall, Bauernhof, Zoo,
    Affenhaus, Kuh, Ziege, Schaf, Pferd, Kamel, Wildschwein, Fuchs, Marder, Puma, Hyäne, Ratte, tote Maus,
    Kadaver, Hundeatem, Pansen, Fischmarkt, Hering, Thunfisch, Sardine, Muschel, Lebertran, Stinkkäse,
    Handkäse, Romadur, Munster, Appenzeller, Bergkäse, Ziegenkäse, Camembert, Roquefort, Parmesan, Käsefondue,
    Blumenkohl, Brokkoli, Grünkohl, Kohlsuppe, Kimchi, Bärlauch, Zaziki/Tzatziki, Döner, Mett, Leberwurst,
    faule Kartoffel, faules Obst, Essensreste, Fritteuse, Pommesbude, Kühlschrank, Brotdose, Spülmaschine,
    Schwamm, Blumenwasser, Mülleimer, Gelber Sack, Pissoir, Bahnhofsklo, Unterführung, Kloake, Güllegrube,
    Unterhose, Strumpf, Turnbeutel, Turnhalle, Wanderschuh, nasse Wäsche, Fahne, Schnaps, Kneipe, Raucher,
    Tabak, Pfeife, Smog, Ruß, Fabrik, Schornstein, Auto, Lastwagen/Lkw, Mofa, Tankstelle, Kupplung,
    verbranntes Plastik, verbrannte Haare, Böller, Nagellack, Haarspray, Haarfarbe, Terpentin, Spiritus,
    Aceton, Edding, Putzmittel, Desinfektionsmittel, Buttersäure, Titanwurz, Scheiße, Hundekot, Kuhmist,
    Pferdemist, Pipi, Fäkalien, Blähung, Schweißfuß, Achselschweiß, Körpergeruch, alte Socke, Sportschuh,
    Wäsche, Ei, Biomüll, Restmüll, Mülldeponie, Müllabfuhr, Kanal, Hund, Bock, Skunk, Stinkwanze, Leiche,
    Verwesung, Fäulnis, Schimmelkäse, Harzer Käse, Stinkfrucht, Zigarettenrauch, Alkohol, Bier, Chemie,
    Lösungsmittel, Kleber, Öl, Deo, Moor
