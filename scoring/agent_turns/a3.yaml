# Model-written and model-labelled.
- trade: taxi
  language: en
  details:
    pickup | pickup_address | origin | collect_from: ["14 Larch Road", "the Grand Hotel", "the central library"]
    dropoff | destination | drop_off_address | going_to: ["the airport", "82 King Street", "St Mary's Hospital"]
    date | pickup_date | day: ["today", "Saturday", "January 20th"]
    time | pickup_time | leave_at: ["5:15 am", "1 pm", "half past 10 at night"]
    passengers | riders | number_of_seats | heads: ["1", "three", "6"]
    bags | luggage_count | suitcases: ["none", "2", "five"]
    vehicle | ride_type | car_class: ["a saloon", "a minivan", "an executive car"]
    name | passenger_name | rider: ["Kofi Mensah", "Beth Arnold", "Ivan Petrov"]
    phone | mobile | callback: ["555 0171", "07700 900436", "646 555 0118"]
    payment | payment_method | paying_by: ["cash", "card", "company account"]
    shared_ride | pool | willing_to_share: ["yes", "no"]
  asks:
    "Where are you now?": pickup
    "Where should the driver meet you?": pickup
    "Going to {dropoff}. Coming from?": pickup
    "That street's not on my map. Tell me again where we're collecting you.": pickup
    "Where to?": dropoff
    "where we taking you": dropoff
    "We'll fetch you from {pickup}. I just need the other end.": dropoff
    "To which place driver must bring you?": dropoff
    "When's it for?": date
    "Is this today or are you booking ahead?": date
    "Straight away or a bit later?": time
    "{date}, fine. When do you want the car outside?": time
    "Traffic's been heavy lately, so leave some slack. What hour should he knock?": time
    "How many going?": passengers
    "Just yourself, or more?": passengers
    "How much are you carrying?": bags
    "That's {passengers} riding. How many cases for the boot?": bags
    "Regular car or something bigger?": vehicle
    "We run a mixed fleet, from basic to rather fancy. What should I send?": vehicle
    "Who's he picking up?": name
    "What should the driver write on the sign?": name
    "What can we text when he's outside?": phone
    "Your number's showing as withheld, so I'll need it from you.": phone
    "Cash or card?": payment
    "How are you settling the fare?": payment
    "Are you okay splitting the car with other riders?": shared_ride
    "Do you want the cab all to yourself?": "!shared_ride"
    "From where to where?": pickup dropoff
    "Where are you going and how many of you?": dropoff passengers
    "Sure, I can send someone. Give me the pickup spot, where you're headed, and the time.": pickup dropoff time
    "day n time?": date time
    "How many people? How many bags?": passengers bags
    "A name and a mobile for the driver, please.": name phone
    "How many seats do you need, and is a shared ride all right?": passengers shared_ride
    "What type car you want and how you pay?": vehicle payment
    "Where do we get you, and at what time?": pickup time
    "Need a child seat?": ""
    "What's your flight number?": ""
    "Do you want to book the trip back while you're on?": ""
    "Is there a gate code?": ""
  offers:
    - "I've a saloon in ten minutes or a van in twenty-five. Which do you want?"
    - "We can do 5:45 or 6:20. Which one?"
    - "Standard is 18, comfort is 24 and XL is 31, all nearby. Which'll it be?"
  confirms:
    - "{pickup} to {dropoff}, {date} at {time}, yeah?"
    - "That's {vehicle} for {passengers}. Right?"
    - "Soonest is 4:35. That okay?"
    - "Send it?"
    - "Number's {phone}, is it?"
    - "I have {name}, paying by {payment}. Is that correct?"
    - "It'll be about 27 to {dropoff}. Want me to book it?"
    - "Let me make sure, the pickup is {pickup}?"
  done:
    - "Cab's booked, a silver Skoda."
    - "Your driver will be at {pickup} at {time}. Anything else?"
    - "All sorted, {name}, the ride is confirmed."
  refuses:
    - "No cars at all then, sorry."
    - "That's outside our licence area and we can't take the job."
  informs:
    - "The fare depends on the destination and the time of day."
    - "Right, {dropoff}, I know it."
  open:
    - "Ace Cabs, go ahead."
    - "Hello again, what is it you're after?"
  again:
    - "Bad line, pal. Say again?"
  holds:
    - "Hold on, I'll radio round."
  ends:
    - "Ta, bye."

- trade: cinema and theatre tickets
  language: en
  details:
    title | show_name | movie | event: ["The Glass Orchard", "Midnight Ferry", "Hamlet"]
    genre | category | kind_of_show: ["comedy", "thriller", "drama"]
    venue | theater_name | cinema | house: ["the Regal", "Riverside Playhouse", "the Lumen"]
    city | town | location: ["Austin", "Cardiff", "Portland"]
    date | show_date | performance_day: ["Saturday", "December 2nd", "tomorrow"]
    showtime | time | start_time | screening: ["2:30 pm", "7:45 pm", "10 pm"]
    tickets | number_of_tickets | quantity | admissions: ["2", "three", "7"]
    section | seating_area | seats_where: ["the stalls", "the balcony", "the back row"]
    email | delivery_email | send_to: ["jo@example.com", "r.vance@example.org", "filmfan@example.net"]
    member | has_membership | loyalty_member: ["yes", "no"]
  asks:
    "What would you like to see?": title
    "Which film?": title
    "We've a few in {genre} on at the moment. Which one caught your eye?": title
    "That one's finished its run. What else did you fancy watching?": title
    "Tell me the name of the play.": title
    "What sort of thing do you enjoy?": genre
    "Something funny or something scary?": genre
    "Not sure yet? No problem, I love making suggestions. What type of story are you in the mood for?": genre
    "Where do you want to watch it?": venue
    "We have three houses in {city}. Which do you go to?": venue
    "which of our cinemas": venue
    "What part of the country are you in?": city
    "There's more than one place called {venue}. In which town?": city
    "When do you want to go?": date
    "Which night?": date
    "When did you want to catch {title}?": date
    "Matinee or evening?": showtime
    "It's on several times {date}. When suits?": showtime
    "At what hour you like it to begin?": showtime
    "How many?": tickets
    "How many are coming to the {showtime}?": tickets
    "I can't sell that many in one order. How many would you like, up to nine?": tickets
    "Near the front or further back?": section
    "Where do you like to sit?": section
    "I'll need somewhere to send the e-tickets.": email
    "Are you in our Friends club?": member
    "Are you buying as a non-member?": "!member"
    "Which show and which day?": title date
    "how many seats and for what time": tickets showtime
    "Great, a night out! What are you seeing, where, and how many are going?": title venue tickets
    "What town are you in? And what kind of movie do you like?": city genre
    "Let me have the date and the performance you want.": date showtime
    "How many, and upstairs or down?": tickets section
    "Do you have membership, and what is your mail address?": member email
    "Which theatre, in which city?": venue city
    "Popcorn and drinks with that?": ""
    "Would you like to round up with a donation to the theatre?": ""
    "Does anyone need a hearing loop?": ""
    "Have you got a promo code?": ""
    "Who's your favourite actor?": ""
  offers:
    - "It's showing at 4:20, 6:50 and 9:30. Which would you like?"
    - "I have row F on the side or row M in the centre. Which do you prefer?"
    - "Tonight we've got Paper Moons and The Long Thaw. Which one?"
  confirms:
    - "{tickets} for {title}, {date} at {showtime}. Is that right?"
    - "At {venue} in {city}, correct?"
    - "There's an 8:10 with good seats left. Will that do?"
    - "Shall I buy them?"
    - "Sending to {email}, yes?"
    - "You wanted {section}, didn't you?"
    - "Please check this for me: {title} at {venue}, {tickets} seats."
    - "There are no refunds once they're issued. Okay to continue?"
  done:
    - "Your tickets for {title} are bought. Enjoy the show!"
    - "Done, they've been sent to {email}. Anything more?"
    - "The seats are yours, order 55102."
  refuses:
    - "That performance has sold out, I'm sorry."
    - "I wasn't able to complete the purchase. Can I help with anything else?"
  informs:
    - "Doors open half an hour before showtime."
    - "{title} has had lovely reviews."
  open:
    - "Box office, hello. How can I help?"
    - "Back to the start, then. What can I do for you?"
  again:
    - "I didn't quite get that, would you mind repeating it?"
  holds:
    - "Let me load the seat map, one second."
  ends:
    - "Thanks for calling the box office. Goodbye."

- trade: car hire
  language: en
  details:
    pickup_location | collection_branch | origin | pickup_city: ["Dublin Airport", "downtown Phoenix", "Nice station"]
    return_location | dropoff_branch | return_to: ["Cork", "Tucson Airport", "Marseille"]
    start_date | pickup_date | from_day | hire_start: ["May 5th", "this Friday", "the 2nd"]
    end_date | dropoff_date | until | hire_end: ["May 12th", "next Wednesday", "the 16th"]
    pickup_time | collection_time | time: ["8 am", "12:30 pm", "6 pm"]
    car_type | vehicle_class | size | category: ["compact", "SUV", "estate"]
    transmission | gearbox | shift_type: ["automatic", "manual", "semi-automatic"]
    driver_name | name | main_driver | renter: ["Ruth Calloway", "Diego Fuentes", "Anil Kapadia"]
    driver_age | age | years_old: ["23", "41", "68"]
    licence_number | driving_licence | dl_number: ["D4419027", "CALL8061RJ", "F552-190-33"]
    add_insurance | full_cover | damage_waiver: ["yes", "no"]
  asks:
    "Where do you want to get the car?": pickup_location
    "Which desk will you be collecting from?": pickup_location
    "It's ending up in {return_location}, but where does the hire begin?": pickup_location
    "Where will you leave it?": return_location
    "Picking up at {pickup_location}. And handing it back where?": return_location
    "We have no office there for returns. Name another place you could drop it.": return_location
    "When do you need it?": start_date
    "From what day?": start_date
    "A road trip, how nice! Prices shift a lot through the season. When do you hit the road?": start_date
    "Through when?": end_date
    "When do we get it back?": end_date
    "From {start_date} up to which day you keep the car?": end_date
    "When on {start_date} will you be at the counter?": pickup_time
    "what hour do u want the keys": pickup_time
    "We aren't open that early. What other time could you collect?": pickup_time
    "How big a car?": car_type
    "Something small and cheap, or roomy?": car_type
    "Tell me what you'd like to drive.": car_type
    "Stick or auto?": transmission
    "The {car_type} comes both ways. Do you prefer to change gear yourself or have it done for you?": transmission
    "Who'll be behind the wheel?": driver_name
    "Who goes on the rental agreement?": driver_name
    "How old are you, if you don't mind?": driver_age
    "There's a surcharge for younger renters, so I have to ask how old {driver_name} is.": driver_age
    "Read me the long code on your driving permit.": licence_number
    "Want to be fully covered for scrapes and dents?": add_insurance
    "Are you declining the damage waiver?": "!add_insurance"
    "Which dates?": start_date end_date
    "Where are you collecting, and where returning?": pickup_location return_location
    "What day and hour will you come for it?": start_date pickup_time
    "To get a quote I need the branch you're starting from, the first day and the last day.": pickup_location start_date end_date
    "what size, and manual or automatic": car_type transmission
    "Who's driving? How old are they? And their licence number?": driver_name driver_age licence_number
    "When and where you give it back?": end_date return_location
    "What kind of vehicle, and would you like the full cover on it?": car_type add_insurance
    "Would you like a sat nav?": ""
    "Will you be crossing any borders?": ""
    "Do you want to prepay the fuel?": ""
    "Any points on your licence?": ""
    "Roughly how many miles will you do?": ""
  offers:
    - "I have a Fiesta at 32 a day or a Qashqai at 51. Which would you like?"
    - "Collection slots are 9:30, 11 and 2. Which works?"
    - "There's one at the terminal and one at our city depot. Which do you want to take?"
  confirms:
    - "{car_type} from {pickup_location}, {start_date} to {end_date}. Correct?"
    - "You're returning it to {return_location}, is that so?"
    - "I can have one ready at 1:15. Is that all right?"
    - "Do you want me to reserve it?"
    - "Driver {driver_name}, age {driver_age}, licence {licence_number}. All accurate?"
    - "{transmission}, right?"
    - "Confirm for me that you'll collect on {start_date} at {pickup_time}."
    - "The total is 286. Are we good to go?"
  done:
    - "Your car is reserved at {pickup_location} for {start_date}."
    - "That's confirmed, voucher R2290. Anything else for the trip?"
    - "The rental's all set up. Bring your licence and a credit card."
  refuses:
    - "We can't rent that class to a driver of that age."
    - "The whole fleet is out that week, so I couldn't book it. Anything else?"
  informs:
    - "A different return location adds a one-way fee."
    - "All our rentals come with unlimited miles."
  open:
    - "Thanks for calling Roadway Rentals. What brings you to us?"
    - "I don't have a request on my screen. How can I help?"
  again:
    - "Could you run that by me again?"
  holds:
    - "Please wait while I see what's on the lot."
  ends:
    - "Transferring you to the branch now."

- trade: bank payment between accounts
  language: en
  details:
    from_account | source_account_type | account_type | debit_from: ["checking", "savings", "the joint account"]
    to_account | recipient_account_type | destination_account | credit_to: ["savings", "checking", "a business account"]
    amount | transfer_amount | sum | value: ["$250", "eighty dollars", "$1,400"]
    recipient | payee | beneficiary_name | send_to: ["Maya Collins", "Robert Eze", "Hana Novak"]
    name | account_holder | customer_name | sender: ["Peter Walsh", "Leila Aziz", "Grace Tan"]
    account_number | own_account_number | acct_no: ["40917733", "22058146", "71300952"]
    recipient_number | payee_account_number | beneficiary_acct: ["88214450", "60937218", "15774029"]
    date | payment_date | send_on | value_date: ["today", "the 1st", "next Friday"]
    reference | memo | payment_note: ["rent", "birthday", "invoice 88"]
    date_of_birth | dob | birthday: ["June 9th 1975", "2 February 1990", "August 30, 1958"]
    recurring | repeat_monthly | standing_order: ["yes", "no"]
  asks:
    "Where's the money coming from?": from_account
    "Out of checking or savings?": from_account
    "Which of yours should I take the {amount} out of?": from_account
    "There isn't enough in that one. Which other should I draw on?": from_account
    "Into their checking or their savings?": to_account
    "From {from_account}, okay. What kind of account is it landing in?": to_account
    "what type does she have on her end": to_account
    "How much?": amount
    "What are we sending {recipient}?": amount
    "That's over your daily limit. Give me a smaller figure.": amount
    "How many money you want to move?": amount
    "Who's it going to?": recipient
    "Who are you paying?": recipient
    "We check every payee against the receiving bank, to protect you from scams. Tell me exactly what the other person is called.": recipient
    "Who am I speaking to today?": name
    "I have the payee as {recipient}. And you yourself are?": name
    "The eight digits at the top of your statement, please.": account_number
    "Thank you, {name}. I'll need the number you bank with us under.": account_number
    "And their eight digits?": recipient_number
    "That number doesn't match the payee. Could you read theirs out again?": recipient_number
    "When should it go?": date
    "Right now or on a later day?": date
    "What should show up on their statement?": reference
    "how do you want it labelled": reference
    "For security, when were you born?": date_of_birth
    "Should this go out every month?": recurring
    "Is it just a one-off?": "!recurring"
    "How much and to whom?": amount recipient
    "From which account into which?": from_account to_account
    "Before we begin I have to verify you. Please state your full name, your account number and your birth date.": name account_number date_of_birth
    "Who's receiving it? What's their account number?": recipient recipient_number
    "I can set that up. Let me know the sum, who gets it, and which of your accounts is paying.": amount recipient from_account
    "when to send and what note to put": date reference
    "What day does it leave, and does it repeat?": date recurring
    "Tell please the amount and from where I take it.": amount from_account
    "What's your mother's maiden name?": ""
    "Has anyone pressured you into making this payment?": ""
    "Would you like to hear your balance as well?": ""
    "Which bank is {recipient} with?": ""
    "Would you rather speak to one of our advisers?": ""
  offers:
    - "I can send it by instant transfer for 2 dollars or by standard for free. Which would you like?"
    - "The next processing days are Monday the 4th and Tuesday the 5th. Which one?"
    - "I see two eligible accounts, one ending 4410 and one ending 9082. Which shall I use?"
  confirms:
    - "{amount} from {from_account} to {recipient}, going {date}. Is that correct?"
    - "It's going into {to_account}, number {recipient_number}. Right?"
    - "The earliest it can leave is Monday. Is that acceptable?"
    - "Do you authorise this payment?"
    - "Was that {amount}?"
    - "The reference will read {reference}, okay?"
    - "I have you as {name}, born {date_of_birth}. Please confirm."
    - "This can't be reversed once it's sent. Shall I proceed?"
  done:
    - "I've sent {amount} to {recipient}."
    - "The transfer was successful. Is there anything else I can help with?"
    - "Your payment is scheduled for {date}, confirmation 70418."
  refuses:
    - "The transfer was declined for insufficient funds."
    - "I couldn't verify your identity, so I'm unable to move any money."
  informs:
    - "The recipient will see your name and the reference."
    - "Thank you, you've passed security."
  open:
    - "You're through to Harbor Bank. What would you like to do today?"
    - "In a few words, tell me why you're calling."
  again:
    - "I'm sorry, I didn't understand. Please say it again."
  holds:
    - "Please hold while I bring up your accounts."
  ends:
    - "Thank you for banking with us. Goodbye."
