format: 1
pass_marks: {sample: 0}
slow_reply_ms: 4000
