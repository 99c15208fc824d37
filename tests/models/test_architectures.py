import hashlib
import re
from operator import attrgetter

import pytest
import timm
import torch
import torchvision

from casting_lib import recipe_for
from casting_lib.data.loader import Batch
from casting_lib.losses import HEAD_LOSSES
from casting_lib.models.backbones import build_table1_backbone
from casting_lib.models.blocks import LEAKY, OFFSET_UNIT, SPPF, Bottleneck, DeformConv2d
from casting_lib.models.heads import BINS, decode_boxes
from casting_lib.models.necks import AdaptiveFusion
from casting_lib.models.network import Network, count_parameters
from casting_lib.presets import ROWS


@pytest.fixture(autouse=True)
def seed_torch():
    torch.manual_seed(0)


def build_paper_network(row, class_count=1):
    with torch.device("meta"):
        return Network(recipe_for(row, "paper"), class_count)


def test_table1_backbone_has_published_shapes():
    with torch.device("meta"):
        backbone = build_table1_backbone(recipe_for("baseline", "paper"), 1)
        shapes = [tuple(x.shape[1:]) for x in backbone(torch.empty(1, 1, 640, 640))]
    assert shapes == [(32, 320, 320), (64, 160, 160), (128, 80, 80), (256, 40, 40), (512, 20, 20)]
    assert [sum(isinstance(m, Bottleneck) for m in stage.modules()) for stage in backbone.stages] == [0, 3, 3, 6, 3]
    assert backbone.stages[0][0].kernel_size == (6, 6)
    assert sum(isinstance(module, torch.nn.ReLU) for module in backbone.modules()) == 5


def test_paper_baseline_has_yolov8s_parameter_count():
    network = Network(recipe_for("baseline", "paper", colour=True), 80)
    assert count_parameters(network) == 11_166_560 - BINS  # Ultralytics counts its constant bin indices


def test_weld_networks_have_published_shapes_and_parameter_counts():
    backbone = build_paper_network("yolov3-gn").backbone
    shapes = [tuple(x.shape[1:]) for x in backbone(torch.empty(2, 3, 640, 640, device="meta"))]
    assert shapes[2:] == [(40, 80, 80), (112, 40, 40), (160, 20, 20)]
    with torch.device("meta"):
        darknet = timm.create_model("darknet53", num_classes=0)
    assert count_parameters(build_paper_network("yolov3").backbone) == count_parameters(darknet)
    assert count_parameters(build_paper_network("yolov3", 80)) == 61_949_149  # Redmon and Farhadi's, for COCO


def test_ghost_module_hook_preserves_gradients():
    stem = Network(recipe_for("ghostnet", "smoke")).backbone.stages[0].double()
    x = torch.randn(2, 3, 32, 32, dtype=torch.float64).to(memory_format=torch.channels_last)
    actual = torch.autograd.grad(stem(x).sin().sum(), list(stem.parameters()))
    hooked = [module for module in stem.modules() if module._forward_hooks]
    for module in hooked:
        module._forward_hooks.clear()
    assert hooked
    torch.testing.assert_close(actual, torch.autograd.grad(stem(x).sin().sum(), list(stem.parameters())))


def test_sppf_equals_parallel_max_pools():
    block, x = SPPF(8, LEAKY).eval(), torch.randn(1, 8, 15, 17)
    reduced = block.enter(x)
    pools = [torch.nn.functional.max_pool2d(reduced, size, 1, size // 2) for size in (5, 9, 13)]
    torch.testing.assert_close(block(x), block.merge(torch.cat([reduced, *pools], dim=1)))


def test_deformable_convolution_matches_torchvision():
    layer, x = DeformConv2d(4, 6), torch.randn(2, 4, 7, 9)
    torch.nn.init.normal_(layer.offsets.weight, std=3)
    offsets = (OFFSET_UNIT * layer.offsets(x)).unflatten(1, (2, 9)).transpose(1, 2).flatten(1, 2)
    expected = torchvision.ops.deform_conv2d(x, offsets, layer.mix.weight.view(6, 4, 3, 3), padding=1)
    assert offsets.abs().max() > 2
    torch.testing.assert_close(layer(x), expected, atol=1e-5, rtol=1e-4)


def test_adaptive_fusion_is_convex_combination_per_pixel():
    fusion = AdaptiveFusion([8, 16, 32], target=1).eval()
    fusion.refine = torch.nn.Identity()
    maps = [torch.randn(1, 8, 16, 16), torch.randn(1, 16, 8, 8), torch.randn(1, 32, 4, 4)]
    aligned = [resample(x) for resample, x in zip(fusion.resample, maps, strict=True)]
    weights = fusion.weigh(torch.cat(aligned, 1))
    torch.testing.assert_close(weights.sum(1), torch.ones(1, 8, 8))
    torch.testing.assert_close(fusion(maps), torch.einsum("blhw,lbchw->bchw", weights, torch.stack(aligned)))


def test_boxes_are_decoded_in_float32():
    bins = (torch.nn.functional.one_hot(torch.tensor([[1, 2, 3, 4]]), BINS) * 100).bfloat16()
    boxes = decode_boxes(bins, torch.tensor([[603.0, 301.0]]), torch.tensor([[8.0]]))
    assert boxes.tolist() == [[595, 285, 627, 333]]


# Computed with release 0.3.0, under the smoke profile. Stored weights and checkpoints depend on these keys.
STATE_DICT_DIGESTS = {
    "17e0f32032": "baseline raw ace-only",
    "c417393177": "fda fda-mpdiou fda-fixed fda-iou",
    "8503362bbc": "fda-pfrm frequency-guided",
    "526a0f12ea": "attention-p2",
    "01c8a43ebd": "attention-p2-p3",
    "b8c12f29ba": "attention-p2-p4",
    "df63c2c8b1": "fused-2",
    "75900df037": "fused-3",
    "d5e08c065e": "multi-scale-yolo",
    "0302cb1a13": "padsfpn",
    "100ccbd49a": "adsm",
    "eb02517439": "coordinate-attention",
    "85527c6eda": "self-attention",
    "410b6f9471": "ds-cascade-rcnn",
    "6dcbe886d7": "ghostnet ghostnet-focal",
    "d3fd136d26": "ghostnet-sppf",
    "1ee07ed7fe": "ghostnet-se",
    "84fe65b49d": "ghostnet-1x1",
    "5653019cec": "ghostnet-sppf-se-focal",
    "3448de82e4": "yolov3-gn",
    "c15ed7ba3c": "yolov3",
    "3cbe0bab15": "ssd",
    "dcab8a8513": "faster-rcnn",
    "8222eecaf9": "inspector simulated lean lean-varied lean-negatives lean-planted lean-inverted lean-mined",
}


@pytest.mark.parametrize(("expected", "rows"), STATE_DICT_DIGESTS.items())
def test_state_dict_keys_and_shapes_match_release(expected, rows):
    for row in rows.split():
        tensors = Network(recipe_for(row, "smoke")).state_dict()
        signature = repr([(key, tuple(tensor.shape)) for key, tensor in tensors.items()])
        assert hashlib.sha256(signature.encode()).hexdigest()[:10] == expected, row


ZERO_GRADIENT_PATTERNS = {
    "fda-fixed": r"logits$",  # frozen frequencies
    "self-attention": r"\.(project|restore)\.",  # behind a zero-initialized batch norm
}


def list_distinct_recipes():
    """Return one recipe for each combination of network and loss."""
    fields = "backbone attention frequency_search neck fused_levels leak_sppf widen squeeze head"
    get_key = attrgetter(*fields.split(), "box_loss", "focal")
    recipes = [recipe_for(row, "smoke") for row in ROWS] + [recipe_for("baseline", "smoke", backbone="table1")]
    return list({get_key(recipe): recipe for recipe in reversed(recipes)}.values())


@pytest.mark.parametrize("recipe", list_distinct_recipes(), ids=attrgetter("name"))
def test_every_parameter_gets_nonzero_gradient(recipe):
    network = Network(recipe, 3)
    for gate in network.modules():
        if isinstance(next(gate.children(), None), torch.nn.Linear):
            gate[1] = torch.nn.LeakyReLU()  # all four ReLU units of a narrow gate can be inactive at initialization
    images = torch.randn(2, network.channels, 96, 96)
    predictions = network(images)
    boxes, scores = predictions.decode()
    assert boxes.shape == (2, scores.shape[1], 4) and scores.shape[2] == 3
    gt_boxes = torch.tensor([[6.0, 6, 18, 18], [60, 20, 84, 44], [16, 32, 64, 80], [2, 2, 94, 94]])  # for every level
    crack_masks = torch.zeros(2, 96, 96, dtype=torch.int8)
    batch = Batch(images, gt_boxes, torch.tensor([0, 1, 2, 0]), torch.tensor([0, 0, 0, 1]), crack_masks)
    term_names, compute_loss = HEAD_LOSSES[recipe.head]
    terms = compute_loss(predictions, batch, recipe)
    terms.sum().backward()
    assert len(terms) == len(term_names)
    gradients = {name: parameter.grad for name, parameter in network.named_parameters()}
    assert all(gradient.isfinite().all() for gradient in gradients.values())
    expected = [name for name in gradients if re.search(ZERO_GRADIENT_PATTERNS.get(recipe.name, "^$"), name)]
    assert [name for name, gradient in gradients.items() if not gradient.any()] == expected
