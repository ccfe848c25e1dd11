joins: ["Willkommen, {name}!", "{name} ist dabei. Nimm dir einen Stuhl."]
leaves: ["Tschüss, {name}. Danke fürs Mitspielen!", "{name} ist raus. Komm gut heim!"]
sits_out: "{name} setzt aus. Sagt Bescheid, wenn {name} wieder da ist."
returns: ["Willkommen zurück, {name}!", "{name} ist wieder dabei."]
renamed: Gut, also {name}.
taken: "{name} haben wir schon. Wie wäre es mit einem Spitznamen?"
is_here: "{name} spielt schon mit. Falls jemand genauso heißt, sagt mir einen Spitznamen."
never_left: "Schön. {name} war bei mir die ganze Zeit im Spiel."
is_away: "{name} ist schon draußen."
is_a_team: "{name} ist ein ganzes Team. Sagt mir, wer geht."
table_full: Für {name} habe ich in diesem Spiel keinen Platz. Beim nächsten!
not_now: Das kann ich an dieser Stelle des Spiels nicht ändern.
has_seen: "{name} hat etwas Geheimes gesehen, das noch im Spiel ist. Fragt mich, wenn es ausgespielt ist."
without_phone: "{name} spielt ohne Handy weiter."
other_name: Bitte wähle einen anderen Namen.
are: Es spielen {names}.
how_to_change: "Sagt mir, wer kommt oder geht, oder sagt: nenn {name}, und einen neuen Namen. Oder nennt mir der Reihe nach alle Namen."
too_few: Ohne {name} wären es zu wenige zum Weiterspielen.
away: Du spielst gerade nicht mit.
back: Ich bin wieder da
alone: Nur ich
colour_is: Ich nenne dich {names}.
instead:
  alone: "{title} braucht {n} Leute. Aber du kannst bei Tick Tack Bumm gegen meinen Roboter antreten. Spielen wir das?"
  few: "{title} braucht {n} Leute. Tick Tack Bumm geht mit weniger, und Punk sucht Lady auch. Spielen wir Tick Tack Bumm?"
  box: Das echte Spiel braucht {n} Leute, denn ich kann keine Karten halten. Mit meinen Karten besetze ich die freien Plätze. Nehmen wir die?
