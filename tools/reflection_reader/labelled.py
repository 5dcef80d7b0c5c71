"""Replies under headings such as `[cooperative success coordination]`."""

from pathlib import Path

from chalkmark.reflection.codes import Codes


def headed_replies(path: Path) -> dict[str, str]:
    replies = {}
    for line in path.read_text("utf-8").splitlines():
        if line.startswith("["):
            heading = line.strip("[]")
        elif line and not line.startswith("#"):
            replies[line] = heading
    return replies


def labelled_replies(path: Path) -> dict[str, Codes]:
    return {reply: _codes(*heading.split()) for reply, heading in headed_replies(path).items()}


def _codes(stance: str, signal: str, *flags: str) -> Codes:
    shown = {name: name in flags for name in ("coordination", "regulation", "drift")}
    return Codes.model_validate({"stance": stance, "signal": signal, **shown})
