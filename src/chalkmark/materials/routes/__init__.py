from fastapi import APIRouter

from chalkmark.materials.routes import embeddings, files, viewing

router = APIRouter(tags=["materials"])
for module in (files, viewing, embeddings):
    router.include_router(module.router)
