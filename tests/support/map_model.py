"""Replies for the scripted model, made only from what the map's prompts hold."""

import re


def task_of(request):
    openings = {"indexing course": "concepts", "finding prerequisites": "prerequisites"}
    return next((task for words, task in openings.items() if words in request.system), "questions")


def careful_reader(request):
    """Takes "X rests on Y" to name two concepts, of which Y is needed first."""
    text = request.user.rpartition("Text:\n")[2]
    claims = list(re.finditer(r"The ([\w ]+) rests on the ([\w ]+)\.", text))
    listed = re.findall(r"^- (.+)$", request.user, re.MULTILINE)
    sentences = re.findall(r"^[A-Z][^.\n]{20,}\.", text, re.MULTILINE)
    replies = {
        "concepts": [
            each
            for claim in claims
            for each in ({"name": claim[1], "definition": claim[0]}, {"name": claim[2]})
        ],
        "prerequisites": [
            {"before": claim[2], "after": claim[1], "sentence": claim[0]}
            for claim in claims
            if claim[1] in listed and claim[2] in listed
        ],
        "questions": [{"question": "What of note?", "answer": each} for each in sentences[:5]],
    }
    return {task_of(request): replies[task_of(request)]}
