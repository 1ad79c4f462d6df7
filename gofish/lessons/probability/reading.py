"""A chance as a pupil types it: 3/5, 9/15, 0.6, 0,6 and 60% are all one."""

import re
import unicodedata
from fractions import Fraction
from typing import NamedTuple

_NUMBER = r"(\d{1,9}(?:[.,]\d{0,12})?|[.,]\d{1,12})"


class Typed(NamedTuple):
    """`step` is the worth of a decimal's last digit. A fraction is exact, so it has none."""

    value: Fraction
    step: Fraction = Fraction(0)
    is_ratio: bool = False  # as in 9:6

    def is_about(self, chance: Fraction) -> bool:
        """Whether it is that chance, rounded or cut short at its last digit."""
        return self.value == chance or -self.step / 2 <= chance - self.value < self.step

    def means(self, chance: Fraction) -> bool:
        """The same, to the nearest hundredth at least."""
        return self.value == chance or (self.step <= Fraction(1, 100) and self.is_about(chance))


def read_chance(text: str) -> Typed | None:
    """Any words may stand between two numbers, as in "3 out of 5" and "3 de cada 5"."""
    text = unicodedata.normalize("NFKC", text[:80]).lower().strip().lstrip("=≈~ ")
    first, *rest = (
        _read_one(part.strip().rstrip(".")) for part in re.split("[=≈]", text.rstrip("= "))
    )
    # As in "9/15 = 3/5 = 60%", which is one chance only if its parts agree.
    agrees = first and all(
        other and (other.is_about(first.value) or first.is_about(other.value)) for other in rest
    )
    return first if agrees else None


def _read_one(text: str) -> Typed | None:
    if found := re.fullmatch(rf"{_NUMBER}\s*(%|per ?cent|por ciento)?", text):
        scale = Fraction(1, 100 if found[2] else 1)
        places = len(re.sub(r"^\d*[.,]?", "", found[1]))
        return Typed(_number(found[1]) * scale, scale / 10**places)
    found = re.fullmatch(rf"{_NUMBER}\s*([/\u2044÷:]|(?:[^\W\d]+\s+)+)\s*{_NUMBER}", text)
    if found and _number(found[3]):
        is_ratio = found[2].strip() in (":", "to", "a")
        return Typed(_number(found[1]) / _number(found[3]), is_ratio=is_ratio)
    return None


def _number(digits: str) -> Fraction:
    return Fraction(digits.replace(",", "."))
