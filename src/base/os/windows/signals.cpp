// Windows reports Ctrl-C, and the closing of the console, by calling a handler on a new thread.
#include "base/os/signals.hpp"

#include <atomic>
#include <csignal>
#include <mutex>

#include "base/os/paths.hpp"
#include "base/os/windows/system.hpp"

namespace hanoi::os {
namespace {

constexpr UINT closed_pipe_status = 128 + 13;  // What a POSIX shell reports for SIGPIPE.

std::recursive_mutex signal_mutex;  // Guards the next three.
const char* unfinished_file = nullptr;
void (*crash_action)() = nullptr;
int holders = 0;
std::atomic<bool> stop_is_held = false;
bool closed_pipe_ends = false;

void clean_up() {
    const std::lock_guard lock(signal_mutex);
    if (unfinished_file != nullptr) remove_file(unfinished_file);
    if (crash_action != nullptr) crash_action();
}

void end_process(UINT status) {
    const std::lock_guard lock(signal_mutex);
    clean_up();
    TerminateProcess(GetCurrentProcess(), status);  // Other threads may be anywhere.
}

BOOL WINAPI on_stop(DWORD /*event*/) {
    {
        const std::lock_guard lock(signal_mutex);
        if (holders == 0) end_process(STATUS_CONTROL_C_EXIT);
        stop_is_held = true;
    }
    Sleep(INFINITE);  // When the console is closing, a return would end the process.
    return TRUE;
}

void on_crash(int signal) {
    clean_up();
    std::raise(signal);  // The handler was reset before this call.
}

void install_handlers() {
    static std::once_flag once;
    std::call_once(once, [] {
        SetConsoleCtrlHandler(on_stop, TRUE);
        for (const int signal : {SIGSEGV, SIGFPE, SIGILL, SIGABRT}) std::signal(signal, on_crash);
    });
}

}  // namespace

void set_output_signals() {
    closed_pipe_ends = true;
    install_handlers();  // Wine's own handler would end an interrupted command with status 0.
}

void end_for_closed_pipe() {
    if (closed_pipe_ends) end_process(closed_pipe_status);
}

void remove_on_signal(const char* path) {
    const std::lock_guard lock(signal_mutex);
    unfinished_file = path;
}

struct HeldSignals::Replaced {
    void (*on_crash)() = nullptr;
};

HeldSignals::HeldSignals(void (*on_crash)()) : replaced_(std::make_unique<Replaced>()) {
    const std::lock_guard lock(signal_mutex);
    ++holders;
    replaced_->on_crash = crash_action;
    if (on_crash != nullptr) crash_action = on_crash;
}

HeldSignals::~HeldSignals() {
    const std::lock_guard lock(signal_mutex);
    crash_action = replaced_->on_crash;
    if (--holders == 0 && stop_is_held) end_process(STATUS_CONTROL_C_EXIT);
}

bool HeldSignals::stop_requested() { return stop_is_held; }

}  // namespace hanoi::os
