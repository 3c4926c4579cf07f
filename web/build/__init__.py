"""The steps of build.py. None of this is part of the page."""

import sys

# Here, because an older Python would stop at the other modules with a puzzling traceback.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"gridwalk needs Python 3.11 or newer, but this is Python {sys.version.split()[0]}.")
