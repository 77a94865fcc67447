// The lines that wait to be solved, first in and first out, each at most once.

#pragma once

#include <bit>
#include <cstddef>
#include <vector>

namespace unriddle::nonogram {

class LineQueue {
 public:
  explicit LineQueue(std::size_t lines) : ring_(std::bit_ceil(lines + 1)), waiting_(lines) {}

  [[nodiscard]] bool empty() const { return head_ == tail_; }

  /// Without a branch, since whether the line waits already cannot be predicted.
  void push(int line) {
    ring_[tail_ & (ring_.size() - 1)] = line;
    tail_ += 1 - waiting_[line];
    waiting_[line] = 1;
  }

  int pop() {
    const int line = ring_[head_++ & (ring_.size() - 1)];
    waiting_[line] = 0;
    return line;
  }

  void clear() {
    while (!empty()) pop();
  }

 private:
  std::vector<int> ring_;
  std::vector<int> waiting_;
  std::size_t head_ = 0;
  std::size_t tail_ = 0;
};

}  // namespace unriddle::nonogram
