// Tools are found and installed outside the sandbox, where PATH and the network are, and handed in through a variable.
import { requireSandbox } from '../sandbox';
import { SetupError } from '../setup-error';
import type { Editor } from './editor';
import { findBrowser } from './find-browser';
import { findEditor } from './find-editor';

interface Tools {
  editor: Editor;
  browser: string;
  /** A .vsix to install, or a folder to load as an extension under development. */
  extension: string;
}

export async function toolsEnvironment(extension: string): Promise<NodeJS.ProcessEnv> {
  const tools: Tools = { editor: await findEditor('code-server'), browser: await findBrowser(), extension };
  return { SMARTYPANTS_TOOLS: JSON.stringify(tools) };
}

export function givenTools(): Tools {
  requireSandbox();
  if (!process.env.SMARTYPANTS_TOOLS)
    throw new SetupError('A test that needs an editor belongs in test/ui or test/host.');
  return JSON.parse(process.env.SMARTYPANTS_TOOLS) as Tools;
}
