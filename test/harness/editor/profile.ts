import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../scratch';

export type Settings = Record<string, unknown>;

/** No welcome page, prompt, update check or download. */
const QUIET: Settings = {
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.enableExperiments': false,
  'chat.disableAIFeatures': true,
  'telemetry.telemetryLevel': 'off',
  'extensions.autoCheckUpdates': false,
  'extensions.autoUpdate': false,
  'extensions.ignoreRecommendations': true,
  'git.openRepositoryInParentFolders': 'never',
  'json.schemaDownload.enable': false,
  'typescript.disableAutomaticTypeAcquisition': true,
  'npm.fetchOnlinePackageInfo': false,
  'security.workspace.trust.enabled': false,
  'files.autoSave': 'off',
};

/** Makes a throwaway editor profile and returns its folder. */
export function createProfile(settings: Settings = {}): string {
  const profile = scratchFolder();
  mkdirSync(join(profile, 'User'));
  writeFileSync(join(profile, 'User/settings.json'), JSON.stringify({ ...QUIET, ...settings }, null, 2));
  return profile;
}

export function profileFlags(profile: string): string[] {
  return [`--user-data-dir=${profile}`, `--extensions-dir=${join(profile, 'extensions')}`];
}
