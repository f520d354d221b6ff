"""An invented month in the life of an invented couple."""


def _moment(event, emotions, need, trigger, intensity, visibility, **more):
    fields = {"event": event, "emotions": emotions.split(", "), "underlying_need": need, "triggers": [trigger]}
    return fields | {"intensity": intensity, "visibility": visibility} | more


# fmt: off
STEPS = {
    "begin": (1, "init Ada Ben", None),
    "first": (1, "record --as Ada", _moment(
        "I was telling Ben about my day and he didn't look up from his phone.",
        "lonely, unimportant", "To feel worth listening to", "phone at dinner", 3, "shared")),
    "his own": (3, "record --as Ben", _moment(
        "I'm worried about the redundancies and I haven't said so.",
        "anxious", "Steadiness", "news from work", 4, "private", about="self")),
    "late": (5, "record --as Ben", _moment(
        "I stood outside the cinema until the film had started.",
        "forgotten, cross", "To know my time counts", "being kept waiting", 2, "shared")),
    "familiar": (8, "match --as Ada", {
        "event": "He scrolled right through the risotto.", "emotions": ["lonely"], "triggers": ["Phones at dinner"]}),
    "second": (8, "record --as Ada", _moment(
        "He scrolled right through the risotto I'd spent an hour on.",
        "lonely, deflated", "A little of his evening", "Phones at dinner", 3, "private")),
    "easing": (10, "status entry-003 healing --as Ben", {"note": "Ada texts now when she's running behind."}),
    "joke": (12, "record --as Ada", _moment(
        "He told the story of my driving test to the whole table.",
        "embarrassed", "To be on the same team in company", "teasing in front of friends", 4, "reminders")),
    "third": (14, "record --as Ada", _moment(
        "Our anniversary, and the phone was face up beside the candle.",
        "sad", "To be chosen", "the phone at dinner", 4, "private")),
    "thought": (14, "insight pattern-001 --as Ada", {"insight": "Perhaps dinner is where you find each other again."}),
    "reminded": (17, "match --as Ben", {
        "event": "I teased Ada at the pub and she went quiet.", "triggers": ["teasing her with friends"]}),
    "talked": (19, "status entry-001 healing --as Ada", {"note": "I said it out loud. He hadn't known."}),
    "asks": (20, "delete entry-003 --as Ada", None),
    "asked": (21, "timeline --as Ben", None),
    "declines": (21, "keep entry-003 --as Ben", None),
    "mended": (22, "status entry-003 healed --as Ben", {"note": "She was there first, with the tickets."}),
    "better": (24, "status entry-006 healing --as Ada", {"note": "We had the anniversary again, properly."}),
    "healed": (27, "status entry-001 healed --as Ada", {"note": "The phones live in the hall at dinner now."}),
    "lets go": (28, "delete entry-002 --as Ben", None),
    "hers": (31, "timeline --as Ada", None),
    "his": (31, "timeline --as Ben", None),
}
# fmt: on


def live(memo):
    """What each step answered, in JSON."""
    answers = {}
    for name, (day, command, given) in STEPS.items():
        memo.now = f"2026-03-{day:02}T12:00:00Z"
        answers[name] = memo.json(command, given)
    return answers
