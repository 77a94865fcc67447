// libjpeg would paint a damaged file's missing part grey, so the segments are walked before decoding, and a
// warning that data is lost counts as an error. libjpeg reports errors by longjmp; the function that it
// jumps back to holds nothing that needs destroying.

// jpeglib.h needs FILE and size_t to be declared first.
#include <cstdio>
//
#include <jerror.h>
#include <jpeglib.h>

#include <array>
#include <csetjmp>
#include <utility>

#include "media/decoders.h"

namespace unriddle::media {
namespace {

using namespace std::string_view_literals;

// A progressive file has about ten scans, and each costs a pass over the whole picture.
constexpr int kMostScans = 100;
constexpr std::uint32_t kStartOfScan = 0xda;
constexpr std::uint32_t kExifSegment = 0xe1;
constexpr std::string_view kExifLabel = "Exif\0\0"sv;

bool startsFrame(std::uint32_t marker) {
  return marker / 16 == 0xc && marker != 0xc4 && marker != 0xc8 && marker != 0xcc;
}

/// Padding, an escaped 0xff within a scan, or a restart.
bool hasNoSegment(std::uint32_t marker) {
  return marker <= 1 || marker == 0xff || (marker >= JPEG_RST0 && marker < JPEG_EOI);
}

/// Returns the EXIF data, if there is any.
std::string_view checkJpegSegments(std::string_view bytes) {
  std::string_view exif;
  int scans = 0;
  for (std::size_t at = bytes.find('\xff', 2); at < bytes.size(); at = bytes.find('\xff', at + 1)) {
    const std::uint32_t marker = numberAt(bytes, at + 1, 1);
    if (marker == JPEG_EOI) return exif;
    if (hasNoSegment(marker)) continue;
    const std::size_t length = numberAt(bytes, at + 2, 2);
    if (length < 2 || at + 2 + length > bytes.size()) break;
    const std::string_view segment = bytes.substr(at + 4, length - 2);
    if (startsFrame(marker)) requirePictureSize(numberAt(segment, 3, 2), numberAt(segment, 1, 2));
    if (marker == kExifSegment && segment.starts_with(kExifLabel) && exif.empty())
      exif = segment.substr(kExifLabel.size());
    if (marker == kStartOfScan && ++scans > kMostScans) refuseDamaged("JPEG", "it has over a hundred scans");
    at += length + 1;
  }
  refuseDamaged("JPEG", "it is cut short");
}

class JpegDecoder {
 public:
  explicit JpegDecoder(const Context& context) : pacer_(context, 16) {
    info_.err = jpeg_std_error(&errors_);
    info_.client_data = this;
    errors_.error_exit = giveUp;
    errors_.emit_message = [](j_common_ptr info, int level) {
      const int code = info->err->msg_code;
      const bool harmless = code == JWRN_EXTRANEOUS_DATA || code == JWRN_JFIF_MAJOR ||
                            code == JWRN_NOT_SEQUENTIAL || code == JWRN_ADOBE_XFORM;
      if (level < 0 && !harmless) giveUp(info);
    };
    progress_.progress_monitor = [](j_common_ptr info) {
      auto* decoder = static_cast<JpegDecoder*>(info->client_data);
      if (decoder->pacer_.stopped()) std::longjmp(decoder->landing_, 1);
    };
  }
  JpegDecoder(const JpegDecoder&) = delete;
  JpegDecoder& operator=(const JpegDecoder&) = delete;
  ~JpegDecoder() { jpeg_destroy_decompress(&info_); }

  void decode(std::string_view bytes, Image& image) {
    if (setjmp(landing_) != 0) {
      if (pacer_.stopped()) throw DecodingStopped();
      refuseDamaged("JPEG", message_.data());
    }
    jpeg_create_decompress(&info_);
    info_.progress = &progress_;
    jpeg_mem_src(&info_, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
    jpeg_read_header(&info_, TRUE);
    info_.out_color_space = info_.num_components == 4 ? JCS_CMYK : JCS_RGB;
    jpeg_start_decompress(&info_);
    image.width = static_cast<int>(info_.output_width);
    image.height = static_cast<int>(info_.output_height);
    image.pixels.reserve(std::size_t{info_.output_width} * info_.output_height);
    row_.resize(std::size_t{info_.output_width} * info_.output_components);
    while (info_.output_scanline < info_.output_height) {
      JSAMPROW row = row_.data();
      jpeg_read_scanlines(&info_, &row, 1);
      for (std::size_t at = 0; at < row_.size(); at += info_.output_components)
        image.pixels.push_back(pixelAt(at));
    }
  }

 private:
  [[noreturn]] static void giveUp(j_common_ptr info) {
    auto* decoder = static_cast<JpegDecoder*>(info->client_data);
    info->err->format_message(info, decoder->message_.data());
    std::longjmp(decoder->landing_, 1);
  }

  [[nodiscard]] Pixel pixelAt(std::size_t at) const {
    if (info_.out_color_space == JCS_RGB) return {row_[at], row_[at + 1], row_[at + 2]};
    // Adobe's files store the light that each ink leaves, and others the ink.
    const auto light = [&](std::size_t ink) {
      return info_.saw_Adobe_marker != 0 ? row_[at + ink] : 255 - row_[at + ink];
    };
    const auto underBlack = [&](std::size_t ink) {
      return static_cast<std::uint8_t>(light(ink) * light(3) / 255);
    };
    return {underBlack(0), underBlack(1), underBlack(2)};
  }

  Pacer pacer_;
  jpeg_progress_mgr progress_{};
  jpeg_decompress_struct info_{};
  jpeg_error_mgr errors_{};
  std::jmp_buf landing_{};
  std::array<char, JMSG_LENGTH_MAX> message_{};
  std::vector<JSAMPLE> row_;
};

}  // namespace

Image decodeJpeg(std::string_view bytes, const Context& context) {
  const std::string_view exif = checkJpegSegments(bytes);
  Image image;
  JpegDecoder(context).decode(bytes, image);
  return withExif(std::move(image), exif, context);
}

}  // namespace unriddle::media
