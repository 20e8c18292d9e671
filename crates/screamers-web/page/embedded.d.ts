// The types of the files that the bundler embeds in the script.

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
