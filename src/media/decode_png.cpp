// libpng turns every kind of PNG (palette, grey, 16-bit, interlaced, transparent) into 8-bit RGBA. This uses
// its classic interface, since the simplified one loses passes of a 16-bit interlaced file. That reports
// errors by longjmp; the function that it jumps back to holds nothing that needs destroying. The chunks are
// walked first, so that a damaged file is refused before it is decoded.

#include <png.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <csetjmp>
#include <string>
#include <utility>

#include "core/text.h"
#include "media/decoders.h"
#include "unriddle/core/encoding.h"

namespace unriddle::media {
namespace {

constexpr std::string_view kPngSignature = "\x89PNG\r\n\x1a\n";
constexpr std::size_t kChunkFrame = 12;  // its length, type and checksum
constexpr std::uint64_t kBestDeflateRatio = 1032;

bool chunkIsIntact(std::string_view chunk) {
  const std::string_view summed = chunk.substr(4, chunk.size() - 8);
  return crc32_z(0, reinterpret_cast<const Bytef*>(summed.data()), summed.size()) ==
         numberAt(chunk, chunk.size() - 4, 4);
}

struct PngNotes {
  std::string_view exif;
  std::string title;
  std::string author;
};

/// The text after the keyword of a tEXt, zTXt or iTXt chunk, cut short if it is far too long for a name.
std::string textOfChunk(std::string_view type, std::string_view rest) {
  const auto skipField = [&] { rest.remove_prefix(std::min(rest.find('\0'), rest.size() - 1) + 1); };
  const bool compressed = type == "zTXt" || (type == "iTXt" && rest.starts_with('\1'));
  if (type != "tEXt") rest.remove_prefix(std::min<std::size_t>(type == "iTXt" ? 2 : 1, rest.size()));
  for (int field = 0; type == "iTXt" && field < 2 && !rest.empty(); ++field)
    skipField();  // language, translation
  std::array<char, 1000> text{};
  uLongf size = text.size();
  if (compressed) {
    uncompress(reinterpret_cast<Bytef*>(text.data()), &size, reinterpret_cast<const Bytef*>(rest.data()),
               rest.size());
  } else {
    size = rest.copy(text.data(), text.size());
  }
  return std::string(trim(decodeText({text.data(), size})));
}

void noteChunk(std::string_view type, std::string_view data, PngNotes& notes) {
  using namespace std::string_view_literals;
  if (type == "eXIf") notes.exif = data;
  if (type != "tEXt" && type != "zTXt" && type != "iTXt") return;
  for (const auto& [keyword, note] :
       {std::pair("Title\0"sv, &notes.title), std::pair("Author\0"sv, &notes.author)}) {
    if (note->empty() && data.starts_with(keyword)) *note = textOfChunk(type, data.substr(keyword.size()));
  }
}

PngNotes checkPngChunks(std::string_view bytes) {
  if (!bytes.starts_with(kPngSignature) || bytes.size() < 25 || bytes.substr(12, 4) != "IHDR") {
    refuseDamaged("PNG", "its header is missing or altered");
  }
  const std::uint64_t width = numberAt(bytes, 16, 4);
  const std::uint64_t height = numberAt(bytes, 20, 4);
  requirePictureSize(static_cast<std::int64_t>(width), static_cast<std::int64_t>(height));
  const std::uint64_t leastBytes = width * height * numberAt(bytes, 24, 1) / 8;

  PngNotes notes;
  std::string_view type;
  std::uint64_t packedBytes = 0;
  for (bytes.remove_prefix(kPngSignature.size()); type != "IEND";) {
    const std::size_t length = numberAt(bytes, 0, 4);
    if (bytes.size() < kChunkFrame || length > bytes.size() - kChunkFrame)
      refuseDamaged("PNG", "it is cut short");
    type = bytes.substr(4, 4);
    const bool essential = type.front() < 'a';
    if (essential && !chunkIsIntact(bytes.substr(0, length + kChunkFrame)))
      refuseDamaged("PNG", "a checksum is wrong");
    if (type == "IDAT") packedBytes += length;
    noteChunk(type, bytes.substr(8, length), notes);
    bytes.remove_prefix(length + kChunkFrame);
  }
  if (packedBytes * kBestDeflateRatio < leastBytes)
    refuseDamaged("PNG", "it has too little data for its size");
  return notes;
}

class PngDecoder {
 public:
  explicit PngDecoder(std::string_view bytes)
      : rest_(bytes),
        png_(
            png_create_read_struct(PNG_LIBPNG_VER_STRING, this, giveUp, [](png_structp, png_const_charp) {})),
        info_(png_create_info_struct(png_)) {}
  PngDecoder(const PngDecoder&) = delete;
  PngDecoder& operator=(const PngDecoder&) = delete;
  ~PngDecoder() { png_destroy_read_struct(&png_, &info_, nullptr); }

  void decode(Image& image, const Context& context) {
    if (setjmp(png_jmpbuf(png_)) != 0) refuseDamaged("PNG", message_);
    const int passes = readHeader();
    image.width = static_cast<int>(png_get_image_width(png_, info_));
    image.height = static_cast<int>(png_get_image_height(png_, info_));
    image.pixels.reserve(static_cast<std::size_t>(image.width) * image.height);
    for (int pass = 0; pass < passes; ++pass) {
      for (int y = 0; y < image.height; ++y) {
        if (context.stopped()) throw DecodingStopped();
        if (pass == 0) image.pixels.resize(image.pixels.size() + image.width);
        png_read_row(png_, reinterpret_cast<png_bytep>(&image.at(0, y)), nullptr);
      }
    }
  }

 private:
  [[noreturn]] static void giveUp(png_structp png, png_const_charp message) {
    static_cast<PngDecoder*>(png_get_error_ptr(png))->message_ = message;
    png_longjmp(png, 1);
  }

  static void supply(png_structp png, png_bytep into, std::size_t size) {
    std::string_view& rest = static_cast<PngDecoder*>(png_get_io_ptr(png))->rest_;
    if (size > rest.size()) png_error(png, "it is cut short");
    rest.remove_prefix(rest.copy(reinterpret_cast<char*>(into), size));
  }

  /// Returns the number of passes over the rows.
  int readHeader() {
    png_set_read_fn(png_, this, supply);
    png_set_benign_errors(png_, 1);
    // Of the optional chunks, only those on gamma and transparency are worth unpacking.
    png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_AS_DEFAULT,
                                reinterpret_cast<png_const_bytep>("gAMA\0sRGB"), 2);
    png_read_info(png_, info_);
    png_set_alpha_mode(png_, PNG_ALPHA_PNG, PNG_DEFAULT_sRGB);
    png_set_expand(png_);
    png_set_scale_16(png_);
    png_set_gray_to_rgb(png_);
    png_set_add_alpha(png_, 0xff, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(png_);
    png_read_update_info(png_, info_);
    return passes;
  }

  std::string_view rest_;
  std::string message_;
  png_structp png_;
  png_infop info_;
};

}  // namespace

Image decodePng(std::string_view bytes, const Context& context) {
  const PngNotes notes = checkPngChunks(bytes);
  Image image;
  PngDecoder(bytes).decode(image, context);
  image = withExif(std::move(image), notes.exif, context);
  if (!notes.title.empty()) image.title = notes.title;
  if (!notes.author.empty()) image.author = notes.author;
  return image;
}

}  // namespace unriddle::media
