"""The shape of `game.view()`. It is plain JSON data, and names rooms and things by id."""

from typing import TYPE_CHECKING, Any, Literal, NotRequired, Protocol, Required, TypedDict, get_args

if TYPE_CHECKING:
    from numpy.typing import NDArray

Place = Literal["indoors", "outdoors", "forest", "shore", "cave", "street"]
Facing = Literal["left", "right", "up", "down"]
FACINGS: tuple[Facing, ...] = get_args(Facing)
# x and y, in a picture's units.
PointView = list[float]


class RoomView(TypedDict):
    """`inside` is the thing that the player is in or on. `place` is there if the world says what sort it is."""

    id: str
    name: str
    dark: bool
    description: str
    inside: str | None
    place: NotRequired[Place]


class ExitView(TypedDict):
    """`to` and `name` are None until the far room has been visited."""

    direction: str
    to: str | None
    name: str | None
    door: str | None
    open: bool


class MenuEntry(TypedDict, total=False):
    """An `action` with its slots, of which `pick` names one still to be chosen; or a `prompt` to finish typing."""

    label: Required[str]
    action: str
    noun: str
    second: str
    text: str
    number: float
    pick: Literal["second"]
    prompt: str
    # The designer has chosen it as what a click on the thing does.
    obvious: bool


class ThingView(TypedDict):
    """`part` is there, and true, if it is a part of its holder. `distant` is there if it is in another room."""

    id: str
    name: str
    kinds: list[str]
    holder: str
    open: bool
    on: bool
    worn: bool
    actions: list[MenuEntry]
    part: NotRequired[bool]
    distant: NotRequired[Literal["seen", "heard"]]


class ChoiceView(TypedDict):
    """`taken` is there, and true, if all that the choice leads to has been heard."""

    label: str
    command: str
    taken: NotRequired[bool]


class QuestionView(TypedDict):
    """`who` is the person who is waiting for the answer, if there is one."""

    choices: list[ChoiceView]
    who: NotRequired[str]


class PlayerView(TypedDict):
    """Who the player is now. `id` is "player" for one who has no other."""

    id: str
    name: str


class StatusView(TypedDict):
    label: str
    text: str


class NoteView(TypedDict):
    """`title` is there if the text opens with strong words, and is those."""

    id: str
    text: str
    title: NotRequired[str]


class GoalView(NoteView):
    done: bool


class NoteOfferView(TypedDict):
    """`action` is done with `count` notes, as its `noun` and `second`. `names` has each note's, by its id."""

    action: str
    count: int
    label: str
    prompt: str
    names: dict[str, str]


class WordsView(TypedDict):
    """Words to complete typing from, which give nothing away."""

    verbs: list[str]
    nouns: list[str]


class MapRoom(TypedDict):
    id: str
    name: str


# `to` is None for the unexplored.
MapLink = TypedDict("MapLink", {"from": str, "direction": str, "to": str | None})


class MapView(TypedDict):
    rooms: list[MapRoom]
    links: list[MapLink]


class AreaView(TypedDict):
    """In a picture's units, from its top left corner."""

    x: float
    y: float
    width: float
    height: float


class ImageView(TypedDict):
    """`src` is a strip of `frames` frames, or None if its file is missing."""

    src: str | None
    width: float
    height: float
    frames: int
    fps: float
    depth: float
    opacity: float
    baseline: NotRequired[float]


class StandView(TypedDict, total=False):
    """Where a figure goes to use something, and the way that it then turns."""

    stand: PointView
    face: Facing


class LayerView(ImageView):
    x: float
    y: float


class SpriteView(ImageView, StandView):
    """With `x` and `y` None, the front end finds it a place."""

    x: float | None
    y: float | None
    facing: NotRequired[Facing]


class HotspotView(AreaView, StandView, total=False):
    """It has a `thing` or an `exit`. With `points` it is that polygon, and its area is the box round them."""

    thing: str
    exit: str
    points: list[PointView]


class PolygonView(TypedDict):
    points: list[PointView]


class PerspectiveView(TypedDict):
    top: float
    top_scale: float
    bottom: float
    bottom_scale: float


class TintView(TypedDict):
    colour: str | None
    opacity: float


class BackgroundView(TypedDict):
    src: str
    width: float
    height: float
    dark: bool
    floor: AreaView
    start: NotRequired[PointView]
    scroll: NotRequired[bool]
    perspective: NotRequired[PerspectiveView]


class PictureView(BackgroundView):
    layers: list[LayerView]
    hotspots: list[HotspotView]
    tints: list[TintView]
    walkways: NotRequired[list[PolygonView]]
    obstacles: NotRequired[list[PolygonView]]


class PoseView(TypedDict):
    """`frames` are in the order of play, and each lasts its `seconds`."""

    id: str
    facing: Facing | None
    frames: list[int]
    seconds: list[float]


class CostumeView(TypedDict):
    """`width` and `height` are a frame's at scale 1. `src` is None if its file is missing.

    Its frames stand side by side, unless it has `cels`. Each of those is two boxes, as x, y, width and height:
    a part of the image in shares of the image, and where that goes in shares of the frame.
    """

    src: str | None
    width: float
    height: float
    speed: float
    frames: int
    poses: list[PoseView]
    cels: NotRequired[list[list[float]]]


class PortraitView(TypedDict):
    src: str
    width: float
    height: float
    mood: str | None


class SoundView(TypedDict):
    src: str | None
    volume: float


class MusicView(SoundView):
    """With no `src`, silence. `fade` is in seconds."""

    fade: float


class TileView(TypedDict):
    name: str
    colour: str
    texture: str
    solid: bool
    opaque: bool
    exit: str | None


class RoleView(TypedDict):
    id: str
    colour: str


class GridPlayer(TypedDict):
    id: str
    x: float
    y: float
    path: list[int]


class GridExit(TypedDict):
    direction: str
    tile: int
    name: str


class BodiesView(TypedDict):
    """Parallel lists. A `role` is an index into the grid's `roles`, or negative for none."""

    id: list[str]
    serial: list[int]
    x: list[float]
    y: list[float]
    role: list[int]
    walking: list[bool]
    alert: list[bool]


class GridArrays(Protocol):
    """A grid's `lit` and `bodies` as numpy arrays. They are copies, so the game may move on."""

    lit: "NDArray[Any]"
    serial: "NDArray[Any]"
    x: "NDArray[Any]"
    y: "NDArray[Any]"
    role: "NDArray[Any]"
    walking: "NDArray[Any]"
    alert: "NDArray[Any]"

    def id_at(self, place: int) -> str:
        """Whose body is at a place in the arrays."""

    def place_of(self, id: str) -> int | None:
        """Where in the arrays a thing's body is, if it is in the room."""


class GridView(TypedDict):
    """Positions are in tiles from the top left corner, so the middle of the first tile is 0.5, 0.5.

    `lit`, a `path` and an exit's `tile` hold tile indexes, `y * width + x`.
    """

    width: int
    height: int
    rows: list[str]
    legend: dict[str, TileView]
    roles: list[RoleView]
    real_time: bool
    player: GridPlayer
    exits: list[GridExit]
    lit: list[int]
    bodies: BodiesView
    # Only from `game.view(arrays=True)`, which leaves the lists of `lit` and `bodies` empty.
    arrays: NotRequired[GridArrays]


class TallyView(TypedDict):
    """One that cannot be worked out has an `error` and no value. A clock has `text` to show in its place."""

    id: str
    colour: str | None
    value: float | None
    text: NotRequired[str]
    error: NotRequired[str]


class View(TypedDict):
    """What a front end should draw. Systems add the optional parts, and a plugin's may add keys of its own."""

    title: str
    turn: int
    score: int
    max_score: int | None
    outcome: str | None
    time: float
    room: RoomView
    exits: list[ExitView]
    things: list[ThingView]
    inventory: list[ThingView]
    actions: list[MenuEntry]
    question: QuestionView | None
    words: WordsView
    map: MapView
    player: PlayerView
    status: list[StatusView]
    # Only in a world that has facts, or goals.
    notes: NotRequired[list[NoteView]]
    goals: NotRequired[list[GoalView]]
    # Only while an <offer-notes> holds.
    note_offer: NotRequired[NoteOfferView]
    # What is seen or heard in other rooms. Only in a world that has <sees> or <hears>.
    afar: NotRequired[list[ThingView]]
    # By thing id. None hides the thing.
    sprites: NotRequired[dict[str, SpriteView | None]]
    picture: NotRequired[PictureView | None]
    cover: NotRequired[PictureView | None]
    ambience: NotRequired[SoundView | None]
    # None leaves what is playing alone.
    music: NotRequired[MusicView | None]
    # By id, for the player and the things in sight. The first portrait of the right mood, or else of none, is shown.
    costumes: NotRequired[dict[str, CostumeView]]
    portraits: NotRequired[dict[str, list[PortraitView]]]
    grid: NotRequired[GridView]
    tallies: NotRequired[list[TallyView]]
