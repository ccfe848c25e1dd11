# Bomb categories; the answer lists are model-labelled.

- name: Fahrzeug
  value: 3
  scope: kind
  also: [Fahrzeuge, Verkehrsmittel, Fortbewegungsmittel]
  answers: >-
    Auto/Pkw/Wagen, Fahrrad/Rad/Velo, Bus, Zug/Bahn/Eisenbahn, Motorrad, Lastwagen/Lkw/Laster,
    Traktor/Trecker, Flugzeug, Schiff, Boot, Roller, Straßenbahn/Tram/Bim, U-Bahn, S-Bahn, Taxi, Moped,
    Mofa/Töffli, Hubschrauber/Helikopter, Bagger, Feuerwehrauto, Polizeiauto/Streifenwagen,
    Krankenwagen/Rettungswagen, Müllauto/Müllwagen, Postauto, Wohnmobil, Wohnwagen, Cabrio, Kombi, Limousine,
    Geländewagen/Jeep, SUV, Van, Pick-up, Sportwagen, Rennwagen, Oldtimer, Elektroauto, Kleinwagen,
    Lieferwagen, Transporter, Sattelschlepper, Tankwagen, Abschleppwagen, Anhänger, Kipper, Betonmischer,
    Kranwagen, Radlader, Planierraupe, Walze, Gabelstapler, Mähdrescher, Schneepflug, Kehrmaschine,
    Pistenraupe, Schneemobil, Unimog, Panzer, Schulbus, Reisebus, Doppeldecker, E-Bike, Mountainbike, Rennrad,
    Lastenrad, Klapprad, Tandem, Einrad, Dreirad, Laufrad, Rikscha, Tretroller/Trottinett, E-Scooter, Vespa,
    Quad, Gokart/Kart, Kettcar, Bobbycar, Seifenkiste, Segway, Skateboard, Golfwagen, Rollstuhl, Kinderwagen,
    Bollerwagen, Kutsche, Planwagen, Schlitten, Bob, Lokomotive/Lok, Dampflok, ICE, Güterzug, Schwebebahn,
    Zahnradbahn, Seilbahn, Draisine, Fähre, Segelboot, Motorboot, Ruderboot, Tretboot, Schlauchboot, Hausboot,
    Kanu, Kajak, Floß, Gondel, Jacht/Yacht, Dampfer, Frachter, Tanker, Kreuzfahrtschiff, Katamaran, U-Boot,
    Jetski, Luftkissenboot, Segelflugzeug, Heißluftballon, Zeppelin, Rakete, Raumschiff, Motorroller, Scooter,
    Trike, Chopper, Enduro, Beiwagen, Pedelec, BMX, Liegerad, Hollandrad, Hoverboard, Longboard, Inliner,
    Rollschuh, Coupé, Roadster, Buggy, Minivan, Kleinbus, Bulli, Camper, Omnibus, Linienbus,
    Oberleitungsbus/Trolleybus, Truck, Monstertruck, Lastzug, Tieflader, Pritschenwagen, Kastenwagen,
    Möbelwagen, Leichenwagen, Geldtransporter, Eiswagen, Notarztwagen, Löschfahrzeug, Feuerwehrwagen,
    Polizeiwagen, Streuwagen, Müllabfuhr, Kran, Bulldozer, Raupe, Schlepper, Aufsitzmäher, Amphibienfahrzeug,
    Tuk-Tuk, Pferdewagen, Streitwagen, Karren, Hundeschlitten, Metro, Regionalbahn, Intercity, Schnellzug,
    TGV, Transrapid, Magnetschwebebahn, Triebwagen, Waggon, Sessellift, Segelschiff, Containerschiff, Kutter,
    Kahn, Jolle, Schnellboot, Rettungsboot, Paddelboot, Eisbrecher, Flugzeugträger, Jet/Düsenjet, Jumbojet,
    Wasserflugzeug, Luftschiff, Ballon, Gleitschirm, Spaceshuttle

- name: Automarke
  value: 4
  scope: kind
  also: [Automarken, Autohersteller]
  answers: >-
    VW/Volkswagen, BMW, Mercedes/Mercedes-Benz, Audi, Opel, Porsche, Ford, Toyota, Fiat, Renault, Ferrari,
    Tesla, Škoda/Skoda, Seat, Peugeot, Citroën, Volvo, Honda, Mazda, Nissan, Hyundai, Kia, Suzuki, Mitsubishi,
    Subaru, Dacia, Mini, Smart, Jaguar, Lamborghini, Maserati, Bugatti, Bentley, Rolls-Royce, Aston Martin,
    Alfa Romeo, Lancia, Land Rover, Range Rover, Jeep, Chevrolet, Cadillac, Chrysler, Dodge, Lexus, Saab,
    Lada, Trabant/Trabi, Wartburg, Cupra, Polestar, Maybach, McLaren, Lotus, MG, Rover, Daihatsu, Daewoo,
    Isuzu, Infiniti, Genesis, SsangYong, BYD, Nio, Xpeng, Geely, Chery, Leapmotor, VinFast, Tata, Mahindra,
    Buick, Lincoln, Pontiac, Oldsmobile, Plymouth, GMC, Hummer, Ram, Rivian, Lucid, DeLorean, Abarth, Alpine,
    Alpina, DS, Pagani, Koenigsegg, Rimac, Morgan, Triumph, Austin, Vauxhall, Simca, Talbot, Tatra,
    Moskwitsch, Borgward, Horch, NSU, DKW, Wiesmann, Steyr, MAN, Scania, Iveco, DAF, Benz, Daimler, AMG,
    Brabus, Acura, Datsun, Scion, Mercury, Saturn, Studebaker, Packard, Corvette, Shelby, Fisker, Holden,
    Proton, Maruti, Lynk & Co, Zeekr, Aiways, Great Wall, Ora, Hongqi, Omoda, Xiaomi, Ineos, Caterham, TVR,
    Morris, Matra, Aixam, Ligier, De Tomaso, Piaggio, Zastava, Yugo, Wolga, Barkas, Goggomobil, Hanomag,
    Wanderer, Auto Union, Puch, Spyker

- name: am oder im Auto
  value: 4
  scope: open
  also: [Autoteil, Autoteile, im Auto, am Auto]
  answers: >-
    Lenkrad, Reifen/Pneu, Motor, Bremse, Sitz, Tür, Kofferraum, Hupe, Blinker, Scheinwerfer, Rad,
    Gurt/Sicherheitsgurt, Spiegel, Rückspiegel, Außenspiegel, Scheibenwischer, Windschutzscheibe, Heckscheibe,
    Fenster, Auspuff, Gaspedal, Kupplung, Handbremse, Gangschaltung/Schaltung, Schalthebel, Getriebe, Tank,
    Tankdeckel, Benzin, Diesel, Öl, Kühlwasser, Batterie, Kühler, Zündkerze, Kolben, Zylinder, Keilriemen,
    Zahnriemen, Lichtmaschine, Anlasser, Vergaser, Turbolader, Katalysator, Luftfilter, Achse, Stoßdämpfer,
    Bremsscheibe, Felge, Radkappe, Ersatzrad, Karosserie, Motorhaube, Kotflügel, Stoßstange, Kühlergrill,
    Dach, Schiebedach, Verdeck, Spoiler, Antenne, Anhängerkupplung, Dachbox, Nummernschild/Kennzeichen,
    Plakette, Vignette, Lack, Beule, Rücklicht, Bremslicht, Fernlicht, Warnblinker, Tacho, Drehzahlmesser,
    Armaturenbrett, Zündschloss, Schlüssel, Airbag, Radio, Navi, Lautsprecher, Klimaanlage, Heizung,
    Sitzheizung, Tempomat, Einparkhilfe, Handschuhfach, Sonnenblende, Kopfstütze, Rückbank, Kindersitz,
    Fußmatte, Getränkehalter, Hutablage, Warndreieck, Verbandskasten, Warnweste, Wagenheber, Abschleppseil,
    Eiskratzer, Parkscheibe, Duftbaum, Wackeldackel, Ladekabel, Fahrer, Beifahrer, Pedal, Bremspedal, Gang,
    Rückwärtsgang, Automatik, Servolenkung, ABS, ESP, Allrad, Bremsbelag, Bremsflüssigkeit, Ölfilter,
    Ölmessstab, Ölwanne, Wasserpumpe, Benzinpumpe, Einspritzdüse, Ventil, Kurbelwelle, Nockenwelle,
    Kardanwelle, Differenzial, Dichtung, Schlauch, Kabel, Sicherung, Feder, Fahrwerk, Radlager, Radmutter,
    Winterreifen, Sommerreifen, Schneekette, Schalldämpfer, Partikelfilter, Akku, Elektromotor, Scheibe,
    Heckklappe, Türgriff, Fensterheber, Zentralverriegelung, Kindersicherung, Alarmanlage, Dachträger,
    Fahrradträger, Anhänger, Emblem, Mercedesstern, Aufkleber, Pickerl, Kratzer, Rost, Licht, Abblendlicht,
    Standlicht, Nebelscheinwerfer, Nebelschlussleuchte, Innenbeleuchtung, Wischwasser, Frostschutz,
    Tankanzeige, Kilometerzähler, Kontrollleuchte, Bordcomputer, Display, Rückfahrkamera, Dashcam, Sensor,
    Spurhalteassistent, Freisprechanlage, Bluetooth, CD-Player, USB-Anschluss, Handyhalterung,
    Zigarettenanzünder, Aschenbecher, Lüftung, Standheizung, Armlehne, Mittelkonsole, Haltegriff, Sitzbezug,
    Sitzerhöhung, Isofix, Hundebox, Starthilfekabel, Reservekanister, Radkreuz, Werkzeug, Feuerlöscher,
    Führerschein, Fahrzeugschein, Betriebsanleitung, Straßenkarte, Parkschein, Sonnenbrille, Taschentuch,
    Kleingeld, Regenschirm, Decke, Gepäck, Einkauf, Kind, Hund, Krümel, Gas, Schaltknüppel, Vordersitz,
    Rücksitz, Fahrersitz, Beifahrersitz, Anschnallgurt, Seitenspiegel, Frontscheibe, Seitenfenster, Wischer,
    Haube, Heck, Lampe, Leuchte, Lenkung, Antrieb, Zündung, Autoschlüssel, Schloss, Tachometer, Uhr, Knopf,
    Schalter, Hebel, Polster, Ablage, Gebläse, Navigationsgerät, Musik, Handy, Sprit, Kraftstoff, Motoröl,
    Ersatzreifen, Erste-Hilfe-Kasten, Umweltplakette, Blech, Schraube, Koffer, Mitfahrer

- name: auf der Straße
  value: 3
  scope: open
  also: [Straße, Straßenverkehr, im Straßenverkehr]
  answers: >-
    Auto, Ampel, Fahrrad, Bus, Fußgänger, Zebrastreifen, Schild/Verkehrsschild, Lastwagen/Lkw, Motorrad,
    Kreuzung, Laterne, Stau, Gehweg/Bürgersteig/Gehsteig/Trottoir, Radweg, Bordstein, Asphalt,
    Kopfsteinpflaster, Fahrbahn, Spur, Mittelstreifen, Standstreifen, Leitplanke, Leitpfosten, Poller, Kurve,
    Kreisverkehr, Verkehrsinsel, Einbahnstraße, Sackgasse, Ausfahrt, Brücke, Tunnel, Unterführung,
    Bahnübergang, Schranke, Schiene, Straßenbahn, Haltestelle, Taxi, Roller, Moped, E-Scooter, Traktor,
    Wohnmobil, Lieferwagen, Müllauto, Kehrmaschine, Krankenwagen, Feuerwehr, Polizei, Abschleppwagen,
    Radfahrer, Autofahrer, Jogger, Kind, Kinderwagen, Rollator, Skateboard, Hund, Katze, Taube, Igel,
    Briefträger, Schülerlotse, Politesse, Straßenmusiker, Stoppschild, Ortsschild, Wegweiser, Vorfahrt,
    Tempolimit, Blitzer/Radarfalle, Strafzettel/Knöllchen, Parkplatz, Parkuhr, Halteverbot, Tankstelle,
    Ladesäule, Baustelle, Umleitung, Schlagloch, Gully, Pfütze, Glatteis, Laub, Ölspur, Bremsspur, Unfall,
    Panne, Hupe, Abgas, Lärm, Mülleimer, Briefkasten, Hydrant, Litfaßsäule, Plakat, Bank, Baum, Kiosk,
    Schaufenster, Kaugummi, Kreide, Verkehr, Mensch, Passant, Polizist, Müllmann, Straßenkehrer, Bauarbeiter,
    Paketbote, Pizzabote, Schulkind, Anhalter, Pkw, Cabrio, SUV, Sportwagen, Oldtimer, Elektroauto,
    Transporter, Sattelschlepper, Anhänger, Wohnwagen, Schulbus, Reisebus, Tram, Mofa, Vespa, Quad, E-Bike,
    Lastenrad, Velo, Tretroller, Inliner, Rollstuhl, Kutsche, Fahrschule, Streifenwagen, Streuwagen,
    Schneepflug, Bagger, Walze, Eiswagen, Teer, Pflasterstein, Splitt, Streusalz, Markierung, Mittellinie,
    Pfeil, Haltelinie, Busspur, Überholspur, Rettungsgasse, Auffahrt, Einfahrt, Abzweigung, Autobahn, Allee,
    Gasse, Spielstraße, Fußgängerzone, Bodenschwelle, Rinnstein, Straßengraben, Kanaldeckel, Pylone/Hütchen,
    Absperrung, Warndreieck, Straßenschild, Hausnummer, Verkehrsspiegel, Notrufsäule, Mautstelle, Raststätte,
    Parklücke, Parkscheinautomat, Fahrradständer, Stromkasten, Telefonzelle, Mülltonne, Altglascontainer,
    Sperrmüll, Müll, Zigarettenkippe, Scherbe, Hundehaufen, Münze, Graffiti, Werbung, Haus, Laden,
    Straßencafé, Imbiss, Markt, Demo, Umzug, Straßenfest, Marathon, Verkehrskontrolle, Blaulicht, Sirene,
    Raser, Geisterfahrer, Berufsverkehr, Schnee, Regen, Aquaplaning, Wildwechsel, Reh, Kröte, fahren, Leute,
    Fahrzeug, Laster, Feuerwehrauto, Polizeiauto, Rettungswagen, Motorradfahrer, Verkehrszeichen,
    Straßenlaterne, Bushaltestelle, Fahrradweg, Fußweg, Fußgängerüberweg, Fahrstreifen, Seitenstreifen, Linie,
    Pflaster, Beton, Stein, Loch, Riss, Dreck, Abfall, Eis, Reifen, Zaun, Hecke, Geschäft, Parkverbot,
    Bettler, Obdachloser, Straßenkünstler, Vogel, parken, hupen, bremsen, überholen, abbiegen, laufen
