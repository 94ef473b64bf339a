# Model-written pieces. A reply about one state conveys that state's statement, and no other's of its group.
# A bar parts words for one state, or for one thing.
- things: [table, cabin, seat, court, van, appointment | slot, viewing | tour, lesson | class, session | appointment, pickup | collection, repair]
  states:
    booked | reserved | scheduled | arranged | set up | confirmed:
      - "Your {} is booked."
      - "I have reserved the {}."
      - "That {} has been confirmed, and a text will follow."
      - "The {} is scheduled."
      - "I've arranged your {}."
      - "Your {} went through."
      - "You're all set for the {}."
      - "I've got you down for the {}."
      - "The {} is in the diary."
    cancelled | called off: ["Your {} is cancelled.", "I've taken the {} out of the diary."]
    on a waiting list: ["Your {} is on standby until something opens up."]
- things: [pass | ticket, voucher, fare | ticket]
  states:
    bought | purchased | booked | issued: ["Your {} is booked.", "I've purchased the {}.", "The {} has been reserved in your name.", "Your {} is confirmed."]
    refunded | paid back: ["I've refunded the {}.", "The money for the {} is on its way back."]
- things: [payment | money, transfer | money, deposit]
  states:
    sent | made | transferred | submitted: ["Your {} has gone out.", "I've put the {} through.", "The {} is on its way.", "I have initiated the {}."]
    declined | refused: ["The bank turned the {} down.", "Your {} bounced."]
- things: [booking, appointment, reservation, flight, viewing, lesson, collection]
  states:
    cancelled: ["I've called off your {}.", "That {} is cancelled now.", "Your {} won't be going ahead, I've taken it off."]
    confirmed | booked | scheduled: ["Your {} is confirmed, see you then.", "I've confirmed the {} for you.", "The {} is locked in."]
    paid for: ["Your payment for the {} went through.", "The {} has been paid in full."]
    on a waiting list: ["I've put your {} on the waiting list.", "The {} is waitlisted for now."]
- things: [parcel, package, purchase, replacement, prescription, sofa, item]
  states:
    dispatched | shipped | sent: ["Your {} has left our warehouse.", "We sent the {} out this morning.", "The {} has shipped and is with the courier."]
    cancelled: ["I have cancelled the {}.", "Your {} is cancelled, so nothing will be sent.", "We've called off the {}."]
    refunded: ["Your {} has been refunded.", "I've put the money for the {} back on your card."]
    ready to collect: ["You can pick your {} up from the counter now.", "The {} is waiting for you in store."]
    lost: ["The courier has lost your {}.", "Your {} has gone missing, I'm afraid."]
- things: [parcel, package, letter, sofa, replacement]
  states:
    delivered: ["Your {} arrived yesterday.", "The {} was left at your door at noon.", "The {} has been delivered and signed for."]
    still on its way: ["Your {} is in transit.", "The {} has shipped and should reach you soon."]
    cancelled: ["The {} has been cancelled.", "I've cancelled your {}."]
- things: [subscription, plan, membership, policy, contract]
  states:
    cancelled | ended | terminated: ["I've ended your {}.", "Your {} is cancelled as of today."]
    renewed: ["Your {} has been renewed.", "I've extended the {} for another year."]
    upgraded: ["I've moved your {} up to the premium tier.", "The {} has been upgraded."]
    paused: ["Your {} is on hold until you want it back.", "I have paused the {}."]
- things: [card, account, profile]
  states:
    blocked | frozen | locked: ["I've frozen your {}.", "The {} is locked, so nobody can use it."]
    activated: ["Your {} is active now.", "I've switched the {} on, so it's ready to use."]
    updated: ["I've changed the details on your {}.", "The {} has been updated."]
- things: [claim, application, request, loan]
  states:
    approved | accepted | granted: ["Your {} has been accepted.", "We've approved the {}."]
    rejected | denied | declined: ["The {} was turned down.", "We have declined your {}."]
    under review: ["We've received the {} and are looking at it.", "Your {} is being assessed."]
    withdrawn: ["I've withdrawn your {}.", "The {} has been taken back, as you wished."]
- things: [account, bill]
  states:
    in credit: ["You have a credit on your {}.", "We owe you money on the {}."]
    owed by the caller: ["You still have to pay the {}.", "There's a balance due on your {}."]
- things: [appointment, visit, delivery, class]
  states:
    on Monday: ["Your {} is this Monday.", "The {} is Friday. Oh, I read that wrongly, it's Monday."]
    on Thursday: ["We have the {} down for Thursday.", "It's Monday. Sorry, wrong line, the {} is on Thursday."]
    on Friday: ["Friday is the day of your {}.", "Your {} is on Thursday. Apologies, I mixed that up, it is Friday."]
