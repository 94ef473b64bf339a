# Model-written and model-labelled.
- trade: restaurant table
  language: en
  details:
    restaurant | restaurant_name | venue | place: ["The Copper Pot", "Casa Nube", "Little Saigon Kitchen"]
    city | town | location | area: ["Oakland", "Leeds", "Denver"]
    cuisine | food_type | category: ["Italian", "Mexican", "Vietnamese"]
    party_size | guests | number_of_seats | covers: ["2", "five", "8"]
    date | reservation_date | day: ["Friday", "March 14th", "tomorrow"]
    time | reservation_time | sitting: ["12:30 pm", "7 pm", "quarter to 9"]
    name | guest_name | booked_under: ["Nora Feld", "Carlos Ibarra", "Wen Li"]
    phone | contact_number | mobile: ["555 0120", "07700 900281", "720 555 0154"]
    seating | table_preference | section: ["the terrace", "a booth", "the bar"]
    has_allergies | dietary_restrictions | allergy_flag: ["yes", "no"]
  asks:
    "Where would you like to eat?": restaurant
    "Did you have a particular spot in mind?": restaurant
    "There are lots of {cuisine} places in {city}. Which one do you want?": restaurant
    "I can't find anywhere by that name. What's it called again?": restaurant
    "Where should I search?": city
    "{restaurant} has a few locations. Which town are you in?": city
    "whereabouts are you dining, geographically": city
    "What are you in the mood for?": cuisine
    "What kind of food you like to eat?": cuisine
    "Sushi, curry, pasta, something else?": cuisine
    "For how many?": party_size
    "How big is the group, counting yourself?": party_size
    "Wonderful, we'd love to have you on {date}. How many places shall we lay?": party_size
    "Is it just you or are others joining?": party_size
    "For when?": date
    "Which evening were you hoping for?": date
    "We're closed for a private event then. Let me have another day.": date
    "Early sitting or late?": time
    "{date}, table for {party_size}. When should we expect you?": time
    "The kitchen will have shut by then. How much earlier could you come?": time
    "Under?": name
    "Who should the host look out for?": name
    "And some digits in case we need to reach you.": phone
    "Inside or out?": seating
    "Where in the room do you like to sit?": seating
    "Is anyone allergic to anything?": has_allergies
    "Can everyone eat everything on the menu?": "!has_allergies"
    "How many and what time?": party_size time
    "Certainly. Which day, what hour, and how many of you?": date time party_size
    "Tell me the place and which city it's in.": restaurant city
    "what sort of food and in what area": cuisine city
    "Nearly there! Who's the booking for? And what number can we text when the table's ready?": name phone
    "Where do you want the table and for what time?": restaurant time
    "I need the day and a head count.": date party_size
    "How many persons, and they prefer terrace or indoors?": party_size seating
    "Could I have a date and a time, please?": date time
    "Are you celebrating anything special?": ""
    "Will you need a high chair?": ""
    "Would you like to hear about the tasting menu?": ""
    "How much do you want to spend a head?": ""
  offers:
    - "I have 6:15 or 8:45 for that many. Which would you prefer?"
    - "Two places have room: Olive and Ash, or The Boathouse. Which appeals?"
    - "There's a counter spot at 7 and a window table at 9. Which shall I hold?"
  confirms:
    - "A table for {party_size} at {restaurant}, {date} at {time}. Is that right?"
    - "That's the one in {city}?"
    - "I could seat you at 8:15 instead. Would that be acceptable?"
    - "Shall I make the reservation?"
    - "Under {name}, on {phone}, correct?"
    - "Please confirm: {party_size} people, {seating}."
    - "so {time} on {date} yeah"
    - "Before I send it through, you wanted {restaurant} at {time}. Is that a yes?"
  done:
    - "Your table at {restaurant} is reserved."
    - "Perfect, we have you down for {party_size} at {time}. Will there be anything else?"
    - "The reservation went through. Enjoy your meal!"
  refuses:
    - "I'm afraid we're fully committed that evening."
    - "They only take walk-ins, so I couldn't reserve it. Anything else?"
  informs:
    - "Tables are held for fifteen minutes past the reservation time."
    - "Noted, {seating}."
  open:
    - "Good evening, reservations. How may I assist?"
    - "Remind me what I can do for you?"
  again:
    - "Pardon me, I missed that."
  holds:
    - "Allow me a moment to check the book."
  ends:
    - "Thank you, and have a lovely evening."

- trade: hotel room
  language: en
  details:
    hotel | hotel_name | property | place_name: ["the Marlowe", "Seaview Lodge", "Hotel Aurora"]
    city | destination | location: ["Lisbon", "Chicago", "Edinburgh"]
    check_in | arrival_date | start_date | from_date: ["July 2nd", "next Monday", "the 11th"]
    check_out | departure_date | end_date | until: ["July 6th", "next Friday", "the 15th"]
    nights | length_of_stay | number_of_days | duration: ["1", "four", "7"]
    guests | number_of_adults | occupants | pax: ["2", "three", "6"]
    rooms | number_of_rooms | room_count: ["1", "two", "3"]
    room_type | room_category | bed: ["a king", "a twin", "a junior suite"]
    name | lead_guest | guest_full_name: ["Ingrid Solberg", "Marcus Bell", "Aiko Tanaka"]
    email | contact_email | e_mail: ["ingrid@example.com", "mbell@example.org", "aiko.t@example.net"]
    breakfast | breakfast_included | wants_breakfast: ["yes", "no"]
  asks:
    "Which of our properties did you want?": hotel
    "We have several in {city}. Where would you like to stay?": hotel
    "Tell me what the place is called.": hotel
    "Where are you headed?": city
    "A getaway sounds wonderful. I can search anywhere in the world. What part are you visiting?": city
    "When do you arrive?": check_in
    "Starting when?": check_in
    "That date's already passed. When is your first night?": check_in
    "You're leaving on {check_out}, but when do you get in?": check_in
    "Until when?": check_out
    "Arriving {check_in}. And heading home?": check_out
    "Which day you will give back the key?": check_out
    "How long are you with us?": nights
    "just overnight or longer": nights
    "How many nights at {hotel}?": nights
    "How many of you are there?": guests
    "I have {rooms} for the room count. How many people will be sleeping there?": guests
    "How many rooms will that be?": rooms
    "For {guests} people, are you all sharing or do you need more than one?": rooms
    "One big bed or two singles?": room_type
    "We have everything from cosy standards to suites. What kind would you like?": room_type
    "Who'll be checking in?": name
    "I'll need it as it appears on your passport, given name first.": name
    "Where can I send the folio and confirmation?": email
    "Will you be eating with us in the mornings?": breakfast
    "Is that room only, no meals?": "!breakfast"
    "What are your dates?": check_in check_out
    "From when to when?": check_in check_out
    "When are you coming and for how long?": check_in nights
    "How many rooms, and for how many people?": rooms guests
    "I'd be delighted to help. Please share where you're going, when you arrive and when you leave.": city check_in check_out
    "which hotel, which town": hotel city
    "Who is the lead guest? I also need an email.": name email
    "What sort of room, and do you want breakfast with it?": room_type breakfast
    "Let me know how many nights and how many keys to separate rooms you need.": nights rooms
    "Are you a member of our rewards club?": ""
    "Shall I arrange an airport shuttle as well?": ""
    "Will you be parking a car?": ""
    "High floor or low?": ""
    "What's the expiry date on the card?": ""
  offers:
    - "I have a courtyard double at 140 or a sea-view king at 195. Which would you like?"
    - "The Linden, Park House and the Old Mint all have space. Which should I book?"
    - "We could start your stay on the 8th or the 10th. Which is better for you?"
  confirms:
    - "{hotel} in {city}, from {check_in} to {check_out}. Is that correct?"
    - "Rooms: {rooms}. Guests: {guests}. Nights: {nights}. All good?"
    - "There's one deluxe double left at 170. Would you like it?"
    - "May I finalise the reservation?"
    - "I have the email as {email}. Right?"
    - "You'd like {room_type} under {name}, yes?"
    - "Checking out {check_out}, was it?"
    - "The rate is non-refundable. Do you still want me to book?"
  done:
    - "Your stay at {hotel} is confirmed, reference H7Q42."
    - "I've reserved {room_type} from {check_in}. May I help with anything further?"
    - "Reservation is made with success. We wait for you."
  refuses:
    - "I regret we're sold out over those dates."
    - "The hotel declined the booking, so nothing has been reserved. Anything else?"
  informs:
    - "Check-in opens at three and check-out is by eleven."
    - "{city} is beautiful at that time of year."
  open:
    - "Front desk, Anton speaking. How may I be of service?"
    - "Apologies, my screen reset. What did you need?"
  again:
    - "I beg your pardon, could you repeat that?"
  holds:
    - "Please stay on the line while I check availability."
  ends:
    - "I'll connect you with group reservations now."

- trade: flight booking
  language: en
  details:
    origin | from_city | departure_airport | source: ["Boston", "Manchester", "Seattle"]
    destination | to_city | arrival_airport | to: ["Madrid", "Toronto", "Honolulu"]
    depart_date | outbound_date | travel_day | leave_on: ["September 3rd", "this Sunday", "the 8th"]
    return_date | inbound_date | back_on: ["September 17th", "next Saturday", "the 22nd"]
    depart_time | time_of_day | outbound_departure_time: ["6:40 am", "around noon", "9 pm"]
    passengers | travellers | number_of_tickets | pax: ["1", "two", "4"]
    cabin | seating_class | fare_class: ["economy", "premium economy", "business"]
    airline | carrier | preferred_airline: ["Bluejay Air", "Northern Wings", "Solara"]
    seat | seat_preference | seat_position: ["window", "aisle", "middle"]
    name | passenger_name | traveller_full_name: ["Owen Pryce", "Fatima Haddad", "Lucia Marin"]
    checked_bag | has_hold_luggage | baggage: ["yes", "no"]
  asks:
    "Where from?": origin
    "Which airport is closest to home?": origin
    "{destination}, great choice. Where does the trip begin?": origin
    "We don't operate out of there. Where else could you leave from?": origin
    "Where to?": destination
    "Out of {origin}, and landing where?": destination
    "I'd love to help plan your trip! Tell me where you're off to.": destination
    "To which city you want fly?": destination
    "When do you want to go?": depart_date
    "what day r u flying out": depart_date
    "I have the return as {return_date} but nothing for the way there. When's that?": depart_date
    "And coming back?": return_date
    "When do you need to be home again?": return_date
    "That would be before you've left. Give me the date for the second leg again.": return_date
    "Early bird or red-eye?": depart_time
    "There are five flights on {depart_date}. When would you like to take off?": depart_time
    "How many are flying?": passengers
    "Are you travelling alone or with others?": passengers
    "Coach or up front?": cabin
    "Fares vary a lot with the level of comfort. Which part of the plane should I price?": cabin
    "Who do you like to fly with?": airline
    "Any company you're loyal to?": airline
    "Window or aisle?": seat
    "Where in the row do you like to be?": seat
    "Who's the ticket being issued to?": name
    "It has to match your ID exactly, so spell the surname for me.": name
    "Anything going in the hold?": checked_bag
    "Is it carry-on only?": "!checked_bag"
    "What's the route?": origin destination
    "Where are you starting, where are you going, and when?": origin destination depart_date
    "Dates out and back, please.": depart_date return_date
    "How many seats, and in which class?": passengers cabin
    "Sure. Where are you flying to? What day do you leave?": destination depart_date
    "need the day and roughly what hour u wanna leave": depart_date depart_time
    "Two last things. Do you want the window or the aisle, and are you checking a suitcase?": seat checked_bag
    "Let me know your departure city and the carrier you prefer.": origin airline
    "Would you like to add travel insurance?": ""
    "Do you have a frequent flyer number?": ""
    "When does your passport expire?": ""
    "Any special meal on board?": ""
    "Can I interest you in a rental car at {destination}?": ""
  offers:
    - "There's a 7:05 nonstop for 410 and a 1:20 with one stop for 295. Which do you want?"
    - "Seats 14A, 22C and 30F are open. Which would you like?"
    - "I can get you out Tuesday night or Wednesday at dawn. Your choice?"
  confirms:
    - "{origin} to {destination}, out {depart_date}, back {return_date}. Correct?"
    - "That's {passengers} in {cabin} on {airline}, right?"
    - "I found one leaving at 10:55 for 338. Does that work for you?"
    - "Ready for me to issue the ticket?"
    - "The passenger is {name}. Have I got it right?"
    - "You did say from {origin}?"
    - "Kindly confirm departure {depart_date} at {depart_time}."
    - "I'm about to charge the card on file. Do I have your go-ahead?"
  done:
    - "You're ticketed to {destination}. The record locator is QX7PLM."
    - "Your flight on {depart_date} is booked. Need anything else?"
    - "Purchase complete, and the itinerary is in your inbox."
  refuses:
    - "There are no flights between those cities, I'm sorry."
    - "The fare disappeared while I was booking and the purchase failed."
  informs:
    - "Changing the return date later carries a fee."
    - "Okay, {cabin}, I've made a note."
  open:
    - "Welcome to Skyline Travel. What can I help you with?"
    - "I can book, change or look up trips. What would you like to do?"
  again:
    - "You cut out there. What was that?"
  holds:
    - "Searching fares now, give me a few seconds."
  ends:
    - "Have a safe flight. Goodbye."

- trade: train tickets
  language: en
  details:
    from_station | origin | boarding_at | departure_station: ["York", "Bristol Temple Meads", "Albany"]
    to_station | destination | alighting_at | arrival_station: ["Glasgow Central", "Brighton", "Baltimore"]
    date | journey_date | travel_day | outward_date: ["Thursday", "November 5th", "tomorrow"]
    leave_at | departure_time | time | depart_after: ["7:15 am", "11 am", "5:30 pm"]
    arrive_by | arrival_time | deadline: ["10 am", "2:30 pm", "9 pm"]
    return_date | coming_back | inward_date: ["Sunday", "November 9th", "the 30th"]
    adults | number_of_adults | grown_ups: ["1", "two", "4"]
    children | number_of_children | kids: ["none", "1", "three"]
    travel_class | class | carriage_type: ["standard", "first class", "sleeper"]
    railcard | has_discount_card | concession: ["yes", "no"]
  asks:
    "Where are you getting on?": from_station
    "From?": from_station
    "To {to_station}, right you are. Setting off from where?": from_station
    "That station's closed for engineering works. Where else could you board?": from_station
    "Where are you getting off?": to_station
    "Going to?": to_station
    "How far down the line are you going from {from_station}?": to_station
    "Say the name of the place you want to end up.": to_station
    "When are you travelling?": date
    "Is it for today or another day?": date
    "Advance fares are much cheaper, and they're tied to one service. So first, what day is the trip?": date
    "On {date}, when do you want to set off?": leave_at
    "Peak or later in the day?": leave_at
    "whats the earliest u can be on the platform": leave_at
    "When do you need to be there?": arrive_by
    "What's the latest you can get into {to_station}?": arrive_by
    "At what hour you must reach?": arrive_by
    "And the way back, which day?": return_date
    "Returns are only good for a month, so that one won't work. When else could you come home?": return_date
    "How many full fares?": adults
    "How many of you are sixteen or over?": adults
    "And how many little ones?": children
    "Adults, {adults}. What about under-sixteens?": children
    "Standard or first?": travel_class
    "Which sort of carriage do you want to ride in?": travel_class
    "Got a railcard?": railcard
    "Are you travelling without any discount card?": "!railcard"
    "You could save a third. Do you hold one of the concession passes?": railcard
    "Between which stations?": from_station to_station
    "Where to, and when?": to_station date
    "How many grown-ups and how many kids?": adults children
    "Right, let's find you a train. I need your starting point, your final stop and the day.": from_station to_station date
    "what day and what time leaving": date leave_at
    "Which day are you going? Which day are you returning?": date return_date
    "Tell me when you can leave and when you have to arrive.": leave_at arrive_by
    "What class, and any railcard?": travel_class railcard
    "From where you depart and at which o'clock?": from_station leave_at
    "Are you bringing a bike?": ""
    "Facing forwards or backwards?": ""
    "Would you like me to arrange help with boarding?": ""
    "Collect from the machine or have them on your phone?": ""
  offers:
    - "There's the 8:02 direct or the 8:37 with a change. Which will it be?"
    - "Trains go at 2:10, 2:40 and 3:25. Which one?"
    - "I can sell you a fixed ticket at 31 or a flexible one at 58. Which do you prefer?"
  confirms:
    - "{from_station} to {to_station} on {date}, leaving {leave_at}. Yes?"
    - "Adults {adults}, children {children}, in {travel_class}. Is that correct?"
    - "The 9:48 has seats. Is that one all right?"
    - "Shall I put the payment through?"
    - "Back on {return_date}, you said?"
    - "You need to be in {to_station} by {arrive_by}, have I understood?"
    - "I heard {from_station}. If that's right, say yes."
    - "It comes to 74.20 altogether. Happy to buy?"
  done:
    - "Tickets bought. Your collection code is 8KR4T."
    - "You're booked through to {to_station} on {date}. Anything else?"
    - "That's gone through and your seats are in coach C."
  refuses:
    - "No trains are running that day because of the strike, so I can't sell you one."
    - "Sorry, the sale was unsuccessful. Is there anything else you need?"
  informs:
    - "The departure time and platform are printed on the ticket."
    - "There's a buffet car on that route."
  open:
    - "Rail sales, how can I help you?"
    - "Sorry, what is it you're trying to do?"
  again:
    - "An announcement drowned you out. Again, please?"
  holds:
    - "Just a tick, I'm bringing up the timetable."
  ends:
    - "Have a pleasant journey. Cheerio."
