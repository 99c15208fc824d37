"""The immutable description of a training run."""

import dataclasses
import math
from dataclasses import dataclass
from typing import Any, get_args, get_origin, get_type_hints

from casting_lib.errors import CastingError, validate_choice

STRIDE = 32  # of the coarsest level; network inputs are multiples of it
CRACK_STRIDE = 8  # of the crack map
ANY_SCALE = (0.01, 100.0)  # scale limits under which every image is resized to `image_size`

# For each format version, the value of a field that a stored recipe omits. Never edit a value: stored runs depend on
# it. Add a new field with the value that reproduces the behavior from before the field existed.
STORED_DEFAULTS: dict[int, dict[str, Any]] = {1: {
    "name": "baseline", "profile": "laptop", "image_size": 576, "scale_limits": (0.75, 1.25), "colour": False,
    "standardise": False, "ace": True, "ace_window": 21, "ace_strength": 0.3, "ace_max_gain": 20.0,
    "noise_units": False, "augment": True, "flips": (0.1, 0.1), "zoom": 0.15, "brightness": 0.25, "contrast": 0.25,
    "mosaic": 0.05, "rotation": 0.0, "quarter_turns": 0.0, "noise": 0.0, "transposition": 0.0, "renderings": 0.0,
    "inversion": 0.0, "planted": 0.0, "features": 0.0, "planted_margin": 2.5, "sound_frames": False,
    "part_balance": 0.0, "finish_share": 0.0, "calming": 0.0, "mined_share": 0.0, "backbone": "yolov8",
    "widths": (16, 32, 64, 96, 128), "depths": (1, 2, 2, 1), "attention": "none", "attention_stages": (2, 3, 4, 5),
    "frequency_search": 0.3, "neck": "pan", "fused_levels": 4, "leak_sppf": False, "widen": False, "squeeze": False,
    "head": "anchor-free", "head_widths": (32, 32), "stage_ious": (0.5,), "proposals": (24, 300), "nms_iou": 0.5,
    "box_loss": "ciou", "box_gain": 7.5, "class_gain": 2.0, "dfl_gain": 1.5, "focal": False, "steps": 5800, "epochs": 0,
    "crop_sizes": (96, 96, 192), "batch_size": 32, "pieces": 2, "defect_share": 0.85, "frame_share": 0.05,
    "frame_batch_size": 2, "optimizer": "muon", "learning_rate": 0.004, "weight_decay": 0.05, "warmup_share": 0.03,
    "decay_share": 0.7, "cosine": False,
    "plugin_digest": "", "pretrained": "", "synthesis": False, "cracks": 0.0, "backgrounds": 0.0, "part_edges": 0.0,
    "unit_zoom": 0.0,
}}  # fmt: skip


@dataclass(frozen=True)
class Recipe:
    """All hyperparameters of a run except its data and seed. The defaults are the laptop baseline."""

    name: str = "baseline"
    profile: str = "laptop"

    # Input: the longer side is resized towards `image_size`, by a factor within `scale_limits`.
    image_size: int = 576
    scale_limits: tuple[float, ...] = (0.75, 1.25)
    colour: bool = False  # RGB input instead of gray
    standardise: bool = False  # normalize each image's mean and standard deviation first
    ace: bool = True
    ace_window: int = 21
    ace_strength: float = 0.3  # `a` of Eq. 3
    ace_max_gain: float = 20.0
    noise_units: bool = False  # instead of ACE: local contrast divided by the local noise level

    # Augmentation. Zoom, brightness and contrast are factors drawn within 1 ± these.
    augment: bool = True
    flips: tuple[float, ...] = (0.1, 0.1)  # probabilities of a horizontal and a vertical flip
    zoom: float = 0.15
    brightness: float = 0.25
    contrast: float = 0.25
    mosaic: float = 0.05  # probability of a four-image mosaic
    rotation: float = 0.0  # maximum, in degrees
    quarter_turns: float = 0.0  # probability of rotating a square crop by 90, 180 or 270 degrees
    noise: float = 0.0  # maximum standard deviation, as a fraction of the white level
    transposition: float = 0.0  # probability of transposing a square crop
    renderings: float = 0.0  # probability of photometric distortion (gamma; less often saturation, blur, noise)
    inversion: float = 0.0  # probability of inverting the intensities
    planted: float = 0.0  # mean number of simulated defects inserted into a crop of the first size
    features: float = 0.0  # probability of an unlabeled distractor: a ring, line, step or mesh
    planted_margin: float = 2.5  # padding of a simulated defect's box, in input pixels

    # Sampling
    sound_frames: bool = False  # also train on the dataset's defect-free frames
    part_balance: float = 0.0  # 0 samples images uniformly, 1 samples parts uniformly
    finish_share: float = 0.0  # fraction of the steps in the final phase, where the next two fields apply
    calming: float = 0.0  # relative reduction of flips, transpositions and simulated content
    mined_share: float = 0.0  # fraction of crops centered on mined hard examples

    # Network
    backbone: str = "yolov8"
    widths: tuple[int, ...] = (16, 32, 64, 96, 128)  # channels of P1 to P5
    depths: tuple[int, ...] = (1, 2, 2, 1)  # bottlenecks of P2 to P5
    attention: str = "none"
    attention_stages: tuple[int, ...] = (2, 3, 4, 5)
    frequency_search: float = 0.3  # fraction of the steps; 0 keeps FcaNet's fixed frequencies
    neck: str = "pan"
    fused_levels: int = 4  # of the progressive neck
    leak_sppf: bool = False  # YOLOv3-GN's additions to the yolov3 neck: SPPF with leaky ReLU,
    widen: bool = False  # a 1x1 channel expansion,
    squeeze: bool = False  # and squeeze-and-excitation
    head: str = "anchor-free"
    head_widths: tuple[int, ...] = (32, 32)  # box branch, class branch
    stage_ious: tuple[float, ...] = (0.5,)  # of the two-stage head: a box head for each
    proposals: tuple[int, ...] = (24, 300)  # of the two-stage head: per training crop, per test image
    nms_iou: float = 0.5

    # Loss
    box_loss: str = "ciou"
    box_gain: float = 7.5
    class_gain: float = 2.0
    dfl_gain: float = 1.5
    focal: bool = False  # for the anchor head's objectness and classes

    # Budget
    steps: int = 5800
    epochs: int = 0  # if set, decides `steps` from the size of the training set
    crop_sizes: tuple[int, ...] = (96, 96, 192)  # cycled, with a constant pixel count per batch
    batch_size: int = 32  # at the first crop size
    pieces: int = 2  # micro-batches: parallel threads on a CPU, gradient accumulation on a GPU
    defect_share: float = 0.85  # fraction of crops positioned to contain a box
    frame_share: float = 0.05  # fraction of the steps, at the end, that train on whole images
    frame_batch_size: int = 2
    optimizer: str = "muon"
    learning_rate: float = 0.004
    weight_decay: float = 0.05
    warmup_share: float = 0.03
    decay_share: float = 0.7  # fraction of the steps over which the learning rate decays to zero
    cosine: bool = False  # cosine decay instead of linear

    plugin_digest: str = ""  # hash of the source of the registered components in use; `train` sets it
    pretrained: str = ""  # initial weights of a `timm/NAME` backbone: "hub", or the path of a safetensors file
    synthesis: bool = False  # augment with `data.transforms.synthesis`, to which the next three fields apply
    cracks: float = 0.0  # mean number of simulated long cracks in a crop of the first size, for head=anchor-free-cracks
    backgrounds: float = 0.0  # probability of replacing a crop without boxes by a simulated background
    part_edges: float = 0.0  # probability of a simulated edge against air in a crop without boxes
    unit_zoom: float = 0.0  # probability of a crop without zoom or subpixel shift, whose noise is not interpolated

    def __post_init__(self) -> None:
        for name, field_type in get_type_hints(Recipe).items():
            object.__setattr__(self, name, _convert_field(name, getattr(self, name), field_type))
        for names, is_valid, requirement in _RULES:
            for name in names.split():
                if not is_valid(getattr(self, name)):
                    raise CastingError(f"Recipe field {name} must be {requirement}, not {getattr(self, name)}.")

    @classmethod
    def from_dict(cls, stored: dict[str, Any], format_version: int = 1) -> "Recipe":
        """Deserialize a recipe. An omitted field gets the default of `format_version`, not the class default."""
        for name in stored:
            validate_choice("recipe field", name, STORED_DEFAULTS[format_version])
        return cls(**STORED_DEFAULTS[format_version] | stored)

    def replace(self, **changes: Any) -> "Recipe":
        """Return a copy with `changes`; strings, as typed after `--set`, are converted to the field types."""
        for name in changes:
            validate_choice("recipe field", name, self.to_dict())
        if "steps" in changes:
            changes.setdefault("epochs", 0)
        return dataclasses.replace(self, **changes)

    @property
    def has_crack_map(self) -> bool:
        return self.head == "anchor-free-cracks"

    @property
    def final_phase_start_step(self) -> int:
        return self.steps - round(self.steps * self.finish_share)

    def get_final_phase_recipe(self) -> "Recipe":
        """Return the recipe with its augmentation rates reduced by `calming`."""
        rates = {name: getattr(self, name) * (1 - self.calming) for name in ("transposition", "planted", "features")}
        return self.replace(flips=[p * (1 - self.calming) for p in self.flips], **rates)

    def is_whole_frame_step(self, step: int) -> bool:
        return step >= self.steps - round(self.steps * self.frame_share)

    def to_dict(self) -> dict[str, Any]:
        return dataclasses.asdict(self)

    def differences(self, other: "Recipe") -> dict[str, Any]:
        """Return the fields, with this recipe's values, that differ from `other`."""
        return {name: value for name, value in self.to_dict().items() if value != getattr(other, name)}


def round_up_to_stride(side: float) -> int:
    """Round a length in pixels up to a multiple of `STRIDE`."""
    return math.ceil(side / STRIDE) * STRIDE


def _convert_field(name: str, value: Any, field_type: Any) -> Any:
    if get_origin(field_type) is tuple:
        items = value if isinstance(value, list | tuple) else str(value).strip("()[]").replace(",", " ").split()
        return tuple(_convert_field(name, item, get_args(field_type)[0]) for item in items)
    try:
        return {"true": True, "false": False}[str(value).lower()] if field_type is bool else field_type(str(value))
    except (KeyError, ValueError):
        expected = {bool: "true or false", int: "whole numbers", float: "numbers"}[field_type]
        raise CastingError(f"Recipe field {name} takes {expected}, not {value!r}.") from None


_FRACTION_FIELDS = """mosaic quarter_turns defect_share frame_share warmup_share decay_share nms_iou transposition
    renderings inversion features part_balance finish_share calming mined_share unit_zoom backgrounds part_edges"""
_RULES: list[tuple[str, Any, str]] = [
    ("steps batch_size frame_batch_size pieces image_size", lambda x: x >= 1, "at least 1"),
    ("learning_rate ace_strength ace_max_gain", lambda x: 0 < x < math.inf, "above 0"),
    ("epochs weight_decay box_gain class_gain dfl_gain planted", lambda x: 0 <= x < math.inf, "0 or more"),
    ("planted_margin cracks", lambda x: 0 <= x < math.inf, "0 or more"),
    ("zoom brightness contrast noise frequency_search", lambda x: 0 <= x < 1, "from 0 to under 1"),
    (_FRACTION_FIELDS, lambda x: 0 <= x <= 1, "from 0 to 1"),
    ("rotation", lambda x: 0 <= x <= 45, "from 0 to 45"),
    ("ace_window", lambda x: x >= 3 and x % 2, "odd and at least 3"),
    ("scale_limits", lambda x: len(x) == 2 and 0 < x[0] <= x[1], "a lower and an upper factor"),
    ("flips", lambda x: len(x) == 2 and all(0 <= p <= 1 for p in x), "two probabilities from 0 to 1"),
    ("widths", lambda x: len(x) == 5 and min(x) >= 4, "five channel counts of at least 4"),
    ("depths", lambda x: len(x) == 4 and min(x) >= 1, "four counts of at least 1"),
    ("head_widths", lambda x: len(x) == 2 and min(x) >= 1, "two channel counts"),
    ("stage_ious", lambda x: x and all(0 < iou < 1 for iou in x), "IoU thresholds between 0 and 1"),
    ("proposals", lambda x: len(x) == 2 and min(x) >= 1, "two counts"),
    ("attention_stages", lambda x: set(x) <= {2, 3, 4, 5}, "among 2, 3, 4 and 5"),
    ("fused_levels", lambda x: x in (2, 3, 4), "2, 3 or 4"),
    ("crop_sizes", lambda x: x and all(s > STRIDE and s % STRIDE == 0 for s in x), "multiples of 32, from 64"),
]
