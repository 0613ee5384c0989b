// Tells which builds of the core this processor can run, before any of them is loaded.
#include <pybind11/pybind11.h>

PYBIND11_MODULE(_cpu, module) {
  pybind11::list isas;
  isas.append("baseline");
#if defined(__x86_64__)
  // Each level is every feature that its -march flag enables, and the system's support for them.
  if (__builtin_cpu_supports("x86-64-v3")) isas.append("v3");
  if (__builtin_cpu_supports("x86-64-v4")) isas.append("v4");
#endif
  module.attr("SUPPORTED_ISAS") = isas;
}
