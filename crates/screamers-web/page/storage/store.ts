// The browser's storage, which may be full or switched off.

export type Failure = "full" | "off";

export class Store {
  /** Even looking at `window.localStorage` throws when storage is off, so it is looked up at each use. */
  constructor(private readonly name: "localStorage" | "sessionStorage") {}

  keys(): string[] {
    try {
      return Object.keys(window[this.name]);
    } catch {
      return [];
    }
  }

  get(key: string): string | null {
    return this.keys().includes(key) ? window[this.name].getItem(key) : null;
  }

  set(key: string, text: string): Failure | undefined {
    try {
      window[this.name].setItem(key, text);
      return undefined;
    } catch (error) {
      return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "off";
    }
  }

  remove(key: string): void {
    if (this.keys().includes(key)) window[this.name].removeItem(key);
  }
}

export const browserStore = new Store("localStorage");
export const tabStore = new Store("sessionStorage");
