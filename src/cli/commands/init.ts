import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import type { Host } from '../../hosts/host';
import { hostById, HOSTS } from '../../hosts/hosts';
import { applyChanges, type FileChange } from '../../hosts/settings/settings-files';
import { agentsInUse, changesToConnect, changesToDisconnect, connectedAgents } from '../../pipeline/agents/connection';
import { installRuntime } from '../../pipeline/agents/runtime';
import { type AddCommand, currentProject, switchOn } from '../command';
import { confirm } from '../confirm';

const AGENT_IDS = HOSTS.map(({ id }) => id).join(', ');

export const addInit: AddCommand = (program) => {
  program
    .command('init')
    .description('switch this project on and connect your coding agents')
    .option('--agents <ids>', `comma-separated, from ${AGENT_IDS}; by default, those in use`, parseAgents)
    .option('-y, --yes', 'do not ask')
    .action(async ({ agents, yes }: { agents?: Host[]; yes?: boolean }) => {
      const project = currentProject();
      const hosts = agents ?? agentsInUse(project.root);
      const changes = changesToConnect(project.root, hosts);
      if (changes.length > 0 && !yes) {
        console.log(changes.map(asPatch).join('\n'));
        if (!(await confirm('Write these changes?'))) return;
      }
      switchOn(project);
      if (hosts.length === 0) return console.log(`No agent was found. Name yours with --agents: ${AGENT_IDS}.`);
      await installRuntime(project.distFolder);
      applyChanges(project.root, changes);
      for (const { file } of changes) console.log(`Wrote ${file}`);
      for (const { name, trustStep = '' } of hosts) console.log(`${name} is connected. ${trustStep}`.trim());
    });

  program
    .command('uninstall')
    .description("take the hooks out of this project's agent settings; the intent and the config stay")
    .option('--agents <ids>', 'only these', parseAgents)
    .action(({ agents }: { agents?: Host[] }) => {
      const { root } = currentProject();
      const changes = changesToDisconnect(root, agents ?? connectedAgents(root));
      applyChanges(root, changes);
      const lines = changes.map(({ file, after }) => `${after === undefined ? 'Removed' : 'Changed'} ${file}`);
      console.log(lines.join('\n') || 'No agent was connected.');
    });
};

function parseAgents(ids: string): Host[] {
  return ids.split(',').flatMap((id) => (id.trim() ? [hostById(id.trim())] : []));
}

function asPatch({ file, before = '', after = '' }: FileChange): string {
  return createTwoFilesPatch(file, file, before, after, undefined, undefined, { headerOptions: FILE_HEADERS_ONLY });
}
