"""The parser's dialogue with the player: answers, corrections, comments, and what it says when it is lost."""

from collections.abc import Callable
from contextlib import suppress

from maiar.language.slips import one_edit_from
from maiar.model import ABSENT, LINE, PARAGRAPH, Entity, Mark, Request, Span, Value
from maiar.parser import answers, asides, comments, suggestions
from maiar.parser.answers import Asked
from maiar.parser.chains import Chain
from maiar.parser.choice_labels import choice_labels
from maiar.parser.effort import ALLOWANCE, Effort, TangledError
from maiar.parser.grammar import Grammar
from maiar.parser.interpreter import LONGEST_REWRITE, Interpreter
from maiar.parser.memory import Pronouns, RecentLines
from maiar.parser.outcomes import Clarification, Command, Outcome, ParseFailure, Remark, Sentence
from maiar.parser.scope import Rehearse, Scope
from maiar.parser.tokens import MARKS
from maiar.script import Host, System
from maiar.source import limits


class Parser(System):
    """`is_answer(text, anything)` says whether the world's open question takes a text; `anything` includes a catch-all.

    Call `first` for a line and `following` for each further command, with the host peeking; then `finish`.
    """

    def __init__(
        self, host: Host, grammar: Grammar, is_answer: Callable[[str, bool], bool], rehearse: Rehearse
    ) -> None:
        super().__init__(host)
        self._grammar = grammar
        self._lexicon = grammar.lexicon
        self._is_answer = is_answer
        self._rehearse = rehearse
        self._pronouns = host.state.add(Pronouns(host.state.journal))
        self._lines = host.state.add(RecentLines(host.state.journal))
        self._effort = Effort()
        self._interpreter = Interpreter(host, self._situation)
        self._comment_marks = tuple(self._lexicon.language.lists["comment-marks"])
        # What was set aside from the running command, and whether a rule has heeded each.
        self.asides: dict[str, bool] = {}
        self._opening: Sentence | None = None

    @property
    def asked(self) -> Asked | None:
        asked: Asked | None = self._lines.get("asked")
        return asked

    @property
    def last_mentioned(self) -> tuple[Entity, ...]:
        things: tuple[Entity, ...] = self._pronouns.get("that", ())
        return things

    def whence(self, thing: Entity) -> Entity | None:
        return self._pronouns.whence(thing)

    def first(self, line: str) -> Outcome:
        interpreter = self._interpreter
        interpreter.earlier, interpreter.repeated_until = self._lines.get("last"), 0
        interpreter.sentence, self._opening, self._effort.left = Sentence(line), None, ALLOWANCE
        if len(line) > limits.LINE_LENGTH:
            return ParseFailure("parser.too-long", {"most": limits.LINE_LENGTH})
        is_comment = line.lstrip().startswith(self._comment_marks)
        try:
            if (asked := self._lines.get("asked")) and (outcome := self._answer(asked, line, is_comment=is_comment)):
                return outcome
            if self._is_answer(line, True) and (
                is_comment or self._is_answer(line, False) or not self._is_plain_command(line)
            ):
                return interpreter.speech("answer", line)
            if is_comment and not comments.is_claimed(self._situation(None), line):
                return Remark("parser.comment")
            return self._correction(line) or interpreter.read(interpreter.sentence)
        except TangledError:
            return Remark("parser.comment") if is_comment else ParseFailure("parser.tangled")

    def following(self, sentence: Sentence) -> Outcome:
        self._effort.left = ALLOWANCE
        try:
            return self._interpreter.read(sentence)
        except TangledError:
            return ParseFailure("parser.tangled")

    def understood(self, command: Command) -> None:
        """A command is about to run."""
        if self._lines.data:
            self._lines.data.pop("asked", None)
            self._lines.data.pop("slip", None)
        interpreter = self._interpreter
        sentence = interpreter.sentence
        self._opening = self._opening or sentence
        if command.rest is not None and sentence.at >= interpreter.repeated_until:
            interpreter.earlier = Sentence(command.source, 0, sentence.actor, sentence.choices)
        if command.source[:1] == asides.OPEN:
            language, action = self._lexicon.language, command.requests[0].action
            self.asides = {x: asides.is_usual(language, x, action) for x in asides.leading(command.source)}
        self._pronouns.mention(command.requests, self.host.state, plural=command.plural)

    def heeds(self, way: str) -> bool:
        """Whether the running command was to be done in this way."""
        fitting = [aside for aside in self.asides if asides.means(self._lexicon.language, aside, way)]
        self.asides |= dict.fromkeys(fitting, True)
        return bool(fitting)

    def own_up(self, since: Mark) -> None:
        """A command has run. Before what it said, tell of any words set aside that nothing heeded."""
        ignored, self.asides = [aside for aside, is_heeded in self.asides.items() if not is_heeded], {}
        if ignored:
            said = self.host.out.cut(since)
            self._interpreter.note("parser.aside", {"words": ignored})
            self.host.out.extend(said)

    def mention(self, request: Request) -> None:
        """Point the pronouns at the things of an action that was not typed."""
        self._pronouns.mention([request], self.host.state, plural=False)

    def finish(self) -> None:
        """The line was understood, so `again` may repeat it."""
        sentence, opening = self._interpreter.sentence, self._opening
        if opening is None:
            return
        self._lines.put(
            "last", sentence if sentence is opening else sentence._replace(at=opening.at, actor=opening.actor)
        )

    def forget_question(self) -> None:
        self._lines.put("asked", ABSENT)

    def explain(self, outcome: Clarification | ParseFailure | Remark) -> None:
        """Say a question, a failure or an acknowledgement, and remember what the next line may refer to."""
        host, sentence = self.host, self._interpreter.sentence
        if isinstance(outcome, Remark):
            if outcome.message:
                self._interpreter.note(outcome.message, {})
            return
        host.out.append(PARAGRAPH)
        if isinstance(outcome, ParseFailure):
            if outcome.span:
                self._lines.put("slip", (sentence, *outcome.span))
            if outcome.refused:
                self.forget_question()
            self._say(outcome.message, outcome.values)
            self._effort.left = max(self._effort.left, 0) // 2 + ALLOWANCE // 8
            with suppress(TangledError):
                suggestions.offer(self._situation(None), sentence, outcome, self._interpreter.context())
            return
        asked = Asked(sentence, outcome.key, outcome.things, outcome.slot, outcome.links, outcome.offset)
        self._lines.put("asked", asked)
        self._say(outcome.message, outcome.values)
        for number, label in enumerate(self.choices(), 1):
            host.out.extend((LINE, Span(f"{number}. {label}", "", f"command:{number}")))

    def choices(self) -> list[str]:
        """What the open question offers."""
        if (asked := self.asked) is None:
            return []
        return choice_labels(self._situation(asked.sentence.actor), asked.things, self._interpreter.context())

    def _situation(self, actor: Entity | None) -> Scope:
        return Scope(
            self.host, self._grammar, actor or self.host.state.player, self._pronouns.data, self._rehearse, self._effort
        )

    def _say(self, message: str, values: dict[str, Value]) -> None:
        self.host.say(message, self._interpreter.context(), **values)

    def _is_plain_command(self, line: str, *, everyday: bool = False) -> bool:
        situation = self._situation(None)
        chain = Chain(situation.widened() if everyday else situation, Sentence(line))
        outcome = chain.attempt() if chain.start < len(chain.words) else None
        return (isinstance(outcome, Command) and not outcome.guess) or (
            isinstance(outcome, Clarification) and bool(outcome.things)
        )

    def _answer(self, asked: Asked, line: str, *, mend: bool = True, is_comment: bool = False) -> Outcome | None:
        situation = self._situation(asked.sentence.actor)
        words = self._lexicon.language.words(line)
        if not words or (is_comment and len(words) > 1 and not asked.things):
            return None
        if asked.things and (picked := answers.picked(situation, asked, line)):
            things, settled, following = picked
            self._interpreter.sentence = asked.sentence
            if not settled:
                return Clarification("parser.which", {}, asked.key, tuple(things))
            choices = (*asked.sentence.choices, (asked.key, tuple(things)))
            return self._interpreter.read(answers.followed_by(asked.sentence._replace(choices=choices), following))
        if self._lexicon.is_entry("cancel", words) and asked.slot != "text":
            return ParseFailure("parser.cancelled", refused=True)
        if asked.things:
            may_mend = mend and not is_comment and not self._is_plain_command(line)
            return self._near_answer(situation, asked, words) if may_mend else None
        sentence, sensible = answers.completed(situation, asked, line)
        if (is_comment and not sensible) or self._moves_on(asked, line, words, sensible=sensible):
            return None
        return self._interpreter.read(sentence)

    def _moves_on(self, asked: Asked, line: str, words: tuple[str, ...], *, sensible: bool) -> bool:
        """Whether a line is a new command, and not the rest of an unfinished one. `sensible`: it would do as that."""
        if asked.slot == "text" and self._is_plain_command(line):
            return True
        if sensible:
            return False
        opens = self._grammar.opens(
            tuple(token.word for token in self._lexicon.tokens(line) if token.word not in MARKS)
        )
        is_new = opens or words[0] in self._lexicon["again"] | self._lexicon["oops"]
        return is_new or self._is_plain_command(line, everyday=True)

    def _near_answer(self, situation: Scope, asked: Asked, words: tuple[str, ...]) -> Outcome | None:
        """A number that is not on the list asks again; a word with one slip in it is mended."""
        if self._lexicon.count(words) is not None:
            self._interpreter.sentence = asked.sentence
            return Clarification("parser.which", {}, asked.key, asked.things)
        known = {word for thing in asked.things for word in self._lexicon.names(situation.state, thing).words}
        near = list(one_edit_from(words[0], known))
        if len(words) > 1 or len(near) != 1 or words[0] in self._lexicon.vocabulary or len(words[0]) < 3:
            return None
        if self._lexicon.language.has_word(words[0]):
            return None
        self._interpreter.note_repair([words[0]], near)
        return self._answer(asked, near[0], mend=False)

    def _correction(self, line: str) -> Outcome | None:
        tokens = self._lexicon.tokens(line)
        if not tokens or tokens[0].word not in self._lexicon["oops"]:
            return None
        word = line[tokens[0].end :].strip(" \t,.!:")
        if "slip" not in self._lines.data or not word:
            return None if tokens[2:] else ParseFailure("parser.oops")  # "oops" may be only a cry
        sentence, start, end = self._lines.data["slip"]
        mended = sentence.spliced(start, end, word)
        return self._interpreter.read(mended) if len(mended.text) <= LONGEST_REWRITE else ParseFailure("parser.oops")
