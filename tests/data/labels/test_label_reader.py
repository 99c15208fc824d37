import json
import unicodedata
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image

from casting_lib import CastingError
from casting_lib.data.checking import check_dataset
from casting_lib.data.datasets import open_dataset
from casting_lib.data.labels.formats import DIGEST_KEY, to_labelme
from casting_lib.data.labels.matching import ImageIndex, write_originals
from casting_lib.files import hash_file

WIDTH, HEIGHT = 200, 100
BOXES = [("pore", [20, 10, 60, 50]), ("fêlure", [100, 40, 180, 90])]
YOLO = "0 0.2 0.3 0.2 0.4\n1 0.7 0.65 0.4 0.5\n"
NAMES = "names: [pore, fêlure]\n"


def make_voc(boxes=BOXES, width=WIDTH, filename="a.png"):
    side = "<xmin>{}</xmin><ymin>{}</ymin><xmax>{}</xmax><ymax>{}</ymax>"
    objects = "".join(
        f"<object><name>{name}</name><bndbox>{side.format(*box)}</bndbox></object>" for name, box in boxes
    )
    size = f"<size><width>{width}</width><height>{HEIGHT}</height></size>"
    return f"<annotation>\n<filename>{filename}</filename>{size}\n{objects}</annotation>"


def make_coco(file_name="a.png", **changes):
    annotations = [
        {"id": n, "image_id": 7, "category_id": n + 3, "bbox": [x1, y1, x2 - x1, y2 - y1]} | changes
        for n, (_, (x1, y1, x2, y2)) in enumerate(BOXES)
    ]
    categories = [{"id": 0, "name": "parent"}, {"id": 3, "name": "pore"}, {"id": 4, "name": "fêlure"}]
    images = [{"id": 7, "file_name": file_name, "width": WIDTH, "height": HEIGHT}]
    return json.dumps({"images": images, "annotations": annotations, "categories": categories})


def make_labelme(first=None):
    shapes = [{"label": name, "shape_type": "rectangle", "points": [box[2:], box[:2]]} for name, box in BOXES]
    return json.dumps({"imagePath": "..\\old\\a.png", "shapes": [shapes[0] | (first or {}), shapes[1]]})


@pytest.fixture
def open_files(tmp_path):
    """Write files into a directory, with None for an image, and read it."""

    def write(files, target=""):
        for name, content in files.items():
            path = tmp_path / "set" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            if content is None:
                noise = np.random.default_rng(list(name.encode())).integers(0, 255, (HEIGHT, WIDTH), np.uint8)
                content = cv2.imencode(path.suffix, noise)[1].tobytes()
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return open_dataset(tmp_path / "set" / target)

    return write


def get_boxes(dataset, index=0):
    sample = dataset.samples[index]
    return [(dataset.classes[n], box.round(2).tolist()) for n, box in zip(sample.labels, sample.boxes, strict=True)]


def make_yolo(rows, names=NAMES):
    return {"images/a.png": None, "labels/a.txt": rows, "data.yaml": names}


EQUIVALENT = {
    "yolo": make_yolo(YOLO),
    "yolo from windows": make_yolo("\ufeff\r\n" + YOLO.replace(" ", "\t").replace("\n", " \r\n\r\n"), "\ufeff" + NAMES),
    "yolo with decimal commas": make_yolo(YOLO.replace(".", ",")),
    "yolo with carriage returns": make_yolo(YOLO.replace("\n", "\r"), "train: images\r" + NAMES),
    "yolo with commas": make_yolo(YOLO.replace(" ", ",")),
    "yolo with semicolons": make_yolo(YOLO.replace(" ", ";").replace(".", ",")),
    "yolo with scores and float ids": make_yolo("0.0 0.2 0.3 0.2 0.4 0.9\n1e0 0.7 0.65 0.4 0.5 0.3"),
    "yolo polygons": make_yolo("0 .1 .1 .3 .2 .2 .5\n1 .5 .4 .9 .4 .9 .9 .5 .9", "names:\n  1: fêlure\n  0: pore\n"),
    "yolo keypoints": make_yolo(YOLO.replace("\n", " 0.1 0.1 2\n"), NAMES + "kpt_shape: [1, 3]"),
    "yolo beside its images": {"A.PNG": None, "a.TXT": YOLO, "classes.txt": "pore\r\nfêlure\r\n", "README.txt": "Hi"},
    "yolo beside masks": make_yolo(YOLO) | {"masks/a.png": None},
    "accents stored two ways": {unicodedata.normalize("NFD", "é 1.2.png"): None, "é 1.2.xml": make_voc()},
    "voc": {"JPEGImages/a.jpg": None, "Annotations/a.xml": make_voc(filename="renamed since.png"), "other.xml": "<a/>"},
    "voc with no size": {"a.png": None, "a.XML": "\ufeff" + make_voc(width=0).replace(">20<", "> 20.0 <")},
    "voc in latin-1": {
        "a.png": None,
        "a.xml": ('<?xml version="1.0" encoding="latin1"?>' + make_voc()).encode("latin1"),
    },
    "coco": {"a.png": None, "_annotations.coco.json": make_coco(), "notes.json": "[]"},
    "coco with another's paths": {"images/a.png": None, "annotations/all.json": make_coco("C:\\Users\\x\\a.png")},
    "labelme": {"a.png": None, "a.json": make_labelme()},
    "labelme circle": {"a.png": None, "a.json": make_labelme({"shape_type": "circle", "points": [[40, 30], [52, 46]]})},
    "voc with exposure notes": {"a.png": None, "a.xml": make_voc(), "a.txt": "kV=160\n3.2 mA\nµ".encode("latin1")},
    "yolo with a stray label": {"a.png": None, "a.txt": YOLO, "a.2.txt": YOLO[:18], "classes.txt": "pore\nfêlure"},
    "yolo named a.png.txt": {"a.png": None, "a.png.txt": YOLO, "cfg/obj.names": "pore\nfêlure"},
    "label studio": {"images/a b.png": None, "labels/0a1b2c3d-a%20b.txt": YOLO, "classes.txt": "pore\nfêlure"},
    "named like gdxray": {"C0001/C0001_0001.png": None, "C0001/C0001_0001.xml": make_voc()},
    "yolo beside other yaml files": make_yolo(YOLO)
    | {"args.yaml": "a: [", "net.yaml": "nc: 80", "old.yaml": "names: [x]"},
    "two formats that agree": make_yolo(YOLO) | {"voc/a.xml": make_voc()},
}


@pytest.mark.parametrize("files", EQUIVALENT.values(), ids=EQUIVALENT)
def test_equivalent_layouts_give_identical_boxes(open_files, files):
    dataset = open_files(files)
    assert (dataset.label_issues.errors, dataset.label_issues.repaired_box_count, len(dataset.samples)) == ([], 0, 1)
    assert get_boxes(dataset) == BOXES and sorted(dataset.classes) == ["fêlure", "pore"]


INVALID = {
    r"a.txt, line 2: 60 looks like pixels": make_yolo("\n0 20 10 60 50"),
    r"a.txt, line 1: there is no class 2": make_yolo("2 0.2 0.3 0.2 0.4"),
    r"there is no class 1: the ids are 0 to 0": make_yolo(YOLO, "nc: 1"),
    r"a.txt, line 1: expected a class and a box": make_yolo("0 0.2 0.3 0.2"),
    r"a.txt, line 1: expected numbers": make_yolo("0 0.2 nan 0.2 0.4"),
    r"a.txt, line 2: this is not UTF-8": make_yolo(b"\n\xff\xfe"),
    r"a.txt, line 1: the box lies outside": make_yolo("0 1.3 0.3 0.2 0.4"),
    r"a.xml is not valid XML": {"a.png": None, "a.xml": make_voc()[:-9]},
    r"a.xml was made for a 400x100 image": {"a.png": None, "a.xml": make_voc(width=400)},
    r"object 1: the box has no class": {"a.png": None, "a.xml": make_voc([("", [1, 1, 9, 9])])},
    r"annotation 0: there is no category": {"a.png": None, "a.json": make_coco(category_id=9)},
    r"annotation 0: the box looks like fractions": {"a.png": None, "a.json": make_coco(bbox=[0.1, 0.1, 0.3, 0.3])},
    r"a.json, line 1: this is not valid JSON": {"a.png": None, "a.json": make_coco()[:50]},
    r"shape 1: a point has no size": {"a.png": None, "a.json": make_labelme({"points": [[4, 4]]})},
    r"different boxes": make_yolo(YOLO) | {"voc/a.xml": make_voc(BOXES[:1])},
    r"column 6 is 45": make_yolo("0 0.5 0.5 0.5 0.1 45"),
    r"shape 1: the box has no class": {"a.png": None, "a.json": make_labelme({"label": None})},
    r"for rotated boxes": {"a.png": None, "a.json": make_coco(bbox=[9, 9, 20, 20, 0.5])},
    r"a.txt, line 1: this is not UTF-8": {"a.png": None, "a.txt": YOLO.encode("utf-16")},
    r"b.txt, line 1: expected numbers": {"a.png": None, "a.txt": YOLO, "b.png": None, "b.txt": "pore"},
    r"could use the classes of": {"a.png": None, "a.txt": YOLO, "x/classes.txt": "a\nb", "y/classes.txt": "b\na"},
    r"could mean": {"a.png": None, "a.jpg": None, "a.txt": YOLO},
}


@pytest.mark.parametrize(("cause", "files"), INVALID.items(), ids=INVALID)
def test_invalid_annotation_is_reported_and_blocks_split(open_files, cause, files):
    dataset = open_files(files)
    assert len(check_dataset(dataset)["refused"]) == 1
    with pytest.raises(CastingError, match=cause):
        dataset.split()


def test_repairable_boxes_are_repaired_and_counted(open_files):
    written = [
        ("pore", [60, 50, 20, 10]),
        ("pore", [190, -2, 203, 20]),
        (" Pore", [1, 1, 9, 9]),
        ("pore", [5, 7, 30, 7]),
    ]
    dataset = open_files({"a.png": None, "a.xml": make_voc(written)})
    expected = [[20, 10, 60, 50], [190, 0, 200, 20], [1, 1, 9, 9], [5, 6.5, 30, 7.5]]
    assert get_boxes(dataset) == [("pore", box) for box in expected] and dataset.label_issues.repaired_box_count == 4


def test_empty_label_file_is_defect_free_and_missing_one_is_unlabeled(open_files):
    report = check_dataset(
        open_files(
            make_yolo(YOLO) | {"images/b.png": None, "labels/b.txt": "", "images/c.png": None, "labels/d.txt": ""}
        )
    )
    assert (report["images"], report["images_with_boxes"]) == (2, 1)
    assert [name[-5:] for name in report["unlabelled"] + report["labels_without_image"]] == ["c.png", "d.txt"]


def test_boxes_refer_to_exif_oriented_image(open_files, tmp_path):
    open_files({"a.jpg": None, "a.xml": make_voc()})
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.new("L", (HEIGHT, WIDTH)).save(tmp_path / "set/a.jpg", exif=exif)
    dataset = open_files({})
    assert get_boxes(dataset) == BOXES and dataset.samples[0].load().shape == (HEIGHT, WIDTH)


def get_subset_names(dataset):
    split = dataset.split()
    return [[sample.name for sample in samples] for samples in (split.train, split.validation, split.test)]


@pytest.mark.parametrize("pattern", ["{set}/{kind}/1", "{kind}/{set}2017/1"])
def test_identical_names_pair_within_their_subsets(open_files, pattern):
    files = {"data.yaml": "train: /home/someone/train/images\nval: ../valid/images\nnames: [x, y, z]"}
    for number, name in enumerate(("train", "valid", "Test")):
        files[pattern.format(set=name, kind="images") + ".png"] = None
        files[pattern.format(set=name, kind="labels") + ".txt"] = f"{number} 0.5 0.5 0.2 0.2"
    split = open_files(files).split()
    assert [samples[0].labels.tolist() for samples in (split.train, split.validation, split.test)] == [[0], [1], [2]]


@pytest.mark.parametrize(
    "extra",
    [
        {"ImageSets/Main/train.txt": "a\r\n", "ImageSets/Main/val.txt": "b\n", "ImageSets/Main/test.txt": "c"},
        {"data.yaml": NAMES + "train: D:\\sets\\a\nval: ../b\ntest: [c]"},
        {f"instances_{name}.json": make_coco(f"{image}.png") for name, image in (("val", "b"), ("test", "c"))},
    ],
)
def test_subsets_come_from_lists_yaml_or_coco_file_names(open_files, extra):
    files = {
        f"{name}/{name}.{suffix}": content for name in "abc" for suffix, content in (("png", None), ("xml", make_voc()))
    }
    assert get_subset_names(open_files(files | extra)) == [["a/a.png"], ["b/b.png"], ["c/c.png"]]


def test_edited_box_changes_digest(open_files):
    assert (
        open_files(make_yolo(YOLO)).split().digest()
        != open_files(make_yolo(YOLO.replace("0.65", "0.66"))).split().digest()
    )


def make_lots(**counts):
    stems = [f"{lot}/{index}" for lot, count in counts.items() for index in range(count)]
    return {f"images/{stem}.png": None for stem in stems} | {f"labels/{stem}.txt": YOLO for stem in stems}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("fold2.yaml", "train: images/val\nval: images/b\ntest: images/train"),
        ("fold2.yaml", "path: /home/other/set\ntrain: [./images/val]\nval: images/b/\ntest: lists/held.txt"),
        ("config/fold2.yml", "path: ..\ntrain: images/val\nval: images/b\ntest: images/train"),
        ("config/fold2.yml", "train: ../images/val\nval: ../images/b\ntest: ../lists/held.txt"),
    ],
)
def test_named_yaml_alone_defines_subsets_and_classes(open_files, name, content):
    files = make_lots(train=1, val=2, b=1, unused=1) | {"labels/unused/0.txt": "invalid", "labels/classes.txt": "p\nq"}
    files |= {
        "data.yaml": "train: images/train\nval: images/val\nnames: [x, y]",
        "lists/held.txt": "./images/train/0.png",
    }
    dataset = open_files(files | {name: NAMES + content}, name)
    assert get_subset_names(dataset) == [
        ["images/val/0.png", "images/val/1.png"],
        ["images/b/0.png"],
        ["images/train/0.png"],
    ]
    assert get_boxes(dataset) == BOXES


def test_ambiguous_or_dangling_yaml_is_rejected(open_files):
    files = make_lots(a=1, b=1) | {f"{lot}.yaml": f"{NAMES}train: images/{lot}\nval: val/images" for lot in "ab"}
    with pytest.raises(CastingError, match=r"a\.yaml and .*b\.yaml define different datasets"):
        open_files(files)
    with pytest.raises(CastingError, match="`val: val/images`, which does not exist"):
        open_files({}, "a.yaml")


def test_class_list_applies_to_its_directory(open_files):
    files = {f"{day}/a.{suffix}": content for day in "12" for suffix, content in (("png", None), ("txt", YOLO))}
    dataset = open_files(files | {"classes.txt": "pore\nfêlure", "2/classes.txt": "fêlure\npore"})
    assert [[name for name, _ in get_boxes(dataset, index)] for index in (0, 1)] == [
        ["pore", "fêlure"],
        ["fêlure", "pore"],
    ]


def test_duplicate_rows_are_merged_and_counted(open_files):
    dataset = open_files(make_yolo(YOLO + YOLO[:18]))
    assert get_boxes(dataset) == BOXES and dataset.label_issues.repaired_box_count == 1


CVAT_ROTATION = "</bndbox><attributes><attribute><name>rotation</name><value>90.0</value></attribute></attributes>"


def test_cvat_voc_rotation_is_applied(open_files):
    dataset = open_files(
        {"a.png": None, "a.xml": make_voc([("pore", [50, 45, 110, 55])]).replace("</bndbox>", CVAT_ROTATION)}
    )
    assert get_boxes(dataset) == [("pore", [75, 20, 85, 80])]


@pytest.mark.parametrize(
    ("labels", "is_crowd"),
    [
        ({"a.json": make_coco(iscrowd=1)}, True),
        ({"a.xml": make_voc().replace("</name>", "</name><difficult>1</difficult>")}, False),
        ({"a.json": make_coco(ignore=1), "a.txt": YOLO, "data.yaml": NAMES}, False),
    ],
)
def test_flagged_boxes_are_ignored_boxes(open_files, labels, is_crowd):
    dataset = open_files({"a.png": None} | labels)
    (sample,) = dataset.samples
    assert len(sample.boxes) == 0 and sample.ignored_boxes.tolist() == [box for _, box in BOXES]
    assert sample.ignored_is_crowd.tolist() == [is_crowd] * 2 and check_dataset(dataset)["ignored_boxes"] == 2


@pytest.mark.parametrize("is_coco", [False, True])
def test_pairing_examines_few_images_per_label(monkeypatch, is_coco):
    paths = [Path(f"root/images/{lot}/{part}/top.png") for lot in range(20) for part in range(20)]
    index, examined, get_hints = ImageIndex(Path("root"), paths), [], ImageIndex._get_hints
    monkeypatch.setattr(ImageIndex, "_get_hints", lambda self, path: examined.append(path) or get_hints(self, path))
    for path in paths[::7]:
        file = Path("root/all.json") if is_coco else Path("root/labels", *path.parts[2:]).with_suffix(".txt")
        assert index.find_image(file, ["/".join(path.parts[2:]) if is_coco else file.name]) == path
    assert len(examined) <= len(paths[::7]) * 45 * is_coco


@pytest.fixture
def open_prelabeled(open_files, tmp_path):
    """Write one image's `--labelme` output, passed through `edit_content`, and open that directory."""
    open_files({"a.png": None, "a.xml": make_voc()})
    name = f"a-{hash_file(tmp_path / 'set/a.png', 8)}"
    write_originals(tmp_path / "set/labelme", {f"{name}.png": tmp_path / "set/a.png"})

    def open_edited(edit_content, box_count=2):
        boxes = np.float32([box for _, box in BOXES])[:box_count] + 1 / 3
        content = to_labelme(f"{name}.png", (WIDTH, HEIGHT), boxes, ["pore"] * box_count)
        edit_content(content)
        return open_files({f"labelme/{name}.png": None, f"labelme/{name}.json": json.dumps(content)}, "labelme")

    return open_edited


def test_unreviewed_copy_beside_labeled_original_adds_no_class_or_sample(open_prelabeled, open_files):
    open_prelabeled(lambda _: None)
    dataset = open_files({"a.xml": make_voc(BOXES[1:])})
    assert dataset.classes == ("fêlure",) and get_subset_names(dataset) == [["a.png"], [], []]


def convert_to_release_0_3(content, version="5.0.1"):
    del content[DIGEST_KEY]
    content.update(flags={}, version=version)


@pytest.mark.parametrize("box_count", [0, 2])
@pytest.mark.parametrize(
    "edit_content",
    [lambda _: None, lambda c: c.update(version="6.0", shapes=c["shapes"][::-1]), convert_to_release_0_3],
)
def test_unreviewed_model_labels_are_never_trained_on(open_prelabeled, edit_content, box_count):
    dataset = open_prelabeled(edit_content, box_count)
    assert len(check_dataset(dataset)["unreviewed"]) == 1
    with pytest.raises(CastingError, match="Nobody has reviewed"):
        dataset.split()


@pytest.mark.parametrize(
    "edit_content",
    [
        lambda content: content["flags"].update(reviewed=True),
        lambda content: content["shapes"].clear(),
        lambda content: content["shapes"][0].update(label="crack"),
        lambda content: convert_to_release_0_3(content, "5.5.0"),
    ],
)
def test_edited_or_flagged_model_labels_are_trained_on(open_prelabeled, edit_content):
    assert len(open_prelabeled(edit_content).split().train) == 1


@pytest.mark.parametrize(
    ("name", "cause"), [("a.png", "replaced by another"), ("labelme/originals.json", "enhanced copy")]
)
def test_copy_without_its_original_is_rejected(open_prelabeled, tmp_path, name, cause):
    (tmp_path / "set" / name).rename(tmp_path / "moved")
    cv2.imwrite(tmp_path / "set/a.png", np.zeros((HEIGHT, WIDTH), np.uint8))
    with pytest.raises(CastingError, match=cause):
        open_prelabeled(lambda content: content["shapes"].pop()).split()
