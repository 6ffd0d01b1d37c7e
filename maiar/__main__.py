"""The program: `maiar`, `python -m maiar` and `python main.py`."""

import sys


def main() -> None:
    try:
        from maiar import cli
    except KeyboardInterrupt:  # once it is imported, the command line handles this itself
        sys.exit(130)
    cli.main()


if __name__ == "__main__":
    main()
