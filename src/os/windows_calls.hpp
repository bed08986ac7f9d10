// Names are UTF-8 within the program, and UTF-16 toward Windows.
#pragma once

#ifndef NOMINMAX
#define NOMINMAX  // Or std::min would be taken for a macro.
#endif
#include <windows.h>

#include <string>

namespace os {

inline std::wstring wide(const std::string& text) {
  std::wstring result(text.size(), L'\0');
  const auto size = static_cast<int>(text.size());
  result.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, result.data(), size));
  return result;
}

inline std::string narrow(const std::wstring& text) {
  std::string result(3 * text.size(), '\0');
  result.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()),
                                    result.data(), static_cast<int>(result.size()), nullptr,
                                    nullptr));
  return result;
}

}  // namespace os
