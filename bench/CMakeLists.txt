find_package(benchmark REQUIRED)

sortie_module(benchmarks HOT . USES sortie_tools sortie_reference benchmark::benchmark)
target_compile_definitions(sortie_benchmarks_hot PRIVATE
  SORTIE_PLAIN_CONVOY="${PROJECT_SOURCE_DIR}/tests/packs/first-convoy")
add_executable(sortie_bench "${SORTIE_NO_SOURCE}")
target_link_libraries(sortie_bench PRIVATE sortie_benchmarks)

if(SORTIE_WITH_SDL)
  find_package(SDL2 REQUIRED)
  sortie_module(window_benchmarks FOLDERS window USES sortie_gallery SDL2::SDL2)
  add_executable(sortie_window_bench "${SORTIE_NO_SOURCE}")
  target_link_libraries(sortie_window_bench PRIVATE sortie_window_benchmarks)
endif()
