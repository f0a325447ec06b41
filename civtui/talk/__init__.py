"""Table talk: reading a line that is in no short form. Pure, and it knows no rule set.

Only a line that matches a template plays. Any other is offered, or answered if it asks.

english      the little that is known of the language itself
tokens       tidying a line into words and numbers
phrasebook   a rule set's templates and examples, from its talk.toml
templates    the language of templates, and matching one
clause       the values in a clause: numbers, dice, names and a phrasebook's own kinds
likeness     ranking by likeness to examples
offers       filling a likely phrasing's slots from a clause that matched no template
rehearsal    what would come of a short form
reader       the whole line: what to play, or else what to offer
questions    which of a rule set's topics a question is about
"""
