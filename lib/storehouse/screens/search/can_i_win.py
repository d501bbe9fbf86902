"""Waits for the answer to "Can I still win?" or "Could I have won?"."""

from storehouse.engine.advice import is_over
from storehouse.play.review import Review
from storehouse.screens import routes
from storehouse.screens.search.thinking import Thinking

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from storehouse.screens.context import Context


class CanIWin(Thinking):
    def __init__(self, context: "Context", keep_looking: bool) -> None:
        review = Review(context.session.game, keep_looking)
        expected = review.budget if is_over(context.session.table) else review.limit
        super().__init__(context, "Looking", self._search(review), expected)

    def _search(self, review: Review) -> "Iterator[int]":
        yield from review.search()
        self.context.open(routes.verdict, review.finding, replace=True)
