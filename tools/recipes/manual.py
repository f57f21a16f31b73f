"""Reads the recipes out of docs/recipes.md."""

import re
from dataclasses import dataclass, field


@dataclass
class Command:
    """A line for the shell, and the exit status that it must have."""

    line: str
    status: int


@dataclass
class Recipe:
    title: str
    files: dict[str, str] = field(default_factory=dict)
    commands: list[Command] = field(default_factory=list)
    # Python programs, which run after the commands.
    programs: list[str] = field(default_factory=list)


def command(line: str) -> Command:
    """A command exits 0, unless it ends with a comment such as `# exits 3`."""
    stated = re.search(r"# exits (\d+)$", line)
    return Command(line, int(stated[1]) if stated else 0)


def recipe(section: str) -> Recipe:
    """A section's TOML blocks are files, each named by a comment in its first line."""
    parsed = Recipe(section.partition("\n")[0])
    for language, text in re.findall(r"^ *```(\w*)\n(.*?)^ *```$", section, re.MULTILINE | re.DOTALL):
        if language == "toml" and (name := re.match(r"# (\S+\.toml)\n", text)):
            parsed.files[name[1]] = text
        elif language == "sh":
            parsed.commands += map(command, text.splitlines())
        elif language == "python":
            parsed.programs.append(text)
        else:
            raise ValueError(f"{parsed.title}: a code block must be sh, python, or toml that starts with `# NAME.toml`")
    return parsed


def recipes(page: str) -> list[Recipe]:
    return [recipe(section) for section in re.split(r"^## ", page, flags=re.MULTILINE)[1:]]
