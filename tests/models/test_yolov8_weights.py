"""The key conversion. `benchmarks/equivalence.py` compares the outputs with those of the real YOLOv8s."""

import pytest
import torch
from safetensors.torch import save_file

import casting_lib
from casting_lib import CastingError, recipe_for
from casting_lib.inference.model_store import ModelMetadata
from casting_lib.inference.torch_runtime import load_network
from casting_lib.models.blocks import SPPF, C2f, Conv
from casting_lib.models.network import Network
from casting_lib.models.yolov8_weights import YOLOV8_TERMS, read_yolov8_weights


def export_module(prefix, module):
    """Return the tensors of `module` under YOLOv8's key names."""
    if isinstance(module, Conv):
        return module[0].state_dict(prefix=f"{prefix}.conv.") | module[1].state_dict(prefix=f"{prefix}.bn.")
    if not isinstance(module, C2f | SPPF):
        return module.state_dict(prefix=f"{prefix}.")
    tensors = export_module(f"{prefix}.cv1", module.enter) | export_module(f"{prefix}.cv2", module.merge)
    if isinstance(module, C2f):
        for key, tensor in export_module(f"{prefix}.cv1", module.bypass).items():
            tensors[key] = torch.cat([tensor, tensors[key]]) if tensor.ndim else tensor
        for index, bottleneck in enumerate(module.chain):
            for position in (0, 1):
                tensors |= export_module(f"{prefix}.m.{index}.cv{position + 1}", bottleneck.body[position])
    return tensors


@pytest.fixture(scope="module")
def source():
    """Return a narrow color network with 80 classes, and its tensors under YOLOv8's key names."""
    torch.manual_seed(0)
    network = Network(recipe_for("baseline", "smoke", colour=True), 80)
    network(torch.randn(2, 3, 64, 64))  # updates the running statistics
    stem, *stages = network.backbone.stages
    layers = dict(enumerate([stem, *(layer for stage in stages for layer in stage)]))
    for index, name in {12: "down4", 15: "down3", 16: "shrink3", 18: "up4", 19: "shrink4", 21: "up5"}.items():
        layers[index] = getattr(network.neck, name)
    for name, branches in (("cv2", network.head.box), ("cv3", network.head.classify)):
        layers |= {f"22.{name}.{level}.{depth}": branches[level][depth] for level in range(3) for depth in range(3)}
    tensors = {"model.22.dfl.conv.weight": torch.arange(16.0).view(1, 16, 1, 1)}
    for index, layer in layers.items():
        tensors |= export_module(f"model.{index}", layer)
    return network.eval(), tensors


@pytest.fixture
def path(source, tmp_path):
    save_file(source[1], tmp_path / "yolov8.safetensors")
    return tmp_path / "yolov8.safetensors"


def test_every_tensor_is_restored(source, path):
    expected = source[0].state_dict()
    torch.testing.assert_close(read_yolov8_weights(path, expected), dict(expected), rtol=0, atol=0)


def test_grayscale_stem_equals_color_stem_on_equal_channels(source, path):
    network, images = Network(recipe_for("baseline", "smoke"), 80).eval(), torch.randn(1, 1, 32, 32)
    network.load_state_dict(read_yolov8_weights(path, network.state_dict()))
    expected = source[0].backbone.stages[0](images.expand(-1, 3, -1, -1))
    torch.testing.assert_close(network.backbone.stages[0](images), expected)


def test_training_starts_from_exported_weights(source, path, castings, tmp_path):
    options = {"profile": "smoke", "steps": 2, "learning_rate": 1e-9, "seed": 1, "device": "cpu"}
    record = casting_lib.train("fda", castings, tmp_path / "run", start_from=path, **options)
    actual, expected = (network.neck.up5.merge[0].weight for network in (load_network(tmp_path / "run"), source[0]))
    torch.testing.assert_close(actual, expected, atol=1e-3, rtol=0)
    assert record.started_from and YOLOV8_TERMS in ModelMetadata.read(tmp_path / "run").terms


def test_incompatible_files_are_rejected(source, path):
    state_dict, tensors = source[0].state_dict(), source[1]
    with pytest.raises(CastingError, match="--profile paper"):
        read_yolov8_weights(path, Network(recipe_for("baseline")).state_dict())
    fused = {key: tensor for key, tensor in tensors.items() if ".bn." not in key}
    for content, message in ((fused, "before it is fused"), (state_dict, "not the state dict of a YOLOv8")):
        save_file(content, path)
        with pytest.raises(CastingError, match=message):
            read_yolov8_weights(path, state_dict)
    torch.save(tensors, path)
    with pytest.raises(CastingError, match="not a safetensors file"):
        read_yolov8_weights(path, state_dict)
