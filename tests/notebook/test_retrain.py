import signal
import subprocess
import sys
import threading

import pandas as pd
import pytest
from conftest import wait_until

from casting_lib import CastingError
from casting_lib.experiments.plan import Plan
from casting_lib.files import lock_directory
from casting_lib.notebook import retrain
from casting_lib.training.run_directory import RunDirectory


@pytest.fixture
def plan(tmp_path, monkeypatch):
    monkeypatch.setattr(retrain, "_estimate_seconds", len)
    return Plan(tmp_path, ["casting_table2"], ["baseline", "fda"], 1, "smoke")


def test_second_process_skips_a_job_whose_kernel_is_still_starting(plan, monkeypatch, capsys):
    rows = []

    def execute_notebook(path, out, parameters, *_):
        rows.append(parameters["row"])
        if len(rows) == 1:
            retrain.retrain_tables(plan)
        return 1

    monkeypatch.setattr(retrain, "execute_notebook", execute_notebook)
    retrain.retrain_tables(plan)
    assert rows[:2] == ["baseline", "fda"] and rows.count("baseline") == 1
    assert "baseline on simulated/frames, seed 0: another job is training it" in capsys.readouterr().out


def test_concurrent_jobs_divide_gpu_memory_and_a_failure_spares_the_others(plan, monkeypatch):
    barrier, environments = threading.Barrier(2, timeout=30), []

    def execute_notebook(path, out, parameters, name, environment):
        barrier.wait()
        environments.append(environment["PYTORCH_CUDA_ALLOC_CONF"])
        if parameters["row"] == "baseline":
            raise CastingError("Out of memory.")
        return 1

    monkeypatch.setattr(retrain, "execute_notebook", execute_notebook)
    with pytest.raises(CastingError, match=r"1 of 2 runs failed\. The first: Out of memory"):
        retrain.retrain_tables(plan, concurrency=8)
    assert environments == ["per_process_memory_fraction:0.450"] * 2


def test_retraining_resumes_after_ctrl_c_and_shares_its_directory(casting, tmp_path, monkeypatch):
    options = ["reproduce", "--retrain", "--table", "casting_sound", "--profile", "smoke", "--out", str(tmp_path)]
    baseline, other = Plan(tmp_path, ["casting_sound"], [], None, "smoke").list_jobs()
    command = [sys.executable, "-m", "casting_lib", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        wait_until(lambda: process.poll() is not None or (baseline.run_directory / "run.json").exists())
        process.send_signal(signal.SIGINT)
        output = process.communicate(timeout=60)[0]
    assert process.returncode == 130 and "That will take about" in output and "Traceback" not in output
    wait_until(lambda: not RunDirectory(baseline.run_directory).is_busy())

    monkeypatch.setattr(retrain, "_estimate_seconds", len)
    with lock_directory(other.run_directory):
        output, error = casting(*options)
    assert error is None and "another job is training it" in output
    table = pd.read_csv(tmp_path / "figures/casting_sound.csv")
    assert table[["row", "source"]].to_numpy().tolist() == [["baseline on sound", "your own runs"]]
    assert "your own runs on simulated, sound split, smoke profile, one seed" in output
    assert (tmp_path / "figures/casting_sound.pdf").exists() and len(list(tmp_path.glob("notebooks/06_*"))) == 1

    output, error = casting(*options, "--rows", "baseline")
    assert error is None and ": 0." in output.splitlines()[0] and "baseline on sound" in output
    assert "casting_sound,baseline,simulated,sound" in casting("results", baseline.run_directory, "--csv")[0]
