"""The OpenAI-style routes, through the real `openai` client."""

import base64
import contextlib
import json
import re

import openai
import pytest
from markdown_it import MarkdownIt

from helpers import PETS, eventually, fenced
from slm_code_interpreter.frontend.markdown import escaped, table
from slm_code_interpreter.server.chat.background_tasks import answer_to_task
from slm_code_interpreter.server.chat.messages import Message
from slm_code_interpreter.storage.keys import Keys

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
COUNT = fenced("answer = len(df)")


def client_of(server, key="none"):
    return openai.OpenAI(base_url=f"{server.url}/v1", api_key=key, max_retries=0)


@pytest.fixture
def api(server):
    with client_of(server) as client:
        yield client


def asking(text, content=None, name="pets.csv"):
    if content is None:
        return {"role": "user", "content": text}
    data = f"data:text/csv;base64,{base64.b64encode(content).decode()}"
    file = {"type": "file", "file": {"filename": name, "file_data": data}}
    return {"role": "user", "content": [{"type": "text", "text": text}, file]}


def reply(api, *messages):
    completion = api.chat.completions.create(model="any", messages=messages)
    return {"role": "assistant", "content": completion.choices[0].message.content}


def session_count(server):
    return len(server.interpreter.sessions())


def test_the_one_model_is_listed(api):
    [model] = api.models.list().data
    assert api.models.retrieve(model.id).id == "slm-code-interpreter"
    with pytest.raises(openai.NotFoundError, match="this server has"):
        api.models.retrieve("gpt-4")


def test_a_history_leads_back_to_its_session_and_an_edited_one_does_not(api, server, gated):
    gated.script(fenced("df = df[df['age'] < 10]"), "Dropped the oldest.")
    chat = [asking("Drop the oldest", PETS)]
    chat.append(reply(api, *chat))
    assert "3 rows to 2" in chat[1]["content"]
    sessions = session_count(server)

    gated.script(COUNT)
    folded = {**chat[1], "content": f"<details>\nthinking\n</details>\n{chat[1]['content']}\n"}
    system = {"role": "system", "content": "It is 12:01."}
    assert reply(api, system, chat[0], folded, asking("How many?"))["content"].endswith("\n2")
    assert session_count(server) == sessions and "Drop the oldest" in gated.prompt()

    # "Regenerate": that session has moved on, so a new one repeats the first step.
    assert reply(api, *chat, asking("How many?"))["content"].endswith("\n2")
    assert session_count(server) == sessions + 1

    edited = reply(api, asking("Keep them all", PETS), chat[1], asking("How many?"))["content"]
    assert "\n3\n" in edited and "their steps were not run" in edited
    assert session_count(server) == sessions + 2


def test_a_streamed_reply_has_the_code_table_chart_and_files(api, client, gated):
    code = "df.plot(); df.to_csv('all (1).csv'); answer = df.groupby('kind')['age'].sum()"
    gated.script(fenced("1 / 0"), fenced(code))
    chunks = list(
        api.chat.completions.create(
            model="any",
            messages=[asking("Show it all", PETS)],
            stream=True,
            stream_options={"include_usage": True},
        )
    )
    deltas = [chunk.choices[0].delta for chunk in chunks[:-1]]
    content = "".join(delta.content or "" for delta in deltas)
    assert "1 / 0" in "".join(getattr(delta, "reasoning_content", "") for delta in deltas)
    assert content.startswith(fenced(code)) and "| dog | 13 |" in content
    assert chunks[-2].choices[0].finish_reason == "stop" and chunks[-1].usage

    page = MARKDOWN.render(content)
    chart = re.search(r'<img src="data:image/png;base64,([^"]+)"', page)[1]
    assert base64.b64decode(chart).startswith(b"\x89PNG")
    link = re.search(r'<a href="([^"]+)">all \(1\).csv</a>', page)[1]
    assert "Rex" in client.get(link.removeprefix(client.url)).text


def test_closing_the_stream_cancels_the_turn(api, server, gated):
    gated.gate.clear()
    with api.chat.completions.create(model="any", messages=[asking("Slow?")], stream=True):
        gated.reached.wait(60)
    session = server.interpreter.sessions()[0]
    assert "cancelled" in eventually(lambda: session.history()[-1].answer).error


def test_a_file_that_cannot_be_read_is_told_in_the_reply(api, gated):
    content = reply(api, asking("What is 6 * 7?", b"PK\x03\x04 broken", "sheet.xlsx"))["content"]
    assert "**Warning:** sheet.xlsx" in content


def test_text_extracted_from_a_file_is_refused_with_the_remedy(api):
    sent = '### Task:\n<context>\n<source id="1" name="a.csv">age: 3</source></context>\nTotal?'
    with pytest.raises(openai.BadRequestError, match="add the filter"):
        reply(api, asking(sent))


def test_a_title_needs_no_sandbox_and_no_model(api, server, gated):
    sessions = session_count(server)
    prompt = '### Task:\nName it. JSON: {"title": "..."}\n<chat_history>\nUSER: Sales by town?'
    assert json.loads(reply(api, asking(prompt))["content"]) == {"title": "Sales by town?"}
    assert (session_count(server), gated.requests) == (sessions, [])


@pytest.mark.parametrize(
    ("prompt", "expected"),
    [
        ("Provide a short title for the conversation.\n\nUser: Top towns\nAI: Rome", "Top towns"),
        ('### Task:\nGive {"tags": []}\n<chat_history>\nUSER: a', '{"tags": ["Data analysis"]}'),
        ('### Task:\nGive {"follow_ups": []}\n<chat_history>\nUSER: a', '{"follow_ups": []}'),
        ("Write a title for the chart", None),
        ("Which title has the most tags in the chat log?", None),
        ("### Task:\nSum the sales", None),
    ],
)
def test_only_a_front_ends_own_requests_are_answered_without_the_model(prompt, expected):
    assert answer_to_task([Message(role="user", content=prompt)]) == expected


@pytest.mark.parametrize(
    ("messages", "cause"),
    [
        ([], "messages"),
        ([asking("Hi"), {"role": "assistant", "content": "Hello"}], "last message"),
        ([{"role": "user", "content": [{"type": "file", "file": {"file_id": "f"}}]}], "inline"),
        ([{"role": "user", "content": [{"type": "input_audio"}]}], "input_audio"),
        ([asking("x" * 20_000)], "20,000 characters"),
        ([asking("Hi", PETS, "..")], "cannot name an upload"),
    ],
)
def test_a_bad_request_names_its_cause_and_leaves_no_session(api, server, messages, cause):
    sessions = session_count(server)
    with pytest.raises(openai.BadRequestError) as caught:
        reply(api, *messages)
    assert cause in caught.value.body["message"] and session_count(server) == sessions


def test_files_may_pass_the_request_limit_but_not_the_upload_limit(api, gated):
    gated.script(COUNT)
    assert reply(api, asking("Rows?", b"n\n" + b"1234\n" * 100_000))["content"].endswith("100000")
    with pytest.raises(openai.APIStatusError, match="start a new one") as caught:
        reply(api, asking("Rows?", b"1" * 1_200_000))
    assert caught.value.status_code == 413


def test_a_history_leads_only_its_own_key_to_a_session(make_server, tmp_path):
    with contextlib.closing(Keys(tmp_path)) as keys:
        first, second = keys.create("first"), keys.create("second")
    server = make_server()
    with pytest.raises(openai.AuthenticationError, match="not known here"):
        client_of(server, "wrong").models.list()
    chat = [asking("What is 6 * 7?")]
    chat += [reply(client_of(server, first), *chat), asking("Again?")]
    assert "not known here" in reply(client_of(server, second), *chat)["content"]
    assert "Warning" not in reply(client_of(server, first), *chat)["content"]
    turns = [server.interpreter.summaries(key)[0].turn_count for key in ("first", "second")]
    assert turns == [2, 1]


@pytest.mark.parametrize(
    "text",
    ["<b>x</b>", "![a](//host/a.png)", "a|b", "`x` *y* _z_ ~~w~~", "# h", "- i", "&amp; \\", "a_b"],
)
def test_a_users_text_stays_text(text):
    shown = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    assert MARKDOWN.render(escaped(text)) == f"<p>{shown}</p>\n"
    assert f"<td>{shown}</td>" in MARKDOWN.render(table({"columns": ["a"], "rows": [[text]]}))


def test_a_table_has_even_numbers_to_the_right():
    rows = [[2023, None, True], [2024, 1.369136e9, False], [2025, 0.5, False]]
    assert table({"columns": ["year", "total", "final"], "rows": rows}, 2).splitlines() == [
        "| year | total | final |",
        "| ---: | ---: | --- |",
        "| 2023 | – | true |",
        "| 2024 | 1,369,136,000.00 | false |",
    ]
