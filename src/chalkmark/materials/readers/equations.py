"""LaTeX from the equations of Word and PowerPoint (OMML) and of web pages (MathML)."""

import re
import unicodedata
from collections.abc import Iterable

from lxml.etree import _Element

OMML = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"

_OPERATORS = {
    "∑": r"\sum",
    "∏": r"\prod",
    "∫": r"\int",
    "∬": r"\iint",
    "∭": r"\iiint",
    "∮": r"\oint",
    "⋃": r"\bigcup",
    "⋂": r"\bigcap",
}
_ACCENTS = {
    **dict.fromkeys("\u0302^ˆ", r"\hat"),
    **dict.fromkeys("\u0303~˜", r"\tilde"),
    **dict.fromkeys("\u0304\u0305¯‾", r"\bar"),
    **dict.fromkeys("\u0307˙", r"\dot"),
    **dict.fromkeys("\u0308¨", r"\ddot"),
    **dict.fromkeys("\u20d7→", r"\vec"),
}
_SIGNS = str.maketrans(
    {
        **{sign: f"\\{sign}" for sign in "{}%#&_$"},
        **{sign: f"{name} " for sign, name in _OPERATORS.items()},
        **dict.fromkeys("\u2061\u2062\u2063\u2064", ""),
        "\\": r"\backslash ",
        "^": r"\wedge ",
        "~": r"\sim ",
        "−": "-",
    }
)
FUNCTION = re.compile(
    r"(?:arc)?(?:sin|cos|tan)|sinh|cosh|tanh|sec|csc|cot|lim|log|ln|exp|max|min|det"
)
# Each template's fields are the names of an OMML element's parts, or a MathML one's positions.
_OMML_FORMS = {
    "f": r"\frac{<num>}{<den>}",
    "sSup": "{<e>}^{<sup>}",
    "sSub": "{<e>}_{<sub>}",
    "sSubSup": "{<e>}_{<sub>}^{<sup>}",
    "sPre": "{}_{<sub>}^{<sup>}{<e>}",
    "rad": r"\sqrt[<deg>]{<e>}",
    "func": "<fName> <e>",
    "limLow": "<e>_{<lim>}",
    "limUpp": r"\overset{<lim>}{<e>}",
    "bar": r"\overline{<e>}",
}
_MATHML_FORMS = {
    "mfrac": r"\frac{<0>}{<1>}",
    "msup": "{<0>}^{<1>}",
    "msub": "{<0>}_{<1>}",
    "msubsup": "{<0>}_{<1>}^{<2>}",
    "mroot": r"\sqrt[<1>]{<0>}",
    "munder": "<0>_{<1>}",
    "mover": r"\overset{<1>}{<0>}",
    "munderover": "<0>_{<1>}^{<2>}",
}


def from_omml(element: _Element) -> str:
    name = str(element.tag).removeprefix(OMML)
    if name == "r":
        text = "".join(part.text or "" for part in element.iter(f"{OMML}t"))
        return _words(text) if element.find(f".//{OMML}nor") is not None else symbols(text)
    if name.endswith("Pr"):
        return ""
    if name == "m":
        return _matrix(
            map(from_omml, row.findall(f"{OMML}e")) for row in element.findall(f"{OMML}mr")
        )
    children = [(str(child.tag).removeprefix(OMML), from_omml(child)) for child in element]
    parts, operands = dict(children), [text for part, text in children if part == "e"]
    match name:
        case "nary":
            sign = _OPERATORS.get(_option(element, "chr", "∫"), _option(element, "chr", ""))
            return _filled(sign + "_{<sub>}^{<sup>} <e>", parts)
        case "d":
            inside = _option(element, "sepChr", "|").join(operands)
            return _fenced(_option(element, "begChr", "("), inside, _option(element, "endChr", ")"))
        case "acc":
            return _filled(_ACCENTS.get(_option(element, "chr", "^"), r"\hat") + "{<e>}", parts)
        case "eqArr":
            return _matrix([line.replace(r"\&", "")] for line in operands)
        case "f" if _option(element, "type", "bar") == "noBar":
            return _filled(r"{<num> \atop <den>}", parts)
    if name in _OMML_FORMS:
        return _filled(_OMML_FORMS[name], parts)
    return "".join(text for _, text in children)


def from_mathml(element: _Element) -> str:
    for note in element.iterfind("semantics/annotation"):
        if "tex" in note.get("encoding", "").lower():
            return note.text or ""
    name, text = str(element.tag), (element.text or "").strip()
    if name in ("mi", "mn", "mo"):
        return symbols(text)
    if name == "mtext":
        return _words(element.text or "")
    if name == "mtable":
        return _matrix(map(from_mathml, row) for row in element)
    parts = [from_mathml(child) for child in element if "annotation" not in str(child.tag)]
    if name == "mover" and len(parts) == 2 and parts[1] in _ACCENTS:
        return f"{_ACCENTS[parts[1]]}{{{parts[0]}}}"
    if name in _MATHML_FORMS:
        return _filled(_MATHML_FORMS[name], {str(index): part for index, part in enumerate(parts)})
    if name == "mfenced":
        return _fenced(element.get("open", "("), ",".join(parts), element.get("close", ")"))
    return rf"\sqrt{{{''.join(parts)}}}" if name == "msqrt" else "".join(parts)


def _option(element: _Element, name: str, default: str) -> str:
    option = element.find(f"{element.tag!s}Pr/{OMML}{name}")
    return default if option is None else option.get(f"{OMML}val", default)


def _filled(form: str, parts: dict[str, str]) -> str:
    latex = re.sub(r"<(\w+)>", lambda field: parts.get(field[1], ""), form)
    latex = re.sub(r"^\{(\w|\\[a-z]+ )\}(?=[_^])", r"\1", latex)
    return re.sub(r"[_^]\{\}|(?<=\\sqrt)\[\]", "", latex)


def _fenced(opening: str, inside: str, closing: str) -> str:
    return rf"\left{symbols(opening) or '.'} {inside} \right{symbols(closing) or '.'} "


def _matrix(rows: Iterable[Iterable[str]]) -> str:
    body = r" \\ ".join(" & ".join(row) for row in rows)
    return rf"\begin{{matrix}} {body} \end{{matrix}}"


def symbols(text: str) -> str:
    # Office writes an italic x as its own character, which nobody types into a search.
    text = re.sub("[ℎ\U0001d400-\U0001d7ff]", lambda m: unicodedata.normalize("NFKC", m[0]), text)
    return f"\\{text} " if FUNCTION.fullmatch(text) else text.translate(_SIGNS)


def _words(text: str) -> str:
    return r"\text{" + re.sub(r"[\\{}%#&_$^]", " ", text) + "}"
