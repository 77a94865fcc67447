"""The manual's commands run and print what it shows, and its links lead somewhere.

After `$ `, a command's output is shown, from a pipe or a terminal, with `...` for anything. A command that is
indented, or in backticks and without a placeholder, must merely run. Blocks marked `sh` are not run.
"""

import doctest
import os
import pty
import re
import subprocess

import pytest
from programs import BUILD, COMMAND, ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
WRITTEN = [page for page in PAGES if page.name != "reference.md"]  # whose examples every_operation_test runs
FENCE = re.compile(r"^```(\w*)\n(.*?)^```\n", re.MULTILINE | re.DOTALL)
SUBJECTS = "sudoku|nonogram|queens|ladder|hexapawn|munch|arith|book"


@pytest.fixture(scope="module")
def port():
    with subprocess.Popen([COMMAND, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        yield re.search(r":(\d+)", server.stdout.readline())[1]
        server.terminate()


@pytest.fixture
def shell(tmp_path, port):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    # Which two solutions are shown may vary with the vector instructions.
    settings = {"PATH": f"{BUILD}:{os.environ['PATH']}", "NO_COLOR": "1", "no_proxy": "*", "UNRIDDLE_ISA": "baseline"}
    environment = os.environ | settings

    def run(command, on_terminal=False):
        reading, writing = pty.openpty() if on_terminal else os.pipe()
        line = command.replace("scripts/run", "unriddle").replace(":8080", f":{port}")
        wiring = {"stdin": subprocess.DEVNULL, "stdout": writing, "stderr": writing}
        with subprocess.Popen(["bash", "-c", line], cwd=tmp_path, env=environment, **wiring) as process:
            os.close(writing)
            output = b""
            try:
                while piece := os.read(reading, 1 << 16):
                    output += piece
            except OSError:
                pass  # that is how a terminal ends
        os.close(reading)
        return process.returncode, output.decode(errors="replace")

    return run


def shows(expected, output):
    """Dots are also empty cells, so they stand for anything only alone on a line or between commas."""
    parts = re.split(r"(?m)^\.\.\.$\n?|(?<=,)\.\.\.(?=,)", "\n".join(map(str.rstrip, expected.strip("\n").split("\n"))))
    lines = output.strip("\r\n").split("\n")
    text = "\n".join(re.sub(r".*\r\x1b\[2?K", "", line).rstrip() for line in lines)  # a progress bar erases itself
    return re.fullmatch(".*".join(map(re.escape, parts)), text, re.DOTALL) is not None


@pytest.mark.parametrize("page", WRITTEN, ids=lambda page: page.name)
def test_the_commands_print_what_is_shown(page, shell):
    for language, block in FENCE.findall(page.read_text()):
        for command, expected in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
            assert language == "console", f"mark the block of `{command}` as console"
            piped = shell(command)[1]
            assert shows(expected, piped) or shows(expected, shell(command, True)[1]), (
                f"$ {command}\n{piped}"
            )


@pytest.mark.parametrize("page", WRITTEN, ids=lambda page: page.name)
def test_the_other_commands_run(page, shell):
    prose = FENCE.sub("", page.read_text())
    commands = re.findall(rf"^    ((?:unriddle|scripts/run) (?:{SUBJECTS}) .*)", prose, re.MULTILINE)
    commands += re.findall(rf"`(unriddle (?:{SUBJECTS}) [^`]*)`", prose)
    commands += ["unriddle " + line for line in re.findall(r"^\| `(\w+ draw [^`]*)`", prose, re.MULTILINE)]
    for command in commands:
        if not re.search(r" (NAME|FILE|N|K)\b|\*| \.\.\.$", command) and len(command.split()) > 3:
            status, output = shell(command)
            assert status in (0, 1), f"{command}\n{output}"


def test_the_python_shown_gives_what_is_shown(monkeypatch, tmp_path):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    monkeypatch.chdir(tmp_path)
    blocks = [block for page in PAGES for language, block in FENCE.findall(page.read_text()) if language == "pycon"]
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    failed, attempted = runner.run(doctest.DocTestParser().get_doctest("\n".join(blocks), {}, "the manual", None, 0))
    assert failed == 0 < attempted


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    for link in re.findall(r"(?:\]\(|src=\")(?!https?:)([^)\"]+)", FENCE.sub("", page.read_text())):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings], link


def test_the_reference_is_that_of_the_table(tmp_path):
    subprocess.run([BUILD / "unriddle-manual", "markdown", tmp_path / "reference.md"], check=True)
    current = (tmp_path / "reference.md").read_text() == (ROOT / "docs/reference.md").read_text()
    assert current, "run `ninja -C build/release reference`"
