"""Images at the size they are wanted. They are drawn in the background, so that asking never waits."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Iterable

from PIL import Image

from maiar.gui.raster import Job, Rasteriser
from maiar.present.file_watch import FileWatch
from maiar.present.skins import Artwork
from maiar.source import FileError

_KEPT_PIXELS = 48_000_000
Frames = tuple[Image.Image, ...]


class Art:
    """`on_drawn` is called, from another thread, when something that a frame lacked is ready."""

    def __init__(self, watch: FileWatch) -> None:
        self.on_drawn: Callable[[], object] = lambda: None
        self.failed: dict[Artwork, FileError] = {}
        self._drawn: OrderedDict[Job, Frames] = OrderedDict()
        self._stale: set[Job] = set()
        self._stand_ins: dict[Job, Frames] = {}
        self._asked: dict[Job, None] = {}
        self._using: set[Job] = set()
        self._on_show: set[Job] = set()
        self._wanted: list[Job] = []
        self._ahead: list[Job] = []
        self._age = 0
        self._closed = False
        self._changed = threading.Condition()
        self._rasteriser = Rasteriser(watch)
        self._thread = threading.Thread(target=self._work, name="art", daemon=True)
        self._thread.start()

    @property
    def lacking(self) -> int:
        """How many images this frame has asked for in vain."""
        return len(self._asked)

    def get(self, artwork: Artwork, size: tuple[int, int], pixel: int = 0) -> Image.Image | None:
        frames = self.frames(Job(artwork, size, pixel=pixel))
        return frames[0] if frames else None

    def frames(self, job: Job) -> Frames:
        """What is ready: the image, the same at another size stretched to fit, or nothing yet."""
        with self._changed:
            if self._is_needed(job):
                self._asked[job] = None
            if job in self._drawn:
                self._drawn.move_to_end(job)
                self._using.add(job)
                return self._drawn[job]
            if job not in self._stand_ins and job in self._asked:
                alike = (self._drawn[old] for old in reversed(self._drawn) if old._replace(size=job.size) == job)
                frames = next(alike, ()) if job.size[0] * job.size[1] * job.frames < _KEPT_PIXELS else ()
                self._stand_ins[job] = tuple(frame.resize(job.size, Image.Resampling.NEAREST) for frame in frames)
            return self._stand_ins.get(job, ())

    def end_frame(self) -> None:
        """Draw what this frame lacked, smallest first, and give up on what only earlier frames wanted."""
        with self._changed:
            self._stand_ins = {job: frames for job, frames in self._stand_ins.items() if job in self._asked}
            self._wanted, self._asked = sorted(self._asked, key=lambda job: job.size[0] * job.size[1]), {}
            self._on_show, self._using = self._using, set()
            if self._wanted:
                self._changed.notify_all()

    def draw_ahead(self, jobs: Iterable[Job]) -> None:
        """Draw these when there is nothing more pressing."""
        with self._changed:
            self._ahead = list(jobs)
            self._changed.notify_all()

    def wait(self, seconds: float | None = None) -> bool:
        """Wait for what the last frame lacked. False if it lacked nothing."""
        with self._changed:
            lacked = bool(self._wanted)
            self._changed.wait_for(lambda: not any(map(self._is_needed, self._wanted)), seconds)
            return lacked

    def refresh(self) -> None:
        """Files have changed. Each image stays on show until its new drawing is ready."""
        with self._changed:
            self._stale, self.failed = set(self._drawn), {}
            self._age += 1

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        self._rasteriser.close()

    def _is_needed(self, job: Job) -> bool:
        return (job not in self._drawn or job in self._stale) and job.artwork not in self.failed

    def _next(self) -> Job | None:
        job = next(filter(self._is_needed, self._wanted), None)
        while job is None and self._ahead:
            job = next(filter(self._is_needed, [self._ahead.pop(0)]), None)
        return job

    def _work(self) -> None:
        while True:
            with self._changed:
                while not self._closed and (job := self._next()) is None:
                    self._changed.wait()
                if self._closed or job is None:
                    self._rasteriser.close()
                    return
                age = self._age
            try:
                result: Frames | FileError = self._rasteriser.draw(job)
            except FileError as error:
                result = error
            with self._changed:
                if age == self._age:
                    self._store(job, result)
                self._changed.notify_all()
                awaited = not self._closed and (job in self._wanted or job in self._asked)
            if awaited:
                self.on_drawn()

    def _store(self, job: Job, result: Frames | FileError) -> None:
        self._stale.discard(job)
        self._drawn.pop(job, None)
        if isinstance(result, FileError):
            self.failed = {**self.failed, job.artwork: result}
            return
        self._drawn[job] = result
        pixels = sum(kept.size[0] * kept.size[1] * kept.frames for kept in self._drawn)
        for old in list(self._drawn):
            if pixels > _KEPT_PIXELS and old not in self._on_show and old not in self._wanted:
                del self._drawn[old]
                pixels -= old.size[0] * old.size[1] * old.frames
