"""`python -m gridwalk`."""

import gc
import sys

from gridwalk.cli.main import main

status = main()
gc.freeze()  # spares the collector a last pass over all that is about to be freed anyway
sys.exit(status)
