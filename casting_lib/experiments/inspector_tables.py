"""The results tables of the inspector."""

from casting_lib.experiments import table_spec
from casting_lib.experiments.table_spec import MODELS, Entry, Table, make_defect_free_entries, make_split_entries
from casting_lib.presets import INSPECTOR_ABLATION_ROWS

INSPECTORS = ("inspector", "simulated")
RENDERINGS = {
    "as recorded": "",
    "inverted": "inverted=1",
    "linear": "gamma=2.2",
    "logarithmic": "logarithm=256",
    "saturated air": "air=0.5",
    "burnt-out highlights": "saturated=0.95",
    "lead letters": "letters=30",
    "dead pixels": "dead=20",
}
EXPOSURES = [f"{kind}={amount}" for kind in ("brightness", "contrast") for amount in (0.5, 0.75, 1.25, 1.5)]
CENTER_HIT_NOTE = "A defect is hit if a detection's centre lies in its box."

INSPECTOR_TABLES = {
    "inspector_table": Table(
        "The inspector on parts seen and unseen",
        make_split_entries("frames", "parts", rows=(*MODELS, *INSPECTORS)),
        note="simulated was trained on simulated-sound alone.",
    ),
    "inspector_hits": Table(
        "Defects hit on unseen parts",
        {row: Entry(row, split="parts", condition="centres") for row in (*MODELS, *INSPECTORS)}
        | {"simulated, then sound parts": Entry("simulated", split="parts", condition="sound-trained+centres")},
        metrics=("recall", "false_alarms_per_image", "recall_at_one_alarm"),
        note=f"{CENTER_HIT_NOTE} The first two columns are at each model's own threshold.",
    ),
    "inspector_sound": Table(
        "Sound parts",
        make_defect_free_entries(*INSPECTORS),
        metrics=("false_alarms_per_image",),
        note=table_spec.SINGLE_PART_NOTE,
    ),
    "inspector_exposure": Table(
        "The inspector under the changes of Tables 4 and 5",
        {"unchanged": Entry("inspector")} | {name: Entry("inspector", condition=name) for name in EXPOSURES},
        metrics=("ap50", "ap50_95"),
    ),
    "inspector_renderings": Table(
        "The inspector on other renderings of the same frames",
        {name: Entry("inspector", condition=condition) for name, condition in RENDERINGS.items()},
        metrics=("false_alarms_per_image", "recall", "ap50"),
        note="Linear is a power of 2.2. In the two saturated rows, what is nearly the brightest turns white "
        "and the rest is halved: the first takes only wide areas, and the second thin metal and defects too.",
    ),
    "inspector_ingredients": Table(
        "What each ingredient gives on unseen parts",
        {row: Entry(row, split="parts") for row in INSPECTOR_ABLATION_ROWS},
        metrics=("recall_at_one_alarm", "ap50"),
        headings=(("recall_at_one_alarm", "Recall at one false alarm a frame"),),
        note="Each row adds to the one above it. All are short runs, of equal length.",
    ),
    "inspector_pores": Table(
        "Simulated pores in sound frames",
        {row: Entry(row, split="sound", condition="pores") for row in INSPECTORS},
        metrics=("false_alarms_per_image", "recall"),
        note=f"A simulated result. {CENTER_HIT_NOTE}",
    ),
    "inspector_new_part": Table(
        "Learning a new part from 20 labelled frames",
        {
            f"{frames}, {stage}": Entry("inspector", split="parts", condition=method + frames.replace(" ", "-"))
            for frames in ("new part", "old parts")
            for stage, method in (("before", ""), ("fine-tuned", "adapted+"), ("with old data", "mixed+"))
        },
        metrics=("ap50", "ap50_95"),
        note="The new part is scored on other series of it, and the old parts on 100 of their training frames.",
    ),
    "inspector_no_labels": Table(
        "Learning from sound parts alone",
        {
            "simulated on planted": Entry("simulated").trained,
            "simulated on parts": Entry("simulated", split="parts"),
            "sound-trained on parts": Entry("simulated", split="parts", condition="sound-trained"),
        },
        note="The planted split has simulated defects. The last row went on to train on the dataset's sound series.",
    ),
}
