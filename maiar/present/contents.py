"""What the panels and cards list, whether a window paints them or a page lays them out."""

from collections.abc import Callable
from typing import NamedTuple

from maiar.language import word_forms
from maiar.language.agreement import features_of
from maiar.language.noun_phrases import capitalised
from maiar.model.view import ChoiceView, ThingView
from maiar.present.controller import Controller
from maiar.present.key_names import MAP_KEY, MENU_KEY, NOTEBOOK_KEY, UNDO_KEY
from maiar.present.screens import Screens
from maiar.present.thing_groups import Group, grouped, in_sight
from maiar.session.saved_games import progress

_STATES = (("worn", "wearable", "worn"), ("on", "switchable", "switched-on"), ("open", "openable", "open"))


class Button(NamedTuple):
    """`key` does the same. `icon` stands for the label where there is little room."""

    label: str
    click: Callable[[], object]
    key: str = ""
    icon: str = ""


class ThingList(NamedTuple):
    title: str
    groups: list[Group]
    if_empty: str


def status_buttons(play: Controller, screens: Screens, width: float) -> list[Button]:
    """A narrow panel has fewer."""
    words, real_time, buttons = play.words, play.session.world.real_time, []
    if real_time and not play.view["outcome"]:
        name = "play" if play.pause.on else "pause"
        buttons.append(Button(words(name), play.pause.toggle, words("key.space"), name))
    if screens.has_notebook:
        name, icon = ("notebook-news", "notebook.news") if screens.notebook_has_news else ("notebook", "notebook")
        buttons.append(Button(words(name), screens.notebook, NOTEBOOK_KEY, icon))
    if width >= 480 + 90 * screens.has_notebook:
        buttons += [] if real_time else [Button(words("undo"), screens.undo, UNDO_KEY, "undo")]
        buttons.append(Button(words("map"), screens.map, MAP_KEY, "map"))
    return [*buttons, Button(words("menu"), screens.menu, MENU_KEY, "menu")]


def status_figures(play: Controller) -> str:
    view = play.view
    figures = progress(play.words, view, real_time=play.session.world.real_time)
    # A grid shows the tallies itself. Elsewhere a clock among them matters more than the time spent.
    if clocks := [tally for tally in view.get("tallies", ()) if "text" in tally and "grid" not in view]:
        figures[-1:] = (f"{capitalised(each['id'].replace('_', ' '))} {each['text']}" for each in clocks)
    return "  ·  ".join(figures)


def ending_title(play: Controller) -> str:
    return play.words("victory" if play.view["outcome"] == "won" else "the-end")


def ending_buttons(play: Controller, screens: Screens) -> list[Button]:
    undo = [] if play.session.world.real_time else [Button(play.words("undo"), screens.undo)]
    others = (
        (play.words("restore"), screens.restore),
        (play.words("restart"), screens.restart_now),
        (play.words("quit"), screens.quit),
    )
    return [*undo, *(Button(*each) for each in others)]


def thing_lists(play: Controller, *, carried: bool, nearby: bool) -> list[ThingList]:
    view, words = play.view, play.words
    lists = [ThingList(words("carrying"), grouped(view["inventory"]), words("nothing-carried"))] if carried else []
    if nearby and (view["things"] or view.get("afar") or not carried):
        if_empty = words("too-dark") if view["room"]["dark"] else words("nothing-in-sight")
        lists.append(ThingList(words("in-sight"), in_sight(view), if_empty))
    return lists


def state_of(play: Controller, thing: ThingView) -> str:
    if "distant" in thing:
        return play.words("afar")
    said = next((play.words(id) for state, kind, id in _STATES if thing.get(state) and kind in thing["kinds"]), "")
    world = play.session.world.definitions
    # A thing made during play is known here only by its name.
    features = features_of(world.language, world.entities.get(thing["id"], world.root), thing["name"])
    return said and word_forms.adjective(world.language, said, features)


def choice_label(choice: ChoiceView) -> str:
    """A numbered choice shows the number that can be typed for it."""
    return f"{choice['command']}. {choice['label']}" if choice["command"].isdigit() else str(choice["label"])
