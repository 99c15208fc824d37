import pytest

import casting_lib
from casting_lib.data.datasets import open_split
from casting_lib.evaluation.metrics import summarize_metrics
from casting_lib.evaluation.scoring import evaluate_samples
from casting_lib.experiments.catalog import TABLES
from casting_lib.experiments.costs import measure_model_size
from casting_lib.experiments.result_store import load_bundled_results
from casting_lib.experiments.results import get_entry, list_results, load_bundled_records, load_record
from casting_lib.experiments.table_spec import Entry
from casting_lib.inference.model_store import (
    BUNDLED_MODELS_DIRECTORY,
    ModelMetadata,
    list_bundled_models,
    resolve_model_directory,
)
from casting_lib.presets import INSPECTOR_ABLATION_ROWS, INSPECTOR_ROWS

RECORDS = load_bundled_records()


def get_budget(record):
    return record.dataset, record.split, record.recipe.profile


def test_each_record_has_expected_path_and_a_table():
    for record in RECORDS:
        assert load_bundled_results(record.recipe.profile).read_record(get_entry(record), record.seed) == record
    assert all(list_results(RECORDS)["table"])


def test_runs_on_one_split_share_their_data_and_steps():
    trained = [record for record in RECORDS if record.history]
    papers = [record for record in trained if record.recipe.name not in INSPECTOR_ROWS]
    for rows in (papers, [record for record in trained if record.recipe.name in INSPECTOR_ABLATION_ROWS]):
        assert len({(r.dataset, r.split, r.recipe.profile, r.recipe.steps) for r in rows}) == len(
            set(map(get_budget, rows))
        )
    assert len({(*get_budget(record), record.data_digest) for record in papers}) == len(set(map(get_budget, papers)))


@pytest.mark.parametrize("name", [name for name, table in TABLES.items() if table.costs])
def test_no_stored_cost_is_stale(name):
    stored = load_bundled_results().load_costs(name)["rows"]
    for label, entry in TABLES[name].entries.items():
        assert (
            measure_model_size(casting_lib.recipe_for(entry.row, data=entry.dataset)).items() <= stored[label].items()
        )


def test_flops_equal_the_published_count_for_yolov8s():
    recipe = casting_lib.recipe_for("baseline", "paper")
    # Ultralytics gives 28.4 GFLOPs for one class at 640x640, in colour. Our frame pads to 640x480.
    assert measure_model_size(recipe)["gflops"] == pytest.approx(28.4 * 480 / 640, rel=0.01)


@pytest.mark.parametrize("model", list_bundled_models())
def test_model_metadata_matches_record(model):
    record, metadata = load_record(model), ModelMetadata.read(resolve_model_directory(model))
    assert (metadata.recipe, metadata.threshold) == (record.recipe, record.threshold)


@pytest.mark.parametrize("model", ["baseline", "frequency-guided"])
def test_replication_reaches_published_baseline(model):
    record = load_record(model)
    assert (record.dataset, record.split, record.metrics["boxes"]) == ("gdxray", "frames", 502)
    assert record.metrics["ap50"] >= 0.863


@pytest.mark.parametrize("model", list_bundled_models())
def test_bundled_weights_reproduce_their_record(installed, model):
    record = load_bundled_results().read_record(Entry(model)) if model == "simulated" else load_record(model)
    evaluated, split = casting_lib.evaluate(model, installed(record.dataset)), open_split(record.dataset)
    training_split = split.add_defect_free_samples() if record.recipe.sound_frames else split
    assert training_split.digest() == record.data_digest or model == "simulated"
    # The weld record keeps 100 detections per image, and `evaluate` 100 per image and class.
    tolerance = 1e-3 if len(record.classes) > 1 else 1e-4
    assert {name: evaluated[name] for name in record.metrics} == pytest.approx(record.metrics, abs=tolerance)
    fast = summarize_metrics(evaluate_samples(casting_lib.load_detector(model), split.test), record.threshold)
    assert fast["ap50"] >= evaluated["ap50"] - 0.005


def test_bundled_weights_are_under_30_mb():
    assert sum(path.stat().st_size for path in BUNDLED_MODELS_DIRECTORY.glob("*/*")) < 30e6
