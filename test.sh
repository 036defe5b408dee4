#!/bin/sh
# Runs every check. Arguments go to pytest.
set -eu
root=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
. "$root/scripts/venv.sh"
install checks '[dev]'
cd "$root"
"$venv/bin/python" -m compileall -q src # for the many tests that start the program
if ! cmp -s package.json node_modules/installed-from; then
    command -v npm >/dev/null || { echo "The JavaScript's checks need Node.js and npm." >&2; exit 1; }
    npm install --silent --no-package-lock --no-audit --no-fund
    cp package.json node_modules/installed-from
fi
"$venv/bin/python" scripts/page_types.py
npm run --silent check
"$venv/bin/python" -m ruff check
"$venv/bin/python" -m ruff format --check
"$venv/bin/python" -m mypy
"$venv/bin/lint-imports"
exec "$venv/bin/python" -m pytest --numprocesses auto --dist worksteal "$@"
