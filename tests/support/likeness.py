"""One chart drawn by each renderer in a page of the site, and how far the two differ."""

import io
import json

import numpy as np
from PIL import Image, ImageFilter

from mlnotes._live.payload import chart_payload

_SHOW = """async html => {
  document.querySelector("article").innerHTML =
    `<div class="cell_output"><div class="text_html">${html}</div></div>`;
  await Promise.all([...document.querySelectorAll("article img")].map(image => image.decode()));
}"""
_DRAW = """async chart => {
  const script = document.querySelector('script[src$="/page.js"]');
  const { drawChart } = await import(new URL("plot.js", script.src));
  drawChart(document.querySelector(".mlnotes-chart"), JSON.parse(chart));
  await document.fonts.ready;
}"""


def both_drawings(page, chart):
    """Screenshots of the static and the live chart, which take the place of the page's article."""
    shots = []
    for script, given in [(_SHOW, chart._repr_html_()), (_DRAW, json.dumps(chart_payload(chart)))]:
        page.evaluate(script, given)
        shots.append(Image.open(io.BytesIO(page.locator(".mlnotes-chart").screenshot())))
    return [shot.convert("RGB") for shot in shots]


def unlike_pixels(one, other):
    """How many pixels of either picture have a colour that is not within a pixel in the other."""

    def strays(picture, reference):
        least, most = (
            np.asarray(reference.filter(kind(3)), int)
            for kind in (ImageFilter.MinFilter, ImageFilter.MaxFilter)
        )
        colors = np.asarray(picture, int)
        return (np.maximum(least - colors, colors - most) > 96).any(axis=2)

    return int((strays(one, other) | strays(other, one)).sum())
