"""Twilio Media Streams, with the rig in Twilio's role."""
