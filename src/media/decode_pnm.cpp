// Netpbm's formats: P1 and P4 are black and white, with 1 for black; P2 and P5 are grey; P3 and P6 are
// colour. The first three write their samples as text, and the others as bytes.

#include <algorithm>

#include "core/text.h"
#include "media/decoders.h"

namespace unriddle::media {
namespace {

class PnmDecoder {
 public:
  explicit PnmDecoder(std::string_view bytes) : rest_(bytes.substr(bytes.find('P') + 1)) {
    const int variant = static_cast<int>(nextNumber(1));
    binary_ = variant > 3;
    bitmap_ = variant % 3 == 1;
    channels_ = variant % 3 == 0 ? 3 : 1;
  }

  Image decode(const Context& context) {
    const std::int64_t width = nextNumber();
    const std::int64_t height = nextNumber();
    requirePictureSize(width, height);
    white_ = bitmap_ ? 1 : nextNumber();
    if (white_ < 1 || white_ > 0xffff) refuse("its greatest value is not from 1 to 65535");
    if (binary_ && !rest_.empty()) rest_.remove_prefix(1);
    const std::int64_t rowBytes = binary_ && bitmap_ ? (width + 7) / 8 : width * channels_ * sampleBytes();
    if (std::ssize(rest_) < rowBytes * height) refuse("it is cut short");

    Image image{static_cast<int>(width), static_cast<int>(height), std::vector<Pixel>(width * height),
                bitmap_};
    Pacer pacer(context, 1 << 16);
    for (int y = 0; y < image.height; ++y) {
      for (int x = 0; x < image.width; ++x) {
        if (pacer.stopped()) throw DecodingStopped();
        const std::uint8_t first = binary_ && bitmap_ ? packedBit((y * rowBytes * 8) + x) : nextSample();
        image.at(x, y) =
            channels_ == 1 ? Pixel{first, first, first} : Pixel{first, nextSample(), nextSample()};
      }
    }
    if (!binary_) skipBlanksAndComments();
    if (!binary_ && !rest_.empty()) refuse("it has more pixels than its size says");
    return image;
  }

 private:
  [[noreturn]] void refuse(std::string_view cause) const {
    refuseDamaged(bitmap_ ? "PBM" : channels_ == 1 ? "PGM" : "PPM", cause);
  }

  [[nodiscard]] int sampleBytes() const { return binary_ && white_ > 0xff ? 2 : 1; }

  void skipBlanksAndComments() {
    while (!rest_.empty() && (isBlank(rest_.front()) || rest_.front() == '#')) {
      rest_.remove_prefix(rest_.front() == '#' ? std::min(rest_.find_first_of("\r\n"), rest_.size()) : 1);
    }
  }

  std::int64_t nextNumber(std::size_t mostDigits = 18) {
    skipBlanksAndComments();
    if (rest_.empty()) refuse("it is cut short");
    std::string_view digits = rest_.substr(0, mostDigits);
    digits = digits.substr(0, digits.find_first_not_of("0123456789"));
    if (digits.empty()) refuse("it has " + inQuotes(rest_.substr(0, 1)) + " where a number belongs");
    rest_.remove_prefix(digits.size());
    return parseInteger(digits).value_or(0);
  }

  [[nodiscard]] std::uint8_t packedBit(std::int64_t bit) const {
    return (numberAt(rest_, bit / 8, 1) & (0x80U >> (bit % 8))) != 0 ? 0 : 255;
  }

  std::uint8_t nextSample() {
    const std::int64_t sample = binary_   ? numberAt(rest_, 0, sampleBytes())
                                : bitmap_ ? nextNumber(1)
                                          : nextNumber();
    if (binary_) rest_.remove_prefix(sampleBytes());
    if (sample > white_) refuse("a pixel is above the greatest value");
    return static_cast<std::uint8_t>((bitmap_ ? 1 - sample : sample) * 255 / white_);
  }

  std::string_view rest_;
  bool binary_ = false;
  bool bitmap_ = false;
  int channels_ = 1;
  std::int64_t white_ = 1;
};

}  // namespace

Image decodePnm(std::string_view bytes, const Context& context) { return PnmDecoder(bytes).decode(context); }

}  // namespace unriddle::media
