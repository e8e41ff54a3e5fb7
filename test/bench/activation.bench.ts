// How long activation takes in the real extension host.
import { copySample } from '../harness/scratch';
import { benchInEditor } from './support/in-editor';

void benchInEditor('activation.ts', copySample());
