endings:
  '(?<=\w{3})e?s$': ""
  '(?<=\w{3})s$': ""
  '(?<=\w{4})([ai]d[oa]s?|[aei]r|ando|iendo|[aei]mos|[oa]s?)$': ""
completed: '\w{4}[ai]d[oa]s?$'
same: calle|c avenida|av|avda plaza|pza numero|num porciento|% y|& arroba|@ no|nunca ha|han
articles: el la los las un una su sus tu tus nuestro nuestra
signs: punto barra guion www http https
auxiliaries: es esta ha han sido fue
fillers: ya ahora todavia aun tambien solo se le de numero correctamente
ranges: a hasta y o
prepositions: de del para por en con
opposite_prefixes: in im des
negators: [no|nunca|jamas|ni|ningun|ninguna|ninguno|tampoco|imposible|evite|evita|evitar|excepto, en (vez|lugar) de, libre de]
without: [sin]
harmless:
  - no (se|te) preocupes?|no hay (ningun )?problema|sin (problema|duda|embargo)|no (solo|solamente)|por que no
  - no (dudes?|olvides?)|no mas (tarde )?del?
clauses: ['pero|sino|aunque|porque|y|si|cuando|hasta|despues|antes|asi que|sin embargo', '(su|tu|el|la) \w+ (ya )?(es|esta|ha|fue|cuesta)']
carriers: [que]
lists: o ni
denials: ['(ya )?no (es|son|esta|estan|sera) (posibles?|disponibles?|necesari[oa]s?|permitid[oa]s?|incluid[oa]s?)', es imposible]
clock:
  leads: las la
  hour_words: horas h
  morning: [am, a m, de la manana, de la madrugada]
  evening: [pm, p m, de la tarde, de la noche]
  named: {mediodia: 12, medianoche: 0}
  after: {y media: 30, y cuarto: 15, menos cuarto: -15}
