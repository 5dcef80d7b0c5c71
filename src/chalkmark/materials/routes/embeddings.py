from fastapi import APIRouter
from pydantic import ValidationError
from sqlalchemy import func, select

from chalkmark.accounts.access import Admin
from chalkmark.core.embeddings import DEFAULT_MODEL, EmbeddingOptions, try_out
from chalkmark.core.errors import InvalidInputError
from chalkmark.core.models.endpoints import Address, Provider
from chalkmark.core.site import Site
from chalkmark.core.web import CurrentSite
from chalkmark.materials.indexing import catch_up
from chalkmark.materials.schemas import EmbeddingChoice, EmbeddingStatus
from chalkmark.materials.tables import Document

router = APIRouter(prefix="/settings/embeddings")


@router.get("")
def get_embedding_settings(_admin: Admin, site: CurrentSite) -> EmbeddingStatus:
    return _status(site)


@router.put("")
def set_embedding_settings(
    choice: EmbeddingChoice, _admin: Admin, site: CurrentSite
) -> EmbeddingStatus:
    """The model is tried before it is saved. Every course is then embedded again."""
    options = EmbeddingOptions(source=choice.source, model=choice.model.strip() or DEFAULT_MODEL)
    if choice.source == "hosted":
        options.url = _base_url(choice)
        with site.db.read() as db:
            stored = EmbeddingOptions.load(db)
        if choice.key is None and stored.url == options.url:
            options.encrypted_key = stored.encrypted_key
        elif key := (choice.key or "").strip():
            options.encrypted_key = site.vault.encrypt(key)
    try_out(site, options)
    with site.db.write() as db:
        options.save(db)
        db.flush()
        catch_up(db)
    return _status(site)


def _base_url(choice: EmbeddingChoice) -> str:
    if not (choice.url.strip() and choice.model.strip()):
        raise InvalidInputError("A hosted model needs a name and its server's address.")
    try:
        return Address(provider=Provider.OPENAI, name=choice.model, url=choice.url).base_url
    except ValidationError as error:
        cause = error.errors()[0]["msg"].removeprefix("Value error, ")
        raise InvalidInputError(f"That address will not do: {cause}.") from error


def _status(site: Site) -> EmbeddingStatus:
    with site.db.read() as db:
        options = EmbeddingOptions.load(db)
        files = select(func.count()).where(Document.digest != "")
        return EmbeddingStatus(
            source=options.source,
            model=options.model,
            url=options.url,
            has_key=options.encrypted_key is not None,
            default_model=DEFAULT_MODEL,
            files=db.scalar(files) or 0,
            files_embedded=db.scalar(files.where(Document.embedded_with == options.model_name))
            or 0,
        )
