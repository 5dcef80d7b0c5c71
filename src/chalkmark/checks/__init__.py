"""Work that students submit for checking."""
