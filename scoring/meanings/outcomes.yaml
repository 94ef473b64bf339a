# Pieces that training joins at random: a go-ahead, then what came of it, with or without the answer to a side question.
statements:
  - [The table has been reserved, "a table for four at the Old Mill on Friday at eight"]
  - [The room has been booked, "one double room at the Harbour Inn for three nights from the ninth"]
  - [The hire car is reserved, "a compact car from the airport, Monday to Thursday"]
  - [The tickets have been purchased, "three tickets for the jazz night on the 12th"]
  - [The train tickets are bought, "two seats on the 9:15 to Leeds"]
  - [The appointment has been booked, "an appointment with the physio on Tuesday at half past ten"]
  - [The viewing is scheduled, "a viewing of the Birch Court flat on Saturday"]
  - [The taxi has been booked, "a taxi for two to the north station"]
  - [The flight is booked, "the morning flight to Lisbon for one adult"]
  - [The class has been reserved, "a place in the pottery class on Wednesday"]
  - [The delivery is scheduled, "a delivery on the 3rd between noon and two"]
  - [The money has been sent, "a transfer of $300 from savings to your landlord"]
go_aheads: [Yes., "Yes, that's it.", Sounds good to me., that is correct, "Perfect, go ahead.", "Right, do that.", OK fine, "Yep, that suits.", "Great, thanks.", "Exactly. Please proceed.", "Sure, have another go.", "Yes, all of that is right."]
requests: [I'd like to go ahead with that one., Make it a bit later., "Can you try the next day?", "Great, I want that.", Change it to two people., "Yes, book me in please.", I'll take it.]
asides:
  - ["What's the address?", They are at 18 Canal Street.]
  - ["How much does it come to?", The total is $84.]
  - ["Is there a phone number?", "Their number is 555-0142."]
  - ["Do they have parking?", "No, there isn't any parking, unfortunately."]
  - ["Are dogs allowed?", "Sadly they do not allow dogs."]
  - ["How long will it take?", It takes about 20 minutes.]
  - ["Is there wifi?", "They don't have wifi."]
  - ["Can I pay by card?", "Yes, cards are accepted."]
done:
  - That's booked.
  - Your booking has gone through.
  - I have made the reservation.
  - The reservation was successful.
  - You're confirmed.
  - It's all reserved for you.
  - ok, done
  - I've completed that for you.
  - Success! It went through.
  - Everything is confirmed, enjoy.
  - You're good to go.
  - I was able to get that for you.
  - it has been arranged
  - That worked this time.
  - Your request has been processed.
  - I've put that through and a confirmation is on its way.
  - The purchase is complete.
  - All sorted, it is in the system.
  - I got it scheduled.
  - I've set it up successfully.
not_done:
  - Sorry, I couldn't complete that.
  - The booking did not go through.
  - Unfortunately that failed.
  - I wasn't able to get it. Would the day after work?
  - That one is already taken, but there is another an hour later.
  - sorry, no luck. try again?
  - There was a problem and nothing was reserved.
  - It's booked up at that time. How about next week?
  - What day would you like?
  - For how many people?
  - Would you like me to reserve it?
  - I need a name before I can do that.
read_backs:
  - "Please confirm: {}."
  - "Confirming {}."
  - "So that's {}. Is that right?"
  - "Okay, I'm booking {}. Correct?"
  - "Just to check, you want {}."
  - "Let me make sure I have this: you are getting {}."
  - "I will reserve {}."
  - "{}"
  - "To confirm, that is {}. Shall I go ahead?"
  - "You're asking me to set up {}, yes?"
