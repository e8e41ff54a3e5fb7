/** Says whether the time is up. It must be up on the processor too, so that a busy or sleeping machine loses no file. */
export function timeLimit(milliseconds: number): () => boolean {
  const deadline = Date.now() + milliseconds;
  const start = process.cpuUsage();
  return () => Date.now() > deadline && process.cpuUsage(start).user / 1000 > milliseconds;
}
