"""The manual's examples give the output that it shows, and its links lead somewhere."""

import os
import re
import shlex
import subprocess

import pytest
from conftest import PATIENCE, ROOT, WINDOWS

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(page):
    """Each command in a console block, and what follows it."""
    for block in re.findall(r"^```console\n(.*?)^```", page.read_text(), re.S | re.M):
        yield from re.findall(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", block, re.M)


@pytest.mark.parametrize("page", [page for page in PAGES if any(examples(page))],
                         ids=lambda page: page.name)
def test_examples(hanoi, page):
    """A page's commands share one folder. A line `...` stands for any lines."""
    if WINDOWS and any("-- python3" in command for command, _ in examples(page)):
        pytest.skip("its examples run a Python that Wine does not have")
    environment = {**os.environ, "PATH": f"{hanoi.binary.parent}:{os.environ['PATH']}",
                   "LC_ALL": "C.UTF-8"}
    function = f'hanoi() {{ {shlex.join(hanoi.command)} "$@"; }}\n'
    for command, shown in examples(page):
        if command.startswith("cat ") and not (hanoi.folder / command[4:]).exists():
            (hanoi.folder / command[4:]).write_text(shown)  # How a page gives an input file.
            continue
        printed = subprocess.run(["bash", "-c", function + command], cwd=hanoi.folder,
                                 env=environment, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                                 stderr=subprocess.STDOUT, text=True, timeout=PATIENCE).stdout
        pattern = "(?:.*\n)+".join(map(re.escape, re.split(r"(?m)^ *\.\.\.\n", shown)))
        assert re.fullmatch(pattern, printed) or printed == shown, f"$ {command}\n{printed}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    text = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.S)
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-").lower() for h in headings]
