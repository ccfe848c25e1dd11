# How what is written in a term is said. Keys are lower case and have no full stop.
abbreviations:
  dr: [doctor]
  st: [saint, street]
  mr: [mister]
  mrs: [missus, misses]
  ms: [miss]
  mt: [mount]
  jr: [junior]
  sr: [senior]
  prof: [professor]
  capt: [captain]
  sgt: [sergeant]
  lt: [lieutenant]
  gen: [general]
  rev: [reverend]
  vs: [versus]
  "no": [number]
  bros: [brothers]
  ave: [avenue]
  rd: [road]
  dept: [department]
  inc: [incorporated]
  km: [kilometre, kilometer]
  kg: [kilo, kilogram]
  xmas: [christmas]
  tv: [television]
  "n": [and]
  ok: [okay]
  sth: [something]
  sb: [somebody, someone]
  "%": [percent]
  "+": [plus, and]
  "#": [number, hashtag]
  "@": [at]
  "°": [degrees]
  "$": [dollar]
  "£": [pound]
  "€": [euro]
titles: [dr, st, mr, mrs, ms, mt, prof, capt, sgt, lt, vs]
endings:
  s: ["y?$", "ies"] # the 80s
numbers:
  - ["(hundred|thousand) (?=.)", '\1 and ']
  - ["^one (?=hundred|thousand|million)", ""]
zero: [oh, zero]
optional: '^to |\b(sth|sb)\b\.?'
# Patterns, applied in turn, that give all accepted spellings of a word one form. That need be no word.
spellings:
  '([aeiou][^aeiou]+i?)our': '\1or' # colour
  '(?<=...)([iy])s(?=e|ing|ation)': '\1z' # organise
  '(?<=..)(t|fib|sab|lib|somb|meag|och|euv)re(?!s.|[ae])': '\1er' # theatre
  '(?<=[^aeiou])[ao]e(?=[^aeiou]..|uv|a$)|^[ao]e(?=s)': e # paediatrician
  '([aeiou][^aeiou]+[aeiou]{1,2})ll': '\1l' # traveller
  '(skil|wil(?=lful)|wool|chil(?=lie?s?$))l': '\1'
  '(def|off|lic|pret)ence': '\1ense'
  '(?<=[lg])ogue': og
  '(?<=m)ou(?=l[dt]|stach)': o
  '(?<=dg)e(?=ment)|(?<=^ag)e(?=ing)|(?<=^ax)e$|(?<=gram)me|(?<=omelet)te': ""
  aero(?=plane|foil|drome): air
  aluminium: aluminum
  artefact: artifact
  barbeque|^bbq: barbecue
  cheque: check
  cosy: cozy
  doughnut: donut
  draught: draft
  gaol: jail
  grey: gray
  jewelery: jewelry
  kerb: curb
  liquorice: licorice
  '^maths$': math
  '^m[ua]m(?=s?$)': mom
  mommy: mummy
  mostach: mustach
  plough: plow
  practise|practize: practice
  pyjama: pajama
  racquet: racket
  sceptic: skeptic
  speciality: specialty
  storey: story
  sulph: sulf
  titbit: tidbit
  '^tyre': tire
  whiskey: whisky
  yogh?o?urt: yogurt
