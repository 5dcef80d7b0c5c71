"""Physical working: laws, the values put into them, and units."""
