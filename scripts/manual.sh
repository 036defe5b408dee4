#!/bin/sh
# Builds the manual as a site, in site/. Arguments go to `mkdocs build`.
set -eu
root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
. "$root/scripts/venv.sh"
install docs '[docs]'
cd "$root"
"$venv/bin/python" -m mkdocs build --strict "$@"
