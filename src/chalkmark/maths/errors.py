"""Why a piece of mathematics could not be read or worked out."""


class MathsError(ValueError):
    """The message is written for the person who typed the mathematics."""


class ReadError(MathsError):
    """Text that the grammar cannot read; `position` is the character where it gave up."""

    def __init__(self, message: str, position: int = 0) -> None:
        super().__init__(message)
        self.position = position


class LimitError(MathsError):
    """Input past one of the `Limits`, which the message names."""


class UndecidedError(MathsError):
    """Well-formed mathematics that is too large, too slow or beyond what can be worked out."""


class UndefinedError(MathsError):
    """An expression with no value here: a division by zero, or matrices that do not fit."""
