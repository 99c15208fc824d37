"""The options and output formats that the commands share."""

import json
import sys
from typing import Annotated, Any

from typer import Argument, Option

DATA_HELP = "A name such as gdxray, pipe-welds or simulated, a data.yaml, or a YOLO, COCO, VOC or LabelMe directory."
MODEL_HELP = "A bundled model, such as inspector or frequency-guided, or a run directory."
Data = Annotated[str, Option(metavar="NAME_OR_PATH", help=DATA_HELP)]
Model = Annotated[str, Argument(help=MODEL_HELP)]
Device = Annotated[str, Option(help="cpu, cuda or cuda:N.")]
AsJson = Annotated[bool, Option("--json", help="Print JSON.")]


def split_option_values(options: list[str] | None) -> list[str]:
    """Flatten the values of an option that may be repeated or comma-separated."""
    return [value for option in options or () for value in option.replace(",", " ").split()]


def print_report(report: dict[str, Any], as_json: bool = False) -> None:
    lines = (f"{name:24}{_format_value(value)}" for name, value in report.items())
    print(json.dumps(report) if as_json else "\n".join(lines))


def exit_on_errors(messages: list[str]) -> None:
    if messages:
        sys.exit("\n".join(messages))


def _format_value(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{name}: {_format_value(item)}" for name, item in value.items())
    return "-" if value is None else str(round(value, 4) if isinstance(value, float) else value)
