include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME c_api)

# Programs link the first build. glibc's loader replaces it at run time by the best one under
# glibc-hwcaps that the processor supports, which is the one that Python loads too.
list(GET LOCALSVM_ISAS 0 linked_isa)
foreach(isa IN LISTS LOCALSVM_ISAS)
  set(target localsvm_${isa})
  set(subdirectory glibc-hwcaps/x86-64-${isa})
  if(isa STREQUAL linked_isa)
    set(target localsvm)
    set(subdirectory .)
  endif()
  add_library(${target} SHARED localsvm.cpp)
  target_link_libraries(${target} PRIVATE inference_${isa})
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME localsvm SOVERSION ${PROJECT_VERSION_MAJOR} WINDOWS_EXPORT_ALL_SYMBOLS ON
    LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${subdirectory})
  if(isa STREQUAL linked_isa)
    install(TARGETS ${target} EXPORT localsvm)
  else()
    install(TARGETS ${target} LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/${subdirectory} NAMELINK_SKIP)
    add_dependencies(localsvm ${target})
  endif()
endforeach()

add_library(localsvm::localsvm ALIAS localsvm)
target_include_directories(localsvm INTERFACE
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set(package_directory ${CMAKE_INSTALL_LIBDIR}/cmake/localsvm)
write_basic_package_version_file(localsvmConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES localsvm.h TYPE INCLUDE)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/localsvmConfigVersion.cmake DESTINATION ${package_directory})
install(EXPORT localsvm NAMESPACE localsvm:: FILE localsvmConfig.cmake DESTINATION ${package_directory})
