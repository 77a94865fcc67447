"""The fuzz targets, without libFuzzer: on their samples, on seeded damage to those, and on past findings."""

import os
import random
import subprocess

import pytest
from programs import BUILD, ROOT, readers


def damaged(sample, generator):
    start = generator.randrange(len(sample))
    end = start + generator.choice([0, 1, 1, 5, len(sample)])
    filling = generator.choice([b"", b"\n", b"\0", b"\xff", b"-1", b"9" * 20, b'"', b"[" * 70, sample[:start]])
    return sample[:start] + filling + sample[end:]


@pytest.mark.parametrize("reader", readers(), ids=lambda reader: reader["name"])
def test_no_input_crashes_a_reader(reader, tmp_path):
    generator = random.Random(1)
    samples = [path.read_bytes() for path in reader["samples"]]
    spoilt = [damaged(generator.choice(samples), generator) for _ in range(60)]
    for index, content in enumerate([b"", *samples, *spoilt]):
        (tmp_path / str(index)).write_bytes(content)
    files = [*tmp_path.iterdir(), *ROOT.glob(f"fuzz/findings/{reader['name']}.*")]
    environment = os.environ | {"UNRIDDLE_FUZZ_READER": reader["name"]}
    command = [BUILD / "unriddle-fuzz", *files]
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, timeout=120)
    assert done.returncode == 0, done.stderr.decode(errors="replace")[-3000:]
    assert done.stderr.count(b"\n") == len(files)
