from fastapi import APIRouter

from chalkmark.accounts.access import Admin
from chalkmark.core.web import CurrentSite
from chalkmark.courses.access import Member, Teacher
from chalkmark.dialogue.safety.contacts import add_contact, added_contacts, contacts, remove_contact
from chalkmark.dialogue.safety.schemas import NewSafetyContact, SafetyContacts, SafetyPerson

router = APIRouter()


@router.get("/courses/{course}/safety-contacts")
def list_course_contacts(member: Member, site: CurrentSite) -> SafetyContacts:
    with site.db.read() as db:
        added = added_contacts(db, member.course_id) if member.is_staff else []
        return SafetyContacts(
            everyone=[user.name for user in contacts(db, member.course_id)],
            added=[SafetyPerson.model_validate(user) for user in added],
        )


@router.post("/courses/{course}/safety-contacts", status_code=204)
def add_course_contact(body: NewSafetyContact, teacher: Teacher, site: CurrentSite) -> None:
    with site.db.write() as db:
        add_contact(db, teacher.course_id, body.login)


@router.delete("/courses/{course}/safety-contacts/{contact_id}", status_code=204)
def remove_course_contact(contact_id: str, teacher: Teacher, site: CurrentSite) -> None:
    with site.db.write() as db:
        remove_contact(db, teacher.course_id, contact_id)


@router.get("/safety/contacts")
def list_site_contacts(_: Admin, site: CurrentSite) -> list[SafetyPerson]:
    """Contacts of every course, whom no teacher can remove."""
    with site.db.read() as db:
        return [SafetyPerson.model_validate(user) for user in added_contacts(db, None)]


@router.post("/safety/contacts", status_code=204)
def add_site_contact(body: NewSafetyContact, _: Admin, site: CurrentSite) -> None:
    with site.db.write() as db:
        add_contact(db, None, body.login)


@router.delete("/safety/contacts/{contact_id}", status_code=204)
def remove_site_contact(contact_id: str, _: Admin, site: CurrentSite) -> None:
    with site.db.write() as db:
        remove_contact(db, None, contact_id)
