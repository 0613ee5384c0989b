"""How far the test error depends on `random_state`."""

import numpy as np

from localsvm import LocalizedSVR
from measure import load, parser_for, print_header, print_row, regression_files, rms

parser = parser_for(__doc__)
parser.add_argument("--effort", default="balanced")
options = parser.parse_args()
print_header("set", "least error", "median", "most", "median RMSE")
for path in regression_files(options.data_directory, options.sets):
    X, y, X_test, y_test = load(path)
    models = (LocalizedSVR(effort=options.effort, random_state=seed) for seed in range(5))
    errors = [rms(model.fit(X, y).predict(X_test) - y_test) for model in models]
    print_row(path.stem, *np.quantile(errors, [0, 0.5, 1]) / y.std(), np.median(errors))
