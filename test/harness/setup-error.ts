/** Something is missing or mistyped. The message says what to do, and is printed without a stack. */
export class SetupError extends Error {
  override name = 'SetupError';
}
