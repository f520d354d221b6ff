"""What the agent hands a script: YAML or JSON, checked against one of our schemas."""

from __future__ import annotations

import json
import re
from typing import Any, BinaryIO, ClassVar

import yaml

from emotional_recap.core.bundle import REFERENCE
from emotional_recap.core.errors import RecapError
from emotional_recap.core.files import decoded

_MOST_BYTES = 20_000_000
_TYPED = {
    "null": r"null|",
    "bool": r"true|false",
    "int": r"-?(?:0|[1-9][0-9]{0,14})",
    "float": r"-?(?:0|[1-9][0-9]{0,14})\.[0-9]+",
}
_ANY_TYPED = re.compile("|".join(_TYPED.values()))
# A # that touches a word, as in "#2" or "#blessed". A field that was commented out is not one.
_HASH_IN_TEXT = re.compile(r"^[ \t]*#+[\w-]+:.*|(#)(?=#*[^\s#])", re.MULTILINE)
_OPENING_COMMENTS = re.compile(r"(?:\s*#.*)*")
_COMMENT_AHEAD = re.compile(r"[ \t]+#")


class _Ambiguous(yaml.MarkedYAMLError):
    """A # that may begin a comment, or may be someone's words."""


class _Loader(yaml.SafeLoader):
    """No word is dropped in silence, and only what JSON would type is typed, so "no", a date and 12:30 stay text."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {  # type: ignore[misc]
        None: [(f"tag:yaml.org,2002:{name}", re.compile(rf"(?:{pattern})\Z")) for name, pattern in _TYPED.items()]
    }

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._text = text
        opening = _OPENING_COMMENTS.match(text)
        hashes = _HASH_IN_TEXT.finditer(text, opening.end() if opening else 0)
        self._hashes_in_text = {found.start() for found in hashes if found[1]}

    def peek(self, index: int = 0) -> str:
        """The scanner decides by peeking and copies from the text, so a # that looks like a letter is kept."""
        character: str = self.buffer[self.pointer + index]
        return "x" if character == "#" and self.index + index in self._hashes_in_text else character

    def scan_plain(self) -> Any:
        token = super().scan_plain()
        if self.peek() == "#" and not _ANY_TYPED.fullmatch(token.value):
            if self.line == token.end_mark.line:
                plainly_a_comment = " " not in token.value and self.column - token.end_mark.column > 1
            else:
                plainly_a_comment = bool(self.flow_level) or self.column <= self.indent
            if not plainly_a_comment:
                raise _Ambiguous(problem_mark=self.get_mark())
        return token

    def scan_block_scalar(self, style: str) -> Any:
        token = super().scan_block_scalar(style)
        if self.peek() == "#" and self.column > self.indent:
            raise _Ambiguous(problem_mark=self.get_mark())
        return token

    def process_empty_scalar(self, mark: Any) -> Any:
        if _COMMENT_AHEAD.match(self._text, mark.index):
            raise _Ambiguous(problem_mark=mark)
        return super().process_empty_scalar(mark)

    def compose_node(self, parent: Any, index: Any) -> Any:
        event = self.peek_event()  # type: ignore[no-untyped-call]
        if isinstance(event, yaml.AliasEvent) or event.anchor or event.tag:
            problem = "text that starts with *, & or ! needs quotes or a block scalar"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)
        return super().compose_node(parent, index)

    def construct_mapping(self, node: Any, deep: bool = False) -> dict[Any, Any]:
        mapping = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode) or key.value in mapping:
                raise yaml.MarkedYAMLError(problem="a key is repeated, or is not text", problem_mark=key.start_mark)
            mapping[key.value] = self.construct_object(value, deep)
        return mapping


def read_input(file: BinaryIO) -> Any:
    if len(data := file.read(_MOST_BYTES + 1)) > _MOST_BYTES:
        raise RecapError(f"The input is over {_MOST_BYTES // 10**6} MB.")
    text = decoded(data, "The input")
    if not text.strip():
        raise RecapError("The input is empty. Give a YAML or JSON file, or send it on standard input.")
    try:
        try:
            return json.loads(text, parse_constant=str, strict=False, object_pairs_hook=_without_repeats)
        except ValueError:
            return yaml.load(text, Loader=_Loader)
    except RecursionError as error:
        raise RecapError("The input is nested too deeply.") from error
    except yaml.YAMLError as error:
        mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", None)
        where = f" at line {mark.line + 1}, column {mark.column + 1}" if mark else ""
        if isinstance(error, _Ambiguous):
            raise RecapError(
                f"The #{where} could be part of the text, or could begin a comment that would be dropped. "
                "Put the text in quotes or in an evenly indented |- block, or take the comment out."
            ) from error
        raise RecapError(
            f"The input is neither YAML nor JSON{where}: {problem or error}. "
            "Any text is safe in a |- block with every line indented, and a comment needs a space after its #."
        ) from error


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = {}
    for key, value in pairs:
        if key in mapping:
            raise RecapError(f"The input has the key {key[:60]!r} twice, and one of its values would be lost.")
        mapping[key] = value
    return mapping


def problems_with(value: Any, schema_name: str) -> list[str]:
    """Each with the path of its field. The schema is a file in reference/."""
    import jsonschema

    schema = json.loads((REFERENCE / schema_name).read_text(encoding="utf-8"))
    errors = jsonschema.Draft202012Validator(schema).iter_errors(value)
    return sorted(f"{'.'.join(map(str, error.absolute_path)) or 'input'}: {error.message[:200]}" for error in errors)
