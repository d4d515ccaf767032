"""Plots with a caption and alt text. Their plain-text form is the data, which nbval compares."""

import io
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import cycle
from typing import TYPE_CHECKING, Any, SupportsFloat

from pokercalc.display.diagrams import figure
from pokercalc.results import Shown
from pokercalc.wording import quote, refusal

if TYPE_CHECKING:
    from matplotlib.axes import Axes

COLOURS = ("#1f5fa8", "#e08a1e", "#2e7d5b", "#a8324a", "#555555", "#7b52a8")
HATCHES = ("", "////", "....", "xxxx", "\\\\\\\\", "++")
MARKERS = ("o", "s", "^", "D", "v", "X")
WIDTH = 5.4
"""In inches. Narrow, so that the lettering can still be read when a phone shrinks it."""

_STYLE: Any = {
    "axes.prop_cycle": f"cycler(color={list(COLOURS)})",
    "font.size": 11,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "legend.frameon": False,
    "svg.hashsalt": "pokercalc",
    "svg.fonttype": "none",  # The reader's browser draws the text, and has glyphs for any script.
}


def plot(draw: "Callable[[Axes], object]", *, caption: str, alt: str, height: float = 3.4) -> Shown:
    """Whatever `draw` puts on a matplotlib axes, on white paper so that it reads in dark mode.

    The `caption` states the figure's point; `alt` describes it to a reader who cannot see it.
    The book's colours are "C0", "C1" and so on.

    >>> plot(lambda axes: axes.plot([1, 2], [3, 5]), caption="It rises.", alt="A line")
    It rises.
    line: 1 3 2 5
    """
    if height <= 0:
        raise refusal("a plot's height must be above 0, not {height}", height=height)
    import matplotlib.style
    from matplotlib.figure import Figure

    image = io.StringIO()
    with matplotlib.style.context(["default", _STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        paper = Figure(figsize=(WIDTH, height), layout="constrained")
        axes = paper.add_subplot()
        draw(axes)
        paper.savefig(image, format="svg", metadata={"Date": None, "Creator": None})
    return figure(image.getvalue(), 560, height / WIDTH, caption, alt, _plotted(axes))


def _text(label: object) -> str:
    """A label that matplotlib will not take for a formula."""
    return str(label).replace("$", r"\$")


def _plotted(axes: "Axes") -> Iterator[str]:
    """The numbers that were really drawn, read back from the axes."""
    import numpy as np

    def listed(kind: str, numbers: Any) -> str:
        flat = np.asarray(numbers, float).ravel()
        return f"{kind}: " + " ".join(f"{number:.5g}" for number in flat)

    for line in axes.lines:
        yield listed("line", line.get_xydata())
    for group in axes.containers:
        yield listed("bars", getattr(group, "datavalues", ()))
    for image in axes.images:
        yield listed("image", image.get_array())
    for points in axes.collections:
        yield listed("points", points.get_offsets())
    if axes.texts:
        yield "text: " + " | ".join(text.get_text() for text in axes.texts)


def _columns(
    series: Mapping[str, Iterable[SupportsFloat]], places: int, log: bool
) -> dict[str, list[SupportsFloat]]:
    """Each series under its label, if it has a value for each place and they can be drawn."""
    columns = {name: list(values) for name, values in series.items()}
    if not (columns and places):
        raise refusal("a plot needs at least one series, with at least one value")
    for name, values in columns.items():
        if len(values) != places:
            raise refusal(
                "the series {name} needs {places} values, and has {n}",
                name=quote(name),
                places=places,
                n=len(values),
            )
    if log and not any(float(value) > 0 for values in columns.values() for value in values):
        raise refusal("a logarithmic axis needs a value above 0")
    return {_text(name): values for name, values in columns.items()}


def bars(
    labels: Iterable[str],
    series: Mapping[str, Iterable[SupportsFloat]],
    *,
    caption: str,
    alt: str,
    axis: str,
    log: bool = False,
    write: Callable[[Any], str] = "{:,}".format,
) -> Shown:
    """Horizontal bars: a row for each label, a bar for each series, and `write(value)` beside it.

    >>> bars(["Flush"], {"Hands": [5108]}, caption="Few.", alt="One bar", axis="hands")
    Few.
    bars: 5108
    text: 5,108
    """
    names = [*map(_text, labels)]
    columns = _columns(series, len(names), log)
    thickness = 0.8 / len(columns)

    def draw(axes: "Axes") -> None:
        for place, (name, values) in enumerate(columns.items()):
            heights = [row - 0.4 + thickness * (place + 0.5) for row in range(len(names))]
            look: Any = {"hatch": HATCHES[place % 6], "edgecolor": "white", "lw": 0, "log": log}
            drawn = axes.barh(heights, [*map(float, values)], thickness, label=name, **look)
            axes.bar_label(drawn, [_text(write(v)) for v in values], padding=3, fontsize=9.5)
        axes.set_yticks(range(len(names)), names)
        axes.set(xlabel=_text(axis), ylim=(len(names) - 0.5, -0.5), xmargin=0.25)
        if len(columns) > 1:
            axes.figure.legend(loc="outside upper center", ncols=min(len(columns), 2))

    rows = len(names) * (0.1 + 0.18 * len(columns))
    return plot(draw, caption=caption, alt=alt, height=(1.1 if len(columns) > 1 else 0.8) + rows)


def lines(
    xs: Sequence[SupportsFloat],
    series: Mapping[str, Iterable[SupportsFloat]],
    *,
    caption: str,
    alt: str,
    x_axis: str,
    y_axis: str,
    log: bool = False,
) -> Shown:
    """A line for each series, told apart by its marker as well as its colour.

    >>> lines([1, 2], {"Pair": [3, 5]}, caption="Up.", alt="A line", x_axis="r", y_axis="hands")
    Up.
    line: 1 3 2 5
    """
    columns = _columns(series, len(xs), log)

    def draw(axes: "Axes") -> None:
        for marker, (name, values) in zip(cycle(MARKERS), columns.items()):
            axes.plot([*map(float, xs)], [*map(float, values)], marker=marker, label=name)
        axes.set(xlabel=_text(x_axis), ylabel=_text(y_axis), yscale="log" if log else "linear")
        axes.grid(alpha=0.25)
        if all(float(x).is_integer() for x in xs):
            axes.locator_params(axis="x", integer=True)
        if len(series) > 1:
            axes.figure.legend(loc="outside upper center", ncols=min(len(series), 3))

    return plot(draw, caption=caption, alt=alt, height=3.7)
