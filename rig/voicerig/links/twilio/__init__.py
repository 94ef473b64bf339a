"""Calls to a phone number through Twilio Programmable Voice."""
