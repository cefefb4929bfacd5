#pragma once

#include <string>
#include <string_view>

#include "parkan/mission.hpp"

namespace hangar {

/// Two digits a byte. Unlike base 64 it repeats where the bytes do, which keeps links short.
std::string toHex(Bytes bytes);
Result<Buffer> fromHex(std::string_view digits);

/// A record of `data.tma` exactly as it was loaded, kept in a hidden property. A node's other
/// properties override only the fields that they no longer agree with, so junk and float bits
/// survive.
template <class Record>
class StoredRecord {
 public:
  static Result<std::string> spell(const Record& record) {
    return parkan::writeMissionRecord(record).transform(toHex);
  }

  const std::string& text() const { return text_; }
  void assign(std::string text) {
    text_ = std::move(text);
    record_ = text_.empty() ? Record{} : fromHex(text_).and_then(parkan::readMissionRecord<Record>);
  }

  /// Fails if the text was damaged in a scene file.
  const Result<Record>& checked() const { return record_; }
  /// A blank one if it was.
  const Record& get() const {
    static const Record kBlank;
    return record_ ? *record_ : kBlank;
  }

 private:
  std::string text_;
  Result<Record> record_;
};

}  // namespace hangar
