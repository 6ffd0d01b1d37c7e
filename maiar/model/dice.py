"""Counter-based random numbers: a value depends only on the seed, the stream's name and its count."""

import zlib

_MASK = 2**64 - 1
_STRIDE = 0x9E3779B97F4A7C15


def roll(seed: int, stream: str, count: int) -> float:
    """A number in [0, 1)."""
    start = _mix((_mix((seed + _STRIDE) & _MASK) + zlib.crc32(stream.encode("utf-8", "replace"))) & _MASK)
    return (_mix((start + (count + 1) * _STRIDE) & _MASK) >> 11) / 2**53


def _mix(bits: int) -> int:
    """The SplitMix64 finaliser."""
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 & _MASK
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & _MASK
    return bits ^ bits >> 31
