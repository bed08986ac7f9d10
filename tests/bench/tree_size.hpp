// Estimates the size of an iteration by stratified sampling (Chen 1992), in seconds for a search
// that would take days. Nodes of the same depth and slack have subtrees of much the same size, so a
// few of them can stand for all. Subtrees with little slack are counted by the real search.
#pragma once

#include <cmath>
#include <map>
#include <random>
#include <vector>

#include "engines/ida/search.hpp"

class TreeSize {
 public:
  TreeSize(const npuzzle::detail::PdbSet& set, const npuzzle::detail::PatternJob& job, int bound)
      : set_(set), job_(job), bound_(bound) {}

  // The nodes generated, if there is no solution within the bound.
  double estimate(std::size_t samples_per_stratum) {
    Strata level;
    file({npuzzle::detail::Subtree::root(job_.start, &set_), 1}, level);
    double nodes = 0;
    while (!level.empty()) {
      Strata next;
      for (const auto& [slack, stratum] : level) {
        for (const Sample& sample : thinned(stratum, samples_per_stratum)) {
          nodes +=
              sample.weight * (slack <= kSearchedSlack ? search(sample) : expand(sample, next));
        }
      }
      level = std::move(next);
    }
    return nodes;
  }

 private:
  static constexpr int kSearchedSlack = 1;

  struct Sample {
    npuzzle::detail::Subtree subtree;
    double weight;  // How many nodes it stands for.
  };
  using Strata = std::map<int, std::vector<Sample>>;  // By slack.

  void file(const Sample& sample, Strata& level) const {
    const int spare = bound_ - static_cast<int>(sample.subtree.prefix.size()) -
                      set_.catalogue.estimate(sample.subtree.distances);
    if (spare >= 0) level[spare / 2].push_back(sample);
  }

  // Lays the weights end to end, and takes the samples at even steps from a random start.
  std::vector<Sample> thinned(const std::vector<Sample>& stratum, std::size_t most) {
    if (stratum.size() <= most) return stratum;
    double step = 0;
    for (const Sample& sample : stratum) step += sample.weight / static_cast<double>(most);
    double reach = std::uniform_real_distribution(0.0, step)(random_);
    std::vector<Sample> kept;
    for (const Sample& sample : stratum) {
      reach += sample.weight;
      const double weight = step * std::floor(reach / step);
      reach -= weight;
      if (weight > 0) kept.push_back({sample.subtree, weight});
    }
    return kept;
  }

  double expand(const Sample& sample, Strata& next) const {
    double children = 0;
    for (const npuzzle::Move move : npuzzle::kMoves) {
      if (!sample.subtree.allows(move, &set_)) continue;
      file({sample.subtree.child(move, &set_), sample.weight}, next);
      ++children;
    }
    return children;
  }

  double search(const Sample& sample) {
    const std::uint64_t before = tally_.counters.generated;
    ida_.find_in({&sample.subtree, 1}, bound_);
    return static_cast<double>(tally_.counters.generated - before);
  }

  const npuzzle::detail::PdbSet& set_;
  const npuzzle::detail::PatternJob& job_;
  int bound_;
  npuzzle::Result tally_;
  npuzzle::detail::PatternSearch search_{job_, &set_, {}, tally_};
  npuzzle::detail::BatchedIda ida_{search_};
  std::mt19937 random_{1};
};
