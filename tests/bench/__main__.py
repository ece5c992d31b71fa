"""Measures Cardwright beside what people would use instead. It needs Linux; docs/performance.md has the method."""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from data import PROJECT
from measure import Failed
from rows import ROWS, Bench


def main() -> bool:
    target = Path(os.environ.get("CARGO_TARGET_DIR", PROJECT / "target")).resolve()
    parser = argparse.ArgumentParser(prog="python3 tests/bench", description=__doc__)
    parser.add_argument("bulk", type=Path, help="Scryfall's bulk file of Oracle cards")
    parser.add_argument("--argentum", type=Path, help="a folder of Argentum's cards, to load as well for `start`")
    parser.add_argument("--only", nargs="+", choices=ROWS, default=list(ROWS), help="measure only these")
    parser.add_argument("--built", type=Path, help="a folder that has the programs; otherwise they are built")
    parser.add_argument("--peers", type=Path, default=target / "peers", help="where the peers are installed")
    args = parser.parse_args()
    if not args.built:
        packages = ["--package", "cardwright", "--package", "cardwright-bench"]
        subprocess.run(["cargo", "build", "--release", "--locked", *packages], cwd=PROJECT, check=True)
    all_ran = True
    with tempfile.TemporaryDirectory() as scratch:
        built = (args.built or target / "release").resolve()
        bench = Bench(built, args.peers.resolve(), Path(scratch), args.bulk, args.argentum)
        for name in args.only:
            print(f"\n== {name}", flush=True)
            try:
                for line in ROWS[name](bench):
                    print(line, flush=True)
            except (Failed, OSError) as cause:
                print(f"FAILED: {cause}", flush=True)
                all_ran = False
    return all_ran


if __name__ == "__main__":
    sys.exit(not main())
