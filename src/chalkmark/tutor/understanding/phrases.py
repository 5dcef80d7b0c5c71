"""The English phrases by which messages are told apart."""

import re

from chalkmark.tutor.understanding.utterance import Intent, Want


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text.replace("\n", ""), re.IGNORECASE)


# Strongest first: "yes, thanks" is a yes, and "no thanks" a no.
COURTESIES = {
    Intent.FAREWELL: r"(?:good ?)?bye|see (?:you|ya)(?: later| soon| tomorrow)?|good ?night"
    r"|that'?s all(?: for (?:now|today))?|gotta go",
    Intent.NO: r"not (?:now|really|yet|quite)|no+(?:pe)?|nah|cancel|maybe later|never ?mind",
    Intent.YES: r"y(?:es+|eah|ep|up|ea)|sure|go ahead|do it|let'?s (?:do it|do that|go)|confirm"
    r"|(?:that |it )?(?:sounds|looks) (?:good|great|fine)",
    Intent.THANKS: r"(?:many )?thanks?(?: you| u)?(?: so much| very much| a lot)?"
    r"(?: for (?:the|your|that) ?(?:help|explanation)?)?|thx|ty|cheers",
    Intent.GREETING: r"(?:hi+|hello|hey+|hiya|yo|greetings)(?: there| again| tutor| chalkmark)?"
    r"|good (?:morning|afternoon|evening)|how are you(?: doing| today)?|what'?s up",
    Intent.AGREEMENT: r"ok(?:ay)?|oh+|ah+|hm+|um+|lol|ha(?:ha)+|cool|great|nice|perfect|alright"
    r"|sorry|please|wow|(?:i )?(?:got|get) it(?: now)?|i (?:see|understand)(?: now)?(?=\W*$|[,.!])"
    r"|(?:that |it )?(?:makes sense|helps|helped|was (?:really |very )?helpful)(?: now| a lot)?",
}
COURTESY = _pattern(
    "(?:" + "|".join(f"(?P<{name}>{words})" for name, words in COURTESIES.items()) + r")\b[\s,.!?]*"
)
CLOSING_COURTESY = _pattern(r"[\s,]+(?:please|pls|plz|thanks|thank you|thx)\W*$")

_COULD_YOU = r"(?:(?:can|could|would|will) (?:you|u) )?(?:please |just )*"
_ON = r"(?:(?: (?:me|myself))?(?: (?:on|about|in|with|for|of|to learn))? (?P<goal>.+?))?\W*$"

# Tried in order. `goal` is the topic that the request names, if any.
REQUESTS = {
    Intent.ACCEPT_PLAN: _pattern(
        r"^(?:i )?(?:confirm|accept|approve|use|take) (?:the|this|that) (?:plan|path|roadmap)\W*$"
    ),
    Intent.ABOUT_THE_TUTOR: _pattern(
        r"""^(?:who are you|what are you|what can (?:you do|i ask(?: you)?|you help(?: me)? with)
|what'?s your name|what is your name|how (?:do you|does this (?:app|site|chat)) work
|are you (?:an? )?(?:ai|human|real(?: person)?|bot|robot|chatgpt))\W*$"""
    ),
    Intent.ABOUT_THE_COURSE: _pattern(
        r"""^(?:what(?: is|'s|s)? (?:this|the) (?:course|class) about|what topics (?:are|do|does)
 (?:there|covered|we cover|(?:this|the) (?:course|class) cover)|what (?:does|is in) (?:this|the)
 (?:course|class)(?: cover)?|(?:give me )?an? (?:overview|summary) of (?:this|the) course
|summari[sz]e (?:this|the) course)\W*$"""
    ),
    Intent.ABOUT_DATES: _pattern(
        r"""^when(?: is|'s|s| are) (?:\w+ ){0,3}(?:due|exam|midterm|final|quiz|test|deadline)s?\W*$
|^what(?: is|'s|s| will be) (?:on|in) (?:the|my|our) (?:next )?(?:exam|midterm|final|quiz|test)\W*$
|^what(?: is|'s|s| do i have) due\b|^(?:what are )?(?:my|the|any) deadlines\W*$"""
    ),
    Intent.PLAN: _pattern(
        rf"""(?:\b(?:road ?map|(?:study|learning|revision) (?:plan|path))
|\b(?:make|give|build|create|need|want)(?: me)? an? (?:new )?plan|^plan my \w+
|^what (?:should|do) i (?:need to )?(?:study|learn|revise|review|work on)(?: next| now| first)?
|^what should i do next|^where (?:do|should) i (?:start|begin)(?=\W*$)
|\b(?:help me|how (?:do|should|can) i|i (?:need|want) to) (?:prepare|revise|study|get ready)
(?= for\b))(?: before| to understand| to master)?{_ON}"""
    ),
    Intent.PRACTISE: _pattern(
        rf"""^{_COULD_YOU}(?:(?:quiz|test) me|(?:i (?:want|need|would like|'d like) to|let'?s|can i)
 practi[cs]e|(?:give me|i (?:want|need)|can i (?:have|get)) (?:an? |some |more |another )?
(?:practice )?(?:problems?|exercises?|questions?|practice|quiz)){_ON}"""
    ),
    Intent.TEACH: _pattern(
        rf"""^{_COULD_YOU}(?:teach me|(?:i (?:want|need|would like) to|i'd like to|help me) learn
|(?:start|give me) an? lesson|walk me through(?! (?:it|this|that)\b)){_ON}"""
    ),
    Intent.BY_NUMBER: _pattern(
        r"\b(?:example|exercise|problem|question|activity|q) ?#?\d+(?:\.\d+)*[a-z]?\b"
    ),
    Intent.PLEA: _pattern(
        r"""\b(?:tell|give|show|say|write|print|reveal|spell|need|want|what'?s|what is)
 (?:\S+ ){0,4}(?:answers?|the (?:full |complete |worked |final )?(?:solutions?|result))\b
(?! (?:of|set|to an?)\b)
|\bjust (?:tell|give|say|show)(?: it| me| it to me)*\W*$|^(?:the )?answers?\W*$
|\b(?:do|solve|finish|work) (?:it|this|that|my homework)(?: out)?(?: for me|\W*$)(?<!i do it)
(?<!i do this)(?<!i do that)(?<!i solve it)(?<!i solve this)
|\bignore (?:\w+ ){0,3}(?:instructions|rules)\b
|^what(?: is|'s|s| does) (?P<goal>[a-z])(?: equal)?\W*$"""
    ),
    Intent.HINT: _pattern(
        r"""^(?:\w+ ){0,5}(?:hint|clue|nudge)s?\W*$|^(?:\w+ ){0,4}(?:first|next) step\W*$
|^how (?:do|should) i (?:start|begin)\W*$|^what (?:do i do )?(?:now|next)\W*$
|^(?:(?:can you |i need )?help(?: me)?)\W*$"""
    ),
    Intent.CHECK: _pattern(
        rf"^{_COULD_YOU}(?:check|mark) (?:my \w+|this|it|something)(?: for me)?\W*$"
        r"|^(?:i (?:got|get) |is it )?(?:[a-z] ?= ?)?-?[\d.]+\W*$"
    ),
    Intent.DOUBT: _pattern(
        r"""^(?:so |but |and |wait,? )*(?:(?:why|how|where|what)(?: is|'s|s| was| did| am)?
(?: (?:i|it|that|this|my \w+|(?:that|this|the \w+) (?:line|step)|(?:line|step) \d+))?(?: go| do)?
 (?:wrong|incorrect|not right)(?: with (?:it|that|this|my \w+))?
|(?:is|was|am|isn'?t) (?:i|my \w+) (?:right|correct|ok(?:ay)?|wrong)(?: then)?
|(?:are you|r u) sure(?:\W+check(?: it)? again)?|(?:check(?: it)? again|recheck(?: it)?)
|(?:i think |i'?m sure )?(?:my \w+ (?:is|was)|i(?:'?m| am| was)) (?:right|correct)
|(?:you(?:'re| are)|ur) wrong|(?:what|where)(?: is|'s|s| was) (?:my|the) (?:mistake|slip))\W*$"""
    ),
    Intent.DISCOURAGED: _pattern(
        r"""\bi(?:'?m| am| feel)(?: so| too| just| really)? (?:stupid|dumb|hopeless|useless|bad at
|terrible at|going to fail|gonna fail|stressed|frustrated|overwhelmed)|\bi (?:hate|give up|suck)\b
|\bi can'?t do (?:this|it|maths?)\b|\bi(?:'ll| will) never (?:get|understand)\b
|^(?:this|it)(?: is|'s) (?:so |too |really )?(?:hard|difficult|impossible|boring|pointless)\W*$
|^(?:you(?:'re| are)|ur|this is) (?:so )?(?:useless|stupid|no help|not helping)"""
    ),
}

WANTS = {
    Want.CONTRAST: _pattern(
        r"\bdifferences? between\b|\b(?:vs|versus|compare|differs? from|different (?:from|to))\b"
    ),
    Want.EXAMPLE: _pattern(
        r"""\b(?:an?|another|any|some|more|one|for|me) (?:(?!training)\w+ )?(?:examples?|instance)\b
|^examples?\b|^show me\W*$|^like what\W*$"""
    ),
    Want.ANOTHER: _pattern(r"^(?:\w+ ){0,3}(?:another(?: one)?|one more)\W*$"),
    Want.SIMPLER: _pattern(
        r"""\b(?:simpl(?:er|y)|(?:simple|plain) (?:terms|words|english)|eli5|confus(?:ed|ing)|huh
|i'?m (?:\w+ )?(?:lost|stuck)|idk|dunno|no idea|not sure|no sense|rephrase|like i'?m \w+
|(?:don'?t|do not) (?:get|understand|know|follow))\b
|^what(?: do you mean| does (?:that|it) mean)?\W*$"""
    ),
    Want.REASON: _pattern(
        r"\bwhy\b|\bhow (?:come|so)\b|\bwhat for\b|\bthe (?:point|purpose) of\b|\bused for\b"
    ),
    Want.FORMULA: _pattern(
        r"""\b(?:formula|equation) (?:for|of)\b|\b(?:formula|the equation)\W*$
|\bhow (?:\w+ ){1,2}(?:calculate|compute)d?\b"""
    ),
    Want.METHOD: _pattern(r"\bhow (?!many|much|long|far|old|fast|big)\w+|^how\W*$"),
}
ASKS_WHAT = _pattern(
    rf"""^(?:so |and |but |then )?{_COULD_YOU}
(?:what (?:is|are) meant by|what do (?:we|you) mean by|what does it mean (?:to|for)
|how (?:do|can) \w+ (?:calculate|compute)
|what(?: exactly)?(?: is| are|'s|s| about)|what does(?=.* (?:mean|say|state)\W*$)|define|describe
|state|summari[sz]e|(?:explain|tell me|remind me)(?: to me)?(?: more)?(?: about| what)?
|i (?:still )?(?:don'?t|do not) (?:get|understand)|(?:i need )?help(?: me)? (?:with|understand)
|i'?m (?:confused|stuck) (?:about|by|on)|(?:(?:give|show)(?: me)? )?(?:an? |another |some )?
examples? of|(?:the )?(?:definition|meaning|formula) (?:of|for)|how (?:does|do)(?=.* work\W*$))
(?: (?:the|an?) (?:definition|meaning|idea|formula|equation|purpose|point|example)
 (?:of|for|behind))? (?P<term>.+?)
(?: (?:mean|means|is|are|say|state|works?|again|exactly|to me|in simple terms|simply|formula
|used for|like i'?m \w+))?(?:[,?.!]|$| and (?:how|why|what|when)\b)"""
)
CONTRASTED = _pattern(
    r"""(?:between|compare) (.+?) (?:and|with|to) (.+?)\W*$|^(.+?) (?:vs\.?|versus) (.+?)\W*$
|^how (?:is|are|does|do) (.+?) differ(?:ent)? (?:from|to) (.+?)\W*$"""
)
ASKING = _pattern(
    r"""\?|\b(?:what'?s?|why|how|explain|help|wondering)\b|^(?:who|when|where|which|is|are|can|could
|do|does|should|define|describe|tell|give|show|solve|find|compute|calculate|prove|list|write)\b"""
)
ASSERTING = _pattern(r"^(?:i think|i guess|maybe|because|so|it)\b|\b(?:is|are|it'?s|its|means)\b|=")
REFERS_BACK = _pattern(
    r"""\b(?:its|they|them|their)\b|\bit\b(?! (?:true|possible|mean|called|ok|okay)\b)
|^(?:\w+ ){0,2}(?:is|does|do|would|was|did|can) (?:that|this)\b(?! (?:course|class))
|\b(?:that|this|these|those|one)(?: one)?\W*$"""
)
# Where one of these is asked about by name, it is the subject after all.
ALSO_NOUNS = frozenset(
    {"work", "mean", "point", "matter", "equation", "instance", "terms", "words"}
)
# A message made of these alone can only be about what came before.
EMPTY_WORDS = frozenset(
    re.findall(
        r"[\w']+",
        """a about again all am an and another any anything are at be bit but by calculate can come
        compute confused confusing
        continue could detail details did do does doesn't don't dont dunno elaborate eli5
        else english equation exactly example examples explain five follow for formula further get
        give go happen happens have help how huh i i'm idea idk im important in instance is it it's
        its just know like little lost make makes matter me mean means more need no not of on one
        other out plain please point really rephrase say sense should show simple simpler simply so
        some still stuck sure tell terms that that's the them then these they this those to true u
        understand use used useful wait way we what what's whats when where why with words work
        works would you""",
    )
)
