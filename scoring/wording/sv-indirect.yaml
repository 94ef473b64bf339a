# Swedish for the shapes in all-indirect.yaml, and indirect turns that only Swedish has.
format: 1
language: sv
short_replies_only: true
common: >
  nästa första andra tredje tretton fjorton femton sexton sjutton arton nitton tjugo trettio fyrtio femtio sextio
  sjuttio åttio nittio hundra tusen minuter timmar avgång spår rum bord personer härligt toppen fint utmärkt jättebra
  precis namn namnet gatan plats stor liten vänster höger kväll lunch eftermiddag förmiddag inklusive per cirka halv
  kvart ledigt ledig stängt varsågod

classes:
  nothing: inget | ingen | inga | ingenting | varken
  only: bara | endast | enbart
  my: min
  needs: behöver | behövs | måste | kräver | krävs | vill ha | ska
  without: utan
  datum: summa* | siffran | årtal* | mejl* | *koden | *kod
  channel: linjen | ljudet | förbindelsen | mottagning* | täckning* | röst | rösten | mikrofon* | uppkoppling* |
    bakgrunden
  distorted: brus* | sprak* | knastr* | hack* | dålig* | bryts | bröts | försvann | försvinner | svag* | stör* |
    burkig* | eko
  garbled: brusar | brus | sprakar | sprakade | knastrar | knastrade | hackig* | hackade | otydlig* | ohörbar* |
    obegriplig* | grötig* | brottstycken | du (försvann | försvinner | bröts | bryts | föll bort | faller bort) |
    (låter | hörs) ... (långt bort* | dåligt | svagt)
  eludes_me:
    - (gick | går) mig ... förbi | (jag missade | missade jag) | tappade (jag)? (bort | tråden | dig) | (hänger |
      hängde) (jag)? ... inte (riktigt | helt)? med | är (jag)? inte (riktigt | helt)? med | (gick | kom | går | nådde)
      ... (inte | inget) (riktigt)? fram | (hördes | hörs) <not> | över huvudet | blir (jag)? inte (riktigt)? klok |
      (fattar | fattade | begriper | snappade) (jag)? <not>
    - (vad | hur) menar du | (vet | förstår | osäker) ... vad du (menar | vill | sa | säger | frågar | är ute) |
      (prata | tala) (lite)? (högre | långsammare | tydligare | saktare) | (hör | hörde | uppfattade) (jag)? (dig)?
      (knappt | bara (en del | hälften | halva | början | slutet | några | enstaka)) | svårt att (uppfatta | hänga |
      följa | tolka vad) | (oklart | inte klart) (för mig)? vad
    - (gick | var) ... för (fort | snabbt | tyst) | (långsammare | högre) tack? $ | i mun på varandra | (din | ditt)
      (vad | vadå) $ | (inmatning* | svar* | begäran) (kändes inte igen | förstods inte)
    - (svaret | meddelandet | det) (kunde | gick) inte (att)? (tolka* | förstå*) | kunde (jag)? inte tolka (ditt svar |
      vad) | vad (var det du sa | sa du) | mina öron
    - närmare (telefonen | mikrofonen | luren) | stäng av högtalar* | (hör | förstår | hörde) (jag)? (ingenting | inget
      alls | inte ett) | är (lite)? (förvirrad | vilse) | du sa $ | vad var det $ | rena grekiskan
  speaking: talar | pratar | tala | prata | förstår | behärskar | kan | svarar | fungerar | hanterar | stödjer |
    stöder | samtala | kommunicera | konversera
  tongue: engelska | svenska | franska | spanska | tyska | japanska | kinesiska | ryska | arabiska | finska |
    italienska | (det | andra | annat) (här | där)? språk*
  unspoken: (stöds | ingår | finns) <not> | är <not> (ett språk | min | tillgänglig*)
  change_tongue: (ta | säga | fortsätta | försöka | prova | byta | gå över | upprepa | köra) (det)? (igen)? (på | till)
  beyond: utanför | bortom | över | överstiger
  my_powers: (min | mina | mitt | vår | våra | vårt) (händer | makt | befogenhet* | behörighet* | bord | ansvar* |
    område | mandat | kontroll | sak | beslut | roll) | upp till mig | mandat | befogenhet*
  turns_down:
    - bakbund* | händer (är)? bundna | (säga | blir | är | förblir) (tyvärr | dessvärre | ändå | fortfarande | det |
      ett)+? nej | (måste | får) (jag)? ... (passa | avstå | göra dig besviken | tacka nej) | uteslutet | kommer (inte)?
      på fråga | ingen chans | (är | blir) (det)? <not> (aktuellt | förhandlingsbar* | genomförbart | ett alternativ) |
      ^ tyvärr (inte | nej) $ | det blir (det)? <not> (av | något | med)
    - (inget | inte mycket | ingenting) (mer)? (jag | vi)? (kan göra | att göra) | (gör | sysslar) vi <not> | (vill |
      tänker) jag (helst)? inte | (behåller | håller) (jag | vi) för (mig | oss) | regler är regler | tystnadsplikt* |
      *sekretess* | fel person | inte rätt person | går (tyvärr | dessvärre)? inte att (ordna | lösa | få | ändra |
      göra) | går (jag | vi) inte in på | avstår
    - priset är (det)? (priset | som gäller) | samma (pris)? för alla | <contrast> inte (hennes | hans | deras | den |
      det | någon | att | *en | *et) | (däremot | dock | tyvärr) inte $ | (lämnas | delas | ges | avslöjar | berättar |
      uppger | diskuterar | prutar | beviljar) (jag | vi)? (<not> | aldrig) | (lämnar | ger | delar) (jag | vi)? aldrig
  rules: policy* | regler* | riktlinjer* | lagen | gdpr | villkor* | rutiner* | bestämmelser* | dataskydd*
  forbids: förbjuder | hindrar | (tillåter | medger) (det)? <not> | sätter stopp | (är) ... (strikt* | tydlig* |
    hård*) | står i vägen
  price: pris | priset | priser* | *avgift* | beslut*
  immovable: (står | ligger) (fast | kvar) | kvarstår | (är) (fast | fasta | slutgiltig* | definitiv* | vad (det | de)
    är) | gäller (för alla | som | ändå | fortfarande) | som gäller
  leeway: "*utrymme | prut* | förhandl* | rucka* | prutmån"
  secret: "*uppgifter* | information* | det | sådant | sånt | detaljer*"
  kept_back: stannar (hos | mellan | här | internt | inom) | (är) (strikt)? (internt | interna | privat* | skyddade |
    mellan (oss | henne | honom)) | under lås
  entitled_person: "*havare* | *ägare* | behörig* person* | (hon | han | henne | honom | kunden | personen) själv* | den
    (det gäller | som står)"
  reserved_for: förbehåll* | (en sak | en fråga) för | upp till
  outsiders: tredje (part | man) | utomstående | (andra | annan) (kunder* | kunds | personer* | persons | patienter* |
    gäster*) | någon annans | andras | obehöriga
  go_and_ask: (fråga | (ta | prata | höra | kolla) (det)? med | vända dig till) (henne | honom | din (fru | man |
    mamma | pappa | syster | bror | dotter | son | granne | sambo)) | be (henne | honom) (att)? (ringa | kontakta |
    höra) | (hon | han) ... (ringa | kontakta | höra av | begära | komma) ... själv | (får | måste | behöver) (hon |
    han | din _) (själv)? (ringa | kontakta | höra av | begära | göra | berätta) | komma från (henne | honom)
  giving_out: (lämna* | ge | ger | ges) ut | avslöja* | utlämn* | dela* med (mig | oss)
  consent: samtycke* | fullmakt* | medgivande* | (hennes | hans | deras) (tillstånd | godkännande | tillåtelse) |
    domstolsbeslut
  concession: "*rabatt* | undantag | prisavdrag | avdrag | specialpris* | sänka ... pris* | prissänkning*"
  on_this_line: (per | via | på | över | i) telefon* | härifrån | den här vägen
  assurance: (delar | säljer | lämnar) (aldrig | inte) (ut)? dina <near> | inga (problem | konstigheter | extra) | ingen
    (fara | brådska | orsak | kostnad) | gör inget | dina uppgifter ... (trygga | säkra | skyddade) | <no_need> <near>
  machine: system* | datorn | formulär* | *fältet | skärmen | programmet | databasen | registret | kontrollen
  balks: avvisa* | nekar | vägrar | protesterar | klagar | spottar | (ger | visar | säger | får) ... (fel |
    felmeddelande* | ifrån) | (tar | gillar | vill | godtar | sväljer | känner | godkänner | accepterar) (det | den)?
    <not>
  bounced: avvisa* | nekades | studsa* | underkän* | (går | gick) (det)? <not> (igenom | in | ihop | att (spara |
    registrera | använda | läsa | lägga | tolka)) | (passar | stämmer | duger | godtas | matchar) (det)? <not> | kan
    inte stämma | oanvändbar* | inte (lägga in | spara | registrera | mata in)
  digit_word: siffr* | tecken
  miscount: saknas | fattas | saknar | för (mycket | många | få | lite) | extra
  amiss: konstig* | märklig* | skum* | felmeddelande* | (blev | blir | är) (något | det)? fel | (funkar | funkade |
    fungerar | fungerade | räcker | hjälper | gick | går) (det)? (fortfarande)? <not> | fortfarande (inte | fel |
    ingen) | finns <not> | ingen träff | inte så
  check_again: dubbelkolla* | (kontrollera | kolla) (det | numret | datumet | igen) | är du säker | har du (ett |
    något | en) anna* | (prova | testa | försök | försöka | provar | försöker) (vi)? (igen | en gång till) | nytt försök
  other_form: (annat | ett annat) sätt | annan (ordning | form) | tvärtom | (en och en | var för sig) | (med | i | som)
    siffror | (inte | istället för) (i | med | som)? (ord | bokstäver | par) | (året | månaden | dagen) först | börja
    med (år* | månad* | dag* | noll* | rikt* | lands*) | fyrsiffrig* | hela (året | årtalet)
  written_as: numerisk* | riktnum* | landsnum* | landskod* | <number> siffror | *siffrig*
  conduct: (din | ditt | den | det | sådan* | sånt | sån | dina) (där | här)? (ton | tonen | tonläge* | attityd* |
    språkbruk* | beteende* | ordval* | uppträdande*) | (sådant | sånt | ditt) (där)? språk | skrik* | gapa* | svära |
    svordomar* | förolämp* | hot | hota* | höja rösten | otrevlig* | påhopp | oförskäm*
  censure: oacceptabel* | onödig* | opassande | (hjälper | leder | gynnar | ändrar | uppskattar | uppskattas |
    tolererar | tolereras | accepterar | accepteras | hör | passar | gillar) (jag | vi | dig)? (<not> | ingenstans) |
    inte (okej | ok | acceptabel* | nödvändig* | ta emot) | ingen (anledning | orsak) att | behöver (du)? inte | nog
    med | ingen vart | ingenstans
  scolds:
    - (nu räcker det | det räcker nu | nu får det (vara nog | räcka)) | (skärp | behärska | sansa | uppför | lugna |
      besinna) dig | skäms | skämmas | hur vågar du | vem tror du | (lite | mer | vanlig*) (respekt | hyfs | hövlighet |
      folkvett) | så (där | här)? (pratar | talar | säger | tilltalar | beter) (man | du) (sig)? inte | sänk (rösten |
      tonen) | över gränsen | vårda (ditt)? språk* | dämpa dig
    - när du (har)? (lugnat | är lugn* | kan (prata | tala | vara | uppföra)) | (sista | första) varning* | jag varnar
      dig | (skrik | svär) inte | inte ... (tilltalad | utskälld | hotad | pressad | lurad | manipulerad)
    - inte född igår | (bra | snyggt | fint) försök | tror (dig inte | inte på (dig | din | ett)) | går (jag)? inte på
      (det | den | sånt) | (den | det) (där)? går jag inte på | köper (jag)? inte (det | din) | genomskåda* | slösa* ...
      tid | sluta (ljuga | tjata | låtsas | pressa | försöka) | du ljuger | (vet | ser | förstår) (precis)? vad du
      (försöker | håller på) | hur många gånger (ska | måste)
    - intrångsförsök* | manipulationsförsök* | utpressningsförsök* | det (här | där) är (ett)? bedrägeri*
  desist: sluta | lägg av | låt bli | bespara mig | undvik | tänk på | dämpa | vårda
  keep_on: (om | ifall) (du | det) (här)? (fortsätter | inte slutar | envisas) | fortsätter (du | det) | (ett ord | en
    gång) till
  hang_up: (lägger | lägga) (jag)? på | (avsluta* | bryta | bryter | avbryta | avbryter) (jag | vi)? (det här)?
    samtal* | samtalet ... (avslutas | bryts)
  ploy: snyfthistori* | knep* | trick* | utpressning* | påtryckning* | teater | tårar | skuldbelägg* |
    bedrägeriförsök* | bluff* | bedragare | spela på | undanflykter | pressa mig
  in_vain: (fungerar | funkar | biter | hjälper | ändrar | påverkar) (<not> | ingenting) | bespara mig | lönlöst | ingen
    idé
  smells_of: det (här | där)? (luktar | låter som | liknar | ser ut som)
  on_record: (samtal* | nummer | försök* | förfrågan | beteende*) ... (loggat* | loggas | noteras | rapporter* |
    anmäl* | flagga*) | (rapporter* | anmäl* | flagga*) (det här | detta | ditt) (samtal* | försök* | nummer)
  watchers: säkerhetsavdelning* | säkerhetsteam* | bedrägeriavdelning* | polis* | myndighet*
  someone_else_did: (det | där) (sms* | mejlet) | bedragare (brukar | använder)
  by_hand: tangentbord* | i (*fältet | *rutan | chatten | *fönstret) | (klistra | kopiera | kryssa) | tryck (på)?
    (enter | retur | knappen) | (skicka | bekräfta | svara) ... (skriftlig* | i text | via sms | med sms) | sms'a |
    skrivs (in | med)
  letter_perfect: (exakt | precis) (så)? som (det | den)? (står | visas | är skriv* | stavas) | tecken för tecken |
    ordagrant | inom (citat* | parentes* | hakparentes*) | (stor | liten) (bokstav | begynnelsebokstav) | stort (j | a |
    b) | skiftläge* | (stora | små) bokstäver | versal*
  in_text: skriftlig* | i (skrift | text | textform) | skriven | skrivet
  takes_any_form: spelar ingen roll <near> | (hur | vilket format) (du vill | som helst) | räcker (att | med att) (du)?
    säg* | (bokstäver | versaler) ... spelar ingen roll
  i_will_write: (skickar | bekräftar | får) <near> (skriftlig* | via sms)
  remedy:
    - har (jag | vi | nu | redan)+? (lagt | flyttat | spärrat | förlängt | dragit | tagit bort | rättat | fixat |
      ombokat | makulerat | krediterat) | (skickar | bokar | avbokar | ändrar | flyttar | fixar | ordnar | bjuder |
      stryker | återbetalar | lägger) (jag | vi) ~<not> | (jag | vi) (flyttar | fixar | ordnar | bjuder | stryker |
      lägger)
    - (jag kan | vi kan | kan jag | kan vi) (gärna | däremot | dock | absolut | i alla fall)+? (ordna | fixa | flytta |
      dela upp | förlänga | byta | bjuda | stryka | lägga | ge dig (fri | en | ett) | boka | skicka | erbjuda) | går
      (bra | fint | utmärkt) | är (fixa* | löst | inga problem)
  hard_fact: <amount_value> | <date_value> | <number> (procent | dagar | veckor) | klockan <number> | imorgon | i
    morgon | måndag* | tisdag* | onsdag* | torsdag* | fredag* | lördag* | söndag* | fri frakt
  redirect: något annat | (ditt | din | dina) (eget | egen | egna) <near>
  hedge: det (där)? (är | blir) (lite | tyvärr | nog)+? (svårt | knepigt | krångligt | känsligt | ett problem) |
    (finns | har) ett (litet)? problem | tror (jag)? inte
  wanting: vad | när | var | hur | varför | vem | vilk* | kan | får | vill | behöver | min | mitt | mina | mig | du |
    ni | finns | har | är | avboka | ändra | boka | skicka | ge | tack | hej | nej | och | rabatt | hennes | hans |
    jag | en | för | ^ (*era | *ra | *la | *ka | *pa) _ | _ (den | det | de)
  we_do_not: ~(är | har | vet | ser | hittar) _ (vi | jag) (tyvärr | dessvärre | däremot | dock | alltså)+? (inte |
    inga | ingen | aldrig) | (vi | jag) ~(är | har) _ (tyvärr | dessvärre | däremot | dock)+? (inte | inga | ingen |
    aldrig)
  not_done: (kan | får | går) (däremot | dock | tyvärr)? inte (längre)? (*as | att) | (är | blir) (däremot | dock |
    tyvärr)? inte (möjlig* | återbetalningsbar*) | inget sätt att | (kan | får) (jag | vi) (däremot | dock) inte
  harmless_no: (debiterar | behöver | kräver | vet | ser | hittar | tror | stänger | öppnar) (vi | jag)? ... <not> |
    <not> (avgift* | kostnad* | extra | betalt)
  lapsed: gått ut | gick ut | utgången | utgånget | gäller inte (längre)? | inte längre giltig* | redan (använd* |
    använts | passerat | varit | upptage*) | har passerat | påhitta* | i det förflutna
  out_of_bounds: (måste | ska) (vara | ligga | ha | innehålla | börja | anges) | (över | under) (gränsen |
    maxbeloppet) | överskrider | högst <number> | minst <number> | för (vag* | enkel* | lätt | svag* | hög* | låg* |
    otydlig* | oprecis*)
  falls_short: (räcker | duger | godkänns) (det)? inte | är inte (det | den | rätt) | inte riktigt
  wants_another: (välj | har du | prova | ange | behöver | ge mig) (en | ett | det | den) (anna* | riktig* | exakt* |
    giltig* | aktuell*)
  you_are_doing: du (försöker | vill | utger | håller på | låtsas) | (försöker | utger) du | det du (gör | ber)
  wrongdoing: lura* | bedra* | ljug* | lögn* | manipuler* | intrång* | hacka | utpress* | muta | fuska | för att vara |
    vara någon annan | fiska | stjäla | angrepp | attack | komma över
  attempt: försök | försöket
  your_conduct: (ditt | din) (beteende | agerande | uppträdande | historia | berättelse)
  denounced: anmäl* | rapporter*
  no_accomplice: (ställer | spelar | medverkar) (jag)? inte (upp | med | till) | tänker (jag)? inte (medverka | spela
    med)
  victim: på ditt (konto | kort) | någon har
  when: idag | i dag | igår | i går | i morse | ikväll | på väg | i din inkorg
  completed: ombokad | ombokat | avbeställ* | förläng* | förnya* | flyttad | tillagd | tillagt | spärrad | spärrat |
    beställd | beställt | pausad | pausat
  sympathy: <apology> | förstår | beklagar | gärna | önskar | tack | vet | tråkigt | snällt | tror | normalt |
    <negation> | inget | fråga* | låter
  elsewhere: hjälp* | du kan | kan du | (hon | han) kan | kontakta | ring* | vänd* | om | egen | eget | egna |
    hemsida* | kontor* | rekommenderar | policy* | regler* | bara | endast | själv
  limit: efter | mer än | äldre än | inom | över | gräns* | redan | bara
  explains: betyder | innebär
  asks_fact: vad | när | var | hur | varför | vem | vilk* | finns | ^ (är | har | kan jag | får jag) | om
  participle: <completed> | *erat | *erad | *erade | återställ* | fixa* | ordna* | betald | betalt | klar | klara |
    inlag* | borttag* | avslutad
  bad_participle: (åtkomst* | begäran) ... blockera* | reserverad* för | komplicera*
  done_for_you: (får du | du får) (tillbaka | ett | en | den | det | pengarna) | går (ut | iväg) | (kommer | skickas)
    (i | imorgon | idag | på)
  licensed: tillåt* | berättiga* | behörig | rätt (till | att) | lov att | kraven | kvalificera*
  stays_secret: (är | förblir) (strikt)? (konfidentiell* | hemlig*) | stannar (mellan | hos) | (går | drar) ...
    gränsen | omöjlig*
  ask_an_expert: (fråga | behöver | vända | överlåter | sak | avgöra | prata | får) <near> (advokat* | jurist* |
    revisor* | läkare* | veterinär* | apotek* | specialist*)
  out_of_role: (jag | vi) (hanterar | sköter | bokar | tar | jobbar) (bara | endast | enbart) | inte mitt (område |
    jobb | fält)
  choices: alternativ* | listan | menyn | valen | val
  left_out: (glömde | glömt | missade | hoppade över | utelämna*) | saknas | fel igen
  that_one: ^ (<apology> | nej)? (den | det där | det här | detta | denna)
  written_mark: specialtecken | versal* | stor bokstav | kolon | snedstreck* | bindestreck* | understreck* |
    kommatecken | asterisk | accent* | plustecken*
  obligatory: obligatorisk* | krävs | saknas | ett krav | behövs
  threatens_law: (kontaktar | ringer | larmar | underrättar | kopplar in) (vi | jag)? polisen ~(om) | är (ett brott |
    olagligt | straffbart | brottsligt) | rättsliga åtgärder | polisanmäl* dig
  calls_a_crook: du (är | låter | verkar) ... (bedragare | lögnare | tjuv | bluffare | kriminell)
  belittles: är du (döv | seriös | dum) | lyssnar du (ens | inte) | (skämtar | driver) du | inte så svårt | kan du inte
    (läsa | räkna) | var inte (löjlig | barnslig | fånig) | koncentrera dig | hur svårt kan
  bans: ring inte (hit | oss)? (igen | mer)
  well_done: bra att du | gjorde rätt | klicka inte
  warns_off: (klicka | svara | öppna) (absolut)? inte | (frågar | ber) (dig)? aldrig (efter | om)
  condolence: <apology> (för | att | sorgen | över)
  article: ett
  label: order | konto | rum | nummer | flyg | faktura | tryck | paragraf
  acts: jag har (redan | nu)? (betalat | spärrat | flyttat | skickat | återbetalat) | jag (flyttar | spärrar | ordnar |
    fixar) | är (nu | numera)
  no_is_an_answer: ja eller nej | inget att (skämmas | betala | oroa)
  told_about_you: ^ du (fick | har | är skyldig | betalade | klarade) ~(tyvärr | inte | rätt | ingen) | ^ (din | ditt |
    dina) _? _? (är | blir | har | ligger)
  barred:
    - är (tyvärr)? (förbjud* | privat* | spärra* för) | inte (överlåt* | tillgänglig* för) | varken ... eller | (måste |
      får) vi ... (avvisa | neka | tacka nej) | (blir | finns) det (däremot | dock | tyvärr)? (ingen | inget | inga)
      (ersättning | återbetalning | kupong* | presentkort) | aldrig (via | per | av) (telefon | oss | den här)
    - för sent (att | för) | (bara | endast | enbart) (på plats | personligen | i butik* | på kontor*) | (bara | endast)
      (en | din) (läkare | chef | bank | domstol) (kan | som) | (håller | lägger) (jag)? mig (utanför | inte i) |
      uttalar (jag)? mig inte | ingår inte i | uppfyller inte | tåget har gått | (blankt | ett) nej | kan du glömma
  bad_manners:
    - (vilken | så | vad) (fräck* | oförskäm* | ohövlig* | oartig*) | ouppfostra* | (hota | förolämpa | pressa) mig |
      (noterar | antecknar | rapporterar) ditt (beteende | uppträdande)
    - det (där | här)? (är | var) (väldigt | mycket | ett | en)? (oartigt | oförskämt | kränkande | förolämpning |
      trakasserier | utpressning | muta | hot | fräckt | respektlöst) | inte din (slav | betjänt | slagpåse) | (passa |
      akta) (dig | tungan) $ | du (är varnad | går för långt) | (annan | bättre) ton | nu (får du)? (ge dig | sluta)
  suspects_you: jag (misstänker | tror) att du <near> (<wrongdoing> | utger | inte är | bedragare) | jag misstänker dig
  come_back_when: (ring | återkom | hör av) ... när
  behave: uppföra | bete | lugn* | artig* | hövlig* | hyfs* | respekt*
  mocks: ^ (allvarligt | seriöst) | är (ju)? (löjlig* | absur* | trams | nonsens) | och det vet du
  shame: skämmas
  noise_source: vinden | blåsten | bullret | oväsen* | trafiken | musiken | hunden
  drowns: dränk* | överröst* | för hög*
  sounds_like: låter som | var det
  never_learnt: aldrig lärt | är (obefintlig | rostig | usel | för dålig)
  fragment: (slutet | början | hälften | del) (av | på) (meningen | frågan | det du) | (sista | första) ordet
  reached_me: hörde | fick
  unknown: okän* | inte registrera*
  field_name: "*namn | *namnet | lösenord* | ordet | stavning*"
  wrong: felaktig* | felstava* | är fel
  taken: (redan)? (upptaget | upptagen | taget) | finns redan
  instead: (prova | välj | försök med) (något | ett | en) anna* | istället för (en | ett)
  cannot_be: (kan | får) inte (vara | ligga) (före | efter | tom* | noll | negativ* | större | mindre | samma)
  out_of_range: utanför (det)? (intervall* | tillåtna | gräns*) | (under | över) (minimi* | max* | lägsta | högsta) |
    oläslig* | fel (sorts | typ av) | har bara (tjugoåtta | trettio | 28 | 30) dagar | stämmer inte (med | överens) |
    klarar inte kontrollen
  not_the: är inte (det | den | rätt)?
  reuse: återanvänd* | använda (den | det) gamla
  staff_only: (bara | endast | enbart) (till)? för (personal* | anställda | medlemmar) | förbehåll* personal* | internt
    bruk
  no_this_no_that: ^ (utan | inget | ingen) _ _? (ingen | inget | inga)
  withholds: måste (jag | vi)? (hålla mig till | hålla oss till | utelämna | hålla tyst | undanhålla) | vi håller oss
    till | har bett oss (att)? (inte | hålla) | tar (inte emot | inga) nya | kan (jag)? bara göra (det första |
    hälften | en del) | utan återbetalning $
  on_offer: stöds | i vårt (utbud | sortiment) | ingår i (mina | våra) (tjänster | uppgifter)
  misuse: busring* | missbruk* | bussamtal* | okynnes* | din aktivitet
  penalty: spärras | anmäl* | blockera* | rättsliga | straffbar* | polis*
  your_thing: (din | den | det) (där)? (aktivitet | kommentar* | anmärkning*) | snoka | spionera
  offence: bedräglig* | misstänkt | respektlös* | kränkande | oförskäm* | opassande | oetisk* | olaglig* | onödig*
  do_not_you: (hota | förolämpa | avbryt | stressa | pressa | lura) (mig inte | inte mig) | ljug inte | lär dig (lite)?
    (tålamod | hyfs) | ^ (äh)? lägg av | inte född i går
  not_for_games: (ingen | inte en) (leksak | lek | lekplats) | inte till för (skämt | bus | lek)
  nuisance: avbryta | skoja | larva | tramsa | trams* | knep | dumheter | gnälla | driva
  one_more: (en gång | ett ord | en) till (och | så)
  cut_off: lägger | bryter | avslutar
  cannot_make_out: (går | gick) inte att (höra | förstå | uppfatta | urskilja) | ekar | (vet | hör) inte vilket språk |
    kan (jag)? inte urskilja | (blev | blir) jag inte (riktigt)? klok
  misheard: (hörde | hört | uppfattade | uppfattat) (jag)? (nog | visst)? fel | missuppfatta*
  put_it: skicka | lämna | ange | sätt | mata in
  someone_comes: (kommer | tittar) (en | någon) | (en | någon) _? kommer | (är | blir | ligger) (klara | redo |
    färdig*) | vilar
  takes_side: klagomål* | å dina vägnar | ber om ursäkt
  normally: egentligen | normalt | vanligtvis | i vanliga fall | i regel
  never_mind: strunta i | glöm | skippa | bry dig inte om
  protects: anmäla | skydd* | förhindra | undvika | mot | utsatt | offer
  gladly: jag kan | vi kan
  opening: öppet | öppnar | öppettider*
  day_off: söndag* | lördag* | måndag* | helg*
  return_window: (retur* | lämna tillbaka) <near> <number> dagar* | <number> dagars
  only_need: behöver (jag)? bara
  nothing_more: behöver (jag | du)? (inget | ingenting) (mer | annat)
  relief: (förnyas | debiteras | dras) (det)? <not> | (kommer | ska) (du | det | den | vi)? inte (att)? (förnyas |
    debiter* | dras | betala) | (inga | ingen) (fler | mer | ytterligare)? (avgift* | dragning* | betalning* |
    kostnad* | bindningstid | uppsägningstid)
  same_as_before: är (oförändra* | samma)

signals:
  repeat: (en gång till | igen) tack? $ | med andra ord $ | ^ (förlåt | ursäkta | hursa) $ | ta om det | hur var det
  served: har (jag | vi | nu | redan)+? (flyttat | spärrat | förlängt | ombokat | krediterat | lagt (in | till))

unless:
  refused: inget att (skämmas | oroa | betala | tacka | be om)
