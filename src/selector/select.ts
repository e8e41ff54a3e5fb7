import type { Config } from '../model/config';
import { ModelError, type Question } from '../providers/provider';
import { chainFor, type SelectorId } from './chain';
import { type Answers, menuQuestion, type Menus, nameAnswers } from './menu-question';

export type AskSelector = (id: SelectorId, question: Question<Answers>) => Promise<Answers>;

const RE_ASK_BELOW = 0.6;
const TIMEOUTS_MS: Record<SelectorId, number> = { jev: 5000, meta: 8000, claude: 20_000 };
/** A review of many files is given longer than a turn. */
const MS_PER_CHARACTER = 0.5;

/** The answers of the first selector in the chain that gives any; undefined leaves it to the local one. */
export async function select(
  menus: Menus,
  context: string,
  config: Config,
  ask: AskSelector,
): Promise<Answers | undefined> {
  for (const id of chainFor(config)) {
    const askAt = (effort: Question['effort'], asked: Menus): Promise<Answers | undefined> => {
      const timeoutMs = TIMEOUTS_MS[id] + Math.floor((context.length * MS_PER_CHARACTER) / 1000) * 1000;
      const question = { ...menuQuestion(asked, context), effort, timeoutMs, model: modelFor(id, config) };
      return ask(id, question).then((answers) => nameAnswers(asked, answers), fallThrough);
    };
    const answers = await askAt(id === 'meta' ? 'minimal' : config.deciderEffort, menus);
    if (!answers) continue;
    const unsure = Object.entries(menus).filter(([name]) => (answers[name]?.confidence ?? 0) < RE_ASK_BELOW);
    const second = id === 'meta' && unsure.length > 0 ? await askAt('low', Object.fromEntries(unsure)) : undefined;
    return { ...answers, ...second };
  }
  return undefined;
}

function fallThrough(error: unknown): undefined {
  if (error instanceof ModelError) return undefined;
  throw error;
}

/** A chain has several makers, and `deciderModel` is meant for the one whose model it is. */
function modelFor(id: SelectorId, { deciderModel }: Config): string | undefined {
  const maker = deciderModel?.startsWith('jev') ? 'jev' : deciderModel?.startsWith('muse') ? 'meta' : 'claude';
  return maker === id ? deciderModel : undefined;
}
