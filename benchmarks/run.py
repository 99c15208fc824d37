"""Rerun the measurements of docs/performance.md, on Linux: `python benchmarks/run.py [NAME...]`."""

import argparse
import json
from pathlib import Path

import detection
import equivalence
import training

from casting_lib.data.datasets import is_installed
from casting_lib.training.provenance import get_processor_name

# name: (function of a work directory, required dataset)
BENCHMARKS = {
    "parameters": (detection.compare_parameter_counts, None),
    "equivalence": (equivalence.measure_yolov8_equivalence, None),
    "latency": (detection.measure_latency, None),
    "sizes": (detection.measure_image_sizes, None),
    "contrast": (detection.measure_ace, None),
    "commands": (detection.measure_commands, None),
    "large": (detection.measure_large_images, None),
    "checking": (detection.measure_data_check, None),
    "fine_tuning": (detection.measure_fine_tuning, None),
    "pace": (training.measure_step_time, None),
    "fast_path": (training.compare_runtimes, "gdxray"),
    "crops": (training.compare_frame_fractions, "gdxray"),
    "race": (training.measure_time_to_target, "gdxray"),
    "ten_minutes": (training.measure_ten_minute_run, "gdxray"),
    "welds": (training.measure_weld_run, "pipe-welds"),
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", choices=BENCHMARKS, help="all by default")
    parser.add_argument("--out", type=Path, default=Path("out/benchmarks"))
    options = parser.parse_args()
    print(get_processor_name())
    for name in options.names or BENCHMARKS:
        run_benchmark, dataset = BENCHMARKS[name]
        if dataset and not is_installed(dataset):
            print(f"{name}: skipped, since {dataset} is not installed")
            continue
        work_directory = options.out.resolve() / name
        work_directory.mkdir(parents=True, exist_ok=True)
        results = json.dumps(run_benchmark(work_directory), indent=2)
        (options.out / f"{name}.json").write_text(results)
        print(f"{name}: {results}", flush=True)
