/** JSON with one entry a line, so that git merges it well and a person can edit it. */
export function formatDocument(document: object): string {
  const fields = Object.entries(document)
    .filter(([, value]) => value !== undefined)
    .map(([field, value]: [string, unknown]) => {
      const entries = Array.isArray(value) ? value.map((entry) => `    ${JSON.stringify(entry)}`) : [];
      return `  ${JSON.stringify(field)}: ${entries.length ? `[\n${entries.join(',\n')}\n  ]` : JSON.stringify(value)}`;
    });
  return `{\n${fields.join(',\n')}\n}\n`;
}
