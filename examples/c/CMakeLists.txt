cmake_minimum_required(VERSION 3.25)
project(localsvm_example LANGUAGES C)

find_package(localsvm REQUIRED)
add_executable(predict predict.c)
target_link_libraries(predict PRIVATE localsvm::localsvm)
