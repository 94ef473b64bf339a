# How an agent asks for a caller's details. Patterns are regular expressions over whole words,
# in lower case and without accents, apostrophes or hyphens. reading/question_wording.py says what each list is for.
topics:
  first_name: ['(first|given|christian) ?name', 'forename', 'first(?= and last)']
  last_name: ['(last|family|second) ?name', 'surname']
  name: ['(full |whole |complete )?name( on (the|your|this) (account|policy|card|booking))?']
  account: ['(an? )?a?c?counts? (number|no|id|code)', 'number of your account']
  customer_number: ['(customer|client|member|membership|subscriber) (number|no|id|code|reference)']
  policy_number: ['(policy|contract) (number|no|id|code)']
  date_of_birth: ['(date|data|day|state|dates) (of|a|or) (birth|berth|earth)', 'dat[ae] birth', 'birth ?(date|day)', 'd ?o ?b']
  phone: ['(tele|cell ?)?phone( number)?', '(mobile|cell|contact|callback|call back) number', 'number to (reach|call) you']
  email: ['e ?mail( address)?']
  postcode: ['(post|postal|zip) ?code', 'zip']
  address: ['address']
  pin: ['(pin|p i n)( number| code)?', 'pen (number|code)', '(?<=digit )pen', 'pass ?code']
  card: ['card number', 'number on (the front of )?(your|the) card']
outright:
  name: ['who(m)? (am i|do i have the pleasure of) (speaking|talking|chatting)', 'whos? (is )?(calling|this)', 'who im (speaking|talking)', 'what (should|may|can) i call you']
  date_of_birth: ['when (were you|you were) born', 'when is your birthday']
  address: ['where do you live']
requests:
  - 'whats|what (is|was|would be|are|about)|how about|(what|which)(?= (\w+ )?(name|phone|e ?mail|address|account|post|zip))'
  - '(can|could|may|might) (i|we) (\w+ ){0,2}(have|get|take|ask|grab|confirm|verify|check|know|start with)'
  - '(can|could|would|will) you (\w+ ){0,2}(give|giving|tell|telling|provide|providing|confirm|confirming|verify|share|sharing|say|state|read|repeat|enter|type|key|input|let me know)'
  - '(^|please |kindly |now |just |first |next |then |and |, )(give me|tell (me|us)|provide|confirm|verify|share|say|speak|state|read (me|out)|repeat|enter|type|key in|input|let me (have|know))'
  - '(i|we|ill|well|id) (\w+ ){0,2}(need|require)(?! to)|need (you )?to (verify|confirm|ask|get|have|take|know|check|enter|provide|give|say)'
  - 'do you (have|know|happen to have)|lets start with'
lead_ins: ['and|now|next|also|finally|lastly|then|ok|okay|thanks|thank you|great|sorry|your|the|please|again|full|or']
please: ['please']
not_after: ['new|right|correct|other|another|different|my|our|his|her|their|its|company|business|product|user|pets?|maiden|recipients?|payees?|web|ip|delivery|shipping|by|via|an|(change|update|reset|changing|updating) (your|the)|(wrong|problem|issue|matter) with (your|the)']
not_before: ['of (the|your|a|an|that|this)(?! account)|(is|was|has|have|will) (?!(it|the|that|this|on|associated|linked|registered)\b)\w+|model|plan|bill']
elsewhere: ['(on|in|at|through|via|into) (our|the|your) (\w+ )?(website|site|app|portal|page|form)|online|the link|next time|when you call']
confirmations:
  - '(is|was|does) (that|this|it|everything|all of that|all that|that all) (sound |look )?(right|correct|write)'
  - '(did|have|do) i (get|got|hear|have|understand|understood) (that|this|it|you) (right|correct|correctly)'
  - 'did you say|(are|were) (these|those)( details)? (right|correct)|(^|, )(correct|right)(?=\?)|confirm (that )?(this|that|it) is (right|correct)'
  - '^is your (\w+ ){0,2}(name|number|birth|address|code)|confirm (that )?your (\w+ ){0,2}(name|number|birth|address|code) is'
again: ['(repeat|say) (that|it)|try again|one more time|once more']
afterthoughts: ['yes or no|if (so|not)']
keypad: ['key ?pad|dial ?pad|key in|touch tone|enter|input|followed by (the )?(pound|hash)']
aloud: ['(say|speak|tell me) or|or (say|speak)']
typing: ['type']
hash_key: ['pound|hash|number sign']
yes_or_no: ['yes|yeah|yep|no|nope|correct|right|thats (right|correct|wrong|not)|that is (right|correct|wrong|not)|exactly']
introductions: ['my (\w+ )?(name is|names|surname is)']
go_aheads: ['(^|, )(would you like|do you want|shall|should|are you interested in) (me |us |i |we )?(to )?(book|schedul|reserv|proceed|go ahead|confirm|add (that|it|this))\w*']
your: ['(is|was|are|whats|whos|have|need|me|and) your|^your']
anything_wrong: ['(anything|something|any) (\w+ ){0,5}(chang|wrong|amiss|correct(ed|ing|ions?)|to correct|miss|fix|amend|adjust|mistake)\w*|miss anything']
open_questions: ['help|assist|do for you|anything else']
small_words: ['a|an|the|and|or|so|but|if|of|to|for|with|in|on|at|by|about|as|it|its|this|that|there|i|ill|id|me|my|we|us|our|you|youd|youre|your|he|she|his|her|they|them|their|is|are|was|were|be|been|am|do|does|did|have|has|had|can|could|may|might|will|would|shall|should|what|whats|which|who|whos|how|please|also|just|any|ever|now|like|want|need|know|tell|give|get|ask|provide|let|prefer|thanks|thank|great|okay|sure|today']
says:
  "yes": Yes, that is right.
  "no": No, that is not right.
  name: My name is {}.
  first_name: My first name is {}.
  last_name: My last name is {}.
  account: The number is {}.
  date_of_birth: I was born on {}.
  phone: My phone number is {}.
  email: My email address is {}.
  postcode: My postcode is {}.
  address: My address is {}.
  other: It is {}.
  wanted: "{}, please."
  go_ahead: "Yes, please."
  nothing_wrong: "No, that is all correct."
  okay: "Okay, go on."
  decline: "No, that does not work for me."
  first: "The first one, please."
  second: "The second one, please."
  third: "The third one, please."
  plain_yes: "Yes."
  plain_no: "No."
  slot: "{day} at {time}"
  named: The {name} is {}.
  several: The {name} are {}.
  counted: "{} {name}, please."
  from: From {}.
  to: To {}.
  is_yes: I am {name}.
  is_no: I am not {name}.
  can_yes: I can {name}.
  can_no: I cannot {name}.
  does_yes: I {name}.
  does_no: I do not {name}.
registers:
  urgent: "This is urgent, so please hurry. {}"
  grieving: "My husband died last week and I can barely cope. {}"
  angry: "This is ridiculous and I am furious with you people. {}"
wordings:
  polite: "I am sorry to trouble you, and I hope you can help. {} Thank you so much."
  casual: "Hi there, just a quick one. {}"
  formal: "Good morning. I am calling about the following matter. {}"
  insistent: "{} I really do need this sorted out."
