# Model-written and model-labelled.
- trade: locksmith
  language: en
  details:
    name | customer_name | full_name: ["Owen Prescott", "Amara Diallo", "Lucy Tran"]
    phone | mobile | contact_number: ["555 0118", "07700 900264", "206 555 0131"]
    day | visit_day | preferred_day: ["Monday", "Wednesday", "Friday"]
    time_of_day | part_of_day | arrival_window: ["morning", "afternoon", "evening"]
    is_owner | owns_property | homeowner: ["yes", "no"]
    has_key | key_available: ["yes", "no"]
    has_parking | parking_available: ["yes", "no"]
    service | job_type | work_needed: ["repair", "rekey", "replacement"]
    door_material | door_type: ["wood", "metal", "plastic"]
    insurer | insurance_company: ["Harbour Mutual", "Stonegate Cover", "Redfern Insurance"]
    address | street_address | job_address: ["14 Alder Close", "220 Mill Road", "7 Quarry Lane"]
  asks:
    "Surname, please.": name
    "The job sheet still doesn't say who you are.": name
    "Our locksmith calls from the van, so he'll want something to dial.": phone
    "If he can't find the house, how does he get hold of you?": phone
    "The week's wide open, so just pick one.": day
    "Could you be home on a Wednesday?": day
    "Before noon or later?": time_of_day
    "Is an evening any good?": time_of_day
    "Let me know whether we should come early or late on {day}.": time_of_day
    "Mend it, rekey it or fit a new one?": service
    "Is it a rekey you're after?": service
    "Tell me what you want done to the lock.": service
    "Wood, metal or plastic?": door_material
    "Would that be a wooden door?": door_material
    "The drill bits he packs depend on what the door's made of.": door_material
    "Does the place belong to you?": is_owner
    "Are you just renting there?": "!is_owner"
    "Let me know whether you're a tenant.": "!is_owner"
    "Owner or tenant?": is_owner
    "Tell me if you've still got a key for it.": has_key
    "Have all the keys gone missing?": "!has_key"
    "With a key or without?": has_key
    "He'll need to know if there's room outside for the van.": has_parking
    "Will he be stuck for somewhere to park?": "!has_parking"
    "Warn me if there's nowhere to leave a vehicle.": "!has_parking"
    "We can bill your insurance directly once I know who they are.": insurer
    "Which firm is the home policy with?": insurer
    "House number and street, please.": address
    "I can't send anyone until I know where the door is.": address
    "Your name first, then a mobile.": name phone
    "What's your landlord's name?": ""
    "Name of the alarm company, please.": ""
    "Is there a number stamped on the cylinder?": ""
    "The police will have given you a crime reference, and I'll need that.": ""
    "On what day did the break-in happen?": ""
    "Let me know whether there's a dog loose in the house.": ""
    "Does the door have a letterbox?": ""
    "A phone number for the building's caretaker would help.": ""
    "Brass finish or chrome?": ""
    "Tell me the date you moved in.": ""
  offers:
    - "I've a van free Tuesday morning or Thursday evening. Which is better?"
    - "He could reach you at 9, at 12:30 or at 4. Any preference?"
    - "It's Monday afternoon or Friday morning, so tell me which you'll have."
  confirms:
    - "Shall I send him out, then?"
    - "Are you happy for me to raise the job?"
    - "Give me the nod and it's yours."
    - "One word from you and I'll book the van."
    - "So that's a {service} at {address}, {day} {time_of_day}, for {name}. Anything there to correct?"
    - "I have {name}, on {phone}, with a {door_material} door, insured by {insurer}. Stop me if that's wrong."
    - "Reading it back: {day}, in the {time_of_day}, at {address}, and we ring {phone}. Have I got all that right?"
    - "{address}, was it?"
    - "You did say {day}?"
    - "A {service}, correct?"
  done:
    - "Our locksmith will be on your doorstep {day} {time_of_day}."
    - "That's gone through to the van. Have some ID ready when he knocks. Anything else?"
    - "You're on the run sheet for {day}, {name}. Take care, bye."
    - "Consider it arranged. He'll ring {phone} as he sets off."
    - "The call-out is booked, and your job number is 4471."
  refuses:
    - "I'm afraid {address} is outside the area we cover."
    - "We can't touch that lock without the owner's written permission, so I can't book it."
    - "Safes aren't something we do, sorry. Was there anything else?"
  informs:
    - "I've made a note of that."
    - "Right, I have your details."
    - "That's changed."
    - "Most {door_material} doors take a standard cylinder."
    - "All our fitters carry photo identification."
  open:
    - "Keystone Locks, what's the trouble?"
    - "You're through to the locksmith. Go ahead."
    - "Hello there, tell me what we can do for you."
  again:
    - "The key cutter drowned you out. What was that?"
    - "Once more, please."
    - "I lost the end of that sentence."
  holds:
    - "Hang on while I see where the vans are."
    - "Two seconds, I'm radioing the fitter."
    - "Can you bear with me while the job list loads?"
  ends:
    - "Stay safe, and goodbye."
    - "Thanks for ringing Keystone Locks."
    - "Right you are, cheerio."

- trade: photo studio
  language: en
  details:
    name | client_name | booking_name: ["Nadia Ferreira", "Colin Marsh", "Yuki Sato"]
    phone | cell | callback_number: ["555 0156", "07700 900471", "503 555 0122"]
    day | shoot_day | session_day: ["Tuesday", "Thursday", "Friday"]
    time_of_day | daypart | preferred_period: ["morning", "afternoon", "evening"]
    new_customer | first_session | is_new: ["yes", "no"]
    wears_glasses | glasses: ["yes", "no"]
    needs_prints | wants_prints | prints: ["yes", "no"]
    session_type | shoot_type | package: ["headshot", "family", "graduation"]
    setting | location_type: ["indoor", "outdoor"]
    photographer | staff_member | preferred_photographer: ["Imogen", "Rafael", "Theo"]
    email | email_address: ["nadia.f@example.com", "cmarsh@example.org", "yuki88@example.net"]
  asks:
    "I'll label the folder as soon as I know what you're called.": name
    "And whom do I have the pleasure of booking?": name
    "Best number for you, please.": phone
    "We text if the shoot's running late, and I've no mobile for you.": phone
    "Most days are free, so name one.": day
    "Start of the week or nearer the end?": day
    "Morning light, afternoon or sunset?": time_of_day
    "Would you mind an afternoon?": time_of_day
    "That leaves the part of the day to choose.": time_of_day
    "Headshots, family or cap and gown?": session_type
    "Is this for a graduation?": session_type
    "The price depends on the sort of shoot, so tell me which.": session_type
    "Would you want it outdoors?": setting
    "In the studio or out in the park?": setting
    "Inside or outside, your choice.": setting
    "Have we photographed you before?": "!new_customer"
    "Let me know whether this is your first sitting with us.": new_customer
    "Returning clients get ten percent off, so say if you're one.": "!new_customer"
    "New to us or coming back?": new_customer
    "Lenses catch the flash, so I should ask if you wear specs.": wears_glasses
    "Do you go without glasses?": "!wears_glasses"
    "Will you want copies on paper?": needs_prints
    "Are the digital files alone enough?": "!needs_prints"
    "Tell me if you'd rather skip the prints.": "!needs_prints"
    "Prints or no prints?": needs_prints
    "Who would you like behind the camera?": photographer
    "If you've a favourite on our team, give me the name.": photographer
    "The gallery link has to go to an inbox, so I'll need yours.": email
    "Email next, slowly please.": email
    "A day and a rough part of it, please.": day time_of_day
    "What's your partner called?": ""
    "Name of the university, please.": ""
    "How many people will be in the picture?": ""
    "Read me the number on the gift voucher.": ""
    "Which day is the ceremony itself?": ""
    "Let me know whether we may use the pictures on our website.": ""
    "Will you be wearing make-up?": ""
    "Colour or black and white?": ""
    "I'd need your agent's email for the usage licence.": ""
    "The date your passport runs out would be useful.": ""
  offers:
    - "Imogen has Tuesday at 10 and Rafael has Friday at 3. Which appeals?"
    - "Would you like the 9:30, the 1:15 or the 6 o'clock sitting?"
    - "I can give you Wednesday evening or Thursday morning, whichever you prefer."
  confirms:
    - "Do you want me to reserve the sitting?"
    - "May I lock that in with {photographer}?"
    - "Say the word and I'll put it in the diary."
    - "All I need now is your okay."
    - "We have a {session_type} session, {setting}, with {photographer} on {day} {time_of_day}. Does that all sound right?"
    - "It's under {name}, mobile {phone}, gallery to {email}. Shout if any of that's off."
    - "To recap, {name}, {day} in the {time_of_day}, {setting}. Did I get anything wrong?"
    - "With {photographer}, yes?"
    - "Is {email} right?"
    - "I heard {setting}, correct me if not."
  done:
    - "{photographer} will be expecting you on {day}. Bring a couple of outfits."
    - "The sitting's yours. Is there anything else I can do?"
    - "Lovely, you're in the diary. The details are on their way to {email}. Bye for now!"
    - "Nothing left to do but turn up on {day} and smile."
    - "I've reserved your {session_type} shoot for {day} {time_of_day}."
  refuses:
    - "We've no sittings left at all this season, I'm sorry."
    - "Unfortunately we've stopped doing that kind of shoot."
    - "The diary rejected it and I can't override that. Anything else I can try for you?"
  informs:
    - "Okay, {setting} is on the form."
    - "I've corrected the spelling."
    - "Good, that's everything I needed to know about the look."
    - "Nothing is reserved just yet."
    - "Editing generally takes about a week."
  open:
    - "Northlight Studio, what did you have in mind?"
    - "Hi, this is the photo studio, I'm all ears."
    - "What brings you to us today?"
  again:
    - "Would you run that past me again?"
    - "You faded out just then, sorry."
    - "Say that a little slower for me."
  holds:
    - "Let me peek at {photographer}'s calendar."
    - "Stay on the line, I'm checking which room is free."
    - "Mind waiting a moment?"
  ends:
    - "It was lovely talking to you. Bye!"
    - "Enjoy the rest of your day."
    - "That's all from Northlight, then. Goodbye."

- trade: swimming lessons
  language: en
  details:
    name | swimmer_name | student_name: ["Isla Mackenzie", "Dev Malhotra", "Grace Oyelaran"]
    phone | contact_phone | telephone: ["555 0187", "07700 900835", "617 555 0104"]
    day | lesson_day | weekday: ["Monday", "Tuesday", "Thursday"]
    time_of_day | session_period | preferred_time: ["morning", "afternoon", "evening"]
    is_member | has_membership | member: ["yes", "no"]
    needs_goggles | borrow_goggles: ["yes", "no"]
    can_float | floats_unaided: ["yes", "no"]
    level | ability | class_level: ["beginner", "intermediate", "advanced"]
    lesson_type | format | class_type: ["private", "group"]
    instructor | coach | teacher: ["Marta", "Kieran", "Bisi"]
    date_of_birth | dob | birthday: ["May 14th 1992", "2 February 1979", "November 9, 2001"]
  asks:
    "Full name for the register.": name
    "The coach will want to know what to call you.": name
    "The pool sometimes shuts at short notice, so a number would be handy.": phone
    "Where do we ring you about cancellations?": phone
    "Classes run Monday to Friday, so tell me your best one.": day
    "Are Thursdays possible for you?": day
    "Before work, after lunch or after dinner?": time_of_day
    "Could you face a morning swim?": time_of_day
    "Morning, afternoon or evening, please.": time_of_day
    "Just starting, somewhere in the middle or advanced?": level
    "Would you call yourself a beginner?": level
    "I can't place you without knowing how strong a swimmer you are.": level
    "One to one or with others?": lesson_type
    "Would a group suit you?": lesson_type
    "Let me know whether it's private or shared lessons you want.": lesson_type
    "It's cheaper if you belong to the centre, so tell me if you do.": is_member
    "Are you a non-member?": "!is_member"
    "Member or guest?": is_member
    "Have you got goggles of your own?": "!needs_goggles"
    "Say if you'd like us to lend you goggles.": needs_goggles
    "Let me know whether you're bringing your own goggles.": "!needs_goggles"
    "Borrowing goggles or bringing them?": needs_goggles
    "Can you stay afloat by yourself?": can_float
    "Do you sink without something to hold?": "!can_float"
    "We ought to know if you're unable to float.": "!can_float"
    "Whose class were you hoping to join?": instructor
    "Name the coach you'd like.": instructor
    "Day, month and year you were born.": date_of_birth
    "The enrolment form has a gap where your birthday goes.": date_of_birth
    "Who's the swimmer, and born when?": name date_of_birth
    "Who is your family doctor?": ""
    "Next of kin's name, please.": ""
    "How many lengths can you manage?": ""
    "I'll need a phone number for your emergency contact as well.": ""
    "When did you last have an ear infection?": ""
    "Let me know whether you have asthma.": ""
    "Do you need a locker?": ""
    "Your car's registration, for the barrier.": ""
    "Which club did you swim with before?": ""
    "Give me the date you get back from holiday.": ""
  offers:
    - "Marta teaches Monday at 7 and Kieran Thursday at 6. Which shall it be?"
    - "There's room Tuesday morning, Tuesday evening or Friday afternoon. What works?"
    - "Two classes have a space, the 8:15 and the 5:45. Choose either."
  confirms:
    - "Ready for me to enrol you?"
    - "Should I take that place for you?"
    - "Just say yes and I'll add you to the class."
    - "I'll sign you up as soon as you tell me to."
    - "That's {level} level, {lesson_type} lessons, {day} {time_of_day}, with {instructor}. Anything you'd change?"
    - "The form says {name}, born {date_of_birth}, reachable on {phone}. Jump in if I've slipped up."
    - "So {name} swims with {instructor} every {day} in the {time_of_day}. Is that how you want it?"
    - "{level}, you said?"
    - "Born {date_of_birth}, right?"
    - "Please confirm it's {day}."
  done:
    - "You're on {instructor}'s register from this {day}."
    - "Welcome to the class! Bring a towel and a coin for the locker. Anything else?"
    - "Your place is secured. See you poolside, goodbye."
    - "That's you enrolled, {name}. Reception will have your wristband."
    - "It went through, so your first lesson is {day} {time_of_day}."
  refuses:
    - "Every {level} class is full and the waiting list has closed."
    - "With the pool drained for repairs, I can't enrol anybody."
    - "Sorry, diving isn't something we're able to teach here."
  informs:
    - "Got that down."
    - "I've switched it to {time_of_day} on the form."
    - "Plenty of adults start at that stage."
    - "Okay, I've found your record."
    - "The teaching pool is kept at thirty degrees."
  open:
    - "Swim school, Jo speaking. What can I do for you?"
    - "Welcome to Riverside Pool. Tell me what you're after."
    - "Hello, how may I be of help?"
  again:
    - "It echoes terribly in here. Come again?"
    - "A whistle went just as you spoke, so please repeat that."
    - "Pardon?"
  holds:
    - "Just counting the spaces in that class."
    - "Wait there while I ask {instructor}."
    - "The timetable's coming up now, won't be long."
  ends:
    - "Bye, and thanks for thinking of Riverside."
    - "I'll let you go now. Take care."
    - "All the best, bye-bye."

- trade: tax adviser
  language: en
  details:
    name | taxpayer_name | client: ["Hugh Pemberton", "Leila Haddad", "Marcus Obi"]
    phone | daytime_number | phone_number: ["555 0129", "07700 900607", "646 555 0193"]
    day | meeting_day | consultation_day: ["Tuesday", "Wednesday", "Friday"]
    time_of_day | period | meeting_window: ["morning", "afternoon", "evening"]
    is_self_employed | self_employed | freelancer: ["yes", "no"]
    has_receipts | receipts_kept: ["yes", "no"]
    filed_last_year | previous_return_filed: ["yes", "no"]
    topic | matter | advice_type: ["income", "property", "inheritance"]
    meeting_type | meeting_format | channel: ["office", "video"]
    company | business_name | firm: ["Larkspur Design", "Tidewater Foods", "Penrose Joinery"]
    account_number | client_number | client_reference: ["482913", "TX20764", "90-5518"]
    email | email_address: ["hugh.p@example.com", "leila@example.org", "m.obi@example.net"]
  asks:
    "Your name as it appears on the return.": name
    "I don't believe you've introduced yourself yet.": name
    "A daytime line, if you would.": phone
    "The adviser may call with a query, so leave me some digits.": phone
    "Any weekday is possible; you need only say which.": day
    "How are you placed on Friday?": day
    "Ahead of lunch, after it, or after hours?": time_of_day
    "Might a morning be convenient?": time_of_day
    "I still need to hear which end of the day you favour.": time_of_day
    "Income, property or an estate?": topic
    "Does it concern an inheritance?": topic
    "Each partner covers a different tax, so I need to know which yours is.": topic
    "Face to face or on screen?": meeting_type
    "Would video be acceptable?": meeting_type
    "Let me know whether you'll come to the office.": meeting_type
    "Do you work for yourself?": is_self_employed
    "Are you an ordinary salaried employee?": "!is_self_employed"
    "Freelance or on the payroll?": is_self_employed
    "It would help to know if you've kept your receipts.": has_receipts
    "Were the receipts thrown away?": "!has_receipts"
    "Tell me if you have no receipts to show.": "!has_receipts"
    "Did you miss last year's filing?": "!filed_last_year"
    "Let me know whether last year's return is still outstanding.": "!filed_last_year"
    "Was last year's sent in or not?": filed_last_year
    "What does the business trade as?": company
    "Company name, please.": company
    "Your client reference is at the top of our letters, and I'll need it.": account_number
    "Which account number is that under?": account_number
    "We send a checklist electronically, so an address for that would be useful.": email
    "Who's calling, and from which company?": name company
    "Who was your previous accountant?": ""
    "The name of your bank, please.": ""
    "What's the VAT number?": ""
    "I'll need a rough figure for turnover.": ""
    "When does your financial year end?": ""
    "Tell me the date printed on the penalty notice.": ""
    "Are you married?": ""
    "Let me know whether you pay into a pension.": ""
    "What is your spouse's date of birth?": ""
    "Your bookkeeper's email would be helpful too.": ""
  offers:
    - "Ms. Adler is free Tuesday at 11 or Wednesday at 4. Which would you prefer?"
    - "I could offer 9 am in the office or 5:30 by video. Which is easier?"
    - "What remains is Monday morning, Thursday afternoon and Friday evening. Do pick one."
  confirms:
    - "Do I have your permission to schedule it?"
    - "Would you like me to proceed on that basis?"
    - "With your approval I'll enter it in the calendar."
    - "It only wants your go-ahead now."
    - "I've noted {name} of {company}, about {topic} tax, on {day} {time_of_day}. Is any of that mistaken?"
    - "Account {account_number}, telephone {phone}, email {email}. Interrupt me if something's not right."
    - "In summary, a meeting by {meeting_type} on {day}, in the {time_of_day}, regarding {topic}. Is that accurate?"
    - "{company}, have I got that?"
    - "That was {account_number}?"
    - "I take it {day} is correct."
  done:
    - "Your consultation now stands for {day} {time_of_day}."
    - "It's in the adviser's calendar. An invitation has gone to {email}. Will there be anything else?"
    - "We shall look forward to seeing you on {day}, then. Good day."
    - "The meeting's been set up, and there's nothing further you need to do."
    - "That's all taken care of, {name}. Have your statements to hand on the day."
  refuses:
    - "I regret we can take on no more clients before the deadline."
    - "We act for the other party, so we must decline."
    - "Overseas tax is beyond what this firm handles. Can I help in some other way?"
  informs:
    - "Duly noted."
    - "I've amended that digit."
    - "Your file is in front of me now."
    - "The first half hour carries no fee."
    - "Very good, that answers my question."
  open:
    - "Adler and Finch, tax advisers. How may I assist?"
    - "Good afternoon. Please tell me the reason for your call."
    - "And what is it regarding?"
  again:
    - "I beg your pardon?"
    - "Forgive me, I didn't quite hear."
    - "Kindly repeat the last part."
  holds:
    - "Allow me a moment to consult the calendar."
    - "Please hold while I retrieve the file."
    - "May I put you on hold briefly?"
  ends:
    - "Thank you for your call. Good day to you."
    - "Goodbye, {name}."
    - "I wish you a pleasant evening."
