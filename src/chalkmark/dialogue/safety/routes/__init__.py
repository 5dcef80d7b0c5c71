from fastapi import APIRouter

from chalkmark.dialogue.safety.routes import contacts, incidents, settings

router = APIRouter(tags=["safety"])
for module in (incidents, contacts, settings):
    router.include_router(module.router)
