"""The package beside other threads, and under Ctrl-C."""

import json
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from programs import PUZZLE, SOLUTION
from unriddle import queens, sudoku


def test_other_threads_run_during_a_call():
    caller = threading.Thread(target=lambda: queens.count(24, timeout=1, threads=1))
    caller.start()
    turns = 0
    while caller.is_alive():
        time.sleep(0.001)
        turns += 1
    assert turns > 100  # a call that held the lock, even between its looks, would allow twenty


def test_calls_may_overlap():
    with ThreadPoolExecutor(4) as pool:
        for results in pool.map(sudoku.solve, [[PUZZLE] * 3000] * 8):
            assert {result.solution for result in results} == {SOLUTION} and len(results) == 3000


@pytest.mark.parametrize(
    "call",
    [
        "queens.count(24, checkpoint=pathlib.Path('count.json'))",
        "sudoku.count('.' * 81, limit=0)",
        "sudoku.generate(number=10**9)",
        "hexapawn.solve(rows=8, cols=8)",
        "ladder.play('cold', 'warm')",
    ],
)
def test_ctrl_c_raises_and_leaves_the_package_usable(call, tmp_path):
    script = f"""
import pathlib, signal, sys
from unriddle import *
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    print('started', file=sys.stderr)
    {call}
except KeyboardInterrupt:
    sys.exit(queens.count(8).all)
"""
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE, "stdout": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-c", script], cwd=tmp_path, **pipes) as process:
        try:
            process.stderr.readline()
            time.sleep(0.5)
            process.send_signal(signal.SIGINT)
            assert process.wait(30) == 92
        finally:
            process.kill()
    for file in tmp_path.iterdir():
        assert file.name == "count.json" and json.loads(file.read_text())["size"] == 24


def test_a_daemon_thread_at_work_does_not_spoil_the_exit():
    script = """
import threading, time, unriddle
threading.Thread(target=unriddle.queens.count, args=[24], daemon=True).start()
time.sleep(0.3)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, b"")
