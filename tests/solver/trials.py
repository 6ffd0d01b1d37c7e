"""Holds the solver to the reference search, on random worlds.

    PYTHONPATH=tests python -m solver.trials 0 2000 --answers FOLDER

The reference is the slow half, so its answers are kept in the folder, with each world. Empty it when the rules of
play change.
"""

import argparse
import hashlib
import json
import sys
from collections import Counter
from dataclasses import asdict
from pathlib import Path

from solver.random_worlds import random_world
from solver.reference import Truth, search

from maiar import Game, WorldError, load_world
from maiar.solver import REDUCTIONS, solve

SECONDS = 20


class Trial:
    """`path` is the world that the reference searches. The solver gets its endless form, if it has one."""

    def __init__(self, seed, folder):
        plan = random_world(seed)
        text, endless = plan.xml(), plan.xml(endless=True)
        self.is_endless = endless != text
        self.path = folder / f"{seed}-{hashlib.sha256(text.encode()).hexdigest()[:8]}.xml"
        self.solvers_path = self.path.with_suffix(".endless.xml") if self.is_endless else self.path
        self.path.write_text(text, "utf-8")
        self.solvers_path.write_text(endless, "utf-8")
        self.answer = self.path.with_suffix(".json")

    def truth(self):
        if not self.answer.exists():
            self.answer.write_text(json.dumps(asdict(search(load_world(self.path)))), "utf-8")
        return Truth(**json.loads(self.answer.read_text("utf-8")))

    def faults(self, starts=None, seconds=SECONDS, **options):
        """What the solver gets wrong, from the start and from a few saves. Each fault is a sort and its details."""
        truth, world = self.truth(), load_world(self.solvers_path)
        for lines, winnable, has_dead_end in truth.starts[:starts]:
            game = Game(world)
            for line in lines:
                game.command(line)
            verdict = solve(world, seconds=seconds, save=game.to_text() if lines else None, **options)
            faults = [*self._of_claims(verdict, winnable, has_dead_end), *self._of_lines(verdict, truth, lines)]
            yield from ((sort, f"after {lines}: {details}") for sort, details in faults)

    def _of_claims(self, verdict, winnable, has_dead_end):
        if verdict.winnable not in (winnable, None) or (verdict.complete and verdict.winnable is None):
            yield "wrong", f"winnable is {verdict.winnable}"
        elif verdict.complete and has_dead_end and not verdict.dead_ends:
            yield "wrong", "a dead end is missed"
        elif winnable and not verdict.winnable:
            yield "unsettled", f"no win is found: {verdict.notes}"
        elif not verdict.complete and not self.is_endless:
            yield "unsettled", f"it is not complete: {verdict.notes}"

    def _of_lines(self, verdict, truth, before):
        world = load_world(self.path)
        if verdict.winnable and truth.fate_after(world, [*before, *verdict.walkthrough]) != "won":
            yield "wrong", f"this does not win: {verdict.walkthrough}"
        for end in verdict.dead_ends:
            fates = [truth.fate_after(world, [*before, *lines]) for lines in (end.commands[:-1], end.commands)]
            if fates != ["winnable", "stuck"]:
                yield "wrong", f"the last step of {end.commands} goes from {fates[0]} to {fates[1]}"


def settings():
    """The solver's options by name: as it is used, then with each reduction alone.

    Nothing is reversible while every turn counts, so that one needs the two that leave out what cannot matter.
    """
    alone = {name: {name, "slicing", "commands"} if name == "reversibility" else {name} for name in sorted(REDUCTIONS)}
    return {"all": {}} | {name: {"reductions": frozenset(chosen)} for name, chosen in alone.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("first", type=int, help="the first seed")
    parser.add_argument("count", type=int)
    parser.add_argument("--answers", type=Path, required=True, help="the folder for the reference's answers")
    parser.add_argument("--prepare", action="store_true", help="only work out the answers")
    parser.add_argument("--only", choices=settings(), action="append", help="try just these reductions")
    parser.add_argument("--starts", type=int, help="how many situations of each world to start from")
    parser.add_argument("--seconds", type=float, default=SECONDS, help="the solver's time for each")
    arguments, tally, faults = parser.parse_args(), Counter(), Counter()
    arguments.answers.mkdir(parents=True, exist_ok=True)
    for seed in range(arguments.first, arguments.first + arguments.count):
        trial = Trial(seed, arguments.answers)
        try:
            truth = trial.truth()
        except (AssertionError, WorldError) as error:
            print(f"unsearched: {trial.path} {error}", flush=True)
            faults["unsearched"] += 1
            continue
        tally.update({"worlds": 1, "situations": len(truth.fates), "starts": len(truth.starts)})
        tally["with dead ends" if truth.has_dead_end else "safe" if truth.winnable else "unwinnable"] += 1
        for name in () if arguments.prepare else arguments.only or settings():
            tally[f"with {name}"] += 1
            for sort, details in trial.faults(arguments.starts, arguments.seconds, **settings()[name]):
                print(f"{sort} ({name}): {trial.solvers_path} {details}", flush=True)
                faults[sort] += 1
    print(*(f"{count} {what}" for what, count in (tally + faults).items()), sep=", ")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
