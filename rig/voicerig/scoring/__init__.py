"""The verdict, as a pure function of the record and the policy."""
