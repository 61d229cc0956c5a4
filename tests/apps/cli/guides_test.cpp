#include <filesystem>
#include <span>

#include <gmock/gmock.h>

#include "base/text.hpp"
#include "support/process.hpp"

// Follows the guides as a reader would, block by block:
//   toml     is saved under the path in its first line, a comment
//   diff     changes the file in its `---` line
//   console  runs each `$` line. What it prints must be the lines below, where `...` stands for any

namespace sortie::testing {
namespace {

using Lines = std::span<const std::string_view>;

bool shows(Lines shown, Lines printed) {
    if (shown.empty()) return printed.empty();
    if (shown.front() == "...")
        return shows(shown.subspan(1), printed) ||
               (!printed.empty() && shows(shown, printed.subspan(1)));
    return !printed.empty() && trimmed(shown.front()) == trimmed(printed.front()) &&
           shows(shown.subspan(1), printed.subspan(1));
}

/// Up to the first line that starts so.
Lines lines_before(Lines lines, std::string_view start) {
    std::size_t count = 0;
    while (count < lines.size() && !lines[count].starts_with(start)) ++count;
    return lines.first(count);
}

class GuideReader {
public:
    /// Returns how many commands it ran.
    int follow(const std::string& guide) {
        const std::string text = read_file(test_file("../docs/" + guide));
        const std::vector<std::string_view> lines = split_lines(text);
        for (std::size_t at = 0; at < lines.size(); ++at) {
            if (!lines[at].starts_with("```")) continue;
            SCOPED_TRACE(guide + ":" + std::to_string(at + 1));
            const Lines block = lines_before(Lines(lines).subspan(at + 1), "```");
            follow_block(lines[at].substr(3), block);
            at += block.size() + 1;
        }
        return commands_;
    }

private:
    void follow_block(std::string_view language, Lines block) {
        if (language == "toml") return save(block);
        if (language == "diff") return change(block);
        ASSERT_EQ(language, "console");
        while (!block.empty()) {
            const Lines shown = lines_before(block.subspan(1), "$ ");
            run(std::string(block.front().substr(2)), shown);
            block = block.subspan(1 + shown.size());
        }
    }

    void save(Lines block) {
        ASSERT_TRUE(block.front().starts_with("# ") && block.front().ends_with(".toml"));
        std::string text;
        for (const std::string_view line : block) text.append(line) += '\n';
        folder_.write(std::string(block.front().substr(2)), text);
    }

    void change(Lines block) {
        const std::string path(block.front().substr(std::string_view("--- ").size()));
        std::string before;
        std::string after;
        for (const std::string_view line : block.subspan(1)) {
            if (!line.starts_with('+')) before.append(line.substr(1)) += '\n';
            if (!line.starts_with('-')) after.append(line.substr(1)) += '\n';
        }
        folder_.write(path, replaced(read_file(folder_.path(path)), before, after));
    }

    void run(const std::string& command, Lines shown) {
        ++commands_;
        Process shell({"sh", "-c", R"(cd "$1" && PATH="$2:$PATH" && eval "$3" 2>&1)", "sh",
                       folder_.path(), std::filesystem::path(program()).parent_path(), command});
        const int status = shell.wait();
        const std::string output = shell.output();
        const bool shows_error = std::any_of(shown.begin(), shown.end(), [](std::string_view line) {
            return line.find(": error: ") != std::string_view::npos;
        });
        EXPECT_EQ(status, shows_error ? 1 : 0) << command << "\n" << output;
        EXPECT_TRUE(shown.empty() || shows(shown, split_lines(output))) << command << " printed:\n"
                                                                        << output;
    }

    ScratchFolder folder_;
    int commands_ = 0;
};

TEST(Guides, MakeYourOwnGame) { EXPECT_GE(GuideReader().follow("make-a-game.md"), 5); }

TEST(Guides, FromARulesBriefToACheckedPack) {
    EXPECT_GE(GuideReader().follow("from-a-brief.md"), 3);
}

}  // namespace
}  // namespace sortie::testing
