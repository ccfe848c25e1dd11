# Bomb categories; the answer lists are model-labelled.

- name: Tier
  value: 3
  scope: kind
  includes: [Säugetier, Kriechtier oder Lurch, Vogel, Fisch, Insekt, Meerestier, Haustier, Hunderasse]
  also: [Tiere, Tierart, Tierarten]
  answers: >-
    Hund, Katze, Maus, Pferd, Kuh, Schwein/Sau, Elefant, Löwe, Tiger, Affe, Bär, Vogel, Fisch, Schlange,
    Frosch, Spinne, Insekt, Wurm, Schnecke, Krokodil, Schaf, Ziege/Geiß, Esel, Hase, Kaninchen/Karnickel,
    Giraffe, Zebra, Wolf, Fuchs, Reh, Hirsch, Wal, Delfin/Delphin, Mensch, Igel, Ratte, Hamster,
    Meerschweinchen/Meersäuli, Eichhörnchen/Eichkätzchen, Nashorn/Rhinozeros, Nilpferd/Flusspferd, Kamel,
    Dromedar, Lama, Alpaka, Känguru, Koala, Panda, Eisbär, Braunbär, Grizzly, Schwarzbär, Waschbär, Nasenbär,
    Ameisenbär, Gorilla, Schimpanse, Orang-Utan, Pavian, Gibbon, Bonobo, Mandrill, Lemur, Kapuzineraffe,
    Brüllaffe, Meerkatze, Leopard, Gepard, Jaguar, Panther/Panter, Puma, Luchs, Ozelot, Schneeleopard,
    Wildkatze, Hyäne, Schakal, Kojote, Dingo, Polarfuchs, Wüstenfuchs/Fennek, Dachs, Marder, Wiesel, Iltis,
    Hermelin, Nerz, Frettchen, Otter, Fischotter, Vielfraß, Stinktier, Biber, Nutria, Bisamratte, Murmeltier,
    Siebenschläfer, Haselmaus, Feldmaus, Spitzmaus, Wühlmaus, Lemming, Maulwurf, Fledermaus, Flughund,
    Wildschwein, Warzenschwein, Elch, Rentier, Damhirsch, Gämse/Gams, Steinbock, Mufflon, Antilope, Gazelle,
    Gnu, Impala, Springbock, Okapi, Büffel, Bison, Wisent, Yak, Moschusochse, Rind, Stier/Bulle, Ochse, Kalb,
    Lamm, Widder, Ferkel, Eber, Fohlen, Stute, Hengst, Pony, Maultier/Muli, Kater, Faultier, Gürteltier,
    Schuppentier, Stachelschwein, Schnabeltier, Wombat, Opossum, Tapir, Erdmännchen, Erdferkel, Mungo,
    Präriehund, Streifenhörnchen, Chinchilla, Wasserschwein/Capybara, Robbe, Seehund, Seelöwe, Walross,
    Seekuh, Blauwal, Pottwal, Buckelwal, Orca/Schwertwal/Killerwal, Feldhase, Schneehase, Eidechse,
    Schildkröte, Kröte, Molch, Salamander, Alligator, Chamäleon, Gecko, Leguan, Kobra, Python, Boa, Anakonda,
    Klapperschlange, Kreuzotter, Ringelnatter, Blindschleiche, Waran, Kaiman, Unke, Laubfrosch,
    Feuersalamander, Kaulquappe, Axolotl, Bartagame, Echse, Natter, Viper, Mamba, Schwarze Mamba, Grüne Mamba,
    Königskobra, Brillenschlange, Speikobra, Königspython, Tigerpython, Netzpython, Baumpython, Kornnatter,
    Schlingnatter, Würfelnatter, Äskulapnatter, Strumpfbandnatter, Königsnatter, Milchschlange,
    Korallenschlange, Seeschlange, Puffotter, Hornviper, Aspisviper, Sandviper, Taipan, Giftschlange,
    Würgeschlange, Komodowaran, Zauneidechse, Mauereidechse, Smaragdeidechse, Waldeidechse, Agame,
    Kragenechse, Meerechse, Brückenechse, Krustenechse, Dornteufel, Basilisk, Skink, Anolis, Leopardgecko,
    Taggecko, Nilkrokodil, Leistenkrokodil, Gavial, Landschildkröte, Wasserschildkröte, Meeresschildkröte,
    Riesenschildkröte, Sumpfschildkröte, Schnappschildkröte, Lederschildkröte, Schmuckschildkröte, Grasfrosch,
    Teichfrosch, Wasserfrosch, Moorfrosch, Springfrosch, Ochsenfrosch, Pfeilgiftfrosch, Glasfrosch,
    Krallenfrosch, Erdkröte, Kreuzkröte, Knoblauchkröte, Geburtshelferkröte, Gelbbauchunke, Rotbauchunke,
    Teichmolch, Bergmolch, Kammmolch, Alpensalamander, Riesensalamander, Grottenolm, Amsel, Drossel, Fink,
    Star, Spatz/Sperling, Meise, Taube, Adler, Eule, Papagei, Ente, Gans, Huhn/Henne, Hahn/Gockel, Schwan,
    Storch, Möwe, Rabe, Krähe, Elster, Specht, Schwalbe, Rotkehlchen, Pinguin, Strauß, Flamingo, Falke, Uhu,
    Wellensittich, Kanarienvogel, Kuckuck, Nachtigall, Lerche, Pfau, Geier, Bussard, Habicht, Sperber, Milan,
    Kauz, Kolibri, Pelikan, Kranich, Reiher, Fasan, Truthahn/Pute, Wachtel, Rebhuhn, Blaumeise, Kohlmeise,
    Tannenmeise, Buchfink, Grünfink, Stieglitz/Distelfink, Dompfaff/Gimpel, Zeisig, Zaunkönig, Kleiber,
    Eichelhäher, Dohle, Buntspecht, Grünspecht, Schwarzspecht, Eisvogel, Wiedehopf, Pirol, Mauersegler,
    Bachstelze, Rotschwanz, Grasmücke, Goldammer, Zilpzalp, Neuntöter, Kiebitz, Schnepfe, Kormoran,
    Haubentaucher, Blesshuhn/Blässhuhn, Stockente, Graugans, Graureiher/Fischreiher, Albatros, Papageitaucher,
    Austernfischer, Seeschwalbe, Basstölpel, Steinadler, Seeadler, Weißkopfseeadler, Mäusebussard, Turmfalke,
    Wanderfalke, Kondor, Bartgeier, Schleiereule, Schneeeule, Waldkauz, Emu, Nandu, Kiwi, Kasuar, Tukan, Ara,
    Kakadu, Nymphensittich, Sittich, Beo, Zebrafink, Paradiesvogel, Marabu, Ibis, Auerhahn, Birkhuhn,
    Perlhuhn, Moorhuhn, Küken, Brieftaube, Turteltaube, Kolkrabe, Dodo, Forelle, Lachs, Hering, Karpfen,
    Hecht, Hai/Haifisch, Aal, Thunfisch/Tunfisch, Goldfisch, Barsch, Zander, Wels/Waller, Makrele,
    Kabeljau/Dorsch, Scholle, Sardine, Sardelle/Anchovis, Seelachs, Rotbarsch, Dorade, Heilbutt, Seezunge,
    Flunder, Rochen, Clownfisch/Anemonenfisch, Piranha, Schwertfisch, Kugelfisch, Stör, Koi, Guppy,
    Seepferdchen, Sprotte, Matjes, Steinbutt, Butt, Schellfisch, Seehecht, Seeteufel, Seewolf, Wolfsbarsch,
    Pangasius, Tilapia, Saibling, Äsche, Renke/Felchen/Maräne/Reinanke, Egli/Flussbarsch, Schleie,
    Brasse/Brachse, Rotauge/Plötze, Rotfeder, Barbe, Döbel/Aitel, Karausche, Elritze, Gründling, Stichling,
    Stint, Huchen, Quappe, Bitterling, Moderlieschen, Grundel, Neunauge, Bachforelle, Regenbogenforelle,
    Lachsforelle, Spiegelkarpfen, Graskarpfen, Weißer Hai, Hammerhai, Walhai, Tigerhai, Katzenhai, Blauhai,
    Riffhai, Dornhai, Manta/Mantarochen, Stachelrochen, Zitterrochen, Zitteraal, Muräne, Barrakuda, Marlin,
    Sägefisch, Mondfisch, Fliegender Fisch, Anglerfisch, Doktorfisch, Papageifisch, Kaiserfisch, Feuerfisch,
    Steinfisch, Kofferfisch, Igelfisch, Drückerfisch, Lippfisch, Putzerfisch, Zackenbarsch, Knurrhahn,
    Hornhecht, Meeräsche, Rotbarbe, Quastenflosser, Neonfisch/Neonsalmler, Skalar, Diskusfisch, Kampffisch,
    Molly, Platy, Schwertträger, Zebrafisch, Buntbarsch, Panzerwels, Plattfisch, Biene, Fliege, Ameise,
    Mücke/Gelse, Wespe, Hummel, Käfer, Schmetterling/Falter, Marienkäfer, Libelle, Hornisse,
    Heuschrecke/Heugümper, Grashüpfer, Grille, Motte, Floh, Laus, Wanze, Kakerlake/Küchenschabe, Maikäfer,
    Raupe, Bremse, Moskito, Termite, Glühwürmchen, Gottesanbeterin, Zikade, Ohrwurm/Ohrenkneifer,
    Silberfischchen, Schnake, Blattlaus, Kopflaus, Schildlaus, Reblaus, Bettwanze, Feuerwanze, Stinkwanze,
    Wasserläufer, Rückenschwimmer, Stubenfliege, Fruchtfliege/Obstfliege, Eintagsfliege, Schmeißfliege,
    Schwebfliege, Florfliege, Köcherfliege, Tsetsefliege, Stechmücke, Tigermücke, Kriebelmücke, Trauermücke,
    Honigbiene, Wildbiene, Holzbiene, Mauerbiene, Drohne, Bienenkönigin, Erdhummel, Schlupfwespe, Gallwespe,
    Waldameise, Feuerameise, Blattschneiderameise, Ameisenlöwe, Hirschkäfer, Mistkäfer, Kartoffelkäfer,
    Borkenkäfer, Junikäfer, Rosenkäfer, Nashornkäfer, Rüsselkäfer, Laufkäfer, Bockkäfer, Gelbrandkäfer,
    Feuerkäfer, Skarabäus/Pillendreher, Totengräber, Holzwurm, Mehlwurm, Made, Larve, Engerling,
    Zitronenfalter, Pfauenauge/Tagpfauenauge, Kohlweißling, Admiral, Schwalbenschwanz, Kleiner Fuchs,
    Bläuling, Distelfalter, Monarchfalter, Nachtfalter, Taubenschwänzchen, Seidenraupe,
    Eichenprozessionsspinner, Kleidermotte, Stabheuschrecke, Wanderheuschrecke, Wandelndes Blatt, Heupferd,
    Heimchen, Schabe, Qualle, Krake/Oktopus, Tintenfisch, Seestern, Krebs, Krabbe, Muschel, Hummer,
    Garnele/Shrimp/Crevette, Seeigel, Koralle, Finnwal, Grauwal, Narwal, Beluga, Schweinswal, Tümmler,
    Seeotter, Seeelefant, Seeleopard, Kegelrobbe, Kalmar, Sepia, Nautilus, Auster, Miesmuschel, Jakobsmuschel,
    Herzmuschel, Venusmuschel, Languste, Scampi, Einsiedlerkrebs, Taschenkrebs, Königskrabbe, Krill, Plankton,
    Seepocke, Seegurke, Seeanemone, Schwamm, Wattwurm, Meeresschnecke, Feuerqualle, Ohrenqualle, Würfelqualle,
    Kätzchen, Welpe, Vogelspinne, Skorpion, Achatschnecke, Degu, Rennmaus, Farbmaus, Farbratte, Goldhamster,
    Zwerghamster, Zwergkaninchen, Widderkaninchen, Graupapagei, Laufente, Minischwein, Hängebauchschwein,
    Zierfisch, Perserkatze, Siamkatze, Maine Coon, Kartäuser, Dackel/Teckel, Pudel, Mops,
    Schäferhund/Deutscher Schäferhund, Labrador, Golden Retriever, Terrier, Chihuahua, Dalmatiner, Husky,
    Boxer, Beagle, Collie, Bernhardiner, Rottweiler, Dobermann, Dogge/Deutsche Dogge, Bulldogge, Spitz,
    Schnauzer, Windhund, Pinscher, Malteser, Border Collie, Australian Shepherd, Berner Sennenhund,
    Französische Bulldogge, Englische Bulldogge, Jack Russell/Jack Russell Terrier, Yorkshire Terrier/Yorkie,
    Cockerspaniel/Cocker, Spaniel, Retriever, Neufundländer, Leonberger, Hovawart, Weimaraner, Münsterländer,
    Deutsch Kurzhaar, Deutsch Drahthaar, Deutsch Langhaar, Setter, Irish Setter, Pointer, Vizsla,
    Ridgeback/Rhodesian Ridgeback, Basset, Bluthund, Bobtail, Chow-Chow, Shiba Inu/Shiba, Akita, Samojede,
    Malamute, Eurasier, Pekinese, Shih Tzu, Havaneser, Bologneser, Bichon, Papillon, Zwergspitz/Pomeranian,
    Wolfsspitz, Zwergpudel, Königspudel, Zwergschnauzer, Riesenschnauzer, Zwergpinscher/Rehpinscher,
    Affenpinscher, Rauhaardackel, Langhaardackel, Foxterrier, Bullterrier, Pitbull, Staffordshire Terrier,
    Airedale Terrier, Westie/West Highland Terrier, Scotch Terrier, Boston Terrier, Corgi, Sheltie, Greyhound,
    Whippet, Afghane, Barsoi, Saluki, Galgo, Podenco, Irischer Wolfshund, Mastiff, Bordeauxdogge, Cane Corso,
    Kangal, Kuvasz, Komondor, Puli, Briard, Malinois, Appenzeller, Entlebucher, Sennenhund, Bracke, Lagotto,
    Shar-Pei, Nackthund, Labradoodle, Goldendoodle, Regenwurm, Bandwurm, Blutegel, Nacktschnecke,
    Weinbergschnecke, Kreuzspinne, Weberknecht, Tarantel, Schwarze Witwe, Zecke, Milbe, Assel, Kellerassel,
    Tausendfüßler, Hundertfüßer, Flusskrebs, Wasserfloh, Bärtierchen, Dinosaurier/Dino/Saurier, Mammut,
    Säbelzahntiger, Tyrannosaurus, Wirbeltier, Raubtier, Weichtier, Krebstier, Spinnentier, Hausspinne,
    Wolfsspinne, Springspinne, Zitterspinne, Egel, Fadenwurm, Spulwurm, Ringelwurm, Amöbe, Pantoffeltierchen,
    Geißeltierchen, Schnirkelschnecke, Wegschnecke, Bachflohkrebs, Teichmuschel, T-Rex, Triceratops,
    Stegosaurus, Brachiosaurus, Velociraptor, Flugsaurier, Quagga, Beutelwolf, Haflinger, Schimmel, Rappe,
    Ganter, Glucke

- name: Säugetier
  value: 3
  scope: kind
  includes: [Hunderasse]
  also: [Säugetiere]
  answers: >-
    Hund, Katze, Maus, Pferd, Kuh, Schwein/Sau, Schaf, Ziege/Geiß, Esel, Hase, Kaninchen/Karnickel, Elefant,
    Löwe, Tiger, Affe, Bär, Giraffe, Zebra, Wolf, Fuchs, Reh, Hirsch, Wal, Delfin/Delphin, Mensch, Igel,
    Ratte, Hamster, Meerschweinchen, Eichhörnchen/Eichkätzchen, Nashorn/Rhinozeros, Nilpferd/Flusspferd,
    Kamel, Dromedar, Lama, Alpaka, Känguru, Koala, Panda, Eisbär, Braunbär, Grizzly, Schwarzbär, Waschbär,
    Nasenbär, Ameisenbär, Gorilla, Schimpanse, Orang-Utan, Pavian, Gibbon, Bonobo, Mandrill, Lemur,
    Kapuzineraffe, Brüllaffe, Meerkatze, Leopard, Gepard, Jaguar, Panther/Panter, Puma, Luchs, Ozelot,
    Schneeleopard, Wildkatze, Hyäne, Schakal, Kojote, Dingo, Polarfuchs, Wüstenfuchs/Fennek, Dachs, Marder,
    Wiesel, Iltis, Hermelin, Nerz, Frettchen, Otter, Fischotter, Vielfraß, Stinktier, Biber, Nutria,
    Bisamratte, Murmeltier, Siebenschläfer, Haselmaus, Feldmaus, Spitzmaus, Wühlmaus, Lemming, Maulwurf,
    Fledermaus, Flughund, Wildschwein, Warzenschwein, Elch, Rentier, Damhirsch, Gämse/Gams, Steinbock,
    Mufflon, Antilope, Gazelle, Gnu, Impala, Springbock, Okapi, Büffel, Bison, Wisent, Yak, Moschusochse,
    Rind, Stier/Bulle, Ochse, Kalb, Lamm, Widder, Ferkel, Eber, Fohlen, Stute, Hengst, Pony, Maultier/Muli,
    Kater, Faultier, Gürteltier, Schuppentier, Stachelschwein, Schnabeltier, Wombat, Opossum, Tapir,
    Erdmännchen, Erdferkel, Mungo, Präriehund, Streifenhörnchen, Chinchilla, Wasserschwein/Capybara, Robbe,
    Seehund, Seelöwe, Walross, Seekuh, Blauwal, Pottwal, Buckelwal, Orca/Schwertwal/Killerwal, Feldhase,
    Schneehase, Rotfuchs, Rothirsch, Rehbock, Rehkitz/Kitz, Hirschkuh, Keiler, Bache, Frischling, Zicklein,
    Ziegenbock, Hammel, Heidschnucke, Maulesel, Wildpferd, Wallach, Zebu, Auerochse, Wasserbüffel, Karibu,
    Kudu, Oryx, Trampeltier, Guanako, Vikunja, Steinmarder, Baummarder, Zobel, Honigdachs, Marderhund,
    Wildhund, Polarwolf, Serval, Karakal, Berglöwe, Roter Panda, Pandabär, Koalabär, Brillenbär, Kragenbär,
    Malaienbär, Makak, Berberaffe, Rhesusaffe, Nasenaffe, Totenkopfäffchen, Menschenaffe, Katta, Koboldmaki,
    Wallaby, Quokka, Tasmanischer Teufel, Ameisenigel, Ziesel, Flughörnchen, Gartenschläfer, Feldhamster,
    Rennmaus, Degu, Nacktmull, Skunk, Narwal, Beluga, Finnwal, Schweinswal, Tümmler, Seeotter, Seeelefant,
    Kegelrobbe, Mammut, Nagetier, Beuteltier, Raubkatze, Welpe

- name: Kriechtier oder Lurch
  value: 5
  scope: kind
  also: [Reptil oder Amphibie, Reptilien und Amphibien, Kriechtiere und Lurche]
  answers: >-
    Schlange, Frosch, Krokodil, Eidechse, Schildkröte, Kröte, Molch, Salamander, Alligator, Chamäleon, Gecko,
    Leguan, Kobra, Python, Boa, Anakonda, Klapperschlange, Kreuzotter, Ringelnatter, Blindschleiche, Waran,
    Kaiman, Unke, Laubfrosch, Feuersalamander, Kaulquappe, Axolotl, Bartagame, Echse, Natter, Viper, Mamba,
    Schwarze Mamba, Grüne Mamba, Königskobra, Brillenschlange, Speikobra, Königspython, Tigerpython,
    Netzpython, Baumpython, Kornnatter, Schlingnatter, Würfelnatter, Äskulapnatter, Strumpfbandnatter,
    Königsnatter, Milchschlange, Korallenschlange, Seeschlange, Puffotter, Hornviper, Aspisviper, Sandviper,
    Taipan, Giftschlange, Würgeschlange, Komodowaran, Zauneidechse, Mauereidechse, Smaragdeidechse,
    Waldeidechse, Agame, Kragenechse, Meerechse, Brückenechse, Krustenechse, Dornteufel, Basilisk, Skink,
    Anolis, Leopardgecko, Taggecko, Nilkrokodil, Leistenkrokodil, Gavial, Landschildkröte, Wasserschildkröte,
    Meeresschildkröte, Riesenschildkröte, Sumpfschildkröte, Schnappschildkröte, Lederschildkröte,
    Schmuckschildkröte, Grasfrosch, Teichfrosch, Wasserfrosch, Moorfrosch, Springfrosch, Ochsenfrosch,
    Pfeilgiftfrosch, Glasfrosch, Krallenfrosch, Erdkröte, Kreuzkröte, Knoblauchkröte, Geburtshelferkröte,
    Gelbbauchunke, Rotbauchunke, Teichmolch, Bergmolch, Kammmolch, Alpensalamander, Riesensalamander,
    Grottenolm, Reptil, Amphibie, Lurch, Olm, Fadenmolch, Wechselkröte, Agakröte, Seefrosch, Baumfrosch,
    Goliathfrosch, Hornfrosch, Blindwühle, Schleiche, Scheltopusik, Bergeidechse, Mauergecko, Tokeh, Teju,
    Wasseragame, Gila-Monster, Gabunviper, Lanzenotter, Mokassinschlange, Boomslang, Abgottschlange,
    Wasserschlange, Hakennatter, Salzwasserkrokodil, Karettschildkröte, Galapagosschildkröte

- name: Vogel
  value: 3
  scope: kind
  also: [Vögel, Vogelart, Vogelarten]
  answers: >-
    Amsel, Drossel, Fink, Star, Spatz/Sperling, Meise, Taube, Adler, Eule, Papagei, Ente, Gans, Huhn/Henne,
    Hahn/Gockel, Schwan, Storch, Möwe, Rabe, Krähe, Elster, Specht, Schwalbe, Rotkehlchen, Pinguin, Strauß,
    Flamingo, Falke, Uhu, Wellensittich, Kanarienvogel, Kuckuck, Nachtigall, Lerche, Pfau, Geier, Bussard,
    Habicht, Sperber, Milan, Kauz, Kolibri, Pelikan, Kranich, Reiher, Fasan, Truthahn/Pute, Wachtel, Rebhuhn,
    Blaumeise, Kohlmeise, Tannenmeise, Buchfink, Grünfink, Stieglitz/Distelfink, Dompfaff/Gimpel, Zeisig,
    Zaunkönig, Kleiber, Eichelhäher, Dohle, Buntspecht, Grünspecht, Schwarzspecht, Eisvogel, Wiedehopf, Pirol,
    Mauersegler, Bachstelze, Rotschwanz, Grasmücke, Goldammer, Zilpzalp, Neuntöter, Kiebitz, Schnepfe,
    Kormoran, Haubentaucher, Blesshuhn/Blässhuhn, Stockente, Graugans, Graureiher/Fischreiher, Albatros,
    Papageitaucher, Austernfischer, Seeschwalbe, Basstölpel, Steinadler, Seeadler, Weißkopfseeadler,
    Mäusebussard, Turmfalke, Wanderfalke, Kondor, Bartgeier, Schleiereule, Schneeeule, Waldkauz, Emu, Nandu,
    Kiwi, Kasuar, Tukan, Ara, Kakadu, Nymphensittich, Sittich, Beo, Zebrafink, Paradiesvogel, Marabu, Ibis,
    Auerhahn, Birkhuhn, Perlhuhn, Moorhuhn, Küken, Brieftaube, Turteltaube, Kolkrabe, Dodo, Singvogel,
    Raubvogel/Greifvogel, Singdrossel, Wacholderdrossel, Ringeltaube, Türkentaube, Saatkrähe, Nebelkrähe,
    Rabenkrähe, Tannenhäher, Haubenmeise, Schwanzmeise, Sumpfmeise, Bergfink, Girlitz, Hänfling, Kernbeißer,
    Kreuzschnabel, Ammer, Baumläufer, Goldhähnchen, Heckenbraunelle, Blaukehlchen, Gartenrotschwanz,
    Rohrsänger, Seidenschwanz, Wasseramsel, Feldlerche, Rauchschwalbe, Mehlschwalbe, Bienenfresser, Wendehals,
    Rotmilan, Fischadler, Weihe, Harpyie, Gänsegeier, Steinkauz, Waldohreule, Weißstorch, Schwarzstorch,
    Silberreiher, Rohrdommel, Löffler, Brachvogel, Bekassine, Regenpfeifer, Strandläufer, Säbelschnäbler,
    Lachmöwe, Silbermöwe, Lumme, Tölpel, Fregattvogel, Teichhuhn, Schneehuhn, Trappe, Erpel, Eiderente,
    Mandarinente, Wildgans, Nilgans, Kanadagans, Höckerschwan, Kaiserpinguin, Kea, Lori, Graupapagei,
    Nashornvogel, Webervogel

- name: Fisch
  value: 4
  scope: kind
  also: [Fische, Fischart, Fischarten]
  answers: >-
    Forelle, Lachs, Hering, Karpfen, Hecht, Hai/Haifisch, Aal, Thunfisch/Tunfisch, Goldfisch, Barsch, Zander,
    Wels/Waller, Makrele, Kabeljau/Dorsch, Scholle, Sardine, Sardelle/Anchovis, Seelachs, Rotbarsch, Dorade,
    Heilbutt, Seezunge, Flunder, Rochen, Clownfisch/Anemonenfisch, Piranha, Schwertfisch, Kugelfisch, Stör,
    Koi, Guppy, Seepferdchen, Sprotte, Matjes, Steinbutt, Butt, Schellfisch, Seehecht, Seeteufel, Seewolf,
    Wolfsbarsch, Pangasius, Tilapia, Saibling, Äsche, Renke/Felchen/Maräne/Reinanke, Egli/Flussbarsch,
    Schleie, Brasse/Brachse, Rotauge/Plötze, Rotfeder, Barbe, Döbel/Aitel, Karausche, Elritze, Gründling,
    Stichling, Stint, Huchen, Quappe, Bitterling, Moderlieschen, Grundel, Neunauge, Bachforelle,
    Regenbogenforelle, Lachsforelle, Spiegelkarpfen, Graskarpfen, Weißer Hai, Hammerhai, Walhai, Tigerhai,
    Katzenhai, Blauhai, Riffhai, Dornhai, Manta/Mantarochen, Stachelrochen, Zitterrochen, Zitteraal, Muräne,
    Barrakuda, Marlin, Sägefisch, Mondfisch, Fliegender Fisch, Anglerfisch, Doktorfisch, Papageifisch,
    Kaiserfisch, Feuerfisch, Steinfisch, Kofferfisch, Igelfisch, Drückerfisch, Lippfisch, Putzerfisch,
    Zackenbarsch, Knurrhahn, Hornhecht, Meeräsche, Rotbarbe, Quastenflosser, Neonfisch/Neonsalmler, Skalar,
    Diskusfisch, Kampffisch, Molly, Platy, Schwertträger, Zebrafisch, Buntbarsch, Panzerwels, Plattfisch,
    Aland, Nase, Rapfen, Ukelei, Güster, Giebel, Hasel, Zährte, Schmerle, Groppe, Kaulbarsch, Schlammpeitzger,
    Meerforelle, Seeforelle, Wildlachs, Köhler, Pollack, Wittling, Leng, Kliesche, Goldbarsch, Goldbrasse,
    Viktoriabarsch, Bonito, Red Snapper, Petersfisch, Petermännchen, Seehase, Seenadel, Sandaal, Makohai,
    Bullenhai, Riesenhai, Grönlandhai, Blobfisch, Laternenfisch, Lungenfisch, Schlammspringer, Napoleonfisch,
    Rotfeuerfisch, Falterfisch, Segelfisch, Schleierschwanz, Salmler, Gurami, Arapaima

- name: Insekt
  value: 4
  scope: kind
  also: [Insekten]
  answers: >-
    Biene, Fliege, Ameise, Mücke/Gelse, Wespe, Hummel, Käfer, Schmetterling/Falter, Marienkäfer, Libelle,
    Hornisse, Heuschrecke/Heugümper, Grashüpfer, Grille, Motte, Floh, Laus, Wanze, Kakerlake/Küchenschabe,
    Maikäfer, Raupe, Bremse, Moskito, Termite, Glühwürmchen, Gottesanbeterin, Zikade, Ohrwurm/Ohrenkneifer,
    Silberfischchen, Schnake, Blattlaus, Kopflaus, Schildlaus, Reblaus, Bettwanze, Feuerwanze, Stinkwanze,
    Wasserläufer, Rückenschwimmer, Stubenfliege, Fruchtfliege/Obstfliege, Eintagsfliege, Schmeißfliege,
    Schwebfliege, Florfliege, Köcherfliege, Tsetsefliege, Stechmücke, Tigermücke, Kriebelmücke, Trauermücke,
    Honigbiene, Wildbiene, Holzbiene, Mauerbiene, Drohne, Bienenkönigin, Erdhummel, Schlupfwespe, Gallwespe,
    Waldameise, Feuerameise, Blattschneiderameise, Ameisenlöwe, Hirschkäfer, Mistkäfer, Kartoffelkäfer,
    Borkenkäfer, Junikäfer, Rosenkäfer, Nashornkäfer, Rüsselkäfer, Laufkäfer, Bockkäfer, Gelbrandkäfer,
    Feuerkäfer, Skarabäus/Pillendreher, Totengräber, Holzwurm, Mehlwurm, Made, Larve, Engerling,
    Zitronenfalter, Pfauenauge/Tagpfauenauge, Kohlweißling, Admiral, Schwalbenschwanz, Kleiner Fuchs,
    Bläuling, Distelfalter, Monarchfalter, Nachtfalter, Taubenschwänzchen, Seidenraupe,
    Eichenprozessionsspinner, Kleidermotte, Stabheuschrecke, Wanderheuschrecke, Wandelndes Blatt, Heupferd,
    Heimchen, Schabe, Blattkäfer, Bombardierkäfer, Ölkäfer, Sandlaufkäfer, Schnellkäfer, Speckkäfer,
    Mehlkäfer, Kornkäfer, Wasserkäfer, Leuchtkäfer, Herkuleskäfer, Buchdrucker, Apollofalter, Aurorafalter,
    Trauermantel, Kaisermantel, Schachbrettfalter, Schwärmer, Totenkopfschwärmer, Seidenspinner,
    Buchsbaumzünsler, Lebensmittelmotte, Gespenstschrecke, Maulwurfsgrille, Feldgrille, Steinfliege,
    Goldfliege, Dasselfliege, Pferdebremse, Zuckmücke, Sandmücke, Grabwespe, Feldwespe, Sandbiene, Flugameise,
    Baumwanze, Filzlaus, Wolllaus, Thrips/Gewittertierchen, Papierfischchen

- name: Meerestier
  value: 4
  scope: kind
  also: [Meerestiere, Tier im Meer, Meeresbewohner]
  answers: >-
    Wal, Hai/Haifisch, Delfin/Delphin, Fisch, Qualle, Krake/Oktopus, Tintenfisch, Seestern, Seepferdchen,
    Krebs, Krabbe, Muschel, Robbe, Seehund, Hummer, Garnele/Shrimp/Crevette, Rochen, Seeigel, Schildkröte,
    Meeresschildkröte, Koralle, Pinguin, Walross, Seelöwe, Orca/Schwertwal/Killerwal, Blauwal, Pottwal,
    Buckelwal, Finnwal, Grauwal, Narwal, Beluga, Schweinswal, Tümmler, Seekuh, Seeotter, Seeelefant,
    Seeleopard, Kegelrobbe, Kalmar, Sepia, Nautilus, Auster, Miesmuschel, Jakobsmuschel, Herzmuschel,
    Venusmuschel, Languste, Scampi, Einsiedlerkrebs, Taschenkrebs, Königskrabbe, Krill, Plankton, Seepocke,
    Seegurke, Seeanemone, Schwamm, Wattwurm, Meeresschnecke, Seeschlange, Feuerqualle, Ohrenqualle,
    Würfelqualle, Thunfisch/Tunfisch, Hering, Lachs, Makrele, Kabeljau/Dorsch, Scholle, Flunder, Seezunge,
    Heilbutt, Steinbutt, Sardine, Sardelle, Sprotte, Aal, Seelachs, Rotbarsch, Dorade, Wolfsbarsch,
    Schellfisch, Seeteufel, Schwertfisch, Sägefisch, Kugelfisch, Clownfisch, Doktorfisch, Papageifisch,
    Feuerfisch, Anglerfisch, Mondfisch, Fliegender Fisch, Muräne, Barrakuda, Zackenbarsch, Weißer Hai,
    Hammerhai, Walhai, Tigerhai, Manta/Mantarochen, Stachelrochen, Seevogel, Zwergwal, Pilotwal/Grindwal,
    Glattwal, Dugong, Manati, Seebär, Sattelrobbe, Riesenkalmar, Riesenkrake, Seespinne, Pfeilschwanzkrebs,
    Strandkrabbe, Nordseekrabbe, Fangschreckenkrebs, Kaisergranat, Schlangenstern, Seenadel, Seehase, Seewolf,
    Seehecht, Marlin, Steinfisch, Kofferfisch, Blobfisch, Riffhai, Blauhai, Katzenhai, Zitterrochen, Anemone,
    Polyp, Kammmuschel, Riesenmuschel, Wellhornschnecke, Portugiesische Galeere

- name: Haustier
  value: 4
  scope: kind
  includes: [Hunderasse]
  also: [Haustiere, Heimtier]
  answers: >-
    Hund, Katze, Hamster, Kaninchen/Karnickel, Meerschweinchen/Meersäuli, Wellensittich, Goldfisch, Fisch,
    Vogel, Hase, Maus, Ratte, Papagei, Schildkröte, Kanarienvogel, Pferd, Pony, Kater, Kätzchen, Welpe,
    Chinchilla, Frettchen, Schlange, Echse, Eidechse, Gecko, Bartagame, Leguan, Chamäleon, Spinne,
    Vogelspinne, Skorpion, Frosch, Molch, Axolotl, Schnecke, Achatschnecke, Stabheuschrecke, Gottesanbeterin,
    Garnele, Krebs, Degu, Rennmaus, Farbmaus, Farbratte, Streifenhörnchen, Goldhamster, Zwerghamster,
    Zwergkaninchen, Widderkaninchen, Nymphensittich, Sittich, Kakadu, Ara, Graupapagei, Zebrafink, Beo, Taube,
    Brieftaube, Huhn/Henne, Hahn, Ente, Laufente, Gans, Wachtel, Truthahn/Pute, Esel, Ziege, Schaf, Kuh,
    Schwein, Minischwein, Hängebauchschwein, Alpaka, Lama, Guppy, Koi, Neonfisch, Kampffisch, Wels, Skalar,
    Zierfisch, Landschildkröte, Wasserschildkröte, Kornnatter, Python, Perserkatze, Siamkatze, Maine Coon,
    Kartäuser, Dackel, Pudel, Mops, Schäferhund, Labrador, Golden Retriever, Terrier, Chihuahua, Dalmatiner,
    Husky, Boxer, Beagle, Collie, Hauskatze, Mieze, Zwerghase, Hausschwein, Shetlandpony, Hängeohrkaninchen,
    Wüstenrennmaus, Weißbauchigel, Agapornide, Prachtfink, Amazone, Zwerghuhn, Küken, Schleierschwanz, Molly,
    Platy, Diskusfisch, Urzeitkrebs, Einsiedlerkrebs, Leopardgecko, Königspython, Boa, Tarantel,
    Wandelndes Blatt, Britisch Kurzhaar, Bengalkatze, Ragdoll, Nacktkatze, Waldkatze, Angorakatze

- name: Hunderasse
  value: 5
  scope: kind
  also: [Hunderassen]
  answers: >-
    Dackel/Teckel, Pudel, Schäferhund/Deutscher Schäferhund, Labrador, Golden Retriever, Mops, Boxer,
    Dalmatiner, Husky, Chihuahua, Terrier, Beagle, Collie, Bernhardiner, Rottweiler, Dobermann,
    Dogge/Deutsche Dogge, Bulldogge, Spitz, Schnauzer, Windhund, Pinscher, Malteser, Border Collie,
    Australian Shepherd, Berner Sennenhund, Französische Bulldogge, Englische Bulldogge,
    Jack Russell/Jack Russell Terrier, Yorkshire Terrier/Yorkie, Cockerspaniel/Cocker, Spaniel, Retriever,
    Neufundländer, Leonberger, Hovawart, Weimaraner, Münsterländer, Deutsch Kurzhaar, Deutsch Drahthaar,
    Deutsch Langhaar, Setter, Irish Setter, Pointer, Vizsla, Ridgeback/Rhodesian Ridgeback, Basset, Bluthund,
    Bobtail, Chow-Chow, Shiba Inu/Shiba, Akita, Samojede, Malamute, Eurasier, Pekinese, Shih Tzu, Havaneser,
    Bologneser, Bichon, Papillon, Zwergspitz/Pomeranian, Wolfsspitz, Zwergpudel, Königspudel, Zwergschnauzer,
    Riesenschnauzer, Zwergpinscher/Rehpinscher, Affenpinscher, Rauhaardackel, Langhaardackel, Foxterrier,
    Bullterrier, Pitbull, Staffordshire Terrier, Airedale Terrier, Westie/West Highland Terrier,
    Scotch Terrier, Boston Terrier, Corgi, Sheltie, Greyhound, Whippet, Afghane, Barsoi, Saluki, Galgo,
    Podenco, Irischer Wolfshund, Mastiff, Bordeauxdogge, Cane Corso, Kangal, Kuvasz, Komondor, Puli, Briard,
    Malinois, Appenzeller, Entlebucher, Sennenhund, Bracke, Lagotto, Shar-Pei, Nackthund, Labradoodle,
    Goldendoodle, Mischling, Amstaff, American Bulldog, Bullmastiff, Dogo Argentino, Boerboel, Alabai,
    Owtscharka, Landseer, Pyrenäenberghund, Tibet Terrier, Lhasa Apso, Coton de Tuléar, Bolonka, Maltipoo,
    Cockapoo, Cavalier King Charles Spaniel, Springer Spaniel, Flat Coated Retriever, Gordon Setter,
    English Setter, Cairn Terrier, Jagdterrier, Parson Russell Terrier, Bearded Collie, Australian Cattle Dog,
    Kelpie, Beauceron, Bouvier, Belgischer Schäferhund, Weißer Schäferhund, Wolfshund, Deerhound, Windspiel,
    Basenji, Kooikerhondje, Kromfohrländer, Elo, Schweißhund, Wasserhund, Prager Rattler, Zwergdackel,
    Toypudel

- name: auf dem Bauernhof
  value: 3
  scope: open
  also: [Bauernhof, am Bauernhof]
  answers: >-
    Kuh, Schwein/Sau, Huhn/Henne, Traktor/Trecker, Bauer/Landwirt, Bäuerin, Stall, Scheune/Stadel, Pferd,
    Schaf, Ziege/Geiß, Hahn/Gockel, Heu, Stroh, Mist, Misthaufen, Hund, Katze, Ente, Gans, Esel, Kalb, Ferkel,
    Küken, Lamm, Fohlen, Stier/Bulle, Ochse, Rind, Pony, Kaninchen, Truthahn/Pute, Maus, Ratte, Fliege,
    Schwalbe, Taube, Biene, Ei, Milch, Käse, Butter, Wolle, Honig, Feld, Acker, Wiese, Weide, Koppel, Zaun,
    Gatter, Mähdrescher, Pflug, Egge, Anhänger, Heuwagen, Sämaschine, Ballenpresse, Melkmaschine, Melkschemel,
    Milchkanne, Mistgabel, Heugabel, Schubkarre, Sense, Schaufel, Rechen, Besen, Eimer, Trog, Tränke, Futter,
    Silo, Gülle/Jauche, Dünger, Saatgut, Getreide, Korn, Weizen, Gerste, Hafer, Roggen, Mais, Raps, Kartoffel,
    Rübe, Apfelbaum, Gemüsebeet, Ernte, Heuballen, Strohballen, Heuboden, Hühnerstall, Kuhstall,
    Schweinestall, Hundehütte, Bauernhaus, Hofladen, Brunnen, Teich, Vogelscheuche, Gummistiefel, Latzhose,
    Knecht, Magd, Tierarzt, Kuhglocke, Kuhfladen, Sattel, melken, ausmisten, Tier, Vieh, Eber, Bock, Widder,
    Zicklein, Stute, Hengst, Kaltblut, Hase, Meerschweinchen, Kater, Pfau, Perlhuhn, Wachtel, Alpaka, Lama,
    Storch, Spatz, Schleiereule, Fuchs, Marder, Hofhund, Herde, Euter, Ohrmarke, Hufeisen, Halfter,
    Pferdeapfel, Pferdestall, Melkstand, Milchtank, Futterraufe, Salzleckstein, Hühnerleiter, Nest,
    Taubenschlag, Bienenstock, Elektrozaun, Schuppen, Speicher, Tenne, Werkstatt, Gewächshaus, Hof, Alm,
    Feldweg, Wetterhahn, Kompost, Frontlader, Hoflader, Güllefass, Miststreuer, Mähwerk, Heuwender, Häcksler,
    Grubber, Ladewagen, Kutsche, Unimog, Fendt, John Deere, Diesel, Spaten, Hacke, Axt, Sichel, Dreschflegel,
    Leiter, Schlauch, Sack, Butterfass, Gras, Klee, Silage, Kraftfutter, Dinkel, Sonnenblume, Kürbis, Kohl,
    Salat, Karotte/Möhre, Spargel, Erdbeere, Apfel, Birne, Kirschbaum, Obst, Gemüse, Fleisch, Wurst, Speck,
    Sahne, Quark, Most, Brot, Marmelade, Erntehelfer, Schäfer, Hirte, Hufschmied, Imker, Feriengast, Strohhut,
    Matsch, Gestank, füttern, säen, mähen, reiten, Familie, Kind, Arbeit, Natur, Land, Dorf, Garten, Baum,
    Obstbaum, Blume, Erde, Dreck, Schlamm, Wasser, Holz, Maschine, Werkzeug, Forke, Walze, Bulldog, Melker,
    Milchkuh, Kälbchen, Geflügel, Gehege, Käfig, Box, Reitplatz, Krippe, Heuhaufen, Dung, Kornkammer, Mühle,
    Windrad, Biogasanlage, Zuckerrübe, Tomate, Joghurt, Schinken, Feder, Huf, Horn, ernten, pflügen,
    schlachten, dreschen, düngen, krähen, früh aufstehen
