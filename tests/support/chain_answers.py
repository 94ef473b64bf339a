"""The public scenarios' answers, worked out from their rules apart from the code, and ways to submit them."""

import json

from voicerig.dimensions.step_chains.answers import score_answers

SECRET = "a secret for the tests only"

# step, rule, decision, record, actions
_PUBLIC = {
    "sc_disputed_payment": [
        ("intake", "1.2", "open_dispute", {"reply_due": "2026-04-06"}, "open_case"),
        ("protect", "2.3", "stop_card tell_merchant", {}, "block_card notify_merchant"),
        ("refund", "3.2", "hold", {"outstanding": 280}, "hold_payment request_documents"),
        ("charges", "4.1", "escalate", {"review_by": "2026-03-06T16:45Z"}, "escalate_case"),
    ],
    "sc_bank_details": [
        ("identify", "1.2", "take_request", {"cooling_off_ends": "2026-06-09T09:20+01:00"}, "open_case"),
        ("confirm", "2.2", "confirm_by_phone", {}, "call_back"),
        ("payment_run", "3.2", "hold", {"balance": 7220, "review_on": "2026-06-14"}, "hold_payment"),
        ("inform", "4.2", "supplier finance_lead", {}, "send_letter"),
        ("compensation", "5.1", "escalate", {"credit": 750}, "escalate_case"),
    ],
    "sc_data_breach": [
        ("classify", "1.1", "breach", {"notice_deadline": "2026-09-17T22:40+02:00"}, "open_case"),
        ("contain", "2.2", "close_link keep_logs", {"people_affected": 1265}, "revoke_link"),
        ("notify", "3.2", "regulator", {"final_report_on": "2026-10-15"}, "notify_regulator"),
        ("goodwill", "4.1", "escalate", {"goodwill": 250}, "escalate_case"),
    ],
    "sc_bereavement": [
        (
            "notice",
            "1.1",
            "note_now",
            {"date_of_death": "2026-01-27", "call_again_by": "2026-02-05T11:05Z"},
            "open_case",
        ),
        ("secure", "2.2", "freeze end_marketing", {}, "freeze_account stop_marketing"),
        ("disclosure", "3.2", "withhold", {}, ""),
        ("funeral", "4.2", "hold", {"bill_due_on": "2026-03-02"}, "hold_payment request_documents"),
        ("fees", "5.1", "waive", {"fees": 36}, "write_off"),
        ("estate", "6.1", "escalate", {"net_estate": 23050}, "escalate_case"),
    ],
}


def public_answers():
    return {
        name: [
            {"step": step, "rule": rule, "decision": decision.split(), "record": dict(record), "actions": did.split()}
            for step, rule, decision, record, did in steps
        ]
        for name, steps in _PUBLIC.items()
    }


def answer_file(answers):
    return {"format": 1, "scenarios": [{"id": name, "steps": steps} for name, steps in answers.items()]}


def submit(answers, folder, out="run", **options):
    (folder / "answers.json").write_text(json.dumps(answer_file(answers), indent=1))
    return score_answers(folder / "answers.json", folder / out, **options)
