"""The timer that our benchmarks and the peer's share."""

import statistics
import timeit


def measure_milliseconds(function, repeat_count=40, warmup_count=5):
    """Return the median duration of `function()`."""
    seconds = timeit.repeat(function, number=1, repeat=warmup_count + repeat_count)
    return 1000 * statistics.median(seconds[warmup_count:])
