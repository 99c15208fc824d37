"""A threaded `map` with bounded memory. `Executor.map(buffersize=)` needs Python 3.14."""

from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor


def prefetch_map[T, R](function: Callable[[T], R], items: Iterable[T], workers: int = 1) -> Generator[R]:
    """Yield `function(item)` in order, computed on `workers` threads at most `workers` items ahead."""
    with ThreadPoolExecutor(workers) as pool:
        pending: deque[Future[R]] = deque()
        for item in items:
            pending.append(pool.submit(function, item))
            if len(pending) > workers:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
