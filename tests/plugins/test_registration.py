import json
import re
import shutil
import sys
from pathlib import Path

import pandas as pd
import pytest
import torch

import casting_lib
from casting_lib import CastingError, plugins, presets, recipe_for
from casting_lib.data.datasets import open_split
from casting_lib.data.loader import Batch
from casting_lib.experiments.plan import get_run_directory
from casting_lib.losses import HEAD_LOSSES
from casting_lib.models.network import Network

MANUAL = Path(__file__).parents[2] / "docs/adding-a-row.md"
PLUGIN, ALL_COMPONENTS = re.findall(r"```python\n(# \w+\.py\n.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)


def unregister_all():
    while plugins._REGISTERED:
        (field, name), _ = plugins._REGISTERED.popitem()
        del plugins._get_registries()[field][name]
    presets.PLUGIN_ROWS.clear()


@pytest.fixture(autouse=True)
def reset_registries():
    yield
    unregister_all()


@pytest.fixture
def plugin_path(tmp_path):
    (tmp_path / "my_block.py").write_text(PLUGIN)
    return tmp_path / "my_block.py"


@pytest.fixture(scope="module")
def ablation(tmp_path_factory, castings):
    """Return the output directory, the options and the table of the manual's ablation."""
    directory = tmp_path_factory.mktemp("ablation")
    (directory / "my_block.py").write_text(PLUGIN)
    casting_lib.load_plugin(directory / "my_block.py")
    options = {"data": castings, "profile": "smoke", "seeds": 1, "device": "cpu", "steps": 4}
    table = casting_lib.ablate(["baseline", "mine"], directory / "out", **options)
    unregister_all()
    return directory / "out", options, table


@pytest.fixture
def plugin_run(ablation):
    return next(ablation[0].glob("runs/mine-*"))


def test_ablate_writes_table_and_forest_plot(ablation):
    out, _, table = ablation
    baseline, mine = (
        casting_lib.compare(*sorted(out.glob("runs/*"))).loc["ap50", name] for name in ("first", "second")
    )
    assert list(table.index) == ["baseline", "mine"] and list(table["score"]) == pytest.approx([baseline, mine])
    assert table.at["mine", "gain"] == pytest.approx(mine - baseline)
    assert table.at["mine", "verdict"].startswith("needs more")
    assert {path.suffix for path in out.glob("ablation.*")} == {".csv", ".md", ".tex", ".png", ".pdf"}
    assert pd.read_csv(out / "ablation.csv", index_col=0).at["mine", "verdict"] == table.at["mine", "verdict"]


def test_ablate_command_reuses_finished_runs(ablation, plugin_path, casting, castings):
    out = ablation[0]
    modification_times = {path: path.stat().st_mtime_ns for path in out.glob("runs/*/record.json")}
    plugin_path.write_text(f"# A comment changes nothing.\n{PLUGIN}", encoding="utf-8-sig", newline="\r\n")
    options = ["--data", castings, "--profile", "smoke", "--seeds", 1, "--set", "steps=4", "--out", out]
    output, error = casting("ablate", "--rows", "baseline,mine", "--plugin", plugin_path, *options)
    assert error is None and "mine" in output and "needs more" in output
    assert {path: path.stat().st_mtime_ns for path in out.glob("runs/*/record.json")} == modification_times


def test_edited_plugin_is_a_different_run(plugin_run, plugin_path, castings):
    recipe, split = casting_lib.Recipe.from_dict(read_stored_recipe(plugin_run)), open_split(castings)
    casting_lib.load_plugin(plugin_path)
    assert get_run_directory(plugin_run.parents[1], recipe, split, 0) == plugin_run
    plugin_path.write_text(PLUGIN.replace("2 * x", "3 * x"))
    casting_lib.load_plugin(plugin_path)
    assert get_run_directory(plugin_run.parents[1], recipe, split, 0) != plugin_run
    with pytest.raises(CastingError, match="different plugin source"):
        casting_lib.train(recipe, castings, plugin_run)
    with pytest.raises(CastingError, match="source code of attention='local-contrast' has changed"):
        casting_lib.evaluate(plugin_run, castings)


def read_stored_recipe(run_directory):
    return json.loads((run_directory / "run.json").read_text())["request"]["recipe"]


def test_format_1_run_of_registered_block_is_recognized(plugin_run, plugin_path, castings, tmp_path):
    recipe, split = casting_lib.Recipe.from_dict(read_stored_recipe(plugin_run)), open_split(castings)
    released_directory = get_run_directory(tmp_path, recipe, split, 0)  # nothing is registered, so it has no digest
    shutil.copytree(plugin_run, released_directory)
    for path in released_directory.glob("*.json"):
        path.write_text(re.sub(r',"plugin_digest":"\w+"', "", path.read_text()))
    assert "plugin_digest" not in read_stored_recipe(released_directory)
    casting_lib.load_plugin(plugin_path)
    assert get_run_directory(tmp_path, recipe, split, 0) == released_directory
    assert casting_lib.train(recipe, castings, released_directory).recipe.plugin_digest == ""

    plugin_path.write_text(PLUGIN.replace("2 * x", "3 * x"))
    casting_lib.load_plugin(plugin_path)
    assert get_run_directory(tmp_path, recipe, split, 0) != released_directory


def test_stored_model_runs_only_plugin_named_by_user(plugin_run, plugin_path, casting, castings, tmp_path, monkeypatch):
    def skip_export(network, *arguments):
        raise CastingError(f"exporting {network}")

    monkeypatch.setattr("casting_lib.inference.export.export_onnx", skip_export)  # an export takes many seconds
    monkeypatch.setattr("casting_lib.inference.export.write_graph", lambda *arguments: None)
    model = shutil.copytree(plugin_run, tmp_path / "model")
    (model / "my_block.py").write_text("raise SystemExit('this file was executed')")
    sys.modules.pop("casting_plugin_my_block", None)
    detect = ["detect", next(castings.rglob("*.png")), "--model", model, "--out", tmp_path / "detections"]
    evaluate, export = ["evaluate", model, "--data", castings], ["export", model, "--out", tmp_path / "model.onnx"]
    for command in (detect, evaluate, export):
        assert re.match("This model needs attention='local-contrast'.*--plugin", casting(*command)[1])
    assert "casting_plugin_my_block" not in sys.modules
    for command, expected in ((detect, "^None$"), (evaluate, "^None$"), (export, "LocalContrastGate")):
        unregister_all()
        assert re.search(expected, str(casting(*command, "--plugin", plugin_path)[1]))


def test_documented_backbone_neck_and_box_loss_receive_gradients(tmp_path):
    assert max(PLUGIN.count("\n"), ALL_COMPONENTS.count("\n") / 3) < 30
    (tmp_path / "components.py").write_text(ALL_COMPONENTS)
    casting_lib.load_plugin(tmp_path / "components.py")
    recipe = recipe_for("plain", "smoke")
    plugins.validate_components(recipe)
    network, images, index = Network(recipe), torch.randn(2, 1, 64, 64), torch.tensor([0])
    batch = Batch(images, torch.tensor([[8.0, 8, 32, 32]]), index, index)
    predictions, compute_loss = network(images), HEAD_LOSSES[recipe.head][1]
    terms = compute_loss(predictions, batch, recipe)
    assert terms[0] != compute_loss(predictions, batch, recipe.replace(box_loss="ciou"))[0]
    terms.sum().backward()
    assert [type(module).__name__ for module in (network.backbone, network.neck)] == ["PlainBackbone", "LateralNeck"]
    assert all(next(module.parameters()).grad.any() for module in (network.backbone, network.neck))


def test_row_inherits_budget_and_dataset_of_its_base():
    casting_lib.register_row("first", "yolov3-gn", focal=False)
    casting_lib.register_row("second", "first", zoom=0.1)
    expected = {"name": "second", "zoom": 0.1, "focal": False}
    assert recipe_for("second").differences(recipe_for("yolov3-gn")) == expected
    assert presets.get_default_dataset("second") == "pipe-welds"


def test_plugin_imports_module_beside_it(tmp_path):
    (tmp_path / "sibling_of_plugin.py").write_text("ZOOM = 0.4")
    (tmp_path / "rows.py").write_text(
        "import casting_lib, sibling_of_plugin\ncasting_lib.register_row('zoomed', zoom=sibling_of_plugin.ZOOM)"
    )
    casting_lib.load_plugin(tmp_path / "rows.py")
    assert recipe_for("zoomed").zoom == 0.4 and str(tmp_path) not in sys.path


class WrongStride(torch.nn.Module):
    def __init__(self, recipe, in_widths):
        super().__init__()
        self.widths = in_widths[1:4]

    def forward(self, maps):
        return maps[1:4]


@pytest.mark.parametrize(
    ("field", "component", "base", "message"),
    [
        ("attention", lambda channels: torch.nn.MaxPool2d(2), "baseline", "must return the shapes"),
        ("attention", lambda channels: torch.nn.Tanh(), "ssd", "backbone='vgg' does not use"),
        ("neck", WrongStride, "baseline", "neck='faulty' must return the shapes"),
        ("box_loss", lambda boxes, gt_boxes, size: (boxes - gt_boxes).mean(), "baseline", r"\[\(3,\)\], not \[\(\)\]"),
        ("box_loss", lambda boxes, gt_boxes, size: boxes[:, 0], "ssd", "head='single-shot' does not use"),
    ],
)
def test_faulty_component_is_rejected_before_any_training(field, component, base, message, tmp_path):
    getattr(casting_lib, f"register_{field}")("faulty", component)
    casting_lib.register_row("mine", base, **{field: "faulty"})
    with pytest.raises(CastingError, match=message):
        casting_lib.ablate([base, "mine"], tmp_path / "out", profile="smoke")
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        ("register_attention", ("frequency", torch.nn.Identity), "built in"),
        ("register_attention", ("mine", torch.nn.Identity()), "class or a function"),
        ("register_row", ("baseline",), "built in"),
        ("register_row", ("../mine",), "row name"),
        ("register_row", ("mine", "baselin"), "did you mean baseline"),
        ("load_plugin", ("missing.py",), "existing .py file"),
        ("ablate", (["baseline"], "out"), "two or more"),
        ("ablate", (["baseline", "fda", "baseline"], "out"), "two or more different"),
        ("ablate", (["baseline", "mine"], "out"), "Unknown recipe 'mine'"),
    ],
)
def test_invalid_argument_is_rejected(function, arguments, message):
    with pytest.raises(CastingError, match=message):
        getattr(casting_lib, function)(*arguments)


def test_ablate_rejects_rows_with_equal_recipes(castings, tmp_path):
    with pytest.raises(CastingError, match="baseline and fda have the same recipe"):
        casting_lib.ablate(["baseline", "fda"], tmp_path, data=castings, profile="smoke", attention="none")


def test_ablate_resumes_interrupted_run(ablation, plugin_run, plugin_path, interrupt_at, tmp_path):
    out, options, expected = ablation
    shutil.copytree(out, tmp_path / "out", ignore=shutil.ignore_patterns("mine-*"))
    casting_lib.load_plugin(plugin_path)
    interrupt_at(2)
    with pytest.raises(KeyboardInterrupt):
        casting_lib.ablate(["baseline", "mine"], tmp_path / "out", **options)
    assert (tmp_path / "out/runs" / plugin_run.name / "checkpoint.pt").exists()
    pd.testing.assert_frame_equal(casting_lib.ablate(["baseline", "mine"], tmp_path / "out", **options), expected)
    weights = [path / "weights.safetensors" for path in (plugin_run, tmp_path / "out/runs" / plugin_run.name)]
    assert weights[0].read_bytes() == weights[1].read_bytes()
