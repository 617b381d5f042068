from benchmarks.soak import CELLS, soak


def test_a_short_soak(launcher):
    result = soak(cells=120, sessions=4, rounds=3, seed=28, sandbox=launcher)
    assert result.kinds.keys() == CELLS.keys()
    assert result.faults == []
    assert result.descriptors[-1] <= result.descriptors[0] + 4
    assert result.megabytes[-1] <= result.megabytes[0] + 60
