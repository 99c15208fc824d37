import json
import shutil
import threading
import zipfile
from dataclasses import replace
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import cv2
import numpy as np
import pytest

from casting_lib import CastingError
from casting_lib.data.checking import check_dataset
from casting_lib.data.datasets import PUBLIC_DATASETS, get_data_root, open_dataset, open_split, resolve_dataset_name
from casting_lib.data.datasets.gdxray import read_castings
from casting_lib.evaluation import scoring
from casting_lib.inference.detections import Detections


@pytest.fixture
def read_with_labels(castings, tmp_path):
    """Read the small dataset with other labels."""
    root = shutil.copytree(castings, tmp_path / "copy")

    def read(content):
        (root / "C0001/ground_truth.txt").write_bytes(content)
        return read_castings(root)

    return read


@pytest.mark.parametrize(
    "content",
    [b"   2.0e+00   1.0e+01   3.0e+01   4.0e+01   7.0e+01\n", b"\xef\xbb\xbf\r\n2\t10\t30\t40\t70\r\n\r\n"],
)
def test_columns_are_frame_x1_x2_y1_y2(read_with_labels, content):
    read = read_with_labels(content)
    assert read.samples[1].boxes.tolist() == [[10, 40, 30, 70]]
    assert (sum(len(sample.boxes) for sample in read.samples), read.label_issues.repaired_box_count) == (1, 0)


def test_swapped_and_out_of_bounds_boxes_are_repaired_and_counted(read_with_labels):
    read = read_with_labels(b"1 30 10 40 70\n1 120 130 -1 20\n")
    assert read.samples[0].boxes.tolist() == [[10, 40, 30, 70], [120, 0, 128, 20]]
    assert read.label_issues.repaired_box_count == 2


@pytest.mark.parametrize(
    "row", [b"1 2 3 4", b"1 a 3 4 5", b"1 nan 3 4 5", b"99 1 9 1 9", b"\xff\xfe", b"1 500 520 1 9"]
)
def test_invalid_row_error_names_file_and_line(read_with_labels, row):
    with pytest.raises(CastingError, match=r"ground_truth.txt, line 2"):
        read_with_labels(b"1 1 9 1 9\n" + row)


def test_unlabelled_frames_are_never_trained_on(read_with_labels):
    split = read_with_labels(b"1 1 9 1 9\n2 1 9 1 9\n7 1 9 1 9\n").split("frames")
    names = [[sample.name for sample in samples] for samples in (split.train, split.validation, split.test)]
    assert names == [["C0001_0002"], ["C0001_0001"], ["C0001_0007"]]


def test_edited_label_changes_digest(read_with_labels):
    assert (
        read_with_labels(b"1 1 9 1 9").split("frames").digest()
        != read_with_labels(b"1 1 8 1 9").split("frames").digest()
    )


def test_check_reports_damaged_image(casting, castings, tmp_path):
    damaged = shutil.copytree(castings, tmp_path / "copy") / "C0001/C0001_0003.png"
    damaged.write_bytes(damaged.read_bytes()[:900])
    output, error = casting("data", "check", tmp_path / "copy", "--json")
    assert json.loads(output).items() >= {"images": 24, "boxes": 24, "classes": {"defect": 24}}.items()
    assert "C0001_0003.png" in error


@pytest.fixture
def select_download(castings, tmp_path, monkeypatch):
    """Serve a valid zip and several invalid ones locally, and yield a function that selects one."""
    site = tmp_path / "site"
    archive_path = shutil.make_archive(site / "good", "zip", castings.parent)
    (site / "half.zip").write_bytes((site / "good.zip").read_bytes()[:50000])
    (site / "page.zip").write_text("<html>Link expired</html>")
    with zipfile.ZipFile(shutil.copy(archive_path, site / "escape.zip"), "a") as archive:
        archive.writestr("../escaped.txt", "")
    server = HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=site))
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    address = f"http://127.0.0.1:{server.server_port}"
    yield lambda name: monkeypatch.setitem(
        PUBLIC_DATASETS, "gdxray", replace(PUBLIC_DATASETS["gdxray"], url=f"{address}/{name}")
    )
    server.shutdown()


@pytest.mark.parametrize("source", ["download", "zip", "folder"])
def test_get_installs_dataset(casting, select_download, castings, tmp_path, source):
    select_download("good.zip")
    options = {"download": [], "zip": ["--from", tmp_path / "site/good.zip"], "folder": ["--from", castings]}[source]
    for _ in range(2):  # the command is idempotent
        output, error = casting("data", "get", "gdxray", *options)
        assert error is None and output.startswith("GDXray") and "commercial use are prohibited" in output
    assert check_dataset(open_dataset("gdxray"))["images"] == 24 and len(list(castings.glob("*/*.png"))) == 24


@pytest.mark.parametrize("name", ["absent.zip", "half.zip", "page.zip", "escape.zip"])
def test_failed_download_leaves_no_files(casting, select_download, name):
    select_download(name)
    assert "--from Castings.zip" in casting("data", "get", "gdxray")[1]
    assert list(get_data_root().iterdir()) == []


def test_gdxray_has_documented_counts(gdxray):
    expected = {"images": 2727, "boxes": 2869, "images_with_boxes": 856, "mended_boxes": 4, "unreadable": []}
    assert check_dataset(open_dataset("gdxray")).items() >= expected.items()


@pytest.mark.parametrize(
    ("name", "sizes", "test_boxes"),
    [("frames", (616, 69, 171), 502), ("parts", (545, 96, 215), 545), ("sound", (616, 37, 111), 0)],
)
def test_gdxray_splits_have_documented_sizes(gdxray, name, sizes, test_boxes):
    split = open_split("gdxray", name)
    assert (len(split.train), len(split.validation), len(split.test)) == sizes
    assert len(np.concatenate([sample.boxes for sample in split.test])) == test_boxes
    assert_disjoint(split, "part" if name == "parts" else "name")


@pytest.mark.parametrize(("name", "key"), [("frames", "name"), ("parts", "part"), ("sound", "part")])
def test_simulated_subsets_are_disjoint(name, key):
    assert_disjoint(open_split("simulated", name), key)


FOLDS = {
    "fold-a": ((11, 21, 24, 27, 32, 57), 215, 545),
    "fold-b": ((1, 3, 26, 37), 355, 652),
    "fold-c": ((8, 10, 14, 18, 28, 41, 52), 286, 1672),
}


@pytest.mark.parametrize("name", FOLDS)
def test_gdxray_folds_have_documented_parts_and_sizes(gdxray, name):
    split, (parts, frame_count, box_count) = open_split("gdxray", name), FOLDS[name]
    assert {sample.part for sample in split.test} == {f"C{part:04d}" for part in parts}
    assert (len(split.test), sum(len(sample.boxes) for sample in split.test)) == (frame_count, box_count)
    assert (len(split.train) + len(split.validation), len(split.validation)) == (
        856 - frame_count,
        (865 - frame_count) // 10,
    )


def write_series(root, name, frames, labeled=True):
    (root / name).mkdir(parents=True)
    for frame in frames:
        cv2.imwrite(root / name / f"{name}_{frame:04d}.png", np.full((64, 64), frame, np.uint8))
    if labeled:
        (root / name / "ground_truth.txt").write_text("".join(f"{frame} 9 30 9 30\n" for frame in frames if frame))
    return root


def test_fold_excludes_defect_free_frames_of_its_test_parts(tmp_path):
    for name, labeled in {"C0001": True, "C0012": False, "C0018": False, "C0019": True, "C0021": True}.items():
        write_series(tmp_path, name, [1, 2], labeled)
    for name, expected in {"fold-a": {"C0012", "C0018"}, "fold-c": {"C0012"}, "frames": {"C0012", "C0018"}}.items():
        assert {sample.name[:5] for sample in open_dataset(tmp_path).split(name).defect_free} == expected


def test_simulated_folds_test_every_defective_part_once():
    splits = [open_split(resolve_dataset_name("gdxray", "smoke"), name) for name in FOLDS]
    test_parts = [{sample.part for sample in split.test} for split in splits]
    assert sum(map(len, test_parts)) == len(set().union(*test_parts)) == 40
    for split, parts in zip(splits, test_parts, strict=True):
        assert_disjoint(split, "name")
        assert not parts & {sample.part for sample in (*split.add_defect_free_samples().train, *split.validation)}


def test_weld_films_install_and_are_never_trained_on(casting, tmp_path):
    write_series(tmp_path / "Welds", "W0002", [1])  # the segmentation masks of the official archive
    source = write_series(tmp_path / "Welds", "W0001", range(5))
    assert "4 images and 4 boxes" in casting("data", "get", "gdxray-welds", "--from", source)[0]
    split = open_split("gdxray-welds")
    assert [[s.name[-1] for s in subset] for subset in (split.train, split.validation, split.test)] == [
        [],
        ["1", "3"],
        ["2", "4"],
    ]
    for options in (["--data", "gdxray-welds"], ["--data", source], ["--data", "simulated", "--mix", "gdxray-welds"]):
        assert "no training set" in casting("train", "baseline", *options, "--out", tmp_path / "run")[1]


def test_weld_films_are_scored_by_center_hits(tmp_path, monkeypatch):
    boxes = np.array([[18, 18, 22, 22], [40, 40, 50, 50]], np.float32)  # a hit of low IoU, and a false positive
    detections = Detections(boxes, np.array([0.99, 0.98]), np.zeros(2, np.int64), ("defect",))
    monkeypatch.setattr(scoring, "detect_samples", lambda _, samples: [detections] * len(samples))
    report = scoring.evaluate("inspector", write_series(tmp_path, "W0001", range(3)))
    assert (report["recall"], report["false_alarms_per_image"], report["ap50"]) == (1, 1, 0)


def test_gdxray_welds_has_documented_counts(installed):
    samples = open_dataset(installed("gdxray-welds")).samples
    assert (len({sample.part for sample in samples}), sum(len(sample.boxes) for sample in samples)) == (10, 641)


def assert_disjoint(split, key):
    sets = [{getattr(sample, key) for sample in samples} for samples in (split.train, split.validation, split.test)]
    assert all(sets) and sum(map(len, sets)) == len(set().union(*sets))
