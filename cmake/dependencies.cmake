find_package(Threads REQUIRED)
find_package(hwy REQUIRED)
