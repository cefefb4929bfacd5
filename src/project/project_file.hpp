#pragma once

#include <optional>
#include <string>
#include <vector>

#include "project/content.hpp"
#include "project/project.hpp"

// The members of the zip that holds a whole project. The page does the packing and unpacking, and
// `docs/projects.md` has the layout, which later releases must go on reading.
namespace hangar::project {

struct Member {
  std::string path;
  assets::Content content;  ///< Without its hash.
};

/// A scene's journal is a member too, unless it is empty.
std::vector<Member> membersOf(const Project& project);

/// One project file among the files of a drop.
struct Unpacked {
  assets::DroppedFile manifest;
  std::vector<assets::DroppedFile> members{};
};

/// Takes each project file out of `files`, whose paths must be tidy.
std::vector<Unpacked> takeProjectFiles(std::vector<assets::DroppedFile>& files);

struct Loaded {
  Project project{};
  std::vector<Error> problems{};  ///< For the parts that had to be skipped.
};

/// It fails only if the manifest cannot be read.
Later<Result<Loaded>> readProjectFile(assets::FileReader& reader, Unpacked unpacked);

}  // namespace hangar::project
