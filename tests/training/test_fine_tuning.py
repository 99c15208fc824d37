import json
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
import torch

import casting_lib
from casting_lib import CastingError, recipe_for
from casting_lib.data.datasets import gdxray, open_dataset, open_split
from casting_lib.data.samples import Sample, Split
from casting_lib.evaluation import scoring
from casting_lib.evaluation.metrics import ImageResult
from casting_lib.inference.detections import Detections
from casting_lib.inference.model_store import ModelMetadata, resolve_model_directory
from casting_lib.models.network import Network
from casting_lib.training import artifacts
from casting_lib.training.autoconfig import add_replay_samples, prepare_training_split
from casting_lib.training.initial_weights import load_initial_weights


def make_metadata(classes=("defect",), recipe=None, **fields):
    return ModelMetadata(recipe or casting_lib.Recipe(), classes, 0.47, "mine", "automatic", (), **fields)


def make_samples(keys):
    return [Sample(key, key, (9, 9), np.float32([[1, 1, 5, 5]]), np.zeros(1, np.int64), None, key) for key in keys]


def make_split(name, train="ab", validation="c", test="def"):
    return Split("mine", name, ("defect",), (), *map(make_samples, (train, validation, test)))


@pytest.mark.parametrize("head", ["anchor-free", "anchors", "single-shot", "two-stage"])
def test_class_outputs_follow_their_names(head, capsys):
    recipe, images = recipe_for("lean", "smoke", head=head), torch.rand(1, 1, 64, 64)
    parent, metadata = Network(recipe, 3).eval(), make_metadata(("pore", "crack", "slag"), recipe)
    for parameter in parent.head.parameters():
        parameter.data += torch.randn_like(parameter)  # the classes start with equal biases
    reordered, extended = Network(recipe, 3).eval(), Network(recipe, 2).eval()
    load_initial_weights(reordered, recipe, ("Slag", "pore", "crack"), parent.state_dict(), metadata)
    assert capsys.readouterr().err == ""
    (expected_boxes, expected_scores), (boxes, scores) = parent(images).decode(), reordered(images).decode()
    torch.testing.assert_close((boxes, scores), (expected_boxes, expected_scores[..., [2, 0, 1]]))

    load_initial_weights(extended, recipe, ("burr", "crack"), parent.state_dict(), metadata)
    assert capsys.readouterr().err == "These classes are new to the starting model: burr.\n"
    boxes, scores = extended(images).decode()
    torch.testing.assert_close(boxes, expected_boxes)
    if head.startswith("anchor"):  # the other heads' softmax mixes the classes
        torch.testing.assert_close(scores[..., 1], expected_scores[..., 1])


@pytest.mark.parametrize("name", ["automatic", "supplied"])
def test_images_seen_by_the_parent_or_in_training_leave_the_test_set(name):
    split = prepare_training_split(make_split(name, test="adef"), make_metadata(seen=("d",)))
    assert [sample.name for sample in split.test] == ["e", "f"]
    with pytest.raises(CastingError, match="0 test images"):
        prepare_training_split(make_split(name), make_metadata(seen=tuple("def")))


def test_ignored_boxes_are_trained_on_as_defects():
    split = make_split("supplied")
    crowd = {"ignored_boxes": np.float32([[0, 0, 9, 9]]), "ignored_labels": np.int64([0]), "ignored_is_crowd": [True]}
    split = replace(split, **{name: [replace(s, **crowd) for s in getattr(split, name)] for name in ("train", "test")})
    prepared = prepare_training_split(split, None)
    assert (len(prepared.train[0].boxes), len(prepared.test[0].boxes), len(prepared.test[0].ignored_boxes)) == (2, 1, 1)


def test_leak_guard_survives_two_fine_tunes(tmp_path, monkeypatch):
    metadata = replace(make_metadata(), lineage=(("simulated", "frames"),))
    for _ in range(2):
        metadata = artifacts._build_metadata(metadata.recipe, make_split("automatic"), metadata)
    metadata.write(tmp_path)
    assert ModelMetadata.read(tmp_path) == metadata
    with pytest.raises(CastingError, match="simulated/frames, which contains test frames of parts"):
        casting_lib.train("baseline", "simulated", tmp_path / "run", split="parts", start_from=tmp_path)

    empty = Detections(np.zeros((0, 4)), np.zeros(0), np.zeros(0, int), ("defect",))
    monkeypatch.setattr(scoring, "load_detector", lambda *_, **__: None)
    monkeypatch.setattr(scoring, "detect_samples", lambda _, samples: [empty] * len(samples))
    trained = {sample.name for sample in open_split("simulated", "frames").train}
    expected = sum(sample.name in trained for sample in open_split("simulated", "parts").test)
    assert scoring.evaluate(tmp_path, "simulated", "parts")["images_trained_on"] == expected > 0
    assert scoring.evaluate(tmp_path, "simulated")["images_trained_on"] == 0


def test_replayed_data_joins_the_lineage_and_never_holds_the_test_set():
    split = add_replay_samples(make_split("automatic"), open_dataset("simulated"), None)
    assert artifacts._build_metadata(casting_lib.Recipe(), split, None).lineage == (("simulated", "frames"),)
    split = add_replay_samples(open_split("simulated", "parts"), open_dataset("simulated"), None)
    assert not {sample.part for sample in split.train} & {sample.part for sample in split.test}


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"split": "parts"}, [("gdxray", "parts")]),
        ({"dataset": "mine", "split": "automatic", "seen": ["a"]}, [("gdxray", "frames")]),
        ({"dataset": "mine", "split": "automatic", "seen": ["a"], "terms": []}, []),
    ],
)
def test_format_1_metadata_gets_a_lineage(tmp_path, fields, expected):
    content = {"format": 1, "recipe": {}, "classes": ["defect"], "threshold": 0.5, "dataset": "gdxray"}
    (tmp_path / "model.json").write_text(json.dumps(content | {"terms": [gdxray.TERMS]} | fields))
    assert list(ModelMetadata.read(resolve_model_directory(tmp_path)).lineage) == expected


def make_results(count, scores, matches):
    return [ImageResult(str(index), "", [sum(matches)], scores, [0] * len(scores), matches) for index in range(count)]


@pytest.mark.parametrize(
    ("count", "parent", "expected"),
    [
        (3, make_metadata(), 0.427),
        (15, make_metadata(), 0.255),
        (30, make_metadata(), 0.04),
        (3, None, 0.04),
        (3, make_metadata(("a", "b")), 0.04),
    ],
)
def test_threshold_shrinks_towards_parent_on_few_validation_images(count, parent, expected, capsys):
    detector, results = SimpleNamespace(recipe=casting_lib.Recipe()), make_results(count, [0.05, 0.03], [1, 0])
    assert artifacts.select_threshold(detector, results, make_split("automatic"), parent) == pytest.approx(expected)
    assert (f"only {count} validation images" in capsys.readouterr().err) == (expected != 0.04)


@pytest.mark.parametrize(("sound_frames", "expected"), [(True, 0.601), (False, 0.4)])
def test_defect_free_validation_frames_raise_the_threshold(monkeypatch, sound_frames, expected):
    monkeypatch.setattr(artifacts, "evaluate_samples", lambda _, samples: make_results(len(samples), [0.6], [0]))
    detector, results = (
        SimpleNamespace(recipe=casting_lib.Recipe(sound_frames=sound_frames)),
        make_results(9, [0.5, 0.3], [1, 0]),
    )
    assert artifacts.select_threshold(detector, results, open_split("simulated"), None) == pytest.approx(expected)
