"""Numbers printed in the papers. None of them is ours."""

import pandas as pd

COLUMNS = ("precision", "recall", "ap50", "ap50_95")

# Wang, Zuo, Zhang and Zhao, Machines 12(3):149, 2024. Its "AP" is ap50, and its "Acc" ap50_95.
CASTING_PAPER = "Wang et al. 2024, on their own split"
PROPOSED = (0.950, 0.903, 0.940, 0.608)
CASTING: dict[str, dict[str, tuple[float, ...]]] = {
    "casting_table2": {
        "baseline": (0.826, 0.821, 0.863, 0.550),
        "fda": (0.836, 0.835, 0.883, 0.579),
        "fda-pfrm": (0.854, 0.894, 0.923, 0.593),
        "fda-mpdiou": (0.903, 0.889, 0.936, 0.599),
        "frequency-guided": PROPOSED,
    },
    "casting_table3": {
        "multi-scale-yolo": (0.848, 0.871, 0.889, 0.564),
        "padsfpn": (0.867, 0.869, 0.895, 0.593),
        "adsm": (0.899, 0.887, 0.898, 0.587),
        "coordinate-attention": (0.893, 0.901, 0.903, 0.591),
        "self-attention": (0.900, 0.889, 0.887, 0.583),
        "ds-cascade-rcnn": (0.906, 0.887, 0.904, 0.598),
        "frequency-guided": PROPOSED,
    },
    "casting_table4": {
        "frequency-guided brightness=0.5": (0.938, 0.862, 0.905, 0.562),
        "frequency-guided brightness=0.75": (0.947, 0.898, 0.936, 0.603),
        "frequency-guided brightness=1": PROPOSED,
        "frequency-guided brightness=1.25": (0.936, 0.903, 0.928, 0.597),
        "frequency-guided brightness=1.5": (0.936, 0.871, 0.915, 0.565),
    },
    "casting_table5": {
        "frequency-guided contrast=0.5": (0.867, 0.724, 0.824, 0.508),
        "frequency-guided contrast=0.75": (0.936, 0.888, 0.925, 0.597),
        "frequency-guided contrast=1": PROPOSED,
        "frequency-guided contrast=1.25": (0.940, 0.896, 0.933, 0.600),
        "frequency-guided contrast=1.5": (0.930, 0.865, 0.912, 0.570),
    },
}
CASTING["casting_folds"] = CASTING["casting_table2"]
CASTING["casting_table2_controls"] = {row: CASTING["casting_table2"][row] for row in ("fda", "fda-mpdiou")}

# YOLOv3-GN, a web article with no author or date. Its mAP is at IoU 0.5, and its speeds are on a Tesla P40.
WELD_PAPER = "the YOLOv3-GN article, on its own unpublished photographs and on a GPU"
WELD_COLUMNS = ("ap50", "fps", "AP Surface_pores", "parameters")
WELD: dict[str, dict[str, tuple[float, ...]]] = {
    "weld_table2": {
        "yolov3": (0.8942, 12.68, 0.71, 59.44e6),
        "ssd": (0.6454, 29.34, 0.32, 24.14e6),
        "faster-rcnn": (0.8053, 12.50, 0.53, 136.77e6),
        "yolov3-gn": (0.9097, 17.46, 0.75, 31.28e6),
    },
    "weld_table3": {
        "ghostnet": (0.8764, 19.88),
        "ghostnet-sppf": (0.8894, 17.78),
        "ghostnet-se": (0.8835, 18.09),
        "ghostnet-focal": (0.8918, 19.23),
        "ghostnet-1x1": (0.8880, 18.81),
        "ghostnet-sppf-se-focal": (0.8916, 17.67),
        "yolov3-gn": (0.9097, 17.46),
    },
}


def get_published_table(table: str) -> pd.DataFrame:
    """Return the published values of `table` by row; empty if the paper has none."""
    names, rows = (WELD_COLUMNS, WELD[table]) if table in WELD else (COLUMNS, CASTING.get(table, {}))
    values = [dict(zip(names, row, strict=False)) for row in rows.values()]
    columns = list(dict.fromkeys(COLUMNS + WELD_COLUMNS))
    return pd.DataFrame(values, list(rows), columns, dtype=float).rename_axis("published row")


def get_published_source(table: str) -> str:
    if table in CASTING or table in WELD:
        return f"Published: {CASTING_PAPER if table in CASTING else WELD_PAPER}."
    return "The paper prints no numbers for this."
