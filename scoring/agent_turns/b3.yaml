# Model-written and model-labelled.
- trade: mobile-phone support with identity check
  language: en
  details:
    name | subscriber | account_holder_name | full_name: ["Imran Sheikh", "Lucy Vance", "Pete Doran"]
    mobile_number | msisdn | affected_line | line: ["07700 900451", "07700 900128", "07700 900766"]
    callback_number | alternative_phone | other_contact: ["020 7946 0331", "0161 496 0870", "0117 496 0205"]
    pin | passcode | security_code | account_pin: ["4471", "0926", "8835"]
    date_of_birth | dob | birthday: ["12 May 1990", "3 December 1974", "27 August 2001"]
    postcode | billing_zip | postal_code: ["M14 5RT", "SE15 2NB", "EH6 8PL"]
    brand | manufacturer | make: ["Samsung", "Apple", "Google"]
    model | handset | device_model: ["Galaxy S23", "iPhone 14", "Pixel 8"]
    problem | fault | issue_description | symptom: ["no signal", "texts not sending", "data very slow"]
    start_date | since | fault_began: ["Monday", "yesterday", "February 10th"]
    restarted | rebooted | tried_power_cycle: ["yes", "no"]
  asks:
    "Who's the contract with on your side? I mean the person it's registered to.": name
    "May I know with whom I am speaking?": name
    "Which line is this about?": mobile_number
    "Give me the number that's playing up.": mobile_number
    "That isn't on our network. What's the number of the SIM you have with us?": mobile_number
    "If we get cut off, how else can I ring you?": callback_number
    "Since {mobile_number} isn't working, is there a landline we could try?": callback_number
    "Your four secret digits, please.": pin
    "I take your privacy seriously. Before I can open anything, I need the code you chose when you joined.": pin
    "That doesn't match, and you have two tries left. Enter it again.": pin
    "when were u born": date_of_birth
    "The PIN checks out. Now the day, month and year of your birth.": date_of_birth
    "And the postal code where your bills go?": postcode
    "Thanks, {name}. Last security question: your zip?": postcode
    "Who makes the phone?": brand
    "Is it an Apple, a Samsung or some other kind?": brand
    "Which {brand} is it?": model
    "Look in Settings, under About, and tell me what the device is called.": model
    "What's it doing, or not doing?": problem
    "Describe what goes wrong when you use the {model}.": problem
    "Since when?": start_date
    "What day did you first notice?": start_date
    "Have you switched it off and on again?": restarted
    "Has it stayed on the whole time, with no reboot?": "!restarted"
    "To verify you, I need your name, date of birth and postcode.": name date_of_birth postcode
    "Your mobile and your passcode, please.": mobile_number pin
    "make and model?": brand model
    "What's the trouble, and when did it begin?": problem start_date
    "Who's calling? And which number is affected?": name mobile_number
    "What handset have you got, and did you try restarting it?": model restarted
    "Kindly provide birth date as well as the secret code.": date_of_birth pin
    "I'll note both the faulty line and a second one to reach you on. What are they?": mobile_number callback_number
    "What was your first school called?": ""
    "How can I reach you later, other than on this phone?": callback_number
    "How many bars can you see right now?": ""
    "How much was your last bill?": ""
    "You're due an upgrade, by the way. Interested in hearing about it?": ""
    "Want me to put you through to a technician instead?": ""
  offers:
    - "An engineer can call you at 2 or at 5:30. Which is better?"
    - "I can post a new SIM today, or there's an eSIM ready right now. Which do you want?"
    - "The shop has repair slots at 10, 11:30 and 3. Which shall I book?"
  confirms:
    - "The line is {mobile_number}, correct?"
    - "So {problem} on your {model} since {start_date}. Have I got it?"
    - "Am I speaking to {name}?"
    - "I'm going to reset your connection, which may drop the line briefly. Is that okay?"
    - "We'll ring you on {callback_number}, yes?"
    - "Born {date_of_birth}, postcode {postcode}. Is that what you said?"
    - "Would a callback at 4 today work?"
    - "Want me to raise the fault now?"
  done:
    - "I've refreshed the SIM and your service is restored. Anything else?"
    - "Fault ticket 90312 has been opened for {mobile_number}."
    - "That's fixed at our end, {name}."
  refuses:
    - "I couldn't verify your identity, so I can't go any further with this account."
    - "The reset failed and there's nothing more I can do from here. Anything else?"
  informs:
    - "Thank you, you've passed security."
    - "We'll never ask for your PIN by text."
  open:
    - "Hi, I'm the Vela Mobile assistant. What can I help with?"
    - "Right, we're back at the start. What would you like to do today?"
  again:
    - "The line dropped for a second. What was that?"
  holds:
    - "Please wait while I run a line test."
  ends:
    - "Thanks for being with Vela. Goodbye."

- trade: holiday cottage
  language: en
  details:
    region | area | destination | location: ["Cornwall", "the Lake District", "Norfolk"]
    cottage_name | property | listing: ["Puffin Lodge", "Bramble Barn", "Tide House"]
    check_in | arrival_date | start_date | from: ["May 23rd", "Friday", "the 7th"]
    check_out | departure_date | end_date | until: ["May 30th", "the next Thursday", "the 11th"]
    nights | length_of_stay | duration: ["4", "7", "six"]
    guests | party_size | occupants | number_of_people: ["2", "5", "nine"]
    bedrooms | rooms | bedroom_count: ["1", "3", "four"]
    arrival_time | eta | check_in_time: ["4 pm", "6:30 pm", "around 9"]
    name | lead_guest | booker_name: ["Ruth Ellery", "Dan Moss", "Sunita Rao"]
    phone | contact_number | tel: ["07700 900233", "07700 900590", "01632 960441"]
    pets | bringing_dog | with_animals: ["yes", "no"]
  asks:
    "Where would you like to get away to?": region
    "We've places all over, coast and country. Some are very remote indeed. Which corner of the map appeals?": region
    "Which one caught your eye?": cottage_name
    "We have twelve in {region}. Do you remember what the house was called?": cottage_name
    "From when?": check_in
    "When do you arrive?": check_in
    "The owner doesn't allow stays to begin on a Sunday. What other day could you start?": check_in
    "Until when?": check_out
    "Arriving {check_in}, and heading home on?": check_out
    "which day you will leave the house": check_out
    "For how long?": nights
    "How many sleeps is that?": nights
    "There's a three-night minimum, so I'll need a longer stay from you.": nights
    "How many of you?": guests
    "How many does it need to sleep, children included?": guests
    "For {guests} people, how many rooms do you need?": bedrooms
    "Are you after a one-bed, a two-bed or bigger?": bedrooms
    "The housekeeper will meet you on {check_in}. When should she expect you?": arrival_time
    "how late will u get there": arrival_time
    "Who's the booking for?": name
    "{cottage_name} it is. And what name shall I hold it under?": name
    "What's best for the owner to ring you on?": phone
    "Any four-legged friends coming?": pets
    "Is it humans only?": "!pets"
    "What dates?": check_in check_out
    "When are you coming, and for how long?": check_in nights
    "How many people, and how many bedrooms?": guests bedrooms
    "Tell me where, from what day, and how many are going.": region check_in guests
    "I'll just take a name and a number.": name phone
    "How big is the party? Is there a dog?": guests pets
    "What day and roughly what hour will you pull up?": check_in arrival_time
    "Which house, and how many nights?": cottage_name nights
    "Starting {check_in}. How long are you staying?": nights
    "Would you like a welcome hamper?": ""
    "Is it a special occasion?": ""
    "How many cars will you be parking?": ""
    "Do you need a travel cot at {cottage_name}?": ""
    "What's your budget for the week?": ""
  offers:
    - "Gull's Rest and The Hayloft are both free then. Which do you like?"
    - "It's available the week of the 6th or the week of the 20th. Which would you take?"
    - "I have a barn at 640, a lodge at 720 and a farmhouse at 900. Which shall it be?"
  confirms:
    - "{cottage_name}, {check_in} to {check_out}, for {guests}. Is that all correct?"
    - "That makes {nights} nights, doesn't it?"
    - "{name} on {phone}, right?"
    - "The deposit is 150 pounds. Shall I reserve it?"
    - "I could do the week beginning June 13th. Would that suit?"
    - "So you need {bedrooms} bedrooms in {region}?"
    - "I'll tell the owner {arrival_time}, okay?"
    - "Are we good to finalise?"
  done:
    - "{cottage_name} is yours from {check_in}. Anything else I can help with?"
    - "Your holiday's booked, and the key code will follow by text."
    - "Reservation made for {nights} nights."
  refuses:
    - "I'm sorry, we have nothing that size free on those dates."
    - "The owner has declined the booking. Was there anything else?"
  informs:
    - "Check-out is by ten, and linen is included."
    - "Oh, {region} is beautiful at that time of year."
  open:
    - "Hearthside Cottages, hello. How can I help you?"
    - "So what can I do for you today?"
  again:
    - "Forgive me, I didn't quite hear you."
  holds:
    - "Let me check the calendar, I won't be long."
  ends:
    - "Have a wonderful break. Bye-bye."

- trade: florist delivery
  language: en
  details:
    sender_name | customer_name | from | buyer: ["Will Archer", "Bea Santos", "Hugh Lam"]
    recipient_name | to | deliver_to_person | addressee: ["Margaret Cole", "Aisha Noor", "Jenny Frost"]
    delivery_address | address | destination: ["8 Orchard Rise", "41 Albion Street", "2 Priory Court"]
    delivery_date | date | send_on: ["Saturday", "February 14th", "tomorrow"]
    time_of_day | delivery_window | period: ["morning", "afternoon", "evening"]
    flower_type | blooms | variety: ["roses", "tulips", "lilies"]
    colour | shade | colour_scheme | palette: ["red", "white", "pale pink"]
    budget | spend | price_point: ["35 pounds", "50 pounds", "80 pounds"]
    card_message | note | greeting_text: ["Happy birthday, Mum", "Thinking of you", "Congratulations on the new job"]
    occasion | event | reason: ["birthday", "sympathy", "anniversary"]
    vase | include_vase | with_container: ["yes", "no"]
  asks:
    "Who are they from?": sender_name
    "They're for {recipient_name}, lovely. And you are?": sender_name
    "I need a name for the receipt.": sender_name
    "Who's the lucky person?": recipient_name
    "who r they for": recipient_name
    "Thank you, {sender_name}. Who will be receiving them?": recipient_name
    "Where are they going?": delivery_address
    "Where does {recipient_name} live?": delivery_address
    "My map can't find that street. Give me the house and road again.": delivery_address
    "When should they arrive?": delivery_date
    "We've missed today's van, I'm afraid. What other day would do?": delivery_date
    "Before lunch or after?": time_of_day
    "On {delivery_date}, is earlier or later in the day better?": time_of_day
    "What would you like in the bouquet?": flower_type
    "We had a gorgeous delivery from the market this morning. The shop smells wonderful. What kind does she love most?": flower_type
    "Red, white or something softer?": colour
    "The {flower_type} come in several tones. Which?": colour
    "How much were you thinking?": budget
    "Until how much money you want to pay?": budget
    "What shall I write?": card_message
    "Go ahead and dictate a few words to go with them.": card_message
    "What are we celebrating?": occasion
    "Are they to mark anything in particular?": occasion
    "Would you like something to stand them in?": vase
    "Just wrapped in paper, without a vase?": "!vase"
    "Who are they for, and where do they live?": recipient_name delivery_address
    "What kind and what colour?": flower_type colour
    "Which day, and morning or afternoon?": delivery_date time_of_day
    "What should the card say? And who do I sign it from?": card_message sender_name
    "Tell me what they're in aid of and roughly what you'd like to spend.": occasion budget
    "need who, where and when for the delivery": recipient_name delivery_address delivery_date
    "What price range, and do you want a vase with that?": budget vase
    "Your name and theirs, please.": sender_name recipient_name
    "Chocolates or a balloon to go with them?": ""
    "If nobody's in, may we leave them with a neighbour?": ""
    "Is there a cat in the house?": ""
    "How would you like to pay?": ""
    "Would you like a photo before they go out?": ""
  offers:
    - "Today I have peonies, freesias or sunflowers. Which would you like?"
    - "The van can be there at 10 or at 4. Which is better?"
    - "There's the Posy at 30 and the Grand at 65 ready to go. Which one?"
  confirms:
    - "{colour} {flower_type} for {recipient_name} on {delivery_date}. Is that right?"
    - "The card will read: {card_message}. Happy with that?"
    - "Going to {delivery_address}, yes?"
    - "That's {budget} plus delivery. Shall I put it through?"
    - "I could get them there by 11 on Monday. Is that alright?"
    - "And it's from {sender_name}, have I got that?"
    - "so {delivery_date} in the {time_of_day}, correct"
    - "May I place the order?"
  done:
    - "The order's in, and {recipient_name} will have them {delivery_date}."
    - "All paid and arranged. Anything else, my love?"
    - "I've booked the {flower_type} for delivery. Your order number is 2281."
  refuses:
    - "That's outside our delivery area, so we can't do it, sorry."
    - "We're completely out of capacity for that day. Anything else?"
  informs:
    - "The card message is written by hand at no charge."
    - "What a sweet thought."
  open:
    - "Petal and Stem, good afternoon. What are you looking for?"
    - "Sorry, I was with a customer. What did you need?"
  again:
    - "Say that once more for me, dear?"
  holds:
    - "Hold on, I'll pop and look in the cold room."
  ends:
    - "Thanks for ringing, bye for now."

- trade: sending money abroad
  language: en
  details:
    sender_name | name | remitter | customer_name: ["Grace Mensah", "Luis Ortega", "Anna Bell"]
    recipient_name | beneficiary | payee | receiver: ["Kofi Mensah", "Maria Reyes", "Arjun Nair"]
    country | destination | receiving_country: ["Ghana", "the Philippines", "India"]
    amount | sum | transfer_value: ["200 pounds", "1,500 pounds", "75 pounds"]
    currency | payout_currency | ccy: ["US dollars", "euros", "pesos"]
    source_account_type | from_account | account_type | funding_source: ["checking", "savings", "business"]
    recipient_account_type | to_account_type | payee_account_kind: ["savings", "checking", "mobile wallet"]
    recipient_account_number | iban | beneficiary_account: ["0044 718 2290", "5512 0938 77", "9100 2263 481"]
    transfer_date | send_on | date | value_date: ["today", "Friday", "the 25th"]
    pin | telephone_banking_code | passcode: ["3318", "7042", "9560"]
    new_payee | first_transfer | is_new_recipient: ["yes", "no"]
  asks:
    "Who is sending the money?": sender_name
    "State your name exactly as it is on your ID.": sender_name
    "Who are you paying?": recipient_name
    "{amount}, understood. To whom?": recipient_name
    "Initials won't be accepted by the bank over there. I need the full name of the person getting it.": recipient_name
    "Where's it going?": country
    "In which part of the world does {recipient_name} live?": country
    "How much?": amount
    "Good news, rates are decent today and there's no fee on the first one. What would you like to send?": amount
    "That's above your daily limit. Give me a smaller figure.": amount
    "Should they get dollars, euros or something else?": currency
    "In what money it should arrive to {country}?": currency
    "Where should I take it from?": source_account_type
    "Out of your checking or your savings?": source_account_type
    "Theirs is {recipient_account_type}. Which of yours is paying?": source_account_type
    "What kind of account do they have?": recipient_account_type
    "It's leaving your {source_account_type}. Is it landing in their checking, savings or a wallet?": recipient_account_type
    "Read me their IBAN, slowly.": recipient_account_number
    "whats the acct no on their end": recipient_account_number
    "When should it go?": transfer_date
    "Right away, or on a later day?": transfer_date
    "To authorise this I'll need your four-digit code.": pin
    "Is this the first time you've paid them?": new_payee
    "Have you sent to this person before?": "!new_payee"
    "How much, and to whom?": amount recipient_name
    "Which country and which currency?": country currency
    "From which of your accounts, and into what type of theirs?": source_account_type recipient_account_type
    "For security, tell me who you are and your passcode.": sender_name pin
    "I need three things about the payee: what they're called, where they live, and their account number.": recipient_name country recipient_account_number
    "how much n when": amount transfer_date
    "What sum are we moving? And which account is it coming out of?": amount source_account_type
    "Please give the number and the type of the receiving account.": recipient_account_number recipient_account_type
    "What's the payment for?": ""
    "I have the amount and the country. Who gets it?": recipient_name
    "How are you related to {recipient_name}?": ""
    "Has anyone pressured you into making this transfer?": ""
    "Would you like an alert when it lands?": ""
    "Do you know their bank's SWIFT code?": ""
  offers:
    - "I can send it express in an hour for 6 pounds, or standard in three days for 1. Which do you want?"
    - "The next payment runs are at noon and at 5 pm. Which should it go in?"
    - "Two partner banks are available there, Unity and Coastal Trust. Which shall I use?"
  confirms:
    - "{amount} from your {source_account_type} to {recipient_name} in {country}. Is that correct?"
    - "The account is {recipient_account_number}. Did I read that properly?"
    - "This can't be reversed. Do you authorise it?"
    - "Paid out in {currency} into their {recipient_account_type}, yes?"
    - "The soonest it can leave is Monday at 9. Is that acceptable?"
    - "Please confirm: send {amount} {transfer_date}."
    - "The rate is 1.27 with a three-pound fee. Proceed?"
    - "you're {sender_name}, right?"
  done:
    - "{amount} is on its way to {recipient_name}. Anything else?"
    - "The transfer went through. Your tracking code is 771 204."
    - "I've scheduled the payment for {transfer_date}."
  refuses:
    - "The transfer was declined because there aren't enough funds."
    - "We can't send to that country at the moment. Is there anything else?"
  informs:
    - "The amount they receive depends on the rate at the time it's sent."
    - "Okay, I've made a note of the recipient's account type."
  open:
    - "Welcome to Meridian Transfers. What would you like to do?"
    - "I no longer have your request in front of me. How can I help?"
  again:
    - "Apologies, please repeat your last answer."
  holds:
    - "Kindly hold while I get today's rate."
  ends:
    - "I'm connecting you to our payments team now. Goodbye."
