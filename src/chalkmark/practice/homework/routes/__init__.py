from fastapi import APIRouter

from chalkmark.practice.homework.routes import doing, setting

router = APIRouter(prefix="/courses/{course}", tags=["homework"])
router.include_router(doing.router)
router.include_router(setting.router)
