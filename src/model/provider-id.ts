import * as z from 'zod';
import { Flavor } from './config';

/** Whoever can be sent a prompt: every flavor but `local`, and Jev, which only answers menus. */
export const ProviderId = z.enum([...Flavor.exclude(['local']).options, 'jev']);
export type ProviderId = z.infer<typeof ProviderId>;

/** API keys from the editor's secret storage. */
export type Keys = Partial<Record<ProviderId, string>>;
