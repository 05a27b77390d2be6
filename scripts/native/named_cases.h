// The statements' samples, and small cases named for the mistake that they catch.
#pragma once

#include "maze.h"

struct NamedCases {
  std::string name;
  std::vector<Maze> mazes;
};

inline std::vector<NamedCases> named_cases() {
  const std::string sample = "@A.B./a*.*./*..*^/c..b*";
  std::vector<Maze> limits;
  for (long long t :
       {1, 2, 3, 127, 128, 255, 256, 257, 32767, 32768, 65536, 65537, 1 << 30, INT_MAX})
    limits.push_back(drawn("@./.^", t));
  return {
      {"sample", {drawn("@.a../###.#/b.A.B"), drawn("@..aA/..B#./....b"), drawn("@Aa")}},
      {"catch-later-key-opens-door", {drawn("@bAaB")}},
      {"catch-earlier-key-opens-door", {drawn("@aBbA")}},
      {"catch-door-never-blocks", {drawn("@Aa")}},
      {"catch-one-route-through-doors", {drawn("@Aa/...")}},
      {"catch-door-never-opens", {drawn("@aAbB")}},
      {"catch-visited-per-cell", {drawn("bA@aB")}},
      {"catch-start-is-not-floor", {drawn("Aa@bB")}},
      {"catch-doors-must-be-visited", {drawn("A@a")}},
      {"catch-key-entered-twice", {drawn("cB@aAbC")}},
      {"catch-one-route-round-doors", {drawn("@aAb/#.../B###")}},
      {"catch-nearest-key-first", {drawn("Ab..@.a....cBC")}},
      {"catch-sixth-key", {drawn("@aAbBcCdDeEfF"), drawn("@abcdeFfABCDE")}},
      {"catch-edge-wraps-round", {drawn("A#@/a##"), drawn("@#a/##A"), drawn("@/#/A/a")}},
      {"catch-diagonal-move", {drawn("@#A/#a.")}},
      {"catch-state-left-from-last-case", {drawn("@a.b/AB##"), drawn("@a.b/AB##"), drawn("@aA")}},
      {"catch-last-grid-shows-through", {drawn(".../@aA/..."), drawn("A#./@#a")}},

      {"sample", {drawn(sample, 17), drawn(sample, 16)}},
      {"catch-later-key-opens-door", {drawn("@bA^/****", 9)}},
      {"catch-earlier-key-opens-door", {drawn("@aB^/****", 9)}},
      {"catch-door-never-blocks", {drawn("@A^/..a", 9)}},
      {"catch-door-never-opens", {drawn("@aA^/****", 9)}},
      {"catch-arrival-at-t", {drawn("@./.^", 2)}},
      {"catch-limit-extremes", limits},
      {"catch-visited-per-cell", {drawn("a.@A^/*****", 9)}},
      {"catch-start-is-not-floor", {drawn("a@A^/****", 9)}},
      {"catch-letters-must-be-visited", {drawn("Aa@^/****", 9)}},
      {"catch-keys-kept-after-timeout", {drawn("a.@A^/*****", 4)}},
      {"catch-key-entered-twice", {drawn("@aaA^/*****", 9)}},
      {"catch-key-used-up", {drawn("@aAA^/*****", 9)}},
      {"catch-visited-per-key-count", {drawn("a@.b/*B**/*^**", 9)}},
      {"catch-new-key-replaces-old", {drawn("@abAB^/******", 9)}},
      {"catch-one-route-through-doors", {drawn("@A^/...", 9)}},
      {"catch-one-route-round-doors", {drawn("@aA^/*...", 9)}},
      {"catch-tenth-key", {drawn("@iIjJ^/******", 9), drawn("@abcdefghiJ^/************", 99)}},
      {"catch-edge-wraps-round", {drawn(".*@/^**", 9), drawn("@*^/***", 9)}},
      {"catch-diagonal-move", {drawn("@*/*^", 9)}},
      {"catch-state-left-from-last-case",
       {drawn("@a/*^", 9), drawn("@a/*^", 9), drawn("@A/*^", 9)}},
      {"catch-last-grid-shows-through", {drawn("../@./^.", 9), drawn(".^/@.", 9)}},
      {"catch-answer-printed-twice", {drawn("@^/a*", 9)}},
  };
}

// Beyond the statements, but inside the contract.
inline std::vector<NamedCases> lenient_cases() {
  return {
      {"no-keys", {drawn("@"), drawn("@.A/#.#")}},
      {"unpaired-letters", {drawn("@.f"), drawn("@Ab"), drawn("e.@Ec/..B..")}},
      {"one-row", {drawn("@^", 2), drawn("a@A^", 5), drawn("^/A/@/a", 5)}},
      {"no-exit", {drawn("@", 9), drawn("@a/A.", 9)}},
      {"several-exits", {drawn("^..@.^", 9), drawn("^.@..^", 9), drawn("^A@a.../......^", 9)}},
      {"limit-not-positive", {drawn("@^", 0), drawn("@^", -5), drawn("@^", -4294967291)}},
      {"limit-past-32-bits",
       {drawn("@.^", 1LL << 31), drawn("@.^", 1LL << 32), drawn("@.^", 1LL << 62)}},
  };
}
