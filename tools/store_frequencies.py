"""Store the DCT components that runs selected, for notebook 03: `python tools/store_frequencies.py MODEL...`."""

import sys

from casting_lib.experiments.frequencies import FREQUENCIES_FILE, read_selected_frequencies
from casting_lib.experiments.results import load_record
from casting_lib.files import write_json


def describe_run(model: str) -> dict[str, object]:
    record = load_record(model)
    origin = {"row": record.recipe.name, "profile": record.recipe.profile, "split": record.split, "seed": record.seed}
    search = {"steps": record.recipe.steps, "frequency_search": record.recipe.frequency_search, "commit": record.commit}
    return origin | search | {"components": read_selected_frequencies(model).tolist()}


if __name__ == "__main__":
    write_json(FREQUENCIES_FILE, {"runs": [describe_run(argument) for argument in sys.argv[1:]]})
