"""Games to save, and a way to compare them that owes nothing to the save format."""

from storehouse.engine.hints import hint
from storehouse.engine.moves import CHAINED, NO_MOVE, PILES, move_of
from storehouse.engine.rules import GAMES, SHUFFLE, TURN, Rules
from storehouse.engine.table import Table
from storehouse.play.session import Session
from storehouse.play.statistics import RECENT_DEALS

_SAVED_OF_AN_ATTEMPT = (
    "challenge", "standing", "counted_score", "unwinnable", "counted_unwinnable", "taken_over",
    "started", "help", "seconds", "first_shown_move",
)  # fmt: skip


def next_move(session: Session) -> int:
    return hint(session.table, session.sources())


def play_on(session: Session) -> None:
    """Play the hint. Where there is none, go on to the next deal."""
    table = session.table
    move = next_move(session)
    if move:
        session.play(move, True)
    else:
        session.deal(table.rules, table.redeal, table.number + 1)


def play_long_game(
    session: Session, rules: Rules, redeal: int, moves: int, varied: bool = False
) -> None:
    """Find a deal that opens a space, and pass a run to and fro until `moves` are made.

    With `varied`, no move has the notes of the one before, so each takes two bytes to save.
    """
    session.deal(rules, redeal, 1)
    while not _into_space(session.table):
        play_on(session)
    while session.moves_made() < moves:
        notes = CHAINED if varied and session.moves_made() % 2 else 0
        session.play(_into_space(session.table) | notes, True)


def play_every_game(session: Session) -> None:
    """Become a player of long standing, with all that a record can hold but a long game."""
    for number in range(1, RECENT_DEALS + 2):
        session.deal(GAMES[0], number % 2, 500_000 + number)
        play_on(session)
    for rules in GAMES:
        for redeal in (SHUFFLE, TURN):
            figures = session.statistics.figures(rules, redeal)
            for i, number in enumerate((900, 400, 3, 12, 150, 140, 52, 900, 30_000, 200)):
                setattr(figures, figures.NAMES[i], number)
        session.deal(rules, SHUFFLE, 999_999)
        for _ in range(90):
            play_on(session)
    session.statistics.marks = b"\1\2" * 30


def state_of(session: Session) -> "tuple[object, ...]":
    """Everything that a save should bring back."""
    game, table, statistics = session.game, session.table, session.statistics
    rows = [figures.numbers() for figures in statistics.rows]
    return (
        (list(session.settings), rows, statistics.marks, statistics.recent),
        list(session.waiting),
        [(name, getattr(session.attempt, name)) for name in _SAVED_OF_AN_ATTEMPT],
        (table.rules.index, table.redeal, table.number, table.pass_number),
        [[table.card_at(pile, i) for i in range(table.size[pile])] for pile in range(PILES)],
        (game.dropped, game.done, [game.move(i) for i in range(game.total)]),
    )


def _into_space(table: Table) -> int:
    sizes = list(table.size[: table.rules.columns])
    if min(sizes) or not max(sizes):
        return NO_MOVE
    return move_of(sizes.index(max(sizes)), sizes.index(0), max(sizes))
