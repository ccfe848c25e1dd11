joins: ["Welcome, {name}!", "{name} is in. Pull up a chair."]
leaves: ["Bye, {name}. Thanks for playing!", "{name} is out. Safe home!"]
sits_out: "{name} sits out. Tell me when {name} is back."
returns: ["Welcome back, {name}!", "{name} is back in."]
renamed: "{name} it is."
taken: We have a {name} already. Try a nickname.
is_here: "{name} is playing already. If this is another {name}, give me a nickname."
never_left: "Good. I had kept {name}'s seat warm."
is_away: "{name} is out already."
is_a_team: "{name} is a whole team. Tell me who is leaving."
table_full: I have no seat for {name} in this game. Next one!
not_now: I can't change that at this point of the game.
has_seen: "{name} has seen a secret that is still in play. Ask me again once it is out."
without_phone: "{name} plays on without a phone."
other_name: Please pick another name.
are: I have {names}.
how_to_change: "Tell me who joins or leaves, or say: call {name}, and a new name. Or give me one name for each of you, in order."
too_few: Without {name} there would be too few to play on.
away: You are out of the game just now.
back: I'm back
alone: It's just me
colour_is: I'll call you {names}.
instead:
  alone: "{title} needs {n} people. But you can take on my robot at Tick Tack Bumm. Shall we play that?"
  few: "{title} needs {n} people. Tick Tack Bumm works with fewer, and so does Punk seeks Lady. Shall we play Tick Tack Bumm?"
  box: The real box needs {n} people, as I can't hold real cards. With my cards I fill the empty seats. Shall we use those?
