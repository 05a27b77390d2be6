"""Copies the blocks of solutions/common/ between their markers in each solution."""
from __future__ import annotations

import re
from pathlib import Path

BLOCK = re.compile(r"^(// BEGIN (common/\S+)\n).*?^(// END \2\n)", re.MULTILINE | re.DOTALL)


def sync(solutions: Path, write: bool) -> list[Path]:
    """Returns the files whose copy differs from common/, and rewrites them if `write`."""
    drifted = []
    for source in sorted(solutions.glob("*/*.cpp")):
        old = source.read_text()
        new, blocks = BLOCK.subn(lambda m: m[1] + (solutions / m[2]).read_text() + m[3], old)
        if new != old or 2 * blocks != len(re.findall(r"// (?:BEGIN|END) common/", old)):
            drifted.append(source)
            if write:
                source.write_text(new)
    return drifted
