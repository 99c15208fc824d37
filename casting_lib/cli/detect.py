"""The `detect` and `export` commands."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from casting_lib.cli import MODEL_HELP, Device, Model, exit_on_errors
from casting_lib.cli.ablate import Plugins

app = typer.Typer()


@app.command()
def detect(
    paths: Annotated[list[Path], Argument(help="Images, or directories of them.")],
    out: Annotated[Path, Option(help="Where report.html, detections.csv and the rest go.")],
    model: Annotated[str | None, Option(help=f"{MODEL_HELP} Default: inspector.")] = None,
    threshold: Annotated[float | None, Option(help="The lowest score kept. Default: the model's own.")] = None,
    scale: Annotated[float | None, Option(help="Resize by this factor, for another magnification.")] = None,
    spacing: Annotated[float | None, Option(metavar="MM", help="The pixel pitch. Default: a DICOM file's own.")] = None,
    magnification: Annotated[float | None, Option(help="Give sizes at the part, and not at the detector.")] = None,
    labelme: Annotated[bool, Option("--labelme", help="Also write 8-bit copies with LabelMe files.")] = False,
    overlays: Annotated[bool, Option(help="Draw each image that has a detection.")] = True,
    device: Device = "cpu",
    plugins: Plugins = None,
) -> None:
    """Find defects in images."""
    from casting_lib.inference import batch
    from casting_lib.inference.detector import DEFAULT_MODEL

    settings = batch.BatchSettings(threshold, scale, spacing, magnification, overlays, labelme, device)
    results = batch.run_batch(paths, out, model or DEFAULT_MODEL, settings)
    counts = Counter(result.status for result in results)
    summary = " ".join(f"{name.capitalize()}: {counts[name]}." for name in ("inspected", "not inspected", "skipped"))
    detection_count = sum(len(result.found or ()) for result in results)
    print(f"{summary} Detections: {detection_count}, in {out / 'detections.csv'}. The report is {out / 'report.html'}.")
    exit_on_errors([result.problem for result in results if result.status == "not inspected"])


@app.command()
def export(
    model: Model, out: Annotated[Path, Option(metavar="FILE.onnx", help="The file to write.")], plugins: Plugins = None
) -> None:
    """Write a model as ONNX, for any image size, and check it against PyTorch."""
    from casting_lib.inference import export

    errors = export.export(model, out)
    print(f"Wrote {out}. It is within {errors['box_gap']:.1g} px and {errors['score_gap']:.1g} in score of PyTorch.")
