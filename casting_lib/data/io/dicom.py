"""DICOM and DICONDE files, through pydicom. These functions run under `run_isolated`."""

from pathlib import Path
from typing import Any

import numpy as np

from casting_lib.data.io.pixels import ImageHeader, StoredPixels, get_robust_range
from casting_lib.errors import CastingError


def read_header(path: Path) -> ImageHeader:
    dataset = _read_dataset(path, stop_before_pixels=True)
    detector_spacing, pixel_spacing = _get_spacing(dataset, "ImagerPixelSpacing"), _get_spacing(dataset, "PixelSpacing")
    magnification, part_spacing = dataset.get("EstimatedRadiographicMagnificationFactor"), None
    # PS3.3, 10.7.1: a PixelSpacing that differs from the detector's has been calibrated.
    if pixel_spacing and (dataset.get("PixelSpacingCalibrationType") or detector_spacing not in (None, pixel_spacing)):
        part_spacing = pixel_spacing
    elif (detector_spacing := detector_spacing or pixel_spacing) and magnification and magnification > 0:
        part_spacing = detector_spacing[0] / magnification, detector_spacing[1] / magnification
    frame_count = int(dataset.get("NumberOfFrames") or 1)
    return ImageHeader((dataset.Columns, dataset.Rows), frame_count, detector_spacing, part_spacing)


def read_pixels(path: Path) -> StoredPixels:
    """Apply the lookup tables, but not the display window, which would clip gray levels."""
    from pydicom.pixels import processing

    dataset = _read_dataset(path)
    pixels = _decode_pixels(dataset)
    if dataset.PhotometricInterpretation == "PALETTE COLOR":
        return StoredPixels(processing.apply_color_lut(pixels, dataset))
    bit_depth = dataset.BitsStored if dataset.get("BitsStored", 16) < 16 else None  # 16 is often only the container
    is_inverted = dataset.PhotometricInterpretation == "MONOCHROME1" or dataset.get("PresentationLUTShape") == "INVERSE"
    if sign := dataset.get("PixelIntensityRelationshipSign"):  # the X-ray intensity itself, whatever the display
        is_inverted = sign < 0

    padding = None
    if (padding_value := dataset.get("PixelPaddingValue")) is not None and pixels.ndim == 2:
        limits = np.array([padding_value, dataset.get("PixelPaddingRangeLimit", padding_value)]).astype(pixels.dtype)
        padding = (pixels >= limits.min()) & (pixels <= limits.max())
        pixels = np.where(padding, np.median(pixels[~padding]), pixels).astype(pixels.dtype)

    slope = float(dataset.get("RescaleSlope") or 1)
    if dataset.get("ModalityLUTSequence") or dataset.get("VOILUTSequence"):
        pixels = processing.apply_modality_lut(pixels, dataset)
        pixels, bit_depth = processing.apply_voi(pixels.astype(np.int32), dataset), None
    elif slope != 1 or dataset.get("RescaleIntercept"):
        rescaled = processing.apply_modality_lut(pixels, dataset)
        low, high = get_robust_range(rescaled)
        if abs(slope) >= 0.25 and low >= 0 and high < 2 ** (bit_depth or 16):
            pixels, bit_depth = rescaled.astype(np.float32), None
        else:  # a physical unit has no white level, and only sets the polarity
            is_inverted ^= slope < 0
    if dataset.get("PresentationLUTSequence"):
        pixels, bit_depth = processing.apply_presentation_lut(pixels, dataset), None
    if padding is not None:
        pixels[padding] = get_robust_range(pixels)[is_inverted]  # black
    return StoredPixels(pixels, bit_depth, is_inverted)


def _decode_pixels(dataset: Any) -> np.ndarray:
    from pydicom.pixels.decoders.base import get_decoder

    syntax = dataset.file_meta.TransferSyntaxUID
    if not (decoder := get_decoder(syntax)).is_available:
        needs_gdcm = "gdcm" in str(decoder.missing_dependencies)
        remedy = "install python-gdcm, in Python 3.14 as it has no build for 3.15, or " if needs_gdcm else ""
        raise CastingError(f"no decoder for {syntax.name} is installed: {remedy}export it uncompressed")
    try:
        return dataset.pixel_array
    except RuntimeError as error:
        raise CastingError(f"its {syntax.name} data cannot be decoded: export it uncompressed. {error}") from None


def _read_dataset(path: Path, stop_before_pixels: bool = False) -> Any:
    import pydicom

    dataset = pydicom.dcmread(path, stop_before_pixels=stop_before_pixels, force=True)  # the preamble may be missing
    if "TransferSyntaxUID" not in dataset.file_meta:
        implicit, explicit = pydicom.uid.ImplicitVRLittleEndian, pydicom.uid.ExplicitVRLittleEndian
        dataset.file_meta.TransferSyntaxUID = implicit if dataset.original_encoding[0] else explicit
    # Enhanced files keep the spacing and the rescale inside their functional groups.
    for keyword in ("PerFrameFunctionalGroupsSequence", "SharedFunctionalGroupsSequence"):
        for element in (element for group in dataset.get(keyword, [])[:1] for element in group.iterall()):
            if element.tag not in dataset and not element.is_private:
                dataset.add(element)
    return dataset


def _get_spacing(dataset: Any, keyword: str) -> tuple[float, float] | None:
    """Return (x, y). DICOM stores the spacing between rows first."""
    values = np.atleast_1d(dataset.get(keyword) or 0).astype(float).tolist()
    return (values[-1], values[0]) if min(values) > 0 else None
