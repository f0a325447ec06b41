"""An unofficial tabletop companion for five sets of civilian wargame rules."""

__version__ = "5.1.0"
