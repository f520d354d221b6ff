"""Hold what an update changes to the format's rules. What was already there is left in peace."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import Any

from emotional_recap.sheet import dates, names, plain_text, routes, schema
from emotional_recap.sheet.routes import at, dotted, earlier, name_of
from emotional_recap.sheet.values import Problem, Record, Route, folded, listed, number, records, same, strings_in, text

_CAPPED: tuple[Route, ...] = (("skills",), ("achievements",), ("enemies", "current"), ("allies",), ("values",))
_CAPPED += (("needs",),)
_NAMED_LISTS = ("sideQuests", "skills", "allies", "values", "needs", "activities", "classes", "achievements")
_KINDS = {"string": "text (put it in quotes)", "integer": "a whole number", "array": "a list", "object": "an object"}


def of_new(value: Any, route: Route) -> list[Problem]:
    return [Problem(dotted(place), message) for place, message, _ in _faults(value, route)]


def of_name(entry: Record, route: Route) -> list[Problem]:
    """For a new name on an old entry."""
    problems = [problem for key in ("name", "title") if key in entry for problem in of_new(entry[key], (*route, key))]
    if route[0] == "enemies" and name_of(entry) != name_of(entry).upper():
        problems.append(Problem(dotted((*route, "name")), "must be in capitals"))
    return problems


def of_fields(before: Record, after: Record, keys: list[str]) -> Iterator[Problem]:
    if not name_of({"name": after.get("name")}) and (not before or "name" in keys):
        yield Problem("name", "is required")
    for key in keys:
        if after.get(key) is None or after[key] == before.get(key):
            continue
        for route, message, absent in _faults(after[key], (key,)):
            was_so = (
                earlier(route[:-1], after, before) and earlier(route, after, before) is None
                if absent
                else at(after, route) is not None and same(earlier(route, after, before), at(after, route))
            )
            if not was_so and not _keeps_its_own_scale(route, before, after):
                yield _named(route, after, message)
    for route in routes.enemies(after):
        standing = set(_enemy_faults(earlier(route, after, before) or {}, route))
        for field, message in _enemy_faults(at(after, route), route):
            if (field, message) not in standing or not earlier(route, after, before):
                yield _named((*route, field), after, message)
    for route in routes.entries(after, "classes"):
        icon = at(after, place := (*route, "icon"))
        if isinstance(icon, str) and not plain_text.is_one_emoji(icon) and icon != earlier(place, after, before):
            yield _named(place, after, "must be a single emoji")
    for route in routes.entries(after, "activities"):
        activity = at(after, route)
        needs_target = activity.get("type") in ("timer", "number") and activity.get("target") is None
        if needs_target and activity != earlier(route, after, before):
            yield _named((*route, "target"), after, "is required for a timer or a number")


def _keeps_its_own_scale(route: Route, before: Record, after: Record) -> bool:
    """A mastery that came from another program above our limit may go on as it was, up to 100."""
    if route[0] != "skills" or route[-1] != "mastery" or not isinstance(now := at(after, route), int):
        return False
    return bool(1 <= now <= 100 and (number(earlier(route, after, before)) or 0) > schema.rule_at(route)["maximum"])


def of_whole(before: Record, after: Record) -> Iterator[Problem]:
    """The rules between entries, checked once the beaten and the finished have left their lists."""
    for route in _CAPPED:
        size, most = len(listed(at(after, route))), schema.rule_at(route)["maxItems"]
        if size > max(most, len(listed(at(before, route)))):
            yield Problem(
                dotted(route),
                f"would hold {size}, and the limit is {most}. Nothing was dropped. Ask which to archive, "
                f"and name each under _archive as {dotted(route)}.NAME",
            )
    for key in _NAMED_LISTS:
        yield from _repeats(before, after, routes.entries(before, key), routes.entries(after, key), "name")
    for field in ("name", "priority"):
        yield from _repeats(before, after, routes.enemies(before), routes.enemies(after), field)
    skills, former = ([skill.get("name") for skill in records(sheet.get("skills"))] for sheet in (after, before))
    for route in routes.enemies(after):
        link = at(after, place := (*route, "counterSkill"))
        was_broken = same(link, earlier(place, after, before)) and not any(same(link, name) for name in former)
        if link and not any(same(link, name) for name in skills) and not was_broken:
            hint = names.suggestion(link, map(text, skills))
            yield _named(place, after, f'"{link}" is not the exact name of a skill on the sheet.{hint}')


def _repeats(before: Record, after: Record, was: list[Route], now: list[Route], field: str) -> Iterator[Problem]:
    def mark(entry: Record) -> Any:
        return number(entry.get(field)) if field == "priority" else folded(entry.get("id") or name_of(entry))

    allowed = Counter(mark(at(before, route)) for route in was)
    holders: dict[Any, list[Route]] = {}
    for route in now:
        holders.setdefault(mark(at(after, route)), []).append(route)
    for shared, (first, *others) in holders.items():
        if shared and len(others) >= allowed[shared]:
            for route in others:
                rival = f"{dotted(first)} ({name_of(at(after, first))})"
                if field == "priority":
                    yield _named((*route, field), after, f"must be unique among all enemies, and {rival} has {shared}")
                else:
                    yield _named(route, after, f"repeats {rival}")


def _enemy_faults(enemy: Record, route: Route) -> Iterator[tuple[str, str]]:
    is_belief, belief = enemy.get("type") == "limitingBelief", enemy.get("belief")
    if name_of(enemy) != name_of(enemy).upper():
        yield "name", "must be in capitals"
    if route[-2] == "bosses" and "type" in enemy:
        yield "type", "is not for a boss"
    elif is_belief and not belief:
        yield "belief", "is required for a limitingBelief"
    elif belief and not is_belief:
        yield "belief", "is only for a limitingBelief"


def _named(route: Route, sheet: Record, message: str) -> Problem:
    """A position means little once lists are merged, so the entry's name goes with it."""
    owners = (name_of(at(sheet, route[: depth + 1])) for depth, step in enumerate(route) if isinstance(step, int))
    owner = next(filter(None, reversed(list(owners))), "")
    return Problem(dotted(route), f"{message} (in {owner[:60]})" if owner else message)


def _faults(value: Any, route: Route) -> Iterator[tuple[Route, str, bool]]:
    """Where, what, and whether the fault is that the field is absent."""
    rule = {**schema.rule_at(route), "$defs": schema.whole()["$defs"]}
    for error in _validator()(rule).iter_errors(value):
        place = (*route, *error.absolute_path)
        if error.validator == "required":
            yield from (
                ((*place, key), "is required", True) for key in error.validator_value if key not in error.instance
            )
        elif not (error.validator == "maxItems" and place in _CAPPED):
            yield place, _explained(error), False
    for place, words in strings_in(value, route):
        yield from ((place, fault, False) for fault in plain_text.faults(words))


def _explained(error: Any) -> str:
    limit, value = error.validator_value, error.instance
    match error.validator:
        case "type":
            return f"must be {_KINDS.get(str(limit), 'a number')}"
        case "enum":
            return f"must be one of {', '.join(limit)}"
        case "minimum" | "maximum" | "exclusiveMinimum":
            side = {"minimum": "at least", "maximum": "at most", "exclusiveMinimum": "more than"}[error.validator]
            return f"must be {side} {limit}"
        case "minLength":
            return "is empty"
        case "maxLength":
            return f"has {len(value)} characters, and the limit is {limit}"
        case "minItems" | "maxItems":
            rule = "needs exactly" if "minItems" in error.schema else "the limit is"
            return f"has {len(value)} entries, and {rule} {limit}"
    return str(error.message)


@cache
def _validator() -> Any:
    import jsonschema

    def max_words(_: Any, most: int, value: Any, __: Any) -> Iterator[jsonschema.ValidationError]:
        if isinstance(value, str) and len(value.split()) > most:
            yield jsonschema.ValidationError(f"has {len(value.split())} words, and the limit is {most}")

    def date_form(_: Any, __: str, value: Any, ___: Any) -> Iterator[jsonschema.ValidationError]:
        if isinstance(value, str) and not dates.parse(value):
            yield jsonschema.ValidationError("must be a date, such as 2026-04-30, 30/04/2026 or April 2026")

    keywords = {"maxWords": max_words, "dateForm": date_form}
    return jsonschema.validators.extend(jsonschema.Draft202012Validator, keywords)  # type: ignore[no-untyped-call]
