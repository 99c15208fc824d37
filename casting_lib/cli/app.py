"""The `casting` command. Each subcommand imports what it needs, so that `--help` does not load torch."""

import io
import sys

import typer

from casting_lib.cli import ablate, data, detect, reproduce, results, train
from casting_lib.errors import CastingError

app = typer.Typer(
    help="Train, evaluate and run defect detectors for casting radiographs and weld photographs.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
for module in (train, detect, results, ablate, reproduce):
    app.add_typer(module.app)
app.add_typer(data.app, name="data")


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # the console's encoding may not cover a file name
    try:
        app(prog_name="casting")
    except CastingError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"Cannot use {error.filename}: {error.strerror}." if error.filename else str(error))
