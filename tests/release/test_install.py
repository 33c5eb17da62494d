"""The command and the library, as someone without the checkout gets them."""

import json
import re

import pytest

PUZZLES = [
    (3, "classic", "AAAAA", "CCCCC"),
    (3, "cycle", "ABCAB", "CCABA"),
    (4, "classic", "DBBDCBDDACCA", "BBADBBCBDADB"),
    (5, "line", "AAAAAA", "EEEEEE"),
    (4, "AB,BC,CD,DA,CA", "ABCDA", "DDBCA"),
]


def assert_solves_like(run, consumer, hanoi):
    for pegs, rules, start, goal in PUZZLES:
        moves = run(hanoi, "solve", "--pegs", pegs, "--rules", rules, "--from", start, "--to", goal)
        assert moves.startswith("Move disk ")
        assert run(consumer, pegs, rules, start, goal) == moves


def build_consumer(run, root, folder, *options):
    run("cmake", "-S", root / "tests/consumer", "-B", folder, "-G", "Ninja", *options)
    run("cmake", "--build", folder)
    entries = json.loads((folder / "compile_commands.json").read_text())
    [command] = [entry["command"] for entry in entries if "consumer/main.cpp" in entry["file"]]
    assert not re.search(r" -(W|O|f|D)|/src\b", command.replace(str(root), "")), command
    return folder / "consumer"


def test_version(run, root, prefix):
    version = re.search(r"project\(hanoi VERSION (\S+)", (root / "CMakeLists.txt").read_text())[1]
    assert run(prefix / "bin/hanoi", "--version") == f"hanoi {version}\n"


def test_find_package(run, root, prefix, tmp_path):
    consumer = build_consumer(run, root, tmp_path, f"-DCMAKE_PREFIX_PATH={prefix}")
    assert_solves_like(run, consumer, prefix / "bin/hanoi")


def test_the_example_in_the_manual(run, root, prefix, tmp_path):
    page = (root / "docs/cpp.md").read_text()
    blocks = dict(re.findall(r"```(\w+)\n(.*?)```", page, re.S))
    (tmp_path / "main.cpp").write_text(blocks["cpp"])
    (tmp_path / "CMakeLists.txt").write_text(blocks["cmake"])
    run("cmake", "-B", "build", "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={prefix}", cwd=tmp_path)
    run("cmake", "--build", "build", cwd=tmp_path)
    assert run(tmp_path / "build/monks") == blocks["text"]


def test_debian_packages(run, root, tmp_path):
    run("cpack", "--config", root / "build/CPackConfig.cmake", "-B", tmp_path)
    [command], [library] = tmp_path.glob("hanoi_*.deb"), tmp_path.glob("libhanoi-dev_*.deb")
    for package in command, library:
        run("dpkg-deb", "--extract", package, tmp_path / "root")
    usr = tmp_path / "root/usr"
    assert len(run(usr / "bin/hanoi", "solve", 3).splitlines()) == 7
    for name in ["share/man/man1/hanoi.1.gz", "share/zsh/vendor-completions/_hanoi",
                 "share/doc/hanoi/copyright", "share/doc/hanoi/licences/highway.txt",
                 "share/doc/libhanoi-dev/licences/nlohmann-json.txt", "include/hanoi/hanoi.hpp"]:
        assert (usr / name).is_file()
    depends = run("dpkg-deb", "--field", command, "Depends")
    needed = re.findall(r"NEEDED +(\S+)", run("objdump", "-p", usr / "bin/hanoi"))
    assert needed
    for name in needed:
        owners = re.findall(r"^([^:]+):", run("dpkg-query", "--search", f"*/{name}"), re.M)
        assert set(owners) & set(re.split(r"[ ,\n]", depends)), name


def test_the_source_distribution_holds_what_its_build_reads(run, root, tmp_path):
    for verb, *names in map(str.split, (root / "MANIFEST.in").read_text().splitlines()):
        for name in names if verb in ("include", "graft") else []:
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).symlink_to(root / name)
    options = re.findall(r'"(-DHANOI_\w+=O[NF]+)"', (root / "setup.py").read_text())
    run("cmake", "-S", tmp_path, "-B", tmp_path / "build", "-G", "Ninja", *options)


@pytest.mark.slow
def test_fetch_content(run, root, prefix, tmp_path):
    commit = run("git", "-C", root, "rev-parse", "HEAD").strip()
    consumer = build_consumer(run, root, tmp_path, f"-DHANOI_GIT=file://{root}",
                              f"-DHANOI_COMMIT={commit}")
    assert_solves_like(run, consumer, prefix / "bin/hanoi")
    assert not re.search("(?i)curses|cgif|gtest|MPI_", (tmp_path / "CMakeCache.txt").read_text()
                         .replace(str(tmp_path), ""))


@pytest.mark.slow
def test_clang(run, root, tmp_path):
    run("cmake", "-S", root, "-B", tmp_path, "-G", "Ninja", "-DCMAKE_CXX_COMPILER=clang++-19")
    run("cmake", "--build", tmp_path, "--target", "hanoi_cli", "hanoi_tests")
    run(tmp_path / "hanoi_tests", cwd=root)
    for command in ["generate 6 --pegs 4 --seed 5 --count 9 --solution", "solve 30 --pegs 5"]:
        words = command.split()
        assert run(tmp_path / "hanoi", *words) == run(root / "build/hanoi", *words)
