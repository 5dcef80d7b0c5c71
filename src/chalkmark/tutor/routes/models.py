"""The admin's choice of models, and what they have cost. A key goes in and never comes out."""

from dataclasses import asdict
from datetime import timedelta
from typing import Annotated

from fastapi import APIRouter, Query
from sqlalchemy import select

from chalkmark.accounts.access import Admin
from chalkmark.accounts.tables import User
from chalkmark.core.columns import now
from chalkmark.core.models import TASKS, Endpoint, ModelSetup, save_setup
from chalkmark.core.models.probe import probe
from chalkmark.core.models.setup import environment_model, stored_setup
from chalkmark.core.models.usage import usage_since
from chalkmark.core.web import CurrentSite
from chalkmark.courses.tables import Course
from chalkmark.tutor.schemas import (
    ModelChoice,
    ModelSetupChange,
    ModelSetupView,
    ModelTrial,
    ModelView,
    TaskView,
    TrialResult,
    UsageLine,
)

router = APIRouter(prefix="/models", tags=["models"])


@router.get("")
def read_models(_admin: Admin, site: CurrentSite) -> ModelSetupView:
    setup = stored_setup(site)
    return ModelSetupView(
        default=_view(setup.default),
        roles={role: _view(endpoint) for role, endpoint in setup.roles.items()},
        timeout_seconds=setup.timeout_seconds,
        from_environment=_view(environment_model(site)),
        tasks=[TaskView.model_validate(TASKS[name]) for name in sorted(TASKS)],
    )


@router.put("")
def set_models(body: ModelSetupChange, admin: Admin, site: CurrentSite) -> ModelSetupView:
    stored = stored_setup(site)

    def chosen(choice: ModelChoice | None, before: Endpoint | None) -> Endpoint | None:
        return _with_key(choice, [before, *_endpoints(stored)]) if choice else None

    roles = {role: chosen(choice, stored.roles.get(role)) for role, choice in body.roles.items()}
    save_setup(site, ModelSetup(chosen(body.default, stored.default), roles, body.timeout_seconds))
    return read_models(admin, site)


@router.post("/trial")
def try_model(body: ModelTrial, _admin: Admin, site: CurrentSite) -> TrialResult:
    """Run a small task on a model, saved or not, by the same path as every other task."""
    known = [*_endpoints(stored_setup(site)), environment_model(site)]
    known.sort(key=lambda endpoint: endpoint is None or endpoint.name != body.model.name)
    call = probe(site, _with_key(body.model, known), body.timeout_seconds)
    return TrialResult.model_validate(call)


@router.get("/usage")
def read_usage(
    _admin: Admin, site: CurrentSite, days: Annotated[int, Query(ge=1, le=3660)] = 30
) -> list[UsageLine]:
    with site.db.read() as db:
        usage = usage_since(db, now() - timedelta(days=days))
        courses = {row.id: row for row in db.execute(select(Course.id, Course.slug, Course.title))}
        users = {row.id: row for row in db.execute(select(User.id, User.username, User.name))}
    lines = []
    for total in usage:
        course, user = courses.get(total.course_id), users.get(total.user_id)
        names = {"course": course and course.slug, "course_title": course and course.title}
        names |= {"username": user and user.username, "name": user and user.name}
        lines.append(UsageLine.model_validate(asdict(total) | names))
    return lines


def _endpoints(setup: ModelSetup) -> list[Endpoint | None]:
    return [setup.default, *setup.roles.values()]


def _view(endpoint: Endpoint | None) -> ModelView | None:
    if endpoint is None:
        return None
    return ModelView(**endpoint.model_dump(exclude={"key"}), has_key=endpoint.key is not None)


def _with_key(choice: ModelChoice, known: list[Endpoint | None]) -> Endpoint:
    """A stored key only ever goes to the address that it was given for."""
    same_place = (
        endpoint.key
        for endpoint in known
        if endpoint and (endpoint.provider, endpoint.base_url) == (choice.provider, choice.base_url)
    )
    key = choice.key or (next(filter(None, same_place), None) if choice.keep_key else None)
    return Endpoint(provider=choice.provider, name=choice.name, url=choice.url, key=key)
