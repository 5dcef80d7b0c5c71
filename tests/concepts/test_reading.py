"""From text to terms and links, with no database."""

from pathlib import Path

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import chalkmark
from chalkmark.concepts.cycles import graph_of
from chalkmark.concepts.drafting.draft import Text, draft_map
from chalkmark.concepts.drafting.outline import MOST_TOPICS
from chalkmark.concepts.drafting.terms import choose_terms
from chalkmark.concepts.reading import rules
from chalkmark.concepts.reading.abbreviations import abbreviations
from chalkmark.concepts.reading.mentions import Matcher
from chalkmark.concepts.reading.runs import runs
from chalkmark.concepts.reading.sentences import Sentence, key_of
from chalkmark.materials.blocks import Block, Kind
from chalkmark.materials.passages import Passage, cut
from chalkmark.materials.readers import read


def text_of(file, source):
    blocks = [
        Block(Kind.HEADING, line.lstrip("# "), level=line.count("#"))
        if line.startswith("#")
        else Block(Kind.TABLE if line.startswith("|") else Kind.PARAGRAPH, line)
        for line in filter(None, source.split("\n"))
    ]
    passages = [
        Passage(each.page, each.path, each.blocks, f"{file}{at}", file, file, at)
        for at, each in enumerate(cut(blocks))
    ]
    return Text(blocks[0].text if blocks else file, passages)


def draft(*sources, **options):
    texts = [text_of(f"{number}.md", source) for number, source in enumerate(sources)]
    found = (rules.read(run) for text in texts for run in runs(text.passages))
    return draft_map(choose_terms(found, {}), texts, **options)


def names(*sources):
    return {concept.term.spellings[0] for concept in draft(*sources).concepts}


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("This turning effect is called torque.", "torque"),
        ("Land held in return for service was known as a fief.", "fief"),
        ("We call such a function a generator.", "generator"),
        ("The **Treaty of Westphalia** ended the war.", "Treaty of Westphalia"),
        ("The conflict came to be called World War I.", "World War I"),
        ("The sum of squares is called the L2 penalty.", "L2 penalty"),
        ("This trick is called $u$-substitution.", "u-substitution"),
        ("This sum is called the $n$th partial sum.", "partial sum"),
        ("A fief is an estate that a lord grants.", "fief"),
        ("Serfs were peasants who could not leave.", "serfs"),
        ("The Black Death was a pandemic of plague.", "Black Death"),
        ("They all worked on the demesne, the land that a lord kept.", "demesne"),
        ("Scarcity means that wants exceed supplies.", "scarcity"),
        ("By monetary policy we mean setting rates.", "monetary policy"),
        ("Prices make up the consumer price index (CPI).", "consumer price index"),
        ("Many learners can be constrained (*regularization*).", "regularization"),
        ("A function is a named sequence of statements.", "function"),
        ("It met at the Council of Trent. Then the Council of Trent ended.", "Council of Trent"),
        ("# Key terms\nScope – where a name can be used", "scope"),
        ("Это **скорость** тела.", "скорость"),
        ("**细胞膜**是包围细胞的薄膜。", "细胞膜"),
        ("| **Osmosis** | The flow of water through a membrane |", "osmosis"),
    ],
)
def test_a_term_is_found_however_it_is_introduced(text, name):
    assert names(text) == {name}


@pytest.mark.parametrize(
    "text",
    [
        "The bridge is a place that we pass.",
        "In a vacuum, a stone that falls speeds up.",
        "Copper is an example of this.",
        "# Plan\nMonday: the room is closed",
    ],
)
def test_an_ordinary_sentence_introduces_no_term(text):
    assert not names(text)


@pytest.mark.parametrize(
    "source",
    [
        "# Glossary\n\nbug\n\nAn error in a program.\n\ncall stack\n\nWhat is running now.",
        "# 3.1 Vocabulary\n\n- Bug: an error in a program\n- Call stack - what is running now",
        "|Term|Meaning|\n|-|-|\n|Bug|An error in a program|\n|Call stack|What is running now|",
    ],
)
def test_a_glossary_gives_its_terms_with_their_definitions(source):
    [excerpt] = cut(read("a.md", source.encode()).blocks)
    passage = Passage(1, excerpt.path, excerpt.blocks, "p", "a.md", "a.md", 0)
    bug, stack = draft_map(
        choose_terms([rules.read([passage])], {}), [Text("", [passage])]
    ).concepts
    assert (bug.term.key, stack.term.key) == ("bug", "call stack")
    assert bug.explanations[0].defines
    assert "error in a program" in bug.explanations[0].source.text


def test_a_phrase_that_only_recurs_needs_more_uses_in_a_longer_course():
    note = "Draw the demand curve. Shift the demand curve. Label the demand curve."
    filler = "We saw a cat, a dog, a hen and a fox. " * 100
    assert "demand curve" in names(note)
    assert "demand curve" not in names(note, filler)


def test_a_bold_term_stays_when_another_file_mentions_it():
    assert names("We pay **tithes** now.", "They hated tithes.") == {"tithes"}


def test_terms_that_only_share_a_page_are_not_linked():
    found = draft(
        "A guild is a union of craftsmen. A tithe is a tax that the church takes.\n"
        "A journeyman is a worker who has trained in a guild. He hopes to go on a crusade.\n"
        "A crusade is a war that the church calls. It is paid for with a tithe."
    )
    assert set(graph_of(found.links).edges) == {("guild", "journeyman")}


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        ("Free-body diagrams", "free body diagram", True),
        ("centre of mass", "the center of mass", True),
        ("Optimisation", "optimization", True),
        ("local maxima", "local maximum", True),
        ("L’Hôpital’s rule", "l'hopital's rule", True),
        ("velocity", "angular velocity", False),
        ("magnet", "magnetism", False),
    ],
)
def test_spellings_of_one_name_share_a_key(first, second, same):
    assert (key_of(first) == key_of(second)) is same


def test_duplicates_and_abbreviations_merge_but_narrower_terms_stay_apart():
    found = draft(
        "Its rate is called velocity. Its rate of turning is called angular velocity.\n"
        "The axes are called a frame of reference. They are also called a reference frame.\n"
        "This is called **simple harmonic motion** (SHM). **SHM** is the motion of a spring."
    )
    assert sorted(sorted(concept.term.spellings) for concept in found.concepts) == [
        ["SHM", "simple harmonic motion"],
        ["angular velocity"],
        ["frame of reference", "reference frame"],
        ["velocity"],
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Cells copy their deoxyribonucleic acid (DNA).", [("DNA", "deoxyribonucleic acid")]),
        ("We measure GDP (gross domestic product).", [("GDP", "gross domestic product")]),
        ("Join the League of Nations (LN) now.", [("LN", "League of Nations")]),
        ("It was signed in Paris (USA).", []),
        ("Use a rounded edge (red) here.", []),
    ],
)
def test_a_short_form_must_spell_its_long_form(text, expected):
    assert list(abbreviations(Sentence(text))) == expected


def test_mentions_take_the_longest_name_and_respect_short_capitals():
    matcher = Matcher((name, name) for name in ("velocity", "angular velocity", "LED", "CM"))
    sentence = Sentence("Angular velocities led to 3 cm of error in the CM, and velocity to none.")
    found = [mention.concept for mention in matcher.find(sentence)]
    assert found == ["angular velocity", "CM", "velocity"]


@pytest.mark.parametrize("author", ["Priya Raghunathan", "Mary Baker"])
def test_authors_furniture_and_formula_scraps_are_not_concepts(author):
    decks = [
        f"# Stat-Basics\n**{author}**\n## Learning goals\n## Summary\n"
        f"**Example.** Take **arg min** of $x^2$, or **x**.\n**Note:** this is called the {term}.\n"
        f"## Questions\n# Credits / Contributions\nWe thank the so-called kitchen cabinet."
        for term in ("median", "variance", "null hypothesis", "sample mean")
    ]
    assert names(*decks) == {"median", "variance", "null hypothesis", "sample mean"}


def test_a_name_that_shares_its_noun_with_the_next_is_not_a_concept():
    assert names("It is called Bernoulli, log or cross-entropy loss.") == {"cross-entropy loss"}


def test_a_history_text_is_mapped_by_the_same_signals():
    found = draft(
        "# Medieval society\nA grant of land from a lord was called a fief.\n"
        "## Service\nA man who held a fief was known as a vassal. Every vassal owed service.\n"
        "## Ceremony\nThe oath by which a man became a vassal is called homage."
    )
    assert set(graph_of(found.links).edges) == {("fief", "vassal"), ("vassal", "homage")}
    assert "held a fief" in found.links[0].source.text


def test_a_bold_term_with_its_own_definition_is_more_likely_than_not():
    [concept] = draft("A **manor** is an estate that peasants farm.").concepts
    assert concept.term.confidence > 0.5


def test_a_learning_goal_is_not_taken_for_the_definition():
    [concept] = draft(
        "# Goals\nUnderstand the concept of inertia.\n# Rest\nInertia is the tendency to go on."
    ).concepts
    definitions = [each.source.text for each in concept.explanations if each.defines]
    assert definitions == ["Inertia is the tendency to go on."]


def test_topics_drop_the_name_of_their_series_and_stay_few():
    topics = draft("# Statistics · Sampling\nText.", "# Statistics · Testing\nText.").topics
    assert [topic.sections[0].title for topic in topics] == ["Sampling", "Testing"]
    topics = draft(*(f"# Talk\nText {number}." for number in range(150))).topics
    assert len(topics) == MOST_TOPICS
    assert sum(len(topic.sections) for topic in topics) == 150


def test_neighbouring_topics_that_mean_much_the_same_form_a_field():
    subjects = ["Heat"] * 2 + ["Light"] * 5 + ["Sound"] * 2

    def embed(texts):
        return np.array([[name in text for name in ("Heat", "Light")] for text in texts], float)

    topics = draft(*(f"# {subject}\nText." for subject in subjects), embed=embed).topics
    assert [topic.field_key for topic in topics] == ["0.md"] * 2 + ["2.md"] * 5 + ["7.md"] * 2


def test_the_sample_course_has_the_map_that_its_teacher_would_draw():
    files = sorted((Path(chalkmark.__file__).parent / "demo/course").glob("[0-9]*.md"))
    found = draft(*(file.read_text("utf-8") for file in files))
    graph = graph_of(found.links)
    for chain in (
        ["function", "limit", "derivative", "chain rule", "integration by substitution"],
        ["derivative", "antiderivative", "fundamental theorem of calculus"],
        ["derivative", "velocity", "acceleration", "force", "work", "kinetic energy"],
    ):
        assert all(nx.has_path(graph, *pair) for pair in nx.utils.pairwise(chain))
    assert not {"example", "definition", "theorem", "exercise"} & set(graph)


PIECES = ["is called", "the", "of", "**", "*", "(", ")", "AB", "alpha beta", "force", "I", "or"]
PIECES += [",", ".", "\n", "\n# ", "\n| ", " | ", "$x$", "$", "'s", "-", "é", "力", "İ", "_", "L2"]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=60))
def test_any_text_gives_an_acyclic_map_with_evidence(pieces):
    found = draft("A push is called a force. " + " ".join(pieces))
    assert nx.is_directed_acyclic_graph(graph_of(found.links))
    assert all(link.source.text and 0 < link.confidence <= 1 for link in found.links)
    assert all(concept.explanations for concept in found.concepts)
