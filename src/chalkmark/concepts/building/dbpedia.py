"""Confirming names with a DBpedia Lookup service. Nothing is sent until an admin names one."""

import logging
import re
from collections.abc import Mapping
from functools import partial

import httpx
from pydantic import BaseModel, ValidationError

from chalkmark.concepts.building.pool import in_pool
from chalkmark.concepts.reading.sentences import key_of
from chalkmark.concepts.tables import DbpediaAnswer
from chalkmark.core.site import Site

logger = logging.getLogger(__name__)

_AT_ONCE = 2
_SECONDS = 10
# Labels come with the matched words in <B> tags, and may end with a sense: "Work (physics)".
_DECORATION = re.compile(r"</?B>|\s*\([^()]*\)$")


class _Entry(BaseModel):
    resource: list[str] = []
    label: list[str] = []
    redirectlabel: list[str] = []


class _Reply(BaseModel):
    docs: list[_Entry]


def confirm(site: Site, url: str, names: Mapping[str, str]) -> dict[str, str | None]:
    """For each key, its resource or None. If the service fails, the keys not reached are left
    out: they have not been refused, and the next build asks about them."""
    with site.db.read() as db:
        cached = (db.get(DbpediaAnswer, key) for key in names)
        answers = {row.key: row.resource for row in cached if row}
    unknown = [name for key, name in names.items() if key not in answers]
    with httpx.Client(timeout=_SECONDS) as client:
        try:
            for name, resource in in_pool(partial(_look_up, client, url), unknown, _AT_ONCE):
                answers[key_of(name)] = resource
                with site.locks.hold("dbpedia"), site.db.write() as db:
                    db.merge(DbpediaAnswer(key=key_of(name), resource=resource))
        except (httpx.HTTPError, ValidationError) as error:
            logger.warning("DBpedia did not answer, so some names are unchecked: %s", error)
    return answers


def _look_up(client: httpx.Client, url: str, name: str) -> str | None:
    response = client.get(url, params={"query": name, "format": "JSON", "maxResults": 5})
    for entry in _Reply.model_validate_json(response.raise_for_status().content).docs:
        labels = {key_of(_DECORATION.sub("", label)) for label in entry.label + entry.redirectlabel}
        if key_of(name) in labels:
            addresses = (each for each in entry.resource if re.match("https?://", each))
            return next(addresses, None)
    return None
