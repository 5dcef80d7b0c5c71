"""Markdown, with tables, front matter and mathematics between dollar signs or brackets."""

import html
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from mdit_py_plugins.amsmath import amsmath_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

from chalkmark.materials.blocks import Block, Kind, Reading
from chalkmark.materials.markup import FORMULA, escape, formula, is_displayed, table
from chalkmark.materials.readers.html import html_blocks
from chalkmark.materials.readers.paging import paginate
from chalkmark.materials.readers.text import text_of

_PARSER = (
    MarkdownIt("commonmark")
    .enable("table")
    .disable("inline")
    .use(front_matter_plugin)
    .use(dollarmath_plugin, allow_blank_lines=False)
    .use(amsmath_plugin)
)
_INLINE = re.compile(
    rf"""
    (?P<kept> `[^`]+` | {FORMULA.pattern} | \\\\ )
    | \\\( (?P<inline> .{{1,1000}}? ) \\\)
    | \\\[ (?P<display> (?=[^\]]{{0,4000}}?[=^_\\]\s*[^\]]) (?:[^\\]|\\[^\[]){{1,4000}}? ) \\\]
    | !?\[ (?P<label> [^\[\]]* ) \]\( (?:[^()]|\([^()]*\))* \)
    | (?<![\w\\]) (?P<marks> __? ) (?P<stressed> [^_\s$](?:[^_$]*[^_\s$\\])? ) (?P=marks) (?!\w)
    | (?P<entity> &\#?\w+; )
    | (?P<gap> <br\s*/?> )
    | <!--(?:(?!<!--).)*?-->
    | </?(?:a|b|i|u|em|strong|span|img|font|sub|sup|kbd|mark)(?:\s[^<>]*)?/?>
    """,
    re.VERBOSE,
)


def read_markdown(data: bytes) -> Reading:
    tree = SyntaxTreeNode(_PARSER.parse(text_of(data)))
    blocks = [block for node in tree.children for block in _blocks(node, 0)]
    return paginate(_with_stray_punctuation_joined(blocks))


def _blocks(node: SyntaxTreeNode, depth: int) -> Iterator[Block]:
    match node.type:
        case "front_matter":
            for title in re.findall(r"(?m)^title:\s*[\"']?(.+?)[\"']?\s*$", node.content):
                yield Block(Kind.HEADING, escape(title), level=1)
        case "heading":
            text = re.sub(r"\s*\{[#.-][^{}]*\}$", "", _inline(node))
            yield Block(Kind.HEADING, text, level=int(node.tag[1]))
        case "paragraph":
            text = _inline(node)
            yield Block(Kind.FORMULA if is_displayed(text) else Kind.PARAGRAPH, text)
        case "math_block" | "math_block_label" | "amsmath":
            yield Block(Kind.FORMULA, formula(node.content, display=True).text)
        case "fence" if node.info.strip() == "math":
            yield Block(Kind.FORMULA, formula(node.content, display=True).text)
        case "fence" | "code_block":
            yield Block(Kind.CODE, node.content.strip("\n"))
        case "html_block":
            yield from html_blocks(node.content)
        case "table":
            rows = (row for part in node.children for row in part.children)
            yield Block(Kind.TABLE, table(map(_inline, row.children) for row in rows))
        case "list_item":
            yield from _item(node, depth)
        case _:
            for child in node.children:
                yield from _blocks(child, depth)


def _item(node: SyntaxTreeNode, depth: int) -> Iterator[Block]:
    for index, child in enumerate(node.children):
        if index == 0 and child.type == "paragraph":
            number = f"{node.info}. " if node.info else ""
            yield Block(Kind.ITEM, number + _inline(child), level=depth)
        else:
            yield from _blocks(child, depth + 1)


def _inline(node: SyntaxTreeNode) -> str:
    source = " ".join(word for child in node.children for word in child.content.split())
    return _INLINE.sub(_simplified, source).strip()


def _simplified(match: re.Match[str]) -> str:
    """Links and images become their words, and every spelling of emphasis or maths becomes one."""
    if latex := match["inline"] or match["display"]:
        return formula(latex, display=bool(match["display"])).text
    if match["stressed"]:
        marks = "*" * len(match["marks"])
        return f"{marks}{match['stressed']}{marks}"
    if match["entity"]:
        return escape(html.unescape(match["entity"]))
    return match["kept"] or match["label"] or (" " if match["gap"] else "")


def _with_stray_punctuation_joined(blocks: list[Block]) -> list[Block]:
    """Converters leave the comma after a displayed formula at the start of the next paragraph."""
    for index, (block, following) in enumerate(pairwise(blocks)):
        if block.kind is Kind.FORMULA and re.match(r"[.,;](\s|$)", following.text):
            blocks[index] = replace(block, text=f"{block.text[:-2]}{following.text[0]}$$")
            blocks[index + 1] = replace(following, text=following.text[1:].lstrip())
    return blocks
