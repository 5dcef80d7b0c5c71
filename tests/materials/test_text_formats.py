import pytest

from chalkmark.materials.readers import read

SOURCES = {
    "md": r"""# Café limits

A __limit__ of \(f(x)\) is [a value](https://example.org).

\[ x^2 = 4 \]

- Left
- Right
""",
    "html": r"""<html><head><script>track()</script></head><body><nav>Home</nav>
<h1>Café limits</h1><p>A <b>limit</b> of \(f(x)\) is <a href="/x">a value</a>.</p>
<p hidden>The answer is 2.</p><p>\[ x^2 = 4 \]</p><ul><li>Left<li>Right</ul></body></html>""",
    "tex": r"""\documentclass{article}\newcommand{\sq}[1]{#1^2}\title{Caf\'e limits}
\begin{document}\maketitle
% The answer is 2.
A \textbf{limit} of $f(x)$ is a value\label{x}.
\begin{equation} \sq{x} = 4 \end{equation}
\begin{itemize}\item Left \item Right\end{itemize}
\end{document}""",
}
EXPECTED = [
    "# Café limits",
    "A **limit** of $f(x)$ is a value.",
    "$$x^2 = 4$$",
    "- Left",
    "- Right",
]


def shown(name, text):
    return [block.markdown for block in read(name, text.encode()).blocks]


@pytest.mark.parametrize("suffix", SOURCES)
@pytest.mark.parametrize(
    ("encoding", "newline"),
    [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\r")],
)
def test_every_format_gives_the_same_blocks_however_it_was_saved(suffix, encoding, newline):
    data = SOURCES[suffix].replace("\n", newline).encode(encoding)
    assert [block.markdown for block in read(f"A.{suffix.upper()}", data).blocks] == EXPECTED


def test_plain_text_has_headings_and_lists_and_is_not_taken_for_markdown():
    text = "WEEK ONE\n\n\x1b[32mPens\x1b[0m cost $2 and\nbooks $5, so 2*x*y.\n\n1) Count\n2) Pay"
    assert shown("notes.txt", text) == [
        "## WEEK ONE",
        r"Pens cost \$2 and books \$5, so 2\*x\*y.",
        "1. Count",
        "2. Pay",
    ]


def test_a_few_words_above_a_paragraph_of_plain_text_are_its_heading():
    prose = (
        "Kings could no longer pay for their armies, and so they began to grant land to knights."
    )
    text = f"Feudal Europe\n\n{prose}\n\nThey said:\n\n{prose}\n\nSee you soon\n\nAda"
    assert [line for line in shown("a.txt", text) if "#" in line] == ["## Feudal Europe"]


def test_form_feeds_and_beamer_frames_are_pages():
    assert [block.page for block in read("a.txt", b"One.\fTwo.").blocks] == [1, 2]
    frames = rb"\begin{frame}{Heat}Flows\end{frame}\begin{frame}{Work}\pause Done\end{frame}"
    assert [(block.page, block.text) for block in read("a.tex", frames).blocks] == [
        (1, "Heat"),
        (1, "Flows"),
        (2, "Work"),
        (2, "Done"),
    ]


def test_long_text_turns_its_pages_at_headings():
    text = "".join(f"# Part {n}\n\n{'Some words. ' * 300}\n\n" for n in range(3))
    assert [block.page for block in read("a.md", text.encode()).blocks] == [1, 1, 2, 2, 3, 3]


def test_mathml_becomes_latex():
    root = "<math><mfrac><mn>1</mn><msqrt><mi>x</mi></msqrt></mfrac></math>"
    assert shown("a.html", f"<p>Take {root} here.</p>") == [r"Take $\frac{1}{\sqrt{x}}$ here."]


def test_a_page_of_tags_that_are_never_closed_is_read_to_its_end():
    assert shown("a.html", "<font>word " * 600 + "end")[-1].endswith("word end")


def test_latex_opens_no_other_file_and_survives_a_macro_that_calls_itself(tmp_path):
    (tmp_path / "other.tex").write_text("Elsewhere")
    source = rf"\def\a{{\a\a}} Here \input{{{tmp_path}/other.tex}} \a"
    assert shown("a.tex", source) == ["Here"]
