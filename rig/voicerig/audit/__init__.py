"""Recorded calls to conversations, and conversations to regression cases."""
