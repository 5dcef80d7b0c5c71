"""Decoding text files as people really save them."""

import codecs

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode(data: bytes) -> str:
    """The text in `data`, whatever its encoding, with every line ending as a newline."""
    text = data.decode(_encoding_of(data), errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def _encoding_of(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    start = data[:4096]
    for high_bytes, encoding in ((start[1::2], "utf-16-le"), (start[::2], "utf-16-be")):
        if high_bytes.count(0) > len(high_bytes) / 2:
            return encoding
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return _legacy_encoding_of(data)
    return "utf-8"


def _legacy_encoding_of(data: bytes) -> str:
    from charset_normalizer import from_bytes

    # Detection guesses wildly from a few accents among ASCII, which is nearly always Windows-1252.
    letters = sum(byte >= 0x41 for byte in data[:65536])
    if sum(byte >= 0x80 for byte in data[:65536]) < letters / 4:
        return "cp1252"
    best = from_bytes(data).best()
    return best.encoding if best else "cp1252"
