"""Narrow what the ledger remembers to the projects and conversations that were asked for."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from emotional_recap.app.selection import Selection
from emotional_recap.app.workspace import Workspace
from emotional_recap.ledger import recall, worktrees
from emotional_recap.privacy.exclusion import Exclusion
from emotional_recap.sources.model import Conversation, MessageKey, SetAside, Span
from emotional_recap.sources.projects import Project, named, project_at, readable_names, with_workspaces_joined

# With fewer scripted prompts than this, nobody's days have been missed.
_MANY_PROMPTS = 5


@dataclass(frozen=True, slots=True)
class Chosen:
    """Conversations, cut to one span. `project_of` is by their folders, and `names` are as a report shows them."""

    conversations: Sequence[Conversation]
    project_of: Mapping[str, Project]
    names: Mapping[Project, str]
    left_out: frozenset[Project]

    @property
    def projects(self) -> set[Project]:
        return {self.project_of[conversation.folder] for conversation in self.conversations if conversation.messages}

    def project_name(self, conversation: Conversation) -> str:
        return self.names.get(self.project_of[conversation.folder], "")

    def keys(self) -> list[MessageKey]:
        return [key for conversation in self.conversations for key in conversation.keys()]  # noqa: SIM118

    def set_aside(self) -> Counter[SetAside]:
        counts: Counter[SetAside] = Counter()
        for conversation in self.conversations:
            for rows in conversation.skipped:
                counts[rows.reason] += rows.count
        return counts

    @property
    def is_mostly_scripted(self) -> bool:
        return self.set_aside()[SetAside.HEADLESS] > max(len(self.keys()), _MANY_PROMPTS - 1)


def choose(workspace: Workspace, selection: Selection, lead_in: timedelta = timedelta()) -> tuple[Chosen, Chosen]:
    """What was asked for, and the same projects in the `lead_in` before it."""
    span, ledger = selection.span, workspace.ledger
    found = recall.conversations(ledger, workspace.sources, Span(span.since - lead_in, span.until), cut=span.since)
    folders, hidden = recall.folders(ledger), worktrees.hidden(ledger)
    standing = Exclusion(workspace.preferences.exclude, hidden=hidden)
    asked = Exclusion(selection.exclude, selection.working_folder, hidden)
    project_of = with_workspaces_joined({folder: project_at(folder) for folder in folders})
    project_of |= {project.path: project for project in project_of.values()}
    known = {project_of[conversation.folder] for conversation in found}
    in_scope = _in_scope(known, selection)
    left_out = {
        project
        for project in project_of.values()
        if standing.matching(project) or asked.matching(project) or project.digest in selection.left_out_digests
    }

    def allowed(conversation: Conversation) -> Conversation:
        for message in conversation.messages:
            if message.folder and project_of[message.folder] in left_out:
                return conversation.before(message.timestamp)
        return conversation

    wanted = [allowed(one) for one in found if project_of[one.folder] in in_scope - left_out]
    inside = [conversation.keeping(span.__contains__) for conversation in wanted]
    if selection.last and (typed := [conversation for conversation in inside if conversation.messages]):
        inside = sorted(typed, key=lambda one: (one.messages[-1].timestamp, one.id))[-selection.last :]
    before = [conversation.keeping(lambda at: span.since - lead_in <= at < span.since) for conversation in wanted]
    # Named after the exclusions, so that a hidden namesake leaves no trace.
    names = readable_names(project_of[one.folder] for one in (*inside, *before) if one.messages)
    chosen = Chosen(inside, project_of, names, frozenset(left_out | (known - in_scope)))

    workspace.warn(*(f"--exclude {name} matches no project." for name in asked.unmatched(folders)))
    workspace.warn(*map(matches_nothing, standing.unmatched(folders)))
    if known and not in_scope and selection.scope != "current":
        workspace.warn(f"--scope {selection.scope} matches no project in this window.")
    workspace.warn(*_doubts(chosen))
    return chosen, replace(chosen, conversations=before)


def matches_nothing(name: str) -> str:
    return (
        f"The exclusion “{name}” matches no project so far, so it hides nothing. "
        "If it is misspelt, `config remove exclude NAME` takes it out."
    )


def _in_scope(known: set[Project], selection: Selection) -> set[Project]:
    if selection.scope == "all":
        return known
    if selection.scope != "current":
        return named(selection.scope, known, selection.working_folder)
    here = project_at(selection.working_folder)
    if here.is_repository:
        return known & {here}
    around = [project for project in known if project.contains(here)]
    return {max(around, key=lambda project: len(project.path))} if around else set()


def _doubts(chosen: Chosen) -> list[str]:
    set_aside, typed, doubts = chosen.set_aside(), len(chosen.keys()), []
    if damaged := set_aside[SetAside.DAMAGED]:
        lines = "line was" if damaged == 1 else "lines were"
        doubts.append(f"{damaged} damaged transcript {lines} skipped or repaired; everything else was read.")
    if not typed and set_aside[SetAside.UNRECOGNISED]:
        doubts.append(
            "Recent transcripts hold user rows, but none was recognised as typed. "
            "The agent's format may have changed; a newer emotional-recap may read it."
        )
    if chosen.is_mostly_scripted:
        doubts.append(
            f"Most prompts were set aside: {set_aside[SetAside.HEADLESS]:,} looked scripted, and {typed:,} typed. "
            "If you typed them in an editor or another app, run `config set doubtful_sessions read`."
        )
    return doubts
