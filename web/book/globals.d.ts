// What the book's scripts use of mdBook's, Mermaid's and the game's.

declare const path_to_root: string;
declare const hljs: { highlightBlock(code: Element): void };
declare const mermaid: {
  initialize(settings: object): void;
  render(id: string, source: string): Promise<{ svg: string }>;
};

interface Window {
  mothloom?: { pause(): Promise<void> };
}
