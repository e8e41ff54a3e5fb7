import { keyWords } from '../deploy/config-keys';

const TOOLING_FOLDER =
  /(?:^|\/)(?:\.[^/]+|tools?|tooling|scripts?|hack|buildSrc|build-logic|xtask|dev-?tools|dev|contrib|templates?|playgrounds?|sandbox|storybook|cdk|pulumi|seeds?|seeders|[^/]*AppHost)\//;
const TEST_VARIANT =
  /[.-](?:ci|tests?|testing|e2e|bench(?:mark)?|cypress|playwright)\b[^/]*\.(?:ya?ml|json|properties|conf|example|sample)$/;

/** The words that name a service which only sets up, checks or inspects the system. */
const TOOLING_WORDS = new Set(
  `tools init setup prep seed seeder migrate migration migrations migrator prestart bootstrap createbuckets backup backups certbot
  test tests e2e cypress playwright selenium lint storybook devcontainer docs flower wait watchtower autoheal toolbox
  busybox release webpack`.split(/\s+/),
);

/** Whether code in this file or folder helps to build the product rather than being part of it. */
export function isToolingPath(path: string): boolean {
  return TOOLING_FOLDER.test(path.replace(/\/src\/.*/, '/'));
}

export function isToolingName(name: string): boolean {
  return keyWords(name).some((word) => TOOLING_WORDS.has(word)) || name.includes('e2e');
}

/** A deployment or configuration file that only tests use, such as `compose.ci.yml`. */
export function isTestVariant(file: string): boolean {
  return TEST_VARIANT.test(file);
}
