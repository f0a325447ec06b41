"""An unofficial tabletop companion for five sets of civilian wargame rules."""

__version__ = "4.0.0"
