// Paths are from the root of the repository, where .ci/browser runs the linter.

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  {
    files: ["sim-cli/web/**/*.js"],
    rules: {
      // Each of these would read a user's name as markup.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  { files: ["tests/browser/**/*.js"], languageOptions: { globals: globals.node } },
];
