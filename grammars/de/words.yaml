# The small words that steer how a sentence is read. Lower case, without apostrophes.
host_names: host partyhost spielleiter spielleitung moderator
negations: nicht nich net ned kein keine keinen keiner keins keinem nie niemals nix nichts niemand nein nee nö ne
denials: nein nee nö ne
# Just before a name, these rule it out. `excluding_after` do so from just behind it. A hyphen joins two words.
excluding: weder kein keine nicht nich net außer statt anstatt als ohne vergiss
excluding_after: auch-nicht lieber-nicht nicht nich net
questioning: warum wieso
hedging: vielleicht eventuell womöglich wahrscheinlich
# Of two names with one of these between them, the second counts.
correcting: nein nee ne doch lieber sondern meine quatsch sorry
# Between two commands in one breath.
joining: und dann außerdem
# After a yes, this leads to a wish that comes on top of it.
reserving: aber
# These belong to a mention that they stand next to: "den alten Mann".
before_mention: der die das den dem
after_mention: mann frau typ typen kerl herrn herr dame spiel ding jährige jährigen jähriger
numbers: {zwo: 2, einen: 1, eine: 1, keine: 0, zweit: 2, dritt: 3, viert: 4, fünft: 5, sechst: 6, siebt: 7, neunt: 9, zehnt: 10, elft: 11, zwölft: 12, ein dutzend: 12}
fractions: {halb: 1/2, halbe: 1/2, halben: 1/2, einhalb: 1/2, anderthalb: 3/2, viertel: 1/4, dreiviertel: 3/4, -einhalb: 1/2}
# Units of time, and the words that may stand between them and their numbers.
seconds: {sekunde: 1, sekunden: 1, sek: 1, minute: 60, minuten: 60, min: 60, stunde: 3600, stunden: 3600}
in_amounts: eine einer ne und
rounds: runden
