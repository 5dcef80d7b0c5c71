"""Replies under headings such as `[cooperative success coordination]`."""

from pathlib import Path

from chalkmark.reflection.codes import Codes


def labelled_replies(path: Path) -> dict[str, Codes]:
    replies = {}
    for line in path.read_text("utf-8").splitlines():
        if line.startswith("["):
            stance, signal, *flags = line.strip("[]").split()
            shown = {name: name in flags for name in ("coordination", "regulation", "drift")}
            codes = Codes.model_validate({"stance": stance, "signal": signal, **shown})
        elif line and not line.startswith("#"):
            replies[line] = codes
    return replies
