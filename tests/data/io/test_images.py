import os

import cv2
import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageOps

from casting_lib import CastingError, read_image, simulate
from casting_lib.data.io.images import find_images, read_header

SCENE = np.random.default_rng(0).integers(20, 200, (40, 56), np.uint8)
EXPECTED = SCENE / 255
BIT_DEPTHS = st.sampled_from([8, 10, 12, 14, 16])
PROPERTY_SETTINGS = settings(max_examples=60, derandomize=True, deadline=None, database=None)


def quantize_scene(bit_depth):
    return np.rint(EXPECTED * (2**bit_depth - 1)).astype(np.uint16)


@PROPERTY_SETTINGS
@given(BIT_DEPTHS, st.booleans(), st.sampled_from([1, 3, 4]), st.integers(0, 9), st.sampled_from([".PNG", ".tif", ""]))
def test_png_layouts_round_trip(tmp_path_factory, bit_depth, is_uint8, channel_count, compression, suffix):
    pixels = SCENE if is_uint8 else quantize_scene(bit_depth)
    pixels = np.dstack([pixels, pixels, pixels, np.full_like(pixels, np.iinfo(pixels.dtype).max)][:channel_count])
    path = tmp_path_factory.getbasetemp() / f"pièce 鋳物{suffix}"
    path.write_bytes(cv2.imencode(".png", pixels, [cv2.IMWRITE_PNG_COMPRESSION, compression])[1])
    np.testing.assert_allclose(read_image(path), EXPECTED, atol=0.51 / 2**bit_depth)


def test_narrow_range_keeps_every_level(tmp_path):
    ramp = np.arange(30000, 30064, dtype=np.uint16).reshape(8, 8)
    cv2.imwrite(tmp_path / "a.png", ramp)
    np.testing.assert_allclose(read_image(tmp_path / "a.png") * 65535, ramp, atol=0.01)


@PROPERTY_SETTINGS
@given(
    st.sampled_from([8, 10, 12, 14]),
    st.sampled_from([(np.uint16, 65535), (np.int32, -32768), (np.int32, 2**31 - 1), (np.float32, 1e30), (float, -1e9)]),
    st.lists(st.tuples(st.integers(0, 39), st.integers(0, 55)), min_size=1, max_size=10),
)
def test_defective_pixels_change_no_other_pixel(bit_depth, defect, positions):
    (dtype, value), indices = defect, tuple(zip(*positions, strict=True))
    pixels, is_intact = quantize_scene(bit_depth).astype(dtype), np.ones(SCENE.shape, bool)
    pixels[indices], is_intact[indices] = value, False
    image = read_image(pixels)
    np.testing.assert_allclose(image[is_intact], EXPECTED[is_intact], atol=0.51 / 2**bit_depth)
    assert image.min() >= -0.25 and image.max() < 2


def test_hot_column_and_cluster_are_replaced_by_their_neighbors():
    clean = simulate(0).image.astype(np.uint16) * 16
    pixels = clean.copy()
    pixels[:, 100] = pixels[300:303, 400:403] = 65535
    difference = np.abs(read_image(pixels) - clean / 4095)
    assert np.count_nonzero(difference > 1e-6) <= 572 + 9 and difference[:, 100].mean() < 0.02


def test_small_bright_defect_above_the_white_level_is_not_clipped():
    pixels = np.full((200, 200), 1000, np.uint16)
    pixels[50:53, 50:53] = 1100
    image = read_image(pixels)
    assert image[51, 51] / image[0, 0] == pytest.approx(1.1)


@pytest.mark.parametrize("unit", [1e-7, 4.0, 100.0, 1e6])
def test_floats_in_any_unit_fill_a_quarter_of_the_range(unit):
    image = read_image(EXPECTED * unit)
    assert 0.24 < image.max() < 1.05
    np.testing.assert_allclose(image / image.max(), EXPECTED / EXPECTED.max(), atol=1e-6)


@pytest.mark.parametrize("mode", ["L", "LA", "RGB", "RGBA", "P"])
def test_pil_images_equal_their_files(tmp_path, mode):
    image = Image.fromarray(SCENE).convert(mode)
    image.save(tmp_path / "a.png")
    for source in (image, tmp_path / "a.png", str(tmp_path / "a.png")):
        np.testing.assert_allclose(read_image(source), EXPECTED, atol=1e-6)


@pytest.mark.parametrize("suffix", [".png", ".bmp", ".tif"])
def test_color_file_equals_its_array(tmp_path, suffix):
    pixels = np.random.default_rng(1).integers(0, 255, (20, 20, 3), np.uint8)
    Image.fromarray(pixels).save(tmp_path / f"a{suffix}")
    np.testing.assert_array_equal(read_image(tmp_path / f"a{suffix}"), read_image(pixels))
    np.testing.assert_allclose(read_image(tmp_path / f"a{suffix}", colour=True), pixels / 255, atol=1e-6)


def test_arrays_and_tensors_are_read():
    channels_first = torch.tensor(EXPECTED).float().expand(3, -1, -1)
    for source in (SCENE, SCENE[..., None], SCENE.astype(float), SCENE.astype(">u2"), EXPECTED, channels_first):
        assert read_image(source).dtype == np.float32
        np.testing.assert_allclose(read_image(source), EXPECTED, atol=1e-6)


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".tif"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_orientation_matches_pillow(tmp_path, orientation, suffix):
    path, exif = tmp_path / f"a{suffix}", Image.Exif()
    exif[0x0112] = orientation
    Image.fromarray(SCENE).save(path, exif=exif, **({"quality": 100} if suffix == ".jpg" else {}))
    image = Image.fromarray(SCENE)
    image.info["exif"] = exif.tobytes()
    expected = np.asarray(ImageOps.exif_transpose(image)) / 255
    for source in (image, path):
        np.testing.assert_allclose(read_image(source), expected, atol=0.01)
    assert read_header(path).size == expected.shape[::-1]


@pytest.mark.parametrize("suffix", [".png", ".jpg", ".bmp", ".tif"])
@pytest.mark.parametrize("fraction", [0, 0.01, 0.6])
def test_truncated_file_is_rejected_by_name(tmp_path, suffix, fraction):
    path = tmp_path / f"truncated{suffix}"
    Image.fromarray(SCENE).save(path)
    path.write_bytes(path.read_bytes()[: int(path.stat().st_size * fraction)])
    with pytest.raises(CastingError, match=path.name):
        read_image(path)


@pytest.mark.parametrize("replacement", [b"", bytes(4096)], ids=["removed", "zeroed"])
@pytest.mark.parametrize(
    ("suffix", "options"),
    [(".png", {}), (".jpg", {}), (".jpg", {"progressive": True}), (".tif", {"compression": "tiff_adobe_deflate"})],
)
def test_lost_block_is_rejected(tmp_path, suffix, options, replacement):
    path = tmp_path / f"damaged{suffix}"
    Image.fromarray(np.tile(SCENE, (6, 6)) + np.arange(336, dtype=np.uint16).astype(np.uint8) // 8).save(
        path, **options
    )
    data = path.read_bytes()
    path.write_bytes(data[: len(data) // 2] + replacement + data[len(data) // 2 + 4096 :])
    with pytest.raises(CastingError, match=f"{path.name}.*damaged"):
        read_image(path)


@pytest.mark.parametrize("suffix", [".tif", ".bmp"])
def test_zeroed_block_in_an_uncompressed_file_is_rejected(tmp_path, suffix):
    Image.fromarray(np.tile(SCENE, (2, 2))).save(path := tmp_path / f"a{suffix}")
    data = path.read_bytes()
    path.write_bytes(data[:4096] + bytes(1024) + data[5120:])
    with pytest.raises(CastingError, match="zeros"):
        read_image(path)


def test_black_borders_are_not_mistaken_for_damage(tmp_path):
    rows, columns = np.mgrid[:40, :56]
    disc, tilted = np.hypot(rows - 20, columns - 28) < 15, rows < 30 - columns / 20
    for mask in (rows < 30, (rows < 30) & (columns < 54), disc, tilted):
        Image.fromarray(SCENE * mask).save(tmp_path / "a.tif")
        np.testing.assert_allclose(read_image(tmp_path / "a.tif"), EXPECTED * mask, atol=1e-6)


def test_padding_before_the_end_of_a_jpeg_is_accepted(tmp_path):
    data = cv2.imencode(".jpg", SCENE)[1]
    (tmp_path / "a.jpg").write_bytes(data.tobytes()[:-2] + bytes(8) + b"\xff\xd9trailer")
    np.testing.assert_allclose(read_image(tmp_path / "a.jpg") * 255, cv2.imdecode(data, 0), atol=1e-3)


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")  # pytest resets the library's filter
def test_invalid_input_is_rejected_with_its_cause(tmp_path):
    Image.new("1", (13200, 13200)).save(tmp_path / "huge.png")
    Image.new("1", (70000, 2)).save(tmp_path / "wide.png")
    Image.fromarray(SCENE).save(tmp_path / "movie.png", append_images=[Image.fromarray(SCENE // 2)], save_all=True)
    for name, cause in {"huge": "megapixels", "wide": "65500", "movie": "2 pages", "missing": "exist"}.items():
        with pytest.raises(CastingError, match=f"{name}.png.*{cause}"):
            read_image(tmp_path / f"{name}.png")
    for array in (np.zeros(5), np.zeros((0, 4)), np.zeros((9, 9, 7)), np.full((9, 9), np.nan), None):
        with pytest.raises(CastingError, match=r"shape|NaN"):
            read_image(array)


def test_find_images_uses_suffix_or_content_and_skips_system_files(tmp_path):
    for name in ("a.PNG", "sub/a.PNG", "Thumbs.db", ".DS_Store", "._a.PNG", "__MACOSX/b.png", "directory.png/c.txt"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    Image.fromarray(SCENE).save(tmp_path / "scan.001", "TIFF")
    if os.name == "posix":
        (tmp_path / "sub/loop").symlink_to(tmp_path)
        os.mkfifo(tmp_path / "pipe.png")
    expected = [tmp_path / name for name in ("a.PNG", "scan.001", "sub/a.PNG")]
    assert find_images([tmp_path, tmp_path / "a.PNG"]) == expected
