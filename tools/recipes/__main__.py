"""Runs each recipe of docs/recipes.md in an empty folder, and measures what it wrote.

    python tools/recipes [WORD...]

It runs the release build, or $BALLON, and needs numpy, scipy and mujoco.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import manual
from checks import CHECKS

ROOT = Path(__file__).resolve().parents[2]
BALLON = Path(os.environ.get("BALLON", ROOT / "target/release/ballon")).resolve()


def passes(recipe: manual.Recipe, scratch: Path) -> bool:
    folder, programs = scratch / "work", scratch / "bin"
    folder.mkdir()
    programs.mkdir()
    # $BALLON may have any name, and the recipes call it `ballon`.
    (programs / "ballon").symlink_to(BALLON)
    environment = os.environ | {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}", "CHECKOUT": str(ROOT)}
    for name, text in recipe.files.items():
        (folder / name).write_text(text)
    steps = [(["sh", "-c", command.line], command.status) for command in recipe.commands]
    steps += [([sys.executable, "-c", program], 0) for program in recipe.programs]
    for arguments, status in steps:
        ran = subprocess.run(arguments, cwd=folder, env=environment, capture_output=True, text=True)
        if ran.returncode != status:
            print(f"  FAILED: exit status {ran.returncode}, not {status}: {arguments[-1]}\n{ran.stdout}{ran.stderr}")
            return False
    measures = list(CHECKS[recipe.title](folder))
    for measure in measures:
        print(f"  {measure}" if measure.holds() else f"  FAILED: {measure}")
    return all(measure.holds() for measure in measures)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("words", nargs="*", metavar="WORD", help="run only the recipes with one of these in the title")
    words = parser.parse_args().words or [""]
    if not BALLON.is_file():
        parser.error(f"{BALLON} does not exist: run `cargo build --release`, or set BALLON")
    recipes = manual.recipes((ROOT / "docs/recipes.md").read_text())
    if unmatched := {recipe.title for recipe in recipes} ^ set(CHECKS):
        sys.exit(f"each recipe needs a check, and each check a recipe: {', '.join(sorted(unmatched))}")
    chosen = [recipe for recipe in recipes if any(word.lower() in recipe.title.lower() for word in words)]
    if not chosen:
        parser.error("no recipe has such a title")
    began, failed = time.perf_counter(), []
    for recipe in chosen:
        print(recipe.title, flush=True)
        with tempfile.TemporaryDirectory() as scratch:
            if not passes(recipe, Path(scratch)):
                failed.append(recipe.title)
    print(f"{len(chosen) - len(failed)} of {len(chosen)} recipes passed, in {time.perf_counter() - began:.0f} s")
    if failed:
        sys.exit(f"failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
