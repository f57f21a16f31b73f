"""ballon's messages name files, keys and commands. In Blender they name the panel's controls."""

import re

# The keys and choices whose controls have another label.
LABELS = {"clip": "Action", "window": "Solve Only", "max_body_weights": "Cap", "metres_per_unit": "Unit"}

# Applied in order, before the keys that are left become labels.
PHRASES = [
    (r"^(source\.gltf|problem\.json)(:\d+)*: ", ""),
    (r"\b(source|other-\d+)\.gltf", "the action"),
    (r"the written clip", "the result"),
    (r"The file of the (other )?clip", r"The \1action"),
    (r"The file that has", "The action that has"),
    (r", relative to the problem, or a sample|\. It may have any rig( and rate)?|, of any rig and rate", ""),
    (
        r"the `rotations` of some joints, or the pose of the frame `from`, or that with those",
        "that of the frame `from`",
    ),
    (r"`rotations` or ", ""),
    (r"The length of the file's unit", "The length of one Blender unit"),
    (r" With \"bone\" it travels[^.]*\.", ""),
    (r"look at the attempt in report\.html, and ", ""),
    (r"`ballon inspect` lists them: ", "they are "),
    (r"`ballon inspect` shows the parts that were found; ", ""),
    (r"; `ballon inspect` shows [^;]*", ""),
    (r"`ballon inspect`", "Show Footprints"),
    (r"the choices are .*, or a joint's name in the clip", "choose a body part or a bone from the field's list"),
    (r"`ballon audit`", "Audit Source"),
    (r"--max-departure", "`max_departure` under Action Settings"),
    (r"[Tt]he file's own unit", "the scene's unit"),
    (r"name a part from the report's `supports`", "name a part that bears weight"),
    (r", as the report's `supports` name it", ""),
    (r"The written skeleton changes too", "The result moves the joints, and the rest pose stays"),
    (r"(; |, or use )`ballon \w+`[^;]*", ""),
    (r"(?:\ba )?\[\[contact\]\]", "a Contact edit"),
    (r"its joints in \[parts\]", "its bones under Body Parts"),
    (r"\[parts\]", "Body Parts"),
    (r"\[character\]", "Character"),
    (r'\["([^"]+)", "([^"]+)", "([^"]+)"\]', r"(\1, \2, \3)"),
    (r"\[(-?\d+), (-?\d+)\]", r"\1 to \2"),
]


def label(key: str) -> str:
    return LABELS.get(key, key.replace("_", " ").title())


def translated(text: str) -> str:
    for phrase, replacement in PHRASES:
        text = re.sub(phrase, replacement, text)
    text = re.sub(r'`([a-z_]+) = "?([^`"]*)"?`', lambda match: f"{label(match[1])} = {match[2]}", text)
    return re.sub(r"`([a-z_]+)`", lambda match: label(match[1]), text).replace("`", "")


def sentence(text: str) -> str:
    text = translated(text).rstrip(".")
    return f"{text[:1].upper()}{text[1:]}." if text else ""


def tooltip(text: str) -> str:
    """Blender adds the last full stop itself."""
    return translated(" ".join(text.split())).rstrip(".")


def finding(text: str) -> str:
    """A finding without the frames that lead it, which ballon may count otherwise than Blender."""
    return sentence(re.sub(r"^frames? [^:]*: ", "", text))
