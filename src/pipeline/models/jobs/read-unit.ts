import { excerptOf } from '../../../builder/evidence/excerpts';
import { keyFilesFirst } from '../../../builder/evidence/key-files';
import { readerQuestion } from '../../../builder/questions';
import type { UnitReading } from '../../../builder/replies';
import type { DesignNode } from '../../../model/design';
import { ownerOf } from '../../../model/tree';
import { isQuiet } from '../../../scan/source/quiet-paths';
import { keepAnswer, recallAnswer } from '../../../store/models/answer-cache';
import type { JobWork } from '../job-work';
import { readShareable, shareableFiles } from '../shareable';

const FILES_SHOWN = 10;
const FILES_LISTED = 60;
const CHARACTERS_PER_FILE = 3500;

/** A model's report on one unit's key files; undefined if it has none to show. The same text is never paid for twice. */
export async function readUnit(
  unit: DesignNode,
  units: readonly DesignNode[],
  work: JobWork,
): Promise<UnitReading | undefined> {
  const { project, config, models } = work;
  const { index } = await project.codebase.current();
  const own = shareableFiles(work, unit.paths).filter(
    // Units may share their code, or lie inside one another.
    (file) => index.has(file) && !isQuiet(file) && ownerOf([unit, ...units], file) === unit,
  );
  const files = keyFilesFirst(own, index);
  const excerpts = files.slice(0, FILES_SHOWN).flatMap((file) => {
    const text = readShareable(work, file);
    return text === undefined ? [] : excerptOf(file, text, CHARACTERS_PER_FILE, index.get(file)?.facts ?? []);
  });
  if (excerpts.length === 0) return undefined;

  const question = readerQuestion(unit, files.slice(0, FILES_LISTED), excerpts.join('\n\n'));
  const [topic, content] = [
    `read ${unit.id}`,
    [config.flavor, config.model, question.system, question.prompt].join('\n'),
  ];
  const reading = recallAnswer(project.root, topic, content, question.answer) ?? (await models.build(question));
  keepAnswer(project.root, topic, content, reading);
  return reading;
}
