# Offensive words, listed so that the host can avoid them. Whole words, with their inflections; * is any letters.
said_instead: dieses Wort
# Phrases in which a listed word is harmless.
harmless:
- homo sapiens
- homo erectus
- homo faber
# Refused as answers for families and kids.
swearing: >-
  scheiß* *scheiße *scheißer arschl* arschgeige* *arschloch verfickt* hurensohn* wichser* fuck*
  motherfucker* geschissen beschissen beschissene beschissener beschissenes arsch ärsche arsches ärschen
  arschgesicht arschkriecher arschficker verarschen verarscht verarsche fick ficke ficken fickt fickte
  gefickt ficker fotze fotzen möse mösen wichsen wichst gewichst wichse hure huren hurensöhne nutte nutten
  schlampe schlampen flittchen kacke kacken kackt gekackt kacker kackbratze verkackt verkacken bekackt pisse
  pissen pisst gepisst pisser verpiss verpissen verpisst angepisst titte titten pimmel pimmeln
  schwanzlutscher bumsen gebumst drecksau drecksäue dreckskerl dreckskerle drecksack drecksäcke dreckstück
  miststück miststücke mistkerl mistkerle sackgesicht bastard bastarde vollidiot vollidioten verdammt
  verdammte verdammter verdammtes porno pornos dildo dildos blowjob shit bullshit bitch bitches asshole
# Refused likewise, and never said or shown to any audience.
slurs: >-
  neger* *neger nigger* zigeuner* schwuchtel* kanake* schlitzäugig* tuntig* mongoloid* nigga bimbo bimbos
  mohr mohren mohrenkopf mohrenköpfe mulatte mulatten mulattin hottentotte hottentotten kaffer kanakin
  kanacke kanacken kümmeltürke kümmeltürken kameltreiber kameltreibern ziegenficker ölauge ölaugen musel
  muselmann muselmänner kopftuchmädchen polacke polacken polackin itaker itakern spaghettifresser
  froschfresser schlitzauge schlitzaugen japs fidschis rothaut rothäute squaw judensau judensäue saujude
  saujuden drecksjude drecksjuden judenschwein itzig untermensch untermenschen tunte tunten homo homos
  schwuli schwulis kampflesbe kampflesben mannweib mannweiber transe transen shemale faggot spast spasten
  spasti spastis spacko spackos spacken mongo mongos krüppel krüppeln missgeburt missgeburten behindi
  behindis liliputaner niggas kanakinnen faggots tranny retard retards kike kikes chink chinks spic spics
