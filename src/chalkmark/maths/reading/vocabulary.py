"""The spellings that the reader knows, and what each stands for."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _spellings(table: dict[str, str]) -> dict[str, str]:
    return {spelling: meaning for meaning, row in table.items() for spelling in row.split()}


GREEK = _spellings({
    "α": "alpha", "β": "beta", "γ": "gamma", "δ": "delta", "ε": "varepsilon epsilon", "ζ": "zeta",
    "η": "eta", "θ": "vartheta theta", "κ": "kappa", "λ": "lamda lambda", "μ": "mu", "ν": "nu",
    "ξ": "xi", "π": "Pi pi", "ρ": "rho", "σ": "sigma", "τ": "tau", "φ": "varphi phi", "χ": "chi",
    "ψ": "psi", "ω": "omega", "Γ": "Gamma", "Δ": "Delta", "Θ": "Theta", "Λ": "Lambda",
    "Σ": "Sigma", "Φ": "Phi", "Ψ": "Psi", "Ω": "Omega", "ħ": "hbar",
})  # fmt: skip
LOOKALIKES = {"µ": "μ", "Ω": "Ω", "∆": "Δ", "ϕ": "φ", "ϵ": "ε", "ℏ": "ħ", "ℓ": "l", "ℰ": "ε"}

FUNCTIONS = {
    **{name: name for name in _words(
        "sin cos tan sec csc cot sinh cosh tanh sech csch coth asin acos atan asinh acosh atanh "
        "exp ln log lg sqrt cbrt abs floor ceil det rank trace adj rref transpose gcd lcm min max "
        "arg conj sign erf"
    )},
    **_spellings({
        "asin": "arcsin", "acos": "arccos", "atan": "arctan", "asec": "arcsec", "acot": "arccot",
        "asinh": "arsinh arcsinh", "acosh": "arcosh arccosh", "atanh": "artanh arctanh",
        "csc": "cosec", "trace": "tr Tr", "inverse": "inv", "real": "Re realpart",
        "sum": "sum", "product": "product", "integral": "integrate", "limit": "limit",
        "imag": "Im imagpart", "not": "not",
        "sign": "sgn", "binom": "binomial nCr", "ceil": "ceiling", "conj": "conjugate",
        "rref": "RREF", "factorial": "factorial", "diff": "diff", "matrix": "matrix",
    }),
}  # fmt: skip
NEEDS_BRACKETS = _words(
    "min max floor ceil sign arg real imag inverse binom transpose conj gcd lcm factorial diff "
    "matrix rref sum product integral limit not"
)
"""Functions that are also everyday words or products, unless a bracket follows."""

SIGNS = _spellings({
    "+": "+ ＋", "-": "- − – ‐ ‑", "*": r"* × · ⋅ ∙ • ∗ \times \cdot \ast", "/": r"/ ⁄ ∕",
    "÷": r"÷ \div", "^": "^ **", "_": "_", "!": "!", "'": r"' ′ ’ \prime", "±": r"± +/- \pm",
    "∓": r"∓ \mp", "=": "= == ＝ :=", "≈": r"≈ ≃ ≅ ~= ~ \approx \simeq", "<": r"< \lt",
    ">": r"> \gt", "≤": r"≤ ⩽ <= =< \le \leq \leqslant", "≥": r"≥ ⩾ >= \ge \geq \geqslant",
    "≠": r"≠ != =/= <> \ne \neq", "∈": r"∈ \in", "∪": r"∪ \cup", "∩": r"∩ \cap",
    "∖": r"∖ \setminus \backslash", "→": r"→ -> --> ⟶ \to \rightarrow \longrightarrow",
    "←": r"← <- \leftarrow \gets", "↔": r"↔ <-> \leftrightarrow", "≡": r"≡ \equiv",
    "⇒": r"⇒ ⟹ ⇔ ⟺ => ==> <=> ∴ \Rightarrow \implies \iff \Leftrightarrow \Longrightarrow "
         r"\therefore \Longleftrightarrow",
    "(": "(", ")": ")", "[": r"[ \lbrack", "]": r"] \rbrack", "{": "{", "}": "}",
    "{{": r"\{ \lbrace", "}}": r"\} \rbrace", "⟨": r"⟨ \langle", "⟩": r"⟩ \rangle",
    "|": r"| ‖ \| \vert \lvert \rvert \mid \Vert \lVert \rVert", "⌊": r"⌊ \lfloor",
    "⌋": r"⌋ \rfloor", "⌈": r"⌈ \lceil", "⌉": r"⌉ \rceil", ",": ",", ";": ";", ":": ":", "&": "&",
    "∫": r"∫ \int", "∬": r"∬ \iint", "∑": r"∑ \sum", "∏": r"∏ \prod", "lim": r"\lim",
    "∞": r"∞ \infty", "…": r"… ... ⋯ \dots \ldots \cdots", "∅": r"∅ \emptyset \varnothing",
    "ℝ": "ℝ", "√": r"√ \sqrt", "∛": "∛", "frac": r"\frac \dfrac \tfrac \cfrac",
    "binom": r"\binom \dbinom \tbinom", "bar": r"\overline \bar", "%": r"% \%",
    "°": r"° º ˚ \circ \degree", "dot": r"\dot", "ddot": r"\ddot",
})  # fmt: skip
SPELLED_SIGNS = _spellings({"∞": "inf infinity infty oo Infinity", "lim": "lim", "∫": "int"})
RELATIONS = _words("= ≈ < > ≤ ≥ ≠ ∈ ≡")
OPERATORS = RELATIONS | _words("+ - * / ÷ ^ ± ∓ ∪ ∩ ∖")
OPENERS = _words("( [ { {{ ⟨ ⌊ ⌈")
CLOSERS = _words(") ] } }} ⟩ ⌋ ⌉")

IGNORED_COMMANDS = _words(
    "left right big Big bigg Bigg bigl bigr Bigl Bigr biggl biggr displaystyle textstyle limits "
    "nolimits nonumber notag hline middle checkmark rm bf"
)
TEXT_COMMANDS = _words("text textrm textbf textit textnormal mbox mathrm operatorname si unit emph")
FONT_COMMANDS = _words("mathbf boldsymbol bm vec mathit mathcal mathsf hat underline cancel")
MATRIX_ENVIRONMENTS = _words("matrix pmatrix bmatrix vmatrix Bmatrix smallmatrix array")

VULGAR_FRACTIONS = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"
SUPERSCRIPTS = dict(zip(
    "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ᐟᵃᵇᶜᵈᵉʰⁱᵏᵐⁿᵖʳˢᵗᵘᵛˣʸᶻᴬᴮᴴᴸᴺᴿᵀᶿ", "0123456789+-()/abcdehikmnprstuvxyzABHLNRTθ",
    strict=True,
))  # fmt: skip
SUBSCRIPTS = dict(
    zip("₀₁₂₃₄₅₆₇₈₉₊₋₌ₐₑₒₓₕₖₗₘₙₚₛₜᵢⱼᵣᵤᵥᵧ", "0123456789+-=aeoxhklmnpstijruvy", strict=True)
)

SMALL_WORDS = _words(
    "a all also am an and any are as at be because both but by can did do does each for from get "
    "gets give gives giving got had has have he hence her here his how i if in into is it its let "
    "me must my new no nor not now of off ok old on one or our out per put say see set she since "
    "so sub than that the their them then there therefore these they this thus to too try two up "
    "us use using was we were what when where which while who why will with yes yet you add "
    "non"
)
"""Words that are never part of a quantity's name, and that could pass for products of letters."""

PHRASES = {
    ("plus", "or", "minus"): "±", ("is", "equal", "to"): "=", ("to", "the", "power", "of"): "^",
    ("divided", "by"): "÷", ("multiplied", "by"): "*", ("tends", "to"): "→", ("goes", "to"): "→",
    ("approaches",): "→", ("equals",): "=", ("times",): "*", ("plus",): "+", ("minus",): "-",
    ("over",): "/",
}  # fmt: skip
"""Words that act as a sign when mathematics stands on both sides."""
POWER_WORDS = {"squared": "2", "cubed": "3"}
SCALE_WORDS = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
