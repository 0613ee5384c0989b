find_package(benchmark REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)

set(LOCALSVM_BENCHMARK_ISAS "${LOCALSVM_ISAS}" CACHE STRING "The instruction sets to benchmark")

foreach(isa IN LISTS LOCALSVM_BENCHMARK_ISAS)
  foreach(source IN LISTS sources)
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name}_${isa} ${source})
    target_link_libraries(${name}_${isa} PRIVATE training_${isa} benchmark::benchmark_main)
  endforeach()
endforeach()
