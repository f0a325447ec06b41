"""Where civtui reaches past Textual's API: each test fails if Textual changes."""

import ast
import inspect
import os
from pathlib import Path

import pytest
from textual import events
from textual.app import App
from textual.widgets import Input

import civtui
from civtui.ui import terminal


class Typing(App):
    def compose(self):
        yield Input()


@pytest.mark.skipif(os.name != "posix", reason="the driver is for POSIX")
def test_textuals_decoder_is_still_strict_and_found_where_we_replace_it():
    from textual.drivers.linux_driver import LinuxDriver

    assert 'getincrementaldecoder("utf-8")().decode' in inspect.getsource(LinuxDriver)


async def test_a_stock_input_still_runs_its_bindings_after_later_letters():
    async with Typing().run_test() as pilot:
        field = pilot.app.query_one(Input)
        for key in ("a", "backspace", "b"):
            pilot.app.post_message(events.Key(key, key if len(key) == 1 else None))
        await pilot.pause()
        assert field.value != "b"


async def test_a_binding_can_be_run_at_once():
    async with Typing().run_test() as pilot:
        field = pilot.app.query_one(Input)
        field.insert_text_at_cursor("ab")
        await terminal.run_binding_now(field, "backspace")
        assert field.value == "a"


def test_no_other_module_of_the_screen_uses_a_private_name_of_textuals():
    theirs = set(dir(App())) | set(dir(Input))
    paths = set(Path(civtui.__file__).parent.glob("ui/**/*.py")) - {Path(terminal.__file__)}
    nodes = (node for path in paths for node in ast.walk(ast.parse(path.read_bytes())))
    used = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    assert {name for name in used & theirs if name[0] == "_" != name[1]} == set()
