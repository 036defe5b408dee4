#!/bin/sh
# Sets the game up if need be, then runs `fission` with the given arguments.
set -eu
root=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
. "$root/scripts/venv.sh"
install game
exec "$venv/bin/python" -P -m fission "$@"
