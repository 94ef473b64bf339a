format: 1
url: chat+http://127.0.0.1:11435/v1
chat: {model: receptionist, body: {temperature: 0}}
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
