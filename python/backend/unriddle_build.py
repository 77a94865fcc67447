"""The build backend (PEP 517): CMake builds, and this packs.

It needs nothing but the standard library, so that an install from source works where only the system's
packages can be had. CMAKE_ARGS in the environment goes to CMake.
"""

import base64
import hashlib
import io
import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import tempfile
import tomllib
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
VERSION = re.findall(r"project\(unriddle VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text("utf-8"))[0]
STEM = f"unriddle-{VERSION}"
SOURCES = """CMakeLists.txt CMakePresets.json CONTRIBUTING.md LICENSE README.md pyproject.toml
    apps bench cmake docs examples fuzz include python scripts src tests web""".split()


def build_wheel(wheel_directory: str, config_settings: object = None, metadata_directory: object = None) -> str:
    interpreter = f"cp{sys.version_info.major}{sys.version_info.minor}"
    tag = f"{interpreter}-{interpreter}{sys.abiflags}-{re.sub('[-.]', '_', sysconfig.get_platform())}"
    with tempfile.TemporaryDirectory() as folder:
        tree = Path(folder)
        _build_into(tree)
        info = tree / prepare_metadata_for_build_wheel(folder)
        (info / "WHEEL").write_text(f"Wheel-Version: 1.0\nGenerator: unriddle\nRoot-Is-Purelib: false\nTag: {tag}\n")
        _pack(tree, info / "RECORD", Path(wheel_directory, f"{STEM}-{tag}.whl"))
    return f"{STEM}-{tag}.whl"


def prepare_metadata_for_build_wheel(metadata_directory: str, config_settings: object = None) -> str:
    info = Path(metadata_directory, f"{STEM}.dist-info")
    info.mkdir(parents=True, exist_ok=True)
    (info / "METADATA").write_bytes(_metadata())
    shutil.copy(ROOT / "LICENSE", info)
    return info.name


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    def unless_made(member: tarfile.TarInfo) -> tarfile.TarInfo | None:
        member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
        return None if member.name.endswith(("/node_modules", "/__pycache__", "/web/out")) else member

    with tarfile.open(Path(sdist_directory, f"{STEM}.tar.gz"), "w:gz") as archive:
        for name in SOURCES:
            archive.add(ROOT / name, f"{STEM}/{name}", filter=unless_made)
        metadata = _metadata()
        info = tarfile.TarInfo(f"{STEM}/PKG-INFO")
        info.size = len(metadata)
        archive.addfile(info, io.BytesIO(metadata))
    return f"{STEM}.tar.gz"


def _metadata() -> bytes:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    readme: str = project["readme"]
    return (
        f"Metadata-Version: 2.2\nName: {project['name']}\nVersion: {VERSION}\nSummary: {project['description']}\n"
        f"License: {project['license']['text']}\nRequires-Python: {project['requires-python']}\n"
        "Description-Content-Type: text/markdown\n\n"
    ).encode() + (ROOT / readme).read_bytes()


def _cmake(*arguments: str | Path) -> None:
    if shutil.which("cmake") is None or subprocess.run(["cmake", *arguments]).returncode != 0:
        sys.exit("unriddle could not be built. On Debian, `scripts/install-packages build python` has what it needs.")


def _build_into(tree: Path) -> None:
    build = ROOT / "build" / "wheel"
    generator = ["-G", "Ninja"] if shutil.which("ninja") else []
    # An MPI program would tie the wheel to one MPI.
    options = ["-DUNRIDDLE_PYTHON=ON", f"-DPython_EXECUTABLE={sys.executable}", "-DCMAKE_DISABLE_FIND_PACKAGE_MPI=ON"]
    _cmake("--fresh", "-S", ROOT, "-B", build, *generator, *options, *shlex.split(os.environ.get("CMAKE_ARGS", "")))
    _cmake("--build", build, "--parallel", os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL", str(os.cpu_count())))
    _cmake("--install", build, "--strip", "--component", "python", "--prefix", tree)
    data = tree / f"{STEM}.data"
    _cmake("--install", build, "--strip", "--component", "programs", "--prefix", data / "data")
    (data / "data" / "bin").rename(data / "scripts")


def _pack(tree: Path, record: Path, wheel: Path) -> None:
    files = sorted(path for path in tree.rglob("*") if path.is_file())
    files.sort(key=lambda path: record.parent in path.parents)  # the metadata goes last
    with record.open("w") as rows:
        for path in files:
            digest = base64.urlsafe_b64encode(hashlib.sha256(path.read_bytes()).digest()).rstrip(b"=").decode()
            rows.write(f"{path.relative_to(tree)},sha256={digest},{path.stat().st_size}\n")
        rows.write(f"{record.relative_to(tree)},,\n")
    with zipfile.ZipFile(wheel, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in (*files, record):
            archive.write(path, path.relative_to(tree))
