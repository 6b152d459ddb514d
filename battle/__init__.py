"""The fleet battle: its simulator, exact odds, computer opponent and stored reports."""
