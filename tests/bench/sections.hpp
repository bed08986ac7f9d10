// The benchmark's sections, and what they share.
#pragma once

#include <cstdio>
#include <map>
#include <string>
#include <vector>

#include "bench/timer.hpp"

using Settings = std::map<std::string, std::string>;

inline void measure_peer(const Timer& timer, const Settings& settings,
                         const std::vector<std::string>& inputs, int runs) {
  if (settings.count("--peer") != 0) {
    timer.measure({"  the peer", {settings.at("--peer")}, inputs, runs});
  }
}

inline void make_boards(const Timer& timer, const Settings& settings,
                        const std::string& otherwise) {
  timer.prepare(
      "(" +
      (settings.count("--boards") != 0 ? "cat '" + settings.at("--boards") + "'" : otherwise) +
      ") > boards");
}

inline void print_mean_length(const Timer& timer) {
  std::fputs(
      timer
          .prepare(
              R"(awk '{ sum += $1 } END { printf "  %d boards, %.2f moves on average\n", NR, sum / NR }' out)")
          .c_str(),
      stdout);
}

void bench_eight_puzzle(const Timer& timer, const Settings& settings);
void bench_fifteen_puzzle(const Timer& timer, const Settings& settings);
void bench_twenty_four_puzzle(const Timer& timer, const Settings& settings);
void bench_judges(const Timer& timer, const Settings& settings);
void bench_lanes(const Timer& timer, const Settings& settings);
void bench_tree_size(const Timer& timer, const Settings& settings);
void bench_by_hand(const Timer& timer, const Settings& settings);
void bench_slides(const Timer& timer, const Settings& settings);
void bench_fast(const Timer& timer, const Settings& settings);
void bench_large(const Timer& timer, const Settings& settings);
