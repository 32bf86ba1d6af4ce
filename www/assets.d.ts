// Files that the bundler inlines.

declare module "*.hex" {
  const text: string;
  export default text;
}

declare module "*.packed" {
  const base64: string;
  export default base64;
}

declare module "*.deflated" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.py" {
  const text: string;
  export default text;
}
