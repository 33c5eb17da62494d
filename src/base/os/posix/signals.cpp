#include "base/os/signals.hpp"

#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <map>

namespace hanoi::os {
namespace {

using Handler = void (*)(int);

constexpr std::array stop_signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};
constexpr std::array fatal_signals{SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGPIPE, SIGXCPU};

std::atomic<int> held_signal = 0;
std::atomic<const char*> unfinished_file = nullptr;
std::atomic<void (*)()> crash_action = nullptr;

void hold(int signal) { held_signal = signal; }

void clean_up_and_raise(int signal) {
    std::signal(signal, SIG_DFL);
    if (const char* path = unfinished_file.load()) unlink(path);
    if (const auto action = crash_action.load()) action();
    std::raise(signal);
}

struct sigaction action_for(int signal) {
    struct sigaction action{};
    sigaction(signal, nullptr, &action);
    return action;
}

void install(int signal, Handler handler) {
    struct sigaction action{};
    action.sa_handler = handler;
    sigaction(signal, &action, nullptr);
}

/// A signal that is ignored, or that a sanitizer handles, stays so.
template <class Signals>
void clean_up_on(const Signals& signals) {
    for (const int signal : signals) {
        if (action_for(signal).sa_handler == SIG_DFL) install(signal, clean_up_and_raise);
    }
}

}  // namespace

void set_output_signals() {
    install(SIGPIPE, SIG_DFL);
    install(SIGXFSZ, SIG_IGN);
    clean_up_on(stop_signals);
    clean_up_on(fatal_signals);
}

void remove_on_signal(const char* path) { unfinished_file = path; }

struct HeldSignals::Replaced {
    std::map<int, struct sigaction> actions;
    void (*on_crash)() = nullptr;
};

HeldSignals::HeldSignals(void (*on_crash)()) : replaced_(std::make_unique<Replaced>()) {
    replaced_->on_crash =
        on_crash != nullptr ? crash_action.exchange(on_crash) : crash_action.load();
    for (const int signal : stop_signals) {
        const struct sigaction old = action_for(signal);
        if (old.sa_handler == SIG_IGN) continue;
        replaced_->actions[signal] = old;
        install(signal, hold);
    }
}

HeldSignals::~HeldSignals() {
    crash_action = replaced_->on_crash;
    for (const auto& [signal, old] : replaced_->actions) sigaction(signal, &old, nullptr);
    if (const int signal = held_signal.exchange(0)) std::raise(signal);
}

bool HeldSignals::stop_requested() { return held_signal != 0; }

}  // namespace hanoi::os
