"""Arguments in, text or JSON out."""

from __future__ import annotations

from emotional_recap.cli.audit import audit
from emotional_recap.cli.config import config, show_help
from emotional_recap.cli.doctor import doctor
from emotional_recap.cli.explain import explain
from emotional_recap.cli.extract import extract
from emotional_recap.cli.feedback import feedback
from emotional_recap.cli.forget import forget
from emotional_recap.cli.history import history
from emotional_recap.cli.last_word import checkin, correct
from emotional_recap.cli.model import model
from emotional_recap.cli.recap import recap, resume
from emotional_recap.cli.reset import reset
from emotional_recap.cli.score import score
from emotional_recap.cli.second_look import second_look
from emotional_recap.core.command import run_command

for command in (
    *(audit, checkin, config, correct, doctor, explain, extract, feedback),
    *(forget, history, model, reset, resume, score, second_look, show_help),
):
    recap.add_command(command)


def main() -> None:
    run_command(recap, "emotional-recap")
