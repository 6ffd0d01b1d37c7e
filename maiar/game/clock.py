"""The world's clock: systems wake in the order that they are due."""

from maiar.game.runtime import Runtime
from maiar.source import limits

# Each waking at one instant is counted, so that a loop with no delay runs out of budget.
_STEPS_PER_WAKING = 10


def advance_to(runtime: Runtime, until: int) -> None:
    """Stops early if the game ends."""
    state, systems = runtime.state, runtime.hooked["wake"]
    spent = 0
    while systems and state.outcome is None:
        due = [(time, system) for system in systems if (time := system.next_wake()) is not None and time <= until]
        if not due:
            break
        now = max(min(time for time, _ in due), state.time)
        if now > state.time:
            state.progress.set("time", now)
            spent += runtime.steps
            # Each instant has its own budget, until they add up to too much for one stretch.
            runtime.steps = max(0, spent - limits.STEPS_A_SECOND)
        runtime.spend(_STEPS_PER_WAKING)
        for time, system in due:
            if time <= now:
                system.wake()
        runtime.settle()
    if state.outcome is None:
        state.progress.set("time", until)
