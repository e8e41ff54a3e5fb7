// From a save to its diagnostic, in the real extension host, in a workspace of 10,000 files.
import { commitAll } from '../harness/repository';
import { copySample } from '../harness/scratch';
import { growSample } from './support/grow-sample';
import { benchInEditor } from './support/in-editor';

const root = growSample(copySample(), 10_000);
commitAll(root);
void benchInEditor('save.ts', root);
