"""The one error that a sweep reports."""


class SweepError(Exception):
    """A message for the user, and the exit status that goes with it."""

    def __init__(self, message: str, status: int = 1) -> None:
        super().__init__(message)
        self.status = status
