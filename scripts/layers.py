"""Checks every #include against the rules of docs/architecture.md.

A folder of the library includes only those above it in that page's table. A front end includes
only the public headers, `view/`, `base/`, and the header that has a folder's own name, such as
`mark/mark.hpp`. That header chooses which of its folder's others to pass on. The headers of `view/`
keep to the front ends' rule. Only `base/` includes the operating system's headers.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

FRONT_ENDS = "apps", "python"
OPEN_TO_FRONT_ENDS = "hanoi/", "view/", "base/"
# Outside base/, a C header must be one of these. Each is listed with where it may be included.
LIBRARIES: dict[str, str | tuple[str, ...]] = {
    "fmt/": "", "pybind11/": "python/", "gtest/": "tests/", "gmock/": "tests/",
    "hwy/": ("src/search/kernel/", "src/solve/corridor/kernel/"), "cgif.h": "apps/cli/",
    "curses.h": "apps/cli/terminal/screen.cpp", "mpi.h": "apps/mpi/mpi_cluster.cpp",
}
# Standard headers that behave differently from system to system. Tests may use them.
UNPORTABLE = "csignal", "ctime", "filesystem", "fstream"


def read_order(page: str) -> dict[str, int]:
    """The row of each folder ("plan") and of each public header ("hanoi/plan.hpp")."""
    order = {}
    for row, (folder, headers) in enumerate(re.findall(r"^\| `(\w+)/` \|([\w` ]*)\|", page, re.M)):
        order[folder] = row
        order.update({f"hanoi/{name}.hpp": row for name in re.findall(r"\w+", headers)})
    return order


def sources(root: Path, *tops: str) -> Iterator[Path]:
    """The C++ files under these folders, as paths from the root."""
    for top in tops:
        for path in sorted((root / top).rglob("*")):
            if path.suffix in (".cpp", ".hpp", ".h", ".inl") and "node_modules" not in path.parts:
                yield path.relative_to(root)


def includes(file: Path, opening: str) -> list[str]:
    return re.findall(rf'^\s*#\s*include\s*{opening}([^">]+)', file.read_text(), re.M)


def library_faults(root: Path) -> Iterator[str]:
    order = read_order((root / "docs/architecture.md").read_text())

    def row_of(name: str) -> int | None:
        return order.get(name, order.get(name.split("/")[0]))

    for path in sources(root, "include", "src"):
        own = row_of("/".join(path.parts[1:]))
        if own is None:
            yield f"{path} has no row in docs/architecture.md"
            continue
        for included in includes(root / path, '"'):
            row = row_of(included)
            private = path.parts[0] == "include" and not included.startswith("hanoi/")
            if row is None or row > own or private:
                yield f"{path} may not include {included}"


def front_end_faults(root: Path) -> Iterator[str]:
    def is_open(header: str) -> bool:
        return header.startswith(OPEN_TO_FRONT_ENDS) or bool(re.fullmatch(r"(\w+)/\1\.hpp", header))

    offered = [path for path in sources(root, "src")
               if path.suffix == ".hpp" and is_open(path.relative_to("src").as_posix())]
    for path in [*sources(root, *FRONT_ENDS), *offered]:
        for included in includes(root / path, '["<]'):
            own = path in offered and included.startswith(path.parts[1] + "/")
            private = not own and not is_open(included) and (root / "src" / included).is_file()
            if ".." in included or private:
                yield f"{path} may not include {included}, which is private to the library"


def system_faults(root: Path) -> Iterator[str]:
    for path in sources(root, "include", "src", "tests", "bench", *FRONT_ENDS):
        name = path.as_posix()
        if name.startswith("src/base/"):
            continue
        for included in includes(root / path, '["<]'):
            library = any(included.startswith(header) and name.startswith(place)
                          for header, place in LIBRARIES.items())
            unportable = included in UNPORTABLE and not name.startswith("tests/")
            if unportable or (included.endswith(".h") and not library):
                yield f"{path} may not include {included}: use src/base/os/, or list the library"


if __name__ == "__main__":
    root = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parents[1]
    faults = [*library_faults(root), *front_end_faults(root), *system_faults(root)]
    sys.exit("\n".join(faults) or 0)
