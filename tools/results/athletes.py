"""The flock, the cyclist and the vault: a picture of each, and what their programs measure."""

import json
from pathlib import Path

import numpy as np
from common import RESULTS, example, hardware, output, page
from strips import Json, View, panel, sheet, strip

# Pixels.
WIDTH = 1200


def run(name: str, scratch: Path) -> tuple[str, Json]:
    """An example's table and its picture."""
    table = output(example(name), scratch / "picture.json")
    return table, json.loads((scratch / "picture.json").read_text())


def flock(picture: Json) -> None:
    moments, paths = picture["moments"], [np.array(path) for path in picture["paths"]]
    above = View.over(np.mean(paths, axis=0), WIDTH, margin=3.5)
    layers = [picture["scenery"], *(own["solids"] for own in moments[::3])]
    course = panel(above, layers, paths, "from above, every 1.5 s, with the paths")
    side = strip(picture, moments[8:10], "side", (6, 2.3), WIDTH / 12)
    front = strip(picture, [moments[9], moments[-1]], "front", (6, 2.3), WIDTH / 12)
    sheet([[course], side, front], RESULTS / "flock.png")


def cyclist(picture: Json) -> None:
    moments, path = picture["moments"], np.array(picture["paths"][0])
    above = View.over(path, WIDTH)
    course = panel(above, [own["solids"] for own in moments[::10]], [path], "from above, each second, with the path")
    side = strip(picture, moments[30:40:2], "side", (2, 2), WIDTH / 10)
    front = strip(picture, moments[40:140:10], "front", (1, 2), WIDTH / 10)
    sheet([side, front, [course]], RESULTS / "cyclist.png")


def vault(picture: Json) -> None:
    moments = picture["moments"]
    board, touchdown = (
        next(index for index, own in enumerate(moments) if phase in own["label"]) for phase in ["board", "landing"]
    )
    flown = [moments[round(index)] for index in np.linspace(board, touchdown, 12, endpoint=False)]
    landed = [moments[touchdown + later] for later in [0, 4, 10, 20, 40, -touchdown - 1]]
    rows = [strip(picture, own, "side", (2.5, 3.8), WIDTH / 15) for own in [flown[:6], flown[6:]]]
    rows.append(strip(picture, landed, "side", (2.5, 2.3), WIDTH / 15))
    rows.append(strip(picture, [*flown[1::3], *landed[2::3]], "front", (2.5, 3.8), WIDTH / 15))
    sheet(rows, RESULTS / "vault.png")


def write(scratch: Path) -> None:
    sections = []
    for title, draw in [("The flock", flock), ("The cyclist", cyclist), ("The handspring vault", vault)]:
        table, picture = run(draw.__name__, scratch)
        draw(picture)
        sections += [f"## {title}", f"![{title}]({draw.__name__}.png)", table]
    made = f"Made by `python tools/results athletes` on {hardware()}."
    page("athletes", "# Athletes", made, *sections)
