"""All that happened to one pixel."""

import json
from types import SimpleNamespace
from typing import Any


class History:
    """It prints as text, and shows itself in a notebook as pictures of each step."""

    x: int
    y: int
    first_color: list[int]
    last_color: list[int]
    visits: list[Any]
    """One for each triangle that covered the pixel, with the members of C++'s `Visit`: `visits[0].lookups[0].level`."""

    def __init__(self, text: str, json_text: str, html: str) -> None:
        self._text, self._json, self._html = text, json_text, html
        vars(self).update(vars(json.loads(json_text, object_hook=lambda members: SimpleNamespace(**members))))

    def to_json(self) -> str:
        """What `multum render --trace x,y --json` prints."""
        return self._json

    def to_html(self) -> str:
        """The pictures, as a page that needs no other file."""
        return self._html

    _repr_html_ = to_html

    def __repr__(self) -> str:
        return self._text
