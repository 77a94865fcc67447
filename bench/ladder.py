"""Ladders beside networkx: batches of queries over one graph, the cost of building it, and one query alone.

Both sides get the same words and pairs, and networkx uses its own two-ended search. Times are CPU seconds.
"""

import itertools
import random
import re
import sys
import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import networkx  # type: ignore[import]

from harness import Bench, Timing, agree, alternately, at_least, at_most, print_table, timed

INSANE = Path("/usr/share/dict/american-english-insane")
QUERIES = 10_000

Pairs = Sequence[tuple[str, str]]


def peer_graph(words: Sequence[str]) -> Any:
    graph = networkx.Graph()
    graph.add_nodes_from(words)
    for place in range(max(map(len, words))):
        patterns: dict[str, list[str]] = defaultdict(list)
        for word in words:
            if place < len(word):
                patterns[word[:place] + word[place + 1:]].append(word)
        for alike in patterns.values():
            graph.add_edges_from(itertools.combinations(alike, 2))
    return graph


def peer_steps(graph: Any, start: str, end: str) -> int:
    try:
        return len(networkx.bidirectional_shortest_path(graph, start, end)) - 1
    except networkx.NetworkXNoPath:
        return -1


def pairs_within(groups: Sequence[Sequence[str]], count: int) -> Pairs:
    chance = random.Random(1)
    return [(chance.choice(group), chance.choice(group)) for group in chance.choices(groups, k=count)]


def numbers(count: int, digits: int) -> list[str]:
    return [f"{number:0{digits}}" for number in random.Random(1).sample(range(10**digits), count)]


class Ours:
    """The command, on one thread. Its build is a run that asks for a word of every length and nothing more."""

    def __init__(self, bench: Bench, words: Sequence[str]) -> None:
        self.words, self.pairs = bench.scratch / "words.txt", bench.scratch / "pairs.txt"
        self.words.write_text("\n".join(words))
        self.command = [str(bench.program()), "ladder", "solve", "--threads=1", "--words", str(self.words), "--pairs"]
        self.samples = {len(word): word for word in words}
        self.build = self.building(self.samples)
        self.whole = float("inf")
        self.megabytes = 0.0
        self.steps: list[int] = []

    def run(self, pairs: Pairs) -> Timing:
        self.pairs.write_text("".join(f"{start} {end}\n" for start, end in pairs))
        return min((timed([*self.command, self.pairs]) for _ in range(3)), key=lambda run: run.cpu)

    def building(self, lengths: Iterable[int]) -> float:
        return self.run([(self.samples[length], self.samples[length]) for length in lengths]).cpu

    def answer(self, pairs: Pairs) -> float:
        """The time beyond building, which includes reading the pairs and writing their ladders."""
        run = self.run(pairs)
        self.whole, self.megabytes = run.cpu, run.megabytes
        self.steps = [line.split("\t")[0].count(" ") if line[0] != "-" else -1 for line in run.output.splitlines()]
        return run.cpu - self.building({len(start) for start, _ in pairs})


def race(name: str, ours: Ours, graph: Any, pairs: Pairs, rounds: int) -> tuple[float, float]:
    def theirs() -> float:
        began = time.process_time()
        steps = [peer_steps(graph, start, end) for start, end in pairs]
        seconds = time.process_time() - began
        agree(name, ours.steps, steps)
        return seconds

    best = alternately({"ours": lambda: ours.answer(pairs), "networkx": theirs}, rounds)
    return best["ours"], best["networkx"]


def english(bench: Bench) -> None:
    words = re.findall(r"^[a-z]+$", INSANE.read_text(), re.MULTILINE)
    began = time.process_time()
    graph = peer_graph(words)
    peer_build = time.process_time() - began
    by_length = [[word for word in words if len(word) == length] for length in range(4, 8)]
    islands = [sorted(island) for island in sorted(networkx.connected_components(graph), key=len)[-4:]]

    ours = Ours(bench, words)
    rows = []
    for name, groups in {"random, of 4 to 7 letters": by_length, "all with a ladder": islands}.items():
        seconds, peer_seconds = race(name, ours, graph, pairs_within(groups, QUERIES), 3 if bench.full else 1)
        rows.append([name, f"{seconds:.3f} s", f"{peer_seconds:.2f} s", at_least(peer_seconds / seconds, 20),
                     f"{ours.whole:.2f} s"])
    print_table([f"{QUERIES:,} pairs of {len(words):,} words", "queries", "networkx", "ratio", "whole command"], rows)
    stats = timed([bench.program(), "ladder", "stats", "--words", ours.words, "--threads=1"])
    agree("edges", f"edges\t{graph.number_of_edges()}", stats.output.splitlines()[1])
    print(f"Building that graph: {at_most(ours.build, 0.5)}; networkx {peer_build:.1f} s.")
    print(f"The whole of `stats`, with its exact diameter: {stats.cpu:.2f} s.\n")


def digits(bench: Bench) -> None:
    rows = []
    for count, length in ((100_000, 6), (100_000, 7), (1_000_000, 7)):
        words = numbers(count, length)
        ours, pairs = Ours(bench, words), pairs_within([words], 1_000)
        seconds, ratio = ours.answer(pairs), "not run"
        if length == 6 or (bench.full and count == 1_000_000):
            seconds, peer_seconds = race("numbers", ours, peer_graph(words), pairs, 1)
            ratio = f"{peer_seconds / seconds:.3g}×"
        large = count == 1_000_000
        rows.append([f"{count:,} of {length} digits", at_most(ours.build, 2) if large else f"{ours.build:.3f} s",
                     at_most(ours.megabytes, 500, " MB") if large else f"{ours.megabytes:.0f} MB",
                     f"{seconds:.3f} s", ratio])
    print_table(["random numbers", "build", "memory", "1,000 queries", "ratio to networkx"], rows)


def main(bench: Bench) -> None:
    if not INSANE.exists():
        sys.exit(f"{INSANE} is missing; install the package wamerican-insane")
    english(bench)
    digits(bench)
    command = [str(bench.program()), "ladder", "solve", "flour", "bread"]
    alone = sorted(timed(command).wall for _ in range(21))[10]
    print(f"One query on the built-in list, start to finish: {at_most(alone * 1000, 20, ' ms')}\n")
