"""Mutates good files and feeds them to every reader: `python -m scripts.fuzz --seconds 600 [TARGET...]`.

A reader may succeed, or raise `BadInput` or `Refused`. Anything else is a finding, and so is a case that
takes more than five seconds. A case is made from its target and its number alone, so
`--first N --cases 1 TARGET` runs it again. Exits with 1 if there are findings.
"""

import argparse
import os
import shutil
import sys
import tempfile
import time
import traceback
from collections import Counter
from itertools import count
from pathlib import Path

from scripts.fuzz.cases import TooSlow, run_case, seeds_of
from scripts.fuzz.targets import TARGETS


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=", ".join(TARGETS))
    parser.add_argument("--seconds", type=float, default=60, help="shared evenly between the targets")
    parser.add_argument("--first", type=int, default=0, help="the number of the first case")
    parser.add_argument("--cases", type=int, help="the most for each target")
    parser.add_argument("--keep", type=Path, help="a folder for the files of each finding")
    options = parser.parse_args()
    names = options.targets or list(TARGETS)
    if unknown := set(names) - set(TARGETS):
        parser.error(f"there is no target {min(unknown)}")
    findings: Counter[tuple[str, str, int | None]] = Counter()
    total, began = 0, time.monotonic()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["FISSION_HOME"] = scratch
        folder = Path(scratch) / "case"
        for name in names:
            seeds_of(name)
            deadline, taken, done = time.monotonic() + options.seconds / len(names), 0, 0
            for number in count(options.first):
                if done == options.cases or time.monotonic() > deadline:
                    break
                done += 1
                try:
                    taken += run_case(name, number, folder)
                except (Exception, TooSlow) as error:
                    frames = traceback.extract_tb(error.__traceback__)
                    place = [each for each in frames if "fission" in Path(each.filename).parts][-1:] or frames
                    findings[kind := (type(error).__name__, place[-1].filename, place[-1].lineno)] += 1
                    if findings[kind] == 1:
                        print(f"FINDING {name} {number}: {error!r:.200}")
                        print(*traceback.format_list([*place[-1:], *frames[-3:]]), sep="", flush=True)
                        if options.keep:
                            shutil.copytree(folder, options.keep / f"{name}-{number}", dirs_exist_ok=True)
            total += done
            print(f"{name:<16}{done:>8} cases{taken:>8} accepted", flush=True)
    print(f"{total} cases in {time.monotonic() - began:.0f} s, {len(findings)} findings")
    return bool(findings)


if __name__ == "__main__":
    sys.exit(main())
