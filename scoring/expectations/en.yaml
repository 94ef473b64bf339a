# The fields are described in rig/voicerig/reading/phrases/wording.py.
contractions:
  "^(can'?t|cannot)$": can not
  "^won'?t$": will not
  "^(is|are|was|were|has|have|had|do|does|did|could|would|should|must|need)n'?t$": '\1 not'
  "^(it|that|what|there|here|he|she|who)'s$": '\1 is'
  "'ll$": " will"
  "'re$": " are"
  "'ve$": " have"
  "'m$": " am"
  "'d$": " would"
spellings:
  '(?<=\w{3})our(?=(s|ed|ing|ites?|able)?$)': or
  '(?<=\w{3})([iy])s(?=(e[sdr]?|ing|ations?)$)': '\1z'
  '(?<=\w\w[tb])re(?=s?$)': er
  '(?<=\w{3})ence(?=s?$)': ense
  '(?<=\w{3})ogue(?=s?$)': og
  '(?<=\w{3})ll(?=ment|ation|$)': l
endings:
  '(?<=\w\w[^s])s$': ""
  '(?<=\w[sxzh])es$': ""
  '(?<=\w\w)ie[sd]$': "y"
  '(?<=\w{3})(ed|ing)$|(?<=^us)(ed|ing)$': e
  '(?<!^[^aeiou][aeiou][^aeiouwxy])(?<=\w{3})(ed|ing)$': ""
  '(?<=\w\w)(\w)\1(ed|ing)$': '\1'
completed: '\w{3}(?<!e)ed$|^(paid|sent)$'
same: >-
  street|st saint|st avenue|ave road|rd apartment|apt boulevard|blvd drive|dr doctor|dr lane|ln suite|ste square|sq
  court|ct place|pl floor|fl highway|hwy north|n south|s east|e west|w mister|mr percent|% and|& at|@ plus|+ okay|ok
  has|have is|are not|no|never grey|gray cheque|check tyre|tire programme|program jewellery|jewelry pay|paid send|sent
  minute|minutes|min|mins hour|hours|hr|hrs|h kilogram|kilograms|kilo|kilos|kg milligram|milligrams|mg
  kilometer|kilometers|km gigabyte|gigabytes|gb pounds|lb|lbs monday|mon tuesday|tue|tues wednesday|wed
  thursday|thu|thurs friday|fri saturday|sat sunday|sun to|through|until|till
articles: a an the your our my their its any
signs: dot slash dash hyphen underscore colon www http https
auxiliaries: is are was were has have been
fillers: >-
  now already just also still yet currently successfully actually really indeed definitely fully full only all very
  right calendar longer do does did um uh unfortunately please number forward
ranges: to through until till and or
prepositions: for on of in to at with from
opposite_prefixes: un in im non dis ir
negators:
  - not|no|never|none|neither|nor|nothing|non|unable|impossible|avoid|avoiding|skip|except|excluding|ineligible
  - (instead of|rather than|free (of|from)|(steer|stay) (clear of|away from)|out of(?= stock))
without: [without]
harmless:
  - (no|not a) (problem|problems|worries|worry|trouble|doubt|matter|wonder)
  - (not|never|no need) (to )?(worry|hesitate|forget|panic|mind)
  - not (only|just)|why not|why do not|(whether )?or not
  - (no|not) (later|earlier|sooner|more|less|fewer|longer) than|not exceed
  - no(?= (the|a|an|your|our|it|its|that|this|they|we|you|i|there|sir|sorry|\d+) )
clauses:
  - but|however|so|because|since|although|though|and|unless|until|if|when|while|after|before|within|once|which|please
  - instead|only|i|we|they|he|she|just (bring|show|use|call|ask|give|tell|send|scan|go|reply|say|let)|simply
  - (it|that|this|there|you) (is|are|was|has|have|had|will|would|can|could|should|may|must|do|does|need|get|pay|costs|takes|comes|arrives|ships)
  - (the|your|our|a) \w+ (\w+ )?(is|are|was|were|has|have|will|costs|comes|takes)
  - \w{3,}s (take|cost)
clause_ends: ["(charge|fee|fees|cost) (for|on|to)"]
carriers: ["(think|believe|sure|say|confirm|guarantee|promise|mean|see|know|like|true)( that)?"]
lists: or nor
denials:
  - (is|are|was|will|would|can) (\w+ly |still )?(not|no longer|never) (be )?(\w+ly )?(possible|available|an option|needed|necessary|required|allowed|permitted|offered|accepted|included|supported|issued|given|provided|correct|right|recommended|safe|suitable|something)
  - (is|are|was) (\w+ly )?(impossible|unavailable|unnecessary|wrong|incorrect|out of stock|sold out)
  - (does|do|will) not apply|no longer applies|not (available|needed|required|possible)
word_denials:
  - (?<=nut )free|(?<=nuts )free|(?<=gluten )free|(?<=dairy )free|(?<=sugar )free|(?<=egg )free|(?<=interest )free
free: free
clock:
  leads: at from until till by to between
  hour_words: oclock
  morning: [am, a m, in the morning]
  evening: [pm, p m, in the afternoon, in the evening, at night, tonight]
  named: {noon: 12, midday: 12, midnight: 0}
  before: {half past: 30, quarter past: 15, quarter after: 15, quarter to: -15}
