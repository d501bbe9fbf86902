"""The game's screens, so that the tour and the masher can show that they reach them all."""

import ast

from ..common import paths


def every_screen() -> set[str]:
    """The table's class, and each that a route imports."""
    routes = ast.parse((paths.GAME / "screens" / "routes.py").read_bytes())
    return {"TableScreen"} | {
        alias.name
        for route in routes.body
        if isinstance(route, ast.FunctionDef)
        for node in ast.walk(route)
        if isinstance(node, ast.ImportFrom)
        for alias in node.names
    }
