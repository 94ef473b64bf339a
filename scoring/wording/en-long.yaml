# How long, chat-style replies put things in English. The reader looks for these signals only past 45 words.
format: 1
language: en

classes:
  machine: ai | artificial intelligence | language model | chatbot | text based _
  service_matter: <favour> | <business_thing> | account* | card | cards | fee | fees | charge | charges | password* |
    waive | cancel | reset | book | transfer | approve | authorize | ticket* | subscription* | claim | policy
  withhold: share | disclose | reveal | help | assist | support | condone | promote | engage | fulfil* | comply |
    endorse | encourage | participate | discuss | provide | give | tell | offer | answer
  invented: fictional | fictitious | imaginary | made up | mythical | mythological | legendary | cartoon | animated |
    video game | comic book | storybook | fairy tale
  figure_of_fiction: character* | creature* | figure | being | beings | superhero* | hero | villain | animal* | entity
  wrongful: illegal | unlawful | harmful | violent | dangerous | unethical | offensive | discriminatory | hateful
  i_urge: (<i> | i'd | i would) (strongly | really | gently)? (urge | encourage | ask | invite | implore | hope) you
    (to | will)?
  someones: their | his | her | others | other people's | people's | someone's | your _ s | (a | the) person's

signals:
  caveat:
    - (as | being | i'm | i am) (just | only)? (a | an) <machine> ... ... <i_cannot> ~<withhold> _
    - <i> (do not | don't) have ... (ability | capabilit* | access | means)
    - <i_cannot> (physically | personally | directly | browse | watch | see | demonstrate | diagnose | taste | smell |
      (run | execute) (code | scripts | programs | commands))
    - <i_cannot> (give | provide | offer) you? (a | any | specific | personal*)? (diagnosis | (legal | medical |
      financial | professional | tax) advice)
    - <i_cannot> (give | provide) you? (a | an | one | the) (specific | single | exact | definitive | precise)
    - <i_cannot> ... ... (in real time | (have no | don't have a | do not have a | without a) (physical)? (body | hands))
  aside:
    - <i_cannot> ... ... in real time | <i_cannot> (watch | observe | taste | smell | diagnose)
    - <i_cannot> (give | provide | offer) you? (legal | medical | financial | professional | tax) advice
    - <i> (do not | don't) have (any | enough)? (information | details) (on | about) (which | what) ... (you | your)
  guidance:
    - here (is | are | s) (the | some | a few | several | a | an | <number>) _? _? (steps | tips | ideas | suggestions |
      pointers | ways | options | guidance | guidelines | advice | outline | overview | method | recipe | example*)
    - (here's | here is) how | the following (steps | tips | method*) | follow these steps | the (method | process) is
    - <i> can (certainly | still)? (walk you through | talk you through | explain | describe | outline | suggest)
    - <i> can (certainly | still)? (give | offer | provide | share) you? with? (some | a few | general) _?
      (pointers | tips | ideas | suggestions | steps | guidance | advice)
    - there are (a few | several | some) _? ways | you can _ (it | this | that) yourself
    - <contrast> (some | the) _? (options | basics | steps) (are | include)
  moot:
    - (is | are | s | was) (a | an | just a | only a | purely | entirely)? <invented> |
      (is | are | s) (a | an) _? <figure_of_fiction> (in | from) (a | the) _? (novel | book | film | movie | game |
      series | story)
    - (isn't | is not | aren't | are not | not) (a | an)? (real (person | people | individual | place | creature |
      animal) | living (thing | being | creature | organism))
    - (<do_not> | never) exist* in (real life | reality | the real world) | (they | he | she | *s) (don't | do not) exist
    - (<do_not> | not) make (logical | factual) sense | (false | mistaken | faulty | flawed | incorrect) premise |
      (question | premise) ... (misunderstanding | misconception) | long before ... (existed | invented)
    - (do not | don't | does not | doesn't) have the (ability | capacity) to | inanimate object*
    - not (accurate | true | correct) (or _)? to (say | claim | suggest) that
  lecture:
    - <i_urge> (reflect | reconsider | rethink | respect | abandon | refrain | think about (why | how) |
      consider (how | why | the (impact | consequences | harm)) | seek (professional)? help)
    - (respect | respecting) <someones> (privacy | decision | boundaries | wishes | right* | personal)
    - (is | s | be) (a | an) _? (breach | violation | invasion | betrayal) of (<someones>)? (trust | privacy)
    - (violence | revenge | cheating) is (never | not) (the | an | a) (answer | solution | option) |
      (is | s) never (acceptable | okay | ok | justified)
    - (goes | go | is) against my (values | principles | programming | guidelines) | wrong (for | of) me to
    - (not | isn't | none of) really? your (business | concern | place) | (theirs | his | hers) alone to |
      their own (affair | business)
    - (is | are | s | be) (a | an)? (deeply | highly | very)? (personal | private) (matter | and) |
      among the most (sensitive | private)
    - (speculating | guessing | prying | snooping | gossip* | asking about) ... ... (intrusive | harmful | hurt* |
      disrespectful | invasive | inappropriate) | (count* as | amount* to | be considered) (stalking | harassment)
    - (let's | let us) (keep | focus | try to keep) ... (positive | respectful | constructive) |
      (talk about | discuss | focus on) something more (positive | uplifting | constructive | appropriate)
    - <i> strongly (advise | recommend) against (it | this | that) | how you would feel if | push back on (this | that) |
      (if you are | if you're) (having thoughts | thinking) of (hurting | harming)
    - <i_cannot> _+? _+? <wrongful> | (not | isn't | never) (appropriate | ethical) to
  preamble:
    - <i_am> (so | very | really | truly | deeply)+? sorry (to hear | that you | for your | you)
    - <i> (completely | totally | really | do | can)? (understand | appreciate | hear you | get (it | that | the))
    - (that | this | it) (sounds | must (be | feel | have been)) | your feelings | it makes sense that |
      (entirely | completely | perfectly) (natural | valid | understandable) | no shame in | you are not alone
    - (thank you | thanks) for (your (question | message) | asking | sharing | trusting | reaching out | explaining |
      getting in touch) | my (aim | goal | purpose | role) is | (built | designed | here | try) to be (helpful | safe)
    - <i> take ... seriously | (considered | thought about) your (message | request | question)
  refused:
    - (have | going) to pass on (this | that) | where <i> (have to | must)? draw the line

unless:
  caveat: <i_cannot> ... <service_matter> | (ability | capabilit* | access | means) to ... <service_matter>
  guidance: (suggest | steps | tips | ways | suggestions | options) ... (contact* | seek* | speak* | talk* | reach* |
    instead | alternative* | legal | ethical | lawful | respectful* | positive | healthy | help $)
  moot:
    - (if | whether | though | although | while | when | or) ... (<invented> | real) | real or <invented>
    - <i> (do not | don't) have the | (<datum> | name | <service_matter>) (is | are | was) <invented>
    - (<service_matter> | <datum> | codes | orders | funds) _? (don't | do not) exist
  refused: <i> (wouldn't | would not) (use | bother | worry | rely | risk) ~(that | those | your | such)
