cmake_minimum_required(VERSION 3.20)
project(counter C)

set(CMAKE_INSTALL_NAME_DIR /opt/counter)
set(CMAKE_BUILD_WITH_INSTALL_NAME_DIR ON)

add_library(counter SHARED counter.c)
set_target_properties(counter PROPERTIES VERSION 1.2.3 SOVERSION 1)

add_library(Step SHARED step.c step.h)
set_target_properties(Step PROPERTIES FRAMEWORK ON PUBLIC_HEADER step.h)

add_library(plugin MODULE step.c)

add_executable(program main.c)
target_link_libraries(program counter Step)
