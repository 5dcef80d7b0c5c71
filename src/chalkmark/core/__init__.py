"""What every feature shares: settings, database, files, jobs and models."""
