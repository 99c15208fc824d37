"""Write the notebooks with their hidden checks and solutions as code cells, for nbval.

Usage: solve_exercises.py DIRECTORY [NUMBER...]
"""

import ast
import re
import sys
from pathlib import Path

import nbformat

from casting_lib.notebook.copies import HIDDEN_CHECK, SOLUTION_START
from casting_lib.notebook.runner import select_notebooks

CODE_BLOCK = re.compile(r"```python\n(.*?)```", re.DOTALL)


def expand_cells(cells):
    """Yield each cell, followed by its hidden checks, or by its solution and the check of the preceding exercise."""
    exercise_check = None
    for cell in cells:
        yield cell
        sources = HIDDEN_CHECK.findall(cell.source)
        if "exercise" in cell.metadata.get("tags", ()):
            exercise_check = ast.unparse(ast.parse(cell.source).body[-1])
        elif SOLUTION_START in cell.source:
            sources = CODE_BLOCK.findall(cell.source) + sources
            if exercise_check:
                sources.append(f"feedback = {exercise_check}\nassert feedback.is_correct, feedback")
        for source in sources:
            yield nbformat.v4.new_code_cell(source, metadata={"tags": ["nbval-ignore-output"]})


if __name__ == "__main__":
    output_directory = Path(sys.argv[1])
    output_directory.mkdir(parents=True, exist_ok=True)
    for path in select_notebooks(sys.argv[2:]):
        notebook = nbformat.read(path, as_version=4)
        notebook.cells = list(expand_cells(notebook.cells))
        nbformat.write(notebook, output_directory / path.name)
