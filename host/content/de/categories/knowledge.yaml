# Bomb categories; the answer lists are model-labelled.

- name: Sternzeichen
  value: 5
  scope: closed
  also: [Tierkreiszeichen, star sign]
  answers: >-
    Widder, Stier, Zwillinge/Zwilling, Krebs, Löwe, Jungfrau, Waage, Skorpion, Schütze, Steinbock, Wassermann,
    Fische/Fisch

- name: chinesisches Sternzeichen
  value: 5
  scope: closed
  also: [chinesisches Tierkreiszeichen, chinesische Sternzeichen]
  answers: >-
    Drache, Tiger, Affe, Schlange, Ratte/Maus, Hase/Kaninchen, Pferd, Hund, Schwein, Hahn/Huhn,
    Büffel/Ochse/Rind, Ziege/Schaf

- name: Monat
  value: 5
  scope: closed
  also: [Monate, Monatsname]
  answers: >-
    Januar/Jänner, Februar/Feber, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember

- name: griechischer Buchstabe
  value: 5
  scope: closed
  also: [griechische Buchstaben, griechisches Alphabet]
  answers: >-
    Alpha, Beta, Gamma, Delta, Omega, Pi, Epsilon, Zeta, Eta, Theta, Iota/Jota, Kappa, Lambda, My/Mü, Ny/Nü,
    Xi, Omikron, Rho, Sigma, Tau, Ypsilon, Phi, Chi, Psi

- name: chemisches Element
  value: 5
  scope: closed
  also: [Element, Elemente, chemische Elemente, Periodensystem]
  answers: >-
    Sauerstoff, Wasserstoff, Kohlenstoff, Stickstoff, Helium, Eisen, Gold, Silber, Kupfer, Blei, Zink, Zinn,
    Aluminium, Natrium, Kalium, Calcium/Kalzium, Magnesium, Chlor, Schwefel, Phosphor, Fluor, Jod/Iod, Neon,
    Uran, Quecksilber, Platin, Lithium, Silicium/Silizium, Titan, Nickel, Chrom, Beryllium, Bor, Argon,
    Scandium, Vanadium, Mangan, Cobalt/Kobalt, Gallium, Germanium, Arsen, Selen, Brom, Krypton, Rubidium,
    Strontium, Yttrium, Zirconium/Zirkonium, Niob, Molybdän, Technetium, Ruthenium, Rhodium, Palladium,
    Cadmium/Kadmium, Indium, Antimon, Tellur, Xenon, Cäsium/Caesium, Barium, Lanthan, Cer, Praseodym, Neodym,
    Promethium, Samarium, Europium, Gadolinium, Terbium, Dysprosium, Holmium, Erbium, Thulium, Ytterbium,
    Lutetium, Hafnium, Tantal, Wolfram, Rhenium, Osmium, Iridium, Thallium, Bismut/Wismut, Polonium, Astat,
    Radon, Francium, Radium, Actinium, Thorium, Protactinium, Neptunium, Plutonium, Americium, Curium,
    Berkelium, Californium, Einsteinium, Fermium, Mendelevium, Nobelium, Lawrencium, Rutherfordium, Dubnium,
    Seaborgium, Bohrium, Hassium, Meitnerium, Darmstadtium, Roentgenium, Copernicium, Nihonium, Flerovium,
    Moscovium, Livermorium, Tenness, Oganesson

- name: Farbe
  value: 3
  scope: kind
  also: [Farben, Farbton]
  answers: >-
    Rot, Blau, Grün, Gelb, Schwarz, Weiß, Orange, Lila, Rosa, Braun, Grau, Pink, Violett, Türkis, Gold/Golden,
    Silber/Silbern, Beige, Hellblau, Dunkelblau, Hellgrün, Dunkelgrün, Dunkelrot, Hellrot, Hellgelb,
    Hellbraun, Dunkelbraun, Hellgrau, Dunkelgrau, Magenta, Cyan, Purpur, Ocker, Oliv/Olivgrün, Khaki,
    Mint/Mintgrün, Petrol, Bordeaux, Weinrot, Indigo, Anthrazit, Bronze, Kupfer, Creme, Elfenbein, Flieder,
    Lavendel, Mauve, Aubergine, Fuchsia, Altrosa, Rosé, Lachs, Koralle, Apricot, Pfirsich, Terrakotta,
    Rostrot, Ziegelrot, Kirschrot, Feuerrot, Blutrot, Rubinrot, Karminrot, Scharlachrot, Zinnober, Himmelblau,
    Marineblau/Marine/Navy, Königsblau, Kobaltblau, Azur/Azurblau, Ultramarin, Aquamarin, Babyblau, Eisblau,
    Nachtblau, Taubenblau, Stahlblau, Grasgrün, Moosgrün, Tannengrün, Giftgrün, Lindgrün, Smaragdgrün,
    Flaschengrün, Apfelgrün, Neongrün, Zitronengelb, Sonnengelb, Senfgelb, Goldgelb, Neongelb, Bernstein,
    Sand, Karamell, Kastanienbraun, Schokobraun, Rotbraun, Mahagoni, Sepia, Umbra, Taupe, Mausgrau,
    Schneeweiß, Pechschwarz, Blond, Bunt, Dunkelgelb, Dunkellila, Hellrosa, Zartrosa, Knallrot, Signalrot,
    Tomatenrot, Korallenrot, Burgunder, Karmesin, Himbeerrot, Pflaume, Malve, Blaugrün, Blaugrau, Gelbgrün,
    Graugrün, Jeansblau, Saphirblau, Preußischblau, Mitternachtsblau, Aqua, Jade, Limette, Salbei, Pistazie,
    Waldgrün, Maigrün, Vanille, Safran, Curry, Champagner, Ecru, Nude, Cremeweiß, Perlweiß, Platin, Messing,
    Roségold, Schiefergrau, Aschgrau, Rehbraun, Nussbraun, Cognac, Mokka, Siena, Rost, Rabenschwarz

- name: Maßeinheit
  value: 5
  scope: kind
  also: [Einheit, Einheiten, Maßeinheiten]
  answers: >-
    Meter, Kilogramm/Kilo, Liter, Gramm, Zentimeter, Kilometer, Millimeter, Sekunde, Minute, Stunde, Tonne,
    Grad, Celsius, Pfund, Milliliter, Volt, Watt, Ampere, Tag, Woche, Monat, Jahr, Jahrhundert, Millisekunde,
    Nanosekunde, Dezimeter, Mikrometer, Nanometer, Lichtjahr, Parsec, Meile, Seemeile, Zoll/Inch, Fuß, Yard,
    Elle, Klafter, Faden, Quadratmeter, Quadratkilometer, Quadratzentimeter, Hektar, Ar, Morgen, Kubikmeter,
    Kubikzentimeter, Hektoliter, Deziliter, Zentiliter, Gallone, Barrel, Pint, Maß, Ster, Teelöffel,
    Esslöffel, Prise, Messerspitze, Milligramm, Mikrogramm, Dekagramm/Deka, Zentner, Unze, Karat, Dutzend,
    Prozent, Promille, Fahrenheit, Kelvin, Kilowatt, Megawatt, Kilowattstunde, PS/Pferdestärke, Joule,
    Kalorie, Kilokalorie, Newton, Newtonmeter, Pascal, Hektopascal, Bar, Ohm, Hertz, Megahertz, Dezibel,
    Tesla, Farad, Coulomb, Henry, Siemens, Lumen, Lux, Candela, Mol, Becquerel, Sievert, Dioptrie, Knoten,
    Stundenkilometer, Mach, Beaufort, Bit, Byte, Kilobyte, Megabyte, Gigabyte, Terabyte, Jahrzehnt,
    Jahrtausend, Quartal, Mikrosekunde, Pikometer, Ångström, Astronomische Einheit, Spanne, Rute, Acre,
    Quadratmillimeter, Kubikdezimeter, Festmeter, Raummeter, Mikroliter, Scheffel, Tasse, Doppelzentner,
    Feinunze, Stone, Schock, Gros, Radiant, Bogenminute, Millibar, Torr, Millivolt, Kilovolt, Milliampere,
    Amperestunde, Gigawatt, Kilojoule, Elektronenvolt, Kilohertz, Gigahertz, Weber, Gauß, Gray, Curie, Phon,
    Pixel, Petabyte, Megabit, Kilometer pro Stunde, Meter pro Sekunde
