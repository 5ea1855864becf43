import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["src/generated"] },
  js.configs.recommended,
  typescript.configs.strict,
  // The type checker knows the site's globals.
  { files: ["assets/**"], rules: { "no-undef": "off" } },
  {
    files: ["src/**"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { "@typescript-eslint/explicit-module-boundary-types": "error" },
  },
);
