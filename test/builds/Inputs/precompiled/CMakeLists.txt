cmake_minimum_required(VERSION 3.16)
project(precompiled C)

add_compile_options(-Wall -Werror)
add_executable(first main.c)
target_precompile_headers(first PRIVATE pch/common.h)
add_executable(second main.c)
target_precompile_headers(second REUSE_FROM first)
