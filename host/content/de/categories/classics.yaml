# Bomb categories; the answer lists are model-labelled.

- name: Stadt
  value: 3
  printed: false
  scope: kind
  names: true
  also: [Städte, Großstadt, Stadt oder Ort, Ortsname, Weltstadt, Metropole]
  includes: [deutsche Stadt, Hauptstadt, Stadt in Europa, Stadt in den USA, Stadt in Asien, Stadt in Afrika,
    Stadt in Südamerika, Stadt in Australien, Stadt in Kanada]
  answers: >-
    New York/New York City, Los Angeles, Zürich, Salzburg, Barcelona, Istanbul, Venedig, Mailand, Sydney,
    San Francisco, Chicago, Las Vegas, Acapulco, Cancún, Auckland, Guadalajara, Monterrey, Puebla, Tijuana,
    San Juan, Christchurch

- name: Gewässer
  value: 3
  printed: false
  scope: kind
  names: true
  also: [Fluss oder Gewässer]
  includes: [Fluss]
  narrower: [Fluss oder See, Fluss oder Meer, See oder Meer]
  answers: >-
    Bodensee, Nordsee, Ostsee, Mittelmeer, Atlantik/Atlantischer Ozean,
    Pazifik/Pazifischer Ozean/Stiller Ozean, Indischer Ozean, Gardasee, Chiemsee, Schwarzes Meer, Rotes Meer,
    Totes Meer, Adria, See, Meer, Fluss, Bach, Teich, Ozean, Tümpel, Weiher, Kanal, Strom, Stausee,
    Baggersee, Bergsee, Badesee, Pfütze, Quelle, Lagune, Fjord, Bucht, Golf, Graben, Rinnsal, Wasserfall,
    Talsperre, Haff, Bodden, Förde, Maar, Priel, Wattenmeer, Karibik/Karibisches Meer, Ägäis, Südsee,
    Nordpolarmeer/Arktischer Ozean, Südpolarmeer, Eismeer, Kaspisches Meer, Gelbes Meer, Ionisches Meer,
    Tyrrhenisches Meer, Ligurisches Meer, Arabisches Meer, Japanisches Meer, Südchinesisches Meer,
    Irische See, Beringsee/Beringmeer, Barentssee, Marmarameer, Ärmelkanal, Biskaya, Bosporus, Skagerrak,
    Kattegat, Öresund, Golf von Mexiko, Persischer Golf, Hudson Bay, Jadebusen, Schlei, Nord-Ostsee-Kanal,
    Mittellandkanal, Dortmund-Ems-Kanal, Main-Donau-Kanal, Suezkanal, Panamakanal, Starnberger See, Ammersee,
    Tegernsee, Königssee, Walchensee, Kochelsee, Schliersee, Eibsee, Forggensee, Brombachsee, Titisee,
    Schluchsee, Müritz, Wannsee, Müggelsee, Schweriner See, Plöner See, Steinhuder Meer, Dümmer, Maschsee,
    Edersee, Möhnesee, Biggesee, Baldeneysee, Laacher See, Wörthersee, Neusiedler See, Attersee, Wolfgangsee,
    Traunsee, Mondsee, Achensee, Hallstätter See, Millstätter See, Ossiacher See, Faaker See, Zeller See,
    Genfersee, Zürichsee, Vierwaldstättersee, Thunersee, Brienzersee, Bielersee, Neuenburgersee, Zugersee,
    Walensee, Luganersee, Lago Maggiore, Comer See, Plattensee/Balaton, IJsselmeer, Loch Ness, Vänern,
    Ladogasee, Baikalsee, Aralsee, See Genezareth, Viktoriasee/Victoriasee, Tanganjikasee, Malawisee,
    Tschadsee, Titicacasee, Michigansee, Eriesee, Ontariosee, Huronsee, Oberer See, Großer Salzsee, Niagara,
    Amper, Ammer, Loisach, Wertach, Würm, Wörnitz, Vils, Ilz, Rott, Paar, Itz, Rems, Murr, Murg, Nagold,
    Fils, Dreisam, Wutach, Blies, Kyll, Wied, Dill, Agger, Lenne, Rur, Niers, Düssel, Pader, Diemel, Hase,
    Vechte, Wümme, Oste, Ilmenau, Innerste, Jade, Stör, Dahme, Uecker, Pleiße, Zschopau, Gera, Ybbs, Ill,
    Kamp, Thaya, Leitha, Raab, Gail, Traisen, Ziller, Emme, Saane, Sihl, Birs, Linth, Ticino, Eisack, Piave,
    Isonzo, Doubs, Saône, Somme, Dordogne, Ardèche, IJssel, Amstel, Eger, Warthe, Bug, Dnister, Severn,
    Guadalquivir, Ohio, Potomac, Rio Negro, Uruguay, Xingu, Okavango, Limpopo, Oranje, Murray

- name: Berg oder Gebirge
  value: 4
  printed: false
  scope: kind
  names: true
  also: [Berge und Gebirge]
  narrower: [Berg, Gipfel, Berggipfel, Gebirgszug]
  answers: >-
    Zugspitze, Mount Everest/Everest, Alpen, Matterhorn, Mont Blanc, Himalaya/Himalaja, Kilimandscharo,
    Brocken, Großglockner, Harz, Schwarzwald, Anden, Rocky Mountains/Rockies, K2, Watzmann, Feldberg,
    Pyrenäen, Dolomiten, Erzgebirge, Eifel, Ätna, Vesuv, Eiger, Jungfrau, Mönch, Ural, Kaukasus, Karpaten,
    Taunus, Fuji/Fudschijama, Olymp, Atlas, Apennin/Apenninen, Appalachen, Bayerischer Wald, Thüringer Wald,
    Teutoburger Wald, Pfälzerwald, Odenwald, Westerwald, Böhmerwald, Frankenwald, Steigerwald, Spessart,
    Rhön, Hunsrück, Sauerland, Schwäbische Alb, Fränkische Alb, Fichtelgebirge, Riesengebirge, Siebengebirge,
    Rothaargebirge, Elbsandsteingebirge, Sächsische Schweiz, Zittauer Gebirge, Weserbergland, Wiehengebirge,
    Deister, Solling, Vogelsberg, Kaiserstuhl, Kyffhäuser, Wasserkuppe, Fichtelberg, Großer Arber/Arber,
    Kahler Asten, Ochsenkopf, Inselsberg, Wurmberg, Drachenfels, Belchen, Schauinsland, Nebelhorn, Fellhorn,
    Alpspitze, Wendelstein, Jenner, Wank, Herzogstand, Kampenwand, Untersberg, Hochkalter, Karwendel,
    Wetterstein, Allgäuer Alpen, Dachstein, Großvenediger, Wildspitze, Wilder Kaiser, Hohe Tauern/Tauern,
    Kitzsteinhorn, Hochkönig, Hochschwab, Schneeberg, Rax, Ötscher, Kahlenberg, Wienerwald, Arlberg,
    Hahnenkamm, Patscherkofel, Pfänder, Traunstein, Totes Gebirge, Karawanken, Ötztaler Alpen,
    Zillertaler Alpen, Silvretta, Piz Buin, Piz Palü, Piz Bernina, Dufourspitze, Monte Rosa, Dom, Weisshorn,
    Finsteraarhorn, Schilthorn, Säntis, Pilatus, Rigi, Titlis, Tödi, Niesen, Uetliberg, Gotthard, Jura,
    Ortler, Drei Zinnen, Marmolada, Rosengarten, Langkofel, Schlern, Monte Baldo, Gran Paradiso, Abruzzen,
    Stromboli, Vogesen, Ardennen, Zentralmassiv, Cevennen, Mont Ventoux, Sierra Nevada, Teide, Ben Nevis,
    Snowdon, Highlands, Hohe Tatra/Tatra, Sudeten, Schneekoppe, Triglav, Balkan, Elbrus, Ararat, Taurus,
    Sinai, Ölberg, Hindukusch, Karakorum, Pamir, Altai, Nanga Parbat, Annapurna, Lhotse, Makalu, Manaslu,
    Cho Oyu, Dhaulagiri, Kangchendzönga, Kailash, Krakatau, Tafelberg, Drakensberge, Mount Kenia,
    Denali/Mount McKinley, Mount Rushmore, Mount St. Helens, Mauna Loa, Mauna Kea, Popocatépetl, Aconcagua,
    Chimborazo, Cotopaxi, Kordilleren, Zuckerhut, Uluru/Ayers Rock, Mount Cook

- name: Marke
  value: 3
  printed: false
  scope: kind
  names: true
  also: [Marken, Markenname, Firma, Unternehmen, Marke oder Firma, Hersteller, Konzern]
  includes: [Automarke, Fluggesellschaft, Ladenkette, Modemarke]
  answers: >-
    Adidas, Nike, Puma, Apple, Samsung, Coca-Cola, Nutella, Haribo, Milka, Nivea, Lego, Ikea, Amazon, Google,
    Microsoft, Sony, Gucci, Aldi, Lidl, McDonald's, Pepsi, Fanta, Sprite, Red Bull, Bosch, Siemens, Miele,
    Tempo, Chanel, Prada, Dior, Armani, Versace, Louis Vuitton, Hugo Boss/Boss, Lacoste, Levi's, Esprit,
    Zara, H&M/H und M, C&A/C und A, s.Oliver, Tom Tailor, Tommy Hilfiger, Calvin Klein, Ralph Lauren, Diesel,
    Wrangler, Mustang, Mango, Only, Vero Moda, Jack & Jones, New Yorker, Primark, Uniqlo, Benetton, Burberry,
    Balenciaga, Hermès, Fendi, Valentino, Yves Saint Laurent, Dolce & Gabbana, Joop, Guess, Gant, Hollister,
    Superdry, Carhartt, Reebok, Asics, Fila, Kappa, Umbro, Jako, Hummel, Converse, Vans, New Balance,
    Under Armour, Skechers, Birkenstock, Crocs, Geox, Ecco, Ugg, Timberland, Deichmann, Jack Wolfskin,
    The North Face, Patagonia, Mammut, Vaude, Quiksilver, Eastpak, Trigema, Rolex, Omega, Swatch, Casio,
    Fossil, Cartier, Pandora, Swarovski, Ray-Ban, Fielmann, Huawei, Xiaomi, Nokia, Motorola, LG, Philips,
    Panasonic, Toshiba, Grundig, Canon, Nikon, Leica, Zeiss, Dell, HP, Lenovo, Acer, Asus, Intel, IBM,
    Nvidia, Logitech, Epson, Bose, JBL, Yamaha, Nintendo, PlayStation, Xbox, SAP, Facebook, Instagram,
    WhatsApp, TikTok, YouTube, Netflix, Spotify, Disney, eBay, PayPal, Visa, Uber, Zalando, Otto, Telekom,
    Vodafone, O2, Swisscom, AEG, Braun, Bauknecht, Liebherr, Dyson, Vorwerk, Thermomix, Tefal, Krups, Jura,
    WMF, Zwilling, Tupperware, Kärcher, Stihl, Makita, Hilti, Gardena, Würth, Osram, Varta, Duracell,
    Ferrero, Kinder, Ritter Sport, Lindt, Toblerone, Mars, Snickers, Twix, Bounty, KitKat, Duplo, Hanuta,
    Knoppers, Merci, Raffaello, Toffifee, Yogurette, Katjes, Ricola, Manner, Oreo, Bahlsen, Leibniz,
    Pringles, Chio, Funny-frisch, Nestlé, Dr. Oetker, Maggi, Knorr, Iglo, Frosta, Wagner, Barilla, Heinz,
    Thomy, Kühne, Kellogg's, Danone, Müller, Ehrmann, Zott, Landliebe, Alpro, Rama, Kerrygold, Langnese,
    Magnum, Mövenpick, Hipp, Ovomaltine, Nesquik, Tchibo, Jacobs, Dallmayr, Melitta, Lavazza, Nespresso,
    Teekanne, Lipton, Volvic, Evian, Gerolsteiner, Granini, Capri-Sun/Capri-Sonne, Bionade, Almdudler,
    Rivella, Schweppes, Beck's, Krombacher, Bitburger, Warsteiner, Veltins, Paulaner, Erdinger, Heineken,
    Jägermeister, Bacardi, Rotkäppchen, Marlboro, Burger King, Subway, KFC, Starbucks, Edeka, Rewe, Penny,
    Netto, Norma, Kaufland, Spar, Billa, Hofer, Migros, Coop, dm, Rossmann, Douglas, Obi, Hornbach, Bauhaus,
    MediaMarkt, Saturn, Dove, Axe, Rexona, Fa, Balea, L'Oréal, Garnier, Maybelline, Schwarzkopf, Wella,
    Labello, Gillette, Colgate, Elmex, Oral-B, Odol, Pampers, Penaten, Zewa, Persil, Ariel, Lenor, Pril,
    Frosch, Henkel, Unilever, Bayer, BASF, Ratiopharm, Tesa, Uhu, Pritt, Edding, Stabilo, Pelikan, Lamy,
    Faber-Castell, Playmobil, Barbie, Mattel, Ravensburger, Steiff, Schleich, Lufthansa, Ryanair, TUI,
    Deutsche Bahn, DHL, UPS, Allianz, Sparkasse, Shell, Aral, Esso, Continental, Michelin, Airbus, Boeing,
    Vespa, Harley-Davidson, Victorinox

- name: Nachname
  value: 3
  printed: false
  scope: kind
  names: true
  also: [Nachnamen, Familienname, Zuname]
  answers: >-
    Müller, Schmidt/Schmitt/Schmid/Schmied, Meier/Meyer/Maier/Mayer/Mayr, Schneider, Fischer, Weber, Wagner,
    Becker/Bäcker, Schulz/Schultz, Hoffmann/Hofmann, Schäfer, Koch, Bauer, Richter, Klein, Wolf/Wolff,
    Schröder, Neumann, Schwarz, Zimmermann, Braun, Krüger, Hartmann, Lange, Werner, Schmitz, Krause, Lehmann,
    Schulze, Huber, Gruber, Köhler, Herrmann/Hermann, König, Walter/Walther, Kaiser, Fuchs, Peters, Lang,
    Scholz, Möller, Weiß, Jung, Hahn, Schubert, Vogel, Friedrich, Keller, Günther, Frank, Berger, Winkler,
    Roth, Beck, Lorenz, Baumann, Franke, Albrecht, Schuster, Simon, Ludwig, Böhm, Winter, Sommer, Herbst,
    Kraus, Martin, Schumacher, Krämer, Vogt/Voigt, Stein, Jäger, Otto, Groß, Seidel, Heinrich, Brandt/Brand,
    Haas, Schreiber, Graf, Schulte, Dietrich, Ziegler, Kuhn, Kühn, Pohl, Engel, Horn, Busch, Bergmann,
    Thomas, Sauer, Arnold, Pfeiffer, Abel, Ackermann, Adam, Adler, Ahrens, Aigner, Albers, Altmann, Amann,
    Anders, Arndt, Auer, Bach, Bachmann, Barth, Bartsch, Baum, Baumgartner, Bayer, Beckmann, Behrens, Bender,
    Berg, Binder, Bischoff, Blum, Bock, Böttcher, Brinkmann, Brunner, Bühler, Burkhardt, Christ,
    Christiansen, Clausen, Conrad, Cordes, Dahl, Decker, Diehl, Dietz, Dittrich, Döring, Dorn, Drechsler,
    Dreyer, Ebert, Ebner, Eckert, Eder, Egger, Ehlers, Eichhorn, Engelhardt, Erdmann, Ernst, Esser, Faber,
    Falk, Fiedler, Fink, Fleischer, Förster, Franz, Frei/Frey, Freitag, Friedl, Fritz, Fröhlich, Funk,
    Gärtner, Gebhardt, Geiger, Gerber, Gerlach, Glaser, Götz, Grimm, Grün, Haase, Haller, Hansen, Hauser,
    Heinz, Held, Hennig, Herzog, Hess, Hesse, Hildebrandt, Hirsch, Hofer, Hoppe, Hübner, Hummel, Igel, Ilg,
    Imhof, Irmer, Iversen, Jacobs, Jahn, Jakob, Jansen/Janssen, Janke, Jensen, Jordan, Jürgens, Kaufmann,
    Kern, Kessler, Kirchner, Klose, Knoll, Kohl, Koller, Konrad, Kowalski, Kraft, Kramer, Krebs, Kruse, Kunz,
    Kunze, Kurz, Langer, Lechner, Leitner, Lenz, Lindemann, Lindner, Link, Löffler, Lutz, Mai/May, Mann,
    Marx, Maurer, Meißner, Menzel, Merkel, Mertens, Metzger, Mohr, Moser, Mustermann, Nagel, Naumann,
    Neubauer, Neuhaus, Nickel, Niemann, Noack, Nolte, Nowak/Novak, Obermeier, Oswald, Ott, Opitz, Ostermann,
    Pauli, Paul, Petersen, Pfister, Pichler, Pieper, Popp, Probst, Quandt, Quast, Raab, Rauch, Reich,
    Reinhardt, Reiter, Reuter, Riedel, Ritter, Rose, Rudolph, Sander, Sattler, Schenk, Schiller, Schilling,
    Schindler, Schlüter, Schramm, Schumann, Schütz, Schwab, Seifert, Stadler, Stahl, Stark, Steiner, Strauß,
    Sturm, Suter, Thiel, Thiele, Thieme, Timm, Tischler, Trautmann, Uhl, Uhlig, Ulrich/Ullrich, Unger, Urban,
    Vetter, Vogler, Völker, Vollmer, Voß, Wallner, Weidner, Wendt, Wenzel, Westermann, Widmer, Wieser,
    Wilhelm, Wimmer, Wirth, Witt, Wittmann, Wyss, Zander, Zeller, Zimmer, Zink, Zöllner, Yilmaz, Yildiz,
    Yildirim, Kaya, Demir, Şahin, Çelik, Öztürk, Özdemir, Aydin, Nguyen, Smith, Miller, Jones, Brown,
    Johnson, Rossi, García, Horvath, Petrović

- name: Promi
  value: 3
  printed: false
  scope: kind
  names: true
  also: [Promis, Prominenter, Prominente, berühmte Person, Berühmtheit, bekannte Persönlichkeit, Star,
    Persönlichkeit]
  includes: [Band oder Sänger, Komiker]
  answers: >-
    Angela Merkel/Merkel, Donald Trump/Trump, Heidi Klum/Klum, Dieter Bohlen/Bohlen, Brad Pitt,
    Angelina Jolie, Thomas Gottschalk/Gottschalk, Günther Jauch/Jauch, Barack Obama/Obama,
    Cristiano Ronaldo/Ronaldo, Lionel Messi/Messi, Albert Einstein/Einstein, Til Schweiger/Schweiger,
    Stefan Raab/Raab, Boris Becker, Elon Musk/Musk, Leonardo DiCaprio/DiCaprio, Johnny Depp, Tom Cruise,
    Tom Hanks, George Clooney/Clooney, Arnold Schwarzenegger/Schwarzenegger, Will Smith, Julia Roberts,
    Jennifer Aniston, Jennifer Lawrence, Emma Watson, Emma Stone, Daniel Radcliffe, Daniel Craig,
    Sean Connery, Harrison Ford, Bruce Willis, Sylvester Stallone/Stallone, Dwayne Johnson/The Rock,
    Vin Diesel, Keanu Reeves, Ryan Gosling, Ryan Reynolds, Robert De Niro, Al Pacino, Morgan Freeman,
    Denzel Washington, Matt Damon, Ben Affleck, Orlando Bloom, Hugh Grant, Hugh Jackman, Chris Hemsworth,
    Tom Holland, Timothée Chalamet, Zac Efron, Zendaya, Adam Sandler, Jim Carrey, Eddie Murphy, Jackie Chan,
    Bruce Lee, Chuck Norris, Clint Eastwood, Nicolas Cage, Richard Gere, Bud Spencer, Terence Hill,
    Charlie Chaplin/Chaplin, Marilyn Monroe, Audrey Hepburn, Meryl Streep, Sandra Bullock, Nicole Kidman,
    Cameron Diaz, Scarlett Johansson, Natalie Portman, Anne Hathaway, Kate Winslet, Margot Robbie, Megan Fox,
    Uma Thurman, Pamela Anderson, Steven Spielberg/Spielberg, Quentin Tarantino/Tarantino,
    Alfred Hitchcock/Hitchcock, Walt Disney, Kim Kardashian, Kylie Jenner, Paris Hilton, Oprah Winfrey/Oprah,
    Claudia Schiffer, Naomi Campbell, Kate Moss, Karl Lagerfeld/Lagerfeld, Coco Chanel,
    Matthias Schweighöfer/Schweighöfer, Elyas M'Barek, Moritz Bleibtreu, Daniel Brühl, Christoph Waltz,
    Jan Josef Liefers, Jürgen Vogel, Götz George, Mario Adorf, Heinz Rühmann, Heinz Erhardt, Romy Schneider,
    Marlene Dietrich, Iris Berben, Veronica Ferres, Uschi Glas, Senta Berger, Nora Tschirner,
    Otto Waalkes/Otto, Loriot, Hape Kerkeling, Bully Herbig/Bully, Anke Engelke, Bastian Pastewka,
    Mario Barth, Carolin Kebekus, Bülent Ceylan, Atze Schröder, Dieter Nuhr, Oliver Pocher, Oliver Welke,
    Jan Böhmermann/Böhmermann, Joko Winterscheidt/Joko, Klaas Heufer-Umlauf/Klaas, Harald Schmidt,
    Markus Lanz, Kai Pflaume, Jörg Pilawa, Elton, Barbara Schöneberger, Michelle Hunziker, Verona Pooth,
    Daniela Katzenberger, Sylvie Meis, Palina Rojinski, Lena Gercke, Tim Mälzer, Steffen Henssler,
    Jamie Oliver, Rezo, Gronkh, Michael Schumacher/Schumacher, Sebastian Vettel/Vettel, Lewis Hamilton,
    Max Verstappen, Niki Lauda, Steffi Graf, Roger Federer/Federer, Rafael Nadal/Nadal,
    Novak Djokovic/Djokovic, Alexander Zverev/Zverev, Serena Williams, Dirk Nowitzki/Nowitzki,
    Michael Jordan, LeBron James, Usain Bolt, Muhammad Ali, Mike Tyson, Klitschko, Tiger Woods,
    Marcel Hirscher, Hermann Maier, Reinhold Messner, Franz Beckenbauer/Beckenbauer, Thomas Müller,
    Manuel Neuer, Oliver Kahn, Lothar Matthäus, Lukas Podolski/Podolski,
    Bastian Schweinsteiger/Schweinsteiger, Philipp Lahm, Toni Kroos, Miroslav Klose, Mesut Özil,
    Jamal Musiala, Jürgen Klopp/Klopp, Jogi Löw/Joachim Löw, Uli Hoeneß, Rudi Völler, David Alaba,
    David Beckham/Beckham, Neymar, Mbappé, Haaland, Lewandowski, Zidane, Pelé, Maradona, Olaf Scholz/Scholz,
    Friedrich Merz/Merz, Markus Söder/Söder, Robert Habeck/Habeck, Annalena Baerbock/Baerbock,
    Christian Lindner, Steinmeier, Ursula von der Leyen, Gerhard Schröder, Helmut Kohl, Helmut Schmidt,
    Willy Brandt, Konrad Adenauer/Adenauer, Sebastian Kurz, Joe Biden/Biden, Michelle Obama, Bill Clinton,
    Hillary Clinton, John F. Kennedy/Kennedy, Abraham Lincoln, Wladimir Putin/Putin, Selenskyj,
    Emmanuel Macron/Macron, Erdoğan, Churchill, Queen Elizabeth/die Queen, König Charles/King Charles,
    Prinz Harry, Prinz William, Prinzessin Kate/Kate Middleton, Meghan Markle, Lady Di/Prinzessin Diana,
    Papst, Dalai Lama, Mutter Teresa, Gandhi, Nelson Mandela/Mandela, Martin Luther King, Martin Luther,
    Greta Thunberg, Bill Gates, Steve Jobs, Jeff Bezos, Mark Zuckerberg/Zuckerberg, Stephen Hawking,
    Marie Curie, Newton, Darwin, Sigmund Freud, Karl Marx, Goethe, Schiller, Shakespeare, Picasso, van Gogh,
    Leonardo da Vinci/da Vinci, Mozart, Beethoven, Bach, Napoleon, Cäsar, Kleopatra, Kolumbus, Bismarck,
    Sisi/Sissi, Anne Frank, Neil Armstrong, Stephen King, Astrid Lindgren

- name: Film
  value: 3
  printed: false
  scope: kind
  names: true
  titles: true
  also: [Filme, Filmtitel, Kinofilm, Spielfilm]
  answers: >-
    Titanic, Avatar, Harry Potter, Star Wars/Krieg der Sterne, Der Herr der Ringe/Herr der Ringe,
    Der König der Löwen/König der Löwen, Matrix, Fluch der Karibik, Forrest Gump, James Bond, Findet Nemo,
    Die Eiskönigin/Eiskönigin/Frozen, Shrek, Batman, Spider-Man, Superman, Avengers, Jurassic Park,
    Jurassic World, Terminator, Rocky, Rambo, Dirty Dancing, Pretty Woman, Der Pate, Pulp Fiction, Inception,
    Interstellar, Barbie, Oppenheimer, Ice Age, Toy Story, Cars, E.T., Indiana Jones, Zurück in die Zukunft,
    Der Hobbit/Hobbit, Twilight, Die Tribute von Panem/Tribute von Panem, Fast and Furious,
    Mission Impossible, Top Gun, Stirb langsam, Kevin allein zu Haus, Der weiße Hai,
    Das Dschungelbuch/Dschungelbuch, Fack ju Göhte, Der Schuh des Manitu/Schuh des Manitu, Keinohrhasen,
    Zweiohrküken, Kokowääh, Honig im Kopf, Good Bye Lenin, Das Boot, Lola rennt, Das Leben der Anderen,
    Der Untergang, Die Welle, Das Wunder von Bern, Sonnenallee, Die Feuerzangenbowle, Sissi, Winnetou,
    Drei Haselnüsse für Aschenbrödel, Der kleine Lord, Die unendliche Geschichte, Das Parfum,
    Im Westen nichts Neues, Die wilden Kerle, Ostwind, Manta Manta, Ziemlich beste Freunde,
    Die fabelhafte Welt der Amélie, Aladdin, Arielle, Aristocats, Alles steht Kopf, Alice im Wunderland,
    Bambi, Cinderella, Coco, Dumbo, Encanto, Findet Dorie, Hercules, Mulan, Oben, Peter Pan, Pinocchio,
    Pocahontas, Rapunzel, Ratatouille, Schneewittchen, Susi und Strolch, Tarzan, Vaiana, WALL-E, Zoomania,
    Die Schöne und das Biest, Die Monster AG, Die Unglaublichen, Madagascar, Minions,
    Ich einfach unverbesserlich, Kung Fu Panda, Drachenzähmen leicht gemacht, Rio, Sing, Paddington,
    Mary Poppins, Alien, American Pie, Apocalypse Now, Apollo 13, Aquaman, Armageddon, Ant-Man, Bad Boys,
    Ben Hur, Black Panther, Black Swan, Blade Runner, Blues Brothers, Bodyguard, Bohemian Rhapsody,
    Braveheart, Bridget Jones, Captain America, Casablanca, Casino Royale, Cast Away, Catch Me If You Can,
    Charlie und die Schokoladenfabrik, Die Chroniken von Narnia/Narnia, Deadpool, Django Unchained/Django,
    Doctor Strange, Dracula, Dune, Es, Der Exorzist, Eragon, Fight Club, Fifty Shades of Grey, Flashdance,
    Frankenstein, Free Willy, Frühstück bei Tiffany, Ghost, Ghostbusters, Gladiator, Godzilla, Goldfinger,
    Gravity, Grease, Gremlins, Der Grinch, Guardians of the Galaxy, Halloween, Hangover, High School Musical,
    Hulk, I Am Legend, Independence Day, Inglourious Basterds, Iron Man, John Wick, Joker, Jumanji,
    Karate Kid, Kill Bill, King Kong, Kingsman, La La Land, Das Leben des Brian, Léon, Mad Max, Mamma Mia,
    Der Marsianer, Men in Black, Metropolis, Mrs. Doubtfire, Die Mumie, Nachts im Museum, Die nackte Kanone,
    Nosferatu, Notting Hill, Ocean's Eleven, Parasite, Pearl Harbor, Pitch Perfect, Planet der Affen,
    Police Academy, Predator, Psycho, Ein Quantum Trost, Rain Man, RoboCop, Rush Hour, Saw, Scarface,
    Scary Movie, Schindlers Liste, Das Schweigen der Lämmer, Scream, Shining, Shutter Island, Sieben,
    Sister Act, Skyfall, Speed, Spiel mir das Lied vom Tod, Star Trek, Tatsächlich Liebe, Taxi Driver, Ted,
    Tenet, Der Teufel trägt Prada, The Dark Knight, The Green Mile, The Wolf of Wall Street, Thor,
    Transformers, Troja, Die Truman Show, Und täglich grüßt das Murmeltier, Underworld, Venom, Vertigo,
    Die Verurteilten, Die Vögel, Vom Winde verweht, Wicked, Wie ein einziger Tag, Wonder Woman, X-Men,
    Yesterday, Der Zauberer von Oz, Zombieland, Zorro,
    Einer flog über das Kuckucksnest, Manche mögen's heiß, Der mit dem Wolf tanzt,
    Wer früher stirbt ist länger tot, Harry und Sally, 1917

- name: Serie oder Fernsehsendung
  value: 3
  printed: false
  scope: kind
  names: true
  titles: true
  also: [Fernsehsendung, Sendung, TV-Sendung]
  narrower: [Serie, Fernsehserie, TV-Serie, Fernsehshow, TV-Show]
  answers: >-
    Tatort, Tagesschau, Die Simpsons/Simpsons, Friends, Game of Thrones, Breaking Bad,
    Gute Zeiten schlechte Zeiten/GZSZ, Wer wird Millionär, Wetten dass, Stranger Things,
    The Big Bang Theory/Big Bang Theory, How I Met Your Mother, Grey's Anatomy, Lindenstraße,
    Die Sendung mit der Maus/Sendung mit der Maus, Sesamstraße, Löwenzahn, Sandmännchen,
    Germany's Next Topmodel/GNTM, Deutschland sucht den Superstar/DSDS, Dschungelcamp/Ich bin ein Star,
    Let's Dance, The Voice/The Voice of Germany, Der Bachelor/Bachelor, Bachelorette, Bauer sucht Frau,
    Big Brother, Das Supertalent/Supertalent, The Masked Singer, Die Höhle der Löwen, Shopping Queen,
    Das perfekte Dinner, Bares für Rares, TV total, Schlag den Raab, Schlag den Star, Wer weiß denn sowas,
    Wer stiehlt mir die Show, Gefragt gejagt, Quizduell, Glücksrad, Dalli Dalli, Verstehen Sie Spaß,
    Ninja Warrior, Love Island, Frauentausch, Die Geissens, Goodbye Deutschland, Kitchen Impossible,
    Küchenschlacht, Eurovision Song Contest/ESC, Fernsehgarten, Musikantenstadl, Tagesthemen, heute,
    heute-journal, heute-show, Zeit im Bild/ZIB, Nachrichten, Morgenmagazin, Sportschau, Sportstudio,
    Aktenzeichen XY, Galileo, Terra X, Quarks, Panorama, Monitor, Brisant, taff, Explosiv, Stern TV,
    Markus Lanz, Maischberger, Hart aber fair, extra 3, Polizeiruf 110/Polizeiruf, Derrick, Der Alte,
    Ein Fall für zwei, Wilsberg, SOKO, Die Rosenheim-Cops/Rosenheim-Cops, Großstadtrevier, Notruf Hafenkante,
    Alarm für Cobra 11/Cobra 11, Kommissar Rex, Der Bergdoktor/Bergdoktor, Die Bergretter,
    Das Traumschiff/Traumschiff, Die Schwarzwaldklinik/Schwarzwaldklinik, In aller Freundschaft,
    Um Himmels Willen, Sturm der Liebe, Rote Rosen, Unter uns, Alles was zählt, Verbotene Liebe, Marienhof,
    Berlin Tag und Nacht, Dahoam is Dahoam, Stromberg, Pastewka, Der Tatortreiniger, Türkisch für Anfänger,
    Jerks, Dark, Babylon Berlin, Maxton Hall, Haus des Geldes, Squid Game, The Walking Dead/Walking Dead,
    The Crown, The Office, The Witcher, The Mandalorian, The Last of Us, The Boys, Bridgerton, Wednesday,
    Better Call Saul, Black Mirror, House of Cards, Peaky Blinders, Narcos, Ozark, Lupin, Lucifer, Vikings,
    Sherlock, Suits, Lost, Dexter, Prison Break, Homeland, Fargo, Die Sopranos, Downton Abbey, Outlander,
    Yellowstone, You, Euphoria, Elite, Emily in Paris, Riverdale, Gossip Girl, Gilmore Girls,
    Pretty Little Liars, Vampire Diaries, Supernatural, Buffy, Charmed, Desperate Housewives,
    Sex and the City, Orange Is the New Black, Modern Family, Two and a Half Men, King of Queens, Scrubs,
    Seinfeld, New Girl, Brooklyn Nine-Nine, Young Sheldon, Malcolm mittendrin, Full House, Die Nanny,
    Der Prinz von Bel-Air, Alf, Dr. House, Emergency Room, CSI, Navy CIS, Criminal Minds, Bones, Castle,
    Monk, The Mentalist, Columbo, Inspector Barnaby, Akte X, Star Trek/Raumschiff Enterprise, Doctor Who,
    Baywatch, Knight Rider, MacGyver, Magnum, Das A-Team, Miami Vice, Dallas, Denver-Clan, Bonanza,
    Unsere kleine Farm, Lassie, Flipper, Mr. Bean, Muppet Show, Family Guy, South Park, Futurama,
    Rick and Morty, SpongeBob, Pokémon, One Piece, Naruto, Dragon Ball, Sailor Moon, Tom und Jerry,
    Die Schlümpfe, Biene Maja, Heidi, Wickie, Pumuckl, Paw Patrol, Peppa Wutz, Bluey, Teletubbies,
    Bob der Baumeister, Feuerwehrmann Sam, Schloss Einstein, Die Pfefferkörner, Wissen macht Ah, logo,
    Hannah Montana, iCarly,
    Mord mit Aussicht

- name: Band oder Sänger
  value: 3
  printed: false
  scope: kind
  names: true
  titles: true
  also: [Musiker, Sänger oder Band, Musiker oder Band, Interpret]
  narrower: [Band, Sänger, Musikgruppe, Popstar]
  includes: [Sängerin, Rapper]
  answers: >-
    Beatles/The Beatles, ABBA, Queen, Rammstein, Helene Fischer, Michael Jackson, Madonna, Taylor Swift,
    Ed Sheeran, Rolling Stones/The Rolling Stones/Stones, ACDC/AC DC, Metallica, Coldplay, Die Ärzte/Ärzte,
    Die Toten Hosen/Tote Hosen/Toten Hosen, Elvis Presley/Elvis, Adele, Beyoncé, Rihanna, Lady Gaga, Shakira,
    Justin Bieber, Eminem, Nena, Herbert Grönemeyer/Grönemeyer, Udo Lindenberg, Udo Jürgens,
    Peter Maffay/Maffay, Falco, Pink, U2, Nirvana, Linkin Park, Pink Floyd, Scorpions, Tokio Hotel, Silbermond,
    Juli, Pur, Die Prinzen, Die Fantastischen Vier/Fanta 4, Fettes Brot, Seeed, Peter Fox, Deichkind, Kraftklub,
    Kraftwerk, Sportfreunde Stiller, Wir sind Helden, Revolverheld, AnnenMayKantereit, Rosenstolz, Unheilig,
    Santiano, Böhse Onkelz, BAP, Höhner, Karat, Puhdys, Scooter, Modern Talking, No Angels, Kelly Family,
    Boney M., Alphaville, Münchener Freiheit, Ich + Ich, In Extremo, Mark Forster, Max Giesinger, Wincent Weiss,
    Tim Bendzko, Johannes Oerding, Andreas Bourani, Adel Tawil, Clueso, Jan Delay, Xavier Naidoo, Sarah Connor,
    Lena/Lena Meyer-Landrut, Lea, Nina Chuba, Nina Hagen, Yvonne Catterfeld, Westernhagen, Reinhard Mey, Cro,
    Sido, Bushido, Apache 207/Apache, Capital Bra, Kollegah, Kontra K, Marteria, Casper, Haftbefehl,
    Shirin David, RAF Camora, K.I.Z., Andrea Berg, Roland Kaiser, Wolfgang Petry, Howard Carpendale,
    Jürgen Drews, Matthias Reim, Heino, Florian Silbereisen, Vanessa Mai, Beatrice Egli, Roberto Blanco,
    Flippers, Andreas Gabalier, DJ Ötzi, Hansi Hinterseer, Rainhard Fendrich, Wolfgang Ambros,
    Christina Stürmer, Wanda, Bilderbuch, EAV, Conchita Wurst, DJ BoBo, Gölä, Gotthard, Yello, a-ha, Aerosmith,
    Alicia Keys, Amy Winehouse, Anastacia, Arctic Monkeys, Ariana Grande, Avicii, Avril Lavigne,
    Backstreet Boys, Beach Boys, Bee Gees, Billie Eilish, Billy Joel, Black Eyed Peas, Black Sabbath, Blackpink,
    Blondie, Bob Dylan, Bob Marley, Bon Jovi, Britney Spears, Bruce Springsteen, Bruno Mars, Bryan Adams, BTS,
    Céline Dion, Cher, Christina Aguilera, Daft Punk, David Bowie, David Guetta, Deep Purple, Depeche Mode,
    Dire Straits, Dolly Parton, Drake, Dua Lipa, Eagles, Elton John, Enrique Iglesias, Eric Clapton,
    Eros Ramazzotti, Europe, Evanescence, Fleetwood Mac, Foo Fighters, Frank Sinatra/Sinatra, Freddie Mercury,
    Genesis, George Michael, Gorillaz, Green Day, Guns N' Roses, Harry Styles, Imagine Dragons, Iron Maiden,
    James Blunt, Janis Joplin, Jay-Z, Jennifer Lopez, Jimi Hendrix, Joe Cocker, John Lennon, Johnny Cash,
    Justin Timberlake, Kanye West, Katy Perry, Kings of Leon, Kiss, Kylie Minogue, Lana Del Rey, Led Zeppelin,
    Lenny Kravitz, Lionel Richie, Mariah Carey, Maroon 5, Miley Cyrus, Motörhead, Muse, Nickelback, Nicki Minaj,
    Nightwish, Oasis, Olivia Rodrigo, One Direction, OneRepublic, Ozzy Osbourne, Paul McCartney, Pavarotti,
    Pearl Jam, Pet Shop Boys, Phil Collins, Pitbull, Prince, Radiohead, Ramones, Red Hot Chili Peppers, R.E.M.,
    Robbie Williams, Rod Stewart, Roxette, Santana, Selena Gomez, Shawn Mendes, Sia, Simon & Garfunkel,
    Slipknot, Snoop Dogg, Spice Girls, Status Quo, Stevie Wonder, Sting, Sunrise Avenue, Supertramp, Take That,
    The Cure, The Doors, The Killers, The Police, The Weeknd, The Who, Tina Turner, Toto, Tupac, Usher,
    Van Halen, Volbeat, Wham, Whitney Houston, Zucchero, ZZ Top, Simon und Garfunkel/Simon and Garfunkel,
    Ich und Ich, Element of Crime, 50 Cent, Erste Allgemeine Verunsicherung, Ton Steine Scherben

- name: Buch
  value: 4
  printed: false
  scope: kind
  names: true
  titles: true
  also: [Bücher, Buchtitel]
  narrower: [Roman, Romantitel]
  answers: >-
    Harry Potter, Bibel/Die Bibel, Der Herr der Ringe/Herr der Ringe, Faust, Der kleine Prinz,
    Pippi Langstrumpf, Momo, Die unendliche Geschichte, Der Hobbit/Hobbit, Duden, Koran, Tora, Atlas,
    Lexikon, Wörterbuch, Kochbuch, Tagebuch, Telefonbuch, Bilderbuch, Märchenbuch, Schulbuch, Sachbuch,
    Krimi, Roman, Thriller, Biografie, Comic, Reiseführer, Grundgesetz, Grimms Märchen, Max und Moritz,
    Struwwelpeter, Tintenherz, Tintenblut, Eragon, Twilight, Die Tribute von Panem/Tribute von Panem,
    Die drei Fragezeichen, Fünf Freunde, TKKG, Hanni und Nanni, Gregs Tagebuch, Percy Jackson, Rubinrot,
    Die Chroniken von Narnia/Narnia, Jim Knopf, Räuber Hotzenplotz, Die kleine Hexe, Das kleine Gespenst,
    Krabat, Das Sams, Emil und die Detektive, Das doppelte Lottchen, Das fliegende Klassenzimmer,
    Pünktchen und Anton, Ronja Räubertochter, Michel aus Lönneberga, Wir Kinder aus Bullerbü,
    Die Brüder Löwenherz, Karlsson vom Dach, Heidi, Nils Holgersson, Pinocchio, Peter Pan,
    Alice im Wunderland, Das Dschungelbuch/Dschungelbuch, Die kleine Raupe Nimmersatt/Raupe Nimmersatt,
    Der Grüffelo, Der Regenbogenfisch, Oh wie schön ist Panama, Matilda, Asterix, Winnetou, Tom Sawyer,
    Huckleberry Finn, Robinson Crusoe, Die Schatzinsel, Moby Dick, Oliver Twist, Gullivers Reisen,
    In 80 Tagen um die Welt, Die drei Musketiere, Der Graf von Monte Christo, Don Quijote, Sherlock Holmes,
    Dracula, Frankenstein, Das Tagebuch der Anne Frank, Das Parfum, Der Vorleser, Die Blechtrommel,
    Buddenbrooks, Der Zauberberg, Der Tod in Venedig, Effi Briest, Die Verwandlung, Der Prozess,
    Der Steppenwolf, Siddhartha, Unterm Rad, Die Leiden des jungen Werther/Werther, Die Räuber, Wilhelm Tell,
    Kabale und Liebe, Maria Stuart, Nathan der Weise, Emilia Galotti, Woyzeck, Der Schimmelreiter,
    Der Sandmann, Die Physiker, Der Besuch der alten Dame, Der Richter und sein Henker, Homo faber, Andorra,
    Schachnovelle, Im Westen nichts Neues, Berlin Alexanderplatz, Das Nibelungenlied, Die Welle, Die Wolke,
    Tschick, Wir Kinder vom Bahnhof Zoo, Der Schwarm, Die Vermessung der Welt, Er ist wieder da,
    Ich bin dann mal weg, Die Känguru-Chroniken, QualityLand, Feuchtgebiete, Blackout, Das Kapital,
    Romeo und Julia, Hamlet, Macbeth, Othello, Odyssee, Ilias, Ulysses, Krieg und Frieden, Anna Karenina,
    Schuld und Sühne, Stolz und Vorurteil, Emma, Jane Eyre, Sturmhöhe, Madame Bovary, Les Misérables, Lolita,
    1984, Farm der Tiere, Schöne neue Welt, Fahrenheit 451, Herr der Fliegen, Der Fänger im Roggen,
    Der große Gatsby, Der alte Mann und das Meer, Wer die Nachtigall stört, Vom Winde verweht, Die Pest,
    Der Name der Rose, Der Medicus, Die Säulen der Erde, Die Päpstin, Die Wanderhure, Der Alchimist,
    Sofies Welt, Sakrileg, Illuminati, Inferno, Verblendung, Es, Shining, Carrie, Friedhof der Kuscheltiere,
    Mord im Orient-Express, Tod auf dem Nil, Dune/Der Wüstenplanet, Per Anhalter durch die Galaxis,
    Das Lied von Eis und Feuer/Game of Thrones, Fifty Shades of Grey, Die Bücherdiebin, Drachenläufer,
    Der Junge im gestreiften Pyjama, Das Schicksal ist ein mieser Verräter, Ein ganzes halbes Jahr,
    Hundert Jahre Einsamkeit, Tausendundeine Nacht,
    Als Hitler das rosa Kaninchen stahl

- name: Krankheit
  value: 4
  printed: false
  scope: kind
  also: [Krankheiten, Erkrankung, Krankheit oder Beschwerde, Leiden]
  answers: >-
    Grippe/Influenza, Krebs, Erkältung, Husten, Schnupfen, Corona/Covid, Masern, Aids/HIV,
    Diabetes/Zuckerkrankheit, Windpocken, Mumps, Röteln, Fieber, Asthma, Malaria, Pest, Cholera, Scharlach,
    Lungenentzündung, Alzheimer, Demenz, Parkinson, Depression, Migräne, Kopfschmerzen/Kopfweh,
    Bauchschmerzen/Bauchweh, Halsschmerzen/Halsweh, Ohrenschmerzen, Zahnschmerzen, Rückenschmerzen,
    Durchfall, Magen-Darm/Magen-Darm-Grippe, Übelkeit, Erbrechen, Verstopfung, Sodbrennen, Allergie,
    Heuschnupfen, Angina, Bronchitis, Keuchhusten, Pseudokrupp, Heiserkeit, Infekt, Infektion, Entzündung,
    Mandelentzündung, Mittelohrentzündung, Blasenentzündung, Blinddarmentzündung, Bindehautentzündung,
    Hirnhautentzündung/Meningitis, Nebenhöhlenentzündung/Sinusitis, Herzinfarkt, Schlaganfall, Bluthochdruck,
    Herzschwäche/Herzinsuffizienz, Herzrhythmusstörung, Vorhofflimmern, Arteriosklerose, Thrombose, Embolie,
    Aneurysma, Krampfadern, Anämie/Blutarmut, Leukämie, Tumor, Brustkrebs, Lungenkrebs, Hautkrebs, Darmkrebs,
    Prostatakrebs, Rheuma, Gicht, Arthrose, Arthritis, Osteoporose, Skoliose, Bandscheibenvorfall,
    Hexenschuss, Ischias, Leistenbruch, Tuberkulose/TBC, Typhus, Ruhr, Lepra, Pocken, Ebola, Gelbfieber,
    Denguefieber, Zika, Tollwut, Tetanus/Wundstarrkrampf, Diphtherie, Kinderlähmung/Polio, Hepatitis,
    Gelbsucht, Borreliose, FSME, Salmonellen, Norovirus, Vogelgrippe, Schweinegrippe, Affenpocken, SARS,
    BSE/Rinderwahn, Milzbrand, Pfeiffersches Drüsenfieber, Ringelröteln, Gürtelrose, Herpes, Syphilis,
    Tripper/Gonorrhö, Chlamydien, Krätze, Fußpilz, Nagelpilz, Warze, Akne, Ausschlag, Ekzem, Neurodermitis,
    Schuppenflechte, Nesselsucht, Vitiligo, Lupus, Abszess, Zyste, Ödem, Karies, Parodontose/Parodontitis,
    Gastritis, Magengeschwür, Reizdarm, Morbus Crohn, Zöliakie, Laktoseintoleranz, Hämorrhoiden,
    Gallensteine, Nierensteine, Nierenversagen, Leberzirrhose, Fettleber, Blutvergiftung/Sepsis,
    Lebensmittelvergiftung, Epilepsie, Multiple Sklerose/MS, ALS, Mukoviszidose, COPD, Hashimoto,
    Schilddrüsenunterfunktion, Kropf, Endometriose, Inkontinenz, Adipositas/Fettsucht, Magersucht/Anorexie,
    Bulimie, Essstörung, Burnout, Schizophrenie, Psychose, Neurose, Borderline, Angststörung, Zwangsstörung,
    ADHS, Tourette, Sucht, Alkoholismus, Schlafstörung, Narkolepsie, Tinnitus, Hörsturz, Schwindel,
    Grauer Star, Grüner Star, Gerstenkorn, Gehirnerschütterung, Sonnenstich, Sonnenbrand, Seekrankheit,
    Skorbut, Rachitis, Jodmangel, Eisenmangel

- name: Schulfach
  value: 5
  printed: false
  scope: kind
  also: [Schulfächer, Fach, Unterrichtsfach, Fach in der Schule]
  answers: >-
    Mathematik/Mathe, Deutsch, Englisch, Biologie/Bio, Chemie, Physik, Sport, Kunst, Musik, Geschichte,
    Erdkunde, Geografie/Geographie/Geo, Religion/Reli, Französisch, Latein, Spanisch, Informatik, Ethik,
    Politik, Sozialkunde, Sachkunde, Sachunterricht, Philosophie, Wirtschaft, Werken, Technik, Italienisch,
    Russisch, Griechisch, Altgriechisch, Chinesisch, Japanisch, Türkisch, Niederländisch, Polnisch, Dänisch,
    Portugiesisch, Tschechisch, Hebräisch, Arabisch, Rätoromanisch, Sorbisch, Plattdeutsch, Pädagogik,
    Psychologie, Soziologie, Sozialwissenschaften/Sowi, Gemeinschaftskunde, Gesellschaftslehre,
    Gesellschaftskunde, Staatsbürgerkunde, politische Bildung, Heimatkunde, Heimat- und Sachunterricht/HSU,
    Weltkunde, Naturkunde, Naturwissenschaften/Nawi, Natur und Technik, Mensch und Umwelt, Astronomie,
    Ökologie, Geologie, Geometrie, Algebra, Rechnen, Lesen, Schreiben, Rechtschreibung, Schönschreiben,
    Grammatik, Literatur, Theater, Darstellendes Spiel, Zeichnen, Malen, Basteln, Kunsterziehung,
    Kunstgeschichte, Bildnerische Erziehung, Bildnerisches Gestalten, Technisches Zeichnen, Handarbeit,
    Textiles Gestalten, Textilkunde, Hauswirtschaft, Kochen, Ernährungslehre, Arbeitslehre,
    Berufsorientierung, Turnen, Schwimmen, Leibeserziehung, Tanz, Eurythmie, Singen, Chor, Orchester,
    Werte und Normen, Lebenskunde, Islamunterricht, Recht, Rechtskunde, Wirtschaft und Recht,
    Betriebswirtschaftslehre/BWL, Volkswirtschaftslehre/VWL, Rechnungswesen, Buchführung, EDV, IT,
    Medienkunde, Elektrotechnik, Gartenbau, Schulgarten, Verkehrserziehung, Sexualkunde, Förderunterricht

- name: Sehenswürdigkeit
  value: 4
  printed: false
  scope: kind
  names: true
  titles: true
  also: [Sehenswürdigkeiten, Wahrzeichen, Touristenattraktion, berühmtes Bauwerk]
  answers: >-
    Eiffelturm, Brandenburger Tor, Kölner Dom, Freiheitsstatue, Big Ben, Kolosseum,
    Schloss Neuschwanstein/Neuschwanstein, Schiefer Turm von Pisa/Schiefer Turm/Turm von Pisa,
    Chinesische Mauer, Pyramiden/Pyramiden von Gizeh, Taj Mahal, Akropolis, Fernsehturm, Reichstag, Louvre,
    Golden Gate Bridge, Tower Bridge, Stephansdom, Berliner Mauer, Berliner Dom, Alexanderplatz, Siegessäule,
    Checkpoint Charlie, Museumsinsel, Gedächtniskirche, East Side Gallery, Kurfürstendamm, Olympiastadion,
    Sanssouci, Elbphilharmonie, Michel, Speicherstadt, Hamburger Hafen, Landungsbrücken, Reeperbahn,
    Miniatur Wunderland, Holstentor, Bremer Stadtmusikanten, Roland, Frauenkirche, Zwinger, Semperoper,
    Bastei, Völkerschlachtdenkmal, Wartburg, Hermannsdenkmal, Externsteine, Zeche Zollverein, Schwebebahn,
    Aachener Dom, Ulmer Münster, Freiburger Münster, Porta Nigra, Loreley, Deutsches Eck, Burg Eltz,
    Burg Hohenzollern, Heidelberger Schloss, Römer, Paulskirche, Marienplatz, Hofbräuhaus, Englischer Garten,
    Deutsches Museum, Allianz Arena, Nymphenburg, Linderhof, Herrenchiemsee, Walhalla, Zugspitze, Mainau,
    Kreidefelsen, Europa-Park, Schloss Schönbrunn/Schönbrunn, Prater, Riesenrad, Hofburg, Belvedere,
    Hundertwasserhaus, Goldenes Dachl, Festung Hohensalzburg, Grazer Uhrturm, Hallstatt, Matterhorn,
    Rheinfall, Kapellbrücke, Jungfraujoch, Zytglogge, Schloss Chillon, Notre-Dame,
    Triumphbogen/Arc de Triomphe, Sacré-Cœur, Champs-Élysées, Moulin Rouge, Versailles, Mont-Saint-Michel,
    Mona Lisa, Disneyland, London Eye, Buckingham Palace, Tower of London/Tower, Westminster Abbey,
    Trafalgar Square, Madame Tussauds, Stonehenge, Loch Ness, Petersdom, Vatikan, Sixtinische Kapelle,
    Trevi-Brunnen, Spanische Treppe, Pantheon, Forum Romanum, Engelsburg, Markusplatz, Rialtobrücke,
    Dogenpalast, Mailänder Dom, Ponte Vecchio, Uffizien, Arena von Verona, Pompeji, Sagrada Família,
    Alhambra, Prado, Atomium, Manneken Pis, Anne-Frank-Haus, Kleine Meerjungfrau, Karlsbrücke, Prager Burg,
    Kreml, Roter Platz, Basilius-Kathedrale, Eremitage, Hagia Sophia, Blaue Moschee, Klagemauer, Felsendom,
    Petra, Sphinx, Tal der Könige, Abu Simbel, Burj Khalifa, Burj al Arab, Verbotene Stadt, Terrakotta-Armee,
    Angkor Wat, Fuji, Empire State Building, Times Square, Central Park, Brooklyn Bridge, World Trade Center,
    Weißes Haus, Kapitol, Mount Rushmore, Hollywood, Walk of Fame, Alcatraz, Grand Canyon, Niagarafälle,
    Yellowstone, Machu Picchu, Chichén Itzá, Christusstatue, Zuckerhut, Copacabana, Osterinsel,
    Oper von Sydney/Sydney Opera House, Uluru/Ayers Rock, Great Barrier Reef, Tafelberg, Victoriafälle,
    Schloss, Burg, Dom, Kathedrale, Museum, Denkmal, Altstadt, Rathaus, Tempel, Ruine

- name: Fußballverein
  value: 4
  printed: false
  scope: kind
  names: true
  also: [Fußballvereine, Fußballclub, Fußballklub, Fußballmannschaft, Verein]
  answers: >-
    Bayern München/FC Bayern/FC Bayern München/Bayern, Borussia Dortmund/BVB/Dortmund,
    Schalke 04/Schalke/FC Schalke 04, Real Madrid/Real, FC Barcelona/Barcelona/Barça,
    Hamburger SV/HSV/Hamburg, Werder Bremen/Werder/Bremen, 1. FC Köln/FC Köln/Köln,
    Bayer Leverkusen/Leverkusen, Borussia Mönchengladbach/Gladbach/Mönchengladbach,
    Eintracht Frankfurt/Frankfurt/Eintracht, VfB Stuttgart/Stuttgart/VfB, RB Leipzig/Leipzig,
    Hertha BSC/Hertha/Hertha Berlin, Union Berlin/Union, FC St. Pauli/St. Pauli/Sankt Pauli,
    VfL Wolfsburg/Wolfsburg, SC Freiburg/Freiburg, TSG Hoffenheim/Hoffenheim, Mainz 05/Mainz,
    FC Augsburg/Augsburg, VfL Bochum/Bochum, Hannover 96/Hannover, 1. FC Nürnberg/FC Nürnberg/Nürnberg,
    1. FC Kaiserslautern/Kaiserslautern/FCK, Fortuna Düsseldorf/Düsseldorf/Fortuna,
    1860 München/TSV 1860/Sechzig, Dynamo Dresden/Dresden, Hansa Rostock/Rostock,
    Arminia Bielefeld/Bielefeld, Karlsruher SC/KSC/Karlsruhe, Holstein Kiel/Kiel, Heidenheim,
    Darmstadt 98/Darmstadt, SC Paderborn/Paderborn, Greuther Fürth/Fürth,
    Eintracht Braunschweig/Braunschweig, 1. FC Magdeburg/Magdeburg, Energie Cottbus/Cottbus,
    Erzgebirge Aue/Aue, MSV Duisburg/Duisburg, Rot-Weiss Essen, Rot-Weiß Oberhausen, Rot-Weiß Erfurt,
    Alemannia Aachen/Aachen, Preußen Münster, VfL Osnabrück/Osnabrück, FC Ingolstadt/Ingolstadt,
    Jahn Regensburg/Regensburg, Saarbrücken, Waldhof Mannheim, Kickers Offenbach, Stuttgarter Kickers,
    Carl Zeiss Jena/Jena, Lok Leipzig, Chemnitzer FC, Hallescher FC, Unterhaching, Sandhausen, Elversberg,
    SSV Ulm/Ulm, Wehen Wiesbaden, Uerdingen, Viktoria Köln, Turbine Potsdam, Rapid Wien/Rapid,
    Austria Wien/Austria, Red Bull Salzburg/RB Salzburg/Salzburg, Sturm Graz, LASK, Wacker Innsbruck,
    Wolfsberger AC, Ried, Altach, FC Basel/Basel, Young Boys Bern/Young Boys/YB, FC Zürich/Zürich,
    Grasshoppers, FC St. Gallen, FC Luzern, Servette Genf/Servette, FC Sion, FC Thun, Lugano,
    FC Liverpool/Liverpool, Manchester United/ManU/Manchester, Manchester City/Man City, FC Chelsea/Chelsea,
    FC Arsenal/Arsenal/Arsenal London, Tottenham Hotspur/Tottenham, Newcastle United/Newcastle, Aston Villa,
    Everton, West Ham United/West Ham, Leicester City/Leicester, Leeds United/Leeds, Nottingham Forest,
    Fulham, Crystal Palace, Brighton, Celtic Glasgow/Celtic, Glasgow Rangers/Rangers,
    Atlético Madrid/Atlético, FC Sevilla/Sevilla, FC Valencia/Valencia, Villarreal, Athletic Bilbao/Bilbao,
    Real Sociedad, Betis Sevilla, Juventus Turin/Juventus/Juve, AC Mailand/AC Milan/Milan,
    Inter Mailand/Inter, AS Rom/Roma, Lazio Rom/Lazio, SSC Neapel/Neapel/Napoli, Atalanta Bergamo/Atalanta,
    AC Florenz/Fiorentina, Udinese, Paris Saint-Germain/PSG/Paris, Olympique Marseille/Marseille,
    Olympique Lyon/Lyon, AS Monaco/Monaco, Lille, Ajax Amsterdam/Ajax, PSV Eindhoven/Eindhoven,
    Feyenoord Rotterdam/Feyenoord, Anderlecht, FC Brügge, Benfica Lissabon/Benfica,
    Sporting Lissabon/Sporting, FC Porto/Porto, Galatasaray, Fenerbahçe, Beşiktaş, Trabzonspor,
    Olympiakos Piräus, Panathinaikos, Roter Stern Belgrad, Dinamo Zagreb, Hajduk Split, Dynamo Kiew,
    Schachtar Donezk, Zenit St. Petersburg, Sparta Prag, Legia Warschau, FC Kopenhagen, Malmö FF,
    Boca Juniors, River Plate, Flamengo, FC Santos, Inter Miami, LA Galaxy, Al-Nassr

- name: Videospiel
  value: 4
  printed: false
  scope: kind
  names: true
  titles: true
  also: [Videospiele, Computerspiel, PC-Spiel, Konsolenspiel, Game]
  narrower: [Handyspiel]
  answers: >-
    Minecraft, Fortnite, Super Mario/Mario/Super Mario Bros., Mario Kart, FIFA/EA Sports FC, Tetris,
    GTA/Grand Theft Auto, Call of Duty, Die Sims/Sims, Zelda/The Legend of Zelda, Pokémon, Pac-Man,
    Counter-Strike, League of Legends/LoL, World of Warcraft/WoW, Roblox, Among Us, Animal Crossing,
    Assassin's Creed, Age of Empires, Anno, Angry Birds, Apex Legends, Ark, Baldur's Gate, Battlefield,
    BioShock, Bloodborne, Borderlands, Brawl Stars, Bomberman, Candy Crush, Cities Skylines, Civilization,
    Clash of Clans, Clash Royale, Command & Conquer, Crash Bandicoot, Crysis, Cuphead, Cyberpunk, Dark Souls,
    Dead by Daylight, Destiny, Diablo, Donkey Kong, Doodle Jump, Doom, Dota, Dragon Age, Dragon Quest,
    Elden Ring, The Elder Scrolls, Euro Truck Simulator, Fall Guys, Fallout, Far Cry, FarmVille,
    Final Fantasy, Fire Emblem, Five Nights at Freddy's, Flappy Bird, Flight Simulator/Flugsimulator, Forza,
    Fruit Ninja, Fußball Manager, Genshin Impact, Geometry Dash, God of War, Gothic, Gran Turismo,
    Guild Wars, Guitar Hero, Hades, Half-Life, Halo, Harvest Moon, Hay Day, Hearthstone, Hitman,
    Hogwarts Legacy, Hollow Knight, Horizon, It Takes Two, Jak and Daxter, Just Cause, Just Dance,
    Kingdom Hearts, Kirby, Landwirtschafts-Simulator, The Last of Us, Lemminge/Lemmings, Life is Strange,
    LittleBigPlanet, Luigi's Mansion, Mafia, Mario Party, Mass Effect, Mega Man, Metal Gear Solid, Metroid,
    Minesweeper, Monkey Island, Monster Hunter, Moorhuhn, Mortal Kombat, NBA 2K, Need for Speed, Nintendogs,
    No Man's Sky, Outlast, Overcooked, Overwatch, Pikmin, Pflanzen gegen Zombies, Pokémon Go, Pong, Portal,
    Prince of Persia, Pro Evolution Soccer/PES, PUBG, Quake, Rainbow Six, Ratchet & Clank, Rayman,
    Red Dead Redemption, Resident Evil, Rocket League, RollerCoaster Tycoon, Rust, Die Siedler, Silent Hill,
    SimCity, SingStar, Skyrim, Snake, Solitär, Sonic, Space Invaders, Splatoon, Spyro, StarCraft,
    Stardew Valley, Street Fighter, Subnautica, Subway Surfers, Super Smash Bros./Smash Bros., Team Fortress,
    Tekken, Temple Run, Terraria, Tomb Raider, Tony Hawk, TrackMania, Uncharted, Undertale,
    Unreal Tournament, Valheim, Valorant, Warcraft, Warzone, Watch Dogs, Wii Sports, The Witcher/Witcher,
    Wolfenstein, World of Tanks, Worms, XCOM, Xenoblade, Yakuza, Yoshi's Island, Zoo Tycoon

- name: Programmiersprache
  value: 4
  scope: kind
  dealt: false
  names: true
  also: [Programmiersprachen, Computersprache]
  answers: >-
    Python, Java, JavaScript, C, C plus plus, C sharp, TypeScript, Ruby, Rust, Go/Golang, PHP, Swift, Kotlin,
    Scala, Perl, Pascal, Delphi, Basic, Visual Basic, Fortran, Cobol, Lisp, Haskell, Prolog, SQL, HTML, R,
    Matlab, Julia, Lua, Dart, Elixir, Erlang, Clojure, Ada, Assembler/Assembly, Bash, PowerShell, Scratch,
    Objective C, Smalltalk, Scheme, Groovy, Zig, OCaml, Logo

# These are not what they end in, so a Drahtesel is no Tier.
- name: bildhaftes Wort
  value: 4
  scope: kind
  dealt: false
  also: [Metapher, irreführendes Wort]
  answers: >-
    Drahtesel, Wasserhahn, Sparschwein, Muskelkater, Warteschlange, Computermaus, Ohrwurm, Bücherwurm,
    Pechvogel, Spaßvogel, Lockvogel, Galgenvogel, Angsthase, Naschkatze, Schmusekatze, Leseratte, Landratte,
    Wasserratte, Zeitungsente, Quietscheente, Badeente, Gummiente, Schnapsdrossel, Sündenbock, Sägebock,
    Prellbock, Schweinehund, Lackaffe, Klammeraffe, Brummbär, Seebär, Teddybär, Gummibär, Fleischwolf,
    Reißwolf, Baulöwe, Partylöwe, Salonlöwe, Papiertiger, Kredithai, Miethai, Backfisch, Steckenpferd,
    Honigkuchenpferd, Schaukelpferd, Wetterhahn, Zapfhahn, Gashahn, Streithahn, Streithammel, Neidhammel,
    Schluckspecht, Dreckspatz, Schmutzfink, Schmierfink, Unglücksrabe, Nachteule, Sparfuchs, Schlaufuchs,
    Frechdachs, Wollmaus, Luftschlange, Autoschlange, Knallfrosch, Wetterfrosch, Rampensau, Pistensau,
    Glückspilz, Fußpilz, Atompilz, Glühbirne, Abrissbirne, Augapfel, Adamsapfel, Zankapfel, Pferdeapfel,
    Ohrfeige, Kopfnuss, Knalltüte, Knallerbse, Mauerblümchen, Eisblume, Gürtelrose, Windrose, Purzelbaum,
    Stammbaum, Schlagbaum, Kratzbaum, Kabelsalat, Bandsalat, Wortsalat, Mutterkuchen, Hundekuchen, Tischbein,
    Stuhlbein, Hosenbein, Elfenbein, Eisbein, Flaschenhals, Geizhals, Meerbusen, Landzunge, Nadelöhr,
    Eselsohr, Schlitzohr, Bullauge, Hühnerauge, Fettauge, Katzenauge, Buchrücken, Bergrücken, Notenkopf,
    Duschkopf, Briefkopf, Kohlkopf, Affenzahn, Spaßbremse, Nervensäge, Kratzbürste, Notenschlüssel, Geldhahn,
    Eselsbrücke, Luftschloss, Schneckenhaus, Kartenhaus, Milchstraße, Datenautobahn, Zuckerhut, Fahrstuhl,
    Dachstuhl, Lehrstuhl, Beichtstuhl, Flussbett, Nagelbett, Sandbank, Datenbank, Samenbank, Brustkorb,
    Maulkorb, Trommelfell, Kniescheibe, Windhose, Schürzenjäger, Pantoffelheld, Schneemann, Hampelmann
