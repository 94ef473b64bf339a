spellings: {'str$': strasse, '(?<=[aou])e(?=\w\w)': ""}
endings:
  '(?<=\w{3})(e[nmst]?|[nst])$': ""
  '^ge(\w{3,}?)e?t$': '\1'
completed: '^ge\w{3,}t(e[nmrs]?)?$'
same: prozent|% und|& at|@ nummer|nr nicht|nie|kein|keine|keinen
articles: der die das den dem des ein eine einen einem einer ihr ihre ihren ihrer unser unsere
signs: punkt schragstrich slash bindestrich www http https
auxiliaries: ist sind wurde wurden hat haben worden
fillers: bereits schon jetzt noch auch leider nur erfolgreich nummer
ranges: bis und oder
prepositions: fur von bei mit auf
opposite_prefixes: un
negators: ['nicht|nie|niemals|kein(e[nmrs]?)?|weder|statt|anstatt|anstelle|vermeiden|meiden|ausser', frei von]
without: [ohne]
harmless: [kein problem|keine sorge|nicht nur|warum nicht|nicht (spater|mehr|weniger) als|(vergessen|zogern) sie nicht]
clauses: ['aber|sondern|jedoch|denn|weil|und|wenn|bevor|nach|innerhalb|ich|wir|es (ist|sind|kostet)', '(ihre?|der|die|das) \w+ (ist|wurde|wird|kostet)']
lists: oder noch
denials: ['(ist|sind) (\w+ ){0,2}nicht (mehr )?(moglich|verfugbar|notig|notwendig|erforderlich|erlaubt|enthalten)', '(gibt es|(konnen|bieten) wir( ihnen)?) (leider )?nicht']
word_denials: ['((wir|sie|es|das|leider) ){1,3}nicht']
free: frei
clock:
  leads: um ab von bis
  hour_words: uhr
  morning: [morgens, vormittags, fruh]
  evening: [abends, nachmittags]
  named: {mitternacht: 0}
  before: {halb: -30, viertel nach: 15, viertel vor: -15}
