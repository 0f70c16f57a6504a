#pragma once

#ifndef _WIN32
#include <csignal>
#include <initializer_list>
#endif

namespace multum::detail {

/// While one of these lives, its thread does not take Ctrl-C and the like, which wait unless another thread takes them.
/// A thread that it starts meanwhile never takes them.
class SignalsHeld {
#ifndef _WIN32
public:
    SignalsHeld() {
        sigset_t held;
        sigemptyset(&held);
        for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXFSZ}) sigaddset(&held, signal);
        pthread_sigmask(SIG_BLOCK, &held, &before_);
    }
    SignalsHeld(const SignalsHeld&) = delete;
    SignalsHeld& operator=(const SignalsHeld&) = delete;
    ~SignalsHeld() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

private:
    sigset_t before_ = {};
#endif
};

}  // namespace multum::detail
