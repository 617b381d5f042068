import pytest

from slm_code_interpreter.agent.figures import unsupported_figures

EVIDENCE = "South 24867.1\nshare 0.2957\np 3.2e-07\ntotal 1369136000\n2024-03-09\nchange -12.5"


@pytest.mark.parametrize(
    "words",
    [
        "South sold $24,867.10.",
        "Der Süden: 24.867,1 Euro, also 29,6 %.",
        "About 24,900, or 25k, or 30 percent.",
        "Le Sud : 24 867,10 €, en 2024 24 867.",
        "It is 1.37 billion, or 13.7亿.",
        "It fell by 12.5 on 9 March 2024 (p < 0.001, or 3.2e-07).",
        "1. South\n2. Q3 and item_7",
    ],
)
def test_a_figure_may_be_rounded_and_written_in_any_countrys_way(words):
    assert unsupported_figures(words, EVIDENCE) == []


@pytest.mark.parametrize("figure", ["24,876", "24867.3", "31", "7", "2020", "20,000", "0.4", "٧"])
def test_any_other_figure_is_found(figure):
    assert unsupported_figures(f"South has {figure}.", EVIDENCE) == [figure]


def test_a_mean_may_be_rounded_to_tens_but_not_a_count():
    assert unsupported_figures("About 830.", "832.6") == []
    assert unsupported_figures("About 830.", "832") == ["830"]
