"""From a parsed command line to a running app."""

import signal
import sys

from game.engine.board import Board, BoardError
from game.engine.window import NoDisplayError
from game.flags import Launch, UsageError
from game.model.text import printable
from scenes.boards import Boards, checked_board
from scenes.shell import Shell


def start(launch: Launch) -> int:
    if launch.command == "check-board":
        return _check_board(launch)
    boards = _own_board(launch)
    if boards and not (launch.game or launch.record or launch.kiosk or launch.demo):
        launch = launch.at_table(*boards)
    stopped: list[int] = []
    # Set before SDL starts, which would turn both into a close request, which a kiosk ignores.
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda caught, _: stopped.append(caught))
    try:
        app = Shell(launch, Boards(boards))
    except NoDisplayError as error:
        print(f"capy-and-co: {error}", file=sys.stderr)
        return 1
    try:
        app.run(until=lambda: bool(stopped))
    finally:
        app.close()
    return app.exit_status


def _own_board(launch: Launch) -> dict[str, Board]:
    if not launch.board:
        return {}
    name = printable(str(launch.board))
    try:
        game, board = checked_board(launch.board)
    except BoardError as error:
        more = f" (check-board lists {len(error.args) - 1} more)" if error.args[1:] else ""
        raise UsageError(f"{name}: {printable(error.args[0])}{more}") from None
    wanted = launch.record.game if launch.record else launch.game or game
    if wanted != game:
        raise UsageError(f"{name}: this is a board for {game}, not {wanted}")
    return {game: board}


def _check_board(launch: Launch) -> int:
    name = printable(str(launch.files[0]))
    try:
        game, _ = checked_board(launch.files[0])
    except BoardError as error:
        for problem in error.args:
            print(f"{name}: {printable(problem)}", file=sys.stderr)
        return 2
    print(f"{name}: a usable board for {game}")
    return 0
