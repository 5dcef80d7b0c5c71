from fastapi import APIRouter

from chalkmark.accounts.routes import admin, own

router = APIRouter(tags=["accounts"])
router.include_router(own.router)
router.include_router(admin.router)
