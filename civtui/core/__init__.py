"""What every rule set stands on. Pure: no file, clock, random state or screen."""
