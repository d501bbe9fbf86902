"""`python -m sim.flash` prints how long each board's flash should last."""

import sys

from ..common.errors import UserError
from .host import find_micropython
from .life import measure, table

if __name__ == "__main__":
    try:
        print(table(measure(find_micropython())))
    except UserError as error:
        sys.exit(str(error))
