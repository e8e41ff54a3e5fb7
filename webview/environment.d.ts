declare module '*.css';

/** Given to every webview by the editor; it may be called once. */
declare function acquireVsCodeApi(): { postMessage(message: unknown): void };
