#include "parkan/logic/script.hpp"

#include <bit>
#include <cmath>
#include <cstdlib>
#include <ranges>

#include "core/encoding.hpp"
#include "core/limits.hpp"
#include "parkan/fields.hpp"

namespace hangar::parkan {
namespace {

constexpr std::size_t kLeastHandler = 13;
constexpr std::size_t kLeastStatement = 28;

Result<> checkSize(Bytes file) {
  if (file.size() <= limits::kClanScriptBytes) return {};
  return fail(Fault::OverLimit, "it is larger than the limit of {} MiB for a script",
              limits::kClanScriptBytes / limits::kMebibyte);
}

std::string_view trimmed(std::string_view words) {
  words.remove_prefix(std::min(words.find_first_not_of(" \t"), words.size()));
  return words.substr(0, words.find_last_not_of(" \t") + 1);
}

Result<Statement> readStatement(ByteReader& reader) {
  Statement statement{reader.i32(), reader.i32(), reader.i32(),
                      static_cast<Statement::Kind>(reader.i32()), reader.i32()};
  const std::uint32_t count = reader.u32();
  if (!reader.holds(count, 4)) return fail(Fault::CutOff, "it ends within a statement");
  statement.operands.resize(count);
  for (std::int32_t& operand : statement.operands) operand = reader.i32();
  statement.formula = reader.i32();
  return statement;
}

Result<Handler> readHandler(ByteReader& reader, std::size_t place) {
  Handler handler{decodeWindows1251(reader.take(reader.u32()))};
  const bool ends = reader.u8() == 0;
  const bool knowsPlace = reader.u32() == place;
  const std::uint32_t count = reader.u32();
  if (reader.overran() || !reader.holds(count, kLeastStatement)) {
    return fail(Fault::CutOff, "it ends within handler {}", place);
  }
  if (!ends || !knowsPlace) return fail(Fault::Damaged, "handler {} has a broken header", place);
  for (std::uint32_t index = 0; index < count; ++index) {
    handler.statements.push_back(HANGAR_TRY(readStatement(reader)));
  }
  return handler;
}

/// Calls `take` for each line of the form `WORD(...)`, with the text between the brackets. All
/// other lines must be comments or empty.
Result<> eachDeclaration(Bytes file, const auto& take) {
  HANGAR_TRY(checkSize(file));
  const std::string all = withLineFeeds(gameText(file));
  for (std::size_t number = 1; const auto each : std::views::split(all, '\n')) {
    std::string_view line(each);
    line = trimmed(line.substr(0, line.find("//")));
    const std::size_t open = line.find('(');
    const std::size_t close = line.rfind(')');
    Result<> taken;
    if (close != std::string_view::npos && open < close) {
      taken = take(trimmed(line.substr(0, open)), line.substr(open + 1, close - open - 1));
    } else if (!line.empty()) {
      taken = fail(Fault::Damaged, "it is no declaration");
    }
    if (!taken) return fail(Fault::Damaged, "line {}: {}", number, taken.error().cause);
    ++number;
  }
  return {};
}

}  // namespace

std::string Variable::spelled() const {
  if (isFloat) return plainDecimal(std::bit_cast<float>(bits));
  return bits > 0xFFFF ? text("0x{:08X}", bits) : std::to_string(bits);
}

Result<Script> readScript(Bytes file) {
  HANGAR_TRY(checkSize(file));
  ByteReader reader(file);
  Script script{reader.u32()};
  const std::uint32_t count = reader.u32();
  if (reader.overran()) return fail(Fault::CutOff, "it ends before its count of handlers");
  if (script.edition != 59 && script.edition != 73) {
    return fail(Fault::Unsupported, "it starts with {}, and a script with 59 or 73",
                script.edition);
  }
  if (!reader.holds(count, kLeastHandler)) {
    return fail(Fault::CutOff, "it is too small for the {} that it claims",
                counted(count, "handler"));
  }
  for (std::uint32_t place = 0; place < count; ++place) {
    script.handlers.push_back(HANGAR_TRY(readHandler(reader, place)));
  }
  if (reader.overran()) return fail(Fault::CutOff, "it ends within its last statement");
  if (!reader.rest().empty()) {
    return fail(Fault::Damaged, "it has {} after its last handler",
                counted(reader.rest().size(), "byte"));
  }
  return script;
}

Result<Buffer> writeScript(const Script& script) {
  ByteWriter writer;
  writer.u32(script.edition);
  writer.u32(script.handlers.size());
  for (std::size_t place = 0; const Handler& handler : script.handlers) {
    const Buffer name = HANGAR_TRY(encodeText(handler.name));
    writer.u32(name.size());
    writer.bytes(name);
    writer.u8(0);
    writer.u32(place++);
    writer.u32(handler.statements.size());
    for (const Statement& each : handler.statements) {
      for (const std::int32_t field : {each.function, each.destination, each.source,
                                       std::to_underlying(each.kind), each.relation}) {
        writer.u32(field);
      }
      writer.u32(each.operands.size());
      for (const std::int32_t operand : each.operands) writer.u32(operand);
      writer.u32(each.formula);
    }
  }
  return writer.finish();
}

Result<std::vector<std::string>> readFormulas(Bytes file) {
  std::vector<std::string> formulas;
  const auto take = [&](std::string_view word, std::string_view inside) -> Result<> {
    const std::size_t first = inside.find(',');
    const std::size_t last = inside.rfind(',');
    if (word != "FUNCTION" || first == last) return fail(Fault::Damaged, "it is no formula");
    inside = inside.substr(first + 1, last - first - 1);
    formulas.emplace_back(inside.substr(inside.starts_with(' ') ? 1 : 0));
    return {};
  };
  HANGAR_TRY(eachDeclaration(file, take));
  return formulas;
}

Result<Buffer> writeFormulas(std::span<const std::string> formulas) {
  std::string all = "//FormulaSet export file\r\n\r\n";
  for (const std::string& formula : formulas) all += text("FUNCTION( , {},  )\r\n", formula);
  return encodeText(all);
}

Result<Variable> variableOf(std::string name, bool isFloat, const std::string& value) {
  char* end = nullptr;
  const double number = std::strtod(value.c_str(), &end);
  const bool whole = !value.empty() && (*end == '\0' || std::string_view(end) == "f");
  if (!whole || !(std::abs(number) < (isFloat ? 1e38 : 0x1p32))) {
    return fail(Fault::Damaged, "\"{}\" is no value for {}", value, name);
  }
  return Variable{std::move(name), isFloat,
                  isFloat ? std::bit_cast<std::uint32_t>(static_cast<float>(number))
                          : static_cast<std::uint32_t>(static_cast<std::int64_t>(number))};
}

Result<std::vector<Variable>> readVariables(Bytes file) {
  std::vector<Variable> variables;
  const auto take = [&](std::string_view word, std::string_view inside) -> Result<> {
    std::vector<std::string> fields;
    for (const auto field : std::views::split(inside, ','))
      fields.emplace_back(trimmed(std::string_view(field)));
    if (fields.size() < 3 || (word != "VAR" && word != "STRING"))
      return fail(Fault::Damaged, "it declares no variable");
    // A STRING is only a placeholder, so that later variables keep their indices.
    variables.push_back(HANGAR_TRY(variableOf(fields[1], equalIgnoringCase(fields[0], "float"),
                                              word == "VAR" ? fields[2] : "0")));
    return {};
  };
  HANGAR_TRY(eachDeclaration(file, take));
  return variables;
}

Result<Buffer> writeVariables(std::span<const Variable> variables) {
  std::string all;
  for (const Variable& each : variables) {
    all +=
        text("VAR( {}, {}, {})\r\n", each.isFloat ? "float" : "DWORD", each.name, each.spelled());
  }
  return encodeText(all);
}

}  // namespace hangar::parkan
