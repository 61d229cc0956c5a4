#pragma once

#include <cstdint>
#include <cstring>
#include <stdexcept>
#include <string>

#include "base/text.hpp"
#include "support/process.hpp"

namespace sortie::testing {

/// A private X server of 1280x720, and real input events for it.
class XServer {
public:
    /// Given a folder, it keeps its screen there, for `shows` to look at.
    explicit XServer(const std::string& folder = "") : folder_(folder), server_(command(folder)) {
        wait_until("Xvfb", [&] { return server_.output().ends_with('\n'); });
    }

    std::string display() const { return ":" + std::string(trimmed(server_.output())); }

    bool xdotool(Arguments arguments) const {
        arguments.insert(arguments.begin(), "xdotool");
        return Process(std::move(arguments), "", display()).wait() == 0;
    }

    /// By its name in XKB, such as `de`.
    void set_layout(const std::string& layout) const {
        // The first key that is sent brings in a keyboard with a layout of its own.
        xdotool({"key", "shift"});
        if (Process({"setxkbmap", layout}, "", display()).wait() != 0)
            throw std::runtime_error("setxkbmap failed");
    }

    /// Waits for a visible window whose title matches this regular expression.
    void wait_for_window(const std::string& title) const {
        wait_until("a window called " + title, [&] {
            return xdotool({"search", "--onlyvisible", "--name", title});
        });
    }

    /// Whether eight pixels in a row are of this colour, which is 0xRRGGBB.
    bool shows(std::uint32_t colour) const {
        const std::string screen = read_file(folder_ + "/Xvfb_screen0");
        int in_a_row = 0;
        for (std::size_t at = 0; at + 4 <= screen.size() && in_a_row < 8; at += 4) {
            std::uint32_t pixel = 0;
            std::memcpy(&pixel, screen.data() + at, 4);
            in_a_row = (pixel & 0xffffffU) == colour ? in_a_row + 1 : 0;
        }
        return in_a_row == 8;
    }

private:
    static Arguments command(const std::string& folder) {
        Arguments words{"Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24"};
        if (!folder.empty()) words.insert(words.end(), {"-fbdir", folder});
        return words;
    }

    std::string folder_;
    Process server_;
};

}  // namespace sortie::testing
