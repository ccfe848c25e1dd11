# Bomb categories; the answer lists are model-labelled.

- name: Sportart
  value: 3
  scope: kind
  also: [Sport, Sportarten]
  answers: >-
    Fußball, Tennis, Handball, Basketball, Schwimmen, Volleyball, Tischtennis/Pingpong, Golf, Reiten, Turnen,
    Boxen, Skifahren/Ski, Radfahren/Radsport, Laufen, Joggen, Eishockey, Hockey, Leichtathletik,
    Badminton/Federball, Tanzen, Judo, Karate, Klettern, Rudern, Segeln, Surfen, Tauchen, Fechten, Ringen,
    Rugby, Football/American Football, Baseball, Cricket, Squash, Padel, Beachvolleyball, Wasserball,
    Völkerball, Faustball, Futsal, Floorball/Unihockey, Lacrosse, Polo, Kegeln, Bowling, Billard, Snooker,
    Darts/Dart, Schach, Minigolf, Boule/Boccia, Curling, Eisstockschießen, Bogenschießen, Schießen, Marathon,
    Sprint, Hürdenlauf, Staffellauf, Gehen, Weitsprung, Hochsprung, Dreisprung, Stabhochsprung, Kugelstoßen,
    Speerwurf/Speerwerfen, Diskuswurf/Diskuswerfen, Hammerwurf, Zehnkampf, Triathlon, Biathlon, Langlauf,
    Skispringen, Slalom, Abfahrt, Snowboarden/Snowboard, Rodeln, Bobfahren/Bob, Skeleton, Eiskunstlauf,
    Eisschnelllauf, Schlittschuhlaufen, Kanu, Kajak, Rafting, Wasserski, Windsurfen, Kitesurfen, Turmspringen,
    Synchronschwimmen, Angeln, Taekwondo, Kung-Fu, Aikido, Kickboxen, Sumo, Schwingen, Gewichtheben,
    Bodybuilding, Krafttraining, Fitness, Gymnastik, Aerobic, Yoga, Pilates, Zumba, Ballett, Cheerleading,
    Trampolin, Parkour, Bouldern, Bergsteigen, Wandern, Nordic Walking, Mountainbike, BMX, Skateboarden,
    Inlineskaten, Formel 1, Motocross, Rallye, Springreiten, Dressur, Voltigieren, Fallschirmspringen,
    Gleitschirmfliegen, Segelfliegen, Tauziehen, Frisbee, Rennen, Dauerlauf, Halbmarathon, Crosslauf,
    Orientierungslauf, Trailrunning, Walking, Siebenkampf, Fünfkampf, Duathlon, Weitwurf, Geräteturnen,
    Bodenturnen, Kunstturnen, Rhönrad, Akrobatik, Rhythmische Sportgymnastik, Seilspringen, Breakdance,
    Hip-Hop, Turniertanz, Eistanz, Eislaufen, Shorttrack, Nordische Kombination, Skifliegen, Riesenslalom,
    Super-G, Skitour, Schlittenfahren, Feldhockey, Rollhockey, Softball, Korbball, Prellball, Brennball,
    Radball, Dodgeball, Flag Football, Netball, Pickleball, Tischfußball/Kickern, Krocket, Pétanque, Boßeln,
    Hornussen, Discgolf, Spikeball, Quidditch, Kampfsport, Jiu-Jitsu, Ju-Jutsu, Krav Maga,
    Muay Thai/Thaiboxen, MMA, Wrestling, Capoeira, Kendo, Tai-Chi, Armdrücken, Kraftsport, Crossfit,
    Calisthenics, Spinning, Aquafitness, Wassersport, Brustschwimmen, Kraulen, Rückenschwimmen,
    Wasserspringen, Schnorcheln, Wellenreiten, Wakeboarden, Stand-up-Paddling, Paddeln, Drachenboot,
    Canyoning, Fahrradfahren, Rennradfahren, Bahnradfahren, Downhill, Einradfahren, Skaten, Rollschuhlaufen,
    Motorsport, Autorennen, Kartfahren, Motorradrennen, Speedway, Pferderennen, Trabrennen, Westernreiten,
    Rodeo, Paragliding, Drachenfliegen, Bungeejumping, Slackline, Sportschießen, Paintball, E-Sport,
    Wintersport

- name: Musikinstrument
  value: 4
  scope: kind
  also: [Instrument, Instrumente, Musikinstrumente]
  answers: >-
    Klavier/Piano, Gitarre, Geige/Violine, Flöte, Schlagzeug, Trompete, Saxofon/Saxophon, Cello, Harfe,
    Klarinette, Blockflöte, Querflöte, Posaune, Tuba, Trommel, Orgel, Akkordeon/Ziehharmonika, Keyboard, Bass,
    Kontrabass, Bratsche/Viola, Oboe, Fagott, Horn, Waldhorn, Triangel, Xylofon/Xylophon, Mundharmonika,
    Ukulele, E-Gitarre, E-Bass, Banjo, Mandoline, Laute, Zither, Hackbrett, Dudelsack, Panflöte, Alphorn,
    Pauke, Becken, Tamburin, Rassel, Kastagnette, Glockenspiel, Gong, Glocke, Bongo, Conga, Djembe, Cajón,
    Maracas, Klangholz, Klangschale, Kuhglocke, Schellenkranz, Marimba, Vibrafon/Vibraphon, Steeldrum,
    Handpan, Kalimba, Waschbrett, Regenmacher, Flügel, Cembalo, Spinett, Harmonium, Celesta, Synthesizer,
    Hammondorgel, Drehorgel/Leierkasten, Bandoneon, Konzertina, Melodica, Schwyzerörgeli,
    Piccolo/Piccoloflöte, Okarina, Pfeife, Schalmei, Englischhorn, Bassklarinette, Kontrafagott, Flügelhorn,
    Tenorhorn, Jagdhorn, Posthorn, Kornett, Fanfare, Euphonium, Sousafon, Didgeridoo, Vuvuzela, Kazoo,
    Maultrommel, Balalaika, Sitar, Bouzouki, Saz, Oud, Leier/Lyra, Drehleier, Fiedel, Gambe, Theremin,
    singende Säge, Akustikgitarre, Konzertgitarre, Westerngitarre, Bassgitarre, E-Piano, Kirchenorgel,
    Clavichord, Altflöte, Tin Whistle, Nasenflöte, Lotusflöte, Altsaxofon, Tenorsaxofon, Bariton, Bassetthorn,
    Krummhorn, Zink, Schofar, Duduk, Steirische Harmonika, Handorgel, Schifferklavier, Snare, Hi-Hat, Drums,
    Percussion, Tomtom, Tabla, Darbuka, Metallofon, Schelle, Zimbel, Ratsche, Guiro, Shaker, Holzblock,
    Röhrenglocken, Glasharfe, Koto, Shamisen, Erhu, Violoncello, Stimme

- name: Hobby
  value: 3
  scope: open
  includes: [Sportart]
  also: [Hobbys, Freizeitbeschäftigung, in der Freizeit]
  answers: >-
    Lesen, Malen, Kochen, Backen, Schwimmen, Fußball, Reiten, Tanzen, Singen, Wandern, Radfahren, Angeln,
    Stricken, Nähen, Basteln, Zeichnen, Fotografieren, Reisen, Gärtnern, Joggen, Sport, Musik, Musik hören,
    Fernsehen, Kino, Theater, Zocken/Gaming/Computerspiele, Brettspiele, Karten spielen, Schach, Puzzeln,
    Rätseln, Sudoku, Kreuzworträtsel, Häkeln, Sticken, Weben, Filzen, Töpfern, Schnitzen, Origami,
    Kalligrafie, Makramee, Heimwerken, Modellbau, Modelleisenbahn, Lego, Programmieren, Schreiben, Dichten,
    Bloggen, Filmen, Sammeln, Briefmarken sammeln, Münzen sammeln, Pilze sammeln, Vögel beobachten,
    Astronomie, Ahnenforschung, Sprachen lernen, Klavier spielen, Gitarre spielen, Chor, Karaoke, Zaubern,
    Jonglieren, Cosplay, Shoppen, Flohmarkt, Freunde treffen, Grillen, Bier brauen, Imkern, Aquarium,
    Hundesport, Spazierengehen, Camping/Zelten, Geocaching, Klettern, Bouldern, Segeln, Surfen, Tauchen,
    Rudern, Paddeln, Skifahren, Snowboarden, Eislaufen, Skaten, Motorradfahren, Oldtimer, Tennis, Tischtennis,
    Badminton, Handball, Volleyball, Basketball, Golf, Turnen, Ballett, Judo, Boxen, Fitness, Yoga,
    Meditieren, Sauna, Kegeln, Bowling, Billard, Darts, Bogenschießen, Pfadfinder, Feuerwehr, Gartenarbeit,
    Fotografie, Handarbeit, Musizieren, Serien schauen, Filme schauen, Netflix, Podcasts, Hörbücher,
    Videospiele, Minecraft, PlayStation, E-Sport, Streamen, YouTube, TikTok, Rollenspiele, Pen and Paper,
    Tabletop, LARP, Escape Room, Quiz, Poker, Doppelkopf, Schafkopf, Jassen, Schnapsen, Rommé, Bridge, Bingo,
    Kniffel, Zauberwürfel, Sammelkarten, Comics, Manga, Anime, Schallplatten, Antiquitäten,
    Mineralien sammeln, Sticker sammeln, Schlagzeug spielen, Geige spielen, Flöte spielen, Trompete spielen,
    Band, Orchester, Musikverein, Komponieren, Auflegen, Rappen, Jodeln, Schauspielern, Konzerte, Museum,
    Oper, Karneval, Aquarell, Graffiti, Bildhauerei, Handlettering, Scrapbooking, Tagebuch schreiben,
    Diamond Painting, Schmuck basteln, Kerzen ziehen, Seife sieden, Batiken, Schneidern, Klöppeln, Drechseln,
    Tischlern, Schmieden, Restaurieren, Upcycling, Dekorieren, Schminken, Schrauben, Tuning, Elektronik,
    Amateurfunk, Drohne fliegen, Modellflug, Drachensteigen, Einkochen, Weinprobe, Cocktails mixen,
    Essen gehen, Feiern, Haustiere, Pferde, Gassi gehen, Taubenzucht, Bonsai, Zimmerpflanzen, Schrebergarten,
    Jagen, Fischen, Pilgern, Schnorcheln, Slacklinen, Kickern, Paintball, Lasertag, Schützenverein, Ehrenamt,
    Sondeln, Schlafen, Essen, Chillen, Spielen, Spazieren, Autofahren, Inlinern, Fitnessstudio, Wellness,
    Einkaufen, Ausgehen, Tanzkurs, Theater spielen, Instrument spielen, Musik machen, Fußball spielen,
    Tennis spielen, Klavier, Gitarre, Geige, Schlagzeug, Flöte, Garten, Computer, Internet, Social Media,
    Instagram, Chatten, Bücher, Filme, Serien, Puzzle, Skat, Briefmarken, Gesellschaftsspiele, Ausmalen,
    Kneten, Werken, Holzarbeit, Löten, 3D-Druck, Mode, Kunst, Sprachen, Autos, Hund, Tiere, Sterne beobachten,
    Fliegen, Verein

- name: Spiel
  value: 4
  scope: kind
  also: [Spiele, Gesellschaftsspiel, Brett- oder Kartenspiel]
  narrower: [Brettspiel]
  answers: >-
    Mensch ärgere dich nicht, Monopoly, Schach, Uno, Memory, Mühle, Dame, Skat, Mau-Mau, Kniffel/Yahtzee,
    Scrabble, Catan/Siedler/Die Siedler von Catan, Risiko, Activity, Tabu, Poker, Rommé, Canasta, Doppelkopf,
    Schafkopf, Jass/Jassen, Schnapsen, Watten, Tarock, Bridge, Blackjack, Solitär, Patience, Quartett,
    Schwarzer Peter, Elfer raus, Skip-Bo, Phase 10, Wizard, Skyjo, Bohnanza, Dobble, Halli Galli, Ligretto,
    Halma, Backgammon, Go, Reversi, Domino, Mikado, Jenga, Bingo, Roulette, Mahjong, Rummikub, Vier gewinnt,
    Schiffe versenken, Tic-Tac-Toe, Galgenmännchen, Stadt Land Fluss, Malefiz, Fang den Hut, Eile mit Weile,
    Cluedo, Scotland Yard, Trivial Pursuit, Spiel des Lebens, Das verrückte Labyrinth, Carcassonne,
    Zug um Zug, Dixit, Codenames, Azul, Werwolf, Twister, Mastermind, Stratego, Lotti Karotti, Obstgarten,
    Looping Louie, Tick Tack Bumm, Wer bin ich, Scharade, Montagsmaler, Verstecken, Fangen, Blinde Kuh,
    Topfschlagen, Sackhüpfen, Eierlaufen, Reise nach Jerusalem, Stille Post, Flaschendrehen,
    Wahrheit oder Pflicht, Kofferpacken, Teekesselchen, Schere Stein Papier/Schnick Schnack Schnuck,
    Räuber und Gendarm, Schnitzeljagd, Himmel und Hölle, Gummitwist, Plumpsack, Völkerball,
    Kicker/Tischfußball, Billard, Darts, Sudoku, Tetris, Minecraft, Mario Kart, Super Mario, Pac-Man, Pokémon,
    Fortnite, Kartenspiel, Würfelspiel, Puzzle, Exit, Escape Room, Dominion, Hanabi, The Mind, Just One,
    Qwixx, Qwirkle, Blokus, Ubongo, Kakerlakenpoker, 6 nimmt, Exploding Kittens, Munchkin, Pandemie,
    Flügelschlag, Siebzehn und vier, Sechsundsechzig, Schwimmen, Binokel, Gin Rummy, Mäxchen/Meiern, Schocken,
    Knobeln, Pictionary, Outburst, Nobody is perfect, Wer ist es, Sagaland, Hotel, Spitz pass auf,
    Leiterspiel, Gänsespiel, Kroko Doc, Doktor Bibber, Tipp-Kick, Schnipp Schnapp, Käsekästchen, Boggle,
    Dungeons and Dragons, Magic, Yu-Gi-Oh, Bierpong, Pantomime, Ich sehe was was du nicht siehst, Stopptanz,
    Brennball, Kubb/Wikingerschach, Boccia, Murmeln, Zelda, Sims, FIFA, Roblox, GTA, Call of Duty, Among Us,
    Candy Crush, Animal Crossing, World of Warcraft

- name: Märchenfigur
  value: 4
  scope: kind
  also: [Märchenfiguren, Figur aus einem Märchen]
  answers: >-
    Rotkäppchen, Schneewittchen, Aschenputtel/Aschenbrödel/Cinderella, Dornröschen, Rapunzel, Hänsel, Gretel,
    Hänsel und Gretel, Rumpelstilzchen, Frau Holle, Froschkönig, Hexe, Wolf/böser Wolf, Prinz, Prinzessin,
    König, Königin, Zwerg, sieben Zwerge, Riese, Fee, Drache, Zauberer, Stiefmutter, Stiefschwester,
    Großmutter, Jäger, gestiefelter Kater, tapferes Schneiderlein, Hans im Glück, Goldmarie, Pechmarie,
    Schneeweißchen, Rosenrot, Sterntaler, Däumling, Däumelinchen, König Drosselbart, Bremer Stadtmusikanten,
    Geißlein/sieben Geißlein, Brüderchen, Schwesterchen, Gänsemagd, Allerleirauh, Eisenhans,
    eiserner Heinrich, Jorinde, Joringel, kluge Else, Goldesel, goldene Gans, Hase, Igel, Fischer, Ilsebill,
    Butt, Müller, Müllerstochter, Räuber, Teufel, Kaiser, Ritter, Schneekönigin,
    kleine Meerjungfrau/Meerjungfrau/Arielle, hässliches Entlein, Prinzessin auf der Erbse, Zinnsoldat,
    Schweinehirt, Sandmann/Sandmännchen, Zwerg Nase, kleiner Muck, Kalif Storch, Aladin/Aladdin, Ali Baba,
    Sindbad, Scheherazade, Dschinn/Flaschengeist, Sultan, Pinocchio, Peter Pan, Käpt'n Hook, Alice, Blaubart,
    Belle, Biest, Goldlöckchen, drei kleine Schweinchen, Nussknacker, Mäusekönig, Baba Jaga, Väterchen Frost,
    Rübezahl, Rattenfänger, Heinzelmännchen, Kobold, Troll, Elfe, Nixe, Wassermann, Wichtel, Einhorn,
    Menschenfresser, Elsa, böse Königin, gute Fee, böse Fee, Knusperhexe, Frosch, Kater, Esel, Hahn, Hund,
    Katze, Fuchs, Bär, Rabe, Schwan, Geiß, Schneider, Zwölf Brüder, sieben Raben, sechs Schwäne, Daumesdick,
    Dummling, Jungfrau Maleen, Frieder, Katherlieschen, Doktor Allwissend, Gevatter Tod, Meisterdieb,
    Bärenhäuter, Mädchen mit den Schwefelhölzern, Gerda, Kay, Eiskönigin, Holländermichel, Glasmännlein,
    Tinkerbell, Wendy, Hutmacher, Grinsekatze, Herzkönigin, Geppetto, Münchhausen, Till Eulenspiegel, Gnom,
    Oger

- name: Comic- oder Zeichentrickfigur
  value: 4
  scope: kind
  names: true
  also: [Comicfigur, Zeichentrickfigur, Trickfilmfigur]
  answers: >-
    Micky Maus/Mickey Mouse, Donald Duck/Donald, Asterix, Obelix, Tom, Jerry, Biene Maja, SpongeBob, Batman,
    Superman, Spider-Man, Goofy, Pluto, Minnie Maus, Daisy, Dagobert Duck/Dagobert, Tick, Trick, Track,
    Daniel Düsentrieb, Gustav Gans, Panzerknacker, Idefix, Miraculix, Majestix, Troubadix, Lucky Luke, Dalton,
    Tim, Struppi, Kapitän Haddock, Schlumpf, Papa Schlumpf, Schlumpfine, Gargamel, Garfield, Snoopy,
    Charlie Brown, Popeye, Bugs Bunny, Daffy Duck, Tweety, Sylvester, Road Runner, Speedy Gonzales,
    Paulchen Panther/rosaroter Panther, Scooby-Doo, Fred Feuerstein, Barney Geröllheimer, Homer Simpson/Homer,
    Bart Simpson/Bart, Lisa Simpson, Marge, Patrick, Thaddäus, Willi, Flip, Wickie, Heidi, Pumuckl, Pinocchio,
    Nils Holgersson, Benjamin Blümchen, Bibi Blocksberg, Maus, kleiner Maulwurf, Mainzelmännchen, Tigerente,
    Werner, Ottifant, Fix und Foxi, Globi, Marsupilami, Barbapapa, Winnie Puuh, Tigger, Ferkel, Bambi, Dumbo,
    Mogli, Balu, Simba, Timon, Pumbaa, Arielle, Aladdin, Mulan, Elsa, Anna, Olaf, Vaiana, Stitch, Nemo, Dorie,
    Shrek, Woody, Buzz Lightyear, Lightning McQueen, Minion, Sid, Peppa Wutz/Peppa, Bluey, Bob der Baumeister,
    Feuerwehrmann Sam, Shaun das Schaf, Pikachu, Son Goku, Sailor Moon, Naruto, Hello Kitty, Hulk, Iron Man,
    Thor, Captain America, Wonder Woman, Catwoman, Joker, Robin, Micky, Minnie, Gundel Gaukeley, Kater Karlo,
    Chip, Chap, Jolly Jumper, Rantanplan, Gutemine, Spirou, Gaston, Hägar, Calvin, Hobbes, Woodstock, Odie,
    Maggie Simpson, Mr. Burns, Peter Griffin, Stewie, Cartman, Rick, Morty, Bender, Mr. Krabs, Plankton,
    Sandy, Phineas, Ferb, Kim Possible, Inspektor Gadget, Schweinchen Dick, Woody Woodpecker, Yogi Bär,
    Calimero, Pingu, Caillou, Dora, Conni, Yakari, Ladybug, Chase, Skye, Sandmännchen, Tabaluga,
    Käpt'n Blaubär, Urmel, Grisu, Petzi, Pettersson, Findus, I-Aah, Nala, Mufasa, Scar, Baghira, Tarzan,
    Pocahontas, Cinderella, Schneewittchen, Rapunzel, Belle, Peter Pan, Tinkerbell, Ohnezahn, Kung Fu Panda,
    Wall-E, Gru, Scrat, Ash, Ruffy, Vegeta, Totoro, Sonic, Super Mario, He-Man, Flash, Aquaman, Deadpool,
    Wolverine, Black Panther, Black Widow, Harley Quinn, Ninja Turtles

- name: beim Fußball
  value: 3
  scope: open
  also: [Fußball, im Stadion, Fußballbegriff]
  answers: >-
    Ball, Tor, Schiedsrichter/Schiri, Torwart/Tormann/Keeper/Goalie, Elfmeter/Elfer/Strafstoß/Penalty,
    Abseits, Ecke/Eckball/Corner, Foul, Stürmer, Verteidiger, Trainer, Spieler, Fan, Trikot, Rote Karte,
    Gelbe Karte, Freistoß, Einwurf, Abstoß, Anstoß, Anpfiff, Abpfiff, Halbzeit, Nachspielzeit, Verlängerung,
    Elfmeterschießen, Kopfball, Flanke, Pass, Doppelpass, Schuss, Fallrückzieher, Dribbling, Grätsche,
    Zweikampf, Konter, Parade, Schwalbe, Handspiel, Eigentor, Hattrick, Mauer, Abwehr, Mittelfeld, Sturm,
    Viererkette, Libero, Kapitän, Mannschaft, Gegner, Ersatzbank, Auswechslung, Linienrichter, Videobeweis,
    Balljunge, Maskottchen, Kommentator, Stadionsprecher, Zuschauer, Stadion, Rasen, Spielfeld, Strafraum,
    Mittellinie, Mittelkreis, Elfmeterpunkt, Eckfahne, Pfosten, Latte, Netz, Tribüne, Fankurve, Flutlicht,
    Anzeigetafel, Kabine, Pfeife, Fußballschuh, Stollen, Stutzen, Schienbeinschoner, Handschuh, Rückennummer,
    Schal, Fahne, Fangesang, La Ola, Jubel, Bratwurst, Bier, Eintrittskarte, Sieg, Niederlage, Unentschieden,
    Tabelle, Aufstieg, Abstieg, Pokal, Meisterschale, Finale, Derby, Bundesliga, Champions League,
    Weltmeisterschaft/WM, Verein, Training, Taktik, Verletzung, Fußballer, Mitspieler, Ersatzspieler, Joker,
    Torjäger, Torschütze, Spielmacher, Mittelstürmer, Innenverteidiger, Außenverteidiger, Linksaußen,
    Rechtsaußen, Sechser, Co-Trainer, Bundestrainer, Manager, Physiotherapeut, Sanitäter, Platzwart, Ordner,
    Polizei, Reporter, Einlaufkind, Ultra, Hooligan, Flitzer, Nationalmannschaft, Treffer, Ausgleich, Führung,
    Vorlage, Torchance, Angriff, Fehlpass, Rückpass, Steilpass, Volley, Lupfer, Hackentrick, Übersteiger,
    Tunnel, Abstauber, Pressing, Ballbesitz, Manndeckung, Aufstellung, Einwechslung, Seitenwechsel, Münzwurf,
    Aus, Vorteil, Notbremse, Platzverweis, Verwarnung, Gelb-Rot, Sperre, Zeitspiel, Rudelbildung, VAR,
    Freistoßspray, Torlinie, Seitenlinie, Sechzehner, Fünfmeterraum, Kunstrasen, Bolzplatz, Spielertunnel,
    Stehplatz, Gästeblock, Dauerkarte, Hose, Kapitänsbinde, Leibchen, Hütchen, Trage, Krampf, Kreuzbandriss,
    Hymne, Trommel, Vuvuzela, Bengalo, Choreografie, Pfeifkonzert, Bandenwerbung, Sponsor, Interview,
    Sportschau, Public Viewing, Panini, Spieltag, Saison, Heimspiel, Auswärtsspiel, Halbfinale, Relegation,
    Punkt, Meister, Europameisterschaft/EM, Kreisliga, DFB, FIFA, UEFA, Transfer, Ablöse, Bayern München,
    Dortmund, Messi, Ronaldo, schießen, kicken, Team, Elf, Torhüter, Abwehrspieler, Mittelfeldspieler, Profi,
    Star, Publikum, Spiel, Turnier, Liga, Klub/Club, Weltmeister, DFB-Pokal, Viertelfinale, Endspiel,
    Freundschaftsspiel, Länderspiel, Platz, Feld, Linie, Bank, Karte, Trillerpfeife, Schuh, Torwarthandschuh,
    Verteidigung, Torschuss, Eckstoß, Ergebnis, Pause, Medaille, Gesang, Pyrotechnik, Schweiß, Fernseher,
    Schalke, Real Madrid, Beckenbauer, passen, dribbeln, köpfen, foulen, rennen, jubeln, gewinnen, verlieren
