"""Runs the benchmarks of this folder; scripts/bench is the way in."""

import argparse
import importlib
import subprocess
import tempfile
from pathlib import Path

from harness import ROOT, Bench


def benchmark_names() -> list[str]:
    files = sorted(Path(__file__).parent.glob("*.py"))
    return [file.stem for file in files if "\ndef main(bench" in file.read_text()]


def run() -> None:
    names = benchmark_names()
    parser = argparse.ArgumentParser(prog="scripts/bench", description="Times unriddle beside its peers.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(names)}; all by default")
    parser.add_argument("--peer", action="append", default=[], metavar="NAME=PATH", help="a peer built elsewhere")
    parser.add_argument("--data", type=Path, default=ROOT.parent / "shared/data", help="the reference puzzles")
    parser.add_argument("--build", type=Path, default=ROOT / "build/release", help="the build to measure")
    parser.add_argument("--full", action="store_true", help="run whole sets where the default takes a sample")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(names):
        parser.error(f"there is no benchmark {', '.join(unknown)}; choose from {', '.join(names)}")
    peers = {name: Path(path).resolve() for name, _, path in (peer.partition("=") for peer in arguments.peer)}

    for name in arguments.names or names:
        with tempfile.TemporaryDirectory() as scratch:
            bench = Bench(arguments.build.resolve(), arguments.data.resolve(), peers, arguments.full, Path(scratch))
            version = subprocess.check_output([bench.program(), "--version"], text=True).strip()
            print(f"## {name}: {version}\n", flush=True)
            importlib.import_module(name).main(bench)


if __name__ == "__main__":
    run()
