find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(sortie_bench ${sources})
sortie_configure(sortie_bench)
target_link_libraries(sortie_bench PRIVATE sortie_lab sortie_reference benchmark::benchmark)

if(SORTIE_WITH_SDL)
  find_package(SDL2 REQUIRED)
  add_executable(sortie_window_bench window/main.cpp)
  sortie_configure(sortie_window_bench)
  target_link_libraries(sortie_window_bench PRIVATE sortie_game SDL2::SDL2)
endif()
