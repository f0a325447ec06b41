"""Table talk: reading a line that is in no exact form. Pure, and it knows no rule set.

tokens     a line as words, numbers and signs
english    the words that every game shares
terms      what each stretch of a line could be, to one verb
readings   the cheapest ways to account for a whole clause
reader     which reading is meant, found by rehearsing them; or else what to offer
"""
