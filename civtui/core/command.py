"""A line as it was understood. It is what an entry keeps, so that no mend reads old text again."""

from attrs import evolve, field, frozen

from civtui.core.verbs import Args, Verb

CARRY_OVER = "carry-over"


@frozen
class Command:
    verb: str  # its id
    line: str  # as the log shows it, less the answers and the `!`
    args: Args = field(factory=dict)
    ruleset: str | None = None  # whose verb it is; None for the verbs of every game
    named: str | None = None  # the rule set typed before the verb
    ruling: bool = False
    carried: bool = False  # it is part of a carry-over
    typed: tuple[str, ...] = ()  # answers, until they have been given to their questions

    def reworded(self, verb: Verb, args: Args) -> "Command":
        """With other arguments, and a line to match."""
        if args == self.args:
            return self
        words = [self.named, verb.name, *verb.words(args), *verb.text(args)]
        return evolve(self, line=" ".join(filter(None, words)), args=args)
