import json

from slm_code_interpreter.llm.worker import ChatTemplate

MESSAGES = [{"role": "system", "content": "S"}, {"role": "user", "content": "U"}]


def render(folder, template):
    config = {"chat_template": template, "bos_token": {"content": "<s>"}}
    (folder / "tokenizer_config.json").write_text(json.dumps(config))
    return ChatTemplate(folder).render(MESSAGES)


def test_thinking_is_off_and_the_models_own_tokens_are_used(tmp_path):
    assert render(tmp_path, "{{ bos_token }}{{ enable_thinking is false }}") == "<s>True"


def test_the_tags_that_mark_training_text_are_accepted(tmp_path):
    template = "a {%- generation %}{{ messages[1].content }}{% endgeneration -%} b"
    assert render(tmp_path, template) == "aUb"


def test_a_model_with_no_system_role_still_gets_the_instructions(tmp_path):
    template = (
        "{% if messages[0].role == 'system' %}{{ raise_exception('no') }}{% endif %}"
        "{{ messages[0].content }}"
    )
    assert render(tmp_path, template) == "S\n\nU"
