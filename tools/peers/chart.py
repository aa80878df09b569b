"""Draws the table that the peers' benchmark prints: chart.py TABLE PICTURE."""

import sys
from itertools import groupby
from pathlib import Path

import matplotlib as mpl
from matplotlib.figure import Figure


def draw(table: Path, picture: Path) -> None:
    title, *lines = table.read_text().splitlines()
    rows = (line.split("\t") for line in lines)
    tasks = {
        task: {name: int(ticks) for _, name, ticks in group}
        for task, group in groupby(rows, key=lambda row: row[0])
    }

    figure = Figure(figsize=(7.5, 4.6), layout="constrained")
    heights = [len(results) for results in tasks.values()]
    panels = figure.subplots(len(tasks), sharex=True, height_ratios=heights)
    for axes, (task, results) in zip(panels, tasks.items(), strict=True):
        colours = ["#2a7f62" if name.startswith("gharial") else "#aab" for name in results]
        bars = axes.barh(list(results), list(results.values()), color=colours)
        axes.bar_label(bars, fmt="{:,.0f}", padding=3)
        axes.set_title(task, loc="left", fontsize="medium", fontweight="bold", pad=2)
        axes.set_xticks([])
        axes.tick_params(length=0)
        axes.margins(x=0.12)
        axes.invert_yaxis()
        axes.set_frame_on(False)
    figure.supxlabel(title.removeprefix("# ") + "; shorter is faster", fontsize="medium")
    with mpl.rc_context({"svg.fonttype": "none", "svg.hashsalt": "gharial"}):
        figure.savefig(picture, metadata={"Date": None} if picture.suffix == ".svg" else None)


if __name__ == "__main__":
    draw(Path(sys.argv[1]), Path(sys.argv[2]))
