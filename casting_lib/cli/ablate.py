"""The `ablate` command, and the `--plugin` option that other commands share."""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Option

from casting_lib.cli import DATA_HELP, split_option_values

app = typer.Typer()


def _load_plugins(paths: list[Path] | None) -> list[Path] | None:
    for path in paths or ():
        from casting_lib.plugins import load_plugin

        load_plugin(path)
    return paths


PLUGIN_HELP = "Run this file first, to register its components and rows."
Plugins = Annotated[list[Path] | None, Option("--plugin", metavar="FILE.py", help=PLUGIN_HELP, callback=_load_plugins)]


@app.command()
def ablate(
    rows: Annotated[list[str], Option(metavar="ROW,...", help="Such as baseline,mine. The first is the reference.")],
    out: Annotated[Path, Option(help="The output directory for the runs, the table and the forest plot.")],
    plugins: Plugins = None,
    seeds: Annotated[int, Option(help="The number of seeds per row.")] = 3,
    data: Annotated[str | None, Option(metavar="NAME_OR_PATH", help=f"{DATA_HELP} Default: the first row's.")] = None,
    split: Annotated[str | None, Option(help="Such as frames or parts. Default: the dataset's first.")] = None,
    profile: Annotated[str, Option(help="smoke, classroom, laptop or paper.")] = "laptop",
    device: Annotated[str | None, Option(help="cpu, cuda or cuda:N. Default: a GPU if there is one.")] = None,
    changes: Annotated[list[str] | None, Option("--set", metavar="FIELD=VALUE", help="Change every row.")] = None,
) -> None:
    """Train rows with several seeds, and compare each with the first. Repeat the command to resume it."""
    from casting_lib.cli.train import parse_field_changes
    from casting_lib.recipe import Recipe

    fields = parse_field_changes(changes)
    Recipe().replace(**fields)  # rejects a name that is no field, and could be taken for a parameter of `ablate`

    from casting_lib.experiments import ablation

    options: dict[str, Any] = {"data": data, "split": split, "profile": profile, "seeds": seeds, "device": device}
    ablation.ablate(split_option_values(rows), out, **options | fields)
    print((out / f"{ablation.OUTPUT_NAME}.md").read_text(encoding="utf-8"))
    print(f"The runs, the table and the forest plot are in {out}.")
