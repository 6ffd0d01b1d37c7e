"""Writing a file so that a crash or a full disk leaves the earlier one whole."""

import os
import stat
from contextlib import suppress
from pathlib import Path


def write_atomically(path: Path, data: bytes) -> None:
    """Replace the file at `path`, or the one that it links to, all at once. Raises OSError."""
    path = Path(os.path.realpath(path))
    if path.exists() and not path.is_file():
        raise OSError("it is not an ordinary file")
    draft = path.with_name(f".maiar-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        with suppress(OSError):
            draft.chmod(stat.S_IMODE(path.stat().st_mode))
        draft.replace(path)
    except OSError as error:
        if error.filename:  # the draft's name means nothing to a person
            error.filename = str(path)
        raise
    finally:
        with suppress(OSError):
            draft.unlink()
