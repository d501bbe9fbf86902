"""`python -m sim` is the `storehouse` command in a checkout."""

import os
import sys

if __name__ == "__main__":
    # The checkout's code.py would hide the standard library's `code`.
    sys.path.sort(key=lambda folder: os.path.isfile(os.path.join(folder, "boot.py")))

    from .commands.cli import main

    sys.exit(main())
