import json
import shutil

import cv2
import numpy as np
import pytest

import casting_lib
from casting_lib import CastingError, Recipe
from casting_lib.data import cache
from casting_lib.data.datasets import open_dataset
from casting_lib.data.loader import BatchDataset
from casting_lib.data.samples import Sample
from casting_lib.evaluation.error_analysis import compute_confusion_matrix
from casting_lib.inference.detections import Detections
from casting_lib.training.autoconfig import derive_input_config


def make_scene(seed):
    """A 12-bit image with a bright spot and a dark square, and their YOLO rows."""
    rng = np.random.default_rng(seed)
    image = cv2.resize(rng.uniform(1500, 2100, (8, 8)), (160, 160), interpolation=cv2.INTER_CUBIC)
    (x, y), (u, v) = rng.integers((20, 20), (60, 140)).tolist(), rng.integers((100, 20), (140, 140)).tolist()
    cv2.circle(image, (x, y), 8, 2600, -1)
    image[v - 8 : v + 8, u - 8 : u + 8] = 1100
    return image.astype(np.uint16), f"0 {x / 160} {y / 160} 0.11 0.11\n1 {u / 160} {v / 160} 0.11 0.11\n"


def write_scenes(root, scenes):
    for name, (image, rows) in scenes.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        cv2.imwrite(root / f"{name}.png", image)
        (root / f"{name}.txt").write_text(rows)
    (root / "classes.txt").write_text("spot\n=1+1 $x$\n")
    return root


def make_duplicate(seed, turns):
    image, rows = make_scene(seed)
    return np.rot90(image, turns) // 2 + 300, rows


@pytest.fixture(scope="module")
def custom_data(tmp_path_factory):
    return write_scenes(tmp_path_factory.mktemp("custom_data"), {f"{seed}": make_scene(seed) for seed in range(30)})


@pytest.fixture(scope="module")
def custom_run(custom_data, tmp_path_factory):
    out = tmp_path_factory.mktemp("custom-run")
    return out, casting_lib.train(
        "baseline", custom_data, out, profile="smoke", steps=120, progress=False, device="cpu"
    )


def test_split_assigns_near_duplicates_to_same_subset(tmp_path):
    root = write_scenes(
        tmp_path, {f"{seed}-{turns}": make_duplicate(seed, turns) for seed in range(20) for turns in range(3)}
    )
    split = open_dataset(root).split()
    scenes = [
        {sample.name.split("-")[0] for sample in subset} for subset in (split.train, split.validation, split.test)
    ]
    assert [len(subset) for subset in scenes] == [14, 3, 3] and len(set().union(*scenes)) == 20


def make_product_view(rng, part):
    """Return a noisy view of one product, with a faint defect whose position depends on `part`."""
    image, x = make_scene(0)[0] + rng.integers(0, 9, (160, 160), np.uint16), 4 + 7 * part
    image[20:24, x : x + 4] += 40
    return image, f"0 {(x + 2) / 160} {22 / 160} 0.025 0.025\n"


def test_views_of_one_product_are_split_by_their_defects(tmp_path, capsys):
    rng = np.random.default_rng(0)
    scenes = {f"{part}-{copy}": make_product_view(rng, part) for part in range(8) for copy in range(3)}
    split = open_dataset(write_scenes(tmp_path, scenes)).split()
    parts = [{sample.name[0] for sample in subset} for subset in (split.train, split.validation, split.test)]
    assert all(parts) and sum(map(len, parts)) == 8 and "look alike" in capsys.readouterr().err


def test_copies_of_one_image_are_never_split(tmp_path):
    rng = np.random.default_rng(0)
    root = write_scenes(tmp_path / "data", {str(copy): make_product_view(rng, 0) for copy in range(10)})
    with pytest.raises(CastingError, match="10 training, 0 validation and 0 test images"):
        casting_lib.train("baseline", root, tmp_path / "run", profile="smoke")


def test_evaluate_leaves_training_images_out_of_a_supplied_test_set(custom_data, custom_run, tmp_path):
    out, record = custom_run
    shutil.copytree(custom_data, tmp_path / "test")
    report = casting_lib.evaluate(out, tmp_path)
    assert (report["split"], report["images"], report["images_left_out"]) == (
        "supplied",
        len(record.test),
        30 - len(record.test),
    )


def test_check_reports_leakage_and_writes_contact_sheet(casting, tmp_path):
    scenes = {f"train/{seed}": make_scene(seed) for seed in range(12)} | {"train/p_jpg.rf.01": make_scene(20)}
    scenes |= {
        "val/a": make_scene(30),
        "test/b": make_scene(31),
        "test/c": make_duplicate(4, 1),
        "test/p_jpg.rf.02": make_scene(21),
    }
    output, error = casting("data", "check", write_scenes(tmp_path / "set", scenes), "--json")
    report = json.loads(output)
    assert error is None and report["leakage"] == {"validation": 0, "test": 2}
    assert report["twins"]["test/c.png"] == "train/4.png" and report["classes"] == {"spot": 17, "=1+1 $x$": 17}
    assert cv2.imread(report["contact_sheet"]).std() > 10


def test_single_held_out_subset_becomes_test_set(tmp_path):
    split = open_dataset(
        write_scenes(tmp_path, {f"train/{n}": make_scene(n) for n in range(9)} | {"val/a": make_scene(30)})
    ).split()
    assert [sample.name for sample in split.test] == ["val/a.png"] and len(split.train) + len(split.validation) == 9


def test_training_on_custom_dataset_writes_artifacts(custom_data, custom_run):
    out, record = custom_run
    assert record.metrics["ap50"] > 0.5 and record.recipe.scale_limits == (1.2, 1.2) and not record.recipe.colour
    assert all((out / f"{name}.png").exists() for name in ("losses", "precision_recall", "mistakes"))
    assert np.sum(record.confusion, axis=1)[:2].tolist() == [len(record.test)] * 2
    evaluated = casting_lib.evaluate(out, custom_data)
    assert {name: evaluated[name] for name in record.metrics} == pytest.approx(record.metrics, abs=1e-4)


def test_evaluate_identifies_images_by_content_and_classes_by_name(custom_data, custom_run, tmp_path):
    out, record = custom_run
    moved = shutil.copytree(custom_data, tmp_path / "moved")
    write_scenes(moved, {f"new{seed}": make_scene(seed) for seed in range(40, 43)})
    before = casting_lib.evaluate(out, moved)
    assert (before["images"], before["images_trained_on"]) == (len(record.test) + 3, 0)
    for path in moved.glob("*.txt"):
        path.write_text("".join({"0": "1", "1": "0"}.get(row[0], row[0]) + row[1:] for row in path.open()))
    (moved / "classes.txt").write_text("=1+1 $x$\nSpot\n")
    assert casting_lib.evaluate(out, moved) == before
    (moved / "classes.txt").write_text("crack\nspot\n")
    with pytest.raises(CastingError, match="no class crack"):
        casting_lib.evaluate(out, moved)
    assert casting_lib.evaluate("baseline", moved)["boxes"] == 66


def test_labelme_corrections_load_original_pixels(casting, tmp_path):
    (tmp_path / "parts").mkdir()
    for seed in range(3):
        cv2.imwrite(tmp_path / f"parts/{seed}.png", make_scene(seed)[0])
    command = ["detect", tmp_path / "parts", "--model", "simulated", "--labelme", "--out", tmp_path / "parts/out"]
    assert casting(*command)[1] is None
    first = sorted(tmp_path.glob("parts/out/labelme/0-*.json"))[0]
    content = json.loads(first.read_text())
    assert cv2.imread(first.with_name(content["imagePath"]), -1).dtype == np.uint8
    first.write_text(json.dumps(content | {"shapes": [{"label": "spot", "points": [[5, 6], [25, 36]]}]}))
    assert "Inspected: 3." in casting(*command)[0]  # which must not undo the correction

    moved = shutil.move(tmp_path / "parts", tmp_path / "moved")
    for root in (moved, moved / "out/labelme"):
        sample = open_dataset(root).samples[0]
        assert sample.boxes.tolist() == [[5, 6, 25, 36]] and np.array_equal(sample.load(), make_scene(0)[0])
    (moved / "0.png").unlink()
    with pytest.raises(CastingError, match=r"copy of .*0\.png, which is gone"):
        open_dataset(moved / "out/labelme").split()


def make_sample(size, *sides):
    boxes = np.array([[0, 0, side, side] for side in sides], np.float32)
    return Sample("a", "a", size, boxes, np.zeros(len(sides), np.int64), lambda: np.full((9, 9, 3), 7, np.uint8))


def test_scale_and_crops_are_derived_from_boxes():
    pores = Recipe().replace(**derive_input_config([make_sample((8000, 6000), 10, 12, 14)], Recipe()))
    assert pores.scale_limits == (1.8, 1.8) and pores.crop_sizes == Recipe().crop_sizes and not pores.colour
    mixed = Recipe().replace(**derive_input_config([make_sample((4000, 4000), *[20] * 8, 200, 200)], Recipe()))
    assert mixed.scale_limits[0] >= 1 and min(mixed.crop_sizes) > 200 * mixed.scale_limits[0]
    photographs = Recipe().replace(**derive_input_config([make_sample((800, 800), 50, 50, 200, 700)], Recipe()))
    assert photographs.is_whole_frame_step(0) and photographs.image_size == 160


def test_spilled_images_give_identical_batches(custom_data, monkeypatch):
    samples = open_dataset(custom_data).samples
    in_memory = BatchDataset(samples, Recipe(), 0)[0]
    monkeypatch.setattr(cache, "LARGE_BYTES", 0)
    batches = BatchDataset(samples, Recipe(), 0)
    assert batches[0][0].images.equal(in_memory[0].images) and not batches.images.in_memory


def test_confusion_matrix_counts_matches():
    boxes = np.array([[0, 0, 9, 9], [20, 0, 29, 9], [40, 0, 49, 9], [60, 0, 69, 9]], np.float32)
    sample = Sample("a", "a", (99, 99), boxes[:3], np.array([0, 0, 1]), None)
    detections = Detections(boxes[[0, 0, 1, 3]], np.array([0.9, 0.8, 0.7, 0.6]), np.array([1, 0, 1, 0]), ("a", "b"))
    assert compute_confusion_matrix([sample], [detections], 2) == [[1, 1, 0], [0, 0, 1], [1, 1, 0]]
