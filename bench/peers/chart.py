"""Draws the table that the peers' benchmark prints: chart.py TABLE PICTURE."""

import sys
from itertools import accumulate, groupby
from pathlib import Path

import matplotlib as mpl
from matplotlib.axes import Axes
from matplotlib.figure import Figure

Task = tuple[str, dict[str, int]]
"""Its title, and the ticks of each contender."""

INCHES_A_BAR, INCHES_A_TITLE = 0.19, 0.3


def save(figure: Figure, picture: Path) -> None:
    """Text stays text, and the same figures give the same file."""
    with mpl.rc_context({"svg.fonttype": "none", "svg.hashsalt": "gharial"}):
        figure.savefig(picture, metadata={"Date": None} if picture.suffix == ".svg" else None)


def colour(name: str) -> str:
    return "#2a7f62" if name.startswith("gharial") else "#aab"


def draw_task(axes: Axes, task: Task) -> None:
    title, results = task
    bars = axes.barh(list(results), list(results.values()), color=list(map(colour, results)))
    axes.bar_label(bars, fmt="{:,.0f}", padding=3)
    axes.set_title(title, loc="left", fontsize="medium", fontweight="bold", pad=2)
    axes.set_xticks([])
    axes.tick_params(length=0)
    axes.margins(x=0.25)
    axes.set_ylim(len(results) - 0.5, -0.5)
    axes.set_frame_on(False)


def draw(table: Path, picture: Path) -> None:
    title, *lines = table.read_text().splitlines()
    rows = (line.split("\t") for line in lines)
    tasks = [
        (task, {name: int(ticks) for _, name, ticks in group})
        for task, group in groupby(rows, key=lambda row: row[0])
    ]

    # The tasks fill two columns, of about the same height.
    ends = list(accumulate(INCHES_A_TITLE + INCHES_A_BAR * len(results) for _, results in tasks))
    cut = min(range(1, len(tasks)), key=lambda count: abs(2 * ends[count - 1] - ends[-1]))
    figure = Figure(figsize=(11, ends[-1] / 2 + INCHES_A_TITLE), layout="constrained")
    sides = figure.subfigures(1, 2, squeeze=False).flat
    for side, column in zip(sides, (tasks[:cut], tasks[cut:]), strict=True):
        heights = [len(results) for _, results in column]
        for axes, task in zip(
            side.subplots(len(column), height_ratios=heights), column, strict=True
        ):
            draw_task(axes, task)
    caption = title.removeprefix("# ") + "; shorter is faster, and each group has its own scale"
    figure.supxlabel(caption, fontsize="medium")
    save(figure, picture)


if __name__ == "__main__":
    draw(Path(sys.argv[1]), Path(sys.argv[2]))
