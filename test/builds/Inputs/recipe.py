"""Runs the first command or block in docs/build-systems.md that has some text, and then any further commands.

Usage: recipe.py TEXT [COMMAND...]
"""

import pathlib
import re
import subprocess
import sys

PAGE = pathlib.Path(__file__).parents[3] / "docs" / "build-systems.md"


def recipe(text: str) -> str:
    for block, span in re.findall(r"```sh\n(.*?)```|`([^`\n]+)`", PAGE.read_text(), re.DOTALL):
        if text in block + span:
            return block + span
    sys.exit(f"{PAGE} has no recipe with {text!r}")


sys.exit(subprocess.call(["sh", "-ec", "\n".join([recipe(sys.argv[1]), *sys.argv[2:]])]))
