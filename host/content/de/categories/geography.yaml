# Bomb categories; the answer lists are model-labelled.

- name: Land
  value: 3
  scope: closed
  also: [Länder, Staat, Staaten, Land der Erde]
  answers: >-
    Deutschland, Frankreich, Italien, Spanien, Österreich, Schweiz, USA/Vereinigte Staaten/Amerika, China,
    Japan, Brasilien, Australien, Polen, Niederlande/Holland, Belgien, Dänemark, Schweden, Norwegen, Finnland,
    Portugal, Griechenland, Großbritannien/Vereinigtes Königreich, England, Schottland, Wales, Nordirland,
    Irland, Island, Luxemburg, Tschechien/Tschechische Republik, Slowakei, Ungarn, Kroatien, Slowenien,
    Serbien, Bosnien und Herzegowina/Bosnien, Montenegro, Kosovo, Albanien, Nordmazedonien/Mazedonien,
    Bulgarien, Rumänien, Moldau/Moldawien, Ukraine, Belarus/Weißrussland, Russland, Estland, Lettland,
    Litauen, Türkei, Zypern, Malta, Liechtenstein, Monaco, Andorra, San Marino, Vatikan/Vatikanstadt,
    Georgien, Kasachstan, Kanada, Mexiko, Argentinien, Chile, Peru, Kolumbien, Venezuela, Bolivien, Ecuador,
    Paraguay, Uruguay, Guyana, Suriname/Surinam, Kuba, Jamaika, Haiti, Dominikanische Republik, Panama,
    Costa Rica, Nicaragua, Honduras, Guatemala, El Salvador, Belize, Bahamas, Barbados, Trinidad und Tobago,
    Grenada, Dominica, Antigua und Barbuda, St. Lucia/Saint Lucia, St. Kitts und Nevis,
    St. Vincent und die Grenadinen, Indien, Thailand, Vietnam, Südkorea/Korea, Nordkorea, Indonesien,
    Philippinen, Malaysia, Singapur, Mongolei, Nepal, Pakistan, Afghanistan, Iran/Persien, Irak, Israel,
    Palästina, Syrien, Libanon, Jordanien, Saudi-Arabien, Vereinigte Arabische Emirate/Emirate, Katar, Kuwait,
    Bahrain, Oman, Jemen, Usbekistan, Turkmenistan, Kirgisistan/Kirgistan/Kirgisien, Tadschikistan, Armenien,
    Aserbaidschan, Bangladesch, Bhutan, Sri Lanka, Malediven, Myanmar/Birma/Burma, Laos, Kambodscha, Brunei,
    Osttimor/Timor-Leste, Taiwan, Ägypten, Südafrika, Marokko, Tunesien, Kenia, Nigeria, Ghana, Namibia,
    Tansania, Äthiopien, Algerien, Libyen, Kamerun, Senegal, Madagaskar, Kongo/Republik Kongo,
    Demokratische Republik Kongo, Somalia, Sudan, Südsudan, Uganda, Ruanda, Burundi, Angola, Mosambik,
    Simbabwe, Sambia, Botswana/Botsuana, Malawi, Mali, Niger, Tschad, Mauretanien, Elfenbeinküste, Togo,
    Benin, Burkina Faso, Liberia, Sierra Leone, Guinea, Guinea-Bissau, Äquatorialguinea, Gambia, Gabun,
    Zentralafrikanische Republik, Eritrea, Dschibuti, Lesotho, Eswatini/Swasiland, Mauritius, Seychellen,
    Komoren, Kap Verde/Kapverden, São Tomé und Príncipe, Neuseeland, Fidschi, Papua-Neuguinea, Samoa, Tonga,
    Vanuatu, Salomonen, Kiribati, Tuvalu, Nauru, Palau, Mikronesien, Marshallinseln, Grönland

- name: Land in Europa
  value: 3
  scope: closed
  also: [europäisches Land, Länder in Europa, europäische Länder]
  answers: >-
    Deutschland, Frankreich, Italien, Spanien, Österreich, Schweiz, Polen, Niederlande/Holland, Belgien,
    Dänemark, Schweden, Norwegen, Finnland, Portugal, Griechenland, Großbritannien/Vereinigtes Königreich,
    England, Schottland, Wales, Nordirland, Irland, Island, Luxemburg, Tschechien/Tschechische Republik,
    Slowakei, Ungarn, Kroatien, Slowenien, Serbien, Bosnien und Herzegowina/Bosnien, Montenegro, Kosovo,
    Albanien, Nordmazedonien/Mazedonien, Bulgarien, Rumänien, Moldau/Moldawien, Ukraine, Belarus/Weißrussland,
    Russland, Estland, Lettland, Litauen, Türkei, Zypern, Malta, Liechtenstein, Monaco, Andorra, San Marino,
    Vatikan/Vatikanstadt, Georgien, Kasachstan

- name: Land in Asien
  value: 4
  scope: closed
  also: [asiatisches Land, Länder in Asien]
  answers: >-
    China, Japan, Indien, Thailand, Vietnam, Südkorea/Korea, Nordkorea, Indonesien, Philippinen, Malaysia,
    Singapur, Mongolei, Nepal, Pakistan, Afghanistan, Iran/Persien, Irak, Türkei, Russland, Israel, Palästina,
    Syrien, Libanon, Jordanien, Saudi-Arabien, Vereinigte Arabische Emirate/Emirate, Katar, Kuwait, Bahrain,
    Oman, Jemen, Kasachstan, Usbekistan, Turkmenistan, Kirgisistan/Kirgistan/Kirgisien, Tadschikistan,
    Georgien, Armenien, Aserbaidschan, Bangladesch, Bhutan, Sri Lanka, Malediven, Myanmar/Birma/Burma, Laos,
    Kambodscha, Brunei, Osttimor/Timor-Leste, Taiwan, Zypern

- name: Land in Afrika
  value: 5
  scope: closed
  also: [afrikanisches Land, Länder in Afrika]
  answers: >-
    Ägypten, Südafrika, Marokko, Tunesien, Kenia, Nigeria, Ghana, Namibia, Tansania, Äthiopien, Algerien,
    Libyen, Kamerun, Senegal, Madagaskar, Kongo/Republik Kongo, Demokratische Republik Kongo, Somalia, Sudan,
    Südsudan, Uganda, Ruanda, Burundi, Angola, Mosambik, Simbabwe, Sambia, Botswana/Botsuana, Malawi, Mali,
    Niger, Tschad, Mauretanien, Elfenbeinküste, Togo, Benin, Burkina Faso, Liberia, Sierra Leone, Guinea,
    Guinea-Bissau, Äquatorialguinea, Gambia, Gabun, Zentralafrikanische Republik, Eritrea, Dschibuti, Lesotho,
    Eswatini/Swasiland, Mauritius, Seychellen, Komoren, Kap Verde/Kapverden, São Tomé und Príncipe

- name: Land in Amerika
  value: 5
  scope: closed
  also: [amerikanisches Land, Länder in Amerika, Land in Nord- oder Südamerika]
  answers: >-
    USA/Vereinigte Staaten/Amerika, Kanada, Mexiko, Brasilien, Argentinien, Chile, Peru, Kolumbien, Venezuela,
    Bolivien, Ecuador, Paraguay, Uruguay, Guyana, Suriname/Surinam, Kuba, Jamaika, Haiti,
    Dominikanische Republik, Panama, Costa Rica, Nicaragua, Honduras, Guatemala, El Salvador, Belize, Bahamas,
    Barbados, Trinidad und Tobago, Grenada, Dominica, Antigua und Barbuda, St. Lucia/Saint Lucia,
    St. Kitts und Nevis, St. Vincent und die Grenadinen

- name: Hauptstadt
  value: 3
  scope: closed
  also: [Hauptstädte, Hauptstadt eines Landes]
  answers: >-
    Berlin, Paris, London, Rom, Madrid, Wien, Bern, Washington, Tokio/Tokyo, Peking/Beijing, Amsterdam,
    Brüssel, Warschau, Prag, Kopenhagen, Stockholm, Oslo, Helsinki, Lissabon, Athen, Budapest, Dublin, Moskau,
    Kiew/Kyjiw, Reykjavík, Luxemburg, Bratislava/Pressburg, Zagreb, Ljubljana/Laibach, Belgrad, Sarajevo,
    Podgorica, Pristina, Tirana, Skopje, Sofia, Bukarest, Chișinău, Minsk, Tallinn, Riga, Vilnius/Wilna,
    Ankara, Nikosia, Valletta, Vaduz, Monaco, Andorra la Vella, San Marino, Vatikanstadt, Tiflis, Edinburgh,
    Cardiff, Belfast, Ottawa, Mexiko-Stadt/Mexico City, Brasília, Buenos Aires, Santiago/Santiago de Chile,
    Lima, Bogotá, Caracas, La Paz, Sucre, Quito, Asunción, Montevideo, Georgetown, Paramaribo, Havanna,
    Kingston, Port-au-Prince, Santo Domingo, Panama-Stadt, San José, Managua, Tegucigalpa, Guatemala-Stadt,
    San Salvador, Belmopan, Nassau, Bridgetown, Port of Spain, St. George's, Roseau, St. John's, Castries,
    Basseterre, Kingstown, Neu-Delhi/Delhi, Bangkok, Hanoi, Seoul, Pjöngjang, Jakarta, Manila, Kuala Lumpur,
    Singapur, Ulan-Bator/Ulaanbaatar, Kathmandu, Islamabad, Kabul, Teheran, Bagdad, Jerusalem, Ramallah,
    Damaskus, Beirut, Amman, Riad, Abu Dhabi, Doha, Kuwait-Stadt, Manama, Maskat, Sanaa, Astana, Taschkent,
    Aschgabat, Bischkek, Duschanbe, Eriwan/Jerewan, Baku, Dhaka, Thimphu, Colombo, Sri Jayewardenepura Kotte,
    Malé, Naypyidaw, Vientiane, Phnom Penh, Bandar Seri Begawan, Dili, Taipeh, Kairo, Pretoria, Kapstadt,
    Bloemfontein, Rabat, Tunis, Nairobi, Abuja, Accra, Windhuk/Windhoek, Dodoma, Addis Abeba, Algier,
    Tripolis, Jaunde/Yaoundé, Dakar, Antananarivo, Brazzaville, Kinshasa, Mogadischu, Khartum, Juba, Kampala,
    Kigali, Gitega, Luanda, Maputo, Harare, Lusaka, Gaborone, Lilongwe, Bamako, Niamey, N'Djamena, Nouakchott,
    Yamoussoukro, Lomé, Porto-Novo, Ouagadougou, Monrovia, Freetown, Conakry, Bissau, Malabo,
    Ciudad de la Paz, Banjul, Libreville, Bangui, Asmara, Dschibuti, Maseru, Mbabane, Port Louis, Victoria,
    Moroni, Praia, São Tomé, Canberra, Wellington, Suva, Port Moresby, Apia, Nukualofa, Port Vila, Honiara,
    Tarawa, Funafuti, Yaren, Ngerulmud, Palikir, Majuro, Nuuk

- name: Hauptstadt in Europa
  value: 4
  scope: closed
  also: [europäische Hauptstadt, europäische Hauptstädte]
  answers: >-
    Berlin, Paris, London, Rom, Madrid, Wien, Bern, Amsterdam, Brüssel, Warschau, Prag, Kopenhagen, Stockholm,
    Oslo, Helsinki, Lissabon, Athen, Budapest, Dublin, Moskau, Kiew/Kyjiw, Reykjavík, Luxemburg,
    Bratislava/Pressburg, Zagreb, Ljubljana/Laibach, Belgrad, Sarajevo, Podgorica, Pristina, Tirana, Skopje,
    Sofia, Bukarest, Chișinău, Minsk, Tallinn, Riga, Vilnius/Wilna, Ankara, Nikosia, Valletta, Vaduz, Monaco,
    Andorra la Vella, San Marino, Vatikanstadt, Tiflis, Edinburgh, Cardiff, Belfast

- name: deutsche Stadt
  value: 3
  scope: kind
  names: true
  also: [Stadt in Deutschland, deutsche Städte]
  answers: >-
    Berlin, Hamburg, München, Köln, Frankfurt/Frankfurt am Main, Stuttgart, Düsseldorf, Leipzig, Dortmund,
    Essen, Bremen, Dresden, Hannover, Nürnberg, Duisburg, Bochum, Wuppertal, Bielefeld, Bonn, Münster, Mannheim,
    Karlsruhe, Augsburg, Wiesbaden, Mönchengladbach, Gelsenkirchen, Aachen, Braunschweig, Kiel, Chemnitz, Halle,
    Magdeburg, Freiburg, Krefeld, Mainz, Lübeck, Erfurt, Oberhausen, Rostock, Kassel, Hagen, Potsdam,
    Saarbrücken, Hamm, Ludwigshafen, Mülheim, Oldenburg, Osnabrück, Leverkusen, Darmstadt, Heidelberg, Solingen,
    Herne, Neuss, Regensburg, Paderborn, Ingolstadt, Offenbach, Fürth, Würzburg, Ulm, Heilbronn, Pforzheim,
    Wolfsburg, Göttingen, Bottrop, Reutlingen, Koblenz, Erlangen, Bremerhaven, Remscheid, Bergisch Gladbach,
    Recklinghausen, Trier, Jena, Moers, Salzgitter, Siegen, Gütersloh, Hildesheim, Hanau, Kaiserslautern,
    Cottbus, Schwerin, Witten, Esslingen, Ludwigsburg, Gera, Iserlohn, Düren, Gießen, Tübingen, Flensburg,
    Zwickau, Konstanz, Worms, Marburg, Bamberg, Bayreuth, Lüneburg, Dessau, Weimar, Eisenach, Gotha, Suhl,
    Fulda, Wetzlar, Passau, Landshut, Rosenheim, Kempten, Aschaffenburg, Schweinfurt, Coburg, Hof, Lindau,
    Friedrichshafen, Ravensburg, Baden-Baden, Offenburg, Aalen, Speyer, Celle, Goslar, Hameln, Emden,
    Wilhelmshaven, Cuxhaven, Delmenhorst, Stade, Buxtehude, Husum, Neumünster, Wismar, Stralsund, Greifswald,
    Neubrandenburg, Brandenburg, Frankfurt an der Oder, Görlitz, Bautzen, Meißen, Plauen, Wittenberg,
    Quedlinburg, Wernigerode, Minden, Detmold, Herford, Soest, Unna, Xanten, Rothenburg, Dachau, Freising,
    Ahaus, Ahlen, Ahrensburg, Aichach, Albstadt, Alsdorf, Alsfeld, Altena, Altenburg, Altötting, Alzey, Amberg,
    Andernach, Anklam, Annaberg-Buchholz, Ansbach, Apolda, Arnsberg, Arnstadt, Aschersleben, Attendorn, Aue,
    Aurich, Backnang, Bad Homburg, Bad Hersfeld, Bad Kissingen, Bad Kreuznach, Bad Nauheim, Bad Oeynhausen,
    Bad Reichenhall, Bad Salzuflen, Bad Segeberg, Bad Tölz, Bad Vilbel, Balingen, Beckum, Bensheim, Bergheim,
    Bergkamen, Bernau, Bernburg, Biberach, Bietigheim-Bissingen, Bingen, Bitburg, Bitterfeld, Böblingen,
    Bocholt, Borken, Borna, Bornheim, Bruchsal, Brühl, Brunsbüttel, Buchholz, Bückeburg, Bünde, Burghausen,
    Calw, Castrop-Rauxel, Cham, Cloppenburg, Cochem, Coesfeld, Crailsheim, Datteln, Deggendorf, Delitzsch,
    Demmin, Diepholz, Dillingen, Dingolfing, Dinkelsbühl, Dinslaken, Döbeln, Donaueschingen, Donauwörth,
    Dormagen, Dorsten, Dreieich, Dülmen, Eberswalde, Eckernförde, Eichstätt, Einbeck, Eisenhüttenstadt,
    Eisleben, Ellwangen, Elmshorn, Emmendingen, Emmerich, Emsdetten, Erding, Erftstadt, Erkelenz, Erkrath,
    Eschborn, Eschwege, Eschweiler, Ettlingen, Euskirchen, Eutin, Falkensee, Fellbach, Filderstadt, Forchheim,
    Frankenthal, Frechen, Freiberg, Freital, Freudenstadt, Friedberg, Fürstenfeldbruck, Fürstenwalde, Füssen,
    Garbsen, Garching, Geesthacht, Geldern, Germering, Gifhorn, Gladbeck, Glücksburg, Goch, Göppingen, Greiz,
    Greven, Grevenbroich, Grimma, Gronau, Guben, Gummersbach, Günzburg, Güstrow, Halberstadt, Haltern,
    Hattingen, Heide, Heidenheim, Heinsberg, Helmstedt, Hennef, Herrenberg, Herten, Herzogenaurach, Hilden,
    Hockenheim, Holzminden, Homburg, Höxter, Hoyerswerda, Hürth, Ibbenbüren, Idar-Oberstein, Idstein, Ilmenau,
    Ingelheim, Isny, Itzehoe, Jever, Jülich, Jüterbog, Kaarst, Kamen, Kamenz, Kaufbeuren, Kehl, Kelheim, Kerpen,
    Kevelaer, Kirchheim, Kitzingen, Kleve, Königswinter, Korbach, Köthen, Kronach, Kulmbach, Lahr, Landau,
    Landsberg, Langen, Langenfeld, Langenhagen, Leer, Lehrte, Lemgo, Leonberg, Limburg, Lingen, Lippstadt,
    Lörrach, Lübben, Lüdenscheid, Ludwigslust, Lünen, Marl, Mayen, Meerbusch, Meiningen, Melle, Memmingen,
    Menden, Meppen, Merseburg, Merzig, Meschede, Mettmann, Metzingen, Mölln, Monheim, Monschau, Montabaur,
    Mühlhausen, Naumburg, Neckarsulm, Neuburg, Neumarkt, Neunkirchen, Neuruppin, Neustadt, Neustrelitz, Neu-Ulm,
    Neuwied, Nienburg, Norden, Nordenham, Norderstedt, Nordhausen, Nordhorn, Nördlingen, Northeim, Nürtingen,
    Oberursel, Oelde, Olpe, Oranienburg, Osterode, Papenburg, Parchim, Peine, Pinneberg, Pirmasens, Pirna, Plön,
    Prenzlau, Pulheim, Quakenbrück, Quickborn, Radebeul, Radolfzell, Rastatt, Rathenow, Ratingen, Ratzeburg,
    Remagen, Rendsburg, Rheine, Riesa, Rinteln, Rottweil, Rüdesheim, Rudolstadt, Rüsselsheim, Saalfeld,
    Saarlouis, Salzwedel, Sangerhausen, Sankt Augustin, Sassnitz, Schleswig, Schorndorf, Schwabach,
    Schwäbisch Gmünd, Schwäbisch Hall, Schwandorf, Schwedt, Schwerte, Schwetzingen, Siegburg, Sigmaringen,
    Sindelfingen, Singen, Sinsheim, Soltau, Sonneberg, Sonthofen, Starnberg, Stendal, Stolberg, Straubing,
    Torgau, Traunstein, Troisdorf, Tuttlingen, Überlingen, Uelzen, Uetersen, Usingen, Varel, Vechta, Velbert,
    Verden, Viernheim, Viersen, Villingen-Schwenningen, Völklingen, Waiblingen, Walsrode, Waren, Warendorf,
    Wedel, Weiden, Weilheim, Weinheim, Weißenfels, Wertheim, Wesel, Willich, Winsen, Winterberg, Wittlich,
    Wolfenbüttel, Wunstorf, Zeitz, Zerbst, Zirndorf, Zittau, Zweibrücken, Zwiesel, Garmisch-Partenkirchen

- name: Bundesland
  value: 5
  scope: closed
  also: [Bundesländer, deutsches Bundesland]
  answers: >-
    Bayern, Berlin, Hamburg, Hessen, Sachsen, Nordrhein-Westfalen/NRW, Baden-Württemberg, Niedersachsen,
    Bremen, Saarland, Thüringen, Brandenburg, Rheinland-Pfalz, Schleswig-Holstein, Sachsen-Anhalt,
    Mecklenburg-Vorpommern/Meck-Pomm

- name: deutsche Landeshauptstadt
  value: 5
  scope: closed
  also: [Landeshauptstadt, Landeshauptstädte]
  answers: >-
    München, Berlin, Hamburg, Stuttgart, Düsseldorf, Hannover, Dresden, Bremen, Wiesbaden, Mainz, Kiel,
    Erfurt, Potsdam, Magdeburg, Schwerin, Saarbrücken

- name: Schweizer Kanton
  value: 5
  scope: closed
  also: [Kanton, Kantone]
  answers: >-
    Zürich, Bern, Luzern, Genf, Tessin, Wallis, Graubünden, Aargau, Thurgau, St. Gallen/Sankt Gallen,
    Basel-Stadt/Basel, Basel-Landschaft/Baselland, Uri, Schwyz, Obwalden, Nidwalden, Glarus, Zug,
    Freiburg/Fribourg, Solothurn, Schaffhausen, Appenzell Innerrhoden/Appenzell, Appenzell Ausserrhoden,
    Waadt, Neuenburg/Neuchâtel, Jura

- name: Bundesstaat der USA
  value: 5
  scope: closed
  also: [US-Bundesstaat, US-Staat, amerikanischer Bundesstaat]
  answers: >-
    Kalifornien/California, Texas, Florida, New York, Alaska, Hawaii, Washington, Nevada, Arizona, Ohio,
    Alabama, Colorado, Utah, Michigan, Kansas, Kentucky, Georgia, Virginia, West Virginia, Montana, Oregon,
    Mississippi, Missouri, Tennessee, Louisiana, Oklahoma, Illinois, Indiana, Iowa, Idaho, Minnesota,
    Wisconsin, Wyoming, Nebraska, Arkansas, New Mexico, New Jersey, New Hampshire, Pennsylvania,
    Massachusetts, Connecticut, Maine, Maryland, Delaware, Vermont, Rhode Island, North Carolina,
    South Carolina, North Dakota, South Dakota

- name: Fluss
  value: 4
  scope: kind
  also: [Flüsse]
  answers: >-
    Rhein, Donau, Elbe, Main, Mosel, Nil, Amazonas, Weser, Oder, Neckar, Isar, Spree, Inn, Ruhr, Saale, Ems,
    Havel, Lahn, Saar, Lech, Iller, Fulda, Werra, Aller, Leine, Lippe, Sieg, Wupper, Ahr, Nahe, Erft, Emscher,
    Eder, Neiße, Mulde, Elster, Unstrut, Ilm, Bode, Oker, Hunte, Alster, Trave, Eider, Warnow, Peene, Altmühl,
    Naab, Regen, Pegnitz, Regnitz, Tauber, Jagst, Kocher, Enz, Kinzig, Nidda, Salzach, Mur, Drau, Enns, Traun,
    March, Aare, Reuss, Limmat, Thur, Rhone, Seine, Loire, Garonne, Marne, Maas, Schelde, Themse, Shannon, Po,
    Tiber, Arno, Etsch, Ebro, Tajo, Douro, Moldau, Weichsel, Memel, Theiß, Save, Wolga, Don, Dnjepr/Dnipro,
    Newa, Ural, Ob, Lena, Jenissei, Amur, Jangtse/Jangtsekiang, Gelber Fluss, Mekong, Ganges, Indus,
    Brahmaputra, Euphrat, Tigris, Jordan, Kongo, Niger, Sambesi, Mississippi, Missouri, Colorado, Hudson,
    Yukon, Rio Grande, Sankt-Lorenz-Strom, Orinoco, Paraná, Wümme, Oste, Este, Ilmenau, Hase, Vechte, Leda,
    Jade, Stör, Treene, Schwentine, Bille, Elde, Recknitz, Uecker, Dahme, Dosse, Panke, Pleiße, Zschopau,
    Weißeritz, Gera, Innerste, Diemel, Schwalm, Lenne, Möhne, Volme, Agger, Rur, Niers, Düssel, Pader, Wied,
    Dill, Kyll, Sauer, Blies, Glan, Lauter, Murg, Rems, Murr, Fils, Nagold, Dreisam, Wutach, Brigach, Breg,
    Blau, Wörnitz, Wertach, Amper, Würm, Loisach, Mangfall, Vils, Ilz, Rott, Itz, Ill, Leitha, Raab, Thaya,
    Kamp, Ybbs, Steyr, Gail, Ziller, Emme, Saane, Sihl, Birs, Linth, Tessin/Ticino, Eisack, Piave, Isonzo,
    Saône, Dordogne, Somme, Ardèche, Doubs, Waal, Amstel, IJssel, Severn, Mersey, Liffey, Guadalquivir, Eger,
    Warthe, Bug, Drina, Dnister, Pruth, Düna, Moskwa, Irtysch, Huang He, Irawadi, Limpopo, Okavango, Oranje,
    Senegal, Volta, Ohio, Potomac, Niagara, Columbia, Mackenzie, Rio Negro, Murray, Darling

- name: Insel
  value: 4
  scope: kind
  also: [Inseln, Insel oder Inselgruppe]
  answers: >-
    Mallorca, Sylt, Rügen, Kreta, Sizilien, Ibiza, Island, Hawaii, Teneriffa, Sardinien, Korsika, Usedom,
    Helgoland, Fehmarn, Norderney, Borkum, Juist, Langeoog, Spiekeroog, Wangerooge, Baltrum, Föhr, Amrum,
    Pellworm, Hiddensee, Poel, Mainau, Reichenau, Herrenchiemsee, Texel, Ameland, Bornholm, Seeland, Fünen,
    Gotland, Öland, Lofoten, Spitzbergen, Färöer, Grönland, Irland, Großbritannien, Jersey, Guernsey,
    Isle of Man, Skye, Menorca, Formentera, Balearen, Kanaren, Gran Canaria, Fuerteventura, Lanzarote,
    La Palma, La Gomera, Madeira, Azoren, Elba, Capri, Ischia, Lampedusa, Malta, Zypern, Rhodos, Korfu, Kos,
    Santorin, Mykonos, Naxos, Samos, Lesbos, Krk, Hvar, Djerba, Madagaskar, Mauritius, Sansibar, Seychellen,
    Réunion, Malediven, Sri Lanka, Bali, Java, Sumatra, Borneo, Lombok, Phuket, Taiwan, Honshu, Hokkaido,
    Okinawa, Neuguinea, Tasmanien, Neuseeland, Fidschi, Tahiti, Bora Bora, Samoa, Osterinsel, Galapagos, Kuba,
    Jamaika, Bahamas, Barbados, Puerto Rico, Aruba, Curaçao, Bermuda, Neufundland, Manhattan, Feuerland,
    Nordstrand, Neuwerk, Hooge, Langeneß, Hallig, Vilm, Fraueninsel, Pfaueninsel, Lindau, Terschelling,
    Vlieland, Schiermonnikoog, Rømø, Fanø, Lolland, Falster, Møn, Langeland, Åland, Saaremaa, Wollin,
    Shetland, Orkney, Hebriden, Isle of Wight, Islay, Kanalinseln, El Hierro, Porto Santo, Gozo, Stromboli,
    Lipari, Murano, Rab, Pag, Brač, Cres, Korčula, Lošinj, Paros, Milos, Ios, Thassos, Zakynthos, Kefalonia,
    Lefkada, Ithaka, Chios, Euböa, Karpathos, Skiathos, Patmos, Kykladen, Kapverden, Komoren, St. Helena,
    Sokotra, Bahrain, Ceylon, Andamanen, Koh Samui, Koh Phangan, Langkawi, Singapur, Sulawesi, Komodo, Flores,
    Timor, Philippinen, Luzon, Palawan, Mindanao, Japan, Kyushu, Shikoku, Jeju, Hainan, Sachalin, Guam, Palau,
    Tonga, Tuvalu, Nauru, Vanuatu, Salomonen, Neukaledonien, Cookinseln, Weihnachtsinsel, Maui, Oahu, Kauai,
    Haiti, Hispaniola, Trinidad, Tobago, Grenada, Martinique, Guadeloupe, Antigua, Dominica, St. Lucia,
    Bonaire, Antillen, Kaimaninseln, Jungferninseln, Falklandinseln, Long Island, Key West, Alcatraz,
    Vancouver Island, Baffininsel

- name: Sprache
  value: 4
  scope: kind
  also: [Sprachen, Fremdsprache]
  answers: >-
    Deutsch, Englisch, Französisch, Spanisch, Italienisch, Russisch, Chinesisch/Mandarin, Japanisch, Türkisch,
    Arabisch, Portugiesisch, Polnisch, Niederländisch/Holländisch, Griechisch, Latein/Lateinisch, Schwedisch,
    Dänisch, Norwegisch, Finnisch, Isländisch, Tschechisch, Slowakisch, Ungarisch, Rumänisch, Bulgarisch,
    Kroatisch, Serbisch, Bosnisch, Slowenisch, Albanisch, Mazedonisch, Ukrainisch, Belarussisch/Weißrussisch,
    Estnisch, Lettisch, Litauisch, Irisch, Gälisch, Walisisch, Bretonisch, Baskisch, Katalanisch, Galicisch,
    Korsisch, Maltesisch, Luxemburgisch, Flämisch, Friesisch, Sorbisch, Plattdeutsch/Platt, Schweizerdeutsch,
    Rätoromanisch, Ladinisch, Jiddisch, Romani, Samisch, Färöisch, Grönländisch, Hebräisch, Aramäisch,
    Persisch/Farsi, Kurdisch, Paschtu, Armenisch, Georgisch, Aserbaidschanisch, Kasachisch, Usbekisch,
    Mongolisch, Tibetisch, Hindi, Urdu, Bengalisch, Tamil, Punjabi, Nepalesisch, Singhalesisch, Sanskrit,
    Koreanisch, Kantonesisch, Vietnamesisch, Thai/Thailändisch, Khmer, Laotisch, Birmanisch, Indonesisch,
    Malaiisch, Tagalog/Filipino, Suaheli/Swahili, Afrikaans, Zulu, Xhosa, Amharisch, Somali, Hausa, Yoruba,
    Maori, Hawaiianisch, Quechua, Navajo, Altgriechisch, Esperanto, Gebärdensprache, Klingonisch,
    Österreichisch, Bairisch/Bayerisch, Hochdeutsch, Niederdeutsch, Althochdeutsch, Gotisch, Keltisch,
    Schottisch, Okzitanisch, Sardisch, Elsässisch, Montenegrinisch, Serbokroatisch, Moldauisch,
    Tschetschenisch, Tatarisch, Turkmenisch, Kirgisisch, Tadschikisch, Uigurisch, Dari, Telugu, Marathi,
    Gujarati, Malayalam, Javanisch, Taiwanesisch, Ägyptisch, Berberisch, Tigrinya, Wolof, Igbo, Lingala,
    Madagassisch, Kreolisch, Guaraní, Inuktitut, Samoanisch, Zeichensprache, Elbisch
