#include "play/keys.hpp"

#include <array>
#include <sstream>

namespace play {
namespace {

// Only a press of the left button is a click: no release, other button or wheel.
std::optional<Key> mouse_press(int button, int col_from_one, int row_from_one) {
  if (button != 0) return {};
  return Key{.click = Spot{row_from_one - 1, col_from_one - 1}};
}

}  // namespace

std::vector<Key> KeyDecoder::decode(const std::string& bytes) {
  std::vector<Key> keys;
  if (bytes.empty() && state_ == State::AfterEscape) keys.push_back({kEscape});
  if (bytes.empty()) state_ = State::Plain;
  for (const char byte : bytes) {
    if (state_ == State::AfterEscape && byte != '[' && byte != 'O') {
      keys.push_back({kEscape});
      state_ = State::Plain;
    }
    if (const std::optional<Key> key = take(byte)) keys.push_back(*key);
  }
  return keys;
}

std::optional<Key> KeyDecoder::take(char byte) {
  switch (state_) {
    case State::Plain:
      if (byte != kEscape) return Key{byte};
      state_ = State::AfterEscape;
      break;
    case State::AfterEscape:
      parameters_.clear();
      state_ = State::InSequence;
      break;
    case State::InSequence:
      if (byte < ' ' || byte >= '@') return end_sequence(byte);
      parameters_ += byte;
      break;
    case State::InOldMouseReport: {  // Three bytes, each 32 more than its number.
      if ((parameters_ += byte).size() < 3) break;
      state_ = State::Plain;
      const auto number = [&](int at) { return static_cast<unsigned char>(parameters_[at]) - 32; };
      return mouse_press(number(0), number(1), number(2));
    }
  }
  return {};
}

std::optional<Key> KeyDecoder::end_sequence(char last) {
  using npuzzle::Move;
  constexpr std::array kArrows = {Move::Up, Move::Down, Move::Right, Move::Left};
  state_ = last == 'M' && parameters_.empty() ? State::InOldMouseReport : State::Plain;
  if (state_ == State::InOldMouseReport) return {};
  if (last >= 'A' && last <= 'D') return Key{.arrow = kArrows[last - 'A']};
  if (!parameters_.starts_with('<')) return Key{};

  // xterm's SGR mouse report: <button;column;row, and M for a press or m for a release.
  std::istringstream report(parameters_);
  std::array<unsigned short, 3> numbers{};
  for (unsigned short& number : numbers) report.ignore() >> number;
  return report && last == 'M' ? mouse_press(numbers[0], numbers[1], numbers[2]) : std::nullopt;
}

}  // namespace play
