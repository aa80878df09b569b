"""Draws the table that `bench --batches` prints: batch_chart.py REPORT PICTURE."""

import sys
from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from .chart import save

DRAWN = (
    "gls254_swift_keypair_many",
    "gls254_swift_dh_many",
    "gls254_swift_decaps_many",
    "gls254_squared_encode_many",
    "gls254_squared_decode_many",
    "curve25519_keypair_many",
    "curve25519_dh_many",
)


def draw(report: Path, picture: Path) -> None:
    lines = report.read_text().splitlines()
    heading = dict(line[2:].split(": ", 1) for line in lines if line.startswith("- "))
    header, _rule, *rows = (line.replace("|", " ").split() for line in lines if line[:1] == "|")
    sizes = [int(size) for size in header[2:]]
    costs = {name: [int(cost) / int(single) for cost in row] for name, single, *row in rows}

    figure = Figure(figsize=(9, 4.5), layout="constrained")
    axes = figure.subplots()
    axes.axhline(1, color="#aab", linestyle="--", label="the single call")
    for name in DRAWN:
        axes.plot(sizes, costs[name], marker="o", markersize=4, label=name)
    axes.set_xscale("log", base=2)
    axes.set_xticks(sizes, header[2:])
    axes.set_xlabel("items in the batch")
    axes.set_ylim(bottom=0)
    axes.yaxis.set_major_formatter(PercentFormatter(xmax=1))
    axes.set_ylabel("cost of an item, against the single call")
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside right center", frameon=False)
    target = heading["Target"].split(",")[0]
    figure.supxlabel(f"{target} on {heading['CPU']}; lower is faster", fontsize="medium")
    save(figure, picture)


if __name__ == "__main__":
    draw(Path(sys.argv[1]), Path(sys.argv[2]))
