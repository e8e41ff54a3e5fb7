// The build puts this in place of the `module` that tree-sitter imports dynamically. A native dynamic import would
// start Node's loader of ES modules, and fails outright in a bundle that was loaded from compiled code.
export { createRequire } from 'node:module';
