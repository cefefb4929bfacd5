#pragma once

#include <string>
#include <vector>

#include "node/node.hpp"
#include "scene/mission/stored_record.hpp"

namespace hangar {

/// Makes `Base` a node that stands for a record of a mission.
template <class Base, class Record>
class Recorded : public Base {
 public:
  static constexpr int kNew = -1;

  Recorded() { this->askFor(Duty::Listed); }

  const StoredRecord<Record>& record() const { return record_; }
  /// The record's place in its list when the mission was loaded. A duplicate has its original's.
  int order() const { return order_; }

 protected:
  /// `own`, followed by the hidden properties.
  static std::vector<Property> withRecord(std::vector<Property> own) {
    own.push_back(field<&Recorded::order_>("order", {.min = kNew, .hidden = true}));
    own.push_back(
        accessor<&Recorded::recordText, &Recorded::setRecordText>("record", {.hidden = true}));
    return own;
  }

 private:
  const std::string& recordText() const { return record_.text(); }
  void setRecordText(std::string text) { record_.assign(std::move(text)); }

  StoredRecord<Record> record_;
  int order_ = kNew;
};

}  // namespace hangar
