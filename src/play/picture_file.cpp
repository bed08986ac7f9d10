// Reads the player's own picture.
#include <algorithm>
#include <cerrno>
#include <charconv>
#include <cstring>
#include <filesystem>
#include <stdexcept>

#include "os/os.hpp"
#include "play/picture.hpp"

namespace play {
namespace {

constexpr int kMaxSide = 16384;
constexpr std::uintmax_t kMaxFileBytes = 100000000;
constexpr std::string_view kSpace = " \t\r\n\v\f";

int take_header_number(std::string_view& bytes, const char* what, int most) {
  while (!bytes.empty() && (bytes[0] == '#' || kSpace.find(bytes[0]) != std::string_view::npos)) {
    bytes.remove_prefix(bytes[0] == '#' ? std::min(bytes.find_first_of("\r\n"), bytes.size()) : 1);
  }
  int number = 0;
  const auto [end, error] = std::from_chars(bytes.data(), bytes.data() + bytes.size(), number);
  if (error != std::errc() || number < 1 || number > most) {
    throw std::invalid_argument(std::string("the PPM's ") + what + " is not a number from 1 to " +
                                std::to_string(most));
  }
  bytes.remove_prefix(end - bytes.data());
  return number;
}

// `bytes` follow the header's last number. Comments may come first, and then one space.
std::string_view find_pixels(std::string_view bytes, std::size_t needed) {
  bool commented = false;
  for (std::size_t at = 0;
       (at = bytes.find_first_not_of(kSpace)) < bytes.size() && bytes[at] == '#';) {
    const std::size_t end = std::min(bytes.find_first_of("\r\n", at), bytes.size());
    if (at > 0 && bytes.size() - end <= needed) break;  // Pixels that look like a comment.
    bytes.remove_prefix(end);
    commented = true;
  }
  if (bytes.size() <= needed) throw std::invalid_argument("the PPM ends before its last pixel");
  // Windows' text mode doubles the space, and so does a comment's own line end.
  const bool doubled = bytes.size() == needed + 2 &&
                       (bytes.starts_with("\r\n") || (commented && bytes.starts_with("\n\n")));
  return bytes.substr(doubled ? 2 : 1);
}

// ImageMagick sees no file name, since some names make it run scripts or read other files. So it
// knows a format by its signature.
std::string convert_to_ppm(const std::string& bytes) {
  constexpr double kPatienceSeconds = 20;
  for (const std::string& name : os::image_magick_names()) {
    const os::ChildRun run =
        os::run_child({name, "-limit", "memory", "512MiB", "-limit", "disk", "1GiB", "-[0]",
                       "-auto-orient", "-resize", "1024x1024>", "-background", "white", "-alpha",
                       "remove", "-depth", "8", "ppm:-"},
                      bytes, kPatienceSeconds);
    if (run.end == os::ChildRun::End::Finished) return run.output;
    if (run.end == os::ChildRun::End::NotStarted) continue;
    throw std::invalid_argument(
        "ImageMagick cannot read it: it is damaged, too large, or in no format that it recognises");
  }
  throw std::invalid_argument(
      "it is not a binary PPM, and other formats need ImageMagick, which is not installed");
}

}  // namespace

Picture parse_ppm(std::string_view bytes) {
  if (!bytes.starts_with("P6")) throw std::invalid_argument("it is not a binary PPM");
  bytes.remove_prefix(2);
  const int width = take_header_number(bytes, "width", kMaxSide);
  const int height = take_header_number(bytes, "height", kMaxSide);
  const int brightest = take_header_number(bytes, "maximum value", 65535);
  const std::size_t sample_bytes = brightest > 255 ? 2 : 1;
  const char* next = find_pixels(bytes, 3 * sample_bytes * width * height).data();
  const auto sample = [&] {
    int value = static_cast<unsigned char>(*next++);
    if (sample_bytes == 2) value = value << 8 | static_cast<unsigned char>(*next++);
    return static_cast<std::uint8_t>(std::min(value, brightest) * 255 / brightest);
  };
  Picture picture(width, height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) picture.at(x, y) = {sample(), sample(), sample()};
  }
  return picture;
}

Picture load_picture(const std::string& path) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  if (error) throw std::invalid_argument(error.message());
  if (size == 0) throw std::invalid_argument("the file is empty");
  if (size > kMaxFileBytes) throw std::invalid_argument("the file is too large: over 100 MB");
  const os::File file = os::open_file(path, "rb");
  std::string bytes(size, '\0');
  if (!file || std::fread(bytes.data(), size, 1, file.get()) != 1) {
    throw std::invalid_argument(std::strerror(errno));
  }
  return bytes.starts_with("P6") ? parse_ppm(bytes) : parse_ppm(convert_to_ppm(bytes));
}

}  // namespace play
