from fastapi import APIRouter

from chalkmark.dialogue.kinds import register
from chalkmark.tutor.chat import CHAT
from chalkmark.tutor.routes import models, welcome

register(CHAT)

router = APIRouter()
for module in (welcome, models):
    router.include_router(module.router)
