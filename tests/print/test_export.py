"""`affray export`, with its files read back."""

import io
import itertools
import json
import re
import xml.etree.ElementTree as ElementTree

import pytest

import testenv
from pdf import TOOLS, Pdf
from program import SAMPLES, run_affray, make_battle, make_figure

testenv.require_tools(*TOOLS, modules=("PIL",))

GIANT = testenv.CASES / "lines-giant-walkthrough.battle"
BROOS = testenv.CASES / "open-three-broos.battle"
LAYOUTS = ["--snapshot", "--storyboard", "--panel", "--engagement-sheet", "--paper-figures",
           "--rules-reference"]
PUBLIC = [layout for layout in LAYOUTS if layout != "--engagement-sheet"]
A4 = (595, 842)
# The height that Poppler gives a word in 7 pt type.
SEVEN_POINTS = 8.39


@pytest.fixture
def export(tmp_path):
    """Exports a path or a battle, and returns the PDF or else the file's path."""
    numbers = itertools.count()

    def run_export(source, *options, suffix="pdf"):
        path = tmp_path / f"{next(numbers)}.{suffix}"
        inline = isinstance(source, dict)
        result = run_affray("export", "-" if inline else source, "--output", path, *options,
                            stdin=source if inline else "")
        assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
        return Pdf(path) if suffix == "pdf" else path

    return run_export


def make_attack(actor, target, **keys):
    return {"do": "attack", "figure": actor, "target": target, **keys}


def make_crowded_battle(rule_set):
    """200 figures, of whom 120 fight."""
    figures = [make_figure(f"{name}{i}", side, hp=5, **{"max-hp": 9})
               for name, side in (("Hero", "party"), ("Ork", "foes")) for i in range(100)]
    for extra in figures[70:100] + figures[170:]:
        extra["line"] = "back"
    return make_battle(rules={"set": rule_set}, figures=figures,
                       moves=[make_attack(f"hero{i}", f"ork{i}", waive=True) for i in range(60)])


def assert_typeset(pdf):
    """No word is in a margin or on another, and no page is empty."""
    for words in pdf.words:
        assert len(words) > 6
        for word in words:
            assert 34 < word.left < word.right < pdf.size[0] - 34, word
            assert 32 < word.top < word.bottom < pdf.size[1] - 32, word
        # A word's box is its font's whole line, of which the letters fill the middle.
        by_top = sorted((word for word in words if len(word.text) > 3), key=lambda word: word.top)
        for index, a in enumerate(by_top):
            for b in itertools.takewhile(lambda b: b.top < a.bottom, by_top[index + 1:]):
                height = min(a.bottom - a.top, b.bottom - b.top)
                assert (min(a.right, b.right) - max(a.left, b.left) < 0.5
                        or min(a.bottom, b.bottom) - b.top < 0.3 * height), (a, b)


@pytest.mark.parametrize("source", [GIANT, BROOS], ids=["lines", "open"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_is_vector_and_typeset(export, source, layout):
    pdf = export(source, layout, "--move", "4")
    assert (pdf.size, pdf.images, pdf.fonts_are_embedded) == (A4, set(), True)
    assert pdf.page_count == 1 or layout in ("--storyboard", "--engagement-sheet")
    assert_typeset(pdf)


@pytest.mark.parametrize("options, size", [
    (["--landscape"], (842, 595)),
    (["--paper", "Letter"], (612, 792)),
    (["--paper=letter", "--landscape"], (792, 612)),
])
def test_paper(export, options, size):
    for source, layout in itertools.product((GIANT, BROOS), ("--snapshot", "--rules-reference")):
        pdf = export(source, layout, *options)
        assert (pdf.size, pdf.page_count) == (size, 1)
        names = [word for word in pdf.words[0] if word.text in ("Giant", "Broo")]
        assert min(word.bottom - word.top for word in names) >= SEVEN_POINTS
        assert_typeset(pdf)


def test_snapshot_shows_the_move_asked_for(export):
    assert "fights " not in export(GIANT, "--move", "0").text.split("Who fights whom")[1]
    text = export(GIANT, "--move", "4").text
    assert "Round 1 · Foes’ front · Ork’s turn" in text
    assert "Player 1, Player 2 and Player 4 fight Giant. Player 3 fights Ork." in text
    assert "Round 2" in export(GIANT).text
    assert "Fallen: Broo 3." in export(BROOS).text


def test_storyboard_has_two_panels_for_a_peel_off(export):
    text = export(GIANT, "--storyboard").text
    captions = ["The outset", "1 Player 1 engages Giant. Player 3 is displaced.",
                "6 Giant attacks Player 2.", "7a Zombi peels Player 2 off Giant.",
                "7b Player 1 skips over Player 2", "8a Gobelin peels Player 4 off Giant.",
                "8b Player 1 skips over Player 4", "15 Player 2 attacks Zombi."]
    places = [text.index(caption) for caption in captions]
    assert places == sorted(places)


def test_storyboard_of_some_rounds(export):
    first, second = (export(GIANT, "--storyboard", "--rounds", r).text for r in ("1", "2-"))
    assert "14 Hexer passes." in first and "15 Player 2" not in first
    assert "15 Player 2 attacks Zombi." in second and "Hexer passes" not in second


def test_storyboard_carries_the_notes(export):
    story = json.loads(GIANT.read_text())
    story["text"] = "In a cellar."
    story["moves"][6].update({"text": "It shambles.", "then": "He dodges."})
    story["moves"].insert(7, {"do": "note", "text": " ".join(f"word{i}" for i in range(2000))})
    pdf = export(story, "--storyboard")
    assert re.search(r"The outset.*In a cellar\..* 7a .*It shambles\..* 7b .*He dodges\..*word0 "
                     r".* 8a Gobelin", pdf.text)
    assert re.findall(r"word(\d+)", pdf.text) == [str(i) for i in range(2000)]
    assert_typeset(pdf)


def make_secret_battle(hit_points, notes, reserve_name, edits):
    """Everything that depends on an argument is secret."""
    secret_moves = [
        {"do": "edit", "figure": "ork", "notes": "Limps", "text": "A trick"},
        {"do": "condition", "figure": "ann", "name": "Marked", "until": 1, "secret": True},
        {"do": "damage", "figure": "ork", "amount": 1, "secret": True},
        {"do": "condition", "figure": "hidden", "name": "Invisible", "until": 1}]
    ork = make_figure("Ork", "foes", hp=hit_points, armor=edits, body="humanoid",
                      locations={"head": {"hp": edits}}, counters={"Arrows": edits},
                      **{"max-hp": 98, "secret-conditions": notes})
    return make_battle(
        format=2, title=f"{reserve_name} is waiting",
        figures=[make_figure("Ann", notes=notes), ork,
                 {**make_figure(reserve_name, "foes"), "id": "hidden", "line": "reserve"}],
        moves=secret_moves * edits + [
            {"do": "damage", "figure": "ork", "amount": 2, "location": "head", "by": "hidden"},
            make_attack("ann", "ork"), make_attack("ork", "ann")])


TWINS = (make_secret_battle(87, "Cursed", "Imp", 0),
         make_secret_battle(12, "Blessed", "A very long-named lurker", 2))


@pytest.mark.parametrize("layout", PUBLIC)
def test_public_layouts_depend_on_no_secret(export, layout):
    one, other = (export(twin, layout) for twin in TWINS)
    assert (one.text, one.metadata, one.render(40)) == (other.text, other.metadata,
                                                        other.render(40))


@pytest.mark.parametrize("suffix", ["svg", "png"])
@pytest.mark.parametrize("layout", ["--snapshot", "--panel"])
def test_images_depend_on_no_secret(export, layout, suffix):
    one, other = (export(twin, layout, suffix=suffix).read_bytes() for twin in TWINS)
    assert one == other


@pytest.mark.parametrize("layout", LAYOUTS)
def test_heading_is_printed_and_title_is_not(export, layout):
    pdf = export(TWINS[0], layout, "--heading", "Session 3")
    assert pdf.text.startswith("Session 3") and "is waiting" not in pdf.text
    assert pdf.metadata["Title"].endswith(" - Session 3")
    assert_typeset(pdf)


def test_paper_figures_include_reserve_on_request(export):
    assert "Imp" not in export(TWINS[0], "--paper-figures").text
    pdf = export(TWINS[0], "--paper-figures", "--include-reserve")
    assert re.search("Foes Ork Foes · .* Imp For the game master only$", pdf.text)
    assert pdf.metadata["Title"] == "Game Master Only - Paper Figures"


def test_open_snapshot_distinguishes_chosen_from_acted(export):
    figures = [make_figure("Ann"), make_figure("Bob"), make_figure("Ork", "foes"),
               make_figure("Imp", "foes")]
    story = make_battle(rules={"set": "open"}, figures=figures,
                        moves=[make_attack("ann", "ork"), make_attack("bob", "imp"),
                               {"do": "resolve"}])
    lists = [re.findall(r"Already .*?\.", export(story, "--move", move).text) for move in "123"]
    assert lists == [["Already chosen this round: Ann."], [],
                     ["Already acted this round: Ann and Ork."]]


@pytest.mark.parametrize("name", ["board", "Session 3. The ford", "Session 3.1", "v1.0/board"])
def test_output_without_suffix_becomes_pdf(tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    assert run_affray("export", GIANT, "--output", tmp_path / name).returncode == 0
    assert Pdf(tmp_path / f"{name}.pdf").page_count == 1 and not (tmp_path / name).exists()


def test_an_edit_begins_no_round_in_a_storyboard(export):
    moves = [make_attack("ann", "ork"), make_attack("ork", "ann"),
             {"do": "edit", "figure": "ork", "notes": "Limps"}]
    text = export(make_battle(moves=moves), "--storyboard").text
    assert text == export(make_battle(moves=moves[:2]), "--storyboard").text


def test_engagement_sheet_has_the_secrets_and_says_so(export):
    pdf = export(make_secret_battle(87, "Cursed", "Imp", 1), "--engagement-sheet")
    for part in ("For the game master only · Imp is waiting", "Fight 1", "86 / 98", "Cursed",
                 "Limps", "HP Imp", "Armour 1", "Head 19–20", "0/33", "Arrows"):
        assert part in pdf.text
    assert pdf.metadata["Title"] == "Game Master Only - Engagement Sheet"


def test_shared_hit_points_are_printed(export):
    assert "85/98" in export({**make_secret_battle(87, "", "Imp", 0),
                              "share-hit-points": True}).text


def test_each_panel_of_a_storyboard_has_its_own_hit_points(export):
    figures = [make_figure("Ann", hp=90, **{"max-hp": 90}), make_figure("Ork", "foes")]
    moves = 80 * [{"do": "damage", "figure": "ann", "amount": 1}]
    text = export(make_battle(format=2, figures=figures, moves=moves), "--storyboard").text
    assert [value for value in range(10, 91) if f"{value}/90" not in text] == []


def test_bands_are_printed_and_hide_the_numbers(export):
    one, other = (export({**make_secret_battle(hit_points, "", "Imp", 0),
                          "table-hit-points": {"foes": "bands"}}) for hit_points in (5, 40))
    assert "Badly wounded" in one.text and one.render(40) == other.render(40)


def test_engagement_sheet_truncates_an_oversized_note(export):
    pdf = export(make_battle(figures=[make_figure("Ann", notes="word " * 1_000_000)]),
                 "--engagement-sheet")
    assert "The rest is too long to print." in pdf.text and pdf.page_count < 20


def test_engagement_sheet_goes_by_strike_rank(export):
    story = json.loads(BROOS.read_text())
    story["figures"][4]["strike-rank"] = 2
    text = export(story, "--engagement-sheet", "--move", "4").text
    assert re.search("Fight 1.*Broo 2.*First Warrior.*Broo 1.*Fight 2.*3: No opponent.*Healer",
                     text)


@pytest.mark.parametrize("size, millimetres", [("small", 25), ("large", 50), ("huge", 75)])
def test_paper_figures_are_true_to_size(export, size, millimetres):
    from PIL import Image

    pdf = export(make_battle(figures=[make_figure("Ann", size=size)]), "--paper-figures")
    page = Image.open(io.BytesIO(pdf.render(127)))
    below_heading = next(word.bottom for word in pdf.words[0] if word.text == "Party") + 5
    area = page.crop((0, int(below_heading * 127 / 72), page.width, page.height - 150))
    left, top, right, bottom = area.point(lambda grey: grey < 200).getbbox()
    assert [(right - left) / 5, (bottom - top) / 5] == pytest.approx([millimetres] * 2, abs=0.4)


@pytest.mark.parametrize("rule_set", ["lines", "open"])
def test_a_crowd_continues_on_further_pages(export, rule_set):
    people = make_crowded_battle(rule_set)
    names = sorted(one["name"] for one in people["figures"])
    for layout in ("--snapshot", "--engagement-sheet", "--paper-figures"):
        pdf = export(people, layout)
        board = re.findall(r"(?:Hero|Ork)\d+\b(?!’s| chooses)",
                           pdf.text.split("Who fights whom")[0])
        assert pdf.page_count > 1 and sorted(board) == names
        heights = [w.bottom - w.top for page in pdf.words for w in page if w.text in names]
        assert min(heights) >= SEVEN_POINTS
        assert_typeset(pdf)

    storyboard = export(people, "--storyboard", "--move", "12")
    assert storyboard.page_count < 10
    assert_typeset(storyboard)


def test_names_stay_text(export, monkeypatch):
    # Cairo 1.16 leaks a little whenever it embeds a Chinese font.
    monkeypatch.setenv("ASAN_OPTIONS", "detect_leaks=0")
    names = ["李小龙", "محمد", '<b>&"O\'k"', "100%s"]
    odd = make_battle(moves=[make_attack("0", "2"), make_attack("1", "3")],
                      figures=[make_figure(name, "party" if i < 2 else "foes", id=str(i))
                               for i, name in enumerate(names)])
    for layout in ("--snapshot", "--storyboard", "--engagement-sheet", "--paper-figures"):
        pdf = export(odd, layout, "--heading", "<i>R&D</i>")
        assert pdf.fonts_are_embedded
        assert all(name in pdf.text for name in names + ["<i>R&D</i>"] if name != "محمد")
        assert "محمد"[::-1] in "".join(word.text for word in pdf.words[0])

    # A sentence runs from left to right, even after an Arabic name.
    words = export(odd).words[0]
    end = next(word for word in words if "100%s." in word.text)
    line = [word.text for word in sorted(words) if abs(word.bottom - end.bottom) < 6]
    assert "".join(line) == "محمد"[::-1] + "fights100%s."

    assert ElementTree.parse(export(odd, suffix="svg")).getroot().tag.endswith("}svg")


def test_a_portrait_is_the_only_bitmap_and_is_stored_once(export):
    assert len(export(SAMPLES / "every-key.battle", "--storyboard").images) == 1


def test_images(export):
    from PIL import Image

    image = Image.open(export(GIANT, suffix="PNG"))
    assert image.format == "PNG" and image.width > 1500 and image.getpixel((0, 0))[:3] == (255,) * 3
    assert len(image.getcolors(1 << 24)) > 100
    svg = ElementTree.parse(export(GIANT, suffix="svg"))
    tags = {node.tag.split("}")[1] for node in svg.iter()}
    assert "path" in tags and "image" not in tags


@pytest.mark.parametrize("layout", LAYOUTS)
def test_an_empty_battle(export, layout):
    assert export(make_battle(figures=[]), layout).page_count == 1


@pytest.mark.parametrize("name, options, message", [
    ("out.txt", [], "must end in .pdf, .svg or .png"),
    (".", [], "must end in .pdf, .svg or .png"),
    ("out.pdf", ["--include-reserve"], "needs --paper-figures"),
    ("out.png", ["--storyboard"], "must end in .pdf."),
    ("out.pdf", ["--move", "16"], "no move 16: the battle has 15 moves"),
    ("out.pdf", ["--move", "-1"], "--move must be"),
    ("out.pdf", ["--move", "one"], "not “one”"),
    ("out.pdf", ["--paper", "a9"], "a4 or letter"),
    ("out.pdf", ["--storyboard", "--paper-figures"], "only one layout"),
    ("out.pdf", ["--rounds", "1"], "needs --storyboard"),
    ("out.pdf", ["--storyboard", "--rounds", "2-1"], "--rounds must be"),
    ("out.pdf", ["--storyboard", "--rounds", "3"], "no round 3: the battle has 2 rounds"),
    ("out.pdf", ["--colour"], "--colour"),
    ("missing/out.pdf", [], "missing/out.pdf: The folder"),
])
def test_trouble_leaves_no_file(tmp_path, name, options, message):
    result = run_affray("export", GIANT, "--output", tmp_path / name, *options)
    assert result.returncode == 2 and message in result.stderr
    assert list(tmp_path.iterdir()) == []


def test_an_output_is_needed():
    result = run_affray("export", GIANT)
    assert result.returncode == 2 and "--output" in result.stderr


def test_a_refused_move_keeps_the_old_file(tmp_path, export):
    refused = make_battle(moves=[make_attack("ann", "ork"), make_attack("ann", "ann")])
    old = tmp_path / "old.pdf"
    old.write_text("old")
    result = run_affray("export", "-", "--output", old, stdin=refused)
    assert result.returncode == 1 and "Move 2 is refused" in result.stderr
    assert old.read_text() == "old"
    assert "Ann fights Ork." in export(refused, "--move", "1").text


@pytest.mark.parametrize("layout", ["--snapshot", "--storyboard"])
def test_one_long_name_does_not_break_the_front_line(export, layout):
    figures = [make_figure("Sir Reginald Featherstonehaugh", "party"),
               *(make_figure(f"Ork{i}", "foes") for i in range(9))]
    pdf = export(make_battle(figures=figures), layout)
    tops = [min(word.top for word in pdf.words[0] if word.text == f"Ork{i}") for i in range(9)]
    assert max(tops) - min(tops) < 1
    assert_typeset(pdf)
