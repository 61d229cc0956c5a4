#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

namespace sortie::os {

/// Another program, with pipes to its standard input and output. It ends with this object, and so
/// does all that it has started.
class Child {
public:
    /// `command` is the path of a file, or else a line for the system's shell.
    explicit Child(const std::string& command);
    ~Child();
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;

    std::error_code start_error() const { return start_error_; }

    // These wait for at most a fiftieth of a second, and return false if the pipe is closed.
    /// Takes what was sent off the front. Call it again with the rest.
    bool send(std::string_view& bytes);
    /// Adds what has arrived.
    bool receive(std::string& bytes);

    /// How it ended, such as `exited with status 3`, if it does so within a second.
    std::optional<std::string> await_exit() const;

private:
    struct Handles;
    std::unique_ptr<Handles> handles_;
    std::error_code start_error_;
};

}  // namespace sortie::os
