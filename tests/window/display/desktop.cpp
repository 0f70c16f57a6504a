#include "window/display/desktop.hpp"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <iterator>
#include <sstream>
#include <stdexcept>

namespace multum::test {
namespace {

std::vector<char*> pointers_to(const std::vector<std::string>& strings) {
    std::vector<char*> pointers(strings.size() + 1);
    for (std::size_t i = 0; i < strings.size(); ++i) pointers[i] = const_cast<char*>(strings[i].c_str());
    return pointers;
}

}  // namespace

Process::Process(const std::vector<std::string>& words, const std::vector<std::string>& environment) {
    const std::vector<char*> arguments = pointers_to(words), variables = pointers_to(environment);
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) throw std::runtime_error("cannot make a pipe");
    id_ = fork();
    if (id_ < 0) throw std::runtime_error("cannot start " + words[0]);
    if (id_ == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);  // so that a test that crashes leaves nothing running
        signal(SIGINT, SIG_DFL);           // a shell has it ignored in whatever runs in the background
        dup2(ends[1], STDOUT_FILENO);
        dup2(ends[1], STDERR_FILENO);
        execve(arguments[0], arguments.data(), variables.data());
        _exit(127);
    }
    close(ends[1]);
    output_ = ends[0];
}

Process::~Process() {
    if (!exit_code()) {
        kill(id_, SIGTERM);
        waitpid(id_, nullptr, 0);
    }
    close(output_);
}

std::optional<int> Process::exit_code() {
    int status = 0;
    if (!exit_code_ && waitpid(id_, &status, WNOHANG) == id_) {
        exit_code_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    return exit_code_;
}

std::string Process::read_line() const {
    std::string line;
    for (char c = 0; read(output_, &c, 1) == 1 && c != '\n';) line += c;
    return line;
}

void Process::interrupt() const { kill(id_, SIGINT); }

struct Desktop::Connection {
    std::unique_ptr<Display, int (*)(Display*)> display;
};

Desktop::Desktop() : server_({MULTUM_XVFB, "-displayfd", "1", "-screen", "0", "640x480x24", "-nolisten", "tcp"}) {
    // The server picks a free number, and prints it once it is ready. Warnings may come first.
    while (name_.empty() || name_.find_first_not_of("0123456789") != std::string::npos) {
        if (server_.exit_code()) throw std::runtime_error("Xvfb did not start");
        name_ = server_.read_line();
    }
    name_.insert(0, 1, ':');
    connection_ = std::make_unique<Connection>(Connection{{XOpenDisplay(name_.c_str()), XCloseDisplay}});
    if (!connection_->display) throw std::runtime_error("cannot connect to Xvfb");
}

Desktop::~Desktop() = default;

std::vector<std::string> Desktop::environment() const {
    // SDL's own renderer starts far sooner than one on an emulated OpenGL, and Xlib keeps caches until it exits.
    return {"DISPLAY=" + name_, "SDL_VIDEODRIVER=x11", "SDL_RENDER_DRIVER=software", "SDL_FRAMEBUFFER_ACCELERATION=0",
            "ASAN_OPTIONS=detect_leaks=0"};
}

std::string Desktop::xdotool(const std::string& line) const {
    std::istringstream stream(MULTUM_XDOTOOL " " + line);
    Process tool({std::istream_iterator<std::string>(stream), {}}, environment());
    std::string first = tool.read_line();
    while (!tool.exit_code()) static_cast<void>(tool.read_line());
    return first;
}

Image Desktop::capture(int width, int height) const {
    Display* display = connection_->display.get();
    XImage* screen = XGetImage(display, DefaultRootWindow(display), 0, 0, width, height, AllPlanes, ZPixmap);
    Image image(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const auto channel = [pixel = XGetPixel(screen, x, y)](int shift) {
                return static_cast<std::uint8_t>(pixel >> shift);
            };
            image.at(x, y) = {channel(16), channel(8), channel(0)};
        }
    }
    XDestroyImage(screen);
    return image;
}

}  // namespace multum::test
