"""One set of boxes, written in each format and layout by independent code, reads back the same."""

import json
import tempfile
from pathlib import Path
from xml.sax.saxutils import escape

import cv2
import numpy as np
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from pycocotools import mask

from casting_lib.data.labels.formats import enclose_rotated_box
from casting_lib.data.labels.reader import load_annotations

CLASS_NAMES = ["pore", "no", "007", "fêlure", "气孔", "=1+1", "<b>x & y", "lack of fusion", "None"]


@st.composite
def scenes(draw):
    """Draw (width, height, classes, boxes), where a box is (class index, x1, y1, x2, y2) in whole pixels."""
    width, height = draw(st.integers(8, 90)), draw(st.integers(8, 90))
    classes = draw(st.lists(st.sampled_from(CLASS_NAMES), min_size=1, max_size=4, unique=True))
    xs, ys = (
        st.lists(st.integers(0, side), min_size=2, max_size=2, unique=True).map(sorted) for side in (width, height)
    )
    box = st.builds(lambda label, x, y: (label, x[0], y[0], x[1], y[1]), st.integers(0, len(classes) - 1), xs, ys)
    return width, height, classes, draw(st.lists(box, max_size=5, unique=True))


def write_yolo_boxes(stem, width, height, classes, boxes):
    rows = [
        (c, (x + u) / 2 / width, (y + v) / 2 / height, (u - x) / width, (v - y) / height) for c, x, y, u, v in boxes
    ]
    text = "".join("{} {:.6f} {:.6f} {:.6f} {:.6f}\n".format(*row) for row in rows)
    return {f"{stem}.txt": text, "classes.txt": "\n".join(classes)}


def write_yolo_polygons(stem, width, height, classes, boxes):
    rows = [(c, *np.divide([x, y, u, y, u, v, x, v], [width, height] * 4)) for c, x, y, u, v in boxes]
    text = "\n".join(" ".join(map(str, row)) for row in rows)
    return {f"{stem}.txt": text, "data.yaml": yaml.safe_dump({"names": dict(enumerate(classes))}, allow_unicode=True)}


def make_coco_writer(make_geometry):
    def write_coco(stem, width, height, classes, boxes):
        annotations = [
            {"id": index, "image_id": 5, "category_id": 10 - label, **make_geometry(width, height, *box)}
            for index, (label, *box) in enumerate(boxes)
        ]
        categories = [{"id": 10 - label, "name": name} for label, name in enumerate(classes)]
        images = [{"id": 5, "file_name": f"{stem}.png", "width": width, "height": height}]
        return {"instances.json": json.dumps({"images": images, "annotations": annotations, "categories": categories})}

    return write_coco


def make_rle(width, height, x, y, u, v):
    pixels = np.zeros((height, width), np.uint8, order="F")
    pixels[y:v, x:u] = 1
    return {"segmentation": {"size": [height, width], "counts": mask.encode(pixels)["counts"].decode()}}


def make_quarter_turn(width, height, x, y, u, v):
    bbox = [(x + u - v + y) / 2, (y + v - u + x) / 2, v - y, u - x]
    return {"bbox": bbox, "attributes": {"rotation": 90.0}}


def make_voc_writer(make_geometry):
    def write_voc(stem, width, height, classes, boxes):
        objects = (
            f"<object><name>{escape(classes[label])}</name>{make_geometry(*box)}</object>" for label, *box in boxes
        )
        size = f"<size><width>{width}</width><height>{height}</height></size>"
        return {f"{stem}.xml": f"<annotation>\n{size}\n{''.join(objects)}</annotation>"}

    return write_voc


def make_robndbox(x, y, u, v):
    tags = {"cx": (x + u) / 2, "cy": (y + v) / 2, "w": v - y, "h": u - x, "angle": 1.5707963268}
    return f"<robndbox>{''.join(f'<{tag}>{value}</{tag}>' for tag, value in tags.items())}</robndbox>"


def write_labelme(stem, width, height, classes, boxes):
    shapes = [{"label": classes[c], "shape_type": "rectangle", "points": [[u, y], [x, v]]} for c, x, y, u, v in boxes]
    content = {"shapes": shapes, "imagePath": f"{stem}.png", "imageWidth": width, "imageHeight": height}
    return {f"{stem}.json": json.dumps(content, indent=1, ensure_ascii=False)}


WRITERS = [
    write_yolo_boxes,
    write_yolo_polygons,
    make_coco_writer(lambda w, h, x, y, u, v: {"bbox": [x, y, u - x, v - y]}),
    make_coco_writer(lambda w, h, x, y, u, v: {"bbox": [], "segmentation": [[x, y, u, y], [u, v, x, v]]}),
    make_coco_writer(make_rle),
    make_coco_writer(make_quarter_turn),
    make_voc_writer("<bndbox><xmin>{}</xmin><ymin>{}</ymin><xmax>{}</xmax><ymax>{}</ymax></bndbox>".format),
    make_voc_writer(make_robndbox),
    write_labelme,
]


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(
    scene=scenes(),
    stem=st.sampled_from(["a", "test", "part 1.2", "Öl_气", "0a1b2c3d-x"]),
    layout=st.sampled_from([("", ""), ("images", "labels"), ("JPEGImages/lot", "Annotations/lot")]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig"]),
    newline=st.sampled_from(["\n", "\r\n"]),
)
def test_every_format_round_trips(scene, stem, layout, encoding, newline):
    width, height, classes, boxes = scene
    image = cv2.imencode(".png", np.zeros((height, width), np.uint8))[1].tobytes()
    for write_labels in WRITERS:
        with tempfile.TemporaryDirectory() as root:
            for directory in layout:
                Path(root, directory).mkdir(parents=True, exist_ok=True)
            Path(root, layout[0], f"{stem}.png").write_bytes(image)
            for name, text in write_labels(stem, *scene).items():
                Path(root, layout[1], name).write_text(text, encoding, newline=newline)
            result = load_annotations(Path(root))
        assert (result.label_issues.errors, result.label_issues.repaired_box_count) == ([], 0)
        (sample,) = result.samples
        assert [result.classes[label] for label in sample.labels] == [classes[box[0]] for box in boxes]
        np.testing.assert_allclose(sample.boxes, np.reshape(boxes, (-1, 5))[:, 1:], atol=1e-3)


@settings(max_examples=50, derandomize=True, deadline=None, database=None)
@given(st.floats(1, 200), st.floats(1, 200), st.floats(-360, 360))
def test_enclosing_box_matches_opencv(width, height, degrees):
    points = cv2.boxPoints(((300, 200), (width, height), degrees))
    corners = np.array([300 - width / 2, 200 - height / 2, 300 + width / 2, 200 + height / 2])
    expected = [*points.min(axis=0), *points.max(axis=0)]
    np.testing.assert_allclose(enclose_rotated_box(corners, np.radians(degrees)), expected, atol=1e-2)
