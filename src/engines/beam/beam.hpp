// Beam search: breadth-first, but only the positions with the lowest estimates go on to the next
// move. Time is proportional to the width times the length. For the same widths the path is the
// same, on any processor and any number of cores. In the multi-tile metric a move is a whole slide.
// The guide still estimates single steps: of the positions that took as many slides, it prefers
// those that got most done.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "engines/beam/beam_parts.hpp"
#include "engines/beam/blank_bias.hpp"
#include "engines/beam/second_opinion.hpp"
#include "npuzzle/core/metric.hpp"
#include "npuzzle/core/result.hpp"
#include "platform/cores.hpp"
#include "platform/memory.hpp"
#include "platform/words.hpp"

namespace npuzzle::detail {

struct BeamSettings {
  std::size_t max_width = 1;
  std::uint64_t max_moves = kUnlimited;  // Longer solutions are of no use.
  Extensions extensions = Extensions::None;
  Cores* cores = nullptr;  // Spare ones join in.
  // The width after this many moves, if it is to be less than max_width.
  std::function<std::size_t(std::size_t moves)> width;
  // Is given the new work, many times a second. False stops the search.
  std::function<bool(const Counters&)> keep_going;
  Metric metric = Metric::Single;  // Or Multi.
};

class Beam {
 public:
  Beam(const network::Weights<std::int16_t>& weights, const network::Layout& layout,
       const BeamSettings& settings)
      : guide_(weights, layout, urge(layout.shape)),
        bias_(guide_),
        settings_(settings),
        neighbours_(layout.shape),
        position_bytes_(guide_.position_bytes()),
        fan_(fan_of(layout.shape, settings.metric)),
        level_(settings.max_width, position_bytes_, fan_),
        last_level_(settings.max_width, position_bytes_, fan_),
        estimates_(fan_ * settings.max_width),
        recent_(settings.max_width) {
    if (network::is_practised(layout.shape)) second_opinion_.emplace(weights, layout);
  }

  // Memory for each unit of width, if the beam goes this far.
  static std::uint64_t bytes(Shape shape, Metric metric, std::uint64_t moves) {
    const std::uint64_t position = network::Layout{shape, 0}.spots() + shape.cells();
    const std::uint64_t children = fan_of(shape, metric);
    return 2 * (position + children * (sizeof(Child) + sizeof(std::int32_t))) +
           RecentPositions::kBytesPerPlace + children * moves / 8;
  }

  // The path to the lowest estimate seen. That is the goal, unless the beam has lost its way or met
  // a limit; the caller then has to finish the path. Call it once.
  Path run(const std::vector<std::uint8_t>& tiles) {
    const auto blank = std::find(tiles.begin(), tiles.end(), guide_.layout().home) - tiles.begin();
    start_ = {guide_.set_up<PortableWords>(tiles.data(), level_.positions.get()), 0,
              static_cast<int>(blank), 0};
    if (is_goal(start_)) return {};
    chosen_ = {0};
    std::int32_t lowest = kNoChild;
    std::size_t best_depth = 0;
    std::size_t best_child = 0;
    const std::size_t patience = 100 + 4 * tiles.size();
    while (ancestry_.depth() < best_depth + patience && expand_level()) {
      const std::span<const std::int32_t> estimates(estimates_.data(), fan_ * chosen_.size());
      const auto best = std::min_element(estimates.begin(), estimates.end());
      const std::size_t child = best - estimates.begin();
      if (*best == kGoal) return ancestry_.path_to(ancestry_.depth() + 1, child, fan_);
      if (*best == kNoChild) break;
      choose(estimates, *best);
      if (const std::int32_t own = level_.children.get()[child].evaluation.estimate; own < lowest) {
        lowest = own;
        best_depth = ancestry_.depth();
        best_child = child;
      }
      update_bias(ancestry_.depth() - best_depth);
    }
    return ancestry_.path_to(best_depth, best_child, fan_);
  }

 private:
  static constexpr std::size_t kBlock = 64;  // Positions that a thread takes at a time.
  static constexpr std::size_t kBlocksWorthThreads = 4;
  static constexpr std::int32_t kGoal = std::numeric_limits<std::int32_t>::min();

  struct Child {
    network::Evaluation evaluation;
    std::uint64_t hash;
    int blank;
    std::int32_t correction;  // From the latest second opinion of an ancestor.
  };

  struct Level {
    Level(std::size_t width, std::size_t position_bytes, std::size_t fan)
        : positions(allocate_words<std::uint8_t>(width * position_bytes)),
          children(allocate_words<Child>(fan * width)) {}

    std::shared_ptr<std::uint8_t> positions;
    std::shared_ptr<Child> children;
  };

  static std::uint32_t fan_of(Shape shape, Metric metric) {
    return metric == Metric::Multi ? 4 * (std::max(shape.rows, shape.cols) - 1) : 4;
  }

  bool is_goal(const Child& node) const {
    const network::Layout& layout = guide_.layout();
    return node.evaluation.manhattan == 0 && (node.blank == layout.home || layout.blank_is_free);
  }

  // On a long board the network is too content to leave far tiles for later, when each has to be
  // fetched alone.
  static int urge(Shape shape) { return std::clamp(shape.cols - 7, 0, std::min(shape.rows, 4)); }

  void update_bias(std::size_t moves_without_progress) {
    constexpr std::size_t kMovesPerUpdate = 8;
    constexpr int kSamples = 16;
    if (urge(guide_.layout().shape) > 0 && ancestry_.depth() % kMovesPerUpdate == 1) {
      bias_.cancel_drift(guide_.tiles(level_.positions.get()));
    }
    bias_.cool();
    for (int i = 0; i < kSamples && moves_without_progress >= kMovesPerUpdate; ++i) {
      bias_.warm(level_.children.get()[chosen_[chosen_.size() * i / kSamples]].blank, kSamples);
    }
  }

  // Makes the chosen children the new level, and evaluates their children. False if stopped.
  bool expand_level() {
    if (ancestry_.depth() > 0) std::swap(level_, last_level_);
    const std::size_t blocks = (chosen_.size() + kBlock - 1) / kBlock;
    const auto work = [&](std::size_t block) { expand_block(block); };
    const auto keep_going = [&] { return settings_.keep_going(std::exchange(work_, {})); };
    Cores* const cores = blocks < kBlocksWorthThreads ? nullptr : settings_.cores;
    return parallel_for(blocks, cores, work, keep_going);
  }

  // Single moves get code of their own, which is 4% faster.
  void expand_block(std::size_t block) {
    with_lanes(settings_.extensions, [&]<class Lanes>(Lanes) {
      using V = WordsIn<Lanes>;
      settings_.metric == Metric::Multi ? expand<V, true>(block) : expand<V, false>(block);
    });
  }

  template <class V, bool Slides>
  NPUZZLE_DETAIL_INLINE void expand(std::size_t block) {
    const std::uint32_t fan = Slides ? fan_ : 4;
    const std::size_t end = std::min(chosen_.size(), (block + 1) * kBlock);
    const bool is_start = ancestry_.depth() == 0;
    const bool asks_again =
        second_opinion_ && (ancestry_.depth() + 1) % network::SecondOpinion::kMovesBetween == 0;
    for (std::size_t place = block * kBlock; place < end; ++place) {
      if (place + 2 < end) prefetch_child(chosen_[place + 2], fan);
      const std::uint32_t number = chosen_[place];
      const Child& node = is_start ? start_ : last_level_.children.get()[number];
      const Move last = kMoves[number % 4];
      const int came_from = is_start ? kNoCell : neighbours_(node.blank, opposite(last));
      std::uint8_t* const position = level_.positions.get() + place * position_bytes_;
      if (!is_start) {
        std::memcpy(position, parent_at(number / fan), position_bytes_);
        const int stride = node.blank - came_from;
        slide(position, node.blank - stride * steps_of(number, fan), node.blank, stride);
      }
      std::int32_t correction = node.correction;
      if (asks_again) {
        const std::int32_t other =
            second_opinion_->estimate<V>(guide_.tiles(position), came_from, node.blank, last);
        correction = (other - node.evaluation.estimate) / 2;
      }
      network::Parent parent;
      guide_.prepare<V>(position, node.evaluation, node.blank, parent);
      std::fill_n(&estimates_[fan * place], fan, kNoChild);
      for (const Move move : kMoves) {
        if (!is_start && (move == opposite(last) || (Slides && move == last))) continue;
        add_children<V, Slides>(position, parent, node.hash, correction,
                                fan * place + static_cast<int>(move));
      }
    }
  }

  // Those of one direction, from number `first` on. Each is one step from the one before, so a
  // slide of any length costs one update. The position is put back afterwards.
  template <class V, bool Slides>
  NPUZZLE_DETAIL_INLINE void add_children(std::uint8_t* position, const network::Parent& parent,
                                          std::uint64_t hash, std::int32_t correction,
                                          std::size_t first) {
    const Move move = kMoves[first % 4];
    int from = neighbours_(parent.blank, move);
    if (from == kNoCell) return;
    const int stride = from - parent.blank;
    network::Parent further;
    const network::Parent* before = &parent;
    for (std::size_t number = first;; number += 4, from += stride) {
      Child& child = level_.children.get()[number];
      const std::uint8_t tile = guide_.tiles(position)[from];
      hash ^=
          RecentPositions::tile_hash(tile, from) ^ RecentPositions::tile_hash(tile, from - stride);
      child.blank = from;
      child.correction = correction;
      child.hash = hash;
      recent_.expect(hash);
      guide_.after<V>(*before, from, move, child.evaluation);
      const std::size_t at_least =
          ancestry_.depth() + 1 + (Slides ? 0 : child.evaluation.manhattan);
      if (at_least <= settings_.max_moves && !recent_.contains(hash)) {
        estimates_[number] =
            is_goal(child) ? kGoal : child.evaluation.estimate + correction + bias_[from];
      }
      if (!Slides || neighbours_(from, move) == kNoCell) break;
      guide_.slide(position, before->blank, from);
      guide_.prepare<V>(position, child.evaluation, from, further);
      before = &further;
    }
    slide(position, before->blank, parent.blank, -stride);
  }

  void slide(std::uint8_t* position, int blank, int to, int stride) const {
    for (; blank != to; blank += stride) guide_.slide(position, blank, blank + stride);
  }

  const std::uint8_t* parent_at(std::uint32_t place) const {
    return last_level_.positions.get() + place * position_bytes_;
  }

  // Inlined at once, or GCC sees a call without effects and drops it.
  NPUZZLE_DETAIL_INLINE void prefetch_child(std::uint32_t number, std::uint32_t fan) const {
    prefetch(&last_level_.children.get()[number]);
    prefetch(&last_level_.children.get()[number].hash);
    for (std::size_t at = 0; at < position_bytes_; at += 64) prefetch(parent_at(number / fan) + at);
  }

  void choose(std::span<const std::int32_t> estimates, std::int32_t lowest) {
    constexpr std::size_t kAhead = 16;
    const std::size_t parents = chosen_.size();
    const std::size_t wanted =
        settings_.width ? settings_.width(ancestry_.depth()) : settings_.max_width;
    const std::size_t children = list_lowest(
        estimates, lowest, std::clamp<std::size_t>(wanted, 1, settings_.max_width), chosen_);
    work_ = {parents, children, parents + children};

    const auto hash_of = [&](std::size_t i) -> const std::uint64_t& {
      return level_.children.get()[chosen_[std::min(i, chosen_.size() - 1)]].hash;
    };
    std::size_t distinct = 0;
    for (std::size_t i = 0; i < chosen_.size(); ++i) {
      prefetch(&hash_of(i + 2 * kAhead));
      recent_.expect(hash_of(i + kAhead));
      if (recent_.insert(hash_of(i))) chosen_[distinct++] = chosen_[i];
    }
    chosen_.resize(distinct);
    ancestry_.add_level(estimates.size(), chosen_);
  }

  network::Guide guide_;
  std::optional<network::SecondOpinion> second_opinion_;
  BlankBias bias_;
  const BeamSettings& settings_;
  Neighbours neighbours_;
  std::size_t position_bytes_;
  std::uint32_t fan_;
  Child start_ = {};
  Level level_;
  Level last_level_;
  std::vector<std::int32_t> estimates_;  // Of level_'s children.
  std::vector<std::uint32_t> chosen_;    // The children that make the next level.
  Ancestry ancestry_;
  RecentPositions recent_;
  Counters work_;  // Not yet reported.
};

}  // namespace npuzzle::detail
