"""The one Textual screen, without a terminal."""

import asyncio
import gc

from textual.strip import Strip

from fission.files.garbage import gc_paused
from fission.ui.terminal.app import FissionApp
from tests.support.screens import Screen


def test_replaced_rows_do_not_wait_for_the_garbage_collector():
    screen = Screen().journey()
    app, counts = FissionApp(screen.shell), []

    async def walk():
        async with app.run_test(size=(80, 24)) as pilot:
            for key in "ddww":
                await pilot.press(key)
                await pilot.pause()
                counts.append(sum(isinstance(each, Strip) for each in gc.get_objects()))

    with gc_paused():
        asyncio.run(walk())
    assert screen.state.distance == 4
    assert len(set(counts)) == 1
