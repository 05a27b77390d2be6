"""What the end-to-end tests share."""
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
JUDGE = [sys.executable, str(ROOT / "scripts" / "judge")]
COLLECT_BFS = ROOT / "solutions" / "collect-all-keys" / "bfs.cpp"
EXIT_BFS = ROOT / "solutions" / "reach-exit" / "bfs.cpp"


class JudgeTest(unittest.TestCase):
    """Runs `judge` as a real process, from an empty folder."""

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    def judge(self, *arguments, status, stdin="", env=None):
        """Checks the exit code, and returns stdout and stderr together."""
        result = subprocess.run([*JUDGE, *map(str, arguments)], cwd=self.folder, input=stdin,
                                env={**os.environ, **(env or {})}, text=True, timeout=300,
                                stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        self.assertEqual(result.returncode, status, result.stdout)
        self.assertNotIn("Traceback", result.stdout)
        return result.stdout

    def edited(self, source, old, new):
        text = source.read_text()
        self.assertEqual(text.count(old), 1, old)
        return text.replace(old, new)
