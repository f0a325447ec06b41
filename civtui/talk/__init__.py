"""Table talk: reading a line that is in no exact form. Pure, and it knows no rule set.

tokens     a line as words, numbers and signs
english    the words that every game shares
lexicon    each verb with its declared words
values     what in a clause could fill a slot
labels     those values, with the words that say what they are
clause     what is in a clause, whichever verb it means
terms      what each stretch of a line could be, to one verb
readings   the cheapest ways to account for a whole clause
grammar    reasons to doubt one, though its words all fit
listener   the readings by every verb in play, with misspellings put right
rehearsal  what would come of a reading
meanings   whether one of them is beyond doubt
reader     the whole line, part by part
refusing   why it is not played, and what to offer
replies    an answer to an open question
"""
