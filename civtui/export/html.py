"""A record as one HTML page that loads nothing and prints well."""

from collections.abc import Iterator
from html import escape

from civtui.core.grid import Bar, Boxes, Cell, Grid
from civtui.export.record import Document
from civtui.export.text import cell_text

_STYLE = """
body { font: 11pt/1.4 system-ui, sans-serif; color: #1c1c1c; max-width: 60em; margin: 2em auto;
  padding: 0 1em; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
h1 { margin-bottom: 0; overflow-wrap: anywhere; }
h2 { border-bottom: 2px solid; margin: 1.4em 0 .2em; break-after: avoid; }
h3 { font-size: 1em; margin: 1em 0 .3em; break-after: avoid; }
.grids { display: flex; flex-wrap: wrap; column-gap: 2em; }
section { flex: 1 1 16em; break-inside: avoid; min-width: 0; }
section.wide { flex-basis: 100%; }
section.long { flex-basis: 100%; break-inside: auto; font-size: 9pt; }
table { border-collapse: collapse; width: 100%; }
th, td { text-align: left; vertical-align: top; padding: .25em .7em .25em 0;
  border-bottom: 1px solid #bbb; overflow-wrap: break-word; }
td.text { overflow-wrap: anywhere; }
th { font-size: .85em; color: #555; }
.log td:nth-child(3) { min-width: 11em; }
tr { break-inside: avoid; }
ul { margin: 0; padding-left: 1.2em; overflow-wrap: anywhere; }
.box { display: inline-block; width: 1.1em; height: 1.1em; margin-right: .25em; line-height: 1.1;
  border: 1px solid; text-align: center; vertical-align: middle; }
td.chart { width: 42%; white-space: nowrap; }
.bar { display: inline-block; height: .8em; margin-right: .5em; background: #b3372f; }
.bar.good { background: #2f7d4f; }
.plan table { width: auto; font-size: 8pt; }
.plan th, .plan td { width: 3em; height: 3em; padding: 0; text-align: center;
  vertical-align: middle; border: 1px solid #bbb; }
.plan td.burning { background: #fbd0a0; font-weight: bold; }
footer, body > p { color: #555; }
footer { margin-top: 2em; font-size: 9pt; }
@page { margin: 15mm; }
@media print { body { margin: 0; padding: 0; max-width: none; } }
"""
_LONG = 25  # rows, beyond which a table may run over a page


def as_html(document: Document) -> str:
    title = escape(document.title)
    parts = [
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{title}</title>\n<style>{_STYLE}</style>",
        f"<h1>{title}</h1>\n<p>{escape(document.subtitle)}</p>",
    ]
    for section in document.sections:
        parts += [f"<h2>{escape(section.title)}</h2>", '<div class="grids">']
        parts += [line for grid in section.grids for line in _grid(grid)]
        parts.append("</div>")
    parts.append(f"<footer>{escape(' '.join(document.credits))}</footer>\n</html>\n")
    return "\n".join(parts)


def _grid(grid: Grid) -> Iterator[str]:
    columns = max(map(len, grid.rows), default=0)
    size = "long" if len(grid.rows) > _LONG or not grid.title else "wide" if columns != 2 else ""
    yield f'<section class="{size}{" plan" * grid.plan}{" log" * (not grid.title)}">'
    if grid.title:
        yield f"<h3>{escape(grid.title)}</h3>"
    if columns < 2:
        items = [_content(row[0]) for row in grid.rows] or ["None"]
        yield f"<ul>{''.join(f'<li>{item}</li>' for item in items)}</ul>"
    else:
        head = "".join(f"<th>{escape(cell)}</th>" for cell in grid.head)
        yield f"<table><thead><tr>{head}</tr></thead>"
        for row in grid.rows:
            yield f"<tr>{''.join(_cell(cell, grid.plan) for cell in row)}</tr>"
        yield "</table>"
    yield "</section>"


def _cell(cell: Cell, plan: bool) -> str:
    kind = ""
    if isinstance(cell, Bar):
        kind = "chart"
    elif isinstance(cell, str):
        kind = "burning" if plan and ":" in cell else "text" if len(cell) > 30 else ""
    return f"<td{f' class={kind}' if kind else ''}>{_content(cell)}</td>"


def _content(cell: Cell) -> str:
    if isinstance(cell, Boxes):
        marks = ["✕" if box < cell.ticked else "" for box in range(cell.total)]
        return "".join(f'<span class="box">{mark}</span>' for mark in marks)
    if isinstance(cell, Bar):
        width = 85 * cell.value / (cell.most or 1)
        return f'<span class="bar {cell.tone}" style="width:{width:.1f}%"></span>{cell.value}'
    return escape(cell_text(cell))
