import huggingface_hub
import pytest
import timm
import torch
from safetensors.torch import save_file

from casting_lib import CastingError, Recipe
from casting_lib.models.network import Network
from casting_lib.models.pretrained import INPUT_GAIN, get_pretrained_terms, load_pretrained_encoder


@pytest.fixture(autouse=True)
def offline_hub(monkeypatch):
    def fail(*_):
        raise huggingface_hub.errors.LocalEntryNotFoundError("offline")

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", fail)


@pytest.mark.parametrize("name", ["test_resnet", "test_convnext", "test_efficientnet"])
def test_gray_encoder_from_file_matches_timm_on_repeated_channels(name, tmp_path):
    reference = timm.create_model(name).eval()
    save_file(reference.state_dict(), tmp_path / "weights.safetensors")
    recipe = Recipe(backbone=f"timm/{name}", pretrained=str(tmp_path / "weights.safetensors"))
    network, images = Network(recipe).eval(), torch.randn(1, 1, 64, 96)
    load_pretrained_encoder(network.backbone, recipe)
    expected = reference.forward_intermediates(images.expand(-1, 3, -1, -1) * INPUT_GAIN, intermediates_only=True)
    torch.testing.assert_close(network.backbone(images)[1:], expected[-4:], atol=1e-4, rtol=1e-3)
    assert network(images).logits.shape == (1, 8 * 12 + 4 * 6 + 2 * 3, 1)
    assert str(tmp_path) not in get_pretrained_terms(recipe)[0]


def test_hub_is_needed_only_to_load_initial_weights():
    recipe = Recipe(backbone="timm/resnet18.a1_in1k", pretrained="hub")
    with torch.device("meta"):
        network = Network(recipe)
    with pytest.raises(CastingError, match=r"timm/resnet18\.a1_in1k.*pretrained=FILE"):
        load_pretrained_encoder(network.backbone, recipe)
    assert "apache-2.0" in get_pretrained_terms(recipe)[0] and not get_pretrained_terms(Recipe())


@pytest.mark.parametrize(("content", "message"), [(None, "not a readable"), ({"a": torch.ones(1)}, "has no tensor")])
def test_unusable_weights_file_is_rejected(content, message, tmp_path):
    recipe = Recipe(backbone="timm/test_resnet", pretrained=str(tmp_path / "weights.safetensors"))
    if content:
        save_file(content, recipe.pretrained)
    with pytest.raises(CastingError, match=message):
        load_pretrained_encoder(Network(recipe).backbone, recipe)


@pytest.mark.parametrize(
    ("name", "message"), [("resnet81", "did you mean"), ("local-dir:models", "Unknown"), ("test_vit", "strides")]
)
def test_unusable_backbone_name_is_rejected(name, message):
    with pytest.raises(CastingError, match=message) as error:
        Network(Recipe(backbone=f"timm/{name}"))
    assert len(str(error.value)) < 200


def test_pretrained_requires_timm_backbone():
    with pytest.raises(CastingError, match="requires backbone=timm/"):
        load_pretrained_encoder(torch.nn.Identity(), Recipe(pretrained="hub"))
    with pytest.raises(CastingError, match="no pretrained weights for backbone=yolov8"):
        get_pretrained_terms(Recipe(pretrained="hub"))
