# Sourced by start.sh and test.sh, which set $root to the checkout.

venv="$root/.venv"

find_python() {
    for python in python3 python3.15 python3.14 python3.13 python3.12 python3.11 python; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            return
        fi
    done
    echo "The Fission needs Python 3.11 or later, and none is on the PATH."
    exit 1
}

# install NAME [EXTRAS]: does nothing while the checkout's place and its requirements are unchanged.
install() {
    stamp="$venv/installed-$1"
    wanted="$root $(cat "$root/pyproject.toml" "$root/constraints.txt" | cksum)"
    if ! "$venv/bin/python" -c '' 2>/dev/null; then
        rm -rf "$venv"
    elif [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ]; then
        return
    fi
    echo "Setting up The Fission in $venv. This takes a minute, once."
    if ! "$venv/bin/python" -m pip --version >/dev/null 2>&1; then
        find_python
        "$python" -m venv --clear "$venv"
    fi
    (cd "$root" && "$venv/bin/python" -m pip install --quiet --disable-pip-version-check \
        --constraint constraints.txt --editable ".${2-}")
    "$venv/bin/python" -m compileall -q "$root/src"
    echo "$wanted" >"$stamp"
} >&2 </dev/null
