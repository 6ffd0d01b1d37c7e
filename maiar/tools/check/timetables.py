"""Times that never come, and visits that cannot be made."""

from collections.abc import Iterator
from functools import cache

from maiar.language.clock_times import DAY, written
from maiar.model import Entity
from maiar.rules.schedules import Schedule, Visit
from maiar.rules.time_of_day import calendar_of
from maiar.source import Problems
from maiar.tools.check.survey import Survey


def check(survey: Survey, problems: Problems) -> None:
    definitions = survey.world.definitions
    calendar = calendar_of(definitions, Problems())
    if calendar is None:
        return
    owners = (definitions.root, *definitions.kinds.values(), *(first for first, *_ in survey.twins.values()))
    for at in (at for owner in owners for at in owner.parts.get("at", ())):
        if at.day is not None and (at.day - 1) * DAY + at.time < calendar.start:
            message = f"{written(at.time)} on day 1 is before the game starts, at {written(calendar.start)}"
            problems.warning(at.rule.node.where, "never-due", message, 'write day="2", or a later time')
    _check_routes(survey, calendar.start, problems)


def _check_routes(survey: Survey, start: int, problems: Problems) -> None:
    @cache
    def within_walk(origin: Entity) -> set[Entity]:
        """Every condition is taken to hold, and every door to open."""
        found, pending = {origin}, [origin]
        for room in pending:  # grows as it goes
            ways = [far for _, far in survey.ways_from(room)]
            if None in ways:
                return set(survey.rooms)
            news = set(filter(None, ways)) - found
            found |= news
            pending += news
        return found

    moved = survey.touched("move")
    for person in survey.things:
        schedules, home = person.all("schedule"), survey.room_of(person)
        if home is None or person in moved:
            continue
        for at, schedule in enumerate(schedules):
            others = [x.room for other in schedules for x in other.visits if other is not schedule]
            for origin, visit in _legs(schedule, home, start):
                if not any(visit.room in within_walk(room) for room in (origin, *others)):
                    message = f"no exits lead '{person.id}' from '{origin.id}' to '{visit.room.id}'"
                    fix = "join the rooms with an <exit>, or <move> them in an <at>"
                    problems.warning(visit.begun.node.where, "no-route", message, fix)
                    break
            if (
                schedule.condition is None
                and schedules[at + 1 :]
                and schedules[at + 1] in person.parts.get("schedule", ())
            ):
                message = f"this <schedule> is never used, because the one at {schedule.node.where} always wins"
                problems.warning(schedules[at + 1].node.where, "shadowed-rule", message, 'give that one an if="…"')


def _legs(schedule: Schedule, home: Entity, start: int) -> Iterator[tuple[Entity, Visit]]:
    """Each visit of the first day and night, with where it starts from."""
    for visit in sorted(schedule.visits, key=lambda visit: (visit.time - start) % DAY):
        yield home, visit
        home = visit.room
