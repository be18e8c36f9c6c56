"""Writes minimal .xlsx and .ods workbooks. `sheets` maps each name to XML or to rows."""

import io
import zipfile
from xml.sax.saxutils import escape


def make_archive(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for path, content in members.items():
            archive.writestr(path, content)
    return data.getvalue()


def make_xlsx(sheets, merged=(), hidden=(), members=None):
    """`merged` lists ranges such as "A2:A3", for every sheet."""
    strings = {}

    def format_cell(reference, value):
        if isinstance(value, str):
            return f'<c r="{reference}" t="s"><v>{strings.setdefault(value, len(strings))}</v></c>'
        return "" if value is None else f'<c r="{reference}"><v>{value}</v></c>'

    def format_rows(rows):
        return rows if isinstance(rows, str) else "".join(
            f'<row r="{number}">'
            + "".join(format_cell(f"{chr(65 + i)}{number}", value) for i, value in enumerate(row))
            + "</row>" for number, row in enumerate(rows, 1))

    ranges = "".join(f'<mergeCell ref="{reference}"/>' for reference in merged)
    # The members are numbered backwards, since only the relationships give the sheets' order.
    paths = {name: f"worksheets/sheet{len(sheets) - i}.xml" for i, name in enumerate(sheets)}
    return make_archive({
        **{f"xl/{paths[name]}": f"<worksheet><sheetData>{format_rows(rows)}</sheetData>"
           f"<mergeCells>{ranges}</mergeCells></worksheet>" for name, rows in sheets.items()},
        "xl/workbook.xml": "<workbook><sheets>" + "".join(
            f'<sheet name="{name}" state="{"hidden" if name in hidden else ""}" r:id="r{i}"/>'
            for i, name in enumerate(sheets)) + "</sheets></workbook>",
        "xl/_rels/workbook.xml.rels": "<Relationships>" + "".join(
            f'<Relationship Id="r{i}" Target="{paths[name]}"/>' for i, name in enumerate(sheets))
        + "</Relationships>",
        "xl/sharedStrings.xml":
            "<sst>" + "".join(f"<si><t>{escape(text)}</t></si>" for text in strings) + "</sst>",
        **(members or {})})


def format_ods_cell(value, attributes=""):
    if isinstance(value, str):
        return (f"<table:table-cell {attributes}><text:p>{escape(value)}</text:p>"
                "</table:table-cell>")
    if value is not None:
        attributes += f' office:value-type="float" office:value="{value}"'
    return f"<table:table-cell {attributes}/>"


def format_ods_row(cells, repeats=1):
    return f'<table:table-row table:number-rows-repeated="{repeats}">{cells}</table:table-row>'


def make_ods(sheets):
    def format_rows(rows):
        return rows if isinstance(rows, str) else "".join(
            format_ods_row("".join(map(format_ods_cell, row))) for row in rows)

    tables = "".join(f'<table:table table:name="{name}">{format_rows(rows)}</table:table>'
                     for name, rows in sheets.items())
    return make_archive({"content.xml": "<office:document-content><office:spreadsheet>"
                         f"{tables}</office:spreadsheet></office:document-content>"})
