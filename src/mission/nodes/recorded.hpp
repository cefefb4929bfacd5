#pragma once

#include <vector>

#include "mission/nodes/stored_record.hpp"
#include "node/node.hpp"

namespace hangar {

/// Makes `Base` a node that stands for a record of a mission.
template <class Base, class Record>
class Recorded : public Base {
 public:
  static constexpr int kNew = -1;

  Recorded() { this->askFor(Duty::Listed); }

  const StoredRecord<Record>& record() const { return record_; }
  /// The record's place in its list when the mission was loaded. A copy is new.
  int order() const { return order_; }
  bool isNew() const { return order_ == kNew; }

 protected:
  /// `own`, followed by the hidden properties.
  static std::vector<Property> withRecord(std::vector<Property> own) {
    own.push_back(field<&Recorded::order_>("order", {.min = kNew, .hidden = true}));
    own.push_back(
        accessor<&Recorded::recordBytes, &Recorded::setRecordBytes>("record", {.hidden = true}));
    return own;
  }

 private:
  const SharedBytes& recordBytes() const { return record_.bytes(); }
  void setRecordBytes(SharedBytes bytes) { record_.assign(std::move(bytes)); }

  StoredRecord<Record> record_;
  int order_ = kNew;
};

}  // namespace hangar
