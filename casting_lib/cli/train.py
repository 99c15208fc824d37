"""The `train` and `evaluate` commands."""

import sys
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from casting_lib.cli import DATA_HELP, AsJson, Data, Device, Model, print_report
from casting_lib.cli.ablate import Plugins
from casting_lib.errors import CastingError

app = typer.Typer()


def parse_field_changes(changes: list[str] | None) -> dict[str, Any]:
    for change in (change for change in changes or () if "=" not in change):
        raise CastingError(f"--set takes FIELD=VALUE, not {change!r}.")
    return dict(change.split("=", 1) for change in changes or ())


@app.command()
def train(
    recipe: Annotated[str, Argument(help="A named row, such as inspector, frequency-guided or yolov3-gn.")],
    out: Annotated[Path, Option(help="The run directory.")],
    data: Annotated[str | None, Option(metavar="NAME_OR_PATH", help=DATA_HELP)] = None,
    sound: Annotated[Path | None, Option(metavar="DIRECTORY", help="Or train on defect-free radiographs.")] = None,
    split: Annotated[str | None, Option(help="Such as frames or parts. Default: the dataset's first.")] = None,
    profile: Annotated[str, Option(help="smoke, classroom, laptop or paper.")] = "laptop",
    minutes: Annotated[float | None, Option(help="Take as many steps as fit in this time.")] = None,
    seed: Annotated[int, Option(help="Determines the initial weights and the batches.")] = 0,
    start: Annotated[str | None, Option("--from", metavar="MODEL", help="A model, or YOLOv8 .safetensors.")] = None,
    mix: Annotated[str | None, Option(metavar="NAME_OR_PATH", help="An earlier dataset to replay.")] = None,
    device: Annotated[str | None, Option(help="cpu, cuda or cuda:N. Default: a GPU if there is one.")] = None,
    changes: Annotated[list[str] | None, Option("--set", metavar="FIELD=VALUE", help="Change a recipe field.")] = None,
    plugins: Plugins = None,
) -> None:
    """Train a detector. Repeat the command to resume it."""
    from casting_lib.presets import recipe_for

    fields = parse_field_changes(changes)
    recipe_for(recipe, profile).replace(**fields)  # validates the names before torch is imported

    from casting_lib.inference.model_store import GRAPH_FILE
    from casting_lib.training import api

    options: dict[str, Any] = {"split": split, "profile": profile, "minutes": minutes, "seed": seed, "device": device}
    record = api.train(recipe, data, out, start_from=start, mix=mix, sound=sound, **options | fields)
    if record:
        print_report({"dataset": record.dataset, "split": record.split, "steps": record.recipe.steps} | record.metrics)
        if record.split == "planted":
            print("These scores are on simulated defects, projected into held-out images.")
        if not (out.expanduser() / GRAPH_FILE).exists():
            print("No OpenVINO graph is stored yet: the first detection on a CPU builds it, if the network exports.")
        print(f"The model, its record, its curves and its worst mistakes are in {out}.")


@app.command()
def evaluate(
    model: Model,
    data: Data,
    split: Annotated[str | None, Option(help="Such as frames, parts or fold-a. Default: the model's own.")] = None,
    device: Device = "cpu",
    as_json: AsJson = False,
    plugins: Plugins = None,
) -> None:
    """Score a model on a test set."""
    from casting_lib.evaluation import scoring

    metrics = scoring.evaluate(model, data, split, device)
    print_report(metrics, as_json)
    if seen := metrics["images_trained_on"]:
        print(f"The model was trained on {seen} of these test images, so these scores are inflated.", file=sys.stderr)
    if "unreviewed_images" in metrics:
        print("Nobody has reviewed these labels: the scores measure agreement between models.", file=sys.stderr)
