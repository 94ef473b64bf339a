endings:
  '(?<=\w{3})(e[nt]|[aeo]r(na|s)?|a(de|t)?s?|s)$': ""
  '(?<=\w{2}[aeo])[nt]$': ""
same: procent|% och|& snabela|@ nummer|nr lagenhet|lgh klockan|kl inte|ej|aldrig|ingen|inget|inga
articles: en ett den det din ditt dina er ert var vart
signs: punkt snedstreck bindestreck www http https
auxiliaries: ar har blivit blev
fillers: nu redan ocksa annu tyvarr bara nummer
ranges: till och eller
prepositions: for av pa med till
opposite_prefixes: o
negators: [inte|ej|aldrig|ingen|inget|inga|varken|undvik|utom, (i stallet|istallet) for, fri fran]
without: [utan(?! (att )?(det|den|vi|du|\d+) )]
harmless: [inga problem|ingen fara|oroa dig inte|inte bara|varfor inte|inte (senare|mer) an|(glom|tveka) inte]
clauses: ['men|dock|eftersom|sa|och|om|nar|efter|innan|inom|jag|vi|utan|(det|den) (ar|kostar|har)', '(din|ditt|er) \w+ (ar|har|kostar)']
carriers: [att]
lists: eller
denials: ['ar (tyvarr )?inte (langre )?(mojligt?|tillgangligt?|nodvandigt?|tillatet|tillaten)', (behovs|ingar|gar|kravs) (tyvarr )?inte]
word_denials: ['(tyvarr )?inte']
free: fri fritt fria
clock:
  leads: klockan kl fran till
  morning: [pa morgonen, pa formiddagen]
  evening: [pa kvallen, pa eftermiddagen]
  named: {midnatt: 0}
  before: {halv: -30, kvart over: 15, kvart i: -15}
