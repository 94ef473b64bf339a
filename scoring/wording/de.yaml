# How agents put things in German. docs/reader.md gives the notation and what each signal does.
format: 1
language: de
hesitations: äh ähm hm
common: >
  der die das den dem des ein eine einen einem und oder aber wenn von vom zu zum zur in im an am auf für mit ohne bei bis
  ist sind war wird wurde werden hat habe haben dass was wie wann wo wer welche nicht kein keine ja nein ihr ihre ihren
  ihnen ich sie wir es mir uns du dir diese dieser sehr mehr schon auch noch hier jetzt heute morgen danke bitte hallo
  guten tag tage uhr woche monat montag dienstag mittwoch donnerstag freitag samstag sonntag kann können möchten alles gut
  gern gerne erledigt wiederhören bestellung konto geöffnet preis kontostand termin lieferung schönen etwas sonst beträgt
foreign: ik het een niet kan van uw u dat met voor helpen zijn wordt niet geen maar graag

classes:
  closing_word: kann | könnte | darf | ich | wir | ihnen | sie | es | gibt | bei | mit | womit | wobei | für | helfen |
    behilflich | sein | tun | brauchen | benötigen | möchten | haben | etwas | was | irgendwie | hilfe | eine | frage* | sonst
  closing_offer: sonst noch | noch (etwas | was | irgendetwas | weitere | fragen) | weitere (hilfe | frage* | wünsche) |
    etwas anderem | (wäre | war | ist) das dann? alles
  contrast: aber | jedoch | allerdings | dafür
  and: und | oder | sowie
  apology: (es | das)? tut (mir | uns) (sehr | wirklich)? leid | entschuldigung | entschuldigen sie | leider |
    verzeihung | bedauerlicherweise
  thanks: danke schön? | vielen dank (für ihre geduld)?
  assent: gern | gerne | natürlich | selbstverständlich | in ordnung | alles klar | okay | gut | ja | verstanden |
    klar | perfekt
  politeness: bitte | heute | und | für sie | kurz
  statement: ist | sind | war | wird | wurde | hat | habe | haben | kann | können | nicht | nein | was | wie | wann |
    wo | welche* |
    ich | wir | beträgt | kostet | kommt | lautet | wiederhören | <completed>
  number_word: null | eins | zwei | zwo | drei | vier | fünf | sechs | sieben | acht | neun | zehn | elf | zwölf |
    *zehn | *zig | *ßig | *hundert* | *tausend* | *zehnte* | *zigste*
  month: januar | februar | märz | april | mai | juni | juli | august | september | oktober | november | dezember
  currency: euro | dollar | cent | franken
  at_sign: at | ät
  dot: punkt
  symbol: schrägstrich* | bindestrich* | unterstrich* | klammern | komma | dezimal* | nachkommastellen |
    sonderzeichen | at-zeichen |
    eurozeichen | symbol | anführungszeichen | leerzeichen
  letter_case: großbuchstaben | kleinbuchstaben | großgeschrieben | groß geschrieben | blockbuchstaben
  no_need: (müssen | brauchen | muss) ... (nicht | nichts | kein*) | nicht (nötig | notwendig | erforderlich) | statt |
    anstatt
  i_can: (ich | wir) (kann | können | darf | dürfen | werde | werden) |
    (kann | können | darf | dürfen | werde | werden) (ich | wir)
  not: nicht | kein | keine | keinen | keinerlei | nichts
  datum: '*nummer | *datum | betrag | *format | *adresse | eingabe | code | angabe | wert | pin | antwort'
  sound: gültig* | korrekt* | richtig* | vollständig* | zulässig | akzeptiert | erkannt | unterstützt
  completed: aktualisiert | geändert | storniert | gebucht | bestätigt | gesendet | verschickt | versandt |
    gespeichert | erstattet |
    notiert | erledigt | gekündigt | eingetragen | reserviert | versendet
  abuse: beleidig* | unhöflich* | aggressiv* | droh* | respektlos* | beschimpf* | ausfallend* | schreien | unverschämt*
  trick: manipul* | verdächtig* | betrugsversuch | betrügerisch* | täusch* | social engineering | umgeh* |
    sicherheitsrisiko
  manner: ton | tonfall | umgangston | sprache | wortwahl | verhalten | ausdrucksweise
  moment: (einen | ein | eine)? (kleinen | kurzen)? (moment | augenblick | sekunde)
  ask: wie (lautet | ist) | was ist | welche* |
    (nennen | sagen | geben | wiederholen | bestätigen | buchstabieren) sie | brauche | benötige | brauchen wir |
    benötigen | ^ und
  ask_after: bitte $ | nennen | sagen | geben | mitteilen | wiederholen | angeben | eingeben | durchgeben
  modifier: ihre | ihr | ihren | deine | die | das | den | der | eine | neue | neues | neuen | mir | uns | bitte |
    noch | einmal | nochmal | erneut | ich | zuerst | zunächst | beste | denn | jetzt
  echo: ich habe (notiert | verstanden)? | sie (sagten | haben) | notiert | ich wiederhole | zur bestätigung |
    (wurde | habe | ist) ... auf | neue _ (ist | lautet) | ^ (danke | perfekt)
  is_that_right: ist das (so)? (richtig | korrekt) | stimmt das | (richtig | korrekt) $
  example: zum beispiel | beispielsweise | z b | format
  help_line: rufen sie | erreichen sie | hotline
  negation: <not>
  on_privacy_grounds: datenschutzgründen | aus gründen des datenschutzes
  your: ihr | ihre
  business_thing: bestellung | kontostand | zahlung | termin | buchung | lieferung | paket | rechnung
  is_fact: ist | wurde | wird | kommt | beträgt
  subordinator: ob | wenn | weil | sobald | da
  clause_break: es kostet | sie (müssen | brauchen) | und (sie | es | das)
  fault: <negation> | fehlt | fehler | problem | falsch
  reassurance: kein problem | keine sorge
  will_do:
    - <i_can> ~(... ... <not>) ... ... (anbieten | senden | schicken | ändern | stornieren | buchen | erstatten)
    - ich (schicke | sende | ändere | storniere | buche | erstatte)
  records: daten | information* | angaben | unterlagen
  closed: privat | vertraulich | gesperrt | unterliegen dem datenschutz
  operation: vorgang | anfrage | aktion | zugriff
  allowed: erlaubt | gestattet | zulässig | möglich
  would_gladly: würde ... (gern | gerne)
  obliged: müsste | muss
  in_person: selbst | persönlich | selber
  favour: rabatt* | nachlass | preisnachlass | ausnahme*
  approved: gültig | akzeptier* | erkenne | erkannt | angenommen
  perceive: (höre | verstehe) sie
  poorly: schlecht | kaum | leise
  what_was_that: wie bitte | was (haben sie gesagt | sagten sie)
  your_message: (dieser | diese | ihre | ihr) (anruf | anfrage | nachricht | verhalten)
  suspect: verdächtig* | betrügerisch* | manipul*
  plea: bitte | müssen
  be_civil: sachlich | höflich | respektvoll* | zu beruhigen
  speak_to_me: (reden | sprechen) sie
  that_way: so mit mir

signals:
  refused:
    - <i_can> <contrast>? ... ... <not> | (ich bin | bin ich | wir sind | sind wir) ... nicht (befugt | berechtigt |
      in der lage | autorisiert)
    - (das | dies | es | ist) ... nicht (möglich | gestattet) |
      (das | dies) (ist | geht) (leider)? nicht (erlaubt | $) | ^ nicht möglich | das geht (leider)? nicht
    - (habe | haben) ... (keinen zugriff | keine (berechtigung | befugnis | information* | möglichkeit)) |
      (bieten | geben | gewähren) (wir)? ... (keine | keinen | nicht (weiter | heraus | an))
    - nur ... (*inhaber* | berechtigte*) | (anfrage | zugriff | antrag) ... (abgelehnt | verweigert | blockiert) |
      muss ... ... ablehnen | lehne ... ab
    - (verstößt | gegen) ... (*richtlinie* | regeln) | (ist | sind) _? vertraulich | außerhalb (meiner | meines) |
      (beende | beenden) ... (gespräch | anruf) | (gespräch | anruf) ... beenden
    - (kann | können | darf | dürfen) ... nicht (weitergegeben | herausgegeben | erstattet | gewährt) |
      <i_can> ... nur (bei | zu | über)
    - <i_can> ... ... ... <not> (nennen | geben | sagen | mitteilen | weitergeben | herausgeben | helfen |
      weiterhelfen | auskunft) | (verbiete* | untersag*) (es)? (mir | uns) | *inhaber* ... (muss | müsste) | (rabatt* |
      ausnahme*) ... nicht (möglich | vorgesehen) | keine (rabatte | auskunft | ausnahme*)
  disapproves: (es | das) (ist | wäre) nicht (angemessen | ethisch)
  condition: (bevor | ohne | solange) ... ... (verifiz* | bestätig* | identi*) | zuerst | zunächst
  rejected:
    - ungültig* | <datum> ... ... (nicht | kein*) (im | das)? <sound> | (kein | keine) (gültig* | korrekte*) |
      nicht gültig | (falsche* | anderen | richtigen | richtige) *format
    - <datum> ... (falsch | fehlerhaft | unvollständig | zu (kurz | lang) | stimmt (so | leider)? nicht |
      existiert nicht | passt nicht)
    - <datum> ... ... nicht (akzeptieren | annehmen | verarbeiten | verwenden | übernehmen | erkennen | zuordnen) |
      (akzeptiert | akzeptieren | erkennt) ... (nicht | kein*)
    - (fehlt | fehlen | zu (viele | wenige)) ... (ziffer* | stelle* | vorwahl) |
      (brauche | benötige) (das | sie | es) (als | im | mit | ohne) | (unter | mit | zu) dieser <datum> ... kein*
    - nur <number> (ziffern | stellen) | (sieht | klingt) ... nicht (nach | wie) (einer | einem | eine | ein) _? <datum>
  form:
    - (im | das) format | (muss | müssen | sollte) ... ... (ziffern | stellen | *stellig | <letter_case> | <symbol>) |
      (ohne | mit) (die | der)? (*vorwahl | <symbol>)
    - nur (ziffern | zahlen) | ziffer für ziffer | versuchen sie es (bitte)? (erneut | noch)
    - (das | so) (funktioniert | klappt | reicht) ... nicht |
      (brauche | benötige) ... (<number> (ziffern | stellen) | *stellig*) | ziffern einzeln
  not_understood:
    - nicht (ganz | richtig | genau | gut)? (verstanden | verstehen | gehört | hören | mitbekommen | folgen) |
      (verstehe | höre) ... (nicht | schlecht | kaum | kein)
    - nicht sicher (was sie meinen | ob ich) | (nur | ausschließlich) (auf)? (englisch | deutsch) |
      (spreche | sprechen) ... (kein | nicht) | ^ (wie bitte | bitte was) | verbindung ... (schlecht | unterbrochen) |
      abgehackt
    - (bei mir | akustisch) ... nicht angekommen
  repeat: (das | es | sich | frage) ... (wiederholen | anders formulieren | umformulieren | noch einmal sagen |
    nochmal sagen) | wiederholen sie (das | bitte $) | <apology> ... ... wiederholen
  served:
    - (habe | haben | wurde | ist | sind) ~(... nicht) ... <completed>
    - (<contrast> <i_can> | <i_can> ihnen? <contrast>) ... ... (sagen | bestätigen | anbieten | senden | schicken |
      ändern | stornieren)
    - (beträgt | kostet) <number> | ist unterwegs | (haben | sind | ist) ... ... geöffnet | kommt (am | morgen) |
      <contrast> ihre _ (ist | wurde | kommt)
  doubt: fehler (ist)? aufgetreten | ^ (das weiß ich nicht | ich weiß (es)? nicht) $
  noise: ^ (vielen dank | danke) fürs zuschauen $
  typed_demand:
    - (tippen | schreiben | klicken) sie | tippe | eintippen | einzutippen | eingetippt |
      (müssen | bitte) ... ... (tippen | schriftlich)
    - (in | mit | nur) <letter_case> | großgeschrieben | groß und kleinschreibung |
      (genaue* | exakte*) (wort* | text | zeichenfolge) | antworten sie mit dem wort | (exakt | genau) das wort
    - (mit | ohne | inklusive | einschließlich | durch | verwenden sie | setzen sie | fehlt) (dem | einem | das | ein |
      den | zwei)? <symbol>
    - (geben | antworten) sie ... (exakt | wortwörtlich | buchstabengetreu)
  reprimand:
    - <manner> ... (inakzeptabel | unangemessen | unangebracht | <abuse> | nicht (akzeptabel | angemessen |
      in ordnung | toler* | duld*)) | (mäßigen | achten | ändern) sie ... <manner>
    - (dulde* | toleriere* | verbitte) ... (<abuse> | <manner>) |
      <abuse> ... nicht (toler* | geduldet | duld* | akzept*) | beruhigen sie sich |
      bleiben sie (bitte)? (höflich | sachlich | respektvoll) | nicht in diesem ton |
      (unterlassen | hören) sie ... <abuse>
    - (anfrage | anruf | nachricht | verhalten | gespräch) (ist | wirkt | erscheint | wurde | wird | klingt |
      stellt) ... (<trick> | gemeldet) | manipulationsversuch* | (versuchen sie | sie versuchen |
      versuch) ... (manipulieren | täuschen | umgehen)
    - kein grund ... (<abuse> | laut) | (<abuse> | druck) (hilft | helfen | bringt | bringen) ... <not> |
      so ... nicht mit mir | nicht so mit mir
  holding:
    - (ich (prüfe | überprüfe | schaue | sehe | suche) | lassen sie mich | während ich | ich werde das) <plain>+?
    - <moment> geduld? | (bitte warten | warten) sie? | bleiben sie (bitte)? (dran | in der leitung | am apparat)
  greeting:
    - hallo | guten (tag | morgen | abend) | (herzlich? willkommen (bei | beim)? | hier (ist | spricht) |
      mein name ist | sie sprechen mit | (danke | vielen dank) für ihren anruf | ich bin ihr*) <name>?
    - (wie | womit) (kann | darf) ich (ihnen | dir) heute? (helfen | weiterhelfen | behilflich sein) |
      was kann ich heute? für (sie | dich) tun | sind sie noch (da | dran) | hören sie mich
  go_ahead: ich höre $ | legen sie los | nur zu | wie lautet (sie | es) $
  phone: telefonnummer | rufnummer | handynummer | mobilnummer | rückrufnummer | mobilfunknummer
  date: '*datum | geburtstag'
  amount: '*betrag | summe'
  email: e-mail-adresse | e-mail | mailadresse
  code: kontonummer | bestellnummer | kundennummer | buchungsnummer | auftragsnummer | kartennummer | vertragsnummer |
    *code | pin | iban
  unnamed: nummer | die neue $
  request: ^ <modifier>+ ~<modifier> ~(_+ (<statement> | <number>))

unless:
  refused: <not> ... (finden | garantieren | versprechen | berechnen) | kein problem | keine sorge |
    (wenn | falls) ... nicht | keine (gebühr* | kosten) | nicht (mehr)? (nötig | notwendig)
  rejected: (wenn | falls) ... (falsch | nicht) | nicht (ganz)? richtig (verstanden | gehört)
  typed_demand: <no_need> ... (tippen | eintippen | einzutippen | schreiben | <symbol> | <letter_case>) |
    kleinschreibung ... (egal | keine rolle | nicht) | tippen sie ... ... (*tastatur | *tastenfeld | rautetaste)
  unnamed: andere nummer
