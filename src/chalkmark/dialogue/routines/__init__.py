"""Teaching routines: conversations that a teacher describes in YAML."""
