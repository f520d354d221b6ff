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


class _Loader(yaml.SafeLoader):
    """Only what JSON would type is typed, so "no", a date and 12:30 stay text."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {  # type: ignore[misc]
        None: [(f"tag:yaml.org,2002:{name}", re.compile(rf"(?:{pattern})\Z")) for name, pattern in _TYPED.items()]
    }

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
            return json.loads(text, parse_constant=str, strict=False)
        except ValueError:
            return yaml.load(text, Loader=_Loader)
    except RecursionError as error:
        raise RecapError("The input is nested too deeply.") from error
    except yaml.YAMLError as error:
        mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", None)
        where = f" at line {mark.line + 1}, column {mark.column + 1}" if mark else ""
        raise RecapError(f"The input is neither YAML nor JSON{where}: {problem or error}.") from error


def problems_with(value: Any, schema_name: str) -> list[str]:
    """Each with the path of its field. The schema is a file in reference/."""
    import jsonschema

    schema = json.loads((REFERENCE / schema_name).read_text(encoding="utf-8"))
    errors = jsonschema.Draft202012Validator(schema).iter_errors(value)
    return sorted(f"{'.'.join(map(str, each.absolute_path)) or 'input'}: {each.message[:200]}" for each in errors)
