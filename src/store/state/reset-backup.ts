import * as z from 'zod';
import { Intent } from '../../model/intent';
import { Memory } from '../../model/memory';
import { Plan } from '../../model/plan';
import { readLocal } from '../local-file';

const BACKUP_FILE = 'before-reset.json';

const Backup = z.object({ plan: Plan, intent: Intent, memory: Memory });
type Backup = z.infer<typeof Backup>;

export function backupFile({ plan, intent, memory }: Backup): Record<string, string> {
  return { [BACKUP_FILE]: JSON.stringify({ version: 1, plan, intent, memory }) };
}

export function readBackup(root: string): Backup | undefined {
  return readLocal(root, BACKUP_FILE, Backup);
}
