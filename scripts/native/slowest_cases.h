// The mazes on which each fast.cpp took longest, found by mutating a maze of each family and
// keeping every change that made it slower.
#pragma once

#include "maze.h"

inline Maze slowest_for_fast(Problem problem) {
  const char* const collect =
      ".##..#..##..#.##.......#.##.##/"
      "...b###.#.........#.#..##..#.#/"
      "...##.c...###.#.#...#...#....#/"
      "##.#....#.#.#.##.##.###....#.#/"
      "#..#..#..###.#..#.####.#####../"
      "##.#...##..##..#.##.....#..#../"
      "#.......#...#.....##.....###.#/"
      ".#..###.#...B...#.##.###..##../"
      "..##..#...#.#.#.#.##.###.e..../"
      "...###.@.###..##.#.#..#..#.#../"
      "###..###..#.......###.##.#...#/"
      "..#.#....##.#####.##....##.###/"
      "##..##..########.....#..##.###/"
      "...#.#.#######.#..#.#####..#.#/"
      "##...#.##..........#.#.#..##../"
      "#..#.....#####..#..###...###../"
      "#.#..#..#.##.#f.#....#..#.#.../"
      "#..#..##..###....##.A.#..#####/"
      ".#.#D.....#..#....###..#.....#/"
      "....#.#.#.#.#.#####.#...#.E#../"
      "##.##..#.##.######......##..#./"
      "##..#.#....#d..#.#.##.#.#.#.../"
      "#.#.......C#.#....##...#....#./"
      "..#..#.......#..##.#.#.....##./"
      "#.#.#.#...##..#.####..#.##..#./"
      ".#.##.#.F.######.....##.#.#..#/"
      "###.##.#a#.#####....###.#..##./"
      "#.#.##...#.###...#..#.#....#.#/"
      "...#...#.....#.###....##....../"
      "##..##.##..#...##...#.#..#####/";
  const char* const leave =
      "BjIIFC.*GHEHCD.J*fi./"
      "BFfc*EIgAIBhj.AGh*AC/"
      "cHgg*Ghfh.EjaAjb.Fb./"
      ".HDfFgggJccE*FG.Hha./"
      "EJD@.j*a*aHADeIeIBCG/"
      "*BAcIEJhgAEhCjeFBDAD/"
      "*ga.FjJaB.agHAhfaDiF/"
      "cAaCJ**a*bAfhjGehCfB/"
      "gEgGED.ijacEgc...Ghh/"
      "BDfcH.*.cfAHGCDgiA*E/"
      "aiAHAh**GE.Cj.AaIcgj/"
      "ijCGegDb.ADEh*BEc*.H/"
      "IBHID*^*g**J.JeeABbB/"
      "GaaaDG*JFFH*.jjC.EFc/"
      "aH.FDJJaAHJFG.*IeHee/"
      "gJFJE*HfH..iIBbCbH.i/"
      "aAFDIG.jhI.hJHFDghDj/"
      "E.cJhfI*eaCfgAgIIhBJ/"
      "gHcbC.iBj*Da.I.eCCBI/"
      ".bH*JJ.aEAHCG**fGdD./";
  return problem == Problem::kExit ? drawn(leave, INT_MAX) : drawn(collect);
}
