"""The schedule on which searches restart."""


def luby(index: int) -> int:
    """The sequence 1 1 2 1 1 2 4 1 ..., from index 1: the best schedule when nothing is known."""
    while index & index + 1:
        index -= (1 << index.bit_length() - 1) - 1
    return (index + 1) // 2
