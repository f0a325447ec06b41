"""From what players type or click to commands. Pure, and it knows no rule set."""
