#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/result.hpp"

// Facts about assets, for inspection and not for drawing.
namespace hangar::assets {

class Load;

/// How a model's batches get to their textures.
struct Chains {
  struct Link {
    std::string ref;
    std::optional<Error> broken{};
  };
  struct Row {
    std::size_t number = 0;  ///< In the wear.
    std::vector<std::size_t> batches{};
    Link material{};  ///< Its ref is empty where the wear lacks the row.
    std::vector<Link> textures{};
  };

  Link wear{};
  std::vector<Row> rows{};
};

Result<Chains> loadChains(Load& load);

/// The refs that an asset names directly. It loads none of them.
struct Named {
  std::vector<std::string> refs;
};

Result<Named> loadNamed(Load& load);

/// An archive or a mission, read and written again. It fails if that loses anything.
struct RoundTrip {
  bool identical = false;  ///< Byte for byte.
};

Result<RoundTrip> loadRoundTrip(Load& load);

}  // namespace hangar::assets
