# Offensive words, listed so that the host can avoid them. Whole words, with their inflections; * is any letters.
said_instead: that word
# Phrases in which a listed word is harmless.
harmless:
- homo sapiens
- homo erectus
- maine coon
- maine coons
- spick and span
- spic and span
- honky tonk
- doo wop
- van dyke
- chink of light
- moby dick
- pussy cat
- pussy willow
- blue tits
- great tits
# Refused as answers for families and kids.
swearing: >-
  fuck* *fuck *fucker *fuckers *fucking shithead* shithole* shit shits shitted shitting shitty shittier
  shittiest shite shat shitface shitfaced shitload shitstorm bullshit bullshitting bullshitter horseshit
  dipshit batshit apeshit piss pissed pisses pissing pisser arse arses arsed arsehole arseholes asshole
  assholes asshat dumbass dumbasses smartass smartarse fatass bastard bastards bitch bitches bitched
  bitching bitchy cunt cunts twat twats wank wanks wanked wanking wanker wankers tosser tossers bollocks
  bollocking bugger buggers buggered crap crapped crapping crappy damn damned dammit damnit goddamn
  goddamned goddammit dickhead dickheads cocksucker cocksuckers knobhead bellend bellends douchebag
  douchebags slut sluts slutty whore whores skank skanks titty titties blowjob blowjobs handjob handjobs
  dildo dildos jizz porn porno pornos shagging shagged turd turds boner boners milf ass asses dick dicks
  cock cocks prick pricks pussy pussies tits jackass jackasses
# Refused likewise, and never said or shown to any audience.
slurs: >-
  nigger* faggot* nigga niggas niggaz negro negroes negress darkie darkies darky coon coons jigaboo jigaboos
  pickaninny pickaninnies golliwog golliwogs wog wogs sambo kaffir kaffirs chink chinks chinky chinaman
  chinamen gook gooks jap japs zipperhead zipperheads coolie coolies paki pakis raghead ragheads towelhead
  towelheads sandnigger sandniggers muzzie muzzies spic spics spick wetback wetbacks beaner beaners wop wops
  dago dagos dagoes polack polacks kike kikes yid yids heeb heebs hymie hymies papist papists taig taigs
  gyppo gyppos pikey pikeys redskin redskins injun injuns squaw squaws abo abos boong boongs halfbreed
  halfbreeds mulatto mulattos honky honkies faggy fag fags dyke dykes poofter poofters homo homos lezzer
  lezzers lesbo lesbos sodomite sodomites tranny trannies shemale shemales ladyboy ladyboys troon troons
  retard retards retarded tard tards spaz spazz spazzes spastic spastics mong mongs mongoloid mongoloids
  cripple cripples midget midgets niggah niggahs gypo gypos kyke kykes
