"""Guests in a browser, on Linux's loopback: one slow phone, and a server with many.

python -m tests.benchmarks.page [PART…] [--seconds N] [--tables N]
"""

from argparse import ArgumentParser

from tests.benchmarks import page_load, page_phone

PARTS = "phone", "load", "hints"


def main(words=()):
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; default: all")
    parser.add_argument("--seconds", type=int, default=60, choices=range(2, 301), metavar="N", help="a row")
    parser.add_argument("--tables", type=int, default=100, choices=range(1, 251), metavar="N")
    arguments = parser.parse_args(words)
    parts = {
        "phone": page_phone.measure,
        "load": lambda: page_load.many_tables(arguments.tables, arguments.seconds),
        "hints": lambda: page_load.beside_hints(min(arguments.seconds, 30)),
    }
    if unknown := [name for name in arguments.parts if name not in parts]:
        parser.error(f"there is no part {unknown[0]!r}")
    for name in arguments.parts or PARTS:
        parts[name]()


if __name__ == "__main__":
    main(None)
