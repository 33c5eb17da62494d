// What the parts of hanoi._core share: values as Python sees them, and work without the GIL.
#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <chrono>
#include <exception>
#include <optional>
#include <span>

#include "hanoi/budget.hpp"
#include "hanoi/natural.hpp"
#include "hanoi/notation.hpp"
#include "hanoi/puzzle.hpp"
#include "hanoi/solve.hpp"
#include "hanoi/write.hpp"
#include "notation/notation.hpp"

namespace pybind11::detail {

/// Large values go by way of Decimal, because `int` refuses text of more than 4,300 digits.
template <>
struct type_caster<hanoi::Natural> {
    PYBIND11_TYPE_CASTER(hanoi::Natural, const_name("int"));

    bool load(handle number, bool /*convert*/) {
        if (!isinstance<int_>(number)) return false;
        value = PyLong_AsUnsignedLongLong(number.ptr());
        if (PyErr_Occurred() == nullptr) return true;
        PyErr_Clear();
        value = hanoi::Natural::from_decimal(std::string(str(decimal(number))));
        return true;
    }

    static handle cast(const hanoi::Natural& number, return_value_policy /*policy*/,
                       handle /*parent*/) {
        if (const auto small = number.to_uint64()) return int_(*small).release();
        return int_(decimal(str(number.to_string()))).release();
    }

    static object decimal(handle from) { return module_::import("decimal").attr("Decimal")(from); }
};

}  // namespace pybind11::detail

namespace hanoi::python {

namespace py = pybind11;

/// A puzzle with the words that it was given in, which bear on how an answer is read.
struct Described {
    explicit Described(Description given)
        : description(std::move(given)),
          puzzle(description.puzzle()),
          labels(description.peg_labels()) {}

    Description description;
    Puzzle puzzle;
    Labels labels;
};

/// A disk's number, or the name of a piece that has a letter.
inline py::object piece_value(int piece, const Variant* variant) {
    if (variant != nullptr && variant->has_colours()) return py::str(variant->name(piece));
    return py::int_(piece_size(piece, variant));
}

inline py::tuple move_value(const Move& move, const Variant* variant) {
    return py::make_tuple(piece_value(move.disk, variant), move.from, move.to);
}

inline py::list stacks_value(const Position& position) {
    py::list stacks;
    for (const std::vector<int>& stack : position.stacks()) {
        py::list pieces;
        for (const int piece : stack) pieces.append(piece_value(piece, position.variant()));
        stacks.append(pieces);
    }
    return stacks;
}

/// A piece as Python names one, if it does.
using PieceName = std::optional<std::variant<int, std::string>>;

inline std::optional<std::string> name_text(const PieceName& name) {
    if (!name) return std::nullopt;
    const int* number = std::get_if<int>(&*name);
    return number != nullptr ? std::to_string(*number) : std::get<std::string>(*name);
}

/// Lets Ctrl-C stop work that runs without the GIL. What a signal's handler raises stays set on
/// the thread until `without_gil` throws it. Make one with the GIL held.
class Signals {
public:
    /// Runs Python's handlers, at most twenty times a second. Returns whether one has raised.
    bool raised() {
        if (!main_thread_) return false;
        const auto now = std::chrono::steady_clock::now();
        if (now - asked_ < std::chrono::milliseconds(50)) return false;
        const py::gil_scoped_acquire gil;
        if (PyErr_Occurred() != nullptr || PyErr_CheckSignals() != 0) return true;
        asked_ = now;
        return false;
    }

    void throw_if_raised() {
        if (raised()) throw std::runtime_error("interrupted");
    }

private:
    // No other thread is given signals.
    bool main_thread_ = py::module_::import("threading")
                            .attr("main_thread")()
                            .attr("ident")
                            .cast<unsigned long>() == PyThread_get_thread_ident();
    std::chrono::steady_clock::time_point asked_ = std::chrono::steady_clock::now();
};

/// Gathers output, and heeds Ctrl-C at each piece.
class TextSink : public Sink {
public:
    void write(std::string_view piece) override {
        signals_.throw_if_raised();
        text += piece;
    }

    std::string text;

private:
    Signals signals_;
};

inline Budget interruptible(Budget budget = {}) {
    budget.on_progress = [signals = Signals()](const Progress& /*progress*/) mutable {
        return !signals.raised();
    };
    return budget;
}

/// The GIL is not taken back in a destructor: Python ends a daemon thread there, by unwinding it.
template <class Work>
auto without_gil(Work work) {
    std::optional<decltype(work())> result;
    std::exception_ptr failure;
    PyThreadState* const thread = PyEval_SaveThread();
    try {
        result.emplace(work());
    } catch (const std::exception&) {
        failure = std::current_exception();
    }
    PyEval_RestoreThread(thread);
    if (PyErr_Occurred() != nullptr) throw py::error_already_set();
    if (failure) std::rethrow_exception(failure);
    return std::move(*result);
}

/// Reads a Python iterator of `bytes`, for work that runs without the GIL.
class Pieces {
public:
    explicit Pieces(py::handle iterator) : iterator_(iterator) {}

    std::size_t operator()(std::span<char> buffer) {
        if (used_ == piece_.size()) {
            const py::gil_scoped_acquire gil;
            // An error is left set, for `without_gil` to throw.
            const auto next = py::reinterpret_steal<py::object>(
                PyErr_Occurred() == nullptr ? PyIter_Next(iterator_.ptr()) : nullptr);
            if (PyErr_Occurred() != nullptr) throw std::runtime_error("the input failed");
            piece_ = next ? next.cast<std::string>() : "";
            used_ = 0;
        }
        const std::size_t size = piece_.copy(buffer.data(), buffer.size(), used_);
        used_ += size;
        return size;
    }

private:
    py::handle iterator_;
    std::string piece_;
    std::size_t used_ = 0;
};

/// Raises the package's exception for an outcome other than `done`.
inline void require_done(Outcome outcome, const Answer* known = nullptr) {
    if (outcome == Outcome::done) return;
    const py::module_ errors = py::module_::import("hanoi._errors");
    py::object error;
    if (outcome == Outcome::no_solution) {
        error = errors.attr("no_solution")();
    } else {
        const char* resource = outcome == Outcome::out_of_memory ? "memory"
                               : outcome == Outcome::not_proven  ? "proof"
                                                                 : "time";
        const py::object make = errors.attr("out_of_budget");
        error =
            known != nullptr ? make(resource, known->lower_bound, known->moves) : make(resource);
    }
    PyErr_SetObject(py::type::handle_of(error).ptr(), error.ptr());
    throw py::error_already_set();
}

void bind_puzzles(py::module_& core);
void bind_solving(py::module_& core);
void bind_grading(py::module_& core);
void bind_generating(py::module_& core);
void bind_episodes(py::module_& core);
void bind_summary(py::module_& core);
void bind_output(py::module_& core);

}  // namespace hanoi::python
