# Model-labelled lists by country and continent. The lists of the whole world include them.
- name: Stadt in Österreich
  value: 4
  scope: kind
  dealt: false
  also: [österreichische Stadt]
  names: true
  answers: >-
    Wien, Salzburg, Graz, Linz, Innsbruck, Klagenfurt, Villach, Wels, St. Pölten/Sankt Pölten, Dornbirn,
    Bregenz, Eisenstadt, Steyr, Feldkirch, Wiener Neustadt, Krems, Leoben, Kufstein, Kitzbühel, Lienz,
    Amstetten, Bad Ischl, Zell am See, Baden, Wolfsberg, Leonding, Klosterneuburg, Traun, Kapfenberg, Hallein,
    Mödling, Schwechat, Braunau, Tulln, Bludenz, Gmunden, Melk, Wörgl, Zwettl

- name: Stadt in der Schweiz
  value: 4
  scope: kind
  dealt: false
  also: [Schweizer Stadt, schweizerische Stadt]
  names: true
  answers: >-
    Zürich, Bern, Basel, Genf, Luzern, Lausanne, Winterthur, St. Gallen/Sankt Gallen, Lugano, Biel, Thun, Chur,
    Schaffhausen, Fribourg, Neuenburg/Neuchâtel, Sitten/Sion, Zug, Aarau, Olten, Solothurn, Uster, Locarno,
    Montreux, Davos, Interlaken, Zermatt, Yverdon, Baden, Bellinzona, Frauenfeld, Kreuzlingen, Rapperswil, Wil,
    Vevey, Nyon, Schwyz, Glarus, Liestal, St. Moritz

- name: Stadt in Italien
  value: 4
  scope: kind
  dealt: false
  also: [italienische Stadt]
  names: true
  answers: >-
    Rom, Venedig, Mailand, Florenz, Neapel, Turin, Genua, Bologna, Verona, Pisa, Palermo, Bari, Bozen, Meran,
    Triest, Rimini, Parma, Padua, Siena, Catania, Udine, Bergamo, Brescia, Modena, Perugia, Ravenna, Cagliari,
    Messina, Salerno, Livorno, Lucca, Como, Trient, Ancona, Assisi, Sanremo

- name: Stadt in Frankreich
  value: 4
  scope: kind
  dealt: false
  also: [französische Stadt]
  names: true
  answers: >-
    Paris, Marseille, Lyon, Nizza, Straßburg, Bordeaux, Toulouse, Nantes, Lille, Cannes, Metz, Nancy, Dijon,
    Avignon, Grenoble, Montpellier, Orléans, Reims, Calais, Colmar, Versailles, Rennes, Rouen, Le Havre,
    Le Mans, Toulon, Tours, Brest, Caen, Limoges, Amiens, Nîmes, Mülhausen, Dünkirchen, Lourdes, Saint-Tropez

- name: Stadt in Spanien
  value: 4
  scope: kind
  dealt: false
  also: [spanische Stadt]
  names: true
  answers: >-
    Madrid, Barcelona, Valencia, Sevilla, Málaga, Bilbao, Granada, Córdoba, Toledo, Palma, Saragossa, Alicante,
    Murcia, Las Palmas, Valladolid, Vigo, Cádiz, Salamanca, Santander, San Sebastián, Pamplona, Marbella,
    Girona, Santiago de Compostela

- name: Stadt in Großbritannien
  value: 4
  scope: kind
  dealt: false
  also: [britische Stadt]
  narrower: [Stadt in England, englische Stadt]
  names: true
  answers: >-
    London, Manchester, Liverpool, Birmingham, Oxford, Cambridge, Leeds, York, Bristol, Brighton, Newcastle,
    Nottingham, Dover, Edinburgh, Glasgow, Aberdeen, Cardiff, Belfast, Sheffield, Leicester, Coventry, Bradford,
    Southampton, Portsmouth, Plymouth, Bath, Canterbury, Norwich, Exeter, Dundee, Inverness, Swansea

- name: Stadt in Europa
  value: 4
  scope: kind
  dealt: false
  also: [europäische Stadt]
  names: true
  includes: [Hauptstadt in Europa, deutsche Stadt, Stadt in Österreich, Stadt in der Schweiz, Stadt in Italien,
    Stadt in Frankreich, Stadt in Spanien, Stadt in Großbritannien]
  answers: >-
    Paris, London, Rom, Berlin, Barcelona, Istanbul, Porto, Faro, Cork, Rotterdam, Den Haag, Utrecht, Eindhoven,
    Maastricht, Groningen, Venlo, Enschede, Antwerpen, Brügge, Gent, Lüttich, Aarhus, Odense, Göteborg, Malmö,
    Uppsala, Ystad, Bergen, Trondheim, Tromsø, Turku, Krakau, Danzig, Breslau, Posen, Stettin, Lodz, Pilsen,
    Brünn, Karlsbad, Split, Dubrovnik, Zadar, Rijeka, Pula, Thessaloniki, Sankt Petersburg/St. Petersburg,
    Wolgograd, Kaliningrad, Sotschi, Odessa, Lemberg/Lwiw, Charkiw, Galway, Limerick, Braga, Coimbra, Kattowitz,
    Lublin, Ostrava, Košice, Debrecen, Klausenburg/Cluj, Hermannstadt, Temeswar, Plowdiw, Warna, Novi Sad,
    Mostar, Maribor, Heraklion, Kaunas, Tartu, Tampere, Stavanger, Dnipro, Donezk, Kasan, Nischni Nowgorod,
    Samara, Rostow, Ufa, Perm, Murmansk

- name: Stadt in den USA
  value: 4
  scope: kind
  dealt: false
  also: [amerikanische Stadt, US-Stadt, Stadt der USA, US-amerikanische Stadt, Stadt in Amerika]
  names: true
  answers: >-
    New York/New York City, Los Angeles, Washington, San Francisco, Chicago, Las Vegas, Miami, Boston, Seattle,
    Dallas, Houston, Detroit, Denver, Atlanta, Philadelphia, Phoenix, San Diego, New Orleans, Orlando,
    Nashville, Memphis, Austin, Portland, Salt Lake City, Honolulu, San Antonio, San José, Jacksonville,
    Fort Worth, Columbus, Charlotte, Indianapolis, El Paso, Oklahoma City, Louisville, Baltimore, Milwaukee,
    Albuquerque, Tucson, Fresno, Sacramento, Kansas City, Omaha, Raleigh, Oakland, Minneapolis, Tulsa, Tampa,
    Cleveland, Cincinnati, Pittsburgh, St. Louis, Buffalo, Newark, Richmond, Anchorage, Santa Fe, Santa Monica,
    Reno, Charleston, Springfield

- name: Stadt in Südamerika
  value: 4
  scope: kind
  dealt: false
  also: [südamerikanische Stadt]
  names: true
  answers: >-
    Rio de Janeiro/Rio, São Paulo, Brasília, Buenos Aires, Santiago/Santiago de Chile, Lima, Bogotá, Caracas,
    La Paz, Sucre, Quito, Asunción, Montevideo, Georgetown, Paramaribo, Medellín, Cali, Cartagena, Barranquilla,
    Salvador, Fortaleza, Belo Horizonte, Manaus, Curitiba, Recife, Porto Alegre, Belém, Goiânia, Campinas,
    Córdoba, Rosario, Mendoza, Ushuaia, Maracaibo, Guayaquil, Cusco/Cuzco, Arequipa, Santa Cruz, Cochabamba,
    Valparaíso

- name: Stadt in Asien
  value: 4
  scope: kind
  dealt: false
  also: [asiatische Stadt]
  names: true
  answers: >-
    Tokio/Tokyo, Peking/Beijing, Dubai, Hongkong, Shanghai/Schanghai, Istanbul, Ankara, Tel Aviv, Jerusalem,
    Haifa, Bethlehem, Nazareth, Mekka, Aleppo, Mumbai/Bombay, Kalkutta, Delhi, Bangalore, Karatschi, Osaka,
    Kyoto, Yokohama, Hiroshima, Nagasaki, Wuhan, Saigon/Ho-Chi-Minh-Stadt, Neu-Delhi/Delhi, Bangkok, Hanoi,
    Seoul, Pjöngjang, Jakarta, Manila, Kuala Lumpur, Singapur, Ulan-Bator/Ulaanbaatar, Kathmandu, Islamabad,
    Kabul, Teheran, Bagdad, Ramallah, Damaskus, Beirut, Amman, Riad, Abu Dhabi, Doha, Kuwait-Stadt, Manama,
    Maskat, Sanaa, Astana, Taschkent, Aschgabat, Bischkek, Duschanbe, Eriwan/Jerewan, Baku, Dhaka, Thimphu,
    Colombo, Sri Jayewardenepura Kotte, Malé, Naypyidaw, Vientiane, Phnom Penh, Bandar Seri Begawan, Dili,
    Taipeh, Izmir, Antalya, Bursa, Adana, Konya, Gaziantep, Nowosibirsk, Wladiwostok, Omsk, Jekaterinburg,
    Tscheljabinsk, Krasnojarsk, Irkutsk, Shenzhen, Guangzhou, Chengdu, Chongqing, Tianjin, Nanjing/Nanking,
    Hangzhou, Xi'an, Harbin, Shenyang, Qingdao/Tsingtau, Dalian, Suzhou, Dongguan, Foshan, Zhengzhou, Jinan,
    Changsha, Kunming, Xiamen, Ürümqi, Lhasa, Macau, Kaohsiung, Busan, Incheon, Daegu, Nagoya, Sapporo, Kobe,
    Fukuoka, Fukushima, Sendai, Nagano, Chennai/Madras, Hyderabad, Ahmedabad, Pune, Surat, Jaipur, Lucknow,
    Kanpur, Nagpur, Bhopal, Patna, Agra, Varanasi, Amritsar, Lahore, Faisalabad, Rawalpindi, Peschawar,
    Chittagong, Rangun/Yangon, Mandalay, Chiang Mai, Pattaya, Phuket, Da Nang, Haiphong, Surabaya, Bandung,
    Medan, Yogyakarta, Quezon City, Cebu, Davao, Maschhad, Isfahan, Schiras, Täbris, Kandahar, Herat, Mossul,
    Basra, Erbil, Homs, Gaza, Dschidda/Jeddah, Medina, Aden, Almaty, Samarkand, Buchara

- name: Stadt in Afrika
  value: 4
  scope: kind
  dealt: false
  also: [afrikanische Stadt]
  names: true
  answers: >-
    Kapstadt, Johannesburg, Durban, Casablanca, Marrakesch, Alexandria, Luxor, Hurghada, Lagos, Mombasa,
    Timbuktu, Kairo, Pretoria, Bloemfontein, Rabat, Tunis, Nairobi, Abuja, Accra, Windhuk/Windhoek, Dodoma,
    Addis Abeba, Algier, Tripolis, Jaunde/Yaoundé, Dakar, Antananarivo, Brazzaville, Kinshasa, Mogadischu,
    Khartum, Juba, Kampala, Kigali, Gitega, Luanda, Maputo, Harare, Lusaka, Gaborone, Lilongwe, Bamako, Niamey,
    N'Djamena, Nouakchott, Yamoussoukro, Lomé, Porto-Novo, Ouagadougou, Monrovia, Freetown, Conakry, Bissau,
    Malabo, Ciudad de la Paz, Banjul, Libreville, Bangui, Asmara, Dschibuti, Maseru, Mbabane, Port Louis,
    Victoria, Moroni, Praia, São Tomé, Daressalam, Abidjan, Ibadan, Kano, Port Harcourt, Douala, Lubumbashi,
    Kumasi, Cotonou, Omdurman, Oran, Fès, Tanger, Agadir, Gizeh, Assuan, Bengasi, Bulawayo, Soweto,
    Port Elizabeth, Arusha, Sansibar

- name: Stadt in Australien
  value: 4
  scope: kind
  dealt: false
  also: [australische Stadt]
  names: true
  answers: >-
    Sydney, Melbourne, Perth, Brisbane, Adelaide, Canberra, Darwin, Hobart, Cairns, Gold Coast, Alice Springs,
    Newcastle, Wollongong, Geelong, Townsville

- name: Land in Südamerika
  value: 4
  scope: closed
  dealt: false
  also: [südamerikanisches Land, Länder in Südamerika]
  answers: >-
    Brasilien, Argentinien, Chile, Peru, Kolumbien, Venezuela, Bolivien, Ecuador, Paraguay, Uruguay, Guyana,
    Suriname/Surinam, Französisch-Guayana

- name: skandinavisches Land
  value: 4
  scope: closed
  dealt: false
  also: [Land in Skandinavien, nordisches Land]
  answers: >-
    Schweden, Norwegen, Dänemark, Finnland, Island, Grönland, Färöer

- name: österreichisches Bundesland
  value: 4
  scope: closed
  dealt: false
  also: [Bundesland in Österreich]
  answers: >-
    Wien, Tirol, Salzburg, Kärnten, Steiermark, Vorarlberg, Burgenland, Oberösterreich, Niederösterreich

- name: deutscher Fluss
  value: 4
  scope: kind
  dealt: false
  also: [Fluss in Deutschland, deutsche Flüsse]
  answers: >-
    Rhein, Donau, Elbe, Main, Mosel, Weser, Oder, Neckar, Isar, Spree, Inn, Ruhr, Saale, Ems, Havel, Lahn, Saar,
    Lech, Iller, Fulda, Werra, Aller, Leine, Lippe, Sieg, Wupper, Ahr, Nahe, Erft, Emscher, Eder, Neiße, Mulde,
    Elster, Unstrut, Ilm, Bode, Oker, Hunte, Alster, Trave, Eider, Warnow, Peene, Altmühl, Naab, Regen, Pegnitz,
    Regnitz, Tauber, Jagst, Kocher, Enz, Kinzig, Nidda, Salzach, Wümme, Oste, Este, Ilmenau, Hase, Vechte, Leda,
    Jade, Stör, Treene, Schwentine, Bille, Elde, Recknitz, Uecker, Dahme, Dosse, Panke, Pleiße, Zschopau,
    Weißeritz, Gera, Innerste, Diemel, Schwalm, Lenne, Möhne, Volme, Agger, Rur, Niers, Düssel, Pader, Wied,
    Dill, Kyll, Sauer, Blies, Glan, Lauter, Murg, Rems, Murr, Fils, Nagold, Dreisam, Wutach, Brigach, Breg,
    Blau, Wörnitz, Wertach, Amper, Würm, Loisach, Mangfall, Vils, Ilz, Rott, Itz, Eger

- name: Fluss in Europa
  value: 4
  scope: kind
  dealt: false
  also: [europäischer Fluss, europäische Flüsse]
  includes: [deutscher Fluss]
  answers: >-
    Donau, Rhein, Mur, Drau, Enns, Traun, March, Aare, Reuss, Limmat, Thur, Rhone, Seine, Loire, Garonne, Marne,
    Maas, Schelde, Themse, Shannon, Po, Tiber, Arno, Etsch, Ebro, Tajo, Douro, Moldau, Weichsel, Memel, Theiß,
    Save, Wolga, Don, Dnjepr/Dnipro, Newa, Ural, Ill, Leitha, Raab, Thaya, Kamp, Ybbs, Steyr, Gail, Ziller,
    Emme, Saane, Sihl, Birs, Linth, Tessin/Ticino, Eisack, Piave, Isonzo, Saône, Dordogne, Somme, Ardèche,
    Doubs, Waal, Amstel, IJssel, Severn, Mersey, Liffey, Guadalquivir, Eger, Warthe, Bug, Drina, Dnister, Pruth,
    Düna, Moskwa

- name: afrikanisches Tier
  value: 4
  scope: kind
  dealt: false
  also: [Tier in Afrika, Tier aus Afrika, Safaritier]
  answers: >-
    Löwe, Elefant, Giraffe, Zebra, Nashorn, Nilpferd/Flusspferd, Leopard, Gepard, Affe, Gorilla, Schimpanse,
    Pavian, Bonobo, Mandrill, Lemur, Hyäne, Schakal, Wildhund, Wüstenfuchs/Fennek, Erdmännchen, Erdferkel,
    Honigdachs, Serval, Karakal, Antilope, Gazelle, Gnu, Impala, Springbock, Kudu, Oryx, Büffel, Okapi,
    Warzenschwein, Stachelschwein, Schuppentier, Kamel, Dromedar, Krokodil, Schlange, Mamba, Kobra, Python,
    Chamäleon, Waran, Schildkröte, Strauß, Flamingo, Geier, Adler, Marabu, Papagei, Perlhuhn, Pinguin, Skorpion,
    Termite, Heuschrecke

- name: Nadelbaum
  value: 4
  scope: kind
  dealt: false
  also: [Nadelbäume, Nadelgehölz]
  answers: >-
    Tanne, Fichte, Kiefer/Föhre, Lärche, Eibe, Zeder, Zypresse, Pinie, Mammutbaum/Sequoia, Wacholder,
    Lebensbaum/Thuja, Douglasie, Nordmanntanne, Weißtanne, Blautanne, Blaufichte, Zirbe/Arve, Latschenkiefer,
    Schwarzkiefer, Waldkiefer, Edeltanne, Rottanne, Hemlocktanne, Sumpfzypresse, Araukarie, Redwood

- name: Laubbaum
  value: 4
  scope: kind
  dealt: false
  also: [Laubbäume, Laubgehölz]
  answers: >-
    Eiche, Buche, Birke, Ahorn, Linde, Kastanie, Apfelbaum, Kirschbaum, Weide, Esche, Erle, Pappel, Ulme,
    Birnbaum, Pflaumenbaum/Zwetschgenbaum, Walnussbaum/Nussbaum/Walnuss, Trauerweide, Platane,
    Espe/Zitterpappel, Eberesche/Vogelbeere, Hainbuche/Weißbuche, Rotbuche, Blutbuche, Robinie, Akazie,
    Olivenbaum/Ölbaum, Zitronenbaum, Orangenbaum, Mandarinenbaum, Feigenbaum, Mandelbaum, Pfirsichbaum,
    Aprikosenbaum/Marillenbaum, Quittenbaum, Mirabellenbaum, Maulbeerbaum, Mangobaum, Avocadobaum, Kakaobaum,
    Granatapfelbaum, Haselnuss/Hasel, Holunder, Weißdorn, Rotdorn, Magnolie, Ginkgo, Eukalyptus,
    Affenbrotbaum/Baobab, Gummibaum, Kautschukbaum, Buchsbaum, Lorbeerbaum, Mahagoni, Teak, Ebenholz,
    Palisander, Sandelholz, Mangrove, Bergahorn, Spitzahorn, Feldahorn, Korkeiche, Stieleiche, Roteiche,
    Steineiche, Rosskastanie, Esskastanie/Edelkastanie, Silberweide, Salweide, Silberpappel, Winterlinde,
    Sommerlinde, Elsbeere, Speierling, Trompetenbaum, Tulpenbaum, Götterbaum, Essigbaum, Stechpalme, Apfel,
    Birne, Kirsche, Pflaume, Olive, Feige, Mandel, Quitte, Vogelkirsche, Traubenkirsche, Zierkirsche, Wildapfel,
    Mispel, Mehlbeere, Traubeneiche, Sumpfeiche, Schwarzerle, Grauerle, Schwarzpappel, Moorbirke, Korbweide,
    Bergulme, Feldulme, Hickory, Amberbaum, Blauglockenbaum, Judasbaum, Jacaranda, Tamariske, Goldregen,
    Flieder, Faulbaum, Johannisbrotbaum, Teebaum, Zimtbaum, Balsa, Zuckerahorn

- name: Urlaubsziel
  value: 4
  scope: kind
  dealt: false
  also: [Reiseziel, Urlaubsort, Ferienort, Ferienziel]
  names: true
  includes: [Land, Insel, Bundesland, Berg oder Gebirge, Gewässer, Sehenswürdigkeit, Stadt]
  answers: >-
    Mallorca, Italien, Ostsee, Nordsee, Spanien, Türkei, Strand, Meer, Berge, Karibik, Toskana, Südtirol, Tirol,
    Allgäu, Provence, Bretagne, Algarve, Andalusien, Riviera, Côte d'Azur, Florida, Kalifornien, Skandinavien,
    Disneyland, Campingplatz, Bauernhof, Balkonien

- name: Stadt in Kanada
  value: 4
  scope: kind
  dealt: false
  also: [kanadische Stadt]
  names: true
  answers: >-
    Toronto, Vancouver, Montreal, Québec, Calgary, Ottawa, Edmonton, Winnipeg, Halifax, Victoria, Hamilton,
    Regina, Saskatoon
