"""What is generated or copied is as its source says."""
import shutil
import subprocess

from judgelib import maintain, project, stamp
from judgelib.submission import build_program
from support import JudgeTest


class Repository(JudgeTest):
    def test_stamped_blocks_match_common(self):
        self.assertEqual(stamp.sync(project.SOLUTIONS, write=False), [], "run `make sync`")

    def test_a_drifted_block_is_found_and_mended(self):
        copy = shutil.copytree(project.SOLUTIONS, self.folder / "solutions")
        source = copy / "reach-exit" / "bfs.cpp"
        original = source.read_text()
        source.write_text(self.edited(source, "a row is missing", "drifted"))
        self.assertEqual(stamp.sync(copy, write=True), [source])
        self.assertEqual(source.read_text(), original)

    def test_data_is_what_the_generator_makes(self):
        committed, generated = maintain.data_files(project.TESTDATA), maintain.generated_data()
        differing = [path for path in {*committed, *generated}
                     if committed.get(path) != generated.get(path)]
        self.assertEqual(differing, [], "run `make testdata`")
        self.assertLess(sum(map(len, committed.values())), 1_000_000)

    def test_every_solution_is_in_the_cpp_tests(self):
        registry = (project.SOLUTIONS / "tests" / "solvers.cpp").read_text()
        for problem, prefix in (project.COLLECT, "collect"), (project.EXIT, "exit"):
            for source in project.solutions(problem):
                self.assertIn(f"<{prefix}_{source.stem}::", registry)

    def test_every_solution_keeps_the_contract(self):
        inputs = {project.COLLECT: b"\xef\xbb\xbf1 3\r\n@ . a\r\n\r\n1 2\r\n@?",
                  project.EXIT: b"\xef\xbb\xbf1 3 9\r\n@ . ^\r\n\r\n1 2 9\r\n@?"}
        for problem, text in inputs.items():
            for source in project.solutions(problem):
                with self.subTest(source):
                    program = build_program(source, problem).path
                    result = subprocess.run([program], input=text, capture_output=True)
                    self.assertEqual((result.returncode, result.stdout), (1, b"2\n"))
                    self.assertRegex(result.stderr, rb"\Aline 5: unknown cell '\?'.*\n\Z")
                    result = subprocess.run([program], input=b"", capture_output=True)
                    self.assertEqual((result.returncode, result.stdout + result.stderr), (0, b""))
