#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/bytes.hpp"

namespace hangar {

/// To UTF-8 from the code page of the game's Russian editions. Every byte has a character, so
/// `encodeWindows1251` always gives the same bytes back.
std::string decodeWindows1251(Bytes bytes);
/// Nothing if the code page lacks one of the characters.
std::optional<Buffer> encodeWindows1251(std::string_view utf8);

/// With U+FFFD in place of whatever is not UTF-8.
std::string repairUtf8(std::string_view bytes);

/// A text file as people save it, as valid UTF-8 with `\n` line ends. Takes UTF-8 and UTF-16 of
/// either byte order, with or without a byte order mark, and otherwise Windows-1251. Lines may
/// end in CR LF, LF or CR. A NUL or a Ctrl-Z ends the text.
std::string decodeText(Bytes bytes);

}  // namespace hangar
