"""What every benchmark shares: finding programs, timing them in turn, and printing ratios beside targets."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


@dataclass(frozen=True)
class Bench:
    """The settings of one run. Each bench/NAME.py has a function `main(bench: Bench) -> None`."""

    build: Path
    data: Path
    peers: Mapping[str, Path]
    full: bool
    scratch: Path

    def program(self, target: str = "unriddle") -> Path:
        """Builds one of the project's programs, such as a timer from this folder, and returns its path."""
        subprocess.run(["cmake", "--build", self.build, "--target", target], check=True, stdout=subprocess.DEVNULL)
        return self.build / target

    def peer(self, name: str) -> Path | None:
        """The path given as --peer NAME=PATH; without one, says so."""
        if name not in self.peers:
            print(f"({name} is left out; give --peer {name}=PATH to compare with it)")
        return self.peers.get(name)


@dataclass(frozen=True)
class Timing:
    wall: float
    cpu: float
    megabytes: float  # peak resident memory
    status: int
    output: str  # empty if it went to a file

    @property
    def timed_out(self) -> bool:
        return self.status == 124


def timed(
    command: Sequence[str | Path],
    stdin: Path | None = None,
    stdout: Path | None = None,
    timeout: float | None = None,
    env: Mapping[str, str] | None = None,
) -> Timing:
    """Runs a command to its end. GNU time measures the memory, as a child of Python would inherit Python's peak."""
    limit = ["timeout", str(timeout)] if timeout else []
    with (
        tempfile.NamedTemporaryFile("r") as memory,
        open(stdin or os.devnull, "rb") as source,
        open(stdout, "wb") if stdout else tempfile.TemporaryFile() as sink,
    ):
        start = time.perf_counter()
        process = subprocess.Popen(
            ["/usr/bin/time", "-qf", "%M", "-o", memory.name, *limit, *command],
            stdin=source,
            stdout=sink,
            env={**os.environ, **(env or {})},
        )
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        sink.seek(0)
        output = "" if stdout else sink.read().decode(errors="replace")
        return Timing(wall, usage.ru_utime + usage.ru_stime, int(memory.read()) / 1024, process.returncode, output)


def alternately(contenders: Mapping[str, Callable[[], float]], rounds: int = 3) -> dict[str, float]:
    """Runs each in turn, `rounds` times over, so that a noisy spell hits all alike. Gives each one's least seconds."""
    times = [{name: measure() for name, measure in contenders.items()} for _ in range(rounds)]
    return {name: min(each[name] for each in times) for name in contenders}


def agree(what: str, ours: object, theirs: object) -> None:
    """A time for a wrong answer means nothing, so a difference ends the run."""
    if ours != theirs:
        sys.exit(f"{what}: the answers differ: {str(ours)[:200]} against {str(theirs)[:200]}")


def at_least(value: float, target: float, unit: str = "×") -> str:
    return f"{value:.3g}{unit} (target {target:g}{unit}{'' if value >= target else ', MISSED'})"


def at_most(value: float, target: float, unit: str = " s") -> str:
    return f"{value:.3g}{unit} (target {target:g}{unit}{'' if value <= target else ', MISSED'})"


def print_table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    """In Markdown, ready for the docs."""
    for row in (header, ["---"] * len(header), *rows):
        print("| " + " | ".join(str(cell) for cell in row) + " |")
    print(flush=True)
