"""Copy the records of finished runs, and of their variants, into the package."""

import argparse
import shutil
from pathlib import Path

from casting_lib.experiments.catalog import TABLES
from casting_lib.experiments.costs import measure_costs
from casting_lib.experiments.result_store import RECORDS_DIRECTORY, get_record_name, load_bundled_results
from casting_lib.experiments.results import get_entry, load_records_with_variants
from casting_lib.inference.export import write_graph
from casting_lib.inference.model_store import BUNDLED_MODELS_DIRECTORY, METADATA_FILE, WEIGHTS_FILE, ModelMetadata
from casting_lib.inference.torch_runtime import load_network


def copy_model(run_directory: Path, models_directory: Path = BUNDLED_MODELS_DIRECTORY) -> None:
    """Copy the model of a run to `models_directory/<row>`, and rebuild its OpenVINO graph."""
    metadata = ModelMetadata.read(run_directory)
    destination = models_directory / metadata.recipe.name
    destination.mkdir(exist_ok=True)
    for name in (METADATA_FILE, WEIGHTS_FILE):
        shutil.copyfile(run_directory / name, destination / name)
    write_graph(load_network(destination), metadata, destination)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", nargs="*", type=Path, help="run directories")
    parser.add_argument("--model", action="store_true", help="also copy the model of each run")
    parser.add_argument("--costs", action="store_true", help="measure the size and latency of the rows of the tables")
    arguments = parser.parse_args()
    for run in arguments.runs:
        for record in load_records_with_variants(run):
            path = RECORDS_DIRECTORY / get_record_name(get_entry(record), record.seed, record.recipe.profile)
            record.write(path)
            print(path.name, record)
        if arguments.model:
            copy_model(run)
    if arguments.costs:
        names = [name for name, table in TABLES.items() if table.costs]
        measure_costs(names, "laptop", load_bundled_results().costs_directory)
