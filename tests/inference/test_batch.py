import csv
import json
import shutil
from functools import cache
from pathlib import Path

import cv2
import numpy as np
import pytest
from pycocotools.coco import COCO

from casting_lib import CastingError, detect, load_detector, simulate
from casting_lib.files import lock_directory
from casting_lib.inference import batch, outputs

IMAGE = simulate(0).image
load_cached_detector = cache(load_detector)


@pytest.fixture(autouse=True)
def working_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(batch, "load_detector", load_cached_detector)
    write_image("job/a.png")


def write_image(name, image=IMAGE):
    write_file(name, cv2.imencode(".png", image)[1].tobytes())


def write_file(name, content):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(content)


def read_rows(name):
    return list(csv.DictReader(Path(name).read_text(encoding="utf-8").splitlines()))


def read_tree(directory):
    files = (path for path in Path(directory).rglob("*") if path.is_file() and path.name != ".lock")
    return {path.as_posix(): path.read_bytes() for path in files}


def test_every_file_has_a_status_in_table_report_and_summary(casting):
    write_image("job/scan.001")
    for name in ("broken.png", "notes.txt", ".DS_Store", "__MACOSX/a.png"):
        write_file(f"job/{name}", b"text")
    output, error = casting("detect", "job", "--out", "out")
    rows = {Path(row["image"]).name: row for row in read_rows("out/images.csv")}
    expected = {"a.png": "inspected", "scan.001": "inspected", "broken.png": "not inspected"}
    expected |= dict.fromkeys(["notes.txt", ".DS_Store", "__MACOSX"], "skipped")
    assert {name: row["status"] for name, row in rows.items()} == expected
    assert all(bool(row["problem"]) == (row["status"] != "inspected") for row in rows.values())
    assert "Inspected: 2. Not inspected: 1. Skipped: 3." in output and error == rows["broken.png"]["problem"]
    assert all(name in Path("out/report.html").read_text(encoding="utf-8") for name in expected)
    assert [result.path.name for result in detect("job", "out")] == ["a.png", "broken.png", "scan.001"]


def test_tables_match_the_detector_and_keep_names_as_text():
    write_image("=1+1/a.png")
    write_file("job/broken.png", b"")
    detect(["=1+1", "job"], "out")
    rows, expected = read_rows("out/detections.csv"), load_detector()(IMAGE)
    assert ",".join(rows[0]) == "image,x1,y1,x2,y2,score,label,area_px,diameter_px,length_px,number"
    assert rows[0]["image"].startswith("'=") and len(list(Path("out/overlays").iterdir())) == 2
    for column, values in {"x1": expected.boxes[:, 0], "length_px": expected.lengths}.items():
        np.testing.assert_allclose([float(row[column]) for row in rows], [*values] * 2, atol=0.01)
    assert [int(row["number"]) for row in rows] == [*range(1, len(expected) + 1)] * 2
    coco = COCO("out/detections.json")
    assert len(coco.imgs) == 2 and len(coco.anns) == len(rows)
    assert coco.anns[1]["bbox"][:2] == pytest.approx(expected.boxes[0, :2], abs=0.01)


def test_hot_and_dead_pixels_do_not_change_the_detections():
    pixels = IMAGE.astype(np.uint16) * 16
    write_image("job/a.png", pixels)
    pixels[100, 100], pixels[400, 300] = 65535, 30000
    write_image("job/b.png", pixels)
    clean, defective = detect("job", "out", "frequency-guided")
    assert len(clean.found)
    np.testing.assert_allclose(defective.found.boxes, clean.found.boxes, atol=0.5)


def test_unexpected_error_fails_only_that_file(monkeypatch):
    def raise_memory_error(*_):
        raise MemoryError

    write_image("job/flat.png", np.zeros((40, 40), np.uint8))
    monkeypatch.setattr(batch, "measure_defect", raise_memory_error)
    failed, inspected = detect("job", "out")
    assert failed.found is None and "MemoryError" in failed.problem and inspected.status == "inspected"


@pytest.mark.parametrize(
    "name", [*outputs.RESULT_FILES, "overlays", "overlays/000001_a.jpg", "labelme", "labelme/originals.json"]
)
def test_foreign_file_is_refused_before_the_work(name, monkeypatch):
    write_file(f"out/{name}", b"the user's")
    monkeypatch.setattr(batch, "_inspect_files", pytest.fail)
    with pytest.raises(CastingError, match=Path(name).name):
        detect("job", "out", labelme=True)
    assert read_tree("out") == {f"out/{name}": b"the user's"}


def test_rerun_replaces_only_unmodified_outputs():
    write_image("job/overlays/260114_wheel.jpg")
    assert [result.path.name for result in detect("job", "job", labelme=True)] == ["a.png", "260114_wheel.jpg"]
    label_file = next(Path("job/labelme").glob("a-*.json"))
    label_file.write_text("corrected")
    assert len(detect("job", "job", overlays=False, labelme=True)) == 2
    assert [path.name for path in Path("job/overlays").iterdir()] == ["260114_wheel.jpg"]
    assert label_file.read_text() == "corrected"
    detect("job", "elsewhere")
    assert len(read_rows("elsewhere/images.csv")) == 2
    write_file("job/images.csv", Path("job/images.csv").read_bytes() + b"checked by hand\n")
    with pytest.raises(CastingError, match=r"images\.csv .*edited"):
        detect("job", "job")


def test_outputs_without_a_manifest_are_recognized():
    write_file(
        "job/out/detections.json", json.dumps({"info": {"description": "Model-labelled by casting_lib"}}).encode()
    )
    write_file(
        "job/out/images.csv", b"image,status,detections,overlay,problem\r\nb.png,inspected,1,overlays/000001_b.jpg,\r\n"
    )
    write_image("job/out/overlays/000001_b.jpg")
    detect("job", "job/out")
    assert len(read_rows("job/out/images.csv")) == 1
    assert [path.name for path in Path("job/out/overlays").iterdir()] == ["000001_a.jpg"]


def test_locked_or_unwritable_directory_is_refused():
    with lock_directory(Path("out")), pytest.raises(CastingError, match="Another process"):
        detect("job", "out")
    with pytest.raises(CastingError, match="Cannot write"):
        detect("job", "job/a.png/out")


def raise_keyboard_interrupt(*_, **__):
    raise KeyboardInterrupt


def test_interrupt_leaves_the_previous_outputs_unchanged(monkeypatch):
    detect("job", "out")
    expected = read_tree("out")
    write_image("job/0.png", IMAGE[::-1])
    monkeypatch.setattr(batch.report, "write_report", raise_keyboard_interrupt)
    with pytest.raises(KeyboardInterrupt):
        detect("job", "out", labelme=True)
    assert read_tree("out") == expected


@pytest.mark.parametrize("move_count", range(5))
def test_interrupted_publication_mixes_no_runs_and_can_be_repeated(move_count, monkeypatch):
    names = ["overlays/1.jpg", *outputs.RESULT_FILES]

    def publish(content):
        with outputs.publish_outputs(Path("out"), names) as staging:
            for name in names:
                write_file(staging / name, content)

    publish(b"first")
    moves = iter([shutil.move] * move_count + [raise_keyboard_interrupt])
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(shutil, "move", lambda *paths: next(moves)(*paths))
        publish(b"second")
    assert [read_tree("out").get(f"out/{name}") for name in names] == [b"second"] * move_count + [None] * (
        5 - move_count
    )
    publish(b"third")
    assert {Path("out", name).read_bytes() for name in names} == {b"third"}
