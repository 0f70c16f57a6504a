CXXFLAGS += -std=c++20 -g -Wall $(shell pkg-config --cflags multum-window)
LDLIBS += $(shell pkg-config --libs multum-textbook multum-window)
LINK.o = $(LINK.cc)
all: part1 part2 samples show check grade
show check: rasterizer.o exercises.o
show: show.o course_pictures.o
check: check.o course_exam.o course_geometry.o course_pixels.o course_shading.o
exercises.o: exercises.hpp
