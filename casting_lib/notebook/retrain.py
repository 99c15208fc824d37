"""`casting reproduce --retrain`: execute notebook 06 for each missing run, and then write the tables."""

import timeit
from collections.abc import Sequence
from functools import partial
from multiprocessing.pool import ThreadPool

import loky
import torch
from filelock import FileLock, Timeout

from casting_lib.errors import CastingError
from casting_lib.experiments.catalog import TABLES
from casting_lib.experiments.costs import measure_costs
from casting_lib.experiments.plan import Job, Plan
from casting_lib.experiments.tables import draw_table, get_figure_name, write_table
from casting_lib.inference.detector import Detector
from casting_lib.inference.torch_runtime import TorchRuntime
from casting_lib.models.devices import get_autocast_dtype
from casting_lib.notebook.runner import execute_notebook, select_notebooks
from casting_lib.training.loop import get_step_count, measure_step_seconds
from casting_lib.training.run_directory import RunDirectory
from casting_lib.training.trainer import Trainer

OVERHEAD_SECONDS = 15  # of each run: starting a kernel, reading the data, exporting
GPU_MEMORY_FRACTION = 0.9  # that concurrent jobs divide; their CUDA contexts need the rest


def retrain_tables(plan: Plan, concurrency: int = 1) -> None:
    """Run the plan's missing jobs, `concurrency` at a time. Other processes may work on the same plan."""
    jobs = plan.list_jobs()
    print(f"Runs to do in {plan.out}: {len(jobs)}.", flush=True)
    if jobs and not torch.cuda.is_available():  # on a GPU, timing a row would cost a large part of training it
        duration = _format_duration(_estimate_seconds(jobs))
        print(f"That will take about {duration} on this machine, under the {plan.profile} profile.")
    if jobs:
        print("Stop it at any time: the same command resumes.", flush=True)
    concurrency = max(min(concurrency, len(jobs)), 1)
    with ThreadPool(concurrency) as pool:  # unlike ThreadPoolExecutor, it does not delay a KeyboardInterrupt
        errors = list(filter(None, pool.imap(partial(_run_job, plan, _divide_resources(concurrency)), jobs)))
    _write_tables(plan)
    if errors:
        raise CastingError(f"{len(errors)} of {len(jobs)} runs failed. The first: {errors[0]}")


def _divide_resources(concurrency: int) -> dict[str, str]:
    """Return the environment variables that give a kernel its part of the cores and of the GPU's memory."""
    if concurrency == 1:
        return {}
    core_count = str(max(loky.cpu_count() // concurrency, 1))
    allocator = f"per_process_memory_fraction:{GPU_MEMORY_FRACTION / concurrency:.3f}"
    return {"OMP_NUM_THREADS": core_count, "LOKY_MAX_CPU_COUNT": core_count, "PYTORCH_CUDA_ALLOC_CONF": allocator}


def _run_job(plan: Plan, environment: dict[str, str], job: Job) -> str | None:
    """Return the error message if the job fails, so that the other jobs still run."""
    run = {"row": job.recipe.name, "profile": plan.profile, "data": job.data, "split": job.split.name, "seed": job.seed}
    parameters, name = run | {"trials": job.variants, "own_block": False}, job.run_directory.name
    try:
        # The run directory's own lock is taken only once the kernel has started, which is too late to claim a job.
        with FileLock(job.run_directory.with_name(f".{name}.lock"), timeout=0):
            if RunDirectory(job.run_directory).is_busy():
                raise Timeout(name)
            print(f"{job}: started.", flush=True)
            seconds = execute_notebook(
                select_notebooks(["06"])[0], plan.out, parameters, f"06_{name}.ipynb", environment
            )
        print(f"{job}: finished in {_format_duration(seconds)}.", flush=True)
    except Timeout:
        print(f"{job}: another job is training it.", flush=True)
    except CastingError as error:
        print(error, flush=True)
        return str(error)
    return None


def _estimate_seconds(jobs: Sequence[Job]) -> float:
    total, timings = 0.0, {}
    for job in jobs:
        if (key := (job.recipe, job.data)) not in timings:
            timings[key] = _measure_job(job)
        step_seconds, image_seconds = timings[key]
        total += OVERHEAD_SECONDS + image_seconds * len(job.split.test) * len(job.variants)
        if not job.is_trained:
            total += step_seconds * get_step_count(job.recipe, job.split)
            total += image_seconds * (len(job.split.validation) + len(job.split.test))
    return total


def _measure_job(job: Job) -> tuple[float, float]:
    """Return the seconds of one training step and of one detection, on the CPU."""
    device, image = torch.device("cpu"), job.split.train[0].load()
    trainer = Trainer(job.recipe, len(job.split.classes), 0, device, get_autocast_dtype(device))
    step_seconds = measure_step_seconds(trainer, job.split.train, minutes=0)
    detector = Detector(TorchRuntime(trainer.network, device), job.recipe, job.split.classes, 1.0)
    return step_seconds, min(timeit.repeat(partial(detector, image), number=1, repeat=2))


def _write_tables(plan: Plan) -> None:
    store, figures_directory = plan.get_result_store(), plan.out / "figures"
    for name in filter(store.get_entries, plan.selected_entries):
        is_complete = len(store.get_entries(name)) == len(TABLES[name].entries)
        if TABLES[name].costs and is_complete and not (store.costs_directory / f"{name}.json").exists():
            measure_costs([name], plan.profile, store.costs_directory)
        print(f"\n{name}\n{write_table(store, name, figures_directory)}", flush=True)
        draw_table(store, name).save(figures_directory, get_figure_name(name))
    print(f"The runs are in {plan.out / 'runs'}, and the tables in {figures_directory}.")


def _format_duration(seconds: float) -> str:
    if seconds < 90:
        return f"{round(seconds, -1):.0f} seconds"
    return f"{seconds / 60:.0f} minutes" if seconds < 5400 else f"{seconds / 3600:.1f} hours"
