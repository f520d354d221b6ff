"""What the plugin's hooks run as a session starts. It gives way at once if there is nothing to do."""

import os
import sys

from emotional_recap.core import unattended
from emotional_recap.core.paths import state_folder


def main(command: str) -> None:
    is_due = unattended.was_told_of_capture if command == "capture" else unattended.may_want_weekly_line
    if not is_due(state_folder()):
        return
    import subprocess

    recap = [sys.executable, os.path.join(os.path.dirname(os.path.abspath(__file__)), "recap.py"), command]
    nowhere = subprocess.DEVNULL
    if command != "capture":
        subprocess.run(recap, stdin=nowhere, stderr=nowhere)
        return
    # On its own, so that the end of a short session neither waits for it nor cuts it short.
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW | subprocess.BELOW_NORMAL_PRIORITY_CLASS
    else:
        os.nice(10)
    subprocess.Popen(recap, stdin=nowhere, stdout=nowhere, stderr=nowhere, start_new_session=True, creationflags=flags)


if __name__ == "__main__":
    main(sys.argv[1])
