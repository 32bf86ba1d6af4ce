// The little of Node that the command uses. Its full types would reach the browser's sources too.

declare module "node:fs" {
  export function mkdirSync(path: string, options: { recursive: true }): void;
  export function readFileSync(path: URL, encoding: "utf8"): string;
  export function writeFileSync(path: string, text: string): void;
}

declare module "node:path" {
  export function dirname(path: string): string;
}

declare module "node:process" {
  const process: { argv: string[]; exitCode: number };
  export default process;
}

declare module "node:util" {
  export function parseArgs(config: {
    options: Record<string, { type: "string" | "boolean"; short?: string }>;
    allowPositionals: true;
  }): { values: Record<string, string | true | undefined>; positionals: string[] };
}
