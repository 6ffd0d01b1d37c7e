"""Try, Perform and Do-Effects: rules, actions, messages and the effects that change the world."""

from maiar.rules import (
    characters,
    choices,
    compound_actions,
    controls,
    conversation,
    descriptions,
    dialogue,
    effects,
    hearsay,
    hints,
    implicit_steps,
    knowledge,
    messages,
    nesting,
    note_offers,
    notebook,
    offers,
    ownership,
    physics,
    plans,
    rule,
    schedules,
    speech,
    subjects,
    ties,
    time_of_day,
    timers,
    topics,
    travel,
)
from maiar.rules.attempt import Attempt
from maiar.rules.referee import Referee
from maiar.rules.rulebook import Rulebook
from maiar.script import Footprint, Registry

__all__ = ["Attempt", "Referee", "Rulebook", "register"]


def register(registry: Registry) -> None:
    world_model = (physics, nesting, ties, implicit_steps)
    for module in (rule, messages, effects, timers, *world_model, descriptions, dialogue, hints, offers, topics):
        registry.add_all(module)
    for module in (choices, subjects, speech, knowledge, notebook, note_offers, characters, plans):
        registry.add_all(module)
    for harmless in (notebook, ownership, descriptions, hints, controls):
        registry.add_primitives(harmless.PRIMITIVES, Footprint())
    for steps in (travel, physics, dialogue, compound_actions, topics):
        for name, (primitive, footprint) in steps.PRIMITIVES.items():
            registry.add_primitives({name: primitive}, footprint)
    registry.add_system(timers.Timers, tags=["later"])
    registry.add_system(conversation.Conversation)
    for module in (time_of_day, schedules):
        registry.add_all(module)
    registry.attributes.setdefault("world", {}).update(time_of_day.SETTINGS)
    registry.add_system(time_of_day.TimeOfDay, tags=["time"])
    registry.add_system(schedules.Schedules, tags=["time"])
    registry.add_system(hearsay.Hearsay, tags=["topic"])
    registry.add_system(knowledge.Knowledge, tags=["fact"])
    registry.add_system(notebook.Notebook, tags=notebook.TAGS)
    registry.add_system(note_offers.NoteOffers, tags=[note_offers.TAG])
    registry.add_system(characters.Characters, tags=["play-as"])
    registry.add_system(hints.Hints, tags=["hint"])
