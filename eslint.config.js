import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/"] },
  js.configs.recommended,
  {
    files: [
      "examples/bots/*.mjs",
      "bench/**/*.js",
      "*/src/test/js/*.js",
      "client-js/{bin,tools,test}/**/*.js",
      "examples/studio/start.js",
      "examples/studio/backend/*.js",
    ],
    languageOptions: { globals: globals.node },
  },
  {
    files: ["**/resources/{web,new-game}/**/*.js", "client-js/src/*.js", "examples/studio/public/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-var": "error",
      "max-lines": ["error", 300],
      // Users' text stays text.
      "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "insertAdjacentHTML" }],
      "no-restricted-syntax": [
        "error",
        { selector: "TemplateElement[value.raw=/dangerouslySetInnerHTML/]", message: "Build elements instead." },
      ],
    },
  },
];
