"""A progress bar on standard error, drawn only if that is a terminal."""

import sys
import time

_WIDTH = 24
_REDRAW_SECONDS = 0.1


class ProgressBar:
    def __init__(self, total: int) -> None:
        self._total = total
        self._done = 0
        self._on_terminal = sys.stderr.isatty()
        self._shares_terminal = self._on_terminal and sys.stdout.isatty()
        self._started = self._drawn_at = time.monotonic()
        self._shown = 0  # characters on the line

    def advance(self) -> None:
        self._done += 1
        now = time.monotonic()
        if self._on_terminal and (not self._shown or now - self._drawn_at >= _REDRAW_SECONDS):
            self._drawn_at = now
            filled = "#" * (_WIDTH * self._done // self._total)
            left = round((now - self._started) * (self._total - self._done) / self._done)
            text = f"[{filled:.<{_WIDTH}}] {self._done:,}/{self._total:,}"
            self._write(f"{text}, {left // 60}:{left % 60:02} left")

    def make_way(self) -> None:
        """Call before printing to standard output."""
        if self._shares_terminal:
            self.close()

    def close(self) -> None:
        if self._shown:
            self._write("")

    def _write(self, text: str) -> None:
        # Spaces rub the old text out on every terminal, which escape codes do not.
        sys.stderr.write(f"\r{text:<{self._shown}}\r")
        sys.stderr.flush()
        self._shown = len(text)
