"""Measure what models find and miss, and store it in their model.json and transfer.json. Needs gdxray and its welds."""

import argparse
from dataclasses import replace

from casting_lib import load_detector
from casting_lib.data.datasets import open_split
from casting_lib.evaluation.transfer import TRANSFER_FILE, measure_transfer
from casting_lib.files import hash_file, write_json
from casting_lib.inference.model_store import WEIGHTS_FILE, ModelMetadata, resolve_model_directory

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs="+", help="bundled names or run directories")
    parser.add_argument("--device", default="cpu")
    arguments = parser.parse_args()
    defect_free, welds = open_split("gdxray", "sound").test, open_split("gdxray-welds").test
    for model in arguments.models:
        directory = resolve_model_directory(model)
        measurements, recalls = measure_transfer(load_detector(model, arguments.device, exact=True), defect_free, welds)
        replace(ModelMetadata.read(directory), measurements=tuple(measurements)).write(directory)
        recalls = {name: round(recall, 4) for name, recall in recalls.items()}
        write_json(directory / TRANSFER_FILE, {"weights": hash_file(directory / WEIGHTS_FILE, 16), "recalls": recalls})
        print(model, recalls, *measurements, sep="\n")
