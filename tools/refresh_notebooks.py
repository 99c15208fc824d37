"""Rerun the committed notebooks and figures. Datasets are hidden, so that no pixel is committed."""

import base64
import io
import os
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
import numpy as np
import pikepdf
from PIL import Image

from casting_lib.experiments.catalog import TABLES
from casting_lib.experiments.result_store import load_bundled_results
from casting_lib.experiments.tables import write_table
from casting_lib.notebook.runner import execute_notebooks, select_notebooks

FIGURES = Path(__file__).parents[1] / "figures"


def quantize_png(png: bytes) -> bytes:
    """Reduce to 128 grays and 128 colors, to keep the repository small. A shared palette would tint radiographs."""
    image, buffer = Image.open(io.BytesIO(png)).convert("RGB"), io.BytesIO()
    pixels, colors = np.asarray(image), image.quantize(128, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
    indexed = Image.fromarray(np.where(np.ptp(pixels, axis=2) < 5, pixels[..., 1] // 2, np.asarray(colors) + 128))
    indexed.putpalette(np.arange(1, 256, 2).repeat(3).tolist() + colors.getpalette())
    indexed.save(buffer, "png", optimize=True)
    return buffer.getvalue()


def compress_pdf_images(path: Path) -> None:
    """Re-encode the large images of a PDF as JPEG at their full resolution, to keep the repository small."""
    with pikepdf.open(path, allow_overwriting_input=True) as pdf:
        for stream in pdf.pages[0].get_images().values():
            if len(stream.read_raw_bytes()) > 20_000:
                image, buffer = pikepdf.PdfImage(stream).as_pil_image().convert("RGB"), io.BytesIO()
                is_gray = not np.ptp(image, axis=2).any()
                image.convert("L" if is_gray else "RGB").save(buffer, "jpeg", quality=85, optimize=True)
                stream.write(buffer.getvalue(), filter=pikepdf.Name.DCTDecode)
                stream.ColorSpace = pikepdf.Name.DeviceGray if is_gray else pikepdf.Name.DeviceRGB
                stream.BitsPerComponent = 8
        pdf.save(path, deterministic_id=True)


with TemporaryDirectory() as directory:
    out = Path(directory)
    os.environ.update(CASTING_DATA=str(out / "no-data"), CASTING_FLOAT32="1", CUDA_VISIBLE_DEVICES="")
    for path, seconds in execute_notebooks(select_notebooks(sys.argv[1:]), out):
        print(f"{path.stem}: {seconds:.0f} s", flush=True)
        notebook = nbformat.read(out / "notebooks" / path.name, as_version=4)
        # papermill's timings and paths would change on every run.
        notebook.metadata = {"kernelspec": notebook.metadata.kernelspec, "language_info": {"name": "python"}}
        for cell in notebook.cells:
            cell.metadata = {"tags": cell.metadata.tags} if cell.metadata.get("tags") else {}
            for output in cell.get("outputs", ()):  # a widget needs a kernel, so only its static image is kept
                data = output.get("data", {})
                data.pop("application/vnd.jupyter.widget-view+json", None)
                if "image/png" in data:
                    data["image/png"] = base64.b64encode(quantize_png(base64.b64decode(data["image/png"]))).decode()
        nbformat.write(notebook, path)
    for image_path in out.glob("figures/*.png"):
        image_path.write_bytes(quantize_png(image_path.read_bytes()))
    for pdf_path in out.glob("figures/*.pdf"):
        compress_pdf_images(pdf_path)
    if not sys.argv[1:]:  # every figure is rewritten, so remove those that no notebook writes any more
        for path in set(FIGURES.glob("*.*")) - {FIGURES / "README.md"}:
            path.unlink()
    if (out / "figures").exists():
        shutil.copytree(out / "figures", FIGURES, dirs_exist_ok=True)

for name in filter(load_bundled_results().get_entries, TABLES):
    write_table(load_bundled_results(), name, FIGURES)
