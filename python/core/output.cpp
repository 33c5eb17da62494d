// Writing a file, as the command does. All of it holds the GIL, so that no two threads change the
// handlers of signals at once.
#include "base/os/output_file.hpp"
#include "base/os/paths.hpp"
#include "base/words.hpp"
#include "bridge.hpp"

namespace hanoi::python {
namespace {

class Output {
public:
    Output(const std::string& path, const std::vector<std::string>& inputs) : file_(path) {
        for (const std::string& input : inputs) {
            if (os::kind_of(input) != os::PathKind::regular_file) continue;
            const std::optional<os::FileId> id = os::File(input, os::File::Mode::read).id();
            if (id) file_->refuse_input(*id, quote(input));
        }
    }

    void write(std::string_view bytes) {
        file_.value().write(bytes);
        file_->commit();
    }
    void close() { file_.reset(); }

private:
    std::optional<os::OutputFile> file_;
};

}  // namespace

void bind_output(py::module_& core) {
    py::class_<Output>(core, "Output")
        .def(py::init<std::string, std::vector<std::string>>())
        .def("write", &Output::write)
        .def("close", &Output::close);
}

}  // namespace hanoi::python
