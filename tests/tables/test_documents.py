import gzip
import subprocess
import sys

import pytest
from PIL import Image

from samples import by_sheet, pdf, picture, slides, word
from slm_sandbox.tables import Unreadable, text_files

ROWS = [["item", "price"], ["pen", "$1,200.50"], ["ink", "$5.00"]]
PRICES = {"item": ["pen", "ink"], "price": [1200.5, 5]}


def test_a_pdf_gives_its_text_by_page_and_its_tables(contents_of):
    contents = contents_of("a.pdf", pdf("Invoice 7", ROWS, None, "Due on 3 May"))
    assert contents.preview == "PDF, 2 pages"
    first, second = contents.text.split("\f")
    assert first.startswith("Invoice 7\n") and second == "Due on 3 May"
    assert by_sheet(contents) == {None: PRICES}


def test_a_table_that_runs_over_pages_is_one_table(contents_of):
    more, other = [["cap", "$2"], ["nib", "$3"]], [["name", "age"], ["Ann", 30], ["Bob", 40]]
    tables = by_sheet(contents_of("a.pdf", pdf(ROWS, None, more, None, ROWS, None, other)))
    assert tables["table_1"]["price"] == [1200.5, 5, 2, 3, 1200.5, 5]
    assert tables["table_2"] == {"name": ["Ann", "Bob"], "age": [30, 40]}


@pytest.mark.parametrize("lines", ["LINEBELOW", "LINEAFTER", "BOX"])
def test_a_table_with_no_grid_is_found_by_its_alignment(contents_of, lines):
    rows = [["Town", "Men", "Women"], *([f"New Town {n}", n, n % 7 or ""] for n in range(1, 61))]
    contents = contents_of("a.pdf", pdf("Census", "Of 60 towns", rows, "The end", lines=lines))
    (table,) = contents.tables
    assert contents.preview == "PDF, 2 pages"
    assert list(table.frame) == rows[0] and list(table.frame["Men"]) == list(range(1, 61))
    assert (table.frame["Town"][59], table.frame["Women"].isna().sum()) == ("New Town 60", 8)


def test_a_footnote_number_is_not_one_more_digit(contents_of):
    rows = [["item", "n"], ["pen", "2.08<super>3</super>"], ["ink", "5"]]
    assert by_sheet(contents_of("a.pdf", pdf(rows)))[None]["n"] == ["2.08³", "5"]


def test_past_the_page_limit_a_table_says_that_it_may_go_on(contents_of, monkeypatch):
    monkeypatch.setattr("slm_sandbox.tables.pdf.MAX_TABLE_PAGES", 1)
    contents = contents_of("a.pdf", pdf(ROWS, None, ROWS))
    assert contents.preview == "PDF, 2 pages; tables were not looked for from page 2 on"
    assert "may go on" in contents.tables[0].notes[-1]


def test_word_gives_its_text_and_its_tables(contents_of):
    contents = contents_of("a.docx", word("Terms &amp; prices", ROWS, [["A box"]], "Signed"))
    assert contents.text == (
        "Terms & prices\nitem | price\npen | $1,200.50\nink | $5.00\nA box\nSigned"
    )
    assert by_sheet(contents) == {None: PRICES}


def test_slides_come_in_the_order_shown(contents_of):
    contents = contents_of("a.pptx", slides("Plan", "Costs"))
    assert contents.preview == "PowerPoint presentation, 2 slides"
    assert contents.text == "# Slide 1\nPlan\n\n# Slide 2\nCosts"


def test_a_web_page_gives_what_is_shown_and_no_layout_table(contents_of):
    page = """<html><script>let hidden</script><table><tr><td>Menu<td><h1>Café</h1>
        <table><tr><th colspan=2>Price list<tr><th>item<th>price
        <tr><td>pen<td><span style="display: none">9</span>1,200.50<tr><td>ink<td>5</table>
        <tr><td>a<td>b</table>"""
    contents = contents_of("a.html", page)
    assert by_sheet(contents) == {None: PRICES}
    assert "Café\n" in contents.text and "hidden" not in contents.text


def turned():
    (exif := Image.Exif())[0x0112] = 6
    return picture("JPEG", exif=exif)


LOG = b"10:00:00 INFO up\n" * 2000
PREVIEWS = {
    "app.log": (LOG, "Log, 2,000 lines", LOG.decode()),
    "app.log.1": (b"up", "Log, 1 line", "up"),
    "app.log.gz": (gzip.compress(LOG), "Log, 2,000 lines; packed as gzip", LOG.decode()),
    "notes.md": ("# Été\r\nok".encode("utf-16"), "Markdown, 2 lines", "# Été\nok"),
    "letter.txt": (b"Dear Ann,\nthank you.\n", "Text, 2 lines", "Dear Ann,\nthank you.\n"),
    "config.json": (b'{"debug": true}', "JSON, 1 line", '{"debug": true}'),
    "scan.pdf": (picture("PDF"), "PDF, 1 page; a scan with no text", None),
    "photo.jpg": (picture("JPEG"), "JPEG image, 80 x 60 pixels", None),
    "turned.jpg": (turned(), "JPEG image, 60 x 80 pixels", None),
    "misnamed.jpg": (picture("PNG"), "PNG image, 80 x 60 pixels", None),
    "song.mp3": (bytes(range(256)), "Binary file, audio/mpeg by its name", None),
    "old.doc": (b"\xd0\xcf\x11\xe0", "Word 97 document; not read: save it as .docx", None),
}


@pytest.mark.parametrize("name", PREVIEWS)
def test_every_file_is_previewed(contents_of, name):
    content, preview, text = PREVIEWS[name]
    contents = contents_of(name, content)
    assert (contents.preview, contents.text, contents.tables) == (preview, text, [])


def test_a_text_too_long_for_a_variable_is_still_counted(contents_of, monkeypatch):
    monkeypatch.setattr(text_files, "MAX_TEXT_BYTES", 100)
    contents = contents_of("app.log", LOG)
    assert (contents.preview, contents.text) == (
        "Log, 2,000 lines; too long to hold as a variable",
        None,
    )


BROKEN = {
    "locked.pdf": (lambda: pdf("a", password="secret"), "password"),
    "cut.pdf": (lambda: pdf("a")[:200], "corrupt"),
    "cut.docx": (lambda: word("a")[:50], "corrupt"),
    "cut.pptx": (lambda: slides("a")[:50], "corrupt"),
    "locked.docx": (lambda: b"\xd0\xcf\x11\xe0", "password"),
}


@pytest.mark.parametrize("name", BROKEN)
def test_a_broken_document_gives_the_cause(contents_of, name):
    make, cause = BROKEN[name]
    with pytest.raises(Unreadable, match=cause):
        contents_of(name, make())


def test_no_format_is_imported_before_a_file_needs_it():
    code = f"import sys; sys.path[:] = {sys.path}; import slm_sandbox.tables; print(*sys.modules)"
    imported = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "pandas" in imported
    assert not imported & {"duckdb", "lxml", "mammoth", "pdfplumber", "pypdfium2", "pyreadstat"}
