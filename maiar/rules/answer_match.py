"""Which of a question's answers a typed text picks."""

from functools import partial

from maiar.language import word_forms
from maiar.model import Language
from maiar.rules.rule import Rule
from maiar.rules.subjects import Subjects, content_words, is_catch_all


def best_answer(subjects: Subjects, text: str, answers: list[Rule], *, loosely: bool) -> Rule | None:
    """By number, label, phrase or ordinal. `loosely`, by part of a label, a subject within it, or as a catch-all."""
    choices = [rule for rule in answers if rule.sort == "choice"]
    if loosely:
        return _loose_answer(subjects, text, answers, choices)
    language = subjects.language
    content = partial(content_words, language)
    typed = content(text)
    for number, rule in enumerate(choices, 1):
        if typed in (
            (str(number),),
            language.words(word_forms.numeral(language, number)),
            content(rule.node.attrs["label"]),
        ):
            return rule
    for rule in answers:
        if typed in map(content, language.lists[rule.sort] if rule.sort in ("yes", "no") else subjects.phrases(rule)):
            return rule
    place = language.meanings("ordinals").get(" ".join(word for word in typed if word not in language.lists["one"]))
    return choices[int(place) - 1] if place and place.isdecimal() and 0 < int(place) <= len(choices) else None


def _loose_answer(subjects: Subjects, text: str, answers: list[Rule], choices: list[Rule]) -> Rule | None:
    content = partial(content_words, subjects.language)
    telling = {word for word in content(text) if len(word) > 2}
    fitting = [x for x in choices if telling and telling <= set(content(x.node.attrs["label"]))]
    others = [rule for rule in answers if any(subjects.is_meant(text, subject) for subject in rule.about)]
    others += [rule for rule in answers if rule.sort == "answer" and is_catch_all(rule)]
    return fitting[0] if len(fitting) == 1 else next(iter(others), None)


def is_farewell(language: Language, text: str) -> bool:
    phrases = (*language.lists["cancel"], *language.lists["farewell"])
    return content_words(language, text) in (content_words(language, phrase) for phrase in phrases)
