"""The running game: what every scene shares, and the ways from one scene to the next."""

import random
import sys
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from game.engine.app import App
from game.engine.audio import Volumes
from game.engine.board import Board
from game.engine.canvas import Canvas
from game.engine.devices import Input
from game.engine.pictures import Art
from game.engine.window import Window
from game.engine.words import Words, system_language
from game.flags import Launch
from game.model import Record, deal
from game.storage.error_log import log_error
from game.storage.settings import Settings, Setup
from game.storage.store import Store, default_folder
from scenes import controls
from scenes.boards import standard_board
from scenes.kiosk.attendant import Attendant
from scenes.kiosk.demo import DemoTable
from scenes.menus.goodnight import Goodnight
from scenes.menus.set_up import SetUp
from scenes.menus.shelf import Shelf
from scenes.pad_seats import PadSeats
from scenes.table.replay import ReplayTable
from scenes.table.table import Table
from scenes.ui.notices import Notices
from scenes.ui.portraits import is_friend, seated

_DEMO_LOUDNESS = 0.3
_MOST_ERRORS_IN_A_ROW = 5


class GameApp(App):
    def __init__(self, launch: Launch, boards: dict[str, Board] | None = None) -> None:
        self.launch = launch
        self.disk_store = Store(launch.data_dir or default_folder())
        self.store = self.disk_store
        """Where games and changes go. For a kiosk's visitor, that is memory alone."""
        self.settings = self._starting_settings()
        window = Window("Capy & Co.", launch.size, fullscreen=self.settings.fullscreen)
        super().__init__(window, controls.bindings(self.settings.keys))
        self.rng = random.Random(launch.seed)
        self.pad_seats = PadSeats()
        self.notices = Notices()
        self.attendant = Attendant(self) if launch.kiosk or launch.demo else None
        self.played = 0.0
        """Seconds that count towards the play-time limit."""
        self.record: Record | None = None
        """The game in hand, for the error log."""
        self.exit_status = 0
        self._boards = boards or {}
        self._errors_in_a_row = 0
        if launch.kiosk:
            self.use_device("touch")
        self.new_visit()
        self.deferred_loading = self._deferred_loading()
        self._open()

    @property
    def bedtime(self) -> bool:
        return not self.launch.kiosk and 0 < self.settings.play_minutes * 60 <= self.played

    @property
    def _demonstrating(self) -> bool:
        return any(isinstance(scene, DemoTable) for scene in self.stack)

    def change(self, **changes: Any) -> None:
        """Change settings, and remember them. What a flag set is for this run only."""
        self.settings = replace(self.settings, **changes)
        self.store.save_settings(replace(self.store.settings, **changes))
        self._apply_settings()

    def new_visit(self) -> None:
        self.settings = self._starting_settings()
        if self.launch.kiosk:
            self.store, self.pad_seats = Store(None), PadSeats()
            self.settings = replace(self.settings, names={}, setups={})
        self._apply_settings()

    def board(self, game: str) -> Board:
        if game not in self._boards:
            self._boards[game] = standard_board(game)
        return self._boards[game]

    def go_home(self) -> None:
        self.record = None
        self.show(Goodnight(self) if self.bedtime else Shelf(self))

    def set_up(self, game: str, opened_by: Input | None = None) -> None:
        self.show(Goodnight(self) if self.bedtime else SetUp(self, game, opened_by))

    def new_game(self, game: str, setup: Setup) -> None:
        record = deal(game, len(setup.seats), self.rng, setup.options, setup.first)
        self.play(replace(record, seats=setup.seats))

    def play(self, record: Record, *, resumed: bool = False) -> None:
        self.show(Goodnight(self) if self.bedtime else Table(self, record, resumed=resumed))

    def watch(self, record: Record) -> None:
        self.push(ReplayTable(self, record))

    def handle(self, input_event: Input) -> None:
        self.pad_seats.notice(input_event)
        if self.one_switch and input_event.key == "space":  # Whatever else it would do or type.
            input_event = input_event._replace(action="confirm", text="")
        if input_event.action != "fullscreen":
            super().handle(input_event)
        elif not self.launch.kiosk:
            self.change(fullscreen=not self.settings.fullscreen)

    def update(self, seconds: float) -> None:
        self.played += 0 if self.drowsy or self._demonstrating else seconds
        for notice in self.disk_store.take_notices():
            self.notices.add(notice.kind, notice.file.name)
        self.notices.update(seconds)
        self._set_volumes()
        super().update(seconds)
        if self.attendant:
            self.attendant.update()

    def render(self, seconds: float) -> None:
        super().render(seconds)
        if not self.presenter.loading:
            self._errors_in_a_row = 0

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.notices.draw(canvas, self.words)

    def close_requested(self) -> None:
        if not self.launch.kiosk:
            super().close_requested()

    def minimise(self) -> None:
        if self.launch.kiosk:
            self.window.come_back()
            self.presenter.canvas.invalidate()
        else:
            super().minimise()

    def recover(self, error: Exception) -> None:
        log_error(self.disk_store.folder, error, self.record)
        self._errors_in_a_row += 1
        if self._errors_in_a_row > _MOST_ERRORS_IN_A_ROW:  # The title itself is failing.
            print(f"capy-and-co: cannot go on: {error!r}; see errors.log", file=sys.stderr)
            self.running, self.exit_status = False, 1
            return
        self.notices.add("error")
        try:
            if self.launch.kiosk and self.store is self.disk_store:  # It was on the staff's screen.
                self.new_visit()
            self.go_home()
        except Exception as again:
            self.recover(again)

    def close(self) -> None:
        self.disk_store.close()
        super().close()

    def _starting_settings(self) -> Settings:
        settings, launch = self.disk_store.settings, self.launch
        offered = launch.config.languages
        language = settings.language if settings.language in offered else system_language(offered)
        remembered = settings.fullscreen and not launch.size
        return replace(
            settings,
            speed=launch.speed or settings.speed,
            language=launch.language or language,
            fullscreen=launch.kiosk or launch.fullscreen or remembered,
        )

    def _apply_settings(self) -> None:
        settings = self.settings
        self.words = Words(settings.language)
        self.narrator.language = settings.language
        self.reduced_motion, self.one_switch = settings.reduced_motion, settings.one_switch
        self.devices.bindings = controls.bindings(settings.keys)
        self.window.set_fullscreen(settings.fullscreen)
        self._set_volumes()

    def _set_volumes(self) -> None:
        settings = self.settings
        loudness = self.launch.config.volume if self.launch.kiosk else 1.0
        if self._demonstrating:
            loudness = self.launch.config.volume * _DEMO_LOUDNESS
        volumes = settings.voice_volume, settings.effects_volume, settings.music_volume
        self.audio.volumes = Volumes(*(loudness * volume for volume in volumes))

    def _deferred_loading(self) -> Iterator[None]:
        if not self.launch.mute:
            self.audio.open()
            self.narrator.repeat()  # The first line began before there was sound.
        yield
        self.window.set_icon(Art("menu/app-icon"))
        for game in self.launch.config.games:
            yield
            self.board(game)

    def _open(self) -> None:
        launch = self.launch
        if launch.demo and self.attendant:
            self.attendant.attract()
        elif launch.record and launch.command == "watch":
            self.show(ReplayTable(self, launch.record))
        elif launch.record:
            seats = seated(launch.players, launch.record.seats, launch.bots)
            self.play(replace(launch.record, seats=seats))
        elif launch.game:
            last = self.settings.setups.get(launch.game)
            people = [seat for seat in (last.seats if last else ()) if not is_friend(seat)]
            seats = seated(launch.players, people, launch.bots or 0)
            self.new_game(launch.game, Setup(launch.options, seats, 0))
        else:
            self.go_home()
