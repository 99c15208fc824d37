import csv

import numpy as np
import pydicom
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydicom import uid

from casting_lib import CastingError, read_image, simulate
from casting_lib.data.io import dicom
from casting_lib.data.io.images import find_images, read_header

SCENE = np.random.default_rng(0).integers(300, 3800, (40, 56)).astype(np.uint16) // 2 * 2
EXPECTED = SCENE / 4095
POLARITIES = [
    (False, {}),
    (True, {"PhotometricInterpretation": "MONOCHROME1"}),
    (True, {"PhotometricInterpretation": "MONOCHROME1", "PresentationLUTShape": "INVERSE"}),
    (False, {"PhotometricInterpretation": "MONOCHROME1", "PixelIntensityRelationshipSign": 1}),
    (True, {"PixelIntensityRelationshipSign": -1}),
]


def make_dataset(**fields):
    dataset = pydicom.Dataset()
    dataset.update(fields)
    return dataset


def make_lut(values):
    lut = pydicom.Dataset()
    lut.add_new("LUTDescriptor", "US", [len(values), 0, 16])
    lut.add_new("LUTData", "OW", values.astype("<u2").tobytes())
    return [lut]


def write_dicom(path, pixels, bits_stored=12, syntax=uid.ExplicitVRLittleEndian, **fields):
    """`syntax` None writes a bare data set, with no preamble."""
    dataset = make_dataset(SOPClassUID=uid.DigitalXRayImageStorageForPresentation)
    dataset.set_pixel_data(pixels, "MONOCHROME2", min(bits_stored, 8 * pixels.itemsize))
    dataset.update(fields)
    if syntax is None:
        del dataset.file_meta
        dataset.save_as(path, implicit_vr=True, little_endian=True)
        return path
    if syntax.is_compressed:
        dataset.compress(syntax)
    dataset.file_meta.TransferSyntaxUID = syntax
    dataset.save_as(path, enforce_file_format=True)
    return path


def compress_with_gdcm(source, syntax):
    gdcm = pytest.importorskip("gdcm")
    reader, change, writer = gdcm.ImageReader(), gdcm.ImageChangeTransferSyntax(), gdcm.ImageWriter()
    reader.SetFileName(str(source))
    assert reader.Read()
    change.SetTransferSyntax(gdcm.TransferSyntax(getattr(gdcm.TransferSyntax, syntax)))
    change.SetInput(reader.GetImage())
    assert change.Change()
    writer.SetFileName(str(path := source.with_stem("compressed")))
    writer.SetFile(reader.GetFile())
    writer.SetImage(change.GetOutput())
    assert writer.Write() and pydicom.dcmread(path).file_meta.TransferSyntaxUID.is_compressed
    return path


@settings(max_examples=70, derandomize=True, deadline=None, database=None)
@given(
    polarity=st.sampled_from(POLARITIES),
    encoding=st.sampled_from(["plain", "signed", "offset", "halved", "negated", "unit", "modality_lut", "voi_lut"]),
    bits_stored=st.sampled_from([12, 16]),
    syntax=st.sampled_from([None, uid.ImplicitVRLittleEndian, uid.DeflatedExplicitVRLittleEndian, uid.RLELossless]),
    is_enhanced=st.booleans(),
)
def test_layouts_round_trip(tmp_path_factory, polarity, encoding, bits_stored, syntax, is_enhanced):
    is_inverted, fields = polarity
    values, descending = 4095 - SCENE if is_inverted else SCENE, make_lut(np.arange(4095, -1, -1))
    pixels, transform = {
        "plain": (values, {}),
        "signed": (values.astype(np.int16) - 2048, {}),
        "offset": (values, {"RescaleSlope": 1, "RescaleIntercept": -1024}),
        "halved": ((values - 100) // 2, {"RescaleSlope": 2, "RescaleIntercept": 100}),
        "negated": (4095 - values, {"RescaleSlope": -1, "RescaleIntercept": 4095}),
        "unit": (values, {"RescaleSlope": 0.001, "RescaleIntercept": 0}),
        "modality_lut": (4095 - values, {"ModalityLUTSequence": descending}),
        "voi_lut": (4095 - values, {"VOILUTSequence": descending}),
    }[encoding]
    if is_enhanced and "RescaleSlope" in transform:
        group = make_dataset(PixelValueTransformationSequence=[make_dataset(**transform)])
        transform = {"SharedFunctionalGroupsSequence": [group]}
    path = write_dicom(tmp_path_factory.getbasetemp() / "IM0001", pixels, bits_stored, syntax, **fields, **transform)
    np.testing.assert_allclose(read_image(path), EXPECTED, atol=3e-4)


@pytest.mark.parametrize("photometric", ["MONOCHROME1", "MONOCHROME2"])
def test_padding_is_black_and_does_not_set_the_white_level(tmp_path, photometric):
    pixels = np.pad(4095 - SCENE if photometric == "MONOCHROME1" else SCENE, 8, constant_values=65535)
    path = write_dicom(tmp_path / "a.dcm", pixels, 16, PixelPaddingValue=65535, PhotometricInterpretation=photometric)
    np.testing.assert_allclose(read_image(path)[8:-8, 8:-8], EXPECTED, atol=1e-6)
    np.testing.assert_allclose(read_image(path)[:8], EXPECTED.min(), atol=0.02)


def test_bits_stored_sets_the_white_level_and_the_window_is_ignored(tmp_path):
    path = write_dicom(tmp_path / "a.dcm", SCENE // 8, WindowCenter=100, WindowWidth=50)
    np.testing.assert_allclose(read_image(path), SCENE // 8 / 4095, atol=1e-6)


@pytest.mark.parametrize("syntax", ["JPEGLosslessProcess14_1", "JPEGLSLossless", "JPEG2000Lossless"])
def test_compressed_files_are_decoded(tmp_path, syntax):
    path = compress_with_gdcm(write_dicom(tmp_path / "a.dcm", SCENE), syntax)
    np.testing.assert_allclose(read_image(path), EXPECTED, atol=1e-6)


def test_missing_gdcm_is_reported_with_the_remedy(tmp_path, monkeypatch):
    dataset = pydicom.dcmread(write_dicom(tmp_path / "a.dcm", SCENE, syntax=uid.RLELossless))
    dataset.file_meta.TransferSyntaxUID = uid.JPEGLosslessSV1
    dataset.save_as(tmp_path / "a.dcm")
    decoder = pydicom.pixels.get_decoder(uid.JPEGLosslessSV1)
    monkeypatch.setattr(decoder, "_available", {})
    monkeypatch.setattr(decoder, "_unavailable", {"gdcm": ("gdcm>=3.0.10",)})
    with pytest.raises(CastingError, match=r"install python-gdcm, in Python 3\.14.*uncompressed"):
        dicom.read_pixels(tmp_path / "a.dcm")


def test_decoder_crash_fails_only_that_file(casting, tmp_path):
    path = compress_with_gdcm(write_dicom(tmp_path / "valid.dcm", SCENE), "JPEGLosslessProcess14_1")
    data = bytearray(path.read_bytes())
    data[data.index(b"\xff\xd8\xff\xc3") + 6] ^= 0x80  # the sample precision
    path.write_bytes(data)
    output, error = casting("detect", tmp_path, "--out", tmp_path / "out")
    assert "Inspected: 1. Not inspected: 1." in output and "compressed.dcm: its decoder crashed" in error


def test_invalid_files_are_rejected_with_their_cause(tmp_path):
    write_dicom(tmp_path / "frames.dcm", np.stack([SCENE] * 3))
    write_dicom(tmp_path / "undeclared.dcm", np.stack([SCENE] * 3), NumberOfFrames=1)
    write_dicom(tmp_path / "huge.dcm", SCENE, Rows=60000, Columns=60000)
    (tmp_path / "cut.dcm").write_bytes(write_dicom(tmp_path / "cut.dcm", SCENE).read_bytes()[:-500])
    for name, cause in {"frames": "3 pages", "undeclared": "shape", "huge": "megapixels", "cut": "damaged"}.items():
        with pytest.raises(CastingError, match=f"{name}.dcm.*{cause}"):
            read_image(tmp_path / f"{name}.dcm")


def test_files_are_found_by_content(tmp_path):
    files = [write_dicom(tmp_path / name, SCENE) for name in ("1.2.840.77", "a.IMA")]
    files.append(write_dicom(tmp_path / "bare", SCENE, syntax=None))
    (tmp_path / "LICENSE").write_text("text")
    assert find_images([tmp_path]) == files


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"PixelSpacing": [0.2, 0.1]}, ((0.1, 0.2), None)),  # between rows, then between columns
        ({"PixelSpacing": [0, 0]}, (None, None)),
        ({"ImagerPixelSpacing": [0.2, 0.2], "PixelSpacing": [0.2, 0.2]}, ((0.2, 0.2), None)),
        ({"ImagerPixelSpacing": [0.2, 0.2], "PixelSpacing": [0.05, 0.05]}, ((0.2, 0.2), (0.05, 0.05))),
        ({"ImagerPixelSpacing": [0.2, 0.2], "EstimatedRadiographicMagnificationFactor": 2}, ((0.2, 0.2), (0.1, 0.1))),
        ({"PixelSpacing": [0.05, 0.05], "PixelSpacingCalibrationType": "FIDUCIAL"}, (None, (0.05, 0.05))),
    ],
)
def test_spacing_at_detector_and_part(tmp_path, fields, expected):
    header = read_header(write_dicom(tmp_path / "a.dcm", SCENE, **fields))
    assert (header.detector_spacing, header.part_spacing) == expected


@pytest.mark.parametrize(
    ("options", "spacing", "plane"),
    [
        ([], (0.025, 0.05), "part"),
        (["--magnification", 2], (0.05, 0.1), "part"),
        (["--spacing", 0.5], (0.5, 0.5), "detector"),
    ],
)
def test_sizes_in_millimeters(casting, tmp_path, options, spacing, plane):
    write_dicom(tmp_path / "a.dcm", simulate(0).image, ImagerPixelSpacing=[0.2, 0.1], PixelSpacing=[0.05, 0.025])
    assert casting("detect", tmp_path / "a.dcm", "--out", tmp_path, *options)[1] is None
    row = next(csv.DictReader((tmp_path / "detections.csv").read_text().splitlines()))
    x1, y1, x2, y2, width, height = (float(row[name]) for name in ("x1", "y1", "x2", "y2", "width_mm", "height_mm"))
    assert (width, height) == pytest.approx(((x2 - x1) * spacing[0], (y2 - y1) * spacing[1]), abs=0.011)
    assert spacing[0] - 0.002 < float(row["length_mm"]) / float(row["length_px"]) < spacing[1] + 0.002
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert f"length {row['length_mm']} mm" in page and f"at the {plane}" in page
