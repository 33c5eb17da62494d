// How a program ends when it is interrupted. Only `set_output_signals` changes the process for
// good, so only our own programs call it.
#pragma once

#include <memory>

namespace hanoi::os {

/// A reader that leaves a pipe then ends the program quietly, and a file past the process's size
/// limit is an error like a full disk. It also lets a signal do the cleaning up that is asked for
/// below.
void set_output_signals();

/// Removes this file if a signal ends the process. The text must live until a call with null.
void remove_on_signal(const char* path);

/// While it lives, a request to stop, such as Ctrl-C, is only noted. It takes effect afterwards.
class HeldSignals {
public:
    /// `on_crash`, if given, runs before a signal that cannot wait ends the process.
    explicit HeldSignals(void (*on_crash)() = nullptr);
    HeldSignals(const HeldSignals&) = delete;
    HeldSignals& operator=(const HeldSignals&) = delete;
    ~HeldSignals();

    [[nodiscard]] static bool stop_requested();

private:
    struct Replaced;
    std::unique_ptr<Replaced> replaced_;
};

}  // namespace hanoi::os
