"""A small course whose map is known, built by the product itself."""

from io import BytesIO

from chalkmark.concepts.maps import course_map
from chalkmark.core.embeddings import EmbeddingOptions
from chalkmark.core.jobs.running import run_pending
from chalkmark.materials.intake import Release, receive

FILES = {
    "1-functions.md": """# Functions and limits

A **function** is a rule that gives one output for each input. Every function has a graph.

## Limit

The **limit** of a function is the value that the function approaches near a point.

## Continuity

**Continuity** is the property of a function whose limit equals its value at every point.
""",
    "2-derivatives.md": """# Rates

The **derivative** is the limit of the slope of a chord as the chord shrinks.

**Exercise.** Find the derivative of $x^2$ at the point where $x = 3$.

## Chain rule

The **chain rule** is a method that gives the derivative of one formula inside another.

**Example.** By the chain rule, the derivative of $(2x + 1)^3$ is $6(2x + 1)^2$.
""",
}
STAFF_FILE = """# Marking notes

A **telescoping trick** is a shortcut that finds the limit in the final exam.
"""
CONCEPTS = {"function", "limit", "continuity", "derivative", "chain rule"}
PREREQUISITES = {
    ("function", "limit"),
    ("function", "continuity"),
    ("limit", "continuity"),
    ("limit", "derivative"),
    ("derivative", "chain rule"),
}


def add_files(site, course_id, files, release=None):
    """Add or replace Markdown files, given by name, and build all that follows from them."""
    for name, text in files.items():
        [receipt] = receive(site, course_id, name, BytesIO(text.encode()), release)
        assert not receipt.error
    assert not run_pending(site, course_id)


def without_embeddings(site):
    with site.db.write() as db:
        EmbeddingOptions(source="none").save(db)


def map_of(site, course_id, staff=True):
    with site.db.read() as db:
        return course_map(db, course_id, staff=staff)


def known_map(site, course_id, staff_file=False):
    """Gives the course `FILES`, and returns its concepts' ids by name.

    `staff_file` adds "telescoping trick", which needs "limit" and which only staff may see.
    Embeddings are switched off, for speed.
    """
    without_embeddings(site)
    add_files(site, course_id, FILES)
    if staff_file:
        add_files(site, course_id, {"key.md": STAFF_FILE}, Release(staff_only=True))
    return {concept.name: concept.id for concept in map_of(site, course_id).concepts.values()}


def named_edges(seen):
    return {tuple(seen.concepts[end].name for end in edge) for edge in seen.prerequisites.edges}
