"""Finds the words for each move, and types them into a real game as a player would."""

from collections.abc import Iterator
from itertools import islice, product

from maiar.analysis.inputs import Inputs
from maiar.game import Game
from maiar.game.turns import Turns
from maiar.language.noun_phrases import as_text
from maiar.model import Entity, Request
from maiar.parser import Clarification, Command
from maiar.parser.outcomes import Outcome
from maiar.parser.unparse import spellings
from maiar.solver.search.lines import Line
from maiar.solver.search.moves import Move, request_for

_MOST_TRIED = 400
_MOST_QUESTIONS = 4


class UntypeableError(Exception):
    """The game would not take any words for a `move`, or with None, the game is not as the search had it."""

    def __init__(self, move: Move | None) -> None:
        self.move = move


class Typist:
    """`lines` is all that it has typed."""

    def __init__(self, game: Game, texts: Inputs) -> None:
        self.game, self._texts = game, texts
        self.lines: list[str] = []

    def type_out(self, way: list[Line]) -> list[str]:
        for line in way:
            if self.game.runtime.state.outcome:
                break
            if len(line) > 1:
                self._type(self._chain(line))
                continue
            requests = self._requests(line[0])
            self._type(self._words_for(requests, line[0][0]))
            for _ in range(_MOST_QUESTIONS):
                if (answer := self._which(requests)) is not None:
                    self._type(answer)
        return self.lines

    def _type(self, line: str) -> None:
        self.lines.append(line)
        self.game.command(line)

    def _word(self, kind: str) -> str:
        return self.game.runtime.state.world.language.first(kind)

    def _requests(self, moves: tuple[Move, ...]) -> list[Request]:
        requests = [request_for(move, self.game.runtime, self._texts) for move in moves]
        if None in requests:
            raise UntypeableError(None)
        return list(filter(None, requests))

    def _chain(self, line: Line) -> str:
        """Each order is worded as things will stand when it is reached, which may be out of earshot."""
        saved, parts = self.game.to_text(), list[str]()
        for moves in line:
            requests = self._requests(moves)
            words = next(self._wordings(requests), None) if parts else self._words_for(requests, moves[0])
            if words is None:
                raise UntypeableError(moves[0])
            parts.append(words.partition(", ")[2] if parts else words)
            Turns(self.game.runtime).obey(Command(requests, listed=len(requests) > 1), typed=False)
        self.game.from_text(saved)
        return f" {self._word('then')} ".join(parts)

    def _words_for(self, requests: list[Request], move: Move) -> str:
        """The first wording that means just this; else one that leads to a question offering it."""
        asking, things = None, {x for request in requests for x in (request.noun, request.second, request.actor)}
        for words in islice(self._wordings(requests), _MOST_TRIED):
            line = " ".join([words, *move.manners])
            outcome = self._parsed(line)
            if isinstance(outcome, Command) and not outcome.rest and _means(outcome.requests, requests):
                return line
            if isinstance(outcome, Clarification) and not things.isdisjoint(outcome.things):
                asking = asking or line
        if asking is None:
            raise UntypeableError(move)
        return asking

    def _wordings(self, requests: list[Request]) -> Iterator[str]:
        request, state = requests[0], self.game.runtime.state
        if request.action == "answer":
            yield as_text(request.text)
            yield from spellings(self.game.world.grammar, state, Request("say", request.actor, text=request.text))
        things = list(filter(None, (request.noun, request.second, request.actor if request.ordered else None)))
        for names in product(*map(self._names, things)):
            called = dict(zip(things, names, strict=True))
            if request.noun is not None:
                others = (self._names(x.noun)[0] for x in requests[1:] if x.noun)
                called[request.noun] = f" {self._word('and')} ".join([called[request.noun], *others])
            for line in spellings(self.game.world.grammar, state, request, called=called):
                yield f"{called[request.actor]}, {line}" if request.ordered else line

    def _names(self, thing: Entity) -> list[str]:
        state = self.game.runtime.state
        if thing is state.player:
            return [self._word("me")]
        name, holder = state.get(thing, "name"), state.location(thing)
        names = [name, *filter(None, map(str.strip, (state.get(thing, "aka") or "").split(",")))]
        if holder is state.player:
            return [*names, f"{self._word('own')} {name}"]
        if holder and holder.sort == "thing":
            names += (f"{name} {x} {state.get(holder, 'name')}" for x in state.world.language.lists["within"][:2])
        return names

    def _parsed(self, line: str) -> Outcome | None:
        runtime, found = self.game.runtime, []

        def parse() -> str:
            with runtime.peek(aloud=True):
                found.append(runtime.parser.first(line))
            return "done"

        runtime.guarded(parse)
        runtime.out.take()
        return found[0] if found else None

    def _which(self, requests: list[Request]) -> str | None:
        """The answer to "which do you mean?", if the parser has asked."""
        parser, nested = self.game.runtime.parser, None
        asked, named = parser.asked, (requests[0].noun, requests[0].second)
        for at in range(len(parser.choices()) if asked else 0):
            outcome = self._parsed(str(at + 1))
            if isinstance(outcome, Command) and _means(outcome.requests, requests):
                return str(at + 1)
            if isinstance(outcome, Clarification) and asked and asked.things[at] in named:
                nested = str(at + 1)
        return nested


def _means(parsed: list[Request], wanted: list[Request]) -> bool:
    return list(map(_gist, parsed)) == list(map(_gist, wanted))


def _gist(request: Request) -> object:
    """The parser chooses for itself between identical things."""
    things = [thing and thing.node for thing in (request.actor, request.noun, request.second)]
    action = "answer" if request.action == "say" and request.noun is None else request.action
    return action, things, request.direction, request.text and request.text.lower(), request.number
