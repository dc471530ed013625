"""Exercises on convolutional networks."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike

from mlnotes import features
from mlnotes._arrays import Array, Floats
from mlnotes.chapters.learned_features.explorers import pick_digit
from mlnotes.display import Table
from mlnotes.exercises import Build, CodeExercise, Mistake, Problem, by_hand
from mlnotes.features.convolution import convolve, pool
from mlnotes.i18n import _

__all__ = [
    "blame_pixels",
    "build",
    "conv_layer",
    "halve",
    "one_map",
    "run_network",
    "shared_slopes",
    "third_layer",
]

Layer = tuple[Floats, Floats, bool]


@by_hand(
    first=(6, 14, 16, 5),
    deal=lambda generator: tuple(generator.integers([2, 8, 4, 2], [9, 21, 21, 6]).tolist()),
    hints=[
        _("Each kernel has a square of weights for every map that it reads, and one bias."),
        _("The same weights are used at every place, so the size of the maps does not matter."),
    ],
)
def third_layer(maps: int, map_side: int, kernels: int, side: int) -> Problem:
    each = maps * side**2 + 1
    working = _(
        "One kernel has {weights} weights and a bias, so the layer has {total} parameters. The "
        "size of the maps does not enter into it."
    )
    return Problem(
        Table.from_rows(
            [_("Of the layer"), _("How many"), _("Side")],
            [[_("Maps read"), maps, map_side], [_("Kernels"), kernels, side]],
        ),
        answer=kernels * each,
        working=working.format(
            weights=f"{maps} × {side} × {side} = {each - 1}",
            total=f"{kernels} × {each} = {kernels * each}",
        ),
        mistakes={
            _("Those are the weights. Each kernel has a bias too."): kernels * (each - 1),
            _("Each kernel reads all the maps, not just one."): kernels * (side**2 + 1),
            _("A kernel has one bias in all, not one for each map that it reads."): (
                kernels * maps * (side**2 + 1)
            ),
            _("You counted each place apart. All the places share the same weights."): (
                (map_side - side + 1) ** 2 * kernels * each
            ),
        },
    )


@by_hand(
    first=(np.array([2, 0, 3, 1]), np.array([1, -2, 3])),
    deal=lambda generator: (generator.permutation(6)[:4], generator.choice([-2, -1, 1, 2, 3], 3)),
    hints=[
        _("Which pixel does each weight meet at each of the three places?"),
        _("Multiply each of those pixels by the blame at that place, and add up."),
    ],
)
def shared_slopes(pixels: Array, blame: Array) -> Problem:
    slopes = np.correlate(pixels, blame)
    working = _("Blame times pixel adds up to {} for the left weight, and {} for the right.")
    return Problem(
        [
            _("The pixels: {}").format(", ".join(map(str, pixels))),
            _("The blame at each place: {}").format(", ".join(map(str, blame))),
        ],
        answer=slopes,
        working=[
            Table({_("Blame"): blame, _("Left meets"): pixels[:-1], _("Right meets"): pixels[1:]}),
            working.format(*slopes),
        ],
        mistakes={
            _("Add up the slopes of a weight's uses. Do not average them."): slopes / 3,
            _("Give the left weight's slope first."): slopes[::-1],
            _("That is the first place alone. Each weight is used at all three."): (
                pixels[:2] * blame[0]
            ),
        },
    )


halve = CodeExercise(
    lambda picture: pool(picture[None, :, :, None])[0, :, :, 0],
    inputs=lambda generator: (generator.integers(10, size=2 * generator.integers(1, 4, 2)),),
    hint=_("Each output pixel is the mean of one 2×2 block, and the blocks do not overlap."),
    mistakes=[
        Mistake(lambda picture: picture[::2, ::2], _("You kept one pixel of each block of four.")),
        Mistake(
            lambda picture: picture.reshape(len(picture) // 2, 2, -1, 2).max(axis=(1, 3)),
            _("That is max pooling. This network takes the mean."),
        ),
    ],
)


def _small(generator: Generator, *shape: int) -> Floats:
    return generator.integers(-2, 4, shape).astype(float)


blame_pixels = CodeExercise(
    np.convolve,
    inputs=lambda generator: tuple(_small(generator, n) for n in generator.integers(1, 5, 2)),
    hint=_("A pixel's blame is how fast the loss would rise if that pixel rose."),
)


def _convolved(maps: Floats, kernels: Floats, biases: Floats) -> Floats:
    """``convolve`` for the exercises' arrays, whose first axis counts the maps or the kernels."""
    sums = convolve(np.moveaxis(maps, 0, -1)[None], np.moveaxis(kernels, 0, -1), biases)
    return np.moveaxis(sums.squeeze(0), -1, 0)


def _maps_and_layer(generator: Generator) -> tuple[Floats, Floats, Floats]:
    maps, kernels, side, rows, columns = generator.integers(1, 4, 5).tolist()
    return (
        _small(generator, maps, rows + side - 1, columns + side - 1),
        _small(generator, kernels, maps, side, side),
        _small(generator, kernels),
    )


def _maps_and_kernel(generator: Generator) -> tuple[Floats, Floats, float]:
    maps, kernels, biases = _maps_and_layer(generator)
    return maps, kernels[0], float(biases[0])


def _one_map(maps: Floats, kernel: Floats, bias: float) -> Floats:
    return np.asarray(_convolved(maps, kernel[None], np.array([bias]))[0])


one_map = CodeExercise(
    _one_map,
    inputs=_maps_and_kernel,
    cases=[(np.array([[[2.0]]]), np.array([[[3.0]]]), 1.0)],
    hint=_("At each place, multiply the patch of all the maps by the kernel, and add up."),
    mistakes=[
        Mistake(lambda maps, kernel, bias: _one_map(maps, kernel, 0), _("You left out the bias.")),
        Mistake(
            lambda maps, kernel, bias: _one_map(maps, kernel, len(maps) * bias),
            _("Add the bias once, not once for each map."),
        ),
        Mistake(
            lambda maps, kernel, bias: _one_map(maps, kernel[:, ::-1, ::-1], bias),
            _("You turned the kernel round. Lay it on the patch as it is."),
        ),
    ],
)

conv_layer = CodeExercise(
    _convolved,
    inputs=_maps_and_layer,
    hint=_("Every kernel reads all the maps, and makes one new map with its own bias."),
    mistakes=[
        Mistake(
            lambda *given: np.maximum(_convolved(*given), 0), _("Leave ReLU for the next step.")
        )
    ],
)


def _maps_and_network(generator: Generator) -> tuple[Floats, list[Layer]]:
    """Drawn from the last layer backwards, so that every kernel fits and every pooling is even."""
    count, *shape = generator.integers(1, 3, 3).tolist()
    layers: list[Layer] = []
    for _layer in range(generator.integers(1, 4)):
        pooled = bool(layers) and bool(generator.integers(2))
        read, side = generator.integers(1, 3, 2).tolist()
        kernels = _small(generator, count, read, side, side)
        layers.insert(0, (kernels, _small(generator, count), pooled))
        count, shape = read, [length * (1 + pooled) + side - 1 for length in shape]
    return _small(generator, count, *shape), layers


def _stacks(maps: Floats, layers: Sequence[Layer], floor: float = 0) -> list[Floats]:
    stacks = [maps]
    for number, (kernels, biases, pooled) in enumerate(layers, start=1):
        sums = _convolved(stacks[-1], kernels, biases)
        stacks.append(sums if number == len(layers) else np.maximum(sums, floor))
        if pooled:
            stacks.append(pool(stacks[-1][..., None])[..., 0])
    return stacks


run_network = CodeExercise(
    _stacks,
    inputs=_maps_and_network,
    hint=_("Each layer reads the last stack in the list so far. A pooled layer adds two stacks."),
    mistakes=[
        Mistake(lambda maps, layers: _stacks(maps, layers, -np.inf), _("You left out ReLU.")),
        Mistake(
            lambda *given: [*_stacks(*given)[:-1], np.maximum(_stacks(*given)[-1], 0)],
            _("The last layer has no ReLU: its scores may be negative."),
        ),
        Mistake(lambda *given: _stacks(*given)[1:], _("Start the list with the maps that go in.")),
    ],
)


def _as_feature_maps(
    own: Callable[..., Sequence[ArrayLike]], network: features.LeNet5, images: ArrayLike
) -> dict[str, Floats]:
    layers = [
        (np.moveaxis(kernels, -1, 0), biases, name in ("C1", "C3"))
        for name, (kernels, biases) in network.layers.items()
    ]
    stacks = own(np.pad(np.asarray(images) / 255, [(0, 0), (2, 2), (2, 2)]), layers)
    names = ["input", "C1", "S2", "C3", "S4", "C5", "F6", "output"]
    return {
        name: np.moveaxis(np.asarray(stack), 0, -1)[None]
        for name, stack in zip(names, stacks, strict=True)
    }


build = Build(
    run_network, explorer=pick_digit, replaces=features.LeNet5.feature_maps, adapt=_as_feature_maps
)
