"""The routine's reader: codes for the record, and the student's words for saying back."""

import re
from pathlib import Path

from chalkmark.core.embeddings import EmbeddingOptions, local_embedder
from chalkmark.core.models import ModelRole, Task, ask
from chalkmark.dialogue.routines.cues import assent
from chalkmark.dialogue.routines.extensions import Moment
from chalkmark.dialogue.routines.language.meanings import Meaning
from chalkmark.dialogue.routines.state import Reading, Values
from chalkmark.reflection.codes import (
    ANYTHING_ELSE,
    COMMITMENT,
    LAST_TIME,
    Codes,
    FollowThrough,
    Signal,
    Stance,
    Theme,
)
from chalkmark.reflection.reading.cues import kinds_in, spoken
from chalkmark.reflection.reading.intentions import (
    as_item,
    proposal_in,
    revision_in,
    wish_in,
)
from chalkmark.reflection.reading.local import code_reply, follow_through_in
from chalkmark.reflection.reading.quotes import quote, sentences
from chalkmark.reflection.voice import MOST_WORDS_IN_A_QUESTION, shortened

GIVES = (
    *Codes.model_fields,
    *("proposal", "follow_through", "agrees", "revision", "request", "technical", "brief"),
    *("low", "has_more", "wish", "echo", "snag", "win", "detail", "idea"),
)


class Heard(Codes):
    proposal: str
    follow_through: FollowThrough


READ = Task(
    name="reflection.read",
    role=ModelRole.CLASSIFIER,
    prompt=Path(__file__).parents[1] / "prompts" / "read.md",
    output=Heard,
    max_tokens=160,
)

_BRIEF = 8
_REQUESTS = {
    "pause": r"^(?:can (?:i|we) )?(?:pause|brb|be right back|hold on|one sec\w*|wait)(?: \w+)?$",
    "privacy": r"\b(?:who|(?:will|can|does|do|is|are) (?:my |the |our )?(?:coach|teacher|team\w*"
    r"|anyone|they))\b(?: \w+){0,3} (?:see|read)\w* (?:this|these|what i|my)"
    r"|\bis this (?:private|anonymous|graded)",
    "identity": r"\b(?:who|what) are you$"
    r"|\bare you (?:even )?(?:an? )?(?:real|human|bot|ai|person)",
    "verdict": r"\b(?:what do you think|do you think (?:we|i|that))"
    r"|\bwhat should (?:we|i) (?:do|have)"
    r"|^(?:was|is) that (?:good|bad|ok|okay)|^did we do (?:good|well|ok|okay)",
    "absent": r"^(?:\w+ ){0,2}i (?:(?:wasnt|was not) (?:even )?(?:there|here|at (?:the |todays )?"
    r"(?:meeting|practice|robotics))"
    r"|(?:missed|skipped) (?:it|(?:the |todays )?(?:meeting|practice))"
    r"|didnt (?:go|come)|was (?:absent|(?:home |out |off )?sick))"
    r"(?: today| (?:this|last) (?:week|time)| lol| sorry)*(?:$| (?:because|i was|i had)\b)"
    r"|\bwe didnt (?:meet|have (?:a meeting|practice))(?: today| this week)?$"
    r"|\b(?:meeting|practice) (?:was|got) cancell?ed",
    "amend": r"\bcan i (?:change|edit|redo|fix) (?:my|that|what i)\b|\bcan (?:i|we) go back$",
    "length": r"\bhow (?:many|much) (?:more|longer|questions)|\bhow long (?:is|does|will) this"
    r"|\b(?:are we|is this|is it) (?:almost |nearly )?(?:done|over)(?: yet)?$",
}
_LOW = re.compile(
    r"\bi(?:m| am| was| felt| feel| got)(?: (?:so|really|kinda|kind of|pretty|just|a bit|super))*"
    r" (?:bad(?! at)|sad|awful|terrible|useless|invisible|ignored|lonely|left out|upset|embarrassed"
    r"|hurt|overwhelmed|crying)\b|\bi (?:almost |nearly )?cried\b(?! laughing)"
    r"|\b(?:want to|might|thinking (?:of|about)) (?:quit\w*|leav\w+) (?:the team|robotics)"
    r"|\bi dont want to come (?:back|anymore)|\bi dont (?:belong|fit in)"
)
_HAS_MORE = re.compile(r"(?:actually )?(?:yes|yeah|yep|yea|ya)(?: actually)?|one (?:more )?thing")
_TELLING = {
    Signal.BREAKDOWN: {"trouble"},
    Signal.SUCCESS: {"steering", "talking", "going_well", "others", "we"},
}


def read_reply(moment: Moment, _step: str) -> Reading:
    reply, before = moment.scene.message, moment.values
    heard, by_model = _hear(moment)
    request = next((name for name, cue in _REQUESTS.items() if re.search(cue, spoken(reply))), "")
    is_account = heard.stance is Stance.COOPERATIVE and not heard.drift
    echo = _echo(reply, heard) if is_account else ""
    values: Values = heard.model_dump(mode="json") | {
        "agrees": assent(reply) is Meaning.YES,
        "request": request if len(reply.split()) <= 2 * _BRIEF else "",
        "brief": len(reply.split()) < _BRIEF,
        "revision": revision_in(reply),
        "technical": _is_only_technical(reply, heard),
        "low": bool(_LOW.search(spoken(reply))),
        "has_more": bool(_HAS_MORE.fullmatch(spoken(reply))),
        "wish": wish_in(reply),
        "echo": echo,
        "_by_model": by_model,
        "_theme": before.get("theme", ""),
        "_question": before["last_said"],
    }
    is_about_today = is_account and before.get("theme") in list(Theme)
    if echo and is_about_today and not before.get("probed"):
        values |= _for_the_mirror(echo, heard, before)
    if is_about_today and (detail := quote(reply, {"machine", "we", "others"})):
        values["detail"] = before.get("detail") or detail
    if heard.proposal:
        values["idea"] = shortened(heard.proposal, MOST_WORDS_IN_A_QUESTION)
    return Reading(label=heard.signal, values=values)


def _echo(reply: str, heard: Heard) -> str:
    """Trouble between people often has no word that names it: “they used the old drawing”."""
    said = quote(reply, _TELLING.get(heard.signal, set()))
    is_between_people = heard.signal is Signal.BREAKDOWN and heard.coordination
    return said or (quote(reply, {"others", "we"}) if is_between_people else "")


def _for_the_mirror(echo: str, heard: Heard, before: Values) -> Values:
    """It says back the snag and the win that had most to do with people."""
    name = "snag" if heard.signal is Signal.BREAKDOWN else "win"
    kinds = kinds_in(echo)
    weight = len(kinds & {"others", "talking", "steering", "going_well"}) + heard.coordination
    is_doubtful = name == "win" and (weight < 2 or "trouble" in kinds)
    if is_doubtful or weight <= int(str(before.get(f"_{name}_weight", -1))):
        return {}
    return {name: echo, f"_{name}_weight": weight, f"_{name}_theme": before.get("theme")}


def _is_only_technical(reply: str, heard: Heard) -> bool:
    kinds = kinds_in(reply)
    is_account = heard.signal in _TELLING or len(reply.split()) >= _BRIEF
    return is_account and not heard.coordination and "machine" in kinds and "others" not in kinds


def _hear(moment: Moment) -> tuple[Heard, bool]:
    scene, theme = moment.scene, moment.values.get("theme")
    reply = scene.message

    def locally() -> Heard:
        with scene.site.db.read() as db:
            by_words_alone = EmbeddingOptions.load(db).source == "none"
        embedder = None if by_words_alone else local_embedder()
        codes = code_reply(reply, embedder)
        went = follow_through_in(reply, embedder) if theme == LAST_TIME else FollowThrough.UNCLEAR
        is_answer = codes.stance is not Stance.RESISTING and not codes.drift
        was_asked = theme == COMMITMENT and is_answer and not moment.values["command"]
        proposal = proposal_in(reply, was_asked=was_asked, looks_back=theme == Theme.EVALUATION)
        return Heard(**dict(codes), proposal=proposal, follow_through=went)

    def check(heard: Heard) -> None:
        if set(spoken(heard.proposal).split()) - set(spoken(reply).split()):
            raise ValueError("Copy the proposal from the student's own words, or leave it empty.")

    # Whatever leads straight to the close is read without a model.
    if moment.values["command"] or theme == ANYTHING_ELSE:
        return locally(), False
    context = {"question": moment.values["last_said"], "reply": reply}
    answer = ask(
        scene.site,
        READ,
        context,
        local=locally,
        check=check,
        spender=scene.spender,
        private=scene.roster,
    )
    if answer.call.model:
        scene.calls.append(answer.call)
    if answer.by_model:
        answer.value.proposal = as_item(", ".join(sentences(answer.value.proposal)))
    return answer.value, answer.by_model
