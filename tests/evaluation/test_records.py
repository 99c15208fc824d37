import json
import runpy
from dataclasses import replace
from pathlib import Path

import pytest

import casting_lib
from casting_lib.evaluation.records import Record, Variant
from casting_lib.experiments.catalog import TABLES
from casting_lib.experiments.result_store import RECORDS_DIRECTORY
from casting_lib.experiments.results import list_results, load_record
from casting_lib.inference.model_store import GRAPH_FILE, resolve_model_directory


def test_variant_parses_every_field():
    name = "parts+mixed+new-part+blur=2+centres"
    assert Variant.parse(name) == Variant("parts", "mixed", "new-part", "blur", 2.0, "centres")
    assert str(Variant.parse(name)) == name
    assert not Variant.parse("")


@pytest.mark.parametrize("name", ["sond", "blurr=1", "blur=x", "blur=nan", "blur=-1", "blur", "blur=1+noise=2"])
def test_invalid_variant_is_refused(name):
    with pytest.raises(casting_lib.CastingError):
        Variant.parse(name)


def test_variant_names_of_all_tables_round_trip():
    conditions = {entry.condition for table in TABLES.values() for entry in table.entries.values()}
    assert {str(Variant.parse(condition)) for condition in conditions} == conditions


def test_version_1_gradcam_record_is_read_as_pointing_results():
    path = RECORDS_DIRECTORY / "baseline.gradcam-neck.seed0.json"
    stored, record = json.loads(path.read_text(encoding="utf-8")), Record.read(path)
    hits = [hit for image in stored["test"] for hit in image["matches"]]
    assert (stored["format"], record.test, len(record.pointing)) == (1, [], len(stored["test"]))
    assert record.metrics == {"pointing_accuracy": pytest.approx(sum(hits) / len(hits))}


@pytest.mark.parametrize("name", ["baseline.seed0", "baseline.gradcam.seed0", "inspector.sound.pores.seed0"])
def test_record_round_trips_through_version_2(name, tmp_path):
    record = Record.read(RECORDS_DIRECTORY / f"{name}.json")
    record.write(tmp_path / "record.json")
    assert Record.read(tmp_path) == record
    assert json.loads((tmp_path / "record.json").read_text(encoding="utf-8"))["format"] == 2


@pytest.mark.parametrize("content", ['{"format": 2}', '{"format": 1, "test": 3}', '{"format": 2, "test": [{}]}', "["])
def test_damaged_record_raises_casting_error(content, tmp_path):
    (tmp_path / "record.json").write_text(content, encoding="utf-8")
    with pytest.raises(casting_lib.CastingError, match="damaged"):
        Record.read(tmp_path)


def test_fine_tuned_variant_lists_its_own_steps_and_time():
    record = replace(load_record("baseline"), provenance={"fine_tuning": {"steps": 7, "seconds": 30}})
    assert list_results([record]).loc[0, ["steps", "minutes"]].tolist() == [7, 0.5]


def test_ship_records_copies_model_and_rebuilds_graph(tmp_path):
    copy_model = runpy.run_path(str(Path(__file__).parents[2] / "tools" / "ship_records.py"))["copy_model"]
    copy_model(resolve_model_directory("simulated"), tmp_path)
    image = casting_lib.simulate(0).image
    actual, expected = (casting_lib.load_detector(model)(image) for model in (tmp_path / "simulated", "simulated"))
    assert (tmp_path / "simulated" / GRAPH_FILE).is_file() and len(expected) > 0
    assert actual.boxes == pytest.approx(expected.boxes, abs=0.5)
