#!/bin/sh
# Sets the game up if need be, then runs `fission` with the given arguments.
set -eu
root=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
. "$root/scripts/venv.sh"
case "${1-} ${2-}" in
"serve "* | "scores serve") install server '[server]' ;;
*) install game ;;
esac
exec "$venv/bin/python" -P -m fission "$@"
