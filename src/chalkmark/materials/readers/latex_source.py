"""Tidying LaTeX before it is parsed: comments out, the author's own macros written in full."""

import re
from typing import NamedTuple

_GROUP = r"\{((?:[^{}]|\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\})*)\}"
_LISTING_OR_COMMENT = re.compile(
    r"\\begin\{(verbatim|lstlisting|minted|comment)\}(?:\[[^\]\n]*\])?(?:\{\w+\})?"
    r"(.*?)(?:\\end\{\1\}|\Z)"
    r"|(\\verb([^\w\s*])[^\n]*?\4|\\.)|(?m:^[ \t]*%[^\n]*\n)|%[^\n]*",
    re.DOTALL,
)
_DEFINITION = re.compile(
    r"\\((?:re)?newcommand|providecommand|def|DeclareMathOperator)\*?\s*\{?\\([a-zA-Z]+)\}?"
    rf"\s*(?:\[(\d)\]|((?:#\d)+))?\s*{_GROUP}"
)
_ARGUMENT = re.compile(rf"\s*(?:{_GROUP}|(\\[a-zA-Z]+|\S))")
_FRAME = re.compile(rf"\\begin\{{frame\}}(?:\[[^\]]*\])?[ \t]*(?:{_GROUP})?")
_BEAMER_BOX = re.compile(rf"\\begin\{{(?:alert|example)?block\}}{_GROUP}")
_OVERLAY = re.compile(r"(\\[a-zA-Z]+|\\begin\{\w+\})<[\d+,.| -]+>")
_ROUNDS = 6
_MOST_GROWTH = 1_000_000


class _Macro(NamedTuple):
    arguments: int
    body: str


def prepare(source: str) -> tuple[str, list[str]]:
    """The title and body, and the code listings, whose places are marked by their numbers."""
    listings: list[str] = []

    def set_aside(match: re.Match[str]) -> str:
        if match[1] in (None, "comment"):
            return match[3] or ""
        listings.append(match[2].strip("\n"))
        return f"\n\n\ue000{len(listings) - 1}\ue001\n\n"

    source = _LISTING_OR_COMMENT.sub(set_aside, source.replace("\ue000", ""))
    macros = {
        name: _Macro(
            int(count or len(parameters) // 2),
            rf"\operatorname{{{body}}}" if command == "DeclareMathOperator" else body,
        )
        for command, name, count, parameters, body in _DEFINITION.findall(source)
    }
    preamble, _, body = _DEFINITION.sub("", source).rpartition(r"\begin{document}")
    title = re.search(rf"\\title(?:\[[^\]]*\])?{_GROUP}", preamble)
    body = (title[0] if title else "") + body.partition(r"\end{document}")[0]
    for _ in range(_ROUNDS):
        body = _expanded(body, macros, room=len(source) * 3 + _MOST_GROWTH)
    body = _OVERLAY.sub(r"\1", body)
    body = _FRAME.sub(r"\\begin{frame}\\frametitle{\1}", body)
    body = _BEAMER_BOX.sub(r"\n\n\\textbf{\1}\n\n", body)
    body = re.sub(r"\\verb([^\w\s*])(.*?)\1", _typewritten, body)
    return re.sub(r"\\end\{(?:alert|example)?block\}", "\n\n", body), listings


def _typewritten(match: re.Match[str]) -> str:
    text = re.sub(r"[{}%&$#_]", r"\\\g<0>", match[2].replace("\\", r"\textbackslash "))
    return rf"\texttt{{{text}}}"


def _expanded(source: str, macros: dict[str, _Macro], room: int) -> str:
    """One round of expansion. A macro that calls itself stops when there is no more `room`."""
    parts, done = [], 0
    room -= len(source)
    for use in re.finditer(r"\\(?:([a-zA-Z]+)|.)", source):
        macro = macros.get(use[1])
        if macro is None or use.start() < done:
            continue
        body, end = macro.body, use.end()
        for number in range(1, macro.arguments + 1):
            if argument := _ARGUMENT.match(source, end):
                value, end = argument[1] or argument[2] or "", argument.end()
                room -= len(value) * body.count(f"#{number}")
                body = body.replace(f"#{number}", value if room > 0 else "")
        room -= len(macro.body)
        if room < 0:
            break
        parts += [source[done : use.start()], body]
        done = end
    return "".join([*parts, source[done:]])
