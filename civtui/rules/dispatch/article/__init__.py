"""The article's rules as printed: fire, smoke, tests and aid. They can be read alone."""
