"""`python -m gridwalk`."""

import sys

from gridwalk.cli.main import main

sys.exit(main())
