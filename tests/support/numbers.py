import re


def mentions(text, number):
    """Whether the number stands by itself, and not by chance within an id or a time."""
    return bool(re.search(rf"(?<![\w.]){re.escape(number)}(?!\w)", text))
