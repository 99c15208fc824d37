import shutil
from dataclasses import replace

import pytest

from casting_lib.evaluation.records import Record
from casting_lib.experiments import variants
from casting_lib.training.provenance import get_commit


@pytest.fixture
def run_directory(smoke_run, tmp_path):
    return shutil.copytree(smoke_run, tmp_path / "run")


def test_variants_store_their_results_and_commit(run_directory, castings):
    parent = Record.read(run_directory)
    unchanged, cam = variants.evaluate_variants(run_directory, castings, ["brightness=1", "hirescam"])
    assert (unchanged.condition, unchanged.provenance) == ("brightness=1", {"commit": get_commit()})
    assert unchanged.metrics == pytest.approx(parent.metrics, abs=1e-3)
    assert cam.test == [] and [result.name for result in cam.pointing] == [image.name for image in parent.test]


def test_fine_tuned_variant_stores_the_provenance_of_its_own_training(run_directory, castings, monkeypatch):
    parent, fine_tuned = Record.read(run_directory), shutil.copytree(run_directory, run_directory.with_name("adapted"))
    replace(parent, recipe=parent.recipe.replace(steps=7), seconds=3, started_from="abc").write(
        fine_tuned / "record.json"
    )
    monkeypatch.setattr(variants, "fine_tune_run", lambda *_: fine_tuned)
    (record,) = variants.evaluate_variants(run_directory, castings, ["adapted+new-part"])
    assert record.provenance["fine_tuning"].items() >= {"steps": 7, "seconds": 3, "started_from": "abc"}.items()
    assert (record.recipe, len(record.test)) == (parent.recipe, 1)
