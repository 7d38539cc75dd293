// POJ 1704 as most contestants write it: cin, untied, and std::sort.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  std::vector<unsigned> cells;
  long boards = 0;
  for (std::cin >> boards; boards > 0; boards--) {
    long n = 0;
    std::cin >> n;
    cells.resize(n);
    for (unsigned& cell : cells) std::cin >> cell;
    std::sort(cells.begin(), cells.end());
    unsigned sum = n % 2 ? cells[0] - 1 : 0;
    for (long i = n - 1; i > 0; i -= 2) sum ^= cells[i] - cells[i - 1] - 1;
    std::cout << (sum ? "Georgia will win\n" : "Bob will win\n");
  }
}
