"""A game as versioned JSON: what differs from the start, by stable id."""

import json
import os
from pathlib import Path

from maiar.game.runtime import Runtime
from maiar.loading import World
from maiar.model import ABSENT, Entity
from maiar.model.values import decode, encode
from maiar.source.atomic import write_atomically

FORMAT = 1


class SaveError(Exception):
    """A game cannot be saved, or a save cannot be restored. The running game is as it was."""


def dump(runtime: Runtime) -> str:
    state = runtime.state
    sections = {name: [[encode(k), encode(v)] for k, v in data.items()] for name, data in state.snapshot().items()}
    history = [
        [[section.name, encode(key), *([] if old is ABSENT else [encode(old)])] for section, key, old in step]
        for step in runtime.history.steps
    ]
    world = {"id": runtime.world.id, "title": runtime.world.title, "fingerprint": runtime.world.fingerprint}
    return json.dumps({"maiar-save": FORMAT, "world": world, "seed": state.seed, "state": sections, "undo": history})


def load(world: World, text: str) -> tuple[Runtime, list[str]]:
    """A fresh runtime holding the save, and what in it no longer exists."""
    try:
        data = json.loads(text)
        if data["world"]["id"] != world.id:
            raise SaveError(f"this save is from another world, '{data['world']['title']}'")
        runtime, lost = Runtime(world, int(data["seed"])), list[str]()
        state = runtime.state

        def entity(id: str) -> Entity | None:
            return state.entity(id)

        for name, section in state.sections.items():
            for key, value in data["state"].get(name, ()):
                if missing := section.adopt(decode(key, entity), decode(value, entity)):
                    lost.append(missing)
        if data["world"]["fingerprint"] == world.fingerprint:
            for step in data["undo"]:
                runtime.history.steps.append(
                    [(state.sections[n], decode(k, entity), decode(v[0], entity) if v else ABSENT) for n, k, *v in step]
                )
        state.journal.version += 1
        for system in runtime.hooked["restored"]:
            system.restored()
        runtime.history.commit()
    except (ValueError, TypeError, KeyError) as error:
        raise SaveError("this save is damaged") from error
    return runtime, lost


def read_save(path: str | os.PathLike[str]) -> str:
    try:
        return Path(path).read_text(encoding="utf-8")
    except (OSError, ValueError) as error:
        raise SaveError(f"cannot read '{path}': {getattr(error, 'strerror', error)}") from None


def write_save(path: str | os.PathLike[str], text: str) -> None:
    try:
        write_atomically(Path(path), text.encode())
    except OSError as error:
        raise SaveError(f"cannot write '{path}': {error.strerror}") from None
