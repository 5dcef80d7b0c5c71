from fastapi import APIRouter

from chalkmark.courses.routes import courses, joining, people

router = APIRouter(tags=["courses"])
for module in (courses, joining, people):
    router.include_router(module.router)
