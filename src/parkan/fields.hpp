#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/bytes.hpp"
#include "core/math.hpp"
#include "core/result.hpp"

// Kinds of field that several of the game's formats share.
namespace hangar::parkan {

/// The part of a name's field before the first NUL, which is all of it if it has none.
Bytes storedName(Bytes field);
/// `storedName` as UTF-8.
std::string decodeName(Bytes field);
/// To Windows-1251. Fails on a character that the code page lacks, and names the character.
Result<Buffer> encodeText(std::string_view words);
/// Fails if the name is not in Windows-1251 or takes more than `longest` bytes there.
Result<Buffer> encodeName(std::string_view name, std::size_t longest);
/// A field of `size` bytes that holds the name, a NUL and zeros.
Result<> writeName(ByteWriter& writer, std::string_view name, std::size_t size);

/// Finite, and small enough that sums and squares of such numbers stay finite too.
bool isUsable(float value);
bool isUsable(Vec3 value);

/// `value * scale`, to the nearest whole number between `lowest` and `highest`.
int quantise(float value, float scale, int lowest, int highest);

/// Fails on a file past `limits::kFileBytes`.
Result<> checkFileSize(std::uint64_t size);
/// Fails on an entry past `limits::kEntryBytes`.
Result<> checkEntrySize(std::uint64_t size);

}  // namespace hangar::parkan
