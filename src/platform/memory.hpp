// Memory for tables.
#pragma once

#include <cstdlib>
#include <memory>
#include <new>

#if defined(__unix__) || defined(__APPLE__)
#include <sys/mman.h>
#endif

namespace npuzzle::detail {

// Zeroed words, in huge pages where the system has them: tables are read at random, and with small
// pages most reads would miss the address cache too. Throws std::bad_alloc.
template <class Word>
std::shared_ptr<Word> allocate_words(std::size_t words) {
#if defined(MADV_HUGEPAGE)
  constexpr std::size_t kHugePage = std::size_t{2} << 20;
  if (words * sizeof(Word) >= kHugePage / 2) {
    const std::size_t used = (words * sizeof(Word) + kHugePage - 1) / kHugePage * kHugePage;
    const std::size_t mapped = used + kHugePage;
    void* base = mmap(nullptr, mapped, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (base == MAP_FAILED) throw std::bad_alloc();
    void* aligned = base;
    std::size_t room = mapped;
    std::align(kHugePage, used, aligned, room);
    madvise(aligned, used, MADV_HUGEPAGE);
    return {static_cast<Word*>(aligned), [=](Word*) { munmap(base, mapped); }};
  }
#endif
  void* memory = std::calloc(words, sizeof(Word));
  if (memory == nullptr) throw std::bad_alloc();
  return {static_cast<Word*>(memory), [](Word* block) { std::free(block); }};
}

}  // namespace npuzzle::detail
