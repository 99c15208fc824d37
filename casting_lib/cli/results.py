"""The `results` and `compare` commands."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from casting_lib.errors import CastingError

SIDE_HELP = "A row, a run directory, a directory of runs, or run directories separated by commas (one per seed)."

app = typer.Typer()


@app.command("results")
def print_results(
    runs: Annotated[list[str] | None, Argument(help="Run directories. Default: the bundled records.")] = None,
    csv: Annotated[bool, Option("--csv", help="Print CSV.")] = False,
    latex: Annotated[bool, Option("--latex", help="Print a booktabs table.")] = False,
) -> None:
    """List scores, a line for each table, row and seed."""
    from casting_lib.experiments import tables
    from casting_lib.experiments.results import list_results, load_bundled_records, load_records_with_variants

    if csv and latex:
        raise CastingError("Choose one of --csv and --latex.")
    records = [record for run in runs or () for record in load_records_with_variants(run)]
    table = list_results(records or load_bundled_records())
    if csv or latex:
        print(tables.to_csv(table) if csv else tables.to_latex(table), end="")
    else:
        print(table.round(3).to_string(index=False, na_rep="-"))


@app.command("compare")
def print_comparison(
    first: Annotated[str, Argument(metavar="A", help=SIDE_HELP)],
    second: Annotated[str, Argument(metavar="B", help="The same, for what is expected to be better.")],
    split: Annotated[str | None, Option(help="The split of a row's records; `folds` is the mean of the three.")] = None,
    profile: Annotated[str | None, Option(help="The profile of a row's records.")] = None,
    csv: Annotated[bool, Option("--csv", help="Print CSV.")] = False,
) -> None:
    """Print the gain of B over A, with its paired 95% interval and verdict."""
    from casting_lib.evaluation.statistics import NEEDS_SEEDS
    from casting_lib.experiments.comparison import compare
    from casting_lib.experiments.tables import to_csv

    sides = [side if Path(side).exists() or "," not in side else side.split(",") for side in (first, second)]
    table = compare(sides[0], sides[1], split, profile).reset_index()
    if csv:
        print(to_csv(table), end="")
        return
    print(table.to_string(index=False, na_rep="-", float_format="{:.3f}".format))
    if (table["verdict"] == NEEDS_SEEDS).any():
        print(
            "The interval omits the variance between seeds: train A or B again with another --seed, and pass both runs."
        )
