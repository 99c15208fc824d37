"""Notebook 15, followed as its text says. Its cells run in this process, which saves three kernel starts."""

import json

import cv2
import nbformat
import numpy as np
from conftest import REPOSITORY

from casting_lib.inference.model_store import ModelMetadata


def run_notebook(**parameters):
    namespace = {}
    for cell in nbformat.read(REPOSITORY / "notebooks/15_your_own_radiographs.ipynb", 4).cells:
        if cell.cell_type == "code":
            exec(cell.source, namespace)
            namespace |= parameters if "parameters" in cell.metadata.get("tags", ()) else {}
    return namespace


def test_defaults_then_own_images_then_corrected_labels(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("CASTING_OUT", raising=False)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    (images := tmp_path / "home/parts").mkdir(parents=True)
    for seed in range(12):
        background = cv2.resize(np.random.default_rng(seed).uniform(1500, 2100, (6, 6)), (96, 96))
        cv2.imwrite(images / f"{seed}.png", cv2.circle(background, (40, 50), 8, 2400, -1).astype(np.uint16))

    assert run_notebook(steps=1)["record"].dataset == "images" and not (tmp_path / "out/found").exists()

    assert len(run_notebook(folder="~/parts")["results"]) == 12 and len(list(images.iterdir())) == 12
    label_files = sorted(tmp_path.glob("out/found/labelme/[0-9]*.json"))
    outputs = {path: path.read_bytes() for path in tmp_path.glob("out/found/*.*")}
    assert len(label_files) == 12 and tmp_path / "out/found/report.html" in outputs

    assert run_notebook(folder="out/found/labelme")["split"] is None
    assert "Nobody has reviewed" in capsys.readouterr().out

    for path in label_files:
        shapes = [{"label": "pore", "shape_type": "rectangle", "points": [[30, 40], [50, 60]]}]
        path.write_text(json.dumps(json.loads(path.read_text()) | {"shapes": shapes}))
    namespace = run_notebook(folder="out/found/labelme", steps=1)
    assert len(ModelMetadata.read(namespace["run_directory"]).seen) + len(namespace["record"].test) == 12
    assert namespace["split"].train[0].load().dtype == np.uint16
    assert {path: path.read_bytes() for path in outputs} == outputs
