"""A bundled record is stale when today's code would train its row differently. A library upgrade is no such change.

The first fingerprint loss precedes any update: it covers initialization, augmentation, network and loss, and other
libraries or processors move it by rounding alone. The later losses add the optimizer, which amplifies that rounding.
"""

from collections import defaultdict

import pytest
import torch

from casting_lib import recipe_for
from casting_lib.data import loader
from casting_lib.data.transforms.augment import flip_crop
from casting_lib.experiments.results import load_bundled_records, load_record
from casting_lib.losses import HEAD_LOSSES
from casting_lib.training import optimizers
from casting_lib.training.provenance import compute_fingerprint

FIRST_STEP_TOLERANCE, LATER_STEP_TOLERANCE = 1e-4, 2e-3  # relative
# GhostNet amplifies rounding to about 1% in three steps. The other rows check the optimizer that it shares.
GHOSTNET_TOLERANCE = 3e-2

RECORDS_BY_ROW = defaultdict(list)
for bundled in load_bundled_records():
    RECORDS_BY_ROW[bundled.recipe.name, bundled.recipe.profile, bundled.dataset].append(bundled)


def find_change(record, recipe, losses):
    """Return what differs between `record` and today's `recipe` with its fingerprint `losses`, or None."""
    later_tolerance = GHOSTNET_TOLERANCE if recipe.backbone == "ghostnet" else LATER_STEP_TOLERANCE
    if differences := recipe.differences(record.recipe):
        return f"recipe: {', '.join(differences)}"
    if losses[0] != pytest.approx(record.fingerprint[0], rel=FIRST_STEP_TOLERANCE):
        return "initialization, augmentation, network or loss"
    if losses != pytest.approx(record.fingerprint, rel=later_tolerance):
        return "optimizer or later batches"
    return None


def find_row_change(row):
    recipe = recipe_for(row, "laptop", load_record(row).dataset)
    return find_change(load_record(row), recipe, compute_fingerprint(recipe))


@pytest.mark.parametrize(("row", "profile", "dataset"), sorted(RECORDS_BY_ROW))
def test_no_record_is_stale(row, profile, dataset):
    recipe = recipe_for(row, profile, dataset)
    losses = compute_fingerprint(recipe)
    for record in RECORDS_BY_ROW[row, profile, dataset]:
        assert find_change(record, recipe, losses) is None, f"losses {losses}, recorded {record.fingerprint}"


@pytest.mark.parametrize("row", ["baseline", "yolov3-gn"])
def test_other_convolution_kernels_are_not_a_change(row, monkeypatch):
    monkeypatch.setattr(torch.backends.mkldnn, "enabled", False)
    assert find_row_change(row) is None


def test_changed_recipe_field_is_named():
    record = load_record("baseline")
    assert find_change(record, record.recipe.replace(box_gain=7.6), record.fingerprint) == "recipe: box_gain"


@pytest.mark.parametrize("row", ["baseline", "yolov3-gn"])
def test_loss_gain_changed_by_one_percent_in_code_is_detected(row, monkeypatch):
    head = recipe_for(row).head
    terms, compute_loss = HEAD_LOSSES[head]
    gains = torch.tensor([1.01, 1, 1])
    monkeypatch.setitem(HEAD_LOSSES, head, (terms, lambda *arguments: gains * compute_loss(*arguments)))
    assert "loss" in find_row_change(row)


def test_changed_layer_is_detected(monkeypatch):
    monkeypatch.setattr(torch.nn.SiLU, "forward", lambda self, x: torch.nn.functional.hardswish(x))
    assert "network" in find_row_change("baseline")


def test_changed_augmentation_is_detected(monkeypatch):
    sample_crop = loader.sample_random_crop
    monkeypatch.setattr(loader, "sample_random_crop", lambda *args: flip_crop(sample_crop(*args), True, False))
    assert "augmentation" in find_row_change("baseline")


def test_changed_optimizer_is_detected(monkeypatch):
    monkeypatch.setattr(optimizers, "orthogonalize_matrices", lambda matrices, dtype: matrices)
    assert "optimizer" in find_row_change("baseline")
