"""Says what a file is, when nothing in it is read."""

import mimetypes
import warnings
from pathlib import Path

_QUARTER_TURNS = (5, 6, 7, 8)  # EXIF orientations
_UNREAD = {
    ".doc": "Word 97 document; not read: save it as .docx",
    ".ppt": "PowerPoint 97 presentation; not read: save it as .pptx",
    ".odt": "OpenDocument text; not read: save it as .docx",
    ".odp": "OpenDocument presentation; not read: save it as .pptx",
    ".log": "Log with control codes; not read: set encoding",
    ".7z": "7z archive; not read: pack it as ZIP",
    ".rar": "RAR archive; not read: pack it as ZIP",
}


def image_preview(path: Path) -> str:
    from PIL import ExifTags, Image

    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path) as image:
            # Image's own getexif, since that of a PNG decodes all the pixels.
            turned = Image.Image.getexif(image).get(ExifTags.Base.Orientation) in _QUARTER_TURNS
            width, height = image.size[::-1] if turned and image.format != "TIFF" else image.size
            kind = "JPEG" if image.format == "MPO" else image.format  # as phones write it
    except Image.DecompressionBombError:
        return "Image; too many pixels to open"
    except (OSError, SyntaxError):
        return "Image; corrupt or cut short"
    return f"{kind} image, {width} x {height} pixels"


def other_preview(path: Path) -> str:
    media_type = mimetypes.guess_type(path.name.lower())[0]
    unread = f"Binary file, {media_type} by its name" if media_type else "Binary file"
    return _UNREAD.get(path.suffix.lower(), unread)
