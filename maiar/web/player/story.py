"""The transcript, for a page that lays it out and scrolls it itself."""

from collections.abc import Iterator

from maiar.model import Span
from maiar.present.controller import Controller
from maiar.present.transcript import Paragraph, Transcript
from maiar.present.typesetter import ink_of, lettering_of
from maiar.web.player.browser import Browser, Orders
from maiar.web.player.nodes import DomNode, node

_HEADING_LEVELS = {"title": "2", "heading": "3"}


class ScrolledTranscript(Transcript):
    def __init__(self, browser: Browser) -> None:
        super().__init__()
        self._browser = browser
        self.scrolling: list[tuple[str, float]] = []

    @property
    def has_more(self) -> bool:
        return self._browser.has_more()

    def page(self, pages: int) -> None:
        self.scrolling.append(("turn", pages))

    def scroll_to(self, progress: float) -> None:
        self.scrolling.append(("scroll", progress))


class StoryFeed:
    """Sends each paragraph once. A link is known by the paragraph at which its room began, and what it names."""

    def __init__(self, play: Controller, transcript: ScrolledTranscript, orders: Orders) -> None:
        self._play, self._transcript, self._orders = play, transcript, orders
        self.voices: set[int] = set()
        self._sent = -1
        self._links: dict[str, tuple[Span, int]] = {}
        self._live: list[str] = []

    def send(self) -> bool:
        """True if the player has a new reply to read."""
        transcript, sent = self._transcript, self._sent
        news, self._sent = transcript.since(sent), transcript.count
        paragraphs = [self._paragraph(number, paragraph).changes() for number, paragraph in news.items()]
        if (live := [name for name, link in self._links.items() if self._play.can_follow(*link)]) != self._live:
            self._live = live
            self._orders.give("links", live)
        asked = transcript.asked_at in news
        if news or sent < 0:
            place = transcript.asked_at - min(news) if asked else None
            self._orders.give("story", paragraphs, place, transcript.first >= sent)
        while transcript.scrolling:
            self._orders.give(*transcript.scrolling.pop(0))
        return asked

    def link(self, name: str) -> str:
        """The link that the page knows by this name, if it still leads anywhere."""
        return self._links[name][0].link if name in self._live else ""

    def _paragraph(self, number: int, paragraph: Paragraph) -> DomNode:
        """A reply sits close under its command."""
        spans = list(self._spans(number, paragraph))
        close = ".close" * (bool(paragraph) and paragraph[-1].style in ("command", "heading"))
        return node(f"p{close}", spans)

    def _spans(self, number: int, paragraph: Paragraph) -> Iterator[DomNode]:
        for span in paragraph:
            role, bold, italic = lettering_of(span.style)
            level = _HEADING_LEVELS.get(role) if not span.link else None
            yield node(
                f"span.{role}{'.bold' * bold}{'.italic' * italic}",
                span.text,
                style=f"--ink:var(--{ink})" if (ink := self._ink(span)) != "text" else None,
                data_link=span.link and self._named(span, number),
                role=level and "heading",
                aria_level=level,
            )

    def _ink(self, span: Span) -> str:
        if not (who := span.speaker):
            return ink_of(span.style)
        self.voices.add(voice := self._play.voice(who))
        return f"voice-{voice}"

    def _named(self, span: Span, paragraph: int) -> str:
        link, began = span.link, self._play.room_paragraph
        name = f"{link} {began if paragraph >= began else ''}" if link.startswith("exit:") else link
        name += f" with {span.needs}" if span.needs else ""
        self._links[name] = span, paragraph
        return name
