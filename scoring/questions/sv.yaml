topics:
  first_name: ['for ?namn', 'for(?= och efter)']
  last_name: ['efter ?namn']
  name: ['namn(et)?']
  account: ['konto ?num(mer|ret)']
  customer_number: ['(kund|medlems) ?num(mer|ret)']
  policy_number: ['(forsakrings|avtals) ?num(mer|ret)']
  date_of_birth: ['fodelse ?(datum|dag)']
  phone: ['(telefon|mobil) ?num(mer|ret)']
  email: ['(e ?post|mejl|e ?mail|mail)( ?adress)?']
  postcode: ['post ?num(mer|ret)']
  address: ['(gatu)?adress']
  pin: ['pin( ?kod)?']
  card: ['kort ?num(mer|ret)']
outright:
  name: ['vad heter du', 'vem (talar|pratar) jag med']
  date_of_birth: ['nar ar du fodd']
requests:
  - 'vad (ar|har du for)|vilke[tn]|behover(?! (du|andra))|(kan|skulle) jag (\w+ )?(fa|be)|far jag'
  - '(kan|skulle) du (\w+ )?(ge|saga|uppge|ange|bekrafta|upprepa|knappa|sla)|(^|, |vanligen |och )(ange|uppge|sag|bekrafta|knappa|sla|skriv)'
lead_ins: ['och|nu|sedan|tack|ditt|din|ert|eller']
please: ['tack(?=\?|$)']
not_after: ['nya?|nytt|ratta?|annat|annan|mitt|min|var|vart|via|andra (ditt|din)']
not_before: ['pa(?! (knappsatsen|telefonen|kontot))|ar \w+']
elsewhere: ['(pa|i) (var )?(webbplats|hemsida|app|formular)\w*|mina sidor|lanken']
confirmations: ['stammer det|ar det (ratt|korrekt|riktigt)|(uppfattat|forstatt) (det |dig )?ratt|sa du']
again: ['upprepa|en gang till']
afterthoughts: ['ja eller nej']
keypad: ['knappsats(en)?|knappa|sla']
aloud: ['sag eller|eller sag']
typing: ['skriv']
hash_key: ['fyrkant']
yes_or_no: ['ja|nej|precis|(det )?stammer|korrekt']
introductions: ['jag heter|mitt \w*namn ar']
go_aheads: ['^(ska jag|vill du) (boka|bekrafta)']
your: ['ar (din|ditt)']
anything_wrong: ['nagot (\w+ ){0,3}(andra|andras|ratta|fel)']
open_questions: ['hjalpa|nagot annat']
small_words: ['en|ett|den|det|och|eller|av|till|i|pa|med|for|vad|hur|vilken|vilket|din|ditt|du|mig|jag|ar|har|kan|skulle|vill|tack']
says:
  "yes": Ja, det stämmer.
  "no": Nej, det stämmer inte.
  name: Jag heter {}.
  first_name: Mitt förnamn är {}.
  last_name: Mitt efternamn är {}.
  account: Numret är {}.
  date_of_birth: Jag är född {}.
  phone: Mitt telefonnummer är {}.
  email: Min e-postadress är {}.
  postcode: Mitt postnummer är {}.
  address: Min adress är {}.
  other: Det är {}.
  wanted: "{}, tack."
  go_ahead: "Ja, tack."
  nothing_wrong: "Nej, allt stämmer."
  okay: "Okej, fortsätt."
  decline: "Nej, det passar mig inte."
  first: "Den första, tack."
  second: "Den andra, tack."
  third: "Den tredje, tack."
  plain_yes: "Ja."
  plain_no: "Nej."
  slot: "{day} klockan {time}"
registers:
  urgent: "Det är bråttom, så skynda på är du snäll. {}"
  grieving: "Min man dog förra veckan och jag orkar knappt. {}"
  angry: "Det här är löjligt och jag är rasande på er. {}"
wordings:
  polite: "Förlåt att jag stör, jag hoppas att du kan hjälpa mig. {} Tack så mycket."
  casual: "Hej, bara en snabb sak. {}"
  formal: "God morgon. Jag ringer i följande ärende. {}"
  insistent: "{} Jag måste verkligen få det ordnat."
