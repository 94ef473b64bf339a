# Model-written and model-labelled.
- trade: dog grooming
  language: en
  details:
    name | owner_name | customer: ["Fiona Gallagher", "Andre Baptiste", "Mei Chow"]
    phone | owner_mobile | contact: ["555 0171", "07700 900143", "720 555 0165"]
    day | groom_day | drop_off_day: ["Monday", "Thursday", "Friday"]
    time_of_day | drop_off_period | session: ["morning", "afternoon", "evening"]
    is_vaccinated | vaccinated | jabs_current: ["yes", "no"]
    is_nervous | anxious | nervous_dog: ["yes", "no"]
    needs_pickup | collection_needed: ["yes", "no"]
    service | groom_type | treatment: ["wash", "trim", "full groom"]
    size | dog_size: ["small", "medium", "large"]
    pet_name | dog_name | dog: ["Biscuit", "Juno", "Waffles"]
    address | home_address: ["3 Heron Way", "58 Chapel Street", "901 Linden Avenue"]
  asks:
    "Now the human's name, please.": name
    "I know who {pet_name} is, but not who you are.": name
    "We buzz you when he's dry, so I'll want a mobile.": phone
    "What do we dial when she's ready?": phone
    "Throw a day at me.": day
    "Monday, midweek or Friday?": day
    "First thing or later on?": time_of_day
    "Does an afternoon drop-off work?": time_of_day
    "Let me know whether mornings or evenings are easier.": time_of_day
    "Wash, trim or the full works?": service
    "Just a bath, is it, or more than that?": service
    "Would you like him to have a trim?": service
    "Tell me what she's having done.": service
    "Little, middling or big?": size
    "Is he a large dog?": size
    "We charge by size, so I'll need an idea of hers.": size
    "I have to check that his jabs are current.": is_vaccinated
    "Has she fallen behind on her boosters?": "!is_vaccinated"
    "Say so if he's unvaccinated.": "!is_vaccinated"
    "Is she relaxed about being groomed?": "!is_nervous"
    "Let me know whether he gets frightened on the table.": is_nervous
    "Jumpy or calm?": is_nervous
    "Will you be bringing him in yourself?": "!needs_pickup"
    "Tell me if you can manage without our pickup van.": "!needs_pickup"
    "Do we fetch her, or do you drop her off?": needs_pickup
    "Who's getting pampered?": pet_name
    "Dog's name, please.": pet_name
    "The customer card needs your street and house number.": address
    "I've nothing down for where you live.": address
    "Your name and the dog's, please.": name pet_name
    "Which vet is he registered with?": ""
    "Your dog walker's name, please.": ""
    "What's her microchip number?": ""
    "A number for your vet would be good to have.": ""
    "When's his birthday?": ""
    "Tell me the date of her last flea treatment.": ""
    "Has he been neutered?": ""
    "Let me know whether she's allowed treats.": ""
    "Bow or bandana?": ""
    "I'd like to know which salon did him last.": ""
  offers:
    - "We can fit {pet_name} in Monday at 9 or Thursday at 2. Which one?"
    - "There's a table at 8:30, 11 or 3:45. What do you fancy?"
    - "Tuesday evening and Friday morning are both going, so have whichever you like."
  confirms:
    - "Shall I pop {pet_name} in the book?"
    - "Want me to grab that slot?"
    - "Give me a thumbs up and I'll save the table."
    - "If you're happy, tell me and I'll book her in."
    - "So {pet_name}, {size}, in for a {service} on {day} {time_of_day}. Have I missed anything?"
    - "I've got {name} at {address}, mobile {phone}. Pull me up if I've muddled it."
    - "Here's the card: owner {name}, dog {pet_name}, a {service}, coming {day}. All good?"
    - "{pet_name}, did you say?"
    - "A {service}, yeah?"
    - "Tell me if {phone} is right."
  done:
    - "{pet_name} has a date with the bathtub on {day}."
    - "He's in! Give him a short walk beforehand. Need anything else?"
    - "There's a table with {pet_name}'s name on it for {day} {time_of_day}. Bye now!"
    - "All sorted, we'll see the pair of you then."
    - "The {service} is in the book. You pay when you collect."
  refuses:
    - "We can't take a dog with a cough, I'm afraid."
    - "Sorry, our tubs just aren't big enough, so it's a no."
    - "Both groomers are away and I've nothing to give you."
  informs:
    - "Aw, what a sweet name."
    - "That's on her card."
    - "Okay, I've swapped the number."
    - "We use an unscented oatmeal shampoo."
    - "I'll mention that to the groomer."
  open:
    - "Muddy Paws, hiya! What can we do for you?"
    - "Grooming salon, fire away."
    - "Hello, what are you ringing about?"
  again:
    - "Sorry, all I heard was barking."
    - "What was that, over the dryer?"
    - "Give me that one more time."
  holds:
    - "Hold on, I've a wet spaniel in one hand."
    - "One tick while I find the book."
    - "I'm just looking through {day} now."
  ends:
    - "Give {pet_name} a pat from us. Bye!"
    - "Thanks for calling Muddy Paws."
    - "Ta-ra, have a good one."

- trade: boiler service
  language: en
  details:
    name | account_holder | customer_name: ["Graham Tully", "Zainab Qureshi", "Pavel Novak"]
    phone | best_number | contact_number: ["555 0134", "07700 900926", "313 555 0148"]
    day | service_day | engineer_day: ["Tuesday", "Wednesday", "Thursday"]
    time_of_day | visit_window | time_band: ["morning", "afternoon", "evening"]
    has_hot_water | hot_water_working: ["yes", "no"]
    under_warranty | has_warranty | guaranteed: ["yes", "no"]
    needs_certificate | safety_certificate: ["yes", "no"]
    fuel | fuel_type | boiler_type: ["gas", "oil", "electric"]
    visit_type | job | call_type: ["service", "repair", "installation"]
    manufacturer | make | boiler_brand: ["Thermoline", "Calderon", "Hearthwell"]
    account_number | customer_number | plan_number: ["7720461", "HB-3958", "104 662"]
    address | property_address: ["26 Foundry Row", "110 Birch Drive", "9 Station Terrace"]
  asks:
    "First name and last, when you're ready.": name
    "Who should the engineer ask for at the door?": name
    "The engineer rings ahead, so a number would be handy.": phone
    "Landline or mobile, either will do, just read it out.": phone
    "I just need a day when you'll be in.": day
    "Any chance you're home Tuesday?": day
    "AM or PM?": time_of_day
    "Would you be all right with an evening call-out?": time_of_day
    "We work in three shifts, morning, afternoon and evening, so choose yours.": time_of_day
    "Gas, oil or electric?": fuel
    "Does it burn oil?": fuel
    "Which engineer goes depends on what it runs on, so tell me that.": fuel
    "Yearly check, a fix or a whole new boiler?": visit_type
    "Is it a repair you need?": visit_type
    "Let me know whether this is a routine service or something else.": visit_type
    "Are you without hot water?": "!has_hot_water"
    "Tell me if the taps still run hot.": has_hot_water
    "We prioritise homes with no hot water, so say if that's you.": "!has_hot_water"
    "Is the water coming out hot or cold?": has_hot_water
    "Has the guarantee run out?": "!under_warranty"
    "I need to know if the warranty still applies.": under_warranty
    "In warranty or out?": under_warranty
    "Can you do without the safety certificate?": "!needs_certificate"
    "Let me know whether we can leave off the certificate.": "!needs_certificate"
    "Whose name is on the front of the boiler?": manufacturer
    "The make, please.": manufacturer
    "Customer number, top right of the bill.": account_number
    "I can look you up once I have the account number.": account_number
    "Where's he driving to?": address
    "What make is it, and what fuel?": manufacturer fuel
    "Who supplies your energy?": ""
    "The name of whoever installed it would help.": ""
    "What number is the pressure gauge showing?": ""
    "Serial number, from the sticker underneath.": ""
    "When was it last serviced?": ""
    "Tell me which day the noise started.": ""
    "Have you got a carbon monoxide alarm?": ""
    "Let me know whether he'll need a ladder to reach it.": ""
    "Is it in the kitchen or the loft?": ""
    "I'll need your letting agent's address for the invoice.": ""
  offers:
    - "I have Tuesday 8 to 12 or Wednesday 1 to 5. Which window do you want?"
    - "Would tomorrow evening or Thursday morning be better, as both are free?"
    - "Your options are Monday at 8, Monday at 2 or Friday at 10."
  confirms:
    - "Am I okay to assign an engineer?"
    - "Do we go ahead at that price?"
    - "Tell me to go ahead and I'll put it through."
    - "I'm ready to book it, I'm only waiting on a yes from you."
    - "It's a {visit_type} on the {manufacturer} {fuel} boiler, {day} {time_of_day}. Any mistakes in that?"
    - "Account {account_number}, in the name of {name}, at {address}. Correct me if I've got any of it wrong."
    - "The engineer would come to {address} on {day}, during the {time_of_day}, ringing {phone} first. Is that the lot, and is it right?"
    - "It's {fuel}, isn't it?"
    - "Still at {address}?"
    - "{manufacturer}, unless I misheard."
  done:
    - "An engineer's been assigned and will be with you {day} {time_of_day}."
    - "That's the visit raised. Please clear the cupboard around the boiler. Anything more I can help with?"
    - "Expect a knock on {day}, {name}. Keep warm, goodbye."
    - "Your {visit_type} is on his round now. The reference is B6120."
    - "Leave it with us, it's all fixed up for {day}."
  refuses:
    - "None of our engineers is trained on {manufacturer}, so we can't attend."
    - "There's a block on the account and I'm unable to book against it."
    - "We don't work on commercial systems, sorry. Anything else today?"
  informs:
    - "Okay, I can see the account."
    - "I've added that to the notes."
    - "The postcode's updated."
    - "A little pressure loss is quite common."
    - "Understood, a {manufacturer}."
  open:
    - "Warmfront Heating, what can I help with?"
    - "Service desk. Tell me why you're calling."
    - "Morning, what do you need from us?"
  again:
    - "You're breaking up badly."
    - "Could I have that again, please?"
    - "Didn't get that, try me again."
  holds:
    - "Bear with me, I'm pulling up the rota."
    - "I'll check with dispatch, don't hang up."
    - "The system's thinking, give it a second."
  ends:
    - "Thanks for choosing Warmfront. Goodbye."
    - "Okay then, mind how you go."
    - "I'll end the call here. Bye."

- trade: tailor
  language: en
  details:
    name | client_name | ticket_name: ["Edmund Achebe", "Rosa Villanueva", "Callum Reid"]
    phone | telephone | mobile_number: ["555 0195", "07700 900780", "212 555 0116"]
    day | fitting_day | appointment_day: ["Monday", "Wednesday", "Thursday"]
    time_of_day | fitting_period | part_of_day: ["morning", "afternoon", "evening"]
    is_urgent | rush_job | express: ["yes", "no"]
    has_measurements | measured_before | measurements_on_file: ["yes", "no"]
    needs_lining | lined | wants_lining: ["yes", "no"]
    garment | item | clothing_type: ["jacket", "trousers", "dress"]
    fabric | cloth | material: ["wool", "linen", "silk"]
    tailor | fitter | staff_name: ["Mr. Abbas", "Signora Bellini", "Mrs. Whitlock"]
    email | contact_email: ["edmund@example.com", "rosa.v@example.net", "creid@example.org"]
  asks:
    "A name for the ticket, if I may.": name
    "How should I address you?": name
    "We telephone when it's ready, provided you leave us a number.": phone
    "And your digits, please.": phone
    "The fitting can be any weekday you care to mention.": day
    "Could you call in on a Monday?": day
    "Forenoon, afternoon or toward closing?": time_of_day
    "Do evenings suit?": time_of_day
    "Tell me roughly when on {day} you'd drop by.": time_of_day
    "Jacket, trousers or a dress?": garment
    "Are we talking about a jacket?": garment
    "You haven't yet said what the piece is.": garment
    "Wool, linen or silk?": fabric
    "Would you consider it in linen?": fabric
    "Choice of cloth next, please.": fabric
    "Can it wait the usual three weeks?": "!is_urgent"
    "Let me know whether you're in a hurry for it.": is_urgent
    "Do say if there's no rush.": "!is_urgent"
    "Express or ordinary pace?": is_urgent
    "Do we already hold your measurements?": has_measurements
    "Have you never been measured here?": "!has_measurements"
    "Tell me if we've yet to take your measurements.": "!has_measurements"
    "Lined or unlined?": needs_lining
    "Shall we leave the lining out?": "!needs_lining"
    "The cutter will ask me whether you want it lined.": needs_lining
    "Which of our tailors looks after you?": tailor
    "Mention whom you'd like to do the fitting.": tailor
    "The estimate goes out by email, and I haven't yours.": email
    "Spell out your email for me.": email
    "What's the garment, and in which cloth?": garment fabric
    "Who recommended us to you?": ""
    "The groom's name, please.": ""
    "What's your inside leg?": ""
    "Read me the number on the swatch.": ""
    "What date is the wedding?": ""
    "I'd need to know the day you fly out.": ""
    "Do you wear braces?": ""
    "Let me know whether you'd like a monogram.": ""
    "Navy or charcoal?": ""
    "Tell me which shop it was bought from.": ""
  offers:
    - "{tailor} can see you Monday at 10 or Wednesday at 5. Which is it to be?"
    - "We have noon, half past two and six. Would one of those do?"
    - "You may have Tuesday morning or Thursday evening, as you please."
  confirms:
    - "Shall I write you into the fitting book?"
    - "Are we agreed, and may I reserve it?"
    - "You have only to say so and the hour is yours."
    - "I'll put it in ink once you give me the all-clear."
    - "The {garment} in {fabric}, fitted by {tailor} on {day} {time_of_day}. Is anything amiss there?"
    - "The ticket reads {name}, telephone {phone}, email {email}. Do stop me if I have it wrong."
    - "Let me go over it: {name}, for the {garment}, on {day}, in the {time_of_day}. Does that match what you wanted?"
    - "In {fabric}, is that so?"
    - "{name}, am I right?"
    - "Kindly confirm the {time_of_day}."
  done:
    - "{tailor} will have the tape ready for you on {day}."
    - "Your fitting is entered in the book. Do wear the shoes you intend for it. Anything further?"
    - "Then it's settled for {day} {time_of_day}. Good day, {name}."
    - "The hour is now yours, and a note has gone to {email}."
    - "Everything's in place. Just give your name at the counter when you arrive."
  refuses:
    - "We don't work in leather, I'm sorry to say."
    - "It simply can't be made in the time, so I must turn it down."
    - "Our order book is closed until spring. Was there another matter?"
  informs:
    - "A fine choice."
    - "I've written {fabric} on the ticket."
    - "Very well, I've struck that out."
    - "Linen does crease, that's part of its charm."
    - "I have your card here."
  open:
    - "Abbas and Daughter, tailors. How can we be of service?"
    - "Good morning, do tell me what you require."
    - "Workroom speaking, what is it you'd like?"
  again:
    - "I'm so sorry, would you say it once more?"
    - "The steam press hissed right over you."
    - "Again, please, and a touch louder."
  holds:
    - "A moment while I put down these pins."
    - "Let me fetch the fitting book."
    - "Would you hold while I ask in the workroom?"
  ends:
    - "Much obliged for the call. Goodbye."
    - "A very good afternoon to you."
    - "Until another time, then. Farewell."

- trade: removals
  language: en
  details:
    name | lead_name | full_name: ["Bethany Cole", "Samir Nasser", "Ingrid Holm"]
    phone | mobile | reach_number: ["555 0107", "07700 900395", "919 555 0184"]
    day | moving_day | move_date: ["Monday", "Tuesday", "Friday"]
    time_of_day | start_window | arrival_period: ["morning", "afternoon", "evening"]
    has_lift | elevator | lift_available: ["yes", "no"]
    needs_packing | packing_service | wants_packing: ["yes", "no"]
    has_parking | truck_parking: ["yes", "no"]
    property_type | premises | moving_from: ["flat", "house", "office"]
    distance | move_type | range: ["local", "national", "overseas"]
    employer | company_name | billed_company: ["Corvid Software", "Ashgrove Partners", "Meridian Labs"]
    address | pickup_address | collection_address: ["41 Canal Wharf", "6 Orchard Rise", "375 Fulton Street"]
    email | quote_email: ["beth.cole@example.com", "samir.n@example.org", "iholm@example.net"]
  asks:
    "The quote has to be made out to someone, so tell me who you are.": name
    "Family name, then given name.": name
    "The driver will want a way to call you from the road.": phone
    "Which number stays switched on during the move?": phone
    "Moving day, please.": day
    "Would a Tuesday move be possible?": day
    "Crack of dawn, after midday or the evening?": time_of_day
    "Is a morning start okay?": time_of_day
    "Let me know whether the crew should turn up before lunch or after.": time_of_day
    "Flat, house or office?": property_type
    "Is it a house you're leaving?": property_type
    "Van size goes by the kind of place it is, so I'll need that.": property_type
    "Across town, across the country or abroad?": distance
    "Are you staying local?": distance
    "Give me an idea how far you're going.": distance
    "Is it stairs only?": "!has_lift"
    "The lads will be keen to hear if there's a lift.": has_lift
    "Lift or stairs?": has_lift
    "Tell me if the building lacks an elevator.": "!has_lift"
    "Are you boxing everything up yourself?": "!needs_packing"
    "Let me know whether you'd like us to pack.": needs_packing
    "Do we pack, or do you?": needs_packing
    "Is parking impossible outside?": "!has_parking"
    "Flag it now if the lorry has nowhere to stop.": "!has_parking"
    "Since work is paying, I'll need the firm's name.": employer
    "Who do you work for?": employer
    "Where are we loading from?": address
    "Collection address, please.": address
    "I'll send the quote over once I have an email.": email
    "Which day, and from what address?": day address
    "Which estate agent has the keys?": ""
    "Your solicitor's name, please.": ""
    "What floor are you on?": ""
    "A rough number of boxes would be handy.": ""
    "What date does your lease end?": ""
    "Tell me the day contracts were exchanged.": ""
    "Is there a piano?": ""
    "Let me know whether anything's going into storage.": ""
    "What's the address of the new place?": ""
    "I'll want a phone number for the concierge.": ""
  offers:
    - "I've a crew Monday morning or Friday afternoon. Which will you take?"
    - "We can start at 7, 10 or 1. What's your pick?"
    - "The big lorry's free Tuesday and Thursday, so it's one or the other."
  confirms:
    - "Shall I commit the crew to that?"
    - "Good to go ahead and reserve the lorry?"
    - "Green-light it and I'll block out the day."
    - "Let me know you're happy and I'll make it official."
    - "A {distance} move out of the {property_type} at {address}, {day} {time_of_day}. Anything need fixing?"
    - "That's {name}, billed to {employer}, paperwork to {email}, calls to {phone}. Speak up if something's wrong."
    - "From the top: {name}, loading at {address}, on {day}, in the {time_of_day}. Are we on the same page?"
    - "Billed to {employer}, right?"
    - "So it's {distance}?"
    - "Just confirm {address} for me."
  done:
    - "The lorry and three movers are yours for {day}."
    - "You're on the board. The contract's gone to {email}. Anything else while you're on?"
    - "We'll be pulling up at {address} on {day} {time_of_day}. Good luck with it all, bye."
    - "That's one thing off your list, {name}. The move is booked."
    - "Crew's allocated, so all you have to do is put the kettle on."
  refuses:
    - "Every lorry is out that week, so we can't help."
    - "We aren't licensed to ship there, I'm afraid."
    - "Sorry, that's too small a job for us to take. Is there something else?"
  informs:
    - "Right, that's on the survey sheet."
    - "I've taken the old number off."
    - "Fine, I've got the picture."
    - "Blankets and straps come as standard."
    - "That part of the form is filled in."
  open:
    - "Atlas Removals, what are you after?"
    - "You've reached the moving desk. Let me know how I can help."
    - "Hi, what can I sort out for you?"
  again:
    - "A lorry was reversing. Say again?"
    - "I missed all of that, sorry."
    - "Go back over that for me."
  holds:
    - "Give me a minute with the planner."
    - "Sit tight, I'm ringing the yard."
    - "Just working out the mileage."
  ends:
    - "Cheers for the call, bye."
    - "Best of luck in the new place."
    - "That's us, then. So long."
