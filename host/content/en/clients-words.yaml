labels:
  age: Age
  job: Job
  virtue: Good quality
  flaw: Bad quality
  topic: Favourite topic
  aim: Aim in life

sexes:
  woman: f w female lady
  man: m male gentleman

# Keywords that sort a user's traits for the barometer. The first is the kind's name.
# Those of four letters also match the start of a word, and longer ones any part of it.
worlds:
  nature: nature animal garden farm forest tree plant flower florist bird dog cat horse pony sheep goat cow chicken
    bee beekeep vet veterinar zoo zookeep fish hiking hike camping outdoor wild weather ranger shepherd countryside
    allotment pet puppy puppies environment climate biolog
  sport: sport football soccer rugby tennis golf cricket gym fitness marathon run running runner swim cycl bike yoga
    ski skiing skat surf boxing boxer athlet coach trainer olympi medal basketball baseball hockey darts climb
    referee lifeguard champion wrestl chelsea workout
  travel: travel sail pilot flight flying abroad holiday vacation adventur explor world island cruise ship boat
    train driver taxi trucker backpack tour journey trip beach emigrat astronaut moon mars captain steward camper
    caravan language
  stage: stage music rock jazz punk opera pop disco danc sing band guitar piano drum dj actor actress acting theat
    comed clown circus concert festival party parties karaoke film movie cinema magic bartend nightclub broadway
  glamour: glamour fashion model hair beauty makeup shoe shopping style stylist design jewel diamond celebrit
    gossip famous fame star royal luxury influenc perfume tattoo photograph dress cloth barber television tv
  money: money bank tax taxes account bookkeep rich million billion business boss manager office lawyer solicitor
    attorney judge insur sales estate stock shares invest career bargain lottery crypto bitcoin politic mayor
    president consult clerk secretary retire police
  tech: tech computer program software developer engineer mechanic electric plumb robot gadget car motor machine
    invent gaming game internet build carpent diy tool rocket drone phone tractor weld architect
  books: books book read librar teach professor student scien histor philosoph poet writ novel author journalist
    museum chess quiz crossword math physic chemist universit research art artist paint doctor nobel stud dentist
  home: home house family child kids baby babies marri marry wedding sofa knit sew sewing cottage nurse nanny
    midwife carer grand neighbo clean sleep cosy cozy furniture settle post caretaker parent
  food: food cook chef bake baking cake pizza pasta cheese wine beer brew coffee tea barista restaurant waiter
    waitress butcher chocolat barbecue recipe eat eating cafe café kitchen curry sushi bread pub whisk
tempers:
  lively: lively fun funny humo witty laugh cheer loud noisy talk chat gossip sociable outgoing energ joke danc sing
    party interrupt restless happy charm flirt enthusias optimis
  bold: bold brave courag daring confident honest direct blunt stubborn bossy reckless competit ambitio strong
    temper angry argu vain arrogan boast brag proud impatien adventur rude cheat selfish sporty
  orderly: orderly tidy neat punctual reliab organi clean pedant fussy picky stingy thrift plan list precise
    perfection correct hardwork diligent smart clever intelligen control nag nags practical
  calm: calm patien relax quiet lazy sleep snor slow easygoing laid listen shy modest boring peace nap silent
    grump steady chill
  tender: tender kind warm caring loving loyal faithful generous gentle romantic helpful friendly cuddl hug jealous
    cling cries sensitiv sentiment worri anxious sweet affection nosy
  dreamy: dreamy dream creativ imagina curious messy untidy chao late forget clums spontan scatter lose lost
    unpunctual unreliab artistic disorgani naive indecisi absent
