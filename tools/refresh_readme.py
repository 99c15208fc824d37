"""Rewrite the README's table of targets from the bundled records."""

from pathlib import Path

from casting_lib.experiments.result_store import load_bundled_results
from casting_lib.experiments.tables import to_markdown
from casting_lib.experiments.targets import evaluate_targets, format_targets

README, MARKER = Path(__file__).parents[1] / "README.md", "<!-- targets -->\n"

before, _, after = README.read_text(encoding="utf-8").split(MARKER)
table = to_markdown(format_targets(evaluate_targets(load_bundled_results())))
README.write_text(f"{before}{MARKER}\n{table}\n{MARKER}{after}", encoding="utf-8")
