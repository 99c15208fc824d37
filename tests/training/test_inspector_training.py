import shutil
from dataclasses import replace

import pytest

from casting_lib import CastingError, load_detector, simulate
from casting_lib.data.datasets import open_dataset, open_split
from casting_lib.data.datasets.defect_free import load_defect_free_dataset
from casting_lib.data.datasets.gdxray import (
    DEFECT_FREE_TEST,
    DEFECT_FREE_VALIDATION,
    PARTS_TEST,
    PARTS_VALIDATION,
    get_part_name,
)
from casting_lib.data.datasets.simulated import write_example_dataset
from casting_lib.data.loader import BatchDataset
from casting_lib.inference.model_store import ModelMetadata, resolve_model_directory
from casting_lib.training.autoconfig import add_replay_samples, derive_recipe


def test_defect_free_training_frames_exclude_held_out_parts(gdxray):
    held_out = {
        get_part_name(series) for series in PARTS_TEST + PARTS_VALIDATION + DEFECT_FREE_TEST + DEFECT_FREE_VALIDATION
    }
    defect_free = open_split("gdxray", "parts").defect_free
    assert len(defect_free) == 111 and not held_out & {sample.part for sample in defect_free}
    assert not any(len(sample.boxes) for sample in defect_free)


@pytest.fixture(scope="module")
def defect_free(tmp_path_factory):
    return write_example_dataset(tmp_path_factory.mktemp("sound"), 6, defects=0)


def test_training_on_defect_free_images(casting, defect_free, tmp_path):
    options = ["--sound", defect_free, "--from", "simulated", "--set", "steps=12", "--set", "learning_rate=0.0003"]
    output, error = casting("train", "inspector", *options, "--out", tmp_path)
    assert error is None and "simulated defects" in output
    detector, split = load_detector(tmp_path, exact=True), load_defect_free_dataset(defect_free).split()
    assert not any(len(detector(sample.load())) for sample in split.validation)
    assert len(detector(simulate(0).image)) and "GDXray" not in str(detector.terms)
    assert not {sample.key for sample in split.train} & {sample.key for sample in (*split.validation, *split.test)}


def test_invalid_defect_free_training_is_rejected(casting, defect_free, tmp_path):
    assert "either" in casting("train", "inspector", "--out", tmp_path)[1]
    assert (
        "either" in casting("train", "inspector", "--sound", defect_free, "--data", "simulated", "--out", tmp_path)[1]
    )
    assert "plant" in casting("train", "inspector", "--sound", defect_free, "--set", "planted=0", "--out", tmp_path)[1]
    shutil.copy(next(defect_free.glob("*.tif")), tmp_path)
    with pytest.raises(CastingError, match="three distinct"):
        load_defect_free_dataset(tmp_path).split()


def test_fine_tuning_is_short_and_replay_gets_half_of_crops(castings, tmp_path):
    split, parent = (
        open_split(write_example_dataset(tmp_path, 8)),
        ModelMetadata.read(resolve_model_directory("inspector")),
    )
    recipe = derive_recipe(split, "inspector", "laptop", parent)
    assert recipe.steps <= 700 and not recipe.planted and recipe.inversion
    other = derive_recipe(replace(split, classes=("pore", "inclusion")), "inspector", "laptop", parent)
    assert recipe.scale_limits == parent.recipe.scale_limits != other.scale_limits
    assert not other.inversion and recipe.learning_rate < other.learning_rate < parent.recipe.learning_rate
    mixed = add_replay_samples(split, open_dataset(castings), parent)
    weights = BatchDataset(mixed.train, recipe, 0).weights
    assert weights[: len(split.train)].sum() == pytest.approx(weights.sum() / 2) and "GDXray" in str(mixed.terms)
    assert {sample.name for sample in mixed.train[len(split.train) :]} == {s.name for s in open_split(castings).train}
