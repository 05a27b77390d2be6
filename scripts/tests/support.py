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


# A right reach-exit program in C, as people write them. Tests put their slips into it.
PLAIN_C = r"""
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
struct { char r, c; short keys, moves; } queue[20 * 20 * 1024 + 1], at, to;
char grid[20][21], seen[1024][20][20];
int rows, cols, t;
int solve(void) {
  int head = 0, tail = 0;
  memset(seen, 0, sizeof seen);
  for (at.r = 0; at.r < rows; at.r++)
    for (at.c = 0; at.c < cols; at.c++)
      if (grid[at.r][at.c] == '@') at.keys = at.moves = 0, queue[tail++] = at;
  while (head < tail) {
    at = queue[head++];
    if (grid[at.r][at.c] == '^') return at.moves < t ? at.moves : -1;
    for (int d = 0; d < 4; d++) {
      to = at, to.moves++, to.r += (d == 0) - (d == 1), to.c += (d == 2) - (d == 3);
      if (to.r < 0 || to.c < 0 || to.r >= rows || to.c >= cols) continue;
      char cell = grid[to.r][to.c];
      if (cell >= 'a') to.keys |= 1 << (cell - 'a');
      if (cell >= 'A' && cell <= 'J' && !(to.keys >> (cell - 'A') & 1)) continue;
      if (cell == '*' || seen[to.keys][to.r][to.c]) continue;
      seen[to.keys][to.r][to.c] = 1, queue[tail++] = to;
    }
  }
  return -1;
}
int main(void) {
  /* first */
  while (scanf("%d %d %d", &rows, &cols, &t) == 3) {
    for (int r = 0; r < rows; r++) scanf("%s", grid[r]);
    printf("%d\n", solve());
  }
  return 0;
}
"""


def slipped(old, new):
    assert PLAIN_C.count(old) == 1, old
    return PLAIN_C.replace(old, new)
