"""Where the processor's time goes, from the samples of Linux's perf."""

import re
from collections import Counter
from pathlib import Path

from common import BALLON, JUDGED, output, table

# A function belongs to the first of these whose pattern is in its name.
WORK = {
    "the band's kernels: factoring, substituting and outer products": r"fearless_simd",
    "the rest of the solver: rows into the band, active sets and merits": r"ballon_solver",
    "the terms and their Jacobians, and setting the stages up": r"ballon_spacetime",
    "understanding the capture, and measuring both clips": r"ballon_core|ballon_analysis",
    "reading, writing and reports": r"ballon|plotters|serde|toml|zmij|::fmt|::num::|::str::",
    "the operating system, mostly for fresh pages of memory": r"\[k\]",
    "libraries: sines, copies, allocation and iterators": r"",
}


def section(scratch: Path) -> list[str]:
    samples: Counter[str] = Counter()
    data = scratch / "perf.data"
    for problem in JUDGED:
        edit: list[str | Path] = [BALLON, "edit", problem, "--threads", "1", "--out", scratch / "out"]
        output("perf", "record", "--quiet", "--freq", "5000", "--output", data, "--", *edit)
        listing = output("perf", "report", "--input", data, "--stdio", "--quiet", "--fields", "sample,symbol")
        for count, name in re.findall(r"^\s*(\d+)\s+(\[.\] .*)$", listing, re.MULTILINE):
            samples[next(work for work, pattern in WORK.items() if re.search(pattern, name))] += int(count)
    return [
        "## The profile",
        f"The samples of all {len(JUDGED)} problems on one thread, by the function that was running.",
        table(["work", "share"], [[work, f"{100 * samples[work] / samples.total():.0f}%"] for work in WORK]),
    ]
