#!/bin/sh
# Runs the tests of the rules and the pages, which need no browser, server or window. Arguments go to pytest.
set -eu
root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
. "$root/scripts/venv.sh"
install checks '[dev]'
cd "$root/tests"
exec "$venv/bin/python" -m pytest --numprocesses auto --dist worksteal "$@" \
    core wasteland story dungeon adventure cave siege campaign ui/screens ui/text ui/controls
