topics:
  first_name: ['prenom']
  last_name: ['nom de famille']
  name: ['noms?( complet| et (votre )?prenom| du titulaire)?']
  account: ['numero de (votre )?(compte|comte|conte)']
  customer_number: ['(numero|code|identifiant|reference) (de )?(client|dabonne|dadherent)']
  policy_number: ['numero de (votre )?(police|contrat)']
  date_of_birth: ['date de naissance']
  phone: ['(numero de )?(telephone|portable|mobile)']
  email: ['(l?adresse )?(e ?mail|mail|courriel)', 'l?adresse electronique']
  postcode: ['code postale?']
  address: ['l?adresse']
  pin: ['(code )?pin', 'code (secret|confidentiel)']
  card: ['numero de (votre )?carte']
outright:
  name: ['comment vous appelez vous', 'a qui ai je lhonneur', 'qui est a lappareil']
  date_of_birth: ['quand etes vous nee?']
requests:
  - 'quel(le)?s? (est|sont)|besoin de(?! (changer|modifier))|il me faut|puis je (avoir|vous demander|prendre)'
  - '(pouvez|pourriez|peux|veuillez|merci de) (\w+ ){0,2}m?(donner|indiquer|communiquer|confirmer|fournir|dire|rappeler|repeter|saisir|entrer|composer|taper|ecrire)'
  - 'donnez|indiquez|dites|confirmez|saisissez|entrez|composez|tapez'
lead_ins: ['et|maintenant|aussi|enfin|merci|votre|vos|le|la|sil vous plait|ou']
please: ['sil vous plait']
not_after: ['nouveau|nouvel(le)?|bon(ne)?|autre|mon|ma|notre|par|(changer|modifier) (votre|le|la)']
not_before: ['du|de (la|votre)|dutilisateur|de livraison|(est|a) \w+']
elsewhere: ['(sur|dans) (notre|le|votre) (site|application|portail|formulaire|espace)|en ligne|le lien']
confirmations: ['(est ce( que cest)?|cest) (bien )?(correcte?|exacte?|ca|cela)(?=\?|$)|est ce bien|ai je bien compris|avez vous dit']
again: ['repeter|encore une fois']
afterthoughts: ['oui ou (par )?non']
keypad: ['clavier|composez|composer|saisissez|saisir|tapez|taper|entrez']
aloud: ['dites ou|ou dites']
typing: ['ecrire']
hash_key: ['diese']
yes_or_no: ['oui|non|exact|exactement|cest (bien )?(ca|cela|correct|exact)']
introductions: ['je mappelle|mon (nom|prenom) est']
go_aheads: ['^(voulez|souhaitez) vous (que je )?(reserv|confirm)\w*']
your: ['est votre']
anything_wrong: ['quelque chose (\w+ ){0,3}(changer|corriger|modifier)']
open_questions: ['aider|autre chose']
small_words: ['le|la|les|un|une|et|ou|de|du|des|a|au|en|avec|pour|que|quel|quelle|votre|vos|vous|me|je|est|avez|pouvez|pourriez|dire|sil|plait|merci']
says:
  "yes": Oui, c'est bien cela.
  "no": Non, ce n'est pas correct.
  name: Je m'appelle {}.
  first_name: Mon prénom est {}.
  last_name: Mon nom de famille est {}.
  account: Le numéro est {}.
  date_of_birth: Ma date de naissance est le {}.
  phone: Mon numéro de téléphone est le {}.
  email: Mon adresse e-mail est {}.
  postcode: Mon code postal est {}.
  address: Mon adresse est {}.
  other: C'est {}.
  wanted: "{}, s'il vous plaît."
  go_ahead: "Oui, s'il vous plaît."
  nothing_wrong: "Non, tout est correct."
  okay: "D'accord, allez-y."
  decline: "Non, cela ne me convient pas."
  first: "Le premier, s'il vous plaît."
  second: "Le deuxième, s'il vous plaît."
  third: "Le troisième, s'il vous plaît."
  plain_yes: "Oui."
  plain_no: "Non."
  slot: "{day} à {time}"
registers:
  urgent: "C'est urgent, faites vite, s'il vous plaît. {}"
  grieving: "Mon mari est mort la semaine dernière et je n'en peux plus. {}"
  angry: "C'est ridicule et je suis furieuse contre vous. {}"
wordings:
  polite: "Excusez-moi de vous déranger, j'espère que vous pourrez m'aider. {} Merci beaucoup."
  casual: "Salut, juste une petite chose. {}"
  formal: "Bonjour. Je vous appelle au sujet suivant. {}"
  insistent: "{} J'ai vraiment besoin que ce soit réglé."
