from fastapi import APIRouter

from chalkmark.concepts.routes import edits, views

router = APIRouter(tags=["map"])
for part in (views, edits):
    router.include_router(part.router, prefix="/courses/{course}/map")
