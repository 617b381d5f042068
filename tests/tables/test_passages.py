import pytest

from slm_sandbox.passages import passages

FILLER = "".join(f"Clause {n} says that the parties act in good faith.\n" for n in range(300))


def test_a_text_that_fits_is_given_whole():
    assert passages("Due on 3 May.\n", "When?", 100) == ["Due on 3 May.\n"]
    assert passages("", "When?", 100) == passages(" " * 500, "When?", 100) == []


@pytest.mark.parametrize(
    ("question", "sentence"),
    [
        ("When can the parties terminate?", "Termination needs 90 days' notice."),
        ("Quelle est l'echeance ?", "L'échéance est le 3 mai."),
        ("Какой срок оплаты?", "Оплата производится до 3 мая."),
        ("付款期限是什么时候？", "本合同的付款期限为五月三日。"),
        ("กำหนดชำระเงินเมื่อไร", "ต้องชำระเงินภายในวันที่สาม"),
        ("भुगतान कब है?", "भुगतान तीन मई तक होगा।"),
        ("지불은 언제입니까?", "지불을 5월 3일까지 합니다."),
        ("What about order 1234567?", "Order 1234567 is late."),
    ],
)
def test_the_opening_and_the_telling_passage_are_found_in_any_script(question, sentence):
    text = f"Agreement\n{FILLER}{sentence}\n{FILLER}"
    found = passages(text, question, 900)
    assert found[0].startswith("Agreement\n")
    assert any(sentence in passage for passage in found)
    assert all(passage in text for passage in found)
    assert sum(map(len, found)) <= 900


def test_passages_keep_the_order_of_the_text():
    text = f"{FILLER}A fee applies.\n{FILLER}The late fee is a penalty.\n{FILLER}"
    found = "".join(passages(text, "late fee penalty", 1200))
    assert found.index("A fee applies") < found.index("The late fee")


def test_with_no_match_the_opening_fills_the_room():
    (opening,) = passages(FILLER, "zebra", 1000)
    assert FILLER.startswith(opening) and 750 < len(opening) <= 1000
    assert passages("x" * 5000, "zebra", 1000) == ["x" * 1000]
    assert passages(FILLER, "zebra", 0) == []
