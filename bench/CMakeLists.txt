find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(sortie_bench ${sources})
sortie_configure(sortie_bench)
target_link_libraries(sortie_bench PRIVATE sortie_lab sortie_reference benchmark::benchmark)
