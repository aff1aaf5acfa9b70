"""Setting, changing and removing the PIN that takes the place of the gate's sum."""

from game.engine.canvas import Canvas
from game.engine.geometry import Area, row
from game.engine.layout import rows
from game.engine.pictures import icon
from game.engine.text import Label
from game.engine.widgets import Button
from game.engine.words import phrase
from game.storage.pin import hash_pin, is_valid_pin
from scenes.grown_ups.gate import FORGOTTEN_PIN
from scenes.grown_ups.keypad import Keypad
from scenes.grown_ups.paths import draw_path
from scenes.grown_ups.rows import door
from scenes.ui.screen import Overlay

_WITH_A_PIN = phrase("This corner opens with your PIN.")
_WITH_A_SUM = phrase("This corner opens with a sum. Choose a PIN if your child can solve it.")
_CHOOSE, _REPEAT = phrase("Choose a PIN"), phrase("Type it again")
_LENGTH = phrase("A PIN has 4 to 8 digits.")
_DIFFERENT = phrase("The two were not the same. Please start again.")


class PinPage(Overlay):
    wide_size, upright_size = (1200, 800), (1000, 900)
    heading = phrase("PIN")

    def buttons(self) -> list[Button]:
        context, words = self.context, self.context.words
        is_set = bool(context.settings.pin)
        areas = row(1 + is_set, self._places()[1].centre, (450, 140), 24)
        text = words("Change the PIN") if is_set else words(_CHOOSE)
        buttons = [door("lock", areas[0], text, lambda: context.navigator.open(NewPin(context)))]
        if is_set:
            text = words("Remove the PIN")
            buttons.append(door("bin", areas[1], text, lambda: context.visit.change(pin="")))
        return [*buttons, self.back_button()]

    def draw_scenery(self, canvas: Canvas) -> None:
        super().draw_scenery(canvas)
        context, (state, _, forgotten, folder) = self.context, self._places()
        is_set = bool(context.settings.pin)
        canvas.draw(icon("yes" if is_set else "notice"), Area.around(*state.at(0.1, 0.5), 110))
        text = context.words(_WITH_A_PIN if is_set else _WITH_A_SUM)
        canvas.draw(Label(text, 42, left=True), state.part(0.19, 0, 0.78, 1))
        canvas.draw(Label(context.words(FORGOTTEN_PIN), 30), forgotten)
        draw_path(canvas, context.visit.disk_store.folder, folder, 26)

    def _places(self) -> list[Area]:
        return rows(self.body, (1.9, 2, 1.3, 0.8), 10)


class NewPin(Keypad):
    """The old PIN stands until the new one has been typed twice."""

    wide_size, upright_size = (920, 900), (820, 1270)
    heading = _CHOOSE
    _first = ""
    _note = _LENGTH

    def shown(self) -> str:
        return "•" * len(self.typed)

    def note(self) -> str:
        return self.context.words(self._note)

    def submit(self) -> None:
        typed, first, self.typed = self.typed, self._first, ""
        if not typed:
            return
        if typed == first:
            self.context.visit.change(pin=hash_pin(typed))
            self.context.navigator.back()
        elif not first and is_valid_pin(typed):
            self._first, self.heading, self._note = typed, _REPEAT, _LENGTH
        else:
            self._first, self.heading, self._note = "", _CHOOSE, _DIFFERENT if first else _LENGTH
            self.context.audio.play("nope")
