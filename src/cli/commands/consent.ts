import { UserError } from '../../model/errors';
import { type AddCommand, currentProject } from '../command';

export const addConsent: AddCommand = (program) =>
  program
    .command('consent')
    .description("allow this project's model provider")
    .option('--revoke', 'take it back')
    .action(async ({ revoke }: { revoke?: boolean }) => {
      const project = currentProject();
      const { recordConsent, revokeConsent } = await import('../../store/models/consent');
      if (revoke) {
        await revokeConsent(project.root);
        return console.log('No model is called for this project any more.');
      }
      const { consentRequest } = await import('../../pipeline/models/consent-request');
      const { modelStatus } = await import('../../pipeline/models/model-status');
      const request = consentRequest(project);
      if (request) {
        await recordConsent(project.root, request.recipients);
        console.log(`Allowed for this project: ${request.names}.\n${request.terms}`);
        console.log('"smartypants consent --revoke" takes it back.');
      }
      const { state, message } = modelStatus(project.root, project);
      if (!request && state !== 'local') throw new UserError(`${message} There is nobody to allow yet.`);
      if (state !== 'ready') console.log(message);
    });
