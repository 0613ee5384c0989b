// Each bound function reads its arguments, releases the GIL and makes one call into the core.
#include "bindings/training.hpp"

PYBIND11_MODULE(LOCALSVM_MODULE, module) {
  using namespace localsvm;
  module.attr("KERNELS") = kKernelNames;
  module.attr("MISSING_MARKERS") = kMissingMarkers;
  module.attr("FOLD_COUNT") = kFoldCount;
  module.attr("FORMAT_VERSION") = kFormatVersion;
  module.attr("MAX_VALIDATED_REGION_SIZE") = kMaxValidatedRegionSize;
  bindings::bind_model(module);
  bindings::bind_training(module);
}
