"""The server under wrk, on the loopback address: its rate, its memory, and its answers beside a long search."""

import json
import re
import signal
import subprocess
import threading
import urllib.request
from pathlib import Path

from harness import ROOT, Bench, at_least, print_table

SECONDS = 5
MOST_ROUNDS = 40


def load(address: str, script: Path, connections: int) -> tuple[int, float, str]:
    """The requests answered, their rate, and the time within which 99% were answered."""
    command = ["wrk", "-t1", f"-c{connections}", f"-d{SECONDS}s", "--latency", "-s", str(script)]
    report = subprocess.check_output([*command, f"{address}api/sudoku/solve"], text=True)
    if "Non-2xx" in report:
        raise SystemExit(f"some requests were refused:\n{report}")
    (requests,), (rate,), (latency,) = (
        re.findall(pattern, report) for pattern in (r"(\d+) requests in", r"Requests/sec: +(\S+)", r"\n +99% +(\S+)")
    )
    return int(requests), float(rate), latency


def megabytes_of(server: int) -> float:
    """Of the server and its workers together, with the pages that they share counted once."""
    workers = subprocess.run(["pgrep", "-P", str(server)], capture_output=True, text=True).stdout.split()
    reports = (Path(f"/proc/{process}/smaps_rollup").read_text() for process in [server, *workers])
    return sum(int(re.findall(r"^Pss: +(\d+)", report, re.M)[0]) for report in reports) / 1024


def count_for_a_while(address: str) -> None:
    body = json.dumps({"input": "." * 81, "options": {"limit": 0, "timeout": SECONDS}}).encode()
    urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{address}api/sudoku/count", body).read()


def main(bench: Bench) -> None:
    script = bench.scratch / "solve.lua"
    body = json.dumps({"input": (ROOT / "examples/sudoku/first.txt").read_text()})
    script.write_text(f'wrk.method = "POST"\nwrk.body = [==[{body}]==]\n')
    command = [str(bench.program("unriddle-serve")), "--port", "0", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            address = json.loads(server.stdout.readline())["address"]
            total, rate, latency = load(address, script, 16)
            rows = [["solves a second, on 16 connections", f"{rate:,.0f}: {at_least(rate / 10000, 1)}"]]
            rows.append(["99% are answered within", latency])
            rows.append([f"memory after {total:,} requests", f"{megabytes_of(server.pid):.1f} MB"])
            for _ in range(MOST_ROUNDS):
                if total < 1_000_000:
                    total += load(address, script, 16)[0]
            rows.append([f"memory after {total:,} requests", f"{megabytes_of(server.pid):.1f} MB"])
            search = threading.Thread(target=count_for_a_while, args=[address])
            search.start()
            rows.append(["beside a long search, on one connection, 99% within", load(address, script, 1)[2]])
            search.join()
            print_table(["measure", "result"], rows)
        finally:
            server.send_signal(signal.SIGINT)
