"""The look of charts, tested in this process. The patches last only as long as this module."""

import io
import itertools
from xml.etree import ElementTree

import matplotlib
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
import seaborn as sns
from PIL import Image

from slm_sandbox.charts import choices, export, finish, pandas_calls, pyplot_calls, style, wording
from slm_sandbox.charts.edits import Edits

PATCHED = (
    *(choices.Axes, choices.Axis, choices.Figure, choices.Legend, choices.Text),
    *(choices.MaxNLocator, choices.ScalarFormatter, pandas_calls.backend),
)
DF = pd.DataFrame(
    {
        "order_date": pd.date_range("2024-01-01", periods=12, freq="MS"),
        "sales_region": ["North", "South", "East"] * 4,
        "net_sales": np.arange(1, 13) * 1000.5,
        "unit_count": [1, 2, 3] * 4,
        "year": np.repeat(range(2019, 2025), 2),
    }
)
MONTHS = ["Jan\n2024", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]


@pytest.fixture(scope="module", autouse=True)
def installed():
    before = [(owner, dict(vars(owner))) for owner in PATCHED]
    for module in (choices, pyplot_calls, pandas_calls):
        module.install()
    yield
    for owner, members in before:
        for name, member in members.items():
            if vars(owner)[name] is not member:
                setattr(owner, name, member)


@pytest.fixture(autouse=True)
def styled():
    with matplotlib.rc_context():
        plt.switch_backend("Agg")
        style.install()
        yield
        plt.close("all")


def draw(code):
    names = {"plt": plt, "np": np, "pd": pd, "sns": sns, "df": DF}
    names["regions"] = DF.groupby("sales_region").net_sales.sum()
    names["monthly"] = DF.set_index("order_date").net_sales
    exec(code, names)
    return plt.gcf()


@pytest.fixture
def chart():
    """The first axes of the finished figure. A fault in the finish is raised, and not hidden."""
    with Edits() as edits:

        def make(code):
            finish.finish(figure := draw(code), edits)
            figure.draw_without_rendering()
            return figure.axes[0]

        yield make


def labels(axis):
    return [tick.label1 for tick in axis._update_ticks()]


def texts(axis):
    return [label.get_text() for label in labels(axis)]


def angles(axis):
    return {label.get_rotation() for label in labels(axis)}


def gridded(axes):
    every = {"x": axes.xaxis, "y": axes.yaxis}
    return "".join(side for side in every if every[side].majorTicks[0].gridline.get_visible())


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("regions.plot.bar()", ("sales region", "net sales")),
        ("regions.plot.barh()", ("net sales", "sales region")),
        ("df.plot(x='order_date', y='net_sales')", ("order date", "net sales")),
        ("df.net_sales.hist()", ("net sales", "Frequency")),
        ("df.net_sales.plot.hist()", ("net sales", "Frequency")),
        ("plt.plot(df.year, df.net_sales)", ("year", "net sales")),
        ("plt.plot(monthly, 'o-')", ("order date", "net sales")),
        ("plt.bar(regions.index, regions)", ("sales region", "net sales")),
        ("plt.barh(regions.index, regions)", ("net sales", "sales region")),
        ("plt.hist(df.net_sales)", ("net sales", "Frequency")),
        ("plt.scatter('year', 'net_sales', data=df)", ("year", "net sales")),
        ("sns.boxplot(df, x='sales_region', y='net_sales')", ("sales region", "net sales")),
        ("plt.plot(df.year, df.net_sales); plt.plot(df.year, df.unit_count)", ("year", "")),
        ("plt.plot(monthly); plt.cla(); plt.plot([1, 2])", ("", "")),
        ("pd.Series([1, 2], [['a', 'b'], ['c', 'd']]).plot.bar()", ("", "")),
        ("regions.plot.pie()", ("", "")),
        ("regions.plot.bar(xlabel='a_b', ylabel='')", ("a_b", "")),
        ("plt.plot(monthly); plt.xlabel(''); plt.ylabel('c_d')", ("", "c_d")),
        ("regions.plot.bar().set(xlabel='a_b')", ("a_b", "net sales")),
    ],
)
def test_axis_labels(chart, code, expected):
    axes = chart(code)
    assert (axes.get_xlabel(), axes.get_ylabel()) == expected


@pytest.mark.parametrize(
    "code",
    [
        "monthly.plot.bar()",
        "monthly.to_period('M').plot.bar()",
        "monthly.resample('ME').sum().plot.bar()",
        "monthly.set_axis(monthly.index.strftime('%Y-%m')).plot()",
        "monthly.groupby([monthly.index.year, monthly.index.month]).sum().plot.bar()",
        "plt.bar(monthly.index, monthly)",
        "plt.plot(monthly)",
        "sns.barplot(df, x='order_date', y='net_sales')",
        "ax = monthly.plot.bar(); ax.set_xticklabels(ax.get_xticklabels())",
    ],
)
def test_months_are_concise(chart, code):
    axis = chart(code).xaxis
    assert (texts(axis), angles(axis)) == (MONTHS, {0})


@pytest.mark.parametrize(
    ("given", "name", "expected"),
    [
        (["2023-12-31", "2024-12-31"], "", ["2023", "2024"]),
        (["2024-03-05 00:00:00", "2024-03-09 00:00:00"], "", ["5 Mar 2024", "9 Mar 2024"]),
        (["2024-03-05 06:30:00"], "", ["06:30 5 Mar 2024"]),
        (["2024-01-01/2024-01-07"], "", ["1 Jan 2024"]),
        (["2024Q1"], "", ["Q1 2024"]),
        (["(2024, 1)", "(2024, 2)"], "year, month", ["Jan 2024", "Feb 2024"]),
        (["(2024, 1)", "(2024, 2)"], "year, quarter", ["Q1 2024", "Q2 2024"]),
        (["2009-10", "2010-11"], "", []),
        (["2023-24"], "", []),
    ],
)
def test_categories_that_are_dates(given, name, expected):
    assert wording.in_full(wording.as_dates(given, name) or []) == expected


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ([0, 500_000, 1_000_000], ["0", "500,000", "1,000,000"]),
        ([0, 1.5e9, 3e9], ["0", "1.5B", "3.0B"]),
        ([1e9, 1e9 + 1], ["1,000,000,000", "1,000,000,001"]),
        ([-1e-17, 0.25, 0.5], ["0.00", "0.25", "0.50"]),
        ([0, 2e-9], ["0", "2e-09"]),
    ],
)
def test_numbers(values, expected):
    assert wording.numbers(values) == expected


def test_years_stay_years_and_large_numbers_have_no_offset(chart):
    axes = chart("plt.plot(df.year, df.net_sales * 1e6)")
    assert texts(axes.xaxis) == [str(year) for year in range(2019, 2025)]
    assert "10B" in texts(axes.yaxis) and axes.yaxis.get_offset_text().get_text() == ""


def test_whole_numbers_get_whole_ticks(chart):
    axes = chart("plt.plot([1, 2], [1, 3])")
    assert (texts(axes.xaxis), texts(axes.yaxis)) == (["1", "2"], ["1", "2", "3"])


def test_a_log_axis_has_plain_numbers(chart):
    assert "1,000" in texts(chart("plt.semilogy([1, 1e5])").yaxis)


def bars_named(name, count, kind="bar"):
    return f"pd.Series(1, [f{name!r} for i in range({count})]).plot.{kind}()"


@pytest.mark.parametrize(
    ("count", "angle", "lines"), [(2, 0, 1), (6, 0, 2), (25, 45, 1), (60, 90, 1)]
)
def test_names_lie_flat_then_wrap_then_turn(chart, count, angle, lines):
    axis = chart(bars_named("Customer account {i}", count)).xaxis
    assert angles(axis) == {angle} and len(texts(axis)) == count
    assert {text.count("\n") + 1 for text in texts(axis)} == {lines}


@pytest.mark.parametrize(
    "code",
    [
        bars_named("Name {i}", 300),
        "pd.Series(1, pd.date_range('2024', periods=200)).plot.bar()",
        "plt.figure(figsize=(3, 2)); plt.plot([1e6, 9e6], [1, 2])",
    ],
)
def test_crowded_labels_are_thinned(chart, code):
    boxes = [label.get_window_extent() for label in labels(chart(code).xaxis)]
    assert len(boxes) > 1
    assert all(left.x1 <= right.x0 + 1 for left, right in itertools.pairwise(boxes))


def test_a_figure_grows_to_show_long_names_whole(chart):
    name = "How satisfied are you with the help that you got in case {i}?"
    axes = chart(bars_named(name, 30, "barh"))
    shown = [" ".join(text.split()) for text in texts(axes.yaxis)]
    assert shown == [name.format(i=i) for i in range(30)]
    assert min(label.get_window_extent().x0 for label in labels(axes.yaxis)) >= 0


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("regions.plot.bar()", "y"),
        ("regions.plot.barh()", "x"),
        ("df.net_sales.hist()", "y"),
        ("plt.scatter(df.year, df.net_sales)", "xy"),
        ("plt.imshow([[1, 2]])", ""),
        ("regions.plot.bar(grid=False)", ""),
        ("plt.grid(False); plt.plot([1, 2])", ""),
        ("regions.plot.bar(); plt.grid()", "xy"),
        ("sns.set_style('white'); plt.plot([1, 2])", ""),
        ("plt.style.use('ggplot'); plt.plot([1, 2])", "xy"),
    ],
)
def test_grid(chart, code, expected):
    assert gridded(chart(code)) == expected


@pytest.mark.parametrize(
    ("code", "angle"),
    [
        ("regions.plot.bar(rot=90)", 90),
        ("regions.plot.bar(); plt.xticks(rotation=90)", 90),
        ("regions.plot.bar().tick_params(axis='x', rotation=30)", 30),
        (bars_named("Customer account {i}", 25) + "; plt.xticks(rotation=0)", 0),
        ("sns.catplot(df, x='sales_region', y='year').set_xticklabels(rotation=60)", 60),
        ("regions.plot.bar(); plt.xticks(fontsize=8)", 0),
    ],
)
def test_the_codes_rotation_wins(chart, code, angle):
    assert angles(chart(code).xaxis) == {angle}


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("plt.xticks([0, 2500])", ["0", "2,500"]),
        ("plt.xticks([0, 1000], ['2024-01-01', '(a, b)'])", ["2024-01-01", "(a, b)"]),
        ("plt.xticks([1000]); ax.xaxis.set_major_formatter('{x:.1f}')", ["1000.0"]),
        ("plt.xticks([1000]); ax.ticklabel_format(style='plain')", ["1000"]),
        ("ax.xaxis.set_major_locator(plt.MultipleLocator(1500))", ["0", "1,500", "3,000"]),
        ("plt.xticks([])", []),
    ],
)
def test_the_codes_ticks_win(chart, code, expected):
    assert texts(chart(f"ax = plt.gca(); ax.plot([0, 3000], [1, 2]); {code}").xaxis) == expected


def test_the_codes_size_dpi_colour_and_title_win():
    start = "plt.figure(figsize=(4, 3), dpi=50); plt.title('a_b'); "
    figure = draw(start + bars_named("Name {i}", 40, "barh").replace("h()", "h(color='red')"))
    export.save(figure, file := io.BytesIO())
    image = Image.open(file).convert("RGB")
    assert image.size == (200, 150)
    assert (255, 0, 0) in {colour for _, colour in image.getcolors(1 << 24)}
    with finish.finished(figure):
        assert figure.axes[0].get_title() == "a_b"


@pytest.mark.parametrize(
    ("code", "entries"),
    [
        ("regions.to_frame().plot.bar()", None),
        ("regions.to_frame().plot.pie(y='net_sales')", None),
        ("regions.plot.bar(); plt.legend()", ["net_sales"]),
        ("df.plot(y=['net_sales', 'unit_count'])", ["net sales", "unit count"]),
    ],
)
def test_legend_entries(chart, code, entries):
    legend = chart(code).get_legend()
    assert (legend and [text.get_text() for text in legend.get_texts()]) == entries


@pytest.mark.parametrize(("more", "is_aside"), [("", True), ("; plt.legend(loc='center')", False)])
def test_a_legend_moves_off_the_data_unless_it_was_placed(chart, more, is_aside):
    axes = chart("pd.DataFrame(1, range(9), list('abc')).plot.bar(stacked=True)" + more)
    box = axes.get_legend().get_window_extent()
    assert (box.x0 > axes.bbox.x1) == is_aside and box.x1 <= axes.figure.bbox.x1


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("plt.gca().bar_label(plt.bar([1, 2], [2.5, 2e6]))", {"2.5", "2,000,000"}),
        ("plt.pie([1, 3])", {"25%", "75%"}),
        ("plt.pie([1, 3], autopct='%.1f')", {"25.0", "75.0"}),
        ("sns.heatmap([[1234, 5]], annot=True)", {"1,234", "5"}),
        ("sns.heatmap([[1234, 5]], annot=True, fmt='d')", {"1234", "5"}),
    ],
)
def test_figures_on_the_data(chart, code, expected):
    assert {text.get_text() for text in chart(code).texts} - {""} == expected


def test_the_slivers_of_a_pie_are_listed_in_a_legend(chart):
    axes = chart("plt.pie([985, 10, 5], labels=list('abc'), autopct='%.1f')")
    assert [text.get_text() for text in axes.texts if text.get_visible()] == ["a", "98.5"]
    assert [text.get_text() for text in axes.get_legend().get_texts()] == ["b (1.0%)", "c (0.5%)"]


@pytest.mark.parametrize(("freq", "last"), [("D", "7 Jan"), ("B", "9 Jan")])
def test_a_few_days_have_their_month(chart, freq, last):
    axes = chart(f"pd.Series(1, pd.date_range('2024-01-05', periods=3, freq={freq!r})).plot()")
    assert texts(axes.xaxis)[::2] == ["5 Jan\n2024", last]


def test_points_coloured_by_a_column_are_never_white(chart):
    axes = chart("df.plot.scatter('year', 'net_sales', c='unit_count')")
    assert axes.collections[0].get_cmap().name == "viridis"


def test_a_dark_theme_has_light_tick_labels(chart):
    axes = chart("plt.style.use('dark_background'); regions.plot.bar()")
    assert {label.get_color() for label in labels(axes.xaxis)} == {"white"}


def test_monthly_bars_are_nearly_a_month_wide(chart):
    assert 20 < chart("plt.bar(monthly.index, monthly)").patches[0].get_width() < 28


def pixels(figure):
    return export.render(figure, format="rgba", dpi=40)


@pytest.mark.slow
@pytest.mark.parametrize(
    "code",
    [
        "plt.axes()",
        "plt.figtext(0.5, 0.5, 'Only words')",
        "plt.plot([np.nan, np.inf])",
        "plt.bar([], [])",
        "plt.loglog([1, 1e6], [1e-9, 1])",
        "plt.polar([0, 1], [1, 2])",
        "plt.axes(projection='3d').scatter(df.year, df.net_sales, df.unit_count)",
        "df.plot(y=['net_sales', 'unit_count'], secondary_y='unit_count')",
        "df.plot.scatter('year', 'net_sales', c='unit_count')",
        "df.plot.bar(x='sales_region', y=['year', 'net_sales'], subplots=True)",
        "pd.Series([900, 2, 1]).plot.pie()",
        "pd.DataFrame(1, range(9), list('abc')).plot.area()",
        "pd.Series([1, 2], pd.to_timedelta([1, 2], 'h')).plot()",
        "monthly.tz_localize('Asia/Tokyo').iloc[[0, 1, 5]].plot()",
        "plt.plot([1, 2]); plt.gca().inset_axes([0.5, 0.5, 0.4, 0.4]).plot([2, 1])",
        "plt.figure(layout='constrained').subfigures(2)[0].subplots().plot(monthly)",
        "sns.heatmap(df.corr(numeric_only=True), annot=True)",
        "sns.relplot(df, x='year', y='net_sales', hue='sales_region', col='unit_count')",
        "sns.jointplot(df, x='year', y='net_sales')",
    ],
)
def test_any_figure_is_finished_and_then_given_back_unchanged(code):
    figure = draw(code)
    pixels(figure)  # A layout engine settles as it draws.
    before = pixels(figure)
    with Edits() as edits:
        finish.finish(figure, edits)
        figure.draw_without_rendering()
    assert pixels(figure) == before


def test_a_fault_in_the_finish_gives_the_plain_chart(monkeypatch):
    figure = draw("regions.plot.bar()")
    monkeypatch.setattr(finish.layout, "fit_margins", lambda *_: 1 / 0)
    with finish.finished(figure):
        assert figure.axes[0].get_xlabel() == "sales_region"
    assert Image.open(io.BytesIO(export.pictures(figure)["image/png"])).format == "PNG"


def test_a_saved_figure_is_finished():
    with matplotlib.rc_context({"svg.fonttype": "none"}):
        export.save(draw("regions.plot.bar()"), file := io.StringIO(), format="svg")
    assert ">net sales<" in file.getvalue() and ">10,000<" in file.getvalue()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "has_bitmap"),
    [
        ("regions.plot.bar()", False),
        ("plt.scatter(*np.random.rand(2, 100_000))", True),
        ("plt.scatter(*np.random.rand(3, 2000))", True),
        ("plt.figure(figsize=(9, 9)); plt.imshow(np.random.rand(900, 900, 3))", True),
    ],
)
def test_the_svg_is_small_and_shaped_like_the_png(code, has_bitmap):
    pictures = export.pictures(draw(code))
    svg, png = pictures[export.SVG_MIME], Image.open(io.BytesIO(pictures["image/png"]))
    assert len(svg) <= 1_000_000 and ("<image" in svg) == has_bitmap
    points = float(ElementTree.fromstring(svg).get("width").removesuffix("pt"))
    assert points / 72 * 150 == pytest.approx(png.width, abs=2)


def test_a_histogram_has_round_ticks_and_a_grouped_box_plot_one_title(chart):
    ticks = chart("plt.hist([24600, 30000, 64500])").get_xticks()
    assert all(tick % 5000 == 0 for tick in ticks)
    plt.close("all")
    boxes = chart("df.boxplot('net_sales', by='sales_region')")
    assert (boxes.figure.get_suptitle(), boxes.get_title()) == ("", "net sales")
