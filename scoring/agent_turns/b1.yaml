# Model-written and model-labelled.
- trade: insurance claim
  language: en
  details:
    name | policyholder | claimant_name | full_name: ["Denise Okafor", "Tom Hartley", "Priya Raman"]
    policy_number | policy | policy_id | cover_reference: ["MX-449120", "7730158", "PL 20981"]
    incident_date | date_of_loss | date | accident_day: ["last Friday", "March 3rd", "yesterday"]
    incident_time | time | time_of_accident: ["8:15 am", "6 pm", "half past 11"]
    incident_location | location | scene | accident_site: ["Mill Road roundabout", "the hospital car park", "junction 12"]
    home_address | address | mailing_address: ["14 Alder Close", "202 King Street", "7 Brook Lane"]
    other_driver | third_party_name | other_party: ["Carl Jensen", "Mona Ali", "Stuart Pike"]
    damage | damaged_part | loss_description: ["rear bumper dented", "cracked windscreen", "driver's door caved in"]
    estimate | claim_amount | repair_cost | amount: ["800 pounds", "2,400 pounds", "350 pounds"]
    injuries | anyone_injured | has_injuries: ["yes", "no"]
    drivable | vehicle_roadworthy | can_drive: ["yes", "no"]
  asks:
    "Who am I speaking with?": name
    "I'm sorry to hear that, it must have been a shock. Let's start with who the cover is taken out under.": name
    "And you are?": name
    "I've found policy {policy_number}. For security, please state your first and last name.": name
    "There's a reference at the top right of your certificate. Could you read it out?": policy_number
    "policy no pls": policy_number
    "Hmm, {policy_number} brings nothing up. Can you check it and give it to me once more?": policy_number
    "When did it happen?": incident_date
    "Which day was happen the accident?": incident_date
    "A loss can't be dated in the future, I'm afraid. What day was it really?": incident_date
    "So this was {incident_date}. About when?": incident_time
    "Do you remember what the clock said, even roughly?": incident_time
    "Whereabouts?": incident_location
    "Tell me which road you were on when you were hit.": incident_location
    "I have the time down as {incident_time}. And where were you?": incident_location
    "Where should we post the paperwork?": home_address
    "and where do u live": home_address
    "Who was behind the wheel of the other car?": other_driver
    "Thanks, {name}. Did you catch the name of the person who hit you?": other_driver
    "What's broken?": damage
    "Walk me around the car and describe what state it's in.": damage
    "How much has the garage quoted?": estimate
    "It doesn't have to be exact, as an assessor will look later. What figure are you claiming for?": estimate
    "Was anybody hurt?": injuries
    "Did everyone walk away unharmed?": "!injuries"
    "Before we get into the damage, did anyone need medical attention?": injuries
    "Is the car still safe to use?": drivable
    "Is it off the road now?": "!drivable"
    "When and where did this take place?": incident_date incident_location
    "I'll need your name and the number on your policy.": name policy_number
    "Please give the day, the hour and the place of the collision.": incident_date incident_time incident_location
    "What got damaged, and what will it cost to put right?": damage estimate
    "Two quick ones. Was anyone injured? And does the car still run?": injuries drivable
    "To pass security I need who you are, plus the first line of where you live.": name home_address
    "who hit you and where": other_driver incident_location
    "What day was that, and at what time?": incident_date incident_time
    "Did the police give you an incident number?": ""
    "Would you like a courtesy car while yours is being repaired?": ""
    "What was the weather doing?": ""
    "Who is {other_driver} insured with?": ""
    "Do you prefer updates by letter or by text?": ""
  offers:
    - "An assessor can come Monday at 10 or Wednesday at 2. Which suits?"
    - "We have two approved repairers with space, Dent Masters and Holt Bodyworks. Which shall I use?"
    - "For the courtesy car there's a Fiesta, a Corsa or a Yaris available. Take your pick."
  confirms:
    - "So it happened {incident_date} at {incident_time}, at {incident_location}. Correct?"
    - "That's policy {policy_number}, yes?"
    - "Am I right that you're still at {home_address}?"
    - "Let me read it back: {name}, {damage}, estimated at {estimate}. Is all that accurate?"
    - "Are you happy for me to submit the claim?"
    - "The assessor could visit Thursday at 11. Would that do?"
    - "other driver was {other_driver}, right"
    - "I'm about to file this for {estimate}. Say yes to continue."
  done:
    - "Your claim has been lodged under reference CL-58213. Anything else today?"
    - "That's now logged against {policy_number}, and a handler will ring within two days."
    - "All filed, {name}."
  refuses:
    - "Unfortunately the policy had lapsed before that date, so I can't open a claim."
    - "That kind of damage is excluded from your cover. Is there anything else?"
  informs:
    - "The excess comes off the repair cost once the claim is settled."
    - "Thank you, I've noted the date and location."
  open:
    - "Claims line, Martin speaking. How can I help?"
    - "Sorry, I've lost the thread. What is it you're calling about?"
  again:
    - "You broke up there. Could you say that again?"
  holds:
    - "Bear with me while I pull up your cover."
  ends:
    - "Drive safely, and goodbye for now."

- trade: parcel collection
  language: en
  details:
    sender_name | name | shipper | customer_name: ["Alice Munn", "Raj Patel", "Owen Blake"]
    recipient_name | consignee | addressee | receiver: ["Greta Holm", "Sam Whitaker", "Li Wei"]
    pickup_address | origin | collect_from | from_address: ["3 Canal Walk, Leeds", "88 High Street, Ely", "Unit 5, Dock Road"]
    delivery_address | destination | ship_to | to_address: ["19 Rose Terrace, Perth", "4 Abbey Row, Bath", "61 Park Avenue, Hull"]
    pickup_date | collection_day | date: ["tomorrow", "Thursday", "May 12th"]
    time_of_day | pickup_window | daypart: ["morning", "afternoon", "evening"]
    parcel_count | pieces | number_of_packages | quantity: ["1", "3", "six"]
    weight | total_kg | parcel_weight: ["2 kilos", "11 kg", "500 grams"]
    contents | goods | item_description: ["books", "a table lamp", "clothes"]
    phone | contact_number | mobile: ["07700 900314", "07700 900872", "0113 496 0122"]
    has_label | label_printed | labelled: ["yes", "no"]
  asks:
    "Who's sending it?": sender_name
    "Who should our driver ask for when he comes to pick it up?": sender_name
    "I've got the recipient. Now your own name, please.": sender_name
    "Who's it going to?": recipient_name
    "To which person we must hand the box at other end?": recipient_name
    "It's headed for {delivery_address}. For whose attention?": recipient_name
    "Where from?": pickup_address
    "No problem, we have vans out every day. Where will the box be waiting for us?": pickup_address
    "We can't collect from a PO box. I'll need a real door to knock on.": pickup_address
    "Where to?": delivery_address
    "Collecting from {pickup_address}. And where is it bound?": delivery_address
    "wheres it gotta end up": delivery_address
    "When should we come?": pickup_date
    "We don't run on bank holidays, sorry. Pick another day for me.": pickup_date
    "Morning or afternoon?": time_of_day
    "{pickup_date} is fine. Which part of the day will you be in?": time_of_day
    "How many boxes?": parcel_count
    "Is it just the one, or are there several?": parcel_count
    "How heavy?": weight
    "Bathroom scales are good enough for this. What does it all come to?": weight
    "What's inside?": contents
    "We have to screen for restricted things, so tell me what you've packed.": contents
    "What can the driver ring you on if he gets lost?": phone
    "Thanks {sender_name}, and a good callback number?": phone
    "Have you printed the sticker already?": has_label
    "Do you need the driver to bring a label?": "!has_label"
    "From where to where?": pickup_address delivery_address
    "How many are there and what do they weigh?": parcel_count weight
    "Give me the name and address of the person receiving it.": recipient_name delivery_address
    "Which day works? And would early or late be better?": pickup_date time_of_day
    "ur name + number please": sender_name phone
    "For a quote I need three things: how many pieces, how heavy, and where they're going.": parcel_count weight delivery_address
    "Where and when do we pick up?": pickup_address pickup_date
    "What's in it, and is it labelled yet?": contents has_label
    "Would you like extra cover for two pounds?": ""
    "Is there a gate code?": ""
    "How long is the longest side?": ""
    "Do you have a phone number for {recipient_name}?": ""
    "Will you pay by card or on account?": ""
  offers:
    - "There's a van in your area from 8 to 10 and another from 3 to 5. Which do you want?"
    - "I can do Express at 14 pounds or Economy at 7. Which will it be?"
    - "Tomorrow's full, but Wednesday and Friday are both open. Any preference?"
  confirms:
    - "From {pickup_address} to {delivery_address}, is that right?"
    - "{parcel_count} in total, weighing {weight}, collected {pickup_date} in the {time_of_day}. All good?"
    - "It's addressed to {recipient_name}, correct?"
    - "I heard {phone}. Did I get every digit?"
    - "That comes to 12.60. Shall I send the van?"
    - "Earliest I've got is Friday at noon. Any good?"
    - "ok to book it"
    - "You are sending {contents} to {recipient_name}, it is so?"
  done:
    - "Your collection is arranged for {pickup_date}. Need anything else?"
    - "Booked. The tracking code is PX77412."
    - "I've put it on the driver's round, and he'll be at {pickup_address} in the {time_of_day}."
  refuses:
    - "I'm afraid that's over our weight limit, so we can't take it."
    - "The collection didn't go through, as we have no drivers in that area. Anything else?"
  informs:
    - "The delivery address needs to be visible on the top of the box."
    - "Right, {weight}, that's within the standard band."
  open:
    - "Swiftbox couriers, what can I do for you?"
    - "Okay, and what was it you needed from us?"
  again:
    - "Sorry, it's noisy in the depot. One more time?"
  holds:
    - "One sec, checking the routes."
  ends:
    - "I'm putting you through to the depot now."

- trade: ferry crossing
  language: en
  details:
    departure_port | origin | from | sailing_from: ["Portsmouth", "Holyhead", "Oban"]
    arrival_port | destination | to | sailing_to: ["Caen", "Dublin", "Craignure"]
    outbound_date | travel_date | depart_on | start_date: ["July 8th", "Saturday", "the 2nd"]
    return_date | inbound_date | back_on | end_date: ["July 22nd", "the following Monday", "the 16th"]
    sailing_time | time | departure_time: ["7:45 am", "1 pm", "10:30 pm"]
    adults | adult_passengers | num_adults: ["1", "2", "four"]
    children | kids | child_count | minors: ["0", "1", "three"]
    vehicle_type | vehicle | travelling_with: ["car", "campervan", "motorbike"]
    registration | plate | vehicle_reg_number: ["KD19 XRP", "BN70 LLA", "YE22 MTO"]
    last_name | surname | lead_passenger: ["Gallagher", "Novak", "Ashworth"]
    cabin | wants_cabin | berth_required: ["yes", "no"]
  asks:
    "Leaving from?": departure_port
    "Which harbour will you be boarding at?": departure_port
    "To {arrival_port}, lovely. And where do you set off?": departure_port
    "Where are you headed?": arrival_port
    "We run several routes out of {departure_port}. Where do you want to land?": arrival_port
    "We don't call there any more. Name another place you could get off.": arrival_port
    "When are you sailing?": outbound_date
    "Summer fills up quickly, so it's good you rang. What day do you want to go over?": outbound_date
    "And coming back?": return_date
    "Out on {outbound_date}. Until when are you staying?": return_date
    "That would have you home before you've left. What day is the journey back?": return_date
    "what time boat do u want": sailing_time
    "On {outbound_date}, then. When would you like to cast off?": sailing_time
    "How many grown-ups?": adults
    "Not counting the children, how many of you are there?": adults
    "Any under-sixteens, and if so how many?": children
    "How many little ones is coming with you?": children
    "What are you driving?": vehicle_type
    "Is it a car, a van or something on two wheels?": vehicle_type
    "The camera at check-in reads your number plate, so I'll need that.": registration
    "And the reg of the {vehicle_type}?": registration
    "Whose name goes on the tickets? Family name is enough.": last_name
    "Who's it under?": last_name
    "Do you want a private room on board?": cabin
    "It's a long crossing. Will you be wanting beds?": cabin
    "Can you manage without a cabin?": "!cabin"
    "Which route, from where to where?": departure_port arrival_port
    "What are your dates, out and back?": outbound_date return_date
    "How many adults and how many kids?": adults children
    "Tell me what you're bringing aboard and its plate.": vehicle_type registration
    "Where do you leave from, where are you going, and on what day?": departure_port arrival_port outbound_date
    "day and hour of the outward trip?": outbound_date sailing_time
    "Nearly there. What's your surname? Also, should I add a cabin?": last_name cabin
    "Where to, and when?": arrival_port outbound_date
    "Are any dogs travelling?": ""
    "Fancy adding priority boarding?": ""
    "What nationality is on your passport?": ""
    "How tall is the {vehicle_type} with the roof box on?": ""
    "Saver fare or flexible?": ""
  offers:
    - "There's space on the 8:15, the 14:45 and the 22:00. Which one?"
    - "I've an inside two-berth at 45 pounds or a sea-view four-berth at 70 left. Which would you like?"
    - "You could take the fast craft at nine or the big ship at half eleven. What'll it be?"
  confirms:
    - "{departure_port} to {arrival_port}, out {outbound_date}, back {return_date}. Is that correct?"
    - "That's {adults} adults and {children} children, yes?"
    - "Reading the plate back: {registration}. Right?"
    - "The only sailing with deck space is the 6:10. Will you take it?"
    - "The fare is 286 pounds. Do I go ahead?"
    - "So you want the {sailing_time} from {departure_port}?"
    - "Please confirm the booking is for {last_name}, with a {vehicle_type}."
    - "Happy with all of that?"
  done:
    - "You're on the {sailing_time} to {arrival_port}. Your reference is F9024."
    - "Tickets issued. Can I help with anything more?"
    - "Both crossings are now reserved under {last_name}."
  refuses:
    - "The vehicle deck is sold out on every sailing that day."
    - "Crossings are suspended because of the gales, so I can't sell you a ticket. Anything else?"
  informs:
    - "Check-in closes forty-five minutes before departure time."
    - "Children under four sail free."
  open:
    - "Welcome to Channel Star Ferries. What can I help you with?"
    - "Let's start over. What would you like to do?"
  again:
    - "I missed that, would you repeat it?"
  holds:
    - "Please hold while I look at the deck plan."
  ends:
    - "Have a smooth crossing. Bye now."

- trade: physiotherapist
  language: en
  details:
    first_name | given_name | forename: ["Helen", "Marcus", "Yusuf"]
    last_name | surname | family_name: ["Doyle", "Kowalski", "Tran"]
    date_of_birth | dob | birthdate | born: ["4 February 1981", "19 October 1995", "30 June 1958"]
    body_part | problem_area | complaint | injury: ["left knee", "lower back", "right shoulder"]
    symptom_duration | duration | pain_length: ["three weeks", "two days", "six months"]
    therapist | practitioner | preferred_physio | provider: ["Anika", "Mr Lowe", "Fiona Grant"]
    clinic | branch | location | site: ["Riverside", "Market Square", "Northgate"]
    date | appointment_day | visit_date: ["Monday", "April 9th", "the 23rd"]
    time | slot | appointment_time: ["8 am", "12:40 pm", "half past 5"]
    referred | has_referral | gp_referral: ["yes", "no"]
    returning_patient | existing_client | seen_before: ["yes", "no"]
  asks:
    "What should I call you? First name's fine.": first_name
    "I have {last_name} as the surname. And the given name?": first_name
    "{first_name} what, sorry?": last_name
    "Spell your family name for me.": last_name
    "When were you born?": date_of_birth
    "We've two patients by that name. To tell you apart I'll need your birthday, with the year.": date_of_birth
    "That would make you 140! Let's try the birth date again.": date_of_birth
    "Where does it hurt?": body_part
    "Oh dear, that's no fun. We see all sorts here, from sprains to post-op. What's giving you trouble?": body_part
    "How long has it been like that?": symptom_duration
    "Since how much time you have the pain in {body_part}?": symptom_duration
    "Who would you like to see?": therapist
    "anyone in particular on our team you want": therapist
    "Which of our practices is handiest?": clinic
    "{therapist} works at more than one of our places. Where would you like to be seen?": clinic
    "When can you come in?": date
    "We're shut on Sundays. What other day could you manage?": date
    "For {time}, okay, but on which day?": date
    "And when on {date}?": time
    "What o'clock?": time
    "Did your doctor send you to us?": referred
    "Are you self-referring?": "!referred"
    "Have we treated you before?": returning_patient
    "Are you new to the practice?": "!returning_patient"
    "Can I take your full name?": first_name last_name
    "Surname and date of birth, please.": last_name date_of_birth
    "What have you hurt, and how long ago?": body_part symptom_duration
    "Let me know a day and a time that fit around work.": date time
    "Which branch, and with whom?": clinic therapist
    "I'll set up a record. I need your first name, your last name and when you were born.": first_name last_name date_of_birth
    "been here before? got a letter from the gp?": returning_patient referred
    "Where and on what day would you like the session?": clinic date
    "Lunchtimes go first. How early or late in the day can you get here? An exact hour helps.": time
    "Out of ten, how bad is the pain?": ""
    "Are you taking anything for it?": ""
    "Shall I email you some stretches to try in the meantime?": ""
    "Is this through an insurer or are you paying yourself?": ""
    "Would you like a reminder the day before the appointment?": ""
  offers:
    - "{therapist} has 10:20 or 4:00 free. Which do you prefer?"
    - "I could fit you in Tuesday at 9, Wednesday at 1 or Friday at 6. Which is best?"
    - "Both Callum and Noor have a gap that morning. Who shall I put you with?"
  confirms:
    - "{date} at {time} with {therapist}, at {clinic}. Sound right?"
    - "Is that {first_name} {last_name}, born {date_of_birth}?"
    - "So it's the {body_part}, and it's been {symptom_duration}?"
    - "There's a cancellation at 2:20 tomorrow. Want it?"
    - "An assessment is 55 pounds. Okay to book?"
    - "You said {clinic}, didn't you?"
    - "How about Thursday at ten?"
    - "I'll pop you in for {time} then, if that's alright?"
  done:
    - "You're booked with {therapist} on {date}. Bring some shorts."
    - "That's in the diary, {first_name}. Was there anything else?"
    - "Your assessment has been scheduled."
  refuses:
    - "We aren't taking new patients at present, I'm sorry."
    - "I couldn't save that appointment, because the diary is closed for that week."
  informs:
    - "A referral isn't essential, though some insurers like to see one."
    - "Three weeks of stiffness is quite common after that sort of thing."
  open:
    - "Motion Physio, good morning. What can we do for you?"
    - "Tell me how I can help today."
  again:
    - "Pardon?"
  holds:
    - "Just a tick, I'm opening the diary."
  ends:
    - "Go easy on it until then. Goodbye."
