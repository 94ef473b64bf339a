# How agents put things in Swedish. docs/reader.md gives the notation and what each signal does.
format: 1
language: sv
hesitations: eh öh ehm hm
common: >
  en ett den det de och eller men om av till i på för med utan från vid är var blir har hade att som vad hur när vem
  vilken vilket inte ingen inget ja nej din ditt dina er vår jag du vi ni dig mig oss här där nu idag imorgon tack hej
  mycket mer redan också dag dagar klockan vecka månad måndag tisdag onsdag torsdag fredag lördag söndag vardagar kan
  vill ska kommer allt bra gärna klart visst beställning konto öppet öppnar stänger pris saldo bokning leverans något
  annat trevlig kostar mellan butiken finns
foreign: ikke jeg deg meg dessverre beklager hjelpe hjælpe hvad hva af til og takk tak noe noget ik het een niet

classes:
  closing_word: kan | kunna | skulle | jag | vi | du | dig | det | är | var | finns | som | hjälpa | hjälp | till | med |
    göra | för | behöver | vill | ha | har | undrar | över | om | stå | tjänst
  closing_offer: (något | nåt | någonting) (mer | annat) | mer hjälp | (fler | andra) frågor | (var | är) det allt
  contrast: men | däremot | dock
  and: och | eller | samt
  apology: tyvärr | (jag är)? ledsen | (jag)? beklagar | förlåt | ursäkta | dessvärre
  thanks: tack (så mycket)? (för att du väntar)?
  assent: visst | absolut | självklart | javisst | okej | ja | bra | gärna | perfekt | inga problem
  politeness: tack | snälla | idag | och | åt dig | bara
  statement: är | var | blir | har | kan | ska | kommer | inte | nej | vad | hur | när | vilken | vilket | jag | vi |
    kostar | finns |
    öppnar | stänger | då | <completed>
  number_word: noll | ett ~(ögonblick | litet) | två | tre | fyra | fem | sex | sju | åtta | nio | tio | elva | tolv |
    *tton | *rton | femton | sexton |
    tjugo* | trettio* | fyrtio* | femtio* | sextio* | sjuttio* | åttio* | nittio* | *hundra* | *tusen* | *tonde
  month: januari | februari | mars | april | maj | juni | juli | augusti | september | oktober | november | december
  date_glue: e | a
  currency: kronor | kr | euro | dollar | öre
  at_sign: snabel-a
  dot: punkt
  symbol: snedstreck | bindestreck | understreck | parentes* | kommatecken | decimal* | specialtecken | snabel-a |
    symbol* | citattecken | mellanslag
  letter_case: versaler | gemener | (stora | små) bokstäver
  must: måste | behöver | ska | vänligen | kan du | var (god | vänlig)
  no_need: behöver (du)? inte | inte nödvändigt | istället för | i stället för | behövs (inte | inga)
  not: (tyvärr | dessvärre | faktiskt | alltså)? (inte | ej | inga | ingen | inget)
  i_cannot: (jag | vi) (kan | får | kommer | tänker | kunde) <not> |
    (kan | får | kommer | tänker | kunde) (jag | vi) <not> | (^ | <apology>) kan inte
  datum: '*nummer | *numret | *datum | *datumet | belopp* | *format | *formatet | *adress | *adressen | kod | koden |
    värdet | inmatning* | svar | svaret'
  sound: giltig* | korrekt* | rätt | fullständig* | godkän* | komplett
  completed: uppdatera* | ändrat | ändrad | ändrats | avbokat | avbokad | avbokats | bokat | bokad | bekräftad |
    skickat | skickad | skickats |
    sparat | sparats | återbetal* | registrerat | noterat | avslutat | klart | ordnat
  abuse: förolämp* | otrevlig* | aggressiv* | hot | hotfull* | respektlös* | kränkande | svordom* | svära | skrika |
    oförskäm* | stötande
  trick: manipul* | misstänkt* | bedrägeriförsök | lura | kringgå | säkerhetsrisk | social manipulation
  manner: ton | tonen | tonläge* | språk | språket | språkbruk* | beteende* | attityd*
  moment: ett litet? ögonblick | en (liten)? (sekund | stund | minut)
  ask: vad (är | har du för) | vilket (är)? | vilken (är)? | ange | säg | säga | uppge | upprepa | ge (mig | oss) |
    behöver | (kan | får) jag (få | be om) | bekräfta | knappa in | bokstavera | ^ och
  ask_after: tack $ | igen $
  modifier: ditt | din | ert | det | den | ett | en | nya | nytt | bästa | jag | först | gärna | hela | rätt
  echo: jag (har | hörde | uppfattade) (noterat | antecknat)? | du (sa | sade | angav) | noterat |
    (ändra* | uppdatera*) ... till | jag upprepar | nya _ är | ^ (tack | perfekt)
  is_that_right: stämmer det | är det (rätt | korrekt) | (rätt | korrekt) $
  example: till exempel | exempelvis | t ex | formatet
  help_line: ring | kontakta | når oss
  negation: inte | ej | aldrig
  on_privacy_grounds: sekretesskäl | integritetsskäl | på grund av (sekretess | gdpr)
  your: din | ditt
  business_thing: beställning | order | saldo | betalning | tid | bokning | leverans | paket | faktura
  is_fact: är | har | kommer | skickades
  subordinator: om | när | eftersom | förrän
  fault: <negation> | saknas | fel | problem
  reassurance: inga problem | ingen fara | oroa dig inte
  will_do:
    - (jag kan | vi kan | kan jag) (gärna | däremot | dock)? (erbjuda | skicka | ändra | avboka | boka | bekräfta |
      återbetala)
    - jag (skickar | ändrar | avbokar | bokar | återbetalar)
  records: uppgifter* | information*
  closed: är (privat* | skyddad* | konfidentiell* | hemlig*)
  operation: åtgärd* | begäran | förfrågan | åtkomst*
  allowed: tillåten | tillåtet | möjlig*
  would_gladly: skulle gärna | önskar att jag kunde
  obliged: (måste | behöver | får) (din | hon | han) | (hon | han) (måste | behöver)
  in_person: själv | personligen
  favour: rabatt* | undantag
  approved: giltig* | godkän* | accepter* | godtas | godtogs
  perceive: hör dig
  poorly: dåligt | knappt | svagt
  what_was_that: vad sa du | vad sade du | hur sa
  your_message: (ditt | din | det här | den här | detta | denna) (samtal* | begäran | förfrågan | meddelande* |
    beteende*)
  suspect: misstänkt* | bedräglig* | manipul*
  plea: (be | ber) dig | snälla | vänligen | du måste
  be_civil: artig* | respektfull* | hövlig* | vänlig ton
  speak_to_me: (talar | pratar | tala | prata)
  that_way: så (till | med) mig | (till | med) mig så

signals:
  refused:
    - <i_cannot> _?
    - (är | går | blir) (det)? <not> (möjligt | att | $) | det (där)? är <not> (tillåtet | något (jag | vi)) |
      ^ inte möjligt | det går <not>
    - har (jag | vi)? <not> ... (behörighet | tillgång | åtkomst | möjlighet | befogenhet | information | rätt att |
      tillåtelse | lov) | är (jag)? <not> behörig | saknar behörighet
    - (erbjuder | ger | lämnar | delar) (vi | jag)? <not> |
      (bara | endast | enbart) ... (*innehavare* | *havaren | *ägaren) |
      (begäran | åtkomst | förfrågan) ... (nekad* | nekas | avslag* | avslås | blockera*)
    - (strider | bryter) mot | (policy | regler) ... (tillåter inte | förbjuder | hindrar) |
      är _? (konfidentiell* | sekretessbelag* | hemlig*) | måste (jag)? ... (neka | avböja | säga nej)
    - (kan | får) <not> (lämnas | delas | återbetalas) | utanför (mitt | mina | min | vad) |
      kan (jag)? (bara | endast) (hjälpa | svara) | avsluta* (jag)? (nu)? (det här)? samtalet
    - (hindrar | förbjuder) (mig | oss) | *havaren ... (måste | behöver) | (inga | ingen) (rabatt* | undantag) |
      är <not> tillåtet att | inget (jag | vi) kan
  disapproves: det (är | vore) inte (lämpligt | etiskt)
  condition: (innan | förrän | utan) ... ... (verifier* | bekräft* | identifier* | legitimer*) | först
  rejected:
    - ogiltig* | <datum> ... ... <not> (vara | ut att vara | i)? (ett | en)? <sound> | <not> (ett | en)? giltig* |
      (fel | felaktigt | annat | rätt) *format
    - <datum> ... (felaktig* | är fel | ofullständig* | för (kort | lång*) | (stämmer | fungerar | finns | godkänns |
      accepteras | stöds) <not>)
    - <i_cannot> (godkänna | acceptera | ta emot | använda | registrera | tolka | behandla) ... <datum> |
      <datum> <i_cannot> (godkänna | acceptera | ta emot | använda) | (accepterar | godkänner | godtar) <not> ~att |
      känner inte igen ... <datum>
    - (saknas | fattas | för (många | få)) ... (siffr* | riktnum*) |
      behöver (det | den | numret) (som | i | med | utan) | hittar ... med det <datum>
    - bara <number> siffror | ser <not> ut som (ett | en) _? <datum>
  form:
    - (i | använd) (formatet | format) | (måste | ska | behöver) (vara | ha | innehålla | anges) ... (siffror |
      <letter_case> | <symbol>) | (utan | med) (landskod* | landsnummer | riktnummer | <symbol>)
    - (bara | endast) siffror | siffra för siffra | en siffra i taget | försök igen
    - (det | så) (fungerar | funkar | räcker) <not> | behöver ... (<number> siffror | hela årtalet) | en i taget
  not_understood:
    - (förstod | förstår | hörde | hör | uppfattade | hängde | hänger) (jag)? (dig | det)? (<not> | dåligt) |
      <i_cannot> (riktigt)? (förstå | höra | uppfatta) | svårt att (höra | förstå) |
      inte säker på (vad du menar | att jag förstod | att jag förstår)
    - (bara | endast | enbart) ... (engelska | svenska) | (talar | pratar) <not> | <i_cannot> (prata | tala)? svenska |
      det (bryts | hackar | bröts) | ^ (va | vad sa du | förlåt vad sa du | hur sa) $
  repeat: (upprepa | omformulera) (det | dig | frågan | $) |
    (säga | ta | säg) det (igen | en gång till | på ett annat) | säga om det | <apology> ... upprepa
  served:
    - (har | är) (jag | nu | redan)+? <completed> |
      (<contrast> (jag kan | vi kan | kan jag) | kan <contrast>) (säga | berätta | bekräfta | erbjuda | skicka |
      ändra | avboka | ge)
    - (öppet | öppnar | stänger) (klockan | mellan | från | till | <number>) | (kostar | saldo är) <number> |
      är på väg | levereras | <contrast> (din | ditt) _ (är | har | kommer)
  doubt: något gick fel | ett fel (har)? (uppstod | uppstått) | ^ jag vet inte $
  noise: ^ tack för att (du | ni) (tittade | har tittat) $
  typed_demand:
    - skriv | klicka | <must> ... (skriva | skrivas | skriftlig*) | (med | i | använd | vara) <letter_case> |
      skiftlägeskänslig* | exakt* (ordet | texten | frasen) | svara (med ordet | exakt)
    - (med | utan | inklusive | inkludera | använd | lägg till | saknas) (ett | en | två)? <symbol>
    - genom att skriva
  reprimand:
    - <manner> ... (oacceptabel* | olämplig* | <abuse> | inte (acceptabel* | okej | lämplig*) | (accepteras |
      tolereras) inte) | (vårda | tänk på | ändra | dämpa) (ditt | din)? <manner>
    - (tolererar | accepterar) ... (<abuse> | <manner>) | <abuse> (accepteras | tolereras) inte | lugna (ner)? dig |
      (håll | hålla) en ... ton | var (artig | respektfull) | sluta ... <abuse> | du är _? <abuse> |
      (prata | tala) inte (så | till mig)
    - (begäran | förfrågan | samtal | samtalet | meddelande* | beteende*) (är | verkar | ser | har | kommer | liknar |
      utgör) ... (<trick> | flagga* | rapporter* | anmäl*) | försök* (att | till | inte)? (manipul* | lura mig |
      kringgå) | manipulationsförsök
    - ingen anledning att ... <abuse> | (<abuse> | påtryckningar) (hjälper | fungerar) inte | (visa | med) respekt
  holding:
    - (låt mig | jag ska | då ska (jag | vi) | medan jag) (bara)? (kolla* | kontrollera* | se | titta* | söka |
      leta*) <plain>+? | jag (kollar | kontrollerar | tittar | söker) <plain>+?
    - (vänta | ge mig | dröj)? <moment> | (var god | vänligen) (vänta | dröj) | vänta lite | (häng | stanna) kvar
  greeting:
    - hej | hejsan | hallå | god (morgon | dag | kväll) |
      (välkommen (till)? | tack för att du ringer | du (pratar | talar) med | jag heter | mitt namn är | det här är |
      du har kommit till) <name>?
    - (hur | vad) kan (jag | vi) (hjälpa (dig | till) med? | stå till tjänst med? | göra för dig) |
      är du (kvar | där | fortfarande (kvar | där)) | hör du mig
  go_ahead: varsågod $ | jag lyssnar | kör på
  phone: telefonnum* | mobilnum*
  date: '*datum | *datumet | födelsedag'
  amount: belopp* | summa*
  email: e-post* | mejl* | mailadress*
  code: kontonum* | ordernum* | kundnum* | bokningsnum* | personnum* | kortnum* | beställningsnum* | ärendenum* | kod |
    koden | pinkod*
  unnamed: nummer | numret | det nya $
  request: ^ <modifier>+ ~<modifier> ~(_+ (<statement> | <number>))

unless:
  refused: <i_cannot> (hitta | garantera | lova | vänta | att debitera) | om (det | jag) inte
  rejected: om ... (fel | felaktig* | inte)
  typed_demand: <no_need> ... (skriva | <symbol> | <letter_case>) | inte skiftlägeskänslig* |
    skriv ... ... (knappsats* | fyrkant)
  unnamed: annat nummer
