"""Guests in a browser, on Linux's loopback: one slow phone, and a server with many.

python -m tests.benchmarks.page [PART…] [--seconds N] [--tables N] [--against COMMIT]
"""

import os
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks import page_load, page_phone

ROOT = Path(__file__).parents[2]
PARTS = "phone", "load", "hints", "windows"
ROUNDS = 3
_WINDOWS = """
import resource, sys
from statistics import median, quantiles
from tests.benchmarks import network
resource.setrlimit(resource.RLIMIT_NOFILE, 2 * resource.getrlimit(resource.RLIMIT_NOFILE)[1:])
seconds = int(sys.argv[1])
scripts = [each for each in map(network.script, range(network.GAMES)) if len(each.moves) >= seconds]
times, lost, cpu, memory = network.measure(scripts, 200, (), seconds)
p99 = quantiles(times, n=100, method="inclusive")[-1]
print(f"{lost:>5}{median(times):>11.2f}{p99:>8.2f}{cpu / len(times):>15.2f}{memory:>5.0f}")
"""


def windows(seconds, commit):
    """The benchmark `network` at 200 tables. It takes turns with that of the commit, which runs its own."""
    print("\n200 tables of windows   Lost  Median ms  p99 ms  CPU ms a move   MB")
    with TemporaryDirectory() as folder:
        trees = {"now": ROOT}
        if commit:
            archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
            subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
            trees[commit] = Path(folder)
        for name, tree in [*trees.items()] * (ROUNDS if commit else 1):
            path = os.pathsep.join(str(tree / part) for part in ("", "engine", "resources"))
            words, environment = (
                [sys.executable, "-c", _WINDOWS, str(seconds)],
                os.environ | {"PYTHONPATH": path},
            )
            figures = subprocess.check_output(words, cwd=tree, env=environment, text=True)
            print(f"{name:<23}{figures}", end="", flush=True)
    print("Target: no slower than before there were browser guests.")


def main(words=()):
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; default: all")
    parser.add_argument("--seconds", type=int, default=60, choices=range(2, 301), metavar="N", help="a row")
    parser.add_argument("--tables", type=int, default=100, choices=range(1, 251), metavar="N")
    parser.add_argument("--against", metavar="COMMIT", help="compare the 200 tables of windows with it")
    arguments = parser.parse_args(words)
    parts = {
        "phone": page_phone.measure,
        "load": lambda: page_load.many_tables(arguments.tables, arguments.seconds),
        "hints": lambda: page_load.beside_hints(min(arguments.seconds, 30)),
        "windows": lambda: windows(min(arguments.seconds, 20), arguments.against),
    }
    if unknown := [name for name in arguments.parts if name not in parts]:
        parser.error(f"there is no part {unknown[0]!r}")
    for name in arguments.parts or PARTS:
        parts[name]()


if __name__ == "__main__":
    main(None)
