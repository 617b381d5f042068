import json

import pytest
import yaml
from training import files, topics
from training.check import check
from training.replay import Script, open_stage

BIKES = topics.EXAMPLES / "mixed" / "bike_hire.yaml"
PEARS = {"pears.csv": {"columns": {"kind": ["Comice", "Bosc", "Bosc"], "kg": [3, 40, 500]}}}


@pytest.fixture(scope="module")
def stage():
    with open_stage() as stage:
        yield stage


@pytest.fixture
def checked(stage, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(topics, "BUILD", tmp_path)

    def run(*conversations):
        path = tmp_path / "pears.yaml"
        topic = {"files": PEARS, "conversations": conversations}
        path.write_text(yaml.safe_dump(json.loads(json.dumps(topic)), sort_keys=False))
        faults = check(path, stage)
        return faults, capsys.readouterr().out, json.loads(topics.record_of(path).read_bytes())

    return run


def test_a_reused_sandbox_gives_the_messages_of_a_new_session(stage, make_interpreter, tmp_path):
    topic = topics.load(BIKES)
    *_, follow_up, _, _, cleaning = topic.conversations
    list(stage.play(topic, cleaning))
    list(stage.play(topic, follow_up))

    script = Script([("sql", turn["sql"]) for turn in follow_up])
    session = make_interpreter(model=script).new_session()
    for path in files.write(topic, tmp_path):
        session.upload(path)
    for turn in follow_up:
        session.ask(turn["ask"])
    assert len(script.samples) == 2
    assert stage.script.samples == script.samples


@pytest.mark.parametrize(
    ("turn", "fault"),
    [
        ({"python": "print(df.kg.sum())"}, "A reply is missing after:\nOutput:\n543"),
        ({"python": "print(df.kg.sum())", "say": "It is 777."}, "No output shows 777"),
        ({"python": "print(df.kg.sum())", "say": "It is TODO."}, "is unfinished"),
        ({"sql": "SELECT SUM(kg) FROM df", "say": "There."}, "The turn had ended"),
        ({"sql": "SELECT SUM(kgs) FROM df"}, "must need a new attempt"),
        ({"sql": "SELECT SUM(kg) FROM df", "pandas": "answer = df.kg.max()"}, "another result"),
    ],
)
def test_a_wrong_example_is_a_fault_and_is_not_recorded(checked, turn, fault):
    faults, printed, record = checked([{"ask": "Total?", **turn}])
    assert (faults, record) == (1, {})
    assert fault in printed


def test_a_slip_is_seen_but_not_learned(checked):
    turn = {"ask": "Total?", "slip": "SELECT SUM(kind) FROM df", "sql": "SELECT SUM(kg) FROM df"}
    faults, _, record = checked([turn])
    [[sample]] = record.values()
    replies = [message["content"] for message in sample if message["role"] == "assistant"]
    assert faults == 0
    assert replies == [f"```sql\n{turn[key]}\n```" for key in ("slip", "sql")]


def test_the_examples_are_well_formed():
    assert all(topics.load(path).conversations for path in topics.find([topics.EXAMPLES]))
