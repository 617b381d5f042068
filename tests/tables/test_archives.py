import bz2
import gzip
import lzma
import struct
import time

import pytest

from samples import by_sheet, picture, tarred, word, zipped
from slm_sandbox.tables import Unreadable

STOCK = b"item,n\npen,3\nink,5\n"
PACKED = {
    "stock.csv.gz": gzip.compress(STOCK),
    "stock.csv.bz2": bz2.compress(STOCK),
    "stock.csv.xz": lzma.compress(STOCK),
    "stock.gz": gzip.compress(STOCK),
    "misnamed.csv": gzip.compress(STOCK),
    "stock.zip": zipped(
        {"a/stock.csv": STOCK, "__MACOSX/a/._stock.csv": b"\0", ".DS_Store": b"\0"}
    ),
    "stock.tar": tarred({"./stock.csv": STOCK}),
    "stock.tgz": tarred({"stock.csv": STOCK}, "w:gz"),
    "nested.zip": zipped({"in.tar.xz": tarred({"stock.csv.gz": gzip.compress(STOCK)}, "w:xz")}),
}


@pytest.mark.parametrize("name", PACKED)
def test_a_packed_table_reads_as_the_plain_one(contents_of, name, tmp_path):
    assert by_sheet(contents_of(name, PACKED[name])) == {
        None: {"item": ["pen", "ink"], "n": [3, 5]}
    }
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_like_shaped_files_are_also_one_table(contents_of):
    contents = contents_of("a.zip", zipped({"x/jan.csv": "k,n\na,1", "x/feb.csv": "n,k\n2.5,b"}))
    assert contents.preview == "ZIP archive, 2 files"
    assert by_sheet(contents) == {
        None: {"k": ["a", "b"], "n": [1, 2.5], "source_file": ["jan.csv", "feb.csv"]},
        "jan": {"k": ["a"], "n": [1]},
        "feb": {"n": [2.5], "k": ["b"]},
    }


def test_a_column_whose_type_differs_between_files_is_text(contents_of):
    files = {"a.csv": "code,n,m\n1,1,\n2,2,", "b.csv": "code,n,m\nx7,3,4\nx8,4,5"}
    union = contents_of("a.zip", zipped(files)).tables[0]
    assert list(union.frame["code"]) == ["1", "2", "x7", "x8"]
    assert union.frame["m"].dtype == "float64"
    assert any('"code"' in note and "type differs" in note for note in union.notes)


MIXED = zipped(
    {
        "sales_1.csv": STOCK,
        "sales_2.csv": STOCK,
        "staff.csv": "name,age\nAnn,30\n",
        "README.md": "Prices are in euros.",
        "logo.png": picture("PNG"),
        "cut.json": '[{"a":',
    }
)


def test_a_mixed_archive_gives_its_tables_and_text_and_names_the_rest(contents_of):
    contents = contents_of("a.zip", MIXED)
    assert list(by_sheet(contents)) == ["all sales", "sales_1", "sales_2", "staff"]
    assert contents.text == "# README.md\n\nPrices are in euros."
    assert contents.preview == "ZIP archive, 6 files; 1 could not be read"
    notes = " ".join(contents.tables[0].notes)
    assert '"cut.json": The file is not valid JSON' in notes and '"logo.png"' in notes


def test_overrides_reach_a_member(contents_of):
    assert by_sheet(contents_of("a.zip", MIXED, sheet="staff")) == {
        None: {"name": ["Ann"], "age": [30]}
    }
    tables = by_sheet(contents_of("a.zip", MIXED, sheets={"staff": {"header_row": 0}}))
    assert (list(tables["staff"]), list(tables["sales_1"])) == (
        ["column_1", "column_2"],
        ["item", "n"],
    )


def test_no_member_leaves_its_folder_and_no_link_is_followed(contents_of, tmp_path):
    (tmp_path / "in").mkdir()
    (private := tmp_path / "private.csv").write_text("secret,n\nx,1\n")
    files = {"../../up.csv": STOCK, f"{tmp_path}/absolute.csv": STOCK}
    for content in (zipped(files), tarred(files | {"link.csv": str(private)})):
        tables = contents_of("in/a.bin", content).tables
        assert [len(table.frame) for table in tables] == [4, 2, 2]
        assert sorted(path.name for path in tmp_path.rglob("*")) == ["a.bin", "in", "private.csv"]


def declaring(content, size):
    """The ZIP, with its last member said to expand to this size."""
    at = content.rindex(b"PK\x01\x02") + 24
    return content[:at] + struct.pack("<I", size) + content[at + 4 :]


def nested(depth):
    return (
        zipped({"a.zip": nested(depth - 1), "b.csv": STOCK}) if depth else zipped({"a.csv": STOCK})
    )


REFUSED = {
    "big.xlsx": (lambda: declaring(zipped({"xl/workbook.xml": ""}), 2_200_000_000), "1.5 GB"),
    "big.docx": (lambda: declaring(word("a"), 2_200_000_000), "1.5 GB"),
    "dense.zip": (lambda: declaring(zipped({"a.csv": STOCK}), 900_000_000), "250 times"),
    "dense.gz": (lambda: gzip.compress(bytes(10_000_000)) * 1000, "250 times"),
    "many.zip": (lambda: zipped(dict.fromkeys(map(str, range(10_001)), "")), "10,000 members"),
    "deep.zip": (lambda: nested(3), "deeper than the limit of 3"),
    "cut.zip": (lambda: MIXED[:200], "corrupt"),
    "cut.csv.gz": (lambda: gzip.compress(STOCK)[:-9], "corrupt"),
    "words.zip": (lambda: b"\x01\x02\x03\0" * 99, "not really a .zip"),
    "locked.zip": (
        lambda: zipped({"a.csv": STOCK}).replace(b"\x14\0\0\0\x08", b"\x14\0\x01\0\x08"),
        "password",
    ),
}


@pytest.mark.parametrize("name", REFUSED)
def test_an_archive_past_a_limit_or_broken_is_refused_at_once(contents_of, name, tmp_path):
    make, cause = REFUSED[name]
    content, started = make(), time.process_time()
    with pytest.raises(Unreadable, match=cause):
        contents_of(name, content)
    assert time.process_time() - started < 2
    assert [path.name for path in tmp_path.iterdir()] == [name]
