#include <chrono>
#include <filesystem>
#include <iostream>

#include <gmock/gmock.h>

#include "storage/files.hpp"
#include "support/media.hpp"
#include "support/process.hpp"
#include "support/yard.hpp"

namespace sortie::testing {
namespace {

std::string repeated(const std::string& part, std::size_t bytes) {
    std::string text;
    text.reserve(bytes + part.size());
    while (text.size() < bytes) text += part;
    return text;
}

/// The program has 1 GB of address space. Times are printed for the reader, and decide nothing.
class Oversized : public ::testing::Test {
protected:
    void SetUp() override {
#ifdef SORTIE_SANITIZE
        GTEST_SKIP() << "AddressSanitizer reserves far more address space than the cap";
#endif
    }

    static void expect_refusal(const Arguments& arguments, const std::string& cause,
                               const std::string& input = "") {
        Arguments command{"prlimit", "--as=" + std::to_string(1024 * megabyte), program()};
        command.insert(command.end(), arguments.begin(), arguments.end());
        Process process(command, input);
        const auto start = std::chrono::steady_clock::now();
        EXPECT_NE(process.wait(), -1) << cause;
        const std::chrono::duration<double, std::milli> taken =
            std::chrono::steady_clock::now() - start;
        const std::string said = process.output() + process.errors();
        EXPECT_THAT(said.substr(0, 20'000), ::testing::HasSubstr(cause));
        std::cout << static_cast<int>(taken.count()) << " ms: " << arguments.front() << ", "
                  << cause << '\n';
    }

    /// It takes no room on the disk.
    std::string four_gigabytes(const std::string& name) const {
        std::string path = folder.write(name, "");
        std::filesystem::resize_file(path, 4096 * std::uintmax_t{megabyte});
        return path;
    }

    void expect_pack_refusal(const std::string& text, const std::string& cause) const {
        expect_refusal({"check", folder.write("one-file.toml", text)}, cause);
    }

    ScratchFolder folder;
};

TEST_F(Oversized, Packs) {
    constexpr std::size_t nearly_all = 8 * megabyte - 4'000;
    expect_refusal({"check", four_gigabytes("huge.toml")}, "8 MB");
    expect_pack_refusal("a = " + repeated("[", nearly_all), "32 deep");
    expect_pack_refusal("a = " + repeated("{a=", nearly_all), "32 deep");
    expect_pack_refusal(repeated("a.", nearly_all) + "a = 1", "32 deep");
    expect_pack_refusal("a = [" + repeated("1,", nearly_all) + "]", "1000000 values");
    expect_pack_refusal(repeated("[[a]]\n", nearly_all), "100000 headings");
    expect_pack_refusal(replaced(yard_pack, "  . . . .\n",
                                 repeated(repeated(".", 2'000) + "\n", nearly_all - 4'000)),
                        "16");
    expect_pack_refusal(replaced(yard_pack, "expect it hp 1\n", repeated("undo\n", nearly_all)),
                        "200000 steps");
}

TEST_F(Oversized, Pictures) {
    const auto pack_with = [](const std::string& art) {
        return replaced(yard_pack, "[units.hero]\n", "[units.hero]\nart = \"" + art + "\"\n");
    };
    // Its header claims 1,048,576 pixels a side, which would be 4 TB.
    folder.write("vast.png",
                 plain_png(1, 1, 0).replace(16, 8, std::string("\0\x10\0\0\0\x10\0\0", 8)));
    expect_pack_refusal(pack_with("vast.png"), "4096 a side");
    four_gigabytes("huge.png");
    expect_pack_refusal(pack_with("huge.png"), "32 MB");
    folder.write("long.svg", svg_with(repeated("<g>", 8 * megabyte)));
    expect_pack_refusal(pack_with("long.svg"), "8 MB");
    folder.write("deep.svg",
                 svg_with(repeated("<g>", 3 * megabyte) + repeated("</g>", 4 * megabyte)));
    expect_pack_refusal(pack_with("deep.svg"), "200 deep");
}

TEST_F(Oversized, SavesAndShards) {
    for (const std::string command : {"replay", "merge"}) {
        expect_refusal({command, four_gigabytes("huge.json")}, " MB");
        expect_refusal({command, folder.write("deep.json", repeated("[", 31 * megabyte))},
                       "32 deep");
        expect_refusal(
            {command, folder.write("wide.json", "[" + repeated("1,", 31 * megabyte) + "1]")},
            "values");
    }
}

TEST_F(Oversized, Lines) {
    expect_refusal({"serve"}, "longer than", repeated("x", 100 * megabyte));
    expect_refusal({"serve"}, "32 deep", repeated("{\"a\":", 60 * megabyte));
    expect_refusal({"serve"}, "values", "[" + repeated("1,", 60 * megabyte) + "1]");
    expect_refusal({"play", "quarry-beacon", "--text"}, "longer than",
                   repeated("x", 20 * megabyte));
}

}  // namespace
}  // namespace sortie::testing
