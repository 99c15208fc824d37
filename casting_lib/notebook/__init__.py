"""The API of the notebooks, described in docs/notebook-api.md. Each name is imported on first access."""

from importlib import import_module
from typing import Any

_EXPORTS = {
    "notebook.context": ["NotebookContext"],
    "notebook.display": ["Sliders", "show_source", "show_table"],
    "notebook.exercises": ["check_answer", "check_function"],
    "notebook.parameters": ["validate_parameters"],
    "experiments.result_store": ["load_bundled_results"],
    "experiments.claims": ["compute_bundled_verdicts"],
    "experiments.results": ["list_results", "load_record"],
    "experiments.variants": ["evaluate_variants"],
    "plots.pictures": ["Panel", "plot_panels"],
    "plots.curves": ["plot_forest", "plot_lines", "plot_losses"],
    "evaluation.error_analysis": ["make_detection_panel"],
    "data.transforms.photometric": ["apply_corruption"],
    "data.datasets": ["open_dataset"],
    "data.datasets.simulated": ["write_example_dataset"],
    "data.checking": ["check_dataset"],
    "presets": ["get_default_dataset"],
    "inference.torch_runtime": ["load_network"],
    "models.network": ["count_parameters"],
    "evaluation.scoring": ["evaluate_samples"],
    "evaluation.metrics": ["summarize_metrics"],
}
_MODULES = {name: module for module, names in _EXPORTS.items() for name in names}
__all__ = list(_MODULES)


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"casting_lib.{_MODULES[name]}"), name)
