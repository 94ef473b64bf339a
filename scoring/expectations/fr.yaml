contractions:
  "^(n|l|d|j|s|c|m|t|qu|jusqu)'": '\1e '
endings:
  '(?<=\w{3})[sx]$': ""
  '(?<=\w{4})(ee?s?|er|ez|ons|ent)$': ""
same: avenue|av boulevard|bd appartement|appt|apt saint|st pourcent|% et|& arobase|@ pas|jamais
articles: le la les un une des du votre vos notre nos ne
signs: point slash barre oblique tiret www http https
auxiliaries: est sont a ont ete
fillers: deja bien maintenant encore aussi toujours de numero
ranges: a au et ou
prepositions: de du pour sur en avec
opposite_prefixes: in im non
ordinal_endings: e eme er re
negators: [pas|jamais|aucun|aucune|rien|ni|impossible|inutile|evitez|eviter|sauf, 'ne (\w+ ){1,2}plus', au lieu de, plutot que, non(?= \w+ble )]
without: [sans]
harmless:
  - pas de (probleme|souci|soucis)|aucun (probleme|souci)|sans (probleme|souci|doute)|pas seulement|pourquoi (ne )?pas
  - (inquietez|hesitez|oubliez) pas|pas plus (tard|de)
clauses: ['mais|cependant|car|parce|donc|et|si|quand|apres|avant|je|il|elle|ce est', '(votre|le|la) \w+ (est|a|sera|coute)']
carriers: [que]
lists: ou ni
denials: ['(ne )?(est|sont|sera) (\w+ment )?(pas|plus) (possibles?|disponibles?|necessaires?|inclus|autorises?)', est (impossible|indisponible)]
word_denials: [pas]
clock:
  leads: a de vers
  hour_words: h heure heures
  morning: [du matin]
  evening: [du soir, de le apres midi]
  named: {midi: 12, minuit: 0}
  after: {et demie: 30, et quart: 15, moins le quart: -15}
