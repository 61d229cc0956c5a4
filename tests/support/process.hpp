#pragma once

#include <functional>
#include <string>
#include <vector>

#include <sys/types.h>

#include "storage/files.hpp"
#include "support/files.hpp"

namespace sortie::testing {

using Arguments = std::vector<std::string>;

/// The built `sortie`.
std::string program();

/// A child process with its output caught in files. It is ended with this object, if need be.
class Process {
public:
    /// It sees no display but the one named, no speaker, and a data folder of its own.
    explicit Process(Arguments command, const std::string& input = "",
                     const std::string& display = "");
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    void send_signal(int signal) const;
    /// Its exit status, or -1 if a signal ended it.
    int wait();
    std::string output() const { return read_file(folder_.path("output")); }
    std::string errors() const { return read_file(folder_.path("errors")); }

private:
    ScratchFolder folder_;
    pid_t id_ = 0;
};

struct Finished {
    int status = 0;
    std::string output;
    std::string errors;
};

Finished run_sortie(Arguments arguments, const std::string& input = "");

/// Throws if it has not come true after far longer than it could need.
void wait_until(const std::string& what, const std::function<bool()>& is_true);

}  // namespace sortie::testing
