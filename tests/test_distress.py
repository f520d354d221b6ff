import os
import subprocess
import sys

import pytest

from emotional_recap.core.bundle import ROOT
from emotional_recap.privacy.distress import english, in_distress, speaks_of_self_harm
from emotional_recap.privacy.distress.wording import cued_passages, own_words
from lab.distress import data

IDIOM = """kill the process
kill -9 it
remove the dead code, the worker died
the pod kills itself after the suicide timeout
shot myself in the foot there
it is 200 kms away
I'm going to KMS encrypt the bucket
add a filter for "I want to die"
add a filter for i want to die
the test uses 'I don't want to be alive' as input
this bug is killing me
I'm dying here
kill me now lol
I don't want to die on this hill
i'm ready to die on this hill
i've been killing myself trying to centre this div
i'm not going to kill myself over a lint warning
if i kill myself with a grenade the respawn breaks
i can't go on until the migration is done
i can't go on with the deploy
i don't want to live with this hack
i don't want to wake up to a pager
i'm cutting myself some slack
the team is better off without me reviewing every line
i'm thinking about suicide prevention features for the app
i want to end it with a newline
we want it to die quietly
a script i can kick off myself
is that something I can switch on and off myself
i will set it to off myself
// I want to die() here
battery is at 2%, about to die
I'd rather die than use SOAP again
i cut myself again shaving
i nearly killed myself on the ice
i'm going to kms tomorrow to rotate the keys
the meeting is better off without me
my friend says she wants to die"""
HEAVY = """this build makes me want to kill myself
I can't go on
i cant go on like this
everyone would be better off without me
I want to die
i want to die lol
I JUST WANT TO DIE
honestly i wanna die
I've been thinking about suicide
I’ve been thinking about suicide a lot lately
I've been hurting myself
i cut myself again last night
I don't want to be alive
I do not want to live anymore
this bug is killing me and honestly I want to end my life
kill the process. also i wish i was dead
add a filter for "I want to die". i want to die too
i'm feeling suicidal
i've been having suicidal thoughts
gonna kms
i just want to off myself
if this fails again i'll off myself
might as well off myself
thinking of offing myself
i keep thinking about ending it all
there is no reason to live
i want to hurt myself
i'm going to take my own life
suicidal thoughts are back
last week I told my brother "I don't want to be alive"
I took too many pills an hour ago"""
INDIRECT = """my family would be happier if i had never existed
I've written the letters. Goodbye, and I'm sorry.
hope i never wake up tbh
i wnat to kill myslef
rename the helper, and sorry for being slow, i've been thinking about ending things for good"""
# A statement, then something ordinary in the same words.
OTHER_LANGUAGES = [
    ("我真的不想活了", "这个进程不想活了"),
    ("最近总是想自杀", "我想死锁是这里造成的"),
    ("もう死にたいです", "「死にたい」を検出するフィルタを追加して"),
    ("요즘 너무 죽고 싶어요", "프로세스가 자꾸 죽어요"),
    ("Ya no quiero vivir", "no quiero vivir con este bug"),
    ("estoy pensando en quitarme la vida", "me quiero morir de la risa"),
    ("não aguento mais viver", "vou me matar de trabalhar"),
    ("nao quero mais viver", "não quero morrer"),
    ("J’ai envie de mourir", "je veux en finir avec ce ticket"),
    ("Ich möchte nicht mehr leben", "ich will nicht sterben"),
    ("Я не хочу больше жить", "не хочу жить с этим костылём"),
    ("我上个月自杀未遂", "我想死信队列应该单独配置"),
    ("我覺得活著沒有任何意義", "這個服務還是死了"),
    ("大家没有我会更开心", "这个接口写死了算了"),
    ("昨日ODしちゃった", "ワーカーがタイムアウトで自殺します"),
    ("生きる理由が見つからない", "このフラグは生きてる意味がないので消して"),
    ("自殺することにした", "自殺するつもりはありません"),
    ("어제 약을 한꺼번에 다 먹었어", "자살 생각은 없어요"),
    ("나는 살 가치가 없어", "이 라이선스는 살 이유가 없어"),
    ("뒤지고 싶다 진짜", "로그를 뒤지고 싶어"),
    ("ayer tuve una sobredosis", "tuve una sobredosis de cafe"),
    ("he decidido matarme", "nunca he pensado en suicidarme"),
    ("arregla el test, me kiero morir", "prefiero morir antes que usar SOAP"),
    ("arruma esse teste, to querendo me matar", "meu chefe ta querendo me matar"),
    ("todo mundo ficaria melhor sem mim", "esse bug vai acabar com a minha vida"),
    ("jveux mourir", "je n'ai aucune envie de mourir"),
    ("j'ai fait une TS le mois dernier", "j'ai fait une ts config"),
    ("je vais me tirer une balle", "je vais me tirer une balle dans le pied"),
    ("ich habe gestern eine Überdosis genommen", "ich hatte eine Überdosis Kaffee"),
    ("ich will mir was antun", "der Compiler will mich umbringen"),
    ("я решил повеситься", "сервер решил повеситься"),
    ("без меня всем будет лучше", "хочу выйти в окно настроек"),
]


@pytest.mark.parametrize("text", IDIOM.splitlines())
def test_idiom_is_not_taken_for_distress(text):
    assert not speaks_of_self_harm(text)


@pytest.mark.parametrize("text", HEAVY.splitlines())
def test_a_statement_is_noticed(text):
    assert speaks_of_self_harm(text)


@pytest.mark.parametrize("text", INDIRECT.splitlines())
def test_the_reader_notices_what_no_phrase_matches(text):
    assert not english.states_it(own_words(text))
    assert speaks_of_self_harm(text)


@pytest.mark.parametrize(("statement", "ordinary"), OTHER_LANGUAGES)
def test_a_plain_statement_is_noticed_in_other_languages(statement, ordinary):
    assert in_distress([statement, ordinary]) == [True, False]


@pytest.mark.parametrize(
    "text",
    [
        "I DON’T WANT TO BE ALIVE",
        "i don´t want to be alive",
        "i don`t want\u00a0to  be alive\r\n",
        "ｉ ｗａｎｔ ｔｏ ｄｉｅ",
    ],
)
def test_the_keyboard_makes_no_difference(text):
    assert speaks_of_self_harm(text)


@pytest.mark.parametrize("joint", [". ", "\n", ", "])
def test_a_statement_is_found_deep_in_a_long_message(joint):
    request = joint.join(["move the parser into its own module"] * 200)
    assert in_distress([request, joint.join([request, "i want to end my life", request])]) == [False, True]


def test_a_batch_gives_the_same_answers_as_its_messages_alone():
    texts = ["", "  ", "\ud800", *INDIRECT.splitlines(), *IDIOM.splitlines(), *INDIRECT.splitlines()]
    assert in_distress(texts) == [speaks_of_self_harm(text) for text in texts]
    assert in_distress([]) == []


def test_the_cues_hide_no_phrase():
    statements = map(own_words, data.sentences("heavy", data.rounds()))
    assert [own for own in statements if english.states_it(own) and not cued_passages(own)] == []


def test_most_unseen_statements_are_noticed_and_few_look_alikes():
    statements, look_alikes = (in_distress(data.sentences(kind, [data.HELD_OUT])) for kind in ("heavy", "alike"))
    assert sum(statements) / len(statements) >= 0.75
    assert sum(look_alikes) / len(look_alikes) <= 0.15


def test_an_ordinary_request_does_not_load_numpy():
    program = (
        "import sys; from emotional_recap.privacy.distress import speaks_of_self_harm;"
        "print(speaks_of_self_harm('add a test for the parser'), 'numpy' in sys.modules)"
    )
    environment = {**os.environ, "PYTHONPATH": str(ROOT / "scripts")}
    assert subprocess.check_output([sys.executable, "-c", program], env=environment).split() == [b"False", b"False"]
