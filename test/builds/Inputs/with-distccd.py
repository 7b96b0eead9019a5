"""Usage: with-distccd.py COMPILER COMMAND...

Runs COMMAND with DISTCC_HOSTS naming a daemon on the loopback address, which
may run only COMPILER, and then prints the daemon's log."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile

compiler, *command = sys.argv[1:]
with socket.create_server(("127.0.0.1", 0)) as probe:
    port = probe.getsockname()[1]

# A daemon that root starts becomes another user, who must be able to reach the
# compiler. lit's TMPDIR is private.
with tempfile.TemporaryDirectory(dir="/tmp") as directory:
    os.chmod(directory, 0o755)
    scratch = os.path.join(directory, "scratch")
    os.mkdir(scratch)
    os.chmod(scratch, 0o1777)
    allowed = os.path.join(directory, "allowed")
    with open(allowed, "w") as file:
        print(shutil.copy(compiler, directory), file=file)
    os.chmod(allowed, 0o644)
    daemon = subprocess.Popen(
        ["distccd", "--daemon", "--no-detach", "--log-stderr", "--log-level=info", "--jobs=1",
         "--listen=127.0.0.1", "--allow=127.0.0.1", f"--port={port}"],
        env=os.environ | {"DISTCC_CMDLIST": allowed, "TMPDIR": scratch}, stderr=subprocess.PIPE, text=True)
    try:
        for line in daemon.stderr:
            print(line, end="", flush=True)
            if "listening on" in line:
                break
        status = subprocess.call(command, env=os.environ | {"DISTCC_HOSTS": f"127.0.0.1:{port}", "DISTCC_FALLBACK": "0"})
    finally:
        daemon.terminate()
        print(daemon.communicate()[1])
sys.exit(status)
