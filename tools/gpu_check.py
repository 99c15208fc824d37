"""Run everything that needs a GPU within eight minutes, most valuable first. `--device cpu` rehearses it, small.

Each check is a process of its own, and `results.json` is rewritten after each. Nothing is installed or downloaded:
a check whose package is missing is reported as skipped.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

REPOSITORY = Path(__file__).resolve().parents[1]
TOTAL_SECONDS = 470


def find_peer_python():
    """Ultralytics is AGPL, so it runs in the environment of `make benchmarks`, or else as a process of its own."""
    python = REPOSITORY / "benchmarks/.peer/bin/python"
    return python if python.exists() else sys.executable if find_spec("ultralytics") else None


def list_checks(device, directory, out):
    """Yield each check's name, command and missing package."""
    python, peer = sys.executable, find_peer_python()
    workers = ["-n", "6"] if find_spec("xdist") and device != "cpu" else []
    tests = [python, "-m", "pytest", "-q", *workers, "tests/training/test_cuda.py"]
    yield "cuda_tests", tests, None if find_spec("pytest") else "pytest"
    yield "detections", [python, "benchmarks/gpu.py", "compare_detections", device, directory], None
    for name in ("training", "detection", "loader"):
        arguments = [f"measure_{name}", device, directory]
        yield name, [python, "benchmarks/gpu.py", *arguments], None
        yield f"peer_{name}", [peer, "benchmarks/gpu_peer.py", *arguments], None if peer else "ultralytics"
    notebooks = [python, "-m", "casting_lib", "reproduce", "--out", out, *(["--only", "05"] if device == "cpu" else [])]
    yield "notebooks", notebooks, None if find_spec("papermill") else "papermill"


def run_check(command, log_path, environment, timeout):
    start = time.monotonic()
    with log_path.open("w", encoding="utf-8") as log:
        try:
            process = subprocess.run(command, cwd=REPOSITORY, env=environment, stdout=log, stderr=log, timeout=timeout)
        except subprocess.TimeoutExpired:
            return {"status": "timed out"}
    result = {"status": "failed" if process.returncode else "passed", "seconds": round(time.monotonic() - start)}
    lines = log_path.read_text(encoding="utf-8", errors="replace").splitlines() or [""]
    measurements = [json.loads(line) for line in lines if line.startswith('{"')]
    return result | (measurements[-1] if measurements else {"last_line": lines[-1]})


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", choices=("cuda", "cpu"), default="cuda")
    parser.add_argument("--out", type=Path, default=Path("out/gpu-check"))
    options = parser.parse_args()
    out, deadline = options.out.resolve(), time.monotonic() + TOTAL_SECONDS

    import torch

    if options.device == "cuda" and not torch.cuda.is_available():
        sys.exit("torch finds no CUDA GPU. `make gpu-check DEVICE=cpu` rehearses the checks without one.")
    hardware = torch.cuda.get_device_name() if options.device == "cuda" else "cpu"
    results = {
        "device": hardware,
        "cores": os.cpu_count(),
        "python": sys.version.split()[0],
        "torch": torch.__version__,
    }
    search_path = os.pathsep.join(filter(None, [str(REPOSITORY), os.environ.get("PYTHONPATH")]))
    environment = os.environ | {"PYTHONPATH": search_path} | ({"CUDA_VISIBLE_DEVICES": ""} if hardware == "cpu" else {})
    out.mkdir(parents=True, exist_ok=True)
    failures = []
    with TemporaryDirectory() as directory:
        for name, command, missing_package in list_checks(options.device, directory, out):
            result = {"status": "skipped", "reason": f"{missing_package} is not installed"}
            if not missing_package:
                result = run_check(command, out / f"{name}.log", environment, max(deadline - time.monotonic(), 0.1))
            ours = results.get(name.removeprefix("peer_"), {})
            if "images_per_second" in result and "images_per_second" in ours:
                result["our_speedup"] = ours["images_per_second"] / result["images_per_second"]
            results[name] = result
            failures += [name] if result["status"] in ("failed", "timed out") else []
            (out / "results.json").write_text(json.dumps(results, indent=2), encoding="utf-8")
            print(f"{name}: {json.dumps(result)}", flush=True)
    if failures:
        sys.exit(f"These checks did not pass: {', '.join(failures)}. Their logs are in {out}.")


if __name__ == "__main__":
    main()
