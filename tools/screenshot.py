"""A picture of the screen after some lines. For a PNG, it needs rsvg-convert.

python -m tools.screenshot out.png "use refugees" "town 1412 4" "@click Truck 1" "@press down"
"""

import argparse
import asyncio
import os
import re
import subprocess
import tempfile
from pathlib import Path

from civtui.play.starting import begin
from civtui.storage.library import Library
from tests.screen import showing


async def screenshot(lines, size=(80, 24), theme="dark", name="Game"):
    """The SVG, and the same as text. With no name, it begins on the start screen."""
    with tempfile.TemporaryDirectory() as folder:
        library = Library(Path(folder))
        save = library.keep(begin(name, seed=1)) if name else None
        async with showing(library, save, size) as screen:
            screen.app.theme = theme
            await screen.pilot.pause(0.2)  # for the side of a wide screen
            await screen.follow(lines)
            svg, text = screen.app.export_screenshot(simplify=True), screen.text
    return re.sub(r"@font-face \{.*?\}", "", svg, flags=re.DOTALL), text  # so it loads nothing


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("out", help="ending .png or .svg, or - to print the screen as text")
    parser.add_argument("lines", nargs="*", help="to play, or @click TEXT, @press KEYS, @type TEXT")
    parser.add_argument("--script", type=Path, help="a file of lines to play first")
    parser.add_argument("--size", default="80x24")
    parser.add_argument("--light", action="store_true")
    parser.add_argument("--start", action="store_true", help="begin on the start screen")
    os.environ["CIVTUI_HOST"] = "127.0.0.1"
    options = parser.parse_intermixed_args()
    script = options.script.read_text("utf-8").splitlines() if options.script else []
    lines = [line for line in (*script, *options.lines) if line.strip() and line[0] != "#"]
    size = tuple(map(int, options.size.split("x")))
    theme, name = "light" if options.light else "dark", "" if options.start else "Game"
    svg, text = asyncio.run(screenshot(lines, size, theme, name))
    if options.out == "-":
        print(text)
    elif options.out.endswith(".svg"):
        Path(options.out).write_text(svg, "utf-8")
    else:
        spaced = svg.replace("<svg ", '<svg xml:space="preserve" ')
        subprocess.run(["rsvg-convert", "-o", options.out], input=spaced.encode(), check=True)


if __name__ == "__main__":
    main()
