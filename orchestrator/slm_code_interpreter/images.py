"""Checks that a picture from the sandbox is what it claims to be."""

import base64
import io

IMAGE_FORMATS = {"image/png": "PNG", "image/jpeg": "JPEG"}
MAX_PIXELS = 100_000_000


def checked_image(encoded: object, image_format: str) -> bytes | None:
    if not isinstance(encoded, str):
        return None
    from PIL import Image

    try:
        content = base64.b64decode(encoded)
        with Image.open(io.BytesIO(content), formats=[image_format]) as image:
            image.verify()
            return content if image.width * image.height <= MAX_PIXELS else None
    except Exception:  # Pillow has many ways to refuse a file.
        return None


def shrunk(content: bytes, image_format: str, max_size: int) -> bytes | None:
    """A checked image as a JPEG of at most `max_size` bytes."""
    from PIL import Image

    try:
        with Image.open(io.BytesIO(content), formats=[image_format]) as original:
            original.thumbnail((2000, 2000))
            image = Image.new("RGB", original.size, "white")
            image.paste(layer := original.convert("RGBA"), mask=layer)
    except Exception:
        return None
    while True:
        image.save(saved := io.BytesIO(), "JPEG", quality=85)
        if saved.tell() <= max_size:
            return saved.getvalue()
        image.thumbnail((max(image.size) * 3 // 4,) * 2)
