"""Who gives way when a public demo is full.

A cookie can be thrown away, but an address can't. A whole school may be behind one, so it may use
every place that nobody else wants. It loses places only while it holds more than half.
"""

from collections import Counter
from collections.abc import Mapping
from typing import TypeVar

Place = TypeVar("Place")


def over_their_share(addresses: Mapping[Place, str], newcomer: str) -> list[Place]:
    """The places, newest first, of any other address that holds more than half of them."""
    counts = Counter(addresses.values())
    share = max(len(addresses) // 2, counts[newcomer] + 1)
    return [place for place, address in addresses.items() if counts[address] > share][::-1]
