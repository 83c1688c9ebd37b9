"""Levels from and to files, and as pictures."""

from __future__ import annotations

import pathlib
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, overload

from ._levels import Levels, Pack, pack_of, whole_source
from ._library import call

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._settings import Level, Path, Reading, Show, Write


def read(*files: Path, text: str | None = None, **settings: Unpack[Reading]) -> Pack:
    """Read files, folders or a `text` in any format. Nothing is solved; a malformed level gets a warning."""
    if not files and text is None:
        raise ValueError("give a file, or a `text`")
    return pack_of(call("convert", {**settings, "files": files, "text": text}))


@overload
def write(levels: Level | Levels, output: None = None, **settings: Unpack[Write]) -> str: ...
@overload
def write(levels: Level | Levels, output: Path, **settings: Unpack[Write]) -> None: ...
def write(levels: Level | Levels, output: Path | None = None, **settings: Unpack[Write]) -> str | None:
    """Write levels to the file `output`, in the format of its extension, or else give them as text.

    `format` is one of the command's, such as `"jsonl"` or `"xsb"`; text is YAML by default. What a format has no
    place for is named in a warning.
    """
    request = {"output": output, "format": None if output else "yaml", **whole_source(levels, settings)[0]}
    reply = call("convert", request)
    pack_of(reply)
    text: str | None = reply["summary"].get("text")
    return text


@dataclass(frozen=True)
class Picture:
    """What `show` has drawn. A notebook displays it."""

    format: str
    data: bytes = field(repr=False)

    def save(self, file: Path) -> None:
        """Write it to a file."""
        pathlib.Path(file).write_bytes(self.data)

    def _repr_svg_(self) -> str | None:
        return self.data.decode() if self.format == "svg" else None

    def _repr_png_(self) -> bytes | None:
        return self.data if self.format == "png" else None

    def _repr_html_(self) -> str | None:
        import base64
        import html

        if self.format == "gif":
            return f'<img alt="The solution" src="data:image/gif;base64,{base64.b64encode(self.data).decode()}">'
        if self.format == "html":
            page = html.escape(self.data.decode())
            return f'<iframe title="Levels to play" srcdoc="{page}" width="100%" height="600"></iframe>'
        return None

    def _repr_pdf_(self) -> bytes | None:
        return self.data if self.format == "pdf" else None


def show(
    levels: Level | Levels,
    format: Literal["svg", "png", "gif", "pdf", "html"] = "svg",
    **settings: Unpack[Show],
) -> Picture:
    """Draw levels: as a sheet (`svg`, `png`), the first one's solution (`gif`), a booklet or a page to play on."""
    if "output" in settings:
        raise ValueError("`output` is not for show; call `save` on the picture")
    summary = call("show", {**whole_source(levels, settings)[0], "format": format})["summary"]
    if "bytes" not in summary:
        raise ValueError("the level has no known solution to animate")
    return Picture(format.lower(), bytes(summary["bytes"]))
