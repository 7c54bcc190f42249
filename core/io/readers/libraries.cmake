find_package(Boost REQUIRED CONFIG GLOBAL)
find_package(FastFloat REQUIRED GLOBAL)
find_package(liblzf REQUIRED GLOBAL)
find_package(nlohmann_json REQUIRED GLOBAL)
find_package(zlib-ng REQUIRED GLOBAL)
find_library(ZIP_LIBRARY zip REQUIRED)

set(RPD_READER_LIBRARIES
  Boost::headers FastFloat::fast_float liblzf::liblzf nlohmann_json::nlohmann_json zlib-ng::zlib
  ${ZIP_LIBRARY} ${CMAKE_DL_LIBS})
