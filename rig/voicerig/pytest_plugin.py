"""The `voicerig` fixture."""
