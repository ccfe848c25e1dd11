# Model-labelled lists by country and continent. The lists of the whole world include them.
- name: US city
  value: 4
  scope: kind
  dealt: false
  also: [American city, USA city, city in the US, city in the USA, city in America, city in the United States,
    United States city, US town]
  names: true
  near: [municipality.n.01]
  includes: [US state capital]
  answers: >-
    New York/New York City, Los Angeles/LA, Chicago, San Francisco, Boston, Miami, Washington/Washington DC,
    Las Vegas/Vegas, Seattle, Houston, Dallas, Austin, Atlanta, Denver, Detroit, Philadelphia, Phoenix,
    San Diego, Portland, Orlando, New Orleans, Nashville, Memphis, Baltimore, Pittsburgh, Cleveland,
    Minneapolis, Milwaukee, St Louis, Salt Lake City, Honolulu, San Antonio, Sacramento, Oakland, Fresno,
    Long Beach, Anaheim, Santa Barbara, Santa Monica, Hollywood, Palm Springs, Berkeley, Pasadena, Tucson,
    Scottsdale, Albuquerque, Santa Fe, El Paso, Fort Worth, Oklahoma City, Tulsa, Kansas City, Wichita, Omaha,
    Des Moines, Madison, Green Bay, St Paul, Fargo, Indianapolis, Columbus, Cincinnati, Toledo, Dayton,
    Ann Arbor, Grand Rapids, Louisville, Lexington, Knoxville, Chattanooga, Charlotte, Raleigh, Charleston,
    Savannah, Jacksonville, Tampa, Tallahassee, Fort Lauderdale, Montgomery, Jackson, Baton Rouge, Little Rock,
    Richmond, Norfolk, Annapolis, Newark, Jersey City, Atlantic City, Buffalo, Albany, Rochester, Syracuse,
    Brooklyn, Hartford, New Haven, Providence, Salem, Springfield, Boise, Spokane, Tacoma, Reno, Boulder,
    Colorado Springs, Anchorage, Juneau, San Jose, Birmingham, Mesa, Virginia Beach, Arlington, Bakersfield,
    Aurora, Santa Ana, Riverside, Corpus Christi, Stockton, Henderson, Greensboro, Plano, Irvine, Durham,
    Chula Vista, Fort Wayne, St Petersburg, Laredo, Lubbock, Chandler, Glendale, Winston-Salem, Irving, Fremont,
    Modesto, Huntsville, Akron, Amarillo, Augusta, Mobile, Shreveport, Yonkers, Worcester, Eugene, Sioux Falls,
    Waco, Galveston, Flint, Gary, Peoria, Duluth, Erie, Scranton, Allentown, Wilmington, Burlington, Billings,
    Bozeman, Provo, Aspen, Flagstaff, Tempe, Yuma, Malibu, Beverly Hills, Santa Cruz, Palo Alto, Key West,
    Sarasota, Pensacola, Gainesville, Daytona Beach, Asheville, Myrtle Beach, Biloxi, Fairbanks, Kalamazoo,
    Ithaca, Princeton, Cambridge, Manchester, Newport, Lancaster, Alexandria, Youngstown, Ventura, Vail, Utica,
    Urbana, Quincy, Zanesville

- name: US state capital
  value: 4
  scope: closed
  dealt: false
  also: [state capital, American state capital, capital of a US state]
  answers: >-
    Austin, Sacramento, Albany, Denver, Boston, Atlanta, Phoenix, Nashville, Honolulu, Montgomery, Juneau,
    Little Rock, Hartford, Dover, Tallahassee, Boise, Springfield, Indianapolis, Des Moines, Topeka, Frankfort,
    Baton Rouge, Augusta, Annapolis, Lansing, St Paul, Jackson, Jefferson City, Helena, Lincoln, Carson City,
    Concord, Trenton, Santa Fe, Raleigh, Bismarck, Columbus, Oklahoma City, Salem, Harrisburg, Providence,
    Columbia, Pierre, Salt Lake City, Montpelier, Richmond, Olympia, Charleston, Madison, Cheyenne

- name: Canadian city
  value: 4
  scope: kind
  dealt: false
  also: [city in Canada]
  names: true
  near: [municipality.n.01]
  answers: >-
    Toronto, Vancouver, Montreal, Calgary, Quebec, Ottawa, Edmonton, Winnipeg, Halifax, Hamilton, Saskatoon,
    Regina, Victoria, London, Windsor, Mississauga, Brampton, Kitchener, Kingston, Kelowna, St John's, Moncton,
    Fredericton, Charlottetown, Whitehorse, Yellowknife, Thunder Bay, Niagara Falls

- name: South American city
  value: 4
  scope: kind
  dealt: false
  also: [city in South America]
  names: true
  near: [municipality.n.01]
  answers: >-
    Rio de Janeiro/Rio, Sao Paulo, Brasilia, Buenos Aires, Santiago, Lima, Bogota, Caracas, Quito, La Paz,
    Sucre, Montevideo, Asuncion, Georgetown, Paramaribo, Medellin, Cartagena, Cali, Cusco/Cuzco, Guayaquil,
    Valparaiso, Mendoza, Rosario, Salvador, Recife, Manaus, Belo Horizonte, Fortaleza, Curitiba, Porto Alegre,
    Belem, Goiania, Campinas, Natal, Florianopolis, Cordoba, La Plata, Mar del Plata, Ushuaia, Barranquilla,
    Bucaramanga, Maracaibo, Valencia, Arequipa, Trujillo, Iquitos, Santa Cruz, Cochabamba, Concepcion, Cuenca

- name: British city
  value: 4
  scope: kind
  dealt: false
  also: [UK city, city in the UK, city in Britain, British town, UK town]
  narrower: [English city, English town, city in England, Scottish city, city in Scotland]
  names: true
  near: [municipality.n.01]
  answers: >-
    London, Manchester, Edinburgh, Cardiff, Belfast, Liverpool, Birmingham, Glasgow, Leeds, Bristol, Sheffield,
    Newcastle, Nottingham, Leicester, Oxford, Cambridge, York, Bath, Brighton, Southampton, Portsmouth,
    Plymouth, Coventry, Aberdeen, Swansea, Bradford, Hull, Derby, Stoke/Stoke-on-Trent, Wolverhampton,
    Sunderland, Middlesbrough, Durham, Carlisle, Lancaster, Preston, Blackpool, Bolton, Wigan, Salford, Chester,
    Wakefield, Doncaster, Huddersfield, Lincoln, Norwich, Ipswich, Peterborough, Northampton, Milton Keynes,
    Luton, Reading, Swindon, St Albans, Colchester, Chelmsford, Canterbury, Dover, Winchester, Salisbury,
    Bournemouth, Exeter, Truro, Gloucester, Cheltenham, Worcester, Hereford, Newport, Wrexham, Bangor, Dundee,
    Inverness, Stirling, Derry/Londonderry, Perth, Ely, Wells, Ripon, Lichfield, Chichester, Southend, Slough,
    Watford, Blackburn, Burnley, Oldham, Rochdale, Stockport, Warrington, Barnsley, Rotherham, Grimsby,
    Harrogate, Scarborough, Shrewsbury, Telford, Walsall, Warwick, Bedford, Guildford, Maidstone, Hastings,
    Eastbourne, Torquay, Taunton, Paisley, Armagh, Lisburn

- name: German city
  value: 4
  scope: kind
  dealt: false
  also: [city in Germany]
  names: true
  near: [municipality.n.01]
  answers: >-
    Berlin, Munich, Hamburg, Frankfurt, Cologne, Stuttgart, Dresden, Dusseldorf, Dortmund, Leipzig, Bremen,
    Hanover, Nuremberg, Bonn, Heidelberg, Essen, Duisburg, Bochum, Wuppertal, Bielefeld, Munster, Mannheim,
    Karlsruhe, Augsburg, Wiesbaden, Aachen, Kiel, Lubeck, Rostock, Potsdam, Magdeburg, Erfurt, Weimar, Chemnitz,
    Freiburg, Mainz, Kassel, Ulm, Trier, Regensburg, Wolfsburg

- name: French city
  value: 4
  scope: kind
  dealt: false
  also: [city in France]
  names: true
  near: [municipality.n.01]
  answers: >-
    Paris, Marseille, Lyon, Nice, Bordeaux, Toulouse, Lille, Strasbourg, Nantes, Montpellier, Cannes, Calais,
    Avignon, Grenoble, Dijon, Versailles, Rennes, Reims, Rouen, Le Havre, Le Mans, Toulon, Tours, Orleans, Metz,
    Nancy, Brest, Caen, Limoges, Amiens, Nimes, Perpignan, Dunkirk, Biarritz, Lourdes

- name: Italian city
  value: 4
  scope: kind
  dealt: false
  also: [city in Italy]
  names: true
  near: [municipality.n.01]
  answers: >-
    Rome, Milan, Venice, Florence, Naples, Turin, Pisa, Bologna, Verona, Genoa, Palermo, Siena, Parma, Bari,
    Catania, Padua, Trieste, Brescia, Bergamo, Modena, Perugia, Ravenna, Rimini, Cagliari, Messina, Salerno,
    Sorrento, Lucca, Como, Livorno

- name: Spanish city
  value: 4
  scope: kind
  dealt: false
  also: [city in Spain]
  names: true
  near: [municipality.n.01]
  answers: >-
    Madrid, Barcelona, Seville, Valencia, Malaga, Bilbao, Granada, Cordoba, Zaragoza, Alicante, Palma, Benidorm,
    Marbella, San Sebastian, Pamplona, Murcia, Las Palmas, Valladolid, Vigo, Cadiz, Toledo, Salamanca,
    Santander, Oviedo, Girona, Segovia, Santiago de Compostela

- name: European city
  value: 4
  scope: kind
  dealt: false
  also: [city in Europe]
  names: true
  near: [municipality.n.01]
  includes: [European capital, British city, German city, French city, Italian city, Spanish city]
  answers: >-
    London, Paris, Berlin, Rome, Barcelona, Amsterdam, Porto, Zurich, Geneva, Salzburg, Rotterdam, Antwerp,
    Bruges, Krakow, Gothenburg, St Petersburg, Istanbul, Cork, Galway, Limerick, Waterford, Innsbruck, Graz,
    Basel, Lausanne, Lucerne, The Hague, Utrecht, Eindhoven, Maastricht, Ghent, Monte Carlo, Faro, Thessaloniki,
    Dubrovnik, Split, Gdansk, Wroclaw, Poznan, Brno, Bergen, Trondheim, Malmo, Aarhus, Tampere, Odessa/Odesa,
    Lviv, Kharkiv, Sochi, Kazan, Volgograd, Linz, Groningen, Liege, Braga, Coimbra, Lodz, Katowice, Szczecin,
    Ostrava, Pilsen, Kosice, Debrecen, Cluj, Timisoara, Plovdiv, Varna, Novi Sad, Mostar, Heraklion, Kaunas,
    Tartu, Turku, Uppsala, Stavanger, Tromso, Odense, Dnipro, Donetsk, Nizhny Novgorod, Samara, Rostov, Ufa,
    Perm, Voronezh, Krasnodar, Kaliningrad, Murmansk

- name: European capital
  value: 4
  scope: closed
  dealt: false
  also: [European capital city, capital in Europe, capital city in Europe]
  answers: >-
    London, Paris, Berlin, Madrid, Rome, Moscow, Dublin, Lisbon, Amsterdam, Brussels, Vienna, Athens, Oslo,
    Stockholm, Copenhagen, Helsinki, Warsaw, Prague, Budapest, Edinburgh, Cardiff, Belfast, Bern, Reykjavik,
    Kyiv/Kiev, Minsk, Riga, Vilnius, Tallinn, Bratislava, Ljubljana, Zagreb, Belgrade, Sarajevo, Podgorica,
    Pristina, Skopje, Tirana, Sofia, Bucharest, Chisinau, Valletta, Nicosia, Luxembourg, Monaco, Vaduz,
    Andorra la Vella, San Marino, Vatican City, Ankara, Tbilisi, Yerevan, Baku

- name: Asian city
  value: 4
  scope: kind
  dealt: false
  also: [city in Asia]
  names: true
  near: [municipality.n.01]
  answers: >-
    Tokyo, Beijing/Peking, Istanbul, Dubai, Tel Aviv, Mecca, Mumbai, Kolkata, Bangalore, Karachi, Shanghai,
    Hong Kong, Osaka, Kyoto, Hiroshima, Saigon, Ankara, Tbilisi, Yerevan, Baku, New Delhi/Delhi, Bangkok, Seoul,
    Pyongyang, Hanoi, Jakarta, Manila, Kuala Lumpur, Singapore, Taipei, Islamabad, Kabul, Dhaka, Kathmandu,
    Thimphu, Colombo, Male, Naypyidaw, Phnom Penh, Vientiane, Dili, Bandar Seri Begawan, Ulaanbaatar, Astana,
    Tashkent, Bishkek, Dushanbe, Ashgabat, Tehran, Baghdad, Damascus, Beirut, Amman, Jerusalem, Riyadh, Doha,
    Abu Dhabi, Muscat, Manama, Kuwait City, Sanaa, Novosibirsk, Vladivostok, Izmir, Antalya, Haifa, Bethlehem,
    Nazareth, Gaza, Aleppo, Mosul, Basra, Jeddah, Medina, Sharjah, Isfahan, Kandahar, Samarkand, Almaty, Lahore,
    Peshawar, Rawalpindi, Bombay, Calcutta, Chennai, Madras, Bengaluru, Hyderabad, Pune, Jaipur, Agra,
    Ahmedabad, Amritsar, Varanasi, Lucknow, Chittagong, Yangon/Rangoon, Mandalay, Chiang Mai, Pattaya,
    Ho Chi Minh City, Da Nang, Cebu, Surabaya, Shenzhen, Guangzhou, Wuhan, Chengdu, Chongqing, Nanjing, Tianjin,
    Hangzhou, Xi'an, Harbin, Macau, Lhasa, Busan, Incheon, Yokohama, Nagoya, Nagasaki, Sapporo, Kobe, Fukuoka,
    Shenyang, Qingdao, Dalian, Suzhou, Dongguan, Foshan, Zhengzhou, Jinan, Changsha, Changchun, Kunming, Hefei,
    Xiamen, Fuzhou, Ningbo, Nanning, Taiyuan, Shijiazhuang, Urumqi, Guilin, Kaohsiung, Taichung, Daegu, Daejeon,
    Gwangju, Ulsan, Kawasaki, Sendai, Nara, Nagano, Surat, Kanpur, Nagpur, Indore, Bhopal, Patna, Kochi,
    Vadodara, Coimbatore, Chandigarh, Jodhpur, Udaipur, Mysore, Srinagar, Visakhapatnam, Faisalabad, Multan,
    Quetta, Gujranwala, Khulna, Sylhet, Kandy, Pokhara, Bandung, Medan, Semarang, Palembang, Makassar,
    Yogyakarta, Denpasar, Quezon City, Davao, Haiphong, Phuket, Penang, Johor Bahru, Mashhad, Shiraz, Tabriz,
    Qom, Herat, Erbil, Homs, Aden, Dammam, Bursa, Adana, Konya, Gaziantep, Bukhara, Yekaterinburg, Omsk,
    Chelyabinsk, Krasnoyarsk, Irkutsk

- name: African city
  value: 4
  scope: kind
  dealt: false
  also: [city in Africa]
  names: true
  near: [municipality.n.01]
  answers: >-
    Cairo, Johannesburg, Lagos, Casablanca, Marrakesh, Alexandria, Nairobi, Pretoria, Cape Town, Bloemfontein,
    Abuja, Accra, Addis Ababa, Rabat, Algiers, Tunis, Tripoli, Khartoum, Juba, Kampala, Kigali, Dodoma, Harare,
    Lusaka, Luanda, Maputo, Windhoek, Gaborone, Dakar, Kinshasa, Brazzaville, Mogadishu, Antananarivo, Asmara,
    Djibouti, Bamako, Niamey, N'Djamena, Ouagadougou, Nouakchott, Banjul, Bissau, Conakry, Freetown, Monrovia,
    Yamoussoukro, Lome, Porto-Novo, Yaounde, Bangui, Libreville, Malabo, Sao Tome, Gitega, Lilongwe, Maseru,
    Mbabane, Moroni, Port Louis, Victoria, Praia, Durban, Soweto, Port Elizabeth, Mombasa, Dar es Salaam,
    Abidjan, Ibadan, Kano, Kumasi, Timbuktu, Bulawayo, Fez, Tangier, Agadir, Luxor, Giza, Benghazi, Douala,
    Lubumbashi, Kisangani, Port Harcourt, Benin City, Kaduna, Cotonou, Omdurman, Oran, Sfax, Meknes, Aswan,
    Port Said, Hurghada, Kisumu, Arusha, Mwanza, Zanzibar, Blantyre, Beira, Hargeisa

- name: Australian city
  value: 4
  scope: kind
  dealt: false
  also: [city in Australia]
  names: true
  near: [municipality.n.01]
  answers: >-
    Sydney, Melbourne, Brisbane, Perth, Adelaide, Canberra, Darwin, Hobart, Cairns, Gold Coast, Alice Springs,
    Newcastle, Wollongong, Geelong, Townsville, Toowoomba, Ballarat, Bendigo, Launceston, Fremantle

- name: country in South America
  value: 4
  scope: closed
  dealt: false
  also: [South American country]
  answers: >-
    Brazil, Argentina, Chile, Peru, Colombia, Venezuela, Ecuador, Bolivia, Uruguay, Paraguay, Guyana, Suriname,
    French Guiana

- name: Scandinavian country
  value: 4
  scope: closed
  dealt: false
  also: [Nordic country, country in Scandinavia]
  answers: >-
    Sweden, Norway, Denmark, Finland, Iceland, Greenland, Faroe Islands

- name: European river
  value: 4
  scope: kind
  dealt: false
  also: [river in Europe]
  near: [river.n.01]
  answers: >-
    Thames, Danube, Rhine, Seine, Volga, Severn, Trent, Mersey, Tyne, Tees, Avon, Clyde, Tay, Forth, Tweed,
    Humber, Ouse, Wye, Dee, Cam, Shannon, Liffey, Loire, Rhone, Garonne, Dordogne, Elbe, Oder, Main, Moselle,
    Weser, Spree, Neckar, Isar, Inn, Po, Tiber, Arno, Ebro, Tagus, Douro, Vistula, Dnieper, Don, Ural, Wear,
    Aire, Derwent, Ribble, Medway, Exe, Tamar, Spey, Taff, Boyne, Meuse, Somme, Marne, Vltava, Rubicon, Neva,
    Dniester, Sava, Drava, Tisza, Scheldt, Saone, Ruhr, Adige, Guadalquivir

- name: US river
  value: 4
  scope: kind
  dealt: false
  also: [American river, river in the US, river in the USA, river in America]
  near: [river.n.01]
  answers: >-
    Mississippi, Missouri, Colorado, Hudson, Rio Grande, Ohio, Columbia, Potomac, Delaware, Tennessee, Yukon,
    St Lawrence, Niagara, Snake River, Red River, Arkansas, Illinois, Sacramento, Susquehanna, Allegheny,
    Charles, Platte, Connecticut, Cumberland, Wabash, Yellowstone, Willamette, Brazos, Savannah, Shenandoah,
    James, Chattahoochee

- name: African animal
  value: 4
  scope: kind
  dealt: false
  also: [animal in Africa, animal from Africa, safari animal]
  near: [animal.n.01]
  answers: >-
    lion, elephant, giraffe, zebra, hippo/hippopotamus, rhino/rhinoceros, leopard, cheetah, gorilla,
    chimpanzee/chimp, monkey, hyena, meerkat, crocodile, ostrich, antelope, gazelle, impala, wildebeest, gnu,
    buffalo, warthog, baboon, mandrill, bonobo, lemur, okapi, aardvark, aardwolf, porcupine, pangolin, jackal,
    wild dog, fennec, mongoose, honey badger, serval, caracal, camel, springbok, kudu, eland, oryx, hyrax,
    bushbaby, flamingo, vulture, eagle, stork, parrot, penguin, secretary bird, hornbill, guinea fowl, snake,
    mamba, cobra, python, lizard, chameleon, tortoise, scorpion, termite, locust, mosquito

- name: national park
  value: 4
  scope: kind
  dealt: false
  narrower: [US national park]
  names: true
  titles: true
  answers: >-
    Yellowstone, Yosemite, Grand Canyon, Everglades, Zion, Glacier, Acadia, Arches, Badlands, Bryce Canyon,
    Death Valley, Denali, Grand Teton, Great Smoky Mountains, Joshua Tree, Olympic, Redwood, Rocky Mountain,
    Sequoia, Banff, Jasper, Lake District, Peak District, Snowdonia, Dartmoor, Exmoor, New Forest, Cairngorms,
    Serengeti, Kruger, Kakadu

- name: holiday destination
  value: 4
  scope: kind
  dealt: false
  also: [vacation spot, vacation destination, travel destination, tourist destination, holiday spot,
    place to go on holiday, place to go on vacation, honeymoon destination]
  names: true
  includes: [country, island, US state, landmark, national park, city]
  answers: >-
    Hawaii, Paris, Spain, Florida, Italy, beach, mountains, Disneyland, Disney World, Caribbean, Alps, lake,
    seaside, countryside, resort, cruise, campsite, theme park, ski resort, spa, Riviera, Algarve, Tuscany,
    Cornwall, Costa del Sol, Provence, Europe
