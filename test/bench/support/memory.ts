import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { DRIVER_IMPORT } from '../../harness/story';

const SAVES = 5000;
const EVERY = 1000;

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc') as () => void;

/** Makes the saves, each with a new text and every other one against the rule, and prints what this thread holds. */
export async function watchMemory(title: string, save: (text: string, warnings: number) => Promise<void>) {
  const sizes: { held: number; resident: number }[] = [];
  for (let done = 1; done <= SAVES; done++) {
    await save(`${done % 2 ? DRIVER_IMPORT : ''}\nexport const page = fetch('/plants/${done}');\n`, done % 2);
    if (done % EVERY !== 0) continue;
    collectGarbage();
    const { heapUsed, external, rss } = process.memoryUsage();
    sizes.push({ held: (heapUsed + external) / 2 ** 20, resident: rss / 2 ** 20 });
  }
  console.log(`${title}, after each ${EVERY} saves:`);
  for (const [name, field] of [
    ['heap and WebAssembly', 'held'],
    ['whole process', 'resident'],
  ] as const) {
    const series = sizes.map((size) => size[field]);
    const growth = series.at(-1)! / series[0]!;
    console.log(
      `  ${name}: ${series.map((size) => size.toFixed(1)).join(', ')} MB; the last is ${growth.toFixed(2)}× the first`,
    );
  }
}
