# A project of its own, since it needs Clang and only the readers. docs/formats.md tells how to run it.
cmake_minimum_required(VERSION 3.28)
project(RpdFuzz LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(root ${PROJECT_SOURCE_DIR}/../..)

find_package(Eigen3 REQUIRED NO_MODULE)
find_package(TBB REQUIRED)
include(${root}/core/io/readers/libraries.cmake)

file(GLOB readers CONFIGURE_DEPENDS ${root}/core/io/readers/*.cpp)
add_executable(read_fuzz read_fuzz.cpp ${readers}
  ${root}/core/base/dataset.cpp ${root}/core/base/huge_pages.cpp ${root}/core/base/tasks.cpp
  ${root}/core/io/csv_cell.cpp ${root}/core/io/text.cpp ${root}/core/io/readers/helpers/channel.cpp
  ${root}/core/io/readers/modules/load_module.cpp ${root}/tests/core/io/readers/sample_files.cpp)
target_include_directories(read_fuzz PRIVATE ${root})
target_link_libraries(read_fuzz PRIVATE Eigen3::Eigen TBB::tbb ${RPD_READER_LIBRARIES})
target_precompile_headers(read_fuzz PRIVATE <algorithm> <filesystem> <format> <functional> <stop_token>)

set(checks -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_compile_options(read_fuzz PRIVATE ${checks} -O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS)
target_link_options(read_fuzz PRIVATE ${checks})
