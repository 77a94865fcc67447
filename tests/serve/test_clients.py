"""The server among clients that are slow, leave early, send nonsense or come all at once."""

import concurrent.futures
import contextlib
import http.client
import json
import os
import signal
import socket
import subprocess
import time
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from programs import COMMAND, PUZZLE, SOLUTION

ENDLESS = json.dumps({"input": "." * 81, "options": {"limit": 0}})


class Server:
    def __init__(self, *options):
        command = [COMMAND, "serve", "--port", "0", "--json", *map(str, options)]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE)
        self.address = json.loads(self.process.stdout.readline())["address"]
        self.port = urlsplit(self.address).port

    def __enter__(self):
        return self

    def __exit__(self, *fault):
        self.process.terminate()
        self.process.communicate()

    def ask(self, route, request, method="POST", **headers):
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            headers = {name.replace("_", "-"): value for name, value in headers.items()}
            connection.request(method, f"/api/{route}", None if request is None else json.dumps(request), headers)
            response = connection.getresponse()
            return response, json.loads(response.read() or "null")

    def solves(self):
        response, body = self.ask("sudoku/solve", {"input": PUZZLE})
        return response.status == 200 and body["results"][0]["solution"] == SOLUTION

    def send(self, text):
        client = socket.create_connection(("127.0.0.1", self.port), timeout=60)
        client.sendall(text.encode())
        return client

    def workers(self):
        tasks = Path(f"/proc/{self.process.pid}/task").iterdir()
        return [int(child) for task in tasks for child in (task / "children").read_text().split()]


def head(route, *lines):
    return "\r\n".join([f"POST /api/{route} HTTP/1.1", "Host: localhost", *lines, "", ""])


def test_the_work_of_a_client_that_has_left_is_ended():
    with Server("--workers", 2, "--deadline", 600) as server:
        clients = [server.send(head("sudoku/count", f"Content-Length: {len(ENDLESS)}") + ENDLESS) for _ in range(2)]
        time.sleep(0.3)
        for client in clients:
            client.close()
        assert server.solves()


def test_slow_clients_block_neither_others_nor_ctrl_c():
    with Server() as server, contextlib.ExitStack() as clients:
        for _ in range(300):
            clients.enter_context(server.send("POST /api/sudoku/solve HTTP/1.1\r\nX-Slow: "))
        assert server.solves()
        clients.enter_context(server.send("GET / HT"))
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(4) == 0, "it waited for the slow client"


def test_a_head_has_a_limit_of_size_and_of_time():
    with Server() as server, server.send("GET / HTTP/1.1\r\nHost: loc") as slow:
        with server.send(head("sudoku/solve", *[f"X-{index}: {'x' * 1000}" for index in range(33)])) as long:
            assert long.recv(99).startswith(b"HTTP/1.1 431")
        assert slow.recv(99).startswith(b"HTTP/1.1 408")


@pytest.mark.parametrize(
    "line, body",
    [("Content-Length: 50", "{}"), ("Content-Length: many", "{}"), ("Transfer-Encoding: chunked", "zz\r\n{}"),
     ("Content-Encoding: gzip\r\nContent-Length: 2", "{}")],
)
def test_a_body_that_cannot_be_read_is_refused(line, body):
    with Server() as server, server.send(head("sudoku/generate", line) + body) as client:
        client.shutdown(socket.SHUT_WR)
        assert client.recv(99).startswith(b"HTTP/1.1 400")


@pytest.mark.skipif(not Path(f"/proc/self/task/{os.getpid()}/children").exists(), reason="it finds workers in /proc")
def test_a_dead_idle_worker_is_replaced():
    with Server() as server:
        assert server.solves()
        (worker,) = server.workers()
        os.kill(worker, signal.SIGKILL)
        while Path(f"/proc/{worker}/stat").read_text().split()[2] != "Z":
            time.sleep(0.01)
        assert server.solves()


def test_a_class_of_forty_is_served_at_once():
    def lesson(pupil):
        _, made = server.ask("sudoku/generate", {"options": {"seed": pupil}})
        puzzle = made["results"][0]
        _, solved = server.ask("sudoku/solve", {"input": puzzle["puzzle"]})
        others = [server.ask("sudoku/hint", {"input": puzzle["puzzle"]}), server.ask("queens/count", {"input": 8})]
        return solved["results"][0]["solution"] == puzzle["solution"] and all(got.status == 200 for got, _ in others)

    with Server() as server, concurrent.futures.ThreadPoolExecutor(40) as pupils:
        assert all(pupils.map(lesson, range(40)))


def test_an_allowed_origin_may_call_and_no_other():
    with Server("--allow-origin", "HTTP://localhost:5173/app") as server:
        page = "http://localhost:5173"
        asked, _ = server.ask("queens/count", None, "OPTIONS", Origin=page, Access_Control_Request_Method="POST")
        called, _ = server.ask("queens/count", {"input": 4}, Origin=page)
        foreign, _ = server.ask("queens/count", {"input": 4}, Origin="http://localhost:5174")
    assert [response.status for response in (asked, called, foreign)] == [204, 200, 403]
    assert [response.getheader("Access-Control-Allow-Origin") for response in (asked, called, foreign)] == [
        page, page, None]


def test_the_address_goes_to_the_output_file(tmp_path):
    with Server("-o", tmp_path / "address") as server:
        assert json.loads((tmp_path / "address").read_text()) == {"address": server.address}


def test_options_are_named_without_dashes():
    with Server() as server:
        for route, options in [("sudoku/hint", {"level": 9}), ("sudoku/solve", {"box": "7"}), ("arith/solve", {})]:
            response, body = server.ask(route, {"input": PUZZLE, "options": options})
            message = body["error"]["message"]
            assert response.status == 400 and message.startswith(next(iter(options), "using")) and "--" not in message
