import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Agent } from './programs';

const KEY = 'dummy-key';

type Setup = (url: string) => { variables?: NodeJS.ProcessEnv; files?: Record<string, string> };

const SETUPS: Record<Agent, Setup> = {
  claude: (url) => ({
    variables: { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: KEY, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1' },
  }),
  codex: (url) => ({
    variables: { OPENAI_API_KEY: KEY },
    files: {
      '.codex/config.toml': [
        'model_provider = "scripted"',
        '[model_providers.scripted]',
        ...['name = "scripted"', `base_url = "${url}/v1"`, 'env_key = "OPENAI_API_KEY"', 'wire_api = "responses"'],
        ...['request_max_retries = 0', 'stream_max_retries = 0', ''],
      ].join('\n'),
    },
  }),
  pi: (url) => ({
    variables: { ANTHROPIC_API_KEY: KEY, PI_OFFLINE: '1' },
    files: { '.pi/agent/models.json': JSON.stringify({ providers: { anthropic: { baseUrl: url } } }) },
  }),
  grok: (url) => ({
    variables: { XAI_API_KEY: KEY },
    files: {
      '.grok/config.toml': [
        ...['[models]', 'default = "scripted"'],
        ...['[model.scripted]', 'model = "scripted"', `base_url = "${url}/v1"`, 'env_key = "XAI_API_KEY"', ''],
      ].join('\n'),
    },
  }),
  gemini: (url) => ({
    variables: { GEMINI_API_KEY: KEY, GOOGLE_GEMINI_BASE_URL: url, GEMINI_MODEL: 'gemini-2.5-flash' },
    files: {
      '.gemini/settings.json': JSON.stringify({
        security: { auth: { selectedType: 'gemini-api-key' } },
        privacy: { usageStatisticsEnabled: false },
      }),
    },
  }),
  copilot: (url) => ({
    variables: {
      ...{ COPILOT_PROVIDER_TYPE: 'anthropic', COPILOT_PROVIDER_BASE_URL: url, COPILOT_PROVIDER_API_KEY: KEY },
      ...{ COPILOT_MODEL: 'claude-sonnet-5-5', COPILOT_OFFLINE: 'true' },
    },
  }),
};

/** Writes the agent's settings into a scratch home folder, and returns the variables that send it to a scripted model. */
export function pointAt(agent: Agent, url: string, home: string): NodeJS.ProcessEnv {
  const { variables, files = {} } = SETUPS[agent](url);
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), text);
  }
  return { HOME: home, ...variables };
}
