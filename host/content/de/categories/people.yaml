# Bomb categories; the answer lists are model-labelled.

- name: Beruf
  value: 3
  scope: kind
  also: [Berufe, Job]
  answers: >-
    Lehrer, Arzt/Ärztin, Polizist, Bäcker, Koch/Köchin, Feuerwehrmann/Feuerwehrfrau, Verkäufer,
    Friseur/Frisör/Coiffeur, Pilot, Anwalt/Rechtsanwalt/Anwältin, Metzger/Fleischer/Fleischhauer, Maler,
    Maurer, Tischler/Schreiner, Elektriker, Mechaniker, Gärtner, Bauer/Landwirt/Bäuerin,
    Krankenpfleger/Krankenschwester/Pfleger, Ingenieur, Architekt, Richter, Zahnarzt, Tierarzt, Kinderarzt,
    Augenarzt, Chirurg, Apotheker, Hebamme, Sanitäter, Altenpfleger, Physiotherapeut, Masseur, Psychologe,
    Logopäde, Optiker, Zahntechniker, Erzieher/Kindergärtner, Sozialarbeiter, Professor, Forscher,
    Wissenschaftler, Biologe, Chemiker, Physiker, Mathematiker, Archäologe, Meteorologe, Astronaut,
    Informatiker, Programmierer/Softwareentwickler, Techniker, Mechatroniker, Klempner/Spengler, Installateur,
    Dachdecker, Zimmermann/Zimmerer, Fliesenleger, Glaser, Schlosser, Schweißer, Schmied, Goldschmied,
    Uhrmacher, Steinmetz, Schornsteinfeger/Kaminkehrer/Rauchfangkehrer, Bauarbeiter, Kranführer, Bergmann,
    Schneider, Schuster/Schuhmacher, Töpfer, Konditor, Müller, Brauer, Winzer, Imker, Fischer, Förster, Jäger,
    Schäfer, Tierpfleger, Florist, Kellner, Wirt, Barkeeper, Kassierer, Kaufmann/Kauffrau, Buchhändler,
    Bibliothekar, Makler, Banker/Bankkaufmann, Buchhalter, Steuerberater, Notar, Staatsanwalt, Sekretär,
    Manager, Beamter, Politiker, Bürgermeister, Diplomat, Soldat, Zöllner, Detektiv, Briefträger/Postbote,
    Paketbote, Busfahrer, Taxifahrer, Lkw-Fahrer, Lokführer, Schaffner, Kapitän, Matrose,
    Flugbegleiter/Stewardess, Fluglotse, Fahrlehrer, Müllmann, Hausmeister, Reinigungskraft/Putzfrau,
    Bademeister, Reiseleiter, Kosmetiker, Pfarrer/Pastor, Bestatter, Journalist, Reporter, Moderator,
    Fotograf, Kameramann, Regisseur, Schauspieler, Sänger, Musiker, Dirigent, Tänzer, Künstler, Bildhauer,
    Designer, Grafiker, Schriftsteller/Autor, Übersetzer, Dolmetscher, Model, Influencer, Fußballer, Trainer,
    Clown, Zauberer, Handwerker, Bürokaufmann/Bürokauffrau, Industriekaufmann/Industriekauffrau,
    Einzelhandelskaufmann/Einzelhandelskauffrau, Versicherungskaufmann, Hotelfachmann/Hotelfachfrau,
    Arzthelfer, Zahnarzthelfer, Doktor, Mediziner, Hausarzt, Frauenarzt/Gynäkologe, Hautarzt/Dermatologe,
    Notarzt, Internist, Orthopäde, Kardiologe, Neurologe, Urologe, Radiologe, Onkologe, Pathologe,
    Anästhesist, Psychiater, Therapeut, Psychotherapeut, Ergotherapeut, Heilpraktiker, Osteopath,
    Chiropraktiker, Kieferorthopäde, Fußpfleger/Podologe, Hörakustiker, Ernährungsberater, Pharmazeut,
    Drogist, Laborant, Veterinär, Pflegekraft, Betreuer, Tagesmutter, Babysitter, Kindermädchen, Pädagoge,
    Dozent, Schulleiter/Rektor, Direktor, Ausbilder, Coach, Jurist, Rechtspfleger, Gerichtsvollzieher,
    Gutachter, Kommissar, Kriminalbeamter, Gefängniswärter, Wachmann, Nachtwächter, Türsteher,
    Leibwächter/Bodyguard, Pförtner/Portier, Agent/Spion, Offizier, General, Politesse, Kontrolleur, Minister,
    Bundeskanzler/Kanzler, Präsident, Abgeordneter, Botschafter, Unternehmer, Geschäftsführer, Chef,
    Filialleiter, Projektleiter, Angestellter, Sachbearbeiter, Assistent, Berater, Unternehmensberater,
    Wirtschaftsprüfer, Controller, Analyst, Betriebswirt, Volkswirt/Ökonom, Bankier, Börsenmakler,
    Immobilienmakler, Vertreter, Händler, Einkäufer, Vertriebler, Personaler, Auktionator, Juwelier, Antiquar,
    Galerist, Kurator, Archivar, Restaurator, Historiker, Philosoph, Theologe, Soziologe, Politologe,
    Linguist, Germanist, Geologe, Geograf, Astronom, Zoologe, Botaniker, Ökologe, Virologe, Paläontologe,
    Ethnologe, Statistiker, Erfinder, Entwickler, Administrator, Webdesigner, Mediengestalter, Elektroniker,
    Maschinenbauer, Konstrukteur, Statiker, Bauzeichner, Vermesser, Stadtplaner, Innenarchitekt,
    Raumausstatter, Dekorateur, Bauleiter, Polier, Gerüstbauer, Straßenbauer, Baggerfahrer, Stuckateur,
    Gipser, Lackierer, Anstreicher, Tapezierer, Bodenleger, Heizungsbauer, Ofenbauer, Monteur, Automechaniker,
    Kfz-Mechatroniker, Werkzeugmacher, Metallbauer, Dreher, Fräser, Gießer, Drechsler, Polsterer, Sattler,
    Gerber, Kürschner, Weber, Näher, Hutmacher, Korbflechter, Glasbläser, Graveur, Buchbinder, Drucker,
    Geigenbauer, Orgelbauer, Klavierstimmer, Bootsbauer, Hufschmied, Küfer/Böttcher, Arbeiter, Fabrikarbeiter,
    Hafenarbeiter, Lagerist, Logistiker, Spediteur, Möbelpacker, Kurier, Lieferant, Pizzabote, Zusteller,
    Zeitungsausträger, Fahrer, Kraftfahrer, Fernfahrer/Trucker, Chauffeur, Kutscher, Zugbegleiter, Zugführer,
    Straßenbahnfahrer, Seemann, Steuermann, Lotse, Steward, Tankwart, Taucher, Rettungsschwimmer, Bergführer,
    Skilehrer, Reitlehrer, Tanzlehrer, Fitnesstrainer, Stadtführer, Animateur, Rezeptionist, Hotelier,
    Gastronom, Gastwirt, Zimmermädchen, Butler, Haushälter, Hauswirtschafter, Hausfrau/Hausmann, Küchenhilfe,
    Tellerwäscher, Bedienung, Barista, Sommelier, Pizzabäcker, Käser, Schlachter, Eisverkäufer,
    Gebäudereiniger, Fensterputzer, Straßenkehrer, Kammerjäger, Totengräber, Holzfäller, Waldarbeiter,
    Landschaftsgärtner, Hirte, Melker, Züchter, Pferdewirt, Hundetrainer, Zoowärter, Ranger, Priester,
    Bischof, Diakon, Imam, Rabbiner, Nonne, Mönch, Küster, Organist, Redakteur, Lektor, Verleger, Texter,
    Dichter, Kritiker, Nachrichtensprecher, Synchronsprecher, Kommentator, Produzent, Cutter, Tontechniker,
    Maskenbildner, Bühnenbildner, Visagist, Stylist, Barbier, Tätowierer, Modedesigner, Illustrator, Zeichner,
    Komponist, Pianist, Geiger, Gitarrist, Schlagzeuger, Opernsänger, Rapper, DJ, Choreograf,
    Komiker/Comedian, Kabarettist, Entertainer, Stuntman, Artist, Akrobat, Jongleur, Dompteur, Schausteller,
    YouTuber, Streamer, Blogger, Sportler, Fußballspieler, Rennfahrer, Boxer, Jockey, Schiedsrichter,
    Croupier, Telefonist

- name: Vorname
  first_names: any
  value: 3
  scope: kind
  names: true
  includes: [Mädchenname, Jungenname]
  also: [Vornamen, Name]
  answers: >-
    Anna, Peter, Maria, Paul, Lisa, Max, Julia, Thomas, Laura, Michael, Lena, Emma, Sophie/Sofie, Marie,
    Sarah/Sara, Hanna/Hannah, Mia, Lea/Leah, Leonie, Emilia, Sophia/Sofia, Lina, Clara/Klara, Ella, Mila,
    Luisa/Louisa, Johanna, Charlotte, Lotta, Frieda/Frida, Ida, Greta, Paula, Mathilda/Matilda, Amelie, Emily,
    Lilly/Lilli, Nele, Maja/Maya, Lara, Jana, Nina, Tina, Eva, Katharina, Katrin/Kathrin, Katja, Anja, Tanja,
    Sonja, Sandra, Nicole, Stefanie/Stephanie, Melanie, Claudia, Andrea, Sabine, Susanne, Petra, Birgit,
    Heike, Silke, Kerstin, Martina, Monika, Gabi, Karin, Renate, Ursula, Helga, Ingrid, Erika, Gisela,
    Brigitte, Barbara, Elisabeth, Christine, Christina, Angelika, Angela, Ute, Ulrike, Doris, Inge, Hildegard,
    Gertrud, Martha/Marta, Rosa, Heidi, Franziska, Theresa, Verena, Vanessa, Jessica, Jennifer, Jasmin,
    Nadine, Daniela, Manuela, Michaela, Simone, Bettina, Alexandra, Annika, Antonia, Alina, Carolin, Carina,
    Diana, Elena, Helena, Isabel, Jule, Kim, Linda, Lucia, Marlene, Melissa, Miriam, Natalie, Olga, Olivia,
    Pia, Rebecca, Ronja, Ruth, Svenja, Valentina, Vera, Viktoria/Victoria, Yvonne, Zoe, Ayşe, Fatma, Leyla,
    Elif, Lukas/Lucas, Leon, Felix, Jonas, Ben, Tim, Tom, Jan, Hans, Klaus/Claus, Stefan/Stephan, Andreas,
    Christian, Daniel, Alexander, Markus/Marcus, Martin, Frank, Noah, Finn/Fynn, Elias, Luis/Louis, Luca/Luka,
    Emil, Anton, Theo, Henry/Henri, Oskar/Oscar, Jakob, Moritz, Matteo, Leo, Liam, David, Julian, Niklas,
    Philipp, Simon, Fabian, Florian, Tobias, Sebastian, Maximilian, Johannes, Matthias, Benjamin, Dominik,
    Patrick, Kevin, Dennis, Marcel, Marco, Mario, Sven, Lars, Nils, Jens, Kai, Dirk, Uwe, Jörg, Ralf, Bernd,
    Jürgen, Wolfgang, Dieter, Günter/Günther, Horst, Helmut, Werner, Manfred, Gerhard, Walter, Heinz,
    Karl/Carl, Kurt, Otto, Fritz, Franz, Josef/Joseph, Sepp, Georg, Ludwig, Wilhelm, Friedrich, Heinrich,
    Hermann, Herbert, Rainer, Rolf, Rudolf, Robert, Richard, Norbert, Holger, Thorsten/Torsten,
    Carsten/Karsten, Oliver, Olaf, Ingo, Axel, Achim, Adam, Albert, Aaron, Bruno, Christoph, Erik/Eric,
    Gustav, Hannes, Hugo, Konrad, Konstantin, Lennart, Linus, Manuel, Nico, Ole, Pascal, Raphael/Rafael,
    Samuel, Till, Udo, Urs, Reto, Valentin, Vincent, Volker, Xaver, Ali, Mehmet, Mohammed, Emre, Ivan

- name: Mädchenname
  first_names: female
  value: 3
  scope: kind
  names: true
  also: [weiblicher Vorname, Frauenname, Mädchennamen]
  answers: >-
    Anna, Maria, Lisa, Laura, Julia, Lena, Emma, Sophie/Sofie, Marie, Sarah/Sara, Hanna/Hannah, Mia, Lea/Leah,
    Leonie, Emilia, Sophia/Sofia, Lina, Clara/Klara, Ella, Mila, Luisa/Louisa, Johanna, Charlotte, Lotta,
    Frieda/Frida, Ida, Greta, Paula, Mathilda/Matilda, Amelie, Emily, Lilly/Lilli, Nele, Maja/Maya, Lara,
    Jana, Nina, Tina, Eva, Katharina, Katrin/Kathrin, Katja, Anja, Tanja, Sonja, Sandra, Nicole,
    Stefanie/Stephanie, Melanie, Claudia, Andrea, Sabine, Susanne, Petra, Birgit, Heike, Silke, Kerstin,
    Martina, Monika, Gabi, Karin, Renate, Ursula, Helga, Ingrid, Erika, Gisela, Brigitte, Barbara, Elisabeth,
    Christine, Christina, Angelika, Angela, Ute, Ulrike, Doris, Inge, Hildegard, Gertrud, Martha/Marta, Rosa,
    Heidi, Franziska, Theresa, Verena, Vanessa, Jessica, Jennifer, Jasmin, Nadine, Daniela, Manuela, Michaela,
    Simone, Bettina, Alexandra, Annika, Antonia, Alina, Carolin, Carina, Diana, Elena, Helena, Isabel, Jule,
    Kim, Linda, Lucia, Marlene, Melissa, Miriam, Natalie, Olga, Olivia, Pia, Rebecca, Ronja, Ruth, Svenja,
    Valentina, Vera, Viktoria/Victoria, Yvonne, Zoe, Ayşe, Fatma, Leyla, Elif, Agnes, Adele, Alice, Alma,
    Amalia, Amanda, Amy, Anastasia, Anita, Anke, Anne, Annette, Annemarie, Anneliese, Anni, Antje, Ariane,
    Astrid, Aurelia, Bärbel, Beate, Beatrice, Bella, Berta, Bianca, Britta, Brunhilde, Carla/Karla, Carmen,
    Carola, Caroline/Karoline, Cäcilia, Celine, Chantal, Chiara, Christa, Christiane, Cindy, Conny, Constanze,
    Cora, Corinna, Cornelia, Dagmar, Dana, Denise, Dora, Doreen, Dorothea, Edith, Elfriede, Elisa, Elke,
    Ellen, Elli, Elsa, Else, Elvira, Erna, Esther, Evelyn, Fabienne, Fanny, Felicitas, Finja, Fiona, Flora,
    Franzi, Frauke, Friederike, Gabriele, Gerda, Gerlinde, Gina, Gloria, Grete, Gudrun, Hannelore, Hedwig,
    Helene, Henriette, Hermine, Herta, Hilde, Ilka, Ilona, Ilse, Ina, Ines, Inga, Irene, Iris, Irma, Irmgard,
    Isabella, Jacqueline, Janina, Janine, Jenny, Josefine/Josephine, Judith, Juliane, Juna, Jutta, Käthe,
    Kathi, Kira, Kirsten, Larissa, Leni, Lia, Lieselotte, Liv, Lola, Lore, Lotte, Lucy, Luise, Luna, Lydia,
    Magdalena, Maike/Meike, Mandy, Mara, Mareike, Maren, Margarete, Margit, Margot, Marianne, Marina, Marion,
    Marlies, Merle, Michelle, Mira, Mona, Nadja, Natascha, Nora, Patricia, Pauline, Ramona, Regina, Resi,
    Rita, Romy, Rosalie, Rosemarie, Roswitha, Sabrina, Saskia, Selina, Sigrid, Silvia/Sylvia, Sina, Steffi,
    Stella, Susi, Tabea, Tamara, Tatjana, Tessa, Thea, Uschi, Veronika, Viola, Vivien, Vroni, Waltraud, Wanda,
    Wiebke, Wilma, Xenia, Zora, Aylin, Zeynep, Emine, Esra, Merve, Defne, Hatice, Özlem, Selin, Yasemin,
    Aisha, Amira, Fatima, Samira, Maryam, Nour, Irina, Ivana, Jelena, Ludmilla, Milena, Svetlana, Agnieszka,
    Ashley, Grace, Jane, Kate, Mary, Megan, Samantha

- name: Jungenname
  first_names: male
  value: 3
  scope: kind
  names: true
  also: [männlicher Vorname, Männername, Jungennamen, Bubenname]
  answers: >-
    Peter, Paul, Max, Thomas, Michael, Lukas/Lucas, Leon, Felix, Jonas, Ben, Tim, Tom, Jan, Hans, Klaus/Claus,
    Stefan/Stephan, Andreas, Christian, Daniel, Alexander, Markus/Marcus, Martin, Frank, Noah, Finn/Fynn,
    Elias, Luis/Louis, Luca/Luka, Emil, Anton, Theo, Henry/Henri, Oskar/Oscar, Jakob, Moritz, Matteo, Leo,
    Liam, David, Julian, Niklas, Philipp, Simon, Fabian, Florian, Tobias, Sebastian, Maximilian, Johannes,
    Matthias, Benjamin, Dominik, Patrick, Kevin, Dennis, Marcel, Marco, Mario, Sven, Lars, Nils, Jens, Kai,
    Dirk, Uwe, Jörg, Ralf, Bernd, Jürgen, Wolfgang, Dieter, Günter/Günther, Horst, Helmut, Werner, Manfred,
    Gerhard, Walter, Heinz, Karl/Carl, Kurt, Otto, Fritz, Franz, Josef/Joseph, Sepp, Georg, Ludwig, Wilhelm,
    Friedrich, Heinrich, Hermann, Herbert, Rainer, Rolf, Rudolf, Robert, Richard, Norbert, Holger,
    Thorsten/Torsten, Carsten/Karsten, Oliver, Olaf, Ingo, Axel, Achim, Adam, Albert, Aaron, Bruno, Christoph,
    Erik/Eric, Gustav, Hannes, Hugo, Konrad, Konstantin, Lennart, Linus, Manuel, Nico, Ole, Pascal,
    Raphael/Rafael, Samuel, Till, Udo, Urs, Reto, Valentin, Vincent, Volker, Xaver, Ali, Mehmet, Mohammed,
    Emre, Ivan, Adrian, Albrecht, Alex, Alfons, Alfred, Alois, André, Andi, Anselm, Armin, Arne, Arno, Arnold,
    Arthur/Artur, August, Bastian, Beat, Benedikt, Benno, Bernhard, Bert, Berthold, Björn, Bodo, Boris,
    Burkhard, Cedric, Chris, Christopher, Clemens/Klemens, Colin, Cornelius, Damian, Detlef, Dietmar,
    Dietrich, Eberhard, Eckhard, Edgar, Edmund, Eduard, Egon, Elmar, Enno, Erich, Ernst, Erwin, Eugen, Ewald,
    Fabio, Falk, Ferdinand, Fiete, Fred, Frederik, Fridolin, Gabriel, Gerald, Gerd, Gernot, Gottfried, Gregor,
    Guido, Gunnar, Hansi, Harald, Harry, Hartmut, Hauke, Heiko, Heiner, Hendrik, Henning, Hubert, Ignaz,
    Jannik/Yannick, Jannis, Jaron, Jasper, Joachim, Jochen, Joel, Johann, Jona/Jonah, Jonathan, Joshua,
    Julius, Jupp, Justus, Karl-Heinz, Kaspar, Kilian, Knut, Korbinian, Lasse, Laurin, Lenny, Leonard, Leopold,
    Levi, Lorenz, Lothar, Lutz, Magnus, Maik/Mike, Malte, Manni, Marius, Mark/Marc, Marlon, Marvin, Mats,
    Mattis, Michel, Michi, Milan, Mirko, Nick, Nicolas, Nikolaus, Norman, Olli, Oswald, Pepe, Piet, Quentin,
    Quirin, Reinhard, Reinhold, René, Robin, Roland, Roman, Ronny, Ruben, Rüdiger, Rudi, Rupert, Sascha,
    Severin, Siegfried, Silas, Sönke, Sören, Steffen, Theodor, Thilo, Timo, Tino, Tobi, Toni, Tristan, Ueli,
    Ulf, Uli, Ulrich, Veit, Viktor/Victor, Waldemar, Willi, Winfried, Wolfram, Zacharias, Ahmet/Ahmed,
    Mustafa, Murat, Can, Cem, Deniz, Hakan, Hasan/Hassan, Hüseyin, Ibrahim, Yusuf, Burak, Amir, Karim, Omar,
    Tarek, Samir, Igor, Dimitri, Sergej, Wladimir, Pavel, Goran, Marek, Piotr, Bill, Bob, Brian, Charlie,
    George, Jack, James, Jason, Jim, Joe, John, Justin, Ryan, Sam, Steve, William, Antonio, Carlos, Giovanni,
    Pierre

- name: Körperteil
  value: 3
  scope: kind
  also: [Körperteile, Teil des Körpers]
  answers: >-
    Kopf, Arm, Bein, Hand, Fuß, Nase, Auge, Ohr, Mund, Finger, Bauch, Knie, Rücken, Hals, Schulter, Zeh/Zehe,
    Haar, Zahn, Zunge, Lippe, Kinn, Stirn, Wange/Backe, Brust, Po/Hintern/Gesäß, Hüfte, Ellenbogen/Ellbogen,
    Daumen, Herz, Lunge, Leber, Niere, Magen, Darm, Gehirn/Hirn, Haut, Gesicht, Nacken/Genick, Kehle,
    Kehlkopf, Adamsapfel, Schläfe, Augenbraue, Wimper, Lid/Augenlid, Pupille, Iris, Netzhaut, Nasenloch,
    Ohrläppchen, Ohrmuschel, Trommelfell, Kiefer, Gaumen, Rachen, Zahnfleisch, Mandel, Stimmband, Bart,
    Achsel, Oberarm, Unterarm, Handgelenk, Handfläche, Faust, Zeigefinger, Mittelfinger, Ringfinger,
    kleiner Finger, Fingernagel/Nagel, Fingerkuppe, Zehennagel, Bauchnabel/Nabel, Taille, Leiste, Becken,
    Rumpf, Oberkörper, Oberschenkel, Unterschenkel, Wade, Schienbein, Kniescheibe, Kniekehle, Knöchel, Ferse,
    Fußsohle/Sohle, Achillessehne, Knochen, Schädel, Wirbelsäule/Rückgrat, Wirbel, Bandscheibe, Rippe,
    Brustkorb, Schlüsselbein, Schulterblatt, Steißbein, Elle, Speiche, Gelenk, Meniskus, Muskel, Bizeps,
    Trizeps, Sehne, Nerv, Ader, Vene, Arterie, Blut, Milz, Galle/Gallenblase, Blase, Blinddarm,
    Bauchspeicheldrüse, Schilddrüse, Speiseröhre, Luftröhre, Zwerchfell, Gebärmutter, Popo/Arsch, Pobacke,
    Busen, Brustwarze, Penis/Glied, Hoden, Scheide/Vagina, Vulva, After, Eierstock, Eileiter, Prostata,
    Harnröhre, Dickdarm, Dünndarm, Zwölffingerdarm, Bronchie, Aorta, Herzklappe, Lymphknoten, Nebenniere,
    Kleinhirn, Großhirn, Rückenmark, Knochenmark, Hinterkopf, Kopfhaut, Scheitel, Augapfel, Hornhaut, Linse,
    Braue, Nasenflügel, Nasenspitze, Nasenbein, Nebenhöhle, Oberlippe, Unterlippe, Oberkiefer, Unterkiefer,
    Backenzahn, Schneidezahn, Eckzahn, Weisheitszahn, Gebiss, Zäpfchen, Gurgel, Jochbein, Wangenknochen,
    Gehörgang, Steigbügel, Achselhöhle, Armbeuge, Handrücken, Handballen, Fingerspitze, Brustbein, Kreuz,
    Kreuzbein, Lende, Schoß, Unterleib, Torso, Schambein, Schenkel, Wadenbein, Sprunggelenk, Kreuzband,
    Spann/Rist, Ballen, Hacke, großer Zeh, kleiner Zeh, Fußnagel, Knorpel, Skelett, Organ, Drüse, Gliedmaßen

- name: Charaktereigenschaft
  value: 4
  scope: kind
  also: [Eigenschaft, Eigenschaften, Charakterzug]
  answers: >-
    nett, freundlich, lustig, ehrlich, mutig, faul, fleißig, klug, schüchtern, hilfsbereit, geduldig,
    ungeduldig, neugierig, treu, frech, lieb, geizig, großzügig, ehrgeizig, ordentlich, chaotisch, pünktlich,
    zuverlässig, höflich, unhöflich, humorvoll, witzig, fröhlich, ernst, ruhig, laut, stur, dickköpfig, eitel,
    arrogant, bescheiden, egoistisch, eifersüchtig, neidisch, ängstlich, feige, tapfer, stolz, selbstbewusst,
    sensibel, einfühlsam, herzlich, liebevoll, fürsorglich, offen, verschlossen, gesellig, gesprächig,
    schweigsam, zurückhaltend, vorsichtig, leichtsinnig, spontan, kreativ, fantasievoll, verträumt,
    romantisch, optimistisch, pessimistisch, launisch, mürrisch, zickig, jähzornig, nachtragend, gemein,
    hinterlistig, schlau, intelligent, weise, naiv, vergesslich, tollpatschig, albern, charmant, gelassen,
    nervös, temperamentvoll, abenteuerlustig, sparsam, gierig, gerecht, fair, tolerant, loyal, streng,
    gutmütig, gewissenhaft, pingelig, zielstrebig, hartnäckig, vernünftig, misstrauisch, schlagfertig,
    dankbar, rücksichtsvoll, Mut, Geduld, Ehrlichkeit, Fleiß, Faulheit, Humor, Treue, Neugier, Ehrgeiz, Geiz,
    Freundlichkeit, Hilfsbereitschaft, Pünktlichkeit, Zuverlässigkeit, böse, gut, dumm, sympathisch,
    unfreundlich, unehrlich, unpünktlich, unordentlich, unzuverlässig, untreu, unsicher, aggressiv,
    aufbrausend, cholerisch, impulsiv, aufmerksam, aufrichtig, aufgeschlossen, empathisch, mitfühlend,
    verständnisvoll, warmherzig, gutherzig, liebenswert, sanft, sanftmütig, zärtlich, brav, gehorsam,
    anständig, respektvoll, respektlos, rücksichtslos, selbstlos, selbstsüchtig, selbstständig, selbstsicher,
    selbstverliebt, narzisstisch, eingebildet, überheblich, hochnäsig, angeberisch, besserwisserisch,
    rechthaberisch, dominant, herrisch, eigensinnig, trotzig, rebellisch, introvertiert, extrovertiert, still,
    scheu, lebhaft, lebensfroh, heiter, kontaktfreudig, kommunikativ, geschwätzig, direkt, diplomatisch,
    diszipliniert, sorgfältig, gründlich, perfektionistisch, pedantisch, pflichtbewusst,
    verantwortungsbewusst, verlässlich, ausdauernd, belastbar, entschlossen, willensstark, flexibel,
    teamfähig, engagiert, ausgeglichen, besonnen, bodenständig, locker, cool, entspannt, friedlich,
    nachdenklich, emotional, empfindlich, leidenschaftlich, wissbegierig, clever, gerissen, listig, verlogen,
    falsch, boshaft, fies, grausam, kaltherzig, skrupellos, manipulativ, intolerant, ignorant, oberflächlich,
    zynisch, sarkastisch, skeptisch, leichtgläubig, kindisch, verspielt, verrückt, langweilig, spießig, träge,
    bequem, schlampig, zerstreut, hektisch, verschwenderisch, habgierig, demütig, gastfreundlich,
    risikofreudig, Offenheit, Höflichkeit, Großzügigkeit, Bescheidenheit, Schüchternheit, Selbstbewusstsein,
    Empathie, Mitgefühl, Toleranz, Loyalität, Kreativität, Intelligenz, Klugheit, Weisheit, Dummheit, Güte,
    Herzlichkeit, Gelassenheit, Ungeduld, Sturheit, Arroganz, Eitelkeit, Egoismus, Neid, Eifersucht, Gier,
    Feigheit, Tapferkeit, Optimismus, Pessimismus, Disziplin, Ausdauer, Sparsamkeit, Spontaneität, Charme,
    Fairness, Aufrichtigkeit, Naivität, Jähzorn, Demut

- name: Gefühl
  value: 5
  scope: kind
  also: [Gefühle, Emotion, Stimmung]
  answers: >-
    Liebe, Freude, Angst, Wut, Trauer, Glück, Hass, Neid, Eifersucht, Scham, Ekel, Stolz, Überraschung,
    Hoffnung, Ärger, Zorn, Furcht, Panik, Sorge, Kummer, Schmerz, Einsamkeit, Langeweile, Sehnsucht, Heimweh,
    Fernweh, Liebeskummer, Mitleid, Mitgefühl, Dankbarkeit, Zufriedenheit, Begeisterung, Vorfreude,
    Schadenfreude, Erleichterung, Enttäuschung, Verzweiflung, Frust, Reue, Schuld, Nervosität, Aufregung,
    Lampenfieber, Stress, Unsicherheit, Zweifel, Misstrauen, Vertrauen, Geborgenheit, Zuneigung, Sympathie,
    Abneigung, Verachtung, Bewunderung, Ehrfurcht, Staunen, Neugier, Verwirrung, Verlegenheit, Rührung,
    Wehmut, Melancholie, Nostalgie, Euphorie, Leidenschaft, Lust, Spaß, Mut, Zuversicht, Gelassenheit,
    Ungeduld, Empörung, Entsetzen, Schreck, Groll, Trotz, Hilflosigkeit, Gleichgültigkeit, Hunger, Durst,
    Müdigkeit, glücklich, traurig, wütend, fröhlich, froh, ängstlich, verliebt, sauer, müde, einsam, nervös,
    aufgeregt, zufrieden, enttäuscht, erleichtert, überrascht, genervt, beleidigt, gelangweilt, entspannt,
    neidisch, eifersüchtig, dankbar, Traurigkeit, Fröhlichkeit, Heiterkeit, Verliebtheit, Glückseligkeit,
    Lebensfreude, Vergnügen, Genuss, Wohlbehagen, Unbehagen, Unruhe, Anspannung, Spannung, Entspannung, Ruhe,
    Sicherheit, Verbundenheit, Zärtlichkeit, Verlangen, Begierde, Erregung, Ekstase, Entzücken, Faszination,
    Interesse, Verwunderung, Genugtuung, Triumph, Übermut, Empathie, Respekt, Demut, Schock, Grauen, Grusel,
    Abscheu, Widerwille, Aggression, Rage, Rachsucht, Missgunst, Gier, Bitterkeit, Kränkung, Leid, Bedauern,
    Schuldgefühl, schlechtes Gewissen, Peinlichkeit, Frustration, Unzufriedenheit, Niedergeschlagenheit,
    Depression, Schwermut, Leere, Hoffnungslosigkeit, Ohnmacht, Resignation, Ratlosigkeit, Überforderung,
    Erschöpfung, Übelkeit, Skepsis, gute Laune, schlechte Laune, zornig, verärgert, gereizt, böse, aggressiv,
    empört, frustriert, verzweifelt, deprimiert, niedergeschlagen, betrübt, unglücklich, unzufrieden,
    verletzt, gekränkt, besorgt, unsicher, unruhig, panisch, erschrocken, schockiert, entsetzt, angeekelt,
    beschämt, verlegen, schuldig, verwirrt, hilflos, gestresst, überfordert, erschöpft, hungrig, durstig,
    begeistert, euphorisch, heiter, vergnügt, gut gelaunt, hoffnungsvoll, zuversichtlich, mutig, neugierig,
    gespannt, erstaunt, gerührt, geborgen, gelassen, ruhig, sehnsüchtig, melancholisch, gleichgültig
