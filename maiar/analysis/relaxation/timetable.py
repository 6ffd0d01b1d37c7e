"""When things can happen by the time of day, up to the moment at which the game is sure to be lost."""

from maiar.analysis import terms
from maiar.analysis.program import Program
from maiar.analysis.terms import Term
from maiar.language.clock_times import DAY
from maiar.rules.time_of_day import CLOCK_FACE, At, calendar_of
from maiar.source import Problems

_DAYS_AHEAD = 2


class Timetable:
    def __init__(self, program: Program) -> None:
        self._calendar = calendar_of(program.world.definitions, Problems())
        ats: list[At] = [at for owner in program.owners if owner.sort != "kind" for at in owner.all("at")]
        self._curfews = [at for at in ats if at.rule.condition is None and not at.rule.once and _loses(at)]

    def turns_until(self, time: int, day: int | None, now: int | None) -> int | None:
        """To the end of the turn in which an `<at>` runs. None if it never will."""
        assert self._calendar is not None
        after, now = (self._calendar.start - 1, self._calendar.start) if now is None else (now, now)
        moment = _next(time, day, after)
        if moment is None or moment > self._horizon(after) + self._calendar.step:
            return None
        return max(-((now - moment) // self._calendar.step), 1)

    def turns_until_true(self, term: Term, wanted: bool, now: int | None) -> int | None:
        assert self._calendar is not None
        horizon = self._horizon(self._calendar.start - 1 if now is None else now) + self._calendar.step
        now = self._calendar.start if now is None else now
        turns = 0
        for turns, moment in enumerate(range(now, min(horizon, now + _DAYS_AHEAD * DAY) + 1, self._calendar.step)):
            face = {("clock", name): terms.constant(tell(moment)) for name, tell in CLOCK_FACE.items()}
            if terms.may_be(terms.substitute(term, face), wanted):
                return turns
        return None if horizon <= now + _DAYS_AHEAD * DAY else turns

    def _horizon(self, after: int) -> int:
        moments = (_next(at.time, at.day, after) for at in self._curfews)
        return min((moment for moment in moments if moment is not None), default=2**62)


def _next(time: int, day: int | None, after: int) -> int | None:
    moment = after + 1 + (time - after - 1) % DAY if day is None else (day - 1) * DAY + time
    return moment if moment > after else None


def _loses(at: At) -> bool:
    steps = (step for step in at.rule.block.steps if step.tag == "end" and "if" not in step.node.attrs)
    return any(step.node.attrs["outcome"] == "lost" for step in steps)
