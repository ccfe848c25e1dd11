# Left out for families and kids: drink, gambling, dating, innuendo and violent crime. Each entry is the exact text.
categories: []
terms:
- Weinglas
- Glühwein
- Weinprobe
- Cocktail mixen
- Korken ziehen
- Schnapsidee
- Schnapszahl
- Oktoberfest
- Hütchenspiel
- Henkersmahlzeit
- Schneeballsystem
- Horrorfilm
- Galgenhumor
- Fahrerflucht
- Lösegeld
- Hausdurchsuchung
- Tatort
- Stierkämpfer
- Kummerspeck
- Torschlusspanik
- Strohwitwer
- Rabenmutter
clients:
- Barbara
- Ludwig
- Vanessa
lines:
- '{His} Bettgeflüster: {topic}.'
- Die Scheiben beschlagen.
- Ist das die Heizung, oder ist das {name}?
- Unter dem Ladentisch hätten wir {name}.
- '{name} kommt allein nicht an den Reißverschluss.'
- '{age} und voll funktionsfähig.'
- '{age}, alles Originalteile.'
- 'Kino, letzte Reihe: {a} und {b}.'
- Partnerwechsel! {a} und {b}.
- Einmal nach rechts wischen für {name}.
- '{name} hat alle Dating-Apps durchgespielt.'
- Beim Kneipenquiz kriegen sie Hausverbot.
- Willkommen bei Punk sucht Lady. Hier geht niemand allein nach Hause, ob er will oder nicht.
# Left out for kids as well.
grown_up_clients:
- Brigitte
- Viktoria
- Renate
- Markus
- Boris
- Sophie
- Katharina
- Daniel
- Michael
- Richard
- Heinrich
- Veronika
- Evelyn
- Chantal
