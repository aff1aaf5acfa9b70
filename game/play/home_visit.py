"""A family at its own computer: everything is kept, and play time may be limited."""

from game.play.visit import Policy, Visit


class HomeVisit(Visit):
    policy = Policy(
        grown_ups_corner=True,
        window_control=True,
        language_button=False,
        lesson_question=True,
        first_device="mouse",
    )
    seconds_played = 0.0

    @property
    def bedtime(self) -> bool:
        return 0 < self.settings.play_minutes * 60 <= self.seconds_played

    def count_play_time(self, seconds: float) -> None:
        self.seconds_played += seconds

    def grant_more_time(self) -> None:
        self.seconds_played = 0.0
