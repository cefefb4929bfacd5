#include "parkan/archive/packing.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "core/deflate.hpp"
#include "core/limits.hpp"

namespace hangar::parkan {
namespace {

// The most bytes that one packed byte can expand to, for each method.
constexpr std::uint64_t kLzssGain = 9;
constexpr std::uint64_t kLzhufGain = 48;
constexpr std::uint64_t kDeflateGain = 1032;

std::unexpected<Error> endsEarly() { return fail(Fault::CutOff, "its packed data ends too early"); }

/// The output so far, and the circular history that copies read from.
class SlidingWindow {
 public:
  static constexpr std::size_t kSize = 4096;

  SlidingWindow(std::size_t size, std::size_t position) : size_(size), position_(position) {
    history_.fill(std::byte{' '});
    output_.reserve(size);
  }

  void put(std::byte byte) {
    output_.push_back(byte);
    history_[position_] = byte;
    position_ = (position_ + 1) % kSize;
  }
  /// Copies byte by byte, since a match may overlap the bytes that it writes.
  void copy(std::size_t from, std::size_t count) {
    for (std::size_t step = 0; step < count && !full(); ++step)
      put(history_[(from + step) % kSize]);
  }
  std::size_t position() const { return position_; }
  bool full() const { return output_.size() == size_; }
  Buffer finish() { return std::move(output_); }

 private:
  std::array<std::byte, kSize> history_{};
  Buffer output_;
  std::size_t size_;
  std::size_t position_;
};

/// Reads the most significant bit first, and returns zeros past the end.
class BitReader {
 public:
  explicit BitReader(Bytes bytes) : bytes_(bytes) {}

  std::size_t take(int count) {
    std::size_t value = 0;
    for (; count > 0; --count) {
      if (left_ == 0) {
        byte_ = bytes_.u8();
        left_ = 8;
      }
      value = (value << 1) | ((byte_ >> --left_) & 1U);
    }
    return value;
  }
  bool overran() const { return bytes_.overran(); }

 private:
  ByteReader bytes_;
  unsigned byte_ = 0;
  unsigned left_ = 0;
};

/// Yoshizaki's adaptive Huffman tree, stored as an array of nodes in order of ascending weight.
class AdaptiveTree {
 public:
  AdaptiveTree() {
    for (std::size_t symbol = 0; symbol < kSymbols; ++symbol) nodes_.push_back({1, kLeaf + symbol});
    growBranches();
  }

  std::size_t takeSymbol(BitReader& bits) {
    std::size_t content = nodes_[kRoot].content;
    while (content < kLeaf) content = nodes_[content + bits.take(1)].content;
    if (nodes_[kRoot].weight == kHeaviest) halveWeights();
    incrementWeight(parents_[content]);
    return content - kLeaf;
  }

 private:
  static constexpr std::size_t kSymbols = 314;
  static constexpr std::size_t kRoot = 2 * kSymbols - 2;
  static constexpr std::size_t kLeaf = kRoot + 1;
  static constexpr unsigned kHeaviest = 32768;

  struct TreeNode {
    unsigned weight;
    std::size_t content;  ///< The index of the first of two children, or `kLeaf` plus a symbol.
  };

  void linkChildren(std::size_t node) {
    const std::size_t content = nodes_[node].content;
    parents_[content] = node;
    if (content < kLeaf) parents_[content + 1] = node;
  }

  void growBranches() {
    for (std::size_t child = 0; child < kRoot; child += 2) {
      const unsigned weight = nodes_[child].weight + nodes_[child + 1].weight;
      nodes_.insert(std::ranges::upper_bound(nodes_, weight, {}, &TreeNode::weight),
                    {weight, child});
    }
    for (std::size_t node = 0; node <= kRoot; ++node) linkChildren(node);
  }

  void halveWeights() {
    std::erase_if(nodes_, [](const TreeNode& node) { return node.content < kLeaf; });
    for (TreeNode& node : nodes_) node.weight = (node.weight + 1) / 2;
    growBranches();
  }

  void incrementWeight(std::size_t node) {
    while (node != kRoot) {
      const unsigned weight = ++nodes_[node].weight;
      std::size_t last = node;
      while (last + 1 < kRoot && nodes_[last + 1].weight < weight) ++last;
      std::swap(nodes_[node], nodes_[last]);
      linkChildren(node);
      linkChildren(last);
      node = parents_[last];
    }
    ++nodes_[kRoot].weight;
  }

  std::vector<TreeNode> nodes_;
  /// At a node's index: its parent. At `kLeaf` plus a symbol: that symbol's leaf node.
  std::array<std::size_t, kLeaf + kSymbols> parents_{};
};

/// Reads a match distance: a canonical prefix code for the upper six bits, then six literal bits.
std::size_t takeDistance(BitReader& bits) {
  constexpr std::array<std::size_t, 6> kCodesOfLength{1, 3, 8, 12, 24, 16};  // 3 to 8 bits
  std::size_t code = bits.take(2);
  std::size_t upper = 0;
  for (const std::size_t count : kCodesOfLength) {
    code = 2 * code + bits.take(1);
    if (code < count) break;
    code -= count;
    upper += count;
  }
  return 64 * (upper + code) + bits.take(6) + 1;
}

}  // namespace

Buffer applyCipher(Bytes bytes, std::uint16_t key) {
  unsigned low = key & 0xFFU;
  unsigned high = key / 256U;
  Buffer result(bytes.begin(), bytes.end());
  for (std::byte& byte : result) {
    low = ((low << 1) & 0xFFU) ^ high;
    high = (high >> 1) ^ low;
    byte ^= static_cast<std::byte>(low);
  }
  return result;
}

Result<Buffer> unpackLzss(Bytes packed, std::size_t size) {
  if (size > kLzssGain * packed.size()) return endsEarly();
  SlidingWindow window(size, SlidingWindow::kSize - 18);
  ByteReader reader(packed);
  // A sentinel bit above the eight flags marks when they are used up.
  for (unsigned flags = 1; !window.full(); flags >>= 1) {
    if (flags == 1) flags = 0x100U | reader.u8();
    const std::size_t first = reader.u8();
    if ((flags & 1) != 0) {
      window.put(static_cast<std::byte>(first));
    } else {
      const std::size_t second = reader.u8();
      window.copy(first + 256 * (second >> 4), (second & 15) + 3);
    }
    if (reader.overran()) return endsEarly();
  }
  return window.finish();
}

Result<Buffer> unpackLzhuf(Bytes packed, std::size_t size) {
  constexpr std::size_t kLongestCopy = 60;
  if (size > kLzhufGain * packed.size() + kLongestCopy) return endsEarly();
  SlidingWindow window(size, SlidingWindow::kSize - kLongestCopy);
  BitReader bits(packed);
  AdaptiveTree tree;
  while (!window.full()) {
    if (bits.overran()) return endsEarly();  // Only the last symbol may run past the end.
    const std::size_t symbol = tree.takeSymbol(bits);
    if (symbol < 256) {
      window.put(static_cast<std::byte>(symbol));
    } else {
      window.copy(window.position() + SlidingWindow::kSize - takeDistance(bits), symbol - 253);
    }
  }
  return window.finish();
}

Result<Buffer> unpackDeflate(Bytes packed, std::size_t size) {
  if (size == 0) return Buffer{};
  const auto most = static_cast<std::size_t>(
      std::min<std::uint64_t>(kDeflateGain * packed.size(), limits::kEntryBytes));
  if (size > most) return endsEarly();

  // libdeflate cannot stop part way, so a stream that holds more than `size` needs more room.
  for (Buffer output(size);; output.resize(std::min(2 * output.size(), most))) {
    std::size_t written = 0;
    const libdeflate_result result = libdeflate_deflate_decompress(
        inflater().get(), packed.data(), packed.size(), output.data(), output.size(), &written);
    if (result == LIBDEFLATE_INSUFFICIENT_SPACE && output.size() < most) continue;
    if (result != LIBDEFLATE_SUCCESS) {
      return fail(Fault::Damaged, "its packed data is damaged or cut off");
    }
    if (written < size) return endsEarly();
    output.resize(size);
    return output;
  }
}

}  // namespace hangar::parkan
