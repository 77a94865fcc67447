"""The npm package under Node, beside the command on one thread and the Interactive Sudoku Solver (ISS).

The package's times are by the clock, from the call to the finished objects; the least of a few rounds, so it is warm.
Give a checkout of ISS as --peer iss=PATH.
"""

import gzip
import json
import subprocess
from typing import Any

from harness import ROOT, Bench, agree, at_least, at_most, print_table, timed
from sudoku import puzzles_of
from sudoku_variants import EVERYDAY_SECONDS, answers, corpus_of, is_tareks

PACKAGE = ROOT / "build/wasm/package"
SUDOKU_APP = ("index.js", "worker.js", "sudoku.wasm")
LONGEST_IN_SAMPLE = 0.5  # ISS's seconds for a killer

Records = list[dict[str, Any]]


def in_node(*jobs: dict[str, Any]) -> Any:
    command = ["node", str(ROOT / "bench/wasm.mjs"), str(PACKAGE / "index.js")]
    return json.loads(subprocess.check_output(command, input=json.dumps(jobs).encode()))


def by_package(call: str, inputs: list[str], rounds: int) -> tuple[float, Records]:
    timing = in_node({"call": call, "inputs": inputs, "options": {}, "rounds": rounds})["timings"][0]
    return timing["seconds"], timing["results"]


def by_command(bench: Bench, *words: str) -> tuple[float, Records]:
    runs = [timed([bench.build / "unriddle", *words, "--json", "--threads=1"]) for _ in range(2)]
    return min(run.cpu for run in runs), [json.loads(line) for line in runs[0].output.splitlines()]


def beside_command(work: str, ours: tuple[float, Records], native: tuple[float, Records], most: float) -> list[str]:
    agree(work, ours[1], native[1])
    return [work, f"{ours[0]:.3g} s", f"{native[0]:.3g} s", at_most(ours[0] / native[0], most, "× the command")]


def hardest_sudokus(bench: Bench) -> list[str]:
    puzzles = puzzles_of(bench, "hardest-11plus")[:10_000]
    file = bench.scratch / "hardest.txt"
    file.write_text("\n".join(puzzles))
    ours, native = by_package("sudoku.solve", puzzles, 3), by_command(bench, "sudoku", "solve", str(file))
    return beside_command(f"{len(puzzles):,} of the hardest Sudokus", ours, native, 4)


def sparse_sudokus(bench: Bench) -> list[str]:
    puzzles = puzzles_of(bench, "17-clue")[:10_000]
    seconds, results = by_package("sudoku.solve", puzzles, 9)
    agree("17-clue", [result["verdict"] for result in results], ["unique"] * len(puzzles))
    each = at_most(seconds / len(puzzles) * 1e6, 5, " µs each")
    return [f"{len(puzzles):,} 17-clue Sudokus", f"{seconds:.3g} s", "", each]


def killers(bench: Bench) -> list[str]:
    corpus = corpus_of(bench)
    hard = [each for each in corpus if is_tareks(each) and (bench.full or each.recorded < LONGEST_IN_SAMPLE)]
    seconds, results = by_package("sudoku.solve", [each.fpuzzles for each in hard], 2)
    agree("killers", [result["solution"] for result in results], [each.solution for each in hard])
    row = [f"{len(hard)} hard killers", f"{seconds:.3g} s"]
    if not (iss := bench.peer("iss")):
        return [*row, "", ""]
    warm_up = [each for each in corpus if each.recorded < EVERYDAY_SECONDS][:20]
    command = ["node", str(ROOT / "bench/sudoku_variants_iss.mjs"), str(iss)]
    lines, _ = answers(bench, command, [each.constraints for each in warm_up + hard])
    theirs = sum(float(words[1]) for words in lines[len(warm_up):])
    return [*row, f"{theirs:.3g} s by ISS", at_least(theirs / seconds, 3, "× ISS's speed")]


def survey(bench: Bench) -> list[str]:
    files = sorted(bench.data.glob("nonogram/survey/*.non"))
    ours = by_package("nonogram.solve", [file.read_text() for file in files], 2)
    native = by_command(bench, "nonogram", "solve", *map(str, files))
    return beside_command(f"{len(files)} nonograms of the survey", ours, native, 2)


def queens(bench: Bench) -> list[str]:
    size = "17" if bench.full else "16"
    ours, native = by_package("queens.count", [size], 2), by_command(bench, "queens", "count", size)
    counts = [(seconds, [{"all": record["all"] for record in records}]) for seconds, records in (ours, native)]
    return beside_command(f"counting {size} queens", counts[0], counts[1], 4)


def main(bench: Bench) -> None:
    subprocess.run([ROOT / "scripts/wasm"], check=True, stdout=subprocess.DEVNULL)
    print(f"Node {subprocess.check_output(['node', '--version'], text=True)}")
    rows = [measure(bench) for measure in (hardest_sudokus, sparse_sudokus, killers, survey, queens)]
    megabytes = sum(len(gzip.compress((PACKAGE / name).read_bytes())) for name in SUDOKU_APP) / 1e6
    ready = min(in_node()["ready"] for _ in range(5))
    rows.append(["what a Sudoku app downloads, gzipped", "", "", at_most(megabytes, 1.5, " MB")])
    rows.append(["from the import to a first answer", "", "", at_most(ready * 1000, 100, " ms")])
    print_table(["work", "package", "beside", "result"], rows)
