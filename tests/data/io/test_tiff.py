import numpy as np
import pytest
import tifffile
from hypothesis import given, settings
from hypothesis import strategies as st

from casting_lib import CastingError, read_image

SCENE = np.random.default_rng(0).integers(20, 200, (40, 56), np.uint8)
EXPECTED = SCENE / 255
STACK = np.stack([SCENE + index for index in range(5)])
STORAGE_TYPES = [
    ("u1", 255),
    ("u2", 4095),
    ("u2", 65535),
    ("i2", 4095),
    ("u4", 2**20 - 1),
    ("f4", 4095),
    ("f4", 1),
    ("f8", 1),
    ("f2", 1),
]


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(
    storage=st.sampled_from(STORAGE_TYPES),
    photometric=st.sampled_from(["minisblack", "miniswhite", "rgb"]),
    has_alpha=st.booleans(),
    is_planar=st.booleans(),
    preview=st.sampled_from([None, "before", "after"]),
    file_options=st.fixed_dictionaries({"byteorder": st.sampled_from("<>"), "bigtiff": st.booleans()}),
    segments=st.sampled_from([{}, {"tile": (16, 32)}, {"rowsperstrip": 7}]),
    compression=st.sampled_from([None, "zlib", "lzw", "zstd", "lzma", "packbits"]),
)
def test_layouts_round_trip(
    tmp_path_factory, storage, photometric, has_alpha, is_planar, preview, file_options, segments, compression
):
    (dtype, white), path = storage, tmp_path_factory.getbasetemp() / "layout.tif"
    gray = (1 - EXPECTED if photometric == "miniswhite" else EXPECTED) * white
    channels = [gray] * (3 if photometric == "rgb" else 1) + [np.full_like(gray, white)] * has_alpha
    pixels = np.stack(channels, 0 if is_planar else 2).squeeze()
    pixels = (pixels if dtype[0] == "f" else np.rint(pixels)).astype(dtype)
    options = {"planarconfig": "separate" if is_planar else "contig"} if len(channels) > 1 else {}
    options |= {"extrasamples": ["unassalpha"] if has_alpha else None, "compression": compression, **segments}
    with tifffile.TiffWriter(path, **file_options) as writer:
        for page in ("before", "image", "after"):
            if page == "image":
                writer.write(pixels, photometric=photometric, **options)
            elif page == preview:
                writer.write(SCENE[::4, ::4], subfiletype=1)
    np.testing.assert_allclose(read_image(path), EXPECTED, atol=5e-4)


@pytest.mark.parametrize("offset", [1024, 2048, 32768])
def test_signed_pixels_are_shifted(tmp_path, offset):
    tifffile.imwrite(tmp_path / "a.tif", (np.rint(EXPECTED * 4095) - offset).astype(np.int16))
    np.testing.assert_allclose(read_image(tmp_path / "a.tif"), EXPECTED, atol=2e-4)


def test_stated_bit_depth_applies_to_a_dark_image(tmp_path):
    tifffile.imwrite(tmp_path / "a.tif", SCENE.astype(np.uint16), bitspersample=12)
    np.testing.assert_allclose(read_image(tmp_path / "a.tif"), SCENE / 4095, atol=1e-6)


def test_palette_jpeg_bilevel_and_sub_ifd_are_decoded(tmp_path):
    colormap = np.tile(np.arange(255, -1, -1, dtype=np.uint16) * 257, (3, 1))
    tifffile.imwrite(tmp_path / "palette.tif", 255 - SCENE, colormap=colormap)
    tifffile.imwrite(tmp_path / "jpeg.tif", np.dstack([SCENE] * 3), compression="jpeg", compressionargs={"level": 100})
    with tifffile.TiffWriter(tmp_path / "sub.tif") as writer:
        writer.write(SCENE[::4, ::4], subfiletype=1, subifds=1, metadata=None)
        writer.write(SCENE, metadata=None)
    for name in ("palette", "jpeg", "sub"):
        np.testing.assert_allclose(read_image(tmp_path / f"{name}.tif"), EXPECTED, atol=0.01)
    tifffile.imwrite(tmp_path / "bilevel.tif", SCENE > 99, photometric="minisblack")
    np.testing.assert_array_equal(read_image(tmp_path / "bilevel.tif"), SCENE > 99)


@pytest.mark.parametrize("is_truncated", [False, True])
@pytest.mark.parametrize(
    "options",
    [{}, {"metadata": None}, {"imagej": True, "truncate": True}, {"volumetric": True}, {"planarconfig": "separate"}],
)
def test_stack_is_never_read_as_its_first_frame(tmp_path, options, is_truncated):
    path = tmp_path / "stack.tif"
    tifffile.imwrite(path, STACK, photometric="minisblack", **options)
    path.write_bytes(path.read_bytes()[: 5000 if is_truncated else None])
    with pytest.raises(CastingError, match=r"stack.tif.*(damaged|5 )" if is_truncated else r"stack.tif: it has 5 "):
        read_image(path)


def test_invalid_files_are_rejected_with_their_cause(tmp_path):
    tifffile.imwrite(tmp_path / "nan.tif", np.full((8, 8), np.nan, np.float32))
    tifffile.imwrite(tmp_path / "cmyk.tif", np.dstack([SCENE] * 4), photometric="separated")
    tifffile.imwrite(tmp_path / "sparse.tif", iter([SCENE[:16, :16], None]), shape=(16, 32), dtype="u1", tile=(16, 16))
    for name, cause in {"nan": "NaN", "cmyk": "color space", "sparse": "missing"}.items():
        with pytest.raises(CastingError, match=f"{name}.tif.*{cause}"):
            read_image(tmp_path / f"{name}.tif")
