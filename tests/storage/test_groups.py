"""Each group of players keeps its own unfinished game."""

import random
from dataclasses import replace

import pytest

from game.model import Seat, deal
from game.storage.files import load_record
from game.storage.saved_games import UNFINISHED_PER_GAME, deal_name
from game.storage.store import Store

ZOE, BEN, GUEST = Seat("fox", "Zoë", "1"), Seat("panda", "Ben", "2"), Seat("fox")
ROBOT = Seat("gentle")


@pytest.fixture
def game(capy):
    """All have the same deck unless told otherwise, as they do with --seed."""
    return lambda moves, *seats, seed=0: replace(capy(moves, seed), seats=seats)


def test_a_siblings_game_replaces_nothing(folder, launch, saved, game):
    beaver = replace(deal("beaver", 2, random.Random(0)), seats=(ZOE, ROBOT))
    games = [game(20, ZOE, ROBOT), beaver, game(2, BEN, ROBOT), game(3, GUEST, ROBOT)]
    saved(*games)
    store = launch()
    assert store.unfinished() == games[::-1]
    assert store.saved_game("capy") == games[3] == load_record(folder / "saves" / "capy.json")
    in_a_new_portrait = (ROBOT, replace(ZOE, character="owl"))
    assert store.saved_game("capy", in_a_new_portrait) == games[0]
    assert store.replaced_by("capy", in_a_new_portrait) == games[0]
    assert store.replaced_by("capy", (ZOE, BEN)) is None


@pytest.mark.parametrize("on_disk", [True, False])
def test_games_are_resumed_replaced_and_finished_group_by_group(folder, launch, game, on_disk):
    store = launch() if on_disk else Store(None)
    zoe, ben, again = game(5, ZOE, ROBOT), game(2, BEN, ROBOT), game(1, BEN, ROBOT, seed=1)
    for record, expected in [
        (game(4, ZOE, ROBOT), [game(4, ZOE, ROBOT)]),
        (ben, [ben, game(4, ZOE, ROBOT)]),
        (zoe, [zoe, ben]),
        (again, [again, zoe]),
        (game(30, BEN, ROBOT, seed=1), [zoe]),
    ]:
        store.save(record)
        store.flush()
        assert store.unfinished() == expected
        if on_disk:
            assert launch().unfinished() == expected
            assert load_record(folder / "saves" / "capy.json") == expected[0]
    assert list(folder.glob("saves/waiting/*")) == []


def test_at_the_bound_the_oldest_is_named_beforehand_and_stays_in_the_backups(folder, launch, game):
    games = [game(1, ZOE, Seat("owl", "", str(n))) for n in range(UNFINISHED_PER_GAME + 1)]
    store = launch()
    for record in games:
        assert store.replaced_by("capy", record.seats) == (
            games[0] if record is games[-1] else None
        )
        store.save(record)
    store.flush()
    assert store.unfinished() == launch().unfinished() == games[:0:-1]
    assert load_record(folder / "backups" / f"{deal_name(games[0])}.json") == games[0]


def test_a_damaged_waiting_game_comes_back_from_its_backup(folder, launch, saved, game):
    games = [game(4, ZOE, ROBOT), game(2, BEN, ROBOT)]
    saved(*games)
    (waiting,) = folder.glob("saves/waiting/*")
    waiting.write_bytes(b"torn")
    store = launch()
    assert store.unfinished() == games[::-1]
    assert [notice.kind for notice in store.take_notices()] == ["damaged"]


def test_two_copies_keep_both_groups_games(launch, game):
    one, two = launch(), launch()
    for moves in range(1, 5):
        one.save(game(moves, ZOE, ROBOT))
        two.save(game(moves, BEN, ROBOT))
    one.close()
    two.close()
    for seats in ((ZOE, ROBOT), (BEN, ROBOT)):
        assert launch().saved_game("capy", seats) == game(4, *seats)


def test_a_kill_while_groups_change_places_loses_neither(killed, saved, game):
    saved(game(4, ZOE, ROBOT), game(2, BEN, ROBOT))
    for store in killed(lambda disk: disk.games().save(game(5, ZOE, ROBOT))):
        assert sorted(len(record.moves) for record in store.unfinished()) in ([2, 4], [2, 5])


def test_house_rules_keep_a_deals_name_through_a_restart(launch, saved):
    options = {"animals": ["tapir", "frog", "parrot"], "leaves": 4}
    record = deal("capy", 2, random.Random(0), options, help=(3, 0))
    saved(record)
    assert deal_name(launch().saved_game("capy").with_move("push")) == deal_name(record)
