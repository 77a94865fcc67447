#include "unriddle/media/picture.h"

#include <gmock/gmock.h>
#include <jpeglib.h>
#include <zlib.h>

#include <cstdlib>

#include "unriddle/core/error.h"
#include "unriddle/core/random.h"

namespace unriddle::media {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr Pixel kBlackPixel{0, 0, 0};
constexpr Pixel kWhitePixel{255, 255, 255};

std::string fourBytes(std::uint32_t number) {
  return {static_cast<char>(number >> 24), static_cast<char>(number >> 16), static_cast<char>(number >> 8),
          static_cast<char>(number)};
}

std::string pngChunk(const std::string& type, const std::string& data) {
  const std::string summed = type + data;
  return fourBytes(data.size()) + summed +
         fourBytes(crc32(0, reinterpret_cast<const Bytef*>(summed.data()), summed.size()));
}

/// `rows` has a filter byte before each row.
std::string pngFile(int width, int height, char depth, char type, const std::string& rows,
                    const std::string& chunks = "") {
  std::string packed(compressBound(rows.size()), 0);
  uLongf size = packed.size();
  compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(rows.data()),
           rows.size());
  return "\x89PNG\r\n\x1a\n" +
         pngChunk("IHDR", fourBytes(width) + fourBytes(height) + depth + type + "\0\0\0"s) + chunks +
         pngChunk("IDAT", packed.substr(0, size)) + pngChunk("IEND", "");
}

std::string exifOf(char orientation) {
  return "MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s + orientation + "\0\0\0\0\0\0"s;
}

/// 32x16 and grey: the left half is black, and the right white.
std::string jpegFile(char orientation, bool progressive = false) {
  jpeg_compress_struct info{};
  jpeg_error_mgr errors{};
  info.err = jpeg_std_error(&errors);
  jpeg_create_compress(&info);
  unsigned char* bytes = nullptr;
  unsigned long size = 0;
  jpeg_mem_dest(&info, &bytes, &size);
  info.image_width = 32;
  info.image_height = 16;
  info.input_components = 1;
  info.in_color_space = JCS_GRAYSCALE;
  jpeg_set_defaults(&info);
  if (progressive) jpeg_simple_progression(&info);
  jpeg_start_compress(&info, TRUE);
  const std::string exif = "Exif\0\0"s + exifOf(orientation);
  jpeg_write_marker(&info, JPEG_APP0 + 1, reinterpret_cast<const JOCTET*>(exif.data()), exif.size());
  std::vector<JSAMPLE> row(16, 0);
  row.resize(32, 255);
  for (JSAMPROW start = row.data(); info.next_scanline < info.image_height;)
    jpeg_write_scanlines(&info, &start, 1);
  jpeg_finish_compress(&info);
  jpeg_destroy_compress(&info);
  std::string file(reinterpret_cast<char*>(bytes), size);
  std::free(bytes);
  return file;
}

std::string refusalOfPicture(const std::string& bytes) {
  try {
    decodePicture(bytes);
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

TEST(Picture, DecodesEveryKindOfPng) {
  EXPECT_THAT(decodePicture(pngFile(2, 1, 1, 0, "\0\x40"s)).pixels, ElementsAre(kBlackPixel, kWhitePixel));
  EXPECT_THAT(decodePicture(pngFile(2, 1, 16, 0, "\0\x40\x40\xff\xff"s)).pixels,
              ElementsAre(Pixel{64, 64, 64}, kWhitePixel));
  EXPECT_THAT(decodePicture(pngFile(1, 1, 8, 4, "\0\x10\x80"s)).pixels, ElementsAre(Pixel{16, 16, 16, 128}));
  EXPECT_THAT(decodePicture(pngFile(1, 1, 16, 6, "\0\1\1\2\2\3\3\xff\xff"s)).pixels,
              ElementsAre(Pixel{1, 2, 3}));
  const std::string palette = pngChunk("PLTE", "\1\2\3\4\5\6") + pngChunk("tRNS", "\0"s);
  EXPECT_THAT(decodePicture(pngFile(2, 1, 4, 3, "\0\x10"s, palette)).pixels,
              ElementsAre(Pixel{4, 5, 6}, Pixel{1, 2, 3, 0}));
}

TEST(Picture, KeepsEveryPassOfAnInterlacedPngOf16Bits) {
  // A 2x2 picture has pixels in passes 1, 6 and 7.
  std::string file = pngFile(2, 2, 16, 0, "\0aa\0bb\0ccdd"s);
  file.replace(8, 25, pngChunk("IHDR", fourBytes(2) + fourBytes(2) + "\x10\0\0\0\1"s));
  std::string seen;
  for (const Pixel pixel : decodePicture(file).pixels) seen += static_cast<char>(pixel.red);
  EXPECT_EQ(seen, "abcd");
}

TEST(Picture, KeepsItsTitleAndAuthor) {
  const std::string notes = pngChunk("tEXt", "Title\0Caf\xe9"s) + pngChunk("iTXt", "Author\0\0\0en\0\0Zoë"s);
  const Image image = decodePicture(pngFile(1, 1, 8, 0, "\0a"s, notes));
  EXPECT_EQ(image.title, "Café");
  EXPECT_EQ(image.author, "Zoë");
  const std::string exif = "II*\0\x08\0\0\0\2\0\x3b\1\2\0\3\0\0\0Al\0\0\x9b\x9c\1\0\4\0\0\0Q\0\0\0"s;
  const Image tagged = decodePicture(pngFile(1, 1, 8, 0, "\0a"s, pngChunk("eXIf", exif)));
  EXPECT_EQ(tagged.title + tagged.author, "QAl");
}

TEST(Picture, DecodingStopsWhenTheTimeIsUp) {
  const Context over = Context().withTimeout(0);
  for (const std::string& file :
       {pngFile(1, 1, 8, 0, "\0a"s), jpegFile(1, true), "P5 300 300 255\n" + std::string(90'000, 'a')})
    EXPECT_FALSE(decodePicture(file, over));
}

TEST(Picture, IsTurnedAsExifSays) {
  // abc over def, as it should be seen for each orientation from 1 to 8.
  const std::array<std::string, 8> wanted{"abcdef", "cbafed", "fedcba", "defabc",
                                          "adbecf", "daebfc", "fcebda", "cfbead"};
  for (char orientation = 1; orientation <= 8; ++orientation) {
    const Image image =
        decodePicture(pngFile(3, 2, 8, 0, "\0abc\0def"s, pngChunk("eXIf", exifOf(orientation))));
    std::string seen;
    for (const Pixel pixel : image.pixels) seen += static_cast<char>(pixel.red);
    EXPECT_EQ(seen, wanted.at(orientation - 1));
    EXPECT_EQ(image.width, orientation < 5 ? 3 : 2);
  }
  for (const bool progressive : {false, true}) {
    const Image image = decodePicture(jpegFile(6, progressive));
    ASSERT_EQ(image.height, 32);
    EXPECT_LT(image.at(8, 4).green, 10);
    EXPECT_GT(image.at(8, 28).green, 245);
  }
}

TEST(Picture, DecodesNetpbm) {
  for (const std::string& file :
       {"P1\n# a remark\n2 2\n10\r\n0 1\n"s, "P4 2 2\n\x80\x40"s, "P2 2 2 9 0 9 9 0"s,
        "P5 2 2 65535\n\0\0\xff\xff\xff\xff\0\0"s, "P3 2 2 1 0 0 0 1 1 1 1 1 1 0 0 0"s}) {
    EXPECT_THAT(decodePicture(file).pixels, ElementsAre(kBlackPixel, kWhitePixel, kWhitePixel, kBlackPixel))
        << file;
  }
  EXPECT_FALSE(isPictureFile("P1P1\n.##."));
}

TEST(Picture, RefusesDamagedAndOversizedFiles) {
  const std::string png = pngFile(2, 1, 8, 0, "\0ab"s);
  const std::string jpeg = jpegFile(1);
  std::string hugeJpeg = jpeg;
  hugeJpeg.replace(jpeg.find("\xff\xc0") + 5, 4, "\xf0\0\xf0\0"s);
  std::string tallJpeg = jpeg;
  tallJpeg.replace(jpeg.find("\xff\xc0") + 5, 2, "\x10\0"s);
  for (const auto& [file, cause] :
       std::vector<std::pair<std::string, std::string>>{{png.substr(0, png.size() - 14), "cut short"},
                                                        {std::string(png).replace(43, 1, "!"), "checksum"},
                                                        {pngFile(20000, 20000, 8, 0, ""), "100 megapixels"},
                                                        {pngFile(10000, 10000, 8, 0, ""), "too little data"},
                                                        {jpeg.substr(0, jpeg.size() - 5), "cut short"},
                                                        {hugeJpeg, "100 megapixels"},
                                                        {tallJpeg, "premature end"},
                                                        {"P1 99999999999 99999999999 1", "100 megapixels"},
                                                        {"P4 9000 9000\nabc", "cut short"},
                                                        {"P1 1 1 1 1", "more pixels"},
                                                        {"P1 0 0", "no pixels"},
                                                        {"GIF89a", "is GIF"}}) {
    EXPECT_THAT(refusalOfPicture(file), HasSubstr(cause));
  }
}

TEST(Picture, AlteredFilesAreDecodedOrRefused) {
  Random random(1);
  const std::vector files{pngFile(3, 2, 8, 0, "\0abc\0def"s, pngChunk("eXIf", exifOf(6))), jpegFile(6),
                          "P5 2 2 255\nabcd"s};
  for (int round = 0; round < 600; ++round) {
    std::string file = random.pick(files);
    file[random.below(file.size())] = static_cast<char>(random.next());
    if (refusalOfPicture(file) != "accepted") continue;
    const Image image = decodePicture(file);
    EXPECT_EQ(std::ssize(image.pixels), image.width * image.height);
  }
}

}  // namespace
}  // namespace unriddle::media
