"""The pages' commands, pictures, code and links are true. mistakes_test.cpp checks their tables."""
import re
import shutil
import subprocess

from support import ROOT, JudgeTest

PAGES = [ROOT / "README.md", *(page for folder in ("solutions", "scripts", "testdata")
                               for page in sorted((ROOT / folder).rglob("README.md")))]


def blocks(language):
    return [(page, block) for page in PAGES
            for block in re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.M | re.S)]


def pattern(shown):
    """A line of three dots stands for any lines, and a time for any time."""
    lines = [r"(?:.*\n)*" if line == "...\n" else re.escape(line)
             for line in shown.splitlines(keepends=True)]
    return re.sub(r"\d+\\\.\d\\ s\b", r"[0-9.]+ s", r"\A" + "".join(lines) + r"\Z")


class Docs(JudgeTest):
    def test_commands_print_and_draw_what_the_pages_show(self):
        shutil.copytree(ROOT / "solutions", self.folder / "solutions",
                        ignore=shutil.ignore_patterns("*.svg"))
        for name in "scripts", "testdata":
            (self.folder / name).symlink_to(ROOT / name)
        for page, block in blocks("console"):
            for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.M):
                with self.subTest(page=page, command=command):
                    result = subprocess.run(command, shell=True, cwd=self.folder, text=True,
                                            stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
                    self.assertRegex(result.stdout, pattern(shown))
        pictures = list((ROOT / "solutions").rglob("*.svg"))
        self.assertTrue(pictures)
        for picture in pictures:
            self.assertEqual(picture.read_text(),
                             (self.folder / picture.relative_to(ROOT)).read_text())

    def test_code_is_from_the_solution_beside_the_page(self):
        self.assertTrue(blocks("cpp"))
        for page, block in blocks("cpp"):
            self.assertIn(" ".join(block.split()),
                          " ".join(page.with_name("bfs.cpp").read_text().split()))

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text()):
                target = page.parent / path if path else page
                self.assertTrue(target.exists(), f"{page}: {path}")
                if anchor:
                    self.assertIn(f"# {anchor.replace('-', ' ')}\n", target.read_text().lower())
