"""The table as a plan: its rooms, walls and doors, what stands where, and the ways across it."""
