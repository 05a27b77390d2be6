.DEFAULT_GOAL := check
.PHONY: help check setup test bench prove sync testdata portability lint cuts clean

JOBS := $(shell getconf _NPROCESSORS_ONLN)
BREW := $(shell brew --prefix 2> /dev/null)
FLAGS := -std=c++17 -Wall -Wextra -Wshadow -Wconversion -Werror -Iscripts/native -Ibuild/cuts \
	$(if $(BREW),-isystem $(BREW)/include)
LIBS := -pthread $(if $(BREW),-L$(BREW)/lib)
SANITIZE := -O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all
TESTS := $(patsubst solutions/tests/%.cpp,build/tests/%.o, \
	$(wildcard solutions/tests/*_test.cpp) solutions/tests/solvers.cpp)
CPP := $(wildcard solutions/*/*.cpp scripts/native/*.cpp)

help: ## list these targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-12s %s\n", $$1, $$2 }' Makefile

check: ## judge every solution on the test data
	@scripts/judge check

setup: ## install what `make test` needs
	@scripts/setup test

test: cuts check $(filter setup,$(MAKECMDGOALS)) ## run every test
	@$(MAKE) -s -j$(JOBS) build/tests/run
	build/tests/run --gtest_brief=1
	cd scripts && python3 -m unittest discover -s tests

bench: cuts ## time every solution on every family
	@$(MAKE) -s -j$(JOBS) build/fast/bench
	@build/fast/bench

prove: cuts ## check the tuned solutions on over twenty million mazes
	@$(MAKE) -s -j$(JOBS) build/fast/prove
	build/fast/prove

sync: ## stamp solutions/common/ into the solutions
	@scripts/maintain sync

testdata: ## regenerate testdata/
	@scripts/maintain testdata

portability: ## build each solution with other compilers (after `scripts/setup portability`)
	@scripts/maintain portability

lint: cuts ## run the linters (after `scripts/setup lint`)
	clang-format-19 --dry-run -Werror $(CPP) $(wildcard solutions/*/*.h scripts/native/*.h)
	flake8 scripts scripts/judge scripts/maintain
	cd scripts && mypy --strict --cache-dir ../build/mypy --scripts-are-modules judgelib judge maintain
	shellcheck scripts/setup .ci/run
	echo $(CPP) | xargs -n 1 -P $(JOBS) sh -c 'clang-tidy-19 --quiet $$0 -- $(FLAGS)'

clean: ## delete build/
	rm -rf build

cuts:
	@scripts/maintain cuts

build/tests/run: $(TESTS)
	$(CXX) $(SANITIZE) $^ $(LIBS) -lgtest_main -lgtest -o $@

build/tests/%.o: solutions/tests/%.cpp
	@mkdir -p $(@D)
	$(CXX) $(FLAGS) $(SANITIZE) -MMD -MP -c $< -o $@

build/fast/bench: build/fast/bench.o build/fast/solvers.o
	$(CXX) $^ $(LIBS) -lbenchmark -o $@

build/fast/prove: build/fast/tuned_test.o build/fast/solvers.o
	$(CXX) $^ $(LIBS) -lgtest_main -lgtest -o $@

build/fast/%.o: solutions/tests/%.cpp
	@mkdir -p $(@D)
	$(CXX) $(FLAGS) -O2 -DPROVE -MMD -MP -c $< -o $@

-include $(wildcard build/*/*.d)
