find_package(GTest REQUIRED)
include(GoogleTest)

list(GET LOCALSVM_ISAS 0 isa)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp)

add_executable(unit_tests ${sources})
target_include_directories(unit_tests PRIVATE .)
target_link_libraries(unit_tests PRIVATE training_${isa} GTest::gtest_main)
target_precompile_headers(unit_tests PRIVATE random_data.hpp)
gtest_discover_tests(unit_tests DISCOVERY_MODE PRE_TEST)
