#include "web/worker/gl_table.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace hangar::web {
namespace {

constexpr GLsizei kRowCells = 2048;  // The widest texture that WebGL2 guarantees.

}  // namespace

std::string GlTable::readerSource() {
  return text("const uint kRowCells = {}u;\n{}", kRowCells, R"(
      uniform highp usampler2D uTable, uConstants;
      uniform uvec4 uRun[2];  // First cell, cells in a record, records; copies in a round, vertices

      uint recordIndex() { return uint(gl_InstanceID) * uRun[1].x + uint(gl_VertexID) / uRun[1].y; }
      bool isSpareCopy() { return recordIndex() >= uRun[0].z; }
      uint ownVertex() { return uint(gl_VertexID) % uRun[1].y; }
      ivec2 placeOfCell(uint at) { return ivec2(at % kRowCells, at / kRowCells); }
      uvec4 tableCell(uint at) { return texelFetch(uTable, placeOfCell(at), 0); }
      uvec4 constantCell(uint at) { return texelFetch(uConstants, placeOfCell(at), 0); }
      uvec4 recordCell(uint cell) { return tableCell(uRun[0].x + recordIndex() * uRun[0].y + cell); }
      )");
}

void GlTable::update(GlState& state, std::span<const std::byte> data, int mostRows) {
  const GLsizei cells =
      std::min(static_cast<GLsizei>(data.size() / kCellBytes), mostRows * kRowCells);
  const GLsizei fullRows = cells / kRowCells;
  const GLsizei rest = cells % kRowCells;
  state.editTexture(name());
  if (fullRows + (rest > 0 ? 1 : 0) > rows_) {
    rows_ = std::min(fullRows + fullRows / 4 + 1, mostRows);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32UI, kRowCells, rows_, 0, GL_RGBA_INTEGER,
                 GL_UNSIGNED_INT, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  }
  const auto write = [data](GLsizei firstRow, GLsizei width, GLsizei height) {
    if (width == 0 || height == 0) return;
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, firstRow, width, height, GL_RGBA_INTEGER, GL_UNSIGNED_INT,
                    &data[kCellBytes * kRowCells * firstRow]);
  };
  write(0, kRowCells, fullRows);
  write(fullRows, rest, 1);
}

}  // namespace hangar::web
