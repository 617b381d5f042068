import io

import pytest
from PIL import Image


@pytest.mark.parametrize(
    "code",
    [
        "plt.plot([1, 2]); plt.show()",
        "plt.plot([1, 2])",
        "pd.Series([1, 2]).plot.bar()",
        "plt.hist([1, 2])",
        "plt.plot([1, 2]); plt.savefig('saved.png')",
        "plt.plot([1, 2]); plt.savefig('saved.png'); plt.show()",
        "plt.plot([1, 2]); plt.savefig('saved.png'); plt.close()",
        "import matplotlib; matplotlib.use('Agg'); plt.plot([1, 2]); plt.show()",
        "%matplotlib inline\nplt.plot([1, 2])",
        "figure, axes = plt.subplots(2); axes[0].plot([1, 2]); figure",
        "figure, axes = plt.subplots(2); axes",
        "plt.figure(); pd.DataFrame({'a': [1, 2]}).plot()",
    ],
)
def test_a_plot_gives_exactly_one_image_and_no_text(shared, code):
    run = shared.execute(code)
    assert [output.type for output in run.outputs] == ["display_data"]
    assert run.outputs[0].text == ""
    assert Image.open(io.BytesIO(shared.read_file(*run.images))).format == "PNG"


def test_saving_after_showing_does_not_save_a_blank(shared):
    run = shared.execute("plt.plot([1, 2]); plt.show(); plt.savefig('after.png')")
    assert len(run.images) == 1
    assert len(Image.open(io.BytesIO(shared.read_file("after.png"))).getcolors(1 << 24)) > 2


def test_figures_are_separate_and_their_names_never_collide(shared):
    first = shared.execute("plt.figure(); plt.plot([1]); plt.figure(); plt.plot([2])")
    assert shared.execute("plt.plot([1]); 1 / 0").images == []
    last = shared.execute("plt.plot([3]); print(len(plt.gca().lines))")
    assert last.stdout == "1\n"
    assert len({*first.images, *last.images}) == 3


def test_a_figure_that_cannot_be_drawn_is_an_error(shared):
    run = shared.execute(r"plt.title(r'$\nosuchsymbol$')")
    assert (run.status, run.images) == ("error", [])


@pytest.mark.parametrize("font", ["", "plt.rcParams['font.sans-serif'] = ['NoSuchFont']"])
def test_cjk_text_has_real_glyphs(shared, font):
    first, second = (shared.execute(f"{font}\nplt.title('{title}')") for title in ("月度", "销量"))
    assert first.stderr == ""
    assert shared.read_file(*first.images) != shared.read_file(*second.images)


@pytest.mark.parametrize(
    "words", ["กรุงเทพ", "दिल्ली", "القاهرة", "서울", "תל אביב", "ঢাকা", "சென்னை", "አዲስ", "لاہور"]
)
def test_the_main_scripts_have_glyphs(shared, words):
    run = shared.execute(f"plt.bar([{words!r}], [1])")
    assert (run.stderr, len(run.images)) == ("", 1)


def test_a_missing_glyph_gives_a_warning(shared):
    run = shared.execute("plt.title('\\N{CUNEIFORM SIGN A}')")
    assert "CUNEIFORM SIGN A}) missing from font" in run.stderr
    assert len(run.images) == 1


def drawn_as_typed(session, label):
    """Whether the label looks the same with formulas turned off."""
    runs = [session.execute(f"plt.title({label!r}, parse_math={on})") for on in (True, False)]
    first, second = (session.read_file(*run.images) for run in runs)
    return first == second


@pytest.mark.parametrize(
    "label", ["$25k - $50k", "$5-$10", "$$", "$$$$", "Sales ($) by cost ($)", "10$-20$", "US$/A$"]
)
def test_labels_keep_their_dollars(shared, label):
    assert drawn_as_typed(shared, label)


@pytest.mark.parametrize("label", [r"$ \alpha $", "$R^2$ = 0.9", "CO$_2$", "$y = 2x + 1$"])
def test_formulas_are_still_typeset(shared, label):
    assert not drawn_as_typed(shared, label)


def test_an_image_that_is_not_one_is_dropped(shared):
    assert shared.execute("display({'image/png': 'PHN2Zz4='}, raw=True)").images == []


def test_a_chart_is_published_as_png_and_svg_in_one_message(shared):
    run = shared.execute(
        "from IPython.utils.capture import capture_output\n"
        "with capture_output() as captured: plt.plot([1, 2]); plt.show()\n"
        "print([sorted(output.data) for output in captured.outputs])"
    )
    assert run.stdout == "[['application/vnd.slm.svg', 'image/png']]\n"


def test_a_saved_chart_is_finished(shared):
    shared.execute("pd.Series([5000], name='net_sales').plot.bar(); plt.savefig('finished.svg')")
    saved = shared.read_file("finished.svg")
    assert b"net sales" in saved and b"5,000" in saved
