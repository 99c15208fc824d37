"""Execute notebooks through papermill."""

import hashlib
import logging
import os
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from multiprocessing.pool import ThreadPool
from pathlib import Path
from typing import Any

import nbformat
import papermill
from ipykernel.kernelspec import make_ipkernel_cmd
from jupyter_client.kernelspec import KernelSpec
from jupyter_client.manager import AsyncKernelManager

from casting_lib.data.datasets import get_data_root
from casting_lib.errors import CastingError
from casting_lib.files import PACKAGE_DIRECTORY, hash_file

# A wheel has the notebooks inside the package; a checkout has them beside it.
NOTEBOOKS_DIRECTORY = PACKAGE_DIRECTORY / "notebooks"
if not NOTEBOOKS_DIRECTORY.is_dir():
    NOTEBOOKS_DIRECTORY = PACKAGE_DIRECTORY.parent / "notebooks"
MAX_KERNELS = 4  # bounds memory: each kernel loads torch and a dataset
PAPERMILL_TAGS = {"injected-parameters", "papermill-error-cell-tag"}


def select_notebooks(numbers: Sequence[str] = ()) -> list[Path]:
    """Return the notebooks with these `numbers`, or all of them."""
    by_number = {path.name[:2]: path for path in sorted(NOTEBOOKS_DIRECTORY.glob("[0-9][0-9]_*.ipynb"))}
    selected = [number.zfill(2) for number in numbers]
    if unknown := [number for number in selected if number not in by_number]:
        raise CastingError(f"There is no notebook {unknown[0]}: choose from {', '.join(by_number)}.")
    return [path for number, path in by_number.items() if number in selected or not selected]


def execute_notebooks(paths: Sequence[Path], out: Path) -> Iterator[tuple[Path, float]]:
    """Execute notebooks concurrently, and yield each path with its seconds. Failures are raised after the last."""
    core_count, errors = os.cpu_count() or 1, []
    kernel_count = min(core_count, len(paths), MAX_KERNELS)
    environment = {"OMP_NUM_THREADS": os.environ.get("OMP_NUM_THREADS", str(core_count // kernel_count))}

    def execute(path: Path) -> tuple[Path, float] | None:
        try:
            return path, execute_notebook(path, out, environment=environment)
        except CastingError as error:
            errors.append(str(error))
            return None

    with ThreadPool(kernel_count) as pool:  # unlike ThreadPoolExecutor, it does not delay a KeyboardInterrupt
        yield from filter(None, pool.imap_unordered(execute, paths))
    if errors:
        raise CastingError("\n".join(dict.fromkeys(errors)))


def execute_notebook(
    path: Path, out: Path, parameters: dict[str, Any] | None = None, name: str | None = None,
    environment: Mapping[str, str] | None = None,
) -> float:  # fmt: skip
    """Execute a notebook into `out/notebooks/name`, with its figures in `out/figures`. Return the elapsed seconds."""
    start, out = time.perf_counter(), out.resolve()
    executed = out / "notebooks" / (name or path.name)
    if executed == path.resolve():
        raise CastingError(f"Writing to {out} would overwrite the notebooks themselves: choose another --out.")
    executed.parent.mkdir(parents=True, exist_ok=True)
    _back_up_if_edited(executed)
    notebook = nbformat.read(path, as_version=4)
    notebook.metadata.source_digest = _hash_sources(notebook)
    environment = {"CASTING_OUT": str(out), "CASTING_DATA": str(get_data_root()), **(environment or {})}

    class KernelManager(AsyncKernelManager):  # uses this interpreter, whatever kernels the user has installed
        kernel_spec = KernelSpec(argv=make_ipkernel_cmd(extra_arguments=["--log-level=CRITICAL"]), env=environment)

    # papermill's own `cwd` option changes the directory of every thread.
    options = {"kernel_manager_class": KernelManager, "resources": {"metadata": {"path": str(out)}}}
    try:
        papermill.execute_notebook(notebook, executed, parameters, kernel_name="python3", progress_bar=False, **options)
    except papermill.PapermillExecutionError as error:
        raise CastingError(f"{executed} stopped at cell {error.exec_count}: {error.ename}: {error.evalue}") from None
    except RuntimeError as error:  # nbclient's DeadKernelError, or a kernel that did not start
        remedy = "usually for lack of memory: free some and repeat the command, which resumes any training"
        raise CastingError(f"The kernel of {executed} stopped ({error}), {remedy}.") from None
    return time.perf_counter() - start


def _back_up_if_edited(executed: Path) -> None:
    with suppress(ValueError, AttributeError, nbformat.ValidationError):  # not a notebook that we executed
        notebook = nbformat.read(executed, as_version=4) if executed.exists() else None
        if notebook is None or notebook.metadata.source_digest == _hash_sources(notebook):
            return
    backup = executed.replace(executed.with_suffix(f".edited-{hash_file(executed, 8)}.ipynb"))
    logging.getLogger(__name__).warning("%s may contain your edits, and is kept as %s.", executed, backup.name)


def _hash_sources(notebook: nbformat.NotebookNode) -> str:
    sources = [cell.source for cell in notebook.cells if PAPERMILL_TAGS.isdisjoint(cell.metadata.get("tags", ()))]
    return hashlib.sha256(ascii(sources).encode()).hexdigest()
