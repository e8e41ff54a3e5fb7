import { buildPackage } from '../build';

/** `npm run package` */
export async function run(): Promise<void> {
  await buildPackage();
}
