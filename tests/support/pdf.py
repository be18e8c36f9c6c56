"""Reads a PDF back with Poppler's tools."""

import re
import subprocess
from collections import namedtuple
from functools import cached_property

TOOLS = ("pdftotext", "pdfinfo", "pdfimages", "pdffonts", "pdftoppm")

Word = namedtuple("Word", "left top right bottom text")


def run_tool(*command):
    """Fails if the tool writes to standard error."""
    result = subprocess.run(command, capture_output=True, check=True)
    assert not result.stderr, result.stderr
    return result.stdout


class Pdf:
    def __init__(self, path):
        self.path = path
        info = run_tool("pdfinfo", path).decode()
        #: Every line of pdfinfo that does not vary from run to run.
        # Cairo 1.18 compresses the creation date, so the file size also depends on the time.
        self.metadata = {key: value.strip() for key, value in re.findall(r"^(.+?):(.*)", info, re.M)
                         if not key.endswith(("Date", "File size"))}
        self.page_count = int(re.search(r"^Pages: +(\d+)", info, re.M)[1])
        size = re.search(r"^Page size: +(\S+) x (\S+)", info, re.M)
        self.size = (round(float(size[1])), round(float(size[2])))

    @cached_property
    def text(self):
        """All the text in drawing order, with single spaces."""
        return " ".join(run_tool("pdftotext", "-raw", self.path, "-").decode().split())

    def _read_table(self, *command):
        return [line.split() for line in run_tool(*command, self.path).decode().splitlines()[2:]]

    @property
    def images(self):
        """The objects that are bitmaps."""
        return {row[10] for row in self._read_table("pdfimages", "-list") if row[2] == "image"}

    @property
    def fonts_are_embedded(self):
        return {row[-5] for row in self._read_table("pdffonts")} == {"yes"}

    @cached_property
    def words(self):
        """A list of Word for each page."""
        pattern = r'<word xMin="(\S+)" yMin="(\S+)" xMax="(\S+)" yMax="(\S+)">(.*?)</word>'
        pages = run_tool("pdftotext", "-bbox", self.path, "-").decode().split("<page ")[1:]
        return [[Word(*map(float, word[:4]), word[4]) for word in re.findall(pattern, page)]
                for page in pages]

    def render(self, dpi):
        """The pages as PGM images, one after the other."""
        return run_tool("pdftoppm", "-gray", "-r", str(dpi), self.path)
