"""What release 01c51de promised. Its files, in the folder beside this one, are never edited."""

import json
import random
import re
from pathlib import Path

import pytest

from game import model
from game.engine import ASSETS
from game.storage.files import load_record
from game.storage.inspect import inspect_files
from game.storage.kiosk_config import load_config

RELEASED = Path(__file__).parent / "01c51de"
RECORDS = sorted([*RELEASED.glob("data/saves/*"), *RELEASED.glob("data/history/*")])
DEALS = [
    (
        ("capy", {}, 1),
        "crocodile parrot parrot parrot toucan leopard parrot tapir toucan flamingo flamingo"
        " leopard leopard leopard tapir flamingo tapir crocodile toucan toucan crocodile crocodile"
        " flamingo tapir",
    ),
    (
        ("capy", {"mode": "competitive", "level": "medium"}, 7),
        "tapir leopard toucan crocodile parrot parrot otter frog flamingo frog flamingo otter otter"
        " flamingo parrot parrot leopard toucan frog flamingo crocodile crocodile toucan toucan"
        " leopard crocodile leopard otter tapir tapir frog tapir",
    ),
    (
        ("capy", {"level": "hard"}, 2024),
        "tapir leopard parrot tapir flamingo frog flamingo leopard flamingo crocodile otter parrot"
        " toucan parrot toucan crocodile leopard flamingo frog otter tapir otter frog parrot"
        " crocodile otter monkey monkey monkey tapir frog monkey toucan leopard crocodile toucan",
    ),
    (
        ("beaver", {}, 1),
        "bathroom kitchen bathroom workshop bedroom workshop playroom kitchen bedroom workshop"
        " bedroom bathroom workshop bedroom workshop workshop workshop playroom bathroom bathroom"
        " bathroom kitchen bathroom kitchen playroom kitchen playroom playroom kitchen kitchen"
        " playroom bathroom playroom kitchen bathroom kitchen bedroom workshop bedroom playroom"
        " workshop bedroom kitchen playroom bedroom bathroom bedroom workshop bedroom playroom",
    ),
    (
        ("beaver", {"hamster": "announced"}, 7),
        "workshop kitchen workshop bedroom kitchen playroom bedroom bedroom playroom workshop"
        " bathroom playroom kitchen playroom kitchen bedroom workshop bathroom bedroom playroom"
        " bathroom bathroom workshop bathroom workshop playroom playroom bedroom kitchen bathroom"
        " bedroom kitchen workshop bedroom bathroom kitchen bathroom playroom bathroom kitchen"
        " bathroom playroom bedroom workshop workshop playroom bedroom kitchen workshop kitchen",
    ),
]


@pytest.mark.parametrize(("setup", "deck"), DEALS, ids=[str(setup) for setup, _ in DEALS])
def test_a_seed_deals_what_it_dealt(start, setup, deck):
    game, options, seed = setup
    assert model.deal(game, 2, random.Random(seed), options).deck == tuple(deck.split())
    flags = [word for option, value in options.items() for word in (f"--{option}", value)]
    driver = start("--game", game, *flags, "--seed", seed)
    assert driver.table.match.record.deck == tuple(deck.split())


def test_inspect_prints_what_it_printed(capsys):
    assert inspect_files(RECORDS) == 0
    expected = (RELEASED / "inspect.jsonl").read_text().splitlines()
    printed = capsys.readouterr().out.splitlines()
    assert list(map(json.loads, printed)) == list(map(json.loads, expected))


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.name)
def test_the_boxes_games_are_written_as_they_were(path):
    assert json.loads(load_record(path).to_json()) == json.loads(path.read_bytes())


def test_the_kiosk_config_reads():
    config = load_config(RELEASED / "kiosk.toml")
    assert (config.games, config.levels) == (("capy",), ("easy", "medium"))
    assert (config.languages, config.idle_seconds) == (("de", "en"), 45)
    assert (config.volume, config.pin) == (0.5, "2468")


def test_the_manuals_example_of_the_model_runs():
    manual = (Path(__file__).parents[2] / "docs" / "reference.md").read_text(encoding="utf-8")
    names = {}
    exec(re.search(r"```python\n(import random.*?)```", manual, re.DOTALL)[1], names)
    assert names["record"].moves == ("push",)


def test_the_models_public_parts_work_as_documented():
    record = model.deal(game="beaver", players=3, rng=random.Random(1), options=None, first=2)
    assert isinstance(record, model.Record)
    assert (record.game, record.options) == ("beaver", {"hamster": "any-time"})
    assert (record.players, record.first, record.moves, record.seats) == (3, 2, (), ())
    assert model.deal("capy", 1, random.Random(1)).options == {
        "mode": "cooperative",
        "level": "easy",
    }
    state = record.position()
    assert isinstance(state, model.State)
    assert (state.turn, state.scores, state.outcome) == (2, (0, 0, 0), None)
    assert state.legal_moves() == ("draw",)
    after, events = state.play("draw")
    assert isinstance(events, tuple)
    assert after == record.with_move("draw").position() != state
    assert after.summary()["house"] == ["bathroom"]
    for frozen, field in ((record, "first"), (state, "scores")):
        with pytest.raises(AttributeError):
            setattr(frozen, field, 0)

    finished = model.read_record(RECORDS[0].read_bytes())
    assert finished.seats[0] == model.Seat(character="fox", name="Zoë")
    assert finished.position().outcome == model.Outcome(reason="lawn-full", winners=(0, 1))


def test_the_models_errors_are_as_documented():
    record = model.deal("capy", 2, random.Random(1))
    for illegal in (lambda: record.position().play("pass"), record.with_move("pass").position):
        with pytest.raises(model.IllegalMoveError):
            illegal()
    with pytest.raises(ValueError, match="players"):
        model.deal("beaver", 1, random.Random(1))
    with pytest.raises(model.RecordError, match="empty"):
        model.read_record(b"")
    with pytest.raises(model.NewerFormatError):
        model.read_record(b'{"format": 99}')
    assert issubclass(model.NewerFormatError, model.RecordError)
    assert issubclass(model.RecordError, ValueError)
    assert issubclass(model.IllegalMoveError, ValueError)


def test_every_released_drawing_is_still_there_for_a_users_board():
    names = Path(__file__).with_name("drawings.txt").read_text().split()
    assert names and [name for name in names if not (ASSETS / "art" / name).is_file()] == []
