/* Inference from a saved localsvm model, without Python. `docs/c-api.md` has an example.
 *
 * A loaded model is immutable, and any number of threads may use it at once. Text is UTF-8, and a
 * returned string is valid until its model is freed. No function throws or aborts on bad input.
 */
#ifndef LOCALSVM_H
#define LOCALSVM_H

#include <stddef.h>

#if defined(_WIN32)
#define LOCALSVM_API /* CMake exports every symbol. */
#else
#define LOCALSVM_API __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct localsvm_model localsvm_model;

typedef enum localsvm_status {
  LOCALSVM_OK = 0,
  LOCALSVM_INVALID_ARGUMENT = 1,
  LOCALSVM_IO_ERROR = 2,      /* The file cannot be read. */
  LOCALSVM_INVALID_MODEL = 3, /* It is damaged, or has another format. */
  LOCALSVM_OUT_OF_MEMORY = 4,
  LOCALSVM_INTERNAL_ERROR = 5
} localsvm_status;

/* How `localsvm_predict` takes a column's values. NaN is a missing value in each. */
typedef enum localsvm_column_type {
  LOCALSVM_NUMBER = 0,
  LOCALSVM_DURATION = 1, /* Seconds. */
  LOCALSVM_DATE = 2,     /* Seconds since 1970: UTC with a `time_zone`, else local time. */
  LOCALSVM_CATEGORY = 3, /* The index of a level. `level_count` stands for an unseen level. */
  LOCALSVM_EMPTY = 4     /* It had no value in training, and is ignored. */
} localsvm_column_type;

typedef struct localsvm_column {
  const char* name; /* After a fit on an array, the column's index. */
  localsvm_column_type type;
  size_t level_count;
  const char* time_zone; /* Empty unless the column's times were zone-aware. */
} localsvm_column;

/* The values of the parameter `output`. */
enum {
  LOCALSVM_PREDICTION = 0,    /* `predict`. For a classifier, the index of the class. */
  LOCALSVM_SCORES = 1,        /* `decision_function` */
  LOCALSVM_PROBABILITIES = 2, /* `predict_proba` */
  LOCALSVM_QUANTILES = 3,     /* `predict_quantiles` */
  LOCALSVM_DEVIATION = 4      /* The deviation of `predict(X, return_std=True)`. */
};

/* The message of the calling thread's last failed call. It is valid until the next one. */
LOCALSVM_API const char* localsvm_get_last_error(void);

/* Opens a file that `save` wrote, or its bytes. On failure, `*model` is NULL. */
LOCALSVM_API localsvm_status localsvm_load(const char* path, localsvm_model** model);
LOCALSVM_API localsvm_status localsvm_load_buffer(const void* bytes, size_t size,
                                                  localsvm_model** model);

/* `model` may be NULL. */
LOCALSVM_API void localsvm_free(localsvm_model* model);

LOCALSVM_API localsvm_status localsvm_get_column_count(const localsvm_model* model, size_t* count);
LOCALSVM_API localsvm_status localsvm_get_column(const localsvm_model* model, size_t column_index,
                                                 localsvm_column* column);

/* The text of a level. It is NULL for the level of missing values. */
LOCALSVM_API localsvm_status localsvm_get_level(const localsvm_model* model, size_t column_index,
                                                size_t level_index, const char** text);

/* Converts text to the value that `localsvm_predict` takes: a level, a decimal number, "true" or
 * "false", seconds of a duration, or an ISO 8601 date or time. NULL and blank text are missing. */
LOCALSVM_API localsvm_status localsvm_parse_value(const localsvm_model* model, size_t column_index,
                                                  const char* text, double* value);

/* The results for each row. It fails if the model does not provide that `output`. */
LOCALSVM_API localsvm_status localsvm_get_output_count(const localsvm_model* model, int output,
                                                       size_t* count);

/* The label of a classifier's class, or the level of a quantile. */
LOCALSVM_API localsvm_status localsvm_get_output_name(const localsvm_model* model, size_t index,
                                                      const char** name);

/* Reads row_count x columns `values` and writes row_count x outputs `results`, both row-major. It
 * uses up to `thread_count` threads, the caller's included, which never changes a result. */
LOCALSVM_API localsvm_status localsvm_predict(const localsvm_model* model, int output,
                                              const double* values, size_t row_count,
                                              int thread_count, double* results);

#ifdef __cplusplus
}
#endif

#endif
