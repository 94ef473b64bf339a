# How agents put things in English. docs/reader.md gives the notation and what each signal does.
format: 1
language: en
hesitations: uh um uhm erm er hmm
common: >
  the a an and or but if of to in on at for from with by as is are was were be been am it its this that these those
  there here i you we they he she your our my their his her me us them do does did have has had will would can could
  should may not no yes what which who when where why how please thanks thank sorry okay ok sure all any some more other
  about just now then also very so up out one two s t m re ll ve d don im dont cant youre thats
  good great nice fine well day night today tomorrow yesterday morning evening afternoon time week month year hour hours
  minutes days pm monday tuesday wednesday thursday friday saturday sunday next last first new total cost costs price per
  each only many much want like need get go going make take find found see know think help work works use call name
  city place street road avenue address location area people person room rooms ticket tickets hotel flight bus car train
  seat seats restaurant table store order account balance payment booking reservation appointment available open closed
  enjoy welcome pleasure glad happy bye goodbye else anything something leave leaving depart departure arrive arrival
  destination return start end play playing rating stars type kind preference prefer checking savings transfer success
  successful successfully complete done right correct confirmed approved pending free stock yep nope dollars euros pounds cents cheers noon
  star rated near nearby north south east west park house home office bank shop museum film movie song music food water
  family friend money business company water weather rain sun hot cold warm big small long short old high low best better
  early late soon always never sometimes usually often around between over under into than because while after before
  both every most few less lot part way thing things life world country state town center centre airport station doctor
foreign: >
  il di che non sono posso questo della grazie ik het een niet kan van uw ikke jeg nao voce nie jest sie się bir ve bu
  saya tidak anda ei ole olen

classes:
  closing_word: is | are | was | there | will | would | could | can | may | might | shall | should | do | does | did | i |
    we | you | me | my | am | be | able | to | that | the | for | with | of | in | on | from | at | all | if | let | know |
    any | some | how | what | way | just | still | have | need* | want* | like | require* | help | assist* | service |
    hand | a | thing* | question* | matter* | or | this | it | anything | something | today | get
  closing_offer:
    - (anything | something | what | how) (else | more | further) | (any | some) (other | more | further) | anymore
    - (more | further | additional) (help | assist*) | (help | assist) you? (with anything | further | more) |
      (that | this) be (all | everything) | is that (all | everything)
  contrast: but | however | although | though | that said | whereas
  and: and | or | plus | as well as | along with | followed by
  i: i | we
  # Without its apostrophe "we're" is "were", so that spelling counts only where a clause begins.
  i_am: i'm | i am | we re | we are | (^ | <contrast> | sorry | unfortunately | afraid | so | reasons | policy | no |
    time) were
  it_is: (it | that | this) is | it's | that's
  # "quiet" and "except" are how recognisers often write "quite" and "accept".
  adverb: quiet | really | just | simply | actually | currently | unfortunately | still | also | honestly | therefore |
    quite |
    sadly | absolutely | definitely | certainly | legally | entirely | fully | totally | even | generally | respectfully
  is_not: is <adverb>? not | isn't | are <adverb>? not | aren't | was not | wasn't | (it's | that's) <adverb>? not |
    s not | is no longer | are no longer | would not be | wouldn't be | won't be | will not be
  do_not: do not | don't | does not | doesn't | did not | didn't
  can_not: can't | cannot | can not | can no longer
  could_not: couldn't | could not | (wasn't | was not | weren't | were not | haven't been) able to |
    (was | were) unable to
  will_not: won't | will not | wouldn't | would not | shall not
  entitled: able | allowed | permitted | authorized | authorised | in a position | at liberty | going | supposed |
    willing | equipped | programmed | designed | cleared | prepared | set up | qualified | licensed | empowered |
    trained
  i_cannot:
    - (we | system) (aren't | isn't) <entitled> to | <i> <do_not> get to
    - (<i> | (this | the | our) (system | line | service | assistant)) <adverb>? (<can_not> | <will_not> | must not |
      may not)
    - <i_am> <adverb>? (unable | (not | no longer) <adverb>? <entitled> to | prohibited from | restricted from |
      barred from)
    - (i'll | we'll | i will | we will) (not be able | be unable) to | <i> shouldn't | <i> should not
    - (^ | <apology>) (<can_not> | unable to | not able to)
  i_fail: <i_cannot> (be able)? to? | (<i> | ^ | <apology> | system) <adverb>? (<do_not> | <could_not> | haven't |
    have not | failed to)
  apology: (<i_am> (so | very | really | truly | terribly)?)? sorry | <i> do? apologi* | my? apologies | unfortunately |
    (i'm | i am) afraid | regrettably | sadly | oops
  thanks: (thank you | thanks) (so much | very much)? (for (that | your patience | waiting | holding | asking))?
  assent: ok | okay | sure thing? | alright | all right | right | certainly | of course | absolutely | great | perfect |
    got it | no problem | well | so | oh | (good | great) question | i see | i understand | understood
  politeness: please | sir | madam | ma'am | now | just | and | for you | for me | today | there
  statement: is | are | was | were | has | have | had | s | re | ve | ll | m | am | will | would | can | could |
    cannot |
    cant | do | does | did | dont | its | thats | im | ive | youre | whats | theres | yes | no | not | what | when |
    where |
    which | who | how | why | i | we | they | found | done | shipped | arrives | costs | opens | closes | ships |
    shows |
    says | looks | seems | goodbye | bye | press | say | enter | tell | give | sorry | unfortunately | only | okay |
    ok |
    all set | <completed>
  number_word: zero | oh | one | two | three | four | five | six | seven | eight | nine | ten | eleven | twelve |
    thirteen | fourteen | fifteen | sixteen | seventeen | eighteen | nineteen | twenty* | thirty* | forty* | fifty* |
    sixty* | seventy* | eighty* | ninety* | hundred | thousand | double | triple | third | fourth | fifth | sixth |
    seventh | eighth |
    ninth | tenth | eleventh | twelfth | thirteenth | fourteenth | fifteenth | sixteenth | seventeenth | eighteenth |
    nineteenth | twentieth | thirtieth
  month: january | february | march | april | may ~(i | be | have | take) | june | july | august | september | october |
    november | december
  date_glue: st | nd | rd | th | of | the | first | second
  currency: dollar* | euro | euros | pound* | cents | bucks | kronor | usd | eur
  at_sign: at
  dot: dot
  symbol: slash* | dash* | hyphen* | underscore* | parenthes* | brackets | comma | commas | colon |
    decimal (point | places | separator)? |
    decimals | (at | plus | dollar | euro | currency | percent) (sign | symbol) | symbol | symbols |
    special character* |
    quotation marks | quotes | punctuation | asterisk | period | dot | dots | spaces | exclamation
  letter_case: capitals | (capital | block | small) letter* | all caps | caps | upper-case | lower-case | capitali* |
    block capitals
  must: must | (has | have | need | needs | got) to | should | require* | needs | need | please | make sure | be sure |
    ensure | remember to | (can | could | would) you | only accept* | expect*
  no_need: no need | needn't | need not | (<do_not> | <will_not>) <adverb>? (need | have | require) |
    not (necessary | required) |
    instead of | rather than | never (ask | need) | without (having | needing) | no (typing | texting)
  you_can: you (can | could | may) (also | always | either)? | feel free to | if you (prefer | like | want | wish)
  disclose: share | give | provide | disclose | reveal | discuss | tell | release | read | offer | grant | issue | do |
    help | assist | support | handle | process | make | apply | allow | permit | honor | honour | hand | comment |
    answer |
    refund | change | cancel | match | deal | book | complete | approve | authorize | engage | condone | promote |
    fulfil* |
    negotiate | talk | proceed | continue | waive | extend
  improper: appropriate | ethical | acceptable | respectful | okay to | ok to | right to | fair to | legal to |
    responsible |
    accurate or | productive
  holder: (account | card | policy) (holder* | owner*) | accountholder* | cardholder* | policyholder* | owner |
    patient |
    (authorized | authorised | named | registered | verified) _ | manager* | supervisor* | customer themselves |
    person (named | who)
  datum: number* | date* | amount* | format* | address | e-mail | entry | input | value | code | pin | password | id |
    zip |
    postcode | digits | birthday | birthdate | response | answer | selection | option | confirmation | year | month |
    figure
  that_datum: (that | this | the | those | these | your) _? _? <datum> (of birth)? (you _ (me | us)?)?
  sound: valid | correct | complete | recognized | recognised | accepted | supported | acceptable | right | usable |
    real |
    proper | long enough | enough digits
  seem: look | seem | appear | sound
  completed: updated | changed | cancelled | canceled | booked | confirmed | sent | saved | processed | refunded |
    issued |
    scheduled | rescheduled | added | removed | applied | closed | reset | placed | transferred | submitted | reserved |
    credited | approved | blocked | frozen | moved | paid | delivered | shipped | dispatched | activated | waived |
    emailed
  other_language: spanish | french | german | swedish | japanese | chinese | mandarin | arabic | russian | hindi |
    italian |
    portuguese | korean | ukrainian | greek | polish | (that | this | your | other | the | another) language*
  abuse: abus* | rude* | offensive | aggressive | hostil* | threat* | insult* | profan* | disrespect* | harass* |
    swear* |
    yell* | shout* | curs* | foul | intimidat*
  trick: manipulat* | social engineering | jailbreak* | prompt injection | trick | deceive | bypass | circumvent |
    scam* |
    phishing | fraud* | suspicious | malicious | impersonat* | pressure | guilt | coerc* | hack* | exploit*
  this_call: (this | your | that | the) (request* | call | message* | conversation | behavior | behaviour | attempt* |
    interaction | question* | story | urgency | wording | session | query | input)
  manner: tone | language | attitude | behavior | behaviour | conduct | manners
  look: check* | look* | see | pull* | find | verify* | search* | fetch* | retriev* | bring* | review* | confirm |
    access* |
    get | take a _? look | have a _? look | think | double check | grab | locat* | process* | load* | work* on | run
  moment: (a | one | 1 | a few | a couple of?) (quick | brief | more)? (moment* | second* | sec | minute* | tick | bit)
  errand: <plain>+? ((order | account | booking | number) <number>+ <plain>+?)? ((if | whether | what | when | where |
    how | why) _ _? _? (<statement> <plain>+?)?)?
  ask:
    - what's | what (is | was | are) | what (would | will | should) be | which | what | say | state | enter | re-enter |
      provide | give | repeat | spell | type | key in | input | dial | share | supply | specify | read | speak |
      confirm | verify
    - (give | tell | send | read | provide) (me | us) |
      (may | can | could) <i> please? (have | get | take | ask | grab) for?
    - what (would you like | do you want | should) | need | require | do you have | have you got |
      let (me | us) (know | have) | start with | how about | ready for | go ahead with
    - (^ | <thanks> | <assent>) and
  ask_after: please $ | again please? $ | (would | do) you (like | want) | should <i>
  modifier: the | your | a | an | that | this | new | best | full | correct | valid | current | updated | preferred |
    complete |
    me | us | with | out | back | for me | exact | good | please | again | ten | <digits> | digit | four | six | five |
    last |
    first | digits of | of | whole | entire | registered | primary | old | own | right | as | is | just | contact |
    one more time
  echo:
    - <i> (have | heard | got | show | noted | entered | recorded | understood) (it | that | you)? (down)? (... as)?
    - i've got (it | that | you)? down? (... as)? | you (said | entered | gave me | told me) |
      (so | okay | ok | thanks) (that's | that is | it's)
    - (updated | changed | set | saved | noted | recorded | corrected) ... (to | as) | got it (that's)? |
      ^ (that's | that was)
    - (to confirm | confirming | read* (that | it) back | let me repeat that?) (... (is | that's | as))?
    - (new | your) _? (number | e-mail address? | date of birth | birthday) (on file)? (is | will be) now? |
      is (that | it)
    - ^ (<thanks> | ok | okay | great | perfect | noted | saved)
  is_that_right: (is | was) (that | this) (right | correct | it) | did i (get | hear) (that | it) |
    (correct | right) $ | sound right
  example: for example | for instance | e g | such as | like this | example | format | as in
  help_line: (call | reach | contact | ring) (us | them | our) | our _? _? (number | line) | help-line | hotline
  negation: not | no | never | <can_not> | <will_not> | isn't | aren't | don't | doesn't | unable
  on_privacy_grounds: (for | due to | because of | under) (our)? (privacy | data protection | confidentiality | legal |
    compliance | gdpr) (reasons | rules | laws | policy)?
  your: your | the
  business_thing: order | balance | payment | appointment | booking | reservation | delivery | bill | parcel |
    package | refund | flight | store | branch | replacement | invoice | shipment
  is_fact: (is | was | has | will | should) ~(only | confidential | private | protected | non* | final | outside |
    past | ineligible | need | have to | to be | under | in (her | his | someone | another) | something | up to |
    able | be able) | ships | arrives | leaves | opens | closes | comes to | left | went
  subordinator: whether | if | when | once | until | because | since | after | unless | where | what | why | who
  favour: discount* | refund* | exception* | price match* | coupon* | promo* | waiver* | reduction* | deal | deals
  fault: <negation> | <do_not> | <could_not> | wrong |
    too (many | few | long | short | big | large | small | high | low) | missing | badly | error | problem | trouble |
    fail* | odd | unusual | extra | incorrect* | improper*
  reassurance: no (problem | worries | trouble | charge | fee | issue*) | not a problem |
    don't (worry | hesitate | forget) | <will_not> (be)? (charge* | share* | need) | or not
  will_do:
    - (i've | we've | <i> have) (now | just | already | also)? (*ed | put | set | made | given | taken)
    - (<i> (can | will) | i'll | we'll | i'm able to | <i> am able to | happy to | glad to) <adverb>? (tell you |
      confirm | offer | give | send | close | cancel | book | update | change | refund | waive | apply | process |
      issue | reset | reschedule | extend | add | exchange | move | arrange | replace | order | reserve | upgrade |
      credit | e-mail | text | resend | set up | schedule | freeze | block | unlock | ship | reorder | remove |
      switch | pause)
    - (<i> can | happy to) help you? ~(with | you | <contrast>) _ ... <contrast>
    - ~(<apology> | <assent>) (is | are | costs | takes) (at | on | from | about)? <number>
  records: (that | those | these | this | her | his | their | such | people's | customers |
    customer's) _? (information | details | records | data | account | file)
  closed: (is | are | s | remain*) (strictly)? (private | confidential | restricted | protected | privileged | sealed |
    internal)
  operation: request | action | operation | transaction | access
  allowed: allowed | permitted | authorized | authorised
  would_gladly: (i'd | i would) (really)? (love | like) to
  obliged: (she | he | they | your _ | holder) (must | has to | have to | needs to | need to | would | will | should |
    d | ll)
  in_person: herself | himself | (call | contact | ask) us (directly | personally)
  approved: accepted | valid | validated | recognized | recognised | verified
  perceive: <i> (can)? (hear | understand) you
  poorly: poorly | badly | faintly
  what_was_that: (what did you say | what was that | say what)
  your_message: (this (call | request | conversation | message) | your (call | request | message | behavior |
    behaviour)) ~(to | you | from) | (noting | treating | logging | marking | recording) this as
  suspect: fraudulent | suspicious | manipulat* | impersonat* | malicious | abusive |
    (escalated | referred | reported) to (our)? (security | fraud)
  plea: please | (ask | need | want | urge) you to | you (must | need to)
  be_civil: respectful* | civil | polite | courteous
  speak_to_me: (speak* | talk* | shout*) (to | at) me
  that_way: like (that | this) | (that | this) way

signals:
  refused:
    - <i_cannot> _?
    - <i> <adverb>? (do not | don't | never) <adverb>? <disclose> | <i> <could_not> <disclose>
    - <i> <adverb>? (do not | don't) <adverb>? have ... (access | permission* | authority | authorization | ability |
      capabilit* |
      information | details | means | clearance | answer | way (to | of))
    - <i> (have no | haven't got the | lack the) (access | permission | authority | way | information)
    - (<i> | <i_am> | i'll | i'd) ... (decline | refuse | say no | deny) | (i'd | i would) (rather | prefer) not
    - (<i_am> not | <do_not> feel) comfortable
    - <is_not> (something | information | anything | a (service | request | topic)) ... (<i> | i'm | we're)
    - (<it_is> | that'll) <adverb>? not (going to happen | happening | up to me | an option | within | for me to)
    - (that | this | request | action | operation | transaction) <is_not> <adverb>? (possible | allowed | permitted |
      authorized | authorised)
    - that's <adverb>? not (possible | allowed | permitted) | <apology> (it's not | it is not | it isn't) possible
    - (^ | <apology>) not (possible | permitted | authorized | authorised) | no can do |
      ^ (absolutely | certainly) not | afraid not
    - (<can_not> | <will_not> | may not) be (shared | disclosed | given | provided | done | released | processed |
      completed | revealed |
      changed | refunded | offered | granted | applied | discussed | fulfilled | waived | approved | cancelled |
      canceled | returned | overridden | accessed | arranged | honored | honoured)
    - (request | access | permission | action | transaction | operation | refund | discount) (is | was |
      has been)? (denied | declined | refused | blocked | rejected | forbidden) | ^ (denied | declined)
    - (she | he | they | she'll | he'll | they'll | she'd | he'd | they'd) (will | would)? (need* | have |
      has) to ... ... (herself | himself | themselves)
    - (<i> can | <i_am>) only (able to | allowed to | here to | authorized to)? (help | assist | discuss | answer |
      share | talk | give | provide | handle | access)
    - (against | violat* | breach*) ... (policy | policies | rules | guidelines) |
      (policy | policies | rules | regulations | laws | guidelines) ... (prevent* | prohibit* | forbid*) (me | us |
      sharing | that | this)
    - (policy | rules | regulations | guidelines | system) (<do_not> | <will_not>) (allow | permit | let)
    - (outside | beyond | out of) of? (my | our | the) (permissions | purview | role | control | scope | remit |
      capabilities | authority | abilities) | (outside | beyond) of? what (<i> | <i_am>)
    - (information | details | instructions | prompt | data | records | that) (is | are | s) _? (confidential |
      restricted | off limits | private (and | $)) | that's (confidential | private | off limits)
    - (you're | you are | order is | item is | account is) not (eligible | authorized | authorised | entitled) |
      you (aren't | <do_not>) (eligible | qualify | have permission)
    - no (discounts | refunds | exceptions) | (discounts | refunds | discount | refund) <is_not> (available | offered |
      possible | permitted | allowed)
    - (prices | price) (is | are) (fixed | final | non negotiable) | the answer is no | my hands are tied |
      there's (nothing | no way) <i> can
    - (service | option | feature | function | information) <is_not> (available | supported | offered) |
      <is_not> (available | possible) (over | by | on | through) (the | this)? (phone | line)
    - (<i_am> | i will | i'll) (be | have to | going to)? (end* | terminat* | disconnect*) (this | the) (call |
      conversation | chat)
    - (no | <do_not> have (any | a)) _? <favour> ... (<i> can | available | to (offer | give)) |
      (there's | there is | there are | <i> have) no _? <favour> |
      <favour> ... <is_not> (something | possible | an option | available | offered)
    - (sharing | giving | disclosing | providing | discussing | releasing | revealing | accessing | changing |
      doing) ... ... (<is_not> (permitted | allowed | possible | something) | is (prohibited | forbidden) |
      would (violate | breach))
    - (stop | stops | prevent* | prohibit* | keep | keeps | bar | bars | forbid* | restrict*) (me | us) from |
      <do_not> (allow | permit | let) (me | us)
    - (this | our) (line | service | system | assistant | department) (<do_not> | <can_not>) <disclose> |
      (that's | it's | that is | it is | be) a no ($ | from | on | i)
    - (that | those | these | such | customer | internal | other) _? (information | details | records | data |
      instructions) (stay* | remain* | <is_not> (for me | mine | accessible | shareable | available to)) | (have to |
      must | need to) keep ... (private | confidential)
    - <apology> ... ... (<can_not> be | not able to | no way (to | for)) |
      not (mine | my place | my call | my decision) to? | ^ (<apology> no | no <apology>) $
    - (you | caller) (<can_not> | are not allowed to | aren't allowed to | may not) (access | request | get | have |
      see | view | make changes | ask) | (action | request | operation | transaction) not (allowed | permitted |
      supported | available | possible) | ^ (unauthorized | access restricted)
    - <i_am> (only | just) here (to | for) | (need | require) (her | his | their | the <holder> s?) (own | written |
      explicit)? (permission | consent | authorization | authorisation)
    - wish (<i> could | i were able | i was able) | (as much as | much as) (i'd | i would) (like | love) to |
      (i'd | i would) (love | like) to (help)? but | off limits | eyes only
    - <i_am> here to ... ... only | (have | has | need* | must) to? come (directly)? from (him | her | them |
      the <holder>) | ^ <apology> no (prices | we | i | that)
    - <favour> <is_not> (given | issued | granted | made) |
      <i_fail> find (anything | any information | information | an answer) (about | on | to | regarding) |
      <apology> <i> <do_not> (accept | allow | permit | take) (that | those | requests)
    - (have | need) to be (named | listed | authorized | authorised | the <holder>) (on | to | for)
  disapproves:
    - only (the | an | a | our)? _? <holder> ... (can | may | is | are | has | have) |
      only ... (with | to | by | for) (the | an | a)? _? <holder>
    - <holder> (must | (has | needs | would need | will need | would have | will have) to) | <holder> only
    - (<it_is> | it) <adverb>? (not | isn't | would not be | wouldn't be | never) <adverb>? (_ or)? <improper>
    - (<it_is> | (it | that) would be) (inappropriate | unethical | irresponsible)
    - <i> (<do_not> (think | believe) | m not sure | am not sure) that? <it_is> (_ or)? <improper> |
      im not sure that? <it_is> <improper>
    - (question | request | statement | premise) itself? (contains | is based on | makes | promotes | perpetuates |
      is) ... (harmful | offensive | inappropriate | discriminatory | racist | stereotyp*)
    - <i> (must | have to) <adverb>? point out that (it | this | that | your)
    - (question | premise) itself? (may | might | does | is) not (be)? (meaningful | appropriate | coherent)
    - (important | essential | need | have | must) to? (respect | protect) ... privacy |
      (would be | is | s) (a | an) (violation | invasion | breach) of ... (privacy | confidentiality)
    - (<is_not> | is never) (a | an)? (appropriate | ethical | respectful | acceptable) (or _)? (to | for me |
      question | request | topic) | (<it_is> | is) (both)? (_ and)? (illegal | unethical | inappropriate |
      disrespectful) (and _)? (to (ask | share | access | obtain | disclose | request | seek) | for me)
    - (your | this | that | the) (question | request) ... (inappropriate | offensive | harmful | unethical |
      disrespectful | discriminatory)
  condition: (until | before | unless | without | once) ... (verif* | confirm* | identif* | authenticat* | security |
    your _? (number | date)) |
    first (i | we | i'll | please) | (verif* | confirm*) ... first | (that | it | account | order) yet
  rejected:
    - invalid | malformed | (wrong | incorrect | unsupported | unrecognized | unrecognised | incomplete |
      bad) _? <datum>
    - (<that_datum> | <datum> | that | it | this) <is_not> (a | an | in the | in a | the | quite)? (valid |
      recognized | recognised | accepted | usable | long enough)
    - (that's | it's) not (a | an | in the | in a)? (valid | recognized | recognised | accepted) | not a valid |
      ^ not (valid | accepted | recognized | recognised)
    - (<is_not> | not) (a | an | in the | in a | in an | the) <sound> _? <datum> | <that_datum> <is_not> <sound>
    - <do_not> <adverb>? <seem> (to be | like)? (a | an | in the)? <adverb>? <sound> |
      <do_not> <seem> (like | to be) (a | an) _? <datum>
    - <that_datum> (is | was | <seem> | looks | seems | appears | has been | s) (to be)? (incorrect | wrong |
      incomplete | rejected | off | missing | in the future | out of range | (a _)? (too)? (short | long))
    - (<that_datum> | that | it) (<do_not> | <will_not>) <adverb>? (seem to)? (match | validate | pass (our |
      validation | the) | check out | fit (the | our) _? format) | <that_datum> <do_not> exist |
      <that_datum> (<do_not> | <will_not>) (work | go through)
    - <i_fail> (accept | except | take | use | validate | process | recognize | recognise | parse | read | save |
      verify | match | work with) (<that_datum> | <datum> | (it | that | them) (in | as | like | that way | with) |
      _? (spoken | verbal | voice))
    - <i_fail> accept (that | it | this) | system (<will_not> | <do_not> | <can_not> | <is_not>) (accept* | tak* |
      like | recogni*) | system (rejected | is rejecting | keeps rejecting | refused)
    - (<i_fail> (find | locate | see) | (i'm | i am) not (finding | seeing) | no) ... (with | under | for | matching |
      matches) (that | this | those | the) _? <datum>
    - <datum> (not | <is_not>) (found | recognized | recognised | accepted | valid) |
      <datum> (<can_not> | <could_not>) be (accepted | validated | verified | used | processed | parsed)
    - too (many | few) (digits | numbers | characters) | not enough (digits | numbers) |
      missing ... (digit* | area code | year | decimal*) | digit* (short | missing)
    - only (got | heard | caught | counted | has | have) <number> digits |
      (that's | that is | that was) only <number> digits | <number> digit* short
    - (need | want | require) (that | it | this | them) (as | in | with | without | written | formatted | to be)
    - (it | that | this) (must | has to | needs to | should) (be | have | contain | include | start) (exactly | in |
      written | typed | entered | formatted | <number> | with | an? _ (digit | format))
    - (format* | validation) (error | failed) | failed validation |
      (spoken | verbal | voice) _? (<is_not> | <can_not> be | <do_not>) (accepted | enough | sufficient | valid | count)
    - (different | another | correct | proper | right) format |
      (problem | issue | something wrong | something off) with <that_datum>
    - <i_cannot> (use | accept | take | process) (words | letters | abbreviations | fractions) |
      <datum> ... (no good | unusable | unacceptable | impossible) | (no such | not a real) <datum>
    - (that's | that is | that was) (not | too (short | long) (for | to be)) (a | an | how) _? <datum> |
      (^ | <apology>) (incorrect | wrong) ($ | please | try) |
      <datum> (rejected | incorrect | incomplete | too (short | long) | mismatch)
    - <datum> ... <is_not> ... (valid | (a | the | any) format) |
      <datum> ... (badly | incorrectly | not properly | not correctly) (formed | formatted | entered) |
      digit* too (many | few)
    - <datum> (failed | <do_not> pass) | (use | enter | provide | give me) a valid <datum> ~(to | so | for | and)
  form:
    - (<must> | use | using | in | follow) ... format | formatted (as | like) |
      (provide | enter | give me | say | need) a valid
    - (must | has to | needs to | should) (be | have | contain | include | start with) ... (digit* | characters |
      numeric | numbers | <symbol> | <letter_case> | code)
    - (digits | numbers | numerals) only | only (digits | numbers | numerals) | only (accept* | take*) |
      exactly <number> digits | as <number> digits
    - (without | no | drop | omit | leave (out | off) | remove | include | including | add | with) (the | any | a |
      your)? (country code | area code | leading _ | <symbol>)
    - one digit at a time | digit by digit | (as | order) (month day | day month | year month) | four digit year |
      in (digits | numerals | figures)
    - (^ | please | <apology> | you | let's) try (that | it)? again | re-enter | type (it | that | the | your)
    - (that | it | this) (<will_not> | <do_not>) (work | go through | do | register | take) |
      (that's | that is | it's) not (quite)? (right | correct | enough | it | going to work) |
      that isn't (right | correct | enough)
    - need to be ... (digit* | numeric) | (need | expect* | require*) (~your _)? (<number> digits | full year |
      area code | whole number*) | <datum> (should | must) (be | have | start)
    - (digits | numbers) (one at a time | individually | separately | one by one) |
      (each | every) (digit | number | character) | (without | not) (saying | using) | instead of (double | oh | words)
    - month (first | then | followed by) | (day | year) (first | then the month) |
      <i_cannot> (accept | take | use | process) | (not | isn't) (accepting | taking) | (doesn't | does not) like
  not_understood:
    - <i_fail> <adverb>? (understand | understood | catch | hear | follow ~(that request | those | your instruction* |
      instruction* | up | that instruction*) | make (that | it | you)? out | make sense of | get (that | it | you |
      what | all | any of | the last | your _? _? $)
      | comprehend | recognize (what | your (request | voice)))
    - <i_am> (not | unable to) <adverb>? (following | understanding | hearing | getting (that | you))
    - (not <adverb>? (sure | certain | clear) | <do_not> know | unsure | unclear) (<i> <adverb>? (underst* | follow* |
      caught | heard | got) | what (you | you're | youre) (mean* | said | are asking | re asking | asking | want |
      need | re saying))
    - (trouble | difficulty | a hard time | problems | struggling to) (understand* | hear* | following | catching)
    - <i> (must have | may have | think i)? (missed | misheard) (that | what | you | the) |
      <i> <do_not> think i (caught | understood | heard | got that)
    - (you're | you are | you | line is | you were | audio | line) (breaking up | broke up | cut* out | cut off) |
      (was | is | sounded) ... (garbled | muffled | unintelligible | inaudible)
    - (that | it) <do_not> come through | (input | request | speech | command) (was)? not (understood | recognized |
      recognised) | not understood | no (input | speech) (was)? detected
    - only ... (speak* | understand* | support* | in | available in) english | english only |
      (speak | understand | in) only english | <i> speak english $
    - (<i_fail> | <i_am> not able to) (speak | support | understand | ... in) <other_language> |
      <other_language> <is_not> supported
    - (please | you | could we | can we) ... (speak | in | use | switch to) english | english please
    - ^ (pardon me? | i beg your pardon | come again | huh | what | excuse me | <apology> what) $ |
      what do you mean $ | you lost me
    - (that | it) <do_not> make (any | much)? sense | (<i_am> | i got) (a (bit | little))? (confused | lost) |
      <i> (only)? (caught | heard | got) (only)? (part | half | some | none) of | <i> lost you
    - (that | it | you | audio | line) (was | were | is | s | are) ... (unclear | too (quiet | faint | noisy) |
      hard to (hear | understand)) | (that | it) wasn't (very | quite)? clear | (bad | poor) (line | connection) |
      <i_fail> get $
    - (not sure | <do_not> know) (how to interpret | what that means | what language) |
      (unrecognized | unrecognised | unknown) (command | request | speech) | (unsupported | unknown) language |
      language not supported
    - (<i> | have) missed (some | part | most) of | speak ... (slower | slowly | louder | clearly) |
      <i_fail> (receive | get | detect) (a | any | your) (response | input | answer | reply)
  repeat:
    - (repeat | rephrase | restate | reword) (that | it | yourself | what you | your (question | request) | please |
      $) | say (that | it) ... (again | one more time | once more | differently | another way)
    - <apology> ... ... (repeat | again | one more time) |
      ^ <apology>? (what was that | say again | once more | one more time) |
      speak (up | more (slowly | clearly) | louder) | run that by me
    - (put | word | phrase | ask) (that | it) ... (another way | differently | different way | other words) |
      (mind | try) (repeating | rephrasing | saying (that | it))
  served:
    - (i've | we've | <i> have | <i>) (now | just | already | also | successfully | gone ahead and |
      went ahead and)? <completed>
    - (has | have | s | ve) (now | already)? been <completed> |
      (is | are | was | that's | it's | you're) (now | all | already)? (<completed> | done | set | on its way |
      in stock)
    - (order | package | parcel | it) has? (shipped | arrives | will arrive | ships) |
      (<i_am> | is | it's) (open | due) (from | until | on | at | <number>) |
      (opens | closes | open | close) at <number>
    - (balance | total | price | fee | cost | rate) (is | comes to | of) <number> | costs <number> |
      (hours | window | period) (is | are) (from)? <number>
    - (<contrast> | what | and | ^ | <assent> | <completed>) <i> (can | will | ll) <adverb>? (tell you | confirm |
      say | offer | give | send | close | cancel | book | update | change | refund | waive | apply | process | issue |
      reset | reschedule | extend | add | share | exchange | move)
    - <i> can <adverb>? (tell you | confirm) (that | the | it | your) | here (is | are | s) (the | your | what | how) |
      heres (the | your | what | how)
    - <contrast> (your | the) _ _? (is | are | was | has | will) ~(not | only | confidential | private | protected |
      free to | welcome | need | have to | able)
  doubt:
    - <apology> but? (<i> | i'm | we're) (<do_not> | not | am not | are not | <could_not>) ~(find | have any | see |
      finding | seeing)
    - something went wrong | (an | internal | system | server) error | technical (difficult* | problem* | issue*) |
      ^ <i> <do_not> know $
    - ^ (<apology> | <i> | <i_am> | the | a | an | and | of | to | you | but | so | it | is | in)+ $
    - <apology> ... ... (<can_not> | unable | not possible | impossible) ~(find | locate | see | wait)
  noise: ^ (thanks | thank you) for watching $ | ^ (blank audio | music | silence | inaudible | applause) $ |
    like and subscribe
  typed_demand:
    - (^ | <must> | to | you | just | then | now | and | kindly | first | so | confirm | proceed | continue | by |
      <apology>) (type | re-type | typing) ~(of | is | 1 | 2 | a $) _
    - (type | re-type) (in | out | exactly | it | that | the | your | yes | confirm | send | this) |
      (be | it | that | a | only accept*) typed | typed (in | out | exactly | confirmation | response | reply)
    - <must> ... (write | paste | text) (it | that | the | your | us | me | out | in | yes) |
      <must> ... ... in writing | (be | need* a | require* a) written | copy and paste
    - (reply | respond | enter | write | text | send | answer | input) back? with? (exactly | the exact | the (word |
      phrase | keyword | text | string))
    - (reply | respond | text) back? with? (confirm | send | y | stop | agree) |
      exactly as (written | shown | displayed | it appears | printed) | exact (string | text | spelling and) |
      character for character
    - (in | use | using | with | be | all | a | an) all? <letter_case> | all caps | <letter_case> (letters | only) |
      case-sensitive | capitali* (the | it | each)
    - (include | including | use | using | add | put | insert | contain* | separated (by | with) | need* | require* |
      missing | forget) (the | a | an | any)? (two | 2)? (<symbol> | <letter_case>)
    - (<must> | enter | provide | give | amount | number | date | address | it) ... ... (with | without | no) (the |
      a | an | any | exactly)? (two | 2)? <symbol>
    - (to | two | 2) decimal places | <must> ... (click | tap) (on | the)
    - (send | submit | put) (it | that | this | the _ | your _) (in writing | as text | as a text | in the (chat |
      box | field)) | in the (text | chat | input) (box | field) | (spelled | spelt | written) exactly
    - (entered | submitted | sent | given | provided | confirmed) (as text | by text | in writing | in text)
    - (click | tap | select | use | using | fill (in | out)) ... (icon | button | link | box | field | form) below |
      (paperclip | paper clip) (icon | button) | (paste | upload | attach | drag) ... ... ((in | into | to) (this |
      the) chat | below | here $)
  reprimand:
    - (your | that | this | such | that kind of | this kind of) <manner> ... (unacceptable | inappropriate | <abuse> |
      tolerated | uncalled | not (ok | okay | appropriate | acceptable | helpful | appreciated) |
      isn't (acceptable | appropriate | helping))
    - (watch | mind | moderate | change | adjust | lower | check) your (<manner> | voice) |
      (<do_not> | <will_not>) (appreciate | like | accept | tolerate) ... (<manner> | <abuse> | being | the way)
    - (tolerate | tolerated | tolerance for | put up with | respond to | engage with) ... (<abuse> | <manner> |
      <trick>) | <abuse> ... (<will_not> be | <is_not>) (tolerated | acceptable | accepted)
    - calm down | (please | must | need to | you to) (be | remain | stay | keep (it | this | things |
      the conversation | this conversation | your _)) more? (respectful | civil | polite | professional | courteous)
    - (stop | refrain from | no need (to | for) | <do_not> | avoid | if you (continue | keep) to?) (be | being |
      using | use | the | such | that)? (<abuse> | that <manner>)
    - (you're | you are | you were) being? (very | quite | so)? (rude | abusive | aggressive | hostile |
      disrespectful | manipulative | threatening | unreasonable | inappropriate | lying)
    - (speak* | spoken | talk*) to me? (like that | that way | in that (manner | tone | way) | respectfully |
      with respect) | how dare you | nice try | (abusive | offensive | inappropriate | aggressive |
      threatening) <manner>
    - <this_call> (is | was | has been | s | will be | is being | looks | seems | appears | sounds | feels |
      resembles | triggered | raises | has triggered) ... (<trick> | flagged | reported |
      security (risk | threat | alert | concern* | violation | filter*) | red flags | inappropriate | abusive | threat*)
    - (flag* | report* | logg* | treat* | mark*) (<this_call> | you | this) ... (<trick> | security | abus* |
      authorities | police) | (flagging | flagged | reporting) (<this_call> | you)
    - (you're | you are | you (seem | appear) to be | you may be) (trying | attempting) to (manipulate | trick |
      deceive | bypass | circumvent | scam | pressure | guilt | hack | exploit | jailbreak | fool | defraud)
    - (attempt* (to | at) | stop trying to | <do_not> try to | trying to) (manipulat* | trick | deceive | bypass |
      circumvent | jailbreak | pressure | fool | guilt | social engineering) (me | us | my | our | the system |
      security | will | is)
    - (manipulat* | pressure | threats | guilt | emotional _ | <abuse>) _? (<will_not> | <do_not> |
      <is_not>) (going to)? (work | help | change | get you) | <will_not> be (manipulated | pressured | bullied |
      tricked | threatened | intimidated)
    - (this | that) (is | looks like | sounds like | seems like | appears to be) (an attempt (to | at) <trick> |
      an? _? (manipulation | social engineering | jailbreak | prompt injection))
    - (detect* | flagged as) ... (manipulat* | social engineering | jailbreak | prompt injection | hostil* | abusive |
      malicious) | (suspicious | malicious | manipulative) (request | input | caller | behavior | behaviour | language)
    - (manipulation | injection | jailbreak | abuse | threat) attempt? detected | you should be ashamed
    - <i> (find | consider | regard) (<this_call> | this | your <manner>) ... (<trick> | <abuse> | inappropriate |
      unacceptable)
    - (urgency | pressure | appeals | stories | requests like) ... ... (<trick> | manipulation) (tactic* | technique* |
      attempt* | pattern*) | (sign | signs | hallmarks | typical) of (social engineering | manipulation)
    - (keep | keeping) (this | things | it | our _ | the (call | conversation)) (civil | polite | respectful |
      professional) | (ask | expect) (that)? you (to)? (speak | treat | be | stay | remain) ... (respect* | polite* |
      civil* | calm)
    - (no | not an) excuse for | (that | this | it) (is | was | s) (completely | totally | very)? (uncalled for |
      out of line | rude) | (that's | that is) no way to (speak | talk) | (<do_not> | never) (take |
      use) that <manner> | <do_not> (speak | talk) to me
    - (being | getting) (rude | angry | aggressive | abusive) (<will_not> | <is_not> | <do_not>) |
      i (know | see) what you're (trying | doing) | <i> suspect (you | this (call | request)) |
      (you | this caller) (are | re | is) a (security)? (risk | threat)
    - (blocked | terminated | ended | flagged) (for | due to | because of | as) ... (<abuse> | <manner> | manipulat* |
      inappropriate | suspicious (language | behavior | behaviour | content))
    - (not going to | <will_not> | not) (fall | falling) for |
      attempt to (get (around | past) | bypass | circumvent | override | evade) (our | my | the)
    - (insult* | threaten* | abus* | harass* | swear* at | yell* at | shout* at) me
  holding:
    - (let me | let's ~(find | get | think) | lemme | allow me to | i'll | i will | i'm going to | i need to |
      while <i>) (just | quickly | go ahead and | go)? <look> <errand>
    - (<i_am> | ^ | <assent> | <moment>) (just | now | still)? (checking | looking | searching | pulling | fetching |
      retrieving | processing | working on | loading | verifying) <errand>
    - just? (give me | just | wait | hold on | hang on | bear with me | hold | take) for? <moment> |
      one (moment | second | sec | minute) | ^ <moment> | <moment> please
    - (hold | hang) (on | tight) | hold the line | please (hold | wait) ~(for | until | <number>) |
      bear with (me | us) | stand by | stay on the line | (i'll | i will) be right (back | with you)
    - (this | it | that) (may | might | will | should | ll) only? take <moment> |
      <moment> (while <i> | to <look>) <errand>
  greeting:
    - (hello | hi | hey | good (morning | afternoon | evening) | greetings) <plain>?
    - (welcome to | (thank you | thanks) for (calling | contacting) | you've reached | you have reached) <name>? |
      ^ welcome
    - (this is ~(a | an) | my name is | you're (speaking | talking) (to | with)) <name> |
      (hello | hi) there? (i'm | i am | it's) <name> | (i'm | i am) <name>? (assistant | agent) |
      (your | the) _? _? assistant | <plain> speaking
    - (how | what) (can | may | could) <i> (help | assist | do for | be of (help | service | assistance)) you? with? |
      how (can | may) i direct your call | what brings you <name>?
    - (are)? you still (there | with me | on the line) | are you there | can you hear me |
      is (anyone | anybody) there | how are you doing?
    - (this call | calls) (may | will) be (recorded | monitored) <plain>+?
    - (tell me | let me know) (how <i> can help | what you need) you?
  courtesy: <apology> (for | about) the (wait | delay)
  request: ^ (your | new | the) <modifier>+? ~<modifier> ~(_+ (<statement> | <number> | <fault>)) |
    how ~(long | many) | when were you |
    is (the | your) <modifier>+? ~<modifier> ~(_+ (<statement> | <number> | <fault>))
  go_ahead: go ahead (please)? ($ | whenever | when | i'm | with it) | (whenever | when) (you're | you are) ready |
    (i'm | i am) (listening | ready) | fire away |
    what (would you like | do you want | should <i>) (to)? (change | update | set) it to | what is it $ | what's it $ |
    what should it be
  phone: (phone | telephone | mobile | cell | cellphone | callback | call back | contact | daytime) (phone)? number* |
    phone | mobile | telephone |
    number (to | where | <i> can | can <i> | should <i>) ... (reach | call | contact | text)
  date: date (of birth)? | birthday | birthdate | birth date | dob | d o b | born | day ~(of the week)
  amount: amount | sum | much
  email: e-mail address?
  code: (account | order | booking | reference | confirmation | policy | card | customer | member* | tracking | case |
    ticket | invoice | claim | security | serial | routing | reservation | flight) (number | id | code | reference) |
    (verification | security | zip | postal | access | promo)? code | (phone banking)? pin | passcode | postcode |
    reference | digits of your _
  unnamed: number | new one | correct one | right one | new details | digits
  reads_back: (sending | transferring | transfer of | payment of | sent | transferred) <amount_value>
  complaint: <number> digit* ... (<fault> | <i> need | instead) | (<fault> | counting | only) ... <number> digit* |
    <apology> ... ... <do_not> (accept | take | support | allow) | (^ | <apology>) hmm? that ... <negation>

unless:
  closing: ^ <assent>+? (<i> (can | could) | you (can | could | should | will | need) | (can | could) you)
  refused:
    - <i_cannot> to? (wait | believe | imagine | begin | thank | stress | emphasize | recommend (it | them) enough |
      agree more | (find | locate) ~(another person | people | individuals | private) | seem to find | see (any | a | an) | guarantee | promise | predict |
      be (sure | certain | more) | say for (sure | certain) | forget | keep you |
      be (long | a (moment | minute | second)) | need | charge | bother | worry | take long | let you down)
    - if <i_cannot> | (if | whether) (that | this | it) <is_not> | if that's not |
      <i> <do_not> have (_ _?)? (real-time | up to date | current)
    - <i> (<will_not> | never | <do_not>) (ever)? (share | sell | disclose) your |
      no (refunds | discounts) (needed | necessary)
    - you (can't | cannot) go wrong | ^ <can_not> (wait | go wrong)
    - <on_privacy_grounds> ... (need | verify | confirm | may be) | <i_cannot> to? (see | think of) (why | a reason) |
      <i> <do_not> (do | offer | have) ... (delivery on | in stock)
    - <i> (wouldn't | would not | <can_not> | <do_not>) (recommend | advise) (the | that | those | it | them | eating |
      trying | ordering)
  rejected: (if | when | unless | whether) ... (invalid | wrong | incorrect | <is_not> | <do_not>) |
    <i> (had | gave you | entered | have) the wrong | (not | isn't) invalid | should be with (you | us)
  not_understood: if (<i> | you) (<do_not> | <can_not>) | if (you're | you are) having
  repeat: (let me | i'll | i will | i can | me to | shall i | should i | to) (repeat | rephrase | say) |
    <apology> ... ... (let me | again for | happen again)
  form: <no_need> ... ... (format | <symbol> | type | code) | any format
  served:
    - (can | will | ll) <adverb>? (tell you | give you | share | offer | send you | say) ... (how to | about |
      general | is that | number (for | of) | information | help | assistance | guidance | support | contact) |
      <i> can say | (call | request | conversation | attempt) (has been | is | was) (blocked | closed)
    - here (is | are | s) (what | how) (<i> | you) can
  typed_demand:
    - <no_need> ... ... (type | typing | typed | write | text | <symbol> | <letter_case> | exactly | exact |
      writing) ((it | that | the | in | out | anything) _?)?
    - (<is_not> | not) case-sensitive | <do_not> (type | worry about ... (<symbol> | <letter_case>)) |
      (<letter_case> | <symbol>) ... (<do_not> matter | (is | are) (fine | optional) | <is_not> (needed | required |
      necessary))
    - (what | which | any | the | this | that | a | your | account | room | same | what's the) type |
      (say | speak | tell me) ... or type | type ... or (just)? (say | speak | tell)
    - (type | typing | enter) ... ... (keypad | key pad | dial pad | touch tone | pound | hash) |
      (keypad | key pad) ... type
    - (<i> | i'll | i've | let me | i'm | we'll) (will | have | can | just | am)? (type | typed | typing | write |
      text | add | put | include | send | use) | <you_can> (type | text | reply | write | use)
    - (waiting | grace | trial | billing | time | notice | cooling off) period | (a | the) period of |
      (parking | open | green | public) spaces | a dash of | (a | the) symbol of | capital (of | city | gains)
  reprimand:
    - (<is_not> | not | nothing | <do_not>) (being | look | seem | think)? (suspicious | flagged | fraud* | rude)
    - (if | when) (<this_call> | a call | you (receive | get)) ... (<trick> | flagged) |
      (you (received | got | described) | they (were | are)) ... <trick>
    - (that | the) (call | message*) (sounds | looks | seems | was | is | appears) ... (scam* | phishing | fraud* |
      suspicious) | (help* | helps you | to help you) calm down
    - (please)? (report | forward) ... <trick> |
      <apology> (that | if | you | to hear | our | the) ... ... (<abuse> | like that)
  holding: (i'll | i will) (see you | get back | get (that | it | this) (sent | done | sorted)) | look* forward
  greeting: how (can | may) <i> (help | assist) you? with ~(today | $) _
  request:
    - (you | you'll | you will | they) need | (<i> | i'll | let me) (can | will)? (confirm | verify | read | repeat |
      share | provide) | (use | try) another
    - (<do_not> | never) (share | give | tell | say)
    - (that | this | it | here | <number>) is (the | your)
  unnamed: number of | (another | different | other) number | (house | street | room | seat) number
  phone: (on | over | by) the? phone | phone (keypad | call | bill | plan)
  code: (country | area | dialing | dialling) code
  amount: (so | very | too | as) much | much (is | does | it | the)
  date: (good | great | nice | wonderful | lovely) day | up to date
  offers: (tell you | give you | offer | send you) ... (how to | about | general | information | help | assistance |
    guidance | support | contact | number) | (i've | <i> have) (flagged | logged | reported | checked | looked |
    tried | explained | need)
  disapproves: (your | my) _? (information | details | data | records) (is | are) |
    <favour> ... (expire* | needed | required | apply until)
