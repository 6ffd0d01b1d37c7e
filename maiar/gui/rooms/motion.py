"""Something that takes time."""

from typing import NamedTuple

from maiar.gui.canvas import Canvas


class Motion(NamedTuple):
    began: float
    seconds: float

    def share(self, canvas: Canvas) -> float:
        """How far it has got, from 0 to 1. Until it is over, this asks for another frame."""
        if canvas.now >= self.began + self.seconds:
            return 1
        canvas.changes_in()
        return (canvas.now - self.began) / self.seconds

    def eased(self, canvas: Canvas) -> float:
        share = self.share(canvas)
        return share * share * (3 - 2 * share)
