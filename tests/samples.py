"""Builds small files of each format."""

import io
import tarfile
import zipfile

from PIL import Image

WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def zipped(members):
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return content.getvalue()


def tarred(members, mode="w"):
    with tarfile.open(fileobj=(content := io.BytesIO()), mode=mode) as archive:
        for name, data in members.items():
            member = tarfile.TarInfo(name)
            if isinstance(data, str):
                member.type, member.linkname = tarfile.SYMTYPE, data
                archive.addfile(member)
            else:
                member.size = len(data)
                archive.addfile(member, io.BytesIO(data))
    return content.getvalue()


def picture(kind, **options):
    Image.new("RGB", (80, 60)).save(content := io.BytesIO(), kind, **options)
    return content.getvalue()


def pdf(*parts, password=None, lines="GRID"):
    """A text is a paragraph, a list is a table, and None starts a page."""
    from reportlab import platypus

    def flowable(part):
        if isinstance(part, list):
            part = [[flowable(c) if "<" in str(c) else c for c in row] for row in part]
            return platypus.Table(part, colWidths=90, style=[(lines, (0, 0), (-1, -1), 1, "black")])
        return platypus.Paragraph(part) if part else platypus.PageBreak()

    document = platypus.SimpleDocTemplate(content := io.BytesIO(), encrypt=password)
    document.build(list(map(flowable, parts)))
    return content.getvalue()


def word(*parts):
    def paragraph(text):
        return f"<w:p><w:r><w:t>{text}</w:t></w:r></w:p>"

    def table(rows):
        cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
        return "<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in cells) + "</w:tbl>"

    body = "".join(paragraph(part) if isinstance(part, str) else table(part) for part in parts)
    document = f'<w:document xmlns:w="{WORD}"><w:body>{body}</w:body></w:document>'
    return zipped({"word/document.xml": document})


def slides(*texts):
    """The parts are numbered backwards, as they may be after slides were moved."""
    numbers = range(len(texts), 0, -1)
    order = "".join(f'<sldId r:id="r{n}"/>' for n in numbers)
    links = "".join(f'<Relationship Id="r{n}" Target="slides/slide{n}.xml"/>' for n in numbers)
    parts = {
        "ppt/presentation.xml": f'<p xmlns:r="{OFFICE}"><sldIdLst>{order}</sldIdLst></p>',
        "ppt/_rels/presentation.xml.rels": f"<Relationships>{links}</Relationships>",
    }
    for n, text in zip(numbers, texts, strict=True):
        parts[f"ppt/slides/_rels/slide{n}.xml.rels"] = "<Relationships/>"
        parts[f"ppt/slides/slide{n}.xml"] = (
            '<sld xmlns="http://schemas.openxmlformats.org/drawingml/2006/main">'
            f"<p><r><t>{text}</t></r></p></sld>"
        )
    return zipped(parts)


def by_sheet(contents):
    return {table.sheet: table.frame.to_dict("list") for table in contents.tables}
