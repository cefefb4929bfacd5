#include "core/json.hpp"

#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>

#include "core/limits.hpp"

namespace hangar {
namespace {

/// Extracts CAUSE from the JSON library's message, "[code] place - CAUSE". Drops the input that the
/// message may go on to quote, since it can be of any length.
std::string causeIn(std::string_view report) {
  report = report.substr(0, std::min(report.find("; last read"), report.find(" parsing '")));
  const std::string_view before = report.contains(" - ") ? " - " : "] ";
  return std::string(report.substr(report.find(before) + before.size()));
}

/// Replaces the JSON library's own tree builder, which has no limits and takes quadratic time in
/// the number of keys.
class Builder final : public Json::json_sax_t {
 public:
  explicit Builder(std::string_view utf8) : utf8_(utf8) {}

  Result<Json> finish() && { return std::move(result_); }

  bool null() override { return put(nullptr); }
  bool boolean(bool value) override { return put(value); }
  // Called only for numbers with a minus sign.
  bool number_integer(std::int64_t value) override { return value == 0 ? put(-0.0) : put(value); }
  bool number_unsigned(std::uint64_t value) override { return put(value); }
  bool number_float(double value, const std::string& /*digits*/) override { return put(value); }
  bool string(std::string& value) override { return put(value); }
  bool binary(Json::binary_t& /*value*/) override { return false; }

  bool start_array(std::size_t /*size*/) override { return open(); }
  bool end_array() override { return close(std::move(open_.back().elements)); }

  bool start_object(std::size_t /*size*/) override { return open(); }
  bool key(std::string& name) override {
    open_.back().members.emplace_back(name, nullptr);
    return true;
  }
  bool end_object() override {
    JsonMembers& members = open_.back().members;
    keys_.clear();
    for (const auto& member : members) keys_.emplace_back(member.first);
    std::ranges::sort(keys_);
    if (const auto twice = std::ranges::adjacent_find(keys_); twice != keys_.end()) {
      return refuse(Fault::Damaged, tr("{} is given twice", excerptOf(*twice)), path());
    }
    return close(objectOf(std::move(members)));
  }

  bool parse_error(std::size_t bytesRead, const std::string& /*token*/,
                   const Json::exception& error) override {
    return refuse(bytesRead > utf8_.size() ? Fault::CutOff : Fault::Damaged, causeIn(error.what()),
                  lineAndColumn(utf8_, std::max<std::size_t>(bytesRead, 1) - 1));
  }

 private:
  /// An object or list being parsed. When a value arrives, `members` is empty only for a list,
  /// since an object's key comes first.
  struct Container {
    JsonMembers members;
    Json::array_t elements;
  };

  bool open() {
    open_.emplace_back();
    return open_.size() <= limits::kJsonDepth ||
           refuse(Fault::OverLimit,
                  tr("the text is nested too deeply: a scene can be at most {} deep",
                     counted(limits::kTreeDepth, "level")));
  }

  bool close(Json container) {
    open_.pop_back();
    return put(std::move(container));
  }

  bool put(Json value) {
    if (++values_ > limits::kJsonValues) {
      return refuse(Fault::OverLimit,
                    tr("the text can hold at most {}", counted(limits::kJsonValues, "value")));
    }
    if (open_.empty()) {
      result_ = std::move(value);
    } else if (open_.back().members.empty()) {
      open_.back().elements.push_back(std::move(value));
    } else {
      open_.back().members.back().second = std::move(value);
    }
    return true;
  }

  /// The JSON path of the innermost open container.
  std::string path() const {
    std::string steps;
    for (const Container& outer : std::span(open_).first(open_.size() - 1)) {
      if (outer.members.empty()) {
        steps += text("[{}]", outer.elements.size());
      } else {
        const std::string name = excerptOf(outer.members.back().first);
        steps += (steps.empty() ? "" : ".") + name.substr(1, name.size() - 2);
      }
    }
    return steps;
  }

  bool refuse(Fault fault, std::string cause, std::string place = {}) {
    result_ = std::unexpected(Error{fault, std::move(cause), std::move(place)});
    return false;
  }

  std::string_view utf8_;
  std::vector<Container> open_;
  std::vector<std::string_view> keys_;
  std::size_t values_ = 0;
  Result<Json> result_;
};

void appendString(std::string& out, std::string_view utf8) {
  out += '"';
  while (!utf8.empty()) {
    const char32_t point = takeCodePoint(utf8);
    if (point == '"' || point == '\\') {
      out += {'\\', static_cast<char>(point)};
    } else if (point == '\n') {
      out += "\\n";
    } else if (point == '\t') {
      out += "\\t";
    } else if (point < ' ') {
      out += text("\\u{:04x}", static_cast<unsigned>(point));
    } else {
      const bool isCharacter = point <= 0x10FFFF && (point < 0xD800 || point > 0xDFFF);
      appendCodePoint(out, isCharacter ? point : U'\uFFFD');
    }
  }
  out += '"';
}

void appendNumber(std::string& out, double number) {
  if (!std::isfinite(number)) {
    out += "null";
  } else if (number == 0) {
    out += std::signbit(number) ? "-0.0" : "0";  // Many readers parse "-0" as the integer 0.
  } else {
    const bool everyday = std::abs(number) >= 1e-6 && std::abs(number) < 1e16;
    out += everyday ? plainDecimal(number) : text("{}", number);
  }
}

void startLine(std::string& out, std::size_t level) {
  // Cap the indentation, or it would make up most of a deeply nested scene's text.
  constexpr std::size_t kDeepestIndent = 24;
  out += '\n';
  out.append(2 * std::min(level, kDeepestIndent), ' ');
}

void append(std::string& out, const Json& json, std::size_t level);

void appendContainer(std::string& out, const Json& json, std::size_t level) {
  const bool oneLine =
      json.empty() ||
      (json.is_array() && std::all_of(json.begin(), json.end(), std::mem_fn(&Json::is_number)));
  out += json.is_array() ? '[' : '{';
  for (auto item = json.begin(); item != json.end(); ++item) {
    if (item != json.begin()) out += oneLine ? ", " : ",";
    if (!oneLine) startLine(out, level + 1);
    if (json.is_object()) {
      appendString(out, item.key());
      out += ": ";
    }
    append(out, *item, level + 1);
  }
  if (!oneLine) startLine(out, level);
  out += json.is_array() ? ']' : '}';
}

void append(std::string& out, const Json& json, std::size_t level) {
  if (json.is_structured()) {
    appendContainer(out, json, level);
  } else if (json.is_string()) {
    appendString(out, json.get_ref<const std::string&>());
  } else if (json.is_number_float()) {
    appendNumber(out, json.get<double>());
  } else if (json.is_number_unsigned()) {
    out += std::to_string(json.get<std::uint64_t>());
  } else {
    out += json.dump();
  }
}

}  // namespace

Json objectOf(JsonMembers members) {
  Json object = Json::object();
  auto& stored = object.get_ref<Json::object_t&>();
  stored.reserve(members.size());
  for (auto& [key, value] : members) stored.emplace_back(std::move(key), std::move(value));
  return object;
}

Result<Json> parseJson(std::string_view utf8) {
  Builder builder(utf8);
  Json::sax_parse(utf8, &builder);
  return std::move(builder).finish();
}

std::string layOutJson(const Json& json) {
  std::string out;
  append(out, json, 0);
  out += '\n';
  return out;
}

std::string excerptOf(std::string_view utf8) {
  constexpr int kCharacters = 40;
  std::string_view rest = utf8;
  for (int i = 0; i < kCharacters && !rest.empty(); ++i) takeCodePoint(rest);
  std::string out;
  appendString(
      out, std::string(utf8.substr(0, utf8.size() - rest.size())) + (rest.empty() ? "" : "..."));
  return out;
}

}  // namespace hangar
