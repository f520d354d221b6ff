"""A report on the wording of what a person typed to Claude Code.

The command line and its JSON are the public interface. These modules are internal.
"""

import os

__version__ = "0.1.0"

# Our matrices are small. NumPy's threads would only spin, and this must be said before it loads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
