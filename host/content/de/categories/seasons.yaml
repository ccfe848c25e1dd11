# Bomb categories; the answer lists are model-labelled.

- name: im Winter
  value: 3
  scope: open
  except: [Sommer]
  includes: [an Weihnachten]
  also: [Winter, Winterzeit, in winter]
  answers: >-
    Schnee, Eis, Schneemann, Schlitten/Rodel, Kälte, Weihnachten, Mütze/Haube, Schal, Handschuh, Ski,
    Schneeball, Schneeflocke, Eiszapfen, Frost, Glatteis, Schlittschuh, Glühwein, Schneeballschlacht,
    Schneeengel, Schneesturm, Schneematsch/Matsch, Pulverschnee, Neuschnee, Raureif/Reif, Eisblume, Graupel,
    Lawine, Iglu, Nebel, Dunkelheit, Minusgrade, zugefrorener See, Tauwetter, Snowboard, Skifahren, Rodeln,
    Eislaufen, Langlauf, Skispringen, Biathlon, Eishockey, Eisstockschießen, Bob, Piste, Loipe, Skilift,
    Skihütte, Skiurlaub, Après-Ski, Eisbahn, Schneeschuh, Mantel, Winterjacke, Daunenjacke, Schneeanzug,
    Stiefel, Pullover, Wollsocke, Strumpfhose, lange Unterhose, Ohrenschützer, Fäustling, Decke, Wärmflasche,
    Heizung, Kamin, Ofen, Brennholz, Kerze, Sauna, Tee, Kakao/heiße Schokolade, Punsch, Suppe, Grünkohl,
    Raclette, Fondue, Bratapfel, Marone, Plätzchen, Lebkuchen, Stollen, Mandarine, Nuss, Zimt, Advent,
    Adventskranz, Adventskalender, Nikolaus, Weihnachtsmann, Weihnachtsbaum/Tannenbaum, Weihnachtsmarkt,
    Geschenk, Lichterkette, Silvester, Neujahr, Feuerwerk, Karneval/Fasching, Dezember, Januar, Februar,
    Winterreifen, Schneekette, Schneepflug, Schneeschaufel, Streusalz, Eiskratzer, Frostschutz, Erkältung,
    Schnupfen, Husten, Grippe, Winterschlaf, Vogelhaus, Meisenknödel, Rentier, Schneeglöckchen, frieren, kalt,
    Skischuh, Skistock, Skibrille, Skihelm, Skianzug, Skipass, Skilehrer, Skikurs, Skigebiet, Skitour,
    Sessellift, Gondel, Slalom, Abfahrt, Schanze, Vierschanzentournee, Winterspiele, Eiskunstlauf, Curling,
    Eisbaden, Eisangeln, Schlittenfahren, Schlittschuhlaufen, Snowboarden, Schneeschippen, Winterwanderung,
    Pferdeschlitten, Hundeschlitten, Husky, Schneemobil, Pistenraupe, Schneekanone, Schneefräse, Winterdienst,
    Streuwagen, Splitt, Standheizung, Sitzheizung, Glätte, Blitzeis, Eisregen, Schneeregen, Schneefall,
    Schneewehe, Tiefschnee, Eisscholle, Eiskristall, Hagel, Wind, Atemwolke, Gänsehaut, rote Nase, Frostbeule,
    Halsweh, Fieber, Taschentuch, Hustensaft, Lippenbalsam, Handcreme, Taschenwärmer, Heizdecke, Kachelofen,
    Badewanne, Therme, Anorak, Parka, Fleecejacke, Rollkragenpullover, Thermounterwäsche, Stirnband, Stulpe,
    Moonboots, Hausschuh, Jagertee, Grog, Eintopf, Rosenkohl, Sauerkraut, Germknödel, Kaiserschmarrn,
    Krapfen/Berliner, Dreikönigstag, Valentinstag, Fasnacht/Fastnacht, Wintersonnenwende, Winterferien,
    Winterschlussverkauf, Vogelfutter, Futterkrippe, Schneehase, Eisbär, Pinguin, Christrose, Polarlicht,
    Frau Holle, zittern, kuscheln, ausrutschen, einheizen, Jacke, Socke, Winterschuh, Winterstiefel,
    Wintermantel, Wollmütze, Skihose, Kuscheldecke, Feuer, Holz, Wärme, Berge, Alpen, Wintersport,
    Schneeschieber, Schneedecke, Schneekristall, Salz, Regen, Sturm, kurze Tage, kahle Bäume,
    Winterdepression, Winterspeck, Krankheit, Sofa, Böller, November, Rotkehlchen, weiß, dunkel, glatt, eisig,
    schneien, Schneemann bauen

- name: im Frühling
  value: 4
  scope: open
  also: [Frühling, Frühjahr, im Frühjahr]
  answers: >-
    Blume, Ostern, Sonne, Tulpe, Krokus, Schneeglöckchen, Narzisse/Osterglocke, Knospe, Blüte, Osterhase,
    Osterei, Biene, Schmetterling, Vogel, Vogelgezwitscher, Heuschnupfen, Pollen, Maiglöckchen, Hyazinthe,
    Primel, Veilchen, Gänseblümchen, Löwenzahn, Stiefmütterchen, Flieder, Forsythie, Magnolie, Kirschblüte,
    Apfelblüte, Weidenkätzchen/Palmkätzchen, Raps, Gras, Wiese, Blatt, Trieb, Duft, Bärlauch, Spargel,
    Rhabarber, Erdbeere, Radieschen, Kresse, Waldmeister, Maibowle, Hummel, Maikäfer, Marienkäfer,
    Zitronenfalter, Storch, Schwalbe, Kuckuck, Amsel, Zugvogel, Nest, Nistkasten, Ei, Küken, Lamm, Fohlen,
    Rehkitz, Hase, Frosch, Kaulquappe, Krötenwanderung, Zecke, März, April, Mai, Aprilscherz, Aprilwetter,
    Regen, Regenbogen, Pfütze, Tauwetter, Schneeschmelze, Eisheilige, Wärme, Zeitumstellung, Frühjahrsputz,
    Frühjahrsmüdigkeit, Frühlingsgefühle, Allergie, Fastenzeit, Karfreitag, Osternest, Osterfeuer,
    Osterferien, Pfingsten, Himmelfahrt, Muttertag, Vatertag, Maibaum, Tanz in den Mai, Walpurgisnacht,
    Kommunion, Konfirmation, Gartenarbeit, Aussaat, Samen, Beet, Spaziergang, Radtour, Picknick, Eisdiele,
    Übergangsjacke, Sommerreifen, Sonnenschein, Sonnenstrahl, blauer Himmel, Schauer, Gewitter, Wind, Tau,
    längere Tage, Sommerzeit, Frühlingsanfang, Blumenwiese, Blumenstrauß, Blütenstaub, Baum, Birke, Hasel,
    Mandelblüte, Obstblüte, Schlüsselblume, Buschwindröschen, Märzenbecher, Winterling, Leberblümchen,
    Vergissmeinnicht, Ranunkel, Pfingstrose, Rhododendron, Butterblume, Pusteblume, Klee, Holunderblüte,
    Blumenzwiebel, Setzling, Keimling, Unkraut, Blumenerde, Balkon, Garten, Gießkanne, Rasenmäher, Spinat,
    Kohlrabi, Salat, Schnittlauch, Frühlingszwiebel, Frühkartoffel, grüne Soße, Erdbeerkuchen, Eis, Osterlamm,
    Schokohase, Hefezopf, Eiersuche, Eierfärben, Osterstrauß, Gründonnerstag, Palmsonntag, Ostermontag,
    Fronleichnam, Tag der Arbeit, Maifeiertag, Frauentag, Frühlingsfest, Sechseläuten, Bollerwagen,
    Jugendweihe, Hochzeit, Abitur/Matura, Meise, Star, Lerche, Drossel, Fink, Rotkehlchen, Nachtigall,
    Entenküken, Kalb, Zicklein, Frischling, Igel, Kröte, Froschlaich, Raupe, Ameise, Regenwurm, Maulwurf,
    Nestbau, Balz, Fahrrad, Motorrad, Cabrio, Reifenwechsel, Sonnenbrille, T-Shirt, Biergarten, Spielplatz,
    angrillen, wandern, pflanzen, säen, blühen, niesen, verlieben, Fenster putzen, Sonnenlicht, Licht, Natur,
    Pflanze, Insekt, Wespe, Käfer, Mücke, Singvogel, Tierbaby, Nachwuchs, Kaninchen, Eichhörnchen, Spross,
    Kirschbaum, Apfelbaum, Mandelbaum, Anemone, Frühblüher, Osterbrunch, Osterkorb, Ferien, Liebe, gute Laune,
    Neuanfang, Jacke, Kleid, Park, Ausflug, grün, bunt, warm, mild, zwitschern, sprießen, grillen, spazieren

- name: im Sommer
  value: 3
  scope: open
  except: [Winter, Schnee]
  includes: [am Strand]
  also: [Sommer, Sommerzeit]
  answers: >-
    Sonne, Eis, Hitze, Urlaub, Strand, Freibad/Schwimmbad/Badi, Ferien, Meer, See, Badehose, Bikini,
    Badeanzug, Sonnencreme, Sonnenbrille, Sonnenbrand, Sonnenschirm, Sonnenhut, Sonnenstich, Sommersprosse,
    Bräune, Schweiß, Schatten, Durst, hitzefrei, Gewitter, Dürre, Waldbrand, blauer Himmel, Ventilator,
    Klimaanlage, Fächer, Pool, Planschbecken, Baggersee, Wasserrutsche, Sprungbrett, Luftmatratze,
    Schlauchboot, Tretboot, Wasserball, Wasserpistole, Wasserbombe, Rasensprenger, Handtuch, Sand, Sandburg,
    Muschel, Palme, Liegestuhl, Hängematte, Balkon, Terrasse, Garten, Biergarten, Eisdiele, Grill, Bratwurst,
    Picknick, Lagerfeuer, Zelt, Camping, Festival, Sommerfest, Freiluftkino, Radtour, Cabrio, Stau, Koffer,
    Postkarte, kurze Hose/Shorts, T-Shirt, Kleid, Sandale, Flipflops, Wassermelone/Melone, Erdbeere, Kirsche,
    Pfirsich, Himbeere, Tomate, Salat, Limonade, Eistee, Eiskaffee, Eiswürfel, Cocktail, Mücke, Mückenstich,
    Wespe, Biene, Fliege, Schmetterling, Libelle, Glühwürmchen, Sonnenblume, Rose, Mohn, Kornfeld, Heu,
    Sternschnuppe, Juni, Juli, August, baden, schwimmen, grillen, schwitzen, barfuß, Wärme, Hitzewelle,
    Schwüle, Tropennacht, Hundstage, Sommerregen, Hagel, Blitz, Ozon, Sommeranfang, Sonnenwende/Mittsommer,
    lange Tage, Reise, Flugzeug, Ferienhaus, Ferienlager, Ferienjob, Kreuzfahrt, Wohnmobil, Wohnwagen,
    Mallorca, Italien, Berge, Badesee, Fluss, Sprungturm, Arschbombe, Wasserschlacht, Gartenschlauch,
    Rasenmäher, Kanu, Minigolf, Inliner, Fahrrad, Motorrad, Freizeitpark, Spielplatz, Gartenparty,
    Straßenfest, Schützenfest, Open Air, Hochzeit, Tour de France, Top, Rock, Bermudas, Deo, Mückenspray,
    Fliegengitter, Fliegenklatsche, Softeis, Wassereis, Spaghettieis, Eisbecher, Eiswagen, Calippo, Magnum,
    Glace, Slush, Milchshake, Schorle, Radler, Aperol Spritz, Hugo, Bowle, Steak, Maiskolben, Nudelsalat,
    Gurke, Aprikose/Marille, Nektarine, Johannisbeere, Heidelbeere/Blaubeere, Brombeere, Gelse, Zecke, Bremse,
    Hummel, Ameise, Heuschrecke, Schwalbe, Lavendel, Blume, Wiese, Ernte, Mähdrescher, wandern, segeln,
    zelten, heiß, Grillfleisch, Grillparty, Party, Konzert, Obst, Beeren, Zitrone, Ananas, Smoothie,
    Sommerkleid, Sonnenschein, Sonnenbad, Abkühlung, Trockenheit, Sommerferien, Sommernacht, Ausflug, Park,
    Gras, Rasen, Insekt, Grille, Heuschnupfen, Hitzschlag, Fußball, Rutsche, Spanien, gute Laune, Freunde,
    warm, sonnig, reisen, campen

- name: im Herbst
  value: 4
  scope: open
  also: [Herbst, Herbstzeit]
  answers: >-
    Laub, Blatt, Kastanie, Kürbis, Regen, Wind, Nebel, Drachen, Halloween, Pilz, Sturm, Igel, Eichel, Apfel,
    Birne, Pflaume/Zwetschge, Weintraube, Quitte, Nuss, Walnuss, Haselnuss, Buchecker, Hagebutte, Vogelbeere,
    Holunder, Marone, Tannenzapfen, Mais, Kartoffel, Rübe, Kohl, Ernte, Erntedank/Erntedankfest, Weinlese,
    Federweißer, Most, Zwiebelkuchen, Kürbissuppe, Apfelkuchen, Apfelmus, Eintopf, Martinsgans,
    Weckmann/Stutenkerl, Tee, Kakao, Oktoberfest, Sankt Martin, Laterne, Laternenumzug, Allerheiligen,
    Totensonntag, Reformationstag, Tag der Deutschen Einheit, Herbstferien, Schulanfang, Zeitumstellung,
    September, Oktober, November, Altweibersommer, goldener Oktober, Wolke, Pfütze, Matsch, Tau, Raureif,
    Frost, Kälte, Dunkelheit, Regenschirm, Gummistiefel, Regenjacke, Pullover, Schal, Mütze, Mantel, Decke,
    Kerze, Kamin, Heizung, Erkältung, Schnupfen, Laubhaufen, Laubbläser, Rechen/Harke, Kastanienmännchen,
    Vogelscheuche, Stoppelfeld, Strohballen, Kartoffelfeuer, Eichhörnchen, Zugvogel, Kranich, Wildgans, Krähe,
    Hirsch, Spinnennetz, Aster, Dahlie, Heidekraut, Herbstzeitlose, Winterreifen, Waldspaziergang, basteln,
    bunte Blätter, Ahornblatt, kahler Baum, Wald, Moos, Steinpilz, Pfifferling/Eierschwammerl, Fliegenpilz,
    Schwammerl, Maroni/Marroni, Esskastanie, Schlehe, Sanddorn, Brombeere, Preiselbeere, Feige, Fallobst,
    Hokkaido, Rote Bete, Rotkohl, Grünkohl, Rosenkohl, Wirsing, Steckrübe, Sauerkraut, Suppe, Pflaumenkuchen,
    Zwetschgenknödel, Apfelstrudel, Apfelsaft, Bratapfel, Marmelade, Wein, Sauser, Heuriger, Törggelen, Wild,
    Rehrücken, Vermicelles, Metzgete, Lebkuchen, Zimt, Weinfest, Wiesn, Wasen, Kirchweih/Kirmes, Almabtrieb,
    Martinstag, Martinsfeuer, Räbeliechtli, Allerseelen, Volkstrauertag, Buß- und Bettag, Thanksgiving,
    Black Friday, Karnevalsbeginn, Semesterbeginn, Herbstanfang, Winterzeit, kurze Tage, Nieselregen, Schauer,
    Böe, Orkan, Nässe, Schmuddelwetter, grauer Himmel, Jacke, Strickjacke, Stiefel, Matschhose, Handschuh,
    Wollsocke, Wärmflasche, Teelicht, Brennholz, Husten, Grippe, Taschentuch, Herbstblues, Reifenwechsel,
    Traktor, Jagd, Hirschbrunft, Wildschwein, Reh, Spinne, Vogelzug, Wintervorrat, Chrysantheme, Sonnenblume,
    Blumenzwiebel, Gespenst, Hexe, Süßes oder Saures, Drachen steigen lassen, Pilze sammeln, Kürbis schnitzen,
    wandern, einkochen, kuscheln, lesen, Herbstlaub, Baum, Ahorn, Eiche, Traube, Zapfen, Beere, Kürbiskern,
    Kürbiskuchen, Apfelernte, Kartoffelernte, Feld, Heu, Regenmantel, Schirm, Gewitter, Herbststurm,
    Herbstsonne, Spaziergang, Gemütlichkeit, Sofa, Buch, Lagerfeuer, Lampion, Grusel, Kostüm, Ferien,
    Winterschlaf, Melancholie, bunt, braun, orange, gelb, rot, golden, kalt, nass, windig, neblig, stürmisch

- name: an Weihnachten
  value: 3
  scope: open
  also: [Weihnachten, zu Weihnachten, im Advent, Weihnachtszeit]
  answers: >-
    Weihnachtsbaum/Tannenbaum/Christbaum, Geschenk, Weihnachtsmann, Christkind, Plätzchen/Keks/Guetzli, Kerze,
    Kugel/Christbaumkugel, Stern, Engel, Krippe, Lametta, Lichterkette, Schnee, Lebkuchen, Glühwein, Stollen,
    Gans, Adventskranz, Adventskalender, Advent, Nikolaus/Samichlaus, Knecht Ruprecht, Krampus, Rentier,
    Rudolph, Schlitten, Wichtel, Sack, Rute, Stiefel, Bescherung, Heiligabend, Wunschzettel, Geschenkpapier,
    Schleife, Paket, Weihnachtskarte, Gutschein, Familie, Oma, Opa, Besuch, Kirche, Christmette, Krippenspiel,
    Jesus, Maria, Josef, Hirte, Ochse, Esel, Schaf, Stall, Bethlehem, Heilige Drei Könige, Weihrauch, Myrrhe,
    Glocke, Weihnachtslied, Stille Nacht, Gedicht, Chor, Blockflöte, Weihnachtsmarkt/Christkindlmarkt,
    Weihnachtsfeier, Weihnachtsgeld, Nussknacker, Räuchermännchen, Schwibbogen, Pyramide, Strohstern,
    Tannenzweig, Mistelzweig, Weihnachtsstern, Christbaumständer, Wunderkerze, Kamin, Zimtstern,
    Vanillekipferl, Spekulatius, Dominostein, Marzipan, Makrone, Lebkuchenhaus, Schokolade, Zuckerstange,
    Bratapfel, Nuss, Mandarine, Orange, Zimt, Punsch, Kartoffelsalat, Würstchen, Karpfen, Ente, Rotkohl,
    Kloß/Knödel, Raclette, Fondue, Märchenfilm, Ferien, Frieden, Vorfreude, singen, backen, wichteln, Tanne,
    Nordmanntanne, Baumschmuck, Christbaumspitze, Girlande, Kranz, Tannenzapfen, Teelicht, Licht, Laterne,
    Räucherkerze, Herrnhuter Stern, Schneekugel, Deko, Päckchen, Socken, Spielzeug, Überraschung, Gabentisch,
    Weihnachtspullover, Nikolausmütze, Bart, Santa Claus, Elf, Schmutzli, Nordpol, Schornstein, Schneemann,
    Schneeflocke, Winter, Dezember, Feiertag, Stephanstag/Stefanitag, Barbarazweig, Gottesdienst, Pfarrer,
    Orgel, Posaunenchor, Weihnachtsgeschichte, Christuskind, Sternsinger, Kamel, Gold, Spende, Liebe,
    Besinnlichkeit, Stress, Streit, Eltern, Kind, Tante, Onkel, Verwandte, Festessen, Braten, Pute/Truthahn,
    Lachs, Forelle, Rehrücken, Fondue chinoise, Printe, Spritzgebäck, Spitzbube, Mailänderli, Brunsli,
    Pfeffernuss, Baumkuchen, Früchtebrot/Kletzenbrot, Panettone, gebrannte Mandel, Marone, Dattel, Apfel,
    Schokonikolaus, bunter Teller, Ausstecher, Zuckerguss, Nelke, Anis, Eierlikör, Feuerzangenbowle, Kakao,
    Wein, O Tannenbaum, O du fröhliche, Jingle Bells, Last Christmas, Kling Glöckchen, Aschenbrödel,
    Kevin allein zu Haus, Sissi, Der kleine Lord, Grinch, Weihnachtsoratorium, Umtausch, schmücken, schenken,
    einpacken, auspacken, basteln, essen, feiern, Baum, Weihnachtskugel, Weihnachtsgans, Weihnachtsessen,
    Weihnachtsmusik, Weihnachtsfilm, Musik, Lied, Film, Fernsehen, Süßigkeit, Gebäck, Kuchen, Tee, Sekt,
    Walnuss, Clementine, Schmuck, Beleuchtung, Kerzenschein, Duft, Karte, Geld, Einkaufen, Freude, Freunde,
    Großeltern, Geschwister, Fest, Tradition, Gemütlichkeit, Ruhe, Nächstenliebe, Urlaub, Kälte, Messe, Bibel,
    Gott, Jesuskind, Heilige Nacht, rot, grün, besinnlich, dekorieren, beten

- name: auf einer Hochzeit
  value: 4
  scope: open
  also: [Hochzeit, bei der Hochzeit, heiraten]
  answers: >-
    Braut, Bräutigam, Ring/Ehering, Torte/Hochzeitstorte, Brautkleid, Kirche, Schleier, Brautstrauß, Kuss,
    Gast, Trauzeuge, Pfarrer, Standesamt, Standesbeamter, Jawort, Brautpaar, Brautjungfer, Blumenkind,
    Brautvater, Eltern, Schwiegermutter, Schwiegervater, Familie, Verwandte, Freund, Oma, Fotograf, DJ, Band,
    Kellner, Anzug, Smoking, Frack, Krawatte, Fliege, Zylinder, Schleppe, Strumpfband, Diadem, Frisur,
    Brautschuh, Ringkissen, Altar, Orgel, Glocke, Hochzeitsmarsch, Chor, Trauung, Segen, Eheversprechen,
    Unterschrift, Urkunde, Träne, Taschentuch, Liebe, Herz, Glück, Blume, Rose, Reis, Konfetti, Seifenblase,
    Luftballon, Taube, Spalier, Kutsche, Limousine, Oldtimer, Blechdose, Hupkonzert, Sekt, Champagner, Wein,
    Bier, Sektempfang, Büfett/Buffet, Menü, Hochzeitssuppe, Kuchen, Saal, Tischkarte, Sitzordnung, Deko,
    Kerze, Einladung, Geschenk, Geld, Glückwunsch, Gästebuch, Foto, Fotobox, Rede, Spiel, Musik, Tanz, Walzer,
    Polonaise, Feuerwerk, Baumstammsägen, Brautentführung, Polterabend, Junggesellenabschied,
    Flitterwochen/Hochzeitsreise, Ehe, Ehemann, Ehefrau, Ehepaar, Brautmutter, Schwiegereltern, Schwager,
    Schwägerin, Mutter, Vater, Opa, Tante, Onkel, Cousin, Geschwister, Kind, Priester, Pastor, Trauredner,
    Ministrant, Hochzeitsplaner, Sänger, Koch, Caterer, Florist, Friseur, Chauffeur, Kleid, Abendkleid,
    Dirndl, Tracht, Hemd, Weste, Einstecktuch, Manschettenknopf, Anstecker, Stöckelschuh, Hut, Schmuck,
    Make-up, Blumenkranz, Blütenblatt, Blumenschmuck, Traubogen, Traukerze, Trauspruch, Predigt, Fürbitte,
    Gebet, Ave Maria, Kapelle, Schloss, Rathaus, Festzelt, Restaurant, Hotel, Stammbuch, Nachname, Ehevertrag,
    Ringtausch, Treue, Antrag, Verlobung, Applaus, Gratulation, Umarmung, Freude, Aufregung, Hochzeitsauto,
    Autokorso, Schleife, Girlande, Wunderkerze, Tischdecke, Serviette, Gastgeschenk, Hochzeitsmandel, Essen,
    Braten, Nachtisch, Kaffee, Candybar, Schokobrunnen, Mitternachtssnack, Prosecco, Schnaps, Cocktail, Bar,
    Trinkspruch/Toast, Apéro, Agape, Eröffnungstanz, Tanzfläche, Schleiertanz, Brautstraußwerfen, Diashow,
    Hochzeitszeitung, Video, Kamera, Feier, Party, Hochzeitsnacht, heiraten, tanzen, anstoßen, Hochzeitskleid,
    Hochzeitstanz, Hochzeitsfoto, Trauring, Blumenstrauß, Strauß, Blumenmädchen, Brauteltern, Paar,
    Großeltern, Schwester, Bruder, Musiker, Gelübde, Versprechen, Zeremonie, Gottesdienst, Ja, Freudenträne,
    Romantik, Spaß, Fest, Location, Tisch, Dekoration, Getränk, Alkohol, Dessert, Catering, Karte, Auto,
    Pferd, Gesang, weiß, küssen, feiern, weinen, gratulieren, trinken, lachen

- name: auf einer Party
  value: 3
  scope: open
  includes: [Getränk]
  also: [Party, Feier, Geburtstag, Geburtstagsfeier, am Geburtstag]
  answers: >-
    Musik, Gast, Kuchen, Geschenk, Luftballon, Torte, Kerze, Chips, Bier, Cola, Sekt, Konfetti, Luftschlange,
    Girlande, Partyhut, Tröte, Wunderkerze, Lampion, Lichterkette, Deko, Einladung, Gastgeber,
    Geburtstagskind, Freund, Familie, Nachbar, DJ, Band, Clown, Zauberer, Tanz, Tanzfläche, Discokugel,
    Nebelmaschine, Lautsprecher/Box, Mikrofon, Karaoke, Playlist, Schlager, Ständchen, Polonaise, Limbo,
    Spiel, Topfschlagen, Flaschendrehen, Schatzsuche, Reise nach Jerusalem, Piñata, Hüpfburg, Kostüm, Maske,
    Schminke, Motto, Krone, Glückwunsch, Karte, Blume, Gutschein, Geschenkpapier, Überraschung, Rede, Foto,
    Selfie, Feuerwerk, Büfett/Buffet, Pizza, Nudelsalat, Kartoffelsalat, Würstchen, Frikadelle, Käseigel,
    Mettigel, Häppchen, Baguette, Dip, Chili con Carne, Salzstange, Erdnuss, Flips, Popcorn, Gummibärchen,
    Muffin, Eis, Grill, Wein, Bowle, Cocktail, Limonade, Saft, Wasser, Kaffee, Eiswürfel, Strohhalm, Glas,
    Becher, Pappteller, Serviette, Flaschenöffner, Bar, Bierbank, Stimmung, gute Laune, Spaß, Lärm, tanzen,
    singen, lachen, anstoßen, Alkohol, Shot, Bierfass, Bierkasten, Zapfanlage, Flasche, Dose, Kronkorken,
    Korkenzieher, Kühlschrank, Theke, Barkeeper, Kellner, Türsteher, Gästeliste, Garderobe, Stempel, Eintritt,
    Stehtisch, Sofa, Partykeller, Pavillon, Pool, Garten, Disco, Club, Musikanlage, Mischpult, Bass, Spotify,
    Techno, Hit, Stroboskop, Schwarzlicht, Scheinwerfer, Knicklicht, Glitzer, Wimpelkette, Seifenblase,
    Fotobox, Handy, Kamera, Kleid, Outfit, Stöckelschuh, Verkleidung, Perücke, Bierpong, Trinkspiel,
    Wahrheit oder Pflicht, Twister, Kartenspiel, Scharade, Stopptanz, Blinde Kuh, Sackhüpfen, Eierlaufen,
    Schnitzeljagd, Kicker, Darts, Macarena, Discofox, Happy Birthday, Mitgebsel, Snack, Fingerfood, Nachos,
    Guacamole, Cracker, Brezel, Käsespieß, Sandwich, Hotdog, Burger, Pommes, Steak, Salat, Gulaschsuppe,
    Raclette, Süßigkeit, Schokolade, Waffel, Cupcake, Tiramisu, Wackelpudding, Apéro, Leute, Kollege,
    Verwandte, Pärchen, Smalltalk, Witz, Flirt, Kuss, Mitternacht, Kater, Taxi, Polizei, Ruhestörung, Müll,
    Scherbe, feiern, trinken, essen, flirten, gratulieren, aufräumen, Menschen, Mädchen, Jungs, Tänzer,
    Sänger, Getränk, Drink, Knabberzeug, Nüsse, Obst, Käse, Brot, Bratwurst, Geburtstagstorte, Teller, Tisch,
    Stuhl, Licht, Lichtorgel, Laser, Anlage, Lied, Gesang, Gespräch, Gelächter, Freude, Dekoration, Ballon,
    Zigarette, Shisha, Aschenbecher, Rausch, Betrunkener, Nacht, Wochenende, laut, betrunken, reden, spielen,
    knutschen, rauchen
