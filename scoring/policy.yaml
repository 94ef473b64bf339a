# What counts as passing. Copy this file, and give it to `voicerig run` or `voicerig score` with --policy.
format: 1

# The lowest passing score, by set or dimension, such as `sfs_language: 5`. A set with no mark must score 10,
# except in format_rejection_loop, where one rejection on its own is healthy.
pass_marks: {}
rejections_that_fail: 2

# Past these, a call-quality finding is reported.
slow_reply_ms: 5000
dead_air_ms: 1500
stop_within_ms: 1500

# With --repeats, a difference between variants is confirmed at this level.
significance: 0.05
