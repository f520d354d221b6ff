"""A report on the wording of what a person typed to Claude Code.

The command line and its JSON are the public interface. These modules are internal.
"""

__version__ = "0.1.0"
