# Model-written and model-labelled.
- trade: gym class
  language: en
  details:
    name | member_name | attendee: ["Jo Barnes", "Kwame Asante", "Elena Ruiz"]
    member_id | membership_number | card_no | account: ["55012", "G-8841", "203377"]
    class_category | discipline | workout_type | activity: ["yoga", "cycling", "strength"]
    class_name | session_title | specific_class: ["Sunrise Flow", "Hill Climb 45", "Iron Circuit"]
    instructor | coach | teacher_name: ["Dex", "Mariana", "Big Paul"]
    day | class_date | date: ["Wednesday", "tomorrow", "October 6th"]
    time | start_time | slot: ["6:30 am", "noon", "7:15 pm"]
    level | ability | experience: ["beginner", "intermediate", "advanced"]
    spots | places | party_size | headcount: ["1", "2", "three"]
    own_equipment | brings_kit | has_gear: ["yes", "no"]
  asks:
    "Who do I put on the list?": name
    "hey! whos this": name
    "Card {member_id}, thanks. And who does that belong to?": name
    "What are the digits on the back of your fob?": member_id
    "That one belongs to a closed account. Have you got a newer number?": member_id
    "I just need to look you up, so read me what's under the barcode.": member_id
    "What kind of exercise are you after?": class_category
    "Are you more into stretching, bikes or lifting?": class_category
    "Love the motivation! We've got over sixty sessions a week. What sort of thing do you enjoy?": class_category
    "We run a few {class_category} sessions. Which one exactly?": class_name
    "What's it called on the timetable?": class_name
    "Who teaches it?": instructor
    "With which trainer you like to train?": instructor
    "{class_name} is led by a few different people. Whose do you want?": instructor
    "When do you fancy coming?": day
    "We only open bookings a fortnight ahead, so give me a nearer date.": day
    "Starting at?": time
    "{day}, cool. When?": time
    "How early or late? Give me an hour.": time
    "How experienced are you?": level
    "Total novice, or an old hand?": level
    "For how many?": spots
    "Counting yourself, how many will be sweating with {instructor}?": spots
    "Will you bring your own mat and things?": own_equipment
    "Do you need to borrow kit from us?": "!own_equipment"
    "Which class, and what day?": class_name day
    "Name and card number, please.": name member_id
    "Tell me the type of workout and how advanced you are.": class_category level
    "what day n what time": day time
    "Sure thing! Which session is it? What time does it start? And how many of you?": class_name time spots
    "Who's the coach you like, and which day can you make?": instructor day
    "How many places do you need, and under what name?": spots name
    "Any injuries the instructor should know about?": ""
    "Last time you were with {instructor}. What is your member code, so I can find you?": member_id
    "Want a towel for a pound?": ""
    "What are your fitness goals this year?": ""
    "Front row or back?": ""
    "Would you like to hear about personal training?": ""
  offers:
    - "There's room at 7 am and at 6:45 pm. Which do you want?"
    - "Still open that day are Core Blast, Power Hour and Slow Stretch. Pick one?"
    - "Bike 4 and bike 17 are free. Which shall I hold?"
  confirms:
    - "{class_name}, {day}, {time}. Yeah?"
    - "So {spots} for the {level} group with {instructor}, is that it?"
    - "Your number is {member_id}, correct?"
    - "That uses one class credit. Go ahead?"
    - "One space just opened in the 5:30. Do you want it?"
    - "Am I booking this for {name}?"
    - "Just checking, it was {class_category} on {day} you wanted?"
    - "Ready for me to sign you up?"
  done:
    - "You're in! See you {day} at {time}."
    - "I've added you to {class_name}. Anything else?"
    - "Spot reserved, it'll show in your app."
  refuses:
    - "That class is full and so is the waiting list."
    - "Your membership is frozen, so I can't book you in. Anything else I can do?"
  informs:
    - "Every level is welcome, and the instructor shows easier options."
    - "Nice, {class_category} is really popular."
  open:
    - "Pulse Fitness, hi! What's up?"
    - "I can do classes, memberships or opening hours. What do you need?"
  again:
    - "The music's really loud, say again?"
  holds:
    - "Hang on, timetable's loading."
  ends:
    - "Enjoy the workout, bye!"

- trade: sports-match tickets
  language: en
  details:
    sport | event_category | genre: ["football", "rugby", "ice hockey"]
    match | fixture | event_name | game: ["Rovers against City", "the cup semi-final", "Falcons versus Bears"]
    city | town | location: ["Cardiff", "Sheffield", "Glasgow"]
    venue | stadium | ground | arena_name: ["Kingsfield Park", "the Steel Arena", "Harbour Stadium"]
    date | match_day | event_date: ["Sunday", "November 15th", "the 28th"]
    tickets | quantity | number_of_seats | attendees: ["2", "5", "eight"]
    stand | section | seating_area: ["north stand", "family enclosure", "upper tier"]
    budget | max_price | price_limit: ["30 pounds", "55 pounds", "120 pounds"]
    email | email_address | eticket_inbox: ["kit@example.com", "m.shaw@example.org", "fan88@example.net"]
    wheelchair | accessible_seating | step_free: ["yes", "no"]
  asks:
    "What kind of thing do you like to watch?": sport
    "Football, rugby or something else?": sport
    "Who's playing?": match
    "There's lots of {sport} on this month. Which one did you have in mind?": match
    "That one's already been played. Which upcoming game do you want instead?": match
    "What part of the country should I search?": city
    "in which town you are looking": city
    "There's more than one {venue} in my system. Where is yours?": city
    "Which ground?": venue
    "Okay, {city}. And where exactly is it being played?": venue
    "I'll need to know which building it's in, like the name over the gates.": venue
    "When's it on?": date
    "They meet twice this season, so tell me which day you mean.": date
    "How many?": tickets
    "Oh, that'll be a cracker. It's selling quickly, mind. How big is your group?": tickets
    "There's a cap of ten per buyer. How many do you want within that?": tickets
    "Where do you like to sit?": stand
    "Behind the goal, or up high along the side?": stand
    "{tickets} together, got it. In which part of the stadium?": stand
    "How much are you willing to spend a head?": budget
    "whats the most youd pay": budget
    "Where do I send the e-tickets?": email
    "They come as a PDF, so I'll need an address for that.": email
    "Does anyone need a wheelchair bay?": wheelchair
    "Is everyone alright with stairs?": "!wheelchair"
    "Which game and how many seats?": match tickets
    "What sport, and in what city?": sport city
    "Tell me the town, the stadium and the day.": city venue date
    "Where would you like to be seated? And is there a ceiling on price?": stand budget
    "How many are going, and do any need step-free access?": tickets wheelchair
    "which fixture + when": match date
    "To finish I need the number of people and your email.": tickets email
    "What day, and which end of the ground?": date stand
    "Are you home or away supporters?": ""
    "Can I tempt you with a programme?": ""
    "Do you need parking at {venue}?": ""
    "Got a promo code?": ""
    "How did you hear about the match?": ""
  offers:
    - "I have row F at 42 pounds or row W at 28. Which do you fancy?"
    - "There are seats for the 12:30 kick-off and the 5:30. Which one?"
    - "What's left is block 110, block 204 or a box. Tell me which."
  confirms:
    - "{tickets} for {match} at {venue} on {date}. Correct?"
    - "I've written {email}. Is that spelled right?"
    - "You want the {stand}, at no more than {budget}?"
    - "I can get you together in row M. Will that do?"
    - "Sales are final. Do you want me to complete the purchase?"
    - "That's the one in {city}, right?"
    - "Total's 96 with fees, ok?"
    - "So, {sport} on {date}. Have I understood?"
  done:
    - "They're yours! The tickets have gone to {email}."
    - "Purchase complete, order 66190. Anything else?"
    - "I've secured {tickets} in the {stand} for you."
  refuses:
    - "That fixture is members only, so I can't sell you any."
    - "Sorry, the last seats went while we were talking. Anything else?"
  informs:
    - "The venue opens ninety minutes before kick-off."
    - "Prices vary quite a bit by section."
  open:
    - "Box office, how may I help?"
    - "My screen has reset, sorry. What were you after?"
  again:
    - "Didn't catch that. Once more, please?"
  holds:
    - "Give me a moment to see what's left."
  ends:
    - "Enjoy the game. Cheerio!"

- trade: utility move-out
  language: en
  details:
    account_holder | name | bill_payer | customer: ["Nadia Farouk", "Ben Sutcliffe", "Carol Ng"]
    account_number | customer_ref | account_id: ["8801 2245", "A-771903", "40056128"]
    current_address | service_address | old_address | property: ["12 Elm Grove", "Flat 3, Quay House", "90 Station Road"]
    forwarding_address | new_address | moving_to: ["5 Larch Way", "27 Victoria Crescent", "The Old Forge, Church Lane"]
    postcode | zip | postal_code: ["LS6 2QT", "BN1 4GH", "CF24 3AA"]
    move_out_date | end_date | last_day | stop_service_on: ["August 31st", "next Friday", "the 14th"]
    move_in_date | start_date | new_supply_from: ["September 2nd", "the Monday after", "the 20th"]
    meter_reading | final_read | reading: ["48213", "09177", "73350"]
    landlord_name | owner | letting_contact: ["Mr Abbott", "Sheila Quinn", "Oakline Lettings"]
    service | fuel | utility_type: ["gas", "electricity", "water"]
    smart_meter | has_smart_meter | auto_reads: ["yes", "no"]
  asks:
    "Whose name is on the bill?": account_holder
    "And who do I have on the line?": account_holder
    "Grab a recent statement if you can. There's a reference in the blue box, and that's what I need.": account_number
    "That's a digit short. Read me the customer reference again?": account_number
    "Which place are you leaving?": current_address
    "Where do we supply you at the moment?": current_address
    "I have several homes under {postcode}. Which is yours?": current_address
    "Where are you off to?": forwarding_address
    "Once you've left {current_address}, where should the final bill go?": forwarding_address
    "Postcode?": postcode
    "whats the zip there": postcode
    "When do you hand back the keys?": move_out_date
    "Until when are you responsible for the property?": move_out_date
    "I can't backdate it that far. Give me a later leaving day.": move_out_date
    "When do you get the keys to the next place?": move_in_date
    "We'll stop on {move_out_date}. From when do you want us at the new home?": move_in_date
    "What do the dials say?": meter_reading
    "Please to tell the numbers on the counter, only the black ones.": meter_reading
    "Who owns the place?": landlord_name
    "Thanks, {account_holder}. Who do you rent from?": landlord_name
    "Is this for gas, power or water?": service
    "Congratulations on the move! What is it that we provide for you?": service
    "Does your meter send us its figures automatically?": smart_meter
    "Is it the old kind that has to be read by hand?": "!smart_meter"
    "Where are you moving from, and where to?": current_address forwarding_address
    "I'll need your name, your reference and your postcode.": account_holder account_number postcode
    "When are you out of the old one, and when are you in the new?": move_out_date move_in_date
    "What's your last day there? And where can we write to you afterwards?": move_out_date forwarding_address
    "first line of address and postcode pls": current_address postcode
    "Which supply is it, and what's showing on the meter?": service meter_reading
    "Tell me who the owner is and the day your tenancy finishes.": landlord_name move_out_date
    "Is the meter a smart one, and what does it display now?": smart_meter meter_reading
    "Do you know who's moving in after you?": ""
    "Your new address is saved. Now the one you are vacating, please.": current_address
    "Would you like to go paperless?": ""
    "How many bedrooms does {forwarding_address} have?": ""
    "If you're in credit, cheque or bank transfer?": ""
    "Would you take a short survey after the call?": ""
  offers:
    - "A meter reader can call on the 29th at 9 or the 30th at 3. Which is easier?"
    - "At the new home I can offer Fixed 12 or Flex Green. Which would you like?"
    - "The engineer has Tuesday morning and Thursday afternoon open. Which should I take?"
  confirms:
    - "You're leaving {current_address} on {move_out_date}, is that right?"
    - "Final bill to {forwarding_address}, yes?"
    - "I've keyed in {meter_reading} for the {service}. Does that match?"
    - "Do I have your permission to close the account?"
    - "To recap: {account_holder}, account {account_number}, ending {move_out_date}, restarting {move_in_date}. All correct?"
    - "We could send someone Friday at 8. Does that work?"
    - "was that {postcode}"
    - "I'll hand the supply back to {landlord_name}. Okay to proceed?"
  done:
    - "Your account is set to close on {move_out_date}. Anything else?"
    - "The move is registered and the last bill will follow in ten days."
    - "All sorted, we've ended the {service} in your name."
  refuses:
    - "Only the account holder can close it, so I'm unable to do this."
    - "We aren't the supplier for that property, so there's nothing I can close."
  informs:
    - "The final bill is worked out from the meter reading on your last day."
    - "There's no exit fee on your tariff."
  open:
    - "You're through to Brightwell Utilities. What's the reason for your call?"
    - "In a few words, tell me what you need."
  again:
    - "I'm sorry, I didn't understand. Please say it again."
  holds:
    - "Stay on the line while I find the property."
  ends:
    - "Good luck with the move. Goodbye."

- trade: online shop return
  language: en
  details:
    order_number | order_id | purchase_ref | order: ["114-90822", "WB55071", "300918"]
    email | login_email | account_email: ["tess@example.com", "r.obi@example.org", "dmc@example.net"]
    product_category | department | item_type: ["footwear", "kitchenware", "outerwear"]
    item | product_name | article | product: ["Trailrunner boots", "Nordic apron", "Harbour raincoat"]
    reason | return_reason | issue: ["too small", "arrived torn", "wrong colour"]
    order_date | purchased_on | bought: ["January 5th", "two weeks ago", "the 1st"]
    delivery_date | received_on | arrived: ["January 9th", "last Tuesday", "the 6th"]
    resolution | remedy | desired_outcome: ["refund", "exchange", "store credit"]
    quantity | units | return_count: ["1", "2", "four"]
    opened | package_opened | unsealed: ["yes", "no"]
    has_receipt | proof_of_purchase | receipt: ["yes", "no"]
  asks:
    "What's the reference on your confirmation?": order_number
    "I'd be glad to help with that! It only takes a couple of minutes. First, I'll need the code printed on the packing slip.": order_number
    "That looks like a tracking code, not one of ours. What's the number for the purchase itself?": order_number
    "What do you sign in with?": email
    "Where shall I send the return label? It goes electronically.": email
    "It bounced from {email}. Could you spell it out again?": email
    "What sort of product is it, broadly?": product_category
    "Clothing, shoes or homeware?": product_category
    "Which one is going back?": item
    "I see three things on {order_number}. Which are you unhappy with?": item
    "Under {product_category}, okay. What's it called exactly?": item
    "What's wrong with it?": reason
    "how come ur sending it back": reason
    "Sorry the {item} didn't work out. May I ask why?": reason
    "When did you buy it?": order_date
    "In which day you did the checkout?": order_date
    "When did it turn up?": delivery_date
    "Ordered {order_date}. And it reached you on?": delivery_date
    "Money back or a swap?": resolution
    "How would you like us to make this right?": resolution
    "How many of them?": quantity
    "You bought a few of those, so tell me how many are coming back to us.": quantity
    "Have you taken it out of the wrapping?": opened
    "Is it still sealed?": "!opened"
    "Did you keep the invoice?": has_receipt
    "Have you lost the receipt?": "!has_receipt"
    "Order reference and email, please.": order_number email
    "What are you returning, and why?": item reason
    "When was it ordered and when did you get it?": order_date delivery_date
    "Please share: which product, how many, and whether you want a refund or a replacement.": item quantity resolution
    "Has it been unboxed? Do you still have the receipt?": opened has_receipt
    "whats the problem and what do u want done about it": reason resolution
    "I need the purchase number along with the day the courier dropped it off.": order_number delivery_date
    "Could you send us a photo?": ""
    "Will you drop it at a locker or the post office?": ""
    "What are the last four digits of the card you used?": ""
    "Want to join our newsletter for ten percent off?": ""
    "Would you rather speak to a supervisor about the {item}?": ""
  offers:
    - "For a replacement I have navy or olive in stock. Which would you like?"
    - "A courier can fetch it Monday 9 to 1 or Tuesday 1 to 5. Which works?"
    - "The nearest drop-off points with space are Dale's News and the Eastway locker. Which one?"
  confirms:
    - "You're returning the {item} from order {order_number}, correct?"
    - "Reason: {reason}. Outcome: {resolution}. Is that right?"
    - "Is {email} still the one to use?"
    - "Shall I start the return?"
    - "There's a 2.95 postage deduction. Are you okay to continue?"
    - "We can pick it up Wednesday morning. Does that suit?"
    - "so {quantity} of the {item}, delivered {delivery_date}, yes?"
    - "Let me know if I should submit this as {resolution}."
  done:
    - "Your return is authorised and the label is on its way to {email}."
    - "I've processed the {resolution}. Is there anything more I can do?"
    - "Done! Return number R-20417."
  refuses:
    - "It's past the thirty-day window, so we can't accept it back."
    - "Clearance items are non-returnable, I'm afraid. Anything else?"
  informs:
    - "Refunds usually take five working days from when we get the item."
    - "I understand, that's disappointing."
  open:
    - "Thanks for calling Wren and Birch. What brings you to us today?"
    - "I'm not sure what you're asking for. How can I assist?"
  again:
    - "Could you rephrase that for me?"
  holds:
    - "One moment while I look up the order."
  ends:
    - "Transferring you to our returns team now."
