#!/usr/bin/env python3
"""Run civtui from this checkout, first setting up .venv beside it if that is needed.

python3 start.py [ARGUMENTS]           civtui itself
python3 start.py --test [ARGUMENTS]    its tests
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def set_up(extras: str) -> None:
    """Once, and again whenever pyproject.toml changes or the checkout moves."""
    stamp = VENV / f"installed{extras}"
    wanted = ascii(str(ROOT)).encode() + (ROOT / "pyproject.toml").read_bytes()
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print(f"Setting up {VENV}. This happens once.", file=sys.stderr)
    # One that has never worked, or that failed last time, may have been made by another Python.
    if not (PYTHON.exists() and any(VENV.glob("installed*"))) and not is_inside_venv():
        venv.create(VENV, clear=True, symlinks=os.name != "nt")
    for each in VENV.glob("installed*"):
        each.unlink()
    spell_path_in_ascii()  # an earlier set-up may have left a Python that cannot start
    if subprocess.run([PYTHON, "-m", "ensurepip"], capture_output=True).returncode:
        sys.exit("This Python cannot put pip in a venv. On Debian or Ubuntu, install python3-venv.")
    install = ["-m", "pip", "install", "-q", "--disable-pip-version-check", "-e", f".{extras}"]
    if subprocess.run([PYTHON, *install], cwd=ROOT, stdout=sys.stderr).returncode:
        sys.exit("pip could not install what civtui needs. See its message above, then try again.")
    spell_path_in_ascii()
    for each in {stamp, VENV / "installed"}:
        each.write_bytes(wanted)


def is_inside_venv() -> bool:
    return Path(sys.prefix).resolve() == VENV.resolve()


def spell_path_in_ascii() -> None:
    """pip writes the checkout's path in UTF-8, but before 3.12.4 Python reads it in the locale."""
    for pattern in ("Lib/site-packages/*civtui.pth", "lib/*/site-packages/*civtui.pth"):
        for file in VENV.glob(pattern):
            file.write_text(f"import sys; sys.path.append({str(ROOT)!a})\n", encoding="ascii")


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (it may be started with any Python)
        sys.exit("civtui needs Python 3.11 or later.")
    if sys.stderr:
        sys.stderr.reconfigure(encoding="utf-8", errors="replace")
    if arguments[:1] == ["--test"]:
        set_up("[test]")
        pytest = [PYTHON, "-m", "pytest", "-n", "auto", "--dist", "worksteal"]
        return subprocess.call([*pytest, *arguments[1:]], cwd=ROOT)
    set_up("")
    command = [str(PYTHON), "-m", "civtui", *arguments]
    return subprocess.call(command) if os.name == "nt" else os.execv(PYTHON, command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
