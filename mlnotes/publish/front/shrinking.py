"""Making a figure's picture small enough for a card."""

import base64
import io
import re
from xml.dom import minidom

from PIL import Image

_SIDE = 360  # pixels, which is a card's width on a dense screen
_MARGIN = 4
_EMBEDDED = re.compile(r'"data:image/png;base64,([^"]{6000,})"( [^>]*)')


def small_picture(content: bytes) -> bytes:
    """A picture in any of Pillow's formats as a small WebP."""
    with Image.open(io.BytesIO(content)) as opened:
        picture = opened.convert("RGBA")
    picture.thumbnail((_SIDE, _SIDE))
    buffer = io.BytesIO()
    picture.save(buffer, "WEBP", quality=60)
    return buffer.getvalue()


def small_panel(content: bytes) -> bytes:
    """A chart's SVG without its axes' numbers and labels, which no one could read on a card."""
    document = minidom.parseString(content)
    (svg,) = document.getElementsByTagName("svg")
    frames = svg.getElementsByTagName("rect")  # to which the marks are clipped
    for group in svg.getElementsByTagName("g"):
        if group.getAttribute("id") == "scales" and frames and group.parentNode:
            group.parentNode.removeChild(group)
            _crop(svg, frames[-1])
    for path in svg.getElementsByTagName("path"):
        path.setAttribute("d", re.sub(r"(\.\d\d)\d+", r"\1", path.getAttribute("d")))
    text = re.sub(r"(?s)<!--.*?-->|<metadata>.*?</metadata>", "", svg.toxml())
    if "<text" not in text:
        text = re.sub(r"@font-face\{.*?\}", "", text)
    return _EMBEDDED.sub(_smaller_photograph, " ".join(text.split())).encode("utf-8")


def _crop(svg: minidom.Element, frame: minidom.Element) -> None:
    x, y, width, height = (float(frame.getAttribute(n)) for n in ("x", "y", "width", "height"))
    width, height = width + 2 * _MARGIN, height + 2 * _MARGIN
    svg.setAttribute("viewBox", f"{x - _MARGIN:g} {y - _MARGIN:g} {width:g} {height:g}")
    svg.setAttribute("width", f"{width:g}")
    svg.setAttribute("height", f"{height:g}")


def _smaller_photograph(image: re.Match[str]) -> str:
    webp = base64.b64encode(small_picture(base64.b64decode(image[1]))).decode("ascii")
    smooth = re.sub(r"image-rendering:[\w -]+;?", "", image[2])
    return f'"data:image/webp;base64,{webp}"{smooth}'
