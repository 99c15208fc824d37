import re
import subprocess
import sys
from urllib.parse import unquote

from conftest import REPOSITORY


def test_site_builds_without_warnings_or_dead_links(tmp_path):
    command = [sys.executable, REPOSITORY / "tools/build_site.py", tmp_path]
    process = subprocess.run(command, capture_output=True, text=True, timeout=600)
    assert (process.returncode, process.stderr) == (0, "")

    pages = {path: path.read_text(encoding="utf-8") for path in tmp_path.rglob("*.html")}
    pattern = re.compile(r'<(?:a|img|link|script)\b[^>]* (?:href|src)="(?![a-z]+:)([^"#?]+)')
    targets = {path.parent / unquote(link) for path, html in pages.items() for link in pattern.findall(html)}
    assert len(targets) > 100
    assert [target for target in targets if not target.exists()] == []

    assert 'id="casting_lib.load_detector"' in pages[tmp_path / "api.html"]
    assert "<!-- check" not in pages[tmp_path / "notebooks/01_data.html"]
    assert '"docs/glossary"' in (tmp_path / "searchindex.js").read_text(encoding="utf-8")
