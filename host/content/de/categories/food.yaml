# Bomb categories; the answer lists are model-labelled.

- name: Lebensmittel
  value: 3
  scope: kind
  includes: [Obst, Gemüse, Süßigkeit, Kuchen oder Gebäck, warmes Gericht, Gewürz oder Küchenkraut]
  also: [Essen, etwas zu essen, etwas Essbares, Nahrungsmittel, Speise]
  answers: >-
    Brot, Butter, Milch, Käse, Wurst, Ei, Nudel, Reis, Kartoffel/Erdapfel, Fleisch, Fisch, Obst, Gemüse, Mehl,
    Zucker, Salz, Joghurt/Jogurt, Quark/Topfen, Sahne/Rahm/Obers/Schlagobers,
    Brötchen/Semmel/Schrippe/Weckerl, Schinken, Salami, Marmelade/Konfitüre, Honig, Müsli, Öl, Essig,
    Margarine, Nutella, Toast, Knäckebrot, Zwieback, Baguette, Vollkornbrot, Schwarzbrot, Weißbrot,
    Pumpernickel, Fladenbrot, Brezel/Breze, Haferflocken, Cornflakes, Grieß, Hirse, Couscous, Bulgur, Quinoa,
    Polenta, Hefe/Germ, Backpulver, Paniermehl/Semmelbrösel, Olivenöl, Ketchup, Senf, Mayonnaise/Mayo,
    Remoulade, Sojasoße, Pesto, Tomatenmark, Brühe, Soße/Sauce, Schmand, Sauerrahm/saure Sahne, Crème fraîche,
    Buttermilch, Kefir, Frischkäse, Gouda, Emmentaler, Edamer, Camembert, Brie, Mozzarella, Parmesan, Feta,
    Bergkäse, Gorgonzola, Mascarpone, Speck, Leberwurst, Mettwurst, Teewurst, Blutwurst, Fleischwurst,
    Mortadella, Würstchen, Cervelat, Hackfleisch/Faschiertes, Rindfleisch, Schweinefleisch, Putenbrust, Lamm,
    Schmalz, Tofu, Hummus, Lachs, Thunfisch, Hering, Forelle, Sardine, Garnele, Krabbe, Muschel, Kaviar, Nuss,
    Erdnuss, Haselnuss, Walnuss, Mandel, Pistazie, Cashew, Marone, Erdnussbutter, Apfelmus, Kompott, Chips,
    Salzstange, Cracker, Sandwich, Kakao, Kaffee, Tee, Saft, Wasser, Apfel, Banane, Birne, Orange/Apfelsine,
    Erdbeere, Kirsche, Traube/Weintraube, Pfirsich, Ananas, Kiwi, Zitrone, Mango, Melone, Wassermelone,
    Pflaume, Himbeere, Mandarine, Aprikose/Marille, Heidelbeere/Blaubeere, Brombeere, Nektarine,
    Johannisbeere/Ribisel, Stachelbeere, Zwetschge/Zwetschke/Zwetsche, Clementine, Grapefruit, Pampelmuse,
    Limette, Honigmelone, Papaya, Maracuja/Passionsfrucht, Granatapfel, Feige, Dattel, Kokosnuss, Litschi,
    Kaki/Sharon, Quitte, Mirabelle, Preiselbeere, Cranberry, Holunderbeere/Holunder/Holler, Physalis,
    Drachenfrucht/Pitahaya, Sternfrucht/Karambole, Guave, Avocado, Pomelo, Kumquat, Blutorange,
    Sauerkirsche/Weichsel, Süßkirsche, Schattenmorelle, Rhabarber, Rosine, Sultanine, Beere, Sanddorn,
    Hagebutte, Schlehe, Maulbeere, Mispel, Reneklode/Ringlotte, Walderdbeere, Jostabeere, Aronia, Gojibeere,
    Acai, Acerola, Moltebeere, Boysenbeere, Kornelkirsche, Felsenbirne, Berberitze, Kaktusfeige, Jackfrucht,
    Durian, Rambutan, Mangostan, Longan, Tamarinde, Tamarillo, Cherimoya, Kiwano, Nashi, Brotfrucht,
    Kochbanane, Bergamotte, Pomeranze, Yuzu, Satsuma, Limone, Zuckermelone, Galiamelone, Netzmelone,
    Plattpfirsich, Weinbergpfirsich, Boskop, Elstar, Granny Smith, Braeburn, Golden Delicious, Williamsbirne,
    Backpflaume, Karotte/Möhre/Mohrrübe/Rüebli/Gelbe Rübe, Tomate/Paradeiser, Gurke, Paprika, Zwiebel, Salat,
    Brokkoli/Broccoli, Blumenkohl/Karfiol, Erbse, Bohne, Spinat, Zucchini/Zucchetti, Aubergine/Melanzani,
    Kohlrabi, Lauch/Porree, Spargel, Mais/Kukuruz, Kürbis, Radieschen, Sellerie, Kohl/Kraut,
    Rosenkohl/Kohlsprossen, Rotkohl/Rotkraut/Blaukraut, Weißkohl/Weißkraut/Kabis, Grünkohl/Federkohl,
    Wirsing/Wirz, Knoblauch, Rote Bete/Rote Beete/Rande, Fenchel, Rettich/Radi, Linse, Mangold, Artischocke,
    Süßkartoffel, Chinakohl, Spitzkohl, Sauerkraut, Romanesco, Pak Choi, Kopfsalat, Eisbergsalat,
    Feldsalat/Vogerlsalat/Nüsslisalat, Rucola/Rauke, Chicorée, Endivie, Radicchio, Römersalat, Eichblattsalat,
    Lollo Rosso, Frühlingszwiebel/Lauchzwiebel, Schalotte, Pastinake, Petersilienwurzel, Schwarzwurzel,
    Steckrübe, Rübe, Mairübe, Zuckerrübe, Topinambur, Meerrettich/Kren, Staudensellerie/Stangensellerie,
    Knollensellerie, grüne Bohne/Fisole, Kidneybohne, Saubohne/dicke Bohne, weiße Bohne, Stangenbohne,
    Sojabohne, Edamame, Kichererbse, Zuckerschote/Kefe, Peperoni, Chili, Jalapeño, Spitzpaprika,
    Kirschtomate/Cocktailtomate, Fleischtomate, Gewürzgurke/Essiggurke, Hokkaido, Butternut, Okra, Maniok,
    Yamswurzel, Bambussprosse, Sojasprosse, Kresse, Portulak, Sauerampfer, Stielmus, Olive, Pilz/Schwammerl,
    Champignon, Ingwer, Bärlauch, Suppengrün, Schmorgurke, Palmkohl, Kohlrübe, Patisson, Pizza, Spaghetti,
    Schnitzel, Pommes/Pommes frites/Fritten, Lasagne, Suppe, Gulasch, Burger/Hamburger, Döner/Kebab,
    Currywurst, Bratwurst, Pfannkuchen/Eierkuchen/Palatschinke, Nudeln/Pasta, Eintopf, Auflauf, Braten, Steak,
    Hähnchen/Brathähnchen/Hendl/Poulet, Fischstäbchen, Frikadelle/Bulette/Fleischpflanzerl, Roulade,
    Sauerbraten, Schweinebraten, Gänsebraten, Hackbraten, Wiener Schnitzel, Jägerschnitzel, Cordon bleu,
    Kotelett, Kassler/Kasseler, Schweinshaxe/Haxe/Stelze, Eisbein, Leberkäse, Weißwurst, Tafelspitz,
    Geschnetzeltes, Frikassee/Hühnerfrikassee, Königsberger Klopse, Kohlroulade, gefüllte Paprika, Labskaus,
    Maultasche, Spätzle, Käsespätzle, Schupfnudel, Knödel/Kloß, Semmelknödel, Germknödel, Marillenknödel,
    Dampfnudel, Kaiserschmarrn, Milchreis, Grießbrei, Bratkartoffeln, Kartoffelbrei/Kartoffelpüree,
    Kartoffelpuffer/Reibekuchen, Pellkartoffel, Ofenkartoffel, Gratin, Krokette, Rösti, Raclette, Fondue,
    Älplermagronen, Flammkuchen, Quiche, Omelett, Rührei, Spiegelei, Strammer Max, Toast Hawaii,
    Kartoffelsuppe, Tomatensuppe, Erbsensuppe, Linsensuppe, Kürbissuppe, Nudelsuppe, Hühnersuppe, Soljanka,
    Borschtsch, Spaghetti Bolognese/Bolognese, Carbonara, Tortellini, Ravioli, Gnocchi, Makkaroni, Risotto,
    Paella, Ratatouille, Moussaka, Gyros, Schaschlik, Cevapcici, Falafel, Chili con Carne, Taco, Burrito,
    Hotdog, Cheeseburger, Chicken Nuggets, Spareribs, Curry, Frühlingsrolle, Pekingente, Bratnudeln, Ramen,
    Backfisch, Crêpe, Käsekuchen, Apfelkuchen, Marmorkuchen, Schokoladenkuchen/Schokokuchen, Erdbeerkuchen,
    Streuselkuchen, Bienenstich, Schwarzwälder Kirschtorte, Torte, Muffin, Keks, Plätzchen/Guetzli, Croissant,
    Berliner/Krapfen, Donut, Donauwelle, Sachertorte, Apfelstrudel, Zitronenkuchen,
    Pflaumenkuchen/Zwetschgenkuchen/Zwetschgendatschi, Kirschkuchen, Rhabarberkuchen, Mohnkuchen, Nusskuchen,
    Butterkuchen, Sandkuchen, Rührkuchen, Obstkuchen, Blechkuchen, Baumkuchen, Karottenkuchen/Rüeblitorte,
    Zupfkuchen, Maulwurfkuchen, Zwiebelkuchen, Gugelhupf/Napfkuchen, Frankfurter Kranz, Linzer Torte,
    Käsesahnetorte, Sahnetorte, Buttercremetorte, Erdbeertorte, Himbeertorte, Nusstorte, Marzipantorte,
    Prinzregententorte, Hochzeitstorte, Eierschecke, Kalter Hund, Biskuitrolle, Tarte, Topfenstrudel, Strudel,
    Brownie, Cupcake, Cookie, Macaron, Éclair, Windbeutel, Cremeschnitte, Amerikaner, Nussecke, Schweineohr,
    Zimtschnecke, Mohnschnecke, Rosinenschnecke, Franzbrötchen, Plunder, Apfeltasche,
    Quarktasche/Topfengolatsche, Quarkbällchen, Spritzkuchen, Mandelhörnchen, Hörnchen/Kipferl/Gipfeli,
    Hefezopf/Zopf, Buchtel, Brioche, Waffel, Stollen/Christstollen, Lebkuchen, Spekulatius, Zimtstern,
    Vanillekipferl, Makrone, Spritzgebäck, Printe, Spitzbube, Florentiner, Butterkeks, Löffelbiskuit,
    Panettone, Früchtebrot, Punschkrapfen, Baiser, Baklava, Laugenstange, Rosinenbrötchen, Bagel,
    Schokolade/Schoki/Schoggi, Gummibärchen/Goldbär, Bonbon/Zuckerl, Lutscher/Lolli, Kaugummi,
    Lakritz/Lakritze, Praline, Marzipan, Eis/Eiscreme/Glace, Schokoriegel, Zuckerwatte, Popcorn, Nougat/Nugat,
    Karamell, Marshmallow, Schokokuss/Schaumkuss, Weingummi, Fruchtgummi, Haribo, Mars, Snickers, Twix,
    Bounty, Milky Way, KitKat, Duplo, Hanuta, Knoppers, Kinderriegel, Kinderschokolade, Überraschungsei,
    Milchschnitte, Smarties, Toffifee, Raffaello, Rocher, Mon Chéri, Merci, Milka, Ritter Sport, Toblerone,
    Lindor, Yogurette, Balisto, Lion, Oreo, Maoam, Mamba, Nimm zwei, Tic Tac, Mentos, Skittles, Hubba Bubba,
    Chupa Chups, Pez, Mannerschnitte, Mozartkugel, Rumkugel, Trüffel, Krokant, Toffee, Konfekt, Eiskonfekt,
    gebrannte Mandel, Liebesapfel, Zuckerstange, Brausepulver, Esspapier, Traubenzucker, Kaubonbon,
    Sahnebonbon, Pfefferminzbonbon, Drops, Dragee, Geleebanane, Geleefrucht, Lakritzschnecke, Colafläschchen,
    saure Zunge, Mäusespeck, weiße Maus, Katzenzunge, Schokolinse, Schokohase, Schokonikolaus, Schokotaler,
    Vollmilchschokolade, Zartbitterschokolade, weiße Schokolade, Nussschokolade, Puffreis, Müsliriegel,
    Dominostein, Marzipankartoffel, türkischer Honig, Halva, Pudding, Wackelpudding/Götterspeise, Kuchen,
    Pfeffer, Zimt, Petersilie, Basilikum, Oregano, Schnittlauch, Thymian, Rosmarin, Muskat/Muskatnuss, Kümmel,
    Dill, Vanille, Nelke/Gewürznelke, Lorbeer/Lorbeerblatt, Majoran, Salbei, Minze, Pfefferminze, Koriander,
    Kurkuma, Safran, Anis, Sternanis, Kardamom, Kreuzkümmel/Cumin, Estragon, Kerbel, Liebstöckel/Maggikraut,
    Bohnenkraut, Brunnenkresse, Zitronenmelisse/Melisse, Zitronengras, Wacholder/Wacholderbeere, Piment,
    Senfkorn, Wasabi, Cayennepfeffer, Meersalz, Kräutersalz, Jodsalz, Rauchsalz, Selleriesalz,
    schwarzer Pfeffer, weißer Pfeffer, grüner Pfeffer, rosa Pfeffer, Szechuanpfeffer, Zitronenpfeffer,
    Rosenpaprika, Chiliflocken, Knoblauchpulver, Zwiebelpulver, Schwarzkümmel, Sesam, Mohn, Bockshornklee,
    Muskatblüte/Macis, Tonkabohne, Süßholz, Sumach, Galgant, Kaper, Beifuß, Borretsch, Pimpinelle, Ysop,
    Waldmeister, Lavendel, Kapuzinerkresse, Zitronenthymian, Zitronenverbene, Thai-Basilikum, Curryblatt,
    Limettenblatt, Schabzigerklee, Wermut, Kräuter der Provence, Garam Masala, Ras el-Hanout, Harissa, Zatar,
    Tandoori, Lebkuchengewürz, Glühweingewürz, Brotgewürz, Grillgewürz, Pizzagewürz, Maggi, Aromat, Tabasco,
    Sambal Oelek, Getreide, Weizen, Roggen, Dinkel, Hafer, Gerste, Buchweizen, Amarant, Graupen, Kleie,
    Stärke, Gelatine, Puderzucker, Sirup, Ahornsirup, Gelee, Pflaumenmus, Aufstrich, Aufschnitt, Graubrot,
    Roggenbrot, Toastbrot, Tortilla, Wrap, Butterbrot/Stulle, Reiswaffel, Blätterteig, Teig, Fusilli,
    Glasnudel, Basmatireis, Huhn/Hühnchen, Pute/Truthahn, Gans, Geflügel, Wild, Rind, Schwein, Kalbfleisch,
    Hack, Mett, Tatar, Bacon, Lyoner, Wiener/Wienerle, Knacker, Landjäger, Sülze, Pastete, Fleischsalat,
    Kartoffelsalat, Nudelsalat, Wurstsalat, Krautsalat, Obstsalat, Sushi, Makrele, Kabeljau, Seelachs,
    Scholle, Karpfen, Zander, Aal, Matjes, Rollmops, Hummer, Auster, Shrimp, Tintenfisch, Meeresfrüchte,
    Cheddar, Ricotta, Hüttenkäse, Schafskäse, Ziegenkäse, Harzer, Tilsiter, Appenzeller, Gruyère, Halloumi,
    Skyr, Kondensmilch, Kokosmilch, Hafermilch, Sojamilch, Rapsöl, Sonnenblumenöl, Balsamico, Dressing,
    Zaziki/Tzatziki, Guacamole, Aioli, Ajvar, Seitan, Tempeh, Soja, Leinsamen, Chiasamen, Sonnenblumenkern,
    Kürbiskern, Pinienkern, Paranuss, Macadamia, Pekannuss, Studentenfutter, Nachos, Erdnussflips, Steinpilz,
    Pfifferling, Tiramisu, Mousse, rote Grütze, Porridge/Haferbrei, Kimchi

- name: Obst
  value: 3
  scope: kind
  also: [Obstsorte, Obstsorten, Frucht, Früchte]
  answers: >-
    Apfel, Banane, Birne, Orange/Apfelsine, Erdbeere, Kirsche, Traube/Weintraube, Pfirsich, Ananas, Kiwi,
    Zitrone, Mango, Melone, Wassermelone, Pflaume, Himbeere, Mandarine, Aprikose/Marille,
    Heidelbeere/Blaubeere, Brombeere, Nektarine, Johannisbeere/Ribisel, Stachelbeere,
    Zwetschge/Zwetschke/Zwetsche, Clementine, Grapefruit, Pampelmuse, Limette, Honigmelone, Papaya,
    Maracuja/Passionsfrucht, Granatapfel, Feige, Dattel, Kokosnuss, Litschi, Kaki/Sharon, Quitte, Mirabelle,
    Preiselbeere, Cranberry, Holunderbeere/Holunder/Holler, Physalis, Drachenfrucht/Pitahaya,
    Sternfrucht/Karambole, Guave, Avocado, Pomelo, Kumquat, Blutorange, Sauerkirsche/Weichsel, Süßkirsche,
    Schattenmorelle, Rhabarber, Rosine, Sultanine, Beere, Sanddorn, Hagebutte, Schlehe, Maulbeere, Mispel,
    Reneklode/Ringlotte, Walderdbeere, Jostabeere, Aronia, Gojibeere, Acai, Acerola, Moltebeere, Boysenbeere,
    Kornelkirsche, Felsenbirne, Berberitze, Kaktusfeige, Jackfrucht, Durian, Rambutan, Mangostan, Longan,
    Tamarinde, Tamarillo, Cherimoya, Kiwano, Nashi, Brotfrucht, Kochbanane, Bergamotte, Pomeranze, Yuzu,
    Satsuma, Limone, Zuckermelone, Galiamelone, Netzmelone, Plattpfirsich, Weinbergpfirsich, Boskop, Elstar,
    Granny Smith, Braeburn, Golden Delicious, Williamsbirne, Backpflaume, Zitrusfrucht, Steinobst, Kernobst,
    Trockenobst, Waldbeere, Cassis, Korinthe, Cantaloupe, Gala, Jonagold, Pink Lady, Cox Orange,
    Gravensteiner, Tangerine, Bitterorange, Persimone, Grenadille, Feijoa, Pepino, Salak, Stachelannone,
    Jujube, Apfelbeere, Taybeere, Honigbeere, Kiwibeere, Fliederbeere, Kriecherl, Herzkirsche, Dörrpflaume

- name: Gemüse
  value: 3
  scope: kind
  also: [Gemüsesorte, Gemüsesorten]
  answers: >-
    Karotte/Möhre/Mohrrübe/Rüebli/Gelbe Rübe, Tomate/Paradeiser, Gurke, Paprika, Kartoffel/Erdapfel, Zwiebel,
    Salat, Brokkoli/Broccoli, Blumenkohl/Karfiol, Erbse, Bohne, Spinat, Zucchini/Zucchetti,
    Aubergine/Melanzani, Kohlrabi, Lauch/Porree, Spargel, Mais/Kukuruz, Kürbis, Radieschen, Sellerie,
    Kohl/Kraut, Rosenkohl/Kohlsprossen, Rotkohl/Rotkraut/Blaukraut, Weißkohl/Weißkraut/Kabis,
    Grünkohl/Federkohl, Wirsing/Wirz, Knoblauch, Rote Bete/Rote Beete/Rande, Fenchel, Rettich/Radi, Linse,
    Mangold, Artischocke, Süßkartoffel, Chinakohl, Spitzkohl, Sauerkraut, Romanesco, Pak Choi, Kopfsalat,
    Eisbergsalat, Feldsalat/Vogerlsalat/Nüsslisalat, Rucola/Rauke, Chicorée, Endivie, Radicchio, Römersalat,
    Eichblattsalat, Lollo Rosso, Frühlingszwiebel/Lauchzwiebel, Schalotte, Pastinake, Petersilienwurzel,
    Schwarzwurzel, Steckrübe, Rübe, Mairübe, Zuckerrübe, Topinambur, Meerrettich/Kren,
    Staudensellerie/Stangensellerie, Knollensellerie, grüne Bohne/Fisole, Kidneybohne, Saubohne/dicke Bohne,
    weiße Bohne, Stangenbohne, Sojabohne, Edamame, Kichererbse, Zuckerschote/Kefe, Peperoni, Chili, Jalapeño,
    Spitzpaprika, Kirschtomate/Cocktailtomate, Fleischtomate, Gewürzgurke/Essiggurke, Hokkaido, Butternut,
    Okra, Maniok, Yamswurzel, Bambussprosse, Sojasprosse, Kresse, Portulak, Sauerampfer, Stielmus, Rhabarber,
    Avocado, Olive, Pilz/Schwammerl, Champignon, Ingwer, Bärlauch, Suppengrün, Schmorgurke, Palmkohl,
    Kohlrübe, Patisson, Wurzel, Blattsalat, Blattspinat, Pflücksalat, Batavia, Frisée, Rapunzel, Salatgurke,
    Cornichon, Gemüsezwiebel, Perlzwiebel, Strauchtomate, Zuckermais, Buschbohne, Brechbohne, Mungobohne,
    Zuckererbse, Kaiserschote, Schwarzkohl, Butterrübe, Wurzelpetersilie, Batate, Taro, Daikon, Sprosse,
    Pfefferoni, Muskatkürbis, Spaghettikürbis, Brunnenkresse, Hülsenfrucht, Palmherz

- name: kaltes Getränk
  value: 3
  scope: kind
  except: [heiß, warm, Glühwein, Grog]
  also: [kalte Getränke, Kaltgetränk, Kaltgetränke, cold drink]
  answers: >-
    Cola/Coca-Cola/Coke, Fanta, Eistee, Mineralwasser/Sprudel/Selters, Eiskaffee, Wasser, Sprite,
    Limonade/Limo, Saft, Apfelsaft, Orangensaft/O-Saft, Bier, Milch, Apfelschorle, Schorle, Spezi, Mezzo Mix,
    Pepsi, Cola light, Cola Zero, Leitungswasser, stilles Wasser, Eiswasser, Sodawasser/Soda, Zitronenwasser,
    Kokoswasser, Brause, Fassbrause, Bionade, Almdudler, Rivella, Kracherl, Schweppes, Tonic/Tonic Water,
    Bitter Lemon, Ginger Ale, Club-Mate/Mate, Red Bull, Energydrink, Capri-Sonne/Capri-Sun, Orangina,
    Zitronenlimonade, Malzbier, Traubensaft, Kirschsaft, Tomatensaft, Ananassaft, Multivitaminsaft,
    Johannisbeersaft, Birnensaft, Bananensaft, Mangosaft, Maracujasaft, Grapefruitsaft, Karottensaft,
    Rhabarberschorle, Holunderschorle, Himbeersaft, Sirup, Smoothie, Milchshake/Shake, Bananenmilch,
    Erdbeermilch, Kakao, Eisschokolade, Frappé, Buttermilch, Kefir, Ayran, Lassi, Trinkjoghurt, Hafermilch,
    Sojamilch, Mandelmilch, Molke, Bubble Tea, Slush/Slushy, Kombucha, Radler/Alster/Panaché, Pils,
    Weizenbier/Weißbier/Weizen, Kölsch, Altbier, Helles, Berliner Weiße, Wein, Weißwein, Rotwein, Rosé,
    Weinschorle/Gespritzter, Sekt, Prosecco, Champagner, Apfelwein, Cidre/Cider, Most, Federweißer, Bowle,
    Sangria, Cocktail, Aperol Spritz/Aperol, Hugo, Mojito, Caipirinha, Piña Colada, Gin Tonic, Martini,
    Campari, Wodka, Whisky/Whiskey, Gin, Rum, Likör, Eierlikör, Schnaps, Apfelmost, Nektar, Fruchtsaft,
    Gemüsesaft, Pfirsichsaft, Cranberrysaft, Zitronensaft, KiBa, Orangenlimonade, Orangeade, Seven Up,
    Mirinda, Dr Pepper, Fritz-Kola, Afri-Cola, Vita Cola, Sinalco, Bluna, Punica, Hohes C, Monster, Gatorade,
    Powerade, Isodrink, Proteinshake, Ingwerbier, Kwas, Cold Brew, Eiskakao, Schokomilch, Vanillemilch,
    Actimel, Guinness, Bockbier, Schwarzbier, Lager, Ale, Cuba Libre, Margarita, Daiquiri, Tequila Sunrise,
    Sex on the Beach, Bloody Mary, Moscow Mule, Negroni, Mai Tai, Longdrink, Lillet, Baileys, Jägermeister,
    Limoncello, Tequila, Ouzo, Korn, Riesling, Crémant

- name: Getränk
  value: 3
  scope: kind
  includes: [kaltes Getränk]
  also: [Getränke, etwas zu trinken]
  answers: >-
    Kaffee, Tee, Wasser, Cola/Coca-Cola/Coke, Fanta, Eistee, Mineralwasser/Sprudel/Selters, Eiskaffee, Sprite,
    Limonade/Limo, Saft, Apfelsaft, Orangensaft/O-Saft, Bier, Milch, Apfelschorle, Schorle, Spezi, Mezzo Mix,
    Pepsi, Cola light, Cola Zero, Leitungswasser, stilles Wasser, Eiswasser, Sodawasser/Soda, Zitronenwasser,
    Kokoswasser, Brause, Fassbrause, Bionade, Almdudler, Rivella, Kracherl, Schweppes, Tonic/Tonic Water,
    Bitter Lemon, Ginger Ale, Club-Mate/Mate, Red Bull, Energydrink, Capri-Sonne/Capri-Sun, Orangina,
    Zitronenlimonade, Malzbier, Traubensaft, Kirschsaft, Tomatensaft, Ananassaft, Multivitaminsaft,
    Johannisbeersaft, Birnensaft, Bananensaft, Mangosaft, Maracujasaft, Grapefruitsaft, Karottensaft,
    Rhabarberschorle, Holunderschorle, Himbeersaft, Sirup, Smoothie, Milchshake/Shake, Bananenmilch,
    Erdbeermilch, Kakao, Eisschokolade, Frappé, Buttermilch, Kefir, Ayran, Lassi, Trinkjoghurt, Hafermilch,
    Sojamilch, Mandelmilch, Molke, Bubble Tea, Slush/Slushy, Kombucha, Radler/Alster/Panaché, Pils,
    Weizenbier/Weißbier/Weizen, Kölsch, Altbier, Helles, Berliner Weiße, Wein, Weißwein, Rotwein, Rosé,
    Weinschorle/Gespritzter, Sekt, Prosecco, Champagner, Apfelwein, Cidre/Cider, Most, Federweißer, Bowle,
    Sangria, Cocktail, Aperol Spritz/Aperol, Hugo, Mojito, Caipirinha, Piña Colada, Gin Tonic, Martini,
    Campari, Wodka, Whisky/Whiskey, Gin, Rum, Likör, Eierlikör, Schnaps, Espresso, Cappuccino,
    Latte macchiato, Milchkaffee, Mokka, Melange, Filterkaffee, Malzkaffee, heiße Schokolade, Ovomaltine,
    Pfefferminztee, Kamillentee, Früchtetee, Kräutertee, Schwarztee/schwarzer Tee, Grüntee/grüner Tee,
    Fencheltee, Hagebuttentee, Ingwertee, Rooibos, Chai, Matcha, heiße Zitrone, Glühwein, Punsch,
    Kinderpunsch, Grog, Jagertee, Feuerzangenbowle, Met, Sake, Korn, Ouzo, Tequila, Cognac, Grappa, Sherry,
    Portwein, Americano, Flat White, Verlängerter, Einspänner, Eierpunsch, Lumumba, Irish Coffee, Earl Grey,
    Darjeeling, Salbeitee, Kaba, Weinbrand/Brandy, Obstler, Raki, Absinth, Amaretto, Sambuca, Aquavit,
    Calvados, Bourbon, Scotch, Wermut, Sliwowitz, Magenbitter, Ramazzotti, Merlot, Chardonnay, Burgunder,
    Alkohol, Softdrink

- name: Süßigkeit
  value: 3
  scope: kind
  also: [Süßigkeiten, Süßes, Nascherei, Süßkram]
  answers: >-
    Schokolade/Schoki/Schoggi, Gummibärchen/Goldbär, Bonbon/Zuckerl, Lutscher/Lolli, Keks, Kaugummi,
    Lakritz/Lakritze, Praline, Marzipan, Eis/Eiscreme/Glace, Schokoriegel, Zuckerwatte, Popcorn, Nougat/Nugat,
    Karamell, Marshmallow, Schokokuss/Schaumkuss, Weingummi, Fruchtgummi, Haribo, Mars, Snickers, Twix,
    Bounty, Milky Way, KitKat, Duplo, Hanuta, Knoppers, Kinderriegel, Kinderschokolade, Überraschungsei,
    Milchschnitte, Smarties, Toffifee, Raffaello, Rocher, Mon Chéri, Merci, Milka, Ritter Sport, Toblerone,
    Lindor, Yogurette, Balisto, Lion, Oreo, Maoam, Mamba, Nimm zwei, Tic Tac, Mentos, Skittles, Hubba Bubba,
    Chupa Chups, Pez, Mannerschnitte, Mozartkugel, Rumkugel, Trüffel, Krokant, Toffee, Konfekt, Eiskonfekt,
    gebrannte Mandel, Liebesapfel, Zuckerstange, Brausepulver, Esspapier, Traubenzucker, Kaubonbon,
    Sahnebonbon, Pfefferminzbonbon, Drops, Dragee, Geleebanane, Geleefrucht, Lakritzschnecke, Colafläschchen,
    saure Zunge, Mäusespeck, weiße Maus, Katzenzunge, Schokolinse, Schokohase, Schokonikolaus, Schokotaler,
    Vollmilchschokolade, Zartbitterschokolade, weiße Schokolade, Nussschokolade, Puffreis, Müsliriegel,
    Waffel, Lebkuchen, Dominostein, Marzipankartoffel, türkischer Honig, Halva, Baklava, Baiser, Pudding,
    Wackelpudding/Götterspeise, Kuchen, Donut, Muffin, Plätzchen, Kinder Bueno, Kinder Country, Kinder Pingui,
    Schokobons, Happy Hippo, Ü-Ei, M&M's, Maltesers, Daim, Nuts, Pick Up, Giotto, Ferrero Küsschen,
    After Eight, Celebrations, Lindt, Werther's, Storck Riesen, Katjes, Trolli, Hitschler, Fritt, Ahoj-Brause,
    Brause, Center Shock, Dickmann's, Prinzenrolle, Nippon, Schogetten, Choco Crossies, Nutella,
    Gummischlange, Gummiwurm, saure Gurke, Jelly Beans, Fudge, Fondant, Kandis, Karamellbonbon,
    Weinbrandbohne, Schokoei, Schokorosine, Ragusa, Brownie, Cookie, Macaron, Torte, Spekulatius

- name: Kuchen oder Gebäck
  value: 4
  scope: kind
  also: [Gebäck, Kuchen und Gebäck, Backwaren]
  narrower: [Kuchen]
  answers: >-
    Käsekuchen, Apfelkuchen, Marmorkuchen, Schokoladenkuchen/Schokokuchen, Erdbeerkuchen, Streuselkuchen,
    Bienenstich, Schwarzwälder Kirschtorte, Torte, Muffin, Keks, Plätzchen/Guetzli, Croissant,
    Berliner/Krapfen, Donut, Donauwelle, Sachertorte, Apfelstrudel, Zitronenkuchen,
    Pflaumenkuchen/Zwetschgenkuchen/Zwetschgendatschi, Kirschkuchen, Rhabarberkuchen, Mohnkuchen, Nusskuchen,
    Butterkuchen, Sandkuchen, Rührkuchen, Obstkuchen, Blechkuchen, Baumkuchen, Karottenkuchen/Rüeblitorte,
    Zupfkuchen, Maulwurfkuchen, Zwiebelkuchen, Gugelhupf/Napfkuchen, Frankfurter Kranz, Linzer Torte,
    Käsesahnetorte, Sahnetorte, Buttercremetorte, Erdbeertorte, Himbeertorte, Nusstorte, Marzipantorte,
    Prinzregententorte, Hochzeitstorte, Eierschecke, Kalter Hund, Biskuitrolle, Tarte, Topfenstrudel, Strudel,
    Brownie, Cupcake, Cookie, Macaron, Éclair, Windbeutel, Cremeschnitte, Amerikaner, Nussecke, Schweineohr,
    Zimtschnecke, Mohnschnecke, Rosinenschnecke, Franzbrötchen, Plunder, Apfeltasche,
    Quarktasche/Topfengolatsche, Quarkbällchen, Spritzkuchen, Mandelhörnchen, Hörnchen/Kipferl/Gipfeli,
    Hefezopf/Zopf, Buchtel, Brioche, Waffel, Stollen/Christstollen, Lebkuchen, Spekulatius, Zimtstern,
    Vanillekipferl, Makrone, Spritzgebäck, Printe, Spitzbube, Florentiner, Butterkeks, Löffelbiskuit,
    Panettone, Früchtebrot, Punschkrapfen, Baiser, Baklava, Brezel/Breze, Laugenstange, Brötchen/Semmel,
    Rosinenbrötchen, Bagel, Baguette, Brot, Quarkkuchen, Schmandkuchen, Mandelkuchen, Birnenkuchen,
    Aprikosenkuchen/Marillenkuchen, Heidelbeerkuchen, Himbeerkuchen, Bananenbrot, Gewürzkuchen, Honigkuchen,
    Rotweinkuchen, Eierlikörkuchen, Hefekuchen, Zuckerkuchen, Papageienkuchen, Cheesecake, Schokotorte,
    Obsttorte, Eistorte, Herrentorte, Esterházytorte, Malakofftorte, Kardinalschnitte, Wähe, Nussschnecke,
    Nusszopf, Puddingbrezel, Streuselschnecke, Teilchen, Schokocroissant, Milchbrötchen, Weckmann/Stutenkerl,
    Schmalzkuchen, Churros, Scone, Madeleine, Cantuccini, Amaretti, Heidesand, Bethmännchen, Pfeffernuss,
    Petit Four, Cake-Pop, Schaumrolle, Liebesknochen, Pfannkuchen, Ciabatta, Focaccia

- name: warmes Gericht
  value: 3
  scope: kind
  also: [Gericht, Gerichte, warmes Essen, Mittagessen, Hauptgericht]
  answers: >-
    Pizza, Spaghetti, Schnitzel, Pommes/Pommes frites/Fritten, Lasagne, Suppe, Gulasch, Burger/Hamburger,
    Döner/Kebab, Currywurst, Bratwurst, Pfannkuchen/Eierkuchen/Palatschinke, Nudeln/Pasta, Eintopf, Auflauf,
    Braten, Steak, Hähnchen/Brathähnchen/Hendl/Poulet, Fischstäbchen, Frikadelle/Bulette/Fleischpflanzerl,
    Roulade, Sauerbraten, Schweinebraten, Gänsebraten, Hackbraten, Wiener Schnitzel, Jägerschnitzel,
    Cordon bleu, Kotelett, Kassler/Kasseler, Schweinshaxe/Haxe/Stelze, Eisbein, Leberkäse, Weißwurst,
    Tafelspitz, Geschnetzeltes, Frikassee/Hühnerfrikassee, Königsberger Klopse, Kohlroulade, gefüllte Paprika,
    Labskaus, Grünkohl, Maultasche, Spätzle, Käsespätzle, Schupfnudel, Knödel/Kloß, Semmelknödel, Germknödel,
    Marillenknödel, Dampfnudel, Kaiserschmarrn, Milchreis, Grießbrei, Bratkartoffeln,
    Kartoffelbrei/Kartoffelpüree, Kartoffelpuffer/Reibekuchen, Pellkartoffel, Ofenkartoffel, Gratin, Krokette,
    Rösti, Raclette, Fondue, Älplermagronen, Flammkuchen, Quiche, Omelett, Rührei, Spiegelei, Strammer Max,
    Toast Hawaii, Kartoffelsuppe, Tomatensuppe, Erbsensuppe, Linsensuppe, Kürbissuppe, Nudelsuppe,
    Hühnersuppe, Soljanka, Borschtsch, Spaghetti Bolognese/Bolognese, Carbonara, Tortellini, Ravioli, Gnocchi,
    Makkaroni, Risotto, Paella, Ratatouille, Moussaka, Gyros, Schaschlik, Cevapcici, Falafel, Chili con Carne,
    Taco, Burrito, Hotdog, Cheeseburger, Chicken Nuggets, Spareribs, Curry, Frühlingsrolle, Pekingente,
    Bratnudeln, Ramen, Backfisch, Crêpe, Reis, Kartoffeln, Fisch, Fleisch, Ente, Lachs, Forelle, Spargel,
    Spinat, Sauerkraut, Rinderbraten, Rehbraten, Lammbraten, Spanferkel, Roastbeef, Rumpsteak, Filet,
    Rippchen, Leber, Ragout, Bockwurst, Würstchen, Hackbällchen, Köttbullar, Backhendl, Chicken Wings,
    Nudelauflauf, Kartoffelauflauf, Kartoffelgratin, Schinkennudeln, Cannelloni, Penne, Tagliatelle, Calzone,
    Gemüsepfanne, Gemüsesuppe, Gulaschsuppe, Zwiebelsuppe, Frittatensuppe, Minestrone, Linseneintopf,
    Bauernfrühstück, Senfeier, Himmel und Erde, Saumagen, Gröstl, Arme Ritter, Polenta, Couscous, Pilaw,
    Nasi Goreng, Bami Goreng, Pad Thai, Pho, Dal, Enchilada, Quesadilla, Fajita, Lahmacun, Dürüm, Köfte,
    Börek, Souvlaki, Piroggen, Pelmeni, Fish and Chips, Shakshuka

- name: Gewürz oder Küchenkraut
  value: 4
  scope: kind
  also: [Gewürz, Gewürze, Gewürze und Kräuter]
  narrower: [Kräuter]
  answers: >-
    Salz, Pfeffer, Paprika, Zimt, Curry, Petersilie, Basilikum, Oregano, Schnittlauch, Thymian, Rosmarin,
    Chili, Muskat/Muskatnuss, Kümmel, Dill, Knoblauch, Ingwer, Vanille, Nelke/Gewürznelke,
    Lorbeer/Lorbeerblatt, Majoran, Salbei, Minze, Pfefferminze, Koriander, Kurkuma, Safran, Anis, Sternanis,
    Kardamom, Kreuzkümmel/Cumin, Estragon, Kerbel, Liebstöckel/Maggikraut, Bohnenkraut, Bärlauch, Kresse,
    Brunnenkresse, Zitronenmelisse/Melisse, Zitronengras, Wacholder/Wacholderbeere, Piment, Fenchel, Senf,
    Senfkorn, Meerrettich/Kren, Wasabi, Cayennepfeffer, Meersalz, Kräutersalz, Jodsalz, Rauchsalz,
    Selleriesalz, schwarzer Pfeffer, weißer Pfeffer, grüner Pfeffer, rosa Pfeffer, Szechuanpfeffer,
    Zitronenpfeffer, Rosenpaprika, Chiliflocken, Knoblauchpulver, Zwiebelpulver, Schwarzkümmel, Sesam, Mohn,
    Bockshornklee, Muskatblüte/Macis, Tonkabohne, Süßholz, Sumach, Galgant, Kaper, Beifuß, Borretsch,
    Pimpinelle, Sauerampfer, Ysop, Waldmeister, Lavendel, Kapuzinerkresse, Zitronenthymian, Zitronenverbene,
    Thai-Basilikum, Curryblatt, Limettenblatt, Schabzigerklee, Wermut, Kräuter der Provence, Garam Masala,
    Ras el-Hanout, Harissa, Zatar, Tandoori, Lebkuchengewürz, Glühweingewürz, Brotgewürz, Grillgewürz,
    Pizzagewürz, Maggi, Aromat, Tabasco, Sambal Oelek, Zucker, Paprikapulver, Currypulver, Chilipulver,
    Vanilleschote, Vanillezucker, Fenchelsamen, Fleur de Sel, Steinsalz, Himalajasalz, Knoblauchsalz,
    Pul Biber, Peperoncino, Baharat, Berbere, Asant, Fünf-Gewürze-Pulver, Pommesgewürz, Gyrosgewürz,
    Hähnchengewürz, Fondor, Vegeta, Glutamat, Quendel, Dost, Weinraute, Engelwurz, Currykraut, Shiso, Zwiebel,
    italienische Kräuter

- name: zum Frühstück
  value: 3
  scope: open
  also: [Frühstück, auf dem Frühstückstisch, beim Frühstück]
  answers: >-
    Brötchen/Semmel/Schrippe/Weckerl/Weggli, Kaffee, Ei, Marmelade/Konfitüre, Butter, Brot, Müsli, Toast,
    Milch, Tee, Orangensaft, Honig, Nutella, Käse, Wurst, Croissant/Gipfeli, Cornflakes, Kakao, Joghurt,
    Rührei, Spiegelei, Speck/Bacon, Schinken, Salami, Leberwurst, Teewurst, Mett, Aufschnitt, Würstchen,
    Weißwurst, Lachs, Frischkäse, Camembert, Gouda, Quark/Topfen, Hüttenkäse, Margarine, Erdnussbutter,
    Pflaumenmus, Gelee, Rübensirup, Ahornsirup, Aufstrich, Haferflocken, Haferbrei/Porridge, Birchermüsli,
    Grießbrei, Knäckebrot, Zwieback, Vollkornbrot, Schwarzbrot, Butterbrot/Stulle, Baguette, Brezel/Breze,
    Bagel, Hörnchen/Kipferl, Hefezopf, Pfannkuchen, Pancake, Waffel, Omelett, Kuchen, Obst, Obstsalat, Apfel,
    Banane, Erdbeere, Weintraube, Melone, Grapefruit, Tomate, Gurke, Avocado, Radieschen, Schnittlauch, Nuss,
    Rosine, Saft, Apfelsaft, Smoothie, Wasser, Sekt, Cappuccino, Espresso, Milchkaffee, Hafermilch, Zucker,
    Salz, Pfeffer, Teller, Tasse, Glas, Messer, Löffel, Schüssel, Brettchen, Eierbecher, Brotkorb, Butterdose,
    Kaffeekanne, Toaster, Serviette, Zeitung, Radio, Krümel, Frühstücksei, gekochtes Ei, pochiertes Ei,
    Ei im Glas, Arme Ritter, French Toast, Crêpe, Palatschinke, Muffin, Donut, Zimtschnecke, Franzbrötchen,
    Schokocroissant, Rosinenbrötchen, Milchbrötchen, Laugenstange, Kornspitz, Mohnbrötchen, Körnerbrötchen,
    Bürli, Mutschli, Zopf, Brioche, Plunder, Berliner/Krapfen, Gugelhupf, Keks, Weißbrot, Graubrot,
    Pumpernickel, Fladenbrot, Reiswaffel, Sandwich, Bananenbrot, Granola, Overnight Oats, Chiapudding,
    Leinsamen, Smacks, Frosties, Milchreis, Skyr, Actimel, Kefir, Buttermilch, Sahne, Emmentaler, Bergkäse,
    Butterkäse, Brie, Mozzarella, Feta, Schmelzkäse, Obatzda, Liptauer, Kräuterquark, Mortadella, Lyoner,
    Fleischwurst, Extrawurst, Putenbrust, Leberkäse, Fleischsalat, Eiersalat, Matjes, Forelle, Krabben,
    Baked Beans, Rösti, Hummus, Senf, Ketchup, Meerrettich/Kren, Schokocreme, Schokostreusel, Apfelmus,
    Powidl, Cenovis, Orange, Kiwi, Birne, Ananas, Mango, Heidelbeere/Blaubeere, Himbeere, Paprika, Olive,
    Kresse, Latte macchiato, Melange, Verlängerter, Ovomaltine, Kaba, Nesquik, Multivitaminsaft, Sojamilch,
    Kondensmilch, Süßstoff, Gabel, Becher, Teekanne, Teebeutel, Eierlöffel, Eierkocher, Kaffeemaschine,
    Tablett, Büfett/Buffet, Getränk, Cerealien, Gebäck, Belag, Marmeladenbrot, Käsebrot, Wurstbrot, Honigbrot,
    Toastbrot, Laugenbrötchen, Vollkornbrötchen, Buttercroissant, Erdbeermarmelade, Nuss-Nougat-Creme, Sirup,
    Mettwurst, Räucherlachs, Schnittkäse, Streichkäse, Ziegenkäse, Kräuterbutter, Beeren, Früchte, Gemüse,
    Pfirsich, Mandarine, Müsliriegel, Proteinshake, Schwarztee, Kräutertee, heiße Schokolade, Kaffeesahne,
    Besteck, Geschirr, Tisch, Tischdecke, Kanne, Salzstreuer, Zuckerdose, Familie, Hunger, Brunch,
    Weckle, Weck, Wecken, Rundstück, Brötli, Laugenweckle, Gsälz

- name: auf der Pizza
  value: 4
  scope: open
  also: [Pizzabelag, Pizzabeläge, Pizzazutat]
  answers: >-
    Käse, Salami, Tomate, Schinken, Pilz, Champignon, Ananas, Paprika, Zwiebel, Thunfisch, Mozzarella, Olive,
    Peperoni, Tomatensoße, Mais, Basilikum, Oregano, Knoblauch, Spinat, Rucola, Sardelle, Artischocke, Ei,
    Speck/Bacon, Brokkoli, Hackfleisch, Hähnchen, Parmesan, Gorgonzola, Feta/Schafskäse, Ziegenkäse, Gouda,
    Emmentaler, Edamer, Cheddar, Ricotta, Burrata, Büffelmozzarella, Mascarpone, Pecorino, Camembert,
    Bergkäse, Frischkäse, Parmaschinken, Kochschinken, Serranoschinken, Prosciutto, Mortadella, Chorizo,
    Salsiccia, Sucuk, Wurst, Würstchen, Gyros, Dönerfleisch, Pute, Rindfleisch, Lachs, Garnele/Shrimp, Krabbe,
    Muschel, Tintenfisch, Meeresfrüchte, Kaper, Jalapeño, Chili, Aubergine, Zucchini, Spargel, Lauch,
    Frühlingszwiebel, Röstzwiebel, Kirschtomate, getrocknete Tomate, Kartoffel, Kürbis, Erbse, Bohne, Gurke,
    Avocado, Fenchel, Radicchio, Steinpilz, Pfifferling, Trüffel, Birne, Feige, Walnuss, Pinienkern, Pistazie,
    Honig, Pesto, Olivenöl, Chiliöl, Balsamico, Sauce hollandaise, Barbecuesoße, Crème fraîche, Rosmarin,
    Thymian, Petersilie, Pfeffer, Salz, Teig, Rand, Soße, Kräuter, Gemüse, Fleisch, Fisch, Paradeiser,
    Schwammerl, Kukuruz, Melanzani, Pfefferoni, Peperoncini, Peperoniwurst, scharfe Salami, Rohschinken,
    Pancetta, Guanciale, Bresaola, Coppa, Nduja, Bündnerfleisch, Kabanossi, Bratwurst, Leberkäse,
    Hackbällchen, Faschiertes, Bolognese, Pulled Pork, Poulet, Ente, Lamm, Roastbeef, Spiegelei, Anchovis,
    Sardine, Scampi, Calamari, Oktopus, Miesmuschel, Venusmuschel, Räucherlachs, Frutti di Mare,
    Fior di Latte, Provolone, Scamorza, Taleggio, Fontina, Grana Padano, Gruyère/Greyerzer, Raclettekäse,
    Brie, Blauschimmelkäse, Hirtenkäse, Halloumi, Streukäse, veganer Käse, vier Käse, Käserand, Schmand,
    Sauerrahm, Sahne, Tomatenmark, Knoblauchöl, Knoblauchsoße, Trüffelöl, Currysoße, Zaziki/Tzatziki, Ketchup,
    Mayonnaise, Tabasco, Chiliflocken, Majoran, Salbei, Schnittlauch, Bärlauch, Dill, Kresse, rote Zwiebel,
    Schalotte, Kidneybohne, Blumenkohl, Mangold, Grünkohl, Rote Bete, Süßkartoffel, Austernpilz,
    Kräuterseitling, Grillgemüse, Tofu, Pommes, Spaghetti, Pfirsich, Apfel, Mango, Banane, Preiselbeere,
    Sesam, Nutella, Margherita, Hawaii, Funghi, Tonno, Diavolo, Quattro Formaggi, Quattro Stagioni, Gewürz,
    Öl, Hühnchen, Hähnchenbrust, Hack, Döner, Kebab, Pepperoni, Rinderhack, Cocktailtomate, Cherrytomate,
    Blattspinat, Porree, Salat, Karotte, Gewürzgurke, Shiitake, Reibekäse, Schmelzkäse, Hollandaise, BBQ-Soße,
    Remoulade, Pizzasoße, Sugo, Curry, Koriander, Nuss

- name: Eissorte
  value: 4
  scope: kind
  also: [Eissorten, Eisgeschmack]
  answers: >-
    Vanille/Vanilleeis, Schokolade/Schoko/Schokoeis/Schokoladeneis, Erdbeere/Erdbeereis, Stracciatella,
    Zitrone/Zitroneneis, Haselnuss, Pistazie, Walnuss, Banane, Himbeere, Mango, Joghurt, Kirsche, Amarena,
    Karamell, Salzkaramell, Kokos, Malaga, Mokka, Kaffee, Cappuccino, Tiramisu, Cookies, Waldmeister,
    Pfefferminz/Minze, Schlumpfeis/Schlumpf, Melone, Wassermelone, Heidelbeere/Blaubeere, Brombeere,
    Waldfrucht, Johannisbeere/Cassis, Maracuja, Pfirsich, Aprikose/Marille, Apfel, Birne, Orange, Blutorange,
    Mandarine, Limette, Grapefruit, Ananas, Kiwi, Feige, Pflaume, Rhabarber, Holunder, Sanddorn, Granatapfel,
    Litschi, Nuss, Mandel, Erdnuss, Macadamia, Marone, Nougat, Marzipan, Krokant, Mohn, Sesam, Zimt, Honig,
    Lakritz, Kaugummi, Zuckerwatte, Cola, Eierlikör, Amaretto, Rum-Traube, Zabaione, Sahne, Buttermilch,
    Quark, Mascarpone, Panna cotta, Käsekuchen, Apfelstrudel, Bratapfel, Lebkuchen, Spekulatius, Brownie,
    Keksteig, weiße Schokolade, Zartbitter, Nutella, Oreo, Snickers, Raffaello, Kinderschokolade, Smarties,
    After Eight, Matcha, Ingwer, Lavendel, Basilikum, Fürst Pückler, Spaghettieis, Softeis, Wassereis, Sorbet,
    Nuss-Nougat, Schoko-Minze, Cookie Dough, Bacio, Giotto, Rocher, Bounty, Mars, Twix, Milchschnitte,
    Kinder Bueno, Yogurette, Toffifee, Toffee, Dulce de Leche, Crème brûlée, Fior di Latte, Milch, Milchreis,
    Cheesecake, Erdnussbutter, Espresso, Latte macchiato, Baileys, Trüffel, Tartufo, Cassata,
    Schwarzwälder Kirsch, Sauerkirsche, Waldbeere, Zwetschge, Traube, Papaya, Tutti Frutti, Engelblau,
    Einhorn, Bubblegum, Marshmallow, Kürbiskern, Frozen Yogurt, Magnum, Cornetto, Calippo, Capri,
    Flutschfinger, Nogger, Solero
