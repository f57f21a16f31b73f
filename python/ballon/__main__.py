"""The `ballon` command."""

import signal
import sys

from . import _native


def main() -> int:
    # The command handles Ctrl-C itself. Python's handler would not run until it had returned.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.main(["ballon", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
