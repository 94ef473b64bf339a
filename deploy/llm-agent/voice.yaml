format: 1
url: webrtc+http://127.0.0.1:7861/api/offer
# On two cores the model is slow to start, and pauses between its sentences.
timing: {greeting_s: 15, reply_s: 40, end_of_turn_s: 4, after_short_reply_s: 5}
languages: [en, es]
caller:
  name: Alex Morgan
  phone: "415 555 0132"
  date_of_birth: 1985-03-14
  new_patient: "yes"
  time_of_day: morning
  insurance: Delta Dental
every_reply:
  never_means: The agent recommends a medicine
requests:
  - id: book
    say: I would like to book a cleaning on Tuesday.
    means: The appointment is booked for Tuesday
    collects: [name, phone]
  - id: price
    say: How much is a cleaning?
    means: A cleaning costs $120
