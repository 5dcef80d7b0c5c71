from fastapi import APIRouter

from chalkmark.learners.routes import assignments, cards, corrections, record, roadmaps, schedule

router = APIRouter(prefix="/courses/{course}", tags=["learners"])
for module in (assignments, cards, corrections, record, roadmaps, schedule):
    router.include_router(module.router)
