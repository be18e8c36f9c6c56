"""Rosters in .xlsx and .ods workbooks."""

import json

import pytest

from program import run_affray
from workbooks import format_ods_cell, format_ods_row, make_archive, make_ods, make_xlsx

both_formats = pytest.mark.parametrize("make", [make_xlsx, make_ods])


@pytest.fixture
def run_import(tmp_path):
    def run(data):
        (tmp_path / "roster").write_bytes(data)
        return run_affray("import", tmp_path / "roster")

    return run


def list_figures(result, *keys):
    assert result.returncode == 0, result.stderr
    return [tuple(figure.get(key) for key in keys)
            for figure in json.loads(result.stdout)["figures"]]


@both_formats
def test_workbook_equals_its_csv(run_import, make):
    result = run_import(make({"Sheet1": [
        ["At the ford"], [], [None, "Name", "Qty", "HP", "Notes"],
        [None, "Élodie & <Bo>", None, "9/12", "a, b"], [None, "Broo", 2, 14.0]]}))

    assert result.stderr == ""
    assert result.stdout == run_import(
        'Name,Qty,HP,Notes\nÉlodie & <Bo>,,9/12,"a, b"\nBroo,2,14,\n'.encode()).stdout


@both_formats
def test_sheet_names_are_headings(run_import, make):
    result = run_import(make({
        "Read me": [["Fill in the other sheets."]],
        "Ford": [["Name", "HP"], ["Ork", 7]],
        "Party": [["Ann"], ["Bob 9hp"]],
        "Mill": [["Name", "HP"], ["Rat", 1]],
        "Reserve": [["Name", "HP"], ["Dragon", 80]]}))

    assert list_figures(result, "name", "side", "line") == [
        ("Ork", "foes", "front"), ("Ann", "party", "front"), ("Bob", "party", "front"),
        ("Dragon", "foes", "reserve")]
    assert [line.split(": ")[-1] for line in result.stderr.splitlines()] == [
        "The sheet “Read me” was not used.", "The sheet “Mill” was not used."]


@both_formats
def test_sheet_without_header_is_a_list(run_import, make):
    result = run_import(make({"Sheet1": [["2 Broo"], ["Troll"]]}))

    assert list_figures(result, "name") == [("Broo 1",), ("Broo 2",), ("Troll",)]
    assert result.stderr == ""


def test_hidden_sheet_is_not_read(run_import):
    sheets = {"Old": [["Name"], ["Rat"]], "New": [["Name"], ["Ork"]]}

    assert list_figures(run_import(make_xlsx(sheets, hidden=["Old"])), "name") == [("Ork",)]


def test_xlsx_merged_cells(run_import):
    result = run_import(make_xlsx({"Sheet1": [
        ["At the ford"],
        ["Side", "Name", "HP", None, "Attack"],
        [None, None, "Current", "Max"],
        ["Party", "Ann", 9, 12, "Sword"],
        [None, None, None, None, "Bow"],
        [None, "Bob", 8, 8],
        ["Reinforcements, round 3"],
        ["Foes", "Rat", 2, 2],
        [None, None, 1, 3]]},
        merged=["A1:E1", "A2:A3", "B2:B3", "C2:D2", "E2:E3", "A4:A6", "B4:B5", "A7:E7", "A8:A9",
                "B8:B9"]))

    assert list_figures(result, "name", "side", "line", "hp", "notes") == [
        ("Ann", "party", "front", 9, "Attack: Sword\nAttack: Bow"),
        ("Bob", "party", "front", 8, None),
        ("Rat 1", "foes", "reserve", 2, None), ("Rat 2", "foes", "reserve", 1, None)]


def test_ods_merged_and_repeated_cells(run_import):
    cell, row, covered = format_ods_cell, format_ods_row, "<table:covered-table-cell/>"
    comment = "<office:annotation><text:p>Ask Sam</text:p></office:annotation>"
    result = run_import(make_ods({"Sheet1": "".join([
        row(cell("Side") + cell("Name") + cell("HP") + cell("SR")),
        row(cell("Party", 'table:number-rows-spanned="2"') + cell("Ann")
            + cell(5, 'table:number-columns-repeated="2"')),
        row(f"{covered}<table:table-cell>{comment}<text:p>Big<text:s/>Bob</text:p>"
            "</table:table-cell>"),
        row(cell(None) + cell("Rat") + cell(2), repeats=2),
        row(cell(None, 'table:number-columns-repeated="16384"'), repeats=1048570)])}))

    assert list_figures(result, "name", "side", "hp", "strike-rank") == [
        ("Ann", "party", 5, 5), ("Big Bob", "party", None, None),
        ("Rat 1", "foes", 2, None), ("Rat 2", "foes", 2, None)]


def make_hit_points_xlsx(cell):
    def format_text(text):
        return f'<c t="inlineStr"><is><r><t>{text}</t></r></is></c>'

    codes = {164: "0.0%", 165: "[hh]:mm", 166: "0&quot;%&quot;"}
    styles = ("<styleSheet><numFmts>"
              + "".join(f'<numFmt numFmtId="{i}" formatCode="{codes[i]}"/>' for i in codes)
              + "</numFmts><cellXfs>"
              + "".join(f'<xf numFmtId="{i}"/>' for i in (0, 16, 9, *codes))
              + "</cellXfs></styleSheet>")
    return make_xlsx({"Sheet1": f'<row>{format_text("Name")}{format_text("HP")}</row>'
                                f'<row>{format_text("Ann")}{cell}</row>'},
                     members={"xl/styles.xml": styles})


def test_xlsx_formula_has_its_stored_value(run_import):
    data = make_hit_points_xlsx('<c s="5"><f>0.3*40</f><v>11.999999999999998</v></c>')

    assert list_figures(run_import(data), "name", "hp") == [("Ann", 12)]


@pytest.mark.parametrize("data, message", [
    (make_hit_points_xlsx('<c s="1"><v>45547</v></c>'),
     "Sheet “Sheet1”, row 2: The hit points are “2024-09-12”"),
    (make_hit_points_xlsx('<c s="2"><v>1</v></c>'), "The hit points are “100%”"),
    (make_hit_points_xlsx('<c s="3"><v>0.455</v></c>'), "The hit points are “45.5%”"),
    (make_hit_points_xlsx('<c s="4"><v>2</v></c>'), "The hit points are “48:00”"),
    (make_hit_points_xlsx("<c><f>3*4</f></c>"), "The hit points are “=…”"),
    (make_hit_points_xlsx("<c>"), "The workbook is damaged"),
    (make_hit_points_xlsx("")[:-40], "The workbook is damaged"),
    (make_archive({"word/document.xml": "<w/>"}), "not an .xlsx or .ods workbook"),
    (make_archive({"content.xml": "<office:text/>"}), "not an .xlsx or .ods workbook"),
    (b"\xd0\xcf\x11\xe0\xa1\xb1", "an old .xls workbook"),
    ("Name\nGéant".encode("cp1252"), "open the .xlsx or .ods workbook itself"),
], ids=["date", "percentage", "custom-percentage", "time", "formula", "xml",
        "truncated", "docx", "odt", "xls", "encoding"])
def test_refusal_names_its_cause(run_import, data, message):
    result = run_import(data)

    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr
