"""Picking a line's arguments, one menu for each."""

from collections.abc import Callable, Mapping
from functools import partial

from civtui.core.thing import Thing
from civtui.core.verbs import Slot
from civtui.core.words import QUOTES
from civtui.language.drafts import MORE, Draft, label_of, short_form, so_far, takes
from civtui.language.options import Menu, Option, Pick
from civtui.language.trying import TRIES, Trials

Titles = Mapping[tuple[str, str], str]  # of the things on the board, by their kinds and words


class Arguments:
    def __init__(self, trials: Trials, titles: Titles, is_whole: Callable[[str], bool]) -> None:
        self._trials, self._titles, self._is_whole = trials, titles, is_whole
        self._kinds = {kind for kind, _ in titles}

    def option(self, draft: Draft, label: str = "", short: str = "") -> Option:
        """It plays the line, or asks for the next of its arguments."""
        while draft.to_ask and self._has_nothing_to_pick(draft):
            draft = draft.skipped()
        option = Option(label or label_of(draft), short=short or short_form(draft))
        if draft.to_ask:
            return option._replace(opens=partial(self._step, draft))
        return option._replace(line=draft.line)

    def picker(self, draft: Draft) -> Pick | None:
        on_board = self._kinds.intersection(draft.to_ask[0].kind.split())
        return partial(self.picked, draft) if on_board else None

    def reach(self, draft: Draft) -> tuple[tuple[Thing, bool], ...]:
        places, kind = self._trials.reach(draft) or {}, draft.to_ask[0].kind.partition(" ")[0]
        return tuple((Thing(kind, word), is_sure) for word, is_sure in places.items())

    def picked(self, draft: Draft, thing: Thing) -> Option | None:
        """A second click on one of a list takes it off again."""
        slot = draft.to_ask[0]
        fitting = [thing] if takes(slot, thing) else [e for e in thing.also if takes(slot, e)]
        options = tuple(
            self.option(draft.without(slot, each.word), each.title)
            if each.word in draft.args.get(slot.name, ())
            else self._added(draft, each)
            for each in fitting
        )
        if options[1:]:
            return Option(thing.title, opens=lambda: Menu(_title(draft), options))
        return options[0] if options else None

    def _added(self, draft: Draft, thing: Thing) -> Option:
        """One that would spoil a list is left off it."""
        slot = draft.to_ask[0]
        longer = draft.given(slot, thing.word)
        if slot.name in draft.args and not longer.to_ask[1:] and self._must_be_given(longer):
            title = f"{thing.title} cannot come next. Which does?"
            return Option(thing.title, opens=lambda: self._step(draft)._replace(title=title))
        return self.option(longer, thing.title)

    def _has_nothing_to_pick(self, draft: Draft) -> bool:
        """Whether it could only name something, and the sheet has no such thing."""
        slot = draft.to_ask[0]
        is_spare = slot.optional and slot.arg and slot.arg.finds and slot.arg.left_out
        return bool(is_spare) and not any(self._trials.suggested(draft))

    def _step(self, draft: Draft) -> Menu:
        slot = draft.to_ask[0]
        assert slot.arg
        tried = [(word, draft.given(slot, word)) for word in self._trials.suggested(draft)]
        playable = [each for each in tried[:TRIES] if self._trials.outcome(each[1]) is not None]
        # If nothing can be played, offer it all, so that the refusal can say why.
        offered = playable + tried[TRIES:] or tried
        options = [self.option(after, self._called(slot, word), word) for word, after in offered]
        if slot.optional and slot.name in draft.args:
            options.insert(0, self.option(draft.skipped(), "that is all")._replace(role="done"))
        elif slot.optional and slot.arg.left_out and not (playable and self._must_be_given(draft)):
            place = 0 if len(options) > TRIES else len(options)
            options.insert(place, self.option(draft.skipped(), slot.arg.left_out))
        if slot.arg.digits and not (options or (slot.repeats and self.picker(draft))):
            return self._pad(draft, "")
        if slot.arg.digits:
            options.append(Option(f"other{MORE}", opens=partial(self._pad, draft, "")))
        elif slot.arg.naming or slot.arg.rest:
            goes_on = partial(self._typed, draft)
            options.append(Option(f"type it{MORE}", draft=so_far(draft), goes_on=goes_on))
        return self._menu(draft, _title(draft), options, so_far(draft))

    def _typed(self, draft: Draft, line: str) -> Option | None:
        """Several words are one name, unless they finish the line."""
        slot, (before, _, after) = draft.to_ask[0], so_far(draft).partition(MORE)
        assert slot.arg
        if slot.arg.rest or not (line.startswith(before) and line.endswith(after)):
            return None
        value = line.removeprefix(before).removesuffix(after).strip().strip(QUOTES)
        is_one_of_a_list = slot.repeats and slot.arg.finds  # which are asked for one at a time
        if not (value and slot.arg.takes(value)):
            return None
        if " " in value and self._is_whole(line) and not is_one_of_a_list:
            return None
        option = self.option(draft.given(slot, " ".join(value.split())))
        return option if option.opens or " " in value else None

    def _must_be_given(self, draft: Draft) -> bool:
        return self._trials.outcome(draft.skipped()) is None

    def _called(self, slot: Slot, word: str) -> str:
        """A thing's number alone could be taken for its rep or its load."""
        assert slot.arg
        is_numbered = word.isdecimal() and len(word) < 3
        return (is_numbered and self._titles.get((slot.kind, word))) or slot.arg.called(word)

    def _pad(self, draft: Draft, digits: str) -> Menu:
        """Every key keeps its place, whatever has been keyed."""
        slot = draft.to_ask[0]
        assert slot.arg
        options = [Option(n, opens=partial(self._pad, draft, digits + n)) for n in "1234567890"]
        options.append(Option("rub out", opens=partial(self._pad, draft, digits[:-1])))
        fits = digits and slot.arg.takes(digits)
        options.append(self.option(draft.given(slot, digits), "done") if fits else Option("done"))
        line = so_far(draft)
        line = line.replace(MORE, digits + MORE, 1) if MORE in line else line + digits
        title = f"{_title(draft)} {digits}".strip()
        return self._menu(draft, title, options, line)._replace(repeats=True)

    def _menu(self, draft: Draft, title: str, options: list[Option], line: str) -> Menu:
        held = tuple(
            Thing(kind, word)
            for slot in draft.owned.verb.slots
            for kind in self._kinds.intersection(slot.kind.split())
            for word in draft.args.get(slot.name, ())
        )
        pick, goes_on = self.picker(draft), partial(self._typed, draft)
        paints, reach = bool(pick and draft.to_ask[0].repeats), self.reach(draft)
        return Menu(title, tuple(options), line, True, pick, False, held, goes_on, reach, paints)


def _title(draft: Draft) -> str:
    arg = draft.to_ask[0].arg
    assert arg
    if draft.args.get(draft.to_ask[0].name):
        arg = arg._replace(asks="any more")
    latest = {n: (MORE, *words[-2:]) if words[4:] else words for n, words in draft.args.items()}
    return f"{draft.owned.verb.said(latest)}{MORE} {arg.asks or arg.what}?"
