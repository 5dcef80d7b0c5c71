"""Rewrites markup, code and spoken mathematics as the notation that `maths` reads."""

import html
import re
import unicodedata
from collections.abc import Callable

from chalkmark.dialogue.leaks.reading.numerals import ORDINALS, in_digits

Replacement = str | Callable[[re.Match[str]], str]
Rules = list[tuple[re.Pattern[str], Replacement]]


def _rules(*pairs: tuple[str, Replacement]) -> Rules:
    return [(re.compile(pattern, re.IGNORECASE | re.MULTILINE), new) for pattern, new in pairs]


_WORD = r"(?!(?:sin|cos|tan|sec|log|exp|sqrt|theta|alpha|beta|lambda|omega)\b)[a-z']{3,}"
_TERM = r"(?:\([^()]*\)|-?[\w.]{0,20}\w)"
_PLUS = r"(?:plus|minus|[-+−])"
_LENGTH = r"((?:kilo|centi|milli)?met(?:er|re)s?|[kcm]?m|feet|foot|inch(?:es)?|miles?)"
_OPERAND = r"(?:squared|cubed|pi|theta|xy|ab|ac|ad)\b"
_CIRCULAR = r"\b(?:the )?(sin|cos|tan|sec)(?:e|ine|gent|ant)?"
_PREFIXES = {"nano": "n", "micro": "µ", "milli": "m", "kilo": "k", "mega": "M", "giga": "G"}
_SYMBOLS = {
    "amp": "A", "ampere": "A", "volt": "V", "ohm": "Ω", "farad": "F", "coulomb": "C",
    "joule": "J", "watt": "W", "newton": "N", "pascal": "Pa", "hertz": "Hz", "tesla": "T",
}  # fmt: skip
_MARKUP = _rules(
    (r"\[(?:S|\^)\d+\]|^ *(?:> ?)+|^ *#+ |^ *[-*+•] (?=\S)", ""),
    (r"<sup>(.*?)</sup>", r"^(\1)"),
    (r"</?(?:b|i|u|em|strong|span|sub|code|pre|p|br|details|summary|mark)\b[^<>]*>|<!--|-->", " "),
    (r"(?:```|~~~)[a-z]*|`|~~|\|\|", " "),
    (r"(?<![\w)*])(\*{1,3}|_{1,3})(?=[^\s*_])([^\n]*?[^\s*_])\1(?![\w(*])", r"\2"),
    (r"\\(?:boxed|fbox)\b", r" answer: \\boxed"),
    (r"(?<!\\)\\([*_#>.+=-])", r"\1"),
    (r"(?<=[\da-z]) \([a-z]{3,}(?: [\w']+)*\)(?= ?[-+*×/=] )", ""),
    (r"[‘’]", "'"),
    (r"[\"“”]", " "),
    (
        rf"—|(?:(?<=[a-z]{{4}})|(?<=[!?.,]))\s[-–]\s(?![\d.]*[a-z]\b)"
        rf"|\s[-–]\s(?=(?:a |i )?{_WORD}\b)",
        ", ",
    ),
    (r"(?<=\d)-(?=[a-z]{4})", " "),
    (r"(?:⟨|\\langle)([^⟩\n]*?)(?:⟩|\\rangle)", r"(\1)"),
    (r"<((?: ?[-−]?[\w./]+ ?,)+ ?[-−]?[\w./]+ ?)>(?! ?-?\d)", r"(\1)"),
    (r"(?<=\d)_(?=\d{3}\b)", ""),
)
_CODE = _rules(
    (r"\b(?:math|np|numpy|sp|sympy)\.(?=[a-z])", ""),
    (r"\b(?:Fraction|Rational)\((-?\d+), ?(\d+)\)", r"(\1/\2)"),
    (r"\b(?:print(?:ln|f)?|console\.log|disp)\((.{1,300})\)", r"result: \1"),
    (r"\b(?:array|Matrix|float|int)(?=\()", ""),
    (r"\bpow\(([^(),]+),([^(),]+)\)", r"(\1)^(\2)"),
    (r"===?|:=|<-(?= )", "="),
    (r"(?<=\s)(?:#|//) ?(?:=>|->)?(?=\s)|>>>", " ; "),
)
_REFERENCES = _rules(
    (
        r"\b(steps?|pages?|pp?\.|examples?|exercises?|sections?|chapters?|figures?|fig\.|tables?|"
        r"slides?|lectures?|questions?|problems?|parts?|theorems?|definitions?|lines?|rows?|"
        r"columns?|hints?|rules?|weeks?|units?|lessons?|cases?|methods?|attempts?|equations?|eq\.|§)"
        r" ?[#(]?\d+(?:\.\d+)*(?:(?:, | and | to |[-–])\d+(?:\.\d+)*(?= ?[a-z.,;:)]))*+"
        r"(?![\w^/]| ?[-+*=<>] ?[\w(])\)?",
        r"\1",
    ),
    (r"\b\d+(?:st|nd|rd|th)\b(?! power)|\b[123]-?D\b(?= [a-z]{3})", "nth"),
    (r"\b\d+ (?=(?:decimal places?|significant|sig figs?|s\.f\.|d\.p\.))", ""),
)
_SPOKEN = _rules(
    (r"\bnegative (?=\d|pi\b|infinity|[b-z]\b|sin|cos|root|sqrt)", "-"),
    (r"\bplus or minus ", "±"),
    (r"\b(rank|trace|degree|dimension)[- ](?=\d)", r"\1 is "),
    (r"(?<!\b[a-z])(?<!\b[a-z] )(?:→|⟶|\\to\b|->)|(?<=/[a-z] )(?:→|\\to\b|->)", " tends toward "),
    (rf"(^|[=(,:]|\b(?!{_OPERAND})[a-z']{{2,}}) ?\bminus (?=\d|[b-z]\b|pi\b)", r"\1 -"),
    (r"(?<![\d(\[{,])(0|(?<== )\d+),(\d\d?)(?![\d,)\]}])", r"\1.\2"),
    (r"\b(?:1/2 (?=the )|half )(?:of )?(?=\d|the (?:natural|sine|cosine|square root))", "0.5 × "),
    (r"(?<![\w.])([\d.]+) (?:more|greater) than (-?[\d.]*\d|e\b|pi\b)", r"\2 + \1"),
    (r"(?<![\w.])([\d.]+) (?:less|fewer) than (-?[\d.]*\d|e\b|pi\b)", r"\2 - \1"),
    (r"\b(?:the|a) (?:whole )?(?:number|integer) between (-?\d+) and (-?\d+)", r"(\1 + \2)/2"),
    (r"(?<![\w.-])([\d.]*\d),? but negative\b", r"-\1"),
    (r",(?= (?:plus|minus|times) \d+[.!]?$)| ?\+ ?(?:\.\.\.|…|\\[lc]?dots)(?! ?\+)", ""),
    (
        r"\b(?:slope|gradient) (?:is |of )?([-−]?[\d./]*\d)\D{1,30}"
        r"(?:intercept|y[- ]axis) (?:is |of |at )?([-−]?[\d./]*\d)",
        r"y = (\1)x + \2",
    ),
    (r"\b([fgh])(?:⁻¹|\^[({]?[-−]1[)}]?)(?=\([a-z]\))", r"\1"),
    (r"\b(it|everything) (?:vanishes|cancels out)\b", r"\1 is 0"),
    (r"\blog(?=\([^(),]*[a-z](?:[^(),]|\([^()]*\))*\))", "ln"),
    (rf"\b({_TERM} {_PLUS} {_TERM}) over ({_TERM} {_PLUS} {_TERM})", r"(\1)/(\2)"),
    (r"(?<=\b[b-z\d)]),(?= (?:plus|minus) )", ""),
    (rf"\b({_TERM} {_PLUS} {_TERM}),? all (?:over|divided by) ", r"(\1)/"),
    (r"(\d+/\d+) of (?=[b-z]\b|\(|pi\b|sin|cos|ln|sqrt)", r"(\1) × "),
    (r"\bper ?cent\b", "%"),
    (r"(?<=\d) (?:out of|in) (?=\d)", "/"),
    (rf"\b(?:the )?(?:square )?root (?:of )?(?=\d|[b-z]\b|pi\b|\()({_TERM})", r"sqrt(\1)"),
    (r"\b(?:the )?natural log(?:arithm)? (?:of )?", "ln "),
    (r"\beuler's number\b", "e"),
    (rf"{_CIRCULAR} squared (?:of )?", r"\1^2 "),
    (rf"{_CIRCULAR} (?:of )?(?=\d|[b-z]\b|theta|\()", r"\1 "),
    (r"\b(ln|log) of ", r"\1 "),
    (
        rf" to the (?a:({'|'.join(ORDINALS)}))(?: power)?\b",
        lambda found: f"^{ORDINALS[found[1].lower()]}",
    ),
    (
        r"(?<=\b[a-z\d)]) (?:raised )?to the (?:power (?:of )?)?(-?\d+ ?[b-z]\b|-?\d+|-?[b-z]\b)",
        r"^(\1)",
    ),
    (r"\btwice (?=\d|[b-z]\b|sin|cos|sqrt)", "2*"),
    (r"\bplus (?:a|an arbitrary|some) constant\b", "+ C"),
    (r"\bnumerator (?:is|of) (-?\d+)\b\D{1,40}\bdenominator (?:is|of) (\d+)", r"result is \1/\2"),
)
_UNITS = _rules(
    (r"\b(?:an?|1) (hour|minute|second|day|year|metre|meter|mile) and 1/2", r"1.5 \1s"),
    (
        r"\b(\d+) (hours?|h|minutes?|feet),? (?:and )?(\d+) (min\w*|sec\w*|inches)",
        r"(\1 \2 + \3 \4)",
    ),
    (r"(?<=/\d) (?:of )?an? (amp|hour|second|minute|metre|meter|joule|litre|liter)\b", r" \1"),
    (r"\bkilowatt[- ]hours?\b", "kWh"),
    (r"\bwatt[- ]hours?\b", "Wh"),
    (r"\bnewton[- ]seconds?\b", "N·s"),
    (r"\bnewton-(?=met)", "newton "),
    (
        rf"\b(?a:({'|'.join(_PREFIXES)})-?({'|'.join(_SYMBOLS)}))s?\b",
        lambda found: _PREFIXES[found[1].lower()] + _SYMBOLS[found[2].lower()],
    ),
    (rf"\bsquare {_LENGTH}\b", r"\1^2"),
    (rf"\bcubic {_LENGTH}\b", r"\1^3"),
    (r"\bper second per second\b", "per second^2"),
    (
        r"(\d [a-z]+) (?:per|an?|each|every) (second|hour|minute|kilogram|metre|meter|mole)\b",
        r"\1/\2",
    ),
    (r"\bdegrees? (?:celsius|centigrade|C)\b", "°C"),
    (r"\bdegrees? (?:fahrenheit|F)\b", "°F"),
    (r"(?<=\d) cents\b", "%"),
    (r"(?<=\d) a (?=[a-z]{3})", " each "),
    (r"(?<=\$)(\d+)k\b(?! ?[-+=$])", r"\g<1>000"),
)
_LIST_ITEM = re.compile(r"^ *\(?(\d{1,3})([.)])(?=\s|$)", re.MULTILINE)
_SPELT_OUT = re.compile(r"\b[A-Za-z]([-. ])(?:[A-Za-z]\1){2,}[A-Za-z]\b")


def plain(text: str) -> str:
    text = "".join(map(_ordinary, html.unescape(text)))
    text = _SPELT_OUT.sub(lambda found: found[0].replace(found[1], ""), text)
    text = _apply(_CODE, _without_list_numbers(_apply(_MARKUP, text)))
    return _apply(_REFERENCES + _SPOKEN + _UNITS, in_digits(text))


def _apply(rules: Rules, text: str) -> str:
    for pattern, replacement in rules:
        text = pattern.sub(replacement, text)
    return text


def _ordinary(character: str) -> str:
    """Drops what is invisible, and undoes decorated forms such as ５, 𝟓 and ⑤."""
    if character.isascii():
        return character
    if unicodedata.category(character) in ("Cf", "Me") or character == "\ufe0f":
        return ""
    if character.isdecimal():
        return str(int(character))
    decorated = unicodedata.decomposition(character).startswith(("<wide", "<circle", "<noBreak"))
    is_styled = decorated or "\U0001d400" <= character <= "\U0001d7ff"
    return unicodedata.normalize("NFKC", character) if is_styled else character


def _without_list_numbers(text: str) -> str:
    """A list counts up from 1. Any other number that begins a line is a value."""
    last = 0

    def rewrite(found: re.Match[str]) -> str:
        nonlocal last
        has_item = text[found.end() :].partition("\n")[0].strip()
        if has_item and int(found[1]) in (1, last + 1):
            last = int(found[1])
            return ""
        return f"{found[1]} ;"

    return _LIST_ITEM.sub(rewrite, text)
