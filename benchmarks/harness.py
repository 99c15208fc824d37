"""Run our command and the peer as separate processes."""

import json
import subprocess
import sys
import time
import venv
from pathlib import Path

BENCHMARKS_DIRECTORY = Path(__file__).resolve().parent
PEER_ENVIRONMENT = BENCHMARKS_DIRECTORY / ".peer"
PEER_PACKAGES = ["ultralytics>=8.4.277", "openvino", "safetensors"]  # this release exports by torch.export


def get_peer_python():
    """Return the interpreter of the peer's environment, which is installed on first use."""
    python, stamp = PEER_ENVIRONMENT / "bin/python", PEER_ENVIRONMENT / "installed"
    if not (python.exists() and stamp.exists() and stamp.read_text().split() == PEER_PACKAGES):
        venv.create(PEER_ENVIRONMENT, clear=True, with_pip=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", *PEER_PACKAGES], check=True)
        stamp.write_text(" ".join(PEER_PACKAGES))
    return python


def run_peer(task, work_directory, **arguments):
    """Run the function `task` of peer.py in `work_directory`, and return its result."""
    command, request = [get_peer_python(), BENCHMARKS_DIRECTORY / "peer.py", task], json.dumps(arguments, default=str)
    with (work_directory / "peer.log").open("a") as log:
        result = subprocess.run(
            command, input=request, cwd=work_directory, stdout=subprocess.PIPE, stderr=log, text=True
        )
        log.write(result.stdout)
    if result.returncode:
        sys.exit(f"The peer failed: see {work_directory / 'peer.log'}.")
    return json.loads(result.stdout.splitlines()[-1])


def measure_command(*arguments):
    """Return the seconds and the peak memory of one `casting` command."""
    start = time.perf_counter()
    command = [sys.executable, BENCHMARKS_DIRECTORY / "peak_memory.py", *map(str, arguments)]
    result = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True)
    return {"seconds": time.perf_counter() - start, "peak_mb": int(result.stdout.split()[-1]) / 1024}
