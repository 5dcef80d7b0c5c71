import re

_ID = r"\b[0-9a-f]{24}\b"
_TIME = r"\d{4}-\d\d-\d\dT[\d:.]+"
_DURATION = r'"seconds": ?[\d.e-]+'


def without_ids_and_times(json_text):
    """Their digits may spell, by chance, a number that a test says is kept back."""
    return re.sub(f"{_ID}|{_TIME}|{_DURATION}", "", json_text)
