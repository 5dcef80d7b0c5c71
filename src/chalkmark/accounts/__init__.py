"""Users, passwords and sign-ins."""
