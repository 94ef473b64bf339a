"""What the reference agent can do, a file a subject. A defect lives beside the behaviour that it spoils."""
