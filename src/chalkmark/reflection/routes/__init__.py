from fastapi import APIRouter

from chalkmark.reflection.routes import coaching, coding, own, teams
from chalkmark.reflection.vocabulary import register

register()

router = APIRouter(prefix="/courses/{course}", tags=["reflection"])
for part in (own, teams, coaching, coding):
    router.include_router(part.router)
