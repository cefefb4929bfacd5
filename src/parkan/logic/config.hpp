#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/bytes.hpp"
#include "core/result.hpp"

namespace hangar::parkan {

/// A mission's `.cfg` file: blocks of keys and values. It keeps every line as it was read, so an
/// edit changes only the bytes of the values that it names. Names are matched in any letter case.
class Config {
 public:
  struct Entry {
    std::string key;
    std::string value;  ///< As written, so a string has its quotes.

    bool operator==(const Entry&) const = default;
  };
  struct Block {
    std::string name;
    std::vector<Entry> entries{};  ///< Keys may repeat.

    /// The first value of that key without its quotes; empty if there is none.
    std::string valueOf(std::string_view key) const;
    bool operator==(const Block&) const = default;
  };

  /// It takes any bytes: `check` says what the game would not understand.
  explicit Config(Bytes file = {});

  std::vector<Block> blocks() const;
  /// The first of that name; without entries if there is none.
  Block block(std::string_view name) const;
  /// Fails on the first line that is no header, end, entry or comment where it stands.
  Result<> check() const;

  /// Gives the block these entries, and adds it if there is none. The lines of entries that stay
  /// keep their bytes.
  void setBlock(const Block& block);
  /// The same for one entry.
  void set(std::string_view block, const Entry& entry);
  void removeBlock(std::string_view name);

  /// In Windows-1251, and fails on a character that it lacks.
  Result<Buffer> bytes() const;

  /// A string as a value. Quotes, line ends and what starts a comment become look-alikes, since the
  /// format has no escapes.
  static std::string quoted(std::string_view words);
  static std::string unquoted(std::string_view value);

 private:
  struct Line {
    enum class Kind : std::uint8_t { Blank, Header, End, Entry, Unknown };

    std::string words;  ///< In UTF-8, with its line end.
    Kind kind = Kind::Blank;
    std::string name{};  ///< Of the block or the key.
    std::size_t valueAt = 0;
    std::size_t valueSize = 0;

    static Line of(std::string words);
    Config::Entry entry() const;
  };

  /// The lines of its header and of its end, or none.
  std::optional<std::pair<std::size_t, std::size_t>> rangeOf(std::string_view block) const;

  std::vector<Line> lines_;
};

}  // namespace hangar::parkan
