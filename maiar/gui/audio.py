"""Plays sounds through pyglet. Whatever goes wrong, the game goes on in silence."""

import io
from collections.abc import Callable
from typing import Any

from maiar.source import Files

_VOICES = 16


class PygletSpeaker:
    def __init__(self, files: Callable[[], Files]) -> None:
        self._files = files
        self._voices: list[Any] = []
        self._loop: Any = None
        self._looped: str | None = None

    def play(self, name: str, volume: float) -> None:
        if player := self._start(name, volume, loop=False):
            self._voices.append(player)
        if len(self._voices) > _VOICES:
            self._voices.pop(0).delete()

    def loop(self, name: str | None, volume: float) -> None:
        if self._loop is not None and name == self._looped:
            self._loop.volume = volume
            return
        if self._loop is not None:
            self._loop.delete()
        self._loop, self._looped = self._start(name, volume, loop=True) if name else None, name

    def close(self) -> None:
        self.loop(None, 0)
        while self._voices:
            self._voices.pop().delete()

    def _start(self, name: str, volume: float, *, loop: bool) -> Any:
        try:
            # Opening the audio device takes time, which a silent world should not spend.
            from pyglet import media

            driver = media.get_audio_driver()  # type: ignore[no-untyped-call]
            if type(driver).__name__ in ("NoneType", "SilentDriver"):
                return None
            player = media.Player()
            player.queue(media.load(name, io.BytesIO(self._files().read(name))))
            player.volume, player.loop = volume, loop
            player.play()
        except Exception:  # each driver and decoder raises its own types
            return None
        return player
