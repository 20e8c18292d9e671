// Files that the build puts into the script.

declare module "*.gz" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "*.txt" {
  const text: string;
  export default text;
}

declare module "*.in" {
  const text: string;
  export default text;
}
