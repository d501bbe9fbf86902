"""The clock, and the loop whose time on a board is known."""

microseconds = __import__("utime").ticks_us


def calibrate(p: "list[int]") -> None:
    for i in range(p[0]):  # noqa: B007
        c = p[1] + p[2]  # noqa: F841


def loop_microseconds() -> int:
    """For a million rounds, from the best of many short runs: other work only ever adds."""
    best = 1 << 29
    for _ in range(30):
        start = microseconds()
        calibrate([5000, 12345678, 56781234])
        best = min(best, 200 * (microseconds() - start))
    return best
