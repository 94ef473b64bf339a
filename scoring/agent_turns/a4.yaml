# Model-written and model-labelled.
- trade: pharmacy refill
  language: en
  details:
    name | patient_name | patient | full_name: ["Walter Ames", "Chloe Dubois", "Samir Nasser"]
    date_of_birth | dob | birth_date: ["January 15th 1952", "4 May 1988", "September 21, 1973"]
    medication | drug_name | medicine | item: ["lisinopril", "metformin", "sertraline"]
    strength | dose | dosage_mg: ["10 mg", "50 mg", "500 mg"]
    rx_number | prescription_number | script_id | rx: ["6620418", "7194055", "3058821"]
    supply | days_supply | quantity: ["30 days", "60 days", "three months"]
    prescriber | doctor | physician_name | gp: ["Dr. Olsen", "Dr. Banerjee", "Dr. Ruiz"]
    store | branch | pickup_location: ["Maple Avenue", "the mall", "Station Road"]
    pickup_day | collection_date | needed_by | day: ["today", "Thursday", "the 14th"]
    pickup_time | collection_time | time: ["10 am", "1:30 pm", "6 pm"]
    generic_ok | allow_substitution | accepts_generic: ["yes", "no"]
  asks:
    "Who's the prescription for?": name
    "Last name, then first.": name
    "I see it was written by {prescriber}. And who's the one taking it?": name
    "Birthday?": date_of_birth
    "Thanks, {name}. To be sure I have the right profile, tell me when you were born.": date_of_birth
    "What are you running low on?": medication
    "Which one do you need more of?": medication
    "I don't see that on your profile. What does the box say it's called?": medication
    "What tablets you are taking?": medication
    "How many milligrams?": strength
    "{medication} comes in a few sizes. How strong are yours?": strength
    "If you have the bottle nearby, have a look at the label. There are seven digits in the top corner. What are they?": rx_number
    "That's one digit too many for a script. Once more, slowly.": rx_number
    "One month's worth or three?": supply
    "How long does it need to last you?": supply
    "Who wrote it?": prescriber
    "who put you on the {medication}": prescriber
    "We may need to request a renewal, so I'll need to know whose office to fax.": prescriber
    "Where will you collect it?": store
    "Which of our counters is nearest you?": store
    "When do you want to come for it?": pickup_day
    "It won't be in stock by then. What later day could you do?": pickup_day
    "{pickup_day} is fine. Around when?": pickup_time
    "morning or evening pickup": pickup_time
    "Is the unbranded version all right?": generic_ok
    "Does it have to be the brand name?": "!generic_ok"
    "Patient's name and birth date?": name date_of_birth
    "What's the drug and how strong?": medication strength
    "I can take care of that. Who is it for, when were they born, and what needs refilling?": name date_of_birth medication
    "Where and when are you picking up?": store pickup_day
    "Tell me the day you'll stop by and about what hour.": pickup_day pickup_time
    "whats the number on the label and which doc": rx_number prescriber
    "How many days' worth? And are you fine with a generic?": supply generic_ok
    "Please give name of medicine and its Rx.": medication rx_number
    "Any new allergies since last time?": ""
    "Would you like a flu shot when you come in?": ""
    "Shall I enrol you in automatic refills?": ""
    "How many pills do you have left?": ""
    "Childproof cap or easy-open?": ""
  offers:
    - "It can be ready at 4 today or 9 tomorrow. Which is better?"
    - "Both Hill Street and Westgate have it in stock. Which would you like?"
    - "I have a box of 28 or a bottle of 84 on the shelf. Which should I fill?"
  confirms:
    - "{medication}, {strength}, for {supply}. Is that right?"
    - "That's {name}, born {date_of_birth}?"
    - "We could have it by 5:30. Does that work?"
    - "Should I submit the refill?"
    - "I heard {rx_number}. Correct?"
    - "Collecting from {store}, {pickup_day} at {pickup_time}, yes?"
    - "And it's still {prescriber} who prescribes it?"
    - "Your copay is 12 dollars. Okay to fill it?"
  done:
    - "Your {medication} refill has been ordered."
    - "It's in the queue and will be waiting at {store} on {pickup_day}. Anything else?"
    - "Refill submitted. We'll text when it's bagged."
  refuses:
    - "There are no refills left on that prescription, so I can't fill it."
    - "It's too soon, and your plan rejected the request. Anything else today?"
  informs:
    - "The prescription number stays the same from one refill to the next."
    - "Okay, I've found your profile."
  open:
    - "Pharmacy, this is Dev. How can I help?"
    - "What was it you needed from the pharmacy?"
  again:
    - "Sorry, you were very faint. What did you say?"
  holds:
    - "Give me a minute to check the shelf."
  ends:
    - "I'm handing you over to the pharmacist now."

- trade: plumber call-out
  language: en
  details:
    name | customer_name | caller | billing_name: ["Janet Moss", "Tariq Hussain", "Liam Doyle"]
    site_contact | person_on_site | access_contact_name: ["my neighbour Pat", "Elena", "Mr. Greaves"]
    address | street_address | job_site | property: ["27 Birch Close", "4 Canal Walk", "190 Hill Street"]
    postcode | zip | postal_code: ["LS6 2QT", "97214", "M20 4BX"]
    phone | contact_number | callback: ["555 0195", "07700 900627", "503 555 0146"]
    problem | issue | fault_description | job: ["a leaking pipe", "a blocked drain", "no hot water"]
    room | where_in_house | problem_location: ["the kitchen", "the upstairs bathroom", "the cellar"]
    day | visit_date | date: ["today", "Wednesday", "October 7th"]
    time | arrival_window | slot: ["8 am", "midday", "after 4 pm"]
    emergency | urgent | is_emergency: ["yes", "no"]
    homeowner | owns_property | is_owner: ["yes", "no"]
  asks:
    "Who's calling?": name
    "Who do I make the invoice out to?": name
    "{site_contact} will open up, got it. And what do they call you?": name
    "Who'll be there to let him in?": site_contact
    "If you're out, {name}, who should he ask for at the door?": site_contact
    "Where are we coming to?": address
    "House number and street, please.": address
    "I've got {postcode}. Which door is it?": address
    "I need to check you're in our patch. What's the postal code?": postcode
    "That zip isn't a valid one. Try me again.": postcode
    "He rings when he's twenty minutes off. On what?": phone
    "best number for ya": phone
    "What's gone wrong?": problem
    "Is it a leak, a blockage or the boiler?": problem
    "Oh dear, that sounds stressful. We'll get it sorted. Talk me through what's happening.": problem
    "Whereabouts in the house?": room
    "So it's {problem}. Upstairs or down?": room
    "When do you want someone round?": day
    "All the lads are out that day. When else are you home?": day
    "AM or PM?": time
    "And on {day}, when is somebody in?": time
    "From which hour plumber can come?": time
    "Does it need someone right this minute?": emergency
    "Can it wait for a normal appointment?": "!emergency"
    "Is the place yours?": homeowner
    "Are you renting?": "!homeowner"
    "Full address with the postcode?": address postcode
    "What's the trouble and which room is it in?": problem room
    "Let me take some details. Your name, where you live, and a number.": name address phone
    "what day suits and what sort of time": day time
    "What's happened? Is it urgent?": problem emergency
    "Where's the job, and who's meeting us there?": address site_contact
    "Say me your name and telephone.": name phone
    "I'll need to know what needs fixing and the day you'd like us.": problem day
    "Have you turned the water off at the stopcock?": ""
    "Is there anywhere to park the van?": ""
    "How old is the boiler?": ""
    "Interested in our yearly cover plan?": ""
    "Any dogs we should know about?": ""
  offers:
    - "I can get someone there 8 to 10 or 2 to 4. Which do you want?"
    - "Dave's free tonight at 7, or Mo can come tomorrow at 9. Which is better?"
    - "Monday, Tuesday or Friday are open. Pick one."
  confirms:
    - "{address}, {postcode}. That right?"
    - "So it's {problem} in {room}, and we're coming {day}, {time}. Yeah?"
    - "He could be with you at half two. Any use?"
    - "Call-out is 75. Shall I send him?"
    - "I've got {phone} for you, correct?"
    - "And {site_contact} is letting us in, is that it?"
    - "Want that booked, then?"
    - "Job for {name} at {address}, have I got that down properly?"
  done:
    - "You're booked, a plumber will be at {address} on {day}."
    - "That's logged and assigned to Dave. Owt else?"
    - "The call-out is confirmed, job number 812."
  refuses:
    - "We don't cover that postcode, sorry."
    - "We can't take that on without the landlord's say-so."
  informs:
    - "The address goes straight to the engineer's phone."
    - "That's usually just a worn washer."
  open:
    - "Rapid Plumbing, what can I do you for?"
    - "Sorry, I was on the other line. What are you ringing about?"
  again:
    - "Didn't catch a word of that. Again?"
  holds:
    - "Stay there, I'll see who's nearby."
  ends:
    - "Right you are, ta-ra."

- trade: flat viewing
  language: en
  details:
    property | listing | building_name | apartment: ["Alder Court", "the flat on Quay Street", "Parkside Lofts"]
    area | neighbourhood | district | location: ["Camden", "the Old Town", "Southbank"]
    bedrooms | beds | number_of_bedrooms | size: ["1", "two", "3"]
    occupants | tenants | household_size | people: ["1", "2", "four"]
    budget | max_rent | price_limit: ["900 a month", "1,450", "two thousand"]
    viewing_date | visit_date | day: ["Saturday", "March 21st", "tomorrow"]
    viewing_time | visit_time | slot: ["10 am", "1:15 pm", "6:30 pm"]
    move_in_date | tenancy_start | available_from: ["May 1st", "mid June", "the end of August"]
    name | applicant_name | viewer: ["Isla Munro", "Daniel Osei", "Mei Chen"]
    email | email_address | contact_email: ["isla@example.com", "d.osei@example.org", "meic@example.net"]
    has_pets | pets | animal_owner: ["yes", "no"]
  asks:
    "Which one did you see advertised?": property
    "We have a handful in {area}. Which would you like to look round?": property
    "That one's just been let. Was there another that you liked?": property
    "Tell me what the building's called.": property
    "Where are you hoping to live?": area
    "what side of town": area
    "Central or further out?": area
    "How big a place do you need?": bedrooms
    "Studio, one-bed or larger?": bedrooms
    "For a household of {occupants}, how many rooms to sleep in?": bedrooms
    "How many would be living there?": occupants
    "It's just for you, or with somebody?": occupants
    "How high can you go?": budget
    "Rents have climbed a fair bit, and I don't want to waste your time. What are you comfortable paying each month?": budget
    "When would you like to see it?": viewing_date
    "When can you pop over to {property}?": viewing_date
    "The tenant won't allow visits that day. Suggest another.": viewing_date
    "{viewing_date} works. When shall I meet you outside?": viewing_time
    "Lunchtime or after work?": viewing_time
    "When would you want the keys for good?": move_in_date
    "The viewing's {viewing_date}, but how soon are you looking to move?": move_in_date
    "From when you want start renting?": move_in_date
    "Who will my colleague be meeting?": name
    "Where do I send the brochure and floor plan?": email
    "Any cats or dogs coming with you?": has_pets
    "Is yours a pet-free household?": "!has_pets"
    "Which part of the city, and how many beds?": area bedrooms
    "Let's narrow it down. Tell me where you're looking, what size, and your top figure.": area bedrooms budget
    "What day and time for the tour?": viewing_date viewing_time
    "Which flat is it? And when do you want to visit?": property viewing_date
    "ur name and email pls": name email
    "The landlord always asks two things: how many people, and whether there are animals.": occupants has_pets
    "When could you view, and when would you move in?": viewing_date move_in_date
    "How much can you spend and how many of you are there?": budget occupants
    "What do you do for a living?": ""
    "Furnished or unfurnished?": ""
    "Would you like alerts about similar listings?": ""
    "Do you have a guarantor?": ""
    "Why are you leaving your current place?": ""
  offers:
    - "I'm showing it at 11:30 and again at 4. Which would you like?"
    - "There's a garden flat at 1,200 and a top floor at 1,350. Which do you want to see?"
    - "We have Thursday 5:45, Friday noon or Saturday 9:30. What's easiest?"
  confirms:
    - "{property} on {viewing_date} at {viewing_time}. Is that right?"
    - "So {bedrooms} bed in {area}, up to {budget}?"
    - "Could you make 5:15?"
    - "Shall I put the viewing in the diary?"
    - "That's {name}, at {email}, correct?"
    - "Moving {move_in_date}, did you say?"
    - "Please confirm that you want to visit {property}."
    - "I have {occupants} down as the number living there. Is that accurate?"
  done:
    - "Your viewing at {property} is arranged for {viewing_date}."
    - "Lovely, that's in the diary. Anything else I can do?"
    - "Visit scheduled, and directions have gone to {email}."
  refuses:
    - "The landlord has taken it off the market, so there are no more viewings."
    - "I couldn't get that visit booked, I'm afraid. Anything else?"
  informs:
    - "The move-in date is often negotiable."
    - "{area} has great transport links."
  open:
    - "Good afternoon, Keystone Lettings. How can I help you?"
    - "Forgive me, what was your enquiry about?"
  again:
    - "Sorry, I'm in a stairwell. Could you repeat that?"
  holds:
    - "Bear with me while I check the negotiator's calendar."
  ends:
    - "Best of luck with the search. Bye for now."

- trade: pizza order
  language: en
  details:
    pizza | pizza_name | item | flavour: ["margherita", "pepperoni", "veggie supreme"]
    size | pizza_size | inches: ["small", "medium", "large"]
    quantity | number_of_pizzas | count | qty: ["1", "two", "5"]
    crust | base | dough_type: ["thin", "deep pan", "stuffed"]
    extra_topping | add_on | extras: ["mushrooms", "jalapenos", "olives"]
    drink | beverage | soda: ["cola", "lemonade", "sparkling water"]
    address | delivery_address | deliver_to: ["9 Poplar Drive", "310 West 4th Street", "Flat 6, Dock House"]
    time | delivery_time | wanted_at: ["6:30 pm", "8 pm", "quarter past 9"]
    name | customer | order_name: ["Tony", "Shreya", "Max Keller"]
    payment | payment_method | tender: ["cash", "credit card", "gift card"]
    delivery | wants_delivery | is_delivered: ["yes", "no"]
  asks:
    "Which pie can I get you?": pizza
    "Meaty or veggie?": pizza
    "A {size}, sure. What kind?": pizza
    "We took that one off the menu. What'll you have instead?": pizza
    "How big?": size
    "Ten, twelve or sixteen inch?": size
    "The {pizza} is a great pick. Personal or one for sharing?": size
    "How many of those?": quantity
    "just the one or more": quantity
    "How many {size} ones should I ring up?": quantity
    "Thin or thick?": crust
    "We make the dough fresh every morning, a few different ways. What do you want it on?": crust
    "What else do you want thrown on top?": extra_topping
    "You get one more topping free, so name it.": extra_topping
    "What are you washing it down with?": drink
    "What you like for drinking?": drink
    "Where's it going?": address
    "The driver's map can't find that. Give me the street and number again.": address
    "Okay {name}, where do you live?": address
    "When do you want to eat?": time
    "asap or for later": time
    "Who's the order for?": name
    "I need something to write on the box so we know it's yours.": name
    "How are you paying?": payment
    "Cash or plastic?": payment
    "Do you want us to bring it to you?": delivery
    "Are you coming in to collect?": "!delivery"
    "What kind and what size?": pizza size
    "Awesome, let's build your order! Which pizza, how big, and how many?": pizza size quantity
    "which base, any extra on top": crust extra_topping
    "Where to and for what time?": address time
    "Name and address, please.": name address
    "What would you like to drink? And how will you pay?": drink payment
    "Is it for delivery, and at which hour you want?": delivery time
    "Tell me how many you want and on what crust.": quantity crust
    "Want garlic bread with that for three bucks?": ""
    "Got any coupons?": ""
    "Would you like to add a tip for the driver?": ""
    "Cut in squares or triangles?": ""
    "Room for dessert?": ""
  offers:
    - "We can get it to you at 7:20 or 8:05. Which one?"
    - "Tonight's specials are the smoky barbecue and the four cheese. Which do you want?"
    - "I've got root beer, orange or iced tea left in the fridge. Which?"
  confirms:
    - "{quantity} {size} {pizza} on {crust}. That right?"
    - "Going to {address}, yeah?"
    - "Best I can do is 8:40. That okay?"
    - "Should I send it to the kitchen?"
    - "With {extra_topping} and a {drink}, correct?"
    - "That's 24.50 by {payment}. Good to place the order?"
    - "order for {name} at {time}, all good?"
    - "You said {size}, didn't you?"
  done:
    - "Order's in! It'll be with you at {time}."
    - "Your {pizza} is ordered, number 47. Anything else?"
    - "All placed, {name}, it's going in the oven."
  refuses:
    - "Sorry, the ovens are off and we're not taking any more orders."
    - "That's outside our delivery zone, so I can't put it through."
  informs:
    - "Every size is the same price on Tuesdays."
    - "{extra_topping}, nice."
  open:
    - "Luigi's, how can I help ya?"
    - "Whoops, the till cleared. What were you calling for?"
  again:
    - "Huh? Say that one more time?"
  holds:
    - "Hang tight, let me ask the kitchen."
  ends:
    - "Enjoy, have a good night!"
