"""What a released version stored must always open. The files in stored/ are never to be changed; a new
format gets new files. The page's saved games are tested in web/test/."""

import json
import shutil

from programs import STORED, records


def test_a_robot(tmp_path):
    robot = shutil.copy(STORED / "robot.1.json", tmp_path)
    stored = json.loads((STORED / "robot.1.json").read_text())
    [shown] = records("hexapawn", "boxes", "--robot", robot)
    assert (shown["games"], shown["losses"]) == (12, stored["losses"])
    beads = [{move["move"]: move["count"] for move in box["moves"]} for box in shown["boxes"]]
    assert beads == [box["beads"] for box in stored["boxes"]]
    assert records("hexapawn", "train", "--robot", robot, "--seed", 1)[0]["perfect"]


def test_a_checkpoint_resumes_to_the_published_count(tmp_path):
    [count] = records("queens", "count", 15, "--checkpoint", shutil.copy(STORED / "checkpoint.1.json", tmp_path))
    assert (count["all"], count["distinct"]) == (2_279_184, 285_053)


def test_shards_merge_with_each_other_and_with_new_ones():
    fresh = json.dumps(records("queens", "count", 12, "--shard", "2/2")[0]).encode()
    for second in STORED / "shard-b.1.json", "-":
        [count] = records("queens", "merge", STORED / "shard-a.1.json", second, input=fresh)
        assert (count["all"], count["distinct"]) == (14_200, 1_787)


def test_a_spec_makes_its_book_and_a_manifest_keeps_its_puzzles_out(tmp_path):
    def puzzles(*options):
        manifest = tmp_path / "manifest.json"
        records("book", "make", STORED / "spec.1.toml", "--manifest", manifest, "-o", tmp_path / "book.pdf", *options)
        return json.loads(manifest.read_text())["puzzles"]

    first = json.loads((STORED / "manifest.1.json").read_text())["puzzles"]
    again = puzzles()
    assert [(made["kind"], made["band"]) for made in again] == [(old["kind"], old["band"]) for old in first]
    assert set(again[0]) >= set(first[0])
    later = puzzles("--exclude", STORED / "manifest.1.json")
    assert len(later) == 5 and not {made["puzzle"] for made in later} & {old["puzzle"] for old in first}


def test_a_spec_of_variants_makes_the_puzzles_of_its_manifest(tmp_path):
    spec, manifest = STORED / "spec.1-variants.toml", STORED / "manifest.1-sections.json"
    stored = json.loads(manifest.read_text())

    def puzzles(*options):
        [book] = records("book", "make", spec, "-o", tmp_path / "book.pdf", *options)
        return [(each["section"], each.get("box"), each["puzzle"]) for each in book["contents"]]

    first = [(each["section"], each.get("box"), each["puzzle"]) for each in stored["puzzles"]]
    assert puzzles() == first
    assert not set(puzzles("--exclude", manifest)) & set(first)
    [cover] = records("book", "cover", spec, "--manifest", manifest, "-o", tmp_path / "cover.pdf")
    assert cover["pages"] == stored["pages"]
