#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/bytes.hpp"
#include "core/result.hpp"

// No encoding is guessed. Each kind of file has one, and only a byte order mark says otherwise.
namespace hangar {

/// To UTF-8 from the game's code page. Every byte has a character, so `encodeWindows1251` always
/// gives the same bytes back.
std::string decodeWindows1251(Bytes bytes);
/// Nothing if the code page lacks one of the characters.
std::optional<Buffer> encodeWindows1251(std::string_view utf8);

/// With U+FFFD in place of whatever is not UTF-8.
std::string repairUtf8(std::string_view bytes);

/// One of the game's text files, in UTF-8. A NUL or a Ctrl-Z ends it.
std::string gameText(Bytes file);
/// Any other text file, in UTF-8. A file already in UTF-8 is passed on unchecked, for the reader of
/// its format to judge. The error's ref is the place in the text.
Result<std::string> unicodeText(Bytes file);

/// With LF in place of each CR LF and each CR.
std::string withLineFeeds(std::string_view lines);

}  // namespace hangar
