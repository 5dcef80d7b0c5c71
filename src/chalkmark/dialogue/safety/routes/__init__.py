from fastapi import APIRouter

from chalkmark.courses import writing
from chalkmark.dialogue.safety.forms import screen_form
from chalkmark.dialogue.safety.routes import contacts, incidents, settings

writing.screens.append(screen_form)

router = APIRouter(tags=["safety"])
for module in (incidents, contacts, settings):
    router.include_router(module.router)
