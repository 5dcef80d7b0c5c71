from fastapi import APIRouter

from chalkmark.tutor.routes import models

router = APIRouter()
router.include_router(models.router)
