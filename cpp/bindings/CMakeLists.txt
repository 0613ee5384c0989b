set(PYBIND11_FINDPYTHON ON)
find_package(pybind11 CONFIG REQUIRED)

pybind11_add_module(_cpu NO_EXTRAS cpu.cpp)
target_compile_options(_cpu PRIVATE ${warnings})
install(TARGETS _cpu LIBRARY DESTINATION localsvm/_native COMPONENT python)

foreach(isa IN LISTS LOCALSVM_ISAS)
  pybind11_add_module(_core_${isa} NO_EXTRAS module.cpp)
  target_compile_definitions(_core_${isa} PRIVATE LOCALSVM_MODULE=_core_${isa})
  target_link_libraries(_core_${isa} PRIVATE training_${isa})
  install(TARGETS _core_${isa} LIBRARY DESTINATION localsvm/_native COMPONENT python)
endforeach()
