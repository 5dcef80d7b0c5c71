"""Cuts pasted working into steps."""

import re

_LAYOUT = re.compile(
    r"\\(?:begin|end)\{(?:align|aligned|gather|gathered|equation|eqnarray|split|multline)\*?\}"
)
_MARKS = re.compile(r"\\begin\{|\\end\{|\\\\(?:\[\w+\])?|\\.|[\n(){}\[\]]")
_FENCE = re.compile(r"^[ \t]*(?:```\w*|[-=_*]{3,})[ \t]*$", re.MULTILINE)
_DISPLAY = re.compile(r"\$\$(.*?)\$\$|(?<!\\)\\\[(.*?)\\\]", re.DOTALL)
_UNFINISHED = re.compile(r"(?:[-+*/=×·−]|\\cdot|\\times)$")
_LONGEST_WRAP = 8


def split_steps(working: str) -> list[str]:
    """One step a line, or a row of an `align` block. A matrix or an open bracket may span lines."""
    text = _FENCE.sub("", working.replace("\r\n", "\n").replace("\r", "\n"))
    text = _LAYOUT.sub("\n", _DISPLAY.sub(_opened_out, text))
    steps: list[str] = []
    for line in filter(None, (each.strip() for each in _lines(text))):
        if steps and _UNFINISHED.search(steps[-1]) and not line.startswith(("=", "&")):
            steps[-1] += f" {line}"
        else:
            steps.append(line.removeprefix("&").strip())
    return [step for step in steps if step.strip("$ ")]


def _opened_out(display: re.Match[str]) -> str:
    """A display of several lines loses its delimiters, which would end up in different steps."""
    inside = display[1] or display[2] or ""
    return f"\n{inside}\n" if "\n" in inside or _LAYOUT.search(inside) else display[0]


def _lines(text: str) -> list[str]:
    lines: list[str] = []
    start = environments = brackets = 0
    for mark in _MARKS.finditer(text):
        environments += (mark[0] == "\\begin{") - (mark[0] == "\\end{")
        brackets += (mark[0] in ("(", "[")) - (mark[0] in (")", "]"))
        if mark[0] != "\n" and not mark[0].startswith("\\\\"):
            continue
        if environments <= 0 and not (brackets > 0 and _closes_soon(text, mark.end(), brackets)):
            lines.append(text[start : mark.start()])
            start, environments, brackets = mark.end(), 0, 0
    return [*lines, text[start:]]


def _closes_soon(text: str, start: int, depth: int) -> bool:
    """Otherwise the bracket was left open by mistake, and must not swallow the next steps."""
    for line in text[start : start + 2000].split("\n")[:_LONGEST_WRAP]:
        for char in line:
            depth += (char in "([") - (char in ")]")
            if depth == 0:
                return True
            if char == "=":
                return False
    return False
