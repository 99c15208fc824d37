import io
import json
import subprocess
import sys

import pandas as pd
import pytest

from casting_lib.evaluation.records import Record


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("data check gdxray", "casting data get gdxray"),
        ("data check nowhere", "nowhere is not a directory"),
        ("data check .", "contains no PNG"),
        ("data get gdxrya", "did you mean gdxray"),
        ("data get gdxray --from nowhere.zip", "does not exist"),
        ("train baseline --data gdxray --out run", "casting data get gdxray"),
        ("train basline --data simulated --out run", "did you mean baseline"),
        ("train baseline --data simulated --out run --set step=3", "did you mean steps"),
        ("train baseline --data simulated --out run --set steps", "FIELD=VALUE"),
        ("train baseline --data simulated --out run --set neck=fpm", "Unknown neck"),
        ("train baseline --data simulated --out run --set box_loss=mdpiou", "did you mean mpdiou"),
        ("train baseline --data simulated --out run --profile huge", "Unknown profile"),
        ("train baseline --data simulated --out run --split sound", "false positives"),
        ("train baseline --data simulated --out run --minutes 0", "above 0"),
        ("train baseline --data simulated --out run --device tpu", "no device"),
        ("train baseline --data simulated --out file.txt", "file.txt"),
        ("evaluate nowhere --data simulated", "nowhere is neither"),
        ("evaluate baseline --data simulated --split all", "Unknown split"),
        ("detect nowhere.png --out found", "does not exist"),
        ("detect . --out found", "contains no"),
        ("detect file.txt --out found", "Cannot read file.txt"),
        ("detect file.txt --out found --threshold 30", "from 0 to 1"),
        ("detect file.txt --out found --scale 0", "scale must be above 0"),
        ("detect file.txt --out found --spacing -1", "spacing must be above 0"),
        ("train yolov3-gn --data pipe-welds --out run", "casting data get pipe-welds"),
        ("results nowhere", "not a finished run"),
        ("results file.txt", "damaged"),
        ("export baseline --out model.pt", ".onnx"),
        ("reproduce --only 99", "no notebook 99"),
        ("reproduce --table casting_table2", "add --retrain"),
        ("reproduce --retrain --only 07", "--table or --rows"),
        ("reproduce --retrain --table castingtable2", "did you mean casting_table2"),
        ("reproduce --retrain --table casting_table2 --rows adsm", "Unknown row"),
        ("reproduce --retrain --seeds 0", "at least 1"),
        ("reproduce --retrain --table casting_table2", "casting data get gdxray"),
    ],
)
def test_invalid_arguments_exit_with_single_line_error(casting, tmp_path, monkeypatch, command, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "file.txt").write_text("text")
    _, error = casting(*command.split())
    assert cause in error and "\n" not in error
    assert not (tmp_path / "run/run.json").exists()  # so the corrected command can use the directory


def test_evaluate_and_results_match_the_record(casting, smoke_run, castings):
    recorded = Record.read(smoke_run).metrics
    assert recorded["ap50"] > 0.5
    evaluated = json.loads(casting("evaluate", smoke_run, "--data", castings, "--json")[0])
    assert {name: evaluated[name] for name in recorded} == pytest.approx(recorded, abs=1e-4)
    table = pd.read_csv(io.StringIO(casting("results", smoke_run, "--csv")[0]))
    assert ",".join(table.columns).startswith("table,row,dataset,split,profile,seed,precision,recall,ap50,ap50_95")
    assert table["ap50"].tolist() == pytest.approx([recorded["ap50"]] * len(table), abs=1e-6)
    assert {"casting_table2", "casting_table3", "casting_table4"} < set(table["table"])
    assert r"casting\_table2" in casting("results", smoke_run, "--latex")[0]


def test_modified_recipe_has_no_table_and_leakage_is_counted(casting, tmp_path):
    options = ["--data", "simulated", "--out", tmp_path, "--profile", "smoke", "--seed", 3]
    assert casting("train", "baseline", *options, "--set", "ace=false", "--set", "steps=2")[1] is None
    record = Record.read(tmp_path)
    assert (record.seed, record.recipe.ace, record.history["step"]) == (3, False, [1, 2])
    assert casting("results", tmp_path, "--csv")[0].splitlines()[1].startswith(",baseline,simulated")
    metrics = json.loads(casting("evaluate", tmp_path, "--data", "simulated", "--split", "parts", "--json")[0])
    assert metrics["images_trained_on"] > 0


def test_help_does_not_import_numpy():
    command = [sys.executable, "-X", "importtime", "-m", "casting_lib", "--help"]
    result = subprocess.run(command, capture_output=True, timeout=60)
    assert b"reproduce" in result.stdout and b"numpy" not in result.stderr
