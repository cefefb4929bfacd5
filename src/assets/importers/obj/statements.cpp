#include "assets/importers/obj/statements.hpp"

#include <set>

#include "assets/importers/model_import.hpp"
#include "assets/importers/obj/words.hpp"
#include "core/json.hpp"
#include "core/limits.hpp"

namespace hangar::assets::obj {
namespace {

/// fast_obj silently stops at a line of 64 KiB.
constexpr std::size_t kLineBytes = 65'000;
constexpr std::size_t kLibraries = 64;

bool isDigit(char c) { return c >= '0' && c <= '9'; }

bool isNumber(std::string_view word) {
  return std::ranges::any_of(word, isDigit) && std::ranges::all_of(word, [](char c) {
           return isDigit(c) || c == '.' || c == '-' || c == 'e' || c == 'E' || c == '+';
         });
}

bool isCorner(std::string_view word) {
  const std::string_view position = word.substr(0, word.find('/'));
  return position.find_first_not_of("-0") != std::string_view::npos && word.size() <= 30 &&
         std::ranges::all_of(word, [](char c) { return isDigit(c) || c == '/' || c == '-'; });
}

class StatementFilter {
 public:
  Result<> take(std::string_view line) {
    const std::string_view keyword = takeWord(line);
    if (keyword != "usemtl") line = trimmed(line.substr(0, line.find('#')));
    if (keyword == "v") {
      line = HANGAR_TRY(checkVertex(line));
    } else if (keyword == "f") {
      HANGAR_TRY(checkFace(line));
    } else if (keyword == "usemtl") {
      materials_.emplace(line);
      HANGAR_TRY(within(materials_.size(), limits::kModelMaterials, "materials"));
    } else if (keyword == "vt" || keyword == "vn") {
      // Exporters write "nan" for the UVs and normals of degenerate faces. Allow it: it reads as 0.
      if (line.contains(',')) return notNumber(line);
      HANGAR_TRY(within(++attributes_, 4 * limits::kModelVertices, "UVs and normals"));
    } else {
      return {};
    }
    HANGAR_TRY(within(line.size(), kLineBytes, "characters in a line"));
    geometry.append(keyword).append(" ").append(line).append("\n");
    return {};
  }

  /// Faces before the first `usemtl` get a material with no name.
  std::string geometry = "usemtl \n";

 private:
  static std::unexpected<Error> notNumber(std::string_view word) {
    return fail(Fault::Damaged, "{} is not a number{}", excerptOf(word),
                word.contains(',') ? tr("; export it with decimal points and no commas") : "");
  }

  /// Returns the line without its optional w coordinate, which would be misread as a colour.
  Result<std::string_view> checkVertex(std::string_view line) {
    std::string_view position;
    int count = 0;
    for (std::string_view rest = line; !rest.empty();) {
      if (const std::string_view word = takeWord(rest); !isNumber(word)) return notNumber(word);
      if (++count == 3) position = line.substr(0, line.size() - rest.size());
    }
    if (count < 3) return fail(Fault::Damaged, "a vertex needs three numbers");
    HANGAR_TRY(within(++vertices_, limits::kModelVertices, "vertices"));
    return count < 6 ? position : line;
  }

  Result<> checkFace(std::string_view line) {
    std::size_t corners = 0;
    for (; !line.empty(); ++corners) {
      if (const std::string_view word = takeWord(line); !isCorner(word)) {
        return fail(Fault::Damaged, "{} is not a corner of a face", excerptOf(word));
      }
    }
    HANGAR_TRY(within(corners, limits::kFaceCorners, "corners in a face"));
    triangles_ += std::max<std::size_t>(corners, 3) - 2;
    return within(triangles_, limits::kModelTriangles, "triangles");
  }

  std::set<std::string> materials_;
  std::size_t vertices_ = 0;
  std::size_t attributes_ = 0;
  std::size_t triangles_ = 0;
};

}  // namespace

std::vector<std::string> librariesIn(std::string_view file) {
  std::vector<std::string> paths;
  while (!file.empty()) {
    std::string_view line = takeLine(file);
    if (!line.starts_with('m') || takeWord(line) != "mtllib") continue;
    // A space may separate two file names or be part of one, so split only after ".mtl".
    while (!line.empty() && paths.size() < kLibraries) {
      const std::size_t end = std::min(asciiLower(line).find(".mtl "), line.size()) + 4;
      const std::string_view path = unquoted(line.substr(0, end));
      if (!std::ranges::contains(paths, path)) paths.emplace_back(path);
      line = trimmed(line.substr(std::min(end, line.size())));
    }
  }
  return paths;
}

Result<std::string> geometryIn(std::string_view file) {
  StatementFilter statementFilter;
  statementFilter.geometry.reserve(file.size());
  std::string joined;
  for (std::size_t number = 1; !file.empty(); ++number) {
    std::string_view line = takeLine(file);
    if (line.ends_with('\\') && !line.starts_with('#') && !file.empty()) {
      joined.append(line.substr(0, line.size() - 1)).append(" ");
      continue;
    }
    if (!joined.empty()) line = trimmed(joined.append(line));
    if (const Result<> taken = statementFilter.take(line); !taken) {
      const Error& error = taken.error();
      if (error.fault == Fault::OverLimit) return std::unexpected(error);
      return fail(error.fault, "line {}: {}", number, error.cause);
    }
    joined.clear();
  }
  return std::move(statementFilter.geometry);
}

}  // namespace hangar::assets::obj
