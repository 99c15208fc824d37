"""Files written by release 0.3.0 must open, resume and be recognized. Never regenerate the archive with newer code.

It holds 14 synthetic images (`data`), a run on them (`finished`), the same run stopped at step 36 of 40
(`interrupted`), that release's results for the first (`expected.json`), and a `--retrain` directory without its plots.
"""

import json
import shutil
from pathlib import Path

import pytest
import torch

import casting_lib
from casting_lib.evaluation.records import Record

OPTIONS = {"profile": "smoke", "progress": False, "device": "cpu", "steps": 40, "learning_rate": 0.02}
OPTIONS |= {"widths": (8, 8, 8, 16, 16), "head_widths": (8, 8), "image_size": 64}
RUN_NAME = "baseline-smoke-frames-seed0-4c0407"


@pytest.fixture
def root(tmp_path):
    shutil.unpack_archive(Path(__file__).with_name("format_1.tar.xz"), tmp_path, filter="data")
    return tmp_path


def read_files(directory):
    return {path: path.read_bytes() for path in directory.rglob("[!.]*") if path.is_file()}


@pytest.mark.parametrize(("exact", "tolerance"), [(True, 1e-3), (False, 0.02)])  # OpenVINO may use bfloat16
def test_model_reproduces_released_detection(root, exact, tolerance):
    expected = json.loads((root / "expected.json").read_text())
    detections = casting_lib.load_detector(root / "finished", exact=exact)(root / "data/0.png")
    assert detections.boxes[0].tolist() == pytest.approx(expected["box"], rel=tolerance)
    assert detections.scores[0] == pytest.approx(expected["score"], rel=tolerance)
    assert list(detections.labels) == ["spot"]


def test_record_and_evaluation_reproduce_released_metrics(root):
    expected = json.loads((root / "expected.json").read_text())["evaluate"]
    evaluated = casting_lib.evaluate(root / "finished", root / "data")
    for name in ("precision", "recall", "ap50", "ap50_95", "false_alarms_per_image", "threshold", "images"):
        assert Record.read(root / "finished").metrics[name] == pytest.approx(expected[name], abs=1e-4)
        assert evaluated[name] == pytest.approx(expected[name], abs=1e-4)


def test_finished_run_is_returned_unchanged(root):
    before = read_files(root / "finished")
    record = casting_lib.train("frequency-guided", root / "data", root / "finished", **OPTIONS)
    assert record == Record.read(root / "finished") and read_files(root / "finished") == before


def test_interrupted_run_resumes_from_checkpoint(root, interrupt_at):
    assert len(torch.load(root / "interrupted/checkpoint.pt")["losses"]) == 36
    interrupt_at(35)  # reached only by a run that starts over
    try:
        record = casting_lib.train("frequency-guided", root / "data", root / "interrupted", **OPTIONS)
    except KeyboardInterrupt:
        pytest.fail("The run restarted from step 0.")
    for name, expected in Record.read(root / "finished").history.items():
        assert record.history[name][:36] == expected[:36]
        assert record.history[name][36:] == pytest.approx(expected[36:], rel=0.1)  # CPUs round differently


def test_retrain_directory_is_recognized_by_name(casting, root):
    before = read_files(root / "retrain/runs")
    options = ["--table", "casting_sound", "--rows", "baseline", "--profile", "smoke", "--out", root / "retrain"]
    output, error = casting("reproduce", "--retrain", *options)
    assert error is None and "0.133" in output  # the false positives per frame that 0.3.0 printed
    assert [path.name for path in (root / "retrain/runs").glob("[!.]*")] == [RUN_NAME]
    assert read_files(root / "retrain/runs") == before


def truncate(content):
    return content[: len(content) // 2]


def zero_middle(content):
    return truncate(content) + bytes(4096) + content[len(content) // 2 + 4096 :]


@pytest.mark.parametrize(
    ("name", "damage", "remedy"),
    [
        ("interrupted/checkpoint.pt", truncate, "delete it and repeat"),
        ("interrupted/checkpoint.pt", zero_middle, "delete it and repeat"),
        ("interrupted/run.json", lambda _: b'{"format": 1}', "restore the file"),
        ("finished/record.json", truncate, "delete it and repeat"),
        ("finished/record.json", lambda content: content.replace(b'"seed"', b'"sed"'), "delete it and repeat"),
        ("finished/model.json", lambda content: content.replace(b'"classes"', b'"c"'), "restore it"),
        ("finished/model.json", lambda _: b"", "restore it"),
        ("finished/weights.safetensors", truncate, "restore it"),
    ],
)
def test_damaged_file_gives_one_sentence_with_a_remedy(root, name, damage, remedy):
    path = root / name
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(casting_lib.CastingError, match=f"{path.name} is damaged: .*{remedy}[^\n]*$"):
        casting_lib.train("frequency-guided", root / "data", path.parent, **OPTIONS)
        casting_lib.load_detector(path.parent, exact=True)
