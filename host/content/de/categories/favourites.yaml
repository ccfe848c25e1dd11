# Model-labelled lists for categories that people like to bring from other word games.
- name: Schauspielerin
  value: 4
  scope: kind
  dealt: false
  also: [Schauspielerinnen]
  names: true
  sex: female
  answers: >-
    Angelina Jolie, Julia Roberts, Meryl Streep, Emma Watson, Jennifer Aniston, Jennifer Lawrence,
    Sandra Bullock, Nicole Kidman, Scarlett Johansson, Kate Winslet, Emma Stone, Margot Robbie, Anne Hathaway,
    Cameron Diaz, Natalie Portman, Zendaya, Marilyn Monroe, Audrey Hepburn, Romy Schneider, Marlene Dietrich,
    Iris Berben, Veronica Ferres, Uschi Glas, Senta Berger, Hannelore Elsner, Katja Riemann, Maria Furtwängler,
    Nora Tschirner, Karoline Herfurth, Jella Haase, Sandra Hüller, Diane Kruger, Franka Potente, Heike Makatsch,
    Martina Gedeck, Anke Engelke, Alexandra Maria Lara, Cate Blanchett, Charlize Theron, Halle Berry,
    Keira Knightley, Penélope Cruz, Salma Hayek, Jodie Foster, Glenn Close, Drew Barrymore, Whoopi Goldberg,
    Helen Mirren, Judi Dench, Jennifer Lopez, Sophia Loren, Brigitte Bardot, Grace Kelly

- name: Sängerin
  value: 4
  scope: kind
  dealt: false
  also: [Sängerinnen, Musikerin]
  names: true
  sex: female
  answers: >-
    Helene Fischer, Madonna, Taylor Swift, Adele, Beyoncé, Rihanna, Lady Gaga, Shakira, Nena, Pink,
    Sarah Connor, Lena/Lena Meyer-Landrut, Lea, Nina Chuba, Nina Hagen, Yvonne Catterfeld, Shirin David,
    Andrea Berg, Vanessa Mai, Beatrice Egli, Christina Stürmer, Conchita Wurst, Alicia Keys, Amy Winehouse,
    Anastacia, Ariana Grande, Avril Lavigne, Billie Eilish, Britney Spears, Céline Dion, Cher,
    Christina Aguilera, Dolly Parton, Dua Lipa, Janis Joplin, Jennifer Lopez, Katy Perry, Kylie Minogue,
    Lana Del Rey, Mariah Carey, Miley Cyrus, Nicki Minaj, Olivia Rodrigo, Selena Gomez, Sia, Tina Turner,
    Whitney Houston, Aretha Franklin, Édith Piaf, Maria Callas, Michelle, Nicole, Maite Kelly, Kerstin Ott,
    Marianne Rosenberg, Hildegard Knef, Marlene Dietrich, Namika, Ayliva, Björk

- name: Rapper
  value: 4
  scope: kind
  dealt: false
  also: [Rapperin, Hip-Hopper]
  names: true
  titles: true
  answers: >-
    Eminem, Cro, Sido, Bushido, Apache 207/Apache, Capital Bra, Kollegah, Kontra K, Marteria, Casper,
    Haftbefehl, Shirin David, RAF Camora, K.I.Z., Drake, Jay-Z, Kanye West, Snoop Dogg, Tupac, 50 Cent, Dr. Dre,
    Kendrick Lamar, Travis Scott, Nicki Minaj, Cardi B, Kool Savas, Samy Deluxe, Farid Bang, Fler, Bonez MC,
    Gzuz, Luciano, Ufo361, Alligatoah, Juju, Loredana, Nina Chuba, Jan Delay

- name: Komiker
  value: 4
  scope: kind
  dealt: false
  also: [Comedian, Komikerin, Kabarettist]
  names: true
  answers: >-
    Otto Waalkes/Otto, Loriot, Hape Kerkeling, Mario Barth, Michael Mittermeier, Bully Herbig/Bully,
    Anke Engelke, Carolin Kebekus, Bastian Pastewka, Atze Schröder, Bülent Ceylan, Kaya Yanar, Dieter Nuhr,
    Dieter Hallervorden, Helge Schneider, Heinz Erhardt, Karl Valentin, Gerhard Polt, Torsten Sträter,
    Felix Lobrecht, Hazel Brugger, Martina Hill, Oliver Welke, Oliver Pocher, Olaf Schubert, Paul Panzer,
    Josef Hader, Charlie Chaplin, Rowan Atkinson, Jim Carrey, Eddie Murphy

- name: Videospielfigur
  value: 4
  scope: kind
  dealt: false
  also: [Computerspielfigur, Videospielcharakter]
  names: true
  answers: >-
    Mario/Super Mario, Luigi, Sonic, Link, Zelda, Pac-Man, Pikachu, Lara Croft, Donkey Kong, Peach, Bowser,
    Yoshi, Toad, Wario, Kirby, Master Chief, Kratos, Crash Bandicoot, Spyro, Steve, Creeper, Samus, Mega Man,
    Tails, Knuckles, Nathan Drake, Geralt, Ezio, Rayman, Moorhuhn

- name: Harry-Potter-Figur
  value: 4
  scope: kind
  dealt: false
  also: [Figur aus Harry Potter, Harry-Potter-Charakter]
  names: true
  answers: >-
    Harry Potter/Harry, Hermine Granger/Hermine, Ron Weasley/Ron, Dumbledore, Voldemort, Snape, Hagrid,
    Draco Malfoy/Draco/Malfoy, Dobby, Sirius Black/Sirius, McGonagall, Neville, Luna, Ginny, Fred, George,
    Percy, Molly, Arthur, Bellatrix, Lupin, Tonks, Moody, Umbridge, Cedric, Cho Chang, Hedwig, Dudley, Petunia,
    Vernon, Filch, Lockhart, Maulende Myrte, Viktor Krum, Fleur, Lily, James, Quirrell

- name: Bösewicht
  value: 4
  scope: kind
  dealt: false
  also: [Schurke, Filmbösewicht, Superschurke]
  names: true
  answers: >-
    Joker, Darth Vader, Voldemort, Thanos, Loki, Cruella, Käpt'n Hook/Captain Hook, Scar, Ursula, Maleficent,
    Dschafar, Hades, Sauron, Saruman, Gollum, Lex Luthor, Magneto, Pinguin, Riddler, Bane, Venom,
    Hannibal Lecter, Freddy Krueger, Pennywise, Dracula, Moriarty, Goldfinger, Blofeld, Palpatine, Bowser,
    Grinch, Gargamel, Räuber Hotzenplotz/Hotzenplotz, Mephisto, Rumpelstilzchen, böser Wolf, Hexe, Panzerknacker

- name: Pokémon
  value: 4
  scope: kind
  dealt: false
  names: true
  answers: >-
    Pikachu, Glumanda, Glurak, Bisasam, Schiggy, Evoli, Relaxo, Pummeluff, Mewtu, Mew, Mauzi, Enton, Gengar,
    Garados, Karpador, Dragoran, Turtok, Bisaflor, Raichu, Onix, Lapras, Ditto, Vulpix, Arkani, Abra, Simsala,
    Machomei, Kleinstein, Taubsi, Rattfratz, Zubat, Raupy, Smettbo, Myrapla, Tragosso, Togepi, Lucario,
    Quajutsu, Nachtara, Zapdos

- name: Fluggesellschaft
  value: 4
  scope: kind
  dealt: false
  also: [Airline, Fluglinie, Fluggesellschaften]
  names: true
  titles: true
  answers: >-
    Lufthansa, Ryanair, Eurowings, Condor, easyJet, Emirates, TUIfly, Swiss, Edelweiss,
    Austrian Airlines/Austrian, Air Berlin, Germanwings, Air France, KLM, British Airways, Iberia, Vueling,
    Alitalia, Finnair, Icelandair, Norwegian, SAS, TAP, LOT, Wizz Air, Aer Lingus, Aegean, Aeroflot,
    Turkish Airlines, SunExpress, Pegasus, Qatar Airways, Etihad, El Al, Singapore Airlines, Cathay Pacific,
    Japan Airlines, Korean Air, Air China, Air India, Thai Airways, Qantas, Delta, United/United Airlines,
    American Airlines, Air Canada, Pan Am

- name: Automodell
  value: 4
  scope: kind
  dealt: false
  also: [Automodelle, Autotyp]
  names: true
  answers: >-
    Golf, Polo, Käfer, Passat, Tiguan, Touran, Caddy, Bulli, Corsa, Astra, Kadett, Manta, Zafira, Insignia,
    Fiesta, Focus, Mondeo, Mustang, Transit, Clio, Twingo, Mégane, Kangoo, Panda, Punto, Octavia, Fabia, Ibiza,
    Leon, Corolla, Yaris, Prius, Civic, Micra, Qashqai, Cayenne, Carrera, Sprinter, A-Klasse, C-Klasse,
    E-Klasse, S-Klasse, Mini, Smart, Trabant/Trabi, Ente, Corvette, Defender, Duster

- name: Ladenkette
  value: 4
  scope: kind
  dealt: false
  also: [Handelskette, Kaufhaus]
  narrower: [Supermarktkette, Discounter, Baumarktkette]
  names: true
  titles: true
  answers: >-
    Aldi, Lidl, Rewe, Edeka, Netto, Penny, Kaufland, Norma, Real, Globus, Tegut, Metro, Spar, Billa, Hofer,
    Migros, Coop, Denner, Alnatura, dm, Rossmann, Müller, Douglas, IKEA, Obi, Hornbach, Bauhaus, Toom,
    MediaMarkt, Saturn, Karstadt, Kaufhof, Galeria, KaDeWe, Woolworth, Tchibo, Thalia, Deichmann, Decathlon,
    H&M, C&A, Zara, Primark, KiK, Tedi, Action, Fielmann, Fressnapf, Walmart, Carrefour

- name: Modemarke
  value: 4
  scope: kind
  dealt: false
  also: [Kleidungsmarke, Klamottenmarke, Modelabel, Kleidermarke]
  narrower: [Sportmarke, Schuhmarke]
  names: true
  titles: true
  answers: >-
    Adidas, Nike, Puma, Gucci, Zara, H&M, C&A, Levi's, Chanel, Prada, Louis Vuitton, Versace, Armani, Dior,
    Burberry, Hermès, Balenciaga, Dolce & Gabbana, Ralph Lauren, Calvin Klein, Tommy Hilfiger, Hugo Boss/Boss,
    Joop, Lacoste, Esprit, s.Oliver, Tom Tailor, Marc O'Polo, Gerry Weber, Jack & Jones, Vero Moda, Only, Mango,
    Primark, Uniqlo, Diesel, Benetton, Hollister, Reebok, Converse, Vans, Fila, Asics, New Balance,
    Under Armour, Birkenstock, Jack Wolfskin, The North Face, Patagonia, Trigema

- name: Biermarke
  value: 4
  scope: kind
  dealt: false
  also: [Brauerei, Bier]
  narrower: [Biersorte]
  names: true
  answers: >-
    Beck's, Krombacher, Warsteiner, Bitburger, Veltins, Paulaner, Erdinger, Augustiner, Franziskaner, Löwenbräu,
    Hofbräu, Tegernseer, Oettinger, Jever, Flensburger, Astra, Holsten, Radeberger, Hasseröder, Köstritzer,
    Berliner Kindl, Sternburg, Rothaus, Früh, Gaffel, Diebels, König Pilsener, Schöfferhofer, Gösser, Stiegl,
    Ottakringer, Feldschlösschen, Heineken, Carlsberg, Tuborg, Guinness, Corona, Budweiser, Pilsner Urquell,
    Desperados, Pils, Weizen/Weißbier/Hefeweizen, Helles, Kölsch, Alt/Altbier, Export, Lager, Bock/Bockbier,
    Schwarzbier, Radler

- name: Fernsehsender
  value: 4
  scope: kind
  dealt: false
  also: [TV-Sender, Sender, Fernsehkanal]
  names: true
  titles: true
  answers: >-
    ARD/Das Erste, ZDF, RTL, Sat.1, ProSieben, Vox, Kabel eins, RTL 2, Super RTL, Arte, 3sat, KiKA, Phoenix,
    ZDFneo, WDR, NDR, MDR, SWR, BR, HR, RBB, n-tv, Welt, Sport1, Eurosport, Sky, DMAX, Sixx, Nitro, Tele 5, MTV,
    Viva, Nickelodeon, Disney Channel, Comedy Central, ORF, ServusTV, SRF, BBC, CNN, QVC

- name: Zeitung oder Zeitschrift
  value: 4
  scope: kind
  dealt: false
  also: [Zeitungen und Zeitschriften]
  narrower: [Zeitung, Zeitschrift, Magazin, Tageszeitung]
  names: true
  titles: true
  answers: >-
    Bild, Spiegel, Stern, Zeit, Focus, Süddeutsche/Süddeutsche Zeitung, FAZ/Frankfurter Allgemeine, Welt, taz,
    Tagesspiegel, Handelsblatt, Express, Morgenpost, Rheinische Post, Kronen Zeitung, Standard, Kurier, NZZ,
    Blick, Bravo, Brigitte, Bunte, Gala, Freundin, Emma, Vogue, Elle, Cosmopolitan, Playboy, Geo,
    National Geographic, Kicker, Auto Bild, Hörzu, TV Spielfilm, Landlust, Apotheken Umschau, Titanic,
    Micky Maus, Wendy, New York Times, Times, Guardian

- name: Weihnachtslied
  value: 4
  scope: kind
  dealt: false
  also: [Weihnachtslieder, Weihnachtssong, Adventslied]
  names: true
  titles: true
  answers: >-
    Stille Nacht, O Tannenbaum/Oh Tannenbaum, Last Christmas, Jingle Bells, O du fröhliche, Kling Glöckchen,
    Leise rieselt der Schnee, Ihr Kinderlein kommet, In der Weihnachtsbäckerei, Schneeflöckchen Weißröckchen,
    Alle Jahre wieder, Morgen kommt der Weihnachtsmann, Morgen Kinder wird's was geben,
    Lasst uns froh und munter sein, Es ist ein Ros entsprungen, Süßer die Glocken nie klingen, Vom Himmel hoch,
    Macht hoch die Tür, Kommet ihr Hirten, Fröhliche Weihnacht überall, Tochter Zion, Feliz Navidad,
    White Christmas, Let It Snow, All I Want for Christmas, Driving Home for Christmas, Rudolph

- name: Kostüm
  value: 4
  scope: open
  dealt: false
  also: [Verkleidung, Karnevalskostüm, Faschingskostüm, Fastnachtskostüm, Halloweenkostüm]
  names: true
  includes: [Fabelwesen, Superheld, Bösewicht, Märchenfigur, Comic- oder Zeichentrickfigur, Zootier,
    Bauernhoftier]
  answers: >-
    Pirat, Clown, Prinzessin, Cowboy, Hexe, Vampir, Ritter, Gespenst, Geist, Zombie, Skelett, Mumie, Teufel,
    Engel, Fee, Kürbis, Sensenmann, Zauberer, Polizist, Feuerwehrmann, Arzt, Krankenschwester, Astronaut, Pilot,
    Matrose, Kapitän, Soldat, Koch, Nonne, Mönch, König, Königin, Prinz, Ninja, Wikinger, Römer, Pharao, Hippie,
    Rocker, Sträfling, Gangster, Ballerina, Funkenmariechen, Harlekin, Vogelscheuche, Roboter, Alien,
    Dinosaurier, Katze, Maus, Biene, Marienkäfer, Schmetterling, Frosch, Banane, Weihnachtsmann, Indianer,
    Sheriff, Räuber, Bandit, Musketier, Gladiator, Samurai, Kleopatra, Scheich, Geisha, Neandertaler,
    Bauarbeiter, Gärtner, Jäger, Schornsteinfeger, Detektiv, Stewardess, Pfarrer, Papst, Hofnarr, Narr,
    Pantomime, Cheerleader, Fußballer, Rockstar, Punk, Baby, Braut, Puppe, Barbie, Hase, Hund, Fuchs, Drache,
    Einhorn, Fledermaus, Spinne, Krümelmonster, Fliegenpilz, Erdbeere, Blume, Schneemann, Nikolaus

- name: Schulsachen
  value: 4
  scope: kind
  dealt: false
  also: [Schulbedarf, Schulmaterial, im Schulranzen, in der Schultasche]
  includes: [Schreibwaren]
  answers: >-
    Heft, Füller, Lineal, Ranzen/Schulranzen, Schultasche, Rucksack, Buch, Schulbuch, Atlas, Wörterbuch,
    Hausaufgabenheft, Stundenplan, Brotdose, Pausenbrot, Trinkflasche, Turnbeutel, Sportzeug,
    Tuschkasten/Farbkasten, Wasserfarben, Pinsel, Tablet, Laptop, Kreide, Tafel, Schwamm, Tintenkiller, Knete,
    Malkittel, Bastelpapier, Arbeitsblatt, Vokabelheft, Mathebuch, Duden, Turnschuhe, Hausschuhe, Schultüte,
    Schülerausweis, Blockflöte

- name: schlechte Angewohnheit
  value: 4
  scope: open
  dealt: false
  also: [Laster, Unart, Marotte, Angewohnheit]
  answers: >-
    Rauchen, Trinken, Nägelkauen, Fluchen, Lügen, Naschen, Popeln, Nasebohren, Schmatzen, Schlürfen, Rülpsen,
    Pupsen, Spucken, Schnarchen, Lästern, Meckern, Nörgeln, Jammern, Angeben, Trödeln, Aufschieben,
    Zuspätkommen, Unpünktlichkeit, Verschlafen, Unterbrechen, Drängeln, Rasen, Zappeln, Nuscheln, Kratzen,
    Daumenlutschen, Zähneknirschen, Zocken, Glücksspiel, Alkohol, Drogen, Faulheit, Unordnung, Geiz, Völlerei,
    Saufen, Kiffen, Fressen, Schlingen, Kleckern, Krümeln, Furzen, Schniefen, Räuspern, Gähnen, Pfeifen, Summen,
    Kippeln, Fingerknacken, Kaugummikauen, Schimpfen, Schreien, Petzen, Tratschen, Klauen, Schummeln,
    Fremdgehen, Besserwisserei, Rechthaberei, Prokrastinieren, Faulenzen, Fernsehen, Shoppen, Handysucht,
    Spielsucht, Kaufsucht, Kaffee, Zigaretten, Süßigkeiten, Neid, Gier, Eifersucht, Ungeduld, Eitelkeit,
    Vergesslichkeit

- name: Todesursache
  value: 4
  scope: open
  dealt: false
  also: [Todesart]
  includes: [Krankheit, Naturkatastrophe]
  answers: >-
    Herzinfarkt, Krebs, Altersschwäche, Unfall, Autounfall, Schlaganfall, Mord, Totschlag, Selbstmord/Suizid,
    Ertrinken, Ersticken, Erfrieren, Verbrennen, Verbluten, Verhungern, Verdursten, Erschießen, Erstechen,
    Erwürgen, Erhängen, Enthauptung, Hinrichtung, Vergiftung, Gift, Überdosis, Sturz, Stromschlag, Blitzschlag,
    Hitzschlag, Explosion, Feuer, Krieg, Flugzeugabsturz, Schlangenbiss, Genickbruch, Herzversagen,
    Organversagen, Alter, Herzstillstand, Tumor, Infektion, Blutvergiftung, Embolie, Hirnblutung,
    Nierenversagen, Leberzirrhose, Unterkühlung, Hunger, Durst, Verkehrsunfall, Arbeitsunfall, Motorradunfall,
    Zugunglück, Absturz, Schiffbruch, Brand, Rauchvergiftung, Schuss, Kopfschuss, Messerstich, Attentat, Folter,
    Steinigung, Kreuzigung, Erschlagen, Überfahren, Verschlucken, Haiangriff, Wespenstich, Allergie, Schock,
    Alkohol, Drogen, Rauchen, Strahlung, Narkose, Geburt

- name: Mordwaffe
  value: 4
  scope: open
  dealt: false
  also: [Tatwaffe, Mordwerkzeug, Mordinstrument]
  includes: [Waffe, Werkzeug]
  answers: >-
    Messer, Pistole, Gift, Axt, Seil, Strick, Kissen, Kerzenständer, Kerzenleuchter, Bratpfanne, Nudelholz,
    Baseballschläger, Golfschläger, Eisenstange, Rohr, Stein, Flasche, Vase, Aschenbecher, Schere, Spritze,
    Tabletten, Arsen, Zyankali, Gas, Draht, Kabel, Gürtel, Schal, Krawatte, Plastiktüte, Föhn, Bügeleisen, Auto,
    Hände, Schaufel, Spaten, Mistgabel, Eiszapfen, Rattengift, Schlaftabletten, Insulin, Säure, Pilze, Strom,
    Feuer, Wasser, Kette, Schnur, Krücke, Ziegelstein, Pokal, Statue, Blumentopf, Schürhaken, Brieföffner,
    Stricknadel, Rasiermesser, Skalpell, Glasscherbe, Gabel, Korkenzieher, Eispickel, Sense, Sichel, Kettensäge,
    Heizungsrohr, Strumpfhose, Toaster, Faust

- name: Wort für Geld
  value: 4
  scope: open
  dealt: false
  also: [anderes Wort für Geld, Synonym für Geld, rund ums Geld]
  includes: [Währung]
  answers: >-
    Kohle, Knete, Moos, Kies, Asche, Schotter, Zaster, Mäuse, Kröten, Moneten, Piepen, Penunzen, Pinke, Mammon,
    Taler, Groschen, Bares, Bargeld, Cash, Kleingeld, Münze, Schein, Vermögen, Kapital, Lohn, Gehalt, Zinsen,
    Kredit, Schulden, Konto, Bank, Flocken, Eier, Ocken, Tacken, Lappen, Zunder, Pulver, Marie, Heu, Holz, Koks,
    Penunze, Pinkepinke, Money, Dukaten, Gulden, Pfennig, Heller, Cent, Riesen, Fuffi, Hunni, Zehner, Banknote,
    Wechselgeld, Taschengeld, Trinkgeld, Mittel, Finanzen, Devisen, Guthaben, Ersparnisse, Reichtum, Einkommen,
    Rente, Steuer

- name: Salatzutat
  value: 4
  scope: kind
  dealt: false
  also: [im Salat, Zutat im Salat]
  includes: [Gemüse, Nuss, Käse, Salat]
  answers: >-
    Tomate, Gurke, Zwiebel, Dressing, Essig, Öl, Olivenöl, Salz, Pfeffer, Senf, Joghurt, Mayonnaise, Zitrone,
    Croutons, Oliven, Avocado, Ei, Thunfisch, Schinken, Speck, Hähnchen, Garnelen, Lachs, Käse, Apfel, Birne,
    Orange, Trauben, Granatapfel, Nudeln, Reis, Couscous, Kapern, Kräuter, Basilikum, Petersilie, Schnittlauch,
    Dill, Kresse

- name: etwas, das man wegwirft
  value: 4
  scope: open
  dealt: false
  also: [Müll, Abfall, im Mülleimer, in der Mülltonne]
  answers: >-
    Verpackung, Papier, Taschentuch, Essensreste, Schale, Bananenschale, Eierschale, Knochen, Teebeutel,
    Kaffeesatz, Dose, Flasche, Glas, Becher, Joghurtbecher, Karton, Pappe, Tüte, Folie, Plastik, Strohhalm,
    Serviette, Windel, Zeitung, Werbung, Kassenzettel, Batterie, Glühbirne, Zahnbürste, Wattestäbchen, Kaugummi,
    Kippe, Asche, Staub, Laub, Scherben, Krümel, Schwamm, Kronkorken, Altpapier, Altglas, Restmüll, Biomüll,
    Sperrmüll, Schrott, Elektroschrott, Reste, Apfelbutzen, Kerne, Gräten, Kartoffelschalen, Kaffeefilter,
    Kaffeekapsel, Milchtüte, Tetrapak, Pizzakarton, Bonbonpapier, Alufolie, Styropor, Tube, Deckel, Korken,
    Küchenrolle, Klopapierrolle, Pflaster, Tampon, Kondom, Rasierklinge, Haare, Prospekt, Briefumschlag,
    Fahrkarte, Zettel, Zigarette, Streichholz, Lappen, Socken, Katzenstreu, Unkraut
