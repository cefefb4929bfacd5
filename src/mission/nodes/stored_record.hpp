#pragma once

#include <utility>

#include "node/value.hpp"
#include "parkan/world/mission.hpp"

namespace hangar {

/// A record of `data.tma` as it was loaded, kept in a hidden property. A node's other properties
/// override only the fields that they no longer agree with, so junk and float bits survive.
template <class Record>
class StoredRecord {
 public:
  static Result<SharedBytes> bytesOf(const Record& record) {
    return SharedBytes(HANGAR_TRY(parkan::writeMissionRecord(record)));
  }

  const SharedBytes& bytes() const { return bytes_; }
  bool empty() const { return bytes_.bytes().empty(); }
  void assign(SharedBytes bytes) {
    bytes_ = std::move(bytes);
    record_ = empty() ? Record{} : parkan::readMissionRecord<Record>(bytes_.bytes());
  }

  /// Fails if the bytes were damaged in a scene file.
  const Result<Record>& checked() const { return record_; }
  /// A blank record if the bytes were damaged.
  const Record& get() const {
    static const Record kBlank;
    return record_ ? *record_ : kBlank;
  }

 private:
  SharedBytes bytes_;
  Result<Record> record_;
};

}  // namespace hangar
