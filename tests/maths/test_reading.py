import pytest

from chalkmark.maths import LimitError, ReadError, find_maths, read, to_text


@pytest.mark.parametrize(
    "spellings",
    [
        ["2*x^2", "2x²", "2x^{2}", "2 x**2"],
        ["sin(x)^2", "sin^2 x", r"\sin^2 x", "sin²x"],
        ["1/2*m*v^2", "1/2 mv^2", r"\frac12 mv^2", "½mv²"],
        ["dy/dx", r"\frac{dy}{dx}"],
        ["abs(x - 1)", "|x − 1|", r"\left|x-1\right|"],
        ["[[1,2],[3,4]]", "[1 2; 3 4]", r"\begin{bmatrix}1&2\\3&4\end{bmatrix}"],
        ["sqrt(x + 1)", "√(x+1)", r"\sqrt{x+1}"],
        ["∫_0^1 x dx", "∫₀¹ x dx", r"\int_0^1 x\,dx", "int(x, x, 0, 1)"],
        ["lim x->0 sin(x)/x", r"\lim_{x\to0}\frac{\sin x}{x}"],
        ["1234567.5", "1,234,567.5", r"1{,}234{,}567.5"],
        ["6.6e-34", "6.6×10⁻³⁴", r"6.6 \times 10^{-34}"],
        ["(3/5)/(9/10)", "3/5 ÷ 9/10"],
    ],
)
def test_every_spelling_gives_one_tree(spellings):
    assert {to_text(read(each)) for each in spellings} == {to_text(read(spellings[0]))}


def test_case_matters():
    assert read("m + M") != read("m + m")


@pytest.mark.parametrize(
    ("text", "position"), [("2 + * 3", 4), ("(x + 1", 6), ("x + 1 @ 2", 6), ("[[1,2],[3]]", 0)]
)
def test_an_error_points_at_its_character(text, position):
    with pytest.raises(ReadError) as caught:
        read(text)
    assert caught.value.position == position


@pytest.mark.parametrize("text", ["x + 1 banana", "__import__('os').getcwd()", "", "2 +"])
def test_nothing_is_dropped_or_run(text):
    with pytest.raises(ReadError):
        read(text)


@pytest.mark.parametrize(
    ("text", "limit"), [("(" * 300 + "x" + ")" * 300, "100 deep"), ("x+" * 3000 + "1", "5,000")]
)
def test_a_limit_is_named(text, limit):
    with pytest.raises(LimitError, match=limit):
        read(text)


def test_mathematics_is_found_in_a_sentence_with_its_place():
    sentence = "She pays $1,200.50 and runs at 4 metres per second, so 15% of 80 = 12."
    found = find_maths(sentence)
    assert [to_text(each.expr) for each in found] == ["1200.50", "4 metres/second", "15 %*80 = 12"]
    assert [sentence[each.start : each.end] for each in found][1] == "4 metres per second"
