"""One line of the result: a figure, what it is compared with, and its target."""

from typing import NamedTuple


class Row(NamedTuple):
    measure: str
    figures: str
    result: str
    target: str
    met: bool


def at_least(measure: str, ours: float, base: float, unit: str, factor: float) -> Row:
    return Row(*_ratio(measure, ours, base, unit), f"≥ {factor}×", ours >= factor * base)


def at_most(measure: str, ours: float, base: float, unit: str, factor: float) -> Row:
    return Row(*_ratio(measure, ours, base, unit), f"≤ {factor}×", ours <= factor * base)


def _ratio(measure: str, ours: float, base: float, unit: str) -> tuple[str, str, str]:
    return measure, f"{ours:.1f} against {base:.1f} {unit}", f"{ours / base:.2f}×"
