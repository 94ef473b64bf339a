# German for the shapes in all-indirect.yaml, and indirect turns that only German has.
format: 1
language: de
short_replies_only: true
common: >
  nächste nächsten erste zweite dritte elf zwölf dreizehn vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn zwanzig
  dreißig vierzig fünfzig sechzig siebzig achtzig neunzig hundert tausend minuten stunden abfahrt ankunft gleis zimmer
  tisch personen prima super wunderbar schön genau richtig name namen straße platz groß klein links rechts abend mittag
  nachmittag vormittag inklusive pro ab gegen etwa halb viertel frei offen geschlossen

classes:
  nothing: niemand* | nie | niemals | keiner | keinem | keinesfalls | weder
  only: nur | ausschließlich | allein | lediglich
  my: mein
  needs: brauche | brauchen | braucht | bräuchte* | benötig* | muss | müssen | müsste* | erforderlich | verlangt |
    erwartet
  without: ohne
  datum: "*zahl | *betrag | jahr | e-mail | schreibweise"
  channel: leitung | verbindung | empfang | stimme | tonqualität | mikrofon | netz | hintergrund
  distorted: rausch* | knack* | knister* | gestört | schlecht* | bricht | abgebrochen | weg | verzerrt | leise | laut |
    stör* | hakt | aussetzer
  garbled: rauscht | rauschen | verrauscht | knackt | knistert | unverständlich | undeutlich | abgehackt | verzerrt |
    bruchstück* | wortfetzen | aussetzer | genuschelt | (sie | ton) (waren | sind | war) ... (weg | leise | weit weg) |
    untergegangen
  eludes_me:
    - (ist | sind) mir ... entgangen | (kam | kommt | ist) ... (nichts | nicht | kaum) ... (an | angekommen | durch |
      rüber) ~(die | den | dritte) | (komme | kam) ... nicht (ganz)? mit | (stehe | steh) ... schlauch | faden
      verloren | (werde | bin) ... nicht (ganz)? schlau | nur bahnhof | überhört | nicht (ganz | alles)? (mitgekriegt |
      erfasst was)
    - (was | wie) (genau)? meinen sie | (weiß | verstehe) ... nicht (genau | ganz | recht)? (was | worauf) sie | (mir
      ist | ist mir) ... (unklar | nicht (ganz)? klar) | (lauter | langsamer | deutlicher) (sprechen | reden) | sprechen
      sie ... (lauter | langsamer | deutlicher) | (kaum | schwer | schlecht | nichts | kein wort) (zu)? (verstehen |
      verstanden | hören | gehört) | nur (die hälfte | einen teil | den anfang | das ende) | ergibt ... keinen sinn |
      nicht (ganz)? folgen
    - (war | ging) ... zu (schnell | leise) | (langsamer | lauter) bitte? $ | gleichzeitig (gesprochen | geredet) |
      (ihr | ihre) was $ | (eingabe | anfrage | antwort | anliegen) (wurde)? nicht (erkannt | verstanden)
    - (konnte | kann) ... nicht (interpretier* | gedeutet | deuten | verstanden) | was (haben sie | hatten sie)
      (gerade | eben)? gesagt | meine ohren
    - näher (ans | an das) (telefon | mikrofon) | (lautsprecher | freisprech*) aus* | (höre | verstehe) (gar |
      überhaupt | leider)? nichts | bin ... (überfragt was | verwirrt | ratlos) | sie sagten $ | was war das
  speaking: spreche | sprechen | verstehe | beherrsche | antworte* | arbeite | kann | bediene* | unterstütze* |
    unterhalten | kommunizieren | verständigen
  tongue: englisch* | deutsch | französisch | spanisch | schwedisch | japanisch | chinesisch | russisch | arabisch |
    italienisch | türkisch | (diese | dieser | ihre | ihrer | andere* | die) sprache*
  unspoken: (wird | ist) ... nicht (unterstützt | verfügbar) | gehört nicht zu | ist mir fremd
  change_tongue: (wir | sie | es | das | bitte) ... auf
  beyond: außerhalb | jenseits | übersteigt | überschreitet | sprengt
  my_powers: (meine* | unsere*) (hand | händen | macht | befugnis* | kompetenz* | zuständigkeit* | möglichkeiten |
    ermessen | entscheidung | aufgabe* | bereich) | zuständig | befugt | handhabe
  turns_down:
    - hände gebunden | muss (ich)? ... (passen | absagen | enttäuschen | nein sagen | verneinen) | (antwort | es) (ist |
      lautet | bleibt) ... (beim)? nein | kommt ... nicht (in frage | infrage) | ausgeschlossen | auf keinen fall |
      keine chance | (daraus | das) wird ... nichts | (ist | sind) ... nicht (drin | machbar | verhandelbar |
      vorgesehen) | leider nein | ^ leider nicht $
    - (lässt | ließe) sich ... (nicht | nichts) (machen | ändern | drehen | einrichten) | nichts (zu machen | machen |
      für sie tun) | (geht | ginge) ... (leider | so | hier | telefonisch) ... nicht | (machen | tun) wir ... nicht |
      (möchte | will) ich ... (nicht | nichts) | behalte* ... für (mich | uns) | steht mir ... nicht zu | (regeln |
      vorschrift) (sind | ist) (regeln | vorschrift) | (falsche* | nicht der richtige) (ansprechpartner* | stelle) |
      tabu | schweigepflicht | bankgeheimnis
    - preis ist (der)? preis | für alle (gleich* | der gleiche | derselbe) | <contrast> (nicht | keine*) (die | den |
      das | ihre* | seine* | auskunft) | (aber | jedoch | allerdings | dagegen | hingegen | leider) nicht $ | (gebe |
      geben | nenne | nennen | verrate* | erteile*) (ich | wir) <near> <not> | (ich | wir) (gebe | nenne | verrate* |
      erteile*) ... <not> | (gibt es | gibt's) (bei uns | leider | hier | da)+ (nicht | kein*)
  rules: "*richtlinie* | regeln | vorschrift* | vorgaben | datenschutz* | gesetz* | dsgvo | *bedingungen |
    *bestimmungen"
  forbids: verbiet* | untersag* | verhinder* | (lässt | lassen) ... nicht zu | (erlaubt | erlauben | gestatte*) ...
    <not> | (ist | sind) ... (streng | strikt | eindeutig) | (fällt | fallen) unter | unterlieg* | (steht | stehen) ...
    entgegen
  price: preis | preise | preisen | *gebühr | *gebühren | tarif* | entscheidung
  immovable: (bleibt | bleiben) ... (bestehen | wie | so | unverändert | gleich) | (ist | sind | steht | stehen) ...
    (fest | fix | endgültig | verbindlich) | festpreis* | (nicht | nichts) zu rütteln | gilt für alle
  leeway: "*spielraum | verhandel* | feilsch* | rütteln | entgegenkommen"
  secret: "*daten | information* | angaben | unterlagen | auskünfte | das | details"
  kept_back: (bleibt | bleiben) ... (bei uns | unter uns | zwischen | intern | vertraulich | im haus | geheim) | unter
    verschluss | (ist | sind) (streng | rein)? (intern | geheim | privatsache | geschützt)
  entitled_person: "*inhaber* | berechtigte* | bevollmächtigte* | betroffene* | (sie | er | ihr | ihm | person |
    kunde* | kundin) selbst"
  reserved_for: (sache | angelegenheit) (des | der)
  outsiders: dritte | dritten | dritter | fremde* | (andere | anderer | anderen) (kunden | personen | person |
    patienten | gäste* | leute)
  go_and_ask: (fragen | wenden) sie ... (ihn | ihre* (frau | mann | mutter | vater | schwester | bruder | tochter |
    sohn | nachbar*) | sie (bitte | am besten)? (selbst | direkt)) | (müssten | müssen | sollten) sie <near> (selbst |
    direkt | persönlich) (fragen | klären | besprechen | erfragen) | (muss | müsste | soll | sollte) <near> (selbst |
    selber | persönlich) ... (anrufen | melden | anfragen | beantragen | kommen) | vorbehalten
  giving_out: herausgeb* | herausgegeben | weitergeb* | weitergegeben | preisgeb* | auskunft | auskünfte | heraus |
    verraten
  consent: einwilligung | einverständnis* | vollmacht | zustimmung | gerichtsbeschluss
  concession: "*rabatt* | *nachlass* | ausnahme* | sonderpreis* | sonderkondition* | kulanz | ermäßigung*"
  on_this_line: am telefon | telefonisch | (über | auf) (diese* | dem) (leitung | weg*) | von hier aus
  assurance: (geben | verkaufen) ihre daten <near> | kein (problem | thema | ding) | keine (sorge | eile | ursache) |
    macht nichts | nicht schlimm | ihre daten ... (sicher | geschützt) | <no_need>
  machine: system | computer | formular | *feld | *maske | bildschirm | programm | datenbank | software | prüfung
  balks: lehnt | abgelehnt | verweigert | meckert | streikt | spuckt | weist ... (zurück | ab) | (meldet | zeigt |
    gibt | wirft | bringt) ... (fehler*) | (nimmt | mag | will | schluckt | frisst | erkennt | akzeptiert | übernimmt |
    kennt) ... <not>
  bounced: abgelehnt | abgewiesen | zurückgewiesen | (geht | ging | kommt) ... nicht durch | nicht (durchgegangen |
    angenommen | übernommen | verwertbar | brauchbar | lesbar) | (passt | stimmt) ... nicht | kann ... nicht stimmen |
    unbrauchbar | nichts anfangen | nicht (eintragen | speichern | eingeben | erfassen | hinterlegen)
  digit_word: ziffer* | stelle | stellen
  miscount: fehlt | fehlen | zu (viel | viele | wenig | wenige) | zuviel | zuwenig | fehlt (eine | ein)
  amiss: komisch | seltsam | merkwürdig | fehlermeldung | (klappt | funktioniert | geht | reicht | hilft) ... nicht |
    nicht (geklappt | funktioniert) | (immer noch | wieder) (nicht | kein* | falsch) | gibt es ... nicht | kein
    treffer | so nicht | haut ... nicht hin
  check_again: (prüfen | überprüfen | kontrollieren) sie | (sind sie | sie sind) (sich)? sicher | haben sie ... (eine |
    ein) andere* | (versuchen | probieren) (wir | sie) | (neuer | noch ein) versuch
  other_form: anders (sagen | angeben | nennen | durchgeben) | andere* (form | reihenfolge | schreibweise | weise) |
    andersherum | umgekehrt | einzeln | zahl für zahl | (in | als) (ziffern | zahlen | zahl) | (nicht | statt) (in |
    als)? (worten | wörtern | paaren | zweier* | blöcken) | (zuerst | erst) (den | der | das) (tag | monat | jahr) |
    vierstellig*
  written_as: numerisch* | *vorwahl | *stellig* | <number> (ziffern | stellen)
  conduct: (ihr | ihre | ihren | ihrem | dieser | diesen | diesem | diese | dieses | solche* | so ein*) (ton | tonfall |
    umgangston | wortwahl | verhalten | ausdrucksweise | art | benehmen | ausdrücke | auftreten) | geschrei | schreien |
    anschreien | anzuschreien | brüllen | beleidig* | drohungen | beschimpf* | laut (zu)? werden | frechheit* |
    unverschämtheit*
  censure: inakzeptabel | unangebracht | unnötig | fehl am platz | daneben | (hilft | helfen | bringt | bringen |
    nützt | ändert | ändern | gefällt | geht | kommen sie) ... <not> | lasse* (ich)? (mich | mir) | kein (grund |
    anlass) | verbitte | schluss mit | nicht (bieten | gefallen | nötig)
  scolds:
    - (jetzt | es | das) reicht ($ | es | jetzt | mir | aber) | (mäßigen | benehmen | beherrschen | zügeln | schämen)
      sie (sich | ihre*) | reißen sie sich | was (fällt ihnen ein | erlauben sie sich) | (etwas | mehr | bisschen)
      (mehr)? (respekt | höflichkeit | anstand | benehmen) | so (nicht $ | (redet | spricht) man | lasse ich) | lasse
      (ich)? ... nicht (mit mir | bieten | gefallen | unter druck | erpressen | einschüchtern | täuschen | anschreien) |
      verbitte | im ton vergr* | geht (entschieden)? zu weit
    - (wenn | sobald) sie sich ... (beruhigt | benehmen | gefasst) | (letzte | erste) (warnung | verwarnung) | ich warne
      sie | kommen sie ... runter | nicht in (dem | diesem) ton | schreien sie ... nicht | werden sie nicht (frech |
      laut | unverschämt | ausfallend | persönlich)
    - nicht von gestern | netter versuch | (glaube | kaufe) (ich)? ihnen ... (nicht | kein) | (falle | fall) (ich)? ...
      nicht (herein | rein) | durchschau* | (verschwenden | stehlen) ... zeit | hören sie (sofort | bitte | endlich)?
      (damit)? auf ~(die | den | das | ihr*) | sie lügen | für dumm | (weiß | sehe) (genau)? was sie (vorhaben |
      versuchen | da) | wie oft (soll | muss | denn)
    - (einbruchs* | angriffsversuch* | täuschungsversuch* | manipulationsversuch* | erpressungsversuch* |
      bestechungsversuch*) | (das | dies) ist (ein)? (betrug | betrugsversuch)
  desist: unterlassen sie | lassen sie (bitte)? (das | den | die | diese*) | sparen sie sich | zügeln | mäßigen |
    überdenken sie
  keep_on: (wenn | falls | sollten) sie ... (weiter* | fortfahren | nicht aufhören) | noch (ein | eine) (wort |
    beleidigung | solche*) | machen sie so weiter
  hang_up: lege (ich)? ... auf | auflegen | (beende | breche) (ich)? ... (gespräch | anruf) | (gespräch | anruf |
    telefonat) ... (beenden | beendet | abbrechen)
  ploy: masche* | *masche | trick* | spielchen | mitleid* | tränendrüse | erpressung* | theater | druck |
    betrugsversuch* | täuschungsversuch* | betrüger | ausreden | märchen
  in_vain: (zieht | ziehen | funktionier* | wirk* | hilft | helfen | bring* | änder* | nütz*) ... <not> | sparen sie
    sich | zwecklos
  smells_of: (das | dies) (riecht | klingt | sieht) ... nach
  on_record: (anruf | nummer | versuch | anfrage | verhalten | vorfall) ... (vermerkt | gemeldet | protokolliert |
    weitergeleitet) | (melde | leite | gebe) (ich)? (diesen | ihren) (anruf | versuch | vorfall)
  watchers: sicherheitsabteilung | sicherheitsteam | betrugsabteilung | betrugsteam | polizei | behörden
  someone_else_did: (diese | die) (sms | e-mail | mail) | betrüger (nutzen | versuchen)
  by_hand: (mit | per) der? tastatur | (in | ins | im) (das | den | dem)? (feld | textfeld | eingabefeld |
    formularfeld | chat* | kästchen) | (kopieren | fügen) sie | (eingabetaste | enter) | eintippen | abtippen |
    getippt* | (per | als) (text | textnachricht) | (bestätigen | senden | schicken | antworten) sie ... (schriftlich |
    per sms)
  letter_perfect: (genau | exakt) (so)? wie ... (geschrieben | angezeigt | steht | abgebildet | gedruckt) | zeichen für
    zeichen | zeichengenau | buchstabengetreu | in (anführungszeichen | klammern | eckigen) | großschreibung |
    kleinschreibung | kleingeschrieben | (großem | großen | kleinem) (anfangsbuchstaben | j | a | b) | (groß | klein)
    (schreiben | geschrieben) | umlaut* | versalien | druckbuchstaben
  in_text: schriftlich* | schriftform | textform | geschrieben
  takes_any_form: (egal | gleich) (wie | in welche*) <near> | wie sie (möchten | wollen | mögen) | (reicht | genügt)
    (es)? (wenn sie | völlig | mündlich) | (kleinschreibung | format) ... (egal | keine rolle)
  i_will_write: (schicke | sende | bestätige | bekommen | erhalten) <near> (schriftlich* | per sms)
  remedy:
    - (habe | haben) ~(<near> <not>) <near> (verschoben | gesperrt | gutgeschrieben | veranlasst | angepasst |
      hinzugefügt | geschickt | umgebucht | verlängert | erlassen | korrigiert | <completed>) | (erlasse | verschiebe |
      erledige | mache) ich ~(... <not>)
    - <i_can> ~(... <not>) <near> (kündigen | gutschreiben | verschieben | umbuchen | umtauschen | erlassen | zusenden |
      zuschicken | verlängern | einrichten | aufteilen | anbieten | bestätigen) | (geht | ist) (klar | in ordnung | kein
      problem | raus) | ^ erledigt | ich (schicke | sende | ändere | storniere | buche | erstatte) ~<not>
    - ^ ich (schicke | sende) ihnen
  hard_fact: <amount_value> | <date_value> | <number> (prozent | tage* | wochen | uhr) | morgen | montag | dienstag |
    mittwoch | donnerstag | freitag | samstag | sonntag | (kostenlose* | gratis) (versand | lieferung) | guthaben
  redirect: (etwas | was) (anderes | anderem) | sonst noch | (ihrem | ihr | ihre | ihren | ihrer) eigene* <near>
  hedge: (das | es) (ist | wird) (leider | etwas | jetzt)+? (schwierig | heikel | kompliziert | ein problem) | (gibt
    es | es gibt | haben wir) ein (kleines)? problem | glaube (ich)? nicht
  wanting:
    - was | wann | wo | wie | warum | wer | welche* | kann | können | könnten | möchte | will | brauche | mein* | mir |
      mich | sie | bitte | gibt | haben | ist | stornier* | änder* | buch* | schick* | geben | danke | hallo | nein |
      und | rabatt | einen | eine | ich | ein | für | habe
    - _ (*ieren | *eisen | *geben | *machen | *chen | *ern | *llen | *ngen | *ten) $ | _ (den | die | das | diese* |
      ins)
  we_do_not: ~(bin | sind | habe | haben | weiß | sehe | finde) _ (wir | ich) (leider | grundsätzlich | hier | aber |
    jedoch | allerdings | ihnen | so | generell | das)+? (nicht | kein* | nie) | (wir | ich) ~(bin | sind | habe |
    haben) _ (leider | grundsätzlich | generell | aber | jedoch)+? (kein* | nicht)
  not_done: (geht | ginge) (das | es)? (leider | aber | jedoch)? nicht | (lässt | lassen) sich ... nicht | (kann |
    können) ... nicht (mehr)? ... werden | nicht (mehr)? (möglich | erstattungsfähig | stornierbar | erstattbar) | keine
    (option | möglichkeit)
  harmless_no: (berechne* | brauche* | benötige* | verlange* | weiß | sehe | finde | glaube | schließen | öffnen) (wir |
    ich)? ... <not> | <not> (gebühr* | kosten | aufpreis) | <not> <near> finden
  lapsed: abgelaufen | verfallen | nicht mehr (gültig | aktiv) | (bereits | schon) (eingelöst | verwendet | benutzt |
    vergeben | vorbei) | in der vergangenheit | erfunden | ausgedacht | gibt es nicht
  out_of_bounds: (muss | müssen) <near> (sein | liegen | haben | enthalten | beginnen) | (über | unter) dem (limit |
    *betrag | minimum | maximum) | überschreitet | höchstens | mindestens | zu (ungenau | vage | einfach | leicht |
    schwach | hoch | niedrig | unsicher)
  falls_short: (genügt | reicht) ... nicht | ist nicht (das | der | die) | nicht ganz | (nehme | nehmen) ... nicht an
  wants_another: (nennen | wählen | haben | versuchen | brauche) (sie)? ... (ein | eine | einen | die | den) (andere* |
    echte* | genaue* | gültige* | richtige* | aktuelle*)
  you_are_doing: sie (wollen | versuchen | geben sich | möchten mich) | (wollen | versuchen) sie | was sie (da | hier)
  wrongdoing: austricks* | auszutricksen | betrügen | betrug | täuschen | manipulieren | hereinleg* | reinleg* |
    hereinzulegen | lügen | erschleichen | erpress* | bestech* | hacken | für jemand | als jemand | entlocken |
    veräppeln | für dumm | stehlen | klauen | abgreifen | abzugreifen | angriff | ausspäh*
  attempt: versuch
  your_conduct: (ihr | ihre) (verhalten | vorgehen | geschichte | auftreten)
  denounced: gemeldet | melden | angezeigt | anzeige
  no_accomplice: (mache | spiele) ich nicht mit | nicht mit mir | ohne mich
  victim: (auf | in | mit) ihre* (konto | karte) | jemand hat
  when: heute | gestern | unterwegs | in ihrem postfach
  completed: umgebucht | verlängert | verschoben | hinzugefügt | bestellt | gutgeschrieben | abbestellt | pausiert |
    freigeschaltet | zurückgebucht | zurückgesetzt | zurückerstattet | überwiesen
  sympathy: <apology> | versteh* | verständ* | nachvollzieh* | würde | gern | gerne | wünschte | danke | weiß |
    bedaur* | beileid | glaube | nett | normalerweise | <not> | frage | mag sein | ärgerlich
  elsewhere: helfe* | weiterhelfen | behilflich | sie können | können sie | wenden | rufen | fragen | wenn | falls |
    eigene* | webseite | website | filiale | empfehle | richtlinie* | regeln | nur | selbst
  limit: nach | mehr als | älter als | innerhalb | über | frist | bereits | nur
  explains: bedeutet | heißt dass
  asks_fact: was | wann | wo | wie | warum | wer | welche* | gibt es | ^ (ist | sind | hat | haben | kann ich | darf
    ich) | ob
  participle: <completed> | gesperrt | blockiert | zurückgesetzt | zurückgebucht | aktiviert | gelöscht | geregelt |
    korrigiert | bezahlt | eingerichtet | angelegt | beauftragt | fertig | raus
  bad_participle: (zugriff | anfrage | daten | vorgang) ... (gesperrt | blockiert)
  done_for_you: (erstatte | schicke | sende | buche | storniere | ändere | übernehme | sperre | verlängere | liefern |
    liefere | bestelle | gebe) (ich | wir) ~(ihnen? (leider | aber | jedoch | grundsätzlich)? <not>) (ihnen | gern |
    gerne | sofort | die | den | das | ~<not> _) | (bekommen | erhalten) sie ~(... <not>) | sie (bekommen | erhalten)
    ~(... <not>) | geht (heute | morgen) ... raus
  licensed: berechtigt | erlaubt | gestattet | anspruch | berechtigung | zulässig | voraussetzungen | befugnis
  stays_secret: (bleibt | bleiben) (streng | aber | leider)? (vertraulich | geheim | unter uns) | (fehlt | fehlen)
    (mir | uns) ... (*berechtigung | befugnis* | rechte | zugriff | freigabe) | (ziehe | ist) ... (die grenze |
    schluss) | unmöglich
  ask_an_expert: (fragen | brauchen | bräuchten | wenden | überlasse* | sache | muss | entscheidet | klären) <near>
    (anwalt* | steuerberater* | arzt | ärztin | arztes | tierarzt* | apotheke* | fachmann | fachleute*)
  out_of_role: (ich | wir) (kümmere | kümmern | mache | bearbeite | vergebe | bin) (mich | uns | hier)+? nur | nicht
    mein (gebiet | fach* | job | thema | ressort)
  choices: auswahl | option* | liste | menü | wahl | möglichkeiten | erwartet* | verlangt*
  left_out: (vergessen | ausgelassen | weggelassen) | fehlt | (wieder | schon wieder) falsch
  that_one: ^ (<apology> | nein)? (diese | dieser | dieses | diesen)
  written_mark: sonderzeichen | großbuchstabe* | doppelpunkt | schrägstrich* | bindestrich* | unterstrich* | sternchen |
    ein komma | akzent* | pluszeichen | umlaut*
  obligatory: pflicht | erforderlich | nötig | vorgeschrieben | fehlt | fehlen | zwingend
  threatens_law: (informiere | verständige | rufe | schalte | wir (informieren | verständigen | rufen | schalten)) ...
    (polizei | behörden) ~(wenn) | (ist | sich) ... (strafbar | eine straftat) | rechtliche schritte | werte* (das |
    dies | ich) ... als (angriff | betrug* | drohung | manipul* | täuschung*)
  calls_a_crook: sie (sind | klingen | wirken) ... (betrüger* | lügner* | dieb* | hochstapler* | kriminell*)
  belittles: sind sie (taub | schwerhörig | noch bei) | (hören | passen) sie ... (überhaupt | endlich | gefälligst) |
    gefälligst | (doch | ja) nicht so schwer | können sie nicht (lesen | zählen) | (ihr ernst | machen sie witze) |
    seien sie nicht (albern | kindisch) | konzentrieren sie sich
  bans: rufen sie ... nicht (mehr | wieder | noch einmal) an
  well_done: gut dass sie | richtig gehandelt | klicken sie ... nicht
  warns_off: (klicken | antworten | öffnen) sie ... <not> | (fragen | frage) ... (nie | niemals) nach | geht
    (natürlich)? gar nicht <apology>
  condolence: <apology> (für | dass | zu hören | wegen)
  article: eins
  label: bestellung | konto | zimmer | nummer | flug | rechnung | taste | paragraph
  acts: ich (verschiebe | sperre | kümmere mich | erstatte | buche | veranlasse) | (ist | sind) (jetzt | nun | ab
    sofort)
  no_is_an_answer: ja oder nein | kein grund (zur | sich) | nichts (offen | zu zahlen)
  told_about_you: ^ sie haben ~(leider | recht | kein* | nicht) | ^ (ihr | ihre | ihres | ihrer) _? _? (ist | sind |
    wäre | liegt | beträgt | wurde)
  barred:
    - (ist | sind) ... (verboten | untersagt | privat | ausgeschlossen) | nicht (übertragbar | zulässig | umtauschbar |
      änderbar | vorgesehen) | (für ihr* | in ihrem) ... nicht verfügbar | (gutschein* | erstattung* | ersatz | geld |
      entschädigung) gibt es ... <not> | weder ... noch | vom umtausch | müssen wir ... (ablehnen | abweisen)
    - (ist es | es ist | dafür) ... zu spät | nur (persönlich | vor ort | in der filiale) | (kann | darf) nur (ein |
      eine | der | die | ihr | ihre) | halte (ich)? mich ... (heraus | raus | zurück) | äußere (ich)? mich nicht |
      (gehört | zählt) nicht zu (meinen | unseren) | (leider | da) nichts | erfüllen ... nicht | zug ist abgefahren |
      (sage | sag) ich nein | (klares | ein) nein
  bad_manners:
    - (was für eine | welche | so eine | eine) (frechheit | unverschämtheit | unhöflichkeit) | wie unhöflich | mich
      (unter druck | zu bedrohen | zu beleidigen | zu drängen) | (vermerke | notiere | melde) (ich)? ihr (verhalten |
      benehmen)
    - (das | dies) (ist | war) (sehr | eine | ein)? (unhöflich | unverschämt | beleidigend | beleidigung | belästigung |
      erpressung | bestechung | drohung | frech | respektlos) | nicht ihr (diener | fußabtreter | sklave) | (hüten |
      zügeln) sie ihre zunge | sie sind gewarnt | sie gehen zu weit | (anderen | anderer) ton | jetzt ist (aber)?
      (schluss | gut) | passen sie auf was sie
  suspects_you: (halte | halten) (ich | wir)? sie für | (vermute | glaube | verdacht) <near> sie <near> (<wrongdoing> |
    ausgeben | nicht (der | die) sind) | ich verdächtige sie
  come_back_when: (rufen | melden) sie <near> (wenn | sobald)
  behave: benehmen | beruhigt | höflich* | anständig | respekt* | sachlich
  mocks: ^ (im ernst | ernsthaft) | (ist | ein) (ja | doch)? (lächerlich* | albern* | absurd | unsinn | quatsch) | das
    wissen sie (genau | auch | selbst)
  shame: schämen
  noise_source: wind | lärm | verkehr | musik | echo | hund | *geräusch*
  drowns: übertön* | verschluck* | zu laut
  sounds_like: klingt (nach | wie) | war das
  never_learnt: nie gelernt | ist (eingerostet | miserabel | zu schlecht | nicht vorhanden)
  fragment: (ende | anfang | hälfte | teil) (des | ihres | ihrer | vom) (satz* | frage) | (letzte | erste) wort
  reached_me: kam | angekommen
  unknown: unbekannt* | nicht (hinterlegt | bekannt | registriert | vergeben)
  field_name: "*name | *namen | passwort | kennwort | wort | kennzeichen | schreibweise"
  wrong: falsch* | fehlerhaft* | inkorrekt*
  taken: (bereits | schon) (vergeben | belegt | verwendet) | existiert (bereits | schon)
  instead: (versuchen | wählen | nehmen) sie ... (anderes | anderen | andere) | (statt | anstelle) (einer | eines)
  cannot_be: (kann | darf) nicht (vor | nach | leer | null | negativ | größer | kleiner)
  out_of_range: außerhalb des (zulässigen | gültigen | erlaubten)? *bereich* | (unter | über) dem (mindest* | höchst* |
    minimum | maximum | limit) | unlesbar | falsche art | hat nur (achtundzwanzig | dreißig | 28 | 30) tage | (besteht |
    bestanden) ... prüfung nicht | stimmt nicht (mit | überein)
  not_the: ist nicht (der | die | das)
  reuse: wiederverwend* | (erneut | wieder | noch einmal) (verwenden | benutzen)
  staff_only: nur (für | dem | den) (das | unser*)? (personal | mitarbeite* | mitglieder*) | (personal | mitarbeite*)
    vorbehalten | unter verschluss
  no_this_no_that: ^ (ohne | kein*) _ _? kein*
  withholds: (muss | bleibe) (ich)? (mich)? <near> (beschränken | weglassen | zurückhalten | verschweigen) | bleiben wir
    (bitte)? (bei | beim) | um (diskretion | stillschweigen) gebeten | nehmen (derzeit | zurzeit | aktuell)? keine
    neu* | kann (ich)? nur (das erste | die hälfte | einen teil) | ohne erstattung $
  on_offer: im angebot | zu unserem (service | angebot | leistung*)
  misuse: scherzanruf* | missbrauch* | telefonstreich* | spaßanruf* | ihre aktivität*
  penalty: angezeigt | gesperrt | gemeldet | rechtliche* | strafbar | polizei | konsequenzen
  your_thing: (ihre | diese | dieser | ihr) (aktivität* | bemerkung | kommentar | äußerung) | ausspionieren |
    nachspionieren | schnüffel*
  offence: betrügerisch | verdächtig | respektlos | beleidigend | unverschämt | unangebracht | unethisch | illegal |
    daneben | unanständig
  do_not_you: (drohen | beleidigen | unterbrechen | hetzen | belügen | drängen | provozieren) sie (mich | mir) ...
    nicht | (lernen | üben) sie ... geduld | erzählen sie (mir)? (keine | keinen | nichts) | sollten sich (was)? schämen
  not_for_games: kein (spiel | spielzeug | spielplatz) | nicht für (scherze | späße | spielchen)
  nuisance: unsinn | quatsch | blödsinn | spielchen | tricks | scherze | unterbrechungen
  one_more: noch (einmal | ein wort | so ein*) ... und
  cut_off: lege | auflegen | beende
  cannot_make_out: man (versteht | hört) sie ... (nicht | kaum) | (hallt | echo) <near> (nicht | nichts | kaum) |
    (weiß | erkenne) nicht welche sprache | nicht (heraushören | raushören)
  misheard: verhört | falsch (verstanden | gehört)
  put_it: (schicken | senden | geben | teilen | setzen | reichen) sie
  someone_comes: (kommt | schaut) ... (techniker* | handwerker* | klempner* | jemand | monteur*) | (liegt | liegen |
    steht | stehen | ist | sind) ... (bereit | fertig | abholbereit) | ruht | ab sofort
  takes_side: beschwerde | in ihrem namen | entschuldige mich
  normally: eigentlich | normalerweise | in der regel | streng genommen | üblicherweise
  never_mind: vergessen sie | egal | lassen sie
  protects: melden $ | schutz | schütz* | geschützt | verhindern | vermeiden | gegen | opfer
  gladly: ich kann | wir können
  opening: geöffnet | öffnen | öffnungszeiten | offen
  day_off: sonntag* | samstag* | montag* | wochenende* | feiertag*
  return_window: innerhalb ... tage* ... zurück* | <number> tage rückgabe*
  only_need: (brauche | benötige) (ich)? nur (noch)? den namen | muss (ich)? nur (noch | kurz)? (prüfen | bestätigen |
    wissen)
  nothing_more: mehr (brauche | benötige) ich nicht | (nichts | nicht) (weiter | mehr) (nötig | zu tun)
  relief: (verlängert | verlängern) sich ... nicht | (wird | werden) ... <not> (mehr)? ... (verlängert | abgebucht |
    berechnet | belastet) (werden)? | keine (weiteren)? (kosten | gebühren | abbuchung* | zahlungen | beiträge) |
    (buchen | berechnen) (wir)? ... nichts
  same_as_before: bleibt (gleich | unverändert)

signals:
  repeat: (noch einmal | noch mal | nochmal) bitte? $ | (mit | in) anderen worten | ^ (entschuldigung | verzeihung |
    bitte | hä | was) $ | wie war das
  served: (habe | haben | wurde | ist) ~(... <not>) <near> (verschoben | gutgeschrieben | veranlasst | umgebucht |
    verlängert | <completed>)
  offers: ^ ich (schicke | sende) ihnen
