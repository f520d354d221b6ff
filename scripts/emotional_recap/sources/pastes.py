"""Tell typed prose from the logs, code and quotations pasted beside it.

Most pastes carry no mark, so this goes by the shape of each line. Only the start and end of a
line are examined, which keeps the time linear in the length of the message.
"""

from __future__ import annotations

import re
from enum import Enum

MOST_CHARACTERS = 200_000

_GLANCE = 300
_DOCUMENT_CHARACTERS = 800

_ERROR_NAME = r"(?:[\w$]+\.){0,8}[A-Z]\w{0,60}(?:Error|Exception|Warning)"
_MACHINE_LINE = re.compile(
    rf"""
      Traceback\ \(most\ recent | During\ handling\ of\ the\ above | File\ "[^"]+",\ line\ \d
    | at\ \S+(?:\ \S+){{0,3}}\ ?\(.*(?:\d|native|anonymous>|Source|Method)\) | at\ \S+:\d+ | \.\.\.\ \d+\ more
    | (?:Uncaught\ (?:\(in\ promise\)\ )?|Unhandled\ )?(?:{_ERROR_NAME}|Error|Exception)(?:\ \[\w+\])?:\s
    | Exception\ in\ thread | Caused\ by: | Unhandled\ (?:Runtime|exception|Promise|Rejection)
    | (?:error|warning|fatal|panic|Warning|Fatal\ error)(?:\[\w+\]|\ [A-Z]+\d+)?:\s
    | (?:ERROR|FATAL|WARN|WARNING|INFO|DEBUG|TRACE|CRITICAL)(?::\S|:?\ +[\[\d/-]|:?\ +[\w.]+[.:/]\w|\ \ |\ in\ \S*/)
    | (?:ERROR|FATAL):\s | (?:---\ )?(?:FAILED|FAIL|PASSED|PASS):?\ +\S*(?:[./:_]\w|Test)
    | \[(?:error|warn|warning|info|debug|trace|fatal|ERROR|WARN|WARNING|INFO|DEBUG|TRACE|FATAL|vite|\ *\d+\.\d+)\]
    | npm\ (?:ERR!|WARN|error\ |warn\ ) | make(?:\[\d+\])?:\ \*\*\* | thread\ '[^']*'\ panicked | goroutine\ \d+\ \[
    | (?:-?bash|zsh|sh|/bin/\w+|curl|docker|ld):\ .*(?:not\ found|denied|No\ such|rror|ailed|\(\d+\))
    | Segmentation\ fault\ \( | Failed\ to\ load\ resource: | Module\ not\ found: | Failed\ to\ compile\.?$
    | \[?\d{{4}}[-/]\d\d[-/]\d\d[T\ ]\d\d:\d\d:\d\d | \[?\d\d:\d\d:\d\d[.,\]] | [A-Z][a-z]{{2}}\ +\d+\ \d\d:\d\d:\d\d\s
    | [\w./\\@-]+\.\w{{1,5}}(?::\d+:\d+:?\ +(?:-\ )?|:\d+:\ +|\(\d+,\d+\):\ )(?:error|warning|note|fatal|[A-Z]+\d)
    | (?:GET|POST|PUT|PATCH|DELETE)\ \S+\ (?:HTTP/|net::|\d{{3}}\ (?:\(|in\ \d)) | HTTP/\d\S*\ \d{{3}}
    | diff\ --git\  | @@\ -\d | (?:\+\+\+|---)\ [ab]/ | index\ [0-9a-f]{{7,}}\.\. | -->\ \S+:\d | E\ {{3}}
    | [$❯➜]\ +[\w./~] | PS\ [A-Z]:\\ | (?:\([\w.-]+\)\ )?[\w.-]+@[\w.-]+[:\ ]\S*\ ?[$#%]\s | >>>\s
    | [⏺⎿│┃├└┌╭╰✖✕⨯] | [\w.-]+[_-]\d+\ +\|\s | >?\ *\d+\ +\|\s | [=_]{{3,}}\ .*\ [=_]{{3,}}$
    | \{{\s*"[^"]+"\s*: | \[\{{\s*"
    """,
    re.VERBOSE,
)
_CODE_LINE = re.compile(
    r"""
      (?:async\ )?(?:def|function|fn|func)\ [\w.]+\ ?\( | class\ \w+(?:\(.*\))?(?::$|\ .*\{) | \#include\ ?[<"] | \#!/
    | (?:export\ )?(?:const|let|var)\ [\w{}\[\],\ ]+(?::\ \S+)?\ =\s
    | import\ (?:[\w.]+(?:\ as\ \w+)?;?$|.*\ from\ ['"])
    | from\ [\w.]+\ import\ \w | (?:if|elif|for|while|with|except)\ .*[(\[=<>_].*:$ | (?:try|else|finally|except\ \w+):$
    | (?:return|raise|throw|await|assert)\ .*[(\[;=] | [\w.\[\]]+\ [+:-]?=\ \S | [\w.]+\(.*\);?$ | "[^"]+"\ ?:\s
    | //\s | /\*
    | (?:SELECT|FROM|WHERE|INSERT\ INTO|CREATE\ TABLE|ORDER\ BY|GROUP\ BY)\  | </?\w[^>]*>(?:.*>)?$ | @[\w.]+\(
    | [\w-]+:(?:\ \S+)?$(?<![.?!:]) | [✓✔✗×●]\  | \d+\ (?:passed|failed|errors?)\b | Tests?(?:\ Suites)?:\ +\d | \|.*\|$
    """,
    re.VERBOSE,
)
# A paste that begins in the middle of a typed line.
_MACHINE_INSIDE = re.compile(
    rf"(?<=\s)(?:Traceback \(most recent|(?:Uncaught )?(?:{_ERROR_NAME}|Error|ERROR|error(?:\[\w+\])?|panic|fatal): "
    r"|npm ERR!|Exception in thread|\[?\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d|\{\s*(?:\"|$))"
)
# Typing that carries on after a pasted line.
_TYPED_TAIL = re.compile(
    r"(?:<-+|\s--?|[.,;'\")\]]|\s)\s+((?:why|what|when(?:ever)? [iI]|wtf|ugh|how (?:do|is|can)|can you|could you"
    r"|any ideas?|fix (?:it|this)"
    r"|pl[sz]|please fix|still|again|same|this (?:is|keeps|again)|you (?:said|broke)|[iI](?:'m|'ve|m)?|my)\b.*)",
    re.IGNORECASE,
)
_LABEL = re.compile(r"(?:[A-Z]{3,12}:|(?:remote|hint|debug\d?):|\[[\w:./-]{2,30}\])(?=\s)")
_NOTE_LABELS = {"TODO:", "NOTE:", "IMPORTANT:", "BUG:", "FIX:", "RULE:", "GOAL:", "TASK:", "ALSO:", "NEVER:", "IDEA:"}
_TRAILING_LABEL = re.compile(r"(?<=\s)[A-Z]{3,12}:\s*$")
_WORDS_THEN_BRACE = re.compile(r"(?:[\w',.:]+ ){3,}\{\s*")
# Most messages are one, and only the test for a machine's line could remove anything from it.
_ONE_SHORT_LINE = re.compile(r'[^\0-\x1f`~>"]{1,199}')
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]{0,30}[mK]|\0")
_FENCE = re.compile(r"`{3,}|^~{3,}", re.MULTILINE)
_HEADING = re.compile(r"^#{1,4} \S", re.MULTILINE)
_QUOTATION = re.compile(r'>+(?:\s|$)|>[A-Za-z"]')
_LONG_QUOTE = re.compile(r'"""[^"]*"""|"[^"]*"|“[^“”]*”')
_BLOB = re.compile(r"(?<!\S)[!-~]{200,}")
_BULLET = re.compile(r"(?:[-*•]|\d+[.)])\s+[^\W\d]")
_PERSONAL = re.compile(r"\b(?:i|i'm|im|you|we|me|my|why|please|pls|ugh|wtf|let's|lets)\b", re.IGNORECASE)


class _Line(Enum):
    PROSE = "prose"
    CODE = "code, if its neighbours agree"
    MACHINE = "machine"


def within_limit(text: str) -> str:
    """The two ends of a text that is too long, as typing stands before or after a paste."""
    half = MOST_CHARACTERS // 2
    return text if len(text) <= MOST_CHARACTERS else f"{text[: half - 1]}\n{text[-half:]}"


def without_pastes(text: str) -> str:
    """The typed part of a message; empty when all of it was pasted."""
    if _ONE_SHORT_LINE.fullmatch(text) and not _MACHINE_LINE.match(text.strip()):
        return text.strip()
    text = within_limit(text)
    text = _without_fences(_COLOUR_CODE.sub("", text).replace("\r\n", "\n").replace("\r", "\n"))
    text = _LONG_QUOTE.sub(_unless_long, _without_document(text))
    kept: list[str] = []
    paragraph: list[str] = []
    after_paste = False
    for line in [*map(_without_blobs, text.split("\n")), ""]:
        if line.strip():
            paragraph.append(line)
        elif paragraph:
            typed = _typed_lines(paragraph, after_paste)
            after_paste = typed[-1:] != paragraph[-1:]
            kept += ["\n".join(typed)] if typed else []
            paragraph = []
    return "\n\n".join(kept).strip()


def _without_fences(text: str) -> str:
    kept, position = [], 0
    while opening := _FENCE.search(text, position):
        end = text.find(opening[0], opening.end())
        if end < 0 and "\n" not in text[opening.end() :]:
            break  # a sentence about backticks
        kept.append(text[position : opening.start()])
        position = len(text) if end < 0 else end + len(opening[0])
    return "".join([*kept, text[position:]])


def _without_document(text: str) -> str:
    """A long text under several Markdown headings is a plan or a page from elsewhere."""
    first = _HEADING.search(text)
    if first and len(text) - first.start() > _DOCUMENT_CHARACTERS and _HEADING.search(text, first.end()):
        return text[: first.start()]
    return text


def _unless_long(quote: re.Match[str]) -> str:
    # Inch marks and stray quotes pair up by accident, but then they follow a digit or precede a space.
    before, inside = quote.string[quote.start() - 1 : quote.start()], quote[0][1:-1]
    opens = not before.strip() and not inside.startswith(" ")
    return "" if quote[0].startswith('"""') or (opens and len(inside) > 200) else quote[0]


def _without_blobs(line: str) -> str:
    first, *rest = _BLOB.split(line)
    return "".join([_TRAILING_LABEL.sub("", first), *rest]) if rest else line


def _typed_lines(lines: list[str], after_paste: bool) -> list[str]:
    kinds = _kinds(lines, after_paste)
    pasted = [index for index, kind in enumerate(kinds) if kind is _Line.MACHINE]
    if not pasted:
        return [line for line in lines if not _QUOTATION.match(line.lstrip())]
    typed = []
    for index, line in enumerate(lines):
        if _QUOTATION.match(line.lstrip()):
            continue
        if kinds[index] is _Line.MACHINE:
            line = _typed_tail(line) if index == len(lines) - 1 else ""
        elif pasted[0] < index < pasted[-1] and not _speaks(line):
            line = ""
        elif index + 1 == pasted[0]:
            line = _typed_head(line, lines[index + 1])
        if line.strip():
            typed.append(line)
    return typed


def _kinds(lines: list[str], after_paste: bool) -> list[_Line]:
    kinds = [_kind(line) for line in lines]
    labels = [_label(line) for line in lines]
    for index in range(1, len(lines)):
        if labels[index] and labels[index] == labels[index - 1]:
            kinds[index - 1] = kinds[index] = _Line.MACHINE
    opens_paste = len(lines) > 1 and kinds[1] is _Line.CODE and _MACHINE_INSIDE.search(lines[0][:_GLANCE])
    if opens_paste and kinds[0] is _Line.CODE and _WORDS_THEN_BRACE.fullmatch(lines[0][:_GLANCE]):
        kinds[0] = _Line.PROSE
    if after_paste or opens_paste or _Line.MACHINE in kinds or kinds.count(_Line.CODE) >= 2:
        return [_Line.MACHINE if kind is _Line.CODE else kind for kind in kinds]
    return kinds


def _kind(line: str) -> _Line:
    start = line.strip()[:_GLANCE]
    if _MACHINE_LINE.match(start):
        return _Line.MACHINE
    if _CODE_LINE.match(start) or line.rstrip().endswith(("{", "}", ");", "),", "];")):
        return _Line.PROSE if _speaks(start) and "(" not in start else _Line.CODE
    if _BULLET.match(start) or _speaks(start):
        return _Line.PROSE
    symbols = sum(map(start.count, "{}[]()<>=|\\/_;^~"))
    return _Line.CODE if line.startswith(("  ", "\t")) or symbols * 6 > len(start) > 0 else _Line.PROSE


def _speaks(line: str) -> bool:
    """Whether a line reads as one person talking to another."""
    start = line[:_GLANCE]
    return not start.startswith(("  ", "\t")) and start.count(" ") >= 2 and bool(_PERSONAL.search(start))


def _label(line: str) -> str:
    found = _LABEL.match(line)
    return found[0] if found and found[0] not in _NOTE_LABELS else ""


def _typed_head(line: str, pasted_line: str) -> str:
    label = _label(pasted_line)
    if label and (at := line.find(f" {label} ")) > 0:
        return line[:at]
    inside = _MACHINE_INSIDE.search(line[:_GLANCE])
    return _TRAILING_LABEL.sub("", line[: inside.start()]).rstrip() if inside else line


def _typed_tail(line: str) -> str:
    tail = _TYPED_TAIL.search(line.strip()[-_GLANCE:]) if _MACHINE_LINE.match(line.strip()[:_GLANCE]) else None
    return tail[1] if tail else ""
