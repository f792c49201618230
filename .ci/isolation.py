"""Network and mount namespaces of a script's own, so that nothing it starts has a route out."""

import os
import subprocess
import sys


def arguments_once_isolated():
    """Starts the script again inside them, unless it is there already."""
    if sys.argv[1] == "--inside":
        return sys.argv[2:]
    unshare = ["unshare", "--net", "--mount"]
    if os.geteuid() != 0:
        # Ubuntu, since 24.04, gives no user namespace to an ordinary user.
        is_allowed = subprocess.run([*unshare, "--map-root-user", "true"], stderr=subprocess.DEVNULL).returncode == 0
        unshare = [*unshare, "--map-root-user"] if is_allowed else ["sudo", "--preserve-env", *unshare]
    os.execvp(unshare[0], [*unshare, sys.executable, sys.argv[0], "--inside", *sys.argv[1:]])
