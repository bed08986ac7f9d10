#include "play/picture_file.hpp"

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <cstring>
#include <filesystem>
#include <stdexcept>

#include "os/os.hpp"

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

std::string convert_to_ppm(std::FILE* file) {
  const os::Conversion conversion = os::run_image_magick(
      {"-limit", "memory", "512MiB", "-limit", "disk", "1GiB", "-[0]", "-auto-orient", "-resize",
       "1024x1024>", "-background", "white", "-alpha", "remove", "-depth", "8", "ppm:-"},
      file);
  if (conversion.outcome == os::Conversion::Outcome::NotInstalled) {
    throw std::invalid_argument(
        "it is not a binary PPM, and other formats need ImageMagick, which is not installed");
  }
  if (conversion.outcome == os::Conversion::Outcome::Failed) {
    throw std::invalid_argument(
        "ImageMagick cannot read it: it is no picture, damaged or too large");
  }
  return conversion.output;
}

}  // namespace

Picture parse_ppm(std::string_view bytes) {
  if (!bytes.starts_with("P6")) throw std::invalid_argument("it is not a binary PPM");
  bytes.remove_prefix(2);
  const int width = take_header_number(bytes, "width", kMaxSide);
  const int height = take_header_number(bytes, "height", kMaxSide);
  const int brightest = take_header_number(bytes, "maximum value", 65535);
  const std::size_t sample_bytes = brightest > 255 ? 2 : 1;
  const std::size_t needed = 3 * sample_bytes * width * height;
  // One space ends the header, but a program that writes in Windows' text mode makes it two.
  const std::size_t gap = bytes.starts_with("\r\n") && bytes.size() == needed + 2 ? 2 : 1;
  if (bytes.size() < gap + needed) {
    throw std::invalid_argument("the PPM ends before its last pixel");
  }
  const char* next = bytes.data() + gap;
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
  return bytes.starts_with("P6") ? parse_ppm(bytes) : parse_ppm(convert_to_ppm(file.get()));
}

}  // namespace play
