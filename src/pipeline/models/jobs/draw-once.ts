import type { Ground } from '../../../builder/accept/ground';
import type { Drawing } from '../../../builder/replies';
import type { Question } from '../../../providers/provider';
import { keepAnswer, recallAnswer } from '../../../store/models/answer-cache';
import { planWith } from '../draw';
import type { JobWork } from '../job-work';

interface Occasion {
  topic: string;
  /** All that the answer rests on. */
  content: string;
  source: Ground['source'];
}

/** Asks for a drawing, unless the same content was drawn before and that drawing still fits the diagram. */
export async function drawOnce<T extends Drawing>(
  question: Question<T>,
  occasion: Occasion,
  work: JobWork,
): Promise<T> {
  const { project, config, models } = work;
  const content = [config.flavor, config.model, question.system, occasion.content].join('\n');
  const fits = (drawing: T): Promise<boolean> => planWith(drawing, occasion.source, work).then(Boolean, () => false);
  const earlier = recallAnswer(project.root, occasion.topic, content, question.answer);
  if (earlier && (await fits(earlier))) return earlier;
  const drawing = await models.build(question);
  keepAnswer(project.root, occasion.topic, content, drawing);
  return drawing;
}
