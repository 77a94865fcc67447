"""No other program solves this puzzle, so this times each command on one thread and prints the targets."""

import json

from harness import Bench, agree, at_most, print_table, timed

AVERAGES = {
    "--average 5 --below": (5, 57),
    "--average 6 --using 4": (4, 121),
    "--average 6": (5, 132),
    "--average 7 --below": (6, 308),
    "--average 7 --below --fractions": (6, 337),
}
RANGES = ("1..1000 --using 20", "1..1000 --using 20 --fractions", "1..100000 --using 5", "123456789 --using 7")


def main(bench: Bench) -> None:
    command = [str(bench.program()), "arith"]
    common = ["--json", "--threads", "1"]
    rows = []
    for options, expected in AVERAGES.items():
        timing = timed([*command, "best", *options.split(), *common])
        best = json.loads(timing.output)
        agree(options, (best["using"], best["upto"]), expected)
        rows.append([f"`best {options}`", at_most(timing.cpu, 5), at_most(timing.megabytes, 1000, " MB")])
    for options in RANGES:
        timing = timed([*command, "solve", *options.split(), *common])
        agree(f"the proofs of {options}", {json.loads(line)["proved"] for line in timing.output.splitlines()}, {True})
        rows.append([f"`solve {options}`", f"{timing.cpu:.3g} s", f"{timing.megabytes:.3g} MB"])
    print_table(["command", "CPU time", "memory"], rows)
