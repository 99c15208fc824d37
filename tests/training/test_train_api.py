import json
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest
import torch

import casting_lib
from casting_lib import CastingError
from casting_lib.data.datasets import gdxray
from casting_lib.evaluation.records import Record
from casting_lib.files import lock_directory
from casting_lib.inference.model_store import ModelMetadata
from casting_lib.inference.torch_runtime import read_weights
from casting_lib.training import artifacts, loop


def train(data, out, row="frequency-guided", **options):
    return casting_lib.train(
        row, data, out, **{"profile": "smoke", "steps": 12, "progress": False, "device": "cpu"} | options
    )


@pytest.fixture(autouse=True)
def skip_slow_artifacts(monkeypatch):
    """The fingerprint and the plots take most of a short run, and have their own tests."""
    monkeypatch.setattr(artifacts, "compute_fingerprint", lambda _: [])
    for name in ("plot_losses", "plot_lines", "plot_panels"):
        monkeypatch.setattr(artifacts, name, lambda *_: SimpleNamespace(savefig=Path.touch))


def test_killed_and_interrupted_run_resumes_to_identical_weights(castings, tmp_path, interrupt_at):
    """It stops during the frequency search (step 2), after it (6) and on whole frames (11)."""
    script = (
        "import os, sys, casting_lib\n"
        "from casting_lib.training import artifacts, loop, trainer\n"
        "loop.CHECKPOINT_SECONDS, step = 0, trainer.Trainer.step\n"
        "trainer.Trainer.step = lambda self, *args: os._exit(9) if self.step_count == 2 else step(self, *args)\n"
        "casting_lib.train('fda', *sys.argv[1:], profile='smoke', steps=12, frame_share=0.2, device='cpu')\n"
    )
    out, reference = tmp_path / "resumed", tmp_path / "reference"
    assert subprocess.run([sys.executable, "-c", script, castings, out], timeout=300, check=False).returncode == 9
    assert len(torch.load(out / "checkpoint.pt")["losses"]) == 2
    with pytest.raises(CastingError, match="has not finished"):
        casting_lib.load_detector(out)
    expected = train(castings, reference, "fda", frame_share=0.2)
    interrupt_at(6, 11)
    for _ in range(2):
        with pytest.raises(KeyboardInterrupt):
            train(castings, out, "fda", frame_share=0.2)
    assert train(castings, out, "fda", frame_share=0.2).history == expected.history
    assert (out / "weights.safetensors").read_bytes() == (reference / "weights.safetensors").read_bytes()


def test_finished_run_is_returned_and_changed_config_is_rejected(castings, smoke_run):
    mtime = (smoke_run / "record.json").stat().st_mtime_ns
    assert train(castings, smoke_run, steps=60) == Record.read(smoke_run)
    for change in ({"seed": 1}, {"box_loss": "iou"}, {"minutes": 1}):
        with pytest.raises(CastingError, match=f"different run .{next(iter(change))} was"):
            train(castings, smoke_run, steps=60, **change)
    assert (smoke_run / "record.json").stat().st_mtime_ns == mtime


def test_locked_directory_is_rejected(castings, tmp_path):
    with lock_directory(tmp_path), pytest.raises(CastingError, match="Another process"):
        train(castings, tmp_path)


@pytest.mark.parametrize("name", ["checkpoint.pt", "weights.safetensors", "network.bin", "losses.png", "run.json"])
def test_users_file_in_output_directory_is_kept(castings, tmp_path, name):
    (tmp_path / name).write_text("{}")
    with pytest.raises(CastingError, match=f"{name}.*choose another"):
        train(castings, tmp_path)
    assert {path.name: path.read_text() for path in tmp_path.glob("[!.]*")} == {name: "{}"}


def test_unwritable_output_directory_is_rejected_before_the_data_is_read(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(CastingError, match="Cannot write to"):
        train(tmp_path / "missing-data", tmp_path / "file/run")


def test_nan_loss_names_term_and_keeps_last_checkpoint(castings, tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "CHECKPOINT_SECONDS", 0)
    with pytest.raises(CastingError, match=r"The (box|class|dfl) loss became (nan|inf)"):
        train(castings, tmp_path, "baseline", learning_rate=1e30, optimizer="sgd")
    assert torch.load(tmp_path / "checkpoint.pt")["losses"].isfinite().all()


def test_minutes_are_converted_to_steps_once(castings, tmp_path, monkeypatch):
    step_seconds = [3.0]
    monkeypatch.setattr("casting_lib.training.api.measure_step_seconds", lambda *_: step_seconds.pop())
    steps = train(castings, tmp_path, "baseline", minutes=0.5).recipe.steps
    assert 7 <= steps <= 10 and json.loads((tmp_path / "run.json").read_text())["steps"] == steps
    (tmp_path / "record.json").unlink()
    assert train(castings, tmp_path, "baseline", minutes=0.5).recipe.steps == steps


def test_fine_tuning_inherits_weights_and_terms(castings, smoke_run, tmp_path):
    smoke_run = shutil.copytree(smoke_run, tmp_path / "start")
    replace(ModelMetadata.read(smoke_run), terms=("Not for resale.",)).write(smoke_run)
    train(castings, tmp_path, start_from=smoke_run, steps=1, learning_rate=1e-9)
    stem = "backbone.stages.0.0.weight"
    assert torch.equal(read_weights(tmp_path)[stem], read_weights(smoke_run)[stem])
    assert ModelMetadata.read(tmp_path).terms == (gdxray.TERMS, "Not for resale.")
    with pytest.raises(CastingError, match="row frequency-guided, profile smoke"):
        train(castings, tmp_path / "wider", start_from=smoke_run, profile="laptop")


def test_skipped_starting_weights_are_reported(castings, smoke_run, tmp_path, capsys):
    train(castings, tmp_path, "baseline", start_from=smoke_run, steps=1)
    stored, current = read_weights(smoke_run), read_weights(tmp_path)
    message = capsys.readouterr().err
    loaded_count = sum(key in current and current[key].shape == tensor.shape for key, tensor in stored.items())
    assert f"{len(stored) - loaded_count} of {len(stored)} tensors of the starting model are unused" in message
    assert f"{len(current) - loaded_count} of {len(current)} tensors are newly initialized" in message
    with pytest.raises(CastingError, match="backbone"):
        train(castings, tmp_path / "other", "lean", start_from=smoke_run)


def test_custom_block_trains_and_detects(castings, smoke_run, tmp_path):
    casting_lib.register_attention("mine", lambda channels: torch.nn.Conv2d(channels, channels, 1))
    record = train(castings, tmp_path, "baseline", attention="mine")
    assert len(casting_lib.load_detector(tmp_path, exact=True)(castings / "C0001/C0001_0001.png", 0.001)) > 0
    gain = casting_lib.compare(record, smoke_run).loc["ap50", "gain"]
    assert gain == Record.read(smoke_run).metrics["ap50"] - record.metrics["ap50"]


def test_torchrun_ranks_end_with_identical_weights(castings, tmp_path):
    (tmp_path / "job.py").write_text(
        "import os, sys, torch, casting_lib\n"
        "from casting_lib.training import api\n"
        "fit = api.run_training_loop\n"
        "def spy(trainer, *rest):\n"
        "    fit(trainer, *rest)\n"
        "    torch.save(trainer.network.state_dict(), sys.argv[2] + os.environ['RANK'])\n"
        "api.run_training_loop = spy\n"
        "casting_lib.train('fda', *sys.argv[1:], profile='smoke', steps=4, frame_share=0.25, device='cpu')\n"
    )
    launcher = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2", "--master-addr=127.0.0.1"]
    subprocess.run([*launcher, tmp_path / "job.py", castings, tmp_path / "run"], check=True, timeout=300)
    torch.testing.assert_close(torch.load(tmp_path / "run0"), torch.load(tmp_path / "run1"), atol=0, rtol=0)
    assert Record.read(tmp_path / "run").hardware["processes"] == 2
