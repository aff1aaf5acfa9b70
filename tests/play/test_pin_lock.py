from game.play.pin_lock import PinLock


def waits_after_wrong_guesses(lock, now, guesses):
    waits = []
    for _ in range(guesses):
        assert not lock.try_pin("0000", now)
        waits.append(lock.seconds_to_wait(now))
        now += waits[-1]
    return waits, now


def test_the_delay_doubles_up_to_five_minutes_and_fades_with_time():
    lock = PinLock("1234".__eq__)
    waits, now = waits_after_wrong_guesses(lock, 0, 8)
    assert waits == [5, 10, 20, 40, 80, 160, 300, 300]
    waits, now = waits_after_wrong_guesses(lock, now + 600, 1)
    assert waits == [75]
    assert waits_after_wrong_guesses(lock, now + 1800, 2)[0] == [5, 10]
    assert lock.try_pin("1234", 1e9)
