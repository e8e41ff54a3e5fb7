import { Option } from 'commander';
import { exportDesign } from '../../diagram/export/export-design';
import { currentDesign } from '../../pipeline/current-design';
import { type AddCommand, currentProject } from '../command';

const FORMATS = ['mermaid', 'svg', 'likec4', 'json'] as const;

export const addExport: AddCommand = (program) =>
  program
    .command('export')
    .description('print the diagram')
    .addOption(new Option('--format <format>', 'what to print').choices(FORMATS).default('mermaid'))
    .action(async ({ format }: { format: (typeof FORMATS)[number] }) => {
      console.log(exportDesign(await currentDesign(currentProject()), format).trimEnd());
    });
