"""What scripts/sweep runs."""

import sys

from mothloom_sweep.command import main

sys.exit(main())
