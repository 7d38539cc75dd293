// POJ 1704 at full speed and with no checks: the input is mapped, numbers are read
// eight bytes at a time, and Highway's vqsort orders them. It needs exactly one
// separator after each number.
#include <sys/mman.h>
#include <unistd.h>

#include <cstdint>
#include <cstdio>
#include <cstring>
#include <vector>

// A static build compiles the sort in, for this processor alone.
#if VQSORT_ONLY_STATIC
#include "hwy/contrib/sort/vqsort-inl.h"
#else
#include "hwy/contrib/sort/vqsort.h"
#endif

namespace {

// Maps a file, or else reads a pipe to its end. Zeros follow the text either way.
const char* WholeInput() {
  constexpr size_t kRoom = size_t{4} << 30;
  void* room = mmap(nullptr, kRoom, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  char* text = static_cast<char*>(room);
  if (off_t size = lseek(0, 0, SEEK_END); size > 0) {
    mmap(text, size, PROT_READ, MAP_PRIVATE | MAP_FIXED, 0, 0);
    return text;
  }
  madvise(room, kRoom, MADV_HUGEPAGE);
  for (ssize_t got; (got = read(0, text, 1 << 20)) > 0;) text += got;
  return static_cast<char*>(room);
}

// Most numbers of an input are equally long, so the branches are well predicted.
inline uint32_t Next(const char*& text) {
  constexpr uint64_t kDigitBits = 0x1010101010101010, kValues = 0x0f0f0f0f0f0f0f0f;
  uint64_t word;
  std::memcpy(&word, text, sizeof word);
  const uint64_t separators = ~word & kDigitBits;
  uint32_t number = 0;
  if (separators == 0) {
    word = (word & kValues) * 2561 >> 8 & 0x00ff00ff00ff00ff;
    word = word * 6553601 >> 16 & 0x0000ffff0000ffff;
    number = word * 42949672960001 >> 32;
    text += 8;
  } else if (static_cast<uint32_t>(separators) == 0) {
    const uint32_t pairs = static_cast<uint32_t>(word & kValues) * 2561 >> 8 & 0x00ff00ff;
    number = pairs * 6553601 >> 16;
    text += 4;
  }
  for (char c; (c = *text++) >= '0';) number = 10 * number + (c - '0');
  return number;
}

inline void Sort(uint32_t* cells, size_t n) {
#if VQSORT_ONLY_STATIC
  hwy::HWY_NAMESPACE::VQSortStatic(cells, n, hwy::SortAscending());
#else
  hwy::VQSort(cells, n, hwy::SortAscending());
#endif
}

}  // namespace

int main() {
  const char* text = WholeInput();
  std::vector<uint32_t> cells;
  for (uint32_t boards = Next(text); boards > 0; boards--) {
    const size_t n = Next(text);
    if (cells.size() < n) cells.resize(n);
    for (size_t i = 0; i < n; i++) cells[i] = Next(text);
    Sort(cells.data(), n);
    uint32_t sum = n % 2 ? cells[0] - 1 : 0;
    for (size_t i = n % 2; i < n; i += 2) sum ^= cells[i + 1] - cells[i] - 1;
    fputs_unlocked(sum ? "Georgia will win\n" : "Bob will win\n", stdout);
  }
}
