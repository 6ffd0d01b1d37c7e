"""Puts frames on the screen. This is the only module that calls OpenGL."""

from collections.abc import Iterable

from PIL import Image
from pyglet import gl

from maiar.gui.compositor import Area


class Display:
    """Keeps the frame in a texture, and sends only the parts that changed. Its window's context must be current."""

    def __init__(self) -> None:
        self._size = 0, 0
        self._texture, self._buffer = gl.GLuint(), gl.GLuint()
        gl.glGenTextures(1, self._texture)
        gl.glGenFramebuffers(1, self._buffer)

    def show(self, frame: Image.Image, changed: Iterable[Area]) -> None:
        width, height = frame.size
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._texture)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._buffer)
        if frame.size != self._size:
            self._size, changed = frame.size, [(0, 0, width, height)]
            gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA8, width, height, 0, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, None)
            gl.glFramebufferTexture2D(
                gl.GL_READ_FRAMEBUFFER, gl.GL_COLOR_ATTACHMENT0, gl.GL_TEXTURE_2D, self._texture, 0
            )
        for area in changed:
            part = frame.crop(area).convert("RGBA")
            pixels = part.tobytes("raw", "RGBA", 0, -1)
            place = area[0], height - area[3], *part.size
            gl.glTexSubImage2D(gl.GL_TEXTURE_2D, 0, *place, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels)
        gl.glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, 0)
