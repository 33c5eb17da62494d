"""The files of a release, as someone who downloads them uses them."""

import os
import re
import shutil
import sys
import zipfile
from pathlib import Path

import pytest

DIST = Path(os.environ.get("HANOI_DIST", ""))
pytestmark = pytest.mark.skipif("HANOI_DIST" not in os.environ, reason="./dev dist runs these")
RUNTIMES = r"(libc|libm|libstdc\+\+|libgcc_s|ld-linux.*)\.so\.\d"


def only(pattern):
    [file] = DIST.glob(pattern)
    return file


def assert_works_alone(run, hanoi, tmp_path):
    needed = re.findall(r"NEEDED +(\S+)", run("objdump", "-p", hanoi))
    assert needed and all(re.fullmatch(RUNTIMES, name) for name in needed), needed
    assert "Radius: 49" in run(hanoi, "explore", 10, "--pegs", 4, "--work-dir", tmp_path / "work")


def test_every_file_has_its_checksum(run):
    checked = re.findall(r"(.*): OK", run("sha256sum", "--check", "SHA256SUMS", cwd=DIST))
    patterns = ["hanoi_*.deb", "libhanoi-dev_*.deb", "*.tar.gz", "*.zip", "*.whl", "hanoi.html"]
    assert sorted(checked) == sorted(only(pattern).name for pattern in patterns)


@pytest.mark.parametrize("pattern", ["hanoi_*.deb", "libhanoi-dev_*.deb", "*.tar.gz", "*.zip",
                                     "*.whl"])
def test_every_archive_has_the_notices_of_the_libraries(run, root, tmp_path, pattern):
    if pattern.endswith(".deb"):
        run("dpkg-deb", "--extract", only(pattern), tmp_path)
    else:
        shutil.unpack_archive(only(pattern), tmp_path, "gztar" if "tar" in pattern else "zip")
    held = {file.read_bytes() for file in tmp_path.rglob("*.txt")}
    notices = sorted((root / "licences").iterdir())
    assert notices and [file.name for file in notices if file.read_bytes() not in held] == []


def test_the_page_has_the_notices_of_its_libraries():
    page = only("hanoi.html").read_text()
    for holder in "Niels Lohmann", "Victor Zverovich", "Emscripten", "Marijn Haverbeke":
        assert holder in page


def test_the_linux_archive(run, tmp_path):
    run("tar", "-xf", only("*.tar.gz"), "--strip-components=1", cwd=tmp_path)
    assert_works_alone(run, tmp_path / "bin/hanoi", tmp_path)


def test_the_windows_archive_needs_only_what_windows_has(run, tmp_path):
    zipfile.ZipFile(only("*.zip")).extractall(tmp_path)
    [program] = tmp_path.glob("*/hanoi.exe")
    needed = re.findall(r"DLL Name: (\S+)", run("x86_64-w64-mingw32-objdump", "-p", program))
    assert needed and not [name for name in needed if name.startswith("lib")]


def test_the_wheel(run, tmp_path):
    wheel = only("*manylinux*.whl")
    assert not [name for name in zipfile.ZipFile(wheel).namelist() if ".libs/" in name]
    run(sys.executable, "-m", "venv", tmp_path)
    run(tmp_path / "bin/pip", "install", "--no-index", wheel)
    script = "import hanoi; print(hanoi.count(4).moves)"
    assert run(tmp_path / "bin/python", "-Ic", script) == "15\n"
    assert_works_alone(run, tmp_path / "bin/hanoi", tmp_path)
