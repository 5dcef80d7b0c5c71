from fastapi import APIRouter, Request, Response

from chalkmark.core.web import CurrentSite, public_url
from chalkmark.courses.access import Member
from chalkmark.learners.access import Me, MyClock
from chalkmark.learners.mistakes import mend_mistake
from chalkmark.today import feed
from chalkmark.today.overview import overview
from chalkmark.today.schemas import FeedAddress, FeedStatus, TodayView
from chalkmark.today.tables import CalendarFeed

router = APIRouter(tags=["today"])


@router.get("/courses/{course}/today")
def read_today(member: Member, clock: MyClock, site: CurrentSite) -> TodayView:
    with site.db.read() as db:
        return overview(db, member, clock)


@router.delete("/courses/{course}/today/mistakes", status_code=204)
def dismiss_mistake(key: str, me: Me, site: CurrentSite) -> None:
    """Take one off the list. Its evidence and its card stay."""
    with site.db.write() as db:
        mend_mistake(db, me, key)


@router.get("/courses/{course}/calendar-feed")
def read_feed_status(me: Me, site: CurrentSite) -> FeedStatus:
    with site.db.read() as db:
        found = db.get(CalendarFeed, me.ids)
    return FeedStatus(created_at=found.created_at if found else None)


@router.post("/courses/{course}/calendar-feed", status_code=201)
def open_feed(me: Me, clock: MyClock, request: Request, site: CurrentSite) -> FeedAddress:
    """Make a private address for a calendar app, in place of any earlier one."""
    with site.db.write() as db:
        token = feed.open_feed(db, me, clock.zone)
    path = request.app.url_path_for("read_feed", token=token)
    return FeedAddress(url=f"{public_url(request, site)}{path}")


@router.delete("/courses/{course}/calendar-feed", status_code=204)
def close_feed(me: Me, site: CurrentSite) -> None:
    with site.db.write() as db:
        feed.close_feed(db, me)


@router.get("/calendars/{token}.ics", response_class=Response)
def read_feed(token: str, request: Request, site: CurrentSite) -> Response:
    with site.db.read() as db:
        calendar = feed.render_feed(db, token, public_url(request, site))
    return Response(calendar, media_type="text/calendar", headers={"Cache-Control": "no-store"})
