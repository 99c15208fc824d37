import ast
import json
import re
from pathlib import Path

import pytest

import casting_lib
from casting_lib import notebook

PACKAGE_DIRECTORY = Path(casting_lib.__file__).parent
# For each package, its members from the lowest layer to the highest.
LAYERS = {
    "casting_lib": "errors files recipe presets data models losses plugins plots inference evaluation training "
    "experiments notebook cli __main__",
    "casting_lib.data": "prefetch io samples ace cache labels simulation transforms datasets loader checking",
}
# Beside the two public APIs, the modules that each notebook teaches or draws.
TAUGHT_MODULES = {
    "01": "plots.curves plots.diagrams",
    "02": "data.ace data.cache data.transforms.augment",
    "03": "models.attention experiments.backbone_tables experiments.frequencies plots.diagrams",
    "04": "data.ace models.necks plots.diagrams",
    "05": "losses.boxes plots.diagrams",
    "06": "losses.detection",
    "07": "evaluation.metrics evaluation.statistics",
    "08": "models.attention models.blocks plots.curves",
    "10": "models.attention models.necks models.network",
    "11": "evaluation.gradcam experiments.variants",
    "12": "models.blocks models.necks experiments.backbone_tables experiments.costs plots.diagrams",
    "13": "data.datasets.pipe_welds evaluation.metrics plots.curves",
    "14": "data.ace data.simulation.defects evaluation.detectability evaluation.metrics experiments.inspector_tables "
    "experiments.targets",
    "16": "plots.diagrams",
}


def list_imported_names(source):
    names = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"relative import from {node.module}"
            names += [f"{node.module}.{alias.name}" for alias in node.names]
    return names


@pytest.fixture(scope="module")
def imports_by_module():
    modules = {
        ".".join(path.relative_to(PACKAGE_DIRECTORY.parent).with_suffix("").parts): path
        for path in PACKAGE_DIRECTORY.rglob("*.py")
    }
    return {module: list_imported_names(path.read_bytes()) for module, path in modules.items()}


@pytest.mark.parametrize("package", LAYERS)
def test_modules_import_only_from_lower_layers(package, imports_by_module):
    layers, prefix = ["__init__", "__version__", *LAYERS[package].split()], f"{package}."

    def get_layer_index(name):
        return layers.index(name.removeprefix(prefix).split(".")[0])

    edges = [
        (module, name)
        for module, names in imports_by_module.items()
        for name in names
        if module.startswith(prefix) and name.startswith(prefix)
    ]
    assert edges
    assert [(module, name) for module, name in edges if get_layer_index(name) > get_layer_index(module)] == []


@pytest.mark.parametrize(
    "path", sorted(Path(__file__).parents[1].glob("notebooks/*.ipynb")), ids=lambda path: path.stem
)
def test_notebook_imports_only_public_api_and_taught_modules(path):
    """Solutions count, since readers copy them. Hidden checks do not."""
    sources = []
    for cell in json.loads(path.read_bytes())["cells"]:
        text = "".join(cell["source"])
        sources += [text] if cell["cell_type"] == "code" else re.findall(r"```python\n(.*?)```", text, re.DOTALL)
    public = {f"{package.__name__}.{name}" for package in (casting_lib, notebook) for name in package.__all__}
    taught = {f"casting_lib.{module}" for module in TAUGHT_MODULES.get(path.stem[:2], "").split()}
    names = {name for source in sources for name in list_imported_names(source) if name.startswith("casting_lib.")}
    assert names and [name for name in names - public if name.rpartition(".")[0] not in taught] == []


def test_library_does_not_import_ultralytics(imports_by_module):
    assert [name for names in imports_by_module.values() for name in names if name.startswith("ultralytics")] == []


def test_every_public_name_is_importable():
    assert all(callable(getattr(casting_lib, name)) for name in casting_lib.__all__)
