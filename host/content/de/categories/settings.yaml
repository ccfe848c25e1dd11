# Places, situations and properties that a card may ask for; the answer lists are model-labelled.

- name: in der Garage
  value: 4
  scope: open
  dealt: false
  includes: [Werkzeug]
  also: [Garage, in der Werkstatt, Werkstatt]
  answers: >-
    Auto, Fahrrad/Velo, Werkzeug, Reifen, Motorrad, Rasenmäher, Garagentor/Tor, Werkbank, Öl/Motoröl, Regal,
    Leiter, Besen, Wagenheber, Luftpumpe, Benzin, Kanister, Winterreifen, Felge, Roller, Moped, Anhänger,
    Dachbox, Schneeschaufel, Schaufel, Gartenschlauch, Eimer, Farbe, Schraube, Nagel, Werkzeugkasten, Kiste,
    Karton, Mülltonne, Helm, Schlitten, Ski, Skateboard, Grill, Getränkekiste, Schubkarre, Lappen, Ölfleck,
    Spinne, Gerümpel, Kabel, Batterie, Hochdruckreiniger, Hebebühne, Ersatzteil, Mechaniker, parken

- name: im Kino
  value: 4
  scope: open
  dealt: false
  also: [Kino, im Kinosaal]
  answers: >-
    Popcorn, Film, Leinwand, Sitz/Sessel, Cola, Nachos, Eintrittskarte/Karte/Ticket, Werbung, Kasse, Vorhang,
    Projektor/Beamer, Zuschauer, Publikum, Saal, Reihe, Eis, Getränk, Süßigkeit, Chips, 3D-Brille,
    Trailer/Vorschau, Abspann, Schauspieler, Lautsprecher, Dunkelheit/dunkel, Plakat, Premiere, Loge, Foyer,
    Notausgang, Toilette, Becher, Strohhalm, Getränkehalter, Filmrolle, Filmmusik, Untertitel, Pause,
    Pärchen, Date, Schlange, Vorstellung, Komödie, Horrorfilm, Action, Spannung, lachen, knutschen

- name: im Theater
  value: 4
  scope: open
  dealt: false
  also: [Theater, in der Oper, Oper, auf der Bühne]
  answers: >-
    Bühne, Schauspieler, Vorhang, Publikum, Zuschauer, Applaus/Beifall, Kostüm, Maske, Kulisse, Bühnenbild,
    Requisite, Scheinwerfer, Regisseur, Souffleuse/Souffleur, Stück, Rolle, Text, Szene, Akt, Pause, Probe,
    Premiere, Aufführung, Loge, Parkett, Rang, Sitz, Garderobe, Foyer, Eintrittskarte/Karte, Programmheft,
    Orchester, Dirigent, Sänger, Chor, Arie, Ballett, Opernglas, Drama, Komödie, Tragödie, Monolog, Perücke,
    Schminke, Lampenfieber, Sekt, Gong, Statist, klatschen

- name: auf einem Konzert
  value: 4
  scope: open
  dealt: false
  includes: [Musikinstrument]
  also: [Konzert, im Konzert, beim Konzert, Festival, auf dem Festival]
  answers: >-
    Musik, Band, Sänger, Bühne, Mikrofon, Fan, Publikum, Lautsprecher/Box, Ticket/Eintrittskarte, Applaus,
    Zugabe, Scheinwerfer, Licht, Verstärker, Lied/Song, Bier, Becher, Security/Ordner, Absperrung, Vorband,
    Menschenmenge, Gedränge, Feuerzeug, Handy, T-Shirt, Autogramm, Backstage, Nebel, Mischpult, Ohrstöpsel,
    Bändchen, Zelt, Dixiklo, Schlamm, Orchester, Dirigent, Noten, DJ, Stimmung, tanzen, singen, klatschen,
    laut

- name: am Bahnhof
  value: 4
  scope: open
  dealt: false
  also: [Bahnhof, auf dem Bahnhof, im Bahnhof, im Zug, bei der Bahn, Eisenbahn]
  answers: >-
    Zug, Gleis, Bahnsteig/Perron, Schiene, Fahrkarte/Ticket/Billett, Schaffner, Koffer, Fahrplan, Verspätung,
    Uhr, Automat, Fahrkartenautomat, Durchsage, Anzeigetafel, Lokomotive/Lok, Waggon/Wagen, ICE, S-Bahn,
    U-Bahn, Regionalbahn, Güterzug, Lokführer, Reisender, Fahrgast, Pendler, Gepäck, Rucksack, Bank,
    Schalter, Kiosk, Bäcker, Rolltreppe, Treppe, Aufzug, Unterführung, Schließfach, Wartesaal, Taube, Taxi,
    Bus, Polizei, Toilette, Mülleimer, Signal, Weiche, Abteil, Speisewagen, Sitzplatz, Notbremse, Abfahrt,
    Ankunft, Abschied, Zeitung, Kaffee, warten, umsteigen

- name: am Hafen
  value: 4
  scope: open
  dealt: false
  also: [Hafen, im Hafen, auf dem Schiff, auf einem Schiff]
  answers: >-
    Schiff, Boot, Kran, Container, Möwe, Wasser, Anker, Kapitän, Matrose, Fähre, Segelboot, Jacht/Yacht,
    Kutter, Frachter, Kreuzfahrtschiff, Tanker, Schlepper, Steg, Kai, Mole, Pier, Dock, Werft, Leuchtturm,
    Boje, Tau/Seil, Poller, Netz, Fisch, Fischer, Fischbrötchen, Lagerhalle, Zoll, Lotse, Meer, Welle,
    Rettungsring, Rettungsboot, Schwimmweste, Segel, Mast, Deck, Kajüte/Kabine, Bullauge, Reling, Steuerrad,
    Bug, Heck, Kompass, Flagge, Passagier, Kneipe

- name: an der Tankstelle
  value: 4
  scope: open
  dealt: false
  also: [Tankstelle, Raststätte, beim Tanken]
  answers: >-
    Benzin, Diesel, Zapfsäule, Auto, Kasse, Super, Öl, Waschanlage, Zapfpistole/Zapfhahn, Schlauch, Tank,
    Tankdeckel, Tankwart, Kanister, Luftdruck, Staubsauger, Scheibenwischer, Frostschutz, Eimer, Preistafel,
    Ladesäule, Lkw, Motorrad, Shop, Zigaretten, Kaffee, Bier, Zeitung, Zeitschrift, Süßigkeit, Snack, Eis,
    Bockwurst, Brötchen, Kaugummi, Toilette, Vignette, Quittung, Sprit, tanken, bezahlen

- name: an Ostern
  value: 4
  scope: open
  dealt: false
  also: [Ostern, zu Ostern, Osterfest, Osterzeit]
  answers: >-
    Osterhase/Hase, Ei/Osterei, Nest/Osternest, Schokolade, Eiersuche/suchen, Lamm/Osterlamm, Küken, Korb,
    Schokohase, Schokoei, Osterfeuer, Osterglocke/Narzisse, Tulpe, Frühling, Kirche, Jesus, Auferstehung,
    Kreuz, Karfreitag, Ostersonntag, Ostermontag, Gründonnerstag, Palmsonntag, Fastenzeit, Gottesdienst,
    Kerze, Hefezopf, Osterstrauß, Palmkätzchen/Weidenkätzchen, Eierfarbe/Farbe, Gras, Huhn, Familie, Ferien,
    Feiertag, Geschenk, Süßigkeit, Brunch, Eierlikör, Garten, Spaziergang, Versteck/verstecken, färben,
    bemalen, ausblasen, bunt

- name: an Silvester
  value: 4
  scope: open
  dealt: false
  also: [Silvester, zu Silvester, Neujahr, an Neujahr, Jahreswechsel]
  answers: >-
    Feuerwerk, Rakete, Sekt, Böller/Knaller, Raclette, Fondue, Bleigießen, Wunderkerze, Mitternacht,
    Countdown, Vorsatz, Party, Champagner, Bowle, Konfetti, Luftschlange, Tischfeuerwerk, Knallerbse,
    Knallbonbon, Dinner for One, Glücksschwein, Kleeblatt, Schornsteinfeger, Glücksbringer, Berliner/Krapfen,
    Uhr, Glocke, Kuss, Freunde, Familie, Musik, Alkohol, Kater, Korken, Feuerzeug, Rauch, Lärm, Walzer,
    guten Rutsch, Prost, anstoßen, feiern, tanzen

- name: im Karneval
  value: 4
  scope: open
  dealt: false
  also: [Karneval, Fasching, Fastnacht, Fasnacht, an Karneval, im Fasching, beim Karneval]
  answers: >-
    Kostüm, Maske, Konfetti, Umzug, Clown, Luftschlange, Kamelle/Bonbon, Schminke, Perücke,
    Verkleidung/verkleiden, Rosenmontag, Aschermittwoch, Weiberfastnacht, Prinz, Prinzessin, Narr, Jeck,
    Narrenkappe, Pappnase, Büttenrede, Sitzung, Funkenmariechen, Garde, Elferrat, Wagen, Alaaf, Helau,
    Krapfen/Berliner, Bier, Kölsch, Alkohol, Musik, Guggenmusik, Tusch, Orden, Polonaise, Cowboy, Pirat,
    Hexe, Hut, Luftballon, Köln, Mainz, Rio, Venedig, Party, schunkeln, tanzen, feiern

- name: an Halloween
  value: 4
  scope: open
  dealt: false
  also: [Halloween, zu Halloween, etwas Gruseliges, gruselig, in der Geisterbahn, im Spukschloss]
  answers: >-
    Kürbis, Geist, Gespenst, Hexe, Vampir, Skelett, Spinne, Fledermaus, Zombie, Monster, Kostüm, Süßigkeit,
    Süßes oder Saures, Maske, Mumie, Werwolf, Teufel, Totenkopf, Spinnennetz/Spinnwebe, Blut, Kerze, Laterne,
    Friedhof, Grab, Grabstein, Sarg, schwarze Katze, Besen, Rabe, Eule, Ratte, Vollmond, Nacht, Dunkelheit,
    Nebel, Horrorfilm, Dracula, Frankenstein, Sensenmann, Clown, Schminke, Streich, Schrei, Angst, Party,
    Oktober, erschrecken, verkleiden

- name: beim Zahnarzt
  value: 4
  scope: open
  dealt: false
  also: [Zahnarzt, Zahnarztpraxis, in der Zahnarztpraxis]
  answers: >-
    Bohrer/bohren, Zahn, Spritze, Karies, Füllung/Plombe, Zahnspange, Krone, Brücke, Stuhl, Spiegel, Schmerz,
    Zahnschmerzen, Angst, Betäubung, Loch, Wartezimmer, Zahnarzthelferin, Lampe, Sauger, Zange, Pinzette,
    Becher, Mundschutz, Handschuh, Kittel, Lätzchen, Watte, Röntgen, Zahnbürste, Zahnpasta, Zahnseide,
    Zahnstein, Zahnfleisch, Zahnreinigung, Wurzelbehandlung, Weisheitszahn, Implantat, Gebiss, Prothese,
    Abdruck, Amalgam, Mund, Kiefer, Termin, Bonusheft, Patient, Zeitschrift, spülen, ziehen

- name: beim Friseur
  value: 4
  scope: open
  dealt: false
  includes: [Frisur]
  also: [beim Frisör, Friseur, Friseursalon, beim Coiffeur]
  answers: >-
    Schere, Haare, Kamm, Föhn, Bürste, Shampoo, Spiegel, Waschbecken, Haarspray, Gel, Farbe, Umhang,
    Lockenwickler, Rasierer, Rasiermesser, Trockenhaube, Glätteisen, Lockenstab, Spülung, Tönung, Handtuch,
    Stuhl, Zeitschrift, Kaffee, Alufolie, Haarklammer, Perücke, Bart, Spitzen, Termin, Trinkgeld, Kunde,
    Kasse, Besen, Kopfmassage, Klatsch, schneiden, waschen, färben, föhnen

- name: im Kühlschrank
  value: 4
  scope: open
  dealt: false
  also: [Kühlschrank]
  answers: >-
    Milch, Butter, Käse, Wurst, Joghurt/Jogurt, Ei, Gemüse, Obst, Fleisch, Bier, Saft, Marmelade/Konfitüre,
    Ketchup, Senf, Mayonnaise/Mayo, Quark/Topfen, Sahne/Rahm/Obers, Margarine, Schinken, Salami, Aufschnitt,
    Speck, Würstchen, Fisch, Lachs, Frischkäse, Mozzarella, Schmand, Pudding, Salat, Gurke, Tomate, Paprika,
    Karotte/Möhre, Radieschen, Zitrone, Erdbeere, Traube, Apfel, Cola, Limonade, Wasser, Wein, Sekt, Soße,
    Pesto, Oliven, Tofu, Hefe, Reste, Kuchen, Torte, Schokolade, Eis, Eiswürfel, Eisfach/Gefrierfach,
    Gemüsefach, Licht, Flasche, Tupperdose, Kühlakku, Schimmel, Getränk, Essen

- name: im Keller
  value: 4
  scope: open
  dealt: false
  also: [Keller]
  answers: >-
    Wein, Kartoffel, Spinne, Waschmaschine, Heizung, Regal, Werkzeug, Fahrrad, Karton, Kiste, Treppe, Maus,
    Ratte, Trockner, Gefriertruhe/Tiefkühltruhe, Vorrat, Konserve, Einmachglas, Marmelade, Bier, Getränk,
    Fass, Kohle, Holz, Öltank, Boiler, Rohr, Sicherungskasten, Stromzähler, Werkbank, Gerümpel, Spinnwebe,
    Staub, Schimmel, Assel, Ski, Schlitten, Koffer, Wäsche, Wäscheleine, Weihnachtsschmuck, Farbe, Leiter,
    Reifen, Möbel, Sauna, Hobbyraum, Tischtennisplatte, Glühbirne, Apfel, dunkel, feucht, kalt

- name: auf dem Dachboden
  value: 4
  scope: open
  dealt: false
  also: [Dachboden, Speicher, auf dem Speicher, Estrich]
  answers: >-
    Staub, Kiste, Karton, Spinnwebe, Spinne, Truhe, Koffer, Maus, Marder, Fledermaus, Balken, Dachfenster,
    Luke, Leiter, Gerümpel, Möbel, Schrank, Spielzeug, Puppe, Teddy, Schaukelpferd, Buch, Foto, Fotoalbum,
    Brief, Bild, Kleidung, Weihnachtsschmuck, Schallplatte, Lampe, Spiegel, Teppich, Matratze, Kinderwagen,
    Wäscheleine, Wespennest, Dämmung, Schornstein, Dachziegel, Antiquität, Erinnerung, Gespenst, Schatz

- name: im Schlafzimmer
  value: 4
  scope: open
  dealt: false
  also: [Schlafzimmer, im Bett, beim Schlafen]
  answers: >-
    Bett, Kissen/Kopfkissen/Polster, Decke/Bettdecke, Schrank/Kleiderschrank, Nachttisch, Wecker, Matratze,
    Lampe, Nachttischlampe, Bettlaken/Laken/Leintuch, Bettwäsche, Lattenrost, Spiegel, Kommode,
    Vorhang/Gardine, Rollladen/Rollo, Teppich, Schlafanzug/Pyjama, Nachthemd, Kleidung, Kleiderbügel, Socke,
    Unterwäsche, Hausschuh, Bademantel, Buch, Kuscheltier, Teddy, Wärmflasche, Fernseher, Handy, Ladekabel,
    Bild, Fenster, Stuhl, Wäschekorb, Schmuck, Taschentuch, Schlafmaske, Ohrstöpsel, Traum/träumen, schlafen,
    schnarchen, kuscheln, Sex

- name: im Wohnzimmer
  value: 4
  scope: open
  dealt: false
  also: [Wohnzimmer, in der Stube]
  answers: >-
    Sofa/Couch, Fernseher, Tisch, Couchtisch, Sessel, Teppich, Lampe, Stehlampe, Regal, Bücherregal, Schrank,
    Schrankwand, Vitrine, Kommode, Sideboard, Kissen, Decke, Fernbedienung, Bild, Foto, Pflanze, Blume, Vase,
    Kerze, Kamin, Ofen, Vorhang/Gardine, Fenster, Buch, Zeitung, Zeitschrift, Stereoanlage, Lautsprecher,
    Radio, Plattenspieler, Spielkonsole, DVD, Uhr, Klavier, Aquarium, Esstisch, Stuhl, Hocker, Heizung,
    Tapete, Parkett, Telefon, Deko, Familie, Katze, Hund, fernsehen

- name: im Kinderzimmer
  value: 4
  scope: open
  dealt: false
  includes: [Spielzeug]
  also: [Kinderzimmer, im Kindergarten, Kindergarten, Kita, in der Kita]
  answers: >-
    Spielzeug, Kind, Bett, Hochbett, Puppe, Teddy, Kuscheltier, Lego, Bauklotz, Bilderbuch, Buch, Buntstift,
    Malbuch, Schreibtisch, Stuhl, Tisch, Schrank, Regal, Teppich, Lampe, Nachtlicht, Poster, Spielkiste,
    Wickeltisch, Mobile, Kissen, Decke, Hörspiel, Schulranzen, Knete, Schere, Kleber, Papier, Wasserfarbe,
    Erzieher, Stuhlkreis, Mittagsschlaf, Brotdose, Hausschuh, Gummistiefel, Sandkasten, Chaos/Unordnung,
    spielen, malen, basteln, singen

- name: rund ums Baby
  value: 4
  scope: open
  dealt: false
  also: [Baby, beim Baby, Babysachen, Babyausstattung]
  answers: >-
    Windel/Pampers, Schnuller/Nuggi, Flasche/Fläschchen, Kinderwagen, Strampler, Rassel, Brei, Milch,
    Lätzchen, Wiege, Gitterbett, Wickeltisch, Babyfon/Babyphone, Body, Mütze, Schlafsack, Spieluhr, Mobile,
    Beißring, Kuscheltier, Feuchttuch, Puder, Creme, Spucktuch, Tragetuch, Hochstuhl, Laufstall, Kindersitz,
    Buggy, Töpfchen, Badewanne, Mama/Mutter, Papa/Vater, Hebamme, Geburt, Taufe, Bäuerchen, Schlaflied,
    stillen, schreien, weinen, krabbeln, wickeln, schlafen, süß

- name: im Restaurant
  value: 4
  scope: open
  dealt: false
  includes: [warmes Gericht]
  also: [Restaurant, im Gasthaus, im Lokal, Gaststätte, im Café, Café]
  answers: >-
    Kellner/Ober/Bedienung, Speisekarte/Karte, Essen, Tisch, Stuhl, Koch, Teller, Besteck, Messer, Gabel,
    Löffel, Glas, Serviette, Rechnung, Trinkgeld, Getränk, Wein, Bier, Wasser, Kaffee, Tee, Cola, Vorspeise,
    Hauptgericht/Hauptgang, Nachtisch/Dessert/Nachspeise, Menü, Salat, Brot, Kuchen, Eis, Gast, Wirt, Küche,
    Kerze, Tischdecke, Salz, Pfeffer, Tablett, Theke, Bar, Büfett/Buffet, Reservierung, Bestellung/bestellen,
    Garderobe, Toilette, Terrasse, Tasse, Blume, Musik, Aperitif, bezahlen

- name: in der Kneipe
  value: 4
  scope: open
  dealt: false
  also: [Kneipe, in der Bar, Bar, in der Disco, Disco, im Club, im Biergarten]
  answers: >-
    Bier, Theke/Tresen, Barhocker, Wirt, Barkeeper, Kellner, Glas, Schnaps, Wein, Cocktail, Whisky, Wodka,
    Gin, Cola, Sekt, Shot, Alkohol, Zapfhahn, Fass, Flasche, Bierdeckel, Stammtisch, Gast, Dart, Billard,
    Kicker, Spielautomat, Karten, Würfel, Musik, DJ, Tanzfläche, Discokugel, Türsteher, Garderobe, Zigarette,
    Aschenbecher, Rauch, Erdnuss, Salzstange, Eiswürfel, Strohhalm, Trinkgeld, Freunde, Betrunkener, tanzen,
    trinken, flirten

- name: in der Bäckerei
  value: 4
  scope: open
  dealt: false
  includes: [Kuchen oder Gebäck]
  also: [Bäckerei, beim Bäcker, beim Backen, Backen, in der Backstube]
  answers: >-
    Brot, Brötchen/Semmel/Schrippe/Weckerl, Mehl, Ofen/Backofen, Teig, Bäcker, Brezel/Breze, Kuchen, Torte,
    Croissant, Baguette, Hefe/Germ, Zucker, Ei, Butter, Milch, Salz, Backpulver, Vanillezucker, Sauerteig,
    Nudelholz, Backblech, Backform, Backpapier, Schüssel, Mixer, Schneebesen, Waage, Sieb, Ausstecher,
    Schürze, Streusel, Glasur, Sahne, Schokolade, Rosine, Mandel, Nuss, Mohn, Zimt, Rezept, Theke, Verkäufer,
    Kasse, Tüte, Kaffee, Duft, kneten, rühren

- name: beim Grillen
  value: 4
  scope: open
  dealt: false
  also: [Grillen, Grillparty, auf dem Grill, Grillfest, beim Picknick, Picknick]
  answers: >-
    Grill, Würstchen/Wurst, Bratwurst, Steak, Fleisch, Kohle/Holzkohle, Grillzange, Bier, Ketchup, Senf,
    Salat, Kartoffelsalat, Nudelsalat, Brot, Baguette, Kräuterbutter, Soße, Maiskolben, Spieß, Grillkäse,
    Hähnchen, Kotelett, Rippchen, Burger, Fisch, Gemüse, Paprika, Zucchini, Champignon, Kartoffel,
    Zaziki/Tzatziki, Marinade, Marshmallow, Stockbrot, Feuer, Glut, Rauch, Rost, Anzünder, Gas, Alufolie,
    Schürze, Teller, Besteck, Becher, Serviette, Decke, Korb, Kühlbox, Garten, Wiese, Sommer, Freunde, Wespe,
    Mücke

- name: in der Kirche
  value: 4
  scope: open
  dealt: false
  also: [Kirche, im Gottesdienst, Gottesdienst, im Dom]
  answers: >-
    Altar, Kreuz, Pfarrer, Priester, Pastor, Orgel, Bank, Kerze, Bibel, Glocke, Gebet/beten, Kanzel,
    Taufbecken, Weihwasser, Weihrauch, Gesangbuch, Chor, Ministrant/Messdiener, Jesus, Gott, Maria, Engel,
    Heiliger, Hostie/Oblate, Kelch, Wein, Abendmahl, Predigt, Messe, Beichtstuhl, Beichte, Taufe, Hochzeit,
    Kommunion, Konfirmation, Firmung, Kollekte, Klingelbeutel, Turm, Fenster, Säule, Statue, Empore,
    Sakristei, Tabernakel, Krippe, Rosenkranz, Segen, Amen, Vaterunser, Gemeinde, Küster/Mesner, Nonne,
    Bischof, Glaube, Stille, singen

- name: auf dem Friedhof
  value: 4
  scope: open
  dealt: false
  also: [Friedhof, Beerdigung, bei einer Beerdigung]
  answers: >-
    Grab, Grabstein, Sarg, Urne, Kreuz, Blume, Kranz, Kerze, Grablicht, Kapelle, Gießkanne, Erde, Trauer,
    Träne, Toter, Leiche, Pfarrer, Totengräber, Bestatter, Gruft, Engel, Inschrift, Baum, Bank, Weg, Mauer,
    Tor, Brunnen, Efeu, Schaufel, Witwe, Angehörige, Trauerrede, Leichenwagen, Asche, Knochen, Stille/Ruhe,
    Tod, schwarz, weinen, beten

- name: im Schwimmbad
  value: 4
  scope: open
  dealt: false
  also: [Schwimmbad, Freibad, im Freibad, Hallenbad, im Hallenbad, am Pool]
  answers: >-
    Wasser, Bademeister, Rutsche, Sprungbrett, Sprungturm, Becken/Pool, Badehose, Bikini, Badeanzug,
    Handtuch, Chlor, Dusche, Umkleide/Kabine, Spind/Schließfach, Schwimmflügel, Schwimmbrille/Taucherbrille,
    Badekappe, Badelatschen/Flipflops, Schwimmring, Schwimmnudel, Flossen, Schnorchel, Ball, Luftmatratze,
    Startblock, Bahn, Leiter, Beckenrand, Planschbecken, Whirlpool, Sauna, Liege, Liegewiese, Sonnencreme,
    Sonnenschirm, Pommes, Eis, Kiosk, Kasse, Föhn, Fliese, Kind, Schwimmer, Nichtschwimmer, Seepferdchen,
    Rettungsring, Trillerpfeife, Welle, schwimmen, tauchen, springen, nass

- name: auf dem Spielplatz
  value: 4
  scope: open
  dealt: false
  also: [Spielplatz, am Spielplatz]
  answers: >-
    Schaukel, Rutsche, Sandkasten, Wippe, Klettergerüst, Sand, Kind, Karussell, Schaufel, Eimer, Förmchen,
    Bank, Ball, Seilbahn, Trampolin, Kletterwand, Kletternetz, Spielhaus, Turm, Hängebrücke, Tunnel, Reck,
    Schaukelpferd, Tischtennisplatte, Sandburg, Bagger, Sieb, Wasserpumpe, Roller, Laufrad, Dreirad,
    Kinderwagen, Eltern, Mutter, Vater, Freunde, Mülleimer, Zaun, Baum, Wiese, Kreide, Springseil, Matsch,
    Geschrei, spielen, klettern, schaukeln, rutschen, Fangen, Verstecken

- name: im Park
  value: 4
  scope: open
  dealt: false
  also: [Park, im Stadtpark]
  answers: >-
    Bank, Baum, Wiese, Rasen, Blume, Teich, See, Ente, Schwan, Hund, Weg, Spielplatz, Brunnen, Jogger,
    Spaziergänger, Fahrrad, Kinderwagen, Kind, Picknick, Decke, Mülleimer, Laterne, Statue/Denkmal,
    Busch/Strauch, Hecke, Beet, Eichhörnchen, Taube, Vogel, Laub, Gras, Brücke, Pavillon, Kiosk, Eis, Ball,
    Frisbee, Grill, Gärtner, Pärchen, Sonne, Schatten, spazieren, joggen

- name: im Zoo
  value: 4
  scope: open
  dealt: false
  also: [Zoo, Tierpark, im Tierpark]
  answers: >-
    Elefant, Löwe, Affe, Giraffe, Tiger, Zebra, Pinguin, Bär, Eisbär, Nashorn, Nilpferd/Flusspferd, Krokodil,
    Schlange, Flamingo, Känguru, Kamel, Gorilla, Schimpanse, Orang-Utan, Pavian, Erdmännchen, Robbe, Seelöwe,
    Delfin, Papagei, Panda, Koala, Leopard, Gepard, Wolf, Luchs, Lama, Ziege, Esel, Antilope, Strauß, Pfau,
    Pelikan, Eule, Adler, Schildkröte, Faultier, Otter, Tapir, Fisch, Vogel, Tier, Käfig, Gehege,
    Tierpfleger/Wärter, Fütterung, Futter, Aquarium, Terrarium, Streichelzoo, Besucher, Kind, Eintrittskarte,
    Kasse, Zaun, Gitter, Schild, Eis, Spielplatz

- name: im Urlaub
  value: 4
  scope: open
  dealt: false
  includes: [im Koffer]
  also: [Urlaub, Ferien, in den Ferien, auf Reisen, Reise, Reisen]
  answers: >-
    Strand, Sonne, Meer, Hotel, Koffer, Flugzeug, Pool, Erholung, Entspannung, Palme, Sand, Berg, See, Insel,
    Ferienwohnung, Zelt, Wohnmobil, Camping, Auto, Zug, Schiff, Kreuzfahrt, Mietwagen, Stau, Flughafen,
    Ausflug, Sehenswürdigkeit, Museum, Souvenir/Andenken, Postkarte, Foto, Tourist, Liegestuhl, Sonnenschirm,
    Sonnenbrand, Cocktail, Eis, Essen, Restaurant, Büfett/Buffet, Familie, Freunde, Freizeit, Spaß, Ausland,
    Italien, Spanien, Mallorca, schwimmen, baden, wandern, tauchen, lesen, ausschlafen, Ski fahren

- name: im Koffer
  value: 4
  scope: open
  dealt: false
  includes: [Kleidungsstück]
  also: [Koffer, Reisegepäck, im Gepäck, Kofferpacken, Ich packe meinen Koffer]
  answers: >-
    Kleidung, Zahnbürste, Zahnpasta, Handtuch, Schuh, Badehose, Bikini, Sonnencreme, Sonnenbrille, Sonnenhut,
    Kulturbeutel, Shampoo, Duschgel, Deo, Seife, Bürste, Kamm, Föhn, Rasierer, Schminke, Parfüm, Medikament,
    Pflaster, Reiseapotheke, Mückenspray, Buch, Reiseführer, Landkarte, Reisepass/Pass, Ausweis, Geld,
    Ticket, Handy, Ladekabel, Adapter, Kamera, Kopfhörer, Laptop, Flipflops, Regenschirm, Kuscheltier,
    Kissen, Spiel, Taucherbrille, Geschenk

- name: im Hotel
  value: 4
  scope: open
  dealt: false
  also: [Hotel, im Hotelzimmer, Hotelzimmer]
  answers: >-
    Zimmer, Rezeption, Bett, Schlüssel, Schlüsselkarte, Frühstück, Büfett/Buffet, Gast, Koffer, Pool,
    Aufzug/Lift/Fahrstuhl, Lobby, Minibar, Zimmermädchen, Zimmerservice, Portier, Page, Concierge, Handtuch,
    Bademantel, Seife, Dusche, Bad, Föhn, Fernseher, Safe/Tresor, Balkon, Suite, Doppelzimmer, Einzelzimmer,
    Restaurant, Bar, Sauna, Wellness, Fitnessraum, Flur, Sterne, Rechnung, Trinkgeld, Halbpension, Check-in,
    WLAN, Kissen, Klingel, Urlaub

- name: in der Wüste
  value: 4
  scope: open
  dealt: false
  also: [Wüste, Sahara, in der Sahara]
  answers: >-
    Sand, Kamel, Kaktus, Oase, Sonne, Hitze/heiß, Düne, Skorpion, Schlange, Durst, Dromedar, Fata Morgana,
    Karawane, Beduine, Nomade, Palme, Dattel, Sandsturm, Trockenheit/trocken, Dürre, Stein, Fels, Staub,
    Wind, Pyramide, Zelt, Turban, Wasserflasche, Brunnen, Wüstenfuchs/Fennek, Eidechse, Geier,
    Klapperschlange, Springmaus, Erdmännchen, Käfer, Kojote, Jeep, Treibsand, Skelett, Öl, Gobi, Afrika,
    Sterne, Einsamkeit

- name: im Dschungel
  value: 4
  scope: open
  dealt: false
  also: [Dschungel, Urwald, im Urwald, Regenwald, im Regenwald]
  answers: >-
    Affe, Liane, Schlange, Tiger, Papagei, Baum, Palme, Jaguar, Panther, Leopard, Gorilla, Schimpanse,
    Orang-Utan, Faultier, Tukan, Kolibri, Krokodil, Piranha, Frosch, Spinne, Vogelspinne, Moskito/Mücke,
    Ameise, Schmetterling, Insekt, Anakonda, Python, Chamäleon, Tapir, Elefant, Blutegel, Farn, Orchidee,
    Bambus, Banane, Kokosnuss, Pflanze, Blatt, Dickicht, Fluss, Amazonas, Wasserfall, Sumpf, Regen, Hitze,
    Machete, Hängebrücke, Tarzan, Mogli, Forscher, Ureinwohner, Tempel, grün, feucht

- name: am Nordpol
  value: 4
  scope: open
  dealt: false
  also: [Nordpol, Südpol, am Südpol, Arktis, in der Arktis, in der Antarktis, im ewigen Eis, Polargebiet]
  answers: >-
    Eis, Schnee, Eisbär, Pinguin, Robbe, Iglu, Eisberg, Eisscholle, Kälte/kalt, Walross, Wal, Orca, Narwal,
    Polarfuchs, Schneehase, Schneeeule, Rentier, Husky/Schlittenhund, Schlitten, Inuit, Polarlicht/Nordlicht,
    Polarnacht, Polarstern, Mitternachtssonne, Gletscher, Packeis, Eisbrecher, Forscher, Forschungsstation,
    Expedition, Schneesturm, Frost, Wind, Meer, Fisch, Krill, Weihnachtsmann, Kompass, Klimawandel

- name: unter Wasser
  value: 4
  scope: open
  dealt: false
  includes: [Meerestier, Fisch]
  also: [Unterwasserwelt, im Ozean, im Wasser, beim Tauchen, auf dem Meeresgrund]
  answers: >-
    Fisch, Koralle, Alge, Muschel, Taucher, U-Boot, Wrack, Riff, Sand, Stein, Seegras, Seetang/Tang,
    Plankton, Schatz, Anker, Perle, Luftblase, Strömung, Salz, Welle, Schnorchel, Flosse, Taucherbrille,
    Sauerstoffflasche, Neoprenanzug, Netz, Plastik, Müll, Höhle, Tiefsee, Meerjungfrau, Atlantis, Titanic,
    Schlamm, Schiff, Boot, Boje, schwimmen, tauchen

- name: am See
  value: 4
  scope: open
  dealt: false
  also: [am Fluss, am Teich, am Badesee, am Ufer, beim Angeln, Angeln]
  answers: >-
    Wasser, Ente, Schwan, Fisch, Boot, Steg, Schilf, Ufer, Frosch, Seerose, Libelle, Mücke, Angler, Angel,
    Köder, Haken, Wurm, Kescher, Eimer, Ruderboot, Tretboot, Segelboot, Kanu, Schlauchboot, Luftmatratze,
    Handtuch, Badehose, Sonne, Wiese, Strand, Sand, Kies, Stein, Alge, Welle, Insel, Brücke, Weide, Baum,
    Reiher, Gans, Möwe, Biber, Kaulquappe, Karpfen, Hecht, Forelle, Picknick, Grill, Bank, baden, schwimmen

- name: in der Stadt
  value: 4
  scope: open
  dealt: false
  includes: [Gebäude]
  also: [in der Großstadt, Innenstadt, in der Innenstadt, in der Fußgängerzone]
  answers: >-
    Haus, Auto, Straße, Geschäft/Laden, Menschen, Ampel, Bus, Straßenbahn/Tram, U-Bahn, Taxi, Fahrrad,
    Hochhaus, Rathaus, Kirche, Park, Marktplatz/Markt, Fußgängerzone, Kaufhaus, Einkaufszentrum, Supermarkt,
    Café, Restaurant, Kneipe, Kino, Museum, Bahnhof, Bank, Post, Apotheke, Bäckerei, Kiosk, Brunnen, Denkmal,
    Brücke, Laterne, Schaufenster, Haltestelle, Parkplatz, Parkhaus, Kreuzung, Zebrastreifen, Gehweg,
    Verkehr, Stau, Lärm, Abgase, Baustelle, Taube, Tourist, Polizei, Werbung, Graffiti, Mülleimer, Altstadt,
    einkaufen

- name: auf dem Markt
  value: 4
  scope: open
  dealt: false
  includes: [Obst, Gemüse]
  also: [Markt, Wochenmarkt, auf dem Wochenmarkt]
  answers: >-
    Obst, Gemüse, Stand, Händler/Verkäufer, Blume, Käse, Fisch, Fleisch, Wurst, Ei, Brot, Honig, Marmelade,
    Gewürz, Kräuter, Oliven, Nuss, Kuchen, Bratwurst, Kaffee, Saft, Korb, Tüte, Tasche, Kiste, Waage, Kasse,
    Geld, Preisschild, Angebot, Kunde, Bauer, Marktfrau, Marktschreier, Schirm, Pflanze, Kleidung, Gedränge,
    frisch, feilschen, probieren

- name: in der Apotheke
  value: 4
  scope: open
  dealt: false
  also: [Apotheke, Hausapotheke, in der Hausapotheke, im Verbandskasten, Erste Hilfe]
  answers: >-
    Medikament/Medizin/Arznei, Tablette/Pille, Rezept, Pflaster, Salbe, Hustensaft, Apotheker, Verband,
    Tropfen, Nasenspray, Aspirin, Ibuprofen, Paracetamol, Schmerzmittel, Antibiotikum, Zäpfchen, Kapsel,
    Creme, Spritze, Fieberthermometer, Hustenbonbon, Traubenzucker, Tee, Vitamin, Desinfektionsmittel,
    Mullbinde, Kompresse, Schere, Pinzette, Handschuh, Maske, Taschentuch, Kondom, Schwangerschaftstest,
    Blutdruckmessgerät, Wärmflasche, Sonnencreme, Globuli, Beipackzettel, Rettungsdecke, Kittel, Notdienst,
    Waage

- name: bei der Polizei
  value: 4
  scope: open
  dealt: false
  also: [Polizei, im Krimi, am Tatort, Tatort, auf der Polizeiwache]
  answers: >-
    Polizist, Handschellen, Pistole/Waffe, Uniform, Blaulicht, Sirene/Martinshorn, Streifenwagen/Polizeiauto,
    Kommissar, Detektiv, Verbrecher, Dieb, Mörder, Einbrecher, Täter, Opfer, Zeuge, Verdächtiger, Leiche,
    Mord, Blut, Messer, Gift, Spur, Fingerabdruck, Beweis, Alibi, Motiv, Verhör, Geständnis,
    Festnahme/Verhaftung, Zelle, Gefängnis, Wache/Revier, Funkgerät, Schlagstock, Kelle, Dienstmarke, Mütze,
    Schutzweste, Polizeihund, Absperrband, Anzeige, Strafzettel, Blitzer, Kontrolle, Notruf, Fahndung, Akte,
    Lupe, Hubschrauber

- name: bei der Feuerwehr
  value: 4
  scope: open
  dealt: false
  also: [Feuerwehr, Feuerwache, im Feuerwehrauto]
  answers: >-
    Feuer, Schlauch, Wasser, Feuerwehrauto, Feuerwehrmann, Leiter, Drehleiter, Helm, Sirene/Martinshorn,
    Blaulicht, Brand, Rauch, Flamme, Feuerlöscher, Hydrant, Axt, Atemschutz, Schutzanzug, Uniform, Stiefel,
    Handschuh, Schaum, Pumpe, Spritze, Sprungtuch, Rutschstange, Notruf, Alarm, Einsatz, Funkgerät, Piepser,
    Rauchmelder, Rettungsschere, Seil, Trage, Unfall, Übung, Kommandant, löschen, retten

- name: vor Gericht
  value: 4
  scope: open
  dealt: false
  also: [im Gericht, im Gerichtssaal, Gerichtssaal, Justiz]
  answers: >-
    Richter, Anwalt, Staatsanwalt, Angeklagter, Zeuge, Urteil, Verteidiger, Kläger, Schöffe, Geschworene,
    Robe, Hammer, Gesetz, Paragraf, Akte, Beweis, Aussage, Eid, Anklage, Klage, Prozess, Verhandlung,
    Plädoyer, Einspruch, Freispruch, Strafe, Geldstrafe, Bewährung, Haft, Gefängnis, Berufung, Revision,
    Gutachter, Protokoll, Geständnis, Opfer, Täter, Schuld, Recht, Gerechtigkeit, Scheidung, Handschellen

- name: in der Bank
  value: 4
  scope: open
  dealt: false
  also: [Bank, Sparkasse, Geld, im Geldbeutel, im Portemonnaie]
  answers: >-
    Geld, Münze, Geldschein/Schein, Konto, Kredit, Geldautomat/Bankomat, Tresor/Safe, Schalter, Zinsen,
    Sparbuch, Kreditkarte, EC-Karte/Bankkarte, Überweisung, Kontoauszug, Bargeld, Kleingeld, Euro, Cent,
    Aktie, Börse, Fonds, Gold, Schließfach, Berater, Banker, Kunde, PIN/Geheimzahl, Scheck, Schulden,
    Darlehen, Hypothek, Dauerauftrag, Gebühr, Sparschwein, Gehalt, Rechnung, Quittung, Ausweis, Führerschein,
    Überfall, Kamera, Unterschrift, sparen, abheben, einzahlen

- name: bei der Post
  value: 4
  scope: open
  dealt: false
  also: [Post, auf der Post, Postamt, im Briefkasten]
  answers: >-
    Brief, Paket, Briefmarke, Briefträger/Postbote, Briefkasten, Postkarte, Umschlag/Kuvert, Päckchen,
    Stempel, Schalter, Porto, Adresse, Absender, Empfänger, Postleitzahl, Einschreiben, Waage, Postauto,
    Postfach, Packstation, Karton, Klebeband, Schlange, Zeitung, Werbung, Prospekt, Katalog, Rechnung,
    Mahnung, Einladung, Luftpost, Telegramm, Retoure, Posthorn, DHL, gelb

- name: im Museum
  value: 4
  scope: open
  dealt: false
  also: [Museum, Ausstellung, in einer Ausstellung, in der Galerie]
  answers: >-
    Bild, Gemälde, Skulptur, Statue, Kunst, Ausstellung, Vitrine, Dinosaurier, Skelett, Mumie, Fossil,
    Knochen, Rüstung, Schwert, Münze, Vase, Schmuck, Krone, Büste, Foto, Rahmen, Exponat, Modell, Antiquität,
    Führung, Audioguide, Wärter/Aufseher, Besucher, Schulklasse, Eintrittskarte, Kasse, Garderobe, Schild,
    Absperrung, Alarmanlage, Kamera, Museumsshop, Café, Geschichte, Künstler, Mona Lisa, Kurator

- name: in der Bibliothek
  value: 4
  scope: open
  dealt: false
  includes: [Buchgenre]
  also: [Bibliothek, Bücherei, in der Bücherei, Buchhandlung, in der Buchhandlung]
  answers: >-
    Buch, Regal, Bibliothekar, Ausweis, Ruhe/Stille/leise, Zeitschrift, Zeitung, Lexikon, Wörterbuch, Atlas,
    Hörbuch, DVD, CD, Computer, Katalog, Tisch, Stuhl, Sessel, Lampe, Lesesaal, Leser, Student,
    Ausleihe/ausleihen, Rückgabe, Leihfrist, Mahngebühr, Lesezeichen, Kopierer, Leiter, Autor, Lesung, Seite,
    Brille, Archiv, lesen, lernen

- name: im Fitnessstudio
  value: 4
  scope: open
  dealt: false
  also: [Fitnessstudio, Fitnesscenter, in der Turnhalle, Turnhalle, im Sportunterricht, beim Sport]
  answers: >-
    Hantel, Laufband, Gewicht, Trainer, Matte, Schweiß/schwitzen, Muskel, Handtuch, Trinkflasche,
    Crosstrainer, Ergometer, Rudergerät, Beinpresse, Hantelbank, Spiegel, Dusche, Umkleide, Spind, Sauna,
    Turnschuh, Sporttasche, Trikot, Proteinshake, Musik, Yoga, Liegestütz, Kniebeuge, Klimmzug, Sit-up,
    Muskelkater, Springseil, Ball, Medizinball, Barren, Reck, Ringe, Bock, Kasten, Sprossenwand,
    Schwebebalken, Trampolin, Tor, Korb, Netz, Bank, Seil, Pfeife, Stoppuhr, Waage, Training

- name: am Computer
  value: 4
  scope: open
  dealt: false
  also: [Computer, rund um den Computer, PC, Computerteil, Computerbegriff, im Internet, Internet]
  answers: >-
    Maus, Tastatur, Bildschirm/Monitor, Drucker, Festplatte, Prozessor/CPU, Grafikkarte, Arbeitsspeicher/RAM,
    Mainboard, Netzteil, Lüfter, Gehäuse, Laufwerk, Kabel, USB-Stick, Lautsprecher, Kopfhörer, Headset,
    Webcam, Mikrofon, Scanner, Mauspad, Laptop, Akku, Router, WLAN, Server, Software, Hardware, Programm,
    App, Betriebssystem, Windows, Word, Excel, Browser, Google, E-Mail, Webseite, Link, Datei, Ordner,
    Passwort, Virus, Update, Download, Cloud, Cursor, Desktop, Taste, Spiel, Chat, Video, Hacker, Pixel,
    Byte, surfen

- name: im Fernsehen
  value: 4
  scope: open
  dealt: false
  also: [Fernsehen, TV, beim Fernsehen]
  answers: >-
    Nachrichten, Film, Serie, Werbung, Krimi, Tatort, Tagesschau, Sport, Fußball, Wetterbericht, Show, Quiz,
    Talkshow, Castingshow, Kochshow, Dokumentation/Doku, Reportage, Zeichentrick, Seifenoper/Soap, Comedy,
    Sendung, Sender, Kanal, Programm, Moderator, Schauspieler, Reporter, Kandidat, Publikum, Kamera, Studio,
    Mikrofon, Interview, Fernbedienung, Bildschirm, Antenne, Videotext, Untertitel, Wiederholung, Folge,
    Staffel, Sandmännchen, ARD, ZDF, RTL, ORF, Netflix

- name: im Wilden Westen
  value: 4
  scope: open
  dealt: false
  also: [Wilder Westen, bei den Cowboys, Cowboys, im Western]
  answers: >-
    Cowboy, Pferd, Sheriff, Saloon, Revolver/Colt, Lasso, Hut, Stiefel, Sporen, Sattel, Kaktus, Prärie,
    Büffel/Bison, Rind, Ranch, Postkutsche, Planwagen, Eisenbahn, Bandit, Duell, Gewehr, Whisky, Gold,
    Goldgräber, Steckbrief, Kopfgeld, Banküberfall, Galgen, Gefängnis, Sheriffstern, Lagerfeuer, Tipi,
    Häuptling, Pfeil, Bogen, Tomahawk, Friedenspfeife, Winnetou, Lucky Luke, Rodeo, Wüste, Klapperschlange,
    Geier, Kojote, Poker, Dynamit

- name: am Himmel
  value: 4
  scope: open
  dealt: false
  also: [Himmel, am Nachthimmel]
  answers: >-
    Sonne, Mond, Stern, Wolke, Flugzeug, Vogel, Regenbogen, Blitz, Sternschnuppe, Hubschrauber,
    Heißluftballon, Luftballon, Drachen, Satellit, Planet, Komet, Milchstraße, Sternbild, Polarlicht,
    Kondensstreifen, Zeppelin, Drohne, Rakete, Feuerwerk, Fallschirm, Gleitschirm, Segelflieger, Ufo,
    Abendrot, Morgenrot, Sonnenuntergang, Sonnenaufgang, Gewitter, Regen, Schnee, Venus, Mars, Adler, Möwe,
    Schwalbe, Fledermaus, blau

- name: in der Nacht
  value: 4
  scope: open
  dealt: false
  also: [Nacht, nachts, bei Nacht, im Dunkeln]
  answers: >-
    Mond, Stern, Dunkelheit/dunkel, Schlaf/schlafen, Traum/träumen, Bett, Eule, Fledermaus, Albtraum,
    Mitternacht, Vollmond, Sternschnuppe, Laterne, Taschenlampe, Kerze, Nachtlicht, Stille/Ruhe, Schlafanzug,
    Kissen, Decke, Wecker, Gespenst, Vampir, Einbrecher, Nachtschicht, Nachtwächter, Party, Disco, Taxi,
    Glühwürmchen, Motte, Mücke, Igel, Katze, Fuchs, Wolf, Uhu, Nachtigall, Schatten, Kälte, Sandmann,
    Schlafwandler, schnarchen, müde

- name: etwas Kaltes
  value: 4
  scope: open
  dealt: false
  also: [kalt, Kaltes, kalte Dinge, etwas Eiskaltes, "etwas, das kalt ist"]
  answers: >-
    Eis, Schnee, Eiswürfel, Kühlschrank, Winter, Gefriertruhe/Tiefkühltruhe, Gefrierschrank, Eisfach,
    Eiszapfen, Gletscher, Eisberg, Nordpol, Südpol, Arktis, Antarktis, Sibirien, Grönland, Alaska, Frost,
    Raureif/Reif, Hagel, Glatteis, Schneeball, Schneemann, Schneeflocke, Iglu, Wasser, Wind, Regen, Nebel,
    Bergsee, Meer, Dusche, Klimaanlage, Kühlakku, Kühlbox, Trockeneis, Stickstoff, Eiscreme, Sorbet,
    Eiskaffee, Eistee, Milchshake, Bier, Cola, Tiefkühlpizza, Keller, Höhle, Metall, Stein, Fliese, Füße,
    Hände, Nacht, Weltall, Eisbahn

- name: etwas Süßes
  value: 4
  scope: open
  dealt: false
  includes: [Süßigkeit]
  also: [süße Dinge, "etwas, das süß ist", "etwas, das süß schmeckt"]
  answers: >-
    Schokolade, Zucker, Honig, Bonbon, Kuchen, Eis, Gummibärchen, Keks, Torte, Marmelade/Konfitüre, Nutella,
    Pudding, Sirup, Zuckerwatte, Karamell, Muffin, Donut, Waffel, Pfannkuchen, Krapfen/Berliner, Plätzchen,
    Lebkuchen, Milchreis, Tiramisu, Kaiserschmarrn, Baklava, Kompott, Nachtisch/Dessert, Kakao, Cola,
    Limonade, Saft, Likör, Süßstoff, Obst, Erdbeere, Banane, Kirsche, Traube, Mango, Ananas, Melone,
    Pfirsich, Birne, Apfel, Himbeere, Dattel, Feige, Rosine, Baby, Welpe, Kätzchen

- name: etwas Saures
  value: 4
  scope: open
  dealt: false
  also: [sauer, Saures, "etwas, das sauer ist"]
  answers: >-
    Zitrone, Essig, Limette, Gurke/saure Gurke/Essiggurke, Sauerkraut, Grapefruit, Rhabarber, Apfel,
    Johannisbeere, Stachelbeere, Sauerkirsche, Kiwi, Orange, Ananas, Maracuja, Cranberry, Sanddorn,
    Sauerampfer, Zitronensaft, Joghurt, Buttermilch, Kefir, saure Sahne/Sauerrahm, saure Milch, Sauerteig,
    Sauerbraten, Rollmops, Kimchi, Brausepulver, saure Drops, saure Gummibärchen, Wein, Säure, Magensäure,
    saurer Regen

- name: etwas Salziges
  value: 4
  scope: open
  dealt: false
  also: [salzig, Salziges, "etwas, das salzig ist"]
  answers: >-
    Salz, Chips, Salzstange, Brezel/Breze, Pommes, Meerwasser/Meer, Erdnuss, Popcorn, Cracker, Flips, Nachos,
    Pistazie, Schinken, Speck, Salami, Wurst, Käse, Feta, Parmesan, Olive, Kaper, Sardelle, Hering, Matjes,
    Kaviar, Sojasoße, Brühe, Suppe, Maggi, Salzgurke, Lakritz, Träne, Schweiß, Totes Meer

- name: etwas Blaues
  value: 4
  scope: open
  dealt: false
  also: [blau, Blaues, blaue Dinge, "etwas, das blau ist"]
  answers: >-
    Himmel, Meer, Wasser, Jeans, Blaubeere/Heidelbeere, Schlumpf, Auge, Tinte, See, Ozean, Fluss, Pool,
    Kornblume, Veilchen, Vergissmeinnicht, Enzian, Hortensie, Lavendel, Rittersporn, Hyazinthe, Saphir,
    Lapislazuli, Aquamarin, Blauwal, Blaumeise, Eisvogel, Pfau, Delfin, Blaulicht, Polizeiauto, Uniform,
    Blaumann, blauer Fleck, Ader, Pflaume/Zwetschge, Traube, Kugelschreiber, Autobahnschild, Europaflagge,
    Papiertonne, Niveadose, Krümelmonster, Dorie, Stitch, Sonic, Käpt'n Blaubär, Erde, Neptun, Gasflamme,
    Blue Curaçao, Lagune

- name: etwas Schwarzes
  value: 4
  scope: open
  dealt: false
  also: [schwarz, Schwarzes, schwarze Dinge, "etwas, das schwarz ist"]
  answers: >-
    Nacht, Kohle, Rabe, Katze, Krähe, Amsel, Panther, Reifen, Pech, Teer, Asphalt, Ruß, Kaffee,
    Lakritz/Lakritze, Schornsteinfeger, Anzug, Smoking, Frack, Zylinder, Haar, Pupille, Schatten, Dunkelheit,
    schwarzes Loch, Weltall, Erdöl/Öl, Tinte, Tusche, Olive, Brombeere, Pfeffer, Mohn, Kaviar, Cola,
    Schwarztee, Schallplatte, Klavier, Fernseher, Handy, Tastatur, Schuh, Lederjacke, Sonnenbrille,
    Wimperntusche, Kajal, Spinne, Ameise, Fliege, Käfer, Maulwurf, Fledermaus, Gorilla, Rappe, Puck,
    Ebenholz, Piratenflagge, Batman, Darth Vader, Trauerkleidung, Tafel

- name: etwas Braunes
  value: 4
  scope: open
  dealt: false
  also: [braun, Braunes, "etwas, das braun ist"]
  answers: >-
    Schokolade, Erde, Holz, Bär, Kaffee, Kakao, Baumstamm, Rinde, Ast, Kastanie, Nuss, Haselnuss, Walnuss,
    Kokosnuss, Eichel, Zapfen, Laub, Brot, Kartoffel, Zimt, Karamell, Nutella, Cola, Bratensoße, Lebkuchen,
    Keks, Brezel, Leder, Karton, Pferd, Reh, Hirsch, Hase, Eichhörnchen, Biber, Kamel, Affe, Dackel, Spatz,
    Teddy, Haar, Auge, Schlamm/Matsch, Lehm, Rost, Kot, Pilz, Bierflasche, Zigarre, Biotonne

- name: etwas Orangefarbenes
  value: 4
  scope: open
  dealt: false
  also: [orange, etwas Oranges, Oranges, "etwas, das orange ist"]
  answers: >-
    Orange/Apfelsine, Karotte/Möhre, Kürbis, Mandarine, Clementine, Aprikose/Marille, Pfirsich, Mango,
    Papaya, Kaki, Paprika, Süßkartoffel, Sanddorn, Orangensaft, Fanta, Aperol, Lachs, Goldfisch, Clownfisch,
    Fuchs, Tiger, Orang-Utan, Garfield, Basketball, Müllabfuhr, Warnweste, Rettungsweste, Pylone,
    Sonnenuntergang, Feuer, Flamme, Herbstlaub, Ringelblume, Bernstein, Eigelb

- name: etwas Rosafarbenes
  value: 4
  scope: open
  dealt: false
  also: [rosa, pink, etwas Rosa, etwas Pinkes, "etwas, das rosa ist"]
  answers: >-
    Schwein, Flamingo, Rose, Ferkel, Zuckerwatte, Kaugummi, Barbie, Zunge, Lippe, Lippenstift, Nagellack,
    Rouge, Kirschblüte, Magnolie, Pfingstrose, Nelke, Himbeere, Erdbeereis, Erdbeermilch, Marshmallow,
    Zuckerguss, Lachs, Garnele, Schinken, Rosé, Grapefruit, Tutu, Ballettschuh, Prinzessinnenkleid,
    Paulchen Panther, Peppa Wutz, Rosenquarz, Radiergummi, Wange, Axolotl

- name: etwas Graues
  value: 4
  scope: open
  dealt: false
  also: [grau, Graues, "etwas, das grau ist"]
  answers: >-
    Elefant, Maus, Stein, Beton, Wolke, Esel, Wolf, Asche, Nebel, Rauch, Haar, Bart, Taube, Nashorn,
    Nilpferd, Delfin, Hai, Wal, Robbe, Koala, Ratte, Reiher, Fels, Kies, Granit, Schiefer, Zement, Asphalt,
    Straße, Mauer, Staub, Blei, Stahl, Silber, Bleistiftmine, Anzug, Jogginghose, Mülltonne, Regenhimmel

- name: etwas aus Glas
  value: 4
  scope: open
  dealt: false
  also: [aus Glas, Gläsernes, etwas Zerbrechliches, zerbrechlich, etwas Durchsichtiges, durchsichtig]
  answers: >-
    Fenster, Flasche, Glas/Trinkglas, Vase, Spiegel, Brille, Weinglas, Sektglas, Bierglas, Schnapsglas,
    Scheibe, Windschutzscheibe, Glühbirne, Murmel, Aquarium, Terrarium, Lupe, Linse, Schüssel, Schale,
    Teller, Tasse, Karaffe, Krug, Kanne, Marmeladenglas, Einmachglas, Reagenzglas, Vitrine, Glastisch,
    Glastür, Duschwand, Gewächshaus, Wintergarten, Christbaumkugel, Schneekugel, Kristallkugel, Sanduhr,
    Thermometer, Kronleuchter, Lampe, Display, Flakon, Aschenbecher, Auflaufform, Perle, Prisma, Scherbe,
    Ampulle

- name: etwas aus Papier
  value: 4
  scope: open
  dealt: false
  also: [aus Papier, aus Pappe, etwas aus Pappe, etwas aus Papier oder Pappe]
  answers: >-
    Buch, Zeitung, Heft, Brief, Zeitschrift, Karton, Taschentuch, Klopapier/Toilettenpapier, Küchenrolle,
    Serviette, Geldschein, Briefumschlag, Briefmarke, Postkarte, Block, Zettel, Blatt, Papierflieger,
    Papierschiff, Tüte, Plakat/Poster, Kalender, Landkarte, Fahrkarte, Eintrittskarte, Kassenbon, Rechnung,
    Zeugnis, Urkunde, Vertrag, Prospekt, Katalog, Foto, Spielkarte, Visitenkarte, Geschenkpapier, Tapete,
    Kaffeefilter, Teebeutel, Pappbecher, Pappteller, Bierdeckel, Schachtel, Eierkarton, Konfetti,
    Luftschlange, Girlande, Lampion, Origami, Etikett, Puzzle

- name: etwas aus Plastik
  value: 4
  scope: open
  dealt: false
  also: [aus Plastik, aus Kunststoff, etwas aus Kunststoff]
  answers: >-
    Flasche, Tüte, Becher, Lego, Strohhalm, Zahnbürste, Tupperdose, Brotdose, Eimer, Schüssel, Besteck,
    Teller, Verpackung, Folie, Deckel, Spielzeug, Playmobil, Barbie, Puppe, Ball, Frisbee, Bobbycar,
    Quietscheente, Kugelschreiber, Lineal, Kamm, Kreditkarte, Handyhülle, Tastatur, Fernbedienung, CD,
    Gartenstuhl, Gießkanne, Mülltonne, Müllbeutel, Wäschekorb, Wäscheklammer, Kleiderbügel, Joghurtbecher,
    Kanister, Trichter, Rohr, Steckdose, Klobrille, Duschvorhang, Helm, Feuerzeug, Knopf, Luftmatratze

- name: etwas aus Stoff
  value: 4
  scope: open
  dealt: false
  also: [aus Stoff, aus Wolle, etwas aus Wolle]
  answers: >-
    T-Shirt, Hose, Pullover, Hemd, Kleid, Rock, Bluse, Jacke, Mantel, Socke, Schal, Mütze, Handschuh,
    Unterhose, Schlafanzug, Krawatte, Schürze, Kleidung, Handtuch, Waschlappen, Bademantel, Decke, Kissen,
    Bettwäsche, Laken, Vorhang/Gardine, Teppich, Tischdecke, Serviette, Taschentuch, Geschirrtuch,
    Topflappen, Lappen, Sofa, Sessel, Kuscheltier, Teddy, Beutel, Tasche, Rucksack, Zelt, Schlafsack,
    Hängematte, Fahne/Flagge, Segel, Markise, Verband

- name: etwas aus Leder
  value: 4
  scope: open
  dealt: false
  also: [aus Leder, Lederwaren]
  answers: >-
    Schuh, Gürtel, Jacke, Tasche, Handtasche, Geldbeutel/Portemonnaie, Stiefel, Sandale, Handschuh,
    Lederhose, Sattel, Sofa/Couch, Sessel, Autositz, Lenkrad, Fußball, Koffer, Aktentasche, Rucksack,
    Schulranzen, Armband, Halsband, Leine, Zaumzeug, Peitsche, Riemen, Weste, Mantel, Rock, Hut, Etui,
    Bucheinband, Boxsack, Medizinball

- name: etwas aus Stein
  value: 4
  scope: open
  dealt: false
  also: [aus Stein, Steinernes, etwas Hartes, hart]
  answers: >-
    Mauer, Haus, Burg, Schloss, Kirche, Turm, Brücke, Statue, Denkmal, Grabstein, Pyramide, Fels, Berg,
    Kiesel, Pflaster, Bordstein, Treppe, Säule, Brunnen, Kamin, Fliese, Ziegel, Wand, Boden, Straße,
    Arbeitsplatte, Mörser, Mühlstein, Altar, Höhle, Marmor, Granit, Beton, Diamant, Stein, Stahl, Eisen,
    Metall, Holz, Knochen, Zahn, Nuss, Hammer, Amboss, Panzer

- name: etwas mit Rädern
  value: 4
  scope: open
  dealt: false
  also: [mit Rädern, hat Räder, "etwas, das Räder hat", "etwas, das rollt", "etwas, das fährt"]
  answers: >-
    Auto, Fahrrad/Velo, Bus, Motorrad, Lkw/Lastwagen, Zug, Roller, Traktor, Skateboard, Kinderwagen,
    Rollstuhl, Einkaufswagen, Inliner/Inlineskates, Rollschuh, Schubkarre, Dreirad, Einrad, Laufrad,
    Bobbycar, Kettcar, Bollerwagen, Koffer/Trolley, Rollator, Bürostuhl, Mülltonne, Rasenmäher, Staubsauger,
    Flugzeug, Straßenbahn/Tram, U-Bahn, Lokomotive, Kutsche, Anhänger, Wohnwagen, Wohnmobil, Taxi,
    Krankenwagen, Feuerwehrauto, Polizeiauto, Moped/Mofa, E-Scooter, E-Bike, Quad, Gokart, Bagger,
    Gabelstapler, Mähdrescher, Rennwagen, Tandem, Segway, Sackkarre, Servierwagen, Krankenbett, Spielzeugauto

- name: "etwas, das leuchtet"
  value: 4
  scope: open
  dealt: false
  also: [leuchtet, etwas Leuchtendes, etwas Helles, "etwas, das Licht macht"]
  answers: >-
    Lampe, Sonne, Mond, Stern, Kerze, Taschenlampe, Glühbirne, Glühwürmchen, Feuer, Laterne, Ampel,
    Scheinwerfer, Leuchtturm, Lichterkette, LED, Neonröhre, Bildschirm, Handy, Fernseher, Blitz, Fackel,
    Lagerfeuer, Feuerwerk, Wunderkerze, Streichholz, Feuerzeug, Teelicht, Kronleuchter, Straßenlaterne,
    Leuchtreklame, Blaulicht, Blinker, Rücklicht, Flutlicht, Stirnlampe, Nachtlicht, Lampion, Knicklicht,
    Laser, Lichtschwert, Polarlicht, Sternschnuppe, Lava, Glut, Weihnachtsbaum, Reflektor, Phosphor, Augen

- name: "etwas, das glänzt"
  value: 4
  scope: open
  dealt: false
  also: [glänzt, etwas Glänzendes, "etwas, das glitzert", etwas Glitzerndes, glitzert]
  answers: >-
    Gold, Silber, Diamant, Schmuck, Ring, Kette, Ohrring, Edelstein, Kristall, Perle, Spiegel, Glas, Münze,
    Pokal, Medaille, Krone, Chrom, Metall, Edelstahl, Kupfer, Messing, Alufolie, Besteck, Lack, Lackschuh,
    Auto, Glitzer, Paillette, Strass, Lametta, Christbaumkugel, Discokugel, Stern, Schnee, Eis, Wasser, Tau,
    Lipgloss, Nagellack, Seide, Haar, Auge, Glatze, CD, Trompete

- name: "etwas, das schwimmt"
  value: 4
  scope: open
  dealt: false
  includes: [Fisch]
  also: [schwimmt, kann schwimmen, etwas Schwimmendes]
  answers: >-
    Fisch, Boot, Schiff, Ente, Schwan, Holz, Korken, Floß, Luftmatratze, Schwimmring, Rettungsring, Boje,
    Ball, Quietscheente, Surfbrett, Kanu, Kajak, Segelboot, Schlauchboot, Tretboot, Fähre, Jacht, U-Boot,
    Eisberg, Eisscholle, Eiswürfel, Blatt, Seerose, Feder, Styropor, Flasche, Flaschenpost, Öl, Schaum,
    Papierschiff, Schwimmflügel, Schwimmer, Mensch, Wal, Delfin, Robbe, Pinguin, Frosch, Biber, Otter,
    Krokodil, Schildkröte, Qualle, Gans, Hund, Eisbär

- name: etwas Eckiges
  value: 4
  scope: open
  dealt: false
  also: [eckig, Eckiges, etwas Viereckiges, viereckig, etwas Rechteckiges, etwas Quadratisches]
  answers: >-
    Würfel, Tisch, Buch, Fenster, Tür, Karton, Kiste, Schachtel, Paket, Fernseher, Bildschirm, Handy, Laptop,
    Tablet, Bild, Bilderrahmen, Spiegel, Schrank, Regal, Bett, Matratze, Kissen, Teppich, Fliese, Ziegel,
    Tafel, Papier, Heft, Briefumschlag, Briefmarke, Postkarte, Geldschein, Kreditkarte, Spielkarte,
    Schachbrett, Legostein, Bauklotz, Schokolade, Toast, Butterkeks, Zuckerwürfel, Kühlschrank,
    Waschmaschine, Koffer, Container, Haus, Fußballfeld, Tor, Lineal, Geodreieck, Quadrat, Rechteck, Dreieck,
    Pyramide

- name: etwas Klebriges
  value: 4
  scope: open
  dealt: false
  also: [klebrig, Klebriges, "etwas, das klebt", klebt]
  answers: >-
    Kleber/Klebstoff, Honig, Kaugummi, Harz, Marmelade, Sirup, Leim, Kleister, Tesafilm/Tesa/Klebeband,
    Pflaster, Aufkleber/Sticker, Briefmarke, Etikett, Haftnotiz/Post-it, Sekundenkleber, Uhu, Bonbon,
    Lutscher, Karamell, Zuckerwatte, Zuckerguss, Marshmallow, Nutella, Teig, Reis, Cola, Saft, Schleim, Teer,
    Pech, Wachs, Haargel, Spinnennetz, Fliegenfänger, Klette, Silikon

- name: etwas Kleines
  value: 4
  scope: open
  dealt: false
  includes: [Insekt]
  also: [klein, Kleines, etwas Winziges, winzig, "etwas, das in die Hosentasche passt"]
  answers: >-
    Ameise, Maus, Floh, Baby, Sandkorn, Reiskorn, Erbse, Linse, Samen, Krümel, Staubkorn, Atom, Molekül,
    Zelle, Bakterie, Virus, Milbe, Zecke, Zwerg, Knopf, Nadel, Stecknadel, Reißzwecke, Büroklammer, Schraube,
    Perle, Murmel, Münze, Cent, Ring, Ohrring, Schlüssel, Würfel, Tablette, Bonbon, Kaugummi, Rosine, Beere,
    Nuss, Tropfen, Schneeflocke, Konfetti, Briefmarke, Streichholz, Feuerzeug, Radiergummi, Fingerhut,
    Mikrochip, Pixel, Punkt, Hamster, Küken, Kolibri, Kieselstein

- name: etwas Großes
  value: 4
  scope: open
  dealt: false
  also: [groß, Großes, etwas Riesiges, riesig, etwas Schweres, schwer]
  answers: >-
    Elefant, Wal, Blauwal, Haus, Hochhaus, Wolkenkratzer, Berg, Mount Everest, Giraffe, Nashorn, Nilpferd,
    Dinosaurier, Mammut, Bär, Riese, Baum, Turm, Eiffelturm, Kirche, Dom, Schloss, Burg, Pyramide, Stadion,
    Brücke, Schiff, Tanker, Flugzeug, Rakete, Lkw/Lastwagen, Bus, Zug, Lokomotive, Auto, Traktor, Bagger,
    Kran, Panzer, Container, Windrad, Riesenrad, Fels, Eisberg, Meer, Ozean, Wüste, Kontinent, Erde, Sonne,
    Mond, Planet, Universum/Weltall, Klavier, Schrank, Waschmaschine, Tresor, Amboss, Hantel, Blei

- name: etwas Teures
  value: 4
  scope: open
  dealt: false
  also: [teuer, Teures, Luxus, Luxusartikel, etwas Wertvolles, wertvoll]
  answers: >-
    Gold, Diamant, Auto, Haus, Villa, Jacht/Yacht, Schmuck, Uhr, Rolex, Ferrari, Porsche, Lamborghini,
    Sportwagen, Limousine, Privatjet, Flugzeug, Schloss, Insel, Wohnung, Miete, Grundstück, Kaviar,
    Champagner, Trüffel, Hummer, Safran, Wein, Parfüm, Pelz, Seide, Kaschmir, Handtasche, Designerkleid,
    Perle, Edelstein, Platin, Ring, Gemälde, Kunst, Antiquität, Oldtimer, Pferd, Flügel, iPhone, Computer,
    Urlaub, Weltreise, Kreuzfahrt, Hochzeit, Benzin, Pool

- name: etwas Gefährliches
  value: 4
  scope: open
  dealt: false
  includes: [Naturkatastrophe]
  also: [gefährlich, Gefährliches, Gefahr, "etwas, das Angst macht"]
  answers: >-
    Feuer, Messer, Gift, Waffe, Pistole, Gewehr, Bombe, Sprengstoff, Hai, Löwe, Tiger, Bär, Wolf, Krokodil,
    Schlange, Spinne, Skorpion, Zecke, Hornisse, Qualle, Strom, Blitz, Gas, Säure, Radioaktivität, Krieg,
    Virus, Krankheit, Drogen, Alkohol, Rauchen, Glatteis, Unfall, Autobahn, Motorrad, Rasen, Geisterfahrer,
    Klippe, Abgrund, Höhe, Klettern, Fallschirmspringen, Strömung, Vulkan, Kettensäge, Axt, Scherbe,
    Fliegenpilz, Mörder, Einbrecher, Dunkelheit

- name: "etwas, das man sammelt"
  value: 4
  scope: open
  dealt: false
  also: [Sammlerstück, Sammelobjekt, etwas zum Sammeln, kann man sammeln, Sammlung]
  answers: >-
    Briefmarke, Münze, Stein, Muschel, Pilz, Sticker/Aufkleber, Postkarte, Schallplatte, Buch, Comic,
    Sammelkarte, Pokémon-Karte, Fußballbild, Autogramm, Modellauto, Modelleisenbahn, Puppe, Teddy, Figur,
    Überraschungsei, Lego, Bierdeckel, Kronkorken, Magnet, Tasse, Porzellan, Uhr, Schuh, Handtasche, Schmuck,
    Kunst, Gemälde, Antiquität, Oldtimer, Wein, Whisky, Mineral, Fossil, Schmetterling, Kastanie, Beere,
    Blatt, Holz, Pfandflasche, Punkte, Spenden, Unterschrift, Foto, Erfahrung, Erinnerung

- name: Geschenk
  value: 4
  scope: open
  dealt: false
  includes: [Spielzeug]
  also: [Geschenke, Geschenkidee, Geburtstagsgeschenk, Weihnachtsgeschenk, "etwas, das man verschenkt",
    Mitbringsel]
  answers: >-
    Blume, Gutschein, Buch, Geld, Schokolade, Praline, Parfüm, Schmuck, Wein, Sekt, Uhr, Kette, Ring,
    Ohrring, Armband, Socke, Krawatte, Schal, Pullover, Kleidung, Schuh, Tasche, Geldbeutel, Kerze, Tasse,
    Vase, Bild, Foto, Fotoalbum, Kalender, Pflanze, Kuchen, Süßigkeit, Tee, Geschenkkorb, Duschgel, Kosmetik,
    Spiel, Spielzeug, Kuscheltier, Fahrrad, Handy, Kopfhörer, Spielkonsole, Laptop, Kamera, CD, Konzertkarte,
    Kinokarte, Reise, Massage, Selbstgebasteltes

- name: "etwas, das es paarweise gibt"
  value: 4
  scope: open
  dealt: false
  also: [paarweise, Paar, etwas Paarweises, gibt es paarweise]
  answers: >-
    Schuh, Socke, Handschuh, Auge, Ohr, Hand, Fuß, Arm, Bein, Knie, Schulter, Ellbogen, Daumen, Niere,
    Lungenflügel, Lippe, Augenbraue, Nasenloch, Wange, Ohrring, Stiefel, Sandale, Hausschuh, Strumpf,
    Schnürsenkel, Ski, Skistock, Schlittschuh, Rollschuh, Flosse, Schwimmflügel, Essstäbchen, Stricknadel,
    Kontaktlinse, Kopfhörer, Ehering, Manschettenknopf, Zwilling, Ehepaar, Eltern, Flügel, Horn, Krücke,
    Pedal, Würstchen, Chromosom
