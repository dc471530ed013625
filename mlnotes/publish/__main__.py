"""``python -m mlnotes.publish``, for a machine on which the ``mlnotes`` command is not on PATH."""

import sys

from mlnotes.publish.cli import main

sys.exit(main())
