// What each model API sends back for a scripted reply.
export interface ToolCall {
  name: string;
  /** Codex keeps each MCP server's tools in one. */
  namespace?: string;
  /** A string is the input of a free-form tool, such as Codex's `apply_patch`. */
  input: object | string;
}

export interface Said {
  text?: string;
  calls?: ToolCall[];
}

export interface Tokens {
  input: number;
  output: number;
}

/** Server-sent events, or one JSON document. */
type Protocol = (said: Said, tokens: Tokens, request: { model: string; stream?: boolean }) => object[] | object;

let serial = 0;
const newId = (prefix: string) => `${prefix}_${++serial}`;

const anthropicMessages: Protocol = ({ text, calls = [] }, tokens, { model, stream }) => {
  const blocks = [
    ...(text === undefined ? [] : [{ type: 'text', text }]),
    ...calls.map(({ name, input }) => ({ type: 'tool_use', id: newId('toolu'), name, input })),
  ];
  const usage = { input_tokens: tokens.input, output_tokens: tokens.output };
  const message = { id: newId('msg'), type: 'message', role: 'assistant', model, usage };
  const stop = { stop_reason: calls.length > 0 ? 'tool_use' : 'end_turn', stop_sequence: null };
  if (!stream) return { ...message, content: blocks, ...stop };
  return [
    { type: 'message_start', message: { ...message, content: [], stop_reason: null } },
    ...blocks.flatMap((block, index) => {
      const [empty, delta] =
        'input' in block
          ? [{ input: {} }, { type: 'input_json_delta', partial_json: JSON.stringify(block.input) }]
          : [{ text: '' }, { type: 'text_delta', text: block.text }];
      return [
        { type: 'content_block_start', index, content_block: { ...block, ...empty } },
        { type: 'content_block_delta', index, delta },
        { type: 'content_block_stop', index },
      ];
    }),
    { type: 'message_delta', delta: stop, usage },
    { type: 'message_stop' },
  ];
};

const openAiResponses: Protocol = ({ text, calls = [] }, tokens, { model, stream }) => {
  const content = [{ type: 'output_text', text, annotations: [] }];
  const output = [
    ...(text === undefined ? [] : [{ type: 'message', role: 'assistant', content }]),
    ...calls.map(({ name, namespace, input }) => ({
      ...{ name, namespace, call_id: newId('call') },
      ...(typeof input === 'string'
        ? { type: 'custom_tool_call', input }
        : { type: 'function_call', arguments: JSON.stringify(input) }),
    })),
  ].map((item) => ({ ...item, id: newId('item'), status: 'completed' }));
  const usage = {
    ...{ input_tokens: tokens.input, input_tokens_details: { cached_tokens: 0 } },
    ...{ output_tokens: tokens.output, output_tokens_details: { reasoning_tokens: 0 } },
    total_tokens: tokens.input + tokens.output,
  };
  const response = { id: newId('resp'), object: 'response', created_at: 0, model, status: 'completed', output, usage };
  if (!stream) return response;
  return [
    { type: 'response.created', response: { ...response, status: 'in_progress', output: [] } },
    ...output.map((item, index) => ({ type: 'response.output_item.done', output_index: index, item })),
    { type: 'response.completed', response },
  ].map((event, index) => ({ ...event, sequence_number: index }));
};

const openAiChat: Protocol = ({ text, calls = [] }, tokens, { model, stream }) => {
  const toolCalls = calls.map(({ name, input }, index) => {
    return { index, id: newId('call'), type: 'function', function: { name, arguments: JSON.stringify(input) } };
  });
  const message = { role: 'assistant', content: text ?? null, ...(calls.length > 0 && { tool_calls: toolCalls }) };
  const choice = { index: 0, finish_reason: calls.length > 0 ? 'tool_calls' : 'stop' };
  const usage = {
    prompt_tokens: tokens.input,
    completion_tokens: tokens.output,
    total_tokens: tokens.input + tokens.output,
  };
  const common = { id: newId('chatcmpl'), created: 0, model, usage };
  return stream
    ? [{ ...common, object: 'chat.completion.chunk', choices: [{ ...choice, delta: message }] }]
    : { ...common, object: 'chat.completion', choices: [{ ...choice, message }] };
};

const geminiContent = ({ text, calls = [] }: Said, tokens: Tokens) => {
  const parts = [
    ...(text === undefined ? [] : [{ text }]),
    ...calls.map(({ name, input }) => ({ functionCall: { name, args: input } })),
  ];
  return {
    candidates: [{ index: 0, content: { role: 'model', parts }, finishReason: 'STOP' }],
    usageMetadata: { promptTokenCount: tokens.input, candidatesTokenCount: tokens.output },
  };
};

/** By the end of the request's path. */
export const PROTOCOLS: Record<string, Protocol> = {
  '/messages': anthropicMessages,
  '/responses': openAiResponses,
  '/chat/completions': openAiChat,
  ':generateContent': geminiContent,
  ':streamGenerateContent': (said, tokens) => [geminiContent(said, tokens)],
  '/systemone': ({ text = '{}' }, tokens, { model }) => ({
    model,
    answers: JSON.parse(text),
    usage: { input_tokens: tokens.input, output_tokens: tokens.output },
  }),
};
