# The work is done in the libraries, so optimising these further only slows the build.
add_compile_options($<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O1>)

add_library(rpd_cli STATIC console.cpp program.cpp steps.cpp)
target_link_libraries(rpd_cli PUBLIC rpd::options)

add_executable(rpd main.cpp compare.cpp embed.cpp fit.cpp fit_report.cpp hull.cpp info.cpp outliers.cpp score.cpp study.cpp)
target_link_libraries(rpd PRIVATE rpd_cli Boost::headers)

if(TARGET rpd::latent)
  add_subdirectory(embedder)
endif()
