"""Queens: counting beside Kluev's program, growth, threads and ranks, completion, listing and memory.

--peer kluev=FOLDER names a folder with EvgenyKluev/N-Queens-Count-Sol built for each size from 15 to 20, as
nqueens15 to nqueens20. Sizes that are sampled are scaled up, after taking off the time to set up.
"""

import csv
import json
import re
from functools import partial
from pathlib import Path

from harness import Bench, Timing, agree, alternately, at_least, at_most, print_table, timed

TARGETS = {15: 7, 16: 6, 17: 7, 18: 6, 20: 6}
SHARDS_COMPARED = {19: 10, 20: 50}
SHARDS_SAMPLED = {21: 500, 22: 2_500, 23: 16_000, 24: 170_000}
KLUEV_PARTS_SAMPLED = {19: 23, 20: 101}  # primes, as it deals its work out in turn
EMPTY_SHARE = 1_000_000_000  # with so many shares, one has next to nothing to do but set up

LOCAL_RANKS = {
    "HWLOC_COMPONENTS": "-gl",
    "OMPI_MCA_plm": "isolated",
    "OMPI_MCA_pml": "ob1",
    "OMPI_MCA_btl": "self,vader",
    "OMPI_MCA_oob_tcp_if_include": "lo",
}


def read_table(path: Path) -> list[dict[str, str]]:
    with path.open() as file:
        return list(csv.DictReader(file, delimiter="\t"))


class Counts:
    """Runs the counters, and checks each whole count against the published one."""

    def __init__(self, bench: Bench) -> None:
        self.unriddle = bench.program()
        self.kluev = bench.peer("kluev")
        table = read_table(bench.data / "queens/counts.tsv")
        self.published = {int(row["n"]): (int(row["all"]), int(row["distinct"])) for row in table}

    def checked(self, size: int, run: Timing) -> Timing:
        record = json.loads(run.output)
        agree(f"count {size}", (record["all"], record["distinct"]), self.published[size])
        return run

    def ours(self, size: int, threads: int = 1, isa: str = "") -> Timing:
        command: list[str | Path] = [self.unriddle, "queens", "count", str(size), "--json", f"--threads={threads}"]
        return self.checked(size, timed(command, env={"UNRIDDLE_ISA": isa} if isa else {}))

    def our_shard(self, size: int, index: int, of: int, isa: str) -> Timing:
        options = ["--json", "--threads=1", f"--shard={index}/{of}"]
        return timed([self.unriddle, "queens", "count", str(size), *options], env={"UNRIDDLE_ISA": isa} if isa else {})

    def our_estimate(self, size: int, of: int, isa: str = "") -> tuple[float, Timing]:
        shard = self.our_shard(size, of // 2, of, isa)
        return (shard.cpu - self.our_shard(size, 1, EMPTY_SHARE, isa).cpu) * of, shard

    def our_seconds(self, size: int, shards: int, isa: str) -> float:
        return self.ours(size, isa=isa).cpu if shards == 1 else self.our_estimate(size, shards, isa)[0]

    def kluev_seconds(self, size: int, parts: int = 1) -> float:
        command = [f"{self.kluev}/nqueens{size}", "1"]
        if parts > 1:
            setup = timed([*command, str(EMPTY_SHARE), str(EMPTY_SHARE - 1)]).cpu
            return (timed([*command, str(parts), str(parts // 2)]).cpu - setup) * parts
        run = timed(command)
        agree(f"Kluev {size}", self.published[size][0], int(re.findall(r"\d+", run.output)[0]))
        return run.cpu


def compare_counts(bench: Bench, counts: Counts) -> None:
    version = timed([counts.unriddle, "--version"]).output
    sets = ["avx512", "avx2"] if "avx512" in version else ["avx2" if "avx2" in version else "baseline"]
    rows = []
    for size in range(15, 21):
        whole = bench.full and size < 20
        shards = 1 if whole else SHARDS_COMPARED.get(size, 1)
        parts = 1 if whole else KLUEV_PARTS_SAMPLED.get(size, 1)
        contenders = {isa: partial(counts.our_seconds, size, shards, isa) for isa in sets}
        if counts.kluev:
            contenders["kluev"] = partial(counts.kluev_seconds, size, parts)
        seconds = alternately(contenders, rounds=5 if size <= 16 else 3 if bench.full and size <= 18 else 1)
        for isa in sets:
            row = [str(size), isa, f"{seconds[isa]:.3g}{' (sampled)' if shards > 1 else ''}", "", ""]
            if counts.kluev:
                ratio = seconds["kluev"] / seconds[isa]
                row[3] = f"{seconds['kluev']:.3g}{' (sampled)' if parts > 1 else ''}"
                row[4] = at_least(ratio, TARGETS[size]) if size in TARGETS else f"{ratio:.3g}×"
            rows.append(row)
    print_table(["N", "instructions", "unriddle, CPU s", "Kluev, CPU s", "ratio"], rows)


def measure_growth(bench: Bench, counts: Counts) -> None:
    rows = []
    for size, shards in SHARDS_SAMPLED.items():
        of = shards // 10 if bench.full else shards
        seconds, shard = counts.our_estimate(size, of)
        share = json.loads(shard.output)["all"] * of / counts.published[size][0]
        hours = seconds / share / 3600  # a shard of a few parts may be a heavy one, which its solutions show
        rows.append([size, f"1/{of:,}", f"{share:.2f}", f"{hours:.3g}", f"{shard.megabytes:.0f}"])
    print_table(["N", "shard timed", "its solutions ÷ the mean", "core-hours in all", "MB"], rows)


def measure_sharing(bench: Bench, counts: Counts) -> list[list[str]]:
    """Ranks are timed by the count's own clock, as mpirun takes a third of a second to start."""
    program = bench.program("unriddle-mpi")

    def on_ranks(ranks: int) -> float:
        launch = ["mpirun", "--allow-run-as-root", "--oversubscribe", "-n", str(ranks)]
        run = timed([*launch, program, "queens", "count", "18", "--json", "--stats"], env=LOCAL_RANKS)
        return float(json.loads(counts.checked(18, run).output)["seconds"])

    alone, paired = counts.ours(18), counts.ours(18, threads=2)
    return [
        ["`count 18`, two threads against one", at_least(alone.wall / paired.wall, 1.8)],
        ["`count 18`, two ranks against one", at_least(on_ranks(1) / on_ranks(2), 1.8)],
        ["`count 18`, memory on two threads", at_most(paired.megabytes, 100, " MB")],
    ]


def board_arguments(instance: dict[str, str]) -> list[str]:
    size = int(instance["n"])
    if "queens" in instance:
        queens = [[int(number) for number in queen.split(",")] for queen in instance["queens"].split()]
        return [str(size), "--place", *(f"r{row + 1}c{column + 1}" for row, column in queens)]
    sums, differences = instance["sum_diagonals"].split(), instance["difference_diagonals"].split()
    cells = [(row, column) for row in range(size) for column in range(size)]
    blocked = [(row, column) for row, column in cells if str(row + column) in sums or str(row - column) in differences]
    return [str(size), "--block", *(f"r{row + 1}c{column + 1}" for row, column in blocked)]


def measure_solving(bench: Bench, unriddle: Path) -> list[list[str]]:
    seconds = []
    for table in sorted((bench.data / "queens/completion").glob("*.tsv")):
        for instance in read_table(table):
            board = board_arguments(instance)
            run = timed([unriddle, "queens", "solve", *board, "--seed=1", "--json"])
            verdict = json.loads(run.output)["verdict"]
            agree(instance["name"], verdict, "found" if instance["answer"] == "sat" else "none")
            if verdict == "found":
                solution = str(json.loads(run.output)["solution"])
                check = timed([unriddle, "queens", "check", *board, "--board", solution])
                agree(instance["name"], check.output, "solved\n")
            seconds.append(run.cpu)
    huge = timed([unriddle, "queens", "solve", "10000000", "--seed=1"], stdout=bench.scratch / "huge")
    largest = timed([unriddle, "queens", "solve", "100000000", "--seed=1"], stdout=bench.scratch / "huge")
    return [
        [f"`solve`, the slowest of {len(seconds)} reference boards", at_most(max(seconds), 3)],
        ["`solve`, all of them", f"{sum(seconds):.2g} s"],
        ["`solve 10000000`, with its output", at_most(huge.cpu, 3)],
        ["`solve 100000000`, likewise", f"{largest.cpu:.3g} s in {largest.megabytes:.0f} MB"],
    ]


def main(bench: Bench) -> None:
    counts = Counts(bench)
    compare_counts(bench, counts)
    measure_growth(bench, counts)
    rows = measure_sharing(bench, counts) + measure_solving(bench, counts.unriddle)
    listing = timed([counts.unriddle, "queens", "list", "15"], stdout=bench.scratch / "list")
    agree("list 15", (bench.scratch / "list").read_bytes().count(b"[") - 1, counts.published[15][0])
    rows.append(["`list 15`", f"{listing.cpu:.2g} s in {at_most(listing.megabytes, 100, ' MB')}"])
    print_table(["what", "measured"], rows)
