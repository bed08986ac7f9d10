// Checkpoints, and the headers that hold the finished weights.
#pragma once

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <string>
#include <string_view>

#include "train/optimiser.hpp"

namespace train {

// A reader sees the old file or the new one, whenever the trainer is stopped.
inline void replace_file(const std::filesystem::path& path, std::string_view bytes) {
  const std::filesystem::path draft = path.string() + ".part";
  std::filesystem::create_directories(path.parent_path());
  if (!(std::ofstream(draft, std::ios::binary) << bytes << std::flush)) {
    throw std::runtime_error("cannot write " + draft.string());
  }
  std::filesystem::rename(draft, path);
}

// Its contents are in the machine's own byte order.
inline std::filesystem::path checkpoint(const std::filesystem::path& folder,
                                        const std::string& name) {
  return folder / (name + ".v" + std::to_string(kFormatVersion) + ".checkpoint");
}

inline void save(const Optimiser& optimiser, const std::filesystem::path& path) {
  replace_file(path, {reinterpret_cast<const char*>(&optimiser), sizeof optimiser});
}

inline void load(Optimiser& optimiser, const std::filesystem::path& path) {
  if (std::filesystem::file_size(path) != sizeof optimiser ||
      !std::ifstream(path, std::ios::binary)
           .read(reinterpret_cast<char*>(&optimiser), sizeof optimiser)) {
    throw std::runtime_error(path.string() + " is not a checkpoint of this network");
  }
}

// Defines the array `constant`, which network::decoded() reads.
inline std::string header(const Weights<std::int16_t>& weights, const std::string& constant) {
  std::string text =
      "// Written by npuzzle_train; docs/methods.md has the command.\n#pragma once\n\n";
  text += "#include \"engines/beam/weights_format.hpp\"\n\n";
  text += "namespace npuzzle::detail::network {\n\n";
  text += "static_assert(kFormatVersion == " + std::to_string(kFormatVersion) +
          " && kWeightCount == " + std::to_string(kWeightCount) + ");\n\n";
  text += "// clang-format off\ninline constexpr std::string_view " + constant + "[] = {\n";
  const auto* const numbers = reinterpret_cast<const std::int16_t*>(&weights);
  for (std::size_t first = 0; first < kWeightCount; first += kWeightsPerString) {
    const std::size_t count = std::min(kWeightsPerString, kWeightCount - first);
    text += "{R\"(";
    for (std::size_t i = first; i < first + count; ++i) {
      text += static_cast<char>(kZeroDigit + (numbers[i] + kLargestWeight) / kBase);
      text += static_cast<char>(kZeroDigit + (numbers[i] + kLargestWeight) % kBase);
    }
    text += ")\", " + std::to_string(2 * count) + "},\n";
  }
  return text + "};\n// clang-format on\n\n}  // namespace npuzzle::detail::network\n";
}

}  // namespace train
