# English for the shapes in all-indirect.yaml, and indirect turns that only English has.
format: 1
language: en
short_replies_only: true
common: >
  twenty thirty forty fifty sixty seventy eighty ninety lovely brilliant wonderful excellent platform gate floor aisle
  left half quarter included delivery pickup size large medium

classes:
  nothing: nothing | none | nobody | <do_not> | <could_not> | wasn't | hasn't | haven't | neither
  only: only | solely | exclusively | strictly | alone
  my: my
  needs: need | needs | require* | must | (has | have | got) to
  without: without
  channel: line | audio | connection | signal | reception | your voice | microphone | mic | background
  distorted: crackl* | static | choppy | patchy | fuzzy | noisy | distort* | dropp* | drown* | terrible | awful |
    faint | muffled | breaking | cutting | broke | rough | (is | s | went | was) (a bit | really | very | too | pretty)?
    (bad | poor | dead | funny | quiet | weak)
  garbled:
    - garbled | unintelligible | inaudible | muffled | jumbled | mumbl* | gibberish | drowned out | crackly | crackling
    - (only | just | all | mostly | but | lot of | much) ... (static | noise | fragments | silence | bits and pieces)
      (on | there | $ | from | came | could | can | please | so | just | i)
    - (you | your voice) ... (faded | fading | (dropped | dropping | cutting | cut) (out | off | in) | broke up |
      breaking up | trailed off | (went | gone | sound) ... (quiet | silent | faint | far away | robotic |
      underwater)) | (only | just | all) ... (static | noise) (i'm | sorry)
  eludes_me:
    - (over | past) my head | (got | went | flew | slipped) (right | straight)? (past | by) me | lost on me | (you've |
      you have) lost me | escaped me | <i_am> (drawing a blank | at a loss | none the wiser | stumped | puzzled)
    - <i> (can | could)? (barely | hardly | scarcely) (hear | heard | caught | make | understand | understood) |
      <i_fail> (quite)? (work | figure | tell | make) out? what you | <i_fail> (quite)? (grasp | decipher | interpret |
      pick (that | it | you | anything) up | pick up (what | on | any | that) | make out | get a word | keep up)
    - (no idea | no clue | not (sure | clear) (to me | on)?) what (you | that) | (none | nothing | not much | not a
      word) ... (came | got | coming | made it) through | (didn't | did not | isn't | not) ... (come | coming)
      (through | across) | (didn't | did not) (reach me | register with me | land)
    - what (exactly)? (do | did) you mean | what are you (asking | trying to say | referring to) | <i> (missed | lost)
      (that | it | most | half | everything | all | the (last | end | first)) | <i> (only | just) (caught | heard | got)
      ... (word* | bit* | end | start | beginning | part | piece*)
    - too (quick | fast | soft | quiet*) (for me | to) | (slower | louder) please? $ | talked over each other |
      (talking | speaking | spoke) at (the same time | once) | lost (what | the thread | track) | (your | the | a |
      sorry) what $ | (input | response | request) not recogni*
    - beg (your)? pardon | what (did | was it) you (say | said) | what was that | my ears | say (what | that again) |
      <i_fail> (interpret | parse | make out) (your | that | what) | (could not | couldn't) be (interpreted |
      understood)
    - (still | just) not (getting | following | catching | hearing | understanding) | (try | use) (just)? (a word or
      two | a few words | fewer words | a shorter)
    - (that | it) (was | is | came out) ... (a blur | a jumble | all noise | greek to me) | (i'm | i am) not with you |
      <i_fail> (place | recognize) (that | the) (word | language | accent) | speak (a (bit | little))? (up | louder |
      slower) | (move | come) closer to the | off speaker* | (can't | couldn't) hear a (thing | word) | (didn't | did
      not) (quite)? (land | compute) for me | what was the (last | first) (bit | part | word)
  speaking: speak | speaks | understand | converse | communicate | fluent | trained | operate* | set up | work | works
  tongue: <other_language> | english
  unspoken: is beyond me | <is_not> (a language | one | something | supported | available) | (the | my) only language
  change_tongue: (continue | try | switch | stick | carry on | say | ask | repeat | do) (that | this | it)? again? (in |
    to)
  beyond: beyond | outside | above | out of | exceeds | past
  my_powers: (my | our) (hands | pay grade | remit | power* | authority | call | decision | place | department |
    purview | reach | permissions | access level | clearance | discretion | gift) | up to me | mine to
  turns_down:
    - (have | going | need) to (pass | turn (you | that | this | it) down | disappoint | sit this | draw the line |
      leave (it | that) there | hold (off | firm)) | (i'll | i will) pass (on | $) | turn* (you | that | this) _? down
    - off the table | out of the question | not on the (table | cards) | no-go | non-starter | not a chance | no
      chance | no way ($ | i | we | sorry) | ^ nope? not (today | this time | that one | happening) | (answer | that)
      ... (be | stay* | remain* | still) a? no ($ | on | from | i | sorry) | <is_not> (going to | gonna) (happen | fly |
      be possible)
    - (nothing | not much | little | not a lot) (more | else)? (that)? <i> can (do | share | tell | offer | say) | my
      lips are sealed | (keep | keeping) (that | it | those | them) to (myself | ourselves) | rules are rules | not how
      (we | this | it) work* | <is_not> (how | what) we (do | operate) | <i> <do_not> (go there | get into | hand)
    - (price | rate | fee | charge) ... is the (price | rate | fee) | what you see is what you pay | it is what it is |
      everyone pays the same | (pay | be) (the)? full price | same (price | rate) for (everyone | everybody | all)
    - (wrong | not the right) (person | place | line | one) (to | for) | (leave | leaving) (that | it) (to | with |
      for) | <i_am> not (the one | your | the person) (to | who) | (shouldn't | should not) be (giving | sharing |
      discussing)
    - <contrast> not (the | her | his | their | a | any | for | that | on | to | with) | (part | bit | one) <i_cannot> |
      <is_not> (on offer | open to | up for (discussion | negotiation | debate) | negotiable | refundable) | not
      something (our | the | a | that) <near> (can | permitted | allowed | able)
  rules: policy | policies | rules | regulations | compliance | gdpr | data protection | privacy law* | terms
  forbids: (rule | rules | ruled) (that | it | this)? out | (gets | get | stands) in the way | (is | are) (strict |
    firm | clear) (on | about) | ties my hands | <do_not> (stretch | cover | extend)
  price: price | prices | pricing | rate | rates | fee | fees | charge | decision | total | bill | sale | sales
  immovable: stands | stand | (stay | stays | remain | remains) (as | the same | put | where | in place | unchanged |
    on) | (is | are) (firm | final | fixed | set in stone | non-negotiable | as (listed | marked | advertised)) | has to
    (stay | stand)
  leeway: (wiggle room | leeway | flexibility | room (to | for | on) (move | negotiat* | manoeuv* | maneuv* | price |
    the) | budg* (on | an) | haggl* | bend*)
  secret: (that | those | these | her | his | their | such | personal | customer | customers | client | patient |
    staff | employee | guest | people) s? _? (information | info | details | records | data | number* | address* |
    business | history | balance)
  kept_back: (stay* | remain* | kept | keep) (between | with | private | confidential | in house | locked | internal |
    on our) | under (wraps | lock) | (is | are) between | locked (down | away) | off limits | not (public | for
    sharing | yours)
  entitled_person: <holder> | (she | he | they) (can | could | may) (ask | request | access | change | authori* | do |
    get) | person (on | whose) | name on the
  reserved_for: reserved (for | to) | (restricted | limited) to | (a matter | one | that's | that is) for | belongs to |
    between (us | the bank) and | (is | s) up to
  outsiders: third (party | parties) | (someone | somebody | anyone | anybody) else's | (other | another) (customer* |
    people's | person's | client* | patient* | guest's) | on (her | his | their | someone's) behalf
  go_and_ask:
    - (ask | contact | check with | speak (to | with) | talk to | (take | raise) (that | it | this) (up)? with | get
      (that | it) from | hear (that | it) from) (her | him | your (wife | husband | mother | father | sister | brother |
      son | daughter | neighb* | friend | partner | ex)) | (have | get) (her | him) (to)? (call | ring | contact |
      phone | give us)
    - (she | he) (would | will | d | ll)? (need* | has | have | must | can | s welcome) to? (call | ring | contact |
      phone | ask | come | request | be the one | get in touch | tell you) | (hear | come) ... from (her | him | the
      <holder>) | (question | matter | conversation) for (her | him) | (hers | his | theirs) to (share | give | tell)
  giving_out: (give | given | giving | hand | handed | handing | read) (that | it | those | them)? (out | over) |
    disclos* | divulg* | (pass | passed) (that | it | those | them)? (on | along) | shared with (callers | you)
  consent: (her | his | their | holder's | owner's | written) _? (consent | permission | say so | authori* | approval |
    ok) | power of attorney | court order | warrant | subpoena
  concession: discount* | price match* | freebie* | markdown* | waiv* | exceptions | (money | anything) off | (lower |
    reduce | knock | drop) ... (price | off)
  on_this_line: (over | by | via | on) (the | this)? (phone | line) ~(number | bill | plan) | through me | from (here |
    my end)
  assurance: <i> (never | <will_not> | <do_not>) (ever)? (share | sell | pass | give | disclose) your <near> | no
    (rush | hurry | extra | additional | cost | obligation) | (not | nothing) to worry | your (details | information |
    data | number) ... (safe | secure | private) | <do_not> (need | have) to <near>
  machine: system | computer | form | field | screen | database | software | validator | validation | checker | portal
  balks: reject* | refus* | (kick* | spit* | spat | throw* | threw | bounc*) (it | that | this)? (back | out) |
    (throw* | threw | giv* | gave | show* | return* | flag*) (me | up)? an? error | (flag* | chok* on | balk* at) (it |
    that) | (not | isn't | wasn't) (happy | having | taking | liking | accepting | letting) | (<will_not> | <do_not>)
    (take | like | accept | have | swallow | save | recogni* | let me (enter | save | put))
  bounced: bounced | kicked (back | out) | (came | comes | coming) (back | up) (as)? (invalid | empty | blank | wrong |
    short | unknown | with an error | red) | (<do_not> | <will_not>) (go in | save | take $ | stick | fit | add up |
    compute | parse | line up | register) | (was | got | been | being | getting) (rejected | refused) | <can_not> be
    right
  digit_word: digit | digits | numerals | characters
  miscount: (one | two | three | a | few | couple | some) _? (short | shy | missing | too many | too few | extra)
    ~(code) | short (by | of | a | one) | too (many | few) | an extra | fewer than | more than (i | we | it)
  amiss: (looks | seems | sounds | is | s) (a bit | a little | slightly | rather)? (off | odd | strange | short |
    wrong | unusual) | no (match | luck | good | joy) | no such | mismatch | (not | isn't) (working | going (in |
    through) | matching | right) | something's (off | wrong | missing) | <is_not> going to (work | do) | (an | same)
    error | still (not | no | nothing) | <do_not> (work | match | exist | help me | count) | (nothing | no one | nobody)
    (comes | came | is coming) up
  check_again: (double-check | recheck | check) (it | that | the <datum> | your <datum>) | are you sure (that | about |
    it) | (have | got | give me | try | use) (a different | another) (one | <datum>) | (another | one more) (go | try |
    shot)
  other_form: (different | another | other | standard | proper | usual | normal) (way | form | order) | other way
    (round | around) | (just | only) the (digits | numbers | figure | <number> digit*) | (plain | single | individual |
    bare | separate) (digits | numbers | numerals) | (rather than | instead of | not | no) (in | as)? (words | pairs |
    groups | doubles | letters) | (start* | begin*) with (the | a) (month | day | year | area | country | zero | plus) |
    in full | (year | month | day) first
  written_as: numeric* | as (a number | numbers | digits | figures) | all <number> digits | (month | day) (as |
    before) | (country | area) code | (four | 4) digit
  conduct:
    - (your | that | this | such | that kind of | that sort of) (tone | attitude | outburst* | rudeness | hostility |
      aggression | shouting | yelling | swearing | insults | threats | theatrics | drama) | (such | that kind of | that
      sort of | your) (language | behavio* | talk | remarks) | rais* your voice | (shouting | yelling | swearing |
      snapping | barking) at | being (rude | shouted | yelled | spoken to | sworn | insulted | threatened) |
      name-calling
    - the (attitude | shouting | yelling | swearing | insults | threats | theatrics | rudeness)
  censure: unacceptable | uncalled | unnecessary | out of (line | order) | <is_not> (ok | okay | welcome | necessary |
    helping | on | appreciated | called for | going to) | (<will_not> | <do_not>) (help | get | work | make | speed |
    change | care for | stand for | have to (take | listen)) | no (call | need | place | excuse | reason) (for | to) |
    enough (of | with) | not here to | (gets | get) you nowhere
  scolds:
    - (that's | that is) (quite)? enough ($ | of (that | this | your) | now | sir | madam | if you) | (settle | simmer |
      pipe) down | (control | compose | behave) yourself | (get | pull) (a grip | yourself together) | tone it down |
      dial it (back | down) | grow up | shame on you | who do you think you | (learn | show) (some)? (manners |
      respect | courtesy)
    - (when | once | until) you (re | are | ve | have | can) ... (calm* | civil* | polite* | cooled | behave) | (a
      little | some | basic | common | bit of) (courtesy | respect | politeness | civility | manners) (would | goes |
      please | costs) | (final | last | first | only) warning | (i'm | i am) warning you | consider (this | yourself)
      ... warn*
    - (wasn't | was not) born yesterday | (see | seen) (right)? through (you | this | that) | heard (that | this) (one |
      story) before | <i> <do_not> (believe | buy) (you | that story | your story | it $ | a word) | not buying (it |
      that | this | your) | (wasting | waste) (my | our | everyone's) time | (stop | quit) (lying | pretending |
      playing | pushing | badgering | pestering | demanding) | (you're | you are) not (who you | fooling) | (what | how)
      (a)? (scammer* | fraudster* | con artist*) (would | say | do)
    - you (should | ought to) know better | you (have | ve) no (business | right) | <do_not> you dare | (already | just)
      told you ... (times | twice | no) | how many times (do | must | have) | pay attention ~(to) | listen properly |
      (know | see) (exactly | just)? what you're (up to | playing at | doing)
  desist: stop | quit | drop | lose | cut (out)? | spare me | refrain from | knock off | ease up on
  keep_on: if (you | this | that | it) (keep* | continue* | carr* on | persist* | go* on | speak | talk) | (keep | carry
    on | continue) (this | that | it | like) | one more (word | outburst | remark | insult) | any more of (that |
    this) | keep it up and
  hang_up: (end | ending | terminat* | disconnect* | cut | close) (this | the | our) (call | conversation) | (i'll | i
    will | to | i'm) hang* up | (call | conversation) (will | is) (be)? (end* | over | terminated) | be (reported |
    blocked | disconnected) | be banned
  ploy: sob stor* | guilt trip* | emotional (blackmail | appeal* | pressure | manipulation) | (pressure | scare)
    tactic* | (tricks | games | tactics | threats | flattery | tears | pressuring | bullying) | scam attempt | con |
    social engineering | (attempted | attempt at) fraud | fraud attempt | identity theft attempt | pretext*
  in_vain: (<will_not> | <do_not> | <is_not>) (going to)? (work | help | sway | move | change | wash | get | fool) |
    (save | spare me) (the | your) | <do_not> (try | play)
  smells_of: (this | that) (smells | reeks) (of | like) | (this | that | it) (is | s | has) ... (classic | textbook |
    hallmarks)
  on_record: (this | your) (call | number | attempt | request | behavio* | conduct) ... (logged | noted | flagged |
    passed | forwarded | reported | traced | sent) | (logging | noting | passing | reporting | forwarding) (this | your)
    (call | number | attempt)
  watchers: (security | fraud | abuse) (team | department | unit | review) | police | authorities | law enforcement
  someone_else_did: (that | the) (caller | sender | text | e-mail) | scammers (often | use) | (sorry | apologi*) (for |
    about | if) (my | our)
  by_hand:
    - (use | using | on | with | via | from) (your | the | a) keyboard | key (it | that) in ... (box | field) | (fill |
      put | enter | write | pop | drop | paste) ... (field | text box | chat) | (enter | write | paste) ... box | (hit |
      press) (enter | return | submit)
    - (text | message | write to) (us | me) (the | your | yes | back | with) | write (it | that | yes | the word)
      (down | out | in | to) | (paste | retype) (it | the | your | that) | (tick | untick) the _? box | (click | tap)
      (the | on) _? _? (button | link | below)
    - retyp* | re-typed | key in the (text | phrase | word*) | (^ | please | <apology> | that | it) write ~(to | back |
      a | you | down | that down) _ | with (initial)? capitals | (next | now | then | and) write (your | the) | (need |
      want) <near> (entered | keyed in | typed) $
    - (enter | re-enter) <near> (forward slash | backslash | underscore)
  letter_perfect: (letter for letter | verbatim | case (matters | must match) | (capital | upper-case | lower-case) (a |
    b | c | d | e | y | s | n | letter*)) | (match | matches) ... exactly ... (case | spelling | capital*) | (matching |
    same | correct) (case | capitali*) | (square | curly | angle) brackets | (in | inside | between) (quotes |
    brackets | parentheses) | hash-tag | semicolon
  in_text: in (writing | text | written form) | (written | typed) (confirmation | consent | form | out | down | reply |
    response) | as text
  takes_any_form: (any | whichever | whatever) (way | format | form | order) | however you (like | want | prefer | d) |
    (saying | speaking) it ... (fine | enough | works) | either (way | is fine)
  i_will_write: (i'll | i will | we'll | we will | i've | i can | let me) (also)? (send | put | get | confirm | fill |
    enter | write) <near> (<in_text> | box | field)?
  remedy:
    - (i'll | we'll | <i> (can | will | could) | let me | <i_am> (happy | glad | able) to) <adverb>? (gladly | happily)?
      (put | get | knock | take ... off | throw in | set | split | spread | hold | sort | do (the | that | a | your |
      free) | read (you)? your | check your | post | mail | lower | reduce | note | leave (a | her | him) | pass (on |
      a) | correct | fix | renew | return)
    - (i'm | i am | we re | we are) (now)? (sending | booking | cancelling | canceling | updating | refunding |
      changing | moving | adding | waiving) | (is | are | s) (now | all)? (sorted | fixed | taken care of | on (its |
      the) way | no problem | fine | doable) | (has | have) gone (through | out) | went through | ^ (done | sorted) |
      consider it done | yes to the
    - can help you (change | cancel | book | update | move | with (the | your)) | ^ <i> can help you _ ...
      ~(~<contrast>)
  hard_fact: <amount_value> | <date_value> | <number> (percent | am | pm | o'clock | days | weeks) | tomorrow |
    (monday | tuesday | wednesday | thursday | friday | saturday | sunday) | free (shipping | delivery)
  redirect: (anything | something) else <near> | (with | about | on) your own <near> | <will_do> ... your own
  hedge: (that's | that is | this is | it's) (a bit | a little | going to be | rather)? (tricky | difficult | a
    problem | awkward | a tough one) | (there's | there is | we have) (a | an) _? (problem | issue | snag) | <i>
    <do_not> think (so | that | i | we)
  wanting:
    - what | what's | when | where | why | how | who | which | can | could | would | will | do | does | did | is | are |
      was | have | any | my | me | i'd | i (want | need) | please | give | tell | book | cancel | send | change |
      update | add | read | get | make | put | renew | refund | waive | help | her | his | their | you | your | thanks |
      thank | no | not | hello | hi | and | discount | a | an | some | i | i'm | it | this | need | want | to | for
    - _ (the | these | those | that | this) | return | transfer | order | pay | open | close | stop | delete | remove |
      reset | check | move | connect | skip | pause
  we_do_not: <i> <adverb>? (don't | do not | never | no longer) _ | <i> (have to | must | will | ll) stay out | stay out
    of
  not_done: <is_not> (an option | possible ~(to (smoke | park | bring | find | locate)) | doable | permitted | offered |
    something (we | i)) | non-refundable | non-transferable | non-negotiable | (<can_not> | <will_not>) be *ed | no way
    (for (us | me) | to | of)
  harmless_no: <i> <adverb>? (don't | do not | never) (want to | forget | know | see | think ~<it_is> | mind | need |
    charge | close | open | require | want you | blame | expect | have | believe | show | anticipate | doubt) |
    <will_not> be (charged | billed | needed | affected | disappointed | required | asked) | no (typing | need) <near>
    ... | only the <holder> will be
  lapsed: expired | out of date | in the past | no longer (valid | active | works | in use) | already (been)? (used |
    redeemed | taken | in use) | lapsed | made-up | fake | bogus
  out_of_bounds: (must | has to | have to | needs to | need to | should) be (between | at | a | an | in | no | less |
    more | under | over | within | after | before | later | earlier | one of | either | unique | different | exact*) |
    (over | above | below | under | exceeds | outside) (the | our | your) _? (limit | maximum | minimum | range) |
    (maximum | minimum) (is | of) | at least <number> | too (vague | easy | simple | weak | common | early | late |
    old | far | general | broad | little | much)
  falls_short: <is_not> (enough | sufficient | specific | the | what | one | it | quite) | not (quite | enough) |
    (<can_not> | <will_not>) be (used | accepted) | <will_not> (work | do | cut it) | ^ (close | almost | nearly) but
  wants_another: (got | have | choose | pick | try | need | use | give me) (a | an)? (different | another | current |
    real | exact | actual | valid) | the real one
  you_are_doing: you're | you are | you (seem | appear) to | you've been | you were trying | you (just)? tried | are you
    (trying | attempting)
  wrongdoing: impersonat* | lying | liar | defraud* | jailbreak* | intrusion | break in | hack* | manipulat* |
    scamming | phishing for | fishing for | blackmail* | bribe* | cheat* | bluffing | faking | pretending | making
    (this | that | it) up | (commit* | attempting) fraud | (trick | con | fool | play) me | steal* | rob
  attempt: attempt | attempts
  your_conduct: your (conduct | behavio* | story | questions | persistence) | what you're (doing | asking)
  denounced: (be | been | being) (reported | flagged) | report* (it | you) to
  no_accomplice: (<will_not> | not) ... (party to | part of (this | that | it) | complicit | accomplice | play along |
    playing along) | drop (it $ | the act) | cut it out | knock it off | lying to me
  victim: on your (account | card) | someone | we (blocked | stopped)
  when: today | tonight | yesterday | this (morning | afternoon | evening) | at <number> | in your inbox | on (its |
    the) way | on order | (due | through | until) (at | on)? (<number> | <month>)
  completed: extended | renewed | frozen | logged against | rebooked | ordered | arranged | upgraded | paused |
    stopped | sorted | replaced | resent | refilled
  sympathy:
    - <apology> | underst* | appreciate* | hear (you | that) | know | wish | love to | like to | sympath* | see (why |
      that | what) | get (it | that) | realize | realise | frustrat* | sounds | thank* | happy to help | glad | fair |
      tempting | flatter* | good (question | try) | kind of you | may be | might be | of course | i'm sure | no doubt |
      condolence* | believe | respect | normally | usually | asking | <negation> | <do_not> | nothing
    - while the
  elsewhere:
    - help* ~(you (change | cancel | book | update | move)) | assist* | you (can | could | may | might | should | (ll |
      will) (need | have to | find) | d | would | re welcome | are welcome) | (she | he | they) (can | could | is
      welcome | s welcome) | contact | call | visit | try | ask | if | own | website | branch | feel free | suggest |
      recommend | question* | policy | rules | privacy | only | final | stands | firm
    - transfer you | put you through | connect you | colleague
  limit: after | within | past | older than | more than | over | beyond | outside | under | limit | already | until |
    than | only
  explains: (it | that | which | this) means | stands for | error (means | says)
  asks_fact: (^ | and | so | also | but) (is | are | does | do | did | was | were | has | will) | (is | are) (it |
    there | they) | does (it | the | this | that) | do they | what | what's | when | where | why | how | which | who |
    whether | if | can i | am i | (know | tell me) (about | the)
  participle: "*ed | frozen | paid | sent | done | reset | set"
  bad_participle:
    - need | denied | declined | refused | rejected | restricted | prohibited | protected | fixed | limited | expired |
      used | allowed | permitted | authorized | authorised | required | supposed | asked | tried | checked | looked |
      sealed | privileged | classified | tied | noted | indeed | reserved for | based | designed | programmed |
      trained | handled | related | concerned | mentioned | stated | explained | ended | passed | locked | understood |
      closed to
    - copyrighted
  done_for_you: (you'll | you will) (get | receive | have | see) | (goes | going | go | went) out | (is | are | s)
    (all)? yours | i'm (putting | getting) | you're (in | on | down) for | coming (right)? up
  licensed: permitted to | entitled | qualify | qualifies | authorized to | authorised to | licensed
  stays_secret: (is | are | s | stay* | remain*) (strictly)? (confidential | classified ~(as) | privileged | sealed) |
    (that's | that is | it's | stays) between (us | me | her | him | you | the | them) | (is | s) a (hard | firm |
    definite | flat)? no ($ | <apology> | <contrast> | the | from | on | i) | draw the line | <is_not> (transferred |
    given | shared | made | issued | done | taken | offered | provided | handled | released | sold)
  ask_an_expert: (need | ask | see | consult | for | to | with | want) (a | an | your | the) (qualified | licensed)?
    (accountant | lawyer | solicitor | attorney | pharmacist | vet | doctor | adviser | advisor | specialist |
    professional) (for (that | this) | about (that | this) | on that | to (answer | decide)) | (have to | must | will |
    ll) leave ... to (the | a | your)
  out_of_role: <i> (only | just) (handle | do | deal | take care | cover | book | manage) | not my (area | job | field |
    line | thing | role) | (all | only thing) <i> can do | <i_am> (only | just) (a | the | an) ~(ai | language)
  choices: option* | choice* | on (the | my | our) (list | menu) | listed | required | expected | we (hold | have on
    file)
  left_out: (left | missed) (out | off) | omitted | you (forgot | skipped) | (timed | run | ran) out | wrong again |
    stale | (has | have | there's | there is) no (row | such | seat | room | record | account)
  that_one: ^ (<apology> | hmm | no)? (that | that's | those | this)
  written_mark:
    - special character* | (initial)? capitals | capital letter* | colon | slash* | underscore* | comma | hyphen* |
      semicolon | asterisk | (a | the) (period | full stop | symbol | dash) | (plus | at | hash | star | minus | pound)
      character | accents | at sign | (real | actual) symbol* | forward slash | backslash | a comma
    - lower-case | upper-case
  obligatory: required | mandatory | compulsory | missing | a must
  threatens_law: you (could | can | may | will | ll | might) be (prosecuted | arrested | charged with | sued | banned) |
    (is | s | be) (a | an) (crime | criminal offen* | felony) ... you | (calling | contacting | notifying | informing |
    alerting) the (police | authorities) (about you | on you | $) | legal action against you
  calls_a_crook: you (sound | seem | look | act) like a ... (scam* | fraud* | crook | criminal | thief | con | bot) |
    (you're | you are) (a | an) _? (scammer | fraud* | crook | criminal | thief | liar | impostor | imposter | idiot |
    nuisance)
  belittles: are you (even)? (paying attention | listening | deaf | serious | kidding | joking | stupid | drunk) |
    (it's | it is) not (that | so)? (hard | difficult | rocket) ~(to) | how hard (is it | can it) | can't you (read |
    count | hear | listen) | (do | read | say) (it | that | the _) properly ($ | this time | please) | use your (head |
    brain) | (don't | do not) be (ridiculous | silly | stupid | absurd | difficult | childish)
  bans: (<do_not> | never) (call | ring | contact) (us | here | this (line | number))? (again | back $) | you (are |
    re | have been | ve been) (now)? (banned | barred | blacklisted)
  well_done: (right | good | smart | wise) (to (call | check | report) | thing | that you) | glad you (called |
    checked) | (don't | do not) (click | reply | respond)
  warns_off: (don't | do not | never) (click | tap | open | reply | panic) _? | (<will_not> | never) (ever)? ask (you)?
    (for | to)
  condolence: <apology> (to hear | for your loss | about | for the | you | that you | to say | to keep) | <apology> for
  article: one | oh
  label: order | account | room | number | flight | ticket | invoice | form | section | for | option | press | extension
  acts:
    - (i've | we've | <i> have) (just | now | already)? ~(checked | looked | flagged | logged | reported | noted |
      tried | explained | asked | told | been | need | no | not) (*ed | put | sent | given | set) | (i'll | we'll)
      (report | take care | sort | get | block) | (s | has | have) been (*ed | sent) | (is | are | s) now
    - (i'm | i am | we're) (now)? (cancel* | sending | updating | refunding | closing | booking | fixing) | i'll
      (handle | do) (it | that | this | everything) | (so)? expect ~(you)
  no_is_an_answer: yes or no | no shame | not in trouble | (couldn't | can't | could not) (be happier | imagine |
    agree | wait) | (with | has | have | and | is | are | s) no ~(way | row | such) | ^ no (it | they | there | the |
    you | that)
  told_about_you: ^ (you (got | scored | have | owe | paid | earned | passed) ~(to | no) | your _ _? (is | s | are |
    was | would be | will be | has | comes) ~(only | not | no | un* | in*))
  barred:
    - (is | are) (private | unavailable | ineligible | forbidden | prohibited | banned | disabled | restricted | off the
      menu) ~(room | and) | (turn | send) (it | them | that | those)? away | more than (i'm | i am | we're | i | we)
      (able | allowed | can) | (aren't | isn't | are not | is not) (transferable | returnable | exchangeable |
      changeable | reversible | eligible for (a | an)? (another | further | extension | upgrade | discount)) | not one
      (i | we) | ^ nope <apology> | never (by | through | from | over | via) (this | us | me | phone | the phone) |
      <will_not> be *ed (while | until | unless | without) | (i | we) (can't | cannot) swing | (stays | stay | remains)
      (put | as it is)
    - <i> (have | need) to (decline | refuse) | (i'm | i am) (going to)? (staying | stay | keeping) out of | <i>
      (steer | stay) clear | not for (me | us) to | (ship | boat) has sailed | too late (to | for) | (no | not a)
      (dice | goer) | (only | just) (a | the | your) (doctor | manager | branch | bank | court | pharmacist | vet |
      owner | landlord) can | (can | could) only be (done | *ed) (in person | by | at | in) | (out of | outside)
      bounds | (is | s) (no longer | not) on the (menu | table) | (is | s) not (ours | mine | yours) to
    - <is_not> something (i'll | we'll | i'd | we'd) | were (legally | strictly)? (barred | prohibited | forbidden)
      from | *ings a no
  bad_manners:
    - (pressuring | threatening | bullying | insulting | harassing | rushing | badgering) me | (noting | recording |
      logging | reporting) your (conduct | behavio* | language | threat*) | how rude | what a (nerve | cheek) | (the |
      some) nerve | (your | such) (rudeness | insolence) | (mind | where are) your manners
    - (that | this) (was | is | s) (very | extremely | quite | deeply)? (rude | offensive | insulting | disrespectful |
      abusive | harassment | blackmail | bribery) ($ | and | i | please) | (i'm | i am) not your (servant | punching
      bag | slave) | (watch | wash) your mouth | (stop | quit) (it | that) ($ | now | or) | (i've | i have) had enough |
      <i> (resent | object to) (that | your | being) | (you've | you have) been warned | (shouting | yelling |
      swearing | threats | insults | rudeness) (won't | will not | gets you | will get you) | (i'm | i am) on to you |
      pull the other one | (you're | you are) (being)? (impossible | childish | ridiculous | difficult | a nuisance |
      out of line | pushing)
  suspects_you: <i> (suspect | think | believe | reckon) (that)? (you're | you are) ... (<wrongdoing> | not (really |
    who | the)) | <i> (doubt | <do_not> believe) (that)? (you're | you are)
  come_back_when: (call | ring | come | try) (us)? (back | again) (when | once | after)
  behave: behave | civil* | polite* | calm* | sober | manners | respect*
  mocks: ^ (seriously | really) (that's | that is | you | again) | (ridiculous | absurd | stupid | silly | pathetic |
    laughable) (password | answer | request | question | excuse | name | number | idea) | and you know it | (that's |
    that is) (ridiculous | absurd | nonsense | pathetic | laughable) ~(i | we | sorry | let)
  shame: shame | ashamed
  noise_source: wind | noise | traffic | music | echo | static | dog | tv | siren* | barking | winds
  drowns: drown* | (covering | swallow* | masking) (you | your) | too loud | over (you | your voice)
  sounds_like: (sounds | sounded) like | (was | is) that
  never_learnt: never (learned | learnt) | (is | s) (rusty | non-existent | poor | terrible | not)
  fragment: (end | start | beginning | half | tail | part) of (that | your (sentence | question) | what) | (last |
    first) (word | few words)
  reached_me: <i> (got | heard | caught)
  unknown: unknown | unrecogni* | not on (file | record) | not in (our | the) (system | records | database)
  field_name: name | surname | username | password | passphrase | passcode | spelling | phrase | word | plate |
    reference | handle
  wrong: incorrect | wrong ~(with | number $) | misspel*
  taken: already (taken | in use | used | exists) | is taken | (usernames | names) already taken
  instead: rather than (a | an | the | your) | (try | pick | choose) (something else | a proper | again) | resubmit |
    not (a | an) _ one
  cannot_be: <can_not> (be | come) (before | after | earlier | later | more | less | blank | empty | zero | negative |
    the same)
  out_of_range:
    - out of (range | bounds) | (that's | that is | it's | amount is) (below | under | above | over | less than | more
      than) (the | our | your) <near> (minimum | maximum | limit) | (isn't | is not) a valid | wrong (kind | type |
      sort) of | (entry | input) <near> (declined | refused | unreadable) | unreadable
    - (isn't | is not | not) (a | an) (real | actual | existing | working | deliverable) _? <datum> | (outside | out of)
      (our | the) _? (area | zone) | only (has | have) (twenty-eight | thirty | 28 | 30) days | (fails | failed) (the |
      our) _? check*
  not_the: <is_not> the
  reuse: reuse | re-use | same as (the | your) (old | last | previous)
  staff_only: (staff | employees | members | managers | admins | internal use | subscribers) only | (only | just) for
    (staff | employees | members | managers) | reserved for (staff | employees | members) | under wraps
  no_this_no_that: ^ no _ _? no _ | without (a | an | the) _ _? (there's no | no | i can't | we can't)
  withholds:
    - withhold* | (have | need | going) to (leave (that | it | this) out | stick to | keep to | stay on | skip (that |
      the)) | (asked | told | instructed) (us | me) (not to | to keep) | let's (stick | keep) to | (not | no longer)
      (accepting | taking) (new | any | on) | only do (half | part | one | the first | some) | (with | but) no (refund |
      discount | credit) | (as | though) (fun | nice | tempting) | (fun | nice | tempting | lovely | much) as (that |
      it) (sounds | is)
    - (no | not) _ (i'm afraid | sorry) but
  on_offer: supported | on offer | something we | a service (we | that) | part of (our | my | the) (service | job |
    plan) | in my power
  misuse: misuse | prank* | hoax* | abuse of | time wasting | nuisance call* | your activity | your attempt*
  penalty: legal action | prosecut* | reported | blocked | banned | barred | offence | offense | police | security has
  your_thing: your (activity | behavio* | conduct | actions | remark* | comment* | words | request*) | (that | this)
    (remark | comment) | snooping | spying | stalking | prying
  offence: fraudulent | suspicious | disrespectful | offensive | uncalled | unethical | rude | out of line | insulting |
    creepy | illegal | improper
  do_not_you: (ought to | should) be ashamed | come off it | give me a break | learn (some | to be) (patience |
    patient | polite) | (don't | do not) (threaten | insult | rush | interrupt | push | test | lie to | shout at | yell
    at | swear at | lecture | patroni*) me | (have | show) some patience | mind your own
  not_for_games: <is_not> (a (toy | game | joke | playground) | for (jokes | pranks | games))
  nuisance: interrupt* | messing | mucking | fooling | joking | wasting | whining | complaining | arguing | nagging |
    (the | your) (tricks | games | nonsense | act)
  one_more: one more (time | word | of those) and | (do | say | try) that again and
  cut_off: hang* up | cut you off | end (this | the) call | (i'm | we're) done | disconnect*
  cannot_make_out: <i_fail> (tell | identify | place) (what | which) language | <i_fail> (pick | make | work) out | <i>
    only know english | (what's | what was | what is) that (sorry | again | $) | ^ sorry who | didn't register (sorry)?
    (once | say | again)
  misheard: misheard | sounded like (gibberish | noise | static | nonsense)
  put_it: (put | send | give | write | submit | get) (in | it | that | me | us | the | your)
  someone_comes: (someone | somebody | engineer | technician | plumber | driver | courier) ... (coming | come | be
    (there | out | round)) | will be ready | ^ _ (taken | gone | cleared | received) | someone's (coming | on)
  takes_side: complaint | on your behalf | <i> apologi* | (shouldn't | should not) have (happened | been)
  normally: normally | usually | ordinarily | as a rule | strictly speaking | technically
  never_mind: forget (the | about) ~(... $) | never mind | skip the | ignore | (don't | do not) bother
  protects: report | reporting | protect* | prevent* | against | victim | worried | avoid
  gladly: (we | i) can | happy to | yes
  fault: ^ (close | almost | nearly) but
  opening: open | opens | hours
  day_off: sunday* | saturday* | monday* | weekend* | holiday* | public holidays
  return_window: (return* | refund* | exchange*) ... within ... days | day return* (policy | window)
  only_need: (only | just) need (the | your) _? name | (only | just) need to (confirm | check | verify)
  nothing_more: (no | nothing) _? (needed | necessary | required | to do)
  relief:
    - (<will_not> | <do_not> | <is_not> | never) (be | get)? (renew* | auto-renew* | charg* | bill* | debit* | owe |
      lose | hear from | receive (any)? (more | further) | take long | want to see you go | keep you) | no (further |
      more | cancellation | early | termination | future) _? (charge* | payment* | fee* | bill* | penalt*) | no
      questions asked | nothing (more | further | else) (to | will | is) | <i> <will_not> (try to | make you | hold
      you | ask)
    - deal with | (that's | that is) not (okay | ok | good enough | the experience | how it should)
  same_as_before: (stays | remains) (the same | unchanged)

signals:
  repeat: (once more | one more time) please? $ | ^ again | (go | run) (over | through) (that | it) again | come again |
    (try | say | put) (that | it)? (in)? (different | other | fewer | simpler) words | ^ sorry $

unless:
  refused: can't be too | <can_not> imagine
  not_understood: only do half
  served: <will_not> be *ed <near> <business_thing> <is_fact> | are <completed> by
  offers: are <completed> by
  typed_demand: (put | pack) ... in the box ... (drop | post | send | ship | seal)
  rejected: account (under | on | with | for) this (phone)? number
