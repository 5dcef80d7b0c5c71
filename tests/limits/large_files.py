"""Files of a chosen size, and small ones that grow when they are opened."""

import io
import struct
import zlib
from zipfile import ZIP_DEFLATED, ZipFile

import xlsxwriter
from PIL import Image

from chalkmark.core.settings import MEGABYTE
from tests.materials.office_files import deck, saved, word_file
from tests.support.pdfs import lines, pdf

SENTENCE = "The moon pulls on the sea, and the tide follows it. "
WORD = '<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>'
SHEET = '<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetData>'
ONE_STRING = "<row>" + '<c t="s"><v>0</v></c>' * 40 + "</row>"
FAR_CELL = '<row r="1"><c r="A1"><v>1</v></c></row><row r="{1}"><c r="{0}{1}"><v>1</v></c></row>'
ENTITIES = (
    '<!DOCTYPE d [<!ENTITY e0 "tide">'
    + "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
    + "]>"
)


def repeated(text, megabytes):
    block = text * max(1, MEGABYTE // len(text))
    return [block] * megabytes


def zipped(members, base=None):
    """Each member is a list of pieces of text. They replace those of the zip `base`."""
    with ZipFile(file := io.BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as archive:
        if base:
            with ZipFile(io.BytesIO(base)) as old:
                for name in set(old.namelist()) - set(members):
                    archive.writestr(name, old.read(name))
        for name, pieces in members.items():
            with archive.open(name, "w", force_zip64=len(pieces) > 2000) as member:
                for piece in pieces:
                    member.write(piece.encode())
    return file.getvalue()


def padded(data, size):
    return data.ljust(size, b"\n")


def book(pages):
    return pdf(*(lines(f"Tide {n}. {SENTENCE}\n{SENTENCE}") for n in range(pages)))


def heavy_pdf(size):
    """One page, and a stream that nothing uses."""
    return _pdf(b"BT /F 12 Tf 60 700 Td (%s) Tj ET" % SENTENCE.encode(), bytes(size - 1000))


def swelling_pdf(megabytes):
    packer = zlib.compressobj(1)
    drawing = b"0 0 m 9 9 l S\n" * (MEGABYTE // 14)
    packed = b"".join(packer.compress(drawing) for _ in range(megabytes)) + packer.flush()
    return _pdf(packed, b"", b"/Filter /FlateDecode")


def _pdf(content, spare, options=b""):
    objects = (
        b"<< /Type /Catalog /Pages 2 0 R >>",
        b"<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
        b"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R /Resources "
        b"<< /Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> >> >>",
        b"<< /Length %d %s >>\nstream\n%s\nendstream" % (len(content), options, content),
        b"<< /Length %d >>\nstream\n%s\nendstream" % (len(spare), spare),
    )
    file, table = io.BytesIO(), b"xref\n0 6\n0000000000 65535 f \n"
    file.write(b"%PDF-1.4\n")
    for number, body in enumerate(objects, 1):
        table += b"%010d 00000 n \n" % file.tell()
        file.writelines([b"%d 0 obj\n" % number, body, b"\nendobj\n"])
    file.write(table + b"trailer << /Size 6 /Root 1 0 R >>\nstartxref\n%d\n%%%%EOF" % file.tell())
    return file.getvalue()


def word(body, prologue=""):
    parts = {"word/document.xml": [prologue, WORD, *body, "</w:body></w:document>"]}
    return zipped(parts, word_file(SENTENCE))


def slides(pieces):
    return zipped({"ppt/slides/slide1.xml": pieces}, saved(deck(("Tides", SENTENCE))))


def workbook(rows):
    with xlsxwriter.Workbook(file := io.BytesIO(), {"in_memory": True}) as made:
        sheet = made.add_worksheet()
        for number, row in rows:
            sheet.write_row(number, 0, row)
    return file.getvalue()


def worksheet(rows, prologue="", text="Name"):
    """`text` is the workbook's one shared string."""
    parts = {"xl/worksheets/sheet1.xml": [prologue, SHEET, *rows, "</sheetData></worksheet>"]}
    return zipped(parts, workbook([(0, [text])]))


def repeating_ods():
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table")
    )
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        '<table:table table:name="A"><table:table-row table:number-rows-repeated="1000000">'
        '<table:table-cell table:number-columns-repeated="90" office:value-type="float" '
        'office:value="1"/></table:table-row></table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": [kind], "META-INF/manifest.xml": ["<m/>"], "content.xml": [content]})


def marks(rows):
    return [["Name", "Quiz"], *([f"Pupil {n} Smith", n % 10] for n in range(rows - 1))]


def wide_marks(columns):
    quizzes = range(columns - 1)
    rows = ([f"Pupil {n} Smith", *(quiz % 10 for quiz in quizzes)] for n in range(999))
    return [["Name", *(f"Quiz {quiz}" for quiz in quizzes)], *rows]


def ragged():
    """Many short rows under one very long one."""
    return delimited([["Name", "Working", *[""] * 16_000, "Note"], *marks(49_000)[1:]])


def delimited(rows):
    return "".join(",".join(map(str, row)) + "\n" for row in rows).encode()


def png(width, height):
    Image.new("1", (width, height), 1).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def sliver(width, height):
    image = Image.new("L", (width, height), "white")
    image.paste("black", (0, 0, 2, 2))
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def png_claiming(side):
    small = png(8, 8)
    header = b"IHDR" + struct.pack(">II", side, side) + small[24:29]
    return small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:]
