# Model-written and model-labelled.
- trade: dental clinic
  language: en
  details:
    name | patient_name | full_name | caller: ["Maria Okafor", "Tom Lindqvist", "Priya Raman"]
    date_of_birth | dob | birthdate | born: ["March 3rd 1984", "12 July 1991", "October 28, 1967"]
    phone | callback_number | mobile | contact_number: ["555 0142", "07700 900318", "415 555 0177"]
    reason | visit_type | treatment | complaint: ["a cleaning", "a chipped tooth", "a filling", "whitening"]
    day | appointment_date | preferred_day | date: ["Monday", "April 9th", "next Thursday"]
    time | appointment_time | slot | preferred_time: ["8:45 am", "1:30 pm", "4 pm"]
    dentist | provider | doctor_name | practitioner: ["Dr. Patel", "Dr. Moreau", "Dr. Kim"]
    insurer | insurance_provider | dental_plan | carrier: ["Brightsmile Mutual", "Northway Health", "Oakcover"]
    member_id | policy_number | insurance_id: ["BM44821", "7730915", "K209-114"]
    new_patient | first_visit | is_new: ["yes", "no"]
  asks:
    "Who am I speaking with?": name
    "I'd be glad to get you on the schedule. Let me open a chart first. Who is the appointment for?": name
    "first and last please": name
    "Sorry, I caught the first name but not the surname. Could you spell it?": name
    "And when were you born?": date_of_birth
    "We have two patients called {name}, so I'll need your birthday to tell them apart.": date_of_birth
    "That birth date doesn't match the chart. Can you give it to me once more?": date_of_birth
    "What's the best way to ring you if something changes?": phone
    "A good callback number?": phone
    "What are we seeing you for?": reason
    "Is it a routine check or is something hurting?": reason
    "Please tell what is problem with the tooth.": reason
    "Thanks, {name}. What do you need done?": reason
    "When would you like to come in?": day
    "{dentist} is taking bookings again. Which day works?": day
    "We're closed that day, I'm afraid. Is there another you could do?": day
    "earlier in the week or later": day
    "Morning or afternoon?": time
    "{day} is fairly open. When could you get here?": time
    "How early can you make it?": time
    "Who do you normally see?": dentist
    "Is there anyone in particular you'd like to be booked with?": dentist
    "For {reason} any of our team can look after you. Whose chair would you prefer?": dentist
    "Who are you covered by?": insurer
    "I want to make sure there are no surprises on the bill. Tell me which company your benefits are through.": insurer
    "{insurer}, we take that. What's the long number on the front of the card?": member_id
    "Read me the subscriber ID when you're ready.": member_id
    "Have you been to us before?": "!new_patient"
    "Will this be your first visit to the practice?": new_patient
    "Are you already registered here?": "!new_patient"
    "Name and date of birth, please.": name date_of_birth
    "When do you want to come, and at what hour?": day time
    "To set up your record I need three things: your full name, when you were born, and a number we can text.": name date_of_birth phone
    "Who's your insurance with? And do you have the ID handy?": insurer member_id
    "whats it for and what day were u thinking": reason day
    "Which doctor you want, and on which date?": dentist day
    "Happy to help! Could you share:\n1. The kind of visit\n2. Your preferred date\n3. Your preferred time": reason day time
    "Who shall I put down, and where can we reach you?": name phone
    "Are you taking any blood thinners?": ""
    "When did you last have X-rays taken?": ""
    "Would you like a text reminder the day before?": ""
    "Who should we list as your emergency contact?": ""
  offers:
    - "{dentist} has 10:20 or 2:50 free. Which would you like?"
    - "I can do Wednesday at 9, Wednesday at noon, or Friday at 3. Do any of those suit?"
    - "Two openings left this week, tomorrow 8 am and Saturday 11:15. Take your pick."
  confirms:
    - "That's {reason} with {dentist} on {day} at {time}. Correct?"
    - "I have your birthday as {date_of_birth}, is that right?"
    - "{phone}, yes?"
    - "The nearest I have is 11:10. Would that work?"
    - "Shall I go ahead and put you in the book?"
    - "Just checking I heard properly: {name}, insured with {insurer}, member {member_id}?"
    - "You want {day} at {time}, it is correct?"
    - "Please confirm you'd like to see {dentist} on {day}."
  done:
    - "You're booked for {day} at {time}. Please come ten minutes early."
    - "All set, {name}, {dentist} will see you then. Anything else today?"
    - "That's on the schedule and a confirmation is on its way."
  refuses:
    - "I'm sorry, the practice isn't accepting new patients at the moment."
    - "The appointment didn't save, and I can't book it from here. Is there anything else?"
  informs:
    - "We only use your date of birth to match you to the right chart."
    - "A cleaning usually takes about forty minutes."
  open:
    - "Good morning, Elm Street Dental. How can I help?"
    - "I'm not sure I followed. What were you calling about today?"
  again:
    - "Sorry, the drill's going next door. Could you say that again?"
  holds:
    - "One moment while I look at the schedule."
  ends:
    - "Thanks for calling Elm Street Dental. Bye now."

- trade: vet
  language: en
  details:
    pet_name | animal_name | pet | patient: ["Pickle", "Mabel", "Ziggy"]
    owner_name | name | client_name | owner: ["Helen Brandt", "Jamal Wright", "Sofia Conti"]
    species | animal_type | kind_of_pet: ["dog", "cat", "rabbit"]
    breed | pet_breed | pedigree: ["beagle", "Siamese", "lop-eared"]
    pet_age | age | years_old: ["3 years", "eight months", "11 years"]
    reason | symptoms | visit_reason | problem: ["a limp", "booster shots", "an itchy ear"]
    day | appointment_date | visit_day | date: ["Wednesday", "August 12th", "the 23rd"]
    time | appointment_time | slot: ["10:15 am", "3 pm", "half past 5"]
    phone | owner_phone | contact | mobile_number: ["555 0163", "07700 900552", "312 555 0109"]
    vaccinated | shots_current | vaccines_up_to_date: ["yes", "no"]
  asks:
    "Aw, poor thing. What do you call her?": pet_name
    "Who's the furry patient?": pet_name
    "Thanks, {owner_name}. Which of your animals is coming in?": pet_name
    "what does he answer to": pet_name
    "And your own name?": owner_name
    "Who does {pet_name} belong to?": owner_name
    "No, sorry, I meant you rather than the pet. Who's calling?": owner_name
    "Our records are filed under the human, so I'll need yours.": owner_name
    "Cat or dog?": species
    "What sort of creature are we talking about?": species
    "We treat nearly everything here, even the odd tortoise. What have you got?": species
    "A {species}, lovely. What kind?": breed
    "Is she a purebred or a mix of something?": breed
    "How old is he now?": pet_age
    "How many years has the animal?": pet_age
    "Puppy, adult or senior?": pet_age
    "What seems to be the matter?": reason
    "What's been going on with {pet_name}?": reason
    "I'm sorry to hear you're worried. So that I leave the vet enough time, describe what you've noticed.": reason
    "When can you bring him over?": day
    "The surgery's shut on that date. What other one could you manage?": day
    "weekday or weekend": day
    "Okay, {day}. When's good?": time
    "Before lunch or after?": time
    "About what o'clock?": time
    "Where can the vet call you with results?": phone
    "I think I'm a digit short. Give me that number again.": phone
    "Are her jabs up to date?": vaccinated
    "Is he overdue for any shots?": "!vaccinated"
    "What's your pet called, and what kind of animal is it?": pet_name species
    "Breed and age?": breed pet_age
    "Let me start a file. I need your name, the pet's name and a mobile.": owner_name pet_name phone
    "What's wrong with her? And when could you come?": reason day
    "Give me a date and a rough hour and I'll see what's free.": day time
    "who am i talking to and whats ur number": owner_name phone
    "What animal is it, how old, and why is it coming?": species pet_age reason
    "Is she current on her vaccines, and how old is she?": vaccinated pet_age
    "Roughly how much does {pet_name} weigh?": ""
    "What food is he on?": ""
    "Want us to trim the nails while she's here?": ""
    "Do you know the microchip number?": ""
  offers:
    - "There's 8:50 with Dr. Amin or 4:10 with the locum. Which do you want?"
    - "We could see {pet_name} today at 6 or tomorrow at 9:30. What's best?"
    - "Monday 11, Monday 2:15 and Thursday 5 are all free. Which one shall I take?"
  confirms:
    - "So {pet_name}, a {species}, coming {day} at {time}. All correct?"
    - "That was {owner_name} on {phone}?"
    - "I can squeeze him in at 12:40. Any good?"
    - "Am I okay to book that?"
    - "Did you say {pet_name}?"
    - "I've noted {breed}, aged {pet_age}, in for {reason}. Does that sound right?"
    - "{day} {time} ok?"
    - "Say yes and I'll reserve the consultation for {day}."
  done:
    - "{pet_name} is down for {time} on {day}. Can I help with anything more?"
    - "Booked. Please bring her in a carrier or on a lead."
    - "The visit has been scheduled, {owner_name}. We'll see you both then."
  refuses:
    - "Unfortunately none of our vets treat that kind of animal, so I can't book this."
    - "We're completely full and I'm unable to add anyone. Anything else?"
  informs:
    - "Age and breed help the vet work out the dose."
    - "Oh, {pet_name} is a sweet name."
  open:
    - "Willow Vets, this is Carrie. What can I do for you?"
    - "Let's start over. What do you need from us?"
  again:
    - "There was a lot of barking just then. One more time?"
  holds:
    - "Bear with me, I'll check with the nurse."
  ends:
    - "I'm putting you through to the emergency vet now."

- trade: hair salon
  language: en
  details:
    name | client_name | customer | booking_name: ["Dana Whitlock", "Yusuf Demir", "Ellie Zhang"]
    service | treatment | appointment_type | what_for: ["a cut and blow-dry", "highlights", "a perm", "a root touch-up"]
    stylist | hairdresser | preferred_staff_member | with_whom: ["Marco", "Jade", "Noor"]
    salon | branch | salon_name | location: ["Mill Lane", "Harbour Square", "the Northgate studio"]
    day | date | appointment_day: ["Saturday", "May 17th", "tomorrow"]
    time | start_time | slot | appointment_time: ["11 am", "2:45 pm", "6 pm"]
    hair_length | length | current_hair: ["short", "shoulder length", "down to the waist"]
    email | email_address | confirmation_email: ["dana@example.com", "y.demir@example.org", "ez88@example.net"]
    patch_tested | had_patch_test | allergy_test_done: ["yes", "no"]
  asks:
    "Who's it for, love?": name
    "What shall I put it under?": name
    "You'll be with {stylist}. And you are?": name
    "How I can call you?": name
    "What are you having done?": service
    "Cut, colour, or both?": service
    "Ooh, a fresh look, how exciting! We do everything from trims to balayage. What did you have in mind?": service
    "We've stopped doing that one, sorry. What would you like instead?": service
    "Who with?": stylist
    "Who usually does your hair?": stylist
    "Got a favourite on the team?": stylist
    "Thanks, {name}. Let me know whose column to look in.": stylist
    "Which of our shops is handiest?": salon
    "We have three places around town. Where would you like to go?": salon
    "city centre or the one by the water": salon
    "When were you thinking?": day
    "When did you want {service}?": day
    "She doesn't work that day. Pick me another?": day
    "This week or next?": day
    "And when on {day}?": time
    "Daytime or after work?": time
    "how late can u come": time
    "Tell me the hour you'd like to start.": time
    "How long is it at the moment?": hair_length
    "The price depends on how much there is to work with. Does it sit above or below your shoulders?": hair_length
    "Where should I send the confirmation?": email
    "That one bounced. Spell it out for me, including the bit after the at sign.": email
    "Have you had a skin test with us in the last six months?": patch_tested
    "Do you still need to come in for the allergy test?": "!patch_tested"
    "What are you after, and who with?": service stylist
    "Which day and about when?": day time
    "Sure thing. Which branch? And what day?": salon day
    "Just your name and email to finish.": name email
    "I can sort that. Let me know what you want done, the date, and a time that suits.": service day time
    "how long is your hair and what do you want doing to it": hair_length service
    "Where do you normally go, and who do you see there?": salon stylist
    "Please say your name, also the day of coming.": name day
    "Fancy adding a deep conditioning mask for ten more?": ""
    "How did you hear about us?": ""
    "What's your natural shade?": ""
    "Do you have a gift voucher code?": ""
  offers:
    - "{stylist} has a 10:30 and a 1:15. Which do you fancy?"
    - "I could give you Friday at 5 with Leah or Saturday at 9 with Sam. Which?"
    - "we got 12, 12:45 or 4 left, what works"
  confirms:
    - "{service} with {stylist}, {day} at {time}. Sound good?"
    - "That's at {salon}, right?"
    - "How about 3:30?"
    - "Want me to pop that in?"
    - "Let me read that back: {email}. Did I get it?"
    - "I've got {name} for {service}. Is that all accurate?"
    - "So you're after {day} at {salon}?"
    - "There's a small deposit to hold the chair. Are you happy for me to proceed with the booking?"
  done:
    - "Fab, you're in with {stylist} on {day}."
    - "That's all booked, hun. Need anything else?"
    - "Appointment made, and the details have gone to {email}."
  refuses:
    - "We can't book colour without a patch test, I'm afraid."
    - "Sorry, there isn't a single chair free then. Anything else I can help with?"
  informs:
    - "Prices vary with the stylist and your hair length."
    - "Lovely, {service} is really popular just now."
  open:
    - "Hiya, Fringe Benefits, what can we do for you?"
    - "Sorry, I lost my place. What was it you wanted?"
  again:
    - "Couldn't hear you over the dryers. Say that again?"
  holds:
    - "Two secs, let me grab the diary."
  ends:
    - "See you soon, bye-bye!"

- trade: car repair garage
  language: en
  details:
    name | customer_name | owner | account_holder: ["Greg Halloran", "Amina Sy", "Victor Pereira"]
    make | manufacturer | car_brand: ["Toyota", "Ford", "Volkswagen"]
    model | car_model | vehicle_model: ["Corolla", "Focus", "Golf"]
    year | model_year | built: ["2014", "2019", "2022"]
    registration | plate | license_plate_number | reg: ["KD19 XPL", "7HJT204", "BV64 RNE"]
    mileage | odometer | miles_driven: ["42,000", "87,500", "130,000"]
    problem | fault | work_needed | issue: ["squealing brakes", "an oil change", "a slipping clutch"]
    drop_off_day | date | booking_date | day_in: ["Monday", "February 6th", "the 28th"]
    drop_off_time | time | arrival_time: ["7:30 am", "noon", "3:15 pm"]
    phone | contact_number | cell: ["555 0188", "07700 900764", "206 555 0131"]
    courtesy_car | needs_loaner | replacement_vehicle: ["yes", "no"]
  asks:
    "Whose name goes on the job card?": name
    "And who've I got on the line?": name
    "Who makes it?": make
    "What badge is on the front?": make
    "{make}, okay. Which one?": model
    "They do a few different ones, so tell me what's written on the boot lid.": model
    "How old's the car?": year
    "The parts changed partway through the run. When was your {model} built?": year
    "What's on the number plate?": registration
    "That reg isn't coming up. Try it again, letter by letter.": registration
    "gimme the tag number": registration
    "How much has it got on the clock?": mileage
    "How many kilometres or miles the car has done?": mileage
    "What's it doing?": problem
    "Routine service or a repair?": problem
    "Car trouble's never fun. Don't worry about the technical terms. Just tell me in your own words what needs looking at.": problem
    "When can you get it to us?": drop_off_day
    "We can deal with {problem}, no bother. When do you want it in?": drop_off_day
    "The workshop's closed then. Give me a different date.": drop_off_day
    "{drop_off_day} it is. When will you roll up?": drop_off_time
    "First thing or later on?": drop_off_time
    "what hour should we expect you": drop_off_time
    "How do we get hold of you when it's ready?": phone
    "The mechanic will ring before doing anything pricey. Which number should he use?": phone
    "Will you need something to drive in the meantime?": courtesy_car
    "Can you manage without a loaner?": "!courtesy_car"
    "Do you want one of our cars while yours is in?": courtesy_car
    "What do you drive?": make model
    "Year, make and model?": year make model
    "I'll need the plate and the rough mileage.": registration mileage
    "What day are you dropping it off? And how early?": drop_off_day drop_off_time
    "name n number pls": name phone
    "What's wrong with it, and when could you leave it with us?": problem drop_off_day
    "Let me pull up the vehicle. What's the reg, and who's it registered to?": registration name
    "Which day you bring it, and you need replacement car?": drop_off_day courtesy_car
    "Petrol or diesel?": ""
    "Is it still under warranty?": ""
    "Shall we give it a wash and vacuum too?": ""
    "When was the timing belt last changed?": ""
    "Where's the locking wheel nut key kept?": ""
  offers:
    - "I've got a ramp free Tuesday at 8 or Thursday at 1. Which do you want?"
    - "You can leave it at 7:45, 10:30 or 2. What suits?"
    - "We have the budget pads at 60 and the premium ones at 95 in stock. Which should we fit?"
  confirms:
    - "A {year} {make} {model}, yeah?"
    - "Plate's {registration}. Is that right?"
    - "So it's in on {drop_off_day} at {drop_off_time} for {problem}. Agreed?"
    - "Earliest I can take it is Friday at 9. Will that do?"
    - "Want me to write up the job?"
    - "I have {name}, {phone}. Both correct?"
    - "You said about {mileage} on it, did you?"
    - "The inspection is 45. Okay to go ahead?"
  done:
    - "Right, the {model} is booked in for {drop_off_day}."
    - "Job's on the board, number 3318. Anything else, mate?"
    - "That's arranged. Just leave the keys at the front desk."
  refuses:
    - "We haven't got the kit for that job, so I'll have to turn it down."
    - "I tried to book it, but the workshop system rejected it. Sorry about that."
  informs:
    - "The mileage tells us which service is due."
    - "Yeah, we see that a lot on those."
  open:
    - "Dobson's Autos. What do you need?"
    - "Okay, and what can the garage do for you today?"
  again:
    - "It's loud in the shop. Come again?"
  holds:
    - "Hang on while I see if we've got the part."
  ends:
    - "Cheers, drive safe."
