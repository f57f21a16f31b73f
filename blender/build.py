"""Builds the add-on's zip, which Blender 3.4 installs as an add-on, and Blender 4.2 or later as an extension."""

import argparse
import re
import sys
import zipfile
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent / "ballon_add_on"
REPOSITORY = PACKAGE.parents[1]
MANIFEST = PACKAGE / "blender_manifest.toml"


def build(output: Path) -> None:
    files = [*sorted(PACKAGE.glob("*.py")), MANIFEST, *sorted(REPOSITORY.glob("LICENSE-*"))]
    output.parent.mkdir(parents=True, exist_ok=True)
    partial = output.with_name(f".{output.name}.partial")
    try:
        with zipfile.ZipFile(partial, "w") as archive:
            for file in files:
                # A bare ZipInfo has a fixed date, so the same source gives the same bytes.
                entry = zipfile.ZipInfo(f"{PACKAGE.name}/{file.name}")
                entry.external_attr = 0o644 << 16
                archive.writestr(entry, file.read_bytes(), zipfile.ZIP_DEFLATED)
        partial.replace(output)
    finally:
        partial.unlink(missing_ok=True)


def main() -> None:
    (version,) = re.findall(r'^version = "(.+)"$', MANIFEST.read_text(), re.MULTILINE)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", nargs="?", type=Path, default=REPOSITORY / "out" / f"{PACKAGE.name}-{version}.zip")
    output = parser.parse_args().output
    try:
        build(output)
    except OSError as error:
        sys.exit(f"error: cannot write {output}: {error.strerror}. Name a file in a folder that can be written.")
    print(f"wrote {output}")


if __name__ == "__main__":
    main()
