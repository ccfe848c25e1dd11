# Bomb categories; the answer lists are model-labelled.

- name: Waffe
  value: 4
  scope: kind
  dealt: false
  also: [Waffen]
  answers: >-
    Pistole, Gewehr, Messer, Schwert, Bogen/Pfeil und Bogen, Revolver, Bombe, Kanone, Dolch, Speer, Axt,
    Armbrust, Maschinengewehr/MG, Panzer, Granate, Handgranate, Säbel, Degen, Lanze, Keule, Pfeil, Rakete,
    Atombombe, Schrotflinte, Flinte, Maschinenpistole, Sturmgewehr, Kalaschnikow, Uzi, Colt, Knarre, Muskete,
    Büchse, Beil, Machete, Morgenstern, Hellebarde, Florett, Katana, Bajonett, Schlagstock, Knüppel,
    Schlagring, Baseballschläger, Hammer, Peitsche, Schleuder/Steinschleuder, Katapult, Blasrohr, Bumerang,
    Harpune, Wurfstern, Tomahawk, Nunchaku, Pfefferspray, Elektroschocker/Taser, Flammenwerfer, Panzerfaust,
    Bazooka, Mörser, Mine, Torpedo, Dynamit, Sprengstoff, Gift, Giftgas, Faust

- name: Metall
  value: 4
  scope: kind
  dealt: false
  also: [Metalle, Metallart, Metall oder Legierung]
  answers: >-
    Eisen, Gold, Silber, Kupfer, Aluminium/Alu, Stahl, Blei, Zink, Zinn, Platin, Bronze, Messing, Titan,
    Nickel, Chrom, Quecksilber, Edelstahl, Blech, Gusseisen, Magnesium, Lithium, Natrium, Kalium,
    Calcium/Kalzium, Uran, Plutonium, Wolfram, Kobalt/Cobalt, Mangan, Cadmium/Kadmium, Palladium, Iridium,
    Osmium, Rhodium, Vanadium, Molybdän, Bismut/Wismut, Gallium, Indium, Barium, Beryllium, Cäsium,
    Strontium, Tantal, Neodym, Weißgold, Rotgold, Neusilber, Amalgam

- name: Edelstein
  value: 4
  scope: kind
  dealt: false
  also: [Edelsteine, Schmuckstein, Halbedelstein, Juwel]
  answers: >-
    Diamant, Rubin, Smaragd, Saphir, Amethyst, Opal, Topas, Bernstein, Jade, Türkis, Aquamarin, Granat,
    Brillant, Bergkristall, Rosenquarz, Quarz, Rauchquarz, Kristall, Achat, Onyx, Lapislazuli, Turmalin,
    Tigerauge, Mondstein, Malachit, Jaspis, Citrin, Karneol, Peridot, Zirkon, Beryll, Obsidian, Hämatit,
    Tansanit, Spinell, Aventurin, Alexandrit, Chalcedon, Labradorit, Perle

- name: Gestein
  value: 4
  scope: kind
  dealt: false
  also: [Gesteine, Gesteinsart, Stein, Steinart, Mineral]
  includes: [Edelstein]
  answers: >-
    Granit, Marmor, Sandstein, Kalkstein/Kalk, Basalt, Schiefer, Kiesel/Kieselstein, Kreide, Gneis,
    Feuerstein, Bimsstein, Lava, Tuff, Speckstein, Feldspat, Glimmer, Gips, Dolomit, Porphyr, Travertin,
    Quarzit, Grauwacke, Mergel, Ton, Steinsalz, Kohle, Graphit, Pyrit/Katzengold, Erz, Alabaster

- name: Stoff
  value: 4
  scope: kind
  dealt: false
  also: [Stoffe, Stoffart, Textilie, Textilien, Gewebe, Kleiderstoff]
  answers: >-
    Baumwolle, Seide, Wolle, Leinen, Samt, Polyester, Jeans/Denim, Leder, Satin, Cord/Kord, Nylon, Kaschmir,
    Viskose, Filz, Fleece, Frottee, Jersey, Flanell, Tüll, Spitze, Chiffon, Tweed, Brokat, Damast, Taft,
    Organza, Krepp, Batist, Musselin, Popeline, Loden, Jute, Hanf, Plüsch, Velours, Nicki, Biber, Mohair,
    Angora, Merino, Alpaka, Schurwolle, Acryl, Elasthan, Lycra, Perlon, Polyamid, Mikrofaser, Synthetik,
    Neopren, Gore-Tex, Segeltuch, Strick, Pelz, Wildleder, Kunstleder

- name: Schuh
  value: 4
  scope: kind
  dealt: false
  also: [Schuhe, Schuhart, Schuhwerk, Fußbekleidung]
  answers: >-
    Stiefel, Sandale, Turnschuh, Sneaker, Hausschuh, Pumps, High Heels, Gummistiefel, Flipflops, Ballerina,
    Wanderschuh, Halbschuh, Sportschuh, Stöckelschuh, Pantoffel, Stiefelette, Slipper, Mokassin,
    Badelatschen, Latschen, Schlappen, Adiletten, Clogs, Crocs, Birkenstock, Chucks, Boots, Espadrilles,
    Loafer, Stiletto, Peeptoe, Sandalette, Pantolette, Overknees, Budapester, Lackschuh, Lederschuh,
    Schnürschuh, Plateauschuh, Holzschuh, Laufschuh, Fußballschuh, Ballettschuh, Tanzschuh, Bergschuh,
    Skischuh, Schlittschuh, Rollschuh, Schneeschuh, Arbeitsschuh, Sicherheitsschuh, Winterstiefel,
    Reitstiefel, Cowboystiefel, Springerstiefel, Moonboots, Haferlschuh, Finken, Patschen, Puschen

- name: Kopfbedeckung
  value: 4
  scope: kind
  dealt: false
  also: [Kopfbedeckungen, Hut oder Mütze]
  narrower: [Hut]
  answers: >-
    Hut, Mütze, Kappe, Helm, Kopftuch, Zylinder, Cap/Basecap/Käppi, Turban, Kapuze, Stirnband, Krone, Haube,
    Schleier, Strohhut, Sonnenhut, Cowboyhut, Sombrero, Melone, Baskenmütze, Pudelmütze, Wollmütze,
    Zipfelmütze, Schirmmütze, Schiebermütze, Pelzmütze, Kochmütze, Beanie, Barett, Fes, Kippa,
    Hidschab/Hijab, Bandana, Badekappe, Duschhaube, Sturmhaube, Fahrradhelm, Motorradhelm, Tirolerhut,
    Filzhut, Panamahut, Fischerhut, Doktorhut, Dreispitz, Südwester, Mitra, Diadem, Perücke, Toupet, Haarnetz

- name: Schmuck
  value: 4
  scope: kind
  dealt: false
  also: [Schmuckstück, Schmuckstücke]
  answers: >-
    Ring, Kette, Halskette, Ohrring, Armband, Armreif, Brosche, Uhr/Armbanduhr, Anhänger, Piercing,
    Ohrstecker, Fußkette/Fußkettchen, Diadem, Krone, Ehering, Verlobungsring, Siegelring, Nasenring,
    Zehenring, Perlenkette, Goldkette, Collier, Amulett, Medaillon, Creole/Kreole, Ohrclip, Manschettenknopf,
    Krawattennadel, Anstecknadel, Haarspange, Haarreif, Halsband, Choker, Tiara, Perle, Diamant

- name: Käse
  value: 4
  scope: kind
  dealt: false
  also: [Käsesorte, Käsesorten]
  answers: >-
    Gouda, Emmentaler, Camembert, Mozzarella, Parmesan, Edamer, Brie, Feta, Cheddar, Gorgonzola, Frischkäse,
    Bergkäse, Butterkäse, Tilsiter, Appenzeller, Gruyère/Greyerzer, Leerdammer, Maasdamer,
    Harzer/Harzer Käse/Harzer Roller, Handkäse, Limburger, Roquefort, Schafskäse, Ziegenkäse, Schimmelkäse,
    Blauschimmelkäse, Hüttenkäse, Schmelzkäse, Streichkäse, Weichkäse, Hartkäse, Schnittkäse, Schweizer Käse,
    Raclette, Ricotta, Mascarpone, Pecorino, Grana Padano, Provolone, Burrata, Halloumi, Manchego, Comté,
    Munster, Romadur, Sbrinz, Vacherin, Tête de Moine, Stilton, Esrom, Quargel, Graukäse, Obazda, Babybel,
    Philadelphia, Scheibletten

- name: Wurst oder Fleisch
  value: 4
  scope: kind
  dealt: false
  also: [Fleisch, Fleischsorte, Fleischart, Fleisch oder Wurst, Fleischgericht]
  includes: [Wurst]
  answers: >-
    Schnitzel, Steak, Rindfleisch/Rind, Schweinefleisch/Schwein, Hähnchen/Hühnchen/Huhn/Hendl/Poulet,
    Pute/Truthahn, Lamm, Kalb, Ente, Gans, Wild, Reh, Hirsch, Wildschwein, Kaninchen, Hase, Pferd, Hammel,
    Ziege, Strauß, Geflügel, Hackfleisch/Hack/Faschiertes, Kotelett, Filet, Braten, Gulasch, Roulade,
    Frikadelle/Bulette, Rippchen/Spareribs, Kassler/Kasseler, Eisbein, Haxe/Stelze, Roastbeef, Rumpsteak,
    Entrecôte, Tafelspitz, Lende, Keule, Nacken, Schweinebauch, Hähnchenbrust, Geschnetzeltes, Sauerbraten,
    Schweinebraten, Gyros, Schaschlik, Cevapcici, Tatar, Leber, Zunge

- name: Wurst
  value: 4
  scope: kind
  dealt: false
  also: [Wurstsorte, Wurstsorten, Würste, Aufschnitt, Wurstwaren]
  answers: >-
    Salami, Bratwurst, Leberwurst, Wiener/Wiener Würstchen/Wienerli, Currywurst, Weißwurst, Blutwurst,
    Mettwurst, Fleischwurst, Bockwurst, Mortadella, Lyoner, Teewurst, Schinken, Speck, Bacon, Würstchen,
    Frankfurter, Nürnberger, Thüringer, Krakauer, Knackwurst/Knacker, Jagdwurst, Bierwurst, Bierschinken,
    Gelbwurst, Schinkenwurst, Extrawurst, Cervelat, Landjäger, Cabanossi/Kabanossi, Chorizo, Sucuk, Merguez,
    Käsekrainer, Debreziner, Pinkel, Presssack, Sülze, Mett, Leberkäse/Fleischkäse, Kochschinken, Serrano,
    Bündnerfleisch, Putenbrust

- name: Nudelsorte
  value: 4
  scope: kind
  dealt: false
  also: [Nudel, Nudeln, Nudelsorten, Pasta, Teigwaren]
  answers: >-
    Spaghetti, Penne, Makkaroni/Maccheroni, Fusilli, Tagliatelle, Farfalle, Tortellini, Ravioli, Lasagne,
    Rigatoni, Spätzle, Bandnudeln, Spirelli, Linguine, Cannelloni, Gnocchi, Fettuccine, Pappardelle,
    Orecchiette, Tortelloni, Tortiglioni, Bucatini, Capellini, Vermicelli, Conchiglie, Orzo, Maultaschen,
    Schupfnudeln, Knöpfle, Hörnchen/Hörnli, Fleckerl, Glasnudeln, Reisnudeln, Suppennudeln, Buchstabennudeln,
    Muschelnudeln, Eiernudeln, Vollkornnudeln, Ramen, Udon, Soba, Mie

- name: Milchprodukt
  value: 4
  scope: kind
  dealt: false
  also: [Milchprodukte, Molkereiprodukt, Milcherzeugnis]
  includes: [Käse]
  answers: >-
    Käse, Joghurt/Jogurt, Butter, Quark/Topfen, Sahne/Rahm/Obers, Milch, Buttermilch, Kefir, Schmand,
    Crème fraîche, Schlagsahne/Schlagobers, saure Sahne/Sauerrahm, Molke, Dickmilch, Sauermilch,
    Kondensmilch, Kaffeesahne, Vollmilch, Magermilch, Milchpulver, Skyr, Ayran, Lassi, Butterschmalz, Ghee,
    Kräuterbutter, Pudding, Eis/Eiscreme, Milchreis, Milchshake, Kakao

- name: Brot
  value: 4
  scope: kind
  dealt: false
  also: [Brotsorte, Brotsorten, Brot oder Brötchen]
  answers: >-
    Vollkornbrot, Weißbrot, Schwarzbrot, Toast/Toastbrot, Baguette, Brötchen/Semmel/Schrippe/Weck,
    Roggenbrot, Graubrot, Mischbrot, Bauernbrot, Dinkelbrot, Körnerbrot, Mehrkornbrot, Sauerteigbrot,
    Knäckebrot, Pumpernickel, Fladenbrot, Ciabatta, Focaccia, Pita, Naan, Bagel, Brezel/Breze, Laugenstange,
    Croissant, Zopf, Brioche, Stuten, Zwieback, Rosinenbrot, Kartoffelbrot, Zwiebelbrot, Nussbrot, Ruchbrot,
    Bürli

- name: Suppe
  value: 4
  scope: kind
  dealt: false
  also: [Suppen, Suppe oder Eintopf]
  narrower: [Eintopf]
  answers: >-
    Tomatensuppe, Nudelsuppe, Kartoffelsuppe, Hühnersuppe, Gemüsesuppe, Kürbissuppe, Erbsensuppe,
    Linsensuppe, Gulaschsuppe, Zwiebelsuppe, Bohnensuppe, Spargelsuppe, Pilzsuppe, Lauchsuppe, Fischsuppe,
    Kohlsuppe, Käsesuppe, Rindsuppe, Hochzeitssuppe, Buchstabensuppe, Leberknödelsuppe,
    Frittatensuppe/Flädlesuppe, Ochsenschwanzsuppe, Gerstensuppe, Brühe, Bouillon, Eintopf, Minestrone,
    Gazpacho, Borschtsch, Soljanka, Bouillabaisse, Misosuppe, Ramen, Pho

- name: Nachtisch
  value: 4
  scope: kind
  dealt: false
  also: [Dessert, Nachspeise, Süßspeise]
  answers: >-
    Eis, Pudding, Tiramisu, Mousse au Chocolat/Mousse, Kuchen, Torte, Obstsalat, Obst, Joghurt, Quark,
    Panna cotta, Crème brûlée, Rote Grütze, Götterspeise/Wackelpudding, Milchreis, Grießbrei, Kompott,
    Apfelmus, Apfelstrudel, Kaiserschmarrn, Pfannkuchen/Palatschinken, Crêpe, Waffel, Sorbet, Parfait,
    Soufflé, Eisbecher, Bananensplit, Spaghettieis, Bratapfel, Brownie, Muffin, Käsekuchen, Schokopudding,
    Vanillepudding, Creme, Flan, Zabaione, Germknödel, Marillenknödel, Dampfnudel, Baklava, Erdbeeren,
    Schokolade

- name: Soße
  value: 4
  scope: kind
  dealt: false
  also: [Soßen, Sauce, Soße oder Dip]
  narrower: [Dip]
  answers: >-
    Ketchup, Mayonnaise/Mayo, Senf, Tomatensoße, Bratensoße, Hollandaise, Béchamel, Béarnaise, Bolognese,
    Carbonara, Pesto, Sojasoße, Currysoße, Rahmsoße, Sahnesoße, Käsesoße, Pilzsoße, Jägersoße, Pfeffersoße,
    Chilisoße, Knoblauchsoße, Barbecuesoße, Cocktailsoße, Grüne Soße, Vanillesoße, Schokosoße, Remoulade,
    Aioli, Zaziki/Tzatziki, Guacamole, Salsa, Hummus, Chutney, Ajvar, Tabasco, Sambal Oelek, Teriyaki,
    Vinaigrette, Dressing

- name: alkoholisches Getränk
  value: 4
  scope: kind
  dealt: false
  also: [alkoholische Getränke, Alkohol, Alkoholsorte, Alkoholika]
  includes: [Cocktail]
  answers: >-
    Bier, Wein, Sekt, Schnaps, Wodka/Vodka, Whisky/Whiskey, Rum, Gin, Likör, Champagner, Tequila, Rotwein,
    Weißwein, Rosé, Prosecco, Cocktail, Korn, Cognac, Weinbrand, Brandy, Ouzo, Grappa, Obstler, Kirschwasser,
    Sliwowitz, Calvados, Aquavit, Raki, Absinth, Sambuca, Amaretto, Baileys, Eierlikör, Limoncello,
    Jägermeister, Ramazzotti, Magenbitter, Campari, Aperol, Wermut, Bacardi, Bourbon, Sherry, Portwein, Sake,
    Met, Glühwein, Grog, Punsch, Bowle, Sangria, Apfelwein, Cidre/Cider, Most, Federweißer, Weinschorle,
    Riesling, Radler/Alster, Pils, Weizen/Weißbier, Helles, Kölsch, Altbier, Bockbier, Guinness, Alkopop

- name: Cocktail
  value: 4
  scope: kind
  dealt: false
  also: [Cocktails, Longdrink, Mixgetränk]
  answers: >-
    Mojito, Caipirinha, Piña Colada, Sex on the Beach, Cuba Libre, Tequila Sunrise, Margarita, Gin Tonic,
    Aperol Spritz, Hugo, Martini, Bloody Mary, Mai Tai, Long Island Iced Tea, Cosmopolitan, Daiquiri,
    Moscow Mule, Negroni, Manhattan, Old Fashioned, Whiskey Sour, White Russian, Swimming Pool, Zombie,
    Gin Fizz, Bellini, Kir Royal, Mimosa, Screwdriver, Espresso Martini, Planter's Punch

- name: heißes Getränk
  value: 4
  scope: kind
  dealt: false
  also: [heiße Getränke, Heißgetränk, warmes Getränk]
  includes: [Teesorte]
  answers: >-
    Kaffee, Tee, Kakao, heiße Schokolade, Glühwein, Cappuccino, Espresso, Latte macchiato, Milchkaffee,
    Punsch, Kinderpunsch, Grog, heiße Milch, Milch mit Honig, heiße Zitrone, Mokka, Americano, Flat White,
    Café au Lait, Caffè Latte, Filterkaffee, Malzkaffee, Melange, Verlängerter, Einspänner, Irish Coffee,
    Pharisäer, Feuerzangenbowle, Jagertee, Lumumba, Eierpunsch, Glühmost, Ovomaltine, Chai Latte, Brühe

- name: Teesorte
  value: 4
  scope: kind
  dealt: false
  also: [Tee, Teesorten]
  answers: >-
    Pfefferminztee/Pfefferminze, Kamillentee/Kamille, Schwarztee/schwarzer Tee, Grüntee/grüner Tee,
    Früchtetee, Kräutertee, Fencheltee, Hagebuttentee, Rooibos, Earl Grey, Darjeeling, Assam, Ceylon, Chai,
    Matcha, Mate, Oolong, Sencha, weißer Tee, Jasmintee, Ingwertee, Salbeitee, Brennnesseltee,
    Lindenblütentee, Melissentee, Hibiskustee, Ostfriesentee

- name: Küchengerät
  value: 4
  scope: kind
  dealt: false
  also: [Küchengeräte, Küchenhelfer, Küchenwerkzeug, Kochgerät]
  includes: [Geschirr oder Besteck]
  answers: >-
    Mixer, Herd, Ofen/Backofen, Toaster, Mikrowelle, Kühlschrank, Wasserkocher, Kaffeemaschine,
    Spülmaschine/Geschirrspüler, Topf/Kochtopf, Pfanne, Schneebesen, Kochlöffel, Pfannenwender, Sieb, Reibe,
    Kelle/Schöpfkelle, Schäler/Sparschäler, Nudelholz, Dosenöffner, Korkenzieher, Flaschenöffner,
    Knoblauchpresse, Kartoffelstampfer, Schneidebrett/Brett, Messbecher, Waage, Trichter, Teigschaber,
    Backblech, Backform, Auflaufform, Bräter, Wok, Mörser, Hobel, Zange, Schere, Salatschleuder,
    Zitronenpresse, Eierschneider, Nussknacker, Pfeffermühle, Kaffeemühle, Fleischwolf, Fleischklopfer,
    Pürierstab/Stabmixer, Rührgerät, Küchenmaschine, Thermomix, Fritteuse, Heißluftfritteuse/Airfryer,
    Waffeleisen, Eierkocher, Reiskocher, Entsafter, Sandwichmaker, Brotschneidemaschine, Milchaufschäumer,
    Gefriertruhe, Dunstabzugshaube, Grill, Eieruhr

- name: Geschirr oder Besteck
  value: 4
  scope: kind
  dealt: false
  also: [Geschirr und Besteck]
  narrower: [Geschirr, Besteck]
  answers: >-
    Teller, Tasse, Messer, Gabel, Löffel, Glas, Schüssel, Schale, Becher, Untertasse, Kanne, Krug, Karaffe,
    Platte, Suppenteller, Kuchenteller, Eierbecher, Teelöffel, Esslöffel, Kuchengabel, Buttermesser,
    Steakmesser, Stäbchen, Tortenheber, Salatbesteck, Suppenkelle, Terrine, Sauciere, Zuckerdose, Butterdose,
    Milchkännchen, Teekanne, Weinglas, Sektglas

- name: Gartengerät
  value: 4
  scope: kind
  dealt: false
  also: [Gartengeräte, Gartenwerkzeug]
  answers: >-
    Rasenmäher, Spaten, Schaufel, Harke, Rechen, Gießkanne, Hacke, Heckenschere, Gartenschere, Schubkarre,
    Gartenschlauch/Schlauch, Astschere, Rosenschere, Schere, Sense, Sichel, Mistgabel/Forke, Grabegabel,
    Heugabel, Schippe, Besen, Laubbläser, Laubsauger, Rasensprenger, Rasentrimmer, Mähroboter, Vertikutierer,
    Häcksler, Kettensäge/Motorsäge, Säge, Axt, Beil, Spitzhacke, Grubber, Unkrautstecher, Fugenkratzer,
    Pflanzholz, Fräse, Walze, Eimer, Leiter

- name: Schreibwaren
  value: 4
  scope: kind
  dealt: false
  also: [Schreibware, Büromaterial, Bürobedarf, Büroartikel]
  includes: [Schreibgerät]
  answers: >-
    Papier, Heft, Block, Radiergummi/Radierer, Lineal, Spitzer/Anspitzer, Schere, Kleber, Klebestift,
    Tesafilm/Tesa/Klebeband, Locher, Tacker/Hefter, Büroklammer, Ordner, Mappe, Schnellhefter, Notizbuch,
    Notizzettel, Haftnotiz/Post-it, Karteikarte, Briefumschlag/Kuvert, Briefpapier, Klarsichthülle, Tinte,
    Patrone, Tipp-Ex, Geodreieck, Zirkel, Federmäppchen/Mäppchen/Etui, Stempel, Reißzwecke, Heftklammer,
    Etikett, Kalender, Löschpapier, Zeichenblock, Klemmbrett, Taschenrechner

- name: Schreibgerät
  value: 4
  scope: kind
  dealt: false
  also: [Schreibgeräte, Stift, Schreibutensil, etwas zum Schreiben]
  answers: >-
    Kugelschreiber/Kuli, Bleistift, Füller/Füllfederhalter, Filzstift, Buntstift, Stift, Kreide, Feder,
    Textmarker, Marker, Edding, Fineliner, Tintenroller, Gelstift, Wachsmalstift, Druckbleistift,
    Folienstift, Leuchtstift, Kohlestift, Pinsel, Griffel, Federkiel, Tintenkiller, Schreibmaschine, Tastatur

- name: Behälter
  value: 4
  scope: kind
  dealt: false
  also: [Behältnis, Gefäß, Gefäße, Verpackung]
  answers: >-
    Eimer, Dose, Flasche, Glas, Kiste, Box, Karton, Schachtel, Tasse, Becher, Topf, Schüssel, Schale, Korb,
    Fass, Tonne, Vase, Krug, Kanne, Karaffe, Kanister, Tank, Container, Tüte, Beutel, Sack, Tasche, Koffer,
    Rucksack, Truhe, Kasten, Wanne, Kübel, Bottich, Trog, Kessel, Büchse, Tube, Tiegel,
    Tupperdose/Tupperware, Brotdose, Einmachglas, Thermoskanne, Gießkanne, Mülleimer, Schatulle, Etui, Urne,
    Amphore, Ampulle, Reagenzglas, Kelch, Napf, Silo, Tetrapak

- name: Schiff oder Boot
  value: 4
  scope: kind
  dealt: false
  also: [Schiff, Boot, Wasserfahrzeug, Schiffe und Boote, Schiffstyp]
  answers: >-
    Segelboot, Ruderboot, Motorboot, Fähre, Kanu, Kajak, Jacht/Yacht, Kreuzfahrtschiff, U-Boot, Schlauchboot,
    Tretboot, Dampfer, Frachter, Tanker, Containerschiff, Segelschiff, Floß, Katamaran, Kutter, Fischerboot,
    Hausboot, Paddelboot, Gondel, Kahn, Jolle, Schlepper, Eisbrecher, Flugzeugträger, Kriegsschiff, Fregatte,
    Korvette, Kreuzer, Zerstörer, Piratenschiff, Rettungsboot, Schnellboot, Raddampfer, Barkasse, Kogge,
    Galeere, Galeone, Karavelle, Dschunke, Schoner, Dreimaster, Einbaum, Trawler, Luftkissenboot, Jetski,
    Zille, Arche, Titanic

- name: Luftfahrzeug
  value: 4
  scope: kind
  dealt: false
  also: [Fluggerät, Luftfahrzeuge, Flugzeugtyp]
  answers: >-
    Flugzeug/Flieger, Hubschrauber/Helikopter, Heißluftballon/Ballon, Zeppelin, Luftschiff,
    Segelflugzeug/Segelflieger, Jet, Düsenjet/Düsenjäger, Kampfjet, Rakete, Drohne, Gleitschirm/Paraglider,
    Drachen, Fallschirm, Doppeldecker, Jumbojet, Airbus, Boeing, Cessna, Concorde, Eurofighter, Bomber,
    Privatjet, Propellermaschine, Wasserflugzeug, Raumschiff, Spaceshuttle, Tragschrauber

- name: Baustoff
  value: 4
  scope: kind
  dealt: false
  also: [Baustoffe, Baumaterial]
  answers: >-
    Holz, Beton, Stein, Ziegel/Ziegelstein, Zement, Stahl, Glas, Sand, Mörtel, Lehm, Gips, Backstein,
    Klinker, Kies, Kalk, Ton, Eisen, Metall, Aluminium, Kupfer, Blech, Marmor, Granit, Sandstein, Schiefer,
    Stahlbeton, Porenbeton/Ytong, Rigips/Gipskarton, Putz, Estrich, Fliese, Dachziegel, Dachpappe, Asphalt,
    Teer, Bitumen, Schotter, Stroh, Reet, Bambus, Kork, Brett, Balken, Sperrholz, Spanplatte, Styropor,
    Glaswolle, Steinwolle, Dämmung, Bauschaum, Silikon, Kunststoff/Plastik, Gummi, Keramik, Pappe, Carbon,
    Asbest

- name: Pilz
  value: 4
  scope: kind
  dealt: false
  also: [Pilze, Pilzart, Pilzsorte, Schwammerl]
  narrower: [Speisepilz]
  answers: >-
    Champignon, Steinpilz/Herrenpilz, Fliegenpilz, Pfifferling/Eierschwammerl, Trüffel, Knollenblätterpilz,
    Marone/Maronenröhrling, Morchel, Austernpilz/Austernseitling, Kräuterseitling, Shiitake, Parasol,
    Birkenpilz, Butterpilz, Rotkappe, Hallimasch, Bovist, Täubling, Reizker, Röhrling, Egerling, Schirmling,
    Tintling, Stockschwämmchen, Krause Glucke, Judasohr, Ziegenlippe, Hexenröhrling, Satanspilz, Pantherpilz,
    Perlpilz, Stinkmorchel, Totentrompete, Zunderschwamm, Enoki, Schimmelpilz/Schimmel, Hefe

- name: Nuss
  value: 4
  scope: kind
  dealt: false
  also: [Nüsse, Nusssorte, Nüsse und Kerne]
  answers: >-
    Haselnuss, Walnuss/Baumnuss, Erdnuss, Mandel, Cashew/Cashewkern, Paranuss, Pistazie, Macadamia,
    Kokosnuss, Pekannuss, Muskatnuss, Marone/Esskastanie, Kastanie, Pinienkern, Eichel, Buchecker, Zedernuss,
    Kolanuss, Betelnuss, Sonnenblumenkern, Kürbiskern

- name: Getreide
  value: 4
  scope: kind
  dealt: false
  also: [Getreideart, Getreidesorte, Getreidearten]
  answers: >-
    Weizen, Roggen, Gerste, Hafer, Mais/Kukuruz, Reis, Dinkel, Hirse, Buchweizen, Emmer, Einkorn, Grünkern,
    Hartweizen, Weichweizen, Kamut, Triticale, Quinoa, Amarant/Amaranth, Sorghum, Teff, Wildreis, Bulgur

- name: Beere
  value: 4
  scope: kind
  dealt: false
  also: [Beeren, Beerenobst, Beerensorte]
  answers: >-
    Erdbeere, Himbeere, Brombeere, Heidelbeere/Blaubeere, Johannisbeere/Ribisel, Stachelbeere, Preiselbeere,
    Cranberry, Holunderbeere/Holunder, Weintraube/Traube, Vogelbeere, Wacholderbeere, Maulbeere, Gojibeere,
    Aronia, Sanddorn, Jostabeere, Moltebeere, Moosbeere, Walderdbeere, Physalis, Açaí, Tollkirsche

- name: Raubtier
  value: 4
  scope: kind
  dealt: false
  also: [Raubtiere, Fleischfresser]
  includes: [Raubkatze, Greifvogel]
  answers: >-
    Löwe, Tiger, Wolf, Bär, Fuchs, Hai, Hyäne, Krokodil, Eisbär, Braunbär, Grizzly, Schwarzbär, Waschbär,
    Marder, Dachs, Wiesel, Iltis, Hermelin, Nerz, Frettchen, Otter, Vielfraß, Schakal, Kojote, Dingo, Hund,
    Polarfuchs, Fennek, Mungo, Erdmännchen, Stinktier, Robbe, Seelöwe, Orca, Alligator, Schlange, Piranha,
    Hecht

- name: Raubkatze
  value: 4
  scope: kind
  dealt: false
  also: [Katzenart, Großkatze, Wildkatze]
  answers: >-
    Löwe, Tiger, Leopard, Gepard, Panther/Panter, Puma, Jaguar, Luchs, Katze, Wildkatze, Schneeleopard,
    Ozelot, Serval, Karakal, Berglöwe, Nebelparder, Manul, Rotluchs, Sandkatze, Säbelzahntiger

- name: Greifvogel
  value: 4
  scope: kind
  dealt: false
  also: [Greifvögel, Raubvogel]
  answers: >-
    Adler, Falke, Bussard, Habicht, Geier, Milan, Sperber, Eule, Uhu, Kauz, Mäusebussard, Steinadler,
    Seeadler, Fischadler, Weißkopfseeadler, Turmfalke, Wanderfalke, Rotmilan, Bartgeier, Gänsegeier, Kondor,
    Weihe, Harpyie, Schleiereule

- name: Nagetier
  value: 4
  scope: kind
  dealt: false
  also: [Nagetiere, Nager]
  answers: >-
    Maus, Ratte, Hamster, Meerschweinchen, Eichhörnchen, Biber, Hase, Kaninchen, Chinchilla, Murmeltier,
    Siebenschläfer, Degu, Rennmaus, Wühlmaus, Feldmaus, Haselmaus, Springmaus, Bisamratte, Nutria, Lemming,
    Stachelschwein, Streifenhörnchen, Erdhörnchen, Gleithörnchen, Ziesel, Präriehund, Capybara/Wasserschwein,
    Nacktmull, Goldhamster, Aguti

- name: Zootier
  value: 4
  scope: kind
  dealt: false
  also: [Zootiere, exotisches Tier]
  includes: [Raubkatze, Affe]
  answers: >-
    Elefant, Löwe, Giraffe, Affe, Tiger, Zebra, Pinguin, Nashorn, Nilpferd/Flusspferd, Bär, Eisbär, Braunbär,
    Panda, Krokodil, Alligator, Känguru, Koala, Kamel, Dromedar, Lama, Alpaka, Flamingo, Papagei, Strauß,
    Emu, Pfau, Pelikan, Tukan, Geier, Adler, Eule, Robbe, Seehund, Seelöwe, Walross, Delfin/Delphin, Hai,
    Otter, Erdmännchen, Faultier, Ameisenbär, Nasenbär, Waschbär, Tapir, Okapi, Antilope, Gazelle, Gnu,
    Bison, Büffel, Yak, Steinbock, Ziege, Wolf, Hyäne, Stachelschwein, Warzenschwein, Gürteltier, Schlange,
    Python, Schildkröte, Leguan, Chamäleon, Waran, Vogelspinne

- name: Bauernhoftier
  value: 4
  scope: kind
  dealt: false
  also: [Nutztier, Tier auf dem Bauernhof, Hoftier, Vieh]
  answers: >-
    Kuh, Schwein, Huhn, Pferd, Schaf, Ziege, Hahn, Gans, Ente, Esel, Hund, Katze, Rind, Kalb, Stier, Bulle,
    Ochse, Ferkel, Sau, Eber, Henne, Küken, Lamm, Hammel, Widder, Ziegenbock, Fohlen, Stute, Hengst, Pony,
    Maultier, Kaninchen, Hase, Pute/Truthahn, Taube, Wachtel, Perlhuhn, Biene, Alpaka, Lama

- name: Affe
  value: 4
  scope: kind
  dealt: false
  also: [Affen, Affenart, Primat]
  answers: >-
    Schimpanse, Gorilla, Orang-Utan, Pavian, Gibbon, Bonobo, Mandrill, Makake, Kapuzineraffe, Brüllaffe,
    Berberaffe, Rhesusaffe, Nasenaffe, Klammeraffe, Totenkopfäffchen, Meerkatze, Lemur, Katta, Koboldmaki,
    Tamarin, Langur, Seidenäffchen, Menschenaffe

- name: Schlange
  value: 4
  scope: kind
  dealt: false
  also: [Schlangen, Schlangenart]
  answers: >-
    Kobra, Python, Boa/Boa constrictor, Anakonda, Klapperschlange, Kreuzotter, Ringelnatter, Mamba,
    Schwarze Mamba, Viper, Natter, Otter, Königskobra, Brillenschlange, Kornnatter, Äskulapnatter,
    Schlingnatter, Würfelnatter, Puffotter, Aspisviper, Taipan, Korallenschlange, Seeschlange, Giftschlange,
    Würgeschlange, Königspython

- name: Dinosaurier
  value: 4
  scope: kind
  dealt: false
  also: [Dino, Saurier, Dinosaurierart]
  answers: >-
    Tyrannosaurus/T-Rex/Tyrannosaurus Rex, Triceratops, Stegosaurus, Brachiosaurus, Velociraptor/Raptor,
    Brontosaurus, Diplodocus, Spinosaurus, Allosaurus, Ankylosaurus, Iguanodon, Apatosaurus, Flugsaurier,
    Pterodactylus, Pteranodon, Archaeopteryx, Parasaurolophus, Pachycephalosaurus, Dilophosaurus,
    Carnotaurus, Giganotosaurus, Argentinosaurus, Plateosaurus, Deinonychus, Compsognathus, Oviraptor,
    Plesiosaurus, Mosasaurus, Ichthyosaurus, Langhals

- name: Fabelwesen
  value: 4
  scope: kind
  dealt: false
  also: [Fabeltier, Fantasiewesen, Sagengestalt, Monster]
  answers: >-
    Einhorn, Drache, Fee, Elfe/Elf, Zwerg, Riese, Troll, Kobold, Meerjungfrau, Nixe, Vampir, Werwolf, Hexe,
    Zauberer, Phönix, Greif, Pegasus, Zentaur, Minotaurus, Sphinx, Zyklop, Hydra, Medusa, Sirene, Basilisk,
    Chimäre, Zerberus, Faun, Nymphe, Gnom, Wichtel, Heinzelmännchen, Ork, Oger, Hobbit, Golem, Yeti, Bigfoot,
    Nessie, Wolpertinger, Lindwurm, Wassermann, Geist, Gespenst, Zombie, Dämon, Dschinn

- name: Organ
  value: 4
  scope: kind
  dealt: false
  also: [Organe, inneres Organ, Körperorgan]
  answers: >-
    Herz, Lunge, Leber, Niere, Magen, Darm, Gehirn/Hirn, Milz, Haut, Blase/Harnblase, Galle/Gallenblase,
    Bauchspeicheldrüse/Pankreas, Schilddrüse, Dickdarm, Dünndarm, Blinddarm, Zwölffingerdarm, Auge, Ohr,
    Nase, Zunge, Speiseröhre, Luftröhre, Kehlkopf, Mandeln, Gebärmutter/Uterus, Eierstock, Hoden, Prostata,
    Nebenniere, Thymus, Hypophyse, Zwerchfell, Rückenmark, Lymphknoten, Bronchien, Plazenta

- name: Knochen
  value: 4
  scope: kind
  dealt: false
  also: [Knochen im Körper, Teil des Skeletts]
  answers: >-
    Schädel, Rippe, Schienbein, Schlüsselbein, Elle, Speiche, Wirbel, Wirbelsäule, Becken,
    Oberschenkelknochen/Oberschenkel, Oberarmknochen, Wadenbein, Kniescheibe, Schulterblatt, Brustbein,
    Steißbein, Kreuzbein, Jochbein, Nasenbein, Stirnbein, Kiefer, Unterkiefer, Oberkiefer, Fersenbein,
    Sprungbein, Kahnbein, Schambein, Sitzbein, Hüftknochen, Fingerknochen, Hammer, Amboss, Steigbügel, Atlas

- name: Blasinstrument
  value: 4
  scope: kind
  dealt: false
  also: [Blasinstrumente]
  narrower: [Blechblasinstrument, Holzblasinstrument]
  answers: >-
    Trompete, Flöte, Posaune, Tuba, Klarinette, Saxofon/Saxophon, Querflöte, Blockflöte, Oboe, Fagott, Horn,
    Waldhorn, Alphorn, Flügelhorn, Tenorhorn, Jagdhorn, Englischhorn, Posthorn, Mundharmonika, Dudelsack,
    Panflöte, Piccoloflöte, Didgeridoo, Kornett, Fanfare, Euphonium, Bariton, Sousafon, Schalmei, Okarina,
    Melodica, Vuvuzela

- name: Saiteninstrument
  value: 4
  scope: kind
  dealt: false
  also: [Saiteninstrumente]
  narrower: [Streichinstrument, Zupfinstrument]
  answers: >-
    Gitarre, Geige/Violine, Cello/Violoncello, Bratsche/Viola, Kontrabass, Harfe, Bass, E-Gitarre, E-Bass,
    Ukulele, Banjo, Mandoline, Zither, Laute, Klavier, Cembalo, Hackbrett, Balalaika, Sitar, Leier/Lyra,
    Gambe, Fiedel, Bouzouki, Saz, Drehleier

- name: Musikrichtung
  value: 4
  scope: kind
  dealt: false
  also: [Musikstil, Musikgenre, Musikart, Musikrichtungen]
  answers: >-
    Rock, Pop, Jazz, Klassik, Hip-Hop, Rap, Schlager, Techno, Metal/Heavy Metal, Blues, Reggae, Punk,
    Country, Volksmusik, Soul, Funk, House, Elektro, Indie, Folk, R&B/RnB, Rock 'n' Roll, Hardrock, Disco,
    Swing, Gospel, Oper, Operette, Musical, Chanson, Ska, Grunge, Gothic, Alternative, Trance, Dubstep,
    Drum and Bass, Dance, Trap, K-Pop, Latin, Salsa, Reggaeton, Blasmusik, Marschmusik, Filmmusik, Barock,
    Neue Deutsche Welle, Austropop, Oldies

- name: Tanz
  value: 4
  scope: kind
  dealt: false
  also: [Tänze, Tanzart, Tanzstil]
  answers: >-
    Walzer, Tango, Salsa, Samba, Cha-Cha-Cha, Rumba, Foxtrott, Discofox, Ballett, Hip-Hop, Breakdance, Jive,
    Polka, Wiener Walzer, Langsamer Walzer, Quickstep, Slowfox, Paso doble, Rock 'n' Roll, Boogie-Woogie,
    Swing, Charleston, Twist, Lindy Hop, Mambo, Bachata, Merengue, Lambada, Flamenco, Bauchtanz, Stepptanz,
    Jazzdance, Modern Dance, Line Dance, Square Dance, Volkstanz, Schuhplattler, Ländler, Sirtaki, Cancan,
    Menuett, Polonaise, Ententanz, Macarena, Limbo, Hula, Zumba, Gardetanz, Poledance, Blues

- name: Planet
  value: 4
  scope: closed
  dealt: false
  also: [Planeten, Planet im Sonnensystem]
  answers: >-
    Erde, Mars, Venus, Jupiter, Saturn, Merkur, Uranus, Neptun, Pluto

- name: Teil eines Hauses
  value: 4
  scope: kind
  dealt: false
  also: [Teil eines Gebäudes, Gebäudeteil, Teile eines Hauses, Hausteil]
  includes: [Zimmer]
  answers: >-
    Dach, Tür, Fenster, Wand, Treppe/Stiege, Boden/Fußboden, Decke, Balkon, Terrasse, Schornstein, Kamin,
    Mauer, Fundament, Fassade, Giebel, Erker, Gaube, Dachrinne, Dachstuhl, Dachziegel, First, Balken, Säule,
    Eingang, Haustür, Tor, Schwelle, Stufe, Geländer, Aufzug/Fahrstuhl/Lift, Etage/Stockwerk, Erdgeschoss,
    Obergeschoss, Dachgeschoss, Veranda, Vordach, Anbau, Turm, Kuppel, Fensterbank, Fensterladen, Rollladen,
    Klingel, Heizung, Blitzableiter, Zimmer, Raum, Wohnung

- name: Zimmer
  value: 4
  scope: kind
  dealt: false
  also: [Raum, Räume, Raum im Haus, Zimmer im Haus]
  answers: >-
    Küche, Wohnzimmer, Schlafzimmer, Badezimmer/Bad, Kinderzimmer, Esszimmer, Flur, Keller, Arbeitszimmer,
    Büro, Gästezimmer, Toilette/WC/Klo, Dachboden/Speicher/Estrich, Abstellraum/Abstellkammer, Speisekammer,
    Waschküche, Diele, Gang, Korridor, Vorzimmer, Stube, Garage, Hobbyraum, Spielzimmer, Ankleidezimmer,
    Wintergarten, Treppenhaus, Hauswirtschaftsraum, Heizungsraum, Werkstatt, Bibliothek, Atelier, Salon,
    Saal, Kammer, Mansarde, Garderobe, Sauna, Klassenzimmer, Wartezimmer

- name: Behausung
  value: 4
  scope: kind
  dealt: false
  also: [Unterkunft, Wohnform, Behausungen, etwas zum Wohnen]
  answers: >-
    Haus, Wohnung, Zelt, Hütte, Villa, Schloss, Burg, Iglu, Höhle, Wohnwagen, Wohnmobil, Bungalow, Hochhaus,
    Reihenhaus, Einfamilienhaus, Mehrfamilienhaus, Doppelhaus, Apartment, Loft, Penthouse, Palast, Bauernhof,
    Baumhaus, Hausboot, Blockhaus, Chalet, Tipi, Wigwam, Jurte, Baracke, Bauwagen, Container, Plattenbau,
    Tiny House, Hotel, Pension, Motel, Hostel, Jugendherberge, Ferienwohnung, Wohnheim, WG, Kloster

- name: Geschäft
  value: 4
  scope: kind
  dealt: false
  also: [Geschäfte, Laden, Läden, Ladenart]
  answers: >-
    Supermarkt, Bäckerei/Bäcker, Metzgerei/Metzger/Fleischerei, Apotheke, Drogerie, Buchhandlung/Buchladen,
    Baumarkt, Kiosk, Kaufhaus, Boutique, Schuhgeschäft/Schuhladen, Blumenladen, Friseur, Optiker, Juwelier,
    Parfümerie, Konditorei, Discounter, Getränkemarkt, Möbelhaus, Tankstelle, Modegeschäft, Spielwarenladen,
    Schreibwarenladen, Sportgeschäft, Elektromarkt, Zoohandlung, Bioladen, Hofladen, Reformhaus,
    Feinkostladen, Weinhandlung, Tabakladen, Trafik, Späti, Tante-Emma-Laden, Secondhandladen, Antiquariat,
    Gartencenter, Autohaus, Fahrradladen, Reisebüro, Reinigung, Eisdiele, Aldi, Lidl, Rewe, Edeka, Penny,
    Netto, Kaufland, Spar, Billa, Hofer, Migros, Coop, dm, Rossmann, Ikea, Obi

- name: Kosmetik
  value: 4
  scope: kind
  dealt: false
  also: [Kosmetikartikel, Kosmetikprodukt, Pflegeprodukt, Hygieneartikel, Körperpflegeprodukt, Drogerieartikel]
  narrower: [Schminke, Make-up]
  answers: >-
    Lippenstift, Wimperntusche/Mascara, Make-up, Puder, Lidschatten, Nagellack, Rouge, Creme, Eyeliner,
    Kajal, Parfüm/Parfum, Lipgloss, Concealer, Abdeckstift, Foundation, Highlighter, Bronzer, Primer,
    Lipliner, Augenbrauenstift, Labello, Lippenbalsam, Handcreme, Gesichtscreme, Sonnencreme,
    Bodylotion/Lotion, Gesichtswasser, Gesichtsmaske/Maske, Peeling, Serum, Körperöl, Selbstbräuner,
    Nagellackentferner, Deo/Deodorant, Shampoo, Spülung, Haarkur, Haarspray, Haargel, Haarfarbe, Duschgel,
    Seife, Badesalz, Zahnpasta, Zahnbürste, Mundwasser, Rasierschaum, Rasierwasser/Aftershave, Wattepad,
    Wattestäbchen, Nagelfeile, Pinzette

- name: Medikament
  value: 4
  scope: kind
  dealt: false
  also: [Medikamente, Arznei, Arzneimittel, Heilmittel]
  answers: >-
    Aspirin, Ibuprofen, Paracetamol, Antibiotikum/Antibiotika, Penicillin/Penizillin, Hustensaft, Nasenspray,
    Tablette, Schmerzmittel, Schmerztablette, Kopfschmerztablette, Schlaftablette, Salbe, Zäpfchen, Tropfen,
    Augentropfen, Kapsel, Pille, Spritze, Impfstoff, Insulin, Kortison/Cortison, Morphium/Morphin, Codein,
    Voltaren, Diclofenac, Novalgin, Thomapyrin, Dolormin, Buscopan, Imodium, Iberogast, Grippostad, Sinupret,
    Bepanthen, Cetirizin, Pantoprazol, Omeprazol, Metformin, Ramipril, Marcumar, Heparin, Valium, Ritalin,
    Viagra, Betablocker, Blutverdünner, Antidepressivum, Beruhigungsmittel, Abführmittel, Fiebersaft,
    Asthmaspray, Baldrian, Globuli

- name: Putzmittel
  value: 4
  scope: kind
  dealt: false
  also: [Reinigungsmittel, Putzzeug, Putzutensil, etwas zum Putzen]
  answers: >-
    Spülmittel/Spüli, Glasreiniger, Allzweckreiniger, Scheuermilch, Essig, Essigreiniger, Seife, Kernseife,
    Waschmittel, Waschpulver, Weichspüler, WC-Reiniger, Badreiniger, Rohrreiniger, Entkalker, Chlor, Bleiche,
    Natron, Soda, Zitronensäure, Spiritus, Politur, Desinfektionsmittel, Backofenspray, Fleckentferner,
    Meister Proper, Domestos, Pril, Besen, Lappen, Schwamm, Bürste, Eimer, Mopp/Wischmopp, Schrubber,
    Staubsauger, Staubwedel, Staubtuch, Handfeger, Kehrblech, Stahlwolle

- name: Sportgerät
  value: 4
  scope: kind
  dealt: false
  also: [Sportgeräte, Sportausrüstung]
  narrower: [Turngerät, Fitnessgerät]
  answers: >-
    Ball, Hantel, Reck, Barren, Schläger, Tennisschläger, Fußball, Basketball, Handball, Volleyball,
    Medizinball, Springseil/Seil, Trampolin, Laufband, Fahrrad, Ski, Snowboard, Schlitten, Bob,
    Schlittschuhe, Inliner, Skateboard, Surfbrett, Ringe, Schwebebalken, Stufenbarren, Bock, Pferd, Kasten,
    Matte, Sprossenwand, Sprungbrett, Reifen, Hula-Hoop, Keule, Speer, Diskus, Kugel, Hammer, Stab, Hürde,
    Bogen, Degen, Florett, Paddel, Ruder, Golfschläger, Hockeyschläger, Puck, Federball, Frisbee,
    Tischtennisplatte, Tor, Netz, Boxsack, Boxhandschuhe, Crosstrainer, Ergometer, Heimtrainer, Rudergerät,
    Stepper, Expander, Kettlebell, Gewichte, Klimmzugstange, Rhönrad

- name: Ballsportart
  value: 4
  scope: kind
  dealt: false
  also: [Ballsport, Ballspiel, Ballsportarten]
  answers: >-
    Fußball, Handball, Basketball, Volleyball, Tennis, Tischtennis, Golf, Hockey, Baseball,
    Football/American Football, Rugby, Wasserball, Badminton/Federball, Squash, Beachvolleyball, Völkerball,
    Brennball, Faustball, Softball, Kricket/Cricket, Polo, Lacrosse, Futsal, Floorball/Unihockey, Padel,
    Billard, Bowling, Kegeln, Boccia, Minigolf, Korbball, Radball

- name: Wassersportart
  value: 4
  scope: kind
  dealt: false
  also: [Wassersport, Wassersportarten]
  answers: >-
    Schwimmen, Tauchen, Surfen, Segeln, Rudern, Wasserball, Wasserski, Kanu, Kajak, Paddeln, Windsurfen,
    Kitesurfen, Wellenreiten, Schnorcheln, Turmspringen, Synchronschwimmen, Wakeboarden,
    Stand-up-Paddling/SUP, Rafting, Jetski, Aquajogging, Wassergymnastik, Canyoning, Angeln

- name: Wintersportart
  value: 4
  scope: kind
  dealt: false
  also: [Wintersport, Wintersportarten]
  answers: >-
    Skifahren/Ski, Snowboarden/Snowboard, Eishockey, Langlauf, Biathlon, Skispringen, Rodeln,
    Schlittenfahren, Eiskunstlauf, Schlittschuhlaufen/Eislaufen, Eisschnelllauf, Bobfahren/Bob, Curling,
    Eisstockschießen, Skeleton, Slalom, Riesenslalom, Abfahrt, Super-G, Nordische Kombination, Shorttrack,
    Eistanz, Skifliegen, Skitour, Schneeschuhwandern, Eisklettern

- name: Kampfsportart
  value: 4
  scope: kind
  dealt: false
  also: [Kampfsport, Kampfkunst]
  answers: >-
    Judo, Karate, Boxen, Taekwondo, Kickboxen, Ringen, Kung-Fu, Aikido, Jiu-Jitsu, Fechten, Sumo,
    Thaiboxen/Muay Thai, MMA, Capoeira, Krav Maga, Kendo, Wing Chun, Tai-Chi, Hapkido, Wrestling, Schwingen,
    Sambo

- name: Kartenspiel
  value: 4
  scope: kind
  dealt: false
  also: [Kartenspiele]
  answers: >-
    Skat, Uno, Mau-Mau, Poker, Rommé, Doppelkopf, Schafkopf, Canasta, Bridge, Quartett, Schwarzer Peter,
    Blackjack, Siebzehn und Vier, Solitär, Patience, Schwimmen, Jass/Jassen, Schnapsen, Watten, Tarock,
    Binokel, Sechsundsechzig, Durak, Hearts, Skip-Bo, Phase 10, Wizard, Skyjo, Elfer raus, Ligretto,
    Halli Galli, Bohnanza, Dobble, Magic

- name: Brennstoff
  value: 4
  scope: kind
  dealt: false
  also: [Brennstoffe, Brennmaterial, Heizmaterial]
  narrower: [Treibstoff, Kraftstoff]
  answers: >-
    Holz, Kohle, Benzin, Öl, Gas, Diesel, Heizöl, Erdöl, Erdgas, Kerosin, Braunkohle, Steinkohle, Holzkohle,
    Brikett, Koks, Torf, Pellets, Hackschnitzel, Brennholz, Reisig, Papier, Stroh, Spiritus, Petroleum,
    Alkohol, Ethanol, Methanol, Wasserstoff, Propan, Butan, Methan, Biogas, Biodiesel, Autogas, Super,
    Schweröl, Wachs, Paraffin, Uran, Plutonium

- name: Flüssigkeit
  value: 4
  scope: kind
  dealt: false
  also: [Flüssigkeiten, etwas Flüssiges, flüssig]
  includes: [Getränk]
  answers: >-
    Wasser, Öl, Milch, Blut, Benzin, Saft, Essig, Alkohol, Diesel, Urin, Schweiß, Tränen, Speichel/Spucke,
    Tinte, Farbe, Lack, Suppe, Brühe, Soße, Sahne, Honig, Sirup, Säure, Lauge, Salzsäure, Quecksilber,
    Spiritus, Petroleum, Kerosin, Erdöl, Heizöl, Motoröl, Olivenöl, Terpentin, Aceton, Ethanol,
    Lösungsmittel, Bremsflüssigkeit, Kühlwasser, Frostschutzmittel, Shampoo, Duschgel, Flüssigseife,
    Spülmittel, Weichspüler, Parfüm, Nagellack, Desinfektionsmittel, Hustensaft, Regen, Tau, Meerwasser,
    Lava, Gülle

- name: Lichtquelle
  value: 4
  scope: kind
  dealt: false
  also: [Lichtquellen, Lampe, Beleuchtung, Leuchtmittel]
  answers: >-
    Lampe, Sonne, Kerze, Taschenlampe, Glühbirne, Feuer, Mond, Stern, Laterne, Fackel, LED, Scheinwerfer,
    Neonröhre/Leuchtstoffröhre, Kronleuchter, Stehlampe, Tischlampe, Deckenlampe, Nachttischlampe,
    Schreibtischlampe, Stirnlampe, Öllampe, Halogenlampe, Straßenlaterne, Lichterkette, Lampion, Teelicht,
    Streichholz, Feuerzeug, Lagerfeuer, Wunderkerze, Blitz, Laser, Strahler, Flutlicht, Leuchtturm,
    Glühwürmchen, Bildschirm

- name: Lesestoff
  value: 4
  scope: kind
  dealt: false
  also: [Lektüre, etwas zum Lesen, Druckerzeugnis]
  answers: >-
    Buch, Zeitung, Zeitschrift, Roman, Comic, Magazin, Brief, Krimi, Illustrierte, Heft, Gedicht, Märchen,
    Kurzgeschichte, Novelle, Erzählung, Drama, Thriller, Biografie, Sachbuch, Fachbuch, Schulbuch, Kochbuch,
    Tagebuch, Bibel, Lexikon, Ratgeber, Reiseführer, Manga, E-Book, Artikel, Aufsatz, Blog, E-Mail,
    Postkarte, Prospekt, Katalog, Broschüre, Flyer, Plakat, Anleitung, Beipackzettel, Speisekarte

- name: Tasche
  value: 4
  scope: kind
  dealt: false
  also: [Taschen, Gepäck, Gepäckstück, Tasche oder Koffer]
  answers: >-
    Handtasche, Rucksack, Koffer, Reisetasche, Sporttasche, Einkaufstasche, Umhängetasche, Aktentasche,
    Schultasche, Schulranzen/Ranzen, Bauchtasche, Gürteltasche, Brieftasche, Hosentasche, Strandtasche,
    Kühltasche, Laptoptasche, Satteltasche, Clutch, Shopper, Trolley, Beutel, Turnbeutel, Jutebeutel,
    Kulturbeutel, Brustbeutel, Seesack, Tüte/Sackerl, Handgepäck

- name: Salat
  value: 4
  scope: kind
  dealt: false
  also: [Salate, Salatsorte]
  answers: >-
    Kopfsalat, Eisbergsalat, Feldsalat/Vogerlsalat/Nüsslisalat, Rucola, Kartoffelsalat, Nudelsalat,
    Gurkensalat, Tomatensalat, Krautsalat, Obstsalat, Wurstsalat, Eiersalat, Fleischsalat, Thunfischsalat,
    Heringssalat, Geflügelsalat, Reissalat, Bohnensalat, Karottensalat, Bauernsalat, griechischer Salat,
    gemischter Salat, grüner Salat, Caesar Salad, Caprese, Taboulé, Endivie, Radicchio, Chicorée, Romana,
    Lollo rosso, Eichblattsalat, Batavia

- name: Fast Food
  value: 4
  scope: kind
  dealt: false
  also: [Fastfood, Imbissgericht, Schnellgericht]
  answers: >-
    Burger, Hamburger, Cheeseburger, Pommes/Pommes frites/Fritten, Döner/Kebab, Pizza, Currywurst, Hotdog,
    Bratwurst, Chicken Nuggets/Nuggets, Chicken Wings, Sandwich, Wrap, Dürüm, Lahmacun, Falafel, Gyros, Taco,
    Burrito, Nachos, Big Mac, Whopper, Fischbrötchen, Fish and Chips, Leberkässemmel, Brathähnchen,
    Frühlingsrolle, Bratnudeln, Zwiebelringe, Langos

- name: Zimmerpflanze
  value: 4
  scope: kind
  dealt: false
  also: [Zimmerpflanzen, Topfpflanze]
  answers: >-
    Kaktus, Orchidee, Gummibaum, Ficus, Monstera, Palme, Yucca, Aloe vera, Grünlilie, Drachenbaum, Bogenhanf,
    Efeu, Efeutute, Farn, Bonsai, Sukkulente, Geldbaum, Glücksfeder, Einblatt, Elefantenfuß, Philodendron,
    Alpenveilchen, Usambaraveilchen, Weihnachtsstern, Amaryllis, Begonie, Azalee, Bromelie, Flamingoblume,
    Venusfliegenfalle, Bambus

- name: Strauch
  value: 4
  scope: kind
  dealt: false
  also: [Sträucher, Busch, Strauch oder Busch, Heckenpflanze]
  answers: >-
    Holunder, Flieder, Hasel/Haselnuss, Rose, Buchsbaum/Buchs, Forsythie, Rhododendron, Hortensie, Brombeere,
    Himbeere, Johannisbeere, Stachelbeere, Heidelbeere, Hagebutte, Heckenrose, Schlehe, Weißdorn, Sanddorn,
    Feuerdorn, Liguster, Kirschlorbeer, Thuja, Eibe, Wacholder, Ginster, Jasmin, Oleander, Hibiskus,
    Hartriegel, Berberitze, Schneeball, Stechpalme, Goldregen, Lavendel

- name: Sitzgelegenheit
  value: 4
  scope: kind
  dealt: false
  also: [Sitzmöbel, etwas zum Sitzen]
  answers: >-
    Stuhl, Sessel, Sofa, Couch, Bank, Hocker, Barhocker, Sitzsack, Schaukelstuhl, Bürostuhl, Drehstuhl,
    Klappstuhl, Liegestuhl, Hochstuhl, Rollstuhl, Ohrensessel, Eckbank, Parkbank, Schemel, Thron, Sitzkissen,
    Sitzball, Strandkorb, Schaukel, Hollywoodschaukel, Sattel, Sitz, Kindersitz, Kanapee, Diwan

- name: Schlaginstrument
  value: 4
  scope: kind
  dealt: false
  also: [Schlaginstrumente, Rhythmusinstrument, Percussion]
  answers: >-
    Schlagzeug, Trommel, Pauke, Triangel, Becken, Xylofon/Xylophon, Tamburin, Bongo, Conga, Cajón, Djembe,
    Gong, Glockenspiel, Marimba, Vibrafon, Metallofon, Kastagnetten, Rassel, Maracas, Klanghölzer, Kuhglocke,
    Schellenkranz, Snare, Hi-Hat, Steeldrum, Handpan

- name: Material
  value: 3
  scope: kind
  dealt: false
  also: [Materialien, Werkstoff]
  includes: [Baustoff, Stoff, Metall, Gestein]
  answers: >-
    Holz, Plastik, Papier, Pappe, Glas, Gummi, Leder, Porzellan, Keramik, Kork, Wachs, Silikon, Karbon
