from tests.access.rule import Rule
from tests.support.materials import add_material
from tests.support.pdfs import lines, pdf

RULES = {
    "GET /courses/{course}/materials": Rule.MEMBER,
    "POST /courses/{course}/materials": Rule.STAFF,
    "PATCH /courses/{course}/materials/{document_id}": Rule.STAFF,
    "DELETE /courses/{course}/materials/{document_id}": Rule.STAFF,
    "GET /courses/{course}/materials/{document_id}/file": Rule.MEMBER,
    "GET /courses/{course}/materials/{document_id}/contents": Rule.MEMBER,
    "GET /courses/{course}/materials/{document_id}/pages/{page}": Rule.MEMBER,
    "GET /courses/{course}/materials/{document_id}/pages/{page}/image": Rule.MEMBER,
    "GET /courses/{course}/passages/{passage_id}": Rule.MEMBER,
    "GET /courses/{course}/passages/{passage_id}/image": Rule.MEMBER,
    "GET /courses/{course}/search": Rule.MEMBER,
    "GET /settings/embeddings": Rule.ADMIN,
    "PUT /settings/embeddings": Rule.ADMIN,
}


def seed(site, school):
    notes = pdf(lines("A limit is the value that a function approaches."))
    [passage] = add_material(site, school.course.id, "limits.pdf", notes, build=False)
    return {"document_id": passage.document_id, "page": 1, "passage_id": passage.id}
