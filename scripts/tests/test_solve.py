"""`judge solve` and `judge explain`, on mazes as people have them."""
import re
import resource
import subprocess
from xml.etree import ElementTree

from judgelib.submission import build_program
from support import COLLECT_BFS, ROOT, JudgeTest

SVG = "{http://www.w3.org/2000/svg}"


class Solve(JudgeTest):
    def test_every_form(self):
        for text, answers in [
                ("3 5\n@.a..\n###.#\nb.A.B\n", "8"),
                ("1 3 2\n@.^\n\n1 3 3\n@.^", "-1 2"),
                ('["@.a..","###.#","b.A.B"]', "8"),
                ('Input: grid = [\n  "@.a..",\n  "###.#",\n  "b.A.B",\n]\nOutput: 8\n', "8"),
                ("['@Aa']\n{\"@a\"};\n[“@.a”]", "-1 1 2"),
                ("\ufeff@.a..\r\n###.#\r\nb.A.B\r\n\r\n", "8"),
                ("@ . a\r\r# # b\r", "3"),
                ("@a\n\n@.a\n", "1 2"),
                ("Input\n@...a\n", "4"),
                ("Sample Input\n1 3 3\n@.^\n\nSample Output\n2\n-1\n", "2"),
                ('Input\ngrid =\n["@Aa"]\nOutput\n2\nExpected\n-1', "-1"),
                ('示例 1：\n输入：grid = ["@.a"]\n输出：2', "2"),
                ("a.@A^\n", "6"),
                ("@" + "." * 40 + "z\n", "41"),
                ("", "")]:
            with self.subTest(text):
                self.assertEqual(self.judge("solve", self.write("maze", text), status=0).split(),
                                 answers.split())
        self.assertEqual(self.judge("solve", "-", stdin="@a", status=0), "1\n")

    def test_errors_name_the_users_line(self):
        for text, words in [
                ("\n\n@.a\n\n##\n", "line 5: the row must have 3 cells"),
                ('[\n"@.a",\n"@.."]', "line 3: a second '@'"),
                ('["@.a",\n"..."', "line 2: the list is not closed"),
                ('["@.a", 7]', "line 1: expected a list of rows"),
                ("@.a\n1..\n", "line 2: unknown cell '1'"),
                ("1 2\n@a\n\n2 2\n@a\n", "1\njudge: line 6: a row is missing"),
                ("@a\n\n@^\n", "line 1: this maze has no exit"),
                ("@" + "." * 30 + "^", "from 1 to 30"),
                ("@" + "." * 1000, "from 1 to 1000"),
                ("Sample Input\n1 2\n@^", "line 2: expected 'rows cols t'"),
                ("@k^", "keys here are a-j"),
                ("@a".encode("utf-16"), "not UTF-8")]:
            with self.subTest(text):
                self.assertIn(words, self.judge("solve", self.write("maze", text), status=2))
        self.assertIn("judge: missing: No such", self.judge("solve", "missing", status=2))

    def test_running_out_of_memory_is_a_message(self):
        def cap():
            resource.setrlimit(resource.RLIMIT_AS, (48 << 20, 48 << 20))
        program = build_program(COLLECT_BFS.with_name("key_graph.cpp"), "collect-all-keys").path
        cases = "1 2\n@a\n2 27\n@abcdefghijklmnopqrstuvwxyz\n" + "." * 27
        result = subprocess.run([program], input=cases, text=True, preexec_fn=cap,
                                capture_output=True)
        self.assertEqual((result.returncode, result.stdout, result.stderr),
                         (1, "1\n", "line 3: out of memory\n"))


class Explain(JudgeTest):
    def explain(self, text, *options):
        return self.judge("explain", "-", *options, stdin=text, status=0)

    def replay(self, rows, output):
        """Walks the printed moves by the rules; returns the steps, the keys and the last cell."""
        [(row, col)] = [(r, text.index("@")) for r, text in enumerate(rows) if "@" in text]
        steps, keys = 0, set()
        for leg in output.split("\n\n")[1:]:
            doors = set()
            for way, count in re.findall(r"(up|down|left|right) (\d+)", leg):
                for _ in range(int(count)):
                    row += (way == "down") - (way == "up")
                    col += (way == "right") - (way == "left")
                    cell, steps = rows[row][col], steps + 1
                    self.assertTrue(min(row, col) >= 0 and cell not in "#*")
                    self.assertTrue(not cell.isupper() or cell.lower() in keys)
                    (keys if cell.islower() else doors if cell.isupper() else set()).add(cell)
            title = re.match(r"\d+\. step (\d+): [^,;]*(?:, through (.*))?; keys (\d+)", leg)
            self.assertEqual((int(title[1]), set((title[2] or "").split()), int(title[3], 2)),
                             (steps, doors, sum(1 << ord(key) - 97 for key in keys)))
        return steps, keys, rows[row][col]

    def test_printed_routes_keep_the_rules(self):
        for name in ["collect-all-keys/family-rooms", "reach-exit/family-gauntlet",
                     "reach-exit/family-copies", "extended/collect-all-keys/26-keys-labyrinth"]:
            path = ROOT / "testdata" / f"{name}.in"
            lines = path.read_text().splitlines()
            answer = path.with_suffix(".out").read_text().split()[0]
            rows = lines[1:1 + int(lines[0].split()[0])]
            output = self.judge("explain", path, "--case", 1, status=0)
            self.assertTrue(output.startswith(f"answer: {answer}\n"))
            steps, keys, last = self.replay(rows, output)
            self.assertEqual(steps, int(answer))
            self.assertTrue(last == "^" or keys == set(filter(str.islower, "".join(rows))))

    def test_causes_of_minus_one(self):
        for text, cause in [
                ("@Aa", "Key a is shut off by door A."),
                ("b#@a", "Key b is walled off."),
                ("aB@A^\n#####\nb#c..", "The exit is shut off by door A.\n"
                                        "Key a is shut off by door B.\nKey b is walled off.\n\n"),
                ("@B^", "The exit is shut off by door B.\nThe maze has no key for door B."),
                ("1 2 9\n@a", "The maze has no exit."),
                ("1 3 2\n@.^", "The best route takes 2 steps, and t = 2 is not more than that.")]:
            self.assertIn(f"answer: -1\n{cause}", self.explain(text))

    def test_choosing_a_case(self):
        self.assertRegex(self.explain("@a\n\n@.a"), r"(?s)^answer: 1\n.*case 1 of 2")
        self.assertRegex(self.explain("@a\n\n@", "--case", 2), "^answer: 0\nThere are no keys")
        self.assertIn("no case 3", self.judge("explain", "-", "--case", 3, stdin="@a", status=2))

    def test_the_picture_pairs_colours_and_numbers_the_legs(self):
        self.explain("bA@aB", "--svg", "out.svg")
        svg = ElementTree.parse(self.folder / "out.svg").getroot()
        tokens = svg.find(SVG + "g").findall(SVG + "g")
        fills = {label.text: shape.get("fill") for shape, label in tokens}
        self.assertEqual(set(fills), set("@aAbB12"))
        self.assertEqual([line.get("stroke") for line in svg.iter(SVG + "polyline")],
                         [fills["a"], fills["b"]])
        self.assertTrue(fills["a"] == fills["A"] != fills["b"] == fills["B"])
