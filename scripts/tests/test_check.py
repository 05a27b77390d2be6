"""`judge check` and `judge leetcode`, with a real process for every verdict."""
import json
import os
import pty
import signal
import subprocess
import time

from support import COLLECT_BFS, EXIT_BFS, JUDGE, PLAIN_C, JudgeTest, slipped


class Verdicts(JudgeTest):
    def verdict(self, old, new, *options):
        name = self.write("my.c", slipped(old, new))
        return self.judge("check", name, "--problem", "reach-exit", *options, status=1)

    def first(self, statement, *options):
        return self.verdict("/* first */", statement, *options)

    def test_wrong_answer_shows_the_file_case_maze_and_mistake(self):
        self.assertRegex(self.verdict("at.moves < t", "at.moves <= t"), (
            r"^WA +my.c.*\n.*sample.in, case 2: wrong answer\n +4 5 16\n +@A.B.\n(.*\n){3}"
            r" +expected -1, got 16\n.*mistake: arriving at exactly t is allowed"))

    def test_mistakes_are_named(self):
        for old, new, name in [
                ("to.keys |=", "to.keys ^=", "picked up with ^"),
                ("(cell - 'A') & 1)", "(cell - 'A'))", "any later key"),
                ("cell == '*' ||", "cell == '*' || cell == '@' ||", "the start is not floor")]:
            with self.subTest(name):
                self.assertIn(name, self.verdict(old, new))

    def test_an_unknown_mistake_is_not_named(self):
        self.assertNotIn("behaves like", self.verdict("cell <= 'J'", "cell < 'J'"))

    def test_state_left_over_keeps_both_cases(self):
        output = self.verdict("sizeof seen", "sizeof seen / 2")
        self.assertRegex(output, r"case \d+ then \d+")
        self.assertIn("passes by itself", output)

    def test_a_stamp_that_wraps_is_caught(self):
        text = slipped("memset(seen, 0, sizeof seen);", "static int n; char id = n++ % 255 + 1;")
        text = text.replace("c]) continue", "c] == id) continue").replace("c] = 1", "c] = id")
        output = self.judge("check", self.write("reach-exit.c", text), status=1)
        self.assertIn("fails after the 255 before it", output)

    def test_reading_and_output_slips(self):
        for old, new, words in [
                ("while (scanf", "if (scanf", "too few answers: 1 line(s) for 2"),
                ("solve());", 'solve()), puts("-1");', "too many answers: 2 line(s) for 1"),
                (r'"%d\n"', '"%d/n"', "not an integer: '16/n'"),
                (r'"%d\n"', r'"%d\n\n"', "the numbers are right"),
                ("/* first */", 'freopen("a.txt", "r", stdin);', "freopen"),
                ("&t) == 3)", "&t))", "stop at the end of the input")]:
            with self.subTest(words):
                self.assertIn(words, self.verdict(old, new, "--time", "0.5"))

    def test_time_limits(self):
        self.assertRegex(self.first("for (;;);", "--time", "0.1"), r"(?s)^TLE.*0.1 s of CPU")
        self.assertRegex(self.first("sleep(99);", "--time", "0.05"), r"(?s)^TLE.*wall-clock")

    def test_endless_allocation_and_output(self):
        self.assertRegex(self.first("for (;;) *(volatile char*)malloc(999) = 1;"),
                         r"(?s)^MLE.*over 32 MB")
        self.assertRegex(self.first('for (;;) puts("123456789");'), "^OLE")

    def test_crashes(self):
        self.assertRegex(self.first("abort();"), r"(?s)^RE.*SIGABRT")
        self.assertRegex(self.first("return 3;"), r"(?s)^RE.*exit code 3")
        self.assertIn("SIGSEGV", self.first("volatile char deep[3 << 20]; deep[0] = 1;"))
        self.assertRegex(self.verdict("grid[20][21]", "grid[20][20]", "--sanitize"),
                         r"(?s)^RE.*AddressSanitizer: global-buffer-overflow.*my.c:\d+.*'grid'")

    def test_compile_error(self):
        self.assertRegex(self.first("oops"), r"(?s)^CE.*oops")
        name = self.write("collect-all-keys.cpp", "class Solution { int misspelt(string); };")
        self.assertRegex(self.judge("check", name, status=1), "no member named .shortestPath")

    def test_no_process_is_left_behind(self):
        script = self.folder / self.write("wait", f"#!/bin/sh\nsleep 99 &\n"
                                          f"echo $! >> '{self.folder}/pids'\nwait\n")
        script.chmod(0o755)
        pids = self.folder / "pids"
        self.judge("check", script, "--problem", "reach-exit", "--time", "0.05", status=1)
        before = pids.read_text()
        with subprocess.Popen([*JUDGE, "check", script, "--problem", "reach-exit"]) as judge:
            while pids.read_text() == before and judge.poll() is None:
                time.sleep(0.01)
            judge.send_signal(signal.SIGINT)
        self.assertEqual(judge.returncode, 130)
        states = subprocess.run(["ps", "-o", "stat=", "-p", ",".join(pids.read_text().split())],
                                capture_output=True, text=True).stdout.split()
        self.assertEqual([state for state in states if not state.startswith("Z")], [])


class RightPrograms(JudgeTest):
    def accepted(self, name, text, *options):
        output = self.judge("check", "--json", *options, "--", self.write(name, text), status=0)
        [result] = json.loads(output)
        self.assertEqual((result["verdict"], result["file"]), ("AC", name))
        return result

    def test_awkward_names_and_trailing_whitespace(self):
        text = slipped(r'"%d\n"', r'"%d \r\n"')
        self.accepted("""-it's a "file" $x #1.c""", text, "--problem", "reach-exit")

    def test_getchar_and_online_judge(self):
        text = slipped('scanf("%s", grid[r]);', """
            for (int c = 0; c < cols; c++) while ((grid[r][c] = getchar()) == '\\n');
            #ifndef ONLINE_JUDGE
            abort();
            #endif""")
        self.accepted("reach-exit/my.c", text)

    def test_cin_and_set_with_old_names(self):
        self.accepted("reach-exit/my.cpp", b"// \xb2\xe2\xca\xd4\r\n" + b"""
            #include <iostream>
            #include <queue>
            #include <set>
            #include <tuple>
            using namespace std;
            int size, t; string g[20]; int data[2500000];
            int solve(int n, int m) {
              set<tuple<int, int, int>> seen; queue<tuple<int, int, int, int>> q;
              for (int r = 0; r < n; r++) for (int c = 0; c < m; c++)
                if (g[r][c] == '@') q.emplace(r, c, 0, 0);
              for (int r, c, k, d; !q.empty(); q.pop()) {
                tie(r, c, k, d) = q.front(); data[size = d] = 1;
                if (r < 0 || c < 0 || r >= n || c >= m || d >= t || g[r][c] == '*') continue;
                char x = g[r][c];
                if (x == '^') return d;
                if (islower(x)) k |= 1 << (x - 'a');
                if (isupper(x) && !(k >> (x - 'A') & 1)) continue;
                if (!seen.emplace(r, c, k).second) continue;
                for (int s : {-1, 1}) q.emplace(r + s, c, k, d + 1), q.emplace(r, c + s, k, d + 1);
              }
              return -1;
            }
            int main() {
              for (int n, m; cin >> n >> m >> t; cout << solve(n, m) << endl)
                for (int r = 0; r < n; r++) cin >> g[r];
            }""", "--time", "20")

    def test_peak_memory_is_the_programs_own(self):
        self.write("data/one.in", "2 2 9\n@^\n..\n")
        self.write("data/one.out", "1\n")
        self.assertLess(self.accepted("my.c", PLAIN_C, "--data", "data")["memory_kb"], 5000)

    def test_data_as_editors_save_it_reaches_the_program_clean(self):
        self.write("data/one.in", "\ufeff2  2 9 \r\n@ . \r\n.\t^\r\n\r\n2 2 9\r\n@^\r\n..")
        self.write("data/one.out", "\ufeff2\r\n1")
        self.assertEqual(self.accepted("my.c", PLAIN_C, "--data", "data")["cases"], 2)

    def test_newer_cpp_gets_a_note_for_hdu(self):
        for extra, noted in [("", False), ("int f(S s) { auto [a] = s; return a; }", True),
                             ("auto f = [](auto x) { return x; };", True)]:
            text = EXIT_BFS.read_text() + "struct S { int a; };\n" + extra
            self.assertEqual("HDU may" in self.accepted("reach-exit.cpp", text)["note"], noted)

    def test_a_leetcode_class_may_print_and_have_a_test_main(self):
        text = self.judge("leetcode", COLLECT_BFS, status=0).replace(
            "unsigned all_keys = 0;", 'unsigned all_keys = 0; cout << rows << endl; puts("x");')
        self.accepted("my.cpp", text + 'int main() { cout << "8"; }')

    def test_an_edited_header_is_built_again(self):
        self.write("limit.h", "#define LIMIT t\n")
        self.accepted("my.c", '#include "limit.h"\n' + slipped("moves < t", "moves < LIMIT"),
                      "--problem", "reach-exit")
        self.write("limit.h", "#define LIMIT 0\n")
        self.judge("check", "my.c", "--problem", "reach-exit", status=1)

    def test_leetcode_text_runs_bare_and_under_sanitizers(self):
        text = self.judge("leetcode", COLLECT_BFS, status=0)
        self.assertNotIn("main", text)
        bare = "\n".join(line for line in text.splitlines() if not line.startswith("#include"))
        name = self.write('a "b".cpp', "// no main() here\n" + bare.replace("std::", ""))
        self.assertRegex(self.judge("check", name, status=0), "^AC")
        self.write(name, bare.replace("(all_keys + 1)", "all_keys"))
        self.assertRegex(self.judge("check", name, status=1), r'(?s)^RE.*sanitizer.*a "b".cpp:')


class Usage(JudgeTest):
    def test_bad_data_is_never_a_pass(self):
        case = "2 2 9\n@^\n..\n"
        for number, (files, words) in enumerate([
                ({"notes": ""}, "has no cases"),
                ({"a.in": case}, "has no a.out"),
                ({"a.in": case, "a.out": "1", "b.out": "1"}, "has no b.in"),
                ({"a.in": "", "a.out": ""}, "has no cases"),
                ({"a.in": case, "a.out": "1\n1\n"}, "2 answer(s)"),
                ({"a.in": case, "a.out": "one\n"}, "one integer a line"),
                ({"a.in": case, "a.out": "1\n".encode("utf-16")}, "UTF-16"),
                ({"a.in": "1 2\n@a\n", "a.out": "1\n"}, "solves reach-exit"),
                ({"a.in": "2 2 9\n@^\n.\n", "a.out": "1\n"}, "a.in: line 3: the row must")]):
            for name, text in files.items():
                self.write(f"{number}/{name}", text)
            self.assertIn(words, self.judge("check", EXIT_BFS, "--data", number, status=2))

    def test_bad_usage(self):
        self.assertIn("--problem", self.judge("check", self.write("my.c", PLAIN_C), status=2))
        self.assertIn("not a file", self.judge("check", "missing.cpp", status=2))
        self.assertIn("neither", self.judge("check", self.write("my.py", ""), status=2))
        self.assertIn("not for LeetCode", self.judge("leetcode", EXIT_BFS, status=2))

    def test_colour_only_on_a_terminal_and_through_a_symlink(self):
        (self.folder / "link").symlink_to(JUDGE[1])

        def on_terminal(**env):
            master, slave = pty.openpty()
            with open(master, "rb", buffering=0) as screen, open(slave, "wb") as output:
                subprocess.run(["./link", "check", EXIT_BFS], cwd=self.folder, stdout=output,
                               env={**os.environ, "TERM": "xterm", **env}, check=True)
                return screen.read(999)
        self.assertIn(b"\033[", on_terminal(NO_COLOR=""))
        self.assertNotIn(b"\033", on_terminal(NO_COLOR="1"))
        self.assertNotIn("\033", self.judge("check", EXIT_BFS, status=0))
