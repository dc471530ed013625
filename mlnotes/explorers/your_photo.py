"""An explorer of the image features of the reader's own photograph."""

from mlnotes import datasets, features
from mlnotes._arrays import Pixels
from mlnotes.charts import Chart, Image, Panel
from mlnotes.explorers import Photo, Slider, Toggle, explorer
from mlnotes.figures.hand_made import color_panel, keypoint_panel
from mlnotes.figures.lbp import histogram_panel
from mlnotes.i18n import _

__all__ = ["colors_of_photo", "edges_of_photo", "lbp_of_photo"]


def _shown(photo: Pixels | None, default: str) -> Pixels:
    picture = datasets.photograph(default) if photo is None else photo
    if min(picture.shape[:2]) < 3:
        raise ValueError(_("The picture must be at least 3 pixels each way."))
    return picture


def _size(picture: Pixels) -> str:
    caption = _("The picture is shown {width} pixels wide and {height} high.")
    return caption.format(width=picture.shape[1], height=picture.shape[0])


@explorer(photo=Photo(label=_("Your photograph")))
def lbp_of_photo(photo: Pixels | None) -> Chart:
    """Choose a photograph of your own. It does not leave your computer."""
    picture = _shown(photo, "chelsea")
    gray = features.to_gray(picture)
    top = 1.1 * features.lbp_histogram(gray).max()
    return Chart(
        Panel(Image(picture), title=_("Photograph")),
        Panel(Image(features.lbp_codes(gray)), title=_("LBP map")),
        histogram_panel(gray, _("Its codes"), top),
        caption=_size(picture),
        alt=_("A photograph, its LBP map and the histogram of its codes."),
    )


@explorer(
    photo=Photo(label=_("Your photograph")),
    sigma=Slider(0.5, 4.0, step=0.25, value=1.5, label=_("Blur σ")),
)
def edges_of_photo(photo: Pixels | None, sigma: float) -> Chart:
    """Choose a photograph of your own. It does not leave your computer."""
    picture = _shown(photo, "coffee")
    edges = features.canny(features.to_gray(picture), sigma)
    return Chart(
        Panel(Image(picture), title=_("Photograph")),
        Panel(Image(edges, limits=(0, 1)), title=_("Canny edges")),
        caption=_size(picture),
        alt=_("A photograph and its Canny edges."),
    )


@explorer(
    photo=Photo(label=_("Your photograph")),
    keypoints=Toggle(label=_("Show the SIFT keypoints")),
)
def colors_of_photo(photo: Pixels | None, keypoints: bool) -> Chart:
    """Choose a photograph of your own. It does not leave your computer."""
    picture = _shown(photo, "chelsea")
    shown = Panel(Image(picture))
    if keypoints:
        shown = keypoint_panel(picture, features.sift(features.to_gray(picture)))
    alt = _("A photograph and the fullest boxes of its colour histogram.")
    return Chart(shown, color_panel(picture), caption=_size(picture), alt=alt)
