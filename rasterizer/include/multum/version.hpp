#pragma once

/// A program written for one version builds with every later one that has the same major number.
#define MULTUM_VERSION_MAJOR 1
#define MULTUM_VERSION_MINOR 1
#define MULTUM_VERSION_PATCH 0

/// The three as one string literal, with dots between them.
#define MULTUM_VERSION_STRING MULTUM_DETAIL_DOTTED(MULTUM_VERSION_MAJOR, MULTUM_VERSION_MINOR, MULTUM_VERSION_PATCH)

// It takes two steps to quote a macro's value and not its name.
#define MULTUM_DETAIL_DOTTED(a, b, c) MULTUM_DETAIL_QUOTED(a) "." MULTUM_DETAIL_QUOTED(b) "." MULTUM_DETAIL_QUOTED(c)
#define MULTUM_DETAIL_QUOTED(number) #number
