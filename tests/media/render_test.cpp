#include "unriddle/media/render.h"

#include <gmock/gmock.h>

#include <atomic>

#include "unriddle/core/error.h"
#include "unriddle/media/picture.h"

namespace unriddle::media {

std::string_view interItalic();  // embedded, and here a user's font

namespace {

using testing::HasSubstr;

TEST(Typeface, KernsItsText) {
  const Typeface typeface;
  const scene::Type type{.size = 100};
  EXPECT_LT(typeface.widthOf("AV", type), typeface.widthOf("A", type) + typeface.widthOf("V", type) - 3);
  EXPECT_EQ(typeface.widthOf("e\u0301", type), typeface.widthOf("é", type));
}

TEST(Typeface, TakesAUsersFontAndNamesWhatItLacks) {
  const Typeface own(FontFiles{.regular = std::string(interItalic())});
  EXPECT_EQ(own.widthOf("Puzzle", {}), Typeface().widthOf("Puzzle", {.italic = true}));
  EXPECT_GT(own.widthOf("Puzzle", {.bold = true}), own.widthOf("Puzzle", {}));
  EXPECT_THAT([&] { return own.widthOf("ab数", {}); },
              testing::ThrowsMessage<InputError>(HasSubstr("'数' (U+6570)")));
  for (const std::string_view bytes : {std::string_view("no font"), interItalic().substr(0, 300)})
    EXPECT_THROW(Typeface(FontFiles{.regular = std::string(bytes)}), InputError);
}

TEST(Png, RecordsItsResolutionAndMayBeClear) {
  scene::Scene square{.width = 144, .height = 72};
  square.rectangle({0, 0, 72, 72}, {.fill = scene::kBlack});
  const std::string png = toPng(square, {}, {.dotsPerInch = 300, .transparent = true}, {}).value();
  EXPECT_THAT(png, HasSubstr(std::string("pHYs\0\0\x2e\x23\0\0\x2e\x23\1", 13)));  // 11,811 dots a metre
  const Image image = decodePicture(png);
  EXPECT_EQ(image.width, 600);
  EXPECT_EQ(image.at(10, 10).opacity, 255);
  EXPECT_EQ(image.at(590, 10).opacity, 0);
  EXPECT_EQ(decodePicture(toPng(square, {})).at(380, 10), (Pixel{255, 255, 255, 255}));
}

TEST(Render, StopsWhenItIsCalledOff) {
  scene::Scene page{.width = 100, .height = 100};
  page.text({10, 50}, "a", {});
  const std::atomic<bool> cancelled = true;
  const Context context = Context().withCancel(cancelled);
  EXPECT_EQ(toPng(page, {}, {}, context), std::nullopt);
  EXPECT_FALSE(PdfWriter(Typeface()).addPage(page, context));
}

}  // namespace
}  // namespace unriddle::media
