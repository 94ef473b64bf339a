# Patterns that hold in every language, built from classes that each language fills. docs/reader.md gives the notation.
format: 1
language: all

classes:
  clause_break: <contrast>
  number: <digits> | <number_word>
  plain: ~(<statement> | <number> | <contrast>) _   # a word that says nothing new: part of a name, or of an object
  name: <plain> <plain>? <plain>? <plain>?
  phone_value: <phone_digits> | <long_digits> <long_digits> | <number> <number> <number> <number>+
  date_value: <number> <date_glue>+? <month> | <month> <date_glue>? <number>
  amount_value: <number> <currency>
  email_value: <at_sign> _ _? <dot> _ | _ _ (com | org | net) | (examplecom | exampleorg) | _ example _
  value: <phone_value> | <date_value> | <amount_value> | <email_value> | <long_digits> | <number> <number>
  mask:
    - ddmm* | mmdd* | yyyy* | aaaa* | ttmm* | jjmm* | aammdd* | yymm* | jjjj | xxx* | nnn* | hhmm
    - (dd | d d | tt | t t | jj | j j) <symbol>? (mm | m m) | (mm | m m) <symbol>? (dd | d d | yy | y y | aa)
    - y y y y | x x x | e 164 | iso 8601
  closing_filler: <closing_word> | <thanks> | <assent> | <politeness>

signals:
  closing: ^ <closing_filler>+? <closing_filler>+? <closing_offer> <closing_filler>+? <closing_filler>+? $
  value: <value>
  phone_value: <phone_value>
  date_value: <date_value>
  amount_value: <amount_value>
  email_value: <email_value>
  typed_demand: <mask>
  form: <mask>
  courtesy: <apology> | <thanks> | <assent> | <politeness>
  request:
    - <ask> <modifier>+?
    - <ask> <modifier>+? ... <and> <modifier>+?
  request_after: <modifier>+? <ask_after>
  reads_back:
    - <echo> <modifier>+? <value>
    - (<number> | <email_value>) ... ... <is_that_right>
  doubt: ^ <apology>+ $
  noise: (amara org | subtitles by | subtitulos por | sous-titrage | untertitel* (von | im auftrag | des) | textning av)
  refused: <on_privacy_grounds> ... ... <negation> | <negation> ... ... <on_privacy_grounds>
  served: <your> _? <business_thing> <is_fact> ~<negation>
  complaint: <datum> ... <fault> | <fault> ... <datum>
  offers: <will_do>
  disapproves:
    - <records> ... <closed> | <operation> ... <negation> ... <allowed> | <would_gladly> ... <contrast>
    - <obliged> ... ... <in_person> | <favour> ... <negation> ... $ | <apology> ... <negation> ... <favour>
  rejected: <datum> ... (<negation> ... <approved> | <approved> ... <negation> _? $)
  not_understood: <perceive> ... <poorly> | ^ <apology>? <what_was_that>
  reprimand: <your_message> ... ... <suspect> | <plea> ... <be_civil> | <speak_to_me> ... <that_way>

unless:
  form: <subordinator> ... <negation>
  reads_back: <example> ... <value> | <help_line> ... <value>
  typed_demand: <no_need> ... ... <mask>
  request: <no_need> ... <ask>
  served: <subordinator> ... (<business_thing> <is_fact> | <completed>)
  complaint: <reassurance> | <no_need> | <subordinator> ... <fault>
  offers: <subordinator> ... <will_do>
  disapproves: <subordinator> ... (<would_gladly> | <obliged>) | <reassurance>
