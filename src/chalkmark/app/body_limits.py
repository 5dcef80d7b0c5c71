"""How large a request may be. FastAPI reads a body before it asks who sent it, so we ask here."""

from fastapi import Request, params
from starlette.concurrency import run_in_threadpool

from chalkmark.accounts.browser import COOKIE
from chalkmark.accounts.sign_ins import find_sign_in
from chalkmark.checks.photos.settings import PhotoSettings
from chalkmark.core.site import Site
from chalkmark.courses.catalogue import find_course
from chalkmark.courses.membership import find_membership

ANYONES_MB = 4


async def largest_body_mb(request: Request) -> int:
    """Ask once the route is known. Files go to disk, whereas any other body is held in memory."""
    body = getattr(request.scope.get("route"), "body_field", None)
    takes_files = body is not None and isinstance(body.field_info, params.Form)
    if not (takes_files and request.headers.get("content-type", "").startswith("multipart/")):
        return ANYONES_MB
    return await run_in_threadpool(_largest_upload_mb, request.app.state.site, request)


def _largest_upload_mb(site: Site, request: Request) -> int:
    bearer = request.headers.get("authorization", "").partition(" ")[2]
    signed_in = find_sign_in(site, bearer or request.cookies.get(COOKIE, ""))
    with site.db.read() as db:
        course = find_course(db, request.path_params.get("course", ""))
        member = find_membership(db, course, signed_in[1]) if course and signed_in else None
    if member is None:
        return ANYONES_MB
    settings = site.settings
    # One more, so that the route can refuse by the limit that the sender knows of.
    photos = settings.max_photo_mb * site.feature_settings(PhotoSettings).max_photo_pages + 1
    staffs = max(settings.max_archive_mb, settings.max_document_mb + 1) if member.is_staff else 0
    return max(photos, staffs, ANYONES_MB)
