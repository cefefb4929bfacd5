#include "parkan/logic/config.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include "core/encoding.hpp"
#include "parkan/fields.hpp"

namespace hangar::parkan {
namespace {

constexpr std::string_view kBlanks = " \t\r\n";

std::string_view trimmed(std::string_view words) {
  words.remove_prefix(std::min(words.find_first_not_of(kBlanks), words.size()));
  return words.substr(0, words.find_last_not_of(kBlanks) + 1);
}

/// Sources disagree on what starts a comment, so `#`, `;` and `//` are all accepted.
std::string_view withoutComment(std::string_view line) {
  bool inQuotes = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    inQuotes ^= line[at] == '"';
    const bool starts = line[at] == '#' || line[at] == ';' || line.substr(at).starts_with("//");
    if (starts && !inQuotes) return line.substr(0, at);
  }
  return line;
}

}  // namespace

Config::Line Config::Line::of(std::string words) {
  Line line{std::move(words)};
  const std::string_view said = trimmed(withoutComment(line.words));
  const std::string_view first = said.substr(0, said.find_first_of(kBlanks));
  if (const std::size_t equals = said.find('='); equals != std::string_view::npos) {
    const std::string_view value = trimmed(said.substr(equals + 1));
    line.kind = Kind::Entry;
    line.name = trimmed(said.substr(0, equals));
    line.valueAt = static_cast<std::size_t>(value.data() - line.words.data());
    line.valueSize = value.size();
  } else if (equalIgnoringCase(first, "object")) {
    line.kind = Kind::Header;
    line.name = trimmed(said.substr(first.size()));
  } else if (!said.empty()) {
    line.kind = equalIgnoringCase(said, "end") ? Kind::End : Kind::Unknown;
  }
  return line;
}

Config::Entry Config::Line::entry() const { return {name, words.substr(valueAt, valueSize)}; }

std::string Config::Block::valueOf(std::string_view key) const {
  for (const Entry& entry : entries) {
    if (equalIgnoringCase(entry.key, key)) return unquoted(entry.value);
  }
  return {};
}

Config::Config(Bytes file) {
  const std::string all = gameText(file);
  for (std::string_view rest = all; !rest.empty();) {
    std::size_t end = std::min(rest.find_first_of("\r\n"), rest.size() - 1);
    if (rest.substr(end).starts_with("\r\n")) ++end;
    lines_.push_back(Line::of(std::string(rest.substr(0, end + 1))));
    rest.remove_prefix(end + 1);
  }
}

std::vector<Config::Block> Config::blocks() const {
  std::vector<Block> all;
  bool open = false;
  for (const Line& line : lines_) {
    if (line.kind == Line::Kind::Header) all.push_back({line.name});
    open = line.kind == Line::Kind::Header || (open && line.kind != Line::Kind::End);
    if (open && line.kind == Line::Kind::Entry) all.back().entries.push_back(line.entry());
  }
  return all;
}

Config::Block Config::block(std::string_view name) const {
  for (Block& each : blocks()) {
    if (equalIgnoringCase(each.name, name)) return std::move(each);
  }
  return {std::string(name)};
}

Result<> Config::check() const {
  using Kind = Line::Kind;
  bool open = false;
  for (std::size_t number = 1; const Line& line : lines_) {
    std::string_view wrong;
    if (line.kind == Kind::Unknown)
      wrong = tr("is neither a key with a value nor \"object\" or \"end\"");
    if (line.kind == Kind::Header && open) wrong = tr("starts a block before the last has ended");
    if ((line.kind == Kind::Entry || line.kind == Kind::End) && !open)
      wrong = tr("is outside any block");
    if (std::ranges::count(withoutComment(line.words), '"') % 2 != 0)
      wrong = tr("has a quote that is not closed");
    if (!wrong.empty()) return fail(Fault::Damaged, "line {} {}", number, wrong);
    open = line.kind == Kind::Header || (open && line.kind != Kind::End);
    ++number;
  }
  if (open) return fail(Fault::CutOff, "its last block has no end");
  return {};
}

std::optional<std::pair<std::size_t, std::size_t>> Config::rangeOf(std::string_view block) const {
  const auto header = std::ranges::find_if(lines_, [&](const Line& line) {
    return line.kind == Line::Kind::Header && equalIgnoringCase(line.name, block);
  });
  if (header == lines_.end()) return std::nullopt;
  const auto end = std::find_if(header + 1, lines_.end(), [](const Line& line) {
    return line.kind == Line::Kind::Header || line.kind == Line::Kind::End;
  });
  return std::pair<std::size_t, std::size_t>(header - lines_.begin(), end - lines_.begin());
}

void Config::setBlock(const Block& block) {
  const auto endLine = [](Line& line) {
    if (!line.words.ends_with('\n') && !line.words.ends_with('\r')) line.words += "\r\n";
  };
  if (!rangeOf(block.name)) {
    if (!lines_.empty()) endLine(lines_.back());
    if (!lines_.empty() && lines_.back().kind != Line::Kind::Blank)
      lines_.push_back(Line::of("\r\n"));
    lines_.push_back(Line::of(text("object {}\r\n", block.name)));
    lines_.push_back(Line::of("end\r\n"));
  }
  const auto [header, end] = *rangeOf(block.name);
  // Each entry reuses an old line: first one with the same key and value, else one with its key.
  std::vector<std::optional<Line>> chosen(block.entries.size());
  std::vector<bool> taken(end);
  for (const bool sameValue : {true, false}) {
    std::multimap<std::string, std::size_t> free;
    const auto keyOf = [&](const Entry& entry) {
      return asciiLower(entry.key) + '=' + (sameValue ? entry.value : "");
    };
    for (std::size_t at = header + 1; at < end; ++at) {
      if (lines_[at].kind == Line::Kind::Entry && !taken[at])
        free.emplace(keyOf(lines_[at].entry()), at);
    }
    for (std::size_t index = 0; index < chosen.size(); ++index) {
      const auto [old, none] = free.equal_range(keyOf(block.entries[index]));
      if (chosen[index] || old == none) continue;
      Line line = lines_[old->second];
      chosen[index] =
          Line::of(line.words.replace(line.valueAt, line.valueSize, block.entries[index].value));
      taken[old->second] = true;
      free.erase(old);
    }
  }

  // Comments and blank lines keep their places among the entries.
  std::vector<Line> body;
  std::size_t next = 0;
  const auto addNext = [&] {
    const auto& [key, value] = block.entries[next];
    body.push_back(chosen[next++].value_or(Line::of(text("  {} = {}\r\n", key, value))));
  };
  for (std::size_t at = header; at < end; ++at) {
    if (lines_[at].kind != Line::Kind::Entry) body.push_back(lines_[at]);
    if (lines_[at].kind == Line::Kind::Entry && next < chosen.size()) addNext();
  }
  while (next < chosen.size()) addNext();
  std::ranges::for_each(body, endLine);
  const auto from = lines_.erase(lines_.begin() + static_cast<std::ptrdiff_t>(header),
                                 lines_.begin() + static_cast<std::ptrdiff_t>(end));
  lines_.insert(from, body.begin(), body.end());
}

void Config::set(std::string_view block, const Entry& entry) {
  Block changed = this->block(block);
  const auto old = std::ranges::find_if(
      changed.entries, [&](const Entry& each) { return equalIgnoringCase(each.key, entry.key); });
  (old != changed.entries.end() ? *old : changed.entries.emplace_back()) = entry;
  setBlock(changed);
}

void Config::removeBlock(std::string_view name) {
  const auto range = rangeOf(name);
  if (!range) return;
  const bool ends = range->second < lines_.size() && lines_[range->second].kind == Line::Kind::End;
  lines_.erase(lines_.begin() + static_cast<std::ptrdiff_t>(range->first),
               lines_.begin() + static_cast<std::ptrdiff_t>(range->second) + (ends ? 1 : 0));
}

Result<Buffer> Config::bytes() const {
  std::string all;
  for (const Line& line : lines_) all += line.words;
  return encodeText(all);
}

std::string Config::quoted(std::string_view words) {
  std::string value = "\"";
  for (const char letter : words) {
    if (letter == '/' && value.ends_with('/')) value += ' ';
    if (letter == '#') {
      value += "№";
    } else {
      const std::size_t unsafe = std::string_view("\";\r\n").find(letter);
      value += unsafe == std::string_view::npos ? letter : "',  "[unsafe];
    }
  }
  return value + '"';
}

std::string Config::unquoted(std::string_view value) {
  if (value.starts_with('"')) value = value.substr(1, value.find('"', 1) - 1);
  return std::string(value);
}

}  // namespace hangar::parkan
