import shutil
from dataclasses import replace

import cv2
import numpy as np
import pytest
from playwright.sync_api import expect, sync_playwright

from casting_lib import Recipe, detect
from casting_lib.inference import batch, report
from casting_lib.inference.detector import Detector
from casting_lib.inference.model_store import Measurement

FILTERS = {"with detections": "flagged", "no detection": "unflagged", "not inspected": "failed", "skipped": "skipped"}
MEASUREMENTS = (
    Measurement("shrinkage cavity", "10 to 20 px", "simulated in held-out frames", 45, 50, 0.25),
    Measurement("crack", "any", "real films", 0, 34, None),
)


def detect_grid(pixels):
    """A fake runtime with nine boxes, whose scores rise with the image's brightness."""
    boxes = np.float32([[x, 100, x + 20, 130] for x in range(20, 600, 70)])
    return boxes, np.linspace(1, 0.9, 9, dtype=np.float32)[:, None] * (pixels[0, 0] + 0.5)


DETECTOR = Detector(detect_grid, Recipe(ace=False, scale_limits=(1, 1)), ("<b>pore",), 0.27, ("Research use only.",))


def write_batch(directory, detector, **options):
    (inputs := directory / "in").mkdir()
    for index in range(12):
        cv2.imwrite(
            inputs / f"{'long_serial_number_' * 4}&amp;#{index:02}.png", np.full((400, 640), 20 * index, np.uint8)
        )
    (inputs / "broken.png").touch()
    (inputs / "notes.txt").touch()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(batch, "load_detector", lambda *_: detector)
        patch.setattr(report, "MAX_EMBEDDED_BYTES", 40_000)
        patch.setattr(report, "MAX_THUMBNAILS", 5)
        detect(inputs, directory / "out", **options)
    return directory / "out/report.html"


@pytest.fixture(scope="module")
def report_path(tmp_path_factory):
    return write_batch(tmp_path_factory.mktemp("report"), replace(DETECTOR, measurements=MEASUREMENTS))


@pytest.fixture(scope="module")
def browser():
    if not (executable := shutil.which("chromium")):
        pytest.skip("chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable)


def assert_filters_show_their_sections(page):
    for label, section in FILTERS.items():
        page.locator("nav").get_by_text(label).click()
        expect(page.locator(f"#{section} h2")).to_be_in_viewport()
        expect(page.locator("section:visible")).to_have_count(1)
    page.locator("nav").get_by_text("all files").click()
    expect(page.locator("section:visible")).to_have_count(5)


def assert_overview_opens_at_full_size(article):
    article.locator("summary").click()
    overview = article.locator(".scroll img")
    expect(overview).to_have_js_property("naturalWidth", 640)
    assert overview.bounding_box()["width"] == 640


def test_report_is_ranked_escaped_and_has_every_close_up(report_path):
    page = report_path.read_text(encoding="utf-8")
    articles = page.split("<article>")[1:]
    assert [article.split("&amp;amp;#")[1][:2] for article in articles] == [f"{index:02}" for index in range(11, 3, -1)]
    assert all(f'"Close-up {n}"' in article and f"<b>{n}</b>" in article for article in articles for n in range(1, 10))
    assert page.count("<figure>") == len(report_path.with_name("detections.csv").read_text().splitlines()) - 1
    assert ["Overview with" in article for article in articles] == [True] * 5 + [False] * 3
    assert "&lt;b&gt;pore" in page and "Research use only." in page
    assert "45 of 50" in page and "<td>10%</td>" in page and "<td>100%</td>" in page and "did not use" not in page
    assert not any(text in page for text in (" sound", "http:", "https:", "<script"))


def test_report_states_when_measurements_are_missing_or_do_not_apply(tmp_path_factory):
    page = write_batch(tmp_path_factory.mktemp("missing"), DETECTOR, overlays=False).read_text(encoding="utf-8")
    assert "<b>not measured</b>" in page and "Overview with" in page
    path = write_batch(tmp_path_factory.mktemp("other"), replace(DETECTOR, measurements=MEASUREMENTS), threshold=0.99)
    assert "which this run did not use" in path.read_text(encoding="utf-8")


def test_report_works_on_a_phone(browser, report_path):
    page = browser.new_page(viewport={"width": 390, "height": 664}, is_mobile=True, has_touch=True)
    page.goto(report_path.as_uri())
    assert_filters_show_their_sections(page)
    broken_words = page.evaluate("""() => [...document.querySelectorAll("td, th")].flatMap(cell =>
        [...cell.textContent.matchAll(/\\w+/g)].filter(word => {
            const range = new Range();
            range.setStart(cell.firstChild, word.index);
            range.setEnd(cell.firstChild, word.index + word[0].length);
            return range.getClientRects().length > 1;
        }).map(word => word[0]))""")
    assert page.locator("td").count() and broken_words == []
    for article in (page.locator("article").first, page.locator("article").last):  # embedded, and from its file
        assert_overview_opens_at_full_size(article)
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_report_works_in_a_sandboxed_frame_with_a_base_url(browser, report_path):
    """JupyterLab's viewer shows the page like this: from a blob, without scripts, and with a <base> elsewhere."""
    page = browser.new_page()
    page.set_content('<iframe sandbox width="900" height="600"></iframe>')
    content = report_path.read_text(encoding="utf-8").replace("<head>", f'<head><base href="{report_path.as_uri()}">')
    load = "(frame, content) => frame.src = URL.createObjectURL(new Blob([content], {type: 'text/html'}))"
    page.locator("iframe").evaluate(load, content)
    assert_filters_show_their_sections(viewer := page.frame_locator("iframe"))
    assert_overview_opens_at_full_size(viewer.locator("article").first)
