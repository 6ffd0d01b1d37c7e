"""The talk or questions that are open: what the player may answer, and what follows an answer."""

from functools import partial

from maiar.model import ABSENT, LINE, PARAGRAPH, Entity, Mark, Piece, Span, Table, plain_text
from maiar.rules.answer_match import best_answer, is_farewell
from maiar.rules.choices import Choice, is_signpost, list_after, open_list
from maiar.rules.open_questions import OpenQuestion, OpenQuestions
from maiar.rules.referee import Referee
from maiar.rules.rule import Rule
from maiar.rules.subjects import Subjects
from maiar.rules.topics import available
from maiar.scene import Scene
from maiar.script import Context, Host, Run, System


class Conversation(System):
    """Choices are listed by `present`, when all else has been said, and their prompt is brought down to them."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._table = host.state.add(OpenQuestions(host))
        # The choices that have been made in a talk, by key and owner.
        self._chosen = Table("chosen", host.state.journal, host.state.marks.accepts, quiet=True)
        if "choice" in host.state.world.tags:
            host.state.add(self._chosen)
        self._scene = host.service(Scene)
        self._answering: OpenQuestion | None = None
        self._has_replied = False
        # Whether the answer that was just given leads to another list, which is reply enough.
        self.has_changed_list = False
        # Whether it did nothing else, and so takes no turn.
        self.has_only_browsed = False
        # What has been asked since `present`, with the empty spans that stand before and after its prompt.
        self._prompts: list[tuple[OpenQuestion, Span, Span]] = []

    @property
    def is_open(self) -> bool:
        return "open" in self._table.data

    @property
    def current(self) -> OpenQuestion | None:
        asked: OpenQuestion | None = self._table.get("open")
        return asked

    @property
    def questions(self) -> list[OpenQuestion]:
        """All that may be answered, the current one first."""
        return [*filter(None, [self.current]), *reversed(self._table.get("waiting", ()))]

    def is_talking_to(self, person: Entity) -> bool:
        """Whether their choices, or a question of theirs, are waiting for the player."""
        return self.is_open and any(person in (asked.partner, asked.owner) for asked in self.questions)

    def close(self) -> None:
        self._keep([])

    def offered(self, asked: OpenQuestion) -> tuple[Rule, ...]:
        """The answers in its open list, whether or not they apply now."""
        return open_list(self._context(asked), self._top(asked), asked.shown)[1] if asked.shown else self._top(asked)

    def answers(self, asked: OpenQuestion | None = None) -> list[Rule]:
        """What may be answered now, by default to the current question."""
        asked = asked or self.current
        return available(self._context(asked), self.offered(asked)) if asked else []

    def labels(self) -> list[str]:
        return [rule.node.attrs["label"] for rule in self.answers() if rule.sort == "choice"]

    def taken(self) -> list[bool]:
        """For each of the `labels`, whether it has been heard, with all that it now leads to."""
        asked = self.current
        return [self._is_taken(asked, rule) for rule in self.answers() if asked and isinstance(rule, Choice)]

    def accepts(self, text: str, anything: bool) -> bool:
        if not self._table.data or (asked := self.current) is None:
            return False
        # A talk can be broken off. A question has no such way out.
        ends_talk = not asked.key and is_farewell(self.host.state.world.language, text)
        return ends_talk or self._match(text, catch_all=anything) is not None

    def talk(self, person: Entity, context: Context, shown: str = "") -> None:
        """Open a person's choices, under the library's prompt."""
        context = context.owned_by(context.owner)
        context.actor, context.noun = self.host.state.player, person
        self.ask("", person, partial(self.host.say, "talk.choose"), context, shown)

    def ask(self, key: str, owner: Entity, prompt: Run | None, context: Context, shown: str = "") -> None:
        """Put a question, or with no key the owner's choices. After a question, a talk that it interrupted resumes."""
        out, marks = self.host.out, (Span("", "prompt"), Span("", "prompted"))
        out.append(marks[0])
        start = out.mark()
        if prompt is not None:
            prompt(context)
        out.extend(said := out.cut(start))
        out.append(marks[1])
        current = self.current
        asked = self._question(key, owner, plain_text(said) if key else "", context, shown)
        others = [x for x in self.questions if x.key and x is not self._answering and x[:2] != asked[:2]]
        self._prompts.append((asked, *marks))
        if self.answers(asked):
            self._keep([asked, *others])
        elif current is self._answering or (current and not current.key and (key or current.owner is owner)):
            self._keep(others)

    def _question(self, key: str, owner: Entity, prompt: str, context: Context, shown: str) -> OpenQuestion:
        room, current = self._scene.room_of(self.host.state.player), self.current
        partner = owner if not key else current.partner if current else None
        place = self._scene.room_of(partner or owner)
        is_speaker = partner is not None or ("person" in owner.kinds and place is room)
        asked = OpenQuestion(key, owner, partner, room, place if is_speaker else None, prompt)
        if key:
            data = tuple((name, value) for name, value in context.data.items() if not name.startswith("_"))
            asked = asked._replace(data=data, resumes=_talk_list(current) if current else "")
        elif shown:
            asked = asked._replace(shown=open_list(self._context(asked), self._top(asked), shown)[0])
        return asked

    def reply(self, context: Context) -> None:
        found = self._match(context.text or "", catch_all=True)
        if found is None:
            self._keep(self.questions[1:])
            self.host.say("talk.ended", context)
            return
        (asked, rule), self._has_replied = found, True
        others = [x for x in self.questions if x.key and x is not asked]
        if rule.node.flag("ends"):
            asked = asked._replace(partner=None, speaker_room=None)
        next_list = list_after(self._top(asked), rule)
        self.has_changed_list = next_list is not None
        self.has_only_browsed = self.has_changed_list and is_signpost(rule)
        if isinstance(rule, Choice):
            asked = asked._replace(shown=rule.above if next_list is None else next_list)
            if not asked.key:
                self._chosen.set(_mark(asked, rule), 1)
        self._keep([asked, *others])
        outer, self._answering = self._answering, asked
        try:
            rule.run(context.owned_by(asked.owner, **dict(asked.data)))
        finally:
            self._answering = outer
        if self.current is asked and not (asked.key and next_list is not None and self.answers(asked)):
            self._keep(self.questions[1:])
            self._resume(asked, context)

    def _resume(self, answered: OpenQuestion, context: Context) -> None:
        """Go on with the talk, if there was one and the partner is still there."""
        partner, following = answered.partner, self.current
        if partner is None or self.host.state.outcome is not None or (following and following.partner):
            return
        if not (self._stands(answered) or self._scene.can_perceive(self.host.state.player, partner)):
            return
        if answered.key:
            self.talk(partner, context, answered.resumes)
        else:
            self.ask("", partner, None, context, answered.shown)

    def acted(self, context: Context, room: Entity | None) -> None:
        """Doing something else ends a talk. A question waits until the player leaves."""
        if not self._table.data or context.actor is not self.host.state.player or context.action in ("talk", "answer"):
            return
        is_new = any(asked is self.current for asked, _, _ in self._prompts)  # this very action has opened it
        if self.current and not self.current.key and not is_new and self.host.service(Referee).depth == 0:
            self._keep(self.questions[1:])

    def _review(self) -> None:
        """Close each question that either side has walked away from."""
        if self._table.data:
            self._keep(list(filter(self._stands, self.questions)))

    def finish(self) -> None:
        """In place of `present`, where nothing is shown."""
        self._review()
        self.forget_prompts()

    def forget_prompts(self) -> None:
        self._prompts, self._has_replied, self.has_changed_list = [], False, False

    def present(self, earlier: OpenQuestion | None, labels: list[str], start: Mark) -> None:
        """End a reply with the current question's prompt and choices, unless they were `earlier` shown just so."""
        has_replied, self._has_replied = self._has_replied, False
        self.has_changed_list = self.has_only_browsed = False
        if not (self._table.data or self._prompts):
            return
        self._review()
        out, current = self.host.out, self.current
        choices = self.labels() if self.host.state.outcome is None else []
        prompt = self._lift_prompts(current, start, has_choices=bool(choices))
        is_same = current == earlier and not has_replied
        if current is None or self.host.state.outcome or (prompt is None and is_same and choices == labels):
            return
        if prompt is None and not is_same and not current.shown:  # it has been waiting
            prompt = [piece for part in current.prompt.split("\n\n") for piece in (PARAGRAPH, part)]
        out.extend((PARAGRAPH, *(prompt or ()), PARAGRAPH))
        for number, (label, is_taken) in enumerate(zip(choices, self.taken(), strict=False), 1):
            out.extend((Span(f"{number}. {label}", "taken" * is_taken, f"command:{number}"), LINE))

    def _lift_prompts(self, current: OpenQuestion | None, start: Mark, *, has_choices: bool) -> list[Piece] | None:
        """Returns the current question's prompt, to go just above its choices; None if it was not put in this reply."""
        out, prompt = self.host.out, None
        prompts, self._prompts = self._prompts, []
        for asked, begin, end in prompts:
            if asked is current:
                prompt = out.lift(begin, end, start) if has_choices else []
            elif not asked.key:  # no choices will follow it
                out.lift(begin, end, start)
        return prompt

    def _top(self, asked: OpenQuestion) -> tuple[Rule, ...]:
        return self.host.state.world.keyed[asked.key].answers if asked.key else asked.owner.all("choice")

    def _context(self, asked: OpenQuestion) -> Context:
        context = Context(self.host, asked.owner)
        context.data.update(asked.data)
        return context

    def _is_taken(self, asked: OpenQuestion, choice: Choice) -> bool:
        if _is_a_way_out(choice) or _mark(asked, choice) not in self._chosen.data:
            return False
        inner = [x for x in available(self._context(asked), choice.inner) if isinstance(x, Choice)]
        return all(_is_a_way_out(x) or self._is_taken(asked, x) for x in inner)

    def _match(self, text: str, *, catch_all: bool) -> tuple[OpenQuestion, Rule] | None:
        language, subjects = self.host.state.world.language, Subjects(self.host)
        for loosely in (False, True) if catch_all else (False,):
            for asked in self.questions:
                if rule := best_answer(subjects, text, self.answers(asked), loosely=loosely):
                    return asked, rule
                if not asked.key and is_farewell(language, text):
                    return None
        return None

    def _keep(self, questions: list[OpenQuestion]) -> None:
        self._table.set("open", questions[0] if questions else ABSENT)
        if (waiting := tuple(questions[:0:-1])) != self._table.get("waiting", ()):
            self._table.set("waiting", waiting or ABSENT)

    def _stands(self, asked: OpenQuestion) -> bool:
        """Whether both sides are where they were. Someone who was spoken to from afar need not be in sight."""
        scene, player = self._scene, self.host.state.player
        if scene.room_of(player) is not asked.room:
            return False
        if asked.partner is not None and asked.speaker_room is asked.room:
            return scene.can_perceive(player, asked.partner)
        if asked.partner is not None and scene.distance is not None and scene.distance.is_cut_off(asked.partner):
            return False
        return asked.speaker_room in (None, scene.room_of(asked.partner or asked.owner))


def _talk_list(asked: OpenQuestion) -> str:
    return asked.resumes if asked.key else asked.shown


def _mark(asked: OpenQuestion, choice: Choice) -> str:
    return f"{choice.key}@{asked.owner.id}"


def _is_a_way_out(choice: Choice) -> bool:
    return choice.node.flag("back") or choice.node.flag("ends")
