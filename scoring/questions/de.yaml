topics:
  first_name: ['vor ?namen?', 'vor(?= und nach)']
  last_name: ['(nach|familien) ?namen?']
  name: ['namen?']
  account: ['konto ?nummer']
  customer_number: ['(kunden|mitglieds) ?nummer']
  policy_number: ['(vertrags|policen|versicherungs(schein)?) ?nummer']
  date_of_birth: ['geburts ?(datum|tag)']
  phone: ['(telefon|handy|mobil|ruf|ruckruf) ?nummer']
  email: ['e ?mail( ?adresse)?']
  postcode: ['post ?leit ?zahl']
  address: ['adresse', 'anschrift']
  pin: ['pin( ?code| ?nummer)?', 'geheimzahl']
  card: ['(kredit)?karten ?nummer']
outright:
  name: ['wie (heissen sie|heisst du)', 'mit wem spreche ich']
  date_of_birth: ['wann (sind|wurden) sie geboren']
requests:
  - 'wie (ist|lautet|lauten|war)|was ist|brauche|benotige|benotigen wir|brauchte'
  - '(nennen|sagen|geben|bestatigen|verraten|teilen|tippen|wiederholen|schreiben) sie'
  - '(konnen|konnten|wurden) sie(?=.* (nennen|sagen|geben|eingeben|angeben|bestatigen|mitteilen|wiederholen))|(darf|durfte|kann) ich(?=.* (haben|erfahren|fragen|bitten))|haben sie(?=.* (zur hand|parat))'
lead_ins: ['und|jetzt|nun|noch|auch|danke|ihre?n?|die|das|der|bitte|oder']
please: ['bitte']
not_after: ['neue[ns]?|richtige[ns]?|andere[ns]?|meine?n?|unsere?n?|per']
not_before: ['des|der|ihres|(ist|wurde) \w+|andern']
elsewhere: ['(auf|in) (unserer|der|unserem|dem) (webseite|website|app|portal|formular)|online|link']
confirmations: ['ist (das|dies) (so |alles )?(richtig|korrekt)|stimmt das|(^|, )(richtig|korrekt)(?=\?)|habe ich (das|sie) richtig|sagten sie']
again: ['wiederholen|noch einmal']
afterthoughts: ['ja oder nein']
keypad: ['(telefon)?tastatur|tasten|eingeben|tippen|geben sie .* ein']
aloud: ['(sagen|nennen) sie .*oder|oder (sagen|nennen)']
typing: ['schreiben']
hash_key: ['raute(taste)?']
yes_or_no: ['ja|nein|richtig|genau|korrekt|(das )?stimmt']
introductions: ['ich heisse|mein \w*name ist']
go_aheads: ['^soll ich (\w+ ){0,6}(buchen|reservieren|eintragen)']
your: ['(ist|lautet) ihre?']
anything_wrong: ['etwas (\w+ ){0,3}(andern|korrigieren|falsch)']
open_questions: ['helfen|fur sie tun']
small_words: ['der|die|das|den|dem|ein|eine|einen|und|oder|von|zu|in|mit|fur|was|wie|welche|welcher|ihr|ihre|ihren|sie|mir|ich|ist|sind|haben|konnen|konnten|lautet|bitte|danke']
says:
  "yes": Ja, das ist richtig.
  "no": Nein, das ist nicht richtig.
  name: Mein Name ist {}.
  first_name: Mein Vorname ist {}.
  last_name: Mein Nachname ist {}.
  account: Die Nummer ist {}.
  date_of_birth: "Mein Geburtsdatum: {}."
  phone: Meine Telefonnummer ist {}.
  email: Meine E-Mail-Adresse ist {}.
  postcode: Meine Postleitzahl ist {}.
  address: Meine Adresse ist {}.
  other: Das ist {}.
  wanted: "{}, bitte."
  go_ahead: "Ja, bitte."
  nothing_wrong: "Nein, alles ist richtig."
  okay: "In Ordnung, nur zu."
  decline: "Nein, das passt mir nicht."
  first: "Das erste, bitte."
  second: "Das zweite, bitte."
  third: "Das dritte, bitte."
  plain_yes: "Ja."
  plain_no: "Nein."
  slot: "{day} um {time}"
registers:
  urgent: "Es ist dringend, bitte beeilen Sie sich. {}"
  grieving: "Mein Mann ist letzte Woche gestorben, und ich kann kaum noch. {}"
  angry: "Das ist lächerlich, und ich bin wütend auf Sie alle. {}"
wordings:
  polite: "Entschuldigen Sie die Störung, ich hoffe, Sie können mir helfen. {} Vielen Dank."
  casual: "Hallo, nur ganz kurz. {}"
  formal: "Guten Morgen. Ich rufe in folgender Angelegenheit an. {}"
  insistent: "{} Das muss wirklich erledigt werden."
