from fastapi import APIRouter

from chalkmark.dialogue.kinds import register
from chalkmark.dialogue.routines.kind import ROUTINE
from chalkmark.dialogue.routines.routes import editing, running

register(ROUTINE)

router = APIRouter(prefix="/courses/{course}", tags=["routines"])
for module in (editing, running):
    router.include_router(module.router)
