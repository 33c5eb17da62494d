"""The man page and the completions know the real commands and options."""

import os
import re
import subprocess

import pytest

# Tab in a real line editor, with each match printed instead of inserted.
ZSH = r"""
zmodload zsh/zpty
zpty shell zsh -f -i
zpty -w shell 'fpath=($SHARE/zsh/site-functions $fpath); autoload compinit; compinit -D -u'
zpty -w shell 'compadd() { if (( ${@[(I)-(O|A|D)]} )); then builtin compadd "$@"; return; fi
    local -a hits; builtin compadd -A hits "$@"; print -rl -- $hits >>$FOUND }'
zpty -w shell 'finish() { exit }; comppostfuncs=(finish)'
zpty -w -n shell "$1"$'\t'
while zpty -r shell line; do :; done
cat $FOUND
"""
BASH = """
source "$SHARE/bash-completion/completions/hanoi"
read -ra COMP_WORDS <<<"$1"
[[ $1 != *' ' ]] || COMP_WORDS+=('')
COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
_hanoi
printf '%s\n' "${COMPREPLY[@]}"
"""
FISH = "source $SHARE/fish/vendor_completions.d/hanoi.fish; complete -C $argv[1]"


@pytest.fixture(scope="module")
def options(run, prefix):
    """By command, as the help gives them."""
    hanoi = prefix / "bin/hanoi"
    names = re.findall(r"^  (\w+)", run(hanoi, "--help"), re.M)
    assert "solve" in names
    return {name: set(re.findall(r"^  (?:-\w, )?(--[\w-]+)", run(hanoi, name, "--help-all"), re.M))
            for name in names}


@pytest.fixture(params=["bash", "zsh", "fish"])
def complete(request, run, prefix, tmp_path):
    command = {"bash": ["bash", "-c", BASH, "bash"], "zsh": ["zsh", "-f", "-c", ZSH, "zsh"],
               "fish": ["fish", "--no-config", "-c", FISH]}[request.param]
    (tmp_path / "answer.txt").touch()
    found = tmp_path / ".found"
    environment = {**os.environ, "SHARE": str(prefix / "share"), "FOUND": str(found),
                   "HOME": str(tmp_path), "PATH": f"{prefix}/bin:{os.environ['PATH']}"}

    def matches(line):
        found.write_text("")
        text = run(*command, line, cwd=tmp_path, env=environment, timeout=60)
        return {match.split("\t")[0] for match in text.splitlines() if match}

    return matches


def test_completes_commands_and_options(complete, options):
    assert complete("hanoi ") - {"--help", "--version"} == set(options)
    for name in "solve", "check", "draw":
        assert complete(f"hanoi {name} --") == options[name] | {"--help", "--help-all"}


def test_completes_values_and_files(complete):
    assert complete("hanoi solve --rules c") == {"classic", "cycle"}
    assert complete("hanoi draw f") == {"fractal", "flowchart"}
    assert complete("hanoi check a") == complete("hanoi count --puzzle a") == {"answer.txt"}
    assert complete("hanoi count --pegs a") == set()


def test_every_offered_value_is_known(prefix):
    script = (prefix / "share/bash-completion/completions/hanoi").read_text()
    offers = re.findall(r"'(\w+) (--[\w-]+)'\) words='(.+)'", script)
    assert len(offers) > 10
    for command, option, values in offers:
        if command in ("play", "watch"):
            continue
        for value in values.split():
            words = [command, *{"draw": ["steps"], "at": ["--move", "1"]}.get(command, [])]
            words += ["-"] if command == "report" else ["-n", "2"]
            result = subprocess.run([prefix / "bin/hanoi", *words, option, value],
                                    input=b"", capture_output=True, check=False)
            assert b"unknown" not in result.stderr


def test_man_page(run, prefix, options):
    page = run("groff", "-man", "-ww", "-Tascii", "-P-cbou", "-rLL=200n",
               prefix / "share/man/man1/hanoi.1")
    assert "warning" not in page
    for name, its_options in options.items():
        assert f"hanoi {name} " in page
        assert its_options <= set(re.findall(r"--[\w-]+", page))
