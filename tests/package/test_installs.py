"""Each way of installing, from a copy of the tree that is gone before the result is used.

The copy is built where ccache finds the objects of the build under test.
"""

import email
import os
import re
import shlex
import shutil
import subprocess
import sys
import tarfile
from types import SimpleNamespace

import pytest
from programs import PUZZLE, ROOT, SOLUTION

ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONPATH" and "GIT_" not in name}
ENVIRONMENT["CMAKE_BUILD_PARALLEL_LEVEL"] = str(os.cpu_count())


def sh(*command, cwd=None, input=None, **variables):
    words = [str(word) for word in command]
    environment = ENVIRONMENT | {name: str(value) for name, value in variables.items()}
    done = subprocess.run(words, cwd=cwd, env=environment, input=input, capture_output=True, text=True)
    assert done.returncode == 0, f"{shlex.join(words)}\n{done.stdout}{done.stderr}"
    return done.stdout


def build_example(language, folder, *options):
    sh("cmake", "-S", ROOT / "examples" / language, "-B", folder, "-G", "Ninja", *options)
    sh("cmake", "--build", folder)
    return folder / "solve"


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    top = tmp_path_factory.mktemp("made")
    tree, build = top / "tree", top / "tree" / "build" / "release"
    shutil.copytree(ROOT, tree, ignore=shutil.ignore_patterns(".*", "build", "node_modules", "__pycache__", "out"))
    sh("git", "init", "--quiet", "--initial-branch", "main", cwd=tree)
    sh("git", "add", ".", cwd=tree)
    sh("git", "-c", "user.name=test", "-c", "user.email=", "commit", "--no-gpg-sign", "--message", "All", cwd=tree)
    sh("git", "clone", "--bare", tree, top / "unriddle.git")

    sh("cmake", "-S", tree, "--preset", "release", *shlex.split(os.environ.get("CMAKE_ARGS", "")))
    sh("cmake", "--build", build)
    sh("cmake", "--install", build, "--prefix", top / "first")
    (top / "first").rename(top / "prefix")
    if shutil.which("dpkg-shlibdeps"):
        sh("cpack", "-B", top, "-D", "CPACK_THREADS=0", cwd=build)
    bare = ["-DUNRIDDLE_PRINT=OFF", "-DUNRIDDLE_SCOWL_DIR=/none", "-DUNRIDDLE_NOTO_EMOJI=/none"]
    sh("cmake", build, *bare)
    sh("cmake", "--build", build)
    sh("cmake", "--install", build, "--prefix", top / "bare")
    sh(sys.executable, "-m", "venv", top / "venv")
    sh(top / "venv/bin/pip", "wheel", "--no-index", "--wheel-dir", top, tree)
    shutil.rmtree(tree)
    shutil.rmtree(top / "_CPack_Packages", ignore_errors=True)
    return SimpleNamespace(top=top, prefix=top / "prefix", url=(top / "unriddle.git").as_uri(), venv=top / "venv")


def check_command(command, folder):
    assert sh(command, "sudoku", "solve", cwd=folder, input=PUZZLE) == f"{SOLUTION}\tunique\n"
    sh(command, "book", "make", "--sudoku", "1", "--ladder", "1", "-o", "book.pdf", cwd=folder)
    assert (folder / "book.pdf").read_bytes().startswith(b"%PDF")
    with subprocess.Popen([command, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True, cwd=folder) as server:
        try:
            address = server.stdout.readline().split()[2]
            reply = sh("curl", "--noproxy", "*", "-d", f'{{"input": "{PUZZLE}"}}', f"{address}api/sudoku/solve")
            assert SOLUTION in reply
        finally:
            server.terminate()


def test_the_installed_command(made, tmp_path):
    check_command(made.prefix / "bin/unriddle", tmp_path)


def test_the_command_starts_without_the_printing_libraries_or_a_font(made):
    command = made.prefix / "bin/unriddle"
    assert not re.search("cairo|harfbuzz|freetype|stdc", sh("readelf", "--dynamic", command))
    assert not re.search(rb"/Inter[A-Za-z-]*\.otf", command.read_bytes())


def test_without_cairo_the_word_list_and_the_pictures(made, tmp_path):
    command = made.top / "bare/bin/unriddle"
    assert sh(command, "sudoku", "solve", input=PUZZLE) == f"{SOLUTION}\tunique\n"
    assert "<svg" in sh(command, "sudoku", "draw", "--to", "svg", input=PUZZLE)
    (tmp_path / "words").write_text("cat\ncot\ndot\n")
    assert sh(command, "ladder", "solve", "cat", "dot", "--words", tmp_path / "words").startswith("cat cot dot")
    for arguments, reason in (
        (f"sudoku draw {PUZZLE} -o a.pdf", "cairo"),
        ("book make --sudoku 1 -o a.pdf", "cairo"),
        ("ladder solve cat dog", "SCOWL"),
        ("nonogram generate --theme any", "no built-in pictures"),
    ):
        done = subprocess.run([command, *arguments.split()], cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 2 and reason in done.stderr, arguments
    [library] = (made.top / "bare").rglob("libunriddle.so.1")
    assert "cairo" not in sh("ldd", library)
    assert SOLUTION in sh(build_example("c", tmp_path / "c", f"-DCMAKE_PREFIX_PATH={made.top / 'bare'}"))


def test_the_sdist(tmp_path):
    script = f"import unriddle_build; print(unriddle_build.build_sdist({str(tmp_path)!r}))"
    name = sh(sys.executable, "-Bc", script, PYTHONPATH=ROOT / "python/backend").strip()
    stem = name.removesuffix(".tar.gz")
    with tarfile.open(tmp_path / name) as archive:
        metadata = email.message_from_binary_file(archive.extractfile(f"{stem}/PKG-INFO"))
        assert (metadata["Metadata-Version"], f"{metadata['Name']}-{metadata['Version']}") == ("2.2", stem)
        assert archive.getmember(f"{stem}/scripts/install-packages").mode & 0o111
        archive.extractall(tmp_path)
    sh("cmake", "-S", tmp_path / stem, "--preset", "release", "-DUNRIDDLE_PYTHON=ON",
       f"-DPython_EXECUTABLE={sys.executable}")


def test_the_man_page_is_sound_and_whole(made):
    page = made.prefix / "share/man/man1/unriddle.1"
    assert sh("sh", "-c", 'groff -man -ww -z "$0" 2>&1', page) == ""
    text = sh("groff", "-man", "-Tascii", "-P-cbou", page)
    assert "unriddle nonogram make [PICTURES...]" in text and "--checkpoint FILE" in text


COMPLETIONS = {
    "su": "sudoku",
    "sudoku gr": "grade",
    "queens count 8 --ch": "--checkpoint",
    "sudoku solve --strategy fe": "fewest",
    "serve --por": "--port",
}


@pytest.mark.parametrize("typed, completed", COMPLETIONS.items())
def test_each_shell_completes(made, typed, completed):
    share, path = made.prefix / "share", f"{made.prefix}/bin:{os.environ['PATH']}"
    count = len(typed.split())
    bash = f"""source {share}/bash-completion/completions/unriddle
        COMP_WORDS=(unriddle {typed}) COMP_CWORD={count}; _unriddle unriddle; echo "${{COMPREPLY[@]}}" """
    zsh = f"""fpath=({share}/zsh/site-functions); autoload _unriddle; compadd() {{ print -r -- ${{(P)2}} }}
        words=(unriddle {typed}) CURRENT={count + 1}; _unriddle"""
    fish = f"source {share}/fish/vendor_completions.d/unriddle.fish; complete --do-complete 'unriddle {typed}'"
    for shell in (["bash", "-c", bash], ["zsh", "-fc", zsh], ["fish", "--no-config", "-c", fish]):
        assert sh(*shell, PATH=path, cwd=made.top, HOME=made.top).split() == [completed]


def test_find_package_from_cpp(made, tmp_path):
    program = build_example("cpp", tmp_path, f"-DCMAKE_PREFIX_PATH={made.prefix}")
    assert sh(program, input=PUZZLE) == f"{SOLUTION} unique\n"


def test_every_installed_header_compiles_and_the_whole_engine_links(made, tmp_path):
    include = made.prefix / "include"
    headers = "".join(f"#include <{path.relative_to(include)}>\n" for path in sorted(include.rglob("*.h")))
    (tmp_path / "main.cpp").write_text(
        headers + 'int main() { return !unriddle::api::Service().offers("book/make"); }\n'
    )
    (tmp_path / "CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.25)\nproject(all CXX)\n"
        "find_package(unriddle REQUIRED)\nfind_package(unriddle REQUIRED COMPONENTS queens)\n"
        "add_executable(whole main.cpp)\ntarget_link_libraries(whole unriddle::unriddle)\n"
    )
    sh("cmake", "-S", tmp_path, "-B", tmp_path / "build", "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={made.prefix}")
    sh("cmake", "--build", tmp_path / "build")
    assert sh(tmp_path / "build/whole") == ""


def test_c_by_cmake_and_by_pkg_config(made, tmp_path):
    assert SOLUTION in sh(build_example("c", tmp_path, f"-DCMAKE_PREFIX_PATH={made.prefix}"))
    [description] = made.prefix.rglob("unriddle.pc")
    flags = sh("pkg-config", "--cflags", "--libs", "unriddle", PKG_CONFIG_PATH=description.parent).split()
    sh("cc", "-std=c89", "-pedantic-errors", ROOT / "examples/c/solve.c", *flags, "-o", tmp_path / "plain")
    assert SOLUTION in sh(tmp_path / "plain", LD_LIBRARY_PATH=description.parents[1])
    exported = sh("nm", "-D", "--defined-only", "--just-symbols", description.parents[1] / "libunriddle.so.1")
    assert exported.split() == ["unriddle_call", "unriddle_describe", "unriddle_free", "unriddle_version"]


def test_fetch_content(made, tmp_path):
    program = build_example("cpp", tmp_path / "build", f"-DUNRIDDLE_URL={made.url}", "-DCMAKE_BUILD_TYPE=Unoptimised")
    program = shutil.copy(program, tmp_path)
    assert not list(tmp_path.rglob("libunriddle_nonogram.a")), "only what is linked should be built"
    shutil.rmtree(tmp_path / "build")
    assert sh(program, input=PUZZLE) == f"{SOLUTION} unique\n"


@pytest.mark.skipif(not shutil.which("dpkg-shlibdeps"), reason="this is not Debian")
def test_the_deb(made, tmp_path):
    [package] = made.top.glob("unriddle_*.deb")
    depends = {clause.split()[0] for clause in sh("dpkg-deb", "--field", package, "Depends").split(",")}
    assert {"libc6", "libcairo2", "libharfbuzz0b"} <= depends and any("httplib" in name for name in depends)
    assert not any(name.endswith("-dev") or name.startswith("fonts-") for name in depends)
    assert re.fullmatch(r"[^<>,]+ <[^<>@ ]+@[^<>@ ]+>\n", sh("dpkg-deb", "--field", package, "Maintainer"))
    assert sh("dpkg-deb", "--field", package, "Section") == "utils\n"
    sh("dpkg-deb", "--control", package, tmp_path / "control")
    assert sorted(os.listdir(tmp_path / "control")) == ["control", "md5sums", "shlibs", "triggers"]
    assert (tmp_path / "control/triggers").read_text() == "activate-noawait ldconfig\n"
    sh("dpkg-deb", "--extract", package, tmp_path)
    check_command(tmp_path / "usr/bin/unriddle", tmp_path)
    for path in "man/man1/unriddle.1.gz", "zsh/vendor-completions/_unriddle", "doc/unriddle/notices/scowl":
        assert (tmp_path / "usr/share" / path).is_file()


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_pip(made, tmp_path, source):
    python = made.venv / "bin/python"
    wanted = f"git+{made.url}" if source == "git" else next(made.top.glob("unriddle-*.whl"))
    sh(python, "-m", "pip", "install", "--no-index", "--no-cache-dir", wanted)
    example = [ROOT / "examples/python/solve.py", ROOT / "examples/sudoku/first.txt", "first.png"]
    assert sh(python, *example, cwd=tmp_path).split()[:2] == [SOLUTION, "unique"]
    assert (tmp_path / "first.png").read_bytes().startswith(b"\x89PNG")
    assert sh(python, "-m", "unriddle", "queens", "count", "8", cwd=tmp_path) == "92\t12\n"
    assert list(made.venv.rglob("unriddle/sudoku.pyi")) and list(made.venv.rglob("unriddle/py.typed"))
    check_command(made.venv / "bin/unriddle", tmp_path)
    sh(python, "-m", "pip", "uninstall", "--yes", "unriddle")
    assert not (made.venv / "bin/unriddle").exists()
