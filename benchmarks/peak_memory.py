"""Run `casting` and print its peak memory in kB. A child of the benchmark itself would inherit that one's peak."""

import resource
import subprocess
import sys

subprocess.run([sys.executable, "-m", "casting_lib", *sys.argv[1:]], check=True, stdout=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
