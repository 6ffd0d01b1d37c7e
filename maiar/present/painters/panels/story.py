"""The transcript, and the answers to an open question."""

from functools import partial

from maiar.language.noun_phrases import capitalised
from maiar.model.view import ChoiceView
from maiar.present.canvas import Canvas, Target
from maiar.present.colour import voice_colour
from maiar.present.contents import choice_label
from maiar.present.controller import Controller
from maiar.present.geometry import Box
from maiar.present.line_breaks import Run
from maiar.present.links import command_of, subject_of
from maiar.present.painters import widgets
from maiar.present.transcript import Placed
from maiar.present.typesetter import ink_of

_LINES_A_NOTCH = 3
_GAP, _PROMPT_HEIGHT = 5, 24
# Of the width, when the choices are beside it; and the most of the height that they take, when they are below.
_STORY_SHARE, _CHOICES_SHARE = 0.62, 0.55


class StoryPanel:
    def __init__(self, play: Controller) -> None:
        self.play = play
        self._choices = widgets.Scroller()
        self._turned = 0.0

    def height_for(self, canvas: Canvas, width: float, paragraph: int, most: float) -> float:
        """What the panel needs to show all from a paragraph on, with the choices."""
        transcript, scale = self.play.transcript, canvas.scale
        places, beside = self._choice_places(canvas, Box(0, 0, width, most))
        transcript.fit(_page(canvas, _beside_choices(canvas, width) if beside else width), most, canvas.type)
        text = transcript.height_from(paragraph, most) + canvas.type.height("") * 0.6 + 1
        text += _PROMPT_HEIGHT * scale * bool(self.play.pages)
        choices = places[-1].bottom + 1 if places else 0
        return min(most, max(text, choices) if beside else max(text + choices + _GAP * scale, choices / _CHOICES_SHARE))

    def paint(self, canvas: Canvas, box: Box, selectable: Box | None = None) -> None:
        transcript, scale = self.play.transcript, canvas.scale
        box = self._paint_choices(canvas, box)
        page = Box(box.x + 6 * scale, box.y, _page(canvas, box.width), box.height)
        transcript.fit(page.width, page.height, canvas.type)
        if more := transcript.has_more or bool(self.play.pages):
            page, strip = page.cut_top(page.height - _PROMPT_HEIGHT * scale)
            transcript.fit(page.width, page.height, canvas.type)

        def select(x: float, y: float, *, start: bool) -> None:
            if not start and not page.y <= y <= page.bottom:
                transcript.scroll(1 if y > page.y else -1)
            at = transcript.position_at(x - page.x, y - page.y)
            transcript.selection = (at if start or not transcript.selection else transcript.selection[0]), at

        press, drag = partial(select, start=True), partial(select, start=False)
        canvas.target(box.overlap(selectable or box), Target(self, scroll=self._scroll, press=press, drag=drag))
        visible = transcript.visible()
        for placed in visible:
            for run in placed.line.runs:
                self._paint_run(canvas, page, placed, run)
        if (progress := transcript.progress) is not None:
            share = (visible[-1].paragraph - visible[0].paragraph + 0.5) / transcript.count
            widgets.scroll_bar(canvas, (self, "bar"), box, progress, min(0.9, share), transcript.scroll_to)
        if more:
            place = widgets.tag(
                canvas,
                strip,
                self.play.words("more") if transcript.has_more else self.play.words("press-a-key"),
                hot=True,
            )
            canvas.target(
                place, Target("more", click=lambda x, y: self.play.read_on(), name=self.play.words("more").split()[0])
            )

    def _scroll(self, steps: float) -> None:
        # A touchpad turns the wheel by fractions of a line.
        self._turned += steps * _LINES_A_NOTCH
        self.play.transcript.scroll(int(self._turned))
        self._turned -= int(self._turned)

    def _paint_run(self, canvas: Canvas, page: Box, placed: Placed, run: Run) -> None:
        text, style, link = run.span
        colours, scale = canvas.skin.colours, canvas.scale
        box = Box(page.x + run.x, page.y + placed.y, run.width, placed.line.height)
        baseline = box.y + max(canvas.type.baseline(each.span.style) for each in placed.line.runs)
        colour = getattr(colours, ink_of(style))
        if selection := self.play.transcript.selection:
            start, end = (
                len(text) if number > placed.paragraph else max(0, at - run.start) * (number == placed.paragraph)
                for number, at in sorted(selection)
            )
            left, right = (canvas.type.width(text[:index], style) for index in (start, end))
            canvas.fill(Box(box.x + left, box.y, right - left, box.height), colours.highlight)
        if link and self.play.can_follow(run.span, placed.paragraph):
            target = self._link(link, placed.paragraph, text.strip())
            colour, hot = colours.link, canvas.hot == target.key
            rule = Box(
                box.x, round(baseline + 3 * scale), canvas.type.width(text.rstrip(), style), max(1, round(scale))
            )
            canvas.fill(rule, colour, 1 if hot else 0.35)
            canvas.target(box, target)
        if (who := run.span.speaker) and (not link or "speaker" in style.split()):
            colour = voice_colour(self.play.voice(who), colours.panel, colours.link)
        canvas.text(text, box.x, baseline - canvas.type.baseline(style), style, colour)

    def _link(self, link: str, paragraph: int, text: str) -> Target:
        play, key = self.play, ("link", paragraph, link)
        if subject := subject_of(link):
            thing = play.thing(subject.id) if subject.sort == "thing" else None
            return Target(key, capitalised(thing["name"]) if thing else "", name=text, about=subject)
        return Target(key, click=lambda x, y: play.command(command_of(link)), name=text)

    def _choice_places(self, canvas: Canvas, box: Box) -> tuple[list[Box], bool]:
        """A place for each button, and whether they go down the side, as they do in a wide, low panel."""
        question, scale = self.play.view["question"], canvas.scale
        choices = question["choices"] if question else []
        places = _flowed(canvas, choices, box.width - 10 * scale)
        if places and places[-1].y and box.width > 2.6 * box.height and box.width > 640 * scale:
            return _flowed(canvas, choices, box.width * (1 - _STORY_SHARE) - 10 * scale, stacked=True), True
        return places, False

    def _paint_choices(self, canvas: Canvas, box: Box) -> Box:
        """Returns the space that is left."""
        (places, beside), question = self._choice_places(canvas, box), self.play.view["question"]
        if not question or not places:
            self._choices.offset = 0
            return box
        if beside:
            rest, strip = (
                box._replace(width=_beside_choices(canvas, box.width)),
                box.cut_left(box.width * _STORY_SHARE)[1],
            )
        else:
            most = max(canvas.type.height("label") * 2, box.height * _CHOICES_SHARE)
            rest, strip = box.cut_top(box.height - min(places[-1].bottom + 1, most))
            rest = rest.cut_top(rest.height - _GAP * canvas.scale)[0]
        with self._choices.over(canvas, strip, places[-1].bottom) as whole:
            for choice, place in zip(question["choices"], places, strict=True):
                answer = partial(self.play.command, choice["command"], choice["label"])
                widgets.button(
                    canvas, place.moved(whole.x, whole.y), choice_label(choice), answer, dim=choice.get("taken", False)
                )
        return rest


def _page(canvas: Canvas, width: float) -> float:
    return max(1, width - 22 * canvas.scale)


def _beside_choices(canvas: Canvas, width: float) -> float:
    return width * _STORY_SHARE - 2 * _GAP * canvas.scale


def _flowed(canvas: Canvas, choices: list[ChoiceView], room: float, *, stacked: bool = False) -> list[Box]:
    """A place for each button, in as many rows as they need."""
    scale, places, x, y, height = canvas.scale, [], 0.0, 0.0, 0.0
    for choice in choices:
        width = room if stacked else min(room, max(60 * scale, widgets.button_width(canvas, choice_label(choice))))
        if x + width > room:
            x, y = 0, y + height + _GAP * scale
        lines = widgets.wrapped(canvas, choice_label(choice), "label", width - 6 * scale)
        height = 10 * scale + canvas.type.height("label") * len(lines)
        places.append(Box(x, y, width, height))
        x += width + _GAP * scale
    return places
