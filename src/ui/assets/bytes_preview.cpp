#include <algorithm>

#include "assets/ref.hpp"
#include "core/encoding.hpp"
#include "ui/assets/preview.hpp"
#include "ui/widgets/asset_field.hpp"
#include "ui/widgets/code_lines.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {
namespace {

constexpr std::size_t kShownBytes = std::size_t{1} << 20;

bool isText(Bytes bytes) {
  const std::string_view letters = charactersOf(bytes);
  return letters.starts_with("\xFF\xFE") || letters.starts_with("\xFE\xFF") ||
         std::ranges::none_of(
             letters.substr(0, letters.find_last_not_of(std::string_view("\0\x1A", 2)) + 1),
             [](unsigned char c) { return c < ' ' && c != '\t' && c != '\n' && c != '\r'; });
}

std::string hexLine(Bytes bytes, std::size_t offset, std::size_t width) {
  std::string digits = text("{:05X} ", offset);
  std::string letters;
  for (const unsigned char byte : charactersOf(slice(bytes, {offset, width}))) {
    digits += text(" {:02X}", byte);
    letters += byte >= ' ' && byte < 0x7F ? static_cast<char>(byte) : '.';
  }
  digits.resize(6 + 3 * width + 2, ' ');
  return digits + letters;
}

/// Shows the start of any file, as text or in hex.
class BytesPreview : public Preview {
 public:
  BytesPreview(Editor& editor, assets::Listed asset)
      : library_(editor.engine().library()), asset_(std::move(asset)) {}

  void draw() override {
    if (std::exchange(revision_, library_.indexRevision()) != library_.indexRevision()) read();
    drawAssetStatus("preview", content_->status);
    if (content_->status.state != assets::State::Ready) return;
    const Buffer& bytes = content_->bytes;
    const std::vector<std::string>& lines = content_->lines;
    if (!lines.empty()) {
      fieldLabel(tr("As hex"));
      checkbox("preview/hex", hex_);
    }
    if (asset_.size > kShownBytes) paragraph(tr("Only the first megabyte is shown."));

    const float height = std::max(ImGui::GetWindowHeight() * 0.5F, px(100));
    if (!hex_ && !lines.empty()) return drawCodeLines("preview", lines, height);
    const ScopedFont font(Weight::Code, kSmallTextSize);
    const float letters = (ImGui::GetContentRegionAvail().x - px(20)) / textWidth("0");
    const std::size_t width = letters >= 72 ? 16 : letters >= 40 ? 8 : 4;
    drawCodeLines(
        "preview", (bytes.size() + width - 1) / width,
        [&](std::size_t index) { return hexLine(bytes, index * width, width); }, height);
  }

 private:
  struct Content {
    assets::Status status;
    Buffer bytes;
    std::vector<std::string> lines;  ///< Empty unless the file is text.
  };

  void read() {
    content_ = std::make_shared<Content>();
    const bool isOwn = assets::mountOf(asset_.ref) == assets::kProjectMount;
    library_.head(asset_.ref, kShownBytes, [content = content_, isOwn](Result<Buffer> bytes) {
      if (!bytes) {
        content->status = {assets::State::Failed, bytes.error()};
        return;
      }
      content->status.state = assets::State::Ready;
      content->bytes = *std::move(bytes);
      if (!isText(content->bytes)) return;
      content->lines = linesOf(withLineFeeds(
          isOwn ? repairUtf8(unicodeText(content->bytes).value_or("")) : gameText(content->bytes)));
    });
  }

  assets::Library& library_;
  assets::Listed asset_;
  std::shared_ptr<Content> content_;
  std::uint64_t revision_ = UINT64_MAX;
  bool hex_ = false;
};

}  // namespace

std::unique_ptr<Preview> previewBytes(Editor& editor, const assets::Listed& asset) {
  return std::make_unique<BytesPreview>(editor, asset);
}

}  // namespace hangar::ui
