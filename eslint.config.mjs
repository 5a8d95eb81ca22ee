import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default typescript.config(
  js.configs.recommended,
  {
    files: ["**/*.ts"],
    extends: typescript.configs.strictTypeChecked,
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
    },
  },
  {
    files: ["app/web/imports.js"],
    languageOptions: {
      globals: { addToLibrary: false, Module: false, HEAPU8: false, UTF8ToString: false, stringToNewUTF8: false },
    },
  },
  { files: ["tests/web/**"], languageOptions: { globals: { ...globals.node, ...globals.browser, plumbline: false } } },
);
