from fastapi import APIRouter

from chalkmark.dialogue.routes import conversations, transcripts, turns

router = APIRouter(prefix="/courses/{course}", tags=["conversations"])
for module in (conversations, turns, transcripts):
    router.include_router(module.router)
