"""What the versions of a link code share: bits as letters and digits, and the check that ends them."""

from binascii import crc32

from gridwalk.errors import GridwalkError

DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
GROUP_BITS = 11  # two digits hold this many
SIDE_BITS = 11
CHECK_DIGITS = 6


def require(holds: bool) -> None:
    if not holds:
        raise GridwalkError("link_damaged")


def bits(number: int, width: int) -> str:
    return f"{number:0{width}b}"


def pair(numbers: tuple[int, int]) -> str:
    return "".join(bits(number, SIDE_BITS) for number in numbers)


def chunks(text: str, size: int) -> list[str]:
    return [text[index : index + size] for index in range(0, len(text), size)]


def sealed(prefix: str, body: str) -> str:
    """The whole code for these bits."""
    code = prefix + _digits(body)
    return code + _check(code)


class BitStream:
    """The bits of a code. It decodes only as they are asked for, so a size is refused before its cells."""

    def __init__(self, code: str, prefix_length: int) -> None:
        require(code[-CHECK_DIGITS:] == _check(code[:-CHECK_DIGITS]))
        self._digits = code[prefix_length:-CHECK_DIGITS]
        self._at = 0
        self._spare = ""

    def take(self, count: int) -> str:
        end = self._at + 2 * max(0, -((len(self._spare) - count) // GROUP_BITS))
        require(end <= len(self._digits))
        fresh, self._at = self._digits[self._at : end], end
        groups = [
            DIGITS.index(high) * len(DIGITS) + DIGITS.index(low) for high, low in map(tuple, chunks(fresh, 2))
        ]
        require(max(groups, default=0) < 1 << GROUP_BITS)
        taken = self._spare + "".join(bits(group, GROUP_BITS) for group in groups)
        self._spare = taken[count:]
        return taken[:count]

    def number(self, width: int) -> int:
        return int(self.take(width), 2)

    def pair(self) -> tuple[int, int]:
        return self.number(SIDE_BITS), self.number(SIDE_BITS)

    def finish(self) -> None:
        require(self._at == len(self._digits) and "1" not in self._spare)


def _digits(body: str) -> str:
    pairs = (divmod(int(group.ljust(GROUP_BITS, "0"), 2), len(DIGITS)) for group in chunks(body, GROUP_BITS))
    return "".join(DIGITS[high] + DIGITS[low] for high, low in pairs)


def _check(code: str) -> str:
    return _digits(bits(crc32(code.encode()), GROUP_BITS * CHECK_DIGITS // 2))
