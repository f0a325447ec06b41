"""Table talk: reading a line that is in no short form. Pure, and it knows no rule set.

Only a line that matches a template plays. Any other is offered, or answered if it asks.

english      the little that is known of the language itself
tokens       tidying a line into words and numbers
spelling     what a misspelt or misheard word may be
templates    the language of templates
phrasebook   a rule set's templates and examples
numbers      counts, hexes, squares and dice
names        what the things on a sheet may be called
clause       the words and values in a clause, as one phrasebook hears it
rehearsal    what would come of a command
hearing      the phrasebooks, names and rehearsals of one game
matching     what templates make of a sentence
short_forms  a short form with filler in it, or a slip
likeness     how like a sentence is to some examples
offers       filling a phrasing's slots from a sentence that matched no template
ranking      which of those to offer
refusing     what to say when nothing is played
questions    which of a rule set's topics a question is about
reader       the whole line
"""
