"""A record as Markdown, for a forum post."""

import re
from collections.abc import Iterator

from civtui.core.grid import Grid
from civtui.export.record import Document
from civtui.export.text import cell_text

# Whatever could start markup, an entity, a mention or a bare link, anywhere or at a line's start.
_SPECIAL = re.compile(r"[\\`*_\[\]|~#$@]|:(?=//)|(?<=www)\.|^[-+=]|(?<=[0-9])[.)](?= |$)")
_ENTITIES = str.maketrans({"<": "&lt;", ">": "&gt;", "&": "&amp;"})


def escape(text: str) -> str:
    def escaped(found: re.Match[str]) -> str:
        mid_sentence = found[0] in ".)" and not re.fullmatch(r"[0-9]+|.*www", text[: found.start()])
        return found[0] if mid_sentence else "\\" + found[0]

    return _SPECIAL.sub(escaped, text).translate(_ENTITIES)


def as_markdown(document: Document) -> str:
    blocks = [f"# {escape(document.title)}", escape(document.subtitle)]
    for section in document.sections:
        blocks.append(f"## {escape(section.title)}")
        for grid in section.grids:
            blocks += [f"### {escape(grid.title)}"] * bool(grid.title) + ["\n".join(table(grid))]
    return "\n\n".join([*blocks, escape(" ".join(document.credits))]) + "\n"


def table(grid: Grid) -> Iterator[str]:
    rows = [[escape(cell_text(cell).strip()) for cell in row] for row in grid.rows]
    if not rows:
        yield "None."
    elif len(rows[0]) == 1:
        yield from (f"- {row[0]}" for row in rows)
    else:
        head = [escape(cell) for cell in grid.head] or [""] * len(rows[0])
        yield from (f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *rows))
