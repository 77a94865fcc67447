"""How long the command takes from start to finish when it has next to nothing to do."""

import statistics
import subprocess
import time

from harness import Bench, at_most, print_table

RUNS = 200


def main(bench: Bench) -> None:
    program = bench.program()
    rows = []
    for arguments in (["--version"], ["queens", "list", "4"]):
        times = []
        for _ in range(RUNS):
            start = time.perf_counter()
            subprocess.run([program, *arguments], check=True, stdout=subprocess.DEVNULL)
            times.append(time.perf_counter() - start)
        rows.append([" ".join(arguments), at_most(statistics.median(times) * 1000, 5, " ms")])
    print_table(["command", f"median of {RUNS} runs"], rows)
