"""Backbones from timm, and their pretrained weights. Building a network never downloads or reads a file."""

from difflib import get_close_matches
from pathlib import Path
from typing import Any

from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import Tensor, nn

from casting_lib.errors import CastingError
from casting_lib.recipe import Recipe

TIMM_PREFIX = "timm/"
HUB = "hub"  # the value of `Recipe.pretrained` that downloads the weights
INPUT_GAIN = 4.0  # brings the network input to about the unit variance of ImageNet preprocessing
LEVEL_STRIDES = (4, 8, 16, 32)


class TimmBackbone(nn.Module):
    """Maps images (B, C, H, W) to themselves, in place of P1, and the feature maps P2 to P5 of a timm model."""

    def __init__(self, recipe: Recipe, in_channels: int) -> None:
        import timm  # takes seconds to import

        super().__init__()
        name = recipe.backbone.removeprefix(TIMM_PREFIX)
        # Also rejects timm's `hf-hub:` and `local-dir:` sources, which a stored recipe must not make us read.
        if name not in (names := [*timm.list_models(), *timm.list_pretrained()]):
            raise CastingError(f"Unknown timm model {name!r}: did you mean {get_close_matches(name, names, 1, 0)[0]}?")
        try:
            self.encoder = timm.create_model(name, features_only=True, in_chans=in_channels)
            strides, widths = self.encoder.feature_info.reduction(), self.encoder.feature_info.channels()
        except RuntimeError:  # the architecture has no feature extractor
            strides, widths = [], []
        if not set(LEVEL_STRIDES) <= set(strides):
            raise CastingError(f"backbone={recipe.backbone} has feature strides {strides}; expected {LEVEL_STRIDES}.")
        last_indices = {stride: index for index, stride in enumerate(strides)}
        self.indices = [last_indices[stride] for stride in LEVEL_STRIDES]
        self.widths = (in_channels, *(widths[index] for index in self.indices))
        self.is_channels_last = getattr(self.encoder, "output_fmt", "NCHW") == "NHWC"

    def forward(self, images: Tensor) -> list[Tensor]:
        features = self.encoder(images * INPUT_GAIN)
        return [
            images,
            *(features[i].permute(0, 3, 1, 2) if self.is_channels_last else features[i] for i in self.indices),
        ]


def load_pretrained_encoder(backbone: nn.Module, recipe: Recipe) -> None:
    """Load `recipe.pretrained` into a timm `backbone`. No tensor may be missing; RGB kernels are summed for gray."""
    if not isinstance(backbone, TimmBackbone):
        raise CastingError(
            f"pretrained={recipe.pretrained} requires backbone={TIMM_PREFIX}NAME, not {recipe.backbone}."
        )
    path = _download_weights(recipe) if recipe.pretrained == HUB else Path(recipe.pretrained).expanduser()
    try:
        # timm's feature extractors flatten `stages.0` to `stages_0`.
        stored = {name.replace("_", "."): tensor for name, tensor in load_file(path).items()}
    except (OSError, SafetensorError) as error:
        raise CastingError(f"pretrained={path} is not a readable safetensors file: {error}") from error
    state = {}
    for name, expected in backbone.encoder.state_dict().items():
        tensor = stored.get(name.replace("_", "."), expected if name.endswith("num_batches_tracked") else None)
        if tensor is not None and tensor.ndim == 4 and (tensor.shape[1], expected.shape[1]) == (3, 1):
            tensor = tensor.float().sum(dim=1, keepdim=True)
        if tensor is None or tensor.shape != expected.shape:
            raise CastingError(f"{path} has no tensor {name} of shape {tuple(expected.shape)} for {recipe.backbone}.")
        state[name] = tensor
    backbone.encoder.load_state_dict(state)


def get_pretrained_terms(recipe: Recipe) -> tuple[str, ...]:
    """Return the license notice of the weights that `recipe` starts from, if any."""
    if recipe.pretrained != HUB:
        name = Path(recipe.pretrained).name
        return (f"Its encoder was initialized from {name}, whose terms apply.",) if name else ()
    config = _get_hub_config(recipe)
    return (f"Its encoder was initialized from {config.hf_hub_id} (license: {config.license or 'see its card'}).",)


def _get_hub_config(recipe: Recipe) -> Any:
    import timm

    name = recipe.backbone.removeprefix(TIMM_PREFIX)
    if not any(name in (tagged, tagged.split(".")[0]) for tagged in timm.list_pretrained()):
        raise CastingError(f"timm lists no pretrained weights for backbone={recipe.backbone}.")
    return timm.get_pretrained_cfg(name)


def _download_weights(recipe: Recipe) -> Path:
    from huggingface_hub import hf_hub_download

    repository = _get_hub_config(recipe).hf_hub_id
    try:
        return Path(hf_hub_download(repository, "model.safetensors"))
    except OSError as error:
        raise CastingError(
            f"Cannot download {repository} from the Hugging Face Hub ({type(error).__name__}). Use "
            "--set pretrained=FILE.safetensors for a local copy, or --set pretrained= to train from scratch."
        ) from error
