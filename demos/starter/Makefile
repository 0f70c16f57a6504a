CXXFLAGS += -std=c++20 -g -Wall $(shell pkg-config --cflags multum-window)
LDLIBS += $(shell pkg-config --libs multum-textbook multum-window)
all: part1 part2 samples show check grade
show check: rasterizer.o exercises.o
show: course_pictures.o
check: course_exam.o course_geometry.o course_pixels.o course_shading.o
exercises.o: exercises.hpp
