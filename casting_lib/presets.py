"""The profiles, which set a run's budget, and the named rows, which state how they differ from the baseline."""

from typing import Any

from casting_lib.errors import validate_choice
from casting_lib.recipe import ANY_SCALE, Recipe

PAPER_INPUT = {"image_size": 640, "scale_limits": ANY_SCALE, "flips": (0.5, 0.5), "zoom": 0.5, "mosaic": 1.0}
PAPER_NETWORK = {"widths": (32, 64, 128, 256, 512), "head_widths": (64, 128), "proposals": (256, 300)}
PAPER_BATCHES = {"crop_sizes": (640,), "batch_size": 32, "frame_batch_size": 32, "pieces": 4, "defect_share": 0.0}
PAPER_OPTIMIZER = {"optimizer": "sgd", "learning_rate": 0.01, "weight_decay": 0.0005, "class_gain": 0.5}
PAPER_OPTIMIZER |= {"epochs": 300, "warmup_share": 0.01, "decay_share": 0.99}
PROFILES: dict[str, dict[str, Any]] = {
    "smoke": {"steps": 200, "crop_sizes": (64,), "batch_size": 8}
    | {"widths": (8, 16, 32, 32, 32), "depths": (1, 1, 1, 1), "head_widths": (16, 16)},
    "classroom": {"steps": 1500},
    "laptop": {},
    "paper": PAPER_INPUT | PAPER_NETWORK | PAPER_BATCHES | PAPER_OPTIMIZER,
}


def get_profile_recipe(profile: str) -> Recipe:
    """Return the baseline recipe of `profile`."""
    validate_choice("profile", profile, PROFILES)
    return Recipe(profile=profile, **PROFILES[profile])


FDA = {"attention": "frequency"}
PFRM = {"neck": "progressive"}
MPDIOU = {"box_loss": "mpdiou"}
FULL = FDA | PFRM | MPDIOU

CASTING_ROWS: dict[str, dict[str, Any]] = {
    "baseline": {},
    "fda": FDA,
    "fda-pfrm": FDA | PFRM,
    "fda-mpdiou": FDA | MPDIOU,
    "frequency-guided": FULL,
    # Controls
    "fda-fixed": FDA | {"frequency_search": 0},
    "fda-iou": FDA | {"box_loss": "iou"},
    # Preprocessing
    "raw": {"ace": False, "augment": False},
    "ace-only": {"augment": False},
    # Structure
    "attention-p2": FDA | {"attention_stages": (2,)},
    "attention-p2-p3": FDA | {"attention_stages": (2, 3)},
    "attention-p2-p4": FDA | {"attention_stages": (2, 3, 4)},
    "fused-2": FULL | {"fused_levels": 2},
    "fused-3": FULL | {"fused_levels": 3},
    # Compared methods. Each is a re-implementation of the mechanism that the paper names, and not its authors' code.
    "multi-scale-yolo": {"backbone": "yolov5", "neck": "pan-c3", "head": "anchors"},
    "padsfpn": {"neck": "deformable"},
    "adsm": {"backbone": "selective"},
    "coordinate-attention": {"attention": "coordinate"},
    "self-attention": {"attention": "non-local", "attention_stages": (4, 5)},
    "ds-cascade-rcnn": {"backbone": "deformable-resnet", "attention": "spatial", "neck": "fpn"}
    | {"head": "two-stage", "stage_ious": (0.5, 0.6, 0.7)},
}

YOLOV3 = {"ace": False, "backbone": "darknet", "neck": "yolov3", "head": "anchors", "class_gain": 6}
GHOST = YOLOV3 | {"backbone": "ghostnet"}
WELD_ROWS: dict[str, dict[str, Any]] = {
    "ghostnet": GHOST,
    "ghostnet-sppf": GHOST | {"leak_sppf": True},
    "ghostnet-se": GHOST | {"squeeze": True},
    "ghostnet-focal": GHOST | {"focal": True},
    "ghostnet-1x1": GHOST | {"widen": True},
    "ghostnet-sppf-se-focal": GHOST | {"leak_sppf": True, "squeeze": True, "focal": True},
    "yolov3-gn": GHOST | {"leak_sppf": True, "squeeze": True, "focal": True, "widen": True},
    "yolov3": YOLOV3,
    "ssd": {"ace": False, "backbone": "vgg", "neck": "none", "head": "single-shot"},
    "faster-rcnn": {"ace": False, "backbone": "resnet", "neck": "fpn", "head": "two-stage"},
}

LEAN = {"backbone": "patches", "depths": (1, 1, 1, 1), "neck": "fpn", "mosaic": 0}
EXPOSURE: dict[str, Any] = {"standardise": True, "noise_units": True, "brightness": 0.4}
EXPOSURE |= {"renderings": 0.95, "zoom": 0.35, "flips": (0.2, 0.2), "transposition": 0.3}
NEGATIVES = {"sound_frames": True, "part_balance": 0.25, "defect_share": 0.55, "features": 0.3}
DEFECT_INSERTION = {"planted": 1.2, "planted_margin": 3.5}
INVERTED = LEAN | EXPOSURE | NEGATIVES | DEFECT_INSERTION | {"inversion": 0.4}
INSPECTOR = INVERTED | {"finish_share": 0.5, "calming": 0.4, "mined_share": 0.3}
DEFECT_FREE_TRAINING = {"planted": 2.0, "calming": 0}  # simulated defects are the only positives
NO_SIMULATED_DEFECTS = {"planted": 0, "cracks": 0, "backgrounds": 0, "part_edges": 0}
INSPECTOR_ABLATION_ROWS: dict[str, dict[str, Any]] = {
    "lean": LEAN,
    "lean-varied": LEAN | EXPOSURE,
    "lean-negatives": LEAN | EXPOSURE | NEGATIVES,
    "lean-planted": LEAN | EXPOSURE | NEGATIVES | DEFECT_INSERTION,
    "lean-inverted": INVERTED,
    "lean-mined": INSPECTOR,
}
INSPECTOR_ROWS = {"inspector": INSPECTOR, "simulated": INSPECTOR | DEFECT_FREE_TRAINING} | INSPECTOR_ABLATION_ROWS
LAPTOP_STEPS = {"inspector": 16000, "simulated": 6000} | dict.fromkeys(INSPECTOR_ABLATION_ROWS, 1500)
ROWS = CASTING_ROWS | WELD_ROWS | INSPECTOR_ROWS

# A design with no record, and so in no table: see docs/inspector.md.
MOBILENET: dict[str, Any] = {"backbone": "timm/mobilenetv4_conv_small.e2400_r224_in1k", "pretrained": "hub"}
MOBILENET |= {"neck": "fpn-p2", "head": "anchor-free-cracks", "learning_rate": 0.002, "weight_decay": 0.03}
MOBILENET |= {"image_size": 768, "scale_limits": (1.0, 1.5), "unit_zoom": 0.3, "flips": (0.3, 0.3)}
MOBILENET |= {"synthesis": True, "renderings": 0.9, "features": 0.25, "backgrounds": 0.4, "part_edges": 0.35}
MOBILENET |= {"planted": 2.0, "planted_margin": 4.0, "cracks": 0.2, "defect_share": 0.45}
MOBILENET |= {"calming": 0.3, "mined_share": 0.25}
MOBILENET_BATCHES = {"crop_sizes": (128, 192, 288), "batch_size": 28, "pieces": 1}
PLUGIN_ROWS: dict[str, tuple[str, dict[str, Any]]] = {}  # name: (built-in base row, changes); see `register_row`

# On weld photographs every row trains on whole RGB images, with the second paper's augmentations and zoom.
WELD_DATASETS = ("pipe-welds", "simulated-welds")
PHOTOGRAPHS = {"colour": True, "scale_limits": ANY_SCALE, "frame_share": 1.0, "flips": (0, 0), "mosaic": 0}
PHOTOGRAPHS |= {"rotation": 5, "quarter_turns": 0.6, "zoom": 0.3, "contrast": 0, "noise": 0.03}
PHOTOGRAPH_BUDGETS: dict[str, dict[str, Any]] = {
    "smoke": {"image_size": 96, "steps": 100, "frame_batch_size": 8},
    "classroom": {"image_size": 160, "steps": 1200, "frame_batch_size": 8},
    "laptop": {"image_size": 224, "steps": 4500, "frame_batch_size": 8},
    "paper": {"cosine": True},
}


def recipe_for(row: str, profile: str = "laptop", /, data: str | None = None, **changes: Any) -> Recipe:
    """Return the recipe of `row` under `profile`, with `changes`. `data` defaults to the dataset of the row's paper."""
    validate_choice("recipe", row, [*ROWS, "inspector-mobilenet", *PLUGIN_ROWS])
    if row == "inspector-mobilenet":
        budget = {"pretrained": ""} if profile == "smoke" else MOBILENET_BATCHES  # a smoke run downloads nothing
        return recipe_for("inspector", profile, data, **{"name": row} | MOBILENET | budget | changes)
    if row in PLUGIN_ROWS:
        base, row_changes = PLUGIN_ROWS[row]
        return recipe_for(base, profile, data, **{"name": row, **row_changes}).replace(**changes)
    recipe = get_profile_recipe(profile)
    if (data or get_default_dataset(row)) in WELD_DATASETS:
        recipe = recipe.replace(**PHOTOGRAPHS | PHOTOGRAPH_BUDGETS[profile])
    elif profile == "laptop":
        recipe = recipe.replace(steps=LAPTOP_STEPS.get(row, recipe.steps))
    return recipe.replace(**{"name": row, **ROWS[row], **changes})


def get_default_dataset(row: str) -> str:
    row = PLUGIN_ROWS[row][0] if row in PLUGIN_ROWS else row
    return "pipe-welds" if row in WELD_ROWS else "simulated-sound" if row == "simulated" else "gdxray"
