"""One interface to voice and text agents."""
