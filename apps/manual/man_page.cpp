#include <algorithm>

#include "core/format.h"
#include "manual/reference.h"
#include "unriddle/api/table.h"
#include "unriddle/core/encoding.h"

namespace unriddle::manual {
namespace {

/// One line of text that troff will not take for a request, and whose marks can be pasted into a shell.
std::string forTroff(std::string_view text) {
  std::string line = text.starts_with('.') ? "\\&" : "";
  while (!text.empty()) {
    const char32_t point = takeCodePoint(text);
    if (point == '-') {
      line += "\\-";
    } else if (point == '\\') {
      line += "\\e";
    } else if (point == '\'') {
      line += "\\(aq";
    } else if (point >= 0x80) {
      formatTo(line, "\\[u{:04X}]", std::uint32_t{point});
    } else {
      line += static_cast<char>(point);
    }
  }
  return line;
}

std::string asParagraphs(const cli::Definitions& terms) {
  std::string text;
  for (const auto& [term, meaning] : terms)
    formatTo(text, ".TP\n\\fB{}\\fR\n{}\n", forTroff(term), forTroff(meaning));
  return text;
}

constexpr std::string_view kOpening = R"(.nh
.ad l
.SH NAME
unriddle \- solve, prove, explain, grade, generate and print classic puzzles
.SH SYNOPSIS
\fBunriddle\fR \fIPUZZLE VERB\fR [\fIINPUT\fR...] [\fIOPTIONS\fR]
.SH DESCRIPTION
An input is a file, \fB\-\fR or nothing for standard input, or the puzzle itself where it has a one\-line form.
Formats are recognised by content.
A terminal gets drawn boards, and a pipe gets plain lines, in the order of the input.
Cells are named \fBr3c7\fR, from 1 at the top left.
.SH OPTIONS
Every command but \fBserve\fR takes these.
)";

constexpr std::string_view kClosing = R"(.SH EXIT STATUS
The first that applies: 4, a file could not be read or written; 2, bad usage or an unreadable puzzle;
3, a timeout; 1, some answer is "no"; 0 otherwise.
.SH ENVIRONMENT
.TP
.B NO_COLOR
Turns colour off.
.TP
.B UNRIDDLE_ISA
\fBbaseline\fR or \fBavx2\fR forces lower vector instructions than the processor has.
.SH SEE ALSO
The manual is in \fIshare/doc/unriddle\fR, below the prefix that unriddle was installed in.
)";

}  // namespace

std::string asManPage(const Reference& reference) {
  std::string page = format(".TH UNRIDDLE 1 \"\" \"unriddle {}\" \"User Commands\"\n{}{}", api::version(),
                            kOpening, asParagraphs(reference.commonTerms));
  for (const Chapter& chapter : reference.chapters) {
    std::string heading = chapter.name;
    std::ranges::transform(heading, heading.begin(), [](char letter) { return letter - 'a' + 'A'; });
    formatTo(page, ".SH {}\n{}.\n", heading, forTroff(chapter.summary));
    for (const Command& command : chapter.commands) {
      formatTo(page, ".SS {}\n{}.\n{}.PP\nExample: {}\n", forTroff(command.usage), forTroff(command.summary),
               asParagraphs(command.terms), forTroff(command.example));
    }
  }
  return page + std::string(kClosing);
}

}  // namespace unriddle::manual
