// A model as JSON and named arrays: format 2, which `docs/format.md` specifies.
#pragma once

#include <map>

#include "localsvm/data/errors.hpp"
#include "localsvm/model/model.hpp"

namespace localsvm {

constexpr int kFormatVersion = 2;

struct Document {
  using Array = std::variant<Shared<Matrix>, Shared<Vector>, Shared<Ids>, Shared<Offsets>>;

  std::string header;  ///< {"format": 2, "model": ...}
  std::map<std::string, Array> arrays;

  template <class Stored>
  Shared<Stored> get_array(const std::string& name) const {
    const auto found = arrays.find(name);
    const auto* array =
        found == arrays.end() ? nullptr : std::get_if<Shared<Stored>>(&found->second);
    // A matrix without columns could have any number of rows, at no cost in the file.
    if (array == nullptr || (array->cols() == 0 && array->rows() > 0))
      throw_invalid("The array ", name, " is missing, or has the wrong type or no columns.");
    return *array;
  }
};

Document serialize_model(const Model& model);

/// Returns a model that has passed `validate_model`, or throws std::invalid_argument.
Model deserialize_model(const Document& document);

}  // namespace localsvm
