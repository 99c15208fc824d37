"""The `reproduce` and `notebooks` commands."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from casting_lib.cli import split_option_values
from casting_lib.errors import CastingError

app = typer.Typer()


@app.command()
def reproduce(
    only: Annotated[list[str] | None, Option(metavar="NUMBER", help="Run just this notebook, such as 07.")] = None,
    out: Annotated[Path, Option(help="The directory for notebooks/ and figures/.")] = Path("out"),
    retrain: Annotated[bool, Option("--retrain", help="Retrain the rows, and build the tables from them.")] = False,
    table: Annotated[list[str] | None, Option(help="Retrain this table, such as casting_table2. Default: all.")] = None,
    rows: Annotated[list[str] | None, Option(help="Retrain only these rows, such as baseline,fda.")] = None,
    seeds: Annotated[int | None, Option(help="Retrain this many seeds. Default: as in our records.")] = None,
    profile: Annotated[str | None, Option(help="Retrain under smoke, classroom, laptop (default) or paper.")] = None,
    jobs: Annotated[int, Option(min=1, help="Retrain this many rows at once, sharing the GPU or the cores.")] = 1,
) -> None:
    """Run the notebooks, and write every figure and table."""
    if retrain and only:
        raise CastingError("--only selects notebooks: with --retrain, select with --table or --rows.")
    if retrain:
        from casting_lib.experiments.plan import Plan

        plan = Plan(out, split_option_values(table), split_option_values(rows), seeds, profile or "laptop")

        from casting_lib.notebook.retrain import retrain_tables  # imports torch, so the plan is validated first

        return retrain_tables(plan, jobs)
    if table or rows or profile or seeds is not None or jobs > 1:
        raise CastingError("--table, --rows, --seeds, --profile and --jobs configure training: add --retrain.")

    from casting_lib.notebook.context import NotebookContext
    from casting_lib.notebook.runner import execute_notebooks, select_notebooks

    paths = select_notebooks(split_option_values(only))
    print(NotebookContext(), "Tables come from the bundled records.", flush=True)
    for path, seconds in execute_notebooks(paths, out):
        print(f"{path.stem}: {seconds:.0f} s", flush=True)
    for file in sorted((out / "figures").glob("*.md")):
        print(f"\n{file.stem}\n{file.read_text(encoding='utf-8')}")
    print(f"The notebooks are in {out / 'notebooks'}, and the figures in {out / 'figures'}.")


@app.command()
def notebooks(
    directory: Annotated[Path, Argument(metavar="DIR", help="The directory for the copies.")],
    solutions: Annotated[bool, Option(help="Keep the exercises' solutions.")] = True,
) -> None:
    """Write editable copies of the notebooks."""
    from casting_lib.notebook.copies import copy_notebooks

    print(f'Wrote {len(copy_notebooks(directory, solutions))} notebooks. Open them with: jupyter lab "{directory}"')
