"""Reads somebody else's `.mpy` file, as `py/persistentcode.c` does, far enough to vet it."""

import io

from .bytecode import HEADER

_STRING, _BYTES, _TUPLE = 5, 6, 10  # kinds of constant; those before a string have no content
_HAS_CHILDREN = 4


def strings(data: bytes) -> set[bytes] | None:
    """The names and strings in a file, or None if it is not whole."""
    reader = _Reader(data[len(HEADER) :])
    try:
        names, constants = reader.number(), reader.number()
        found = {reader.name() for _ in range(names)} | reader.constants(constants)
        reader.skip_code()
    except EOFError:
        return None
    return None if reader.read() else found


class _Reader(io.BytesIO):
    def take(self, size: int) -> bytes:
        data = self.read(min(size, 1 << 24))
        if len(data) < size:
            raise EOFError
        return data

    def number(self) -> int:
        value = 0
        while (byte := self.take(1)[0]) & 0x80:
            value = value << 7 | byte & 0x7F
        return value << 7 | byte

    def name(self) -> bytes:
        size, is_built_in = divmod(self.number(), 2)
        return b"" if is_built_in else self.take(size + 1)[:-1]

    def constants(self, count: int) -> set[bytes]:
        found = set()
        while count:
            count -= 1
            kind = self.take(1)[0]
            if kind == _TUPLE:
                count += self.number()
            elif kind in (_STRING, _BYTES):
                found.add(self.take(self.number() + 1)[:-1])
            elif kind > _BYTES:
                self.take(self.number())
        return found

    def skip_code(self) -> None:
        functions = 1
        while functions:
            head = self.number()
            self.take(head >> 3)
            functions += (self.number() if head & _HAS_CHILDREN else 0) - 1
