"""The error for something that a board's owner has to put right."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay


class SetupError(Exception):
    """`display` is one to say it on, if the owner's file opened any."""

    def __init__(
        self, advice: str, display: "BusDisplay | None" = None, cause: "Exception | None" = None
    ) -> None:
        super().__init__(advice)
        self.advice = advice
        self.display = display
        self.cause = cause
