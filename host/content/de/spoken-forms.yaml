# See en/spoken-forms.yaml.
abbreviations:
  dr: [Doktor]
  st: [Sankt]
  hl: [heilige, heiliger]
  str: [Straße]
  nr: [Nummer]
  prof: [Professor]
  hr: [Herr]
  fr: [Frau]
  mr: [Mister]
  mrs: [Misses]
  mt: [Mount]
  jr: [Junior]
  hbf: [Hauptbahnhof]
  vs: [versus, gegen]
  km: [Kilometer]
  kg: [Kilo, Kilogramm]
  u: [und]
  wm: [Weltmeisterschaft]
  em: [Europameisterschaft]
  ok: [okay]
  etw: [etwas]
  jdn: [jemanden]
  jdm: [jemandem]
  "%": [Prozent]
  "+": [plus, und]
  "°": [Grad]
  "$": [Dollar]
  "€": [Euro]
titles: [dr, st, hl, prof, mr, mrs, mt, vs]
endings:
  er: ["$", "er"] # die 80er
numbers:
  - ["^ein(?=hundert|tausend)", ""]
  - ["(hundert|tausend) ?(?=.)", '\1und']
  - ["eins$", "ein"]
  - ["eins$", "eine"]
  - ["te$", "ter"]
  - ["te$", "ten"]
zero: ["null"]
optional: '^sich |\b(etw|jdn|jdm)\b\.?|, ?[-¨]+\w{0,3}$'
spellings:
  '([^aeiou])\1\1': '\1\1' # Schifffahrt
  'ph(?!a[nu][ds]|[äe]u)|ph(?=anta|anto)': f
  th(?=un|er$|erm|ea): t
  (?<=ra)uh|(?<=kängur)uh: u
  gh(?=ett|urt): g
  (?<=ti|to|mo)pp$: p
  (?<=[ae]n)ti(?=al|ell): zi
  (?<=..s)eu(?=r|se): ö # Friseur
  gäms: gems
  (?<=st)ä(?=ngel)|(?<=w)ä(?=chte|ndig)|(?<=b)ä(?=ndel)|(?<=beh)ä(?=nde)|(?<=sch)ä(?=nke)|(?<=qu)ä(?=ntchen): e
  (?<=gr)äu(?=el): eu
  alp(?=tr[aä]um|druck): alb
  bravour: bravur
  '^cousin(?=e)': kusin
  chicoree: schikoree
  creme|kreme?: krem
  facett: fassett
  yacht: jacht
  yog: jog
  ketchup: ketschup
  mayonnaise: majonäse
  necessaire: nessessär
  nougat: nugat
  nummerier: numerier
  platzier: plazier
  portemonnaie: portmonee
  rohheit: roheit
  sauce: sosse
  schnäuz: schneuz
  selbstständ: selbständ
  schi(?=fahr|lauf|lift|spring|$): ski
  stuckat: stukkat
  tollpatsch: tolpatsch
  zierrat: zierat
  circus: zirkus
  club: klub
  code(?=s?$): kode
