CXXFLAGS += -std=c++20 -g -Wall $(shell pkg-config --cflags multum-window)
LDLIBS += $(shell pkg-config --libs multum-window)
all: part1 part2 samples show check grade
show check: exercises.o
exercises.o: exercises.hpp
