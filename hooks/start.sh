# Run scripts/hook.py with whichever Python there is. It never fails, since that would be shown at every start.
#
# hooks.json cannot name a command for each system, so each of its commands has two lines. A POSIX shell leaves
# for this file on the first. PowerShell, where there is no Git Bash, discards the first and runs the second.
for python in python3 py python; do
  found=$(command -v "$python") || continue
  # Without Apple's developer tools, this one opens a dialog that offers them.
  if [ "$found" = /usr/bin/python3 ] && [ -x /usr/bin/xcode-select ]; then
    /usr/bin/xcode-select --print-path >/dev/null 2>&1 || continue
  fi
  # The Windows Store's stub fails, and the next is tried.
  if said=$("$python" "${0%/*}/../scripts/hook.py" "$1" 2>/dev/null); then
    printf '%s' "$said"
    break
  fi
done
exit 0
