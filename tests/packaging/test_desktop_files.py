"""The desktop entry, metainfo, MIME type, man page, Flatpak manifest and manual."""

import json
import os
import re
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest

import testenv

APPLICATION_ID = os.environ["AFFRAY_ID"]
BUILD_DIRECTORY = Path(os.environ["G_TEST_BUILDDIR"]).parent / "ui" / "desktop"
DOCS = testenv.ROOT / "docs"


def run_tool(*command, env=None, check=True):
    testenv.require_tools(command[0])
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True,
                          env={**os.environ, **(env or {})}, check=check).stdout


def test_desktop_entry_is_valid():
    assert run_tool("desktop-file-validate", BUILD_DIRECTORY / f"{APPLICATION_ID}.desktop",
                    check=False) == ""


def check_metainfo(path):
    validator = os.environ.get("APPSTREAMCLI", "appstreamcli")
    report = run_tool(validator, "validate", "--no-net", "--no-color", path, check=False)
    assert "Validation was successful" in report, report


def test_metainfo_is_valid():
    check_metainfo(BUILD_DIRECTORY / f"{APPLICATION_ID}.metainfo.xml")


def test_metainfo_screenshots_are_valid(tmp_path):
    text = (testenv.ROOT / "ui" / "desktop" / "affray.metainfo.xml.in").read_text()
    images = re.findall(r"@IMAGES_URL@/([^<]+)", text)
    assert images and all((DOCS / "images" / name).is_file() for name in images)

    # This domain is reserved for examples, and nothing is fetched.
    values = {"APPLICATION_ID": APPLICATION_ID, "DEVELOPER_ID": "org.example",
              "HOMEPAGE_URL": "https://example.org", "IMAGES_URL": "https://example.org"}
    path = tmp_path / f"{APPLICATION_ID}.metainfo.xml"
    path.write_text(re.sub(r"@(\w+)@", lambda name: values.get(name[1], ""), text))
    check_metainfo(path)


def test_latest_release_matches_version():
    metainfo = ElementTree.parse(BUILD_DIRECTORY / f"{APPLICATION_ID}.metainfo.xml")
    version = metainfo.find(".//release").get("version")
    assert run_tool(testenv.get_program_path(), "--version") == f"Affray {version}\n"
    assert f"## {version}" in (testenv.ROOT / "CHANGELOG.md").read_text()


def test_mime_type_matches_desktop_entry(tmp_path):
    packages = tmp_path / "mime" / "packages"
    packages.mkdir(parents=True)
    (packages / "affray.xml").symlink_to(BUILD_DIRECTORY / f"{APPLICATION_ID}.xml")
    env = {"XDG_DATA_HOME": str(tmp_path)}
    run_tool("update-mime-database", packages.parent, env=env)

    info = run_tool("gio", "info", "-a", "standard::content-type",
                    testenv.CASES / "open-ambush.battle",
                    env=env)
    entry = (BUILD_DIRECTORY / f"{APPLICATION_ID}.desktop").read_text()
    assert f"MimeType={info.split()[-1]};" in entry


def test_man_page_is_valid():
    assert run_tool("groff", "-man", "-ww", "-z", "-Tutf8", BUILD_DIRECTORY / "affray.1") == ""


def test_man_page_lists_commands_and_options():
    page = (BUILD_DIRECTORY / "affray.1").read_text().replace("\\-", "-")
    usage = run_tool(testenv.get_program_path(), "--help")
    commands = re.findall(r"^  ([a-z]+) [A-Z]", usage, re.MULTILINE)
    assert "replay" in commands

    for command in commands:
        assert f".SS affray {command}" in page
        usage += run_tool(testenv.get_program_path(), command, "--help")
    options = set(re.findall(r"--(?!help-)[a-z-]+", usage))
    assert options - set(re.findall(r"--[a-z-]+", page)) == set()


def test_flatpak_id_and_permissions():
    manifest = json.loads((testenv.ROOT / "flatpak" / f"{APPLICATION_ID}.json").read_text())
    assert manifest["id"] == APPLICATION_ID
    assert set(manifest["finish-args"]) == {"--device=dri", "--share=ipc", "--socket=fallback-x11",
                                            "--socket=wayland"}


@pytest.mark.parametrize("page", sorted(path.name for path in DOCS.glob("*.md")))
def test_manual_links_resolve_to_installed_files(page):
    text = re.sub(r"```.*?```|`[^`]*`", "", (DOCS / page).read_text(), flags=re.DOTALL)

    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        target = (DOCS / (path or page)).resolve()
        assert target.is_file() and DOCS in target.parents, path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings]
