"""Background work. A feature's `jobs.py` lists its `HANDLERS` and `SCHEDULES`."""
