CXXFLAGS += -std=c++20 $(shell pkg-config --cflags $(PACKAGE))
LDLIBS += $(shell pkg-config --libs $(PACKAGE))
PACKAGE = multum

program: program.cpp
