"""The command line: its entry point and exit codes."""

import gc
import os
import sys
from collections.abc import Sequence

from civtui.cli.arguments import parser
from civtui.cli.streams import is_closed_pipe, warn, write_utf8
from civtui.core.errors import Refused


def main(argv: Sequence[str] | None = None) -> int:
    # A game is many lasting objects and little garbage. Small searches keep typing smooth.
    gc.set_threshold(20_000, 1, 100)
    write_utf8()
    options = parser().parse_args(argv)
    from civtui.cli import commands

    try:
        status: int = getattr(commands, f"civtui_{options.command or 'resume'}")(options)
        print(end="", flush=True)
        return status
    except Refused as refusal:
        warn([str(refusal)])
        return 1
    except OSError as error:
        if is_closed_pipe(error):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 141
        warn([f"{error.strerror}: {error.filename}" if error.filename else str(error)])
        return 1
    except KeyboardInterrupt:
        return 130
