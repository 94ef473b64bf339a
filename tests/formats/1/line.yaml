format: 1
name: sample
based_on: pstn
delay_ms: 100
noise: {bed: street, snr_db: 25}
