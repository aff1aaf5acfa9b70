"""What only a kiosk says."""

from game.engine.words import phrase, spoken

GOODBYE = spoken("Thank you for playing. Goodbye!")
SWITCH_OFFER = spoken("Do you play with one switch? Then press it now.")
CLOSED = phrase("Closed")
FINISHED = spoken("I'm finished")
WAYS_TO_PLAY = spoken("Ways to play")
