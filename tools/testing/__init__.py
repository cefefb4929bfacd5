"""The parts of a test run."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Tally:
    passed: int = 0
    failed: int = 0

    @staticmethod
    def of_run(status: int, passed: int, failed: int) -> Tally:
        """A non-zero exit status counts as a failure, even if the report lists no failed test."""
        return Tally(passed, max(failed, int(status != 0)))

    def __add__(self, other: Tally) -> Tally:
        return Tally(self.passed + other.passed, self.failed + other.failed)

    def __str__(self) -> str:
        return f"{self.passed} passed, {self.failed} failed"
