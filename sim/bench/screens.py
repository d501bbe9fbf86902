"""The game's screens, so that the tour and the masher can show that they reach them all."""

import ast

from ..common import paths


def every_screen() -> set[str]:
    """The class that each route imports."""
    return {screen for _, screen in _routes()}


def plain_routes() -> dict[str, str]:
    """The class of each route that takes nothing but the context, by the route's name."""
    return {
        route.name: screen
        for route, screen in _routes()
        if [argument.arg for argument in route.args.args] == ["context"]
    }


def _routes() -> list[tuple[ast.FunctionDef, str]]:
    module = ast.parse((paths.GAME / "screens" / "routes.py").read_bytes())
    return [
        (route, alias.name)
        for route in module.body
        if isinstance(route, ast.FunctionDef) and not route.name.startswith("_")
        for node in ast.walk(route)
        if isinstance(node, ast.ImportFrom)
        for alias in node.names
    ]
