#pragma once

#include <string>

#include "core/text.hpp"
#include "support/process.hpp"

namespace sortie::testing {

/// A private X server of 1280x720, and real input events for it.
class XServer {
public:
    XServer() {
        wait_until("Xvfb", [&] { return server_.output().ends_with('\n'); });
    }

    std::string display() const { return ":" + std::string(trimmed(server_.output())); }

    bool xdotool(Arguments arguments) const {
        arguments.insert(arguments.begin(), "xdotool");
        return Process(std::move(arguments), "", display()).wait() == 0;
    }

private:
    Process server_{{"Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24"}};
};

}  // namespace sortie::testing
