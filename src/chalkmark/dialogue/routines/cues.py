"""What a reply is, when it is not an answer: a command, a plea, a question, a yes or a no."""

import re

from chalkmark.dialogue.routines.language.meanings import Meaning
from chalkmark.dialogue.routines.state import Command

_FILLER = r"(?:(?:ok(?:ay)?|um+|uh+|hm+|oh|well|sorry|please|pls|plz|just|actually|then|so|no) )*"
_WANT = (
    r"(?:(?:can|could|may|shall) (?:i|we|you) (?:just |please )?|lets |i(?: ll|ll| will) "
    r"|i (?:want|need|have|d like|would like) to |id like to |i (?:wanna|gotta) )?"
)
_TAIL = r"(?: (?:please|pls|plz|thanks|thank you|now|here|for now|for today|then|again))*"
_THIS = r"(?: (?:it|this|that|the))?(?: (?:one|question|problem|exercise|step|session|lesson))?"
_COMMANDS = {
    Command.SKIP: rf"(?:skip|pass|next|move on){_THIS}"
    r"|(?:give me |try |have )?a different (?:one|question)",
    Command.STOP: rf"(?:stop|quit|exit|end|finish|leave){_THIS}|(?:good ?)?bye|finish early|g2g|gtg"
    r"|(?:im|i am|were) (?:done|finished) for (?:now|today)|(?:thats )?enough"
    r"|(?:i )?(?:have|need) to go",
    Command.REPEAT: rf"(?:repeat|say){_THIS}|what (?:was|is) the question|whats the question",
}
_STUCK = (
    r"\b(?:i ?d ?k|dunno|no (?:idea|clue)|stuck|confus\w+|hints?|clue|not sure|unsure"
    r"|(?:im|i am|totally|completely) lost|(?:dont|do not|cant|cannot) (?:really |even )?"
    r"(?:know|get|understand|see|remember|recall|follow|do (?:it|this|that))|too (?:hard|difficult)"
    r"|no sense|doesnt make sense|(?:how|where) (?:do|should|would|to) (?:i )?(?:even )?"
    r"(?:start|begin|do (?:it|this|that))|what do i do|help me|need (?:some )?help)\b"
    r"|^(?:help|lost|huh|what|how|eh|um+|hm+|i forg[eo]t)(?: please)?$"
)
_ASKS = (
    r"(?:what|whats|why|how|when|where|which|who)\b.* \w|(?:explain|define|remind me)\b"
    r"|(?:can|could|should|would|do|does|did|is|are|will) (?:i|you|we|the|this|that|there|a|an)\b"
)
_SMALL_TALK = (
    r"^(?:hi|hello|hey|yo|lol|lmao|haha\w*|bruh|whatever|meh)$|\b(?:your (?:name|favou?rite)"
    r"|(?:who|how|how old|what) are you|are you (?:an? |real|human)|do you (?:like|love|play|watch)"
    r"|tell me a (?:joke|story)|the weather|for (?:lunch|dinner)|last night|this weekend|boring"
    r"|(?:im|i am) (?:so )?(?:bored|hungry)|^i (?:like|love|hate))\b"
)
_HEDGE = r"(?:is it|is the answer|(?:would|could) it be|(?:how|what) about|maybe|perhaps)\b"
_YES = (
    r"(?:y|ye[sa]?h?|yep|yup|ya|sure|ok(?:ay)?|k+|alright|all right|ready|im ready|i am ready|fine"
    r"|go(?: on| ahead)?|lets (?:go|do it)|continue|carry on|keep going|next|another|more|one more"
    r"|again|why not|of course|definitely|absolutely|please|got it|i (?:do|am|did|think so)|true"
    r"|bring it on|sounds good|makes sense|i guess)\b"
)
_NO = (
    r"(?:n|no+|nope|nah|not (?:now|yet|really|today|ready|right now)|im not|i am not|later|never"
    r"|(?:im|i am) (?:done|good|finished|tired)|done|(?:thats )?enough|thats (?:all|it)|false"
    r"|i (?:dont|do not)(?: think so| want.*)?$|(?:definitely|absolutely|of course|rather) not)\b"
)


def plain(message: str) -> str:
    """Lower-case words, without punctuation."""
    return " ".join(re.findall(r"\w+", re.sub(r"['’]", "", message.casefold())))


def command_in(message: str) -> Command | None:
    """Only a message that is nothing but the command: “the car will stop” is an answer."""
    words = plain(message)
    patterns = (
        (command, f"{_FILLER}{_WANT}(?:{cue}){_TAIL}") for command, cue in _COMMANDS.items()
    )
    return next((command for command, pattern in patterns if re.fullmatch(pattern, words)), None)


def is_stuck(message: str) -> bool:
    return bool(re.search(_STUCK, plain(message)) or re.fullmatch(r"[?\s]+", message))


def is_small_talk(message: str) -> bool:
    return bool(re.search(_SMALL_TALK, plain(message)))


def is_question(message: str) -> bool:
    """“Is it 4?” and “4?” are answers, offered shyly."""
    words = re.sub(rf"^{_FILLER}(?:wait |but |and )?", "", plain(message))
    if re.match(_HEDGE, words):
        return False
    return bool(re.match(_ASKS, words)) and ("?" in message or len(words.split()) < 12)


def assent(message: str) -> Meaning | None:
    words = re.sub(r"^(?:(?:um+|uh+|hm+|oh|well) )+", "", plain(message))
    if re.search(r"\b(?:maybe|yes (?:and|or) no)\b", words) or is_stuck(message):
        return None
    if re.match(rf"(?:ok(?:ay)? |please )?{_NO}", words) and words != "no problem":
        return Meaning.NO
    return Meaning.YES if re.match(_YES, words) or "👍" in message else None
