/* Predicts from a saved model, for each line of tab-separated values on the standard input.
 *
 *     predict MODEL [OUTPUT] < rows.tsv
 *
 * The fields are the model's columns in order. OUTPUT is a number from localsvm.h, by default 0.
 */
#include <localsvm.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void check_status(localsvm_status status) {
  if (status == LOCALSVM_OK) return;
  fprintf(stderr, "%s\n", localsvm_get_last_error());
  exit(status);
}

int main(int argc, char** argv) {
  localsvm_model* model;
  size_t column_count, result_count, capacity = 0;
  const int output = argc > 2 ? atoi(argv[2]) : LOCALSVM_PREDICTION;
  check_status(localsvm_load(argv[1], &model));
  check_status(localsvm_get_column_count(model, &column_count));
  check_status(localsvm_get_output_count(model, output, &result_count));
  double* values = malloc(column_count * sizeof(double));
  double* results = malloc(result_count * sizeof(double));

  char* line = NULL;
  while (getline(&line, &capacity, stdin) > 0) {
    line[strcspn(line, "\r\n")] = '\0';
    char* rest = line;
    size_t count = 0;
    for (; count < column_count && rest != NULL; ++count)
      check_status(localsvm_parse_value(model, count, strsep(&rest, "\t"), &values[count]));
    if (count < column_count || rest != NULL) {
      fprintf(stderr, "Each line must have %zu fields.\n", column_count);
      exit(LOCALSVM_INVALID_ARGUMENT);
    }
    check_status(localsvm_predict(model, output, values, 1, 1, results));
    for (size_t k = 0; k < result_count; ++k)
      printf("%.17g%c", results[k], k + 1 < result_count ? '\t' : '\n');
  }
  free(line);
  free(results);
  free(values);
  localsvm_free(model);
  return 0;
}
