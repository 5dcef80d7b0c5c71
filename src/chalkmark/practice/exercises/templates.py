"""The parametrised exercises that come with each subject."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache

from chalkmark import marking
from chalkmark.concepts.course_map import CourseMap
from chalkmark.practice.exercises.recipes.recipe import Recipe

_NAMES_THAT_SHOW_A_SUBJECT = 3


class Template(Recipe):
    id: str
    title: str
    subject: str

    @property
    def key(self) -> str:
        return f"template:{self.subject}/{self.id}"


@cache
def templates() -> Mapping[str, Template]:
    """By key. Within a subject they are in the order of a usual course."""
    found = (
        Template(**entry, subject=subject.name)
        for subject in marking.list_subjects()
        for entry in marking.load_subject(subject.name).exercises or ()
    )
    return {template.key: template for template in found}


def concepts_of_templates(seen: CourseMap) -> dict[str, tuple[str, ...]]:
    """By key, the course's concepts that each template exercises."""
    matches = {
        key: {name: concept.id for name in template.concepts if (concept := seen.named(name))}
        for key, template in templates().items()
    }
    by_subject: dict[str, set[str]] = defaultdict(set)
    for key, named in matches.items():
        by_subject[templates()[key].subject].update(named.values())
    found = {}
    for key, named in matches.items():
        # One word proves little: a history course has "power", and a programming course "range".
        is_taught = len(by_subject[templates()[key].subject]) >= _NAMES_THAT_SHOW_A_SUBJECT
        if ids := [concept_id for name, concept_id in named.items() if is_taught or " " in name]:
            found[key] = tuple(dict.fromkeys(ids))
    return found
