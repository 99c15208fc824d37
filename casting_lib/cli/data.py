"""The `casting data` commands."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from casting_lib.cli import DATA_HELP, AsJson, exit_on_errors, print_report
from casting_lib.errors import validate_choice

app = typer.Typer(help="Install and check datasets.", no_args_is_help=True)
SHEET_IMAGE_COUNT, EXAMPLE_COUNT = 20, 5


@app.command("get")
def get_dataset(
    name: Annotated[str, Argument(help="gdxray, gdxray-welds or pipe-welds.")],
    source: Annotated[Path | None, Option("--from", help="A zip or directory, in place of the download.")] = None,
) -> None:
    """Install a dataset into $CASTING_DATA, by default your cache directory."""
    from casting_lib.data import datasets
    from casting_lib.data.datasets import download

    validate_choice("dataset", name, datasets.DATASET_NAMES)
    if name in datasets.SIMULATED_DATASETS:
        print(f"The {name} dataset is built in: there is nothing to install.")
        return
    public = datasets.PUBLIC_DATASETS[name]
    print(public.terms, flush=True)
    if datasets.is_installed(name):
        print("It is installed already: delete the directory below to install it anew.")
    directory = download.install_dataset(name, source)
    samples = public.read(directory).samples
    counts = len(samples), sum(len(sample.boxes) for sample in samples)
    print("{} holds {} images and {} boxes.".format(directory, *counts))
    if counts != public.counts:
        print("Our records used {} and {}, so your scores will differ from them.".format(*public.counts))


@app.command("check")
def check_dataset(
    data: Annotated[str, Argument(metavar="NAME_OR_PATH", help=DATA_HELP)],
    sheet: Annotated[Path | None, Option(help="Where the contact sheet goes. Default: under $CASTING_DATA.")] = None,
    as_json: AsJson = False,
) -> None:
    """Report on a dataset: classes, box sizes, mended and refused labels, and leakage between its sets."""
    from casting_lib.data import checking, datasets
    from casting_lib.plots.overlay import write_contact_sheet

    dataset = datasets.open_dataset(data)
    report = checking.check_dataset(dataset)
    if dataset.samples and not report["unreadable"]:
        sheet = sheet or datasets.get_data_root() / "contact-sheets" / f"{dataset.name}.jpg"
        write_contact_sheet(checking.select_diverse_samples(dataset.samples, SHEET_IMAGE_COUNT), dataset.classes, sheet)
        report["contact_sheet"] = str(sheet)
    lists = ("refused", "unreadable", "unlabelled", "unreviewed", "labels_without_image", "twins")
    counts = {key: len(value) if key in lists else value for key, value in report.items()}
    print_report(report if as_json else counts, as_json)
    examples = {
        "Unlabelled, and so left out": report["unlabelled"],
        "Not reviewed in LabelMe, and so left out": report["unreviewed"],
        "Labels without an image": report["labels_without_image"],
        "Leak": [f"{name} nearly equals training image {other}" for name, other in report.get("twins", {}).items()],
    }
    for heading, lines in () if as_json else examples.items():
        print(*(f"{heading}: {line}\n" for line in lines[:EXAMPLE_COUNT]), sep="", end="")
    exit_on_errors(report["refused"] + report["unreadable"])
